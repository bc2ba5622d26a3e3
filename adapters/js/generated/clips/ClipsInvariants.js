// Generated from mien/clips/ClipsInvariants.hx. Do not edit.
import { Deck } from "./Deck.js";

/** What a snapshot must hold to, in the clips that play. It returns the key at fault, or "". */
export class ClipsInvariants {
  static _clips(it) {
    const count = it._library.length;
    if (it._labels.length !== count)
      return "labels";
    for (const clip of it._library) {
      if (clip.problem !== "")
        return "library";
    }
    if (it._deck._plays.length !== Deck._CAPACITY && it._deck._plays.length + count > 0)
      return "deck.plays";
    for (const play of it._deck._plays) {
      if (play._index >= count || (play._index >= 0 && play._loops && it._library[play._index].frameCount < 2))
        return "deck.plays";
    }
    return it._deck._count > it._deck._plays.length ? "deck.count" : "";
  }
}
