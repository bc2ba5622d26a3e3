package mien.stride;

import mien.body.Foot;
import mien.body.Legs;
import mien.body.Loan;
import mien.body.Route;
import mien.body.WalkController;
import mien.clips.ClipsController;
import mien.control.Controller;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;

/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
@:controller("stride", Gait)
@:startsOn
@:access(mien.body.WalkController)
@:access(mien.body.Gait)
@:access(mien.clips.ClipsController)
class StrideController extends Controller {
	/** A set of cycles is a walk, a turn to the left and a turn to the right. */
	static final WAYS = [0.0, 1.0, -1.0];

	/** Seconds that a change of clips takes in mid-walk, each way. */
	static final FADE = 0.3;

	/** The `walk.speed` at which the walk clip plays as it was made, or 0 if it has none. */
	public var naturalSpeed(get, never):Float;

	/** Two sets, so that one can fade out while the next waits. These say where each starts. */
	final cycles:Array<Cycle> = [];

	var shown = 0;
	var wanted = 0;

	final steps = new Steps();

	/** Which of its set the present step follows. */
	var leading = 0;

	/** How far it has taken the legs over from the layers beneath. */
	var activity = 0.0;

	/** How much shows of the walk, the left turn and the right turn. */
	var levels = Vec3.ZERO;

	// As they were at the start of the tick.
	var activityBefore = 0.0;
	var levelsBefore = Vec3.ZERO;
	var countBefore = 0.0;
	final feetBefore:Array<Foot> = [];

	/**
	 * Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
	 * clips it turns in plain steps. With no names at all, it walks without clips again.
	 */
	@:directing
	function walkWith(stage:Stage, clips:ClipsController, walk:String = "", left:String = "", right:String = ""):Status {
		final names = [walk, left, right];
		for (i in 0...3) {
			if (names[i] == "")
				continue;
			if (walk == "")
				return Status.MissingArgument;
			final index = clips.labels.indexOf(names[i]);
			if (index < 0)
				return Status.UnknownName;
			final trial = new Cycle();
			trial.measure(clips.library[index], WAYS[i]);
			if (!trial.isUsable())
				return Status.NoSteps;
		}
		open();
		wanted = 3 - shown;
		for (i in 0...3) {
			cycles[wanted + i] = new Cycle();
			if (names[i] != "")
				cycles[wanted + i].measure(clips.library[clips.labels.indexOf(names[i])], WAYS[i]);
		}
		return Status.Ok;
	}

	function get_naturalSpeed():Float {
		return hasWalk(wanted) ? cycles[wanted].length / cycles[wanted].excerpt.seconds : 0.0;
	}

	function hasWalk(set:Int):Bool {
		return cycles.length > 0 && cycles[set].length > 0.0;
	}

	function open():Void {
		steps.open();
		while (cycles.length < 6)
			cycles.push(new Cycle());
		while (feetBefore.length < 2)
			feetBefore.push(steps.feet[0]);
	}

	function direct(stage:Stage, walk:WalkController):Void {
		if (cycles.length == 0)
			return;
		if (walk.loan.after == 0.0 && !borrow(walk)) {
			walk.loan = Loan.NONE;
			return;
		}
		remember();
		steps.tick(walk.route, walk.ground, cycles[shown], cycles[shown + leading]);
		blend(walk.route);
		final share = walk.loan.after;
		if (share == 1.0 && activity == 0.0 && !walk.isWalking && walk.gait.carriage.isStill()) {
			// Walk stands on the feet as they are, so that nothing moves when it has them back.
			walk.gait.left = steps.feet[0];
			walk.gait.right = steps.feet[1];
			walk.loan = Loan.NONE;
		} else {
			final next = Scalar.approach(share, enabled && shown == wanted ? 1.0 : 0.0, Stage.TICK / FADE);
			walk.loan = new Loan(share, next, next > 0.0 && steps.isStepping);
		}
	}

	/** Takes the limbs if there is a walk to show: at once from a stand, or by a fade when both feet are down. */
	function borrow(walk:WalkController):Bool {
		shown = wanted;
		if (!(enabled && hasWalk(shown) && walk.isWalking) || walk.gait.isSwinging())
			return false;
		steps.takeOver(walk.gait.left, walk.gait.right, walk.gait.stance);
		if (!walk.gait.isStepping && walk.gait.carriage.isStill())
			walk.loan = new Loan(1.0, 1.0, false);
		activity = walk.activity;
		levels = Vec3.ZERO;
		leading = 0;
		return true;
	}

	function remember():Void {
		activityBefore = activity;
		levelsBefore = levels;
		countBefore = steps.count;
		for (foot in 0...2)
			feetBefore[foot] = steps.feet[foot];
	}

	/** A turn clip shows while the body turns and hardly travels, and the walk as far as the steps have their length. */
	function blend(route:Route):Void {
		final ahead = route.headingIn(0.4) - route.heading + 0.2 * route.turnRate;
		final way = ahead > 0.0 ? 1 : 2;
		final pace = Math.max(route.velocity.length(), route.velocityIn(0.2).length());
		final turning = cycles[shown + way].length == 0.0
			? 0.0 : Scalar.smoothstep(Math.abs(ahead), 0.0, 0.2) * (1.0 - Scalar.smoothstep(pace, 0.2, 0.6));
		if (steps.isFresh)
			leading = turning > 0.5 ? way : 0;
		final walking = steps.isStepping ? Scalar.smoothstep(steps.size, 0.0, 0.8) : 0.0;
		final goal = new Vec3(walking, way == 1 ? turning : 0.0, way == 2 ? turning : 0.0);
		levels = levels.plus(goal.minus(levels).scaled(0.15));
		activity = Scalar.approach(activity, steps.isStepping || levels.length() > 0.002 ? 1.0 : 0.0, Stage.TICK / 0.25);
	}

	function tick(stage:Stage):Void {}

	/** Being switched off ends the loan of the limbs, which has its own fade. */
	override function visibility(stage:Stage):Float {
		return cycles.length > 0 ? 1.0 : 0.0;
	}

	function apply(stage:Stage, mixer:Mixer):Void {
		final lent = mixer.walkLent;
		if (mixer.hostPlacedRoot || lent == 0.0)
			return;
		final count = Scalar.lerp(countBefore, steps.count + (steps.count < countBefore ? 2.0 : 0.0), stage.blend);
		final level = levelsBefore.lerp(levels, stage.blend).scaled(lent);
		for (i in 0...3) {
			final amount = i == 0 ? level.x : i == 1 ? level.y : level.z;
			if (amount > 0.002)
				cycles[shown + i].pose(mixer, count, amount);
		}

		// Legs that the host or a clip has posed are left to it, except in a walk.
		final posed = mixer.hostPosedLegs ? 1.0 : mixer.legsClaimed;
		final taken = Scalar.smoothstep(Scalar.lerp(activityBefore, activity, stage.blend), 0.0, 1.0);
		final amount = lent * (1.0 - posed * (1.0 - taken));
		final left = feetBefore[0].lerp(steps.feet[0], stage.blend);
		final right = feetBefore[1].lerp(steps.feet[1], stage.blend);
		Legs.stand(mixer, left.ankle(stage.figure, Bone.LeftToes, Vec3.ZERO),
			right.ankle(stage.figure, Bone.RightToes, Vec3.ZERO), amount);
		mixer.setRotation(Bone.LeftToes, Quat.aboutX(-left.toeBend), amount);
		mixer.setRotation(Bone.RightToes, Quat.aboutX(-right.toeBend), amount);
	}
}
