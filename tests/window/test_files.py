import json

from driver import wait_for

GROUND = [("ground", -40, 40, 0)]


def scene_with(write_scene, name):
    return write_scene(GROUND, [(name, "medium", 20, 0, 10)], f"{name}.fallcalc")


def raise_creature(app, name):
    app.see(f"{name} falls 10 ft")
    app.key("Up")
    app.see(f"{name} falls 15 ft")


def level_in(path):
    return json.loads(path.read_text())["creatures"][0]["y"]


def test_closing_asks_and_save_as_works(launch, tmp_path):
    app = launch()
    app.see("Wizard falls 50 ft")
    app.key("Up", "ctrl+w")
    app.answer("Cancel")
    app.see("Wizard falls 55 ft")
    app.key("ctrl+w")
    app.answer("Save")
    app.name_file(tmp_path / "bridge")
    assert app.process.wait(30) == 0
    assert level_in(tmp_path / "bridge.fallcalc") == 15
    assert list((tmp_path / "data/fallcalc/drafts").iterdir()) == []


def test_bad_file_leaves_the_scene_alone(launch, write_scene, tmp_path):
    app = launch(scene_with(write_scene, "Al"))
    raise_creature(app, "Al")
    bad = write_scene(GROUND, [("Bo", "big", 20, 0, 0)], "bad.fallcalc")
    app.key("ctrl+o")
    app.name_file(bad)
    app.see("bad.fallcalc: creatures[0].stats.size: “big” is not one of")
    app.answer("OK")
    app.see("Al falls 15 ft")


def test_each_windows_draft_comes_back_after_a_kill(launch, write_scene, tmp_path):
    first, second = scene_with(write_scene, "Al"), scene_with(write_scene, "Bo")
    app = launch(first)
    raise_creature(app, "Al")
    app.open_in_new_window(second)
    raise_creature(app, "Bo")
    drafts = tmp_path / "data/fallcalc/drafts"
    wait_for(lambda: len(list(drafts.glob("*.origin"))) == 2, "two drafts")
    app.kill()
    assert level_in(first) == level_in(second) == 10

    app = launch()
    for name in ("Al", "Bo"):
        app.see(f"{name} falls 15 ft")
        app.find(f"• {name}", "frame")
    app.act("save")
    wait_for(lambda: sorted(map(level_in, (first, second))) == [10, 15], "the save")


def test_failed_draft_and_failed_save_are_shown(launch, write_scene, tmp_path):
    (tmp_path / "data/fallcalc").mkdir(parents=True)
    (tmp_path / "data/fallcalc/drafts").write_text("a file where the folder should be")
    (tmp_path / "gone").mkdir()
    path = scene_with(write_scene, "Al").rename(tmp_path / "gone/Al.fallcalc")
    app = launch(path)
    raise_creature(app, "Al")
    app.see("No safety copy")
    path.unlink()
    path.parent.rmdir()
    app.key("ctrl+s")
    app.see("your work is still here, unsaved")
    app.answer("OK")
    app.find("• Al", "frame")


def test_outside_change_is_noticed(launch, write_scene):
    path = scene_with(write_scene, "Al")
    app = launch(path)
    raise_creature(app, "Al")
    path.write_text(theirs := path.read_text() + "\n\n")
    app.key("ctrl+s")
    app.answer("Cancel")
    assert path.read_text() == theirs
    app.key("ctrl+s")
    app.answer("Overwrite")
    app.find("Al", "frame")
    assert level_in(path) == 15


def test_saving_takes_what_is_still_being_typed(launch, write_scene):
    path = scene_with(write_scene, "Al")
    app = launch(path)
    app.fill("Height", "35", then="")
    app.key("ctrl+s")
    assert wait_for(lambda: level_in(path) == 35, "the save")


def test_reopening_the_open_file_keeps_what_is_saved(launch, write_scene):
    path = scene_with(write_scene, "Al")
    app = launch(path)
    raise_creature(app, "Al")
    app.act("open-recent", f"b'{path}'")
    app.answer("Save")
    app.find("Al", "frame")
    app.wait_until_still()
    assert app.see("Al falls") == "Al falls 15 ft onto stone" and level_in(path) == 15


def test_quitting_can_discard(launch, write_scene, tmp_path):
    path = scene_with(write_scene, "Al")
    app = launch(path)
    raise_creature(app, "Al")
    app.key("ctrl+q")
    app.answer("Discard")
    assert app.process.wait(30) == 0 and level_in(path) == 10
    assert list(tmp_path.glob("data/fallcalc/drafts/*")) == []
