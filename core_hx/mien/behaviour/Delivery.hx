package mien.behaviour;

import mien.control.Stage;
import mien.gesture.GestureController;
import mien.gesture.Hand;
import mien.gesture.Move;
import mien.math.Quat;
import mien.math.RandomStream;
import mien.math.Scalar;
import mien.math.Spring;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;

/** What a speaker's head and brows do at an accent, a question or a new phrase. Tuned by eye. */
@:internal
class Delivery {
	/** The brows start up this many seconds before a stress. */
	static final BROW_LEAD = 0.22;

	/** No nod is quicker than this, even for a stress that is heard as it passes. */
	static final QUICKEST_NOD = 0.14;

	final brow = new Spring();
	final turn = new Spring();
	final tilt = new Spring();

	/** What waits for the chosen stress: the sizes of a nod and of a lift of the brows. */
	var nod = 0.0;

	var lift = 0.0;
	var browGoal = 0.0;
	var browEnd = Stage.LONG_AGO;
	var turnGoal = 0.0;
	var tiltGoal = 0.0;
	var shifted = Stage.LONG_AGO;

	public function new() {}

	public function isWaiting():Bool {
		return nod + lift > 0.0;
	}

	/** Sets what the next stress gets, in place of whatever was waiting. */
	public function expect(nodSize:Float, browSize:Float):Void {
		nod = nodSize;
		lift = browSize;
	}

	/** Starts what is due of the accent on `stress`. */
	public function release(stress:Stress, position:Float, time:Float, gesture:GestureController):Void {
		final wait = stress.time - position;
		if (nod > 0.0 && wait <= GestureController.leadOf(Move.Nod) + Stage.TICK) {
			gesture.suggest(Move.Nod, Hand.Auto, nod, time + Math.max(wait, QUICKEST_NOD));
			nod = 0.0;
		}
		if (lift > 0.0 && wait <= BROW_LEAD) {
			raise(lift, time, Scalar.clamp(0.5 * (stress.time + stress.end) - position, BROW_LEAD + 0.05, 0.6));
			lift = 0.0;
		}
	}

	/** Holds the brows up. A higher lift that is under way goes on. */
	public function raise(size:Float, time:Float, seconds:Float):Void {
		browGoal = time < browEnd ? Math.max(browGoal, size) : size;
		browEnd = Math.max(browEnd, time + seconds);
	}

	/** Holds the head a little differently, mostly to the other side; unless it has only just done so. */
	public function shift(time:Float, random:RandomStream):Void {
		if (time < shifted + 1.2)
			return;
		shifted = time;
		turnGoal = random.between(-3.0, 3.0);
		tiltGoal = Scalar.signed(random.between(-1.0, 3.0), -tiltGoal);
	}

	/** `browShare` and `headShare` scale what shows. */
	public function tick(time:Float, browShare:Float, headShare:Float):Void {
		final goal = time < browEnd ? Math.min(browGoal * browShare, 0.95) : 0.0;
		brow.chase(goal, goal > brow.value ? 20.0 : 9.0, Stage.TICK);
		turn.chase(turnGoal * headShare, 5.0, Stage.TICK);
		tilt.chase(tiltGoal * headShare, 5.0, Stage.TICK);
	}

	public function apply(mixer:Mixer, blend:Float):Void {
		final raised = Scalar.clamp(brow.at(blend), 0.0, 1.0);
		if (raised > 0.0) {
			mixer.setChannel(Channel.BrowInnerUp, 1.0, 0.8 * raised);
			mixer.setChannel(Channel.BrowOuterUpLeft, 1.0, raised);
			mixer.setChannel(Channel.BrowOuterUpRight, 1.0, 0.9 * raised);
		}
		if (turn.at(blend) != 0.0 || tilt.at(blend) != 0.0)
			mixer.rotate(Bone.Head, Quat.slight(0.0, Trig.DEGREE * turn.at(blend), Trig.DEGREE * tilt.at(blend)));
	}
}
