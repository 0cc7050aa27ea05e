; description: A try inside a loop with an invariant condition, and a pad as a loop exit
; study: landingpad
; source: retry-loop.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "retry-loop.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$_ZTI7Timeout = comdat any

$_ZTS7Timeout = comdat any

@_ZTI7Timeout = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS7Timeout }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local i32 @send_all(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %cmp16 = icmp sgt i32 %count, 0, !dbg !15
  br i1 %cmp16, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !16

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body, !dbg !16

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %sent.0.lcssa = phi i32 [ 0, %entry ], [ %sent.1, %for.inc ], !dbg !17
  ret i32 %sent.0.lcssa, !dbg !18

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %sent.019 = phi i32 [ 0, %for.body.lr.ph ], [ %sent.1, %for.inc ]
  %packet.017 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then, !dbg !19

if.then:                                          ; preds = %for.body
  %call = invoke i32 @send_sealed(i32 noundef %packet.017)
          to label %invoke.cont unwind label %lpad, !dbg !20

invoke.cont:                                      ; preds = %if.then
  %add = add nsw i32 %call, %sent.019, !dbg !21
  br label %for.inc, !dbg !22

lpad:                                             ; preds = %if.else, %if.then
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI7Timeout, !dbg !23
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !23
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7Timeout) #4, !dbg !24
  %matches = icmp eq i32 %1, %2, !dbg !24
  br i1 %matches, label %catch, label %ehcleanup, !dbg !24

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !23
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4, !dbg !24
  %5 = load i32, ptr %4, align 4, !dbg !25, !tbaa !26
  tail call void @report_timeout(i32 noundef %packet.017, i32 noundef %5) #4, !dbg !28
  tail call void @__cxa_end_catch(), !dbg !29
  br label %for.inc, !dbg !29

for.inc:                                          ; preds = %invoke.cont, %invoke.cont1, %catch
  %sent.1 = phi i32 [ %add, %invoke.cont ], [ %sent.019, %catch ], [ %add3, %invoke.cont1 ], !dbg !17
  %inc = add nuw nsw i32 %packet.017, 1, !dbg !30
  %exitcond.not = icmp eq i32 %inc, %count, !dbg !31
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !32, !llvm.loop !33

if.else:                                          ; preds = %for.body
  %call2 = invoke i32 @send_plain(i32 noundef %packet.017)
          to label %invoke.cont1 unwind label %lpad, !dbg !37

invoke.cont1:                                     ; preds = %if.else
  %add3 = add nsw i32 %call2, %sent.019, !dbg !38
  br label %for.inc

ehcleanup:                                        ; preds = %lpad
  resume { ptr, i32 } %0, !dbg !23
}

declare !dbg !39 i32 @send_sealed(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare !dbg !40 i32 @send_plain(i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare !dbg !41 void @report_timeout(i32 noundef, i32 noundef) local_unnamed_addr #3

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @send_until_failure(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !42 {
entry:
  %call.i = tail call i32 @open_channel() #4, !dbg !43
  %cmp18 = icmp sgt i32 %count, 0, !dbg !46
  br i1 %cmp18, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !47

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body, !dbg !47

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %channel.sroa.6.0.lcssa = phi i32 [ 0, %entry ], [ %channel.sroa.6.1, %for.inc ], !dbg !48
  tail call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.6.0.lcssa) #4, !dbg !49
  ret i32 %channel.sroa.6.0.lcssa, !dbg !52

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %packet.020 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %channel.sroa.6.019 = phi i32 [ 0, %for.body.lr.ph ], [ %channel.sroa.6.1, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then, !dbg !53

if.then:                                          ; preds = %for.body
  %call = invoke i32 @send_sealed(i32 noundef %packet.020)
          to label %for.inc unwind label %lpad, !dbg !54

lpad:                                             ; preds = %if.else, %if.then
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !55
  tail call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.6.019) #4, !dbg !56
  resume { ptr, i32 } %0, !dbg !55

if.else:                                          ; preds = %for.body
  %call2 = invoke i32 @send_plain(i32 noundef %packet.020)
          to label %for.inc unwind label %lpad, !dbg !58

for.inc:                                          ; preds = %if.else, %if.then
  %call2.pn = phi i32 [ %call, %if.then ], [ %call2, %if.else ]
  %channel.sroa.6.1 = add nsw i32 %call2.pn, %channel.sroa.6.019, !dbg !48
  %inc = add nuw nsw i32 %packet.020, 1, !dbg !59
  %exitcond.not = icmp eq i32 %inc, %count, !dbg !60
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !61, !llvm.loop !62
}

; Function Attrs: nounwind
declare !dbg !65 i32 @open_channel() local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !66 void @close_channel(i32 noundef, i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "retry-loop.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "29f28747ad4d277ab845749fe290e699")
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
!12 = distinct !DISubprogram(name: "send_all", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 15, column: 31, scope: !12, atomGroup: 12, atomRank: 1)
!16 = !DILocation(line: 15, column: 3, scope: !12, atomGroup: 13, atomRank: 1)
!17 = !DILocation(line: 0, scope: !12)
!18 = !DILocation(line: 25, column: 3, scope: !12, atomGroup: 11, atomRank: 1)
!19 = !DILocation(line: 17, column: 11, scope: !12, atomGroup: 5, atomRank: 1)
!20 = !DILocation(line: 18, column: 17, scope: !12)
!21 = !DILocation(line: 18, column: 14, scope: !12, atomGroup: 6, atomRank: 2)
!22 = !DILocation(line: 18, column: 9, scope: !12)
!23 = !DILocation(line: 26, column: 1, scope: !12)
!24 = !DILocation(line: 21, column: 5, scope: !12)
!25 = !DILocation(line: 22, column: 38, scope: !12)
!26 = !{!27, !9, i64 0}
!27 = !{!"_ZTS7Timeout", !9, i64 0}
!28 = !DILocation(line: 22, column: 7, scope: !12)
!29 = !DILocation(line: 23, column: 5, scope: !12)
!30 = !DILocation(line: 15, column: 40, scope: !12, atomGroup: 8, atomRank: 2)
!31 = !DILocation(line: 15, column: 31, scope: !12, atomGroup: 3, atomRank: 1)
!32 = !DILocation(line: 15, column: 3, scope: !12, atomGroup: 4, atomRank: 1)
!33 = distinct !{!33, !34, !35, !36}
!34 = !DILocation(line: 15, column: 3, scope: !12)
!35 = !DILocation(line: 24, column: 3, scope: !12)
!36 = !{!"llvm.loop.mustprogress"}
!37 = !DILocation(line: 20, column: 17, scope: !12)
!38 = !DILocation(line: 20, column: 14, scope: !12, atomGroup: 7, atomRank: 2)
!39 = !DISubprogram(name: "send_sealed", scope: !1, file: !1, line: 6, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubprogram(name: "send_plain", scope: !1, file: !1, line: 5, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = !DISubprogram(name: "report_timeout", scope: !1, file: !1, line: 7, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = distinct !DISubprogram(name: "send_until_failure", scope: !1, file: !1, line: 35, type: !13, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!43 = !DILocation(line: 29, column: 16, scope: !44, inlinedAt: !45, atomGroup: 1, atomRank: 2)
!44 = distinct !DISubprogram(name: "Channel", scope: !1, file: !1, line: 28, type: !13, scopeLine: 28, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!45 = distinct !DILocation(line: 36, column: 11, scope: !42)
!46 = !DILocation(line: 37, column: 31, scope: !42, atomGroup: 14, atomRank: 1)
!47 = !DILocation(line: 37, column: 3, scope: !42, atomGroup: 15, atomRank: 1)
!48 = !DILocation(line: 0, scope: !42)
!49 = !DILocation(line: 31, column: 16, scope: !50, inlinedAt: !51)
!50 = distinct !DISubprogram(name: "~Channel", scope: !1, file: !1, line: 31, type: !13, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!51 = distinct !DILocation(line: 44, column: 1, scope: !42)
!52 = !DILocation(line: 44, column: 1, scope: !42, atomGroup: 10, atomRank: 1)
!53 = !DILocation(line: 38, column: 9, scope: !42, atomGroup: 4, atomRank: 1)
!54 = !DILocation(line: 39, column: 23, scope: !42)
!55 = !DILocation(line: 44, column: 1, scope: !42)
!56 = !DILocation(line: 31, column: 16, scope: !50, inlinedAt: !57)
!57 = distinct !DILocation(line: 44, column: 1, scope: !42)
!58 = !DILocation(line: 41, column: 23, scope: !42)
!59 = !DILocation(line: 37, column: 40, scope: !42, atomGroup: 7, atomRank: 2)
!60 = !DILocation(line: 37, column: 31, scope: !42, atomGroup: 2, atomRank: 1)
!61 = !DILocation(line: 37, column: 3, scope: !42, atomGroup: 3, atomRank: 1)
!62 = distinct !{!62, !63, !64, !36}
!63 = !DILocation(line: 37, column: 3, scope: !42)
!64 = !DILocation(line: 42, column: 3, scope: !42)
!65 = !DISubprogram(name: "open_channel", scope: !1, file: !1, line: 8, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubprogram(name: "close_channel", scope: !1, file: !1, line: 9, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
