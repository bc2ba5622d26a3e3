package mien.rig;

import mien.generated.Names;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Figure;
import mien.pose.Part;
import mien.pose.Pose;
import mien.pose.Skeleton;
import mien.script.Json;
import mien.script.NumberText;

/**
 * Carries a pose over to one avatar. It never changes once made, so any number of characters may share it.
 *
 * A character that has been fitted to it moves with the avatar's own proportions. Each node then has only to take its
 * bone's rotation, and eyes and feet are exactly where the pose has them.
 */
@:allow(mien.rig.Overlay)
class Rig {
	/** A body is these at least. */
	static final ESSENTIAL = [Bone.Hips, Bone.Head, Bone.LeftUpperLeg, Bone.LeftLowerLeg, Bone.LeftFoot,
		Bone.RightUpperLeg, Bone.RightLowerLeg, Bone.RightFoot];

	/** How far a jaw bone turns when jawOpen is 1. Tuned by eye. */
	static final JAW_TRAVEL = 24.0 * Trig.DEGREE;

	/** Degrees that eyes turn at the most when they are shapes, and when they cannot turn at all. */
	static final SHAPE_EYE_RANGE = 35.0;

	static final FIXED_EYE_RANGE = 0.5;

	/** Why the avatar cannot be used, or "". */
	public var problem(default, null) = "";

	/** 1, unless the file's numbers are evidently not metres. */
	public var metresPerUnit(default, null) = 1.0;

	/** The avatar's build, which `Character.fit` takes. */
	public final figure = new Figure();

	/** The nodes that it drives. */
	public final nodes:Array<Int> = [];

	public final missingBones:Array<String> = [];

	/** The channels that reach nothing. Those that take another route to the avatar are not among them. */
	public final droppedChannels:Array<String> = [];

	public final unusedShapes:Array<String> = [];

	/** What a user should know, a sentence each. */
	public final notes:Array<String> = [];

	/** What was bound, approximated and dropped, or else the problem: a few lines for an inspector or a log. */
	public var summary(default, null) = "";

	/** The avatar's own space, in metres, as seen from the root when the avatar stands where it was modelled. */
	var model = Placement.ORIGIN;

	final joints:Array<Joint> = [];
	final face = new FaceRig();
	final drivenShapes:Array<Bool> = [];

	public function new(avatar:Avatar, map:RigMap) {
		for (_ in 0...avatar.shapeNames.length)
			drivenShapes.push(false);
		final fault = avatar.fault() != "" ? avatar.fault() : map.problem != "" ? map.problem : build(avatar, map);
		problem = fault;
		final told = fault != "" ? "The avatar cannot be used: " + fault + "." : summarize(map);
		summary = told;
	}

	public function shapeCount():Int {
		return drivenShapes.length;
	}

	public function drivesShape(shape:Int):Bool {
		return drivenShapes[shape];
	}

	/** Whether the node at that index of `nodes` takes a translation as well as a rotation. */
	public function movesNode(index:Int):Bool {
		return joints[index].isLoose;
	}

	/** `output` must have been made for this rig. It allocates nothing. */
	@:hot
	public function apply(pose:Pose, output:RigPose):Void {
		face.apply(pose, output.weights);
		for (index in 0...joints.length)
			applyNode(pose, index, output);
	}

	@:flat
	function applyNode(pose:Pose, index:Int, output:RigPose):Void {
		final joint = joints[index];
		if (joint.isPlain) {
			final back = joint.parent.rotation.inverse();
			output.store(index, back.rotate(pose.figure.offsets[joint.bone]).scaled(joint.scale),
				back.times(pose.localRotation(joint.bone)).times(joint.own.rotation));
			return;
		}
		final own = placement(pose, index);
		final base = joint.anchor < 0 ? Placement.ORIGIN : frame(pose, cast joint.anchor);
		final parent = base.child(joint.parent.position, joint.parent.rotation);
		output.store(index, parent.toLocal(own.position).scaled(joint.scale),
			parent.rotation.inverse().times(own.rotation));
	}

	/** Where the node at that index of `nodes` is in the world. */
	function placement(pose:Pose, index:Int):Placement {
		return frame(pose, joints[index].bone).child(joints[index].own.position, joints[index].own.rotation);
	}

	function frame(pose:Pose, bone:Bone):Placement {
		final rotation = pose.worldRotation(bone);
		if (bone != Bone.Jaw || face.speech != "jaw")
			return new Placement(pose.worldPosition(bone), rotation);
		final opening = Math.max(0.0, pose.weight(Channel.JawOpen) - pose.weight(Channel.MouthClose));
		return new Placement(pose.worldPosition(bone), rotation.times(Quat.aboutX(JAW_TRAVEL * opening)));
	}

	function build(avatar:Avatar, map:RigMap):String {
		final found = [for (_ in 0...Skeleton.BONE_COUNT) -1];
		for (link in map.bones) {
			final node = avatar.nodeNames.indexOf(link.theirs);
			final entry = "the rig map's " + Json.quoted(link.ours);
			if (node < 0)
				return entry + " names a node that the avatar lacks, " + Json.quoted(link.theirs)
					+ Nearest.hint(link.theirs, avatar.nodeNames);
			if (found.contains(node) || !Names.BONE.contains(link.ours))
				return entry + " is no bone, or names a node that another bone has, " + Json.quoted(link.theirs);
			found[Names.BONE.indexOf(link.ours)] = node;
		}
		final turnsEyes = found[Bone.LeftEye] >= 0 && found[Bone.RightEye] >= 0;
		final faceFault = face.build(avatar, map, turnsEyes, found[Bone.Jaw] >= 0);
		if (faceFault != "")
			return faceFault;
		var hasBody = true;
		for (bone in ESSENTIAL)
			hasBody = hasBody && found[bone] >= 0;
		if (!hasBody && face.isEmpty() && face.speech != "jaw")
			return "it is not a humanoid: its bones hold no hips, head and two legs, and its shapes no face";

		// With no body to stand on, only the neck and what is above it can be placed.
		for (bone in Skeleton.BONES) {
			if (!hasBody && (bone < Bone.Neck || bone >= Bone.LeftUpperLeg))
				found[bone] = -1;
		}
		for (node in found) {
			final scaleFault = node < 0 ? "" : checkScales(avatar, avatar.nodes[node].parent);
			if (scaleFault != "")
				return scaleFault;
		}
		final rest = new TPose();
		final bodyFault = rest.measure(avatar, found, hasBody, figure);
		if (bodyFault != "")
			return bodyFault;
		metresPerUnit = rest.metresPerUnit;
		model = new Placement(rest.shift(hasBody, figure), rest.alignment);
		for (bone in Skeleton.BONES) {
			if (found[bone] >= 0)
				addJoint(avatar, found, rest, bone);
		}
		final looksByShapes = face.uses(Channel.EyeLookOutLeft) || face.uses(Channel.EyeLookInLeft);
		figure.eyeRange = turnsEyes ? Math.max(avatar.eyeLimit(), FIXED_EYE_RANGE) : looksByShapes
			? SHAPE_EYE_RANGE : FIXED_EYE_RANGE;
		for (link in map.expressions)
			figure.expressions.push(link.ours);
		report(avatar, found, hasBody, turnsEyes, looksByShapes);
		return "";
	}

	/** A rotation cannot be carried through a mirrored or flattened node, and only roughly through a stretched one. */
	function checkScales(avatar:Avatar, node:Int):String {
		if (node < 0)
			return "";
		final scale = avatar.nodes[node].scale;
		final least = Math.min(scale.x, Math.min(scale.y, scale.z));
		final name = "node " + Json.quoted(avatar.nodeNames[node]);
		if (least <= 0.0)
			return "the " + name + " has a scale of zero or less; apply its scale, and export it again";
		final note = "The " + name + " is stretched along one axis, so eyes and feet will miss. Apply its scale.";
		if (Math.max(scale.x, Math.max(scale.y, scale.z)) > 1.01 * least && !notes.contains(note))
			notes.push(note);
		return checkScales(avatar, avatar.nodes[node].parent);
	}

	function addJoint(avatar:Avatar, found:Array<Int>, rest:TPose, bone:Bone):Void {
		final node = found[bone];
		final parent = avatar.nodes[node].parent;
		var carrier = parent;
		while (carrier >= 0 && !found.contains(carrier))
			carrier = avatar.nodes[carrier].parent;
		final anchor = carrier < 0 ? -1 : found.indexOf(carrier);
		var elder = Skeleton.PARENTS[bone];
		while (elder != Bone.Hips && found[elder] < 0)
			elder = Skeleton.PARENTS[elder];

		final still = new Placement(avatar.worldPosition(parent).scaled(metresPerUnit), avatar.worldRotation(parent));
		final above = anchor < 0 ? still : within(avatar, rest, anchor, parent);
		final scale = 1.0 / (metresPerUnit * Math.max(avatar.worldScale(parent), 1e-12));
		final isLoose = bone == Bone.Hips || anchor != (elder : Int);
		nodes.push(node);
		final own = within(avatar, rest, bone, node);
		final isPlain = bone != Bone.Hips && bone != Bone.Jaw && anchor == (Skeleton.PARENTS[bone] : Int)
			&& own.position.length() + above.position.length() < 1e-12;
		joints.push(new Joint(bone, own, anchor, above, scale, isLoose, avatar.depth(node), isPlain));
	}

	/** A node in the T-pose, in the frame of the bone that it moves with. */
	function within(avatar:Avatar, rest:TPose, bone:Int, node:Int):Placement {
		final position = rest.alignment.rotate(avatar.worldPosition(node)).scaled(metresPerUnit);
		final turn = rest.corrections[bone];
		return new Placement(turn.rotate(position.minus(rest.positions[bone])),
			turn.times(rest.alignment).times(avatar.worldRotation(node)));
	}

	function summarize(map:RigMap):String {
		final speech = face.speech == "arkit" ? "ARKit shapes" : face.speech == "jaw" ? "the jaw" : face.speech;
		final count = NumberText.format(nodes.length + 0.0) + " bones and " + NumberText.format(map.face.length + 0.0);
		final approximated:Array<String> = [];
		for (link in map.approximated) {
			if (!approximated.contains(link.ours))
				approximated.push(link.ours);
		}
		var text = "Bound " + count + " face channels." + (speech == "none" ? "" : " Speech moves " + speech + ".");
		for (note in notes)
			text += "\n" + note;
		return text + listed("Approximated", approximated) + listed("Bones missing", missingBones)
			+ listed("Channels dropped", droppedChannels) + listed("Shapes unused", unusedShapes);
	}

	static function listed(title:String, names:Array<String>):String {
		var text = "";
		for (i in 0...(names.length > 12 ? 12 : names.length))
			text += (i == 0 ? "\n" + title + ": " : ", ") + names[i];
		return names.length > 12 ? text + " and " + NumberText.format(names.length - 12.0) + " more" : text;
	}

	function report(avatar:Avatar, found:Array<Int>, hasBody:Bool, turnsEyes:Bool, looksByShapes:Bool):Void {
		for (bone in Skeleton.BONES) {
			if (found[bone] < 0)
				missingBones.push(Names.BONE[bone]);
		}
		for (index in 0...Pose.CHANNEL_COUNT) {
			final channel:Channel = cast index;
			final isSpokenElsewhere = channel >= Channel.VisemeSil && (face.speech == "arkit" || face.speech == "jaw");
			final isByBone = Part.ofChannel(channel) == Part.EYES
				? turnsEyes : channel == Channel.JawOpen && face.speech == "jaw";
			if (!face.uses(channel) && !isSpokenElsewhere && !isByBone)
				droppedChannels.push(Names.CHANNEL[index]);
		}
		face.markDriven(drivenShapes);
		for (shape in 0...drivenShapes.length) {
			if (!drivenShapes[shape])
				unusedShapes.push(avatar.shapeNames[shape]);
		}

		if (!hasBody)
			notes.push("It has no body, so its head is carried where a standard body's would be.");
		if (metresPerUnit != 1.0)
			notes.push("Its numbers are not metres, so distances are scaled to its units.");
		if (!turnsEyes && !looksByShapes)
			notes.push("Its eyes cannot turn, so its head does the looking.");
		else if (turnsEyes && avatar.eyeLimit() < 55.0)
			notes.push("Its eyes turn only a little, and its head makes up the rest.");
		if (face.speech == "none")
			notes.push("It has no mouth shapes and no jaw bone that could be told, so it cannot show speech.");
		else if (face.speech == "visemes" && !face.uses(Channel.VisemePP))
			notes.push("It has no shape for p, b and m, so its mouth returns to rest for them.");
		if (!face.uses(Channel.EyeBlinkLeft))
			notes.push("It has no shape that shuts its eyes, so it cannot blink.");
	}
}
