# Generated from mien/face/FaceController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, recorder, support
from ..control.controller import Controller
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.status import Status
from ..pose.channel import Channel
from ..pose.pose import MOST_EXPRESSIONS as POSE_MOST_EXPRESSIONS
from . import emotions, feelings
from .ingredient import Ingredient
from .look import Look
from .mood_face import MoodFace

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

MOST_INGREDIENTS: Final = 4096


class FaceController(Controller):
    """Shows expressions, up to 16 at once. Each takes its channels part of the remaining way to 1, so none passes
    it.

    Built in are happiness, sadness, surprise, fear, anger, disgust and contempt, and the emotion controller's
    twelve. A fitted avatar adds its own, such as MB-Lab's fe_ shapes and a VRM's custom expressions, and `define`
    adds more. Either takes the place of one of the twelve that has its name.
    """

    __slots__ = ("_looks", "_ingredients", "_avatars_own", "_mood", "_feelings_end")

    def __init__(self) -> None:
        super().__init__()
        self._looks: list[Look] = []
        self._ingredients: list[Ingredient] = []
        self._avatars_own: list[str] = []
        self._mood = MoodFace()
        # After this time, no look is one of the twelve, which turn the head.
        self._feelings_end = STAGE_LONG_AGO

    def express(self, name: str, strength: float = 1.0, rise: float = 0.3, sustain: float = 2.0,
            decay: float = 0.6) -> None:
        """Rises to a strength, holds it, and decays. Given again, it goes on from where it is."""
        checks.require_ok(self.try_express(checks.string(name), checks.number(strength), checks.number(rise),
            checks.number(sustain), checks.number(decay)), "face.express")

    def try_express(self, name: str, strength: float = 1.0, rise: float = 0.3, sustain: float = 2.0,
            decay: float = 0.6) -> Status:
        if self._is_taped:
            return recorder.face_express(self, name, strength, rise, sustain, decay)
        if not (strength >= 0.0 and strength <= 1.0):
            return Status.OUT_OF_RANGE
        if not (rise >= 0.0 and rise <= 60.0):
            return Status.OUT_OF_RANGE
        if not (sustain >= 0.0 and sustain <= 86400.0):
            return Status.OUT_OF_RANGE
        if not (decay >= 0.0 and decay <= 60.0):
            return Status.OUT_OF_RANGE
        handle = self._prepare(name)
        if handle < 0:
            return Status.UNKNOWN_NAME
        self._show(handle, strength, rise, sustain, decay)
        return Status.OK

    def relax(self, seconds: float = 0.5) -> None:
        """Lets every expression decay now."""
        checks.require_ok(self.try_relax(checks.number(seconds)), "face.relax")

    def try_relax(self, seconds: float = 0.5) -> Status:
        if self._is_taped:
            return recorder.face_relax(self, seconds)
        if not (seconds >= 0.0 and seconds <= 60.0):
            return Status.OUT_OF_RANGE
        for look in self._looks:
            look.fade(self._time, seconds)
        return Status.OK

    def define(self, name: str, channel: Channel | str, weight: float) -> None:
        """Sets one channel of an expression, new or built in, for when it is next shown. It keeps up to 4,096."""
        checks.require_ok(self.try_define(checks.string(name), checks.member(channel, Channel), checks.number(weight)),
            "face.define")

    def try_define(self, name: str, channel: Channel, weight: float) -> Status:
        if self._is_taped:
            return recorder.face_define(self, name, channel, weight)
        if channel < 0 or channel >= 67:
            return Status.OUT_OF_RANGE
        if not (weight >= 0.0 and weight <= 1.0):
            return Status.OUT_OF_RANGE
        place = 0
        while (place < len(self._ingredients)
                and (self._ingredients[place].expression != name or self._ingredients[place].channel != channel)):
            place += 1
        if place >= MOST_INGREDIENTS:
            return Status.WRONG_LENGTH
        if place < len(self._ingredients):
            self._ingredients[place] = Ingredient(name, channel, weight)
        else:
            self._ingredients.append(Ingredient(name, channel, weight))
        if name in feelings.NAMES:
            self._replace_feelings()
        return Status.OK

    def expressions(self) -> list[str]:
        """Every name that `express` takes."""
        names: list[str] = []
        for name in emotions.NAMES:
            names.append(name)
        for name in feelings.NAMES:
            names.append(name)
        for name in self._avatars_own:
            if name not in names:
                names.append(name)
        for ingredient in self._ingredients:
            if ingredient.expression not in names:
                names.append(ingredient.expression)
        return names

    def _prepare(self, name: str) -> int:
        """A handle for `_show`, which stays good, to the expression as it is now defined; or -1 if there is none."""
        if name not in self.expressions():
            return -1
        handle = 0
        while handle < len(self._looks) and self._looks[handle].name != name:
            handle += 1
        if handle == len(self._looks):
            self._looks.append(Look())
        self._describe(name, self._looks[handle])
        return handle

    def _describe(self, name: str, look: Look) -> None:
        look.clear(name, -1 if self._is_own(name) else support.index_of(feelings.NAMES, name))
        if name in emotions.NAMES:
            emotions.describe(support.index_of(emotions.NAMES, name), look)
        look.take(self._ingredients)

    def _show(self, handle: int, strength: float, rise: float, sustain: float, decay: float) -> None:
        """As `express`, without allocating. One more than the face can show takes over from the one that ends first."""
        others = 0
        soonest = 0
        for i in range(len(self._looks)):
            if i != handle and self._time < self._looks[i].end:
                if others == 0 or self._looks[i].end < self._looks[soonest].end:
                    soonest = i
                others += 1
        if others >= POSE_MOST_EXPRESSIONS:
            self._looks[soonest].fade(self._time, 0.0)
        self._looks[handle].begin(self._time, strength, rise, sustain, decay)
        if self._looks[handle].feeling >= 0:
            self._feelings_end = max(self._feelings_end, self._looks[handle].end)

    def _is_own(self, name: str) -> bool:
        """Whether the user or the avatar has given this name a face."""
        for ingredient in self._ingredients:
            if ingredient.expression == name:
                return True
        return name in self._avatars_own

    def _replace_feelings(self) -> None:
        self._mood.forget_replacements()
        for name in feelings.NAMES:
            if self._is_own(name):
                self._mood.replace(name, self._ingredients)

    def _refit(self, stage: Stage) -> None:
        self._avatars_own.clear()
        for name in stage.figure.expressions:
            self._avatars_own.append(name)
        self._replace_feelings()

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        for look in self._looks:
            if self._time < look.end:
                look.write(look.level_at(self._time), mixer)
        if self._mood.is_showing:
            mixer.begin_layer(self._weight * self._visibility(stage), self._mask & self._mood.mask)
            self._mood.write(stage.blend, mixer)
