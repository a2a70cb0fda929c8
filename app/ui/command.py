"""Something that the user can ask for by a key, a menu, a button or its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from app.ui.events import key_label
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

    @cached_property
    def shortcut(self) -> str:
        return key_label(self.keys.split()[0]) if self.keys else ""

    @cached_property
    def tooltip(self) -> str:
        return f"{self.title}  ({self.shortcut})" if self.keys else self.title

    def bound(self, session: Session) -> Callable[[], object] | None:
        """Ready to call, or None while it is disabled."""
        return partial(self.run, session) if self.enabled(session) else None


Groups = Mapping[str, Sequence[Sequence[Command]]]
"""Under each title, blocks of commands that a menu separates with a rule."""


def by_id(groups: Groups) -> dict[str, Command]:
    return {each.id: each for blocks in groups.values() for block in blocks for each in block}
