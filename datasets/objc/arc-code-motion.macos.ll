; description: Retains that sink, releases that rise, and a precise lifetime that stays
; study: arc
; source: arc-code-motion.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-code-motion.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

@current_document = global ptr null, align 8

; Function Attrs: ssp uwtable(sync)
define void @render_then_idle() #0 !dbg !18 {
entry:
  %0 = load ptr, ptr @current_document, align 8, !dbg !21, !tbaa !22
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !21
  call void @run_event_loop(), !dbg !23, !clang.arc.no_objc_arc_exceptions !20
  call void @render(ptr noundef %1), !dbg !24, !clang.arc.no_objc_arc_exceptions !20
  call void @run_event_loop(), !dbg !25, !clang.arc.no_objc_arc_exceptions !20
  call void @run_event_loop(), !dbg !26, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !27, !clang.imprecise_release !20
  ret void, !dbg !27
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare !dbg !28 void @run_event_loop() #3

declare !dbg !29 void @render(ptr noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable(sync)
define void @render_then_idle_precisely() #0 !dbg !30 {
entry:
  %0 = load ptr, ptr @current_document, align 8, !dbg !31, !tbaa !22
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !31
  call void @run_event_loop(), !dbg !32, !clang.arc.no_objc_arc_exceptions !20
  call void @render(ptr noundef %1), !dbg !33, !clang.arc.no_objc_arc_exceptions !20
  call void @run_event_loop(), !dbg !34, !clang.arc.no_objc_arc_exceptions !20
  call void @run_event_loop(), !dbg !35, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !36
  ret void, !dbg !36
}

; Function Attrs: ssp uwtable(sync)
define i32 @render_if_short(i32 noundef %limit) #0 !dbg !37 {
entry:
  %0 = load ptr, ptr @current_document, align 8, !dbg !38, !tbaa !22
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !38
  %call = call i32 @page_count(ptr noundef %1) #5, !dbg !39, !clang.arc.no_objc_arc_exceptions !20
  %sub = sub nsw i32 %limit, %call, !dbg !40
  call void @run_event_loop(), !dbg !41, !clang.arc.no_objc_arc_exceptions !20
  call void @render(ptr noundef %1), !dbg !42, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !43, !clang.imprecise_release !20
  ret i32 %sub, !dbg !43
}

; Function Attrs: nounwind willreturn memory(read)
declare !dbg !44 i32 @page_count(ptr noundef) #4

; Function Attrs: ssp uwtable(sync)
define void @render_preview(i32 noundef %wanted) #0 !dbg !45 {
entry:
  %tobool = icmp ne i32 %wanted, 0, !dbg !46
  br i1 %tobool, label %if.then, label %if.end, !dbg !46

if.then:                                          ; preds = %entry
  %0 = load ptr, ptr @current_document, align 8, !dbg !47, !tbaa !22
  %call = call ptr @make_preview(ptr noundef %0), !dbg !48, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr null) #2, !dbg !49, !clang.imprecise_release !20
  br label %if.end, !dbg !50

if.end:                                           ; preds = %if.then, %entry
  %preview.0 = phi ptr [ %call, %if.then ], [ null, %entry ], !dbg !51
  call void @run_event_loop(), !dbg !52, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %preview.0) #2, !dbg !53, !clang.imprecise_release !20
  ret void, !dbg !53
}

declare !dbg !54 ptr @make_preview(ptr noundef) #3

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #4 = { nounwind willreturn memory(read) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #5 = { nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!llvm.errno.tbaa = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-code-motion.m", directory: ".")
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
!18 = distinct !DISubprogram(name: "render_then_idle", scope: !1, file: !1, line: 9, type: !19, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !DILocation(line: 10, column: 6, scope: !18)
!22 = !{!16, !16, i64 0}
!23 = !DILocation(line: 11, column: 3, scope: !18)
!24 = !DILocation(line: 12, column: 3, scope: !18)
!25 = !DILocation(line: 13, column: 3, scope: !18)
!26 = !DILocation(line: 14, column: 3, scope: !18)
!27 = !DILocation(line: 15, column: 1, scope: !18)
!28 = !DISubprogram(name: "run_event_loop", scope: !1, file: !1, line: 5, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = !DISubprogram(name: "render", scope: !1, file: !1, line: 4, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = distinct !DISubprogram(name: "render_then_idle_precisely", scope: !1, file: !1, line: 18, type: !19, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!31 = !DILocation(line: 19, column: 45, scope: !30)
!32 = !DILocation(line: 20, column: 3, scope: !30)
!33 = !DILocation(line: 21, column: 3, scope: !30)
!34 = !DILocation(line: 22, column: 3, scope: !30)
!35 = !DILocation(line: 23, column: 3, scope: !30)
!36 = !DILocation(line: 24, column: 1, scope: !30)
!37 = distinct !DISubprogram(name: "render_if_short", scope: !1, file: !1, line: 27, type: !19, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!38 = !DILocation(line: 28, column: 6, scope: !37)
!39 = !DILocation(line: 29, column: 23, scope: !37)
!40 = !DILocation(line: 29, column: 21, scope: !37)
!41 = !DILocation(line: 30, column: 3, scope: !37)
!42 = !DILocation(line: 31, column: 3, scope: !37)
!43 = !DILocation(line: 33, column: 1, scope: !37)
!44 = !DISubprogram(name: "page_count", scope: !1, file: !1, line: 3, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = distinct !DISubprogram(name: "render_preview", scope: !1, file: !1, line: 36, type: !19, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!46 = !DILocation(line: 38, column: 7, scope: !45)
!47 = !DILocation(line: 38, column: 38, scope: !45)
!48 = !DILocation(line: 38, column: 25, scope: !45)
!49 = !DILocation(line: 38, column: 23, scope: !45)
!50 = !DILocation(line: 38, column: 15, scope: !45)
!51 = !DILocation(line: 0, scope: !45)
!52 = !DILocation(line: 39, column: 3, scope: !45)
!53 = !DILocation(line: 41, column: 1, scope: !45)
!54 = !DISubprogram(name: "make_preview", scope: !1, file: !1, line: 6, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
