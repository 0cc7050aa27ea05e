"""Cases that have the shape of public bug reports."""

import re
from pathlib import Path

import pytest

import ehlab
from ehlab.abi.exception_codes import exception_code
from tests.support import load_case

needs_clang = pytest.mark.needs("clang")
WINDOWS_HEADERS = "/usr/share/mingw-w64/include/winnt.h"


def what(function, *arguments, **options):
    return ehlab.on_throw(function, *arguments, **options).what.tolist()[1:]


@needs_clang
@pytest.mark.parametrize("from_ir", [False, True])
def test_a_cxx_class_in_objective_cxx(from_ir):
    module = load_case("catch-objcxx.mm")
    module = ehlab.parse(str(module)) if from_ir else module
    assert what(module["f"], "may", "Err") == what(module["g"], "may", "Err") == ["to the caller"]
    assert what(module["f"], "may", "Err *") == ["to the caller"]
    assert what(module["g"], "may", "Err *") == ["catch (Err *)"]
    assert what(module["f"], "may", "NSException") == ["@catch (id)"]
    assert "write `Other *`" in ehlab.on_throw(module["f"], "may", "Other").note[0]


@needs_clang
@pytest.mark.parametrize("code", ["EXCEPTION_ACCESS_VIOLATION", 0xC0000005, "STATUS_NO_MEMORY"])
def test_a_structured_exception_in_cxx(code):
    assert what(load_case("catch-fault-ehsc.cpp")["f"], "fault", code) == ["to the caller"]
    asynchronous = load_case("catch-fault-ehsc.cpp", "-fasync-exceptions")["f"]
    assert what(asynchronous, "fault", code) == ["~G", "catch (...)"]


@needs_clang
@pytest.mark.parametrize("scope", ["std::filesystem", "std::__1::__fs::filesystem", "filesystem"])
def test_inline_namespaces(scope):
    name = f"{scope}::filesystem_error"
    function = load_case("catch-inline-namespace.cpp")["f"]
    assert what(function, "may", name) == ["catch (std::filesystem::filesystem_error &)"]


@needs_clang
def test_a_users_own_inline_namespace(tmp_path):
    source = "namespace lib { inline namespace v2 { struct Error {}; } }\nvoid may();\n"
    (tmp_path / "a.cpp").write_text(source + "void f() { try { may(); } catch (lib::Error &) {} }")
    function = ehlab.load(tmp_path / "a.cpp")["f"]
    assert what(function, "may", "lib::Error") == ["catch (lib::v2::Error &)"]


@needs_clang
def test_microsofts_nullptr():
    assert what(load_case("catch-nullptr-msvc.cpp")["f"]) == ["catch (...)"]


@needs_clang
@pytest.mark.parametrize("target", ["x86_64", "aarch64", "i686"])
def test_a_faulting_load(target):
    def actions(name, *flags):
        function = load_case("seh-load-in-try.c", f"--target={target}-pc-windows-msvc", *flags)[
            name
        ]
        [load] = [
            i
            for i in function.instructions()
            if i.opcode == "load" and i.type == "i32" and "volatile" in i.flags
        ]
        table = ehlab.on_throw(function, at=load)
        assert table.equals(ehlab.on_throw(function, at=table.line[0], type="ACCESS_VIOLATION"))
        return [action for action in table.action if action != "filter"]

    assert actions("peek") == actions("peek_then_call") == ["throw", "leave"]
    if target != "i686":  # there LLVM stores no state for the marker
        assert actions("peek", "-fasync-exceptions") == ["throw", "catch"]


def test_a_fault_needs_windows():
    function = ehlab.samples.load("nested-try.linux")["f"]
    load = next(inst for inst in function.instructions() if inst.opcode == "load")
    with pytest.raises(ehlab.NotApplicable, match="does not use SEH"):
        ehlab.on_throw(function, at=load)


@pytest.mark.needs(WINDOWS_HEADERS)
def test_the_codes_are_those_of_the_headers():
    folder = Path(WINDOWS_HEADERS).parent
    status = re.findall(
        r"define (STATUS_\w+) \(\(DWORD\) ?(0x\w{8})", Path(WINDOWS_HEADERS).read_text()
    )
    aliases = re.findall(
        r"define (EXCEPTION_\w+) (STATUS_\w+)", (folder / "minwinbase.h").read_text()
    )
    assert len(status) > 40 and len(aliases) > 20
    assert {name: exception_code(name, "") for name, _ in status} == {
        n: int(c, 0) for n, c in status
    }
    assert all(exception_code(a, "") == exception_code(b, "") for a, b in aliases)


@pytest.mark.parametrize("spelt", ["0xC0000094L", "c0000094", -1073741676, "int divide by zero"])
def test_spellings_of_a_code(spelt):
    assert exception_code(spelt, "") == 0xC0000094
    assert exception_code("Timeout", "") is None


@needs_clang
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_cleanups_name_their_variables(level, tmp_path):
    (tmp_path / "a.cpp").write_text(
        """void drop(int *) noexcept; struct V { int *p; V(); ~V() { drop(p); } };
        struct Outer { V inner; ~Outer(); }; void wrap(Outer &); void g() { Outer o; wrap(o); }
        struct Pair { V first, second; Pair(); };
        void use(V &, V &);
        void f() { V names; V values; use(names, values); }
        Pair::Pair() { use(first, second); }"""
    )
    module = ehlab.load(tmp_path / "a.cpp", [level, "-g"])
    assert ehlab.on_throw(module["f"], "use").variable.tolist() == ["", "values", "names", ""]
    assert ehlab.on_throw(module["g"], "wrap").variable.tolist() == ["", "o", ""]
    members = ehlab.on_throw(module["_ZN4PairC2Ev"], "use").variable.tolist()
    assert members == ["", "this->second", "this->first", ""]


@pytest.mark.needs("rustc")
def test_rust_drops_have_types():
    function = next(f for f in load_case("rust-result-leak.rs") if "issue" in f.demangled)
    table = ehlab.on_throw(function, at=function.invokes()[0])
    assert table.what.tolist()[1:] == ["drop_in_place<Lock>", "to the caller"]
    assert (table.call[0].partition("(")[0], table.variable[1]) == ("drop_in_place<Flush>", "_lock")


@pytest.mark.needs("rustc")
def test_catch_unwind():
    module = load_case("rust-catch-unwind.rs")
    assert what(module["caught"], "step") == ["drop_in_place<Guard>", "catch_unwind"]
    assert what(module["two_guards"], "step")[0] == "drop_in_place<String>"


@needs_clang
def test_messages_go_by_their_selectors():
    module = load_case("gnustep-arm-reraise.m")
    assert ehlab.on_throw(module["middle"], at="raise").call.unique().tolist() == ["[t raise]"]
    verdicts = ehlab.crosscheck(module, "exception-tables").verdict.tolist()
    assert verdicts == ["agrees", "agrees", "nothing to check"]


def test_catch_unwind_on_windows():
    """rustc's own form of it for MSVC: a handler for the panic, and one for foreign exceptions."""
    module = ehlab.parse("""target triple = "x86_64-pc-windows-msvc"
        @__rust_panic_type_info = linkonce_odr global { ptr, ptr, [11 x i8] }
            { ptr null, ptr null, [11 x i8] c"rust_panic\\00" }
        declare void @step()
        declare i32 @__CxxFrameHandler3(...)
        define void @f() personality ptr @__CxxFrameHandler3 {
          %slot = alloca ptr
          invoke void @step() to label %done unwind label %dispatch
        dispatch:
          %switch = catchswitch within none [label %panic, label %foreign] unwind to caller
        panic:
          %p = catchpad within %switch [ptr @__rust_panic_type_info, i32 8, ptr %slot]
          catchret from %p to label %done
        foreign:
          %q = catchpad within %switch [ptr null, i32 64, ptr null]
          catchret from %q to label %done
        done:
          ret void
        }""")
    assert what(module["f"]) == what(module["f"], type="panic") == ["catch_unwind"]


@needs_clang
def test_with_the_flow_of_the_program(tmp_path):
    header = "struct Base {}; struct Oops : Base {}; struct G { ~G(); }; void leaf(); void mid();\n"
    sources = {
        "leaf.cpp": "void leaf() { throw Oops(); } G::~G() {} void quiet() {}",
        "mid.cpp": "void quiet(); void mid() { G g; quiet(); try { leaf(); } catch (int) {} }",
        "top.cpp": "void a() { try { mid(); } catch (Base &) {} } void b() noexcept { mid(); }",
    }
    for name, text in sources.items():
        (tmp_path / name).write_text(header + text)
    flow, mid = ehlab.exception_flow(tmp_path), ehlab.load(tmp_path / "mid.cpp")["mid"]
    assert ehlab.on_throw(mid, "leaf").type.unique().tolist() == ["int", "any other"]
    assert ehlab.on_throw(mid, "leaf", flow=flow).type.unique().tolist() == ["Oops"]
    assert ehlab.on_throw(mid, "quiet", flow=flow).action.tolist() == ["none"]
    assert ehlab.on_throw(mid, "leaf", "int", flow=flow).action.tolist() == ["none"]
    table = ehlab.on_throw(mid, "leaf", flow=flow, callers=True)
    assert table[table.action != "throw"][["function", "depth", "what"]].values.tolist() == [
        ["_Z3midv", 0, "~G"],
        ["_Z3midv", 0, "to the caller"],
        ["_Z1av", 1, "catch (Base &)"],
        ["_Z1bv", 1, "std::terminate"],
    ]


@needs_clang
@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "x86_64-pc-windows-msvc"])
def test_a_type_meets_the_handler_that_is_spelt_like_it(target, tmp_path):
    names = ["stack_overflow", "TIMEOUT", "U<unsigned>", "U<long long>"]
    source = "struct stack_overflow {}; struct TIMEOUT {}; template <class> struct U {};"
    handlers = "".join(f" catch ({name} &) {{}}" for name in names)
    (tmp_path / "a.cpp").write_text(
        f"{source} void may(); void f() {{ try {{ may(); }}{handlers} }}"
    )
    table = ehlab.on_throw(ehlab.load(tmp_path / "a.cpp", f"--target={target}")["f"], "may", names)
    assert table[table.action == "catch"].what.nunique() == len(names)


def test_a_mistyped_code_is_no_cxx_type():
    function = ehlab.samples.load("seh-nested.win64")["handle_request"]
    with pytest.raises(ehlab.NotFound, match="did you mean 'ACCESS_VIOLATION'"):
        ehlab.on_throw(function, "copy_from_user", "ACESS_VIOLATION")


@needs_clang
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize(
    "target", ["x86_64-linux-gnu", "i686-pc-windows-msvc", "wasm32-wasi -fwasm-exceptions"]
)
def test_a_handler_has_the_line_of_its_catch(target, level, tmp_path):
    def lines(module, name):
        rows = ehlab.on_throw(module[name], "work")
        return sorted(rows.line[rows.action == "catch"])

    flags = f"--target={target} {level} -g"
    assert lines(load_case("catch-lines.cpp", *flags.split()), "f") == [7, 9, 11]
    (tmp_path / "a.h").write_text("""namespace n { struct A {}; struct B {}; } void work();
        using Alias = n::B; void log(int);
        inline int g() { try {
          try { work(); } catch (n::A *) { return 1;
          } catch (const Alias &) { log(2);
          } return 0;
        } catch (n::A) { return 3;
        } catch (unsigned) { return 4;
        } catch (int number) { return 4; } }""")
    (tmp_path / "a.cpp").write_text('#include "a.h"\nauto kept = g;')
    assert lines(ehlab.load(tmp_path / "a.cpp", flags), "g") == [4, 5, 7, 8, 9]
