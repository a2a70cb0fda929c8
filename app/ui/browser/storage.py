"""What a page keeps from one visit to the next, in the browser's local storage."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from app.ui.browser.bridge import Bridge, tell
from app.ui.host import Abandoned


class LocalStorage:
    """A worker cannot reach the storage, so it holds a copy and sends its changes to the page."""

    def __init__(self, bridge: Bridge, stored: dict[str, str]) -> None:
        self._bridge, self._stored = bridge, stored
        self._own_autosave = f"autosave {time.time():.3f}"

    def get(self, key: str) -> str | None:
        return self._stored.get(key)

    def put(self, key: str, value: str | None) -> None:
        """None removes it."""
        if value != self._stored.pop(key, None):
            tell(self._bridge, "store", key, value)
        if value is not None:
            self._stored[key] = value

    def load_preferences(self) -> bytes:
        return self._stored.get("preferences", "").encode()

    def save_preferences(self, data: bytes) -> None:
        self.put("preferences", data.decode())

    def write_autosave(self, text: str, is_wanted: Callable[[], bool]) -> None:
        if is_wanted():
            self.put(self._own_autosave, text)

    def clear_autosave(self) -> None:
        self.put(self._own_autosave, None)

    def abandoned_autosaves(self) -> Iterator[Abandoned]:
        for key, text in sorted(self._stored.items(), reverse=True):
            if key.startswith("autosave ") and key != self._own_autosave:
                yield Abandoned(text, partial(self.put, key, None))

    def log_error(self, details: str) -> str:
        print(details, file=sys.stderr)
        return "in the browser's console"
