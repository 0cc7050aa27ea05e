"""C++'s own rules, which must give one answer under every scheme and at every -O level."""

import functools

import pytest

import ehlab
from tests.flow.programs import by_name, ends, flow_of, flow_of_modules, inputs, steps
from tests.support import CASES

pytestmark = pytest.mark.needs("clang")

TARGETS = [
    "--target=x86_64-linux-gnu",
    "--target=x86_64-pc-windows-msvc",
    "--target=i686-pc-windows-msvc",
    "--target=wasm32 -fwasm-exceptions",
    "--target=armv7-apple-ios",
]
HEADER = """bool pick() noexcept;
struct Base {}; struct Derived : Base {}; struct Other {}; struct Hidden : private Base {};
struct Guard { Guard() noexcept; ~Guard(); };
struct Loud { ~Loud() noexcept(false); };
struct Shape { virtual void draw() = 0; virtual void move() = 0; };
struct Sound { virtual void play() = 0; };
void derived(); void other(); void hidden(); void odd(int); void translate(); void undefined();
"""
SOURCES = {
    "throwers.cpp": HEADER
    + """
void derived() { Guard inner; if (pick()) throw Derived(); }
void other() { if (pick()) throw Other(); }
void hidden() { if (pick()) throw Hidden(); }
void even(int n) { if (n) odd(n - 1); else other(); }
Loud::~Loud() noexcept(false) { if (pick()) throw 1L; }
void translate() { try { throw; } catch (Base &) { throw 1; } }
struct Circle : Shape { void draw() override { throw 'c'; } void move() override {} } circle;
struct Bell : Sound { void play() override { throw 1.5; } } bell;
static void takes_int(int) { throw 1u; }
static void takes_unsigned(unsigned) { throw 1.5f; }
void (*with_int)(int) = takes_int; void (*with_unsigned)(unsigned) = takes_unsigned;
namespace { struct Local : Base {}; }
void local() { throw Local(); }
""",
    "users.cpp": HEADER
    + """
void even(int); void local();
void odd(int n) { if (n) even(n - 1); }
void by_base() { try { derived(); other(); hidden(); } catch (Base &) {} }
void dead_handler() {
  try { other(); }
  catch (const Derived &error) { throw 1; }
}
void no_handler_emitted() {
  try { pick(); }
  catch (int) {}
}
void rethrows() { try { derived(); other(); } catch (Base &) { throw; } catch (...) {} }
void nested() {
  try { derived(); } catch (...) { try { other(); } catch (Other &) {} throw; }
}
void helper_base() { try { derived(); } catch (...) { translate(); } }
void helper_other() { try { other(); } catch (...) { translate(); } }
void sealed() noexcept { Guard outer; derived(); }
void safe() noexcept { try { derived(); } catch (Derived) {} }
struct Careless { ~Careless(); }; Careless::~Careless() { other(); }
void twice() { Loud loud; other(); }
void once() { Loud loud; pick(); }
void draws(Shape &shape) { shape.draw(); }
void moves(Shape &shape) { shape.move(); }
void calls(void (*pointer)(int)) { pointer(0); }
struct Widget { void click(short) { throw true; } };
void (Widget::*member)(short) = &Widget::click;
void through_member(Widget &widget) { (widget.*member)(0); }
void unsure() { try { undefined(); } catch (Base &) { throw 1; } }
namespace { struct Local {}; }
void other_local() { try { local(); } catch (Local &) {} }
void marked() noexcept { pick(); }
void unmarked() { pick(); }
""",
}
ESCAPES = {
    "derived": {"Derived"},
    "odd": {"Other"},
    "by_base": {"Other", "Hidden"},
    "dead_handler": {"Other"},
    "rethrows": {"Derived"},
    "nested": {"Derived"},
    "helper_base": {"int"},
    "helper_other": {"Other"},
    "translate": {"int", "Other"},
    "twice": {"Other", "long"},
    "once": {"long"},
    "draws": {"char"},
    "calls": {"unsigned int"},
    "through_member": {"bool"},
    "unsure": {"unknown", "int"},
    "other_local": {"Local"},
}
QUIET = ["sealed", "safe", "moves", "no_handler_emitted", "marked", "unmarked"]


@functools.cache
def flow_for(target):
    return flow_of(SOURCES, target)


@pytest.mark.parametrize("target", TARGETS)
def test_what_leaves_each_function(target):
    found = by_name(flow_for(target).escapes)
    assert {name: found.get(name) for name in ESCAPES} == ESCAPES
    assert not set(QUIET) & set(found)


@pytest.mark.parametrize("target", TARGETS)
def test_what_ends_the_program(target):
    assert ends(flow_for(target)) == {
        ("sealed", "Derived", "noexcept"),
        ("Careless::~Careless", "Other", "destructor"),
        ("twice", "long", "cleanup"),
    }


@pytest.mark.parametrize("target", TARGETS)
def test_dead_handlers_are_found_at_their_catch(target):
    handlers = flow_for(target).handlers
    lines = SOURCES["users.cpp"].split("\n")
    dead = handlers[handlers.is_dead]
    assert list(zip(dead.name, dead.handler, strict=True)) == [
        ("dead_handler", "catch (const Derived &)"),
        ("no_handler_emitted", "catch (int)"),
        ("other_local", "catch (Local &)"),
    ]
    assert all("catch" in lines[line - 1] for line in dead.line)
    assert list(handlers[handlers.name == "rethrows"].types) == [("Derived",), ("Other",)]


@pytest.mark.parametrize("target", TARGETS)
def test_paths_have_their_cleanups_and_rethrows(target):
    flow = flow_for(target)
    assert steps(flow, "sealed", "Derived") == [
        "derived: throw Derived",
        "derived: cleanup ~Guard",
        "derived: leave to the caller",
        "sealed: call derived",
        "sealed: terminate std::terminate",
    ]
    assert steps(flow, "helper_other")[2:] == [
        "helper_other: call other",
        "helper_other: catch catch (...)",
        "translate: rethrow Other",
        "translate: leave to the caller",
        "helper_other: call translate",
        "helper_other: leave to the caller",
    ]


@pytest.mark.parametrize("target", TARGETS[:2])
def test_functions_that_could_be_noexcept(target):
    rows = flow_for(target).could_be_noexcept.set_index("name")
    assert set(rows.index) == {"moves", "no_handler_emitted", "unmarked", "Circle::move"}
    assert rows.calls_indirectly["moves"] and not rows.calls_indirectly["unmarked"]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("target", [TARGETS[0], TARGETS[1], TARGETS[3]])
def test_ir_with_no_source_types_misses_nothing(target, level):
    flow = flow_of_modules([each.load() for each in inputs(SOURCES, f"{target} {level}")])
    found = by_name(flow.escapes)
    for name, types in ESCAPES.items():
        assert types <= found[name], name
    exact = ("by_base", "dead_handler", "nested", "helper_base", "helper_other", "odd")
    assert {name: found[name] for name in exact} == {name: ESCAPES[name] for name in exact}
    assert {(name, thrown) for name, thrown, _ in ends(flow)} == {
        ("sealed", "Derived"),
        ("Careless::~Careless", "Other"),
        ("twice", "long"),
    }


def test_unknown_comes_with_its_name_until_it_is_declared():
    flow = flow_for(TARGETS[0])
    row = flow.escapes.query("name == 'unsure' and type == 'unknown'").iloc[0]
    assert (row.thrown_by, row.throw_file) == ("undefined", "users.cpp")
    assert list(flow.undefined.name) == ["undefined()"]
    source = HEADER + "void f() { try { undefined(); other(); } catch (Base &) {} }"
    told = flow_of(source, throws={"undef*": ["Other"], "other": [], "absent": []})
    assert by_name(told.escapes) == {"f": {"Other"}}
    assert any("absent" in note for note in told.notes)


def test_every_throw_of_a_type_can_be_listed():
    flow = flow_of("void a() { throw 1; }\nvoid b() { throw 2; }\nvoid f(int n) { n ? a() : b(); }")
    assert flow.throws("f", "int")[["thrown_by", "line"]].values.tolist() == [["a", 1], ["b", 2]]


def test_only_boom_can_terminate():
    flow = flow_of((CASES / "flow-noexcept.cpp").read_text(), "-O1 -g")
    assert flow.terminates[["function", "type", "line"]].values.tolist() == [
        ["_Z4boomi", "Oops", 8]
    ]
    assert list(flow.path("boom", "Oops").query("action == 'cleanup'").what) == ["~A", "~B"]
    assert list(flow.could_be_noexcept.name) == ["quiet"]
    assert steps(flow, "safe", "Oops")[-1] == "safe: catch catch (Oops &)"


def test_main_initializers_specifications_and_a_rethrow_of_nothing():
    flow = flow_of(
        """int risky(int n) { if (n) throw 1; return 0; }
        int global = risky(global);
        void promises(int n) throw(char) { risky(n & 1); if (n & 2) throw 'c'; }
        void again() { throw; }
        int main(int n, char **) { promises(n); if (n) again(); }""",
        "-std=c++14",
    )
    assert ends(flow) == {
        ("__cxx_global_var_init", "int", "initializer"),
        ("promises", "int", "exception specification"),
        ("again", "no exception", "rethrow"),
        ("main", "char", "main"),
    }
    assert sorted(flow.terminates.line) == [2, 3, 4, 5]
    assert all(len(finding.path) > 1 for finding in flow.with_cleanups())


def test_an_exception_whose_destructor_throws():
    flow = flow_of(
        """struct Bomb { ~Bomb() noexcept(false) { throw 1; } };
        void drop() { throw Bomb(); }
        void f() { try { drop(); } catch (...) {} }"""
    )
    assert by_name(flow.escapes)["f"] == {"int"}


def test_an_exception_outlives_one_that_an_inlined_destructor_catches():
    source = """void hit(int) noexcept;
        struct Tidy { ~Tidy() { try { throw 1; } catch (int) { hit(1); } } };
        __attribute__((noinline)) void risky(int n) { if (n) throw 'c'; }
        void f(int n) { Tidy tidy; risky(n); }""".replace("~Tidy", "[[gnu::always_inline]] ~Tidy")
    for target in TARGETS[:2]:
        flow = flow_of_modules([each.load() for each in inputs(source, f"-O2 {target}")])
        assert by_name(flow.escapes)["f"] == {"char"}


def test_exceptions_pass_through_c_and_through_casts_of_pointers():
    flow = flow_of(
        {
            "each.c": "void each(void (*visit)(void *), void *item) { visit(item); }",
            "main.cpp": """extern "C" void each(void (*)(void *), void *);
                void visit(int *) { throw 1; }
                void f() { each((void (*)(void *))visit, 0); }""",
        }
    )
    assert "int" in by_name(flow.escapes)["f"]


def test_what_undefined_code_supplies_may_be_anything():
    flow = flow_of(
        """struct Task { virtual void run() = 0; };
        struct Mine : Task { void run() override {} } mine;
        Task *plugin() noexcept;
        void own(Task &task) { task.run(); }
        void foreign() { Task *task = plugin(); task->run(); }
        void callback(void (*f)(long)) { f(0); }"""
    )
    assert by_name(flow.escapes) == {"foreign": {"unknown"}, "callback": {"unknown"}}


@pytest.mark.parametrize("target", TARGETS[:2])
def test_virtual_bases_thunks_and_pointers_to_virtual_members(target):
    flow = flow_of(
        """struct Top { virtual void f() {} int field; };
        struct Left : virtual Top { virtual void g() {} };
        struct Right { virtual void h() {} virtual void k(int) {} };
        struct Both : Right, Left {
          void f() override { throw 1; }
          void g() override { throw 'c'; }
          void k(int) override { throw 1L; }
        } both;
        void top(Top &object) { object.f(); }
        void left(Left &object) { object.g(); }
        void right(Right &object) { object.h(); }
        void (Right::*member)(int) = &Right::k;
        void through(Right &object) { (object.*member)(0); }""",
        target,
    )
    found = by_name(flow.escapes)
    assert (found["top"], found["left"], found.get("right")) == ({"int"}, {"char"}, None)
    assert "long" in found["through"]


def test_pointers_that_are_integers_or_are_read_from_undefined_code():
    flow = flow_of(
        """void thrower(void *) { throw 1; }
        unsigned long kept = (unsigned long)&thrower;
        void integer() { ((void (*)(void *))kept)(nullptr); }
        struct Table { int (*run)(int); }; Table *table() noexcept;
        int mine(int) { return 0; } int (*taken)(int) = mine;
        int field() { return table()->run(1); }
        struct Task { virtual int go() { return 0; } } own; void make(Task **) noexcept;
        int filled() { Task *task; make(&task); return task->go(); }""",
        TARGETS[0],
    )
    found = by_name(flow.escapes)
    assert [found["integer"], found["field"], found["filled"]] == [
        {"int"},
        {"unknown"},
        {"unknown"},
    ]


def test_a_strong_definition_replaces_a_weak_one():
    sources = {
        "weak.cpp": "[[gnu::weak]] void hook() { throw 1; } void f() { hook(); }",
        "strong.cpp": "void hook() { throw 'c'; }",
    }
    assert by_name(flow_of(sources).escapes)["f"] == {"char"}


def test_a_template_is_judged_by_all_its_instances():
    flow = flow_of(
        """struct Quiet { void go() noexcept {} }; struct Noisy { void go() { throw 1; } };
        template <class T> void run(T t) { t.go(); }
        template <class T> void guard(T t) { try { t.go(); } catch (int) {} throw 'c'; }
        void all() { run(Quiet()); run(Noisy()); guard(Quiet()); guard(Noisy()); }"""
    )
    assert flow.findings("dead-handler,noexcept") == []


def test_handlers_of_hardware_faults_are_not_dead():
    source = "int f(int *p) { try { return *p; } catch (...) { throw 1; } }"
    flow = flow_of(source, f"{TARGETS[1]} -fasync-exceptions")
    assert not flow.handlers.is_dead.any()
    assert by_name(flow.escapes) == {"f": {"int"}}


def test_queries_about_calls_of_another_stage():
    flow = flow_for(TARGETS[0])
    module = inputs(SOURCES, f"{TARGETS[0]} -O1")[1].load()
    thrown = {call.callee_name: flow.types_thrown_by(call) for call in module["by_base"].invokes()}
    assert thrown == {"_Z7derivedv": ["Derived"], "_Z5otherv": ["Other"], "_Z6hiddenv": ["Hidden"]}
    assert [call.function.demangled for call in flow.callers("Circle::draw")] == ["draws(Shape&)"]
    assert flow.bases("Derived") == ["Base"]
    assert flow.cannot_throw("moves") and not flow.cannot_throw("translate")


def test_a_wrong_name_gets_the_right_ones():
    flow = flow_for(TARGETS[0])
    with pytest.raises(ehlab.NotFound, match="did you mean 'sealed'"):
        flow.path("seald", "Derived")
    with pytest.raises(ehlab.NotFound, match="those that can are Derived"):
        flow.path("sealed", "Other")
    with pytest.raises(ehlab.Error, match="a type is given by name"):
        flow.path("sealed", int)
    with pytest.raises(ehlab.NotFound, match="no exception can leave moves"):
        flow.path("moves")
