"""What Windows and macOS are told about the program."""

from schmear import __version__

_ENGLISH, _UNICODE = 0x0409, 1200

MACOS = {
    "CFBundleDisplayName": "Schmear",
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
}


def windows_version() -> object:
    """The Details tab of the file's Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    details = {
        "FileDescription": "Schmear",  # the name that the task bar and Task Manager show
        "FileVersion": __version__,
        "InternalName": "Schmear",
        "OriginalFilename": "Schmear.exe",
        "ProductName": "Schmear",
        "ProductVersion": __version__,
    }
    strings = [info.StringStruct(*pair) for pair in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
