"""Which of the user's instructions and blocks each prepared one stands for."""

from __future__ import annotations

from ehlab.ir import Block, Call, Invoke, Local, change_to_call


class Lineage:
    """It goes by ids, which are the same in the user's function and in the copy that is edited."""

    def __init__(self) -> None:
        self._source: dict[int, int] = {}
        self._absorbed: dict[int, list[int]] = {}

    def source_id(self, id_: int) -> int:
        return self._source.get(id_, id_)

    def sources(self, block: Block) -> list[int]:
        """The block's own source, and those of the blocks that were merged into it."""
        return [self.source_id(block.id), *self._absorbed.get(block.id, ())]

    def derive(self, new: Local, old: Local) -> None:
        self._source[new.id] = self.source_id(old.id)

    def absorb(self, kept: Block, merged: Block) -> None:
        self._absorbed.setdefault(kept.id, []).extend(self.sources(merged))

    def change_to_call(self, invoke: Invoke) -> Call:
        call = change_to_call(invoke)
        self.derive(call, invoke)
        return call
