"""Ranked rows that each lead to a place in the workbench."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from html import escape
from typing import NamedTuple

from ehlab.results.html import prose
from ehlab.widgets._opening import Destination
from ehlab.widgets.views import Markup


class Link(NamedTuple):
    badge: str
    place: str
    text: str  # what stands between backticks is code
    destination: Destination | None
    tone: str = ""


class Links(Markup):
    """All but the first few are folded. `total` counts those that were not given too."""

    def __init__(
        self, links: Iterable[Link], go: Callable[[Destination], None], in_sight: int, total: int
    ) -> None:
        self.links, self._go = list(links), go
        rows = [_row(number, link) for number, link in enumerate(self.links)]
        html = "".join(rows[:in_sight])
        if rest := rows[in_sight:]:
            more = f"The next {len(rest):,} of" if total > len(rows) else "The other"
            html += (
                f"<details><summary>{more} {total - in_sight:,}</summary>{''.join(rest)}</details>"
            )
        super().__init__(html and f'<div class="eh-links">{html}</div>', self._follow)

    def _follow(self, number: str) -> None:
        if destination := self.links[int(number)].destination:
            self._go(destination)


def _row(number: int, link: Link) -> str:
    opening = f'button type="button" data-value="{number}"' if link.destination else "div"
    return (
        f'<{opening} class="eh-link"><span class="eh-level eh-{link.tone}-level">'
        f'{escape(link.badge)}</span><span><span class="eh-place">{escape(link.place)}</span> '
        f"{prose(link.text)}</span></{opening.split()[0]}>"
    )
