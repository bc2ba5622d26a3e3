// Generated from mien/act/Director.hx. Do not edit.
import { Deed } from "./Deed.js";
import { Repertoire } from "./Repertoire.js";
import { EventQueue } from "../control/EventQueue.js";
import { Names } from "../Names.js";
import { GestureController } from "../gesture/GestureController.js";
import { GesturePlan } from "../gesture/GesturePlan.js";
import { Hand } from "../gesture/Hand.js";
import { HandShape } from "../gesture/HandShape.js";
import { Move } from "../gesture/Move.js";
import { PointController } from "../gesture/PointController.js";
import { PointPlan } from "../gesture/PointPlan.js";
import { PointingArm } from "../gesture/PointingArm.js";
import { MarkKind } from "../markup/MarkKind.js";
import { MarkTags } from "../markup/MarkTags.js";
import { Vec3 } from "../math/Vec3.js";
import { Words } from "../rig/Words.js";

/** The seconds that a pose holds when nothing says how long; and that a clip fades for. */
const POSE_SECONDS = 2.0;
const FADE = 0.3;

/** Turns marks into deeds, and gives the arms and the clips theirs. */
export class Director {
  /** For each track of clips, when to stop what a tag started there. It is empty until a script has a clip. */
  _clipEnds = [];

  /** The mark's names have been checked. */
  bind(mark, spots, face, emotion, clips, walk) {
    const deed = new Deed();
    deed.kind = mark.kind;
    deed.amount = mark.amount;
    deed.isState = mark._isState();
    const hand = Repertoire.indexIn(Words.split(MarkTags.HANDS), mark.part);
    deed.hand = hand < 0 ? Hand.Auto : hand;
    switch (mark.kind) {
      case MarkKind.Expression: deed.handle = face._prepare(mark.name); break;
      case MarkKind.Emotion: deed.handle = emotion._indexOf(mark.name); break;
      case MarkKind.Gaze: case MarkKind.Walk: case MarkKind.Turn: deed.spot = spots.find(mark); break;
      case MarkKind.Gesture: {
        const index = Repertoire.indexIn(Repertoire.gestures(), mark.name);
        const sign = Move.Sign;
        deed.handle = index < sign ? index : sign;
        deed.detail = index - deed.handle;
        deed.lead = GestureController._leadOf(deed.handle);
        break;
      }
      case MarkKind.Point: case MarkKind.Reach:
        deed.spot = spots.find(mark);
        deed.lead = PointController._LEAD;
        break;
      case MarkKind.Shape: deed.detail = Repertoire.indexIn(Repertoire.shapes(), mark.name); break;
      case MarkKind.Clip:
        deed.handle = clips._indexOf(mark.name);
        deed.detail = mark.part === "" ? 0 : Repertoire.indexIn(Repertoire.tracks(), mark.part);
        while (this._clipEnds.length < Names.CLIP_TRACK.length)
          this._clipEnds.push(EventQueue.NEVER);
        break;
      default: break;
    }
    if (mark.kind === MarkKind.Walk) {
      // Room for a waypoint, so that setting off in mid-frame allocates nothing.
      walk._route._waypoints.push(Vec3.ZERO);
      walk._route._waypoints.pop();
    }
    return deed;
  }

  /** `seconds` counts from the stroke, and 0 is the natural length. */
  static gesture(deed, stroke, seconds, gestures) {
    const move = deed.handle;
    const hold = seconds > 0.0 && move !== Move.Beat ? seconds : GestureController._holdOf(move, 0.0);
    const shown = deed.detail;
    const shape = move === Move.Sign ? shown : HandShape.Open;
    gestures._enqueue(new GesturePlan(move, deed.hand, shape, true, deed.amount, stroke, hold));
  }

  static aim(deed, place, stroke, seconds, point) {
    const natural = PointController._LENGTH - PointController._LEAD - PointingArm.RETRACTION;
    point._enqueue(new PointPlan(place, deed.hand, deed.kind === MarkKind.Reach, stroke,
      stroke + (seconds > 0.0 ? seconds : natural)));
  }

  /** With a length, the clip loops until then. */
  play(deed, now, seconds, clips) {
    const track = deed.detail;
    const length = seconds > 0.0 || clips._lengthOf(deed.handle) > 0.0 ? seconds : POSE_SECONDS;
    clips._start(deed.handle, track, length > 0.0, deed.amount, 1.0, FADE, false);
    this._clipEnds[deed.detail] = length > 0.0 ? now + length : EventQueue.NEVER;
  }

  endClips(now, clips) {
    const end = this._clipEnds.length;
    for (let track = 0; track < end; track++) {
      if (now >= this._clipEnds[track]) {
        clips.tryStopTrack(track, FADE);
        this._clipEnds[track] = EventQueue.NEVER;
      }
    }
  }
}
