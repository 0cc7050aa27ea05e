; description: One SEH function twice: with the landing pads of 2015, which llc now refuses, and with funclets
; study: wineh
;
;   __try {
;     open_log();
;     __try { write_entry(1); write_entry(2); } __finally { flush(); }
;   } __except (is_disk_full()) { warn(); warn(); }
;   close_log();
;
; In the arguments of llvm.eh.actions, a cleanup is `i32 0, function`, and a catch is
; `i32 1, filter, i32 -1, block`. The innermost action comes first.
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

define void @with_landing_pads() personality ptr @_except_handler3 {
entry:
  invoke void @open_log() to label %first unwind label %outer

first:
  invoke void @write_entry(i32 1) to label %second unwind label %inner

second:
  invoke void @write_entry(i32 2) to label %leave unwind label %inner

leave:
  invoke void @flush() to label %done unwind label %outer

inner:
  %inner.pad = landingpad { ptr, i32 } cleanup catch ptr @is_disk_full
  %inner.next = call ptr (...) @llvm.eh.actions(i32 0, ptr @flush, i32 1, ptr @is_disk_full, i32 -1, ptr blockaddress(@with_landing_pads, %except))
  indirectbr ptr %inner.next, [label %except]

outer:
  %outer.pad = landingpad { ptr, i32 } catch ptr @is_disk_full
  %outer.next = call ptr (...) @llvm.eh.actions(i32 1, ptr @is_disk_full, i32 -1, ptr blockaddress(@with_landing_pads, %except))
  indirectbr ptr %outer.next, [label %except]

except:
  call void @warn()
  call void @warn()
  br label %done

done:
  call void @close_log()
  ret void
}

define void @with_funclets() personality ptr @_except_handler3 {
entry:
  invoke void @open_log() to label %first unwind label %outer

first:
  invoke void @write_entry(i32 1) to label %second unwind label %inner

second:
  invoke void @write_entry(i32 2) to label %leave unwind label %inner

leave:
  invoke void @flush() to label %done unwind label %outer

inner:
  %finally = cleanuppad within none []
  invoke void @flush() [ "funclet"(token %finally) ] to label %flushed unwind label %outer

flushed:
  cleanupret from %finally unwind label %outer

outer:
  %try = catchswitch within none [label %filter] unwind to caller

filter:
  %caught = catchpad within %try [ptr @is_disk_full]
  catchret from %caught to label %except

except:
  call void @warn()
  call void @warn()
  br label %done

done:
  call void @close_log()
  ret void
}

declare void @open_log()
declare void @write_entry(i32)
declare void @flush()
declare i32 @is_disk_full()
declare void @warn()
declare void @close_log()
declare i32 @_except_handler3(...)
declare ptr @llvm.eh.actions(...)
