"""The rules of each `--kind`."""

from collections.abc import Mapping

from app.check.kinds.distance import Distance
from app.check.kinds.first_hit import Raycast, Sweep
from app.check.kinds.pairs import Mtv, Overlap, Segments
from app.check.kinds.rules import Rules
from app.check.options import Kind

RULES: Mapping[Kind, Rules] = {
    Kind.MTV: Mtv(),
    Kind.OVERLAP: Overlap(),
    Kind.SEGMENTS: Segments(),
    Kind.RAYCAST: Raycast(),
    Kind.SWEEP: Sweep(),
    Kind.DISTANCE: Distance(),
}
