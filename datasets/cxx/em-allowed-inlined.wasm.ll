; description: Only `shield` may catch under Emscripten; inlining it loses the handler
; study: landingpad
; source: em-allowed-inlined.cpp
; flags: --target=wasm32-unknown-emscripten -fexceptions -std=c++17 -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "em-allowed-inlined.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-f128:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-emscripten"

; Function Attrs: mustprogress
define hidden i32 @shield() #0 personality ptr @__gxx_personality_v0 !dbg !9 {
entry:
  invoke void @risky()
          to label %return unwind label %lpad, !dbg !12

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null, !dbg !13
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !13
  %2 = call ptr @__cxa_begin_catch(ptr %1) #2, !dbg !14
  call void @__cxa_end_catch(), !dbg !15
  br label %return

return:                                           ; preds = %entry, %lpad
  %retval.0 = phi i32 [ -1, %lpad ], [ 0, %entry ], !dbg !16
  ret i32 %retval.0, !dbg !17
}

declare !dbg !18 void @risky() #1

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress
define hidden i32 @outer() #0 !dbg !19 {
entry:
  %call = call i32 @shield(), !dbg !20
  %mul = mul nsw i32 %call, 2, !dbg !21
  ret i32 %mul, !dbg !22
}

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4}
!llvm.errno.tbaa = !{!5}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "em-allowed-inlined.cpp", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = distinct !DISubprogram(name: "shield", scope: !1, file: !1, line: 4, type: !10, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 4, column: 22, scope: !9)
!13 = !DILocation(line: 4, column: 70, scope: !9)
!14 = !DILocation(line: 4, column: 31, scope: !9)
!15 = !DILocation(line: 4, column: 58, scope: !9)
!16 = !DILocation(line: 4, scope: !9, atomGroup: 1, atomRank: 1)
!17 = !DILocation(line: 4, column: 70, scope: !9, atomGroup: 3, atomRank: 1)
!18 = !DISubprogram(name: "risky", scope: !1, file: !1, line: 3, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = distinct !DISubprogram(name: "outer", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!20 = !DILocation(line: 5, column: 22, scope: !19)
!21 = !DILocation(line: 5, column: 31, scope: !19, atomGroup: 1, atomRank: 2)
!22 = !DILocation(line: 5, column: 15, scope: !19, atomGroup: 1, atomRank: 1)
