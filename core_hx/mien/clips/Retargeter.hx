package mien.clips;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Part;
import mien.pose.Skeleton;
import mien.rig.Avatar;
import mien.rig.Rig;
import mien.rig.RigMap;

/**
 * Makes a Clip from an animation on any humanoid skeleton, whatever its names, rest pose, units and axes.
 *
 * For each frame, give the nodes and shapes that the animation moves, and call `addFrame`. Then call `finish`.
 */
@:access(mien.rig.Rig)
@:access(mien.rig.Avatar)
class Retargeter {
	/** Why the skeleton or a frame cannot be used, or "". */
	public var problem(default, null) = "";

	/** The avatar's nodes that are bones. */
	public final nodes:Array<Int> = [];

	/** Set this for motion capture, which may start anywhere and facing any way, on a floor at any height. */
	public var isCaptured = false;

	/** For each of `nodes`: its bone, and the turn from its own frame to that bone's. */
	final bones:Array<Bone> = [];

	final corrections:Array<Quat> = [];

	/** Each Bone's rotation in the avatar's space in this frame, and whether it has one now, and in any frame. */
	final turns:Array<Quat> = [];

	final isGiven:Array<Bool> = [];
	final isDriven:Array<Bool> = [];

	/** Every bone's local rotation, frame after frame. */
	final rotations:Array<Quat> = [];

	final face = new RetargetFace();
	final travel = new RetargetTravel();

	/** From the avatar's axes to ours, and from its units to the standard body's metres. */
	var alignment = Quat.IDENTITY;

	var scale = 1.0;

	/** The point between the thighs, from the hips. Skeletons agree on it, though not on where the hips are. */
	var pelvis = Vec3.ZERO;

	var hips = Vec3.ZERO;

	public function new(avatar:Avatar, map:RigMap) {
		for (_ in Skeleton.BONES) {
			turns.push(Quat.IDENTITY);
			isGiven.push(false);
			isDriven.push(false);
		}
		final rig = new Rig(avatar, map);
		problem = rig.problem;
		if (problem == "")
			bind(avatar, map, rig);
	}

	/** Gives the node at `index` of `nodes`, in the avatar's space. One that is never given is left undriven. */
	public function setNode(index:Int, position:Vec3, rotation:Quat):Void {
		if (index < 0 || index >= nodes.length)
			return;
		if (!(position.scaled(scale).isPlace() && rotation.isRotation())) {
			problem = "a bone is more than 1000 km away, or its rotation is not a unit quaternion";
			return;
		}
		final bone = bones[index];
		turns[bone] = alignment.times(rotation.normalized()).times(corrections[index]);
		isGiven[bone] = true;
		isDriven[bone] = true;
		if (bone == Bone.Hips)
			hips = alignment.rotate(position).scaled(scale);
	}

	/** Gives the weight of one of the avatar's shapes, from 0 to 1. It holds until it is given again. */
	public function setShape(shape:Int, weight:Float):Void {
		face.set(shape, weight);
	}

	public function addFrame():Void {
		for (bone in Skeleton.BONES) {
			final above = bone == Bone.Hips ? Quat.IDENTITY : turns[Skeleton.PARENTS[bone]];
			if (!isGiven[bone])
				turns[bone] = above;
			rotations.push(above.inverse().times(turns[bone]));
			isGiven[bone] = false;
		}
		travel.add(new Placement(hips.plus(turns[Bone.Hips].rotate(pelvis)), turns[Bone.Hips]), turns);
		face.addFrame();
	}

	/** The frames so far, at `rate` a second. Check the `problem` of what it returns. */
	public function finish(rate:Float):Clip {
		final draft = new ClipDraft();
		draft.rate = rate;
		draft.problem = problem;
		if (isDriven[Bone.Hips])
			travel.write(draft, isCaptured, alignment);
		for (bone in Skeleton.BONES) {
			if (bone != Bone.Hips && drives(bone))
				write(draft, bone);
		}
		face.write(draft);
		return new Clip(draft);
	}

	function bind(avatar:Avatar, map:RigMap, rig:Rig):Void {
		alignment = rig.model.rotation;
		scale = rig.metresPerUnit / rig.figure.size;
		pelvis = rig.figure.offsets[Bone.LeftUpperLeg].lerp(rig.figure.offsets[Bone.RightUpperLeg],
			0.5).scaled(1.0 / rig.figure.size);
		for (index in 0...rig.nodes.length) {
			final bone = rig.joints[index].bone;
			if (bone >= Bone.LeftEye && bone < Bone.LeftUpperLeg)
				continue;
			nodes.push(rig.nodes[index]);
			bones.push(bone);
			corrections.push(rig.joints[index].own.rotation.inverse());
		}
		face.bind(avatar, map);
		if (bones.contains(Bone.LeftFoot)) {
			hips = restOf(avatar, Bone.Hips);
			travel.restingAnkle = restOf(avatar, Bone.LeftFoot).y;
			if (!travel.restsOnFloor()) {
				levelFoot(avatar, Bone.LeftLowerLeg, Bone.LeftFoot, Bone.LeftToes);
				levelFoot(avatar, Bone.RightLowerLeg, Bone.RightFoot, Bone.RightToes);
			}
		}
	}

	function restOf(avatar:Avatar, bone:Bone):Vec3 {
		return alignment.rotate(avatar.worldPosition(nodes[bones.indexOf(bone)])).scaled(scale);
	}

	/** With no floor to lie flat on, a foot at rest is tilted as far as its leg is splayed: by 20 degrees in CMU's. */
	function levelFoot(avatar:Avatar, shin:Bone, foot:Bone, toes:Bone):Void {
		final leg = restOf(avatar, foot).minus(restOf(avatar, shin));
		final splay = Quat.aboutZ(Trig.atan2(leg.x, -leg.y));
		for (index in 0...bones.length) {
			if (bones[index] == foot || bones[index] == toes)
				corrections[index] = corrections[index].times(splay);
		}
	}

	/** A bone that the skeleton lacks is held straight with the next. A hand short of fingers stays relaxed. */
	function drives(bone:Bone):Bool {
		if (bone >= Bone.LeftThumbMetacarpal) {
			final isLeft = Part.ofBone(bone) == Part.LEFT_ARM;
			return isDriven[bone] && bones.contains(isLeft ? Bone.LeftRingProximal : Bone.RightRingProximal);
		}
		final hasNext = Skeleton.PARENTS[bone + 1] == bone && bone != Bone.Head && bones.contains(Bone.Hips);
		return isDriven[bone] || (hasNext && !bones.contains(bone) && drives(cast(bone + 1)));
	}

	/** A bone that never moves needs only one frame. */
	function write(draft:ClipDraft, bone:Bone):Void {
		var count = 1;
		for (frame in 0...travel.frameCount()) {
			if (Math.abs(rotations[frame * Skeleton.BONE_COUNT + (bone : Int)].dot(rotations[bone])) < 1.0 - 1e-10)
				count = travel.frameCount();
		}
		for (frame in 0...(travel.frameCount() > 0 ? count : 0))
			draft.addRotation(bone, rotations[frame * Skeleton.BONE_COUNT + (bone : Int)]);
	}
}
