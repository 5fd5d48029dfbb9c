import sys
from configparser import RawConfigParser
from pathlib import Path

import pytest

from schmear.cli import main
from schmear.storage.files import menu_entry

pytestmark = pytest.mark.skipif(not menu_entry.SUPPORTED, reason="only Linux has desktop entries")


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("SCHMEAR_HOME", raising=False)


def added_entry(folder):
    assert main(["--add-to-menu"]) == 0
    parser = RawConfigParser()
    parser.read(folder / "applications" / "schmear.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


def freeze_at(monkeypatch, path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", path)


def test_it_is_added_with_its_icon_and_removed_without_trace(tmp_path):
    entry = added_entry(tmp_path)
    assert entry["Exec"].endswith('/main.py" %f')
    assert Path(entry["Icon"]).read_bytes().startswith(b"\x89PNG")
    assert main(["--remove-from-menu"]) == main(["--remove-from-menu"]) == 0
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("/Мои игры/schmear", '"/Мои игры/schmear" %f'),
        ('/a "$b`\\/schmear', r'"/a \\"\\$b\\`\\\\/schmear" %f'),
        ("/100%/schmear", '"env" "/100%%/schmear" %f'),
        ("/a\nName=b/schmear", r'"/a\nName=b/schmear" %f'),
    ],
)
def test_any_path_stays_a_path(tmp_path, monkeypatch, path, command):
    freeze_at(monkeypatch, path)
    assert added_entry(tmp_path)["Exec"] == command


def test_the_menu_opens_the_same_games(tmp_path, monkeypatch):
    monkeypatch.setenv("SCHMEAR_HOME", "/our games")
    assert added_entry(tmp_path)["Exec"].startswith('"env" "SCHMEAR_HOME=/our games" ')


def test_a_moved_program_is_not_in_the_menu(monkeypatch):
    freeze_at(monkeypatch, "/here/schmear")
    menu_entry.add()
    assert menu_entry.is_added()
    freeze_at(monkeypatch, "/there/schmear")
    assert not menu_entry.is_added()


def test_a_refusal_names_its_cause(tmp_path, monkeypatch, capsys):
    (tmp_path / "applications").touch()
    assert main(["--add-to-menu"]) == 1
    assert "a file is in the way" in capsys.readouterr().err
    assert main(["--add-to-menu", "game.json"]) == main(["--add-to-menu", "--remove-from-menu"]) == 2
    monkeypatch.setattr(menu_entry, "SUPPORTED", False)
    assert main(["--add-to-menu"]) == 2
    assert "only for Linux" in capsys.readouterr().err
