"""Scenes and texts aimed at what chance seldom reaches."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Mapping

import mien
from mien.generated.face import feelings

from ..script import script_of, step
from . import texts
from .arguments import OPENING

_Entry = Mapping[str, object]


def _scene(seconds: float, commands: Iterable[object], fps: float = 4) -> str:
    scenario = mien.Scenario({"duration": seconds, "commands": list(commands)})
    return script_of(scenario, [k / fps for k in range(int(seconds * fps) + 1)])


def _told(*commands: _Entry) -> str:
    return "".join(step("json", texts=[json.dumps(command)]) + step("readouts") for command in commands)


def _feelings() -> str:
    felt = [{"at": i / 5, "do": "face.express", "name": name, "rise": 0.1} for i, name in enumerate(feelings.NAMES)]
    return _scene(len(felt) / 5, felt, 5)


def _heard() -> str:
    """Behaviour with nothing but a sound to go by."""
    line = mien.synthesize("Mama, papa!", "espeak:en")
    assert line.audio is not None
    sound = [round(sample / 32768, 4) for sample in line.audio][::2]
    return _scene(
        1.6,
        [
            {"do": "behaviour.set", "follow_sound": True},
            {"do": "behaviour.address", "point": [0, 1.6, 1]},
            {"do": "speech.listen", "sample_rate": line.sample_rate // 2},
            {"do": "speech.hear", "samples": sound},
            {"do": "speech.finish"},
        ],
    )


def _attention() -> str:
    noticed = [
        {"do": "behaviour.notice", "name": name, "point": [x, 1.5, 2], "weight": 50} for x, name in enumerate("abc")
    ]
    return _scene(
        14,
        [
            *noticed,
            {"do": "behaviour.notice", "name": "a", "point": [0, 0, 0], "weight": 0},
            {"do": "behaviour.address", "point": [0, 1.6, 1]},
            {"do": "behaviour.think"},
            {"at": 6, "do": "behaviour.dismiss"},
            {"at": 6, "do": "act.say", "text": '<brows amount="-1">No</brows> <gaze at="viewer"/>way', "seconds": 1},
            {"at": 8, "do": "speech.say", "phones": [["m", 0, 0.2], ["ˈɑ", 0.2, 0.9]]},
            {"at": 8, "do": "act.perform", "text": "<nod/>Ma ma", "words": []},
            {"at": 8.7, "do": "speech.seek", "seconds": 0},
        ],
        1,
    )


def _jam() -> str:
    """Someone stands in a corridor."""
    walls = [{"do": "walk.add_wall", "start": [x, 0, -2], "end": [x, 0, 4]} for x in (-0.5, 0.5)]
    other = [{"at": k / 5, "do": "walk.avoid", "id": 1, "point": [0, 0, 1], "radius": 0.3} for k in range(40)]
    return _scene(8, [*walls, *other, {"do": "walk.follow", "points": [[0, 0, 1], [0.5, 0, 2], [0, 0, 3]]}], 1)


def _probing() -> str:
    """The answers rise by a step now and then, and at last stop coming."""
    answers = [{"at": k / 30, "do": "walk.hit", "point": [0, 0.17 * (k // 11), 0]} for k in range(45) for _ in range(2)]
    return _scene(4, [*answers, {"do": "walk.to", "point": [0, 0, 3]}], 2)


def _striding_on_a_floor() -> str:
    """With the commands that an Overlay gives for a floor that moves."""
    turn = [0, math.sin(0.02), 0, math.cos(0.02)]
    carried = [{"at": k / 4, "do": "walk.carry", "position": [0.02, 0, 0], "rotation": turn} for k in range(8)]
    walking = [{"do": "stride.walk_with", "walk": "march"}, {"do": "walk.to", "point": [0, 0, 1]}]
    return _scene(4, [*OPENING, *walking, *carried, {"do": "walk.spare_errand_after", "count": 0}], 2)


_MARKUP = [
    "They quickly want to go to the famous town that we like, and it won't have been carried to school by me.",
    '<context name="gov">HQ <context name="gov.navy" date="2010-01-01">HQ</context> HQ</context><pause/>'
    '<mark name="z"/>',
    '<speak prepared="true"><word say="two" ending="." emphasis="1" pause="0.1" rate="1.1">2</word></speak>',
    '<context name="nowhere"/>a',
    '<context date="2010-0x-01"/>a',
    '<clip name="hands_clasped" track="tail"/>a',
    '<hand shape="paw"/>a',
    '<gaze at="1 2"/>a',
    '<prosody contour="x">a</prosody> <s x="1">b</s>',
    '<nod amount="1" amount="1"/>&#x110000; &amp',
    '<speak xml:lang="fr"><say-as interpret-as="date">1/13/1</say-as></speak>',
    '<say-as interpret-as="date" format="md">13/1</say-as><sub alias="a"> b<nod/><pause/> </sub>',
]
_BML = [
    '<nonsense/><x:custom xmlns:x="x"/><wait id="a" x:y="1"><z/></wait><gaze/><constraint><z/></constraint>',
    '<wait id="a"/><wait id="a"/>',
    '<speech><description/><text>你好 <b>a</b><sync id="start"/></text></speech><speech><text>مرحبا</text></speech>',
    '<posture><z/><pose lexeme="LYING"/></posture><faceLexeme lexeme="GRIN"/><faceLexeme lexeme="RAISE_BROWS"/>',
    '<locomotion id="a" target="0 0 0.4"/><locomotion target="0.3 0 0.6" start="a:end"/>',
    "<a>" * 40,
    f'<wait id="{"a" * 20000}"/>',
]
_LEXICONS = [
    *('{"version": 2}', '{"version": "1"}', '{"other": 1}', '{"contexts": 1}', '{"contexts": {"a": 1}}'),
    *('{"contexts": {"a": {"b": [["", "c", "d"]]}}}', '{"contexts": {"a": {"b": "c", "b": "d"}}}'),
    '{"contexts": {"a": {"b": "' + "c" * 201 + '"}}}',
]
_LINES = [
    *(' {"version": 3}', "{}", '{"text": "a"}', '{"phones": [], "alphabet": "runes"}', '{"phones": [["a", 1]]}'),
    '{"phones": [["a", 1, 0]]}',
]
_JSON = [
    *('{"version": 2, "settings": {}}', '{"extends": "x"}', '{"do": 1}', '{"do": "a", "b": {"c": 1}}'),
    '{"a": ' + "[" * 40,
    json.dumps({"do": "a"} | dict.fromkeys(map(str, range(101)), 0)),
    '{"do": "face.express", "name": "none"}',
    '{"do": "emotion.feel", "name": "none"}',
    '{"do": "stride.walk_with", "left": "none"}',
    '{"do": "stride.walk_with", "walk": "none"}',
    '{"do": "stride.walk_with", "walk": "hands_clasped"}',
    '{"do": "act.pronounce", "written": "", "spoken": "a"}',
    '{"do": "walk.set_heights", "columns": 2, "points": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}',
]
_SAYINGS = {
    "de": "100 1200 101",
    "es": "500 101",
    "": "がぎ 1\u20e3 ǎǐ ٣ ३ ου αυτό ＡＢ",  # noqa: RUF001
}


def _texts() -> str:
    steps = _told({"do": "act.load_lexicon", "text": texts.LEXICON}, {"do": "confidence.set", "level": 0.1})
    steps += _told(*({"do": "act.prepare", "text": text} for text in _MARKUP))
    steps += _told(*({"do": "bml.realize", "text": f"<bml>{text}</bml>"} for text in _BML), {"do": "bml.collect"})
    steps += _told(*({"do": "act.load_lexicon", "text": text} for text in _LEXICONS))
    steps += _told(*({"do": "speech.say_text", "text": text, "language": code} for code, text in _SAYINGS.items()))
    steps += "".join(step("line", texts=[text]) for text in _LINES) + "".join(step("json", texts=[x]) for x in _JSON)
    steps += "".join(step("restore", texts=[text]) for text in ("mien.snapshot 9", 'a "b', 'a "\\zz"'))
    return steps + step("nonsense") + step("node") + step("frame", [0.5]) + step("snapshot")


SCRIPTS: dict[str, Callable[[], str]] = {
    "feelings": _feelings,
    "heard": _heard,
    "attention": _attention,
    "jam": _jam,
    "probing": _probing,
    "striding on a floor": _striding_on_a_floor,
    "odd texts": _texts,
}
