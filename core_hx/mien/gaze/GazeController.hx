package mien.gaze;

import mien.control.Controller;
import mien.control.Detail;
import mien.control.Stage;
import mien.control.Status;
import mien.math.Placement;
import mien.math.Quat;
import mien.math.Scalar;
import mien.math.Trig;
import mien.math.Vec3;
import mien.pose.Bone;
import mien.pose.BoneSet;
import mien.pose.Mixer;

/**
 * Looks at a point in the world: the eyes jump first, the head follows, and then the torso.
 *
 * The eyes are aimed last, from wherever the head has ended up, so they hold their target whatever the body does.
 * A glance wins over a target, and a target over automatic gaze. With none it leaves the eyes and the head alone.
 */
@:controller("gaze", Gaze)
@:startsOn
class GazeController extends Controller {
	/**
	 * A target is inside the head, and the eyes rest, if it is less than this much further from its pivot than they.
	 */
	static final HEAD_RADIUS = 1.22;

	/** When pursuit falls this far behind, the eyes catch up with a saccade. */
	static final CATCH_UP = 2.5 * Trig.DEGREE;

	/** The least `headAlignment` of automatic gaze: eyes that leave a partner without the head look shifty. */
	static final AUTOMATIC_ALIGNMENT = 0.35;

	static final FAR = new Vec3(0.0, 0.0, 100.0);

	/** Whether the neck and head may turn. */
	@:setting public var useNeck = true;

	/** Whether the torso may turn. */
	@:setting public var useTorso = true;

	/** The wait before the eyes jump to a new target. People take 0.18 to 0.2 s. */
	@:setting(0, 1, "s") public var reactionTime = 0.18;

	/** At 0 the eyes do most of a shift under 20 degrees; at 1 the head faces the target squarely. */
	@:setting(0, 1) public var headAlignment = 0.0;

	/** How far an eye turns to either side: about 55 in people. It turns 70% as far up and 85% as far down. */
	@:setting(5, 55, "degrees") public var eyeRange = 54.0;

	/** The turn of an eye at which its eyeLook channel reads 1. Match it to the rig's shapes. */
	@:setting(5, 90, "degrees") public var fullLookAngle = 35.0;

	/** Whether it has a target from `lookAt` or `track`. */
	public var isLooking(default, null) = false;

	var isGlancing = false;
	var glanced = Vec3.ZERO;
	var glanceEnd = 0.0;

	/** Where automatic behaviour would have it look. */
	var isSuggested = false;

	var suggested = Vec3.ZERO;

	/** What turns for the glance, and for the target. Each new one starts as Usual. */
	var glanceReach = GazeReach.Usual;

	var targetReach = GazeReach.Usual;

	/** The turn that the head was last asked for outside a glance, which it keeps while the eyes move alone. */
	var headGoal = Angles.AHEAD;

	final target = new Target();
	final head = new HeadTurn();
	var saccade = Saccade.NONE;
	var isJumpDue = false;
	var jumpTime = 0.0;

	/** Whether the eyes are on the target, and not resting straight ahead. */
	var isOnTarget = false;

	/** The point that the eyes hold or are jumping to, at the two ends of the tick. */
	var fixation = Vec3.ZERO;

	var fixationBefore = Vec3.ZERO;

	/** The side, by its sign, on which a fixation behind the head counts. */
	var side = 0.0;

	/** How far gaze has taken the eyes over from the layers beneath, at the two ends of the tick. */
	var hold = 0.0;

	var holdBefore = 0.0;

	/** Between the eyes, in the world, at the last tick. */
	@:allow(mien.behaviour) var viewpoint = new Vec3(0.0, 1.605, 0.08);

	/** The same point in the head's frame, and the most degrees that the figure's eyes turn. */
	var centre = new Vec3(0.0, 0.07, 0.08);

	var figureRange = 55.0;

	/** Looks at a point and keeps looking. Called every frame, it does the same as `track`. */
	@:command
	public function lookAt(point:Vec3):Status {
		return see(point, 0.07);
	}

	/** Gives the latest position of a moving target, to follow smoothly. Call it 10 times a second or more. */
	@:command
	@:sample
	public function track(point:Vec3):Status {
		return see(point, 0.5);
	}

	/** Ends any look or glance, and hands the eyes and the head back. */
	@:command
	public function stop():Status {
		if (isLooking || isGlancing)
			scheduleJump(time + reactionTime);
		isLooking = false;
		targetReach = GazeReach.Usual;
		isGlancing = false;
		target.forget();
		return Status.Ok;
	}

	/** Looks at a point for a while, with no reaction time, and then back at whatever it was looking at. */
	@:command
	public function glance(point:Vec3, @:range(0, 86400, "s") seconds:Float = 1.0):Status {
		if (!isGlancing || isFarFrom(glanced, point))
			jumpAtOnce();
		isGlancing = true;
		glanced = point;
		glanceReach = GazeReach.Usual;
		glanceEnd = time + seconds;
		return Status.Ok;
	}

	/** Automatic gaze: where to look whenever nothing explicit has the eyes, until `withdraw`. */
	@:allow(mien.behaviour)
	function suggest(point:Vec3):Void {
		if (!isLooking && !isGlancing && (!isSuggested || isFarFrom(suggested, point)))
			scheduleJump(time);
		isSuggested = true;
		suggested = point;
	}

	@:allow(mien.behaviour)
	function withdraw():Void {
		isSuggested = false;
	}

	function see(point:Vec3, longestGap:Float):Status {
		// A new target ends a glance; a sample of one that it was following does not.
		if (!target.sample(point, time, longestGap, viewpoint)) {
			scheduleJump(time + reactionTime);
			isGlancing = false;
		}
		isLooking = true;
		targetReach = GazeReach.Usual;
		return Status.Ok;
	}

	function isAutomatic():Bool {
		return isSuggested && !isLooking && !isGlancing;
	}

	function isFarFrom(old:Vec3, point:Vec3):Bool {
		return !Target.areWithin(old.minus(viewpoint), point.minus(viewpoint), CATCH_UP);
	}

	function jumpAtOnce():Void {
		isJumpDue = true;
		jumpTime = time;
	}

	function scheduleJump(at:Float):Void {
		if (!isJumpDue)
			jumpTime = at;
		isJumpDue = true;
	}

	function range():Float {
		return Math.min(eyeRange, figureRange) * Trig.DEGREE;
	}

	override function refit(stage:Stage):Void {
		centre = stage.figure.eyeCentre();
		figureRange = stage.figure.eyeRange;
		viewpoint = stage.root.toWorld(stage.figure.restPosition(Bone.Head).plus(centre));
	}

	@:hot
	function tick(stage:Stage):Void {
		// The head as it would be without gaze.
		final base = stage.root.child(stage.head.position, stage.head.rotation);
		viewpoint = eyesFrom(base);

		if (isGlancing && stage.tickStart >= glanceEnd) {
			isGlancing = false;
			jumpAtOnce();
		}
		final point = isGlancing ? glanced : isLooking ? target.at(stage.tickEnd) : suggested;
		final isVisible = (isGlancing || isLooking || isSuggested) && isOutsideHead(point.minus(base.position));
		final wanted = isVisible ? point : base.toWorld(centre.plus(FAR));
		final wantedAngles = seenFrom(base, wanted);
		final wantedSide = wantedAngles.keptTo(side).yaw;
		if (isVisible != isOnTarget || Math.abs(wantedSide - side) > Trig.PI)
			scheduleJump(stage.tickStart);

		fixationBefore = fixation;
		holdBefore = hold;
		stage.gazeShift = 0.0;
		if (isJumpDue && stage.tickStart >= jumpTime && stage.tickStart >= saccade.end()) {
			jump(stage, turnedFrom(base), wanted, wantedSide, isVisible);
		} else if (!isOnTarget) {
			fixation = base.toWorld(centre.plus(FAR));
			hold = Scalar.approach(hold, 0.0, stage.tickStart > saccade.start + 0.8 ? 2.0 * Stage.TICK : 0.0);
		} else if (!isJumpDue) {
			pursue(stage, wanted);
		}

		final seen = (fixation.equals(wanted) ? wantedAngles : seenFrom(base, fixation)).keptTo(side);
		side = seen.yaw;
		final reach = currentReach();
		final goal = reach == GazeReach.Eyes ? headGoal : isOnTarget ? headShare(seen.calmedAtPoles()) : Angles.AHEAD;
		if (!isGlancing)
			headGoal = goal;
		head.tick(stage, goal, useNeck, useTorso && reach != GazeReach.Head);
	}

	/** The head with its turn. */
	function turnedFrom(base:Placement):Placement {
		final turn = head.total();
		return new Placement(base.position, base.rotation.times(Quat.fromAngles(turn.yaw, turn.pitch)));
	}

	@:flat("csharp")
	function eyesFrom(base:Placement):Vec3 {
		return turnedFrom(base).toWorld(centre);
	}

	/** `line` starts at the head's pivot. */
	function isOutsideHead(line:Vec3):Bool {
		final radius = HEAD_RADIUS * (isOnTarget ? 1.0 : 1.1);
		return line.dot(line) > radius * radius * centre.dot(centre);
	}

	function currentReach():GazeReach {
		return isGlancing ? glanceReach : targetReach;
	}

	function jump(stage:Stage, turned:Placement, wanted:Vec3, wantedSide:Float, isVisible:Bool):Void {
		isJumpDue = false;
		if (!isVisible && hold == 0.0)
			return;
		final start = Angles.AHEAD.lerp(eyeAngles(sightOf(turned, fixation), side), hold);
		final amplitude = start.distanceTo(eyeAngles(sightOf(turned, wanted), wantedSide));
		final sight = hold > 0.0 ? fixation.minus(viewpoint) : turned.rotation.forward();
		saccade = new Saccade(stage.tickStart, amplitude, fixation, side, hold);
		if (enabled)
			stage.gazeShift = sight.angleTo(wanted.minus(viewpoint));
		// Only a small jump that catches up with a target lets the head move on at once.
		if (amplitude > 2.0 * CATCH_UP || isGlancing || isAutomatic())
			head.lagBehind(stage.tickStart, amplitude);
		isOnTarget = isVisible;
		fixation = wanted;
		fixationBefore = wanted;
		side = wantedSide;
		hold = 1.0;
		holdBefore = 1.0;
	}

	function pursue(stage:Stage, wanted:Vec3):Void {
		final sight = fixation.minus(viewpoint);
		final line = wanted.minus(viewpoint);
		final step = Target.FASTEST_PURSUIT * Stage.TICK;
		if (Target.areWithin(sight, line, step)) {
			fixation = wanted;
			return;
		}
		final error = sight.angleTo(line);
		final moved = sight.unitOr(Vec3.FORWARD).lerp(line.unitOr(Vec3.FORWARD), step / error);
		fixation = viewpoint.plus(moved.unitOr(Vec3.FORWARD).scaled(line.length()));
		if (error - step > CATCH_UP && stage.tickStart > saccade.end() + 0.1)
			scheduleJump(stage.tickStart);
	}

	/**
	 * Angles from the height of the eyes, but about the head's pivot, so that turning the head does not change them.
	 */
	function seenFrom(base:Placement, point:Vec3):Angles {
		return Angles.of(base.toLocal(point).minus(new Vec3(0.0, centre.y, 0.0)));
	}

	/** From between the eyes to a point in the world, along the axes of the head at `frame`. */
	function sightOf(frame:Placement, point:Vec3):Vec3 {
		return frame.toLocal(point).minus(centre);
	}

	function eyeAngles(sight:Vec3, sightSide:Float):Angles {
		return Angles.of(sight).keptTo(sightSide).calmedAtPoles().within(range());
	}

	function headShare(seen:Angles):Angles {
		// The eyes keep some of their range in hand, for the head's own sway.
		final reach = Math.max(0.0, range() - 5.0 * Trig.DEGREE);
		final usual = isAutomatic() ? Math.max(headAlignment, AUTOMATIC_ALIGNMENT) : headAlignment;
		final alignment = currentReach() == GazeReach.Usual ? usual : 1.0;
		return new Angles(share(seen.yaw, 20.0 * Trig.DEGREE, 0.5 * reach, alignment),
			share(seen.pitch, 10.0 * Trig.DEGREE, 0.3 * reach, alignment));
	}

	/** The head does little below `threshold` and most of the rest, leaving the eyes no more than `most`. */
	static function share(angle:Float, threshold:Float, most:Float, alignment:Float):Float {
		final size = Math.abs(angle);
		final byEyes = 0.8 * Math.min(size, threshold) + 0.1 * Math.max(0.0, size - threshold);
		return Scalar.signed(size - Math.min(byEyes, most) * (1.0 - alignment), angle);
	}

	@:hot
	function apply(stage:Stage, mixer:Mixer):Void {
		head.apply(mixer, stage.blend);
		final held = Scalar.lerp(holdBefore, hold, stage.blend);
		final fineness = mixer.shareBelow(Detail.EYES);
		if (held == 0.0 || fineness == 0.0)
			return;
		if (fineness < 1.0)
			mixer.beginLayer(fineness * weight * visibility(stage), mask);

		final frame = mixer.along(BoneSet.ALL, Bone.Head);
		final sight = sightOf(frame, fixationBefore.lerp(fixation, stage.blend));
		var gaze = eyeAngles(sight, side);
		if (held < 1.0)
			gaze = Eyes.current(mixer).lerp(gaze, Scalar.smoothstep(held, 0.0, 1.0));
		var near = held * Eyes.nearness(mixer, sight);
		final converged = saccade.vergenceProgress(time);
		if (converged < 1.0) {
			final origin = sightOf(frame, saccade.origin);
			if (time < saccade.end()) {
				final start = Eyes.current(mixer).lerp(eyeAngles(origin, saccade.originSide), saccade.originHold);
				gaze = start.lerp(gaze, saccade.progress(time));
			}
			near = Scalar.lerp(saccade.originHold * Eyes.nearness(mixer, origin), near, converged);
		}
		Eyes.aim(mixer, gaze, near, range(), fullLookAngle * Trig.DEGREE);
	}
}
