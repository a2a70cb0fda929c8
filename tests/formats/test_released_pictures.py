"""Pictures exported by a release must open in every later one. Never export these again."""

from pathlib import Path

import pytest

from app.formats.files import read_scene

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_a_version_1_picture_opens_as_its_scene(suffix):
    scene = read_scene(FIXTURES / "version-1.json").scene
    assert read_scene(FIXTURES / f"version-1{suffix}").scene == scene
