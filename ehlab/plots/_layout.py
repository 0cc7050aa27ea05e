"""The bytes of an instance, a machine word or two to a row."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ehlab.objc.interface import Interface
from ehlab.objc.ivar_layout import Abi, PlacedIvar, default_layout
from ehlab.objc.target import DEFAULT_TARGET
from ehlab.plots._axes import axes_for
from ehlab.support.errors import NotApplicable, require_count

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FILLS = ("#a6cee3", "#fdd49e", "#cab2d6", "#b8e0d2", "#f4c2d7", "#e5d8bd", "#fff2ae")
_WIDTH = 9.0  # inches
_LETTERS_ACROSS = 120  # of a label's, in that width
_MOST_ROWS = 200


def byte_map(
    interface: Interface,
    target: str = DEFAULT_TARGET,
    *,
    abi: Abi | None = None,
    bytes_per_row: int = 8,
    ax: Axes | None = None,
) -> Axes:
    """Each ivar of `interface` where it lies, in the colour of its class. Padding is hatched.

    `target` and `abi` are those of `objc.emit`, and `bytes_per_row` is the width. Within a byte,
    the least significant bit is on the left. Rows wholly inside a large ivar are left out.
    """
    from matplotlib.patches import Patch, Rectangle

    require_count("bytes_per_row", bytes_per_row)
    placed = default_layout(interface, target, abi)
    pieces = [(ivar, list(_pieces(ivar, bytes_per_row))) for ivar in placed.ivars]
    last_row = max(placed.size - 1, 0) // bytes_per_row
    rows = sorted({0, last_row, *(row for _, parts in pieces for row, *_ in parts)})
    if len(rows) > _MOST_ROWS:
        raise NotApplicable(f"{interface.name} needs {len(rows)} rows; raise bytes_per_row")
    place = {row: index for index, row in enumerate(rows)}
    ax = axes_for(ax, _WIDTH, 1.5 + 0.55 * len(rows))

    padding = {"facecolor": "white", "edgecolor": "0.65", "hatch": "///", "linewidth": 0}
    for row, index in place.items():
        filled = min(bytes_per_row, placed.size - row * bytes_per_row)
        ax.add_patch(Rectangle((0, index), filled, 1, **padding))  # type: ignore[arg-type]
    owners = list(dict.fromkeys(ivar.owner for ivar in placed.ivars))
    fills = {owner: _FILLS[index % len(_FILLS)] for index, owner in enumerate(owners)}
    for ivar, parts in pieces:
        for row, start, length in parts:
            box = Rectangle((start, place[row]), length, 1, fc=fills[ivar.owner], ec="0.15", lw=0.8)
            ax.add_patch(box)
            _label(ax, ivar, start + length / 2, place[row] + 0.5, length / bytes_per_row)

    handles = [Patch(facecolor=fill, edgecolor="0.15", label=name) for name, fill in fills.items()]
    handles.append(Patch(label="padding", **padding))  # type: ignore[arg-type]
    ax.legend(handles=handles, loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
    ax.set_title(f"{interface.name} on {target}: {placed.size} bytes")
    _draw_axes(ax, rows, bytes_per_row)
    return ax


def _pieces(ivar: PlacedIvar, bytes_per_row: int) -> Iterator[tuple[int, float, float]]:
    """The row of each part of the ivar, and its start and length there in bytes."""
    start = 8 * ivar.offset + (ivar.bit_offset or 0)
    end = start + (ivar.bits or 8 * ivar.size)
    bits = 8 * bytes_per_row
    first, last = start // bits, (end - 1) // bits
    for row in sorted({first, min(first + 1, last), last}) if end > start else ():
        left, right = max(start, row * bits), min(end, (row + 1) * bits)
        yield row, (left - row * bits) / 8, (right - left) / 8


def _label(ax: Axes, ivar: PlacedIvar, x: float, y: float, share_of_row: float) -> None:
    """As much as fits: the name and the type, the name, or the name on its side."""
    room = share_of_row * _LETTERS_ACROSS
    name = f"{ivar.name}:{ivar.bits}" if ivar.bits else ivar.name
    if len(name) > room:
        text, size, angle = name if len(name) < 11 else f"{name[:9]}…", 6, 90
    else:
        text, size, angle = name + (f"\n{ivar.type}" if len(ivar.type) <= room else ""), 8, 0
    style: dict[str, Any] = {"ha": "center", "va": "center", "color": "black", "parse_math": False}
    ax.text(x, y, text, size=size, rotation=angle, **style)


def _draw_axes(ax: Axes, rows: list[int], bytes_per_row: int) -> None:
    labels = []
    for above, row in pairwise([0, *rows]):
        labels.append(("… " if row > above + 1 else "") + str(row * bytes_per_row))
    ax.set_yticks([index + 0.5 for index in range(len(rows))], labels)
    ax.set_xticks(range(0, bytes_per_row + 1, max(1, bytes_per_row // 16)))
    ax.set(xlim=(0, bytes_per_row), ylim=(len(rows), 0), xlabel="byte in the row", ylabel="offset")
