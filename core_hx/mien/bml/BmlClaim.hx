package mien.bml;

/** A behaviour's use of parts of the body. */
@:struct
@:internal
class BmlClaim {
	public final id:String;

	/** Its place in the block being scheduled, or -1 if it is in an earlier one. */
	public final index:Int;

	public final parts:Int;
	public final start:BmlMoment;

	/** When another may take the parts over, and when it lets go of them. */
	public final yields:BmlMoment;

	public final release:BmlMoment;

	public function new(id:String, index:Int, parts:Int, start:BmlMoment, yields:BmlMoment, release:BmlMoment) {
		this.id = id;
		this.index = index;
		this.parts = parts;
		this.start = start;
		this.yields = yields;
		this.release = release;
	}
}
