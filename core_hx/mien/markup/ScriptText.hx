package mien.markup;

import mien.math.Native;
import mien.rig.Words;

/** Writes a Script as markup. Every mark is an empty tag, and a word that is not plain has a tag of its own. */
@:internal
class ScriptText {
	public static function write(script:Script):String {
		final text:Array<Int> = [];
		var count = 0;
		var next = 0;
		for (word in script.words) {
			Writing.append(text, text.length > 0 ? " " : "");
			while (word.written != "" && next < script.marks.length && script.marks[next].word <= count) {
				Writing.append(text, MarkTags.write(script.marks[next], word.pause));
				next++;
			}
			Writing.append(text, wordText(word));
			count += word.written == "" ? 0 : 1;
		}
		for (i in next...script.marks.length)
			Writing.append(text, MarkTags.write(script.marks[i], script.pause));
		if (script.pause > 0.0)
			Writing.append(text, "<pause" + MarkTags.number("seconds", script.pause, 0.0) + "/>");
		final whole = Native.fromCodePoints(text);
		return script.isPrepared ? "<speak prepared=\"true\">" + whole + "</speak>" : whole;
	}

	static function wordText(word:ScriptWord):String {
		final ending:Int = cast word.ending;
		final attributes = MarkTags.attribute("say", word.spoken, word.written)
			+ (word.ending == Writing.ending(word.spoken) ? ""
				: MarkTags.attribute("ending", Words.split(StyleTags.ENDINGS)[ending], ""))
			+ MarkTags.number("emphasis", word.emphasis, 0.0) + MarkTags.number("pause", word.pause, 0.0)
			+ MarkTags.number("rate", word.rate, 1.0) + MarkTags.number("pitch", word.pitch, 1.0)
			+ MarkTags.number("volume", word.volume, 1.0) + MarkTags.number("confidence", word.confidence, -1.0)
			+ MarkTags.number("importance", word.importance, -1.0) + MarkTags.number("urgency", word.urgency, -1.0)
			+ (word.isFiller ? " filler=\"true\"" : "") + (word.isHesitation ? " hesitation=\"true\"" : "");
		final text = XmlTokens.escape(word.written);
		return attributes == "" && isOneWord(word.written) ? text : "<word" + attributes + ">" + text + "</word>";
	}

	static function isOneWord(text:String):Bool {
		var hasLetters = false;
		for (code in Native.codePoints(text)) {
			if (Writing.isSpace(code) || Writing.splitsAfter(code))
				return false;
			hasLetters = hasLetters || Writing.isLetter(code);
		}
		return hasLetters;
	}
}
