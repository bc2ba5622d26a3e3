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
      // const back = joint.parent.rotation.inverse();
      const quat5 = joint.parent.rotation;
      const backX = -quat5.x;
      const backY = -quat5.y;
      const backZ = -quat5.z;
      const backW = quat5.w;

      // output._store(index, back.rotate(pose.figure.offsets[joint.bone]).scaled(joint.scale),
      // back.times(pose.localRotation(joint.bone)).times(joint.own.rotation));
      const v = pose.figure.offsets[joint.bone];
      const a4 = 2.0 * (backY * v.z - backZ * v.y);
      const b4 = 2.0 * (backZ * v.x - backX * v.z);
      const c4 = 2.0 * (backX * v.y - backY * v.x);
      const rotateX3 = v.x + backW * a4 + backY * c4 - backZ * b4;
      const rotateY3 = v.y + backW * b4 + backZ * a4 - backX * c4;
      const rotateZ3 = v.z + backW * c4 + backX * b4 - backY * a4;
      const factor2 = joint.scale;
      const scaledX2 = rotateX3 * factor2;
      const scaledY2 = rotateY3 * factor2;
      const scaledZ2 = rotateZ3 * factor2;
      const bone = joint.bone;
      const at2 = 4 * bone;
      const localRotationX = pose.rotations[at2];
      const localRotationY = pose.rotations[at2 + 1];
      const localRotationZ = pose.rotations[at2 + 2];
      const localRotationW = pose.rotations[at2 + 3];
      const i4 = backW * localRotationX + backX * localRotationW + backY * localRotationZ - backZ * localRotationY;
      const j4 = backW * localRotationY - backX * localRotationZ + backY * localRotationW + backZ * localRotationX;
      const k4 = backW * localRotationZ + backX * localRotationY - backY * localRotationX + backZ * localRotationW;
      const timesW4 = backW * localRotationW - backX * localRotationX - backY * localRotationY - backZ * localRotationZ;
      const q = joint.own.rotation;
      const i5 = timesW4 * q.x + i4 * q.w + j4 * q.z - k4 * q.y;
      const j5 = timesW4 * q.y - i4 * q.z + j4 * q.w + k4 * q.x;
      const k5 = timesW4 * q.z + i4 * q.y - j4 * q.x + k4 * q.w;
      const timesW5 = timesW4 * q.w - i4 * q.x - j4 * q.y - k4 * q.z;
      const at3 = 7 * index;
      output.transforms[at3] = scaledX2 + 0.0;
      output.transforms[at3 + 1] = scaledY2 + 0.0;
      output.transforms[at3 + 2] = scaledZ2 + 0.0;
      output.transforms[at3 + 3] = i5 + 0.0;
      output.transforms[at3 + 4] = j5 + 0.0;
      output.transforms[at3 + 5] = k5 + 0.0;
      output.transforms[at3 + 6] = timesW5 + 0.0;
      return;
    }

    // const own = this._placement(pose, index);
    const placement = this._frame(pose, this._joints[index].bone);
    const offset = this._joints[index].own.position;
    const turn = this._joints[index].own.rotation;
    const vec3 = placement.position;
    const quat = placement.rotation;
    const a = 2.0 * (quat.y * offset.z - quat.z * offset.y);
    const b = 2.0 * (quat.z * offset.x - quat.x * offset.z);
    const c = 2.0 * (quat.x * offset.y - quat.y * offset.x);
    const rotateX = offset.x + quat.w * a + quat.y * c - quat.z * b;
    const rotateY = offset.y + quat.w * b + quat.z * a - quat.x * c;
    const rotateZ = offset.z + quat.w * c + quat.x * b - quat.y * a;
    const toWorldX = vec3.x + rotateX;
    const toWorldY = vec3.y + rotateY;
    const toWorldZ = vec3.z + rotateZ;
    const quat2 = placement.rotation;
    const i = quat2.w * turn.x + quat2.x * turn.w + quat2.y * turn.z - quat2.z * turn.y;
    const j = quat2.w * turn.y - quat2.x * turn.z + quat2.y * turn.w + quat2.z * turn.x;
    const k = quat2.w * turn.z + quat2.x * turn.y - quat2.y * turn.x + quat2.z * turn.w;
    const timesW = quat2.w * turn.w - quat2.x * turn.x - quat2.y * turn.y - quat2.z * turn.z;
    const base = joint.anchor < 0 ? Placement.ORIGIN : this._frame(pose, joint.anchor);

    // const parent = base.child(joint.parent.position, joint.parent.rotation);
    const offset2 = joint.parent.position;
    const turn2 = joint.parent.rotation;
    const vec32 = base.position;
    const quat3 = base.rotation;
    const a2 = 2.0 * (quat3.y * offset2.z - quat3.z * offset2.y);
    const b2 = 2.0 * (quat3.z * offset2.x - quat3.x * offset2.z);
    const c2 = 2.0 * (quat3.x * offset2.y - quat3.y * offset2.x);
    const rotateX2 = offset2.x + quat3.w * a2 + quat3.y * c2 - quat3.z * b2;
    const rotateY2 = offset2.y + quat3.w * b2 + quat3.z * a2 - quat3.x * c2;
    const rotateZ2 = offset2.z + quat3.w * c2 + quat3.x * b2 - quat3.y * a2;
    const toWorldX2 = vec32.x + rotateX2;
    const toWorldY2 = vec32.y + rotateY2;
    const toWorldZ2 = vec32.z + rotateZ2;
    const quat4 = base.rotation;
    const i2 = quat4.w * turn2.x + quat4.x * turn2.w + quat4.y * turn2.z - quat4.z * turn2.y;
    const j2 = quat4.w * turn2.y - quat4.x * turn2.z + quat4.y * turn2.w + quat4.z * turn2.x;
    const k2 = quat4.w * turn2.z + quat4.x * turn2.y - quat4.y * turn2.x + quat4.z * turn2.w;
    const timesW2 = quat4.w * turn2.w - quat4.x * turn2.x - quat4.y * turn2.y - quat4.z * turn2.z;

    // output._store(index, parent.toLocal(own.position).scaled(joint.scale),
    // parent.rotation.inverse().times(own.rotation));
    const inverseX = -i2;
    const inverseY = -j2;
    const inverseZ = -k2;
    const minusX = toWorldX - toWorldX2;
    const minusY = toWorldY - toWorldY2;
    const minusZ = toWorldZ - toWorldZ2;
    const a3 = 2.0 * (inverseY * minusZ - inverseZ * minusY);
    const b3 = 2.0 * (inverseZ * minusX - inverseX * minusZ);
    const c3 = 2.0 * (inverseX * minusY - inverseY * minusX);
    const toLocalX = minusX + timesW2 * a3 + inverseY * c3 - inverseZ * b3;
    const toLocalY = minusY + timesW2 * b3 + inverseZ * a3 - inverseX * c3;
    const toLocalZ = minusZ + timesW2 * c3 + inverseX * b3 - inverseY * a3;
    const factor = joint.scale;
    const scaledX = toLocalX * factor;
    const scaledY = toLocalY * factor;
    const scaledZ = toLocalZ * factor;
    const inverseX2 = -i2;
    const inverseY2 = -j2;
    const inverseZ2 = -k2;
    const i3 = timesW2 * i + inverseX2 * timesW + inverseY2 * k - inverseZ2 * j;
    const j3 = timesW2 * j - inverseX2 * k + inverseY2 * timesW + inverseZ2 * i;
    const k3 = timesW2 * k + inverseX2 * j - inverseY2 * i + inverseZ2 * timesW;
    const timesW3 = timesW2 * timesW - inverseX2 * i - inverseY2 * j - inverseZ2 * k;
    const at = 7 * index;
    output.transforms[at] = scaledX + 0.0;
    output.transforms[at + 1] = scaledY + 0.0;
    output.transforms[at + 2] = scaledZ + 0.0;
    output.transforms[at + 3] = i3 + 0.0;
    output.transforms[at + 4] = j3 + 0.0;
    output.transforms[at + 5] = k3 + 0.0;
    output.transforms[at + 6] = timesW3 + 0.0;
  }

  /** Where the node at that index of `nodes` is in the world. */
  _placement(pose, index) {
    return this._frame(pose, this._joints[index].bone).child(this._joints[index].own.position,
      this._joints[index].own.rotation);
  }

  _frame(pose, bone) {
    const rotation = pose.worldRotation(bone);
    if (bone !== 8 /* Bone.Jaw */ || this._face.speech !== "jaw")
      return new Placement(pose.worldPosition(bone), rotation);
    const opening = Math.max(0.0, pose.weight(17 /* Channel.JawOpen */) - pose.weight(18 /* Channel.MouthClose */));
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
