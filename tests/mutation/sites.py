"""Finds the places in C++ sources that can be mutated, and says how to instrument each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TypeKind  # type: ignore[import]

BOUNDARIES = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
COMPARISONS = {*BOUNDARIES, "==", "!="}

# The ways of writing a quotient that is rounded up, and the same quotient rounded down.
CEILINGS = {
    r"\((.+) - 1\) / (.+) \+ 1": r"(\1) / \2",
    r"\(\((.+) - 1\) >> (.+)\) \+ 1": r"(\1) >> \2",
    r"\((.+) \+ (.+) - 1\) / \2": r"(\1) / \2",
}

# Library functions that hide a comparison, and what each of their mutants computes.
CALLS = {
    "min": {"first argument": "{0}", "second argument": "{1}"},
    "max": {"first argument": "{0}", "second argument": "{1}"},
    "clamp": {"no lower limit": "std::min{types}({0}, {2})",
              "no upper limit": "std::max{types}({0}, {1})"},
    "cmp_less": {"<=": "std::cmp_less_equal({0}, {1})"},
    "cmp_less_equal": {"<": "std::cmp_less({0}, {1})"},
    "cmp_greater": {">=": "std::cmp_greater_equal({0}, {1})"},
    "cmp_greater_equal": {">": "std::cmp_greater({0}, {1})"},
}

CONDITION_CHANGES = ("true", "false", "negated")  # in the order of mutation::condition
FUNCTIONS = {CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.CXX_METHOD,
             CursorKind.CONSTRUCTOR, CursorKind.DESTRUCTOR, CursorKind.CONVERSION_FUNCTION}
LOOPS = {CursorKind.FOR_STMT, CursorKind.WHILE_STMT}
INTEGERS = {TypeKind.INT, TypeKind.UINT, TypeKind.LONG, TypeKind.ULONG, TypeKind.LONGLONG,
            TypeKind.ULONGLONG, TypeKind.INT128, TypeKind.UINT128}

Span = tuple[int, int]  # of bytes in a file


@dataclass(frozen=True)
class Site:
    """Putting `before` and `after` round the span adds one mutant for each of the changes."""
    text: str
    changes: tuple[str, ...]
    span: Span
    before: str  # in these two, @ stands for the number of the first of those mutants
    after: str = ""


def span_of(node: Cursor) -> Span:
    return node.extent.start.offset, node.extent.end.offset


def is_integer(node: Cursor) -> bool:
    kind, name = node.type.get_canonical().kind, node.type.get_canonical().spelling
    return kind in INTEGERS or is_boost_number(node) and "rational_adaptor" not in name


def is_boost_number(node: Cursor) -> bool:
    return "boost::multiprecision::" in node.type.get_canonical().spelling


def is_number(node: Cursor) -> bool:
    return is_integer(node) or is_boost_number(node) or node.type.kind == TypeKind.DEPENDENT


def is_distance(node: Cursor) -> bool:
    """Whether it is the difference of two iterators or pointers, of which neither can go."""
    last = list(node.get_children())[-1].type.get_canonical()
    return last.kind == TypeKind.POINTER or "iterator" in last.spelling


def as_written(node: Cursor) -> Cursor:
    """The node without the implicit conversions round it."""
    while node.kind == CursorKind.UNEXPOSED_EXPR:
        children = list(node.get_children())
        if len(children) != 1 or span_of(children[0]) != span_of(node):
            break
        node = children[0]
    return node


class Source:
    """One file. An outer site is always found before those inside it."""

    def __init__(self, path: Path) -> None:
        self.content = path.read_bytes()
        self.sites: dict[Site, str] = {}  # each with the name of its function
        self.unread: set[Span] = set()  # whole statements, and the left sides of assignments

    def text(self, span: Span) -> str:
        return " ".join(self.content[slice(*span)].decode().split())

    def search(self, node: Cursor, function: str = "") -> None:
        children = list(node.get_children())
        if node.kind in FUNCTIONS and not function:
            function = node.spelling.split("<")[0]
        elif node.kind == CursorKind.VAR_DECL:
            # What stands before the name is the type, which the compiler evaluates.
            children = [child for child in children if span_of(child)[1] > node.location.offset]
            if self.text(span_of(node)).startswith("constexpr "):
                if function or not children or not self.is_table(children[-1]):
                    return
                function = node.spelling
                self.add(self.at_run_time(node, children[-1]), function)
        elif node.kind == CursorKind.IF_STMT and children[0].kind == CursorKind.VAR_DECL:
            del children[1]  # the implicit test of the variable
        elif node.kind in LOOPS:
            names = {child.location.offset for child in children
                     if child.kind == CursorKind.VAR_DECL}
            children = [child for child in children  # likewise
                        if not (child.kind.is_expression() and span_of(child)[0] in names)]
        if function:
            self.add(self.statements(node), function)
            if node.kind.is_expression() and self.is_written(node):
                self.add(self.conditions(node), function)
                self.add(self.operators(node), function)
                self.add(self.calls(node), function)
        for child in children:
            self.search(child, function)

    def add(self, sites: Iterator[Site], function: str) -> None:
        self.sites.update((site, function) for site in sites)

    def is_written(self, node: Cursor) -> bool:
        """False for a default argument, and for the `a <=> b` into which `a < b` is rewritten."""
        words = self.text(span_of(node)).split()
        return bool(words) and words[-1] not in COMPARISONS

    def is_table(self, value: Cursor) -> bool:
        """Whether it is a lambda that is called at once."""
        return re.fullmatch(r"\[\].*\}\(\)", self.text(span_of(value))) is not None

    def at_run_time(self, variable: Cursor, value: Cursor) -> Iterator[Site]:
        start = span_of(variable)[0]
        yield Site("", (), (start, start + len("constexpr")), "const /* ", " */")
        yield Site("", (), span_of(value), "(mutation::at_run_time(), ", ")")

    def statements(self, node: Cursor) -> Iterator[Site]:
        children = list(node.get_children())
        if node.kind == CursorKind.COMPOUND_STMT:
            for span in (span_of(child) for child in children if child.kind.is_expression()):
                self.unread.add(span)
                yield Site(self.text(span), ("removed",), span, "if (!mutation::strikes(@)) ")
        elif node.kind == CursorKind.IF_STMT and children[0].kind == CursorKind.VAR_DECL:
            name, span = children[0].spelling, span_of(children[0])
            yield Site(name, CONDITION_CHANGES, span, "", f"; mutation::condition(@, bool({name}))")

    def binary(self, node: Cursor) -> tuple[Span, str, Span] | None:
        """The left side, the operator and the right side, whether built in or overloaded."""
        if node.kind == CursorKind.BINARY_OPERATOR or (
                node.kind == CursorKind.CALL_EXPR and node.spelling.startswith("operator")):
            spans = sorted(span_of(child) for child in node.get_children())
            if len(spans) >= 2:
                return spans[0], self.text((spans[0][1], spans[-1][0])), spans[-1]
        return None

    def conditions(self, node: Cursor) -> Iterator[Site]:
        """Each truth value that is read or computed, apart from those made of smaller ones."""
        written, span = as_written(node), span_of(node)
        if span in self.unread:
            return
        text = self.text(span)
        operator = (self.binary(written) or (None, ""))[1]
        is_value = node.kind in (CursorKind.UNEXPOSED_EXPR, CursorKind.CALL_EXPR)
        is_compound = operator in ("&&", "||", "=") or (
            written.kind == CursorKind.UNARY_OPERATOR and text.startswith("!")
        ) or written.kind in (CursorKind.PAREN_EXPR, CursorKind.CXX_BOOL_LITERAL_EXPR)
        is_bool = node.type.get_canonical().kind == TypeKind.BOOL
        if operator in COMPARISONS or is_bool and is_value and not is_compound:
            yield Site(text, CONDITION_CHANGES, span, "mutation::condition(@, bool(", "))")

    def operators(self, node: Cursor) -> Iterator[Site]:
        parts = self.binary(node)
        if parts is None:
            return
        left, operator, right = parts
        span = span_of(node)
        text = self.text(span)
        for ceiling, floor in CEILINGS.items():
            if match := re.fullmatch(ceiling, text):
                yield self.instead(text, "rounded down", span, match.expand(floor))
        if operator == "=":
            self.unread.add(left)
        elif operator in BOUNDARIES:
            yield Site(text, (BOUNDARIES[operator],), left, "mutation::boundary(@, ", ")")
        elif operator in ("+", "-") and is_number(node) and not is_distance(node):
            yield self.instead(text, "last term dropped", right, "0")
        elif operator == "*" and is_number(node):
            yield self.instead(text, "first factor dropped", left, "1")
        elif operator == "/" and is_integer(node):
            top, bottom = self.text(left), self.text(right)
            yield self.instead(text, "rounded up", span, f"({top} + {bottom} - 1) / {bottom}")

    def calls(self, node: Cursor) -> Iterator[Site]:
        span = span_of(node)
        text = self.text(span)
        if node.kind == CursorKind.CALL_EXPR and text.startswith(f"std::{node.spelling}"):
            arguments = [self.text(span_of(argument)) for argument in node.get_arguments()]
            types = text.removeprefix(f"std::{node.spelling}").partition("(")[0]  # such as <int>
            for change, form in CALLS.get(node.spelling, {}).items():
                if len(arguments) >= 2:
                    yield self.instead(text, change, span, form.format(*arguments, types=types))

    def instead(self, text: str, change: str, span: Span, changed: str) -> Site:
        return Site(text, (change,), span, "mutation::instead(@, ", f", {changed})")


def find_sites(folder: Path) -> dict[Path, Source]:
    """Parses all the sources under the folder as one unit, since Boost takes most of the time."""
    sources = {path: Source(path) for path in sorted(folder.rglob("*.[ch]pp"))}
    includes = "".join(f'#include "{path}"\n' for path in sources)
    unit = Index.create().parse("all.cpp", ["-std=c++20", '-DDEMIGOD_VERSION=""'],
                                [("all.cpp", includes)])
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            raise SystemExit(str(diagnostic))
    for node in unit.cursor.get_children():
        if node.location.file and (source := sources.get(Path(node.location.file.name).resolve())):
            source.search(node)
    return sources
