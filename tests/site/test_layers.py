"""Imports run one way, and the tools know nothing of each other."""

import ast
import json
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOL_PREFIXES = ("path", "mastermind", "dobble")


def imports(folder):
    """Pairs of a module in a folder and something that it imports."""
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    for file in files:
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{module} hides an import by making it relative"
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def tool_of(module):
    words = module.split(".")[:3]
    return next((tool for tool in TOOL_PREFIXES for word in words if word.startswith(tool)), None)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("pycore", ["web", "js", "pyodide", "pyscript"]),
        ("web/views", ["web.browser", "web.site", "pycore.cli", "js", "pyodide", "pyscript"]),
        ("web/browser", ["web.site", "pycore.cli"]),
        ("web/site", ["web.browser", "js", "pyodide", "pyscript"]),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    assert [pair for pair in imports(folder) if within(pair[1], forbidden)] == []


@pytest.mark.parametrize("folder", ["pycore", "web/views"])
def test_neither_another_tool_nor_the_frame_imports_a_tool(folder):
    ours = [pair for pair in imports(folder) if within(pair[1], ["pycore", "web"])]
    assert [pair for pair in ours if tool_of(pair[1]) not in (None, tool_of(pair[0]))] == []


def test_the_algorithms_need_only_the_standard_library():
    allowed = {"pycore", *sys.stdlib_module_names}
    outside = {module for module, name in imports("pycore") if not within(name, allowed)}
    assert {module for module in outside if "print" not in module} == {"pycore.files"}


def sources():
    return [file for folder in ("pycore", "web") for file in (ROOT / folder).rglob("*.py")]


def test_no_folder_is_a_heap():
    assert max(Counter(file.parent for file in sources()).values()) <= 20


def test_no_class_name_means_two_things():
    nodes = (node for file in sources() for node in ast.walk(ast.parse(file.read_bytes())))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(("folder", "known"), [("", "pyodide"), ("tests/compatibility", "acorn")])
def test_the_lock_pins_every_package_by_hash_and_names_no_download_address(folder, known):
    packages = json.loads((ROOT / folder / "package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert f"node_modules/{known}" in packages
    assert all("integrity" in each and "resolved" not in each for each in packages.values())
