// Generated from mien/generated/Snapshot.hx. Do not edit.
import { Deed } from "./act/Deed.js";
import { Take } from "./act/Take.js";
import { BmlBehaviour } from "./bml/BmlBehaviour.js";
import { BmlBlock } from "./bml/BmlBlock.js";
import { BmlVoice } from "./bml/BmlVoice.js";
import { Playing } from "./clips/Playing.js";
import { Look } from "./face/Look.js";
import { Values } from "./Values.js";
import { GestureTrack } from "./gesture/GestureTrack.js";
import { Mark } from "./markup/Mark.js";
import { ScriptWord } from "./markup/ScriptWord.js";
import { Spring } from "./math/Spring.js";
import { NumberText } from "./script/NumberText.js";
import { Cycle } from "./stride/Cycle.js";
import { Tread } from "./stride/Tread.js";

/** Stores each field of each controller under its own key in a Record, or reads it back. */
export class Snapshot {
  static ofStage(record, key, it) {
    Snapshot.ofFigure(record, key + ".figure", it.figure);
    Snapshot.ofManner(record, key + ".manner", it.manner);
    if (record.open(key + ".now"))
      it.now = record.number(it.now);
    if (record.open(key + ".ticks"))
      it.ticks = record.integer(it.ticks);
    if (record.open(key + ".tick_start"))
      it.tickStart = record.number(it.tickStart);
    if (record.open(key + ".tick_end"))
      it.tickEnd = record.number(it.tickEnd);
    if (record.open(key + ".blend"))
      it.blend = record.number(it.blend);
    if (record.open(key + ".root"))
      it.root = Values.placement(record, it.root);
    if (record.open(key + ".host_owns_root"))
      it.hostOwnsRoot = record.flag(it.hostOwnsRoot);
    if (record.open(key + ".host_moved_root"))
      it.hostMovedRoot = record.flag(it.hostMovedRoot);
    if (record.open(key + ".head"))
      it.head = Values.placement(record, it.head);
    if (record.open(key + ".head_turn"))
      it.headTurn = Values.quat(record, it.headTurn);
    if (record.open(key + ".is_speaking"))
      it.isSpeaking = record.flag(it.isSpeaking);
    if (record.open(key + ".gaze_shift"))
      it.gazeShift = record.number(it.gazeShift);
  }

  static ofFigure(record, key, it) {
    if (record.open(key + ".offsets"))
      Values.listOfVec3(record, it.offsets);
    if (record.open(key + ".size"))
      it.size = record.number(it.size);
    if (record.open(key + ".eye_range"))
      it.eyeRange = record.number(it.eyeRange);
    if (record.open(key + ".expressions"))
      Values.listOfString(record, it.expressions);
  }

  static ofManner(record, key, it) {
    if (record.open(key + ".blink_rate"))
      it.blinkRate = record.number(it.blinkRate);
    if (record.open(key + ".blink_length"))
      it.blinkLength = record.number(it.blinkLength);
    if (record.open(key + ".breath_rate"))
      it.breathRate = record.number(it.breathRate);
    if (record.open(key + ".breath_depth"))
      it.breathDepth = record.number(it.breathDepth);
    if (record.open(key + ".walk_speed"))
      it.walkSpeed = record.number(it.walkSpeed);
    if (record.open(key + ".energy"))
      it.energy = record.number(it.energy);
  }

  static ofActController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".lenient"))
      it._lenient = record.flag(it._lenient);
    if (record.open(key + ".is_performing"))
      it.isPerforming = record.flag(it.isPerforming);
    if (record.open(key + ".position"))
      it.position = record.number(it.position);
    if (record.open(key + ".prepared"))
      it.prepared = record.text(it.prepared);
    if (record.open(key + ".serial"))
      it._serial = record.integer(it._serial);
    if (record.open(key + ".takes")) {
      const count = record.integer(it._takes.length);
      while (it._takes.length > count)
        it._takes.pop();
      while (it._takes.length < count)
        it._takes.push(new Take());
      for (let i = 0; i < count; i++)
        Snapshot.ofTake(record, key + ".takes" + "." + NumberText.format(i), it._takes[i]);
    }
    if (record.open(key + ".playing"))
      it._playing = record.integer(it._playing);
    if (record.open(key + ".last_line"))
      it._lastLine = record.integer(it._lastLine);
    if (record.open(key + ".mark_count"))
      it._markCount = record.integer(it._markCount);
    if (record.open(key + ".reached_mark"))
      it._reachedMark = record.integer(it._reachedMark);
    Snapshot.ofSpots(record, key + ".spots", it._spots);
    Snapshot.ofLexicon(record, key + ".lexicon", it._lexicon);
    if (record.open(key + ".context"))
      it._context = record.text(it._context);
    if (record.open(key + ".day"))
      it._day = record.integer(it._day);
    Snapshot.ofDirector(record, key + ".director", it._director);
    Snapshot.ofBrows(record, key + ".brows", it._brows);
  }

  static ofController(record, key, it) {
    if (record.open(key + ".enabled"))
      it._enabled = record.flag(it._enabled);
    if (record.open(key + ".weight"))
      it._weight = record.number(it._weight);
    if (record.open(key + ".mask"))
      it._mask = record.integer(it._mask);
    if (record.open(key + ".time"))
      it._time = record.number(it._time);
    Snapshot.ofRandomStream(record, key + ".random", it._random);
    Snapshot.ofEventQueue(record, key + ".events", it._events);
    if (record.open(key + ".faded"))
      it._faded = record.number(it._faded);
    if (record.open(key + ".faded_before"))
      it._fadedBefore = record.number(it._fadedBefore);
  }

  static ofRandomStream(record, key, it) {
    if (record.open(key + ".key"))
      it._key = record.integer(it._key);
    if (record.open(key + ".drawn"))
      it._drawn = record.integer(it._drawn);
  }

  static ofEventQueue(record, key, it) {
    if (record.open(key + ".ring"))
      Values.listOfSignal(record, it._ring);
    if (record.open(key + ".first"))
      it._first = record.integer(it._first);
    if (record.open(key + ".count"))
      it._count = record.integer(it._count);
  }

  static ofTake(record, key, it) {
    Snapshot.ofScript(record, key + ".script", it.script);
    if (record.open(key + ".deeds")) {
      const count = record.integer(it.deeds.length);
      while (it.deeds.length > count)
        it.deeds.pop();
      while (it.deeds.length < count)
        it.deeds.push(new Deed());
      for (let i = 0; i < count; i++)
        Snapshot.ofDeed(record, key + ".deeds" + "." + NumberText.format(i), it.deeds[i]);
    }
    if (record.open(key + ".line"))
      it.line = record.integer(it.line);
    if (record.open(key + ".first_mark"))
      it.firstMark = record.integer(it.firstMark);
    if (record.open(key + ".has_begun"))
      it.hasBegun = record.flag(it.hasBegun);
    if (record.open(key + ".reached"))
      it.reached = record.number(it.reached);
    if (record.open(key + ".first_word"))
      it._firstWord = record.integer(it._firstWord);
    if (record.open(key + ".first_deed"))
      it._firstDeed = record.integer(it._firstDeed);
  }

  static ofScript(record, key, it) {
    if (record.open(key + ".words")) {
      const count = record.integer(it.words.length);
      while (it.words.length > count)
        it.words.pop();
      while (it.words.length < count)
        it.words.push(new ScriptWord());
      for (let i = 0; i < count; i++)
        Snapshot.ofScriptWord(record, key + ".words" + "." + NumberText.format(i), it.words[i]);
    }
    if (record.open(key + ".marks")) {
      const count = record.integer(it.marks.length);
      while (it.marks.length > count)
        it.marks.pop();
      while (it.marks.length < count)
        it.marks.push(new Mark());
      for (let i = 0; i < count; i++)
        Snapshot.ofMark(record, key + ".marks" + "." + NumberText.format(i), it.marks[i]);
    }
    if (record.open(key + ".pause"))
      it.pause = record.number(it.pause);
    if (record.open(key + ".is_prepared"))
      it.isPrepared = record.flag(it.isPrepared);
    if (record.open(key + ".ignored"))
      Values.listOfString(record, it.ignored);
    if (record.open(key + ".problem"))
      it.problem = record.text(it.problem);
    if (record.open(key + ".line"))
      it.line = record.integer(it.line);
    if (record.open(key + ".column"))
      it.column = record.integer(it.column);
  }

  static ofScriptWord(record, key, it) {
    if (record.open(key + ".written"))
      it.written = record.text(it.written);
    if (record.open(key + ".spoken"))
      it.spoken = record.text(it.spoken);
    if (record.open(key + ".sentence"))
      it.sentence = record.integer(it.sentence);
    if (record.open(key + ".ending"))
      it.ending = record.choice(it.ending, 5);
    if (record.open(key + ".emphasis"))
      it.emphasis = record.number(it.emphasis);
    if (record.open(key + ".pause"))
      it.pause = record.number(it.pause);
    if (record.open(key + ".rate"))
      it.rate = record.number(it.rate);
    if (record.open(key + ".pitch"))
      it.pitch = record.number(it.pitch);
    if (record.open(key + ".volume"))
      it.volume = record.number(it.volume);
    if (record.open(key + ".confidence"))
      it.confidence = record.number(it.confidence);
    if (record.open(key + ".importance"))
      it.importance = record.number(it.importance);
    if (record.open(key + ".urgency"))
      it.urgency = record.number(it.urgency);
    if (record.open(key + ".is_filler"))
      it.isFiller = record.flag(it.isFiller);
    if (record.open(key + ".is_hesitation"))
      it.isHesitation = record.flag(it.isHesitation);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record.open(key + ".stress"))
      it.stress = record.number(it.stress);
    if (record.open(key + ".novelty"))
      it.novelty = record.number(it.novelty);
  }

  static ofMark(record, key, it) {
    if (record.open(key + ".kind"))
      it.kind = record.choice(it.kind, 13);
    if (record.open(key + ".name"))
      it.name = record.text(it.name);
    if (record.open(key + ".word"))
      it.word = record.integer(it.word);
    if (record.open(key + ".words"))
      it.words = record.integer(it.words);
    if (record.open(key + ".early"))
      it.early = record.number(it.early);
    if (record.open(key + ".amount"))
      it.amount = record.number(it.amount);
    if (record.open(key + ".seconds"))
      it.seconds = record.number(it.seconds);
    if (record.open(key + ".part"))
      it.part = record.text(it.part);
    if (record.open(key + ".date"))
      it.date = record.text(it.date);
    if (record.open(key + ".line"))
      it.line = record.integer(it.line);
    if (record.open(key + ".column"))
      it.column = record.integer(it.column);
    if (record.open(key + ".time"))
      it.time = record.number(it.time);
  }

  static ofDeed(record, key, it) {
    if (record.open(key + ".kind"))
      it.kind = record.choice(it.kind, 13);
    if (record.open(key + ".handle"))
      it.handle = record.integer(it.handle);
    if (record.open(key + ".detail"))
      it.detail = record.integer(it.detail);
    if (record.open(key + ".hand"))
      it.hand = record.choice(it.hand, 4);
    if (record.open(key + ".spot"))
      it.spot = Values.spot(record, it.spot);
    if (record.open(key + ".amount"))
      it.amount = record.number(it.amount);
    if (record.open(key + ".time"))
      it.time = record.number(it.time);
    if (record.open(key + ".lead"))
      it.lead = record.number(it.lead);
    if (record.open(key + ".seconds"))
      it.seconds = record.number(it.seconds);
    if (record.open(key + ".is_state"))
      it.isState = record.flag(it.isState);
    if (record.open(key + ".is_done"))
      it.isDone = record.flag(it.isDone);
  }

  static ofSpots(record, key, it) {
    if (record.open(key + ".names"))
      Values.listOfString(record, it._names);
    if (record.open(key + ".points"))
      Values.listOfVec3(record, it._points);
  }

  static ofLexicon(record, key, it) {
    if (record.open(key + ".contexts"))
      Values.listOfString(record, it.contexts);
    if (record.open(key + ".entries"))
      Values.listOfPronunciation(record, it.entries);
    if (record.open(key + ".heads"))
      Values.listOfInt(record, it._heads);
    if (record.open(key + ".links"))
      Values.listOfInt(record, it._links);
  }

  static ofDirector(record, key, it) {
    if (record.open(key + ".clip_ends"))
      Values.listOfFloat(record, it._clipEnds);
  }

  static ofBrows(record, key, it) {
    if (record.open(key + ".from"))
      it._from = record.number(it._from);
    if (record.open(key + ".amount"))
      it._amount = record.number(it._amount);
    if (record.open(key + ".start"))
      it._start = record.number(it._start);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
  }

  static ofHostController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".rotations"))
      Values.listOfQuat(record, it._rotations);
    if (record.open(key + ".is_given"))
      Values.listOfBool(record, it._isGiven);
    if (record.open(key + ".face"))
      Values.buffer(record, it._face);
    if (record.open(key + ".root"))
      it._root = Values.placement(record, it._root);
    if (record.open(key + ".hips"))
      it._hips = Values.vec3(record, it._hips);
    if (record.open(key + ".has_root"))
      it._hasRoot = record.flag(it._hasRoot);
    if (record.open(key + ".has_face"))
      it._hasFace = record.flag(it._hasFace);
    if (record.open(key + ".has_bones"))
      it._hasBones = record.flag(it._hasBones);
    if (record.open(key + ".has_legs"))
      it._hasLegs = record.flag(it._hasLegs);
    if (record.open(key + ".has_hips"))
      it._hasHips = record.flag(it._hasHips);
    if (record.open(key + ".is_root_new"))
      it._isRootNew = record.flag(it._isRootNew);
    if (record.open(key + ".is_spine_new"))
      it._isSpineNew = record.flag(it._isSpineNew);
  }

  static ofBehaviourController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".amount"))
      it._amount = record.number(it._amount);
    if (record.open(key + ".nods"))
      it._nods = record.number(it._nods);
    if (record.open(key + ".brows"))
      it._brows = record.number(it._brows);
    if (record.open(key + ".beats"))
      it._beats = record.number(it._beats);
    if (record.open(key + ".breaths"))
      it._breaths = record.number(it._breaths);
    if (record.open(key + ".looking_away"))
      it._lookingAway = record.number(it._lookingAway);
    if (record.open(key + ".listener_nods"))
      it._listenerNods = record.number(it._listenerNods);
    if (record.open(key + ".glances"))
      it._glances = record.number(it._glances);
    if (record.open(key + ".accent_gap"))
      it._accentGap = record.number(it._accentGap);
    if (record.open(key + ".speaking_gaze"))
      it._speakingGaze = record.number(it._speakingGaze);
    if (record.open(key + ".listening_gaze"))
      it._listeningGaze = record.number(it._listeningGaze);
    if (record.open(key + ".thinking_gaze"))
      it._thinkingGaze = record.number(it._thinkingGaze);
    if (record.open(key + ".follow_sound"))
      it._followSound = record.flag(it._followSound);
    if (record.open(key + ".role"))
      it.role = record.choice(it.role, 4);
    Snapshot.ofHistory(record, key + ".history", it._history);
    Snapshot.ofMoment(record, key + ".moment", it._moment);
    Snapshot.ofAccents(record, key + ".accents", it._accents);
    Snapshot.ofDelivery(record, key + ".delivery", it._delivery);
    Snapshot.ofBreath(record, key + ".breath", it._breath);
    Snapshot.ofAttention(record, key + ".attention", it._attention);
    Snapshot.ofFeedback(record, key + ".feedback", it._feedback);
    if (record.open(key + ".silent_role"))
      it._silentRole = record.choice(it._silentRole, 4);
    if (record.open(key + ".spoke"))
      it._spoke = record.number(it._spoke);
    if (record.open(key + ".busy"))
      it._busy = record.number(it._busy);
    if (record.open(key + ".breath_held"))
      it._breathHeld = record.number(it._breathHeld);
  }

  static ofHistory(record, key, it) {
    if (record.open(key + ".hashes"))
      Values.listOfInt(record, it._hashes);
    if (record.open(key + ".oldest"))
      it._oldest = record.integer(it._oldest);
  }

  static ofMoment(record, key, it) {
    if (record.open(key + ".is_speaking"))
      it.isSpeaking = record.flag(it.isSpeaking);
    if (record.open(key + ".is_scripted"))
      it.isScripted = record.flag(it.isScripted);
    if (record.open(key + ".is_fresh"))
      it.isFresh = record.flag(it.isFresh);
    if (record.open(key + ".is_pausing"))
      it.isPausing = record.flag(it.isPausing);
    if (record.open(key + ".line"))
      it.line = record.integer(it.line);
    if (record.open(key + ".word"))
      it.word = record.integer(it.word);
    if (record.open(key + ".position"))
      it.position = record.number(it.position);
    if (record.open(key + ".pause_start"))
      it.pauseStart = record.number(it.pauseStart);
    if (record.open(key + ".pause_end"))
      it.pauseEnd = record.number(it.pauseEnd);
  }

  static ofAccents(record, key, it) {
    Snapshot.ofStresses(record, key + ".stresses", it.stresses);
    if (record.open(key + ".chosen"))
      it.chosen = Values.stress(record, it.chosen);
    if (record.open(key + ".chosen_time"))
      it._chosenTime = record.number(it._chosenTime);
    if (record.open(key + ".next"))
      it._next = record.integer(it._next);
    if (record.open(key + ".searched"))
      it._searched = record.number(it._searched);
  }

  static ofStresses(record, key, it) {
    if (record.open(key + ".lines"))
      Values.listOfInt(record, it._lines);
    if (record.open(key + ".counts"))
      Values.listOfInt(record, it._counts);
    if (record.open(key + ".given"))
      Values.listOfStress(record, it._given);
  }

  static ofDelivery(record, key, it) {
    Snapshot.ofSpring(record, key + ".brow", it._brow);
    Snapshot.ofSpring(record, key + ".turn", it._turn);
    Snapshot.ofSpring(record, key + ".tilt", it._tilt);
    if (record.open(key + ".nod"))
      it._nod = record.number(it._nod);
    if (record.open(key + ".lift"))
      it._lift = record.number(it._lift);
    if (record.open(key + ".brow_goal"))
      it._browGoal = record.number(it._browGoal);
    if (record.open(key + ".brow_end"))
      it._browEnd = record.number(it._browEnd);
    if (record.open(key + ".turn_goal"))
      it._turnGoal = record.number(it._turnGoal);
    if (record.open(key + ".tilt_goal"))
      it._tiltGoal = record.number(it._tiltGoal);
    if (record.open(key + ".shifted"))
      it._shifted = record.number(it._shifted);
  }

  static ofSpring(record, key, it) {
    if (record.open(key + ".value"))
      it.value = record.number(it.value);
    if (record.open(key + ".previous"))
      it._previous = record.number(it._previous);
    if (record.open(key + ".velocity"))
      it._velocity = record.number(it._velocity);
  }

  static ofBreath(record, key, it) {
    Snapshot.ofSpring(record, key + ".lungs", it._lungs);
    if (record.open(key + ".air"))
      it._air = record.number(it._air);
    if (record.open(key + ".drawn"))
      it._drawn = record.number(it._drawn);
  }

  static ofAttention(record, key, it) {
    Snapshot.ofAversion(record, key + ".aversion", it.aversion);
    Snapshot.ofInterests(record, key + ".interests", it.interests);
    if (record.open(key + ".has_partner"))
      it.hasPartner = record.flag(it.hasPartner);
    if (record.open(key + ".partner"))
      it.partner = Values.vec3(record, it.partner);
    if (record.open(key + ".chosen_for"))
      it._chosenFor = record.integer(it._chosenFor);
  }

  static ofAversion(record, key, it) {
    if (record.open(key + ".is_away"))
      it.isAway = record.flag(it.isAway);
    if (record.open(key + ".count"))
      it.count = record.integer(it.count);
    if (record.open(key + ".left"))
      it._left = record.number(it._left);
    if (record.open(key + ".changed"))
      it._changed = record.number(it._changed);
    if (record.open(key + ".next_shift"))
      it._nextShift = record.number(it._nextShift);
    if (record.open(key + ".across"))
      it._across = record.number(it._across);
    if (record.open(key + ".up"))
      it._up = record.number(it._up);
  }

  static ofInterests(record, key, it) {
    if (record.open(key + ".names"))
      Values.listOfString(record, it.names);
    if (record.open(key + ".points"))
      Values.listOfVec3(record, it._points);
    if (record.open(key + ".weights"))
      Values.listOfFloat(record, it._weights);
    if (record.open(key + ".chosen"))
      it._chosen = record.integer(it._chosen);
    if (record.open(key + ".previous"))
      it._previous = record.integer(it._previous);
  }

  static ofFeedback(record, key, it) {
    if (record.open(key + ".paused_at"))
      it.pausedAt = record.number(it.pausedAt);
    if (record.open(key + ".answered"))
      it._answered = record.number(it._answered);
    if (record.open(key + ".next"))
      it._next = record.number(it._next);
    if (record.open(key + ".echo"))
      it._echo = record.number(it._echo);
  }

  static ofConfidenceController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".level"))
      it._level = record.number(it._level);
    if (record.open(key + ".importance"))
      it._importance = record.number(it._importance);
    if (record.open(key + ".urgency"))
      it._urgency = record.number(it._urgency);
    if (record.open(key + ".at_start"))
      it._atStart = record.number(it._atStart);
    if (record.open(key + ".before_prepositions"))
      it._beforePrepositions = record.number(it._beforePrepositions);
    if (record.open(key + ".before_verbs"))
      it._beforeVerbs = record.number(it._beforeVerbs);
    if (record.open(key + ".before_nouns"))
      it._beforeNouns = record.number(it._beforeNouns);
    if (record.open(key + ".before_new_words"))
      it._beforeNewWords = record.number(it._beforeNewWords);
    if (record.open(key + ".filler_share"))
      it._fillerShare = record.number(it._fillerShare);
    if (record.open(key + ".hesitation"))
      it._hesitation = record.number(it._hesitation);
    if (record.open(key + ".slowing"))
      it._slowing = record.number(it._slowing);
    if (record.open(key + ".stumble_slowing"))
      it._stumbleSlowing = record.number(it._stumbleSlowing);
    if (record.open(key + ".head_drop"))
      it._headDrop = record.number(it._headDrop);
    if (record.open(key + ".head_tilt"))
      it._headTilt = record.number(it._headTilt);
    if (record.open(key + ".nod_shrink"))
      it._nodShrink = record.number(it._nodShrink);
    if (record.open(key + ".blink_rate"))
      it._blinkRate = record.number(it._blinkRate);
    if (record.open(key + ".blink_length"))
      it._blinkLength = record.number(it._blinkLength);
    if (record.open(key + ".frown"))
      it._frown = record.number(it._frown);
    if (record.open(key + ".cheek_puff"))
      it._cheekPuff = record.number(it._cheekPuff);
    if (record.open(key + ".anxiety"))
      it._anxiety = record.number(it._anxiety);
    if (record.open(key + ".gaze_avoidance"))
      it._gazeAvoidance = record.number(it._gazeAvoidance);
    if (record.open(key + ".doubt"))
      it._doubt = record.number(it._doubt);
    if (record.open(key + ".gravity"))
      it._gravity = record.number(it._gravity);
    if (record.open(key + ".haste"))
      it._haste = record.number(it._haste);
    Snapshot.ofMoment(record, key + ".moment", it._moment);
    Snapshot.ofCues(record, key + ".cues", it._cues);
    if (record.open(key + ".busy"))
      it._busy = record.number(it._busy);
  }

  static ofCues(record, key, it) {
    Snapshot.ofSpring(record, key + ".haste", it.haste);
    Snapshot.ofSpring(record, key + ".doubt", it._doubt);
    Snapshot.ofSpring(record, key + ".gravity", it._gravity);
    Snapshot.ofSpring(record, key + ".frown", it._frown);
    Snapshot.ofSpring(record, key + ".tilt", it._tilt);
    Snapshot.ofSpring(record, key + ".cheeks", it._cheeks);
    if (record.open(key + ".side"))
      it._side = record.number(it._side);
    if (record.open(key + ".puffed"))
      it._puffed = record.number(it._puffed);
  }

  static ofIdleController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".amount"))
      it._amount = record.number(it._amount);
    if (record.open(key + ".breaths_per_minute"))
      it._breathsPerMinute = record.number(it._breathsPerMinute);
    if (record.open(key + ".breaths"))
      it._breaths = record.number(it._breaths);
    if (record.open(key + ".breaths_before"))
      it._breathsBefore = record.number(it._breathsBefore);
  }

  static ofClipsController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".labels"))
      Values.listOfString(record, it._labels);
    if (record.open(key + ".library"))
      Values.listOfClip(record, it._library);
    Snapshot.ofDeck(record, key + ".deck", it._deck);
    if (record.open(key + ".serial"))
      it._serial = record.integer(it._serial);
    if (record.open(key + ".lag"))
      it._lag = record.number(it._lag);
    if (record.open(key + ".lag_before"))
      it._lagBefore = record.number(it._lagBefore);
  }

  static ofDeck(record, key, it) {
    if (record.open(key + ".plays")) {
      const count = record.integer(it._plays.length);
      while (it._plays.length > count)
        it._plays.pop();
      while (it._plays.length < count)
        it._plays.push(new Playing());
      for (let i = 0; i < count; i++)
        Snapshot.ofPlaying(record, key + ".plays" + "." + NumberText.format(i), it._plays[i]);
    }
    if (record.open(key + ".count"))
      it._count = record.integer(it._count);
  }

  static ofPlaying(record, key, it) {
    if (record.open(key + ".index"))
      it._index = record.integer(it._index);
    if (record.open(key + ".lane"))
      it._lane = record.integer(it._lane);
    if (record.open(key + ".serial"))
      it._serial = record.integer(it._serial);
    if (record.open(key + ".is_live"))
      it._isLive = record.flag(it._isLive);
    if (record.open(key + ".loops"))
      it._loops = record.flag(it._loops);
    if (record.open(key + ".speed"))
      it._speed = record.number(it._speed);
    if (record.open(key + ".origin"))
      it._origin = record.number(it._origin);
    if (record.open(key + ".since"))
      it._since = record.number(it._since);
    if (record.open(key + ".source"))
      it._source = record.number(it._source);
    if (record.open(key + ".goal"))
      it._goal = record.number(it._goal);
    if (record.open(key + ".fade_start"))
      it._fadeStart = record.number(it._fadeStart);
    if (record.open(key + ".fade_end"))
      it._fadeEnd = record.number(it._fadeEnd);
    if (record.open(key + ".ends"))
      it._ends = record.number(it._ends);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
  }

  static ofStrideController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".cycles")) {
      const count = record.integer(it._cycles.length);
      while (it._cycles.length > count)
        it._cycles.pop();
      while (it._cycles.length < count)
        it._cycles.push(new Cycle());
      for (let i = 0; i < count; i++)
        Snapshot.ofCycle(record, key + ".cycles" + "." + NumberText.format(i), it._cycles[i]);
    }
    if (record.open(key + ".shown"))
      it._shown = record.integer(it._shown);
    if (record.open(key + ".wanted"))
      it._wanted = record.integer(it._wanted);
    Snapshot.ofSteps(record, key + ".steps", it._steps);
    if (record.open(key + ".has_feet"))
      it._hasFeet = record.flag(it._hasFeet);
    if (record.open(key + ".leading"))
      it._leading = record.integer(it._leading);
    if (record.open(key + ".activity"))
      it._activity = record.number(it._activity);
    if (record.open(key + ".levels"))
      it._levels = Values.vec3(record, it._levels);
    if (record.open(key + ".easing"))
      it._easing = Values.vec3(record, it._easing);
    if (record.open(key + ".activity_before"))
      it._activityBefore = record.number(it._activityBefore);
    if (record.open(key + ".levels_before"))
      it._levelsBefore = Values.vec3(record, it._levelsBefore);
    if (record.open(key + ".count_before"))
      it._countBefore = record.number(it._countBefore);
    if (record.open(key + ".feet_before"))
      Values.listOfFoot(record, it._feetBefore);
    if (record.open(key + ".slopes_before"))
      Values.listOfVec3(record, it._slopesBefore);
  }

  static ofCycle(record, key, it) {
    if (record.open(key + ".turn"))
      it.turn = record.number(it.turn);
    if (record.open(key + ".length"))
      it.length = record.number(it.length);
    Snapshot.ofExcerpt(record, key + ".excerpt", it.excerpt);
    if (record.open(key + ".treads")) {
      const count = record.integer(it.treads.length);
      while (it.treads.length > count)
        it.treads.pop();
      while (it.treads.length < count)
        it.treads.push(new Tread());
      for (let i = 0; i < count; i++)
        Snapshot.ofTread(record, key + ".treads" + "." + NumberText.format(i), it.treads[i]);
    }
    if (record.open(key + ".hips"))
      Values.listOfPlacement(record, it._hips);
  }

  static ofExcerpt(record, key, it) {
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".seconds"))
      it.seconds = record.number(it.seconds);
    if (record.open(key + ".clip"))
      it._clip = record._clip(it._clip);
  }

  static ofTread(record, key, it) {
    if (record.open(key + ".lift"))
      it.lift = record.number(it.lift);
    if (record.open(key + ".swing"))
      it.swing = record.number(it.swing);
    if (record.open(key + ".length"))
      it.length = record.number(it.length);
    if (record.open(key + ".floor"))
      it.floor = record.number(it.floor);
    if (record.open(key + ".splay"))
      it.splay = record.number(it.splay);
    if (record.open(key + ".prints"))
      Values.listOfVec3(record, it._prints);
    if (record.open(key + ".pitches"))
      Values.listOfFloat(record, it._pitches);
    if (record.open(key + ".leads"))
      Values.listOfFloat(record, it._leads);
    if (record.open(key + ".pitch_bias"))
      it._pitchBias = record.number(it._pitchBias);
  }

  static ofSteps(record, key, it) {
    if (record.open(key + ".feet"))
      Values.listOfFoot(record, it.feet);
    if (record.open(key + ".slopes"))
      Values.listOfVec3(record, it.slopes);
    if (record.open(key + ".count"))
      it.count = record.number(it.count);
    if (record.open(key + ".is_stepping"))
      it.isStepping = record.flag(it.isStepping);
    if (record.open(key + ".prints"))
      Values.listOfFoot(record, it._prints);
    if (record.open(key + ".landing"))
      it._landing = Values.foot(record, it._landing);
    if (record.open(key + ".landing_slope"))
      it._landingSlope = Values.vec3(record, it._landingSlope);
    if (record.open(key + ".is_swinging"))
      it._isSwinging = record.flag(it._isSwinging);
    if (record.open(key + ".departure"))
      it._departure = Values.vec3(record, it._departure);
    if (record.open(key + ".arrival"))
      it._arrival = Values.vec3(record, it._arrival);
    if (record.open(key + ".stance"))
      it._stance = Values.vec3(record, it._stance);
  }

  static ofWalkController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".speed"))
      it._speed = record.number(it._speed);
    Snapshot.ofRoute(record, key + ".route", it._route);
    Snapshot.ofGait(record, key + ".gait", it._gait);
    Snapshot.ofGround(record, key + ".ground", it._ground);
    Snapshot.ofClimb(record, key + ".climb", it._climb);
    Snapshot.ofPilot(record, key + ".pilot", it._pilot);
    if (record.open(key + ".size"))
      it._size = record.number(it._size);
    if (record.open(key + ".loan"))
      it._loan = Values.loan(record, it._loan);
    if (record.open(key + ".errands"))
      it._errands = record.integer(it._errands);
    if (record.open(key + ".has_errand"))
      it._hasErrand = record.flag(it._hasErrand);
    if (record.open(key + ".is_errand_new"))
      it._isErrandNew = record.flag(it._isErrandNew);
    if (record.open(key + ".is_placed"))
      it._isPlaced = record.flag(it._isPlaced);
    if (record.open(key + ".is_facing"))
      it._isFacing = record.flag(it._isFacing);
    if (record.open(key + ".faced"))
      it._faced = Values.vec3(record, it._faced);
    if (record.open(key + ".turning"))
      it._turning = record.number(it._turning);
    if (record.open(key + ".moved_at"))
      it._movedAt = record.number(it._movedAt);
    if (record.open(key + ".owns_root"))
      it._ownsRoot = record.flag(it._ownsRoot);
    if (record.open(key + ".is_ground_new"))
      it._isGroundNew = record.flag(it._isGroundNew);
    if (record.open(key + ".energy"))
      it._energy = record.number(it._energy);
    if (record.open(key + ".activity"))
      it._activity = record.number(it._activity);
    if (record.open(key + ".grounding"))
      it._grounding = record.number(it._grounding);
    if (record.open(key + ".activity_before"))
      it._activityBefore = record.number(it._activityBefore);
    if (record.open(key + ".position_before"))
      it._positionBefore = Values.vec3(record, it._positionBefore);
    if (record.open(key + ".heading_before"))
      it._headingBefore = record.number(it._headingBefore);
    if (record.open(key + ".left_before"))
      it._leftBefore = Values.foot(record, it._leftBefore);
    if (record.open(key + ".right_before"))
      it._rightBefore = Values.foot(record, it._rightBefore);
    if (record.open(key + ".left_slope_before"))
      it._leftSlopeBefore = Values.vec3(record, it._leftSlopeBefore);
    if (record.open(key + ".right_slope_before"))
      it._rightSlopeBefore = Values.vec3(record, it._rightSlopeBefore);
    if (record.open(key + ".carriage_before"))
      it._carriageBefore = Values.carriage(record, it._carriageBefore);
    if (record.open(key + ".stoop_before"))
      it._stoopBefore = record.number(it._stoopBefore);
    if (record.open(key + ".grounding_before"))
      it._groundingBefore = record.number(it._groundingBefore);
  }

  static ofRoute(record, key, it) {
    if (record.open(key + ".position"))
      it.position = Values.vec3(record, it.position);
    if (record.open(key + ".velocity"))
      it.velocity = Values.vec3(record, it.velocity);
    if (record.open(key + ".heading"))
      it.heading = record.number(it.heading);
    if (record.open(key + ".turn_rate"))
      it.turnRate = record.number(it.turnRate);
    if (record.open(key + ".travelled"))
      it.travelled = record.number(it.travelled);
    if (record.open(key + ".interval"))
      it.interval = record.number(it.interval);
    if (record.open(key + ".waypoints"))
      Values.listOfVec3(record, it._waypoints);
    if (record.open(key + ".next"))
      it._next = record.integer(it._next);
    if (record.open(key + ".wanted_velocity"))
      it._wantedVelocity = Values.vec3(record, it._wantedVelocity);
    if (record.open(key + ".wanted_heading"))
      it._wantedHeading = record.number(it._wantedHeading);
    if (record.open(key + ".diversion"))
      it._diversion = Values.vec3(record, it._diversion);
    if (record.open(key + ".is_held"))
      it._isHeld = record.flag(it._isHeld);
  }

  static ofGait(record, key, it) {
    if (record.open(key + ".left"))
      it.left = Values.foot(record, it.left);
    if (record.open(key + ".right"))
      it.right = Values.foot(record, it.right);
    if (record.open(key + ".left_footing"))
      it.leftFooting = Values.footing(record, it.leftFooting);
    if (record.open(key + ".right_footing"))
      it.rightFooting = Values.footing(record, it.rightFooting);
    if (record.open(key + ".carriage"))
      it.carriage = Values.carriage(record, it.carriage);
    if (record.open(key + ".is_stepping"))
      it.isStepping = record.flag(it.isStepping);
    if (record.open(key + ".stance"))
      it.stance = Values.vec3(record, it.stance);
    if (record.open(key + ".side"))
      it._side = record.number(it._side);
    if (record.open(key + ".progress"))
      it._progress = record.number(it._progress);
    if (record.open(key + ".swing_share"))
      it._swingShare = record.number(it._swingShare);
    if (record.open(key + ".lifted"))
      it._lifted = Values.foot(record, it._lifted);
    if (record.open(key + ".landing"))
      it._landing = Values.foot(record, it._landing);
    if (record.open(key + ".lifted_footing"))
      it._liftedFooting = Values.footing(record, it._liftedFooting);
    if (record.open(key + ".landing_footing"))
      it._landingFooting = Values.footing(record, it._landingFooting);
    if (record.open(key + ".arc"))
      it._arc = Values.arc(record, it._arc);
    if (record.open(key + ".owed"))
      it._owed = record.integer(it._owed);
  }

  static ofGround(record, key, it) {
    if (record.open(key + ".flights"))
      Values.listOfFlight(record, it.flights);
    Snapshot.ofHeightGrid(record, key + ".grid", it.grid);
    Snapshot.ofProbes(record, key + ".probes", it.probes);
    if (record.open(key + ".floor"))
      it.floor = record.number(it.floor);
    if (record.open(key + ".size"))
      it.size = record.number(it.size);
    if (record.open(key + ".feet"))
      it.feet = record.number(it.feet);
    if (record.open(key + ".is_in_use"))
      it.isInUse = record.flag(it.isInUse);
  }

  static ofHeightGrid(record, key, it) {
    if (record.open(key + ".heights"))
      Values.listOfFloat(record, it._heights);
    if (record.open(key + ".columns"))
      it._columns = record.integer(it._columns);
    if (record.open(key + ".corner"))
      it._corner = Values.vec3(record, it._corner);
    if (record.open(key + ".to_column"))
      it._toColumn = Values.vec3(record, it._toColumn);
    if (record.open(key + ".to_row"))
      it._toRow = Values.vec3(record, it._toRow);
  }

  static ofProbes(record, key, it) {
    if (record.open(key + ".is_on"))
      it.isOn = record.flag(it.isOn);
    if (record.open(key + ".is_asking"))
      it.isAsking = record.flag(it.isAsking);
    Snapshot.ofPatch(record, key + ".patch", it._patch);
    if (record.open(key + ".frame"))
      it._frame = Values.placement(record, it._frame);
    if (record.open(key + ".size"))
      it._size = record.number(it._size);
    if (record.open(key + ".centre"))
      it._centre = Values.vec3(record, it._centre);
    if (record.open(key + ".way"))
      it._way = Values.vec3(record, it._way);
    if (record.open(key + ".cursor"))
      it._cursor = record.integer(it._cursor);
    if (record.open(key + ".waited"))
      it._waited = record.integer(it._waited);
    if (record.open(key + ".node"))
      it._node = Values.vec3(record, it._node);
    if (record.open(key + ".link"))
      it._link = record.integer(it._link);
    if (record.open(key + ".near"))
      it._near = Values.vec3(record, it._near);
    if (record.open(key + ".far"))
      it._far = Values.vec3(record, it._far);
  }

  static ofPatch(record, key, it) {
    if (record.open(key + ".nodes"))
      Values.listOfVec3(record, it._nodes);
    if (record.open(key + ".crossings"))
      Values.listOfFloat(record, it._crossings);
  }

  static ofClimb(record, key, it) {
    if (record.open(key + ".stoop"))
      it.stoop = record.number(it.stoop);
    if (record.open(key + ".rate"))
      it._rate = record.number(it._rate);
  }

  static ofPilot(record, key, it) {
    Snapshot.ofSteering(record, key + ".steering", it.steering);
    Snapshot.ofPursuit(record, key + ".pursuit", it.pursuit);
    if (record.open(key + ".balked"))
      it._balked = record.number(it._balked);
  }

  static ofSteering(record, key, it) {
    Snapshot.ofPathfinder(record, key + ".pathfinder", it.pathfinder);
    Snapshot.ofNeighbours(record, key + ".neighbours", it.neighbours);
    if (record.open(key + ".remaining"))
      it.remaining = record.number(it.remaining);
    if (record.open(key + ".nearest"))
      it._nearest = record.number(it._nearest);
    if (record.open(key + ".stalled"))
      it._stalled = record.number(it._stalled);
    if (record.open(key + ".waypoint"))
      it._waypoint = Values.vec3(record, it._waypoint);
    if (record.open(key + ".swerve"))
      it._swerve = record.number(it._swerve);
    if (record.open(key + ".jammed"))
      it._jammed = record.number(it._jammed);
    if (record.open(key + ".yielding"))
      it._yielding = record.number(it._yielding);
    if (record.open(key + ".escape"))
      it._escape = Values.vec3(record, it._escape);
  }

  static ofPathfinder(record, key, it) {
    if (record.open(key + ".obstacles"))
      Values.listOfObstacle(record, it.obstacles);
    if (record.open(key + ".size"))
      it.size = record.number(it.size);
    if (record.open(key + ".is_lost"))
      it.isLost = record.flag(it.isLost);
    if (record.open(key + ".corners"))
      Values.listOfVec3(record, it._corners);
    if (record.open(key + ".costs"))
      Values.listOfFloat(record, it._costs);
    if (record.open(key + ".onward"))
      Values.listOfInt(record, it._onward);
    if (record.open(key + ".is_closed"))
      Values.listOfBool(record, it._isClosed);
    if (record.open(key + ".has_plan"))
      it._hasPlan = record.flag(it._hasPlan);
    if (record.open(key + ".goal"))
      it._goal = Values.vec3(record, it._goal);
    if (record.open(key + ".aimed"))
      it._aimed = record.integer(it._aimed);
  }

  static ofNeighbours(record, key, it) {
    if (record.open(key + ".movers"))
      Values.listOfMover(record, it.movers);
    if (record.open(key + ".radii"))
      Values.listOfFloat(record, it.radii);
    if (record.open(key + ".ids"))
      Values.listOfInt(record, it._ids);
  }

  static ofPursuit(record, key, it) {
    if (record.open(key + ".is_on"))
      it.isOn = record.flag(it.isOn);
    if (record.open(key + ".is_waiting"))
      it.isWaiting = record.flag(it.isWaiting);
    if (record.open(key + ".distance"))
      it.distance = record.number(it.distance);
    if (record.open(key + ".target"))
      it._target = Values.mover(record, it._target);
    if (record.open(key + ".drift"))
      it._drift = Values.vec3(record, it._drift);
  }

  static ofBmlController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".speeches"))
      Values.listOfString(record, it.speeches);
    if (record.open(key + ".feedback"))
      Values.listOfString(record, it.feedback);
    Snapshot.ofBmlPlan(record, key + ".plan", it._plan);
    Snapshot.ofBmlPlayer(record, key + ".player", it._player);
    if (record.open(key + ".voices")) {
      const count = record.integer(it._voices.length);
      while (it._voices.length > count)
        it._voices.pop();
      while (it._voices.length < count)
        it._voices.push(new BmlVoice());
      for (let i = 0; i < count; i++)
        Snapshot.ofBmlVoice(record, key + ".voices" + "." + NumberText.format(i), it._voices[i]);
    }
    if (record.open(key + ".voice_count"))
      it._voiceCount = record.integer(it._voiceCount);
  }

  static ofBmlPlan(record, key, it) {
    if (record.open(key + ".blocks")) {
      const count = record.integer(it.blocks.length);
      while (it.blocks.length > count)
        it.blocks.pop();
      while (it.blocks.length < count)
        it.blocks.push(new BmlBlock());
      for (let i = 0; i < count; i++)
        Snapshot.ofBmlBlock(record, key + ".blocks" + "." + NumberText.format(i), it.blocks[i]);
    }
    Snapshot.ofBmlFeedback(record, key + ".feedback", it.feedback);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record.open(key + ".gone"))
      it.gone = record.number(it.gone);
    if (record.open(key + ".count"))
      it._count = record.integer(it._count);
  }

  static ofBmlBlock(record, key, it) {
    if (record.open(key + ".id"))
      it.id = record.text(it.id);
    if (record.open(key + ".character_id"))
      it.characterId = record.text(it.characterId);
    if (record.open(key + ".number"))
      it.number = record.integer(it.number);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record.open(key + ".behaviours")) {
      const count = record.integer(it.behaviours.length);
      while (it.behaviours.length > count)
        it.behaviours.pop();
      while (it.behaviours.length < count)
        it.behaviours.push(new BmlBehaviour());
      for (let i = 0; i < count; i++)
        Snapshot.ofBmlBehaviour(record, key + ".behaviours" + "." + NumberText.format(i), it.behaviours[i]);
    }
    if (record.open(key + ".is_replaced"))
      it.isReplaced = record.flag(it.isReplaced);
  }

  static ofBmlBehaviour(record, key, it) {
    if (record.open(key + ".id"))
      it.id = record.text(it.id);
    if (record.open(key + ".tag"))
      it.tag = record.text(it.tag);
    if (record.open(key + ".element"))
      it.element = record.integer(it.element);
    if (record.open(key + ".kind"))
      it.kind = record.choice(it.kind, 10);
    if (record.open(key + ".echo"))
      it.echo = record.text(it.echo);
    if (record.open(key + ".is_shift"))
      it.isShift = record.flag(it.isShift);
    if (record.open(key + ".is_required"))
      it.isRequired = record.flag(it.isRequired);
    if (record.open(key + ".has_failed"))
      it.hasFailed = record.flag(it.hasFailed);
    if (record.open(key + ".failure"))
      it.failure = record.text(it.failure);
    if (record.open(key + ".warnings"))
      Values.listOfBmlWarning(record, it.warnings);
    if (record.open(key + ".syncs"))
      Values.listOfString(record, it.syncs);
    if (record.open(key + ".spans"))
      Values.listOfBmlSpan(record, it.spans);
    if (record.open(key + ".hold"))
      it.hold = record.integer(it.hold);
    if (record.open(key + ".parts"))
      it.parts = record.integer(it.parts);
    if (record.open(key + ".point"))
      it.point = record.integer(it.point);
    if (record.open(key + ".times"))
      Values.listOfFloat(record, it.times);
    if (record.open(key + ".reached"))
      it.reached = record.integer(it.reached);
    if (record.open(key + ".cut_start"))
      it.cutStart = record.number(it.cutStart);
    if (record.open(key + ".cut_end"))
      it.cutEnd = record.number(it.cutEnd);
    if (record.open(key + ".ticket"))
      it.ticket = record.integer(it.ticket);
    if (record.open(key + ".amount"))
      it.amount = record.number(it.amount);
    if (record.open(key + ".pace"))
      it.pace = record.number(it.pace);
    if (record.open(key + ".move"))
      it.move = record.choice(it.move, 7);
    if (record.open(key + ".hand"))
      it.hand = record.choice(it.hand, 4);
    if (record.open(key + ".shape"))
      it.shape = record.choice(it.shape, 9);
    if (record.open(key + ".looks")) {
      const count = record.integer(it.looks.length);
      while (it.looks.length > count)
        it.looks.pop();
      while (it.looks.length < count)
        it.looks.push(new Look());
      for (let i = 0; i < count; i++)
        Snapshot.ofLook(record, key + ".looks" + "." + NumberText.format(i), it.looks[i]);
    }
    if (record.open(key + ".strengths"))
      Values.listOfFloat(record, it.strengths);
    if (record.open(key + ".clips"))
      Values.listOfInt(record, it.clips);
    if (record.open(key + ".loops"))
      it.loops = record.flag(it.loops);
    if (record.open(key + ".spot"))
      it.spot = Values.spot(record, it.spot);
    if (record.open(key + ".target"))
      it.target = Values.vec3(record, it.target);
    if (record.open(key + ".yaw"))
      it.yaw = record.number(it.yaw);
    if (record.open(key + ".pitch"))
      it.pitch = record.number(it.pitch);
    if (record.open(key + ".reach"))
      it.reach = record.choice(it.reach, 4);
    if (record.open(key + ".origin"))
      it.origin = Values.vec3(record, it.origin);
    if (record.open(key + ".cues"))
      Values.listOfCue(record, it.cues);
    if (record.open(key + ".runs"))
      Values.listOfString(record, it.runs);
    if (record.open(key + ".voice"))
      it.voice = record.integer(it.voice);
    if (record.open(key + ".serial"))
      it.serial = record.integer(it.serial);
  }

  static ofLook(record, key, it) {
    if (record.open(key + ".name"))
      it.name = record.text(it.name);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record.open(key + ".feeling"))
      it.feeling = record.integer(it.feeling);
    if (record.open(key + ".channels"))
      Values.listOfChannel(record, it._channels);
    if (record.open(key + ".weights"))
      Values.listOfFloat(record, it._weights);
    if (record.open(key + ".key"))
      it._key = record.integer(it._key);
    if (record.open(key + ".initial"))
      it._initial = record.number(it._initial);
    if (record.open(key + ".strength"))
      it._strength = record.number(it._strength);
    if (record.open(key + ".start"))
      it._start = record.number(it._start);
    if (record.open(key + ".peak"))
      it._peak = record.number(it._peak);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
  }

  static ofBmlFeedback(record, key, it) {
    if (record.open(key + ".problem"))
      it.problem = record.text(it.problem);
    if (record.open(key + ".messages"))
      Values.listOfBmlMessage(record, it._messages);
    if (record.open(key + ".open"))
      Values.listOfInt(record, it._open);
    if (record.open(key + ".told"))
      it._told = record.integer(it._told);
    if (record.open(key + ".tickets"))
      it._tickets = record.integer(it._tickets);
  }

  static ofBmlPlayer(record, key, it) {
    Snapshot.ofBmlPostures(record, key + ".postures", it.postures);
    if (record.open(key + ".is_head_turned"))
      it._isHeadTurned = record.flag(it._isHeadTurned);
    if (record.open(key + ".unturned_head"))
      it._unturnedHead = Values.placement(record, it._unturnedHead);
  }

  static ofBmlPostures(record, key, it) {
    if (record.open(key + ".shown"))
      Values.listOfInt(record, it._shown);
    if (record.open(key + ".ranks"))
      Values.listOfFloat(record, it._ranks);
  }

  static ofBmlVoice(record, key, it) {
    if (record.open(key + ".index"))
      it.index = record.integer(it.index);
    if (record.open(key + ".number"))
      it.number = record.integer(it.number);
    Snapshot.ofUtterance(record, key + ".line", it.line);
    Snapshot.ofUtterance(record, key + ".words", it.words);
  }

  static ofUtterance(record, key, it) {
    if (record.open(key + ".phones"))
      Values.listOfPhone(record, it.phones);
    if (record.open(key + ".alphabet"))
      it.alphabet = record.choice(it.alphabet, 14);
    if (record.open(key + ".language"))
      it.language = record.text(it.language);
    if (record.open(key + ".audio_seconds"))
      it.audioSeconds = record.number(it.audioSeconds);
  }

  static ofEmotionController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".mood_pleasure"))
      it._moodPleasure = record.number(it._moodPleasure);
    if (record.open(key + ".mood_arousal"))
      it._moodArousal = record.number(it._moodArousal);
    if (record.open(key + ".mood_dominance"))
      it._moodDominance = record.number(it._moodDominance);
    if (record.open(key + ".sensitivity"))
      it._sensitivity = record.number(it._sensitivity);
    if (record.open(key + ".tolerance"))
      it._tolerance = record.number(it._tolerance);
    if (record.open(key + ".threshold"))
      it._threshold = record.number(it._threshold);
    if (record.open(key + ".fast_transition"))
      it._fastTransition = record.number(it._fastTransition);
    if (record.open(key + ".slow_transition"))
      it._slowTransition = record.number(it._slowTransition);
    if (record.open(key + ".sustain"))
      it._sustain = record.number(it._sustain);
    if (record.open(key + ".decay"))
      it._decay = record.number(it._decay);
    if (record.open(key + ".face_amount"))
      it._faceAmount = record.number(it._faceAmount);
    if (record.open(key + ".posture_amount"))
      it._postureAmount = record.number(it._postureAmount);
    if (record.open(key + ".manner_amount"))
      it._mannerAmount = record.number(it._mannerAmount);
    if (record.open(key + ".voice_amount"))
      it._voiceAmount = record.number(it._voiceAmount);
    if (record.open(key + ".pleasure"))
      it.pleasure = record.number(it.pleasure);
    if (record.open(key + ".arousal"))
      it.arousal = record.number(it.arousal);
    if (record.open(key + ".dominance"))
      it.dominance = record.number(it.dominance);
    if (record.open(key + ".stirred"))
      it._stirred = Values.vec3(record, it._stirred);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
    if (record.open(key + ".end"))
      it._end = record.number(it._end);
    if (record.open(key + ".is_quick"))
      it._isQuick = record.flag(it._isQuick);
    if (record.open(key + ".named"))
      it._named = record.integer(it._named);
    if (record.open(key + ".shares"))
      Values.buffer(record, it._shares);
    if (record.open(key + ".yielded"))
      it._yielded = record.number(it._yielded);
    if (record.open(key + ".is_at_rest"))
      it._isAtRest = record.flag(it._isAtRest);
    Snapshot.ofPosture(record, key + ".posture", it._posture);
  }

  static ofPosture(record, key, it) {
    if (record.open(key + ".is_plain"))
      it.isPlain = record.flag(it.isPlain);
    if (record.open(key + ".angles")) {
      const count = record.integer(it._angles.length);
      while (it._angles.length > count)
        it._angles.pop();
      while (it._angles.length < count)
        it._angles.push(new Spring());
      for (let i = 0; i < count; i++)
        Snapshot.ofSpring(record, key + ".angles" + "." + NumberText.format(i), it._angles[i]);
    }
    if (record.open(key + ".eye_range"))
      it._eyeRange = record.number(it._eyeRange);
    if (record.open(key + ".full_look"))
      it._fullLook = record.number(it._fullLook);
  }

  static ofGestureController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".left_handed"))
      it._leftHanded = record.flag(it._leftHanded);
    if (record.open(key + ".is_gesturing"))
      it.isGesturing = record.flag(it.isGesturing);
    Snapshot.ofGestureArm(record, key + ".left", it._left);
    Snapshot.ofGestureArm(record, key + ".right", it._right);
    if (record.open(key + ".head")) {
      const count = record.integer(it._head.length);
      while (it._head.length > count)
        it._head.pop();
      while (it._head.length < count)
        it._head.push(new GestureTrack());
      for (let i = 0; i < count; i++)
        Snapshot.ofGestureTrack(record, key + ".head" + "." + NumberText.format(i), it._head[i]);
    }
    if (record.open(key + ".waiting"))
      Values.listOfGesturePlan(record, it._waiting);
    if (record.open(key + ".waiting_count"))
      it._waitingCount = record.integer(it._waitingCount);
    if (record.open(key + ".look"))
      it._look = Values.angles(record, it._look);
    if (record.open(key + ".look_before"))
      it._lookBefore = Values.angles(record, it._lookBefore);
  }

  static ofGestureArm(record, key, it) {
    Snapshot.ofGestureTrack(record, key + ".track", it.track);
    if (record.open(key + ".is_pointing"))
      it.isPointing = record.flag(it.isPointing);
    if (record.open(key + ".is_in_clip"))
      it.isInClip = record.flag(it.isInClip);
    Snapshot.ofFingers(record, key + ".fingers", it._fingers);
    if (record.open(key + ".kept"))
      it._kept = record.choice(it._kept, 9);
    if (record.open(key + ".kept_until"))
      it._keptUntil = record.number(it._keptUntil);
  }

  static ofGestureTrack(record, key, it) {
    Snapshot.ofGlide(record, key + ".glide", it.glide);
    if (record.open(key + ".plan"))
      it.plan = Values.gesturePlan(record, it.plan);
    if (record.open(key + ".phase"))
      it.phase = record.choice(it.phase, 5);
    if (record.open(key + ".form"))
      it.form = record.integer(it.form);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".stroke"))
      it.stroke = record.number(it.stroke);
    if (record.open(key + ".size"))
      it._size = record.number(it._size);
    if (record.open(key + ".pace"))
      it._pace = record.number(it._pace);
    if (record.open(key + ".swings"))
      it._swings = record.integer(it._swings);
    if (record.open(key + ".departure"))
      it._departure = record.number(it._departure);
    if (record.open(key + ".reports"))
      it._reports = record.flag(it._reports);
  }

  static ofGlide(record, key, it) {
    if (record.open(key + ".arrival"))
      it.arrival = record.number(it.arrival);
    if (record.open(key + ".state"))
      Values.buffer(record, it._state);
  }

  static ofFingers(record, key, it) {
    Snapshot.ofGlide(record, key + ".glide", it._glide);
    if (record.open(key + ".shape"))
      it._shape = record.choice(it._shape, 9);
    if (record.open(key + ".is_shaped"))
      it._isShaped = record.flag(it._isShaped);
  }

  static ofGazeController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".use_neck"))
      it._useNeck = record.flag(it._useNeck);
    if (record.open(key + ".use_torso"))
      it._useTorso = record.flag(it._useTorso);
    if (record.open(key + ".reaction_time"))
      it._reactionTime = record.number(it._reactionTime);
    if (record.open(key + ".head_alignment"))
      it._headAlignment = record.number(it._headAlignment);
    if (record.open(key + ".eye_range"))
      it._eyeRange = record.number(it._eyeRange);
    if (record.open(key + ".full_look_angle"))
      it._fullLookAngle = record.number(it._fullLookAngle);
    if (record.open(key + ".is_looking"))
      it.isLooking = record.flag(it.isLooking);
    if (record.open(key + ".is_glancing"))
      it._isGlancing = record.flag(it._isGlancing);
    if (record.open(key + ".glanced"))
      it._glanced = Values.vec3(record, it._glanced);
    if (record.open(key + ".glance_end"))
      it._glanceEnd = record.number(it._glanceEnd);
    if (record.open(key + ".is_suggested"))
      it._isSuggested = record.flag(it._isSuggested);
    if (record.open(key + ".suggested"))
      it._suggested = Values.vec3(record, it._suggested);
    if (record.open(key + ".glance_reach"))
      it._glanceReach = record.choice(it._glanceReach, 4);
    if (record.open(key + ".target_reach"))
      it._targetReach = record.choice(it._targetReach, 4);
    if (record.open(key + ".head_goal"))
      it._headGoal = Values.angles(record, it._headGoal);
    Snapshot.ofTarget(record, key + ".target", it._target);
    Snapshot.ofHeadTurn(record, key + ".head", it._head);
    if (record.open(key + ".saccade"))
      it._saccade = Values.saccade(record, it._saccade);
    if (record.open(key + ".is_jump_due"))
      it._isJumpDue = record.flag(it._isJumpDue);
    if (record.open(key + ".jump_time"))
      it._jumpTime = record.number(it._jumpTime);
    if (record.open(key + ".is_on_target"))
      it._isOnTarget = record.flag(it._isOnTarget);
    if (record.open(key + ".fixation"))
      it._fixation = Values.vec3(record, it._fixation);
    if (record.open(key + ".fixation_before"))
      it._fixationBefore = Values.vec3(record, it._fixationBefore);
    if (record.open(key + ".side"))
      it._side = record.number(it._side);
    if (record.open(key + ".hold"))
      it._hold = record.number(it._hold);
    if (record.open(key + ".hold_before"))
      it._holdBefore = record.number(it._holdBefore);
    if (record.open(key + ".viewpoint"))
      it._viewpoint = Values.vec3(record, it._viewpoint);
    if (record.open(key + ".centre"))
      it._centre = Values.vec3(record, it._centre);
    if (record.open(key + ".figure_range"))
      it._figureRange = record.number(it._figureRange);
  }

  static ofTarget(record, key, it) {
    if (record.open(key + ".position"))
      it._position = Values.vec3(record, it._position);
    if (record.open(key + ".velocity"))
      it._velocity = Values.vec3(record, it._velocity);
    if (record.open(key + ".sampled"))
      it._sampled = record.number(it._sampled);
    if (record.open(key + ".gap"))
      it._gap = record.number(it._gap);
  }

  static ofHeadTurn(record, key, it) {
    Snapshot.ofSpring(record, key + ".neck_yaw", it._neckYaw);
    Snapshot.ofSpring(record, key + ".neck_pitch", it._neckPitch);
    Snapshot.ofSpring(record, key + ".torso_yaw", it._torsoYaw);
    Snapshot.ofSpring(record, key + ".torso_pitch", it._torsoPitch);
    if (record.open(key + ".goal"))
      it._goal = Values.angles(record, it._goal);
    if (record.open(key + ".torso_goal"))
      it._torsoGoal = Values.angles(record, it._torsoGoal);
    if (record.open(key + ".neck_start"))
      it._neckStart = record.number(it._neckStart);
    if (record.open(key + ".torso_start"))
      it._torsoStart = record.number(it._torsoStart);
  }

  static ofPointController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".glance_seconds"))
      it._glanceSeconds = record.number(it._glanceSeconds);
    if (record.open(key + ".is_pointing"))
      it.isPointing = record.flag(it.isPointing);
    Snapshot.ofPointingArm(record, key + ".left", it._left);
    Snapshot.ofPointingArm(record, key + ".right", it._right);
    if (record.open(key + ".waiting"))
      Values.listOfPointPlan(record, it._waiting);
    if (record.open(key + ".waiting_count"))
      it._waitingCount = record.integer(it._waitingCount);
    if (record.open(key + ".glance_end"))
      it._glanceEnd = record.number(it._glanceEnd);
  }

  static ofPointingArm(record, key, it) {
    if (record.open(key + ".plan"))
      it.plan = Values.pointPlan(record, it.plan);
    if (record.open(key + ".phase"))
      it.phase = record.choice(it.phase, 5);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    Snapshot.ofFingers(record, key + ".fingers", it._fingers);
    Snapshot.ofGlide(record, key + ".glide", it._glide);
    Snapshot.ofGlide(record, key + ".lag", it._lag);
    if (record.open(key + ".bearing"))
      it._bearing = Values.vec3(record, it._bearing);
    if (record.open(key + ".shown"))
      it._shown = Values.vec3(record, it._shown);
    if (record.open(key + ".shown_before"))
      it._shownBefore = Values.vec3(record, it._shownBefore);
    if (record.open(key + ".centre"))
      it._centre = Values.vec3(record, it._centre);
    if (record.open(key + ".range"))
      it._range = record.number(it._range);
    if (record.open(key + ".is_new"))
      it._isNew = record.flag(it._isNew);
    if (record.open(key + ".pace"))
      it._pace = record.number(it._pace);
  }

  static ofFaceController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".looks")) {
      const count = record.integer(it._looks.length);
      while (it._looks.length > count)
        it._looks.pop();
      while (it._looks.length < count)
        it._looks.push(new Look());
      for (let i = 0; i < count; i++)
        Snapshot.ofLook(record, key + ".looks" + "." + NumberText.format(i), it._looks[i]);
    }
    if (record.open(key + ".ingredients"))
      Values.listOfIngredient(record, it._ingredients);
    if (record.open(key + ".avatars_own"))
      Values.listOfString(record, it._avatarsOwn);
    Snapshot.ofMoodFace(record, key + ".mood", it._mood);
    if (record.open(key + ".feelings_end"))
      it._feelingsEnd = record.number(it._feelingsEnd);
  }

  static ofMoodFace(record, key, it) {
    if (record.open(key + ".is_showing"))
      it.isShowing = record.flag(it.isShowing);
    if (record.open(key + ".mask"))
      it.mask = record.integer(it.mask);
    if (record.open(key + ".levels"))
      Values.buffer(record, it._levels);
    if (record.open(key + ".levels_before"))
      Values.buffer(record, it._levelsBefore);
    if (record.open(key + ".replacements")) {
      const count = record.integer(it._replacements.length);
      while (it._replacements.length > count)
        it._replacements.pop();
      while (it._replacements.length < count)
        it._replacements.push(new Look());
      for (let i = 0; i < count; i++)
        Snapshot.ofLook(record, key + ".replacements" + "." + NumberText.format(i), it._replacements[i]);
    }
    if (record.open(key + ".replaced"))
      Values.listOfInt(record, it._replaced);
  }

  static ofSpeechController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".articulation"))
      it._articulation = record.number(it._articulation);
    if (record.open(key + ".latency"))
      it._latency = record.number(it._latency);
    if (record.open(key + ".is_speaking"))
      it.isSpeaking = record.flag(it.isSpeaking);
    if (record.open(key + ".is_paused"))
      it.isPaused = record.flag(it.isPaused);
    if (record.open(key + ".is_voiced"))
      it.isVoiced = record.flag(it.isVoiced);
    if (record.open(key + ".unknown_phones"))
      Values.listOfString(record, it.unknownPhones);
    if (record.open(key + ".alphabet"))
      it.alphabet = record.choice(it.alphabet, 14);
    if (record.open(key + ".source"))
      it.source = record.choice(it.source, 5);
    Snapshot.ofPhoneMap(record, key + ".map", it._map);
    Snapshot.ofTrack(record, key + ".track", it._track);
    Snapshot.ofFeed(record, key + ".feed", it._feed);
    Snapshot.ofLineQueue(record, key + ".waiting", it._waiting);
    Snapshot.ofPlayhead(record, key + ".playhead", it._playhead);
    if (record.open(key + ".lines"))
      it._lines = record.integer(it._lines);
    if (record.open(key + ".last_command_time"))
      it._lastCommandTime = record.number(it._lastCommandTime);
    if (record.open(key + ".paused_at"))
      it._pausedAt = record.number(it._pausedAt);
    Snapshot.ofOutline(record, key + ".outline", it._outline);
    if (record.open(key + ".sought_line"))
      it._soughtLine = record.integer(it._soughtLine);
    if (record.open(key + ".sought"))
      it._sought = record.number(it._sought);
    if (record.open(key + ".hearing_time"))
      it._hearingTime = record.number(it._hearingTime);
    if (record.open(key + ".heard_before"))
      it._heardBefore = record.number(it._heardBefore);
    if (record.open(key + ".told"))
      it._told = record.number(it._told);
    Snapshot.ofMouth(record, key + ".held", it._held);
    if (record.open(key + ".held_time"))
      it._heldTime = record.number(it._heldTime);
    if (record.open(key + ".fade_seconds"))
      it._fadeSeconds = record.number(it._fadeSeconds);
  }

  static ofPhoneMap(record, key, it) {
    if (record.open(key + ".entries"))
      Values.listOfMapEntry(record, it._entries);
  }

  static ofTrack(record, key, it) {
    if (record.open(key + ".duration"))
      it.duration = record.number(it.duration);
    if (record.open(key + ".segments"))
      Values.listOfSegment(record, it._segments);
  }

  static ofFeed(record, key, it) {
    if (record.open(key + ".is_open"))
      it.isOpen = record.flag(it.isOpen);
    if (record.open(key + ".is_cut"))
      it.isCut = record.flag(it.isCut);
    if (record.open(key + ".is_audio"))
      it.isAudio = record.flag(it.isAudio);
    if (record.open(key + ".is_microphone"))
      it.isMicrophone = record.flag(it.isMicrophone);
    Snapshot.ofHearing(record, key + ".hearing", it.hearing);
    if (record.open(key + ".cues"))
      Values.listOfCue(record, it._cues);
  }

  static ofHearing(record, key, it) {
    if (record.open(key + ".duration"))
      it.duration = record.number(it.duration);
    Snapshot.ofBands(record, key + ".bands", it._bands);
    Snapshot.ofLevels(record, key + ".levels", it._levels);
    Snapshot.ofNetwork(record, key + ".network", it._network);
    Snapshot.ofShaper(record, key + ".shaper", it._shaper);
    Snapshot.ofFrames(record, key + ".frames", it._frames);
  }

  static ofBands(record, key, it) {
    if (record.open(key + ".rate"))
      it.rate = record.integer(it.rate);
    if (record.open(key + ".progress"))
      it.progress = record.integer(it.progress);
    if (record.open(key + ".last"))
      it.last = record.number(it.last);
    if (record.open(key + ".ring"))
      Values.listOfFloat(record, it._ring);
    if (record.open(key + ".oldest"))
      it._oldest = record.integer(it._oldest);
    if (record.open(key + ".is_empty"))
      it._isEmpty = record.flag(it._isEmpty);
  }

  static ofLevels(record, key, it) {
    if (record.open(key + ".means"))
      Values.buffer(record, it._means);
    if (record.open(key + ".peak"))
      it._peak = record.number(it._peak);
    if (record.open(key + ".frames"))
      it._frames = record.number(it._frames);
  }

  static ofNetwork(record, key, it) {
    if (record.open(key + ".memory"))
      Values.buffer(record, it._memory);
  }

  static ofShaper(record, key, it) {
    if (record.open(key + ".shapes"))
      Values.buffer(record, it._shapes);
    if (record.open(key + ".seal"))
      it._seal = record.number(it._seal);
    if (record.open(key + ".speech"))
      it._speech = record.number(it._speech);
    if (record.open(key + ".stress"))
      it._stress = record.number(it._stress);
    if (record.open(key + ".is_stressed"))
      it._isStressed = record.flag(it._isStressed);
    if (record.open(key + ".seal_left"))
      it._sealLeft = record.integer(it._sealLeft);
    if (record.open(key + ".voice_left"))
      it._voiceLeft = record.integer(it._voiceLeft);
    if (record.open(key + ".stress_left"))
      it._stressLeft = record.integer(it._stressLeft);
  }

  static ofFrames(record, key, it) {
    if (record.open(key + ".count"))
      it.count = record.number(it.count);
    if (record.open(key + ".packed"))
      Values.listOfInt(record, it._packed);
    if (record.open(key + ".keeps_all"))
      it._keepsAll = record.flag(it._keepsAll);
  }

  static ofLineQueue(record, key, it) {
    if (record.open(key + ".cues"))
      Values.listOfCue(record, it._cues);
    if (record.open(key + ".counts"))
      Values.listOfInt(record, it._counts);
  }

  static ofPlayhead(record, key, it) {
    if (record.open(key + ".anchor"))
      it._anchor = record.number(it._anchor);
    if (record.open(key + ".anchor_time"))
      it._anchorTime = record.number(it._anchorTime);
    if (record.open(key + ".correction"))
      it._correction = record.number(it._correction);
    if (record.open(key + ".reported"))
      it._reported = record.number(it._reported);
    if (record.open(key + ".report_time"))
      it._reportTime = record.number(it._reportTime);
    if (record.open(key + ".change_time"))
      it._changeTime = record.number(it._changeTime);
    if (record.open(key + ".block"))
      it._block = record.number(it._block);
    if (record.open(key + ".is_repeating"))
      it._isRepeating = record.flag(it._isRepeating);
    if (record.open(key + ".lateness"))
      it._lateness = record.number(it._lateness);
  }

  static ofOutline(record, key, it) {
    if (record.open(key + ".vowels"))
      Values.listOfVowel(record, it.vowels);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
  }

  static ofMouth(record, key, it) {
    if (record.open(key + ".shapes"))
      Values.buffer(record, it.shapes);
    if (record.open(key + ".seal"))
      it.seal = record.number(it.seal);
    if (record.open(key + ".tuck"))
      it.tuck = record.number(it.tuck);
    if (record.open(key + ".clench"))
      it.clench = record.number(it.clench);
    if (record.open(key + ".rounding"))
      it.rounding = record.number(it.rounding);
  }

  static ofBlinkController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".blinks_per_minute"))
      it._blinksPerMinute = record.number(it._blinksPerMinute);
    if (record.open(key + ".speaking_factor"))
      it._speakingFactor = record.number(it._speakingFactor);
    if (record.open(key + ".partial_share"))
      it._partialShare = record.number(it._partialShare);
    if (record.open(key + ".gaze_shift_chance"))
      it._gazeShiftChance = record.number(it._gazeShiftChance);
    if (record.open(key + ".lid_follow"))
      it._lidFollow = record.number(it._lidFollow);
    if (record.open(key + ".left"))
      it._left = Values.lid(record, it._left);
    if (record.open(key + ".right"))
      it._right = Values.lid(record, it._right);
    if (record.open(key + ".wait"))
      it._wait = record.number(it._wait);
  }
}
