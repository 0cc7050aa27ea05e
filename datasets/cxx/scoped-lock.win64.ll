; description: One destructor and one handler: the smallest function with both kinds of pad
; study: wineh
; source: scoped-lock.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "scoped-lock.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor15 = type { ptr, ptr, [16 x i8] }

$"??_R0?AUOverdrawn@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUOverdrawn@@@8" = linkonce_odr global %rtti.TypeDescriptor15 { ptr @"??_7type_info@@6B@", ptr null, [16 x i8] c".?AUOverdrawn@@\00" }, comdat

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?withdraw@@YAHHH@Z"(i32 noundef %account, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %error = alloca ptr, align 8
  tail call void @"?lock@@YAXH@Z"(i32 noundef %account) #3, !dbg !12
  %call2 = invoke noundef i32 @"?debit@@YAHHH@Z"(i32 noundef %account, i32 noundef %amount)
          to label %invoke.cont1 unwind label %ehcleanup, !dbg !19

invoke.cont1:                                     ; preds = %entry
  tail call void @"?unlock@@YAXH@Z"(i32 noundef %account) #3, !dbg !20
  br label %return

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none [], !dbg !25
  call void @"?unlock@@YAXH@Z"(i32 noundef %account) #3 [ "funclet"(token %0) ], !dbg !26
  cleanupret from %0 unwind label %catch.dispatch, !dbg !25

catch.dispatch:                                   ; preds = %ehcleanup
  %1 = catchswitch within none [label %catch] unwind to caller, !dbg !25

catch:                                            ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"??_R0?AUOverdrawn@@@8", i32 8, ptr %error], !dbg !25
  %3 = load ptr, ptr %error, align 8, !dbg !28, !nonnull !29, !align !30
  %4 = load i32, ptr %3, align 4, !dbg !28
  %sub = sub nsw i32 0, %4, !dbg !28
  catchret from %2 to label %return, !dbg !31

return:                                           ; preds = %catch, %invoke.cont1
  %retval.0 = phi i32 [ %call2, %invoke.cont1 ], [ %sub, %catch ], !dbg !32
  ret i32 %retval.0, !dbg !33
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local noundef i32 @"?debit@@YAHHH@Z"(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @"?lock@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

; Function Attrs: nounwind
declare dso_local void @"?unlock@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "scoped-lock.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "59bd11fee299fc8cd276eb82db7f0bbd")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "withdraw", scope: !1, file: !1, line: 13, type: !9, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !11, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DILocation(line: 9, scope: !13, inlinedAt: !18)
!13 = distinct !DISubprogram(name: "Lock", scope: !14, file: !1, line: 9, type: !15, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "Lock", file: !1, line: 7, size: 32, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17, !11}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!18 = distinct !DILocation(line: 15, scope: !8)
!19 = !DILocation(line: 16, scope: !8)
!20 = !DILocation(line: 10, scope: !21, inlinedAt: !24)
!21 = distinct !DISubprogram(name: "~Lock", scope: !14, file: !1, line: 10, type: !22, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!22 = !DISubroutineType(types: !23)
!23 = !{null, !17}
!24 = distinct !DILocation(line: 17, scope: !8)
!25 = !DILocation(line: 17, scope: !8)
!26 = !DILocation(line: 10, scope: !21, inlinedAt: !27)
!27 = distinct !DILocation(line: 17, scope: !8)
!28 = !DILocation(line: 18, scope: !8)
!29 = !{}
!30 = !{i64 4}
!31 = !DILocation(line: 19, scope: !8)
!32 = !DILocation(line: 0, scope: !8)
!33 = !DILocation(line: 20, scope: !8)
