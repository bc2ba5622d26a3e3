package mien.behaviour;

import mien.control.Stage;
import mien.gaze.GazeController;
import mien.math.RandomStream;
import mien.math.Vec3;

/** What automatic gaze is on: a partner, a place beside them, a point of interest, or nothing. */
@:internal
class Attention {
	public final aversion = new Aversion();
	public final interests = new Interests();
	public var hasPartner = false;
	public var partner = Vec3.ZERO;

	/** The look away for which an interest was last chosen. */
	var chosenFor = 0;

	public function new() {}

	/** With no partner, a character in conversation takes one to stand 2 m ahead. */
	public function steer(stage:Stage, gaze:GazeController, role:Role, mayGlance:Bool, random:RandomStream):Void {
		final isDrawn = role == Role.Idle && mayGlance && aversion.isAway;
		if (isDrawn && chosenFor != aversion.count) {
			chosenFor = aversion.count;
			interests.choose(stage.root, random);
		}
		if (isDrawn && interests.hasChoice()) {
			gaze.suggest(interests.choice());
		} else if (hasPartner ? !Interests.isInView(stage.root, partner) : role == Role.Idle) {
			gaze.withdraw();
		} else {
			final other = hasPartner ? partner : stage.root.toWorld(stage.head.position.plus(new Vec3(0.0, 0.07, 2.0)));
			gaze.suggest(aversion.point(gaze.viewpoint, other));
		}
	}
}
