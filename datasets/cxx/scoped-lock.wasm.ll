; description: One destructor and one handler: the smallest function with both kinds of pad
; study: landingpad
; source: scoped-lock.cpp
; flags: --target=wasm32-unknown-emscripten -fexceptions -std=c++17 -O2 -gline-tables-only
source_filename = "scoped-lock.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-f128:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-emscripten"

$_ZTI9Overdrawn = comdat any

$_ZTS9Overdrawn = comdat any

@_ZTI9Overdrawn = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS9Overdrawn }, comdat, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr hidden constant [11 x i8] c"9Overdrawn\00", comdat, align 1

; Function Attrs: mustprogress
define hidden noundef i32 @_Z8withdrawii(i32 noundef %account, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !9 {
entry:
  tail call void @_Z4locki(i32 noundef %account) #4, !dbg !12
  %call3 = invoke noundef i32 @_Z5debitii(i32 noundef %account, i32 noundef %amount)
          to label %invoke.cont2 unwind label %lpad1, !dbg !15

invoke.cont2:                                     ; preds = %entry
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !16
  br label %return

lpad1:                                            ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn, !dbg !19
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !19
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !20
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Overdrawn) #4, !dbg !22
  %matches = icmp eq i32 %1, %2, !dbg !22
  br i1 %matches, label %catch, label %eh.resume, !dbg !22

catch:                                            ; preds = %lpad1
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !19
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4, !dbg !22
  %5 = load i32, ptr %4, align 4, !dbg !23, !tbaa !24
  %sub = sub nsw i32 0, %5, !dbg !26
  tail call void @__cxa_end_catch(), !dbg !27
  br label %return

return:                                           ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call3, %invoke.cont2 ], [ %sub, %catch ], !dbg !28
  ret i32 %retval.0, !dbg !29

eh.resume:                                        ; preds = %lpad1
  resume { ptr, i32 } %0, !dbg !22
}

declare i32 @__gxx_personality_v0(...)

declare !dbg !30 noundef i32 @_Z5debitii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: nounwind
declare !dbg !31 void @_Z4locki(i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !32 void @_Z6unlocki(i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4}
!llvm.errno.tbaa = !{!5}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "scoped-lock.cpp", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = distinct !DISubprogram(name: "withdraw", scope: !1, file: !1, line: 13, type: !10, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 9, column: 47, scope: !13, inlinedAt: !14)
!13 = distinct !DISubprogram(name: "Lock", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!14 = distinct !DILocation(line: 15, column: 10, scope: !9)
!15 = !DILocation(line: 16, column: 12, scope: !9, atomGroup: 1, atomRank: 2)
!16 = !DILocation(line: 10, column: 13, scope: !17, inlinedAt: !18)
!17 = distinct !DISubprogram(name: "~Lock", scope: !1, file: !1, line: 10, type: !10, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!18 = distinct !DILocation(line: 17, column: 3, scope: !9)
!19 = !DILocation(line: 20, column: 1, scope: !9)
!20 = !DILocation(line: 10, column: 13, scope: !17, inlinedAt: !21)
!21 = distinct !DILocation(line: 17, column: 3, scope: !9)
!22 = !DILocation(line: 17, column: 3, scope: !9)
!23 = !DILocation(line: 18, column: 19, scope: !9)
!24 = !{!25, !6, i64 0}
!25 = !{!"_ZTS9Overdrawn", !6, i64 0}
!26 = !DILocation(line: 18, column: 12, scope: !9, atomGroup: 2, atomRank: 2)
!27 = !DILocation(line: 19, column: 3, scope: !9)
!28 = !DILocation(line: 0, scope: !9)
!29 = !DILocation(line: 20, column: 1, scope: !9, atomGroup: 3, atomRank: 1)
!30 = !DISubprogram(name: "debit", scope: !1, file: !1, line: 4, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = !DISubprogram(name: "lock", scope: !1, file: !1, line: 2, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!32 = !DISubprogram(name: "unlock", scope: !1, file: !1, line: 3, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
