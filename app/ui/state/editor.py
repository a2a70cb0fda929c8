"""The document being edited, the gesture's preview of it, and the selection."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from app.document.annotation_schema import check_annotations
from app.document.cells import cells_of
from app.document.changes import gone_and_new, removed_places
from app.document.errors import InputError
from app.document.limits import check_limits, check_scene_vertex_count, check_shape_count
from app.document.roster import indexes_of
from app.document.scene import Item, Scene
from app.ui.state.document import Document
from geometry import Box
from geometry.caching import cached


@dataclass(frozen=True)
class _Selected:
    """Kept until the scene or the selection changes, since a frame asks many times."""

    scene: Scene
    names: tuple[str, ...]

    @cached
    def is_everything(self) -> bool:
        return len(self.names) == len(self.scene.items) and self.names == (*self.scene.index_of,)

    @cached
    def items(self) -> list[Item]:
        if self.is_everything:
            return list(self.scene.items)
        places = indexes_of(self.names, self.scene.index_of)
        return list(map(self.scene.items.__getitem__, places))

    @cached
    def movable(self) -> list[Item]:
        return [item for item in self.items if not item.locked]

    @cached
    def bounds(self) -> Box:
        if len(self.movable) == len(self.scene.items):
            return Box.enclosing(cell.bounds for cell in cells_of(self.scene.items).by_key.values())
        return Box.enclosing([item.shape.bounds for item in self.movable])


class Editor:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.preview: Scene | None = None
        """The scene as the gesture in progress would leave it."""
        self.selection: tuple[str, ...] = ()
        self.vertex: int | None = None
        """The selected vertex, when one shape is selected."""
        self.annotations: tuple[int, ...] = ()
        """The indexes of the selected annotations."""
        self._selected = _Selected(self.scene, self.selection)

    @property
    def scene(self) -> Scene:
        return self.preview or self.document.history.present

    @property
    def selected(self) -> list[Item]:
        return self._look_up().items

    @property
    def selected_count(self) -> int:
        """Of shapes and annotations."""
        return len(self.selection) + len(self.annotations)

    @property
    def movable(self) -> list[Item]:
        return self._look_up().movable

    @property
    def movable_bounds(self) -> Box:
        return self._look_up().bounds

    def _look_up(self) -> _Selected:
        if self._selected.scene is not self.scene or self._selected.names is not self.selection:
            self._selected = _Selected(self.scene, self.selection)
        return self._selected

    def open(self, document: Document) -> None:
        self.document, self.preview = document, None
        self.select(())

    def change(self, scene: Scene, run: str = "", shapes_checked: bool = False) -> None:
        """One undo step, or part of one for changes in a row with the same `run`.

        A scene over the limits is refused, and nothing changes. A job may have checked the shapes.
        """
        self.preview = None
        try:
            if scene.items is not self.scene.items and not shapes_checked:
                _check_limits_after_edit(self.scene.items, scene.items)
            if scene.annotations is not self.scene.annotations:
                check_annotations(scene.annotations, checked=self.scene.annotations)
            self.document.history.record(scene, run)
        finally:
            self.prune_selection()

    def look(self, scene: Scene) -> None:
        """A change in what is being looked at, which is not worth an undo step."""
        self.document.history.present = scene

    def undo(self) -> None:
        self._travel(self.document.history.undo)

    def redo(self) -> None:
        self._travel(self.document.history.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        count = len(self.scene.annotations)
        step()
        if len(self.scene.annotations) != count:
            self.annotations = ()  # The indexes may now stand for others.
        self.prune_selection()

    def show_preview(self, scene: Scene) -> None:
        self.preview = scene

    def keep_preview(self) -> None:
        if self.preview is not None:
            self.change(self.preview)

    def drop_preview(self) -> None:
        self.preview = None
        self.prune_selection()

    def select(
        self, names: Iterable[str], vertex: int | None = None, annotations: Iterable[int] = ()
    ) -> None:
        self.selection, self.vertex, self.annotations = tuple(names), vertex, tuple(annotations)

    def select_vertex(self, vertex: int | None) -> None:
        self.vertex = vertex

    def prune_selection(self) -> None:
        """Drop the shapes, the vertex and the annotations that the scene does not have."""
        kept = self.selection
        if not self._look_up().is_everything:
            kept = tuple(filter(self.scene.index_of.__contains__, kept))
        vertices = len(self.scene.item(kept[0]).shape.points) if len(kept) == 1 else 0
        annotations = [index for index in self.annotations if index < len(self.scene.annotations)]
        self.select(kept, self.vertex if (self.vertex or 0) < vertices else None, annotations)


def _check_limits_after_edit(before: tuple[Item, ...], after: tuple[Item, ...]) -> None:
    """Only what is new is looked at, unless there is an error to put in its place."""
    if removed_places(before, after):
        return
    gone, new = gone_and_new(before, after)
    try:
        check_shape_count(len(after))
        if _vertices(new) > _vertices(gone):
            check_scene_vertex_count(_vertices(after))
        check_limits(new)
    except InputError:
        check_limits(after)
        raise


def _vertices(items: Iterable[Item]) -> int:
    return sum([len(item.shape.points) for item in items])
