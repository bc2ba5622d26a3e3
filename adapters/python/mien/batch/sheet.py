"""Reads a dialogue sheet, as spreadsheets save one."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from ..errors import MienError, quoted, unknown
from ..files import read_text
from ..validation import place
from .entry import MOST_LINES, Entry

HEADINGS = {
    "id": ("id", "lineid", "stringid", "key"),
    "text": ("text", "dialogue", "dialog", "transcript", "sourcestring", "line"),
    "audio": ("audio", "audiofile", "recording", "wav"),
    "timings": ("timings", "timing", "timingsfile"),
    "voice": ("voice",),
    "language": ("language", "lang"),
    "seed": ("seed",),
}
"""What each column may be called, in lower case and without separators. The earliest name that is there wins."""

_CONTENT = ("text", "audio", "timings")
_MOST_TITLE_ROWS = 20
_MOST_TEXT_LINES = 10 * MOST_LINES  # Room for a spreadsheet's million empty rows, and for cells of several lines.


def read_sheet(path: Path, columns: Mapping[str, str]) -> list[Entry]:
    """`columns` gives the sheet's own heading for any key of HEADINGS."""
    for role in columns:
        if role not in HEADINGS:
            raise MienError(unknown("column", role, HEADINGS))
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise MienError(f"{path}: it is a workbook; save the sheet as CSV")
    text = read_text(path)
    with place(path):
        if text.count("\n") > _MOST_TEXT_LINES:
            raise MienError(f"it has more than the limit of {MOST_LINES} lines")
        lines = re.findall(".*\n", text + "\n")
        rows, header, found = _find_header(lines, columns)
        entries = []
        for number, cells, problem in rows:
            values = {role: cells[at] for role, at in found.items() if at < len(cells)}
            if any(cells[len(header) :]):
                problem = "it has more cells than the header; put a text that holds the separator in double quotes"
            is_header_again = cells[: len(header)] == header
            if problem or (any(values.values()) and not is_header_again):
                where = f"{path}: row {number}"
                entries.append(Entry(values.pop("id", ""), where, path.parent, problem=problem, **values))
            if len(entries) > MOST_LINES:
                raise MienError(f"it has more than the limit of {MOST_LINES} lines")
    return entries


_Rows = Iterator[tuple[int, list[str], str]]


def _find_header(lines: list[str], columns: Mapping[str, str]) -> tuple[_Rows, list[str], dict[str, int]]:
    """The separator is the one that makes a header. Returns the rows below it, too."""
    names = {**HEADINGS, **{role: (_plain(heading),) for role, heading in columns.items()}}
    for separator in ",;\t|":
        rows = _rows(lines, separator)
        for number, header, _ in islice(rows, _MOST_TITLE_ROWS + 1):
            plain = [_plain(cell) for cell in header]
            present = {role: [name for name in choices if name in plain] for role, choices in names.items()}
            found = {role: plain.index(choices[0]) for role, choices in present.items() if choices}
            if "id" not in found or not any(role in found for role in _CONTENT):
                continue
            for role in columns.keys() - found.keys():
                raise MienError(f"row {number}: {unknown('heading', columns[role], header)}")
            for at in found.values():
                if plain.count(plain[at]) > 1:
                    raise MienError(f"row {number}: two columns are headed {quoted(header[at])}")
            return rows, header, found
    wanted = [quoted(columns.get(role, role)) for role in ("id", *_CONTENT)]
    raise MienError(
        f"no row near the top has the heading {wanted[0]} and one of {', '.join(wanted[1:])};"
        " name your own with --column, such as --column text=English"
    )


def _rows(lines: list[str], separator: str) -> _Rows:
    """Each row's number in a spreadsheet, its cells, and what is wrong with it."""
    at = number = 0
    while at < len(lines):
        number += 1
        rest = (lines[index] for index in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            # Going on from the next line keeps one stray quote from swallowing the rows below it.
            at += 1
            yield number, [], "a cell's double quotes do not pair up, or it is too long; write a quote inside it twice"
        else:
            at += reader.line_num
            yield number, [cell.strip() for cell in cells], ""


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())
