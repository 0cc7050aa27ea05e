"""The place at which IR is being written, and the steps that tell of it.

Blocks of the normal path stand in the order in which they are begun. Those that only an exception
reaches are set aside, below them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property

from ehlab.ir import Block, Builder, Function, Instruction
from ehlab.trace import Trace


class Label:
    """A block that comes to be when something first branches to it."""

    def __init__(self, make_block: Callable[[], Block]) -> None:
        self._make_block = make_block
        self.is_used = False

    @cached_property
    def block(self) -> Block:
        self.is_used = True
        return self._make_block()


class Writer:
    """Every edit belongs to the latest step. `line` and `depth` go into each step's facts."""

    def __init__(self, function: Function, trace: Trace, steps: ExitStack) -> None:
        self.function = function
        self.module = function.module
        self.line = 1
        self.depth = 0
        self._trace = trace
        self._steps = steps
        self._current: Block | None = function.entry
        self._last_in_line = function.entry
        self._is_aside = False
        self._first_pad: Block | None = None
        self._last_slot: Instruction | None = None
        self._shared_slots: dict[str, Instruction] = {}
        self._labels: Counter[str] = Counter()

    @property
    def is_reachable(self) -> bool:
        return self._current is not None and not self._current.is_terminated

    @property
    def build(self) -> Builder:
        assert self._current is not None
        return Builder(self._current)

    def step(self, action: str, reason: str, **facts: object) -> None:
        self._steps.close()
        at = self._current or self.function
        facts = {"line": self.line, "depth": self.depth, **facts}
        self._steps.enter_context(self._trace.step(reason, at, action, **facts))

    def label(self, name: str, is_pad: bool = False) -> Label:
        return Label(lambda: self._add_block(name, is_pad))

    def branch(self, label: Label) -> None:
        if self.is_reachable:
            self.build.br(label.block)

    def begin(self, label: Label, reason: str, **facts: object) -> bool:
        """Fall into `label` and go on there. False if control cannot get to it."""
        self.branch(label)
        self._current = label.block if label.is_used else None
        if self._current is None:
            return False
        self.step("block", f"{self._current.name}: {reason}", **facts)
        following = None if self._is_aside else self._last_in_line.next
        if self._current.next is not following:
            self._current.move_before(following)
        if not self._is_aside:
            self._last_in_line = self._current
        return True

    @contextmanager
    def elsewhere(self) -> Iterator[None]:
        """Write blocks that are set aside, and then come back."""
        saved = self._current, self._is_aside
        self._current, self._is_aside = None, True
        yield
        self._current, self._is_aside = saved

    def slot(self, type_: str, name: str) -> Instruction:
        entry = self.function.entry
        below = self._last_slot.next if self._last_slot else entry.first
        self._last_slot = Builder(entry, below).alloca(type_, name)
        return self._last_slot

    def shared_slot(self, type_: str, name: str) -> Instruction:
        """The function's one slot of this name."""
        if name not in self._shared_slots:
            self._shared_slots[name] = self.slot(type_, name)
        return self._shared_slots[name]

    def _add_block(self, name: str, is_pad: bool) -> Block:
        """Near where it will be begun, so that a stepper seldom shows it move."""
        before = None if is_pad or self._is_aside else self._first_pad
        block = self.function.add_block(self._numbered(name), before)
        if is_pad and self._first_pad is None:
            self._first_pad = block
        return block

    def _numbered(self, name: str) -> str:
        """lpad, lpad2, lpad3: easier to follow than one count over every name."""
        self._labels[name] += 1
        return f"{name}{self._labels[name]}" if self._labels[name] > 1 else name
