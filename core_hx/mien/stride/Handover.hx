package mien.stride;

import mien.body.Foot;
import mien.body.Footing;
import mien.body.Gait;
import mien.body.Ground;
import mien.body.Height;
import mien.body.Route;
import mien.body.Sole;
import mien.math.Vec3;

/** Passes the feet between Steps and walk's own Gait, which has them on stairs and while clips fade. */
@:internal
@:access(mien.body.Gait)
@:access(mien.stride.Steps)
class Handover {
	/** The steepest slope that a level walk's legs suit: 20 degrees. */
	static final STEEPEST = 0.364;

	/** Metres ahead that it looks at most. The host's rays reach little further. */
	static final FURTHEST = 1.0;

	/** Whether the next step could meet a stair, an edge or a steep slope. */
	public static function isRough(route:Route, ground:Ground):Bool {
		if (!ground.isInUse)
			return false;
		final toes = Vec3.fromAngles(route.heading, 0.0);
		final soon = route.velocityIn(0.4);
		final way = soon.unitOr(toes);
		final aside = new Vec3(way.z, 0.0, -way.x).scaled(0.15);
		var along = Math.min(FURTHEST, 0.3 + 0.6 * soon.length());
		while (along > -0.3) {
			for (side in 0...2) {
				final ball = route.position.plus(way.scaled(along)).plus(aside.scaled(2.0 * side - 1.0));
				final hold = Sole.rest(ground, ball, toes, ground.under(ball));
				if (hold.ball.y == Height.NOWHERE || hold.flaw >= Sole.SOUND || hold.slope.length() > STEEPEST)
					return true;
			}
			along -= 0.2;
		}
		return false;
	}

	/** Makes the steps a copy of the gait's, from which they can go on once both feet are down. */
	public static function copy(gait:Gait, steps:Steps):Void {
		for (foot in 0...2) {
			steps.feet[foot] = foot == 0 ? gait.left : gait.right;
			steps.slopes[foot] = foot == 0 ? gait.leftFooting.slope : gait.rightFooting.slope;
			steps.prints[foot] = new Foot(steps.feet[foot].ball, steps.feet[foot].heading, 0.0, 0.0);
		}
		steps.stance = gait.stance;
		steps.count = (gait.side > 0.0 ? 0.0 : 1.0) + Math.min(gait.progress, 0.999);
		steps.isStepping = gait.isStepping;
		steps.isSwinging = false;
	}

	/** Whether the gait has both feet down, and owes the ground no step. */
	public static function canLetGo(gait:Gait):Bool {
		return !gait.isSwinging() && gait.owed == 0;
	}

	/** Has the gait go on from the steps, whose feet are both down. */
	public static function giveBack(steps:Steps, gait:Gait):Void {
		gait.left = planted(steps, 0);
		gait.right = planted(steps, 1);
		gait.leftFooting = new Footing(steps.slopes[0], Vec3.ZERO);
		gait.rightFooting = new Footing(steps.slopes[1], Vec3.ZERO);
		gait.side = steps.count < 1.0 ? 1.0 : -1.0;
		gait.progress = steps.count - Math.ffloor(steps.count);
		gait.swingShare = 0.0;
		gait.isStepping = steps.isStepping;
	}

	static function planted(steps:Steps, foot:Int):Foot {
		final pitch = Math.max(0.0, steps.feet[foot].pitch);
		return new Foot(steps.prints[foot].ball, steps.prints[foot].heading, pitch, pitch);
	}
}
