// Generated from mien/bml/BmlReader.hx. Do not edit.
import { BmlAttributes } from "./BmlAttributes.js";
import { BmlFaces } from "./BmlFaces.js";
import { BmlFeedback } from "./BmlFeedback.js";
import { BmlGazes } from "./BmlGazes.js";
import { BmlGestures } from "./BmlGestures.js";
import { BmlKind } from "./BmlKind.js";
import { BmlPostures } from "./BmlPostures.js";
import { BmlSpan } from "./BmlSpan.js";
import { BmlWalks } from "./BmlWalks.js";
import { BmlWarning } from "./BmlWarning.js";
import { Mark } from "../markup/Mark.js";
import { MarkKind } from "../markup/MarkKind.js";
import { Problem } from "../markup/Problem.js";
import { Words } from "../rig/Words.js";

const TAGS = "wait speech face faceLexeme faceFacs faceShift gaze gazeShift gesture head pointing "
  + "headDirectionShift locomotion posture postureShift";
const KINDS = [BmlKind.Wait, BmlKind.Speech, BmlKind.Face, BmlKind.Face, BmlKind.Face, BmlKind.Face, BmlKind.Gaze,
  BmlKind.Gaze, BmlKind.Gesture, BmlKind.Head, BmlKind.Pointing, BmlKind.HeadDirection, BmlKind.Locomotion,
  BmlKind.Clips, BmlKind.Clips];

/** What reading any behaviour takes: its kind, its target, and the kinds that have no class of their own. */
export class BmlReader {
  /** Sets the kind, and the target if that kind has one. An element that is not known fails. */
  static classify(behaviour, document, stage, act, manners) {
    const element = document.elements[behaviour.element];
    const tags = Words.split(TAGS);
    const index = tags.indexOf(element.name);
    behaviour.tag = element.name;
    if (index < 0) {
      behaviour.fail(element.prefix === "" ? BmlWarning.BEHAVIOUR : BmlWarning.CUSTOM_BEHAVIOUR, element,
        Problem.unknown("behaviour", element.name, tags));
      BmlGestures.addPhases(behaviour, 0.0, 0.0, 0.0);
      return;
    }
    const kind = KINDS[index];
    behaviour.kind = kind;
    behaviour.isShift = ["faceShift", "gazeShift", "headDirectionShift", "postureShift"].includes(element.name);
    for (const attribute of element.attributes) {
      if (["lexeme", "target", "au"].includes(attribute.key))
        behaviour.echo += BmlFeedback.text(attribute.key, attribute.value);
    }
    if ([BmlKind.Gaze, BmlKind.Pointing, BmlKind.HeadDirection, BmlKind.Locomotion].includes(kind))
      BmlReader._readTarget(behaviour, element, stage, act, manners);
    if (kind !== BmlKind.Speech && kind !== BmlKind.Face && kind !== BmlKind.Clips) {
      for (const child of document.children(behaviour.element))
        BmlAttributes.leaveOut(behaviour, document.elements[child]);
    }
  }

  /** Reads the rest of anything but a speech. */
  static read(behaviour, document, stage, face, gesture, point, walk, clips) {
    const element = document.elements[behaviour.element];
    switch (behaviour.kind) {
      case BmlKind.Face: BmlFaces.read(behaviour, document, face); break;
      case BmlKind.Gaze: BmlGazes.readGaze(behaviour, element); break;
      case BmlKind.Gesture: BmlReader._readGesture(behaviour, element, gesture, clips); break;
      case BmlKind.Head: BmlGestures.readHead(behaviour, element); break;
      case BmlKind.Pointing:
        BmlGestures.readPointing(behaviour, element, point._nearer(stage, behaviour.target, gesture._leftHanded));
        break;
      case BmlKind.HeadDirection: BmlGazes.readHeadDirection(behaviour, element); break;
      case BmlKind.Locomotion: BmlWalks.read(behaviour, element, stage, walk); break;
      case BmlKind.Clips: BmlPostures.readPosture(behaviour, document, clips); break;
      default:
        if (!behaviour.hasFailed)
          BmlReader._readWait(behaviour, element);
        break;
    }
  }

  /** With no duration, it lasts from whatever starts it to whatever ends it. */
  static _readWait(behaviour, element) {
    const seconds = BmlAttributes.number(behaviour, element, "duration", 0.0, 0.0, BmlSpan.LONGEST);
    behaviour.addSync("end", seconds, seconds, element.value("duration", "") === "" ? BmlSpan.LONGEST : seconds);
    BmlAttributes.expect(behaviour, element, "duration");
  }

  /** A clip of the lexeme's name takes the place of a gesture that is built in. */
  static _readGesture(behaviour, element, gesture, clips) {
    const names = clips.names();
    const count = names.length;
    const clip = BmlAttributes.find(element.value("lexeme", ""), names);
    for (const name of Words.split(BmlGestures.LEXEMES))
      names.push(name);
    if (clip >= 0) {
      BmlPostures.readClip(behaviour, element, names[clip], clips);
    } else {
      const index = BmlAttributes.choice(behaviour, element, "lexeme", names, -1);
      BmlGestures.readGesture(behaviour, element, index < count ? 0 : index - count, gesture);
    }
  }

  static _readTarget(behaviour, element, stage, act, manners) {
    const mark = new Mark();
    mark.name = element.value("target", "");
    mark.kind = behaviour.kind === BmlKind.Locomotion ? MarkKind.Walk : MarkKind.Gaze;
    behaviour.spot = act._spots.find(mark);
    behaviour.target = act._spots.locate(behaviour.spot, stage, manners);
    if (mark.name === "") {
      behaviour.fail(BmlWarning.TARGET, element, "<" + element.name + "> needs a target");
    } else if (!behaviour.spot.isKnown()) {
      const problem = new Problem();
      act._spots.explain(mark, problem);
      behaviour.fail(BmlWarning.TARGET, element, problem.cause);
    }
  }
}
