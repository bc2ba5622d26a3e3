package mien.act;

import mien.behaviour.BehaviourController;
import mien.behaviour.ConfidenceController;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.Controller;
import mien.control.EventQueue;
import mien.control.Stage;
import mien.control.Status;
import mien.emotion.EmotionController;
import mien.face.FaceController;
import mien.gaze.GazeController;
import mien.gesture.GestureController;
import mien.gesture.PointController;
import mien.markup.Lexicon;
import mien.markup.LexiconFile;
import mien.markup.MarkKind;
import mien.markup.Problem;
import mien.markup.Pronouncer;
import mien.markup.Pronunciation;
import mien.markup.Script;
import mien.markup.Writing;
import mien.math.Vec3;
import mien.pose.Mixer;
import mien.speech.Phone;
import mien.speech.SpeechController;
import mien.speech.Utterance;

/**
 * Performs markup: it follows the line that `speech` plays, and fires each tag at its word.
 *
 * It keeps the places and the pronunciations that markup may name. When it refuses a command, `problem` says why.
 */
@:controller("act", Host)
@:part("acting")
@:startsOn
@:allow(mien.behaviour)
@:allow(mien.bml)
class ActController extends Controller {
	/** A word has begun. The value is its index in the script's words. */
	@:event static final WORD = 0;

	/** A mark tag has been reached. `markName` gives its name from the value. */
	@:event static final MARK = 1;

	/** The seconds that a tag lasts when nothing says how long. */
	static final EXPRESSION_SECONDS = 2.0;

	static final GAZE_SECONDS = 1.2;
	static final BROWS_SECONDS = 0.5;

	/** Whether bad tags are dropped instead of refused, as suits a language model's output. */
	@:setting public var lenient = false;

	/** True while a line that has a script plays. */
	public var isPerforming(default, null) = false;

	/** Seconds into that line, as it is heard. */
	public var position(default, null) = 0.0;

	/** The markup that `prepare` left. */
	public var prepared(default, null) = "";

	/** The name of the latest mark tag that was reached. */
	public var latestMark(get, never):String;

	/** The place and cause of its latest command's refusal, or of the first tag that was dropped; or "". */
	@:explains public var problem(get, never):String;

	/** The line of the text that the problem is in, counted from 1; or 0. */
	public var problemLine(get, never):Int;

	/** Its column, in characters. */
	public var problemColumn(get, never):Int;

	/** Counts the scripts that have begun to play. */
	var serial = 0;

	/** The playing line's script. Read it only while `isPerforming`. */
	var script(get, never):Script;

	/** Those of lines that are over give their places to new ones. */
	final takes:Array<Take> = [];

	var playing = 0;

	/** The latest line that has a script; how many marks all scripts have had; and the latest to be reached. */
	var lastLine = 0;

	var markCount = 0;
	var reachedMark = -1;

	@:rare final spots = new Spots();
	@:rare final lexicon = new Lexicon();
	var context = "";
	var day = Lexicon.LATEST;
	final director = new Director();
	final brows = new Brows();
	@:transient @:rare final refusal = new Problem();

	/**
	 * Makes markup ready for a voice, and leaves it in `prepared`: with its pronunciations, its disfluencies and the
	 * tone of its emotion. Preparing that again changes nothing.
	 */
	@:directing
	function prepare(face:FaceController, emotion:EmotionController, clips:ClipsController,
			confidence:ConfidenceController, text:String):Status {
		final given = new Script();
		var status = read(text, given, new Repertoire(face, emotion, clips));
		if (status == Status.Ok)
			status = voice(given, emotion, confidence);
		if (status == Status.Ok)
			prepared = given.write();
		return status;
	}

	/**
	 * Gives the line just given to `speech` its markup. `words` are rows of a word, its start and its end, from any
	 * voice or aligner. With none, the times are estimated.
	 */
	@:directing
	function perform(speech:SpeechController, face:FaceController, emotion:EmotionController, clips:ClipsController,
			walk:WalkController, behaviour:BehaviourController, text:String, words:Array<Phone>):Status {
		final take = new Take();
		final status = read(text, take.script, new Repertoire(face, emotion, clips));
		if (status != Status.Ok)
			return status;
		if (words.length > Utterance.MOST_PHONES)
			return refuse(Status.WrongLength, "there are over 200,000 timed words");
		for (word in words) {
			if (!(word.start >= 0.0 && word.end >= word.start && word.end <= Utterance.LONGEST_SECONDS))
				return refuse(Status.Malformed, Problem.quote(word.symbol) + " must start, then end, within 4 hours");
		}
		if (!speech.isSpeaking)
			return refuse(Status.NotOpen, "there is no line to perform; give speech one first");
		if (words.length > 0) {
			final match = new WordMatch();
			match.time(take.script, words);
		} else {
			WordTimes.estimate(take.script, speech);
		}
		begin(take, speech, face, emotion, clips, walk, behaviour);
		return Status.Ok;
	}

	/**
	 * Prepares, mouths and performs markup with no voice, over `seconds`, or at a natural pace if that is 0. `language`
	 * is a code such as "en".
	 */
	@:directing
	function say(speech:SpeechController, face:FaceController, emotion:EmotionController, clips:ClipsController,
			walk:WalkController, behaviour:BehaviourController, confidence:ConfidenceController, text:String,
			@:range(0, 14400, "s") seconds:Float = 0.0, language:String = ""):Status {
		final take = new Take();
		var status = read(text, take.script, new Repertoire(face, emotion, clips));
		if (status == Status.Ok)
			status = voice(take.script, emotion, confidence);
		if (status != Status.Ok)
			return status;
		if (speech.say(WordTimes.mouth(take.script, seconds, language)) != Status.Ok)
			return refuse(Status.WrongLength, "it is too long for one line; split it");
		begin(take, speech, face, emotion, clips, walk, behaviour);
		return Status.Ok;
	}

	/** Names a point for tags to look at, point at and walk to, or moves it; up to 1,000. "viewer" is the audience. */
	@:command
	public function place(name:String, point:Vec3):Status {
		refusal.clear();
		return spots.put(name, point) ? Status.Ok : refuse(Status.WrongLength, "it has 1,000 places already");
	}

	/**
	 * Says how a word is spoken in a context such as "gov.military" and those under it, or with "" in all; from the day
	 * `since` on, such as "2010-06-30". An empty `spoken` withdraws it from that day.
	 */
	@:command
	public function pronounce(written:String, spoken:String, context:String = "", since:String = ""):Status {
		refusal.clear();
		final entry = new Pronunciation(written, Writing.tidy(spoken), context, Writing.day(since));
		if (Lexicon.judge(entry) != "")
			return refuse(Status.Malformed, Lexicon.judge(entry));
		final one = new Lexicon();
		one.add(entry);
		return learn(one);
	}

	/** Adds the pronunciations of a lexicon file, given its contents. */
	@:command
	public function loadLexicon(text:String):Status {
		refusal.clear();
		final file = new LexiconFile(text);
		if (file.problem != "")
			return refuse(file.isNewer ? Status.NewerVersion : Status.Malformed, file.problem);
		return learn(file.lexicon);
	}

	/** Forgets every pronunciation, and returns to the root context. */
	@:command
	public function resetLexicon():Status {
		lexicon.clear();
		return useContext();
	}

	/** Reads later lines in this context wherever no tag names one; as of a day, or with "" by the latest revisions. */
	@:command
	public function useContext(name:String = "", date:String = ""):Status {
		refusal.clear();
		if (!lexicon.hasContext(name))
			return refuse(Status.UnknownName, Problem.unknown("context", name, lexicon.contexts));
		if (Writing.day(date) < 0)
			return refuse(Status.Malformed, "date is " + Problem.quote(date) + "; write a day such as 2010-06-30");
		context = name;
		day = date == "" ? Lexicon.LATEST : Writing.day(date);
		return Status.Ok;
	}

	/** The name of the mark tag that an event's value stands for; or "" once a later line has taken its place. */
	public function markName(value:Int):String {
		for (take in takes) {
			if (value >= take.firstMark && value - take.firstMark < take.script.marks.length)
				return take.script.marks[value - take.firstMark].name;
		}
		return "";
	}

	function get_latestMark():String {
		return markName(reachedMark);
	}

	function get_problem():String {
		return refusal.message();
	}

	function get_problemLine():Int {
		return refusal.line;
	}

	function get_problemColumn():Int {
		return refusal.column;
	}

	function get_script():Script {
		return takes[playing].script;
	}

	function makeRoom():Void {
		events.open();
	}

	function refuse(status:Status, cause:String):Status {
		refusal.clear();
		refusal.add(0, 0, cause);
		return status;
	}

	function learn(more:Lexicon):Status {
		final excess = lexicon.merge(more);
		return excess == "" ? Status.Ok : refuse(Status.WrongLength, excess);
	}

	/** Reads markup, checks its names, and applies the lexicon. */
	function read(text:String, given:Script, repertoire:Repertoire):Status {
		refusal.clear();
		final status = given.read(text, lenient);
		if (given.problem != "")
			refusal.add(given.line, given.column, given.problem);
		if (status != Status.Ok)
			return status;
		repertoire.check(given, spots, lexicon, refusal);
		if (refusal.count > 0 && !lenient)
			return Status.UnknownName;
		if (!given.isPrepared && lexicon.entries.length > 0) {
			final pronouncer = new Pronouncer(context, day);
			pronouncer.apply(lexicon, given);
		}
		// Prepared markup must play where the lexicon is not loaded.
		given.dropContexts();
		return Status.Ok;
	}

	function voice(given:Script, emotion:EmotionController, confidence:ConfidenceController):Status {
		if (given.isPrepared)
			return Status.Ok;
		confidence.rewrite(given);
		final tone = new Tone();
		tone.apply(given, emotion);
		given.isPrepared = true;
		return given.isTooLong() ? refuse(Status.WrongLength, "with its fillers it has over 10,000 words") : Status.Ok;
	}

	/** Puts a take whose words are timed on the line that was given last. */
	function begin(@:owned take:Take, speech:SpeechController, face:FaceController, emotion:EmotionController,
			clips:ClipsController, walk:WalkController, behaviour:BehaviourController):Void {
		WordTimes.findStresses(take.script, speech.outline);
		behaviour.study(take.script);
		for (mark in take.script.marks)
			take.deeds.push(director.bind(mark, spots, face, emotion, clips, walk));
		take.schedule();
		take.line = speech.lines;
		take.firstMark = markCount;
		markCount = (markCount + take.deeds.length) % 1000000000;
		lastLine = take.line;

		var slot = takeOf(take.line);
		if (slot >= 0 && takes[slot].hasBegun)
			take.seek(takes[slot].reached + Stage.TICK);
		for (i in 0...takes.length)
			slot = slot < 0 && takes[i].line < speech.current() ? i : slot;
		isPerforming = isPerforming && slot != playing;
		if (slot < 0)
			takes.push(new Take());
		takes[slot < 0 ? takes.length - 1 : slot] = take;
		locateLine(speech);
	}

	function takeOf(line:Int):Int {
		for (i in 0...takes.length) {
			if (takes[i].line == line)
				return i;
		}
		return -1;
	}

	function locateLine(speech:SpeechController):Void {
		final index = enabled && speech.isSpeaking ? takeOf(speech.current()) : -1;
		serial += index >= 0 && (index != playing || !isPerforming) ? 1 : 0;
		isPerforming = index >= 0;
		playing = isPerforming ? index : playing;
		position = isPerforming ? speech.position - speech.latency : 0.0;
	}

	function direct(stage:Stage, speech:SpeechController, face:FaceController, emotion:EmotionController,
			clips:ClipsController, walk:WalkController, behaviour:BehaviourController, gaze:GazeController,
			gesture:GestureController, point:PointController):Void {
		director.endClips(time, clips);
		if (!isPerforming && (!speech.isSpeaking || lastLine < speech.current()))
			return;
		locateLine(speech);
		if (isPerforming && speech.soughtLine == speech.current()) {
			takes[playing].seek(speech.sought);
			speech.soughtLine = 0;
		}
		if (!enabled || !speech.isSpeaking || speech.isPaused)
			return;

		// The next line is followed too, since a gesture on its first word must begin during this one.
		final heard = speech.heardAt(time);
		final left = speech.feed.isOpen ? EventQueue.NEVER : Math.max(speech.duration() - heard, 0.0);
		for (ahead in 0...(speech.feed.isOpen ? 1 : 2)) {
			final index = takeOf(speech.current() + ahead);
			if (index < 0)
				continue;
			final at = ahead == 0 ? heard : heard - speech.duration() - speech.latency;
			final limit = ahead == 0 ? left : EventQueue.NEVER;
			final horizon = limit < Stage.TICK ? EventQueue.NEVER : at + Stage.TICK;
			takes[index].follow(at);
			var word = takes[index].takeWord(horizon);
			var due = takes[index].takeDeed(horizon);
			while (word >= 0 || due >= 0) {
				// Events leave in the order in which they came, so the earlier of the two goes first.
				if (due < 0 || (word >= 0 && takes[index].script.words[word].start < takes[index].deeds[due].time)) {
					events.add(WORD, moment(takes[index].script.words[word].start - at, limit), word);
					word = takes[index].takeWord(horizon);
				} else {
					final place = spots.locate(takes[index].deeds[due].spot, stage, behaviour);
					fire(index, due, at, limit, place, face, emotion, clips, walk, gaze, gesture, point);
					due = takes[index].takeDeed(horizon);
				}
			}
		}
	}

	/** The character's time for what is that far ahead in a line which has `limit` seconds left. */
	function moment(ahead:Float, limit:Float):Float {
		return time + Math.min(Math.max(ahead, 0.0), limit);
	}

	function fire(index:Int, due:Int, at:Float, limit:Float, place:Vec3, face:FaceController,
			emotion:EmotionController, clips:ClipsController, walk:WalkController, gaze:GazeController,
			gesture:GestureController, point:PointController):Void {
		final deed = takes[index].deeds[due];
		final stroke = moment(deed.time - at, limit);
		final seconds = deed.seconds > 0.0 ? Math.max(deed.seconds - Math.max(at - deed.time, 0.0), Stage.TICK) : 0.0;
		switch deed.kind {
			case MarkKind.Signal:
				reachedMark = takes[index].firstMark + due;
				events.add(MARK, stroke, reachedMark);
			case MarkKind.Expression:
				final sustain = Math.max((seconds > 0.0 ? seconds : EXPRESSION_SECONDS) - 0.25, 0.0);
				face.show(deed.handle, deed.amount, 0.25, sustain, 0.5);
			case MarkKind.Emotion:
				emotion.stir(deed.handle, deed.amount, seconds);
			case MarkKind.Gaze:
				gaze.glance(place, Math.min(seconds > 0.0 ? seconds : GAZE_SECONDS, Utterance.LONGEST_SECONDS));
			case MarkKind.Gesture:
				Director.gesture(deed, stroke, seconds, gesture);
			case MarkKind.Point | MarkKind.Reach:
				Director.aim(deed, place, stroke, seconds, point);
			case MarkKind.Shape:
				gesture.shape(cast deed.detail, deed.hand, seconds > 0.0 ? seconds : EXPRESSION_SECONDS);
			case MarkKind.Clip:
				director.play(deed, time, seconds, clips);
			case MarkKind.Brows:
				brows.move(time, deed.amount, seconds > 0.0 ? seconds : BROWS_SECONDS);
			case MarkKind.Walk:
				walk.to(place);
			case MarkKind.Turn:
				walk.face(place);
			case _:
		}
	}

	function tick(stage:Stage):Void {}

	override function visibility(stage:Stage):Float {
		return brows.isMoving(time) ? presence(stage) : 0.0;
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		brows.apply(time, mixer);
	}
}
