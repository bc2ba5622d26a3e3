// Generated from mien/face/FaceInvariants.hx. Do not edit.

/** What a snapshot must hold to, in the face and the eyes. Each returns the key at fault, or "". */
export class FaceInvariants {
  static _look(it) {
    return it._weights.length !== it._channels.length ? "weights" : "";
  }

  static _mood(it) {
    return it._replaced.length !== it._replacements.length ? "replaced" : "";
  }
}
