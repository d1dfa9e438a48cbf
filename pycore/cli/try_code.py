"""`spielraum try`: judges learners' files."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pycore.cli.frame import Commands, Report, run_job
from pycore.errors import InputError
from pycore.files import MEGABYTE, decode, read_file, write_file
from pycore.jobs import Job, stage
from pycore.judge import TASKS, Judging, Mistake
from pycore.language import Message

if TYPE_CHECKING:
    from pycore.cli.try_report import JudgedFiles

MAX_SOURCE = MEGABYTE
NOT_RIGHT = 1
_PRINT = Path("-")
_AS_IT_IS = "{text}"


def add_commands(commands: Commands) -> None:
    parser = commands.add("try", _try, "Judge your own code, or a class's folder.")
    parser.epilog = "The files run with your rights. Run only code that you trust."
    add = parser.add_argument
    add("task", choices=TASKS, metavar="TASK", help=", ".join(TASKS))
    add("files", type=Path, nargs="+", metavar="FILE", help="a Python file, or a folder of them")
    add(
        "--csv",
        type=Path,
        nargs="?",
        const=_PRINT,
        metavar="FILE",
        help="write the table for a spreadsheet (without FILE: print it)",
    )


def _try(options: Namespace) -> Report:
    from pycore.cli import try_report  # Late, so that the other commands start sooner.

    paths = list(dict.fromkeys(file for path in options.files for file in _python_files(path)))
    if options.csv and (options.csv.suffix.lower() == ".py" or options.csv in paths):
        raise InputError(f"--csv would overwrite {options.csv}. Give it a name such as marks.csv.")
    if options.csv and not options.csv.parent.is_dir():
        raise InputError(f"Cannot write {options.csv}: its folder does not exist.")
    files = run_job(_judge_all_job(options.task, paths), "Judging")
    text = try_report.text(files)
    if options.csv == _PRINT:
        text = try_report.spreadsheet(files).rstrip()
    elif options.csv:
        table = try_report.spreadsheet(files)
        # Without the mark, Excel misreads letters such as ü.
        write_file(options.csv, table.encode("ascii" if table.isascii() else "utf-8-sig"))
    verdicts = ({outcome.verdict for outcome in each.outcomes.values()} for each in files.values())
    passed = all("right" in each and "wrong" not in each for each in verdicts)
    return Report(try_report.data(options.task, files), text, 0 if passed else NOT_RIGHT)


def _python_files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        if not path.exists():
            raise InputError(f"Cannot read {path}: No such file or directory.")
        yield path
        return
    found = [
        file
        for file in sorted(path.rglob("*.[pP][yY]"))
        if file.is_file() and not any(map(_is_hidden, file.relative_to(path).parts))
    ]
    if not found:
        raise InputError(f"There is no .py file in {path}.")
    yield from found


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "site-packages")


def _judge_all_job(task: str, paths: list[Path]) -> Job["JudgedFiles"]:
    from pycore.cli.sandbox import judge_job

    files = {}
    for number, path in enumerate(paths):
        source, faults = "", []
        try:
            source = decode(read_file(path, MAX_SOURCE))
        except InputError as error:  # One bad file must not cost a class its marks.
            faults = [Mistake(Message(_AS_IT_IS, text=str(error)))]
        judging = files[str(path)] = Judging(task, source)
        job = judge_job(judging, path.parent)
        yield from stage(job, number / len(paths), (number + 1) / len(paths))
        judging.faults += faults
    return files
