"""Splits text into tokens and matches its brackets. Nothing is ever evaluated."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from app.formats.paste.entries import entries_of
from app.formats.paste.findings import CUT_SHORT, Findings, RefusalError
from app.formats.paste.numerals import DECIMAL, UNSIGNED, Number, number
from app.formats.paste.tree import Group, Node, Token

MAX_DEPTH = 48
MAX_TOKENS = 2_500_000

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
# Repeats are possessive or bounded, so that no text makes the scan quadratic.
_TOKEN = re.compile(
    rf"""[ \t]*+(?:
      (?P<comma>,) | (?P<open>[(\[{{]) | (?P<close>[)\]}}]) | (?P<newline>\n\s*+) | (?P<semicolon>;)
    | (?P<stamp>[0-9]{{1,2}}:[0-9]{{2}}:[0-9]{{2}}(?:[.,:][0-9]{{1,9}}(?![0-9.]))?
        | [0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}T? | {_MONTH}\ [0-9]{{1,2}},\ [0-9]{{4}})
    | (?P<number>(?P<digits>(?:(?<![\w)\]])[-+])?(?:[0-9]{{1,3}}(?>(?:_[0-9]{{3}})+)(?:\.[0-9]*+)?
        | {UNSIGNED} | (?i:nan|infinity|inf)))
        (?:_?[fiu](?:8|16|32|64)|\.?[fF]|[dDmMLu]|px|\ as\ f(?:32|64))?(?!\w|\.\w))
    | (?P<sign>:=|=>|=|:(?!:))
    | (?P<ellipsis>\.\.\.++|…|<\.\.\.>|(?i:<(?:message\ )?truncated>))
    | (?P<word>(?:\.|::)?[\w$@]++(?>(?:(?:\.|::|->|-(?=[^\W\d]))[\w$]++)*)
        (?:(?:::)?<[A-Za-z][\w:,.<\ ]{{0,60}}+>{{1,3}}(?:::\w++)?)?!?)
    | (?P<string>(?<![\w\\])(?:"(?>(?:[^"\\\n]++|\\.)*)"|'(?>(?:[^'\\\n]++|\\.)*)'(?!\w)))
    | (?P<angled><(?=\ ?{DECIMAL}(?:[,;.\ ]{{1,3}}{DECIMAL}){{1,5}}\ ?>))
    | (?P<comment>/\*|(?<!:)//|\#(?![0-9])|--(?![->]))
    | (?P<other>-++>|\\[nrt]|-{{2,}}+|[^-+*/%])
    | (?P<operator>.)
    | \Z)""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", '"': '"', "'": "'"}
_NUMBER = re.compile(DECIMAL)
_NUMBERS = re.compile(r"[-+.]{0,2}[0-9][-+.eE0-9]*+[,; ][-+.eE0-9,; ]++")
_OPENING = re.compile(r"[(\[{]")
_FIELD = re.compile(r"\b[xXyY] ?[=:] ?[-.0-9]")
_PAIR = re.compile(r"[0-9.f] ?, ?[-.0-9yY]")
_LUA = re.compile(r"\s*+(?:local |[\w.]++ = |[A-Za-z_][\w.:]*+\()")
_SCALAR_TYPE = re.compile(
    r"(?:\w+\.)?(?:(?:ordered)?float|double|u?int|long|[fi](?=\d)|decimal|real|number|tensor)\d*",
    re.IGNORECASE,
)


@dataclass(slots=True)
class _Open:
    opener: str
    at: int
    nodes: list[Node] = field(default_factory=list)
    numbers: int = 0
    ellipsis: int | None = None


def parse(text: str, findings: Findings) -> Group:
    return _Parser(text, findings).run()


class _Parser:
    def __init__(self, text: str, findings: Findings) -> None:
        self.text, self.findings = text, findings
        self.stack = [_Open("", 0)]
        self.string_end = 0
        """The end of the string whose contents are being read as code."""

    def run(self) -> Group:
        text, stack, position = self.text, self.stack, 0
        for _ in range(MAX_TOKENS):
            match = _TOKEN.match(text, position, self._limit(position))
            kind = match.lastgroup if match else None
            if match is None or kind is None:
                if position >= self.string_end:
                    return self._finish()
                position = self._leave_string()
                continue
            at, position = match.span(kind)
            top = stack[-1]
            if kind == "number":
                top.nodes.append(number(match["digits"].replace("_", ""), at))
                top.numbers += 1
            elif kind in ("open", "angled"):
                self._open(text[at], at)
            elif kind == "close" or (top.opener == "<" and text[at] == ">"):
                self._close(text[at], at)
            elif kind == "string":
                position = self._string(at, position)
            elif kind == "comment":
                position = self._comment(at, position)
            elif kind == "ellipsis":
                self._ellipsis(at)
            elif kind != "other" or text[at].isdigit() or text[at] in "^×·÷∞":
                top.nodes.append(Token(kind, match[kind], at))
        raise RefusalError("there is too much text to search; paste only the lines with the shapes")

    def _limit(self, position: int) -> int:
        return self.string_end - 1 if position < self.string_end else len(self.text)

    def _open(self, opener: str, at: int) -> None:
        if len(self.stack) > MAX_DEPTH:
            cause = f"brackets are nested more than {MAX_DEPTH} deep; paste only the coordinates"
            raise RefusalError(cause, at)
        self.stack.append(_Open(opener, at))

    def _close(self, closer: str, at: int) -> None:
        while len(self.stack) > 1 and _CLOSERS[self.stack[-1].opener] != closer:
            self._abandon()
        if len(self.stack) == 1:
            self._stray(closer, at)
            return
        done = self.stack.pop()
        if done.ellipsis is not None and (done.numbers or len(done.nodes) == 0):
            raise _cut_short(done.ellipsis)
        parent = self.stack[-1]
        parent.numbers += done.numbers
        if len(done.nodes) == 1 and done.opener == "(":
            only, before = done.nodes[0], parent.nodes[-1] if parent.nodes else None
            if isinstance(only, Number) and _is_scalar_type(before):  # np.float64(1.5)
                parent.nodes[-1] = only
                return
            if _is_scalar_type(only):  # (float)1.5
                return
        entries = entries_of(done.nodes, self.text, nested=True)
        parent.nodes.append(Group(done.opener, done.at, entries, done.numbers))

    def _abandon(self) -> None:
        """A bracket that never closes is harmless only in prose."""
        unclosed = self.stack.pop()
        if unclosed.numbers or (self.stack[-1].numbers and not unclosed.nodes):
            cause = f'the text is cut short: a "{unclosed.opener}" is never closed; {CUT_SHORT}'
            raise RefusalError(cause, unclosed.at)

    def _stray(self, closer: str, at: int) -> None:
        nodes = self.stack[0].nodes
        last = next((node for node in nodes[:-4:-1] if not _is_separator(node)), None)
        starts_line = len(nodes) < 2 or _kind(nodes[-2]) == "newline"
        numbering = isinstance(last, Number) and last.is_count and starts_line and closer == ")"
        if numbering and self.text.startswith(" ", at + 1):
            nodes.append(Token("sign", ":", at))
        elif isinstance(last, Number | Group):
            cause = f'the start is cut short: a "{closer}" closes nothing; {CUT_SHORT}'
            raise RefusalError(cause, at)

    def _ellipsis(self, at: int) -> None:
        top = self.stack[-1]
        if top.opener:
            top.ellipsis = at
            return
        last = next((node for node in top.nodes[:-4:-1] if not _is_separator(node)), None)
        if isinstance(last, Group) and last.numbers > 1:
            raise _cut_short(at)
        if isinstance(last, Number) and any(_kind(node) == "comma" for node in top.nodes[-3:]):
            raise _cut_short(at)
        if last is None and self.text.startswith((", ", ",("), at + 3):
            raise _cut_short(at)

    def _string(self, at: int, end: int) -> int:
        content, top = self.text[at + 1 : end - 1], self.stack[-1]
        if _NUMBER.fullmatch(content):
            top.nodes.append(number(content, at))
            top.numbers += 1
        elif at >= self.string_end and _holds_coordinates(content):
            self.string_end = end
            if _NUMBERS.fullmatch(content):
                self._open(self.text[at], at)
            return at + 1
        else:
            top.nodes.append(Token("string", self.text[at:end], at))
        return end

    def _leave_string(self) -> int:
        if self.stack[-1].opener in ("'", '"'):
            self._close(self.stack[-1].opener, self.string_end)
        return self.string_end

    def _comment(self, at: int, after: int) -> int:
        top, marker = self.stack[-1], self.text[at:after]
        in_prose = not top.opener and top.nodes and not _is_separator(top.nodes[-1])
        if in_prose and marker != "/*" and not self._follows_code(marker, at):
            return after
        if marker == "#" and top.opener and top.nodes and _kind(top.nodes[-1]) in ("word", "sign"):
            return after  # A colour, or a thread's name.
        if top.opener and _kind(top.nodes[-1] if top.nodes else None) != "newline":
            glued = not self.text[at - 1].isspace() and self.text[at - 1] not in ",[{("
            if glued and marker != "/*":
                top.nodes.append(Token("operator", marker, at))
                return after
        limit = self._limit(at)
        end = self.text.find("*/" if marker == "/*" else "\n", after, limit)
        end = limit if end < 0 else end + 2 * (marker == "/*")
        if _PAIR.search(self.text, at, end):
            cause = "the only coordinates are in a comment; remove the comment mark"
            self.findings.leave_out("comments", RefusalError(cause, at))
        if top.nodes and _kind(top.nodes[-1]) == "newline" and marker != "/*":
            top.nodes.pop()  # A line of comment does not count as a blank one.
        return end

    def _follows_code(self, marker: str, at: int) -> bool:
        """Whether a mark in the middle of a line starts a comment, and is not punctuation."""
        last = self.stack[-1].nodes[-1]
        if marker != "--":
            return isinstance(last, Group)
        line = self.text[max(at - 200, 0) : at].rpartition("\n")[2]
        return (isinstance(last, Group) and last.opener == "{") or bool(_LUA.match(line))

    def _finish(self) -> Group:
        while len(self.stack) > 1:
            if (ellipsis := self.stack[-1].ellipsis) is not None and self.stack[-1].numbers:
                raise _cut_short(ellipsis)
            self._abandon()
        whole = self.stack[0]
        return Group("", 0, entries_of(whole.nodes, self.text, nested=False), whole.numbers)


def _holds_coordinates(string: str) -> bool:
    if _NUMBERS.fullmatch(string) or _FIELD.search(string):
        return True
    return bool(_OPENING.search(string)) and len(_NUMBER.findall(string[:2000])) > 1


def _kind(node: Node | None) -> str:
    return node.kind if isinstance(node, Token) else ""


def _is_separator(node: Node) -> bool:
    return _kind(node) in ("comma", "semicolon", "newline")


def _is_scalar_type(node: Node | None) -> bool:
    return isinstance(node, Token) and bool(_SCALAR_TYPE.fullmatch(node.text))


def _cut_short(at: int) -> RefusalError:
    return RefusalError(f'the text was cut short at "..."; {CUT_SHORT}', at)
