// Runs one command so that nothing of it is left afterwards, and, if asked, so that it changes
// nothing outside itself.
//
// keeper [-i] [-w FOLDER]... [-e NAME=VALUE]... [-l LOG -d DESCRIPTOR] [-t SECONDS] [-s INPUT]
// -m MODE -- COMMAND
//
// With -i the command gets its own mounts, processes, network and IPC. Each -w folder is then an
// overlay whose changes go to memory, and all else is read-only. MODE says which streams the
// command has: `quiet` for none, `errors`, `captured` for both outputs, or `terminal` for all. In
// any mode, the file INPUT is its standard input. The keeper exits with the command's status, as a
// shell gives it, or with one of those below.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TIMED_OUT = 124, NO_SANDBOX = 125, NOT_STARTED = 127 };
enum { MOUNT_SETATTR = 442, RECURSIVE = 0x8000, READ_ONLY = 1 };
enum { MOST_WORDS = 4096 };

static char *folders[MOST_WORDS], *variables[MOST_WORDS];
static int folder_count, variable_count;
static bool is_in_user_namespace;

static void require(bool holds, const char *doing) {
  if (!holds) fprintf(stderr, "cannot %s: %s\n", doing, strerror(errno)), _exit(NO_SANDBOX);
}

static void write_file(const char *path, const char *format, int id) {
  int file = open(path, O_WRONLY);
  require(file >= 0 && dprintf(file, format, id, id) > 0 && !close(file), "map the user");
}

static void enter_namespaces(void) {
  int kinds = CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC, user = geteuid(),
      group = getegid();
  if (!unshare(kinds)) return;
  require(!unshare(kinds | CLONE_NEWUSER), "make namespaces");
  is_in_user_namespace = true;
  write_file("/proc/self/setgroups", "deny", 0);
  write_file("/proc/self/uid_map", "%d %d 1", user),
      write_file("/proc/self/gid_map", "%d %d 1", group);
}

static bool set_read_only(const char *path, int flags, bool is_so) {
  uint64_t attributes[4] = {is_so ? READ_ONLY : 0, is_so ? 0 : READ_ONLY};  // to set, and to clear
  return !syscall(MOUNT_SETATTR, AT_FDCWD, path, flags, attributes, sizeof attributes);
}

static void isolate(void) {
  char here[4096], upper[64], work[64], options[256];
  int lower[MOST_WORDS];
  require(getcwd(here, sizeof here), "find the working directory");
  require(!mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL), "make the mounts private");
  for (int i = 0; i < folder_count; i++)
    lower[i] = open(folders[i], O_PATH | O_DIRECTORY | O_CLOEXEC);
  require(set_read_only("/", RECURSIVE, true), "make the files read-only");
  if (mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, NULL))
    set_read_only("/proc", 0, false);
  // The first of these holds the changes, and the second hides it.
  require(!mount("tmpfs", "/dev/shm", "tmpfs", 0, "size=25%"), "mount a tmpfs");
  for (int i = 0; i < folder_count; i++) {
    struct stat status;
    if (lower[i] < 0 || fstat(lower[i], &status)) continue;
    sprintf(upper, "/dev/shm/upper%d", i), sprintf(work, "/dev/shm/work%d", i);
    mkdir(upper, 0700), chmod(upper, status.st_mode), mkdir(work, 0700);
    sprintf(options, "lowerdir=/proc/self/fd/%d,upperdir=%s,workdir=%s%s", lower[i], upper, work,
            is_in_user_namespace ? ",userxattr" : "");
    mount("overlay", folders[i], "overlay", 0, options);  // one that fails stays read-only
  }
  require(!mount("tmpfs", "/dev/shm", "tmpfs", 0, "size=25%"), "mount a tmpfs");
  require(!chdir(here), "enter the working directory");
  struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP};
  int any = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  ioctl(any, SIOCSIFFLAGS, &loopback), close(any);
}

// As a subreaper we inherit each orphan, so killing our children until none is left gets them all.
static void kill_descendants(void) {
  while (getpid() != 1 && waitpid(-1, NULL, WNOHANG | __WALL) >= 0) {
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; processes && (entry = readdir(processes));) {
      char text[512] = "";
      int id = atoi(entry->d_name);
      sprintf(text, "/proc/%d/stat", id);
      int file = id ? open(text, O_RDONLY) : -1;
      const char *after_name =
          file >= 0 && read(file, text, sizeof text - 1) > 0 ? strrchr(text, ')') : NULL;
      if (after_name && atoi(after_name + 4) == getpid()) kill(id, SIGKILL);
      if (file >= 0) close(file);
    }
    if (!processes) return;
    closedir(processes), usleep(1000);
  }
}

static int as_shell_status(int status) {
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static int input = -1;

static _Noreturn void start(char **command, const char *mode, const sigset_t *mask) {
  int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC),
      errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
  if (strcmp(mode, "terminal")) dup2(nowhere, STDIN_FILENO), setpgid(0, 0);
  if (input >= 0) dup2(input, STDIN_FILENO);
  if (!strcmp(mode, "quiet")) dup2(nowhere, STDOUT_FILENO), dup2(nowhere, STDERR_FILENO);
  if (!strcmp(mode, "errors")) dup2(nowhere, STDOUT_FILENO);
  for (int i = 0; i < variable_count; i++) putenv(variables[i]);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  sigprocmask(SIG_SETMASK, mask, NULL);
  execvp(command[0], command);
  dprintf(errors, "cannot run %s: %s\n", command[0], strerror(errno));
  _exit(NOT_STARTED);
}

static int keep(char **command, const char *mode, const sigset_t *mask, int seconds, int outer) {
  sigset_t of_children;
  sigemptyset(&of_children), sigaddset(&of_children, SIGCHLD);
  struct pollfd watched[] = {{signalfd(-1, &of_children, SFD_CLOEXEC), POLLIN}, {outer, POLLIN}};
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t child = fork(), ended;
  if (!child) start(command, mode, mask);
  int status, result = child < 0 ? NOT_STARTED : -1;
  for (time_t end = time(NULL) + seconds + 1; result < 0;) {
    struct signalfd_siginfo unused;
    poll(watched, 2, 1000);
    if (watched[1].revents || (seconds && time(NULL) >= end)) result = TIMED_OUT;
    if (watched[0].revents && read(watched[0].fd, &unused, sizeof unused) > 0)
      while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
        if (ended == child) result = as_shell_status(status);
  }
  kill_descendants();
  return result;
}

int main(int count, char **words) {
  const char *mode = "quiet";
  int seconds = 0, log = -1, option, lifeline[2], status;
  bool isolates = false;
  while ((option = getopt(count, words, "+iw:e:l:d:t:s:m:")) != -1) {
    if (option == 'i') isolates = true;
    if (option == 'w' && folder_count < MOST_WORDS) folders[folder_count++] = optarg;
    if (option == 'e' && variable_count < MOST_WORDS) variables[variable_count++] = optarg;
    if (option == 'l') log = open(optarg, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (option == 'd') dup2(log, atoi(optarg));
    if (option == 't') seconds = atoi(optarg);
    if (option == 's') input = open(optarg, O_RDONLY | O_CLOEXEC);
    if (option == 'm') mode = optarg;
  }
  sigset_t blocked, mask;
  sigemptyset(&blocked), sigaddset(&blocked, SIGCHLD), sigaddset(&blocked, SIGINT),
      sigaddset(&blocked, SIGHUP);
  sigprocmask(SIG_BLOCK, &blocked, &mask);
  if (isolates) enter_namespaces();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // The inner process outlives a SIGKILL of our group, and learns of it when the pipe closes.
  pid_t inner = pipe2(lifeline, O_CLOEXEC) ? -1 : fork();
  if (inner)
    return inner > 0 && waitpid(inner, &status, 0) > 0 ? as_shell_status(status) : NOT_STARTED;
  close(lifeline[1]);
  if (strcmp(mode, "terminal")) setsid();
  if (isolates) isolate();
  return keep(words + optind, mode, &mask, seconds, lifeline[0]);
}
