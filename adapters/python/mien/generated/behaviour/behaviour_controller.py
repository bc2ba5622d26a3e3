# Generated from mien/behaviour/BehaviourController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .. import checks
from ..control.controller import Controller
from ..control.status import Status
from ..math.vec3 import Vec3
from .history import History
from .parse import Parse

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..markup.script import Script
    from ..pose.mixer import Mixer


class BehaviourController(Controller):
    """Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.

    It does nothing until a line has a script, or it is given someone or something to attend to. Commands to
    `gaze` and `gesture` win over it.
    """

    __slots__ = ("_amount", "_nods", "_brows", "_beats", "_breaths", "_looking_away", "_listener_nods", "_glances",
        "_accent_gap", "_speaking_gaze", "_listening_gaze", "_thinking_gaze", "_follow_sound", "_history")

    amount = checks.Setting(float, 0, 2)
    """Scales all of it. At 0 it only looks at its partner."""

    nods = checks.Setting(float, 0, 2)
    """The size of its nods on new information, and of the head's shifts between phrases."""

    brows = checks.Setting(float, 0, 2)
    """How far the brows rise on new information, questions and exclamations."""

    beats = checks.Setting(float, 0, 2)
    """How large the beats of its hands are; under 1, they are rarer too."""

    breaths = checks.Setting(float, 0, 2)
    """How deeply it breathes in at pauses."""

    looking_away = checks.Setting(float, 0, 2)
    """Scales the share of time that it looks away from its partner."""

    listener_nods = checks.Setting(float, 0, 2)
    """The size of its nods while it listens."""

    glances = checks.Setting(float, 0, 2)
    """How often it glances at points of interest while idle."""

    accent_gap = checks.Setting(float, 0.4, 10)
    """The least time between two accents, which are the words that get a nod, the brows or a beat."""

    speaking_gaze = checks.Setting(float, 0, 1)
    """The share of a long turn that it looks at its partner: 41% in people (Argyle). Presenters look more."""

    listening_gaze = checks.Setting(float, 0, 1)
    """The share of time that it looks at its partner while listening: 75% in people (Argyle)."""

    thinking_gaze = checks.Setting(float, 0, 1)
    """The share of time that it looks at its partner while thinking. Tuned by eye."""

    follow_sound = checks.Setting(bool)
    """Whether lines with no script get behaviour too, from the stresses of their audio or their long vowels."""

    def __init__(self) -> None:
        super().__init__()
        self._amount = 1.0
        self._nods = 1.0
        self._brows = 1.0
        self._beats = 1.0
        self._breaths = 1.0
        self._looking_away = 1.0
        self._listener_nods = 1.0
        self._glances = 1.0
        self._accent_gap = 0.9
        self._speaking_gaze = 0.41
        self._listening_gaze = 0.75
        self._thinking_gaze = 0.15
        self._follow_sound = False
        self._history = History()

    def address(self, point: Iterable[float]) -> None:
        """Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move."""
        checks.require_ok(self.try_address(checks.value(point, Vec3)), "behaviour.address")

    def try_address(self, point: Vec3) -> Status:
        if not point.is_place():
            return Status.OUT_OF_RANGE
        return Status.OK

    def _study(self, script: Script) -> None:
        """Sets each word's novelty, and remembers the words as said."""
        parse = Parse(script)
        for i in range(len(parse.tokens)):
            content = parse.content(i)
            is_new = content > 0.0 and self._history.add(parse.tokens[i].stem)
            script.words[parse.places[i]].novelty = (content * (1.0 if parse.is_rheme(i) else 0.45)
                * (1.0 if is_new else 0.25))

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        pass
