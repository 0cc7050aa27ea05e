"""The `name` of a function is qualified in full, and spelt as its source spells it."""

import pytest

import ehlab
from ehlab.abi.display_names import function_name
from ehlab.llvm.demangling import demangle

NAMES = {
    "_ZNK1a1ScvNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEv": (
        "a::S::operator std::string"
    ),
    "_ZNK1a1ScvNSt3__112basic_stringIcNS1_11char_traitsIcEENS1_9allocatorIcEEEEEv": (
        "a::S::operator std::string"
    ),
    "_ZNK1ScvSt6vectorIS0_IiSaIiEESaIS2_EEEv": (
        "S::operator std::vector<std::vector<int, std::allocator<int>>, "
        "std::allocator<std::vector<int, std::allocator<int>>>>"
    ),
    "_ZNK1a2v11ScvPKcEv": "a::v1::S::operator char const*",
    "_ZN1a2v11ScvPFviEEv": "a::v1::S::operator void (*)(int)",
    "_ZN1a2v11S3strB5cxx11Ev": "a::v1::S::str",
    "_ZN1a12_GLOBAL__N_13hidEi": "a::(anonymous namespace)::hid",
    "_ZZNO1a2v11SclEiENK3$_0clEi": "a::v1::S::operator()(int) &&::$_0::operator()",
    "_ZN1a2v12fpIiEEPFviET_": "a::v1::fp<int>",
    "_ZN1a2v1lsIiEEbNS0_1SET_": "a::v1::operator<<<int>",
    "_ZN1a2v1li2_kEy": 'a::v1::operator"" _k',
    "_ZN1a1SnaEm": "a::S::operator new[]",
    "_ZN7company7storage7journal15WriteAheadIndex13flush_pendingEv": (
        "company::storage::journal::WriteAheadIndex::flush_pending"
    ),
    "?f@C@ns@@QEBAHH@Z": "ns::C::f",
    "??BC@ns@@QEBAHXZ": "ns::C::operator int",
    "main": "main",
}


@pytest.mark.parametrize("symbol", NAMES)
def test_a_function_has_its_name_and_is_found_by_it(symbol):
    assert function_name(demangle([symbol])[0]) == NAMES[symbol]
    module = ehlab.parse(f'define void @"{symbol}"() {{\n  ret void\n}}')
    assert module[NAMES[symbol]].name == symbol


@pytest.mark.needs("clang")
def test_every_frame_of_functions_has_the_same_name(tmp_path):
    name = "company::storage::journal::WriteAheadIndex::flush_pending"
    (tmp_path / "a.cpp").write_text("""
        struct Lock { ~Lock(); };
        void write();
        namespace company::storage::journal {
        struct WriteAheadIndex { void flush_pending(int); };
        void WriteAheadIndex::flush_pending(int) { Lock lock; write(); }
        }""")
    module = ehlab.load(tmp_path / "a.cpp", "--target=x86_64-linux-gnu -std=c++17 -O1")
    validation = ehlab.validate(module, module.copy(), functions=[name])
    frames = [
        ehlab.on_throw(module[name]),
        ehlab.crosscheck(module, "wineh-states"),
        ehlab.exception_flow(module).escapes,
        ehlab.sjlj.measure(module),
        ehlab.costs.measure(module).by("function"),
        validation.functions,
        validation.pads,
    ]
    for frame in frames:
        assert set(frame["name"][frame["function"] == module[name].name]) == {name}


def test_a_member_of_a_template_is_found_without_its_namespace_and_arguments():
    symbol = "_ZNK8nlohmann10basic_jsonIiE4dumpEi"
    module = ehlab.parse(f"define void @{symbol}() {{\n  ret void\n}}")
    assert module["basic_json::dump"].name == symbol
