"""The scene file's structure: a Scene from parsed JSON, and back.

Keys that this version does not know are kept in `extra`. Those found inside "view", "claim" and
"overlays" are kept in the scene's `extra` under the same three names.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from app.document import fields, versions
from app.document.annotation_schema import annotation_to_data, read_annotations
from app.document.errors import InputError
from app.document.fields import Fields, describe, expected, number_to_data, point_to_data
from app.document.item_schema import item_to_data, read_items
from app.document.scene import DEFAULT_OVERLAYS, METHOD_IDS, Item, Overlay, Scene, View
from app.document.versions import new_key
from geometry.lazy import lazily

with lazily():
    from app.document.claim_schema import claim_to_data, read_claim

T = TypeVar("T")

FORMAT = "sepaxis"
LESSON_FORMAT = "sepaxis-lesson"

_SECTIONS = ("view", "overlays", "claim")
_PLAIN_SETTINGS: dict[str, Callable[[object], Any]] = {
    "y_down": fields.flag,
    "touching_hits": fields.flag,
    "step": fields.whole_number_from(1),
    "pinned_axis": fields.whole_number_from(0),
    "free_axis": fields.number,
    "mistake": fields.text,
    "notes": fields.text,
}
"""Stored under the names of their fields in Scene."""

_DEFAULT = Scene()


def scene_from_data(data: object, in_version_1_file: bool = False) -> Scene:
    """Check parsed JSON and build its scene. Raises InputError, naming the place.

    Inside a version 1 lesson, a scene that could be version 1 is, unless it says otherwise.
    """
    top = Fields(data)
    top.optional("format", _check_format)
    version = top.optional("version", versions.read_version)
    shapes = top.required("shapes", fields.sequence)
    if version is None and in_version_1_file and not versions.has_new_type(shapes):
        version = 1
    items = read_items(shapes, version)
    unknown: dict[str, object] = {}

    def section(key: str, read: Callable[[Fields], T], default: T) -> T:
        def read_and_keep_the_rest(value: object) -> T:
            inner = Fields(value)
            result = read(inner)
            if rest := inner.unread():
                unknown[key] = rest
            return result

        return top.get(key, read_and_keep_the_rest, default)

    return Scene(
        items=items,
        pair=top.optional("pair", partial(_read_pair, items)),
        view=section("view", _read_view, None),
        overlays=section("overlays", partial(_read_overlays, version), DEFAULT_OVERLAYS),
        claim=section("claim", partial(read_claim, version), None),
        **{
            key: top.get(key, read, getattr(_DEFAULT, key)) for key, read in _PLAIN_SETTINGS.items()
        },
        mover=new_key(version, top, "mover", partial(_read_body_name, items), None),
        ray=new_key(version, top, "ray", partial(_read_ray_name, items), None),
        sweep_time=new_key(version, top, "sweep_time", _read_time, None),
        method=new_key(version, top, "method", _read_method, None),
        hidden=new_key(version, top, "hidden", _read_hidden, ()),
        doubts=new_key(version, top, "doubts", _read_doubts, ()),
        annotations=new_key(version, top, "annotations", read_annotations, ()),
        extra=top.unread() | unknown,
    )


def scene_to_data(scene: Scene) -> dict[str, Any]:
    """The scene as JSON values, in the oldest version that can hold it, without the defaults."""
    shapes = [item_to_data(item) for item in scene.items]
    settings: dict[str, Any] = {"pair": list(scene.pair)} if scene.pair else {}
    for key in (*_PLAIN_SETTINGS, "mover", "ray", "sweep_time", "method"):
        if getattr(scene, key) != getattr(_DEFAULT, key):
            settings[key] = getattr(scene, key)
    if scene.doubts:
        settings["doubts"] = list(scene.doubts)
    if scene.annotations:
        settings["annotations"] = list(map(annotation_to_data, scene.annotations))
    if scene.hidden:
        settings["hidden"] = [
            {**versions.set_aside("shape", item.extra), **item_to_data(item)}
            for item in scene.hidden
        ]
    overlays = _overlays_data(scene.overlays)
    claim = claim_to_data(scene.claim) if scene.claim else {}
    objects = [("scene", settings), ("overlays", overlays), ("claim", claim)]
    is_new = any(versions.is_new(*one) for one in (*objects, *(("shape", s) for s in shapes)))

    def with_unknown(place: str, known: dict[str, Any], unknown: object) -> dict[str, Any]:
        if not (unknown and isinstance(unknown, Mapping)):
            return known
        kept = versions.set_aside(place, unknown) if is_new else unknown
        return known | {key: value for key, value in kept.items() if key not in known}

    data: dict[str, Any] = {"format": FORMAT, "version": 2 if is_new else 1}
    data["shapes"] = [
        with_unknown("shape", shape, item.extra)
        for shape, item in zip(shapes, scene.items, strict=True)
    ]
    data |= settings
    if scene.view is not None:
        data["view"] = with_unknown("view", _view_data(scene.view), scene.extra.get("view"))
    if overlays := with_unknown("overlays", overlays, scene.extra.get("overlays")):
        data["overlays"] = overlays
    if claim:
        data["claim"] = with_unknown("claim", claim, scene.extra.get("claim"))
    return with_unknown("scene", data, {k: v for k, v in scene.extra.items() if k not in _SECTIONS})


def _check_format(value: object) -> None:
    if value != FORMAT:
        raise expected(f'"{FORMAT}"', value)


def _read_pair(items: tuple[Item, ...], value: object) -> tuple[str, str]:
    names = fields.sequence(value)
    if len(names) != 2:
        raise expected("the names of two shapes", value)
    first, second = (_read_body_name(items, name) for name in names)
    if first == second:
        raise InputError(f"names {describe(first)} twice; it needs two different shapes")
    return first, second


def _named(items: tuple[Item, ...], value: object) -> Item:
    name = fields.text(value)
    item = next((item for item in items if item.name == name), None)
    if item is None:
        raise InputError(f"no shape is named {describe(name)}")
    return item


def _read_body_name(items: tuple[Item, ...], value: object) -> str:
    item = _named(items, value)
    if item.ray:
        raise InputError(f'{describe(value)} is a ray, which cannot collide; name it under "ray"')
    return item.name


def _read_ray_name(items: tuple[Item, ...], value: object) -> str:
    item = _named(items, value)
    if not item.ray:
        raise InputError(f"{describe(value)} is not a ray")
    return item.name


def _read_time(value: object) -> float:
    if not 0 <= fields.number(value) <= 1:
        raise expected("a number from 0 to 1", value)
    return fields.number(value)


def _read_method(value: object) -> str:
    if fields.text(value) not in METHOD_IDS:
        raise expected(f"one of {', '.join(METHOD_IDS)}", value)
    return fields.text(value)


def _read_doubts(value: object) -> tuple[str, ...]:
    return tuple(map(fields.text, fields.sequence(value)))


def _read_hidden(value: object) -> tuple[Item, ...]:
    return read_items(fields.sequence(value), versions.NEWEST)


def _read_view(view: Fields) -> View:
    def extent(value: object) -> float:
        if fields.number(value) <= 0:
            raise expected("a number above 0", value)
        return fields.number(value)

    return View(
        view.required("center", fields.point),
        view.required("width", extent),
        view.required("height", extent),
    )


def _read_overlays(version: int | None, switches: Fields) -> frozenset[Overlay]:
    def is_on(overlay: Overlay) -> bool:
        default = overlay in DEFAULT_OVERLAYS
        if overlay in versions.NEW_KEYS["overlays"]:
            return new_key(version, switches, overlay.value, fields.flag, default)
        return switches.get(overlay.value, fields.flag, default)

    return frozenset(filter(is_on, Overlay))


def _view_data(view: View) -> dict[str, Any]:
    return {
        "center": point_to_data(view.center),
        "width": number_to_data(view.width),
        "height": number_to_data(view.height),
    }


def _overlays_data(overlays: frozenset[Overlay]) -> dict[str, Any]:
    changed = overlays ^ DEFAULT_OVERLAYS
    return {overlay.value: overlay in overlays for overlay in Overlay if overlay in changed}
