"""What two runs leave behind: allocations, and reference counts by their ledgers.

IR does not say which references a function is handed. `before` is taken to be right about that:
if it releases an object once more than it retains it, then it was given one reference.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ehlab.abi.runtime import Role, role_of
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.references import Entry
from ehlab.ir import Instruction
from ehlab.support.wording import counted

_CHANGE = {"retain": 1, "release": -1, "autorelease": -1}


class Fault(NamedTuple):
    kind: Literal["leak", "over-release", "use after release", "undefined", "call"]
    object: int | str  # an address, or what is meant in words
    amount: int = 0
    at: Instruction | None = None
    lost_at: Instruction | None = None  # the last release, or the call that may have made it


@dataclass
class Account:
    retains: int = 0
    releases: int = 0  # with the autoreleases
    given: int = 0

    @property
    def net(self) -> int:
        return self.retains - self.releases


def accounts(machine: Machine) -> dict[int, Account]:
    found: dict[int, Account] = defaultdict(Account)
    for entry in machine.references.ledger:
        if change := _CHANGE.get(entry.action):
            account = found[entry.object]
            account.retains += change > 0
            account.releases += change < 0
            account.given = max(account.given, -account.net)
    return found


def audit(before: Machine, after: Machine) -> Fault | None:
    """For two runs that did the same in every other way, and came to an end."""
    return (
        _leaked_allocation(before, after) or _misfreed(before, after) or _miscounted(before, after)
    )


def _leaked_allocation(before: Machine, after: Machine) -> Fault | None:
    """LLVM may elide an allocation together with its `delete`, but never the `delete` alone."""
    ours, theirs = ([r for r in run.memory.heap if r.size >= 0] for run in (before, after))
    if len(theirs) <= len(ours):
        return None
    surplus = Counter(r.capacity for r in theirs) - Counter(r.capacity for r in ours)
    lost = next(region for region in theirs if region.capacity in surplus)
    calls = (event.stack[0] for event in after.outside.events if event.result == lost.base)
    return Fault("leak", f"an allocation of {counted(lost.capacity, 'byte')}", 1, next(calls, None))


def _misfreed(before: Machine, after: Machine) -> Fault | None:
    """Nor may it free an object in another way: by another function, or with another size."""
    ours, theirs = list(_frees(before)), list(_frees(after))
    odd = Counter(way for way, _ in theirs) - Counter(way for way, _ in ours)
    return next(
        (Fault("call", "an allocation", at=call) for way, call in theirs if way in odd), None
    )


def _frees(run: Machine) -> Iterator[tuple[Hashable, Instruction]]:
    """Each way, with its call. LLVM may trade C's allocators for each other."""
    events = [event for event in run.outside.events if event.is_elidable]
    sizes = {region.base: region.capacity for region in run.memory.heap}
    operators = {event.result: event.name for event in events if role_of(event.name) is Role.NEW}
    for event in events:
        address, *others = event.args
        if role_of(event.name) is Role.FREE and isinstance(address, int):
            is_whole = not others or others[0] == sizes.get(address)
            yield (operators.get(address), event.name, is_whole), event.stack[-1]


def _miscounted(before: Machine, after: Machine) -> Fault | None:
    if not before.program.linker.counts_references:
        return None
    ours, theirs = accounts(before), accounts(after)
    # Where an exception skips the releases, ARC's rules let each version leak what it holds.
    is_exact = not before.unwinder.skipped_cleanups
    for address in ours | theirs:
        wanted, found = ours[address].net, theirs[address].net
        if found > (wanted if is_exact else max(wanted, 0)):
            return Fault("leak", address, found - wanted, _last(after, address, "retain"))
        if found < wanted and is_exact:
            return Fault("over-release", address, wanted - found, _last(after, address, "release"))
    if not is_exact:
        return None
    for (what, wanted), found in zip(_held(before).items(), _held(after).values(), strict=True):
        if found > wanted:
            return Fault("leak", what, found - wanted)
    given = {address: account.given for address, account in ours.items()}
    may_lapse = not any(event.thrown for event in before.outside.events)
    excused = _unsafe_uses(before.references.ledger, given, may_lapse, pools_hold=False)
    unsafe = _unsafe_uses(after.references.ledger, given, may_lapse, pools_hold=True)
    return next((fault for address, fault in unsafe.items() if address not in excused), None)


def _last(machine: Machine, address: int, action: str) -> Instruction | None:
    ledger = reversed(machine.references.ledger)
    return next((e.at for e in ledger if (e.action, e.object) == (action, address)), None)


def _held(machine: Machine) -> dict[str, int]:
    book = machine.references
    pending = sum(value in book.blocks for pool in book.pools for value in pool)
    return {
        "a copied block": sum(book.blocks.values()) - pending,
        "a weak reference on the stack": len(book.weak_slots),
        "an autorelease pool": len(book.pools),
    }


def _unsafe_uses(
    ledger: list[Entry], given: dict[int, int], may_lapse: bool, pools_hold: bool
) -> dict[int, Fault]:
    """The first use of each object at a time when nothing is known to keep it alive.

    With `may_lapse`, any call may release an object to which the function holds no reference. So
    may the release of a reference that the function did not take itself, since that may free an
    object's owner, or the very object under another name.
    """
    held = dict(given)
    lost: dict[int, Instruction | None] = {}
    borrowed: dict[int, None] = {}  # those that have been touched since the last call
    found: dict[int, Fault] = {}

    def lapse(at: Instruction | None) -> None:
        for other in borrowed:
            if held.get(other, 0) <= 0:
                lost.setdefault(other, at)
        borrowed.clear()

    for action, address, at, depth in ledger:
        if action == "call":
            if may_lapse:
                lapse(at)
            continue
        borrowed[address] = None
        if action == "obtain":
            lost.pop(address, None)
        elif action in ("use", "retain") and address in lost and depth == 1:
            found.setdefault(address, Fault("use after release", address, 0, at, lost[address]))
        if action == "retain":
            held[address] = held.get(address, 0) + 1
        elif action in ("release", "drain" if pools_hold else "autorelease"):
            held[address] = held.get(address, 0) - 1
            if held[address] <= 0 and given.get(address):
                lost.setdefault(address, at)
            if action == "release" and held[address] < given.get(address, 0):
                lapse(at)
    return found
