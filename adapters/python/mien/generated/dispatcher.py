# Generated from mien/generated/Dispatcher.hx. Do not edit.
"""Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose keys
are its settings.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import names, support, values
from .clips.clip_track import CLIP_TRACK_BY_VALUE, ClipTrack
from .control.status import Status
from .gesture.hand import HAND_BY_VALUE, Hand
from .gesture.hand_shape import HAND_SHAPE_BY_VALUE
from .math.quat import Quat
from .math.vec3 import Vec3
from .pose.bone import BONE_BY_VALUE
from .pose.channel import CHANNEL_BY_VALUE
from .pose.side import SIDE_BY_VALUE, Side
from .speech.alphabet import ALPHABET_BY_VALUE, Alphabet
from .speech.utterance import Utterance
from .speech.viseme import VISEME_BY_VALUE, Viseme

if TYPE_CHECKING:
    from .act.act_controller import ActController
    from .behaviour.behaviour_controller import BehaviourController
    from .behaviour.confidence_controller import ConfidenceController
    from .bml.bml_controller import BmlController
    from .body.host_controller import HostController
    from .body.idle_controller import IdleController
    from .body.walk_controller import WalkController
    from .character import Character
    from .clips.clips_controller import ClipsController
    from .control.lod_controller import LodController
    from .emotion.emotion_controller import EmotionController
    from .face.blink_controller import BlinkController
    from .face.face_controller import FaceController
    from .gaze.gaze_controller import GazeController
    from .gesture.gesture_controller import GestureController
    from .gesture.point_controller import PointController
    from .script.record import Record
    from .speech.phone import Phone
    from .speech.speech_controller import SpeechController
    from .stride.stride_controller import StrideController


def run(character: Character, command: str, record: Record) -> Status:
    """`record` holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip as text."""
    record.begin_reading()
    match command:
        case "act.load_lexicon":
            return _act_load_lexicon(character.act, record)
        case "act.perform":
            return _act_perform(character, record)
        case "act.place":
            return _act_place(character.act, record)
        case "act.prepare":
            return _act_prepare(character, record)
        case "act.pronounce":
            return _act_pronounce(character.act, record)
        case "act.reset_lexicon":
            return _act_reset_lexicon(character.act, record)
        case "act.say":
            return _act_say(character, record)
        case "act.set":
            return _act_set(character.act, record)
        case "act.use_context":
            return _act_use_context(character.act, record)
        case "behaviour.accompany":
            return _behaviour_accompany(character, record)
        case "behaviour.address":
            return _behaviour_address(character.behaviour, record)
        case "behaviour.dismiss":
            return _behaviour_dismiss(character.behaviour, record)
        case "behaviour.listen":
            return _behaviour_listen(character.behaviour, record)
        case "behaviour.notice":
            return _behaviour_notice(character.behaviour, record)
        case "behaviour.partner_pause":
            return _behaviour_partner_pause(character.behaviour, record)
        case "behaviour.set":
            return _behaviour_set(character.behaviour, record)
        case "behaviour.think":
            return _behaviour_think(character.behaviour, record)
        case "blink.now":
            return _blink_now(character.blink, record)
        case "blink.set":
            return _blink_set(character.blink, record)
        case "blink.wink":
            return _blink_wink(character.blink, record)
        case "bml.collect":
            return _bml_collect(character.bml, record)
        case "bml.read":
            return _bml_read(character.bml, record)
        case "bml.realize":
            return _bml_realize(character, record)
        case "bml.set":
            return _bml_set(character.bml, record)
        case "bml.voice":
            return _bml_voice(character.bml, record)
        case "clips.add":
            return _clips_add(character.clips, record)
        case "clips.adjust":
            return _clips_adjust(character.clips, record)
        case "clips.play":
            return _clips_play(character.clips, record)
        case "clips.set":
            return _clips_set(character.clips, record)
        case "clips.stop":
            return _clips_stop(character.clips, record)
        case "clips.stop_track":
            return _clips_stop_track(character.clips, record)
        case "confidence.set":
            return _confidence_set(character.confidence, record)
        case "emotion.calm":
            return _emotion_calm(character.emotion, record)
        case "emotion.feel":
            return _emotion_feel(character.emotion, record)
        case "emotion.impulse":
            return _emotion_impulse(character.emotion, record)
        case "emotion.set":
            return _emotion_set(character.emotion, record)
        case "face.define":
            return _face_define(character.face, record)
        case "face.express":
            return _face_express(character.face, record)
        case "face.relax":
            return _face_relax(character.face, record)
        case "face.set":
            return _face_set(character.face, record)
        case "gaze.glance":
            return _gaze_glance(character.gaze, record)
        case "gaze.look_at":
            return _gaze_look_at(character.gaze, record)
        case "gaze.set":
            return _gaze_set(character.gaze, record)
        case "gaze.stop":
            return _gaze_stop(character.gaze, record)
        case "gaze.track":
            return _gaze_track(character.gaze, record)
        case "gesture.beat":
            return _gesture_beat(character.gesture, record)
        case "gesture.nod":
            return _gesture_nod(character.gesture, record)
        case "gesture.set":
            return _gesture_set(character.gesture, record)
        case "gesture.shake":
            return _gesture_shake(character.gesture, record)
        case "gesture.shape":
            return _gesture_shape(character.gesture, record)
        case "gesture.shrug":
            return _gesture_shrug(character.gesture, record)
        case "gesture.sign":
            return _gesture_sign(character.gesture, record)
        case "gesture.stop":
            return _gesture_stop(character.gesture, record)
        case "gesture.tilt":
            return _gesture_tilt(character.gesture, record)
        case "gesture.wave":
            return _gesture_wave(character.gesture, record)
        case "host.release":
            return _host_release(character.host, record)
        case "host.set":
            return _host_set(character.host, record)
        case "host.set_bone":
            return _host_set_bone(character.host, record)
        case "host.set_channel":
            return _host_set_channel(character.host, record)
        case "host.set_hips":
            return _host_set_hips(character.host, record)
        case "host.set_root":
            return _host_set_root(character.host, record)
        case "idle.set":
            return _idle_set(character.idle, record)
        case "lod.set":
            return _lod_set(character.lod, record)
        case "point.at":
            return _point_at(character.point, record)
        case "point.reach":
            return _point_reach(character.point, record)
        case "point.set":
            return _point_set(character.point, record)
        case "point.stop":
            return _point_stop(character.point, record)
        case "speech.append":
            return _speech_append(character.speech, record)
        case "speech.begin":
            return _speech_begin(character.speech, record)
        case "speech.finish":
            return _speech_finish(character.speech, record)
        case "speech.hear":
            return _speech_hear(character.speech, record)
        case "speech.listen":
            return _speech_listen(character.speech, record)
        case "speech.map_phone":
            return _speech_map_phone(character.speech, record)
        case "speech.pause":
            return _speech_pause(character.speech, record)
        case "speech.queue":
            return _speech_queue(character.speech, record)
        case "speech.reset_map":
            return _speech_reset_map(character.speech, record)
        case "speech.resume":
            return _speech_resume(character.speech, record)
        case "speech.say":
            return _speech_say(character.speech, record)
        case "speech.say_text":
            return _speech_say_text(character.speech, record)
        case "speech.seek":
            return _speech_seek(character.speech, record)
        case "speech.set":
            return _speech_set(character.speech, record)
        case "speech.stop":
            return _speech_stop(character.speech, record)
        case "speech.sync":
            return _speech_sync(character.speech, record)
        case "stride.set":
            return _stride_set(character.stride, record)
        case "stride.walk_with":
            return _stride_walk_with(character, record)
        case "walk.add_obstacle":
            return _walk_add_obstacle(character.walk, record)
        case "walk.add_ramp":
            return _walk_add_ramp(character.walk, record)
        case "walk.add_stairs":
            return _walk_add_stairs(character.walk, record)
        case "walk.add_wall":
            return _walk_add_wall(character.walk, record)
        case "walk.avoid":
            return _walk_avoid(character.walk, record)
        case "walk.carry":
            return _walk_carry(character.walk, record)
        case "walk.clear_ground":
            return _walk_clear_ground(character.walk, record)
        case "walk.clear_obstacles":
            return _walk_clear_obstacles(character.walk, record)
        case "walk.face":
            return _walk_face(character.walk, record)
        case "walk.follow":
            return _walk_follow(character.walk, record)
        case "walk.hit":
            return _walk_hit(character.walk, record)
        case "walk.miss":
            return _walk_miss(character.walk, record)
        case "walk.place":
            return _walk_place(character.walk, record)
        case "walk.pursue":
            return _walk_pursue(character.walk, record)
        case "walk.set":
            return _walk_set(character.walk, record)
        case "walk.set_heights":
            return _walk_set_heights(character.walk, record)
        case "walk.spare_errand_after":
            return _walk_spare_errand_after(character.walk, record)
        case "walk.stop":
            return _walk_stop(character.walk, record)
        case "walk.to":
            return _walk_to(character.walk, record)
        case "walk.turn":
            return _walk_turn(character.walk, record)
        case _:
            return Status.UNKNOWN_NAME


def _act_prepare(controller: Character, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    status = record.finish()
    return controller.try_prepare(text) if status == Status.OK else status


def _act_perform(controller: Character, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    record.require("words")
    words: list[Phone] = []
    values.list_of_phone(record, words)
    status = record.finish()
    return controller.try_perform(text, words) if status == Status.OK else status


def _act_say(controller: Character, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    language = record.text("") if record.open("language") else ""
    status = record.finish()
    return controller.try_say(text, seconds, language) if status == Status.OK else status


def _act_place(controller: ActController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_place(name, point) if status == Status.OK else status


def _act_pronounce(controller: ActController, record: Record) -> Status:
    record.require("written")
    written = record.text("")
    record.require("spoken")
    spoken = record.text("")
    context = record.text("") if record.open("context") else ""
    since = record.text("") if record.open("since") else ""
    status = record.finish()
    return controller.try_pronounce(written, spoken, context, since) if status == Status.OK else status


def _act_load_lexicon(controller: ActController, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    status = record.finish()
    return controller.try_load_lexicon(text) if status == Status.OK else status


def _act_reset_lexicon(controller: ActController, record: Record) -> Status:
    status = record.finish()
    return controller.try_reset_lexicon() if status == Status.OK else status


def _act_use_context(controller: ActController, record: Record) -> Status:
    name = record.text("") if record.open("name") else ""
    date = record.text("") if record.open("date") else ""
    status = record.finish()
    return controller.try_use_context(name, date) if status == Status.OK else status


def _act_set(controller: ActController, record: Record) -> Status:
    lenient = record.flag(False) if record.open("lenient") else controller._lenient
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._lenient = lenient
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _host_set_root(controller: HostController, record: Record) -> Status:
    record.require("position")
    position = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("rotation")
    rotation = values.quat(record, Quat(0.0, 0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_set_root(position, rotation) if status == Status.OK else status


def _host_set_bone(controller: HostController, record: Record) -> Status:
    record.require("bone")
    bone = BONE_BY_VALUE[record.known(support.index_of(names.BONE, record.text("")))]
    record.require("rotation")
    rotation = values.quat(record, Quat(0.0, 0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_set_bone(bone, rotation) if status == Status.OK else status


def _host_set_hips(controller: HostController, record: Record) -> Status:
    record.require("position")
    position = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_set_hips(position) if status == Status.OK else status


def _host_set_channel(controller: HostController, record: Record) -> Status:
    record.require("channel")
    channel = CHANNEL_BY_VALUE[record.known(support.index_of(names.CHANNEL, record.text("")))]
    record.require("value")
    value = record.number(0.0)
    status = record.finish()
    return controller.try_set_channel(channel, value) if status == Status.OK else status


def _host_release(controller: HostController, record: Record) -> Status:
    status = record.finish()
    return controller.try_release() if status == Status.OK else status


def _host_set(controller: HostController, record: Record) -> Status:
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _lod_set(controller: LodController, record: Record) -> Status:
    level = record.integer(0) if record.open("level") else controller._level
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (level >= 0 and level <= 3):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._level = level
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _behaviour_address(controller: BehaviourController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_address(point) if status == Status.OK else status


def _behaviour_listen(controller: BehaviourController, record: Record) -> Status:
    status = record.finish()
    return controller.try_listen() if status == Status.OK else status


def _behaviour_think(controller: BehaviourController, record: Record) -> Status:
    status = record.finish()
    return controller.try_think() if status == Status.OK else status


def _behaviour_partner_pause(controller: BehaviourController, record: Record) -> Status:
    status = record.finish()
    return controller.try_partner_pause() if status == Status.OK else status


def _behaviour_dismiss(controller: BehaviourController, record: Record) -> Status:
    status = record.finish()
    return controller.try_dismiss() if status == Status.OK else status


def _behaviour_notice(controller: BehaviourController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    weight = record.number(0.0) if record.open("weight") else 1.0
    status = record.finish()
    return controller.try_notice(name, point, weight) if status == Status.OK else status


def _behaviour_accompany(controller: Character, record: Record) -> Status:
    record.require("phones")
    phones: list[Phone] = []
    values.list_of_phone(record, phones)
    status = record.finish()
    return controller.try_accompany(phones) if status == Status.OK else status


def _behaviour_set(controller: BehaviourController, record: Record) -> Status:
    amount = record.number(0.0) if record.open("amount") else controller._amount
    nods = record.number(0.0) if record.open("nods") else controller._nods
    brows = record.number(0.0) if record.open("brows") else controller._brows
    beats = record.number(0.0) if record.open("beats") else controller._beats
    breaths = record.number(0.0) if record.open("breaths") else controller._breaths
    looking_away = record.number(0.0) if record.open("looking_away") else controller._looking_away
    listener_nods = record.number(0.0) if record.open("listener_nods") else controller._listener_nods
    glances = record.number(0.0) if record.open("glances") else controller._glances
    accent_gap = record.number(0.0) if record.open("accent_gap") else controller._accent_gap
    speaking_gaze = record.number(0.0) if record.open("speaking_gaze") else controller._speaking_gaze
    listening_gaze = record.number(0.0) if record.open("listening_gaze") else controller._listening_gaze
    thinking_gaze = record.number(0.0) if record.open("thinking_gaze") else controller._thinking_gaze
    follow_sound = record.flag(False) if record.open("follow_sound") else controller._follow_sound
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (amount >= 0.0 and amount <= 2.0):
        return Status.OUT_OF_RANGE
    if not (nods >= 0.0 and nods <= 2.0):
        return Status.OUT_OF_RANGE
    if not (brows >= 0.0 and brows <= 2.0):
        return Status.OUT_OF_RANGE
    if not (beats >= 0.0 and beats <= 2.0):
        return Status.OUT_OF_RANGE
    if not (breaths >= 0.0 and breaths <= 2.0):
        return Status.OUT_OF_RANGE
    if not (looking_away >= 0.0 and looking_away <= 2.0):
        return Status.OUT_OF_RANGE
    if not (listener_nods >= 0.0 and listener_nods <= 2.0):
        return Status.OUT_OF_RANGE
    if not (glances >= 0.0 and glances <= 2.0):
        return Status.OUT_OF_RANGE
    if not (accent_gap >= 0.4 and accent_gap <= 10.0):
        return Status.OUT_OF_RANGE
    if not (speaking_gaze >= 0.0 and speaking_gaze <= 1.0):
        return Status.OUT_OF_RANGE
    if not (listening_gaze >= 0.0 and listening_gaze <= 1.0):
        return Status.OUT_OF_RANGE
    if not (thinking_gaze >= 0.0 and thinking_gaze <= 1.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._amount = amount
    controller._nods = nods
    controller._brows = brows
    controller._beats = beats
    controller._breaths = breaths
    controller._looking_away = looking_away
    controller._listener_nods = listener_nods
    controller._glances = glances
    controller._accent_gap = accent_gap
    controller._speaking_gaze = speaking_gaze
    controller._listening_gaze = listening_gaze
    controller._thinking_gaze = thinking_gaze
    controller._follow_sound = follow_sound
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _confidence_set(controller: ConfidenceController, record: Record) -> Status:
    level = record.number(0.0) if record.open("level") else controller._level
    importance = record.number(0.0) if record.open("importance") else controller._importance
    urgency = record.number(0.0) if record.open("urgency") else controller._urgency
    at_start = record.number(0.0) if record.open("at_start") else controller._at_start
    before_prepositions = record.number(0.0) if record.open("before_prepositions") else controller._before_prepositions
    before_verbs = record.number(0.0) if record.open("before_verbs") else controller._before_verbs
    before_nouns = record.number(0.0) if record.open("before_nouns") else controller._before_nouns
    before_new_words = record.number(0.0) if record.open("before_new_words") else controller._before_new_words
    filler_share = record.number(0.0) if record.open("filler_share") else controller._filler_share
    hesitation = record.number(0.0) if record.open("hesitation") else controller._hesitation
    slowing = record.number(0.0) if record.open("slowing") else controller._slowing
    stumble_slowing = record.number(0.0) if record.open("stumble_slowing") else controller._stumble_slowing
    head_drop = record.number(0.0) if record.open("head_drop") else controller._head_drop
    head_tilt = record.number(0.0) if record.open("head_tilt") else controller._head_tilt
    nod_shrink = record.number(0.0) if record.open("nod_shrink") else controller._nod_shrink
    blink_rate = record.number(0.0) if record.open("blink_rate") else controller._blink_rate
    blink_length = record.number(0.0) if record.open("blink_length") else controller._blink_length
    frown = record.number(0.0) if record.open("frown") else controller._frown
    cheek_puff = record.number(0.0) if record.open("cheek_puff") else controller._cheek_puff
    anxiety = record.number(0.0) if record.open("anxiety") else controller._anxiety
    gaze_avoidance = record.number(0.0) if record.open("gaze_avoidance") else controller._gaze_avoidance
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (level >= 0.0 and level <= 1.0):
        return Status.OUT_OF_RANGE
    if not (importance >= 0.0 and importance <= 1.0):
        return Status.OUT_OF_RANGE
    if not (urgency >= 0.0 and urgency <= 1.0):
        return Status.OUT_OF_RANGE
    if not (at_start >= 0.0 and at_start <= 1.0):
        return Status.OUT_OF_RANGE
    if not (before_prepositions >= 0.0 and before_prepositions <= 1.0):
        return Status.OUT_OF_RANGE
    if not (before_verbs >= 0.0 and before_verbs <= 1.0):
        return Status.OUT_OF_RANGE
    if not (before_nouns >= 0.0 and before_nouns <= 1.0):
        return Status.OUT_OF_RANGE
    if not (before_new_words >= 0.0 and before_new_words <= 1.0):
        return Status.OUT_OF_RANGE
    if not (filler_share >= 0.0 and filler_share <= 1.0):
        return Status.OUT_OF_RANGE
    if not (hesitation >= 0.0 and hesitation <= 3.0):
        return Status.OUT_OF_RANGE
    if not (slowing >= 0.0 and slowing <= 0.5):
        return Status.OUT_OF_RANGE
    if not (stumble_slowing >= 0.0 and stumble_slowing <= 0.5):
        return Status.OUT_OF_RANGE
    if not (head_drop >= 0.0 and head_drop <= 25.0):
        return Status.OUT_OF_RANGE
    if not (head_tilt >= 0.0 and head_tilt <= 20.0):
        return Status.OUT_OF_RANGE
    if not (nod_shrink >= 0.0 and nod_shrink <= 1.0):
        return Status.OUT_OF_RANGE
    if not (blink_rate >= 0.25 and blink_rate <= 5.0):
        return Status.OUT_OF_RANGE
    if not (blink_length >= 0.5 and blink_length <= 3.0):
        return Status.OUT_OF_RANGE
    if not (frown >= 0.0 and frown <= 1.0):
        return Status.OUT_OF_RANGE
    if not (cheek_puff >= 0.0 and cheek_puff <= 1.0):
        return Status.OUT_OF_RANGE
    if not (anxiety >= 0.0 and anxiety <= 1.0):
        return Status.OUT_OF_RANGE
    if not (gaze_avoidance >= 0.0 and gaze_avoidance <= 1.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._level = level
    controller._importance = importance
    controller._urgency = urgency
    controller._at_start = at_start
    controller._before_prepositions = before_prepositions
    controller._before_verbs = before_verbs
    controller._before_nouns = before_nouns
    controller._before_new_words = before_new_words
    controller._filler_share = filler_share
    controller._hesitation = hesitation
    controller._slowing = slowing
    controller._stumble_slowing = stumble_slowing
    controller._head_drop = head_drop
    controller._head_tilt = head_tilt
    controller._nod_shrink = nod_shrink
    controller._blink_rate = blink_rate
    controller._blink_length = blink_length
    controller._frown = frown
    controller._cheek_puff = cheek_puff
    controller._anxiety = anxiety
    controller._gaze_avoidance = gaze_avoidance
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _idle_set(controller: IdleController, record: Record) -> Status:
    amount = record.number(0.0) if record.open("amount") else controller._amount
    breaths_per_minute = record.number(0.0) if record.open("breaths_per_minute") else controller._breaths_per_minute
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (amount >= 0.0 and amount <= 3.0):
        return Status.OUT_OF_RANGE
    if not (breaths_per_minute >= 0.0 and breaths_per_minute <= 60.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._amount = amount
    controller._breaths_per_minute = breaths_per_minute
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _clips_add(controller: ClipsController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    record.require("clip")
    clip = record._clip_text()
    status = record.finish()
    return controller.try_add(name, clip) if status == Status.OK else status


def _clips_play(controller: ClipsController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    track = (CLIP_TRACK_BY_VALUE[record.known(support.index_of(names.CLIP_TRACK, record.text("")))]
        if record.open("track") else ClipTrack.BODY)
    loop = record.flag(False) if record.open("loop") else False
    speed = record.number(0.0) if record.open("speed") else 1.0
    weight = record.number(0.0) if record.open("weight") else 1.0
    fade = record.number(0.0) if record.open("fade") else 0.3
    additive = record.flag(False) if record.open("additive") else False
    status = record.finish()
    return controller.try_play(name, track, loop, speed, weight, fade, additive) if status == Status.OK else status


def _clips_adjust(controller: ClipsController, record: Record) -> Status:
    track = (CLIP_TRACK_BY_VALUE[record.known(support.index_of(names.CLIP_TRACK, record.text("")))]
        if record.open("track") else ClipTrack.BODY)
    speed = record.number(0.0) if record.open("speed") else 1.0
    weight = record.number(0.0) if record.open("weight") else 1.0
    fade = record.number(0.0) if record.open("fade") else 0.3
    status = record.finish()
    return controller.try_adjust(track, speed, weight, fade) if status == Status.OK else status


def _clips_stop(controller: ClipsController, record: Record) -> Status:
    fade = record.number(0.0) if record.open("fade") else 0.3
    status = record.finish()
    return controller.try_stop(fade) if status == Status.OK else status


def _clips_stop_track(controller: ClipsController, record: Record) -> Status:
    record.require("track")
    track = CLIP_TRACK_BY_VALUE[record.known(support.index_of(names.CLIP_TRACK, record.text("")))]
    fade = record.number(0.0) if record.open("fade") else 0.3
    status = record.finish()
    return controller.try_stop_track(track, fade) if status == Status.OK else status


def _clips_set(controller: ClipsController, record: Record) -> Status:
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _stride_walk_with(controller: Character, record: Record) -> Status:
    walk = record.text("") if record.open("walk") else ""
    left = record.text("") if record.open("left") else ""
    right = record.text("") if record.open("right") else ""
    status = record.finish()
    return controller.try_walk_with(walk, left, right) if status == Status.OK else status


def _stride_set(controller: StrideController, record: Record) -> Status:
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _walk_to(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_to(point) if status == Status.OK else status


def _walk_follow(controller: WalkController, record: Record) -> Status:
    record.require("points")
    points: list[Vec3] = []
    values.list_of_vec3(record, points)
    status = record.finish()
    return controller.try_follow(points) if status == Status.OK else status


def _walk_face(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_face(point) if status == Status.OK else status


def _walk_turn(controller: WalkController, record: Record) -> Status:
    record.require("angle")
    angle = record.number(0.0)
    status = record.finish()
    return controller.try_turn(angle) if status == Status.OK else status


def _walk_pursue(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    distance = record.number(0.0) if record.open("distance") else 1.2
    status = record.finish()
    return controller.try_pursue(point, distance) if status == Status.OK else status


def _walk_stop(controller: WalkController, record: Record) -> Status:
    status = record.finish()
    return controller.try_stop() if status == Status.OK else status


def _walk_place(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    heading = record.number(0.0) if record.open("heading") else 0.0
    status = record.finish()
    return controller.try_place(point, heading) if status == Status.OK else status


def _walk_add_ramp(controller: WalkController, record: Record) -> Status:
    record.require("start")
    start = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("end")
    end = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("width")
    width = record.number(0.0)
    status = record.finish()
    return controller.try_add_ramp(start, end, width) if status == Status.OK else status


def _walk_add_stairs(controller: WalkController, record: Record) -> Status:
    record.require("start")
    start = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("end")
    end = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("width")
    width = record.number(0.0)
    record.require("steps")
    steps = record.integer(0)
    status = record.finish()
    return controller.try_add_stairs(start, end, width, steps) if status == Status.OK else status


def _walk_set_heights(controller: WalkController, record: Record) -> Status:
    record.require("points")
    points: list[Vec3] = []
    values.list_of_vec3(record, points)
    record.require("columns")
    columns = record.integer(0)
    status = record.finish()
    return controller.try_set_heights(points, columns) if status == Status.OK else status


def _walk_clear_ground(controller: WalkController, record: Record) -> Status:
    status = record.finish()
    return controller.try_clear_ground() if status == Status.OK else status


def _walk_hit(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_hit(point) if status == Status.OK else status


def _walk_miss(controller: WalkController, record: Record) -> Status:
    status = record.finish()
    return controller.try_miss() if status == Status.OK else status


def _walk_add_obstacle(controller: WalkController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("radius")
    radius = record.number(0.0)
    status = record.finish()
    return controller.try_add_obstacle(point, radius) if status == Status.OK else status


def _walk_add_wall(controller: WalkController, record: Record) -> Status:
    record.require("start")
    start = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("end")
    end = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    thickness = record.number(0.0) if record.open("thickness") else 0.1
    status = record.finish()
    return controller.try_add_wall(start, end, thickness) if status == Status.OK else status


def _walk_clear_obstacles(controller: WalkController, record: Record) -> Status:
    status = record.finish()
    return controller.try_clear_obstacles() if status == Status.OK else status


def _walk_avoid(controller: WalkController, record: Record) -> Status:
    record.require("id")
    id = record.integer(0)
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    radius = record.number(0.0) if record.open("radius") else 0.25
    status = record.finish()
    return controller.try_avoid(id, point, radius) if status == Status.OK else status


def _walk_carry(controller: WalkController, record: Record) -> Status:
    record.require("position")
    position = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    record.require("rotation")
    rotation = values.quat(record, Quat(0.0, 0.0, 0.0, 0.0))
    status = record.finish()
    return controller._carry(position, rotation) if status == Status.OK else status


def _walk_spare_errand_after(controller: WalkController, record: Record) -> Status:
    record.require("count")
    count = record.integer(0)
    status = record.finish()
    return controller._spare_errand_after(count) if status == Status.OK else status


def _walk_set(controller: WalkController, record: Record) -> Status:
    speed = record.number(0.0) if record.open("speed") else controller._speed
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (speed >= 0.1 and speed <= 2.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._speed = speed
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _bml_realize(controller: Character, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    status = record.finish()
    return controller.try_realize(text) if status == Status.OK else status


def _bml_read(controller: BmlController, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    status = record.finish()
    return controller.try_read(text) if status == Status.OK else status


def _bml_voice(controller: BmlController, record: Record) -> Status:
    record.require("index")
    index = record.integer(0)
    record.require("phones")
    phones: list[Phone] = []
    values.list_of_phone(record, phones)
    record.require("words")
    words: list[Phone] = []
    values.list_of_phone(record, words)
    alphabet = (ALPHABET_BY_VALUE[record.known(support.index_of(names.ALPHABET, record.text("")))]
        if record.open("alphabet") else Alphabet.AUTO)
    language = record.text("") if record.open("language") else ""
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_voice(index, phones, words, alphabet, language, seconds) if status == Status.OK else status


def _bml_collect(controller: BmlController, record: Record) -> Status:
    status = record.finish()
    return controller.try_collect() if status == Status.OK else status


def _bml_set(controller: BmlController, record: Record) -> Status:
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _emotion_feel(controller: EmotionController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    strength = record.number(0.0) if record.open("strength") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_feel(name, strength, seconds) if status == Status.OK else status


def _emotion_impulse(controller: EmotionController, record: Record) -> Status:
    pleasure = record.number(0.0) if record.open("pleasure") else 0.0
    arousal = record.number(0.0) if record.open("arousal") else 0.0
    dominance = record.number(0.0) if record.open("dominance") else 0.0
    status = record.finish()
    return controller.try_impulse(pleasure, arousal, dominance) if status == Status.OK else status


def _emotion_calm(controller: EmotionController, record: Record) -> Status:
    status = record.finish()
    return controller.try_calm() if status == Status.OK else status


def _emotion_set(controller: EmotionController, record: Record) -> Status:
    mood_pleasure = record.number(0.0) if record.open("mood_pleasure") else controller._mood_pleasure
    mood_arousal = record.number(0.0) if record.open("mood_arousal") else controller._mood_arousal
    mood_dominance = record.number(0.0) if record.open("mood_dominance") else controller._mood_dominance
    sensitivity = record.number(0.0) if record.open("sensitivity") else controller._sensitivity
    tolerance = record.number(0.0) if record.open("tolerance") else controller._tolerance
    threshold = record.number(0.0) if record.open("threshold") else controller._threshold
    fast_transition = record.number(0.0) if record.open("fast_transition") else controller._fast_transition
    slow_transition = record.number(0.0) if record.open("slow_transition") else controller._slow_transition
    sustain = record.number(0.0) if record.open("sustain") else controller._sustain
    decay = record.number(0.0) if record.open("decay") else controller._decay
    face_amount = record.number(0.0) if record.open("face_amount") else controller._face_amount
    posture_amount = record.number(0.0) if record.open("posture_amount") else controller._posture_amount
    manner_amount = record.number(0.0) if record.open("manner_amount") else controller._manner_amount
    voice_amount = record.number(0.0) if record.open("voice_amount") else controller._voice_amount
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (mood_pleasure >= -1.0 and mood_pleasure <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mood_arousal >= -1.0 and mood_arousal <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mood_dominance >= -1.0 and mood_dominance <= 1.0):
        return Status.OUT_OF_RANGE
    if not (sensitivity >= 0.0 and sensitivity <= 3.0):
        return Status.OUT_OF_RANGE
    if not (tolerance >= 0.0 and tolerance <= 1.0):
        return Status.OUT_OF_RANGE
    if not (threshold >= 0.0 and threshold <= 0.9):
        return Status.OUT_OF_RANGE
    if not (fast_transition >= 0.1 and fast_transition <= 10.0):
        return Status.OUT_OF_RANGE
    if not (slow_transition >= 0.1 and slow_transition <= 10.0):
        return Status.OUT_OF_RANGE
    if not (sustain >= 0.0 and sustain <= 120.0):
        return Status.OUT_OF_RANGE
    if not (decay >= 0.0 and decay <= 120.0):
        return Status.OUT_OF_RANGE
    if not (face_amount >= 0.0 and face_amount <= 1.0):
        return Status.OUT_OF_RANGE
    if not (posture_amount >= 0.0 and posture_amount <= 1.5):
        return Status.OUT_OF_RANGE
    if not (manner_amount >= 0.0 and manner_amount <= 1.0):
        return Status.OUT_OF_RANGE
    if not (voice_amount >= 0.0 and voice_amount <= 2.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._mood_pleasure = mood_pleasure
    controller._mood_arousal = mood_arousal
    controller._mood_dominance = mood_dominance
    controller._sensitivity = sensitivity
    controller._tolerance = tolerance
    controller._threshold = threshold
    controller._fast_transition = fast_transition
    controller._slow_transition = slow_transition
    controller._sustain = sustain
    controller._decay = decay
    controller._face_amount = face_amount
    controller._posture_amount = posture_amount
    controller._manner_amount = manner_amount
    controller._voice_amount = voice_amount
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _gesture_wave(controller: GestureController, record: Record) -> Status:
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    amount = record.number(0.0) if record.open("amount") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_wave(hand, amount, seconds) if status == Status.OK else status


def _gesture_shrug(controller: GestureController, record: Record) -> Status:
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    amount = record.number(0.0) if record.open("amount") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_shrug(hand, amount, seconds) if status == Status.OK else status


def _gesture_beat(controller: GestureController, record: Record) -> Status:
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    amount = record.number(0.0) if record.open("amount") else 1.0
    status = record.finish()
    return controller.try_beat(hand, amount) if status == Status.OK else status


def _gesture_nod(controller: GestureController, record: Record) -> Status:
    amount = record.number(0.0) if record.open("amount") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_nod(amount, seconds) if status == Status.OK else status


def _gesture_shake(controller: GestureController, record: Record) -> Status:
    amount = record.number(0.0) if record.open("amount") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_shake(amount, seconds) if status == Status.OK else status


def _gesture_tilt(controller: GestureController, record: Record) -> Status:
    side = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("side") else Hand.AUTO)
    amount = record.number(0.0) if record.open("amount") else 1.0
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_tilt(side, amount, seconds) if status == Status.OK else status


def _gesture_sign(controller: GestureController, record: Record) -> Status:
    record.require("shape")
    shape = HAND_SHAPE_BY_VALUE[record.known(support.index_of(names.HAND_SHAPE, record.text("")))]
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_sign(shape, hand, seconds) if status == Status.OK else status


def _gesture_shape(controller: GestureController, record: Record) -> Status:
    record.require("shape")
    shape = HAND_SHAPE_BY_VALUE[record.known(support.index_of(names.HAND_SHAPE, record.text("")))]
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_shape(shape, hand, seconds) if status == Status.OK else status


def _gesture_stop(controller: GestureController, record: Record) -> Status:
    status = record.finish()
    return controller.try_stop() if status == Status.OK else status


def _gesture_set(controller: GestureController, record: Record) -> Status:
    left_handed = record.flag(False) if record.open("left_handed") else controller._left_handed
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._left_handed = left_handed
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _gaze_look_at(controller: GazeController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_look_at(point) if status == Status.OK else status


def _gaze_track(controller: GazeController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    status = record.finish()
    return controller.try_track(point) if status == Status.OK else status


def _gaze_stop(controller: GazeController, record: Record) -> Status:
    status = record.finish()
    return controller.try_stop() if status == Status.OK else status


def _gaze_glance(controller: GazeController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    seconds = record.number(0.0) if record.open("seconds") else 1.0
    status = record.finish()
    return controller.try_glance(point, seconds) if status == Status.OK else status


def _gaze_set(controller: GazeController, record: Record) -> Status:
    use_neck = record.flag(False) if record.open("use_neck") else controller._use_neck
    use_torso = record.flag(False) if record.open("use_torso") else controller._use_torso
    reaction_time = record.number(0.0) if record.open("reaction_time") else controller._reaction_time
    head_alignment = record.number(0.0) if record.open("head_alignment") else controller._head_alignment
    eye_range = record.number(0.0) if record.open("eye_range") else controller._eye_range
    full_look_angle = record.number(0.0) if record.open("full_look_angle") else controller._full_look_angle
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (reaction_time >= 0.0 and reaction_time <= 1.0):
        return Status.OUT_OF_RANGE
    if not (head_alignment >= 0.0 and head_alignment <= 1.0):
        return Status.OUT_OF_RANGE
    if not (eye_range >= 5.0 and eye_range <= 55.0):
        return Status.OUT_OF_RANGE
    if not (full_look_angle >= 5.0 and full_look_angle <= 90.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._use_neck = use_neck
    controller._use_torso = use_torso
    controller._reaction_time = reaction_time
    controller._head_alignment = head_alignment
    controller._eye_range = eye_range
    controller._full_look_angle = full_look_angle
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _point_at(controller: PointController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_at(point, hand, seconds) if status == Status.OK else status


def _point_reach(controller: PointController, record: Record) -> Status:
    record.require("point")
    point = values.vec3(record, Vec3(0.0, 0.0, 0.0))
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.AUTO)
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    status = record.finish()
    return controller.try_reach(point, hand, seconds) if status == Status.OK else status


def _point_stop(controller: PointController, record: Record) -> Status:
    hand = (HAND_BY_VALUE[record.known(support.index_of(names.HAND, record.text("")))]
        if record.open("hand") else Hand.BOTH)
    status = record.finish()
    return controller.try_stop(hand) if status == Status.OK else status


def _point_set(controller: PointController, record: Record) -> Status:
    glance_seconds = record.number(0.0) if record.open("glance_seconds") else controller._glance_seconds
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (glance_seconds >= 0.0 and glance_seconds <= 60.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._glance_seconds = glance_seconds
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _face_express(controller: FaceController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    strength = record.number(0.0) if record.open("strength") else 1.0
    rise = record.number(0.0) if record.open("rise") else 0.3
    sustain = record.number(0.0) if record.open("sustain") else 2.0
    decay = record.number(0.0) if record.open("decay") else 0.6
    status = record.finish()
    return controller.try_express(name, strength, rise, sustain, decay) if status == Status.OK else status


def _face_relax(controller: FaceController, record: Record) -> Status:
    seconds = record.number(0.0) if record.open("seconds") else 0.5
    status = record.finish()
    return controller.try_relax(seconds) if status == Status.OK else status


def _face_define(controller: FaceController, record: Record) -> Status:
    record.require("name")
    name = record.text("")
    record.require("channel")
    channel = CHANNEL_BY_VALUE[record.known(support.index_of(names.CHANNEL, record.text("")))]
    record.require("weight")
    weight = record.number(0.0)
    status = record.finish()
    return controller.try_define(name, channel, weight) if status == Status.OK else status


def _face_set(controller: FaceController, record: Record) -> Status:
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _speech_say(controller: SpeechController, record: Record) -> Status:
    given = Utterance()
    record.require("phones")
    values.list_of_phone(record, given.phones)
    given.alphabet = (ALPHABET_BY_VALUE[record.known(support.index_of(names.ALPHABET, record.text("")))]
        if record.open("alphabet") else Alphabet.AUTO)
    given.language = record.text("") if record.open("language") else ""
    given.audio_seconds = record.number(0.0) if record.open("audio_seconds") else 0.0
    status = record.finish()
    return controller.try_say(given) if status == Status.OK else status


def _speech_say_text(controller: SpeechController, record: Record) -> Status:
    record.require("text")
    text = record.text("")
    seconds = record.number(0.0) if record.open("seconds") else 0.0
    language = record.text("") if record.open("language") else ""
    status = record.finish()
    return controller.try_say_text(text, seconds, language) if status == Status.OK else status


def _speech_queue(controller: SpeechController, record: Record) -> Status:
    given = Utterance()
    record.require("phones")
    values.list_of_phone(record, given.phones)
    given.alphabet = (ALPHABET_BY_VALUE[record.known(support.index_of(names.ALPHABET, record.text("")))]
        if record.open("alphabet") else Alphabet.AUTO)
    given.language = record.text("") if record.open("language") else ""
    given.audio_seconds = record.number(0.0) if record.open("audio_seconds") else 0.0
    status = record.finish()
    return controller.try_queue(given) if status == Status.OK else status


def _speech_begin(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_begin() if status == Status.OK else status


def _speech_append(controller: SpeechController, record: Record) -> Status:
    given = Utterance()
    record.require("phones")
    values.list_of_phone(record, given.phones)
    given.alphabet = (ALPHABET_BY_VALUE[record.known(support.index_of(names.ALPHABET, record.text("")))]
        if record.open("alphabet") else Alphabet.AUTO)
    given.language = record.text("") if record.open("language") else ""
    given.audio_seconds = record.number(0.0) if record.open("audio_seconds") else 0.0
    status = record.finish()
    return controller.try_append(given) if status == Status.OK else status


def _speech_listen(controller: SpeechController, record: Record) -> Status:
    record.require("sample_rate")
    sample_rate = record.integer(0)
    microphone = record.flag(False) if record.open("microphone") else False
    status = record.finish()
    return controller.try_listen(sample_rate, microphone) if status == Status.OK else status


def _speech_hear(controller: SpeechController, record: Record) -> Status:
    record.require("samples")
    samples: list[float] = []
    values.list_of_float(record, samples)
    status = record.finish()
    return controller.try_hear(samples) if status == Status.OK else status


def _speech_finish(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_finish() if status == Status.OK else status


def _speech_stop(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_stop() if status == Status.OK else status


def _speech_pause(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_pause() if status == Status.OK else status


def _speech_resume(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_resume() if status == Status.OK else status


def _speech_seek(controller: SpeechController, record: Record) -> Status:
    record.require("seconds")
    seconds = record.number(0.0)
    status = record.finish()
    return controller.try_seek(seconds) if status == Status.OK else status


def _speech_sync(controller: SpeechController, record: Record) -> Status:
    record.require("seconds")
    seconds = record.number(0.0)
    status = record.finish()
    return controller.try_sync(seconds) if status == Status.OK else status


def _speech_map_phone(controller: SpeechController, record: Record) -> Status:
    record.require("phone")
    phone = record.text("")
    record.require("viseme")
    viseme = VISEME_BY_VALUE[record.known(support.index_of(names.VISEME, record.text("")))]
    language = record.text("") if record.open("language") else ""
    strength = record.number(0.0) if record.open("strength") else 1.0
    glide = (VISEME_BY_VALUE[record.known(support.index_of(names.VISEME, record.text("")))]
        if record.open("glide") else Viseme.SIL)
    status = record.finish()
    return controller.try_map_phone(phone, viseme, language, strength, glide) if status == Status.OK else status


def _speech_reset_map(controller: SpeechController, record: Record) -> Status:
    status = record.finish()
    return controller.try_reset_map() if status == Status.OK else status


def _speech_set(controller: SpeechController, record: Record) -> Status:
    articulation = record.number(0.0) if record.open("articulation") else controller._articulation
    latency = record.number(0.0) if record.open("latency") else controller._latency
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (articulation >= 0.0 and articulation <= 1.5):
        return Status.OUT_OF_RANGE
    if not (latency >= -0.25 and latency <= 1.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._articulation = articulation
    controller._latency = latency
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK


def _blink_now(controller: BlinkController, record: Record) -> Status:
    status = record.finish()
    return controller.try_now() if status == Status.OK else status


def _blink_wink(controller: BlinkController, record: Record) -> Status:
    side = (SIDE_BY_VALUE[record.known(support.index_of(names.SIDE, record.text("")))]
        if record.open("side") else Side.LEFT)
    seconds = record.number(0.0) if record.open("seconds") else 0.25
    status = record.finish()
    return controller.try_wink(side, seconds) if status == Status.OK else status


def _blink_set(controller: BlinkController, record: Record) -> Status:
    blinks_per_minute = record.number(0.0) if record.open("blinks_per_minute") else controller._blinks_per_minute
    speaking_factor = record.number(0.0) if record.open("speaking_factor") else controller._speaking_factor
    partial_share = record.number(0.0) if record.open("partial_share") else controller._partial_share
    gaze_shift_chance = record.number(0.0) if record.open("gaze_shift_chance") else controller._gaze_shift_chance
    lid_follow = record.number(0.0) if record.open("lid_follow") else controller._lid_follow
    enabled = record.flag(False) if record.open("enabled") else controller._enabled
    weight = record.number(0.0) if record.open("weight") else controller._weight
    mask = record.integer(0) if record.open("mask") else controller._mask
    status = record.finish()
    if status != Status.OK:
        return status
    if not (blinks_per_minute >= 0.0 and blinks_per_minute <= 60.0):
        return Status.OUT_OF_RANGE
    if not (speaking_factor >= 0.0 and speaking_factor <= 3.0):
        return Status.OUT_OF_RANGE
    if not (partial_share >= 0.0 and partial_share <= 1.0):
        return Status.OUT_OF_RANGE
    if not (gaze_shift_chance >= 0.0 and gaze_shift_chance <= 1.0):
        return Status.OUT_OF_RANGE
    if not (lid_follow >= 0.0 and lid_follow <= 1.0):
        return Status.OUT_OF_RANGE
    if not (weight >= 0.0 and weight <= 1.0):
        return Status.OUT_OF_RANGE
    if not (mask >= 0 and mask <= 511):
        return Status.OUT_OF_RANGE
    controller._blinks_per_minute = blinks_per_minute
    controller._speaking_factor = speaking_factor
    controller._partial_share = partial_share
    controller._gaze_shift_chance = gaze_shift_chance
    controller._lid_follow = lid_follow
    controller._enabled = enabled
    controller._weight = weight
    controller._mask = mask
    return Status.OK
