"""The .html output: one file that plays a performance offline."""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from ..commands import parse_command
from ..errors import MienError
from ..performance import Performance, check_shot
from ..scenario import Scenario
from .bundle import ADDONS
from .captions import cues
from .document import document, encoded

if TYPE_CHECKING:
    from ..avatars import Avatar

LONGEST_SOUND = 1800.0
MOST_BYTES = 320 * 2**20
"""Of the avatar and the sound together. In base64, more would pass the longest string that a browser can hold."""


def write_html(performance: Performance, file: BinaryIO) -> None:
    """A page that runs the JavaScript core on three.js, with the avatar and the sound inside it."""
    file.write(player(performance, _sound(performance)))


def player(performance: Performance, wav: bytes = b"") -> bytes:
    scenario, avatar = performance.scenario, performance.model()
    check_shot(performance.shot)
    if len(avatar.glb) + len(wav) > MOST_BYTES:
        raise MienError(f"{avatar.name} and the sound are larger than a page's limit of {MOST_BYTES >> 20} MB")
    data = {
        "seed": scenario.seed,
        "duration": scenario.duration,
        "opening": scenario.opening,
        "commands": scenario.commands,
        "voiced": [scenario.start + at for at, line in performance.lines if line.audio is not None],
        "cues": cues(performance.lines),
        "shot": performance.shot,
        "meetsViewer": _meets_viewer(scenario, avatar),
        "rigMap": avatar.rig_map,
        "avatar": encoded(avatar.glb),
        "sound": encoded(wav),
    }
    said = " ".join(" ".join(line.text for _, line in performance.lines).split())
    return document("player", said[:80] or "Mien", data, addons_for(avatar))


def _meets_viewer(scenario: Scenario, avatar: Avatar) -> str:
    """If it attends only to where `mien say` has the viewer, the controller that the page then gives the camera to."""
    from ..say import viewer

    kinds = ("gaze.", "walk.", "host.", "behaviour.address")
    steering = [command for _, command in scenario.commands if command.name.startswith(kinds)]
    steering = [command for command in steering if not command.name.endswith(".set")]
    for name in ("gaze.look_at", "behaviour.address"):
        if steering == [parse_command(name, {"point": viewer(avatar)})]:
            return name.partition(".")[0]
    return ""


def addons_for(avatar: Avatar) -> list[str]:
    from ..avatars.container import split

    gltf = split(avatar.glb).gltf
    used = {*gltf.get("extensionsUsed", ()), *gltf.get("extensionsRequired", ()), *gltf.get("extensions", ())}
    return [addon for addon, extensions in ADDONS.items() if used.intersection(extensions)]


def _sound(performance: Performance) -> bytes:
    """It stops with the last line, so a long silence after that costs nothing."""
    from ..sound import mix, wav_bytes

    ends = [at + line.sound_seconds for at, line in performance.lines if line.audio is not None]
    length = min(max(ends, default=0.0), performance.scenario.duration)
    if length > LONGEST_SOUND:
        raise MienError(f"the sound lasts {length:.0f} s, and a page's limit is {LONGEST_SOUND:.0f} s")
    return wav_bytes(*mix(performance.lines, length)) if length else b""
