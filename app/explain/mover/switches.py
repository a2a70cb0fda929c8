"""The overlay that only one shape against all has."""

from app.document.scene import Overlay
from app.explain.topic import Switch

HIDDEN_EDGES = Switch(
    Overlay.HIDDEN_EDGES, "Hidden edges", "The edges that neighbours hide", "shift+n"
)
