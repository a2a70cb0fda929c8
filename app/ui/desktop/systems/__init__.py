"""What differs between X11, Windows and macOS, and what pyglet 2.1 gets wrong on each."""

import sys

from app.ui.desktop.systems.base import PixelOutput, System
from app.ui.desktop.systems.macos import MacOS
from app.ui.desktop.systems.windows import Windows
from app.ui.desktop.systems.x11 import X11

__all__ = ["THIS_SYSTEM", "PixelOutput", "System"]

THIS_SYSTEM: type[System] = {"darwin": MacOS, "win32": Windows}.get(sys.platform, X11)
