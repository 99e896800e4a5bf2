import json

from driver import wait_for

GROUND = [("ground", -40, 40, 0)]


def test_landing_on_two_is_one_undo_step(launch, write_scene):
    creatures = [("Ogre", "large", 59, -25, 0), ("Ann", "medium", 30, 7.5, 0)]
    app = launch(write_scene(GROUND, [*creatures, ("Bo", "medium", 8, 12.5, 0)]))
    x, y, width = app.token("Ogre")
    app.drag((x, y), (x + 3.5 * width, y - 2 * width))
    app.see("Ogre falls 20 ft")
    app.see("missed: 2d8 + 2d8; made: 2d8 ÷ 2 + 1d8")

    app.click("Enter a Roll")
    app.see("Ogre: Fall damage 2d8")
    app.type("17\n")
    app.see("2d8 cannot give 17, only 2 to 16")
    app.type("10\n3\n18\n4\n2\n2\n9\n")
    app.see("Ann takes 9: 30 → 21 HP; concentration DC 10")
    app.see("Ann, standing · 30 HP")
    app.click("Apply")
    for row in ("Ogre, prone · 49 HP", "Ann, standing · 21 HP", "Bo, dead · 0 HP"):
        app.see(row)

    app.key("ctrl+z")
    for row in ("Ogre, 20 ft up", "Ann, standing · 30 HP", "Bo, standing · 8 HP"):
        app.see(row)


def test_shove_in_one_drag_and_two_clicks_then_reset(launch, write_scene):
    path = write_scene([("cliff", -40, 0, 0), ("floor", 0, 40, -40)], [("Al", "medium", 99, -5, 0)])
    app = launch(path)
    x, y, width = app.token("Al")
    app.drag((x, y), (x + 3 * width, y))
    app.see("Al falls 40 ft")
    app.click("Roll", "push button")
    app.click("Apply")
    app.see("Al, prone")
    app.save()
    scene = json.loads(path.read_text())
    assert scene["creatures"][0]["start"] == {"x": -5, "y": 0}
    assert scene["log"][0]["text"].startswith("Al falls 40 ft onto stone. Fall damage 4d6: ")

    app.act("reset-encounter")
    app.see("Al, standing · 99 HP")


def test_several_fall_round_by_round(launch, write_scene):
    crew = [("Al", "medium", 99, -30, 1200), ("Bo", "medium", 60, 30, 1200)]
    path = write_scene(GROUND, crew)
    app = launch(path)
    x, y, width = app.token("Al")
    app.drag((x - 3 * width, y - width), (x + 5 * width, y + width))
    app.see("2 creatures selected")
    assert [text for text in app.texts() if text in ("Al", "Bo")] == ["Bo", "Al"]
    app.click("Next Round")
    app.see("Al, 700 ft up")
    app.click("Next Round")
    app.see("Bo, 200 ft up")
    app.save()
    app.quit()

    app = launch(path)
    app.see("Al falls 1200 ft")
    app.key("ctrl+a", "ctrl+r")
    app.click("Apply")
    app.see_gone("ft up")


def test_players_window_follows_the_scene(launch):
    app = launch()
    app.act("players")
    view = app.find("Players’ view of the scene")
    app.wait_until_still(view)
    before = app.pixels(app.box(view))
    app.act("delete")
    assert wait_for(lambda: app.pixels(app.box(view)) != before, "a new picture")
