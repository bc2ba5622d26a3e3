package mien.emotion;

import mien.face.Feelings;
import mien.math.Vec3;

/** Where each named emotion lies in pleasure (x), arousal (y) and dominance (z). */
@:internal
class Places {
	/** The names that have a place but no face of their own in a mood. Their places follow the twelve's. */
	public static final OTHERS = ["happiness", "sadness", "surprise", "fear", "anger", "disgust", "contempt",
		"neutral"];

	// Russell and Mehrabian's (1977) ratings.
	static final HAPPINESS = new Vec3(0.81, 0.51, 0.46);
	static final SADNESS = new Vec3(-0.63, -0.27, -0.33);
	static final SURPRISE = new Vec3(0.4, 0.67, -0.13);
	static final FEAR = new Vec3(-0.64, 0.6, -0.43);
	static final ANGER = new Vec3(-0.51, 0.59, 0.25);
	static final DISGUST = new Vec3(-0.6, 0.35, 0.11);

	// Ours, chosen so that each has a direction to itself.
	static final ANNOYED = new Vec3(-0.6, 0.1, 0.2);
	static final ARROGANT = new Vec3(0.0, 0.15, 0.75);
	static final INDIFFERENT = new Vec3(-0.15, -0.45, 0.35);
	static final CAREFREE = new Vec3(0.7, -0.35, 0.25);
	static final INTERESTED = new Vec3(0.5, 0.2, -0.25);
	static final TIRED = new Vec3(-0.15, -0.6, -0.25);
	static final SLEEPING = new Vec3(0.3, -0.95, -0.05);
	static final CONTEMPT = new Vec3(-0.3, 0.15, 0.55);

	public static final POINTS = [HAPPINESS, ANGER, ANNOYED, ARROGANT, SADNESS, INDIFFERENT, CAREFREE, INTERESTED,
		SURPRISE, FEAR, TIRED, SLEEPING, HAPPINESS, SADNESS, SURPRISE, FEAR, ANGER, DISGUST, CONTEMPT, Vec3.ZERO];

	/** An index of `POINTS`, or -1. */
	public static function indexOf(name:String):Int {
		return OTHERS.contains(name) ? Feelings.COUNT + OTHERS.indexOf(name) : Feelings.NAMES.indexOf(name);
	}
}
