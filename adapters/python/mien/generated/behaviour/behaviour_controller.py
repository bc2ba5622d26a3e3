# Generated from mien/behaviour/BehaviourController.hx. Do not edit.

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from .. import checks, recorder
from ..control.controller import Controller
from ..control.stage import LONG_AGO as STAGE_LONG_AGO
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..gesture.hand import Hand
from ..gesture.move import Move
from ..markup.ending import Ending
from ..math import scalar
from ..math.vec3 import Vec3
from ..pose import part
from ..speech.utterance import Utterance
from .accents import Accents
from .attention import Attention
from .breath import Breath
from .delivery import Delivery
from .feedback import Feedback
from .history import History
from .interests import MOST as INTERESTS_MOST
from .moment import Moment
from .parse import Parse
from .role import Role
from .stress import HEAVIEST as STRESS_HEAVIEST

if TYPE_CHECKING:
    from ..act.act_controller import ActController
    from ..control.stage import Stage
    from ..face.face_controller import FaceController
    from ..gaze.gaze_controller import GazeController
    from ..gesture.gesture_controller import GestureController
    from ..markup.script import Script
    from ..pose.mixer import Mixer
    from ..speech.phone import Phone
    from ..speech.speech_controller import SpeechController
    from .confidence_controller import ConfidenceController

# Seconds for everything to come to rest, after which it costs nothing.
_SETTLING: Final = 8.0

# It looks at its partner for this many seconds at the end of a turn.
_HANDOVER: Final = 1.2


class BehaviourController(Controller):
    """Nods, raises the brows, beats, breathes and looks away by itself, to suit what it says and whom it is with.

    It does nothing until a line has a script, or it is given someone or something to attend to. Commands to
    `gaze` and `_gesture` win over it.
    """

    __slots__ = ("_amount", "_nods", "_brows", "_beats", "_breaths", "_looking_away", "_listener_nods", "_glances",
        "_accent_gap", "_speaking_gaze", "_listening_gaze", "_thinking_gaze", "_follow_sound", "role", "_history",
        "_moment", "_accents", "_delivery", "_breath", "_attention", "_feedback", "_silent_role", "_spoke", "_busy",
        "_breath_held")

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
    """The share of a long turn that it looks at its partner: 41% in people (Argyle)."""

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
        self._thinking_gaze = 0.24
        self._follow_sound = False
        # Its part in the conversation. A line that gets no behaviour leaves it idle.
        self.role = Role.IDLE
        self._history = History()
        self._moment = Moment()
        self._accents = Accents()
        self._delivery = Delivery()
        self._breath = Breath()
        self._attention = Attention()
        self._feedback = Feedback()
        # Its role whenever it is not speaking.
        self._silent_role = Role.IDLE
        # When it last spoke, and when it last had anything to do.
        self._spoke = STAGE_LONG_AGO
        self._busy = STAGE_LONG_AGO
        # How far a speaker's breathing has taken over from that at rest.
        self._breath_held = 0.0

    def address(self, point: Iterable[float]) -> None:
        """Gives the place of its partner's eyes, to look at and away from. Call it again whenever they move."""
        checks.require_ok(self.try_address(checks.value(point, Vec3)), "behaviour.address")

    def try_address(self, point: Vec3) -> Status:
        if self._is_taped:
            return recorder.behaviour_address(self, point)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        self._attention.has_partner = True
        self._attention.partner = point
        return Status.OK

    def listen(self) -> None:
        """Listens, whenever it is not speaking: it mostly looks at its partner, and nods."""
        checks.require_ok(self.try_listen(), "behaviour.listen")

    def try_listen(self) -> Status:
        if self._is_taped:
            return recorder.behaviour_listen(self)
        self._silent_role = Role.LISTENING
        return Status.OK

    def think(self) -> None:
        """Thinks, until it next starts to speak: it mostly looks away."""
        checks.require_ok(self.try_think(), "behaviour.think")

    def try_think(self) -> Status:
        if self._is_taped:
            return recorder.behaviour_think(self)
        self._silent_role = Role.THINKING
        return Status.OK

    def partner_pause(self) -> None:
        """Reports that its partner has paused. Unless it is speaking it nods, at most every 1.5 s."""
        checks.require_ok(self.try_partner_pause(), "behaviour.partner_pause")

    def try_partner_pause(self) -> Status:
        if self._is_taped:
            return recorder.behaviour_partner_pause(self)
        self._feedback.paused_at = self._time
        self._busy = self._time
        return Status.OK

    def dismiss(self) -> None:
        """Ends the conversation: it has no partner, is idle, and forgets what has been said."""
        checks.require_ok(self.try_dismiss(), "behaviour.dismiss")

    def try_dismiss(self) -> Status:
        if self._is_taped:
            return recorder.behaviour_dismiss(self)
        self._attention.has_partner = False
        self._silent_role = Role.IDLE
        self._history.clear()
        return Status.OK

    def notice(self, name: str, point: Iterable[float], weight: float = 1.0) -> None:
        """Adds or moves one of up to 32 points that it glances at while idle. A `weight` of 0 removes it."""
        checks.require_ok(self.try_notice(checks.string(name), checks.value(point, Vec3), checks.number(weight)),
            "behaviour.notice")

    def try_notice(self, name: str, point: Vec3, weight: float = 1.0) -> Status:
        if self._is_taped:
            return recorder.behaviour_notice(self, name, point, weight)
        if not point.is_place():
            return Status.OUT_OF_RANGE
        if not (weight >= 0.0 and weight <= 100.0):
            return Status.OUT_OF_RANGE
        is_full = len(self._attention.interests.names) == INTERESTS_MOST
        if is_full and weight > 0.0 and name not in self._attention.interests.names:
            return Status.WRONG_LENGTH
        self._attention.interests.put(name, point, weight)
        return Status.OK

    def _accompany(self, speech: SpeechController, phones: list[Phone]) -> Status:
        """Gives behaviour to the line just given to `speech`, which has no script. Its stresses are those of
        `phones` that are marked, as ˈa and AA1 are, or a lone ˈ. With none, they are its long vowels, or those
        heard in its audio.
        """
        line = Utterance()
        index = 0
        while index < len(phones):
            phone = phones[index]
            index += 1
            line.phones.append(phone)
        status = line.validate() if speech.is_speaking else Status.NOT_OPEN
        if status == Status.OK:
            self._accents.stresses.add(speech, phones)
            self._accents.rewind()
        return status

    def _study(self, script: Script) -> None:
        """Sets each word's novelty, and remembers the words as said."""
        parse = Parse(script)
        for i in range(len(parse.tokens)):
            content = parse.content(i)
            is_new = content > 0.0 and self._history.add(parse.tokens[i].stem)
            script.words[parse.places[i]].novelty = (content * (1.0 if parse.is_rheme(i) else 0.45)
                * (1.0 if is_new else 0.25))

    def _direct(self, stage: Stage, act: ActController, speech: SpeechController, confidence: ConfidenceController,
            gaze: GazeController, gesture: GestureController, face: FaceController) -> None:
        is_following = (self._enabled
            and (act.is_performing or (self._follow_sound and speech.is_speaking)
            or self._accents.stresses.covers(speech)))
        is_attending = (self._attention.has_partner or self._silent_role != Role.IDLE
            or len(self._attention.interests.names) > 0)
        if is_following or (self._enabled and is_attending):
            self._busy = self._time
        if self._time > self._busy + _SETTLING:
            return

        self._moment.update(act, speech, self._time)
        is_delivering = is_following and self._moment.is_speaking
        if self._moment.is_speaking and (is_following or is_attending):
            self._spoke = self._time
        if not is_delivering or self._moment.is_fresh:
            self._delivery.expect(0.0, 0.0)
            self._accents.rewind()
        if is_delivering:
            self._deliver(act, speech, confidence, gesture)
        self._delivery.tick(self._time, self._amount * self._brows * self._freedom_of_brows(act, face),
            self._amount * self._nods if is_delivering else 0.0)

        depth = min(self._amount * self._breaths, 2.0) if is_delivering else 0.0
        self._breath.tick(self._moment, depth, self._time)
        self._breath_held = scalar.approach(self._breath_held, min(depth, 1.0), STAGE_TICK)
        stage.manner.breath_depth *= 1.0 - 0.7 * self._weight * self._breath_held

        if self._enabled:
            self._converse(act, speech, confidence, gesture)
        else:
            self.role = Role.IDLE
        if self._enabled and self._weight > 0.0 and (self._mask & part.EYES) != 0:
            self._attention.steer(stage, gaze, self.role, self._amount * self._glances > 0.0, self._random)
        else:
            gaze._withdraw()

    def _deliver(self, act: ActController, speech: SpeechController, confidence: ConfidenceController,
            gesture: GestureController) -> None:
        gap = self._accent_gap * (1.0 - 0.3 * max(confidence._gravity, confidence._haste))
        if not self._delivery.is_waiting() and self._accents.choose(self._moment, act, speech, self._time, gap):
            self._plan(confidence, gesture)
        self._delivery.release(self._accents.chosen, self._moment.position, self._time, gesture)

        climax = self._moment.climax(act, 0.2)
        if climax >= 0:
            is_question = act._script.words[climax].ending == Ending.QUESTION
            self._delivery.raise_(0.7 if is_question else 0.8, self._time, 0.35 if is_question else 0.05)
        if self._moment.is_fresh or (self._moment.is_pausing and self._moment.pause_end - self._moment.position <= 0.2):
            self._delivery.shift(self._time, self._random)

    def _plan(self, confidence: ConfidenceController, gesture: GestureController) -> None:
        """Every accent gets a nod. The brows and the hands join in on some, and on every emphasis."""
        stress = self._accents.chosen
        is_asked = stress.weight > STRESS_HEAVIEST
        chance = 1.0 if is_asked else 0.5 * stress.weight + 0.3 * confidence._gravity
        size = 0.5 * stress.weight if is_asked else (0.3 + 0.2 * stress.weight) * self._random.between(0.75, 1.15)
        force = size * (1.0 + 0.4 * confidence._gravity) * (1.0 - confidence._nod_shrink * confidence._doubt)
        lift = 0.85 * size if self._random.uniform() < chance else 0.0
        self._delivery.expect(force * self._nods * self._share_of(part.HEAD), lift)

        reach = self._beats * self._share_of(part.LEFT_ARM | part.RIGHT_ARM)
        wait = stress.time - self._moment.position
        if (self._random.uniform() < chance * (1.0 if is_asked else reach) and reach > 0.0
                and wait > (0.0 if is_asked else 0.3)):
            gesture._suggest(Move.BEAT, Hand.AUTO, 1.3 * force * reach, self._time + wait)
        else:
            self._delivery.shift(self._time, self._random)

    def _converse(self, act: ActController, speech: SpeechController, confidence: ConfidenceController,
            gesture: GestureController) -> None:
        # A turn lasts through the gaps between its lines.
        before = self.role
        is_in_turn = (self._spoke == self._time
            or (self.role == Role.SPEAKING and self._silent_role != Role.THINKING and self._time < self._spoke + 0.8))
        self.role = Role.SPEAKING if is_in_turn else self._silent_role
        if self._silent_role == Role.THINKING and self._moment.is_speaking and self._moment.is_fresh:
            self._silent_role = Role.IDLE

        remaining = self._moment.remaining(speech) if self._moment.is_speaking else 0.0
        share = self._time_away(confidence)
        if self.role != before:
            is_brief = self.role == Role.SPEAKING and remaining < 2.0 * _HANDOVER
            self._attention.aversion.enter(self.role, 0.0 if is_brief else share, self._time, self._random)
            self._feedback.wait(self._time, self._random)
        size = 0.0 if self._moment.is_speaking else self._listener_nods * self._share_of(part.HEAD)
        has_answered = self._feedback.tick(self.role == Role.LISTENING, size, self._time, gesture, self._random)
        is_emphatic = self._moment.is_scripted and act._script.words[self._moment.word].emphasis > 0.0
        is_ending = (self.role == Role.SPEAKING
            and remaining < _HANDOVER + (0.0 if self._attention.aversion.is_away else 0.6))
        if share > 0.0 and (self._moment.is_filling(act) or self._moment.is_hesitating(act)):
            self._attention.aversion.search(self._time, self._random)
        elif is_ending or is_emphatic or has_answered or self._moment.climax(act, 0.8) >= 0:
            self._attention.aversion.attend(self._time, self._random)
        else:
            self._attention.aversion.wander(self.role, share, self._time, self._random)

    def _time_away(self, confidence: ConfidenceController) -> float:
        """The share of its time that it should look away."""
        usual = (self._speaking_gaze if self.role == Role.SPEAKING else self._thinking_gaze
            if self.role == Role.THINKING else self._listening_gaze)
        contact = usual * (1.0 - confidence._gaze_avoidance * confidence._doubt)
        away = self._looking_away * (1.0 - contact) * (1.0 - 0.6 * max(confidence._gravity, confidence._haste))
        is_glancing = self.role == Role.IDLE and len(self._attention.interests.names) > 0 and self._glances > 0.0
        return min(self._amount * (0.35 * self._glances if is_glancing else away), 0.95)

    def _share_of(self, parts: int) -> float:
        """What `amount`, `weight` and `mask` leave of a part that another controller moves for it."""
        return self._amount * self._weight if (self._mask & parts) == parts else 0.0

    def _freedom_of_brows(self, act: ActController, face: FaceController) -> float:
        """A tag for the brows, or a strong expression, keeps them to itself."""
        strongest = 1.0 if act._brows.is_moving(self._time) else 0.0
        for look in face._looks:
            strongest = max(strongest, look.level_at(self._time) if self._time < look.end else 0.0)
        return 1.0 - scalar.smoothstep(strongest, 0.4, 0.8)

    def _tick(self, stage: Stage) -> None:
        pass

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if stage.tick_start > self._busy + _SETTLING:
            return
        self._breath.apply(mixer, stage.blend)
        self._delivery.apply(mixer, stage.blend)
