"""Users' names and notes on their way into a terminal, a report or a source file."""

from __future__ import annotations


def one_line(text: str) -> str:
    r"""Spell out line breaks and control characters, so that they cannot act.

    >>> print(one_line("wall\n\x1b[2J"))
    wall\n\x1b[2J
    """
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def lines_of(text: str) -> list[str]:
    return [one_line(line).rstrip() for line in text.expandtabs(4).splitlines()]
