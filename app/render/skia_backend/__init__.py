"""The painter's Skia back end. No other code imports Skia."""

import sys

from app.document.errors import InputError

_ADVICE = {
    "linux": "install OpenGL's libraries (on Debian or Ubuntu: sudo apt install libgl1 libegl1)",
    "win32": "install the Microsoft Visual C++ Redistributable",
}

try:
    import skia  # noqa: F401
except ImportError as error:
    advice = _ADVICE.get(sys.platform) if error.name != "skia" or error.path else None
    raise InputError(
        f"the drawing library did not load ({error}); {advice or 'install sepaxis again'}"
    ) from error
