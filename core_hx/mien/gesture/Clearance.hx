package mien.gesture;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Figure;
import mien.pose.Mixer;
import mien.pose.Side;

/**
 * Keeps an arm out of the hips, the chest and the head. A figure has no flesh, so their sizes are guessed from its
 * bones. All is in the chest's frame, mirrored for a right arm.
 */
@:struct
@:internal
class Clearance {
	static final PASSES = 4;

	public final side:Side;
	public final hips:Bulk;
	public final chest:Bulk;
	public final head:Bulk;

	public function new(side:Side, hips:Bulk, chest:Bulk, head:Bulk) {
		this.side = side;
		this.hips = hips;
		this.chest = chest;
		this.head = head;
	}

	/** Round the body as the layers so far have posed it, with a turn of the head that is yet to come. */
	public static function around(mixer:Mixer, side:Side, look:Quat):Clearance {
		final figure = mixer.pose.figure;
		final shoulder = ArmPose.shoulder(figure, Quat.IDENTITY, side);
		final tall = figure.offsets[Bone.Spine].y + figure.offsets[Bone.Chest].y + figure.offsets[Bone.UpperChest].y
			+ shoulder.y;
		final depth = 0.02 * figure.size + 0.125 * Math.abs(tall) + 0.25 * Math.abs(shoulder.x);
		final ribs = new Vec3(0.0, shoulder.y - 0.35 * tall, 0.5 * shoulder.z + 0.15 * depth);

		final spine = link(mixer, link(mixer, link(mixer, Placement.ORIGIN, Bone.Spine), Bone.Chest), Bone.UpperChest);
		final pelvis = new Placement(spine.toLocal(new Vec3(0.0, -0.1 * tall, 0.1 * depth)), spine.rotation.inverse());
		final girth = Math.abs(figure.offsets[Bone.LeftUpperLeg].x) + 0.65 * depth;

		final eyes = figure.eyeCentre();
		final skull = link(mixer, link(mixer, Placement.ORIGIN, Bone.Neck), Bone.Head);
		final face = skull.child(look.rotate(new Vec3(0.0, 0.65 * eyes.y, 0.4 * eyes.z)), look);
		final round = Math.max(1.05 * eyes.length(), 0.1 * figure.size);
		return new Clearance(side, new Bulk(mirrored(pelvis, side), 0.5 * Math.abs(tall), girth, depth),
			new Bulk(new Placement(ribs, Quat.IDENTITY), 0.2 * Math.abs(tall), 0.9 * Math.abs(shoulder.x), depth),
			new Bulk(mirrored(face, side), 0.2 * round, round, round));
	}

	static function link(mixer:Mixer, parent:Placement, bone:Bone):Placement {
		return parent.child(mixer.pose.figure.offsets[bone], mixer.pose.localRotation(bone));
	}

	static function mirrored(frame:Placement, side:Side):Placement {
		return new Placement(ArmPose.mirror(frame.position, side), ArmPose.mirrorTurn(frame.rotation, side));
	}

	/** As `cleared`, but an arm that has barely been taken over stays as the layers beneath have it. */
	public function eased(figure:Figure, arm:ArmPose, takenOver:Float):ArmPose {
		return arm.toward(cleared(figure, arm), Scalar.smoothstep(takenOver, 0.0, 0.12));
	}

	/** The arm, turned at the shoulder and the elbow until its forearm, wrist and fingers are clear. */
	public function cleared(figure:Figure, start:ArmPose):ArmPose {
		final shoulder = ArmPose.shoulder(figure, start.collar, side);
		final palm = ArmPose.palmLength(figure, side);
		final radius = Math.max(0.04 * figure.size, 0.56 * palm);
		var arm = start;
		for (_ in 0...PASSES) {
			final elbow = arm.upper.rotate(ArmPose.offset(figure, Bone.LeftLowerArm, side));
			final forearm = arm.forearm();
			final wrist = forearm.rotate(ArmPose.offset(figure, Bone.LeftHand, side));
			final hand = forearm.times(arm.wrist).rotate(new Vec3(palm, -0.15 * palm, 0.0));
			final hinge = arm.upper.rotate(new Vec3(0.0, -1.0, 0.0));
			var swing = Vec3.ZERO;
			var bend = 0.0;
			var total = 0.0;
			for (probe in 0...4) {
				final beyond = probe == 0 ? wrist.scaled(0.4) : wrist.plus(hand.scaled(0.9 * (probe - 1)));
				final lever = elbow.plus(beyond);
				final place = shoulder.plus(lever);
				final push = hips.push(place, radius).plus(chest.push(place, radius)).plus(head.push(place, radius));
				final square = push.dot(push);
				if (square > 1e-18) {
					// The least turn of the two joints that moves this probe by its push. Deeper probes count for more.
					final byShoulder = lever.cross(push);
					final byElbow = hinge.dot(beyond.cross(push));
					final share = square * square
						/ (byShoulder.dot(byShoulder) + byElbow * byElbow + 4.0 * radius * radius * square);
					swing = swing.plus(byShoulder.scaled(share));
					bend += byElbow * share;
					total += square;
				}
			}
			if (total == 0.0)
				break;
			arm = arm.adjusted(swing.scaled(1.0 / total), bend / total);
		}
		return arm;
	}
}
