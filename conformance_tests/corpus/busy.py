"""Random scenes that are long and full enough to get each controller deep into its work."""

from __future__ import annotations

import math
import warnings
from collections.abc import Mapping
from random import Random
from typing import Any

from mien import MienWarning, Scenario
from mien.commands import schema, signatures
from mien.recording import frame_times

from ..script import opening_steps, step, timeline_steps
from .arguments import FITTING, OPENING
from .named import FOLDER

FPS = 5

THEMES: dict[str, tuple[float, float, list[str]]] = {
    "everything": (6, 25, [""]),
    "acting": (12, 1.5, ["act.say", "act.say", "speech.s", "speech.queue", "act.perform", "emotion", "confidence"]),
    "talking": (12, 2, ["behaviour", "confidence", "act.say", "gaze"]),
    "bml": (14, 1.2, ["bml.realize"] * 4 + ["bml"]),
    "walking": (14, 1.5, ["walk.to", "walk.follow", "walk.add", "walk"]),
    "striding": (12, 1.5, ["walk.to", "walk.to", "walk.turn", "walk.add", "stride", "clips.play"]),
    "arms": (8, 4, ["gesture", "gesture", "point", "clips"]),
    "speaking": (6, 8, ["speech"]),
}
"""For each: its seconds, its commands a second, and how the names of the commands that it draws from begin."""


def _point(random: Random) -> list[float]:
    return [random.uniform(-2, 2), random.uniform(0, 2), random.uniform(-1, 2.5)]


def _value(random: Random, spec: Mapping[str, Any]) -> object:
    match spec["kind"]:
        case "choice":
            return random.choice(spec["choices"])
        case "bool":
            return random.random() < 0.7
        case "int":
            return random.randint(spec["low"], spec["high"])
        case "float":
            is_wide = spec["high"] - spec["low"] > 9 and spec.get("unit") in ("s", "m")
            return random.uniform(spec["low"], spec["low"] + 1.5 if is_wide else spec["high"])
        case "points":
            return [_point(random) for _ in range(3)]
        case "rotation":
            parts = [random.gauss(0, 0.2) for _ in range(3)] + [1.0]
            return [part / math.hypot(*parts) for part in parts]
        case "samples":
            return [0.3 * math.sin(i * i / 4000) for i in range(random.randint(300, 900))]
        case "point":
            return _point(random)
        case "clip":
            return "kick.clip"
    return [] if spec["kind"] == "phones" else ""


def command(random: Random, name: str) -> dict[str, object]:
    """Drawn from the metadata, so that a new controller is played without a line here."""
    specs = signatures()[name]
    given = {key: _value(random, spec) for key, spec in specs.items() if "default" not in spec or random.random() < 0.3}
    return {"do": name, **given, **(FITTING[name](random) if name in FITTING else {})}


def scenario(theme: str, seed: int = 0) -> Scenario:
    random = Random(f"{theme} {seed}")
    seconds, rate, beginnings = THEMES[theme]
    groups = [[name for name in signatures() if name.startswith(beginning)] for beginning in beginnings]
    names = [name for group in groups for name in group] if theme == "everything" else []
    names += [random.choice(random.choice(groups)) for _ in range(int(seconds * rate) - len(names))]
    commands = [{"at": random.uniform(0, seconds - 0.5), **command(random, name)} for name in names]
    settings = {f"{name}.enabled": True for name in schema()}
    data = {"seed": random.getrandbits(31), "duration": seconds, "settings": settings, "commands": OPENING + commands}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MienWarning)
        return Scenario(data, theme, FOLDER)


def halves(theme: str, seed: int = 0) -> tuple[str, str]:
    """The steps up to a random moment, which end with a snapshot, and those after it."""
    played = scenario(theme, seed)
    moment = Random(f"moment {theme} {seed}").uniform(0.3, 0.8) * played.duration
    timeline = list(played.timeline(frame_times(played.duration, FPS)))
    before = opening_steps(played) + timeline_steps(entry for entry in timeline if entry[0] <= moment)
    after = timeline_steps(entry for entry in timeline if entry[0] > moment)
    return before + step("advance", [moment]) + step("snapshot"), after + step("readouts") + step("snapshot")


def script(theme: str, seed: int = 0) -> str:
    """From the random moment on, it is recorded. The fullest is recorded from the start too, and restored then."""
    before, after = halves(theme, seed)
    if theme == "everything":
        before = before.replace("\n", "\n" + step("start_recording"), 1) + step("stop_recording") + step("revive")
    return before + step("start_recording") + after + step("stop_recording")
