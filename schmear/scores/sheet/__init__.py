"""The scoresheet of a played or a kept game, and its printed forms."""
