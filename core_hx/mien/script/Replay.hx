package mien.script;

import mien.control.Status;
import mien.generated.Character;
import mien.generated.Dispatcher;
import mien.generated.EventKind;
import mien.generated.Names;
import mien.markup.Script;
import mien.math.FloatBuffer;
import mien.math.SelfCheck;
import mien.pose.Pose;
import mien.pose.Skeleton;
import mien.speech.UtteranceFile;

/**
 * Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
 *
 * The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key" VALUES`,
 * an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the self-check.
 * `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the SelfTest's report.
 * After `start_recording`, `stop_recording` logs a scenario. `revive` restores a snapshot of this moment, `markup
 * IS_LENIENT "text"` logs what a Script makes of it, and `readouts` logs the character's texts.
 *
 * ReplayModel has the steps for an avatar.
 */
class Replay {
	/** The latest frame: its time, the face channels, then each bone in the world. */
	public final values = new FloatBuffer(1 + Pose.CHANNEL_COUNT + 7 * Skeleton.BONE_COUNT);

	final steps = new Record();
	final output = new Record();
	var character = new Character();
	var pending = new Record();
	final model = new ReplayModel();
	var next = 0;

	public function new(script:String) {
		if (!RecordText.parse(script, steps)) {
			refuse("script", Status.Malformed);
			next = steps.keys.length;
		}
	}

	/** Plays on to the next frame and puts it in `values`. False when there are no more. */
	public function nextFrame():Bool {
		while (next < steps.keys.length) {
			final name = steps.keys[next];
			final status = play(name, steps.entries[next].numbers.copy(), steps.entries[next].texts.copy());
			next++;
			if (status != Status.Ok)
				refuse(name, status);
			logEvents();
			if (name == "frame") {
				capture(character.pose());
				return true;
			}
		}
		return false;
	}

	/** The refusals, events and snapshots so far, as the text of a Record. */
	public function log():String {
		return RecordText.format(output);
	}

	function play(name:String, numbers:Array<Float>, texts:Array<String>):Status {
		final number = numbers.length > 0 ? numbers[0] : 0.0;
		final text = texts.length > 0 ? texts[0] : "";
		switch name {
			case "seed":
				character = new Character(Std.int(number));
			case "advance" | "frame":
				return character.advanceTo(number);
			case "with":
				pending.open(text);
				for (i in 0...numbers.length)
					pending.number(numbers[i]);
				for (i in 1...texts.length)
					pending.text(texts[i]);
			case "do":
				final status = Dispatcher.run(character, text, pending);
				pending = new Record();
				return status;
			case "snapshot":
				note(name, character.snapshot());
			case "restore":
				return restore(text);
			case "start_recording":
				character.startRecording();
			case "stop_recording":
				final scenario = character.stopRecording();
				note("recording", scenario);
			case "revive":
				final saved = character.snapshot();
				return restore(saved);
			case "markup":
				readMarkup(text, number != 0.0);
			case "readouts":
				logReadouts();
			case "json":
				final command = new JsonCommand(text);
				command.run(character);
				note(name, command.problem);
			case "line":
				final file = new UtteranceFile(text);
				note(name, file.problem);
				return character.speech.say(file.utterance);
			case "self_test":
				note(name, SelfTest.report());
			case "exact":
				output.open(name);
				output.flag(SelfCheck.isExact());
			case _:
				return model.play(name, numbers, texts, character, output);
		}
		return Status.Ok;
	}

	function restore(text:String):Status {
		final status = character.restore(text);
		if (character.refusedKey != "")
			note("culprit", character.refusedKey);
		return status;
	}

	function readMarkup(text:String, isLenient:Bool):Void {
		final script = new Script();
		script.read(text, isLenient);
		note("markup", script.problem);
		output.text(script.write());
		output.text(script.part(1, 3).write());
		output.text(Script.escape(text));
	}

	/** The texts that commands leave for the host. */
	function logReadouts():Void {
		note("readouts", character.act.problem);
		output.integer(character.act.problemLine);
		output.integer(character.act.problemColumn);
		output.text(character.act.prepared);
		output.text(character.act.latestMark);
		output.text(character.bml.problem);
		for (message in character.bml.feedback)
			output.text(message);
	}

	function note(key:String, text:String):Void {
		output.open(key);
		output.text(text);
	}

	function refuse(name:String, status:Status):Void {
		output.open("refused");
		output.integer(next);
		output.text(name);
		output.text(Names.STATUS[cast status]);
	}

	function logEvents():Void {
		while (true) {
			final event = character.nextEvent();
			if (event.kind == EventKind.Nothing)
				return;
			output.open("event");
			output.number(event.time);
			output.integer(event.value);
			output.text(Names.EVENT_KIND[event.kind]);
		}
	}

	function capture(pose:Pose):Void {
		values[0] = pose.time;
		for (i in 0...pose.face.length)
			values[1 + i] = pose.face[i];
		for (i in 0...pose.world.length)
			values[1 + pose.face.length + i] = pose.world[i];
	}
}
