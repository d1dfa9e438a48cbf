"""A file as its top-level statements, each compiled alone, so that one error spoils only one."""

import __future__

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from pycore.judge.meter import FILE_NAME, metered

_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINITION = re.compile(r"^(?:async +)?(?:def|class)\s+(\w+)", re.MULTILINE)
_IN_A_STRING = re.compile("unterminated triple")
_UNFINISHED = re.compile("unterminated triple|never closed|unexpected EOF")
# Python 3.14 does not evaluate annotations either.
_FLAGS = __future__.annotations.compiler_flag


@dataclass(frozen=True)
class Statement:
    """`name` is what it defines. It has `code` or an `error`, unless it is a bare `def` line."""

    line: int
    name: str = ""
    code: CodeType | None = None
    error: SyntaxError | None = None
    empty: bool = False

    def names_used(self) -> set[str]:
        codes = [self.code] if self.code else []
        for code in codes:
            codes += (inner for inner in code.co_consts if isinstance(inner, CodeType))
        return {name for code in codes for name in code.co_names}


def statements(source: str) -> list[Statement]:
    with warnings.catch_warnings(action="ignore"):
        return list(_read(textwrap.dedent(source).split("\n")))


def _read(lines: list[str]) -> Iterator[Statement]:
    start, end = 0, len(lines)
    parsed = _parse(lines, start, end)
    if isinstance(parsed, ast.Module):
        yield from map(_compile, parsed.body)
        return
    while start < len(lines):
        end, parsed = _next_block(lines, start)
        if isinstance(parsed, ast.Module):
            yield from map(_compile, parsed.body)
        else:
            yield _broken(lines[start:end], start, parsed)
        start = end


def _next_block(lines: list[str], start: int) -> tuple[int, ast.Module | SyntaxError]:
    """Up to the next line at the margin, unless that is inside a string or brackets."""
    ends = [
        end
        for end in range(start + 1, len(lines))
        if _START.match(lines[end]) and not lines[end - 1].startswith("@")
    ]
    failed: list[tuple[int, SyntaxError]] = []
    for end in (*ends, len(lines)):
        parsed = _parse(lines, start, end)
        if isinstance(parsed, ast.Module):
            return end, parsed
        if not failed or len(_DEFINITION.findall("\n".join(lines[start:end]))) <= 1:
            failed.append((end, parsed))
        if not _UNFINISHED.search(parsed.msg):
            break
    return next((each for each in failed if not _IN_A_STRING.search(each[1].msg)), failed[0])


def _parse(lines: list[str], start: int, end: int) -> ast.Module | SyntaxError:
    try:
        return ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", FILE_NAME)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))


def _broken(lines: list[str], start: int, error: SyntaxError) -> Statement:
    name = "".join(_DEFINITION.findall("\n".join(lines))[:1])
    filled = _parse([*lines, " pass"], 0, len(lines) + 1)
    if isinstance(filled, ast.Module) and _is_empty(filled.body[-1]):
        return Statement(start + 1, name, empty=True)
    return Statement(start + 1, name, error=error)


def _compile(node: ast.stmt) -> Statement:
    name, empty = getattr(node, "name", ""), _is_empty(node)
    name = name if isinstance(name, str) else ""
    try:
        code = compile(metered(node), FILE_NAME, "exec", _FLAGS, dont_inherit=True)
    except SyntaxError as error:
        return Statement(node.lineno, name, error=error)
    except RecursionError as error:
        return Statement(node.lineno, name, error=SyntaxError(str(error)))
    return Statement(node.lineno, name, code, empty=empty)


def _is_empty(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and all(map(_does_nothing, node.body))


def _does_nothing(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "NotImplementedError"
    return False
