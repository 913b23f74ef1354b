"""`python -m monopol_rules` is the `monopol` command."""

import sys

from monopol_rules.cli import main

if __name__ == "__main__":
    sys.exit(main())
