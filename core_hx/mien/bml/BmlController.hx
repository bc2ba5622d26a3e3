package mien.bml;

import mien.act.ActController;
import mien.behaviour.BehaviourController;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.face.FaceController;
import mien.gaze.GazeController;
import mien.gesture.GestureController;
import mien.gesture.PointController;
import mien.pose.Mixer;
import mien.speech.Alphabet;
import mien.speech.Phone;
import mien.speech.SpeechController;

/**
 * Realizes the Behavior Markup Language, BML 1.0: it schedules each block, plays it, and gives the standard's feedback.
 *
 * Bad BML is not refused, but answered with a warning, as planners expect. An event's value counts the blocks from 1,
 * and `collect` gives the XML of each. Switched off, it keeps time and begins nothing.
 */
@:controller("bml", Gesture)
@:part("acting")
@:startsOn
class BmlController extends Controller {
	/** A block has been scheduled. */
	@:event static final PREDICTION = 0;

	/** A block has begun. */
	@:event static final BLOCK_START = 1;

	/** A behaviour has reached a sync point. */
	@:event static final SYNC_POINT = 2;

	/** A block is over, or has been replaced. */
	@:event static final BLOCK_END = 3;

	/** Something cannot be done as it was asked for: see `problem`. */
	@:event static final WARNING = 4;

	/** A speech has begun: start its sound. The value counts the `voice` commands from 1, and is 0 if it had none. */
	@:event static final SPEECH = 5;

	static final MOST_VOICES = 1024;

	/** Whether a block is playing or waiting. */
	public var isRealizing(get, never):Bool;

	/** The first warning about the latest BML that it was given, with its line and column; or "". */
	public var problem(get, never):String;

	/** The text of each speech in the BML last given to `read`. */
	public var speeches(default, null):Array<String> = [];

	/** The messages that `collect` took, each as the standard's XML. */
	public var feedback(default, null):Array<String> = [];

	@:rare final plan = new BmlPlan();
	@:rare final player = new BmlPlayer();
	final voices:Array<BmlVoice> = [];
	var voiceCount = 0;

	/** Schedules the blocks in a text, to start with the next frame unless their composition says otherwise. */
	@:directing
	function realize(stage:Stage, act:ActController, manners:BehaviourController, speech:SpeechController,
			face:FaceController, gaze:GazeController, gesture:GestureController, point:PointController,
			walk:WalkController, clips:ClipsController, text:String):Status {
		final document = new BmlDocument();
		document.read(text);
		plan.feedback.problem = "";
		player.postures.open();
		if (document.problem != "") {
			final unread = plan.open("", "");
			plan.feedback.warn(unread, "", new BmlWarning(BmlWarning.PARSING, document.problem));
		}
		final spoken = BmlSpeech.all(document);
		for (index in document.blocks) {
			final outline = new BmlOutline();
			outline.read(document, index);
			final element = document.elements[index];
			final block = plan.open(element.value("id", "bml"), element.value("characterId", ""));
			if (!plan.admit(block, outline, time))
				continue;
			if (outline.replaces)
				player.interrupt(plan, time, speech, gaze, gesture, point, walk, clips);
			block.start = outline.appends ? Math.max(plan.end, stage.tickEnd) : stage.tickEnd;
			for (i in 0...outline.behaviours.length) {
				final behaviour = new BmlBehaviour();
				behaviour.id = outline.ids[i];
				behaviour.element = outline.behaviours[i];
				behaviour.isRequired = outline.required.contains(behaviour.element);
				BmlReader.classify(behaviour, document, stage, act, manners);
				if (behaviour.kind == BmlKind.Locomotion)
					plan.placeWalk(behaviour, block, stage);
				if (behaviour.kind == BmlKind.Speech)
					readSpeech(behaviour, document, spoken.indexOf(behaviour.element), speech);
				else
					BmlReader.read(behaviour, document, stage, face, gesture, point, walk, clips);
				block.behaviours.push(behaviour);
			}
			if (!plan.schedule(block, document, outline))
				continue;
			for (behaviour in block.behaviours) {
				if (behaviour.kind == BmlKind.Locomotion && !behaviour.hasFailed)
					BmlWalks.fitPace(behaviour, stage, walk);
			}
			plan.add(block);
		}
		voices.resize(0);
		plan.feedback.tell(events, time, BmlFeedback.AT_ONCE);
		return Status.Ok;
	}

	/** Leaves the text of each speech in `speeches`, for a voice to speak; or else says why not, in `problem`. */
	@:command
	public function read(text:String):Status {
		final document = new BmlDocument();
		document.read(text);
		plan.feedback.problem = document.problem;
		speeches = [for (index in BmlSpeech.all(document)) BmlSpeech.textAt(document, index)];
		return Status.Ok;
	}

	/**
	 * Gives the next `realize` a timed line for the speech at `index` of `speeches`: its phones, its words, or both, as
	 * rows of a symbol, a start and an end. `seconds` is the length of its sound, if that is known.
	 */
	@:command
	public function voice(@:range(0, 100000) index:Int, phones:Array<Phone>, words:Array<Phone>,
			alphabet:Alphabet = Alphabet.Auto, language:String = "",
			@:range(0, 14400, "s") seconds:Float = 0.0):Status {
		final given = new BmlVoice();
		final status = given.take(phones, words, alphabet, language, seconds);
		if (status != Status.Ok)
			return status;
		if (voices.length == MOST_VOICES)
			return Status.WrongLength;
		voiceCount++;
		given.index = index;
		given.number = voiceCount;
		voices.push(given);
		return Status.Ok;
	}

	/** Moves the feedback that has come since the last call to `feedback`. It keeps the latest 4,096 or more. */
	@:command
	public function collect():Status {
		feedback = plan.feedback.collect();
		return Status.Ok;
	}

	function makeRoom():Void {
		events.open();
	}

	function get_isRealizing():Bool {
		return time < plan.end;
	}

	function get_problem():String {
		return plan.feedback.problem;
	}

	function readSpeech(behaviour:BmlBehaviour, document:BmlDocument, index:Int, speech:SpeechController):Void {
		var latest = voices.length - 1;
		while (latest >= 0 && voices[latest].index != index)
			latest--;
		if (latest >= 0)
			BmlSpeech.read(behaviour, document, voices[latest], speech);
		else
			BmlSpeech.read(behaviour, document, new BmlVoice(), speech);
	}

	function direct(stage:Stage, act:ActController, manners:BehaviourController, speech:SpeechController,
			gaze:GazeController, gesture:GestureController, point:PointController, walk:WalkController,
			clips:ClipsController):Void {
		if (player.isHeadTurned)
			player.restoreHead(stage);
		if (time <= plan.gone + Stage.TICK)
			player.play(plan, enabled, events, stage, act, manners, speech, gaze, gesture, point, walk, clips);
	}

	function tick(stage:Stage):Void {
		if (time <= plan.gone)
			player.turnHead(plan, stage, weight * faded);
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		if (time <= plan.gone)
			BmlPlayer.show(plan, time, mixer);
	}
}
