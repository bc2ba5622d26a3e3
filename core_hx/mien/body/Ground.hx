package mien.body;

import mien.math.Vec3;

/** The height of the ground anywhere: from the host's probes, or else from the flights, the grid or the floor. */
@:internal
class Ground {
	public final flights:Array<Flight> = [];
	@:rare public final grid = new HeightGrid();
	public final probes = new Probes();

	/** The height wherever nothing else is given. */
	public var floor = 0.0;

	/** The figure's size, for `under`. */
	public var size = 1.0;

	/** How long the figure's feet are for its size, where the standard body's are 1. */
	public var feet = 1.0;

	/** Whether any ground has ever been given. Until then, no one need ask for a height. */
	public var isInUse(default, null) = false;

	public function new() {}

	/** Begins to matter, for a character at `height`. */
	public function use(height:Float):Void {
		if (!isInUse)
			floor = height;
		isInUse = true;
	}

	/** Leaves only a floor at `height`. */
	public function clear(height:Float):Void {
		flights.resize(0);
		grid.clear();
		probes.switchOff();
		floor = height;
	}

	/** Whether no probe awaits its answer. */
	public function isKnown():Bool {
		return !(probes.isOn && probes.isAsking);
	}

	/** In the world's metres. The point's own height is ignored. */
	public function heightAt(point:Vec3):Float {
		if (probes.isOn)
			return probes.heightAt(point);
		final built = builtHeight(point);
		if (!grid.isEmpty())
			return built != Height.NOWHERE ? built : grid.heightAt(point);
		return built != Height.NOWHERE ? built : floor;
	}

	/** The same, at the standard body's size, in which Route and Gait work. */
	public function under(point:Vec3):Float {
		final height = heightAt(point.scaled(size));
		return height == Height.NOWHERE ? Height.NOWHERE : height / size;
	}

	/** Whether there is only the floor. */
	public function isLevel():Bool {
		return flights.length == 0 && grid.isEmpty() && !probes.isOn;
	}

	/** The character has been put at a point. Unless that is on a flight, the floor is there. */
	public function standAt(point:Vec3):Void {
		if (builtHeight(point) == Height.NOWHERE)
			floor = point.y;
	}

	function builtHeight(point:Vec3):Float {
		var height = Height.NOWHERE;
		for (flight in flights)
			height = Math.max(height, flight.heightAt(point));
		return height;
	}
}
