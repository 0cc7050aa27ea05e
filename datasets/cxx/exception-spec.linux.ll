; description: Dynamic exception specifications (filter clauses) and noexcept
; study: landingpad
; source: exception-spec.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -std=c++14 -gline-tables-only
; default: yes
source_filename = "exception-spec.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$__clang_call_terminate = comdat any

$_ZTI7IoError = comdat any

$_ZTS7IoError = comdat any

$_ZTI5Error = comdat any

$_ZTS5Error = comdat any

$_ZTI11FormatError = comdat any

$_ZTS11FormatError = comdat any

@_ZTI7IoError = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS7IoError, ptr @_ZTI5Error }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7IoError = linkonce_odr dso_local constant [9 x i8] c"7IoError\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Error }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI11FormatError = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS11FormatError, ptr @_ZTI5Error }, comdat, align 8
@_ZTS11FormatError = linkonce_odr dso_local constant [14 x i8] c"11FormatError\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z12count_framesi(i32 noundef %id) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %call.i10 = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont unwind label %lpad, !dbg !15

invoke.cont:                                      ; preds = %entry
  %call4 = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i10)
          to label %invoke.cont3 unwind label %lpad1, !dbg !18

invoke.cont3:                                     ; preds = %invoke.cont
  tail call void @_Z12close_streami(i32 noundef %call.i10) #7, !dbg !19
  ret i32 %call4, !dbg !22

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError], !dbg !23
  br label %ehcleanup, !dbg !23

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError], !dbg !23
  tail call void @_Z12close_streami(i32 noundef %call.i10) #7, !dbg !24
  br label %ehcleanup, !dbg !23

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { ptr, i32 } [ %1, %lpad1 ], [ %0, %lpad ]
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1, !dbg !23
  %ehspec.fails = icmp slt i32 %ehselector.slot.0, 0, !dbg !23
  br i1 %ehspec.fails, label %ehspec.unexpected, label %eh.resume, !dbg !23

ehspec.unexpected:                                ; preds = %ehcleanup
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0, !dbg !23
  tail call void @__cxa_call_unexpected(ptr %exn.slot.0) #8, !dbg !23
  unreachable, !dbg !23

eh.resume:                                        ; preds = %ehcleanup
  resume { ptr, i32 } %.pn, !dbg !23
}

declare i32 @__gxx_personality_v0(...)

declare !dbg !26 noundef i32 @_Z11read_headeri(i32 noundef) local_unnamed_addr #1

declare void @__cxa_call_unexpected(ptr) local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z10decode_alli(i32 noundef %id) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !27 {
entry:
  %call.i30 = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont unwind label %lpad, !dbg !28

invoke.cont:                                      ; preds = %entry
  %call4 = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i30)
          to label %for.cond.preheader unwind label %lpad1, !dbg !30

for.cond.preheader:                               ; preds = %invoke.cont
  %cmp36 = icmp sgt i32 %call4, 0, !dbg !31
  br i1 %cmp36, label %for.body, label %cleanup, !dbg !32

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError], !dbg !33
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !33
  %2 = extractvalue { ptr, i32 } %0, 1, !dbg !33
  br label %ehcleanup19, !dbg !33

lpad1:                                            ; preds = %invoke.cont
  %3 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError], !dbg !33
  %4 = extractvalue { ptr, i32 } %3, 0, !dbg !33
  %5 = extractvalue { ptr, i32 } %3, 1, !dbg !33
  br label %ehcleanup15, !dbg !33

for.body:                                         ; preds = %for.cond.preheader, %invoke.cont8
  %index.038 = phi i32 [ %inc, %invoke.cont8 ], [ 0, %for.cond.preheader ]
  %decoded.037 = phi i32 [ %add, %invoke.cont8 ], [ 0, %for.cond.preheader ]
  %call9 = invoke noundef i32 @_Z12decode_frameii(i32 noundef %call.i30, i32 noundef %index.038)
          to label %invoke.cont8 unwind label %lpad5, !dbg !34

invoke.cont8:                                     ; preds = %for.body
  %add = add nsw i32 %call9, %decoded.037, !dbg !35
  %inc = add nuw nsw i32 %index.038, 1, !dbg !36
  %exitcond.not = icmp eq i32 %inc, %call4, !dbg !37
  br i1 %exitcond.not, label %cleanup, label %for.body, !dbg !38, !llvm.loop !39

lpad5:                                            ; preds = %for.body
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11FormatError
          filter [1 x ptr] [ptr @_ZTI7IoError], !dbg !33
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !33
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !33
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11FormatError) #7, !dbg !43
  %matches = icmp eq i32 %8, %9, !dbg !43
  br i1 %matches, label %catch, label %ehcleanup15, !dbg !43

catch:                                            ; preds = %lpad5
  %10 = tail call ptr @__cxa_begin_catch(ptr %7) #7, !dbg !43
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad10, !dbg !44

lpad10:                                           ; preds = %catch
  %11 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError], !dbg !33
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !33
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !33
  br label %ehcleanup15, !dbg !44

cleanup:                                          ; preds = %invoke.cont8, %for.cond.preheader, %catch
  %decoded.035 = phi i32 [ %decoded.037, %catch ], [ 0, %for.cond.preheader ], [ %add, %invoke.cont8 ]
  tail call void @_Z12close_streami(i32 noundef %call.i30) #7, !dbg !45
  ret i32 %decoded.035, !dbg !47

ehcleanup15:                                      ; preds = %lpad5, %lpad10, %lpad1
  %ehselector.slot.1 = phi i32 [ %5, %lpad1 ], [ %13, %lpad10 ], [ %8, %lpad5 ], !dbg !33
  %exn.slot.1 = phi ptr [ %4, %lpad1 ], [ %12, %lpad10 ], [ %7, %lpad5 ], !dbg !33
  tail call void @_Z12close_streami(i32 noundef %call.i30) #7, !dbg !48
  br label %ehcleanup19, !dbg !33

ehcleanup19:                                      ; preds = %ehcleanup15, %lpad
  %ehselector.slot.2 = phi i32 [ %ehselector.slot.1, %ehcleanup15 ], [ %2, %lpad ], !dbg !33
  %exn.slot.2 = phi ptr [ %exn.slot.1, %ehcleanup15 ], [ %1, %lpad ], !dbg !33
  %ehspec.fails = icmp slt i32 %ehselector.slot.2, 0, !dbg !33
  br i1 %ehspec.fails, label %ehspec.unexpected, label %eh.resume, !dbg !33

ehspec.unexpected:                                ; preds = %ehcleanup19
  tail call void @__cxa_call_unexpected(ptr %exn.slot.2) #8, !dbg !33
  unreachable, !dbg !33

eh.resume:                                        ; preds = %ehcleanup19
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.2, 0, !dbg !33
  %lpad.val24 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.2, 1, !dbg !33
  resume { ptr, i32 } %lpad.val24, !dbg !33
}

declare !dbg !50 noundef i32 @_Z12decode_frameii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @_Z12probe_plugini(i32 noundef %id) local_unnamed_addr #3 personality ptr @__gxx_personality_v0 !dbg !51 {
entry:
  %call.i10.i = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont.i unwind label %lpad.i, !dbg !52

invoke.cont.i:                                    ; preds = %entry
  %call4.i = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i10.i)
          to label %_Z12count_framesi.exit unwind label %lpad1.i, !dbg !55

lpad.i:                                           ; preds = %entry
  %0 = landingpad { ptr, i32 }
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer, !dbg !56
  br label %ehcleanup.i, !dbg !56

lpad1.i:                                          ; preds = %invoke.cont.i
  %1 = landingpad { ptr, i32 }
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer, !dbg !56
  tail call void @_Z12close_streami(i32 noundef %call.i10.i) #7, !dbg !57
  br label %ehcleanup.i, !dbg !56

ehcleanup.i:                                      ; preds = %lpad1.i, %lpad.i
  %.pn.i = phi { ptr, i32 } [ %1, %lpad1.i ], [ %0, %lpad.i ]
  %ehselector.slot.0.i = extractvalue { ptr, i32 } %.pn.i, 1, !dbg !56
  %ehspec.fails.i = icmp slt i32 %ehselector.slot.0.i, 0, !dbg !56
  br i1 %ehspec.fails.i, label %ehspec.unexpected.i, label %lpad.body, !dbg !56

ehspec.unexpected.i:                              ; preds = %ehcleanup.i
  %exn.slot.0.i = extractvalue { ptr, i32 } %.pn.i, 0, !dbg !56
  invoke void @__cxa_call_unexpected(ptr %exn.slot.0.i) #8
          to label %.noexc unwind label %lpad, !dbg !56

.noexc:                                           ; preds = %ehspec.unexpected.i
  unreachable, !dbg !56

_Z12count_framesi.exit:                           ; preds = %invoke.cont.i
  tail call void @_Z12close_streami(i32 noundef %call.i10.i) #7, !dbg !59
  br label %return, !dbg !61

lpad:                                             ; preds = %ehspec.unexpected.i
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer, !dbg !62
  %.pre = extractvalue { ptr, i32 } %2, 1, !dbg !62
  br label %lpad.body, !dbg !62

lpad.body:                                        ; preds = %ehcleanup.i, %lpad
  %.pre-phi = phi i32 [ %ehselector.slot.0.i, %ehcleanup.i ], [ %.pre, %lpad ], !dbg !62
  %eh.lpad-body = phi { ptr, i32 } [ %.pn.i, %ehcleanup.i ], [ %2, %lpad ]
  %3 = extractvalue { ptr, i32 } %eh.lpad-body, 0, !dbg !62
  %4 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7IoError) #7, !dbg !63
  %matches = icmp eq i32 %.pre-phi, %4, !dbg !63
  br i1 %matches, label %catch4, label %catch.fallthrough, !dbg !63

catch4:                                           ; preds = %lpad.body
  %5 = tail call ptr @__cxa_begin_catch(ptr %3) #7, !dbg !64
  %6 = load i32, ptr %5, align 4, !dbg !65, !tbaa !66
  invoke void @__cxa_end_catch()
          to label %invoke.cont7 unwind label %lpad6, !dbg !68

catch.fallthrough:                                ; preds = %lpad.body
  %7 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI5Error) #7, !dbg !63
  %matches1 = icmp eq i32 %.pre-phi, %7, !dbg !63
  br i1 %matches1, label %catch, label %filter.dispatch, !dbg !63

catch:                                            ; preds = %catch.fallthrough
  %8 = tail call ptr @__cxa_begin_catch(ptr %3) #7, !dbg !63
  invoke void @__cxa_end_catch()
          to label %return unwind label %lpad2, !dbg !64

lpad2:                                            ; preds = %catch
  %9 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer, !dbg !62
  br label %filter.dispatch.sink.split, !dbg !64

invoke.cont7:                                     ; preds = %catch4
  %sub = sub nsw i32 0, %6, !dbg !69
  br label %return

lpad6:                                            ; preds = %catch4
  %10 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer, !dbg !62
  br label %filter.dispatch.sink.split, !dbg !68

filter.dispatch.sink.split:                       ; preds = %lpad2, %lpad6
  %.sink = phi { ptr, i32 } [ %10, %lpad6 ], [ %9, %lpad2 ]
  %11 = extractvalue { ptr, i32 } %.sink, 0, !dbg !62
  br label %filter.dispatch, !dbg !62

filter.dispatch:                                  ; preds = %filter.dispatch.sink.split, %catch.fallthrough
  %exn.slot.0 = phi ptr [ %3, %catch.fallthrough ], [ %11, %filter.dispatch.sink.split ], !dbg !62
  tail call void @__cxa_call_unexpected(ptr %exn.slot.0) #9, !dbg !62
  unreachable, !dbg !62

return:                                           ; preds = %_Z12count_framesi.exit, %catch, %invoke.cont7
  %retval.0 = phi i32 [ %call4.i, %_Z12count_framesi.exit ], [ %sub, %invoke.cont7 ], [ 0, %catch ], !dbg !70
  ret i32 %retval.0, !dbg !71
}

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_Z9shut_downv() local_unnamed_addr #3 personality ptr @__gxx_personality_v0 !dbg !72 {
entry:
  invoke void @_Z9flush_logv()
          to label %invoke.cont unwind label %terminate.lpad, !dbg !73

invoke.cont:                                      ; preds = %entry
  ret void, !dbg !74

terminate.lpad:                                   ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null, !dbg !73
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !73
  tail call void @__clang_call_terminate(ptr %1) #9, !dbg !73
  unreachable, !dbg !73
}

declare !dbg !75 void @_Z9flush_logv() local_unnamed_addr #1

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #4 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #7
  tail call void @_ZSt9terminatev() #9
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #5

declare !dbg !76 noundef i32 @_Z11open_streami(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
declare !dbg !77 void @_Z12close_streami(i32 noundef) local_unnamed_addr #6

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold nofree noreturn }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { noreturn }
attributes #9 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "exception-spec.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "c1ac16f4b30b0779e58f47437c2b30c3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
!12 = distinct !DISubprogram(name: "count_frames", scope: !1, file: !1, line: 24, type: !13, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 15, column: 37, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 2)
!16 = distinct !DISubprogram(name: "Stream", scope: !1, file: !1, line: 15, type: !13, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 25, column: 10, scope: !12)
!18 = !DILocation(line: 26, column: 10, scope: !12, atomGroup: 2, atomRank: 2)
!19 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !21)
!20 = distinct !DISubprogram(name: "~Stream", scope: !1, file: !1, line: 16, type: !13, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!21 = distinct !DILocation(line: 27, column: 1, scope: !12)
!22 = !DILocation(line: 27, column: 1, scope: !12, atomGroup: 2, atomRank: 1)
!23 = !DILocation(line: 27, column: 1, scope: !12)
!24 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !25)
!25 = distinct !DILocation(line: 27, column: 1, scope: !12)
!26 = !DISubprogram(name: "read_header", scope: !1, file: !1, line: 9, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = distinct !DISubprogram(name: "decode_all", scope: !1, file: !1, line: 29, type: !13, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!28 = !DILocation(line: 15, column: 37, scope: !16, inlinedAt: !29, atomGroup: 1, atomRank: 2)
!29 = distinct !DILocation(line: 30, column: 10, scope: !27)
!30 = !DILocation(line: 31, column: 16, scope: !27, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 33, column: 29, scope: !27, atomGroup: 12, atomRank: 1)
!32 = !DILocation(line: 33, column: 3, scope: !27, atomGroup: 13, atomRank: 1)
!33 = !DILocation(line: 41, column: 1, scope: !27)
!34 = !DILocation(line: 35, column: 18, scope: !27)
!35 = !DILocation(line: 35, column: 15, scope: !27, atomGroup: 6, atomRank: 2)
!36 = !DILocation(line: 33, column: 39, scope: !27, atomGroup: 8, atomRank: 2)
!37 = !DILocation(line: 33, column: 29, scope: !27, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 33, column: 3, scope: !27, atomGroup: 5, atomRank: 1)
!39 = distinct !{!39, !40, !41, !42}
!40 = !DILocation(line: 33, column: 3, scope: !27)
!41 = !DILocation(line: 39, column: 3, scope: !27)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DILocation(line: 36, column: 5, scope: !27)
!44 = !DILocation(line: 38, column: 5, scope: !27)
!45 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !46)
!46 = distinct !DILocation(line: 41, column: 1, scope: !27)
!47 = !DILocation(line: 41, column: 1, scope: !27, atomGroup: 11, atomRank: 1)
!48 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !49)
!49 = distinct !DILocation(line: 41, column: 1, scope: !27)
!50 = !DISubprogram(name: "decode_frame", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = distinct !DISubprogram(name: "probe_plugin", scope: !1, file: !1, line: 43, type: !13, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!52 = !DILocation(line: 15, column: 37, scope: !16, inlinedAt: !53, atomGroup: 1, atomRank: 2)
!53 = distinct !DILocation(line: 25, column: 10, scope: !12, inlinedAt: !54)
!54 = distinct !DILocation(line: 45, column: 12, scope: !51)
!55 = !DILocation(line: 26, column: 10, scope: !12, inlinedAt: !54, atomGroup: 2, atomRank: 2)
!56 = !DILocation(line: 27, column: 1, scope: !12, inlinedAt: !54)
!57 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !58)
!58 = distinct !DILocation(line: 27, column: 1, scope: !12, inlinedAt: !54)
!59 = !DILocation(line: 16, column: 15, scope: !20, inlinedAt: !60)
!60 = distinct !DILocation(line: 27, column: 1, scope: !12, inlinedAt: !54)
!61 = !DILocation(line: 27, column: 1, scope: !12, inlinedAt: !54, atomGroup: 2, atomRank: 1)
!62 = !DILocation(line: 51, column: 1, scope: !51)
!63 = !DILocation(line: 46, column: 3, scope: !51)
!64 = !DILocation(line: 50, column: 3, scope: !51)
!65 = !DILocation(line: 47, column: 19, scope: !51)
!66 = !{!67, !9, i64 0}
!67 = !{!"_ZTS5Error", !9, i64 0}
!68 = !DILocation(line: 48, column: 3, scope: !51)
!69 = !DILocation(line: 47, column: 12, scope: !51, atomGroup: 3, atomRank: 2)
!70 = !DILocation(line: 0, scope: !51)
!71 = !DILocation(line: 51, column: 1, scope: !51, atomGroup: 4, atomRank: 1)
!72 = distinct !DISubprogram(name: "shut_down", scope: !1, file: !1, line: 53, type: !13, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!73 = !DILocation(line: 53, column: 29, scope: !72)
!74 = !DILocation(line: 53, column: 42, scope: !72, atomGroup: 1, atomRank: 1)
!75 = !DISubprogram(name: "flush_log", scope: !1, file: !1, line: 11, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!76 = !DISubprogram(name: "open_stream", scope: !1, file: !1, line: 7, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubprogram(name: "close_stream", scope: !1, file: !1, line: 8, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
