"""Seeded random class hierarchies, and what clang says of their layout."""

import random
import re

from ehlab.objc import Interface, Ivar, NSObject

# Written as the real headers write them, and not taken from ehlab's table.
HEADER = """
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#if __OBJC_BOOL_IS_BOOL
typedef bool BOOL;
#elif __APPLE__
typedef signed char BOOL;
#else
typedef unsigned char BOOL;
#endif
#if __LP64__
typedef long NSInteger; typedef unsigned long NSUInteger; typedef double CGFloat;
#else
typedef int NSInteger; typedef unsigned NSUInteger; typedef float CGFloat;
#endif
typedef unsigned short unichar;
typedef struct _NSRange { NSUInteger location, length; } NSRange;
typedef struct CGPoint { CGFloat x, y; } CGPoint;
typedef struct CGRect { CGPoint origin; struct { CGFloat width, height; } size; } CGRect;
@protocol NSCopying @end
@class NSString, NSError, NSArray<T>;
"""
# Each with the width that it has on every target.
INTEGERS = {
    1: ["_Bool", "bool", "BOOL"],
    8: ["char", "signed char", "unsigned char", "char unsigned", "int8_t", "uint8_t"],
    16: ["short", "unsigned short", "short int", "int short unsigned", "uint16_t", "unichar"],
    32: [
        *("int", "unsigned", "signed", "unsigned int", "int signed", "int32_t", "wchar_t"),
        *("long", "long unsigned int", "size_t", "ptrdiff_t", "NSInteger", "NSUInteger"),
    ],
    64: ["long long", "unsigned long long", "long int signed long", "int64_t", "uint64_t"],
}
OTHERS = [
    *("float", "double", "long double", "double long", "CGFloat", "const double"),
    "volatile int",  # as a bit-field, clang 22 emits garbage for it on AAPCS targets
    *("id", "Class", "SEL", "id<NSCopying>", "NSString *", "NSArray<NSString *> *_Nullable"),
    *("void *", "const char *const", "int **", "struct Opaque *", "__unsafe_unretained id"),
    *("void (*)(int, char *)", "BOOL (^)(NSError **error)", "int (*)[3]"),
    *("NSRange", "CGPoint", "struct CGRect", "float _Complex", "_Complex double"),
    *("_Atomic(long long)", "_Atomic short", "_Atomic(struct { char c[3]; })", "__fp16"),
]
ARRAYS = ["char[3]", "short [2][3]", "id[2]", "double[1]", "void (*[2])(void)", "char[0x2 * 3u]"]
PLACES = ["interface"] * 5 + ["extension", "implementation", "implementation", "synthesized"] * 2


def random_hierarchy(seed, places=PLACES):
    """The lowest of one to four classes."""
    rng = random.Random(seed)
    above = rng.choice([None, NSObject])
    for level in range(rng.randint(1, 4)):
        name = f"C{seed}_{level}"
        ivars = [
            _ivar(rng, f"v{seed}_{level}_{number}", rng.choice(places))
            for number in range(rng.randint(0, 9))
        ]
        above = Interface(name, ivars, above)
    return above


def _ivar(rng, name, declared):
    choice = rng.random()
    if declared != "synthesized" and choice < 0.45:
        type_, bits = _bit_field(rng)
        return Ivar(name if bits and rng.random() < 0.9 else "", type_, bits, declared=declared)
    if declared != "synthesized" and choice < 0.52:
        return Ivar(name, rng.choice(ARRAYS), declared=declared)
    return Ivar(name, _type(rng, name), declared=declared)


def _bit_field(rng):
    most = rng.choice(list(INTEGERS))
    bits = rng.choice([0, most, *(rng.randint(1, min(most, top)) for top in (3, 9, 64) * 3)])
    return rng.choice(INTEGERS[most]), bits


def _type(rng, name):
    choice = rng.random()
    if choice < 0.5:
        return rng.choice(rng.choice(list(INTEGERS.values())))
    if choice < 0.85:
        return rng.choice(OTHERS)
    if choice < 0.9:
        fixed = rng.choice(["", ": short ", ": uint8_t ", ": NSInteger "])
        last = 9 if fixed else rng.choice([-1, "1 << 4", "0xffffffff", "0x100000000"])
        return f"enum {fixed}{{ {name}_first, {name}_last = {last} }}"
    members = [_ivar(rng, f"{name}_{number}", "interface") for number in range(rng.randint(1, 4))]
    return f"{rng.choice(['struct', 'struct', 'union'])} {{ {' '.join(map(str, members))} }}"


def lineage(interface):
    return [*lineage(interface.superclass), interface] if interface else []


def clearing_source(hierarchies):
    """The classes, and a function that clears each bit-field, which shows where its bits are."""
    classes = dict.fromkeys(owner for lowest in hierarchies for owner in lineage(lowest))
    clearers = [
        f"void clear_{ivar.name}({owner.name} *o) {{ o->{ivar.name} = 0; }}"
        for owner in classes
        for ivar in owner.ivars
        if ivar.name and ivar.bits
    ]
    return "\n".join([HEADER, *map(str, classes), *clearers])


def read_offsets(ir):
    found = re.findall(r'^@"OBJC_IVAR_\$_\w+\.(\w+)" = .*?(?:global|constant) i\d+ (\d+)', ir, re.M)
    return {name: int(offset) for name, offset in found}


def read_fragile_offsets(ir):
    names = dict(re.findall(r'^(@OBJC_METH_VAR_NAME_[.\d]*) = .*? c"(\w+)', ir, re.M))
    found = re.findall(r"_objc_ivar \{ ptr (@[\w.]+), ptr @[\w.]+, i32 (\d+)", ir)
    return {names[name]: int(offset) for name, offset in found}


def read_data_sizes(ir):
    pattern = r'^@"_OBJC_CLASS_RO_\$_(\w+)" = .*? \{ i32 \d+, i32 \d+, i32 (\d+)'
    return {name: int(size) for name, size in re.findall(pattern, ir, re.M)}


def read_bit_fields(ir):
    """(storage bits, bit offset, width) of each, from the mask that clears it."""
    found = {}
    for name, body in re.findall(r"^define .*?@clear_(\w+)(.*?)^}", ir, re.M | re.S):
        storage = int(re.search(r"store (?:volatile )?i(\d+)", body)[1])
        kept = re.search(r"and i\d+ %[\w.]+, (-?\d+)", body)
        cleared = ~int(kept[1] if kept else 0) % 2**storage
        found[name] = (storage, (cleared & -cleared).bit_length() - 1, cleared.bit_count())
    return found
