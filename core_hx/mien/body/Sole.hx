package mien.body;

import mien.math.Trig;
import mien.math.Vec3;

/** Tries a sole against the ground, at the standard body's size. */
@:internal
class Sole {
	/** A foothold with less of a flaw than this is taken as it is. */
	public static final SOUND = 0.04;

	/** The flaw of a foot in the air. */
	static final UNBORNE = 9.0;

	// From the ball.
	static final TOE = 0.068;
	static final HEEL = 0.2;
	static final SIDE = 0.045;

	/** How it rests with its ball over a place. Out of a leg's reach of `level`, it stays in the air at that height. */
	public static function rest(ground:Ground, ball:Vec3, toes:Vec3, level:Float):Foothold {
		final side = new Vec3(toes.z, 0.0, -toes.x);
		final front = ball.plus(toes.scaled(TOE * ground.feet));
		final back = ball.minus(toes.scaled(HEEL * ground.feet));
		final a = ground.under(front.plus(side.scaled(SIDE)));
		final b = ground.under(front.minus(side.scaled(SIDE)));
		final c = ground.under(back.plus(side.scaled(SIDE)));
		final d = ground.under(back.minus(side.scaled(SIDE)));
		final middle = ground.under(front.lerp(back, 0.5));
		final top = Math.max(Math.max(Math.max(a, b), Math.max(c, d)), middle);
		if (Math.abs(top - level) > 2.0 * Height.TALLEST_STEP)
			return new Foothold(ball.withY(level), Vec3.ZERO, UNBORNE);
		final strain = Math.abs(middle - level) > Height.TALLEST_STEP ? 2.0 : 0.0;

		final mean = 0.25 * (a + b + c + d);
		final twist = 0.25 * Math.abs(a - b - c + d);
		final along = 0.5 * (a + b - c - d) / ((TOE + HEEL) * ground.feet);
		final fall = 0.5 * (HEEL - TOE) * ground.feet * along;
		final beneath = ground.under(ball);
		final unevenness = Math.max(Math.abs(middle - mean), Math.abs(beneath - fall - mean)) + twist;
		if (unevenness < 0.02) {
			final slope = toes.scaled(along).plus(side.scaled(0.25 * (a - b + c - d) / SIDE));
			final height = Math.max(mean, middle) + twist + fall;
			return new Foothold(ball.withY(height), slope, strain + 10.0 * unevenness);
		}

		// Across an edge it lies level on the higher side. The ball matters most, and a heel may overhang.
		final borne = 0.6 * gap(top, beneath) + 0.6 * gap(top, middle)
			+ 0.3 * gap(top, ground.under(ball.lerp(back, 0.75)));
		final corners = 0.05 * (gap(top, a) + gap(top, b) + gap(top, c) + gap(top, d));
		return new Foothold(ball.withY(top), Vec3.ZERO, strain + 0.05 + borne + corners);
	}

	/** The best foothold near a foot's place: ahead of it, behind it or to its side, and clear of the `other`. */
	public static function seek(ground:Ground, foot:Foot, other:Foot, level:Float):Foothold {
		final toes = Vec3.fromAngles(foot.heading, 0.0);
		final side = new Vec3(toes.z, 0.0, -toes.x);
		var best = rest(ground, foot.ball, toes, level);
		var least = best.flaw < SOUND ? 0.0 : best.flaw;
		var distance = 0.01;
		while (distance < Math.min(least, 0.3)) {
			for (index in 0...(distance < 0.15 ? 4 : 2)) {
				final way = index < 2 ? toes : side;
				final ball = foot.ball.plus(way.scaled((index & 1) == 0 ? distance : -distance));
				final hold = rest(ground, ball, toes, level);
				final apart = ball.minus(other.ball);
				final isCrowded = index >= 2 && apart.dot(side) * foot.ball.minus(other.ball).dot(side) < 0.016;
				final cost = hold.flaw + (index < 2 ? distance : 2.0 * distance);
				if (cost < least && !isCrowded) {
					best = hold;
					least = cost;
				}
			}
			distance += 0.01;
		}
		return best;
	}

	/** Whether a planted foot rests as the ground would have it. */
	public static function bears(ground:Ground, foot:Foot, footing:Footing, level:Float):Bool {
		final hold = rest(ground, foot.ball, Vec3.fromAngles(foot.heading, 0.0), level);
		final isSettled = hold.flaw < SOUND || hold.flaw >= UNBORNE || footing.shift.length() > 0.0;
		final error = Math.abs(hold.ball.y - foot.ball.y) + 0.2 * hold.slope.minus(footing.slope).length();
		return isSettled && error < 0.005;
	}

	/** How deep in the ground a foot is, were it moved by `shift` along its slope. Negative if it is clear. */
	public static function depth(ground:Ground, foot:Foot, slope:Vec3, shift:Vec3):Float {
		final toes = Vec3.fromAngles(foot.heading, 0.0);
		final side = new Vec3(toes.z, 0.0, -toes.x).scaled(SIDE);
		var deepest = -1.0;
		var lastGround = Height.NOWHERE;
		var lastSole = 1.0;
		for (index in 0...5) {
			final along = ground.feet * (index == 0 ? TOE : -HEEL * (index - 1) / 3.0);
			final pitch = index == 0 ? foot.pitch - foot.toeBend : foot.pitch;
			final offset = toes.scaled(along * Trig.cos(pitch)).plus(shift);
			final sole = -along * Trig.sin(pitch);
			final beneath = Math.max(above(ground, foot.ball, offset.plus(side), slope),
				above(ground, foot.ball, offset.minus(side), slope));

			// The nose of a step may lie anywhere between two samples.
			deepest = Math.max(deepest, Math.max(beneath, lastGround) - Math.min(sole, lastSole));
			lastGround = beneath;
			lastSole = sole;
		}
		return deepest;
	}

	/** How far the ground at an offset from the ball stands above the sole's plane. */
	static function above(ground:Ground, ball:Vec3, offset:Vec3, slope:Vec3):Float {
		return ground.under(ball.plus(offset)) - ball.y - slope.dot(offset);
	}

	static function gap(sole:Float, height:Float):Float {
		return sole - height > 0.01 ? 1.0 : 0.0;
	}
}
