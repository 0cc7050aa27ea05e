; description: Under /EHa, an inlined try's state leaks to a call outside it
; study: wineh
; source: eha-inline-try-leak.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -fexceptions -fcxx-exceptions -fasync-exceptions -gline-tables-only
; default: yes
source_filename = "eha-inline-try-leak.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 -2147483644, -2147483648) i32 @"?caller@@YAHH@Z"(i32 noundef %mode) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !9 {
entry:
  invoke void @llvm.seh.try.begin()
          to label %invoke.cont.i unwind label %catch.dispatch.i, !dbg !13

invoke.cont.i:                                    ; preds = %entry
  invoke void @"?guarded@@YAXXZ"()
          to label %"?attempt@@YAXXZ.exit" unwind label %catch.dispatch.i, !dbg !13

catch.dispatch.i:                                 ; preds = %invoke.cont.i, %entry
  %0 = catchswitch within none [label %catch.i] unwind to caller, !dbg !13

catch.i:                                          ; preds = %catch.dispatch.i
  %1 = catchpad within %0 [ptr null, i32 0, ptr null], !dbg !13
  call void @"?give_up@@YAXH@Z"(i32 noundef 7) #4 [ "funclet"(token %1) ], !dbg !13
  unreachable, !dbg !13

"?attempt@@YAXXZ.exit":                           ; preds = %invoke.cont.i
  %cmp = icmp sgt i32 %mode, 3, !dbg !18
  br i1 %cmp, label %if.then, label %return, !dbg !18

if.then:                                          ; preds = %"?attempt@@YAXXZ.exit"
  %call = tail call noundef i32 @"?unguarded@@YAHXZ"(), !dbg !18
  %add = add nsw i32 %call, %mode, !dbg !18
  br label %return, !dbg !18

return:                                           ; preds = %"?attempt@@YAXXZ.exit", %if.then
  %retval.0 = phi i32 [ %add, %if.then ], [ 0, %"?attempt@@YAXXZ.exit" ], !dbg !19
  ret i32 %retval.0, !dbg !20
}

declare dso_local noundef i32 @"?unguarded@@YAHXZ"() local_unnamed_addr #1

; Function Attrs: mustprogress nounwind willreturn memory(write)
declare dso_local void @llvm.seh.try.begin() #2

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?guarded@@YAXXZ"() local_unnamed_addr #1

; Function Attrs: noreturn nounwind
declare dso_local void @"?give_up@@YAXH@Z"(i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind willreturn memory(write) }
attributes #3 = { noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "eha-inline-try-leak.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "47ba2c6fb7da59d82dc51c772e5d1fd4")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 2, !"eh-asynch", i32 1}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 1, !"MaxTLSAlign", i32 65536}
!9 = distinct !DISubprogram(name: "caller", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DILocation(line: 6, scope: !14, inlinedAt: !17)
!14 = distinct !DISubprogram(name: "attempt", scope: !1, file: !1, line: 5, type: !15, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!15 = !DISubroutineType(types: !16)
!16 = !{null}
!17 = distinct !DILocation(line: 9, scope: !9)
!18 = !DILocation(line: 10, scope: !9)
!19 = !DILocation(line: 0, scope: !9)
!20 = !DILocation(line: 12, scope: !9)
