"""Realistic faults, each of which passes LLVM's verifier and must be caught by running."""

import pytest

import ehlab
from ehlab.ir import Constant, change_to_call
from tests.native.programs import LOOP, edited, lowered, module_of, sample


def found(before, after, **options):
    validation = ehlab.validate(before, after, **options)
    assert not validation.ok
    assert validation.counterexample.kind != "invalid"
    return validation.counterexample


def stores_to(function, name):
    return [i for i in function.instructions() if i.opcode == "store" and name in i.operands[1].ref]


def drop_spill(f):
    stores_to(f, "mixed.reg2mem")[0].erase()


def sink_spill_past_the_invoke(f):
    latch = f.block("latch")
    stores_to(f, "mixed.reg2mem")[0].move_to(latch, latch.first_insertion_point)


def keep_in_a_register(f):
    f.calls("note")[1].set_operand(0, f.value("mixed"))


def wrong_call_site(f):
    (store,) = [s for s in stores_to(f, "call_site") if s.operands[0].ref == "2"]
    store.set_operand(0, Constant("i32", 1))


def stale_call_site(f):
    next(s for s in stores_to(f, "call_site") if s.operands[0].ref == "2").erase()


def resume_without_no_action(f):
    next(s for s in stores_to(f, "call_site") if s.block.name == "on").erase()


def forget_to_unregister(f):
    f.calls("_Unwind_SjLj_Unregister")[-1].erase()


def forget_to_register(f):
    for call in f.calls("_Unwind_SjLj_Register") + f.calls("_Unwind_SjLj_Unregister"):
        call.erase()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (drop_spill, "%mixed.reg2mem before anything was stored"),
        (sink_spill_past_the_invoke, "%mixed.reg2mem before anything was stored"),
        (keep_in_a_register, "needs %mixed after the jump to %late"),
        (wrong_call_site, "the 2nd call, `probe(0)`, throws"),
        (stale_call_site, "the 2nd call, `probe(0)`, throws"),
        (resume_without_no_action, "now runs twice"),
        (forget_to_unregister, "still registered"),
        (forget_to_register, "no longer runs"),
    ],
)
def test_faults_in_sjlj_lowering(fault, words):
    before = module_of(LOOP, "armv7-apple-ios")
    after = lowered(before, "sjlj")
    fault(after["f"])
    assert words in str(found(before, after))


def test_a_value_of_a_loop_that_is_stored_only_once():
    before = module_of(LOOP, "armv7-apple-ios")
    after = lowered(before, "sjlj")
    f = after["f"]
    (store,) = stores_to(f, "mixed.reg2mem")
    f.value("total").set_operand(0, f.value("mixed"))
    preheader = ehlab.ir.split_edge(f.entry, f.block("loop"))
    store.move_to(preheader, preheader.terminator)
    store.set_operand(0, ehlab.ir.Builder.above(store).binary("mul", f.value("first"), 3))
    assert min(found(before, after).throws) > 2  # the first turn is still right


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("cleanup catch ptr @_ZTI4Base", "cleanup", "the exception is no longer caught"),
        ("cleanup catch ptr @_ZTI4Base", "catch ptr @_ZTI4Base", "no handler names, `note("),
        ("catch ptr @_ZTI4Base", "catch ptr @_ZTI7Derived", "throws `Base`"),
        ("  call void @__cxa_end_catch()\n", "", "`__cxa_end_catch()` no longer runs"),
        ("@probe(i32 %k)", "@probe(i32 %k) nounwind", "marked nounwind"),
        ("ret i32 %mixed", "ret i32 %sum", "the function returns"),
        ("resume { ptr, i32 } %cleanup", "ret i32 0", "where before it lets"),
        ("resume { ptr, i32 } %caught", "unreachable", "reaches `unreachable`"),
        ("resume { ptr, i32 } %caught", "br label %on", "does not finish"),
    ],
)
def test_faults_in_pads(old, new, words):
    assert words in str(found(*edited(LOOP, old, new)))


def test_a_catch_all_that_became_a_cleanup():
    text = LOOP.replace("br i1 %matches", "br i1 true")
    before = module_of(text.replace("cleanup catch ptr @_ZTI4Base", "catch ptr null"))
    after = module_of(text.replace("cleanup catch ptr @_ZTI4Base", "cleanup"))
    assert "its landing pad has no clause" in str(found(before, after))


@pytest.mark.parametrize("target", ["linux", "ios", "win64", "win32"])
def test_a_lost_destructor_is_named(target):
    def drop_cleanup(module):
        calls = [call for call in module["f"].calls() if "~B" in call.callee.demangled]
        calls[-1].replace_all_uses_with(calls[-1].args[0])
        calls[-1].erase()

    example = found(sample(f"nested-try.{target}"), drop_cleanup, functions="f")
    assert "when the 2nd call, `step(2)`, throws" in str(example)
    assert str(example).endswith("`~B` no longer runs")
    assert list(example.throws) == [2]
    assert example.calls["differs"].tolist().index(True) == 2


def test_a_call_that_inlining_did_not_make_an_invoke():
    before = sample("inline-cleanups.linux")
    after = ehlab.run(before, "inline", record=False).module
    change_to_call(next(i for i in after["checkout"].invokes() if i.callee_name == "price_of"))
    assert "`price_of(" in str(found(before, after, functions="checkout"))


def test_a_call_that_lost_its_funclet_bundle():
    def unbundle(module):
        next(call for call in module["f"].calls() if call.funclet).set_bundles([])

    assert "funclet's bundle" in str(found(sample("nested-try.win64"), unbundle, functions="f"))


def test_inlining_into_a_function_that_may_not_catch_under_emscripten():
    before = sample("em-allowed-inlined")

    def lower(module):
        return ehlab.run(module, "lower-emscripten-eh", allowed=["shield"])

    assert ehlab.validate(before, lower).ok
    example = found(before, lower(ehlab.run(before, "inline").module))
    assert example.function == "outer"
    assert "`risky()`, throws" in str(example) and "no longer caught" in str(example)


MEMORY = """
define void @f(ptr %list, ptr %out) {
  %size = getelementptr i8, ptr %list, i64 8
  %old = load i32, ptr %size
  store i32 1, ptr %out
  call void @touch(ptr %list)
  %new = load i32, ptr %size
  call void @note(i32 %new)
  %a = alloca i32
  %b = alloca i32
  store i32 5, ptr %a
  call void @touch(ptr %a)
  call void @touch(ptr %b)
  call void @touch(ptr noundef %a)
  ret void
}
"""
STORE, CALL = "  store i32 1, ptr %out\n", "  call void @touch(ptr %list)\n"


@pytest.mark.parametrize(
    ("old", "new", "kind", "words"),
    [
        (STORE + CALL, CALL + STORE, "memory", "the memory at `%out` is not written"),
        ("@note(i32 %new)", "@note(i32 %old)", "argument", "the 2nd call is `note("),
        ("store i32 5", "store i32 6", "memory", "`%a` holds 6 at the 3rd call"),
        ("noundef %a", "noundef %b", "argument", "`touch(%b)`, and was `touch(%a)`"),
        ("@touch(ptr %b)", "@touch(ptr %a)", "call", "`touch(%b)` no longer runs"),
    ],
)
def test_faults_in_memory(old, new, kind, words):
    example = found(*edited(MEMORY, old, new))
    assert example.kind == kind and words in str(example)


def remove(function, *positions):
    calls = [c for c in function.calls() if c.callee_name.startswith("llvm.objc.re")]
    for call in [calls[position] for position in positions]:
        call.replace_all_uses_with(call.args[0])
        call.erase()


@pytest.mark.parametrize(
    ("name", "positions", "kind", "words"),
    [
        ("removed", [0], "over-release", "`[G]` is over-released"),
        ("removed", [1], "leak", "`[G]` is leaked"),
        ("survives", [0, 1], "use after release", "after `tick()`, which may make its last"),
    ],
)
def test_faults_in_reference_counts(name, positions, kind, words):
    example = found(sample("arc-survivors"), lambda m: remove(m[name], *positions), functions=name)
    assert example.kind == kind and words in str(example)


def test_a_release_that_moved_above_the_last_use():
    def hoist(module):
        last_use = module["flip"].calls("show")[-1]
        for release in module["flip"].calls("llvm.objc.release")[-4:]:
            release.move_to(last_use.block, last_use)

    example = found(sample("arc-loop-swap"), hoist)
    assert example.kind == "use after release"
    assert "`result2` is used by `show(%call1)` after its last release" in str(example)


def test_a_dropped_spill_in_a_loop_over_a_circular_list():
    before = sample("lru-cache.ios")
    after = lowered(before, "sjlj-selective")
    flush = after["Cache::flush"]
    for store in stores_to(flush, "refused"):
        store.erase()
    assert found(before, after, functions=flush.name).kind == "result"


def test_a_context_that_the_back_end_is_not_told_of():
    after = lowered(module_of(LOOP), "sjlj")
    after["f"].calls("llvm.eh.sjlj.functioncontext")[0].erase()
    assert "llvm.eh.sjlj.functioncontext" in found(module_of(LOOP), after).message
