"""bench.py BUILD [PART...]: rulings, window, actions, files, hard, scaling or commands."""

import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from typing import Any, Callable

import numpy

BUILD = Path(sys.argv[1])
SEED = int(time.time())  # new scenes on each run, so that nothing gets tuned to them
SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"]
SURFACES = ["stone", "wood", "earth", "mud", "sand", "snow", "feathers", "water"]
Json = dict[str, Any]


def row(what: str, figure: str, baseline: str, met: bool | None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {what} | {figure} | {baseline} | {verdict} |", flush=True)


def run(program: str, *arguments: object, **environment: str) -> list[float]:
    command = [str(BUILD / "tests" / program), *map(str, arguments)]
    output = subprocess.check_output(
        command, text=True, stderr=subprocess.DEVNULL, env={**os.environ, **environment}
    )
    return [float(word) for word in output.split()]


def duration(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def write(folder: Path, name: str, content: object) -> Path:
    (folder / name).write_text(json.dumps(content))
    return folder / name


def creature(name: str, size: str, x: float, y: float, hp: int = 60, **more: Any) -> Json:
    stats = {"name": name, "size": size, "max_hp": hp, **more.pop("stats", {})}
    return {"id": name, "x": x, "y": y, "stats": stats, **more}


def scene(rules: object, terrain: list[Json], creatures: list[Json]) -> Json:
    head = {"format": "fallcalc-scene", "version": 1, "rules": {"fall": rules}}
    return {**head, "terrain": terrain, "creatures": creatures}


def ground(top: int = 0, **more: Any) -> list[Json]:
    return [{"id": "g", "left": -50, "right": 50, "top": top, "bottom": top - 20, **more}]


def own_rules(dice: str, cap: int) -> Json:
    return {"name": "Own", "sizes": {size: {"dice": dice, "cap": cap} for size in SIZES}}


def landscape(count: int) -> Json:
    """Ledges in a row, with a creature on or above each. The first 50 fill the view."""
    chance = random.Random(SEED)
    terrain: list[Json] = []
    creatures: list[Json] = []
    for i in range(count):
        left, top = (i % 10 * 15, i // 10 * 30) if i < 50 else (i * 15, chance.randrange(-9, 9))
        block = {"left": left, "right": left + 10, "top": top, "bottom": top - 5}
        terrain.append({"id": f"b{i}", **block, "surface": chance.choice(SURFACES)})
        lift = chance.choice([0, 0, 10, 15]) if i else 0
        plan = {"jump": {"kind": "long", "to": f"b{i - 1}"}} if i % 7 == 3 else {}
        size, hp = chance.choice(SIZES[:4]), chance.randrange(5, 90)
        creatures.append(creature(f"c{i}", size, left + 5, top + lift, hp, party=i < 5, **plan))
    return scene("next-fall", terrain, creatures)


def hard_scenes() -> dict[str, Json]:
    """Each strains something that a landscape does not."""
    chance = random.Random(SEED)
    plain = [{"id": "g", "left": -60000, "right": 60000, "top": 0, "bottom": -20}]

    def anyone(name: str, x: float, y: float) -> Json:
        return creature(name, chance.choice(SIZES), x, y, chance.randrange(5, 200), party=y > 0)

    army = [anyone(f"c{i}", i % 100 * 5, 30 + i // 100 * 10) for i in range(10000)]
    rain = [anyone(f"c{i}", i * 25, chance.randrange(100000, 264000)) for i in range(2000)]
    below = [anyone(f"t{i}", chance.uniform(-2, 2), 0) for i in range(300)]
    above = [anyone(f"f{i}", 0, chance.randrange(1000, 5000)) for i in range(300)]
    return {
        "10,000 falling, all in view": scene("next-fall", plain, army),
        "2,000 falling 20 to 50 miles": scene("eor", plain, rain),
        "300 falling onto 300": scene("eor", plain, above + below),
    }


def bestiary(count: int) -> list[Json]:
    scores = {"strength": 14, "dexterity": 12, "constitution": 13, "proficiencies": []}
    body = {"size": "Large", "hit_points": 30, "speed": {"walk": "30 ft."}, **scores}
    return [{"index": f"m{i}", "name": f"Monster {i}", **body} for i in range(count)]


def numpy_seconds(count: int, sides: int) -> float:
    def pool() -> object:
        result: Any = None
        power, left = numpy.full(sides, 1 / sides), count
        while True:
            if left & 1:
                result = power if result is None else numpy.convolve(result, power)
            if not (left := left >> 1):
                return result
            power = numpy.convolve(power, power)

    repeats = max(1, 4000 // count)
    return min(timeit.repeat(pool, number=repeats, repeat=7)) / repeats


def bench_rulings(folder: Path) -> None:
    ratios = []
    for count, sides in [(20, 6), (50, 12), (96, 8), (550, 6), (2100, 20)]:
        faller = creature("a", "medium", 0, count * 10, count * sides // 2)
        path = write(folder, "pool", scene(own_rules(f"1d{sides}", count), ground(), [faller]))
        ours, theirs = run("bench-core", "ruling", path)[0], numpy_seconds(count, sides)
        ratios.append(theirs / ours)
        baseline = f"numpy {duration(theirs)}: {ratios[-1]:.1f}x, at least 2x"
        row(f"A ruling, {count}d{sides}", duration(ours), baseline, ratios[-1] >= 2)
    mean = statistics.geometric_mean(ratios)
    row("Geometric mean of those", f"{mean:.1f}x", "at least 4x", mean >= 4)

    below = [creature(f"t{i}", SIZES[i % 6], 3 * i - 9, 0) for i in range(7)]
    crush = scene("eor", ground(), [creature("a", "gargantuan", 0, 264000), *below])
    seconds = run("bench-core", "ruling", write(folder, "crush", crush))[0]
    row("Gargantuan, `eor`, 50 miles, onto seven", duration(seconds), "33.3 ms", seconds <= 1 / 30)

    stats = {"monk_level": 20, "defences": ["vulnerable"], "trained_acrobatics": True}
    faller = creature("a", "gargantuan", 0, 300000, 99999, stats=stats)
    sea = ground(-299900, surface="water", hazard="40d20")
    own = {**own_rules("5d100", 250000), "water_check_dc": 10, "reactions": ["water-entry"]}
    for name, rules in [("`eor`", "eor"), ("own rules, 250000d100", own)]:
        seconds = run("bench-core", "panel", write(folder, "worst", scene(rules, sea, [faller])))[0]
        row(
            f"Worst ruling, {name}, and the other sets", duration(seconds), "100 ms", seconds <= 0.1
        )


def launch(mode: str) -> tuple[float, float]:
    start = time.monotonic()
    first_frame, mebibytes = run("bench-window", mode)
    return first_frame - start, mebibytes


def bench_window(folder: Path) -> None:
    paths = [write(folder, f"view{count}", landscape(count)) for count in (50, 2000)]
    drags = [[run("bench-window", "drag", path)[0] for path in paths] for _ in range(7)]
    smalls, larges = zip(*drags)
    small, large = statistics.median(smalls), statistics.median(larges)
    figure = f"{duration(small)} ({duration(min(smalls))} to {duration(max(smalls))})"
    row("Drag frame, 50 creatures, 95th percentile", figure, "8.3 ms", small <= 1 / 120)
    figure = f"{duration(large)}: {large / small:.2f}x"
    row("The same among 2,000 and 2,000 blocks", figure, "1.5x", large <= 1.5 * small)
    for what, mode in [("Dragging a block", "block"), ("Panning", "pan")]:
        frame = run("bench-window", mode, paths[1])[0]
        row(f"{what} there, 95th percentile", duration(frame), "", None)

    pairs = [(launch("launch"), launch("empty")) for _ in range(11)]
    for part, what in enumerate(["Launch to first frame", "Memory once launched"]):
        ours, empty = (statistics.median(pair[side][part] for pair in pairs) for side in (0, 1))
        show: Callable[[float], str] = (lambda size: f"{size:.0f} MiB") if part else duration
        most = 2 if part else 1.5
        baseline = f"empty window {show(empty)}: {ours / empty:.2f}x, at most {most}x"
        row(what, show(ours), baseline, ours <= most * empty)

    frames, wakes = run("bench-window", "idle")
    row("Idle for 3 s", f"{frames:.0f} redraws, {wakes:.0f} wake-ups", "none", frames + wakes == 0)


def bench_actions(folder: Path) -> None:
    actions = ["tab::ruling", "reach-map", "jump(1)", "tab::party", "tab::creature", "tab::ruling"]
    actions += ["rules(1)", "undo", "save", "zoom(0)", "select-all", "roll", "apply", "undo"]
    actions += ["duplicate", "delete", "players"]
    small, large = (
        run("bench-window", "actions", write(folder, "acted", landscape(count)), *actions)[1:]
        for count in (20, 5000)
    )
    for action, short, long in zip(actions[1:], small, large):
        baseline = f"20: {duration(short)}; at most 100 ms"
        row(f"Longest wait after `{action}`, 5,000", duration(long), baseline, long <= 0.1)


def bench_files(folder: Path) -> None:
    steps = {
        "opening a scene": f"drop::{folder}/dropped.fallcalc",
        "an import": f"drop::{folder}/monsters.json",
        "a search of the library": "find-in-library::monster 1",
        "clearing that search": "find-in-library('')",
        "saving to the library": "save-to-library",
    }
    waits = []
    for count in (20, 9000):
        write(folder, "dropped.fallcalc", landscape(count))
        write(folder, "monsters.json", bestiary(count))
        arguments = ["actions", write(folder, "first", landscape(20)), "zoom(0)", *steps.values()]
        waits.append(run("bench-window", *arguments, XDG_DATA_HOME=f"{folder}/data{count}")[1:])
    for what, short, long in zip(steps, *waits, strict=True):
        baseline = f"20: {duration(short)}; at most 100 ms"
        row(f"Longest wait after {what}, 9,000", duration(long), baseline, long <= 0.1)


def bench_hard_scenes(folder: Path) -> None:
    actions = ["zoom(0)", "tab::party", "tab::ruling", "rules(2)", "undo", "roll", "apply", "undo"]
    actions += ["select-all", "copy", "next-round", "undo", "roll", "apply", "undo", "players"]
    for name, content in hard_scenes().items():
        waits = run("bench-window", "actions", write(folder, "hard", content), *actions)
        longest, action = max(zip(waits, actions))
        figure = f"{duration(longest)}, after `{action}`"
        row(f"Longest wait of {len(actions)} actions, {name}", figure, "100 ms", longest <= 0.1)
        frame = run("bench-window", "drag", folder / "hard")[0]
        row("Drag frame there, 95th percentile", duration(frame), "", None)


def bench_scaling(folder: Path) -> None:
    for what in "open save report import undo reach solver export picture".split():
        make: Callable[[int], object] = bestiary if what == "import" else landscape
        paths = [write(folder, f"size{count}", make(count)) for count in (1000, 10000)]
        small, large = (run("bench-core", what, path) for path in paths)
        time_ratio, memory_ratio = large[0] / small[0], large[1] / small[1]
        figure = f"{duration(large[0])}, {large[1]:.0f} MiB"
        baseline = (
            f"1,000: {duration(small[0])}; {time_ratio:.1f}x time, {memory_ratio:.1f}x memory"
        )
        row(f"{what.capitalize()}, 10,000", figure, baseline, max(time_ratio, memory_ratio) <= 12)


def command_seconds(*arguments: object) -> float:
    best = math.inf
    for _ in range(3):
        start = time.monotonic()
        command = [str(BUILD / "src/cli/fallcalc-cli"), *map(str, arguments)]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        best = min(best, time.monotonic() - start)
    return best


def bench_commands(folder: Path) -> None:
    for quick in ("fall 50", "jump --gap 10 --drop 60", "solve pit --hp 9999 --rules eor"):
        row(f"`{quick}`", duration(command_seconds(*quick.split())), "", None)
    for command in ("report", "report --json", "roll", "party", "solve pit", "import"):
        make: Callable[[int], object] = bestiary if command == "import" else landscape
        small = command_seconds(*command.split(), write(folder, "input", make(10)))
        large = command_seconds(*command.split(), write(folder, "input", make(10000)))
        row(f"`{command}`, 10,000", duration(large), f"10: {duration(small)}", None)

    crowd = [creature(f"c{i}", "medium", 0, i % 2 * 30) for i in range(10000)]
    refused = {"targets": scene("eor", ground(), crowd), "values": [0] * 1000000}
    for name, content in refused.items():
        seconds = command_seconds("report", write(folder, "refused", content))
        row(f"Refusing too many {name}", duration(seconds), "2 s", seconds <= 2)


def main() -> None:
    parts = {
        "rulings": bench_rulings,
        "window": bench_window,
        "actions": bench_actions,
        "files": bench_files,
        "hard": bench_hard_scenes,
        "scaling": bench_scaling,
        "commands": bench_commands,
    }
    print("| What | Figure | Baseline and target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or parts:
            parts[name](Path(folder))


main()
