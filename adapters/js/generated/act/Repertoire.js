// Generated from mien/act/Repertoire.hx. Do not edit.
import { Names } from "../Names.js";
import { MarkKind } from "../markup/MarkKind.js";
import { MarkTags } from "../markup/MarkTags.js";
import { Writing } from "../markup/Writing.js";
import { Words } from "../rig/Words.js";

/** Checks the names in a Script against what a character has. It changes nothing in the character. */
export class Repertoire {
  constructor(face, emotion, clips) {
    this._expressions = face.expressions();
    this._emotions = emotion.emotions();
    this._clipNames = clips.names();
  }

  /** The moves in the order of Move, and then the shapes that a raised hand shows. */
  static gestures() {
    const names = Words.split(MarkTags.MOVES);
    for (const shape of Repertoire.shapes())
      names.push(shape);
    return names;
  }

  static shapes() {
    const items = [];
    for (const name of Names.HAND_SHAPE)
      items.push(name);
    return items;
  }

  static tracks() {
    const items = [];
    for (const name of Names.CLIP_TRACK)
      items.push(name);
    return items;
  }

  /** The place of a built-in name in any spelling, or -1. */
  static indexIn(names, name) {
    const folded = [];
    for (const each of names)
      folded.push(Writing.folded(each));
    return folded.indexOf(Writing.folded(name));
  }

  /** Notes each mark with an unknown name, and takes it out. */
  check(script, spots, lexicon, problem) {
    const areKnown = [];
    for (const mark of script.marks) {
      const before = problem.count;
      this._judge(mark, spots, lexicon, problem);
      areKnown.push(problem.count === before);
    }
    script._keepMarks(areKnown);
  }

  _judge(mark, spots, lexicon, problem) {
    switch (mark.kind) {
      case MarkKind.Expression: Repertoire._expect(mark, "expression", this._expressions, problem); break;
      case MarkKind.Emotion: Repertoire._expect(mark, "emotion", this._emotions, problem); break;
      case MarkKind.Gesture:
        if (Repertoire.indexIn(Repertoire.gestures(), mark.name) < 0)
          Repertoire._expect(mark, "gesture", Repertoire.gestures(), problem);
        break;
      case MarkKind.Shape:
        if (Repertoire.indexIn(Repertoire.shapes(), mark.name) < 0)
          Repertoire._expect(mark, "shape", Repertoire.shapes(), problem);
        break;
      case MarkKind.Clip:
        Repertoire._expect(mark, "clip", this._clipNames, problem);
        if (mark.part !== "" && Repertoire.indexIn(Repertoire.tracks(), mark.part) < 0)
          problem.addUnknown(mark.line, mark.column, "track", mark.part, Repertoire.tracks());
        break;
      case MarkKind.Signal: case MarkKind.Brows: break;
      case MarkKind.Context:
        if (mark.name !== "")
          Repertoire._expect(mark, "context", lexicon.contexts, problem);
        break;
      default:
        if (!spots.find(mark).isKnown())
          spots.explain(mark, problem);
        break;
    }
  }

  static _expect(mark, what, known, problem) {
    if (!known.includes(mark.name))
      problem.addUnknown(mark.line, mark.column, what, mark.name, known);
  }
}
