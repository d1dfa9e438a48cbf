"""Sets of list indices as big integers, so that one `&` handles thousands of codes."""

import math
from collections.abc import Iterable, Iterator


def where(values: bytes, wanted: int) -> int:
    """The indices at which `values` holds `wanted`."""
    digits = b"0" * wanted + b"1" + b"0" * (255 - wanted)
    return int(values.translate(digits)[::-1] or b"0", 2)


def members(bits: int) -> Iterator[int]:
    """The indices in a set, from the lowest."""
    digits = f"{bits:b}"
    last = len(digits) - 1
    found = digits.rfind("1")
    while found >= 0:
        yield last - found
        found = digits.rfind("1", 0, found)


def nth_member(bits: int, rank: int) -> int:
    """The same as `list(members(bits))[rank]`, by halving."""
    index = 0
    while half := bits.bit_length() >> 1:
        lower = bits & (1 << half) - 1
        if rank < (count := lower.bit_count()):
            bits = lower
        else:
            bits, rank, index = bits >> half, rank - count, index + half
    return index


def by_count(sets: Iterable[int], everything: int, most: float = math.inf) -> list[int]:
    """Item k holds the members of `everything` that are in exactly k of the sets, to `most`.

    >>> [f"{level:04b}" for level in by_count([0b0011, 0b0110], 0b1111)]
    ['1000', '0101', '0010']
    """
    levels = [everything]
    for bits in sets:
        if bits:
            rising = 0
            for count, level in enumerate(levels):
                leaving = level & bits
                levels[count] = level ^ leaving | rising
                rising = leaving
            if rising and len(levels) <= most:
                levels.append(rising)
    return levels
