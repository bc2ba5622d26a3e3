package mien.script;

import mien.clips.Clip;
import mien.clips.Poses;
import mien.control.Status;

/**
 * Lists of numbers and texts under keys: a command's arguments, or a snapshot.
 *
 * One walk over some data serves both ways. While the record is being written, `number` and its kin store what they are
 * given and return it. After `beginReading` they return what was stored, and `finish` reports any mismatch.
 */
class Record {
	public final keys:Array<String> = [];
	public final entries:Array<Entry> = [];
	public var isReading(default, null) = false;

	/** Why a clip given as text could not be read, or "". */
	public var problem(default, null) = "";

	/** The clips that its hashes stand for. */
	@:allow(mien.generated) final clips:Array<Clip> = [];

	var current = -1;
	var expected = 0;
	var nextNumber = 0;
	var nextText = 0;
	var opened = 0;
	var counted = 0;
	var fault = Status.Ok;

	public function new() {}

	public function beginReading():Void {
		isReading = true;
		current = -1;
		expected = 0;
		opened = 0;
		counted = 0;
		fault = Status.Ok;
	}

	/** Starts a key's values. When reading, it is false if there is no such key. */
	public function open(key:String):Bool {
		if (isReading) {
			close();
			// A snapshot is read in the order in which it was written, and searching a long one would take its square.
			current = expected < keys.length && keys[expected] == key ? expected : keys.indexOf(key);
			expected = current < 0 ? expected : current + 1;
			opened += current < 0 ? 0 : 1;
		} else {
			current = keys.length;
			keys.push(key);
			entries.push(new Entry());
		}
		nextNumber = 0;
		nextText = 0;
		return current >= 0;
	}

	/** As `open`, but a missing key is a fault. */
	public function require(key:String):Void {
		if (!open(key))
			fail(Status.MissingArgument);
	}

	/** Whether the open key has values not yet read. */
	public function hasMore():Bool {
		if (current < 0 || fault != Status.Ok)
			return false;
		return nextNumber < entries[current].numbers.length || nextText < entries[current].texts.length;
	}

	public function number(value:Float):Float {
		if (current >= 0 && !isReading) {
			entries[current].numbers.push(value);
		} else if (current >= 0 && nextNumber < entries[current].numbers.length) {
			nextNumber++;
			return entries[current].numbers[nextNumber - 1];
		} else {
			fail(Status.Malformed);
		}
		return value;
	}

	public function text(value:String):String {
		if (current >= 0 && !isReading) {
			entries[current].texts.push(value);
		} else if (current >= 0 && nextText < entries[current].texts.length) {
			nextText++;
			return entries[current].texts[nextText - 1];
		} else {
			fail(Status.Malformed);
		}
		return value;
	}

	public function integer(value:Int):Int {
		final stored = number(value);
		if (Math.abs(stored) <= 2147483648.0 && Std.int(stored) == stored)
			return Std.int(stored);
		fail(Status.OutOfRange);
		return value;
	}

	/** A whole number from 0 up to, but not including, `count`. */
	public function choice(value:Int, count:Int):Int {
		final stored = integer(value);
		if (stored >= 0 && stored < count)
			return stored;
		fail(Status.OutOfRange);
		return 0;
	}

	/** The length of a list of objects. Each has keys of its own, so all lists together hold no more than there are. */
	@:allow(mien.generated)
	function count(value:Int):Int {
		final stored = isReading ? choice(value, keys.length - counted + 1) : integer(value);
		counted += stored;
		return stored;
	}

	public function flag(value:Bool):Bool {
		return choice(value ? 1 : 0, 2) == 1;
	}

	/** A clip by its hash. One that is read must be among `clips`, or be a pose that is built in. */
	@:allow(mien.generated)
	function clip(value:Clip):Clip {
		final hash = text(value.problem == "" ? value.hash : "");
		if (!isReading) {
			clips.push(value);
			return value;
		}
		for (known in clips) {
			if (known.hash == hash)
				return known;
		}
		for (index in 0...(hash == "" ? 0 : Poses.NAMES.length)) {
			final pose = Poses.make(index);
			if (pose.hash == hash)
				return pose;
		}
		if (hash != "")
			fail(Status.MissingClip);
		return Clip.read("");
	}

	/** Reads a clip from the text of its file. */
	@:allow(mien.generated)
	function clipText():Clip {
		final read = Clip.read(text(""));
		problem = read.problem;
		return read;
	}

	/** Passes on the index at which a name was found. If it was not, that is a fault. */
	public function known(index:Int):Int {
		if (index < 0)
			fail(Status.UnknownName);
		return index < 0 ? 0 : index;
	}

	/** The first fault in reading. A key that nothing asked for is one too. */
	public function finish():Status {
		close();
		if (opened < keys.length)
			fail(Status.UnknownName);
		return fault;
	}

	function close():Void {
		if (hasMore())
			fail(Status.Malformed);
		current = -1;
	}

	function fail(status:Status):Void {
		if (fault == Status.Ok)
			fault = status;
	}
}
