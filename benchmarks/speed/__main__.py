"""Prints how fast each language is, as ratios within this run."""

from __future__ import annotations

import argparse
import importlib
import re
from collections.abc import Sequence
from pathlib import Path

from .table import HEADER


def parts() -> list[str]:
    """Found without importing them, so that one part does not wait for another's packages."""
    files = sorted(Path(__file__).parent.glob("*.py"))
    return [file.stem for file in files if re.search(r"^def rows\(", file.read_text("utf-8"), re.MULTILINE)]


def main(arguments: Sequence[str] | None = None) -> None:
    known = parts()
    parser = argparse.ArgumentParser(prog="python build.py bench speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these, of: {', '.join(known)}")
    chosen = parser.parse_args(arguments).parts or known
    for name in chosen:
        if name not in known:
            parser.error(f"there is no part {name!r}; they are: {', '.join(known)}")
    print(HEADER, flush=True)
    for name in chosen:
        for row in importlib.import_module(f"{__package__}.{name}").rows():
            print(row, flush=True)


if __name__ == "__main__":
    main()
