package mien.rig;

import mien.control.Status;
import mien.face.Flipbook;
import mien.generated.Character;
import mien.math.FloatBuffer;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Pose;
import mien.pose.Skeleton;
import mien.speech.Viseme;

/**
 * Lays a character over a model that lives in a host's scene, where the host may move and animate it too.
 *
 * The object is the host's transform that carries the model. Model space is the object's place and rotation, at the
 * world's scale: so describe the Avatar with the object's scale folded in. Each frame, advance the character, call
 * `place`, give any nodes and shapes that the host has animated, call `solve`, and read the result. None of it
 * allocates.
 */
class Overlay {
	/** Metres and radians by which an object may differ from where it was left, as hosts round what they store. */
	static final ROUNDING = 0.0001;

	static final WALKING_SLACK = 0.002;

	/** A walk goes on while the host's physics settles the object by this many metres. */
	static final SETTLING = 0.05;

	/** It also goes on when the host lifts or lowers the object by this many in a frame, as onto a step. */
	static final STEPPING = 0.5;

	/** Indices into the rig's `nodes`, each after its ancestors. */
	public final order:Array<Int> = [];

	/** A weight from 0 to 1 for each of the avatar's shapes. */
	public final weights:FloatBuffer;

	/** Where the object is, in the host's world. */
	public var object(default, null) = Placement.ORIGIN;

	/** Whether the character has moved the object, so that the host must put it at `object`. */
	public var movesObject(default, null) = false;

	/** The one mouth to show on a face of sprites or textures. */
	public var viseme(default, null) = Viseme.Sil;

	public var lidsShut(default, null) = false;

	var metresPerUnit = 1.0;
	var model = Placement.ORIGIN;
	var isPlaced = false;

	/** What carries the object: as it is, and as it was at the last `place`. */
	var parent = Placement.ORIGIN;

	var parentBefore = Placement.ORIGIN;

	/** How many walks had been ordered by the last `solve`. */
	var errands = 0;

	/** The nodes in model space: as given, and as solved. */
	final given:Array<Placement> = [];

	final solved:Array<Placement> = [];
	final isGiven:Array<Bool> = [];
	final givenWeights:FloatBuffer;
	var hasNodes = false;
	var hadNodes = false;
	var hasShapes = false;
	var hadShapes = false;

	/** Each Bone's index among the rig's nodes, or -1; and its rotation from the root, as the host has it. */
	final jointOf:Array<Int> = [];

	final turns:Array<Quat> = [];

	public function new(rig:Rig) {
		weights = new FloatBuffer(rig.shapeCount());
		givenWeights = new FloatBuffer(rig.shapeCount());
		metresPerUnit = rig.metresPerUnit;
		model = rig.model;
		for (_ in Skeleton.BONES) {
			jointOf.push(-1);
			turns.push(Quat.IDENTITY);
		}
		for (index in 0...rig.joints.length) {
			jointOf[rig.joints[index].bone] = index;
			given.push(Placement.ORIGIN);
			solved.push(Placement.ORIGIN);
			isGiven.push(false);
		}
		for (depth in 0...Avatar.DEEPEST + 1) {
			for (index in 0...rig.joints.length) {
				if (rig.joints[index].depth == depth)
					order.push(index);
			}
		}
	}

	/** A point of the host's world, as the character's commands take it. */
	public function point(world:Vec3):Vec3 {
		return world.scaled(metresPerUnit);
	}

	/** A point of the character's, such as an end of its probe, in the host's world. */
	public function inWorld(place:Vec3):Vec3 {
		return place.scaled(1.0 / metresPerUnit);
	}

	/** Says where the object's parent is, before `place`. A walk rides on a parent that moves, if it does not tilt. */
	public function setParent(position:Vec3, rotation:Quat):Void {
		if (point(position).isPlace() && rotation.isRotation())
			parent = new Placement(position, rotation.normalized());
	}

	/**
	 * Says where the object is. If the host has moved it, the character goes with it. That interrupts a walk, unless
	 * only its height has changed, or the walk was ordered since the last `solve`.
	 */
	public function place(character:Character, position:Vec3, rotation:Quat):Status {
		if (!(point(position).isPlace() && rotation.isRotation()))
			return Status.OutOfRange;
		final now = new Placement(position, rotation.normalized());
		final isWalking = character.walk.isWalking;
		final slack = (isWalking ? WALKING_SLACK : ROUNDING) + 4e-7 * point(position).length();
		final isUnderWay = isPlaced && character.walk.isUnderWay();
		if (isUnderWay)
			ride(character, now, slack);
		parentBefore = parent;
		if (isPlaced && isNear(object, now, slack, isWalking ? SETTLING : slack))
			return Status.Ok;
		if (isUnderWay && isNear(object, now, slack, STEPPING)) {
			// On ground of its own the character knows best, and the next `solve` puts the object back.
			final rise = new Vec3(0.0, position.y - object.position.y, 0.0);
			if (character.walk.ground.isLevel())
				character.walk.carry(point(rise), Quat.IDENTITY);
			object = new Placement(object.position.plus(rise), object.rotation);
			return Status.Ok;
		}
		object = now;
		isPlaced = true;
		character.walk.spareErrandAfter(errands);
		return giveRoot(character);
	}

	/**
	 * Gives the rig's node at `index`, in model space, for the next `solve`. One that is left out follows its parent.
	 */
	public function setNode(index:Int, position:Vec3, rotation:Quat):Void {
		if (index < 0 || index >= given.length || !(point(position).isPlace() && rotation.isRotation()))
			return;
		given[index] = new Placement(position, rotation.normalized());
		isGiven[index] = true;
		hasNodes = true;
	}

	/** Gives the host's own weight for one of the avatar's shapes, from 0 to 1, for the next `solve`. */
	public function setShape(shape:Int, weight:Float):Void {
		if (shape >= 0 && shape < givenWeights.length && weight > 0.0) {
			givenWeights[shape] = Scalar.clamp(weight, 0.0, 1.0);
			hasShapes = true;
		}
	}

	/** Puts the character's layers over what was given. `rig` is the one that this was made for. */
	public function solve(rig:Rig, character:Character):Void {
		if (hadNodes && !hasNodes) {
			character.host.release();
			if (isPlaced && !character.walk.isWalking)
				giveRoot(character);
		}
		if (hasNodes)
			giveBones(rig, character);
		if (hasShapes || hadShapes)
			rig.face.give(givenWeights, character.host);
		take(rig, character.pose());

		errands = character.walk.errands;
		hadNodes = hasNodes;
		hadShapes = hasShapes;
		hasNodes = false;
		hasShapes = false;
		for (index in 0...isGiven.length)
			isGiven[index] = false;
		for (shape in 0...givenWeights.length)
			givenWeights[shape] = 0.0;
	}

	/** Where the rig's node at `index` is, in model space. A host needs it only if the rig `movesNode`. */
	public function position(index:Int):Vec3 {
		return solved[index].position;
	}

	/** How the rig's node at `index` is turned, in model space. */
	public function rotation(index:Int):Quat {
		return solved[index].rotation;
	}

	/** If the object has gone with its parent, and has not merely changed parents, takes the walk along too. */
	function ride(character:Character, now:Placement, slack:Float):Void {
		if (isNear(parentBefore, parent, 1e-6, 1e-6))
			return;
		final turn = Quat.aboutY(parent.rotation.times(parentBefore.rotation.inverse()).forward().yaw());
		final move = new Placement(parent.position.minus(turn.rotate(parentBefore.position)), turn);
		final carried = move.child(object.position, object.rotation);
		if (isNear(carried, now, slack, SETTLING)) {
			character.walk.carry(point(move.position), turn);
			object = carried;
		}
	}

	function isNear(one:Placement, other:Placement, slack:Float, rise:Float):Bool {
		final shift = point(other.position.minus(one.position));
		return shift.withY(0.0).length() <= slack && Math.abs(shift.y) <= rise
			&& 1.0 - Math.abs(other.rotation.dot(one.rotation)) <= slack * slack / 8.0;
	}

	function giveRoot(character:Character):Status {
		final turn = object.rotation.times(model.rotation.inverse());
		return character.host.setRoot(point(object.position).minus(turn.rotate(model.position)), turn);
	}

	function giveBones(rig:Rig, character:Character):Void {
		for (bone in Skeleton.BONES) {
			final above = bone == Bone.Hips ? Quat.IDENTITY : turns[Skeleton.PARENTS[bone]];
			final index = jointOf[bone];
			turns[bone] = above;
			if (index >= 0 && isGiven[index]) {
				final own = rig.joints[index].own;
				turns[bone] = model.rotation.times(given[index].rotation).times(own.rotation.inverse());
				if (bone == Bone.Hips)
					character.host.setHips(model.toWorld(point(given[index].position)));
			}
			character.host.setBone(bone, above.inverse().times(turns[bone]));
		}
	}

	function take(rig:Rig, pose:Pose):Void {
		final space = pose.root.child(model.position, model.rotation);
		final reached = new Placement(space.position.scaled(1.0 / metresPerUnit), space.rotation);
		movesObject = !isNear(object, reached, 1e-6, 1e-6);
		if (movesObject)
			object = reached;
		for (index in 0...solved.length) {
			final node = rig.placement(pose, index);
			solved[index] = new Placement(space.toLocal(node.position).scaled(1.0 / metresPerUnit),
				space.rotation.inverse().times(node.rotation));
		}
		rig.face.apply(pose, weights);
		if (hasShapes)
			rig.face.keep(pose, givenWeights, weights);
		viseme = Flipbook.viseme(pose);
		lidsShut = Flipbook.lidsShut(pose);
	}
}
