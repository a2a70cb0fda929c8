"""Getting back the work of a window that did not close properly."""

from app.explain.wording import brief
from app.ui.session import Session
from geometry.lazy import lazily

with lazily():
    from app.ui.actions.saving import after_asking
    from app.ui.popups.question import Choice, Question
    from app.ui.state.lesson_document import LessonDocument


def offer_recovery(session: Session) -> bool:
    """Offer back what a window that crashed or was killed had not saved."""
    leftover = session.autosave.leftover()
    if leftover is None:
        return False

    def take_over() -> None:
        session.switch_to(leftover.document)
        session.autosave.write(leftover.document)
        leftover.discard()

    def discard() -> None:
        leftover.discard()
        offer_recovery(session)

    items = leftover.document.history.present.items
    names = (brief(item.name) for item in items)
    listed = f"{len(items):,} shapes" if len(items) > 6 else ", ".join(names) or "no shapes"
    if isinstance(leftover.document, LessonDocument):
        count = len(leftover.document.work.pages)
        listed = "a lesson of one page" if count == 1 else f"a lesson of {count} pages"
    session.popups.open(
        Question(
            session,
            "Restore your unsaved work?",
            f"sepaxis closed before {leftover.document.name} was saved. It holds {listed}.",
            [
                Choice("Discard", discard),
                Choice("Later"),
                Choice("Restore", lambda: after_asking(session, take_over)),
            ],
        )
    )
    return True
