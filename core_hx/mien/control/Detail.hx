package mien.control;

/** The level of detail from which each thing is left out. */
@:internal
class Detail {
	public static final EYES = 1;
	public static final FINGERS = 1;
	public static final FACE = 2;
	public static final IDLE = 3;
	public static final NEVER = 4;

	/** For each Layer. */
	public static final LAYERS = [NEVER, IDLE, NEVER, NEVER, NEVER, NEVER, FACE, FACE, EYES];
}
