"""Arguments that make sense, where the metadata can say no more than "text" or "points"."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random

from . import texts
from .named import FOLDER

CLIPS = ["march", "pivot", "kick"]
"""Each is a file beside the named scenarios, and random scenes begin by adding them."""

_PHONES = {
    "ipa": "p m f s ʃ θ t k l ɹ h ˈɑː i u oʊ aɪ t͡ʃ ə _ ɛ̃ w",
    "arpabet": "M AA1 B IY0 ZH UW2 F sil OW1 W",
    "sampa": "m @U r= tS A: p _ O i",
}


def _path(clip: str) -> str:
    return str(FOLDER / f"{clip}.clip")


def timed(random: Random, symbols: list[str]) -> list[list[object]]:
    rows: list[list[object]] = []
    start = 0.0
    for symbol in symbols:
        end = start + random.uniform(0.03, 0.25)
        rows.append([symbol, start, end])
        start = end + random.choice([0, 0, 0, 0.3])
    return rows


def _phones(random: Random) -> list[list[object]]:
    return timed(random, random.choices(random.choice(list(_PHONES.values())).split(), k=random.randint(2, 9)))


def _ground(random: Random) -> dict[str, object]:
    return {"columns": 3, "points": [[x, random.uniform(-0.3, 0.3), z] for z in (-3, 0, 3) for x in (-3, 0, 3)]}


def _slope(random: Random) -> dict[str, object]:
    angle, rise = random.uniform(0, math.tau), random.choice([0.35, -0.35, 0.5])
    start, end = ([math.sin(angle) * far, height, math.cos(angle) * far] for far, height in ((0.4, 0), (1.4, rise)))
    return {"start": start, "end": end, "width": 4}


def _performance(random: Random) -> dict[str, object]:
    text = texts.markup(random)
    return {"text": text, "words": timed(random, texts.plain(random).split())}


def _named(names: list[str]) -> Callable[[Random], dict[str, object]]:
    return lambda random: {"name": random.choice(names)}


FITTING: dict[str, Callable[[Random], dict[str, object]]] = {
    "act.say": lambda random: {"text": texts.markup(random), "language": random.choice(texts.LANGUAGES)},
    "act.prepare": lambda random: {"text": texts.markup(random)},
    "act.perform": _performance,
    "act.place": _named(["viewer", "door"]),
    "act.pronounce": lambda random: {"written": "map", "spoken": "chart", "context": "a.b", "since": "2001-01-01"},
    "act.load_lexicon": lambda random: {"text": texts.LEXICON},
    "act.use_context": lambda random: {"name": "", "date": random.choice(["", "2010-06-30"])},
    "behaviour.notice": _named(["door", "window"]),
    "behaviour.accompany": lambda random: {"phones": _phones(random)},
    "bml.realize": lambda random: {"text": texts.bml(random)},
    "bml.read": lambda random: {"text": "<bml><speech><text>Look there.</text></speech></bml>"},
    "bml.voice": lambda random: {"index": 0, "phones": _phones(random), "words": timed(random, ["Look", "there"])},
    "clips.add": lambda random: {"name": random.choice(["kick", "other"]), "clip": _path(random.choice(CLIPS))},
    "clips.play": _named(CLIPS + texts.POSES),
    "emotion.feel": _named(["happy", "sad", "angry", "frightened", "tired"]),
    "face.define": _named(["happiness", "smirk"]),
    "face.express": _named(texts.EXPRESSIONS),
    "speech.say_text": lambda random: {"text": texts.plain(random), "language": random.choice(texts.LANGUAGES)},
    "speech.map_phone": lambda random: {"phone": random.choice(["m", "AA", "i"]), "language": ""},
    **{
        f"speech.{verb}": lambda random: {"phones": _phones(random), "alphabet": "auto", "language": "en"}
        for verb in ("say", "queue", "append")
    },
    "stride.walk_with": lambda random: random.choice(
        [{"walk": "march", "left": "pivot"}, {"walk": "march"}, {"walk": ""}]
    ),
    "walk.set_heights": _ground,
    "walk.add_ramp": _slope,
    "walk.add_stairs": lambda random: _slope(random) | {"steps": 3},
}
"""For a command, those of its arguments that must be chosen with care."""

OPENING: list[dict[str, object]] = [{"do": "clips.add", "name": name, "clip": _path(name)} for name in CLIPS]


def opening_for(commands: list[dict[str, object]]) -> list[dict[str, object]]:
    """The commands that add the clips which these name."""
    named = [value for command in commands for value in command.values()]
    return [command for command in OPENING if command["name"] in named]
