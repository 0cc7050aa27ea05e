// A sparse table in reserved memory. The filter commits the page that faulted and resumes the
// faulting instruction, so it gives each of the three answers that a filter can give.
#define ACCESS_VIOLATION 0xC0000005ul

enum { CONTINUE_EXECUTION = -1, CONTINUE_SEARCH, EXECUTE_HANDLER };

struct exception_record {
  unsigned long code, flags;
  struct exception_record *nested;
  void *instruction;
  unsigned long parameter_count;
  char *parameters[15];
};
struct exception_pointers {
  struct exception_record *record;
  void *context;
};
struct table {
  char *first, *last;
  int committed_pages;
};

int commit_page(void *address);
void lock_table(struct table *table);
void unlock_table(struct table *table);
void store_cell(struct table *table, unsigned row, int value);
void drop_unused_pages(struct table *table);

static int commit_on_fault(struct table *table, const struct exception_pointers *fault) {
  if (fault->record->code != ACCESS_VIOLATION) return CONTINUE_SEARCH;
  char *address = fault->record->parameters[1];
  if (address < table->first || address >= table->last) return CONTINUE_SEARCH;
  if (!commit_page(address)) return EXECUTE_HANDLER;
  ++table->committed_pages;
  return CONTINUE_EXECUTION;
}

// Returns how many cells were stored before memory ran out.
unsigned store_cells(struct table *table, const unsigned *rows, const int *values, unsigned count) {
  unsigned stored = 0;
  lock_table(table);
  __try {
    __try {
      for (; stored < count; ++stored) store_cell(table, rows[stored], values[stored]);
    } __except (commit_on_fault(table, _exception_info())) {
      drop_unused_pages(table);
    }
  } __finally {
    unlock_table(table);
  }
  return stored;
}
