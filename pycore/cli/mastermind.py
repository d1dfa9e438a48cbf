"""The `mastermind` commands."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from pycore.cli.frame import Commands, Report, run_job, warn
from pycore.cli.notes import add_line_options
from pycore.dice import Dice, fresh_seed
from pycore.errors import InputError
from pycore.files import MEGABYTE, read_file, write_file
from pycore.mastermind import (
    STRATEGIES,
    Move,
    Notation,
    Rules,
    Solver,
    Tree,
    cheat_sheet,
    optimise,
    tree_as_json,
)
from pycore.mastermind.analysis.evaluation import evaluate_job, tree_job
from pycore.mastermind.history import Transcript, read_code, read_history, without_colours
from pycore.mastermind.strategies.book import book_job
from pycore.reading import Reading

_BAR_WIDTH = 40
_DIGITS = {"0-9": 10, "1-9": 9}


def add_commands(commands: Commands) -> None:
    commands.add_group("mastermind", "Break codes, and compare strategies.")

    parser = commands.add("mastermind solve", _solve, "Watch the solver break a code.")
    parser.add_argument(
        "code", nargs="?", metavar="CODE", help="0123, RGBY or red,red,… (default: a random code)"
    )
    _add_notation(parser)
    _add_board(parser, tries=Rules.tries)
    _add_strategy(parser, seed=None)

    parser = commands.add("mastermind next", _next, "Find the best guess in a game under way.")
    _add_history(parser)
    _add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind evaluate", _evaluate, "Play a strategy against every code.")
    parser.add_argument("--sample", type=int, metavar="N", help="play only N random codes")
    _add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind tree", _tree, "Print a strategy's move for every position.")
    parser.add_argument("--sheet", metavar="FILE", help="write an HTML cheat sheet instead")
    _add_notation(parser)
    _add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind optimise", _optimise, "Prove a board's least total.")
    parser.add_argument("--book", metavar="FILE", help="also write the board's opening book")
    _add_notation(parser)
    _add_board(parser)


def _add_history(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--history-file", metavar="FILE", help="read the rows from a file")
    source.add_argument(
        "--history",
        nargs="*",
        action="extend",
        default=[],
        metavar="ROW",
        help="the rows so far, each a guess and its feedback, like 0011:1,0 or 'RGBY 1A2B'; "
        "with --by-place like 0012:w.b.",
    )
    _add_notation(parser)
    parser.add_argument(
        "--columns",
        metavar="NAMES",
        help="their order, like guess,white,black or guess,black,total; - leaves one out",
    )
    add_line_options(parser)


def _add_board(parser: ArgumentParser, tries: int | None = None) -> None:
    add = parser.add_argument_group("rules").add_argument
    add("--pegs", type=int, default=Rules.pegs, metavar="N", help="1 to 12 (default: 4)")
    add("--colours", type=int, metavar="C", help="2 to 20 (default: 6)")
    add("--bulls-and-cows", choices=_DIGITS, help="these digits as the colours, without repeats")
    add("--tries", type=int, default=tries, metavar="T", help=f"(default: {tries or 'no limit'})")
    add("--no-repeats", action="store_true", help="no colour twice in a code or a guess")
    add("--blank", action="store_true", help="add a last colour that stands for an empty hole")
    add("--generous", action="store_true", help="a white for any other peg whose colour occurs")
    add(
        "--by-place", action="store_true", help="a pin for each peg: b right, w elsewhere, . absent"
    )
    add("--no-leading-zero", action="store_true", help="no code and no guess begins with 0")
    add("--possible-only", action="store_true", help="guess only codes that can still be right")


def _add_notation(parser: ArgumentParser) -> None:
    explanation = "all colours as you write them, like 1-6, A-F, RGBYOP or red,blue,…"
    parser.add_argument("--notation", metavar="COLOURS", help=explanation)


def _add_strategy(parser: ArgumentParser, seed: int | None = 0) -> None:
    names = ", ".join(STRATEGIES)
    add = parser.add_argument
    add("--strategy", default="optimal", metavar="S", help=f"{names} (default: optimal)")
    add("--seed", type=int, default=seed, metavar="K", help="the same seed gives the same games")


def _rules(options: Namespace) -> Rules:
    digits, colours = options.bulls_and_cows, options.colours
    if digits and colours not in (None, _DIGITS[digits]):
        raise InputError(f"--bulls-and-cows {digits} has {_DIGITS[digits]} colours, not {colours}.")
    return Rules(
        pegs=options.pegs,
        colours=(_DIGITS.get(digits, Rules.colours) if colours is None else colours)
        + options.blank,
        tries=options.tries,
        repeats=not (options.no_repeats or digits),
        blank=options.blank,
        generous=options.generous,
        by_place=options.by_place,
        # The digits 1 to 9 have no zero.
        leading_zero=not options.no_leading_zero or digits == "1-9",
    )


def _signs(options: Namespace) -> str | None:
    signs: str | None = options.notation or options.bulls_and_cows
    return signs


def _notation(options: Namespace) -> Notation:
    """For a command that reads no code."""
    return read_history("", _rules(options), notation=_signs(options)).value.notation


def _history(options: Namespace, rules: Rules) -> Reading[Transcript]:
    source: bytes | str
    if options.history_file:
        source = read_file(options.history_file, MEGABYTE)
    else:
        # Rows in quotes are lines. Without quotes, the shell may have split a row into words.
        source = ("\n" if any(" " in row for row in options.history) else " ").join(options.history)
    choices = {name: getattr(options, name) for name in ("columns", "keep", "skip")}
    return read_history(source, rules, notation=_signs(options), **choices)


def _solver(options: Namespace, seed: int, notation: Notation | None = None) -> Solver:
    rules, possible_only = _rules(options), options.possible_only
    return Solver(rules, options.strategy, seed, possible_only=possible_only, notation=notation)


def _solve(options: Namespace) -> Report:
    rules = _rules(options)
    seed = fresh_seed() if options.seed is None else options.seed
    if options.code is None:
        secret = rules.random_code(Dice(f"{seed}/secret"))
        notation = _notation(options)
    else:
        secret, notation = read_code(options.code, rules, _signs(options))
    turns = run_job(_solver(options, seed).game_job(secret), "Solving")
    solved = turns[-1][1].feedback == rules.win
    width = max(len(notation.write(move.guess)) for move, _ in turns)
    lines = [
        f"{count:>2}. {notation.write(guess):<{width}}  {feedback.in_columns()}"
        f"  ({_remaining(move)}; {_standing(move)})"
        for count, (move, (guess, feedback)) in enumerate(turns, 1)
    ]
    if solved:
        lines.append(f"Solved with guess {len(turns)}.")
    else:
        lines.append(f"Out of tries (see --tries). The code was {notation.write(secret)}.")
    guesses = [
        {"code": notation.pegs(row.guess), **row.feedback.as_json(), "proven": move.proven}
        for move, row in turns
    ]
    return Report({"guesses": guesses, "solved": solved}, "\n".join(lines))


def _next(options: Namespace) -> Report:
    rules = _rules(options)
    reading = _history(options, rules)
    history, notation = reading.value.rows, reading.value.notation
    move = run_job(_solver(options, options.seed, notation).move_job(history), "Thinking")
    written = notation.write(move.guess)
    lines = [f"Guess {written} ({_remaining(move)}; {_standing(move)})."]
    if any(row.feedback.black == rules.pegs for row in history):
        lines.append("This game is won already.")
    elif rules.tries and len(history) >= rules.tries:
        lines.append(f"All {rules.tries} tries are used up; see --tries.")
    if move.undecided:
        warn(move.reason)
    elif not move.possible:
        lines.append(f"{move.reason} See --possible-only.")
    data = {
        "guess": notation.pegs(move.guess),
        "written": written,
        "remaining": move.remaining,
        "proven": move.proven,
    }
    # What the unplayed colours are called matters only if the guess has one.
    notes = reading.notes if notation.assumed & set(move.guess) else without_colours(reading.notes)
    return Report(data, "\n".join(lines), notes=notes)


def _evaluate(options: Namespace) -> Report:
    rules = _rules(options)
    result = run_job(evaluate_job(_solver(options, options.seed), options.sample), "Playing")
    tallest = max(result.histogram.values())
    late = f"Games that ran past the limit of --tries {rules.tries}: {result.past_limit:,}."
    lines = [
        f"{options.strategy}: {result.total:,} guesses in {result.games:,} games, "
        f"mean {result.mean:.3f}, worst {result.worst}.",
        "Every move is proven best." if result.proven else "Not every move is proven best.",
        *([late] if result.past_limit else []),
        "guesses    games",
        *(
            f"{guesses:>7} {games:>8,} {'#' * -(-_BAR_WIDTH * games // tallest)}"
            for guesses, games in result.histogram.items()
        ),
    ]
    fields = "total", "worst", "mean", "games", "proven", "past_limit"
    data = {name: getattr(result, name) for name in fields}
    return Report({**data, "distribution": result.histogram}, "\n".join(lines))


def _tree(options: Namespace) -> Report:
    rules, notation = _rules(options), _notation(options)
    tree = run_job(tree_job(_solver(options, options.seed)), "Playing")
    if options.sheet:
        write_file(options.sheet, cheat_sheet(rules, tree, notation=notation).encode())
        return Report(tree_as_json(rules, tree), f"Wrote {options.sheet}.")
    lines = [notation.write(tree.guess), *_outline(notation, tree, "  ")]
    return Report(tree_as_json(rules, tree), "\n".join(lines))


def _outline(notation: Notation, tree: Tree, indent: str) -> Iterator[str]:
    for feedback, branch in tree.branches.items():
        yield f"{indent}{feedback.text} -> {notation.write(branch.guess)}"
        yield from _outline(notation, branch, indent + "  ")


def _optimise(options: Namespace) -> Report:
    rules, notation = _rules(options), _notation(options)
    book = book_job(rules) if options.book else None  # Rules without a book are refused at once.
    plan = run_job(optimise(rules, possible_only=options.possible_only), "Searching")
    if book:
        write_file(options.book, run_job(book, "Writing the book").encode())
    text = (
        f"Proven: the {rules.size:,} codes take {plan.total:,} guesses at best, "
        f"mean {plan.total / rules.size:.3f}.\n"
        f"The strategy found opens with {notation.write(plan.guess)}; "
        f"its worst case is {plan.worst}."
    )
    return Report({"total": plan.total, "worst": plan.worst}, text)


def _remaining(move: Move) -> str:
    if move.undecided:
        return "undecided"
    if move.remaining is None:
        return f"about {int(float(f'{move.estimate:.2g}')):,} codes possible"
    return f"{move.remaining:,} {'code' if move.remaining == 1 else 'codes'} possible"


def _standing(move: Move) -> str:
    return "proven best" if move.proven else "an estimate, not proven best"
