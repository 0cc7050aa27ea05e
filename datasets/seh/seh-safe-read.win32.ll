; description: One __try with a filter
; study: wineh
; source: seh-safe-read.c
; flags: --target=i686-pc-windows-msvc -std=c17 -O1 -gline-tables-only
; default: yes
source_filename = "seh-safe-read.c"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

; Function Attrs: nounwind
define dso_local i32 @read_or(ptr noundef %address, i32 noundef %fallback) #0 personality ptr @_except_handler3 !dbg !7 {
entry:
  %__exception_code = alloca i32, align 4
  call void (...) @llvm.localescape(ptr nonnull %__exception_code)
  %call = invoke i32 @read_word(ptr noundef %address) #5
          to label %__try.cont unwind label %catch.dispatch, !dbg !13

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %__except.ret] unwind to caller, !dbg !14

__except.ret:                                     ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"?filt$0@0@read_or@@"], !dbg !14
  catchret from %1 to label %__try.cont, !dbg !14

__try.cont:                                       ; preds = %entry, %__except.ret
  %retval.0 = phi i32 [ %fallback, %__except.ret ], [ %call, %entry ], !dbg !15
  ret i32 %retval.0, !dbg !16
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal range(i32 0, 2) i32 @"?filt$0@0@read_or@@"() #1 !dbg !17 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @read_or, ptr %0)
  %__exception_code1 = tail call ptr @llvm.localrecover(ptr nonnull @read_or, ptr %1, i32 0)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20, !dbg !20
  %3 = load ptr, ptr %2, align 4, !dbg !20
  %4 = load ptr, ptr %3, align 4, !dbg !20
  %5 = load i32, ptr %4, align 4, !dbg !20
  store i32 %5, ptr %__exception_code1, align 4, !dbg !20
  %cmp = icmp eq i32 %5, -1073741819, !dbg !20
  %conv = zext i1 %cmp to i32, !dbg !20
  ret i32 %conv, !dbg !20
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.frameaddress.p0(i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #2

declare dso_local i32 @read_word(ptr noundef) local_unnamed_addr #3

declare dso_local i32 @_except_handler3(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #4

attributes #0 = { nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-safe-read.c", directory: ".", checksumkind: CSK_MD5, checksum: "c77433ab2a549129bc83f61aad7d80d8")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !DISubprogram(name: "read_or", scope: !1, file: !1, line: 6, type: !8, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !11, !10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 32)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!13 = !DILocation(line: 8, scope: !7)
!14 = !DILocation(line: 9, scope: !7)
!15 = !DILocation(line: 0, scope: !7)
!16 = !DILocation(line: 12, scope: !7)
!17 = distinct !DISubprogram(linkageName: "?filt$0@0@read_or@@", scope: !1, file: !1, line: 9, type: !18, scopeLine: 9, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DISubroutineType(types: !19)
!19 = !{}
!20 = !DILocation(line: 9, scope: !17)
