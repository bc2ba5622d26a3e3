// Generated from mien/generated/Recorder.hx. Do not edit.
import { Status } from "./control/Status.js";
import { Names } from "./Names.js";
import { Record } from "./script/Record.js";
import { RecordText } from "./script/RecordText.js";
import { Tape } from "./script/Tape.js";

/**
 * Where each command turns aside while its character records. The command is given again with the tape off, so that
 * those which it gives in turn are not noted, and it is noted only if it is accepted.
 */
export class Recorder {
  static start(it) {
    const state = new Record();
    it._archive(state);
    it._tapes.length = 0;
    it._tapes.push(new Tape());
    it._windTapes(false);

    // What the controllers had noted for an earlier recording is now part of the snapshot.
    const tape = new Tape();
    tape.begin(it.time, RecordText.seal(state), state._clips);
    it._tapes[0] = tape;
    it._windTapes(true);
  }

  static stop(it) {
    if (it.isRecording) {
      it._windTapes(false);
      it._tapes[0].keep(it.time);
    }
    const scenario = it._tapes[0].finish();
    it._tapes.length = 0;
    return scenario;
  }

  static advanceTo(it, seconds) {
    it._windTapes(false);
    const hasRoom = it._tapes[0].keep(it.time);
    const status = it.tryAdvanceTo(seconds);
    it._windTapes(hasRoom);
    return status;
  }

  static windAct(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._actSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _actSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._lenient ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "act.set", "lenient", it._lenient);
    if (tape.isNew(1, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "act.set", "enabled", it._enabled);
    if (tape.isNew(2, it._weight) && wasOn)
      tape.setFloat(it._time, "act.set", "weight", it._weight);
    if (tape.isNew(3, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "act.set", "mask", it._mask);
  }

  static actPrepare(it, text) {
    it._windTapes(false);
    const status = it.tryPrepare(text);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "act.prepare");
      tape.addText("text", text);
      tape.close();
    }
    return status;
  }

  static actPerform(it, text, words) {
    it._windTapes(false);
    const status = it.tryPerform(text, words);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "act.perform");
      tape.addText("text", text);
      tape.addPhones("words", words);
      tape.close();
    }
    return status;
  }

  static actSay(it, text, seconds, language) {
    it._windTapes(false);
    const status = it.trySay(text, seconds, language);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "act.say");
      tape.addText("text", text);
      tape.addFloat("seconds", seconds);
      tape.addText("language", language);
      tape.close();
    }
    return status;
  }

  static actPlace(it, name, point) {
    Recorder._actSettings(it, false);
    const status = it.tryPlace(name, point);
    Recorder._actSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "act.place");
      tape.addText("name", name);
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static actPronounce(it, written, spoken, context, since) {
    Recorder._actSettings(it, false);
    const status = it.tryPronounce(written, spoken, context, since);
    Recorder._actSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "act.pronounce");
      tape.addText("written", written);
      tape.addText("spoken", spoken);
      tape.addText("context", context);
      tape.addText("since", since);
      tape.close();
    }
    return status;
  }

  static actLoadLexicon(it, text) {
    Recorder._actSettings(it, false);
    const status = it.tryLoadLexicon(text);
    Recorder._actSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "act.load_lexicon");
      tape.addText("text", text);
      tape.close();
    }
    return status;
  }

  static actResetLexicon(it) {
    Recorder._actSettings(it, false);
    const status = it.tryResetLexicon();
    Recorder._actSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "act.reset_lexicon");
      tape.close();
    }
    return status;
  }

  static actUseContext(it, name, date) {
    Recorder._actSettings(it, false);
    const status = it.tryUseContext(name, date);
    Recorder._actSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "act.use_context");
      tape.addText("name", name);
      tape.addText("date", date);
      tape.close();
    }
    return status;
  }

  static windHost(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._hostSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _hostSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "host.set", "enabled", it._enabled);
    if (tape.isNew(1, it._weight) && wasOn)
      tape.setFloat(it._time, "host.set", "weight", it._weight);
    if (tape.isNew(2, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "host.set", "mask", it._mask);
  }

  static hostSetRoot(it, position, rotation) {
    Recorder._hostSettings(it, false);
    const status = it.trySetRoot(position, rotation);
    Recorder._hostSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "host.set_root");
      tape.addPoint("position", position);
      tape.addRotation("rotation", rotation);
      tape.close();
    }
    return status;
  }

  static hostSetBone(it, bone, rotation) {
    Recorder._hostSettings(it, false);
    const status = it.trySetBone(bone, rotation);
    Recorder._hostSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "host.set_bone");
      tape.addText("bone", Names.BONE[bone]);
      tape.addRotation("rotation", rotation);
      tape.close();
    }
    return status;
  }

  static hostSetHips(it, position) {
    Recorder._hostSettings(it, false);
    const status = it.trySetHips(position);
    Recorder._hostSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "host.set_hips");
      tape.addPoint("position", position);
      tape.close();
    }
    return status;
  }

  static hostSetChannel(it, channel, value) {
    Recorder._hostSettings(it, false);
    const status = it.trySetChannel(channel, value);
    Recorder._hostSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "host.set_channel");
      tape.addText("channel", Names.CHANNEL[channel]);
      tape.addFloat("value", value);
      tape.close();
    }
    return status;
  }

  static hostRelease(it) {
    Recorder._hostSettings(it, false);
    const status = it.tryRelease();
    Recorder._hostSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "host.release");
      tape.close();
    }
    return status;
  }

  static windLod(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._lodSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _lodSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._level + 0.0) && wasOn)
      tape.setInt(it._time, "lod.set", "level", it._level);
    if (tape.isNew(1, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "lod.set", "enabled", it._enabled);
    if (tape.isNew(2, it._weight) && wasOn)
      tape.setFloat(it._time, "lod.set", "weight", it._weight);
    if (tape.isNew(3, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "lod.set", "mask", it._mask);
  }

  static windBehaviour(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._behaviourSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _behaviourSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._amount) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "amount", it._amount);
    if (tape.isNew(1, it._nods) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "nods", it._nods);
    if (tape.isNew(2, it._brows) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "brows", it._brows);
    if (tape.isNew(3, it._beats) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "beats", it._beats);
    if (tape.isNew(4, it._breaths) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "breaths", it._breaths);
    if (tape.isNew(5, it._lookingAway) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "looking_away", it._lookingAway);
    if (tape.isNew(6, it._listenerNods) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "listener_nods", it._listenerNods);
    if (tape.isNew(7, it._glances) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "glances", it._glances);
    if (tape.isNew(8, it._accentGap) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "accent_gap", it._accentGap);
    if (tape.isNew(9, it._speakingGaze) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "speaking_gaze", it._speakingGaze);
    if (tape.isNew(10, it._listeningGaze) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "listening_gaze", it._listeningGaze);
    if (tape.isNew(11, it._thinkingGaze) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "thinking_gaze", it._thinkingGaze);
    if (tape.isNew(12, it._followSound ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "behaviour.set", "follow_sound", it._followSound);
    if (tape.isNew(13, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "behaviour.set", "enabled", it._enabled);
    if (tape.isNew(14, it._weight) && wasOn)
      tape.setFloat(it._time, "behaviour.set", "weight", it._weight);
    if (tape.isNew(15, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "behaviour.set", "mask", it._mask);
  }

  static behaviourAddress(it, point) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryAddress(point);
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.address");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static behaviourListen(it) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryListen();
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.listen");
      tape.close();
    }
    return status;
  }

  static behaviourThink(it) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryThink();
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.think");
      tape.close();
    }
    return status;
  }

  static behaviourPartnerPause(it) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryPartnerPause();
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.partner_pause");
      tape.close();
    }
    return status;
  }

  static behaviourDismiss(it) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryDismiss();
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.dismiss");
      tape.close();
    }
    return status;
  }

  static behaviourNotice(it, name, point, weight) {
    Recorder._behaviourSettings(it, false);
    const status = it.tryNotice(name, point, weight);
    Recorder._behaviourSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "behaviour.notice");
      tape.addText("name", name);
      tape.addPoint("point", point);
      tape.addFloat("weight", weight);
      tape.close();
    }
    return status;
  }

  static behaviourAccompany(it, phones) {
    it._windTapes(false);
    const status = it.tryAccompany(phones);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "behaviour.accompany");
      tape.addPhones("phones", phones);
      tape.close();
    }
    return status;
  }

  static windConfidence(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._confidenceSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _confidenceSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._level) && wasOn)
      tape.setFloat(it._time, "confidence.set", "level", it._level);
    if (tape.isNew(1, it._importance) && wasOn)
      tape.setFloat(it._time, "confidence.set", "importance", it._importance);
    if (tape.isNew(2, it._urgency) && wasOn)
      tape.setFloat(it._time, "confidence.set", "urgency", it._urgency);
    if (tape.isNew(3, it._atStart) && wasOn)
      tape.setFloat(it._time, "confidence.set", "at_start", it._atStart);
    if (tape.isNew(4, it._beforePrepositions) && wasOn)
      tape.setFloat(it._time, "confidence.set", "before_prepositions", it._beforePrepositions);
    if (tape.isNew(5, it._beforeVerbs) && wasOn)
      tape.setFloat(it._time, "confidence.set", "before_verbs", it._beforeVerbs);
    if (tape.isNew(6, it._beforeNouns) && wasOn)
      tape.setFloat(it._time, "confidence.set", "before_nouns", it._beforeNouns);
    if (tape.isNew(7, it._beforeNewWords) && wasOn)
      tape.setFloat(it._time, "confidence.set", "before_new_words", it._beforeNewWords);
    if (tape.isNew(8, it._fillerShare) && wasOn)
      tape.setFloat(it._time, "confidence.set", "filler_share", it._fillerShare);
    if (tape.isNew(9, it._hesitation) && wasOn)
      tape.setFloat(it._time, "confidence.set", "hesitation", it._hesitation);
    if (tape.isNew(10, it._slowing) && wasOn)
      tape.setFloat(it._time, "confidence.set", "slowing", it._slowing);
    if (tape.isNew(11, it._stumbleSlowing) && wasOn)
      tape.setFloat(it._time, "confidence.set", "stumble_slowing", it._stumbleSlowing);
    if (tape.isNew(12, it._headDrop) && wasOn)
      tape.setFloat(it._time, "confidence.set", "head_drop", it._headDrop);
    if (tape.isNew(13, it._headTilt) && wasOn)
      tape.setFloat(it._time, "confidence.set", "head_tilt", it._headTilt);
    if (tape.isNew(14, it._nodShrink) && wasOn)
      tape.setFloat(it._time, "confidence.set", "nod_shrink", it._nodShrink);
    if (tape.isNew(15, it._blinkRate) && wasOn)
      tape.setFloat(it._time, "confidence.set", "blink_rate", it._blinkRate);
    if (tape.isNew(16, it._blinkLength) && wasOn)
      tape.setFloat(it._time, "confidence.set", "blink_length", it._blinkLength);
    if (tape.isNew(17, it._frown) && wasOn)
      tape.setFloat(it._time, "confidence.set", "frown", it._frown);
    if (tape.isNew(18, it._cheekPuff) && wasOn)
      tape.setFloat(it._time, "confidence.set", "cheek_puff", it._cheekPuff);
    if (tape.isNew(19, it._anxiety) && wasOn)
      tape.setFloat(it._time, "confidence.set", "anxiety", it._anxiety);
    if (tape.isNew(20, it._gazeAvoidance) && wasOn)
      tape.setFloat(it._time, "confidence.set", "gaze_avoidance", it._gazeAvoidance);
    if (tape.isNew(21, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "confidence.set", "enabled", it._enabled);
    if (tape.isNew(22, it._weight) && wasOn)
      tape.setFloat(it._time, "confidence.set", "weight", it._weight);
    if (tape.isNew(23, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "confidence.set", "mask", it._mask);
  }

  static windIdle(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._idleSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _idleSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._amount) && wasOn)
      tape.setFloat(it._time, "idle.set", "amount", it._amount);
    if (tape.isNew(1, it._breathsPerMinute) && wasOn)
      tape.setFloat(it._time, "idle.set", "breaths_per_minute", it._breathsPerMinute);
    if (tape.isNew(2, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "idle.set", "enabled", it._enabled);
    if (tape.isNew(3, it._weight) && wasOn)
      tape.setFloat(it._time, "idle.set", "weight", it._weight);
    if (tape.isNew(4, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "idle.set", "mask", it._mask);
  }

  static windClips(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._clipsSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _clipsSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "clips.set", "enabled", it._enabled);
    if (tape.isNew(1, it._weight) && wasOn)
      tape.setFloat(it._time, "clips.set", "weight", it._weight);
    if (tape.isNew(2, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "clips.set", "mask", it._mask);
  }

  static clipsAdd(it, name, clip) {
    Recorder._clipsSettings(it, false);
    const status = it.tryAdd(name, clip);
    Recorder._clipsSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "clips.add");
      tape.addText("name", name);
      tape.addClip("clip", clip);
      tape.close();
    }
    return status;
  }

  static clipsPlay(it, name, track, loop, speed, weight, fade, additive) {
    Recorder._clipsSettings(it, false);
    const status = it.tryPlay(name, track, loop, speed, weight, fade, additive);
    Recorder._clipsSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "clips.play");
      tape.addText("name", name);
      tape.addText("track", Names.CLIP_TRACK[track]);
      tape.addBool("loop", loop);
      tape.addFloat("speed", speed);
      tape.addFloat("weight", weight);
      tape.addFloat("fade", fade);
      tape.addBool("additive", additive);
      tape.close();
    }
    return status;
  }

  static clipsAdjust(it, track, speed, weight, fade) {
    Recorder._clipsSettings(it, false);
    const status = it.tryAdjust(track, speed, weight, fade);
    Recorder._clipsSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "clips.adjust");
      tape.addText("track", Names.CLIP_TRACK[track]);
      tape.addFloat("speed", speed);
      tape.addFloat("weight", weight);
      tape.addFloat("fade", fade);
      tape.close();
    }
    return status;
  }

  static clipsStop(it, fade) {
    Recorder._clipsSettings(it, false);
    const status = it.tryStop(fade);
    Recorder._clipsSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "clips.stop");
      tape.addFloat("fade", fade);
      tape.close();
    }
    return status;
  }

  static clipsStopTrack(it, track, fade) {
    Recorder._clipsSettings(it, false);
    const status = it.tryStopTrack(track, fade);
    Recorder._clipsSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "clips.stop_track");
      tape.addText("track", Names.CLIP_TRACK[track]);
      tape.addFloat("fade", fade);
      tape.close();
    }
    return status;
  }

  static windStride(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._strideSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _strideSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "stride.set", "enabled", it._enabled);
    if (tape.isNew(1, it._weight) && wasOn)
      tape.setFloat(it._time, "stride.set", "weight", it._weight);
    if (tape.isNew(2, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "stride.set", "mask", it._mask);
  }

  static strideWalkWith(it, walk, left, right) {
    it._windTapes(false);
    const status = it.tryWalkWith(walk, left, right);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "stride.walk_with");
      tape.addText("walk", walk);
      tape.addText("left", left);
      tape.addText("right", right);
      tape.close();
    }
    return status;
  }

  static windWalk(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._walkSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _walkSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._speed) && wasOn)
      tape.setFloat(it._time, "walk.set", "speed", it._speed);
    if (tape.isNew(1, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "walk.set", "enabled", it._enabled);
    if (tape.isNew(2, it._weight) && wasOn)
      tape.setFloat(it._time, "walk.set", "weight", it._weight);
    if (tape.isNew(3, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "walk.set", "mask", it._mask);
  }

  static walkTo(it, point) {
    Recorder._walkSettings(it, false);
    const status = it.tryTo(point);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.to");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static walkFollow(it, points) {
    Recorder._walkSettings(it, false);
    const status = it.tryFollow(points);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.follow");
      tape.addPoints("points", points);
      tape.close();
    }
    return status;
  }

  static walkFace(it, point) {
    Recorder._walkSettings(it, false);
    const status = it.tryFace(point);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.face");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static walkTurn(it, angle) {
    Recorder._walkSettings(it, false);
    const status = it.tryTurn(angle);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.turn");
      tape.addFloat("angle", angle);
      tape.close();
    }
    return status;
  }

  static walkPursue(it, point, distance) {
    Recorder._walkSettings(it, false);
    const status = it.tryPursue(point, distance);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.pursue");
      tape.addPoint("point", point);
      tape.addFloat("distance", distance);
      tape.close();
    }
    return status;
  }

  static walkStop(it) {
    Recorder._walkSettings(it, false);
    const status = it.tryStop();
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.stop");
      tape.close();
    }
    return status;
  }

  static walkPlace(it, point, heading) {
    Recorder._walkSettings(it, false);
    const status = it.tryPlace(point, heading);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.place");
      tape.addPoint("point", point);
      tape.addFloat("heading", heading);
      tape.close();
    }
    return status;
  }

  static walkAddRamp(it, start, end, width) {
    Recorder._walkSettings(it, false);
    const status = it.tryAddRamp(start, end, width);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.add_ramp");
      tape.addPoint("start", start);
      tape.addPoint("end", end);
      tape.addFloat("width", width);
      tape.close();
    }
    return status;
  }

  static walkAddStairs(it, start, end, width, steps) {
    Recorder._walkSettings(it, false);
    const status = it.tryAddStairs(start, end, width, steps);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.add_stairs");
      tape.addPoint("start", start);
      tape.addPoint("end", end);
      tape.addFloat("width", width);
      tape.addInt("steps", steps);
      tape.close();
    }
    return status;
  }

  static walkSetHeights(it, points, columns) {
    Recorder._walkSettings(it, false);
    const status = it.trySetHeights(points, columns);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.set_heights");
      tape.addPoints("points", points);
      tape.addInt("columns", columns);
      tape.close();
    }
    return status;
  }

  static walkClearGround(it) {
    Recorder._walkSettings(it, false);
    const status = it.tryClearGround();
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.clear_ground");
      tape.close();
    }
    return status;
  }

  static walkHit(it, point) {
    Recorder._walkSettings(it, false);
    const status = it.tryHit(point);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.hit");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static walkMiss(it) {
    Recorder._walkSettings(it, false);
    const status = it.tryMiss();
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.miss");
      tape.close();
    }
    return status;
  }

  static walkAddObstacle(it, point, radius) {
    Recorder._walkSettings(it, false);
    const status = it.tryAddObstacle(point, radius);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.add_obstacle");
      tape.addPoint("point", point);
      tape.addFloat("radius", radius);
      tape.close();
    }
    return status;
  }

  static walkAddWall(it, start, end, thickness) {
    Recorder._walkSettings(it, false);
    const status = it.tryAddWall(start, end, thickness);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.add_wall");
      tape.addPoint("start", start);
      tape.addPoint("end", end);
      tape.addFloat("thickness", thickness);
      tape.close();
    }
    return status;
  }

  static walkClearObstacles(it) {
    Recorder._walkSettings(it, false);
    const status = it.tryClearObstacles();
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.clear_obstacles");
      tape.close();
    }
    return status;
  }

  static walkAvoid(it, id, point, radius) {
    Recorder._walkSettings(it, false);
    const status = it.tryAvoid(id, point, radius);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.avoid");
      tape.addInt("id", id);
      tape.addPoint("point", point);
      tape.addFloat("radius", radius);
      tape.close();
    }
    return status;
  }

  static walkCarry(it, position, rotation) {
    Recorder._walkSettings(it, false);
    const status = it._carry(position, rotation);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.carry");
      tape.addPoint("position", position);
      tape.addRotation("rotation", rotation);
      tape.close();
    }
    return status;
  }

  static walkSpareErrandAfter(it, count) {
    Recorder._walkSettings(it, false);
    const status = it._spareErrandAfter(count);
    Recorder._walkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "walk.spare_errand_after");
      tape.addInt("count", count);
      tape.close();
    }
    return status;
  }

  static windBml(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._bmlSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _bmlSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "bml.set", "enabled", it._enabled);
    if (tape.isNew(1, it._weight) && wasOn)
      tape.setFloat(it._time, "bml.set", "weight", it._weight);
    if (tape.isNew(2, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "bml.set", "mask", it._mask);
  }

  static bmlRealize(it, text) {
    it._windTapes(false);
    const status = it.tryRealize(text);
    it._windTapes(true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it.time, "bml.realize");
      tape.addText("text", text);
      tape.close();
    }
    return status;
  }

  static bmlRead(it, text) {
    Recorder._bmlSettings(it, false);
    const status = it.tryRead(text);
    Recorder._bmlSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "bml.read");
      tape.addText("text", text);
      tape.close();
    }
    return status;
  }

  static bmlVoice(it, index, phones, words, alphabet, language, seconds) {
    Recorder._bmlSettings(it, false);
    const status = it.tryVoice(index, phones, words, alphabet, language, seconds);
    Recorder._bmlSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "bml.voice");
      tape.addInt("index", index);
      tape.addPhones("phones", phones);
      tape.addPhones("words", words);
      tape.addText("alphabet", Names.ALPHABET[alphabet]);
      tape.addText("language", language);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static bmlCollect(it) {
    Recorder._bmlSettings(it, false);
    const status = it.tryCollect();
    Recorder._bmlSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "bml.collect");
      tape.close();
    }
    return status;
  }

  static windEmotion(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._emotionSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _emotionSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._moodPleasure) && wasOn)
      tape.setFloat(it._time, "emotion.set", "mood_pleasure", it._moodPleasure);
    if (tape.isNew(1, it._moodArousal) && wasOn)
      tape.setFloat(it._time, "emotion.set", "mood_arousal", it._moodArousal);
    if (tape.isNew(2, it._moodDominance) && wasOn)
      tape.setFloat(it._time, "emotion.set", "mood_dominance", it._moodDominance);
    if (tape.isNew(3, it._sensitivity) && wasOn)
      tape.setFloat(it._time, "emotion.set", "sensitivity", it._sensitivity);
    if (tape.isNew(4, it._tolerance) && wasOn)
      tape.setFloat(it._time, "emotion.set", "tolerance", it._tolerance);
    if (tape.isNew(5, it._threshold) && wasOn)
      tape.setFloat(it._time, "emotion.set", "threshold", it._threshold);
    if (tape.isNew(6, it._fastTransition) && wasOn)
      tape.setFloat(it._time, "emotion.set", "fast_transition", it._fastTransition);
    if (tape.isNew(7, it._slowTransition) && wasOn)
      tape.setFloat(it._time, "emotion.set", "slow_transition", it._slowTransition);
    if (tape.isNew(8, it._sustain) && wasOn)
      tape.setFloat(it._time, "emotion.set", "sustain", it._sustain);
    if (tape.isNew(9, it._decay) && wasOn)
      tape.setFloat(it._time, "emotion.set", "decay", it._decay);
    if (tape.isNew(10, it._faceAmount) && wasOn)
      tape.setFloat(it._time, "emotion.set", "face_amount", it._faceAmount);
    if (tape.isNew(11, it._postureAmount) && wasOn)
      tape.setFloat(it._time, "emotion.set", "posture_amount", it._postureAmount);
    if (tape.isNew(12, it._mannerAmount) && wasOn)
      tape.setFloat(it._time, "emotion.set", "manner_amount", it._mannerAmount);
    if (tape.isNew(13, it._voiceAmount) && wasOn)
      tape.setFloat(it._time, "emotion.set", "voice_amount", it._voiceAmount);
    if (tape.isNew(14, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "emotion.set", "enabled", it._enabled);
    if (tape.isNew(15, it._weight) && wasOn)
      tape.setFloat(it._time, "emotion.set", "weight", it._weight);
    if (tape.isNew(16, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "emotion.set", "mask", it._mask);
  }

  static emotionFeel(it, name, strength, seconds) {
    Recorder._emotionSettings(it, false);
    const status = it.tryFeel(name, strength, seconds);
    Recorder._emotionSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "emotion.feel");
      tape.addText("name", name);
      tape.addFloat("strength", strength);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static emotionImpulse(it, pleasure, arousal, dominance) {
    Recorder._emotionSettings(it, false);
    const status = it.tryImpulse(pleasure, arousal, dominance);
    Recorder._emotionSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "emotion.impulse");
      tape.addFloat("pleasure", pleasure);
      tape.addFloat("arousal", arousal);
      tape.addFloat("dominance", dominance);
      tape.close();
    }
    return status;
  }

  static emotionCalm(it) {
    Recorder._emotionSettings(it, false);
    const status = it.tryCalm();
    Recorder._emotionSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "emotion.calm");
      tape.close();
    }
    return status;
  }

  static windGesture(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._gestureSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _gestureSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._leftHanded ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "gesture.set", "left_handed", it._leftHanded);
    if (tape.isNew(1, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "gesture.set", "enabled", it._enabled);
    if (tape.isNew(2, it._weight) && wasOn)
      tape.setFloat(it._time, "gesture.set", "weight", it._weight);
    if (tape.isNew(3, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "gesture.set", "mask", it._mask);
  }

  static gestureWave(it, hand, amount, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryWave(hand, amount, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.wave");
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("amount", amount);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureShrug(it, hand, amount, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryShrug(hand, amount, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.shrug");
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("amount", amount);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureBeat(it, hand, amount) {
    Recorder._gestureSettings(it, false);
    const status = it.tryBeat(hand, amount);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.beat");
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("amount", amount);
      tape.close();
    }
    return status;
  }

  static gestureNod(it, amount, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryNod(amount, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.nod");
      tape.addFloat("amount", amount);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureShake(it, amount, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryShake(amount, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.shake");
      tape.addFloat("amount", amount);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureTilt(it, side, amount, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryTilt(side, amount, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.tilt");
      tape.addText("side", Names.HAND[side]);
      tape.addFloat("amount", amount);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureSign(it, shape, hand, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.trySign(shape, hand, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.sign");
      tape.addText("shape", Names.HAND_SHAPE[shape]);
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureShape(it, shape, hand, seconds) {
    Recorder._gestureSettings(it, false);
    const status = it.tryShape(shape, hand, seconds);
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.shape");
      tape.addText("shape", Names.HAND_SHAPE[shape]);
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static gestureStop(it) {
    Recorder._gestureSettings(it, false);
    const status = it.tryStop();
    Recorder._gestureSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gesture.stop");
      tape.close();
    }
    return status;
  }

  static windGaze(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._gazeSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _gazeSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._useNeck ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "gaze.set", "use_neck", it._useNeck);
    if (tape.isNew(1, it._useTorso ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "gaze.set", "use_torso", it._useTorso);
    if (tape.isNew(2, it._reactionTime) && wasOn)
      tape.setFloat(it._time, "gaze.set", "reaction_time", it._reactionTime);
    if (tape.isNew(3, it._headAlignment) && wasOn)
      tape.setFloat(it._time, "gaze.set", "head_alignment", it._headAlignment);
    if (tape.isNew(4, it._eyeRange) && wasOn)
      tape.setFloat(it._time, "gaze.set", "eye_range", it._eyeRange);
    if (tape.isNew(5, it._fullLookAngle) && wasOn)
      tape.setFloat(it._time, "gaze.set", "full_look_angle", it._fullLookAngle);
    if (tape.isNew(6, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "gaze.set", "enabled", it._enabled);
    if (tape.isNew(7, it._weight) && wasOn)
      tape.setFloat(it._time, "gaze.set", "weight", it._weight);
    if (tape.isNew(8, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "gaze.set", "mask", it._mask);
  }

  static gazeLookAt(it, point) {
    Recorder._gazeSettings(it, false);
    const status = it.tryLookAt(point);
    Recorder._gazeSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gaze.look_at");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static gazeTrack(it, point) {
    Recorder._gazeSettings(it, false);
    const status = it.tryTrack(point);
    Recorder._gazeSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gaze.track");
      tape.addPoint("point", point);
      tape.close();
    }
    return status;
  }

  static gazeStop(it) {
    Recorder._gazeSettings(it, false);
    const status = it.tryStop();
    Recorder._gazeSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gaze.stop");
      tape.close();
    }
    return status;
  }

  static gazeGlance(it, point, seconds) {
    Recorder._gazeSettings(it, false);
    const status = it.tryGlance(point, seconds);
    Recorder._gazeSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "gaze.glance");
      tape.addPoint("point", point);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static windPoint(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._pointSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _pointSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._glanceSeconds) && wasOn)
      tape.setFloat(it._time, "point.set", "glance_seconds", it._glanceSeconds);
    if (tape.isNew(1, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "point.set", "enabled", it._enabled);
    if (tape.isNew(2, it._weight) && wasOn)
      tape.setFloat(it._time, "point.set", "weight", it._weight);
    if (tape.isNew(3, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "point.set", "mask", it._mask);
  }

  static pointAt(it, point, hand, seconds) {
    Recorder._pointSettings(it, false);
    const status = it.tryAt(point, hand, seconds);
    Recorder._pointSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "point.at");
      tape.addPoint("point", point);
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static pointReach(it, point, hand, seconds) {
    Recorder._pointSettings(it, false);
    const status = it.tryReach(point, hand, seconds);
    Recorder._pointSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "point.reach");
      tape.addPoint("point", point);
      tape.addText("hand", Names.HAND[hand]);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static pointStop(it, hand) {
    Recorder._pointSettings(it, false);
    const status = it.tryStop(hand);
    Recorder._pointSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "point.stop");
      tape.addText("hand", Names.HAND[hand]);
      tape.close();
    }
    return status;
  }

  static windFace(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._faceSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _faceSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "face.set", "enabled", it._enabled);
    if (tape.isNew(1, it._weight) && wasOn)
      tape.setFloat(it._time, "face.set", "weight", it._weight);
    if (tape.isNew(2, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "face.set", "mask", it._mask);
  }

  static faceExpress(it, name, strength, rise, sustain, decay) {
    Recorder._faceSettings(it, false);
    const status = it.tryExpress(name, strength, rise, sustain, decay);
    Recorder._faceSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "face.express");
      tape.addText("name", name);
      tape.addFloat("strength", strength);
      tape.addFloat("rise", rise);
      tape.addFloat("sustain", sustain);
      tape.addFloat("decay", decay);
      tape.close();
    }
    return status;
  }

  static faceRelax(it, seconds) {
    Recorder._faceSettings(it, false);
    const status = it.tryRelax(seconds);
    Recorder._faceSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "face.relax");
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static faceDefine(it, name, channel, weight) {
    Recorder._faceSettings(it, false);
    const status = it.tryDefine(name, channel, weight);
    Recorder._faceSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "face.define");
      tape.addText("name", name);
      tape.addText("channel", Names.CHANNEL[channel]);
      tape.addFloat("weight", weight);
      tape.close();
    }
    return status;
  }

  static windSpeech(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._speechSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _speechSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._articulation) && wasOn)
      tape.setFloat(it._time, "speech.set", "articulation", it._articulation);
    if (tape.isNew(1, it._latency) && wasOn)
      tape.setFloat(it._time, "speech.set", "latency", it._latency);
    if (tape.isNew(2, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "speech.set", "enabled", it._enabled);
    if (tape.isNew(3, it._weight) && wasOn)
      tape.setFloat(it._time, "speech.set", "weight", it._weight);
    if (tape.isNew(4, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "speech.set", "mask", it._mask);
  }

  static speechSay(it, given) {
    Recorder._speechSettings(it, false);
    const status = it.trySay(given);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.say");
      tape.addPhones("phones", given.phones);
      tape.addText("alphabet", Names.ALPHABET[given.alphabet]);
      tape.addText("language", given.language);
      tape.addFloat("audio_seconds", given.audioSeconds);
      tape.close();
    }
    return status;
  }

  static speechSayText(it, text, seconds, language) {
    Recorder._speechSettings(it, false);
    const status = it.trySayText(text, seconds, language);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.say_text");
      tape.addText("text", text);
      tape.addFloat("seconds", seconds);
      tape.addText("language", language);
      tape.close();
    }
    return status;
  }

  static speechQueue(it, given) {
    Recorder._speechSettings(it, false);
    const status = it.tryQueue(given);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.queue");
      tape.addPhones("phones", given.phones);
      tape.addText("alphabet", Names.ALPHABET[given.alphabet]);
      tape.addText("language", given.language);
      tape.addFloat("audio_seconds", given.audioSeconds);
      tape.close();
    }
    return status;
  }

  static speechBegin(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryBegin();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.begin");
      tape.close();
    }
    return status;
  }

  static speechAppend(it, given) {
    Recorder._speechSettings(it, false);
    const status = it.tryAppend(given);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.append");
      tape.addPhones("phones", given.phones);
      tape.addText("alphabet", Names.ALPHABET[given.alphabet]);
      tape.addText("language", given.language);
      tape.addFloat("audio_seconds", given.audioSeconds);
      tape.close();
    }
    return status;
  }

  static speechListen(it, sampleRate, microphone) {
    Recorder._speechSettings(it, false);
    const status = it.tryListen(sampleRate, microphone);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.listen");
      tape.addInt("sample_rate", sampleRate);
      tape.addBool("microphone", microphone);
      tape.close();
    }
    return status;
  }

  static speechHear(it, samples) {
    Recorder._speechSettings(it, false);
    const status = it.tryHear(samples);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.hear");
      tape.addSamples("samples", samples);
      tape.close();
    }
    return status;
  }

  static speechFinish(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryFinish();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.finish");
      tape.close();
    }
    return status;
  }

  static speechStop(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryStop();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.stop");
      tape.close();
    }
    return status;
  }

  static speechPause(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryPause();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.pause");
      tape.close();
    }
    return status;
  }

  static speechResume(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryResume();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.resume");
      tape.close();
    }
    return status;
  }

  static speechSeek(it, seconds) {
    Recorder._speechSettings(it, false);
    const status = it.trySeek(seconds);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.seek");
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static speechSync(it, seconds) {
    Recorder._speechSettings(it, false);
    const status = it.trySync(seconds);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.sync");
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }

  static speechMapPhone(it, phone, viseme, language, strength, glide) {
    Recorder._speechSettings(it, false);
    const status = it.tryMapPhone(phone, viseme, language, strength, glide);
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.map_phone");
      tape.addText("phone", phone);
      tape.addText("viseme", Names.VISEME[viseme]);
      tape.addText("language", language);
      tape.addFloat("strength", strength);
      tape.addText("glide", Names.VISEME[glide]);
      tape.close();
    }
    return status;
  }

  static speechResetMap(it) {
    Recorder._speechSettings(it, false);
    const status = it.tryResetMap();
    Recorder._speechSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "speech.reset_map");
      tape.close();
    }
    return status;
  }

  static windBlink(it, whole, isOn) {
    if (it._tapes.length === 0)
      it._tapes.push(new Tape());
    Recorder._blinkSettings(it, isOn);
    whole.take(it._tapes[0]);
  }

  /** Notes the settings that have changed while the tape was on, and then turns it on or off. */
  static _blinkSettings(it, isOn) {
    const wasOn = it._isTaped;
    it._isTaped = isOn;
    const tape = it._tapes[0];
    if (tape.isNew(0, it._blinksPerMinute) && wasOn)
      tape.setFloat(it._time, "blink.set", "blinks_per_minute", it._blinksPerMinute);
    if (tape.isNew(1, it._speakingFactor) && wasOn)
      tape.setFloat(it._time, "blink.set", "speaking_factor", it._speakingFactor);
    if (tape.isNew(2, it._partialShare) && wasOn)
      tape.setFloat(it._time, "blink.set", "partial_share", it._partialShare);
    if (tape.isNew(3, it._gazeShiftChance) && wasOn)
      tape.setFloat(it._time, "blink.set", "gaze_shift_chance", it._gazeShiftChance);
    if (tape.isNew(4, it._lidFollow) && wasOn)
      tape.setFloat(it._time, "blink.set", "lid_follow", it._lidFollow);
    if (tape.isNew(5, it._enabled ? 1.0 : 0.0) && wasOn)
      tape.setBool(it._time, "blink.set", "enabled", it._enabled);
    if (tape.isNew(6, it._weight) && wasOn)
      tape.setFloat(it._time, "blink.set", "weight", it._weight);
    if (tape.isNew(7, it._mask + 0.0) && wasOn)
      tape.setInt(it._time, "blink.set", "mask", it._mask);
  }

  static blinkNow(it) {
    Recorder._blinkSettings(it, false);
    const status = it.tryNow();
    Recorder._blinkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "blink.now");
      tape.close();
    }
    return status;
  }

  static blinkWink(it, side, seconds) {
    Recorder._blinkSettings(it, false);
    const status = it.tryWink(side, seconds);
    Recorder._blinkSettings(it, true);
    if (status === Status.Ok) {
      const tape = it._tapes[0];
      tape.open(it._time, "blink.wink");
      tape.addText("side", Names.SIDE[side]);
      tape.addFloat("seconds", seconds);
      tape.close();
    }
    return status;
  }
}
