"""Random texts that the core accepts: plain lines, markup and BML. `spoilt` then makes one that it may not."""

from __future__ import annotations

import re
from random import Random

from mien.generated.clips import poses
from mien.generated.face import emotions

EXPRESSIONS = [*emotions.NAMES, "happy", "tired", "arrogant", "frightened", "sad", "angry"]
POSES = list(poses.NAMES)
PLACES = ["left", "up-right", "down", "behind", "ahead", "viewer", "0.6 1.2 1.5", "-1 0 1", "0.2 1.3 0.4"]
LANGUAGES = ["", "en", "en-GB", "fr", "de", "es", "it", "ja"]
LEXICON = """{"version": 1, "contexts": {"": {"gif": "jif", "Dr.": "Doctor"}, "gov": {"HQ": "head quarters"},
"gov.navy": {"HQ": [["", "base"], ["2005-01-01", "fleet"], ["2015-01-01", ""]]}, "empty": {}}}"""

_WORDS = """the big map isn't here, we never saw Darwin. Why? Really! maybe you all think so; (HQ's) Gif Dr. Who -
"yes" no 21st 1,984 3.14 -7 $5.50 50% 12:30 1999 2000000 007 1/2 £1 AT&amp;T NASA U.S.
well... naïve über ¿qué? beaucoup 😀 你好。 мама""".split()
_HANDS = ["left", "right", "both", "auto"]
_SHAPES = "open flat fist point thumbs-up victory pinch cupped relaxed".split()
_GESTURES = "wave shrug beat nod shake tilt".split()
_TIMES = ["0.5", "0.3s", "900ms", "2"]
_UNIT = ["0", "0.3", "0.8", "1"]

_Attributes = dict[str, list[str]]
"""The values that each may have. One that ends in ? may be left out."""

_TAGS: dict[str, _Attributes] = {
    "expression": {"name": EXPRESSIONS, "strength?": _UNIT, "seconds?": _TIMES},
    "emotion": {"name": ["happy", "sad", "angry", "frightened"], "strength?": _UNIT},
    "gaze": {"at": PLACES, "seconds?": _TIMES},
    **{name: {"at": PLACES, "hand?": _HANDS, "seconds?": _TIMES} for name in ("point", "reach")},
    **{name: {"hand?": _HANDS, "amount?": _UNIT, "seconds?": _TIMES} for name in _GESTURES},
    "gesture": {"name": _GESTURES + _SHAPES, "hand?": _HANDS},
    "hand": {"shape": _SHAPES, "side?": _HANDS, "seconds?": _TIMES},
    "clip": {"name": POSES, "track?": ["arms", "body"], "speed?": ["2"], "seconds?": _TIMES},
    "brows": {"amount?": ["-0.5", "1"], "seconds?": _TIMES},
    **{name: {"to": PLACES} for name in ("walk", "turn")},
    "emphasis": {"level?": ["none", "moderate", "strong", "reduced", "0.4"]},
    "confidence": {"level": _UNIT, "importance?": _UNIT, "urgency?": _UNIT},
    "context": {"date": ["2008-02-29", "1999-12-31"]},
    "prosody": {
        "rate": ["x-slow", "fast", "150%", "+10%", "0.8", "default"],
        "pitch?": ["high", "-2st", "+20Hz", "180Hz", "-10%"],
        "volume?": ["silent", "loud", "+6dB", "50%"],
    },
}
_EMPTY_TAGS: dict[str, _Attributes] = {
    "pause": {"seconds?": _TIMES},
    "break": {"strength?": ["none", "x-weak", "strong"], "time?": _TIMES},
    "mark": {"name": ["m", "é😀"]},
}
_SSML = """<sub alias="World Wide Web">WWW</sub>|<s>One.</s><p>Two</p>|<!-- note -->|<![CDATA[a < b]]>
&#233;&#x41;&lt;&quot;
<say-as interpret-as="characters">ab1</say-as>|<say-as interpret-as="ordinal">23</say-as>|x <3 & <me@example.com>
<say-as interpret-as="date" format="ymd">2001-09-30</say-as>|<say-as interpret-as="telephone">555-01</say-as>
<say-as interpret-as="cardinal">1204</say-as>|<say-as interpret-as="date" format="md">3/4</say-as>|<desc>unsaid</desc>
<phoneme ph="a">ah</phoneme>|<amazon:effect name="x">so</amazon:effect>|<say-as interpret-as="unit">3</say-as>"""
_SSML_PIECES = re.split(r"[|\n]", _SSML)

_BEAT = "start ready strokeStart stroke strokeEnd relax end".split()
_MODES = ["LEFT_HAND", "RIGHT_HAND", "BOTH_HANDS"]
_FACE = "start attackPeak relax end".split()
_LEXEMES = "RAISE_BROWS OBLIQUE_BROWS LOWER_LEFT_BROW RAISE_MOUTH_CORNERS OPEN_LIPS CLOSE_EYES HAPPINESS".split()
_GAZE: _Attributes = {
    "target": PLACES,
    "influence?": ["EYES", "HEAD", "SHOULDER", "WAIST", "WHOLE"],
    "offsetAngle?": ["10"],
    "offsetDirection?": ["LEFT", "DOWNRIGHT", "UP"],
}
_FACS: _Attributes = {"au": "1 4 12 26 45".split(), "side?": ["LEFT", "RIGHT", "BOTH"], "amount?": _UNIT}
_BEHAVIOURS: dict[str, tuple[_Attributes, list[str], list[str]]] = {
    "speech": (
        {"xml:lang?": ["en", "fr"]},
        ["start", "end"],
        ['<text>Look <sync id="m"/> there.</text>', "<text>No &amp; yes</text>"],
    ),
    "faceLexeme": ({"lexeme": _LEXEMES, "amount?": _UNIT}, _FACE, [""]),
    "face": ({"amount?": _UNIT}, _FACE, ['<lexeme lexeme="WIDEN_EYES" amount="0.5"/><facs au="9"/>']),
    "faceShift": ({}, ["start", "end"], ['<lexeme lexeme="sadness"/>']),
    "faceFacs": (_FACS, _FACE, [""]),
    "gaze": (_GAZE, ["start", "ready", "relax", "end"], [""]),
    "gazeShift": (_GAZE, ["start", "end"], [""]),
    "gesture": ({"lexeme": "BEAT WAVE SHRUG THUMBS_UP FIST hands_clasped".split(), "mode?": _MODES}, _BEAT, [""]),
    "pointing": ({"target": PLACES, "mode?": _MODES}, _BEAT, [""]),
    "head": ({"lexeme": ["NOD", "SHAKE", "TILT"], "repetition?": ["2"], "amount?": _UNIT}, _BEAT, [""]),
    "headDirectionShift": ({"target": PLACES}, ["start", "end"], [""]),
    "locomotion": ({"target": ["0.3 0 0.5", "-0.4 0 0.2"], "manner?": ["WALK"]}, ["start", "end"], [""]),
    "posture": ({}, ["start", "ready", "relax", "end"], ['<pose part="ARMS" lexeme="ARMS_CROSSED"/>']),
    "postureShift": (
        {},
        ["start", "end"],
        ['<stance type="STANDING"/><pose part="LEFT_ARM" lexeme="ARMS_AKIMBO"/>', '<pose lexeme="ARMS_NEUTRAL"/>'],
    ),
    "wait": ({"duration?": ["0.3"]}, ["start", "end"], [""]),
}
_SPOILERS = (
    """< > </ /> " ' = & &x; &#0; <!DOCTYPE <? <!-- <![CDATA[ <x> </x> <x/> { } [ ] , : 0 -1 99 1e9 1e999 0.5 true
null [] {} "" "x" x \\ \\u00e9 \\n # é 😀""".split()
    + ["", "", "", "\n", "\r", " "]
)


def plain(random: Random, most: int = 7) -> str:
    return " ".join(random.choices(_WORDS, k=random.randint(1, most)))


def _attributes(random: Random, attributes: _Attributes) -> str:
    given = [key for key in attributes if not key.endswith("?") or random.random() < 0.5]
    return "".join(f' {key.rstrip("?")}="{random.choice(attributes[key])}"' for key in given)


def markup(random: Random, pieces: int = 4) -> str:
    text = ""
    for _ in range(pieces):
        name = random.choice([*_TAGS, *_EMPTY_TAGS, "", "", ""])
        opening = f"<{name}{_attributes(random, (_TAGS | _EMPTY_TAGS)[name])}" if name else ""
        if not name:
            text += f"{random.choice(_SSML_PIECES)} "
        elif name in _EMPTY_TAGS or (name != "prosody" and random.random() < 0.5):
            text += f"{opening}/>{plain(random, 2)} "
        else:
            text += f"{opening}>{plain(random, 2)}</{name}> "
    return random.choice([text, text, f'<?xml version="1.0"?><speak xml:lang="en">{text}</speak>'])


def bml(random: Random, count: int = 4) -> str:
    body, points = "", ["0", "0.2", "0.7"]
    for index, name in enumerate(random.choices(list(_BEHAVIOURS), k=count)):
        attributes, syncs, contents = _BEHAVIOURS[name]
        timed = random.sample(syncs, random.choice([0, 1, 1, 1, 2]))
        times = "".join(f' {sync}="{random.choice(points)}"' for sync in timed)
        element = f'<{name} id="b{index}"{_attributes(random, attributes)}{times}>{random.choice(contents)}</{name}>'
        body += f"<required>{element}</required>" if random.random() < 0.1 else element
        points += [f"b{index}:{random.choice(syncs)}{offset}" for offset in ("", " + 0.2", "-0.1")]
    if kind := random.choice(["", "", "synchronize", "before", "after"]):
        first, second = random.choices(points[3:], k=2)
        opening = f'<{kind}><sync ref="{first}"/>' if kind == "synchronize" else f'<{kind} ref="{first}">'
        body += f'<constraint>{opening}<sync ref="{second}"/></{kind}></constraint>'
    header = _attributes(random, {"composition?": ["MERGE", "APPEND", "REPLACE"], "characterId?": ["Anna"]})
    return f'<bml id="block{random.randrange(1000)}"{header}>{body}</bml>'


def spoilt(random: Random, text: str) -> str:
    """One token is replaced, by a troublesome one or by another of its own, or doubled; or the text is cut there."""
    tokens = re.findall(r"[\w.-]+|\s+|.", text)
    at = random.choice([i for i, token in enumerate(tokens) if token[0].isalnum() or random.random() < 0.2] or [0])
    if random.random() < 0.05:
        return "".join(tokens[:at])
    words = [token for token in tokens if token[0].isalnum()]
    tokens[at] = random.choice([random.choice(_SPOILERS), random.choice(words), tokens[at] + random.choice(_SPOILERS)])
    return "".join(tokens)
