"""What became of each line, and the same as a sheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from ..errors import printable, quoted
from ..files import FilePath, replacing


class Result(NamedTuple):
    id: str
    place: str
    """Such as "lines.csv: row 7"."""
    status: Literal["baked", "skipped", "failed"]
    files: tuple[Path, ...] = ()
    messages: tuple[str, ...] = ()
    """Why it failed, or else its warnings."""

    def __str__(self) -> str:
        name = f" ({quoted(self.id)})" if self.id else ""
        return printable(f"{self.place}{name}: {'; '.join(self.messages) or self.status}")


def write_report(results: Iterable[Result], path: FilePath) -> None:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(("id", "place", "status", "message"))
    writer.writerows(map(_as_text, (r.id, r.place, r.status, "; ".join(r.messages))) for r in results)
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8.


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that opens like a formula, and turn an id such as 007 or 1-2 into a number."""
    cell = printable(cell)
    opening = cell.lstrip()[:1]
    return f"'{cell}" if opening and (opening in "=+-@" or opening.isdigit()) else cell
