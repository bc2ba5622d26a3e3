"""The seeds of each target in core.cpp, and how it is built and run."""

from __future__ import annotations

import json
import os
import subprocess
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from codegen.generate import ROOT
from conformance_tests.toolchains import SANITIZERS, Sources, compile_cpp
from mien import BONES, CHANNELS, Character, Profile, load_scenario

from ..drawing import SCENARIOS, known_texts
from ..week import HEADERS
from .engine import Effort, Result, literals, prepare, result_of

_SSML = """<speak><p><s>It is <say-as interpret-as="time">3:05</say-as> <sub alias="World Wide Web">WWW</sub></s></p>
<!-- c --><![CDATA[a<b]]><phoneme ph="təˈmɑːtoʊ">tomato</phoneme><break strength="weak"/>&#233;<pause seconds="0.2"/>
<context name="gov" date="2010-06-30"><clip name="hands_on_hips" track="arms" speed="2">$1,250.75</clip></context>"""
_SKELETON = """1hips 1spine 1chest 1neck 1head 1leftEye 2rightEye 5leftUpperArm 1leftLowerArm 1leftHand 8rightUpperArm
1rightLowerArm 1rightHand =leftUpperLeg 1leftLowerLeg 1leftFoot @rightUpperLeg 1rightLowerLeg 1rightFoot
0jawOpen 0eyeBlinkLeft 0viseme_PP 0Fcl_MTH_A 0vrm:happy 0fe_kiss01""".split()
_RIG_MAP = {
    "version": 1,
    "bones": {"hips": "hips", "head": "head"},
    "face": {"jawOpen": "jawOpen"},
    "approximated": {"mouthClose": {"jawOpen": -0.5}},
    "expressions": {"glad": "vrm:happy"},
}
_LINE = {
    "version": 2,
    "alphabet": "ipa",
    "language": "en",
    "text": "Hi!",
    "phones": [["h", 0.0, 0.1], ["aɪ", 0.1, 0.35]],
    "words": [["Hi!", 0.0, 0.35]],
    "markup": "<nod/>Hi!",
    "spoken": [["Hi", 0.0, 0.35]],
}


class Target(NamedTuple):
    seeds: Callable[[], Iterable[str]]
    source: str
    """A pattern for the parser's files in core_hx/mien, whose strings make its dictionary."""


def _texts(*commands: str) -> list[str]:
    return [text for command in commands for text in known_texts()[command, "text"]]


def _commands() -> Iterator[str]:
    for path in sorted(SCENARIOS.glob("*.json")):
        commands = json.loads(path.read_text("utf-8"))["commands"]
        lines = [json.dumps({key: value for key, value in each.items() if key != "at"}) for each in commands]
        yield from ("\n".join(lines[first : first + 4]) for first in range(0, len(lines), 4))
    yield json.dumps(json.loads(Profile.load("nervous").to_json()))


def _snapshots() -> Iterator[str]:
    """Only the lines that differ from a new character's, since the others may be left out."""
    new = set(Character().snapshot().splitlines())
    for name in ("act", "bml", "gestures", "streams", "terrain"):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            (character,) = load_scenario(SCENARIOS / f"{name}.json").play([0.8])
        yield "\n".join(line for line in character.snapshot().splitlines()[:-1] if line not in new)


def _rigs() -> list[str]:
    nodes = "\n".join(_SKELETON)
    return [nodes, f"{nodes}\n{json.dumps(_RIG_MAP)}", "\n".join([nodes, *(f"0{name}" for name in CHANNELS)])]


def _spellings() -> list[str]:
    texts = [*_texts("speech.say_text"), "Dr. O'Neil's 21st café, $1,250.75 or 3.5% in 1984"]
    return [f"{language}\n{text}" for language in ("", "fr", "de", "es", "it") for text in texts]


TARGETS = {
    "json": Target(lambda: [json.dumps(_LINE), json.dumps(_RIG_MAP), '{"a": [true, null, -1e-3]}'], "script/Json.hx"),
    "command": Target(_commands, "generated/Dispatcher.hx"),
    "snapshot": Target(_snapshots, "script/RecordText.hx"),
    "forged_state": Target(_snapshots, "script/RecordText.hx"),
    "rig": Target(_rigs, "rig/*.hx"),
    "utterance": Target(lambda: [json.dumps(_LINE), "#\n0.1 125 m\n0.3 125 A"], "speech/[UV]*.hx"),
    "clip": Target(lambda: known_texts()["clips.add", "clip"], "clips/Clip*.hx"),
    "markup": Target(lambda: [_SSML, *_texts("act.prepare", "act.say", "act.perform")], "markup/*.hx"),
    "xml": Target(lambda: [_SSML, *_texts("act.prepare", "bml.realize")], "markup/Xml*.hx"),
    "lexicon": Target(lambda: _texts("act.load_lexicon"), "markup/Lexicon*.hx"),
    "bml": Target(lambda: _texts("bml.realize", "bml.read"), "bml/*.hx"),
    "spelling": Target(_spellings, "text/*.hx"),
    "number": Target(lambda: ["0x1.8p-3", "-12", "1.5e-7", "0.1"], "script/NumberText.hx"),
}


def build() -> Path:
    """It shares the conformance suite's sanitized build of the core."""
    source = Path(__file__).with_suffix(".cpp")
    flags = f"{SANITIZERS} -DMIEN_CHECKED"
    return compile_cpp("clang++", flags, Sources().cpp, source, "-O0 -fsanitize=fuzzer", HEADERS)


def fuzz(name: str, effort: Effort, folder: Path) -> Result:
    words = [*literals((ROOT / "core_hx" / "mien").glob(TARGETS[name].source)), *BONES[:9], "\\u", "\\ud83d", "&#x"]
    command = [str(build()), *prepare(name, TARGETS[name].seeds(), words, effort, folder)]
    result = subprocess.run(command, env={**os.environ, "MIEN_FUZZ": name}, capture_output=True)
    return result_of(name, result.returncode, result.stderr.decode(errors="replace"))
