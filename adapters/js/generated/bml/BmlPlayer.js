// Generated from mien/bml/BmlPlayer.hx. Do not edit.
import { BmlGazes } from "./BmlGazes.js";
import { BmlGestures } from "./BmlGestures.js";
import { BmlKind } from "./BmlKind.js";
import { BmlNews } from "./BmlNews.js";
import { BmlPostures } from "./BmlPostures.js";
import { BmlSpeech } from "./BmlSpeech.js";
import { BmlWalks } from "./BmlWalks.js";
import { Stage } from "../control/Stage.js";
import { GazeReach } from "../gaze/GazeReach.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Bone } from "../pose/Bone.js";

/** The seconds in which what is replaced fades out. */
const FADE = 0.4;

/** A line whose audio is this many seconds from its end, at its end, counts as spoken. */
const SPEECH_SLACK = 0.25;

/** Plays a plan. It shows faces and turns the head itself, and has the other controllers do the rest. */
export class BmlPlayer {
  postures = new BmlPostures();

  /** The stage's head without a headDirectionShift, while it has one. */
  isHeadTurned = false;
  _unturnedHead = Placement.ORIGIN;

  /** Plays each sync point on the tick that starts nearest to it. What lets go does so before what begins. */
  play(plan, mayBegin, events, stage, act, manners, speech, gaze, gesture, point, walk, clips) {
    const horizon = stage.tickStart + 0.5 * Stage.TICK;
    let postureFade = -1.0;
    for (let pass = 0; pass < 2; pass++) {
      for (const block of plan.blocks) {
        for (const behaviour of block.behaviours) {
          const isNew = behaviour.reached === 0;
          if (block.isReplaced || behaviour.hasFailed || isNew !== (pass === 1) || behaviour.start() > horizon)
            continue;
          behaviour.hasFailed = isNew && !mayBegin;
          if (behaviour.hasFailed)
            continue;
          if (isNew && behaviour.isShift) {
            plan.cutShifts(behaviour.kind, behaviour.start(), behaviour.end());
            if (behaviour.kind === BmlKind.Gaze && behaviour.reach !== GazeReach.Eyes)
              plan.cutShifts(BmlKind.HeadDirection, behaviour.start(), behaviour.end());
          }
          if (isNew || (behaviour.spot.index >= 0 && behaviour.isHeld())) {
            const target = act._spots.locate(behaviour.spot, stage, manners);
            const hasMoved = target.minus(behaviour.target).length() > 0.0;
            behaviour.target = target;
            if (isNew || hasMoved)
              BmlPlayer._aim(behaviour, stage, gaze, point, walk);
          }
          if (isNew)
            BmlPlayer._begin(behaviour, events, stage, speech, gesture);
          const fade = BmlPlayer._advance(behaviour, horizon, plan.feedback, stage, speech, gesture, point);
          postureFade = Math.max(postureFade, fade);
          if (behaviour.kind === BmlKind.Locomotion && BmlWalks.isUnderWay(behaviour, walk))
            stage.manner.walkSpeed *= behaviour.pace;
        }
      }
    }
    if (postureFade >= 0.0)
      this.postures.assume(plan.blocks, postureFade, clips);
    plan.feedback.tell(events, stage.tickStart, horizon);
  }

  /** Ends all that is playing or waiting. */
  interrupt(plan, now, speech, gaze, gesture, point, walk, clips) {
    for (const block of plan.blocks) {
      for (const behaviour of block.behaviours) {
        if (!behaviour.isHeld())
          continue;
        if (behaviour.kind === BmlKind.Speech && BmlSpeech.isSaying(behaviour, speech))
          speech.tryStop();
        else if (behaviour.kind === BmlKind.Locomotion && BmlWalks.isUnderWay(behaviour, walk))
          walk.tryStop();
        else if (behaviour.kind === BmlKind.Gaze || behaviour.kind === BmlKind.HeadDirection)
          BmlGazes.cut(behaviour, now, gaze);
        else if (behaviour.isGesture())
          BmlGestures.release(behaviour, now, now + behaviour.spans[5].natural, gesture, point);
      }
    }
    plan.replace(now, now + FADE);
    this.postures.assume(plan.blocks, FADE, clips);
  }

  /** Tells gaze of a headDirectionShift, as if it were the host's own animation, until `restoreHead`. */
  turnHead(plan, stage, shown) {
    const turn = BmlPlayer._headTurn(plan, stage.tickEnd, shown);
    this.isHeadTurned = turn.w !== 1.0;
    if (this.isHeadTurned) {
      this._unturnedHead = stage.head;
      stage.head = new Placement(stage.head.position, stage.head.rotation.times(turn));
    }
  }

  restoreHead(stage) {
    stage.head = this._unturnedHead;
    this.isHeadTurned = false;
  }

  static show(plan, now, mixer) {
    for (const block of plan.blocks) {
      for (const behaviour of block.behaviours) {
        if (behaviour.kind === BmlKind.Face && behaviour.reached > 0 && now < behaviour.goneAt()) {
          const level = behaviour.amount * behaviour.level(now);
          for (let i = 0; i < behaviour.looks.length; i++)
            behaviour.looks[i].write(level * behaviour.strengths[i], mixer);
        }
      }
    }
    const turn = BmlPlayer._headTurn(plan, now, 1.0);
    if (turn.w !== 1.0) {
      const neck = Quat.IDENTITY.blend(turn, 0.4);
      mixer.rotate(Bone.Neck, neck);
      mixer.rotate(Bone.Head, neck.inverse().times(turn));
    }
  }

  /** Begins what has a target, or follows a target that has moved. */
  static _aim(behaviour, stage, gaze, point, walk) {
    if (behaviour.kind === BmlKind.Gaze)
      BmlGazes.look(behaviour, stage.tickStart, gaze);
    else if (behaviour.kind === BmlKind.Pointing)
      BmlGestures.aim(behaviour, stage, behaviour.target, point);
    else if (behaviour.kind === BmlKind.Locomotion)
      BmlWalks.go(behaviour, walk);
    else if (behaviour.kind === BmlKind.HeadDirection && behaviour.reached === 0)
      BmlGazes.faceTarget(behaviour, stage, gaze);
  }

  static _begin(behaviour, events, stage, speech, gesture) {
    if (behaviour.kind === BmlKind.Speech) {
      BmlSpeech.say(behaviour, speech);
      events.add(BmlNews.Speech, stage.tickStart, behaviour.voice);
    } else if (behaviour.kind === BmlKind.Gesture || behaviour.kind === BmlKind.Head) {
      BmlGestures.begin(behaviour, stage, gesture);
    }
  }

  /** Passes the sync points that are due. If that changes the postures, it gives the seconds to fade; or else -1. */
  static _advance(behaviour, horizon, feedback, stage, speech, gesture, point) {
    if (behaviour.kind === BmlKind.Speech && behaviour.ticket !== 0 && BmlSpeech.isSaying(behaviour, speech)
        && speech.position + SPEECH_SLACK >= behaviour.end() - behaviour.start()) {
      feedback.withdraw(behaviour.ticket);
      behaviour.ticket = 0;
    }
    let fade = -1.0;
    while (behaviour.reached < behaviour.times.length && behaviour.times[behaviour.reached] <= horizon) {
      const sync = behaviour.reached;
      const isRelease = sync === behaviour.releasePoint() && !behaviour.isShift;
      behaviour.reached++;
      if (behaviour.kind === BmlKind.Clips && (sync === 0 || isRelease))
        fade = Math.max(0.0, behaviour.times[sync + 1] - stage.tickStart);
      else if (behaviour.kind === BmlKind.Locomotion && isRelease && BmlWalks.hasArrived(behaviour, stage))
        feedback.withdraw(behaviour.ticket);
      else if (behaviour.isGesture() && isRelease)
        BmlGestures.release(behaviour, stage.tickStart, behaviour.end(), gesture, point);
    }
    return fade;
  }

  static _headTurn(plan, at, shown) {
    let yaw = 0.0;
    let pitch = 0.0;
    for (const block of plan.blocks) {
      for (const behaviour of block.behaviours) {
        if (behaviour.kind === BmlKind.HeadDirection && behaviour.reached > 0) {
          yaw += behaviour.level(at) * behaviour.yaw;
          pitch += behaviour.level(at) * behaviour.pitch;
        }
      }
    }
    return yaw === 0.0 && pitch === 0.0 ? Quat.IDENTITY : Quat.fromAngles(shown * yaw, shown * pitch);
  }
}
