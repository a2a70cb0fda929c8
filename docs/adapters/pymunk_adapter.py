"""Connects pymunk 7 to `sepaxis check`.

sepaxis check pymunk_adapter.py:collide --python PYTHON_WITH_PYMUNK
sepaxis check pymunk_adapter.py:raycast --kind raycast --python PYTHON_WITH_PYMUNK
"""

import pymunk


def to_shape(given):
    body = pymunk.Body(1, 1)
    if isinstance(given, dict) and "center" in given:
        shape = pymunk.Circle(body, given["radius"], given["center"])
    elif isinstance(given, dict) and len(given["points"]) == 2:
        shape = pymunk.Segment(body, *given["points"], given["radius"])
    elif isinstance(given, dict):
        shape = pymunk.Poly(body, given["points"], radius=given["radius"])
    else:
        shape = pymunk.Poly(body, given)
    shape.cache_bb()
    return body, shape


def raycast(ray, polygon):
    _body, shape = to_shape(polygon)
    hit = shape.segment_query(*ray)
    return None if hit is None else hit.alpha


def collide(a, b):
    # A shape does not keep its body alive.
    (_body_a, shape_a), (_body_b, shape_b) = to_shape(a), to_shape(b)
    # A space tests the bounding boxes first, too.
    if not shape_a.bb.intersects(shape_b.bb):
        return None
    try:
        contact = shape_a.shapes_collide(shape_b)
    except AssertionError:  # pymunk 7.4 raises when there is no contact.
        return None
    if not contact.points:
        return None
    # The normal points from a to b. The sign of a distance depends on the order of the shapes.
    return contact.normal * -max(abs(point.distance) for point in contact.points)
