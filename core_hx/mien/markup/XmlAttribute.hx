package mien.markup;

/** An attribute of a tag, and where it starts. */
@:struct
@:internal
class XmlAttribute {
	/** As written, with any prefix. */
	public final key:String;

	public final value:String;
	public final line:Int;
	public final column:Int;

	public function new(key:String, value:String, line:Int, column:Int) {
		this.key = key;
		this.value = value;
		this.line = line;
		this.column = column;
	}
}
