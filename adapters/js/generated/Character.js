// Generated from mien/generated/Character.hx. Do not edit.
import * as absent from "./absent.js";
import * as checks from "./checks.js";
import * as parts from "./parts.js";
import { BodyInvariants } from "./body/BodyInvariants.js";
import { HostController } from "./body/HostController.js";
import { IdleController } from "./body/IdleController.js";
import { WalkController } from "./body/WalkController.js";
import { Controller } from "./control/Controller.js";
import { Detail } from "./control/Detail.js";
import { EventQueue } from "./control/EventQueue.js";
import { Guests } from "./control/Guests.js";
import { Layer } from "./control/Layer.js";
import { LodController } from "./control/LodController.js";
import { Stage } from "./control/Stage.js";
import { Status } from "./control/Status.js";
import { BlinkController } from "./face/BlinkController.js";
import { FaceController } from "./face/FaceController.js";
import { GazeController } from "./gaze/GazeController.js";
import { EventKind } from "./EventKind.js";
import { MotionEvent } from "./MotionEvent.js";
import { Snapshot } from "./Snapshot.js";
import { Mixer } from "./pose/Mixer.js";
import { Rig } from "./rig/Rig.js";
import { Record } from "./script/Record.js";
import { RecordText } from "./script/RecordText.js";
import { Phone } from "./speech/Phone.js";
import { SpeechController } from "./speech/SpeechController.js";

/**
 * A virtual human. Give its controllers commands, advance its time, and read its pose.
 *
 * The pose depends on the seed, the commands and when each was given, and the time: never on the frame rate.
 */
export class Character {
  _hasActing = parts.imported.has("acting");

  /** Performs markup: it follows the line that `speech` plays, and fires each tag at its word. */
  act = this._hasActing ? new parts.loaded.ActController() : parts.standIn("acting");

  /** The pose from the host's own animation and navigation, which every other layer builds on. */
  host = new HostController();

  /** Leaves out of the pose what cannot be seen from afar, which makes it cheaper. */
  lod = new LodController();

  /** Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with. */
  behaviour = this._hasActing ? new parts.loaded.BehaviourController() : parts.standIn("acting");

  /** Shows how sure the character is of what it says, after ENGAGE; and how important and urgent that is. */
  confidence = this._hasActing ? new parts.loaded.ConfidenceController() : parts.standIn("acting");

  /**
   * Keeps a standing body alive: it breathes, sways over planted feet, and drifts at the head and arms. Tuned by
   * eye.
   */
  idle = new IdleController();

  /** Plays recorded clips and holds poses, on the whole body or on parts of it. */
  clips = this._hasActing ? new parts.loaded.ClipsController() : parts.standIn("acting");

  /** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
  stride = this._hasActing ? new parts.loaded.StrideController() : parts.standIn("acting");

  /** Walks and turns, over any ground and round any obstacles that it is given. The height of each goal is ignored. */
  walk = new WalkController();

  /**
   * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's
   * feedback.
   */
  bml = this._hasActing ? new parts.loaded.BmlController() : parts.standIn("acting");

  /** Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice. */
  emotion = this._hasActing ? new parts.loaded.EmotionController() : parts.standIn("acting");

  /** Waves, shrugs, beats, nods, shakes and tilts, and shapes the hands, with no clips. */
  gesture = this._hasActing ? new parts.loaded.GestureController() : parts.standIn("acting");

  /** Looks at a point in the world: the eyes jump first, the head follows, and then the torso. */
  gaze = new GazeController();

  /** Points at or reaches for a place in the world. The eyes get there first, and then go back. */
  point = this._hasActing ? new parts.loaded.PointController() : parts.standIn("acting");

  /** Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes it. */
  face = new FaceController();

  /**
   * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the
   * audio with the line, and report its clock to `sync`.
   */
  speech = new SpeechController();

  /** Blinks by itself, on large gaze shifts and on command, and moves the lids with the eyes. */
  blink = new BlinkController();

  /** True from `startRecording` until `stopRecording`, or until the recording is full. */
  isRecording = false;

  /** The key at fault, if the latest `restore` was refused for one; or "". */
  refusedKey = "";
  _stage = new Stage();
  _mixer = new Mixer();

  /** That of its figure, once it has been fitted or restored. */
  _fingerprint = 0.0;
  _guests = new Guests();
  _tapes = [];

  /** The same seed gives the same blinks and sway in every language. */
  constructor(seed = 0) {
    this._seed = seed;
    if (this._hasActing) {
      this.act._random.restart(seed, "act");
      this.act._enabled = true;
    }
    this.host._random.restart(seed, "host");
    this.host._enabled = true;
    this.lod._random.restart(seed, "lod");
    this.lod._enabled = true;
    if (this._hasActing) {
      this.behaviour._random.restart(seed, "behaviour");
      this.behaviour._enabled = true;
      this.confidence._random.restart(seed, "confidence");
      this.confidence._enabled = true;
    }
    this.idle._random.restart(seed, "idle");
    this.idle._enabled = true;
    if (this._hasActing) {
      this.clips._random.restart(seed, "clips");
      this.clips._enabled = true;
      this.stride._random.restart(seed, "stride");
      this.stride._enabled = true;
    }
    this.walk._random.restart(seed, "walk");
    this.walk._enabled = true;
    this.walk._events.open();
    if (this._hasActing) {
      this.bml._random.restart(seed, "bml");
      this.bml._enabled = true;
      this.emotion._random.restart(seed, "emotion");
      this.emotion._enabled = true;
      this.emotion._events.open();
      this.gesture._random.restart(seed, "gesture");
      this.gesture._enabled = true;
      this.gesture._events.open();
    }
    this.gaze._random.restart(seed, "gaze");
    this.gaze._enabled = true;
    if (this._hasActing) {
      this.point._random.restart(seed, "point");
      this.point._enabled = true;
    }
    this.face._random.restart(seed, "face");
    this.face._enabled = true;
    this.speech._random.restart(seed, "speech");
    this.speech._enabled = true;
    this.speech._events.open();
    this.blink._random.restart(seed, "blink");
    this.blink._enabled = true;
  }

  /** Moves on to a time, up to an hour ahead. One step or many, the result is the same to the bit. */
  advanceTo(seconds) {
    checks.requireOk(this.tryAdvanceTo(checks.number(seconds)), "advance_to");
    return this.pose();
  }

  tryAdvanceTo(seconds) {
    if (this.isRecording)
      return parts.loaded.Recorder.advanceTo(this, seconds);
    const status = this._stage.admit(seconds);
    if (status !== Status.Ok)
      return status;
    const hasGuests = this._guests.any();
    while (this._stage.tickToward(seconds)) {
      this._setClocks(this._stage.tickStart);
      if (this._hasActing) {
        this.act._direct(this._stage, this.speech, this.face, this.emotion, this.clips, this.walk, this.behaviour,
          this.gaze, this.gesture, this.point);
        this.behaviour._direct(this._stage, this.act, this.speech, this.confidence, this.gaze, this.gesture, this.face);
        this.confidence._direct(this._stage, this.act, this.speech);
        this.stride._direct(this._stage, this.walk);
        this.bml._direct(this._stage, this.act, this.behaviour, this.speech, this.gaze, this.gesture, this.point,
          this.walk, this.clips);
        this.emotion._direct(this._stage, this.face, this.gaze);
        this.gesture._direct(this._stage, this.gaze, this.clips);
        this.point._direct(this._stage, this.gaze, this.gesture);
        this.act._step(this._stage);
      }
      this.host._step(this._stage);
      this.lod._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Host);
      if (this._hasActing) {
        this.behaviour._step(this._stage);
        this.confidence._step(this._stage);
      }
      this.idle._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Idle);
      if (this._hasActing)
        this.clips._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Clips);
      if (this._hasActing)
        this.stride._step(this._stage);
      this.walk._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Gait);
      if (this._hasActing) {
        this.bml._step(this._stage);
        this.emotion._step(this._stage);
        this.gesture._step(this._stage);
      }
      if (hasGuests)
        this._guests.step(this._stage, Layer.Gesture);
      this.gaze._step(this._stage);
      if (this._hasActing)
        this.point._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Gaze);
      this.face._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Expression);
      this.speech._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Speech);
      this.blink._step(this._stage);
      if (hasGuests)
        this._guests.step(this._stage, Layer.Blink);
    }
    this._setClocks(this._stage.now);
    return Status.Ok;
  }

  /** Moves on by some seconds. Sums of steps round, so use `advanceTo` where the bits must match. */
  advance(seconds) {
    checks.requireOk(this.tryAdvance(checks.number(seconds)), "advance");
    return this.pose();
  }

  tryAdvance(seconds) {
    return this.tryAdvanceTo(this._stage.now + seconds);
  }

  /** Takes on an avatar's proportions, eye range and expressions. Any walk ends. A rig with a problem is refused. */
  fit(rig) {
    checks.requireOk(this.tryFit(checks.instance(rig, Rig)), "fit");
  }

  tryFit(rig) {
    if (rig.problem !== "")
      return Status.Malformed;
    this._stage.figure.copyFrom(rig.figure);
    this._refitMixer();
    this.host._refit(this._stage);
    this.walk._refit(this._stage);
    this.gaze._refit(this._stage);
    this.face._refit(this._stage);
    this._guests.refit(this._stage);
    if (this.isRecording)
      this.startRecording();
    return Status.Ok;
  }

  /**
   * Takes in a controller written in the host's language, and switches it on. It acts last in its layer, and `name`
   * seeds its random stream. Snapshots leave it out, and copies of a C++ character share it.
   */
  add(name, layer, controller) {
    checks.requireOk(this.tryAdd(checks.string(name), checks.member(layer, Layer),
      checks.instance(controller, Controller)), "add");
  }

  tryAdd(name, layer, controller) {
    const code = layer;
    if (code < 0 || code >= 9)
      return Status.OutOfRange;
    this._guests.add(name, layer, controller, this._seed, this._stage);
    return Status.Ok;
  }

  /**
   * Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
   * tone of its emotion. Preparing that again changes nothing.
   */
  prepare(text) {
    checks.requireOk(this.tryPrepare(checks.string(text)), "prepare", this.act.problem);
  }

  tryPrepare(text) {
    if (this.isRecording)
      return parts.loaded.Recorder.actPrepare(this, text);
    if (this._hasActing) {
      this.act._makeRoom();
      this.clips._makeRoom();
      this.point._makeRoom();
    }
    return this.act._prepare(this.face, this.emotion, this.clips, this.confidence, text);
  }

  /**
   * Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
   * voice or aligner. With none, the times are estimated.
   */
  perform(text, words) {
    checks.requireOk(this.tryPerform(checks.string(text),
      Array.from(words, (item) => checks.value(item, Phone, "symbol", "start", "end"))), "perform", this.act.problem);
  }

  tryPerform(text, words) {
    if (this.isRecording)
      return parts.loaded.Recorder.actPerform(this, text, words);
    if (this._hasActing) {
      this.act._makeRoom();
      this.clips._makeRoom();
      this.point._makeRoom();
    }
    return this.act._perform(this.speech, this.face, this.emotion, this.clips, this.walk, this.behaviour, text, words);
  }

  /**
   * Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
   * `language` is a code such as "en".
   */
  say(text, seconds = 0.0, language = "") {
    checks.requireOk(this.trySay(checks.string(text), checks.number(seconds), checks.string(language)), "say",
      this.act.problem);
  }

  trySay(text, seconds = 0.0, language = "") {
    if (this.isRecording)
      return parts.loaded.Recorder.actSay(this, text, seconds, language);
    if (this._hasActing) {
      this.act._makeRoom();
      this.clips._makeRoom();
      this.point._makeRoom();
    }
    return this.act._say(this.speech, this.face, this.emotion, this.clips, this.walk, this.behaviour, this.confidence,
      text, seconds, language);
  }

  /**
   * Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones`
   * that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its
   * audio.
   */
  accompany(phones) {
    checks.requireOk(this.tryAccompany(Array.from(phones,
      (item) => checks.value(item, Phone, "symbol", "start", "end"))), "accompany");
  }

  tryAccompany(phones) {
    if (this.isRecording)
      return parts.loaded.Recorder.behaviourAccompany(this, phones);
    if (this._hasActing)
      this.act._makeRoom();
    return this.behaviour._accompany(this.speech, phones);
  }

  /**
   * Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
   * clips it turns in plain steps. With no names at all, it walks without clips again.
   */
  walkWith(walk = "", left = "", right = "") {
    checks.requireOk(this.tryWalkWith(checks.string(walk), checks.string(left), checks.string(right)), "walk_with");
  }

  tryWalkWith(walk = "", left = "", right = "") {
    if (this.isRecording)
      return parts.loaded.Recorder.strideWalkWith(this, walk, left, right);
    if (this._hasActing)
      this.stride._makeRoom();
    return this.stride._walkWith(this._stage, this.clips, walk, left, right);
  }

  /** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
  realize(text) {
    checks.requireOk(this.tryRealize(checks.string(text)), "realize");
  }

  tryRealize(text) {
    if (this.isRecording)
      return parts.loaded.Recorder.bmlRealize(this, text);
    if (this._hasActing) {
      this.act._makeRoom();
      this.clips._makeRoom();
      this.bml._makeRoom();
      this.point._makeRoom();
    }
    return this.bml._realize(this._stage, this.act, this.behaviour, this.speech, this.face, this.gaze, this.gesture,
      this.point, this.walk, this.clips, text);
  }

  /** Computes the pose now, with every command so far. The same object is filled and returned each time. */
  pose() {
    this._mixLayers(this._mixer);
    this._mixer.pose._solve();
    return this._mixer.pose;
  }

  _refitMixer() {
    this._mixer._fit(this._stage.figure);
    this._fingerprint = this._stage.figure._fingerprint();
  }

  _mixLayers(into) {
    into.begin(this._stage.now);
    this.host._locate(this._stage, into);
    this.lod._locate(this._stage, into);
    if (this._hasActing)
      this.clips._locate(this._stage, into);
    this.walk._locate(this._stage, into);
    const hasGuests = this._guests.any();
    if (hasGuests)
      this._guests.locate(this._stage, into);
    if (into._showsBelow(Detail.LAYERS[Layer.Host])) {
      if (this._hasActing)
        this.act._mix(this._stage, into);
      this.host._mix(this._stage, into);
      this.lod._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Host);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Idle])) {
      if (this._hasActing) {
        this.behaviour._mix(this._stage, into);
        this.confidence._mix(this._stage, into);
      }
      this.idle._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Idle);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Clips])) {
      if (this._hasActing)
        this.clips._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Clips);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Gait])) {
      if (this._hasActing)
        this.stride._mix(this._stage, into);
      this.walk._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Gait);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Gesture])) {
      if (this._hasActing) {
        this.bml._mix(this._stage, into);
        this.emotion._mix(this._stage, into);
        this.gesture._mix(this._stage, into);
      }
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Gesture);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Gaze])) {
      this.gaze._mix(this._stage, into);
      if (this._hasActing)
        this.point._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Gaze);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Expression])) {
      this.face._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Expression);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Speech])) {
      this.speech._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Speech);
    }
    if (into._showsBelow(Detail.LAYERS[Layer.Blink])) {
      this.blink._mix(this._stage, into);
      if (hasGuests)
        this._guests.mix(this._stage, into, Layer.Blink);
    }
    into._finishFace();
  }

  /** Takes the oldest event not yet taken, or one of the kind Nothing. Each controller keeps its latest 32. */
  nextEvent() {
    let earliest = EventQueue.NEVER;
    if (this._hasActing) {
      earliest = Math.min(earliest, this.act._events.nextTime);
      earliest = Math.min(earliest, this.clips._events.nextTime);
    }
    earliest = Math.min(earliest, this.walk._events.nextTime);
    if (this._hasActing) {
      earliest = Math.min(earliest, this.bml._events.nextTime);
      earliest = Math.min(earliest, this.emotion._events.nextTime);
      earliest = Math.min(earliest, this.gesture._events.nextTime);
      earliest = Math.min(earliest, this.point._events.nextTime);
    }
    earliest = Math.min(earliest, this.speech._events.nextTime);
    if (this._hasActing) {
      if (earliest < EventQueue.NEVER && earliest === this.act._events.nextTime)
        return MotionEvent.of(this.act._events.take(), EventKind.ActWord);
      if (earliest < EventQueue.NEVER && earliest === this.clips._events.nextTime)
        return MotionEvent.of(this.clips._events.take(), EventKind.ClipsEnd);
    }
    if (earliest < EventQueue.NEVER && earliest === this.walk._events.nextTime)
      return MotionEvent.of(this.walk._events.take(), EventKind.WalkArrival);
    if (this._hasActing) {
      if (earliest < EventQueue.NEVER && earliest === this.bml._events.nextTime)
        return MotionEvent.of(this.bml._events.take(), EventKind.BmlPrediction);
      if (earliest < EventQueue.NEVER && earliest === this.emotion._events.nextTime)
        return MotionEvent.of(this.emotion._events.take(), EventKind.EmotionChange);
      if (earliest < EventQueue.NEVER && earliest === this.gesture._events.nextTime)
        return MotionEvent.of(this.gesture._events.take(), EventKind.GestureStroke);
      if (earliest < EventQueue.NEVER && earliest === this.point._events.nextTime)
        return MotionEvent.of(this.point._events.take(), EventKind.PointStroke);
    }
    if (earliest < EventQueue.NEVER && earliest === this.speech._events.nextTime)
      return MotionEvent.of(this.speech._events.take(), EventKind.SpeechStart);
    return new MotionEvent(EventKind.Nothing, this._stage.now, 0);
  }

  /** Its whole state as text, which `restore` continues from in any language. */
  snapshot() {
    const record = new Record();
    this._archive(record);
    return RecordText.seal(record);
  }

  /** Becomes the character in a snapshot, time and seed included. It must have been given the snapshot's clips. */
  restore(text) {
    checks.requireOk(this.tryRestore(checks.string(text)), "restore");
  }

  tryRestore(text) {
    this.refusedKey = "";
    const saved = new Record();
    const readable = RecordText.unseal(text, saved);
    if (readable !== Status.Ok)
      return readable;

    const held = new Record();
    this._archive(held);
    const items = held._clips;
    let index = 0;
    while (index < items.length) {
      const clip = items[index];
      index++;
      saved._clips.push(clip);
    }
    if (this._hasActing) {
      for (const clip of this.clips._given)
        saved._clips.push(clip);
    }

    // A new character takes it first: a refusal then changes nothing, and what an older snapshot lacks is as new.
    saved.beginReading();
    const trial = new Character(saved.open("seed") ? saved.integer(0) : 0);
    saved._beginJudging();
    trial._archive(saved);
    const fitting = saved.finish();
    this.refusedKey = saved._culprit;
    if (fitting !== Status.Ok)
      return fitting;
    const whole = new Record();
    trial._archive(whole);
    whole.beginReading();
    this._archive(whole);
    this._refitMixer();
    this._setClocks(this._stage.now);
    if (this.isRecording)
      this.startRecording();
    return Status.Ok;
  }

  /**
   * Notes its state now, and from here on each command, host sample and change of a setting, for up to four hours
   * or 30 million characters. `fit` and `restore` start the recording afresh.
   */
  startRecording() {
    parts.loaded.Recorder.start(this);
  }

  /** Ends the recording, and returns it as the text of a scenario, which `mien run` plays. With none, it is "". */
  stopRecording() {
    return this._tapes.length === 0 ? "" : parts.loaded.Recorder.stop(this);
  }

  /** Gathers what the controllers have noted, and turns their tapes on or off. */
  _windTapes(isOn) {
    this.isRecording = isOn;
    if (this._hasActing)
      parts.loaded.Recorder.windAct(this.act, this._tapes[0], isOn);
    parts.loaded.Recorder.windHost(this.host, this._tapes[0], isOn);
    parts.loaded.Recorder.windLod(this.lod, this._tapes[0], isOn);
    if (this._hasActing) {
      parts.loaded.Recorder.windBehaviour(this.behaviour, this._tapes[0], isOn);
      parts.loaded.Recorder.windConfidence(this.confidence, this._tapes[0], isOn);
    }
    parts.loaded.Recorder.windIdle(this.idle, this._tapes[0], isOn);
    if (this._hasActing) {
      parts.loaded.Recorder.windClips(this.clips, this._tapes[0], isOn);
      parts.loaded.Recorder.windStride(this.stride, this._tapes[0], isOn);
    }
    parts.loaded.Recorder.windWalk(this.walk, this._tapes[0], isOn);
    if (this._hasActing) {
      parts.loaded.Recorder.windBml(this.bml, this._tapes[0], isOn);
      parts.loaded.Recorder.windEmotion(this.emotion, this._tapes[0], isOn);
      parts.loaded.Recorder.windGesture(this.gesture, this._tapes[0], isOn);
    }
    parts.loaded.Recorder.windGaze(this.gaze, this._tapes[0], isOn);
    if (this._hasActing)
      parts.loaded.Recorder.windPoint(this.point, this._tapes[0], isOn);
    parts.loaded.Recorder.windFace(this.face, this._tapes[0], isOn);
    parts.loaded.Recorder.windSpeech(this.speech, this._tapes[0], isOn);
    parts.loaded.Recorder.windBlink(this.blink, this._tapes[0], isOn);
  }

  /** Seconds since it was made. Commands take effect at this time. */
  get time() {
    return this._stage.now;
  }

  _setClocks(seconds) {
    if (this._hasActing)
      this.act._time = seconds;
    this.host._time = seconds;
    this.lod._time = seconds;
    if (this._hasActing) {
      this.behaviour._time = seconds;
      this.confidence._time = seconds;
    }
    this.idle._time = seconds;
    if (this._hasActing) {
      this.clips._time = seconds;
      this.stride._time = seconds;
    }
    this.walk._time = seconds;
    if (this._hasActing) {
      this.bml._time = seconds;
      this.emotion._time = seconds;
      this.gesture._time = seconds;
    }
    this.gaze._time = seconds;
    if (this._hasActing)
      this.point._time = seconds;
    this.face._time = seconds;
    this.speech._time = seconds;
    this.blink._time = seconds;
    this._guests.setClocks(seconds);
  }

  _archive(record) {
    if (this._hasActing) {
      // A snapshot does not tell which room has been made, and what is restored from one may need any.
      this.act._makeRoom();
      this.clips._makeRoom();
      this.stride._makeRoom();
      this.bml._makeRoom();
      this.point._makeRoom();
    }
    if (record.open("seed"))
      this._seed = record.integer(this._seed);
    Snapshot.ofStage(record, "stage", this._stage);
    if (this._hasActing)
      parts.loaded.ActingSnapshot.ofActController(record, "act", this.act);
    Snapshot.ofHostController(record, "host", this.host);
    Snapshot.ofLodController(record, "lod", this.lod);
    if (this._hasActing) {
      parts.loaded.ActingSnapshot.ofBehaviourController(record, "behaviour", this.behaviour);
      parts.loaded.ActingSnapshot.ofConfidenceController(record, "confidence", this.confidence);
    }
    Snapshot.ofIdleController(record, "idle", this.idle);
    if (this._hasActing) {
      parts.loaded.ActingSnapshot.ofClipsController(record, "clips", this.clips);
      parts.loaded.ActingSnapshot.ofStrideController(record, "stride", this.stride);
    }
    Snapshot.ofWalkController(record, "walk", this.walk);
    if (this._hasActing) {
      parts.loaded.ActingSnapshot.ofBmlController(record, "bml", this.bml);
      parts.loaded.ActingSnapshot.ofEmotionController(record, "emotion", this.emotion);
      parts.loaded.ActingSnapshot.ofGestureController(record, "gesture", this.gesture);
    }
    Snapshot.ofGazeController(record, "gaze", this.gaze);
    if (this._hasActing)
      parts.loaded.ActingSnapshot.ofPointController(record, "point", this.point);
    Snapshot.ofFaceController(record, "face", this.face);
    Snapshot.ofSpeechController(record, "speech", this.speech);
    Snapshot.ofBlinkController(record, "blink", this.blink);
    if (record._isJudging)
      if (this._hasActing)
        record._blame("act", parts.loaded.ActInvariants.act(this.act, this.face, this.clips));
    if (record._isJudging)
      if (this._hasActing)
        record._blame("stride", parts.loaded.StrideInvariants.stride(this.stride, this.walk));
    if (record._isJudging)
      record._blame("walk", BodyInvariants.walk(this.walk, this._stage));
    if (record._isJudging)
      if (this._hasActing)
        record._blame("bml", parts.loaded.BmlInvariants.bml(this.bml, this.act, this.clips));
    if (!this._hasActing) absent.passOver(record, "acting");
  }
}
