"""If this fails, run `python -m web.site.catalogues` and fill in the empty translations."""

import re

import pytest

from web.site.catalogues import CATALOGUES, messages_in_sources, read_catalogue
from web.site.programs import ROOT


def is_translated(message):
    forms = message.string if message.pluralizable else [message.string]
    return all(forms) and not message.fuzzy


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_message_is_translated_and_none_is_obsolete(code):
    used = {message.id for message in messages_in_sources() if message.id}
    listed = {message.id: message for message in read_catalogue(code) if message.id}
    assert used == listed.keys()
    assert [name for name, message in listed.items() if not is_translated(message)] == []


def test_no_message_hides_in_an_f_string_where_babel_does_not_find_it():
    hidden = re.compile(r"""f"[^"\n]*\{(tr|trn|Message|plural|bad_input)\('""")
    files = (file for folder in ("pycore", "web") for file in (ROOT / folder).rglob("*.py"))
    assert [file.name for file in files if hidden.search(file.read_text("utf-8"))] == []
