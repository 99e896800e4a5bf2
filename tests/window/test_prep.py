import json
import re
import subprocess

from driver import wait_for


def test_library_to_solved_pit_to_pdf(launch, write_scene, tmp_path):
    pit = [("west", -40, -5, 0), ("floor", -5, 5, -20), ("east", 5, 40, 0)]
    path = write_scene(pit, [("Al", "medium", 9, -20, 0)], title="<b>R&D</b> %s", notes="A secret")
    app = launch(path)
    x, y, width = app.token("Al")
    app.fill("Search creatures", "guard", then="", role="entry")
    app.see_gone("Ape")
    app.drag_and_drop(
        app.middle(app.find("Guard, Medium · 11 HP", "label")), (x + 4 * width, y + width / 3)
    )
    app.see("Guard falls 20 ft")

    app.key("alt+3")
    app.see("The deepest pit is 29 ft")
    app.press("Add the Party")
    app.see("The deepest pit is 59 ft")
    app.press("Set the Depth to 59 ft")
    app.see("Guard, 59 ft up")

    texts = {}
    for kind in ("pdf", "pdf-players"):
        app.act("export", f"'{kind}'")
        app.name_file(tmp_path / f"{kind}.pdf")
        app.see(f"Exported “{kind}.pdf”")
        texts[kind] = subprocess.check_output(
            ["pdftotext", tmp_path / f"{kind}.pdf", "-"], text=True
        )
        assert texts[kind].startswith("<b>R&D</b> %s\n")
    for secret in ("A secret", "Guard falls 59 ft", "5d6", "At least one drops"):
        assert secret in texts["pdf"] and secret not in texts["pdf-players"]

    app.act("export", "'png'")
    app.name_file(tmp_path / "scene.png")
    app.see("Exported “scene.png”")
    assert (tmp_path / "scene.png").read_bytes().startswith(b"\x89PNG")


def test_bestiary_opened_as_a_scene_is_imported(launch, top, tmp_path):
    app = launch(top / "tests/data/import/5e-database.json")
    app.see("a file of creatures, not a scene")
    app.answer("Import")
    app.see("2 creatures from 5e-database were added")
    app.see("Unfinished Horror: skipped")
    app.answer("OK")

    app.click("Cliff Goat, Medium · 13 HP · yours", "label")
    app.key("Delete")
    app.see("Removed “Cliff Goat”")
    library = tmp_path / "data/fallcalc/library.json"
    assert [one["name"] for one in json.loads(library.read_text())["creatures"]] == ["Lantern Wisp"]


def test_kept_party_joins_another_scene(launch):
    app = launch()
    app.see("Library")
    app.act("keep-party")
    app.see("The party is kept")
    app.key("ctrl+n")
    app.see("Adventurer is on the ground")
    app.act("add-party")
    app.see("Scout, standing · 24 HP")
    assert not any(text.startswith("Fighter, standing") for text in app.texts())


def test_own_rules_rule_live(launch):
    app = launch()
    app.act("own-rules")
    app.fill("Dice for each step", "2d4")
    app.find("10d4")
    app.key("Escape")
    app.act("rules", 1)
    app.find("6d8")
    wait_for(lambda: {"House Rules", "10d4"} <= set(app.texts()), "the set among the others")
    app.act("reference")
    assert app.see("1d8 for each 10 ft, nothing below 20 ft") and app.see("EoR, “Fall Damage”")


def test_one_imported_creature_is_shown(launch, top, tmp_path):
    goat = json.loads((top / "tests/data/import/5e-database.json").read_text())[0]
    (tmp_path / "goat.json").write_text(json.dumps({**goat, "name": "Zed"}))
    app = launch()
    app.see("Ape")
    app.key("ctrl+i")
    app.name_file(tmp_path / "goat.json")
    app.see_gone("Ape")
    assert app.see("Zed, ").endswith("yours")


def test_a_drawn_pit_is_tried_from_the_party_tab(launch, write_scene):
    app = launch(write_scene([("ground", -40, 40, 0)], [("Al", "medium", 9, -20, 0)]))
    x, y, width = app.token("Al")
    app.key("p")
    app.drag((x + 3 * width, y + width / 2), (x + 5 * width, y + 3.5 * width))
    app.key("alt+3")
    app.press("Add the Party")
    app.see("Wizard, standing")
    app.press("Try This Pit")
    app.see("Fighter falls 15 ft onto stone")
    app.see("The deepest pit is 59 ft")


def test_huge_creature_is_dropped_by_its_middle_and_a_height_follows_a_search(launch, write_scene):
    app = launch(write_scene([("ground", -40, 40, 0)], [("Al", "medium", 9, -20, 0)]))
    x, y, width = app.token("Al")
    app.fill("Search creatures", "mammoth", then="", role="entry")
    app.see_gone("Ape")
    row = app.find(re.compile("^Mammoth, Huge"), "label")
    app.drag_and_drop(app.middle(row), (x + 5 * width, y - width))
    app.see("Mammoth is on the ground")

    app.fill("Search creatures", "goblin", role="entry")
    app.see("Goblin is on the ground")
    app.type("30\n")
    app.see("Goblin falls 30 ft")
