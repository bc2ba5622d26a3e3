package mien.markup;

import mien.math.Native;
import mien.rig.Words;
import mien.speech.Letters;

/** Reads markup or SSML into a Script. It goes on past each problem, leaving out the tag that has it. */
@:internal
class Parser {
	static final DEEPEST = 32;

	static final SSML = "speak break prosody emphasis say-as sub mark p s";
	static final OURS = "pause confidence word";

	/** Their text is one word. */
	static final WHOLES = "sub say-as word";

	/** SSML that is passed over. The text within the last two is not spoken. */
	static final IGNORED = "voice lang phoneme audio lexicon lookup token w meta bookmark metadata desc";

	/** The tag in hand, which also keeps the first problem. */
	public final tag = new Tag();

	final tokens:XmlTokens;
	final wording = new Wording();
	final spans:Array<Span> = [];
	final known:Array<String> = [];
	final ssml = Words.split(SSML);
	final ignored = Words.split(IGNORED);
	final wholes = Words.split(WHOLES);
	var isEnglish = true;

	/** The depth of the open tag whose text is one word, or is not spoken; or -1. */
	var gathering = -1;

	final gathered:Array<Int> = [];

	/** What that tag asks for. */
	var alias = "";

	var interpretation = "";
	var format = "";
	var ending = -1;

	public function new(text:String) {
		tokens = new XmlTokens(text);
		for (name in MarkTags.NAMES)
			known.push(name);
		for (name in Words.split(OURS + " " + MarkTags.MOVES + " " + SSML)) {
			if (!known.contains(name))
				known.push(name);
		}
	}

	/** Unless it `goesOn`, it stops at the first problem. */
	public function read(script:Script, goesOn:Bool):Void {
		while ((goesOn || tag.problem.count == 0) && !script.isTooLong()) {
			final token = tokens.next();
			if (token == XmlToken.End)
				break;
			final name = nameInHand();
			if (token == XmlToken.Open) {
				open(name, script);
			} else if (token == XmlToken.Close) {
				close(name, script);
			} else if (token == XmlToken.Text) {
				addText(script);
			} else if (isProse(name) && !(goesOn && tokens.isCutOff())) {
				tokens.takeAsText();
				addText(script);
			} else {
				note(tokens.problem);
				wording.interrupt(script);
			}
		}
		while (spans.length > 0)
			abandon(script);
		wording.finish(script);
	}

	/** SSML's own tags may have any prefix. Any other tag with one is a vendor's, and keeps it. */
	function nameInHand():String {
		final name = Letters.folded(tokens.name, "");
		return tokens.prefix == "" || ssml.contains(name) || ignored.contains(name) ? name : tokens.prefix + ":" + name;
	}

	function isProse(name:String):Bool {
		return tokens.mayBeProse && (name == "p" || name == "s" || !known.contains(name));
	}

	function addText(script:Script):Void {
		if (gathering < 0)
			wording.addText(tokens.text, script);
		else
			Writing.append(gathered, tokens.text);
	}

	function open(name:String, script:Script):Void {
		if (gathering >= 0 && !wholes.contains(spans[gathering].name))
			return;
		if (gathering >= 0 || (spans.length == DEEPEST && !tokens.isEmpty)) {
			note(gathering < 0 ? "tags may nest 32 deep at most; close some first"
				: "<" + spans[gathering].name + "> may hold only text; move this tag outside it");
			return;
		}
		final span = new Span();
		span.name = name;
		span.line = tokens.line;
		span.column = tokens.column;
		span.outer.copyFrom(wording.style);
		spans.push(span);
		tag.take(tokens, name);
		if (known.contains(name)) {
			begin(script);
		} else if (tokens.prefix != "" || ignored.contains(name)) {
			script.ignore(name);
			gathering = name == "metadata" || name == "desc" ? spans.length - 1 : -1;
		} else {
			tag.problem.addUnknown(tag.line, tag.column, "tag", tokens.name, known);
			wording.interrupt(script);
		}
		if (tag.isEmpty && gathering >= 0)
			end(script);
		else if (tag.isEmpty || name == "pause" || name == "break")
			spans.pop();
	}

	function begin(script:Script):Void {
		final problems = tag.problem.count;
		if (MarkTags.has(tag.name)) {
			final mark = MarkTags.read(tag);
			wording.interrupt(script);
			if (tag.problem.count == problems) {
				spans[spans.length - 1].mark = script.marks.length;
				wording.addMark(mark, script);
			}
			return;
		}
		switch tag.name {
			case "speak":
				script.isPrepared = tag.text("prepared") == "true";
				isEnglish = Letters.isLanguage(tokens.value("xml:lang", "en"), "en");
			case "p" | "s":
				tag.allow("");
				wording.endSentence(script);
			case "pause" | "break":
				final seconds = StyleTags.pause(tag);
				wording.addPause(tag.problem.count == problems ? seconds : 0.0, script);
			case "emphasis":
				final level = StyleTags.emphasis(tag);
				if (!tag.isEmpty) {
					wording.style.emphasis = level;
				} else if (tag.problem.count == problems) {
					wording.interrupt(script);
					wording.accent = level;
				}
			case "confidence":
				wording.interrupt(script);
				StyleTags.confidence(tag, wording.style);
			case "prosody":
				StyleTags.prosody(tag, wording.style);
				StyleTags.limit(wording.style);
				for (key in Words.split("contour range duration")) {
					if (tag.has(key))
						script.ignore("prosody " + key);
				}
			case _:
				beginWhole(script);
		}
		if (tag.problem.count > problems)
			wording.style.copyFrom(spans[spans.length - 1].outer);
	}

	function beginWhole(script:Script):Void {
		gathering = spans.length - 1;
		alias = tag.text(tag.name == "sub" ? "alias" : "say");
		interpretation = tag.text("interpret-as");
		format = tag.text("format");
		ending = tag.choice("ending", StyleTags.ENDINGS, -1);
		if (tag.name == "word") {
			wording.endWord(script);
			StyleTags.word(tag, wording.style);
			final pause = tag.seconds("pause", ScriptLimits.LONGEST_PAUSE, 0.0);
			wording.addPause(pause, script);
		} else {
			tag.allow(tag.name == "sub" ? "alias" : "interpret-as format detail language");
			tag.required(tag.name == "sub" ? "alias" : "interpret-as");
		}
	}

	function endWhole(span:Span, script:Script):Void {
		final text = Writing.tidy(Native.fromCodePoints(gathered));
		final said = span.name == "say-as" ? SayAs.spoken(text, interpretation, format, isEnglish) : alias;
		if (span.name == "say-as" && said == "") {
			script.ignore("say-as " + interpretation);
			wording.addText(Native.fromCodePoints(gathered), script);
		} else if (wholes.contains(span.name) && text + said != "") {
			if (gathered.length > 0 && Writing.isSpace(gathered[0]))
				wording.addText(" ", script);
			wording.addWhole(text, said == "" ? text : said);
			if (span.name == "word" || (gathered.length > 0 && Writing.isSpace(gathered[gathered.length - 1])))
				wording.endWord(script);
			if (span.name == "word" && ending >= 0)
				script.words[script.words.length - 1].ending = cast ending;
		}
		wording.style.copyFrom(span.outer);
		gathered.resize(0);
		gathering = -1;
	}

	function close(name:String, script:Script):Void {
		var depth = spans.length - 1;
		while (depth >= 0 && spans[depth].name != name)
			depth--;
		final isUnspoken = gathering >= 0 && !wholes.contains(spans[gathering].name);
		if (name == "pause" || name == "break" || (isUnspoken && depth != gathering))
			return;
		if (depth < 0) {
			note("</" + name + "> closes nothing; remove it, or open the tag first");
			return;
		}
		while (spans.length > depth + 1)
			abandon(script);
		end(script);
	}

	/** A mark that is never closed counts as an empty tag, which is nearly always what was meant. */
	function abandon(script:Script):Void {
		final last = spans.length - 1;
		final name = spans[last].name;
		tag.problem.add(spans[last].line, spans[last].column,
			"<" + name + "> is never closed; add </" + name + "> after its words, or end it with />");
		spans[last].mark = -1;
		end(script);
	}

	function end(script:Script):Void {
		final span = spans.pop();
		if (gathering == spans.length) {
			endWhole(span, script);
		} else if (span.name == "p" || span.name == "s") {
			wording.endSentence(script);
		} else if (span.mark >= 0) {
			wording.interrupt(script);
			if (wording.count > script.marks[span.mark].word)
				script.marks[span.mark].words = wording.count - script.marks[span.mark].word;
		} else if (span.name == "emphasis") {
			wording.style.emphasis = span.outer.emphasis;
		} else if (span.name == "confidence" || span.name == "prosody") {
			wording.style.copyFrom(span.outer);
		}
	}

	function note(cause:String):Void {
		tag.problem.add(tokens.line, tokens.column, cause);
	}
}
