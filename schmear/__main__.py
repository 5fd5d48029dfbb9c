"""`python -m schmear`, for when the installed command is not on the path."""

import sys

from schmear.cli import main

if __name__ == "__main__":
    sys.exit(main())
