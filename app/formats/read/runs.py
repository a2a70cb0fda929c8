"""Cutting a run of points into shapes."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypeVar

Item = TypeVar("Item")


def cut(run: Sequence[Item], between: Callable[[Item, Item], bool]) -> list[list[Item]]:
    """
    >>> cut([1, 2, 3, 1, 2], lambda before, after: after < before)
    [[1, 2, 3], [1, 2]]
    """
    blocks = [[run[0]]]
    for before, after in pairwise(run):
        if between(before, after):
            blocks.append([])
        blocks[-1].append(after)
    return blocks
