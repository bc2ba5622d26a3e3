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
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.Mixer;

/** Gives `walk` the limbs of your own walk and turn clips. Its commands, route, speed and events stay the same. */
@:controller("stride", Gait)
@:part("acting")
@:startsOn
@:access(mien.body.WalkController)
@:access(mien.clips.ClipsController)
class StrideController extends Controller {
	/** A set of cycles is a walk, a turn to the left and a turn to the right. */
	static final WAYS = [0.0, 1.0, -1.0];

	static final TOES = [Bone.LeftToes, Bone.RightToes];

	/** Seconds that a change of clips takes in mid-walk, each way. */
	static final FADE = 0.3;

	/** A cycle that would show less than this is left out. */
	static final FAINTEST = 0.002;

	/** The `walk.speed` at which the walk clip plays as it was made, or 0 if it has none. */
	public var naturalSpeed(get, never):Float;

	/** Two sets, so that one can fade out while the next waits. These say where each starts. */
	final cycles:Array<Cycle> = [];

	var shown = 0;
	var wanted = 0;

	@:rare final steps = new Steps();

	/** Whether the steps are its own, and not a copy of those of walk's gait. */
	var hasFeet = false;

	/** Which of its set the present step follows. */
	var leading = 0;

	/** How far it has taken the legs over from the layers beneath. */
	var activity = 0.0;

	/** How much shows of the walk, the left turn and the right turn. It follows `easing`, so that it starts gently. */
	var levels = Vec3.ZERO;

	var easing = Vec3.ZERO;

	// As they were at the start of the tick.
	var activityBefore = 0.0;
	var levelsBefore = Vec3.ZERO;
	var countBefore = 0.0;
	final feetBefore:Array<Foot> = [];
	final slopesBefore:Array<Vec3> = [];

	/**
	 * Walks with clips that `clips.add` has named, each of two steps or more, travelling or on the spot. With no turn
	 * clips it turns in plain steps. With no names at all, it walks without clips again.
	 */
	@:directing
	function walkWith(stage:Stage, clips:ClipsController, walk:String = "", left:String = "",
			right:String = ""):Status {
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
		while (feetBefore.length < 2) {
			feetBefore.push(steps.feet[0]);
			slopesBefore.push(Vec3.ZERO);
		}
	}

	function direct(stage:Stage, walk:WalkController):Void {
		if (cycles.length == 0)
			return;
		if (walk.loan.after == 0.0 && !borrow(walk)) {
			walk.loan = Loan.NONE;
			return;
		}
		steps.carry(walk.loan.moved);
		remember();
		moveFeet(walk);
		blend(walk.route);
		final share = walk.loan.after;
		if (activity == 0.0 && !walk.isWalking && walk.gait.carriage.isStill()) {
			walk.loan = Loan.NONE;
		} else {
			final next = Scalar.approach(share, hasFeet || isWanted() ? 1.0 : 0.0, Stage.TICK / FADE);
			walk.loan = new Loan(share, next, hasFeet && steps.isStepping, Placement.ORIGIN);
		}
	}

	function makeRoom():Void {}

	function isWanted():Bool {
		return enabled && shown == wanted;
	}

	/** Takes the limbs if there is a walk to show: at once from a stand, and otherwise by a fade. */
	function borrow(walk:WalkController):Bool {
		shown = wanted;
		if (!(enabled && hasWalk(shown) && walk.isWalking))
			return false;
		Handover.copy(walk.gait, steps);
		if (!walk.gait.isStepping && walk.gait.carriage.isStill())
			walk.loan = new Loan(1.0, 1.0, false, Placement.ORIGIN);
		hasFeet = false;
		activity = walk.activity;
		levels = Vec3.ZERO;
		easing = Vec3.ZERO;
		return true;
	}

	/** Between steps it chooses who takes the next: walk's own gait, or the walk clip, or a turn clip. */
	function moveFeet(walk:WalkController):Void {
		if (!hasFeet)
			Handover.copy(walk.gait, steps);
		final isBetween = hasFeet
			? steps.isBetweenSteps(walk.route, cycles[shown], cycles[shown + leading]) : Handover.canLetGo(walk.gait);
		if (isBetween) {
			final takes = isWanted() && walk.loan.after == 1.0 && (steps.isStepping || !walk.route.isStill())
				&& !Handover.isRough(walk.route, walk.ground);
			if (hasFeet && !takes)
				Handover.giveBack(steps, walk.gait);
			hasFeet = takes;
			leading = turning(walk.route) > 0.5 ? way(walk.route) : 0;
		}
		if (hasFeet)
			steps.tick(walk.route, walk.ground, cycles[shown], cycles[shown + leading]);
	}

	function remember():Void {
		activityBefore = activity;
		levelsBefore = levels;
		countBefore = steps.count;
		for (foot in 0...2) {
			feetBefore[foot] = steps.feet[foot];
			slopesBefore[foot] = steps.slopes[foot];
		}
	}

	/** Radians to the left that it is about to turn. */
	static function turnAhead(route:Route):Float {
		return route.headingIn(0.4) - route.heading + 0.2 * route.turnRate;
	}

	/** The place in a set of the turn clip that would suit. */
	static function way(route:Route):Int {
		return turnAhead(route) > 0.0 ? 1 : 2;
	}

	/** How far that clip should show: fully while the body turns and hardly travels. */
	function turning(route:Route):Float {
		if (cycles[shown + way(route)].length == 0.0)
			return 0.0;
		final pace = Math.max(route.velocity.length(), route.velocityIn(0.2).length());
		return Scalar.smoothstep(Math.abs(turnAhead(route)), 0.0, 0.2) * (1.0 - Scalar.smoothstep(pace, 0.2, 0.6));
	}

	/** The walk clip shows as far as the steps have their length. */
	function blend(route:Route):Void {
		final walking = Scalar.smoothstep(Steps.size(route, cycles[shown]), 0.0, 0.8);
		final goal = new Vec3(walking, way(route) == 1 ? turning(route) : 0.0, way(route) == 2 ? turning(route) : 0.0);
		easing = easing.lerp(goal, 0.2);
		levels = levels.lerp(easing, 0.2);
		final isActive = steps.isStepping || levels.length() > FAINTEST;
		activity = Scalar.approach(activity, isActive ? 1.0 : 0.0, Stage.TICK / 0.25);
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
			if (amount > FAINTEST)
				cycles[shown + i].pose(mixer, count, amount);
		}

		// Legs that the host or a clip has posed are left to it, except in a walk.
		final posed = mixer.hostPosedLegs ? 1.0 : mixer.legsClaimed;
		final taken = Scalar.smoothstep(Scalar.lerp(activityBefore, activity, stage.blend), 0.0, 1.0);

		// While the loan fades, both have the same feet. Legs half bent to them would go through the floor.
		final amount = Scalar.smoothstep(lent, 0.0, 0.2) * (1.0 - posed * (1.0 - taken));
		Legs.stand(mixer, ankle(stage, mixer, 0), ankle(stage, mixer, 1), amount);
		for (foot in 0...2) {
			final bend = Scalar.lerp(feetBefore[foot].toeBend, steps.feet[foot].toeBend, stage.blend);
			mixer.setRotation(TOES[foot], Quat.aboutX(-bend), amount);
		}
	}

	function ankle(stage:Stage, mixer:Mixer, foot:Int):Placement {
		final slope = slopesBefore[foot].lerp(steps.slopes[foot], stage.blend);
		final place = feetBefore[foot].lerp(steps.feet[foot], stage.blend).ankle(stage.figure, TOES[foot], slope);
		final floor = new Placement(mixer.walkCarried.position.scaled(stage.figure.size), mixer.walkCarried.rotation);
		return floor.child(place.position, place.rotation);
	}
}
