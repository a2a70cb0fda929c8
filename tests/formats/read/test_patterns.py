import re
from pathlib import Path

import app


def test_no_pattern_has_a_possessive_group():
    """On Debian 12, with Python 3.11.2, "(?:...)++" can match wrongly. "(?>(?:...)+)" is safe."""
    possessive_group = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+")
    assert possessive_group.search("(?:a|b)++")
    sources = Path(app.__file__).parent.rglob("*.py")
    assert [f.name for f in sources if possessive_group.search(f.read_text(encoding="utf-8"))] == []
