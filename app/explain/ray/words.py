"""A ray's answer in plain words."""

from app.explain.numbers import parameter
from app.explain.ray.cast import Cast, Hit
from geometry import RayCase

SHORT_CASES = {
    RayCase.ENTERS: "",
    RayCase.STARTS_INSIDE: "starts inside",
    RayCase.STARTS_ON: "starts on it",
    RayCase.VERTEX: "at a vertex",
    RayCase.GRAZES: "grazes",
    RayCase.ALONG_EDGE: "along an edge",
}


def fraction_text(hit: Hit) -> str:
    return parameter(hit.where.fraction, in_range=True)


def headline(cast: Cast) -> str:
    if cast.first is None:
        return f"{cast.name} hits {'only sensors' if cast.hits else 'nothing'}"
    verb = {
        RayCase.ENTERS: "hits",
        RayCase.STARTS_INSIDE: "starts inside",
        RayCase.STARTS_ON: "starts on",
        RayCase.VERTEX: "hits a vertex of",
        RayCase.GRAZES: "grazes",
        RayCase.ALONG_EDGE: "runs along",
    }[cast.first.where.case]
    return f"{cast.name} {verb} {cast.first.name}"


def conclusion(cast: Cast) -> str:
    hit = cast.first
    if hit is None:
        end = ", however far it goes" if cast.ray.endless else " between its origin and its tip"
        return f"{headline(cast)}{end}."
    if hit.where.fraction == 0:
        return f"{headline(cast)}, so its first hit is at its origin: t = 0."
    return f"{headline(cast)} at t = {fraction_text(hit)}, where 0 is its origin and 1 its tip."


def disagreement(hit: Hit) -> str | None:
    """What is special about this hit, and what engines make of it."""
    touched = "a curve" if hit.item.shape.radius else "a vertex"
    return {
        RayCase.ENTERS: None,
        RayCase.STARTS_INSIDE: "It starts inside, so there is no normal. Engines disagree here: "
        "some report fraction 0, some the way out, and some ignore the shape.",
        RayCase.STARTS_ON: "It starts exactly on the outline. Engines disagree here: some report "
        "fraction 0, and some no hit, above all when the ray points away.",
        RayCase.VERTEX: "It goes in exactly at a vertex. Engines disagree here: the normal may be "
        "either edge's, and rounding can let a ray slip between the two.",
        RayCase.GRAZES: f"It only grazes {touched}, without going in. Engines disagree here: some "
        "report a hit, and some none.",
        RayCase.ALONG_EDGE: "It runs exactly along an edge, without going in. Engines disagree "
        "here: some report this first point, and some no hit.",
    }[hit.where.case]
