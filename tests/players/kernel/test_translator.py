"""The kernel's dialect becomes the Cython that it stands for."""

from textwrap import dedent

import pytest
from kernel_build.sources import KERNEL_FILES, joined_source
from kernel_build.translator import translate


def translated(source):
    return translate(dedent(source), {"SEATS": 8, "NOBODY": -1}, {"STAGE": 77}).splitlines()


def test_constants_and_features_become_literals():
    assert translated("x = 1 - NOBODY, f.STAGE, f.name_of(SEATS), OTHER") == [
        "x = (1 - -1, 77, f.name_of(8), OTHER)"
    ]


def test_only_imports_from_outside_the_kernel_stay():
    source = '''
        """A file."""
        from math import exp
        from typing import Any
        from schmear.players.kernel.table import Table
    '''
    assert translated(source) == ["from math import exp"]


@pytest.mark.parametrize(("mark", "call"), [("native", "cfunc"), ("exported", "ccall")])
def test_a_marked_function_is_typed_and_needs_no_gil(mark, call):
    *marks, signature, _ = translated(f"@{mark}\ndef top(hand: Mask, at: list[int], t: Table) -> bool: pass")
    assert {f"@cython.{call}", "@cython.nogil"} <= set(marks)
    assert signature == "def top(hand: cython.ulonglong, at: cython.p_int, t: Table) -> cython.bint:"


def test_an_unmarked_function_returns_a_python_object():
    assert translated("def rated(seat: int) -> dict[int, int]: pass")[0] == "def rated(seat: cython.int):"


def test_fields_and_tables_become_arrays():
    source = """
        STEPS: Annotated[list[int], 2] = [1, 2]
        @struct
        class Table:
            hands: Annotated[list[Mask], 2 * (SEATS + 1) - 1]
    """
    lines = translated(source)
    assert lines[0] == "STEPS = cython.declare(cython.int[2], [1, 2])"
    assert lines[-3:] == ["@cython.cclass", "class Table:", "    hands: cython.ulonglong[17]"]


def test_an_array_of_unknown_length_is_refused():
    with pytest.raises(ValueError, match="not PLACES"):
        translated("cards: Annotated[list[int], PLACES]")


def test_nothing_in_an_unlocked_block_takes_the_gil():
    assert translated("with unlocked: a.b.c += 1") == ["with cython.nogil:", "    a.b.c = a.b.c + 1"]


def test_the_joined_files_define_no_name_twice():
    lines = joined_source(KERNEL_FILES).splitlines()
    names = [line.split()[1].partition("(")[0] for line in lines if line.startswith(("def ", "class "))]
    assert len(names) == len(set(names)) > 30
