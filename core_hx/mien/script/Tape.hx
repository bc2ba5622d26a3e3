package mien.script;

import mien.clips.Clip;
import mien.math.Native;
import mien.math.Quat;
import mien.math.Vec3;
import mien.speech.Phone;

/**
 * Commands as the text of a scenario. While a character records, each controller has a tape, as it cannot reach the
 * character's. Commands to different controllers touch different state, so their order within a moment is free.
 */
@:internal
@:part("recorder")
class Tape {
	/** Under what `mien run` reads, with room for letters of several bytes. */
	static final MOST_CHARACTERS = 30000000;

	static final LONGEST_SECONDS = 14400.0;

	final codes:Array<Int> = [];

	/** The controller's settings when they were last looked at. */
	final settings:Array<Float> = [];

	var start = 0.0;
	var end = 0.0;
	var kept = 0;
	var firstCommand = 0;

	public function new() {}

	/** Opens a scenario that starts from a snapshot, which needs the clips. */
	public function begin(time:Float, snapshot:String, clips:Array<Clip>):Void {
		final hashes = [""];
		write("{\"version\": 2,\n\"clips\": [");
		for (clip in clips) {
			if (clip.problem == "" && !hashes.contains(clip.hash)) {
				write((hashes.length > 1 ? ",\n" : "") + Json.quoted(clip.write()));
				hashes.push(clip.hash);
			}
		}
		write("],\n\"snapshot\": " + Json.quoted(snapshot) + ",\n\"commands\": [");
		firstCommand = codes.length;
		kept = codes.length;
		start = time;
		end = time;
	}

	/** Moves a controller's commands here. */
	public function take(other:Tape):Void {
		for (code in other.codes.copy())
			codes.push(code);
		other.codes.resize(0);
	}

	/** Keeps all so far, as the whole of what happened through `time`. False if that would pass a limit. */
	public function keep(time:Float):Bool {
		if (codes.length > MOST_CHARACTERS || time - start > LONGEST_SECONDS)
			return false;
		kept = codes.length;
		end = time;
		return true;
	}

	/** The scenario, as far as it was kept. */
	public function finish():String {
		final text:Array<Int> = [];
		for (i in 0...kept) {
			// Each command starts with a comma.
			if (i != firstCommand)
				text.push(codes[i]);
		}
		return Native.fromCodePoints(text) + "\n],\n\"duration\": " + Decimal.of(end - start) + "}\n";
	}

	/** Looks at the controller's `index`th setting, and says whether it has changed since the last look. */
	public function isNew(index:Int, value:Float):Bool {
		if (index == settings.length)
			settings.push(value);
		final before = settings[index];
		settings[index] = value;
		return before != value;
	}

	public function setFloat(time:Float, command:String, key:String, value:Float):Void {
		open(time, command);
		addFloat(key, value);
		close();
	}

	public function setInt(time:Float, command:String, key:String, value:Int):Void {
		setFloat(time, command, key, value + 0.0);
	}

	public function setBool(time:Float, command:String, key:String, value:Bool):Void {
		open(time, command);
		addBool(key, value);
		close();
	}

	public function open(time:Float, command:String):Void {
		write(",\n{\"at\": " + Decimal.of(time) + ", \"do\": \"" + command + "\"");
	}

	public function close():Void {
		write("}");
	}

	public function addFloat(key:String, value:Float):Void {
		add(key, Decimal.of(value));
	}

	public function addInt(key:String, value:Int):Void {
		addFloat(key, value + 0.0);
	}

	public function addBool(key:String, value:Bool):Void {
		add(key, value ? "true" : "false");
	}

	public function addText(key:String, value:String):Void {
		add(key, Json.quoted(value));
	}

	public function addClip(key:String, value:Clip):Void {
		addText(key, value.write());
	}

	public function addPoint(key:String, value:Vec3):Void {
		add(key, "[" + coordinates(value.x, value.y, value.z) + "]");
	}

	public function addRotation(key:String, value:Quat):Void {
		add(key, "[" + coordinates(value.x, value.y, value.z) + ", " + Decimal.of(value.w) + "]");
	}

	public function addPoints(key:String, values:Array<Vec3>):Void {
		add(key, "[");
		for (i in 0...values.length)
			write((i > 0 ? ", [" : "[") + coordinates(values[i].x, values[i].y, values[i].z) + "]");
		write("]");
	}

	public function addPhones(key:String, values:Array<Phone>):Void {
		add(key, "[");
		for (i in 0...values.length) {
			final span = Decimal.of(values[i].start) + ", " + Decimal.of(values[i].end);
			write((i > 0 ? ", [" : "[") + Json.quoted(values[i].symbol) + ", " + span + "]");
		}
		write("]");
	}

	public function addSamples(key:String, values:Array<Float>):Void {
		add(key, "[");
		for (i in 0...values.length)
			write((i > 0 ? ", " : "") + Decimal.of(values[i]));
		write("]");
	}

	static function coordinates(x:Float, y:Float, z:Float):String {
		return Decimal.of(x) + ", " + Decimal.of(y) + ", " + Decimal.of(z);
	}

	function add(key:String, json:String):Void {
		write(", \"" + key + "\": " + json);
	}

	function write(text:String):Void {
		for (code in Native.codePoints(text))
			codes.push(code);
	}
}
