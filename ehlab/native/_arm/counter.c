// A qemu plugin that counts how often each translated block runs. It is compiled for the host.
//
// Its one argument is out=FILE. At exit it writes there, for each block: its address, its number of
// instructions and its number of runs. Distributions do not ship qemu-plugin.h, so the few
// functions that it uses are declared here.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Plugin;

void qemu_plugin_register_vcpu_tb_trans_cb(Plugin, void (*)(Plugin, void *block));
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, void (*)(unsigned, void *), int, void *);
void qemu_plugin_register_atexit_cb(Plugin, void (*)(Plugin, void *), void *);
size_t qemu_plugin_tb_n_insns(const void *block);
uint64_t qemu_plugin_tb_vaddr(const void *block);

typedef struct Block {
  struct Block *next;
  unsigned long long address, size, runs;
} Block;

int qemu_plugin_version = PLUGIN_VERSION;
static Block *blocks;

static void count(unsigned cpu, void *block) {
  __atomic_fetch_add(&((Block *)block)->runs, 1, __ATOMIC_RELAXED);
}

// qemu-user translates under a lock, so the list needs none.
static void translated(Plugin plugin, void *code) {
  Block *block = malloc(sizeof *block);
  *block = (Block){blocks, qemu_plugin_tb_vaddr(code), qemu_plugin_tb_n_insns(code), 0};
  blocks = block;
  qemu_plugin_register_vcpu_tb_exec_cb(code, count, 0, block);
}

static void report(Plugin plugin, void *path) {
  FILE *file = fopen(path, "w");
  if (!file) return;
  for (Block *b = blocks; b; b = b->next)
    fprintf(file, "%llu %llu %llu\n", b->address, b->size, b->runs);
  fclose(file);
}

int qemu_plugin_install(Plugin plugin, const void *info, int count, char **arguments) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, translated);
  qemu_plugin_register_atexit_cb(plugin, report, strdup(arguments[0] + strlen("out=")));
  return 0;
}
