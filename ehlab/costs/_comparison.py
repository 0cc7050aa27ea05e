"""Compare the costs of two builds, function by function."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ehlab.costs._costs import Costs, measured
from ehlab.inputs.loading import Flags
from ehlab.project import Inputs

if TYPE_CHECKING:
    import pandas as pd


def compare(
    before: Inputs | Costs,
    after: Inputs | Costs,
    flags: Flags = (),
    *,
    group_templates: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """A row for each function whose bytes differ between two builds; the most grown comes first.

    The functions of `before` and `after` are matched by linkage name, so the two should have one
    C++ ABI. `group_templates` is as for `costs`.

    Columns:
        status: `new`, `gone` or `changed`.
        added_growth, added_before, added_after: Of the bytes that exceptions add.
        growth, bytes_before, bytes_after: Of all its bytes.
        invokes_before, invokes_after: How many the IR has.
    """
    import pandas as pd

    labels: dict[str, str] = {}
    sides, notes = {}, []
    for side, inputs in (("before", before), ("after", after)):
        found = measured(inputs, flags, **options)
        rows = found.by("function", group_templates=group_templates)
        rows = rows.assign(bytes=rows.code_bytes + rows.table_bytes, added=rows.added_bytes)
        sides[side] = rows.groupby("function")[["bytes", "added", "invokes"]].sum()
        labels.update(zip(rows.function, rows.label, strict=True))
        notes += [f"{side}: {note}" for note in found.notes]
    names = sides["before"].index.union(sides["after"].index)
    old, new = (sides[side].reindex(names, fill_value=0) for side in ("before", "after"))
    status = pd.Series("changed", names, "str")
    status[~names.isin(sides["before"].index)] = "new"
    status[~names.isin(sides["after"].index)] = "gone"
    columns = {
        "label": pd.Series([labels[name] for name in names], names, "str"),
        "status": status,
        "added_growth": new["added"] - old["added"],
        "growth": new["bytes"] - old["bytes"],
    }
    for name in ("added", "bytes", "invokes"):
        columns |= {f"{name}_before": old[name], f"{name}_after": new[name]}
    changes = pd.DataFrame(columns)[(old != new).any(axis="columns")]
    changes = changes.sort_values(["added_growth", "growth"], ascending=False, kind="stable")
    changes = changes.rename_axis("function").reset_index()
    changes.attrs["notes"] = notes
    return changes
