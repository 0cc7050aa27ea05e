; description: A locked cache over a store that can fail, serving stale entries
; study: sjlj
; source: lru-cache.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "lru-cache.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.Blob = type { ptr, i32 }

@_ZTI11Unreachable = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS11Unreachable, ptr @_ZTI10StoreError }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS11Unreachable = linkonce_odr constant [14 x i8] c"11Unreachable\00", align 1
@_ZTI10StoreError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS10StoreError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10StoreError = linkonce_odr constant [13 x i8] c"10StoreError\00", align 1

; Function Attrs: mustprogress ssp
define void @_ZN5Cache3getEj(ptr dead_on_unwind noalias writable sret(%class.Blob) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(36) %this, i32 noundef %key) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 !dbg !12 {
entry:
  %ref.tmp = alloca %class.Blob, align 4
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !15
  tail call void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_), !dbg !16
  %ring_.i = getelementptr inbounds nuw i8, ptr %this, i32 8, !dbg !21
  %older.i = getelementptr inbounds nuw i8, ptr %this, i32 12, !dbg !24
  %link.010.i = load ptr, ptr %older.i, align 4, !dbg !25, !tbaa !26
  %cmp.not11.i = icmp eq ptr %link.010.i, %ring_.i, !dbg !30
  br i1 %cmp.not11.i, label %if.then, label %for.body.i, !dbg !31

for.body.i:                                       ; preds = %entry, %for.inc.i
  %link.012.i = phi ptr [ %link.0.i, %for.inc.i ], [ %link.010.i, %entry ]
  %key3.i = getelementptr inbounds nuw i8, ptr %link.012.i, i32 8, !dbg !32
  %0 = load i32, ptr %key3.i, align 4, !dbg !32, !tbaa !33
  %cmp4.i = icmp eq i32 %0, %key, !dbg !37
  br i1 %cmp4.i, label %if.end, label %for.inc.i, !dbg !38

for.inc.i:                                        ; preds = %for.body.i
  %older5.i = getelementptr inbounds nuw i8, ptr %link.012.i, i32 4, !dbg !39
  %link.0.i = load ptr, ptr %older5.i, align 4, !dbg !40, !tbaa !26
  %cmp.not.i = icmp eq ptr %link.0.i, %ring_.i, !dbg !41
  br i1 %cmp.not.i, label %if.then, label %for.body.i, !dbg !42, !llvm.loop !43

if.then:                                          ; preds = %for.inc.i, %entry
  %misses_ = getelementptr inbounds nuw i8, ptr %this, i32 28, !dbg !47
  %1 = load i32, ptr %misses_, align 4, !dbg !48, !tbaa !49
  %inc = add i32 %1, 1, !dbg !53
  store i32 %inc, ptr %misses_, align 4, !dbg !54, !tbaa !49
  %2 = load ptr, ptr %this, align 4, !dbg !55, !tbaa !56
  %vtable = load ptr, ptr %2, align 4, !dbg !57, !tbaa !58
  %3 = load ptr, ptr %vtable, align 4, !dbg !57
  invoke void %3(ptr dead_on_unwind writable sret(%class.Blob) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(4) %2, i32 noundef %key)
          to label %invoke.cont unwind label %lpad, !dbg !57

invoke.cont:                                      ; preds = %if.then
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i32 4, !dbg !60
  %4 = load i32, ptr %size_.i, align 4, !dbg !63, !tbaa !64
  %used_.i = getelementptr inbounds nuw i8, ptr %this, i32 16
  %budget_.i = getelementptr inbounds nuw i8, ptr %this, i32 20
  %5 = load i32, ptr %used_.i, align 4, !dbg !65, !tbaa !68
  %add14.i = add i32 %5, %4, !dbg !69
  %6 = load i32, ptr %budget_.i, align 4, !dbg !70, !tbaa !71
  %cmp15.i = icmp ugt i32 %add14.i, %6, !dbg !72
  br i1 %cmp15.i, label %land.rhs.i, label %invoke.cont6, !dbg !73

land.rhs.i:                                       ; preds = %invoke.cont, %delete.end.i
  %7 = phi i32 [ %17, %delete.end.i ], [ %5, %invoke.cont ]
  %8 = load ptr, ptr %ring_.i, align 4, !dbg !74, !tbaa !75
  %cmp3.not.i = icmp eq ptr %8, %ring_.i, !dbg !76
  br i1 %cmp3.not.i, label %invoke.cont6, label %while.body.i, !dbg !77

while.body.i:                                     ; preds = %land.rhs.i
  %dirty.i = getelementptr inbounds nuw i8, ptr %8, i32 16, !dbg !78
  %9 = load i8, ptr %dirty.i, align 4, !dbg !79, !tbaa !80, !range !81, !noundef !14
  %loadedv.i = trunc nuw i8 %9 to i1, !dbg !82
  br i1 %loadedv.i, label %if.then.i, label %delete.end.i, !dbg !83

if.then.i:                                        ; preds = %while.body.i
  %10 = load ptr, ptr %this, align 4, !dbg !84, !tbaa !56
  %key.i = getelementptr inbounds nuw i8, ptr %8, i32 8, !dbg !85
  %11 = load i32, ptr %key.i, align 4, !dbg !85, !tbaa !33
  %value.i = getelementptr inbounds nuw i8, ptr %8, i32 20, !dbg !86
  %vtable.i = load ptr, ptr %10, align 4, !dbg !87, !tbaa !58
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i32 4, !dbg !87
  %12 = load ptr, ptr %vfn.i, align 4, !dbg !87
  invoke void %12(ptr noundef nonnull align 4 dereferenceable(4) %10, i32 noundef %11, ptr noundef nonnull align 4 dereferenceable(8) %value.i)
          to label %.noexc unwind label %lpad5.loopexit, !dbg !87

.noexc:                                           ; preds = %if.then.i
  %.pre.i = load i32, ptr %used_.i, align 4, !dbg !88, !tbaa !68
  br label %delete.end.i, !dbg !84

delete.end.i:                                     ; preds = %.noexc, %while.body.i
  %13 = phi i32 [ %.pre.i, %.noexc ], [ %7, %while.body.i ], !dbg !88
  %value6.i = getelementptr inbounds nuw i8, ptr %8, i32 20, !dbg !89
  %size_.i.i = getelementptr inbounds nuw i8, ptr %8, i32 24, !dbg !90
  %14 = load i32, ptr %size_.i.i, align 4, !dbg !92, !tbaa !64
  %sub.i = sub i32 %13, %14, !dbg !93
  store i32 %sub.i, ptr %used_.i, align 4, !dbg !94, !tbaa !68
  %older.i.i = getelementptr inbounds nuw i8, ptr %8, i32 4, !dbg !95
  %15 = load ptr, ptr %older.i.i, align 4, !dbg !98, !tbaa !26
  %16 = load ptr, ptr %8, align 4, !dbg !99, !tbaa !100
  %older1.i.i = getelementptr inbounds nuw i8, ptr %16, i32 4, !dbg !101
  store ptr %15, ptr %older1.i.i, align 4, !dbg !102, !tbaa !26
  store ptr %16, ptr %15, align 4, !dbg !103, !tbaa !100
  %call.i.i.i = tail call noundef ptr @_ZN4BlobD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %value6.i) #9, !dbg !104
  tail call void @_ZdlPv(ptr noundef nonnull %8) #10, !dbg !109
  %17 = load i32, ptr %used_.i, align 4, !dbg !65, !tbaa !68
  %add.i = add i32 %17, %4, !dbg !69
  %18 = load i32, ptr %budget_.i, align 4, !dbg !70, !tbaa !71
  %cmp.i = icmp ugt i32 %add.i, %18, !dbg !110
  br i1 %cmp.i, label %land.rhs.i, label %invoke.cont6, !dbg !111, !llvm.loop !112

invoke.cont6:                                     ; preds = %delete.end.i, %land.rhs.i, %invoke.cont
  %call8 = invoke noalias noundef nonnull dereferenceable(28) ptr @_Znwm(i32 noundef 28) #11
          to label %invoke.cont7 unwind label %lpad5.loopexit.split-lp, !dbg !115

invoke.cont7:                                     ; preds = %invoke.cont6
  %key.i.i = getelementptr inbounds nuw i8, ptr %call8, i32 8, !dbg !116
  store i32 %key, ptr %key.i.i, align 4, !dbg !121, !tbaa !33
  %loaded_at.i.i = getelementptr inbounds nuw i8, ptr %call8, i32 12, !dbg !122
  %call.i.i = tail call noundef i32 @_Z11seconds_nowv() #9, !dbg !123
  store i32 %call.i.i, ptr %loaded_at.i.i, align 4, !dbg !124, !tbaa !125
  %dirty.i.i = getelementptr inbounds nuw i8, ptr %call8, i32 16, !dbg !126
  store i8 0, ptr %dirty.i.i, align 4, !dbg !127, !tbaa !80
  %value.i.i = getelementptr inbounds nuw i8, ptr %call8, i32 20, !dbg !128
  %call2.i.i68 = invoke noundef ptr @_ZN4BlobC1ERKS_(ptr noundef nonnull align 4 dereferenceable(8) %value.i.i, ptr noundef nonnull align 4 dereferenceable(8) %agg.result)
          to label %invoke.cont10 unwind label %lpad9, !dbg !128

invoke.cont10:                                    ; preds = %invoke.cont7
  %19 = load ptr, ptr %older.i, align 4, !dbg !129, !tbaa !132
  store ptr %ring_.i, ptr %call8, align 4, !dbg !133, !tbaa !134
  %ref.tmp.sroa.4.0..sroa_idx.i = getelementptr inbounds nuw i8, ptr %call8, i32 4, !dbg !133
  store ptr %19, ptr %ref.tmp.sroa.4.0..sroa_idx.i, align 4, !dbg !133, !tbaa !134
  store ptr %call8, ptr %19, align 4, !dbg !135, !tbaa !100
  store ptr %call8, ptr %older.i, align 4, !dbg !136, !tbaa !132
  %20 = load i32, ptr %size_.i, align 4, !dbg !137, !tbaa !64
  %21 = load i32, ptr %used_.i, align 4, !dbg !139, !tbaa !68
  %add = add i32 %21, %20, !dbg !140
  store i32 %add, ptr %used_.i, align 4, !dbg !141, !tbaa !68
  br label %cleanup, !dbg !142

lpad:                                             ; preds = %if.end39, %if.then
  %22 = landingpad { ptr, i32 }
          cleanup, !dbg !143
  br label %ehcleanup43, !dbg !143

lpad5.loopexit:                                   ; preds = %if.then.i
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup, !dbg !143
  br label %ehcleanup, !dbg !143

lpad5.loopexit.split-lp:                          ; preds = %invoke.cont6
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup, !dbg !143
  br label %ehcleanup, !dbg !143

lpad9:                                            ; preds = %invoke.cont7
  %23 = landingpad { ptr, i32 }
          cleanup, !dbg !143
  tail call void @_ZdlPv(ptr noundef nonnull %call8) #10, !dbg !115
  br label %ehcleanup, !dbg !115

ehcleanup:                                        ; preds = %lpad5.loopexit, %lpad5.loopexit.split-lp, %lpad9
  %.pn = phi { ptr, i32 } [ %23, %lpad9 ], [ %lpad.loopexit, %lpad5.loopexit ], [ %lpad.loopexit.split-lp, %lpad5.loopexit.split-lp ]
  %call14 = tail call noundef ptr @_ZN4BlobD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #9, !dbg !142
  br label %ehcleanup43, !dbg !142

if.end:                                           ; preds = %for.body.i
  %dirty = getelementptr inbounds nuw i8, ptr %link.012.i, i32 16, !dbg !144
  %24 = load i8, ptr %dirty, align 4, !dbg !145, !tbaa !80, !range !81, !noundef !14
  %loadedv = trunc nuw i8 %24 to i1, !dbg !146
  br i1 %loadedv, label %if.end39, label %land.lhs.true, !dbg !147

land.lhs.true:                                    ; preds = %if.end
  %call15 = tail call noundef i32 @_Z11seconds_nowv() #9, !dbg !148
  %loaded_at = getelementptr inbounds nuw i8, ptr %link.012.i, i32 12, !dbg !149
  %25 = load i32, ptr %loaded_at, align 4, !dbg !149, !tbaa !125
  %sub = sub i32 %call15, %25, !dbg !150
  %lifetime_ = getelementptr inbounds nuw i8, ptr %this, i32 24, !dbg !151
  %26 = load i32, ptr %lifetime_, align 4, !dbg !151, !tbaa !152
  %cmp = icmp ugt i32 %sub, %26, !dbg !153
  br i1 %cmp, label %if.then16, label %if.end39, !dbg !154

if.then16:                                        ; preds = %land.lhs.true
  %size_.i71 = getelementptr inbounds nuw i8, ptr %link.012.i, i32 24, !dbg !155
  %27 = load i32, ptr %size_.i71, align 4, !dbg !157, !tbaa !64
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #9, !dbg !158
  %28 = load ptr, ptr %this, align 4, !dbg !158, !tbaa !56
  %vtable19 = load ptr, ptr %28, align 4, !dbg !159, !tbaa !58
  %29 = load ptr, ptr %vtable19, align 4, !dbg !159
  invoke void %29(ptr dead_on_unwind nonnull writable sret(%class.Blob) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(4) %28, i32 noundef %key)
          to label %invoke.cont22 unwind label %lpad21, !dbg !159

invoke.cont22:                                    ; preds = %if.then16
  %value = getelementptr inbounds nuw i8, ptr %link.012.i, i32 20, !dbg !160
  %call24 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN4BlobaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %value, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #9, !dbg !161
  %call25 = call noundef ptr @_ZN4BlobD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #9, !dbg !162
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #9, !dbg !162
  %call27 = call noundef i32 @_Z11seconds_nowv() #9, !dbg !163
  store i32 %call27, ptr %loaded_at, align 4, !dbg !164, !tbaa !125
  %30 = load i32, ptr %size_.i71, align 4, !dbg !165, !tbaa !64
  %sub31 = sub i32 %30, %27, !dbg !167
  %used_32 = getelementptr inbounds nuw i8, ptr %this, i32 16, !dbg !168
  %31 = load i32, ptr %used_32, align 4, !dbg !169, !tbaa !68
  %add33 = add i32 %sub31, %31, !dbg !170
  store i32 %add33, ptr %used_32, align 4, !dbg !171, !tbaa !68
  br label %if.end39, !dbg !172

lpad21:                                           ; preds = %if.then16
  %32 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11Unreachable, !dbg !143
  %33 = extractvalue { ptr, i32 } %32, 1, !dbg !143
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #9, !dbg !162
  %34 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11Unreachable) #9, !dbg !172
  %matches = icmp eq i32 %33, %34, !dbg !172
  br i1 %matches, label %catch, label %ehcleanup43, !dbg !172

catch:                                            ; preds = %lpad21
  %35 = extractvalue { ptr, i32 } %32, 0, !dbg !143
  %36 = call ptr @__cxa_begin_catch(ptr %35) #9, !dbg !172
  %stale_hits_ = getelementptr inbounds nuw i8, ptr %this, i32 32, !dbg !173
  %37 = load i32, ptr %stale_hits_, align 4, !dbg !174, !tbaa !175
  %inc35 = add i32 %37, 1, !dbg !176
  store i32 %inc35, ptr %stale_hits_, align 4, !dbg !177, !tbaa !175
  invoke void @__cxa_end_catch()
          to label %if.end39 unwind label %lpad36, !dbg !178

lpad36:                                           ; preds = %catch
  %38 = landingpad { ptr, i32 }
          cleanup, !dbg !143
  br label %ehcleanup43, !dbg !178

if.end39:                                         ; preds = %catch, %invoke.cont22, %land.lhs.true, %if.end
  %older.i73 = getelementptr inbounds nuw i8, ptr %link.012.i, i32 4, !dbg !179
  %39 = load ptr, ptr %older.i73, align 4, !dbg !181, !tbaa !26
  %40 = load ptr, ptr %link.012.i, align 4, !dbg !182, !tbaa !100
  %older1.i = getelementptr inbounds nuw i8, ptr %40, i32 4, !dbg !183
  store ptr %39, ptr %older1.i, align 4, !dbg !184, !tbaa !26
  store ptr %40, ptr %39, align 4, !dbg !185, !tbaa !100
  %41 = load ptr, ptr %older.i, align 4, !dbg !186, !tbaa !132
  store ptr %ring_.i, ptr %link.012.i, align 4, !dbg !188, !tbaa !134
  store ptr %41, ptr %older.i73, align 4, !dbg !188, !tbaa !134
  %42 = load ptr, ptr %older.i, align 4, !dbg !189, !tbaa !132
  store ptr %link.012.i, ptr %42, align 4, !dbg !190, !tbaa !100
  store ptr %link.012.i, ptr %older.i, align 4, !dbg !191, !tbaa !132
  %value40 = getelementptr inbounds nuw i8, ptr %link.012.i, i32 20, !dbg !192
  %call42 = invoke noundef ptr @_ZN4BlobC1ERKS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %value40)
          to label %cleanup unwind label %lpad, !dbg !193

cleanup:                                          ; preds = %if.end39, %invoke.cont10
  call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9, !dbg !194
  ret void, !dbg !199

ehcleanup43:                                      ; preds = %lpad36, %lpad21, %ehcleanup, %lpad
  %lpad.val52.merged = phi { ptr, i32 } [ %22, %lpad ], [ %38, %lpad36 ], [ %32, %lpad21 ], [ %.pn, %ehcleanup ], !dbg !143
  call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9, !dbg !200
  resume { ptr, i32 } %lpad.val52.merged, !dbg !143
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !203 noundef nonnull ptr @_Znwm(i32 noundef) local_unnamed_addr #2

; Function Attrs: nobuiltin nounwind
declare !dbg !204 void @_ZdlPv(ptr noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !205 noundef ptr @_ZN4BlobD1Ev(ptr noundef nonnull returned align 4 dereferenceable(8)) unnamed_addr #4

; Function Attrs: nounwind
declare !dbg !206 noundef i32 @_Z11seconds_nowv() local_unnamed_addr #4

; Function Attrs: nounwind
declare !dbg !207 noundef nonnull align 4 dereferenceable(8) ptr @_ZN4BlobaSEOS_(ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

declare !dbg !208 noundef ptr @_ZN4BlobC1ERKS_(ptr noundef nonnull returned align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) unnamed_addr #6

; Function Attrs: mustprogress ssp
define noundef i32 @_ZN5Cache5flushEv(ptr noundef nonnull align 4 dereferenceable(36) %this) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 !dbg !209 {
entry:
  %mutex_ = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !210
  tail call void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_), !dbg !211
  %ring_ = getelementptr inbounds nuw i8, ptr %this, i32 8, !dbg !214
  %link.042 = load ptr, ptr %ring_, align 4, !dbg !215, !tbaa !100
  %cmp.not43 = icmp eq ptr %link.042, %ring_, !dbg !216
  br i1 %cmp.not43, label %for.cond.cleanup, label %for.body, !dbg !217

for.cond.cleanup:                                 ; preds = %cleanup, %entry
  %refused.0.lcssa = phi i32 [ 0, %entry ], [ %refused.2, %cleanup ], !dbg !218
  tail call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9, !dbg !219
  ret i32 %refused.0.lcssa, !dbg !222

for.body:                                         ; preds = %entry, %cleanup
  %link.045 = phi ptr [ %link.0, %cleanup ], [ %link.042, %entry ]
  %refused.044 = phi i32 [ %refused.2, %cleanup ], [ 0, %entry ]
  %dirty = getelementptr inbounds nuw i8, ptr %link.045, i32 16, !dbg !223
  %0 = load i8, ptr %dirty, align 4, !dbg !224, !tbaa !80, !range !81, !noundef !14
  %loadedv = trunc nuw i8 %0 to i1, !dbg !225
  br i1 %loadedv, label %if.end, label %cleanup, !dbg !226

if.end:                                           ; preds = %for.body
  %1 = load ptr, ptr %this, align 4, !dbg !227, !tbaa !56
  %key = getelementptr inbounds nuw i8, ptr %link.045, i32 8, !dbg !228
  %2 = load i32, ptr %key, align 4, !dbg !228, !tbaa !33
  %value = getelementptr inbounds nuw i8, ptr %link.045, i32 20, !dbg !229
  %vtable = load ptr, ptr %1, align 4, !dbg !230, !tbaa !58
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i32 4, !dbg !230
  %3 = load ptr, ptr %vfn, align 4, !dbg !230
  invoke void %3(ptr noundef nonnull align 4 dereferenceable(4) %1, i32 noundef %2, ptr noundef nonnull align 4 dereferenceable(8) %value)
          to label %invoke.cont unwind label %lpad, !dbg !230

invoke.cont:                                      ; preds = %if.end
  store i8 0, ptr %dirty, align 4, !dbg !231, !tbaa !80
  br label %cleanup, !dbg !232

lpad:                                             ; preds = %if.end
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11Unreachable
          catch ptr @_ZTI10StoreError, !dbg !233
  %5 = extractvalue { ptr, i32 } %4, 0, !dbg !233
  %6 = extractvalue { ptr, i32 } %4, 1, !dbg !233
  %7 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11Unreachable) #9, !dbg !232
  %matches = icmp eq i32 %6, %7, !dbg !232
  br i1 %matches, label %catch8, label %catch.fallthrough, !dbg !232

catch8:                                           ; preds = %lpad
  %8 = tail call ptr @__cxa_begin_catch(ptr %5) #9, !dbg !234
  invoke void @__cxa_rethrow() #12
          to label %unreachable unwind label %lpad10, !dbg !235

catch.fallthrough:                                ; preds = %lpad
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10StoreError) #9, !dbg !232
  %matches5 = icmp eq i32 %6, %9, !dbg !232
  br i1 %matches5, label %catch, label %ehcleanup, !dbg !232

catch:                                            ; preds = %catch.fallthrough
  %10 = tail call ptr @__cxa_begin_catch(ptr %5) #9, !dbg !232
  invoke void @__cxa_end_catch()
          to label %invoke.cont7 unwind label %lpad6, !dbg !234

invoke.cont7:                                     ; preds = %catch
  %inc = add nsw i32 %refused.044, 1, !dbg !236
  br label %cleanup, !dbg !234

lpad6:                                            ; preds = %catch
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !233
  br label %ehcleanup, !dbg !234

lpad10:                                           ; preds = %catch8
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !233
  invoke void @__cxa_end_catch()
          to label %ehcleanup unwind label %terminate.lpad, !dbg !237

cleanup:                                          ; preds = %invoke.cont, %invoke.cont7, %for.body
  %refused.2 = phi i32 [ %refused.044, %for.body ], [ %refused.044, %invoke.cont ], [ %inc, %invoke.cont7 ], !dbg !218
  %link.0 = load ptr, ptr %link.045, align 4, !dbg !238, !tbaa !100
  %cmp.not = icmp eq ptr %link.0, %ring_, !dbg !239
  br i1 %cmp.not, label %for.cond.cleanup, label %for.body, !dbg !240, !llvm.loop !241

ehcleanup:                                        ; preds = %catch.fallthrough, %lpad10, %lpad6
  %lpad.val25.merged = phi { ptr, i32 } [ %12, %lpad10 ], [ %11, %lpad6 ], [ %4, %catch.fallthrough ], !dbg !233
  tail call void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4) %mutex_) #9, !dbg !244
  resume { ptr, i32 } %lpad.val25.merged, !dbg !233

terminate.lpad:                                   ; preds = %lpad10
  %13 = landingpad { ptr, i32 }
          catch ptr null, !dbg !237
  %14 = extractvalue { ptr, i32 } %13, 0, !dbg !237
  tail call void @__clang_call_terminate(ptr %14) #13, !dbg !237
  unreachable, !dbg !237

unreachable:                                      ; preds = %catch8
  unreachable
}

declare void @__cxa_rethrow() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #9
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

declare !dbg !247 void @_ZN5Mutex4lockEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #6

; Function Attrs: nounwind
declare !dbg !248 void @_ZN5Mutex6unlockEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #4

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind }
attributes #10 = { builtin nounwind }
attributes #11 = { builtin allocsize(0) }
attributes #12 = { noreturn }
attributes #13 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "lru-cache.cpp", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 4}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
!12 = distinct !DISubprogram(name: "get", scope: !1, file: !1, line: 84, type: !13, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 85, column: 15, scope: !12)
!16 = !DILocation(line: 31, column: 57, scope: !17, inlinedAt: !18)
!17 = distinct !DISubprogram(name: "Guard", scope: !1, file: !1, line: 31, type: !13, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!18 = distinct !DILocation(line: 31, column: 48, scope: !19, inlinedAt: !20)
!19 = distinct !DISubprogram(name: "Guard", scope: !1, file: !1, line: 31, type: !13, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!20 = distinct !DILocation(line: 85, column: 9, scope: !12)
!21 = !DILocation(line: 56, column: 23, scope: !22, inlinedAt: !23)
!22 = distinct !DISubprogram(name: "find", scope: !1, file: !1, line: 55, type: !13, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!23 = distinct !DILocation(line: 86, column: 18, scope: !12)
!24 = !DILocation(line: 56, column: 29, scope: !22, inlinedAt: !23)
!25 = !DILocation(line: 56, scope: !22, inlinedAt: !23, atomGroup: 14, atomRank: 2)
!26 = !{!27, !28, i64 4}
!27 = !{!"_ZTSN5Cache4LinkE", !28, i64 0, !28, i64 4}
!28 = !{!"p1 _ZTSN5Cache4LinkE", !29, i64 0}
!29 = !{!"any pointer", !10, i64 0}
!30 = !DILocation(line: 56, column: 41, scope: !22, inlinedAt: !23, atomGroup: 15, atomRank: 1)
!31 = !DILocation(line: 56, column: 5, scope: !22, inlinedAt: !23, atomGroup: 16, atomRank: 1)
!32 = !DILocation(line: 57, column: 39, scope: !22, inlinedAt: !23)
!33 = !{!34, !9, i64 8}
!34 = !{!"_ZTSN5Cache5EntryE", !27, i64 0, !9, i64 8, !9, i64 12, !35, i64 16, !36, i64 20}
!35 = !{!"bool", !10, i64 0}
!36 = !{!"_ZTS4Blob", !29, i64 0, !9, i64 4}
!37 = !DILocation(line: 57, column: 43, scope: !22, inlinedAt: !23, atomGroup: 4, atomRank: 2)
!38 = !DILocation(line: 57, column: 43, scope: !22, inlinedAt: !23, atomGroup: 4, atomRank: 1)
!39 = !DILocation(line: 56, column: 65, scope: !22, inlinedAt: !23)
!40 = !DILocation(line: 56, scope: !22, inlinedAt: !23, atomGroup: 1, atomRank: 2)
!41 = !DILocation(line: 56, column: 41, scope: !22, inlinedAt: !23, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 56, column: 5, scope: !22, inlinedAt: !23, atomGroup: 3, atomRank: 1)
!43 = distinct !{!43, !44, !45, !46}
!44 = !DILocation(line: 56, column: 5, scope: !22, inlinedAt: !23)
!45 = !DILocation(line: 57, column: 83, scope: !22, inlinedAt: !23)
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 88, column: 7, scope: !12)
!48 = !DILocation(line: 88, column: 5, scope: !12)
!49 = !{!50, !9, i64 28}
!50 = !{!"_ZTS5Cache", !51, i64 0, !52, i64 4, !27, i64 8, !9, i64 16, !9, i64 20, !9, i64 24, !9, i64 28, !9, i64 32}
!51 = !{!"p1 _ZTS5Store", !29, i64 0}
!52 = !{!"_ZTS5Mutex", !9, i64 0}
!53 = !DILocation(line: 88, column: 5, scope: !12, atomGroup: 3, atomRank: 2)
!54 = !DILocation(line: 88, column: 5, scope: !12, atomGroup: 3, atomRank: 1)
!55 = !DILocation(line: 89, column: 19, scope: !12)
!56 = !{!50, !51, i64 0}
!57 = !DILocation(line: 89, column: 27, scope: !12)
!58 = !{!59, !59, i64 0}
!59 = !{!"vtable pointer", !11, i64 0}
!60 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !62)
!61 = distinct !DISubprogram(name: "size", scope: !1, file: !1, line: 11, type: !13, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!62 = distinct !DILocation(line: 90, column: 22, scope: !12)
!63 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !62, atomGroup: 1, atomRank: 2)
!64 = !{!36, !9, i64 4}
!65 = !DILocation(line: 69, column: 12, scope: !66, inlinedAt: !67)
!66 = distinct !DISubprogram(name: "make_room", scope: !1, file: !1, line: 68, type: !13, scopeLine: 68, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!67 = distinct !DILocation(line: 90, column: 5, scope: !12)
!68 = !{!50, !9, i64 16}
!69 = !DILocation(line: 69, column: 18, scope: !66, inlinedAt: !67)
!70 = !DILocation(line: 69, column: 28, scope: !66, inlinedAt: !67)
!71 = !{!50, !9, i64 20}
!72 = !DILocation(line: 69, column: 26, scope: !66, inlinedAt: !67, atomGroup: 17, atomRank: 2)
!73 = !DILocation(line: 69, column: 36, scope: !66, inlinedAt: !67, atomGroup: 17, atomRank: 1)
!74 = !DILocation(line: 69, column: 45, scope: !66, inlinedAt: !67)
!75 = !{!50, !28, i64 8}
!76 = !DILocation(line: 69, column: 51, scope: !66, inlinedAt: !67)
!77 = !DILocation(line: 69, column: 5, scope: !66, inlinedAt: !67, atomGroup: 2, atomRank: 1)
!78 = !DILocation(line: 71, column: 19, scope: !66, inlinedAt: !67)
!79 = !DILocation(line: 71, column: 19, scope: !66, inlinedAt: !67, atomGroup: 4, atomRank: 3)
!80 = !{!34, !35, i64 16}
!81 = !{i8 0, i8 2}
!82 = !DILocation(line: 71, column: 19, scope: !66, inlinedAt: !67, atomGroup: 4, atomRank: 2)
!83 = !DILocation(line: 71, column: 11, scope: !66, inlinedAt: !67, atomGroup: 4, atomRank: 1)
!84 = !DILocation(line: 71, column: 26, scope: !66, inlinedAt: !67)
!85 = !DILocation(line: 71, column: 48, scope: !66, inlinedAt: !67)
!86 = !DILocation(line: 71, column: 61, scope: !66, inlinedAt: !67)
!87 = !DILocation(line: 71, column: 34, scope: !66, inlinedAt: !67)
!88 = !DILocation(line: 72, column: 13, scope: !66, inlinedAt: !67)
!89 = !DILocation(line: 72, column: 24, scope: !66, inlinedAt: !67)
!90 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !91)
!91 = distinct !DILocation(line: 72, column: 30, scope: !66, inlinedAt: !67)
!92 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !91, atomGroup: 1, atomRank: 2)
!93 = !DILocation(line: 72, column: 13, scope: !66, inlinedAt: !67, atomGroup: 5, atomRank: 2)
!94 = !DILocation(line: 72, column: 13, scope: !66, inlinedAt: !67, atomGroup: 5, atomRank: 1)
!95 = !DILocation(line: 61, column: 32, scope: !96, inlinedAt: !97)
!96 = distinct !DISubprogram(name: "unlink", scope: !1, file: !1, line: 60, type: !13, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!97 = distinct !DILocation(line: 73, column: 7, scope: !66, inlinedAt: !67)
!98 = !DILocation(line: 61, column: 32, scope: !96, inlinedAt: !97, atomGroup: 1, atomRank: 2)
!99 = !DILocation(line: 61, column: 11, scope: !96, inlinedAt: !97)
!100 = !{!27, !28, i64 0}
!101 = !DILocation(line: 61, column: 18, scope: !96, inlinedAt: !97)
!102 = !DILocation(line: 61, column: 24, scope: !96, inlinedAt: !97, atomGroup: 1, atomRank: 1)
!103 = !DILocation(line: 62, column: 24, scope: !96, inlinedAt: !97, atomGroup: 2, atomRank: 1)
!104 = !DILocation(line: 48, column: 10, scope: !105, inlinedAt: !106)
!105 = distinct !DISubprogram(name: "~Entry", scope: !1, file: !1, line: 48, type: !13, scopeLine: 48, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!106 = distinct !DILocation(line: 48, column: 10, scope: !107, inlinedAt: !108)
!107 = distinct !DISubprogram(name: "~Entry", scope: !1, file: !1, line: 48, type: !13, scopeLine: 48, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!108 = distinct !DILocation(line: 74, column: 7, scope: !66, inlinedAt: !67)
!109 = !DILocation(line: 74, column: 7, scope: !66, inlinedAt: !67)
!110 = !DILocation(line: 69, column: 26, scope: !66, inlinedAt: !67, atomGroup: 1, atomRank: 2)
!111 = !DILocation(line: 69, column: 36, scope: !66, inlinedAt: !67, atomGroup: 1, atomRank: 1)
!112 = distinct !{!112, !113, !114, !46}
!113 = !DILocation(line: 69, column: 5, scope: !66, inlinedAt: !67)
!114 = !DILocation(line: 75, column: 5, scope: !66, inlinedAt: !67)
!115 = !DILocation(line: 91, column: 17, scope: !12)
!116 = !DILocation(line: 49, column: 44, scope: !117, inlinedAt: !118)
!117 = distinct !DISubprogram(name: "Entry", scope: !1, file: !1, line: 49, type: !13, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!118 = distinct !DILocation(line: 49, column: 65, scope: !119, inlinedAt: !120)
!119 = distinct !DISubprogram(name: "Entry", scope: !1, file: !1, line: 49, type: !13, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!120 = distinct !DILocation(line: 91, column: 21, scope: !12)
!121 = !DILocation(line: 49, column: 44, scope: !117, inlinedAt: !118, atomGroup: 1, atomRank: 1)
!122 = !DILocation(line: 50, column: 19, scope: !117, inlinedAt: !118)
!123 = !DILocation(line: 50, column: 31, scope: !117, inlinedAt: !118, atomGroup: 2, atomRank: 2)
!124 = !DILocation(line: 50, column: 19, scope: !117, inlinedAt: !118, atomGroup: 2, atomRank: 1)
!125 = !{!34, !9, i64 12}
!126 = !DILocation(line: 51, column: 10, scope: !117, inlinedAt: !118)
!127 = !DILocation(line: 51, column: 10, scope: !117, inlinedAt: !118, atomGroup: 3, atomRank: 1)
!128 = !DILocation(line: 49, column: 53, scope: !117, inlinedAt: !118)
!129 = !DILocation(line: 65, column: 28, scope: !130, inlinedAt: !131)
!130 = distinct !DISubprogram(name: "make_newest", scope: !1, file: !1, line: 64, type: !13, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!131 = distinct !DILocation(line: 91, column: 5, scope: !12)
!132 = !{!50, !28, i64 12}
!133 = !DILocation(line: 65, column: 11, scope: !130, inlinedAt: !131, atomGroup: 1, atomRank: 1)
!134 = !{!28, !28, i64 0}
!135 = !DILocation(line: 66, column: 38, scope: !130, inlinedAt: !131, atomGroup: 3, atomRank: 1)
!136 = !DILocation(line: 66, column: 17, scope: !130, inlinedAt: !131, atomGroup: 2, atomRank: 1)
!137 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !138, atomGroup: 1, atomRank: 2)
!138 = distinct !DILocation(line: 92, column: 21, scope: !12)
!139 = !DILocation(line: 92, column: 11, scope: !12)
!140 = !DILocation(line: 92, column: 11, scope: !12, atomGroup: 4, atomRank: 2)
!141 = !DILocation(line: 92, column: 11, scope: !12, atomGroup: 4, atomRank: 1)
!142 = !DILocation(line: 94, column: 3, scope: !12)
!143 = !DILocation(line: 108, column: 1, scope: !12)
!144 = !DILocation(line: 95, column: 15, scope: !12)
!145 = !DILocation(line: 95, column: 15, scope: !12, atomGroup: 6, atomRank: 3)
!146 = !DILocation(line: 95, column: 15, scope: !12, atomGroup: 6, atomRank: 2)
!147 = !DILocation(line: 95, column: 21, scope: !12, atomGroup: 6, atomRank: 1)
!148 = !DILocation(line: 95, column: 24, scope: !12)
!149 = !DILocation(line: 95, column: 47, scope: !12)
!150 = !DILocation(line: 95, column: 38, scope: !12)
!151 = !DILocation(line: 95, column: 59, scope: !12)
!152 = !{!50, !9, i64 24}
!153 = !DILocation(line: 95, column: 57, scope: !12, atomGroup: 7, atomRank: 2)
!154 = !DILocation(line: 95, column: 21, scope: !12, atomGroup: 7, atomRank: 1)
!155 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !156)
!156 = distinct !DILocation(line: 97, column: 40, scope: !12)
!157 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !156, atomGroup: 1, atomRank: 2)
!158 = !DILocation(line: 98, column: 22, scope: !12)
!159 = !DILocation(line: 98, column: 30, scope: !12)
!160 = !DILocation(line: 97, column: 34, scope: !12)
!161 = !DILocation(line: 98, column: 20, scope: !12)
!162 = !DILocation(line: 98, column: 7, scope: !12)
!163 = !DILocation(line: 99, column: 26, scope: !12, atomGroup: 9, atomRank: 2)
!164 = !DILocation(line: 99, column: 24, scope: !12, atomGroup: 9, atomRank: 1)
!165 = !DILocation(line: 11, column: 43, scope: !61, inlinedAt: !166, atomGroup: 1, atomRank: 2)
!166 = distinct !DILocation(line: 100, column: 29, scope: !12)
!167 = !DILocation(line: 100, column: 36, scope: !12)
!168 = !DILocation(line: 100, column: 7, scope: !12)
!169 = !DILocation(line: 100, column: 13, scope: !12)
!170 = !DILocation(line: 100, column: 13, scope: !12, atomGroup: 10, atomRank: 2)
!171 = !DILocation(line: 100, column: 13, scope: !12, atomGroup: 10, atomRank: 1)
!172 = !DILocation(line: 101, column: 5, scope: !12)
!173 = !DILocation(line: 102, column: 9, scope: !12)
!174 = !DILocation(line: 102, column: 7, scope: !12)
!175 = !{!50, !9, i64 32}
!176 = !DILocation(line: 102, column: 7, scope: !12, atomGroup: 11, atomRank: 2)
!177 = !DILocation(line: 102, column: 7, scope: !12, atomGroup: 11, atomRank: 1)
!178 = !DILocation(line: 103, column: 5, scope: !12)
!179 = !DILocation(line: 61, column: 32, scope: !96, inlinedAt: !180)
!180 = distinct !DILocation(line: 105, column: 3, scope: !12)
!181 = !DILocation(line: 61, column: 32, scope: !96, inlinedAt: !180, atomGroup: 1, atomRank: 2)
!182 = !DILocation(line: 61, column: 11, scope: !96, inlinedAt: !180)
!183 = !DILocation(line: 61, column: 18, scope: !96, inlinedAt: !180)
!184 = !DILocation(line: 61, column: 24, scope: !96, inlinedAt: !180, atomGroup: 1, atomRank: 1)
!185 = !DILocation(line: 62, column: 24, scope: !96, inlinedAt: !180, atomGroup: 2, atomRank: 1)
!186 = !DILocation(line: 65, column: 28, scope: !130, inlinedAt: !187)
!187 = distinct !DILocation(line: 106, column: 3, scope: !12)
!188 = !DILocation(line: 65, column: 11, scope: !130, inlinedAt: !187, atomGroup: 1, atomRank: 1)
!189 = !DILocation(line: 66, column: 25, scope: !130, inlinedAt: !187)
!190 = !DILocation(line: 66, column: 38, scope: !130, inlinedAt: !187, atomGroup: 3, atomRank: 1)
!191 = !DILocation(line: 66, column: 17, scope: !130, inlinedAt: !187, atomGroup: 2, atomRank: 1)
!192 = !DILocation(line: 107, column: 17, scope: !12)
!193 = !DILocation(line: 107, column: 10, scope: !12)
!194 = !DILocation(line: 32, column: 21, scope: !195, inlinedAt: !196)
!195 = distinct !DISubprogram(name: "~Guard", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!196 = distinct !DILocation(line: 32, column: 12, scope: !197, inlinedAt: !198)
!197 = distinct !DISubprogram(name: "~Guard", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!198 = distinct !DILocation(line: 108, column: 1, scope: !12)
!199 = !DILocation(line: 108, column: 1, scope: !12, atomGroup: 13, atomRank: 1)
!200 = !DILocation(line: 32, column: 21, scope: !195, inlinedAt: !201)
!201 = distinct !DILocation(line: 32, column: 12, scope: !197, inlinedAt: !202)
!202 = distinct !DILocation(line: 108, column: 1, scope: !12)
!203 = !DISubprogram(name: "operator new", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!204 = !DISubprogram(name: "operator delete", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!205 = !DISubprogram(name: "~Blob", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!206 = !DISubprogram(name: "seconds_now", scope: !1, file: !1, line: 39, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!207 = !DISubprogram(name: "operator=", scope: !1, file: !1, line: 9, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!208 = !DISubprogram(name: "Blob", scope: !1, file: !1, line: 8, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!209 = distinct !DISubprogram(name: "flush", scope: !1, file: !1, line: 111, type: !13, scopeLine: 111, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!210 = !DILocation(line: 112, column: 15, scope: !209)
!211 = !DILocation(line: 31, column: 57, scope: !17, inlinedAt: !212)
!212 = distinct !DILocation(line: 31, column: 48, scope: !19, inlinedAt: !213)
!213 = distinct !DILocation(line: 112, column: 9, scope: !209)
!214 = !DILocation(line: 114, column: 21, scope: !209)
!215 = !DILocation(line: 114, scope: !209, atomGroup: 19, atomRank: 2)
!216 = !DILocation(line: 114, column: 39, scope: !209, atomGroup: 20, atomRank: 1)
!217 = !DILocation(line: 114, column: 3, scope: !209, atomGroup: 21, atomRank: 1)
!218 = !DILocation(line: 113, column: 7, scope: !209, atomGroup: 1, atomRank: 1)
!219 = !DILocation(line: 32, column: 21, scope: !195, inlinedAt: !220)
!220 = distinct !DILocation(line: 32, column: 12, scope: !197, inlinedAt: !221)
!221 = distinct !DILocation(line: 127, column: 1, scope: !209)
!222 = !DILocation(line: 127, column: 1, scope: !209, atomGroup: 13, atomRank: 1)
!223 = !DILocation(line: 116, column: 17, scope: !209)
!224 = !DILocation(line: 116, column: 17, scope: !209, atomGroup: 6, atomRank: 3)
!225 = !DILocation(line: 116, column: 17, scope: !209, atomGroup: 6, atomRank: 2)
!226 = !DILocation(line: 116, column: 9, scope: !209, atomGroup: 6, atomRank: 1)
!227 = !DILocation(line: 118, column: 7, scope: !209)
!228 = !DILocation(line: 118, column: 28, scope: !209)
!229 = !DILocation(line: 118, column: 40, scope: !209)
!230 = !DILocation(line: 118, column: 15, scope: !209)
!231 = !DILocation(line: 119, column: 20, scope: !209, atomGroup: 8, atomRank: 1)
!232 = !DILocation(line: 120, column: 5, scope: !209)
!233 = !DILocation(line: 127, column: 1, scope: !209)
!234 = !DILocation(line: 124, column: 5, scope: !209)
!235 = !DILocation(line: 121, column: 7, scope: !209)
!236 = !DILocation(line: 123, column: 7, scope: !209, atomGroup: 9, atomRank: 2)
!237 = !DILocation(line: 122, column: 5, scope: !209)
!238 = !DILocation(line: 114, scope: !209, atomGroup: 2, atomRank: 2)
!239 = !DILocation(line: 114, column: 39, scope: !209, atomGroup: 3, atomRank: 1)
!240 = !DILocation(line: 114, column: 3, scope: !209, atomGroup: 4, atomRank: 1)
!241 = distinct !{!241, !242, !243, !46}
!242 = !DILocation(line: 114, column: 3, scope: !209)
!243 = !DILocation(line: 125, column: 3, scope: !209)
!244 = !DILocation(line: 32, column: 21, scope: !195, inlinedAt: !245)
!245 = distinct !DILocation(line: 32, column: 12, scope: !197, inlinedAt: !246)
!246 = distinct !DILocation(line: 127, column: 1, scope: !209)
!247 = !DISubprogram(name: "lock", scope: !1, file: !1, line: 24, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!248 = !DISubprogram(name: "unlock", scope: !1, file: !1, line: 25, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
