"""Searching a long text a window at a time.

A regular expression holds the interpreter until it returns, which on 20 MB would freeze the window.
"""

import re
from collections.abc import Iterable, Iterator

from geometry.pacing import checkpoint

_WINDOW = 50_000
_OVERLAP = 5_000
"""A match must show itself within this many characters of its start."""


def find_all(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    start = 0
    while start < len(text):
        end = start + _WINDOW
        for glimpse in pattern.finditer(text, start, end + _OVERLAP):
            # The end of the window may have cut the match short, or passed for the end of the text.
            if start <= glimpse.start() < end and (found := pattern.match(text, glimpse.start())):
                yield found
                start = found.end()
        start = max(start, end)
        if start < len(text):
            checkpoint()


def find(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return next(find_all(pattern, text), None)


def replace_all(pattern: re.Pattern[str], template: str, text: str) -> str:
    pieces, start = [], 0
    for found in find_all(pattern, text):
        pieces += [text[start : found.start()], found.expand(template)]
        start = found.end()
    return "".join([*pieces, text[start:]])


def lines_of(text: str) -> Iterator[str]:
    """The same as `text.split("\\n")`."""
    start = 0
    while (end := text.find("\n", start + _WINDOW)) >= 0:
        yield from text[start:end].split("\n")
        start = end + 1
        checkpoint()
    yield from text[start:].split("\n")


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in place of the spans, so that the rest keeps its offsets and lines."""
    pieces, kept_from = [], 0
    for start, end in spans:
        spaces = "\n".join(" " * len(line) for line in lines_of(text[start:end]))
        pieces += [text[kept_from:start], spaces]
        kept_from = end
    return "".join([*pieces, text[kept_from:]])
