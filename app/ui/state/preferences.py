"""Settings that outlast the window, and the folder that they live in."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from app.document.errors import InputError
from app.formats.atomic import write_atomically

MOST_RECENT = 8


@dataclass
class Preferences:
    theme: str = "light"
    snap: bool = True
    animate: bool = True
    recent: list[str] = field(default_factory=list)

    @staticmethod
    def load(folder: Path) -> Preferences:
        """A missing or damaged file gives the defaults: it holds none of the user's work."""
        preferences = Preferences()
        try:
            stored = dict(json.loads((folder / "preferences.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return preferences
        for name, default in asdict(preferences).items():
            if isinstance(stored.get(name), type(default)):
                setattr(preferences, name, stored[name])
        preferences.recent = [path for path in preferences.recent if isinstance(path, str)]
        return preferences

    def save(self, folder: Path) -> None:
        with suppress(OSError, InputError):  # They still hold until the window closes.
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / "preferences.json", json.dumps(asdict(self)).encode())

    def remember(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent = [name, *(other for other in self.recent if other != name)][:MOST_RECENT]
