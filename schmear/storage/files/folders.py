"""Where everything is stored."""

import os
from dataclasses import dataclass
from pathlib import Path

_APP = "Schmear"


@dataclass(frozen=True)
class Folders:
    data: Path
    config: Path
    logs: Path
    portable: bool  # everything, exports too, stays under one folder


def find_folders(home: Path | None = None) -> Folders:
    """Under `home`, or else under SCHMEAR_HOME, or else the platform's own. None is made until needed."""
    if chosen := home or os.environ.get("SCHMEAR_HOME"):
        # Unlike Path.expanduser, this does not fail for a user who has no home.
        root = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
        return Folders(root, root, root / "logs", portable=True)

    from platformdirs import PlatformDirs

    platform = PlatformDirs(_APP, appauthor=False)
    return Folders(platform.user_data_path, platform.user_config_path, platform.user_log_path, portable=False)


def export_folders(folders: Folders) -> list[Path]:
    """Where to put a file for the person to keep or send, best first."""
    own = folders.data / "exports"
    if folders.portable:
        return [own]

    from platformdirs import user_documents_path

    documents = user_documents_path()
    return [documents / _APP, own] if os.path.isdir(documents) else [own]  # noqa: PTH112


def as_others_see(folder: Path) -> Path:
    """Makes the folder. The Microsoft Store's Python moves what it writes, and tells where only of a file."""
    marker = folder / ".here"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        marker.touch()
        found = marker.resolve().parent
        marker.unlink()
    except OSError:
        return folder
    return found
