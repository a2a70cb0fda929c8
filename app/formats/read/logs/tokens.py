"""Splits text into tokens, leaving out times, comments and casts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.formats.long_text import find
from app.formats.read import wkt
from app.formats.read.data import Record
from app.formats.read.findings import Findings, RefusalError
from app.formats.read.numerals import DECIMAL, IS_DECIMAL, UNSIGNED
from geometry.pacing import checkpoint

_MAX_TOKENS = 2_500_000
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_SCALAR = r"(?:ordered)?float|double|u?int|long|[fi](?=\d)|decimal|real|number|tensor"
_SCALAR_TYPE = rf"(?i:(?:\w++\.)?(?:{_SCALAR})\d*+)"
# Repeats are possessive or bounded, so that no text makes the scan quadratic.
_TOKEN = re.compile(
    rf"""[ \t]*+(?:
      (?P<comma>,) | (?P<cast>\(\ ?{_SCALAR_TYPE}\ ?\)) | (?P<open>[(\[{{]) | (?P<close>[)\]}}])
    | (?P<newline>\n\s*+(?>(?:\#\n\s*+)*)) | (?P<semicolon>;)
    | (?P<time>[0-9]{{1,2}}:[0-9]{{2}}:[0-9]{{2}}(?:[.,:][0-9]{{1,9}}(?![0-9.]))?
        | [0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}T? | {_MONTH}\ [0-9]{{1,2}},\ [0-9]{{4}})
    | (?P<number>(?P<digits>(?:(?<![\w)\]])[-+])?(?:[0-9]{{1,3}}(?>(?:_[0-9]{{3}})+)(?:\.[0-9]*+)?
        | {UNSIGNED} | (?i:nan|infinity|inf)))
        (?:_?[fiu](?:8|16|32|64)|\.?[fF]|[dDmMLu]|px|\ as\ f(?:32|64))?(?!\w|\.\w))
    | (?P<wrapped>(?=[\w.]++\(){_SCALAR_TYPE}\(\s*+['"]?
        (?P<content>{DECIMAL}|nan|-?inf)['"fdL]?[\s,]*+\))
    | (?P<sign>:=|=>|=|:(?!:))
    | (?P<ellipsis>\.\.\.++|…|<\.\.\.>|(?i:<(?:message\ )?truncated>))
    | (?P<wkt>(?=\w{{4,20}}+[\s(=]){wkt.START})
    | (?P<word>(?:\.|::)?[\w$@]++(?>(?:(?:\.|::|->|-(?=[^\W\d]))[\w$]++)*)
        (?:(?:::)?<[A-Za-z][\w:,.<\ ]{{0,60}}+>{{1,3}}(?:::\w++)?)?!?)
    | (?P<string>(?<![\w\\])(?:"(?>(?:[^"\\\n]++|\\.){{0,99999}})"
        | '(?>(?:[^'\\\n]++|\\.){{0,99999}})'(?!\w)))
    | (?P<comment>/\*|(?<!:)//|\#(?![0-9])|--(?![->]))
    | (?P<other>-++>|\\[nrt]|-{{2,}}+|[^-+*/%^×·÷∞√])
    | (?P<operator>.))""",
    re.VERBOSE,
)
_NUMBERS = re.compile(r"[-+.]{0,2}[0-9][-+.eE0-9]*+[,; ][-+.eE0-9,; ]++")
_FIELD = re.compile(r"\b[xXyY] ?[=:] ?[-.0-9]")
_PAIR = re.compile(r"[0-9.f] ?, ?[-.0-9yY]")
_LUA = re.compile(r"\s*+(?:local |[\w.]++ = |[A-Za-z_][\w.:]*+\()")
SEPARATORS = ("comma", "semicolon", "newline", "end")


class Token(NamedTuple):
    kind: str
    text: str
    at: int
    geometry: Record | None = None


END = Token("end", "", -1)


class Lexer:
    def __init__(self, text: str, findings: Findings) -> None:
        self.text, self.findings = text, findings
        self._count = 0
        self._rest = self._tokens(0, len(text), depth=0)
        self.next = next(self._rest, END)

    def take(self) -> Token:
        taken, self.next = self.next, next(self._rest, END)
        return taken

    def _tokens(self, position: int, end: int, depth: int) -> Iterator[Token]:
        text, last = self.text, END
        while found := _TOKEN.match(text, position, end):
            self._pace()
            kind = found.lastgroup or ""
            at, position = found.span(kind)
            token = Token(kind, found["digits"] or found[kind], at)
            match kind:
                case "open":
                    depth += 1
                case "close":
                    depth = max(depth - 1, 0)
                case "other" | "cast":
                    continue
                case "wrapped":  # float(1.5)
                    token = Token("number", found["content"], at)
                case "wkt":
                    geometry, position = wkt.parse(text, at)
                    token = Token(kind, geometry.text("type"), at, geometry)
                case "comment" if self._starts_comment(token, last, depth):
                    position = self._skip_comment(token, last, end)
                    continue
                case "comment" if not depth or _is_colour(token, last):
                    continue
                case "comment":
                    token = token._replace(kind="operator")
                case "string" if IS_DECIMAL(token.text[1:-1]):
                    token = Token("number", token.text[1:-1], at)
                case "string" if _NUMBERS.fullmatch(token.text[1:-1]):
                    yield Token("open", '"', at)
                    yield from self._tokens(at + 1, position - 1, depth=1)
                    token = Token("close", '"', position - 1)
                case "string" if end == len(text) and _holds_coordinates(token.text[1:-1]):
                    yield from self._tokens(at + 1, position - 1, depth)
                    last = Token("close", '"', position - 1)
                    continue
            yield (last := token)

    def _pace(self) -> None:
        self._count += 1
        if self._count > _MAX_TOKENS:
            raise RefusalError("there is too much text to search; paste only the lines with shapes")
        if not self._count % 200:
            checkpoint()

    def _starts_comment(self, mark: Token, last: Token, depth: int) -> bool:
        """In the middle of a line, a mark may be punctuation or arithmetic."""
        if mark.text == "/*" or last.kind in SEPARATORS:
            return True
        if depth:
            return not _is_colour(mark, last) and self.text[mark.at - 1] in " \t[{("
        if mark.text != "--":
            return last.kind in ("close", "wkt")
        line = self.text[max(mark.at - 200, 0) : mark.at].rpartition("\n")[2]
        return last.text == "}" or bool(_LUA.match(line))

    def _skip_comment(self, mark: Token, last: Token, limit: int) -> int:
        closer = "*/" if mark.text == "/*" else "\n"
        end = self.text.find(closer, mark.at + len(mark.text), limit)
        end = limit if end < 0 else end
        if find(_PAIR, self.text[mark.at : end]):
            why = "the only coordinates are in a comment; remove the comment mark"
            self.findings.leave_out("comments", why, mark.at)
        # A whole line of comment takes its line end along, so as not to count as a blank line.
        return end + len(closer) if mark.text == "/*" or last.kind == "newline" else end


def _is_colour(mark: Token, last: Token) -> bool:
    return mark.text == "#" and last.kind in ("word", "sign")


def _holds_coordinates(string: str) -> bool:
    has_bracket = any(opener in string for opener in "([{")
    return bool(find(_FIELD, string)) or (
        has_bracket and len(re.findall(DECIMAL, string[:2000])) > 1
    )
