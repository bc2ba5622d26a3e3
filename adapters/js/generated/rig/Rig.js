// Generated from mien/rig/Rig.hx. Do not edit.
import { Names } from "../Names.js";
import { Placement } from "../math/Placement.js";
import { Quat } from "../math/Quat.js";
import { Trig } from "../math/Trig.js";
import { Bone } from "../pose/Bone.js";
import { Channel } from "../pose/Channel.js";
import { Figure } from "../pose/Figure.js";
import { Part } from "../pose/Part.js";
import { Pose } from "../pose/Pose.js";
import { Skeleton } from "../pose/Skeleton.js";
import { FaceRig } from "./FaceRig.js";
import { Joint } from "./Joint.js";
import { Nearest } from "./Nearest.js";
import { TPose } from "./TPose.js";
import { Json } from "../script/Json.js";
import { NumberText } from "../script/NumberText.js";

/** A body is these at least. */
const ESSENTIAL = [Bone.Hips, Bone.Head, Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.LeftFoot, Bone.RightUpperLeg,
  Bone.RightLowerLeg, Bone.RightFoot];

/** How far a jaw bone turns when jawOpen is 1. Tuned by eye. */
const JAW_TRAVEL = 24.0 * Trig.DEGREE;

/** Degrees that eyes turn at the most when they are shapes, and when they cannot turn at all. */
const SHAPE_EYE_RANGE = 35.0;
const FIXED_EYE_RANGE = 0.5;

/**
 * Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.
 *
 * A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to take
 * its bone's rotation, and eyes and feet are exactly where the pose has them.
 */
export class Rig {
  /** Why the avatar cannot be used, or "". */
  problem = "";

  /** 1, unless the file's numbers are evidently not metres. */
  metresPerUnit = 1.0;

  /** The avatar's build, which `Character._fit` takes. */
  figure = new Figure();

  /** The nodes that it drives. */
  nodes = [];
  missingBones = [];

  /** The channels that reach nothing. Those that take another route to the avatar are not among them. */
  droppedChannels = [];
  unusedShapes = [];

  /** What a user should know, a sentence each. */
  notes = [];

  /** What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log. */
  summary = "";

  /** The avatar's own space, in metres, as seen from the root when the avatar stands where it was modelled. */
  _model = Placement.ORIGIN;
  _joints = [];
  _face = new FaceRig();
  _drivenShapes = [];

  constructor(avatar, map) {
    for (let item = 0; item < avatar.shapeNames.length; item++)
      this._drivenShapes.push(false);
    const fault = avatar._fault() !== "" ? avatar._fault() : map.problem !== ""
      ? map.problem : this._build(avatar, map);
    this.problem = fault;
    const told = fault !== "" ? "The avatar cannot be used: " + fault + "." : this._summarize(map);
    this.summary = told;
  }

  shapeCount() {
    return this._drivenShapes.length;
  }

  drivesShape(shape) {
    return this._drivenShapes[shape];
  }

  /** Whether the node at that index of `nodes` takes a translation as well as a rotation. */
  movesNode(index) {
    return this._joints[index].isLoose;
  }

  /** `output` must have been made for this rig. It allocates nothing. */
  apply(pose, output) {
    this._face.apply(pose, output.weights);
    for (let index = 0; index < this._joints.length; index++)
      this._applyNode(pose, index, output);
  }

  _applyNode(pose, index, output) {
    const joint = this._joints[index];
    if (joint.isPlain) {
      const back = joint.parent.rotation.inverse();
      output._store(index, back.rotate(pose.figure.offsets[joint.bone]).scaled(joint.scale),
        back.times(pose.localRotation(joint.bone)).times(joint.own.rotation));
      return;
    }
    const own = this._placement(pose, index);
    const base = joint.anchor < 0 ? Placement.ORIGIN : this._frame(pose, joint.anchor);
    const parent = base.child(joint.parent.position, joint.parent.rotation);
    output._store(index, parent.toLocal(own.position).scaled(joint.scale),
      parent.rotation.inverse().times(own.rotation));
  }

  /** Where the node at that index of `nodes` is in the world. */
  _placement(pose, index) {
    return this._frame(pose, this._joints[index].bone).child(this._joints[index].own.position,
      this._joints[index].own.rotation);
  }

  _frame(pose, bone) {
    const rotation = pose.worldRotation(bone);
    if (bone !== Bone.Jaw || this._face.speech !== "jaw")
      return new Placement(pose.worldPosition(bone), rotation);
    const opening = Math.max(0.0, pose.weight(Channel.JawOpen) - pose.weight(Channel.MouthClose));
    return new Placement(pose.worldPosition(bone), rotation.times(Quat.aboutX(JAW_TRAVEL * opening)));
  }

  _build(avatar, map) {
    const found = [];
    for (let item = 0; item < Skeleton.BONE_COUNT; item++)
      found.push(-1);
    for (const link of map.bones) {
      const node = avatar.nodeNames.indexOf(link.theirs);
      const entry = "the rig map's " + Json.quoted(link.ours);
      if (node < 0)
        return entry + " names a node that the avatar lacks, " + Json.quoted(link.theirs)
          + Nearest.hint(link.theirs, avatar.nodeNames);
      if (found.includes(node) || !Names.BONE.includes(link.ours))
        return entry + " is no bone, or names a node that another bone has, " + Json.quoted(link.theirs);
      found[Names.BONE.indexOf(link.ours)] = node;
    }
    const turnsEyes = found[Bone.LeftEye] >= 0 && found[Bone.RightEye] >= 0;
    const faceFault = this._face.build(avatar, map, turnsEyes, found[Bone.Jaw] >= 0);
    if (faceFault !== "")
      return faceFault;
    let hasBody = true;
    for (const bone of ESSENTIAL)
      hasBody = hasBody && found[bone] >= 0;
    if (!hasBody && this._face.isEmpty() && this._face.speech !== "jaw")
      return "it is not a humanoid: its bones hold no hips, head and two legs, and its shapes no face";

    // With no body to stand on, only the neck and what is above it can be placed.
    for (const bone of Skeleton.BONES) {
      if (!hasBody && (bone < Bone.Neck || bone >= Bone.LeftUpperLeg))
        found[bone] = -1;
    }
    for (const node of found) {
      const scaleFault = node < 0 ? "" : this._checkScales(avatar, avatar._nodes[node].parent);
      if (scaleFault !== "")
        return scaleFault;
    }
    const rest = new TPose();
    const bodyFault = rest.measure(avatar, found, hasBody, this.figure);
    if (bodyFault !== "")
      return bodyFault;
    this.metresPerUnit = rest.metresPerUnit;
    this._model = new Placement(rest.shift(hasBody, this.figure), rest.alignment);
    for (const bone of Skeleton.BONES) {
      if (found[bone] >= 0)
        this._addJoint(avatar, found, rest, bone);
    }
    const looksByShapes = this._face.uses(Channel.EyeLookOutLeft) || this._face.uses(Channel.EyeLookInLeft);
    this.figure.eyeRange = turnsEyes ? Math.max(avatar._eyeLimit(), FIXED_EYE_RANGE) : looksByShapes
      ? SHAPE_EYE_RANGE : FIXED_EYE_RANGE;
    for (const link of map.expressions)
      this.figure.expressions.push(link.ours);
    this._report(avatar, found, hasBody, turnsEyes, looksByShapes);
    return "";
  }

  /** A rotation cannot be carried through a mirrored or flattened node, and only roughly through a stretched one. */
  _checkScales(avatar, node) {
    if (node < 0)
      return "";
    const scale = avatar._nodes[node].scale;
    const least = Math.min(scale.x, Math.min(scale.y, scale.z));
    const name = "node " + Json.quoted(avatar.nodeNames[node]);
    if (least <= 0.0)
      return "the " + name + " has a scale of zero or less; apply its scale, and export it again";
    const note = "The " + name + " is stretched along one axis, so eyes and feet will miss. Apply its scale.";
    if (Math.max(scale.x, Math.max(scale.y, scale.z)) > 1.01 * least && !this.notes.includes(note))
      this.notes.push(note);
    return this._checkScales(avatar, avatar._nodes[node].parent);
  }

  _addJoint(avatar, found, rest, bone) {
    const node = found[bone];
    const parent = avatar._nodes[node].parent;
    let carrier = parent;
    while (carrier >= 0 && !found.includes(carrier))
      carrier = avatar._nodes[carrier].parent;
    const anchor = carrier < 0 ? -1 : found.indexOf(carrier);
    let elder = Skeleton.PARENTS[bone];
    while (elder !== Bone.Hips && found[elder] < 0)
      elder = Skeleton.PARENTS[elder];

    const still = new Placement(avatar._worldPosition(parent).scaled(this.metresPerUnit),
      avatar._worldRotation(parent));
    const above = anchor < 0 ? still : this._within(avatar, rest, anchor, parent);
    const scale = 1.0 / (this.metresPerUnit * Math.max(avatar._worldScale(parent), 1e-12));
    const isLoose = bone === Bone.Hips || anchor !== elder;
    this.nodes.push(node);
    const own = this._within(avatar, rest, bone, node);
    const isPlain = bone !== Bone.Hips && bone !== Bone.Jaw && anchor === Skeleton.PARENTS[bone]
      && own.position.length() + above.position.length() < 1e-12;
    this._joints.push(new Joint(bone, own, anchor, above, scale, isLoose, avatar._depth(node), isPlain));
  }

  /** A node in the T-pose, in the frame of the bone that it moves with. */
  _within(avatar, rest, bone, node) {
    const position = rest.alignment.rotate(avatar._worldPosition(node)).scaled(this.metresPerUnit);
    const turn = rest.corrections[bone];
    return new Placement(turn.rotate(position.minus(rest.positions[bone])),
      turn.times(rest.alignment).times(avatar._worldRotation(node)));
  }

  _summarize(map) {
    const speech = this._face.speech === "arkit" ? "ARKit shapes" : this._face.speech === "jaw"
      ? "the jaw" : this._face.speech;
    const count = NumberText.format(this.nodes.length + 0.0) + " bones and " + NumberText.format(map.face.length + 0.0);
    const approximated = [];
    for (const link of map.approximated) {
      if (!approximated.includes(link.ours))
        approximated.push(link.ours);
    }
    let text = "Bound " + count + " face channels." + (speech === "none" ? "" : " Speech moves " + speech + ".");
    for (const note of this.notes)
      text += "\n" + note;
    return text + Rig._listed("Approximated", approximated) + Rig._listed("Bones missing", this.missingBones)
      + Rig._listed("Channels dropped", this.droppedChannels) + Rig._listed("Shapes unused", this.unusedShapes);
  }

  static _listed(title, names) {
    let text = "";
    for (let i = 0; i < (names.length > 12 ? 12 : names.length); i++)
      text += (i === 0 ? "\n" + title + ": " : ", ") + names[i];
    return names.length > 12 ? text + " and " + NumberText.format(names.length - 12.0) + " more" : text;
  }

  _report(avatar, found, hasBody, turnsEyes, looksByShapes) {
    for (const bone of Skeleton.BONES) {
      if (found[bone] < 0)
        this.missingBones.push(Names.BONE[bone]);
    }
    for (let index = 0; index < Pose.CHANNEL_COUNT; index++) {
      const channel = index;
      const isSpokenElsewhere = channel >= Channel.VisemeSil
        && (this._face.speech === "arkit" || this._face.speech === "jaw");
      const isByBone = Part.ofChannel(channel) === Part.EYES
        ? turnsEyes : channel === Channel.JawOpen && this._face.speech === "jaw";
      if (!this._face.uses(channel) && !isSpokenElsewhere && !isByBone)
        this.droppedChannels.push(Names.CHANNEL[index]);
    }
    this._face.markDriven(this._drivenShapes);
    for (let shape = 0; shape < this._drivenShapes.length; shape++) {
      if (!this._drivenShapes[shape])
        this.unusedShapes.push(avatar.shapeNames[shape]);
    }

    if (!hasBody)
      this.notes.push("It has no body, so its head is carried where a standard body's would be.");
    if (this.metresPerUnit !== 1.0)
      this.notes.push("Its numbers are not metres, so distances are scaled to its units.");
    if (!turnsEyes && !looksByShapes)
      this.notes.push("Its eyes cannot turn, so its head does the looking.");
    else if (turnsEyes && avatar._eyeLimit() < 55.0)
      this.notes.push("Its eyes turn only a little, and its head makes up the rest.");
    if (this._face.speech === "none")
      this.notes.push("It has no mouth shapes and no jaw bone that could be told, so it cannot show speech.");
    else if (this._face.speech === "visemes" && !this._face.uses(Channel.VisemePP))
      this.notes.push("It has no shape for p, b and m, so its mouth returns to rest for them.");
    if (!this._face.uses(Channel.EyeBlinkLeft))
      this.notes.push("It has no shape that shuts its eyes, so it cannot blink.");
  }
}
