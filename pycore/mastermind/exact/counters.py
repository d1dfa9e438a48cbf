"""Thousands of small numbers side by side, added with a few operations on big integers.

Item k of a `Counters` list is the set of the lanes whose number has bit k set.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

Counters: TypeAlias = list[int]

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def count(sets: Sequence[int]) -> Counters:
    """For each lane, the number of sets that hold it."""
    counters = []
    while sets:
        total, carries = sets[0] if len(sets) % 2 else 0, []
        for one, other in zip(sets[-1::-2], sets[-2::-2], strict=False):
            odd = one ^ other
            carries.append(one & other | odd & total)
            total ^= odd
        counters.append(total)
        sets = carries
    return counters


def excess(counters: Counters, allowed: int, lanes: int) -> Counters:
    """By how much each number is above `allowed`, or 0."""
    difference, borrow = [], 0
    for bit, ones in enumerate(counters):
        if allowed >> bit & 1:
            zeros = ones ^ lanes
            difference.append(zeros ^ borrow)
            borrow |= zeros
        else:
            difference.append(ones ^ borrow)
            borrow &= difference[-1]
    above = 0 if allowed >> len(counters) else lanes ^ borrow
    return [ones & above for ones in difference]


def add(first: Counters, second: Counters) -> Counters:
    if len(first) < len(second):
        first, second = second, first
    total, carry = [], 0
    for bit, one in enumerate(first):
        other = second[bit] if bit < len(second) else 0
        odd = one ^ other
        total.append(odd ^ carry)
        carry = one & other | odd & carry
    return [*total, carry] if carry else total


def lowest(counters: Counters, lanes: int) -> tuple[int, int]:
    """The lowest number in these lanes, and the lanes that hold it."""
    value = 0
    for ones in reversed(counters):
        value += value
        if zeros := lanes ^ lanes & ones:
            lanes = zeros
        else:
            value += 1
    return value, lanes


def rising(counters: Counters, lanes: int) -> Iterator[tuple[int, int]]:
    """Each number in these lanes, from the lowest, with the lanes that hold it."""
    while lanes:
        value, holding = lowest(counters, lanes)
        yield value, holding
        lanes ^= holding


def as_bytes(counters: Counters, length: int) -> bytes:
    """The numbers, which must be below 256, with a byte for each lane."""
    spread = (f"{ones:b}".encode().translate(_DIGIT_VALUES) for ones in counters)
    total = sum(int.from_bytes(digits) << bit for bit, digits in enumerate(spread))
    return total.to_bytes(length, "little")
