"""The scenes that every language is timed on.

Give a new character a scene's commands at time 0, outside the timing. Then, for each of FRAMES frames from 1, advance
to `frame / FPS`, call `gaze.track(target(time))` and take the pose. A body is fitted to the default avatar first, and
each of its poses is carried over to that avatar's rig.
"""

from __future__ import annotations

from typing import Any

import mien
from mien.commands import schema

FPS = 60
SECONDS = 5
FRAMES = FPS * SECONDS

Commands = list[dict[str, Any]]

# "The quick brown fox jumps over my lazy dog", at a natural 12 phones a second.
_PHONES = "ð ə k w ɪ k b ɹ aʊ n f ɑ k s dʒ ʌ m p s oʊ v ɚ m aɪ l eɪ z i d ɔ ɡ".split()
_PHONES_PER_SECOND = 12


def target(time: float) -> tuple[float, float, float]:
    """Someone who passes in front, from right to left."""
    return 0.6 * time - 1.5, 1.6, 9.0


def phones(seconds: float = SECONDS) -> list[tuple[str, float, float]]:
    count = round(seconds * _PHONES_PER_SECOND)
    return [(_PHONES[i % len(_PHONES)], i / _PHONES_PER_SECOND, (i + 1) / _PHONES_PER_SECOND) for i in range(count)]


def only(*controllers: str) -> Commands:
    """Switches every other controller off."""
    return [{"do": f"{name}.set", "enabled": False} for name in schema() if name not in controllers]


def _speaking(seconds: float) -> Commands:
    return [
        {"do": "face.express", "name": "happiness", "strength": 0.6, "sustain": 60},
        {"do": "speech.say", "alphabet": "ipa", "phones": phones(seconds)},
    ]


def face(seconds: float = SECONDS) -> Commands:
    """Blink, gaze, expression and lip-sync, speaking a line of that length."""
    return only("blink", "gaze", "face", "speech") + _speaking(seconds)


def standing() -> Commands:
    """A face on a standing body, with every controller left on."""
    return _speaking(SECONDS)


def body() -> Commands:
    """A face that also walks and waves throughout, with every controller left on."""
    return [*standing(), {"do": "walk.to", "point": (1.0, 0.0, 8.0)}, {"do": "gesture.wave", "seconds": 60}]


def character(commands: Commands, seed: int = 0, avatar: mien.Avatar | None = None) -> mien.Character:
    """A Python character that is ready for the scene's first frame."""
    made = mien.Character(seed, avatar=avatar)
    for command in commands:
        made.do(command["do"], **{key: value for key, value in command.items() if key != "do"})
    return made
