"""Lets the windowed executable print in the Command Prompt or PowerShell that started it."""

import os
import sys

_QUERY_LIMITED_INFORMATION = 0x1000
_PARENT = -1
_PARENT_FIELD = 5  # of the six pointer-sized fields in PROCESS_BASIC_INFORMATION


def attach() -> bool:
    """True if there is a console now, which the files CONIN$ and CONOUT$ reach."""
    if sys.platform != "win32":
        return False
    else:  # noqa: RET505 (mypy leaves out another platform's code only in a branch)
        from ctypes import WinDLL, byref, c_size_t, c_void_p, sizeof

        kernel = WinDLL("kernel32")
        if kernel.AttachConsole(_PARENT):
            return True
        # One file runs as two processes, and the first, which only unpacks, has no console either.
        kernel.OpenProcess.restype = c_void_p
        unpacker = c_void_p(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, os.getppid()))
        if not unpacker:
            return False
        facts = (c_size_t * 6)()
        failed = WinDLL("ntdll").NtQueryInformationProcess(unpacker, 0, byref(facts), sizeof(facts), None)
        kernel.CloseHandle(unpacker)
        return not failed and bool(kernel.AttachConsole(facts[_PARENT_FIELD]))
