"""The marks by which build/kernel_build/ turns the kernel's Python into typed Cython.

In what is marked, `int`, `float` and `bool` are C's. A field or table of `Annotated[list[int], 8]` is a C
array, and an argument of `list[int]` a pointer. C rounds a quotient toward zero, so never divide a negative.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, TypeVar

_Marked = TypeVar("_Marked")

Mask = int  # 64 bits, without a sign
Short = int  # 16 bits
Weights = Sequence[int]  # a pointer to shorts

unlocked = nullcontext()  # a block that lets other threads run


def native(function: _Marked) -> _Marked:
    """Only the kernel can call it. It needs no GIL, and cannot raise."""
    return function


def exported(function: _Marked) -> _Marked:
    """Native, but Python can call it too."""
    return function


def struct(cls: type[_Marked]) -> type[_Marked]:
    """A class whose fields are private to the kernel, and start at zero."""

    def zeroed(cls: type[_Marked], *_: Any) -> _Marked:
        made = object.__new__(cls)
        for name, kind in cls.__annotations__.items():
            setattr(made, name, [0] * kind.__metadata__[0] if hasattr(kind, "__metadata__") else 0)
        return made

    cls.__new__ = zeroed  # type: ignore[assignment, method-assign]
    return cls


def padded(items: Sequence[Any], length: int) -> list[Any]:
    """A C array can only be given a list of its own length."""
    assert len(items) <= length
    return [*items, *[0] * (length - len(items))]
