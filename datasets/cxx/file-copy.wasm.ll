; description: An atomic file replacement with three resource wrappers and a retry
; study: landingpad
; source: file-copy.cpp
; flags: --target=wasm32-unknown-emscripten -fexceptions -std=c++17 -O2
source_filename = "file-copy.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-f128:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-emscripten"

$__clang_call_terminate = comdat any

$_ZTI8DiskFull = comdat any

$_ZTS8DiskFull = comdat any

$_ZTI7IoError = comdat any

$_ZTS7IoError = comdat any

@_ZTI8DiskFull = linkonce_odr hidden constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS8DiskFull, ptr @_ZTI7IoError }, comdat, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8DiskFull = linkonce_odr hidden constant [10 x i8] c"8DiskFull\00", comdat, align 1
@_ZTI7IoError = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS7IoError }, comdat, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7IoError = linkonce_odr hidden constant [9 x i8] c"7IoError\00", comdat, align 1

; Function Attrs: mustprogress
define hidden noundef i64 @_Z12replace_filePKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %call.i = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %from, i1 noundef zeroext false) #10
  %call2.i = tail call fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i)
  %call.i46 = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %scratch, i1 noundef zeroext true) #10
  %call2.i4748 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i46)
          to label %invoke.cont3 unwind label %lpad2

invoke.cont3:                                     ; preds = %entry
  %call.i4950 = invoke noalias noundef nonnull dereferenceable(65536) ptr @_Znam(i32 noundef 65536) #11
          to label %while.cond unwind label %lpad5

while.cond:                                       ; preds = %invoke.cont3, %invoke.cont12
  %total.0 = phi i64 [ %add, %invoke.cont12 ], [ 0, %invoke.cont3 ]
  %call.i51 = tail call noundef i32 @_Z8sys_readiPci(i32 noundef %call.i, ptr noundef nonnull %call.i4950, i32 noundef 65536) #10
  %call2.i5253 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i51)
          to label %invoke.cont9 unwind label %_ZN6BufferD2Ev.exit.loopexit.split-lp

invoke.cont9:                                     ; preds = %while.cond
  %tobool.not = icmp eq i32 %call.i51, 0
  br i1 %tobool.not, label %_ZN6BufferD2Ev.exit59, label %while.body

lpad2:                                            ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN5DraftD2Ev.exit68

lpad5:                                            ; preds = %invoke.cont3
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

_ZN6BufferD2Ev.exit.loopexit:                     ; preds = %for.body.i
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup
  br label %_ZN6BufferD2Ev.exit

_ZN6BufferD2Ev.exit.loopexit.split-lp:            ; preds = %invoke.cont12, %while.cond
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup
  br label %_ZN6BufferD2Ev.exit

_ZN6BufferD2Ev.exit:                              ; preds = %_ZN6BufferD2Ev.exit.loopexit.split-lp, %_ZN6BufferD2Ev.exit.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %_ZN6BufferD2Ev.exit.loopexit ], [ %lpad.loopexit.split-lp, %_ZN6BufferD2Ev.exit.loopexit.split-lp ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i4950) #12
  br label %ehcleanup

while.body:                                       ; preds = %invoke.cont9
  %cmp7.i = icmp sgt i32 %call.i51, 0
  br i1 %cmp7.i, label %for.body.i, label %invoke.cont12

for.body.i:                                       ; preds = %while.body, %call2.i55.noexc
  %done.08.i = phi i32 [ %add.i, %call2.i55.noexc ], [ 0, %while.body ]
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %call.i4950, i32 %done.08.i
  %sub.i = sub nsw i32 %call.i51, %done.08.i
  %call.i54 = tail call noundef i32 @_Z9sys_writeiPKci(i32 noundef %call.i46, ptr noundef nonnull %add.ptr.i, i32 noundef %sub.i) #10
  %call2.i5556 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i54)
          to label %call2.i55.noexc unwind label %_ZN6BufferD2Ev.exit.loopexit

call2.i55.noexc:                                  ; preds = %for.body.i
  %add.i = add nuw nsw i32 %call.i54, %done.08.i
  %cmp.i = icmp slt i32 %add.i, %call.i51
  br i1 %cmp.i, label %for.body.i, label %invoke.cont12, !llvm.loop !5

invoke.cont12:                                    ; preds = %call2.i55.noexc, %while.body
  %conv = sext i32 %call.i51 to i64
  %add = add nsw i64 %total.0, %conv
  invoke void @_Z13show_progressx(i64 noundef %add)
          to label %while.cond unwind label %_ZN6BufferD2Ev.exit.loopexit.split-lp

_ZN6BufferD2Ev.exit59:                            ; preds = %invoke.cont9
  tail call void @_ZdaPv(ptr noundef nonnull %call.i4950) #12
  tail call void @_Z9sys_closei(i32 noundef %call.i46) #10
  %call.i60 = tail call noundef i32 @_Z10sys_renamePKcS0_(ptr noundef %scratch, ptr noundef %to) #10
  %call2.i6163 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i60)
          to label %_ZN5DraftD2Ev.exit unwind label %lpad20

_ZN5DraftD2Ev.exit:                               ; preds = %_ZN6BufferD2Ev.exit59
  tail call void @_Z9sys_closei(i32 noundef %call.i) #10
  ret i64 %total.0

ehcleanup:                                        ; preds = %_ZN6BufferD2Ev.exit, %lpad5
  %.pn = phi { ptr, i32 } [ %lpad.phi, %_ZN6BufferD2Ev.exit ], [ %1, %lpad5 ]
  tail call void @_Z9sys_closei(i32 noundef %call.i46) #10
  br label %_ZN5DraftD2Ev.exit68

lpad20:                                           ; preds = %_ZN6BufferD2Ev.exit59
  %2 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN5DraftD2Ev.exit68

_ZN5DraftD2Ev.exit68:                             ; preds = %lpad2, %ehcleanup, %lpad20
  %.pn44 = phi { ptr, i32 } [ %2, %lpad20 ], [ %.pn, %ehcleanup ], [ %0, %lpad2 ]
  tail call void @_Z10sys_removePKc(ptr noundef %scratch) #10
  tail call void @_Z9sys_closei(i32 noundef %call.i) #10
  resume { ptr, i32 } %.pn44
}

declare i32 @__gxx_personality_v0(...)

declare void @_Z13show_progressx(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress
define hidden noundef i32 @_Z9save_copyPKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  br label %for.cond

for.cond:                                         ; preds = %cleanup, %entry
  %call = invoke noundef i64 @_Z12replace_filePKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch)
          to label %return unwind label %lpad

lpad:                                             ; preds = %for.cond
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTI8DiskFull
          catch ptr @_ZTI7IoError
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = extractvalue { ptr, i32 } %0, 1
  %3 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI8DiskFull) #10
  %matches = icmp eq i32 %2, %3
  br i1 %matches, label %catch2, label %catch.fallthrough

catch2:                                           ; preds = %lpad
  %4 = tail call ptr @__cxa_begin_catch(ptr %1) #10
  %call7 = invoke noundef zeroext i1 @_Z17ask_to_free_spacev()
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %catch2
  br i1 %call7, label %cleanup, label %return.sink.split

catch.fallthrough:                                ; preds = %lpad
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7IoError) #10
  %matches1 = icmp eq i32 %2, %5
  br i1 %matches1, label %catch, label %eh.resume

catch:                                            ; preds = %catch.fallthrough
  %6 = tail call ptr @__cxa_begin_catch(ptr %1) #10
  br label %return.sink.split

lpad5:                                            ; preds = %catch2
  %7 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

cleanup:                                          ; preds = %invoke.cont6
  tail call void @__cxa_end_catch()
  br label %for.cond

return.sink.split:                                ; preds = %invoke.cont6, %catch
  %.lcssa46.sink = phi ptr [ %6, %catch ], [ %4, %invoke.cont6 ]
  %8 = load i32, ptr %.lcssa46.sink, align 4, !tbaa !7
  tail call void @__cxa_end_catch()
  br label %return

return:                                           ; preds = %for.cond, %return.sink.split
  %retval.2 = phi i32 [ %8, %return.sink.split ], [ 0, %for.cond ]
  ret i32 %retval.2

eh.resume:                                        ; preds = %lpad5, %catch.fallthrough
  %lpad.val13.merged = phi { ptr, i32 } [ %0, %catch.fallthrough ], [ %7, %lpad5 ]
  resume { ptr, i32 } %lpad.val13.merged

terminate.lpad:                                   ; preds = %lpad5
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  tail call void @__clang_call_terminate(ptr %10) #13
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

declare noundef zeroext i1 @_Z17ask_to_free_spacev() local_unnamed_addr #1

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #3 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #4

; Function Attrs: mustprogress noinline
define internal fastcc noundef range(i32 0, -2147483648) i32 @_ZL7checkedi(i32 noundef returned %result) unnamed_addr #5 {
entry:
  %cmp = icmp eq i32 %result, -28
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i32 4) #10
  store i32 -28, ptr %exception, align 16, !tbaa !7
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI8DiskFull, ptr null) #14
  unreachable

if.end:                                           ; preds = %entry
  %cmp1 = icmp slt i32 %result, 0
  br i1 %cmp1, label %if.then2, label %if.end5

if.then2:                                         ; preds = %if.end
  %exception3 = tail call ptr @__cxa_allocate_exception(i32 4) #10
  store i32 %result, ptr %exception3, align 16, !tbaa !7
  tail call void @__cxa_throw(ptr nonnull %exception3, ptr nonnull @_ZTI7IoError, ptr null) #14
  unreachable

if.end5:                                          ; preds = %if.end
  ret i32 %result
}

; Function Attrs: nounwind
declare noundef i32 @_Z8sys_openPKcb(ptr noundef, i1 noundef zeroext) local_unnamed_addr #6

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #7

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znam(i32 noundef) local_unnamed_addr #8

; Function Attrs: nounwind
declare noundef i32 @_Z8sys_readiPci(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare noundef i32 @_Z9sys_writeiPKci(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdaPv(ptr noundef) local_unnamed_addr #9

; Function Attrs: nounwind
declare void @_Z9sys_closei(i32 noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare noundef i32 @_Z10sys_renamePKcS0_(ptr noundef, ptr noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare void @_Z10sys_removePKc(ptr noundef) local_unnamed_addr #6

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { noinline noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #4 = { cold nofree noreturn }
attributes #5 = { mustprogress noinline "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #7 = { cold noreturn }
attributes #8 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #9 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #10 = { nounwind }
attributes #11 = { builtin allocsize(0) }
attributes #12 = { builtin nounwind }
attributes #13 = { noreturn nounwind }
attributes #14 = { noreturn }

!llvm.module.flags = !{!0}
!llvm.errno.tbaa = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C++ TBAA"}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!8, !2, i64 0}
!8 = !{!"_ZTS7IoError", !2, i64 0}
