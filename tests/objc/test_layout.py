import pytest

import ehlab
from ehlab.objc import Interface, Ivar, NSObject, layout

ARM64, X86_64, ARMV7 = "arm64-apple-macosx", "x86_64-apple-macosx", "armv7-apple-ios"


def offsets(interface, target=ARM64, **options):
    rows = layout(interface, target=target, **options)
    return dict(zip(rows.name, rows.offset, strict=True))


def test_a_subclass_fills_its_superclasss_tail_padding():
    base = Interface("Base", [Ivar("flag", "char")], NSObject)
    derived = Interface("Derived", [Ivar("count", "short"), Ivar("total", "double")], base)

    assert offsets(derived) == {"isa": 0, "flag": 8, "count": 10, "total": 16}
    assert offsets(derived, ARMV7) == {"isa": 0, "flag": 4, "count": 6, "total": 8}
    assert layout(base).attrs == {"size": 16, "data_size": 9, "alignment": 8}


def test_ivars_go_by_where_they_are_declared_and_synthesized_ones_by_size():
    ivars = [
        Ivar("big", "double", declared="synthesized"),
        Ivar("small", "char", declared="synthesized"),
        Ivar("hidden", "char", declared="implementation"),
        Ivar("private_", "char", declared="extension"),
        Ivar("shown", "char"),
    ]
    expected = {"shown": 0, "private_": 1, "hidden": 2, "small": 3, "big": 8}

    assert list(offsets(Interface("A", ivars)).items()) == list(expected.items())


def test_a_bit_field_straddles_its_type_only_on_32_bit_ios():
    class_ = Interface("A", [Ivar("a", "unsigned short", 11), Ivar("b", "short", 7)])
    strategy = ["offset", "bit_offset", "bits", "signed", "storage_bits", "containing_bits"]

    assert list(layout(class_, X86_64).loc[1, strategy]) == [2, 0, 7, True, 8, 16]
    assert list(layout(class_, ARMV7).loc[1, strategy]) == [1, 3, 7, True, 16, 24]


def test_an_interface_that_ends_in_a_bit_field_is_closed_under_the_non_fragile_abi():
    derived = Interface("B", [Ivar("next", "char")], Interface("A", [Ivar("a", "int", 1)]))

    assert offsets(derived, ARMV7)["next"] == 4
    assert offsets(derived, ARMV7, abi="fragile")["next"] == 1


def test_unnamed_bit_fields_pad_and_have_no_row():
    ivars = [Ivar("a", "int", 1), Ivar(None, "int", 0), Ivar("", "int", 8), Ivar("b", "int", 1)]

    assert offsets(Interface("A", ivars)) == {"a": 0, "b": 5}


def test_a_class_with_no_ivars_has_an_empty_frame_with_every_column():
    rows = layout(Interface("A", []))

    assert rows.empty
    assert list(rows.columns) == list(layout(NSObject).columns)


@pytest.mark.parametrize(
    ("type_", "on_x86_64", "on_armv7"),
    [
        ("long unsigned int", (8, 8), (4, 4)),
        ("  int\tlong  long ", (8, 8), (8, 4)),
        ("long double", (16, 16), (8, 4)),
        ("unsigned", (4, 4), (4, 4)),
        ("char const*", (8, 8), (4, 4)),
        ("IBOutlet __weak UILabel * _Nullable", (8, 8), (4, 4)),
        ("NSDictionary<NSString *, NSArray<id> *> *", (8, 8), (4, 4)),
        ("Class<NSCopying>", (8, 8), (4, 4)),
        ("char *[3]", (24, 8), (12, 4)),
        ("char (*)[3]", (8, 8), (4, 4)),
        ("int (*(*[2])(int))(void)", (16, 8), (8, 4)),
        ("short[010][1 << 1]", (32, 2), (32, 2)),
        ("int[]", (0, 4), (0, 4)),
        ("CGRect", (32, 8), (16, 4)),
        ("struct _NSRange", (16, 8), (8, 4)),
        ("enum Colour", (4, 4), (4, 4)),
        ("struct Node { struct Node *next; char tag }", (16, 8), (8, 4)),
        ("struct { union { char c; double d; }; char after; }", (16, 8), (12, 4)),
        ("_Atomic long long", (8, 8), (8, 8)),
    ],
)
def test_sizes_and_alignments_of_spellings(type_, on_x86_64, on_armv7):
    for target, expected in ((X86_64, on_x86_64), (ARMV7, on_armv7)):
        rows = layout(Interface("A", [Ivar("x", type_)]), target)
        assert (rows["size"][0], rows.alignment[0]) == expected


def test_a_struct_that_one_ivar_defines_is_known_to_the_next():
    ivars = [Ivar("a", "struct Pair { short x, y; }"), Ivar("b", "struct Pair"), Ivar("c", "char")]

    assert offsets(Interface("A", ivars)) == {"a": 0, "b": 4, "c": 8}


@pytest.mark.parametrize(
    ("ivar", "message"),
    [
        (Ivar("x", "char", 9), "`char x : 9;`: the bit-field is wider than its type: `char` has 8"),
        (Ivar("x", "long", 33), "on armv7-apple-ios: `long x : 33;`: the bit-field is wider"),
        (Ivar("x", "bool", 2), "`bool` has 1 bit"),
        (Ivar("x", "int", 0), "width 0 cannot have a name"),
        (Ivar("x", "int", -1), "cannot be negative"),
        (Ivar("x", "float", 3), "needs an integer type"),
        (Ivar("x", "int", 3, declared="synthesized"), "is no bit-field or array"),
        (Ivar("x", "unsinged"), "did you mean 'unsigned'"),
        (Ivar("x", "short long"), "`short long` is not a type"),
        (Ivar("x", "int y"), "expected the end, found `y`"),
        (Ivar("x", ""), "expected a type's name, found nothing"),
        (Ivar("x", "void"), "`void` has no size"),
        (Ivar("x", "struct Point"), "`struct Point` has no known size; write it out"),
        (Ivar("x", "char[n]"), "`char x[n];`: `n` is not an integer constant"),
        (Ivar("x", "char[-1]"), "cannot have -1 elements"),
        (Ivar("x", "char[3"), "expected `]`"),
        (Ivar("x", "struct { int a;"), "expected a type's name"),
        (Ivar("x", "__int128"), "armv7-apple-ios has no `__int128`"),
        (Ivar("x", "int " + "(*" * 99 + ")" * 99), "more than 64"),
        (Ivar("isa", "id"), "NSObject already has an ivar of this name"),
    ],
)
def test_a_mistake_names_the_class_and_the_ivar(ivar, message):
    with pytest.raises(ehlab.Error, match=r"^@interface A\b") as raised:
        layout(Interface("A", [ivar], NSObject), ARMV7)

    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: Ivar("two words", "int"), "C identifier"),
        (lambda: Ivar("x", int), "C text"),
        (lambda: Ivar("x", "int", "3"), "whole number"),
        (lambda: Ivar("x", "int", declared="synthesised"), "did you mean 'synthesized'"),
        (lambda: Interface("A", [("x", "int")]), "list of Ivar"),
        (lambda: Interface("A", [], "NSObject"), "must be an Interface"),
        (lambda: layout("NSObject"), "needs an ehlab.objc.Interface"),
        (lambda: layout(NSObject, "sparc-sun-solaris"), "does not know the target"),
        (lambda: layout(NSObject, 64), "must be a triple"),
        (lambda: layout(NSObject, abi="nonfragile"), "did you mean 'non-fragile'"),
    ],
)
def test_wrong_arguments(misuse, message):
    with pytest.raises(ehlab.Error, match=message):
        misuse()
