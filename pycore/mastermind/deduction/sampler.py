"""An even sample of the codes in many batches, without listing them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from pycore.dice import Dice
from pycore.jobs import Job
from pycore.mastermind.deduction.orders import Batch
from pycore.mastermind.rules import Code

_CODES_BETWEEN_PAUSES = 500


class Sampler:
    """A code's chance is in proportion to its weight. Up to `size` codes are all kept."""

    def __init__(self, size: int, dice: Dice) -> None:
        self.size, self._dice = size, dice
        self._batches: list[tuple[Batch, float]] = []

    @property
    def weight(self) -> float:
        return math.fsum(len(batch) * weight for batch, weight in self._batches)

    def add(self, batches: Sequence[Batch], weight: float) -> None:
        if len(batches) > 1 and len(self._batches) > self.size:
            # To save memory, the batch of a random one of these codes stands for them all.
            ends = list(accumulate(map(len, batches)))
            batch = batches[bisect_right(ends, self._dice.below(ends[-1]))]
            self._batches.append((batch, weight * ends[-1] / len(batch)))
        else:
            self._batches += [(batch, weight) for batch in batches]

    def codes_job(self) -> Job[list[Code]]:
        """Codes at even distances along the batches, where a code is as long as its weight."""
        if sum(len(batch) for batch, _ in self._batches) <= self.size:
            return sorted({code for batch, _ in self._batches for code in batch})
        stride = self.weight / self.size
        codes, position = set(), self._dice.random() * stride
        for batch, weight in self._batches:
            length = len(batch)
            while (rank := int(position / weight)) < length:
                codes.add(batch[rank])
                position += stride
                if len(codes) % _CODES_BETWEEN_PAUSES == 0:
                    yield None
            position -= length * weight
        return sorted(codes)
