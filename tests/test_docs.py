import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README, MANUAL, DEV = ROOT / "README.md", ROOT / "docs" / "manual", ROOT / "docs" / "dev"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def links(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text(page)):
        yield (page.parent / target).resolve() if target else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for linked, anchor in links(page):
        assert linked.exists()
        assert not anchor or anchor in anchors(linked), f"{linked}#{anchor}"


@pytest.mark.parametrize(("contents", "folder"), [(MANUAL / "README.md", MANUAL), (README, DEV)])
def test_the_contents_list_every_page(contents, folder):
    listed = {linked for linked, _ in links(contents)} | {contents.resolve()}
    assert [page.name for page in folder.glob("*.md") if page.resolve() not in listed] == []


def test_the_manual_asks_nobody_to_open_a_terminal():
    for page in MANUAL.glob("*.md"):
        shown = re.sub(r"<!--.*?-->", "", text(page))
        assert not re.search(r"python (build|main)|pip install|```sh", shown), page.name
