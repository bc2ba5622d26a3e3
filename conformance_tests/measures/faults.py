"""Mistakes that an emitter could plausibly make. Each is a class that is mixed into the real emitter, or a patch."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from codegen import model as m
from codegen.emit.base import Binding, Code, Emitter
from codegen.emit.braces import BraceEmitter
from codegen.transpile import EMITTERS

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class _Regrouped(Emitter):
    def operands(self, value: m.Binary) -> tuple[str, str]:
        left, right = super().operands(value)
        is_chain = isinstance(value.right, m.Binary) and value.op + value.right.op in ("++", "+-", "**", "*/")
        return left, self.code(value.right) if is_chain else right


class _BareTernary(Emitter):
    def operands(self, value: m.Binary) -> tuple[str, str]:
        left, right = super().operands(value)
        is_scaled = value.op == "*" and value.type == m.FLOAT and isinstance(value.left, m.Ternary)
        return self.code(value.left) if is_scaled else left, right


class _ShortLiterals(Emitter):
    def literal(self, literal: m.Literal) -> str:
        is_modest = isinstance(literal.value, float) and abs(literal.value) < 1e300
        return super().literal(replace(literal, value=float(f"{literal.value:.15g}")) if is_modest else literal)


class _Reciprocal(Emitter):
    def binary(self, value: m.Binary) -> Code:
        if value.op == "/" and isinstance(value.right, m.Literal) and value.right.value:
            value = m.Binary(m.FLOAT, "*", value.left, m.Literal(m.FLOAT, 1 / float(value.right.value)))
        return super().binary(value)


class _SignedShift(Emitter):
    def binary(self, value: m.Binary) -> Code:
        return super().binary(m.Binary(value.type, ">>", value.left, value.right) if value.op == ">>>" else value)


class _RightSideFirst(Emitter):
    def binary(self, value: m.Binary) -> Code:
        return super().binary(m.Binary(m.BOOL, "&&", value.right, value.left) if value.op == "&&" else value)


class _FlippedNegation(Emitter):
    def unary(self, value: m.Unary) -> Code:
        inner = value.operand
        if value.op == "!" and isinstance(inner, m.Binary) and inner.op in _OPPOSITES:
            return self.binary(m.Binary(m.BOOL, _OPPOSITES[inner.op], inner.left, inner.right))
        return super().unary(value)


class _IntDivision(Emitter):
    def binary(self, value: m.Binary) -> Code:
        left, right = value.left, value.right
        if value.op == "/" and isinstance(left, m.Convert) and right.type == m.INT:
            return Code(self.code(m.Convert(m.FLOAT, m.Binary(m.INT, "/", left.operand, right))), Binding.UNARY)
        return super().binary(value)


class _FallThrough(BraceEmitter):
    def switch(self, statement: m.Switch) -> None:
        start = len(self.out.lines)
        super().switch(statement)
        self.out.lines[start:] = [re.sub(r"(?<=;) break;$", "", line) for line in self.out.lines[start:]]


@dataclass(frozen=True)
class Fault:
    name: str
    mixins: Mapping[str, type] = field(default_factory=dict)
    patches: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For a language, a pattern and what takes its place in all that is emitted."""

    @property
    def languages(self) -> list[str]:
        return [language for language in EMITTERS if language in self.mixins or language in self.patches]

    def emitter(self, language: str) -> type[Emitter]:
        real = EMITTERS[language]
        return type("Faulty", (self.mixins[language], real), {}) if language in self.mixins else real

    def patched(self, language: str, text: str) -> str:
        return re.sub(*self.patches[language], text) if language in self.patches else text


def _mixed(name: str, mixin: type, languages: str = "csharp python js") -> Fault:
    return Fault(name, dict.fromkeys(languages.split(), mixin))


def _patched(name: str, **patches: tuple[str, str]) -> Fault:
    return Fault(name, patches=patches)


_ALL = "cpp csharp python js"

# C++ is slow to build, so it is spared most of the faults in code that the emitters share.
FAULTS = [
    _mixed("`a + (b - c)` and `a * (b / c)` lose their brackets", _Regrouped, _ALL),
    _mixed("`(t ? a : b) * c` loses its brackets", _BareTernary),
    _mixed("Floats are printed to 15 digits", _ShortLiterals),
    _mixed("`x / 3.0` becomes a product", _Reciprocal),
    _mixed("`>>>` keeps the sign", _SignedShift, _ALL),
    _mixed("`&&` runs its right side first", _RightSideFirst),
    _mixed("`!(a <= b)` becomes `a > b`, which NaN fails", _FlippedNegation),
    _mixed("An Int over an Int drops the fraction", _IntDivision, "cpp csharp"),
    _mixed("A case falls through", _FallThrough, "js"),
    _patched("`%` takes the sign of its right side", python=(r"return a % abs\(b\) if .*", "return a % b")),
    _patched(
        "`Std.int` rounds down",
        python=(r"return int\(value\)", "return int(value // 1)"),
        js=(r"Math\.max\(value, -0x80000000\)", "Math.max(Math.floor(value), -0x80000000)"),
        csharp=(r"return \(int\)value;", "return (int)System.Math.Floor(value);"),
    ),
    _patched(
        "A wrapping product does not wrap",
        python=(r"return \(\(a \* b \+ _HALF\).*", "return a * b"),
        js=(r"Math\.imul\(", "((a, b) => (a * b) | 0)("),
    ),
    _patched(
        "A loop over an array's indices stops one short",
        cpp=(r"(for \(int \w+ = 0; \w+ < \w+\.size\(\));", r"\1 - 1;"),
        csharp=(r"(for \(int \w+ = 0; \w+ < \w+\.Count);", r"\1 - 1;"),
        python=(r"(in range\(len\(\w+\))\):", r"\1 - 1):"),
        js=(r"(for \(let \w+ = 0; \w+ < \w+\.length);", r"\1 - 1;"),
    ),
    _patched(
        "`copy` gives the array itself",
        csharp=(r"=> new List<T>\(items\);", "=> items;"),
        python=(r"\.copy\(\)", ""),
        js=(r"\.slice\(\)", ""),
    ),
    _patched("A local copies the object that it should refer to", cpp=(r"(?m)^( +[A-Z]\w*)& (\w+ = )", r"\1 \2")),
    _patched(
        "Text is read in units of UTF-16, or in C++ bytes",
        cpp=(r"const std::size_t extra = lead >= .*", "const std::size_t extra = 0;"),
        csharp=(r"if \(char\.IsSurrogatePair\(text, i\)\)", "if (i < 0)"),
        js=(r"Array\.from\(text, ", 'Array.from(text.split(""), '),
    ),
    _patched(
        "Single precision creeps in",
        csharp=(r"Math\.Sqrt\(", "(float)Math.Sqrt("),
        js=(r"Math\.sqrt\(", "((x) => Math.fround(Math.sqrt(x)))("),
    ),
    _patched("Text is compared by identity", python=(r' == ("[^"\\]{2,}")', r" is \1")),
]
