// Generated from mien/behaviour/BehaviourController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Accents } from "./Accents.js";
import { Attention } from "./Attention.js";
import { Breath } from "./Breath.js";
import { Delivery } from "./Delivery.js";
import { Feedback } from "./Feedback.js";
import { History } from "./History.js";
import { Interests } from "./Interests.js";
import { Moment } from "./Moment.js";
import { Parse } from "./Parse.js";
import { Role } from "./Role.js";
import { Stress } from "./Stress.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Hand } from "../gesture/Hand.js";
import { Move } from "../gesture/Move.js";
import { Ending } from "../markup/Ending.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Part } from "../pose/Part.js";
import { Utterance } from "../speech/Utterance.js";

/** Seconds for everything to come to rest, after which it costs nothing. */
const SETTLING = 8.0;

/** It looks at its partner for this many seconds at the end of a turn. */
const HANDOVER = 1.2;

/**
 * Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.
 *
 * It does nothing until a line has a script, or it is given someone or something to attend to. Commands to `gaze`
 * and `_gesture` win over it.
 */
export class BehaviourController extends Controller {
  /** Scales all of it. At 0 it only looks at its partner. */
  get amount() { return this._amount; }
  set amount(value) { this._amount = checks.within(checks.number(value), 0, 2, "amount"); }
  _amount = 1.0;

  /** The size of its nods on new information, and of the head's shifts between phrases. */
  get nods() { return this._nods; }
  set nods(value) { this._nods = checks.within(checks.number(value), 0, 2, "nods"); }
  _nods = 1.0;

  /** How far the brows rise on new information, questions and exclamations. */
  get brows() { return this._brows; }
  set brows(value) { this._brows = checks.within(checks.number(value), 0, 2, "brows"); }
  _brows = 1.0;

  /** How large the beats of its hands are; under 1, they are rarer too. */
  get beats() { return this._beats; }
  set beats(value) { this._beats = checks.within(checks.number(value), 0, 2, "beats"); }
  _beats = 1.0;

  /** How deeply it breathes in at pauses. */
  get breaths() { return this._breaths; }
  set breaths(value) { this._breaths = checks.within(checks.number(value), 0, 2, "breaths"); }
  _breaths = 1.0;

  /** Scales the share of time that it looks away from its partner. */
  get lookingAway() { return this._lookingAway; }
  set lookingAway(value) { this._lookingAway = checks.within(checks.number(value), 0, 2, "lookingAway"); }
  _lookingAway = 1.0;

  /** The size of its nods while it listens. */
  get listenerNods() { return this._listenerNods; }
  set listenerNods(value) { this._listenerNods = checks.within(checks.number(value), 0, 2, "listenerNods"); }
  _listenerNods = 1.0;

  /** How often it glances at points of interest while idle. */
  get glances() { return this._glances; }
  set glances(value) { this._glances = checks.within(checks.number(value), 0, 2, "glances"); }
  _glances = 1.0;

  /** The least time between two accents, which are the words that get a nod, the brows or a beat. */
  get accentGap() { return this._accentGap; }
  set accentGap(value) { this._accentGap = checks.within(checks.number(value), 0.4, 10, "accentGap"); }
  _accentGap = 0.9;

  /** The share of a long turn that it looks at its partner: 41% in people (Argyle). */
  get speakingGaze() { return this._speakingGaze; }
  set speakingGaze(value) { this._speakingGaze = checks.within(checks.number(value), 0, 1, "speakingGaze"); }
  _speakingGaze = 0.41;

  /** The share of time that it looks at its partner while listening: 75% in people (Argyle). */
  get listeningGaze() { return this._listeningGaze; }
  set listeningGaze(value) { this._listeningGaze = checks.within(checks.number(value), 0, 1, "listeningGaze"); }
  _listeningGaze = 0.75;

  /** The share of time that it looks at its partner while thinking. Tuned by eye. */
  get thinkingGaze() { return this._thinkingGaze; }
  set thinkingGaze(value) { this._thinkingGaze = checks.within(checks.number(value), 0, 1, "thinkingGaze"); }
  _thinkingGaze = 0.24;

  /** Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels. */
  get followSound() { return this._followSound; }
  set followSound(value) { this._followSound = checks.boolean(value); }
  _followSound = false;

  /** Its part in the conversation. A line that gets no behaviour leaves it idle. */
  role = Role.Idle;
  _history = new History();
  _moment = new Moment();
  _accents = new Accents();
  _delivery = new Delivery();
  _breath = new Breath();
  _attention = new Attention();
  _feedback = new Feedback();

  /** Its role whenever it is not speaking. */
  _silentRole = Role.Idle;

  /** When it last spoke, and when it last had anything to do. */
  _spoke = Stage.LONG_AGO;
  _busy = Stage.LONG_AGO;

  /** How far a speaker's breathing has taken over from that at rest. */
  _breathHeld = 0.0;

  /** Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move. */
  address(point) {
    checks.requireOk(this.tryAddress(checks.value(point, Vec3, "x", "y", "z")), "behaviour.address");
  }

  tryAddress(point) {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourAddress(this, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    this._attention.hasPartner = true;
    this._attention.partner = point;
    return Status.Ok;
  }

  /** Listens, whenever it is not speaking: it mostly looks at its partner, and nods. */
  listen() {
    checks.requireOk(this.tryListen(), "behaviour.listen");
  }

  tryListen() {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourListen(this);
    this._silentRole = Role.Listening;
    return Status.Ok;
  }

  /** Thinks, until it next starts to speak: it mostly looks away. */
  think() {
    checks.requireOk(this.tryThink(), "behaviour.think");
  }

  tryThink() {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourThink(this);
    this._silentRole = Role.Thinking;
    return Status.Ok;
  }

  /** Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s. */
  partnerPause() {
    checks.requireOk(this.tryPartnerPause(), "behaviour.partner_pause");
  }

  tryPartnerPause() {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourPartnerPause(this);
    this._feedback.pausedAt = this._time;
    this._busy = this._time;
    return Status.Ok;
  }

  /** Ends the conversation: it has no partner, is idle, and forgets what has been said. */
  dismiss() {
    checks.requireOk(this.tryDismiss(), "behaviour.dismiss");
  }

  tryDismiss() {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourDismiss(this);
    this._attention.hasPartner = false;
    this._silentRole = Role.Idle;
    this._history.clear();
    return Status.Ok;
  }

  /** Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it. */
  notice(name, point, weight = 1.0) {
    checks.requireOk(this.tryNotice(checks.string(name), checks.value(point, Vec3, "x", "y", "z"),
      checks.number(weight)), "behaviour.notice");
  }

  tryNotice(name, point, weight = 1.0) {
    if (this._isTaped)
      return parts.loaded.Recorder.behaviourNotice(this, name, point, weight);
    if (!point.isPlace())
      return Status.OutOfRange;
    if (!(weight >= 0.0 && weight <= 100.0))
      return Status.OutOfRange;
    const isFull = this._attention.interests.names.length === Interests.MOST;
    if (isFull && weight > 0.0 && !this._attention.interests.names.includes(name))
      return Status.WrongLength;
    this._attention.interests.put(name, point, weight);
    return Status.Ok;
  }

  /**
   * Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of `phones`
   * that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those heard in its
   * audio.
   */
  _accompany(speech, phones) {
    const line = new Utterance();
    let index = 0;
    while (index < phones.length) {
      const phone = phones[index];
      index++;
      line.phones.push(phone);
    }
    const status = speech.isSpeaking ? line.validate() : Status.NotOpen;
    if (status === Status.Ok) {
      this._accents.stresses.add(speech, phones);
      this._accents.rewind();
    }
    return status;
  }

  /** Sets each word's novelty, and remembers the words as said. */
  _study(script) {
    const parse = new Parse(script);
    for (let i = 0; i < parse.tokens.length; i++) {
      const content = parse.content(i);
      const isNew = content > 0.0 && this._history.add(parse.tokens[i].stem);
      script.words[parse.places[i]].novelty = content * (parse.isRheme(i) ? 1.0 : 0.45) * (isNew ? 1.0 : 0.25);
    }
  }

  _direct(stage, act, speech, confidence, gaze, gesture, face) {
    const isFollowing = this._enabled
      && (act.isPerforming || (this._followSound && speech.isSpeaking) || this._accents.stresses.covers(speech));
    const isAttending = this._attention.hasPartner || this._silentRole !== Role.Idle
      || this._attention.interests.names.length > 0;
    if (isFollowing || (this._enabled && isAttending))
      this._busy = this._time;
    if (this._time > this._busy + SETTLING)
      return;

    this._moment.update(act, speech, this._time);
    const isDelivering = isFollowing && this._moment.isSpeaking;
    if (this._moment.isSpeaking && (isFollowing || isAttending))
      this._spoke = this._time;
    if (!isDelivering || this._moment.isFresh) {
      this._delivery.expect(0.0, 0.0);
      this._accents.rewind();
    }
    if (isDelivering)
      this._deliver(act, speech, confidence, gesture);
    this._delivery.tick(this._time, this._amount * this._brows * this._freedomOfBrows(act, face),
      isDelivering ? this._amount * this._nods : 0.0);

    const depth = isDelivering ? Math.min(this._amount * this._breaths, 2.0) : 0.0;
    this._breath.tick(this._moment, depth, this._time);
    this._breathHeld = Scalar.approach(this._breathHeld, Math.min(depth, 1.0), Stage.TICK);
    stage.manner.breathDepth *= 1.0 - 0.7 * this._weight * this._breathHeld;

    if (this._enabled)
      this._converse(act, speech, confidence, gesture);
    else
      this.role = Role.Idle;
    if (this._enabled && this._weight > 0.0 && (this._mask & Part.EYES) !== 0)
      this._attention.steer(stage, gaze, this.role, this._amount * this._glances > 0.0, this._random);
    else
      gaze._withdraw();
  }

  _deliver(act, speech, confidence, gesture) {
    const gap = this._accentGap * (1.0 - 0.3 * Math.max(confidence._gravity, confidence._haste));
    if (!this._delivery.isWaiting() && this._accents.choose(this._moment, act, speech, this._time, gap))
      this._plan(confidence, gesture);
    this._delivery.release(this._accents.chosen, this._moment.position, this._time, gesture);

    const climax = this._moment.climax(act, 0.2);
    if (climax >= 0) {
      const isQuestion = act._script.words[climax].ending === Ending.Question;
      this._delivery.raise(isQuestion ? 0.7 : 0.8, this._time, isQuestion ? 0.35 : 0.05);
    }
    if (this._moment.isFresh || (this._moment.isPausing && this._moment.pauseEnd - this._moment.position <= 0.2))
      this._delivery.shift(this._time, this._random);
  }

  /** Every accent gets a nod. The brows and the hands join in on some, and on every emphasis. */
  _plan(confidence, gesture) {
    const stress = this._accents.chosen;
    const isAsked = stress.weight > Stress.HEAVIEST;
    const chance = isAsked ? 1.0 : 0.5 * stress.weight + 0.3 * confidence._gravity;
    const size = isAsked ? 0.5 * stress.weight : (0.3 + 0.2 * stress.weight) * this._random.between(0.75, 1.15);
    const force = size * (1.0 + 0.4 * confidence._gravity) * (1.0 - confidence._nodShrink * confidence._doubt);
    const lift = this._random.uniform() < chance ? 0.85 * size : 0.0;
    this._delivery.expect(force * this._nods * this._shareOf(Part.HEAD), lift);

    const reach = this._beats * this._shareOf(Part.LEFT_ARM | Part.RIGHT_ARM);
    const wait = stress.time - this._moment.position;
    if (this._random.uniform() < chance * (isAsked ? 1.0 : reach) && reach > 0.0 && wait > (isAsked ? 0.0 : 0.3))
      gesture._suggest(Move.Beat, Hand.Auto, 1.3 * force * reach, this._time + wait);
    else
      this._delivery.shift(this._time, this._random);
  }

  _converse(act, speech, confidence, gesture) {
    // A turn lasts through the gaps between its lines.
    const before = this.role;
    const isInTurn = this._spoke === this._time
      || (this.role === Role.Speaking && this._silentRole !== Role.Thinking && this._time < this._spoke + 0.8);
    this.role = isInTurn ? Role.Speaking : this._silentRole;
    if (this._silentRole === Role.Thinking && this._moment.isSpeaking && this._moment.isFresh)
      this._silentRole = Role.Idle;

    const remaining = this._moment.isSpeaking ? this._moment.remaining(speech) : 0.0;
    const share = this._timeAway(confidence);
    if (this.role !== before) {
      const isBrief = this.role === Role.Speaking && remaining < 2.0 * HANDOVER;
      this._attention.aversion.enter(this.role, isBrief ? 0.0 : share, this._time, this._random);
      this._feedback.wait(this._time, this._random);
    }
    const size = this._moment.isSpeaking ? 0.0 : this._listenerNods * this._shareOf(Part.HEAD);
    const hasAnswered = this._feedback.tick(this.role === Role.Listening, size, this._time, gesture, this._random);
    const isEmphatic = this._moment.isScripted && act._script.words[this._moment.word].emphasis > 0.0;
    const isEnding = this.role === Role.Speaking
      && remaining < HANDOVER + (this._attention.aversion.isAway ? 0.0 : 0.6);
    if (share > 0.0 && (this._moment.isFilling(act) || this._moment.isHesitating(act)))
      this._attention.aversion.search(this._time, this._random);
    else if (isEnding || isEmphatic || hasAnswered || this._moment.climax(act, 0.8) >= 0)
      this._attention.aversion.attend(this._time, this._random);
    else
      this._attention.aversion.wander(this.role, share, this._time, this._random);
  }

  /** The share of its time that it should look away. */
  _timeAway(confidence) {
    const usual = this.role === Role.Speaking ? this._speakingGaze : this.role === Role.Thinking
      ? this._thinkingGaze : this._listeningGaze;
    const contact = usual * (1.0 - confidence._gazeAvoidance * confidence._doubt);
    const away = this._lookingAway * (1.0 - contact) * (1.0 - 0.6 * Math.max(confidence._gravity, confidence._haste));
    const isGlancing = this.role === Role.Idle && this._attention.interests.names.length > 0 && this._glances > 0.0;
    return Math.min(this._amount * (isGlancing ? 0.35 * this._glances : away), 0.95);
  }

  /** What `amount`, `weight` and `mask` leave of a part that another controller moves for it. */
  _shareOf(parts_) {
    return (this._mask & parts_) === parts_ ? this._amount * this._weight : 0.0;
  }

  /** A tag for the brows, or a strong expression, keeps them to itself. */
  _freedomOfBrows(act, face) {
    let strongest = act._brows.isMoving(this._time) ? 1.0 : 0.0;
    for (const look of face._looks)
      strongest = Math.max(strongest, this._time < look.end ? look.levelAt(this._time) : 0.0);
    return 1.0 - Scalar.smoothstep(strongest, 0.4, 0.8);
  }

  _tick(stage) {}

  _apply(stage, mixer) {
    if (stage.tickStart > this._busy + SETTLING)
      return;
    this._breath.apply(mixer, stage.blend);
    this._delivery.apply(mixer, stage.blend);
  }

  /** A copy of Controller's, for speed. */
  _step(stage) {
    const goal = this._enabled ? 1.0 : 0.0;
    if (this._faded !== goal || this._fadedBefore !== goal) {
      this._fadedBefore = stage.ticks === 1 ? goal : this._faded;
      this._faded = Scalar.approach(this._fadedBefore, goal, Stage.TICK / Controller._FADE_SECONDS);
    }
    this._tick(stage);
  }

  /** A copy of Controller's, for speed. */
  _mix(stage, mixer) {
    const shown = this._weight * this._visibility(stage);
    if (shown > 0.0) {
      mixer.beginLayer(shown, this._mask);
      this._apply(stage, mixer);
    }
  }

  /** A copy of Controller's, for speed. */
  _visibility(stage) {
    return this._presence(stage);
  }

  /** A copy of Controller's, for speed. */
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
