"""Rows and reasons name things as the source does, and say which run of the optimizer they show."""

import pytest

import ehlab
from ehlab.abi.source_names import SourceNames
from ehlab.arc.stage import missing_flags
from ehlab.widgets import ArcStepper
from ehlab.widgets._state import snapshot
from tests.arc.runs import APPLE, HOST
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

SOURCE = """@interface Obj { @public Obj *_next; __weak Obj *_delegate; }
+ (id)shared; - (void)poke; - (Obj *)child; - (void)put:(id)x at:(int)i;
@end
@interface Sub : Obj @end
void look(id); void run(void (^)(void)); id slot;
struct Pair { int key; Obj *value; };
@implementation Sub
- (void)put:(id)item
         at:(int)index {
  [super put:item at:index];
  Obj *kid = [[Obj shared] child];
  [_delegate poke];
  kid->_next = _next;
  run(^{ look(item); });
}
@end
void names(struct Pair *pair, __strong id *all, int i, void (^done)(id)) {
  __block id shared = 0;
  run(^{ shared = slot; });
  look(slot); look(pair->value); look(all[i]); look(@"hi"); look(0); look(shared);
  done(0);
}
void twice(Obj *o) { [o poke]; [o child]; }
void precisely(void) { __attribute__((objc_precise_lifetime)) id kept = slot; look(kept); }
"""
RUNTIMES = {
    "apple": APPLE,
    "gnustep-2": [*HOST, "--target=x86_64-linux-gnu"],
    "gnustep-1": [*HOST, "--target=powerpc64le-linux-gnu", "-fobjc-runtime=gnustep-1.9"],
}


@pytest.fixture(scope="module", params=RUNTIMES)
def module(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("arc") / "names.m"
    path.write_text(SOURCE)
    return ehlab.arc.load(path, RUNTIMES[request.param])


def test_messages_by_receiver_and_selector(module):
    method = module["-[Sub put:at:]"]
    names = SourceNames(method)
    assert [text for text in map(names.call, method.calls()) if text.startswith("[")] == [
        "[super put:at:]",
        "[Obj shared]",
        "[[Obj shared] child]",
        "[_delegate poke]",
    ]
    for spelling in ("[_delegate poke]", "poke", "-[Obj poke]", "@selector(poke)"):
        assert [names.line(call) for call in names.calls_named(spelling)] == [12]


def test_pointers_as_variables_members_and_literals(module):
    names = SourceNames(function := module["names"])
    arguments = [names.of(call.args[0]) for call in function.calls("look")]
    assert arguments == ["slot", "pair->value", "all[…]", '@"hi"', "nil", "shared"]
    assert len(names.calls_named("done()")) == 1


def test_every_row_has_a_line_and_a_name(module):
    for function in module.functions:
        rows = ehlab.arc.explain(function)
        assert rows["line"].notna().all() and rows["variable"].notna().all(), function.name
        assert not rows["reason"].str.contains(r"%\d|%call|objc_msgSend").any()
    rows = ehlab.arc.explain(module["-[Sub put:at:]"])
    assert rows[["variable", "line"]].values.tolist()[:4] == [
        ["item", 8],
        ["[Obj shared]", 11],
        ["kid", 11],
        ["_next", 13],
    ]
    assert "the message `[[Obj shared] child]`" in rows["reason"][2]
    assert "handshake costs" in rows["reason"][2]
    assert "the store to `kid->_next`" in rows["reason"][3]


def test_what_if_takes_messages_and_variables(module):
    for choice in ("[o poke]", "poke"):
        supposed = ehlab.arc.what_if(module["twice"], cannot_release=choice)
        assert supposed.changes[["variable", "after"]].values.tolist() == [["o", "removed"]]
    supposed = ehlab.arc.what_if(module["precisely"], imprecise="kept")
    assert list(supposed.changes["after"]) == ["removed"]
    with pytest.raises(ehlab.NotFound, match=r"did you mean '\[o poke\]'"):
        ehlab.arc.what_if(module["twice"], cannot_release="[o pokr]")


def test_the_stepper_opens_on_the_source(module):
    stepper = ArcStepper(module["twice"], crosscheck=False)
    assert stepper.scene.closed_panes == ("IR",) and "inside clang" in stepper.reason
    steps = stepper.scene.steps
    assert {step.source_line for step in steps if step.reason.startswith("The retain")} == {23}
    pointer, place, _, obstacle = snapshot(stepper.scene, 0).tables["Retains"][0]
    assert (pointer, place, obstacle) == ("o", "line 23", "message [o poke] on line 23")


def test_clangs_output_is_a_second_run():
    source = CASES / "arc-loop-swap.m"
    final = ehlab.load(source, APPLE)
    stages = {
        "before objc-arc": ehlab.arc.load(source, APPLE),
        "second run": final,
        "as given": ehlab.samples.load("arc-loop-swap"),
    }
    for stage, module in [*stages.items(), ("second run", ehlab.parse(str(final)))]:
        assert set(ehlab.arc.explain(module["flip"])["stage"]) == {stage}
        notices = ArcStepper(module["flip"], crosscheck=False).scene.notices
        for text in (str(notices), repr(ehlab.arc.dataflow(module["flip"]))):
            assert ("second run" in text) == (stage == "second run")


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--target=arm64-apple-macosx14", "-O2"], "Add -fobjc-arc"),
        ([*APPLE, "-O0"], "Add -O2"),
        (["--target=x86_64-linux-gnu", "-fobjc-arc", "-O2"], "--target=arm64-apple-macosx14"),
    ],
)
def test_the_missing_flag_is_named(flags, advice):
    with pytest.raises(ehlab.NotApplicable, match=advice):
        ehlab.arc.load(CASES / "arc-source.m", flags)


def test_unoptimized_ir_is_known_though_clang_adds_a_blocks_helpers():
    body = "{\n  call void @llvm.objc.release(ptr %p)\n  ret void\n}\n"
    text = f"define void @f(ptr %p) noinline optnone {body}"
    text += f"define void @__destroy_helper_block(ptr %p) noinline {body}"
    assert "Add -O2" in missing_flags(ehlab.parse(text))
