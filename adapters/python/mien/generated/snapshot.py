# Generated from mien/generated/Snapshot.hx. Do not edit.
"""Stores each field of each controller under its own key in a Record, or reads it back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import values
from .act import act_invariants
from .act.deed import Deed
from .act.take import Take
from .audio.levels import _MEAN_FRAMES as LEVELS_MEAN_FRAMES
from .behaviour import behaviour_invariants
from .behaviour.history import _MOST_WORDS as HISTORY_MOST_WORDS
from .behaviour.role import ROLE_BY_VALUE
from .bml import bml_invariants
from .bml.bml_behaviour import BmlBehaviour
from .bml.bml_block import BmlBlock
from .bml.bml_kind import BML_KIND_BY_VALUE
from .bml.bml_voice import BmlVoice
from .body import body_invariants
from .clips import clips_invariants, lanes
from .clips.playing import Playing
from .control import control_invariants
from .control.event_queue import CAPACITY as EVENT_QUEUE_CAPACITY
from .control.event_queue import NEVER as EVENT_QUEUE_NEVER
from .emotion import emotion_invariants
from .face import face_invariants, feelings
from .face.look import Look
from .gaze.gaze_reach import GAZE_REACH_BY_VALUE
from .gesture import gesture_invariants
from .gesture.gesture_phase import GESTURE_PHASE_BY_VALUE
from .gesture.gesture_track import GestureTrack
from .gesture.hand import HAND_BY_VALUE
from .gesture.hand_shape import HAND_SHAPE_BY_VALUE
from .gesture.move import MOVE_BY_VALUE
from .markup.ending import ENDING_BY_VALUE
from .markup.mark import Mark
from .markup.mark_kind import MARK_KIND_BY_VALUE
from .markup.script_word import ScriptWord
from .math.spring import Spring
from .pose import part
from .script import number_text
from .speech import speech_invariants
from .speech.alphabet import ALPHABET_BY_VALUE
from .speech.speech_source import SPEECH_SOURCE_BY_VALUE
from .stride import stride_invariants
from .stride.cycle import Cycle
from .stride.tread import Tread

if TYPE_CHECKING:
    from .act.act_controller import ActController
    from .act.brows import Brows
    from .act.director import Director
    from .act.spots import Spots
    from .audio.bands import Bands
    from .audio.frames import Frames
    from .audio.levels import Levels
    from .audio.network import Network
    from .audio.shaper import Shaper
    from .behaviour.accents import Accents
    from .behaviour.attention import Attention
    from .behaviour.aversion import Aversion
    from .behaviour.behaviour_controller import BehaviourController
    from .behaviour.breath import Breath
    from .behaviour.confidence_controller import ConfidenceController
    from .behaviour.cues import Cues
    from .behaviour.delivery import Delivery
    from .behaviour.feedback import Feedback
    from .behaviour.history import History
    from .behaviour.interests import Interests
    from .behaviour.moment import Moment
    from .behaviour.stresses import Stresses
    from .bml.bml_controller import BmlController
    from .bml.bml_feedback import BmlFeedback
    from .bml.bml_plan import BmlPlan
    from .bml.bml_player import BmlPlayer
    from .bml.bml_postures import BmlPostures
    from .body.climb import Climb
    from .body.gait import Gait
    from .body.ground import Ground
    from .body.height_grid import HeightGrid
    from .body.host_controller import HostController
    from .body.idle_controller import IdleController
    from .body.neighbours import Neighbours
    from .body.patch import Patch
    from .body.pathfinder import Pathfinder
    from .body.pilot import Pilot
    from .body.probes import Probes
    from .body.pursuit import Pursuit
    from .body.route import Route
    from .body.steering import Steering
    from .body.walk_controller import WalkController
    from .clips.clips_controller import ClipsController
    from .clips.deck import Deck
    from .control.controller import Controller
    from .control.event_queue import EventQueue
    from .control.lod_controller import LodController
    from .control.manner import Manner
    from .control.stage import Stage
    from .emotion.emotion_controller import EmotionController
    from .emotion.posture import Posture
    from .face.blink_controller import BlinkController
    from .face.face_controller import FaceController
    from .face.mood_face import MoodFace
    from .gaze.gaze_controller import GazeController
    from .gaze.head_turn import HeadTurn
    from .gaze.target import Target
    from .gesture.fingers import Fingers
    from .gesture.gesture_arm import GestureArm
    from .gesture.gesture_controller import GestureController
    from .gesture.glide import Glide
    from .gesture.point_controller import PointController
    from .gesture.pointing_arm import PointingArm
    from .markup.lexicon import Lexicon
    from .markup.script import Script
    from .math.random_stream import RandomStream
    from .pose.figure import Figure
    from .script.record import Record
    from .speech.feed import Feed
    from .speech.hearing import Hearing
    from .speech.line_queue import LineQueue
    from .speech.mouth import Mouth
    from .speech.outline import Outline
    from .speech.phone_map import PhoneMap
    from .speech.playhead import Playhead
    from .speech.speech_controller import SpeechController
    from .speech.track import Track
    from .speech.utterance import Utterance
    from .stride.excerpt import Excerpt
    from .stride.steps import Steps
    from .stride.stride_controller import StrideController


def of_stage(record: Record, key: str, it: Stage) -> None:
    of_figure(record, key + ".figure", it.figure)
    of_manner(record, key + ".manner", it.manner)
    if record.open(key + ".now"):
        it.now = record.number(it.now)
    if record._within(key + ".ticks", 0.0, 2000000000.0):
        it.ticks = record.integer(it.ticks)
    if record.open(key + ".tick_start"):
        it.tick_start = record.number(it.tick_start)
    if record.open(key + ".tick_end"):
        it.tick_end = record.number(it.tick_end)
    if record._within(key + ".blend", 0.0, 1.0):
        it.blend = record.number(it.blend)
    if record.open(key + ".root"):
        it.root = values.placement(record, it.root)
    if record.open(key + ".host_owns_root"):
        it.host_owns_root = record.flag(it.host_owns_root)
    if record.open(key + ".host_moved_root"):
        it.host_moved_root = record.flag(it.host_moved_root)
    if record.open(key + ".head"):
        it.head = values.placement(record, it.head)
    if record.open(key + ".head_turn"):
        it.head_turn = values.quat(record, it.head_turn)
    if record.open(key + ".is_speaking"):
        it.is_speaking = record.flag(it.is_speaking)
    if record.open(key + ".gaze_shift"):
        it.gaze_shift = record.number(it.gaze_shift)
    if record._is_judging:
        record._blame(key, control_invariants._stage(it))


def of_figure(record: Record, key: str, it: Figure) -> None:
    if record.open(key + ".offsets"):
        values.list_of_vec3(record, it.offsets)
    if record._within(key + ".size", 0.0001, 1000000000.0):
        it.size = record.number(it.size)
    if record._within(key + ".eye_range", 0.0, 55.0):
        it.eye_range = record.number(it.eye_range)
    if record.open(key + ".expressions"):
        values.list_of_string(record, it.expressions)
    if record._is_judging:
        record._blame(key, control_invariants._figure(it))


def of_manner(record: Record, key: str, it: Manner) -> None:
    if record.open(key + ".blink_rate"):
        it.blink_rate = record.number(it.blink_rate)
    if record.open(key + ".blink_length"):
        it.blink_length = record.number(it.blink_length)
    if record.open(key + ".breath_rate"):
        it.breath_rate = record.number(it.breath_rate)
    if record.open(key + ".breath_depth"):
        it.breath_depth = record.number(it.breath_depth)
    if record.open(key + ".walk_speed"):
        it.walk_speed = record.number(it.walk_speed)
    if record.open(key + ".energy"):
        it.energy = record.number(it.energy)


def of_act_controller(record: Record, key: str, it: ActController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".lenient"):
        it._lenient = record.flag(it._lenient)
    if record.open(key + ".is_performing"):
        it.is_performing = record.flag(it.is_performing)
    if record.open(key + ".position"):
        it.position = record.number(it.position)
    if record.open(key + ".prepared"):
        it.prepared = record.text(it.prepared)
    if record._within(key + ".serial", 0.0, 2000000000.0):
        it._serial = record.integer(it._serial)
    if record.open(key + ".takes"):
        count = record._count(len(it._takes))
        while len(it._takes) > count:
            it._takes.pop()
        while len(it._takes) < count:
            it._takes.append(Take())
        for i in range(count):
            of_take(record, key + ".takes" + "." + number_text.format(float(i)), it._takes[i])
    if record._within(key + ".playing", 0.0, 2000000000.0):
        it._playing = record.integer(it._playing)
    if record.open(key + ".last_line"):
        it._last_line = record.integer(it._last_line)
    if record._within(key + ".mark_count", 0.0, 1000000000.0):
        it._mark_count = record.integer(it._mark_count)
    if record.open(key + ".reached_mark"):
        it._reached_mark = record.integer(it._reached_mark)
    of_spots(record, key + ".spots", it._spots)
    of_lexicon(record, key + ".lexicon", it._lexicon)
    if record.open(key + ".context"):
        it._context = record.text(it._context)
    if record.open(key + ".day"):
        it._day = record.integer(it._day)
    of_director(record, key + ".director", it._director)
    of_brows(record, key + ".brows", it._brows)
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 2))


def of_controller(record: Record, key: str, it: Controller) -> None:
    if record.open(key + ".enabled"):
        it._enabled = record.flag(it._enabled)
    if record._within(key + ".weight", 0.0, 1.0):
        it._weight = record.number(it._weight)
    if record._within(key + ".mask", 0.0, 511.0):
        it._mask = record.integer(it._mask)
    if record.open(key + ".time"):
        it._time = record.number(it._time)
    of_random_stream(record, key + ".random", it._random)
    of_event_queue(record, key + ".events", it._events)
    if record._within(key + ".faded", 0.0, 1.0):
        it._faded = record.number(it._faded)
    if record._within(key + ".faded_before", 0.0, 1.0):
        it._faded_before = record.number(it._faded_before)


def of_random_stream(record: Record, key: str, it: RandomStream) -> None:
    if record.open(key + ".key"):
        it._key = record.integer(it._key)
    if record.open(key + ".drawn"):
        it._drawn = record.integer(it._drawn)


def of_event_queue(record: Record, key: str, it: EventQueue) -> None:
    if record.open(key + ".ring"):
        values.list_of_signal(record, it._ring)
    if record._within(key + ".first", 0.0, float(EVENT_QUEUE_CAPACITY - 1)):
        it._first = record.integer(it._first)
    if record._within(key + ".count", 0.0, 2000000000.0):
        it._count = record.integer(it._count)
    if record._is_judging:
        record._blame(key, control_invariants._queue(it))


def of_take(record: Record, key: str, it: Take) -> None:
    of_script(record, key + ".script", it.script)
    if record.open(key + ".deeds"):
        count = record._count(len(it.deeds))
        while len(it.deeds) > count:
            it.deeds.pop()
        while len(it.deeds) < count:
            it.deeds.append(Deed())
        for i in range(count):
            of_deed(record, key + ".deeds" + "." + number_text.format(float(i)), it.deeds[i])
    if record.open(key + ".line"):
        it.line = record.integer(it.line)
    if record._within(key + ".first_mark", 0.0, 2000000000.0):
        it.first_mark = record.integer(it.first_mark)
    if record.open(key + ".has_begun"):
        it.has_begun = record.flag(it.has_begun)
    if record.open(key + ".reached"):
        it.reached = record.number(it.reached)
    if record._within(key + ".first_word", 0.0, 2000000000.0):
        it._first_word = record.integer(it._first_word)
    if record._within(key + ".first_deed", 0.0, 2000000000.0):
        it._first_deed = record.integer(it._first_deed)
    if record._is_judging:
        record._blame(key, act_invariants._take(it))


def of_script(record: Record, key: str, it: Script) -> None:
    if record.open(key + ".words"):
        count = record._count(len(it.words))
        while len(it.words) > count:
            it.words.pop()
        while len(it.words) < count:
            it.words.append(ScriptWord())
        for i in range(count):
            of_script_word(record, key + ".words" + "." + number_text.format(float(i)), it.words[i])
    if record.open(key + ".marks"):
        count = record._count(len(it.marks))
        while len(it.marks) > count:
            it.marks.pop()
        while len(it.marks) < count:
            it.marks.append(Mark())
        for i in range(count):
            of_mark(record, key + ".marks" + "." + number_text.format(float(i)), it.marks[i])
    if record.open(key + ".pause"):
        it.pause = record.number(it.pause)
    if record.open(key + ".is_prepared"):
        it.is_prepared = record.flag(it.is_prepared)
    if record.open(key + ".ignored"):
        values.list_of_string(record, it.ignored)
    if record.open(key + ".problem"):
        it.problem = record.text(it.problem)
    if record.open(key + ".line"):
        it.line = record.integer(it.line)
    if record.open(key + ".column"):
        it.column = record.integer(it.column)


def of_script_word(record: Record, key: str, it: ScriptWord) -> None:
    if record.open(key + ".written"):
        it.written = record.text(it.written)
    if record.open(key + ".spoken"):
        it.spoken = record.text(it.spoken)
    if record.open(key + ".sentence"):
        it.sentence = record.integer(it.sentence)
    if record.open(key + ".ending"):
        it.ending = ENDING_BY_VALUE[record.choice(it.ending, 5)]
    if record.open(key + ".emphasis"):
        it.emphasis = record.number(it.emphasis)
    if record.open(key + ".pause"):
        it.pause = record.number(it.pause)
    if record.open(key + ".rate"):
        it.rate = record.number(it.rate)
    if record.open(key + ".pitch"):
        it.pitch = record.number(it.pitch)
    if record.open(key + ".volume"):
        it.volume = record.number(it.volume)
    if record.open(key + ".confidence"):
        it.confidence = record.number(it.confidence)
    if record.open(key + ".importance"):
        it.importance = record.number(it.importance)
    if record.open(key + ".urgency"):
        it.urgency = record.number(it.urgency)
    if record.open(key + ".is_filler"):
        it.is_filler = record.flag(it.is_filler)
    if record.open(key + ".is_hesitation"):
        it.is_hesitation = record.flag(it.is_hesitation)
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    if record.open(key + ".end"):
        it.end = record.number(it.end)
    if record.open(key + ".stress"):
        it.stress = record.number(it.stress)
    if record.open(key + ".novelty"):
        it.novelty = record.number(it.novelty)


def of_mark(record: Record, key: str, it: Mark) -> None:
    if record.open(key + ".kind"):
        it.kind = MARK_KIND_BY_VALUE[record.choice(it.kind, 13)]
    if record.open(key + ".name"):
        it.name = record.text(it.name)
    if record.open(key + ".word"):
        it.word = record.integer(it.word)
    if record.open(key + ".words"):
        it.words = record.integer(it.words)
    if record.open(key + ".early"):
        it.early = record.number(it.early)
    if record.open(key + ".amount"):
        it.amount = record.number(it.amount)
    if record.open(key + ".seconds"):
        it.seconds = record.number(it.seconds)
    if record.open(key + ".part"):
        it.part = record.text(it.part)
    if record.open(key + ".date"):
        it.date = record.text(it.date)
    if record.open(key + ".line"):
        it.line = record.integer(it.line)
    if record.open(key + ".column"):
        it.column = record.integer(it.column)
    if record.open(key + ".time"):
        it.time = record.number(it.time)


def of_deed(record: Record, key: str, it: Deed) -> None:
    if record.open(key + ".kind"):
        it.kind = MARK_KIND_BY_VALUE[record.choice(it.kind, 13)]
    if record._within(key + ".handle", 0.0, 2000000000.0):
        it.handle = record.integer(it.handle)
    if record._within(key + ".detail", 0.0, 2000000000.0):
        it.detail = record.integer(it.detail)
    if record.open(key + ".hand"):
        it.hand = HAND_BY_VALUE[record.choice(it.hand, 4)]
    if record.open(key + ".spot"):
        it.spot = values.spot(record, it.spot)
    if record.open(key + ".amount"):
        it.amount = record.number(it.amount)
    if record.open(key + ".time"):
        it.time = record.number(it.time)
    if record.open(key + ".lead"):
        it.lead = record.number(it.lead)
    if record.open(key + ".seconds"):
        it.seconds = record.number(it.seconds)
    if record.open(key + ".is_state"):
        it.is_state = record.flag(it.is_state)
    if record.open(key + ".is_done"):
        it.is_done = record.flag(it.is_done)


def of_spots(record: Record, key: str, it: Spots) -> None:
    if record.open(key + ".names"):
        values.list_of_string(record, it._names)
    if record.open(key + ".points"):
        values.list_of_vec3(record, it._points)
    if record._is_judging:
        record._blame(key, act_invariants._spots(it))


def of_lexicon(record: Record, key: str, it: Lexicon) -> None:
    if record.open(key + ".contexts"):
        values.list_of_string(record, it.contexts)
    if record.open(key + ".entries"):
        values.list_of_pronunciation(record, it.entries)
    if record.open(key + ".heads"):
        values.list_of_int(record, it._heads)
    if record.open(key + ".links"):
        values.list_of_int(record, it._links)
    if record._is_judging:
        record._blame(key, act_invariants._lexicon(it))


def of_director(record: Record, key: str, it: Director) -> None:
    if record._within(key + ".clip_ends", 0.0, EVENT_QUEUE_NEVER):
        values.list_of_float(record, it._clip_ends)


def of_brows(record: Record, key: str, it: Brows) -> None:
    if record.open(key + ".from"):
        it._from = record.number(it._from)
    if record.open(key + ".amount"):
        it._amount = record.number(it._amount)
    if record.open(key + ".start"):
        it._start = record.number(it._start)
    if record.open(key + ".release"):
        it._release = record.number(it._release)


def of_host_controller(record: Record, key: str, it: HostController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".rotations"):
        values.list_of_quat(record, it._rotations)
    if record.open(key + ".is_given"):
        values.list_of_bool(record, it._is_given)
    if record.open(key + ".face"):
        values.buffer(record, it._face)
    if record.open(key + ".root"):
        it._root = values.placement(record, it._root)
    if record.open(key + ".hips"):
        it._hips = values.vec3(record, it._hips)
    if record.open(key + ".has_root"):
        it._has_root = record.flag(it._has_root)
    if record.open(key + ".has_face"):
        it._has_face = record.flag(it._has_face)
    if record.open(key + ".has_bones"):
        it._has_bones = record.flag(it._has_bones)
    if record.open(key + ".has_legs"):
        it._has_legs = record.flag(it._has_legs)
    if record.open(key + ".has_hips"):
        it._has_hips = record.flag(it._has_hips)
    if record.open(key + ".is_root_new"):
        it._is_root_new = record.flag(it._is_root_new)
    if record.open(key + ".is_spine_new"):
        it._is_spine_new = record.flag(it._is_spine_new)
    if record._is_judging:
        record._blame(key, body_invariants._host(it))


def of_lod_controller(record: Record, key: str, it: LodController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".level", 0.0, 3.0):
        it._level = record.integer(it._level)
    if record.open(key + ".reached"):
        it._reached = record.number(it._reached)
    if record.open(key + ".reached_before"):
        it._reached_before = record.number(it._reached_before)


def of_behaviour_controller(record: Record, key: str, it: BehaviourController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".amount", 0.0, 2.0):
        it._amount = record.number(it._amount)
    if record._within(key + ".nods", 0.0, 2.0):
        it._nods = record.number(it._nods)
    if record._within(key + ".brows", 0.0, 2.0):
        it._brows = record.number(it._brows)
    if record._within(key + ".beats", 0.0, 2.0):
        it._beats = record.number(it._beats)
    if record._within(key + ".breaths", 0.0, 2.0):
        it._breaths = record.number(it._breaths)
    if record._within(key + ".looking_away", 0.0, 2.0):
        it._looking_away = record.number(it._looking_away)
    if record._within(key + ".listener_nods", 0.0, 2.0):
        it._listener_nods = record.number(it._listener_nods)
    if record._within(key + ".glances", 0.0, 2.0):
        it._glances = record.number(it._glances)
    if record._within(key + ".accent_gap", 0.4, 10.0):
        it._accent_gap = record.number(it._accent_gap)
    if record._within(key + ".speaking_gaze", 0.0, 1.0):
        it._speaking_gaze = record.number(it._speaking_gaze)
    if record._within(key + ".listening_gaze", 0.0, 1.0):
        it._listening_gaze = record.number(it._listening_gaze)
    if record._within(key + ".thinking_gaze", 0.0, 1.0):
        it._thinking_gaze = record.number(it._thinking_gaze)
    if record.open(key + ".follow_sound"):
        it._follow_sound = record.flag(it._follow_sound)
    if record.open(key + ".role"):
        it.role = ROLE_BY_VALUE[record.choice(it.role, 4)]
    of_history(record, key + ".history", it._history)
    of_moment(record, key + ".moment", it._moment)
    of_accents(record, key + ".accents", it._accents)
    of_delivery(record, key + ".delivery", it._delivery)
    of_breath(record, key + ".breath", it._breath)
    of_attention(record, key + ".attention", it._attention)
    of_feedback(record, key + ".feedback", it._feedback)
    if record.open(key + ".silent_role"):
        it._silent_role = ROLE_BY_VALUE[record.choice(it._silent_role, 4)]
    if record.open(key + ".spoke"):
        it._spoke = record.number(it._spoke)
    if record.open(key + ".busy"):
        it._busy = record.number(it._busy)
    if record.open(key + ".breath_held"):
        it._breath_held = record.number(it._breath_held)


def of_history(record: Record, key: str, it: History) -> None:
    if record.open(key + ".hashes"):
        values.list_of_int(record, it._hashes)
    if record._within(key + ".oldest", 0.0, float(HISTORY_MOST_WORDS - 1)):
        it._oldest = record.integer(it._oldest)


def of_moment(record: Record, key: str, it: Moment) -> None:
    if record.open(key + ".is_speaking"):
        it.is_speaking = record.flag(it.is_speaking)
    if record.open(key + ".is_scripted"):
        it.is_scripted = record.flag(it.is_scripted)
    if record.open(key + ".is_fresh"):
        it.is_fresh = record.flag(it.is_fresh)
    if record.open(key + ".is_pausing"):
        it.is_pausing = record.flag(it.is_pausing)
    if record.open(key + ".line"):
        it.line = record.integer(it.line)
    if record._within(key + ".word", 0.0, 2000000000.0):
        it.word = record.integer(it.word)
    if record.open(key + ".position"):
        it.position = record.number(it.position)
    if record.open(key + ".pause_start"):
        it.pause_start = record.number(it.pause_start)
    if record.open(key + ".pause_end"):
        it.pause_end = record.number(it.pause_end)


def of_accents(record: Record, key: str, it: Accents) -> None:
    of_stresses(record, key + ".stresses", it.stresses)
    if record.open(key + ".chosen"):
        it.chosen = values.stress(record, it.chosen)
    if record.open(key + ".chosen_time"):
        it._chosen_time = record.number(it._chosen_time)
    if record._within(key + ".next", 0.0, 2000000000.0):
        it._next = record.integer(it._next)
    if record._within(key + ".searched", 0.0, 1000000000.0):
        it._searched = record.number(it._searched)


def of_stresses(record: Record, key: str, it: Stresses) -> None:
    if record.open(key + ".lines"):
        values.list_of_int(record, it._lines)
    if record._within(key + ".counts", 0.0, 2000000000.0):
        values.list_of_int(record, it._counts)
    if record.open(key + ".given"):
        values.list_of_stress(record, it._given)
    if record._is_judging:
        record._blame(key, behaviour_invariants._stresses(it))


def of_delivery(record: Record, key: str, it: Delivery) -> None:
    of_spring(record, key + ".brow", it._brow)
    of_spring(record, key + ".turn", it._turn)
    of_spring(record, key + ".tilt", it._tilt)
    if record.open(key + ".nod"):
        it._nod = record.number(it._nod)
    if record.open(key + ".lift"):
        it._lift = record.number(it._lift)
    if record.open(key + ".brow_goal"):
        it._brow_goal = record.number(it._brow_goal)
    if record.open(key + ".brow_end"):
        it._brow_end = record.number(it._brow_end)
    if record.open(key + ".turn_goal"):
        it._turn_goal = record.number(it._turn_goal)
    if record.open(key + ".tilt_goal"):
        it._tilt_goal = record.number(it._tilt_goal)
    if record.open(key + ".shifted"):
        it._shifted = record.number(it._shifted)


def of_spring(record: Record, key: str, it: Spring) -> None:
    if record.open(key + ".value"):
        it.value = record.number(it.value)
    if record.open(key + ".previous"):
        it._previous = record.number(it._previous)
    if record.open(key + ".velocity"):
        it._velocity = record.number(it._velocity)


def of_breath(record: Record, key: str, it: Breath) -> None:
    of_spring(record, key + ".lungs", it._lungs)
    if record.open(key + ".air"):
        it._air = record.number(it._air)
    if record.open(key + ".drawn"):
        it._drawn = record.number(it._drawn)


def of_attention(record: Record, key: str, it: Attention) -> None:
    of_aversion(record, key + ".aversion", it.aversion)
    of_interests(record, key + ".interests", it.interests)
    if record.open(key + ".has_partner"):
        it.has_partner = record.flag(it.has_partner)
    if record.open(key + ".partner"):
        it.partner = values.vec3(record, it.partner)
    if record.open(key + ".chosen_for"):
        it._chosen_for = record.integer(it._chosen_for)


def of_aversion(record: Record, key: str, it: Aversion) -> None:
    if record.open(key + ".is_away"):
        it.is_away = record.flag(it.is_away)
    if record._within(key + ".count", 0.0, 2000000000.0):
        it.count = record.integer(it.count)
    if record.open(key + ".left"):
        it._left = record.number(it._left)
    if record.open(key + ".changed"):
        it._changed = record.number(it._changed)
    if record.open(key + ".next_shift"):
        it._next_shift = record.number(it._next_shift)
    if record.open(key + ".across"):
        it._across = record.number(it._across)
    if record.open(key + ".up"):
        it._up = record.number(it._up)


def of_interests(record: Record, key: str, it: Interests) -> None:
    if record.open(key + ".names"):
        values.list_of_string(record, it.names)
    if record.open(key + ".points"):
        values.list_of_vec3(record, it._points)
    if record.open(key + ".weights"):
        values.list_of_float(record, it._weights)
    if record.open(key + ".chosen"):
        it._chosen = record.integer(it._chosen)
    if record.open(key + ".previous"):
        it._previous = record.integer(it._previous)
    if record._is_judging:
        record._blame(key, behaviour_invariants._interests(it))


def of_feedback(record: Record, key: str, it: Feedback) -> None:
    if record.open(key + ".paused_at"):
        it.paused_at = record.number(it.paused_at)
    if record.open(key + ".answered"):
        it._answered = record.number(it._answered)
    if record.open(key + ".next"):
        it._next = record.number(it._next)
    if record.open(key + ".echo"):
        it._echo = record.number(it._echo)


def of_confidence_controller(record: Record, key: str, it: ConfidenceController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".level", 0.0, 1.0):
        it._level = record.number(it._level)
    if record._within(key + ".importance", 0.0, 1.0):
        it._importance = record.number(it._importance)
    if record._within(key + ".urgency", 0.0, 1.0):
        it._urgency = record.number(it._urgency)
    if record._within(key + ".at_start", 0.0, 1.0):
        it._at_start = record.number(it._at_start)
    if record._within(key + ".before_prepositions", 0.0, 1.0):
        it._before_prepositions = record.number(it._before_prepositions)
    if record._within(key + ".before_verbs", 0.0, 1.0):
        it._before_verbs = record.number(it._before_verbs)
    if record._within(key + ".before_nouns", 0.0, 1.0):
        it._before_nouns = record.number(it._before_nouns)
    if record._within(key + ".before_new_words", 0.0, 1.0):
        it._before_new_words = record.number(it._before_new_words)
    if record._within(key + ".filler_share", 0.0, 1.0):
        it._filler_share = record.number(it._filler_share)
    if record._within(key + ".hesitation", 0.0, 3.0):
        it._hesitation = record.number(it._hesitation)
    if record._within(key + ".slowing", 0.0, 0.5):
        it._slowing = record.number(it._slowing)
    if record._within(key + ".stumble_slowing", 0.0, 0.5):
        it._stumble_slowing = record.number(it._stumble_slowing)
    if record._within(key + ".head_drop", 0.0, 25.0):
        it._head_drop = record.number(it._head_drop)
    if record._within(key + ".head_tilt", 0.0, 20.0):
        it._head_tilt = record.number(it._head_tilt)
    if record._within(key + ".nod_shrink", 0.0, 1.0):
        it._nod_shrink = record.number(it._nod_shrink)
    if record._within(key + ".blink_rate", 0.25, 5.0):
        it._blink_rate = record.number(it._blink_rate)
    if record._within(key + ".blink_length", 0.5, 3.0):
        it._blink_length = record.number(it._blink_length)
    if record._within(key + ".frown", 0.0, 1.0):
        it._frown = record.number(it._frown)
    if record._within(key + ".cheek_puff", 0.0, 1.0):
        it._cheek_puff = record.number(it._cheek_puff)
    if record._within(key + ".anxiety", 0.0, 1.0):
        it._anxiety = record.number(it._anxiety)
    if record._within(key + ".gaze_avoidance", 0.0, 1.0):
        it._gaze_avoidance = record.number(it._gaze_avoidance)
    if record.open(key + ".doubt"):
        it._doubt = record.number(it._doubt)
    if record.open(key + ".gravity"):
        it._gravity = record.number(it._gravity)
    if record.open(key + ".haste"):
        it._haste = record.number(it._haste)
    of_moment(record, key + ".moment", it._moment)
    of_cues(record, key + ".cues", it._cues)
    if record.open(key + ".busy"):
        it._busy = record.number(it._busy)


def of_cues(record: Record, key: str, it: Cues) -> None:
    of_spring(record, key + ".haste", it.haste)
    of_spring(record, key + ".doubt", it._doubt)
    of_spring(record, key + ".gravity", it._gravity)
    of_spring(record, key + ".frown", it._frown)
    of_spring(record, key + ".tilt", it._tilt)
    of_spring(record, key + ".cheeks", it._cheeks)
    if record.open(key + ".side"):
        it._side = record.number(it._side)
    if record.open(key + ".puffed"):
        it._puffed = record.number(it._puffed)


def of_idle_controller(record: Record, key: str, it: IdleController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".amount", 0.0, 3.0):
        it._amount = record.number(it._amount)
    if record._within(key + ".breaths_per_minute", 0.0, 60.0):
        it._breaths_per_minute = record.number(it._breaths_per_minute)
    if record.open(key + ".breaths"):
        it._breaths = record.number(it._breaths)
    if record.open(key + ".breaths_before"):
        it._breaths_before = record.number(it._breaths_before)


def of_clips_controller(record: Record, key: str, it: ClipsController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".labels"):
        values.list_of_string(record, it._labels)
    if record.open(key + ".library"):
        values.list_of_clip(record, it._library)
    of_deck(record, key + ".deck", it._deck)
    if record._within(key + ".serial", 0.0, 2000000000.0):
        it._serial = record.integer(it._serial)
    if record.open(key + ".lag"):
        it._lag = record.number(it._lag)
    if record.open(key + ".lag_before"):
        it._lag_before = record.number(it._lag_before)
    if record._is_judging:
        record._blame(key, clips_invariants._clips(it))
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 2))


def of_deck(record: Record, key: str, it: Deck) -> None:
    if record.open(key + ".plays"):
        count = record._count(len(it._plays))
        while len(it._plays) > count:
            it._plays.pop()
        while len(it._plays) < count:
            it._plays.append(Playing())
        for i in range(count):
            of_playing(record, key + ".plays" + "." + number_text.format(float(i)), it._plays[i])
    if record._within(key + ".count", 0.0, 2000000000.0):
        it._count = record.integer(it._count)


def of_playing(record: Record, key: str, it: Playing) -> None:
    if record._within(key + ".index", -1.0, 2000000000.0):
        it._index = record.integer(it._index)
    if record._within(key + ".lane", 0.0, float(lanes.COUNT - 1)):
        it._lane = record.integer(it._lane)
    if record.open(key + ".serial"):
        it._serial = record.integer(it._serial)
    if record.open(key + ".is_live"):
        it._is_live = record.flag(it._is_live)
    if record.open(key + ".loops"):
        it._loops = record.flag(it._loops)
    if record.open(key + ".speed"):
        it._speed = record.number(it._speed)
    if record.open(key + ".origin"):
        it._origin = record.number(it._origin)
    if record.open(key + ".since"):
        it._since = record.number(it._since)
    if record.open(key + ".source"):
        it._source = record.number(it._source)
    if record.open(key + ".goal"):
        it._goal = record.number(it._goal)
    if record.open(key + ".fade_start"):
        it._fade_start = record.number(it._fade_start)
    if record.open(key + ".fade_end"):
        it._fade_end = record.number(it._fade_end)
    if record._within(key + ".ends", -1000000000000000.0, EVENT_QUEUE_NEVER):
        it._ends = record.number(it._ends)
    if record.open(key + ".release"):
        it._release = record.number(it._release)


def of_stride_controller(record: Record, key: str, it: StrideController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".cycles"):
        count = record._count(len(it._cycles))
        while len(it._cycles) > count:
            it._cycles.pop()
        while len(it._cycles) < count:
            it._cycles.append(Cycle())
        for i in range(count):
            of_cycle(record, key + ".cycles" + "." + number_text.format(float(i)), it._cycles[i])
    if record._within(key + ".shown", 0.0, 3.0):
        it._shown = record.integer(it._shown)
    if record._within(key + ".wanted", 0.0, 3.0):
        it._wanted = record.integer(it._wanted)
    of_steps(record, key + ".steps", it._steps)
    if record.open(key + ".has_feet"):
        it._has_feet = record.flag(it._has_feet)
    if record._within(key + ".leading", 0.0, 2.0):
        it._leading = record.integer(it._leading)
    if record.open(key + ".activity"):
        it._activity = record.number(it._activity)
    if record.open(key + ".levels"):
        it._levels = values.vec3(record, it._levels)
    if record.open(key + ".easing"):
        it._easing = values.vec3(record, it._easing)
    if record.open(key + ".activity_before"):
        it._activity_before = record.number(it._activity_before)
    if record.open(key + ".levels_before"):
        it._levels_before = values.vec3(record, it._levels_before)
    if record.open(key + ".count_before"):
        it._count_before = record.number(it._count_before)
    if record.open(key + ".feet_before"):
        values.list_of_foot(record, it._feet_before)
    if record.open(key + ".slopes_before"):
        values.list_of_vec3(record, it._slopes_before)


def of_cycle(record: Record, key: str, it: Cycle) -> None:
    if record.open(key + ".turn"):
        it.turn = record.number(it.turn)
    if record.open(key + ".length"):
        it.length = record.number(it.length)
    of_excerpt(record, key + ".excerpt", it.excerpt)
    if record.open(key + ".treads"):
        count = record._count(len(it.treads))
        while len(it.treads) > count:
            it.treads.pop()
        while len(it.treads) < count:
            it.treads.append(Tread())
        for i in range(count):
            of_tread(record, key + ".treads" + "." + number_text.format(float(i)), it.treads[i])
    if record.open(key + ".hips"):
        values.list_of_placement(record, it._hips)
    if record._is_judging:
        record._blame(key, stride_invariants._cycle(it))


def of_excerpt(record: Record, key: str, it: Excerpt) -> None:
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    if record.open(key + ".seconds"):
        it.seconds = record.number(it.seconds)
    if record.open(key + ".clip"):
        it._clip = record._clip(it._clip)


def of_tread(record: Record, key: str, it: Tread) -> None:
    if record.open(key + ".lift"):
        it.lift = record.number(it.lift)
    if record.open(key + ".swing"):
        it.swing = record.number(it.swing)
    if record.open(key + ".length"):
        it.length = record.number(it.length)
    if record.open(key + ".floor"):
        it.floor = record.number(it.floor)
    if record.open(key + ".splay"):
        it.splay = record.number(it.splay)
    if record.open(key + ".prints"):
        values.list_of_vec3(record, it._prints)
    if record.open(key + ".pitches"):
        values.list_of_float(record, it._pitches)
    if record.open(key + ".leads"):
        values.list_of_float(record, it._leads)
    if record.open(key + ".pitch_bias"):
        it._pitch_bias = record.number(it._pitch_bias)
    if record._is_judging:
        record._blame(key, stride_invariants._tread(it))


def of_steps(record: Record, key: str, it: Steps) -> None:
    if record.open(key + ".feet"):
        values.list_of_foot(record, it.feet)
    if record.open(key + ".slopes"):
        values.list_of_vec3(record, it.slopes)
    if record._within(key + ".count", -0.5, 2.0):
        it.count = record.number(it.count)
    if record.open(key + ".is_stepping"):
        it.is_stepping = record.flag(it.is_stepping)
    if record.open(key + ".prints"):
        values.list_of_foot(record, it._prints)
    if record.open(key + ".landing"):
        it._landing = values.foot(record, it._landing)
    if record.open(key + ".landing_slope"):
        it._landing_slope = values.vec3(record, it._landing_slope)
    if record.open(key + ".is_swinging"):
        it._is_swinging = record.flag(it._is_swinging)
    if record.open(key + ".departure"):
        it._departure = values.vec3(record, it._departure)
    if record.open(key + ".arrival"):
        it._arrival = values.vec3(record, it._arrival)
    if record.open(key + ".stance"):
        it._stance = values.vec3(record, it._stance)


def of_walk_controller(record: Record, key: str, it: WalkController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".speed", 0.1, 2.0):
        it._speed = record.number(it._speed)
    of_route(record, key + ".route", it._route)
    of_gait(record, key + ".gait", it._gait)
    of_ground(record, key + ".ground", it._ground)
    of_climb(record, key + ".climb", it._climb)
    of_pilot(record, key + ".pilot", it._pilot)
    if record._within(key + ".size", 0.0001, 1000000000.0):
        it._size = record.number(it._size)
    if record.open(key + ".loan"):
        it._loan = values.loan(record, it._loan)
    if record._within(key + ".errands", 0.0, 2000000000.0):
        it._errands = record.integer(it._errands)
    if record.open(key + ".has_errand"):
        it._has_errand = record.flag(it._has_errand)
    if record.open(key + ".is_errand_new"):
        it._is_errand_new = record.flag(it._is_errand_new)
    if record.open(key + ".is_resting"):
        it._is_resting = record.flag(it._is_resting)
    if record.open(key + ".is_placed"):
        it._is_placed = record.flag(it._is_placed)
    if record.open(key + ".is_facing"):
        it._is_facing = record.flag(it._is_facing)
    if record.open(key + ".faced"):
        it._faced = values.vec3(record, it._faced)
    if record.open(key + ".turning"):
        it._turning = record.number(it._turning)
    if record.open(key + ".moved_at"):
        it._moved_at = record.number(it._moved_at)
    if record.open(key + ".owns_root"):
        it._owns_root = record.flag(it._owns_root)
    if record.open(key + ".is_ground_new"):
        it._is_ground_new = record.flag(it._is_ground_new)
    if record.open(key + ".energy"):
        it._energy = record.number(it._energy)
    if record.open(key + ".activity"):
        it._activity = record.number(it._activity)
    if record.open(key + ".grounding"):
        it._grounding = record.number(it._grounding)
    if record.open(key + ".activity_before"):
        it._activity_before = record.number(it._activity_before)
    if record.open(key + ".position_before"):
        it._position_before = values.vec3(record, it._position_before)
    if record.open(key + ".heading_before"):
        it._heading_before = record.number(it._heading_before)
    if record.open(key + ".left_before"):
        it._left_before = values.foot(record, it._left_before)
    if record.open(key + ".right_before"):
        it._right_before = values.foot(record, it._right_before)
    if record.open(key + ".left_slope_before"):
        it._left_slope_before = values.vec3(record, it._left_slope_before)
    if record.open(key + ".right_slope_before"):
        it._right_slope_before = values.vec3(record, it._right_slope_before)
    if record.open(key + ".carriage_before"):
        it._carriage_before = values.carriage(record, it._carriage_before)
    if record.open(key + ".stoop_before"):
        it._stoop_before = record.number(it._stoop_before)
    if record.open(key + ".grounding_before"):
        it._grounding_before = record.number(it._grounding_before)
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 3))


def of_route(record: Record, key: str, it: Route) -> None:
    if record.open(key + ".position"):
        it.position = values.vec3(record, it.position)
    if record._within(key + ".velocity", -5.0, 5.0):
        it.velocity = values.vec3(record, it.velocity)
    if record.open(key + ".heading"):
        it.heading = record.number(it.heading)
    if record.open(key + ".turn_rate"):
        it.turn_rate = record.number(it.turn_rate)
    if record.open(key + ".travelled"):
        it.travelled = record.number(it.travelled)
    if record._within(key + ".interval", 1e-7, 2.0):
        it.interval = record.number(it.interval)
    if record.open(key + ".waypoints"):
        values.list_of_vec3(record, it._waypoints)
    if record._within(key + ".next", 0.0, 2000000000.0):
        it._next = record.integer(it._next)
    if record._within(key + ".wanted_velocity", -5.0, 5.0):
        it._wanted_velocity = values.vec3(record, it._wanted_velocity)
    if record.open(key + ".wanted_heading"):
        it._wanted_heading = record.number(it._wanted_heading)
    if record.open(key + ".diversion"):
        it._diversion = values.vec3(record, it._diversion)
    if record.open(key + ".is_held"):
        it._is_held = record.flag(it._is_held)
    if record._is_judging:
        record._blame(key, body_invariants._route(it))


def of_gait(record: Record, key: str, it: Gait) -> None:
    if record.open(key + ".left"):
        it.left = values.foot(record, it.left)
    if record.open(key + ".right"):
        it.right = values.foot(record, it.right)
    if record.open(key + ".left_footing"):
        it.left_footing = values.footing(record, it.left_footing)
    if record.open(key + ".right_footing"):
        it.right_footing = values.footing(record, it.right_footing)
    if record.open(key + ".carriage"):
        it.carriage = values.carriage(record, it.carriage)
    if record.open(key + ".is_stepping"):
        it.is_stepping = record.flag(it.is_stepping)
    if record.open(key + ".stance"):
        it.stance = values.vec3(record, it.stance)
    if record._within(key + ".side", -1.0, 1.0):
        it._side = record.number(it._side)
    if record._within(key + ".progress", -0.5, 1000000000000000.0):
        it._progress = record.number(it._progress)
    if record._within(key + ".swing_share", 0.0, 2.0):
        it._swing_share = record.number(it._swing_share)
    if record.open(key + ".lifted"):
        it._lifted = values.foot(record, it._lifted)
    if record.open(key + ".landing"):
        it._landing = values.foot(record, it._landing)
    if record.open(key + ".lifted_footing"):
        it._lifted_footing = values.footing(record, it._lifted_footing)
    if record.open(key + ".landing_footing"):
        it._landing_footing = values.footing(record, it._landing_footing)
    if record.open(key + ".arc"):
        it._arc = values.arc(record, it._arc)
    if record._within(key + ".owed", 0.0, 2.0):
        it._owed = record.integer(it._owed)
    if record._is_judging:
        record._blame(key, body_invariants._gait(it))


def of_ground(record: Record, key: str, it: Ground) -> None:
    if record.open(key + ".flights"):
        values.list_of_flight(record, it.flights)
    of_height_grid(record, key + ".grid", it.grid)
    of_probes(record, key + ".probes", it.probes)
    if record.open(key + ".floor"):
        it.floor = record.number(it.floor)
    if record._within(key + ".size", 0.0001, 1000000000.0):
        it.size = record.number(it.size)
    if record._within(key + ".feet", 0.7, 1.4):
        it.feet = record.number(it.feet)
    if record.open(key + ".is_in_use"):
        it.is_in_use = record.flag(it.is_in_use)
    if record._is_judging:
        record._blame(key, body_invariants._ground(it))


def of_height_grid(record: Record, key: str, it: HeightGrid) -> None:
    if record.open(key + ".heights"):
        values.list_of_float(record, it._heights)
    if record._within(key + ".columns", 0.0, 2000000000.0):
        it._columns = record.integer(it._columns)
    if record.open(key + ".corner"):
        it._corner = values.vec3(record, it._corner)
    if record.open(key + ".to_column"):
        it._to_column = values.vec3(record, it._to_column)
    if record.open(key + ".to_row"):
        it._to_row = values.vec3(record, it._to_row)
    if record._is_judging:
        record._blame(key, body_invariants._grid(it))


def of_probes(record: Record, key: str, it: Probes) -> None:
    if record.open(key + ".is_on"):
        it.is_on = record.flag(it.is_on)
    if record.open(key + ".is_asking"):
        it.is_asking = record.flag(it.is_asking)
    of_patch(record, key + ".patch", it._patch)
    if record.open(key + ".frame"):
        it._frame = values.placement(record, it._frame)
    if record._within(key + ".size", 0.0001, 1000000000.0):
        it._size = record.number(it._size)
    if record.open(key + ".centre"):
        it._centre = values.vec3(record, it._centre)
    if record.open(key + ".way"):
        it._way = values.vec3(record, it._way)
    if record._within(key + ".cursor", 0.0, 2000000000.0):
        it._cursor = record.integer(it._cursor)
    if record._within(key + ".waited", 0.0, 2000000000.0):
        it._waited = record.integer(it._waited)
    if record.open(key + ".node"):
        it._node = values.vec3(record, it._node)
    if record._within(key + ".link", -1.0, 3.0):
        it._link = record.integer(it._link)
    if record.open(key + ".near"):
        it._near = values.vec3(record, it._near)
    if record.open(key + ".far"):
        it._far = values.vec3(record, it._far)
    if record._is_judging:
        record._blame(key, body_invariants._probes(it))


def of_patch(record: Record, key: str, it: Patch) -> None:
    if record.open(key + ".nodes"):
        values.list_of_vec3(record, it._nodes)
    if record.open(key + ".crossings"):
        values.list_of_float(record, it._crossings)


def of_climb(record: Record, key: str, it: Climb) -> None:
    if record.open(key + ".stoop"):
        it.stoop = record.number(it.stoop)
    if record.open(key + ".rate"):
        it._rate = record.number(it._rate)


def of_pilot(record: Record, key: str, it: Pilot) -> None:
    of_steering(record, key + ".steering", it.steering)
    of_pursuit(record, key + ".pursuit", it.pursuit)
    if record.open(key + ".balked"):
        it._balked = record.number(it._balked)


def of_steering(record: Record, key: str, it: Steering) -> None:
    of_pathfinder(record, key + ".pathfinder", it.pathfinder)
    of_neighbours(record, key + ".neighbours", it.neighbours)
    if record.open(key + ".remaining"):
        it.remaining = record.number(it.remaining)
    if record.open(key + ".nearest"):
        it._nearest = record.number(it._nearest)
    if record.open(key + ".stalled"):
        it._stalled = record.number(it._stalled)
    if record.open(key + ".waypoint"):
        it._waypoint = values.vec3(record, it._waypoint)
    if record.open(key + ".swerve"):
        it._swerve = record.number(it._swerve)
    if record.open(key + ".jammed"):
        it._jammed = record.number(it._jammed)
    if record.open(key + ".yielding"):
        it._yielding = record.number(it._yielding)
    if record.open(key + ".escape"):
        it._escape = values.vec3(record, it._escape)


def of_pathfinder(record: Record, key: str, it: Pathfinder) -> None:
    if record.open(key + ".obstacles"):
        values.list_of_obstacle(record, it.obstacles)
    if record._within(key + ".size", 0.0001, 1000000000.0):
        it.size = record.number(it.size)
    if record.open(key + ".is_lost"):
        it.is_lost = record.flag(it.is_lost)
    if record.open(key + ".corners"):
        values.list_of_vec3(record, it._corners)
    if record.open(key + ".costs"):
        values.list_of_float(record, it._costs)
    if record.open(key + ".onward"):
        values.list_of_int(record, it._onward)
    if record.open(key + ".is_closed"):
        values.list_of_bool(record, it._is_closed)
    if record.open(key + ".has_plan"):
        it._has_plan = record.flag(it._has_plan)
    if record.open(key + ".goal"):
        it._goal = values.vec3(record, it._goal)
    if record.open(key + ".aimed"):
        it._aimed = record.integer(it._aimed)
    if record._is_judging:
        record._blame(key, body_invariants._pathfinder(it))


def of_neighbours(record: Record, key: str, it: Neighbours) -> None:
    if record.open(key + ".movers"):
        values.list_of_mover(record, it.movers)
    if record.open(key + ".radii"):
        values.list_of_float(record, it.radii)
    if record.open(key + ".ids"):
        values.list_of_int(record, it._ids)
    if record._is_judging:
        record._blame(key, body_invariants._neighbours(it))


def of_pursuit(record: Record, key: str, it: Pursuit) -> None:
    if record.open(key + ".is_on"):
        it.is_on = record.flag(it.is_on)
    if record.open(key + ".is_waiting"):
        it.is_waiting = record.flag(it.is_waiting)
    if record.open(key + ".distance"):
        it.distance = record.number(it.distance)
    if record.open(key + ".target"):
        it._target = values.mover(record, it._target)
    if record.open(key + ".drift"):
        it._drift = values.vec3(record, it._drift)


def of_bml_controller(record: Record, key: str, it: BmlController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".speeches"):
        values.list_of_string(record, it.speeches)
    if record.open(key + ".feedback"):
        values.list_of_string(record, it.feedback)
    of_bml_plan(record, key + ".plan", it._plan)
    of_bml_player(record, key + ".player", it._player)
    if record.open(key + ".voices"):
        count = record._count(len(it._voices))
        while len(it._voices) > count:
            it._voices.pop()
        while len(it._voices) < count:
            it._voices.append(BmlVoice())
        for i in range(count):
            of_bml_voice(record, key + ".voices" + "." + number_text.format(float(i)), it._voices[i])
    if record._within(key + ".voice_count", 0.0, 2000000000.0):
        it._voice_count = record.integer(it._voice_count)
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 6))


def of_bml_plan(record: Record, key: str, it: BmlPlan) -> None:
    if record.open(key + ".blocks"):
        count = record._count(len(it.blocks))
        while len(it.blocks) > count:
            it.blocks.pop()
        while len(it.blocks) < count:
            it.blocks.append(BmlBlock())
        for i in range(count):
            of_bml_block(record, key + ".blocks" + "." + number_text.format(float(i)), it.blocks[i])
    of_bml_feedback(record, key + ".feedback", it.feedback)
    if record.open(key + ".end"):
        it.end = record.number(it.end)
    if record._within(key + ".gone", -1000000000000000.0, EVENT_QUEUE_NEVER):
        it.gone = record.number(it.gone)
    if record._within(key + ".count", 0.0, 2000000000.0):
        it._count = record.integer(it._count)


def of_bml_block(record: Record, key: str, it: BmlBlock) -> None:
    if record.open(key + ".id"):
        it.id = record.text(it.id)
    if record.open(key + ".character_id"):
        it.character_id = record.text(it.character_id)
    if record.open(key + ".number"):
        it.number = record.integer(it.number)
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    if record.open(key + ".end"):
        it.end = record.number(it.end)
    if record.open(key + ".behaviours"):
        count = record._count(len(it.behaviours))
        while len(it.behaviours) > count:
            it.behaviours.pop()
        while len(it.behaviours) < count:
            it.behaviours.append(BmlBehaviour())
        for i in range(count):
            of_bml_behaviour(record, key + ".behaviours" + "." + number_text.format(float(i)), it.behaviours[i])
    if record.open(key + ".is_replaced"):
        it.is_replaced = record.flag(it.is_replaced)


def of_bml_behaviour(record: Record, key: str, it: BmlBehaviour) -> None:
    if record.open(key + ".id"):
        it.id = record.text(it.id)
    if record.open(key + ".tag"):
        it.tag = record.text(it.tag)
    if record.open(key + ".element"):
        it.element = record.integer(it.element)
    if record.open(key + ".kind"):
        it.kind = BML_KIND_BY_VALUE[record.choice(it.kind, 10)]
    if record.open(key + ".echo"):
        it.echo = record.text(it.echo)
    if record.open(key + ".is_shift"):
        it.is_shift = record.flag(it.is_shift)
    if record.open(key + ".is_required"):
        it.is_required = record.flag(it.is_required)
    if record.open(key + ".has_failed"):
        it.has_failed = record.flag(it.has_failed)
    if record.open(key + ".failure"):
        it.failure = record.text(it.failure)
    if record.open(key + ".warnings"):
        values.list_of_bml_warning(record, it.warnings)
    if record.open(key + ".syncs"):
        values.list_of_string(record, it.syncs)
    if record.open(key + ".spans"):
        values.list_of_bml_span(record, it.spans)
    if record.open(key + ".hold"):
        it.hold = record.integer(it.hold)
    if record._within(key + ".parts", 0.0, 2000000000.0):
        it.parts = record.integer(it.parts)
    if record.open(key + ".point"):
        it.point = record.integer(it.point)
    if record.open(key + ".times"):
        values.list_of_float(record, it.times)
    if record._within(key + ".reached", 0.0, 2000000000.0):
        it.reached = record.integer(it.reached)
    if record._within(key + ".cut_start", -1000000000000000.0, EVENT_QUEUE_NEVER):
        it.cut_start = record.number(it.cut_start)
    if record._within(key + ".cut_end", -1000000000000000.0, EVENT_QUEUE_NEVER):
        it.cut_end = record.number(it.cut_end)
    if record.open(key + ".ticket"):
        it.ticket = record.integer(it.ticket)
    if record.open(key + ".amount"):
        it.amount = record.number(it.amount)
    if record.open(key + ".pace"):
        it.pace = record.number(it.pace)
    if record.open(key + ".move"):
        it.move = MOVE_BY_VALUE[record.choice(it.move, 7)]
    if record.open(key + ".hand"):
        it.hand = HAND_BY_VALUE[record.choice(it.hand, 4)]
    if record.open(key + ".shape"):
        it.shape = HAND_SHAPE_BY_VALUE[record.choice(it.shape, 9)]
    if record.open(key + ".looks"):
        count = record._count(len(it.looks))
        while len(it.looks) > count:
            it.looks.pop()
        while len(it.looks) < count:
            it.looks.append(Look())
        for i in range(count):
            of_look(record, key + ".looks" + "." + number_text.format(float(i)), it.looks[i])
    if record.open(key + ".strengths"):
        values.list_of_float(record, it.strengths)
    if record.open(key + ".clips"):
        values.list_of_int(record, it.clips)
    if record.open(key + ".loops"):
        it.loops = record.flag(it.loops)
    if record.open(key + ".spot"):
        it.spot = values.spot(record, it.spot)
    if record.open(key + ".target"):
        it.target = values.vec3(record, it.target)
    if record.open(key + ".yaw"):
        it.yaw = record.number(it.yaw)
    if record.open(key + ".pitch"):
        it.pitch = record.number(it.pitch)
    if record.open(key + ".reach"):
        it.reach = GAZE_REACH_BY_VALUE[record.choice(it.reach, 4)]
    if record.open(key + ".origin"):
        it.origin = values.vec3(record, it.origin)
    if record.open(key + ".cues"):
        values.list_of_cue(record, it.cues)
    if record.open(key + ".runs"):
        values.list_of_string(record, it.runs)
    if record.open(key + ".voice"):
        it.voice = record.integer(it.voice)
    if record.open(key + ".serial"):
        it.serial = record.integer(it.serial)
    if record._is_judging:
        record._blame(key, bml_invariants._behaviour(it))


def of_look(record: Record, key: str, it: Look) -> None:
    if record.open(key + ".name"):
        it.name = record.text(it.name)
    if record.open(key + ".end"):
        it.end = record.number(it.end)
    if record._within(key + ".feeling", -1.0, float(feelings.COUNT - 1)):
        it.feeling = record.integer(it.feeling)
    if record.open(key + ".channels"):
        values.list_of_channel(record, it._channels)
    if record.open(key + ".weights"):
        values.list_of_float(record, it._weights)
    if record.open(key + ".key"):
        it._key = record.integer(it._key)
    if record.open(key + ".initial"):
        it._initial = record.number(it._initial)
    if record.open(key + ".strength"):
        it._strength = record.number(it._strength)
    if record.open(key + ".start"):
        it._start = record.number(it._start)
    if record.open(key + ".peak"):
        it._peak = record.number(it._peak)
    if record.open(key + ".release"):
        it._release = record.number(it._release)
    if record._is_judging:
        record._blame(key, face_invariants._look(it))


def of_bml_feedback(record: Record, key: str, it: BmlFeedback) -> None:
    if record.open(key + ".problem"):
        it.problem = record.text(it.problem)
    if record.open(key + ".messages"):
        values.list_of_bml_message(record, it._messages)
    if record.open(key + ".open"):
        values.list_of_int(record, it._open)
    if record._within(key + ".told", 0.0, 2000000000.0):
        it._told = record.integer(it._told)
    if record._within(key + ".tickets", 0.0, 2000000000.0):
        it._tickets = record.integer(it._tickets)
    if record._is_judging:
        record._blame(key, bml_invariants._feedback(it))


def of_bml_player(record: Record, key: str, it: BmlPlayer) -> None:
    of_bml_postures(record, key + ".postures", it.postures)
    if record.open(key + ".is_head_turned"):
        it.is_head_turned = record.flag(it.is_head_turned)
    if record.open(key + ".unturned_head"):
        it._unturned_head = values.placement(record, it._unturned_head)
    if record._is_judging:
        record._blame(key, bml_invariants._player(it))


def of_bml_postures(record: Record, key: str, it: BmlPostures) -> None:
    if record.open(key + ".shown"):
        values.list_of_int(record, it._shown)
    if record._within(key + ".ranks", -EVENT_QUEUE_NEVER, EVENT_QUEUE_NEVER):
        values.list_of_float(record, it._ranks)


def of_bml_voice(record: Record, key: str, it: BmlVoice) -> None:
    if record.open(key + ".index"):
        it.index = record.integer(it.index)
    if record.open(key + ".number"):
        it.number = record.integer(it.number)
    of_utterance(record, key + ".line", it.line)
    of_utterance(record, key + ".words", it.words)
    if record._is_judging:
        record._blame(key, bml_invariants._voice(it))


def of_utterance(record: Record, key: str, it: Utterance) -> None:
    if record.open(key + ".phones"):
        values.list_of_phone(record, it.phones)
    if record.open(key + ".alphabet"):
        it.alphabet = ALPHABET_BY_VALUE[record.choice(it.alphabet, 14)]
    if record.open(key + ".language"):
        it.language = record.text(it.language)
    if record._within(key + ".audio_seconds", 0.0, 14400.0):
        it.audio_seconds = record.number(it.audio_seconds)


def of_emotion_controller(record: Record, key: str, it: EmotionController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".mood_pleasure", -1.0, 1.0):
        it._mood_pleasure = record.number(it._mood_pleasure)
    if record._within(key + ".mood_arousal", -1.0, 1.0):
        it._mood_arousal = record.number(it._mood_arousal)
    if record._within(key + ".mood_dominance", -1.0, 1.0):
        it._mood_dominance = record.number(it._mood_dominance)
    if record._within(key + ".sensitivity", 0.0, 3.0):
        it._sensitivity = record.number(it._sensitivity)
    if record._within(key + ".tolerance", 0.0, 1.0):
        it._tolerance = record.number(it._tolerance)
    if record._within(key + ".threshold", 0.0, 0.9):
        it._threshold = record.number(it._threshold)
    if record._within(key + ".fast_transition", 0.1, 10.0):
        it._fast_transition = record.number(it._fast_transition)
    if record._within(key + ".slow_transition", 0.1, 10.0):
        it._slow_transition = record.number(it._slow_transition)
    if record._within(key + ".sustain", 0.0, 120.0):
        it._sustain = record.number(it._sustain)
    if record._within(key + ".decay", 0.0, 120.0):
        it._decay = record.number(it._decay)
    if record._within(key + ".face_amount", 0.0, 1.0):
        it._face_amount = record.number(it._face_amount)
    if record._within(key + ".posture_amount", 0.0, 1.5):
        it._posture_amount = record.number(it._posture_amount)
    if record._within(key + ".manner_amount", 0.0, 1.0):
        it._manner_amount = record.number(it._manner_amount)
    if record._within(key + ".voice_amount", 0.0, 2.0):
        it._voice_amount = record.number(it._voice_amount)
    if record.open(key + ".pleasure"):
        it.pleasure = record.number(it.pleasure)
    if record.open(key + ".arousal"):
        it.arousal = record.number(it.arousal)
    if record.open(key + ".dominance"):
        it.dominance = record.number(it.dominance)
    if record.open(key + ".stirred"):
        it._stirred = values.vec3(record, it._stirred)
    if record.open(key + ".release"):
        it._release = record.number(it._release)
    if record.open(key + ".end"):
        it._end = record.number(it._end)
    if record.open(key + ".is_quick"):
        it._is_quick = record.flag(it._is_quick)
    if record._within(key + ".named", -1.0, float(feelings.COUNT - 1)):
        it._named = record.integer(it._named)
    if record.open(key + ".shares"):
        values.buffer(record, it._shares)
    if record.open(key + ".yielded"):
        it._yielded = record.number(it._yielded)
    if record.open(key + ".is_at_rest"):
        it._is_at_rest = record.flag(it._is_at_rest)
    of_posture(record, key + ".posture", it._posture)
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 1))


def of_posture(record: Record, key: str, it: Posture) -> None:
    if record.open(key + ".is_plain"):
        it.is_plain = record.flag(it.is_plain)
    if record.open(key + ".angles"):
        count = record._count(len(it._angles))
        while len(it._angles) > count:
            it._angles.pop()
        while len(it._angles) < count:
            it._angles.append(Spring())
        for i in range(count):
            of_spring(record, key + ".angles" + "." + number_text.format(float(i)), it._angles[i])
    if record._within(key + ".eye_range", 0.0, 1.0):
        it._eye_range = record.number(it._eye_range)
    if record._within(key + ".full_look", 0.01, 2.0):
        it._full_look = record.number(it._full_look)
    if record._is_judging:
        record._blame(key, emotion_invariants._posture(it))


def of_gesture_controller(record: Record, key: str, it: GestureController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".left_handed"):
        it._left_handed = record.flag(it._left_handed)
    if record.open(key + ".is_gesturing"):
        it.is_gesturing = record.flag(it.is_gesturing)
    of_gesture_arm(record, key + ".left", it._left)
    of_gesture_arm(record, key + ".right", it._right)
    if record.open(key + ".head"):
        count = record._count(len(it._head))
        while len(it._head) > count:
            it._head.pop()
        while len(it._head) < count:
            it._head.append(GestureTrack())
        for i in range(count):
            of_gesture_track(record, key + ".head" + "." + number_text.format(float(i)), it._head[i])
    if record.open(key + ".waiting"):
        values.list_of_gesture_plan(record, it._waiting)
    if record._within(key + ".waiting_count", 0.0, 2000000000.0):
        it._waiting_count = record.integer(it._waiting_count)
    if record.open(key + ".look"):
        it._look = values.angles(record, it._look)
    if record.open(key + ".look_before"):
        it._look_before = values.angles(record, it._look_before)
    if record._is_judging:
        record._blame(key, gesture_invariants._gesture(it))
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 2))


def of_gesture_arm(record: Record, key: str, it: GestureArm) -> None:
    of_gesture_track(record, key + ".track", it.track)
    if record.open(key + ".is_pointing"):
        it.is_pointing = record.flag(it.is_pointing)
    if record.open(key + ".is_in_clip"):
        it.is_in_clip = record.flag(it.is_in_clip)
    of_fingers(record, key + ".fingers", it._fingers)
    if record.open(key + ".kept"):
        it._kept = HAND_SHAPE_BY_VALUE[record.choice(it._kept, 9)]
    if record._within(key + ".kept_until", -1000000000000000.0, EVENT_QUEUE_NEVER):
        it._kept_until = record.number(it._kept_until)


def of_gesture_track(record: Record, key: str, it: GestureTrack) -> None:
    of_glide(record, key + ".glide", it.glide)
    if record.open(key + ".plan"):
        it.plan = values.gesture_plan(record, it.plan)
    if record.open(key + ".phase"):
        it.phase = GESTURE_PHASE_BY_VALUE[record.choice(it.phase, 5)]
    if record._within(key + ".form", 0.0, 2000000000.0):
        it.form = record.integer(it.form)
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    if record.open(key + ".stroke"):
        it.stroke = record.number(it.stroke)
    if record.open(key + ".size"):
        it._size = record.number(it._size)
    if record._within(key + ".pace", 1e-6, 1e30):
        it._pace = record.number(it._pace)
    if record._within(key + ".swings", 0.0, 2000000000.0):
        it._swings = record.integer(it._swings)
    if record.open(key + ".departure"):
        it._departure = record.number(it._departure)
    if record.open(key + ".reports"):
        it._reports = record.flag(it._reports)
    if record._is_judging:
        record._blame(key, gesture_invariants._track(it))


def of_glide(record: Record, key: str, it: Glide) -> None:
    if record.open(key + ".arrival"):
        it.arrival = record.number(it.arrival)
    if record.open(key + ".state"):
        values.buffer(record, it._state)


def of_fingers(record: Record, key: str, it: Fingers) -> None:
    of_glide(record, key + ".glide", it._glide)
    if record.open(key + ".shape"):
        it._shape = HAND_SHAPE_BY_VALUE[record.choice(it._shape, 9)]
    if record.open(key + ".is_shaped"):
        it._is_shaped = record.flag(it._is_shaped)


def of_gaze_controller(record: Record, key: str, it: GazeController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".use_neck"):
        it._use_neck = record.flag(it._use_neck)
    if record.open(key + ".use_torso"):
        it._use_torso = record.flag(it._use_torso)
    if record._within(key + ".reaction_time", 0.0, 1.0):
        it._reaction_time = record.number(it._reaction_time)
    if record._within(key + ".head_alignment", 0.0, 1.0):
        it._head_alignment = record.number(it._head_alignment)
    if record._within(key + ".eye_range", 5.0, 55.0):
        it._eye_range = record.number(it._eye_range)
    if record._within(key + ".full_look_angle", 5.0, 90.0):
        it._full_look_angle = record.number(it._full_look_angle)
    if record.open(key + ".is_looking"):
        it.is_looking = record.flag(it.is_looking)
    if record.open(key + ".is_glancing"):
        it._is_glancing = record.flag(it._is_glancing)
    if record.open(key + ".glanced"):
        it._glanced = values.vec3(record, it._glanced)
    if record.open(key + ".glance_end"):
        it._glance_end = record.number(it._glance_end)
    if record.open(key + ".is_suggested"):
        it._is_suggested = record.flag(it._is_suggested)
    if record.open(key + ".suggested"):
        it._suggested = values.vec3(record, it._suggested)
    if record.open(key + ".glance_reach"):
        it._glance_reach = GAZE_REACH_BY_VALUE[record.choice(it._glance_reach, 4)]
    if record.open(key + ".target_reach"):
        it._target_reach = GAZE_REACH_BY_VALUE[record.choice(it._target_reach, 4)]
    if record.open(key + ".head_goal"):
        it._head_goal = values.angles(record, it._head_goal)
    of_target(record, key + ".target", it._target)
    of_head_turn(record, key + ".head", it._head)
    if record.open(key + ".saccade"):
        it._saccade = values.saccade(record, it._saccade)
    if record.open(key + ".is_jump_due"):
        it._is_jump_due = record.flag(it._is_jump_due)
    if record.open(key + ".jump_time"):
        it._jump_time = record.number(it._jump_time)
    if record.open(key + ".is_on_target"):
        it._is_on_target = record.flag(it._is_on_target)
    if record.open(key + ".fixation"):
        it._fixation = values.vec3(record, it._fixation)
    if record.open(key + ".fixation_before"):
        it._fixation_before = values.vec3(record, it._fixation_before)
    if record.open(key + ".side"):
        it._side = record.number(it._side)
    if record.open(key + ".hold"):
        it._hold = record.number(it._hold)
    if record.open(key + ".hold_before"):
        it._hold_before = record.number(it._hold_before)
    if record.open(key + ".viewpoint"):
        it._viewpoint = values.vec3(record, it._viewpoint)
    if record.open(key + ".centre"):
        it._centre = values.vec3(record, it._centre)
    if record._within(key + ".figure_range", 0.0, 55.0):
        it._figure_range = record.number(it._figure_range)


def of_target(record: Record, key: str, it: Target) -> None:
    if record.open(key + ".position"):
        it._position = values.vec3(record, it._position)
    if record.open(key + ".velocity"):
        it._velocity = values.vec3(record, it._velocity)
    if record.open(key + ".sampled"):
        it._sampled = record.number(it._sampled)
    if record.open(key + ".gap"):
        it._gap = record.number(it._gap)


def of_head_turn(record: Record, key: str, it: HeadTurn) -> None:
    of_spring(record, key + ".neck_yaw", it._neck_yaw)
    of_spring(record, key + ".neck_pitch", it._neck_pitch)
    of_spring(record, key + ".torso_yaw", it._torso_yaw)
    of_spring(record, key + ".torso_pitch", it._torso_pitch)
    if record.open(key + ".goal"):
        it._goal = values.angles(record, it._goal)
    if record.open(key + ".torso_goal"):
        it._torso_goal = values.angles(record, it._torso_goal)
    if record.open(key + ".neck_start"):
        it._neck_start = record.number(it._neck_start)
    if record.open(key + ".torso_start"):
        it._torso_start = record.number(it._torso_start)


def of_point_controller(record: Record, key: str, it: PointController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".glance_seconds", 0.0, 60.0):
        it._glance_seconds = record.number(it._glance_seconds)
    if record.open(key + ".is_pointing"):
        it.is_pointing = record.flag(it.is_pointing)
    of_pointing_arm(record, key + ".left", it._left)
    of_pointing_arm(record, key + ".right", it._right)
    if record.open(key + ".waiting"):
        values.list_of_point_plan(record, it._waiting)
    if record._within(key + ".waiting_count", 0.0, 2000000000.0):
        it._waiting_count = record.integer(it._waiting_count)
    if record.open(key + ".glance_end"):
        it._glance_end = record.number(it._glance_end)
    if record._is_judging:
        record._blame(key, gesture_invariants._point(it))
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 2))


def of_pointing_arm(record: Record, key: str, it: PointingArm) -> None:
    if record.open(key + ".plan"):
        it.plan = values.point_plan(record, it.plan)
    if record.open(key + ".phase"):
        it.phase = GESTURE_PHASE_BY_VALUE[record.choice(it.phase, 5)]
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    of_fingers(record, key + ".fingers", it._fingers)
    of_glide(record, key + ".glide", it._glide)
    of_glide(record, key + ".lag", it._lag)
    if record.open(key + ".bearing"):
        it._bearing = values.vec3(record, it._bearing)
    if record.open(key + ".shown"):
        it._shown = values.vec3(record, it._shown)
    if record.open(key + ".shown_before"):
        it._shown_before = values.vec3(record, it._shown_before)
    if record.open(key + ".centre"):
        it._centre = values.vec3(record, it._centre)
    if record.open(key + ".range"):
        it._range = record.number(it._range)
    if record.open(key + ".is_new"):
        it._is_new = record.flag(it._is_new)
    if record._within(key + ".pace", 0.5, 2.0):
        it._pace = record.number(it._pace)


def of_face_controller(record: Record, key: str, it: FaceController) -> None:
    of_controller(record, key, it)
    if record.open(key + ".looks"):
        count = record._count(len(it._looks))
        while len(it._looks) > count:
            it._looks.pop()
        while len(it._looks) < count:
            it._looks.append(Look())
        for i in range(count):
            of_look(record, key + ".looks" + "." + number_text.format(float(i)), it._looks[i])
    if record.open(key + ".ingredients"):
        values.list_of_ingredient(record, it._ingredients)
    if record.open(key + ".avatars_own"):
        values.list_of_string(record, it._avatars_own)
    of_mood_face(record, key + ".mood", it._mood)
    if record.open(key + ".feelings_end"):
        it._feelings_end = record.number(it._feelings_end)


def of_mood_face(record: Record, key: str, it: MoodFace) -> None:
    if record.open(key + ".is_showing"):
        it.is_showing = record.flag(it.is_showing)
    if record._within(key + ".mask", 0.0, float(part.ALL)):
        it.mask = record.integer(it.mask)
    if record.open(key + ".levels"):
        values.buffer(record, it._levels)
    if record.open(key + ".levels_before"):
        values.buffer(record, it._levels_before)
    if record.open(key + ".replacements"):
        count = record._count(len(it._replacements))
        while len(it._replacements) > count:
            it._replacements.pop()
        while len(it._replacements) < count:
            it._replacements.append(Look())
        for i in range(count):
            of_look(record, key + ".replacements" + "." + number_text.format(float(i)), it._replacements[i])
    if record.open(key + ".replaced"):
        values.list_of_int(record, it._replaced)
    if record._is_judging:
        record._blame(key, face_invariants._mood(it))


def of_speech_controller(record: Record, key: str, it: SpeechController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".articulation", 0.0, 1.5):
        it._articulation = record.number(it._articulation)
    if record._within(key + ".latency", -0.25, 1.0):
        it._latency = record.number(it._latency)
    if record.open(key + ".is_speaking"):
        it.is_speaking = record.flag(it.is_speaking)
    if record.open(key + ".is_paused"):
        it.is_paused = record.flag(it.is_paused)
    if record.open(key + ".is_voiced"):
        it.is_voiced = record.flag(it.is_voiced)
    if record.open(key + ".unknown_phones"):
        values.list_of_string(record, it.unknown_phones)
    if record.open(key + ".alphabet"):
        it.alphabet = ALPHABET_BY_VALUE[record.choice(it.alphabet, 14)]
    if record.open(key + ".source"):
        it.source = SPEECH_SOURCE_BY_VALUE[record.choice(it.source, 5)]
    of_phone_map(record, key + ".map", it._map)
    of_track(record, key + ".track", it._track)
    of_feed(record, key + ".feed", it._feed)
    of_line_queue(record, key + ".waiting", it._waiting)
    of_playhead(record, key + ".playhead", it._playhead)
    if record._within(key + ".lines", 0.0, 2000000000.0):
        it._lines = record.integer(it._lines)
    if record.open(key + ".last_command_time"):
        it._last_command_time = record.number(it._last_command_time)
    if record.open(key + ".paused_at"):
        it._paused_at = record.number(it._paused_at)
    of_outline(record, key + ".outline", it._outline)
    if record.open(key + ".sought_line"):
        it._sought_line = record.integer(it._sought_line)
    if record.open(key + ".sought"):
        it._sought = record.number(it._sought)
    if record.open(key + ".hearing_time"):
        it._hearing_time = record.number(it._hearing_time)
    if record.open(key + ".heard_before"):
        it._heard_before = record.number(it._heard_before)
    if record.open(key + ".told"):
        it._told = record.number(it._told)
    of_mouth(record, key + ".held", it._held)
    if record.open(key + ".held_time"):
        it._held_time = record.number(it._held_time)
    if record.open(key + ".fade_seconds"):
        it._fade_seconds = record.number(it._fade_seconds)
    if record._is_judging:
        record._blame(key, control_invariants._codes(it._events, 9))


def of_phone_map(record: Record, key: str, it: PhoneMap) -> None:
    if record.open(key + ".entries"):
        values.list_of_map_entry(record, it._entries)


def of_track(record: Record, key: str, it: Track) -> None:
    if record.open(key + ".duration"):
        it.duration = record.number(it.duration)
    if record.open(key + ".segments"):
        values.list_of_segment(record, it._segments)


def of_feed(record: Record, key: str, it: Feed) -> None:
    if record.open(key + ".is_open"):
        it.is_open = record.flag(it.is_open)
    if record.open(key + ".is_cut"):
        it.is_cut = record.flag(it.is_cut)
    if record.open(key + ".is_audio"):
        it.is_audio = record.flag(it.is_audio)
    if record.open(key + ".is_microphone"):
        it.is_microphone = record.flag(it.is_microphone)
    of_hearing(record, key + ".hearing", it.hearing)
    if record.open(key + ".cues"):
        values.list_of_cue(record, it._cues)
    if record._is_judging:
        record._blame(key, speech_invariants._feed(it))


def of_hearing(record: Record, key: str, it: Hearing) -> None:
    if record._within(key + ".duration", 0.0, 1000000000.0):
        it.duration = record.number(it.duration)
    of_bands(record, key + ".bands", it._bands)
    of_levels(record, key + ".levels", it._levels)
    of_network(record, key + ".network", it._network)
    of_shaper(record, key + ".shaper", it._shaper)
    of_frames(record, key + ".frames", it._frames)


def of_bands(record: Record, key: str, it: Bands) -> None:
    if record._within(key + ".rate", 0.0, 48000.0):
        it.rate = record.integer(it.rate)
    if record._within(key + ".progress", 0.0, 48000.0):
        it.progress = record.integer(it.progress)
    if record.open(key + ".last"):
        it.last = record.number(it.last)
    if record.open(key + ".ring"):
        values.list_of_float(record, it._ring)
    if record._within(key + ".oldest", 0.0, 2000000000.0):
        it._oldest = record.integer(it._oldest)
    if record.open(key + ".is_empty"):
        it._is_empty = record.flag(it._is_empty)
    if record._is_judging:
        record._blame(key, speech_invariants._bands(it))


def of_levels(record: Record, key: str, it: Levels) -> None:
    if record._within(key + ".means", 0.0, 1000000000000000.0):
        values.buffer(record, it._means)
    if record._within(key + ".peak", 0.0, 1000000000000000.0):
        it._peak = record.number(it._peak)
    if record._within(key + ".frames", 0.0, LEVELS_MEAN_FRAMES):
        it._frames = record.number(it._frames)


def of_network(record: Record, key: str, it: Network) -> None:
    if record.open(key + ".memory"):
        values.buffer(record, it._memory)


def of_shaper(record: Record, key: str, it: Shaper) -> None:
    if record.open(key + ".shapes"):
        values.buffer(record, it._shapes)
    if record.open(key + ".seal"):
        it._seal = record.number(it._seal)
    if record.open(key + ".speech"):
        it._speech = record.number(it._speech)
    if record.open(key + ".stress"):
        it._stress = record.number(it._stress)
    if record.open(key + ".is_stressed"):
        it._is_stressed = record.flag(it._is_stressed)
    if record._within(key + ".seal_left", 0.0, 2000000000.0):
        it._seal_left = record.integer(it._seal_left)
    if record._within(key + ".voice_left", 0.0, 2000000000.0):
        it._voice_left = record.integer(it._voice_left)
    if record._within(key + ".stress_left", 0.0, 2000000000.0):
        it._stress_left = record.integer(it._stress_left)


def of_frames(record: Record, key: str, it: Frames) -> None:
    if record._within(key + ".count", 0.0, 100000000000.0):
        it.count = record.number(it.count)
    if record.open(key + ".packed"):
        values.list_of_int(record, it._packed)
    if record.open(key + ".keeps_all"):
        it._keeps_all = record.flag(it._keeps_all)
    if record._is_judging:
        record._blame(key, speech_invariants._frames(it))


def of_line_queue(record: Record, key: str, it: LineQueue) -> None:
    if record.open(key + ".cues"):
        values.list_of_cue(record, it._cues)
    if record._within(key + ".counts", 0.0, 2000000000.0):
        values.list_of_int(record, it._counts)
    if record._is_judging:
        record._blame(key, speech_invariants._queue(it))


def of_playhead(record: Record, key: str, it: Playhead) -> None:
    if record.open(key + ".anchor"):
        it._anchor = record.number(it._anchor)
    if record.open(key + ".anchor_time"):
        it._anchor_time = record.number(it._anchor_time)
    if record.open(key + ".correction"):
        it._correction = record.number(it._correction)
    if record.open(key + ".reported"):
        it._reported = record.number(it._reported)
    if record.open(key + ".report_time"):
        it._report_time = record.number(it._report_time)
    if record.open(key + ".change_time"):
        it._change_time = record.number(it._change_time)
    if record.open(key + ".block"):
        it._block = record.number(it._block)
    if record.open(key + ".is_repeating"):
        it._is_repeating = record.flag(it._is_repeating)
    if record.open(key + ".lateness"):
        it._lateness = record.number(it._lateness)


def of_outline(record: Record, key: str, it: Outline) -> None:
    if record.open(key + ".vowels"):
        values.list_of_vowel(record, it.vowels)
    if record.open(key + ".start"):
        it.start = record.number(it.start)
    if record.open(key + ".end"):
        it.end = record.number(it.end)


def of_mouth(record: Record, key: str, it: Mouth) -> None:
    if record.open(key + ".shapes"):
        values.buffer(record, it.shapes)
    if record.open(key + ".seal"):
        it.seal = record.number(it.seal)
    if record.open(key + ".tuck"):
        it.tuck = record.number(it.tuck)
    if record.open(key + ".clench"):
        it.clench = record.number(it.clench)
    if record.open(key + ".rounding"):
        it.rounding = record.number(it.rounding)


def of_blink_controller(record: Record, key: str, it: BlinkController) -> None:
    of_controller(record, key, it)
    if record._within(key + ".blinks_per_minute", 0.0, 60.0):
        it._blinks_per_minute = record.number(it._blinks_per_minute)
    if record._within(key + ".speaking_factor", 0.0, 3.0):
        it._speaking_factor = record.number(it._speaking_factor)
    if record._within(key + ".partial_share", 0.0, 1.0):
        it._partial_share = record.number(it._partial_share)
    if record._within(key + ".gaze_shift_chance", 0.0, 1.0):
        it._gaze_shift_chance = record.number(it._gaze_shift_chance)
    if record._within(key + ".lid_follow", 0.0, 1.0):
        it._lid_follow = record.number(it._lid_follow)
    if record.open(key + ".left"):
        it._left = values.lid(record, it._left)
    if record.open(key + ".right"):
        it._right = values.lid(record, it._right)
    if record.open(key + ".is_still"):
        it._is_still = record.flag(it._is_still)
    if record.open(key + ".wait"):
        it._wait = record.number(it._wait)
