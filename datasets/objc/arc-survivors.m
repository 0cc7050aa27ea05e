// Why is this pair still here? Five small functions with five different answers.
void look(id);
void tick(void);
id G;

void survives(int c) {
  id x = G;
  if (c) tick();
  look(x);
}

void removed(void) {
  id x = G;
  look(x);
}

void nested(id p) {
  id a = p;
  tick();
  {
    id b = a;
    tick();
    look(b);
  }
  look(a);
}

void arg(id p) {
  look(p);
}

void twice(id p) {
  look(p);
  look(p);
}
