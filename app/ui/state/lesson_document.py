"""A lesson being written. To the tools and the panels, it is the scene of the page on show."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from app.document.history import History
from app.document.limits import check_file_size
from app.document.scene import Scene
from app.ui.host import Jobs
from app.ui.jobs import Job
from app.ui.state.document import Document, Saving

if TYPE_CHECKING:  # Most starts never open a lesson.
    from app.lessons.draft import Draft, PageDraft
    from app.lessons.proofing import Proof

Tab = Literal["Pages", "Text", "Scene", "Shows", "Question", "Task"]
PATIENCE = 0.03


@dataclass(frozen=True)
class Desk:
    """The draft and the place in it, so that Undo goes to where the change was made."""

    draft: Draft
    index: int = 0
    tab: Tab = "Text"
    solution: Scene | None = None
    """On show in place of the page's scene, while the task's solution is being dragged."""

    @property
    def page(self) -> PageDraft:
        return self.draft.pages[self.index]

    def with_page(self, page: PageDraft) -> Desk:
        pages = self.draft.pages
        return self.with_pages((*pages[: self.index], page, *pages[self.index + 1 :]))

    def with_pages(self, pages: tuple[PageDraft, ...]) -> Desk:
        return replace(self, draft=replace(self.draft, pages=pages))

    def with_scene(self, scene: Scene) -> Desk:
        if self.solution is None:
            return self.with_page(self.page.starting_with(scene))
        from app.lessons.demonstration import moves_between

        desk = replace(self, solution=scene)
        if not moves_between(self.solution, scene):
            return desk
        moves = moves_between(self.page.start, scene)
        return desk.with_page(self.page.having("task.solution", moves or None))


class _PageHistory(History[Scene]):
    """The lesson's one history, as the scene on show sees it."""

    def __init__(self, desks: History[Desk]) -> None:
        self._desks = desks

    @property
    def present(self) -> Scene:
        desk = self._desks.present
        return desk.solution or desk.page.start

    @present.setter
    def present(self, scene: Scene) -> None:
        self._desks.present = self._desks.present.with_scene(scene)

    @property
    def states(self) -> list[Scene]:
        return [desk.solution or desk.page.start for desk in self._desks.states]

    @property
    def can_undo(self) -> bool:
        return self._desks.can_undo

    @property
    def can_redo(self) -> bool:
        return self._desks.can_redo

    def record(self, state: Scene, run: str = "") -> None:
        desk = self._desks.present
        self._desks.record(desk.with_scene(state), run and f"{desk.index} {run}")

    def undo(self) -> None:
        self._desks.undo()

    def redo(self) -> None:
        self._desks.redo()


class LessonDocument(Document):
    def __init__(
        self,
        draft: Draft,
        path: Path | None = None,
        name: str = "lesson",
        saved: bool = True,
        fingerprint: str | None = None,
    ) -> None:
        super().__init__(Scene(), path, name, fingerprint=fingerprint)
        self.desks = History(Desk(draft))
        self.history = _PageHistory(self.desks)
        self._saved_draft = draft if saved else None
        self._proofs: dict[int, tuple[PageDraft, Proof]] = {}
        """By the ID of the page, which is kept so that no other takes its ID."""
        self._proofing: Job[list[Proof]] | None = None

    @property
    def desk(self) -> Desk:
        return self.desks.present

    @property
    def work(self) -> Draft:
        return self.desk.draft

    @property
    def unsaved(self) -> bool:
        return self.work != self._saved_draft

    def saving(self, seen: Scene) -> Saving:
        draft = self.work

        def encode(path: Path) -> bytes:
            data = draft.dumps().encode()
            check_file_size(len(data))
            return data

        return Saving(encode, lambda path, fingerprint: self.mark_draft(draft, path, fingerprint))

    def mark_draft(self, draft: Draft, path: Path, fingerprint: str | None) -> None:
        self.path, self.name, self.fingerprint = path, path.name, fingerprint
        self._saved_draft = draft

    def writer(self, key: str, value: str) -> Callable[[], str]:
        draft = self.work
        return lambda: draft.dumps(**{key: value})

    def turn_to(self, index: int, tab: Tab | None = None) -> None:
        self.desks.present = Desk(self.work, index, tab or self.desk.tab)

    def edit(self, page: PageDraft, run: str = "") -> None:
        """Put it in place of the page on show."""
        self.desks.record(self.desk.with_page(page), run and f"{self.desk.index} {run}")

    def proofs(self, jobs: Jobs) -> list[Proof | None]:
        """One for each page. Reading a page solves its task, so a slow one is None for a while."""
        from app.lessons.proofing import proof_of

        pages = self.work.pages
        new = [page for page in pages if id(page) not in self._proofs]

        def keep(proofs: list[Proof]) -> None:
            kept = {id(page) for page in self.work.pages}
            self._proofs = {key: known for key, known in self._proofs.items() if key in kept}
            self._proofs |= {id(p): (p, proof) for p, proof in zip(new, proofs, strict=True)}

        if new and not (self._proofing and self._proofing.active):
            self._proofing = Job(lambda _: list(map(proof_of, new)), keep)
            jobs.start(self._proofing, PATIENCE)
        return [self._proofs.get(id(page), (page, None))[1] for page in pages]
