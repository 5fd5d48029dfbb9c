"""The cells of an .xlsx, .xls or .ods file."""

import io
import re
import zipfile
import zlib

from schmear.storage.errors import Unreadable
from schmear.storage.files.text import MAX_BYTES, clean_name

_MOST_CELLS = 2_000_000  # the library holds a sheet as a full rectangle, out to its farthest cell
_CELL_PLACE = re.compile(rb"""\br=["']([A-Z]+)(\d{1,8})["']""")


def is_workbook(content: bytes | str) -> bool:
    return isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def workbook_sheets(content: bytes) -> dict[str, list[list[str]]]:
    """Those that are not hidden or empty, by name. Raises Unreadable."""
    import python_calamine as calamine  # here, so that only a spreadsheet pays for loading it

    try:
        if _is_too_large(content):
            raise Unreadable(
                "This spreadsheet is too large for a list of names. Copy the names to a new one."
            )
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        shown = (one.name for one in book.sheets_metadata if one.visible == calamine.SheetVisibleEnum.Visible)
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in shown}
    except calamine.PasswordError:
        raise Unreadable("This spreadsheet has a password. Save a copy without one.") from None
    except (
        calamine.CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        RuntimeError,
        EOFError,
        OSError,
        ValueError,
    ):
        raise Unreadable(
            "This is damaged, or is not an .xlsx, .xls or .ods spreadsheet. "
            "Copy the names and paste them, or save them as plain text."
        ) from None
    return {
        clean_name(name): [list(map(_shown, row)) for row in rows] for name, rows in sheets.items() if rows
    }


def _is_too_large(content: bytes) -> bool:
    if len(content) > MAX_BYTES or not content.startswith(b"PK"):
        return len(content) > MAX_BYTES
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 4 * MAX_BYTES:
            return True
        places = [place for name in archive.namelist() for place in _CELL_PLACE.findall(archive.read(name))]
    across = max((26 ** (len(column) - 1) * (column[0] - ord("A") + 2) for column, _ in places), default=0)
    return across * max((int(row) for _, row in places), default=0) > _MOST_CELLS


def _shown(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
