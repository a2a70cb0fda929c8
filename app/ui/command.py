"""Something that the user can ask for by a key, a menu, a button or its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from app.ui.events import TAKEN_KEYS, key_label
from app.ui.host import Ability
from app.ui.session import Session

Test = Callable[[Session], object]


@dataclass(frozen=True)
class Command:
    id: str
    title: str
    keys: str
    """Separated by spaces. The first is the one shown."""
    run: Callable[[Session], object]
    enabled: Test = lambda _: True
    checked: Test = lambda _: False
    needs: Ability | None = None

    @property
    def usable_keys(self) -> list[str]:
        return [key for key in self.keys.split() if key not in TAKEN_KEYS]

    @cached_property
    def shortcut(self) -> str:
        return next(map(key_label, self.usable_keys), "")

    @cached_property
    def tooltip(self) -> str:
        return f"{self.title}  ({self.shortcut})" if self.shortcut else self.title

    def is_offered(self, session: Session) -> bool:
        return self.needs not in session.host.lacks

    def can_run(self, session: Session) -> bool:
        return self.is_offered(session) and bool(self.enabled(session))

    def bound(self, session: Session) -> Callable[[], object] | None:
        """Ready to call, or None while it is disabled."""
        return partial(self.run, session) if self.can_run(session) else None


Groups = Mapping[str, Sequence[Sequence[Command]]]
"""Under each title, blocks of commands that a menu separates with a rule."""


def by_id(groups: Groups) -> dict[str, Command]:
    return {each.id: each for blocks in groups.values() for block in blocks for each in block}
