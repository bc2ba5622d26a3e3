"""The `.utterance` file: a line's timings, as games and pages take them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

from ..errors import MienError, quoted
from ..generated.speech.utterance_file import VERSION, UtteranceFile
from ..utterance import Utterance
from .records import Record, number, text
from .rows import Row, Timings


def is_baked(record: Record) -> bool:
    rows = record.fields.get("phones")
    return rows is not None and not (isinstance(rows, list) and rows and isinstance(rows[0], dict))


def read_baked(files: list[Record]) -> Timings:
    """The core judges the other keys. The rows are taken here, so that they are mended as any format's are."""
    if len(files) > 1:
        raise MienError(f"{files[1].place}: a second utterance begins here; give one to a file")
    (file,) = files
    head = UtteranceFile(json.dumps({**file.written, "phones": [], "words": [], "spoken": []}))
    if head.problem:
        raise MienError(re.sub("^line 1: ", "", head.problem))
    phones, words = _rows(file, "phones"), _rows(file, "words") if file.find("words") else []
    line = head.utterance
    timings = Timings("utterance", phones, line.alphabet, words=words, text=head.text, language=line.language)
    timings.markup, timings.spoken = head.markup, _rows(file, "spoken") if file.find("spoken") else []
    return timings


def _rows(file: Record, key: str) -> list[Row]:
    rows = []
    for count, item in enumerate(file.items(key), 1):
        place = f"{key.removesuffix('s')} {count}"
        if not isinstance(item, list) or len(item) != 3:
            raise MienError(f"{place}: expected [text, start, end], not {quoted(item)}")
        rows.append(Row(text(item[0], place), number(item[1], place), number(item[2], place), place))
    return rows


def baked_text(utterance: Utterance) -> str:
    """Times are in whole microseconds, which every language reads to the same bits."""

    def rows(items: Iterable[tuple[str, float, float]]) -> str:
        timed = ([text, round(start, 6), round(end, 6)] for text, start, end in items)
        return "[" + ",".join(f"\n  {json.dumps(row, ensure_ascii=False)}" for row in timed) + "]"

    version = VERSION if utterance.markup else 1
    head = {"version": version, "alphabet": utterance.alphabet.name.lower(), "language": utterance.language}
    fields = {key: json.dumps(value, ensure_ascii=False) for key, value in {**head, "text": utterance.text}.items()}
    fields |= {"phones": rows(utterance.phones), "words": rows(utterance.words)}
    if utterance.markup:
        fields |= {"markup": json.dumps(utterance.markup, ensure_ascii=False), "spoken": rows(utterance.spoken)}
    return "{" + ",".join(f'\n "{key}": {value}' for key, value in fields.items()) + "\n}\n"
