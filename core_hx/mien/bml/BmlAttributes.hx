package mien.bml;

import mien.markup.Problem;
import mien.math.Native;
import mien.rig.Words;
import mien.script.NumberText;
import mien.speech.Letters;

/** Reads an element's attributes, and tells the behaviour what is wrong with them. */
@:internal
class BmlAttributes {
	/** What `parse` gives for text that is no number. */
	public static final NO_NUMBER = 1e300;

	public static function parse(text:String):Float {
		final codes = Native.codePoints(Letters.folded(text, ""));
		final unsigned = [for (i in (codes.length > 1 && codes[0] == "+".code ? 1 : 0)...codes.length) codes[i]];
		return NumberText.parseDecimal(Native.fromCodePoints(unsigned), NO_NUMBER);
	}

	/** Where a name is among others, whatever its case and its underscores; or -1. */
	public static function find(name:String, names:Array<String>):Int {
		final wanted = Letters.folded(name, "_-");
		var index = names.indexOf(name);
		for (i in 0...names.length) {
			if (index < 0 && Letters.folded(names[i], "_-") == wanted)
				index = i;
		}
		return index;
	}

	/** Warns of each attribute that is neither a sync point nor among `known`, which spaces part. */
	public static function expect(behaviour:BmlBehaviour, element:BmlElement, known:String):Void {
		final names = Words.split("id xmlns " + known);
		for (attribute in element.attributes) {
			final key = attribute.key;
			final isSync = element.name == behaviour.tag && behaviour.syncs.contains(key);
			if (!isSync && !names.contains(key) && !isDeclaration(key))
				behaviour.warn(BmlWarning.ATTRIBUTE, element, key + " is not supported on <" + element.name + ">");
		}
	}

	/** Whether an attribute only names a namespace or a schema. */
	static function isDeclaration(key:String):Bool {
		final codes = Native.codePoints(key);
		final prefix = [for (i in 0...codes.indexOf(":".code)) codes[i]];
		return ["xmlns", "xsi"].contains(Native.fromCodePoints(prefix));
	}

	public static function number(behaviour:BmlBehaviour, element:BmlElement, key:String, fallback:Float, low:Float,
			high:Float):Float {
		final text = element.value(key, "");
		final value = text == "" ? fallback : parse(text);
		if (value >= low && value <= high)
			return value;
		behaviour.fail(BmlWarning.CREATION, element, key + " must be a number from " + NumberText.format(low) + " to "
			+ NumberText.format(high) + ", not " + Problem.quote(text));
		return fallback;
	}

	/** The place of its value among `names`. With a `fallback` of -1 it must be given, and a failure gives -1. */
	public static function choice(behaviour:BmlBehaviour, element:BmlElement, key:String, names:Array<String>,
			fallback:Int):Int {
		final text = element.value(key, "");
		final index = text == "" ? fallback : find(text, names);
		if (index >= 0)
			return index;
		behaviour.fail(BmlWarning.CREATION, element,
			text == "" ? "<" + element.name + "> needs a " + key : Problem.unknown(key, text, names));
		return fallback;
	}

	/** Warns that something inside a behaviour is left out. */
	public static function leaveOut(behaviour:BmlBehaviour, child:BmlElement):Void {
		behaviour.warn(BmlWarning.CUSTOM_BEHAVIOUR, child,
			(child.name == "" ? "text" : "<" + child.name + ">") + " is not supported here, and is left out");
	}
}
