; description: Two strong locals trade places on each turn of a loop
; study: arc
; source: arc-loop-swap.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-loop-swap.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

; Function Attrs: ssp uwtable(sync)
define void @flip(i32 noundef %turns) #0 !dbg !18 {
entry:
  %call = call ptr @fresh(), !dbg !21, !clang.arc.no_objc_arc_exceptions !20
  %call1 = call ptr @fresh(), !dbg !22, !clang.arc.no_objc_arc_exceptions !20
  %0 = call ptr @llvm.objc.retain(ptr %call) #3, !dbg !23
  %1 = call ptr @llvm.objc.retain(ptr %call1) #3, !dbg !24
  br label %while.cond, !dbg !25

while.cond:                                       ; preds = %while.body, %entry
  %front.0 = phi ptr [ %0, %entry ], [ %3, %while.body ], !dbg !26
  %back.0 = phi ptr [ %1, %entry ], [ %4, %while.body ], !dbg !26
  %turns.addr.0 = phi i32 [ %turns, %entry ], [ %dec, %while.body ]
  %dec = add nsw i32 %turns.addr.0, -1, !dbg !27
  %cmp = icmp sgt i32 %turns.addr.0, 0, !dbg !28
  br i1 %cmp, label %while.body, label %while.end, !dbg !25

while.body:                                       ; preds = %while.cond
  call void @show(ptr noundef %front.0), !dbg !29, !clang.arc.no_objc_arc_exceptions !20
  %2 = call ptr @llvm.objc.retain(ptr %front.0) #3, !dbg !30
  %3 = call ptr @llvm.objc.retain(ptr %back.0) #3, !dbg !31
  call void @llvm.objc.release(ptr %front.0) #3, !dbg !31, !clang.imprecise_release !20
  %4 = call ptr @llvm.objc.retain(ptr %2) #3, !dbg !32
  call void @llvm.objc.release(ptr %back.0) #3, !dbg !32, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %2) #3, !dbg !33, !clang.imprecise_release !20
  br label %while.cond, !dbg !25, !llvm.loop !34

while.end:                                        ; preds = %while.cond
  call void @show(ptr noundef %call), !dbg !36, !clang.arc.no_objc_arc_exceptions !20
  call void @show(ptr noundef %call1), !dbg !37, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %back.0) #3, !dbg !38, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %front.0) #3, !dbg !38, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %call1) #3, !dbg !38, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %call) #3, !dbg !38, !clang.imprecise_release !20
  ret void, !dbg !38
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !39 ptr @fresh() #2

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #3

declare !dbg !40 void @show(ptr noundef) #2

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!llvm.errno.tbaa = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-loop-swap.m", directory: ".")
!2 = !{i32 1, !"Objective-C Version", i32 2}
!3 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!4 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!5 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!6 = !{i32 1, !"Objective-C Class Properties", i32 64}
!7 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!8 = !{i32 7, !"Dwarf Version", i32 4}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !{i32 1, !"wchar_size", i32 4}
!11 = !{i32 8, !"PIC Level", i32 2}
!12 = !{i32 7, !"uwtable", i32 1}
!13 = !{i32 7, !"frame-pointer", i32 4}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C/C++ TBAA"}
!18 = distinct !DISubprogram(name: "flip", scope: !1, file: !1, line: 4, type: !19, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !DILocation(line: 5, column: 12, scope: !18)
!22 = !DILocation(line: 5, column: 28, scope: !18)
!23 = !DILocation(line: 6, column: 6, scope: !18)
!24 = !DILocation(line: 6, column: 19, scope: !18)
!25 = !DILocation(line: 7, column: 3, scope: !18)
!26 = !DILocation(line: 0, scope: !18)
!27 = !DILocation(line: 7, column: 15, scope: !18)
!28 = !DILocation(line: 7, column: 18, scope: !18)
!29 = !DILocation(line: 8, column: 5, scope: !18)
!30 = !DILocation(line: 9, column: 8, scope: !18)
!31 = !DILocation(line: 9, column: 29, scope: !18)
!32 = !DILocation(line: 9, column: 42, scope: !18)
!33 = !DILocation(line: 10, column: 3, scope: !18)
!34 = distinct !{!34, !25, !33, !35}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !DILocation(line: 11, column: 3, scope: !18)
!37 = !DILocation(line: 11, column: 14, scope: !18)
!38 = !DILocation(line: 12, column: 1, scope: !18)
!39 = !DISubprogram(name: "fresh", scope: !1, file: !1, line: 2, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubprogram(name: "show", scope: !1, file: !1, line: 3, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
