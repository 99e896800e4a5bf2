"""Reports to meson in TAP, and finds what meson has built."""

import os
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parent.parent
BUILD = Path(os.environ.get("FALLCALC_BUILD", TOP / "_build"))
count = 0


def pytest_configure(config):
    vars(config.option).setdefault("verbose", 0)  # its own report is off, but assertions read this


def pytest_runtest_logreport(report):
    global count
    if report.when == "call" or not report.passed:
        count += 1
        print(f"{'not ok' if report.failed else 'ok'} {count} {report.nodeid}")
    if report.failed:
        details = f"{report.longreprtext}\n{report.capstderr}"
        print("".join(f"# {line}\n" for line in details.splitlines()), end="")


def pytest_collectreport(report):
    if report.failed:
        print(f"Bail out! {report.longreprtext}")


def pytest_sessionfinish():
    print(f"1..{count}")


@pytest.fixture(scope="session")
def top():
    return TOP


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture(scope="session")
def german(tmp_path_factory):
    """The environment of a German locale, which this system need not have."""
    folder = tmp_path_factory.mktemp("locale")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"], check=True)
    translations = {"FALLCALC_LOCALEDIR": str(BUILD / "po"), "LANGUAGE": "de"}
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8", **translations}


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, **environment):
        command = [BUILD / "src/cli/fallcalc-cli", *map(str, arguments)]
        environment = {**os.environ, "LC_ALL": "C.UTF-8", **environment}
        return subprocess.run(command, capture_output=True, text=True, env=environment)

    return run
