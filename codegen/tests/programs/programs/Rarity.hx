package programs;

class Ledger {
	public var total = 0;
	public final marks:Array<Int> = [];

	public function new(start:Int) {
		total = start;
	}

	public function add(count:Int):Void {
		total += count;
	}
}

/** In C++ each of these starts as one object that all share, which no way of changing it may touch. */
class Rarity {
	@:rare final ledger = new Ledger(5);

	function new() {}

	public static function run(probe:Probe):Void {
		final untouched = new Rarity();
		for (way in 0...6) {
			final changed = new Rarity();
			changed.change(way);
			probe.equal(changed.sum(), 6.0);
			probe.equal(untouched.sum(), 5.0);
		}
	}

	function sum():Int {
		final own = ledger;
		return own.total + ledger.marks.length;
	}

	function change(way:Int):Void {
		switch way {
			case 0:
				ledger.total++;
			case 1:
				ledger.add(1);
			case 2:
				ledger.marks.push(0);
			case 3:
				raise(ledger);
			case 4:
				final own = ledger;
				own.add(1);
			case _:
				lend().add(1);
		}
	}

	function lend():Ledger {
		return ledger;
	}

	static function raise(given:Ledger):Void {
		given.total++;
	}
}
