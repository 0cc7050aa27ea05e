"""Each SjLj spill policy against LLVM's, in armv7 machine code that the machine verifier accepts.

Usage: python benchmarks/spills.py FOLDER_OR_FILE...

It exits with 1 if policy selective misses a target.
"""

from __future__ import annotations

import sys
from pathlib import Path

import ehlab
from ehlab.sjlj import Policy

POLICIES: list[str | Policy] = [
    "llvm",
    "precise",
    Policy("selective", name="selective's slots only"),
    Policy("llvm", lean_context=True, name="lean context only"),
    "selective",
    "tables",
]
COLUMNS = ["spilled", "reloads", "stores", "stack_accesses", "instructions", "code_bytes"]
TARGETS = {"spilled": 0.25, "reloads": 0.20, "stack_accesses": 0.70, "code_bytes": 0.94}
MOST_GROWTH = 1.02


def main(paths: list[Path]) -> int:
    if not paths:
        sys.exit(__doc__)
    frame = ehlab.sjlj.measure(paths, POLICIES, verify=True)
    totals = frame.groupby("policy", sort=False).sum(numeric_only=True)
    sizes = frame.pivot_table("code_bytes", ["module", "function"], "policy")
    ratios = (totals / totals.loc["llvm"])[COLUMNS]
    ratios["largest_growth"] = sizes.div(sizes["llvm"], axis=0).max()
    print(f"{len(sizes)} functions with invokes, in {frame.module.nunique()} modules\n")
    print(totals.to_string(), ratios.round(3).to_string(), "", sep="\n\n")
    missed = False
    for column, target in {**TARGETS, "largest_growth": MOST_GROWTH}.items():
        ratio = float(ratios[column]["selective"])
        missed |= ratio > target
        verdict = "  MISSED" if ratio > target else ""
        print(f"selective, {column}: {ratio:.3f} (target {target}){verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main([Path(argument) for argument in sys.argv[1:]]))
