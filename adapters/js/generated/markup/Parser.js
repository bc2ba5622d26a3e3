// Generated from mien/markup/Parser.hx. Do not edit.
import * as support from "../support.js";
import { MarkTags } from "./MarkTags.js";
import { SayAs } from "./SayAs.js";
import { ScriptLimits } from "./ScriptLimits.js";
import { Span } from "./Span.js";
import { StyleTags } from "./StyleTags.js";
import { Tag } from "./Tag.js";
import { Wording } from "./Wording.js";
import { Writing } from "./Writing.js";
import { XmlToken } from "./XmlToken.js";
import { XmlTokens } from "./XmlTokens.js";
import { Words } from "../rig/Words.js";
import { Letters } from "../speech/Letters.js";

const DEEPEST = 32;
const SSML = "speak break prosody emphasis say-as sub mark p s";
const OURS = "pause confidence word";

/** Their text is one word. */
const WHOLES = "sub say-as word";

/** SSML that is passed over. The text within the last two is not spoken. */
const IGNORED = "voice lang phoneme audio lexicon lookup token w meta bookmark metadata desc";

/** Reads markup or SSML into a Script. It goes on past each problem, leaving out the tag that has it. */
export class Parser {
  /** The tag in hand, which also keeps the first problem. */
  tag = new Tag();
  _wording = new Wording();
  _spans = [];
  _known = [];
  _ssml = Words.split(SSML);
  _ignored = Words.split(IGNORED);
  _wholes = Words.split(WHOLES);
  _isEnglish = true;

  /** The depth of the open tag whose text is one word, or is not spoken; or -1. */
  _gathering = -1;
  _gathered = [];

  /** What that tag asks for. */
  _alias = "";
  _interpretation = "";
  _format = "";
  _ending = -1;

  constructor(text) {
    this._tokens = new XmlTokens(text);
    for (const name of MarkTags.NAMES)
      this._known.push(name);
    for (const name of Words.split(OURS + " " + MarkTags.MOVES + " " + SSML)) {
      if (!this._known.includes(name))
        this._known.push(name);
    }
  }

  /** Unless it `goesOn`, it stops at the first problem. */
  read(script, goesOn) {
    while ((goesOn || this.tag.problem.count === 0) && !script._isTooLong()) {
      const token = this._tokens.next();
      if (token === XmlToken.End)
        break;
      const name = this._nameInHand();
      if (token === XmlToken.Open) {
        this._open(name, script);
      } else if (token === XmlToken.Close) {
        this._close(name, script);
      } else if (token === XmlToken.Text) {
        this._addText(script);
      } else if (this._isProse(name) && !(goesOn && this._tokens.isCutOff())) {
        this._tokens.takeAsText();
        this._addText(script);
      } else {
        this._note(this._tokens.problem);
        this._wording.interrupt(script);
      }
    }
    while (this._spans.length > 0)
      this._abandon(script);
    this._wording.finish(script);
  }

  /** SSML's own tags may have any prefix. Any other tag with one is a vendor's, and keeps it. */
  _nameInHand() {
    const name = Letters.folded(this._tokens.name, "");
    return this._tokens.prefix === "" || this._ssml.includes(name) || this._ignored.includes(name)
      ? name : this._tokens.prefix + ":" + name;
  }

  _isProse(name) {
    return this._tokens.mayBeProse && (name === "p" || name === "s" || !this._known.includes(name));
  }

  _addText(script) {
    if (this._gathering < 0)
      this._wording.addText(this._tokens.text, script);
    else
      Writing.append(this._gathered, this._tokens.text);
  }

  _open(name, script) {
    if (this._gathering >= 0 && !this._wholes.includes(this._spans[this._gathering].name))
      return;
    if (this._gathering >= 0 || (this._spans.length === DEEPEST && !this._tokens.isEmpty)) {
      this._note(this._gathering < 0
        ? "tags may nest 32 deep at most; close some first"
        : "<" + this._spans[this._gathering].name + "> may hold only text; move this tag outside it");
      return;
    }
    const span = new Span();
    span.name = name;
    span.line = this._tokens.line;
    span.column = this._tokens.column;
    span.outer.copyFrom(this._wording.style);
    this._spans.push(span);
    this.tag.take(this._tokens, name);
    if (this._known.includes(name)) {
      this._begin(script);
    } else if (this._tokens.prefix !== "" || this._ignored.includes(name)) {
      script._ignore(name);
      this._gathering = name === "metadata" || name === "desc" ? this._spans.length - 1 : -1;
    } else {
      this.tag.problem.addUnknown(this.tag.line, this.tag.column, "tag", this._tokens.name, this._known);
      this._wording.interrupt(script);
    }
    if (this.tag.isEmpty && this._gathering >= 0)
      this._end(script);
    else if (this.tag.isEmpty || name === "pause" || name === "break")
      this._spans.pop();
  }

  _begin(script) {
    const problems = this.tag.problem.count;
    if (MarkTags.has(this.tag.name)) {
      const mark = MarkTags.read(this.tag);
      this._wording.interrupt(script);
      if (this.tag.problem.count === problems) {
        this._spans[this._spans.length - 1].mark = script.marks.length;
        this._wording.addMark(mark, script);
      }
      return;
    }
    switch (this.tag.name) {
      case "break": case "pause": {
        const seconds = StyleTags.pause(this.tag);
        this._wording.addPause(this.tag.problem.count === problems ? seconds : 0.0, script);
        break;
      }
      case "confidence":
        this._wording.interrupt(script);
        StyleTags.confidence(this.tag, this._wording.style);
        break;
      case "emphasis": {
        const level = StyleTags.emphasis(this.tag);
        if (!this.tag.isEmpty) {
          this._wording.style.emphasis = level;
        } else if (this.tag.problem.count === problems) {
          this._wording.interrupt(script);
          this._wording.accent = level;
        }
        break;
      }
      case "prosody":
        StyleTags.prosody(this.tag, this._wording.style);
        StyleTags.limit(this._wording.style);
        for (const key of Words.split("contour range duration")) {
          if (this.tag.has(key))
            script._ignore("prosody " + key);
        }
        break;
      case "p": case "s":
        this.tag.allow("");
        this._wording.endSentence(script);
        break;
      case "speak":
        script.isPrepared = this.tag.text("prepared") === "true";
        this._isEnglish = Letters.isLanguage(this._tokens.value("xml:lang", "en"), "en");
        break;
      default: this._beginWhole(script); break;
    }
    if (this.tag.problem.count > problems)
      this._wording.style.copyFrom(this._spans[this._spans.length - 1].outer);
  }

  _beginWhole(script) {
    this._gathering = this._spans.length - 1;
    this._alias = this.tag.text(this.tag.name === "sub" ? "alias" : "say");
    this._interpretation = this.tag.text("interpret-as");
    this._format = this.tag.text("format");
    this._ending = this.tag.choice("ending", StyleTags.ENDINGS, -1);
    if (this.tag.name === "word") {
      this._wording.endWord(script);
      StyleTags.word(this.tag, this._wording.style);
      const pause = this.tag.seconds("pause", ScriptLimits.LONGEST_PAUSE, 0.0);
      this._wording.addPause(pause, script);
    } else {
      this.tag.allow(this.tag.name === "sub" ? "alias" : "interpret-as format detail language");
      this.tag.required(this.tag.name === "sub" ? "alias" : "interpret-as");
    }
  }

  _endWhole(span, script) {
    const text = Writing.tidy(support.fromCodePoints(this._gathered));
    const said = span.name === "say-as"
      ? SayAs.spoken(text, this._interpretation, this._format, this._isEnglish) : this._alias;
    if (span.name === "say-as" && said === "") {
      script._ignore("say-as " + this._interpretation);
      this._wording.addText(support.fromCodePoints(this._gathered), script);
    } else if (this._wholes.includes(span.name) && text + said !== "") {
      if (this._gathered.length > 0 && Writing.isSpace(this._gathered[0]))
        this._wording.addText(" ", script);
      this._wording.addWhole(text, said === "" ? text : said);
      if (span.name === "word" || (this._gathered.length > 0
          && Writing.isSpace(this._gathered[this._gathered.length - 1]))) {
        this._wording.endWord(script);
      }
      if (span.name === "word" && this._ending >= 0)
        script.words[script.words.length - 1].ending = this._ending;
    }
    this._wording.style.copyFrom(span.outer);
    this._gathered.length = 0;
    this._gathering = -1;
  }

  _close(name, script) {
    let depth = this._spans.length - 1;
    while (depth >= 0 && this._spans[depth].name !== name)
      depth--;
    const isUnspoken = this._gathering >= 0 && !this._wholes.includes(this._spans[this._gathering].name);
    if (name === "pause" || name === "break" || (isUnspoken && depth !== this._gathering))
      return;
    if (depth < 0) {
      this._note("</" + name + "> closes nothing; remove it, or open the tag first");
      return;
    }
    while (this._spans.length > depth + 1)
      this._abandon(script);
    this._end(script);
  }

  /** A mark that is never closed counts as an empty tag, which is nearly always what was meant. */
  _abandon(script) {
    const last = this._spans.length - 1;
    const name = this._spans[last].name;
    this.tag.problem.add(this._spans[last].line, this._spans[last].column,
      "<" + name + "> is never closed; add </" + name + "> after its words, or end it with />");
    this._spans[last].mark = -1;
    this._end(script);
  }

  _end(script) {
    const span = this._spans.pop();
    if (this._gathering === this._spans.length) {
      this._endWhole(span, script);
    } else if (span.name === "p" || span.name === "s") {
      this._wording.endSentence(script);
    } else if (span.mark >= 0) {
      this._wording.interrupt(script);
      if (this._wording.count > script.marks[span.mark].word)
        script.marks[span.mark].words = this._wording.count - script.marks[span.mark].word;
    } else if (span.name === "emphasis") {
      this._wording.style.emphasis = span.outer.emphasis;
    } else if (span.name === "confidence" || span.name === "prosody") {
      this._wording.style.copyFrom(span.outer);
    }
  }

  _note(cause) {
    this.tag.problem.add(this._tokens.line, this._tokens.column, cause);
  }
}
