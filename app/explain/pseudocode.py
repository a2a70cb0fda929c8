"""The algorithms in a few narrow lines each. A step lights one of them."""

SEGMENTS = (
    "a, b = start, end - start",
    "c, d = the same for the other",
    "solve a + r·b = c + s·d:",
    "  den = b × d",
    "  if den == 0: return overlap_1d",
    "  r = (c - a) × d / den",
    "  s = (c - a) × b / den",
    "hit if r and s are in [0, 1]",
)

SAT = (
    "best = none",
    "for each edge of both shapes:",
    "  n = unit normal of the edge",
    "  project each vertex: p·n",
    "  shadow = [min, max] per shape",
    "  push = shorter way to part them",
    "  if push < 0: return apart",
    "  best = shorter(best, push)",
    "return best as the MTV",
)

SAT_WITH_CIRCLE = (
    SAT[0],
    "for each edge, then the corner:",
    "  n = its normal, or way to centre",
    *SAT[3:],
)

CONCAVE = (
    "if a vertex turns inwards:",
    "  do not trust the hull",
    "  cut into convex pieces",
    "  D = each piece - each piece",
    "  MTV = nearest point outside D",
)
