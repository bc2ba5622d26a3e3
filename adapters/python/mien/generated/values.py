# Generated from mien/generated/Values.hx. Do not edit.
"""Stores plain values and lists of them in a Record, or reads them back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .act.spot import Spot
from .behaviour.stress import Stress
from .bml.bml_message import BmlMessage
from .bml.bml_news import BML_NEWS_BY_VALUE, BmlNews
from .bml.bml_span import BmlSpan
from .bml.bml_warning import BmlWarning
from .body.arc import Arc
from .body.carriage import Carriage
from .body.flight import Flight
from .body.foot import Foot
from .body.footing import Footing
from .body.loan import Loan
from .body.mover import Mover
from .body.obstacle import Obstacle
from .clips.clip import Clip
from .control.event_queue import NEVER as EVENT_QUEUE_NEVER
from .control.signal import Signal
from .face.ingredient import Ingredient
from .face.lid import Lid
from .gaze.angles import Angles
from .gaze.saccade import Saccade
from .gesture.gesture_plan import GesturePlan
from .gesture.hand import HAND_BY_VALUE, Hand
from .gesture.hand_shape import HAND_SHAPE_BY_VALUE, HandShape
from .gesture.move import MOVE_BY_VALUE, Move
from .gesture.point_plan import PointPlan
from .markup.pronunciation import Pronunciation
from .math.placement import Placement
from .math.quat import Quat
from .math.vec3 import Vec3
from .pose.channel import CHANNEL_BY_VALUE, Channel
from .speech.cue import Cue
from .speech.map_entry import MapEntry
from .speech.phone import Phone
from .speech.segment import Segment
from .speech.sound import Sound
from .speech.viseme import VISEME_BY_VALUE, Viseme
from .speech.vowel import Vowel

if TYPE_CHECKING:
    from .script.record import Record


def buffer(record: Record, items: list[float]) -> None:
    for i in range(len(items)):
        items[i] = record.number(items[i])


def vec3(record: Record, given: Vec3) -> Vec3:
    x = record.number(given.x)
    y = record.number(given.y)
    z = record.number(given.z)
    return Vec3(x, y, z)


def placement(record: Record, given: Placement) -> Placement:
    position = vec3(record, given.position)
    rotation = quat(record, given.rotation)
    return Placement(position, rotation)


def quat(record: Record, given: Quat) -> Quat:
    x = record.number(given.x)
    y = record.number(given.y)
    z = record.number(given.z)
    w = record.number(given.w)
    return Quat(x, y, z, w)


def signal(record: Record, given: Signal) -> Signal:
    record._limit(0.0, 2000000000.0)
    code = record.integer(given.code)
    record._limit()
    time = record.number(given.time)
    value = record.integer(given.value)
    return Signal(code, time, value)


def spot(record: Record, given: Spot) -> Spot:
    index = record.integer(given.index_)
    point = vec3(record, given.point)
    is_direction = record.flag(given.is_direction)
    return Spot(index, point, is_direction)


def pronunciation(record: Record, given: Pronunciation) -> Pronunciation:
    written = record.text(given.written)
    spoken = record.text(given.spoken)
    context = record.text(given.context)
    since = record.integer(given.since)
    return Pronunciation(written, spoken, context, since)


def stress(record: Record, given: Stress) -> Stress:
    time = record.number(given.time)
    end = record.number(given.end)
    weight = record.number(given.weight)
    return Stress(time, end, weight)


def foot(record: Record, given: Foot) -> Foot:
    ball = vec3(record, given.ball)
    heading = record.number(given.heading)
    pitch = record.number(given.pitch)
    toe_bend = record.number(given.toe_bend)
    return Foot(ball, heading, pitch, toe_bend)


def footing(record: Record, given: Footing) -> Footing:
    slope = vec3(record, given.slope)
    shift = vec3(record, given.shift)
    return Footing(slope, shift)


def carriage(record: Record, given: Carriage) -> Carriage:
    shift = record.number(given.shift)
    dip = record.number(given.dip)
    swing = record.number(given.swing)
    pace = record.number(given.pace)
    return Carriage(shift, dip, swing, pace)


def arc(record: Record, given: Arc) -> Arc:
    early = record.number(given.early)
    late = record.number(given.late)
    start = record.number(given.start)
    end = record.number(given.end)
    return Arc(early, late, start, end)


def flight(record: Record, given: Flight) -> Flight:
    foot = vec3(record, given.foot)
    span = vec3(record, given.span)
    width = record.number(given.width)
    record._limit(0.0, 1000.0)
    steps = record.integer(given.steps)
    record._limit()
    return Flight(foot, span, width, steps)


def obstacle(record: Record, given: Obstacle) -> Obstacle:
    start = vec3(record, given.start)
    end = vec3(record, given.end)
    radius = record.number(given.radius)
    return Obstacle(start, end, radius)


def mover(record: Record, given: Mover) -> Mover:
    position = vec3(record, given.position)
    velocity = vec3(record, given.velocity)
    sampled = record.number(given.sampled)
    return Mover(position, velocity, sampled)


def loan(record: Record, given: Loan) -> Loan:
    record._limit(0.0, 1.0)
    before = record.number(given.before)
    record._limit()
    record._limit(0.0, 1.0)
    after = record.number(given.after)
    record._limit()
    is_stepping = record.flag(given.is_stepping)
    moved = placement(record, given.moved)
    return Loan(before, after, is_stepping, moved)


def bml_warning(record: Record, given: BmlWarning) -> BmlWarning:
    type = record.text(given.type)
    text = record.text(given.text)
    return BmlWarning(type, text)


def bml_span(record: Record, given: BmlSpan) -> BmlSpan:
    least = record.number(given.least)
    natural = record.number(given.natural)
    most = record.number(given.most)
    return BmlSpan(least, natural, most)


def cue(record: Record, given: Cue) -> Cue:
    sound_ = sound(record, given.sound)
    start = record.number(given.start)
    end = record.number(given.end)
    record._limit(0.0, 2000000000.0)
    index = record.integer(given.index_)
    record._limit()
    count = record.integer(given.count_)
    return Cue(sound_, start, end, index, count)


def sound(record: Record, given: Sound) -> Sound:
    viseme = VISEME_BY_VALUE[record.choice(given.viseme, 15)]
    strength = record.number(given.strength)
    return Sound(viseme, strength)


def bml_message(record: Record, given: BmlMessage) -> BmlMessage:
    code = BML_NEWS_BY_VALUE[record.choice(given.code, 6)]
    value = record.integer(given.value)
    time = record.number(given.time)
    xml = record.text(given.xml)
    ticket = record.integer(given.ticket)
    return BmlMessage(code, value, time, xml, ticket)


def phone(record: Record, given: Phone) -> Phone:
    symbol = record.text(given.symbol)
    start = record.number(given.start)
    end = record.number(given.end)
    return Phone(symbol, start, end)


def gesture_plan(record: Record, given: GesturePlan) -> GesturePlan:
    move = MOVE_BY_VALUE[record.choice(given.move, 7)]
    hand = HAND_BY_VALUE[record.choice(given.hand, 4)]
    shape = HAND_SHAPE_BY_VALUE[record.choice(given.shape, 9)]
    is_explicit = record.flag(given.is_explicit)
    amount = record.number(given.amount)
    stroke = record.number(given.stroke)
    record._limit(-1000000000000000.0, EVENT_QUEUE_NEVER)
    hold = record.number(given.hold)
    record._limit()
    return GesturePlan(move, hand, shape, is_explicit, amount, stroke, hold)


def angles(record: Record, given: Angles) -> Angles:
    yaw = record.number(given.yaw)
    pitch = record.number(given.pitch)
    return Angles(yaw, pitch)


def saccade(record: Record, given: Saccade) -> Saccade:
    start = record.number(given.start)
    amplitude = record.number(given.amplitude)
    origin = vec3(record, given.origin)
    origin_side = record.number(given.origin_side)
    origin_hold = record.number(given.origin_hold)
    return Saccade(start, amplitude, origin, origin_side, origin_hold)


def point_plan(record: Record, given: PointPlan) -> PointPlan:
    target = vec3(record, given.target)
    hand = HAND_BY_VALUE[record.choice(given.hand, 4)]
    reaches = record.flag(given.reaches)
    stroke = record.number(given.stroke)
    record._limit(-1000000000000000.0, EVENT_QUEUE_NEVER)
    release = record.number(given.release)
    record._limit()
    return PointPlan(target, hand, reaches, stroke, release)


def ingredient(record: Record, given: Ingredient) -> Ingredient:
    expression = record.text(given.expression)
    channel = CHANNEL_BY_VALUE[record.choice(given.channel, 67)]
    weight = record.number(given.weight)
    return Ingredient(expression, channel, weight)


def map_entry(record: Record, given: MapEntry) -> MapEntry:
    language = record.text(given.language)
    phone = record.text(given.phone)
    sound_ = sound(record, given.sound)
    glide = VISEME_BY_VALUE[record.choice(given.glide, 15)]
    return MapEntry(language, phone, sound_, glide)


def segment(record: Record, given: Segment) -> Segment:
    sound_ = sound(record, given.sound)
    start = record.number(given.start)
    end = record.number(given.end)
    lips_free = record.number(given.lips_free)
    return Segment(sound_, start, end, lips_free)


def vowel(record: Record, given: Vowel) -> Vowel:
    time = record.number(given.time)
    weight = record.number(given.weight)
    return Vowel(time, weight)


def lid(record: Record, given: Lid) -> Lid:
    start = record.number(given.start)
    initial = record.number(given.initial)
    depth = record.number(given.depth)
    closing = record.number(given.closing)
    holding = record.number(given.holding)
    opening = record.number(given.opening)
    return Lid(start, initial, depth, closing, holding, opening)


def list_of_vec3(record: Record, items: list[Vec3]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        vec3(record, items[i])
    while record.is_reading and record.has_more():
        items.append(vec3(record, Vec3(0.0, 0.0, 0.0)))


def list_of_string(record: Record, items: list[str]) -> None:
    if record.is_reading:
        items.clear()
    end = len(items)
    for i in range(end):
        record.text(items[i])
    while record.is_reading and record.has_more():
        items.append(record.text(""))


def list_of_signal(record: Record, items: list[Signal]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        signal(record, items[i])
    while record.is_reading and record.has_more():
        items.append(signal(record, Signal(0, 0.0, 0)))


def list_of_pronunciation(record: Record, items: list[Pronunciation]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        pronunciation(record, items[i])
    while record.is_reading and record.has_more():
        items.append(pronunciation(record, Pronunciation("", "", "", 0)))


def list_of_int(record: Record, items: list[int]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        record.integer(items[i])
    while record.is_reading and record.has_more():
        items.append(record.integer(0))


def list_of_float(record: Record, items: list[float]) -> None:
    if record.is_reading:
        items.clear()
    end = len(items)
    for i in range(end):
        record.number(items[i])
    while record.is_reading and record.has_more():
        items.append(record.number(0.0))


def list_of_quat(record: Record, items: list[Quat]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        quat(record, items[i])
    while record.is_reading and record.has_more():
        items.append(quat(record, Quat(0.0, 0.0, 0.0, 0.0)))


def list_of_bool(record: Record, items: list[bool]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        record.flag(items[i])
    while record.is_reading and record.has_more():
        items.append(record.flag(False))


def list_of_stress(record: Record, items: list[Stress]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        stress(record, items[i])
    while record.is_reading and record.has_more():
        items.append(stress(record, Stress(0.0, 0.0, 0.0)))


def list_of_clip(record: Record, items: list[Clip]) -> None:
    if record.is_reading:
        items.clear()
    end = len(items)
    for i in range(end):
        record._clip(items[i])
    while record.is_reading and record.has_more():
        items.append(record._clip(Clip.read("")))


def list_of_placement(record: Record, items: list[Placement]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        placement(record, items[i])
    while record.is_reading and record.has_more():
        items.append(placement(record, Placement(Vec3(0.0, 0.0, 0.0), Quat(0.0, 0.0, 0.0, 0.0))))


def list_of_foot(record: Record, items: list[Foot]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        foot(record, items[i])
    while record.is_reading and record.has_more():
        items.append(foot(record, Foot(Vec3(0.0, 0.0, 0.0), 0.0, 0.0, 0.0)))


def list_of_flight(record: Record, items: list[Flight]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        flight(record, items[i])
    while record.is_reading and record.has_more():
        items.append(flight(record, Flight(Vec3(0.0, 0.0, 0.0), Vec3(0.0, 0.0, 0.0), 0.0, 0)))


def list_of_obstacle(record: Record, items: list[Obstacle]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        obstacle(record, items[i])
    while record.is_reading and record.has_more():
        items.append(obstacle(record, Obstacle(Vec3(0.0, 0.0, 0.0), Vec3(0.0, 0.0, 0.0), 0.0)))


def list_of_mover(record: Record, items: list[Mover]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        mover(record, items[i])
    while record.is_reading and record.has_more():
        items.append(mover(record, Mover(Vec3(0.0, 0.0, 0.0), Vec3(0.0, 0.0, 0.0), 0.0)))


def list_of_bml_warning(record: Record, items: list[BmlWarning]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        bml_warning(record, items[i])
    while record.is_reading and record.has_more():
        items.append(bml_warning(record, BmlWarning("", "")))


def list_of_bml_span(record: Record, items: list[BmlSpan]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        bml_span(record, items[i])
    while record.is_reading and record.has_more():
        items.append(bml_span(record, BmlSpan(0.0, 0.0, 0.0)))


def list_of_channel(record: Record, items: list[Channel]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        record.choice(items[i], 67)
    while record.is_reading and record.has_more():
        items.append(CHANNEL_BY_VALUE[record.choice(Channel.EYE_BLINK_LEFT, 67)])


def list_of_cue(record: Record, items: list[Cue]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        cue(record, items[i])
    while record.is_reading and record.has_more():
        items.append(cue(record, Cue(Sound(Viseme.SIL, 0.0), 0.0, 0.0, 0, 0)))


def list_of_bml_message(record: Record, items: list[BmlMessage]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        bml_message(record, items[i])
    while record.is_reading and record.has_more():
        items.append(bml_message(record, BmlMessage(BmlNews.PREDICTION, 0, 0.0, "", 0)))


def list_of_phone(record: Record, items: list[Phone]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        phone(record, items[i])
    while record.is_reading and record.has_more():
        items.append(phone(record, Phone("", 0.0, 0.0)))


def list_of_gesture_plan(record: Record, items: list[GesturePlan]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        gesture_plan(record, items[i])
    while record.is_reading and record.has_more():
        items.append(gesture_plan(record, GesturePlan(Move.WAVE, Hand.AUTO, HandShape.RELAXED, False, 0.0, 0.0, 0.0)))


def list_of_point_plan(record: Record, items: list[PointPlan]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        point_plan(record, items[i])
    while record.is_reading and record.has_more():
        items.append(point_plan(record, PointPlan(Vec3(0.0, 0.0, 0.0), Hand.AUTO, False, 0.0, 0.0)))


def list_of_ingredient(record: Record, items: list[Ingredient]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        ingredient(record, items[i])
    while record.is_reading and record.has_more():
        items.append(ingredient(record, Ingredient("", Channel.EYE_BLINK_LEFT, 0.0)))


def list_of_map_entry(record: Record, items: list[MapEntry]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        map_entry(record, items[i])
    while record.is_reading and record.has_more():
        items.append(map_entry(record, MapEntry("", "", Sound(Viseme.SIL, 0.0), Viseme.SIL)))


def list_of_segment(record: Record, items: list[Segment]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        segment(record, items[i])
    while record.is_reading and record.has_more():
        items.append(segment(record, Segment(Sound(Viseme.SIL, 0.0), 0.0, 0.0, 0.0)))


def list_of_vowel(record: Record, items: list[Vowel]) -> None:
    if record.is_reading:
        items.clear()
    for i in range(len(items)):
        vowel(record, items[i])
    while record.is_reading and record.has_more():
        items.append(vowel(record, Vowel(0.0, 0.0)))
