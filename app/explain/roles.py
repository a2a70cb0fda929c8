"""What a mark or a piece of text stands for. A theme gives each role its colour."""

from enum import StrEnum


class Role(StrEnum):
    A = "a"
    B = "b"
    SHARED = "shared"
    OTHER = "other"
    """A shape outside the pair in focus."""
    INK = "ink"
    MUTED = "muted"
    GOOD = "good"
    WRONG = "wrong"
    PAPER = "paper"
    """The background, for rubbing out what is under a mark."""


PAIR_ROLES = (Role.A, Role.B)
