"""Shapes from source code, debug output and logs. Nothing is ever evaluated.

The text is skimmed, its dialects are made ordinary, and its tokens are parsed into a tree of
bracketed groups. Each group is then read as a point, a call, a list or a block of statements.
"""

import re

from app.formats.long_text import find
from app.formats.read.findings import Findings
from app.formats.read.logs.dialects import ordinary
from app.formats.read.logs.groups import read_group
from app.formats.read.logs.parser import parse
from app.formats.read.logs.skimming import skimmed

_Y_DOWN = re.compile(
    r"pygame|<Vector2\(|<[rR]ect\(|FRect\(|Rect2|(?:Packed|Pool)Vector2Array|\[P: \(|Shape2D|"
    r"Phaser|DOMRect|SDL_|(?<![A-Za-z])(?:love\.|Bodies\.|this\.add\.|ctx\.|sf::)"
)


def read(text: str, findings: Findings) -> str:
    text = skimmed(text)
    with findings.reading(text):
        text = ordinary(text, findings)
    with findings.reading(text):
        read_group(parse(text, findings), "", findings)
    findings.y_down |= find(_Y_DOWN, text) is not None
    return ""
