"""Edits that may be slow. A quick one is made at once, and any other runs as a task."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from app.document import edits
from app.document.cells import prepare
from app.document.limits import check_limits
from app.document.scene import Item, Scene
from app.ui.jobs import within
from app.ui.session import Session
from geometry import Shape
from geometry.pacing import pausing

EDIT_BUDGET = 0.02
PATIENCE = 0.001
"""An edit that becomes a task has had its share of the window's time already."""
SLOT = "edit"


def edit(
    session: Session,
    label: str,
    work: Callable[[Scene], Scene],
    then: Callable[[], None] = lambda: None,
) -> None:
    """One undo step, after which `then` is called. `work` must not touch the session."""
    # A key that is held down would otherwise start the same work again and again.
    if running := session.tasks.label_in(SLOT):
        session.notices.say(f"{running} was not finished yet, so that change was not made.")
        return
    scene = session.scene

    def keep(changed: Scene, shapes_checked: bool) -> None:
        session.editor.change(changed, shapes_checked=shapes_checked)
        then()

    def checked(_: object) -> Scene:
        changed = work(scene)
        check_limits(changed.items)  # This also finds the new bounds, away from the window.
        prepare(changed)
        return changed

    if changed := within(session.hold.share(EDIT_BUDGET), lambda: work(scene)):
        keep(changed, shapes_checked=False)
    else:
        finish = partial(keep, shapes_checked=True)
        session.tasks.run(label, checked, finish, slot=SLOT, patience=PATIENCE)


def each(items: Sequence[Item], change: Callable[[Item], Item]) -> Iterable[Item]:
    """The changed items, with places between them at which the work can stop."""
    return map(change, pausing(items, 20))


def change_each(
    session: Session, label: str, items: Sequence[Item], change: Callable[[Item], Item]
) -> None:
    edit(session, label, lambda scene: edits.with_items(scene, each(items, change)))


def reshape(
    session: Session, label: str, items: Sequence[Item], change: Callable[[Shape], Shape]
) -> None:
    change_each(session, label, items, lambda item: edits.with_shape(item, change(item.shape)))
