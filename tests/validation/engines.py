"""Replay the interpreter's runs natively, so that the two engines can be compared."""

from collections import defaultdict

import ehlab
from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter.events import THROWS
from ehlab.interpreter.inputs import Scenario
from ehlab.ir.analysis.integer_folding import signed
from ehlab.validation._labels import Labels
from ehlab.validation._trials import ModulePair, Subject


def both_accounts(module, name, seed, throws):
    """What each engine says that one run does: the stubs called, and how it ends.

    The function and its stubs take and give `i32`. `throws` is by the number of a stub's call.
    """
    subject = Subject(ModulePair(module, module), module[name], module[name])
    told = {}
    for number, type_ in [*sorted(throws.items()), (0, "")]:
        machine = subject.run(Scenario(seed, dict(told))).before
        *events, end = machine.outside.events
        stubs = [(i, e) for i, e in enumerate(events) if not e.name.startswith("__cxa")]
        if 0 < number <= len(stubs):
            told[stubs[number - 1][0]] = type_
    assert not machine.stop
    returns = defaultdict(list)
    for _, event in stubs:
        returns[event.name].append(event.result or 0)
    args = [d.value for key, d in machine.inputs.draws.items() if key[0] == "argument"]
    thrown = {number: e.thrown for number, (_, e) in enumerate(stubs, 1) if e.thrown}
    thrown = {n: "Unnamed" if type_ == ANY_OTHER else type_ for n, type_ in thrown.items()}
    outcome = ehlab.native.run(module, name, *args, stub=True, returns=returns, throws=thrown)
    labels = Labels(machine)
    ending = ("threw", end.thrown) if end.name == THROWS else ("returned", signed(end.args[0], 32))
    native = (outcome.status, outcome.exception or outcome.value)
    native = ("threw", ANY_OTHER) if outcome.exception == "Unnamed" else native
    return ([labels.event(e) for _, e in stubs], ending), (outcome.calls, native)
