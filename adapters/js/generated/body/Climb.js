// Generated from mien/body/Climb.hx. Do not edit.
import { Scalar } from "../math/Scalar.js";

/** Raises and lowers the root smoothly, to be at the height that the feet support as each lands. Tuned by eye. */
export class Climb {
  /** Radians that the trunk leans into a climb. */
  stoop = 0.0;

  /** Metres a second, upward. */
  _rate = 0.0;

  stop() {
    this.stoop = 0.0;
    this._rate = 0.0;
  }

  tick(route, gait) {
    const speed = route.velocity.length();
    const rise = gait.support(speed) - gait.overreach(route) - route.position.y;

    // Going down, the leg is at full stretch before its foot lands.
    const seconds = Math.max(0.15, gait.secondsToLand(speed) - (rise < 0.0 ? 0.13 : 0.0));
    this._rate = Scalar.lerp(this._rate, rise / seconds, Math.min(1.0, 20.0 * route.interval));
    this.stoop = Scalar.lerp(this.stoop, 0.6 * Scalar.clamp(this._rate, 0.0, 0.3), 0.06);
    if (Math.abs(rise) + Math.abs(this._rate) + this.stoop < 1e-6)
      this.stop();
    route.liftTo(route.position.y + this._rate * route.interval);
  }
}
