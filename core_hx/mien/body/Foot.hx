package mien.body;

import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Figure;

/** A foot in the world, known by its ball, which stays put however the heel rises. */
@:struct
@:internal
class Foot {
	/** The floor under the ball of the standard body's left foot, from the root. */
	public static final STANCE = new Vec3(0.09, 0.0, 0.135);

	/** The point of the sole under the ball. */
	public final ball:Vec3;

	public final heading:Float;

	/** Radians that the heel is raised; negative when the toes are. */
	public final pitch:Float;

	/** Radians that the toes are bent up. */
	public final toeBend:Float;

	public function new(ball:Vec3, heading:Float, pitch:Float, toeBend:Float) {
		this.ball = ball;
		this.heading = heading;
		this.pitch = pitch;
		this.toeBend = toeBend;
	}

	/** Flat beside a root. `side` is 1 for the left foot and -1 for the right, or less for a narrower stance. */
	public static function beside(root:Vec3, facing:Float, stance:Vec3, side:Float):Foot {
		final offset = new Vec3(side * stance.x, 0.0, stance.z);
		return new Foot(root.plus(Quat.aboutY(facing).rotate(offset)), facing, 0.0, 0.0);
	}

	public function lerp(other:Foot, amount:Float):Foot {
		return new Foot(ball.lerp(other.ball, amount), Scalar.lerp(heading, other.heading, amount),
			Scalar.lerp(pitch, other.pitch, amount), Scalar.lerp(toeBend, other.toeBend, amount));
	}

	public function withBall(place:Vec3):Foot {
		return new Foot(place, heading, pitch, toeBend);
	}

	/** On a floor that has moved, and has turned by `angle`. */
	public function carried(move:Placement, angle:Float):Foot {
		return new Foot(move.toWorld(ball), heading + angle, pitch, toeBend);
	}

	/** The floor under the ankle, on the standard body. */
	public function instep():Vec3 {
		return ball.minus(Vec3.fromAngles(heading, 0.0).scaled(STANCE.z));
	}

	/** Where it puts the ankle of a figure, whose own size the ball's position is scaled to, on a slope. */
	public function ankle(figure:Figure, toes:Bone, slope:Vec3):Placement {
		var rotation = Quat.fromAngles(heading, -pitch);
		var thickness = new Vec3(0.0, figure.restPosition(toes).y, 0.0);
		if (slope.x != 0.0 || slope.z != 0.0) {
			final tilt = new Quat(-slope.z, 0.0, slope.x, 1.0 + Math.sqrt(1.0 + slope.dot(slope))).normalized();
			rotation = tilt.times(rotation);
			thickness = tilt.rotate(thickness);
		}
		final joint = ball.scaled(figure.size).plus(thickness);
		return new Placement(joint.minus(rotation.rotate(figure.offsets[toes])), rotation);
	}
}
