// Linked into a program, this logs each exception: its type, its handler and the frames it left.
// It stands in for the unwinder's entry points and for __cxa_begin_catch, which libstdc++ and the
// program then call. Each line of the file that $FLOW_LOG names is "TYPE CATCHER LEFT...", where
// the type is mangled and the others are return addresses.
#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <map>
#include <typeinfo>
#include <unwind.h>
#include <vector>

namespace {
using Stack = std::vector<void *>;
thread_local std::map<void *, Stack> raised_at;

// The first address is in the function that calls this.
[[gnu::always_inline]] inline Stack stack() {
  Stack frames(1 << 16);
  frames.resize(backtrace(frames.data(), frames.size()));
  return frames;
}

template <class Function> Function *real(Function *, const char *name) {
  return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}
}

extern "C" _Unwind_Reason_Code _Unwind_RaiseException(_Unwind_Exception *exception) {
  raised_at[exception] = stack();
  return real(_Unwind_RaiseException, "_Unwind_RaiseException")(exception);
}

extern "C" _Unwind_Reason_Code _Unwind_Resume_or_Rethrow(_Unwind_Exception *exception) {
  raised_at[exception] = stack();
  return real(_Unwind_Resume_or_Rethrow, "_Unwind_Resume_or_Rethrow")(exception);
}

extern "C" void *__cxxabiv1::__cxa_begin_catch(void *exception) noexcept {
  void *object = real(__cxa_begin_catch, "__cxa_begin_catch")(exception);
  static FILE *log = fopen(getenv("FLOW_LOG"), "a");
  const Stack thrower = raised_at[exception], catcher = stack();
  raised_at.erase(exception);
  flockfile(log);
  fprintf(log, "%s %p", abi::__cxa_current_exception_type()->name(), catcher[1]);
  for (size_t frame = 1; frame + catcher.size() <= thrower.size(); frame++)
    fprintf(log, " %p", thrower[frame]);
  fputc('\n', log);
  fflush(log);
  funlockfile(log);
  return object;
}
