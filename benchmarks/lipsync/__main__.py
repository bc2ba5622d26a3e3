"""Prints a table for each set of clips. Time is processor seconds for each second of audio."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence

from mien import MienError

from . import real, synthetic
from .clip import Clip
from .routes import all_routes
from .table import HEADER, row

_SETS: dict[str, tuple[str, Callable[[], list[Clip]]]] = {
    "real": ("Real speech, English", real.english),
    "other": ("Real speech, Japanese and Mandarin", real.other_languages),
    "synthetic": ("Synthetic voices, English", synthetic.voices),
}


def main(arguments: Sequence[str] | None = None) -> None:
    routes = all_routes()
    parser = argparse.ArgumentParser(prog="python build.py bench lipsync", description=__doc__)
    parser.add_argument("routes", nargs="*", metavar="ROUTE", help=f"part of a name, of: {'; '.join(routes)}")
    parser.add_argument("--set", action="append", choices=_SETS, help="only these clips")
    options = parser.parse_args(arguments)
    for part in options.routes:
        if not any(part in name for name in routes):
            parser.error(f"no route's name holds {part!r}; they are: {'; '.join(routes)}")
    chosen = [name for name in routes if any(part in name for part in options.routes or [""])]
    try:
        for title, load in (_SETS[key] for key in options.set or _SETS):
            if not (clips := load()):
                print(f"{title}: left out, because ../shared/samples is not beside this checkout.\n")
                continue
            print(f"{title}: {len(clips)} clips, {sum(clip.duration for clip in clips):.0f} s\n\n{HEADER}", flush=True)
            for name in chosen:
                if line := row(name, routes[name], clips):
                    print(line, flush=True)
            print()
    except MienError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
