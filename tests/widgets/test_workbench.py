"""The workbench and the cell magic, driven from the kernel's side as the browser drives them."""

import dataclasses
import os

import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import ehlab
from ehlab.results.views import Overview, Sentence, Steppers, Table
from ehlab.widgets import ArcStepper, PassStepper, VerifierStepper, Workbench, tabs
from ehlab.widgets._links import Links
from ehlab.widgets._state import snapshot
from ehlab.widgets.views import Later, Markup, Menu, Pick, Sheet, walk
from tests.support import CASES
from tests.widgets import hostile

PLAIN = "define i32 @plain() {\n  ret i32 1\n}\n"
ARC_FLAGS = "-fobjc-arc --target=arm64-apple-macosx14 -O2"
CXX = "struct A { ~A(); }; void g();\nvoid f() { A a; g(); }\nvoid h() { A a, b; g(); }"


def shown(bench, kind):
    return [view for view in walk(bench.views, visible_only=True) if isinstance(view, kind)]


def tables(bench):
    return [sheet for sheet in shown(bench, Sheet) if isinstance(sheet.part, Table)]


def text_of(bench):
    notices = [text for _, text in bench.stepper.scene.notices] if bench.stepper else []
    return " ".join([*(note.text for note in [*bench._failure, *shown(bench, Sentence)]), *notices])


def problems(bench):
    return [note.text for note in shown(bench, Sentence) if note.tone == "problem"]


def request(bench, key, value, *buffers):
    ticket = f"{bench._answered}."
    bench._answer(bench, {"key": key, "value": value, "ticket": ticket}, buffers)
    assert bench._answered == ticket


def follow(bench, words):
    """Click the overview's row that has these words."""
    bench.show("Overview")
    for links in shown(bench, Links):
        for number, link in enumerate(links.links):
            if words in f"{link.place} {link.text}":
                return request(bench, links.key, str(number))
    raise AssertionError(f"no row has {words}")


def open_(bench, action, data=None, flags="", **fields):
    if data is not None:
        for offset in range(0, len(data), 1000):
            chunk = {"action": "chunk", "upload": "u", "offset": offset}
            request(bench, "opener", chunk, memoryview(data[offset : offset + 1000]))
        fields = {"upload": "u", "size": len(data), **fields}
    request(bench, "opener", {"action": action, "flags": flags, **fields})


@pytest.mark.parametrize(
    ("sample", "offered", "withheld"),
    [
        ("scoped-lock.win32", ["EH states", "State stores", "On throw", "Verifier"], "EH tables"),
        ("scoped-lock.ios", ["On throw", "SjLj spills", "EH tables", "Passes"], "EH states"),
        ("arc-survivors", ["ARC", "Passes"], "On throw"),
        ("landingpad-no-personality", ["Findings"], "Passes"),
    ],
)
def test_the_tabs_are_the_studies_that_apply_and_each_opens(sample, offered, withheld):
    bench = Workbench(sample)
    assert [title for title in bench.studies if title in offered] == offered
    assert withheld not in bench.studies
    known = problems(bench)
    for title in bench.studies:
        bench.show(title)
        assert bench.stepper or shown(bench, Markup | Later)
        assert "the IR as" in text_of(bench) or title in ("IR", "Overview")
        assert problems(bench) == known


def test_functions_are_ranked_and_found_by_their_labels():
    bench = Workbench("lru-cache.linux")
    functions = list(bench._functions.functions.values())
    invokes = [len(function.invokes()) for function in functions]
    assert invokes == sorted(invokes, reverse=True)
    assert len(bench.function.invokes()) == invokes[0] > 0
    bench.select(bench._functions.labels[functions[-1].name])
    assert bench.function is functions[-1]


def test_a_function_with_findings_comes_first():
    faulty = ehlab.samples.path("funclet-missing-bundle").read_text()
    bench = Workbench(ehlab.parse(faulty + PLAIN))
    assert bench.studies[:2] == ["Overview", "Findings"]
    assert isinstance(bench.stepper, VerifierStepper)


def test_no_advice_is_given_that_only_python_could_follow():
    bench = Workbench("landingpad-no-personality")
    assert "LLVM rejects this module" in text_of(bench)
    assert "verify=False" not in text_of(bench)


def test_what_loading_assumed_is_shown():
    module = ehlab.parse(PLAIN)
    module.origin = dataclasses.replace(module.origin, notes=("A flag was dropped.",))
    assert "A flag was dropped." in text_of(Workbench(module))


def test_bad_input_is_explained_and_the_old_module_stays(tmp_path):
    bench = Workbench(ehlab.parse(PLAIN))
    open_(bench, "path", name=str(tmp_path / "absent.ll"))
    assert "absent.ll: cannot read it" in text_of(bench)
    open_(bench, "path", name="absent.ll")
    assert f"no such file or folder in {os.getcwd()}" in text_of(bench)
    open_(bench, "text", b"int f() { return 1; }", language="ir")
    assert "looks like source code" in text_of(bench)
    open_(bench, "upload", PLAIN.encode(), name="cut.ll", size=1000)
    assert "of 1,000 bytes arrived" in text_of(bench)
    assert bench.function.name == "plain"
    open_(bench, "text", b"declare void @f()", language="ir")
    assert "defines no function" in text_of(bench)
    assert (bench.function, bench.studies) == (None, [])
    open_(bench, "sample", name="arc-survivors.macos", flags="-O1")
    assert isinstance(bench.stepper, ArcStepper)
    assert "flags were not used" in text_of(bench)
    assert problems(bench) == []


def test_a_file_can_be_loaded_again(tmp_path):
    (tmp_path / "a.ll").write_text(PLAIN)
    bench = Workbench(tmp_path / "a.ll")
    old = bench.stepper
    (tmp_path / "a.ll").write_text(PLAIN.replace("plain", "edited"))
    open_(bench, "again")
    assert bench.function.name == "edited"
    assert old.comm is None


def test_an_interrupt_ends_the_wait_and_can_be_tried_again(monkeypatch):
    def interrupted(*_args, **_options):
        raise KeyboardInterrupt

    bench = Workbench("scoped-lock.ios")
    with monkeypatch.context() as patch:
        patch.setattr(ehlab.samples, "load", interrupted)
        patch.setattr(ehlab.landingpad, "tables", interrupted)
        open_(bench, "sample", name="arc-survivors.macos")
        assert "interrupted.\nBelow is still scoped-lock.ios" in text_of(bench)
        request(bench, "tabs", "EH tables")
        assert (shown(bench, Sheet), bench._failure[0].text) == ([], "This was interrupted.")
    request(bench, "tabs", "EH tables")
    assert len(tables(bench)[0].part.frame) > 0


def test_slow_work_waits_for_its_button_and_a_fault_stays_in_its_tab(monkeypatch):
    def views(selection):
        yield Later("Run", lambda: [Sentence(selection.function.name)])
        yield Later("Fail", lambda: [Sentence(1 / 0)])

    tab = tabs.Tab("Mine", views, 1, applies=lambda _: True)
    monkeypatch.setattr("ehlab.widgets._workbench.all_tabs", lambda: [tab])
    bench = Workbench(ehlab.parse(PLAIN))
    assert "plain" not in text_of(bench)
    for button in shown(bench, Later):
        request(bench, button.key, "")
    assert "plain" in text_of(bench)
    assert "ZeroDivisionError" in problems(bench)[0]


@pytest.mark.needs("clang")
def test_loading_again_takes_new_flags_and_keeps_the_function_tab_and_pass(tmp_path):
    (tmp_path / "a.cpp").write_text(CXX)
    bench = Workbench(ehlab.load(tmp_path / "a.cpp", "--target=x86_64-linux-gnu"), "f")
    assert "Microsoft" not in text_of(bench)
    bench.show("Passes")
    request(bench, shown(bench, Pick)[-1].key, "inline")
    open_(bench, "again", flags="--target=i686-pc-windows-msvc")
    assert bench.function.name == "?f@@YAXXZ"
    assert "State stores" in bench.studies
    assert bench.stepper.scene.title == "inline"
    assert "front end" in text_of(bench)

    bench.load(tmp_path / "a.cpp")
    (tmp_path / "a.cpp").write_text(f"// edited\n{CXX}")
    bench.show("IR")
    request(bench, shown(bench, Pick)[-1].key, "front end")
    assert bench.stepper.scene.source.text == CXX
    open_(bench, "again")
    assert bench.stepper.scene.source.text.startswith("// edited")


def test_a_folder_offers_each_of_its_files_even_if_one_is_broken(tmp_path):
    for name, text in {"a.ll": "nonsense", "b.ll": PLAIN}.items():
        (tmp_path / name).write_text(text)
    bench = Workbench("scoped-lock")
    open_(bench, "path", name=str(tmp_path))
    assert bench.function.name == "plain" and "a.ll:1" in problems(bench)[0]
    (files,) = shown(bench, Menu)
    assert list(files.options.values()) == ["a.ll", "b.ll"]
    request(bench, files.key, str(tmp_path / "a.ll"))
    assert "Below is still" in problems(bench)[0]
    request(bench, shown(bench, Menu)[0].key, str(tmp_path / "b.ll"))
    assert bench.function.name == "plain"
    assert [each.partition(" did not")[0] for each in problems(bench)] == ["1 file"]
    open_(bench, "path", name=str(tmp_path / "absent"))
    assert "Below is still" in problems(bench)[0] and len(shown(bench, Menu)) == 1


@pytest.fixture
def project(tmp_path):
    sources = {
        "a.cpp": "struct A { ~A(); }; void fail(); void calm();\n"
        "static void own() { calm(); }\n"
        "void f() { A a; fail(); }\n"
        "void quiet() { own(); }\n",
        "b.cpp": "struct Oops {}; void fail() { throw Oops(); } void calm() {}\n"
        "static void own() { fail(); }\n"
        "void ends() noexcept { own(); }\n",
        "c.cpp": "void broken() { nonsense }\n",
    }
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
    return ehlab.Project(tmp_path, "--target=x86_64-linux-gnu", progress=False)


def choose(bench, label, value):
    request(bench, next(pick for pick in shown(bench, Pick) if pick.label == label).key, value)


@pytest.mark.needs("clang")
def test_flow_answers_for_the_project_and_shows_the_file_that_failed(project):
    bench = Workbench(project, "quiet")
    bench.show("Flow")
    assert "No exception can leave this function" in text_of(bench)
    assert "c.cpp:1" in problems(bench)[0]
    bench.select("own")
    assert "No exception can leave" in text_of(bench)
    assert not any(len(sheet.part.frame) for sheet in tables(bench))
    bench.select("f")
    assert bench.stepper.scene.subtitle == "from fail to f"
    bench.select("ends")
    assert bench.module.name.endswith("b.cpp") and "can end the program" in text_of(bench)
    choose(bench, "Show", "project")
    assert "can end the program in ends" in text_of(bench)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("is_large", [False, True])
def test_the_overview_leads_to_each_stepper_in_any_file(project, is_large, monkeypatch):
    if is_large:
        monkeypatch.setattr("ehlab.widgets._opening._MOST_FILES_AT_ONCE", 1)
    bench = Workbench(project)
    while waiting := [each for each in shown(bench, Later) if each.starts and each.result is None]:
        assert is_large
        request(bench, waiting[0].key, "")
    assert "1 error in 2 files" in text_of(bench) and "c.cpp:1" in problems(bench)[0]
    assert {"f()", "quiet()", "fail()", "ends()"} <= {
        each.demangled for each in bench._functions._listed.values()
    }
    follow(bench, "a.cpp:3")
    assert bench.function.demangled == "f()" and "If fail throws here" in bench.stepper.reason
    follow(bench, "Oops, which fail throws at b.cpp:1")
    assert bench.module.name.endswith("b.cpp") and bench.stepper.scene.title == "The path of Oops"
    assert bench.stepper.closed_panes == ["IR", "CFG"]
    for file in ("a.cpp", "b.cpp"):  # each has a static function of this name
        key = next(k for k in bench._functions._listed if "own" in k and k.endswith(file))
        request(bench, "functions", key)
        assert bench.module.name.endswith(file) and bench.function.demangled == "own()"


@pytest.mark.needs("clang")
def test_a_destructor_that_is_inlined_is_listed_with_its_finding():
    bench = Workbench(CASES / "flow-inlined-destructor.cpp", flags="-O2")
    assert "File::~File" not in bench.module
    follow(bench, "Oops")
    assert bench.function.demangled == "File::~File()"
    assert bench.stepper.scene.subtitle.endswith("to File::~File")


@pytest.mark.needs("clang")
def test_another_target_keeps_the_overload(tmp_path):
    (tmp_path / "a.cpp").write_text("void put(int) {}\nvoid put(const char *) {}\nvoid put() {}")
    bench = Workbench(tmp_path / "a.cpp", "put(char const*)", flags="--target=x86_64-linux-gnu")
    open_(bench, "again", flags="--target=x86_64-pc-windows-msvc")
    assert bench.function.name == "?put@@YAXPEBD@Z"


@pytest.mark.needs("clang")
def test_costs_advise_no_noexcept_on_what_another_file_throws_from(project):
    bench = Workbench(project, "f")
    bench.show("Costs")
    assert "c.cpp:1" in problems(bench)[0]
    assert "fail unwinds to" in shown(bench, Markup)[-1].html
    choose(bench, "Show", "project")
    request(bench, shown(bench, Later)[0].key, "")
    assert "Mark fail()" not in text_of(bench) and "With risky=True" in text_of(bench)
    request(bench, shown(bench, Later)[-1].key, "")
    (useless,) = tables(bench)
    assert "Mark fail() noexcept." in list(useless.part.frame["advice"])
    assert not any("Mark fail()" in v.html for v in shown(bench, Markup) if v is not useless)
    assert len(problems(bench)) == 1


@pytest.mark.needs("clang")
def test_the_arc_tab_shows_the_optimizers_first_run(shell):
    path = CASES / "arc-survivors.m"
    before = ehlab.load(path, ARC_FLAGS, before="objc-arc")
    bench = Workbench(path, flags=ARC_FLAGS)
    outcomes = []
    for function in before.functions:
        bench.select(function.name)
        bench.show("ARC")
        outcomes += list(tables(bench)[0].part.frame["outcome"])
        assert "meets it inside clang" in text_of(bench)
    assert (len(outcomes), outcomes.count("removed")) == (7, 2)

    stepper = shell.run_cell_magic("ehlab", f"objc {ARC_FLAGS} --pass objc-arc", path.read_text())
    assert "meets it inside clang" in stepper.scene.notices[0][1]
    assert "second run" in text_of(Workbench(ehlab.parse(str(bench.module))))


@pytest.mark.needs("clang")
def test_a_finding_that_the_optimizer_hides_is_shown_in_the_front_ends_ir():
    bench = Workbench(CASES / "setjmp-lost-store.c", flags="-O2")
    follow(bench, "volatile")
    assert "front end" in text_of(bench)
    assert "setjmp-lost-store" in str(snapshot(bench.stepper.scene, bench.stepper.step).tables)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("flag", ["-fobjc-arc", "-O2", "--target=arm64-apple-macosx14"])
def test_the_flag_that_is_missing_is_named(flag):
    bench = Workbench(ehlab.parse(PLAIN))
    flags = ARC_FLAGS.replace(flag, "--target=x86_64-linux-gnu" if "target" in flag else "")
    open_(bench, "text", (CASES / "arc-survivors.m").read_bytes(), flags, language="objc")
    assert flag in text_of(bench).partition("Add ")[2]


def test_a_new_study_needs_only_its_record(tmp_path):
    def rows(subject):
        return pd.DataFrame({"function": f.name, "size": len(f.blocks)} for f in subject.functions)

    def overview(found):
        parts = [Table(found), Steppers.ranked("verifier", found)]
        return Overview(f"{found['size'].sum()} in all", parts)

    study = ehlab.studies.Study("sizes", rows, "Sizes", overview=overview)
    module = ehlab.parse(PLAIN + PLAIN.replace("plain", "other"))
    ehlab.report.write(ehlab.Project(module), tmp_path / "report.html", studies=[study])
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "2 in all" in page and page.count('class="eh-host" data-traits') == 2


def test_mistakes_are_errors():
    with pytest.raises(ehlab.Error, match="takes a module"):
        Workbench(3)
    with pytest.raises(ehlab.NotFound, match="did you mean 'plain'"):
        Workbench(ehlab.parse(PLAIN), "plane")
    with pytest.raises(ehlab.NotFound, match=r"choices are .*IR"):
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
    bench.show("EH states")
    assert code in bench.stepper.scene.source.text
    open_(bench, "again", flags="--target=armv7-apple-ios9")
    assert "SjLj spills" in bench.studies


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
    with pytest.raises(ehlab.Error, match=message) as raised:
        shell.run_cell_magic("ehlab", line, cell)
    assert raised.value._render_traceback_() == str(raised.value).splitlines()


@pytest.mark.needs("clang")
def test_an_inlined_function_opens_before_a_large_project_is_studied(tmp_path, monkeypatch):
    monkeypatch.setattr("ehlab.widgets._opening._MOST_FILES_AT_ONCE", 0)
    (tmp_path / "a.cpp").write_text("void g(); static void tiny() { g(); } void f() { tiny(); }")
    assert repr(Workbench(tmp_path / "a.cpp", "tiny", flags="-O2")).endswith(", at tiny>")
