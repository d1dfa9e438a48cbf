"""Prepared data in files and between threads."""

import pickle
import zlib
from base64 import b64decode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycore import InputError
from pycore.jobs import finish
from pycore.pathfinding import ALGORITHMS, Finder, Grid, generate, prepare
from pycore.pathfinding.board import Board
from pycore.pathfinding.methods import saved
from pycore.pathfinding.methods.corners import Corners, SearchedCorners

CAVE = generate("caves", 40, 40, seed=2)
FLOOR = [divmod(place, 40) for place, cost in enumerate(CAVE.costs) if cost]


@pytest.mark.parametrize("algorithm", [*ALGORITHMS, "searched corners"])
def test_prepared_data_can_be_saved_and_sent(
    oracle, method_of, corners_within, tmp_path, algorithm
):
    if algorithm in ALGORITHMS:
        finder = prepare(CAVE, 8, algorithm)
        finder.change({FLOOR[300]: 0})
    else:
        finder = corners_within(CAVE.changed({FLOOR[300]: 0}), 8, expected_per_corner=10**9)
        assert isinstance(method_of(finder), SearchedCorners)
    finder.save(tmp_path / "cave")
    for copy in (Finder.load(tmp_path / "cave", finder.grid), pickle.loads(pickle.dumps(finder))):
        assert type(method_of(copy)) is type(method_of(finder))
        assert all(copy.path(FLOOR[0], end) == finder.path(FLOOR[0], end) for end in FLOOR[::90])
        copy.change({FLOOR[301]: 0})
        oracle.check(copy, FLOOR[0], FLOOR[::90])


SAVED = saved.dumps(CAVE, finish(Corners.prepare_job(CAVE, Board(CAVE, 4))))


@pytest.mark.parametrize(
    ("data", "grid", "message"),
    [
        (SAVED, CAVE.changed({FLOOR[0]: 0}), "another map"),
        (SAVED, CAVE.tiled(5), "another map"),
        (SAVED, Grid(20, 80, CAVE.costs), "another map"),
        (SAVED.replace(b"map 2", b"map 3", 1), CAVE, "another version"),
        (SAVED[:-1], CAVE, "damaged"),
        (pickle.dumps(CAVE), CAVE, "not a prepared map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_saved_data_is_tied_to_its_map_and_version(data, grid, message):
    with pytest.raises(InputError, match=message):
        saved.loads(data, grid)


@given(
    st.integers(0, 400) | st.integers(0, len(SAVED) - 1),
    st.integers(1, 127).filter(lambda bits: bits != 32),
)
def test_any_damage_to_saved_data_is_noticed(place, bits):
    with pytest.raises(InputError):
        saved.loads(SAVED[:place] + bytes([SAVED[place] ^ bits]) + SAVED[place + 1 :], CAVE)


# Files as version 1 wrote them, compressed. They must open in every later release.
VERSION_1 = {
    "labelled corners": (
        "eNrtlj9v00AYxn3nkDoJCmSgEoLhZCGmDHFIE7eCoUwMLEgMSFUkDDFKJLuxnIKEgIWJuUOXVh0QEt+BL8LKx2Az"
        "79l3zvW4Mw6mTH6UX+7N3ePX99fxKlr4Qey9DkkU+5EX+zMSehFxiDPZcVxv9Kr9zg79o/lyZu8RO/Be+EEAnpfL"
        "+NCPV3af2OHyjb+CRhfiYHGYxgcHgz65N+0TWg77ZGcKse3Fsfc2a7YfwqXDEXXYCwid3WEejwZpSB1OFj6CcDJ2"
        "ZQcNx5rYzdwzmmQylqtLJhnkOeS6NNe691nn5zSrFLFRTD+0USYj/bCARkYJcRMGTBY3jPK6wsomsPUHr8XK1gb5"
        "qbcDXAW6wE3gFnAbuAPcTQeBEW41sKXouAkjROn3Wvi3dtVV5YU1c/ovZKaY+UyjFJSvFhZq/16XOQKUr4H6fkg5"
        "2xf9m9+zeHzVMiNhvtfrYwp3RsLJ+J+93wZ67KTw3nWEE1etX2v1BG5o0Pl5/zjXGNcZReoKY6t+qtQ0NIjqKCiS"
        "7KXr0WaUfQqKXLZQAeKTXPwX0GEpqCq+x7YLUPk5vQKKxPdqVen2WNE8qs5Bt+SZkL1l9y0X36ubXGMU7J8q51P1"
        "BmFpaGkw2duKyXy83BKeAdzTlPy8Dku/2RrNzxfH+1n5kZZn4fkpLXGz8XX/Yvuxqp3/fvZ990TMw/0/vj35Ivp4"
        "u+BX5ufXQf3nvP0+BO8ZP5MkcaH8JPAYeABEwHOBAbACZgCReGrUqlWrVq0ysqQ3fctIEhMilOsXBQqfDQ=="
    ),
    "tiles": (
        "eNrNks1Og0AQxykgIdvtXjx6maxXDrClpu2tvkbDAYWkJGDJtpoY48VH6AP4rM6yqAT5SE1MnMxkfzPz31lgOZRZ"
        "msv4sYBSpmUs0wSKuIQAwuT+zg8XgrzwIj3u9glfAz9meXrgHvBi/4SwhiVynj1UvN36HswjD9QqPFhEyDyWMn7W"
        "bX6LW0WoFDxDDFbii4VfoVIEwXd52Rb0Y6i1CeLqpqs6R3H0SibajMprUGScYWNic6RvjfRt43c2xbjEuMK4xnC1"
        "E5OZBFPmEl1wmOs47Od+VNKpRamNjuIZVQMZQ617MaOKiZrjMGZXoq5n8Bvv4GCQRu8zpwM1s/6+Vs1mq9buoe3e"
        "s7fNH66D9z9p5D3/RWPeadPdPw2e15rTl5977r/UfQBvvX4t"
    ),
    "searched corners": (
        "eNorLshMzSlKLM1VKChKLUgsSk1RyE0sUDBUMLIwTjExTEniqlbKTS3JyE9RslJQKk5NLErOAKpJzi/KSy0qVtJR"
        "UMrNL0stBkpaANk5mXlgdnS0gY6CcayOAog20lEwjQWylRKLihIrIdJKTkCtRiYgFUqZQKahpRGcbWIAZoJUGEKY"
        "HkCmuZkFugrcTEMDiNEpIFsMLLCKGxsZxMbWcjFCAAMYQRkgFgMRAKaICYiZoWwWBuIBK5RmA2J2Amo5oDQnCeaD"
        "1HIDMQ8Q8wGxJBBLA7EMEKsAsRrYE0yMTJwsTBxYHM4M9CEjmEQAJgx5bLqIB0w4wpQagBmMmeEhzQjGjPDYYkIS"
        "JR/Q0geM8DjAbh8j1tBGVU+6nfj9R5nJjEjhjYgfZiSbGZFyxkC4ngmaI7mQco4QEIsBsQSRaqRIUMcE9S8ztBRg"
        "g/qCBYnPBM3NzEjy7FB9sNKHA0ktM1Q9O1Qcmrkz5mVOckSlm0B0xHXLaY7Y5VFoJHVgfXNy580moK+JGHOIcAeK"
        "OTB7Bwqgu4OJjWU5mnsXgegHuwKXgOgqpTcrQPT1CoGNyO6G8WHyMHNg5gLp1cjmoYc3FnctwhbOMHeg68MSP4uQ"
        "5dHdg65fpKttLZr5izD8AQD/oMcH"
    ),
}


@pytest.mark.parametrize("method", VERSION_1)
def test_files_of_version_1_open(oracle, tmp_path, method):
    rows = [[1, 1, 1, 1, 1, 1], [1, 0, 1, 1, 0, 1], [1, 1, 1, 1, 0, 1], [1, 0, 0, 1, 1, 1]]
    grid = Grid.from_rows(rows, ((), (2,)))
    (tmp_path / "old").write_bytes(zlib.decompress(b64decode(VERSION_1[method])))
    finder = Finder.load(tmp_path / "old", grid)
    assert (finder.algorithm, finder.moves) == (method.split()[-1], 8)
    for start in oracle.cells(grid):
        oracle.check(finder, start, oracle.cells(grid))
