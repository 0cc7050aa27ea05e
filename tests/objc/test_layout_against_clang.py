import pytest

from ehlab.objc import layout
from tests.objc import hierarchies
from tests.objc.oracle import clang_ir, seeds

pytestmark = pytest.mark.needs("clang")

NUMBERS = seeds("EHLAB_OBJC_HIERARCHIES", 20)
FLAGS = ("-fblocks", "-ffreestanding")
TARGETS = [
    *("arm64-apple-macosx", "x86_64-apple-macosx", "armv7-apple-ios"),
    *("arm64_32-apple-watchos", "armv7k-apple-watchos", "i386-apple-ios-simulator"),
    *("x86_64-apple-ios-simulator", "x86_64-linux-gnu", "i686-linux-gnu", "aarch64-linux-gnu"),
    "armv7-linux-gnueabihf",
]


def differences(ours, clangs):
    """The first few, since pytest would take minutes to print how two large dicts differ."""
    pairs = [(name, ours.get(name), clangs.get(name)) for name in ours | clangs]
    return [pair for pair in pairs if pair[1] != pair[2]][:5]


@pytest.mark.parametrize("target", TARGETS)
def test_offsets_sizes_and_bit_fields_equal_clangs(target):
    classes = [hierarchies.random_hierarchy(seed) for seed in NUMBERS]
    source = hierarchies.clearing_source(classes)
    ir = clang_ir(source, f"--target={target}", "-fobjc-runtime=macosx", *FLAGS)

    offsets, bit_fields, data_sizes = {}, {}, {}
    for lowest in classes:
        rows = layout(lowest, target=target, abi="non-fragile")
        data_sizes[lowest.name] = rows.attrs["data_size"]
        offsets.update(zip(rows.name, rows.offset, strict=True))
        for row in rows.dropna(subset="bits").itertuples():
            bit_fields[row.name] = (row.storage_bits, row.bit_offset, row.bits)

    assert not differences(offsets, hierarchies.read_offsets(ir))
    assert not differences(bit_fields, hierarchies.read_bit_fields(ir))
    clangs = hierarchies.read_data_sizes(ir)
    assert not differences(data_sizes, {name: clangs[name] for name in data_sizes})
    print(f"{target}: {len(offsets)} offsets and {len(bit_fields)} bit-fields agree")


@pytest.mark.parametrize("target", ["i386-apple-macosx", "armv7-apple-ios", "x86_64-linux-gnu"])
def test_fragile_offsets_sizes_and_alignments_equal_clangs(target):
    classes = [hierarchies.random_hierarchy(seed, ["interface"]) for seed in NUMBERS]
    claims, offsets = [], {}
    for lowest in classes:
        rows = layout(lowest, target, abi="fragile")
        claims.append(f"sizeof({lowest.name}) == {rows.attrs['size']}")
        claims.append(f"__alignof__({lowest.name}) == {rows.attrs['alignment']}")
        offsets.update(zip(rows.name, rows.offset, strict=True))
    source = hierarchies.clearing_source(classes)
    source += "".join(f"\n_Static_assert({claim});" for claim in claims)

    ir = clang_ir(source, f"--target={target}", "-fobjc-runtime=macosx-fragile", *FLAGS)

    assert not differences(offsets, hierarchies.read_fragile_offsets(ir))
