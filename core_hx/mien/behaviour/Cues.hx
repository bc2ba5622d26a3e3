package mien.behaviour;

import mien.control.Stage;
import mien.math.Quat;
import mien.math.RandomStream;
import mien.math.Spring;
import mien.math.Trig;
import mien.pose.Bone;
import mien.pose.Channel;
import mien.pose.Mixer;

/** How doubt, importance and urgency show in the head and the face. Tuned by eye. */
@:internal
class Cues {
	/** The most seconds that a puff of the cheeks is held, and the fewest from one to the next. */
	static final PUFF_SECONDS = 0.5;

	static final PUFF_SPACING = 5.0;

	public final haste = new Spring();

	final doubt = new Spring();
	final gravity = new Spring();
	final frown = new Spring();
	final tilt = new Spring();
	final cheeks = new Spring();
	var side = 1.0;
	var puffed = Stage.LONG_AGO;

	public function new() {}

	/** Moves toward the lasting cues. */
	public function hold(doubtGoal:Float, gravityGoal:Float, hasteGoal:Float):Void {
		doubt.chase(doubtGoal, 5.0, Stage.TICK);
		gravity.chase(gravityGoal, 4.0, Stage.TICK);
		haste.chase(hasteGoal, 7.0, Stage.TICK);
	}

	/** Moves toward a frown, and toward a tilt in degrees. Each new tilt may go to either side. */
	public function stumble(frownGoal:Float, tiltGoal:Float, random:RandomStream):Void {
		if (tiltGoal == 0.0 && Math.abs(tilt.value) < 1.0)
			side = random.uniform() < 0.5 ? -1.0 : 1.0;
		frown.chase(frownGoal, frownGoal > 0.0 ? 14.0 : 7.0, Stage.TICK);
		tilt.chase(side * tiltGoal, tiltGoal > 0.0 ? 7.0 : 4.0, Stage.TICK);
	}

	/** Puffs if `silence` seconds leave time for it, and lets go before the lips must move. */
	public function puff(silence:Float, size:Float, time:Float):Void {
		if (silence > 0.28 && time >= puffed + PUFF_SPACING)
			puffed = time;
		cheeks.chase(silence > 0.14 && time < puffed + PUFF_SECONDS ? size : 0.0, 24.0, Stage.TICK);
	}

	public function apply(mixer:Mixer, blend:Float, headDrop:Float, anxiety:Float):Void {
		// With importance it leans in, and keeps its head level.
		final lean = 4.0 * Trig.DEGREE * gravity.at(blend);
		final drop = headDrop * Trig.DEGREE * doubt.at(blend) - lean;
		final roll = Trig.DEGREE * tilt.at(blend);
		mixer.rotate(Bone.Spine, Quat.slight(lean, 0.0, 0.0));
		mixer.rotate(Bone.Neck, Quat.slight(0.4 * drop, 0.0, 0.4 * roll));
		mixer.rotate(Bone.Head, Quat.slight(0.6 * drop, 0.0, 0.6 * roll));

		// Anxiety has fear's lifted inner brows and stretched lips, and anger's lowered brows and pressed lips.
		final anxious = anxiety * doubt.at(blend);
		final knit = frown.at(blend);
		show(mixer, Channel.BrowInnerUp, 1.1 * anxious);
		showPair(mixer, Channel.BrowDownLeft, Channel.BrowDownRight,
			0.45 * anxious + 0.75 * knit + 0.2 * gravity.at(blend));
		showPair(mixer, Channel.EyeSquintLeft, Channel.EyeSquintRight, 0.15 * anxious + 0.45 * knit);
		showPair(mixer, Channel.EyeWideLeft, Channel.EyeWideRight, 0.2 * anxious + 0.5 * haste.at(blend));
		showPair(mixer, Channel.MouthStretchLeft, Channel.MouthStretchRight, 0.3 * anxious);
		showPair(mixer, Channel.MouthFrownLeft, Channel.MouthFrownRight, 0.35 * anxious);
		showPair(mixer, Channel.MouthPressLeft, Channel.MouthPressRight, 0.2 * anxious + 0.4 * cheeks.at(blend));
		show(mixer, Channel.CheekPuff, cheeks.at(blend));
	}

	static function showPair(mixer:Mixer, left:Channel, right:Channel, level:Float):Void {
		show(mixer, left, level);
		show(mixer, right, level);
	}

	static function show(mixer:Mixer, channel:Channel, level:Float):Void {
		if (level > 0.0)
			mixer.setChannel(channel, 1.0, Math.min(level, 1.0));
	}
}
