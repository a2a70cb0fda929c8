"""The overlay that only a ray has."""

from app.document.scene import Overlay
from app.explain.topic import Switch

BOUNCE = Switch(Overlay.BOUNCE, "Bounce", "The reflected ray, as far as its next hit", "shift+b")
