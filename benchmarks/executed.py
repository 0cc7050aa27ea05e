"""The instructions that real programs execute under qemu, under each SjLj policy and technique.

Usage: python benchmarks/executed.py [--techniques] [--whole] [SOURCE_OR_IR...]

By default it takes the programs in benchmarks/real-programs. `--techniques` adds each of lazy's
techniques on its own, on top of selective. It exits with 1 if a run prints anything else than the
run with tables, or if lazy misses its target in any program.

To save compile time, the bodies of functions that never run are cut down, unless `--whole`.
"""

from __future__ import annotations

import sys
from pathlib import Path

import pandas as pd

import ehlab
from ehlab.ir import Builder, Module, poison
from ehlab.ir.copying import hollowed
from ehlab.sjlj import Policy
from ehlab.sjlj.passes import study_callees
from ehlab.sjlj.policies import TECHNIQUES, as_policy

FLAGS = "--target=armv7-linux-gnueabihf -std=c++17 -O2 -fsjlj-exceptions -w"
LEAST_REMOVED = 0.25  # of the instructions that LLVM's lowering adds to tables


def pruned(module: Module) -> Module:
    """What is cut down throws instead, and calls unknown code if it may have done so.

    So no policy learns more than it would from the whole program.
    """
    ran = set(ehlab.native.run_arm(module, "tables", by="function")["function"])
    aliases = "\n".join(str(alias) for alias in module.variables if alias.kind == "alias")
    kept = {f.name for f in module.functions if f.name in ran or f.ref in aliases}
    known = study_callees([module[name] for name in sorted(kept)], as_policy("lazy"))
    kept.update(module[ref].name for ref in (*known.non_throwing, *known.inline))
    smaller = hollowed(ehlab.parse(str(module), name=module.name), kept)
    rethrow = smaller.declare("declare void @__cxa_rethrow()")
    unknown = smaller.declare("declare i32 @getppid() nounwind")  # library.toml has no rule for it
    for function in smaller.functions:
        if function.name not in kept and function.ref in (known.abandoning or ()):
            end, builder = function.entry.terminator, Builder.at_start(function.entry)
            builder.call(unknown)
            builder.ret(None if function.return_type == "void" else poison(function.return_type))
            end.erase()
        if function.name not in kept and not function.has_attribute("nounwind"):
            Builder.at_start(function.entry).call(rethrow)
    return smaller


def main(arguments: list[str]) -> int:
    paths = [Path(word) for word in arguments if not word.startswith("--")]
    policies: list[str | Policy] = ["tables", "llvm", "selective", "lazy"]
    *alone, trust = TECHNIQUES  # the last only lets the others do more, in a whole program
    policies.append(Policy("lazy", True, "lazy by file", alone))  # as `ehlab compile` has it
    if "--techniques" in arguments:
        policies += [Policy("selective", True, name, [name, trust]) for name in alone]
    rows, agree = {}, True
    for path in paths or sorted(Path(__file__).with_name("real-programs").glob("*.cpp")):
        module = ehlab.load(path, FLAGS)
        program = module if "--whole" in arguments else pruned(module)
        runs = ehlab.native.run_arm(program, policies).set_index("policy")
        agree &= bool(runs["agrees"].all() and (runs["status"] == 0).all())
        own, added = runs["own_instructions"], runs["overhead"]
        rows[path.stem] = {
            "throws": runs["throws"]["tables"],
            "tables": own["tables"],
            "llvm adds": added["llvm"] / own["tables"],
            "for each context": added["llvm"] / runs["registrations"]["llvm"],
            "lazy's contexts": runs["registrations"]["lazy"] / runs["registrations"]["llvm"],
            **{f"{name} removes": 1 - added[name] / added["llvm"] for name in runs.index[2:]},
        }
    table = pd.DataFrame(rows)
    print(table.round(3).to_string(), "", sep="\n")
    removed = table.loc["lazy removes"]
    print(f"lazy removes {removed.min():.2f} to {removed.max():.2f} (target {LEAST_REMOVED})")
    print("Every run agrees with tables." if agree else "SOME RUNS DIFFER.")
    return int(not agree or bool((removed < LEAST_REMOVED).any()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
