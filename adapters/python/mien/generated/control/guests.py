# Generated from mien/control/Guests.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..pose.mixer import Mixer
    from .controller import Controller
    from .layer import Layer
    from .stage import Stage


class Guests:
    """The controllers that a host has added to a character, written in its own language."""

    __slots__ = ("_controllers", "_layers")

    def __init__(self) -> None:
        self._controllers: list[Controller] = []
        self._layers: list[Layer] = []

    def add(self, name: str, layer: Layer, controller: Controller, seed: int, stage: Stage) -> None:
        controller._random.restart(seed, name)
        controller._events.open()
        controller._enabled = True
        controller._time = stage.now
        controller._refit(stage)
        self._layers.append(layer)
        self._controllers.append(controller)

    def any(self) -> bool:
        return len(self._layers) > 0

    def refit(self, stage: Stage) -> None:
        for controller in self._controllers:
            controller._refit(stage)

    def set_clocks(self, time: float) -> None:
        for controller in self._controllers:
            controller._time = time

    def step(self, stage: Stage, layer: Layer) -> None:
        for i in range(len(self._layers)):
            if self._layers[i] == layer:
                self._controllers[i]._step(stage)

    def locate(self, stage: Stage, mixer: Mixer) -> None:
        mixer._legs_in_demand = True
        for controller in self._controllers:
            controller._locate(stage, mixer)

    def mix(self, stage: Stage, mixer: Mixer, layer: Layer) -> None:
        for i in range(len(self._layers)):
            if self._layers[i] == layer:
                self._controllers[i]._mix(stage, mixer)
