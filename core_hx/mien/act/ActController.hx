package mien.act;

import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.markup.Script;
import mien.pose.Mixer;
import mien.speech.Phone;
import mien.speech.SpeechController;

/** Performs a line's script: it follows the speech, and fires each tag at its word. */
@:controller("act", Host)
@:startsOn
@:allow(mien.behaviour)
@:allow(mien.bml)
class ActController extends Controller {
	/** A word has begun. The value is its index in the script's words. */
	@:event static final WORD = 0;

	/** A tag has been reached. The value is its index in the script's marks. */
	@:event static final MARK = 1;

	/** True while a line that has a script plays. */
	public var isPerforming(default, null) = false;

	/** Seconds into that line. */
	public var position(default, null) = 0.0;

	/** The markup that `prepare` left. */
	public var prepared(default, null) = "";

	/** Counts the scripts that have begun to play. */
	var serial = 0;

	/** The playing line's script. Read it only while `isPerforming`. */
	var script(get, never):Script;

	final scripts:Array<Script> = [];
	var speechLine = 0;
	var nextWord = 0;

	/** Makes markup ready for a voice, and leaves it in `prepared`. */
	@:directing
	function prepare(text:String):Status {
		final given = new Script();
		final status = given.read(text);
		if (status == Status.Ok)
			prepared = given.write();
		return status;
	}

	/** Gives the line just given to `speech` its script. `words` are their times; with none, they are estimated. */
	@:directing
	function perform(speech:SpeechController, text:String, words:Array<Phone>):Status {
		final given = new Script();
		final status = given.read(text);
		if (status != Status.Ok || !speech.isSpeaking)
			return status;
		final count = given.words.length;
		for (i in 0...count) {
			given.words[i].start = words.length == count ? words[i].start : speech.duration() * i / count;
			given.words[i].end = words.length == count ? words[i].end : speech.duration() * (i + 1) / count;
			given.words[i].stress = 0.7 * given.words[i].start + 0.3 * given.words[i].end;
		}
		scripts.resize(0);
		scripts.push(given);
		speechLine = speech.lines;
		nextWord = 0;
		isPerforming = false;
		serial++;
		return Status.Ok;
	}

	/** Speaks and performs markup with no voice, over `seconds`, or at a natural pace if that is 0. */
	@:directing
	function say(speech:SpeechController, text:String, @:range(0, 14400, "s") seconds:Float = 0.0,
			language:String = ""):Status {
		final status = speech.sayText(text, seconds, language);
		return status == Status.Ok ? perform(speech, text, []) : status;
	}

	function get_script():Script {
		return scripts[0];
	}

	function direct(speech:SpeechController):Void {
		isPerforming = enabled && speech.isSpeaking && speech.current() == speechLine;
		if (!isPerforming)
			return;
		position = speech.position;
		while (nextWord < script.words.length && script.words[nextWord].start < position + Stage.TICK) {
			events.add(WORD, time, nextWord);
			nextWord++;
		}
	}

	function tick(stage:Stage):Void {}

	function apply(stage:Stage, mixer:Mixer):Void {}
}
