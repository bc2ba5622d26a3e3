"""`python -m tools.gallery` writes docs/gallery.md and its pictures, from the core's own lists of what it can do."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import mien
from mien.commands import signatures
from mien.performance import Performance
from mien.say import viewer
from mien.web.video import stills
from tools.stills import sheet

DOCS = Path(__file__).resolve().parents[1] / "docs"
TILE, COLUMNS = 200, 5
LEVELS = (1.0, 0.75, 0.5, 0.25, 0.0)

_SLOT = 8.0
"""Seconds for each picture, in which the last one's motion ends."""
_RESET = ("face.relax", "emotion.calm", "gesture.stop", "point.stop", "clips.stop")

Commands = list[dict[str, Any]]


class Section(NamedTuple):
    title: str
    text: str
    shot: str
    pictures: dict[str, tuple[float, Commands]]
    """For each label, how many seconds after its commands the picture is taken."""

    @property
    def image(self) -> str:
        return f"images/gallery-{self.title.lower().replace(' ', '-')}.jpg"


def sections() -> Iterator[Section]:
    anna = mien.Character()
    faces = {name: (1.0, [{"do": "face.express", "name": name}]) for name in anna.face.expressions()}
    yield Section("Expressions", "`face.express(name)` shows one of these.", "full-close-up", faces)

    moods = {name: (2.5, [{"do": "emotion.feel", "name": name, "seconds": 3}]) for name in anna.emotion.emotions()}
    yield Section("Emotions", "[`emotion.feel(name)`](emotion.md) moves the head and the posture too.", "medium", moods)

    moments = {"wave": 0.8, "shrug": 0.7, "beat": 0.45, "nod": 0.25, "shake": 0.25, "tilt": 0.7}
    moves: dict[str, tuple[float, Commands]]
    moves = {name: (moment, [{"do": f"gesture.{name}"}]) for name, moment in moments.items()}
    moves["point.at"] = 1.5, [{"do": "point.at", "point": (2.0, 1.6, 1.2)}]
    moves["point.reach"] = 1.5, [{"do": "point.reach", "point": (-0.35, 0.95, 0.25)}]
    moves |= {name: (1.0, [{"do": "clips.play", "name": name}]) for name in anna.clips.names()}
    text = "The [gestures](gesture.md) at their strokes, then the named poses of [`clips.play`](clips.md)."
    yield Section("Gestures and poses", text, "full-body", moves)

    shapes = signatures()["gesture.sign"]["shape"]["choices"]
    hands = {name: (1.0, [{"do": "gesture.sign", "shape": name, "hand": "both", "seconds": 3}]) for name in shapes}
    yield Section("Hand shapes", "`gesture.sign(shape)` raises a hand in a shape.", "medium", hands)

    doubts = {f"{level:g}": (2.5, [{"do": "confidence.set", "level": level}]) for level in LEVELS}
    text = "At each [`confidence.level`](confidence.md), between lines. Speaking adds frowns, tilts and cheek puffs."
    yield Section("Confidence", text, "full-close-up", doubts)


def draw(section: Section, avatar: mien.Avatar) -> None:
    commands: Commands = [{"do": "behaviour.address", "point": viewer(avatar)}]
    times = []
    for count, (moment, own) in enumerate(section.pictures.values()):
        commands += [{"at": count * _SLOT + 1, **command} for command in own]
        commands += [{"at": count * _SLOT + 4, "do": name} for name in _RESET]
        times.append(count * _SLOT + 1 + moment)
    still = dict.fromkeys(("idle.amount", "behaviour.amount", "blink.blinks_per_minute"), 0)
    scenario = mien.Scenario({"duration": len(times) * _SLOT, "settings": still, "commands": commands})
    tiles = stills(Performance(scenario, avatar, shot=section.shot), times, (2 * TILE, 2 * TILE))
    sheet(tiles, list(section.pictures), COLUMNS, shrink=2).save(DOCS / section.image, quality=85, optimize=True)


def page() -> str:
    parts = ["# Gallery", "The default character. `python -m tools.gallery` makes this page and its pictures."]
    for section in sections():
        parts += [f"## {section.title}", section.text, f"![{', '.join(section.pictures)}]({section.image})"]
    return "\n\n".join(parts) + "\n"


def main() -> None:
    for section in sections():
        draw(section, mien.Avatar.default())
    (DOCS / "gallery.md").write_text(page(), encoding="utf-8")


if __name__ == "__main__":
    main()
