"""Draws an axis with both shadows, on the side of the shapes where there is room."""

from collections.abc import Sequence

from app.explain.marks import Projection, reach_across
from app.explain.numbers import number, resolved
from app.explain.roles import PAIR_ROLES, Role
from app.render.camera import Camera
from app.render.clipping import span_inside
from app.render.labels import PixelLabel
from app.render.number_line import NumberLine, draw_numbers, draw_ticks
from app.render.painter import Ink
from app.render.pen import Pen
from app.render.pixels import Rect
from app.render.theme import Palette
from geometry import Vec

CLEARANCE = 44
OVERHANG = 26
BAR_OFFSET = 6.5
PERFECT = 2.0
"""The merit of an axis that is wholly in sight and crosses nothing."""
MOST_DROPS = 24
SHORTEST_NUMBERED = 40
FAINT = 0.7


def draw_projection(
    pen: Pen,
    mark: Projection,
    palette: Palette,
    room: Rect,
    avoid: Sequence[Rect],
    taken: list[Rect],
) -> list[PixelLabel]:
    """Draw it, and return its labels for placing. Its own numbers are added to `taken`."""
    camera = pen.camera
    line = _place_axis(camera, mark, room, avoid)
    (origin, along, outward), at = line, line.at

    def position(point: Vec) -> float:
        return line.distance_of(camera.to_screen(point))

    spans = [(position(shadow.low_point), position(shadow.high_point)) for shadow in mark.shadows]
    lows, highs = zip(*spans, strict=True)
    alpha = FAINT if mark.faint else 1.0
    first, last = min(lows) - OVERHANG / 2, max(highs) + OVERHANG
    zero = lows[0] - mark.shadows[0].low * camera.zoom
    # The axis goes on to its zero, unless that would take it far across the picture.
    if (
        not mark.faint
        and max(first - zero, zero - last) < (last - first) / 2
        and room.contains(at(zero))
    ):
        first, last = min(first, zero - OVERHANG / 2), max(last, zero + OVERHANG)
    pen.pixel_arrow(at(first), at(last), Ink(palette[Role.MUTED], 1.0, 1.2))
    if not mark.faint:
        ticks = line.ticks(camera, room, zero, first, last - OVERHANG / 2)
        pen.painter.part(draw_ticks, line, ticks, palette[Role.MUTED])
        if mark.show != "shadows":  # There the numbers are an answer that is hidden.
            ends = () if mark.show in ("axis", "drop") else (*lows, *highs)
            draw_numbers(pen, line, ticks, palette[Role.MUTED], ends, taken)
    if mark.show == "axis":
        in_sight = span_inside(origin, along, room)
        tip = at(min(last, in_sight[1]) if in_sight else last)
        return [PixelLabel("axis", tip, palette[Role.MUTED], "small", along)]

    labels = []
    if mark.name:
        tip = at(max(highs) + OVERHANG)
        labels.append(PixelLabel(mark.name, tip, palette[Role.MUTED], "small", along))
    landed = mark.show != "drop" and mark.progress >= 1
    for shape, shadow, (low, high), role, side in zip(
        mark.shapes, mark.shadows, spans, PAIR_ROLES, (-BAR_OFFSET, BAR_OFFSET), strict=True
    ):
        color = palette[role]
        if landed:
            bar = Ink(color, alpha, 3.5 if mark.faint else 5.5)
            pen.pixel_line(at(low, side * alpha), at(high, side * alpha), bar)
        if mark.faint:
            continue
        dropped: Sequence[Vec] = shadow.low_point, shadow.high_point
        if not landed and not shape.radius and len(shape.points) <= MOST_DROPS:
            dropped = shape.points
        for vertex in dropped:
            start = camera.to_screen(vertex)
            reached = start.towards(at(position(vertex), side), mark.progress)
            pen.pixel_line(start, reached, Ink(color, 0.6, 1.0, dashed=True))
            if not landed and pen.bounds.contains(reached):
                pen.painter.circle(reached, 4, Ink(color))
        if landed and mark.show in ("numbers", "verdict") and high - low >= SHORTEST_NUMBERED:
            for value, end in ((shadow.low, low), (shadow.high, high)):
                text, away = resolved(value, mark.push), outward if side > 0 else -outward
                labels.append(PixelLabel(text, at(end, side), color, "small", away))

    if landed and mark.show == "verdict" and not mark.faint:
        start, end = (lows[1], highs[0]) if mark.backwards else (lows[0], highs[1])
        gap = mark.push < 0
        color = palette[Role.GOOD if gap else Role.SHARED]
        pen.pixel_line(at(start), at(end), Ink(color, 1.0, 3.0 if gap else 5.0, dashed=gap))
        text = f"gap {number(-mark.push)}" if gap else f"push {number(mark.push)}"
        labels.append(PixelLabel(text, at((start + end) / 2, BAR_OFFSET), color, "boxed", outward))
    return labels


def _place_axis(camera: Camera, mark: Projection, room: Rect, avoid: Sequence[Rect]) -> NumberLine:
    """Its `outward` is the direction from the shapes towards it."""
    middle = room.center
    along = camera.screen_direction(mark.axis)
    across = along.perpendicular()
    # Faint axes all keep to their left, which spreads them round the shapes like a wheel.
    sides = 1 if mark.faint else 2
    if across.x + 2 * across.y < 0 and not mark.faint:
        across = -across
    world_across = camera.world_direction(across)
    near, far = reach_across(mark.shapes, world_across, camera.to_world(middle))
    ends = sorted(
        (camera.to_screen(point) - middle).dot(along)
        for shadow in mark.shadows
        for point in (shadow.low_point, shadow.high_point)
    )
    first, last = ends[0] - OVERHANG / 2, ends[-1] + OVERHANG

    # Far off screen, a few pixels are lost in rounding, and these could come out as 0.
    length, heart_length = max(1.0, last - first), max(1.0, ends[2] - ends[1] + 40)

    def merit(offset: float, clearance: float) -> float:
        origin = middle + across * offset
        in_room = span_inside(origin, along, room)
        whole = _overlap(in_room, first, last) / length
        heart = _overlap(in_room, ends[1] - 20, ends[2] + 20) / heart_length
        reach = Rect.around((origin + along * first, origin + along * last))
        crossed = [span_inside(origin, along, box) for box in avoid if reach.meets(box)]
        blocked = sum([_overlap(span, first, last) for span in crossed]) / length
        return whole + heart - 0.6 * min(1.0, blocked) + clearance

    options: list[tuple[float, float, int]] = []
    for sign, edge in ((1, far * camera.zoom), (-1, near * camera.zoom))[:sides]:
        limit = (abs(across.x) * room.width + abs(across.y) * room.height) / 2 - 12
        ideal = min(sign * edge + CLEARANCE, limit)
        for pulled_in, cost in ((0, 0.0), (20, 0.04), (50, 0.3), (100, 0.45), (180, 0.6)):
            cramped = 0.3 * (sign * edge + CLEARANCE - ideal > 20)
            offset = sign * max(ideal - pulled_in, -limit)
            if options and max(options)[0] >= PERFECT + 0.02 * sign - cost:
                break
            options.append((merit(offset, 0.02 * sign - cost - cramped), offset, sign))
    _, offset, side = max(options)
    return NumberLine(middle + across * offset, along, across * side)


def _overlap(span: tuple[float, float] | None, low: float, high: float) -> float:
    return max(0.0, min(high, span[1]) - max(low, span[0])) if span else 0.0
