package mien.speech;

import mien.control.Status;
import mien.generated.Names;
import mien.math.Native;
import mien.script.Json;
import mien.script.JsonLeaf;
import mien.script.NumberText;

/** Reads a line that a game is given as text: a baked `.utterance`, or MaryTTS's REALISED_DURATIONS. */
class UtteranceFile {
	/** Version 2 added `markup` and `spoken`. A file without them is still written as version 1. */
	public static final VERSION = 2;

	/** The most characters that it reads. */
	public static final LONGEST = 16000000;

	static final LISTS = ["phones", "words", "spoken"];

	/** Why it cannot be spoken, or "". */
	public var problem(default, null) = "";

	/** Empty if there is a problem. */
	public final utterance = new Utterance();

	/** What it says, if the file tells. */
	public var text(default, null) = "";

	/** Each word as it is written, with its start and end, if the file tells. */
	public final words:Array<Phone> = [];

	/** The line's script and its words' times, for the character's `perform`; or "" and none. */
	public var markup(default, null) = "";

	public final spoken:Array<Phone> = [];

	public function new(contents:String) {
		final fault = Native.length(contents) > LONGEST ? "it has over 16,000,000 characters" : read(contents);
		problem = fault;
		if (problem != "") {
			utterance.phones.resize(0);
			words.resize(0);
			spoken.resize(0);
			markup = "";
		}
	}

	function read(contents:String):String {
		final codes = Native.codePoints(contents);
		var first = 0;
		while (first < codes.length && (codes[first] <= " ".code || codes[first] == 0xFEFF))
			first++;
		return first < codes.length && codes[first] == "{".code ? readBaked(contents) : readDurations(codes, first);
	}

	function readBaked(contents:String):String {
		final json = new Json();
		final line = json.read(contents);
		if (line > 0)
			return Json.at(line) + "this is not a JSON object";
		var hasPhones = false;
		for (leaf in json.leaves) {
			if (leaf.section == "version" && leaf.isNumber && leaf.number > VERSION)
				return "it has version " + NumberText.format(leaf.number)
					+ ", which is newer than this Mien; upgrade Mien";
			hasPhones = hasPhones || leaf.section == "phones";
		}
		if (!hasPhones)
			return "this is not an utterance: it has no \"phones\"";
		var index = 0;
		while (index < json.leaves.length) {
			final leaf = json.leaves[index];
			final isRow = leaf.listDepth > 0 && LISTS.contains(leaf.section);
			final fault = isRow ? takeRow(json.leaves, index) : take(leaf);
			if (fault != "")
				return Json.at(leaf.line) + Json.quoted(leaf.section) + ": " + fault;
			index += isRow ? 4 : 1;
		}
		return "";
	}

	function take(leaf:JsonLeaf):String {
		final isText = leaf.depth == 1 && leaf.isText;
		switch leaf.section {
			case "version":
				final isKnown = leaf.number == 1 || leaf.number == VERSION;
				return leaf.depth == 1 && isKnown ? "" : "expected a whole number from 1";
			case "phones" | "words" | "spoken":
				return leaf.depth == 1 && leaf.mark == "[".code ? "" : "expected a list";
			case "alphabet":
				if (!(isText && Names.ALPHABET.contains(leaf.text)))
					return "expected the name of an alphabet, such as \"ipa\"";
				utterance.alphabet = cast Names.ALPHABET.indexOf(leaf.text);
			case "language":
				utterance.language = leaf.text;
			case "text":
				text = leaf.text;
			case "markup":
				markup = leaf.text;
			case _:
				return "unknown key; an utterance has version, alphabet, language, text, phones, words, "
					+ "markup and spoken";
		}
		return isText ? "" : "expected text";
	}

	/** The leaf at `index` opens a row. */
	function takeRow(leaves:Array<JsonLeaf>, index:Int):String {
		var length = 0;
		while (index + length + 1 < leaves.length && leaves[index + length + 1].listDepth > 1)
			length++;
		if (length != 3 || leaves[index].mark != "[".code || leaves[index + 1].depth != 1
			|| !(leaves[index + 1].isText && leaves[index + 2].isNumber && leaves[index + 3].isNumber))
			return "expected [text, start, end]";
		final row = new Phone(leaves[index + 1].text, leaves[index + 2].number, leaves[index + 3].number);
		if (leaves[index].section == "spoken")
			return append(spoken, row);
		return leaves[index].section == "words" ? append(words, row) : append(utterance.phones, row);
	}

	/** Each row after a `#` is an end time, a colour and a phone. */
	function readDurations(codes:Array<Int>, first:Int):String {
		if (first == codes.length || codes[first] != "#".code)
			return "this is neither a baked utterance nor MaryTTS's durations";
		utterance.alphabet = Alphabet.Sampa;
		final field:Array<Int> = [];
		final fields:Array<String> = [];
		var line = 1;
		var start = 0.0;
		for (index in 0...codes.length + 1) {
			final code = index < codes.length ? codes[index] : "\n".code;
			if (code > " ".code && index > first) {
				field.push(code);
			} else if (field.length > 0) {
				fields.push(Native.fromCodePoints(field));
				field.resize(0);
			}
			if ((code == "\n".code || code == "\r".code) && fields.length > 0) {
				final end = NumberText.parseDecimal(fields[0], -1.0);
				final fault = fields.length != 3 || end < 0.0 ? "expected an end time, a number and a phone"
					: append(utterance.phones, new Phone(fields[2], start, end));
				if (fault != "")
					return Json.at(line) + fault;
				start = end;
				fields.resize(0);
			}
			line += code == "\n".code ? 1 : 0;
		}
		return "";
	}

	static function append(rows:Array<Phone>, row:Phone):String {
		if (rows.length == Utterance.MOST_PHONES)
			return "there are over 200,000";
		final status = Utterance.judge(row, rows.length > 0 ? rows[rows.length - 1].start : 0.0);
		if (status != Status.Ok)
			return Json.quoted(row.symbol)
				+ (status == Status.OutOfOrder ? " is out of order" : " is not within 0 to 14400 s");
		rows.push(row);
		return "";
	}
}
