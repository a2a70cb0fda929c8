"""Edits to a scene, as pure functions."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from app.document.errors import InputError
from app.document.scene import Item, Overlay, Scene, default_names
from geometry import Shape, Vec


def with_items(scene: Scene, changed: Iterable[Item]) -> Scene:
    """Put each item in the place of the one with its name."""
    items = list(scene.items)
    for item in changed:
        items[scene.index_of[item.name]] = item
    return replace(scene, items=tuple(items))


def with_shapes(scene: Scene, shapes: Mapping[str, Shape]) -> Scene:
    return with_items(scene, (replace(scene.item(name), shape=s) for name, s in shapes.items()))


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
    return replace(scene, items=(*scene.items, *items))


def _numbered(name: str) -> Iterator[str]:
    stem, _, suffix = name.rpartition(" ")
    return (f"{stem if stem and suffix.isdigit() else name} {number}" for number in count(2))


def removed(scene: Scene, names: Collection[str]) -> Scene:
    gone = set(names)
    items = tuple(item for item in scene.items if item.name not in gone)
    if any(item.name in gone for item in scene.focus or ()):
        return replace(scene, items=items, pair=None, pinned_axis=None, claim=None)
    return replace(scene, items=items)


def renamed(scene: Scene, old: str, new: str) -> Scene:
    if not new.strip():
        raise InputError("A shape needs a name.")
    if new != old and new in scene.index_of:
        raise InputError(f"Another shape is already called {new}.")
    items = tuple(replace(item, name=new) if item.name == old else item for item in scene.items)
    pair = scene.pair
    if pair is not None:
        pair = (new if pair[0] == old else pair[0], new if pair[1] == old else pair[1])
    return replace(scene, items=items, pair=pair)


def focused(scene: Scene, first: str, second: str) -> Scene:
    """Put a pair in focus. A pinned axis and an engine's answer belong to the old pair."""
    current = tuple(item.name for item in scene.focus or ())
    if current == (first, second):
        return scene
    if current == (second, first):
        return swapped(scene)
    return replace(scene, pair=(first, second), pinned_axis=None, claim=None)


def swapped(scene: Scene) -> Scene:
    """Swap the pair, so that the MTV moves the other shape. The engine's MTV is negated too."""
    if scene.focus is None:
        return scene
    first, second = scene.focus
    claim = scene.claim
    if claim is not None and claim.mtv is not None:
        claim = replace(claim, mtv=-claim.mtv)
    return replace(scene, pair=(second.name, first.name), pinned_axis=None, claim=claim)


def with_motion(scene: Scene, name: str, motion: Vec | None) -> Scene:
    """A shape's first motion turns the sweep overlay on, and the axis off to make room for it."""
    item, overlays = scene.item(name), scene.overlays
    if motion is not None and item.motion is None:
        overlays = (overlays | {Overlay.SWEEP}) - {Overlay.AXIS}
    return replace(with_items(scene, [replace(item, motion=motion)]), overlays=overlays)


def work_in(scene: Scene) -> object:
    """The parts of a scene whose change counts as unsaved work. View settings do not."""
    return scene.items, scene.y_down, scene.touching_hits, scene.claim, scene.notes
