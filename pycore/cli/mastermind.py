"""The `mastermind` commands."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from pycore.cli.frame import Commands, Report, run_job, warn
from pycore.cli.mastermind_options import (
    add_board,
    add_history,
    add_notation,
    chosen_notation,
    chosen_rules,
    given_history,
    given_signs,
    notes_for,
)
from pycore.dice import Dice, fresh_seed
from pycore.files import write_file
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
from pycore.mastermind.history import read_code
from pycore.mastermind.strategies.book import book_job

_BAR_WIDTH = 40


def add_commands(commands: Commands) -> None:
    commands.add_group("mastermind", "Break codes, and compare strategies.")

    parser = commands.add("mastermind solve", _solve, "Watch the solver break a code.")
    parser.add_argument(
        "code", nargs="?", metavar="CODE", help="0123, RGBY or red,red,… (default: a random code)"
    )
    add_notation(parser)
    add_board(parser, tries=Rules.tries)
    _add_strategy(parser, seed=None)

    parser = commands.add("mastermind next", _next, "Find the best guess in a game under way.")
    add_history(parser)
    add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind evaluate", _evaluate, "Play a strategy against every code.")
    parser.add_argument("--sample", type=int, metavar="N", help="play only N random codes")
    add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind tree", _tree, "Print a strategy's move for every position.")
    parser.add_argument("--sheet", metavar="FILE", help="write an HTML cheat sheet instead")
    add_notation(parser)
    add_board(parser)
    _add_strategy(parser)

    parser = commands.add("mastermind optimise", _optimise, "Prove a board's least total.")
    parser.add_argument("--book", metavar="FILE", help="also write the board's opening book")
    add_notation(parser)
    add_board(parser)


def _add_strategy(parser: ArgumentParser, seed: int | None = 0) -> None:
    names = ", ".join(STRATEGIES)
    add = parser.add_argument
    add("--strategy", default="optimal", metavar="S", help=f"{names} (default: optimal)")
    add("--seed", type=int, default=seed, metavar="K", help="the same seed gives the same games")


def _solver(options: Namespace, seed: int, notation: Notation | None = None) -> Solver:
    rules, possible_only = chosen_rules(options), options.possible_only
    return Solver(rules, options.strategy, seed, possible_only=possible_only, notation=notation)


def _solve(options: Namespace) -> Report:
    rules = chosen_rules(options)
    seed = fresh_seed() if options.seed is None else options.seed
    if options.code is None:
        secret = rules.random_code(Dice(f"{seed}/secret"))
        notation = chosen_notation(options)
    else:
        secret, notation = read_code(options.code, rules, given_signs(options))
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
    rules = chosen_rules(options)
    reading = given_history(options, rules)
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
    return Report(data, "\n".join(lines), notes=notes_for(reading, [move.guess]))


def _evaluate(options: Namespace) -> Report:
    rules = chosen_rules(options)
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
    rules, notation = chosen_rules(options), chosen_notation(options)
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
    rules, notation = chosen_rules(options), chosen_notation(options)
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
