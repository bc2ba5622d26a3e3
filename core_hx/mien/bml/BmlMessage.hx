package mien.bml;

/** A piece of feedback. */
@:struct
@:internal
class BmlMessage {
	public final code:BmlNews;

	/** Its block's number. */
	public final value:Int;

	public final time:Float;
	public final xml:String;

	/** For a warning that may yet be withdrawn, its behaviour's ticket; otherwise 0. */
	public final ticket:Int;

	public function new(code:BmlNews, value:Int, time:Float, xml:String, ticket:Int) {
		this.code = code;
		this.value = value;
		this.time = time;
		this.xml = xml;
		this.ticket = ticket;
	}
}
