"""How the time and the memory that input takes grow at ten times its usual size. Linear growth is a ratio of 10."""

from __future__ import annotations

import json
import os
import tempfile
import tracemalloc
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from unittest import mock

import mien
from mien.batch.sheet import read_sheet

from .table import Row, duration
from .timing import best_of, cpu_seconds

TARGET = "≤ 15"
"""Room for caches and for lists that double. What is quadratic tends to 100."""

Work = Callable[[], object]


def _word(k: int) -> str:
    return "".join("bdfgklmnpr"[int(digit)] + "aeiou"[k % 5] for digit in str(k))


def _words(count: int) -> list[tuple[str, float, float]]:
    return [(_word(k), 0.3 * k, 0.3 * k + 0.25) for k in range(count)]


def _phones(count: int) -> list[tuple[str, float, float]]:
    return [("mɑpifu"[k % 6], 0.1 * k, 0.1 * (k + 1)) for k in range(count)]


def _markup(words: int) -> str:
    return " ".join(_word(k) + ".<nod/>" * (k % 10 == 9) for k in range(words))


def _told(*commands: tuple[str, Mapping[str, object]]) -> mien.Character:
    character = mien.Character()
    for name, arguments in commands:
        character.do(name, **arguments)
    return character


def _command(name: str, /, **arguments: object) -> Work:
    return partial(_told, (name, arguments))


def _stream(pieces: int, _: Path) -> Work:
    phones = _phones(4 * pieces)
    appends = [("speech.append", {"phones": phones[4 * k : 4 * k + 4], "alphabet": "ipa"}) for k in range(pieces)]
    return partial(_told, ("speech.begin", {}), *appends)


def _performance(words: int, _: Path) -> Work:
    timed = {"text": _markup(words), "words": _words(words)}
    return partial(_told, ("speech.say", {"phones": _phones(3 * words)}), ("act.perform", timed))


def _bml(element: Callable[[int, int], str], behaviours: int, _: Path) -> Work:
    body = "".join(f"<{element(k, behaviours)} id='b{k}'/>" for k in range(behaviours))
    return _command("bml.realize", text=f"<bml id='a'>{body}</bml>")


_NOD = "head lexeme='NOD'"
_BML_SHAPES: dict[str, Callable[[int, int], str]] = {
    "each after the last": lambda k, _: f"{_NOD} start='b{k - 1}:end'" if k else _NOD,
    "each after the next": lambda k, count: f"{_NOD} start='b{k + 1}:end'" if k + 1 < count else _NOD,
    "all tied to one": lambda k, _: "faceLexeme lexeme='RAISE_BROWS' start='b0:end'" if k else _NOD,
    "taking turns": lambda *_: _NOD,
}


def _lexicon(entries: int, _: Path) -> Work:
    return _command("act.load_lexicon", text=json.dumps({"contexts": {"": {_word(k): "x" for k in range(entries)}}}))


def _clip(frames: int, _: Path) -> Work:
    return partial(mien.Clip.read, "mien.clip 1" + "".join(f" {b}" + " 0 0.6 0 0.8" * frames for b in mien.BONES[:9]))


def _snapshot(words: int, _: Path) -> Work:
    character = _told(("act.say", {"text": _markup(words)}))
    return lambda: character.restore(character.snapshot())


def _scenario(commands: int, _: Path) -> Work:
    looks = [{"at": k / 1000, "do": "gaze.look_at", "point": [k, 1, 2]} for k in range(commands)]
    return lambda: mien.Scenario({"duration": 100, "commands": looks}).rehearse()


def _timings(words: int, _: Path) -> Work:
    return partial(mien.parse_timings, json.dumps([{"word": w, "start": a, "end": b} for w, a, b in _words(words)]))


def _sheet(lines: int, folder: Path) -> Work:
    path = folder / f"{lines}.csv"
    path.write_text("id,text\n" + "".join(f"line{k},{_word(k)}\n" for k in range(lines)))
    return partial(read_sheet, path, {})


CASES: list[tuple[str, int, Callable[[int, Path], Work]]] = [
    ("phones of a line", 1000, lambda n, _: _command("speech.say", phones=_phones(n))),
    ("pieces of a stream", 200, _stream),
    ("timed words", 200, lambda n, _: _command("speech.say", phones=_words(n), alphabet="words")),
    ("words of plain text", 200, lambda n, _: _command("speech.say_text", text=" ".join(map(_word, range(n))))),
    ("words of markup", 100, lambda n, _: _command("act.say", text=_markup(n))),
    ("words of a performance", 100, _performance),
    *((f"behaviours of BML, {shape}", 25, partial(_bml, element)) for shape, element in _BML_SHAPES.items()),
    ("entries of a lexicon", 500, _lexicon),
    ("points of a path", 500, lambda n, _: _command("walk.follow", points=[(k % 2, 0, k) for k in range(n)])),
    ("frames of a clip", 100, _clip),
    ("words in a snapshot", 30, _snapshot),
    ("commands of a scenario", 500, _scenario),
    ("words of timings", 500, _timings),
    ("lines of a sheet", 1000, _sheet),
    ("seconds of a bake", 1, lambda n, _: lambda: mien.Character().bake(n, 30)),
]


def _peak_bytes(work: Work) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def rows() -> Iterable[Row]:
    pure = mock.patch.dict(os.environ, MIEN_BACKEND="pure")  # tracemalloc cannot see what C++ allocates.
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(), pure:
        warnings.simplefilter("ignore", mien.MienWarning)
        for what, usual, prepare in CASES:
            small, large = prepare(usual, Path(folder)), prepare(10 * usual, Path(folder))
            took = best_of(2, {"small": partial(cpu_seconds, small), "large": partial(cpu_seconds, large)})
            more, less = _peak_bytes(large), _peak_bytes(small)
            ours = f"{duration(took['large'])}, {more // 1000:,} kB"
            against = f"{usual:,}: {duration(took['small'])}, {less // 1000:,} kB"
            # The ratio is the worse of the two.
            yield Row(f"{10 * usual:,} {what}", ours, against, max(took["large"] / took["small"], more / less), TARGET)
