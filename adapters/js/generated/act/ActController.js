// Generated from mien/act/ActController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Brows } from "./Brows.js";
import { Director } from "./Director.js";
import { Repertoire } from "./Repertoire.js";
import { Spots } from "./Spots.js";
import { Take } from "./Take.js";
import { Tone } from "./Tone.js";
import { WordMatch } from "./WordMatch.js";
import { WordTimes } from "./WordTimes.js";
import { Controller } from "../control/Controller.js";
import { EventQueue } from "../control/EventQueue.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Lexicon } from "../markup/Lexicon.js";
import { LexiconFile } from "../markup/LexiconFile.js";
import { MarkKind } from "../markup/MarkKind.js";
import { Problem } from "../markup/Problem.js";
import { Pronouncer } from "../markup/Pronouncer.js";
import { Pronunciation } from "../markup/Pronunciation.js";
import { Script } from "../markup/Script.js";
import { Writing } from "../markup/Writing.js";
import { Scalar } from "../math/Scalar.js";
import { Vec3 } from "../math/Vec3.js";
import { Utterance } from "../speech/Utterance.js";

/** A word has begun. The value is its index in the script's words. */
const WORD = 0;

/** A mark tag has been reached. `markName` gives its name from the value. */
const MARK = 1;

/** The seconds that a tag lasts when nothing says how long. */
const EXPRESSION_SECONDS = 2.0;
const GAZE_SECONDS = 1.2;
const BROWS_SECONDS = 0.5;

/**
 * Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
 *
 * It keeps the places and the pronunciations that markup may name. When it refuses a command, `problem` says why.
 */
export class ActController extends Controller {
  /** Whether bad tags are dropped instead of refused, as suits a language model's output. */
  get lenient() { return this._lenient; }
  set lenient(value) { this._lenient = checks.boolean(value); }
  _lenient = false;

  /** True while a line that has a script plays. */
  isPerforming = false;

  /** Seconds into that line, as it is heard. */
  position = 0.0;

  /** The markup that `_prepare` left. */
  prepared = "";

  /** Counts the scripts that have begun to play. */
  _serial = 0;

  /** Those of lines that are over give their places to new ones. */
  _takes = [];
  _playing = 0;

  /** The latest line that has a script; how many marks all scripts have had; and the latest to be reached. */
  _lastLine = 0;
  _markCount = 0;
  _reachedMark = -1;
  _spots = new Spots();
  _lexicon = new Lexicon();
  _context = "";
  _day = Lexicon.LATEST;
  _director = new Director();
  _brows = new Brows();
  _refusal = new Problem();

  /**
   * Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
   * tone of its emotion. Preparing that again changes nothing.
   */
  _prepare(face, emotion, clips, confidence, text) {
    const given = new Script();
    let status = this._read(text, given, new Repertoire(face, emotion, clips));
    if (status === Status.Ok)
      status = this._voice(given, emotion, confidence);
    if (status === Status.Ok)
      this.prepared = given.write();
    return status;
  }

  /**
   * Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
   * voice or aligner. With none, the times are estimated.
   */
  _perform(speech, face, emotion, clips, walk, behaviour, text, words) {
    const take = new Take();
    const status = this._read(text, take.script, new Repertoire(face, emotion, clips));
    if (status !== Status.Ok)
      return status;
    if (words.length > Utterance.MOST_PHONES)
      return this._refuse(Status.WrongLength, "there are over 200,000 timed words");
    for (const word of words) {
      if (!(word.start >= 0.0 && word.end >= word.start && word.end <= Utterance.LONGEST_SECONDS))
        return this._refuse(Status.Malformed, Problem.quote(word.symbol) + " must start, then end, within 4 hours");
    }
    if (!speech.isSpeaking)
      return this._refuse(Status.NotOpen, "there is no line to perform; give speech one first");
    if (words.length > 0) {
      const match = new WordMatch();
      match.time(take.script, words);
    } else {
      WordTimes.estimate(take.script, speech);
    }
    this._begin(take, speech, face, emotion, clips, walk, behaviour);
    return Status.Ok;
  }

  /**
   * Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0.
   * `language` is a code such as "en".
   */
  _say(speech, face, emotion, clips, walk, behaviour, confidence, text, seconds = 0.0, language = "") {
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    const take = new Take();
    let status = this._read(text, take.script, new Repertoire(face, emotion, clips));
    if (status === Status.Ok)
      status = this._voice(take.script, emotion, confidence);
    if (status !== Status.Ok)
      return status;
    if (speech.trySay(WordTimes.mouth(take.script, seconds, language)) !== Status.Ok)
      return this._refuse(Status.WrongLength, "it is too long for one line; split it");
    this._begin(take, speech, face, emotion, clips, walk, behaviour);
    return Status.Ok;
  }

  /** Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience. */
  place(name, point) {
    checks.requireOk(this.tryPlace(checks.string(name), checks.value(point, Vec3, "x", "y", "z")), "act.place",
      this.problem);
  }

  tryPlace(name, point) {
    if (this._isTaped)
      return parts.loaded.Recorder.actPlace(this, name, point);
    if (!point.isPlace())
      return Status.OutOfRange;
    this._refusal.clear();
    return this._spots.put(name, point) ? Status.Ok : this._refuse(Status.WrongLength, "it has 1,000 places already");
  }

  /**
   * Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from the
   * day `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day.
   */
  pronounce(written, spoken, context = "", since = "") {
    checks.requireOk(this.tryPronounce(checks.string(written), checks.string(spoken), checks.string(context),
      checks.string(since)), "act.pronounce", this.problem);
  }

  tryPronounce(written, spoken, context = "", since = "") {
    if (this._isTaped)
      return parts.loaded.Recorder.actPronounce(this, written, spoken, context, since);
    this._refusal.clear();
    const entry = new Pronunciation(written, Writing.tidy(spoken), context, Writing.day(since));
    if (Lexicon.judge(entry) !== "")
      return this._refuse(Status.Malformed, Lexicon.judge(entry));
    const one = new Lexicon();
    one.add(entry);
    return this._learn(one);
  }

  /** Adds the pronunciations of a lexicon file, given its contents. */
  loadLexicon(text) {
    checks.requireOk(this.tryLoadLexicon(checks.string(text)), "act.load_lexicon", this.problem);
  }

  tryLoadLexicon(text) {
    if (this._isTaped)
      return parts.loaded.Recorder.actLoadLexicon(this, text);
    this._refusal.clear();
    const file = new LexiconFile(text);
    if (file.problem !== "")
      return this._refuse(file.isNewer ? Status.NewerVersion : Status.Malformed, file.problem);
    return this._learn(file.lexicon);
  }

  /** Forgets every pronunciation, and returns to the root context. */
  resetLexicon() {
    checks.requireOk(this.tryResetLexicon(), "act.reset_lexicon", this.problem);
  }

  tryResetLexicon() {
    if (this._isTaped)
      return parts.loaded.Recorder.actResetLexicon(this);
    this._lexicon.clear();
    return this.tryUseContext();
  }

  /** Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest revisions. */
  useContext(name = "", date = "") {
    checks.requireOk(this.tryUseContext(checks.string(name), checks.string(date)), "act.use_context", this.problem);
  }

  tryUseContext(name = "", date = "") {
    if (this._isTaped)
      return parts.loaded.Recorder.actUseContext(this, name, date);
    this._refusal.clear();
    if (!this._lexicon.hasContext(name))
      return this._refuse(Status.UnknownName, Problem.unknown("context", name, this._lexicon.contexts));
    if (Writing.day(date) < 0)
      return this._refuse(Status.Malformed, "date is " + Problem.quote(date) + "; write a day such as 2010-06-30");
    this._context = name;
    this._day = date === "" ? Lexicon.LATEST : Writing.day(date);
    return Status.Ok;
  }

  /** The name of the mark tag that an event's value stands for; or "" once a later line has taken its place. */
  markName(value) {
    for (const take of this._takes) {
      if (value >= take.firstMark && value - take.firstMark < take.script.marks.length)
        return take.script.marks[value - take.firstMark].name;
    }
    return "";
  }

  /** The name of the latest mark tag that was reached. */
  get latestMark() {
    return this.markName(this._reachedMark);
  }

  /** The place and cause of its latest command's refusal, or of the first tag that was dropped; or "". */
  get problem() {
    return this._refusal.message();
  }

  /** The line of the text that the problem is in, counted from 1; or 0. */
  get problemLine() {
    return this._refusal.line;
  }

  /** Its column, in characters. */
  get problemColumn() {
    return this._refusal.column;
  }

  /** The playing line's script. Read it only while `isPerforming`. */
  get _script() {
    return this._takes[this._playing].script;
  }

  _makeRoom() {
    this._events.open();
  }

  _refuse(status, cause) {
    this._refusal.clear();
    this._refusal.add(0, 0, cause);
    return status;
  }

  _learn(more) {
    const excess = this._lexicon.merge(more);
    return excess === "" ? Status.Ok : this._refuse(Status.WrongLength, excess);
  }

  /** Reads markup, checks its names, and applies the lexicon. */
  _read(text, given, repertoire) {
    this._refusal.clear();
    const status = given.read(text, this._lenient);
    if (given.problem !== "")
      this._refusal.add(given.line, given.column, given.problem);
    if (status !== Status.Ok)
      return status;
    repertoire.check(given, this._spots, this._lexicon, this._refusal);
    if (this._refusal.count > 0 && !this._lenient)
      return Status.UnknownName;
    if (!given.isPrepared && this._lexicon.entries.length > 0) {
      const pronouncer = new Pronouncer(this._context, this._day);
      pronouncer.apply(this._lexicon, given);
    }
    // Prepared markup must play where the lexicon is not loaded.
    given._dropContexts();
    return Status.Ok;
  }

  _voice(given, emotion, confidence) {
    if (given.isPrepared)
      return Status.Ok;
    confidence._rewrite(given);
    const tone = new Tone();
    tone.apply(given, emotion);
    given.isPrepared = true;
    return given._isTooLong() ? this._refuse(Status.WrongLength, "with its fillers it has over 10,000 words")
      : Status.Ok;
  }

  /** Puts a take whose words are timed on the line that was given last. */
  _begin(take, speech, face, emotion, clips, walk, behaviour) {
    WordTimes.findStresses(take.script, speech._outline);
    behaviour._study(take.script);
    for (const mark of take.script.marks)
      take.deeds.push(this._director.bind(mark, this._spots, face, emotion, clips, walk));
    take.schedule();
    take.line = speech._lines;
    take.firstMark = this._markCount;
    this._markCount = ((this._markCount + take.deeds.length) % 1000000000) | 0;
    this._lastLine = take.line;

    let slot = this._takeOf(take.line);
    if (slot >= 0 && this._takes[slot].hasBegun)
      take.seek(this._takes[slot].reached + Stage.TICK);
    for (let i = 0; i < this._takes.length; i++)
      slot = slot < 0 && this._takes[i].line < speech._current() ? i : slot;
    this.isPerforming = this.isPerforming && slot !== this._playing;
    if (slot < 0)
      this._takes.push(new Take());
    this._takes[slot < 0 ? this._takes.length - 1 : slot] = take;
    this._locateLine(speech);
  }

  _takeOf(line) {
    for (let i = 0; i < this._takes.length; i++) {
      if (this._takes[i].line === line)
        return i;
    }
    return -1;
  }

  _locateLine(speech) {
    const index = this._enabled && speech.isSpeaking ? this._takeOf(speech._current()) : -1;
    this._serial += index >= 0 && (index !== this._playing || !this.isPerforming) ? 1 : 0;
    this.isPerforming = index >= 0;
    this._playing = this.isPerforming ? index : this._playing;
    this.position = this.isPerforming ? speech.position - speech._latency : 0.0;
  }

  _direct(stage, speech, face, emotion, clips, walk, behaviour, gaze, gesture, point) {
    this._director.endClips(this._time, clips);
    if (!this.isPerforming && (!speech.isSpeaking || this._lastLine < speech._current()))
      return;
    this._locateLine(speech);
    if (this.isPerforming && speech._soughtLine === speech._current()) {
      this._takes[this._playing].seek(speech._sought);
      speech._soughtLine = 0;
    }
    if (!this._enabled || !speech.isSpeaking || speech.isPaused)
      return;

    // The next line is followed too, since a gesture on its first word must begin during this one.
    const heard = speech._heardAt(this._time);
    const left = speech._feed.isOpen ? EventQueue.NEVER : Math.max(speech._duration() - heard, 0.0);
    for (let ahead = 0; ahead < (speech._feed.isOpen ? 1 : 2); ahead++) {
      const index = this._takeOf(speech._current() + ahead);
      if (index < 0)
        continue;
      const at = ahead === 0 ? heard : heard - speech._duration() - speech._latency;
      const limit = ahead === 0 ? left : EventQueue.NEVER;
      const horizon = limit < Stage.TICK ? EventQueue.NEVER : at + Stage.TICK;
      this._takes[index].follow(at);
      let word = this._takes[index].takeWord(horizon);
      let due = this._takes[index].takeDeed(horizon);
      while (word >= 0 || due >= 0) {
        // Events leave in the order in which they came, so the earlier of the two goes first.
        if (due < 0
            || (word >= 0 && this._takes[index].script.words[word].start < this._takes[index].deeds[due].time)) {
          this._events.add(WORD, this._moment(this._takes[index].script.words[word].start - at, limit), word);
          word = this._takes[index].takeWord(horizon);
        } else {
          const place = this._spots.locate(this._takes[index].deeds[due].spot, stage, behaviour);
          this._fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point);
          due = this._takes[index].takeDeed(horizon);
        }
      }
    }
  }

  /** The character's time for what is that far ahead in a line which has `limit` seconds left. */
  _moment(ahead, limit) {
    return this._time + Math.min(Math.max(ahead, 0.0), limit);
  }

  _fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point) {
    const deed = this._takes[index].deeds[due];
    const stroke = this._moment(deed.time - at, limit);
    const seconds = deed.seconds > 0.0 ? Math.max(deed.seconds - Math.max(at - deed.time, 0.0), Stage.TICK) : 0.0;
    switch (deed.kind) {
      case MarkKind.Signal:
        this._reachedMark = this._takes[index].firstMark + due;
        this._events.add(MARK, stroke, this._reachedMark);
        break;
      case MarkKind.Expression: {
        const sustain = Math.max((seconds > 0.0 ? seconds : EXPRESSION_SECONDS) - 0.25, 0.0);
        face._show(deed.handle, deed.amount, 0.25, sustain, 0.5);
        break;
      }
      case MarkKind.Emotion: emotion._stir(deed.handle, deed.amount, seconds); break;
      case MarkKind.Gaze:
        gaze.tryGlance(place, Math.min(seconds > 0.0 ? seconds : GAZE_SECONDS, Utterance.LONGEST_SECONDS));
        break;
      case MarkKind.Gesture: Director.gesture(deed, stroke, seconds, gesture); break;
      case MarkKind.Point: case MarkKind.Reach: Director.aim(deed, place, stroke, seconds, point); break;
      case MarkKind.Shape:
        gesture.tryShape(deed.detail, deed.hand, seconds > 0.0 ? seconds : EXPRESSION_SECONDS);
        break;
      case MarkKind.Clip: this._director.play(deed, this._time, seconds, clips); break;
      case MarkKind.Brows: this._brows.move(this._time, deed.amount, seconds > 0.0 ? seconds : BROWS_SECONDS); break;
      case MarkKind.Walk: walk.tryTo(place); break;
      case MarkKind.Turn: walk.tryFace(place); break;
      default: break;
    }
  }

  _tick(stage) {}

  _visibility(stage) {
    return this._brows.isMoving(this._time) ? this._presence(stage) : 0.0;
  }

  _apply(stage, mixer) {
    this._brows.apply(this._time, mixer);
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
  _presence(stage) {
    if (stage.ticks === 0)
      return this._enabled ? 1.0 : 0.0;
    if (this._faded === this._fadedBefore)
      return this._faded;
    return Scalar.smoothstep(Scalar.lerp(this._fadedBefore, this._faded, stage.blend), 0.0, 1.0);
  }
}
