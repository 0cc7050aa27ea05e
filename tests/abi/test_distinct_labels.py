"""Labels tell symbols apart, stay short, and find their symbol again."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ehlab
from ehlab.abi.display_names import display_name, distinct_labels, symbol_labels

STRING = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char>>"


def module_of(*names):
    return ehlab.parse("".join(f'define void @"{name}"() {{\n ret void\n}}\n' for name in names))


@pytest.mark.parametrize(
    "expected",
    [
        {"Log::put(int)": "Log::put(int)", "Log::put(char)": "Log::put(char)", "g(int)": "g"},
        {"A::at(int)": "A::at(int)", "A::at(int) const": "A::at(int) const"},
        {
            f"put({STRING}, {STRING} const&, int)": "put(…, int)",
            f"put({STRING}, {STRING} const&, long)": "put(…, long)",
        },
        {
            f"std::vector<{STRING}, std::allocator<int>>::clear()": (
                "vector<basic_string<…>, …>::clear"
            ),
            "std::vector<float, std::allocator<float>>::clear()": "vector<float, …>::clear",
        },
        {
            "core::ptr::drop_in_place<alloc::vec::Vec<u8>>": "drop_in_place<Vec<u8>>",
            "core::ptr::drop_in_place<alloc::vec::Vec<(u8,u16)>>": "drop_in_place<Vec<(…)>>",
            "core::ptr::drop_in_place<alloc::string::String>": "drop_in_place<String>",
        },
        {"A::f()": "A::f", "non-virtual thunk to A::f()": "non-virtual thunk to A::f"},
        {
            "bool operator<(A, A)": "operator<",
            "public: int __cdecl A::operator()(int)": "A::operator()",
        },
    ],
)
def test_a_label_unfolds_only_what_differs(expected):
    assert distinct_labels({name: name for name in expected}) == expected


def test_symbols_that_the_source_spells_alike():
    rust = "_ZN4core3fmt3new17h{}0000000000ffE"
    module = module_of("_ZN1AD0Ev", "_ZN1AD2Ev", rust.format("12ab"), rust.format("34cd"))
    assert list(symbol_labels(module).values()) == [
        "A::~A [deleting]",
        "A::~A [base]",
        "core::fmt::new #12ab",
        "core::fmt::new #34cd",
    ]


def test_coroutine_clones_have_names():
    module = module_of("_Z4pumpv", "_Z4pumpv.resume", "_Z4pumpv.destroy")
    assert list(symbol_labels(module).values()) == ["pump", "pump (.resume)", "pump (.destroy)"]
    assert display_name(module["pump (.resume)"]) == "pump() (.resume)"
    assert module["pump"].name == "_Z4pumpv"


def test_a_label_finds_its_function():
    module = module_of("_ZNSt6vectorIiSaIiEE9push_backERKi", "_ZNSt6vectorIfSaIfEE5clearEv")
    for name, label in symbol_labels(module).items():
        assert "…" in label
        assert module[label].name == name


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.text("ab<>(),: '`\0", max_size=50), max_size=6))
def test_any_names_get_distinct_labels_that_fit(names):
    labels = distinct_labels({f"s{number}": name for number, name in enumerate(names)}, 24)
    assert len(set(labels.values())) == len(names)
    assert all(len(label) <= 24 for label in labels.values())
