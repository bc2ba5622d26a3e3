package mien.markup;

import mien.math.Native;
import mien.rig.Words;

/** Pronunciations by context and by day. A context is a path such as "gov.military", under the root "". */
@:internal
class Lexicon {
	static final MOST_ENTRIES = 20000;
	static final MOST_CONTEXTS = 1000;

	/** Later than any day. */
	public static final LATEST = 100000000;

	static final LONGEST_TEXT = 200;
	static final BUCKETS = 1024;

	/** Every one that has been named, with its ancestors, but not the root. */
	public final contexts:Array<String> = [];

	public final entries:Array<Pronunciation> = [];

	/** A hash table: each bucket's latest entry, and for each entry the one before it, or -1. */
	final heads:Array<Int> = [];

	final links:Array<Int> = [];

	public function new() {}

	/** Why an entry cannot be added, or "". */
	public static function judge(entry:Pronunciation):String {
		final codes = Native.codePoints(entry.written);
		if (codes.length > LONGEST_TEXT || Native.length(entry.spoken) > LONGEST_TEXT)
			return "a word and its pronunciation may each have 200 characters at most";
		if (codes.length == 0 || !Writing.isLetter(codes[0]) || Writing.tidy(entry.written) != entry.written
			|| codes.contains(" ".code))
			return Problem.quote(entry.written) + " must be one word, and begin with a letter or a digit";
		return entry.since < 0 ? "a revision's date must be a day such as 2010-06-30" : judgeContext(entry.context);
	}

	public static function judgeContext(context:String):String {
		final steps = Words.split(context, ".".code);
		final isPath = steps.length <= 16 && !steps.contains("") && Writing.tidy(context) == context;
		if (context == "" || (isPath && Native.length(context) <= LONGEST_TEXT))
			return "";
		return Problem.quote(context) + " is no context; write up to 16 names with dots between, as in gov.military";
	}

	public function clear():Void {
		contexts.resize(0);
		entries.resize(0);
		heads.resize(0);
		links.resize(0);
	}

	/** Why it is too large, or would be with another's entries; or "". */
	public function excess(moreEntries:Int = 0, moreContexts:Int = 0):String {
		if (entries.length + moreEntries <= MOST_ENTRIES && contexts.length + moreContexts <= MOST_CONTEXTS)
			return "";
		return "a lexicon may have 20,000 pronunciations and 1,000 contexts at most";
	}

	/** Takes in all of another, or else nothing; and returns why not, or "". */
	public function merge(other:Lexicon):String {
		var newEntries = 0;
		var newContexts = 0;
		for (entry in other.entries)
			newEntries += indexOf(entry) < 0 ? 1 : 0;
		for (context in other.contexts)
			newContexts += hasContext(context) ? 0 : 1;
		if (excess(newEntries, newContexts) != "")
			return excess(newEntries, newContexts);
		for (context in other.contexts)
			addContext(context);
		for (entry in other.entries)
			add(entry);
		return "";
	}

	public function hasContext(context:String):Bool {
		return context == "" || contexts.contains(context);
	}

	public function addContext(context:String):Void {
		if (!hasContext(context)) {
			contexts.push(context);
			addContext(parentOf(context));
		}
	}

	/** It takes the place of one with the same word, context and day, and returns whether there was one. */
	public function add(entry:Pronunciation):Bool {
		addContext(entry.context);
		while (heads.length < BUCKETS)
			heads.push(-1);
		final same = indexOf(entry);
		if (same >= 0) {
			entries[same] = entry;
			return true;
		}
		final bucket = bucketOf(entry.written, entry.context);
		links.push(heads[bucket]);
		heads[bucket] = entries.length;
		entries.push(entry);
		return false;
	}

	/** What the nearest context said of a word on that day, or "". An entry in small letters fits capitals too. */
	public function lookUp(written:String, context:String, day:Int):String {
		var index = find(written, context, day);
		if (index < 0)
			index = find(Writing.small(written), context, day);
		if (index >= 0 && entries[index].spoken != "")
			return entries[index].spoken;
		return context == "" ? "" : lookUp(written, parentOf(context), day);
	}

	function indexOf(entry:Pronunciation):Int {
		final index = find(entry.written, entry.context, entry.since);
		return index >= 0 && entries[index].since == entry.since ? index : -1;
	}

	/** The latest revision in that very context that is no later than the day, or -1. */
	function find(written:String, context:String, day:Int):Int {
		var found = -1;
		var index = heads.length == 0 ? -1 : heads[bucketOf(written, context)];
		while (index >= 0) {
			final entry = entries[index];
			if (entry.since <= day && entry.written == written && entry.context == context
				&& (found < 0 || entry.since > entries[found].since))
				found = index;
			index = links[index];
		}
		return found;
	}

	static function parentOf(context:String):String {
		final codes = Native.codePoints(context);
		var end = codes.length - 1;
		while (end > 0 && codes[end] != ".".code)
			end--;
		return Writing.part(codes, 0, end);
	}

	static function bucketOf(written:String, context:String):Int {
		var hash = 0;
		for (code in Native.codePoints(written + context))
			hash = Native.wrappingAdd(Native.wrappingMul(hash, 31), code);
		return hash & (BUCKETS - 1);
	}
}
