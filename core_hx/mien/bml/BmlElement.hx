package mien.bml;

import mien.markup.XmlAttribute;
import mien.script.NumberText;

/** An element of a BmlDocument, or a run of its text. */
@:internal
class BmlElement {
	/** Without its prefix; "" for text. */
	public var name = "";

	public var prefix = "";
	public var text = "";
	public var line = 0;
	public var column = 0;
	public final attributes:Array<XmlAttribute> = [];

	/** The index of the first element that is not inside it. */
	public var after = 0;

	public function new() {}

	public function value(key:String, fallback:String):String {
		for (attribute in attributes) {
			if (attribute.key == key)
				return attribute.value;
		}
		return fallback;
	}

	/** Words for a user, with the place in front. */
	public function located(cause:String):String {
		return "line " + NumberText.format(line) + ", column " + NumberText.format(column) + ": " + cause;
	}
}
