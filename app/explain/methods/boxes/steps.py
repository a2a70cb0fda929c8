"""The captions: fit the boxes, compare them in x and in y, then the same for the circles."""

from app.explain.methods.boxes.run import BoundsRun, Outcome, Stage
from app.explain.methods.method import Step
from app.explain.numbers import interval, number, resolved
from app.explain.topic import Caption


def step(run: BoundsRun, stage: Stage) -> Step:
    match stage:
        case Stage.BOXES:
            text = "Fit a box round each shape: from its lowest x and y to its highest."
            return Step(Caption(text, "What is the box round each shape?"), ("xs =", "high ="))
        case Stage.X:
            return Step(_along(run, 0), ("left =", "right ="))
        case Stage.Y:
            return Step(_along(run, 1), ("below =", "above ="))
        case Stage.CIRCLES:
            text = "Or fit a circle: from the average of the corners, out to the furthest point."
            return Step(Caption(text, "What is the circle round each shape?"), ("c =", "far ="))
        case Stage.CENTRES:
            return Step(_centres(run), ("d =", "return d.dot"))
        case Stage.ANSWER:
            return Step(answer(boxes=run.by_boxes, circles=run.by_circles), ("return by_boxes",))


def _along(run: BoundsRun, axis: int) -> Caption:
    name, gap = "xy"[axis], run.gap(axis)
    first, second = (interval(*span, gap) for span in run.spans(axis))
    if gap > 0:
        outcome = f"leave a gap of {number(gap)}, so the boxes are apart"
    elif axis == 0:
        outcome = "leave no gap"
    elif run.gap(0) > 0:
        outcome = "leave no gap, but the one in x was enough"
    else:
        outcome = "leave no gap either, so the boxes meet"
    return Caption(f"In {name}, {first} and {second} {outcome}.", f"Is there a gap in {name}?")


def _centres(run: BoundsRun) -> Caption:
    detail = run.between_centres - run.radii
    meet = run.by_circles in (Outcome.FALSE_ALARM, Outcome.HIT)
    return Caption(
        f"The centres are {resolved(run.between_centres, detail)} apart and the radii add up to "
        f"{resolved(run.radii, detail)}, so the circles {'meet' if meet else 'are apart'}.",
        "Do the circles meet?",
    )


def answer(**outcomes: Outcome) -> Caption:
    """For the tests that are named: `boxes`, `circles` or both."""

    def those(outcome: Outcome) -> str:
        return " and the ".join(name for name in outcomes if outcomes[name] is outcome)

    alarms = those(Outcome.FALSE_ALARM)
    if missed := those(Outcome.MISSED):
        text = f"The shapes just meet, but rounding parts the {missed}. Engines add a margin."
    elif (apart := those(Outcome.RULED_OUT)) and alarms:
        text = f"The {alarms} meet: a false alarm. The {apart} prove the shapes apart."
    elif apart:
        text = f"The {apart} are apart, so the shapes are too. No full test is needed."
    elif alarms:
        text = f"The {alarms} meet, but the shapes do not: a false alarm."
    else:
        text = f"The {those(Outcome.HIT)} meet. So do the shapes, but only a full test can tell."
    return Caption(text, "Can a cheap test rule this pair out?")
