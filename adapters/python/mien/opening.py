"""The snapshot that a scenario may start from, and the clips that it needs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from .commands import Command, parse_command
from .errors import MienError, quoted
from .files import FilePath
from .validation import place


class Opening(NamedTuple):
    clips: list[Command]
    """The commands that give a character the clips, under a name which the snapshot then replaces."""
    snapshot: str


def read_opening(fields: Mapping[str, object], folder: FilePath) -> Opening | None:
    if "snapshot" not in fields:
        if "clips" in fields:
            raise MienError('"clips" are those of a "snapshot", and there is none; give clips with clips.add')
        return None
    snapshot, clips = fields["snapshot"], fields.get("clips", [])
    if not isinstance(snapshot, str):
        raise MienError(f'"snapshot": expected the text of one, not {quoted(snapshot)}')
    if not isinstance(clips, (list, tuple)):
        raise MienError(f'"clips": expected a list, not {quoted(clips)}')
    commands = []
    for count, clip in enumerate(clips, 1):
        with place(f"clip {count}"):
            commands.append(parse_command("clips.add", {"name": "given", "clip": clip}, folder=folder))
    return Opening(commands, snapshot)
