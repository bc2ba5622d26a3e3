# Generated from mien/generated/Recorder.hx. Do not edit.
"""Where each command turns aside while its character records. The command is given again with the tape off, so that
those which it gives in turn are not noted, and it is noted only if it is accepted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import names
from .control.status import Status
from .script import record_text
from .script.record import Record
from .script.tape import Tape

if TYPE_CHECKING:
    from .act.act_controller import ActController
    from .behaviour.behaviour_controller import BehaviourController
    from .behaviour.confidence_controller import ConfidenceController
    from .bml.bml_controller import BmlController
    from .body.host_controller import HostController
    from .body.idle_controller import IdleController
    from .body.walk_controller import WalkController
    from .character import Character
    from .clips.clip import Clip
    from .clips.clip_track import ClipTrack
    from .clips.clips_controller import ClipsController
    from .control.lod_controller import LodController
    from .emotion.emotion_controller import EmotionController
    from .face.blink_controller import BlinkController
    from .face.face_controller import FaceController
    from .gaze.gaze_controller import GazeController
    from .gesture.gesture_controller import GestureController
    from .gesture.hand import Hand
    from .gesture.hand_shape import HandShape
    from .gesture.point_controller import PointController
    from .math.quat import Quat
    from .math.vec3 import Vec3
    from .pose.bone import Bone
    from .pose.channel import Channel
    from .pose.side import Side
    from .speech.alphabet import Alphabet
    from .speech.phone import Phone
    from .speech.speech_controller import SpeechController
    from .speech.utterance import Utterance
    from .speech.viseme import Viseme
    from .stride.stride_controller import StrideController


def start(it: Character) -> None:
    state = Record()
    it._archive(state)
    it._tapes.clear()
    it._tapes.append(Tape())
    it._wind_tapes(False)

    # What the controllers had noted for an earlier recording is now part of the snapshot.
    tape = Tape()
    tape.begin(it.time, record_text.seal(state), state._clips)
    it._tapes[0] = tape
    it._wind_tapes(True)


def stop(it: Character) -> str:
    if it.is_recording:
        it._wind_tapes(False)
        it._tapes[0].keep(it.time)
    scenario = it._tapes[0].finish()
    it._tapes.clear()
    return scenario


def advance_to(it: Character, seconds: float) -> Status:
    it._wind_tapes(False)
    has_room = it._tapes[0].keep(it.time)
    status = it.try_advance_to(seconds)
    it._wind_tapes(has_room)
    return status


def wind_act(it: ActController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _act_settings(it, is_on)
    whole.take(it._tapes[0])


def _act_settings(it: ActController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._lenient else 0.0) and was_on:
        tape.set_bool(it._time, "act.set", "lenient", it._lenient)
    if tape.is_new(1, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "act.set", "enabled", it._enabled)
    if tape.is_new(2, it._weight) and was_on:
        tape.set_float(it._time, "act.set", "weight", it._weight)
    if tape.is_new(3, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "act.set", "mask", it._mask)


def act_prepare(it: Character, text: str) -> Status:
    it._wind_tapes(False)
    status = it.try_prepare(text)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "act.prepare")
        tape.add_text("text", text)
        tape.close()
    return status


def act_perform(it: Character, text: str, words: list[Phone]) -> Status:
    it._wind_tapes(False)
    status = it.try_perform(text, words)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "act.perform")
        tape.add_text("text", text)
        tape.add_phones("words", words)
        tape.close()
    return status


def act_say(it: Character, text: str, seconds: float, language: str) -> Status:
    it._wind_tapes(False)
    status = it.try_say(text, seconds, language)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "act.say")
        tape.add_text("text", text)
        tape.add_float("seconds", seconds)
        tape.add_text("language", language)
        tape.close()
    return status


def act_place(it: ActController, name: str, point: Vec3) -> Status:
    _act_settings(it, False)
    status = it.try_place(name, point)
    _act_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "act.place")
        tape.add_text("name", name)
        tape.add_point("point", point)
        tape.close()
    return status


def act_pronounce(it: ActController, written: str, spoken: str, context: str, since: str) -> Status:
    _act_settings(it, False)
    status = it.try_pronounce(written, spoken, context, since)
    _act_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "act.pronounce")
        tape.add_text("written", written)
        tape.add_text("spoken", spoken)
        tape.add_text("context", context)
        tape.add_text("since", since)
        tape.close()
    return status


def act_load_lexicon(it: ActController, text: str) -> Status:
    _act_settings(it, False)
    status = it.try_load_lexicon(text)
    _act_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "act.load_lexicon")
        tape.add_text("text", text)
        tape.close()
    return status


def act_reset_lexicon(it: ActController) -> Status:
    _act_settings(it, False)
    status = it.try_reset_lexicon()
    _act_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "act.reset_lexicon")
        tape.close()
    return status


def act_use_context(it: ActController, name: str, date: str) -> Status:
    _act_settings(it, False)
    status = it.try_use_context(name, date)
    _act_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "act.use_context")
        tape.add_text("name", name)
        tape.add_text("date", date)
        tape.close()
    return status


def wind_host(it: HostController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _host_settings(it, is_on)
    whole.take(it._tapes[0])


def _host_settings(it: HostController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "host.set", "enabled", it._enabled)
    if tape.is_new(1, it._weight) and was_on:
        tape.set_float(it._time, "host.set", "weight", it._weight)
    if tape.is_new(2, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "host.set", "mask", it._mask)


def host_set_root(it: HostController, position: Vec3, rotation: Quat) -> Status:
    _host_settings(it, False)
    status = it.try_set_root(position, rotation)
    _host_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "host.set_root")
        tape.add_point("position", position)
        tape.add_rotation("rotation", rotation)
        tape.close()
    return status


def host_set_bone(it: HostController, bone: Bone, rotation: Quat) -> Status:
    _host_settings(it, False)
    status = it.try_set_bone(bone, rotation)
    _host_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "host.set_bone")
        tape.add_text("bone", names.BONE[bone])
        tape.add_rotation("rotation", rotation)
        tape.close()
    return status


def host_set_hips(it: HostController, position: Vec3) -> Status:
    _host_settings(it, False)
    status = it.try_set_hips(position)
    _host_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "host.set_hips")
        tape.add_point("position", position)
        tape.close()
    return status


def host_set_channel(it: HostController, channel: Channel, value: float) -> Status:
    _host_settings(it, False)
    status = it.try_set_channel(channel, value)
    _host_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "host.set_channel")
        tape.add_text("channel", names.CHANNEL[channel])
        tape.add_float("value", value)
        tape.close()
    return status


def host_release(it: HostController) -> Status:
    _host_settings(it, False)
    status = it.try_release()
    _host_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "host.release")
        tape.close()
    return status


def wind_lod(it: LodController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _lod_settings(it, is_on)
    whole.take(it._tapes[0])


def _lod_settings(it: LodController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._level + 0.0) and was_on:
        tape.set_int(it._time, "lod.set", "level", it._level)
    if tape.is_new(1, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "lod.set", "enabled", it._enabled)
    if tape.is_new(2, it._weight) and was_on:
        tape.set_float(it._time, "lod.set", "weight", it._weight)
    if tape.is_new(3, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "lod.set", "mask", it._mask)


def wind_behaviour(it: BehaviourController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _behaviour_settings(it, is_on)
    whole.take(it._tapes[0])


def _behaviour_settings(it: BehaviourController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._amount) and was_on:
        tape.set_float(it._time, "behaviour.set", "amount", it._amount)
    if tape.is_new(1, it._nods) and was_on:
        tape.set_float(it._time, "behaviour.set", "nods", it._nods)
    if tape.is_new(2, it._brows) and was_on:
        tape.set_float(it._time, "behaviour.set", "brows", it._brows)
    if tape.is_new(3, it._beats) and was_on:
        tape.set_float(it._time, "behaviour.set", "beats", it._beats)
    if tape.is_new(4, it._breaths) and was_on:
        tape.set_float(it._time, "behaviour.set", "breaths", it._breaths)
    if tape.is_new(5, it._looking_away) and was_on:
        tape.set_float(it._time, "behaviour.set", "looking_away", it._looking_away)
    if tape.is_new(6, it._listener_nods) and was_on:
        tape.set_float(it._time, "behaviour.set", "listener_nods", it._listener_nods)
    if tape.is_new(7, it._glances) and was_on:
        tape.set_float(it._time, "behaviour.set", "glances", it._glances)
    if tape.is_new(8, it._accent_gap) and was_on:
        tape.set_float(it._time, "behaviour.set", "accent_gap", it._accent_gap)
    if tape.is_new(9, it._speaking_gaze) and was_on:
        tape.set_float(it._time, "behaviour.set", "speaking_gaze", it._speaking_gaze)
    if tape.is_new(10, it._listening_gaze) and was_on:
        tape.set_float(it._time, "behaviour.set", "listening_gaze", it._listening_gaze)
    if tape.is_new(11, it._thinking_gaze) and was_on:
        tape.set_float(it._time, "behaviour.set", "thinking_gaze", it._thinking_gaze)
    if tape.is_new(12, 1.0 if it._follow_sound else 0.0) and was_on:
        tape.set_bool(it._time, "behaviour.set", "follow_sound", it._follow_sound)
    if tape.is_new(13, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "behaviour.set", "enabled", it._enabled)
    if tape.is_new(14, it._weight) and was_on:
        tape.set_float(it._time, "behaviour.set", "weight", it._weight)
    if tape.is_new(15, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "behaviour.set", "mask", it._mask)


def behaviour_address(it: BehaviourController, point: Vec3) -> Status:
    _behaviour_settings(it, False)
    status = it.try_address(point)
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.address")
        tape.add_point("point", point)
        tape.close()
    return status


def behaviour_listen(it: BehaviourController) -> Status:
    _behaviour_settings(it, False)
    status = it.try_listen()
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.listen")
        tape.close()
    return status


def behaviour_think(it: BehaviourController) -> Status:
    _behaviour_settings(it, False)
    status = it.try_think()
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.think")
        tape.close()
    return status


def behaviour_partner_pause(it: BehaviourController) -> Status:
    _behaviour_settings(it, False)
    status = it.try_partner_pause()
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.partner_pause")
        tape.close()
    return status


def behaviour_dismiss(it: BehaviourController) -> Status:
    _behaviour_settings(it, False)
    status = it.try_dismiss()
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.dismiss")
        tape.close()
    return status


def behaviour_notice(it: BehaviourController, name: str, point: Vec3, weight: float) -> Status:
    _behaviour_settings(it, False)
    status = it.try_notice(name, point, weight)
    _behaviour_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "behaviour.notice")
        tape.add_text("name", name)
        tape.add_point("point", point)
        tape.add_float("weight", weight)
        tape.close()
    return status


def behaviour_accompany(it: Character, phones: list[Phone]) -> Status:
    it._wind_tapes(False)
    status = it.try_accompany(phones)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "behaviour.accompany")
        tape.add_phones("phones", phones)
        tape.close()
    return status


def wind_confidence(it: ConfidenceController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _confidence_settings(it, is_on)
    whole.take(it._tapes[0])


def _confidence_settings(it: ConfidenceController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._level) and was_on:
        tape.set_float(it._time, "confidence.set", "level", it._level)
    if tape.is_new(1, it._importance) and was_on:
        tape.set_float(it._time, "confidence.set", "importance", it._importance)
    if tape.is_new(2, it._urgency) and was_on:
        tape.set_float(it._time, "confidence.set", "urgency", it._urgency)
    if tape.is_new(3, it._at_start) and was_on:
        tape.set_float(it._time, "confidence.set", "at_start", it._at_start)
    if tape.is_new(4, it._before_prepositions) and was_on:
        tape.set_float(it._time, "confidence.set", "before_prepositions", it._before_prepositions)
    if tape.is_new(5, it._before_verbs) and was_on:
        tape.set_float(it._time, "confidence.set", "before_verbs", it._before_verbs)
    if tape.is_new(6, it._before_nouns) and was_on:
        tape.set_float(it._time, "confidence.set", "before_nouns", it._before_nouns)
    if tape.is_new(7, it._before_new_words) and was_on:
        tape.set_float(it._time, "confidence.set", "before_new_words", it._before_new_words)
    if tape.is_new(8, it._filler_share) and was_on:
        tape.set_float(it._time, "confidence.set", "filler_share", it._filler_share)
    if tape.is_new(9, it._hesitation) and was_on:
        tape.set_float(it._time, "confidence.set", "hesitation", it._hesitation)
    if tape.is_new(10, it._slowing) and was_on:
        tape.set_float(it._time, "confidence.set", "slowing", it._slowing)
    if tape.is_new(11, it._stumble_slowing) and was_on:
        tape.set_float(it._time, "confidence.set", "stumble_slowing", it._stumble_slowing)
    if tape.is_new(12, it._head_drop) and was_on:
        tape.set_float(it._time, "confidence.set", "head_drop", it._head_drop)
    if tape.is_new(13, it._head_tilt) and was_on:
        tape.set_float(it._time, "confidence.set", "head_tilt", it._head_tilt)
    if tape.is_new(14, it._nod_shrink) and was_on:
        tape.set_float(it._time, "confidence.set", "nod_shrink", it._nod_shrink)
    if tape.is_new(15, it._blink_rate) and was_on:
        tape.set_float(it._time, "confidence.set", "blink_rate", it._blink_rate)
    if tape.is_new(16, it._blink_length) and was_on:
        tape.set_float(it._time, "confidence.set", "blink_length", it._blink_length)
    if tape.is_new(17, it._frown) and was_on:
        tape.set_float(it._time, "confidence.set", "frown", it._frown)
    if tape.is_new(18, it._cheek_puff) and was_on:
        tape.set_float(it._time, "confidence.set", "cheek_puff", it._cheek_puff)
    if tape.is_new(19, it._anxiety) and was_on:
        tape.set_float(it._time, "confidence.set", "anxiety", it._anxiety)
    if tape.is_new(20, it._gaze_avoidance) and was_on:
        tape.set_float(it._time, "confidence.set", "gaze_avoidance", it._gaze_avoidance)
    if tape.is_new(21, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "confidence.set", "enabled", it._enabled)
    if tape.is_new(22, it._weight) and was_on:
        tape.set_float(it._time, "confidence.set", "weight", it._weight)
    if tape.is_new(23, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "confidence.set", "mask", it._mask)


def wind_idle(it: IdleController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _idle_settings(it, is_on)
    whole.take(it._tapes[0])


def _idle_settings(it: IdleController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._amount) and was_on:
        tape.set_float(it._time, "idle.set", "amount", it._amount)
    if tape.is_new(1, it._breaths_per_minute) and was_on:
        tape.set_float(it._time, "idle.set", "breaths_per_minute", it._breaths_per_minute)
    if tape.is_new(2, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "idle.set", "enabled", it._enabled)
    if tape.is_new(3, it._weight) and was_on:
        tape.set_float(it._time, "idle.set", "weight", it._weight)
    if tape.is_new(4, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "idle.set", "mask", it._mask)


def wind_clips(it: ClipsController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _clips_settings(it, is_on)
    whole.take(it._tapes[0])


def _clips_settings(it: ClipsController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "clips.set", "enabled", it._enabled)
    if tape.is_new(1, it._weight) and was_on:
        tape.set_float(it._time, "clips.set", "weight", it._weight)
    if tape.is_new(2, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "clips.set", "mask", it._mask)


def clips_add(it: ClipsController, name: str, clip: Clip) -> Status:
    _clips_settings(it, False)
    status = it.try_add(name, clip)
    _clips_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "clips.add")
        tape.add_text("name", name)
        tape.add_clip("clip", clip)
        tape.close()
    return status


def clips_play(it: ClipsController, name: str, track: ClipTrack, loop: bool, speed: float, weight: float, fade: float,
        additive: bool) -> Status:
    _clips_settings(it, False)
    status = it.try_play(name, track, loop, speed, weight, fade, additive)
    _clips_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "clips.play")
        tape.add_text("name", name)
        tape.add_text("track", names.CLIP_TRACK[track])
        tape.add_bool("loop", loop)
        tape.add_float("speed", speed)
        tape.add_float("weight", weight)
        tape.add_float("fade", fade)
        tape.add_bool("additive", additive)
        tape.close()
    return status


def clips_adjust(it: ClipsController, track: ClipTrack, speed: float, weight: float, fade: float) -> Status:
    _clips_settings(it, False)
    status = it.try_adjust(track, speed, weight, fade)
    _clips_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "clips.adjust")
        tape.add_text("track", names.CLIP_TRACK[track])
        tape.add_float("speed", speed)
        tape.add_float("weight", weight)
        tape.add_float("fade", fade)
        tape.close()
    return status


def clips_stop(it: ClipsController, fade: float) -> Status:
    _clips_settings(it, False)
    status = it.try_stop(fade)
    _clips_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "clips.stop")
        tape.add_float("fade", fade)
        tape.close()
    return status


def clips_stop_track(it: ClipsController, track: ClipTrack, fade: float) -> Status:
    _clips_settings(it, False)
    status = it.try_stop_track(track, fade)
    _clips_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "clips.stop_track")
        tape.add_text("track", names.CLIP_TRACK[track])
        tape.add_float("fade", fade)
        tape.close()
    return status


def wind_stride(it: StrideController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _stride_settings(it, is_on)
    whole.take(it._tapes[0])


def _stride_settings(it: StrideController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "stride.set", "enabled", it._enabled)
    if tape.is_new(1, it._weight) and was_on:
        tape.set_float(it._time, "stride.set", "weight", it._weight)
    if tape.is_new(2, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "stride.set", "mask", it._mask)


def stride_walk_with(it: Character, walk: str, left: str, right: str) -> Status:
    it._wind_tapes(False)
    status = it.try_walk_with(walk, left, right)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "stride.walk_with")
        tape.add_text("walk", walk)
        tape.add_text("left", left)
        tape.add_text("right", right)
        tape.close()
    return status


def wind_walk(it: WalkController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _walk_settings(it, is_on)
    whole.take(it._tapes[0])


def _walk_settings(it: WalkController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._speed) and was_on:
        tape.set_float(it._time, "walk.set", "speed", it._speed)
    if tape.is_new(1, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "walk.set", "enabled", it._enabled)
    if tape.is_new(2, it._weight) and was_on:
        tape.set_float(it._time, "walk.set", "weight", it._weight)
    if tape.is_new(3, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "walk.set", "mask", it._mask)


def walk_to(it: WalkController, point: Vec3) -> Status:
    _walk_settings(it, False)
    status = it.try_to(point)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.to")
        tape.add_point("point", point)
        tape.close()
    return status


def walk_follow(it: WalkController, points: list[Vec3]) -> Status:
    _walk_settings(it, False)
    status = it.try_follow(points)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.follow")
        tape.add_points("points", points)
        tape.close()
    return status


def walk_face(it: WalkController, point: Vec3) -> Status:
    _walk_settings(it, False)
    status = it.try_face(point)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.face")
        tape.add_point("point", point)
        tape.close()
    return status


def walk_turn(it: WalkController, angle: float) -> Status:
    _walk_settings(it, False)
    status = it.try_turn(angle)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.turn")
        tape.add_float("angle", angle)
        tape.close()
    return status


def walk_pursue(it: WalkController, point: Vec3, distance: float) -> Status:
    _walk_settings(it, False)
    status = it.try_pursue(point, distance)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.pursue")
        tape.add_point("point", point)
        tape.add_float("distance", distance)
        tape.close()
    return status


def walk_stop(it: WalkController) -> Status:
    _walk_settings(it, False)
    status = it.try_stop()
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.stop")
        tape.close()
    return status


def walk_place(it: WalkController, point: Vec3, heading: float) -> Status:
    _walk_settings(it, False)
    status = it.try_place(point, heading)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.place")
        tape.add_point("point", point)
        tape.add_float("heading", heading)
        tape.close()
    return status


def walk_add_ramp(it: WalkController, start: Vec3, end: Vec3, width: float) -> Status:
    _walk_settings(it, False)
    status = it.try_add_ramp(start, end, width)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.add_ramp")
        tape.add_point("start", start)
        tape.add_point("end", end)
        tape.add_float("width", width)
        tape.close()
    return status


def walk_add_stairs(it: WalkController, start: Vec3, end: Vec3, width: float, steps: int) -> Status:
    _walk_settings(it, False)
    status = it.try_add_stairs(start, end, width, steps)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.add_stairs")
        tape.add_point("start", start)
        tape.add_point("end", end)
        tape.add_float("width", width)
        tape.add_int("steps", steps)
        tape.close()
    return status


def walk_set_heights(it: WalkController, points: list[Vec3], columns: int) -> Status:
    _walk_settings(it, False)
    status = it.try_set_heights(points, columns)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.set_heights")
        tape.add_points("points", points)
        tape.add_int("columns", columns)
        tape.close()
    return status


def walk_clear_ground(it: WalkController) -> Status:
    _walk_settings(it, False)
    status = it.try_clear_ground()
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.clear_ground")
        tape.close()
    return status


def walk_hit(it: WalkController, point: Vec3) -> Status:
    _walk_settings(it, False)
    status = it.try_hit(point)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.hit")
        tape.add_point("point", point)
        tape.close()
    return status


def walk_miss(it: WalkController) -> Status:
    _walk_settings(it, False)
    status = it.try_miss()
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.miss")
        tape.close()
    return status


def walk_add_obstacle(it: WalkController, point: Vec3, radius: float) -> Status:
    _walk_settings(it, False)
    status = it.try_add_obstacle(point, radius)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.add_obstacle")
        tape.add_point("point", point)
        tape.add_float("radius", radius)
        tape.close()
    return status


def walk_add_wall(it: WalkController, start: Vec3, end: Vec3, thickness: float) -> Status:
    _walk_settings(it, False)
    status = it.try_add_wall(start, end, thickness)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.add_wall")
        tape.add_point("start", start)
        tape.add_point("end", end)
        tape.add_float("thickness", thickness)
        tape.close()
    return status


def walk_clear_obstacles(it: WalkController) -> Status:
    _walk_settings(it, False)
    status = it.try_clear_obstacles()
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.clear_obstacles")
        tape.close()
    return status


def walk_avoid(it: WalkController, id: int, point: Vec3, radius: float) -> Status:
    _walk_settings(it, False)
    status = it.try_avoid(id, point, radius)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.avoid")
        tape.add_int("id", id)
        tape.add_point("point", point)
        tape.add_float("radius", radius)
        tape.close()
    return status


def walk_carry(it: WalkController, position: Vec3, rotation: Quat) -> Status:
    _walk_settings(it, False)
    status = it._carry(position, rotation)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.carry")
        tape.add_point("position", position)
        tape.add_rotation("rotation", rotation)
        tape.close()
    return status


def walk_spare_errand_after(it: WalkController, count: int) -> Status:
    _walk_settings(it, False)
    status = it._spare_errand_after(count)
    _walk_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "walk.spare_errand_after")
        tape.add_int("count", count)
        tape.close()
    return status


def wind_bml(it: BmlController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _bml_settings(it, is_on)
    whole.take(it._tapes[0])


def _bml_settings(it: BmlController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "bml.set", "enabled", it._enabled)
    if tape.is_new(1, it._weight) and was_on:
        tape.set_float(it._time, "bml.set", "weight", it._weight)
    if tape.is_new(2, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "bml.set", "mask", it._mask)


def bml_realize(it: Character, text: str) -> Status:
    it._wind_tapes(False)
    status = it.try_realize(text)
    it._wind_tapes(True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it.time, "bml.realize")
        tape.add_text("text", text)
        tape.close()
    return status


def bml_read(it: BmlController, text: str) -> Status:
    _bml_settings(it, False)
    status = it.try_read(text)
    _bml_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "bml.read")
        tape.add_text("text", text)
        tape.close()
    return status


def bml_voice(it: BmlController, index: int, phones: list[Phone], words: list[Phone], alphabet: Alphabet, language: str,
        seconds: float) -> Status:
    _bml_settings(it, False)
    status = it.try_voice(index, phones, words, alphabet, language, seconds)
    _bml_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "bml.voice")
        tape.add_int("index", index)
        tape.add_phones("phones", phones)
        tape.add_phones("words", words)
        tape.add_text("alphabet", names.ALPHABET[alphabet])
        tape.add_text("language", language)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def bml_collect(it: BmlController) -> Status:
    _bml_settings(it, False)
    status = it.try_collect()
    _bml_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "bml.collect")
        tape.close()
    return status


def wind_emotion(it: EmotionController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _emotion_settings(it, is_on)
    whole.take(it._tapes[0])


def _emotion_settings(it: EmotionController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._mood_pleasure) and was_on:
        tape.set_float(it._time, "emotion.set", "mood_pleasure", it._mood_pleasure)
    if tape.is_new(1, it._mood_arousal) and was_on:
        tape.set_float(it._time, "emotion.set", "mood_arousal", it._mood_arousal)
    if tape.is_new(2, it._mood_dominance) and was_on:
        tape.set_float(it._time, "emotion.set", "mood_dominance", it._mood_dominance)
    if tape.is_new(3, it._sensitivity) and was_on:
        tape.set_float(it._time, "emotion.set", "sensitivity", it._sensitivity)
    if tape.is_new(4, it._tolerance) and was_on:
        tape.set_float(it._time, "emotion.set", "tolerance", it._tolerance)
    if tape.is_new(5, it._threshold) and was_on:
        tape.set_float(it._time, "emotion.set", "threshold", it._threshold)
    if tape.is_new(6, it._fast_transition) and was_on:
        tape.set_float(it._time, "emotion.set", "fast_transition", it._fast_transition)
    if tape.is_new(7, it._slow_transition) and was_on:
        tape.set_float(it._time, "emotion.set", "slow_transition", it._slow_transition)
    if tape.is_new(8, it._sustain) and was_on:
        tape.set_float(it._time, "emotion.set", "sustain", it._sustain)
    if tape.is_new(9, it._decay) and was_on:
        tape.set_float(it._time, "emotion.set", "decay", it._decay)
    if tape.is_new(10, it._face_amount) and was_on:
        tape.set_float(it._time, "emotion.set", "face_amount", it._face_amount)
    if tape.is_new(11, it._posture_amount) and was_on:
        tape.set_float(it._time, "emotion.set", "posture_amount", it._posture_amount)
    if tape.is_new(12, it._manner_amount) and was_on:
        tape.set_float(it._time, "emotion.set", "manner_amount", it._manner_amount)
    if tape.is_new(13, it._voice_amount) and was_on:
        tape.set_float(it._time, "emotion.set", "voice_amount", it._voice_amount)
    if tape.is_new(14, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "emotion.set", "enabled", it._enabled)
    if tape.is_new(15, it._weight) and was_on:
        tape.set_float(it._time, "emotion.set", "weight", it._weight)
    if tape.is_new(16, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "emotion.set", "mask", it._mask)


def emotion_feel(it: EmotionController, name: str, strength: float, seconds: float) -> Status:
    _emotion_settings(it, False)
    status = it.try_feel(name, strength, seconds)
    _emotion_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "emotion.feel")
        tape.add_text("name", name)
        tape.add_float("strength", strength)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def emotion_impulse(it: EmotionController, pleasure: float, arousal: float, dominance: float) -> Status:
    _emotion_settings(it, False)
    status = it.try_impulse(pleasure, arousal, dominance)
    _emotion_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "emotion.impulse")
        tape.add_float("pleasure", pleasure)
        tape.add_float("arousal", arousal)
        tape.add_float("dominance", dominance)
        tape.close()
    return status


def emotion_calm(it: EmotionController) -> Status:
    _emotion_settings(it, False)
    status = it.try_calm()
    _emotion_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "emotion.calm")
        tape.close()
    return status


def wind_gesture(it: GestureController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _gesture_settings(it, is_on)
    whole.take(it._tapes[0])


def _gesture_settings(it: GestureController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._left_handed else 0.0) and was_on:
        tape.set_bool(it._time, "gesture.set", "left_handed", it._left_handed)
    if tape.is_new(1, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "gesture.set", "enabled", it._enabled)
    if tape.is_new(2, it._weight) and was_on:
        tape.set_float(it._time, "gesture.set", "weight", it._weight)
    if tape.is_new(3, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "gesture.set", "mask", it._mask)


def gesture_wave(it: GestureController, hand: Hand, amount: float, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_wave(hand, amount, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.wave")
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("amount", amount)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_shrug(it: GestureController, hand: Hand, amount: float, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_shrug(hand, amount, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.shrug")
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("amount", amount)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_beat(it: GestureController, hand: Hand, amount: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_beat(hand, amount)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.beat")
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("amount", amount)
        tape.close()
    return status


def gesture_nod(it: GestureController, amount: float, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_nod(amount, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.nod")
        tape.add_float("amount", amount)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_shake(it: GestureController, amount: float, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_shake(amount, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.shake")
        tape.add_float("amount", amount)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_tilt(it: GestureController, side: Hand, amount: float, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_tilt(side, amount, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.tilt")
        tape.add_text("side", names.HAND[side])
        tape.add_float("amount", amount)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_sign(it: GestureController, shape: HandShape, hand: Hand, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_sign(shape, hand, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.sign")
        tape.add_text("shape", names.HAND_SHAPE[shape])
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_shape(it: GestureController, shape: HandShape, hand: Hand, seconds: float) -> Status:
    _gesture_settings(it, False)
    status = it.try_shape(shape, hand, seconds)
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.shape")
        tape.add_text("shape", names.HAND_SHAPE[shape])
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def gesture_stop(it: GestureController) -> Status:
    _gesture_settings(it, False)
    status = it.try_stop()
    _gesture_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gesture.stop")
        tape.close()
    return status


def wind_gaze(it: GazeController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _gaze_settings(it, is_on)
    whole.take(it._tapes[0])


def _gaze_settings(it: GazeController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._use_neck else 0.0) and was_on:
        tape.set_bool(it._time, "gaze.set", "use_neck", it._use_neck)
    if tape.is_new(1, 1.0 if it._use_torso else 0.0) and was_on:
        tape.set_bool(it._time, "gaze.set", "use_torso", it._use_torso)
    if tape.is_new(2, it._reaction_time) and was_on:
        tape.set_float(it._time, "gaze.set", "reaction_time", it._reaction_time)
    if tape.is_new(3, it._head_alignment) and was_on:
        tape.set_float(it._time, "gaze.set", "head_alignment", it._head_alignment)
    if tape.is_new(4, it._eye_range) and was_on:
        tape.set_float(it._time, "gaze.set", "eye_range", it._eye_range)
    if tape.is_new(5, it._full_look_angle) and was_on:
        tape.set_float(it._time, "gaze.set", "full_look_angle", it._full_look_angle)
    if tape.is_new(6, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "gaze.set", "enabled", it._enabled)
    if tape.is_new(7, it._weight) and was_on:
        tape.set_float(it._time, "gaze.set", "weight", it._weight)
    if tape.is_new(8, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "gaze.set", "mask", it._mask)


def gaze_look_at(it: GazeController, point: Vec3) -> Status:
    _gaze_settings(it, False)
    status = it.try_look_at(point)
    _gaze_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gaze.look_at")
        tape.add_point("point", point)
        tape.close()
    return status


def gaze_track(it: GazeController, point: Vec3) -> Status:
    _gaze_settings(it, False)
    status = it.try_track(point)
    _gaze_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gaze.track")
        tape.add_point("point", point)
        tape.close()
    return status


def gaze_stop(it: GazeController) -> Status:
    _gaze_settings(it, False)
    status = it.try_stop()
    _gaze_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gaze.stop")
        tape.close()
    return status


def gaze_glance(it: GazeController, point: Vec3, seconds: float) -> Status:
    _gaze_settings(it, False)
    status = it.try_glance(point, seconds)
    _gaze_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "gaze.glance")
        tape.add_point("point", point)
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def wind_point(it: PointController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _point_settings(it, is_on)
    whole.take(it._tapes[0])


def _point_settings(it: PointController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._glance_seconds) and was_on:
        tape.set_float(it._time, "point.set", "glance_seconds", it._glance_seconds)
    if tape.is_new(1, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "point.set", "enabled", it._enabled)
    if tape.is_new(2, it._weight) and was_on:
        tape.set_float(it._time, "point.set", "weight", it._weight)
    if tape.is_new(3, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "point.set", "mask", it._mask)


def point_at(it: PointController, point: Vec3, hand: Hand, seconds: float) -> Status:
    _point_settings(it, False)
    status = it.try_at(point, hand, seconds)
    _point_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "point.at")
        tape.add_point("point", point)
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def point_reach(it: PointController, point: Vec3, hand: Hand, seconds: float) -> Status:
    _point_settings(it, False)
    status = it.try_reach(point, hand, seconds)
    _point_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "point.reach")
        tape.add_point("point", point)
        tape.add_text("hand", names.HAND[hand])
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def point_stop(it: PointController, hand: Hand) -> Status:
    _point_settings(it, False)
    status = it.try_stop(hand)
    _point_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "point.stop")
        tape.add_text("hand", names.HAND[hand])
        tape.close()
    return status


def wind_face(it: FaceController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _face_settings(it, is_on)
    whole.take(it._tapes[0])


def _face_settings(it: FaceController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "face.set", "enabled", it._enabled)
    if tape.is_new(1, it._weight) and was_on:
        tape.set_float(it._time, "face.set", "weight", it._weight)
    if tape.is_new(2, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "face.set", "mask", it._mask)


def face_express(it: FaceController, name: str, strength: float, rise: float, sustain: float, decay: float) -> Status:
    _face_settings(it, False)
    status = it.try_express(name, strength, rise, sustain, decay)
    _face_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "face.express")
        tape.add_text("name", name)
        tape.add_float("strength", strength)
        tape.add_float("rise", rise)
        tape.add_float("sustain", sustain)
        tape.add_float("decay", decay)
        tape.close()
    return status


def face_relax(it: FaceController, seconds: float) -> Status:
    _face_settings(it, False)
    status = it.try_relax(seconds)
    _face_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "face.relax")
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def face_define(it: FaceController, name: str, channel: Channel, weight: float) -> Status:
    _face_settings(it, False)
    status = it.try_define(name, channel, weight)
    _face_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "face.define")
        tape.add_text("name", name)
        tape.add_text("channel", names.CHANNEL[channel])
        tape.add_float("weight", weight)
        tape.close()
    return status


def wind_speech(it: SpeechController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _speech_settings(it, is_on)
    whole.take(it._tapes[0])


def _speech_settings(it: SpeechController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._articulation) and was_on:
        tape.set_float(it._time, "speech.set", "articulation", it._articulation)
    if tape.is_new(1, it._latency) and was_on:
        tape.set_float(it._time, "speech.set", "latency", it._latency)
    if tape.is_new(2, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "speech.set", "enabled", it._enabled)
    if tape.is_new(3, it._weight) and was_on:
        tape.set_float(it._time, "speech.set", "weight", it._weight)
    if tape.is_new(4, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "speech.set", "mask", it._mask)


def speech_say(it: SpeechController, given: Utterance) -> Status:
    _speech_settings(it, False)
    status = it.try_say(given)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.say")
        tape.add_phones("phones", given.phones)
        tape.add_text("alphabet", names.ALPHABET[given.alphabet])
        tape.add_text("language", given.language)
        tape.add_float("audio_seconds", given.audio_seconds)
        tape.close()
    return status


def speech_say_text(it: SpeechController, text: str, seconds: float, language: str) -> Status:
    _speech_settings(it, False)
    status = it.try_say_text(text, seconds, language)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.say_text")
        tape.add_text("text", text)
        tape.add_float("seconds", seconds)
        tape.add_text("language", language)
        tape.close()
    return status


def speech_queue(it: SpeechController, given: Utterance) -> Status:
    _speech_settings(it, False)
    status = it.try_queue(given)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.queue")
        tape.add_phones("phones", given.phones)
        tape.add_text("alphabet", names.ALPHABET[given.alphabet])
        tape.add_text("language", given.language)
        tape.add_float("audio_seconds", given.audio_seconds)
        tape.close()
    return status


def speech_begin(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_begin()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.begin")
        tape.close()
    return status


def speech_append(it: SpeechController, given: Utterance) -> Status:
    _speech_settings(it, False)
    status = it.try_append(given)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.append")
        tape.add_phones("phones", given.phones)
        tape.add_text("alphabet", names.ALPHABET[given.alphabet])
        tape.add_text("language", given.language)
        tape.add_float("audio_seconds", given.audio_seconds)
        tape.close()
    return status


def speech_listen(it: SpeechController, sample_rate: int, microphone: bool) -> Status:
    _speech_settings(it, False)
    status = it.try_listen(sample_rate, microphone)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.listen")
        tape.add_int("sample_rate", sample_rate)
        tape.add_bool("microphone", microphone)
        tape.close()
    return status


def speech_hear(it: SpeechController, samples: list[float]) -> Status:
    _speech_settings(it, False)
    status = it.try_hear(samples)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.hear")
        tape.add_samples("samples", samples)
        tape.close()
    return status


def speech_finish(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_finish()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.finish")
        tape.close()
    return status


def speech_stop(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_stop()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.stop")
        tape.close()
    return status


def speech_pause(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_pause()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.pause")
        tape.close()
    return status


def speech_resume(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_resume()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.resume")
        tape.close()
    return status


def speech_seek(it: SpeechController, seconds: float) -> Status:
    _speech_settings(it, False)
    status = it.try_seek(seconds)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.seek")
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def speech_sync(it: SpeechController, seconds: float) -> Status:
    _speech_settings(it, False)
    status = it.try_sync(seconds)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.sync")
        tape.add_float("seconds", seconds)
        tape.close()
    return status


def speech_map_phone(it: SpeechController, phone: str, viseme: Viseme, language: str, strength: float,
        glide: Viseme) -> Status:
    _speech_settings(it, False)
    status = it.try_map_phone(phone, viseme, language, strength, glide)
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.map_phone")
        tape.add_text("phone", phone)
        tape.add_text("viseme", names.VISEME[viseme])
        tape.add_text("language", language)
        tape.add_float("strength", strength)
        tape.add_text("glide", names.VISEME[glide])
        tape.close()
    return status


def speech_reset_map(it: SpeechController) -> Status:
    _speech_settings(it, False)
    status = it.try_reset_map()
    _speech_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "speech.reset_map")
        tape.close()
    return status


def wind_blink(it: BlinkController, whole: Tape, is_on: bool) -> None:
    if len(it._tapes) == 0:
        it._tapes.append(Tape())
    _blink_settings(it, is_on)
    whole.take(it._tapes[0])


def _blink_settings(it: BlinkController, is_on: bool) -> None:
    """Notes the settings that have changed while the tape was on, and then turns it on or off."""
    was_on = it._is_taped
    it._is_taped = is_on
    tape = it._tapes[0]
    if tape.is_new(0, it._blinks_per_minute) and was_on:
        tape.set_float(it._time, "blink.set", "blinks_per_minute", it._blinks_per_minute)
    if tape.is_new(1, it._speaking_factor) and was_on:
        tape.set_float(it._time, "blink.set", "speaking_factor", it._speaking_factor)
    if tape.is_new(2, it._partial_share) and was_on:
        tape.set_float(it._time, "blink.set", "partial_share", it._partial_share)
    if tape.is_new(3, it._gaze_shift_chance) and was_on:
        tape.set_float(it._time, "blink.set", "gaze_shift_chance", it._gaze_shift_chance)
    if tape.is_new(4, it._lid_follow) and was_on:
        tape.set_float(it._time, "blink.set", "lid_follow", it._lid_follow)
    if tape.is_new(5, 1.0 if it._enabled else 0.0) and was_on:
        tape.set_bool(it._time, "blink.set", "enabled", it._enabled)
    if tape.is_new(6, it._weight) and was_on:
        tape.set_float(it._time, "blink.set", "weight", it._weight)
    if tape.is_new(7, it._mask + 0.0) and was_on:
        tape.set_int(it._time, "blink.set", "mask", it._mask)


def blink_now(it: BlinkController) -> Status:
    _blink_settings(it, False)
    status = it.try_now()
    _blink_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "blink.now")
        tape.close()
    return status


def blink_wink(it: BlinkController, side: Side, seconds: float) -> Status:
    _blink_settings(it, False)
    status = it.try_wink(side, seconds)
    _blink_settings(it, True)
    if status == Status.OK:
        tape = it._tapes[0]
        tape.open(it._time, "blink.wink")
        tape.add_text("side", names.SIDE[side])
        tape.add_float("seconds", seconds)
        tape.close()
    return status
