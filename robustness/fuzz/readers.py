"""The Python readers that are fuzzed. To add one, give TARGETS a function that reads a file, and some seeds."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import numpy as np
import soundfile

import mien
from adapters.python.tests.avatars.figures import Figure
from adapters.python.tests.clips import takes
from adapters.python.tests.timings import writers
from mien.agents.chat.aiml import AimlBrain
from mien.agents.chat.brain import Brain, Turn
from mien.agents.chat.eva import EvaBrain
from mien.agents.evolution.programs import ACTIONS, Behaviour
from mien.agents.remote import requests, vetting
from mien.batch.sheet import read_sheet
from mien.commands import parse_command, signatures
from mien.phone_map import read_phone_map
from mien.sound import read_audio

from ..drawing import SCENARIOS

PACKAGE = Path(mien.__file__).parent


class Target(NamedTuple):
    read: Callable[[Path], object]
    """It may raise MienError or CommandError, and nothing else."""
    seeds: Callable[[], Iterable[str | bytes]]
    source: str
    """Patterns for the reader's files in the package. Their branches steer it, and their strings are its words."""

    @property
    def files(self) -> list[Path]:
        return sorted(path for pattern in self.source.split() for path in PACKAGE.glob(pattern))


def _timings(path: Path) -> None:
    mien.Character().speech.say(mien.read_timings(path, fps=100))


@cache
def _figures() -> list[Any]:
    """Plain, animated, and as each version of VRM. The last has the buffer that they all share."""
    look = {"lookAt": {"type": "bone", "rangeMapHorizontalOuter": {"inputMaxValue": 90, "outputScale": 10}}}
    shown = {"expressions": {"preset": {"happy": {"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]}}}}
    groups = [{"name": "Joy", "presetName": "joy", "binds": [{"mesh": 0, "index": 0, "weight": 100}]}]
    animated = Figure()
    hips, spine = (node["name"] for node in animated.gltf["nodes"][:2])
    tracks = [
        ("FaceMesh", "weights", [0, 0.1], [0.5] * 14),
        (spine, "rotation", [0, 0.1], [(0, 0, 0, 1), (0.6, 0, 0, 0.8)]),
        (hips, "translation", [0, 0.1], [(0, 1, 0)] * 6, "CUBICSPLINE"),
    ]
    return [
        Figure(matrices=True),
        Figure().as_vrm(1, **look, **shown),
        Figure().as_vrm(0, blendShapeMaster={"blendShapeGroups": groups}),
        takes.animate(animated, tracks).textured(),
    ]


def _documents() -> Iterator[str]:
    return (json.dumps(figure.gltf) for figure in _figures())


def _with_buffer(path: Path) -> Path:
    """Wraps a mutated document as a GLB, whose lengths no mutation would keep right."""
    text, binary = path.read_bytes(), _figures()[-1].binary
    chunks = [(b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", binary)]
    body = b"".join(len(data).to_bytes(4, "little") + kind + data for kind, data in chunks)
    path.write_bytes(b"glTF\2\0\0\0" + (12 + len(body)).to_bytes(4, "little") + body)
    return path


def _avatar(path: Path) -> None:
    nodes = mien.Character(avatar=path).avatar_pose().nodes.values()
    assert np.isfinite([[*node.translation, *node.rotation] for node in nodes]).all()


def _bvh() -> list[str]:
    frames = [((0, 0.9, 0.1 * k), {"Spine": (10, 0, 5 * k)}) for k in range(2)]
    return [takes.bvh_text(Figure(), frames, order) for order in ("ZXY", "XYZ")]


def _scenarios() -> Iterator[str]:
    """Three commands in each, so that one mutation is likely to matter."""
    for path in sorted(SCENARIOS.glob("*.json")):
        data = json.loads(path.read_text("utf-8"))
        for first in range(0, len(data["commands"]), 3):
            yield json.dumps({**data, "commands": data["commands"][first : first + 3]})
    yield json.dumps({"duration": 1, "profile": {"extends": "calm"}, "settings": {"idle.amount": 2}})


def _scenario(path: Path) -> None:
    no_voice = mock.Mock(side_effect=mien.MienError)  # A real one is slow, and might fetch a model.
    with mock.patch.multiple("mien.scenario", plain_line=no_voice, take_voice=no_voice):
        mien.load_scenario(path).rehearse()


def _profiles() -> list[str]:
    inheriting = {
        "extends": ["calm", {"from": "nervous", "only": ["idle.amount"]}],
        "expressions": {"x": {"jawOpen": 1}},
    }
    return [json.dumps(inheriting), *(path.read_text("utf-8") for path in sorted(PACKAGE.glob("profiles/*/*.json")))]


def _sounds() -> Iterator[bytes]:
    kinds = [("WAV", "PCM_16"), ("WAV", "FLOAT"), ("WAVEX", "PCM_24"), ("RF64", "PCM_U8"), ("AIFF", None)]
    for kind, subtype in [*kinds, ("FLAC", None), ("MP3", None)]:
        file = io.BytesIO()
        soundfile.write(file, 0.5 * np.sin(np.arange(40.0)).reshape(-1, 2), 16000, subtype, format=kind)
        yield file.getvalue()


def _sound(path: Path) -> None:
    samples, rate = read_audio(path, longest=60)
    assert samples.dtype == np.int16 and rate > 0


def _request(path: Path) -> None:
    """What a server does with a client's line before any character sees it."""
    request = requests.read(path.read_text("utf-8", "replace"))
    name = request.pop("do", None)
    if isinstance(name, str) and name in signatures():
        vetting.check_arguments(name, request)
        parse_command(name, request)


def _converse(brain: Brain) -> None:
    memory: dict[str, str] = {}
    for text in ("Hello!", "My name is Bo.", "I am sad, you know", "yes", ""):
        "".join(brain.reply(Turn(text, memory=memory)))


def _eva_files() -> list[str]:
    """The default brain's files, as one."""
    return ["\n".join(file.read_text("utf-8") for file in sorted(PACKAGE.glob("agents/chat/default/en/*.xml")))]


_AIML = """<aiml version="2.0"><category><pattern>HELLO</pattern><template><random><li>Hi.</li><li><nod/>Hey.</li>
</random><date format="%Y"/></template></category><category><pattern>MY NAME IS *</pattern><template><think>
<set name="topic"><formal><star index="1"/></formal></set></think><srai>HELLO</srai></template></category>
<topic name="BO"><category><pattern>I AM _ ^</pattern><that>*</that><template><condition name="topic"><li value="Bo">
<person/></li><li><get var="x"/><bot name="name"/></li></condition><that index="1,1"/><input index="2"/></template>
</category></topic><category><pattern>*</pattern><template><thatstar/><topicstar/><sr/></template></category></aiml>"""
_REQUESTS = [
    '@anna {"do": "gaze.look_at", "point": [0, 1.6, 2]}',
    '{"do": "clips.add", "name": "a", "clip": "mien.clip 1 head 0 0 0 1"}',
    '/face.express "happiness" 0.5 rise=0.1',
    "walk.follow [[0,0,1],[1,0,2]]",
    "point.at 0,1.6,2 hand=left",
    "@bo Hello <nod/>",
]
_PROGRAM = {
    "version": 1,
    "program": ["if>", ["*", "kindness", "pleasure"], 0.2, ["both", "nod", "happy"], "nothing"],
    "senses": ["kindness"],
    "actions": {name: ACTIONS[name] for name in ("nod", "happy")},
}
_PHONE_MAP = {
    "version": 1,
    "language": "en",
    "phones": {"q": "kk", "x": {"viseme": "O", "strength": 0.5, "glide": "U"}},
}
_SHEET = 'Act 1\nid,text,speaker,audio\nhi_1,"Hello, ""you"".\nThere",Anna,hi.wav\nbye,Bye,Bo,\n'

TARGETS = {
    "timings": Target(_timings, lambda: map(writers.written, writers.FORMATS), "timings/*.py"),
    "bvh": Target(mien.load_clip, _bvh, "clips/bvh.py clips/take.py"),
    "glb": Target(_avatar, lambda: [_figures()[-1].glb()], "avatars/container.py"),
    "avatar": Target(lambda path: _avatar(_with_buffer(path)), _documents, "avatars/*.py"),
    "animation": Target(
        lambda path: mien.load_clip(_with_buffer(path)), lambda: [*_documents()][-1:], "clips/gltf.py clips/take.py"
    ),
    "scenario": Target(_scenario, _scenarios, "scenario.py commands.py"),
    "profile": Target(lambda path: mien.Character(profile=path), _profiles, "profiles/*.py"),
    "phone_map": Target(read_phone_map, lambda: [json.dumps(_PHONE_MAP)], "phone_map.py"),
    "sheet": Target(
        lambda path: read_sheet(path, {}), lambda: [_SHEET.replace(",", c) for c in ",;\t"], "batch/sheet.py"
    ),
    "sound": Target(_sound, _sounds, "sound.py"),
    "aiml": Target(lambda path: _converse(AimlBrain(path)), lambda: [_AIML], "agents/chat/aiml/*.py"),
    "eva": Target(lambda path: _converse(EvaBrain(path)), _eva_files, "agents/chat/eva*.py agents/chat/documents.py"),
    "request": Target(_request, lambda: _REQUESTS, "agents/remote/requests.py commands.py"),
    "program": Target(
        lambda path: Behaviour.load(path).choose(), lambda: [json.dumps(_PROGRAM)], "agents/*/programs.py"
    ),
}
