"""Turns Haxe's typed expressions into the model's, and refuses those outside the subset."""

from __future__ import annotations

import math
import re
from typing import NoReturn

from .. import model as m
from ..errors import SubsetError
from ..model import Kind
from . import advice
from .haxe import Node
from .source import Source
from .symbols import BUFFER_CLASS, NATIVE_CLASS, Symbols

OPERATORS = {
    "OpAdd": "+", "OpSub": "-", "OpMult": "*", "OpDiv": "/", "OpMod": "%",
    "OpEq": "==", "OpNotEq": "!=", "OpLt": "<", "OpLte": "<=", "OpGt": ">", "OpGte": ">=",
    "OpAnd": "&", "OpOr": "|", "OpXor": "^", "OpShl": "<<", "OpShr": ">>", "OpUShr": ">>>",
    "OpBoolAnd": "&&", "OpBoolOr": "||",
}  # fmt: skip
_UNARY = {"OpNot": "!", "OpNeg": "-", "OpNegBits": "~"}
_CODES = m.Type(Kind.ARRAY, element=m.INT)
_FUNCTIONS = {
    ("Math", "sqrt"): ("sqrt", [m.FLOAT], m.FLOAT),
    ("Math", "abs"): ("abs", [m.FLOAT], m.FLOAT),
    ("Math", "ffloor"): ("floor", [m.FLOAT], m.FLOAT),
    ("Math", "min"): ("min", [m.FLOAT, m.FLOAT], m.FLOAT),
    ("Math", "max"): ("max", [m.FLOAT, m.FLOAT], m.FLOAT),
    ("Std", "int"): ("toInt", [m.FLOAT], m.INT),
    (NATIVE_CLASS, "wrappingAdd"): ("wrappingAdd", [m.INT, m.INT], m.INT),
    (NATIVE_CLASS, "wrappingMul"): ("wrappingMul", [m.INT, m.INT], m.INT),
    (NATIVE_CLASS, "codePoints"): ("codePoints", [m.STRING], _CODES),
    (NATIVE_CLASS, "length"): ("textLength", [m.STRING], m.INT),
    (NATIVE_CLASS, "fromCodePoints"): ("fromCodePoints", [_CODES], m.STRING),
}
_LARGE_FACTOR = 1 << 16
OVERFLOW_ADVICE = "Use Native.wrappingMul and Native.wrappingAdd, or a Float"


def unwrap(node: Node) -> Node:
    """The expression inside parentheses, metadata and blocks of one."""
    while True:
        if node["kind"] in ("TParenthesis", "TMeta"):
            node = node["a"]
        elif node["kind"] == "TBlock" and len(node["items"]) == 1:
            node = node["items"][0]
        else:
            return node


class ExpressionReader:
    def __init__(self, symbols: Symbols, source: Source, cls: m.Class) -> None:
        self.symbols = symbols
        self.source = source
        self.cls = cls
        self.locals: dict[int, m.Local] = {}
        self.inlined: dict[int, Node] = {}  # Haxe's own temporaries, put back where they came from

    def refuse(self, node: Node, problem: str, instead: str) -> NoReturn:
        raise SubsetError(self.source.place(node), problem, instead)

    def type_of(self, node: Node) -> m.Type:
        return self.symbols.type(node["type"], self.source.place(node))

    def read_as(self, node: Node, wanted: m.Type) -> m.Expr:
        inner = unwrap(node)
        if inner["kind"] == "TArrayDecl" and wanted.element:
            return m.ArrayLiteral(wanted, [self.read_as(item, wanted.item) for item in inner["items"]])
        return self.convert(self.read(node), wanted, node)

    def convert(self, value: m.Expr, wanted: m.Type, node: Node) -> m.Expr:
        have = value.type
        if have == wanted or (have.kind is wanted.kind is Kind.OBJECT):
            return value
        if have.kind is Kind.TABLE:
            self.refuse(node, "a constant array cannot be stored or passed", "Index it or loop over it where it is")
        if isinstance(value, m.Ternary):
            then, otherwise = (self.convert(branch, wanted, node) for branch in (value.then, value.otherwise))
            return m.Ternary(wanted, value.test, then, otherwise)
        if have.kind is Kind.ENUM and wanted in (m.INT, m.FLOAT):
            return self.convert(m.Convert(m.INT, value), wanted, node)
        if have == m.INT and wanted == m.FLOAT:
            return m.Literal(wanted, float(value.value)) if isinstance(value, m.Literal) else m.Convert(wanted, value)
        if have == m.INT and wanted.kind is Kind.ENUM:
            if not isinstance(value, m.Literal):
                return m.Convert(wanted, value)
            for member in wanted.enum.members:
                if member.value == value.value:
                    return m.EnumValue(wanted, member)
            self.refuse(node, f"{value.value} is no member of {wanted.enum.name}", "Name the member")
        self.refuse(node, "this cast is not in the subset", "Only Int and enum abstracts convert; see also Std.int")

    def read(self, node: Node) -> m.Expr:
        node = unwrap(node)
        match node["kind"]:
            case "TConst":
                return self._constant(node)
            case "TLocal" if node["id"] in self.inlined:
                return self.read(self.inlined[node["id"]])
            case "TLocal":
                local = self.locals[node["id"]]
                local.is_read = True
                return m.LocalRef(local.type, local)
            case "TCast" if "a" in node:
                return self.convert(self.read(node["a"]), self.type_of(node), node)
            case "TField":
                return self._field(node)
            case "TArray":
                array = self.read(node["array"])
                return m.Index(array.type.item, array, self.read_as(node["index"], m.INT))
            case "TArrayDecl":
                return self.read_as(node, self.type_of(node))
            case "TCall":
                return self._call(node)
            case "TNew":
                return self._new(node)
            case "TIf" if node["b"]:
                result = self.type_of(node)
                then, otherwise = self.read_as(node["a"], result), self.read_as(node["b"], result)
                return m.Ternary(result, self.read(node["test"]), then, otherwise)
            case "TUnop" if node["op"] in _UNARY:
                operand = self.read(node["a"]) if node["op"] == "OpNot" else self._number(self.read(node["a"]), node)
                return m.Unary(operand.type, _UNARY[node["op"]], operand)
            case "TBinop" if not node["assigns"] and node["op"] in OPERATORS:
                return self.binary(OPERATORS[node["op"]], self.read(node["a"]), self.read(node["b"]), node)
            case "TUnop" | "TBinop":
                self.refuse(node, "an assignment, ++ or -- is used as a value", "Make it a statement of its own")
        fallback = ("a switch, block or loop is used inside an expression", "Assign it to a local first")
        self.refuse(node, *advice.NODES.get(node["kind"], fallback))

    def _constant(self, node: Node) -> m.Expr:
        kind, value = node["constant"]["kind"], node["constant"].get("value")
        if kind == "TThis":
            return m.This(self.cls.type)
        if kind == "TNull":
            self.refuse(node, *advice.NO_NULL)
        if kind == "TSuper":
            self.refuse(node, "`super.method()` is not in the subset", "Move the shared part into another method")
        spelling = self.source.spelling(node)
        if re.fullmatch(r"[A-Za-z_][\w.]*", spelling) and (named := self.symbols.constant(spelling, self.cls)):
            return m.FieldRef(named.type, None, named)
        if kind == "TInt":
            is_code = spelling.endswith(".code") or spelling[:1] in ("'", '"')
            return m.Literal(m.INT, value, "hex" if spelling.startswith("0x") else "character" if is_code else "")
        if kind == "TFloat":
            if not math.isfinite(float(value)):
                self.refuse(node, "this number is too large for a Float", "Keep it under 1.8e308")
            return m.Literal(m.FLOAT, float(value))
        if kind == "TString" and "\0" in value:
            self.refuse(node, "a string literal holds a zero character", "Build it with Native.fromCodePoints")
        return m.Literal(m.STRING if kind == "TString" else m.BOOL, value)

    def _field(self, node: Node) -> m.Expr:
        if "owner" not in node:
            refusals = {"FClosure": advice.NO_CLOSURES, "FAnon": advice.NO_STRUCTURES, "FEnum": advice.NO_ENUMS}
            self.refuse(node, *refusals.get(node["access"], advice.NO_DYNAMIC))
        owner, name = node["owner"], node["name"]
        if name == "length" and owner in ("Array", BUFFER_CLASS):
            return m.Builtin(m.INT, "length", [self.read(node["a"])])
        if (owner, name) == ("Math", "PI"):
            return m.Literal(m.FLOAT, math.pi)
        member = self._member(node)
        if not isinstance(member, m.Field):
            self.refuse(node, *advice.NO_CLOSURES)
        return m.FieldRef(member.type, self.read(node["a"]) if "a" in node else None, member)

    def _member(self, node: Node) -> m.Member:
        key = (node["owner"], node["name"])
        if key not in self.symbols.members:
            self.refuse(node, *advice.library(*key))
        return self.symbols.members[key]

    def _call(self, node: Node) -> m.Expr:
        callee = unwrap(node["a"])
        if callee["kind"] == "TIdent":
            self.refuse(node, *advice.library("haxe.Log", "trace"))
        if callee["kind"] != "TField" or "owner" not in callee:
            self.read(callee)
            self.refuse(node, *advice.NO_CLOSURES)
        key = (callee["owner"], callee["name"])
        if key == ("Math", "floor"):
            return m.Builtin(m.INT, "toInt", [m.Builtin(m.FLOAT, "floor", [self.read_as(node["args"][0], m.FLOAT)])])
        if key in _FUNCTIONS:
            name, types, result = _FUNCTIONS[key]
            return m.Builtin(result, name, [self.read_as(a, t) for a, t in zip(node["args"], types, strict=True)])
        if key[0] == "Array":
            return self._array_call(key[1], self.read(callee["a"]), node)
        method = self._member(callee)
        assert isinstance(method, m.Method)
        target = self.read(callee["a"]) if "a" in callee else None
        return m.Call(method.type, target, method, self._arguments(method, node))

    def _arguments(self, method: m.Method, node: Node) -> list[m.Expr]:
        if method.is_abstract and len(self._given(node)) < len(method.parameters):
            self.refuse(node, *advice.NO_NULL)
        return [self.read_as(a, p.type) for a, p in zip(self._given(node), method.parameters, strict=False)]

    def _given(self, call: Node) -> list[Node]:
        """Its arguments, without the nulls that Haxe puts in place of omitted ones."""
        given: list[Node] = list(call["args"])
        while (
            given and given[-1].get("constant", {}).get("kind") == "TNull" and self.source.spelling(given[-1]) != "null"
        ):
            given.pop()
        return given

    def _array_call(self, name: str, array: m.Expr, node: Node) -> m.Expr:
        item, given = array.type.item, self._given(node)
        if array.type.kind is Kind.TABLE and name not in ("indexOf", "contains"):
            self.refuse(node, f"a constant array has no {name}", "Index it or loop over it where it is")
        if name == "push":
            return m.Builtin(m.VOID, name, [array, self.read_as(given[0], item)])
        if name == "pop":
            return m.Builtin(item, name, [array])
        if name == "resize" and isinstance(size := self.read(given[0]), m.Literal) and size.value == 0:
            return m.Builtin(m.VOID, "clear", [array])
        if name == "copy":
            if item.is_reference:
                self.refuse(node, "copying this array would give its items two owners", "Build new items in a loop")
            return m.Builtin(array.type, name, [array])
        if name in ("indexOf", "contains") and len(given) == 1:
            if item.kind not in (Kind.INT, Kind.STRING, Kind.ENUM):
                self.refuse(node, f"{name} needs an array of Int, String or an enum abstract", "Write a loop")
            return m.Builtin(m.INT if name == "indexOf" else m.BOOL, name, [array, self.read_as(given[0], item)])
        self.refuse(node, *advice.library("Array", name))

    def _new(self, node: Node) -> m.Expr:
        result = self.type_of(node)
        if result.kind is Kind.ARRAY:
            return m.ArrayLiteral(result, [])
        if result.kind is Kind.BUFFER:
            return m.New(result, [self.read_as(node["args"][0], m.INT)])
        if result.kind is Kind.STRING:
            self.refuse(node, *advice.library("String", "new"))
        constructor = result.cls.constructor
        return m.New(result, self._arguments(constructor, node) if constructor else [])

    def _number(self, value: m.Expr, node: Node) -> m.Expr:
        return value if value.type == m.FLOAT else self.convert(value, m.INT, node)

    def binary(self, op: str, left: m.Expr, right: m.Expr, node: Node) -> m.Expr:
        kinds = {left.type.kind, right.type.kind}
        if op in ("&&", "||"):
            return m.Binary(m.BOOL, op, left, right)
        if op in ("==", "!=") and not kinds <= {Kind.BOOL, Kind.INT, Kind.FLOAT, Kind.STRING, Kind.ENUM}:
            self.refuse(node, f"{op} on objects or arrays differs between languages", "Compare their fields")
        if op in ("==", "!=") and left.type.kind is Kind.ENUM and isinstance(right, m.Literal):
            right = self.convert(right, left.type, node)
        if op in ("==", "!=") and left.type == right.type:
            return m.Binary(m.BOOL, op, left, right)
        if Kind.STRING in kinds:
            if op != "+":
                self.refuse(node, "strings sort differently in each language", "Compare Native.codePoints(text)")
            if len(kinds) > 1:
                self.refuse(node, "numbers print differently in each language", "Join NumberText.format(number)")
            return m.Binary(m.STRING, op, left, right)
        left, right = self._number(left, node), self._number(right, node)
        result = m.FLOAT if op == "/" or Kind.FLOAT in kinds else m.INT
        if result == m.FLOAT:
            if op == "%":
                self.refuse(node, "% on Floats differs between languages", "Use x - y * Math.ffloor(x / y)")
            left, right = (self.convert(x, result, node) if isinstance(x, m.Literal) else x for x in (left, right))
            if left.type == right.type == m.INT:
                left = self.convert(left, result, node)
        elif op == "*" and any(isinstance(x, m.Literal) and abs(int(x.value)) > _LARGE_FACTOR for x in (left, right)):
            self.refuse(node, "this Int product may overflow, which differs between languages", OVERFLOW_ADVICE)
        if op in ("/", "%") and isinstance(right, m.Literal) and right.value == 0:
            self.refuse(node, "this divides by zero", "Use a large finite number in place of infinity")
        return m.Binary(m.BOOL if op in ("==", "!=", "<", "<=", ">", ">=") else result, op, left, right)
