"""Drives the real window as a user would: AT-SPI reads it, and xdotool points and types."""

import os
import re
import subprocess
import time
from collections import Counter
from pathlib import Path

import pyatspi
from gi.repository import GLib

PATIENCE = int(os.environ.get("FALLCALC_PATIENCE", 30))


def wait_for(condition, what="the window"):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if result := condition():
                return result
        except GLib.Error:
            pass  # a widget went away while it was being read
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def role_of(widget):
    """Versions of GTK differ in these."""
    role = widget.getRoleName()
    return {"toggle button": "push button", "alert": "dialog", "switch": "check box"}.get(
        role, role
    )


def shown_widgets(widget):
    for child in widget:
        if child is not None and child.getState().contains(pyatspi.STATE_VISIBLE):
            yield child
            yield from shown_widgets(child)


class App:
    def __init__(self, program, *files, **environment):
        self.process = subprocess.Popen([program, *files], env={**os.environ, **environment})
        self.scale = int(environment.get("GDK_SCALE", 1))
        self.root = wait_for(self._find_root, "the application")
        self.canvas = self.find(None, "image")

    def _find_root(self):
        assert self.process.poll() is None, "the application ended at launch"
        for root in pyatspi.Registry.getDesktop(0):
            if root is not None and root.get_process_id() == self.process.pid and len(root):
                root.set_cache_mask(pyatspi.cache.NONE)
                return root
        return None

    def kill(self):
        self.process.kill()
        self.process.wait()

    def widgets(self, within=None):
        assert self.process.poll() is None, f"the application ended: {self.process.returncode}"
        return shown_widgets(self.root if within is None else within)

    def texts(self, within=None):
        return [widget.name for widget in self.widgets(within) if widget.name]

    def find(self, name, role=None, within=None):
        """The first shown widget with this name, which may be a compiled pattern or None."""

        def matches(widget):
            text = widget.name
            named = name.search(text) if isinstance(name, re.Pattern) else name in (None, text)
            return named and role in (None, role_of(widget))

        def search():
            return next(([widget] for widget in self.widgets(within) if matches(widget)), None)

        return wait_for(search, lambda: f"{name!r} among {self.texts(within)}")[0]

    def see(self, text, within=None):
        return self.find(re.compile(re.escape(text)), within=within).name

    def see_gone(self, text):
        wait_for(lambda: not any(text in shown for shown in self.texts()), f"{text!r} to go")

    def window_id(self, widget):
        while widget.parent.getRoleName() != "application":
            widget = widget.parent
        found = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        named = [one for one in found if xdotool("getwindowname", one).rstrip("\n") == widget.name]
        return (named or found)[0], widget

    def box(self, widget):
        """On the screen, as left, top, width and height."""
        window, frame = self.window_id(widget)
        listing = subprocess.check_output(["xwininfo", "-id", window], text=True)
        left, top, width = (
            int(re.search(rf"{key}: +(-?\d+)", listing)[1])
            for key in ("Absolute upper-left X", "Absolute upper-left Y", "Width")
        )
        whole = frame.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        # GTK 4.8 leaves the window's border out of its extents; later versions subtract it twice.
        border = (width - whole.width * self.scale) // 2
        if widget != frame:
            border -= 2 * whole.x * self.scale
        else:
            border -= whole.x * self.scale
        x, y, w, h = (n * self.scale for n in widget.queryComponent().getExtents(1))
        return left + border + x, top + border + y, w, h

    def middle(self, widget):
        self.wait_until_still(widget)
        left, top, width, height = self.box(widget)
        return left + width // 2, top + height // 2

    def click_at(self, point, button=1):
        xdotool("mousemove", *map(round, point), "sleep", 0.05, "click", button)

    def click(self, name, role=None):
        self.click_at(self.middle(self.find(name, role)))

    def press(self, name):
        """Activates a button wherever it has been scrolled to."""
        button = self.find(name, "push button")
        wait_for(lambda: button.getState().contains(pyatspi.STATE_SENSITIVE), name)
        button.queryAction().doAction(0)

    def key(self, *keys):
        xdotool("key", "--delay", 40, *keys)

    def type(self, text):
        xdotool("type", "--delay", 15, "--", text.replace("\n", "\r"))

    def act(self, action, target=None):
        """Activates an action of the first window, as a menu item would."""
        window = ["com.example.FallCalc", "--object-path", "/com/example/FallCalc/window/1"]
        subprocess.run(
            ["gdbus", "call", "--session", "--dest", *window, "--method"]
            + ["org.gtk.Actions.Activate", action, f"[<{target}>]" if target else "[]", "{}"],
            check=True,
            capture_output=True,
        )

    def fill(self, name, text, then="\n", role="text"):
        self.click(name, role)
        self.key("ctrl+a")
        self.type(text + then)

    def choose(self, name, position):
        """Picks an item of a drop-down with the pointer and the keyboard."""
        self.click(name, "combo box")
        combo = self.find(name, "combo box")
        self.find(None, "list item", within=combo)
        self.key("Home", *["Down"] * position, "Return")

    def answer(self, label):
        """Presses a button of a message dialog."""
        dialog = wait_for(lambda: [top for top in self.root if role_of(top) == "dialog"])[0]
        button = self.find(re.compile(rf"\b{label}$"), "push button", within=dialog)
        self.wait_until_still()
        button.queryAction().doAction(0)
        wait_for(lambda: self._has_ended() or dialog not in list(self.root), "the dialog to close")

    def _has_ended(self):
        return self.process.poll() is not None

    def _chooser_is_open(self):
        return not self._has_ended() and any("Cancel" in self.texts(top) for top in self.root)

    def name_file(self, path):
        """Answers a file chooser."""
        self.see("Home")
        self.wait_until_still(self.root[-1])
        self.key("ctrl+l")

        # Typed keys would race with the chooser's own completion of the name.
        def focused_entries():
            entries = (one for one in self.widgets(self.root[-1]) if role_of(one) == "text")
            return [one for one in entries if one.getState().contains(pyatspi.STATE_FOCUSED)]

        wait_for(focused_entries, "the name")[0].queryEditableText().setTextContents(str(path))
        self.wait_until_still(self.root[-1])

        def accept():  # the chooser ignores Enter until it has looked the name up
            self.key("Return")
            time.sleep(0.5)
            return not self._chooser_is_open()

        wait_for(accept, "the chooser to close")

    def save(self):
        self.find(re.compile("^• "), "frame")
        self.key("ctrl+s")
        self.find(re.compile("^[^•]"), "frame")

    def quit(self):
        self.key("ctrl+q")
        assert self.process.wait(PATIENCE) == 0

    def open_in_new_window(self, path):
        count = len(self.root)
        active = xdotool("getactivewindow")
        subprocess.run([self.process.args[0], path], check=True)
        wait_for(lambda: len(self.root) > count and xdotool("getactivewindow") != active)

    def pixels(self, box):
        left, top, width, height = box
        crop = f"{width}x{height}+{left}+{top}"
        return subprocess.check_output(
            ["import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", "rgb:-"]
        )

    def token(self, name):
        """Finds a painted token by the colour of its row in the list: centre and diameter."""
        row = self.find(re.compile(f"^{re.escape(name)}, "), "label")
        self.wait_until_still()

        def search():
            left, top, _, height = self.box(row)
            icon = self.pixels((left, top, 32 * self.scale, height))
            colours = Counter(icon[at : at + 3] for at in range(0, len(icon), 3))
            colour = max(colours, key=lambda rgb: colours[rgb] * (max(rgb) - min(rgb) > 50))
            box = self.box(self.canvas)
            pixels = self.pixels(box)
            starts = (match.start() for match in re.finditer(re.escape(colour * 2), pixels))
            spots = [start // 3 + half for start in starts if start % 3 == 0 for half in (0, 1)]
            if not 50 < len(spots) < 60000:
                return None
            xs = [spot % box[2] for spot in spots]
            diameter = max(xs) - min(xs) + 5
            top = box[1] + min(spots) // box[2] - 2
            return box[0] + (min(xs) + max(xs)) / 2, top + diameter / 2, diameter

        return wait_for(search, f"the token of {name}")

    def hold(self, start, end, steps=8):
        """Drags without letting go."""
        xdotool("mousemove", *map(round, start), "sleep", 0.05, "mousedown", 1)
        self.move(start, end, steps)

    def move(self, start, end, steps=8):
        for step in range(1, steps + 1):
            point = (round(a + (b - a) * step / steps) for a, b in zip(start, end))
            xdotool("sleep", 0.02, "mousemove", *point)

    def release(self):
        xdotool("sleep", 0.05, "mouseup", 1)

    def drag(self, start, end, steps=8):
        self.hold(start, end, steps)
        self.release()

    def drag_and_drop(self, start, end):
        """Slowly, because the window must agree to a drop before the button is released."""
        self.hold(start, end, steps=30)
        self.wait_until_still()
        self.move(end, (end[0] + 1, end[1]), steps=2)
        self.release()

    def jump_handle(self, name):
        x, y, width = self.token(name)
        return x + width / 2 + 11, y - width / 6 - 4

    def wait_until_still(self, widget=None):
        """Returns the box of the widget's window, once nothing in it changes."""
        frame = self.window_id(self.canvas if widget is None else widget)[1]

        def is_still():
            before = self.pixels(self.box(frame))
            time.sleep(0.1)
            return before == self.pixels(self.box(frame))

        wait_for(is_still, "a still picture")
        return self.box(frame)

    def photograph(self, path, widget=None):
        left, top, width, height = self.wait_until_still(widget)
        crop = ["-crop", f"{width}x{height}+{left}+{top}", "+repage", "-strip"]
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["import", "-silent", "-window", "root", *crop, path], check=True)
