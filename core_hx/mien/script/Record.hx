package mien.script;

import mien.clips.Clip;
import mien.clips.Poses;
import mien.control.EventQueue;
import mien.control.Status;
import mien.math.Noise;

/**
 * Lists of numbers and texts under keys: a command's arguments, or a snapshot.
 *
 * One walk over some data serves both ways. While the record is being written, `number` and its kin store what they are
 * given and return it. After `beginReading` they return what was stored, and `finish` reports any mismatch.
 */
class Record {
	/** No number of a snapshot is larger unless its range says so. Products of many such numbers are still finite. */
	static final LARGEST = 1e15;

	static final MANY_KEYS = 2000;

	public final keys:Array<String> = [];
	public final entries:Array<Entry> = [];
	public var isReading(default, null) = false;

	/** Why a clip given as text could not be read, or "". */
	public var problem(default, null) = "";

	/** The clips that its hashes stand for. */
	@:allow(mien.generated) final clips:Array<Clip> = [];

	/** Whether it is reading a snapshot, and has found no fault so far. */
	@:allow(mien.generated) var isJudging = false;

	/** The key of a snapshot's first fault, or "". */
	@:allow(mien.generated) var culprit = "";

	/** The range of the numbers being read from a snapshot. */
	var low = 0.0;

	var high = 0.0;

	/** A snapshot's keys, with "" for each that has been opened. */
	var unread:Array<String> = [];

	/** A hash table of places in `keys`, which is made if one of many must be searched for. */
	var places:Array<Int> = [];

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
		places.resize(0);
		current = -1;
		expected = 0;
		opened = 0;
		counted = 0;
		fault = Status.Ok;
	}

	/** As `beginReading`, and each number must be within its range. */
	@:allow(mien.generated)
	function beginJudging():Void {
		beginReading();
		isJudging = true;
		culprit = "";
		unread = keys.copy();
	}

	/** Starts a key's values. When reading, it is false if there is no such key. */
	public function open(key:String):Bool {
		if (isReading) {
			close();
			// A snapshot is read in the order in which it was written, and searching a long one would take its square.
			current = expected < keys.length && keys[expected] == key ? expected : find(key);
			expected = current < 0 ? expected : current + 1;
			opened += current < 0 ? 0 : 1;
			if (isJudging && current >= 0)
				unread[current] = "";
			limit();
		} else {
			current = keys.length;
			keys.push(key);
			entries.push(new Entry());
		}
		nextNumber = 0;
		nextText = 0;
		return current >= 0;
	}

	/** As `open`, for numbers that have a range. */
	@:allow(mien.generated)
	function within(key:String, least:Float, most:Float):Bool {
		final isThere = open(key);
		limit(least, most);
		return isThere;
	}

	/**
	 * Sets the range of the next numbers. If it ends at `EventQueue.NEVER`, a number beyond LARGEST must be that, or
	 * what its field starts with.
	 */
	@:allow(mien.generated)
	function limit(least:Float = -1e15, most:Float = 1e15):Void {
		low = least;
		high = most;
	}

	/** Takes what the invariants of the object at `key` returned: the rest of the key at fault, or "". */
	@:allow(mien.generated)
	function blame(key:String, field:String):Void {
		if (field != "") {
			close();
			failAt(key + "." + field, Status.Damaged);
		}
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
			final stored = entries[current].numbers[nextNumber - 1];
			if (!isJudging || isInRange(stored, value))
				return stored;
			fail(Status.OutOfRange);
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
		for (i in 0...unread.length) {
			if (unread[i] != "")
				failAt(keys[i], Status.UnknownName);
		}
		if (opened < keys.length)
			fail(Status.UnknownName);
		return fault;
	}

	function close():Void {
		if (hasMore())
			fail(Status.Malformed);
		current = -1;
	}

	/** The first such key's place, or -1. A long snapshot that lacks many keys would otherwise take its square. */
	function find(key:String):Int {
		if (keys.length < MANY_KEYS)
			return keys.indexOf(key);
		if (places.length == 0) {
			places = [for (_ in 0...2 * keys.length) -1];
			for (i in 0...keys.length) {
				final slot = slotOf(keys[i]);
				places[slot] = places[slot] < 0 ? i : places[slot];
			}
		}
		return places[slotOf(key)];
	}

	function slotOf(key:String):Int {
		var slot = (Noise.hashText(0, key) >>> 1) % places.length;
		while (places[slot] >= 0 && keys[places[slot]] != key)
			slot = (slot + 1) % places.length;
		return slot;
	}

	function isInRange(value:Float, starting:Float):Bool {
		final isUsual = Math.abs(value) <= LARGEST || Math.abs(value) == high || value == starting;
		return value >= low && value <= high && (isUsual || high != EventQueue.NEVER);
	}

	function fail(status:Status):Void {
		failAt(current < 0 ? "" : keys[current], status);
	}

	function failAt(key:String, status:Status):Void {
		if (isJudging)
			culprit = key;
		isJudging = false;
		if (fault == Status.Ok)
			fault = status;
	}
}
