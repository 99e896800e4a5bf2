"""What build-aux/screenshots does on its virtual display."""

from typing import Callable

from driver import App


def fall(app: App) -> None:
    app.see("Wizard falls 50 ft")


def jump(app: App) -> None:
    app.act("select-next", 1)
    app.see("Scout jumps")


def party(app: App) -> None:
    app.act("example", "'spiked-pit'")
    app.act("tab", "'party'")
    app.see("The deepest pit")


def play(app: App) -> None:
    app.act("example", "'dragon'")
    app.click("Let It Fall")
    app.see("Adult Red Dragon falls")
    app.act("enter-roll")
    app.see("Fall damage 14d12")


def photograph(pose: Callable[[App], None], scheme: str) -> None:
    app = App("_build/src/app/fallcalc", ADW_DEBUG_COLOR_SCHEME=scheme)
    try:
        app.see("Ape")
        pose(app)
        app.act("dismiss-notice")
        app.photograph(f"docs/images/{pose.__name__}.png")
    finally:
        app.kill()


photograph(fall, "default")
photograph(jump, "prefer-dark")
photograph(party, "default")
photograph(play, "prefer-dark")
