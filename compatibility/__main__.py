"""Adds today's public API, and what today's Mien makes of the stored samples, to the recorded lists."""

from __future__ import annotations

import argparse
import sys

from .entries import record, recorded
from .lists import LISTS


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py record", description=__doc__)
    parser.add_argument("--allow-breaks", action="store_true", help="also drop the entries that no longer hold")
    allows_breaks = parser.parse_args().allow_breaks
    is_broken = False
    for name, make in LISTS.items():
        before, now = recorded(name), make()
        record(name, now if allows_breaks else before | now)
        print(f"{name}: {len(now - before)} added, {len(before - now)} broken", *sorted(before - now), sep="\n  ")
        is_broken |= bool(before - now)
    return int(is_broken and not allows_breaks)


if __name__ == "__main__":
    sys.exit(main())
