"""The workbench and the cell magic, driven from the kernel's side."""

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import ehlab
from ehlab.widgets import ArcStepper, PassStepper, VerifierStepper, Workbench
from ehlab.widgets._study_tabs import _within
from tests.widgets import hostile

PLAIN = "define i32 @plain() {\n  ret i32 1\n}\n"


def text_of(widget):
    return " ".join(w.value for w in _within(widget) if isinstance(w, ipywidgets.HTML))


def problems(widget):
    return text_of(widget).count('<div class="eh-problem">')


@pytest.mark.parametrize(
    ("sample", "studies"),
    [
        ("scoped-lock.win32", ["EH states", "State stores", "On throw", "Verifier", "Passes"]),
        ("scoped-lock.ios", ["On throw", "SjLj spills", "EH tables", "Passes"]),
        ("arc-survivors", ["ARC", "Passes"]),
        ("landingpad-no-personality", ["Findings"]),
    ],
)
def test_the_tabs_are_the_studies_that_apply_and_each_opens(sample, studies):
    bench = Workbench(sample)
    assert bench.studies == [*studies, "IR"]
    for title in bench.studies:
        bench.show(title)
        assert bench.stepper or "<table>" in text_of(
            bench._tabs.children[bench._tabs.selected_index]
        )
    assert problems(bench._tabs) == 0


def test_functions_are_ranked_and_searched_by_demangled_name():
    bench = Workbench("lru-cache.linux")
    invokes = [len(function.invokes()) for _, function in bench._functions.menu.options]
    assert invokes == sorted(invokes, reverse=True)
    assert len(bench.function.invokes()) == invokes[0] > 0
    last = bench._functions.ranked[-1]
    bench._functions.search.value = last.demangled.upper()
    assert bench.function is last


def test_a_function_with_findings_comes_first():
    faulty = ehlab.samples.path("funclet-missing-bundle").read_text()
    bench = Workbench(ehlab.parse(faulty + PLAIN))
    assert bench.studies[0] == "Findings"
    assert isinstance(bench.stepper, VerifierStepper)


def test_bad_input_is_explained_and_the_old_module_stays(tmp_path):
    bench = Workbench(ehlab.parse(PLAIN))
    picker = bench._modules
    picker.path.value = str(tmp_path / "absent.ll")
    assert "absent.ll: cannot read it" in text_of(bench)
    picker.text.value = "int f() { return 1; }"
    picker.read.click()
    assert "looks like source code" in text_of(bench)
    assert bench.function.name == "plain"
    picker.text.value = "declare void @f()"
    picker.read.click()
    assert "defines no function" in text_of(bench)
    assert (bench.function, bench.studies) == (None, [])
    picker.sample.value = "arc-survivors.macos"
    assert isinstance(bench.stepper, ArcStepper)
    assert problems(bench) == 0


def test_a_file_can_be_loaded_again(tmp_path):
    (tmp_path / "a.ll").write_text(PLAIN)
    bench = Workbench(tmp_path / "a.ll")
    old = bench.stepper
    (tmp_path / "a.ll").write_text(PLAIN.replace("plain", "edited"))
    bench._modules.again.click()
    assert bench.function.name == "edited"
    assert old.comm is None


def test_names_are_escaped():
    bench = Workbench(ehlab.parse(hostile.IOS, name=hostile.MARKUP), hostile.MARKUP)
    assert "&lt;img" in text_of(bench)
    assert "<img" not in text_of(bench)


def test_mistakes_are_errors():
    with pytest.raises(ehlab.Error, match="takes a module"):
        Workbench(3)
    with pytest.raises(ehlab.NotFound, match="did you mean 'plain'"):
        Workbench(ehlab.parse(PLAIN), "plane")
    with pytest.raises(ehlab.NotFound, match="choices are IR"):
        Workbench(ehlab.parse(PLAIN)).show("ARC")


@pytest.fixture
def shell(tmp_path):
    config = Config(HistoryManager={"enabled": False})
    shell = InteractiveShell(config=config, ipython_dir=str(tmp_path), user_ns={})
    ehlab.load_ipython_extension(shell)
    return shell


def test_the_magic_takes_ir(shell):
    assert shell.run_cell_magic("ehlab", "--name m", PLAIN).module is shell.user_ns["m"]
    stepper = shell.run_cell_magic("ehlab", "--pass sjlj-eh-prepare --function $x$", hostile.IOS)
    assert isinstance(stepper, PassStepper)
    assert stepper.scene.subtitle == "$x$"
    assert stepper.last_step > 0


@pytest.mark.needs("clang")
def test_the_magic_takes_source(shell):
    code = "struct A { ~A(); }; void g();\nvoid f() { A a; g(); }"
    bench = shell.run_cell_magic("ehlab", "c++ --target=x86_64-pc-windows-msvc -O1", code)
    assert bench.studies[0] == "EH states"
    assert code in bench.stepper.scene.source.text


@pytest.mark.parametrize(
    ("line", "cell", "message"),
    [
        ("", "define void @f() {\n  nonsense\n}", r"cell\.ll:3"),
        ("cpp", PLAIN, "no language named 'cpp'"),
        ("-O2", PLAIN, "IR takes no -O2"),
        ("--name 1x", PLAIN, "name of a variable"),
        ("--name", PLAIN, "expected one argument"),
        ("--pass inlin", PLAIN, "did you mean 'inline'"),
    ],
)
def test_the_magic_explains_mistakes(shell, line, cell, message):
    with pytest.raises(ehlab.Error, match=message):
        shell.run_cell_magic("ehlab", line, cell)
