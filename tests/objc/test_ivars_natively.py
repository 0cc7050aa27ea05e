"""Run the loads and stores of bit-fields on bytes that Python can see."""

import ctypes
import random

import pytest

from ehlab import objc
from tests.objc import hierarchies
from tests.objc.oracle import load_library, seeds

pytestmark = pytest.mark.needs("clang")

MARGIN = 16  # bytes on either side of the object


def accessors(lowest, name):
    field = objc.Field("self", name)
    yield objc.Function(f"get_{name}", objc.Return(field), {"self": lowest}, "long long")
    parameters = {"self": lowest, "value": "long long"}
    yield objc.Function(f"set_{name}", objc.Assign(field, "value"), parameters)


def check_bit_field(library, row, size, slide, is_bool, rng):
    get, set_ = library[f"get_{row.name}"], library[f"set_{row.name}"]
    get.restype = ctypes.c_uint64
    start, mask = 8 * (MARGIN + slide + row.offset) + int(row.bit_offset), 2 ** int(row.bits) - 1
    for value in (0, 2**64 - 1, rng.getrandbits(64), rng.getrandbits(64)):
        before = rng.randbytes(size + slide + 2 * MARGIN)
        memory = ctypes.create_string_buffer(before, len(before))
        self = ctypes.byref(memory, MARGIN)
        stored = int(value != 0) if is_bool else value & mask

        set_(self, ctypes.c_uint64(value))

        expected = int.from_bytes(before, "little") & ~(mask << start) | stored << start
        assert int.from_bytes(memory.raw, "little") == expected, row
        is_negative = row.signed and stored > mask // 2
        assert get(self) == (stored - mask - 1 if is_negative else stored) % 2**64, row
        assert int.from_bytes(memory.raw, "little") == expected, row


@pytest.mark.parametrize("abi", ["fragile", "non-fragile"])
@pytest.mark.parametrize("target", ["arm64-apple-macosx", "x86_64-apple-macosx", "armv7-apple-ios"])
def test_bit_fields_leave_their_neighbours_alone(target, abi, tmp_path):
    bit_fields, functions = [], []
    for seed in seeds("EHLAB_OBJC_HIERARCHIES", 20):
        lowest = hierarchies.random_hierarchy(seed)
        rows = objc.layout(lowest, target, abi=abi)
        for row in rows.dropna(subset="bits").itertuples():
            bit_fields.append((row, rows.attrs["size"]))
            functions += accessors(lowest, row.name)
    library = load_library(objc.emit(functions, target, abi=abi).module, tmp_path / "ivars.so")

    rng = random.Random(0)
    for row, size in bit_fields:
        is_bool = row.type in ("bool", "_Bool") or (row.type == "BOOL" and "arm64" in target)
        check_bit_field(library, row, size, 0, is_bool, rng)
        if abi == "non-fragile":  # as the runtime does when a superclass has grown
            ctypes.c_int32.in_dll(library, f"OBJC_IVAR_$_{row.owner}.{row.name}").value += 24
            check_bit_field(library, row, size, 24, is_bool, rng)
    print(f"{target}, {abi}: {len(bit_fields)} bit-fields")
