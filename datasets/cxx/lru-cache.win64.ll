; description: A locked cache over a store that can fail, serving stale entries
; study: wineh
; source: lru-cache.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "lru-cache.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor17 = type { ptr, ptr, [18 x i8] }
%rtti.TypeDescriptor16 = type { ptr, ptr, [17 x i8] }
%class.Blob = type { ptr, i32 }

$"??_R0?AUUnreachable@@@8" = comdat any

$"??_R0?AUStoreError@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUUnreachable@@@8" = linkonce_odr global %rtti.TypeDescriptor17 { ptr @"??_7type_info@@6B@", ptr null, [18 x i8] c".?AUUnreachable@@\00" }, comdat
@"??_R0?AUStoreError@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AUStoreError@@\00" }, comdat

; Function Attrs: mustprogress uwtable
define dso_local void @"?get@Cache@@QEAA?AVBlob@@I@Z"(ptr noundef nonnull align 8 dereferenceable(56) %this, ptr dead_on_unwind noalias writable sret(%class.Blob) align 8 %agg.result, i32 noundef %key) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %ref.tmp = alloca %class.Blob, align 8
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !15
  tail call void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_), !dbg !16
  %ring_.i = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !25
  %older.i = getelementptr inbounds nuw i8, ptr %this, i64 24, !dbg !25
  %link.010.i = load ptr, ptr %older.i, align 8, !dbg !25
  %cmp.not11.i = icmp eq ptr %link.010.i, %ring_.i, !dbg !25
  br i1 %cmp.not11.i, label %if.then, label %for.body.i, !dbg !25

for.body.i:                                       ; preds = %entry, %for.inc.i
  %link.012.i = phi ptr [ %link.0.i, %for.inc.i ], [ %link.010.i, %entry ]
  %key3.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 16, !dbg !32
  %0 = load i32, ptr %key3.i, align 8, !dbg !32
  %cmp4.i = icmp eq i32 %0, %key, !dbg !32
  br i1 %cmp4.i, label %if.end, label %for.inc.i, !dbg !32

for.inc.i:                                        ; preds = %for.body.i
  %older5.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8, !dbg !25
  %link.0.i = load ptr, ptr %older5.i, align 8, !dbg !25
  %cmp.not.i = icmp eq ptr %link.0.i, %ring_.i, !dbg !25
  br i1 %cmp.not.i, label %if.then, label %for.body.i, !dbg !25, !llvm.loop !33

if.then:                                          ; preds = %for.inc.i, %entry
  %misses_ = getelementptr inbounds nuw i8, ptr %this, i64 44, !dbg !35
  %1 = load i32, ptr %misses_, align 4, !dbg !35
  %inc = add i32 %1, 1, !dbg !35
  store i32 %inc, ptr %misses_, align 4, !dbg !35
  %2 = load ptr, ptr %this, align 8, !dbg !36
  %vtable = load ptr, ptr %2, align 8, !dbg !36
  %3 = load ptr, ptr %vtable, align 8, !dbg !36
  invoke void %3(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr dead_on_unwind writable sret(%class.Blob) align 8 %agg.result, i32 noundef %key)
          to label %invoke.cont unwind label %ehcleanup35, !dbg !36

invoke.cont:                                      ; preds = %if.then
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i64 8, !dbg !37
  %4 = load i32, ptr %size_.i, align 8, !dbg !37
  %used_.i = getelementptr inbounds nuw i8, ptr %this, i64 32
  %budget_.i = getelementptr inbounds nuw i8, ptr %this, i64 36
  %5 = load i32, ptr %used_.i, align 8, !dbg !44
  %add13.i = add i32 %5, %4, !dbg !44
  %6 = load i32, ptr %budget_.i, align 4, !dbg !44
  %cmp14.i = icmp ugt i32 %add13.i, %6, !dbg !44
  br i1 %cmp14.i, label %land.rhs.i, label %invoke.cont5, !dbg !44

land.rhs.i:                                       ; preds = %invoke.cont, %delete.end.i
  %7 = phi i32 [ %18, %delete.end.i ], [ %5, %invoke.cont ]
  %8 = load ptr, ptr %ring_.i, align 8, !dbg !44
  %cmp3.not.i = icmp eq ptr %8, %ring_.i, !dbg !44
  br i1 %cmp3.not.i, label %invoke.cont5, label %while.body.i, !dbg !44

while.body.i:                                     ; preds = %land.rhs.i
  %dirty.i = getelementptr inbounds nuw i8, ptr %8, i64 24, !dbg !49
  %9 = load i8, ptr %dirty.i, align 8, !dbg !49, !range !50, !noundef !51
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !49
  br i1 %loadedv.i, label %if.then.i, label %delete.end.i, !dbg !49

if.then.i:                                        ; preds = %while.body.i
  %10 = load ptr, ptr %this, align 8, !dbg !49
  %value.i = getelementptr inbounds nuw i8, ptr %8, i64 32, !dbg !49
  %key.i = getelementptr inbounds nuw i8, ptr %8, i64 16, !dbg !49
  %11 = load i32, ptr %key.i, align 8, !dbg !49
  %vtable.i = load ptr, ptr %10, align 8, !dbg !49
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 8, !dbg !49
  %12 = load ptr, ptr %vfn.i, align 8, !dbg !49
  invoke void %12(ptr noundef nonnull align 8 dereferenceable(8) %10, i32 noundef %11, ptr noundef nonnull align 8 dereferenceable(16) %value.i)
          to label %.noexc unwind label %ehcleanup11, !dbg !49

.noexc:                                           ; preds = %if.then.i
  %.pre.i = load i32, ptr %used_.i, align 8, !dbg !52
  br label %delete.end.i, !dbg !49

delete.end.i:                                     ; preds = %.noexc, %while.body.i
  %13 = phi i32 [ %.pre.i, %.noexc ], [ %7, %while.body.i ], !dbg !52
  %value6.i = getelementptr inbounds nuw i8, ptr %8, i64 32, !dbg !52
  %size_.i.i = getelementptr inbounds nuw i8, ptr %8, i64 40, !dbg !53
  %14 = load i32, ptr %size_.i.i, align 8, !dbg !53
  %sub.i = sub i32 %13, %14, !dbg !52
  store i32 %sub.i, ptr %used_.i, align 8, !dbg !52
  %older.i.i = getelementptr inbounds nuw i8, ptr %8, i64 8, !dbg !55
  %15 = load ptr, ptr %older.i.i, align 8, !dbg !55
  %16 = load ptr, ptr %8, align 8, !dbg !55
  %older1.i.i = getelementptr inbounds nuw i8, ptr %16, i64 8, !dbg !55
  store ptr %15, ptr %older1.i.i, align 8, !dbg !55
  %17 = load ptr, ptr %8, align 8, !dbg !62
  store ptr %17, ptr %15, align 8, !dbg !62
  tail call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %value6.i) #6, !dbg !63
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %8, i64 noundef 48) #7, !dbg !69
  %18 = load i32, ptr %used_.i, align 8, !dbg !44
  %add.i = add i32 %18, %4, !dbg !44
  %19 = load i32, ptr %budget_.i, align 4, !dbg !44
  %cmp.i = icmp ugt i32 %add.i, %19, !dbg !44
  br i1 %cmp.i, label %land.rhs.i, label %invoke.cont5, !dbg !44, !llvm.loop !70

invoke.cont5:                                     ; preds = %delete.end.i, %land.rhs.i, %invoke.cont
  %call7 = invoke noalias noundef nonnull dereferenceable(48) ptr @"??2@YAPEAX_K@Z"(i64 noundef 48) #8
          to label %invoke.cont6 unwind label %ehcleanup11, !dbg !72

invoke.cont6:                                     ; preds = %invoke.cont5
  %key.i53 = getelementptr inbounds nuw i8, ptr %call7, i64 16, !dbg !73
  store i32 %key, ptr %key.i53, align 8, !dbg !73
  %loaded_at.i = getelementptr inbounds nuw i8, ptr %call7, i64 20, !dbg !73
  %call.i = tail call noundef i32 @"?seconds_now@@YAIXZ"() #6, !dbg !73
  store i32 %call.i, ptr %loaded_at.i, align 4, !dbg !73
  %dirty.i54 = getelementptr inbounds nuw i8, ptr %call7, i64 24, !dbg !73
  store i8 0, ptr %dirty.i54, align 8, !dbg !73
  %value.i55 = getelementptr inbounds nuw i8, ptr %call7, i64 32, !dbg !73
  %call2.i56 = invoke noundef ptr @"??0Blob@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %value.i55, ptr noundef nonnull align 8 dereferenceable(16) %agg.result)
          to label %invoke.cont8 unwind label %ehcleanup, !dbg !73

invoke.cont8:                                     ; preds = %invoke.cont6
  %20 = load ptr, ptr %older.i, align 8, !dbg !79
  store ptr %ring_.i, ptr %call7, align 8, !dbg !79
  %ref.tmp.sroa.4.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %call7, i64 8, !dbg !79
  store ptr %20, ptr %ref.tmp.sroa.4.0..sroa_idx.i, align 8, !dbg !79
  store ptr %call7, ptr %20, align 8, !dbg !84
  store ptr %call7, ptr %older.i, align 8, !dbg !84
  %21 = load i32, ptr %size_.i, align 8, !dbg !85
  %22 = load i32, ptr %used_.i, align 8, !dbg !87
  %add = add i32 %22, %21, !dbg !87
  store i32 %add, ptr %used_.i, align 8, !dbg !87
  br label %cleanup, !dbg !88

ehcleanup:                                        ; preds = %invoke.cont6
  %23 = cleanuppad within none [], !dbg !72
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call7, i64 noundef 48) #7 [ "funclet"(token %23) ], !dbg !72
  cleanupret from %23 unwind label %ehcleanup11, !dbg !72

ehcleanup11:                                      ; preds = %if.then.i, %ehcleanup, %invoke.cont5
  %24 = cleanuppad within none [], !dbg !88
  call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result) #6 [ "funclet"(token %24) ], !dbg !88
  cleanupret from %24 unwind label %ehcleanup35, !dbg !88

if.end:                                           ; preds = %for.body.i
  %dirty = getelementptr inbounds nuw i8, ptr %link.012.i, i64 24, !dbg !89
  %25 = load i8, ptr %dirty, align 8, !dbg !89, !range !50, !noundef !51
  %loadedv = trunc nuw i8 %25 to i1, !dbg !89
  br i1 %loadedv, label %if.end31, label %land.lhs.true, !dbg !89

land.lhs.true:                                    ; preds = %if.end
  %call12 = tail call noundef i32 @"?seconds_now@@YAIXZ"() #6, !dbg !89
  %loaded_at = getelementptr inbounds nuw i8, ptr %link.012.i, i64 20, !dbg !89
  %26 = load i32, ptr %loaded_at, align 4, !dbg !89
  %sub = sub i32 %call12, %26, !dbg !89
  %lifetime_ = getelementptr inbounds nuw i8, ptr %this, i64 40, !dbg !89
  %27 = load i32, ptr %lifetime_, align 8, !dbg !89
  %cmp = icmp ugt i32 %sub, %27, !dbg !89
  br i1 %cmp, label %if.then13, label %if.end31, !dbg !89

if.then13:                                        ; preds = %land.lhs.true
  %size_.i59 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 40, !dbg !90
  %28 = load i32, ptr %size_.i59, align 8, !dbg !90
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #6, !dbg !92
  %29 = load ptr, ptr %this, align 8, !dbg !92
  %vtable16 = load ptr, ptr %29, align 8, !dbg !92
  %30 = load ptr, ptr %vtable16, align 8, !dbg !92
  invoke void %30(ptr noundef nonnull align 8 dereferenceable(8) %29, ptr dead_on_unwind nonnull writable sret(%class.Blob) align 8 %ref.tmp, i32 noundef %key)
          to label %invoke.cont18 unwind label %catch.dispatch, !dbg !92

invoke.cont18:                                    ; preds = %if.then13
  %value = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32, !dbg !93
  %call20 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Blob@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %value, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #6, !dbg !92
  call void @"??1Blob@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #6, !dbg !92
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #6, !dbg !92
  %call22 = call noundef i32 @"?seconds_now@@YAIXZ"() #6, !dbg !94
  store i32 %call22, ptr %loaded_at, align 4, !dbg !94
  %31 = load i32, ptr %size_.i59, align 8, !dbg !95
  %sub26 = sub i32 %31, %28, !dbg !97
  %used_27 = getelementptr inbounds nuw i8, ptr %this, i64 32, !dbg !97
  %32 = load i32, ptr %used_27, align 8, !dbg !97
  %add28 = add i32 %sub26, %32, !dbg !97
  store i32 %add28, ptr %used_27, align 8, !dbg !97
  br label %if.end31, !dbg !98

catch.dispatch:                                   ; preds = %if.then13
  %33 = catchswitch within none [label %catch] unwind label %ehcleanup35, !dbg !98

catch:                                            ; preds = %catch.dispatch
  %34 = catchpad within %33 [ptr @"??_R0?AUUnreachable@@@8", i32 8, ptr null], !dbg !98
  %stale_hits_ = getelementptr inbounds nuw i8, ptr %this, i64 48, !dbg !99
  %35 = load i32, ptr %stale_hits_, align 8, !dbg !99
  %inc30 = add i32 %35, 1, !dbg !99
  store i32 %inc30, ptr %stale_hits_, align 8, !dbg !99
  catchret from %34 to label %if.end31, !dbg !100

if.end31:                                         ; preds = %invoke.cont18, %catch, %land.lhs.true, %if.end
  %older.i61 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8, !dbg !101
  %36 = load ptr, ptr %older.i61, align 8, !dbg !101
  %37 = load ptr, ptr %link.012.i, align 8, !dbg !101
  %older1.i = getelementptr inbounds nuw i8, ptr %37, i64 8, !dbg !101
  store ptr %36, ptr %older1.i, align 8, !dbg !101
  %38 = load ptr, ptr %link.012.i, align 8, !dbg !103
  store ptr %38, ptr %36, align 8, !dbg !103
  %39 = load ptr, ptr %older.i, align 8, !dbg !104
  store ptr %ring_.i, ptr %link.012.i, align 8, !dbg !104
  store ptr %39, ptr %older.i61, align 8, !dbg !104
  %40 = load ptr, ptr %older.i, align 8, !dbg !106
  store ptr %link.012.i, ptr %40, align 8, !dbg !106
  store ptr %link.012.i, ptr %older.i, align 8, !dbg !106
  %value32 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32, !dbg !107
  %call34 = invoke noundef ptr @"??0Blob@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %value32)
          to label %cleanup unwind label %ehcleanup35, !dbg !107

cleanup:                                          ; preds = %if.end31, %invoke.cont8
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6, !dbg !108
  ret void, !dbg !113

ehcleanup35:                                      ; preds = %if.end31, %catch.dispatch, %ehcleanup11, %if.then
  %41 = cleanuppad within none [], !dbg !113
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6 [ "funclet"(token %41) ], !dbg !114
  cleanupret from %41 unwind to caller, !dbg !113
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
define dso_local noundef i32 @"?flush@Cache@@QEAAHXZ"(ptr noundef nonnull align 8 dereferenceable(56) %this) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !116 {
entry:
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !120
  tail call void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_), !dbg !121
  %ring_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !123
  br label %for.cond.outer, !dbg !123

for.cond.outer:                                   ; preds = %catch, %entry
  %link.0.in.ph = phi ptr [ %link.0, %catch ], [ %ring_, %entry ]
  %refused.0.ph = phi i32 [ %inc, %catch ], [ 0, %entry ]
  br label %for.cond, !dbg !123

for.cond:                                         ; preds = %for.cond.backedge, %for.cond.outer
  %link.0.in = phi ptr [ %link.0.in.ph, %for.cond.outer ], [ %link.0, %for.cond.backedge ]
  %link.0 = load ptr, ptr %link.0.in, align 8, !dbg !123
  %cmp.not = icmp eq ptr %link.0, %ring_, !dbg !123
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !123

for.cond.cleanup:                                 ; preds = %for.cond
  tail call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6, !dbg !124
  ret i32 %refused.0.ph, !dbg !126

for.body:                                         ; preds = %for.cond
  %dirty = getelementptr inbounds nuw i8, ptr %link.0, i64 24, !dbg !127
  %0 = load i8, ptr %dirty, align 8, !dbg !127, !range !50, !noundef !51
  %loadedv = trunc nuw i8 %0 to i1, !dbg !127
  br i1 %loadedv, label %if.end, label %for.cond.backedge, !dbg !127

if.end:                                           ; preds = %for.body
  %1 = load ptr, ptr %this, align 8, !dbg !128
  %value = getelementptr inbounds nuw i8, ptr %link.0, i64 32, !dbg !128
  %key = getelementptr inbounds nuw i8, ptr %link.0, i64 16, !dbg !128
  %2 = load i32, ptr %key, align 8, !dbg !128
  %vtable = load ptr, ptr %1, align 8, !dbg !128
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i64 8, !dbg !128
  %3 = load ptr, ptr %vfn, align 8, !dbg !128
  invoke void %3(ptr noundef nonnull align 8 dereferenceable(8) %1, i32 noundef %2, ptr noundef nonnull align 8 dereferenceable(16) %value)
          to label %invoke.cont unwind label %catch.dispatch, !dbg !128

catch.dispatch:                                   ; preds = %if.end
  %4 = catchswitch within none [label %catch5, label %catch] unwind label %ehcleanup, !dbg !129

catch5:                                           ; preds = %catch.dispatch
  %5 = catchpad within %4 [ptr @"??_R0?AUUnreachable@@@8", i32 8, ptr null], !dbg !129
  invoke void @_CxxThrowException(ptr null, ptr null) #9 [ "funclet"(token %5) ]
          to label %unreachable unwind label %ehcleanup, !dbg !130

catch:                                            ; preds = %catch.dispatch
  %6 = catchpad within %4 [ptr @"??_R0?AUStoreError@@@8", i32 8, ptr null], !dbg !129
  %inc = add nuw nsw i32 %refused.0.ph, 1, !dbg !131
  catchret from %6 to label %for.cond.outer, !dbg !132, !llvm.loop !133

invoke.cont:                                      ; preds = %if.end
  store i8 0, ptr %dirty, align 8, !dbg !135
  br label %for.cond.backedge, !dbg !129

for.cond.backedge:                                ; preds = %invoke.cont, %for.body
  br label %for.cond, !dbg !123, !llvm.loop !133

ehcleanup:                                        ; preds = %catch5, %catch.dispatch
  %7 = cleanuppad within none [], !dbg !134
  call void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #6 [ "funclet"(token %7) ], !dbg !136
  cleanupret from %7 unwind to caller, !dbg !126

unreachable:                                      ; preds = %catch5
  unreachable
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

declare dso_local void @"?lock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"?unlock@Mutex@@QEAAXXZ"(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #4

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }
attributes #7 = { builtin nounwind }
attributes #8 = { builtin allocsize(0) }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "lru-cache.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "a53f8717cdfbb25da8b504aec62ea423")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "get", scope: !9, file: !1, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DICompositeType(tag: DW_TAG_class_type, name: "Cache", file: !1, line: 41, size: 448, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13, !14}
!12 = !DICompositeType(tag: DW_TAG_class_type, name: "Blob", file: !1, line: 6, size: 128, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!14 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!15 = !DILocation(line: 85, scope: !8)
!16 = !DILocation(line: 31, scope: !17, inlinedAt: !24)
!17 = distinct !DISubprogram(name: "Guard", scope: !18, file: !1, line: 31, type: !19, scopeLine: 31, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DICompositeType(tag: DW_TAG_class_type, name: "Guard", file: !1, line: 29, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !21, !22}
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!22 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !23, size: 64)
!23 = !DICompositeType(tag: DW_TAG_structure_type, name: "Mutex", file: !1, line: 23, size: 32, flags: DIFlagFwdDecl)
!24 = distinct !DILocation(line: 85, scope: !8)
!25 = !DILocation(line: 56, scope: !26, inlinedAt: !31)
!26 = distinct !DISubprogram(name: "find", scope: !9, file: !1, line: 55, type: !27, scopeLine: 55, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = !DISubroutineType(types: !28)
!28 = !{!29, !13, !14}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DICompositeType(tag: DW_TAG_structure_type, name: "Entry", scope: !9, file: !1, line: 48, size: 384, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!31 = distinct !DILocation(line: 86, scope: !8)
!32 = !DILocation(line: 57, scope: !26, inlinedAt: !31)
!33 = distinct !{!33, !25, !32, !34}
!34 = !{!"llvm.loop.mustprogress"}
!35 = !DILocation(line: 88, scope: !8)
!36 = !DILocation(line: 89, scope: !8)
!37 = !DILocation(line: 11, scope: !38, inlinedAt: !43)
!38 = distinct !DISubprogram(name: "size", scope: !12, file: !1, line: 11, type: !39, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DISubroutineType(types: !40)
!40 = !{!14, !41}
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!42 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!43 = distinct !DILocation(line: 90, scope: !8)
!44 = !DILocation(line: 69, scope: !45, inlinedAt: !48)
!45 = distinct !DISubprogram(name: "make_room", scope: !9, file: !1, line: 68, type: !46, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!46 = !DISubroutineType(types: !47)
!47 = !{null, !13, !14}
!48 = distinct !DILocation(line: 90, scope: !8)
!49 = !DILocation(line: 71, scope: !45, inlinedAt: !48)
!50 = !{i8 0, i8 2}
!51 = !{}
!52 = !DILocation(line: 72, scope: !45, inlinedAt: !48)
!53 = !DILocation(line: 11, scope: !38, inlinedAt: !54)
!54 = distinct !DILocation(line: 72, scope: !45, inlinedAt: !48)
!55 = !DILocation(line: 61, scope: !56, inlinedAt: !61)
!56 = distinct !DISubprogram(name: "unlink", scope: !9, file: !1, line: 60, type: !57, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!57 = !DISubroutineType(types: !58)
!58 = !{null, !59}
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64)
!60 = !DICompositeType(tag: DW_TAG_structure_type, name: "Link", scope: !9, file: !1, line: 47, size: 128, flags: DIFlagFwdDecl)
!61 = distinct !DILocation(line: 73, scope: !45, inlinedAt: !48)
!62 = !DILocation(line: 62, scope: !56, inlinedAt: !61)
!63 = !DILocation(line: 48, scope: !64, inlinedAt: !68)
!64 = distinct !DISubprogram(name: "~Entry", scope: !30, file: !1, line: 48, type: !65, scopeLine: 48, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !67}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!68 = distinct !DILocation(line: 74, scope: !45, inlinedAt: !48)
!69 = !DILocation(line: 74, scope: !45, inlinedAt: !48)
!70 = distinct !{!70, !44, !71, !34}
!71 = !DILocation(line: 75, scope: !45, inlinedAt: !48)
!72 = !DILocation(line: 91, scope: !8)
!73 = !DILocation(line: 49, scope: !74, inlinedAt: !78)
!74 = distinct !DISubprogram(name: "Entry", scope: !30, file: !1, line: 49, type: !75, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!75 = !DISubroutineType(types: !76)
!76 = !{null, !67, !14, !77}
!77 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !42, size: 64)
!78 = distinct !DILocation(line: 91, scope: !8)
!79 = !DILocation(line: 65, scope: !80, inlinedAt: !83)
!80 = distinct !DISubprogram(name: "make_newest", scope: !9, file: !1, line: 64, type: !81, scopeLine: 64, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!81 = !DISubroutineType(types: !82)
!82 = !{null, !13, !59}
!83 = distinct !DILocation(line: 91, scope: !8)
!84 = !DILocation(line: 66, scope: !80, inlinedAt: !83)
!85 = !DILocation(line: 11, scope: !38, inlinedAt: !86)
!86 = distinct !DILocation(line: 92, scope: !8)
!87 = !DILocation(line: 92, scope: !8)
!88 = !DILocation(line: 94, scope: !8)
!89 = !DILocation(line: 95, scope: !8)
!90 = !DILocation(line: 11, scope: !38, inlinedAt: !91)
!91 = distinct !DILocation(line: 97, scope: !8)
!92 = !DILocation(line: 98, scope: !8)
!93 = !DILocation(line: 97, scope: !8)
!94 = !DILocation(line: 99, scope: !8)
!95 = !DILocation(line: 11, scope: !38, inlinedAt: !96)
!96 = distinct !DILocation(line: 100, scope: !8)
!97 = !DILocation(line: 100, scope: !8)
!98 = !DILocation(line: 101, scope: !8)
!99 = !DILocation(line: 102, scope: !8)
!100 = !DILocation(line: 103, scope: !8)
!101 = !DILocation(line: 61, scope: !56, inlinedAt: !102)
!102 = distinct !DILocation(line: 105, scope: !8)
!103 = !DILocation(line: 62, scope: !56, inlinedAt: !102)
!104 = !DILocation(line: 65, scope: !80, inlinedAt: !105)
!105 = distinct !DILocation(line: 106, scope: !8)
!106 = !DILocation(line: 66, scope: !80, inlinedAt: !105)
!107 = !DILocation(line: 107, scope: !8)
!108 = !DILocation(line: 32, scope: !109, inlinedAt: !112)
!109 = distinct !DISubprogram(name: "~Guard", scope: !18, file: !1, line: 32, type: !110, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!110 = !DISubroutineType(types: !111)
!111 = !{null, !21}
!112 = distinct !DILocation(line: 108, scope: !8)
!113 = !DILocation(line: 108, scope: !8)
!114 = !DILocation(line: 32, scope: !109, inlinedAt: !115)
!115 = distinct !DILocation(line: 108, scope: !8)
!116 = distinct !DISubprogram(name: "flush", scope: !9, file: !1, line: 111, type: !117, scopeLine: 111, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!117 = !DISubroutineType(types: !118)
!118 = !{!119, !13}
!119 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!120 = !DILocation(line: 112, scope: !116)
!121 = !DILocation(line: 31, scope: !17, inlinedAt: !122)
!122 = distinct !DILocation(line: 112, scope: !116)
!123 = !DILocation(line: 114, scope: !116)
!124 = !DILocation(line: 32, scope: !109, inlinedAt: !125)
!125 = distinct !DILocation(line: 127, scope: !116)
!126 = !DILocation(line: 127, scope: !116)
!127 = !DILocation(line: 116, scope: !116)
!128 = !DILocation(line: 118, scope: !116)
!129 = !DILocation(line: 120, scope: !116)
!130 = !DILocation(line: 121, scope: !116)
!131 = !DILocation(line: 123, scope: !116)
!132 = !DILocation(line: 124, scope: !116)
!133 = distinct !{!133, !123, !134, !34}
!134 = !DILocation(line: 125, scope: !116)
!135 = !DILocation(line: 119, scope: !116)
!136 = !DILocation(line: 32, scope: !109, inlinedAt: !137)
!137 = distinct !DILocation(line: 127, scope: !116)
