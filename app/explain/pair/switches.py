"""The overlays that every pair offers, whatever its method."""

from app.document.scene import Overlay
from app.explain.topic import Switch

CONTACTS = Switch(
    Overlay.CONTACTS, "Contacts", "Where they touch or come closest, with coordinates", "shift+c"
)
SWEEP = Switch(
    Overlay.SWEEP, "Sweep", "Move a shape along an arrow, and find the first contact", "0"
)
MINKOWSKI = Switch(
    Overlay.MINKOWSKI, "Minkowski", "Every move of the first shape that ends in a hit", "9"
)
FOR_EVERY_PAIR = CONTACTS, SWEEP, MINKOWSKI
