import re

from driver import wait_for, xdotool

CONTROLS = {"push button", "entry", "text", "combo box", "check box", "list item", "image"}


def test_every_control_has_a_name(launch):
    app = launch()
    app.see("Wizard falls")
    for keys in (["alt+1"], ["alt+2"], ["alt+3"], ["alt+4"], ["alt+1", "F6", "period"]):
        app.key(*keys)
        app.wait_until_still(app.canvas)
        names = [(w.getRoleName(), w.name) for w in app.widgets() if w.getRoleName() in CONTROLS]
        assert len(names) > 30
        assert [pair for pair in names if re.match("$|Gtk|Adw|Fc|_", pair[1])] == []
    assert app.canvas.description.startswith("Scout jumps: 10 ft (2 squares) across")


def test_fits_a_small_screen(launch):
    app = launch()
    window, frame = app.window_id(app.canvas)
    xdotool("windowsize", window, 1024, 600)
    wait_for(lambda: app.box(frame)[2] <= 1024 and app.box(frame)[3] <= 600, "a small window")
    app.wait_until_still(app.canvas)
    _, top, _, height = app.box(app.find("Surface", "combo box"))
    assert top + height <= app.box(app.find("Roll", "push button"))[1]


def test_german_types_commas_and_saves_the_same(launch, write_scene, german):
    saved = []
    for environment, label, typed, shown in [
        (german, "Höhe", "1,65 m", "Al fällt 1,65 m auf Stein"),
        ({}, "Height", "1.65 m", "Al falls 1.65 m onto stone"),
    ]:
        path = write_scene([("g", -40, 40, 0.5)], [("Al", "small", 9, 2.5, 9)], units="metres")
        app = launch(path, **environment)
        app.see("Al f")
        app.fill(label, typed)
        app.see(shown)
        app.save()
        app.quit()
        saved.append(path.read_bytes())
    assert saved[0] == saved[1]


def test_units_size_and_last_file_are_remembered(launch, write_scene, tmp_path):
    kept = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(tmp_path / "config")}
    app = launch(write_scene([("g", -40, 40, 0)], [("Al", "small", 9, 0, 10)]), **kept)
    app.see("Al falls 10 ft")
    window, frame = app.window_id(app.canvas)
    xdotool("windowsize", window, 1100, 700)
    wait_for(lambda: app.box(frame)[2] <= 1100, "a smaller window")
    size = app.box(frame)[2:]
    app.act("units", 1)
    app.see("Al falls 3 m")
    app.save()
    app.quit()

    app = launch(**kept)
    app.see("Al falls 3 m")
    assert app.box(app.window_id(app.canvas)[1])[2:] == size
    app.act("example", "'broken-bridge'")
    app.see("Wizard falls 15 m")
    app.click("Recent Scenes")
    app.find(None, "menu item")
    app.key("Return")
    assert app.see("Al falls 3 m")


def test_menus_and_help_windows(launch):
    app = launch()
    app.click_at(app.token("Ogre")[:2], button=3)
    app.find(None, "menu item")
    app.key("Down", "Down", "Return")
    app.see("Ogre 2, standing")
    app.act("shortcuts")
    app.see("Next round")
    app.key("Escape")
    app.act("about")
    assert app.see("The FallCalc contributors")
