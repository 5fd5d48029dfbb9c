"""The two commands that open a window."""

import os
import sys
from pathlib import Path

from schmear.cli import console

_NO_DISPLAY = "Schmear cannot open its window: there is no display ({}). The commands in --help need none."


def _import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The desktop matches the window to its menu entry by this. pygame would set it to "main.py".
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "schmear")
    # pygame loads numpy if it is there. We use none of it, and it would take a third of the launch.
    hidden = "numpy" not in sys.modules
    if hidden:
        sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import schmear.ui.shell.window  # noqa: F401
    finally:
        if hidden:
            del sys.modules["numpy"]


def run(file: Path | None) -> int:
    _import_pygame()
    from schmear.ui.launch import play
    from schmear.ui.shell.window import NoDisplay

    try:
        return play(file)
    except NoDisplay as fault:
        console.warn(_NO_DISPLAY.format(fault))
        return 1


def smoke_test(screenshot: Path | None) -> int:
    import traceback

    try:
        _import_pygame()
        from schmear.ui import smoke
        from schmear.ui.shell.window import NoDisplay

        try:
            stock = smoke.smoke_test(screenshot)
        except NoDisplay as fault:
            console.warn(_NO_DISPLAY.format(fault))
            return 1
    except OSError as fault:
        console.warn(f"The smoke test failed: {fault}")
        return 1
    except Exception:
        console.warn(f"The smoke test failed.\n{traceback.format_exc()}")
        return 1
    console.say(f"{stock}\nThe smoke test passed.")
    return 0
