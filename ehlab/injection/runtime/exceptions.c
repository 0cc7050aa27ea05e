// Follows an exception through the unwinder: which frame takes it, and which pads run on the way.
#include "inject.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SEARCH_PHASE = 1, HANDLER_FRAME = 4, FORCED = 8 };       // _UA_*
enum { HANDLER_FOUND = 6, INSTALL_CONTEXT = 7, CONTINUE = 8 };  // _URC_*
enum { MOST_EVENTS = 96, MOST_EPISODES = 4096, EPISODES_BY_STACK = 8, COVERED_SLOTS = 1 << 16 };

typedef struct {
  const char *what;
  const char *type;
  Stack *stack, *origin;
  Place place;
} Event;

struct Episode {
  uint32_t number, throw_number, start, end, count;
  uint32_t staying;  // the frames, from the outermost, that are not unwound
  bool was_thrown, is_in_personality, is_uncaught;
  Event events[MOST_EVENTS];
};

static Episode *episodes, *faulted;
static uint32_t episode_count;
static Place *covered;
static PER_THREAD Episode *current;
static PER_THREAD Stack *thrown_at;
static PER_THREAD uint32_t searched, in_flight;
static PER_THREAD bool is_terminating;
Stack *terminated_at;

// The usual handler of `std::terminate` throws again to print the type, which is not to be
// followed.
static bool is_following(void) { return is_tracking() && !is_terminating; }

static void note_terminate(void) {
  if (is_following()) is_terminating = true, terminated_at = current_stack();
}

STAND_IN(_ZSt9terminatev) { return note_terminate(), PASS_ON(_ZSt9terminatev); }

static void add(Event event) {
  if (current && current->count < MOST_EVENTS && !is_terminating)
    current->events[current->count++] = event;
}

static Episode *new_episode(void) {
  lock();
  if (!episodes) episodes = reserve(MOST_EPISODES * sizeof *episodes);
  Episode *episode = episode_count < MOST_EPISODES ? &episodes[episode_count++] : NULL;
  if (episode)
    episode->number = episode_count, episode->start = ++run.clock, episode->staying = UINT32_MAX;
  unlock();
  return episode;
}

void begin_faulted_episode(void) { current = faulted = new_episode(), watch_heap(); }
bool fault_was_thrown(void) { return faulted && faulted->was_thrown; }

bool was_followed(uint32_t throw_number) {
  for (uint32_t i = 0; i < episode_count; i++)
    if (episodes[i].throw_number == throw_number) return true;
  return throw_number > run.throws;
}

void trace_release(Kind kind, const Origin *origin, Stack *by) {
  static const char *const verbs[] = {"free", "close", "unmap", "unlock"};
  // Half of the room is kept for the pads and handlers.
  if (current && origin->stack && origin->time < current->start && current->count < MOST_EVENTS / 2)
    add((Event){verbs[kind], .stack = by, .origin = origin->stack});
}

// A trunk's children share the set, so each pad is logged once.
void share_coverage(void) {
  int flags = MAP_SHARED | MAP_ANONYMOUS;
  covered = (void *)syscall(SYS_mmap, NULL, COVERED_SLOTS * sizeof *covered, PROT_READ | PROT_WRITE,
                            flags, -1, 0);
}

static void cover(Place place) {
  Place *slot = &covered[mix(0, place) % COVERED_SLOTS];
  if (*slot == place || (run.role != PLAIN && !run.fault_time)) return;
  *slot = place;
  lock(), put("{\"ran\":%lu}\n", place), flush_log(), unlock();
}

static void follow_throw(void *exception) {
  in_flight++, searched = 0;
  if (run.is_hasty || (run.role != PLAIN && !current)) return;
  thrown_at = current_stack();
  if (!current) {
    uint32_t number = __atomic_add_fetch(&run.throws, 1, __ATOMIC_RELAXED);
    if (thrown_at->episodes++ >= EPISODES_BY_STACK || !(current = new_episode())) return;
    if (note_reachable_blocks(current->number)) current->throw_number = number;
    watch_heap();
  }
  current->was_thrown = true;
  add((Event){"throw", type_thrown(exception), thrown_at});
}

STAND_IN(_Unwind_RaiseException) {
  if (is_following()) follow_throw((void *)a);
  long why = PASS_ON(_Unwind_RaiseException);
  if (current && !is_terminating) current->is_uncaught = true, note_terminate();
  return why;
}

static Place place_in(long context) {
  inside++;
  Place place = place_of(REAL(_Unwind_GetIP)(context));
  inside--;
  return place;
}

STAND_IN(__gxx_personality_v0) {
  if (!is_following()) return PASS_ON(__gxx_personality_v0);
  Episode *episode = current;
  Place call = episode ? place_in(e) : 0;
  if (episode) episode->is_in_personality = true;  // g++'s `noexcept` ends the program from here
  int answer = PASS_ON(__gxx_personality_v0);
  if (episode) episode->is_in_personality = false;
  if (episode && thrown_at && b & SEARCH_PHASE) {
    while (searched < thrown_at->depth && thrown_at->frames[searched++] != call) {
    }
    if (answer == HANDLER_FOUND && searched) {
      uint32_t staying = thrown_at->depth - (searched - 1);
      if (staying < episode->staying) episode->staying = staying;
      add((Event){"search", .place = call});
      if (run.role == PLAIN)
        lock(), note_stranded_resources(episode->number, thrown_at, searched - 1), unlock();
    }
  }
  if (answer == INSTALL_CONTEXT) cover(place_in(e)), add((Event){"pad", .place = call});
  return answer;
}

STAND_IN(__cxa_begin_catch) {
  if (current && current->is_in_personality) note_terminate();
  if (is_following()) {
    inside++;
    Place place = place_of((uintptr_t)__builtin_return_address(0));
    inside--;
    in_flight -= in_flight > 0;
    cover(place), add((Event){"catch", .place = place});
  }
  return PASS_ON(__cxa_begin_catch);
}

STAND_IN(__cxa_end_catch) {
  PASS_ON(__cxa_end_catch);
  if (current && current->was_thrown && !in_flight && !is_terminating) {
    current->end = run.clock;
    if (current == faulted) on_fault_handled();
    current = NULL;
  }
  return 0;
}

void put_episodes(void) {
  put(",\"episodes\":[");
  for (Episode *episode = episodes; episode < episodes + episode_count; episode++) {
    put("%s{\"start\":%u,\"end\":%u,\"staying\":%d,\"is_in_personality\":%d,\"is_uncaught\":%d,"
        "\"is_current\":%d,\"events\":[",
        episode == episodes ? "" : ",", episode->start, episode->end, (int)episode->staying,
        episode->is_in_personality, episode->is_uncaught, episode == current);
    for (Event *event = episode->events; event < episode->events + episode->count; event++) {
      put("%s{\"what\":\"%s\",\"place\":%lu,\"type\":", event == episode->events ? "" : ",",
          event->what, event->place);
      put_string(event->type ? event->type : ""), put_stack("stack", event->stack),
          put_stack("origin", event->origin);
      put("}");
    }
    put("]}");
  }
  put("]");
}

// An exception that nothing catches unwinds nothing. So that a program with no handler of its own
// is tested too, a frame above `main` takes the injected one, as `catch (...)` would.
__attribute__((used)) int personality_above_main(int version, int actions, uint64_t class,
                                                 void *exception, void *context) {
  if (!run.fault_time || actions & FORCED) return CONTINUE;
  if (actions & SEARCH_PHASE) return HANDLER_FOUND;
  if (current) current->staying = 0;
  run.has_left_main = true;
  run.escaped = exception;
  end_run((Ending){.how = "escape"});
}

__attribute__((noinline)) int call_catching_all(int (*main)(int, char **, char **), int count,
                                                char **words, char **variables) {
  __asm__ volatile(".cfi_personality 0x1b, personality_above_main");
  int status = main(count, words, variables);
  __asm__ volatile("");  // no tail call
  return status;
}
