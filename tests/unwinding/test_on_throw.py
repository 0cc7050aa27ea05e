import pytest

import ehlab
from ehlab.abi.type_names import canonical
from tests.support import load_case

TARGETS = ["win64", "win32", "winarm64", "linux", "ios"]


def nested_try(target="win64"):
    return ehlab.samples.load("nested-try", target)["f"]


def without_source(function):
    return ehlab.parse(str(function.module))[function.name]


def runs(function, at, type=None, **options):
    """What happens after the throw itself."""
    return list(ehlab.on_throw(function, at, type, **options).what[1:])


@pytest.mark.parametrize("target", TARGETS)
def test_nested_try(target):
    function = nested_try(target)
    assert runs(function, "step(3)", "int") == ["~C", "catch (int)"]
    assert runs(function, "step(3)", "Derived") == ["~C", "~B", "catch (Base &)"]
    assert runs(function, "step(3)", "double") == ["~C", "~B", "catch (...)"]
    assert runs(function, "step(9)", "int") == ["~A", "to the caller"]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_nested_try_from_source(level):
    function = load_case("nested-try.cpp", level, "-g")["f"]
    table = ehlab.on_throw(function, "step(3)", "Derived")
    assert list(table.what) == ["step(3)", "~C", "~B", "catch (Base &)"]
    assert list(table.line) == [8, 8, 10, 10]


@pytest.mark.parametrize("target", ["win64", "linux"])
def test_lines(target):
    table = ehlab.on_throw(nested_try(target), "step(3)", "Derived")
    source = ehlab.samples.source("nested-try").split("\n")
    assert "step(3)" in source[table.line.iloc[0] - 1]
    assert "catch (Base &)" in source[table.line.iloc[-1] - 1]


def test_the_table_for_every_call_has_its_state_and_each_type_that_matters():
    throws = ehlab.on_throw(nested_try()).query("action == 'throw'")
    states = dict(zip(throws.call, throws.state, strict=True))
    assert [states[f"step({n})"] for n in range(1, 10)] == [0, 2, 4, 5, 6, 7, 8, 8, 0]
    assert list(throws.query("call == 'step(3)'").type) == ["int", "Base", "any other"]


def test_a_plain_call_in_a_handler_has_the_handlers_state():
    text = str(nested_try().module).replace(
        "  catchret from %7",
        '  call void @"?step@@YAXH@Z"(i32 10) [ "funclet"(token %7) ]\n  catchret from %7',
    )
    assert runs(ehlab.parse(text)["f"], "step(10)") == ["~A", "to the caller"]


def test_the_result_is_not_destroyed_since_the_ir_does_not_do_it():
    function = ehlab.samples.load("retval-dtor-skipped")["issue"]
    assert runs(function, "~Flush") == ["catch (...)"]


@pytest.mark.needs("clang")
def test_the_result_is_not_destroyed_in_the_reported_program():
    assert runs(load_case("retval-dtor-skipped.cpp")["issue"], "~Flush") == ["catch (...)"]


def test_a_leaked_state_sends_the_exception_to_the_wrong_handler():
    table = ehlab.on_throw(ehlab.samples.load("eha-inline-try-leak")["caller"], "unguarded")
    assert table[["state", "action"]].values.tolist() == [[0, "throw"], [0, "catch"]]


def test_a_gap_in_the_call_site_table_terminates():
    assert runs(load_case("lsda-nounwind-resume.ll")["run"], "work") == ["tidy", "std::terminate"]


def test_a_deleted_call_and_a_nounwind_one():
    deleted = ehlab.on_throw(load_case("funclet-missing-bundle.ll")["run"], "recover")
    assert list(deleted.action) == ["throw", "undefined"]
    assert set(ehlab.on_throw(nested_try(), "~C").action) == {"none"}


def test_a_cleanup_that_lacks_its_bundle_does_not_run():
    text = str(nested_try().module).replace(' [ "funclet"(token %5) ]', "")
    assert runs(ehlab.parse(text)["f"], "step(3)", "Base") == ["~C", "unreachable"]


def test_exception_specifications():
    table = ehlab.on_throw(ehlab.samples.load("exception-spec", "linux")["count_frames"])
    ends = table[table.action.isin(["leave", "terminate", "catch"])]
    assert set(ends[ends.type == "any other"].what) >= {"std::unexpected"}
    assert "to the caller" in set(ends[ends.type != "any other"].what)


def test_inlined_destructors_are_named_from_debug_information():
    table = ehlab.on_throw(ehlab.samples.load("file-copy", "ios").functions[0])
    assert "~Buffer" in set(table.what)


def test_a_throw_expression_has_its_own_type():
    for target in ("win64", "linux"):
        module = ehlab.samples.load("calculator", target)
        tables = [ehlab.on_throw(function) for function in module.functions]
        thrown = {r.type for t in tables for r in t.itertuples() if "throw" in r.call.lower()}
        assert {"SyntaxError", "DivisionByZero"} <= thrown


def test_objective_c_finally_runs_and_passes_the_exception_on():
    function = ehlab.samples.load("arc-image-cache", "macos")["-[ImageCache imageForKey:]"]
    table = ehlab.on_throw(function)
    finals = table.index[table.what == "@finally"]
    assert len(finals) > 0
    assert set(table.action[finals + 1]) <= {"cleanup", "leave"}
    assert "@catch (...)" not in set(table.what)


SOURCE = """\
struct Base {}; struct Derived : Base {}; struct Guard { ~Guard(); };
void step();
void raise() { throw Derived(); }
void f() { Guard a; try { Guard b; step(); } catch (int) { step(); } catch (Base &) {} }
"""


@pytest.mark.needs("clang")
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_webassembly_funclets(level, tmp_path):
    (tmp_path / "f.cpp").write_text(SOURCE)
    module = ehlab.load(tmp_path / "f.cpp", f"--target=wasm32 -fwasm-exceptions {level}")
    function = without_source(module["f"])
    first = function.invokes()[0]
    assert runs(function, first, "int") == ["~Guard", "catch (int)"]
    assert runs(function, first, "Derived") == ["~Guard", "catch (Base &)"]
    assert runs(function, first, "char") == ["~Guard", "~Guard", "to the caller"]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "x86_64-windows-msvc", "i686-windows-msvc"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_conditional_cleanup_is_certain_only_where_its_flag_is(target, level, tmp_path):
    (tmp_path / "f.cpp").write_text(
        "struct T { ~T(); }; bool inside(const T &); void before(), after();\n"
        "void f(bool c) { before(), c && inside(T()), after(); }"
    )
    function = ehlab.load(tmp_path / "f.cpp", f"--target={target} {level}")["f"]
    assert runs(function, "before") == ["to the caller"]
    assert ehlab.on_throw(function, "inside")[["what", "note"]].values[1].tolist() == ["~T", ""]
    after = ehlab.on_throw(function, "after")
    is_split = (after.action == "throw").sum() == 2  # the optimizer may give each path its own call
    assert is_split or "may not run" in after.note[1]


class TestSeh:
    @pytest.fixture(params=["win64", "win32"])
    def function(self, request):
        return ehlab.samples.load("seh-nested", request.param)["handle_request"]

    @pytest.mark.parametrize("code", [0xC0000005, -1073741819, "0xc0000005", "access violation"])
    def test_the_code_decides_a_filter(self, function, code):
        table = ehlab.on_throw(function, "copy_from_user", code)
        assert list(table.action) == ["throw", "filter", "catch"]
        assert set(table.type) == {"0xC0000005"}

    def test_filters_run_before_any_finally_and_each_open_answer_is_a_case(self, function):
        table = ehlab.on_throw(function, "copy_from_user", "EXCEPTION_INT_OVERFLOW")
        assert [" ".join(rows.action) for _, rows in table.groupby("type", sort=False)] == [
            "throw filter filter cleanup catch",
            "throw filter filter cleanup cleanup leave",
        ]

    def test_a_case_can_be_asked_for(self, function):
        assert runs(function, "copy_from_user", "declined")[-1] == "to the caller"

    def test_a_misspelt_code(self, function):
        with pytest.raises(ehlab.NotFound, match="did you mean 'EXCEPTION_ACCESS_VIOLATION'"):
            ehlab.on_throw(function, type="EXCEPTION_ACESS_VIOLATION")


class TestBases:
    def test_unknown_bases_are_noted(self):
        table = ehlab.on_throw(without_source(nested_try()), "step(3)", "Derived")
        assert table.what.iloc[-1] == "catch (...)"
        assert "bases of Derived are not known" in table.note[0]

    @pytest.mark.parametrize(
        "bases", ["Base", ["Base"], {"Derived": "Middle", "Middle": ["Other", "struct Base"]}]
    )
    def test_from_the_user(self, bases):
        function = without_source(nested_try())
        assert runs(function, "step(3)", "Derived", bases=bases)[-1] == "catch (Base &)"

    def test_the_user_has_the_last_word_and_may_go_in_circles(self):
        bases = {"Derived": "Other", "Other": "Derived"}
        assert runs(nested_try(), "step(3)", "Derived", bases=bases)[-1] == "catch (...)"

    @pytest.mark.parametrize("target", ["win64", "win32", "linux", "ios"])
    def test_from_type_information(self, target):
        module = ehlab.parse(str(ehlab.samples.load("calculator", target)))
        tables = [ehlab.on_throw(function, type="DivisionByZero") for function in module.functions]
        assert "catch (MathError &)" in {what for table in tables for what in table.what}

    @pytest.mark.needs("clang")
    def test_from_the_source(self, tmp_path):
        (tmp_path / "f.cpp").write_text(
            """namespace app {
              struct Base {};
              class Open : public virtual Base {};
              class Closed : Base {};  // struct Closed : Base {
              template <class T> struct Of : Open {};
              struct range_error : Base {};
            }
            void g();
            void f() { try { g(); } catch (app::Base copy) {} }"""
        )
        function = ehlab.load(tmp_path / "f.cpp", "-g")["f"]
        for name in ("app::Open", "Open", "app::Of<int>", "range_error"):
            assert runs(function, "g", name) == ["catch (app::Base)"], name
        for name in ("Closed", "std::range_error"):
            assert runs(function, "g", name) == ["to the caller"], name

    def test_the_standard_library_is_known(self):
        text = str(nested_try("linux").module).replace("_ZTI4Base", "_ZTISt9exception")
        table = ehlab.on_throw(ehlab.parse(text)["f"], "step(3)", "out_of_range")
        assert table[["type", "what"]].values[-1].tolist() == [
            "std::out_of_range",
            "catch (std::exception &)",
        ]


class TestArguments:
    def test_ways_to_name_a_call(self):
        function = nested_try()
        call = function.invokes()[2]
        in_a_copy = function.module.copy()["f"].invokes()[2]
        ways = [
            call,
            in_a_copy,
            call.block,
            str(call),
            "step( 3 )",
            "%invoke.cont1",
            "invoke.cont1",
        ]
        ways += [17, "line 17", "nested-try.cpp:17", "i32 noundef 3", [call, 17]]
        for at in ways:
            assert runs(function, at, "int") == ["~C", "catch (int)"], at

    def test_a_callee_stands_for_all_its_calls(self):
        function = nested_try()
        for at in ("step", "?step@@YAXH@Z", function.module["step"]):
            assert ehlab.on_throw(function, at, "int").call.nunique() == 9

    def test_a_line_of_ir_where_there_is_no_debug_information(self):
        assert runs(load_case("lsda-nounwind-resume.ll")["run"], 9)[0] == "tidy"

    def test_ways_to_name_a_type(self):
        function = nested_try()
        descriptor = function.module.get("??_R0?AUBase@@@8")
        for name in ("const struct Base &", descriptor, descriptor.name, "_ZTI4Base", ".?AUBase@@"):
            assert set(ehlab.on_throw(function, 17, name).type) == {"Base"}
        assert list(ehlab.on_throw(function, 17, [int, ...]).type.unique()) == ["int", "any other"]

    @pytest.mark.parametrize(
        ("spelling", "name"),
        [
            ("char const*", "const char *"),
            ("const char * const", "const char *"),
            ("unsigned __int64", "unsigned long long"),
            ("class std::vector<int,class A *>", "std::vector<int, A*>"),
            ("std::__1::system_error", "std::system_error"),
        ],
    )
    def test_one_spelling(self, spelling, name):
        assert canonical(spelling) == name

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            ({"at": "stpe(3)"}, r"did you mean 'step\(3\)'"),
            ({"at": 3}, "no call is on source line 3; the nearest are on"),
            ({"at": 1.5}, "`at` is a call, a name or a line, not float"),
            ({"type": 2**40}, "has 32 bits"),
            ({"type": 1.5}, "`type` is a name"),
            ({"type": " "}, "empty"),
            ({"bases": "Base"}, "`bases` is a mapping"),
        ],
    )
    def test_mistakes(self, arguments, message):
        with pytest.raises(ehlab.Error, match=message):
            ehlab.on_throw(nested_try(), **arguments)

    def test_wrong_subjects(self):
        function = nested_try()
        with pytest.raises(ehlab.Error, match="is not a call"):
            ehlab.on_throw(function, function.entry.first)
        with pytest.raises(ehlab.Error, match="not in this function"):
            ehlab.on_throw(function, nested_try("linux").invokes()[0])
        with pytest.raises(ehlab.Error, match="takes a function"):
            ehlab.on_throw(function.module)
        with pytest.raises(ehlab.NotApplicable, match="unwind-disagreement"):
            ehlab.on_throw(load_case("inline-sibling-cleanups.ll", verify=False)["inner"])


def test_a_long_ladder_of_cleanups():
    rungs = "".join(f"c{n}:\ncall void @drop(i32 {n})\nbr label %c{n + 1}\n" for n in range(3000))
    module = ehlab.parse(
        "declare i32 @__gxx_personality_v0(...)\ndeclare void @g()\n"
        "declare void @drop(i32) nounwind\n"
        "define void @f() personality ptr @__gxx_personality_v0 {\n"
        "invoke void @g() to label %done unwind label %pad\ndone:\nret void\n"
        f"pad:\n%e = landingpad {{ ptr, i32 }} cleanup\nbr label %c0\n{rungs}"
        "c3000:\nresume { ptr, i32 } %e\n}"
    )
    assert list(ehlab.on_throw(module["f"]).code[1:-1]) == [f"drop({n})" for n in range(3000)]


@pytest.mark.needs("clang")
def test_types_as_people_spell_them(tmp_path):
    caught = ["unsigned long", "long long", "signed char", "char", "long double", "W<int>"]
    handlers = "".join(f"catch ({each}) {{ work(); }}\n" for each in caught)
    source = "template <class> struct W {}; void work(), first();\nvoid f() try { first(); }\n"
    (tmp_path / "a.cpp").write_text(source + handlers)
    function = ehlab.load(tmp_path / "a.cpp", "-g --target=x86_64-linux-gnu")["f"]
    spelt = ["long unsigned int", "signed long long int", "char signed", *caught[3:]]
    table = ehlab.on_throw(function, "first", spelt)
    assert table.what[table.action == "catch"].tolist() == [f"catch ({each})" for each in caught]


def test_a_base_is_a_name():
    with pytest.raises(ehlab.Error, match="`bases` has names"):
        ehlab.on_throw(ehlab.samples.load("nested-try")["f"], type="X", bases=3)


@pytest.mark.needs("clang")
def test_a_template_is_named_without_its_arguments(tmp_path):
    source = tmp_path / "a.cpp"
    source.write_text(
        "struct V { template <class T> T get(); }; void forget();\n"
        "void f(V &v) { v.get<int>(); forget(); v.get<double>(); }"
    )
    function = ehlab.load(source)["f"]
    assert ehlab.on_throw(function, at="get").call.nunique() == 2
    assert ehlab.on_throw(function, at="get<int>").call.nunique() == 1


@pytest.mark.needs("clang")
def test_a_line_is_sought_only_in_the_file_that_is_named(tmp_path):
    (tmp_path / "part.h").write_text("void a(), b();\ninline void part() { b(); }\n")
    (tmp_path / "main.cpp").write_text('#include "part.h"\nvoid f() { a();\npart(); }\n')
    function = ehlab.load(tmp_path / "main.cpp", "-O2 -g")["f"]
    for place, call in (("main.cpp:2", "a()"), (f"{tmp_path}/part.h:2", "b()")):
        assert set(ehlab.on_throw(function, at=place).call) == {call}
    with pytest.raises(ehlab.Error, match=r"none of its calls is in other\.cpp"):
        ehlab.on_throw(function, at="other.cpp:2")
