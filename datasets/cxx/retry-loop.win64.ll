; description: A try inside a loop with an invariant condition, and a pad as a loop exit
; study: wineh
; source: retry-loop.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "retry-loop.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor13 = type { ptr, ptr, [14 x i8] }

$"??_R0?AUTimeout@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUTimeout@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { ptr @"??_7type_info@@6B@", ptr null, [14 x i8] c".?AUTimeout@@\00" }, comdat

; Function Attrs: mustprogress uwtable
define dso_local i32 @send_all(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %timeout = alloca ptr, align 8
  %cmp11 = icmp sgt i32 %count, 0
  br i1 %cmp11, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %sent.0.lcssa = phi i32 [ 0, %entry ], [ %sent.1, %for.inc ]
  ret i32 %sent.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %packet.013 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %sent.012 = phi i32 [ 0, %for.body.lr.ph ], [ %sent.1, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then

if.then:                                          ; preds = %for.body
  %call = invoke i32 @send_sealed(i32 noundef %packet.013)
          to label %invoke.cont unwind label %catch.dispatch

invoke.cont:                                      ; preds = %if.then
  %add = add nsw i32 %call, %sent.012
  br label %for.inc

if.else:                                          ; preds = %for.body
  %call2 = invoke i32 @send_plain(i32 noundef %packet.013)
          to label %invoke.cont1 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.else, %if.then
  %0 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0?AUTimeout@@@8", i32 8, ptr %timeout]
  %2 = load ptr, ptr %timeout, align 8, !nonnull !7, !align !8
  %3 = load i32, ptr %2, align 4
  call void @report_timeout(i32 noundef %packet.013, i32 noundef %3) #3 [ "funclet"(token %1) ]
  catchret from %1 to label %for.inc

for.inc:                                          ; preds = %invoke.cont, %invoke.cont1, %catch
  %sent.1 = phi i32 [ %add, %invoke.cont ], [ %sent.012, %catch ], [ %add3, %invoke.cont1 ]
  %inc = add nuw nsw i32 %packet.013, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !9

invoke.cont1:                                     ; preds = %if.else
  %add3 = add nsw i32 %call2, %sent.012
  br label %for.inc
}

declare dso_local i32 @send_sealed(i32 noundef) local_unnamed_addr #1

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local i32 @send_plain(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @report_timeout(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @send_until_failure(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %call.i = tail call i32 @open_channel() #3
  %cmp20 = icmp sgt i32 %count, 0
  br i1 %cmp20, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %channel.sroa.5.0.lcssa = phi i32 [ 0, %entry ], [ %channel.sroa.5.1, %for.inc ]
  tail call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.5.0.lcssa) #3
  ret i32 %channel.sroa.5.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %packet.022 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %channel.sroa.5.021 = phi i32 [ 0, %for.body.lr.ph ], [ %channel.sroa.5.1, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then

if.then:                                          ; preds = %for.body
  %call1 = invoke i32 @send_sealed(i32 noundef %packet.022)
          to label %for.inc unwind label %ehcleanup

if.else:                                          ; preds = %for.body
  %call3 = invoke i32 @send_plain(i32 noundef %packet.022)
          to label %for.inc unwind label %ehcleanup

for.inc:                                          ; preds = %if.else, %if.then
  %call3.pn = phi i32 [ %call1, %if.then ], [ %call3, %if.else ]
  %channel.sroa.5.1 = add nsw i32 %call3.pn, %channel.sroa.5.021
  %inc = add nuw nsw i32 %packet.022, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !11

ehcleanup:                                        ; preds = %if.else, %if.then
  %0 = cleanuppad within none []
  call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.5.021) #3 [ "funclet"(token %0) ]
  cleanupret from %0 unwind to caller
}

; Function Attrs: nounwind
declare dso_local i32 @open_channel() local_unnamed_addr #2

; Function Attrs: nounwind
declare dso_local void @close_channel(i32 noundef, i32 noundef) local_unnamed_addr #2

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "retry-loop.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
