"""Adds and removes a character's cues."""

import json
import math
from pathlib import Path

from bpy.types import Object, PropertyGroup, Scene

from mien import Character, MienError, Utterance
from mien.errors import unknown

from . import fields, inputs, sounds, strips

_RELAXING = 0.25
"""Seconds after a line, for the mouth to come to rest."""


def add(owner: Object, scene: Scene, command: str, target: Object | None = None) -> PropertyGroup:
    """At the current frame. Its points take `target`, or else the 3D cursor's place."""
    if command not in fields.COMMANDS:
        raise MienError(unknown("command", command, fields.COMMANDS))
    performer = owner.mien
    cue = performer.cues.add()
    cue.command, cue.frame = command, scene.frame_current
    for key, spec in fields.COMMANDS[command]["arguments"].items():
        if spec["kind"] == "point":
            setattr(cue.arguments, key, scene.cursor.location)
        if spec["kind"] in ("point", "points"):
            setattr(cue.arguments, key + fields.OBJECT, target)
    if command == "face.express":
        cue.arguments.name = "happiness"
    performer.settings.path_resolve(command.partition(".")[0]).enabled = True
    performer.active_cue = len(performer.cues) - 1
    return cue


def add_line(owner: Object, scene: Scene, line: Utterance, name: str, sound: Path | None) -> None:
    """Lengthens the scene if the line would not fit."""
    if not line.phones:
        raise MienError("there is nothing to say in that line")
    if sound:
        line.audio_seconds = sounds.seconds(sound)
    _rehearse(owner, line)
    packed = strips.add(scene, sound, scene.frame_current) if sound else None
    cue = add(owner, scene, "speech.say")
    cue.name, cue.sound = name, packed
    cue.script = json.dumps({"text": line.markup, "words": json.dumps(line.spoken)}) if line.markup else ""
    for key, value in line.arguments().items():
        setattr(cue.arguments, key, json.dumps(value) if key == "phones" else value)
    seconds = (line.audio_seconds or line.duration) + _RELAXING
    scene.frame_end = max(scene.frame_end, cue.frame + math.ceil(seconds * inputs.fps(scene)))


def _rehearse(owner: Object, line: Utterance) -> None:
    """Brings out the core's warnings now, since the preview has no status bar to give them to."""
    character = Character()
    for cue in owner.mien.cues:
        if cue.command == "speech.map_phone" and cue.arguments.phone:
            character.do(cue.command, **fields.read(cue.arguments, fields.COMMANDS[cue.command]["arguments"]))
    character.do("speech.say", **line.arguments())


def active(owner: Object) -> PropertyGroup | None:
    performer = owner.mien
    return performer.cues[performer.active_cue] if 0 <= performer.active_cue < len(performer.cues) else None


def remove_active(owner: Object, scene: Scene) -> None:
    if cue := active(owner):
        strips.remove(scene, cue)
        owner.mien.cues.remove(owner.mien.active_cue)
        owner.mien.active_cue = min(owner.mien.active_cue, len(owner.mien.cues) - 1)
        strips.arrange(scene, owner)
        owner.update_tag()
