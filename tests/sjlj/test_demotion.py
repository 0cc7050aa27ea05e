import pytest

import ehlab
from ehlab.ir.utils.demotion import demote_phi, demote_value
from tests.sjlj import shapes
from tests.support import check_module

FUNCLETS = """
declare void @work()
declare void @use(i32)
declare i32 @__CxxFrameHandler3(...)
define void @f() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @work() to label %next unwind label %dispatch
next:
  invoke void @work() to label %done unwind label %dispatch
dispatch:
  %v = phi i32 [ 1, %entry ], [ 2, %next ]
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch [ptr null, i32 64, ptr null]
  call void @use(i32 %v) [ "funclet"(token %pad) ]
  catchret from %pad to label %done
done:
  ret void
}
"""


@pytest.mark.parametrize(
    ("demote", "name"), [(demote_value, "r"), (demote_value, "s"), (demote_phi, "v")]
)
def test_the_result_of_an_invoke_is_stored_on_its_normal_edge(demote, name):
    before = shapes.result_of_invoke()
    after = before.copy()
    slot = demote(after["f"].value(name))
    check_module(after)
    assert slot.block is after["f"].entry
    assert ehlab.validate(before, after, runs=10).ok


@pytest.mark.parametrize(
    ("demote", "blocks"), [(demote_value, ["handler"]), (demote_phi, ["entry", "next"])]
)
def test_nothing_is_put_beside_a_catchswitch(demote, blocks):
    module = ehlab.parse(FUNCLETS)
    slot = demote(module["f"].value("v"))
    check_module(module)
    assert sorted(user.block.name for user in slot.users if user.opcode == "store") == blocks


def test_a_token_is_refused():
    with pytest.raises(ehlab.NotApplicable, match="a token cannot have one"):
        demote_value(ehlab.parse(FUNCLETS)["f"].value("pad"))
