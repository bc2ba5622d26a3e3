// Generated from mien/bml/BmlSpeech.hx. Do not edit.
import { WordMatch } from "../act/WordMatch.js";
import { WordTimes } from "../act/WordTimes.js";
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlBehaviour } from "./BmlBehaviour.js";
import { BmlNetwork } from "./BmlNetwork.js";
import { BmlWarning } from "./BmlWarning.js";
import { Status } from "../control/Status.js";
import { Problem } from "../markup/Problem.js";
import { Script } from "../markup/Script.js";
import { Writing } from "../markup/Writing.js";
import { Piece } from "../speech/Piece.js";
import { SpeechSource } from "../speech/SpeechSource.js";

/** Reads `speech`: its text, its marks, and the line that the mouth will follow. */
export class BmlSpeech {
  /** Where each `speech` element of the blocks is, in the order that `_voice` counts them. */
  static all(document) {
    const found = [];
    for (const block of document.blocks) {
      for (let index = block; index < document.elements[block].after; index++) {
        if (document.elements[index].name === "speech")
          found.push(index);
      }
    }
    return found;
  }

  /** What a voice is to say for the element at `index`. */
  static textAt(document, index) {
    const behaviour = new BmlBehaviour();
    behaviour.element = index;
    BmlSpeech._readText(behaviour, document);
    let text = "";
    for (const run of behaviour.runs)
      text += run;
    return Writing.tidy(text);
  }

  /** `voice` has no phones and no words if the host gave none. */
  static read(behaviour, document, voice, speech) {
    const element = document.elements[behaviour.element];
    const marks = BmlSpeech._readText(behaviour, document);
    let markup = "";
    for (let i = 0; i < behaviour.runs.length; i++)
      markup += (i === 0 ? "" : "<mark name=\"sync\"/>") + Script.escape(behaviour.runs[i]);
    const script = new Script();
    const piece = new Piece();
    if (script.read(markup) !== Status.Ok)
      behaviour.fail(BmlWarning.CREATION, element, script.problem);
    else if (script.words.length === 0)
      behaviour.fail(BmlWarning.CREATION, element, "<speech> needs a <text> with words in it");
    else if (!BmlSpeech._voiceLine(piece, script, voice, element.value("xml:lang", ""), speech))
      behaviour.fail(BmlWarning.CREATION, element, "its line is too long, or has too many different phones");
    else if (piece.unknown.length > 0)
      behaviour.warn(BmlWarning.ATTRIBUTE, element, "the phone " + Problem.quote(piece.unknown[0]) + " is unknown");
    else if (piece.source === SpeechSource.Guess)
      behaviour.warn(BmlWarning.ATTRIBUTE, element, "its language has no spelling rules, so the mouth is a guess");

    let length = 0.0;
    for (const cue of piece.cues) {
      behaviour.cues.push(cue);
      length = Math.max(length, cue.end);
    }
    speech._track.reserve(piece.cues.length);
    behaviour.parts = BmlBehaviour.MOUTH;
    behaviour.voice = voice.number;

    // Whole milliseconds, so that rounding cannot add up from mark to mark.
    let reached = 0.0;
    for (let i = 0; i < marks.length + 1; i++) {
      const seconds = i < script.marks.length ? BmlSpeech._timeOf(script, script.marks[i].word) : length;
      const next = Math.max(reached, BmlNetwork.milliseconds(Math.min(seconds, length)));
      const span = (next - reached) / 1000.0;
      behaviour.addSync(i < marks.length ? marks[i] : "end", span, span, span);
      reached = next;
    }
    BmlAttributes.expect(behaviour, element, "xml:lang");
  }

  static say(behaviour, speech) {
    speech._beginLine();
    speech._track.lay(behaviour.cues, 0, behaviour.cues.length);
    behaviour.serial = speech._lines;
  }

  static isSaying(behaviour, speech) {
    return speech.isSpeaking && speech._current() === behaviour.serial;
  }

  /** A mark comes at the start of the next word, or at the end of the last. */
  static _timeOf(script, word) {
    if (word < script.words.length)
      return script.words[word].start;
    return word > 0 ? script.words[script.words.length - 1].end : 0.0;
  }

  /** Times the script's words, and fills in the piece. */
  static _voiceLine(piece, script, voice, language, speech) {
    const phones = voice.line.phones;
    if (voice.words.phones.length > 0) {
      const match = new WordMatch();
      match.time(script, voice.words.phones);
    } else {
      const seconds = phones.length > 0 ? phones[phones.length - 1].end : voice.line.audioSeconds;
      const spelt = WordTimes.mouth(script, seconds, voice.line.language === "" ? language : voice.line.language);
      if (phones.length === 0)
        return piece.read(spelt, speech._map) === Status.Ok;
    }
    return piece.read(voice.line, speech._map) === Status.Ok;
  }

  /** Fills in `runs`, and returns the names of the marks between them. */
  static _readText(behaviour, document) {
    const marks = [];
    let run = "";
    for (const child of document.children(behaviour.element)) {
      if (document.elements[child].name !== "text") {
        BmlAttributes.leaveOut(behaviour, document.elements[child]);
        continue;
      }
      BmlAttributes.expect(behaviour, document.elements[child], "");
      for (let index = child + 1; index < document.elements[child].after; index++) {
        const element = document.elements[index];
        const id = element.value("id", "");
        if (element.name === "") {
          run += element.text;
        } else if (element.name !== "sync") {
          behaviour.warn(BmlWarning.CUSTOM_BEHAVIOUR, element, "<" + element.name + "> is not supported in <text>");
        } else if (["", "id", "start", "end"].includes(id) || marks.includes(id)) {
          behaviour.fail(BmlWarning.CREATION, element, "<sync> needs an id of its own, not " + Problem.quote(id));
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
