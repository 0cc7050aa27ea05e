"""The address space. Every object has pages of its own, and every address fits in 32 bits.

Functions, globals and the caller's objects have the same addresses in both modules of a comparison.
Those of the heap and the stack depend on the code, so they lie where small numbers and text do not.
"""

PAGE_BITS = 14
PAGE = 1 << PAGE_BITS

FUNCTIONS = range(0x1000_0000, 0x1100_0000)
GLOBALS = range(0x1100_0000, 0x4700_0000)
UNMAPPED = range(0x4700_0000, 0x4B00_0000)
OUTSIDE = range(0x4B00_0000, 0x7F00_0000)  # objects that the caller or a stub owns
HEAP = range(0x8D00_0000, 0x9D00_0000)
STACK = range(0x9D80_0000, 0xF000_0000)
LOCAL = range(HEAP.start, STACK.stop)  # the objects that the code makes itself

INTO_OUTSIDE = 4096  # a pointer to an outside object has room below it too


def span(size: int) -> int:
    """The bytes set aside for an object, so that the address past its end is still its own."""
    return (size // PAGE + 1) * PAGE


def outside_object(number: int) -> int:
    """Every other page is left unmapped, so that a runaway loop stops."""
    return OUTSIDE.start + 2 * PAGE * number + INTO_OUTSIDE


def object_number(address: int) -> int:
    return (address - OUTSIDE.start) // (2 * PAGE)


def is_outside_object(address: int) -> bool:
    return address in OUTSIDE and (address - OUTSIDE.start) % (2 * PAGE) < PAGE
