"""Whichever line of a listing is running, its page is the one on show."""

import pytest

from app.explain.listing import Listing
from app.explain.methods import METHODS


@pytest.mark.parametrize(
    "listing", [method.listing for method in METHODS], ids=lambda listing: listing.file_name
)
def test_each_line_is_lit_on_its_own_page(listing, monkeypatch):
    monkeypatch.setattr(Listing, "index_of", lambda _, number: int(number))
    places = [(page, row) for page in listing.pages for row in range(len(page))]
    for number, (page, row) in enumerate(places):
        code = listing.excerpt([str(number)])
        assert (code.lines[: len(page)], code.lit) == (page, [row])
