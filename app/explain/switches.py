"""The overlays that can be switched on and off."""

from app.document.scene import Overlay
from app.explain.methods import METHODS
from app.explain.pair import contact, minkowski, motion
from app.explain.pair.question import PairQuestion
from app.explain.story import Story
from app.explain.topic import Switch

_FOR_EVERY_PAIR = (minkowski.SWITCH, motion.SWITCH)

SWITCHES: dict[Overlay, Switch] = {
    switch.overlay: switch
    for switch in (
        *(switch for method in METHODS for switch in method.switches),
        *contact.SWITCHES,
        *_FOR_EVERY_PAIR,
    )
}
TITLES = {overlay: switch.title for overlay, switch in SWITCHES.items()} | {
    Overlay.GRID: "Grid",
    Overlay.LABELS: "Vertex labels",
}


def offered(story: Story) -> list[Switch]:
    """Those that can show something for this question, in the order to offer them."""
    question = story.analysis.question
    if not isinstance(question, PairQuestion):
        return []
    return [*question.method.switches, *_FOR_EVERY_PAIR]
