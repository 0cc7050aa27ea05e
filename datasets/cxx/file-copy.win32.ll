; description: An atomic file replacement with three resource wrappers and a retry
; study: wineh
; source: file-copy.cpp
; flags: --target=i686-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "file-copy.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor14 = type { ptr, ptr, [15 x i8] }
%rtti.TypeDescriptor13 = type { ptr, ptr, [14 x i8] }
%eh.CatchableType = type { i32, ptr, i32, i32, i32, i32, ptr }
%eh.CatchableTypeArray.2 = type { i32, [2 x ptr] }
%eh.ThrowInfo = type { i32, ptr, ptr, ptr }
%eh.CatchableTypeArray.1 = type { i32, [1 x ptr] }
%struct.DiskFull = type { %struct.IoError }
%struct.IoError = type { i32 }

$"??_R0?AUDiskFull@@@8" = comdat any

$"??_R0?AUIoError@@@8" = comdat any

$"_CT??_R0?AUDiskFull@@@84" = comdat any

$"_CT??_R0?AUIoError@@@84" = comdat any

$"_CTA2?AUDiskFull@@" = comdat any

$"_TI2?AUDiskFull@@" = comdat any

$"_CTA1?AUIoError@@" = comdat any

$"_TI1?AUIoError@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUDiskFull@@@8" = linkonce_odr global %rtti.TypeDescriptor14 { ptr @"??_7type_info@@6B@", ptr null, [15 x i8] c".?AUDiskFull@@\00" }, comdat
@"??_R0?AUIoError@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { ptr @"??_7type_info@@6B@", ptr null, [14 x i8] c".?AUIoError@@\00" }, comdat
@"_CT??_R0?AUDiskFull@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUDiskFull@@@8", i32 0, i32 -1, i32 0, i32 4, ptr null }, section ".xdata", comdat
@"_CT??_R0?AUIoError@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUIoError@@@8", i32 0, i32 -1, i32 0, i32 4, ptr null }, section ".xdata", comdat
@"_CTA2?AUDiskFull@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x ptr] [ptr @"_CT??_R0?AUDiskFull@@@84", ptr @"_CT??_R0?AUIoError@@@84"] }, section ".xdata", comdat
@"_TI2?AUDiskFull@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, ptr null, ptr null, ptr @"_CTA2?AUDiskFull@@" }, section ".xdata", comdat
@"_CTA1?AUIoError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x ptr] [ptr @"_CT??_R0?AUIoError@@@84"] }, section ".xdata", comdat
@"_TI1?AUIoError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, ptr null, ptr null, ptr @"_CTA1?AUIoError@@" }, section ".xdata", comdat

; Function Attrs: mustprogress
define dso_local noundef i64 @"?replace_file@@YA_JPBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !7 {
entry:
  %call.i = tail call noundef i32 @"?sys_open@@YAHPBD_N@Z"(ptr noundef %from, i1 noundef zeroext false) #6, !dbg !14
  %call2.i = tail call fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i), !dbg !14
  %call.i31 = tail call noundef i32 @"?sys_open@@YAHPBD_N@Z"(ptr noundef %scratch, i1 noundef zeroext true) #6, !dbg !22
  %call2.i3233 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i31)
          to label %invoke.cont2 unwind label %"??1Draft@@QAE@XZ.exit53", !dbg !22

invoke.cont2:                                     ; preds = %entry
  %call.i3435 = invoke noalias noundef nonnull dereferenceable(65536) ptr @"??_U@YAPAXI@Z"(i32 noundef 65536) #7
          to label %while.cond unwind label %ehcleanup12, !dbg !24

while.cond:                                       ; preds = %invoke.cont2, %invoke.cont9
  %total.0 = phi i64 [ %add, %invoke.cont9 ], [ 0, %invoke.cont2 ], !dbg !31
  %call.i36 = tail call noundef i32 @"?sys_read@@YAHHPADH@Z"(i32 noundef %call.i, ptr noundef nonnull %call.i3435, i32 noundef 65536) #6, !dbg !32
  %call2.i3738 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i36)
          to label %invoke.cont6 unwind label %"??1Buffer@@QAE@XZ.exit", !dbg !32

invoke.cont6:                                     ; preds = %while.cond
  %tobool.not = icmp eq i32 %call.i36, 0, !dbg !39
  br i1 %tobool.not, label %"??1Buffer@@QAE@XZ.exit44", label %while.body, !dbg !39

while.body:                                       ; preds = %invoke.cont6
  %cmp7.i = icmp sgt i32 %call.i36, 0, !dbg !40
  br i1 %cmp7.i, label %for.body.i, label %invoke.cont9, !dbg !40

for.body.i:                                       ; preds = %while.body, %call2.i40.noexc
  %done.08.i = phi i32 [ %add.i, %call2.i40.noexc ], [ 0, %while.body ]
  %sub.i = sub nsw i32 %call.i36, %done.08.i, !dbg !40
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %call.i3435, i32 %done.08.i, !dbg !40
  %call.i39 = tail call noundef i32 @"?sys_write@@YAHHPBDH@Z"(i32 noundef %call.i31, ptr noundef nonnull %add.ptr.i, i32 noundef %sub.i) #6, !dbg !40
  %call2.i4041 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i39)
          to label %call2.i40.noexc unwind label %"??1Buffer@@QAE@XZ.exit", !dbg !40

call2.i40.noexc:                                  ; preds = %for.body.i
  %add.i = add nuw nsw i32 %call.i39, %done.08.i, !dbg !40
  %cmp.i = icmp slt i32 %add.i, %call.i36, !dbg !40
  br i1 %cmp.i, label %for.body.i, label %invoke.cont9, !dbg !40, !llvm.loop !45

invoke.cont9:                                     ; preds = %call2.i40.noexc, %while.body
  %conv = sext i32 %call.i36 to i64, !dbg !47
  %add = add nsw i64 %total.0, %conv, !dbg !47
  invoke void @"?show_progress@@YAX_J@Z"(i64 noundef %add)
          to label %while.cond unwind label %"??1Buffer@@QAE@XZ.exit", !dbg !48

"??1Buffer@@QAE@XZ.exit":                         ; preds = %for.body.i, %while.cond, %invoke.cont9
  %0 = cleanuppad within none [], !dbg !49
  call void @"??_V@YAXPAX@Z"(ptr noundef nonnull %call.i3435) #8 [ "funclet"(token %0) ], !dbg !50
  cleanupret from %0 unwind label %ehcleanup12, !dbg !53

"??1Buffer@@QAE@XZ.exit44":                       ; preds = %invoke.cont6
  tail call void @"??_V@YAXPAX@Z"(ptr noundef nonnull %call.i3435) #8, !dbg !54
  tail call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i31) #6, !dbg !56
  %call.i45 = tail call noundef i32 @"?sys_rename@@YAHPBD0@Z"(ptr noundef %scratch, ptr noundef %to) #6, !dbg !61
  %call2.i4648 = invoke fastcc noundef i32 @"?checked@@YAHH@Z"(i32 noundef %call.i45)
          to label %"??1Draft@@QAE@XZ.exit" unwind label %"??1Draft@@QAE@XZ.exit53", !dbg !61

"??1Draft@@QAE@XZ.exit":                          ; preds = %"??1Buffer@@QAE@XZ.exit44"
  tail call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i) #6, !dbg !68
  ret i64 %total.0, !dbg !70

ehcleanup12:                                      ; preds = %invoke.cont2, %"??1Buffer@@QAE@XZ.exit"
  %1 = cleanuppad within none [], !dbg !53
  call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i31) #6 [ "funclet"(token %1) ], !dbg !71
  cleanupret from %1 unwind label %"??1Draft@@QAE@XZ.exit53", !dbg !53

"??1Draft@@QAE@XZ.exit53":                        ; preds = %"??1Buffer@@QAE@XZ.exit44", %entry, %ehcleanup12
  %2 = cleanuppad within none [], !dbg !70
  call void @"?sys_remove@@YAXPBD@Z"(ptr noundef %scratch) #6 [ "funclet"(token %2) ], !dbg !73
  call void @"?sys_close@@YAXH@Z"(i32 noundef %call.i) #6 [ "funclet"(token %2) ], !dbg !78
  cleanupret from %2 unwind to caller, !dbg !70
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?show_progress@@YAX_J@Z"(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress
define dso_local noundef i32 @"?save_copy@@YAHPBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !80 {
entry:
  %error = alloca ptr, align 4
  %error2 = alloca ptr, align 4
  br label %for.cond, !dbg !83

for.cond:                                         ; preds = %catchret.dest5, %entry
  %retval.0 = phi i32 [ undef, %entry ], [ %retval.1, %catchret.dest5 ]
  %call = invoke noundef i64 @"?replace_file@@YA_JPBD00@Z"(ptr noundef %from, ptr noundef %to, ptr noundef %scratch)
          to label %return unwind label %catch.dispatch, !dbg !84

catch.dispatch:                                   ; preds = %for.cond
  %0 = catchswitch within none [label %catch1, label %catch] unwind to caller, !dbg !85

catch1:                                           ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0?AUDiskFull@@@8", i32 8, ptr %error2], !dbg !85
  %call3 = call noundef zeroext i1 @"?ask_to_free_space@@YA_NXZ"() [ "funclet"(token %1) ], !dbg !86
  br i1 %call3, label %cleanup, label %if.then, !dbg !86

if.then:                                          ; preds = %catch1
  %2 = load ptr, ptr %error2, align 4, !dbg !86, !nonnull !87, !align !88
  %3 = load i32, ptr %2, align 4, !dbg !86
  br label %cleanup, !dbg !86

catch:                                            ; preds = %catch.dispatch
  %4 = catchpad within %0 [ptr @"??_R0?AUIoError@@@8", i32 8, ptr %error], !dbg !85
  %5 = load ptr, ptr %error, align 4, !dbg !89, !nonnull !87, !align !88
  %6 = load i32, ptr %5, align 4, !dbg !89
  catchret from %4 to label %return, !dbg !90

cleanup:                                          ; preds = %catch1, %if.then
  %retval.1 = phi i32 [ %3, %if.then ], [ %retval.0, %catch1 ]
  catchret from %1 to label %catchret.dest5, !dbg !91

catchret.dest5:                                   ; preds = %cleanup
  br i1 %call3, label %for.cond, label %return

return:                                           ; preds = %catchret.dest5, %for.cond, %catch
  %retval.2 = phi i32 [ %6, %catch ], [ 0, %for.cond ], [ %retval.1, %catchret.dest5 ]
  ret i32 %retval.2, !dbg !92
}

declare dso_local noundef zeroext i1 @"?ask_to_free_space@@YA_NXZ"() local_unnamed_addr #1

; Function Attrs: mustprogress noinline
define internal fastcc noundef range(i32 0, -2147483648) i32 @"?checked@@YAHH@Z"(i32 noundef returned %result) unnamed_addr #2 !dbg !93 {
entry:
  %tmp = alloca %struct.DiskFull, align 4
  %tmp3 = alloca %struct.IoError, align 4
  %cmp = icmp eq i32 %result, -28, !dbg !96
  br i1 %cmp, label %if.then, label %if.end, !dbg !96

if.then:                                          ; preds = %entry
  store i32 -28, ptr %tmp, align 4, !dbg !96
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI2?AUDiskFull@@") #9, !dbg !96
  unreachable, !dbg !96

if.end:                                           ; preds = %entry
  %cmp1 = icmp slt i32 %result, 0, !dbg !97
  br i1 %cmp1, label %if.then2, label %if.end5, !dbg !97

if.then2:                                         ; preds = %if.end
  store i32 %result, ptr %tmp3, align 4, !dbg !97
  call void @_CxxThrowException(ptr nonnull %tmp3, ptr nonnull @"_TI1?AUIoError@@") #9, !dbg !97
  unreachable, !dbg !97

if.end5:                                          ; preds = %if.end
  ret i32 %result, !dbg !98
}

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_open@@YAHPBD_N@Z"(ptr noundef, i1 noundef zeroext) local_unnamed_addr #3

declare dso_local x86_stdcallcc void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??_U@YAPAXI@Z"(i32 noundef) local_unnamed_addr #4

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_read@@YAHHPADH@Z"(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_write@@YAHHPBDH@Z"(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??_V@YAXPAX@Z"(ptr noundef) local_unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"?sys_close@@YAXH@Z"(i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local noundef i32 @"?sys_rename@@YAHPBD0@Z"(ptr noundef, ptr noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"?sys_remove@@YAXPBD@Z"(ptr noundef) local_unnamed_addr #3

attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress noinline "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }
attributes #7 = { builtin allocsize(0) }
attributes #8 = { builtin nounwind }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "file-copy.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "9a89b7317e646a596f3388b8ec3e1f60")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !DISubprogram(name: "replace_file", scope: !1, file: !1, line: 58, type: !8, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !11, !11, !11}
!10 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 32)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!14 = !DILocation(line: 24, scope: !15, inlinedAt: !21)
!15 = distinct !DISubprogram(name: "File", scope: !16, file: !1, line: 24, type: !17, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!16 = !DICompositeType(tag: DW_TAG_class_type, name: "File", file: !1, line: 22, size: 32, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!17 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !18)
!18 = !{null, !19, !11, !20}
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!20 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!21 = distinct !DILocation(line: 59, scope: !7)
!22 = !DILocation(line: 24, scope: !15, inlinedAt: !23)
!23 = distinct !DILocation(line: 63, scope: !7)
!24 = !DILocation(line: 36, scope: !25, inlinedAt: !30)
!25 = distinct !DISubprogram(name: "Buffer", scope: !26, file: !1, line: 36, type: !27, scopeLine: 36, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!26 = !DICompositeType(tag: DW_TAG_structure_type, name: "Buffer", file: !1, line: 36, size: 32, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!27 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !28)
!28 = !{null, !29}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !26, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!30 = distinct !DILocation(line: 64, scope: !7)
!31 = !DILocation(line: 0, scope: !7)
!32 = !DILocation(line: 27, scope: !33, inlinedAt: !38)
!33 = distinct !DISubprogram(name: "read", scope: !16, file: !1, line: 27, type: !34, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !35)
!35 = !{!36, !19, !37, !36}
!36 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 32)
!38 = distinct !DILocation(line: 65, scope: !7)
!39 = !DILocation(line: 65, scope: !7)
!40 = !DILocation(line: 29, scope: !41, inlinedAt: !44)
!41 = distinct !DISubprogram(name: "write", scope: !16, file: !1, line: 28, type: !42, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!42 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !43)
!43 = !{null, !19, !11, !36}
!44 = distinct !DILocation(line: 66, scope: !7)
!45 = distinct !{!45, !40, !40, !46}
!46 = !{!"llvm.loop.mustprogress"}
!47 = !DILocation(line: 67, scope: !7)
!48 = !DILocation(line: 68, scope: !7)
!49 = !DILocation(line: 69, scope: !7)
!50 = !DILocation(line: 39, scope: !51, inlinedAt: !52)
!51 = distinct !DISubprogram(name: "~Buffer", scope: !26, file: !1, line: 39, type: !27, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!52 = distinct !DILocation(line: 70, scope: !7)
!53 = !DILocation(line: 70, scope: !7)
!54 = !DILocation(line: 39, scope: !51, inlinedAt: !55)
!55 = distinct !DILocation(line: 70, scope: !7)
!56 = !DILocation(line: 25, scope: !57, inlinedAt: !60)
!57 = distinct !DISubprogram(name: "~File", scope: !16, file: !1, line: 25, type: !58, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!58 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !59)
!59 = !{null, !19}
!60 = distinct !DILocation(line: 70, scope: !7)
!61 = !DILocation(line: 49, scope: !62, inlinedAt: !67)
!62 = distinct !DISubprogram(name: "publish", scope: !63, file: !1, line: 48, type: !64, scopeLine: 48, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!63 = !DICompositeType(tag: DW_TAG_class_type, name: "Draft", file: !1, line: 42, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!64 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !65)
!65 = !{null, !66, !11}
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !63, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!67 = distinct !DILocation(line: 71, scope: !7)
!68 = !DILocation(line: 25, scope: !57, inlinedAt: !69)
!69 = distinct !DILocation(line: 73, scope: !7)
!70 = !DILocation(line: 73, scope: !7)
!71 = !DILocation(line: 25, scope: !57, inlinedAt: !72)
!72 = distinct !DILocation(line: 70, scope: !7)
!73 = !DILocation(line: 46, scope: !74, inlinedAt: !77)
!74 = distinct !DISubprogram(name: "~Draft", scope: !63, file: !1, line: 45, type: !75, scopeLine: 45, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!75 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !76)
!76 = !{null, !66}
!77 = distinct !DILocation(line: 73, scope: !7)
!78 = !DILocation(line: 25, scope: !57, inlinedAt: !79)
!79 = distinct !DILocation(line: 73, scope: !7)
!80 = distinct !DISubprogram(name: "save_copy", scope: !1, file: !1, line: 76, type: !81, scopeLine: 76, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!81 = !DISubroutineType(types: !82)
!82 = !{!36, !11, !11, !11}
!83 = !DILocation(line: 77, scope: !80)
!84 = !DILocation(line: 79, scope: !80)
!85 = !DILocation(line: 81, scope: !80)
!86 = !DILocation(line: 82, scope: !80)
!87 = !{}
!88 = !{i64 4}
!89 = !DILocation(line: 84, scope: !80)
!90 = !DILocation(line: 85, scope: !80)
!91 = !DILocation(line: 83, scope: !80)
!92 = !DILocation(line: 87, scope: !80)
!93 = distinct !DISubprogram(name: "checked", scope: !1, file: !1, line: 16, type: !94, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!94 = !DISubroutineType(types: !95)
!95 = !{!36, !36}
!96 = !DILocation(line: 17, scope: !93)
!97 = !DILocation(line: 18, scope: !93)
!98 = !DILocation(line: 19, scope: !93)
