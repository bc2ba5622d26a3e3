"""A scenario that shows a clip."""

from __future__ import annotations

from ..character import Character
from ..generated.clips.clip import Clip
from ..scenario import Scenario
from ..validation import place

_DISTANCE = 3.0


def preview(clip: Clip, name: str, walks: bool) -> Scenario:
    """The clip once through. With `walks`, a walk out and back at the clip's own speed."""
    added = {"do": "clips.add", "name": "clip", "clip": clip}
    if not walks:
        played = {"do": "clips.play", "name": "clip", "fade": 0}
        return Scenario({"duration": clip.duration or 2.0, "commands": [added, played]}, name)
    walker = Character()
    with place(name):
        walker.clips.add("clip", clip)
        walker.walk_with("clip")
    speed = min(max(walker.stride.natural_speed, 0.1), 2.0)
    route = {"at": 0.3, "do": "walk.follow", "points": [[0, 0, _DISTANCE], [0, 0, 0]]}
    commands = [added, {"do": "stride.walk_with", "walk": "clip"}, route]
    return Scenario(
        {"duration": 2 * _DISTANCE / speed + 5, "settings": {"walk.speed": speed}, "commands": commands}, name
    )
