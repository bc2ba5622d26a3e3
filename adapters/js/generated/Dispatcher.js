// Generated from mien/generated/Dispatcher.hx. Do not edit.
import * as parts from "./parts.js";
import { Status } from "./control/Status.js";
import { Names } from "./Names.js";
import { Values } from "./Values.js";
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
      case "act.load_lexicon": return parts.loaded.ActingDispatcher._actLoadLexicon(character.act, record);
      case "act.perform": return Dispatcher._actPerform(character, record);
      case "act.place": return parts.loaded.ActingDispatcher._actPlace(character.act, record);
      case "act.prepare": return Dispatcher._actPrepare(character, record);
      case "act.pronounce": return parts.loaded.ActingDispatcher._actPronounce(character.act, record);
      case "act.reset_lexicon": return parts.loaded.ActingDispatcher._actResetLexicon(character.act, record);
      case "act.say": return Dispatcher._actSay(character, record);
      case "act.set": return parts.loaded.ActingDispatcher._actSet(character.act, record);
      case "act.use_context": return parts.loaded.ActingDispatcher._actUseContext(character.act, record);
      case "behaviour.accompany": return Dispatcher._behaviourAccompany(character, record);
      case "behaviour.address": return parts.loaded.ActingDispatcher._behaviourAddress(character.behaviour, record);
      case "behaviour.dismiss": return parts.loaded.ActingDispatcher._behaviourDismiss(character.behaviour, record);
      case "behaviour.listen": return parts.loaded.ActingDispatcher._behaviourListen(character.behaviour, record);
      case "behaviour.notice": return parts.loaded.ActingDispatcher._behaviourNotice(character.behaviour, record);
      case "behaviour.partner_pause":
        return parts.loaded.ActingDispatcher._behaviourPartnerPause(character.behaviour, record);
      case "behaviour.set": return parts.loaded.ActingDispatcher._behaviourSet(character.behaviour, record);
      case "behaviour.think": return parts.loaded.ActingDispatcher._behaviourThink(character.behaviour, record);
      case "blink.now": return Dispatcher._blinkNow(character.blink, record);
      case "blink.set": return Dispatcher._blinkSet(character.blink, record);
      case "blink.wink": return Dispatcher._blinkWink(character.blink, record);
      case "bml.collect": return parts.loaded.ActingDispatcher._bmlCollect(character.bml, record);
      case "bml.read": return parts.loaded.ActingDispatcher._bmlRead(character.bml, record);
      case "bml.realize": return Dispatcher._bmlRealize(character, record);
      case "bml.set": return parts.loaded.ActingDispatcher._bmlSet(character.bml, record);
      case "bml.voice": return parts.loaded.ActingDispatcher._bmlVoice(character.bml, record);
      case "clips.add": return parts.loaded.ActingDispatcher._clipsAdd(character.clips, record);
      case "clips.adjust": return parts.loaded.ActingDispatcher._clipsAdjust(character.clips, record);
      case "clips.play": return parts.loaded.ActingDispatcher._clipsPlay(character.clips, record);
      case "clips.set": return parts.loaded.ActingDispatcher._clipsSet(character.clips, record);
      case "clips.stop": return parts.loaded.ActingDispatcher._clipsStop(character.clips, record);
      case "clips.stop_track": return parts.loaded.ActingDispatcher._clipsStopTrack(character.clips, record);
      case "confidence.set": return parts.loaded.ActingDispatcher._confidenceSet(character.confidence, record);
      case "emotion.calm": return parts.loaded.ActingDispatcher._emotionCalm(character.emotion, record);
      case "emotion.feel": return parts.loaded.ActingDispatcher._emotionFeel(character.emotion, record);
      case "emotion.impulse": return parts.loaded.ActingDispatcher._emotionImpulse(character.emotion, record);
      case "emotion.set": return parts.loaded.ActingDispatcher._emotionSet(character.emotion, record);
      case "face.define": return Dispatcher._faceDefine(character.face, record);
      case "face.express": return Dispatcher._faceExpress(character.face, record);
      case "face.relax": return Dispatcher._faceRelax(character.face, record);
      case "face.set": return Dispatcher._faceSet(character.face, record);
      case "gaze.glance": return Dispatcher._gazeGlance(character.gaze, record);
      case "gaze.look_at": return Dispatcher._gazeLookAt(character.gaze, record);
      case "gaze.set": return Dispatcher._gazeSet(character.gaze, record);
      case "gaze.stop": return Dispatcher._gazeStop(character.gaze, record);
      case "gaze.track": return Dispatcher._gazeTrack(character.gaze, record);
      case "gesture.beat": return parts.loaded.ActingDispatcher._gestureBeat(character.gesture, record);
      case "gesture.nod": return parts.loaded.ActingDispatcher._gestureNod(character.gesture, record);
      case "gesture.set": return parts.loaded.ActingDispatcher._gestureSet(character.gesture, record);
      case "gesture.shake": return parts.loaded.ActingDispatcher._gestureShake(character.gesture, record);
      case "gesture.shape": return parts.loaded.ActingDispatcher._gestureShape(character.gesture, record);
      case "gesture.shrug": return parts.loaded.ActingDispatcher._gestureShrug(character.gesture, record);
      case "gesture.sign": return parts.loaded.ActingDispatcher._gestureSign(character.gesture, record);
      case "gesture.stop": return parts.loaded.ActingDispatcher._gestureStop(character.gesture, record);
      case "gesture.tilt": return parts.loaded.ActingDispatcher._gestureTilt(character.gesture, record);
      case "gesture.wave": return parts.loaded.ActingDispatcher._gestureWave(character.gesture, record);
      case "host.release": return Dispatcher._hostRelease(character.host, record);
      case "host.set": return Dispatcher._hostSet(character.host, record);
      case "host.set_bone": return Dispatcher._hostSetBone(character.host, record);
      case "host.set_channel": return Dispatcher._hostSetChannel(character.host, record);
      case "host.set_hips": return Dispatcher._hostSetHips(character.host, record);
      case "host.set_root": return Dispatcher._hostSetRoot(character.host, record);
      case "idle.set": return Dispatcher._idleSet(character.idle, record);
      case "lod.set": return Dispatcher._lodSet(character.lod, record);
      case "point.at": return parts.loaded.ActingDispatcher._pointAt(character.point, record);
      case "point.reach": return parts.loaded.ActingDispatcher._pointReach(character.point, record);
      case "point.set": return parts.loaded.ActingDispatcher._pointSet(character.point, record);
      case "point.stop": return parts.loaded.ActingDispatcher._pointStop(character.point, record);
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
      case "stride.set": return parts.loaded.ActingDispatcher._strideSet(character.stride, record);
      case "stride.walk_with": return Dispatcher._strideWalkWith(character, record);
      case "walk.add_obstacle": return Dispatcher._walkAddObstacle(character.walk, record);
      case "walk.add_ramp": return Dispatcher._walkAddRamp(character.walk, record);
      case "walk.add_stairs": return Dispatcher._walkAddStairs(character.walk, record);
      case "walk.add_wall": return Dispatcher._walkAddWall(character.walk, record);
      case "walk.avoid": return Dispatcher._walkAvoid(character.walk, record);
      case "walk.carry": return Dispatcher._walkCarry(character.walk, record);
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
      case "walk.spare_errand_after": return Dispatcher._walkSpareErrandAfter(character.walk, record);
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

  static _lodSet(controller, record) {
    const level = record.open("level") ? record.integer(0) : controller._level;
    const enabled = record.open("enabled") ? record.flag(false) : controller._enabled;
    const weight = record.open("weight") ? record.number(0.0) : controller._weight;
    const mask = record.open("mask") ? record.integer(0) : controller._mask;
    const status = record.finish();
    if (status !== Status.Ok)
      return status;
    if (!(level >= 0 && level <= 3))
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 1.0))
      return Status.OutOfRange;
    if (!(mask >= 0 && mask <= 511))
      return Status.OutOfRange;
    controller._level = level;
    controller._enabled = enabled;
    controller._weight = weight;
    controller._mask = mask;
    return Status.Ok;
  }

  static _behaviourAccompany(controller, record) {
    record.require("phones");
    const phones = [];
    Values.listOfPhone(record, phones);
    const status = record.finish();
    return status === Status.Ok ? controller.tryAccompany(phones) : status;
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

  static _strideWalkWith(controller, record) {
    const walk = record.open("walk") ? record.text("") : "";
    const left = record.open("left") ? record.text("") : "";
    const right = record.open("right") ? record.text("") : "";
    const status = record.finish();
    return status === Status.Ok ? controller.tryWalkWith(walk, left, right) : status;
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

  static _walkCarry(controller, record) {
    record.require("position");
    const position = Values.vec3(record, new Vec3(0.0, 0.0, 0.0));
    record.require("rotation");
    const rotation = Values.quat(record, new Quat(0.0, 0.0, 0.0, 0.0));
    const status = record.finish();
    return status === Status.Ok ? controller._carry(position, rotation) : status;
  }

  static _walkSpareErrandAfter(controller, record) {
    record.require("count");
    const count = record.integer(0);
    const status = record.finish();
    return status === Status.Ok ? controller._spareErrandAfter(count) : status;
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
