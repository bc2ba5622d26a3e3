"""Writes the mouth as drawings, for 2D pipelines: Rhubarb's three formats, and Moho's switch data."""

from __future__ import annotations

import json
from dataclasses import dataclass
from html import escape
from itertools import groupby

from ..character import core_pose
from ..errors import MienError, printable, quoted
from ..generated.face.exposure_sheet import LETTERS, RATE, ExposureSheet
from ..performance import Performance
from ..recording import frame_times
from ..validation import place

EXTENSIONS = (".tsv", ".xml", ".rhubarb.json", ".dat")

SWITCH_FPS = 24.0
"""The usual rate of switch data, which does not store its own."""

_OPTIONAL = "GHX"
_PRESTON_BLAIR = dict(zip(LETTERS, "MBP etc E AI O U FV L rest".split(), strict=True))


@dataclass(frozen=True)
class Drawings:
    extended_shapes: str = _OPTIONAL
    """Which of the optional shapes have been drawn."""
    dat_letters: bool = False
    """Whether switch data has Rhubarb's letters, in place of Preston Blair's names."""
    sound_file: str = ""
    sound_seconds: float = 0.0
    """If the performance is that of one recording, its length: the drawings end with it, as Rhubarb's do."""

    def __post_init__(self) -> None:
        if not set(self.extended_shapes.upper()) <= set(_OPTIONAL):
            raise MienError(f"the extended shapes are any of G, H and X, not {quoted(self.extended_shapes)}")

    def text(self, performance: Performance, extension: str) -> str:
        is_switch_data = extension == ".dat"
        cues = self._cues(performance, performance.fps if is_switch_data else RATE)
        if is_switch_data:
            rows = (f"{frame + 1} {shape if self.dat_letters else _PRESTON_BLAIR[shape]}\n" for frame, shape in cues)
            return "MohoSwitch1\n" + "".join(rows)
        timed = [(f"{frame / RATE:.2f}", shape) for frame, shape in cues]
        if extension == ".tsv":
            return "".join(f"{time}\t{shape}\n" for time, shape in timed)
        spans = [(start, end, shape) for (start, shape), (end, _) in zip(timed, timed[1:], strict=False)]
        return (_xml if extension == ".xml" else _json)(spans, timed[-1][0], printable(self.sound_file))

    def _cues(self, performance: Performance, fps: float) -> list[tuple[int, str]]:
        """The first frame of each drawing, and then a shut mouth that marks the end."""
        scenario, sheet = performance.scenario, ExposureSheet()
        with place(scenario.name):
            times = frame_times(self.sound_seconds or scenario.duration, RATE)
            frame_times(scenario.duration, fps)
        for character in scenario.play(times[:-1] or times, performance.avatar):
            sheet.add(core_pose(character))
        extended = self.extended_shapes.upper()
        drawn = sum(1 << index for index, letter in enumerate(LETTERS) if letter in extended)
        cues, frame = [], 0
        for drawing, run in groupby(sheet.frames(fps, drawn)):
            cues.append((frame, LETTERS[drawing]))
            frame += len(list(run))
        return [*cues, (frame, "X" if "X" in extended else "A")]


def _json(spans: list[tuple[str, str, str]], duration: str, sound_file: str) -> str:
    cues = ",\n".join(f'    {{ "start": {start}, "end": {end}, "value": "{shape}" }}' for start, end, shape in spans)
    metadata = f'    "soundFile": {json.dumps(sound_file)},\n    "duration": {duration}'
    return f'{{\n  "metadata": {{\n{metadata}\n  }},\n  "mouthCues": [\n{cues}\n  ]\n}}\n'


def _xml(spans: list[tuple[str, str, str]], duration: str, sound_file: str) -> str:
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        "<rhubarbResult>",
        "  <metadata>",
        f"    <soundFile>{escape(sound_file, quote=False)}</soundFile>",
        f"    <duration>{duration}</duration>",
        "  </metadata>",
        "  <mouthCues>",
        *(f'    <mouthCue start="{start}" end="{end}">{shape}</mouthCue>' for start, end, shape in spans),
        "  </mouthCues>",
        "</rhubarbResult>",
    ]
    return "\n".join(lines) + "\n"
