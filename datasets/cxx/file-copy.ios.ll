; description: An atomic file replacement with three resource wrappers and a retry
; study: sjlj
; source: file-copy.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "file-copy.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

@_ZTI8DiskFull = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS8DiskFull, ptr @_ZTI7IoError }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8DiskFull = linkonce_odr constant [10 x i8] c"8DiskFull\00", align 1
@_ZTI7IoError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS7IoError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7IoError = linkonce_odr constant [9 x i8] c"7IoError\00", align 1

; Function Attrs: mustprogress ssp
define noundef i64 @_Z12replace_filePKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !12 {
invoke.cont:
  %call.i.i = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %from, i1 noundef zeroext false) #10, !dbg !15
  %call2.i.i = tail call fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i.i), !dbg !20
  %call.i.i47 = tail call noundef i32 @_Z8sys_openPKcb(ptr noundef %scratch, i1 noundef zeroext true) #10, !dbg !21
  %call2.i.i4849 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i.i47)
          to label %invoke.cont3 unwind label %lpad2, !dbg !24

invoke.cont3:                                     ; preds = %invoke.cont
  %call.i.i5051 = invoke noalias noundef nonnull dereferenceable(65536) ptr @_Znam(i32 noundef 65536) #11
          to label %while.cond unwind label %lpad5, !dbg !25

while.cond:                                       ; preds = %invoke.cont3, %invoke.cont12
  %total.0 = phi i64 [ %add, %invoke.cont12 ], [ 0, %invoke.cont3 ], !dbg !30
  %call.i = tail call noundef i32 @_Z8sys_readiPci(i32 noundef %call.i.i, ptr noundef nonnull %call.i.i5051, i32 noundef 65536) #10, !dbg !31
  %call2.i52 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i)
          to label %invoke.cont9 unwind label %_ZN6BufferD1Ev.exit.loopexit.split-lp, !dbg !34

invoke.cont9:                                     ; preds = %while.cond
  %tobool.not = icmp eq i32 %call.i, 0, !dbg !35
  br i1 %tobool.not, label %_ZN6BufferD1Ev.exit57, label %while.body, !dbg !36

lpad2:                                            ; preds = %invoke.cont
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !37
  br label %_ZN5DraftD1Ev.exit65, !dbg !37

lpad5:                                            ; preds = %invoke.cont3
  %1 = landingpad { ptr, i32 }
          cleanup, !dbg !37
  br label %ehcleanup, !dbg !37

_ZN6BufferD1Ev.exit.loopexit:                     ; preds = %for.body.i
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup, !dbg !37
  br label %_ZN6BufferD1Ev.exit, !dbg !37

_ZN6BufferD1Ev.exit.loopexit.split-lp:            ; preds = %invoke.cont12, %while.cond
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup, !dbg !37
  br label %_ZN6BufferD1Ev.exit, !dbg !37

_ZN6BufferD1Ev.exit:                              ; preds = %_ZN6BufferD1Ev.exit.loopexit.split-lp, %_ZN6BufferD1Ev.exit.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %_ZN6BufferD1Ev.exit.loopexit ], [ %lpad.loopexit.split-lp, %_ZN6BufferD1Ev.exit.loopexit.split-lp ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i5051) #12, !dbg !38
  br label %ehcleanup, !dbg !43

while.body:                                       ; preds = %invoke.cont9
  %cmp7.i = icmp sgt i32 %call.i, 0, !dbg !44
  br i1 %cmp7.i, label %for.body.i, label %invoke.cont12, !dbg !47

for.body.i:                                       ; preds = %while.body, %call2.i.noexc
  %done.08.i = phi i32 [ %add.i, %call2.i.noexc ], [ 0, %while.body ]
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %call.i.i5051, i32 %done.08.i, !dbg !48
  %sub.i = sub nsw i32 %call.i, %done.08.i, !dbg !49
  %call.i53 = tail call noundef i32 @_Z9sys_writeiPKci(i32 noundef %call.i.i47, ptr noundef nonnull %add.ptr.i, i32 noundef %sub.i) #10, !dbg !50
  %call2.i54 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i53)
          to label %call2.i.noexc unwind label %_ZN6BufferD1Ev.exit.loopexit, !dbg !51

call2.i.noexc:                                    ; preds = %for.body.i
  %add.i = add nuw nsw i32 %call.i53, %done.08.i, !dbg !52
  %cmp.i = icmp slt i32 %add.i, %call.i, !dbg !53
  br i1 %cmp.i, label %for.body.i, label %invoke.cont12, !dbg !54, !llvm.loop !55

invoke.cont12:                                    ; preds = %call2.i.noexc, %while.body
  %conv = sext i32 %call.i to i64, !dbg !59
  %add = add nsw i64 %total.0, %conv, !dbg !60
  invoke void @_Z13show_progressx(i64 noundef %add)
          to label %while.cond unwind label %_ZN6BufferD1Ev.exit.loopexit.split-lp, !dbg !61

_ZN6BufferD1Ev.exit57:                            ; preds = %invoke.cont9
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i5051) #12, !dbg !62
  tail call void @_Z9sys_closei(i32 noundef %call.i.i47) #10, !dbg !65
  %call.i58 = tail call noundef i32 @_Z10sys_renamePKcS0_(ptr noundef %scratch, ptr noundef %to) #10, !dbg !70
  %call2.i60 = invoke fastcc noundef i32 @_ZL7checkedi(i32 noundef %call.i58)
          to label %_ZN5DraftD1Ev.exit unwind label %lpad20, !dbg !73

_ZN5DraftD1Ev.exit:                               ; preds = %_ZN6BufferD1Ev.exit57
  tail call void @_Z9sys_closei(i32 noundef %call.i.i) #10, !dbg !74
  ret i64 %total.0, !dbg !77

ehcleanup:                                        ; preds = %_ZN6BufferD1Ev.exit, %lpad5
  %.pn = phi { ptr, i32 } [ %lpad.phi, %_ZN6BufferD1Ev.exit ], [ %1, %lpad5 ]
  tail call void @_Z9sys_closei(i32 noundef %call.i.i47) #10, !dbg !78
  br label %_ZN5DraftD1Ev.exit65, !dbg !43

lpad20:                                           ; preds = %_ZN6BufferD1Ev.exit57
  %2 = landingpad { ptr, i32 }
          cleanup, !dbg !37
  br label %_ZN5DraftD1Ev.exit65, !dbg !37

_ZN5DraftD1Ev.exit65:                             ; preds = %lpad2, %ehcleanup, %lpad20
  %.pn44 = phi { ptr, i32 } [ %2, %lpad20 ], [ %.pn, %ehcleanup ], [ %0, %lpad2 ]
  tail call void @_Z10sys_removePKc(ptr noundef %scratch) #10, !dbg !81
  tail call void @_Z9sys_closei(i32 noundef %call.i.i) #10, !dbg !86
  resume { ptr, i32 } %.pn44, !dbg !37
}

declare i32 @__gxx_personality_sj0(...)

declare !dbg !89 void @_Z13show_progressx(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress ssp
define noundef i32 @_Z9save_copyPKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !90 {
entry:
  br label %for.cond, !dbg !91

for.cond:                                         ; preds = %cleanup, %entry
  %call = invoke noundef i64 @_Z12replace_filePKcS0_S0_(ptr noundef %from, ptr noundef %to, ptr noundef %scratch)
          to label %return unwind label %lpad, !dbg !92

lpad:                                             ; preds = %for.cond
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTI8DiskFull
          catch ptr @_ZTI7IoError, !dbg !93
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !93
  %2 = extractvalue { ptr, i32 } %0, 1, !dbg !93
  %3 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI8DiskFull) #10, !dbg !94
  %matches = icmp eq i32 %2, %3, !dbg !94
  br i1 %matches, label %catch2, label %catch.fallthrough, !dbg !94

catch2:                                           ; preds = %lpad
  %4 = tail call ptr @__cxa_begin_catch(ptr %1) #10, !dbg !95
  %call7 = invoke noundef zeroext i1 @_Z17ask_to_free_spacev()
          to label %invoke.cont6 unwind label %lpad5, !dbg !96

invoke.cont6:                                     ; preds = %catch2
  br i1 %call7, label %cleanup, label %return.sink.split, !dbg !97

catch.fallthrough:                                ; preds = %lpad
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7IoError) #10, !dbg !94
  %matches1 = icmp eq i32 %2, %5, !dbg !94
  br i1 %matches1, label %catch, label %eh.resume, !dbg !94

catch:                                            ; preds = %catch.fallthrough
  %6 = tail call ptr @__cxa_begin_catch(ptr %1) #10, !dbg !94
  br label %return.sink.split

lpad5:                                            ; preds = %catch2
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !93
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad, !dbg !98

cleanup:                                          ; preds = %invoke.cont6
  tail call void @__cxa_end_catch(), !dbg !98
  br label %for.cond

return.sink.split:                                ; preds = %invoke.cont6, %catch
  %.lcssa46.sink = phi ptr [ %6, %catch ], [ %4, %invoke.cont6 ]
  %8 = load i32, ptr %.lcssa46.sink, align 4, !dbg !99, !tbaa !100
  tail call void @__cxa_end_catch(), !dbg !99
  br label %return, !dbg !102

return:                                           ; preds = %for.cond, %return.sink.split
  %retval.2 = phi i32 [ %8, %return.sink.split ], [ 0, %for.cond ]
  ret i32 %retval.2, !dbg !102

eh.resume:                                        ; preds = %lpad5, %catch.fallthrough
  %lpad.val13.merged = phi { ptr, i32 } [ %0, %catch.fallthrough ], [ %7, %lpad5 ], !dbg !94
  resume { ptr, i32 } %lpad.val13.merged, !dbg !94

terminate.lpad:                                   ; preds = %lpad5
  %9 = landingpad { ptr, i32 }
          catch ptr null, !dbg !98
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !98
  tail call void @__clang_call_terminate(ptr %10) #13, !dbg !98
  unreachable, !dbg !98
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

declare !dbg !103 noundef zeroext i1 @_Z17ask_to_free_spacev() local_unnamed_addr #1

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #3 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #4

; Function Attrs: mustprogress noinline ssp
define internal fastcc noundef range(i32 0, -2147483648) i32 @_ZL7checkedi(i32 noundef returned %result) unnamed_addr #5 !dbg !104 {
entry:
  %cmp = icmp eq i32 %result, -28, !dbg !105
  br i1 %cmp, label %if.then, label %if.end, !dbg !106

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i32 4) #10, !dbg !107
  store i32 -28, ptr %exception, align 8, !dbg !108, !tbaa !100
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI8DiskFull, ptr null) #14, !dbg !107
  unreachable, !dbg !107

if.end:                                           ; preds = %entry
  %cmp1 = icmp slt i32 %result, 0, !dbg !109
  br i1 %cmp1, label %if.then2, label %if.end5, !dbg !110

if.then2:                                         ; preds = %if.end
  %exception3 = tail call ptr @__cxa_allocate_exception(i32 4) #10, !dbg !111
  store i32 %result, ptr %exception3, align 8, !dbg !112, !tbaa !100
  tail call void @__cxa_throw(ptr nonnull %exception3, ptr nonnull @_ZTI7IoError, ptr null) #14, !dbg !111
  unreachable, !dbg !111

if.end5:                                          ; preds = %if.end
  ret i32 %result, !dbg !113
}

; Function Attrs: nounwind
declare !dbg !114 noundef i32 @_Z8sys_openPKcb(ptr noundef, i1 noundef zeroext) local_unnamed_addr #6

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #7

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !115 noundef nonnull ptr @_Znam(i32 noundef) local_unnamed_addr #8

; Function Attrs: nounwind
declare !dbg !116 noundef i32 @_Z8sys_readiPci(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare !dbg !117 noundef i32 @_Z9sys_writeiPKci(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

; Function Attrs: nobuiltin nounwind
declare !dbg !118 void @_ZdaPv(ptr noundef) local_unnamed_addr #9

; Function Attrs: nounwind
declare !dbg !119 void @_Z9sys_closei(i32 noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare !dbg !120 noundef i32 @_Z10sys_renamePKcS0_(ptr noundef, ptr noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare !dbg !121 void @_Z10sys_removePKc(ptr noundef) local_unnamed_addr #6

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { cold nofree noreturn }
attributes #5 = { mustprogress noinline ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #6 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { cold noreturn }
attributes #8 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #9 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #10 = { nounwind }
attributes #11 = { builtin allocsize(0) }
attributes #12 = { builtin nounwind }
attributes #13 = { noreturn nounwind }
attributes #14 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "file-copy.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "replace_file", scope: !1, file: !1, line: 58, type: !13, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 24, column: 62, scope: !16, inlinedAt: !17)
!16 = distinct !DISubprogram(name: "File", scope: !1, file: !1, line: 24, type: !13, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 24, column: 92, scope: !18, inlinedAt: !19)
!18 = distinct !DISubprogram(name: "File", scope: !1, file: !1, line: 24, type: !13, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!19 = distinct !DILocation(line: 59, column: 8, scope: !12)
!20 = !DILocation(line: 24, column: 54, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 2)
!21 = !DILocation(line: 24, column: 62, scope: !16, inlinedAt: !22)
!22 = distinct !DILocation(line: 24, column: 92, scope: !18, inlinedAt: !23)
!23 = distinct !DILocation(line: 63, column: 10, scope: !12)
!24 = !DILocation(line: 24, column: 54, scope: !16, inlinedAt: !22, atomGroup: 1, atomRank: 2)
!25 = !DILocation(line: 38, column: 23, scope: !26, inlinedAt: !27, atomGroup: 1, atomRank: 2)
!26 = distinct !DISubprogram(name: "Buffer", scope: !1, file: !1, line: 36, type: !13, scopeLine: 36, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!27 = distinct !DILocation(line: 36, column: 8, scope: !28, inlinedAt: !29)
!28 = distinct !DISubprogram(name: "Buffer", scope: !1, file: !1, line: 36, type: !13, scopeLine: 36, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!29 = distinct !DILocation(line: 64, column: 12, scope: !12)
!30 = !DILocation(line: 0, scope: !12)
!31 = !DILocation(line: 27, column: 52, scope: !32, inlinedAt: !33)
!32 = distinct !DISubprogram(name: "read", scope: !1, file: !1, line: 27, type: !13, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!33 = distinct !DILocation(line: 65, column: 29, scope: !12)
!34 = !DILocation(line: 27, column: 44, scope: !32, inlinedAt: !33, atomGroup: 1, atomRank: 2)
!35 = !DILocation(line: 65, column: 16, scope: !12, atomGroup: 3, atomRank: 1)
!36 = !DILocation(line: 65, column: 5, scope: !12, atomGroup: 4, atomRank: 1)
!37 = !DILocation(line: 73, column: 1, scope: !12)
!38 = !DILocation(line: 39, column: 15, scope: !39, inlinedAt: !40)
!39 = distinct !DISubprogram(name: "~Buffer", scope: !1, file: !1, line: 39, type: !13, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!40 = distinct !DILocation(line: 39, column: 13, scope: !41, inlinedAt: !42)
!41 = distinct !DISubprogram(name: "~Buffer", scope: !1, file: !1, line: 39, type: !13, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!42 = distinct !DILocation(line: 70, column: 3, scope: !12)
!43 = !DILocation(line: 70, column: 3, scope: !12)
!44 = !DILocation(line: 29, column: 29, scope: !45, inlinedAt: !46, atomGroup: 8, atomRank: 1)
!45 = distinct !DISubprogram(name: "write", scope: !1, file: !1, line: 28, type: !13, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = distinct !DILocation(line: 66, column: 14, scope: !12)
!47 = !DILocation(line: 29, column: 5, scope: !45, inlinedAt: !46, atomGroup: 9, atomRank: 1)
!48 = !DILocation(line: 29, column: 79, scope: !45, inlinedAt: !46)
!49 = !DILocation(line: 29, column: 92, scope: !45, inlinedAt: !46)
!50 = !DILocation(line: 29, column: 54, scope: !45, inlinedAt: !46)
!51 = !DILocation(line: 29, column: 46, scope: !45, inlinedAt: !46)
!52 = !DILocation(line: 29, column: 43, scope: !45, inlinedAt: !46, atomGroup: 4, atomRank: 2)
!53 = !DILocation(line: 29, column: 29, scope: !45, inlinedAt: !46, atomGroup: 2, atomRank: 1)
!54 = !DILocation(line: 29, column: 5, scope: !45, inlinedAt: !46, atomGroup: 3, atomRank: 1)
!55 = distinct !{!55, !56, !57, !58}
!56 = !DILocation(line: 29, column: 5, scope: !45, inlinedAt: !46)
!57 = !DILocation(line: 29, column: 99, scope: !45, inlinedAt: !46)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !DILocation(line: 67, column: 16, scope: !12)
!60 = !DILocation(line: 67, column: 13, scope: !12, atomGroup: 5, atomRank: 2)
!61 = !DILocation(line: 68, column: 7, scope: !12)
!62 = !DILocation(line: 39, column: 15, scope: !39, inlinedAt: !63)
!63 = distinct !DILocation(line: 39, column: 13, scope: !41, inlinedAt: !64)
!64 = distinct !DILocation(line: 70, column: 3, scope: !12)
!65 = !DILocation(line: 25, column: 13, scope: !66, inlinedAt: !67)
!66 = distinct !DISubprogram(name: "~File", scope: !1, file: !1, line: 25, type: !13, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!67 = distinct !DILocation(line: 25, column: 11, scope: !68, inlinedAt: !69)
!68 = distinct !DISubprogram(name: "~File", scope: !1, file: !1, line: 25, type: !13, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!69 = distinct !DILocation(line: 70, column: 3, scope: !12)
!70 = !DILocation(line: 49, column: 13, scope: !71, inlinedAt: !72)
!71 = distinct !DISubprogram(name: "publish", scope: !1, file: !1, line: 48, type: !13, scopeLine: 48, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!72 = distinct !DILocation(line: 71, column: 9, scope: !12)
!73 = !DILocation(line: 49, column: 5, scope: !71, inlinedAt: !72)
!74 = !DILocation(line: 25, column: 13, scope: !66, inlinedAt: !75)
!75 = distinct !DILocation(line: 25, column: 11, scope: !68, inlinedAt: !76)
!76 = distinct !DILocation(line: 73, column: 1, scope: !12)
!77 = !DILocation(line: 73, column: 1, scope: !12, atomGroup: 7, atomRank: 1)
!78 = !DILocation(line: 25, column: 13, scope: !66, inlinedAt: !79)
!79 = distinct !DILocation(line: 25, column: 11, scope: !68, inlinedAt: !80)
!80 = distinct !DILocation(line: 70, column: 3, scope: !12)
!81 = !DILocation(line: 46, column: 22, scope: !82, inlinedAt: !83)
!82 = distinct !DISubprogram(name: "~Draft", scope: !1, file: !1, line: 45, type: !13, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!83 = distinct !DILocation(line: 45, column: 12, scope: !84, inlinedAt: !85)
!84 = distinct !DISubprogram(name: "~Draft", scope: !1, file: !1, line: 45, type: !13, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!85 = distinct !DILocation(line: 73, column: 1, scope: !12)
!86 = !DILocation(line: 25, column: 13, scope: !66, inlinedAt: !87)
!87 = distinct !DILocation(line: 25, column: 11, scope: !68, inlinedAt: !88)
!88 = distinct !DILocation(line: 73, column: 1, scope: !12)
!89 = !DISubprogram(name: "show_progress", scope: !1, file: !1, line: 11, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!90 = distinct !DISubprogram(name: "save_copy", scope: !1, file: !1, line: 76, type: !13, scopeLine: 76, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!91 = !DILocation(line: 77, column: 3, scope: !90)
!92 = !DILocation(line: 79, column: 7, scope: !90)
!93 = !DILocation(line: 87, column: 1, scope: !90)
!94 = !DILocation(line: 81, column: 5, scope: !90)
!95 = !DILocation(line: 85, column: 5, scope: !90)
!96 = !DILocation(line: 82, column: 12, scope: !90, atomGroup: 3, atomRank: 2)
!97 = !DILocation(line: 82, column: 11, scope: !90, atomGroup: 3, atomRank: 1)
!98 = !DILocation(line: 83, column: 5, scope: !90)
!99 = !DILocation(line: 0, scope: !90)
!100 = !{!101, !9, i64 0}
!101 = !{!"_ZTS7IoError", !9, i64 0}
!102 = !DILocation(line: 87, column: 1, scope: !90, atomGroup: 6, atomRank: 1)
!103 = !DISubprogram(name: "ask_to_free_space", scope: !1, file: !1, line: 12, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = distinct !DISubprogram(name: "checked", scope: !1, file: !1, line: 16, type: !13, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!105 = !DILocation(line: 17, column: 14, scope: !104, atomGroup: 1, atomRank: 2)
!106 = !DILocation(line: 17, column: 14, scope: !104, atomGroup: 1, atomRank: 1)
!107 = !DILocation(line: 17, column: 27, scope: !104)
!108 = !DILocation(line: 17, column: 42, scope: !104)
!109 = !DILocation(line: 18, column: 14, scope: !104, atomGroup: 2, atomRank: 2)
!110 = !DILocation(line: 18, column: 14, scope: !104, atomGroup: 2, atomRank: 1)
!111 = !DILocation(line: 18, column: 19, scope: !104)
!112 = !DILocation(line: 18, column: 32, scope: !104)
!113 = !DILocation(line: 19, column: 3, scope: !104, atomGroup: 3, atomRank: 1)
!114 = !DISubprogram(name: "sys_open", scope: !1, file: !1, line: 5, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!115 = !DISubprogram(name: "operator new[]", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !DISubprogram(name: "sys_read", scope: !1, file: !1, line: 6, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!117 = !DISubprogram(name: "sys_write", scope: !1, file: !1, line: 7, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!118 = !DISubprogram(name: "operator delete[]", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!119 = !DISubprogram(name: "sys_close", scope: !1, file: !1, line: 9, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubprogram(name: "sys_rename", scope: !1, file: !1, line: 8, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!121 = !DISubprogram(name: "sys_remove", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
