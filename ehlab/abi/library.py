"""What the usual functions of the C++, C, Objective-C and Rust libraries throw and call.

This is asked only about functions that the program calls and does not define. The rules cover
libstdc++, libc++ and the throwing helpers of Microsoft's library. A function that no rule names is
not guessed at: it throws `unknown`. The runtimes' own entry points are in `ehlab.abi.runtime`.
"""

from __future__ import annotations

import re
from enum import Flag, auto
from typing import NamedTuple

from ehlab.abi.runtime import STANDARD_THROWS
from ehlab.abi.type_names import OBJECT, PANIC
from ehlab.ir.symbols import qualified_name, without_abi_marks


class Effect(Flag):
    NONE = 0
    USES_STREAM = auto()  # it throws only if the stream's exception mask is set
    CAPTURES = auto()  # it puts the exception that is being handled in an exception_ptr
    RETHROWS_POINTER = auto()
    STARTS_THREAD = auto()  # a function that it is given runs on a new thread
    CALLS_AT_EXIT = auto()
    KEEPS_CALLBACKS = auto()  # it does not call the functions that it is given


class Behaviour(NamedTuple):
    throws: tuple[str, ...] = ()
    effect: Effect = Effect.NONE
    calls_named: str = ""  # a pattern for the program's functions that it may call
    calls_pointer: str = ""  # the signature of a function pointer that it is given and calls
    stores: tuple[str, ...] = ()  # what it may put in an exception_ptr


def _throws(names: str, effect: Effect = Effect.NONE, calls_named: str = "") -> Behaviour:
    return Behaviour(tuple(f"std::{name}" for name in names.split()), effect, calls_named)


NOTHING = Behaviour()
STREAM_FAILURE = "std::ios_base::failure"
# A stream passes on what its buffer throws, if its mask asks for that.
STREAM_BUFFER_VIRTUALS = (
    r"::(?:overflow|underflow|uflow|xsputn|xsgetn|pbackfail|sync|seekoff|seekpos|showmanyc)\("
)

_GROWS = "bad_alloc length_error"
GROWTH_FAILURES = _throws(_GROWS).throws
_STREAM = Behaviour(effect=Effect.USES_STREAM)
_STREAMS = r"std::(?:basic_)?(?:[io]|io)?(?:string|f|span)?stream|std::(?:basic_)?ios|std::ios_base"
_BUFFERS = r"std::basic_(?:stream|string|file)buf|__gnu_cxx::stdio_\w*filebuf"
_STRING = r"std::(?:basic_)?string"
_WITH_POSITION = r".*\(.*(?:string.*&|string_view.*), unsigned"

# Each pattern is matched against the qualified name with no template arguments, followed by the
# parameters. The first rule that fits holds.
_CXX_RULES: list[tuple[str, Behaviour]] = [
    (r"operator new(?:\[\])?\(", _throws("bad_alloc")),
    (r"operator delete", NOTHING),
    (r"std::(?:__throw_|_X)out_of_range", _throws("out_of_range")),
    (r"std::(?:__throw_ios_failure|ios_base::__throw_failure)", Behaviour((STREAM_FAILURE,))),
    (r"std::(?:_Throw_Cpp_error|_Throw_C_error)\(", _throws("system_error")),
    (r"std::_Throw_future_error\(", _throws("future_error")),
    *(
        (rf"std::(?:__throw_|_X){name}\(", _throws(name))
        for name in "bad_alloc bad_array_new_length bad_cast bad_typeid bad_exception logic_error "
        "domain_error invalid_argument length_error runtime_error range_error overflow_error "
        "underflow_error system_error future_error regex_error bad_function_call".split()
    ),
    (r"std::(?:current_exception|nested_exception::nested_exception)\(|__ExceptionPtrCurrent",
     Behaviour(effect=Effect.CAPTURES)),
    (r"std::(?:rethrow_exception|nested_exception::rethrow_nested)\(|__ExceptionPtrRethrow",
     Behaviour(effect=Effect.RETHROWS_POINTER)),
    (r"std::(?:__exception_ptr::)?exception_ptr::|__ExceptionPtr", NOTHING),
    (r"std::set_(?:terminate|unexpected|new_handler)\(", Behaviour(effect=Effect.KEEPS_CALLBACKS)),
    (r"std::(?:terminate|uncaught_exceptions?|__glibcxx_assert_fail|__libcpp_verbose_abort)\(",
     NOTHING),
    (r"std::promise::~promise", Behaviour(stores=("std::future_error",))),
    (r"std::.*::~\w+\(", NOTHING),
    (r"std::(?:\w+_error|invalid_argument|out_of_range|ios_base::failure)::", _throws(_GROWS)),
    (r"std::(?:exception|bad_\w+|type_info|allocator|char_traits)::", NOTHING),
    # Strings
    (rf"{_STRING}::(?:at|_M_check|__throw_out_of_range|copy)\(", _throws("out_of_range")),
    (rf"{_STRING}::(?:_M_check_length|__throw_length_error)\(", _throws("length_error")),
    (rf"{_STRING}::(?:erase|compare)\(unsigned", _throws("out_of_range")),
    (rf"{_STRING}::(?:(?:insert|replace)\(unsigned|substr\()", _throws(f"out_of_range {_GROWS}")),
    (rf"{_STRING}::(?:basic_string|append|assign){_WITH_POSITION}",
     _throws(f"out_of_range {_GROWS}")),
    (rf"{_STRING}::basic_string\(\w+ const\s?\*", _throws(f"logic_error {_GROWS}")),
    (rf"{_STRING}::(?:basic_string\(\)|_Alloc_hider::|_S_\w+\(|operator\[\]|operator std::"
     r"|(?:r?find\w*|compare|erase|c?r?begin|c?r?end|front|back|data|c_str|size|length|empty|swap"
     r"|capacity|max_size|clear|pop_back|get_allocator|__erase\w*|_M_(?:data|local_data|length"
     r"|capacity|set_length|dispose|destroy|is_local|use_local_data|get_allocator|erase|limit"
     r"|disjunct|init_local_buf))\()", NOTHING),
    (rf"{_STRING}::|std::(?:operator\+|to_w?string)\(", _throws(_GROWS)),
    (r"std::sto(?:i|l|ll|ul|ull|f|d|ld)\(", _throws("invalid_argument out_of_range bad_alloc")),
    (r"std::(?:to_chars|from_chars|__from_chars\w*)\(", NOTHING),
    # Streams and locales
    (rf"(?:{_STREAMS}|{_BUFFERS})::(?:str|view)\(", _throws(_GROWS)),
    (rf"(?:{_STREAMS})::(?:basic_\w+|\w*stream|init|open|imbue|copyfmt|[ip]word|_M_grow_words"
     r"|register_callback)\(", _throws("bad_alloc", Effect.USES_STREAM)),
    (rf"(?:{_STREAMS})::(?:operator bool|operator!|Init::Init|(?:good|eof|fail|bad|rdstate|widen"
     r"|narrow|fill|tie|flags|width|precision|setf|unsetf|getloc|gcount|is_open|ios_base|_M_init"
     r"|sync_with_stdio|xalloc|swap|move|set_rdbuf)\(|(?:rdbuf|exceptions)\(\))", NOTHING),
    (rf"(?:{_STREAMS})::|std::(?:__[io]stream_\w+|endl|ends|flush|ws|getline|operator<<"
     r"|operator>>)\(", _STREAM),
    (rf"(?:{_BUFFERS})::(?:basic_\w+|[ep]?[gp]ptr|eback|pbase|set[gp]|[gp]bump|getloc|is_open)\(",
     NOTHING),
    (r"std::basic_filebuf::(?:open|close|setbuf|imbue)\(", _throws("bad_alloc")),
    (rf"(?:{_BUFFERS}|std::__basic_file)::",
     _throws(f"ios_base::failure {_GROWS}", calls_named=STREAM_BUFFER_VIRTUALS)),
    (r"std::(?:locale::)?use_facet\(", _throws("bad_cast")),
    (r"std::locale::(?:classic\(|locale\(\)|locale\(std::locale const\s?&\)|id::|facet::|operator)",
     NOTHING),
    (r"std::locale::", _throws("runtime_error bad_alloc")),
    (r"std::(?:ctype|__ctype_abstract_base|codecvt|has_facet)\b", NOTHING),
    (r"std::(?:numpunct|moneypunct|collate|num_put|num_get|time_put|time_get|__num_\w+)::",
     _throws(_GROWS)),
    # Containers and memory
    (r"std::(?:_Rb_tree_\w+|__detail::_List_node_base::\w+|__detail::_Prime_rehash_policy::\w+"
     r"|_Hash_bytes|_Fnv_hash_bytes|__hash_memory|__sort|align|__shared_(?:weak_)?count::\w+"
     r"|_Sp_make_shared_tag::\w+|_Sp_locker::\w+|__get_sp_mut|__sp_mut::\w+)\(", NOTHING),
    (r"std::__next_prime\(", _throws("overflow_error")),
    (r"std::pmr::", _throws("bad_alloc", calls_named=r"::do_allocate\(")),
    (r"std::(?:error_code|error_condition|error_category|__do_message)::", _throws(_GROWS)),
    # Threads, time and files
    (r"std::(?:thread::(?:_M_start_thread|join|detach)|\w*mutex::lock\w*)\(",
     _throws("system_error", Effect.KEEPS_CALLBACKS)),
    (r"std::(?:__thread_struct::|__thread_local_data\()", _throws("bad_alloc system_error")),
    (r"std::(?:condition_variable|this_thread|thread|chrono::\w+_clock|\w*mutex"
     r"|__atomic_futex\w*)::", NOTHING),
    (r"std::__future_base::_Result_base::", NOTHING),
    (r"std::(?:__assoc_sub_state::copy|future::get)\(",
     _throws("system_error", Effect.RETHROWS_POINTER)),
    (r"std::__assoc_sub_state::(?:wait|__sub_wait)\(", _throws("system_error")),
    (r"std::(?:__assoc_sub_state|future|shared_future|promise)::",
     _throws("future_error system_error bad_alloc")),
    (r"std::__call_once\(", NOTHING),
    (r"std::random_device::", _throws("runtime_error system_error bad_alloc")),
    (r"std::(?:__fs::)?filesystem::", _throws(f"filesystem::filesystem_error {_GROWS}")),
    (r"std::(?:__get_classname|__get_collation_name|__match_any_but_newline)\b", _throws(_GROWS)),
]  # fmt: skip
_COMPILED_RULES = [(re.compile(pattern), behaviour) for pattern, behaviour in _CXX_RULES]

# Their inline bodies throw only for a stream with no `ctype` facet, which no char stream is.
_TRUSTED_OVER_BODY = re.compile(r"std::(?:basic_ios::(?:widen|narrow|fill)|__check_facet)\(")
_SETS_STREAM_MASK = re.compile(r"std::(?:basic_ios|ios|ios_base)::exceptions\((?!\)|void)")
_THREAD_ENTRY = re.compile(r"std::(?:thread::_State_impl::_M_run|__thread_proxy)\(")

_CALL_ONCE = r"^std::(?:once_flag::_Prepare_execution|call_once).*::(?:__invoke|_FUN)\("
_C_BEHAVIOURS = {
    **{symbol: Behaviour((thrown,)) for symbol, thrown in STANDARD_THROWS.items()},
    "__RTDynamicCast": _throws("bad_cast"),
    "__RTtypeid": _throws("bad_typeid"),
    "objc_enumerationMutation": Behaviour(("NSException *",)),
    "__once_proxy": Behaviour(calls_named=_CALL_ONCE),
    "pthread_once": Behaviour(calls_named=_CALL_ONCE, calls_pointer="void()"),
    **dict.fromkeys(["qsort", "bsearch", "lfind", "lsearch", "tsearch", "tfind"],
                    Behaviour(calls_pointer="i32(ptr,ptr)")),
    "qsort_r": Behaviour(calls_pointer="i32(ptr,ptr,ptr)"),
    **dict.fromkeys(["pthread_create", "thrd_create", "_beginthread", "_beginthreadex",
                     "CreateThread"], Behaviour(effect=Effect.STARTS_THREAD)),
    **dict.fromkeys(["atexit", "at_quick_exit", "__cxa_atexit", "__cxa_thread_atexit",
                     "_tlv_atexit"], Behaviour(effect=Effect.CALLS_AT_EXIT)),
    **dict.fromkeys(["signal", "sigaction", "pthread_key_create", "pthread_atfork"],
                    Behaviour(effect=Effect.KEEPS_CALLBACKS)),
}  # fmt: skip
_C_FUNCTIONS = re.compile(
    r"v?(?:f|s|sn|d|as)?w?(?:printf|scanf)|f?(?:get|put)w?(?:c|s|char)|ungetw?c|get(?:line|delim)"
    r"|f(?:open|dopen|reopen|memopen|close|flush|read|write|seeko?|tello?|[gs]etpos|eof|error|ileno)"
    r"|rewind|clearerr|perror|setv?buf|tmpfile|tmpnam|remove|rename|p(?:open|close)|system"
    r"|mem(?:cpy|move|set|cmp|r?chr|mem)|b(?:cmp|zero)|wmem\w+|wcs\w+|mb\w*to\w+|wc\w*tomb"
    r"|str(?:n?(?:len|cpy|cat|cmp|casecmp|dup)|r?chr|str|c?spn|pbrk|tok|coll|xfrm|error|[fp]time)"
    r"(?:_[rl])?|strto(?:u?ll?|[dfl]|ld|[iu]max)(?:_l)?|ato(?:[fil]|ll)"
    r"|isw?(?:alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit|atty)"
    r"|tow?(?:lower|upper)|(?:m|c|re|aligned_)alloc|posix_memalign|free|l{0,2}(?:abs|div)"
    r"|s?rand(?:om)?|abort|_?[eE]xit|quick_exit|(?:get|set|put|unset)env|(?:sig)?(?:set|long)jmp"
    r"|(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|m1)?|log(?:2|10|1p|b)?|pow|sqrt|cbrt|hypot|ceil|floor"
    r"|trunc|l{0,2}(?:round|rint)|nearbyint|f(?:abs|mod|min|max|ma|dim|rexp)|modf|ldexp|scalbn"
    r"|remainder|copysign|nextafter|nan|erfc?|[lt]gamma)[fl]?"
    r"|time|clock(?:_gettime)?|gettimeofday|(?:diff|mk|gm|local|asc|c)time(?:_r)?|(?:u|nano)?sleep"
    r"|setlocale|localeconv|(?:new|use|free)locale|raise|kill|fork|exec[lv][ep]?|wait(?:pid)?"
    r"|open(?:at|dir)?|creat|close(?:dir)?|p?(?:read|write)v?|read(?:dir|link)|lseek|[fl]?stat"
    r"|fsync|fcntl|ioctl|pipe|dup2?|access|unlink|(?:mk|rm|ch)dir|getcwd|realpath|mk[sd]temp"
    r"|get(?:pid|uid|opt|opt_long|addrinfo)|sysconf|m(?:un)?map|mprotect|poll|p?select|socket"
    r"|bind|listen|accept|connect|send(?:to|msg)?|recv(?:from|msg)?|shutdown|[gs]etsockopt"
    r"|reg(?:comp|exec|free|error)|fnmatch"
    r"|epoll_(?:create1?|ctl|wait)|sched_yield|syslog|dl(?:sym|close|error)"
    r"|pthread_(?!exit|cancel|testcancel)\w+|sem_(?:init|destroy|post|\w*wait)"
    r"|assert(?:_fail|_rtn)?|w?assert|errno(?:_location)?|error|ctype_\w+_loc|stack_chk_fail"
    r"|acrt_iob_func|stdio_common_\w+|cxa_\w+|dynamic_cast|purecall|Init_thread_\w+"
    r"|(?:mul|div)[sdx]c3|atomic_\w+|Block_\w+|objc_(?!msgSend|exception_)\w+|sel_\w+|NSLog"
)
# They read memory and change none, though a header need not say so.
PURE = frozenset(
    "atof atoi atol atoll getenv strcasecmp strncasecmp strcoll htonl htons ntohl ntohs".split()
)
# What error paths usually call, and what no `longjmp` is expected to leave.
NEVER_JUMPS = re.compile(
    r"_{0,2}(?:[eE]xit|abort|assert\w*|quick_exit|stack_chk_fail|free|[mc]alloc|realloc"
    r"|f(?:close|flush|puts|putc|write)|puts|perror|v?(?:f|s|sn)?printf|mem\w+|str\w+|close)"
)
_C_DECORATION = re.compile(r"^\x01?_*(?:isoc\d+_)?|(?:64|_chk|_unlocked|\$\w+)+$")
_TEMPLATE_ARGUMENTS = re.compile(r"(?<!operator)(?<!operator<)<[^<>]*>")
_RUST_LIBRARY = re.compile(
    r"[<&]*(?:core|std|alloc|hashbrown|__rustc)(?:\[\w+\])?::|<.* as (?:core|std|alloc)"
)

_RUST_DROP = re.compile(r"Drop>::drop$|^core::ptr::drop_in_place")

OPERATOR_NEW = r"^(?:void \* __cdecl )?operator new(?:\[\])?\("  # which a program may replace
MESSAGES_SENT_BY = {"new": ("alloc", "allocWithZone:", "init"), "alloc": ("allocWithZone:",)}

_HARMLESS_MESSAGES = re.compile(
    r"alloc|allocWithZone:|new|init|dealloc|retain|release|autorelease|drain|self|class|hash"
    r"|is(?:Kind|Member)OfClass:|respondsToSelector:|name|reason|userInfo"
    r"|(?:exceptionWith|initWith)Name:reason:userInfo:"
)


def behaviour_of(symbol: str, demangled: str, is_rust: bool) -> Behaviour | None:
    """None for a function that is not one of the libraries'."""
    if is_rust and _RUST_LIBRARY.match(demangled):
        is_plain_drop = _RUST_DROP.search(demangled) and "dyn " not in demangled
        return NOTHING if is_plain_drop else Behaviour((PANIC,))
    if demangled == symbol.removeprefix("\x01"):
        bare = _C_DECORATION.sub("", symbol)
        if known := _C_BEHAVIOURS.get(symbol) or _C_BEHAVIOURS.get(bare):
            return known
        return NOTHING if _C_FUNCTIONS.fullmatch(bare) else None
    name = _plain(demangled)
    return next((found for pattern, found in _COMPILED_RULES if pattern.match(name)), None)


def behaviour_of_virtual(class_name: str) -> Behaviour | None:
    """What the library's own overriders do, for a virtual call on one of its classes."""
    return behaviour_of("", f"{class_name}::virtual_function()", False)


def behaviour_of_message(selector: str) -> Behaviour | None:
    """What Foundation's root class and NSException do with a message."""
    if selector == "raise":
        return Behaviour((OBJECT,))
    if selector.startswith("raise:format:"):
        return Behaviour(("NSException *",))
    return NOTHING if _HARMLESS_MESSAGES.fullmatch(selector) else None


def is_trusted_over_body(demangled: str) -> bool:
    is_likely = "basic_ios" in demangled or "__check_facet" in demangled
    return is_likely and bool(_TRUSTED_OVER_BODY.match(_plain(demangled)))


def sets_stream_mask(demangled: str) -> bool:
    return "::exceptions" in demangled and bool(_SETS_STREAM_MASK.match(_plain(demangled)))


def is_thread_entry(demangled: str) -> bool:
    return "thread" in demangled and bool(_THREAD_ENTRY.match(_plain(demangled)))


def ruled_out_by_literal(demangled: str) -> str:
    """What a string's member cannot throw if its first argument is a string literal or 0."""
    name = _plain(demangled) if "string" in demangled else ""
    if re.match(rf"{_STRING}::basic_string\(\w+ const\s?\*", name):
        return "std::logic_error"  # which is for a null pointer
    has_position = re.match(rf"{_STRING}::(?:insert|erase|replace|substr|compare)\(unsigned", name)
    return "std::out_of_range" if has_position and not re.match(_WITH_POSITION, name) else ""


def allocates(demangled: str, behaviour: Behaviour) -> bool:
    return "std::bad_alloc" in behaviour.throws and "bad_alloc" not in demangled


def _plain(demangled: str) -> str:
    """`std::basic_string::append(char const*)`, whichever library and instance it is of."""
    demangled = without_abi_marks(demangled)
    name, count = qualified_name(demangled), 1
    parameters = demangled[demangled.find(name) + len(name) :]
    while count:
        name, count = _TEMPLATE_ARGUMENTS.subn("", name)
    return name.rstrip() + parameters.replace("(void)", "()")
