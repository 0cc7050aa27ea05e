"""Apply the models of `ehlab/abi/library.toml`, which stand for functions of the libraries."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from typing import Any, NamedTuple

from ehlab.abi import library
from ehlab.flow._conditions.memory import Memory
from ehlab.flow._conditions.state import State
from ehlab.flow._conditions.terms import OUTSIDE, Term
from ehlab.flow._conditions.values import Globals, reach_of
from ehlab.ir.analysis import orders
from ehlab.ir.symbols import qualified_name

_STRING = re.compile(
    r"std::(__cxx11|__1)::basic_string<char, std::(?:__1::)?char_traits<char>, "
    r"std::(?:__1::)?allocator<char>>::"
)
_CONTAINER = re.compile(  # a member of one, and not a lambda in that
    r"std::(__1::)?(?:basic_string_view<char, std::(?:__1::)?char_traits<char>>"
    r"|vector<(?!bool,)(.*), std::(?:__1::)?allocator<\2>>)::\w+(?:<[^()]*>)?"
)
_ABI_TAG = re.compile(r"\[abi:\w+\]")
_ELEMENT_BYTES = {"char": 1, "short": 2, "int": 4, "float": 4, "long": 8, "double": 8, "*": 8}
_OPERATIONS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Mod: "urem"}
_STRING_WORDS = {"__cxx11": 4, "__1": 3}  # with 64-bit words
_COMPARISONS = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "ult", ast.LtE: "ule"}
_LONGEST_STRING = (1 << 62) - 1


class Model(NamedTuple):
    name: str
    abi: str  # the inline namespace of its library's string, which gives the layout
    is_member: bool
    facts: dict[str, Any]
    element: int = 0  # the bytes in one of its vector's, where that is known


@lru_cache(maxsize=1 << 14)
def model_of(demangled: str) -> Model | None:
    name, element = library.plain_name(demangled), 0
    if found := _STRING.match(demangled):
        table, abi, subject = "string", found[1], name.removeprefix("std::basic_string::")
    elif found := _CONTAINER.fullmatch(_ABI_TAG.sub("", qualified_name(demangled))):
        table, abi, subject = "container", "__1" if found[1] else "__cxx11", name
        kind = (found[2] or "").removeprefix("unsigned ")
        element = _ELEMENT_BYTES.get("*" if kind.endswith("*") else kind, 0)
    else:
        table, abi, subject = "function", "", name
    for _, facts in library.rules_for(f"{table}_model", subject):
        if element or "element" not in facts.get("ensures", ""):
            return Model(name, abi, bool(found) or facts.get("is_member", False), facts, element)
    return None


class Application:
    """One call of a model."""

    def __init__(
        self, model: Model, args: Sequence[Term], has_result: bool, state: State, shared: Globals
    ) -> None:
        self._model, self._args, self._state, self._shared = model, args, state, shared
        self._terms, self._heap = shared.terms, shared.heap
        self._bits = shared.heap.pointer_bits
        names = [*["result"] * has_result, *["this"] * model.is_member, *"abcd"]
        self._names = dict(zip(names, args, strict=False))
        self._before = state.memory

    def requirements(self) -> dict[str, Term]:
        required = self._model.facts.get("requires", {})
        return {f"std::{name}": self._value(text) for name, text in required.items()}

    def is_given_null(self) -> bool:
        """Whether its first argument is a null pointer on some path."""
        first = [self._names["a"]] if "a" in self._names else []
        choices = orders.reach(first, lambda term: term.args[1:] if term.op == "ite" else ())
        return any(each.is_constant and not each.value for each in choices)

    def finish(self, bits: int) -> Term:
        """Change the state to the one in which the call returns, and give its result."""
        facts, state = self._model.facts, self._state
        length = self._value(facts["length"]) if "length" in facts else None
        result = self._result(facts.get("returns"), bits)
        for index, write in enumerate(facts.get("writes", ())):
            kind, _, name = write.partition(" ")
            state.memory = self._write(kind, self._names.get(name), None if index else length)
        self.ensure(state, result)
        return result

    def ensure(self, state: State, result: Term | None) -> None:
        """Add what holds on return to the guard of the state in which the call returns."""
        self._state = state
        if result:
            self._names["returned"] = result
        if "ensures" in self._model.facts:
            ensured = self._value(self._model.facts["ensures"])
            state.guard = self._terms.and_(state.guard, ensured)

    def _result(self, returns: str | None, bits: int) -> Term:
        terms, memory, given = self._terms, self._state.memory, reach_of(self._args)
        reach = self._heap.closure(given | OUTSIDE, memory.exposed) if given else OUTSIDE
        if returns in ("pure", "pure pointer"):
            version = self._heap.version(memory, given) if given else terms.true
            found = terms.apply(self._model.name, bits, *self._args, version)
            found.reach = reach if returns == "pure pointer" else 0
            return found
        if returns == "optional":
            found = terms.unknown(bits, reach, is_nonnull=True)
            return terms.ite(terms.unknown(1), found, terms.constant(0, bits))
        if returns == "characters":
            return terms.unknown(bits, given | OUTSIDE, is_nonnull=True)
        return terms.resize(self._value(returns), bits) if returns else terms.unknown(bits)

    def _write(self, kind: str, address: Term | None, length: Term | None) -> Memory:
        terms, heap, memory = self._terms, self._heap, self._state.memory
        if kind == "others":  # all but its first argument may be used by another thread
            return heap.call_unknown(memory, reach_of(self._args[1:]))
        if kind == "data":
            reach = heap.closure(reach_of(self._args) | OUTSIDE, memory.exposed)
            return heap.havoc(memory, reach, is_data=True)
        assert address
        if kind == "bytes":
            return heap.havoc(memory, address.reach or memory.exposed, held=memory.exposed)
        if kind == "word":
            return heap.store(memory, address, terms.unknown(self._bits))
        if kind == "string":
            memory = heap.havoc(memory, OUTSIDE, is_data=True)
        words = [terms.unknown(self._bits) for _ in range(_STRING_WORDS[self._model.abi])]
        characters = terms.unknown(self._bits, address.reach | OUTSIDE, is_nonnull=True)
        if self._model.abi == "__cxx11":
            words[:2] = characters, length or words[1]
        else:
            words[2] = characters
        memory = heap.store(memory, address, reduce(terms.concat, words))
        if length and self._model.abi == "__1":
            has_length = terms.compare("eq", self._length(address, memory), length)
            self._state.guard = terms.and_(self._state.guard, has_length)
        return memory

    def _length(self, string: Term, memory: Memory) -> Term:
        """libc++ keeps a short length in the first byte, above a bit that is set if it is long."""
        terms, load = self._terms, self._heap.load
        second = load(memory, terms.offset(string, 8), 8, is_pointer=True)
        if self._model.abi == "__cxx11":
            return second
        first = load(memory, string, 8, is_pointer=True)
        short = terms.resize(terms.extract(first, 1, 7), 64)
        return terms.ite(terms.extract(first, 0, 1), second, short)

    def _strlen(self, pointer: Term) -> Term:
        terms, (base, offset) = self._terms, pointer.split()
        text = self._shared.strings.get(base, b"")
        if offset >= 0 and (end := text.find(b"\0", offset)) >= 0:
            return terms.constant(end - offset, self._bits)
        version = self._heap.version(self._state.memory, pointer.reach or OUTSIDE)
        found = terms.apply("strlen", self._bits - 2, pointer, version)
        found.reach = 0
        return terms.resize(found, self._bits)

    def _value(self, text: str) -> Term:
        return self._evaluate(_parsed(text))

    def _evaluate(self, node: ast.expr) -> Term:
        terms, memory = self._terms, self._state.memory
        match node:
            case ast.Name("element"):
                return terms.constant(self._model.element, self._bits)
            case ast.Name(name):
                return self._names[name]
            case ast.Constant() | ast.UnaryOp():
                return terms.constant(ast.literal_eval(node), self._bits)
            case ast.BinOp(left, op, right):
                return terms.binary(_OPERATIONS[type(op)], *self._words(left, right))
            case ast.Compare(left, [op], [right]):
                return terms.compare(_COMPARISONS[type(op)], *self._words(left, right))
            case ast.BoolOp(op, values):
                join = terms.and_ if isinstance(op, ast.And) else terms.or_
                return reduce(join, map(self._evaluate, values))
            case ast.Call(ast.Name("min"), [left, right]):
                a, b = self._words(left, right)
                return terms.ite(terms.compare("ult", a, b), a, b)
            case ast.Call(ast.Name("word"), [address]):
                return self._heap.load(memory, self._evaluate(address), self._bits // 8)
            case ast.Call(ast.Name("size"), [view]):
                offset = 8 if self._model.abi == "__1" else 0
                return self._heap.load(memory, terms.offset(self._evaluate(view), offset), 8)
            case ast.Call(ast.Name("bytes" | "bytes_before" as when), [vector]):
                at, then = self._evaluate(vector), memory if when == "bytes" else self._before
                end, begin = (self._heap.load(then, terms.offset(at, n), 8, True) for n in (8, 0))
                return terms.binary("sub", end, begin)
            case ast.Call(ast.Name("strlen"), [address]):
                return self._strlen(self._evaluate(address))
            case ast.Call(ast.Name("length"), [address]):
                length = self._length(self._evaluate(address), memory)
                fits = terms.compare("ule", length, terms.constant(_LONGEST_STRING, self._bits))
                self._state.guard = terms.and_(self._state.guard, fits)
                return length
        raise AssertionError(f"a model has the expression {ast.unparse(node)}")

    def _words(self, *nodes: ast.expr) -> list[Term]:
        return [self._terms.resize(self._evaluate(each), self._bits) for each in nodes]


@cache
def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body
