// Generated from mien/speech/SpeechController.hx. Do not edit.
import * as checks from "../checks.js";
import * as parts from "../parts.js";
import { Controller } from "../control/Controller.js";
import { Stage } from "../control/Stage.js";
import { Status } from "../control/Status.js";
import { Scalar } from "../math/Scalar.js";
import { Alphabet } from "./Alphabet.js";
import { Feed } from "./Feed.js";
import { LineQueue } from "./LineQueue.js";
import { Lips } from "./Lips.js";
import { MapEntry } from "./MapEntry.js";
import { Mouth } from "./Mouth.js";
import { Outline } from "./Outline.js";
import { PhoneMap } from "./PhoneMap.js";
import { Piece } from "./Piece.js";
import { Playhead } from "./Playhead.js";
import { Sound } from "./Sound.js";
import { SpeechSource } from "./SpeechSource.js";
import { Track } from "./Track.js";
import { Utterance } from "./Utterance.js";
import { Viseme } from "./Viseme.js";

/** A line has begun. */
const START = 0;

/** A line has finished, been stopped, or given way to another. */
const END = 1;

/** What was just given has phones that the map lacks. They show as a slack mouth: see `unknownPhones`. */
const UNKNOWN_PHONE = 2;

/** What was just given is in a script or a language with no spelling rules here, so its mouth is a guess. */
const GUESS = 3;

/** Someone has begun to speak in the audio that it listens to. */
const VOICE_START = 4;

/** They have fallen silent. */
const VOICE_END = 5;

/** A stressed syllable sounds in the audio that it listens to. */
const STRESS = 6;

/** What was just given has phones that outlast its `audioSeconds`, and they were cut. */
const OVERRUN = 7;

/** What was just given has phones that are not in order of their starts, and they were sorted. */
const UNORDERED = 8;

/** Seconds to change over to a new line or a new place in it, and to come to rest. */
const CHANGE_SECONDS = 0.07;
const STOP_SECONDS = 0.18;

/** The playhead may jump by about a frame, and the mouth by this much, with no cross-fade. */
const UNNOTICED_JUMP = 0.05;

/** A playhead this many seconds past the audio so far has run dry, and goes back when more comes. */
const UNDERRUN = 0.1;

/** The most audio that a line keeps, in seconds. A microphone keeps none, and has no limit. */
const LONGEST_AUDIO = 3600.0;

/**
 * Moves the mouth to timed phones, visemes or words, to plain text, or to audio. It plays no sound: start the audio
 * with the line, and report its clock to `sync`.
 *
 * Every line has one end event, and one start event unless it is dropped from the queue. An event's value counts
 * the lines from 1, in the order in which they were given.
 */
export class SpeechController extends Controller {
  /** How widely the mouth moves. The lips still meet for p, b and m at any value. */
  get articulation() { return this._articulation; }
  set articulation(value) { this._articulation = checks.within(checks.number(value), 0, 1.5, "articulation"); }
  _articulation = 1.0;

  /** How long after its clock the sound is heard, as through wireless headphones. The mouth waits as long. */
  get latency() { return this._latency; }
  set latency(value) { this._latency = checks.within(checks.number(value), -0.25, 1, "latency"); }
  _latency = 0.0;

  /** True from a line's start event until its end event. */
  isSpeaking = false;

  /** Whether the line is held by `pause`. */
  isPaused = false;

  /** Whether someone is speaking in the audio that it listens to. */
  isVoiced = false;

  /** The symbols of the latest line or piece that the map lacks, each once. */
  unknownPhones = [];

  /** The alphabet that the latest line or piece was read in. */
  alphabet = Alphabet.Ipa;

  /** What the mouth shapes of the latest line or piece came from. */
  source = SpeechSource.Phones;
  _map = new PhoneMap();
  _track = new Track();
  _feed = new Feed();
  _waiting = new LineQueue();
  _playhead = new Playhead();
  _lines = 0;
  _lastCommandTime = 0.0;
  _pausedAt = 0.0;

  /** Of the line that was given last, for its script. */
  _outline = new Outline();

  /** The latest `seek`'s line, until its script has followed, and its place. */
  _soughtLine = 0;
  _sought = 0.0;

  /** When audio last came; how much had been heard before that moment; and how far it has been told in events. */
  _hearingTime = Stage.LONG_AGO;
  _heardBefore = 0.0;
  _told = 0.0;

  /** The mouth as it was when the line last changed, which the new one fades from. */
  _held = new Mouth();
  _heldTime = Stage.LONG_AGO;
  _fadeSeconds = CHANGE_SECONDS;
  _mouth = new Mouth();

  /** Starts a line now, in place of any other and of the queue. It may hold up to 1,000 different phones. */
  say(utterance) {
    checks.requireOk(this.trySay(checks.instance(utterance, Utterance)), "speech.say");
  }

  trySay(utterance) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechSay(this, utterance);
    const piece = new Piece();
    const status = piece.read(utterance, this._map);
    if (status === Status.Ok)
      this._play(piece);
    return status;
  }

  /**
   * As `say`, for a text with no timings: it is spread over `seconds`, or at a natural pace if that is 0.
   * `language` is a code such as "en".
   */
  sayText(text, seconds = 0.0, language = "") {
    checks.requireOk(this.trySayText(checks.string(text), checks.number(seconds), checks.string(language)),
      "speech.say_text");
  }

  trySayText(text, seconds = 0.0, language = "") {
    if (this._isTaped)
      return parts.loaded.Recorder.speechSayText(this, text, seconds, language);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    const piece = new Piece();
    const status = piece.readText(text, seconds, language, this._map);
    if (status === Status.Ok)
      this._play(piece);
    return status;
  }

  /** Starts a line when those before it have ended, or now if there are none. Up to 30 may wait. */
  queue(utterance) {
    checks.requireOk(this.tryQueue(checks.instance(utterance, Utterance)), "speech.queue");
  }

  tryQueue(utterance) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechQueue(this, utterance);
    if (!this.isSpeaking)
      return this.trySay(utterance);
    if (this._waiting.length === LineQueue.MOST_LINES)
      return Status.WrongLength;
    const piece = new Piece();
    const status = piece.read(utterance, this._map);
    if (status === Status.Ok) {
      this._waiting.add(piece.cues, this._track);
      this._lines++;
      this._outline.clear();
      this._announce(piece, this._lines);
    }
    return status;
  }

  /** Starts a line now whose timings are still to come, through `append`. It lasts until `finish` at the least. */
  begin() {
    checks.requireOk(this.tryBegin(), "speech.begin");
  }

  tryBegin() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechBegin(this);
    this._beginLine();
    this._feed.open();
    return Status.Ok;
  }

  /**
   * Adds to the line from `begin`, with times that count from the start of that line. Pieces may come in any order,
   * and one that is late delays nothing. Once the line has been stopped, they are dropped.
   */
  append(utterance) {
    checks.requireOk(this.tryAppend(checks.instance(utterance, Utterance)), "speech.append");
  }

  tryAppend(utterance) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechAppend(this, utterance);
    const piece = new Piece();
    const status = this._feed.admit(false) === Status.Ok ? piece.read(utterance, this._map) : Status.NotOpen;
    if (status !== Status.Ok || !this._feed.isOpen)
      return status;
    if (!this._feed.hasRoomFor(piece.cues))
      return Status.WrongLength;
    const before = new Mouth();
    this._shape(this._time);
    before.copyFrom(this._mouth);
    this._feed.merge(piece.cues, this._track);
    this._shape(this._time);
    if (this._mouth.distanceTo(before) > UNNOTICED_JUMP)
      this._hold(before, this._time, CHANGE_SECONDS);
    this._announce(piece, this._current());
    return Status.Ok;
  }

  /**
   * Starts a line now whose audio comes through `hear`. It plays from the first audio on, and waits if it runs dry.
   * A `microphone`'s line always shows the newest audio instead. It lasts until `finish` at the least.
   */
  listen(sampleRate, microphone = false) {
    checks.requireOk(this.tryListen(checks.integer(sampleRate), checks.boolean(microphone)), "speech.listen");
  }

  tryListen(sampleRate, microphone = false) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechListen(this, sampleRate, microphone);
    if (!(sampleRate >= 8000 && sampleRate <= 48000))
      return Status.OutOfRange;
    this._beginLine();
    this._feed.openAudio(sampleRate, microphone);
    this.source = SpeechSource.Audio;
    this.unknownPhones.length = 0;
    this._hearingTime = Stage.LONG_AGO;
    this._told = 0.0;
    return Status.Ok;
  }

  /**
   * Adds mono audio to the line from `listen`, in pieces of any size; an hour of it at most, unless it is a
   * microphone's. Once the line has been stopped, it is dropped. Only a microphone's is sure to allocate nothing.
   */
  hear(samples) {
    checks.requireOk(this.tryHear(Array.from(samples, (item) => checks.number(item))), "speech.hear");
  }

  tryHear(samples) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechHear(this, samples);
    for (const item of samples) {
      if (!(Math.abs(item) <= 4.0))
        return Status.OutOfRange;
    }
    if (!this._feed.isOpen || !this._feed.isAudio || samples.length === 0)
      return this._feed.admit(true);
    if (!this._feed.isMicrophone && this._feed.hearing.duration > LONGEST_AUDIO)
      return Status.WrongLength;
    const isFirst = this._hearingTime === Stage.LONG_AGO;
    if (this._hearingTime !== this._time)
      this._heardBefore = this._feed.hearing.duration;
    if (!this._feed.isMicrophone && this._hearingTime !== this._time
        && (isFirst || this._heardAt(this._time) > this._heardBefore + UNDERRUN)) {
      this._jump(isFirst ? 0.0 : this._heardBefore);
    }
    this._hearingTime = this._time;
    this._feed.hearing.push(samples);

    // Skipping to a microphone's newest audio must not skip a whole seal, so a long piece is played through.
    const isLong = this._feed.hearing.duration - this._heardBefore > Stage.SHORTEST_HOLD;
    if (this._feed.isMicrophone)
      this._playhead.restart(isLong ? this._heardBefore : this._feed.hearing.duration, this._time);
    return Status.Ok;
  }

  /** Says that no more will come of the line from `begin` or `listen`. It ends once what it has is played. */
  finish() {
    checks.requireOk(this.tryFinish(), "speech.finish");
  }

  tryFinish() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechFinish(this);
    if (this._feed.isOpen)
      this._lastCommandTime = this._time;
    this._feed.close();
    return Status.Ok;
  }

  /** Ends the line now, and those in the queue. The mouth is at rest within 0.2 s. */
  stop() {
    checks.requireOk(this.tryStop(), "speech.stop");
  }

  tryStop() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechStop(this);
    if (this.isSpeaking)
      this._endLines(STOP_SECONDS);
    return Status.Ok;
  }

  /** Holds the line where it is, with the mouth at rest, until `resume`. */
  pause() {
    checks.requireOk(this.tryPause(), "speech.pause");
  }

  tryPause() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechPause(this);
    if (this.isSpeaking && !this.isPaused) {
      this._holdMouth(this._time, STOP_SECONDS);
      this._pausedAt = this._playhead.at(this._time);
      this.isPaused = true;
    }
    return Status.Ok;
  }

  /** Goes on from where `pause` held the line. */
  resume() {
    checks.requireOk(this.tryResume(), "speech.resume");
  }

  tryResume() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechResume(this);
    if (this.isPaused) {
      this._jump(this._pausedAt);
      this.isPaused = false;
    }
    return Status.Ok;
  }

  /** Moves to a place in the line. Past its end, the line ends. */
  seek(seconds) {
    checks.requireOk(this.trySeek(checks.number(seconds)), "speech.seek");
  }

  trySeek(seconds) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechSeek(this, seconds);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    if (this.isSpeaking) {
      this._jump(seconds);
      this._soughtLine = this._current();
      this._sought = seconds;
    }
    return Status.Ok;
  }

  /**
   * Reports how far the line's audio has played. Call it every frame: the mouth waits while the value stands still,
   * and follows it when it jumps. It does nothing while the line is paused, or once it has ended.
   */
  sync(seconds) {
    checks.requireOk(this.trySync(checks.number(seconds)), "speech.sync");
  }

  trySync(seconds) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechSync(this, seconds);
    if (!(seconds >= 0.0 && seconds <= 14400.0))
      return Status.OutOfRange;
    if (!this.isSpeaking || this.isPaused)
      return Status.Ok;
    const before = this._heardAt(this._time);
    this._playhead.report(seconds, this._time);
    if (Math.abs(this._heardAt(this._time) - before) > UNNOTICED_JUMP) {
      this._shapeAt(before, this._time);
      this._hold(this._mouth, this._time, CHANGE_SECONDS);
    }
    this._lastCommandTime = this._time;
    return Status.Ok;
  }

  /**
   * Gives a phone a look of its own in later lines of one language, or of all if `language` is empty. A `glide`
   * other than sil is a second shape that it moves on to. The map holds up to 4,096 entries.
   */
  mapPhone(phone, viseme, language = "", strength = 1.0, glide = Viseme.Sil) {
    checks.requireOk(this.tryMapPhone(checks.string(phone), checks.member(viseme, Viseme), checks.string(language),
      checks.number(strength), checks.member(glide, Viseme)), "speech.map_phone");
  }

  tryMapPhone(phone, viseme, language = "", strength = 1.0, glide = Viseme.Sil) {
    if (this._isTaped)
      return parts.loaded.Recorder.speechMapPhone(this, phone, viseme, language, strength, glide);
    if (viseme < 0 || viseme >= 15)
      return Status.OutOfRange;
    if (!(strength >= 0.0 && strength <= 1.0))
      return Status.OutOfRange;
    if (glide < 0 || glide >= 15)
      return Status.OutOfRange;
    return this._map.put(new MapEntry(language, phone, new Sound(viseme, strength), glide))
      ? Status.Ok : Status.WrongLength;
  }

  /** Forgets every `mapPhone`. */
  resetMap() {
    checks.requireOk(this.tryResetMap(), "speech.reset_map");
  }

  tryResetMap() {
    if (this._isTaped)
      return parts.loaded.Recorder.speechResetMap(this);
    this._map.clear();
    return Status.Ok;
  }

  /** Seconds into the current line, or 0 when there is none. */
  get position() {
    return !this.isSpeaking ? 0.0 : this.isPaused ? this._pausedAt : this._playhead.at(this._time);
  }

  /** The number of the line that is playing. */
  _current() {
    return this._lines - this._waiting.length;
  }

  /** The place in the line that is heard at `now`. */
  _heardAt(now) {
    return this._playhead.at(now) - (this._feed.isMicrophone ? Math.max(this._latency, 0.0) : this._latency);
  }

  _duration() {
    return this._feed.isAudio ? this._feed.hearing.duration : this._track.duration;
  }

  _play(piece) {
    this._beginLine();
    this._track.lay(piece.cues, 0, piece.cues.length);
    this._announce(piece, this._lines);
  }

  _announce(piece, line) {
    if (line === this._lines)
      this._outline.add(piece);
    this.alphabet = piece.alphabet;
    this.source = piece.source;
    this.unknownPhones = piece.unknown.slice();
    if (this.unknownPhones.length > 0)
      this._events.add(UNKNOWN_PHONE, this._time, line);
    if (this.source === SpeechSource.Guess)
      this._events.add(GUESS, this._time, line);
    if (piece.isOverrun)
      this._events.add(OVERRUN, this._time, line);
    if (piece.wasUnordered)
      this._events.add(UNORDERED, this._time, line);
  }

  _beginLine() {
    this._endLines(CHANGE_SECONDS);
    this._playhead.restart(0.0, this._time);
    this._lines++;
    this._outline.clear();
    this.isSpeaking = true;
    this._events.add(START, this._time, this._lines);
  }

  _endLines(seconds) {
    this._holdMouth(this._time, seconds);
    this._track.clear();
    this._feed.drop();
    this._tellVoice(false, this._time);
    if (this.isSpeaking) {
      for (let line = this._current(); line < this._lines + 1; line++)
        this._events.add(END, this._time, line);
    }
    this._waiting.clear();
    this.isSpeaking = false;
    this.isPaused = false;
    this._lastCommandTime = this._time;
  }

  _jump(seconds) {
    this._holdMouth(this._time, this.isPaused && this._time < this._heldTime + this._fadeSeconds
      ? this._fadeSeconds : CHANGE_SECONDS);
    this._playhead.restart(seconds, this._time);
    this._pausedAt = seconds;
    this._told = this._heardAt(this._time);
    this._lastCommandTime = this._time;
  }

  /** Keeps the mouth as it looks at `now`, to fade from. */
  _holdMouth(now, seconds) {
    this._shape(now);
    this._hold(this._mouth, now, seconds);
  }

  _hold(shown, now, seconds) {
    this._held.copyFrom(shown);
    this._heldTime = now;
    this._fadeSeconds = seconds;
  }

  _shape(now) {
    this._shapeAt(this._heardAt(now), now);
  }

  _shapeAt(at, now) {
    if (this.isPaused)
      this._mouth.clear();
    else if (this._feed.isAudio)
      this._feed.sample(at, this._mouth);
    else
      this._track.sample(at, this._mouth);
    const elapsed = now - this._heldTime;
    if (elapsed < this._fadeSeconds)
      this._mouth.fadeFrom(this._held, Scalar.smoothstep(elapsed, 0.0, this._fadeSeconds),
        Scalar.ramp(elapsed, 0.0, Mouth.SEAL_ATTACK));
  }

  _tellVoice(voiced, now) {
    if (voiced !== this.isVoiced)
      this._events.add(voiced ? VOICE_START : VOICE_END, now, this._current());
    this.isVoiced = voiced;
  }

  _tick(stage) {
    const now = stage.tickStart;
    const reached = this._heardAt(now);
    if (this.isSpeaking && this._feed.isAudio) {
      const known = Math.min(reached, this._duration());
      this._tellVoice(!this.isPaused && this._feed.isVoiced(reached), now);
      if (!this.isPaused && known > this._told && known - this._told < 0.25
          && this._feed.hearing.hasStress(this._told, known)) {
        this._events.add(STRESS, now, this._current());
      }
      this._told = known;
    }
    if (this.isSpeaking && !this.isPaused && !this._feed.isOpen && reached >= this._duration())
      this._runOut(now, Math.max(now - (reached - this._duration()),
        Math.max(this._lastCommandTime, now - Stage.TICK)));
    stage.isSpeaking = this.isSpeaking && !this.isPaused && this._enabled;
  }

  /** The line reached its end at `passed`, just before the tick. The next takes over from that very moment. */
  _runOut(now, passed) {
    this._tellVoice(false, passed);
    this._events.add(END, passed, this._current());
    if (this._waiting.length === 0) {
      this.isSpeaking = false;
      this._playhead.restart(this._playhead.at(now), now);
      return;
    }
    this._holdMouth(now, CHANGE_SECONDS);
    this._track.clear();
    this._feed.drop();
    this._waiting.moveFirstTo(this._track);
    this._playhead.restart(0.0, passed);
    this._lastCommandTime = passed;
    this._events.add(START, passed, this._current());
  }

  _apply(stage, mixer) {
    const isSounding = !this.isPaused && this._heardAt(this._time) < this._duration() + 2.0 * Track.ONSET;
    if (this._lines > 0 && (isSounding || this._time < this._heldTime + this._fadeSeconds)) {
      this._shape(this._time);
      this._mouth.resolve(this._articulation);
      Lips.write(this._mouth, this._articulation, mixer);
    }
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
