"""What the tests of the landing-pad passes share."""

import ehlab
from ehlab.ir import Call, Loops, Phi
from tests.support import assert_no_difference

DECLARATIONS = """
@A = external constant ptr
@B = external constant ptr
@C = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare i32 @__CxxFrameHandler3(...)
declare void @work()
declare i32 @get()
declare void @use(ptr)
declare void @note(i32) nounwind
"""


def module_of(text, triple="x86_64-unknown-linux-gnu"):
    """`ITANIUM` and `MSVC` stand for the personalities, and `EXN` for a pad's type."""
    text = text.replace("ITANIUM", "personality ptr @__gxx_personality_v0")
    text = text.replace("MSVC", "personality ptr @__CxxFrameHandler3").replace(
        "EXN", "{ ptr, i32 }"
    )
    return ehlab.parse(f'target triple = "{triple}"\n{DECLARATIONS}{text}')


def find(function, opcode):
    return [inst for inst in function.instructions() if inst.opcode == opcode]


def calls_in(function):
    """Each call and invoke, as "opcode callee"."""
    return [f"{i.opcode} {i.callee_name}" for i in function.instructions() if isinstance(i, Call)]


def refusals(result):
    return [step.reason for step in result.trace if step.action == "refuse"]


def assert_same_behaviour(before, after, runs=40):
    assert_no_difference(ehlab.validate(before, after, runs=runs))


def is_loop_closed(function):
    return all(
        (user.block_of(slot) if isinstance(user, Phi) else user.block) in loop
        for loop in Loops(function)
        for block in loop.blocks
        for inst in block.instructions
        for user, slot in inst.uses
        if inst.type != "token"
    )
