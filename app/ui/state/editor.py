"""The document being edited, the gesture's preview of it, and the selection."""

from collections.abc import Iterable

from app.document.limits import check_limits
from app.document.scene import Item, Scene
from app.ui.state.document import Document


class Editor:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.preview: Scene | None = None
        """The scene as the gesture in progress would leave it."""
        self.selection: tuple[str, ...] = ()
        self.vertex: int | None = None
        """The selected vertex, when one shape is selected."""

    @property
    def scene(self) -> Scene:
        return self.preview or self.document.history.present

    @property
    def selected(self) -> list[Item]:
        return [self.scene.item(name) for name in self.selection]

    @property
    def movable(self) -> list[Item]:
        return [item for item in self.selected if not item.locked]

    def open(self, document: Document) -> None:
        self.document, self.preview = document, None
        self.select(())

    def change(self, scene: Scene, run: str = "") -> None:
        """One undo step, or part of one for changes in a row with the same `run`.

        A scene over the limits is refused, and nothing changes.
        """
        self.preview = None
        try:
            if scene.items is not self.scene.items:
                check_limits(scene.items)
            self.document.history.record(scene, run)
        finally:
            self.prune_selection()

    def look(self, scene: Scene) -> None:
        """A change in what is being looked at, which is not worth an undo step."""
        self.document.history.present = scene

    def undo(self) -> None:
        self.document.history.undo()
        self.prune_selection()

    def redo(self) -> None:
        self.document.history.redo()
        self.prune_selection()

    def show_preview(self, scene: Scene) -> None:
        self.preview = scene

    def keep_preview(self) -> None:
        if self.preview is not None:
            self.change(self.preview)

    def drop_preview(self) -> None:
        self.preview = None
        self.prune_selection()

    def select(self, names: Iterable[str], vertex: int | None = None) -> None:
        self.selection, self.vertex = tuple(names), vertex

    def select_vertex(self, vertex: int | None) -> None:
        self.vertex = vertex

    def prune_selection(self) -> None:
        """Drop the shapes and the vertex that the scene does not have."""
        kept = tuple(name for name in self.selection if name in self.scene.index_of)
        vertices = len(self.scene.item(kept[0]).shape.points) if len(kept) == 1 else 0
        self.select(kept, self.vertex if (self.vertex or 0) < vertices else None)
