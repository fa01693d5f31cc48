#!/usr/bin/env python
"""The `parlor` command, under the name that Django developers look for."""

from config.command import main

if __name__ == "__main__":
    main()
