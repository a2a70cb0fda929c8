"""Gestures that change the shapes that are there."""

import math
from collections.abc import Callable
from dataclasses import replace

from app.document import annotating, edits, shaping
from app.document.cells import items_near
from app.ui.actions import viewing
from app.ui.actions.changing import reshape
from app.ui.actions.focus import follow_selection
from app.ui.events import Pointer
from app.ui.jobs import within
from app.ui.session import Session
from app.ui.tools.annotation_picking import annotations_inside
from app.ui.tools.gesture import TURN_STEP, Gesture, snapped_angle
from app.ui.tools.snapping import Snap, constrained
from app.ui.tools.surroundings import encloses
from geometry import Box, Polygon, Relation, Shape, TooComplexError, Vec, relate
from geometry.lazy import lazily
from geometry.pacing import pausing
from geometry.queries.points import distance_to, nearest_on_outline

with lazily():
    from geometry.queries.sliding import slide

SLIDE_BUDGET = 0.03
OVERLAP_BUDGET = 0.015
MOST_SLIDES = 4
MOST_TOUCHED = 300
MOST_FOLLOWING = 200


class _Transform(Gesture):
    """Changes all the selected shapes alike. Of very many, only their frame moves until the end."""

    label: str
    """What the window says while that takes time."""

    def __init__(self, session: Session, pointer: Pointer) -> None:
        self._items = session.editor.movable
        super().__init__(session, pointer, [item.name for item in self._items])
        self._put_off: Callable[[Shape], Shape] | None = None

    def transform(self, change: Callable[[Shape], Shape], followed: str | None = None) -> None:
        if len(self._items) > MOST_FOLLOWING:
            frame = Polygon(self.session.editor.movable_bounds.corners)
            self.stand_in, self._put_off = change(frame), change
        else:
            self.show(edits.reshaped(self.before, self.moving, change), followed)

    def commit(self) -> None:
        super().commit()
        if self._put_off:
            reshape(self.session, self.label, self._items, self._put_off)


class MoveShapes(_Transform):
    label = "Moving"
    hint = "Shift keeps it straight · Ctrl stops snapping · Esc cancels"

    def __init__(
        self, session: Session, pointer: Pointer, name: str | None, deselects: bool = False
    ) -> None:
        """`name` is the shape that was grabbed, or None for an annotation selected with it."""
        super().__init__(session, pointer)
        self._name, self._deselects = name, deselects
        self._shapes = [item.shape for item in self._items]
        self._unmoved = self.before
        self._blockable = all(item.is_solid for item in self._items)

    def drag(self, pointer: Pointer) -> None:
        raw, snapper = self.travel(pointer), self.snapper(pointer)
        solid = self.session.toolbox.solid and len(self.moving) == 1 and self._blockable
        self.follows_snap = not solid
        if pointer.shift:
            self.snap = Snap(constrained(snapper.gridded(constrained(raw))))
        else:
            self.snap = (
                Snap(snapper.rounded(raw))
                if solid
                else snapper.move(self._shapes, raw, self.grabbed)
            )
        offset = self.snap.value
        if annotations := self.session.editor.annotations:
            self.before = annotating.moved(self._unmoved, annotations, offset)
            self.session.editor.show_preview(replace(self.before, items=self.session.scene.items))
        followed = self._name if len(self.moving) == 1 else None
        if solid:
            stopped = self._slid(self.session.scene.item(self._items[0].name).shape, offset)
            self.transform(lambda _: stopped, followed)
        else:
            self.transform(lambda shape: shape.moved(offset), followed)

    def release(self, pointer: Pointer) -> bool:
        editor = self.session.editor
        if not self.dragging and self._deselects:
            others = (name for name in editor.selection if name != self._name)
            editor.select(others, annotations=editor.annotations)
        elif not (self.dragging or pointer.shift) and self._name and editor.selected_count > 1:
            editor.select([self._name])
            follow_selection(self.session)
        return super().release(pointer)

    def _slid(self, shape: Shape, offset: Vec) -> Shape:
        """From where it is now, towards the place at `offset` from where it started."""
        wanted = self._shapes[0].moved(offset)
        motion = wanted.lazy_points[0] - shape.lazy_points[0]
        reach = motion.length + shape.bounds.longer_side
        solid_near = self.surroundings.solid_near

        def slide_there() -> Shape:
            return _slide_towards(shape, wanted, solid_near(shape.bounds.grown(reach)))

        self.hint = MoveShapes.hint
        try:
            in_a_pile = len(solid_near(shape.bounds, MOST_TOUCHED + 1)) > MOST_TOUCHED
            if not in_a_pile and (stopped := within(SLIDE_BUDGET, slide_there)):
                return stopped
            # Too intricate to slide within a frame: it goes only where it is known to be free.
            free = within(OVERLAP_BUDGET, lambda: _is_free(wanted, solid_near(wanted.bounds)))
        except TooComplexError:
            return wanted
        if free is None:
            self.hint = "Too intricate for a Solid drag · use the arrow keys, or turn Solid off"
        return wanted if free else shape


def _is_free(shape: Shape, obstacles: list[Shape]) -> bool:
    return all(relate(shape, other) is not Relation.OVERLAPPING for other in pausing(obstacles, 5))


def _slide_towards(shape: Shape, wanted: Shape, obstacles: list[Shape]) -> Shape:
    """One long slide can be deflected past the pointer, so it is followed by others."""
    for _ in range(MOST_SLIDES):
        motion = wanted.lazy_points[0] - shape.lazy_points[0]
        offset = slide(shape, motion, obstacles)
        shape = shape.moved(offset)
        if offset == motion or offset.length <= motion.length / 100:
            break
    return shape


class MoveVertex(Gesture):
    hint = MoveShapes.hint
    follows_snap = True

    def __init__(
        self, session: Session, pointer: Pointer, name: str, index: int, insert: bool = False
    ) -> None:
        """With `insert`, a new vertex is pulled out of the edge that starts at `index`."""
        super().__init__(session, pointer, [name])
        self._name, self._index, self._shape = name, index, session.scene.item(name).shape
        if insert:
            middle = shaping.edge_middle(self._shape, index)
            self._index, self._shape = (
                index + 1,
                shaping.with_vertex_after(self._shape, index, middle),
            )

    def drag(self, pointer: Pointer) -> None:
        points, index = self._shape.points, self._index
        closed = self._shape.closed
        neighbours = [points[index - 1], *([points[(index + 1) % len(points)]] if closed else [])]
        origin = points[index] if closed else neighbours[0]
        point = self.snapped_point(
            pointer, points[index] + self.travel(pointer), origin, neighbours
        )
        shape = shaping.with_vertex(self._shape, index, point)
        self.show(edits.with_shapes(self.before, {self._name: shape}), self._name)
        self.session.editor.select([self._name], index)


class MoveRim(Gesture):
    def __init__(self, session: Session, pointer: Pointer, name: str) -> None:
        super().__init__(session, pointer, [name])
        self._name = name

    def drag(self, pointer: Pointer) -> None:
        shape = self.before.item(self._name).shape
        at = self.session.camera.to_world(pointer.at)
        core = shaping.with_radius(shape, 0)
        center, _ = nearest_on_outline(core, at)
        self.snap = self.snapper(pointer).radius(center, distance_to(core, at))
        resized = shaping.with_radius(shape, self.snap.value.x)
        self.show(edits.with_shapes(self.before, {self._name: resized}), self._name)


class Turn(_Transform):
    label = "Turning"

    def __init__(self, session: Session, pointer: Pointer) -> None:
        super().__init__(session, pointer)
        self._pivot = session.editor.movable_bounds.center

    def drag(self, pointer: Pointer) -> None:
        start, now = self.grabbed - self._pivot, self.grabbed + self.travel(pointer) - self._pivot
        degrees = math.degrees(math.atan2(start.cross(now), start.dot(now)))
        degrees = snapped_angle(degrees, pointer)
        self.hint = f"{degrees:.4g}° · Shift turns in steps of {TURN_STEP}°"
        self.transform(lambda shape: shaping.rotated(shape, self._pivot, degrees))


class Scale(_Transform):
    label = "Scaling"
    hint = "Shift keeps the proportions"

    def __init__(self, session: Session, pointer: Pointer, corner: int) -> None:
        super().__init__(session, pointer)
        corners = session.editor.movable_bounds.corners
        # Handles are numbered clockwise on the screen, where y may run the other way.
        corner = corner if session.camera.y_down else 3 - corner
        self._corner, self._pivot = corners[corner], corners[corner - 2]
        self._has_radius = any(item.shape.radius for item in session.editor.movable)

    def drag(self, pointer: Pointer) -> None:
        old = self._corner - self._pivot
        new = self.snapper(pointer).gridded(self._corner + self.travel(pointer)) - self._pivot
        visible = 1e-3 / self.session.camera.zoom
        factors = Vec(*(n / o if abs(o) > visible else 1.0 for n, o in zip(new, old, strict=True)))
        if pointer.shift or self._has_radius:
            same = factors[abs(old.y) > abs(old.x)]
            factors = Vec(same, same)
        self.transform(lambda shape: shaping.scaled(shape, self._pivot, factors))


class Marquee(Gesture):
    hint = "To pan, drag with Space held or with the right button"

    def __init__(self, session: Session, pointer: Pointer) -> None:
        super().__init__(session, pointer)
        self._kept = session.editor.selection if pointer.shift else ()
        self._kept_annotations = session.editor.annotations if pointer.shift else ()
        session.editor.select(self._kept, annotations=self._kept_annotations)

    def drag(self, pointer: Pointer) -> None:
        area = Box.around((self.grabbed, self.grabbed + self.travel(pointer)))
        self.marquee = self.session.camera.screen_box(area)
        near = list(items_near(self.before, area))[::-1]
        inside = [item.name for item in near if encloses(area, item.shape.bounds)]
        annotations = {*self._kept_annotations, *annotations_inside(self.session, self.marquee)}
        self.session.editor.select(dict.fromkeys((*self._kept, *inside)), None, sorted(annotations))

    def commit(self) -> None:
        if self.dragging:
            follow_selection(self.session)


class Pan(Gesture):
    def __init__(self, session: Session, pointer: Pointer) -> None:
        super().__init__(session, pointer)
        self._last = pointer.at

    def drag(self, pointer: Pointer) -> None:
        viewing.pan(self.session, pointer.at - self._last)
        self._last = pointer.at
