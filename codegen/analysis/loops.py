"""Rewrites the `for` loops whose body changes what the loop runs over, since each language treats that differently."""

from __future__ import annotations

from .. import model as m
from .effects import Effects, overlap


def settle_loops(program: m.Program, effects: Effects) -> None:
    """Brings the effects up to date, too."""
    rewritten = []
    for function in program.functions:
        for block in list(m.blocks_in(function.body)):
            settled = [new for statement in block for new in _settle(statement, effects)]
            if settled != block:
                rewritten.append(function)
                block[:] = settled
    effects.revise(rewritten)


def _settle(loop: m.Stmt, effects: Effects) -> list[m.Stmt]:
    settled = [loop]
    if isinstance(loop, m.ForRange):
        end, body = effects.of(loop.end), effects.of_block(loop.body)
        if end.writes or end.clashes_with(body):
            settled = _with_fixed_end(loop, bool(end.writes) or bool(effects.of(loop.start).writes))
    elif isinstance(loop, m.ForEach):
        is_disturbed = overlap(effects.items(loop.array), effects.of_block(loop.body).writes)
        # Compilers and linters warn of a loop's variable that is never read.
        if is_disturbed or loop.local.is_reassigned or not loop.local.is_read:
            settled = _by_index(loop)
    if settled[0] is not loop:
        settled[0].comments, settled[0].starts_paragraph = loop.comments, loop.starts_paragraph
        loop.comments, loop.starts_paragraph = [], False
    return settled


def _hoist(name: str, value: m.Expr, loop: m.Loop) -> tuple[m.Declare, m.LocalRef]:
    local = m.Local(name, value.type, is_read=True)
    return m.Declare(loop.place, local, value), m.LocalRef(value.type, local)


def _with_fixed_end(loop: m.ForRange, keep_order: bool) -> list[m.Stmt]:
    """Haxe evaluates the end of a range once."""
    before: list[m.Stmt] = []
    if keep_order:
        first, loop.start = _hoist("first", loop.start, loop)
        before.append(first)
    end, loop.end = _hoist("end", loop.end, loop)
    return [*before, end, loop]


def _by_index(loop: m.ForEach) -> list[m.Stmt]:
    """Haxe looks at an array's length anew on each round."""
    before: list[m.Stmt] = []
    array = loop.array
    if not isinstance(array, m.LocalRef) and array.type.kind is not m.Kind.TABLE:
        items, array = _hoist("items", array, loop)
        before.append(items)
    counter, index = _hoist("index", m.Literal(m.INT, 0), loop)
    index.local.is_reassigned = True
    take = [m.Declare(loop.place, loop.local, m.Index(loop.local.type, array, index))] if loop.local.is_read else []
    loop.body[:0] = [*take, m.Assign(loop.place, index, "+", m.Literal(m.INT, 1))]
    test = m.Binary(m.BOOL, "<", index, m.Builtin(m.INT, "length", [array]))
    return [*before, counter, m.While(loop.place, loop.body, test)]
