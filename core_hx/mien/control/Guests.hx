package mien.control;

import mien.pose.Mixer;

/** The controllers that a host has added to a character, written in its own language. */
@:access(mien.control.Controller)
@:internal
class Guests {
	final controllers:Array<Controller> = [];
	final layers:Array<Layer> = [];

	public function new() {}

	public function add(name:String, layer:Layer, @:owned controller:Controller, seed:Int, stage:Stage):Void {
		controller.random.restart(seed, name);
		controller.events.open();
		controller.enabled = true;
		controller.time = stage.now;
		controller.refit(stage);
		layers.push(layer);
		controllers.push(controller);
	}

	public function any():Bool {
		return layers.length > 0;
	}

	public function refit(stage:Stage):Void {
		for (controller in controllers)
			controller.refit(stage);
	}

	public function setClocks(time:Float):Void {
		for (controller in controllers)
			controller.time = time;
	}

	public function step(stage:Stage, layer:Layer):Void {
		for (i in 0...layers.length) {
			if (layers[i] == layer)
				controllers[i].step(stage);
		}
	}

	public function locate(stage:Stage, mixer:Mixer):Void {
		mixer.legsInDemand = true;
		for (controller in controllers)
			controller.locate(stage, mixer);
	}

	public function mix(stage:Stage, mixer:Mixer, layer:Layer):Void {
		for (i in 0...layers.length) {
			if (layers[i] == layer)
				controllers[i].mix(stage, mixer);
		}
	}
}
