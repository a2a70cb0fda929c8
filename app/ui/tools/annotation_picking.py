"""Which annotation lies under the pointer, and where a selected arrow has its handles."""

from itertools import pairwise

from app.document.annotations import Annotation
from app.render.annotations import screen_box
from app.render.pixels import Pixel, Rect
from app.ui.session import Session
from geometry import Box, Segment, Vec
from geometry.queries.points import distance_to

LINE_REACH = 6
TEXT_REACH = 3
SHORTEST_BENDABLE = 48


def annotation_at(session: Session, pixel: Pixel) -> int | None:
    """The index of the topmost."""
    camera = session.camera
    point = camera.to_world(pixel)
    around = Box(*point, *point).grown(LINE_REACH / camera.zoom)
    for index, each in reversed(list(enumerate(session.scene.annotations))):
        if each.kind == "text":
            if screen_box(each, camera).grown(TEXT_REACH).contains(pixel):
                return index
        elif around.meets(each.bounds) and _is_on_line(each, point, around):
            return index
    return None


def annotations_inside(session: Session, area: Rect) -> list[int]:
    boxes = (screen_box(each, session.camera) for each in session.scene.annotations)
    return [index for index, box in enumerate(boxes) if all(map(area.contains, box.corners))]


def only_selected(session: Session, kind: str) -> int | None:
    """The index of the selected annotation, if it is of that kind and nothing else is selected."""
    indexes = session.editor.annotations
    if len(indexes) != 1 or session.editor.selection:
        return None
    return indexes[0] if session.scene.annotations[indexes[0]].kind == kind else None


def arrow_points(session: Session) -> tuple[Vec, ...]:
    """Those of the selected arrow. A straight one is offered one more, to bend it by."""
    if (index := only_selected(session, "arrow")) is None:
        return ()
    points = session.scene.annotations[index].points
    if (
        len(points) == 2
        and (points[1] - points[0]).length * session.camera.zoom > SHORTEST_BENDABLE
    ):
        return points[0], points[0].towards(points[1], 0.5), points[1]
    return points


def _is_on_line(annotation: Annotation, point: Vec, around: Box) -> bool:
    """`around` is the square within reach of the point."""
    left, bottom, right, top = around
    return len(annotation.path) == 1 or any(
        distance_to(Segment((x0, y0), (x1, y1)), point) <= around.width / 2
        for (x0, y0), (x1, y1) in pairwise(annotation.path)
        if (left <= x0 or left <= x1) and (x0 <= right or x1 <= right)
        if (bottom <= y0 or bottom <= y1) and (y0 <= top or y1 <= top)
    )
