"""The overlays that can be switched on and off."""

from app.document.scene import Overlay
from app.explain.methods import METHODS
from app.explain.mover.switches import HIDDEN_EDGES
from app.explain.pair import contact
from app.explain.pair.switches import FOR_EVERY_PAIR
from app.explain.ray.switches import BOUNCE
from app.explain.topic import Switch

SWITCHES: dict[Overlay, Switch] = {
    switch.overlay: switch
    for switch in (
        *(switch for method in METHODS for switch in method.switches),
        *contact.SWITCHES,
        *FOR_EVERY_PAIR,
        BOUNCE,
        HIDDEN_EDGES,
    )
}
TITLES = {overlay: switch.title for overlay, switch in SWITCHES.items()} | {
    Overlay.TRAIL: "Trail",
    Overlay.GRID: "Grid",
    Overlay.LABELS: "Vertex labels",
    Overlay.ROUNDING: "Rounding errors",
}
