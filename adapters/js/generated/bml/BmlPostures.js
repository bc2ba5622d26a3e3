// Generated from mien/bml/BmlPostures.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlKind } from "./BmlKind.js";
import { BmlWarning } from "./BmlWarning.js";
import { ClipTrack } from "../clips/ClipTrack.js";
import { Stage } from "../control/Stage.js";
import { Problem } from "../markup/Problem.js";
import { Words } from "../rig/Words.js";

/** In a behaviour's `_clips`: it leaves the track alone, or it wants nothing on it. */
const ANY = -2;
const NEUTRAL = -1;

/** Each part or mode, and its tracks as bits. */
const PARTS = "WHOLEBODY LEGS LEFT_LEG RIGHT_LEG ARMS LEFT_ARM RIGHT_ARM HEAD";
const PART_TRACKS = [1, 1, 1, 1, 6, 2, 4, 8];
const MODES = "UNSPECIFIED LEFT_HAND RIGHT_HAND BOTH_HANDS";
const MODE_TRACKS = [1, 2, 4, 6];
const NEUTRALS = "STANDING ARMS_NEUTRAL LEGS_NEUTRAL";

/** Reads `_posture`, `postureShift` and a gesture that is a clip, and keeps the clips' tracks in step with them. */
export class BmlPostures {
  static _TRACKS = [ClipTrack.Body, ClipTrack.LeftArm, ClipTrack.RightArm, ClipTrack.Head];

  /** What it has put on each track, and when that began. */
  _shown = [];
  _ranks = [];

  static readPosture(behaviour, document, clips) {
    behaviour.addEnvelope("ready", 0.7, 2.0, 0.7, 0.1);
    behaviour.loops = true;
    BmlAttributes.expect(behaviour, document.elements[behaviour.element], "");
    BmlPostures._put(behaviour, 0, ANY);
    for (const index of document.children(behaviour.element)) {
      const child = document.elements[index];
      if (child.name !== "stance" && child.name !== "pose") {
        BmlAttributes.leaveOut(behaviour, child);
        continue;
      }
      const isStance = child.name === "stance";
      BmlAttributes.expect(behaviour, child, isStance ? "type" : "part lexeme");
      const part = isStance ? 0 : BmlAttributes.choice(behaviour, child, "part", Words.split(PARTS), 0);
      const given = child.value(isStance ? "type" : "lexeme", "");
      const names = clips.names();
      const known = BmlAttributes.find(given, names);
      const isAkimbo = BmlAttributes.find(given, ["ARMS_AKIMBO"]) === 0;
      const named = known < 0 && isAkimbo ? names.indexOf("hands_on_hips") : known;
      if (named >= 0)
        BmlPostures._put(behaviour, PART_TRACKS[part], clips._indexOf(names[named]));
      else if (BmlAttributes.find(given, Words.split(NEUTRALS)) >= 0)
        BmlPostures._put(behaviour, PART_TRACKS[part], NEUTRAL);
      else
        behaviour.fail(BmlWarning.CREATION, child, Problem.quote(given) + " needs a clip or a pose of that name");
    }
  }

  /** A clip has no marked stroke, so its middle counts as one. It is played faster or slower to fit. */
  static readClip(behaviour, element, name, clips) {
    const clip = clips._indexOf(name);
    const length = clips._lengthOf(clip) > 0.0 ? Math.min(clips._lengthOf(clip), 3600.0) : 3.0;
    const fade = Math.min(0.3, 0.25 * length);
    const half = 0.5 * length - fade;
    behaviour.kind = BmlKind.Clips;
    behaviour.addSync("ready", 0.25 * fade, fade);
    behaviour.addSync("strokeStart", 0.0, 0.0);
    behaviour.addSync("stroke", 0.25 * half, half);
    behaviour.addSync("strokeEnd", 0.25 * half, half);
    behaviour.addSync("relax", 0.0, 0.0);
    behaviour.addSync("end", 0.25 * fade, fade);
    BmlPostures._put(behaviour, MODE_TRACKS[BmlAttributes.choice(behaviour, element, "mode", Words.split(MODES), 0)],
      clip);
    BmlAttributes.expect(behaviour, element, "lexeme mode");
  }

  static _put(behaviour, tracks, clip) {
    while (behaviour.clips.length < BmlPostures._TRACKS.length)
      behaviour.clips.push(ANY);
    for (let track = 0; track < BmlPostures._TRACKS.length; track++) {
      if (((tracks >> track) & 1) === 1)
        behaviour.clips[track] = clip;
    }
  }

  /** Makes room, once. */
  open() {
    while (this._shown.length < BmlPostures._TRACKS.length) {
      this._shown.push(NEUTRAL);
      this._ranks.push(0.0);
    }
  }

  /** Fades each track to the latest passing behaviour that wants it, or else to the shift. */
  assume(blocks, fade, clips) {
    const end = this._shown.length;
    for (let track = 0; track < end; track++) {
      let clip = NEUTRAL;
      let rank = -1e300;
      let loops = true;
      let seconds = 0.0;
      for (const block of blocks) {
        for (const behaviour of block.behaviours) {
          const own = behaviour.start() - (behaviour.isShift ? Stage.LONGEST_LIFE : 0.0);
          if (behaviour.kind === BmlKind.Clips && behaviour.isHeld() && behaviour.clips[track] !== ANY && own >= rank) {
            clip = behaviour.clips[track];
            rank = own;
            loops = behaviour.loops;
            seconds = Math.max(behaviour.end() - behaviour.start(), Stage.TICK);
          }
        }
      }
      if (clip >= 0 && (clip !== this._shown[track] || (!loops && rank !== this._ranks[track])))
        clips._start(clip, BmlPostures._TRACKS[track], loops, loops ? 1.0 : clips._lengthOf(clip) / seconds, 1.0, fade,
          false);
      else if (clip !== this._shown[track])
        clips.tryStopTrack(BmlPostures._TRACKS[track], Math.min(fade, 10.0));
      this._shown[track] = clip;
      this._ranks[track] = rank;
    }
  }
}
