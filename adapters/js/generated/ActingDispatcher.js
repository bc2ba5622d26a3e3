// Generated from mien/generated/Dispatcher.hx. Do not edit.
import { ClipTrack } from "./clips/ClipTrack.js";
import { Status } from "./control/Status.js";
import { Names } from "./Names.js";
import { Values } from "./Values.js";
import { Hand } from "./gesture/Hand.js";
import { Vec3 } from "./math/Vec3.js";
import { Alphabet } from "./speech/Alphabet.js";

export class ActingDispatcher {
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
}
