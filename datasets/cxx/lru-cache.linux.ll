; description: A locked cache over a store that can fail, serving stale entries
; study: landingpad
; source: lru-cache.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "lru-cache.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Blob = type <{ ptr, i32, [4 x i8] }>

$__clang_call_terminate = comdat any

$_ZTI11Unreachable = comdat any

$_ZTS11Unreachable = comdat any

$_ZTI10StoreError = comdat any

$_ZTS10StoreError = comdat any

@_ZTI11Unreachable = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS11Unreachable, ptr @_ZTI10StoreError }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS11Unreachable = linkonce_odr dso_local constant [14 x i8] c"11Unreachable\00", comdat, align 1
@_ZTI10StoreError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS10StoreError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10StoreError = linkonce_odr dso_local constant [13 x i8] c"10StoreError\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN5Cache3getEj(ptr dead_on_unwind noalias writable sret(%class.Blob) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(52) %this, i32 noundef %key) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.Blob, align 8
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_)
  %ring_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %older.i = getelementptr inbounds nuw i8, ptr %this, i64 24
  %link.010.i = load ptr, ptr %older.i, align 8, !tbaa !8
  %cmp.not11.i = icmp eq ptr %link.010.i, %ring_.i
  br i1 %cmp.not11.i, label %if.then, label %for.body.i

for.body.i:                                       ; preds = %entry, %for.inc.i
  %link.012.i = phi ptr [ %link.0.i, %for.inc.i ], [ %link.010.i, %entry ]
  %key3.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 16
  %0 = load i32, ptr %key3.i, align 8, !tbaa !12
  %cmp4.i = icmp eq i32 %0, %key
  br i1 %cmp4.i, label %if.end, label %for.inc.i

for.inc.i:                                        ; preds = %for.body.i
  %older5.i = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8
  %link.0.i = load ptr, ptr %older5.i, align 8, !tbaa !8
  %cmp.not.i = icmp eq ptr %link.0.i, %ring_.i
  br i1 %cmp.not.i, label %if.then, label %for.body.i, !llvm.loop !16

if.then:                                          ; preds = %for.inc.i, %entry
  %misses_ = getelementptr inbounds nuw i8, ptr %this, i64 44
  %1 = load i32, ptr %misses_, align 4, !tbaa !18
  %inc = add i32 %1, 1
  store i32 %inc, ptr %misses_, align 4, !tbaa !18
  %2 = load ptr, ptr %this, align 8, !tbaa !22
  %vtable = load ptr, ptr %2, align 8, !tbaa !23
  %3 = load ptr, ptr %vtable, align 8
  invoke void %3(ptr dead_on_unwind writable sret(%class.Blob) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(8) %2, i32 noundef %key)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.then
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i64 8
  %4 = load i32, ptr %size_.i, align 8, !tbaa !25
  %used_.i = getelementptr inbounds nuw i8, ptr %this, i64 32
  %budget_.i = getelementptr inbounds nuw i8, ptr %this, i64 36
  %5 = load i32, ptr %used_.i, align 8, !tbaa !26
  %add13.i = add i32 %5, %4
  %6 = load i32, ptr %budget_.i, align 4, !tbaa !27
  %cmp14.i = icmp ugt i32 %add13.i, %6
  br i1 %cmp14.i, label %land.rhs.i, label %invoke.cont5

land.rhs.i:                                       ; preds = %invoke.cont, %delete.end.i
  %7 = phi i32 [ %17, %delete.end.i ], [ %5, %invoke.cont ]
  %8 = load ptr, ptr %ring_.i, align 8, !tbaa !28
  %cmp3.not.i = icmp eq ptr %8, %ring_.i
  br i1 %cmp3.not.i, label %invoke.cont5, label %while.body.i

while.body.i:                                     ; preds = %land.rhs.i
  %dirty.i = getelementptr inbounds nuw i8, ptr %8, i64 24
  %9 = load i8, ptr %dirty.i, align 8, !tbaa !29, !range !30, !noundef !31
  %loadedv.i = trunc nuw i8 %9 to i1
  br i1 %loadedv.i, label %if.then.i, label %delete.end.i

if.then.i:                                        ; preds = %while.body.i
  %10 = load ptr, ptr %this, align 8, !tbaa !22
  %key.i = getelementptr inbounds nuw i8, ptr %8, i64 16
  %11 = load i32, ptr %key.i, align 8, !tbaa !12
  %value.i = getelementptr inbounds nuw i8, ptr %8, i64 32
  %vtable.i = load ptr, ptr %10, align 8, !tbaa !23
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 8
  %12 = load ptr, ptr %vfn.i, align 8
  invoke void %12(ptr noundef nonnull align 8 dereferenceable(8) %10, i32 noundef %11, ptr noundef nonnull align 8 dereferenceable(12) %value.i)
          to label %.noexc unwind label %lpad4.loopexit

.noexc:                                           ; preds = %if.then.i
  %.pre.i = load i32, ptr %used_.i, align 8, !tbaa !26
  br label %delete.end.i

delete.end.i:                                     ; preds = %.noexc, %while.body.i
  %13 = phi i32 [ %.pre.i, %.noexc ], [ %7, %while.body.i ]
  %value6.i = getelementptr inbounds nuw i8, ptr %8, i64 32
  %size_.i.i = getelementptr inbounds nuw i8, ptr %8, i64 40
  %14 = load i32, ptr %size_.i.i, align 8, !tbaa !25
  %sub.i = sub i32 %13, %14
  store i32 %sub.i, ptr %used_.i, align 8, !tbaa !26
  %older.i.i = getelementptr inbounds nuw i8, ptr %8, i64 8
  %15 = load ptr, ptr %older.i.i, align 8, !tbaa !8
  %16 = load ptr, ptr %8, align 8, !tbaa !32
  %older1.i.i = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %15, ptr %older1.i.i, align 8, !tbaa !8
  store ptr %16, ptr %15, align 8, !tbaa !32
  tail call void @_ZN4BlobD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %value6.i) #9
  tail call void @_ZdlPvm(ptr noundef nonnull %8, i64 noundef 48) #10
  %17 = load i32, ptr %used_.i, align 8, !tbaa !26
  %add.i = add i32 %17, %4
  %18 = load i32, ptr %budget_.i, align 4, !tbaa !27
  %cmp.i = icmp ugt i32 %add.i, %18
  br i1 %cmp.i, label %land.rhs.i, label %invoke.cont5, !llvm.loop !33

invoke.cont5:                                     ; preds = %delete.end.i, %land.rhs.i, %invoke.cont
  %call7 = invoke noalias noundef nonnull dereferenceable(48) ptr @_Znwm(i64 noundef 48) #11
          to label %invoke.cont6 unwind label %lpad4.loopexit.split-lp

invoke.cont6:                                     ; preds = %invoke.cont5
  %key.i60 = getelementptr inbounds nuw i8, ptr %call7, i64 16
  store i32 %key, ptr %key.i60, align 8, !tbaa !12
  %loaded_at.i = getelementptr inbounds nuw i8, ptr %call7, i64 20
  %call.i = tail call noundef i32 @_Z11seconds_nowv() #9
  store i32 %call.i, ptr %loaded_at.i, align 4, !tbaa !34
  %dirty.i61 = getelementptr inbounds nuw i8, ptr %call7, i64 24
  store i8 0, ptr %dirty.i61, align 8, !tbaa !29
  %value.i62 = getelementptr inbounds nuw i8, ptr %call7, i64 32
  invoke void @_ZN4BlobC1ERKS_(ptr noundef nonnull align 8 dereferenceable(12) %value.i62, ptr noundef nonnull align 8 dereferenceable(12) %agg.result)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %invoke.cont6
  %19 = load ptr, ptr %older.i, align 8, !tbaa !35
  store ptr %ring_.i, ptr %call7, align 8, !tbaa !36
  %ref.tmp.sroa.4.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %call7, i64 8
  store ptr %19, ptr %ref.tmp.sroa.4.0..sroa_idx.i, align 8, !tbaa !36
  store ptr %call7, ptr %19, align 8, !tbaa !32
  store ptr %call7, ptr %older.i, align 8, !tbaa !35
  %20 = load i32, ptr %size_.i, align 8, !tbaa !25
  %21 = load i32, ptr %used_.i, align 8, !tbaa !26
  %add = add i32 %21, %20
  store i32 %add, ptr %used_.i, align 8, !tbaa !26
  br label %cleanup

lpad:                                             ; preds = %if.end34, %if.then
  %22 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup37

lpad4.loopexit:                                   ; preds = %if.then.i
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad4.loopexit.split-lp:                          ; preds = %invoke.cont5
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad8:                                            ; preds = %invoke.cont6
  %23 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call7, i64 noundef 48) #10
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad4.loopexit, %lpad4.loopexit.split-lp, %lpad8
  %.pn = phi { ptr, i32 } [ %23, %lpad8 ], [ %lpad.loopexit, %lpad4.loopexit ], [ %lpad.loopexit.split-lp, %lpad4.loopexit.split-lp ]
  tail call void @_ZN4BlobD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %agg.result) #9
  br label %ehcleanup37

if.end:                                           ; preds = %for.body.i
  %dirty = getelementptr inbounds nuw i8, ptr %link.012.i, i64 24
  %24 = load i8, ptr %dirty, align 8, !tbaa !29, !range !30, !noundef !31
  %loadedv = trunc nuw i8 %24 to i1
  br i1 %loadedv, label %if.end34, label %land.lhs.true

land.lhs.true:                                    ; preds = %if.end
  %call11 = tail call noundef i32 @_Z11seconds_nowv() #9
  %loaded_at = getelementptr inbounds nuw i8, ptr %link.012.i, i64 20
  %25 = load i32, ptr %loaded_at, align 4, !tbaa !34
  %sub = sub i32 %call11, %25
  %lifetime_ = getelementptr inbounds nuw i8, ptr %this, i64 40
  %26 = load i32, ptr %lifetime_, align 8, !tbaa !37
  %cmp = icmp ugt i32 %sub, %26
  br i1 %cmp, label %if.then12, label %if.end34

if.then12:                                        ; preds = %land.lhs.true
  %size_.i66 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 40
  %27 = load i32, ptr %size_.i66, align 8, !tbaa !25
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #9
  %28 = load ptr, ptr %this, align 8, !tbaa !22
  %vtable15 = load ptr, ptr %28, align 8, !tbaa !23
  %29 = load ptr, ptr %vtable15, align 8
  invoke void %29(ptr dead_on_unwind nonnull writable sret(%class.Blob) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(8) %28, i32 noundef %key)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %if.then12
  %value = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32
  %call20 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN4BlobaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %value, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #9
  call void @_ZN4BlobD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #9
  %call22 = call noundef i32 @_Z11seconds_nowv() #9
  store i32 %call22, ptr %loaded_at, align 4, !tbaa !34
  %30 = load i32, ptr %size_.i66, align 8, !tbaa !25
  %sub26 = sub i32 %30, %27
  %used_27 = getelementptr inbounds nuw i8, ptr %this, i64 32
  %31 = load i32, ptr %used_27, align 8, !tbaa !26
  %add28 = add i32 %sub26, %31
  store i32 %add28, ptr %used_27, align 8, !tbaa !26
  br label %if.end34

lpad17:                                           ; preds = %if.then12
  %32 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11Unreachable
  %33 = extractvalue { ptr, i32 } %32, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #9
  %34 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11Unreachable) #9
  %matches = icmp eq i32 %33, %34
  br i1 %matches, label %catch, label %ehcleanup37

catch:                                            ; preds = %lpad17
  %35 = extractvalue { ptr, i32 } %32, 0
  %36 = call ptr @__cxa_begin_catch(ptr %35) #9
  %stale_hits_ = getelementptr inbounds nuw i8, ptr %this, i64 48
  %37 = load i32, ptr %stale_hits_, align 8, !tbaa !38
  %inc30 = add i32 %37, 1
  store i32 %inc30, ptr %stale_hits_, align 8, !tbaa !38
  invoke void @__cxa_end_catch()
          to label %if.end34 unwind label %lpad31

lpad31:                                           ; preds = %catch
  %38 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup37

if.end34:                                         ; preds = %catch, %invoke.cont18, %land.lhs.true, %if.end
  %older.i68 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 8
  %39 = load ptr, ptr %older.i68, align 8, !tbaa !8
  %40 = load ptr, ptr %link.012.i, align 8, !tbaa !32
  %older1.i = getelementptr inbounds nuw i8, ptr %40, i64 8
  store ptr %39, ptr %older1.i, align 8, !tbaa !8
  store ptr %40, ptr %39, align 8, !tbaa !32
  %41 = load ptr, ptr %older.i, align 8, !tbaa !35
  store ptr %ring_.i, ptr %link.012.i, align 8, !tbaa !36
  store ptr %41, ptr %older.i68, align 8, !tbaa !36
  %42 = load ptr, ptr %older.i, align 8, !tbaa !35
  store ptr %link.012.i, ptr %42, align 8, !tbaa !32
  store ptr %link.012.i, ptr %older.i, align 8, !tbaa !35
  %value35 = getelementptr inbounds nuw i8, ptr %link.012.i, i64 32
  invoke void @_ZN4BlobC1ERKS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %value35)
          to label %cleanup unwind label %lpad

cleanup:                                          ; preds = %if.end34, %invoke.cont9
  call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9
  ret void

ehcleanup37:                                      ; preds = %lpad31, %lpad17, %ehcleanup, %lpad
  %lpad.val44.merged = phi { ptr, i32 } [ %22, %lpad ], [ %38, %lpad31 ], [ %32, %lpad17 ], [ %.pn, %ehcleanup ]
  call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9
  resume { ptr, i32 } %lpad.val44.merged
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #2

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @_ZN4BlobD1Ev(ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #4

; Function Attrs: nounwind
declare noundef i32 @_Z11seconds_nowv() local_unnamed_addr #4

; Function Attrs: nounwind
declare noundef nonnull align 8 dereferenceable(12) ptr @_ZN4BlobaSEOS_(ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

declare void @_ZN4BlobC1ERKS_(ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #6

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_ZN5Cache5flushEv(ptr noundef nonnull align 8 dereferenceable(52) %this) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_)
  %ring_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %link.040 = load ptr, ptr %ring_, align 8, !tbaa !32
  %cmp.not41 = icmp eq ptr %link.040, %ring_
  br i1 %cmp.not41, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %cleanup, %entry
  %refused.0.lcssa = phi i32 [ 0, %entry ], [ %refused.2, %cleanup ]
  tail call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9
  ret i32 %refused.0.lcssa

for.body:                                         ; preds = %entry, %cleanup
  %link.043 = phi ptr [ %link.0, %cleanup ], [ %link.040, %entry ]
  %refused.042 = phi i32 [ %refused.2, %cleanup ], [ 0, %entry ]
  %dirty = getelementptr inbounds nuw i8, ptr %link.043, i64 24
  %0 = load i8, ptr %dirty, align 8, !tbaa !29, !range !30, !noundef !31
  %loadedv = trunc nuw i8 %0 to i1
  br i1 %loadedv, label %if.end, label %cleanup

if.end:                                           ; preds = %for.body
  %1 = load ptr, ptr %this, align 8, !tbaa !22
  %key = getelementptr inbounds nuw i8, ptr %link.043, i64 16
  %2 = load i32, ptr %key, align 8, !tbaa !12
  %value = getelementptr inbounds nuw i8, ptr %link.043, i64 32
  %vtable = load ptr, ptr %1, align 8, !tbaa !23
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i64 8
  %3 = load ptr, ptr %vfn, align 8
  invoke void %3(ptr noundef nonnull align 8 dereferenceable(8) %1, i32 noundef %2, ptr noundef nonnull align 8 dereferenceable(12) %value)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.end
  store i8 0, ptr %dirty, align 8, !tbaa !29
  br label %cleanup

lpad:                                             ; preds = %if.end
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11Unreachable
          catch ptr @_ZTI10StoreError
  %5 = extractvalue { ptr, i32 } %4, 0
  %6 = extractvalue { ptr, i32 } %4, 1
  %7 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11Unreachable) #9
  %matches = icmp eq i32 %6, %7
  br i1 %matches, label %catch8, label %catch.fallthrough

catch8:                                           ; preds = %lpad
  %8 = tail call ptr @__cxa_begin_catch(ptr %5) #9
  invoke void @__cxa_rethrow() #12
          to label %unreachable unwind label %lpad10

catch.fallthrough:                                ; preds = %lpad
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10StoreError) #9
  %matches5 = icmp eq i32 %6, %9
  br i1 %matches5, label %catch, label %ehcleanup

catch:                                            ; preds = %catch.fallthrough
  %10 = tail call ptr @__cxa_begin_catch(ptr %5) #9
  invoke void @__cxa_end_catch()
          to label %invoke.cont7 unwind label %lpad6

invoke.cont7:                                     ; preds = %catch
  %inc = add nsw i32 %refused.042, 1
  br label %cleanup

lpad6:                                            ; preds = %catch
  %11 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad10:                                           ; preds = %catch8
  %12 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %ehcleanup unwind label %terminate.lpad

cleanup:                                          ; preds = %invoke.cont, %invoke.cont7, %for.body
  %refused.2 = phi i32 [ %refused.042, %for.body ], [ %refused.042, %invoke.cont ], [ %inc, %invoke.cont7 ]
  %link.0 = load ptr, ptr %link.043, align 8, !tbaa !32
  %cmp.not = icmp eq ptr %link.0, %ring_
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !llvm.loop !39

ehcleanup:                                        ; preds = %catch.fallthrough, %lpad10, %lpad6
  %lpad.val23.merged = phi { ptr, i32 } [ %12, %lpad10 ], [ %11, %lpad6 ], [ %4, %catch.fallthrough ]
  tail call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9
  resume { ptr, i32 } %lpad.val23.merged

terminate.lpad:                                   ; preds = %lpad10
  %13 = landingpad { ptr, i32 }
          catch ptr null
  %14 = extractvalue { ptr, i32 } %13, 0
  tail call void @__clang_call_terminate(ptr %14) #13
  unreachable

unreachable:                                      ; preds = %catch8
  unreachable
}

declare void @__cxa_rethrow() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #9
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

declare void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #6

; Function Attrs: nounwind
declare void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #4

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind }
attributes #10 = { builtin nounwind }
attributes #11 = { builtin allocsize(0) }
attributes #12 = { noreturn }
attributes #13 = { noreturn nounwind }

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
!8 = !{!9, !10, i64 8}
!9 = !{!"_ZTSN5Cache4LinkE", !10, i64 0, !10, i64 8}
!10 = !{!"p1 _ZTSN5Cache4LinkE", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!13, !5, i64 16}
!13 = !{!"_ZTSN5Cache5EntryE", !9, i64 0, !5, i64 16, !5, i64 20, !14, i64 24, !15, i64 32}
!14 = !{!"bool", !6, i64 0}
!15 = !{!"_ZTS4Blob", !11, i64 0, !5, i64 8}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!19, !5, i64 44}
!19 = !{!"_ZTS5Cache", !20, i64 0, !21, i64 8, !9, i64 16, !5, i64 32, !5, i64 36, !5, i64 40, !5, i64 44, !5, i64 48}
!20 = !{!"p1 _ZTS5Store", !11, i64 0}
!21 = !{!"_ZTS5Mutex", !5, i64 0}
!22 = !{!19, !20, i64 0}
!23 = !{!24, !24, i64 0}
!24 = !{!"vtable pointer", !7, i64 0}
!25 = !{!15, !5, i64 8}
!26 = !{!19, !5, i64 32}
!27 = !{!19, !5, i64 36}
!28 = !{!19, !10, i64 16}
!29 = !{!13, !14, i64 24}
!30 = !{i8 0, i8 2}
!31 = !{}
!32 = !{!9, !10, i64 0}
!33 = distinct !{!33, !17}
!34 = !{!13, !5, i64 20}
!35 = !{!19, !10, i64 24}
!36 = !{!10, !10, i64 0}
!37 = !{!19, !5, i64 40}
!38 = !{!19, !5, i64 48}
!39 = distinct !{!39, !17}
