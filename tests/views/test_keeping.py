"""Tokens, and the storage that several tabs share."""

import base64
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from web.views.headless import HeadlessHost
from web.views.keeper import LINES_KEPT, Keeper
from web.views.links import LARGEST_STATE, MOST_VALUES, pack, unpack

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
        (b'"%s"' % (b"x" * LARGEST_STATE), "too large"),
        (b"[%s0]" % (b"0," * MOST_VALUES), "values"),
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


def test_work_that_the_first_release_stored_is_found():
    host = HeadlessHost()
    host.shared_storage["spielraum/tool/7"] = "1700000000 1.eJyrVkpUsoo2jK0FAA03AsE"
    work = Keeper(host, "tool").current
    assert (work.seconds, unpack(work.token)) == (1_700_000_000, ({"a": [1]}, 1))


def new_tab(beside=None):
    host = HeadlessHost()
    if beside:
        host.shared_storage = beside.shared_storage
        host.settle(beside.now() + 60)
    return host


def test_a_new_tab_continues_the_latest_work():
    first = new_tab()
    Keeper(first, "tool").keep("one")
    keeper = Keeper(new_tab(first), "tool")
    assert keeper.current.token == "one"
    keeper.keep("two")
    assert len(first.shared_storage) == 1


def test_two_tabs_keep_their_own_work_and_see_the_others():
    left = new_tab()
    left_keeper = Keeper(left, "tool")
    left_keeper.keep("start")
    right = new_tab(left)
    right_keeper = Keeper(right, "tool")
    for turn in range(3):
        left_keeper.keep(f"left {turn}")
        right_keeper.keep(f"right {turn}")
    assert Keeper(left, "tool").current.token == "left 2"
    assert Keeper(right, "tool").current.token == "right 2"
    assert [work.token for work in Keeper(right, "tool").others] == ["left 2"]


def test_only_the_latest_lines_of_work_are_kept():
    host = new_tab()
    keeper = Keeper(host, "tool")
    for line in range(LINES_KEPT + 3):
        host.settle(1)
        keeper.current = None
        keeper.keep(str(line))
    assert sorted(int(v.split()[1]) for v in host.shared_storage.values())[0] == 3


def test_full_storage_is_said_once_and_the_tab_still_keeps_its_work():
    class Full(dict):
        def __setitem__(self, key, value):
            raise OSError("quota")

    host = new_tab()
    host.shared_storage = Full()
    keeper = Keeper(host, "tool")
    keeper.keep("one")
    assert "full or blocked" in host.notice.text
    host.dismiss()
    keeper.keep("two")
    assert host.notice is None
    assert Keeper(host, "tool").current.token == "two"
