"""The passes over landing pads, as `ehlab.run` calls them.

Asked to do all that it can, a pass records a `refuse` step for what it cannot; asked for one thing
that it cannot do, it raises `NotApplicable`.
"""

from __future__ import annotations

from collections.abc import Iterable

from ehlab.inputs.arguments import Selection, chosen_functions, refusal
from ehlab.ir import Block, Call, Function, Instruction, Invoke, LandingPad, Module
from ehlab.project import Inputs, Project
from ehlab.support.errors import Error, require_count, unknown
from ehlab.trace import Trace
from ehlab.transforms import _emscripten
from ehlab.transforms._inline.inliner import Inliner, inline_one
from ehlab.transforms._split_landing_pads import split_obstacle, split_pad
from ehlab.transforms._targets import Place, locate
from ehlab.transforms._unswitch import unswitch_all, unswitch_at
from ehlab.transforms.dead_invokes import prune

_TYPEID = "@llvm.eh.typeid.for"


def inline(
    module: Module,
    trace: Trace,
    *,
    at: Place | None = None,
    functions: Selection = None,
    callees: Selection = None,
    force: bool = False,
    max_growth: int = 20_000,
) -> None:
    """Inline direct calls of defined functions that are on no cycle, callees first.

    It has no cost model, so a module of templates can grow tenfold. Its steps have the `site`, the
    `callee`, whether it is `through` a call or an invoke, and the `blocks`.

    Args:
        at: One call, which is inlined even if the callee is recursive or `noinline`.
        callees: Inline only calls of these.
        force: Also inline `noinline` and interposable callees. At `-O0` all are `noinline`.
        max_growth: The most instructions that one caller may gain.
    """
    if not isinstance(force, bool):
        raise Error(f"inline: force is True or False, not {force!r}")
    require_count("inline: max_growth", max_growth)
    inliner = Inliner(trace, force, max_growth)
    if at is None:
        inliner.run(*(chosen_functions(module, names, "inline") for names in (functions, callees)))
    elif isinstance(site := locate(module, at, functions, "inline"), Call):
        inline_one(site, trace)
    else:
        raise refusal(site.function, f"{site!r} is not a call or an invoke")


def split_landing_pads(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    at: Place | None = None,
    group: Iterable[Place] | None = None,
) -> None:
    """Give each invoke a landing pad of its own, or part a `group` of invokes from the others.

    `at` chooses one pad. Its steps have the `pad`, its `invokes` and the `copies`.
    """
    what = "split-landing-pads"
    if at is None and group is None:
        for chosen in chosen_functions(module, functions, what):
            if chosen.contains("landingpad"):
                _split_all(chosen, trace)
        return
    if group is not None and (isinstance(group, str) or not isinstance(group, Iterable)):
        raise Error(f"{what}: group is a list of invokes or of their blocks, not {group!r}")
    first = list(dict.fromkeys(_block_at(module, place, functions) for place in group or ()))
    if group is not None and not first:
        raise Error(f"{what}: the group has no invoke in it")
    pad = first[0].terminator.unwind_dest if at is None else _block_at(module, at, functions)
    for source in first:
        if not isinstance(source.last, Invoke) or source.last.unwind_dest is not pad:
            aim = f" that unwinds to {pad.ref}" if pad else ""
            raise refusal(source.function, f"block {source.ref} does not end in an invoke{aim}")
    assert pad
    _split_chosen(pad, first, trace)


def unswitch(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    at: Place | None = None,
    rounds: int = 1,
) -> None:
    """Move an invariant condition out of each loop, which gets a version for either outcome.

    It takes the first condition of the outermost loops that have one. A `switch` gives up one case.
    Its steps have the `loop`, the `condition` and the `blocks`.

    Args:
        at: A block, for its innermost loop; or a branch, which leaves every loop that it can.
        rounds: Without `at`, how often to repeat. Each round may double a function.
    """
    require_count("unswitch: rounds", rounds)
    if at is not None:
        unswitch_at(locate(module, at, functions, "unswitch"), trace)
        return
    for chosen in chosen_functions(module, functions, "unswitch"):
        for _ in range(rounds):
            if not unswitch_all(chosen, trace):
                break


def lower_emscripten_eh(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    form: str = "current",
    allowed: Iterable[Function | str] | str | None = None,
) -> None:
    """Turn invokes, landing pads and resumes into calls of Emscripten's runtime.

    As in Emscripten, filters are not enforced. Its steps have `callee`, `catches` and `filters`.

    Args:
        form: "current", or "classic" for that of Emscripten's asm.js compiler.
        allowed: The functions that may catch, by whole linkage name; all of them by default.
    """
    if not isinstance(form, str) or form not in _emscripten.FORMS:
        raise unknown("form", form, _emscripten.FORMS, "lower-emscripten-eh")
    names = None if allowed is None else _allowed_names(allowed)
    for name in names or ():
        if not isinstance(module.get(name), Function):
            reason = f"No function here has the whole name {name!r}, so allowing it does nothing."
            trace.note(reason, action="unknown name")
    lowering = _emscripten.FORMS[form](module)
    for function in chosen_functions(module, functions, "lower-emscripten-eh"):
        if function.contains("landingpad", "invoke", "resume") or function.mentions(_TYPEID):
            _emscripten.lower(function, lowering, names, trace)


def remove_dead_invokes(
    module: Module,
    trace: Trace,
    *,
    functions: Selection = None,
    program: Inputs = (),
    trust_inline: bool = False,
    whole_program: bool = False,
) -> None:
    """Turn the invokes that exception flow shows never to unwind into calls, and drop their pads.

    By default the result holds whatever the module is linked with. To validate one with `program`
    or `whole_program`, name the external functions that cannot throw in `nothrow`.

    Args:
        program: The other modules or files of the program.
        trust_inline: Believe an inline function's body, though the linker may choose another copy.
        whole_program: Make all the assumptions of `exception_flow`.
    """
    from ehlab.flow.nounwind import infer_nounwind

    for name, value in (("trust_inline", trust_inline), ("whole_program", whole_program)):
        if not isinstance(value, bool):
            raise Error(f"remove-dead-invokes: {name} is True or False, not {value!r}")
    chosen = chosen_functions(module, functions, "remove-dead-invokes")
    project = Project(program or ())
    given = [project.module(label) for label in project.files]
    others = [other for other in given if other.origin != module.origin]
    found = infer_nounwind(
        [module, *others], trust_inline=trust_inline, whole_program=whole_program
    )
    prune(module, chosen, found.functions, found.dead_invokes, trace)


def _allowed_names(allowed: Iterable[Function | str] | str) -> dict[str, None]:
    """A string is a list with commas, as on LLVM's command line."""
    if isinstance(allowed, str):
        return dict.fromkeys(filter(None, allowed.split(",")))
    items = list(allowed) if isinstance(allowed, Iterable) else [allowed]
    if not all(isinstance(item, Function | str) for item in items):
        raise Error(f"lower-emscripten-eh: allowed is a list of function names, not {allowed!r}")
    return dict.fromkeys(item.name if isinstance(item, Function) else item for item in items)


def _block_at(module: Module, place: Place, functions: Selection) -> Block:
    found = locate(module, place, functions, "split-landing-pads")
    block = found.block if isinstance(found, Instruction) else found
    if not isinstance(block, Block):
        raise refusal(found.function, f"{found.ref} is an argument, and not a block")
    return block


def _split_all(function: Function, trace: Trace) -> None:
    for block in function.blocks:
        if isinstance(block.pad, LandingPad) and len(sources := block.predecessors) > 1:
            if why := split_obstacle(block):
                trace.note(f"The pad is not split: {why}.", block.pad, "refuse", pad=block.name)
            else:
                split_pad(block, [[source] for source in reversed(sources)], trace)


def _split_chosen(pad: Block, first: list[Block], trace: Trace) -> None:
    chosen = set(first)
    others = [source for source in reversed(pad.predecessors) if source not in chosen]
    groups = [first, others] if first else [[source] for source in others]
    why = split_obstacle(pad)
    if not why and (len(groups) < 2 or not others):
        why = "no invoke would be left for a second pad"
    if why:
        raise refusal(pad.function, f"cannot split {pad.ref}: {why}")
    split_pad(pad, groups, trace)
