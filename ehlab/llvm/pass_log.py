"""Read what LLVM's pass instrumentation prints: the passes that ran, and the IR around them.

The formats are those of `PrintIRInstrumentation`, `IRChangedPrinter` and
`PrintPassInstrumentation` in llvm/lib/Passes/StandardInstrumentations.cpp, of `OptBisect`, and of
the legacy pass manager that the code generator uses, in releases 14 to 22.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ehlab.llvm.long_names import with_readable_names

Scope = Literal["module", "scc", "function", "loop", "machine"]

# The names in `-passes=` that do not follow from the class's name by the rule in `pipeline_name`.
_IRREGULAR = dict(
    pair.split(":")
    for pair in """
    AggressiveInstCombine:aggressive-instcombine AlwaysInliner:always-inline
    Annotation2Metadata:annotation2metadata ArgumentPromotion:argpromotion
    BreakCriticalEdges:break-crit-edges CallSiteSplitting:callsite-splitting
    ConstantMerge:constmerge ControlHeightReduction:chr
    CorrelatedValuePropagation:correlated-propagation DeadArgumentElimination:deadargelim
    EliminateAvailableExternally:elim-avail-extern EntryExitInstrumenter:ee-instrument
    ForceFunctionAttrs:forceattrs GlobalDCE:globaldce GlobalOpt:globalopt GlobalSplit:globalsplit
    HotColdSplitting:hotcoldsplit IROutliner:iroutliner IndVarSimplify:indvars
    InferFunctionAttrs:inferattrs Inliner:inline InstCombine:instcombine InstSimplify:instsimplify
    LibCallsShrinkWrap:libcalls-shrinkwrap LoopFullUnroll:loop-unroll-full LoopFuse:loop-fusion
    LoopIdiomRecognize:loop-idiom LoopInstSimplify:loop-instsimplify
    LoopLoadElimination:loop-load-elim LoopSimplifyCFG:loop-simplifycfg
    LoopStrengthReduce:loop-reduce LowerExpectIntrinsic:lower-expect MemCpyOpt:memcpyopt
    MemProfRemoveInfo:memprof-remove-attributes MergeFunctions:mergefunc MergeICmps:mergeicmps
    MergedLoadStoreMotion:mldst-motion ModuleInliner:module-inline NewGVN:newgvn
    ObjCARCAPElim:objc-arc-apelim ObjCARCContract:objc-arc-contract ObjCARCExpand:objc-arc-expand
    ObjCARCOpt:objc-arc OpenMPOpt:openmp-opt OpenMPOptCGSCC:openmp-opt-cgscc
    PostOrderFunctionAttrs:function-attrs Promote:mem2reg RecomputeGlobalsAA:recompute-globalsaa
    RegToMem:reg2mem ReversePostOrderFunctionAttrs:rpo-function-attrs SimplifyCFG:simplifycfg
    Sinking:sink StraightLineStrengthReduce:slsr TailCallElim:tailcallelim
    UnifyFunctionExitNodes:mergereturn Verifier:verify WarnMissedTransformations:transform-warning
    WholeProgramDevirt:wholeprogramdevirt
    """.split()
)
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")

_ANY_LINE = re.compile(
    r"^(?:(?P<mark>[;#] )?\*\*\* IR (?P<banner>.*?) ?\*\*\*.*"
    r"|BISECT: (?P<skipped>NOT )?running pass \((?P<number>\d+)\) (?P<bisected>.*)"
    r"| *Running pass: (?P<running>.*?)(?: \(\d+ (?:instruction|node)s?\))?"
    r"| *(?:Running analysis|Invalidating analysis|Clearing all analysis|Skipping pass).*)$",
    re.M,
)
_BANNER = re.compile(r"(?:Dump|Deleted) (Before|After|At Start):? ?(.*)")
_INVALIDATED = re.compile(r"Pass (\w+) invalidated")
_OMITTED = re.compile(r" (?:omitted because no change|filtered out)$")
_LEGACY_PASS = re.compile(r".* \(([-\w]+)\)")
_LEGACY_UNIT = re.compile(r"(function|module|loop|SCC) \((.*)\)")
_LOOP = re.compile(r"loop %?.* in function (.*)|(?:Parallel )?Loop at depth .*|<unnamed loop>")
# Releases 15 to 17 name a loop by its header alone, which could as well be a function's name.
_LOOP_PASSES = frozenset(
    "licm indvars simple-loop-unswitch loop-instsimplify loop-simplifycfg loop-rotate loop-idiom "
    "loop-deletion loop-unroll-full loop-reduce loop-predication".split()
)
_LOOP_HEADING = re.compile(r"\s*; (?:Preheader|Loop):")


@cache
def pipeline_name(class_name: str) -> str:
    """`jump-threading` for `JumpThreadingPass`. A name that is not a class's is kept."""
    if not re.fullmatch(r"[A-Z]\w+", class_name):
        return class_name
    stem = class_name.removesuffix("Pass")
    return _IRREGULAR.get(stem) or _WORD_BREAK.sub("-", stem).lower()


def is_loop_pass(name: str) -> bool:
    return name in _LOOP_PASSES


@dataclass(frozen=True)
class Execution:
    """One run of one pass. `functions` is empty for a module pass, and where LLVM does not say."""

    pass_name: str
    scope: Scope
    functions: tuple[str, ...]
    number: int | None = None  # as `-opt-bisect-limit` counts


@dataclass(frozen=True)
class Dump:
    """`text` is the module, some functions, or the blocks of one loop."""

    when: Literal["before", "after", "start"]
    execution: Execution
    text: str


def is_dump_log(text: str) -> bool:
    """Whether this is the output of `-print-after-all`, `-print-changed` or their like."""
    return bool(re.search(r"^(?:[;#] )?\*\*\* IR Dump (?:Before|After|At Start)", text, re.M))


def executions(log: str) -> list[Execution]:
    """The passes that ran, from the log of `-debug-pass-manager` or of `-opt-bisect-limit`."""
    return [entry for entry in _entries(log) if isinstance(entry, Execution)]


def dumps(log: str) -> list[Dump]:
    return [entry for entry in _entries(log) if isinstance(entry, Dump)]


def _entries(log: str) -> Iterator[Execution | Dump]:
    units = _Units()
    lines = list(_ANY_LINE.finditer(log))
    ends = [line.start() for line in lines[1:]] + [len(log)]
    for line, end in zip(lines, ends, strict=False):
        if line["running"]:
            yield units.execution(line["running"])
        elif line["bisected"] and not line["skipped"]:
            yield units.execution(line["bisected"], int(line["number"]))
        elif deleted := _INVALIDATED.fullmatch(line["banner"] or ""):
            if is_loop_pass(pipeline_name(deleted[1])):
                yield Dump("after", units.execution(f"{deleted[1]} on loop"), "")
        elif banner := _BANNER.fullmatch(line["banner"] or ""):
            text = with_readable_names(log[line.end() : end]).strip("\n")
            if banner[1] == "At Start":
                yield Dump("start", Execution("", "module", ()), text)
                continue
            words, is_omitted = _OMITTED.subn("", banner[2])
            execution = units.execution(words.removesuffix(" (invalidated)"), text=text)
            if line["mark"] == "# ":
                execution = Execution(execution.pass_name, "machine", ())
            if not is_omitted:
                yield Dump("before" if banner[1] == "Before" else "after", execution, text)


class _Units:
    """Tells what a pass ran on. Before release 19, LLVM names a loop without its function.

    A loop pass always follows `lcssa` on the same function, so that function is remembered.
    """

    def __init__(self) -> None:
        self._function: tuple[str, ...] = ()

    def execution(self, words: str, number: int | None = None, text: str = "") -> Execution:
        named = _LEGACY_PASS.fullmatch(words)
        is_legacy_banner = " on " not in words or (text and named and " on (" not in words)
        if is_legacy_banner:
            scope: Scope = "loop" if _LOOP_HEADING.match(text) else "function"
            return Execution(named[1] if named else words, scope, (), number)
        name, _, unit = words.partition(" on ")
        if legacy := _LEGACY_UNIT.fullmatch(unit):
            unit = "[module]" if legacy[1] == "module" else legacy[2]
        else:
            name = pipeline_name(name)
        if unit == "[module]":
            return Execution(name, "module", (), number)
        if unit.startswith("("):
            members = tuple(f for f in unit[1:-1].split(", ") if f != "...")
            return Execution(name, "scc", members, number)
        loop = _LOOP.fullmatch(unit)
        if loop or unit == "loop" or is_loop_pass(name) or _LOOP_HEADING.match(text):
            function = (loop[1],) if loop and loop[1] else self._function
            return Execution(name, "loop", function, number)
        self._function = (unit,)
        return Execution(name, "function", self._function, number)
