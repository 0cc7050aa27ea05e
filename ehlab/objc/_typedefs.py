"""The type names that the C library's and Apple's headers define, as C spells them."""

from functools import cache

from ehlab.objc.target import Target

_EVERYWHERE = {
    "signed char": "int8_t int_least8_t int_fast8_t SInt8",
    "unsigned char": "uint8_t uint_least8_t uint_fast8_t u_int8_t u_char UInt8 Byte Boolean",
    "short": "int16_t int_least16_t SInt16",
    "unsigned short": "uint16_t uint_least16_t u_int16_t u_short UInt16 char16_t unichar UniChar",
    "int": "int32_t int_least32_t SInt32 OSStatus pid_t",
    "unsigned int": "uint32_t uint_least32_t u_int32_t u_int UInt32 char32_t uid_t gid_t OSType",
    "long": "ssize_t ptrdiff_t intptr_t time_t CFIndex NSComparisonResult",
    "unsigned long": "size_t uintptr_t u_long CFOptionFlags CFHashCode CFTypeID",
    "long long": "int64_t int_least64_t int_fast64_t intmax_t SInt64",
    "unsigned long long": "uint64_t uint_least64_t uint_fast64_t u_int64_t uintmax_t UInt64",
    "__int128": "__int128_t",
    "unsigned __int128": "__uint128_t",
    "_Bool": "bool",
    "float": "Float32",
    "double": "Float64 NSTimeInterval CFTimeInterval CFAbsoluteTime",
    "struct objc_class *": "Class",
    "struct objc_selector *": "SEL",
    "struct __sFILE": "FILE",
    "const void *": "CFTypeRef CFStringRef CFArrayRef CFDictionaryRef CFDataRef",
    "void (*)(void)": "IMP",
    "void (^)(void)": "dispatch_block_t",
    "id": "dispatch_queue_t dispatch_semaphore_t dispatch_group_t dispatch_source_t",
    "struct { unsigned int opaque; }": "os_unfair_lock",
    "struct { NSUInteger location, length; }": "NSRange",
    "struct { CFIndex location, length; }": "CFRange",
    "struct { CGFloat x, y; }": "CGPoint NSPoint",
    "struct { CGFloat width, height; }": "CGSize NSSize",
    "struct { CGFloat dx, dy; }": "CGVector",
    "struct { CGPoint origin; CGSize size; }": "CGRect NSRect",
    "struct { CGFloat top, left, bottom, right; }": "NSEdgeInsets UIEdgeInsets",
    "struct { CGFloat a, b, c, d, tx, ty; }": "CGAffineTransform",
}
BUILT_IN = frozenset({"Class", "SEL", "__int128_t", "__uint128_t"})  # clang needs no header


@cache
def typedefs(target: Target) -> dict[str, str]:
    """Each comes after the names that it uses."""
    particular = {
        "BOOL": target.objc_bool,
        "NSInteger": "long",
        "NSUInteger": "unsigned long",
        "CGFloat": "double" if target.pointer == 8 else "float",
        "wchar_t": "int" if target.char_is_signed else "unsigned int",
        "off_t": "long long" if target.is_apple else "long",
    }
    for bits, name in ((16, "short"), (32, "int")):
        fast = name if target.is_apple else "long"
        particular |= {f"int_fast{bits}_t": fast, f"uint_fast{bits}_t": f"unsigned {fast}"}
    return particular | {n: text for text, names in _EVERYWHERE.items() for n in names.split()}
