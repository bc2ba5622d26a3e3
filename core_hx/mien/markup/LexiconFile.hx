package mien.markup;

import mien.math.Native;
import mien.script.Json;
import mien.script.JsonLeaf;
import mien.script.NumberText;

/** Reads a lexicon's JSON: under "contexts", each context's words, each with a text or with rows of [day, text]. */
@:internal
class LexiconFile {
	public static final VERSION = 1;

	static final LONGEST = 4000000;
	static final EXPECTED = "expected a text, or a list of revisions such as [[\"2010-06-30\", \"text\"]]";

	/** Why it cannot be used, or "". */
	public var problem(default, null) = "";

	public var isNewer(default, null) = false;
	public final lexicon = new Lexicon();

	public function new(contents:String) {
		final isTooLong = Native.length(contents) > LONGEST;
		final fault = isTooLong ? "it has over 4,000,000 characters" : read(contents);
		problem = fault;
	}

	function read(contents:String):String {
		final json = new Json();
		final line = json.read(contents);
		if (line > 0)
			return Json.at(line) + "this is not a JSON object";
		for (leaf in json.leaves) {
			isNewer = leaf.section == "version" && leaf.isNumber && leaf.number > VERSION;
			if (isNewer)
				return "it has version " + NumberText.format(leaf.number)
					+ ", which is newer than this Mien; upgrade Mien";
		}
		var hasContexts = false;
		for (hollow in json.hollows) {
			final fault = hollow.section == "contexts" && hollow.depth <= 2 ? takeContext(hollow.key)
				: hollow.depth == 0 ? "" : misplaced(hollow);
			if (fault != "")
				return Json.at(hollow.line) + fault;
			hasContexts = hasContexts || hollow.depth > 0;
		}
		var index = 0;
		while (index < json.leaves.length) {
			final leaf = json.leaves[index];
			final isRow = leaf.mark == "[".code && leaf.listDepth == 1;
			final fault = take(json.leaves, index, isRow);
			if (fault != "")
				return Json.at(leaf.line) + fault;
			hasContexts = hasContexts || leaf.section == "contexts";
			index += isRow ? 3 : 1;
		}
		return hasContexts ? "" : "this is not a lexicon: it has no \"contexts\"";
	}

	function take(leaves:Array<JsonLeaf>, index:Int, isRow:Bool):String {
		final leaf = leaves[index];
		if (leaf.section == "version" && leaf.depth == 1 && leaf.isNumber && leaf.number == VERSION)
			return "";
		if (leaf.section != "contexts" || leaf.depth != 3)
			return misplaced(leaf);
		if (leaf.listDepth == 0 && (leaf.isText || leaf.mark == "[".code))
			return leaf.isText ? add(leaf, leaf.text, "") : "";
		if (!(isRow && isField(leaves, index + 1) && isField(leaves, index + 2))
			|| (index + 3 < leaves.length && leaves[index + 3].listDepth > 1))
			return misplaced(leaf);
		return add(leaf, leaves[index + 2].text, leaves[index + 1].text);
	}

	static function isField(leaves:Array<JsonLeaf>, index:Int):Bool {
		return index < leaves.length && leaves[index].isText && leaves[index].listDepth == 2
			&& leaves[index].depth == 3;
	}

	static function misplaced(leaf:JsonLeaf):String {
		if (leaf.section == "version")
			return "\"version\": expected a whole number from 1";
		if (leaf.section != "contexts")
			return Problem.unknown("key", leaf.section, ["version", "contexts"]);
		if (leaf.depth >= 3)
			return Problem.quote(leaf.subkey) + ": " + EXPECTED;
		return "expected words within contexts, as in \"contexts\": {\"navy\": {\"RAN\": \"R A N\"}}";
	}

	function add(leaf:JsonLeaf, spoken:String, since:String):String {
		final entry = new Pronunciation(leaf.subkey, Writing.tidy(spoken), leaf.key, Writing.day(since));
		final fault = Lexicon.judge(entry);
		if (fault != "")
			return fault;
		if (lexicon.add(entry))
			return Problem.quote(entry.written) + " is given twice for one context and day";
		return lexicon.excess();
	}

	function takeContext(context:String):String {
		final fault = Lexicon.judgeContext(context);
		if (fault != "")
			return fault;
		lexicon.addContext(context);
		return lexicon.excess();
	}
}
