package mien.act;

import mien.behaviour.BehaviourController;
import mien.control.Stage;
import mien.markup.Mark;
import mien.markup.MarkKind;
import mien.markup.Problem;
import mien.markup.Tag;
import mien.markup.Writing;
import mien.math.Native;
import mien.math.Trig;
import mien.math.Vec3;
import mien.rig.Words;

/** The places that tags may name: the host's own, directions, and coordinates. */
@:internal
@:access(mien.behaviour.BehaviourController)
class Spots {
	static final MOST_NAMES = 1000;

	/** The character's own left and right. Until it is placed, the viewer is its partner, or else ahead. */
	static final DIRECTIONS = "viewer ahead left right up down up-left up-right down-left down-right behind";

	static final LEFTS = [0.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.7, -0.7, 0.7, -0.7, 0.0];
	static final ELEVATIONS = [0.0, 0.0, 0.0, 0.0, 35.0, -35.0, 30.0, 30.0, -30.0, -30.0, 0.0];

	/** The degrees of a look or an arm to the side. */
	static final ASIDE = 55.0;

	/** How many metres away a direction's place is. */
	static final DISTANCE = 2.0;

	final names:Array<String> = [];
	final points:Array<Vec3> = [];

	public function new() {}

	public function put(name:String, point:Vec3):Bool {
		final index = names.indexOf(name);
		if (index >= 0) {
			points[index] = point;
		} else if (names.length < MOST_NAMES) {
			names.push(name);
			points.push(point);
		}
		return names.contains(name);
	}

	public function find(mark:Mark):Spot {
		if (names.contains(mark.name))
			return new Spot(names.indexOf(mark.name), Vec3.ZERO, false);
		final index = Repertoire.indexIn(Words.split(DIRECTIONS), mark.name);
		if (index >= 0) {
			// A walk or a turn goes the whole way to the side, which a look or an arm would strain for.
			final isOnFoot = mark.kind == MarkKind.Walk || mark.kind == MarkKind.Turn;
			final yaw = (isOnFoot ? 90.0 : ASIDE) * LEFTS[index] * Trig.DEGREE;
			final level = DISTANCE * Trig.cos(ELEVATIONS[index] * Trig.DEGREE);
			final height = DISTANCE * Trig.sin(ELEVATIONS[index] * Trig.DEGREE);
			final way = index == LEFTS.length - 1 ? new Vec3(0.0, 0.0, -DISTANCE)
				: new Vec3(level * Trig.sin(yaw), height, level * Trig.cos(yaw));
			return new Spot(index == 0 ? Spot.VIEWER : Spot.UNNAMED, way, true);
		}
		final numbers = numbersIn(mark.name);
		if (numbers.length != 3)
			return Spot.NOWHERE;
		final point = new Vec3(numbers[0], numbers[1], numbers[2]);
		return point.isPlace() ? new Spot(Spot.UNNAMED, point, false) : Spot.NOWHERE;
	}

	/** Notes why a mark's place is not found. */
	public function explain(mark:Mark, problem:Problem):Void {
		final known = names.copy();
		for (name in Words.split(DIRECTIONS))
			known.push(name);
		if (Math.abs(numbersIn(mark.name)[0]) < 1e299)
			problem.add(mark.line, mark.column, Problem.quote(mark.name) + " is no place; write x y z in metres");
		else
			problem.addUnknown(mark.line, mark.column, "place", mark.name, known);
	}

	/** Where it is now. */
	public function locate(spot:Spot, stage:Stage, behaviour:BehaviourController):Vec3 {
		if (spot.index >= 0)
			return points[spot.index];
		if (spot.index == Spot.VIEWER && behaviour.attention.hasPartner)
			return behaviour.attention.partner;
		return spot.isDirection ? stage.root.toWorld(stage.head.position.plus(spot.point)) : spot.point;
	}

	static function numbersIn(text:String):Array<Float> {
		final separators = Native.codePoints(",()[]");
		final spaced = [for (code in Native.codePoints(text)) separators.contains(code) ? " ".code : code];
		return [for (field in Words.split(Writing.tidy(Native.fromCodePoints(spaced)))) Tag.numberIn(field)];
	}
}
