"""What a client may not ask for, though a script may: files on the server, and long texts."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Mapping
from functools import cache

from ...errors import MienError, unknown
from ...voices import list_voices
from .requests import MOST_LETTERS, everything

_INLINE_CLIP = re.compile(r"[ \t\r\n]*(#|mien\.clip\s)")


def check_arguments(name: str, given: Mapping[str, object]) -> None:
    specs = everything()[name]
    for key, value in given.items():
        if specs.get(key, {}).get("kind") == "clip":
            if not (isinstance(value, str) and _INLINE_CLIP.match(value)):
                raise MienError(f'{name}: "{key}": a client cannot name a file; send the text of a .clip file')
        elif isinstance(value, str) and len(value) > MOST_LETTERS:
            raise MienError(f"{name}: a text has {len(value)} characters, and the limit is {MOST_LETTERS}")


async def listed_voice(voice: object) -> str | None:
    """Elsewhere a voice may be a file's path, or a name to download."""
    if voice is None or voice == "":
        return None
    names = await asyncio.to_thread(_voices)
    for name in (voice, f"espeak:{voice}"):
        if isinstance(name, str) and name in names:
            return name
    raise MienError(unknown("voice", voice, names) + " A client can use only those that `mien voices` lists")


@cache
def _voices() -> tuple[str, ...]:
    return tuple(voice.name for voice in list_voices())
