package programs;

@:shared
class Tune {
	public var total(default, null) = 0;

	final notes:Array<Int> = [];

	public function new(given:Array<Int>) {
		for (note in given) {
			notes.push(note);
			total += note;
		}
	}

	public function note(index:Int):Int {
		return notes[index];
	}
}

class Sharing {
	var current = new Tune([1]);
	final heard:Array<Tune> = [];

	function new() {}

	public static function run(probe:Probe):Void {
		final notes = [2, 3];
		var tune = new Tune(notes);
		notes[0] = 9;
		final first = new Sharing();
		final second = new Sharing();
		probe.equal(first.change(tune), 5.0);
		probe.equal(second.change(tune), 5.0);
		tune = new Tune([7]);
		probe.equal(first.current.note(0) + second.heard[0].note(1), 5.0);
		probe.equal((tune.total > 5 ? tune : first.current).total, 7.0);
		probe.equal(first.change(first.heard[0]), 5.0);
		for (each in first.heard)
			probe.equal(each.total, 5.0);
		probe.equal(second.forget(second.current), 5.0);
	}

	/** In C++, `tune` must not be a reference into the array, which moves as it grows. */
	function change(tune:Tune):Int {
		heard.push(tune);
		current = tune;
		return tune.total;
	}

	/** Nor may it be a reference to the field. */
	function forget(tune:Tune):Int {
		heard.resize(0);
		current = new Tune([0]);
		return tune.total;
	}
}
