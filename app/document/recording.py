"""A recording: a scene that changes by frames."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from app.document import limits
from app.document.errors import InputError
from app.document.frames import Frame, packed, unpacked
from app.document.pace import Pace
from app.document.scene import Claim, Item, Scene
from geometry import ZERO, Shape
from geometry.pacing import pausing

MAX_RECORDING_BYTES = 256 * 1024 * 1024
_KEPT_WHOLE = 256


class _Still(NamedTuple):
    version: tuple[int, ...]
    items: tuple[Item, ...]
    since: list[int]
    hidden: tuple[Item, ...] = ()


class Recording:
    """It only ever grows, so one thread may read it while another appends.

    Frames are addressed by index, from 0. Their numbers are the log's own, which may skip, or
    start again.
    """

    def __init__(self, level: Scene | None = None) -> None:
        self.level = level or Scene()
        self.y_down = self.level.y_down
        self.notes: dict[str, None] = {}
        """Sentences on what its reader assumed or left out, as a set that keeps its order."""
        self.says_gone = True
        """Whether the log tells when a shape is removed, rather than just falling silent."""
        self._numbers = array("q")
        self._runs = [0]
        """The indexes at which the numbers start to rise again."""
        self._frames: list[bytes] = []
        self._latest: dict[int, Frame] = {}
        """A scan keeps close behind the reader, and need not unpack what was just packed."""
        self._factors = array("d")
        self._pace = Pace()
        self._previous = Frame(0)
        self._first = {item.name: (0, item) for item in self.level.hidden + self.level.items}
        """Each shape as it was first given, and the index of that frame."""
        self._shelved = {item.name for item in self.level.hidden} - self.level.index_of.keys()
        """What the level hides, until the log gives a shape of that name."""
        self.hidden = set(self._shelved)
        """The names of the shapes that are neither shown nor scanned."""
        self._hidings = 0
        self._newcomers: dict[int, tuple[Item, ...]] = {}
        self._changes: dict[str, array[int]] = {}
        """For each shape that moves, the indexes of the frames that give it again or remove it."""
        self._removed: dict[str, int] = {}
        self._present = {item.name: item for item in self.level.items}
        self._lead: str | None = None
        self._still = _Still((-1, 0, 0), (), [])
        self._unpacked = lru_cache(maxsize=256)(unpacked)

    def __len__(self) -> int:
        return len(self._numbers)

    def number_at(self, index: int) -> int:
        return self._numbers[index]

    def index_of(self, number: int) -> int | None:
        """The first frame with this number, if there is one."""
        count, runs = len(self), list(self._runs)
        for start, end in zip(runs, [*runs[1:], count], strict=True):
            index = bisect_left(self._numbers, number, start, min(end, count))
            if index < min(end, count) and self._numbers[index] == number:
                return index
        return None

    def no_such_frame(self, number: int) -> InputError:
        known = f"{self.number_at(0)} to {self.number_at(len(self) - 1)}"
        return InputError(f"there is no frame {number}; the frames go from {known}")

    @property
    def moving(self) -> tuple[str, ...]:
        """The names of the shapes that move, are pushed or are removed, as far as is known yet."""
        return tuple(self._changes)

    @property
    def mover(self) -> str | None:
        """The shape to follow: the first that the engine answers for, or else that moves."""
        return self._lead or next(iter(self.moving), None)

    @property
    def is_mover_clear(self) -> bool:
        """The engine has answered for a shape, or only one has moved."""
        return self._lead is not None or len(self._changes) == 1

    def hide_like(self, scene: Scene) -> bool:
        """Hide in all frames what is hidden in this one. True if that changes anything."""
        shown = self.hidden & scene.index_of.keys()
        hidden = {item.name for item in scene.hidden} - self.hidden
        if shown or hidden:
            self.hidden -= shown
            self.hidden |= hidden
            self._hidings += 1
        return bool(shown or hidden)

    def frame_at(self, index: int) -> Frame:
        """What the frame changes, with the velocities as they were logged."""
        frame = self._latest.get(index) or self._unpacked(self._frames[index])
        newcomers = self._newcomers.get(index)
        return frame._replace(items=newcomers + frame.items) if newcomers else frame

    def factor_at(self, index: int) -> float:
        """Times a logged velocity, this is the step of one frame."""
        # The first frame has no step to tell by.
        return self._factors[min(max(index, 1), len(self) - 1)]

    def shape_at(self, name: str, index: int) -> Shape | None:
        item = self._logged(name, index)
        return item.shape if item else None

    def item_at(self, name: str, index: int) -> Item | None:
        """None before the shape appears, and once it is gone."""
        item = self._logged(name, index)
        if item is None or item.motion is None:
            return item
        motion = item.motion * self.factor_at(index)
        return replace(item, motion=motion if motion.length else None)

    def scene_at(self, index: int, mover: str | None = None) -> Scene:
        """The still shapes, then those that move, with the focus on `mover` or the usual one."""
        names = self.moving
        still = self._still_items(names)
        present = (name for name in names if self._removed.get(name, index + 1) > index)
        moving = tuple(filter(None, (self.item_at(name, index) for name in present)))
        hidden = still.hidden + tuple(item for item in moving if item.name in self.hidden)
        moving = tuple(item for item in moving if item.name not in self.hidden)
        items = still.items[: bisect_right(still.since, index)] + moving
        scene = Scene(items, y_down=self.y_down, hidden=hidden)
        bodies = [item.name for item in moving if not item.ray]
        focus = next((name for name in (mover, self.mover, *bodies) if name in bodies), None)
        return scene if focus is None else self._focused(scene, focus, index)

    def append(self, frame: Frame) -> None:
        index, changed, newcomers, resting = len(self), [], [], []
        fresh = sum(item.name not in self._present for item in frame.items)
        limits.check_shape_count(len(self._present) + fresh - len(frame.gone))
        for item in pausing(frame.items, 1000):
            if item.name in self._shelved:
                self._shelved.remove(item.name)
                self.hidden.discard(item.name)
                self._hidings += 1
            before = self._present.get(item.name)
            if self._first.get(item.name, (index,))[0] == index:
                newcomers.append(item)
            elif item != before:
                changed.append(item)
                if before and item.motion is not None:
                    self._observe_pace(before, item, frame)
            elif item.name in self._changes:
                resting.append(item.name)
        given = {item.name for item in frame.items}
        gone = tuple(name for name in frame.gone if name in self._present and name not in given)

        # Readers may look at any moment, so whatever is pointed to is stored first.
        changes = frame._replace(items=tuple(changed), gone=gone, resting=tuple(resting))
        self._frames.append(packed(changes))
        self._latest[index] = changes
        self._latest.pop(index - _KEPT_WHOLE, None)
        self._factors.append(self._pace.factor * frame.duration)
        if newcomers:
            self._newcomers[index] = tuple(newcomers)
            self._first.update({item.name: (index, item) for item in newcomers})
        self._present.update({item.name: item for item in frame.items})
        for item in changed:
            self._removed.pop(item.name, None)
            self._changes_of(item.name).append(index)
        for name in gone:
            del self._present[name]
            self._changes_of(name).append(index)
            self._removed[name] = index
        for item in newcomers:
            if item.motion is not None and item.motion.length:
                self._changes_of(item.name)
        for answer in frame.answers:
            if answer.a in self._present:
                self._changes_of(answer.a)
                self._lead = self._lead or answer.a
        self._previous = frame
        self._numbers.append(frame.number)
        if index and frame.number < self._numbers[index - 1]:
            self._runs.append(index)

    def _changes_of(self, name: str) -> array[int]:
        if name not in self._changes:
            self._changes[name] = array("q")
        return self._changes[name]

    def _observe_pace(self, before: Item, item: Item, frame: Frame) -> None:
        time = (frame.number - self._previous.number) * frame.duration
        if time > 0 and item.motion is not None:
            start = before.shape.bounds.center + (self._previous.push_of(item.name) or ZERO)
            self._pace.observe(item.shape.bounds.center - start, item.motion * time)

    def _logged(self, name: str, index: int) -> Item | None:
        since, first = self._first.get(name, (0, None))
        changes = self._changes.get(name, ())
        count = bisect_right(changes, index)
        if not count:
            return first if since <= index else None
        frame = self._unpacked(self._frames[changes[count - 1]])
        return next((item for item in frame.items if item.name == name), None)

    def _still_items(self, moving: tuple[str, ...]) -> _Still:
        """In the order of their first frames."""
        still = self._still
        version = len(self._first), len(moving), min(len(self), 1), self._hidings
        if still.version != version:
            names = set(moving)
            kept = [one for one in list(self._first.values()) if one[1].name not in names]
            hidden = tuple([one[1] for one in kept if one[1].name in self.hidden])
            kept = [one for one in kept if one[1].name not in self.hidden]
            still = _Still(
                version, tuple([one[1] for one in kept]), [one[0] for one in kept], hidden
            )
            self._still = still
        return still

    def _focused(self, scene: Scene, name: str, index: int) -> Scene:
        """Pushes are judged together, against all. Any other answer is about its own pair."""
        frame = self._unpacked(self._frames[index])
        answers = [answer for answer in frame.answers if answer.a == name]
        if any(answer.b in self.hidden for answer in answers):
            return replace(scene, mover=name)  # The answers are not about what is on show.
        if (push := frame.push_of(name)) is not None:
            rounding = len(answers) * max(answer.claim.rounding for answer in answers)
            claim = Claim(True, push, decimals=answers[0].claim.decimals, rounding=rounding)
            return replace(scene, mover=name, claim=claim)
        for a, b, claim in answers:
            if claim.hit and a != b and (other := self._logged(b, index)) and not other.ray:
                return replace(scene, pair=(a, b), claim=claim)
        return replace(scene, mover=name)
