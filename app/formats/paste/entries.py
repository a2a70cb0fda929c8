"""Gives each value in a group its labels, its type name and its index."""

from __future__ import annotations

import re
from collections.abc import Sequence

from app.formats.paste.numerals import Number
from app.formats.paste.tree import Entry, Gap, Group, Node, Token, unescaped

_NOTHING = Token("end", "", -1)
_KEEPS_VALUE = re.compile(
    r"\.(?:reshape|astype|copy|clone|into|to_?(?:vec|list|array|owned))", re.IGNORECASE
)
_NAMING_LABELS = frozenset({"name", "type", "id"})
_MOST_WORDS = 12


def entries_of(nodes: Sequence[Node], text: str, *, nested: bool) -> list[Entry]:
    scan = _Scan(text, nested)
    before: Node = _NOTHING
    for node, after in zip(nodes, [*nodes[1:], _NOTHING], strict=False):
        if isinstance(node, Token):
            scan.token(node, before, after)
        elif isinstance(node, Number):
            scan.number(node, after)
        else:
            scan.group(node, before, after)
        before = node
    scan.end_statement()
    return scan.entries


def _kind(node: Node) -> str:
    return node.kind if isinstance(node, Token) else "value"


class _Scan:
    def __init__(self, text: str, nested: bool) -> None:
        self.text, self.nested = text, nested
        self.entries: list[Entry] = []
        self.row = 0
        self._start()

    def _start(self) -> None:
        self.words: list[str] = []
        self.labels: list[str] = []
        self.index: int | None = None
        self.gap = Gap.SPACE
        self.at = 0
        self.sign = ""
        """The `=` or `:` after the last label, until a word follows it."""
        self.assigning = self.computed = False

    def _emit(self, value: Number | Group | str | None, at: int) -> None:
        entry = Entry(value, at, self.row, self.gap, index=self.index, computed=self.computed)
        if self.words:
            entry.words, entry.labels = tuple(self.words), tuple(self.labels)
            entry.head = "" if self.sign else self.words[-1]
        if entry.head and isinstance(value, Group):
            entry.called = value.opener == "{" or not self.text[at - 1].isspace()
        self.entries.append(entry)
        self._start()

    def end_statement(self) -> None:
        if self.words:
            self._emit(None, self.at)

    def _word(self, word: str, at: int) -> None:
        if word.startswith(".") and self.words and not self.sign:  # vs[0].Set
            self.words[-1] = self.words[-1][-100:] + word
        else:
            self.words.append(word[:200])
            del self.words[:-_MOST_WORDS]
        self.sign, self.at = "", at

    def number(self, node: Number, after: Node) -> None:
        if _kind(after) == "sign" and node.is_count and not self.sign:  # vertex 2:
            self.index = int(node.text)
            if self.words:
                self.words[-1] = f"{self.words[-1][:100]} {node.text}"
        else:
            self._emit(node, node.at)

    def group(self, node: Group, before: Node, after: Node) -> None:
        only = node.entries[0].value if len(node.entries) == 1 else None
        assigned = isinstance(after, Token) and after.text == "="
        if assigned and isinstance(only, str):  # ["x"] =
            self._word(only, node.at)
        elif assigned and self.labels and node.numbers < 2:  # points: [Vec2; 3] =
            pass
        elif self._is_subscript(node, before, after):
            if isinstance(only, Number) and only.is_count:
                self.index = int(only.text)
        else:
            self._emit(node, node.at)

    def _is_subscript(self, node: Group, before: Node, after: Node) -> bool:
        """As in `vs[0]`, `Vector2[]`, `[1] =` and `Float32Array(6) [`."""
        if len(node.entries) > 1 or node.numbers > 1 or node.opener == "{":
            return False
        attached = bool(self.words) and not self.sign and not self.text[node.at - 1].isspace()
        if node.opener == "(":
            return attached and isinstance(after, Group)
        return attached or (node.numbers == 1 and _kind(after) == "sign")

    def token(self, node: Token, before: Node, after: Node) -> None:
        kind = node.kind
        if kind == "comma":
            self.end_statement()
            tight = isinstance(after, Number) and after.at == node.at + 1
            self.gap = Gap.TIGHT_COMMA if tight else Gap.COMMA
        elif kind == "word":
            self._bare_word(node, before, after)
        elif kind == "sign":
            if self.words and not self.sign:
                self.labels = [*self.labels[-3:], self.words[-1]]
            self.sign, self.assigning, self.computed = node.text, node.text != ":", False
        elif kind == "newline":
            continued = isinstance(after, Group) and (self.sign or after.opener == "{")
            if not continued:
                self.end_statement()
            self.row += min(node.text.count("\n"), 2)
        elif kind == "semicolon":
            self.end_statement()
            self.gap = Gap.SEMICOLON
        elif kind == "string" and _kind(after) == "sign":
            self._word(unescaped(node.text[1:-1]), node.at)
        elif kind == "string":
            self._emit(node.text[1:-1], node.at)
        elif kind in ("operator", "other"):
            self._operator(node, before, after)

    def _bare_word(self, node: Token, before: Node, after: Node) -> None:
        if node.text[0] == "." and isinstance(before, Group) and self.entries and not self.words:
            self.entries[-1].computed |= not _KEEPS_VALUE.fullmatch(node.text)
        ends = _kind(after) in ("comma", "semicolon", "newline", "end")
        names = _kind(after) == "word" and self.labels and self.labels[-1] in _NAMING_LABELS
        if self.sign and self.labels and (ends or names):
            self._emit(node.text, node.at)
        else:
            self._word(node.text, node.at)

    def _operator(self, node: Token, before: Node, after: Node) -> None:
        follows_value = _kind(before) == "value" and not self.words and bool(self.entries)
        if not self.nested:
            # Outside brackets and assignments, a spaced dash or a leading star is punctuation.
            is_dash = node.text == "-" and self.text.startswith(" ", node.at + 1)
            in_field = follows_value and isinstance(before, Number) and isinstance(after, Number)
            if _kind(before) in ("newline", "end") and self.text.startswith(" ", node.at + 1):
                return
            if is_dash and not (self.assigning and self.words) and not in_field:
                return
        if follows_value:
            self.entries[-1].computed = True
        self.computed = True
