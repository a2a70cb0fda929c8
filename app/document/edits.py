"""Edits to a scene, as pure functions."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import compress, count

from app.document.changes import is_few, patched, without
from app.document.errors import InputError
from app.document.scene import Item, Overlay, Scene, default_names
from geometry import Box, Shape, Vec


def with_items(scene: Scene, changed: Iterable[Item]) -> Scene:
    """Put each item in the place of the one with its name."""
    index_of = scene.index_of
    return replace(scene, items=patched(scene.items, {index_of[i.name]: i for i in changed}))


def with_shapes(scene: Scene, shapes: Mapping[str, Shape]) -> Scene:
    return with_items(scene, (with_shape(scene.item(name), s) for name, s in shapes.items()))


def with_shape(item: Item, shape: Shape) -> Item:
    """A pivot comes along when the whole shape slides, and otherwise stays where it is."""
    pivot, before = item.pivot, item.shape
    if pivot is not None and len(shape.points) == len(before.points):
        shifts = Box.around(new - old for new, old in zip(shape.points, before.points, strict=True))
        if shifts.longer_side <= 1e-9 * shifts.center.length:
            pivot += shifts.center
    return replace(item, shape=shape, pivot=pivot)


def reshaped(scene: Scene, names: Iterable[str], change: Callable[[Shape], Shape]) -> Scene:
    return with_shapes(scene, {name: change(scene.item(name).shape) for name in names})


def spare_name(scene: Scene) -> str:
    return next(name for name in default_names() if name not in scene.index_of)


def added(scene: Scene, items: Iterable[Item]) -> Scene:
    """Append the items. One whose name is taken gets the next free letter, or a number."""
    items = list(items)
    taken = set(scene.index_of)
    wanted = {item.name for item in items}
    letters = default_names()
    numbered: dict[str, Iterator[str]] = {}
    for index, item in enumerate(items):
        if item.name in taken:
            lettered = len(item.name) <= 3 and item.name.isupper() and item.name.isalpha()
            options = letters if lettered else numbered.setdefault(item.name, _numbered(item.name))
            name = next(name for name in options if name not in taken and name not in wanted)
            items[index] = replace(item, name=name)
        taken.add(items[index].name)
    longer = replace(scene, items=(*scene.items, *items))
    if scene.focus and longer.probe:
        # A first ray would otherwise take the focus, and the pair's claim with it.
        return replace(longer, pair=(scene.focus[0].name, scene.focus[1].name))
    return longer


def _numbered(name: str) -> Iterator[str]:
    stem, _, suffix = name.rpartition(" ")
    return (f"{stem if stem and suffix.isdigit() else name} {number}" for number in count(2))


def removed(scene: Scene, names: Collection[str]) -> Scene:
    gone = set(names)
    if is_few(len(gone), len(scene.items)):
        places = sorted(scene.index_of[name] for name in gone if name in scene.index_of)
    else:
        places = list(compress(count(), map(gone.__contains__, scene.index_of)))
    items = without(scene.items, places)
    pair = scene.pair if gone.isdisjoint(scene.pair or ()) else None
    mover, ray = (None if name in gone else name for name in (scene.mover, scene.ray))
    left = replace(scene, items=items, pair=pair, mover=mover, ray=ray)
    return left if gone.isdisjoint(_names(scene.in_focus)) else _asked_anew(left)


def renamed(scene: Scene, old: str, new: str) -> Scene:
    if not new.strip():
        raise InputError("A shape needs a name.")
    if new != old and new in scene.index_of:
        raise InputError(f"Another shape is already called {new}.")
    items = tuple(replace(item, name=new) if item.name == old else item for item in scene.items)
    pair = scene.pair
    if pair is not None:
        pair = (new if pair[0] == old else pair[0], new if pair[1] == old else pair[1])
    mover, ray = (new if name == old else name for name in (scene.mover, scene.ray))
    return replace(scene, items=items, pair=pair, mover=mover, ray=ray)


def focused(scene: Scene, first: str, second: str) -> Scene:
    """Put a pair in focus. A shape that stays in the pair keeps its colour."""
    current = _names(scene.focus or ())
    if current == (first, second):
        return scene
    if current == (second, first):
        return swapped(scene)
    paired = _asked_anew(replace(scene, pair=(first, second), mover=None, ray=None))
    for name in {first, second}.intersection(current):
        if paired.has_first_color(name) != scene.has_first_color(name):
            return replace(paired, colors_swapped=not paired.colors_swapped)
    return paired


def probing(scene: Scene, name: str) -> Scene:
    """Put a ray in focus, or test a shape against all."""
    if scene.probe and scene.probe.name == name:
        return scene
    if scene.item(name).ray:
        return _asked_anew(replace(scene, ray=name))
    return _asked_anew(replace(scene, mover=name, ray=None))


def drawn(scene: Scene, item: Item) -> Scene:
    """Add a new item. A ray is a question, so it is asked, unless an engine's answer would go."""
    longer = added(scene, [item])
    if not item.ray or scene.claim is not None:
        return longer
    return probing(replace(longer, method=None) if longer.asks_broad_phase else longer, item.name)


def _names(items: Iterable[Item]) -> tuple[str, ...]:
    return tuple(item.name for item in items)


def _asked_anew(scene: Scene) -> Scene:
    """Drop what belonged to the question that was in focus."""
    return replace(scene, pinned_axis=None, claim=None, sweep_time=None)


def swapped(scene: Scene) -> Scene:
    """Swap the pair, so that the MTV moves the other shape. The engine's answer turns too."""
    if scene.focus is None:
        return scene
    first, second = scene.focus
    claim = scene.claim
    if claim is not None and claim.mtv is not None:
        claim = replace(claim, mtv=-claim.mtv)
    if claim is not None and claim.normal is not None:
        claim = replace(claim, normal=-claim.normal)
    return replace(scene, pair=(second.name, first.name), pinned_axis=None, claim=claim)


def with_motion(scene: Scene, name: str, motion: Vec | None) -> Scene:
    return _with_movement(scene, replace(scene.item(name), motion=motion))


def with_spin(scene: Scene, name: str, degrees: float) -> Scene:
    return _with_movement(scene, replace(scene.item(name), spin=degrees))


def _with_movement(scene: Scene, item: Item) -> Scene:
    """A shape's first movement turns the sweep on, and the axis off to make room for it."""
    if item.ray:
        raise InputError("A ray has no motion: drag its tip instead.")
    overlays = scene.overlays
    if item.moves and not scene.item(item.name).moves:
        overlays = (overlays | {Overlay.SWEEP}) - {Overlay.AXIS}
    return replace(with_items(scene, [item]), overlays=overlays)


def work_in(scene: Scene) -> object:
    """The parts of a scene whose change counts as unsaved work. View settings do not."""
    contents = scene.items, scene.hidden, scene.annotations, scene.notes
    return *contents, scene.y_down, scene.touching_hits, scene.claim
