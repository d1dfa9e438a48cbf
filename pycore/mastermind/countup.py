"""Counting upward from a code to the next one that fits, as on an odometer."""

from pycore.jobs import Job
from pycore.mastermind.budget import Budget
from pycore.mastermind.palettes import guards, pack
from pycore.mastermind.rules import Code, History, Rules


def next_fitting(rules: Rules, history: History, start: Code) -> Job[Code | None]:
    """The first code from `start` on that fits the history, wrapping round after the last.

    The odometer skips all codes that begin alike once those pegs give a row too many blacks or
    hits, or too few for the other pegs to make up.
    """
    budget, guard = Budget(), guards(2 * len(history))
    colours, places = range(rules.colours), range(rules.pegs)
    blacks = [[pack(row.guess[p] == c for row in history) for c in colours] for p in places]
    hits = [[_further_hits(rules, history, c, held) for held in places] for c in colours]
    reach = [_most_added(rules, history, left) for left in reversed(places)]

    def complete(head: Code, need: int, lowest: Code) -> Job[Code | None]:
        place = len(head)
        if place == rules.pegs:
            return head
        if budget.spend(2 + rules.colours // 4):
            yield None
        for colour in colours[lowest[place] if head == lowest[:place] else 0 :]:
            held = head.count(colour)
            rest = need - blacks[place][colour] - hits[colour][held]
            if (
                (guard + rest) & (guard + reach[place] - rest) & guard == guard
                and (rules.repeats or not held)
                and (code := (yield from complete((*head, colour), rest, lowest)))
            ):
                return code
        return None

    target = pack([*(r.feedback.black for r in history), *(sum(r.feedback) for r in history)])
    found = yield from complete((), target, start)
    return found or (yield from complete((), target, (0,) * rules.pegs))


def _further_hits(rules: Rules, history: History, colour: int, held: int) -> int:
    """What one more peg of a colour adds to the hits, in a code that holds so many already."""
    guessed = (row.guess.count(colour) for row in history)
    further = (rules.hits(held + 1, count) - rules.hits(held, count) for count in guessed)
    return pack([*[0] * len(history), *further])


def _most_added(rules: Rules, history: History, pegs: int) -> int:
    most_hits = rules.pegs if rules.generous and pegs else pegs
    return pack([pegs] * len(history) + [most_hits] * len(history))
