import json

import pytest

GROUND = {"id": "g", "left": -99, "right": 99, "top": 0, "bottom": -5}


def creature(name, y, **more):
    stats = {"name": name, "size": "medium", "max_hp": 22}
    return {"id": name, "x": 0, "y": y, "stats": stats, **more}


def scene_text(creatures, terrain=(GROUND,)):
    head = {"format": "fallcalc-scene", "version": 1}
    return json.dumps({**head, "terrain": list(terrain), "creatures": creatures})


def test_quick_fall(cli):
    done = cli(*"fall 50 --size large --surface mud --hp 59 --rules eor".split())
    assert "falls 50 ft into mud\n  5d10: 5 to 50, average 27.5" in done.stdout


def test_bare_lengths_follow_the_units(cli):
    done = cli(*"fall 9 --surface water --depth 6 --units metres --json".split())
    fall = json.loads(done.stdout)["creatures"][0]["fall"]
    assert (fall["height"], fall["dice"]) == (30, "2d6")


def test_quick_jumps(cli):
    long = cli(*"jump --gap 10 --rise 2 --athletics 5 --running --drop 60".split()).stdout
    assert "DC 25: 20 for 2 squares, 5 for the rise\n  gets across 85.5%" in long
    assert "60 ft onto stone: 6d6" in long
    assert "DC 16" in cli(*"jump --high 15 --with reach-weapon".split()).stdout
    assert "Too far for its speed" in cli(*"jump --gap 60".split()).stdout


def test_party_is_told_what_grabbing_gains(cli, top):
    told = cli("party", next(top.glob("data/examples/rooftop-chase.*"))).stdout
    assert "Everyone makes it: 68.3%" in told
    assert "makes it 86.3% if these grab the edge and clamber up: Rogue\u00a088.3%" in told


def test_solve_and_party(cli, top):
    assert "is 59 ft" in cli(*"solve pit --hp 22 --chance 25".split()).stdout
    lethal = cli(*"solve pit --hp 22 --deaths".split()).stdout
    assert "is 99 ft, where the chance that anyone is killed is 0.9%" in lethal
    assert cli("solve", "gap", "--deaths").returncode == 2
    assert "is 15 ft" in cli(*"solve gap --athletics 5 --running".split()).stdout
    pit = top / "data/examples/spiked-pit.fallcalc"
    assert "is 29 ft" in cli("solve", "pit", pit).stdout
    names = [line.split()[0] for line in cli("party", pit).stdout.splitlines()[2:6]]
    assert names == ["Fighter", "Rogue", "Monk", "Wizard"]


def test_roll_is_seeded_and_changes_nothing(cli, tmp_path):
    path = tmp_path / "scene.fallcalc"
    path.write_text(text := scene_text([creature("A", 200)]))
    first, again, other = (cli("roll", path, "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    dice, total = first.splitlines()[1].split(": ")[1].split(" = ")
    assert len(dice.split(" + ")) == 20 and sum(map(int, dice.split(" + "))) == int(total)
    assert path.read_text() == text


def test_import_spells_everything_out(cli, top):
    done = cli("import", top / "tests/data/import/5e-database.json", "--json")
    goat = json.loads(done.stdout)[0]
    assert (goat["dex_save"], goat["monk_level"], goat["hover"]) == (-2, 0, False)
    assert "height" not in goat and "Unfinished Horror: skipped" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    ["", "fly", "fall", "fall x", "fall 5 --size big", "fall 5 --rules 3e", "jump", "report a b"],
)
def test_bad_usage(cli, arguments):
    done = cli(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "") and "--help" in done.stderr


def test_help_and_version(cli):
    assert "report" in cli("--help").stdout and "--surface" in cli("fall", "--help").stdout
    assert cli("--version").stdout.startswith("fallcalc-cli 1.")


OVERSIZED = {
    "16 MiB": lambda: " " * (16 * 2**20 + 1),
    "64 levels": lambda: "[" * 200_000,
    "1000000 JSON values": lambda: "[" + "0," * 1_000_000 + "0]",
    "limit of 10000": lambda: scene_text([creature(f"c{i}", 0) for i in range(10_001)]),
    "200000 targets": lambda: scene_text([creature(f"c{i}", i % 2 * 30) for i in range(1000)]),
}


@pytest.mark.parametrize("limit", OVERSIZED)
def test_limits_are_named(cli, tmp_path, limit):
    path = tmp_path / "big.fallcalc"
    path.write_text(OVERSIZED[limit]())
    done = cli("report", path, "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "big.fallcalc: " in done.stderr and limit in done.stderr


def test_endless_and_missing_files(cli, tmp_path):
    assert "64 MiB" in cli("import", "/dev/zero").stderr
    assert "none.fallcalc: No such file" in cli("report", tmp_path / "none.fallcalc").stderr


def test_names_stay_plain_text(cli, tmp_path):
    path = tmp_path / "scene.fallcalc"
    path.write_text(scene_text([creature("<b>R&D</b> %s\x1b[2J", 30)]))
    for command in ("report", "roll", "party"):
        assert cli(command, path).stdout.startswith("<b>R&D</b> %s [2J falls")


def test_german(cli, german):
    done = cli("fall", "4,5 m", "--units", "metres", **german)
    assert "fällt 4,5 m auf Stein" in done.stdout and "3,5" in done.stdout
    arguments = ("fall", "15.5", "--json")
    assert cli(*arguments, **german).stdout == cli(*arguments).stdout


def test_tiny_chances_are_valid_json(cli):
    report = json.loads(cli(*"fall 80 --rules 4e --hp 80 --json".split()).stdout)
    assert report["creatures"][0]["fall"]["chance"]["zero_hp"] == pytest.approx(1e-8)
