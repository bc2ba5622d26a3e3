// Generated from mien/control/Guests.hx. Do not edit.

/** The controllers that a host has added to a character, written in its own language. */
export class Guests {
  _controllers = [];
  _layers = [];

  add(name, layer, controller, seed, stage) {
    controller._random.restart(seed, name);
    controller._events.open();
    controller._enabled = true;
    controller._time = stage.now;
    controller._refit(stage);
    this._layers.push(layer);
    this._controllers.push(controller);
  }

  any() {
    return this._layers.length > 0;
  }

  refit(stage) {
    for (const controller of this._controllers)
      controller._refit(stage);
  }

  setClocks(time) {
    for (const controller of this._controllers)
      controller._time = time;
  }

  step(stage, layer) {
    for (let i = 0; i < this._layers.length; i++) {
      if (this._layers[i] === layer)
        this._controllers[i]._step(stage);
    }
  }

  locate(stage, mixer) {
    mixer._legsInDemand = true;
    for (const controller of this._controllers)
      controller._locate(stage, mixer);
  }

  mix(stage, mixer, layer) {
    for (let i = 0; i < this._layers.length; i++) {
      if (this._layers[i] === layer)
        this._controllers[i]._mix(stage, mixer);
    }
  }
}
