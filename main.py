"""Starts Schmear."""

import sys

from schmear.cli import main

if __name__ == "__main__":
    sys.exit(main())
