package mien.body;

import mien.math.Quat;
import mien.math.Vec3;

/** What uneven ground adds to one foot. */
@:struct
@:internal
class Footing {
	public static final LEVEL = new Footing(Vec3.ZERO, Vec3.ZERO);

	/** How much the sole rises for each metre along X and along Z. */
	public final slope:Vec3;

	/** How far the foot has gone out of its way for a foothold. */
	public final shift:Vec3;

	public function new(slope:Vec3, shift:Vec3) {
		this.slope = slope;
		this.shift = shift;
	}

	/** At a foothold, for a foot whose ball was `due` elsewhere. */
	public static function of(hold:Foothold, due:Vec3):Footing {
		return new Footing(hold.slope, hold.ball.minus(due).withY(0.0));
	}

	/** The height of the ground under the ankle of a planted foot. */
	public function heightOf(foot:Foot):Float {
		return foot.ball.y + slope.dot(foot.instep().minus(foot.ball));
	}

	/** About how many metres a foot is from where a level floor at `height` would have it. */
	public function misfit(foot:Foot, height:Float):Float {
		return Math.abs(foot.ball.y - height) + 0.2 * slope.length() + shift.length();
	}

	public function lerp(other:Footing, amount:Float):Footing {
		return new Footing(slope.lerp(other.slope, amount), shift.lerp(other.shift, amount));
	}

	public function turned(turn:Quat):Footing {
		return new Footing(turn.rotate(slope), turn.rotate(shift));
	}
}
