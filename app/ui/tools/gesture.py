"""What all gestures share. A gesture previews its scene, and is one undo step when it ends."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from app.document.scene import Overlay, Scene
from app.render.pixels import Rect
from app.ui.actions.focus import pair_follows_selection
from app.ui.events import Pointer
from app.ui.session import Session
from app.ui.tools.snapping import Snap, Snapper, constrained
from app.ui.tools.surroundings import Surroundings
from geometry import Shape, Vec

DRAG_THRESHOLD = 3
TURN_STEP = 15
RIGHT_ANGLE_PULL = 3


def snapped_angle(degrees: float, pointer: Pointer) -> float:
    """To whole degrees, to a right angle that is close, or with Shift to a multiple of a step."""
    if pointer.free:
        return degrees
    near_right_angle = abs(math.remainder(degrees, 90)) < RIGHT_ANGLE_PULL
    step = TURN_STEP if pointer.shift else 90 if near_right_angle else 1
    return float(round(degrees / step) * step)


class Gesture:
    hint = ""
    follows_snap = False
    """What it shows depends on its snap alone."""

    def __init__(self, session: Session, pointer: Pointer, moving: Collection[str] = ()) -> None:
        self.session = session
        self.before = session.scene
        self.moving = frozenset(moving)
        self.pressed_at = pointer.at
        self.grabbed = session.camera.to_world(pointer.at)
        self.dragging = False
        """False until the pointer has really moved, so that a click changes nothing."""
        self.snap: Snap | None = None
        self.marquee: Rect | None = None
        self.stand_in: Shape | None = None
        """The frame of shapes that are too many to follow the pointer themselves."""

    def drag(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def move(self, pointer: Pointer) -> bool:
        """False when the picture stays as it is, because a snap holds what is dragged."""
        held = self.snap
        self.dragging |= (pointer.at - self.pressed_at).length > DRAG_THRESHOLD
        if self.dragging:
            self.drag(pointer)
        return not (self.follows_snap and self.snap == held)

    def press(self, pointer: Pointer, clicks: int) -> bool:
        """A further press, for a gesture of several clicks. True when that ends it."""
        return False

    def release(self, pointer: Pointer) -> bool:
        """True when that ends the gesture."""
        self.commit()
        return True

    def key(self, key: str) -> bool:
        """True when the key ends the gesture."""
        return False

    def commit(self) -> None:
        self.session.editor.keep_preview()

    def cancel(self) -> None:
        self.session.editor.drop_preview()

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.before, self.moving, self.session.hold)

    def snapper(self, pointer: Pointer) -> Snapper:
        on = self.session.preferences.snap and not pointer.free
        grid = Overlay.GRID in self.before.overlays
        return Snapper(self.session.camera, self.surroundings, on, grid)

    def travel(self, pointer: Pointer) -> Vec:
        return self.session.camera.to_world(pointer.at) - self.grabbed

    def snapped_point(
        self, pointer: Pointer, raw: Vec, origin: Vec, neighbours: Sequence[Vec]
    ) -> Vec:
        """With Shift, the point stays on one of eight rays from `origin`."""
        snapper = self.snapper(pointer)
        if pointer.shift:
            self.snap = Snap(origin + constrained(snapper.gridded(constrained(raw - origin))))
        else:
            self.snap = snapper.point(raw, neighbours)
        return self.snap.value

    def show(self, scene: Scene, name: str | None = None) -> None:
        """Preview the scene, with the inspector following the named shape."""
        shown = self.session.scene
        is_alike = (scene.pair, scene.pinned_axis, scene.colors_swapped) == (
            shown.pair,
            shown.pinned_axis,
            shown.colors_swapped,
        )
        if not is_alike and all(each in scene.index_of for each in shown.pair or ()):
            scene = replace(
                scene,
                pair=shown.pair,
                pinned_axis=shown.pinned_axis,
                colors_swapped=shown.colors_swapped,
            )
        if name is not None and pair_follows_selection(self.session):
            scene = self.surroundings.follow(scene, name, sticky=True)
        self.session.editor.show_preview(scene)
