"""Run a recursive query on the heap, since use chains are deeper than Python's stack."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")
Query = Generator[Any, T, T]  # yields a sub-query, and is sent that one's answer


def answer(query: Query[T]) -> T:
    stack = [query]
    result: Any = None
    while True:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
            if not stack:
                final: T = result
                return final
