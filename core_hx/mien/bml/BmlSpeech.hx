package mien.bml;

import mien.act.WordMatch;
import mien.act.WordTimes;
import mien.control.Status;
import mien.markup.Problem;
import mien.markup.Script;
import mien.markup.Writing;
import mien.speech.Piece;
import mien.speech.SpeechController;
import mien.speech.SpeechSource;

/** Reads `speech`: its text, its marks, and the line that the mouth will follow. */
@:internal
@:access(mien.speech.SpeechController)
class BmlSpeech {
	/** Where each `speech` element of the blocks is, in the order that `voice` counts them. */
	public static function all(document:BmlDocument):Array<Int> {
		final found:Array<Int> = [];
		for (block in document.blocks) {
			for (index in block...document.elements[block].after) {
				if (document.elements[index].name == "speech")
					found.push(index);
			}
		}
		return found;
	}

	/** What a voice is to say for the element at `index`. */
	public static function textAt(document:BmlDocument, index:Int):String {
		final behaviour = new BmlBehaviour();
		behaviour.element = index;
		readText(behaviour, document);
		var text = "";
		for (run in behaviour.runs)
			text += run;
		return Writing.tidy(text);
	}

	/** `voice` has no phones and no words if the host gave none. */
	public static function read(behaviour:BmlBehaviour, document:BmlDocument, voice:BmlVoice,
			speech:SpeechController):Void {
		final element = document.elements[behaviour.element];
		final marks = readText(behaviour, document);
		var markup = "";
		for (i in 0...behaviour.runs.length)
			markup += (i == 0 ? "" : "<mark name=\"sync\"/>") + Script.escape(behaviour.runs[i]);
		final script = new Script();
		final piece = new Piece();
		if (script.read(markup) != Status.Ok)
			behaviour.fail(BmlWarning.CREATION, element, script.problem);
		else if (script.words.length == 0)
			behaviour.fail(BmlWarning.CREATION, element, "<speech> needs a <text> with words in it");
		else if (!voiceLine(piece, script, voice, element.value("xml:lang", ""), speech))
			behaviour.fail(BmlWarning.CREATION, element, "its line is too long, or has too many different phones");
		else if (piece.unknown.length > 0)
			behaviour.warn(BmlWarning.ATTRIBUTE, element,
				"the phone " + Problem.quote(piece.unknown[0]) + " is unknown");
		else if (piece.source == SpeechSource.Guess)
			behaviour.warn(BmlWarning.ATTRIBUTE, element,
				"its language has no spelling rules, so the mouth is a guess");

		var length = 0.0;
		for (cue in piece.cues) {
			behaviour.cues.push(cue);
			length = Math.max(length, cue.end);
		}
		speech.track.reserve(piece.cues.length);
		behaviour.parts = BmlBehaviour.MOUTH;
		behaviour.voice = voice.number;

		// Whole milliseconds, so that rounding cannot add up from mark to mark.
		var reached = 0.0;
		for (i in 0...marks.length + 1) {
			final seconds = i < script.marks.length ? timeOf(script, script.marks[i].word) : length;
			final next = Math.max(reached, BmlNetwork.milliseconds(Math.min(seconds, length)));
			final span = (next - reached) / 1000.0;
			behaviour.addSync(i < marks.length ? marks[i] : "end", span, span, span);
			reached = next;
		}
		BmlAttributes.expect(behaviour, element, "xml:lang");
	}

	public static function say(behaviour:BmlBehaviour, speech:SpeechController):Void {
		speech.beginLine();
		speech.track.lay(behaviour.cues, 0, behaviour.cues.length);
		behaviour.serial = speech.lines;
	}

	public static function isSaying(behaviour:BmlBehaviour, speech:SpeechController):Bool {
		return speech.isSpeaking && speech.current() == behaviour.serial;
	}

	/** A mark comes at the start of the next word, or at the end of the last. */
	static function timeOf(script:Script, word:Int):Float {
		if (word < script.words.length)
			return script.words[word].start;
		return word > 0 ? script.words[script.words.length - 1].end : 0.0;
	}

	/** Times the script's words, and fills in the piece. */
	static function voiceLine(piece:Piece, script:Script, voice:BmlVoice, language:String,
			speech:SpeechController):Bool {
		final phones = voice.line.phones;
		if (voice.words.phones.length > 0) {
			final match = new WordMatch();
			match.time(script, voice.words.phones);
		} else {
			final seconds = phones.length > 0 ? phones[phones.length - 1].end : voice.line.audioSeconds;
			final spelt = WordTimes.mouth(script, seconds, voice.line.language == "" ? language : voice.line.language);
			if (phones.length == 0)
				return piece.read(spelt, speech.map) == Status.Ok;
		}
		return piece.read(voice.line, speech.map) == Status.Ok;
	}

	/** Fills in `runs`, and returns the names of the marks between them. */
	static function readText(behaviour:BmlBehaviour, document:BmlDocument):Array<String> {
		final marks:Array<String> = [];
		var run = "";
		for (child in document.children(behaviour.element)) {
			if (document.elements[child].name != "text") {
				BmlAttributes.leaveOut(behaviour, document.elements[child]);
				continue;
			}
			BmlAttributes.expect(behaviour, document.elements[child], "");
			for (index in child + 1...document.elements[child].after) {
				final element = document.elements[index];
				final id = element.value("id", "");
				if (element.name == "") {
					run += element.text;
				} else if (element.name != "sync") {
					behaviour.warn(BmlWarning.CUSTOM_BEHAVIOUR, element,
						"<" + element.name + "> is not supported in <text>");
				} else if (["", "id", "start", "end"].contains(id) || marks.contains(id)) {
					behaviour.fail(BmlWarning.CREATION, element,
						"<sync> needs an id of its own, not " + Problem.quote(id));
				} else {
					BmlAttributes.expect(behaviour, element, "");
					marks.push(id);
					behaviour.runs.push(run);
					run = "";
				}
			}
		}
		behaviour.runs.push(run);
		return marks;
	}
}
