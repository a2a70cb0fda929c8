"""Plain text on the clipboard."""

from collections.abc import Callable

from app.ui.session import Session
from app.ui.state.tasks import Needs

COPYING = "copying"
"""The slot of every copy, so that a slow one never lands on top of a later one."""


class FieldClipboard:
    """The clipboard as text fields use it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def copy(self, text: str) -> None:
        put_text(self._session, text)

    def paste(self, insert: Callable[[str], None]) -> None:
        host = self._session.host
        self._session.tasks.run("Pasting", lambda _: host.clipboard(), insert, Needs.NOTHING)


def put_text(session: Session, text: str) -> None:
    session.tasks.cancel_slot(COPYING)
    session.host.set_clipboard(text)
