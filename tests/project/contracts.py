"""A kind of import contract that import-linter does not have."""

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
