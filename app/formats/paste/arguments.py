"""Tells the arguments of a call that give its shape from those that give its style."""

from __future__ import annotations

import re
from collections.abc import Sequence

from app.formats.paste.fields import COMPUTED, Points, shape_field
from app.formats.paste.findings import Findings, RefusalError, Source, quoted
from app.formats.paste.lists import bare_numbers, exactly
from app.formats.paste.numerals import Number, number
from app.formats.paste.records import read_record
from app.formats.paste.signatures import known_call
from app.formats.paste.tree import Entry, Group
from app.formats.paste.vocabulary import Kind, field_of, name_in, parts_of

_CONSTANT = re.compile(r"0x[0-9a-fA-F]+|true|false|True|False")
_STYLE_WORD = re.compile(
    "colou?rs?|rgba?|options|opts|style|(?:dark|light|sky|ray)?"
    "(?:white|black|gr[ae]y|red|green|blue|yellow|orange|purple|pink|brown|cyan|magenta|lime|gold)"
)
_RESHAPING = frozenset(
    {"chamfer", "borderradius", "rounding", "scale", "anchor", "origin", "position", "vertices"}
)


def read_known_call(entry: Entry, points: Points, source: Source, findings: Findings) -> bool:
    """False if the entry is no such call."""
    signature, group = known_call(entry), entry.value
    if signature is None or not isinstance(group, Group):
        return False
    if signature.refusal:
        raise RefusalError(f"{quoted(entry.head)} {signature.refusal}", entry.at)
    layouts = {len(fields): fields for fields in map(str.split, signature.layouts)}
    skipped = signature.skipped or int(isinstance(group.entries[0].value, str))  # As in "fill".
    numbers, rest = _leading_numbers(group.entries[skipped:], max(layouts), points)
    if not signature.styled and (bare := bare_numbers(group)):
        numbers, rest = exactly(max(layouts), group, bare, findings), []
    if len(numbers) not in layouts or not (signature.styled or all(map(_is_style, rest))):
        if not all(one.is_bare_number for one in rest):
            raise RefusalError(COMPUTED, entry.at)
        expected = signature.layouts[-1].replace(" ", ", ")
        raise RefusalError(f"{quoted(entry.head)} should have {expected}; check it", entry.at)
    _leave_out(rest, findings)
    fields = dict(zip(layouts[len(numbers)], numbers, strict=True))
    opposite = [("left", "right"), ("top", "bottom")] if "left" in fields else []
    if any(fields[low].value > fields[high].value for low, high in opposite):
        cause = f"the numbers of {quoted(entry.head)} do not fit {signature.form}"
        raise RefusalError(f"{cause}; for a size, write Rect(x, y, width, height)", entry.at)
    if not fields.keys() & {"x", "cx", "left"}:
        findings.remark("centred on (0, 0)")
        fields["cx"] = fields["cy"] = number("0", entry.at)
    if entry.head.lower().endswith(".setasbox"):  # It is called on the shape itself.
        source = source._replace(name=name_in(field_of(entry)[0]) or source.name)
    return read_record(fields, Kind.UNKNOWN, source._replace(form=signature.form), findings)


def _leading_numbers(
    entries: Sequence[Entry], most: int, points: Points
) -> tuple[list[Number], Sequence[Entry]]:
    """The numbers at the start, out of their points and tuples, and the arguments after them."""
    numbers: list[Number] = []
    for position, entry in enumerate(entries):
        if len(numbers) >= most or entry.labels:
            return numbers, entries[position:]
        if entry.computed:
            raise RefusalError(COMPUTED, entry.at)
        if isinstance(entry.value, Number) and entry.is_bare_number:
            numbers.append(entry.value)
        elif not isinstance(entry.value, Group) or _is_style(entry):
            return numbers, entries[position:]
        elif point := points.of(entry):
            numbers += [point.x, point.y]
        else:
            inner, rest = _leading_numbers(entry.value.entries, most - len(numbers), points)
            if rest or not inner:
                raise RefusalError(COMPUTED, entry.at)
            numbers += inner
    return numbers, []


def without_style(group: Group, findings: Findings) -> Group:
    """`DrawRectangle(1, 2, 3, 4, RED)` without its colour. Any other group as it is."""
    count = next((i for i, one in enumerate(group.entries) if not one.is_bare_number), 0)
    rest = group.entries[count:]
    if count < 3 or not all(map(_is_style, rest)):
        return group
    _leave_out(rest, findings)
    return Group(group.opener, group.at, group.entries[:count], count)


def _is_style(entry: Entry) -> bool:
    """A variable is not taken for a style unless its name says so: it may be a coordinate."""
    if entry.labels:
        return shape_field(entry) not in ("x", "y", "height", "radius")
    parts = (part for word in entry.words for part in parts_of(word))
    if any(map(_CONSTANT.fullmatch, entry.words)) or any(map(_STYLE_WORD.fullmatch, parts)):
        return True
    if isinstance(entry.value, Group) and entry.value.opener == "{":
        return all(one.labels and shape_field(one) not in ("x", "y") for one in entry.value.entries)
    return isinstance(entry.value, str)


def _leave_out(style: Sequence[Entry], findings: Findings) -> None:
    """Refuses the options that would change the shape."""
    for entry in style:
        inner = entry.value.entries if isinstance(entry.value, Group) else []
        for option in (entry, *inner):
            key = field_of(option)[1] if option.labels else ""
            is_zero = isinstance(option.value, Number) and option.value.value == 0
            if (key in _RESHAPING or shape_field(option) == "angle") and not is_zero:
                cause = f"the option {quoted(key)} changes the shape; print its vertices"
                raise RefusalError(cause, option.at)
        findings.leave_out("other arguments")
