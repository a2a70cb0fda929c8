"""Fits the view to a scene, with room for what the overlays add."""

from collections.abc import Iterator
from dataclasses import replace

from app.document.scene import Overlay, View
from app.explain.story import Story
from app.render.camera import Camera
from app.render.pixels import Rect
from app.render.projection import reach_across
from geometry import ZERO, Box, Segment, Vec
from geometry.results import AxisTest, Collision

EMPTY_VIEW = View(Vec(6, 4), 18, 12)
MARGIN_PIXELS = 38
MOST_AXES_FRAMED = 24
NEARBY = 2.0
"""The origin, or the place where two lines meet, is framed if within this many scene sizes."""


def view_of(box: Box, margin: float = 0.0) -> View:
    # A single point still needs a view, and one that its doubles can resolve.
    size = box.longer_side or max(4.0, box.center.length * 1e-6)
    padding = 2 * margin * size
    return View(
        box.center, max(box.width, size / 50) + padding, max(box.height, size / 50) + padding
    )


def inset_box(viewport: Rect) -> Rect:
    side = round(max(150, min(viewport.width * 0.42, viewport.height * 0.44)))
    right, bottom = viewport.right - 12, viewport.bottom - 26
    return Rect(right - side, bottom - side, right, bottom)


def camera_for(story: Story, viewport: Rect, top_clear: float = 0) -> Camera:
    """The scene's saved view, or else the fitted one."""
    if story.scene.view is not None:
        return Camera.showing(story.scene.view, viewport, story.scene.y_down)
    return fitted_camera(story, viewport, top_clear)


def fitted_camera(story: Story, viewport: Rect, top_clear: float = 0) -> Camera:
    """The same for every step and with answers hidden, so that the picture holds still."""
    scene = story.scene
    if not scene.items:
        return Camera.showing(EMPTY_VIEW, viewport, scene.y_down)
    room = viewport._replace(top=viewport.top + top_clear)
    camera = _fit(story, viewport, room)
    stepping_concave = scene.step is not None and story.analysis and story.analysis.hulls
    if scene.focus and (story.shows(Overlay.MINKOWSKI) or stepping_concave):
        inset = inset_box(viewport)
        if any(camera.screen_box(box).grown(20).meets(inset) for box in _shape_boxes(story)):
            beside, above = room._replace(right=inset.left + 12), room._replace(bottom=inset.top)
            cameras = (_fit(story, viewport, option) for option in (beside, above))
            return max(cameras, key=lambda option: option.zoom)
    return camera


def _fit(story: Story, viewport: Rect, room: Rect) -> Camera:
    room = room.grown(-min(MARGIN_PIXELS, room.width / 8, room.height / 8))
    camera = max(
        (Camera.showing(view_of(box, 0.02), room, story.scene.y_down) for box in _extents(story)),
        key=lambda option: option.zoom,
    )
    return replace(camera, viewport=viewport, center=camera.to_world(viewport.center))


def _shape_boxes(story: Story) -> Iterator[Box]:
    for item in story.scene.items:
        yield item.shape.bounds
        if item.motion:
            yield item.shape.moved(item.motion).bounds


def _extents(story: Story) -> list[Box]:
    """Boxes that hold everything: one for each side that the axis could take."""
    shapes = Box.enclosing(_shape_boxes(story))
    whole = Box.around((*shapes.corners, *_overlay_points(story, shapes)))
    collision = story.collision
    if collision is None or collision.segments or not collision.sat or not collision.sat.tests:
        return [whole]
    tests = collision.sat.tests
    every_axis = story.scene.step is not None
    all_round = story.shows(Overlay.FREE_AXIS) or story.shows(Overlay.ALL_AXES)
    if all_round or (every_axis and len(tests) > MOST_AXES_FRAMED):
        pair = Box.enclosing((collision.a.bounds, collision.b.bounds))
        around = Box.around([pair.center]).grown(0.55 * Vec(pair.width, pair.height).length)
        return [Box.enclosing((whole, around))]
    if every_axis:
        for test in tests:
            options = (Box.around((*whole.corners, *ends)) for ends in _axis_ends(collision, test))
            whole = min(options, key=lambda box: box.width + 1.4 * box.height)
        return [whole]
    if not story.shows(Overlay.AXIS):
        return [whole]
    finished = Story(story.scene, story.analysis)
    test = tests[finished.shown_axis or 0]
    return [Box.around((*whole.corners, *ends)) for ends in _axis_ends(collision, test)]


def _overlay_points(story: Story, shapes: Box) -> Iterator[Vec]:
    analysis, collision = story.analysis, story.collision
    if analysis is None or collision is None:
        return
    nearby = shapes.grown(NEARBY * shapes.longer_side)
    # Also for segments outside the pair: one grab brings their support vectors up.
    segments = sum(isinstance(item.shape, Segment) for item in story.scene.items)
    if segments >= 2 and story.shows(Overlay.VECTORS) and nearby.contains(ZERO):
        yield ZERO
    meeting = collision.segments.lines_meet if collision.segments else None
    if meeting and story.shows(Overlay.LINES) and nearby.contains(meeting):
        yield meeting
    moves = [rival.claim.mtv for rival in analysis.rivals]
    if story.shows(Overlay.GHOST) and not collision.segments:
        moves.append(collision.mtv)
    for move in moves:
        if move is not None and nearby.contains(shapes.center + move):
            yield from collision.a.moved(move).bounds.corners


def _axis_ends(collision: Collision, test: AxisTest) -> Iterator[tuple[Vec, Vec]]:
    pair = Box.enclosing((collision.a.bounds, collision.b.bounds))
    across, middle = test.axis.perpendicular(), pair.center
    near, far = reach_across((collision.a, collision.b), across, middle)
    ends = [
        (point - middle).dot(test.axis)
        for shadow in (test.shadow_a, test.shadow_b)
        for point in (shadow.low_point, shadow.high_point)
    ]
    clearance = 0.12 * pair.longer_side
    for offset in (far + clearance, near - clearance):
        origin = middle + across * offset
        yield origin + test.axis * min(ends), origin + test.axis * max(ends)
