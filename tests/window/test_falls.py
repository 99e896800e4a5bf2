import json

from driver import wait_for, xdotool

CLIFF = [("cliff", -40, 0, 2), ("floor", 0, 40, -30)]
ROGUE = ("Rogue", "medium", 22, -7.5, 2)


def test_drag_read_change_undo_save_reopen(launch, write_scene):
    path = write_scene(CLIFF, [ROGUE])
    app = launch(path)
    x, y, width = app.token("Rogue")
    foot = width / 5
    app.hold((x, y), (x + 20 * foot, y))
    app.see("Rogue falls 32 ft onto stone")  # it keeps its level, and the panel is live
    app.move((x + 20 * foot, y), (x + 20 * foot, y - 18 * foot))
    app.release()
    app.see("Rogue falls 50 ft onto stone")
    assert {"5d6", "5 to 30, average 17.5", "15.2%", "6d8"} <= set(app.texts())

    app.choose("Size", 3)
    app.find("5d8")
    app.choose("Surface", 3)
    app.see("falls 50 ft into mud")
    app.find("4d8")
    app.key("ctrl+z")
    app.see("falls 50 ft onto stone")

    app.save()
    (rogue,) = json.loads(path.read_text())["creatures"]
    assert (rogue["y"], rogue["stats"]["size"], "hp" in rogue) == (20, "large", False)
    app.quit()
    app = launch(path)
    app.see("Rogue falls 50 ft onto stone")
    app.find("5d8")


def test_escape_cancels_a_drag_and_keys_move(launch, write_scene):
    app = launch(write_scene(CLIFF, [ROGUE]))
    x, y, width = app.token("Rogue")
    app.hold((x, y), (x, y - 2 * width))
    app.see("Rogue falls 10 ft")
    app.key("Escape")
    app.release()
    app.see("Rogue is on the ground")
    app.key("Right", "Right")
    app.see("Rogue falls 32 ft")
    app.key("Up")
    app.see("Rogue falls 35 ft")


def test_dragging_past_the_edge_scrolls(launch, write_scene):
    app = launch(write_scene(CLIFF, [ROGUE]))
    x, y, _ = app.token("Rogue")
    app.hold((x, y), (x, app.box(app.canvas)[1] - 40))
    assert wait_for(lambda: "20d6" in app.texts())
    app.release()


def test_typed_heights(launch):
    app = launch()
    app.see("Wizard falls 50 ft")
    app.type("45\n")  # with the focus on the scene
    app.see("Wizard falls 45 ft")
    for typed, shown in [("5'6\"", "5.5 ft"), ("9 m", "30 ft"), ("2 mi", "10560 ft")]:
        app.fill("Height", typed)
        app.see(f"Wizard falls {shown}")
    app.see("DC 20 · Constitution save +0")
    app.token("Wizard")  # the view has followed it up
    app.fill("Height", "tall")
    app.see("“tall” is not a length")
    app.see("Wizard falls 10560 ft")


def test_pit_is_one_gesture_and_one_undo_step(launch, write_scene):
    path = write_scene([("ground", -40, 40, 0)], [("Rogue", "medium", 22, 0, 0)])
    app = launch(path)
    x, y, width = app.token("Rogue")
    app.click("Pit", "push button")
    app.drag((x - width, y + width / 2), (x + width, y + width * 2.5))
    app.see("Rogue, 10 ft up")
    app.fill("Hazard", "2d10")
    app.click_at((x, y))
    app.find("1d6 + 2d10")
    app.key("ctrl+z", "ctrl+z")
    app.see("Rogue, standing")
    app.find("scene", "frame")


def test_add_rename_duplicate_delete(launch, write_scene):
    app = launch(write_scene(CLIFF, [ROGUE]))
    app.see("Rogue is on the ground")
    app.key("c")
    app.find("Name", "text")
    app.type("<b>R&D</b> %s\n")
    app.see("<b>R&D</b> %s, standing")
    app.key("F6", "ctrl+d")
    app.see("<b>R&D</b> %s 2, standing")
    app.key("Delete")
    app.see_gone("%s 2")


def test_wheel_zooms_about_the_pointer(launch, write_scene):
    app = launch(write_scene(CLIFF, [ROGUE]))
    x, y, width = app.token("Rogue")
    xdotool("mousemove", round(x), round(y), "sleep", 0.1, "click", "--repeat", 3, 4)
    wait_for(lambda: app.token("Rogue")[2] > 1.8 * width, "a larger token")
    new_x, new_y, _ = app.token("Rogue")
    assert abs(new_x - x) < 4 and abs(new_y - y) < 4
