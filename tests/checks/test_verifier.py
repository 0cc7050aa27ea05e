import pickle
import re
from pathlib import Path

import pytest

import ehlab
from ehlab.llvm.reader import InvalidIR
from tests.checks.mutants import mutant
from tests.support import load_case

HERE = Path(__file__).parent


def expected_findings(path):
    lines = enumerate(path.read_text().split("\n"), 1)
    return [(n, rule) for n, line in lines for rule in re.findall(r"; expect: (\S+)", line)]


@pytest.mark.parametrize("path", sorted((HERE / "invalid").glob("*.ll")), ids=lambda p: p.stem)
def test_each_rule_is_found_on_its_line_and_nothing_else(path):
    findings = ehlab.verify_eh(ehlab.load(path, verify=False))
    assert [(finding.line, finding.rule) for finding in findings] == expected_findings(path)


def test_both_edges_that_disagree_are_named():
    (finding,) = ehlab.verify_eh(load_case("inline-sibling-cleanups.ll", verify=False))
    assert (finding.rule, finding.function, finding.line) == ("unwind-disagreement", "inner", 18)
    assert "`invoke @drop` in %first unwinds to %second" in finding.message
    assert "`cleanupret from %p` in %leave unwinds to the caller" in finding.message
    assert [text.split()[0] for text in finding.instructions] == ["cleanupret", "invoke", "%p"]


def test_a_function_with_a_pad_needs_a_personality():
    (finding,) = ehlab.verify_eh(load_case("landingpad-no-personality.ll", verify=False))
    assert re.search(r"personality\.ll:12: no-personality: @run needs a personality", str(finding))


def test_a_declaration_has_no_personality():
    module = ehlab.parse("declare i32 @p(...)\ndeclare void @f() personality ptr @p", verify=False)
    assert [finding.rule for finding in ehlab.verify_eh(module)] == ["declared-personality"]


def test_one_function_can_be_verified_alone():
    module = load_case("inline-sibling-cleanups.ll", verify=False)
    assert ehlab.verify_eh(module["outer"]) == []
    assert ehlab.verify_eh(module["inner"]) == ehlab.verify_eh(module)


def test_findings_are_plain_data():
    findings = ehlab.verify_eh(load_case("inline-sibling-cleanups.ll", verify=False))
    assert pickle.loads(pickle.dumps(findings)) == findings
    assert findings.frame[["rule", "line"]].values.tolist() == [["unwind-disagreement", 18]]
    assert repr(findings) == str(findings[0])


def test_a_path_is_not_a_module():
    with pytest.raises(ehlab.Error, match=r"verify_eh takes a module.*ehlab\.load"):
        ehlab.verify_eh("file.ll")


def test_invalid_windows_output_of_clang_loads():
    text = str(ehlab.samples.load("nested-try", "win64"))
    assert "Debug Info Version" in text
    broken = text.replace("unwind label %ehcleanup10, !dbg !18", "unwind label %ehcleanup19", 1)
    (finding,) = ehlab.verify_eh(ehlab.parse(broken, verify=False))
    assert finding.rule == "catch-disagreement"


def test_the_verdict_on_mutants_is_llvms():
    verdicts = []
    for seed in range(250):
        try:
            module = ehlab.parse(mutant(seed), verify=False)
        except ehlab.Error:
            continue  # not even syntax
        findings = ehlab.verify_eh(module)
        try:
            ehlab.parse(mutant(seed))
        except InvalidIR:
            verdicts.append(False)
        except ehlab.Crash:
            continue
        else:
            verdicts.append(True)
        assert verdicts[-1] == (not findings), (seed, findings)
    assert min(verdicts.count(True), verdicts.count(False)) > 80


def nested_cleanups(depth, innermost):
    lines = [
        'target triple = "x86_64-pc-windows-msvc"',
        "declare i32 @__CxxFrameHandler3(...)\ndeclare void @g()",
        "define void @f() personality ptr @__CxxFrameHandler3 {",
        "invoke void @g() to label %done unwind label %u0",
    ]
    for n in range(depth):
        lines += [f"u{n}:", f"%p{n} = cleanuppad within {f'%p{n - 1}' if n else 'none'} []"]
        onward = f"%u{n + 1}" if n + 1 < depth else "%other"
        call = f'invoke void @g() [ "funclet"(token %p{n}) ]'
        lines += [f"{call} to label %{'end' if n else 'first'} unwind label {onward}"]
    lines += ["first:", f"cleanupret from %p0 unwind {innermost}", "end:", "unreachable"]
    lines += ["other:", "%q = cleanuppad within none []", "unreachable", "done:", "ret void", "}"]
    return ehlab.parse("\n".join(lines), verify=False)


def test_an_edge_is_found_through_two_thousand_nested_cleanups():
    module = nested_cleanups(2000, "label %other")
    assert ehlab.verify_eh(module) == ehlab.lint(module) == []
    (finding,) = ehlab.verify_eh(nested_cleanups(2000, "to caller"))
    assert "in %u1999 (in a nested cleanup) unwinds to %other" in finding.message
