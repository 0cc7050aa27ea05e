"""An assignment is fused only if the store in its midst cannot hit the same variable."""

import pytest

import ehlab
from tests.arc.oracle import differences
from tests.arc.snippets import calls, function, module_text, optimized

AT = "%a = getelementptr i8, ptr %p, i64 {}; "
MASKED = "%k = and i64 %i, 3; %b = getelementptr ptr, ptr %p, i64 %k"
BYTE = "%t = trunc i64 %i to i8; %k = {} i8 %t to i64; %b = getelementptr ptr, ptr %p, i64 %k"
FIELD = "%b = getelementptr {} [3 x ptr], ptr %p, i64 %i, i64 1"
TAIL = "%b = getelementptr {} {{ ptr, [0 x ptr] }}, ptr %p, i64 0, i32 1, i64 %i"
CASES = [
    (AT.format(32) + MASKED, True),
    (AT.format(24) + MASKED, False),
    (AT.format(-8) + BYTE.format("zext"), True),
    (AT.format(-8) + BYTE.format("sext"), False),
    (AT.format(24) + FIELD.format("inbounds"), True),
    (AT.format(24) + FIELD.format(""), False),
    (AT.format(0) + TAIL.format("nuw"), True),
    (AT.format(0) + TAIL.format("inbounds"), False),
]


def assignment(addresses):
    return (
        f"%i = load i64, ptr %y; {addresses}; %o = load ptr, ptr %a; store ptr null, ptr %b; "
        "retain(%x); store ptr %x, ptr %a; release(%o)"
    )


@pytest.mark.parametrize(("addresses", "is_fused"), CASES)
def test_what_an_index_can_be_decides(addresses, is_fused):
    result = optimized(function(assignment(addresses)), "objc-arc-contract")
    assert calls(result) == ("storeStrong" if is_fused else "retain release")


@pytest.mark.needs("opt")
@pytest.mark.parametrize("addresses", [case[0] for case in CASES])
def test_llvm_agrees(addresses):
    text = module_text(assignment(addresses))
    assert not differences(text, ehlab.run(ehlab.parse(text), "objc-arc-contract"))
