"""One text for the source pane, whose rows keep the numbers that they have in their files."""

from __future__ import annotations

from collections.abc import Mapping

from ehlab.widgets._scene import Source

CONTEXT = 3  # lines of source beside one that a step is at


class Excerpts:
    def __init__(self) -> None:
        self.rows: list[tuple[str, str]] = []  # the number and the text of each

    def add(self, heading: str, lines: Mapping[int, str]) -> dict[int, int]:
        """Returns the row that each of the lines has become."""
        found: dict[int, int] = {}
        for line in sorted(lines):
            if line - 1 not in found:
                self.rows.append(("", "  // …" if found else f"// {heading}"))
            self.rows.append((str(line), lines[line]))
            found[line] = len(self.rows)
        return found

    def source(self, name: str) -> Source | None:
        """`name` chooses the highlighting."""
        numbers, text = [n for n, _ in self.rows], "\n".join(text for _, text in self.rows)
        return Source(name, text, numbers, "Source on the path") if self.rows else None
