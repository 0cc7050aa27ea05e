import re

import pytest

import ehlab
from tests.checks.mutants import mutant
from tests.checks.test_verifier import HERE, expected_findings
from tests.support import load_case, opt

FAULTY_SAMPLES = {
    "eha-inline-try-leak": ["eha-state-leak"],
    "funclet-missing-bundle": ["missing-bundle"],
    "lsda-nounwind-resume": ["no-call-site"],
    "seh-landing-pads": ["personality-pad"],
    "inline-sibling-cleanups": ["unwind-disagreement"],
    "landingpad-no-personality": ["no-personality"],
}


@pytest.mark.parametrize("path", sorted((HERE / "suspect").glob("*.ll")), ids=lambda p: p.stem)
def test_each_rule_is_found_on_its_line_and_nothing_else(path):
    findings = ehlab.lint(ehlab.load(path))
    assert [(finding.line, finding.rule) for finding in findings] == expected_findings(path)


def test_the_call_without_a_bundle_is_named_with_what_is_lost():
    (finding,) = ehlab.lint(load_case("funclet-missing-bundle.ll"))
    assert (finding.rule, finding.line) == ("missing-bundle", 15)
    assert re.search(r"@probe.*Lost with it.*@recover.*catchret", finding.message)


def test_the_loss_reaches_as_far_as_nothing_else_leads_there():
    (finding,) = ehlab.lint(ehlab.load(HERE / "suspect" / "bundles.ll")["missing"])
    assert re.findall(r"@(\w+)", " ".join(finding.instructions)) == [
        "quiet",
        "in_handler",
        "after_handler",
    ]


@pytest.mark.needs("opt")
def test_the_calls_said_to_be_lost_are_those_that_llvm_deletes():
    text = (HERE / "suspect" / "bundles.ll").read_text()
    before, after = (
        ehlab.parse(ir)["missing"] for ir in (text, opt(text, "-passes=win-eh-prepare"))
    )
    deleted = {call.callee_name for call in before.calls()} - {c.callee_name for c in after.calls()}
    assert deleted - {"llvm.donothing"} == set(
        re.findall(r"@(\w+)", " ".join(ehlab.lint(before)[0].instructions))
    )


def test_a_state_that_leaks_out_of_its_try():
    (finding,) = ehlab.lint(ehlab.samples.load("eha-inline-try-leak"))
    assert re.search(r"`call unguarded`.*outside the try.*state 0", finding.message)
    assert finding.source == "eha-inline-try-leak.cpp:10"


@pytest.mark.needs("clang")
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_state_leaks_only_if_no_handler_returns(level, tmp_path):
    flags = f"--target=x86_64-pc-windows-msvc -fcxx-exceptions -fasync-exceptions {level}"
    rules = []
    for ending in ("throw;", ""):
        body = f"try {{ g(); }} catch (...) {{ g(); {ending} }} g();"
        (tmp_path / "f.cpp").write_text(f"void g(); void f() {{ {body} }}")
        rules.append(
            [finding.rule for finding in ehlab.lint(ehlab.load(tmp_path / "f.cpp", flags))]
        )
    assert rules == [["eha-state-leak"], []]


@pytest.mark.needs("clang")
def test_the_leak_in_the_reported_program():
    assert [f.rule for f in ehlab.lint(load_case("eha-inline-try-leak.cpp"))] == ["eha-state-leak"]


def test_a_call_with_no_call_site_row():
    module = load_case("lsda-nounwind-resume.ll")
    (finding,) = ehlab.lint(module)
    assert (finding.rule, finding.line) == ("no-call-site", 16)
    assert "_Unwind_Resume" in finding.message
    mended = module.origin.ir.replace("declare void @_Unwind_Resume(ptr) nounwind", "")
    assert ehlab.lint(ehlab.parse(mended)) == []


LANDING_PAD = "%e = landingpad { ptr, i32 } cleanup\nresume { ptr, i32 } %e"
CLEANUP = "%p = cleanuppad within none []\ncleanupret from %p unwind to caller"
CATCH = (
    "%s = catchswitch within none [label %h] unwind to caller\n"
    "h:\n%p = catchpad within %s [ptr null]\ncatchret from %p to label %done"
)


@pytest.mark.parametrize(
    ("triple", "personality", "pad", "rules"),
    [
        ("x86_64-pc-windows-msvc", "__CxxFrameHandler3", CLEANUP, ""),
        ("x86_64-pc-windows-msvc", "__CxxFrameHandler3", LANDING_PAD, "pad"),
        ("x86_64-pc-windows-msvc", "__CxxFrameHandler3", CATCH, "pad"),
        ("x86_64-pc-windows-msvc", "__C_specific_handler", CATCH, ""),
        ("x86_64-pc-windows-msvc", "_except_handler3", CATCH, "target"),
        ("x86_64-pc-windows-msvc", "__gxx_personality_v0", LANDING_PAD, "target"),
        ("i686-pc-windows-msvc", "__C_specific_handler", CATCH, "target"),
        ("i686-w64-windows-gnu", "__gxx_personality_v0", LANDING_PAD, ""),
        ("x86_64-w64-windows-gnu", "__gxx_personality_seh0", LANDING_PAD, ""),
        ("x86_64-unknown-linux-gnu", "__gxx_personality_seh0", LANDING_PAD, "target"),
        ("x86_64-unknown-linux-gnu", "__CxxFrameHandler3", CLEANUP, "target"),
        ("x86_64-unknown-linux-gnu", "__gxx_personality_v0", CLEANUP, "pad"),
        ("x86_64-unknown-linux-gnu", "__gxx_wasm_personality_v0", LANDING_PAD, "target pad"),
        ("x86_64-unknown-linux-gnu", "my_own_personality", LANDING_PAD, ""),
        ("x86_64-unknown-linux-gnu", "__gxx_personality_sj0", LANDING_PAD, ""),
        ("thumbv7-apple-ios9", "__gxx_personality_v0", LANDING_PAD, "target"),
        ("thumbv7k-apple-watchos", "__gxx_personality_v0", LANDING_PAD, ""),
        ("wasm32-unknown-emscripten", "__gxx_personality_v0", LANDING_PAD, ""),
        ("wasm32-unknown-unknown", "__gxx_wasm_personality_v0", CLEANUP, ""),
        ("", "__CxxFrameHandler3", CLEANUP, ""),
    ],
    ids=lambda value: value.split("\n")[0][:30],
)
def test_the_personality_must_fit_the_target_and_the_pads(triple, personality, pad, rules):
    module = ehlab.parse(
        f'target triple = "{triple}"\ndeclare i32 @{personality}(...)\ndeclare void @g()\n'
        f"define void @f() personality ptr @{personality} {{\n"
        f"invoke void @g() to label %done unwind label %pad\npad:\n{pad}\ndone:\nret void\n}}"
    )
    assert [f.rule for f in ehlab.lint(module)] == [f"personality-{r}" for r in rules.split()]


def test_only_the_samples_that_are_meant_to_have_findings():
    found = {}
    for path in sorted(ehlab.samples.path("nested-try").parent.parent.glob("*/*.ll")):
        module = ehlab.load(path, verify=False)
        if findings := ehlab.verify_eh(module) + ehlab.lint(module):
            found[path.name.partition(".")[0]] = [finding.rule for finding in findings]
    assert found == FAULTY_SAMPLES


def test_lint_leaves_invalid_functions_to_the_verifier():
    for seed in range(1000, 1060):
        try:
            module = ehlab.parse(mutant(seed), verify=False)
        except ehlab.Error:
            continue
        assert not (ehlab.verify_eh(module) and ehlab.lint(module))
