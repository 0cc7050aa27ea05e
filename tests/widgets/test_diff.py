"""At every step, a diff scene shows exactly the function that replaying the trace gives."""

import random

import pytest

import ehlab
from ehlab import ir
from ehlab.widgets import PassStepper
from ehlab.widgets._listing import function_lines
from ehlab.widgets._state import snapshot

SMALL = """
declare void @work()
define void @f() {
entry:
  call void @work()
  %a = add i32 1, 2
  %b = add i32 %a, 3
  ret void
}
define void @g() {
  ret void
}
"""


def shown_function(stepper, step):
    lines = snapshot(stepper.scene, step).lines
    return lines[next(i for i, line in enumerate(lines) if line.startswith("define")) :]


def marked(stepper, number):
    step = stepper.scene.steps[number]
    signs = {c.key: c.value for c in step.changes if c.kind == "shown" and c.key not in step.quiet}
    lines = stepper.scene.lines
    return [("+" if signs[x.key] else "-") + x.text.strip() for x in lines if x.key in signs]


def assert_faithful(result, name):
    stepper = PassStepper(result, name, crosscheck=False)
    replayed, number = result.input.copy(), 0
    for recorded in result.trace:
        recorded.apply(replayed)
        number += 1
        if number > stepper.last_step or stepper.scene.steps[number].reason != recorded.reason:
            number -= 1
        expected = [line.text for line in function_lines(replayed[name])]
        assert shown_function(stepper, number) == expected
    assert number == stepper.last_step


def edit_at_random(function, chance):
    block, other = chance.choice(function.blocks), chance.choice(function.blocks)
    body = [i for i in block.instructions if not (i.is_terminator or i.is_pad or i.opcode == "phi")]
    inst = chance.choice(body) if body else None
    match chance.randrange(7):
        case 0 if inst:
            ir.split_block(inst, "tail")
        case 1 if inst:
            inst.move_to(other, other.terminator)
        case 2 if inst and not inst.use_count:
            inst.erase()
        case 3:
            chance.choice([block, *function.arguments]).rename("renamed")
        case 4 if function.entry not in (block, other):
            block.move_before(other)
        case 5 if isinstance(block.last, ir.Invoke):
            ir.change_to_call(block.last)
            ir.erase_blocks(ir.unreachable_blocks(function), keep_phis=True)
        case 6:
            block.insert("freeze", "i32", [ir.Constant("i32", 1)], before=block.last, name="new")


@pytest.mark.parametrize("seed", range(12))
def test_random_edits(seed):
    module = ehlab.samples.load("scoped-lock", "linux")
    name = module.functions[0].name
    chance = random.Random(seed)

    def scramble(module, trace):
        for number in range(25):
            with trace.step(f"Step {number}.", at=module[name]):
                for _ in range(chance.randint(1, 4)):
                    edit_at_random(module[name], chance)

    assert_faithful(ehlab.run(module, scramble), name)


def test_a_split_marks_only_the_new_branch_and_label():
    def split(module, trace):
        with trace.step("Split.", at=module["f"].value("a")):
            ir.split_block(module["f"].value("a"), "tail")

    stepper = PassStepper(ehlab.run(ehlab.parse(SMALL), split), crosscheck=False)
    assert marked(stepper, 1) == ["+br label %tail", "+tail:"]


def test_a_rename_changes_the_users_too():
    def rename(module, trace):
        with trace.step("Rename.", at=module["f"]):
            module["f"].value("a").rename("x")

    stepper = PassStepper(ehlab.run(ehlab.parse(SMALL), rename), crosscheck=False)
    assert marked(stepper, 1) == [
        "-%a = add i32 1, 2",
        "+%x = add i32 1, 2",
        "-%b = add i32 %a, 3",
        "+%b = add i32 %x, 3",
    ]


def test_a_declaration_made_for_another_function_can_be_used():
    def probe(module, trace):
        for function in reversed(module.functions):
            with trace.step("Probe.", at=function):
                callee = module.declare("declare void @probe()")
                ir.Builder.above(function.entry.last).call(callee, [])

    result = ehlab.run(ehlab.parse(SMALL), probe)
    assert marked(PassStepper(result, "f", crosscheck=False), 1) == ["+call void @probe()"]
    assert marked(PassStepper(result, "g", crosscheck=False), 1) == [
        "+declare void @probe()",
        "+call void @probe()",
    ]
    notices = PassStepper(result, crosscheck=False).scene.notices
    assert any("also changed" in notice[1] for notice in notices)


def test_a_pass_with_nothing_to_do_says_so():
    stepper = PassStepper(ehlab.run(ehlab.parse(SMALL), lambda *_: None), crosscheck=False)
    assert (stepper.last_step, "nothing to do" in stepper.reason) == (0, True)


def test_mistakes_are_errors():
    module = ehlab.parse(SMALL)
    result = ehlab.run(module, lambda *_: None)
    with pytest.raises(ehlab.Error, match=r"result of ehlab\.run"):
        PassStepper(module)
    with pytest.raises(ehlab.Error, match="without recording"):
        PassStepper(ehlab.run(module, lambda *_: None, record=False))
    with pytest.raises(ehlab.NotFound):
        PassStepper(result, "h")
    with pytest.raises(ehlab.NotApplicable, match="only declared"):
        PassStepper(result, "work")
    with pytest.raises(ehlab.Error, match="did you mean 'theme'"):
        PassStepper(result, crosscheck=False, them="dark")
    with pytest.raises(ehlab.Error, match="purple"):
        PassStepper(result, crosscheck=False, theme="purple")
