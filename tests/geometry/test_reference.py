import doctest
import re

import pytest

import geometry


@pytest.fixture
def page(pytestconfig):
    return (pytestconfig.rootpath / "docs" / "geometry.md").read_text(encoding="utf-8")


def test_the_examples_give_what_they_show(page):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, flags=re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "geometry.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


def test_every_public_name_is_described(page):
    assert [name for name in geometry.__all__ if not re.search(rf"`{name}\b", page)] == []
