#!/usr/bin/env python
"""The `meldbook` command under Django's usual name."""

from tracker.__main__ import main

if __name__ == "__main__":
    main()
