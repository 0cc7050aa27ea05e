// What makes a fork safe. A trunk and its children may only compute, read files and start threads.
// Any other system call stops the process before it takes effect, and its point is then run anew
// in a sandbox. The trunk waits for each child, and puts back the offsets that the two share.
#include "inject.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#define ARGUMENT_1(context) (context)->uc_mcontext.gregs[REG_RSI]
#define RESULT(context) (context)->uc_mcontext.gregs[REG_RAX]
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#define ARGUMENT_1(context) (context)->uc_mcontext.regs[1]
#define RESULT(context) (context)->uc_mcontext.regs[0]
#endif

enum { CLONE3 = 435, FACCESSAT2 = 439, RSEQ_X86 = 334, RSEQ_ARM = 293 };  // newer than some headers
enum {
  MEMORY_DEVICES = 1,
  MOST_DESCRIPTORS = 1024
};  // the major number of /dev/null and /dev/urandom

// clang-format off
static const int harmless[] = {
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_close, SYS_lseek, SYS_fstat, SYS_newfstatat,
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, FACCESSAT2, SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_ioctl, SYS_fcntl, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair, SYS_eventfd2,
    SYS_ppoll, SYS_pselect6, SYS_fadvise64, SYS_umask, SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_mincore, SYS_futex, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu, SYS_prctl,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_tgkill, SYS_restart_syscall,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_uname, SYS_sysinfo,
    SYS_getrusage, SYS_prlimit64, SYS_getrandom, SYS_wait4, SYS_exit, SYS_exit_group,
#ifdef __x86_64__
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_poll, SYS_select, SYS_pipe, SYS_dup2, SYS_time, RSEQ_X86,
#else
    RSEQ_ARM,
#endif
};
// clang-format on

static int nowhere;
static struct {
  int descriptor;
  off_t offset;
} saved[MOST_DESCRIPTORS];
static size_t saved_count;

static void on_refused_call(int number, siginfo_t *info, void *given) {
  ucontext_t *context = given;
  if (info->si_syscall == SYS_openat && !strcmp((char *)ARGUMENT_1(context), "/dev/null"))
    RESULT(context) = syscall(SYS_dup, nowhere);
  else end_run((Ending){.how = "confined", .detail = info->si_syscall});
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define GIVE(verdict) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_##verdict)
#define IF(test, value, skip_if_so, skip_if_not) \
  BPF_JUMP(BPF_JMP | BPF_##test | BPF_K, value, skip_if_so, skip_if_not)

bool confine(void) {
  // clang-format off
  static const struct sock_filter first[] = {
      LOAD(arch), IF(JEQ, ARCHITECTURE, 1, 0), GIVE(TRAP), LOAD(nr),
      IF(JEQ, CLONE3, 0, 1), GIVE(ERRNO | ENOSYS),  // a filter cannot read its flags; the C library falls back
      IF(JEQ, SYS_openat, 0, 4), LOAD(args[2]), IF(JSET, O_ACCMODE | O_CREAT | O_TRUNC, 0, 1), GIVE(TRAP), GIVE(ALLOW),
      IF(JEQ, SYS_mmap, 0, 6), LOAD(args[3]), IF(JSET, MAP_SHARED, 0, 3), LOAD(args[2]), IF(JSET, PROT_WRITE, 0, 1), GIVE(TRAP), GIVE(ALLOW),
      // A thread, or `fork_unseen`, which alone has no flags.
      IF(JEQ, SYS_clone, 0, 5), LOAD(args[0]), IF(JSET, CLONE_THREAD, 2, 0), IF(JEQ, 0, 1, 0), GIVE(TRAP), GIVE(ALLOW),
      // A child's timers. One that the program made would be lost in a fork.
      IF(JEQ, SYS_timer_settime, 4, 0), IF(JEQ, SYS_timer_create, 0, 4), LOAD(args[0]), IF(JEQ, CLOCK_BOOTTIME, 1, 0), GIVE(TRAP), GIVE(ALLOW),
  };
  // clang-format on
  struct sock_filter program[COUNT(first) + COUNT(harmless) + 2], *next = program + COUNT(first);
  memcpy(program, first, sizeof first);
  for (size_t i = 0; i < COUNT(harmless); i++)
    *next++ = (struct sock_filter)IF(JEQ, harmless[i], COUNT(harmless) - i, 0);
  *next++ = (struct sock_filter)GIVE(TRAP), *next++ = (struct sock_filter)GIVE(ALLOW);
  int opened = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_RDWR);
  nowhere = syscall(SYS_fcntl, opened, F_DUPFD_CLOEXEC, log_descriptor), syscall(SYS_close, opened);
  struct sigaction action = {.sa_sigaction = on_refused_call, .sa_flags = SA_SIGINFO};
  REAL(sigaction)(SIGSYS, &action, NULL);
  // Another library's constructor may have opened a file for writing already.
  return save_descriptors() && !prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) &&
         !prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(program), program});
}

// It runs no `pthread_atfork` handler and sends no SIGCHLD, and the child keeps the thread id by
// which its recursive mutexes know their owner.
long fork_unseen(void) { return syscall(SYS_clone, 0, 0, 0, 0, 0); }

bool save_descriptors(void) {
  static struct pollfd all[MOST_DESCRIPTORS];
  for (int i = 0; i < MOST_DESCRIPTORS; i++) all[i].fd = i;
  if (poll(all, MOST_DESCRIPTORS, 0) < 0 || !(all[MOST_DESCRIPTORS - 1].revents & POLLNVAL))
    return false;
  saved_count = 0;
  for (int i = 0; i < MOST_DESCRIPTORS; i++) {
    struct stat status;
    if (all[i].revents & POLLNVAL || i == log_descriptor) continue;
    if (fstat(i, &status)) return false;
    if (S_ISCHR(status.st_mode) && major(status.st_rdev) == MEMORY_DEVICES) continue;
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return false;
    if (syscall(SYS_fcntl, i, F_GETFL) & O_ACCMODE) return false;
    saved[saved_count].descriptor = i, saved[saved_count++].offset = lseek(i, 0, SEEK_CUR);
  }
  return true;
}

void restore_descriptors(void) {
  for (size_t i = 0; i < saved_count; i++) lseek(saved[i].descriptor, saved[i].offset, SEEK_SET);
}
