"""Everything kept on disk: where it goes, its formats, and writing it safely."""
