"""The generator lets no saved Int or list of the core go unconsidered."""

import pytest

from codegen import model as m
from codegen.errors import Place, SubsetError
from codegen.invariants import Invariants
from codegen.state import State

LIST = m.Type(m.Kind.ARRAY, element=m.FLOAT)


def check(type_, package="body", **listed):
    place = Place(f"core_hx/mien/{package}/Deck.hx", 7)
    cls = m.Class("Deck", "", {f":{mark}": [entry] for mark, entry in listed.items()}, place, ("mien", package))
    cls.fields.append(m.Field("top", "", {}, place, cls, type_, is_public=False, is_static=False))
    program = m.Program([cls], [])
    Invariants(program, State([cls], [])).check_complete(program)


@pytest.mark.parametrize("type_", [m.INT, LIST])
def test_a_saved_int_or_list_of_the_core_needs_a_decision(type_):
    with pytest.raises(SubsetError, match=r"Deck.hx:7: nothing says what a snapshot may hold in `Deck.top`"):
        check(type_)
    check(type_, ranges="Deck.top(0, 3)")
    check(type_, counters="Deck.top")
    check(type_, unbounded="Deck.top")
    check(type_, package="contrib")


def test_a_range_for_a_field_that_is_gone_is_refused():
    with pytest.raises(SubsetError, match=r"no snapshot holds `Deck.bottom`. Take it out of @:ranges"):
        check(m.FLOAT, ranges="Deck.bottom(0, 1)")
