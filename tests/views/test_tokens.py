"""The tokens that carry work in links and in storage."""

import base64
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from web.views.work.tokens import MAX_STATE_BYTES, MAX_VALUES, pack, unpack

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@given(st.dictionaries(st.text(), json_values, max_size=4), st.integers(1, 99))
def test_a_token_gives_back_its_state_and_is_safe_in_an_address(state, version):
    token = pack(state, version)
    assert unpack(token) == (state, version)
    assert token.replace("-", "").replace("_", "").replace(".", "").isalnum()


def test_a_token_that_was_cut_short_or_changed_is_never_misread():
    state = {"text": "some work of some length"}
    token = pack(state, 1)
    for end in range(len(token)):
        with pytest.raises(ValueError):  # noqa: PT011 (the wording is zlib's or base64's)
            unpack(token[:end])
        with suppress(ValueError):
            assert unpack(f"{token[:end]}A{token[end + 1 :]}") == (state, 1)


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (b'"%s"' % (b"x" * MAX_STATE_BYTES), "too large"),
        (b"[%s0]" % (b"0," * MAX_VALUES), "values"),
        (b"[" * 100_000, "nested"),
        (b"NaN", "damaged"),
        (b"1e999", "damaged"),
    ],
    ids=["long", "many", "deep", "nan", "infinite"],
)
def test_a_small_token_cannot_unpack_to_a_huge_state(value, fault):
    payload = zlib.compress(b'{"a": %s}' % value)
    with pytest.raises(ValueError, match=fault):
        unpack(f"1.{base64.urlsafe_b64encode(payload).decode()}")


@given(st.text() | st.binary().map(lambda b: f"1.{base64.b64encode(zlib.compress(b)).decode()}"))
def test_any_token_is_a_state_or_refused(token):
    with suppress(ValueError):
        assert isinstance(unpack(token)[0], dict)
