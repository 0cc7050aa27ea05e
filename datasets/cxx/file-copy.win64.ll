; description: An atomic file replacement with three resource wrappers and a retry
; study: wineh
; source: file-copy.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "file-copy.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor14 = type { ptr, ptr, [15 x i8] }
%rtti.TypeDescriptor13 = type { ptr, ptr, [14 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.2 = type { i32, [2 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%struct.DiskFull = type { %struct.IoError }
%struct.IoError = type { i32 }

$"??_R0?AUDiskFull@@@8" = comdat any

$"??_R0?AUIoError@@@8" = comdat any

$"_CT??_R0?AUDiskFull@@@84" = comdat any

$"_CT??_R0?AUIoError@@@84" = comdat any

$"_CTA2?AUDiskFull@@" = comdat any

$"_TI2?AUDiskFull@@" = comdat any

$"_CTA1?AUIoError@@" = comdat any

$"_TI1?AUIoError@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUDiskFull@@@8" = linkonce_odr global %rtti.TypeDescriptor14 { ptr @"??_7type_info@@6B@", ptr null, [15 x i8] c".?AUDiskFull@@\00" }, comdat
@"??_R0?AUIoError@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { ptr @"??_7type_info@@6B@", ptr null, [14 x i8] c".?AUIoError@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUDiskFull@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUDiskFull@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 4, i32 0 }, section ".xdata", comdat
@"_CT??_R0?AUIoError@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUIoError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 4, i32 0 }, section ".xdata", comdat
@"_CTA2?AUDiskFull@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUDiskFull@@@84" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUIoError@@@84" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUDiskFull@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA2?AUDiskFull@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA1?AUIoError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUIoError@@@84" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AUIoError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AUIoError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat

; Function Attrs: mustprogress uwtable
define dso_local noundef i64 @"?replace_file@@YA_JPEBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %call.i = tail call noundef i32 @"?sys_open@@YAHPEBD_N@Z"(ptr noundef %from, i1 noundef zeroext false) #6
  %call2.i = tail call fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i)
  %call.i31 = tail call noundef i32 @"?sys_open@@YAHPEBD_N@Z"(ptr noundef %scratch, i1 noundef zeroext true) #6
  %call2.i3233 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i31)
          to label %invoke.cont2 unwind label %"??1Draft@@QEAA@XZ.exit53"

invoke.cont2:                                     ; preds = %entry
  %call.i3435 = invoke noalias noundef nonnull dereferenceable(65536) ptr @"??_U@YAPEAX_K@Z"(i64 noundef 65536) #7
          to label %while.cond unwind label %ehcleanup12

while.cond:                                       ; preds = %invoke.cont2, %invoke.cont9
  %total.0 = phi i64 [ %add, %invoke.cont9 ], [ 0, %invoke.cont2 ]
  %call.i36 = tail call noundef i32 @"?sys_read@@YAHHPEADH@Z"(i32 noundef %call.i, ptr noundef nonnull %call.i3435, i32 noundef 65536) #6
  %call2.i3738 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i36)
          to label %invoke.cont6 unwind label %"??1Buffer@@QEAA@XZ.exit"

invoke.cont6:                                     ; preds = %while.cond
  %tobool.not = icmp eq i32 %call.i36, 0
  br i1 %tobool.not, label %"??1Buffer@@QEAA@XZ.exit44", label %while.body

while.body:                                       ; preds = %invoke.cont6
  %cmp7.i = icmp sgt i32 %call.i36, 0
  br i1 %cmp7.i, label %for.body.i, label %invoke.cont9

for.body.i:                                       ; preds = %while.body, %call2.i40.noexc
  %done.08.i = phi i32 [ %add.i, %call2.i40.noexc ], [ 0, %while.body ]
  %sub.i = sub nsw i32 %call.i36, %done.08.i
  %idx.ext.i = zext nneg i32 %done.08.i to i64
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %call.i3435, i64 %idx.ext.i
  %call.i39 = tail call noundef i32 @"?sys_write@@YAHHPEBDH@Z"(i32 noundef %call.i31, ptr noundef nonnull %add.ptr.i, i32 noundef %sub.i) #6
  %call2.i4041 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i39)
          to label %call2.i40.noexc unwind label %"??1Buffer@@QEAA@XZ.exit"

call2.i40.noexc:                                  ; preds = %for.body.i
  %add.i = add nuw nsw i32 %call.i39, %done.08.i
  %cmp.i = icmp slt i32 %add.i, %call.i36
  br i1 %cmp.i, label %for.body.i, label %invoke.cont9, !llvm.loop !7

invoke.cont9:                                     ; preds = %call2.i40.noexc, %while.body
  %conv = sext i32 %call.i36 to i64
  %add = add nsw i64 %total.0, %conv
  invoke void @"?show_progress@@YAX_J@Z"(i64 noundef %add)
          to label %while.cond unwind label %"??1Buffer@@QEAA@XZ.exit"

"??1Buffer@@QEAA@XZ.exit":                        ; preds = %for.body.i, %while.cond, %invoke.cont9
  %0 = cleanuppad within none []
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %call.i3435) #8 [ "funclet"(token %0) ]
  cleanupret from %0 unwind label %ehcleanup12

"??1Buffer@@QEAA@XZ.exit44":                      ; preds = %invoke.cont6
  tail call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %call.i3435) #8
  tail call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i31) #6
  %call.i45 = tail call noundef i32 @"?sys_rename@@YAHPEBD0@Z"(ptr noundef %scratch, ptr noundef %to) #6
  %call2.i4648 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i45)
          to label %"??1Draft@@QEAA@XZ.exit" unwind label %"??1Draft@@QEAA@XZ.exit53"

"??1Draft@@QEAA@XZ.exit":                         ; preds = %"??1Buffer@@QEAA@XZ.exit44"
  tail call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i) #6
  ret i64 %total.0

ehcleanup12:                                      ; preds = %invoke.cont2, %"??1Buffer@@QEAA@XZ.exit"
  %1 = cleanuppad within none []
  call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i31) #6 [ "funclet"(token %1) ]
  cleanupret from %1 unwind label %"??1Draft@@QEAA@XZ.exit53"

"??1Draft@@QEAA@XZ.exit53":                       ; preds = %"??1Buffer@@QEAA@XZ.exit44", %entry, %ehcleanup12
  %2 = cleanuppad within none []
  call void @"?sys_remove@@YAXPEBD@Z"(ptr noundef %scratch) #6 [ "funclet"(token %2) ]
  call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i) #6 [ "funclet"(token %2) ]
  cleanupret from %2 unwind to caller
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?show_progress@@YAX_J@Z"(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?save_copy@@YAHPEBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %error = alloca ptr, align 8
  %error2 = alloca ptr, align 8
  br label %for.cond

for.cond:                                         ; preds = %catchret.dest5, %entry
  %retval.0 = phi i32 [ undef, %entry ], [ %retval.1, %catchret.dest5 ]
  %call = invoke noundef i64 @"?replace_file@@YA_JPEBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch)
          to label %return unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %for.cond
  %0 = catchswitch within none [label %catch1, label %catch] unwind to caller

catch1:                                           ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0?AUDiskFull@@@8", i32 8, ptr %error2]
  %call3 = call noundef zeroext i1 @"?ask_to_free_space@@YA_NXZ"() [ "funclet"(token %1) ]
  br i1 %call3, label %cleanup, label %if.then

if.then:                                          ; preds = %catch1
  %2 = load ptr, ptr %error2, align 8, !nonnull !9, !align !10
  %3 = load i32, ptr %2, align 4
  br label %cleanup

catch:                                            ; preds = %catch.dispatch
  %4 = catchpad within %0 [ptr @"??_R0?AUIoError@@@8", i32 8, ptr %error]
  %5 = load ptr, ptr %error, align 8, !nonnull !9, !align !10
  %6 = load i32, ptr %5, align 4
  catchret from %4 to label %return

cleanup:                                          ; preds = %catch1, %if.then
  %retval.1 = phi i32 [ %3, %if.then ], [ %retval.0, %catch1 ]
  catchret from %1 to label %catchret.dest5

catchret.dest5:                                   ; preds = %cleanup
  br i1 %call3, label %for.cond, label %return

return:                                           ; preds = %catchret.dest5, %for.cond, %catch
  %retval.2 = phi i32 [ %6, %catch ], [ 0, %for.cond ], [ %retval.1, %catchret.dest5 ]
  ret i32 %retval.2
}

declare dso_local noundef zeroext i1 @"?ask_to_free_space@@YA_NXZ"() local_unnamed_addr #1

; Function Attrs: mustprogress noinline uwtable
define internal fastcc noundef range(i32 0, -2147483648) i32 @"?checked@@YAHH@Z"(i32 noundef returned %result) unnamed_addr #2 {
entry:
  %tmp = alloca %struct.DiskFull, align 4
  %tmp3 = alloca %struct.IoError, align 4
  %cmp = icmp eq i32 %result, -28
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 -28, ptr %tmp, align 4
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI2?AUDiskFull@@") #9
  unreachable

if.end:                                           ; preds = %entry
  %cmp1 = icmp slt i32 %result, 0
  br i1 %cmp1, label %if.then2, label %if.end5

if.then2:                                         ; preds = %if.end
  store i32 %result, ptr %tmp3, align 4
  call void @_CxxThrowException(ptr nonnull %tmp3, ptr nonnull @"_TI1?AUIoError@@") #9
  unreachable

if.end5:                                          ; preds = %if.end
  ret i32 %result
}

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_open@@YAHPEBD_N@Z"(ptr noundef, i1 noundef zeroext) local_unnamed_addr #3

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??_U@YAPEAX_K@Z"(i64 noundef) local_unnamed_addr #4

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_read@@YAHHPEADH@Z"(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_write@@YAHHPEBDH@Z"(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??_V@YAXPEAX@Z"(ptr noundef) local_unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"?sys_close@@YAXH@Z"(i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_rename@@YAHPEBD0@Z"(ptr noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"?sys_remove@@YAXPEBD@Z"(ptr noundef) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }
attributes #7 = { builtin allocsize(0) }
attributes #8 = { builtin nounwind }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "file-copy.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{}
!10 = !{i64 4}
