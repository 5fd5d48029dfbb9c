"""Lets the windowed executable print in the Command Prompt or PowerShell that started it."""

import os
import sys

_QUERY_LIMITED_INFORMATION = 0x1000
_PARENT_FIELD = 5  # of the six pointer-sized fields in PROCESS_BASIC_INFORMATION

if sys.platform == "win32":
    from ctypes import WinDLL, byref, c_size_t, c_void_p, sizeof

    _kernel = WinDLL("kernel32")
    _kernel.OpenProcess.restype = c_void_p

    def _parent_of(process: int) -> int:
        """0 if it is not known. os.getppid serves only for this process, and crashes Wine 8."""
        facts = (c_size_t * 6)()
        if handle := c_void_p(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process)):
            WinDLL("ntdll").NtQueryInformationProcess(handle, 0, byref(facts), sizeof(facts), None)
            _kernel.CloseHandle(handle)
        return int(facts[_PARENT_FIELD])

    def attach() -> bool:
        """True if there is a console now, which the files CONIN$ and CONOUT$ reach."""
        parent = _parent_of(os.getpid())
        # One file runs as two processes, and the first, which only unpacks, has no console either.
        return any(one and _kernel.AttachConsole(one) for one in (parent, _parent_of(parent)))

else:

    def attach() -> bool:
        return False
