"""What lies under the pointer."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from app.document.cells import items_near
from app.document.scene import Item, Overlay, Scene
from app.document.shaping import edge_middle
from app.render.camera import Camera
from app.render.pixels import Pixel, Rect
from app.ui.jobs import processor_time
from app.ui.session import Session
from app.ui.tools.annotation_picking import annotation_at, arrow_points
from geometry import Box, Segment, Shape, Vec
from geometry.lazy import lazily
from geometry.queries.points import distance_to, edges_near, nearest_on_outline

with lazily():
    from app.ui.tools.moving import motion_tip, pivot_of, spin_handle

REACH = 12
EDGE_REACH = 7
SPLIT_REACH_INSIDE = 3
FRAME_PADDING = 22
TURN_HANDLE_RISE = 22
SHORTEST_SPLIT_EDGE = 56
DEEPEST_PILE = 6000
"""How many vertices of the shapes near the pointer are looked at, counting `MOST_COUNTED` each."""
MOST_COUNTED = 8
QUICK_PICK = 0.004
"""A pick that takes no longer than this is never put off."""
FIRST_PICK = 0.025
"""What is allowed for in a document of which nothing is known yet."""
DEEPEST_PICK = 50
"""Of a pile of shapes under the pointer, only this many are considered."""
MOST_SPLIT_HANDLES = 48


class Target(NamedTuple):
    kind: Literal[
        "body",
        "vertex",
        "split",
        "rim",
        "motion",
        "spin",
        "pivot",
        "turn",
        "scale",
        "annotation",
        "arrow",
    ]
    name: str = ""
    number: int = 0
    """Which vertex, edge, corner, annotation or point of the selected arrow."""
    at: Pixel | None = None
    """Where its handle is."""


def selection_frame(session: Session) -> Rect | None:
    """The box that carries the handles for turning and scaling."""
    if not session.editor.movable or session.editor.vertex is not None or session.presenting:
        return None
    if len(session.editor.selection) == 1 and len(session.editor.selected[0].shape.points) == 1:
        return None  # A circle cannot be turned, and its rim scales it.
    if len(session.editor.selection) == 1 and session.editor.selected[0].ray:
        return None  # Its two ends do all that a frame could.
    frame = session.camera.screen_box(session.editor.movable_bounds)
    return frame.grown(FRAME_PADDING) if frame.width or frame.height else None


def handles(session: Session) -> Iterator[Target]:
    """The handles that are on show without hovering, vertices aside."""
    camera, scene = session.camera, session.scene
    for number, pixel in enumerate(camera.to_pixels(arrow_points(session))):
        yield Target("arrow", "", number, pixel)
    if frame := selection_frame(session):
        yield Target("turn", at=Pixel(frame.center.x, frame.top - TURN_HANDLE_RISE))
        yield from (Target("scale", "", i, corner) for i, corner in enumerate(frame.corners))
    sweeping = (scene.focus or scene.probe) and Overlay.SWEEP in scene.overlays
    # The broad phase shows no pair, so only a selected shape has handles.
    for item in session.editor.selected[:1] if scene.asks_broad_phase else scene.in_focus:
        if sweeping and item.moves:
            yield from _movement_handles(item, camera)
        if item.shape.radius * camera.zoom >= REACH and not item.locked:
            yield Target("rim", item.name, at=camera.to_screen(_rim_point(item.shape)))
    if frame and len(session.editor.selection) == 1:
        yield from _split_handles(session.editor.selected[0], camera)


def _movement_handles(item: Item, camera: Camera) -> Iterator[Target]:
    if item.motion is not None:
        yield Target("motion", item.name, at=camera.to_screen(motion_tip(item)))
    if item.locked:
        return
    yield Target("spin", item.name, at=spin_handle(item, camera))
    if item.spin:
        yield Target("pivot", item.name, at=camera.to_screen(pivot_of(item)))


def _rim_point(shape: Shape) -> Vec:
    """On the right of a circle, and beside the middle of a capsule."""
    edge = shape.points[-1] - shape.points[0]
    if len(shape.points) == 2 and edge.length:
        return shape.points[0] + edge / 2 + edge.perpendicular().unit() * shape.radius
    return shape.support(Vec(1, 0))


def _split_handles(item: Item, camera: Camera) -> Iterator[Target]:
    shape = item.shape
    roomy = min(shape.bounds.width, shape.bounds.height) * camera.zoom > 2 * REACH
    if shape.closed and roomy and len(shape.points) <= MOST_SPLIT_HANDLES:
        for index, vertex in enumerate(shape.points):
            middle = edge_middle(shape, index)
            if 2 * (middle - vertex).length * camera.zoom >= SHORTEST_SPLIT_EDGE:
                yield Target("split", item.name, index, camera.to_screen(middle))


def pick(session: Session, pixel: Pixel) -> Target | None:
    camera = session.camera
    point = camera.to_world(pixel)
    around = Box(*point, *point).grown(REACH / camera.zoom)
    favourites = {*session.editor.selection[:1], *(item.name for item in session.scene.in_focus)}
    near = _within_reach(session.scene, around, favourites)

    options: list[tuple[float, Target]] = []
    for handle in handles(session):
        distance = ((handle.at or pixel) - pixel).length
        reach = REACH
        if handle.kind == "split":
            # Its reach inside is short, so that a thin wall can still be grabbed whole.
            inside = distance_to(session.scene.item(handle.name).shape, point) == 0
            reach = SPLIT_REACH_INSIDE if inside else EDGE_REACH + 1
        if distance <= reach:
            # An arrow often ends on a vertex, and it is the arrow that is selected.
            options.append((distance + (-2 * REACH if handle.kind == "arrow" else 1), handle))
    candidates = _with_vertex_in(around, near)
    selected = {item.name for item in candidates}.intersection(session.editor.selection)
    for item in candidates:
        if not item.locked and (vertex := _vertex_near(item, point, camera)):
            bonus = (item.name in favourites) + (item.name in selected)
            options.append((((vertex.at or pixel) - pixel).length - bonus, vertex))
    if options:
        return min(options, key=lambda option: option[0])[1]
    if (index := annotation_at(session, pixel)) is not None:
        return Target("annotation", "", index)
    return _outline_or_inside(near, point, camera)


class Hovering:
    """`pick` for every frame. It looks again only when the answer could be different."""

    def __init__(self) -> None:
        self._seen: object = None
        self._target: Target | None = None
        self._document: object = None
        self._took = 0.0
        """The longest that a pick has lately taken."""

    def target(self, session: Session, pixel: Pixel, can_wait: bool = False) -> Target | None:
        """With `can_wait`, a frame that is late already gets None."""
        editor = session.editor
        seen = (
            pixel,
            session.camera,
            editor.scene,
            editor.selection,
            editor.vertex,
            editor.annotations,
            session.presenting,
        )
        if seen != self._seen:
            if editor.document is not self._document:
                self._document, self._took = editor.document, FIRST_PICK
            if can_wait and self._took > QUICK_PICK and session.hold.puts_off("hover", self._took):
                return None
            began = processor_time()
            self._target, self._seen = pick(session, pixel), seen
            self._took = max(processor_time() - began, 0.8 * self._took)
        return self._target


def body_at(session: Session, pixel: Pixel) -> Item | None:
    camera = session.camera
    point = camera.to_world(pixel)
    near = _within_reach(session.scene, Box(*point, *point).grown(REACH / camera.zoom), ())[::-1]
    target = _outline_or_inside(near, point, camera)
    return session.scene.item(target.name) if target else None


def _within_reach(scene: Scene, box: Box, favourites: Iterable[str]) -> list[Item]:
    """What may reach into the square, the topmost first. Of a deep pile, the top and these."""
    (x, y), reach, near = box.center, 0.75 * box.width, []  # Just beyond its corners.
    depth = 0
    for item in items_near(scene, box):
        shape = item.shape
        if _is_beside(shape, x, y, reach):
            continue
        near.append(item)
        count = len(shape.lazy_points) if shape.closed else 2
        depth += count if count < MOST_COUNTED else MOST_COUNTED
        if depth >= DEEPEST_PILE:
            return near + [scene.item(name) for name in sorted(favourites)]
    return near


def _is_beside(shape: Shape, x: float, y: float, reach: float) -> bool:
    """Whether it is a segment whose line is further off. Its bounds may be near all the same."""
    if type(shape) is not Segment:
        return False
    (x0, y0), (x1, y1) = shape.points
    dx, dy = x1 - x0, y1 - y0
    return abs(dx * (y - y0) - dy * (x - x0)) > reach * math.hypot(dx, dy)


def _with_vertex_in(box: Box, items: list[Item]) -> list[Item]:
    left, bottom, right, top = box
    found = {
        item.name: item
        for item in items
        for x, y in item.shape.points
        if left <= x <= right and bottom <= y <= top
    }
    return list(found.values())


def _vertex_near(item: Item, point: Vec, camera: Camera) -> Target | None:
    shape = item.shape
    if len(shape.points) == 1:
        return None
    # A small shape must leave room to be grabbed whole, and a collapsed one to be pulled apart.
    reach = min(REACH, shape.bounds.longer_side * camera.zoom / 5) or REACH
    distances = [math.dist(vertex, point) for vertex in shape.points]
    if min(distances) * camera.zoom > reach:
        return None
    index = distances.index(min(distances))
    return Target("vertex", item.name, index, camera.to_screen(shape.points[index]))


def _outline_or_inside(items: list[Item], point: Vec, camera: Camera) -> Target | None:
    """An outline wins over an inside, and a small shape over a large one."""
    options: list[tuple[tuple[bool, float], Target]] = []
    (x, y), reach = point, EDGE_REACH / camera.zoom
    for item in items:
        if len(options) == DEEPEST_PICK:
            break
        shape = item.shape
        if _is_beside(shape, x, y, 1.01 * reach):
            continue
        on_outline = _outline_within(shape, point, reach)
        if on_outline is not None:
            resizes = shape.radius * camera.zoom >= REACH
            rim = Target("rim", item.name, at=camera.to_screen(on_outline))
            target = rim if resizes and not item.locked else Target("body", item.name)
            options.append(((False, math.dist(on_outline, point)), target))
        elif shape.filled and distance_to(shape, point) == 0:
            options.append(((True, shape.bounds.longer_side), Target("body", item.name)))
    return min(options, key=lambda option: option[0])[1] if options else None


def _outline_within(shape: Shape, point: Vec, reach: float) -> Vec | None:
    """The outline's nearest point, if it is that close."""
    if len(shape.points) > 1 and not _may_have_edge_within(
        shape, point, 1.01 * (reach + shape.radius)
    ):
        return None
    nearest, _ = nearest_on_outline(shape, point)
    return nearest if math.dist(nearest, point) <= reach else None


def _may_have_edge_within(shape: Shape, point: Vec, reach: float) -> bool:
    """A quick test, for a very detailed outline."""
    x, y = point
    left, bottom, right, top = x - reach, y - reach, x + reach, y + reach
    for (x0, y0), (x1, y1) in edges_near(shape, Box(left, bottom, right, top)):
        beside = (x0 < left and x1 < left) or (x0 > right and x1 > right)
        if beside or (y0 < bottom and y1 < bottom) or (y0 > top and y1 > top):
            continue
        cross = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        if abs(cross) <= reach * math.hypot(x1 - x0, y1 - y0):
            return True
    return False
