#!/usr/bin/env python
"""Django's command line, for a checkout. An installed copy has `mastermind manage`."""

import sys

from mastermind_site.cli import run_django

if __name__ == "__main__":
    run_django(sys.argv)
