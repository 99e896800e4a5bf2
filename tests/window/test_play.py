import json
import re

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
    by_risk = ["Bo · 60 HP", "Al · 99 HP"]
    assert [text for text in app.texts() if text in by_risk] == by_risk
    app.see("At least one is killed outright: ")
    app.see("3 rounds to the ground")
    app.click("Next Round")
    app.see("Al, 700 ft up")
    app.click("Next Round")
    app.see("Bo, 200 ft up")
    app.see("2 land in this round")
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


def test_dragon_is_let_fall_on_like_minions(launch):
    app = launch()
    app.act("example", "'dragon'")
    app.click("Let It Fall")
    app.see("Adult Red Dragon falls 70 ft")
    app.see("Kobold 1, Kobold 2, Kobold 3, Kobold 4")
    app.fill("Hit points", "300")
    app.see("its maximum is 256")
    app.fill("Hit points", "14")
    app.see("Adult Red Dragon, 70 ft up · 100% drops")

    app.click("Roll", "push button")
    first, last = (app.find(re.compile(f"^{name} (takes|is)")) for name in ("Adult.*", "Kobold 4"))
    apply = app.find("Apply", "push button")
    assert app.middle(first)[1] < app.middle(last)[1] < app.box(apply)[1]


def test_group_gets_one_height(launch, write_scene):
    app = launch(write_scene(GROUND, [("Al", "medium", 1, -30, 0), ("Bo", "medium", 99, 30, 0)]))
    app.see("Al is on the ground")
    app.key("ctrl+a")
    app.see("Drag them into the air")
    app.type("500000\n")
    app.see("it must be from 0 ft to 300000 ft")
    app.fill("Height", "30")
    app.see("Bo, 30 ft up")
    app.see("At least one drops to 0 HP: 100%")


def test_a_drag_lists_fewer_targets_until_it_ends(launch, write_scene):
    crowd = [(f"C{i}", "tiny", 9, 0, 0) for i in range(30)]
    app = launch(write_scene(GROUND, [("Roc", "gargantuan", 99, 0, 60), *crowd]))
    app.see("and 6 more")
    x, y, _ = app.token("Roc")
    app.hold((x, y), (x, y + 40))
    app.see("and 22 more")
    app.release()
    app.see("and 6 more")


def test_rolling_onto_too_many_is_refused(launch, write_scene):
    crowd = [(f"C{i}", "medium", 9, 0, i % 2 * 30) for i in range(1000)]
    app = launch(write_scene(GROUND, crowd))
    app.see("C0 is on the ground")
    app.act("select-all")
    app.act("roll")
    app.see("would pass the limit of 200000 targets")


def test_a_floating_one_stays_up_while_the_rest_land(launch, write_scene):
    crew = [("Al", "medium", 999, -30, 1200), ("Bo", "medium", 999, 30, 1200)]
    app = launch(write_scene(GROUND, crew))
    app.see("Al falls")
    app.key("ctrl+a")
    app.click("Next Round")
    app.see("Bo, 700 ft up")
    app.click(re.compile("^Bo, "), "label")
    app.see("Bo falls")
    app.find("Feather Fall", "check box").queryAction().doAction(0)
    app.see("The first lands in 2 rounds, the last in 11")
    app.see("the last 100 ft without Feather Fall")
    app.click("Next Round")
    app.see("Al, 200 ft up")
    app.see("Bo, 640 ft up")
    app.see("1 lands in this round")
    app.see_gone("Next Round")

    app.click(re.compile("^Bo, "), "label")
    app.click("Select Those Who Land")
    app.click("Roll", "push button")
    app.click("Apply")
    app.see("Al, prone")
    app.see("10 rounds to the ground")
    app.click("Next Round")
    app.see("Bo, 580 ft up")


def test_a_fanned_token_goes_where_it_is_taken(launch, write_scene):
    crowd = [(name, "medium", 9, 0, 0) for name in ("Al", "B", "C", "D", "E", "F", "G")]
    path = write_scene(GROUND, crowd)
    scene = json.loads(path.read_text())
    for creature in scene["creatures"][1:]:
        creature["token_colour"] = "teal"
    path.write_text(json.dumps(scene))
    app = launch(path)
    x, y, width = app.token("Al")
    app.drag((x, y), (x - 2 * width, y - 2 * width))
    app.see("Al falls 10 ft")
    assert abs(app.token("Al")[0] - (x - 2 * width)) < width  # the fan had it two off
