// ARC calls inside a catch funclet must survive to the assembly.
void work(void); void report(id); void pause_(void);
void run(void) {
  @try { work(); } @catch (id why) { pause_(); report(why); }
}
