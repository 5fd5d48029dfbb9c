"""Writes the manual's page on the house rules from their descriptors."""

from pathlib import Path

from schmear.coach.rulebook.manual import manual_page

PAGE = Path(__file__).resolve().parent.parent / "docs" / "manual" / "house-rules.md"

if __name__ == "__main__":
    PAGE.write_text(manual_page(), encoding="utf-8", newline="\n")
    print(f"Wrote {PAGE}.")
