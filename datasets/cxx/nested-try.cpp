// Three destructors and three try blocks, one of them inside a handler.
struct A { ~A(); };
struct B { ~B(); };
struct C { ~C(); };
struct Base {};
struct Derived : Base {};
void step(int);

void f() {
  A a;
  step(1);
  try {
    B b;
    step(2);
    try {
      C c;
      step(3);
    } catch (int) {
      step(4);
      try {
        step(5);
      } catch (char) {
        step(6);
      }
    }
  } catch (Base &) {
    step(7);
  } catch (...) {
    step(8);
    throw;
  }
  step(9);
}
