"""Fits the view to a scene, with room for what the overlays add."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.document.annotations import Annotation
from app.document.cells import Cell, cells_of
from app.document.scene import Item, Overlay, View
from app.explain.marks import SecondView
from app.explain.story import Story
from app.explain.topic import near
from app.render.annotations import world_box
from app.render.camera import Camera
from app.render.pixels import Pixel, Rect
from geometry import ZERO, Box, Vec
from geometry.lazy import lazily

with lazily():
    from app.explain.sweeping import path_bounds

EMPTY_VIEW = View(Vec(6, 4), 18, 12)
MOST_FITTED_SINGLY = 2000
MOST_REFITS = 20
MARGIN_PIXELS = 38
TITLE_HEIGHT = 26
MOST_SHRINKING = 2.5
"""How much smaller than it could be a view is drawn, to share its scale with the other."""


def view_of(box: Box, margin: float = 0.0) -> View:
    # A single point still needs a view, and one that its doubles can resolve.
    size = box.longer_side or max(4.0, box.center.length * 1e-6)
    padding = 2 * margin * size
    return View(
        box.center, max(box.width, size / 50) + padding, max(box.height, size / 50) + padding
    )


def camera_for(story: Story, canvas: Rect, top_clear: float = 0) -> Camera:
    """The scene's saved view, or else the fitted one."""
    return camera_showing(story.scene.view, story, canvas, top_clear)


def camera_showing(view: View | None, story: Story, canvas: Rect, top_clear: float = 0) -> Camera:
    """Without a view it is fitted, alike for every step and with answers hidden."""
    scene = story.scene
    two_views = story.analysis.question.has_second_view
    viewport, beside = _split(canvas, top_clear) if two_views else (canvas, None)
    if view is not None or not (scene.items or scene.annotations):
        camera = Camera.showing(view or EMPTY_VIEW, viewport, scene.y_down)
        return replace(camera, beside=beside)
    room = viewport._replace(top=viewport.top + top_clear)
    camera = fit_with(scene.annotations, _extents(story), _inner(room, bool(beside)), scene.y_down)
    if beside:
        # One scale for both views makes a vector as long in one as in the other.
        second_room = _inner(beside._replace(top=max(beside.top, room.top)), titled=True)
        for second in (mark for mark in story.marks() if isinstance(mark, SecondView)):
            zoom = _fit([Box.around(second.extent)], second_room, scene.y_down).zoom
            camera = replace(camera, zoom=min(camera.zoom, max(zoom, camera.zoom / MOST_SHRINKING)))
    return replace(
        camera, viewport=viewport, center=camera.to_world(viewport.center), beside=beside
    )


def second_camera(view: SecondView, first: Camera, room: Rect) -> Camera:
    """It follows the first camera's scale, and holds the origin as near the middle as it can."""
    assert first.beside is not None
    extent = Box.around(view.extent)
    camera = _fit([extent], _inner(room, titled=True), first.y_down)
    is_point = not extent.longer_side
    zoom = (
        first.zoom if is_point else min(camera.zoom, max(first.zoom, camera.zoom / MOST_SHRINKING))
    )
    play_x = max(0, camera.viewport.width / zoom - extent.width) / 2
    play_y = max(0, camera.viewport.height / zoom - extent.height) / 2
    x, y = extent.center
    center = Vec(min(max(0, x - play_x), x + play_x), min(max(0, y - play_y), y + play_y))
    camera = replace(camera, center=center, zoom=zoom)
    return replace(camera, viewport=first.beside, center=camera.to_world(first.beside.center))


def _split(canvas: Rect, top_clear: float) -> tuple[Rect, Rect]:
    """Side by side or, on a tall canvas, one above the other."""
    if canvas.width >= canvas.height - top_clear:
        middle = round(canvas.center.x)
        return canvas._replace(right=middle), canvas._replace(left=middle)
    middle = round(canvas.center.y + top_clear / 2)
    return canvas._replace(bottom=middle), canvas._replace(top=middle)


def _inner(room: Rect, titled: bool) -> Rect:
    if titled:
        room = room._replace(top=room.top + min(TITLE_HEIGHT, room.height / 16))
    return room.grown(-min(MARGIN_PIXELS, room.width / 8, room.height / 8))


def _fit(boxes: list[Box], room: Rect, y_down: bool) -> Camera:
    cameras = (Camera.showing(view_of(box, 0.02), room, y_down) for box in boxes)
    return max(cameras, key=lambda camera: camera.zoom)


def fit_with(
    annotations: Sequence[Annotation], boxes: list[Box], room: Rect, y_down: bool
) -> Camera:
    """Show one of the boxes, and all the annotations."""
    camera = _fit(boxes, room, y_down)
    largest_text = Pixel(room.width, room.height) * 0.9
    # A text covers more of the world as the view widens, so the fit is repeated until it settles.
    for _ in range(MOST_REFITS if annotations else 0):
        covered = Box.enclosing([world_box(each, camera, largest_text) for each in annotations])
        before, camera = camera, _fit([Box.enclosing([b, covered]) for b in boxes], room, y_down)
        if abs(camera.zoom / before.zoom - 1) < 1e-3:
            break
    return camera


def _extents(story: Story) -> list[Box]:
    """Boxes that hold everything, of which any will do."""
    if not story.scene.items:
        corner = story.scene.annotations[0].points[0]
        return [Box(*corner, *corner).grown(EMPTY_VIEW.height / 2)]
    items = story.scene.items
    cells = cells_of(items).by_key.values() if len(items) > MOST_FITTED_SINGLY else [Cell([*items])]
    paths = [path_bounds(item) for cell in cells for item in cell.movers]
    shapes = Box.enclosing([*(cell.bounds for cell in cells), *paths])
    return _with_overlays(story, shapes, (item for cell in cells for item in cell.lines))


def focus_extents(story: Story) -> list[Box]:
    """Like the fitted view's boxes, but without the shapes that the question is not about."""
    scene = story.scene
    if scene.asks_broad_phase or not scene.has_question:
        return _extents(story)
    boxes = [path_bounds(item) if item.moves else item.shape.bounds for item in scene.in_focus]
    if probe := scene.probe:
        # What it meets may be a whole floor, so a margin stands for that.
        boxes.append(
            probe.shape.bounds.grown(probe.shape.bounds.longer_side / (8 if probe.ray else 2))
        )
    return _with_overlays(story, Box.enclosing(boxes), scene.in_focus)


def _with_overlays(story: Story, shapes: Box, items: Iterable[Item]) -> list[Box]:
    analysis = story.analysis
    if analysis.method is None:
        return [shapes]
    points = [point for topic in analysis.topics for point in topic.framed_points(story, shapes)]
    # Also for segments outside the pair: one grab brings their support vectors up.
    lines = (item for item in items if not item.shape.filled)
    wants_origin = story.shows(Overlay.VECTORS) and near(shapes).contains(ZERO)
    if wants_origin and next(lines, None) and next(lines, None):
        points.append(ZERO)
    return analysis.method.frames(story, Box.around((*shapes.corners, *points)))
