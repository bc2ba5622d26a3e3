# Generated from mien/emotion/EmotionController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.controller import _FADE_SECONDS as CONTROLLER_FADE_SECONDS
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..face import feelings
from ..math import scalar
from ..math.vec3 import Vec3
from ..math.vec3 import ZERO as VEC3_ZERO
from ..pose import part
from . import bearing, places
from .mixture import Mixture
from .mixture import NEUTRAL as MIXTURE_NEUTRAL
from .posture import Posture
from .posture import COUNT as POSTURE_COUNT

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..face.face_controller import FaceController
    from ..gaze.gaze_controller import GazeController
    from ..pose.mixer import Mixer

# Its `name` has changed. The value is the new name's place in `emotions`.
_CHANGE: Final = 0

# Another emotion takes the name only when it is this many times as strong, so that the name cannot chatter.
_NAME_MARGIN: Final = 1.2

# Seconds for the mood's face to give way to an explicit expression, and to come back.
_YIELDING: Final = 0.3

# An explicit expression has the face to itself from this level up.
_WINNING_LEVEL: Final = 0.1


class EmotionController(Controller):
    """Feels pleasure, arousal and dominance, and shows them in the face, posture, gait, blink, breath and voice.

    An emotion rises, is sustained, and decays to the mood. It shows as a blend of twelve expressions: happy,
    angry, annoyed, arrogant, disappointed, indifferent, carefree, interested, surprised, frightened, tired and
    sleeping.
    """

    __slots__ = ("_mood_pleasure", "_mood_arousal", "_mood_dominance", "_sensitivity", "_tolerance", "_threshold",
        "_fast_transition", "_slow_transition", "_sustain", "_decay", "_face_amount", "_posture_amount",
        "_manner_amount", "_voice_amount", "pleasure", "arousal", "dominance", "_stirred", "_release", "_end",
        "_is_quick", "_named", "_shares", "_yielded", "_is_at_rest", "_posture", "_bearing")

    mood_pleasure = checks.Setting(float, -1, 1)
    """The pleasure that it returns to: from miserable to delighted."""

    mood_arousal = checks.Setting(float, -1, 1)
    """The arousal that it returns to: from asleep to frantic."""

    mood_dominance = checks.Setting(float, -1, 1)
    """The dominance that it returns to: from helpless to in command."""

    sensitivity = checks.Setting(float, 0, 3)
    """Scales each impulse."""

    tolerance = checks.Setting(float, 0, 1)
    """An impulse no longer than this, once scaled, is shrugged off."""

    threshold = checks.Setting(float, 0, 0.9)
    """An emotion weaker than this is felt, but neither shown nor named."""

    fast_transition = checks.Setting(float, 0.1, 10)
    """How long a change takes when arousal rises."""

    slow_transition = checks.Setting(float, 0.1, 10)
    """How long any other change takes."""

    sustain = checks.Setting(float, 0, 120)
    """How long an emotion is held once it has risen."""

    decay = checks.Setting(float, 0, 120)
    """How long it then takes to return to the mood."""

    face_amount = checks.Setting(float, 0, 1)
    """How much it shows in the face."""

    posture_amount = checks.Setting(float, 0, 1.5)
    """How much it shows in the spine, the shoulders, the head and the eyes' direction."""

    manner_amount = checks.Setting(float, 0, 1)
    """How much it shows in the gait, the gestures, the blinks and the breath."""

    voice_amount = checks.Setting(float, 0, 2)
    """How much it shows in the voice's factors."""

    def __init__(self) -> None:
        super().__init__()
        self._mood_pleasure = 0.0
        self._mood_arousal = 0.0
        self._mood_dominance = 0.0
        self._sensitivity = 1.0
        self._tolerance = 0.0
        self._threshold = 0.1
        self._fast_transition = 0.4
        self._slow_transition = 1.2
        self._sustain = 4.0
        self._decay = 6.0
        self._face_amount = 1.0
        self._posture_amount = 1.0
        self._manner_amount = 1.0
        self._voice_amount = 1.0
        # From -1 to 1.
        self.pleasure = 0.0
        # From -1 to 1.
        self.arousal = 0.0
        # From -1 to 1.
        self.dominance = 0.0
        # The latest emotion, and when it begins and ends its return to the mood.
        self._stirred = VEC3_ZERO
        self._release = STAGE_LONG_AGO
        self._end = STAGE_LONG_AGO
        # Whether arousal was rising when the present change began.
        self._is_quick = False
        # A place in `Feelings.NAMES`, or -1.
        self._named = -1
        # How much of each of the twelve shows.
        self._shares = [0.0] * feelings.COUNT
        # How far the mood's face has given way to explicit expressions.
        self._yielded = 0.0
        self._is_at_rest = True
        self._posture = Posture()
        self._bearing = [0.0] * bearing.VOICE_RATE

    def feel(self, name: str, strength: float = 1.0, seconds: float = 0.0) -> None:
        """Feels one of `emotions`, in place of what it felt. It is held for `seconds`, or with 0, for `sustain`."""
        checks.require_ok(self.try_feel(checks.string(name), checks.number(strength), checks.number(seconds)),
            "emotion.feel")

    def try_feel(self, name: str, strength: float = 1.0, seconds: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.emotion_feel(self, name, strength, seconds)
        if not (strength >= 0.0 and strength <= 1.0):
            return Status.OUT_OF_RANGE
        if not (seconds >= 0.0 and seconds <= 86400.0):
            return Status.OUT_OF_RANGE
        index = self._index_of(name)
        if index < 0:
            return Status.UNKNOWN_NAME
        self._stir(index, strength, seconds)
        return Status.OK

    def impulse(self, pleasure: float = 0.0, arousal: float = 0.0, dominance: float = 0.0) -> None:
        """Adds to what it feels, as a kind word or an insult would. Impulses build up, to the ends of each axis."""
        checks.require_ok(self.try_impulse(checks.number(pleasure), checks.number(arousal), checks.number(dominance)),
            "emotion.impulse")

    def try_impulse(self, pleasure: float = 0.0, arousal: float = 0.0, dominance: float = 0.0) -> Status:
        if self._is_taped:
            return recorder.emotion_impulse(self, pleasure, arousal, dominance)
        if not (pleasure >= -2.0 and pleasure <= 2.0):
            return Status.OUT_OF_RANGE
        if not (arousal >= -2.0 and arousal <= 2.0):
            return Status.OUT_OF_RANGE
        if not (dominance >= -2.0 and dominance <= 2.0):
            return Status.OUT_OF_RANGE
        push = Vec3(pleasure, arousal, dominance).scaled(self._sensitivity)
        if push.length() > self._tolerance:
            sum = self._goal().plus(push)
            self._reach(Vec3(EmotionController._on_axis(sum.x), EmotionController._on_axis(sum.y),
                EmotionController._on_axis(sum.z)), self._sustain)
        return Status.OK

    def calm(self) -> None:
        """Returns to the mood now."""
        checks.require_ok(self.try_calm(), "emotion.calm")

    def try_calm(self) -> Status:
        if self._is_taped:
            return recorder.emotion_calm(self)
        self._release = self._time
        self._end = self._time
        return Status.OK

    def emotions(self) -> list[str]:
        """Every name that `feel` takes: the twelve, then the face's seven basic ones, and "neutral"."""
        names: list[str] = []
        for each in feelings.NAMES:
            names.append(each)
        for each in places.OTHERS:
            names.append(each)
        return names

    def _index_of(self, emotion: str) -> int:
        """An index for `_stir`, or -1."""
        return places.index_of(emotion)

    def _stir(self, index: int, strength: float, seconds: float = 0.0) -> None:
        """As `feel`, with the name looked up already."""
        self._reach(places.POINTS[index].scaled(strength), seconds if seconds > 0.0 else self._sustain)

    def _reach(self, point: Vec3, seconds: float) -> None:
        self._stirred = point
        self._is_quick = point.y > self.arousal
        self._release = self._time + self._transition() + seconds
        self._end = self._release + self._decay

    def _transition(self) -> float:
        return self._fast_transition if self._is_quick else self._slow_transition

    def _goal(self) -> Vec3:
        """Where the state is heading now."""
        mood = Vec3(self._mood_pleasure, self._mood_arousal, self._mood_dominance)
        return (mood if self._time >= self._end
            else self._stirred.lerp(mood, scalar.smoothstep(self._time, self._release, self._end)))

    @staticmethod
    def _on_axis(value: float) -> float:
        return scalar.clamp(value, -1.0, 1.0)

    @property
    def name(self) -> str:
        """The strongest of the twelve in what it feels, or "neutral"."""
        return "neutral" if self._named < 0 else feelings.NAMES[self._named]

    @property
    def voice_rate(self) -> float:
        """A factor for the voice's speed. Like the other two, it is that of the emotion being reached."""
        return self._voice_factor(bearing.VOICE_RATE)

    @property
    def voice_pitch(self) -> float:
        """A factor for the voice's frequency."""
        return self._voice_factor(bearing.VOICE_PITCH)

    @property
    def voice_volume(self) -> float:
        """A factor for the voice's amplitude."""
        return self._voice_factor(bearing.VOICE_VOLUME)

    def _voice_factor(self, column: int) -> float:
        """A line is synthesized whole before it is spoken, so it cannot wait for the transition."""
        mixture = Mixture.of(self._goal(), self._threshold) if self._enabled else MIXTURE_NEUTRAL
        change = 0.0
        for i in range(feelings.COUNT):
            change += mixture.share(i) * bearing.of(i, column)
        return 1.0 + 0.01 * self._weight * self._voice_amount * change

    def _direct(self, stage: Stage, face: FaceController, gaze: GazeController) -> None:
        has_mood = self._mood_pleasure != 0.0 or self._mood_arousal != 0.0 or self._mood_dominance != 0.0
        if (self._is_at_rest and not (self._enabled
                and (has_mood or self._time < self._end or self._time < face._feelings_end))):
            return
        is_feeling = self._move()
        cover = self._explicit_level(face)
        self._yielded = cover if self._is_at_rest else scalar.approach(self._yielded, cover, STAGE_TICK / _YIELDING)
        room = 1.0 - scalar.smoothstep(self._yielded, 0.0, 1.0)
        face._mood.step(self._shares, self._weight * self._face_amount * room, self._mask)

        self._gather(room)
        self._colour(stage)
        self._add_attitudes(face)
        self._posture.step(self._bearing, stage, gaze)
        self._is_at_rest = not is_feeling and not face._mood.is_showing and self._posture.is_plain

    def _move(self) -> bool:
        """Takes the state and the shares a tick further. Returns whether anything is felt."""
        point = self._goal() if self._enabled else VEC3_ZERO
        if self._time >= self._release:
            self._is_quick = point.y > self.arousal
        pace = STAGE_TICK / (self._transition() if self._enabled else CONTROLLER_FADE_SECONDS)
        self.pleasure = EmotionController._ease(self.pleasure, point.x, pace)
        self.arousal = EmotionController._ease(self.arousal, point.y, pace)
        self.dominance = EmotionController._ease(self.dominance, point.z, pace)

        # The shares head straight for their goal: following the state would flash each expression on its way.
        mixture = Mixture.of(point, self._threshold)
        total = abs(self.pleasure) + abs(self.arousal) + abs(self.dominance)
        for i in range(feelings.COUNT):
            self._shares[i] = EmotionController._ease(self._shares[i], mixture.share(i), pace)
            total += self._shares[i]
        self._rename(mixture)
        return total > 0.0

    @staticmethod
    def _ease(value: float, wanted: float, pace: float) -> float:
        """Fast and then slow, closing a gap of 1 in 1 / `pace` ticks."""
        return scalar.approach(value, wanted, (4.0 * abs(wanted - value) + 0.075) * pace)

    def _rename(self, mixture: Mixture) -> None:
        next = mixture.nearest
        if (next == self._named or (next >= 0 and self._named >= 0
                and mixture.share(next) < _NAME_MARGIN * mixture.share(self._named))):
            return
        self._named = next
        self._events.add(_CHANGE, self._time, len(places.POINTS) - 1 if next < 0 else next)

    def _explicit_level(self, face: FaceController) -> float:
        most = 0.0
        for look in face._looks:
            if self._time < look.end:
                most = max(most, look.level_at(self._time))
        return min(most / _WINNING_LEVEL, 1.0)

    def _gather(self, room: float) -> None:
        """Fills `_bearing` from the shares. The head and the eyes belong to the face, and have only its `room`."""
        for column in range(len(self._bearing)):
            self._bearing[column] = 0.0
        for i in range(feelings.COUNT):
            if self._shares[i] == 0.0:
                continue
            for column in range(len(self._bearing)):
                amount = (0.01 * self._weight * self._manner_amount
                    if column >= POSTURE_COUNT else self._posture_amount * room
                    if column >= bearing.HEAD_YAW else self._posture_amount)
                self._bearing[column] += amount * self._shares[i] * bearing.of(i, column)

    def _colour(self, stage: Stage) -> None:
        stage.manner.blink_rate *= self._factor(bearing.BLINK_RATE)
        stage.manner.blink_length *= self._factor(bearing.BLINK_LENGTH)
        stage.manner.breath_rate *= self._factor(bearing.BREATH_RATE)
        stage.manner.breath_depth *= self._factor(bearing.BREATH_DEPTH)
        stage.manner.walk_speed *= self._factor(bearing.WALK_SPEED)
        stage.manner.energy *= self._factor(bearing.ENERGY)

    def _factor(self, column: int) -> float:
        return max(0.0, 1.0 + self._bearing[column])

    def _add_attitudes(self, face: FaceController) -> None:
        """The face comes after gaze, too late to turn the head, so explicit expressions' attitudes are taken here."""
        if self._time >= face._feelings_end or not face._enabled:
            return
        total = 0.0
        for look in face._looks:
            total += 0.0 if look.feeling < 0 else look.level_at(self._time)
        gain = face._weight * self._posture_amount / max(total, 1.0)
        for look in face._looks:
            level = 0.0 if look.feeling < 0 else gain * look.level_at(self._time)
            for column in range(bearing.HEAD_YAW, POSTURE_COUNT):
                if level > 0.0 and (face._mask & (part.HEAD if column < bearing.EYE_YAW else part.EYES)) != 0:
                    self._bearing[column] += level * bearing.of(look.feeling, column)

    def _tick(self, stage: Stage) -> None:
        pass

    def _visibility(self, stage: Stage) -> float:
        return 0.0 if self._posture.is_plain else self._presence(stage)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        self._posture.apply(stage.blend, mixer)
