"""A frame as the timeline and a GIF show it: with its event, a trail, and a view that follows."""

from collections.abc import Iterable
from dataclasses import replace

from app.document.errors import InputError
from app.document.recording import Recording
from app.document.scene import DEFAULT_OVERLAYS, Overlay, Scene, View
from app.scan.events import Event
from app.scan.scenes import scene_for
from geometry import ZERO, Box, Shape, Vec

OVERVIEW, CLOSE_UP = 14, 5
"""The width of the view, in sizes of the mover."""
TRAIL_SHAPES, TRAIL_FRAMES = 6, 24
STILL_ZONE = 0.3
"""The view stays while the mover is within this part of its size from its centre."""


def event_at(events: Iterable[Event], index: int) -> Event | None:
    return next((event for event in events if event.index <= index <= event.last_index), None)


def frame_scene(
    recording: Recording, index: int, event: Event | None = None, mover: str | None = None
) -> Scene:
    scene = scene_for(recording, event, index) if event else recording.scene_at(index, mover)
    followed = followed_name(scene)
    if followed is None:
        return scene
    return replace(
        scene,
        trail=_trail(recording, followed, index),
        # A game's frame is about where things went, and the axis would only crowd that.
        overlays=DEFAULT_OVERLAYS - {Overlay.AXIS, Overlay.LABELS},
        colors_swapped=scene.focus is not None and not scene.has_first_color(followed),
    )


def seen_like(frame: Scene, before: Scene) -> Scene:
    """How the user looks at one frame holds for the next."""
    return replace(
        frame,
        y_down=before.y_down,
        overlays=before.overlays,
        touching_hits=before.touching_hits,
        method=before.method,
        annotations=before.annotations,
    )


def followed_name(scene: Scene) -> str | None:
    return scene.mover or (scene.pair[0] if scene.pair else None)


def _trail(recording: Recording, name: str, index: int) -> tuple[Shape, ...]:
    """Earlier places, the latest first, far enough apart to be told from each other."""
    last = recording.shape_at(name, index)
    trail: list[Shape] = []
    for earlier in range(index - 1, max(-1, index - 1 - TRAIL_FRAMES), -1):
        shape = recording.shape_at(name, earlier)
        if last is None or shape is None or len(trail) == TRAIL_SHAPES:
            break
        if (shape.points[0] - last.points[0]).length > shape.bounds.longer_side / 6:
            trail.append(last := shape)
    return tuple(trail)


def frame_range(recording: Recording, first: int, last: int) -> range:
    """The indexes from one frame number to another, both included."""
    start = recording.index_of(first)
    if start is None:
        raise recording.no_such_frame(first)
    if last < first:
        raise InputError(f"the last frame, {last}, comes before the first, {first}")
    end = start + 1
    while end < len(recording) and recording.number_at(end - 1) <= recording.number_at(end) <= last:
        end += 1
    return range(start, end)


def view_near(scene: Scene, sizes: float) -> View | None:
    """Around the followed shape and its motion."""
    if (name := followed_name(scene)) is None:
        return None
    item = scene.item(name)
    box = item.shape.bounds
    way = Box.enclosing([box, item.shape.moved(item.motion).bounds]) if item.motion else box
    whole = Box.enclosing([one.shape.bounds for one in scene.items]).longer_side
    side = max(min(sizes * box.longer_side or whole, 2 * whole), 2 * way.longer_side)
    return View(way.center, side, side * 0.6) if side else None


def following(view: View, scene: Scene) -> View:
    """Moved no further than it takes to keep the followed shape and its motion near the middle."""
    if (name := followed_name(scene)) is None:
        return view
    item, (x, y) = scene.item(name), view.center
    start = item.shape.bounds.center
    across, up = STILL_ZONE * view.width, STILL_ZONE * view.height
    # The shape itself comes last, so that it wins where the two ends do not both fit.
    for end in (start + (item.motion or ZERO), start):
        x, y = min(max(x, end.x - across), end.x + across), min(max(y, end.y - up), end.y + up)
    return replace(view, center=Vec(x, y))
