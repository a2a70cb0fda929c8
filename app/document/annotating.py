"""Edits to a scene's annotations, as pure functions. An annotation is known by its index."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from app.document.annotations import Annotation
from app.document.scene import Scene
from geometry import Vec


def added(scene: Scene, new: Iterable[Annotation]) -> Scene:
    return replace(scene, annotations=(*scene.annotations, *new))


def changed(
    scene: Scene, indexes: Collection[int], change: Callable[[Annotation], Annotation]
) -> Scene:
    if not indexes:
        return scene
    after = (change(each) if i in indexes else each for i, each in enumerate(scene.annotations))
    return replace(scene, annotations=tuple(after))


def moved(scene: Scene, indexes: Collection[int], offset: Vec) -> Scene:
    return changed(scene, indexes, lambda annotation: annotation.moved(offset))


def removed(scene: Scene, indexes: Collection[int]) -> Scene:
    if not indexes:
        return scene
    kept = (each for index, each in enumerate(scene.annotations) if index not in indexes)
    return replace(scene, annotations=tuple(kept))
