import pytest

import ehlab
from tests.landingpad.support import calls_in, module_of
from tests.support import assert_no_difference, run_checked

CALLER = """
define i32 @caller() ITANIUM {
  invoke void @quiet(i32 3) to label %next unwind label %pad
next:
  invoke void @work() to label %done unwind label %other
done:
  ret i32 0
pad:
  %e = landingpad EXN catch ptr null
  ret i32 1
other:
  %f = landingpad EXN cleanup
  call void @note(i32 2)
  resume EXN %f
}
"""
QUIET = """
define LINKAGE void @quiet(i32 %n) ITANIUM {
  invoke void @work() to label %done unwind label %pad
pad:
  %e = landingpad EXN catch ptr null
  call void @note(i32 %n)
  br label %done
done:
  ret void
}
"""
DECLARED = "declare void @quiet(i32)\n"


def test_only_the_dead_invoke_goes():
    result = run_checked(module_of(CALLER + QUIET.replace("LINKAGE", "")), "remove-dead-invokes")
    assert calls_in(result.module["caller"]) == ["call quiet", "invoke work", "call note"]
    assert list(result.steps.action) == ["mark nounwind", "make call", "remove dead"]
    assert_no_difference(ehlab.validate(result))


def test_a_body_that_the_linker_may_replace_is_not_believed():
    module = module_of(CALLER + QUIET.replace("LINKAGE", "linkonce_odr"))
    assert not ehlab.run(module, "remove-dead-invokes").changed
    assert "caller" in ehlab.run(module, "remove-dead-invokes", trust_inline=True).changed


def test_the_rest_of_the_program_tells_what_a_declaration_throws():
    module = module_of(CALLER.replace("@work()", "@quiet(i32 4)") + DECLARED)
    assert not ehlab.run(module, "remove-dead-invokes").changed
    other = module_of(QUIET.replace("LINKAGE", ""))
    result = run_checked(module, "remove-dead-invokes", program=[module, other])
    assert result.module["caller"].personality is None
    assert ehlab.validate(result, nothrow=["quiet"]).ok
    assert ehlab.validate(result).counterexample  # were `quiet` able to throw, it would be wrong


def test_lowered_code_is_left_alone_and_options_are_checked():
    module = module_of(CALLER + QUIET.replace("LINKAGE", ""), "armv7-apple-ios")
    lowered = ehlab.run(module, "sjlj-eh-prepare").module
    assert "make call" not in set(ehlab.run(lowered, "remove-dead-invokes").steps.action)
    with pytest.raises(ehlab.Error, match="trust_inline is True or False"):
        ehlab.run(module, "remove-dead-invokes", trust_inline="yes")
