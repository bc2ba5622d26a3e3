// Generated from the controllers' metadata. Do not edit.
package mien.generated;

import mien.act.ActController;
import mien.act.ActInvariants;
import mien.act.Brows;
import mien.act.Deed;
import mien.act.Director;
import mien.act.Spots;
import mien.act.Take;
import mien.audio.Bands;
import mien.audio.Frames;
import mien.audio.Levels;
import mien.audio.Network;
import mien.audio.Shaper;
import mien.behaviour.Accents;
import mien.behaviour.Attention;
import mien.behaviour.Aversion;
import mien.behaviour.BehaviourController;
import mien.behaviour.BehaviourInvariants;
import mien.behaviour.Breath;
import mien.behaviour.ConfidenceController;
import mien.behaviour.Cues;
import mien.behaviour.Delivery;
import mien.behaviour.Feedback;
import mien.behaviour.History;
import mien.behaviour.Interests;
import mien.behaviour.Moment;
import mien.behaviour.Role;
import mien.behaviour.Stresses;
import mien.bml.BmlBehaviour;
import mien.bml.BmlBlock;
import mien.bml.BmlController;
import mien.bml.BmlFeedback;
import mien.bml.BmlInvariants;
import mien.bml.BmlKind;
import mien.bml.BmlPlan;
import mien.bml.BmlPlayer;
import mien.bml.BmlPostures;
import mien.bml.BmlVoice;
import mien.body.BodyInvariants;
import mien.body.Climb;
import mien.body.Gait;
import mien.body.Ground;
import mien.body.HeightGrid;
import mien.body.HostController;
import mien.body.IdleController;
import mien.body.Neighbours;
import mien.body.Patch;
import mien.body.Pathfinder;
import mien.body.Pilot;
import mien.body.Probes;
import mien.body.Pursuit;
import mien.body.Route;
import mien.body.Steering;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.clips.ClipsInvariants;
import mien.clips.Deck;
import mien.clips.Lanes;
import mien.clips.Playing;
import mien.control.ControlInvariants;
import mien.control.Controller;
import mien.control.EventQueue;
import mien.control.LodController;
import mien.control.Manner;
import mien.control.Stage;
import mien.emotion.EmotionController;
import mien.emotion.EmotionInvariants;
import mien.emotion.Posture;
import mien.face.BlinkController;
import mien.face.FaceController;
import mien.face.FaceInvariants;
import mien.face.Feelings;
import mien.face.Look;
import mien.face.MoodFace;
import mien.gaze.GazeController;
import mien.gaze.GazeReach;
import mien.gaze.HeadTurn;
import mien.gaze.Target;
import mien.gesture.Fingers;
import mien.gesture.GestureArm;
import mien.gesture.GestureController;
import mien.gesture.GestureInvariants;
import mien.gesture.GesturePhase;
import mien.gesture.GestureTrack;
import mien.gesture.Glide;
import mien.gesture.Hand;
import mien.gesture.HandShape;
import mien.gesture.Move;
import mien.gesture.PointController;
import mien.gesture.PointingArm;
import mien.markup.Ending;
import mien.markup.Lexicon;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.Script;
import mien.markup.ScriptWord;
import mien.math.RandomStream;
import mien.math.Spring;
import mien.pose.Figure;
import mien.pose.Part;
import mien.script.NumberText;
import mien.script.Record;
import mien.speech.Alphabet;
import mien.speech.Feed;
import mien.speech.Hearing;
import mien.speech.LineQueue;
import mien.speech.Mouth;
import mien.speech.Outline;
import mien.speech.PhoneMap;
import mien.speech.Playhead;
import mien.speech.SpeechController;
import mien.speech.SpeechInvariants;
import mien.speech.SpeechSource;
import mien.speech.Track;
import mien.speech.Utterance;
import mien.stride.Cycle;
import mien.stride.Excerpt;
import mien.stride.Steps;
import mien.stride.StrideController;
import mien.stride.StrideInvariants;
import mien.stride.Tread;

/** Stores each field of each controller under its own key in a Record, or reads it back. */
@:access(mien.control.Stage)
@:access(mien.pose.Figure)
@:access(mien.control.Manner)
@:access(mien.act.ActController)
@:access(mien.control.Controller)
@:access(mien.math.RandomStream)
@:access(mien.control.EventQueue)
@:access(mien.act.Take)
@:access(mien.markup.Script)
@:access(mien.markup.ScriptWord)
@:access(mien.markup.Mark)
@:access(mien.act.Deed)
@:access(mien.act.Spots)
@:access(mien.markup.Lexicon)
@:access(mien.act.Director)
@:access(mien.act.Brows)
@:access(mien.body.HostController)
@:access(mien.control.LodController)
@:access(mien.behaviour.BehaviourController)
@:access(mien.behaviour.History)
@:access(mien.behaviour.Moment)
@:access(mien.behaviour.Accents)
@:access(mien.behaviour.Stresses)
@:access(mien.behaviour.Delivery)
@:access(mien.math.Spring)
@:access(mien.behaviour.Breath)
@:access(mien.behaviour.Attention)
@:access(mien.behaviour.Aversion)
@:access(mien.behaviour.Interests)
@:access(mien.behaviour.Feedback)
@:access(mien.behaviour.ConfidenceController)
@:access(mien.behaviour.Cues)
@:access(mien.body.IdleController)
@:access(mien.clips.ClipsController)
@:access(mien.clips.Deck)
@:access(mien.clips.Playing)
@:access(mien.stride.StrideController)
@:access(mien.stride.Cycle)
@:access(mien.stride.Excerpt)
@:access(mien.stride.Tread)
@:access(mien.stride.Steps)
@:access(mien.body.WalkController)
@:access(mien.body.Route)
@:access(mien.body.Gait)
@:access(mien.body.Ground)
@:access(mien.body.HeightGrid)
@:access(mien.body.Probes)
@:access(mien.body.Patch)
@:access(mien.body.Climb)
@:access(mien.body.Pilot)
@:access(mien.body.Steering)
@:access(mien.body.Pathfinder)
@:access(mien.body.Neighbours)
@:access(mien.body.Pursuit)
@:access(mien.bml.BmlController)
@:access(mien.bml.BmlPlan)
@:access(mien.bml.BmlBlock)
@:access(mien.bml.BmlBehaviour)
@:access(mien.face.Look)
@:access(mien.bml.BmlFeedback)
@:access(mien.bml.BmlPlayer)
@:access(mien.bml.BmlPostures)
@:access(mien.bml.BmlVoice)
@:access(mien.speech.Utterance)
@:access(mien.emotion.EmotionController)
@:access(mien.emotion.Posture)
@:access(mien.gesture.GestureController)
@:access(mien.gesture.GestureArm)
@:access(mien.gesture.GestureTrack)
@:access(mien.gesture.Glide)
@:access(mien.gesture.Fingers)
@:access(mien.gaze.GazeController)
@:access(mien.gaze.Target)
@:access(mien.gaze.HeadTurn)
@:access(mien.gesture.PointController)
@:access(mien.gesture.PointingArm)
@:access(mien.face.FaceController)
@:access(mien.face.MoodFace)
@:access(mien.speech.SpeechController)
@:access(mien.speech.PhoneMap)
@:access(mien.speech.Track)
@:access(mien.speech.Feed)
@:access(mien.speech.Hearing)
@:access(mien.audio.Bands)
@:access(mien.audio.Levels)
@:access(mien.audio.Network)
@:access(mien.audio.Shaper)
@:access(mien.audio.Frames)
@:access(mien.speech.LineQueue)
@:access(mien.speech.Playhead)
@:access(mien.speech.Outline)
@:access(mien.speech.Mouth)
@:access(mien.face.BlinkController)
@:access(mien.act.ActInvariants)
@:access(mien.behaviour.BehaviourInvariants)
@:access(mien.bml.BmlInvariants)
@:access(mien.body.BodyInvariants)
@:access(mien.clips.ClipsInvariants)
@:access(mien.control.ControlInvariants)
@:access(mien.emotion.EmotionInvariants)
@:access(mien.face.FaceInvariants)
@:access(mien.gesture.GestureInvariants)
@:access(mien.speech.SpeechInvariants)
@:access(mien.stride.StrideInvariants)
@:internal
class Snapshot {
	public static function ofStage(record:Record, key:String, it:Stage):Void {
		ofFigure(record, key + ".figure", it.figure);
		ofManner(record, key + ".manner", it.manner);
		if (record.open(key + ".now"))
			it.now = record.number(it.now);
		if (record.within(key + ".ticks", 0, 2000000000))
			it.ticks = record.integer(it.ticks);
		if (record.open(key + ".tick_start"))
			it.tickStart = record.number(it.tickStart);
		if (record.open(key + ".tick_end"))
			it.tickEnd = record.number(it.tickEnd);
		if (record.within(key + ".blend", 0, 1))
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
		if (record.isJudging)
			record.blame(key, ControlInvariants.stage(it));
	}

	public static function ofFigure(record:Record, key:String, it:Figure):Void {
		if (record.open(key + ".offsets"))
			Values.listOfVec3(record, it.offsets);
		if (record.within(key + ".size", 1e-4, 1e9))
			it.size = record.number(it.size);
		if (record.within(key + ".eye_range", 0, 55))
			it.eyeRange = record.number(it.eyeRange);
		if (record.open(key + ".expressions"))
			Values.listOfString(record, it.expressions);
		if (record.isJudging)
			record.blame(key, ControlInvariants.figure(it));
	}

	public static function ofManner(record:Record, key:String, it:Manner):Void {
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

	public static function ofActController(record:Record, key:String, it:ActController):Void {
		ofController(record, key, it);
		if (record.open(key + ".lenient"))
			it.lenient = record.flag(it.lenient);
		if (record.open(key + ".is_performing"))
			it.isPerforming = record.flag(it.isPerforming);
		if (record.open(key + ".position"))
			it.position = record.number(it.position);
		if (record.open(key + ".prepared"))
			it.prepared = record.text(it.prepared);
		if (record.within(key + ".serial", 0, 2000000000))
			it.serial = record.integer(it.serial);
		if (record.open(key + ".takes")) {
			final count = record.count(it.takes.length);
			while (it.takes.length > count)
				it.takes.pop();
			while (it.takes.length < count)
				it.takes.push(new Take());
			for (i in 0...count)
				ofTake(record, key + ".takes" + "." + NumberText.format(i), it.takes[i]);
		}
		if (record.within(key + ".playing", 0, 2000000000))
			it.playing = record.integer(it.playing);
		if (record.open(key + ".last_line"))
			it.lastLine = record.integer(it.lastLine);
		if (record.within(key + ".mark_count", 0, 1000000000))
			it.markCount = record.integer(it.markCount);
		if (record.open(key + ".reached_mark"))
			it.reachedMark = record.integer(it.reachedMark);
		ofSpots(record, key + ".spots", it.spots);
		ofLexicon(record, key + ".lexicon", it.lexicon);
		if (record.open(key + ".context"))
			it.context = record.text(it.context);
		if (record.open(key + ".day"))
			it.day = record.integer(it.day);
		ofDirector(record, key + ".director", it.director);
		ofBrows(record, key + ".brows", it.brows);
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 2));
	}

	public static function ofController(record:Record, key:String, it:Controller):Void {
		if (record.open(key + ".enabled"))
			it.enabled = record.flag(it.enabled);
		if (record.within(key + ".weight", 0, 1))
			it.weight = record.number(it.weight);
		if (record.within(key + ".mask", 0, 511))
			it.mask = record.integer(it.mask);
		if (record.open(key + ".time"))
			it.time = record.number(it.time);
		ofRandomStream(record, key + ".random", it.random);
		ofEventQueue(record, key + ".events", it.events);
		if (record.within(key + ".faded", 0, 1))
			it.faded = record.number(it.faded);
		if (record.within(key + ".faded_before", 0, 1))
			it.fadedBefore = record.number(it.fadedBefore);
	}

	public static function ofRandomStream(record:Record, key:String, it:RandomStream):Void {
		if (record.open(key + ".key"))
			it.key = record.integer(it.key);
		if (record.open(key + ".drawn"))
			it.drawn = record.integer(it.drawn);
	}

	public static function ofEventQueue(record:Record, key:String, it:EventQueue):Void {
		if (record.open(key + ".ring"))
			Values.listOfSignal(record, it.ring);
		if (record.within(key + ".first", 0, EventQueue.CAPACITY - 1))
			it.first = record.integer(it.first);
		if (record.within(key + ".count", 0, 2000000000))
			it.count = record.integer(it.count);
		if (record.isJudging)
			record.blame(key, ControlInvariants.queue(it));
	}

	public static function ofTake(record:Record, key:String, it:Take):Void {
		ofScript(record, key + ".script", it.script);
		if (record.open(key + ".deeds")) {
			final count = record.count(it.deeds.length);
			while (it.deeds.length > count)
				it.deeds.pop();
			while (it.deeds.length < count)
				it.deeds.push(new Deed());
			for (i in 0...count)
				ofDeed(record, key + ".deeds" + "." + NumberText.format(i), it.deeds[i]);
		}
		if (record.open(key + ".line"))
			it.line = record.integer(it.line);
		if (record.within(key + ".first_mark", 0, 2000000000))
			it.firstMark = record.integer(it.firstMark);
		if (record.open(key + ".has_begun"))
			it.hasBegun = record.flag(it.hasBegun);
		if (record.open(key + ".reached"))
			it.reached = record.number(it.reached);
		if (record.within(key + ".first_word", 0, 2000000000))
			it.firstWord = record.integer(it.firstWord);
		if (record.within(key + ".first_deed", 0, 2000000000))
			it.firstDeed = record.integer(it.firstDeed);
		if (record.isJudging)
			record.blame(key, ActInvariants.take(it));
	}

	public static function ofScript(record:Record, key:String, it:Script):Void {
		if (record.open(key + ".words")) {
			final count = record.count(it.words.length);
			while (it.words.length > count)
				it.words.pop();
			while (it.words.length < count)
				it.words.push(new ScriptWord());
			for (i in 0...count)
				ofScriptWord(record, key + ".words" + "." + NumberText.format(i), it.words[i]);
		}
		if (record.open(key + ".marks")) {
			final count = record.count(it.marks.length);
			while (it.marks.length > count)
				it.marks.pop();
			while (it.marks.length < count)
				it.marks.push(new Mark());
			for (i in 0...count)
				ofMark(record, key + ".marks" + "." + NumberText.format(i), it.marks[i]);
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

	public static function ofScriptWord(record:Record, key:String, it:ScriptWord):Void {
		if (record.open(key + ".written"))
			it.written = record.text(it.written);
		if (record.open(key + ".spoken"))
			it.spoken = record.text(it.spoken);
		if (record.open(key + ".sentence"))
			it.sentence = record.integer(it.sentence);
		if (record.open(key + ".ending"))
			it.ending = (cast record.choice(cast it.ending, 5) : Ending);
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

	public static function ofMark(record:Record, key:String, it:Mark):Void {
		if (record.open(key + ".kind"))
			it.kind = (cast record.choice(cast it.kind, 13) : MarkKind);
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

	public static function ofDeed(record:Record, key:String, it:Deed):Void {
		if (record.open(key + ".kind"))
			it.kind = (cast record.choice(cast it.kind, 13) : MarkKind);
		if (record.within(key + ".handle", 0, 2000000000))
			it.handle = record.integer(it.handle);
		if (record.within(key + ".detail", 0, 2000000000))
			it.detail = record.integer(it.detail);
		if (record.open(key + ".hand"))
			it.hand = (cast record.choice(cast it.hand, 4) : Hand);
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

	public static function ofSpots(record:Record, key:String, it:Spots):Void {
		if (record.open(key + ".names"))
			Values.listOfString(record, it.names);
		if (record.open(key + ".points"))
			Values.listOfVec3(record, it.points);
		if (record.isJudging)
			record.blame(key, ActInvariants.spots(it));
	}

	public static function ofLexicon(record:Record, key:String, it:Lexicon):Void {
		if (record.open(key + ".contexts"))
			Values.listOfString(record, it.contexts);
		if (record.open(key + ".entries"))
			Values.listOfPronunciation(record, it.entries);
		if (record.open(key + ".heads"))
			Values.listOfInt(record, it.heads);
		if (record.open(key + ".links"))
			Values.listOfInt(record, it.links);
		if (record.isJudging)
			record.blame(key, ActInvariants.lexicon(it));
	}

	public static function ofDirector(record:Record, key:String, it:Director):Void {
		if (record.within(key + ".clip_ends", 0, EventQueue.NEVER))
			Values.listOfFloat(record, it.clipEnds);
	}

	public static function ofBrows(record:Record, key:String, it:Brows):Void {
		if (record.open(key + ".from"))
			it.from = record.number(it.from);
		if (record.open(key + ".amount"))
			it.amount = record.number(it.amount);
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		if (record.open(key + ".release"))
			it.release = record.number(it.release);
	}

	public static function ofHostController(record:Record, key:String, it:HostController):Void {
		ofController(record, key, it);
		if (record.open(key + ".rotations"))
			Values.listOfQuat(record, it.rotations);
		if (record.open(key + ".is_given"))
			Values.listOfBool(record, it.isGiven);
		if (record.open(key + ".face"))
			Values.buffer(record, it.face);
		if (record.open(key + ".root"))
			it.root = Values.placement(record, it.root);
		if (record.open(key + ".hips"))
			it.hips = Values.vec3(record, it.hips);
		if (record.open(key + ".has_root"))
			it.hasRoot = record.flag(it.hasRoot);
		if (record.open(key + ".has_face"))
			it.hasFace = record.flag(it.hasFace);
		if (record.open(key + ".has_bones"))
			it.hasBones = record.flag(it.hasBones);
		if (record.open(key + ".has_legs"))
			it.hasLegs = record.flag(it.hasLegs);
		if (record.open(key + ".has_hips"))
			it.hasHips = record.flag(it.hasHips);
		if (record.open(key + ".is_root_new"))
			it.isRootNew = record.flag(it.isRootNew);
		if (record.open(key + ".is_spine_new"))
			it.isSpineNew = record.flag(it.isSpineNew);
		if (record.isJudging)
			record.blame(key, BodyInvariants.host(it));
	}

	public static function ofLodController(record:Record, key:String, it:LodController):Void {
		ofController(record, key, it);
		if (record.within(key + ".level", 0, 3))
			it.level = record.integer(it.level);
		if (record.open(key + ".reached"))
			it.reached = record.number(it.reached);
		if (record.open(key + ".reached_before"))
			it.reachedBefore = record.number(it.reachedBefore);
	}

	public static function ofBehaviourController(record:Record, key:String, it:BehaviourController):Void {
		ofController(record, key, it);
		if (record.within(key + ".amount", 0, 2))
			it.amount = record.number(it.amount);
		if (record.within(key + ".nods", 0, 2))
			it.nods = record.number(it.nods);
		if (record.within(key + ".brows", 0, 2))
			it.brows = record.number(it.brows);
		if (record.within(key + ".beats", 0, 2))
			it.beats = record.number(it.beats);
		if (record.within(key + ".breaths", 0, 2))
			it.breaths = record.number(it.breaths);
		if (record.within(key + ".looking_away", 0, 2))
			it.lookingAway = record.number(it.lookingAway);
		if (record.within(key + ".listener_nods", 0, 2))
			it.listenerNods = record.number(it.listenerNods);
		if (record.within(key + ".glances", 0, 2))
			it.glances = record.number(it.glances);
		if (record.within(key + ".accent_gap", 0.4, 10))
			it.accentGap = record.number(it.accentGap);
		if (record.within(key + ".speaking_gaze", 0, 1))
			it.speakingGaze = record.number(it.speakingGaze);
		if (record.within(key + ".listening_gaze", 0, 1))
			it.listeningGaze = record.number(it.listeningGaze);
		if (record.within(key + ".thinking_gaze", 0, 1))
			it.thinkingGaze = record.number(it.thinkingGaze);
		if (record.open(key + ".follow_sound"))
			it.followSound = record.flag(it.followSound);
		if (record.open(key + ".role"))
			it.role = (cast record.choice(cast it.role, 4) : Role);
		ofHistory(record, key + ".history", it.history);
		ofMoment(record, key + ".moment", it.moment);
		ofAccents(record, key + ".accents", it.accents);
		ofDelivery(record, key + ".delivery", it.delivery);
		ofBreath(record, key + ".breath", it.breath);
		ofAttention(record, key + ".attention", it.attention);
		ofFeedback(record, key + ".feedback", it.feedback);
		if (record.open(key + ".silent_role"))
			it.silentRole = (cast record.choice(cast it.silentRole, 4) : Role);
		if (record.open(key + ".spoke"))
			it.spoke = record.number(it.spoke);
		if (record.open(key + ".busy"))
			it.busy = record.number(it.busy);
		if (record.open(key + ".breath_held"))
			it.breathHeld = record.number(it.breathHeld);
	}

	public static function ofHistory(record:Record, key:String, it:History):Void {
		if (record.open(key + ".hashes"))
			Values.listOfInt(record, it.hashes);
		if (record.within(key + ".oldest", 0, History.MOST_WORDS - 1))
			it.oldest = record.integer(it.oldest);
	}

	public static function ofMoment(record:Record, key:String, it:Moment):Void {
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
		if (record.within(key + ".word", 0, 2000000000))
			it.word = record.integer(it.word);
		if (record.open(key + ".position"))
			it.position = record.number(it.position);
		if (record.open(key + ".pause_start"))
			it.pauseStart = record.number(it.pauseStart);
		if (record.open(key + ".pause_end"))
			it.pauseEnd = record.number(it.pauseEnd);
	}

	public static function ofAccents(record:Record, key:String, it:Accents):Void {
		ofStresses(record, key + ".stresses", it.stresses);
		if (record.open(key + ".chosen"))
			it.chosen = Values.stress(record, it.chosen);
		if (record.open(key + ".chosen_time"))
			it.chosenTime = record.number(it.chosenTime);
		if (record.within(key + ".next", 0, 2000000000))
			it.next = record.integer(it.next);
		if (record.within(key + ".searched", 0, 1e9))
			it.searched = record.number(it.searched);
	}

	public static function ofStresses(record:Record, key:String, it:Stresses):Void {
		if (record.open(key + ".lines"))
			Values.listOfInt(record, it.lines);
		if (record.within(key + ".counts", 0, 2000000000))
			Values.listOfInt(record, it.counts);
		if (record.open(key + ".given"))
			Values.listOfStress(record, it.given);
		if (record.isJudging)
			record.blame(key, BehaviourInvariants.stresses(it));
	}

	public static function ofDelivery(record:Record, key:String, it:Delivery):Void {
		ofSpring(record, key + ".brow", it.brow);
		ofSpring(record, key + ".turn", it.turn);
		ofSpring(record, key + ".tilt", it.tilt);
		if (record.open(key + ".nod"))
			it.nod = record.number(it.nod);
		if (record.open(key + ".lift"))
			it.lift = record.number(it.lift);
		if (record.open(key + ".brow_goal"))
			it.browGoal = record.number(it.browGoal);
		if (record.open(key + ".brow_end"))
			it.browEnd = record.number(it.browEnd);
		if (record.open(key + ".turn_goal"))
			it.turnGoal = record.number(it.turnGoal);
		if (record.open(key + ".tilt_goal"))
			it.tiltGoal = record.number(it.tiltGoal);
		if (record.open(key + ".shifted"))
			it.shifted = record.number(it.shifted);
	}

	public static function ofSpring(record:Record, key:String, it:Spring):Void {
		if (record.open(key + ".value"))
			it.value = record.number(it.value);
		if (record.open(key + ".previous"))
			it.previous = record.number(it.previous);
		if (record.open(key + ".velocity"))
			it.velocity = record.number(it.velocity);
	}

	public static function ofBreath(record:Record, key:String, it:Breath):Void {
		ofSpring(record, key + ".lungs", it.lungs);
		if (record.open(key + ".air"))
			it.air = record.number(it.air);
		if (record.open(key + ".drawn"))
			it.drawn = record.number(it.drawn);
	}

	public static function ofAttention(record:Record, key:String, it:Attention):Void {
		ofAversion(record, key + ".aversion", it.aversion);
		ofInterests(record, key + ".interests", it.interests);
		if (record.open(key + ".has_partner"))
			it.hasPartner = record.flag(it.hasPartner);
		if (record.open(key + ".partner"))
			it.partner = Values.vec3(record, it.partner);
		if (record.open(key + ".chosen_for"))
			it.chosenFor = record.integer(it.chosenFor);
	}

	public static function ofAversion(record:Record, key:String, it:Aversion):Void {
		if (record.open(key + ".is_away"))
			it.isAway = record.flag(it.isAway);
		if (record.within(key + ".count", 0, 2000000000))
			it.count = record.integer(it.count);
		if (record.open(key + ".left"))
			it.left = record.number(it.left);
		if (record.open(key + ".changed"))
			it.changed = record.number(it.changed);
		if (record.open(key + ".next_shift"))
			it.nextShift = record.number(it.nextShift);
		if (record.open(key + ".across"))
			it.across = record.number(it.across);
		if (record.open(key + ".up"))
			it.up = record.number(it.up);
	}

	public static function ofInterests(record:Record, key:String, it:Interests):Void {
		if (record.open(key + ".names"))
			Values.listOfString(record, it.names);
		if (record.open(key + ".points"))
			Values.listOfVec3(record, it.points);
		if (record.open(key + ".weights"))
			Values.listOfFloat(record, it.weights);
		if (record.open(key + ".chosen"))
			it.chosen = record.integer(it.chosen);
		if (record.open(key + ".previous"))
			it.previous = record.integer(it.previous);
		if (record.isJudging)
			record.blame(key, BehaviourInvariants.interests(it));
	}

	public static function ofFeedback(record:Record, key:String, it:Feedback):Void {
		if (record.open(key + ".paused_at"))
			it.pausedAt = record.number(it.pausedAt);
		if (record.open(key + ".answered"))
			it.answered = record.number(it.answered);
		if (record.open(key + ".next"))
			it.next = record.number(it.next);
		if (record.open(key + ".echo"))
			it.echo = record.number(it.echo);
	}

	public static function ofConfidenceController(record:Record, key:String, it:ConfidenceController):Void {
		ofController(record, key, it);
		if (record.within(key + ".level", 0, 1))
			it.level = record.number(it.level);
		if (record.within(key + ".importance", 0, 1))
			it.importance = record.number(it.importance);
		if (record.within(key + ".urgency", 0, 1))
			it.urgency = record.number(it.urgency);
		if (record.within(key + ".at_start", 0, 1))
			it.atStart = record.number(it.atStart);
		if (record.within(key + ".before_prepositions", 0, 1))
			it.beforePrepositions = record.number(it.beforePrepositions);
		if (record.within(key + ".before_verbs", 0, 1))
			it.beforeVerbs = record.number(it.beforeVerbs);
		if (record.within(key + ".before_nouns", 0, 1))
			it.beforeNouns = record.number(it.beforeNouns);
		if (record.within(key + ".before_new_words", 0, 1))
			it.beforeNewWords = record.number(it.beforeNewWords);
		if (record.within(key + ".filler_share", 0, 1))
			it.fillerShare = record.number(it.fillerShare);
		if (record.within(key + ".hesitation", 0, 3))
			it.hesitation = record.number(it.hesitation);
		if (record.within(key + ".slowing", 0, 0.5))
			it.slowing = record.number(it.slowing);
		if (record.within(key + ".stumble_slowing", 0, 0.5))
			it.stumbleSlowing = record.number(it.stumbleSlowing);
		if (record.within(key + ".head_drop", 0, 25))
			it.headDrop = record.number(it.headDrop);
		if (record.within(key + ".head_tilt", 0, 20))
			it.headTilt = record.number(it.headTilt);
		if (record.within(key + ".nod_shrink", 0, 1))
			it.nodShrink = record.number(it.nodShrink);
		if (record.within(key + ".blink_rate", 0.25, 5))
			it.blinkRate = record.number(it.blinkRate);
		if (record.within(key + ".blink_length", 0.5, 3))
			it.blinkLength = record.number(it.blinkLength);
		if (record.within(key + ".frown", 0, 1))
			it.frown = record.number(it.frown);
		if (record.within(key + ".cheek_puff", 0, 1))
			it.cheekPuff = record.number(it.cheekPuff);
		if (record.within(key + ".anxiety", 0, 1))
			it.anxiety = record.number(it.anxiety);
		if (record.within(key + ".gaze_avoidance", 0, 1))
			it.gazeAvoidance = record.number(it.gazeAvoidance);
		if (record.open(key + ".doubt"))
			it.doubt = record.number(it.doubt);
		if (record.open(key + ".gravity"))
			it.gravity = record.number(it.gravity);
		if (record.open(key + ".haste"))
			it.haste = record.number(it.haste);
		ofMoment(record, key + ".moment", it.moment);
		ofCues(record, key + ".cues", it.cues);
		if (record.open(key + ".busy"))
			it.busy = record.number(it.busy);
	}

	public static function ofCues(record:Record, key:String, it:Cues):Void {
		ofSpring(record, key + ".haste", it.haste);
		ofSpring(record, key + ".doubt", it.doubt);
		ofSpring(record, key + ".gravity", it.gravity);
		ofSpring(record, key + ".frown", it.frown);
		ofSpring(record, key + ".tilt", it.tilt);
		ofSpring(record, key + ".cheeks", it.cheeks);
		if (record.open(key + ".side"))
			it.side = record.number(it.side);
		if (record.open(key + ".puffed"))
			it.puffed = record.number(it.puffed);
	}

	public static function ofIdleController(record:Record, key:String, it:IdleController):Void {
		ofController(record, key, it);
		if (record.within(key + ".amount", 0, 3))
			it.amount = record.number(it.amount);
		if (record.within(key + ".breaths_per_minute", 0, 60))
			it.breathsPerMinute = record.number(it.breathsPerMinute);
		if (record.open(key + ".breaths"))
			it.breaths = record.number(it.breaths);
		if (record.open(key + ".breaths_before"))
			it.breathsBefore = record.number(it.breathsBefore);
	}

	public static function ofClipsController(record:Record, key:String, it:ClipsController):Void {
		ofController(record, key, it);
		if (record.open(key + ".labels"))
			Values.listOfString(record, it.labels);
		if (record.open(key + ".library"))
			Values.listOfClip(record, it.library);
		ofDeck(record, key + ".deck", it.deck);
		if (record.within(key + ".serial", 0, 2000000000))
			it.serial = record.integer(it.serial);
		if (record.open(key + ".lag"))
			it.lag = record.number(it.lag);
		if (record.open(key + ".lag_before"))
			it.lagBefore = record.number(it.lagBefore);
		if (record.isJudging)
			record.blame(key, ClipsInvariants.clips(it));
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 2));
	}

	public static function ofDeck(record:Record, key:String, it:Deck):Void {
		if (record.open(key + ".plays")) {
			final count = record.count(it.plays.length);
			while (it.plays.length > count)
				it.plays.pop();
			while (it.plays.length < count)
				it.plays.push(new Playing());
			for (i in 0...count)
				ofPlaying(record, key + ".plays" + "." + NumberText.format(i), it.plays[i]);
		}
		if (record.within(key + ".count", 0, 2000000000))
			it.count = record.integer(it.count);
	}

	public static function ofPlaying(record:Record, key:String, it:Playing):Void {
		if (record.within(key + ".index", -1, 2000000000))
			it.index = record.integer(it.index);
		if (record.within(key + ".lane", 0, Lanes.COUNT - 1))
			it.lane = record.integer(it.lane);
		if (record.open(key + ".serial"))
			it.serial = record.integer(it.serial);
		if (record.open(key + ".is_live"))
			it.isLive = record.flag(it.isLive);
		if (record.open(key + ".loops"))
			it.loops = record.flag(it.loops);
		if (record.open(key + ".speed"))
			it.speed = record.number(it.speed);
		if (record.open(key + ".origin"))
			it.origin = record.number(it.origin);
		if (record.open(key + ".since"))
			it.since = record.number(it.since);
		if (record.open(key + ".source"))
			it.source = record.number(it.source);
		if (record.open(key + ".goal"))
			it.goal = record.number(it.goal);
		if (record.open(key + ".fade_start"))
			it.fadeStart = record.number(it.fadeStart);
		if (record.open(key + ".fade_end"))
			it.fadeEnd = record.number(it.fadeEnd);
		if (record.within(key + ".ends", -1e15, EventQueue.NEVER))
			it.ends = record.number(it.ends);
		if (record.open(key + ".release"))
			it.release = record.number(it.release);
	}

	public static function ofStrideController(record:Record, key:String, it:StrideController):Void {
		ofController(record, key, it);
		if (record.open(key + ".cycles")) {
			final count = record.count(it.cycles.length);
			while (it.cycles.length > count)
				it.cycles.pop();
			while (it.cycles.length < count)
				it.cycles.push(new Cycle());
			for (i in 0...count)
				ofCycle(record, key + ".cycles" + "." + NumberText.format(i), it.cycles[i]);
		}
		if (record.within(key + ".shown", 0, 3))
			it.shown = record.integer(it.shown);
		if (record.within(key + ".wanted", 0, 3))
			it.wanted = record.integer(it.wanted);
		ofSteps(record, key + ".steps", it.steps);
		if (record.open(key + ".has_feet"))
			it.hasFeet = record.flag(it.hasFeet);
		if (record.within(key + ".leading", 0, 2))
			it.leading = record.integer(it.leading);
		if (record.open(key + ".activity"))
			it.activity = record.number(it.activity);
		if (record.open(key + ".levels"))
			it.levels = Values.vec3(record, it.levels);
		if (record.open(key + ".easing"))
			it.easing = Values.vec3(record, it.easing);
		if (record.open(key + ".activity_before"))
			it.activityBefore = record.number(it.activityBefore);
		if (record.open(key + ".levels_before"))
			it.levelsBefore = Values.vec3(record, it.levelsBefore);
		if (record.open(key + ".count_before"))
			it.countBefore = record.number(it.countBefore);
		if (record.open(key + ".feet_before"))
			Values.listOfFoot(record, it.feetBefore);
		if (record.open(key + ".slopes_before"))
			Values.listOfVec3(record, it.slopesBefore);
	}

	public static function ofCycle(record:Record, key:String, it:Cycle):Void {
		if (record.open(key + ".turn"))
			it.turn = record.number(it.turn);
		if (record.open(key + ".length"))
			it.length = record.number(it.length);
		ofExcerpt(record, key + ".excerpt", it.excerpt);
		if (record.open(key + ".treads")) {
			final count = record.count(it.treads.length);
			while (it.treads.length > count)
				it.treads.pop();
			while (it.treads.length < count)
				it.treads.push(new Tread());
			for (i in 0...count)
				ofTread(record, key + ".treads" + "." + NumberText.format(i), it.treads[i]);
		}
		if (record.open(key + ".hips"))
			Values.listOfPlacement(record, it.hips);
		if (record.isJudging)
			record.blame(key, StrideInvariants.cycle(it));
	}

	public static function ofExcerpt(record:Record, key:String, it:Excerpt):Void {
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		if (record.open(key + ".seconds"))
			it.seconds = record.number(it.seconds);
		if (record.open(key + ".clip"))
			it.clip = record.clip(it.clip);
	}

	public static function ofTread(record:Record, key:String, it:Tread):Void {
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
			Values.listOfVec3(record, it.prints);
		if (record.open(key + ".pitches"))
			Values.listOfFloat(record, it.pitches);
		if (record.open(key + ".leads"))
			Values.listOfFloat(record, it.leads);
		if (record.open(key + ".pitch_bias"))
			it.pitchBias = record.number(it.pitchBias);
		if (record.isJudging)
			record.blame(key, StrideInvariants.tread(it));
	}

	public static function ofSteps(record:Record, key:String, it:Steps):Void {
		if (record.open(key + ".feet"))
			Values.listOfFoot(record, it.feet);
		if (record.open(key + ".slopes"))
			Values.listOfVec3(record, it.slopes);
		if (record.within(key + ".count", -0.5, 2))
			it.count = record.number(it.count);
		if (record.open(key + ".is_stepping"))
			it.isStepping = record.flag(it.isStepping);
		if (record.open(key + ".prints"))
			Values.listOfFoot(record, it.prints);
		if (record.open(key + ".landing"))
			it.landing = Values.foot(record, it.landing);
		if (record.open(key + ".landing_slope"))
			it.landingSlope = Values.vec3(record, it.landingSlope);
		if (record.open(key + ".is_swinging"))
			it.isSwinging = record.flag(it.isSwinging);
		if (record.open(key + ".departure"))
			it.departure = Values.vec3(record, it.departure);
		if (record.open(key + ".arrival"))
			it.arrival = Values.vec3(record, it.arrival);
		if (record.open(key + ".stance"))
			it.stance = Values.vec3(record, it.stance);
	}

	public static function ofWalkController(record:Record, key:String, it:WalkController):Void {
		ofController(record, key, it);
		if (record.within(key + ".speed", 0.1, 2))
			it.speed = record.number(it.speed);
		ofRoute(record, key + ".route", it.route);
		ofGait(record, key + ".gait", it.gait);
		ofGround(record, key + ".ground", it.ground);
		ofClimb(record, key + ".climb", it.climb);
		ofPilot(record, key + ".pilot", it.pilot);
		if (record.within(key + ".size", 1e-4, 1e9))
			it.size = record.number(it.size);
		if (record.open(key + ".loan"))
			it.loan = Values.loan(record, it.loan);
		if (record.within(key + ".errands", 0, 2000000000))
			it.errands = record.integer(it.errands);
		if (record.open(key + ".has_errand"))
			it.hasErrand = record.flag(it.hasErrand);
		if (record.open(key + ".is_errand_new"))
			it.isErrandNew = record.flag(it.isErrandNew);
		if (record.open(key + ".is_resting"))
			it.isResting = record.flag(it.isResting);
		if (record.open(key + ".is_placed"))
			it.isPlaced = record.flag(it.isPlaced);
		if (record.open(key + ".is_facing"))
			it.isFacing = record.flag(it.isFacing);
		if (record.open(key + ".faced"))
			it.faced = Values.vec3(record, it.faced);
		if (record.open(key + ".turning"))
			it.turning = record.number(it.turning);
		if (record.open(key + ".moved_at"))
			it.movedAt = record.number(it.movedAt);
		if (record.open(key + ".owns_root"))
			it.ownsRoot = record.flag(it.ownsRoot);
		if (record.open(key + ".is_ground_new"))
			it.isGroundNew = record.flag(it.isGroundNew);
		if (record.open(key + ".energy"))
			it.energy = record.number(it.energy);
		if (record.open(key + ".activity"))
			it.activity = record.number(it.activity);
		if (record.open(key + ".grounding"))
			it.grounding = record.number(it.grounding);
		if (record.open(key + ".activity_before"))
			it.activityBefore = record.number(it.activityBefore);
		if (record.open(key + ".position_before"))
			it.positionBefore = Values.vec3(record, it.positionBefore);
		if (record.open(key + ".heading_before"))
			it.headingBefore = record.number(it.headingBefore);
		if (record.open(key + ".left_before"))
			it.leftBefore = Values.foot(record, it.leftBefore);
		if (record.open(key + ".right_before"))
			it.rightBefore = Values.foot(record, it.rightBefore);
		if (record.open(key + ".left_slope_before"))
			it.leftSlopeBefore = Values.vec3(record, it.leftSlopeBefore);
		if (record.open(key + ".right_slope_before"))
			it.rightSlopeBefore = Values.vec3(record, it.rightSlopeBefore);
		if (record.open(key + ".carriage_before"))
			it.carriageBefore = Values.carriage(record, it.carriageBefore);
		if (record.open(key + ".stoop_before"))
			it.stoopBefore = record.number(it.stoopBefore);
		if (record.open(key + ".grounding_before"))
			it.groundingBefore = record.number(it.groundingBefore);
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 3));
	}

	public static function ofRoute(record:Record, key:String, it:Route):Void {
		if (record.open(key + ".position"))
			it.position = Values.vec3(record, it.position);
		if (record.within(key + ".velocity", -5, 5))
			it.velocity = Values.vec3(record, it.velocity);
		if (record.open(key + ".heading"))
			it.heading = record.number(it.heading);
		if (record.open(key + ".turn_rate"))
			it.turnRate = record.number(it.turnRate);
		if (record.open(key + ".travelled"))
			it.travelled = record.number(it.travelled);
		if (record.within(key + ".interval", 1e-7, 2))
			it.interval = record.number(it.interval);
		if (record.open(key + ".waypoints"))
			Values.listOfVec3(record, it.waypoints);
		if (record.within(key + ".next", 0, 2000000000))
			it.next = record.integer(it.next);
		if (record.within(key + ".wanted_velocity", -5, 5))
			it.wantedVelocity = Values.vec3(record, it.wantedVelocity);
		if (record.open(key + ".wanted_heading"))
			it.wantedHeading = record.number(it.wantedHeading);
		if (record.open(key + ".diversion"))
			it.diversion = Values.vec3(record, it.diversion);
		if (record.open(key + ".is_held"))
			it.isHeld = record.flag(it.isHeld);
		if (record.isJudging)
			record.blame(key, BodyInvariants.route(it));
	}

	public static function ofGait(record:Record, key:String, it:Gait):Void {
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
		if (record.within(key + ".side", -1, 1))
			it.side = record.number(it.side);
		if (record.within(key + ".progress", -0.5, 1e15))
			it.progress = record.number(it.progress);
		if (record.within(key + ".swing_share", 0, 2))
			it.swingShare = record.number(it.swingShare);
		if (record.open(key + ".lifted"))
			it.lifted = Values.foot(record, it.lifted);
		if (record.open(key + ".landing"))
			it.landing = Values.foot(record, it.landing);
		if (record.open(key + ".lifted_footing"))
			it.liftedFooting = Values.footing(record, it.liftedFooting);
		if (record.open(key + ".landing_footing"))
			it.landingFooting = Values.footing(record, it.landingFooting);
		if (record.open(key + ".arc"))
			it.arc = Values.arc(record, it.arc);
		if (record.within(key + ".owed", 0, 2))
			it.owed = record.integer(it.owed);
		if (record.isJudging)
			record.blame(key, BodyInvariants.gait(it));
	}

	public static function ofGround(record:Record, key:String, it:Ground):Void {
		if (record.open(key + ".flights"))
			Values.listOfFlight(record, it.flights);
		ofHeightGrid(record, key + ".grid", it.grid);
		ofProbes(record, key + ".probes", it.probes);
		if (record.open(key + ".floor"))
			it.floor = record.number(it.floor);
		if (record.within(key + ".size", 1e-4, 1e9))
			it.size = record.number(it.size);
		if (record.within(key + ".feet", 0.7, 1.4))
			it.feet = record.number(it.feet);
		if (record.open(key + ".is_in_use"))
			it.isInUse = record.flag(it.isInUse);
		if (record.isJudging)
			record.blame(key, BodyInvariants.ground(it));
	}

	public static function ofHeightGrid(record:Record, key:String, it:HeightGrid):Void {
		if (record.open(key + ".heights"))
			Values.listOfFloat(record, it.heights);
		if (record.within(key + ".columns", 0, 2000000000))
			it.columns = record.integer(it.columns);
		if (record.open(key + ".corner"))
			it.corner = Values.vec3(record, it.corner);
		if (record.open(key + ".to_column"))
			it.toColumn = Values.vec3(record, it.toColumn);
		if (record.open(key + ".to_row"))
			it.toRow = Values.vec3(record, it.toRow);
		if (record.isJudging)
			record.blame(key, BodyInvariants.grid(it));
	}

	public static function ofProbes(record:Record, key:String, it:Probes):Void {
		if (record.open(key + ".is_on"))
			it.isOn = record.flag(it.isOn);
		if (record.open(key + ".is_asking"))
			it.isAsking = record.flag(it.isAsking);
		ofPatch(record, key + ".patch", it.patch);
		if (record.open(key + ".frame"))
			it.frame = Values.placement(record, it.frame);
		if (record.within(key + ".size", 1e-4, 1e9))
			it.size = record.number(it.size);
		if (record.open(key + ".centre"))
			it.centre = Values.vec3(record, it.centre);
		if (record.open(key + ".way"))
			it.way = Values.vec3(record, it.way);
		if (record.within(key + ".cursor", 0, 2000000000))
			it.cursor = record.integer(it.cursor);
		if (record.within(key + ".waited", 0, 2000000000))
			it.waited = record.integer(it.waited);
		if (record.open(key + ".node"))
			it.node = Values.vec3(record, it.node);
		if (record.within(key + ".link", -1, 3))
			it.link = record.integer(it.link);
		if (record.open(key + ".near"))
			it.near = Values.vec3(record, it.near);
		if (record.open(key + ".far"))
			it.far = Values.vec3(record, it.far);
		if (record.isJudging)
			record.blame(key, BodyInvariants.probes(it));
	}

	public static function ofPatch(record:Record, key:String, it:Patch):Void {
		if (record.open(key + ".nodes"))
			Values.listOfVec3(record, it.nodes);
		if (record.open(key + ".crossings"))
			Values.listOfFloat(record, it.crossings);
	}

	public static function ofClimb(record:Record, key:String, it:Climb):Void {
		if (record.open(key + ".stoop"))
			it.stoop = record.number(it.stoop);
		if (record.open(key + ".rate"))
			it.rate = record.number(it.rate);
	}

	public static function ofPilot(record:Record, key:String, it:Pilot):Void {
		ofSteering(record, key + ".steering", it.steering);
		ofPursuit(record, key + ".pursuit", it.pursuit);
		if (record.open(key + ".balked"))
			it.balked = record.number(it.balked);
	}

	public static function ofSteering(record:Record, key:String, it:Steering):Void {
		ofPathfinder(record, key + ".pathfinder", it.pathfinder);
		ofNeighbours(record, key + ".neighbours", it.neighbours);
		if (record.open(key + ".remaining"))
			it.remaining = record.number(it.remaining);
		if (record.open(key + ".nearest"))
			it.nearest = record.number(it.nearest);
		if (record.open(key + ".stalled"))
			it.stalled = record.number(it.stalled);
		if (record.open(key + ".waypoint"))
			it.waypoint = Values.vec3(record, it.waypoint);
		if (record.open(key + ".swerve"))
			it.swerve = record.number(it.swerve);
		if (record.open(key + ".jammed"))
			it.jammed = record.number(it.jammed);
		if (record.open(key + ".yielding"))
			it.yielding = record.number(it.yielding);
		if (record.open(key + ".escape"))
			it.escape = Values.vec3(record, it.escape);
	}

	public static function ofPathfinder(record:Record, key:String, it:Pathfinder):Void {
		if (record.open(key + ".obstacles"))
			Values.listOfObstacle(record, it.obstacles);
		if (record.within(key + ".size", 1e-4, 1e9))
			it.size = record.number(it.size);
		if (record.open(key + ".is_lost"))
			it.isLost = record.flag(it.isLost);
		if (record.open(key + ".corners"))
			Values.listOfVec3(record, it.corners);
		if (record.open(key + ".costs"))
			Values.listOfFloat(record, it.costs);
		if (record.open(key + ".onward"))
			Values.listOfInt(record, it.onward);
		if (record.open(key + ".is_closed"))
			Values.listOfBool(record, it.isClosed);
		if (record.open(key + ".has_plan"))
			it.hasPlan = record.flag(it.hasPlan);
		if (record.open(key + ".goal"))
			it.goal = Values.vec3(record, it.goal);
		if (record.open(key + ".aimed"))
			it.aimed = record.integer(it.aimed);
		if (record.isJudging)
			record.blame(key, BodyInvariants.pathfinder(it));
	}

	public static function ofNeighbours(record:Record, key:String, it:Neighbours):Void {
		if (record.open(key + ".movers"))
			Values.listOfMover(record, it.movers);
		if (record.open(key + ".radii"))
			Values.listOfFloat(record, it.radii);
		if (record.open(key + ".ids"))
			Values.listOfInt(record, it.ids);
		if (record.isJudging)
			record.blame(key, BodyInvariants.neighbours(it));
	}

	public static function ofPursuit(record:Record, key:String, it:Pursuit):Void {
		if (record.open(key + ".is_on"))
			it.isOn = record.flag(it.isOn);
		if (record.open(key + ".is_waiting"))
			it.isWaiting = record.flag(it.isWaiting);
		if (record.open(key + ".distance"))
			it.distance = record.number(it.distance);
		if (record.open(key + ".target"))
			it.target = Values.mover(record, it.target);
		if (record.open(key + ".drift"))
			it.drift = Values.vec3(record, it.drift);
	}

	public static function ofBmlController(record:Record, key:String, it:BmlController):Void {
		ofController(record, key, it);
		if (record.open(key + ".speeches"))
			Values.listOfString(record, it.speeches);
		if (record.open(key + ".feedback"))
			Values.listOfString(record, it.feedback);
		ofBmlPlan(record, key + ".plan", it.plan);
		ofBmlPlayer(record, key + ".player", it.player);
		if (record.open(key + ".voices")) {
			final count = record.count(it.voices.length);
			while (it.voices.length > count)
				it.voices.pop();
			while (it.voices.length < count)
				it.voices.push(new BmlVoice());
			for (i in 0...count)
				ofBmlVoice(record, key + ".voices" + "." + NumberText.format(i), it.voices[i]);
		}
		if (record.within(key + ".voice_count", 0, 2000000000))
			it.voiceCount = record.integer(it.voiceCount);
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 6));
	}

	public static function ofBmlPlan(record:Record, key:String, it:BmlPlan):Void {
		if (record.open(key + ".blocks")) {
			final count = record.count(it.blocks.length);
			while (it.blocks.length > count)
				it.blocks.pop();
			while (it.blocks.length < count)
				it.blocks.push(new BmlBlock());
			for (i in 0...count)
				ofBmlBlock(record, key + ".blocks" + "." + NumberText.format(i), it.blocks[i]);
		}
		ofBmlFeedback(record, key + ".feedback", it.feedback);
		if (record.open(key + ".end"))
			it.end = record.number(it.end);
		if (record.within(key + ".gone", -1e15, EventQueue.NEVER))
			it.gone = record.number(it.gone);
		if (record.within(key + ".count", 0, 2000000000))
			it.count = record.integer(it.count);
	}

	public static function ofBmlBlock(record:Record, key:String, it:BmlBlock):Void {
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
			final count = record.count(it.behaviours.length);
			while (it.behaviours.length > count)
				it.behaviours.pop();
			while (it.behaviours.length < count)
				it.behaviours.push(new BmlBehaviour());
			for (i in 0...count)
				ofBmlBehaviour(record, key + ".behaviours" + "." + NumberText.format(i), it.behaviours[i]);
		}
		if (record.open(key + ".is_replaced"))
			it.isReplaced = record.flag(it.isReplaced);
	}

	public static function ofBmlBehaviour(record:Record, key:String, it:BmlBehaviour):Void {
		if (record.open(key + ".id"))
			it.id = record.text(it.id);
		if (record.open(key + ".tag"))
			it.tag = record.text(it.tag);
		if (record.open(key + ".element"))
			it.element = record.integer(it.element);
		if (record.open(key + ".kind"))
			it.kind = (cast record.choice(cast it.kind, 10) : BmlKind);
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
		if (record.within(key + ".parts", 0, 2000000000))
			it.parts = record.integer(it.parts);
		if (record.open(key + ".point"))
			it.point = record.integer(it.point);
		if (record.open(key + ".times"))
			Values.listOfFloat(record, it.times);
		if (record.within(key + ".reached", 0, 2000000000))
			it.reached = record.integer(it.reached);
		if (record.within(key + ".cut_start", -1e15, EventQueue.NEVER))
			it.cutStart = record.number(it.cutStart);
		if (record.within(key + ".cut_end", -1e15, EventQueue.NEVER))
			it.cutEnd = record.number(it.cutEnd);
		if (record.open(key + ".ticket"))
			it.ticket = record.integer(it.ticket);
		if (record.open(key + ".amount"))
			it.amount = record.number(it.amount);
		if (record.open(key + ".pace"))
			it.pace = record.number(it.pace);
		if (record.open(key + ".move"))
			it.move = (cast record.choice(cast it.move, 7) : Move);
		if (record.open(key + ".hand"))
			it.hand = (cast record.choice(cast it.hand, 4) : Hand);
		if (record.open(key + ".shape"))
			it.shape = (cast record.choice(cast it.shape, 9) : HandShape);
		if (record.open(key + ".looks")) {
			final count = record.count(it.looks.length);
			while (it.looks.length > count)
				it.looks.pop();
			while (it.looks.length < count)
				it.looks.push(new Look());
			for (i in 0...count)
				ofLook(record, key + ".looks" + "." + NumberText.format(i), it.looks[i]);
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
			it.reach = (cast record.choice(cast it.reach, 4) : GazeReach);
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
		if (record.isJudging)
			record.blame(key, BmlInvariants.behaviour(it));
	}

	public static function ofLook(record:Record, key:String, it:Look):Void {
		if (record.open(key + ".name"))
			it.name = record.text(it.name);
		if (record.open(key + ".end"))
			it.end = record.number(it.end);
		if (record.within(key + ".feeling", -1, Feelings.COUNT - 1))
			it.feeling = record.integer(it.feeling);
		if (record.open(key + ".channels"))
			Values.listOfChannel(record, it.channels);
		if (record.open(key + ".weights"))
			Values.listOfFloat(record, it.weights);
		if (record.open(key + ".key"))
			it.key = record.integer(it.key);
		if (record.open(key + ".initial"))
			it.initial = record.number(it.initial);
		if (record.open(key + ".strength"))
			it.strength = record.number(it.strength);
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		if (record.open(key + ".peak"))
			it.peak = record.number(it.peak);
		if (record.open(key + ".release"))
			it.release = record.number(it.release);
		if (record.isJudging)
			record.blame(key, FaceInvariants.look(it));
	}

	public static function ofBmlFeedback(record:Record, key:String, it:BmlFeedback):Void {
		if (record.open(key + ".problem"))
			it.problem = record.text(it.problem);
		if (record.open(key + ".messages"))
			Values.listOfBmlMessage(record, it.messages);
		if (record.open(key + ".open"))
			Values.listOfInt(record, it.open);
		if (record.within(key + ".told", 0, 2000000000))
			it.told = record.integer(it.told);
		if (record.within(key + ".tickets", 0, 2000000000))
			it.tickets = record.integer(it.tickets);
		if (record.isJudging)
			record.blame(key, BmlInvariants.feedback(it));
	}

	public static function ofBmlPlayer(record:Record, key:String, it:BmlPlayer):Void {
		ofBmlPostures(record, key + ".postures", it.postures);
		if (record.open(key + ".is_head_turned"))
			it.isHeadTurned = record.flag(it.isHeadTurned);
		if (record.open(key + ".unturned_head"))
			it.unturnedHead = Values.placement(record, it.unturnedHead);
		if (record.isJudging)
			record.blame(key, BmlInvariants.player(it));
	}

	public static function ofBmlPostures(record:Record, key:String, it:BmlPostures):Void {
		if (record.open(key + ".shown"))
			Values.listOfInt(record, it.shown);
		if (record.within(key + ".ranks", -EventQueue.NEVER, EventQueue.NEVER))
			Values.listOfFloat(record, it.ranks);
	}

	public static function ofBmlVoice(record:Record, key:String, it:BmlVoice):Void {
		if (record.open(key + ".index"))
			it.index = record.integer(it.index);
		if (record.open(key + ".number"))
			it.number = record.integer(it.number);
		ofUtterance(record, key + ".line", it.line);
		ofUtterance(record, key + ".words", it.words);
		if (record.isJudging)
			record.blame(key, BmlInvariants.voice(it));
	}

	public static function ofUtterance(record:Record, key:String, it:Utterance):Void {
		if (record.open(key + ".phones"))
			Values.listOfPhone(record, it.phones);
		if (record.open(key + ".alphabet"))
			it.alphabet = (cast record.choice(cast it.alphabet, 14) : Alphabet);
		if (record.open(key + ".language"))
			it.language = record.text(it.language);
		if (record.within(key + ".audio_seconds", 0, 14400))
			it.audioSeconds = record.number(it.audioSeconds);
	}

	public static function ofEmotionController(record:Record, key:String, it:EmotionController):Void {
		ofController(record, key, it);
		if (record.within(key + ".mood_pleasure", -1, 1))
			it.moodPleasure = record.number(it.moodPleasure);
		if (record.within(key + ".mood_arousal", -1, 1))
			it.moodArousal = record.number(it.moodArousal);
		if (record.within(key + ".mood_dominance", -1, 1))
			it.moodDominance = record.number(it.moodDominance);
		if (record.within(key + ".sensitivity", 0, 3))
			it.sensitivity = record.number(it.sensitivity);
		if (record.within(key + ".tolerance", 0, 1))
			it.tolerance = record.number(it.tolerance);
		if (record.within(key + ".threshold", 0, 0.9))
			it.threshold = record.number(it.threshold);
		if (record.within(key + ".fast_transition", 0.1, 10))
			it.fastTransition = record.number(it.fastTransition);
		if (record.within(key + ".slow_transition", 0.1, 10))
			it.slowTransition = record.number(it.slowTransition);
		if (record.within(key + ".sustain", 0, 120))
			it.sustain = record.number(it.sustain);
		if (record.within(key + ".decay", 0, 120))
			it.decay = record.number(it.decay);
		if (record.within(key + ".face_amount", 0, 1))
			it.faceAmount = record.number(it.faceAmount);
		if (record.within(key + ".posture_amount", 0, 1.5))
			it.postureAmount = record.number(it.postureAmount);
		if (record.within(key + ".manner_amount", 0, 1))
			it.mannerAmount = record.number(it.mannerAmount);
		if (record.within(key + ".voice_amount", 0, 2))
			it.voiceAmount = record.number(it.voiceAmount);
		if (record.open(key + ".pleasure"))
			it.pleasure = record.number(it.pleasure);
		if (record.open(key + ".arousal"))
			it.arousal = record.number(it.arousal);
		if (record.open(key + ".dominance"))
			it.dominance = record.number(it.dominance);
		if (record.open(key + ".stirred"))
			it.stirred = Values.vec3(record, it.stirred);
		if (record.open(key + ".release"))
			it.release = record.number(it.release);
		if (record.open(key + ".end"))
			it.end = record.number(it.end);
		if (record.open(key + ".is_quick"))
			it.isQuick = record.flag(it.isQuick);
		if (record.within(key + ".named", -1, Feelings.COUNT - 1))
			it.named = record.integer(it.named);
		if (record.open(key + ".shares"))
			Values.buffer(record, it.shares);
		if (record.open(key + ".yielded"))
			it.yielded = record.number(it.yielded);
		if (record.open(key + ".is_at_rest"))
			it.isAtRest = record.flag(it.isAtRest);
		ofPosture(record, key + ".posture", it.posture);
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 1));
	}

	public static function ofPosture(record:Record, key:String, it:Posture):Void {
		if (record.open(key + ".is_plain"))
			it.isPlain = record.flag(it.isPlain);
		if (record.open(key + ".angles")) {
			final count = record.count(it.angles.length);
			while (it.angles.length > count)
				it.angles.pop();
			while (it.angles.length < count)
				it.angles.push(new Spring());
			for (i in 0...count)
				ofSpring(record, key + ".angles" + "." + NumberText.format(i), it.angles[i]);
		}
		if (record.within(key + ".eye_range", 0, 1))
			it.eyeRange = record.number(it.eyeRange);
		if (record.within(key + ".full_look", 0.01, 2))
			it.fullLook = record.number(it.fullLook);
		if (record.isJudging)
			record.blame(key, EmotionInvariants.posture(it));
	}

	public static function ofGestureController(record:Record, key:String, it:GestureController):Void {
		ofController(record, key, it);
		if (record.open(key + ".left_handed"))
			it.leftHanded = record.flag(it.leftHanded);
		if (record.open(key + ".is_gesturing"))
			it.isGesturing = record.flag(it.isGesturing);
		ofGestureArm(record, key + ".left", it.left);
		ofGestureArm(record, key + ".right", it.right);
		if (record.open(key + ".head")) {
			final count = record.count(it.head.length);
			while (it.head.length > count)
				it.head.pop();
			while (it.head.length < count)
				it.head.push(new GestureTrack());
			for (i in 0...count)
				ofGestureTrack(record, key + ".head" + "." + NumberText.format(i), it.head[i]);
		}
		if (record.open(key + ".waiting"))
			Values.listOfGesturePlan(record, it.waiting);
		if (record.within(key + ".waiting_count", 0, 2000000000))
			it.waitingCount = record.integer(it.waitingCount);
		if (record.open(key + ".look"))
			it.look = Values.angles(record, it.look);
		if (record.open(key + ".look_before"))
			it.lookBefore = Values.angles(record, it.lookBefore);
		if (record.isJudging)
			record.blame(key, GestureInvariants.gesture(it));
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 2));
	}

	public static function ofGestureArm(record:Record, key:String, it:GestureArm):Void {
		ofGestureTrack(record, key + ".track", it.track);
		if (record.open(key + ".is_pointing"))
			it.isPointing = record.flag(it.isPointing);
		if (record.open(key + ".is_in_clip"))
			it.isInClip = record.flag(it.isInClip);
		ofFingers(record, key + ".fingers", it.fingers);
		if (record.open(key + ".kept"))
			it.kept = (cast record.choice(cast it.kept, 9) : HandShape);
		if (record.within(key + ".kept_until", -1e15, EventQueue.NEVER))
			it.keptUntil = record.number(it.keptUntil);
	}

	public static function ofGestureTrack(record:Record, key:String, it:GestureTrack):Void {
		ofGlide(record, key + ".glide", it.glide);
		if (record.open(key + ".plan"))
			it.plan = Values.gesturePlan(record, it.plan);
		if (record.open(key + ".phase"))
			it.phase = (cast record.choice(cast it.phase, 5) : GesturePhase);
		if (record.within(key + ".form", 0, 2000000000))
			it.form = record.integer(it.form);
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		if (record.open(key + ".stroke"))
			it.stroke = record.number(it.stroke);
		if (record.open(key + ".size"))
			it.size = record.number(it.size);
		if (record.within(key + ".pace", 1e-6, 1e30))
			it.pace = record.number(it.pace);
		if (record.within(key + ".swings", 0, 2000000000))
			it.swings = record.integer(it.swings);
		if (record.open(key + ".departure"))
			it.departure = record.number(it.departure);
		if (record.open(key + ".reports"))
			it.reports = record.flag(it.reports);
		if (record.isJudging)
			record.blame(key, GestureInvariants.track(it));
	}

	public static function ofGlide(record:Record, key:String, it:Glide):Void {
		if (record.open(key + ".arrival"))
			it.arrival = record.number(it.arrival);
		if (record.open(key + ".state"))
			Values.buffer(record, it.state);
	}

	public static function ofFingers(record:Record, key:String, it:Fingers):Void {
		ofGlide(record, key + ".glide", it.glide);
		if (record.open(key + ".shape"))
			it.shape = (cast record.choice(cast it.shape, 9) : HandShape);
		if (record.open(key + ".is_shaped"))
			it.isShaped = record.flag(it.isShaped);
	}

	public static function ofGazeController(record:Record, key:String, it:GazeController):Void {
		ofController(record, key, it);
		if (record.open(key + ".use_neck"))
			it.useNeck = record.flag(it.useNeck);
		if (record.open(key + ".use_torso"))
			it.useTorso = record.flag(it.useTorso);
		if (record.within(key + ".reaction_time", 0, 1))
			it.reactionTime = record.number(it.reactionTime);
		if (record.within(key + ".head_alignment", 0, 1))
			it.headAlignment = record.number(it.headAlignment);
		if (record.within(key + ".eye_range", 5, 55))
			it.eyeRange = record.number(it.eyeRange);
		if (record.within(key + ".full_look_angle", 5, 90))
			it.fullLookAngle = record.number(it.fullLookAngle);
		if (record.open(key + ".is_looking"))
			it.isLooking = record.flag(it.isLooking);
		if (record.open(key + ".is_glancing"))
			it.isGlancing = record.flag(it.isGlancing);
		if (record.open(key + ".glanced"))
			it.glanced = Values.vec3(record, it.glanced);
		if (record.open(key + ".glance_end"))
			it.glanceEnd = record.number(it.glanceEnd);
		if (record.open(key + ".is_suggested"))
			it.isSuggested = record.flag(it.isSuggested);
		if (record.open(key + ".suggested"))
			it.suggested = Values.vec3(record, it.suggested);
		if (record.open(key + ".glance_reach"))
			it.glanceReach = (cast record.choice(cast it.glanceReach, 4) : GazeReach);
		if (record.open(key + ".target_reach"))
			it.targetReach = (cast record.choice(cast it.targetReach, 4) : GazeReach);
		if (record.open(key + ".head_goal"))
			it.headGoal = Values.angles(record, it.headGoal);
		ofTarget(record, key + ".target", it.target);
		ofHeadTurn(record, key + ".head", it.head);
		if (record.open(key + ".saccade"))
			it.saccade = Values.saccade(record, it.saccade);
		if (record.open(key + ".is_jump_due"))
			it.isJumpDue = record.flag(it.isJumpDue);
		if (record.open(key + ".jump_time"))
			it.jumpTime = record.number(it.jumpTime);
		if (record.open(key + ".is_on_target"))
			it.isOnTarget = record.flag(it.isOnTarget);
		if (record.open(key + ".fixation"))
			it.fixation = Values.vec3(record, it.fixation);
		if (record.open(key + ".fixation_before"))
			it.fixationBefore = Values.vec3(record, it.fixationBefore);
		if (record.open(key + ".side"))
			it.side = record.number(it.side);
		if (record.open(key + ".hold"))
			it.hold = record.number(it.hold);
		if (record.open(key + ".hold_before"))
			it.holdBefore = record.number(it.holdBefore);
		if (record.open(key + ".viewpoint"))
			it.viewpoint = Values.vec3(record, it.viewpoint);
		if (record.open(key + ".centre"))
			it.centre = Values.vec3(record, it.centre);
		if (record.within(key + ".figure_range", 0, 55))
			it.figureRange = record.number(it.figureRange);
	}

	public static function ofTarget(record:Record, key:String, it:Target):Void {
		if (record.open(key + ".position"))
			it.position = Values.vec3(record, it.position);
		if (record.open(key + ".velocity"))
			it.velocity = Values.vec3(record, it.velocity);
		if (record.open(key + ".sampled"))
			it.sampled = record.number(it.sampled);
		if (record.open(key + ".gap"))
			it.gap = record.number(it.gap);
	}

	public static function ofHeadTurn(record:Record, key:String, it:HeadTurn):Void {
		ofSpring(record, key + ".neck_yaw", it.neckYaw);
		ofSpring(record, key + ".neck_pitch", it.neckPitch);
		ofSpring(record, key + ".torso_yaw", it.torsoYaw);
		ofSpring(record, key + ".torso_pitch", it.torsoPitch);
		if (record.open(key + ".goal"))
			it.goal = Values.angles(record, it.goal);
		if (record.open(key + ".torso_goal"))
			it.torsoGoal = Values.angles(record, it.torsoGoal);
		if (record.open(key + ".neck_start"))
			it.neckStart = record.number(it.neckStart);
		if (record.open(key + ".torso_start"))
			it.torsoStart = record.number(it.torsoStart);
	}

	public static function ofPointController(record:Record, key:String, it:PointController):Void {
		ofController(record, key, it);
		if (record.within(key + ".glance_seconds", 0, 60))
			it.glanceSeconds = record.number(it.glanceSeconds);
		if (record.open(key + ".is_pointing"))
			it.isPointing = record.flag(it.isPointing);
		ofPointingArm(record, key + ".left", it.left);
		ofPointingArm(record, key + ".right", it.right);
		if (record.open(key + ".waiting"))
			Values.listOfPointPlan(record, it.waiting);
		if (record.within(key + ".waiting_count", 0, 2000000000))
			it.waitingCount = record.integer(it.waitingCount);
		if (record.open(key + ".glance_end"))
			it.glanceEnd = record.number(it.glanceEnd);
		if (record.isJudging)
			record.blame(key, GestureInvariants.point(it));
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 2));
	}

	public static function ofPointingArm(record:Record, key:String, it:PointingArm):Void {
		if (record.open(key + ".plan"))
			it.plan = Values.pointPlan(record, it.plan);
		if (record.open(key + ".phase"))
			it.phase = (cast record.choice(cast it.phase, 5) : GesturePhase);
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		ofFingers(record, key + ".fingers", it.fingers);
		ofGlide(record, key + ".glide", it.glide);
		ofGlide(record, key + ".lag", it.lag);
		if (record.open(key + ".bearing"))
			it.bearing = Values.vec3(record, it.bearing);
		if (record.open(key + ".shown"))
			it.shown = Values.vec3(record, it.shown);
		if (record.open(key + ".shown_before"))
			it.shownBefore = Values.vec3(record, it.shownBefore);
		if (record.open(key + ".centre"))
			it.centre = Values.vec3(record, it.centre);
		if (record.open(key + ".range"))
			it.range = record.number(it.range);
		if (record.open(key + ".is_new"))
			it.isNew = record.flag(it.isNew);
		if (record.within(key + ".pace", 0.5, 2))
			it.pace = record.number(it.pace);
	}

	public static function ofFaceController(record:Record, key:String, it:FaceController):Void {
		ofController(record, key, it);
		if (record.open(key + ".looks")) {
			final count = record.count(it.looks.length);
			while (it.looks.length > count)
				it.looks.pop();
			while (it.looks.length < count)
				it.looks.push(new Look());
			for (i in 0...count)
				ofLook(record, key + ".looks" + "." + NumberText.format(i), it.looks[i]);
		}
		if (record.open(key + ".ingredients"))
			Values.listOfIngredient(record, it.ingredients);
		if (record.open(key + ".avatars_own"))
			Values.listOfString(record, it.avatarsOwn);
		ofMoodFace(record, key + ".mood", it.mood);
		if (record.open(key + ".feelings_end"))
			it.feelingsEnd = record.number(it.feelingsEnd);
	}

	public static function ofMoodFace(record:Record, key:String, it:MoodFace):Void {
		if (record.open(key + ".is_showing"))
			it.isShowing = record.flag(it.isShowing);
		if (record.within(key + ".mask", 0, Part.ALL))
			it.mask = record.integer(it.mask);
		if (record.open(key + ".levels"))
			Values.buffer(record, it.levels);
		if (record.open(key + ".levels_before"))
			Values.buffer(record, it.levelsBefore);
		if (record.open(key + ".replacements")) {
			final count = record.count(it.replacements.length);
			while (it.replacements.length > count)
				it.replacements.pop();
			while (it.replacements.length < count)
				it.replacements.push(new Look());
			for (i in 0...count)
				ofLook(record, key + ".replacements" + "." + NumberText.format(i), it.replacements[i]);
		}
		if (record.open(key + ".replaced"))
			Values.listOfInt(record, it.replaced);
		if (record.isJudging)
			record.blame(key, FaceInvariants.mood(it));
	}

	public static function ofSpeechController(record:Record, key:String, it:SpeechController):Void {
		ofController(record, key, it);
		if (record.within(key + ".articulation", 0, 1.5))
			it.articulation = record.number(it.articulation);
		if (record.within(key + ".latency", -0.25, 1))
			it.latency = record.number(it.latency);
		if (record.open(key + ".is_speaking"))
			it.isSpeaking = record.flag(it.isSpeaking);
		if (record.open(key + ".is_paused"))
			it.isPaused = record.flag(it.isPaused);
		if (record.open(key + ".is_voiced"))
			it.isVoiced = record.flag(it.isVoiced);
		if (record.open(key + ".unknown_phones"))
			Values.listOfString(record, it.unknownPhones);
		if (record.open(key + ".alphabet"))
			it.alphabet = (cast record.choice(cast it.alphabet, 14) : Alphabet);
		if (record.open(key + ".source"))
			it.source = (cast record.choice(cast it.source, 5) : SpeechSource);
		ofPhoneMap(record, key + ".map", it.map);
		ofTrack(record, key + ".track", it.track);
		ofFeed(record, key + ".feed", it.feed);
		ofLineQueue(record, key + ".waiting", it.waiting);
		ofPlayhead(record, key + ".playhead", it.playhead);
		if (record.within(key + ".lines", 0, 2000000000))
			it.lines = record.integer(it.lines);
		if (record.open(key + ".last_command_time"))
			it.lastCommandTime = record.number(it.lastCommandTime);
		if (record.open(key + ".paused_at"))
			it.pausedAt = record.number(it.pausedAt);
		ofOutline(record, key + ".outline", it.outline);
		if (record.open(key + ".sought_line"))
			it.soughtLine = record.integer(it.soughtLine);
		if (record.open(key + ".sought"))
			it.sought = record.number(it.sought);
		if (record.open(key + ".hearing_time"))
			it.hearingTime = record.number(it.hearingTime);
		if (record.open(key + ".heard_before"))
			it.heardBefore = record.number(it.heardBefore);
		if (record.open(key + ".told"))
			it.told = record.number(it.told);
		ofMouth(record, key + ".held", it.held);
		if (record.open(key + ".held_time"))
			it.heldTime = record.number(it.heldTime);
		if (record.open(key + ".fade_seconds"))
			it.fadeSeconds = record.number(it.fadeSeconds);
		if (record.isJudging)
			record.blame(key, ControlInvariants.codes(it.events, 9));
	}

	public static function ofPhoneMap(record:Record, key:String, it:PhoneMap):Void {
		if (record.open(key + ".entries"))
			Values.listOfMapEntry(record, it.entries);
	}

	public static function ofTrack(record:Record, key:String, it:Track):Void {
		if (record.open(key + ".duration"))
			it.duration = record.number(it.duration);
		if (record.open(key + ".segments"))
			Values.listOfSegment(record, it.segments);
	}

	public static function ofFeed(record:Record, key:String, it:Feed):Void {
		if (record.open(key + ".is_open"))
			it.isOpen = record.flag(it.isOpen);
		if (record.open(key + ".is_cut"))
			it.isCut = record.flag(it.isCut);
		if (record.open(key + ".is_audio"))
			it.isAudio = record.flag(it.isAudio);
		if (record.open(key + ".is_microphone"))
			it.isMicrophone = record.flag(it.isMicrophone);
		ofHearing(record, key + ".hearing", it.hearing);
		if (record.open(key + ".cues"))
			Values.listOfCue(record, it.cues);
		if (record.isJudging)
			record.blame(key, SpeechInvariants.feed(it));
	}

	public static function ofHearing(record:Record, key:String, it:Hearing):Void {
		if (record.within(key + ".duration", 0, 1e9))
			it.duration = record.number(it.duration);
		ofBands(record, key + ".bands", it.bands);
		ofLevels(record, key + ".levels", it.levels);
		ofNetwork(record, key + ".network", it.network);
		ofShaper(record, key + ".shaper", it.shaper);
		ofFrames(record, key + ".frames", it.frames);
	}

	public static function ofBands(record:Record, key:String, it:Bands):Void {
		if (record.within(key + ".rate", 0, 48000))
			it.rate = record.integer(it.rate);
		if (record.within(key + ".progress", 0, 48000))
			it.progress = record.integer(it.progress);
		if (record.open(key + ".last"))
			it.last = record.number(it.last);
		if (record.open(key + ".ring"))
			Values.listOfFloat(record, it.ring);
		if (record.within(key + ".oldest", 0, 2000000000))
			it.oldest = record.integer(it.oldest);
		if (record.open(key + ".is_empty"))
			it.isEmpty = record.flag(it.isEmpty);
		if (record.isJudging)
			record.blame(key, SpeechInvariants.bands(it));
	}

	public static function ofLevels(record:Record, key:String, it:Levels):Void {
		if (record.within(key + ".means", 0, 1e15))
			Values.buffer(record, it.means);
		if (record.within(key + ".peak", 0, 1e15))
			it.peak = record.number(it.peak);
		if (record.within(key + ".frames", 0, Levels.MEAN_FRAMES))
			it.frames = record.number(it.frames);
	}

	public static function ofNetwork(record:Record, key:String, it:Network):Void {
		if (record.open(key + ".memory"))
			Values.buffer(record, it.memory);
	}

	public static function ofShaper(record:Record, key:String, it:Shaper):Void {
		if (record.open(key + ".shapes"))
			Values.buffer(record, it.shapes);
		if (record.open(key + ".seal"))
			it.seal = record.number(it.seal);
		if (record.open(key + ".speech"))
			it.speech = record.number(it.speech);
		if (record.open(key + ".stress"))
			it.stress = record.number(it.stress);
		if (record.open(key + ".is_stressed"))
			it.isStressed = record.flag(it.isStressed);
		if (record.within(key + ".seal_left", 0, 2000000000))
			it.sealLeft = record.integer(it.sealLeft);
		if (record.within(key + ".voice_left", 0, 2000000000))
			it.voiceLeft = record.integer(it.voiceLeft);
		if (record.within(key + ".stress_left", 0, 2000000000))
			it.stressLeft = record.integer(it.stressLeft);
	}

	public static function ofFrames(record:Record, key:String, it:Frames):Void {
		if (record.within(key + ".count", 0, 1e11))
			it.count = record.number(it.count);
		if (record.open(key + ".packed"))
			Values.listOfInt(record, it.packed);
		if (record.open(key + ".keeps_all"))
			it.keepsAll = record.flag(it.keepsAll);
		if (record.isJudging)
			record.blame(key, SpeechInvariants.frames(it));
	}

	public static function ofLineQueue(record:Record, key:String, it:LineQueue):Void {
		if (record.open(key + ".cues"))
			Values.listOfCue(record, it.cues);
		if (record.within(key + ".counts", 0, 2000000000))
			Values.listOfInt(record, it.counts);
		if (record.isJudging)
			record.blame(key, SpeechInvariants.queue(it));
	}

	public static function ofPlayhead(record:Record, key:String, it:Playhead):Void {
		if (record.open(key + ".anchor"))
			it.anchor = record.number(it.anchor);
		if (record.open(key + ".anchor_time"))
			it.anchorTime = record.number(it.anchorTime);
		if (record.open(key + ".correction"))
			it.correction = record.number(it.correction);
		if (record.open(key + ".reported"))
			it.reported = record.number(it.reported);
		if (record.open(key + ".report_time"))
			it.reportTime = record.number(it.reportTime);
		if (record.open(key + ".change_time"))
			it.changeTime = record.number(it.changeTime);
		if (record.open(key + ".block"))
			it.block = record.number(it.block);
		if (record.open(key + ".is_repeating"))
			it.isRepeating = record.flag(it.isRepeating);
		if (record.open(key + ".lateness"))
			it.lateness = record.number(it.lateness);
	}

	public static function ofOutline(record:Record, key:String, it:Outline):Void {
		if (record.open(key + ".vowels"))
			Values.listOfVowel(record, it.vowels);
		if (record.open(key + ".start"))
			it.start = record.number(it.start);
		if (record.open(key + ".end"))
			it.end = record.number(it.end);
	}

	public static function ofMouth(record:Record, key:String, it:Mouth):Void {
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

	public static function ofBlinkController(record:Record, key:String, it:BlinkController):Void {
		ofController(record, key, it);
		if (record.within(key + ".blinks_per_minute", 0, 60))
			it.blinksPerMinute = record.number(it.blinksPerMinute);
		if (record.within(key + ".speaking_factor", 0, 3))
			it.speakingFactor = record.number(it.speakingFactor);
		if (record.within(key + ".partial_share", 0, 1))
			it.partialShare = record.number(it.partialShare);
		if (record.within(key + ".gaze_shift_chance", 0, 1))
			it.gazeShiftChance = record.number(it.gazeShiftChance);
		if (record.within(key + ".lid_follow", 0, 1))
			it.lidFollow = record.number(it.lidFollow);
		if (record.open(key + ".left"))
			it.left = Values.lid(record, it.left);
		if (record.open(key + ".right"))
			it.right = Values.lid(record, it.right);
		if (record.open(key + ".is_still"))
			it.isStill = record.flag(it.isStill);
		if (record.open(key + ".wait"))
			it.wait = record.number(it.wait);
	}
}
