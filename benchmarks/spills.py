"""Each SjLj spill policy against LLVM's, in armv7 machine code that the machine verifier accepts.

Usage: python benchmarks/spills.py [--all-policies] FOLDER_OR_FILE...

It exits with 1 if policy selective misses a target on the five programs that the targets are for.
"""

from __future__ import annotations

import sys
from pathlib import Path

import ehlab

MORE_POLICIES = ["precise", "lazy", "tables"]
COLUMNS = ["spilled", "reloads", "stack_accesses", "instructions", "code_bytes"]
TARGETS = {"spilled": 0.25, "reloads": 0.20, "stack_accesses": 0.72, "code_bytes": 0.90}
TARGET_PROGRAMS = ["containers", "fmt", "json", "regex", "streams"]


def main(arguments: list[str]) -> int:
    paths = [Path(word) for word in arguments if not word.startswith("--")]
    if not paths:
        sys.exit(__doc__)
    policies = ["llvm", "selective", *(MORE_POLICIES if "--all-policies" in arguments else [])]
    frame = ehlab.sjlj.measure(paths, policies, verify=True)
    frame["program"] = [Path(module).stem for module in frame["module"]]
    by_program = frame.groupby(["policy", "program"])[COLUMNS].sum()
    ratios = by_program.loc["selective"] / by_program.loc["llvm"]
    ratios["functions"] = frame.groupby("program")["function"].nunique()
    print("Policy selective against llvm", ratios.round(3).to_string(), "", sep="\n")

    frame = frame[frame["program"].isin(TARGET_PROGRAMS)]
    if frame["program"].nunique() < len(TARGET_PROGRAMS):
        print(f"The targets are not checked, since they need {', '.join(TARGET_PROGRAMS)}.")
        return 0
    totals = frame.groupby("policy", sort=False)[COLUMNS].sum()
    sizes = frame.pivot_table("code_bytes", ["module", "function"], "policy")
    ratios = totals / totals.loc["llvm"]
    ratios["largest_growth"] = sizes.div(sizes["llvm"], axis=0).max()
    print(f"{len(sizes)} functions with invokes in {', '.join(TARGET_PROGRAMS)}")
    print(totals.head(1).to_string(), ratios.round(3).to_string(), "", sep="\n\n")
    missed = False
    for column, target in TARGETS.items():
        ratio = float(ratios[column]["selective"])
        missed |= ratio > target
        verdict = "  MISSED" if ratio > target else ""
        print(f"selective, {column}: {ratio:.3f} (target {target}){verdict}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
