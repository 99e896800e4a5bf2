CHASM = [("near", -25, 0, 0), ("far", 10, 35, 0), ("floor", 0, 10, -25)]


def test_drag_a_jump_then_the_ledge(launch, write_scene):
    app = launch(write_scene(CHASM, [("Scout", "medium", 24, -2.5, 0)]))
    x, y, width = app.token("Scout")
    foot = width / 5
    app.drag(app.jump_handle("Scout"), (x + 22 * foot, y))
    app.find("DC 20")
    app.see("No running start")

    app.hold((x + 27 * foot, y + 12 * foot), (x + 27 * foot, y + 10 * foot))
    app.find("DC 25")
    app.release()
    app.see("20 for 2 squares, 5 for the rise")

    app.drag((x, y), (x - 10 * foot, y))
    app.see("doubles the whole check")
    app.click("Show the Fall")
    app.see("Scout falls 25 ft onto stone")

    app.click_at((x + 27 * foot, y + 12 * foot))
    app.key("Delete")
    app.see("Scout, standing")
    app.key("ctrl+z")
    app.see("Scout, gets across")


def test_high_jump_at_a_flier(launch, write_scene):
    app = launch(write_scene(CHASM, [("Scout", "medium", 24, -15, 0), ("Bat", "small", 9, -5, 10)]))
    app.drag(app.jump_handle("Scout"), app.token("Bat")[:2])
    app.see("Scout jumps to reach 10 ft")
    app.find("DC 16")
    app.see("costs the standard action")


def test_by_keyboard(launch, write_scene):
    app = launch(write_scene(CHASM, [("Scout", "medium", 24, 22.5, 0)]))
    app.see("Scout is on the ground")
    app.key("j", "ctrl+h")
    app.find("DC 20")
    app.type("15\n")
    app.find("DC 30")
    app.key("Tab")
    app.type("10\n")
    app.find("DC 30 and 16")
    app.key("F6", "x", "h")
    app.see("Scout jumps to reach 10 ft")


def test_typed_drop_reaches_the_party_check(launch):
    app = launch()
    app.see("Wizard falls")
    app.key("period")
    app.fill("Drop", "60")
    app.see("That is 60 ft into water: 5d6")
    app.key("alt+3")
    app.see("Everyone makes it: 47.5%")
    app.see("65.2% if these grab the edge and clamber up: Wizard\u00a068.3%, Scout\u00a095.5%")
