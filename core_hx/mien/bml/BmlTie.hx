package mien.bml;

import mien.markup.Problem;

/** What must hold as a whole or not at all: a behaviour's sync attributes, or a `synchronize`, `before` or `after`. */
@:internal
class BmlTie {
	/** Its behaviour's place in the block, or -1 for a constraint. */
	public final behaviour:Int;

	public final element:Int;
	public final isRequired:Bool;
	public final rules:Array<BmlRule> = [];

	/** The attribute that each rule comes from. */
	final keys:Array<String> = [];

	final references:Array<String> = [];

	public function new(behaviour:Int, element:Int, isRequired:Bool) {
		this.behaviour = behaviour;
		this.element = element;
		this.isRequired = isRequired;
	}

	public function add(key:String, reference:String, earlier:BmlMoment, later:BmlMoment):Void {
		rules.push(BmlNetwork.between(earlier, later));
		keys.push(key);
		references.push(reference);
	}

	/** Of one that cannot hold, says which rule is the first to fail. Those before it still anchor their points. */
	public function blame(network:BmlNetwork):String {
		network.keep();
		var i = 0;
		while (network.orderAll([rules[i]]))
			i++;
		network.undo();
		final isUnknown = rules[i].from < 0 || rules[i].to < 0;
		return keys[i] + "=" + Problem.quote(references[i]) + (isUnknown ? " is neither a time nor a known sync point"
			: " cannot be met: it makes a cycle, or leaves a behaviour too little or too much time");
	}
}
