"""Small functions, each of which is a trap for a spill policy."""

import ehlab
from ehlab.ir import Liveness
from ehlab.ir.utils.demotion import is_static_alloca

POLICIES = ["llvm", "precise", "selective", "lazy"]
PAD = "landingpad { ptr, i32 } cleanup"
CATCH = "landingpad { ptr, i32 } catch ptr null"
_DECLARATIONS = """
declare i32 @get()
declare void @work()
declare void @use(i32) nounwind
declare void @show(ptr) nounwind
declare i32 @__gxx_personality_sj0(...)
"""


def module(body, parameters="", more="", result="void", triple="armv7-apple-ios"):
    header = f"define {result} @f({parameters}) personality ptr @__gxx_personality_sj0"
    return ehlab.parse(f'target triple = "{triple}"\n{header} {{{body}}}{_DECLARATIONS}{more}')


def left_in_registers(lowered):
    """What the pads would read from registers; the context's own address is in the frame."""
    found = []
    for function in lowered.functions:
        liveness = Liveness(function)
        for pad in (invoke.unwind_dest for invoke in function.invokes()):
            found += pad.phis
            found += [value for value in liveness.live_in(pad) if not is_static_alloca(value)]
    return [value for value in found if value.name != "jbuf_sp_gep"]


def result_of_invoke():
    """Its normal edge is critical, and a phi reads the result across it."""
    body = f"""
entry:
  %odd = trunc i32 %n to i1
  br i1 %odd, label %call, label %join
call:
  %r = invoke i32 @get() to label %join unwind label %early
join:
  %v = phi i32 [ %r, %call ], [ %n, %entry ]
  %s = invoke i32 @get() to label %next unwind label %early
next:
  %same = phi i32 [ %s, %join ]
  invoke void @work() to label %done unwind label %late
done:
  call void @use(i32 %same)
  ret void
early:
  %e = {CATCH}
  ret void
late:
  %l = {CATCH}
  call void @use(i32 %v)
  call void @use(i32 %s)
  ret void
"""
    return module(body, "i32 %n")


def counter_in_loop():
    body = f"""
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  invoke void @work() to label %latch unwind label %pad
pad:
  %e = {CATCH}
  call void @use(i32 %i)
  br label %latch
latch:
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
"""
    return module(body)


def phis_in_pad():
    body = f"""
entry:
  %a = invoke i32 @get() to label %second unwind label %pad
second:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %stage = phi i32 [ %n, %entry ], [ %a, %second ]
  %unused = phi i32 [ 1, %entry ], [ 2, %second ]
  %e = {PAD}
  call void @use(i32 %stage)
  resume {{ ptr, i32 }} %e
"""
    return module(body, "i32 %n")


def fields_of_one_object():
    body = f"""
entry:
  %first = getelementptr i8, ptr %this, i32 4
  %second = getelementptr i8, ptr %first, i32 4
  %third = getelementptr i8, ptr %this, i32 %n
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %e = {PAD}
  call void @show(ptr %first)
  call void @show(ptr %second)
  call void @show(ptr %third)
  resume {{ ptr, i32 }} %e
"""
    return module(body, "ptr %this, i32 %n")


def exception_outlives_another():
    """The cleanup catches a second exception, which overwrites the first in the context."""
    body = f"""
entry:
  invoke void @work() to label %done unwind label %outer
done:
  ret void
outer:
  %first = {PAD}
  invoke void @work() to label %leave unwind label %inner
inner:
  %second = {CATCH}
  br label %leave
leave:
  resume {{ ptr, i32 }} %first
"""
    return module(body)


def growing_stack():
    body = f"""
entry:
  br label %grow
grow:
  %size = and i32 %n, 15
  %saved = call ptr @llvm.stacksave.p0()
  %buffer = alloca i8, i32 %size
  call void @llvm.lifetime.start.p0(ptr %buffer)
  invoke void @work() to label %done unwind label %pad
done:
  call void @llvm.lifetime.end.p0(ptr %buffer)
  call void @llvm.stackrestore.p0(ptr %saved)
  ret void
pad:
  %e = {CATCH}
  call void @show(ptr %buffer)
  br label %done
"""
    return module(body, "i32 %n")


def invoke_after_its_pad():
    """LLVM's own lowering sends an exception at `retry` to %last, and one at `next` astray."""
    body = f"""
entry:
  br i1 %c, label %try, label %retry
try:
  invoke i32 @get() to label %next unwind label %pad
pad:
  %e = {CATCH}
  %again = call i1 @ask()
  br i1 %again, label %retry, label %done
retry:
  invoke void @work() to label %next unwind label %pad
next:
  invoke void @work() to label %done unwind label %last
last:
  %l = {CATCH}
  call void @use(i32 2)
  br label %done
done:
  ret void
"""
    return module(body, "i1 %c", "declare i1 @ask() nounwind")


def equal_pads_round_a_loop():
    """Merging %before and %inside would make a pad the header of the loop."""
    body = f"""
entry:
  invoke void @work() to label %next unwind label %before
before:
  %b = {CATCH}
  br label %loop
loop:
  %again = call i1 @ask()
  br i1 %again, label %retry, label %done
retry:
  invoke void @work() to label %next unwind label %inside
inside:
  %i = {CATCH}
  br label %loop
next:
  invoke void @work() to label %done unwind label %last
last:
  %l = {CATCH}
  call void @use(i32 2)
  br label %done
done:
  ret void
"""
    return module(body, more="declare i1 @ask() nounwind")


def invoke_on_one_path():
    body = f"""
entry:
  br i1 %c, label %slow, label %done
slow:
  invoke void @work() to label %after unwind label %pad
after:
  call void @work()
  br label %done
done:
  call void @use(i32 %n)
  ret void
pad:
  %e = {PAD}
  call void @use(i32 %n)
  resume {{ ptr, i32 }} %e
"""
    return module(body, "i1 %c, i32 %n")


def rare_invoke_in_loop():
    body = f"""
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %got = call i32 @get()
  %full = trunc i32 %got to i1
  br i1 %full, label %grow, label %latch
grow:
  invoke void @work() to label %latch unwind label %pad
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
pad:
  %e = {CATCH}
  call void @use(i32 %i)
  ret void
"""
    return module(body)


def invokes_only_when_failing():
    body = f"""
entry:
  %own = alloca i32
  %shared = alloca i32
  call void @llvm.lifetime.start.p0(ptr %shared)
  store i32 %n, ptr %shared
  switch i32 %n, label %done [ i32 1, label %first  i32 2, label %second ]
first:
  store i32 1, ptr %own
  %0 = add i32 %n, 1
  invoke void @fail(ptr %own) to label %never unwind label %pad
second:
  invoke void @fail(ptr %shared) to label %never unwind label %pad
never:
  unreachable
pad:
  %v = phi i32 [ %0, %first ], [ 5, %second ]
  %e = {PAD}
  call void @use(i32 %v)
  call void @show(ptr %shared)
  call void @llvm.lifetime.end.p0(ptr %shared)
  resume {{ ptr, i32 }} %e
done:
  call void @show(ptr %shared)
  ret void
"""
    return module(body, "i32 %n", "declare void @fail(ptr) noreturn")


TRAPS = [
    result_of_invoke,
    counter_in_loop,
    phis_in_pad,
    fields_of_one_object,
    exception_outlives_another,
    growing_stack,
    equal_pads_round_a_loop,
]
