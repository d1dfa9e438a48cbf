"""Run the benchmarks and print their sections of docs/performance.md.

A benchmark is a module of this package with a `TITLE` and a `report()` that yields Markdown
blocks: the method in words, and the figures as it measures them.
"""

import os
import pkgutil
import platform
import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from types import ModuleType

HERE = Path(__file__).parent
DOCUMENT = HERE.parent / "docs" / "performance.md"


def measure(benchmark: ModuleType) -> str:
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    blocks = [f"## {benchmark.TITLE}", f"Measured on {machine}."]
    print(*blocks, sep="\n\n", end="\n\n")
    for block in benchmark.report():
        print(block, end="\n\n", flush=True)
        blocks.append(block)
    return "\n\n".join(blocks) + "\n"


def write(section: str) -> None:
    """Put a section into the document, in place of the one with the same heading."""
    parts = re.split(r"\n(?=## )", DOCUMENT.read_text("utf-8"))
    by_heading = {part.partition("\n")[0]: part for part in (*parts, section)}
    DOCUMENT.write_text("\n".join(by_heading.values()), "utf-8")


def main() -> None:
    parser = ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", help="the modules to run (default: all)")
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    options = parser.parse_args()
    modules = {
        found.name: import_module(f"bench.{found.name}")
        for found in pkgutil.iter_modules([str(HERE)])
    }
    benchmarks = {name: module for name, module in modules.items() if hasattr(module, "report")}
    if not benchmarks.keys() >= set(options.names):
        parser.error(f"choose from {', '.join(benchmarks)}")
    for name in options.names or benchmarks:
        section = measure(benchmarks[name])
        if options.write:
            write(section)


if __name__ == "__main__":
    main()
