"""Gestures that say how a shape moves during one step: its motion, its spin and its pivot."""

import math
from dataclasses import replace

from app.document import edits
from app.document.limits import MAX_SPIN
from app.document.scene import Item
from app.explain.pair.paths import spin_arc
from app.explain.sweeping import movement_of
from app.render.camera import Camera
from app.render.pixels import Pixel
from app.ui.events import Pointer
from app.ui.session import Session
from app.ui.tools.gesture import Gesture, snapped_angle
from app.ui.tools.snapping import constrained
from geometry import ZERO, Vec
from geometry.queries.points import centroid

CLEAR_OF_TIP = 28
"""In pixels: the least distance of the spin's handle from the motion's."""


def pivot_of(item: Item) -> Vec:
    return item.pivot or centroid(item.shape)


def motion_tip(item: Item) -> Vec:
    return pivot_of(item) + (item.motion or ZERO)


def spin_handle(item: Item, camera: Camera) -> Pixel:
    """Just outside the head of the arc that shows the spin."""
    arm = spin_arc(movement_of(item))[-1]
    outwards = camera.screen_direction(arm.unit() if arm.length else Vec(1, 0))
    reach = max(CLEAR_OF_TIP, arm.length * camera.zoom + 14)
    return camera.to_screen(motion_tip(item)) + outwards * reach


class SetMotion(Gesture):
    hint = "Drag the tip back onto its start to remove the motion"

    def __init__(self, session: Session, pointer: Pointer, name: str, extend: bool) -> None:
        super().__init__(session, pointer, [name])
        self._item = session.scene.item(name)
        from_middle = self.grabbed - pivot_of(self._item)
        self._start = (self._item.motion or ZERO) if extend else from_middle

    def drag(self, pointer: Pointer) -> None:
        raw = self._start + self.travel(pointer)
        motion = self.snapper(pointer).gridded(constrained(raw) if pointer.shift else raw)
        tiny = motion.length * self.session.camera.zoom < 6
        self.show(edits.with_motion(self.before, self._item.name, None if tiny else motion))

    def commit(self) -> None:
        super().commit()
        self.session.toolbox.choose("select")


class SetSpin(Gesture):
    """The angle adds up from move to move, so circling the tip twice gives 720 degrees."""

    def __init__(self, session: Session, pointer: Pointer, name: str) -> None:
        super().__init__(session, pointer, [name])
        self._item = session.scene.item(name)
        self._degrees = self._item.spin
        self._arm = self.grabbed - motion_tip(self._item)

    def drag(self, pointer: Pointer) -> None:
        arm = self.grabbed + self.travel(pointer) - motion_tip(self._item)
        self._degrees += math.degrees(math.atan2(self._arm.cross(arm), self._arm.dot(arm)))
        self._arm = arm if arm.length else self._arm
        spin = max(-MAX_SPIN, min(MAX_SPIN, snapped_angle(self._degrees, pointer)))
        self.hint = f"Spin {spin:.5g}° · keep circling for more turns"
        self.show(edits.with_spin(self.before, self._item.name, spin))


class MovePivot(Gesture):
    hint = "The shape turns about this point · drop it on the centroid to reset it"

    def __init__(self, session: Session, pointer: Pointer, name: str) -> None:
        # The shape itself stays put, so its vertices attract the pivot.
        super().__init__(session, pointer)
        self._item = session.scene.item(name)

    def drag(self, pointer: Pointer) -> None:
        middle = centroid(self._item.shape)
        raw = pivot_of(self._item) + self.travel(pointer)
        pivot = self.snapped_point(pointer, raw, middle, [middle])
        moved = replace(self._item, pivot=None if pivot == middle else pivot)
        self.show(edits.with_items(self.before, [moved]))
