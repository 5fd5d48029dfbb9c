"""The two commands that open a window."""

import gc
import os
import sys
from pathlib import Path

from schmear.cli import console

_NO_DISPLAY = "Schmear cannot open its window: there is no display ({}). The commands in --help need none."
# Libraries load these if they can, and do without if not. Together they would be a third of the launch.
_UNUSED = ("numpy", "importlib.resources", "pygame.system", "pygame._debug", "typing_extensions")


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The desktop matches the window to its menu entry by this. pygame would set it to "main.py".
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "schmear")
    # OpenSSL would take 3 MB. Python then uses its own SHA-256, as it does in the packaged game.
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    hidden = [name for name in _UNUSED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import msgspec  # noqa: F401

        import schmear.ui.shell.window  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


def run(file: Path | None) -> int:
    gc.disable()  # until the first frame: nothing that the launch makes is garbage
    import_pygame()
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
        import_pygame()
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
