"""One input of a project, and the queries on it.

An answer is cached under the fingerprint of each build that its query reads. It is stored only if
those fingerprints are the same afterwards, so a header that is saved meanwhile spoils no entry.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar, cast

from ehlab.inputs.discovery import Input
from ehlab.inputs.formats import THIN_ARCHIVE
from ehlab.inputs.loading import from_bytes, source_in
from ehlab.inputs.stages import Stage
from ehlab.ir import Module, Origin
from ehlab.llvm.clang import Output
from ehlab.llvm.demangling import demangle
from ehlab.llvm.reader import InvalidIR
from ehlab.llvm.tools import find_tool, tool_version
from ehlab.project._cache import Cache, key_of, packed
from ehlab.project._fingerprint import Fingerprint, fingerprint
from ehlab.project.version import code_version
from ehlab.support.errors import Error, NotApplicable

Value = TypeVar("Value")


class Build(NamedTuple):
    """How far a source file is compiled, and with which flags after its own."""

    stage: Stage = Stage.FINAL
    flags: tuple[str, ...] = ()


AS_GIVEN = Build()


def _as_given(source: Input) -> list[Build]:
    return [AS_GIVEN]


@dataclass(frozen=True)
class Query(Generic[Value]):
    """A question that is asked of each input. `compute` may run in another process.

    Its answer must be plain data: built-in values, and ehlab's dataclasses and named tuples.
    """

    name: str  # with any options, since it is part of the key; empty for one that is not cached
    compute: Callable[[Unit], Value]
    builds: Callable[[Input], Iterable[Build]] = _as_given  # those of a source file that it reads
    tools: tuple[str, ...] = ()  # installed programs that it runs
    needs_source: bool = False  # it reads or compiles files itself, so IR alone will not do


class Unit:
    """An input as it is when this is made. Its modules are shared, so they must not be edited."""

    def __init__(
        self,
        label: str,
        given: Input,
        cache: Cache | None = None,
        fingerprints: Mapping[tuple[str, ...], Fingerprint] | None = None,
    ) -> None:
        self.label = label
        self.input = given
        self.cache = cache
        self.data = given.read()
        self.sha256 = hashlib.sha256(self.data).hexdigest()
        self.source = _source_of(given, self.data)  # None where there is nothing to compile
        self._modules: dict[Build, Module] = {}
        self._fingerprints: dict[tuple[str, ...], Fingerprint] = {}
        if self.source is given:
            self._fingerprints.update(fingerprints or {})
        self._unsaved: dict[str, bytes] = {}
        self._is_holding = False
        self.is_stale = False  # whether one of its files was found to have changed

    def __repr__(self) -> str:
        return f"<Unit {self.label}>"

    def module(self, build: Build = AS_GIVEN) -> Module:
        """Its IR, even if the verifier rejects it. Only source has more than one build."""
        build = build if self.source else AS_GIVEN
        if build not in self._modules:
            self._modules[build] = self._load(build)
        return self._modules[build]

    def module_for(self, choose: Callable[[Input], Build]) -> Module:
        """At the build that is chosen for its source, if it has any."""
        return self.module(choose(self.source) if self.source else AS_GIVEN)

    def compiled(self, output: Output, flags: Iterable[str] = ()) -> bytes:
        """What clang makes of the source, such as its object file."""
        if (source := self.source) is None:
            raise NotApplicable(f"{self.label}: this needs the source file, and not its IR")
        build = Build(Stage.FINAL, tuple(flags))
        run = source.with_flags(*build.flags).compile
        return self.answer(Query(output, lambda _: run(output), lambda _: [build]))

    def answer(self, query: Query[Value]) -> Value:
        """From the cache, or else computed in this process."""
        try:
            return self.recall(query)
        except KeyError:
            pass
        with self.holding():
            return self.keep(query, query.compute(self))

    # The cache

    def builds(self, query: Query[Any]) -> list[Build]:
        return list(dict.fromkeys(query.builds(self.source))) if self.source else []

    def content_key(self, query: Query[Any]) -> str:
        """For the query and all that it reads, but not the input's name; empty if not known."""
        given = self.input.module
        keys = [(build, self.fingerprint(build.flags).key) for build in self.builds(query)]
        reads_headers = given is not None and given.origin.stage and not self.source
        reads_unseen = reads_headers or self.data.startswith(THIN_ARCHIVE)
        if not query.name or reads_unseen or not all(key for _, key in keys):
            return ""
        tools = [tool_version(found) if (found := find_tool(t)) else "" for t in query.tools]
        origin = given and astuple(replace(given.origin, name="", ir=""))
        parts = (self.sha256, self.input.flags, self.input.notes, origin, keys, tools)
        return key_of(code_version(), query.name, parts)

    def key(self, query: Query[Any]) -> str:
        """Empty where the answer is not cached. Names and folders show in IR and in messages."""
        content = self.content_key(query) if self.cache and query.name else ""
        return content and key_of(content, self.label, self.input.path, os.getcwd())

    def fingerprint(self, flags: tuple[str, ...] = ()) -> Fingerprint:
        """Of the source with these further flags, as it was when this was first asked."""
        assert self.source is not None
        if flags not in self._fingerprints:
            self._fingerprints[flags] = fingerprint(self.source.with_flags(*flags))
        return self._fingerprints[flags]

    def recall(self, query: Query[Value]) -> Value:
        """Raises `KeyError` where the answer is not in the cache."""
        if not (self.cache and (key := self.key(query))):
            raise KeyError(query.name)
        return cast(Value, self.cache.read(key))

    def keep(self, query: Query[Value], value: Value) -> Value:
        """The answer is stored at the end of `holding`."""
        if key := self.key(query):
            self._unsaved[key] = packed(value)
        return value

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Store all the new answers at the end, so that the files are checked only once."""
        was_holding, self._is_holding = self._is_holding, True
        try:
            yield
        finally:
            self._is_holding = was_holding
        if not was_holding:
            entries, self._unsaved = self._unsaved, {}
            self.is_stale = self.is_stale or self._has_changed()
            if self.cache and not self.is_stale:
                self.cache.write(entries)

    def _has_changed(self) -> bool:
        source, earlier = self.source, self._fingerprints.items()
        try:
            return bool(source and any(fingerprint(source.with_flags(*f)) != e for f, e in earlier))
        except Error:
            return True

    # IR

    def _load(self, build: Build) -> Module:
        given, source = self.input, self.source
        if given.module and build == AS_GIVEN:
            return given.module
        if source is None:
            return _leniently(
                lambda verify: from_bytes(self.data, given.path, (), verify, notes=given.notes)
            )

        def compile_(_: Unit) -> tuple[str, Origin]:
            flagged = source.with_flags(*build.flags)
            module = _leniently(lambda verify: flagged.load(verify, build.stage))
            return str(module), module.origin

        try:
            return Module(*self.answer(Query("IR", compile_, lambda _: [build])), demangle)
        except NotApplicable:
            if build == AS_GIVEN:
                raise
            return self.module()  # with these flags, clang's pipeline has no such stage


def _leniently(load: Callable[[bool], Module]) -> Module:
    try:
        return load(True)
    except InvalidIR:
        return load(False)


def _source_of(given: Input, data: bytes) -> Input | None:
    if given.module is not None:
        source = Input.of(given.module)
        is_compiled = source.module is None and given.module.origin.stage == Stage.FINAL
        return source if is_compiled else None
    if not (found := source_in(data, given.path, given.flags)):
        return None
    return given if given.text is None and found.is_on_disk else replace(given, text=found.text)
