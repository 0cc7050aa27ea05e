import ehlab
from ehlab.ir.utils.promotion import promote_slots
from tests.support import check_module

LOOP = """
declare void @keep(ptr)

define i32 @f(i1 %again) {
entry:
  %sum = alloca i32
  %escapes = alloca i32
  %unset = alloca i32
  %watched = alloca i32
  store i32 1, ptr %sum
  store volatile i32 1, ptr %watched
  call void @keep(ptr %escapes)
  br label %loop

loop:
  %old = load i32, ptr %sum
  store i32 %old, ptr %sum
  %same = load i32, ptr %sum
  %nothing = load i32, ptr %unset
  %new = add i32 %same, %nothing
  store i32 %new, ptr %sum
  br i1 %again, label %loop, label %exit

exit:
  %result = load i32, ptr %sum
  ret i32 %result
}
"""


def test_only_plainly_used_slots_become_values():
    function = ehlab.parse(LOOP)["f"]

    promote_slots(function)

    check_module(function.module)
    slots = [inst.name for inst in function.instructions() if inst.opcode == "alloca"]
    (phi,), new = function.block("loop").phis, function.value("new")
    assert slots == ["escapes", "watched"]
    assert {value.ref for value in phi.incoming_values} == {"1", "%new"}
    assert [value.ref for value in new.operands] == [phi.ref, "poison"]
    assert function.block("exit").terminator.operands == [new]
