import pytest

import ehlab
from ehlab.objc import (
    Assign,
    Binary,
    Break,
    Call,
    Catch,
    Continue,
    DoWhile,
    Field,
    Function,
    If,
    Interface,
    Ivar,
    Local,
    Return,
    Scope,
    Synchronized,
    Throw,
    Try,
    While,
    emit,
    emit_accessors,
)
from tests.objc.examples import COUNTER, SAVE

WIDE = Interface("Wide", [Ivar("x", "char", 9)])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ([Call("a"), Break()], "line 3: `break;`: it is not inside a loop"),
        ([While(0, []), Continue()], "line 4: `continue;`: it is not inside a loop"),
        ([Return(), Break()], "line 3: `break;`"),
        (Try([], finally_=Throw()), "line 4: `@throw;`: a rethrow must be inside a @catch"),
        (Try([]), "line 2: `@try`: it needs a @catch or a @finally"),
        (Try([], Catch("int", [])), "line 3: `@catch (int)`: only a pointer to a class"),
        (Try([], Catch("...", [], "e")), "`...` binds no name"),
        (Try([], [Catch("...", []), Catch("id", Break())]), "line 5: `break;`"),
        (
            Call("a", "cuont"),
            "`a(cuont);`: there is no variable named 'cuont'; did you mean 'count'",
        ),
        ([Scope(Local("x", "int")), Assign("x", 1)], "line 5: `x = 1;`: there is no variable"),
        (DoWhile([], "x"), "line 3: `while (x);`: there is no variable"),
        (Local("count", "int"), "`count` is already declared in this scope"),
        (Scope(Local("count", "int", "count")), "used in its own initial value"),
        ([Local("k", "const int"), Assign("k", 1)], "`k` is const"),
        (Local("r", "CGRect"), "`CGRect` cannot be loaded or stored"),
        (Local("s", "NSString"), "there is no type named 'NSString'"),
        ([Local("s", "__strong id"), Local("w", "__weak id")], "no `__weak` references"),
        (Local("s", "NSString *", "self"), "`self` has type `Counter *`, where `NSString *` is"),
        (Throw(0), "`@throw 0;`: `0` has type `int`, where an object is needed"),
        (Synchronized("count", []), "`@synchronized (count)`: `count` has type `int`"),
        (Return(1), "`return 1;`: the function returns `void`"),
        ([Call("a"), Call("a", 1)], "the number of arguments of `a` is 0 elsewhere, and 1 here"),
        ([Call("a", 1), Call("a", "self")], "where `int` is needed"),
        (Call("a", Call("b")), "say what `b` returns"),
        ([Call("a", returns="id"), Call("a", returns="int")], "`a` returns `id` elsewhere"),
        (If(Call("a", returns="void"), []), "`a` returns nothing"),
        (Call("count"), "`count` is a variable"),
        (Call("objc_sync_exit", 1), "belongs to the runtime"),
        (Assign(Field("self", "totl"), 1), "no ivar of Counter named 'totl'; did you mean 'total'"),
        (Assign(Field("count", "x"), 1), "the ivars of `count`, of type `int`, are not known"),
        (If(Binary("self", "<", 1), []), "`<` needs numbers"),
        (If(Binary("self", "==", 1), []), "cannot be compared"),
        (If(Binary(1.5, "%", 1), []), "`%` needs integers"),
        (Local("c", Interface("Counter")), "two different classes are named Counter"),
    ],
)
def test_a_mistake_names_the_statement(body, message):
    with pytest.raises(ehlab.Error, match=r"^f, line \d+: `") as raised:
        emit(Function("f", body, {"self": COUNTER, "count": "int"}))

    assert message in str(raised.value)


def test_a_missing_return_is_found_only_where_control_gets_to_the_end():
    emit(Function("f", Try(Return(Call("a")), finally_=Call("b")), returns="int"))
    emit(Function("f", While(1, If(Call("a"), Return(1))), returns="int"))

    with pytest.raises(ehlab.Error, match="f, line 5: `}`: control gets here with no `int`"):
        emit(Function("f", If(Call("a"), Return(1)), returns="int"))


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: If("x", ["a();"]), "If: 'a\\(\\);' is not a statement"),
        (lambda: While("i < 3", []), "While: 'i < 3' cannot be a name"),
        (lambda: Call("f", [1]), "is not an expression"),
        (lambda: Call("f", float("nan")), "is not an expression"),
        (lambda: Call("f", 2**64), "is not an expression"),
        (lambda: Local("int", "x"), "'int' cannot be a name"),
        (lambda: Local("x", int), "a type is C text"),
        (lambda: Assign(3, 4), "only a variable or a Field"),
        (lambda: Binary(1, "&&", 2), "the choices are"),
        (lambda: Try([], [Call("a")]), "is not a Catch"),
        (lambda: Function("f", [], ["int"]), "must map names to types"),
        (lambda: emit("void f(void) {}"), "come in through ehlab.load"),
        (lambda: emit([]), "emit needs"),
        (lambda: emit([SAVE, SAVE]), "another function has this name"),
        (lambda: emit(SAVE, runtime="gnustep"), "did you mean 'gnu'"),
        (lambda: emit(SAVE, runtime="gnu", arc=True), "the GNU runtime has no ARC"),
        (lambda: emit(SAVE, arc="yes"), "arc must be"),
        (lambda: emit(SAVE, "i386-apple-macosx"), "save, line 3: `@try`: 32-bit macOS"),
        (
            lambda: emit(Function("f", [], {"unused": WIDE})),
            "`char x : 9;`: the bit-field is wider than its type",
        ),
        (lambda: emit_accessors(Interface("Empty")), "no scalar ivar"),
    ],
)
def test_wrong_arguments(misuse, message):
    with pytest.raises(ehlab.Error, match=message):
        misuse()


def test_nesting_works_up_to_its_limit_and_is_refused_past_it():
    statement = Call("a")
    for _ in range(63):
        statement = Try(Call("b"), finally_=statement)

    assert len(emit(Function("f", statement)).function.calls("b")) == 63
    with pytest.raises(ehlab.Error, match="Try: the nesting is too deep"):
        Try(Call("b"), finally_=statement)
