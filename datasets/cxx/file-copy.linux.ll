; description: An atomic file replacement with three resource wrappers and a retry
; study: landingpad
; source: file-copy.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "file-copy.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$__clang_call_terminate = comdat any

$_ZTI8DiskFull = comdat any

$_ZTS8DiskFull = comdat any

$_ZTI7IoError = comdat any

$_ZTS7IoError = comdat any

@_ZTI8DiskFull = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS8DiskFull, ptr @_ZTI7IoError }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8DiskFull = linkonce_odr dso_local constant [10 x i8] c"8DiskFull\00", comdat, align 1
@_ZTI7IoError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7IoError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7IoError = linkonce_odr dso_local constant [9 x i8] c"7IoError\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i64 @_Z12replace_filePKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %call.i = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %from, i1 noundef zeroext false) #10
  %call2.i = tail call fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i)
  %call.i34 = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %scratch, i1 noundef zeroext true) #10
  %call2.i3536 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i34)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %entry
  %call.i3738 = invoke noalias noundef nonnull dereferenceable(65536) ptr @_Znam(i64 noundef 65536) #11
          to label %while.cond unwind label %lpad3

while.cond:                                       ; preds = %invoke.cont2, %invoke.cont8
  %total.0 = phi i64 [ %add, %invoke.cont8 ], [ 0, %invoke.cont2 ]
  %call.i39 = tail call noundef i32 @_Z8sys_readiPci(i32 noundef %call.i, ptr noundef nonnull %call.i3738, i32 noundef 65536) #10
  %call2.i4041 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i39)
          to label %invoke.cont6 unwind label %_ZN6BufferD2Ev.exit.loopexit.split-lp

invoke.cont6:                                     ; preds = %while.cond
  %tobool.not = icmp eq i32 %call.i39, 0
  br i1 %tobool.not, label %_ZN6BufferD2Ev.exit47, label %while.body

lpad1:                                            ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN5DraftD2Ev.exit56

lpad3:                                            ; preds = %invoke.cont2
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

_ZN6BufferD2Ev.exit.loopexit:                     ; preds = %for.body.i
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup
  br label %_ZN6BufferD2Ev.exit

_ZN6BufferD2Ev.exit.loopexit.split-lp:            ; preds = %invoke.cont8, %while.cond
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup
  br label %_ZN6BufferD2Ev.exit

_ZN6BufferD2Ev.exit:                              ; preds = %_ZN6BufferD2Ev.exit.loopexit.split-lp, %_ZN6BufferD2Ev.exit.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %_ZN6BufferD2Ev.exit.loopexit ], [ %lpad.loopexit.split-lp, %_ZN6BufferD2Ev.exit.loopexit.split-lp ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i3738) #12
  br label %ehcleanup

while.body:                                       ; preds = %invoke.cont6
  %cmp7.i = icmp sgt i32 %call.i39, 0
  br i1 %cmp7.i, label %for.body.i, label %invoke.cont8

for.body.i:                                       ; preds = %while.body, %call2.i43.noexc
  %done.08.i = phi i32 [ %add.i, %call2.i43.noexc ], [ 0, %while.body ]
  %idx.ext.i = zext nneg i32 %done.08.i to i64
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %call.i3738, i64 %idx.ext.i
  %sub.i = sub nsw i32 %call.i39, %done.08.i
  %call.i42 = tail call noundef i32 @_Z9sys_writeiPKci(i32 noundef %call.i34, ptr noundef nonnull %add.ptr.i, i32 noundef %sub.i) #10
  %call2.i4344 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i42)
          to label %call2.i43.noexc unwind label %_ZN6BufferD2Ev.exit.loopexit

call2.i43.noexc:                                  ; preds = %for.body.i
  %add.i = add nuw nsw i32 %call.i42, %done.08.i
  %cmp.i = icmp slt i32 %add.i, %call.i39
  br i1 %cmp.i, label %for.body.i, label %invoke.cont8, !llvm.loop !8

invoke.cont8:                                     ; preds = %call2.i43.noexc, %while.body
  %conv = sext i32 %call.i39 to i64
  %add = add nsw i64 %total.0, %conv
  invoke void @_Z13show_progressx(i64 noundef %add)
          to label %while.cond unwind label %_ZN6BufferD2Ev.exit.loopexit.split-lp

_ZN6BufferD2Ev.exit47:                            ; preds = %invoke.cont6
  tail call void @_ZdaPv(ptr noundef nonnull %call.i3738) #12
  tail call void @_Z9sys_closei(i32 noundef %call.i34) #10
  %call.i48 = tail call noundef i32 @_Z10sys_renamePKcS0_(ptr noundef %scratch, ptr noundef %to) #10
  %call2.i4951 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i48)
          to label %_ZN5DraftD2Ev.exit unwind label %lpad12

_ZN5DraftD2Ev.exit:                               ; preds = %_ZN6BufferD2Ev.exit47
  tail call void @_Z9sys_closei(i32 noundef %call.i) #10
  ret i64 %total.0

ehcleanup:                                        ; preds = %_ZN6BufferD2Ev.exit, %lpad3
  %.pn = phi { ptr, i32 } [ %lpad.phi, %_ZN6BufferD2Ev.exit ], [ %1, %lpad3 ]
  tail call void @_Z9sys_closei(i32 noundef %call.i34) #10
  br label %_ZN5DraftD2Ev.exit56

lpad12:                                           ; preds = %_ZN6BufferD2Ev.exit47
  %2 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN5DraftD2Ev.exit56

_ZN5DraftD2Ev.exit56:                             ; preds = %lpad1, %ehcleanup, %lpad12
  %.pn32 = phi { ptr, i32 } [ %2, %lpad12 ], [ %.pn, %ehcleanup ], [ %0, %lpad1 ]
  tail call void @_Z10sys_removePKc(ptr noundef %scratch) #10
  tail call void @_Z9sys_closei(i32 noundef %call.i) #10
  resume { ptr, i32 } %.pn32
}

declare i32 @__gxx_personality_v0(...)

declare void @_Z13show_progressx(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z9save_copyPKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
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
  %8 = load i32, ptr %.lcssa46.sink, align 4, !tbaa !10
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

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #3 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #4

; Function Attrs: mustprogress noinline uwtable
define internal fastcc noundef range(i32 0, -2147483648) i32 @_ZL7checkedi(i32 noundef returned %result) unnamed_addr #5 {
entry:
  %cmp = icmp eq i32 %result, -28
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i64 4) #10
  store i32 -28, ptr %exception, align 16, !tbaa !10
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI8DiskFull, ptr null) #14
  unreachable

if.end:                                           ; preds = %entry
  %cmp1 = icmp slt i32 %result, 0
  br i1 %cmp1, label %if.then2, label %if.end5

if.then2:                                         ; preds = %if.end
  %exception3 = tail call ptr @__cxa_allocate_exception(i64 4) #10
  store i32 %result, ptr %exception3, align 16, !tbaa !10
  tail call void @__cxa_throw(ptr nonnull %exception3, ptr nonnull @_ZTI7IoError, ptr null) #14
  unreachable

if.end5:                                          ; preds = %if.end
  ret i32 %result
}

; Function Attrs: nounwind
declare noundef i32 @_Z8sys_openPKcb(ptr noundef, i1 noundef zeroext) local_unnamed_addr #6

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #7

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znam(i64 noundef) local_unnamed_addr #8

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

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { cold nofree noreturn }
attributes #5 = { mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { cold noreturn }
attributes #8 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { builtin allocsize(0) }
attributes #12 = { builtin nounwind }
attributes #13 = { noreturn nounwind }
attributes #14 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS7IoError", !5, i64 0}
