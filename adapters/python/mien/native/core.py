"""Subclasses of the core's character and controllers that keep their state in the native library.

They inherit every check, message and docstring, and override the members that the library has. Anything else that
touches their state, as `add` does, turns them into the pure classes in place.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from .. import backend
from ..generated.character import Character
from ..generated.members import CONTROLLERS, MEMBERS
from .link import Link
from .wire import Field, Method

if TYPE_CHECKING:
    from ..generated.clips.clip import Clip
    from .library import Library


def new_core(library: Library, seed: int, lock: backend.Lock) -> Character:
    core: Any = object.__new__(_NATIVE[Character])
    core._native = Link(library, seed, lock, core)
    for name, pure in CONTROLLERS.items():
        controller: Any = object.__new__(_NATIVE[pure])
        controller._native = core._native
        setattr(core, name, controller)
    return cast(Character, core)


def _parts(core: Character) -> dict[type, Any]:
    """The core and its controllers, by their pure classes."""
    return {Character: core, **{pure: getattr(core, name) for name, pure in CONTROLLERS.items()}}


def _transient(core: Character) -> list[tuple[object, str]]:
    """Where it keeps what a snapshot leaves out, such as a recording."""
    return [
        (part, name)
        for pure, part in _parts(core).items()
        for name, member in MEMBERS[pure].items()
        if isinstance(member, Field) and member.is_transient
    ]


class _State(NamedTuple):
    """All that a core on either back end needs to go on from here."""

    snapshot: str
    clips: list[Clip]
    transient: list[object]

    @classmethod
    def of(cls, link: Link) -> _State:
        transient = [getattr(part, name) for part, name in _transient(link.core)]
        return cls(link.core.snapshot(), link.held_clips(), transient)

    def given_to(self, core: Character) -> Character:
        core.clips._given = self.clips
        core.restore(self.snapshot)
        for (part, name), value in zip(_transient(core), self.transient, strict=True):
            setattr(part, name, value)
        return core


def _slots(pure: type) -> list[str]:
    """Those that hold its own state."""
    names = (name for ancestor in pure.__mro__ for name in vars(ancestor).get("__slots__", ()))
    return [name for name in names if name != "_native" and not (pure is Character and name in CONTROLLERS)]


def _become_pure(link: Link) -> None:
    restored = _parts(_State.of(link).given_to(Character()))
    for pure, part in _parts(link.core).items():
        for name in _slots(pure):
            getattr(pure, name).__set__(part, getattr(restored[pure], name))  # Past the subclass's property.
        part.__class__ = pure
        del part._native


def _linked(native: Callable[..., Any], pure: Callable[..., Any]) -> Callable[..., Any]:
    """`pure` serves a caller who took the method, or began to wait for the lock, before the character moved."""

    def call(self: Any, /, *values: object, **named: object) -> Any:
        if link := backend.link_of(self):
            with link.lock:
                if backend.link_of(self):
                    return native(link, self, *values, **named)
        return pure(self, *values, **named)

    return call


def _attribute(name: str, field: Field | None) -> property:
    def get(link: Link, self: object) -> object:
        if field:
            return field.codec.take(link.ask(field.request))
        _become_pure(link)
        return getattr(self, name)

    def set_(link: Link, self: object, value: object) -> None:
        if field:
            link.ask(field.request + 1, [field.codec], [value])
        else:
            _become_pure(link)
            setattr(self, name, value)

    return property(
        _linked(get, lambda self: getattr(self, name)), _linked(set_, lambda self, v: setattr(self, name, v))
    )


def _method(inherited: Any, method: Method) -> object:
    function: Any = inherited.fget if isinstance(inherited, property) else inherited
    request, result, parameters = method

    def call(link: Link, self: object, /, *values: object, **named: object) -> object:
        if named or len(values) != len(parameters):
            from inspect import signature

            bound = signature(function).bind(self, *values, **named)
            bound.apply_defaults()
            values = bound.args[1:]
        return result.take(link.ask(request, parameters, values))

    linked = wraps(function)(_linked(call, function))
    return property(linked) if isinstance(inherited, property) else linked


def _revived(state: _State, lock: backend.Lock) -> Character:
    return state.given_to(backend.new_core(0, lock))


def _reduced(link: Link, self: object, protocol: int) -> tuple[object, ...]:
    """For `pickle` and `copy`. The copy runs on the back end of the process that makes it."""
    if self is link.core:
        return _revived, (_State.of(link), link.lock)
    return getattr, (link.core, next(name for name in CONTROLLERS if getattr(link.core, name) is self))


def _subclass(pure: type) -> type:
    body: dict[str, object] = {name: _attribute(name, None) for name in _slots(pure)}
    for name, member in MEMBERS[pure].items():
        body[name] = _attribute(name, member) if isinstance(member, Field) else _method(getattr(pure, name), member)
    body |= {"__slots__": (), "__doc__": pure.__doc__, "__module__": __name__}
    return type(pure.__name__, (pure,), body | {"__reduce_ex__": _linked(_reduced, object.__reduce_ex__)})


_NATIVE = {pure: _subclass(pure) for pure in MEMBERS}
