import sys

import pytest

from schmear.cli import console, main, window, windows_console


@pytest.mark.parametrize(("call", "borrows"), [(["--version"], True), ([], False), ([__file__], False)])
def test_a_command_borrows_the_console_but_the_game_does_not(monkeypatch, tmp_path, call, borrows):
    def open_device(name, mode, encoding):
        return (tmp_path / ("console" if name == "CONOUT$" else "nowhere")).open(mode, encoding=encoding)

    monkeypatch.setattr(console, "open", open_device, raising=False)
    monkeypatch.setattr(windows_console, "attach", lambda: True)
    monkeypatch.setattr(window, "run", lambda file: 0)
    monkeypatch.setattr(sys, "stdout", None)
    assert main(call) == 0
    sys.stdout.close()
    assert [path.name for path in tmp_path.iterdir()] == ["console" if borrows else "nowhere"]
