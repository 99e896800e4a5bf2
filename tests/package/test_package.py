"""What gets installed, and that it works away from the checkout."""

import os
import re
import subprocess

import pytest
from driver import App

APP_ID = "com.example.FallCalc"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def usr(top, tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    run(top / "build-aux/deb", folder)
    (package,) = folder.glob("*.deb")
    assert "libadwaita-1-0" in run("dpkg-deb", "--field", package, "Depends")
    run("dpkg-deb", "--extract", package, folder)
    run("glib-compile-schemas", "--strict", folder / "usr/share/glib-2.0/schemas")
    return folder / "usr"


def test_metadata_is_valid(usr):
    share = usr / "share"
    assert run("desktop-file-validate", share / f"applications/{APP_ID}.desktop") == ""
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{APP_ID}.metainfo.xml")
    for page in ("fallcalc", "fallcalc-cli"):
        text = run("man", "--warnings", "--local-file", share / f"man/man1/{page}.1.gz")
        assert "SYNOPSIS" in text and "warning" not in text
    assert (share / f"icons/hicolor/scalable/apps/{APP_ID}.svg").exists()
    assert (share / f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg").exists()
    assert (share / "locale/de/LC_MESSAGES/fallcalc.mo").exists()


def test_a_scene_belongs_to_fallcalc(usr, top):
    run("update-mime-database", usr / "share/mime")
    run("update-desktop-database", usr / "share/applications")
    environment = {**os.environ, "XDG_DATA_DIRS": str(usr / "share")}
    environment["PATH"] += f":{usr / 'bin'}"
    kind = "application/x-fallcalc-scene"
    assert kind in run("gio", "info", top / "tests/data/version-1.fallcalc", env=environment)
    assert f"{APP_ID}.desktop" in run("gio", "mime", kind, env=environment)


def test_both_programs_run(usr):
    assert "5d6" in run(usr / "bin/fallcalc-cli", "fall", "50", cwd="/")
    app = App(usr / "bin/fallcalc", XDG_DATA_DIRS=f"{usr / 'share'}:/usr/share")
    try:
        assert app.see("Wizard falls 50 ft")
    finally:
        app.kill()


def test_translation_is_complete(top, tmp_path):
    template = tmp_path / "now.pot"
    keywords = ["--keyword=_", "--keyword=N_", "--from-code=UTF-8"]
    run("xgettext", *keywords, "--files-from=po/POTFILES", "-o", template, cwd=top)
    for catalogue, leniency in (("de.po", []), ("fallcalc.pot", ["--use-untranslated"])):
        run("msgcmp", *leniency, top / "po" / catalogue, template)
    run("msgfmt", "--check-format", "-o", tmp_path / "de.mo", top / "po/de.po")

    listed = (top / "po/POTFILES").read_text().split()
    sources = [*top.glob("src/*/*.[ch]"), *top.glob("ui/*.ui")]
    marks = re.compile(r'\b(N?_|ngettext)\(|translatable="yes"')
    with_text = {str(path.relative_to(top)) for path in sources if marks.search(path.read_text())}
    assert with_text <= set(listed)
