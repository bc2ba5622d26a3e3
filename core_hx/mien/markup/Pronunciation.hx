package mien.markup;

/** How a word is said in one context, from one day on. */
@:struct
@:internal
class Pronunciation {
	public final written:String;

	/** "" withdraws what the context had, so that its parent's holds. */
	public final spoken:String;

	public final context:String;

	/** As `Writing.day` gives it. */
	public final since:Int;

	public function new(written:String, spoken:String, context:String, since:Int) {
		this.written = written;
		this.spoken = spoken;
		this.context = context;
		this.since = since;
	}
}
