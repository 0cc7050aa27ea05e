// Two strong locals trade places on each turn; counts must balance on every path.
id fresh(void) __attribute__((ns_returns_retained));
void show(id);
void flip(int turns) {
  id red = fresh(), blue = fresh();
  id front = red, back = blue;
  while (turns-- > 0) {
    show(front);
    id spare = front; front = back; back = spare;
  }
  show(red); show(blue);
}
