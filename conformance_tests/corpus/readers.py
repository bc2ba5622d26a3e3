"""Texts for each of the core's parsers, whole and spoilt. What each says of them is logged, and so compared."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from random import Random

from ..script import step
from . import texts

_UTTERANCE = """{"version": 2, "alphabet": "ipa", "language": "en", "text": "Ma\\n\\ud83d\\ude00", "markup": "Ma",
"phones": [["m", 0, 0.1], ["ɑ", 1e-1, 0.30000000000000004]], "words": [["Ma", 0, 0.3]], "spoken": [["Ma", 0, 0.3]]}"""
_DURATIONS = "#\n0.2 125 m\r\n0.5 125 A\n"
_PROFILE = """{"version": 1, "about": "x", "settings": {"idle.amount": 0.5, "blink.enabled": false},
"expressions": {"smirk": {"cheekPuff": 0.7}}}"""
_COMMAND = '{"do": "clips.play", "name": "hands_clasped", "loop": true, "track": "arms", "speed": null, "fade": 1E-1}'
_CLIP = "mien.clip 1\nrate 5 # a note\nhead 0 0 0 1, 0 0.6 0 0.8\nposition 0 1 0 0 1 0.1\njawOpen 0.5\n"
_SNAPSHOT = 'mien.snapshot 1\nseed 0x1.8p1 "a\\0a"\nchecksum 12\n'


def _run(name: str, key: str, text: str, /, **others: str) -> str:
    return step("json", texts=[json.dumps({"do": name, key: text, **others})])


def _markup(random: Random, text: str) -> str:
    is_lenient = random.random() < 0.4
    setting = step("json", texts=[json.dumps({"do": "act.set", "lenient": is_lenient})])
    prepared = setting + _run("act.prepare", "text", text) + step("readouts")
    return step("markup", [is_lenient], [text]) + prepared * (random.random() < 0.4)


def _bml(_: Random, text: str) -> str:
    """An empty block that replaces it keeps the schedule short."""
    empty = _run("bml.realize", "text", '<bml composition="REPLACE"/>')
    return _run("bml.realize", "text", text) + step("json", texts=['{"do": "bml.collect"}']) + step("readouts") + empty


def _lexicon(random: Random, text: str) -> str:
    context = random.choice(["gov", "gov.navy", "nowhere", "a..b"])
    steps = _run("act.load_lexicon", "text", text) + step("readouts")
    steps += _run("act.use_context", "name", context, date=random.choice(["", "2010-01-01", "2020-01-01", "2020-13"]))
    return steps + _run("act.prepare", "text", "(HQ's) Gif, Dr. Who Dr.") + step("readouts")


def _as(name: str) -> Callable[[Random, str], str]:
    return lambda _, text: step(name, texts=[text])


_READERS: dict[str, tuple[int, Callable[[Random], str], Callable[[Random, str], str]]] = {
    "markup": (240, partial(texts.markup, pieces=2), _markup),
    "bml": (120, lambda random: texts.bml(random, 2).replace("locomotion", "headDirectionShift"), _bml),
    "lexicons": (40, lambda _: texts.LEXICON, _lexicon),
    "lines": (80, lambda random: random.choice([_UTTERANCE] * 3 + [_DURATIONS]), _as("line")),
    "commands": (50, lambda random: random.choice([_PROFILE, _COMMAND]), _as("json")),
    "clips": (50, lambda _: _CLIP, lambda _, text: _run("clips.add", "clip", text, name="a")),
    "snapshots": (25, lambda _: _SNAPSHOT, _as("restore")),
}
"""For each: how many texts, what writes one, and what gives it to the core."""


def _script(name: str) -> str:
    count, write, give = _READERS[name]
    random = Random(name)
    return "".join(give(random, texts.spoilt(random, write(random)) if i % 5 else write(random)) for i in range(count))


def _words() -> str:
    random = Random("words")
    lines = [(texts.plain(random, 12), language) for language in texts.LANGUAGES * 2]
    said = (_run("speech.say_text", "text", text, language=language) for text, language in lines)
    return "".join(line + step("frame", [(i + 1) / 8]) for i, line in enumerate(said))


SCRIPTS: dict[str, Callable[[], str]] = {f"reading {name}": partial(_script, name) for name in _READERS} | {
    "reading words": _words
}
