"""Making the downloads and the wheel, and proving that they work. See docs/dev/packaging.md."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
WORK = ROOT / ".work"


class Failed(Exception):
    """The build cannot go on. The message says why."""
