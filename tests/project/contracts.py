"""Kinds of contract that import-linter does not have."""

import ast
from collections import defaultdict
from pathlib import Path

from importlinter import Contract, ContractCheck, output


class PrivateModules(Contract):
    """A module whose name starts with `_` is imported only from its own top-level package."""

    def check(self, graph, verbose):
        broken = [
            f"{importer} -> {module}"
            for module in sorted(graph.modules)
            if module.startswith("ehlab.") and "._" in module
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if importer.split(".")[:2] != module.split(".")[:2]
        ]
        return ContractCheck(kept=not broken, metadata={"imports": broken})

    def render_broken_contract(self, check):
        for line in check.metadata["imports"]:
            output.print_error(line)


class PrivateAttributes(PrivateModules):
    """A package uses an attribute that starts with `_` only if it defines one of that name."""

    def check(self, graph, verbose):
        broken = foreign_private_uses(Path(__file__).parents[2] / "ehlab")
        return ContractCheck(kept=not broken, metadata={"imports": broken})


# These are public in Python's library or in IPython, whatever their spelling.
_PUBLIC = {"_asdict", "_exit", "_fields", "_getframe", "_make", "_replace"}


def foreign_private_uses(root):
    """It goes by names and not by types, so a name that two packages define can slip through."""
    defined, used = defaultdict(set), []
    for path in sorted(root.rglob("*.py")):
        package = path.relative_to(root).parts[0]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                defined[package].update(_members(node))
            elif isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[-1] != "_":
                used.append((package, node.attr, f"{path.relative_to(root)}:{node.lineno}"))
                if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) in ("self", "cls"):
                    defined[package].add(node.attr)
    return [
        f"{place} uses {name}"
        for package, name, place in used
        if name not in defined[package] and name not in _PUBLIC
    ]


def _members(class_):
    for statement in class_.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        else:
            yield from (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
