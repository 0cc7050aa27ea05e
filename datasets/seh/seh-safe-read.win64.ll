; description: One __try with a filter
; study: wineh
; source: seh-safe-read.c
; flags: --target=x86_64-pc-windows-msvc -std=c17 -O1 -gline-tables-only
source_filename = "seh-safe-read.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

; Function Attrs: nounwind uwtable
define dso_local i32 @read_or(ptr noundef %address, i32 noundef %fallback) local_unnamed_addr #0 personality ptr @__C_specific_handler !dbg !8 {
entry:
  %call = invoke i32 @read_word(ptr noundef %address) #4
          to label %__try.cont unwind label %catch.dispatch, !dbg !14

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %__except.ret] unwind to caller, !dbg !15

__except.ret:                                     ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"?filt$0@0@read_or@@"], !dbg !15
  catchret from %1 to label %__except, !dbg !15

__except:                                         ; preds = %__except.ret
  %2 = tail call i32 @llvm.eh.exceptioncode(token %1), !dbg !15
  br label %__try.cont, !dbg !16

__try.cont:                                       ; preds = %entry, %__except
  %retval.0 = phi i32 [ %fallback, %__except ], [ %call, %entry ], !dbg !17
  ret i32 %retval.0, !dbg !18
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 0, 2) i32 @"?filt$0@0@read_or@@"(ptr noundef readonly captures(none) %exception_pointers, ptr readnone captures(none) %frame_pointer) #1 !dbg !19 {
entry:
  %0 = load ptr, ptr %exception_pointers, align 8, !dbg !22
  %1 = load i32, ptr %0, align 4, !dbg !22
  %cmp = icmp eq i32 %1, -1073741819, !dbg !22
  %conv = zext i1 %cmp to i32, !dbg !22
  ret i32 %conv, !dbg !22
}

declare dso_local i32 @read_word(ptr noundef) local_unnamed_addr #2

declare dso_local i32 @__C_specific_handler(...)

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.exceptioncode(token) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree nosync nounwind memory(none) }
attributes #4 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-safe-read.c", directory: ".", checksumkind: CSK_MD5, checksum: "c77433ab2a549129bc83f61aad7d80d8")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "read_or", scope: !1, file: !1, line: 6, type: !9, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!14 = !DILocation(line: 8, scope: !8)
!15 = !DILocation(line: 9, scope: !8)
!16 = !DILocation(line: 10, scope: !8)
!17 = !DILocation(line: 0, scope: !8)
!18 = !DILocation(line: 12, scope: !8)
!19 = distinct !DISubprogram(linkageName: "?filt$0@0@read_or@@", scope: !1, file: !1, line: 9, type: !20, scopeLine: 9, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DISubroutineType(types: !21)
!21 = !{}
!22 = !DILocation(line: 9, scope: !19)
