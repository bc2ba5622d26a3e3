// Generated from mien/behaviour/Interests.hx. Do not edit.

/** Named places that draw an idle glance. */
export class Interests {
  static MOST = 32;

  names = [];
  _points = [];
  _weights = [];

  /** The one that it looks at, or -1; and the one before. */
  _chosen = -1;
  _previous = -1;

  /** Whether a point is far enough round to the front to look at in comfort. */
  static isInView(root, point) {
    const seen = root.toLocal(point);
    return seen.z > -0.35 * Math.abs(seen.x);
  }

  /** Adds one, or moves it. With no weight it is removed. */
  put(name, point, weight) {
    if (!this.names.includes(name)) {
      this.names.push(name);
      this._points.push(point);
      this._weights.push(weight);
    }
    const index = this.names.indexOf(name);
    const last = this.names.length - 1;
    this._points[index] = weight > 0.0 ? point : this._points[last];
    this._weights[index] = weight > 0.0 ? weight : this._weights[last];
    if (weight > 0.0)
      return;
    const moved = this.names.pop();
    this._points.pop();
    this._weights.pop();
    if (index < last)
      this.names[index] = moved;
    this._chosen = this._chosen === index ? -1 : this._chosen === last ? index : this._chosen;
  }

  /** Picks one in view by weight. The one that it saw last is less likely. */
  choose(root, random) {
    this._previous = this._chosen;
    this._chosen = -1;
    let total = 0.0;
    for (let i = 0; i < this._points.length; i++) {
      const weight = !Interests.isInView(root, this._points[i]) ? 0.0 : i === this._previous
        ? 0.4 * this._weights[i] : this._weights[i];
      total += weight;
      if (random.uniform() * total < weight)
        this._chosen = i;
    }
  }

  hasChoice() {
    return this._chosen >= 0;
  }

  choice() {
    return this._points[this._chosen];
  }
}
