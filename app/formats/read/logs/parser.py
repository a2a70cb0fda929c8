"""Matches brackets, and gives each value its labels, its type name and its index."""

import re
from collections import deque

from app.formats.read.findings import PRINT_IN_FULL, Findings, RefusalError
from app.formats.read.logs.tokens import END, SEPARATORS, Lexer, Token, is_scalar_type
from app.formats.read.logs.tree import Entry, Gap, Group, unescaped
from app.formats.read.numerals import Number, number

_MAX_DEPTH = 48
_MOST_WORDS = 12
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", '"': '"', "": ""}
_KEEPS_VALUE = re.compile(r"(?i)\.(?:reshape|astype|copy|clone|into|to_?(?:vec|list|array|owned))")
_NO_ENTRY = Entry()
_FOLDED = re.compile(r"\[(?:Object|Array|object Object)\]")


def parse(text: str, findings: Findings) -> Entry:
    """The whole text as one group."""
    stream = _Stream(text, findings)
    return Entry(_GroupParser(stream, Token("open", "", 0), depth=0).parse())


def _cut_short(why: str, at: int) -> RefusalError:
    return RefusalError(f"the text is cut short: {why}; {PRINT_IN_FULL}", at)


class _Stream:
    def __init__(self, text: str, findings: Findings) -> None:
        self.text, self.findings = text, findings
        self._tokens = Lexer(text, findings).tokens(0, len(text))
        self.next = next(self._tokens, END)

    def take(self) -> Token:
        taken, self.next = self.next, next(self._tokens, END)
        return taken


class _GroupParser:
    def __init__(self, stream: _Stream, opener: Token, depth: int) -> None:
        if depth > _MAX_DEPTH:
            cause = f"brackets are nested more than {_MAX_DEPTH} deep; paste only the coordinates"
            raise RefusalError(cause, opener.at)
        self.stream, self.text, self.depth = stream, stream.text, depth
        self.group = Group(opener.text, opener.at, [])
        self.entry = Entry()
        """The one being put together."""
        self.row = 0
        self.sign = ""
        """The last `=` or `:` in the entry."""
        self.recent: deque[Token | Number | Group] = deque([END], maxlen=3)
        """The last few things in the group."""
        self.ellipsis: int | None = None

    def parse(self) -> Group:
        stream, group = self.stream, self.group
        while stream.next is not END and not (self.depth and stream.next.kind == "close"):
            self.recent.append(self._take(stream.take()))
        self._end_statement()
        if self.ellipsis is not None and (group.count or not group.entries):
            raise _cut_short('"..." stands for more', self.ellipsis)
        return group

    def _take(self, token: Token) -> Token | Number | Group:
        entry, after = self.entry, self.stream.next
        match token.kind:
            case "number":
                return self._number(number(token.text.replace("_", ""), token.at))
            case "open":
                return self._brackets(token)
            case "wkt":
                return self._geometry(token)
            case "comma":
                self._end_statement()
                is_tight = after.kind == "number" and after.at == token.at + 1
                self.entry.gap = Gap.TIGHT_COMMA if is_tight else Gap.COMMA
            case "semicolon":
                self._end_statement()
                self.entry.gap = Gap.SEMICOLON
            case "newline":
                awaits_value = entry.labels and not entry.head
                if not (after.kind == "open" and (awaits_value or after.text == "{")):
                    self._end_statement()
                # The token includes empty comments, which do not count as lines.
                self.row += min(token.text.count("\n") - token.text.count("#"), 2)
            case "sign":
                if entry.head:
                    entry.labels = (*entry.labels[-_MOST_WORDS:], entry.head)
                entry.head, entry.computed, self.sign = "", False, token.text
            case "word":
                self._bare_word(token)
            case "string" if after.kind == "sign":
                self._word(unescaped(token.text[1:-1]), token.at)
            case "string":
                self._emit(token.text[1:-1], token.at)
            case "operator":
                self._operator(token)
            case "ellipsis":
                self._ellipsis(token)
                return self.recent[-1]
            case "close":
                self._stray(token)
                return self.recent[-1]
        return token

    def _emit(self, value: Number | Group | str | None, at: int) -> None:
        entry = self.entry
        entry.value, entry.at, entry.row = value, at, self.row
        if entry.head and isinstance(value, Group):
            entry.called = value.opener == "{" or not self.text[at - 1].isspace()
        self.group.entries.append(entry)
        self.entry, self.sign = Entry(), ""

    def _end_statement(self) -> None:
        if self.entry.words:
            self._emit(None, self.entry.at)

    def _word(self, word: str, at: int, *, joins: bool = False) -> None:
        entry = self.entry
        kept = entry.words[:-1] if joins else entry.words[1 - _MOST_WORDS :]
        entry.head = entry.head[-100:] + word if joins else word[:200]
        entry.words, entry.at = (*kept, entry.head), at

    def _bare_word(self, word: Token) -> None:
        entry, after, is_member = self.entry, self.stream.next.kind, word.text[0] == "."
        if is_member and isinstance(self.recent[-1], Group) and self._follows_value():
            self.group.entries[-1].computed |= not _KEEPS_VALUE.fullmatch(word.text)
        is_value = after in (*SEPARATORS, "close")
        is_name = after == "word" and entry.label in ("name", "type", "id")
        if entry.labels and not entry.head and (is_value or is_name):
            self._emit(word.text, word.at)
        else:
            self._word(word.text, word.at, joins=is_member and bool(entry.head))  # vs[0].Set

    def _follows_value(self) -> bool:
        is_value = not isinstance(self.recent[-1], Token)
        return is_value and not self.entry.words and bool(self.group.entries)

    def _number(self, value: Number) -> Number:
        entry, after = self.entry, self.stream.next
        self.group.count += 1
        starts_line = not self.depth and _kind(self.recent[-1]) in ("newline", "end")
        is_numbering = starts_line and self.text.startswith(") ", after.at)  # 2) (4, 0)
        awaits_value = self.sign and not entry.head
        if (is_numbering or (after.kind == "sign" and not awaits_value)) and value.is_count:
            entry.index = int(value.text)
            if entry.head:  # vertex 2:
                self._word(f" {value.text}", entry.at, joins=True)
            if is_numbering:
                self.stream.take()
        else:
            self._emit(value, value.at)
        return value

    def _geometry(self, wkt: Token) -> Group:
        count = 2 if wkt.text == "point" else 4  # Enough to tell a point from a shape.
        geometry = Group("(", self.text.index("(", wkt.at), [], count, wkt.geometry)
        self.group.count += count
        self._word(wkt.text.upper(), wkt.at)
        self._emit(geometry, geometry.at)
        return geometry

    def _brackets(self, opener: Token) -> Token | Number | Group:
        inner = _GroupParser(self.stream, opener, self.depth + 1).parse()
        if self.stream.next.text != _CLOSERS[opener.text]:
            # A bracket that never closes is harmless only in prose.
            if inner.count or (self.group.count and not inner.entries):
                raise _cut_short(f'a "{opener.text}" is never closed', opener.at)
            return self.recent[-1]
        self.stream.take()
        if folded := _FOLDED.match(self.text, opener.at):
            why = f"the console printed {folded[0]} in place of the numbers; {PRINT_IN_FULL}"
            self.stream.findings.leave_out(folded[0], why, opener.at)

        entry, after = self.entry, self.stream.next
        only = inner.entries[0] if len(inner.entries) == 1 else _NO_ENTRY
        is_cast = opener.text == "(" and inner.count == 1 and is_scalar_type(entry.head)
        if is_cast and only.bare_number:  # float(1.5)
            entry.words = entry.words[:-1]
            entry.head = "" if entry.words[-1:] == entry.labels[-1:] else entry.words[-1]
            self.group.count += 1
            self._emit(only.bare_number, only.at)
            return only.bare_number
        self.group.count += inner.count
        if after.text == "=" and isinstance(only.value, str):  # ["x"] =
            self._word(only.value, opener.at)
        elif after.text == "=" and entry.labels and inner.count < 2:  # points: [Vec2; 3] =
            pass
        elif not self._is_subscript(inner):
            self._emit(inner, opener.at)
        elif only.number and only.number.is_count:
            entry.index = int(only.number.text)
        return inner

    def _is_subscript(self, inner: Group) -> bool:
        """As in `vs[0]`, `Vector2[]`, `[1] =` and `Float32Array(6) [`."""
        if len(inner.entries) > 1 or inner.count > 1 or inner.opener == "{":
            return False
        after = self.stream.next.kind
        is_attached = bool(self.entry.head) and not self.text[inner.at - 1].isspace()
        if inner.opener == "(":
            return is_attached and after == "open"
        return is_attached or (inner.count == 1 and after == "sign")

    def _operator(self, operator: Token) -> None:
        if not self.depth and self.text.startswith(" ", operator.at + 1):
            # Outside brackets and assignments, a spaced dash or a leading star is punctuation.
            is_assigned = self.sign not in ("", ":") and self.entry.words
            is_between = isinstance(self.recent[-1], Number) and self.stream.next.kind == "number"
            is_dash = operator.text == "-" and not (is_assigned or is_between)
            if is_dash or _kind(self.recent[-1]) in ("newline", "end"):
                return
        if self._follows_value():
            self.group.entries[-1].computed = True
        self.entry.computed = True

    def _last_value(self) -> Token | Number | Group | None:
        return next((one for one in reversed(self.recent) if _kind(one) not in SEPARATORS), None)

    def _ellipsis(self, dots: Token) -> None:
        """Outside brackets it may be prose, as in "loading..."."""
        last = self._last_value()
        ends_list = isinstance(last, Number) and "comma" in map(_kind, self.recent)
        starts_list = last is None and self.text.startswith((", ", ",("), dots.at + 3)
        if self.depth or ends_list or starts_list or (isinstance(last, Group) and last.count > 1):
            self.ellipsis = dots.at

    def _stray(self, closer: Token) -> None:
        if isinstance(self._last_value(), Number | Group):
            raise _cut_short(f'a "{closer.text}" closes nothing', closer.at)


def _kind(thing: Token | Number | Group) -> str:
    return thing.kind if isinstance(thing, Token) else "value"
