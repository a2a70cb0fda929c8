"""How a ray and a hit are drawn."""

from collections.abc import Iterator

from app.explain.marks import Arrow, Mark, Stroke
from app.explain.roles import Role
from geometry import Ray, Vec
from geometry.exact.float_limits import clamped

FAR = 1e6
"""This many times its own length stands in for the rest of an endless ray."""
TIP_CLEARANCE = 5.0


def ray_marks(ray: Ray, role: Role, width: float) -> Iterator[Mark]:
    if ray.endless:
        far = clamped(ray.origin.towards(ray.tip, FAR))
        yield Stroke((ray.tip, far), role, 1.2, dashed=True, alpha=0.6)
    yield Arrow(ray.origin, ray.tip, role, width, stop_short=TIP_CLEARANCE)


def side_away_from(ray: Ray, direction: Vec) -> Vec:
    """Across the ray, on the side that `direction` does not point to."""
    side = (ray.tip - ray.origin).perpendicular()
    return -side if side.dot(direction) > 0 else side
