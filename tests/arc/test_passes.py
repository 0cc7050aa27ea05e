"""Each rule of the three passes, on the smallest function that shows it."""

import re

import pytest

import ehlab
from tests.arc.oracle import PASSES, differences
from tests.arc.programs import MARKER, THEMES, random_module
from tests.arc.snippets import arc_samples, calls, diamonds, function, module_text, optimized
from tests.support import opt, run_checked

BRANCH = "br i1 %c, label %a, label %b; a:; {}; br label %j; b:; {}; br label %j; j:"
ATTACHED = '[ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]'
POOL = "%t = autoreleasePoolPush(); {}; autoreleasePoolPop(%t)"
ASSIGN = "%o = load ptr, ptr %p{}; {}; retain(%x); store ptr %x, ptr %p; release(%o)"

OPTIMIZE = {
    "null": ("retain(null); release(null)", ""),
    "inert global": ("retain(@inert); tick(); look(@inert)", "tick look"),
    "no-op cast": ("%r = retainedObject(%x); look(%r)", "look"),
    "its own argument": ("ret void; dead:; %r = retainedObject(%r); look(%r)", "look"),
    "sole autorelease": ("%r = make(); autorelease(%r)", "make release"),
    "stray claim": ("%r = make(); tick(); retainAutoreleasedReturnValue(%r)", "make tick retain"),
    "unreturned": ("autoreleaseReturnValue(%x); look(%x)", "autorelease look"),
    "handshake": ("autoreleaseReturnValue(%x); retainAutoreleasedReturnValue(%x)", ""),
    "unsafe claim": (
        "autoreleaseReturnValue(%x); unsafeClaimAutoreleasedReturnValue(%x)",
        "release",
    ),
    "null on a path": (
        BRANCH.format("tick()", "")
        + "; %v = phi ptr [ %x, %a ], [ null, %b ]; hidden(); release(%v)!",
        "tick release hidden",
    ),
    "weak store to load": ("storeWeak(%p, %x); %v = loadWeak(%p); look(%v)", "storeWeak look"),
    "weak load after a call": ("storeWeak(%p, %x); tick(); loadWeakRetained(%p)", None),
    "unread weak": ("%w = alloca ptr; initWeak(%w, %x); destroyWeak(%w)", ""),
    # LLVM 22 crashes here, as it erases the instruction that it is about to visit.
    "unread weak, reused": ("%w = alloca ptr; destroyWeak(%w); storeWeak(%w, %x)", ""),
    "empty pool": (POOL.format("outer()"), "outer"),
    "pool round a stranger": (POOL.format("replaceable()"), None),
    "pool that fills": (POOL.format("fills(%x)"), None),
    "needless pair": ("retain(%x); look(%x); release(%x)!", "look"),
    "precise pair": ("retain(%x); look(%x); release(%x)", None),
    "unrelated use": ("retain(%x); tick(); look(%y); release(%x)!", "tick look"),
    "motion": (
        "retain(%x); peek(%x); tick(); look(%x); tick(); release(%x)!",
        "peek retain tick look release tick",
    ),
    "known safe": (
        "retain(%x); retain(%x); tick(); look(%x); release(%x)!; release(%x)!",
        "retain tick look release",
    ),
    "two releases": ("retain(%x); " + BRANCH.format("release(%x)!", "release(%x)!"), ""),
    "one release": ("retain(%x); " + BRANCH.format("release(%x)!", "tick()"), None),
    "many paths": (f"retain(%x); {diamonds(31)}; release(%x)!", ""),
    "too many paths": (f"retain(%x); {diamonds(32)}; release(%x)!", None),
}
CONTRACT = {
    "fused": ("retain(%x); tick(); autorelease(%x)", "retainAutorelease tick"),
    "not fused past a call": ("retain(%x); tick(); autoreleaseReturnValue(%x)", None),
    "claim": ("%r = make(); retain(%r)", "make retainAutoreleasedReturnValue"),
    "null weak": ("initWeak(%p, null)", ""),
    "assignment": (ASSIGN.format("", "peek(%y)"), "peek storeStrong"),
    "clobbered": (ASSIGN.format("", "store i32 0, ptr %y"), None),
    "borrowed slot": (
        "%s = alloca ptr; call void @borrow(ptr %s, i32 0); "
        + ASSIGN.format("", "tick()").replace("%p", "%s"),
        "borrow tick storeStrong",
    ),
    "another type": (ASSIGN.format(", !tbaa !6", "store i32 0, ptr %y, !tbaa !7"), "storeStrong"),
    "another field": (
        ASSIGN.format("", "%q = getelementptr i8, ptr %p, i64 8; store i32 0, ptr %q"),
        "storeStrong",
    ),
}
RULES = [("objc-arc", rule, *OPTIMIZE[rule]) for rule in OPTIMIZE]
RULES += [("objc-arc-contract", rule, *CONTRACT[rule]) for rule in CONTRACT]


@pytest.mark.parametrize(("name", "rule", "body", "wanted"), RULES, ids=[rule[1] for rule in RULES])
def test_rule(name, rule, body, wanted):
    fn = function(body)
    result = run_checked(fn.module, name, functions="f")
    assert calls(result.module["f"]) == (calls(fn) if wanted is None else wanted)


def test_a_result_that_is_only_passed_on_loses_its_attached_retain():
    body = f"%r = tail call ptr @make() {ATTACHED}; %a = autoreleaseReturnValue(%r); ret ptr %a"
    (call,) = optimized(function(body, result="ptr")).calls()
    assert str(call) == "%r = tail call ptr @make()"


@pytest.mark.parametrize("rule", ["sole autorelease", "unsafe claim", "motion"])
def test_calls_that_are_inserted_in_a_funclet_get_its_bundle(rule):
    body, wanted = OPTIMIZE[rule]
    text = module_text(
        "invoke void @tick( ) to label %end unwind label %pad; pad:; "
        f"%t = cleanuppad within none []; {body}; cleanupret from %t unwind to caller; end:",
        attributes="personality ptr @__CxxFrameHandler3",
    )
    head, _, rest = text.rpartition("cleanuppad")
    bundled = re.sub(r"(call .*\))", r'\1 [ "funclet"(token %t) ]', rest)
    result = run_checked(ehlab.parse(f"{head}cleanuppad{bundled}"), "objc-arc").module["f"]
    assert calls(result) == f"tick {wanted}"
    assert all(call.funclet for call in result.calls()[1:])


def test_contract_undoes_expand():
    fn = function("%r = retain(%x); look(%r)")
    expanded = optimized(fn, "objc-arc-expand")
    assert expanded.calls("look")[0].args[0].ref == "%x"
    assert optimized(expanded, "objc-arc-contract").calls("look")[0].args[0].ref == "%r"


def test_the_marker_goes_between_a_call_and_its_claim():
    fn = function("%r = make(); retainAutoreleasedReturnValue(%r); release(%r)", extra=MARKER)
    assert calls(optimized(fn, "objc-arc-contract")).split()[:2] == ["make", "asm"]


@pytest.mark.parametrize(
    ("triple", "claim", "uses_claim"),
    [
        ("arm64-apple-macosx13.0", None, True),
        ("arm64-apple-macosx12.0", None, False),
        ("x86_64-apple-macosx14.0", None, False),
        ("x86_64-apple-macosx14.0", True, True),
        ("arm64-apple-ios17.0-simulator", False, False),
    ],
)
def test_attached_retains_become_claims_on_new_runtimes(triple, claim, uses_claim):
    fn = function(f"%r = call ptr @make() {ATTACHED}", extra=f'target triple = "{triple}"')
    (call,) = optimized(fn, "objc-arc-contract", claim=claim).calls()
    assert str(call).startswith("%r = notail call")
    assert ("objc.claimAutoreleased" in str(call)) == uses_claim


def test_the_limit_counts_every_pointer_that_was_met():
    fn = function("retain(%x); release(%x)!; retain(%y); release(%y)!")
    assert calls(optimized(fn, max_pointer_states=2)) == ""
    assert calls(optimized(fn, max_pointer_states=1)) == calls(fn)


def test_optnone_functions_are_left_alone():
    fn = function("retain(%x); release(%x)!", attributes="noinline optnone")
    assert str(optimized(fn)) == str(fn)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("objc-arc", {"rules": "clasic"}, "did you mean 'classic'"),
        ("objc-arc-expand", {"rules": None}, "no set of ARC rules"),
        ("objc-arc", {"max_pointer_states": "9"}, "whole number"),
        ("objc-arc-contract", {"claim": "yes"}, "True, False or None"),
    ],
)
def test_bad_options_are_refused(name, options, message):
    with pytest.raises(ehlab.Error, match=message):
        ehlab.run(ehlab.samples.load("arc-survivors"), name, **options)


def test_long_chains_of_blocks_casts_and_phis_need_no_stack():
    links = [
        f"br i1 %c, label %j{n}, label %j{n}; j{n}:; "
        f"%v{n + 1} = phi ptr [ %v{n}, %j{n - 1} ], [ %v{n}, %j{n - 1} ]; "
        f"%w{n + 1} = bitcast ptr %w{n} to ptr"
        for n in range(1, 1200)
    ]
    start = "br label %j0; j0:; %v1 = make(); %w1 = bitcast ptr %x to ptr"
    end = "retain(%w1200); tick(); look(%v1200); release(%x)!"
    explained = ehlab.arc.explain(function("; ".join([start, *links, end])))
    assert list(explained["cause"]) == ["path-overflow"]


@pytest.mark.parametrize("name", PASSES)
def test_samples_stay_valid_and_replay(name):
    assert sum(len(run_checked(module, name).trace) for module in arc_samples()) > 100


@pytest.mark.needs("opt")
@pytest.mark.parametrize("theme", THEMES)
def test_random_ir_is_transformed_as_opt_does(theme):
    text = opt(random_module(theme, 25, [theme]))
    module = ehlab.parse(text)
    for name in PASSES:
        assert differences(text, ehlab.run(module, name, record=False)) == {}


@pytest.mark.needs("opt")
def test_offsets_are_followed_as_far_as_opt_follows_them():
    def removes_pair(depth):
        chain = "; ".join(f"%v{n + 1} = getelementptr i8, ptr %v{n}, i64 1" for n in range(depth))
        text = module_text(
            f"%v0 = make(); {chain}; retain(%x); tick(); look(%v{depth}); release(%x)!"
        )
        result = ehlab.run(ehlab.parse(text), "objc-arc")
        assert differences(text, result) == {}
        return "retain" not in calls(result.module["f"])

    assert removes_pair(10) and not removes_pair(11)


@pytest.mark.needs("opt")
@pytest.mark.parametrize("limit", [1, 2])
def test_the_limit_on_pointers_is_opts(limit):
    text = opt(random_module(limit, 25, ["pairs", "pools"]))
    result = ehlab.run(ehlab.parse(text), "objc-arc", max_pointer_states=limit)
    assert differences(text, result, f"-arc-opt-max-ptr-states={limit}") == {}
    assert differences(text, result) != {}


@pytest.mark.needs("opt")
@pytest.mark.parametrize("offset", [0, 8, -8])
def test_debug_records_outlive_an_erased_address(offset):
    nodes = """
        !llvm.module.flags = !{!30}
        !llvm.dbg.cu = !{!31}
        !30 = !{i32 2, !"Debug Info Version", i32 3}
        !31 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !32, emissionKind: FullDebug)
        !32 = !DIFile(filename: "a.m", directory: "")
        !33 = distinct !DISubprogram(name: "f", unit: !31, spFlags: DISPFlagDefinition)
        !34 = !DILocalVariable(name: "v", scope: !33)
        !35 = !DILocation(line: 1, scope: !33)
    """
    record = "#dbg_value(ptr %v, !34, !DIExpression( ), !35)"
    body = f"%v = getelementptr i8, ptr %x, i64 {offset}; {record}; retain(%v); release(%v)!"
    text = opt(module_text(body, attributes="!dbg !33", extra=nodes))
    result = ehlab.run(ehlab.parse(text), "objc-arc")
    assert "#dbg_value(ptr %x" in str(result.module["f"])
    assert differences(text, result) == {}


@pytest.mark.needs("opt")
def test_the_crosscheck_expects_no_contraction_of_an_optnone_function():
    triple = 'target triple = "arm64-apple-ios17"'
    fn = function("retain(%x); autorelease(%x)", attributes="noinline optnone", extra=triple)
    assert list(ehlab.crosscheck(fn, "objc-arc-contract")["verdict"]) == ["agrees"]
