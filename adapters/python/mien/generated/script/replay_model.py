# Generated from mien/script/ReplayModel.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import support
from ..clips.retargeter import Retargeter
from ..control.poser import Poser
from ..control.status import Status
from ..face import flipbook
from ..face.exposure_sheet import ExposureSheet
from ..math.placement import Placement
from ..math.placement import ORIGIN as PLACEMENT_ORIGIN
from ..math.quat import Quat
from ..math.vec3 import Vec3
from ..rig import binder
from ..rig.avatar import Avatar
from ..rig.overlay import Overlay
from ..rig.rig import Rig
from ..rig.rig_map import RigMap
from ..rig.rig_pose import RigPose

if TYPE_CHECKING:
    from ..character import Character
    from .record import Record


class ReplayModel:
    """The steps of a Replay that do what a host does with a model.

    `node "name" PARENT TRANSLATION ROTATION SCALE IS_JOINT` and `shapes "name" ...` describe one, and `_fit`
    binds it, with a rig map's text or without. `_retarget` logs the pose in its terms. `overlay POSITION
    ROTATION`, with a position and a rotation more for each of the first nodes if the host has animated them, logs
    an Overlay's. `ride POSITION ROTATION LIFT` does so for an object that a parent carries. `_capture` adds its
    nodes to a clip, which `clip IS_CAPTURED` logs. `expose` adds the mouth to a sheet, which `drawings FPS DRAWN`
    logs.
    """

    __slots__ = ("_avatar", "_rig", "_overlay", "_retargeter", "_sheet", "_poser", "_seat")

    def __init__(self) -> None:
        self._avatar = Avatar()
        self._rig = Rig(Avatar(), RigMap())
        self._overlay = Overlay(Rig(Avatar(), RigMap()))
        self._retargeter = Retargeter(Avatar(), RigMap())
        self._sheet = ExposureSheet()
        self._poser = Poser()
        # The object, from its parent.
        self._seat = PLACEMENT_ORIGIN

    def play(self, name: str, n: list[float], texts: list[str], character: Character, output: Record) -> Status:
        text = texts[0] if len(texts) > 0 else ""
        if not ReplayModel._fits(name, len(n)):
            return Status.MALFORMED
        match name:
            case "capture":
                self._capture(character)
            case "clip":
                self._retargeter.is_captured = len(n) > 0 and n[0] != 0.0
                clip = self._retargeter.finish(10.0)
                output.open(name)
                output.text(clip.write() if clip.problem == "" else clip.problem)
            case "drawings":
                output.open(name)
                for drawing in self._sheet.frames(n[0], support.to_int(n[1])):
                    output.integer(drawing)
            case "expose":
                self._sheet.add(self._poser.local_pose(character))
            case "fit":
                self._fit(text, output)
                return character.try_fit(self._rig)
            case "node":
                place = ReplayModel._placement_at(n, 1)
                self._avatar.add_node(text, support.to_int(n[0]), place.position, place.rotation,
                    Vec3(n[8], n[9], n[10]), n[11] != 0.0)
            case "overlay":
                return self._lay(ReplayModel._placement_at(n, 0), n, 7, character, output)
            case "retarget":
                self._retarget(character, output)
            case "ride":
                return self._ride(n, character, output)
            case "shapes":
                index = 0
                while index < len(texts):
                    shape = texts[index]
                    index += 1
                    self._avatar.add_shape(shape)
            case _:
                return Status.UNKNOWN_NAME
        return Status.OK

    @staticmethod
    def _fits(name: str, count: int) -> bool:
        """Whether a step has as many numbers as it needs."""
        match name:
            case "drawings":
                return count == 2
            case "node":
                return count == 12
            case "overlay":
                return count > 0 and support.remainder(count, 7) == 0
            case "ride":
                return count > 7 and support.remainder(count, 7) == 1
            case _:
                return True

    @staticmethod
    def _placement_at(n: list[float], i: int) -> Placement:
        return Placement(Vec3(n[i], n[i + 1], n[i + 2]), Quat(n[i + 3], n[i + 4], n[i + 5], n[i + 6]))

    def _fit(self, text: str, output: Record) -> None:
        map = binder.bind(self._avatar)
        if text != "":
            map.read(text)
        made = Rig(self._avatar, map)
        self._rig = made
        self._overlay = Overlay(self._rig)
        reverse = Retargeter(self._avatar, map)
        self._retargeter = reverse
        self._avatar = Avatar()
        written = map.write()
        output.open("rig")
        output.text(self._rig.problem)
        output.text(written)
        output.text(self._rig.summary)

    def _retarget(self, character: Character, output: Record) -> None:
        result = RigPose(self._rig)
        self._rig.apply(self._poser.pose(character), result)
        output.open("retarget")
        for i in range(len(result.transforms)):
            output.number(result.transforms[i])
        for i in range(len(result.weights)):
            output.number(result.weights[i])

    def _ride(self, n: list[float], character: Character, output: Record) -> Status:
        floor = ReplayModel._placement_at(n, 0)
        self._overlay.set_parent(floor.position, floor.rotation)
        object = floor.child(self._seat.position.plus(Vec3(0.0, n[7], 0.0)), self._seat.rotation)
        status = self._lay(object, n, 8, character, output)
        back = floor.rotation.inverse()
        self._seat = Placement(back.rotate(self._overlay.object.position.minus(floor.position)),
            back.times(self._overlay.object.rotation))
        return status

    def _lay(self, object: Placement, n: list[float], first: int, character: Character, output: Record) -> Status:
        """The animated nodes are in `n`, from `first` on."""
        status = self._overlay.place(character, object.position, object.rotation)
        for index in range(support.to_int((len(n) - first) / 7.0)):
            node = ReplayModel._placement_at(n, first + 7 * index)
            self._overlay.set_node(index, node.position, node.rotation)
            self._overlay.set_shape(index, node.rotation.w)
        self._overlay.solve(self._rig, character)
        output.open("overlay")
        output.flag(self._overlay.moves_object)
        output.integer(flipbook.nearest(self._overlay.viseme, 0x5555))
        output.integer(self._overlay.viseme)
        for index in self._overlay.order:
            output.number(self._overlay.position(index).length() + self._overlay.rotation(index).w)
        for i in range(len(self._overlay.weights)):
            output.number(self._overlay.weights[i])
        return status

    def _capture(self, character: Character) -> None:
        self._overlay.solve(self._rig, character)
        for index in range(len(self._retargeter.nodes)):
            node = support.index_of(self._rig.nodes, self._retargeter.nodes[index])
            self._retargeter.set_node(index, self._overlay.position(node), self._overlay.rotation(node))
        for shape in range(len(self._overlay.weights)):
            self._retargeter.set_shape(shape, self._overlay.weights[shape])
        self._retargeter.add_frame()
