// Generated from mien/act/ActInvariants.hx. Do not edit.
import * as support from "../support.js";
import { Places } from "../emotion/Places.js";
import { Names } from "../Names.js";
import { HandShape } from "../gesture/HandShape.js";
import { Move } from "../gesture/Move.js";
import { Lexicon } from "../markup/Lexicon.js";
import { MarkKind } from "../markup/MarkKind.js";

/** What a snapshot must hold to, in scripts and the lexicon. Each returns the key at fault, or "". */
export class ActInvariants {
  static act(it, face, clips) {
    if (it.isPerforming && it._playing >= it._takes.length)
      return "playing";
    if (!ActInvariants._isShort(it._context))
      return "context";
    const tracks = it._director._clipEnds.length;
    if (tracks > Names.CLIP_TRACK.length)
      return "director.clip_ends";
    for (const take of it._takes) {
      for (const deed of take.deeds) {
        if (deed.spot.index >= it._spots._points.length || !ActInvariants._isBound(deed, face, clips, tracks))
          return "takes";
      }
    }
    return "";
  }

  static _take(it) {
    if (it.deeds.length !== it.script.marks.length)
      return "deeds";
    return it._firstWord > it.script.words.length ? "first_word" : "";
  }

  static _spots(it) {
    return it._points.length !== it._names.length ? "points" : "";
  }

  static _lexicon(it) {
    if (it._links.length !== it.entries.length)
      return "links";
    // Each leads to an earlier entry, so a search ends.
    for (let i = 0; i < it._links.length; i++) {
      if (it._links[i] >= i)
        return "links";
    }
    for (const head of it._heads) {
      if (head >= it.entries.length || it._heads.length !== Lexicon._BUCKETS)
        return "heads";
    }
    for (const context of it.contexts) {
      if (!ActInvariants._isShort(context))
        return "contexts";
    }
    return "";
  }

  /** A look-up recurses once for each of a context's steps. */
  static _isShort(context) {
    return support.textLength(context) <= Lexicon._LONGEST_TEXT;
  }

  /** Whether what it would fire is there. */
  static _isBound(deed, face, clips, tracks) {
    switch (deed.kind) {
      case MarkKind.Expression: return deed.handle < face._looks.length;
      case MarkKind.Emotion: return deed.handle < Places.POINTS.length;
      case MarkKind.Clip: return deed.handle < clips._library.length && deed.detail < tracks;
      default: return deed.handle <= Move.Sign && deed.detail <= HandShape.Cupped;
    }
  }
}
