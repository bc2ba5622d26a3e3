# Generated from mien/clips/ClipsController.hx. Do not edit.

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from .. import checks, recorder, support
from ..control.controller import Controller
from ..control.stage import TICK as STAGE_TICK
from ..control.status import Status
from ..math import scalar
from ..pose import part
from . import lanes, poses
from .clip import Clip
from .clip_track import ClipTrack
from .deck import Deck

if TYPE_CHECKING:
    from ..control.stage import Stage
    from ..pose.mixer import Mixer

# A clip has reached its last frame.
_END: Final = 0

# A clip or a pose was stopped, or another took its place.
_INTERRUPTION: Final = 1
MOST_CLIPS: Final = 1024


class ClipsController(Controller):
    """Plays recorded clips and holds poses, on the whole body or on parts of it.

    Clips play in place, and never move the root. Each `play` ends in one event, whose value counts them from 1.
    """

    __slots__ = ("_labels", "_library", "_given", "_deck", "_serial", "_lag", "_lag_before")

    def __init__(self) -> None:
        super().__init__()
        # A name is "" once its clip has been replaced while it played.
        self._labels: list[str] = []
        self._library: list[Clip] = []
        # The latest clips that it was given, in which a snapshot's are looked for even if no name holds them now.
        self._given: list[Clip] = []
        self._deck = Deck()
        self._serial = 0
        # Seconds for which the ambient clip has waited, at the two ends of the tick.
        self._lag = 0.0
        self._lag_before = 0.0

    def add(self, name: str, clip: Clip) -> None:
        """Gives a clip a name, for up to 1,024 names. A clip that had the name plays on to its end."""
        checks.require_ok(self.try_add(checks.string(name), checks.instance(clip, Clip)), "clips.add")

    def try_add(self, name: str, clip: Clip) -> Status:
        if self._is_taped:
            return recorder.clips_add(self, name, clip)
        if clip.problem != "":
            return Status.MALFORMED
        index = support.index_of(self._labels, name)
        if name == "" or (index < 0 and len(self._labels) >= MOST_CLIPS):
            return Status.WRONG_LENGTH
        self._remember(clip)
        self._deck._open()
        self._make_room()
        if index < 0:
            self._shelve(name, clip)
        else:
            self._retire(index)
            self._library[index] = clip
        return Status.OK

    def play(self, name: str, track: ClipTrack | str = ClipTrack.BODY, loop: bool = False, speed: float = 1.0,
            weight: float = 1.0, fade: float = 0.3, additive: bool = False) -> None:
        """Fades a clip in over whatever its track was playing. A pose holds until it is stopped. An additive clip
        adds its motion to the others, and takes over only from another additive one.
        """
        checks.require_ok(self.try_play(checks.string(name), checks.member(track, ClipTrack), checks.boolean(loop),
            checks.number(speed), checks.number(weight), checks.number(fade), checks.boolean(additive)), "clips.play")

    def try_play(self, name: str, track: ClipTrack = ClipTrack.BODY, loop: bool = False, speed: float = 1.0,
            weight: float = 1.0, fade: float = 0.3, additive: bool = False) -> Status:
        if self._is_taped:
            return recorder.clips_play(self, name, track, loop, speed, weight, fade, additive)
        if track < 0 or track >= 6:
            return Status.OUT_OF_RANGE
        if not (speed >= 0.0 and speed <= 10.0):
            return Status.OUT_OF_RANGE
        if not (weight >= 0.0 and weight <= 1.0):
            return Status.OUT_OF_RANGE
        if not (fade >= 0.0 and fade <= 10.0):
            return Status.OUT_OF_RANGE
        index = self._index_of(name)
        if index < 0:
            return Status.UNKNOWN_NAME
        self._start(index, track, loop, speed, weight, fade, additive)
        return Status.OK

    def adjust(self, track: ClipTrack | str = ClipTrack.BODY, speed: float = 1.0, weight: float = 1.0,
            fade: float = 0.3) -> None:
        """Changes the speed and the weight of what a track is playing. A speed of 0 pauses it."""
        checks.require_ok(self.try_adjust(checks.member(track, ClipTrack), checks.number(speed), checks.number(weight),
            checks.number(fade)), "clips.adjust")

    def try_adjust(self, track: ClipTrack = ClipTrack.BODY, speed: float = 1.0, weight: float = 1.0,
            fade: float = 0.3) -> Status:
        if self._is_taped:
            return recorder.clips_adjust(self, track, speed, weight, fade)
        if track < 0 or track >= 6:
            return Status.OUT_OF_RANGE
        if not (speed >= 0.0 and speed <= 10.0):
            return Status.OUT_OF_RANGE
        if not (weight >= 0.0 and weight <= 1.0):
            return Status.OUT_OF_RANGE
        if not (fade >= 0.0 and fade <= 10.0):
            return Status.OUT_OF_RANGE
        self._report_ends(self._time)
        for i in range(self._deck._count):
            playing = self._deck._plays[i]
            if playing._index < 0 or not lanes.is_of(playing._lane, track):
                continue
            if playing._is_live:
                playing._fade_to(weight, self._time, fade)
                playing._pace(self._library[playing._index], speed, self._clock_of(track))
            else:
                self._deck._fade_out(i, self._time, fade)
        return Status.OK

    def stop(self, fade: float = 0.3) -> None:
        """Fades out every clip and pose but the ambient one."""
        checks.require_ok(self.try_stop(checks.number(fade)), "clips.stop")

    def try_stop(self, fade: float = 0.3) -> Status:
        if self._is_taped:
            return recorder.clips_stop(self, fade)
        if not (fade >= 0.0 and fade <= 10.0):
            return Status.OUT_OF_RANGE
        for lane in range(lanes.COUNT):
            if not lanes.is_of(lane, ClipTrack.AMBIENT):
                self._clear(lane, fade)
        return Status.OK

    def stop_track(self, track: ClipTrack | str, fade: float = 0.3) -> None:
        """Fades out what one track is playing."""
        checks.require_ok(self.try_stop_track(checks.member(track, ClipTrack), checks.number(fade)), "clips.stop_track")

    def try_stop_track(self, track: ClipTrack, fade: float = 0.3) -> Status:
        if self._is_taped:
            return recorder.clips_stop_track(self, track, fade)
        if track < 0 or track >= 6:
            return Status.OUT_OF_RANGE
        if not (fade >= 0.0 and fade <= 10.0):
            return Status.OUT_OF_RANGE
        for lane in range(lanes.COUNT):
            if lanes.is_of(lane, track):
                self._clear(lane, fade)
        return Status.OK

    def names(self) -> list[str]:
        """What can be played: the clips that were added, then the poses that are built in."""
        found: list[str] = []
        for label in self._labels:
            if label != "" and label not in poses.NAMES:
                found.append(label)
        for label in poses.NAMES:
            found.append(label)
        return found

    def _index_of(self, name: str) -> int:
        """Where a name is in the library, or -1. It may allocate, so call it in a command."""
        if name not in self._labels and name in poses.NAMES:
            self._deck._open()
            self._make_room()
            self._shelve(name, poses.make(support.index_of(poses.NAMES, name)))
        return -1 if name == "" else support.index_of(self._labels, name)

    def _length_of(self, index: int) -> float:
        """Seconds at its own speed. A pose has none."""
        return self._library[index].duration

    def _start(self, index: int, track: ClipTrack, loop: bool, speed: float, weight: float, fade: float,
            additive: bool) -> None:
        """`play`, with no checks and no allocation."""
        self._serial += 1
        for lane in range(lanes.COUNT):
            if not lanes.is_of(lane, track) or (lane >= lanes.ADDING) != additive:
                continue
            self._clear(lane, fade)
            place = self._deck._vacancy(self._time)
            playing = self._deck._plays[place]
            playing._index = index
            playing._lane = lane
            playing._serial = self._serial
            playing._is_live = True
            playing._loops = (loop or track == ClipTrack.AMBIENT) and self._library[index].frame_count > 1
            playing._origin = 0.0
            playing._since = self._clock_of(track)
            playing._release = fade
            playing._fade_to(weight, self._time, fade)
            playing._source = 0.0
            playing._pace(self._library[index], speed, self._clock_of(track))

    @property
    def is_playing(self) -> bool:
        """Whether a clip is playing or a pose is held, on any track but the ambient one."""
        return self._parts_playing() != 0

    def _parts_playing(self) -> int:
        """The Part bits of every track, but the ambient one, on which a clip plays."""
        parts = 0
        for i in range(self._deck._count):
            playing = self._deck._plays[i]
            if playing._is_live and self._time < playing._ends and not lanes.is_of(playing._lane, ClipTrack.AMBIENT):
                parts = parts | lanes.parts_of(playing._lane)
        return parts

    def _clock_of(self, track: ClipTrack) -> float:
        return self._time - self._lag if track == ClipTrack.AMBIENT else self._time

    def _shelve(self, name: str, clip: Clip) -> None:
        self._labels.append(name)
        self._library.append(clip)

    def _remember(self, clip: Clip) -> None:
        for known in self._given:
            if known.hash == clip.hash:
                return
        self._given.append(clip)
        if len(self._given) > MOST_CLIPS:
            for i in range(MOST_CLIPS):
                self._given[i] = self._given[i + 1]
            self._given.pop()

    def _retire(self, index: int) -> None:
        """Moves a clip that is playing to a place with no name."""
        if not self._deck._uses(index):
            return
        spare = 0
        while spare < len(self._labels) and (self._labels[spare] != "" or self._deck._uses(spare)):
            spare += 1
        clip = self._library[index]
        if spare == len(self._labels):
            self._shelve("", clip)
        self._library[spare] = clip
        for playing in self._deck._plays:
            playing._index = spare if playing._index == index else playing._index

    def _clear(self, lane: int, fade: float) -> None:
        self._report_ends(self._time)
        for i in range(self._deck._count):
            if self._deck._plays[i]._index < 0 or self._deck._plays[i]._lane != lane:
                continue
            if self._deck._plays[i]._is_live:
                self._finish(i, _INTERRUPTION, self._time)
            self._deck._fade_out(i, self._time, fade)

    def _make_room(self) -> None:
        self._events.open()

    def _report_ends(self, now: float) -> None:
        for i in range(self._deck._count):
            if self._deck._plays[i]._is_live and self._deck._plays[i]._ends <= now:
                self._finish(i, _END, self._deck._plays[i]._ends)

    def _finish(self, place: int, code: int, at: float) -> None:
        """A clip on both arms is reported once, when the second lets go of it."""
        self._deck._plays[place]._is_live = False
        for i in range(self._deck._count):
            if self._deck._plays[i]._is_live and self._deck._plays[i]._serial == self._deck._plays[place]._serial:
                return
        self._events.add(code, at, self._deck._plays[place]._serial)

    def _tick(self, stage: Stage) -> None:
        self._lag_before = self._lag
        if self._deck._count == 0:
            return
        self._report_ends(stage.tick_start)
        self._deck._sweep(stage.tick_start)
        self._lag += STAGE_TICK * self._deck._cover(self._library, stage.tick_start)

    def _locate(self, stage: Stage, mixer: Mixer) -> None:
        if self._deck._count == 0:
            return
        mixer._legs_in_demand = True
        if (self._mask & part.TORSO) != 0:
            mixer._stillness = self._weight * self._presence(stage) * self._deck._cover(self._library, self._time)

    def _apply(self, stage: Stage, mixer: Mixer) -> None:
        if self._deck._count > 0:
            self._deck._mix(self._library, mixer, self._time, scalar.lerp(self._lag_before, self._lag, stage.blend),
                self._weight * self._presence(stage))
