package mien.script;

import mien.control.Status;
import mien.generated.Character;
import mien.generated.Dispatcher;
import mien.generated.EventKind;
import mien.generated.Names;
import mien.math.FloatBuffer;
import mien.math.Quat;
import mien.math.SelfCheck;
import mien.math.Vec3;
import mien.pose.Pose;
import mien.pose.Skeleton;
import mien.rig.Avatar;
import mien.rig.Binder;
import mien.rig.Overlay;
import mien.rig.Rig;
import mien.rig.RigMap;
import mien.rig.RigPose;
import mien.speech.UtteranceFile;

/**
 * Plays a list of steps, written as a Record, so that every language can be given the very same inputs.
 *
 * The steps are `seed N` for a new character; `advance T`; `frame T`, which also yields a pose; `with "key" VALUES`,
 * an argument of the next `do "controller.command"`; `snapshot`; `restore "text"`; and `exact`, the self-check.
 * `json "text"` runs a JsonCommand, `line "text"` says an UtteranceFile, and `self_test` logs the SelfTest's report.
 * After `start_recording`, `stop_recording` logs a scenario.
 *
 * For an avatar there are `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT`; `shapes "name" ...`; `fit`, with a
 * rig map's text or without; and `retarget`, which logs the pose in the avatar's terms. `overlay POSITION ROTATION`,
 * with a position and a rotation more for each of the first nodes if the host has animated them, logs an Overlay's.
 */
class Replay {
	/** The latest frame: its time, the face channels, then each bone in the world. */
	public final values = new FloatBuffer(1 + Pose.CHANNEL_COUNT + 7 * Skeleton.BONE_COUNT);

	final steps = new Record();
	final output = new Record();
	var character = new Character();
	var pending = new Record();
	var avatar = new Avatar();
	var rig = new Rig(new Avatar(), new RigMap());
	var overlay = new Overlay(new Rig(new Avatar(), new RigMap()));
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
				return character.restore(text);
			case "start_recording":
				character.startRecording();
			case "stop_recording":
				final scenario = character.stopRecording();
				note("recording", scenario);
			case "node":
				return addNode(text, numbers);
			case "shapes":
				for (shape in texts)
					avatar.addShape(shape);
			case "fit":
				return fit(text);
			case "retarget":
				retarget();
			case "overlay":
				return lay(numbers);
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
				return Status.UnknownName;
		}
		return Status.Ok;
	}

	function addNode(name:String, n:Array<Float>):Status {
		if (n.length != 12)
			return Status.Malformed;
		final rotation = new Quat(n[4], n[5], n[6], n[7]);
		avatar.addNode(name, Std.int(n[0]), new Vec3(n[1], n[2], n[3]), rotation, new Vec3(n[8], n[9], n[10]),
			n[11] != 0.0);
		return Status.Ok;
	}

	function fit(text:String):Status {
		final map = Binder.bind(avatar);
		if (text != "")
			map.read(text);
		final made = new Rig(avatar, map);
		rig = made;
		overlay = new Overlay(rig);
		avatar = new Avatar();
		final written = map.write();
		output.open("rig");
		output.text(rig.problem);
		output.text(written);
		output.text(rig.summary);
		return character.fit(rig);
	}

	function retarget():Void {
		final result = new RigPose(rig);
		rig.apply(character.pose(), result);
		output.open("retarget");
		for (i in 0...result.transforms.length)
			output.number(result.transforms[i]);
		for (i in 0...result.weights.length)
			output.number(result.weights[i]);
	}

	function lay(n:Array<Float>):Status {
		if (n.length == 0 || n.length % 7 != 0)
			return Status.Malformed;
		final status = overlay.place(character, new Vec3(n[0], n[1], n[2]), new Quat(n[3], n[4], n[5], n[6]));
		for (index in 0...Std.int(n.length / 7) - 1) {
			final i = 7 * index + 7;
			overlay.setNode(index, new Vec3(n[i], n[i + 1], n[i + 2]), new Quat(n[i + 3], n[i + 4], n[i + 5],
				n[i + 6]));
			overlay.setShape(index, n[i + 6]);
		}
		overlay.solve(rig, character);
		output.open("overlay");
		output.flag(overlay.movesObject);
		output.integer(overlay.viseme);
		for (index in overlay.order)
			output.number(overlay.position(index).length() + overlay.rotation(index).w);
		for (i in 0...overlay.weights.length)
			output.number(overlay.weights[i]);
		return status;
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
