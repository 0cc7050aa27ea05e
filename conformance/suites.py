"""Each suite asks ehlab and LLVM 22 the same question about a file, one case per function.

A suite yields (case, LLVM's answer, a call that gives ehlab's answer). Input that LLVM
itself refuses yields no case.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile

import arc_states
from behaviour import unchanged
from llvm22 import NAME, Refused, bodies, canonical, opcodes, table, tool, unquote, without_optnone

import ehlab

Cases = Iterator[tuple[str, object, Callable[[], object]]]

ARC = re.compile(r"@llvm\.objc\.|clang\.arc\.attachedcall")
RUNTIME_CALL = re.compile(r"@objc_")
LANDING_PAD = re.compile(r"= landingpad ")
FUNCLET = re.compile(r"= (?:catchswitch|cleanuppad) ")
WINDOWS = re.compile(r'target triple = "(i.86|x86_64|aarch64|arm64)-.*(windows|win32)')


def load(ir: str, **options: bool):
    with NamedTemporaryFile("w", suffix=".ll") as file:
        file.write(ir)
        file.flush()
        return ehlab.load(file.name, **options)


def mentions(path: Path, pattern: re.Pattern[str]) -> bool:
    return bool(pattern.search(path.read_text(errors="replace")))


@cache
def printed(path: Path, passes: str = "verify") -> str:
    return tool("opt", "-S", f"-passes={passes}", str(path))


def named(path: Path) -> str:
    return tool("opt", "-S", "-passes=instnamer", stdin=without_optnone(printed(path)))


def roundtrip(path: Path) -> Cases:
    """The model holds every instruction, and prints a module that LLVM reads as the same."""
    ir = printed(path)
    module = cache(lambda: ehlab.load(path))
    again = cache(lambda: canonical(str(module())))

    def ours(name: str) -> object:
        return [i.opcode for b in module()[name].blocks for i in b.instructions], again()[name]

    for name, body in canonical(ir).items():
        if not name.isdigit():
            yield name, (opcodes(body), body), partial(ours, name)


def same_states(path: Path) -> Cases:
    """Both walks leave each pointer in the state that LLVM's do, in each block and round."""
    if not mentions(path, ARC):
        return
    logged = arc_states.llvms(ir := named(path))
    module = load(ir)
    for name, visits in logged.items():
        if visits and (expected := arc_states.retained_only(visits, function := module[name])):
            yield name, expected, lambda f=function: arc_states.retained_only(arc_states.ours(f), f)


def same_ir(pass_name: str, path: Path) -> Cases:
    """The pass leaves each function as LLVM's pass does, local names aside."""
    if not mentions(path, ARC) and not mentions(path, RUNTIME_CALL):
        return
    ir = printed(path)
    if not ARC.search(ir):
        return
    expected = canonical(printed(path, pass_name))
    result = cache(lambda: canonical(str(ehlab.run(ehlab.load(path), pass_name).module)))
    for name, body in bodies(ir).items():
        if ARC.search(body) or "@objc_" in body:
            yield name, expected[name], lambda name=name: result()[name]


def same_shape(pass_name: str, flags: list[str], needs: re.Pattern[str], path: Path) -> Cases:
    """The pass leaves valid IR with as many blocks and calls, pads and phis as LLVM's does."""
    if not mentions(path, needs):
        return
    ir = without_optnone(printed(path))
    wanted = [name for name, body in bodies(ir).items() if needs.search(body)]

    def shape(body: str) -> dict[str, int]:
        kinds = "call invoke phi landingpad catchswitch catchpad cleanuppad resume unreachable"
        found = opcodes(body)
        return {"blocks": body.count("\n\n") + 1} | {k: found.count(k) for k in kinds.split()}

    expected = canonical(tool("opt", "-S", *flags, stdin=ir))
    result = cache(lambda: canonical(str(ehlab.run(load(ir), pass_name).module)))
    for name in wanted:
        yield name, shape(expected[name]), lambda name=name: shape(result()[name])


def sjlj(path: Path) -> Cases:
    """Policy `llvm` gives a stack slot to the values that LLVM's SjLj preparation does."""
    if not mentions(path, LANDING_PAD) or mentions(path, FUNCLET):
        return
    ir = named(path)
    lowered = bodies(
        tool("opt", "-S", "-mtriple=armv7-apple-ios", "-passes=sjlj-eh-prepare", stdin=ir)
    )
    module = cache(lambda: load(ir))

    def ours(name: str) -> object:
        return sorted(set(ehlab.sjlj.spills(module()[name], policy="llvm")["value"]))

    for name, body in bodies(ir).items():
        if "invoke" not in opcodes(body) or ".reg2mem" in body:
            continue
        values = {unquote(v) for v in re.findall(rf"%({NAME})", body)}
        slots = [unquote(v) for v in re.findall(rf"%({NAME}) = alloca", lowered[name])]
        owners = [re.sub(r"\.reg2mem\d*$", "", slot) for slot in slots if ".reg2mem" in slot]
        owners = [v if v in values else re.sub(r"\.tmp\d*$", "", v) for v in owners]  # arguments
        yield name, sorted(values.intersection(owners)), partial(ours, name)


def wineh(path: Path) -> Cases:
    """The unwind map and the try map are the ones that llc emits."""
    if not mentions(path, FUNCLET) or not mentions(path, WINDOWS):
        return
    ir = printed(path)
    assembly = tool("llc", "-O0", stdin=ir)
    module = cache(lambda: load(ir))

    def ours(name: str, with_try_map: bool) -> object:
        states = ehlab.wineh.number_states(module()[name])
        rows = states.try_map[["try_low", "try_high", "catch_high"]] if with_try_map else None
        tries = [] if rows is None else [tuple(map(int, row)) for row in rows.values]
        return [int(state) for state in states.unwind_map["to_state"]], tries

    for name in bodies(ir):
        symbol = name.lstrip("\1")
        if to_states := table(assembly, f"$stateUnwindMap${symbol}", "ToState"):
            fields = ("TryLow", "TryHigh", "CatchHigh")
            tries = zip(
                *(table(assembly, f"$tryMap${symbol}", f) or [] for f in fields), strict=False
            )
            yield name, (to_states, list(tries)), partial(ours, name, True)
        elif to_states := table(assembly, f"L__ehtable${symbol}", "ToState"):
            # _except_handler4 spells "no enclosing scope" -2; the numbering calls it -1.
            yield name, ([max(state, -1) for state in to_states], []), partial(ours, name, False)


def verify(path: Path) -> Cases:
    """With one unwind edge or parent pad changed at random, the verdict is LLVM's."""
    if not mentions(path, FUNCLET):
        return
    ir = named(path)
    chance = random.Random(path.name)
    for name, body in bodies(ir).items():
        pads = re.findall(
            rf"^({NAME}):.*\n  (%{NAME}) = (?:catchswitch|cleanuppad|catchpad) ", body, re.M
        )
        spots = list(
            re.finditer(rf"unwind (?:label %{NAME}|to caller)|within (?:%{NAME}|none)", body)
        )
        for attempt in range(4 if pads else 0):
            spot, (block, token) = chance.choice(spots), chance.choice(pads)
            if spot[0].startswith("unwind"):
                change = chance.choice([f"unwind label %{block}"] * 3 + ["unwind to caller"])
            else:
                change = chance.choice([f"within {token}", "within none"])
            mutant = ir.replace(body, body[: spot.start()] + change + body[spot.end() :])
            try:
                tool("opt", "-passes=verify", "-disable-output", stdin=mutant)
                valid = True
            except Refused as refusal:
                reason = str(refusal).partition("\n")[0]
                if "error:" in reason or not re.search(r"pad|unwind|catch|cleanup", reason, re.I):
                    continue  # a syntax, dominance or phi fault, not an EH rule
                valid = False
            yield f"{name}#{attempt} ({spot[0]} -> {change})", valid, partial(_is_valid, mutant)


def _is_valid(ir: str) -> bool:
    return not ehlab.verify_eh(load(ir, verify=False))


EMSCRIPTEN = [
    "-mtriple=wasm32-unknown-emscripten",
    "-wasm-lower-em-ehsjlj",
    "-enable-emscripten-cxx-exceptions",
]
SUITES: dict[str, Callable[[Path], Cases]] = {
    "roundtrip": roundtrip,
    "sjlj": sjlj,
    "wineh": wineh,
    "verify": verify,
    "arc-states": same_states,
    **{
        name: partial(same_ir, name)
        for name in ("objc-arc", "objc-arc-expand", "objc-arc-contract")
    },
    "win-eh-prepare": partial(same_shape, "win-eh-prepare", ["-passes=win-eh-prepare"], FUNCLET),
    "emscripten": partial(same_shape, "lower-emscripten-eh", EMSCRIPTEN, LANDING_PAD),
    "run-inline": partial(unchanged, "inline"),
    **{
        f"run-sjlj-{p}": partial(unchanged, "sjlj-eh-prepare", policy=p)
        for p in ("llvm", "precise", "selective")
    },
}
