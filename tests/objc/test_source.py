import pytest

from ehlab import objc
from tests.objc.examples import COUNTER, SAVE
from tests.objc.hierarchies import random_hierarchy
from tests.objc.oracle import clang_ir

SAVE_TEXT = """\
int save(id lock) {
  __strong id doc = open_document();
  @try {
    @synchronized (lock) {
      write_out(doc);
      if (is_done()) {
        return 1;
      }
    }
  } @catch (IOError *e) {
    report(e);
  } @catch (...) {
    @throw;
  } @finally {
    close_document(doc);
  }
  return 0;
}"""


def test_a_function_prints_as_objective_c():
    assert str(SAVE) == SAVE_TEXT
    assert repr(SAVE) == "<Function int save(id lock) { ... }>"


@pytest.mark.parametrize(
    ("node", "text"),
    [
        (objc.For("i", 3, objc.Continue()), "for (int i = 0; i < 3; i++) {\n  continue;\n}"),
        (objc.DoWhile([], "go"), "do {\n} while (go);"),
        (objc.If("a", [], objc.Break()), "if (a) {\n} else {\n  break;\n}"),
        (objc.Binary(objc.Binary("a", "+", 1), "*", -2), "(a + 1) * -2"),
        (objc.Local("f", "void (*)(int)"), "void (*f)(int) = 0;"),
        (objc.Local("c", COUNTER, "nil"), "Counter *c = nil;"),
        (objc.Assign(objc.Field("c", "total"), 2**40), "c->total = 1099511627776LL;"),
    ],
)
def test_statements_print(node, text):
    assert str(node) == text


def test_the_whole_file_declares_what_the_function_uses():
    source = objc.emit(SAVE).source

    assert source.endswith(f"{SAVE_TEXT}\n")
    assert "@interface IOError @end" in source
    assert "id open_document(void);\nvoid write_out(id);\nint is_done(void);" in source


@pytest.mark.needs("clang")
@pytest.mark.parametrize("target", ["arm64-apple-macosx", "armv7-apple-ios"])
def test_clang_compiles_the_file_with_every_kind_of_type(target):
    classes = [random_hierarchy(seed) for seed in range(25)]
    parameters = {f"p{number}": class_ for number, class_ in enumerate(classes)}
    parameters |= {"list": "NSArray<id<Named>> *", "error": "NSError **", "on": "BOOL"}
    for emission in (
        objc.emit(objc.Function("takes_all", [], parameters), target),
        objc.emit_accessors(objc.Interface("Sub", [], COUNTER), target),
        objc.emit(SAVE, target),
    ):
        assert f"@{emission.function.name}(" in clang_ir(emission.source, *emission.flags)
