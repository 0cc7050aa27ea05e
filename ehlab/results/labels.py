"""Short names for the files and functions that an answer's rows refer to."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.display_names import distinct_labels, function_name
from ehlab.llvm.demangling import demangle

if TYPE_CHECKING:
    import pandas as pd

_MANGLED = re.compile(r"_{1,3}Z[\w.$]+|\?\S+@@\S+")


class Name(NamedTuple):
    label: str
    full: str = ""  # shown on hover, and searched by a report's filter


class Labels:
    """For the rows of some modules. Where there is only one, it goes without saying."""

    def __init__(self, modules: Iterable[str] = ()) -> None:
        self.modules = _file_names(modules)
        self._demangled: dict[str, str] = {}

    def functions(self, names: Iterable[object]) -> dict[str, Name]:
        """Labels that tell these functions apart, by linkage name."""
        wanted = [name for name in dict.fromkeys(names) if name and isinstance(name, str)]
        if new := [name for name in wanted if name not in self._demangled]:
            self._demangled.update(zip(new, demangle(new), strict=True))
        full = {name: self._demangled[name] for name in wanted}
        return {
            name: Name(label, "\n".join(dict.fromkeys([full[name], name])))
            for name, label in distinct_labels(full).items()
        }

    def of_functions(self, modules: Iterable[str], functions: Iterable[str]) -> list[str]:
        """Each function as a reader knows it, with its module where there are several."""
        names = self.functions(functions := list(functions))
        where = {path: f" in {name.label}" for path, name in self.modules.items()}
        return [
            names[function].label + (where.get(module, "") if len(where) > 1 else "")
            for module, function in zip(modules, functions, strict=True)
        ]

    def cells(self, rows: pd.DataFrame) -> dict[str, list[Name]]:
        """The text of a table, by column, less any column that is blank in all of the rows."""
        if len(self.modules) == 1 and ("function" in rows or "line" in rows):
            rows = rows.drop(columns="module", errors="ignore")
        names = {"module": self.modules, "function": self.functions(rows.get("function", ()))}
        if "function" in rows and "name" in rows and self._only_repeats(rows):
            rows = rows.drop(columns="name")
        columns = {}
        for column, values in rows.items():
            texts = list(map(_text, values.astype(object).where(values.notna(), "")))
            known = names.get(str(column)) or self._shortened(str(column), texts)
            columns[str(column)] = [known.get(text) or Name(text) for text in texts]
        return {name: cells for name, cells in columns.items() if any(c.label for c in cells)}

    def _shortened(self, column: str, texts: list[str]) -> dict[str, Name]:
        if column == "file" or column.endswith("_file"):
            return _file_names(texts)
        return self.functions(text for text in texts if _MANGLED.fullmatch(text))

    def _only_repeats(self, rows: pd.DataFrame) -> bool:
        """Whether `name` says no more than the label of `function`."""
        spelt = (self._demangled.get(symbol, "") for symbol in rows["function"])
        return list(map(function_name, spelt)) == list(rows["name"])


def heading(column: str) -> str:
    return re.sub(r"^(?:is|has)_", "", column).replace("_", " ")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() or abs(value) >= 1000 else f"{value:.4g}"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _file_names(paths: Iterable[str]) -> dict[str, Name]:
    return {path: Name(label, path) for path, label in labels_by_file(paths).items()}


def file_labels(paths: Iterable[str]) -> list[str]:
    """One for each path, in their order."""
    labels = labels_by_file(listed := list(paths))
    return [labels[path] for path in listed]


def labels_by_file(paths: Iterable[str]) -> dict[str, str]:
    """The shortest ending of each path that no other has. A file's own name is never cut."""
    parts = {path: re.split(r"(?<=[/\\])", path) for path in paths}
    labels = dict.fromkeys(parts, "")
    for length in range(max(map(len, parts.values()), default=0), 0, -1):
        endings = {path: "".join(pieces[-length:]) for path, pieces in parts.items()}
        counts = Counter(endings.values())
        labels |= {path: ending for path, ending in endings.items() if counts[ending] == 1}
    return labels
