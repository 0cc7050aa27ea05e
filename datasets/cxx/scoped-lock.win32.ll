; description: One destructor and one handler: the smallest function with both kinds of pad
; study: wineh
; source: scoped-lock.cpp
; flags: --target=i686-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "scoped-lock.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor15 = type { ptr, ptr, [16 x i8] }

$"??_R0?AUOverdrawn@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUOverdrawn@@@8" = linkonce_odr global %rtti.TypeDescriptor15 { ptr @"??_7type_info@@6B@", ptr null, [16 x i8] c".?AUOverdrawn@@\00" }, comdat

; Function Attrs: mustprogress
define dso_local noundef i32 @"?withdraw@@YAHHH@Z"(i32 noundef %account, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !7 {
entry:
  %error = alloca ptr, align 4
  tail call void @"?lock@@YAXH@Z"(i32 noundef %account) #3, !dbg !11
  %call2 = invoke noundef i32 @"?debit@@YAHHH@Z"(i32 noundef %account, i32 noundef %amount)
          to label %invoke.cont1 unwind label %ehcleanup, !dbg !18

invoke.cont1:                                     ; preds = %entry
  tail call void @"?unlock@@YAXH@Z"(i32 noundef %account) #3, !dbg !19
  br label %return

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none [], !dbg !24
  call void @"?unlock@@YAXH@Z"(i32 noundef %account) #3 [ "funclet"(token %0) ], !dbg !25
  cleanupret from %0 unwind label %catch.dispatch, !dbg !24

catch.dispatch:                                   ; preds = %ehcleanup
  %1 = catchswitch within none [label %catch] unwind to caller, !dbg !24

catch:                                            ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"??_R0?AUOverdrawn@@@8", i32 8, ptr %error], !dbg !24
  %3 = load ptr, ptr %error, align 4, !dbg !27, !nonnull !28, !align !29
  %4 = load i32, ptr %3, align 4, !dbg !27
  %sub = sub nsw i32 0, %4, !dbg !27
  catchret from %2 to label %return, !dbg !30

return:                                           ; preds = %catch, %invoke.cont1
  %retval.0 = phi i32 [ %call2, %invoke.cont1 ], [ %sub, %catch ], !dbg !31
  ret i32 %retval.0, !dbg !32
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local noundef i32 @"?debit@@YAHHH@Z"(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @"?lock@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

; Function Attrs: nounwind
declare dso_local void @"?unlock@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "scoped-lock.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "59bd11fee299fc8cd276eb82db7f0bbd")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !DISubprogram(name: "withdraw", scope: !1, file: !1, line: 13, type: !8, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !10, !10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DILocation(line: 9, scope: !12, inlinedAt: !17)
!12 = distinct !DISubprogram(name: "Lock", scope: !13, file: !1, line: 9, type: !14, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "Lock", file: !1, line: 7, size: 32, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!14 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !15)
!15 = !{null, !16, !10}
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!17 = distinct !DILocation(line: 15, scope: !7)
!18 = !DILocation(line: 16, scope: !7)
!19 = !DILocation(line: 10, scope: !20, inlinedAt: !23)
!20 = distinct !DISubprogram(name: "~Lock", scope: !13, file: !1, line: 10, type: !21, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!21 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !22)
!22 = !{null, !16}
!23 = distinct !DILocation(line: 17, scope: !7)
!24 = !DILocation(line: 17, scope: !7)
!25 = !DILocation(line: 10, scope: !20, inlinedAt: !26)
!26 = distinct !DILocation(line: 17, scope: !7)
!27 = !DILocation(line: 18, scope: !7)
!28 = !{}
!29 = !{i64 4}
!30 = !DILocation(line: 19, scope: !7)
!31 = !DILocation(line: 0, scope: !7)
!32 = !DILocation(line: 20, scope: !7)
