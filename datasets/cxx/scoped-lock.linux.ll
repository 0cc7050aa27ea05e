; description: One destructor and one handler: the smallest function with both kinds of pad
; study: landingpad
; source: scoped-lock.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -gline-tables-only
source_filename = "scoped-lock.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$_ZTI9Overdrawn = comdat any

$_ZTS9Overdrawn = comdat any

@_ZTI9Overdrawn = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS9Overdrawn }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr dso_local constant [11 x i8] c"9Overdrawn\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z8withdrawii(i32 noundef %account, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  tail call void @_Z4locki(i32 noundef %account) #4, !dbg !15
  %call = invoke noundef i32 @_Z5debitii(i32 noundef %account, i32 noundef %amount)
          to label %invoke.cont2 unwind label %lpad1, !dbg !18

invoke.cont2:                                     ; preds = %entry
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !19
  br label %return

lpad1:                                            ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn, !dbg !22
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !22
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !23
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Overdrawn) #4, !dbg !25
  %matches = icmp eq i32 %1, %2, !dbg !25
  br i1 %matches, label %catch, label %eh.resume, !dbg !25

catch:                                            ; preds = %lpad1
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !22
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4, !dbg !25
  %5 = load i32, ptr %4, align 4, !dbg !26, !tbaa !27
  %sub = sub nsw i32 0, %5, !dbg !29
  tail call void @__cxa_end_catch(), !dbg !30
  br label %return

return:                                           ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call, %invoke.cont2 ], [ %sub, %catch ], !dbg !31
  ret i32 %retval.0, !dbg !32

eh.resume:                                        ; preds = %lpad1
  resume { ptr, i32 } %0, !dbg !25
}

declare i32 @__gxx_personality_v0(...)

declare !dbg !33 noundef i32 @_Z5debitii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: nounwind
declare !dbg !34 void @_Z4locki(i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !35 void @_Z6unlocki(i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "scoped-lock.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "59bd11fee299fc8cd276eb82db7f0bbd")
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
!12 = distinct !DISubprogram(name: "withdraw", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 9, column: 47, scope: !16, inlinedAt: !17)
!16 = distinct !DISubprogram(name: "Lock", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 15, column: 10, scope: !12)
!18 = !DILocation(line: 16, column: 12, scope: !12, atomGroup: 1, atomRank: 2)
!19 = !DILocation(line: 10, column: 13, scope: !20, inlinedAt: !21)
!20 = distinct !DISubprogram(name: "~Lock", scope: !1, file: !1, line: 10, type: !13, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!21 = distinct !DILocation(line: 17, column: 3, scope: !12)
!22 = !DILocation(line: 20, column: 1, scope: !12)
!23 = !DILocation(line: 10, column: 13, scope: !20, inlinedAt: !24)
!24 = distinct !DILocation(line: 17, column: 3, scope: !12)
!25 = !DILocation(line: 17, column: 3, scope: !12)
!26 = !DILocation(line: 18, column: 19, scope: !12)
!27 = !{!28, !9, i64 0}
!28 = !{!"_ZTS9Overdrawn", !9, i64 0}
!29 = !DILocation(line: 18, column: 12, scope: !12, atomGroup: 2, atomRank: 2)
!30 = !DILocation(line: 19, column: 3, scope: !12)
!31 = !DILocation(line: 0, scope: !12)
!32 = !DILocation(line: 20, column: 1, scope: !12, atomGroup: 3, atomRank: 1)
!33 = !DISubprogram(name: "debit", scope: !1, file: !1, line: 4, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubprogram(name: "lock", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!35 = !DISubprogram(name: "unlock", scope: !1, file: !1, line: 3, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
