package mien.gesture;

/**
 * How a kind of gesture runs in time, tuned by eye. Its "extent" is 1 where the stroke lands. From there it swings
 * about `centre`, less each time, until it is retracted.
 */
@:struct
@:internal
class Rhythm {
	/** In the order of Move. */
	public static final OF_MOVES = [
		new Rhythm(0.7, 0.22, 0.21, 1.1, 0.8, -0.8, 0.0, 0.94),
		new Rhythm(0.6, 0.28, 0.5, 0.55, 0.7, 0.15, 0.9, 0.0),
		new Rhythm(0.55, 0.17, 0.24, 0.9, 0.8, -1.0, 0.6, 0.25),
		new Rhythm(0.3, 0.18, 0.18, 0.38, 0.3, -0.2, 0.35, 0.7),
		new Rhythm(0.3, 0.18, 0.19, 0.6, 0.3, -0.5, 0.0, 0.85),
		new Rhythm(0.45, 0.45, 0.5, 1.0, 0.6, 0.0, 0.92, 0.0),
		new Rhythm(0.65, 0.22, 0.3, 1.1, 0.8, -1.0, 0.7, 0.2)
	];

	/** Seconds from the start until the stroke lands, and how many of them the stroke itself takes. */
	public final lead:Float;

	public final stroke:Float;

	/** Seconds for each later swing, for all of them, and for the retraction. */
	public final swing:Float;

	public final hold:Float;
	public final retraction:Float;

	/** The extent from which the stroke starts. */
	public final ready:Float;

	public final centre:Float;

	/** Each swing's size over the last one's. */
	public final decay:Float;

	public function new(lead:Float, stroke:Float, swing:Float, hold:Float, retraction:Float, ready:Float, centre:Float,
			decay:Float) {
		this.lead = lead;
		this.stroke = stroke;
		this.swing = swing;
		this.hold = hold;
		this.retraction = retraction;
		this.ready = ready;
		this.centre = centre;
		this.decay = decay;
	}

	/** The extent after some swings. They stop shrinking at the third, so that a long wave or nod keeps going. */
	public function extent(swings:Int):Float {
		final size = swings == 1 ? decay : swings == 2 ? decay * decay : decay * decay * decay;
		return centre + (1.0 - centre) * ((swings & 1) == 0 ? size : -size);
	}
}
