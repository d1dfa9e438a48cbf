"""If this fails, run `python -m web.site.catalogues` and fill in the empty translations."""

import pytest

from web.site.catalogues import CATALOGUES, messages_in_sources, read_catalogue


def is_translated(message):
    forms = message.string if message.pluralizable else [message.string]
    return all(forms) and not message.fuzzy


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_message_is_translated_and_none_is_obsolete(code):
    used = {message.id for message in messages_in_sources() if message.id}
    listed = {message.id: message for message in read_catalogue(code) if message.id}
    assert used == listed.keys()
    assert [name for name, message in listed.items() if not is_translated(message)] == []
