"""The scene file's structure, version 1: a Scene from parsed JSON, and back.

Keys that this version does not know are kept in `extra`. Those found inside "view", "claim" and
"overlays" are kept in the scene's `extra` under the same three names.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

from app.document import fields, limits
from app.document.errors import InputError
from app.document.fields import Fields, at, describe, expected, number_to_data, point_to_data
from app.document.scene import DEFAULT_OVERLAYS, Claim, Item, Overlay, Scene, View, default_names
from app.document.shape_schema import read_shape, shape_to_data

T = TypeVar("T")

FORMAT = "sepaxis"
VERSION = 1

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


def scene_from_data(data: object) -> Scene:
    """Check parsed JSON and build its scene. Raises InputError, naming the place."""
    top = Fields(data)
    top.optional("format", _check_format)
    top.optional("version", _check_version)
    items = _read_items(top.required("shapes", fields.sequence))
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
        overlays=section("overlays", _read_overlays, DEFAULT_OVERLAYS),
        claim=section("claim", _read_claim, None),
        **{
            key: top.get(key, read, getattr(_DEFAULT, key)) for key, read in _PLAIN_SETTINGS.items()
        },
        extra=top.unread() | unknown,
    )


def scene_to_data(scene: Scene) -> dict[str, Any]:
    """The scene as JSON values, without the settings that are at their defaults."""
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    data["shapes"] = [_item_data(item) for item in scene.items]
    if scene.pair is not None:
        data["pair"] = list(scene.pair)
    for key in _PLAIN_SETTINGS:
        if getattr(scene, key) != getattr(_DEFAULT, key):
            data[key] = getattr(scene, key)
    if scene.view is not None:
        data["view"] = _with_unknown(_view_data(scene.view), scene.extra.get("view"))
    if overlays := _with_unknown(_overlays_data(scene.overlays), scene.extra.get("overlays")):
        data["overlays"] = overlays
    if scene.claim is not None:
        data["claim"] = _with_unknown(_claim_data(scene.claim), scene.extra.get("claim"))
    return _with_unknown(data, {k: v for k, v in scene.extra.items() if k not in _SECTIONS})


def _check_format(value: object) -> None:
    if value != FORMAT:
        raise expected(f'"{FORMAT}"', value)


def _check_version(value: object) -> None:
    version = fields.whole_number_from(1)(value)
    if version > VERSION:
        raise InputError(
            f"this scene is version {describe(version)}, and this sepaxis reads version "
            f"{VERSION}; update sepaxis to open it"
        )


def _read_items(entries: list[object]) -> tuple[Item, ...]:
    limits.check_shape_count(len(entries))
    given = [entry.get("name") if isinstance(entry, Mapping) else None for entry in entries]
    reserved = {name for name in given if isinstance(name, str)}
    read_item = partial(_read_item, (name for name in default_names() if name not in reserved))
    items: list[Item] = []
    number_of: dict[str, int] = {}
    vertices = 0
    for number, (entry, name) in enumerate(zip(entries, given, strict=True), start=1):
        place = limits.shape_place(number, name)
        item = at(place, read_item, entry)
        if number_of.setdefault(item.name, number) != number:
            raise InputError(f"shape {number_of[item.name]} already has this name", place)
        # Counted on the way, so that a huge file is refused before all of it is built.
        vertices += len(item.shape.points)
        limits.check_scene_vertex_count(vertices)
        items.append(item)
    limits.check_limits(items)
    return tuple(items)


def _read_item(unused_names: Iterator[str], data: object) -> Item:
    entry = Fields(data)
    return Item(
        name=entry.optional("name", _read_name) or next(unused_names),
        shape=read_shape(entry),
        color=entry.optional("color", _read_color),
        motion=entry.optional("motion", fields.point),
        locked=entry.get("locked", fields.flag, False),
        extra=entry.unread(),
    )


def _read_name(value: object) -> str:
    if value == "":
        raise InputError("a name cannot be empty")
    return fields.text(value)


def _read_color(value: object) -> str:
    if not (isinstance(value, str) and re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value)):
        raise expected('a colour such as "#1f6fd6"', value)
    return value if len(value) == 7 else "#" + "".join(digit * 2 for digit in value[1:])


def _read_pair(items: tuple[Item, ...], value: object) -> tuple[str, str]:
    names = fields.sequence(value)
    if len(names) != 2:
        raise expected("the names of two shapes", value)
    first, second = map(fields.text, names)
    for name in (first, second):
        if all(item.name != name for item in items):
            raise InputError(f"no shape is named {describe(name)}")
    if first == second:
        raise InputError(f"names {describe(first)} twice; it needs two different shapes")
    return first, second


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


def _read_overlays(switches: Fields) -> frozenset[Overlay]:
    return frozenset(
        overlay
        for overlay in Overlay
        if switches.get(overlay.value, fields.flag, overlay in DEFAULT_OVERLAYS)
    )


def _read_claim(claim: Fields) -> Claim:
    return Claim(
        claim.required("hit", fields.flag),
        claim.optional("mtv", fields.point),
        claim.optional("point", fields.point),
        claim.get("by", fields.text, ""),
    )


def _item_data(item: Item) -> dict[str, Any]:
    data: dict[str, Any] = {"name": item.name, **shape_to_data(item.shape)}
    if item.color is not None:
        data["color"] = item.color
    if item.motion is not None:
        data["motion"] = point_to_data(item.motion)
    if item.locked:
        data["locked"] = True
    return _with_unknown(data, item.extra)


def _view_data(view: View) -> dict[str, Any]:
    return {
        "center": point_to_data(view.center),
        "width": number_to_data(view.width),
        "height": number_to_data(view.height),
    }


def _overlays_data(overlays: frozenset[Overlay]) -> dict[str, Any]:
    changed = overlays ^ DEFAULT_OVERLAYS
    return {overlay.value: overlay in overlays for overlay in Overlay if overlay in changed}


def _claim_data(claim: Claim) -> dict[str, Any]:
    vectors = {"mtv": claim.mtv, "point": claim.point}
    named = {"by": claim.by} if claim.by else {}
    return {"hit": claim.hit, **named} | {
        k: point_to_data(v) for k, v in vectors.items() if v is not None
    }


def _with_unknown(known: dict[str, Any], unknown: object) -> dict[str, Any]:
    if not isinstance(unknown, Mapping):
        return known
    return known | {key: value for key, value in unknown.items() if key not in known}
