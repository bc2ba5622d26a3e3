package mien.bml;

import mien.markup.Problem;
import mien.rig.Words;
import mien.script.NumberText;

/** Which elements of a block are its behaviours and its constraints, and how it joins earlier blocks. */
@:internal
class BmlOutline {
	static final MOST_BEHAVIOURS = 256;
	static final MOST_SYNCS = 1024;
	static final MOST_WALKS = 16;
	static final COMPOSITIONS = "MERGE APPEND REPLACE";

	public final behaviours:Array<Int> = [];

	/** One for each behaviour. One that has none is given its element's name and its number. */
	public final ids:Array<String> = [];

	/** The `synchronize`, `before` and `after` elements. */
	public final constraints:Array<Int> = [];

	/** Those of both that lie in a `required`. */
	public final required:Array<Int> = [];

	public final warnings:Array<BmlWarning> = [];
	public var hasFailed(default, null) = false;
	public var appends(default, null) = false;
	public var replaces(default, null) = false;

	public function new() {}

	public function read(document:BmlDocument, index:Int):Void {
		final block = document.elements[index];
		final composition = block.value("composition", "MERGE");
		final chosen = BmlAttributes.find(composition, Words.split(COMPOSITIONS));
		appends = chosen == 1;
		replaces = chosen == 2;
		if (chosen < 0)
			fail(block, Problem.unknown("composition", composition, Words.split(COMPOSITIONS)));
		final bare = new BmlBehaviour();
		BmlAttributes.expect(bare, block, "characterId composition");
		for (warning in bare.warnings)
			warnings.push(warning);

		var syncs = 0;
		var walks = 0;
		for (i in index...block.after) {
			syncs += document.elements[i].name == "sync" ? 1 : 0;
			walks += document.elements[i].name == "locomotion" ? 1 : 0;
		}
		gather(document, index, false);
		if (behaviours.length > MOST_BEHAVIOURS || syncs > MOST_SYNCS || walks > MOST_WALKS)
			fail(block, "a block may have 256 behaviours, 16 of them walks, and 1024 <sync> elements at most");
		for (i in 0...(hasFailed ? 0 : behaviours.length)) {
			final element = document.elements[behaviours[i]];
			final id = element.value("id", element.name + "." + NumberText.format(i + 1.0));
			if (ids.contains(id))
				fail(element, "the id " + Problem.quote(id) + " is used twice");
			ids.push(id);
		}
	}

	function gather(document:BmlDocument, parent:Int, isRequired:Bool):Void {
		for (index in document.children(parent)) {
			final element = document.elements[index];
			if (element.name == "required") {
				gather(document, index, true);
			} else if (element.name == "constraint") {
				for (child in document.children(index)) {
					if (["synchronize", "before", "after"].contains(document.elements[child].name))
						add(child, true, isRequired);
					else
						reject(document.elements[child], "expected <synchronize>, <before> or <after>", isRequired);
				}
			} else if (element.name == "") {
				reject(element, "text to be spoken belongs in <speech><text>", false);
			} else {
				add(index, false, isRequired);
			}
		}
	}

	function add(index:Int, isConstraint:Bool, isRequired:Bool):Void {
		if (isConstraint)
			constraints.push(index);
		else
			behaviours.push(index);
		if (isRequired)
			required.push(index);
	}

	function reject(element:BmlElement, cause:String, isFatal:Bool):Void {
		if (isFatal)
			fail(element, cause);
		else
			warnings.push(new BmlWarning(BmlWarning.CUSTOM_BEHAVIOUR, element.located(cause)));
	}

	function fail(element:BmlElement, cause:String):Void {
		warnings.push(new BmlWarning(BmlWarning.PARSING, element.located(cause)));
		hasFailed = true;
	}
}
