"""Read a C or Objective-C type name, such as `long unsigned`, `id<P>` or `int (*[2])(void)`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ehlab.objc._ctypes import BOOL, VOID, CType, Mistake, Record, integer, pointer
from ehlab.objc._spelling import IDENTIFIER, QUALIFIERS, SPECIFIERS, constant, is_name
from ehlab.objc._typedefs import typedefs
from ehlab.objc.target import Target
from ehlab.support.errors import unknown

_TOKEN = re.compile(r"\w+|'.'|\S")
_OPENING = {"(": ")", "[": "]", "<": ">"}
_MOST_BRACKETS = 64  # the parser recurses on them

Derivation = Callable[[CType], CType]


@dataclass
class Tags:
    """What a definition in one type makes known to later ones."""

    types: dict[str, CType] = field(default_factory=dict)
    enumerators: dict[str, int] = field(default_factory=dict)


def parse_type(text: str, target: Target, tags: Tags | None = None) -> CType:
    if text.count("(") + text.count("{") > _MOST_BRACKETS:
        raise Mistake(f"the type has more than {_MOST_BRACKETS} brackets")
    parser = _Parser(text, target, tags or Tags())
    type_, _ = parser.declarator(parser.specifiers(), may_have_name=False)
    parser.expect("")
    return type_


class _Parser:
    def __init__(self, text: str, target: Target, tags: Tags) -> None:
        self.text, self.target, self.tags = text, target, tags
        self.tokens = list(_TOKEN.finditer(text))
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        index = self.at + ahead
        return self.tokens[index][0] if index < len(self.tokens) else ""

    def take(self) -> str:
        self.at += 1
        return self.peek(-1)

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self.at += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(f"`{token}`" if token else "the end")

    def unexpected(self, wanted: str) -> Mistake:
        found = f"`{self.peek()}`" if self.peek() else "nothing"
        return Mistake(f"`{self.text}` is not a type: expected {wanted}, found {found}")

    def bracketed(self) -> str:
        """Pass over the brackets that open here, and give the text inside."""
        first, opening, depth = self.at, self.take(), 1
        while depth:
            if not self.peek():
                raise self.unexpected(f"`{_OPENING[opening]}`")
            token = self.take()
            depth += (token == opening) - (token == _OPENING[opening])
        return self.text[self.tokens[first].end() : self.tokens[self.at - 1].start()]

    def constant_before(self, *ends: str) -> int:
        first = self.at
        while self.peek() not in ("", *ends):
            self.take()
        if self.at == first:
            raise self.unexpected("a number")
        text = self.text[self.tokens[first].start() : self.tokens[self.at - 1].end()]
        return constant(text, self.tags.enumerators)

    def specifiers(self) -> CType:
        words: list[str] = []
        qualifiers: set[str] = set()
        named: CType | None = None
        while True:
            word = self.peek()
            if word in QUALIFIERS and (word, self.peek(1)) != ("_Atomic", "("):
                qualifiers.add(self.take())
            elif word in SPECIFIERS and not named:
                words.append(self.take())
            elif words or named:
                return self.qualified(named or _arithmetic(words, self.target), qualifiers)
            else:
                named = self.named_type()

    def named_type(self) -> CType:
        if not IDENTIFIER.fullmatch(self.peek()):
            raise self.unexpected("a type's name")
        word = self.take()
        if word == "_Atomic":
            return self.qualified(parse_type(self.bracketed(), self.target, self.tags), {word})
        if word in ("struct", "union", "enum"):
            return self.tagged(word)
        if self.peek() == "<":  # protocols and type arguments change no layout
            self.bracketed()
        if word == "id":
            return pointer("object", word, self.target)
        known = typedefs(self.target)
        if word in known:
            type_ = parse_type(known[word], self.target)
            return type_ if type_.kind == "object" else replace(type_, name=word)
        ahead = 0
        while self.peek(ahead) in QUALIFIERS:
            ahead += 1
        if self.peek(ahead) != "*" or not is_name(word):
            raise Mistake(str(unknown("type", word, [*sorted(SPECIFIERS), "id", *known])))
        return CType("object", word, None)  # a class, of which there are only pointers

    def tagged(self, keyword: str) -> CType:
        tag = self.take() if is_name(self.peek()) else ""
        name = f"{keyword} {tag}".strip()
        fixed = self.specifiers() if keyword == "enum" and self.accept(":") else None
        if fixed and fixed.kind != "integer":
            raise Mistake(f"an enum cannot be a `{fixed.spelling}`")
        if self.accept("{"):
            defined = self.enumerators() if keyword == "enum" else self.members(keyword)
            self.tags.types[name] = replace(fixed or defined, name=name)
            return self.tags.types[name]
        if not tag:
            raise self.unexpected("a tag or `{`")
        if known := fixed or self.tags.types.get(name):
            return known
        if keyword == "enum":
            return integer(name, 4, False, self.target)
        from_header = typedefs(self.target).get(tag.lstrip("_"), "")
        if from_header.startswith(f"{keyword} {{"):
            return parse_type(from_header, self.target)
        return CType("other", name, None)

    def enumerators(self) -> CType:
        values = [0]
        following = 0
        while not self.accept("}"):
            if not is_name(self.peek()):
                raise self.unexpected("an enumerator")
            name = self.take()
            values.append(self.constant_before(",", "}") if self.accept("=") else following)
            self.tags.enumerators[name], following = values[-1], values[-1] + 1
            if self.peek() != "}":
                self.expect(",")
        signed = min(values) < 0
        fits_int = min(values) >= -(2**31) and max(values) < 2 ** (32 - signed)
        return integer("enum", 4 if fits_int else 8, signed, self.target)

    def members(self, keyword: str) -> CType:
        record = Record(self.target, is_union=keyword == "union")
        while not self.accept("}"):
            base = self.specifiers()
            while True:
                type_, name = self.declarator(base, may_have_name=True)
                width = self.constant_before(",", ";", "}") if self.accept(":") else None
                record.place(type_, width, is_named=bool(name))
                if not self.accept(","):
                    break
            if self.peek() != "}":
                self.expect(";")
        return CType("other", keyword, record.size, record.alignment)

    def declarator(self, base: CType, may_have_name: bool) -> tuple[CType, str]:
        derivations, name = self.derivations(may_have_name)
        for derive in derivations:
            base = derive(base)
        return base, name

    def derivations(self, may_have_name: bool) -> tuple[list[Derivation], str]:
        """What the declarator does to the base type, in order, and the name that it declares."""
        pointers = []
        while self.peek() in ("*", "^"):
            pointers.append(self.pointer())
        inner: list[Derivation] = []
        name = ""
        if self.peek() == "(" and self.peek(1) in ("*", "^"):
            self.take()
            inner, name = self.derivations(may_have_name)
            self.expect(")")
        elif may_have_name and is_name(self.peek()):
            name = self.take()
        suffixes = []
        while self.peek() in ("[", "("):
            suffixes.append(self.suffix())
        return [*pointers, *reversed(suffixes), *inner], name

    def pointer(self) -> Derivation:
        sign, qualifiers = self.take(), set()
        while self.peek() in QUALIFIERS:
            qualifiers.add(self.take())

        def derive(pointee: CType) -> CType:
            if sign == "^":
                if pointee.kind != "function":
                    raise Mistake(f"`{self.text}` is not a type: `^` must point to a function")
                return self.qualified(pointer("other", "a block", self.target), qualifiers)
            if pointee.kind == "object" and pointee.size is None:
                ownership = pointee.qualifiers - {"const", "volatile"}
                result = pointer("object", pointee.name, self.target)
                return self.qualified(result, qualifiers | ownership)
            name = f"{pointee.spelling} *".replace("* *", "**")
            return self.qualified(pointer("pointer", name, self.target), qualifiers)

        return derive

    def suffix(self) -> Derivation:
        is_function, inside = self.peek() == "(", self.bracketed()
        if is_function:
            return lambda result: CType("function", f"{result.spelling} ({inside})", None)
        length = constant(inside, self.tags.enumerators) if inside.strip() else 0

        def derive(element: CType) -> CType:
            size = length * element.complete_size()
            if not 0 <= size < 2 ** min(8 * self.target.pointer, 60):
                raise Mistake(f"an array cannot have {length} elements")
            return CType("array", f"{element.spelling}[{length}]", size, element.alignment)

        return derive

    def qualified(self, type_: CType, qualifiers: set[str]) -> CType:
        if "_Atomic" in qualifiers:
            size = type_.complete_size()
            alignment = type_.alignment
            if size <= (16 if self.target.has_int128 else 8):  # small enough to need no lock
                size = alignment = 1 << max(size - 1, 0).bit_length()
            type_ = CType("other", f"_Atomic({type_.spelling})", size, alignment)
        return replace(type_, qualifiers=type_.qualifiers | qualifiers)


def _arithmetic(words: list[str], target: Target) -> CType:
    """The type that C's own specifiers give, in any order."""
    name = " ".join(words)
    if words.count("_Complex") == 1:
        part = _arithmetic([word for word in words if word != "_Complex"] or ["double"], target)
        return CType("other", name, 2 * part.complete_size(), part.alignment)
    long_ir, long_size, long_alignment = target.long_double
    unsignable = {
        "void": VOID,
        "_Bool": BOOL,
        "_Float16": CType("other", name, 2, 2),
        "__fp16": CType("other", name, 2, 2),
        "float": CType("float", name, 4, 4, "float"),
        "double": CType("float", name, 8, target.wide_alignment, "double"),
        "double long": CType("float", name, long_size, long_alignment, long_ir),
    }
    if found := unsignable.get(" ".join(sorted(words))):
        return found
    signs = [word for word in words if word in ("signed", "unsigned")]
    rest = " ".join(sorted(word for word in words if word not in signs)) or "int"
    sizes = {"short": 2, "long": target.pointer, "long long": 8}
    sizes |= {f"int {key}": size for key, size in sizes.items()}
    sizes |= {"char": 1, "int": 4, "__int128": 16}
    if len(signs) > 1 or rest not in sizes:
        raise Mistake(f"`{name}` is not a type")
    if rest == "__int128" and not target.has_int128:
        raise Mistake(f"{target.triple} has no `__int128`")
    signed = signs == ["signed"] if signs else rest != "char" or target.char_is_signed
    return integer(name, sizes[rest], signed, target)
