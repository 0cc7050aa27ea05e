"""A runtime's entry point is known by its symbol, on each ABI, and nothing like it is."""

import pytest

from ehlab.abi.runtime import Role, ends_program, role_of


@pytest.mark.parametrize(
    ("role", "listed"),
    [
        (Role.NEW, "_Znwm _Znaj _ZnwmSt11align_val_t ??2@YAPEAX_K@Z ??_U@YAPAXI@Z"),
        (Role.ALLOCATE, "malloc _ZnwmRKSt9nothrow_t _ZnamSt11align_val_tRKSt9nothrow_t"),
        (Role.FREE, "free _ZdlPv _ZdaPvm ??3@YAXPEAX_K@Z ??3@YAXPEAX_KW4align_val_t@std@@@Z"),
        (None, "_ZnwmPv _ZdlPvS_ ??2@YAPEAX_KPEAX@Z xmalloc"),
    ],
)
def test_allocation(role, listed):
    assert {role_of(symbol) for symbol in listed.split()} == {role}


def test_a_name_that_only_sounds_like_termination():
    assert ends_program("_ZSt9terminatev")
    assert ends_program("_ZN4core9panicking16panic_in_cleanup17h0123456789abcdefE")
    assert not ends_program("_Z17report_unexpectedv")
