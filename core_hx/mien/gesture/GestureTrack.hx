package mien.gesture;

import mien.control.EventQueue;
import mien.control.Stage;
import mien.math.Scalar;

/** Takes an arm, or one axis of the head, through a gesture's phases. A new gesture carries on from wherever it is. */
@:internal
class GestureTrack {
	/** The codes of the events of both controllers. */
	public static final STROKE_EVENT = 0;

	public static final END_EVENT = 1;

	/** The fewest seconds in which a stroke can land: with the limb in place, and with an arm that must first rise. */
	public static final QUICKEST = 0.14;

	public static final QUICKEST_RISE = 0.35;

	/** An arm's is laid out as ArmForms says. The head's holds the extent, times the gesture's size. */
	public final glide:Glide;

	public var plan(default, null) = GesturePlan.NONE;
	public var phase(default, null) = GesturePhase.Rest;

	/** An arm's form, among ArmForms. */
	public var form(default, null) = 0;

	/** When the gesture began, and when its stroke lands. */
	public var start(default, null) = Stage.LONG_AGO;

	public var stroke(default, null) = Stage.LONG_AGO;

	var size = 0.0;
	var pace = 1.0;
	var swings = 0;

	/** A prepared stroke waits until then. */
	var departure = Stage.LONG_AGO;

	/** Of the tracks that share a gesture, one reports its events. */
	var reports = false;

	public function new(count:Int = 1) {
		glide = new Glide(count);
	}

	/** Whether its gesture is yet to be retracted. */
	public function isEngaged():Bool {
		return phase != GesturePhase.Rest && phase != GesturePhase.Retraction;
	}

	public function isExplicit():Bool {
		return plan.isExplicit && isEngaged();
	}

	/** When a stroke lands that `next` must wait for, or LONG_AGO if there is none. */
	public function strokeDue(next:GesturePlan):Float {
		final isComing = phase == GesturePhase.Preparation || phase == GesturePhase.Stroke;
		return isComing && next.isLike(plan) && next.isExplicit == plan.isExplicit ? stroke : Stage.LONG_AGO;
	}

	/** Whether it shows on this tick. */
	public function isBusy():Bool {
		return phase != GesturePhase.Rest || glide.at(0, 0.5) != 0.0;
	}

	public function begin(stage:Stage, events:EventQueue, next:GesturePlan, nextForm:Int, nextSize:Float,
			isReporter:Bool):Void {
		final now = stage.tickStart;
		final wasBusy = isBusy();
		final inPlace = next.usesHead() ? 1.0 : next.isLike(plan) ? glide.value(0) : 0.0;
		end(events, now);
		plan = next;
		form = nextForm;
		size = nextSize;
		reports = isReporter;
		pace = Math.sqrt(Scalar.clamp(stage.manner.energy, 0.4, 2.0));
		start = now;
		stroke = Math.max(plan.stroke, now + Scalar.lerp(QUICKEST_RISE, QUICKEST, inPlace));
		swings = 0;
		departure = now;

		// In a hurry the preparation shrinks, and then is left out.
		final rhythm = plan.rhythm();
		final ready = stroke - Math.min(rhythm.stroke / pace, 0.6 * (stroke - now));
		final prepares = rhythm.ready != 0.0 && ready - now >= Scalar.lerp(0.28, 0.07, inPlace);
		phase = prepares ? GesturePhase.Preparation : GesturePhase.Stroke;
		steer(prepares ? rhythm.ready * Math.min(1.0, (ready - now) / 0.12) : 1.0, prepares ? ready : stroke);
		if (!wasBusy)
			glide.skip(1);
	}

	/** For a gesture just begun: when it is to be prepared, when its stroke sets off, and how fast it then swings. */
	public function retime(ready:Float, strokeStart:Float, swingPace:Float):Void {
		pace = swingPace;
		if (phase == GesturePhase.Preparation) {
			glide.arrival = ready;
			departure = strokeStart;
		}
	}

	public function retract(now:Float):Void {
		if (!isEngaged())
			return;
		phase = GesturePhase.Retraction;
		glide.setGoal(0, 0.0);
		glide.arrival = now + plan.rhythm().retraction / pace;
	}

	public function tick(stage:Stage, events:EventQueue):Void {
		if (!isBusy())
			return;
		glide.tick(stage);
		if (stage.tickEnd < glide.arrival || (phase == GesturePhase.Preparation && stage.tickEnd < departure))
			return;
		if (phase == GesturePhase.Preparation) {
			phase = GesturePhase.Stroke;
			steer(1.0, stroke);
		} else if (phase == GesturePhase.Retraction) {
			end(events, stage.tickStart);
		} else if (phase != GesturePhase.Rest) {
			if (phase == GesturePhase.Stroke && reports)
				events.add(STROKE_EVENT, stage.tickStart, plan.move);
			phase = GesturePhase.Hold;
			swing();
		}
	}

	function swing():Void {
		final rhythm = plan.rhythm();
		final seconds = rhythm.swing / pace;
		if (glide.arrival + 0.5 * seconds > stroke + plan.hold) {
			retract(glide.arrival);
			return;
		}
		swings++;
		steer(rhythm.extent(swings), glide.arrival + seconds);
	}

	function steer(extent:Float, arrival:Float):Void {
		if (plan.usesHead())
			glide.setGoal(0, size * extent);
		else
			ArmForms.setGoals(glide, form, size, extent);
		glide.arrival = arrival;
	}

	function end(events:EventQueue, now:Float):Void {
		if (phase != GesturePhase.Rest && reports)
			events.add(END_EVENT, now, plan.move);
		phase = GesturePhase.Rest;
	}
}
