// Generated from mien/generated/Dispatcher.hx. Do not edit.
import { ClipTrack } from "./clips/ClipTrack.js";
import { Status } from "./control/Status.js";
import { Names } from "./Names.js";
import { Values } from "./Values.js";
import { Hand } from "./gesture/Hand.js";
import { Quat } from "./math/Quat.js";
import { Vec3 } from "./math/Vec3.js";
import { Side } from "./pose/Side.js";
import { Alphabet } from "./speech/Alphabet.js";
import { Utterance } from "./speech/Utterance.js";
import { Viseme } from "./speech/Viseme.js";

/**
 * Runs a command by the name that scenarios use, such as "gaze.look_at". Each controller also has "set", whose keys
 * are its settings.
 */
export class Dispatcher {
  /** `record` holds the arguments: a point as three numbers, a Bool as 0 or 1, an enum by its name, a clip as text. */
  static run(character, command, record) {
    record.beginReading();
    switch (command) {
      case "act.load_lexicon": return Dispatcher._actLoadLexicon(character.act, record);
      case "act.perform": return Dispatcher._actPerform(character, record);
      case "act.place": return Dispatcher._actPlace(character.act, record);
      case "act.prepare": return Dispatcher._actPrepare(character, record);
      case "act.pronounce": return Dispatcher._actPronounce(character.act, record);
      case "act.reset_lexicon": return Dispatcher._actResetLexicon(character.act, record);
      case "act.say": return Dispatcher._actSay(character, record);
      case "act.set": return Dispatcher._actSet(character.act, record);
      case "act.use_context": return Dispatcher._actUseContext(character.act, record);
      case "behaviour.accompany": return Dispatcher._behaviourAccompany(character, record);
      case "behaviour.address": return Dispatcher._behaviourAddress(character.behaviour, record);
      case "behaviour.dismiss": return Dispatcher._behaviourDismiss(character.behaviour, record);
      case "behaviour.listen": return Dispatcher._behaviourListen(character.behaviour, record);
      case "behaviour.notice": return Dispatcher._behaviourNotice(character.behaviour, record);
      case "behaviour.partner_pause": return Dispatcher._behaviourPartnerPause(character.behaviour, record);
      case "behaviour.set": return Dispatcher._behaviourSet(character.behaviour, record);
      case "behaviour.think": return Dispatcher._behaviourThink(character.behaviour, record);
      case "blink.now": return Dispatcher._blinkNow(character.blink, record);
      case "blink.set": return Dispatcher._blinkSet(character.blink, record);
      case "blink.wink": return Dispatcher._blinkWink(character.blink, record);
      case "bml.collect": return Dispatcher._bmlCollect(character.bml, record);
      case "bml.read": return Dispatcher._bmlRead(character.bml, record);
      case "bml.realize": return Dispatcher._bmlRealize(character, record);
      case "bml.set": return Dispatcher._bmlSet(character.bml, record);
      case "bml.voice": return Dispatcher._bmlVoice(character.bml, record);
      case "clips.add": return Dispatcher._clipsAdd(character.clips, record);
      case "clips.adjust": return Dispatcher._clipsAdjust(character.clips, record);
      case "clips.play": return Dispatcher._clipsPlay(character.clips, record);
      case "clips.set": return Dispatcher._clipsSet(character.clips, record);
      case "clips.stop": return Dispatcher._clipsStop(character.clips, record);
      case "clips.stop_track": return Dispatcher._clipsStopTrack(character.clips, record);
      case "confidence.set": return Dispatcher._confidenceSet(character.confidence, record);
      case "emotion.calm": return Dispatcher._emotionCalm(character.emotion, record);
      case "emotion.feel": return Dispatcher._emotionFeel(character.emotion, record);
      case "emotion.impulse": return Dispatcher._emotionImpulse(character.emotion, record);
      case "emotion.set": return Dispatcher._emotionSet(character.emotion, record);
      case "face.define": return Dispatcher._faceDefine(character.face, record);
      case "face.express": return Dispatcher._faceExpress(character.face, record);
      case "face.relax": return Dispatcher._faceRelax(character.face, record);
      case "face.set": return Dispatcher._faceSet(character.face, record);
      case "gaze.glance": return Dispatcher._gazeGlance(character.gaze, record);
      case "gaze.look_at": return Dispatcher._gazeLookAt(character.gaze, record);
      case "gaze.set": return Dispatcher._gazeSet(character.gaze, record);
      case "gaze.stop": return Dispatcher._gazeStop(character.gaze, record);
      case "gaze.track": return Dispatcher._gazeTrack(character.gaze, record);
      case "gesture.beat": return Dispatcher._gestureBeat(character.gesture, record);
      case "gesture.nod": return Dispatcher._gestureNod(character.gesture, record);
      case "gesture.set": return Dispatcher._gestureSet(character.gesture, record);
      case "gesture.shake": return Dispatcher._gestureShake(character.gesture, record);
      case "gesture.shape": return Dispatcher._gestureShape(character.gesture, record);
      case "gesture.shrug": return Dispatcher._gestureShrug(character.gesture, record);
      case "gesture.sign": return Dispatcher._gestureSign(character.gesture, record);
      case "gesture.stop": return Dispatcher._gestureStop(character.gesture, record);
      case "gesture.tilt": return Dispatcher._gestureTilt(character.gesture, record);
      case "gesture.wave": return Dispatcher._gestureWave(character.gesture, record);
      case "host.release": return Dispatcher._hostRelease(character.host, record);
      case "host.set": return Dispatcher._hostSet(character.host, record);
      case "host.set_bone": return Dispatcher._hostSetBone(character.host, record);
      case "host.set_channel": return Dispatcher._hostSetChannel(character.host, record);
      case "host.set_hips": return Dispatcher._hostSetHips(character.host, record);
      case "host.set_root": return Dispatcher._hostSetRoot(character.host, record);
      case "idle.set": return Dispatcher._idleSet(character.idle, record);
      case "point.at": return Dispatcher._pointAt(character.point, record);
      case "point.reach": return Dispatcher._pointReach(character.point, record);
      case "point.set": return Dispatcher._pointSet(character.point, record);
      case "point.stop": return Dispatcher._pointStop(character.point, record);
      case "speech.append": return Dispatcher._speechAppend(character.speech, record);
      case "speech.begin": return Dispatcher._speechBegin(character.speech, record);
      case "speech.finish": return Dispatcher._speechFinish(character.speech, record);
      case "speech.hear": return Dispatcher._speechHear(character.speech, record);
      case "speech.listen": return Dispatcher._speechListen(character.speech, record);
      case "speech.map_phone": return Dispatcher._speechMapPhone(character.speech, record);
      case "speech.pause": return Dispatcher._speechPause(character.speech, record);
      case "speech.queue": return Dispatcher._speechQueue(character.speech, record);
      case "speech.reset_map": return Dispatcher._speechResetMap(character.speech, record);
      case "speech.resume": return Dispatcher._speechResume(character.speech, record);
      case "speech.say": return Dispatcher._speechSay(character.speech, record);
      case "speech.say_text": return Dispatcher._speechSayText(character.speech, record);
      case "speech.seek": return Dispatcher._speechSeek(character.speech, record);
      case "speech.set": return Dispatcher._speechSet(character.speech, record);
      case "speech.stop": return Dispatcher._speechStop(character.speech, record);
      case "speech.sync": return Dispatcher._speechSync(character.speech, record);
      case "stride.set": return Dispatcher._strideSet(character.stride, record);
      case "stride.walk_with": return Dispatcher._strideWalkWith(character, record);
      case "walk.add_obstacle": return Dispatcher._walkAddObstacle(character.walk, record);
      case "walk.add_ramp": return Dispatcher._walkAddRamp(character.walk, record);
      case "walk.add_stairs": return Dispatcher._walkAddStairs(character.walk, record);
      case "walk.add_wall": return Dispatcher._walkAddWall(character.walk, record);
      case "walk.avoid": return Dispatcher._walkAvoid(character.walk, record);
      case "walk.clear_ground": return Dispatcher._walkClearGround(character.walk, record);
      case "walk.clear_obstacles": return Dispatcher._walkClearObstacles(character.walk, record);
      case "walk.face": return Dispatcher._walkFace(character.walk, record);
      case "walk.follow": return Dispatcher._walkFollow(character.walk, record);
      case "walk.hit": return Dispatcher._walkHit(character.walk, record);
      case "walk.miss": return Dispatcher._walkMiss(character.walk, record);
      case "walk.place": return Dispatcher._walkPlace(character.walk, record);
      case "walk.pursue": return Dispatcher._walkPursue(character.walk, record);
      case "walk.set": return Dispatcher._walkSet(character.walk, record);
      case "walk.set_heights": return Dispatcher._walkSetHeights(character.walk, record);
      case "walk.stop": return Dispatcher._walkStop(character.walk, record);
      case "walk.to": return Dispatcher._walkTo(character.walk, record);
      case "walk.turn": return Dispatcher._walkTurn(character.walk, record);
      default: return Status.UnknownName;
    }
  }

  static _actPrepare(controller, record) {
    record.require("text");
    const text = record.text("");
    const status = record.finish();
    return status === Status.Ok ? controller.tryPrepare(text) : status;
  }

  static _actPerform(controller, record) {
    record.require("text");
    const text = record.text("");
    record.require("words");
    const words = [];
    Values.listOfPhone(record, words);
    const status = record.finish();
    return status === Status.Ok ? controller.tryPerform(text, words) : status;
  }

  static _actSay(controller, record) {
    record.require("text");
    const text = record.text("");
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const language = record.open("language") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.trySay(text, seconds, language) : status;
  }

  static _actPlace(controller, record) {
    record.require("name");
    const name = record.text("");
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryPlace(name, point) : status;
  }

  static _actPronounce(controller, record) {
    record.require("written");
    const written = record.text("");
    record.require("spoken");
    const spoken = record.text("");
    const context = record.open("context") ? record.text("") : "";
    const since = record.open("since") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.tryPronounce(written, spoken, context, since) : status;
  }

  static _actLoadLexicon(controller, record) {
    record.require("text");
    const text = record.text("");
    const status = record.finish();
    return status === Status.Ok ? controller.tryLoadLexicon(text) : status;
  }

  static _actResetLexicon(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryResetLexicon() : status;
  }

  static _actUseContext(controller, record) {
    const name = record.open("name") ? record.text("") : "";
    const date = record.open("date") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.tryUseContext(name, date) : status;
  }

  static _actSet(controller, record) {
    const lenient = record.open("lenient") ? record.flag(false) : controller._lenient;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._lenient = lenient;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _hostSetRoot(controller, record) {
    record.require("position");
    const position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("rotation");
    const rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.trySetRoot(position, rotation) : status;
  }

  static _hostSetBone(controller, record) {
    record.require("bone");
    const bone = record.known(Names.BONE.indexOf(record.text("")));
    record.require("rotation");
    const rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.trySetBone(bone, rotation) : status;
  }

  static _hostSetHips(controller, record) {
    record.require("position");
    const position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.trySetHips(position) : status;
  }

  static _hostSetChannel(controller, record) {
    record.require("channel");
    const channel = record.known(Names.CHANNEL.indexOf(record.text("")));
    record.require("value");
    const value = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.trySetChannel(channel, value) : status;
  }

  static _hostRelease(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryRelease() : status;
  }

  static _hostSet(controller, record) {
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _behaviourAddress(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryAddress(point) : status;
  }

  static _behaviourListen(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryListen() : status;
  }

  static _behaviourThink(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryThink() : status;
  }

  static _behaviourPartnerPause(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryPartnerPause() : status;
  }

  static _behaviourDismiss(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryDismiss() : status;
  }

  static _behaviourNotice(controller, record) {
    record.require("name");
    const name = record.text("");
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const weight = record.open("weight") ? record.number(0.0) : 1.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryNotice(name, point, weight) : status;
  }

  static _behaviourAccompany(controller, record) {
    record.require("phones");
    const phones = [];
    Values.listOfPhone(record, phones);
    const status = record.finish();
    return status === Status.Ok ? controller.tryAccompany(phones) : status;
  }

  static _behaviourSet(controller, record) {
    const amount = record.open("amount") ? record.number(0.0) : controller._amount;
    const nods = record.open("nods") ? record.number(0.0) : controller._nods;
    const brows = record.open("brows") ? record.number(0.0) : controller._brows;
    const beats = record.open("beats") ? record.number(0.0) : controller._beats;
    const breaths = record.open("breaths") ? record.number(0.0) : controller._breaths;
    const lookingAway = record.open("looking_away") ? record.number(0.0) : controller._lookingAway;
    const listenerNods = record.open("listener_nods") ? record.number(0.0) : controller._listenerNods;
    const glances = record.open("glances") ? record.number(0.0) : controller._glances;
    const accentGap = record.open("accent_gap") ? record.number(0.0) : controller._accentGap;
    const speakingGaze = record.open("speaking_gaze") ? record.number(0.0) : controller._speakingGaze;
    const listeningGaze = record.open("listening_gaze") ? record.number(0.0) : controller._listeningGaze;
    const thinkingGaze = record.open("thinking_gaze") ? record.number(0.0) : controller._thinkingGaze;
    const followSound = record.open("follow_sound") ? record.flag(false) : controller._followSound;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(amount >= 0.0 && amount <= 2.0))
      return Status.OutOfRange;
    if (!(nods >= 0.0 && nods <= 2.0))
      return Status.OutOfRange;
    if (!(brows >= 0.0 && brows <= 2.0))
      return Status.OutOfRange;
    if (!(beats >= 0.0 && beats <= 2.0))
      return Status.OutOfRange;
    if (!(breaths >= 0.0 && breaths <= 2.0))
      return Status.OutOfRange;
    if (!(lookingAway >= 0.0 && lookingAway <= 2.0))
      return Status.OutOfRange;
    if (!(listenerNods >= 0.0 && listenerNods <= 2.0))
      return Status.OutOfRange;
    if (!(glances >= 0.0 && glances <= 2.0))
      return Status.OutOfRange;
    if (!(accentGap >= 0.4 && accentGap <= 10.0))
      return Status.OutOfRange;
    if (!(speakingGaze >= 0.0 && speakingGaze <= 1.0))
      return Status.OutOfRange;
    if (!(listeningGaze >= 0.0 && listeningGaze <= 1.0))
      return Status.OutOfRange;
    if (!(thinkingGaze >= 0.0 && thinkingGaze <= 1.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._amount = amount;
    controller._nods = nods;
    controller._brows = brows;
    controller._beats = beats;
    controller._breaths = breaths;
    controller._lookingAway = lookingAway;
    controller._listenerNods = listenerNods;
    controller._glances = glances;
    controller._accentGap = accentGap;
    controller._speakingGaze = speakingGaze;
    controller._listeningGaze = listeningGaze;
    controller._thinkingGaze = thinkingGaze;
    controller._followSound = followSound;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _confidenceSet(controller, record) {
    const level = record.open("level") ? record.number(0.0) : controller._level;
    const importance = record.open("importance") ? record.number(0.0) : controller._importance;
    const urgency = record.open("urgency") ? record.number(0.0) : controller._urgency;
    const atStart = record.open("at_start") ? record.number(0.0) : controller._atStart;
    const beforePrepositions = record.open("before_prepositions") ? record.number(0.0) : controller._beforePrepositions;
    const beforeVerbs = record.open("before_verbs") ? record.number(0.0) : controller._beforeVerbs;
    const beforeNouns = record.open("before_nouns") ? record.number(0.0) : controller._beforeNouns;
    const beforeNewWords = record.open("before_new_words") ? record.number(0.0) : controller._beforeNewWords;
    const fillerShare = record.open("filler_share") ? record.number(0.0) : controller._fillerShare;
    const hesitation = record.open("hesitation") ? record.number(0.0) : controller._hesitation;
    const slowing = record.open("slowing") ? record.number(0.0) : controller._slowing;
    const stumbleSlowing = record.open("stumble_slowing") ? record.number(0.0) : controller._stumbleSlowing;
    const headDrop = record.open("head_drop") ? record.number(0.0) : controller._headDrop;
    const headTilt = record.open("head_tilt") ? record.number(0.0) : controller._headTilt;
    const nodShrink = record.open("nod_shrink") ? record.number(0.0) : controller._nodShrink;
    const blinkRate = record.open("blink_rate") ? record.number(0.0) : controller._blinkRate;
    const blinkLength = record.open("blink_length") ? record.number(0.0) : controller._blinkLength;
    const frown = record.open("frown") ? record.number(0.0) : controller._frown;
    const cheekPuff = record.open("cheek_puff") ? record.number(0.0) : controller._cheekPuff;
    const anxiety = record.open("anxiety") ? record.number(0.0) : controller._anxiety;
    const gazeAvoidance = record.open("gaze_avoidance") ? record.number(0.0) : controller._gazeAvoidance;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(level >= 0.0 && level <= 1.0))
      return Status.OutOfRange;
    if (!(importance >= 0.0 && importance <= 1.0))
      return Status.OutOfRange;
    if (!(urgency >= 0.0 && urgency <= 1.0))
      return Status.OutOfRange;
    if (!(atStart >= 0.0 && atStart <= 1.0))
      return Status.OutOfRange;
    if (!(beforePrepositions >= 0.0 && beforePrepositions <= 1.0))
      return Status.OutOfRange;
    if (!(beforeVerbs >= 0.0 && beforeVerbs <= 1.0))
      return Status.OutOfRange;
    if (!(beforeNouns >= 0.0 && beforeNouns <= 1.0))
      return Status.OutOfRange;
    if (!(beforeNewWords >= 0.0 && beforeNewWords <= 1.0))
      return Status.OutOfRange;
    if (!(fillerShare >= 0.0 && fillerShare <= 1.0))
      return Status.OutOfRange;
    if (!(hesitation >= 0.0 && hesitation <= 3.0))
      return Status.OutOfRange;
    if (!(slowing >= 0.0 && slowing <= 0.5))
      return Status.OutOfRange;
    if (!(stumbleSlowing >= 0.0 && stumbleSlowing <= 0.5))
      return Status.OutOfRange;
    if (!(headDrop >= 0.0 && headDrop <= 25.0))
      return Status.OutOfRange;
    if (!(headTilt >= 0.0 && headTilt <= 20.0))
      return Status.OutOfRange;
    if (!(nodShrink >= 0.0 && nodShrink <= 1.0))
      return Status.OutOfRange;
    if (!(blinkRate >= 0.25 && blinkRate <= 5.0))
      return Status.OutOfRange;
    if (!(blinkLength >= 0.5 && blinkLength <= 3.0))
      return Status.OutOfRange;
    if (!(frown >= 0.0 && frown <= 1.0))
      return Status.OutOfRange;
    if (!(cheekPuff >= 0.0 && cheekPuff <= 1.0))
      return Status.OutOfRange;
    if (!(anxiety >= 0.0 && anxiety <= 1.0))
      return Status.OutOfRange;
    if (!(gazeAvoidance >= 0.0 && gazeAvoidance <= 1.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._level = level;
    controller._importance = importance;
    controller._urgency = urgency;
    controller._atStart = atStart;
    controller._beforePrepositions = beforePrepositions;
    controller._beforeVerbs = beforeVerbs;
    controller._beforeNouns = beforeNouns;
    controller._beforeNewWords = beforeNewWords;
    controller._fillerShare = fillerShare;
    controller._hesitation = hesitation;
    controller._slowing = slowing;
    controller._stumbleSlowing = stumbleSlowing;
    controller._headDrop = headDrop;
    controller._headTilt = headTilt;
    controller._nodShrink = nodShrink;
    controller._blinkRate = blinkRate;
    controller._blinkLength = blinkLength;
    controller._frown = frown;
    controller._cheekPuff = cheekPuff;
    controller._anxiety = anxiety;
    controller._gazeAvoidance = gazeAvoidance;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _idleSet(controller, record) {
    const amount = record.open("amount") ? record.number(0.0) : controller._amount;
    const breathsPerMinute = record.open("breaths_per_minute") ? record.number(0.0) : controller._breathsPerMinute;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(amount >= 0.0 && amount <= 3.0))
      return Status.OutOfRange;
    if (!(breathsPerMinute >= 0.0 && breathsPerMinute <= 60.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._amount = amount;
    controller._breathsPerMinute = breathsPerMinute;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _clipsAdd(controller, record) {
    record.require("name");
    const name = record.text("");
    record.require("clip");
    const clip = record._clipText();
    const status = record.finish();
    return status === Status.Ok ? controller.tryAdd(name, clip) : status;
  }

  static _clipsPlay(controller, record) {
    record.require("name");
    const name = record.text("");
    const track = record.open("track") ? record.known(Names.CLIP_TRACK.indexOf(record.text(""))) : ClipTrack.Body;
    const loop = record.open("loop") ? record.flag(false) : false;
    const speed = record.open("speed") ? record.number(0.0) : 1.0;
    const weight = record.open("weight") ? record.number(0.0) : 1.0;
    const fade = record.open("fade") ? record.number(0.0) : 0.3;
    const additive = record.open("additive") ? record.flag(false) : false;
    const status = record.finish();
    return status === Status.Ok ? controller.tryPlay(name, track, loop, speed, weight, fade, additive) : status;
  }

  static _clipsAdjust(controller, record) {
    const track = record.open("track") ? record.known(Names.CLIP_TRACK.indexOf(record.text(""))) : ClipTrack.Body;
    const speed = record.open("speed") ? record.number(0.0) : 1.0;
    const weight = record.open("weight") ? record.number(0.0) : 1.0;
    const fade = record.open("fade") ? record.number(0.0) : 0.3;
    const status = record.finish();
    return status === Status.Ok ? controller.tryAdjust(track, speed, weight, fade) : status;
  }

  static _clipsStop(controller, record) {
    const fade = record.open("fade") ? record.number(0.0) : 0.3;
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop(fade) : status;
  }

  static _clipsStopTrack(controller, record) {
    record.require("track");
    const track = record.known(Names.CLIP_TRACK.indexOf(record.text("")));
    const fade = record.open("fade") ? record.number(0.0) : 0.3;
    const status = record.finish();
    return status === Status.Ok ? controller.tryStopTrack(track, fade) : status;
  }

  static _clipsSet(controller, record) {
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _strideWalkWith(controller, record) {
    const walk = record.open("walk") ? record.text("") : "";
    const left = record.open("left") ? record.text("") : "";
    const right = record.open("right") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.tryWalkWith(walk, left, right) : status;
  }

  static _strideSet(controller, record) {
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _walkTo(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryTo(point) : status;
  }

  static _walkFollow(controller, record) {
    record.require("points");
    const points = [];
    Values.listOfVec3(record, points);
    const status = record.finish();
    return status === Status.Ok ? controller.tryFollow(points) : status;
  }

  static _walkFace(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryFace(point) : status;
  }

  static _walkTurn(controller, record) {
    record.require("angle");
    const angle = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.tryTurn(angle) : status;
  }

  static _walkPursue(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const distance = record.open("distance") ? record.number(0.0) : 1.2;
    const status = record.finish();
    return status === Status.Ok ? controller.tryPursue(point, distance) : status;
  }

  static _walkStop(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop() : status;
  }

  static _walkPlace(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const heading = record.open("heading") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryPlace(point, heading) : status;
  }

  static _walkAddRamp(controller, record) {
    record.require("start");
    const start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("end");
    const end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("width");
    const width = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.tryAddRamp(start, end, width) : status;
  }

  static _walkAddStairs(controller, record) {
    record.require("start");
    const start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("end");
    const end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("width");
    const width = record.number(0.0);
    record.require("steps");
    const steps = record.integer(0);
    const status = record.finish();
    return status === Status.Ok ? controller.tryAddStairs(start, end, width, steps) : status;
  }

  static _walkSetHeights(controller, record) {
    record.require("points");
    const points = [];
    Values.listOfVec3(record, points);
    record.require("columns");
    const columns = record.integer(0);
    const status = record.finish();
    return status === Status.Ok ? controller.trySetHeights(points, columns) : status;
  }

  static _walkClearGround(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryClearGround() : status;
  }

  static _walkHit(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryHit(point) : status;
  }

  static _walkMiss(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryMiss() : status;
  }

  static _walkAddObstacle(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("radius");
    const radius = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.tryAddObstacle(point, radius) : status;
  }

  static _walkAddWall(controller, record) {
    record.require("start");
    const start = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("end");
    const end = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const thickness = record.open("thickness") ? record.number(0.0) : 0.1;
    const status = record.finish();
    return status === Status.Ok ? controller.tryAddWall(start, end, thickness) : status;
  }

  static _walkClearObstacles(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryClearObstacles() : status;
  }

  static _walkAvoid(controller, record) {
    record.require("id");
    const id = record.integer(0);
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const radius = record.open("radius") ? record.number(0.0) : 0.25;
    const status = record.finish();
    return status === Status.Ok ? controller.tryAvoid(id, point, radius) : status;
  }

  static _walkSet(controller, record) {
    const speed = record.open("speed") ? record.number(0.0) : controller._speed;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(speed >= 0.1 && speed <= 2.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._speed = speed;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _bmlRealize(controller, record) {
    record.require("text");
    const text = record.text("");
    const status = record.finish();
    return status === Status.Ok ? controller.tryRealize(text) : status;
  }

  static _bmlRead(controller, record) {
    record.require("text");
    const text = record.text("");
    const status = record.finish();
    return status === Status.Ok ? controller.tryRead(text) : status;
  }

  static _bmlVoice(controller, record) {
    record.require("index");
    const index = record.integer(0);
    record.require("phones");
    const phones = [];
    Values.listOfPhone(record, phones);
    record.require("words");
    const words = [];
    Values.listOfPhone(record, words);
    const alphabet = record.open("alphabet") ? record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet.Auto;
    const language = record.open("language") ? record.text("") : "";
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryVoice(index, phones, words, alphabet, language, seconds) : status;
  }

  static _bmlCollect(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryCollect() : status;
  }

  static _bmlSet(controller, record) {
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _emotionFeel(controller, record) {
    record.require("name");
    const name = record.text("");
    const strength = record.open("strength") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryFeel(name, strength, seconds) : status;
  }

  static _emotionImpulse(controller, record) {
    const pleasure = record.open("pleasure") ? record.number(0.0) : 0.0;
    const arousal = record.open("arousal") ? record.number(0.0) : 0.0;
    const dominance = record.open("dominance") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryImpulse(pleasure, arousal, dominance) : status;
  }

  static _emotionCalm(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryCalm() : status;
  }

  static _emotionSet(controller, record) {
    const moodPleasure = record.open("mood_pleasure") ? record.number(0.0) : controller._moodPleasure;
    const moodArousal = record.open("mood_arousal") ? record.number(0.0) : controller._moodArousal;
    const moodDominance = record.open("mood_dominance") ? record.number(0.0) : controller._moodDominance;
    const sensitivity = record.open("sensitivity") ? record.number(0.0) : controller._sensitivity;
    const tolerance = record.open("tolerance") ? record.number(0.0) : controller._tolerance;
    const threshold = record.open("threshold") ? record.number(0.0) : controller._threshold;
    const fastTransition = record.open("fast_transition") ? record.number(0.0) : controller._fastTransition;
    const slowTransition = record.open("slow_transition") ? record.number(0.0) : controller._slowTransition;
    const sustain = record.open("sustain") ? record.number(0.0) : controller._sustain;
    const decay = record.open("decay") ? record.number(0.0) : controller._decay;
    const faceAmount = record.open("face_amount") ? record.number(0.0) : controller._faceAmount;
    const postureAmount = record.open("posture_amount") ? record.number(0.0) : controller._postureAmount;
    const mannerAmount = record.open("manner_amount") ? record.number(0.0) : controller._mannerAmount;
    const voiceAmount = record.open("voice_amount") ? record.number(0.0) : controller._voiceAmount;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(moodPleasure >= -1.0 && moodPleasure <= 1.0))
      return Status.OutOfRange;
    if (!(moodArousal >= -1.0 && moodArousal <= 1.0))
      return Status.OutOfRange;
    if (!(moodDominance >= -1.0 && moodDominance <= 1.0))
      return Status.OutOfRange;
    if (!(sensitivity >= 0.0 && sensitivity <= 3.0))
      return Status.OutOfRange;
    if (!(tolerance >= 0.0 && tolerance <= 1.0))
      return Status.OutOfRange;
    if (!(threshold >= 0.0 && threshold <= 0.9))
      return Status.OutOfRange;
    if (!(fastTransition >= 0.1 && fastTransition <= 10.0))
      return Status.OutOfRange;
    if (!(slowTransition >= 0.1 && slowTransition <= 10.0))
      return Status.OutOfRange;
    if (!(sustain >= 0.0 && sustain <= 120.0))
      return Status.OutOfRange;
    if (!(decay >= 0.0 && decay <= 120.0))
      return Status.OutOfRange;
    if (!(faceAmount >= 0.0 && faceAmount <= 1.0))
      return Status.OutOfRange;
    if (!(postureAmount >= 0.0 && postureAmount <= 1.5))
      return Status.OutOfRange;
    if (!(mannerAmount >= 0.0 && mannerAmount <= 1.0))
      return Status.OutOfRange;
    if (!(voiceAmount >= 0.0 && voiceAmount <= 2.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._moodPleasure = moodPleasure;
    controller._moodArousal = moodArousal;
    controller._moodDominance = moodDominance;
    controller._sensitivity = sensitivity;
    controller._tolerance = tolerance;
    controller._threshold = threshold;
    controller._fastTransition = fastTransition;
    controller._slowTransition = slowTransition;
    controller._sustain = sustain;
    controller._decay = decay;
    controller._faceAmount = faceAmount;
    controller._postureAmount = postureAmount;
    controller._mannerAmount = mannerAmount;
    controller._voiceAmount = voiceAmount;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _gestureWave(controller, record) {
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryWave(hand, amount, seconds) : status;
  }

  static _gestureShrug(controller, record) {
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryShrug(hand, amount, seconds) : status;
  }

  static _gestureBeat(controller, record) {
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryBeat(hand, amount) : status;
  }

  static _gestureNod(controller, record) {
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryNod(amount, seconds) : status;
  }

  static _gestureShake(controller, record) {
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryShake(amount, seconds) : status;
  }

  static _gestureTilt(controller, record) {
    const side = record.open("side") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const amount = record.open("amount") ? record.number(0.0) : 1.0;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryTilt(side, amount, seconds) : status;
  }

  static _gestureSign(controller, record) {
    record.require("shape");
    const shape = record.known(Names.HAND_SHAPE.indexOf(record.text("")));
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.trySign(shape, hand, seconds) : status;
  }

  static _gestureShape(controller, record) {
    record.require("shape");
    const shape = record.known(Names.HAND_SHAPE.indexOf(record.text("")));
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryShape(shape, hand, seconds) : status;
  }

  static _gestureStop(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop() : status;
  }

  static _gestureSet(controller, record) {
    const leftHanded = record.open("left_handed") ? record.flag(false) : controller._leftHanded;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._leftHanded = leftHanded;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _gazeLookAt(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryLookAt(point) : status;
  }

  static _gazeTrack(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller.tryTrack(point) : status;
  }

  static _gazeStop(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop() : status;
  }

  static _gazeGlance(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const seconds = record.open("seconds") ? record.number(0.0) : 1.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryGlance(point, seconds) : status;
  }

  static _gazeSet(controller, record) {
    const useNeck = record.open("use_neck") ? record.flag(false) : controller._useNeck;
    const useTorso = record.open("use_torso") ? record.flag(false) : controller._useTorso;
    const reactionTime = record.open("reaction_time") ? record.number(0.0) : controller._reactionTime;
    const headAlignment = record.open("head_alignment") ? record.number(0.0) : controller._headAlignment;
    const eyeRange = record.open("eye_range") ? record.number(0.0) : controller._eyeRange;
    const fullLookAngle = record.open("full_look_angle") ? record.number(0.0) : controller._fullLookAngle;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(reactionTime >= 0.0 && reactionTime <= 1.0))
      return Status.OutOfRange;
    if (!(headAlignment >= 0.0 && headAlignment <= 1.0))
      return Status.OutOfRange;
    if (!(eyeRange >= 5.0 && eyeRange <= 55.0))
      return Status.OutOfRange;
    if (!(fullLookAngle >= 5.0 && fullLookAngle <= 90.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._useNeck = useNeck;
    controller._useTorso = useTorso;
    controller._reactionTime = reactionTime;
    controller._headAlignment = headAlignment;
    controller._eyeRange = eyeRange;
    controller._fullLookAngle = fullLookAngle;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _pointAt(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryAt(point, hand, seconds) : status;
  }

  static _pointReach(controller, record) {
    record.require("point");
    const point = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Auto;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryReach(point, hand, seconds) : status;
  }

  static _pointStop(controller, record) {
    const hand = record.open("hand") ? record.known(Names.HAND.indexOf(record.text(""))) : Hand.Both;
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop(hand) : status;
  }

  static _pointSet(controller, record) {
    const glanceSeconds = record.open("glance_seconds") ? record.number(0.0) : controller._glanceSeconds;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(glanceSeconds >= 0.0 && glanceSeconds <= 60.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._glanceSeconds = glanceSeconds;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _faceExpress(controller, record) {
    record.require("name");
    const name = record.text("");
    const strength = record.open("strength") ? record.number(0.0) : 1.0;
    const rise = record.open("rise") ? record.number(0.0) : 0.3;
    const sustain = record.open("sustain") ? record.number(0.0) : 2.0;
    const decay = record.open("decay") ? record.number(0.0) : 0.6;
    const status = record.finish();
    return status === Status.Ok ? controller.tryExpress(name, strength, rise, sustain, decay) : status;
  }

  static _faceRelax(controller, record) {
    const seconds = record.open("seconds") ? record.number(0.0) : 0.5;
    const status = record.finish();
    return status === Status.Ok ? controller.tryRelax(seconds) : status;
  }

  static _faceDefine(controller, record) {
    record.require("name");
    const name = record.text("");
    record.require("channel");
    const channel = record.known(Names.CHANNEL.indexOf(record.text("")));
    record.require("weight");
    const weight = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.tryDefine(name, channel, weight) : status;
  }

  static _faceSet(controller, record) {
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _speechSay(controller, record) {
    const given = new Utterance();
    record.require("phones");
    Values.listOfPhone(record, given.phones);
    given.alphabet = record.open("alphabet") ? record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet.Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.trySay(given) : status;
  }

  static _speechSayText(controller, record) {
    record.require("text");
    const text = record.text("");
    const seconds = record.open("seconds") ? record.number(0.0) : 0.0;
    const language = record.open("language") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.trySayText(text, seconds, language) : status;
  }

  static _speechQueue(controller, record) {
    const given = new Utterance();
    record.require("phones");
    Values.listOfPhone(record, given.phones);
    given.alphabet = record.open("alphabet") ? record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet.Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryQueue(given) : status;
  }

  static _speechBegin(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryBegin() : status;
  }

  static _speechAppend(controller, record) {
    const given = new Utterance();
    record.require("phones");
    Values.listOfPhone(record, given.phones);
    given.alphabet = record.open("alphabet") ? record.known(Names.ALPHABET.indexOf(record.text(""))) : Alphabet.Auto;
    given.language = record.open("language") ? record.text("") : "";
    given.audioSeconds = record.open("audio_seconds") ? record.number(0.0) : 0.0;
    const status = record.finish();
    return status === Status.Ok ? controller.tryAppend(given) : status;
  }

  static _speechListen(controller, record) {
    record.require("sample_rate");
    const sampleRate = record.integer(0);
    const microphone = record.open("microphone") ? record.flag(false) : false;
    const status = record.finish();
    return status === Status.Ok ? controller.tryListen(sampleRate, microphone) : status;
  }

  static _speechHear(controller, record) {
    record.require("samples");
    const samples = [];
    Values.listOfFloat(record, samples);
    const status = record.finish();
    return status === Status.Ok ? controller.tryHear(samples) : status;
  }

  static _speechFinish(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryFinish() : status;
  }

  static _speechStop(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryStop() : status;
  }

  static _speechPause(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryPause() : status;
  }

  static _speechResume(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryResume() : status;
  }

  static _speechSeek(controller, record) {
    record.require("seconds");
    const seconds = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.trySeek(seconds) : status;
  }

  static _speechSync(controller, record) {
    record.require("seconds");
    const seconds = record.number(0.0);
    const status = record.finish();
    return status === Status.Ok ? controller.trySync(seconds) : status;
  }

  static _speechMapPhone(controller, record) {
    record.require("phone");
    const phone = record.text("");
    record.require("viseme");
    const viseme = record.known(Names.VISEME.indexOf(record.text("")));
    const language = record.open("language") ? record.text("") : "";
    const strength = record.open("strength") ? record.number(0.0) : 1.0;
    const glide = record.open("glide") ? record.known(Names.VISEME.indexOf(record.text(""))) : Viseme.Sil;
    const status = record.finish();
    return status === Status.Ok ? controller.tryMapPhone(phone, viseme, language, strength, glide) : status;
  }

  static _speechResetMap(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryResetMap() : status;
  }

  static _speechSet(controller, record) {
    const articulation = record.open("articulation") ? record.number(0.0) : controller._articulation;
    const latency = record.open("latency") ? record.number(0.0) : controller._latency;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(articulation >= 0.0 && articulation <= 1.5))
      return Status.OutOfRange;
    if (!(latency >= -0.25 && latency <= 1.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._articulation = articulation;
    controller._latency = latency;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _blinkNow(controller, record) {
    const status = record.finish();
    return status === Status.Ok ? controller.tryNow() : status;
  }

  static _blinkWink(controller, record) {
    const side = record.open("side") ? record.known(Names.SIDE.indexOf(record.text(""))) : Side.Left;
    const seconds = record.open("seconds") ? record.number(0.0) : 0.25;
    const status = record.finish();
    return status === Status.Ok ? controller.tryWink(side, seconds) : status;
  }

  static _blinkSet(controller, record) {
    const blinksPerMinute = record.open("blinks_per_minute") ? record.number(0.0) : controller._blinksPerMinute;
    const speakingFactor = record.open("speaking_factor") ? record.number(0.0) : controller._speakingFactor;
    const partialShare = record.open("partial_share") ? record.number(0.0) : controller._partialShare;
    const gazeShiftChance = record.open("gaze_shift_chance") ? record.number(0.0) : controller._gazeShiftChance;
    const lidFollow = record.open("lid_follow") ? record.number(0.0) : controller._lidFollow;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(blinksPerMinute >= 0.0 && blinksPerMinute <= 60.0))
      return Status.OutOfRange;
    if (!(speakingFactor >= 0.0 && speakingFactor <= 3.0))
      return Status.OutOfRange;
    if (!(partialShare >= 0.0 && partialShare <= 1.0))
      return Status.OutOfRange;
    if (!(gazeShiftChance >= 0.0 && gazeShiftChance <= 1.0))
      return Status.OutOfRange;
    if (!(lidFollow >= 0.0 && lidFollow <= 1.0))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._blinksPerMinute = blinksPerMinute;
    controller._speakingFactor = speakingFactor;
    controller._partialShare = partialShare;
    controller._gazeShiftChance = gazeShiftChance;
    controller._lidFollow = lidFollow;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }
}
