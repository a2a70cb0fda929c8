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
    | (?P<sign>:=|=>|=|:(?!:))
    | (?P<ellipsis>\.\.\.++|…|<\.\.\.>|(?i:<(?:message\ )?truncated>))
    | (?P<wkt>(?=\w{{4,20}}+[\s(=]){wkt.START})
    | (?P<word>(?:\.|::)?[\w$@]++(?>(?:(?:\.|::|->|-(?=[^\W\d]))[\w$]++)*)
        (?:(?:::)?<[A-Za-z][\w:,.<\ ]{{0,60}}+>{{1,3}}(?:::\w++)?)?!?)
    | (?P<string>(?<![\w\\])(?:"(?>(?:[^"\\\n]++|\\.){{0,99999}})"
        | '(?>(?:[^'\\\n]++|\\.){{0,99999}})'(?!\w)))
    | (?P<angled><(?=\ ?{DECIMAL}(?:[,;.\ ]{{1,3}}{DECIMAL}){{1,5}}\ ?>))
    | (?P<comment>/\*|(?<!:)//|\#(?![0-9])|--(?![->]))
    | (?P<other>-++>|\\[nrt]|-{{2,}}+|[^-+*/%^×·÷∞√])
    | (?P<operator>.))""",
    re.VERBOSE,
)
is_scalar_type = re.compile(_SCALAR_TYPE).fullmatch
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
        self.count = 0

    def tokens(self, position: int, end: int, depth: int = 0) -> Iterator[Token]:
        text, last = self.text, END
        while match := _TOKEN.match(text, position, end):
            self._pace()
            kind = match.lastgroup or ""
            at, position = match.span(kind)
            token = Token(kind, match["digits"] or match[kind], at)
            if kind == "comment":
                if self._starts_comment(token, last, depth):
                    position = self._skip_comment(token, last, end)
                    continue
                if not depth or (last.kind in ("word", "sign") and token.text == "#"):
                    continue  # Punctuation, a colour or a thread's name.
                token = token._replace(kind="operator")
            elif kind == "wkt":
                geometry, position = wkt.parse(text, at)
                token = Token(kind, geometry.text("type"), at, geometry)
            elif kind == "angled":  # <1, 2>
                position = text.index(">", at) + 1
                yield from self._bracketed("<", at, position, ">")
                last = Token("close", ">", position - 1)
                continue
            elif kind == "string" and IS_DECIMAL(token.text[1:-1]):
                token = Token("number", token.text[1:-1], at)
            elif kind == "string" and end == len(text) and _holds_coordinates(token.text[1:-1]):
                if _NUMBERS.fullmatch(token.text[1:-1]):
                    yield from self._bracketed('"', at, position, '"')
                else:
                    yield from self.tokens(at + 1, position - 1, depth)
                last = Token("close", '"', position - 1)
                continue
            elif kind in ("other", "cast"):
                continue
            elif kind == "open":
                depth += 1
            elif kind == "close" and depth:
                depth -= 1
            yield (last := token)

    def _pace(self) -> None:
        self.count += 1
        if self.count > _MAX_TOKENS:
            raise RefusalError("there is too much text to search; paste only the lines with shapes")
        if not self.count % 200:
            checkpoint()

    def _bracketed(self, opener: str, at: int, end: int, closer: str) -> Iterator[Token]:
        yield Token("open", opener, at)
        yield from self.tokens(at + 1, end - 1, depth=1)
        yield Token("close", closer, end - 1)

    def _starts_comment(self, mark: Token, last: Token, depth: int) -> bool:
        """In the middle of a line, a mark may be punctuation or arithmetic."""
        if mark.text == "/*" or last.kind in SEPARATORS:
            return True
        if depth:
            is_colour = mark.text == "#" and last.kind in ("word", "sign")
            return not is_colour and self.text[mark.at - 1] in " \t[{("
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


def _holds_coordinates(string: str) -> bool:
    if _NUMBERS.fullmatch(string) or find(_FIELD, string):
        return True
    return any(opener in string for opener in "([{") and len(re.findall(DECIMAL, string[:2000])) > 1
