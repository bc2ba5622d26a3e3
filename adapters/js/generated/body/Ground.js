// Generated from mien/body/Ground.hx. Do not edit.
import { Height } from "./Height.js";
import { HeightGrid } from "./HeightGrid.js";
import { Probes } from "./Probes.js";

/** The height of the ground anywhere: from the host's probes, or else from the flights, the grid or the floor. */
export class Ground {
  flights = [];
  grid = new HeightGrid();
  probes = new Probes();

  /** The height wherever nothing else is given. */
  floor = 0.0;

  /** The figure's size, for `under`. */
  size = 1.0;

  /** How long the figure's feet are for its size, where the standard body's are 1. */
  feet = 1.0;

  /** Whether any ground has ever been given. Until then, no one need ask for a height. */
  isInUse = false;

  /** Begins to matter, for a character at `height`. */
  use(height) {
    if (!this.isInUse)
      this.floor = height;
    this.isInUse = true;
  }

  /** Leaves only a floor at `height`. */
  clear(height) {
    this.flights.length = 0;
    this.grid.clear();
    this.probes.switchOff();
    this.floor = height;
  }

  /** Whether no probe awaits its answer. */
  isKnown() {
    return !(this.probes.isOn && this.probes.isAsking);
  }

  /** In the world's metres. The point's own height is ignored. */
  heightAt(point) {
    if (this.probes.isOn)
      return this.probes.heightAt(point);
    const built = this._builtHeight(point);
    if (!this.grid.isEmpty())
      return built !== Height.NOWHERE ? built : this.grid.heightAt(point);
    return built !== Height.NOWHERE ? built : this.floor;
  }

  /** The same, at the standard body's size, in which Route and Gait work. */
  under(point) {
    const height = this.heightAt(point.scaled(this.size));
    return height === Height.NOWHERE ? Height.NOWHERE : height / this.size;
  }

  /** Whether there is only the floor. */
  isLevel() {
    return this.flights.length === 0 && this.grid.isEmpty() && !this.probes.isOn;
  }

  /** The character has been put at a point. Unless that is on a flight, the floor is there. */
  standAt(point) {
    if (this._builtHeight(point) === Height.NOWHERE)
      this.floor = point.y;
  }

  _builtHeight(point) {
    let height = Height.NOWHERE;
    for (const flight of this.flights)
      height = Math.max(height, flight.heightAt(point));
    return height;
  }
}
