; description: Five small functions: why does this pair survive, and that one go?
; study: arc
; source: arc-survivors.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-survivors.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

@G = global ptr null, align 8

; Function Attrs: ssp uwtable(sync)
define void @survives(i32 noundef %c) #0 !dbg !18 {
entry:
  %0 = load ptr, ptr @G, align 8, !dbg !21, !tbaa !22
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !21
  %tobool = icmp ne i32 %c, 0, !dbg !23
  br i1 %tobool, label %if.then, label %if.end, !dbg !23

if.then:                                          ; preds = %entry
  call void @tick(), !dbg !24, !clang.arc.no_objc_arc_exceptions !20
  br label %if.end, !dbg !24

if.end:                                           ; preds = %if.then, %entry
  call void @look(ptr noundef %1), !dbg !25, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !26, !clang.imprecise_release !20
  ret void, !dbg !26
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare !dbg !27 void @tick() #3

declare !dbg !28 void @look(ptr noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable(sync)
define void @removed() #0 !dbg !29 {
entry:
  %0 = load ptr, ptr @G, align 8, !dbg !30, !tbaa !22
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !30
  call void @look(ptr noundef %1), !dbg !31, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !32, !clang.imprecise_release !20
  ret void, !dbg !32
}

; Function Attrs: ssp uwtable(sync)
define void @nested(ptr noundef %p) #0 !dbg !33 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  %1 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !34
  call void @tick(), !dbg !35, !clang.arc.no_objc_arc_exceptions !20
  %2 = call ptr @llvm.objc.retain(ptr %1) #2, !dbg !36
  call void @tick(), !dbg !37, !clang.arc.no_objc_arc_exceptions !20
  call void @look(ptr noundef %2), !dbg !38, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %2) #2, !dbg !39, !clang.imprecise_release !20
  call void @look(ptr noundef %1), !dbg !40, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %1) #2, !dbg !41, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #2, !dbg !41, !clang.imprecise_release !20
  ret void, !dbg !41
}

; Function Attrs: ssp uwtable(sync)
define void @arg(ptr noundef %p) #0 !dbg !42 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  call void @look(ptr noundef %0), !dbg !43, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %0) #2, !dbg !44, !clang.imprecise_release !20
  ret void, !dbg !44
}

; Function Attrs: ssp uwtable(sync)
define void @twice(ptr noundef %p) #0 !dbg !45 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  call void @look(ptr noundef %0), !dbg !46, !clang.arc.no_objc_arc_exceptions !20
  call void @look(ptr noundef %0), !dbg !47, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %0) #2, !dbg !48, !clang.imprecise_release !20
  ret void, !dbg !48
}

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!llvm.errno.tbaa = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-survivors.m", directory: ".")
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
!18 = distinct !DISubprogram(name: "survives", scope: !1, file: !1, line: 6, type: !19, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !DILocation(line: 7, column: 6, scope: !18)
!22 = !{!16, !16, i64 0}
!23 = !DILocation(line: 8, column: 7, scope: !18)
!24 = !DILocation(line: 8, column: 10, scope: !18)
!25 = !DILocation(line: 9, column: 3, scope: !18)
!26 = !DILocation(line: 10, column: 1, scope: !18)
!27 = !DISubprogram(name: "tick", scope: !1, file: !1, line: 3, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!28 = !DISubprogram(name: "look", scope: !1, file: !1, line: 2, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!29 = distinct !DISubprogram(name: "removed", scope: !1, file: !1, line: 12, type: !19, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!30 = !DILocation(line: 13, column: 6, scope: !29)
!31 = !DILocation(line: 14, column: 3, scope: !29)
!32 = !DILocation(line: 15, column: 1, scope: !29)
!33 = distinct !DISubprogram(name: "nested", scope: !1, file: !1, line: 17, type: !19, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = !DILocation(line: 18, column: 6, scope: !33)
!35 = !DILocation(line: 19, column: 3, scope: !33)
!36 = !DILocation(line: 21, column: 8, scope: !33)
!37 = !DILocation(line: 22, column: 5, scope: !33)
!38 = !DILocation(line: 23, column: 5, scope: !33)
!39 = !DILocation(line: 24, column: 3, scope: !33)
!40 = !DILocation(line: 25, column: 3, scope: !33)
!41 = !DILocation(line: 26, column: 1, scope: !33)
!42 = distinct !DISubprogram(name: "arg", scope: !1, file: !1, line: 28, type: !19, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!43 = !DILocation(line: 29, column: 3, scope: !42)
!44 = !DILocation(line: 30, column: 1, scope: !42)
!45 = distinct !DISubprogram(name: "twice", scope: !1, file: !1, line: 32, type: !19, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!46 = !DILocation(line: 33, column: 3, scope: !45)
!47 = !DILocation(line: 34, column: 3, scope: !45)
!48 = !DILocation(line: 35, column: 1, scope: !45)
