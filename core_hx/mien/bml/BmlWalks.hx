package mien.bml;

import mien.body.WalkController;
import mien.control.Controller;
import mien.control.Stage;
import mien.math.Trig;
import mien.math.Vec3;

/** Reads `locomotion`, and finds out how long it takes by walking it on an empty, level floor. */
@:internal
@:access(mien.control.Controller)
@:access(mien.body.WalkController)
@:access(mien.body.Route)
class BmlWalks {
	static final LONGEST = 120.0;

	/** The slowest pace, as a share of its own. */
	static final SLOWEST = 0.2;

	/** Nearer than this many metres, it has arrived. */
	static final NEAR = 0.1;

	/** The behaviour's origin, heading and target are set. */
	public static function read(behaviour:BmlBehaviour, element:BmlElement, stage:Stage, walk:WalkController):Void {
		final seconds = behaviour.hasFailed ? 1.0 : rehearse(behaviour, stage, walk, 1.0, LONGEST);
		if (seconds > LONGEST)
			behaviour.fail(BmlWarning.CREATION, element, "the walk would take longer than the limit of 120 s");
		if (BmlAttributes.find(element.value("manner", "WALK"), ["WALK"]) < 0)
			behaviour.warn(BmlWarning.ATTRIBUTE, element, "the only manner is WALK");
		behaviour.addSync("end", seconds, seconds);
		behaviour.parts = BmlBehaviour.LEGS;
		BmlAttributes.expect(behaviour, element, "target manner");

		// Makes room for the waypoint now, since it is given within a frame.
		walk.route.waypoints.push(Vec3.ZERO);
		walk.route.waypoints.pop();
	}

	/** Slows a walk that has been given time to spare, so that it arrives no later than its end. */
	public static function fitPace(behaviour:BmlBehaviour, stage:Stage, walk:WalkController):Void {
		final allowed = Math.min(behaviour.end() - behaviour.start(), LONGEST);
		var tooSlow = SLOWEST;
		for (_ in 0...(allowed > behaviour.spans[0].natural + 0.1 ? 7 : 0)) {
			final pace = 0.5 * (tooSlow + behaviour.pace);
			if (rehearse(behaviour, stage, walk, pace, allowed) > allowed)
				tooSlow = pace;
			else
				behaviour.pace = pace;
		}
	}

	/** Sets out, or turns to a target that has moved. */
	public static function go(behaviour:BmlBehaviour, walk:WalkController):Void {
		if (behaviour.reached == 0 || isUnderWay(behaviour, walk)) {
			walk.to(behaviour.target);
			behaviour.serial = walk.errands;
		}
	}

	public static function isUnderWay(behaviour:BmlBehaviour, walk:WalkController):Bool {
		return walk.hasErrand && walk.errands == behaviour.serial;
	}

	public static function hasArrived(behaviour:BmlBehaviour, stage:Stage):Bool {
		return stage.root.position.minus(behaviour.target).withY(0.0).length() < NEAR;
	}

	/** The seconds until both feet are down on the target, or more than `limit`. */
	static function rehearse(behaviour:BmlBehaviour, stage:Stage, walk:WalkController, pace:Float, limit:Float):Float {
		final floor = new Stage();
		floor.figure.copyFrom(stage.figure);
		final walker = new WalkController();
		walker.enabled = true;
		walker.speed = walk.speed;
		walker.events.open();
		(walker : Controller).refit(floor);
		walker.place(behaviour.origin, Trig.wrap(behaviour.yaw) / Trig.DEGREE);
		walker.to(behaviour.target);
		while (walker.hasErrand && floor.tickToward(limit + Stage.TICK)) {
			floor.manner.walkSpeed = pace * stage.manner.walkSpeed;
			walker.time = floor.tickStart;
			walker.step(floor);
		}
		return floor.tickEnd;
	}
}
