"""Snapshots that have been edited and given a new checksum, each against one invariant."""

from __future__ import annotations

from mien.generated.script import record_text
from mien.generated.script.record import Record

from ..script import step

_DEED = "act.takes 1; act.takes.0.script.marks 1; act.takes.0.deeds 1; act.takes.0.deeds.0."
_BEHAVIOUR = "bml.plan.blocks.0.behaviours.0"
_BLOCK = f"bml.plan.blocks 1; bml.plan.blocks.0.behaviours 1; {_BEHAVIOUR}.times 0"
_WAIT = f'{_BLOCK} 1; {_BEHAVIOUR}.syncs "start" "end"; {_BEHAVIOUR}.spans 0 1 1; {_BEHAVIOUR}.'
_PATHS = "walk.pilot.steering.pathfinder."
_CORNER = f"{_PATHS}corners 0 0 0; {_PATHS}costs 0; {_PATHS}is_closed 0; {_PATHS}aimed 0; {_PATHS}onward"
_HEARING = "speech.feed.hearing."

_BY_THEMSELVES = """stage.tick_end 1; stage.tick_start 1; stage.now 1; stage.root 0 0 0 0 0 0 0; stage.figure.size 0
stage.figure.offsets 0 1 0; gaze.eye_range 90; gaze.glance_reach 9; gaze.side nan; gaze.side 0x1.p60; gaze.sides 0
gaze.is_looking 2; gaze.target.position 0 0; speech.events.ring 0 0 0; speech.lines 2147483647; host.rotations 0 0 0 1
walk.size 0; walk.ground.feet 0; walk.route.interval 1; walk.route.next 1; walk.route.velocity 0 0 40
walk.ground.flights 0 0 0 0 1 0 1 0; walk.ground.probes.patch.crossings 0; walk.pilot.steering.neighbours.ids 1
walk.pilot.steering.pathfinder.size 0; walk.pilot.steering.pathfinder.obstacles 0 0 0 0 0 0 1; face.mood.replaced 0
walk.pilot.steering.pathfinder.corners 0 0 0; speech.feed.is_audio 1; speech.feed.cues 1 1 0 1 5 1
speech.waiting.counts 1; act.spots.points 0 0 0; act.lexicon.links 0; act.lexicon.heads 0; clips.labels "a"
act.director.clip_ends 0 0 0 0 0 0 0; behaviour.accents.stresses.counts 1; behaviour.attention.interests.chosen 0
emotion.named 12; emotion.posture.angles 0; gesture.head 0; gesture.left.track.form 10; point.waiting_count 5
gesture.left.kept_until 0x1.p600; stride.shown 1; stride.wanted 2; stride.steps.count 2; stride.steps.feet 0 0 0 0 0 0
bml.plan.feedback.told 1; bml.player.postures.shown 0; clips.deck.count 25; gesture.waiting"""

FORGERIES = {
    **{line.strip(): line.split()[0] for line in _BY_THEMSELVES.replace("\n", ";").split(";")},
    "speech.events.ring" + " 9 0 0" * 32: "speech.events.ring",
    "walk.ground.grid.heights 0 0 0 0": "walk.ground.grid.columns",
    "walk.ground.probes.is_on 1": "walk.ground.probes.patch.nodes",
    f"{_CORNER} 0": f"{_PATHS}aimed",
    f"{_HEARING}bands.rate 8000": f"{_HEARING}bands.ring",
    f"{_HEARING}frames.keeps_all 1; {_HEARING}frames.count 1": f"{_HEARING}frames.packed",
    "face.looks 1; face.looks.0.channels 1": "face.looks.0.weights",
    "act.is_performing 1": "act.playing",
    f'act.context "{"a." * 101}"': "act.context",
    f'act.lexicon.contexts "{"a." * 101}"': "act.lexicon.contexts",
    'act.lexicon.entries 0 "a" "b" ""; act.lexicon.links 0': "act.lexicon.links",
    "act.takes 1; act.takes.0.deeds 1": "act.takes.0.deeds",
    f"{_DEED}kind 1": "act.takes",
    f"{_DEED}spot 0 0 0 0 0": "act.takes",
    'clips.labels "a"; clips.library ""': "clips.library",
    "clips.deck.plays 1": "clips.deck.plays",
    "walk.loan 1 1 0 0 0 0 0 0 0 1": "stride.cycles",
    "stride.cycles 1": "stride.cycles",
    "stride.cycles 1; stride.cycles.0.length 1": "stride.cycles.0.hips",
    'bml.voices 1; bml.voices.0.line.phones -1 0 "a"': "bml.voices.0.line.phones",
    _BLOCK: f"{_BEHAVIOUR}.syncs",
    f"{_BLOCK} 1": f"{_BEHAVIOUR}.syncs",
    f"{_WAIT}kind 4": f"{_BEHAVIOUR}.syncs",
    f"{_WAIT}kind 9": f"{_BEHAVIOUR}.clips",
    f"{_WAIT}reached 3": f"{_BEHAVIOUR}.reached",
    f"{_WAIT}strengths 1": f"{_BEHAVIOUR}.strengths",
    f"{_WAIT}cues 1 1 0 1 0 0": f"{_BEHAVIOUR}.cues",
    f"{_WAIT}clips 0": "bml.plan.blocks",
}
"""For the lines that differ from a new character's, with semicolons between: the key at fault."""


def sealed(lines: str) -> str:
    record = Record()
    if not record_text.parse(lines.replace("; ", "\n"), record):
        raise ValueError(f"these are not a snapshot's lines: {lines}")
    return record_text.seal(record)


def script() -> str:
    tries = "".join(step("restore", texts=[sealed(lines)]) for lines in FORGERIES)
    return step("advance", [0.5]) + step("snapshot") + tries + step("snapshot")
