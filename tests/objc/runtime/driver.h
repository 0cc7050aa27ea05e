/* What the driver and a runtime's glue know of each other. */
enum { CLASSES = 3, MOST_OBJECTS = 256 }; /* Base, Derived : Base, and Other */

void event(const char *format, ...);
void probe(void);
void abandon_run(void);

extern const int exception_kinds;
void reset_runtime(void);
void *new_object(int class_);
int serial_of(void *object);
void throw_exception(int kind);
void report_state(void);
void run_guarded(void (*body)(void));
