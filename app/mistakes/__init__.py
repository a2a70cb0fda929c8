"""The classic mistakes of collision code, and how to tell a right answer from a wrong one.

Everything here that computes a collision is wrong on purpose. The right code is in `geometry`.
"""

from app.mistakes.catalogue import MISTAKES, Mistake
from app.mistakes.judging import judge
from app.mistakes.matching import matching_mistakes
from app.mistakes.working import Attempt

__all__ = ["MISTAKES", "Attempt", "Mistake", "judge", "matching_mistakes"]
