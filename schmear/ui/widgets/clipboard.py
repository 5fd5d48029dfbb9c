"""The system's clipboard, which may be missing or busy."""

import pygame


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, ValueError):
        return ""
