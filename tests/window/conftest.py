import json

import pytest
from driver import App


@pytest.fixture
def launch(build, tmp_path):
    """Starts the program, on a scene if one is given, with a data folder of the test's own."""
    apps = []

    def start(*files, **environment):
        environment = {"XDG_DATA_HOME": str(tmp_path / "data"), **environment}
        apps.append(App(build / "src/app/fallcalc", *files, **environment))
        return apps[-1]

    yield start
    # A critical warning or a sanitizer's finding would have ended it with another status.
    statuses = [app.process.poll() for app in apps]
    for app in apps:
        app.kill()
    assert set(statuses) <= {None, 0, -9}


@pytest.fixture
def write_scene(tmp_path):
    """Blocks are (id, left, right, top), and creatures (name, size, hit points, x, y)."""

    def write(blocks, creatures, name="scene.fallcalc", **more):
        scene = {"format": "fallcalc-scene", "version": 1, **more}
        scene["terrain"] = [
            {"id": key, "left": left, "right": right, "top": top, "bottom": -100}
            for key, left, right, top in blocks
        ]
        scene["creatures"] = [
            {"id": key.lower(), "x": x, "y": y, "stats": {"name": key, "size": size, "max_hp": hp}}
            for key, size, hp, x, y in creatures
        ]
        for creature, colour in zip(scene["creatures"], ("purple", "teal", "orange")):
            creature["token_colour"] = colour
        (tmp_path / name).write_text(json.dumps(scene))
        return tmp_path / name

    return write
