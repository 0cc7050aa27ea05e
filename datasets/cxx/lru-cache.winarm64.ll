; description: A locked cache over a store that can fail, serving stale entries
; study: wineh
; source: lru-cache.cpp
; flags: --target=aarch64-pc-windows-msvc -std=c++17 -O2
source_filename = "lru-cache.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor17 = type { ptr, ptr, [18 x i8] }
%rtti.TypeDescriptor16 = type { ptr, ptr, [17 x i8] }
%class.Blob = type { ptr, i32 }

$"??_R0?AUUnreachable@@@8" = comdat any

$"??_R0?AUStoreError@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUUnreachable@@@8" = linkonce_odr global %rtti.TypeDescriptor17 { ptr @"??_7type_info@@6B@", ptr null, [18 x i8] c".?AUUnreachable@@\00" }, comdat
@"??_R0?AUStoreError@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AUStoreError@@\00" }, comdat

; Function Attrs: mustprogress uwtable
define dso_local void @"?get@Cache@@QEAA?AVBlob@@I@Z"(ptr noundef nonnull align 8 dereferenceable(56) %this, ptr dead_on_unwind inreg noalias writable sret(%class.Blob) align 8 %agg.result, i32 noundef %key) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %ref.tmp = alloca %class.Blob, align 8
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_)
  %ring_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %older.i = getelementptr inbounds nuw i8, ptr %this, i64 24
  %link.010.i = load ptr, ptr %older.i, align 8
  %cmp.not11.i = icmp eq ptr %link.010.i, %ring_.i
  br i1 %cmp.not11.i, label %if.then, label %for.body.i

for.body.i:                                       ; preds = %entry, %for.inc.i
  %link.012.i = phi ptr [ %link.0.i, %for.inc.i ], [ %link.010.i, %entry ]
  %key3.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 16
  %0 = load i32, ptr %key3.i, align 8
  %cmp4.i = icmp eq i32 %0, %key
  br i1 %cmp4.i, label %if.end, label %for.inc.i

for.inc.i:                                        ; preds = %for.body.i
  %older5.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8
  %link.0.i = load ptr, ptr %older5.i, align 8
  %cmp.not.i = icmp eq ptr %link.0.i, %ring_.i
  br i1 %cmp.not.i, label %if.then, label %for.body.i, !llvm.loop !7

if.then:                                          ; preds = %for.inc.i, %entry
  %misses_ = getelementptr inbounds nuw i8, ptr %this, i64 44
  %1 = load i32, ptr %misses_, align 4
  %inc = add i32 %1, 1
  store i32 %inc, ptr %misses_, align 4
  %2 = load ptr, ptr %this, align 8
  %vtable = load ptr, ptr %2, align 8
  %3 = load ptr, ptr %vtable, align 8
  invoke void %3(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr dead_on_unwind inreg writable sret(%class.Blob) align 8 %agg.result, i32 noundef %key)
          to label %invoke.cont unwind label %ehcleanup35

invoke.cont:                                      ; preds = %if.then
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i64 8
  %4 = load i32, ptr %size_.i, align 8
  %used_.i = getelementptr inbounds nuw i8, ptr %this, i64 32
  %budget_.i = getelementptr inbounds nuw i8, ptr %this, i64 36
  %5 = load i32, ptr %used_.i, align 8
  %add13.i = add i32 %5, %4
  %6 = load i32, ptr %budget_.i, align 4
  %cmp14.i = icmp ugt i32 %add13.i, %6
  br i1 %cmp14.i, label %land.rhs.i, label %invoke.cont5

land.rhs.i:                                       ; preds = %invoke.cont, %delete.end.i
  %7 = phi i32 [ %18, %delete.end.i ], [ %5, %invoke.cont ]
  %8 = load ptr, ptr %ring_.i, align 8
  %cmp3.not.i = icmp eq ptr %8, %ring_.i
  br i1 %cmp3.not.i, label %invoke.cont5, label %while.body.i

while.body.i:                                     ; preds = %land.rhs.i
  %dirty.i = getelementptr inbounds nuw i8, ptr %8, i64 24
  %9 = load i8, ptr %dirty.i, align 8, !range !9, !noundef !10
  %loadedv.i = trunc nuw i8 %9 to i1
  br i1 %loadedv.i, label %if.then.i, label %delete.end.i

if.then.i:                                        ; preds = %while.body.i
  %10 = load ptr, ptr %this, align 8
  %value.i = getelementptr inbounds nuw i8, ptr %8, i64 32
  %key.i = getelementptr inbounds nuw i8, ptr %8, i64 16
  %11 = load i32, ptr %key.i, align 8
  %vtable.i = load ptr, ptr %10, align 8
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 8
  %12 = load ptr, ptr %vfn.i, align 8
  invoke void %12(ptr noundef nonnull align 8 dereferenceable(8) %10, i32 noundef %11, ptr noundef nonnull align 8 dereferenceable(16) %value.i)
          to label %.noexc unwind label %ehcleanup11

.noexc:                                           ; preds = %if.then.i
  %.pre.i = load i32, ptr %used_.i, align 8
  br label %delete.end.i

delete.end.i:                                     ; preds = %.noexc, %while.body.i
  %13 = phi i32 [ %.pre.i, %.noexc ], [ %7, %while.body.i ]
  %value6.i = getelementptr inbounds nuw i8, ptr %8, i64 32
  %size_.i.i = getelementptr inbounds nuw i8, ptr %8, i64 40
  %14 = load i32, ptr %size_.i.i, align 8
  %sub.i = sub i32 %13, %14
  store i32 %sub.i, ptr %used_.i, align 8
  %older.i.i = getelementptr inbounds nuw i8, ptr %8, i64 8
  %15 = load ptr, ptr %older.i.i, align 8
  %16 = load ptr, ptr %8, align 8
  %older1.i.i = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %15, ptr %older1.i.i, align 8
  %17 = load ptr, ptr %8, align 8
  store ptr %17, ptr %15, align 8
  tail call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %value6.i) #6
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %8, i64 noundef 48) #7
  %18 = load i32, ptr %used_.i, align 8
  %add.i = add i32 %18, %4
  %19 = load i32, ptr %budget_.i, align 4
  %cmp.i = icmp ugt i32 %add.i, %19
  br i1 %cmp.i, label %land.rhs.i, label %invoke.cont5, !llvm.loop !11

invoke.cont5:                                     ; preds = %delete.end.i, %land.rhs.i, %invoke.cont
  %call7 = invoke noalias noundef nonnull dereferenceable(48) ptr @"??2@YAPEAX_K@Z"(i64 noundef 48) #8
          to label %invoke.cont6 unwind label %ehcleanup11

invoke.cont6:                                     ; preds = %invoke.cont5
  %key.i53 = getelementptr inbounds nuw i8, ptr %call7, i64 16
  store i32 %key, ptr %key.i53, align 8
  %loaded_at.i = getelementptr inbounds nuw i8, ptr %call7, i64 20
  %call.i = tail call noundef i32 @"?seconds_now@@YAIXZ"() #6
  store i32 %call.i, ptr %loaded_at.i, align 4
  %dirty.i54 = getelementptr inbounds nuw i8, ptr %call7, i64 24
  store i8 0, ptr %dirty.i54, align 8
  %value.i55 = getelementptr inbounds nuw i8, ptr %call7, i64 32
  %call2.i56 = invoke noundef ptr @"??0Blob@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %value.i55, ptr noundef nonnull align 8 dereferenceable(16) %agg.result)
          to label %invoke.cont8 unwind label %ehcleanup

invoke.cont8:                                     ; preds = %invoke.cont6
  %20 = load ptr, ptr %older.i, align 8
  store ptr %ring_.i, ptr %call7, align 8
  %ref.tmp.sroa.4.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %call7, i64 8
  store ptr %20, ptr %ref.tmp.sroa.4.0..sroa_idx.i, align 8
  store ptr %call7, ptr %20, align 8
  store ptr %call7, ptr %older.i, align 8
  %21 = load i32, ptr %size_.i, align 8
  %22 = load i32, ptr %used_.i, align 8
  %add = add i32 %22, %21
  store i32 %add, ptr %used_.i, align 8
  br label %cleanup

ehcleanup:                                        ; preds = %invoke.cont6
  %23 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call7, i64 noundef 48) #7 [ "funclet"(token %23) ]
  cleanupret from %23 unwind label %ehcleanup11

ehcleanup11:                                      ; preds = %if.then.i, %ehcleanup, %invoke.cont5
  %24 = cleanuppad within none []
  call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result) #6 [ "funclet"(token %24) ]
  cleanupret from %24 unwind label %ehcleanup35

if.end:                                           ; preds = %for.body.i
  %dirty = getelementptr inbounds nuw i8, ptr %link.012.i, i64 24
  %25 = load i8, ptr %dirty, align 8, !range !9, !noundef !10
  %loadedv = trunc nuw i8 %25 to i1
  br i1 %loadedv, label %if.end31, label %land.lhs.true

land.lhs.true:                                    ; preds = %if.end
  %call12 = tail call noundef i32 @"?seconds_now@@YAIXZ"() #6
  %loaded_at = getelementptr inbounds nuw i8, ptr %link.012.i, i64 20
  %26 = load i32, ptr %loaded_at, align 4
  %sub = sub i32 %call12, %26
  %lifetime_ = getelementptr inbounds nuw i8, ptr %this, i64 40
  %27 = load i32, ptr %lifetime_, align 8
  %cmp = icmp ugt i32 %sub, %27
  br i1 %cmp, label %if.then13, label %if.end31

if.then13:                                        ; preds = %land.lhs.true
  %size_.i59 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 40
  %28 = load i32, ptr %size_.i59, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #6
  %29 = load ptr, ptr %this, align 8
  %vtable16 = load ptr, ptr %29, align 8
  %30 = load ptr, ptr %vtable16, align 8
  invoke void %30(ptr noundef nonnull align 8 dereferenceable(8) %29, ptr dead_on_unwind inreg nonnull writable sret(%class.Blob) align 8 %ref.tmp, i32 noundef %key)
          to label %invoke.cont18 unwind label %catch.dispatch

invoke.cont18:                                    ; preds = %if.then13
  %value = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32
  %call20 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Blob@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %value, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #6
  call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #6
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #6
  %call22 = call noundef i32 @"?seconds_now@@YAIXZ"() #6
  store i32 %call22, ptr %loaded_at, align 4
  %31 = load i32, ptr %size_.i59, align 8
  %sub26 = sub i32 %31, %28
  %used_27 = getelementptr inbounds nuw i8, ptr %this, i64 32
  %32 = load i32, ptr %used_27, align 8
  %add28 = add i32 %sub26, %32
  store i32 %add28, ptr %used_27, align 8
  br label %if.end31

catch.dispatch:                                   ; preds = %if.then13
  %33 = catchswitch within none [label %catch] unwind label %ehcleanup35

catch:                                            ; preds = %catch.dispatch
  %34 = catchpad within %33 [ptr @"??_R0?AUUnreachable@@@8", i32 8, ptr null]
  %stale_hits_ = getelementptr inbounds nuw i8, ptr %this, i64 48
  %35 = load i32, ptr %stale_hits_, align 8
  %inc30 = add i32 %35, 1
  store i32 %inc30, ptr %stale_hits_, align 8
  catchret from %34 to label %if.end31

if.end31:                                         ; preds = %invoke.cont18, %catch, %land.lhs.true, %if.end
  %older.i61 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8
  %36 = load ptr, ptr %older.i61, align 8
  %37 = load ptr, ptr %link.012.i, align 8
  %older1.i = getelementptr inbounds nuw i8, ptr %37, i64 8
  store ptr %36, ptr %older1.i, align 8
  %38 = load ptr, ptr %link.012.i, align 8
  store ptr %38, ptr %36, align 8
  %39 = load ptr, ptr %older.i, align 8
  store ptr %ring_.i, ptr %link.012.i, align 8
  store ptr %39, ptr %older.i61, align 8
  %40 = load ptr, ptr %older.i, align 8
  store ptr %link.012.i, ptr %40, align 8
  store ptr %link.012.i, ptr %older.i, align 8
  %value32 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32
  %call34 = invoke noundef ptr @"??0Blob@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %value32)
          to label %cleanup unwind label %ehcleanup35

cleanup:                                          ; preds = %if.end31, %invoke.cont8
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6
  ret void

ehcleanup35:                                      ; preds = %if.end31, %catch.dispatch, %ehcleanup11, %if.then
  %41 = cleanuppad within none []
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6 [ "funclet"(token %41) ]
  cleanupret from %41 unwind to caller
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef) local_unnamed_addr #2

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #4

; Function Attrs: nounwind
declare dso_local noundef i32 @"?seconds_now@@YAIXZ"() local_unnamed_addr #4

; Function Attrs: nounwind
declare dso_local noundef nonnull align 8 dereferenceable(16) ptr @"??4Blob@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local noundef ptr @"??0Blob@@QEAA@AEBV0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #5

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?flush@Cache@@QEAAHXZ"(ptr noundef nonnull align 8 dereferenceable(56) %this) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_)
  %ring_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  br label %for.cond.outer

for.cond.outer:                                   ; preds = %catch, %entry
  %link.0.in.ph = phi ptr [ %link.0, %catch ], [ %ring_, %entry ]
  %refused.0.ph = phi i32 [ %inc, %catch ], [ 0, %entry ]
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %for.cond.outer
  %link.0.in = phi ptr [ %link.0.in.ph, %for.cond.outer ], [ %link.0, %for.cond.backedge ]
  %link.0 = load ptr, ptr %link.0.in, align 8
  %cmp.not = icmp eq ptr %link.0, %ring_
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %for.cond
  tail call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6
  ret i32 %refused.0.ph

for.body:                                         ; preds = %for.cond
  %dirty = getelementptr inbounds nuw i8, ptr %link.0, i64 24
  %0 = load i8, ptr %dirty, align 8, !range !9, !noundef !10
  %loadedv = trunc nuw i8 %0 to i1
  br i1 %loadedv, label %if.end, label %for.cond.backedge

if.end:                                           ; preds = %for.body
  %1 = load ptr, ptr %this, align 8
  %value = getelementptr inbounds nuw i8, ptr %link.0, i64 32
  %key = getelementptr inbounds nuw i8, ptr %link.0, i64 16
  %2 = load i32, ptr %key, align 8
  %vtable = load ptr, ptr %1, align 8
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i64 8
  %3 = load ptr, ptr %vfn, align 8
  invoke void %3(ptr noundef nonnull align 8 dereferenceable(8) %1, i32 noundef %2, ptr noundef nonnull align 8 dereferenceable(16) %value)
          to label %invoke.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.end
  %4 = catchswitch within none [label %catch5, label %catch] unwind label %ehcleanup

catch5:                                           ; preds = %catch.dispatch
  %5 = catchpad within %4 [ptr @"??_R0?AUUnreachable@@@8", i32 8, ptr null]
  invoke void @_CxxThrowException(ptr null, ptr null) #9 [ "funclet"(token %5) ]
          to label %unreachable unwind label %ehcleanup

catch:                                            ; preds = %catch.dispatch
  %6 = catchpad within %4 [ptr @"??_R0?AUStoreError@@@8", i32 8, ptr null]
  %inc = add nuw nsw i32 %refused.0.ph, 1
  catchret from %6 to label %for.cond.outer, !llvm.loop !12

invoke.cont:                                      ; preds = %if.end
  store i8 0, ptr %dirty, align 8
  br label %for.cond.backedge

for.cond.backedge:                                ; preds = %invoke.cont, %for.body
  br label %for.cond, !llvm.loop !12

ehcleanup:                                        ; preds = %catch5, %catch.dispatch
  %7 = cleanuppad within none []
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6 [ "funclet"(token %7) ]
  cleanupret from %7 unwind to caller

unreachable:                                      ; preds = %catch5
  unreachable
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

declare dso_local void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #4

attributes #0 = { mustprogress uwtable "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nobuiltin allocsize(0) "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { nobuiltin nounwind "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #6 = { nounwind }
attributes #7 = { builtin nounwind }
attributes #8 = { builtin allocsize(0) }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "lru-cache.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 7, !"frame-pointer", i32 3}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{i8 0, i8 2}
!10 = !{}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
