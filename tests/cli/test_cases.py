"""Scenes with the reports that a separate model of the rules gives for them."""

import json
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for path in FILES for line in path.read_text().splitlines()]


def assert_agrees(got, expected, path):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_agrees(got[key], value, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(got) == len(expected), path
        for index, value in enumerate(expected):
            assert_agrees(got[index], value, f"{path}[{index}]")
    elif isinstance(expected, float):
        assert got == pytest.approx(expected, rel=1e-9, abs=1e-9), path
    else:
        assert got == expected, path


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case, cli, tmp_path):
    scene = tmp_path / "case.fallcalc"
    scene.write_text(json.dumps(case["scene"]))
    done = cli("report", scene, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert_agrees(json.loads(done.stdout), case["expect"], "report")
