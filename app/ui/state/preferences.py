"""Settings that outlast the window."""

import json
from pathlib import Path
from typing import TypeVar

from app.ui.host import Storage

MOST_RECENT = 8
Value = TypeVar("Value")


class Preferences:
    def __init__(self, storage: Storage) -> None:
        """Whatever is missing or damaged gets its default."""
        self._storage = storage
        try:
            stored = dict(json.loads(storage.load_preferences()))
        except (ValueError, TypeError):
            stored = {}

        def setting(name: str, default: Value) -> Value:
            value = stored.get(name)
            return value if isinstance(value, type(default)) else default

        self.theme = setting("theme", "light")
        self.snap = setting("snap", True)
        self.animate = setting("animate", True)
        self.runtime = setting("runtime", "")
        """The folder of Pyodide, for a web page that works offline."""
        self.recent = [path for path in setting("recent", list[object]()) if isinstance(path, str)]

    def choose_theme(self, name: str, save: bool = True) -> None:
        self.theme = name
        if save:
            self._save()

    def toggle_snap(self) -> None:
        self.snap = not self.snap
        self._save()

    def toggle_animation(self) -> None:
        self.animate = not self.animate
        self._save()

    def choose_runtime(self, folder: Path) -> None:
        self.runtime = str(folder.absolute())
        self._save()

    def remember(self, path: Path) -> None:
        name = str(path.absolute())
        self.recent = [name, *(other for other in self.recent if other != name)][:MOST_RECENT]
        self._save()

    def _save(self) -> None:
        settings = {
            "theme": self.theme,
            "snap": self.snap,
            "animate": self.animate,
            "runtime": self.runtime,
            "recent": self.recent,
        }
        self._storage.save_preferences(json.dumps(settings).encode())
