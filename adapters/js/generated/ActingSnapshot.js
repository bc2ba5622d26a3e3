// Generated from mien/generated/Snapshot.hx. Do not edit.
import { ActInvariants } from "./act/ActInvariants.js";
import { Deed } from "./act/Deed.js";
import { Take } from "./act/Take.js";
import { BehaviourInvariants } from "./behaviour/BehaviourInvariants.js";
import { History } from "./behaviour/History.js";
import { BmlBehaviour } from "./bml/BmlBehaviour.js";
import { BmlBlock } from "./bml/BmlBlock.js";
import { BmlInvariants } from "./bml/BmlInvariants.js";
import { BmlVoice } from "./bml/BmlVoice.js";
import { ClipsInvariants } from "./clips/ClipsInvariants.js";
import { Lanes } from "./clips/Lanes.js";
import { Playing } from "./clips/Playing.js";
import { ControlInvariants } from "./control/ControlInvariants.js";
import { EventQueue } from "./control/EventQueue.js";
import { EmotionInvariants } from "./emotion/EmotionInvariants.js";
import { Feelings } from "./face/Feelings.js";
import { Look } from "./face/Look.js";
import { ActingValues } from "./ActingValues.js";
import { Snapshot } from "./Snapshot.js";
import { Values } from "./Values.js";
import { GestureInvariants } from "./gesture/GestureInvariants.js";
import { GestureTrack } from "./gesture/GestureTrack.js";
import { Mark } from "./markup/Mark.js";
import { ScriptWord } from "./markup/ScriptWord.js";
import { Spring } from "./math/Spring.js";
import { NumberText } from "./script/NumberText.js";
import { Cycle } from "./stride/Cycle.js";
import { StrideInvariants } from "./stride/StrideInvariants.js";
import { Tread } from "./stride/Tread.js";

export class ActingSnapshot {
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
    if (record._within(key + ".serial", 0.0, 2000000000.0))
      it._serial = record.integer(it._serial);
    if (record.open(key + ".takes")) {
      const count = record._count(it._takes.length);
      while (it._takes.length > count)
        it._takes.pop();
      while (it._takes.length < count)
        it._takes.push(new Take());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofTake(record, key + ".takes" + "." + NumberText.format(i), it._takes[i]);
    }
    if (record._within(key + ".playing", 0.0, 2000000000.0))
      it._playing = record.integer(it._playing);
    if (record.open(key + ".last_line"))
      it._lastLine = record.integer(it._lastLine);
    if (record._within(key + ".mark_count", 0.0, 1000000000.0))
      it._markCount = record.integer(it._markCount);
    if (record.open(key + ".reached_mark"))
      it._reachedMark = record.integer(it._reachedMark);
    ActingSnapshot.ofSpots(record, key + ".spots", it._spots);
    ActingSnapshot.ofLexicon(record, key + ".lexicon", it._lexicon);
    if (record.open(key + ".context"))
      it._context = record.text(it._context);
    if (record.open(key + ".day"))
      it._day = record.integer(it._day);
    ActingSnapshot.ofDirector(record, key + ".director", it._director);
    ActingSnapshot.ofBrows(record, key + ".brows", it._brows);
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 2));
  }

  static ofTake(record, key, it) {
    ActingSnapshot.ofScript(record, key + ".script", it.script);
    if (record.open(key + ".deeds")) {
      const count = record._count(it.deeds.length);
      while (it.deeds.length > count)
        it.deeds.pop();
      while (it.deeds.length < count)
        it.deeds.push(new Deed());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofDeed(record, key + ".deeds" + "." + NumberText.format(i), it.deeds[i]);
    }
    if (record.open(key + ".line"))
      it.line = record.integer(it.line);
    if (record._within(key + ".first_mark", 0.0, 2000000000.0))
      it.firstMark = record.integer(it.firstMark);
    if (record.open(key + ".has_begun"))
      it.hasBegun = record.flag(it.hasBegun);
    if (record.open(key + ".reached"))
      it.reached = record.number(it.reached);
    if (record._within(key + ".first_word", 0.0, 2000000000.0))
      it._firstWord = record.integer(it._firstWord);
    if (record._within(key + ".first_deed", 0.0, 2000000000.0))
      it._firstDeed = record.integer(it._firstDeed);
    if (record._isJudging)
      record._blame(key, ActInvariants._take(it));
  }

  static ofScript(record, key, it) {
    if (record.open(key + ".words")) {
      const count = record._count(it.words.length);
      while (it.words.length > count)
        it.words.pop();
      while (it.words.length < count)
        it.words.push(new ScriptWord());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofScriptWord(record, key + ".words" + "." + NumberText.format(i), it.words[i]);
    }
    if (record.open(key + ".marks")) {
      const count = record._count(it.marks.length);
      while (it.marks.length > count)
        it.marks.pop();
      while (it.marks.length < count)
        it.marks.push(new Mark());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofMark(record, key + ".marks" + "." + NumberText.format(i), it.marks[i]);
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
    if (record._within(key + ".handle", 0.0, 2000000000.0))
      it.handle = record.integer(it.handle);
    if (record._within(key + ".detail", 0.0, 2000000000.0))
      it.detail = record.integer(it.detail);
    if (record.open(key + ".hand"))
      it.hand = record.choice(it.hand, 4);
    if (record.open(key + ".spot"))
      it.spot = ActingValues.spot(record, it.spot);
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
    if (record._isJudging)
      record._blame(key, ActInvariants._spots(it));
  }

  static ofLexicon(record, key, it) {
    if (record.open(key + ".contexts"))
      Values.listOfString(record, it.contexts);
    if (record.open(key + ".entries"))
      ActingValues.listOfPronunciation(record, it.entries);
    if (record.open(key + ".heads"))
      Values.listOfInt(record, it._heads);
    if (record.open(key + ".links"))
      Values.listOfInt(record, it._links);
    if (record._isJudging)
      record._blame(key, ActInvariants._lexicon(it));
  }

  static ofDirector(record, key, it) {
    if (record._within(key + ".clip_ends", 0.0, EventQueue.NEVER))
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

  static ofBehaviourController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".amount", 0.0, 2.0))
      it._amount = record.number(it._amount);
    if (record._within(key + ".nods", 0.0, 2.0))
      it._nods = record.number(it._nods);
    if (record._within(key + ".brows", 0.0, 2.0))
      it._brows = record.number(it._brows);
    if (record._within(key + ".beats", 0.0, 2.0))
      it._beats = record.number(it._beats);
    if (record._within(key + ".breaths", 0.0, 2.0))
      it._breaths = record.number(it._breaths);
    if (record._within(key + ".looking_away", 0.0, 2.0))
      it._lookingAway = record.number(it._lookingAway);
    if (record._within(key + ".listener_nods", 0.0, 2.0))
      it._listenerNods = record.number(it._listenerNods);
    if (record._within(key + ".glances", 0.0, 2.0))
      it._glances = record.number(it._glances);
    if (record._within(key + ".accent_gap", 0.4, 10.0))
      it._accentGap = record.number(it._accentGap);
    if (record._within(key + ".speaking_gaze", 0.0, 1.0))
      it._speakingGaze = record.number(it._speakingGaze);
    if (record._within(key + ".listening_gaze", 0.0, 1.0))
      it._listeningGaze = record.number(it._listeningGaze);
    if (record._within(key + ".thinking_gaze", 0.0, 1.0))
      it._thinkingGaze = record.number(it._thinkingGaze);
    if (record.open(key + ".follow_sound"))
      it._followSound = record.flag(it._followSound);
    if (record.open(key + ".role"))
      it.role = record.choice(it.role, 4);
    ActingSnapshot.ofHistory(record, key + ".history", it._history);
    ActingSnapshot.ofMoment(record, key + ".moment", it._moment);
    ActingSnapshot.ofAccents(record, key + ".accents", it._accents);
    ActingSnapshot.ofDelivery(record, key + ".delivery", it._delivery);
    ActingSnapshot.ofBreath(record, key + ".breath", it._breath);
    ActingSnapshot.ofAttention(record, key + ".attention", it._attention);
    ActingSnapshot.ofFeedback(record, key + ".feedback", it._feedback);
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
    if (record._within(key + ".oldest", 0.0, History._MOST_WORDS - 1))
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
    if (record._within(key + ".word", 0.0, 2000000000.0))
      it.word = record.integer(it.word);
    if (record.open(key + ".position"))
      it.position = record.number(it.position);
    if (record.open(key + ".pause_start"))
      it.pauseStart = record.number(it.pauseStart);
    if (record.open(key + ".pause_end"))
      it.pauseEnd = record.number(it.pauseEnd);
  }

  static ofAccents(record, key, it) {
    ActingSnapshot.ofStresses(record, key + ".stresses", it.stresses);
    if (record.open(key + ".chosen"))
      it.chosen = ActingValues.stress(record, it.chosen);
    if (record.open(key + ".chosen_time"))
      it._chosenTime = record.number(it._chosenTime);
    if (record._within(key + ".next", 0.0, 2000000000.0))
      it._next = record.integer(it._next);
    if (record._within(key + ".searched", 0.0, 1000000000.0))
      it._searched = record.number(it._searched);
  }

  static ofStresses(record, key, it) {
    if (record.open(key + ".lines"))
      Values.listOfInt(record, it._lines);
    if (record._within(key + ".counts", 0.0, 2000000000.0))
      Values.listOfInt(record, it._counts);
    if (record.open(key + ".given"))
      ActingValues.listOfStress(record, it._given);
    if (record._isJudging)
      record._blame(key, BehaviourInvariants._stresses(it));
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

  static ofBreath(record, key, it) {
    Snapshot.ofSpring(record, key + ".lungs", it._lungs);
    if (record.open(key + ".air"))
      it._air = record.number(it._air);
    if (record.open(key + ".drawn"))
      it._drawn = record.number(it._drawn);
  }

  static ofAttention(record, key, it) {
    ActingSnapshot.ofAversion(record, key + ".aversion", it.aversion);
    ActingSnapshot.ofInterests(record, key + ".interests", it.interests);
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
    if (record._within(key + ".count", 0.0, 2000000000.0))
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
    if (record._isJudging)
      record._blame(key, BehaviourInvariants._interests(it));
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
    if (record._within(key + ".level", 0.0, 1.0))
      it._level = record.number(it._level);
    if (record._within(key + ".importance", 0.0, 1.0))
      it._importance = record.number(it._importance);
    if (record._within(key + ".urgency", 0.0, 1.0))
      it._urgency = record.number(it._urgency);
    if (record._within(key + ".at_start", 0.0, 1.0))
      it._atStart = record.number(it._atStart);
    if (record._within(key + ".before_prepositions", 0.0, 1.0))
      it._beforePrepositions = record.number(it._beforePrepositions);
    if (record._within(key + ".before_verbs", 0.0, 1.0))
      it._beforeVerbs = record.number(it._beforeVerbs);
    if (record._within(key + ".before_nouns", 0.0, 1.0))
      it._beforeNouns = record.number(it._beforeNouns);
    if (record._within(key + ".before_new_words", 0.0, 1.0))
      it._beforeNewWords = record.number(it._beforeNewWords);
    if (record._within(key + ".filler_share", 0.0, 1.0))
      it._fillerShare = record.number(it._fillerShare);
    if (record._within(key + ".hesitation", 0.0, 3.0))
      it._hesitation = record.number(it._hesitation);
    if (record._within(key + ".slowing", 0.0, 0.5))
      it._slowing = record.number(it._slowing);
    if (record._within(key + ".stumble_slowing", 0.0, 0.5))
      it._stumbleSlowing = record.number(it._stumbleSlowing);
    if (record._within(key + ".head_drop", 0.0, 25.0))
      it._headDrop = record.number(it._headDrop);
    if (record._within(key + ".head_tilt", 0.0, 20.0))
      it._headTilt = record.number(it._headTilt);
    if (record._within(key + ".nod_shrink", 0.0, 1.0))
      it._nodShrink = record.number(it._nodShrink);
    if (record._within(key + ".blink_rate", 0.25, 5.0))
      it._blinkRate = record.number(it._blinkRate);
    if (record._within(key + ".blink_length", 0.5, 3.0))
      it._blinkLength = record.number(it._blinkLength);
    if (record._within(key + ".frown", 0.0, 1.0))
      it._frown = record.number(it._frown);
    if (record._within(key + ".cheek_puff", 0.0, 1.0))
      it._cheekPuff = record.number(it._cheekPuff);
    if (record._within(key + ".anxiety", 0.0, 1.0))
      it._anxiety = record.number(it._anxiety);
    if (record._within(key + ".gaze_avoidance", 0.0, 1.0))
      it._gazeAvoidance = record.number(it._gazeAvoidance);
    if (record.open(key + ".doubt"))
      it._doubt = record.number(it._doubt);
    if (record.open(key + ".gravity"))
      it._gravity = record.number(it._gravity);
    if (record.open(key + ".haste"))
      it._haste = record.number(it._haste);
    ActingSnapshot.ofMoment(record, key + ".moment", it._moment);
    ActingSnapshot.ofCues(record, key + ".cues", it._cues);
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

  static ofClipsController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".labels"))
      Values.listOfString(record, it._labels);
    if (record.open(key + ".library"))
      ActingValues.listOfClip(record, it._library);
    ActingSnapshot.ofDeck(record, key + ".deck", it._deck);
    if (record._within(key + ".serial", 0.0, 2000000000.0))
      it._serial = record.integer(it._serial);
    if (record.open(key + ".lag"))
      it._lag = record.number(it._lag);
    if (record.open(key + ".lag_before"))
      it._lagBefore = record.number(it._lagBefore);
    if (record._isJudging)
      record._blame(key, ClipsInvariants._clips(it));
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 2));
  }

  static ofDeck(record, key, it) {
    if (record.open(key + ".plays")) {
      const count = record._count(it._plays.length);
      while (it._plays.length > count)
        it._plays.pop();
      while (it._plays.length < count)
        it._plays.push(new Playing());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofPlaying(record, key + ".plays" + "." + NumberText.format(i), it._plays[i]);
    }
    if (record._within(key + ".count", 0.0, 2000000000.0))
      it._count = record.integer(it._count);
  }

  static ofPlaying(record, key, it) {
    if (record._within(key + ".index", -1.0, 2000000000.0))
      it._index = record.integer(it._index);
    if (record._within(key + ".lane", 0.0, Lanes.COUNT - 1))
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
    if (record._within(key + ".ends", -1000000000000000.0, EventQueue.NEVER))
      it._ends = record.number(it._ends);
    if (record.open(key + ".release"))
      it._release = record.number(it._release);
  }

  static ofStrideController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".cycles")) {
      const count = record._count(it._cycles.length);
      while (it._cycles.length > count)
        it._cycles.pop();
      while (it._cycles.length < count)
        it._cycles.push(new Cycle());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofCycle(record, key + ".cycles" + "." + NumberText.format(i), it._cycles[i]);
    }
    if (record._within(key + ".shown", 0.0, 3.0))
      it._shown = record.integer(it._shown);
    if (record._within(key + ".wanted", 0.0, 3.0))
      it._wanted = record.integer(it._wanted);
    ActingSnapshot.ofSteps(record, key + ".steps", it._steps);
    if (record.open(key + ".has_feet"))
      it._hasFeet = record.flag(it._hasFeet);
    if (record._within(key + ".leading", 0.0, 2.0))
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
    ActingSnapshot.ofExcerpt(record, key + ".excerpt", it.excerpt);
    if (record.open(key + ".treads")) {
      const count = record._count(it.treads.length);
      while (it.treads.length > count)
        it.treads.pop();
      while (it.treads.length < count)
        it.treads.push(new Tread());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofTread(record, key + ".treads" + "." + NumberText.format(i), it.treads[i]);
    }
    if (record.open(key + ".hips"))
      Values.listOfPlacement(record, it._hips);
    if (record._isJudging)
      record._blame(key, StrideInvariants._cycle(it));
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
    if (record._isJudging)
      record._blame(key, StrideInvariants._tread(it));
  }

  static ofSteps(record, key, it) {
    if (record.open(key + ".feet"))
      Values.listOfFoot(record, it.feet);
    if (record.open(key + ".slopes"))
      Values.listOfVec3(record, it.slopes);
    if (record._within(key + ".count", -0.5, 2.0))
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

  static ofBmlController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".speeches"))
      Values.listOfString(record, it.speeches);
    if (record.open(key + ".feedback"))
      Values.listOfString(record, it.feedback);
    ActingSnapshot.ofBmlPlan(record, key + ".plan", it._plan);
    ActingSnapshot.ofBmlPlayer(record, key + ".player", it._player);
    if (record.open(key + ".voices")) {
      const count = record._count(it._voices.length);
      while (it._voices.length > count)
        it._voices.pop();
      while (it._voices.length < count)
        it._voices.push(new BmlVoice());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofBmlVoice(record, key + ".voices" + "." + NumberText.format(i), it._voices[i]);
    }
    if (record._within(key + ".voice_count", 0.0, 2000000000.0))
      it._voiceCount = record.integer(it._voiceCount);
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 6));
  }

  static ofBmlPlan(record, key, it) {
    if (record.open(key + ".blocks")) {
      const count = record._count(it.blocks.length);
      while (it.blocks.length > count)
        it.blocks.pop();
      while (it.blocks.length < count)
        it.blocks.push(new BmlBlock());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofBmlBlock(record, key + ".blocks" + "." + NumberText.format(i), it.blocks[i]);
    }
    ActingSnapshot.ofBmlFeedback(record, key + ".feedback", it.feedback);
    if (record.open(key + ".end"))
      it.end = record.number(it.end);
    if (record._within(key + ".gone", -1000000000000000.0, EventQueue.NEVER))
      it.gone = record.number(it.gone);
    if (record._within(key + ".count", 0.0, 2000000000.0))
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
      const count = record._count(it.behaviours.length);
      while (it.behaviours.length > count)
        it.behaviours.pop();
      while (it.behaviours.length < count)
        it.behaviours.push(new BmlBehaviour());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofBmlBehaviour(record, key + ".behaviours" + "." + NumberText.format(i), it.behaviours[i]);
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
      ActingValues.listOfBmlWarning(record, it.warnings);
    if (record.open(key + ".syncs"))
      Values.listOfString(record, it.syncs);
    if (record.open(key + ".spans"))
      ActingValues.listOfBmlSpan(record, it.spans);
    if (record.open(key + ".hold"))
      it.hold = record.integer(it.hold);
    if (record._within(key + ".parts", 0.0, 2000000000.0))
      it.parts = record.integer(it.parts);
    if (record.open(key + ".point"))
      it.point = record.integer(it.point);
    if (record.open(key + ".times"))
      Values.listOfFloat(record, it.times);
    if (record._within(key + ".reached", 0.0, 2000000000.0))
      it.reached = record.integer(it.reached);
    if (record._within(key + ".cut_start", -1000000000000000.0, EventQueue.NEVER))
      it.cutStart = record.number(it.cutStart);
    if (record._within(key + ".cut_end", -1000000000000000.0, EventQueue.NEVER))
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
      const count = record._count(it.looks.length);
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
      it.spot = ActingValues.spot(record, it.spot);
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
    if (record._isJudging)
      record._blame(key, BmlInvariants._behaviour(it));
  }

  static ofBmlFeedback(record, key, it) {
    if (record.open(key + ".problem"))
      it.problem = record.text(it.problem);
    if (record.open(key + ".messages"))
      ActingValues.listOfBmlMessage(record, it._messages);
    if (record.open(key + ".open"))
      Values.listOfInt(record, it._open);
    if (record._within(key + ".told", 0.0, 2000000000.0))
      it._told = record.integer(it._told);
    if (record._within(key + ".tickets", 0.0, 2000000000.0))
      it._tickets = record.integer(it._tickets);
    if (record._isJudging)
      record._blame(key, BmlInvariants._feedback(it));
  }

  static ofBmlPlayer(record, key, it) {
    ActingSnapshot.ofBmlPostures(record, key + ".postures", it.postures);
    if (record.open(key + ".is_head_turned"))
      it.isHeadTurned = record.flag(it.isHeadTurned);
    if (record.open(key + ".unturned_head"))
      it._unturnedHead = Values.placement(record, it._unturnedHead);
    if (record._isJudging)
      record._blame(key, BmlInvariants._player(it));
  }

  static ofBmlPostures(record, key, it) {
    if (record.open(key + ".shown"))
      Values.listOfInt(record, it._shown);
    if (record._within(key + ".ranks", -EventQueue.NEVER, EventQueue.NEVER))
      Values.listOfFloat(record, it._ranks);
  }

  static ofBmlVoice(record, key, it) {
    if (record.open(key + ".index"))
      it.index = record.integer(it.index);
    if (record.open(key + ".number"))
      it.number = record.integer(it.number);
    Snapshot.ofUtterance(record, key + ".line", it.line);
    Snapshot.ofUtterance(record, key + ".words", it.words);
    if (record._isJudging)
      record._blame(key, BmlInvariants._voice(it));
  }

  static ofEmotionController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".mood_pleasure", -1.0, 1.0))
      it._moodPleasure = record.number(it._moodPleasure);
    if (record._within(key + ".mood_arousal", -1.0, 1.0))
      it._moodArousal = record.number(it._moodArousal);
    if (record._within(key + ".mood_dominance", -1.0, 1.0))
      it._moodDominance = record.number(it._moodDominance);
    if (record._within(key + ".sensitivity", 0.0, 3.0))
      it._sensitivity = record.number(it._sensitivity);
    if (record._within(key + ".tolerance", 0.0, 1.0))
      it._tolerance = record.number(it._tolerance);
    if (record._within(key + ".threshold", 0.0, 0.9))
      it._threshold = record.number(it._threshold);
    if (record._within(key + ".fast_transition", 0.1, 10.0))
      it._fastTransition = record.number(it._fastTransition);
    if (record._within(key + ".slow_transition", 0.1, 10.0))
      it._slowTransition = record.number(it._slowTransition);
    if (record._within(key + ".sustain", 0.0, 120.0))
      it._sustain = record.number(it._sustain);
    if (record._within(key + ".decay", 0.0, 120.0))
      it._decay = record.number(it._decay);
    if (record._within(key + ".face_amount", 0.0, 1.0))
      it._faceAmount = record.number(it._faceAmount);
    if (record._within(key + ".posture_amount", 0.0, 1.5))
      it._postureAmount = record.number(it._postureAmount);
    if (record._within(key + ".manner_amount", 0.0, 1.0))
      it._mannerAmount = record.number(it._mannerAmount);
    if (record._within(key + ".voice_amount", 0.0, 2.0))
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
    if (record._within(key + ".named", -1.0, Feelings.COUNT - 1))
      it._named = record.integer(it._named);
    if (record.open(key + ".shares"))
      Values.buffer(record, it._shares);
    if (record.open(key + ".yielded"))
      it._yielded = record.number(it._yielded);
    if (record.open(key + ".is_at_rest"))
      it._isAtRest = record.flag(it._isAtRest);
    ActingSnapshot.ofPosture(record, key + ".posture", it._posture);
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 1));
  }

  static ofPosture(record, key, it) {
    if (record.open(key + ".is_plain"))
      it.isPlain = record.flag(it.isPlain);
    if (record.open(key + ".angles")) {
      const count = record._count(it._angles.length);
      while (it._angles.length > count)
        it._angles.pop();
      while (it._angles.length < count)
        it._angles.push(new Spring());
      for (let i = 0; i < count; i++)
        Snapshot.ofSpring(record, key + ".angles" + "." + NumberText.format(i), it._angles[i]);
    }
    if (record._within(key + ".eye_range", 0.0, 1.0))
      it._eyeRange = record.number(it._eyeRange);
    if (record._within(key + ".full_look", 0.01, 2.0))
      it._fullLook = record.number(it._fullLook);
    if (record._isJudging)
      record._blame(key, EmotionInvariants._posture(it));
  }

  static ofGestureController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record.open(key + ".left_handed"))
      it._leftHanded = record.flag(it._leftHanded);
    if (record.open(key + ".is_gesturing"))
      it.isGesturing = record.flag(it.isGesturing);
    ActingSnapshot.ofGestureArm(record, key + ".left", it._left);
    ActingSnapshot.ofGestureArm(record, key + ".right", it._right);
    if (record.open(key + ".head")) {
      const count = record._count(it._head.length);
      while (it._head.length > count)
        it._head.pop();
      while (it._head.length < count)
        it._head.push(new GestureTrack());
      for (let i = 0; i < count; i++)
        ActingSnapshot.ofGestureTrack(record, key + ".head" + "." + NumberText.format(i), it._head[i]);
    }
    if (record.open(key + ".waiting"))
      ActingValues.listOfGesturePlan(record, it._waiting);
    if (record._within(key + ".waiting_count", 0.0, 2000000000.0))
      it._waitingCount = record.integer(it._waitingCount);
    if (record.open(key + ".look"))
      it._look = Values.angles(record, it._look);
    if (record.open(key + ".look_before"))
      it._lookBefore = Values.angles(record, it._lookBefore);
    if (record._isJudging)
      record._blame(key, GestureInvariants._gesture(it));
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 2));
  }

  static ofGestureArm(record, key, it) {
    ActingSnapshot.ofGestureTrack(record, key + ".track", it.track);
    if (record.open(key + ".is_pointing"))
      it.isPointing = record.flag(it.isPointing);
    if (record.open(key + ".is_in_clip"))
      it.isInClip = record.flag(it.isInClip);
    ActingSnapshot.ofFingers(record, key + ".fingers", it._fingers);
    if (record.open(key + ".kept"))
      it._kept = record.choice(it._kept, 9);
    if (record._within(key + ".kept_until", -1000000000000000.0, EventQueue.NEVER))
      it._keptUntil = record.number(it._keptUntil);
  }

  static ofGestureTrack(record, key, it) {
    ActingSnapshot.ofGlide(record, key + ".glide", it.glide);
    if (record.open(key + ".plan"))
      it.plan = ActingValues.gesturePlan(record, it.plan);
    if (record.open(key + ".phase"))
      it.phase = record.choice(it.phase, 5);
    if (record._within(key + ".form", 0.0, 2000000000.0))
      it.form = record.integer(it.form);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    if (record.open(key + ".stroke"))
      it.stroke = record.number(it.stroke);
    if (record.open(key + ".size"))
      it._size = record.number(it._size);
    if (record._within(key + ".pace", 1e-6, 1e30))
      it._pace = record.number(it._pace);
    if (record._within(key + ".swings", 0.0, 2000000000.0))
      it._swings = record.integer(it._swings);
    if (record.open(key + ".departure"))
      it._departure = record.number(it._departure);
    if (record.open(key + ".reports"))
      it._reports = record.flag(it._reports);
    if (record._isJudging)
      record._blame(key, GestureInvariants._track(it));
  }

  static ofGlide(record, key, it) {
    if (record.open(key + ".arrival"))
      it.arrival = record.number(it.arrival);
    if (record.open(key + ".state"))
      Values.buffer(record, it._state);
  }

  static ofFingers(record, key, it) {
    ActingSnapshot.ofGlide(record, key + ".glide", it._glide);
    if (record.open(key + ".shape"))
      it._shape = record.choice(it._shape, 9);
    if (record.open(key + ".is_shaped"))
      it._isShaped = record.flag(it._isShaped);
  }

  static ofPointController(record, key, it) {
    Snapshot.ofController(record, key, it);
    if (record._within(key + ".glance_seconds", 0.0, 60.0))
      it._glanceSeconds = record.number(it._glanceSeconds);
    if (record.open(key + ".is_pointing"))
      it.isPointing = record.flag(it.isPointing);
    ActingSnapshot.ofPointingArm(record, key + ".left", it._left);
    ActingSnapshot.ofPointingArm(record, key + ".right", it._right);
    if (record.open(key + ".waiting"))
      ActingValues.listOfPointPlan(record, it._waiting);
    if (record._within(key + ".waiting_count", 0.0, 2000000000.0))
      it._waitingCount = record.integer(it._waitingCount);
    if (record.open(key + ".glance_end"))
      it._glanceEnd = record.number(it._glanceEnd);
    if (record._isJudging)
      record._blame(key, GestureInvariants._point(it));
    if (record._isJudging)
      record._blame(key, ControlInvariants._codes(it._events, 2));
  }

  static ofPointingArm(record, key, it) {
    if (record.open(key + ".plan"))
      it.plan = ActingValues.pointPlan(record, it.plan);
    if (record.open(key + ".phase"))
      it.phase = record.choice(it.phase, 5);
    if (record.open(key + ".start"))
      it.start = record.number(it.start);
    ActingSnapshot.ofFingers(record, key + ".fingers", it._fingers);
    ActingSnapshot.ofGlide(record, key + ".glide", it._glide);
    ActingSnapshot.ofGlide(record, key + ".lag", it._lag);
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
    if (record._within(key + ".pace", 0.5, 2.0))
      it._pace = record.number(it._pace);
  }
}
