; description: A parser over a mapped file, with __except in a loop inside two __finally blocks
; study: wineh
; source: seh-mapped-archive.c
; flags: --target=x86_64-pc-windows-msvc -std=c17 -O2 -gline-tables-only
; default: yes
source_filename = "seh-mapped-archive.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%struct.member = type { i32, i32, i32 }

; Function Attrs: nounwind uwtable
define dso_local i32 @check_archive(ptr noundef %path) #0 personality ptr @__C_specific_handler !dbg !8 {
entry:
  %file = alloca i32, align 4
  %size = alloca i32, align 4
  %view = alloca ptr, align 8
  %member = alloca %struct.member, align 4
  call void (...) @llvm.localescape(ptr nonnull %file, ptr nonnull %view)
  call void @llvm.lifetime.start.p0(ptr nonnull %file) #7, !dbg !15
  %call = call i32 @open_file(ptr noundef %path) #7, !dbg !15
  store i32 %call, ptr %file, align 4, !dbg !15
  %cmp = icmp slt i32 %call, 0, !dbg !16
  br i1 %cmp, label %cleanup56, label %if.end, !dbg !16

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %size) #7, !dbg !17
  call void @llvm.lifetime.start.p0(ptr nonnull %view) #7, !dbg !18
  %call1 = invoke ptr @map_view(i32 noundef %call, ptr noundef nonnull %size) #8
          to label %invoke.cont unwind label %ehcleanup49, !dbg !18

invoke.cont:                                      ; preds = %if.end
  store ptr %call1, ptr %view, align 8, !dbg !18
  %tobool.not = icmp eq ptr %call1, null, !dbg !19
  br i1 %tobool.not, label %invoke.cont.cleanup48_crit_edge, label %if.end3, !dbg !19

invoke.cont.cleanup48_crit_edge:                  ; preds = %invoke.cont
  %.pre = tail call ptr @llvm.localaddress(), !dbg !20
  br label %cleanup48, !dbg !19

if.end3:                                          ; preds = %invoke.cont
  %0 = load i32, ptr %size, align 4, !dbg !21
  %cmp4 = icmp ugt i32 %0, 3, !dbg !21
  br i1 %cmp4, label %if.then5, label %cleanup41, !dbg !21

if.then5:                                         ; preds = %if.end3
  %call7 = invoke i32 @read_u32(ptr noundef nonnull %call1) #8
          to label %__try.cont unwind label %catch.dispatch, !dbg !21

catch.dispatch:                                   ; preds = %if.then5
  %1 = catchswitch within none [label %__except.ret] unwind label %ehcleanup44, !dbg !22

__except.ret:                                     ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"?filt$0@0@check_archive@@"], !dbg !22
  catchret from %2 to label %__except, !dbg !22

__except:                                         ; preds = %__except.ret
  %3 = call i32 @llvm.eh.exceptioncode(token %2), !dbg !22
  store i32 0, ptr %size, align 4, !dbg !23
  br label %cleanup41, !dbg !24

__try.cont:                                       ; preds = %if.then5
  %.pr = load i32, ptr %size, align 4, !dbg !25
  %cmp9 = icmp ult i32 %.pr, 4, !dbg !25
  br i1 %cmp9, label %cleanup41, label %lor.lhs.false, !dbg !25

lor.lhs.false:                                    ; preds = %__try.cont
  %sub = add i32 %.pr, -4, !dbg !25
  %div = udiv i32 %sub, 12, !dbg !25
  %cmp10 = icmp ugt i32 %call7, %div, !dbg !25
  br i1 %cmp10, label %cleanup41, label %for.cond.preheader, !dbg !25

for.cond.preheader:                               ; preds = %lor.lhs.false
  %size18 = getelementptr inbounds nuw i8, ptr %member, i64 4
  %checksum = getelementptr inbounds nuw i8, ptr %member, i64 8
  br label %for.cond, !dbg !26

for.cond:                                         ; preds = %for.cond.preheader, %for.inc
  %sound.0 = phi i32 [ %sound.2, %for.inc ], [ 0, %for.cond.preheader ], !dbg !27
  %index.0 = phi i32 [ %inc37, %for.inc ], [ 0, %for.cond.preheader ], !dbg !26
  %cmp13 = icmp ult i32 %index.0, %call7, !dbg !26
  br i1 %cmp13, label %for.body, label %cleanup41, !dbg !26

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %member) #7, !dbg !28
  %4 = load ptr, ptr %view, align 8, !dbg !28
  invoke fastcc void @read_member(ptr dead_on_unwind writable sret(%struct.member) align 4 %member, ptr noundef %4, i32 noundef %index.0) #8
          to label %invoke.cont15 unwind label %catch.dispatch32, !dbg !28

invoke.cont15:                                    ; preds = %for.body
  %5 = load i32, ptr %member, align 4, !dbg !29
  %6 = load i32, ptr %size, align 4, !dbg !29
  %cmp16 = icmp ugt i32 %5, %6, !dbg !29
  br i1 %cmp16, label %cleanup, label %lor.lhs.false17, !dbg !29

lor.lhs.false17:                                  ; preds = %invoke.cont15
  %7 = load i32, ptr %size18, align 4, !dbg !29
  %sub20 = sub nuw i32 %6, %5, !dbg !29
  %cmp21 = icmp ugt i32 %7, %sub20, !dbg !29
  br i1 %cmp21, label %cleanup, label %if.end23, !dbg !29

if.end23:                                         ; preds = %lor.lhs.false17
  %8 = load ptr, ptr %view, align 8, !dbg !30
  %idx.ext = zext i32 %5 to i64, !dbg !30
  %add.ptr = getelementptr inbounds nuw i8, ptr %8, i64 %idx.ext, !dbg !30
  %call27 = invoke i32 @crc32(ptr noundef %add.ptr, i32 noundef %7) #8
          to label %invoke.cont26 unwind label %catch.dispatch32, !dbg !30

invoke.cont26:                                    ; preds = %if.end23
  %9 = load i32, ptr %checksum, align 4, !dbg !30
  %cmp28.not = icmp eq i32 %call27, %9, !dbg !30
  br i1 %cmp28.not, label %if.end31, label %if.then29, !dbg !30

if.then29:                                        ; preds = %invoke.cont26
  invoke void @raise_status(i32 noundef -536870911) #8
          to label %if.end31 unwind label %catch.dispatch32, !dbg !31

if.end31:                                         ; preds = %if.then29, %invoke.cont26
  %inc = add nsw i32 %sound.0, 1, !dbg !32
  br label %cleanup, !dbg !33

cleanup:                                          ; preds = %invoke.cont15, %lor.lhs.false17, %if.end31
  %sound.1 = phi i32 [ %inc, %if.end31 ], [ %sound.0, %lor.lhs.false17 ], [ %sound.0, %invoke.cont15 ], !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %member) #7, !dbg !33
  br label %for.inc

catch.dispatch32:                                 ; preds = %for.body, %if.end23, %if.then29
  %10 = catchswitch within none [label %__except.ret33] unwind label %ehcleanup44, !dbg !33

__except.ret33:                                   ; preds = %catch.dispatch32
  %11 = catchpad within %10 [ptr @"?filt$1@0@check_archive@@"], !dbg !33
  catchret from %11 to label %__except34, !dbg !33

__except34:                                       ; preds = %__except.ret33
  %12 = call i32 @llvm.eh.exceptioncode(token %11), !dbg !33
  invoke void @report_member(i32 noundef %index.0, i32 noundef %12) #8
          to label %for.inc unwind label %ehcleanup44, !dbg !35

for.inc:                                          ; preds = %cleanup, %__except34
  %sound.2 = phi i32 [ %sound.1, %cleanup ], [ %sound.0, %__except34 ], !dbg !27
  %inc37 = add nuw nsw i32 %index.0, 1, !dbg !26
  br label %for.cond, !dbg !26, !llvm.loop !36

cleanup41:                                        ; preds = %for.cond, %__except, %if.end3, %__try.cont, %lor.lhs.false
  %sound.3 = phi i32 [ -1, %__try.cont ], [ -1, %lor.lhs.false ], [ -1, %__except ], [ -1, %if.end3 ], [ %sound.0, %for.cond ], !dbg !34
  %13 = tail call ptr @llvm.localaddress(), !dbg !39
  invoke fastcc void @"?fin$1@0@check_archive@@"(ptr noundef %13) #8
          to label %cleanup48 unwind label %ehcleanup49, !dbg !39

cleanup48:                                        ; preds = %cleanup41, %invoke.cont.cleanup48_crit_edge
  %.pre-phi = phi ptr [ %.pre, %invoke.cont.cleanup48_crit_edge ], [ %13, %cleanup41 ], !dbg !20
  %sound.4 = phi i32 [ -1, %invoke.cont.cleanup48_crit_edge ], [ %sound.3, %cleanup41 ], !dbg !15
  call void @llvm.lifetime.end.p0(ptr nonnull %view) #7, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %size) #7, !dbg !20
  %file.i = call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr readonly %.pre-phi, i32 0)
  %14 = load i32, ptr %file.i, align 4, !dbg !40
  call void @close_file(i32 noundef %14) #7, !dbg !40
  br label %cleanup56, !dbg !45

ehcleanup44:                                      ; preds = %catch.dispatch32, %__except34, %catch.dispatch
  %15 = cleanuppad within none [], !dbg !39
  %16 = tail call ptr @llvm.localaddress(), !dbg !39
  invoke fastcc void @"?fin$1@0@check_archive@@"(ptr noundef %16) #8 [ "funclet"(token %15) ]
          to label %invoke.cont47 unwind label %ehcleanup49, !dbg !39

invoke.cont47:                                    ; preds = %ehcleanup44
  cleanupret from %15 unwind label %ehcleanup49, !dbg !39

ehcleanup49:                                      ; preds = %cleanup41, %ehcleanup44, %invoke.cont47, %if.end
  %17 = cleanuppad within none [], !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %view) #7, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %size) #7, !dbg !20
  %18 = tail call ptr @llvm.localaddress(), !dbg !20
  %file.i69 = call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr readonly %18, i32 0)
  %19 = load i32, ptr %file.i69, align 4, !dbg !46
  call void @close_file(i32 noundef %19) #7 [ "funclet"(token %17) ], !dbg !46
  cleanupret from %17 unwind to caller, !dbg !48

cleanup56:                                        ; preds = %entry, %cleanup48
  %retval.0 = phi i32 [ %sound.4, %cleanup48 ], [ -1, %entry ], !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %file) #7, !dbg !48
  ret i32 %retval.0, !dbg !48
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local i32 @open_file(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @close_file(i32 noundef) local_unnamed_addr #2

declare dso_local ptr @map_view(i32 noundef, ptr noundef) local_unnamed_addr #2

declare dso_local i32 @__C_specific_handler(...)

; Function Attrs: nounwind uwtable
define internal fastcc void @"?fin$1@0@check_archive@@"(ptr noundef readonly %frame_pointer) unnamed_addr #0 !dbg !49 {
entry:
  %view = tail call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr %frame_pointer, i32 1)
  %0 = load ptr, ptr %view, align 8, !dbg !51
  tail call void @unmap_view(ptr noundef %0) #7, !dbg !51
  ret void, !dbg !52
}

declare dso_local void @unmap_view(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 0, 2) i32 @"?filt$0@0@check_archive@@"(ptr noundef readonly captures(none) %exception_pointers, ptr readnone captures(none) %frame_pointer) #4 !dbg !53 {
entry:
  %0 = load ptr, ptr %exception_pointers, align 8, !dbg !54
  %1 = load i32, ptr %0, align 4, !dbg !54
  %cmp = icmp eq i32 %1, -1073741818, !dbg !54
  %conv = zext i1 %cmp to i32, !dbg !54
  ret i32 %conv, !dbg !54
}

declare dso_local i32 @read_u32(ptr noundef) local_unnamed_addr #2

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.exceptioncode(token) #5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 0, 2) i32 @"?filt$1@0@check_archive@@"(ptr noundef readonly captures(none) %exception_pointers, ptr readnone captures(none) %frame_pointer) #4 !dbg !55 {
entry:
  %0 = load ptr, ptr %exception_pointers, align 8, !dbg !56
  %1 = load i32, ptr %0, align 4, !dbg !56
  %cmp.i = icmp eq i32 %1, -536870911, !dbg !57
  %cmp1.i = icmp eq i32 %1, -1073741818, !dbg !57
  %2 = or i1 %cmp.i, %cmp1.i, !dbg !57
  %lor.ext.i = zext i1 %2 to i32, !dbg !57
  ret i32 %lor.ext.i, !dbg !56
}

; Function Attrs: nounwind uwtable
define internal fastcc void @read_member(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.member) align 4 captures(none) initializes((0, 12)) %agg.result, ptr noundef %view, i32 noundef range(i32 0, 357913940) %index) unnamed_addr #0 !dbg !63 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %view, i64 4, !dbg !71
  %mul = mul nuw i32 %index, 12, !dbg !71
  %idx.ext = zext i32 %mul to i64, !dbg !71
  %add.ptr2 = getelementptr inbounds nuw i8, ptr %add.ptr, i64 %idx.ext, !dbg !71
  %call = tail call i32 @read_u32(ptr noundef nonnull %add.ptr2) #7, !dbg !72
  store i32 %call, ptr %agg.result, align 4, !dbg !72
  %size = getelementptr inbounds nuw i8, ptr %agg.result, i64 4, !dbg !72
  %add.ptr3 = getelementptr inbounds nuw i8, ptr %add.ptr2, i64 4, !dbg !72
  %call4 = tail call i32 @read_u32(ptr noundef nonnull %add.ptr3) #7, !dbg !72
  store i32 %call4, ptr %size, align 4, !dbg !72
  %checksum = getelementptr inbounds nuw i8, ptr %agg.result, i64 8, !dbg !72
  %add.ptr5 = getelementptr inbounds nuw i8, ptr %add.ptr2, i64 8, !dbg !72
  %call6 = tail call i32 @read_u32(ptr noundef nonnull %add.ptr5) #7, !dbg !72
  store i32 %call6, ptr %checksum, align 4, !dbg !72
  ret void, !dbg !73
}

declare dso_local i32 @crc32(ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @raise_status(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @report_member(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { nounwind }
attributes #8 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-mapped-archive.c", directory: ".", checksumkind: CSK_MD5, checksum: "eaeac404d209c622f96a424890d4bd46")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "check_archive", scope: !1, file: !1, line: 25, type: !9, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!14 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!15 = !DILocation(line: 26, scope: !8)
!16 = !DILocation(line: 27, scope: !8)
!17 = !DILocation(line: 29, scope: !8)
!18 = !DILocation(line: 30, scope: !8)
!19 = !DILocation(line: 31, scope: !8)
!20 = !DILocation(line: 55, scope: !8)
!21 = !DILocation(line: 35, scope: !8)
!22 = !DILocation(line: 36, scope: !8)
!23 = !DILocation(line: 37, scope: !8)
!24 = !DILocation(line: 38, scope: !8)
!25 = !DILocation(line: 39, scope: !8)
!26 = !DILocation(line: 41, scope: !8)
!27 = !DILocation(line: 40, scope: !8)
!28 = !DILocation(line: 43, scope: !8)
!29 = !DILocation(line: 44, scope: !8)
!30 = !DILocation(line: 45, scope: !8)
!31 = !DILocation(line: 46, scope: !8)
!32 = !DILocation(line: 47, scope: !8)
!33 = !DILocation(line: 48, scope: !8)
!34 = !DILocation(line: 0, scope: !8)
!35 = !DILocation(line: 49, scope: !8)
!36 = distinct !{!36, !26, !37, !38}
!37 = !DILocation(line: 51, scope: !8)
!38 = !{!"llvm.loop.mustprogress"}
!39 = !DILocation(line: 52, scope: !8)
!40 = !DILocation(line: 56, scope: !41, inlinedAt: !44)
!41 = distinct !DISubprogram(linkageName: "?fin$0@0@check_archive@@", scope: !1, file: !1, line: 55, type: !42, scopeLine: 55, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!42 = !DISubroutineType(types: !43)
!43 = !{}
!44 = distinct !DILocation(line: 55, scope: !8)
!45 = !DILocation(line: 58, scope: !8)
!46 = !DILocation(line: 56, scope: !41, inlinedAt: !47)
!47 = distinct !DILocation(line: 55, scope: !8)
!48 = !DILocation(line: 59, scope: !8)
!49 = distinct !DISubprogram(linkageName: "?fin$1@0@check_archive@@", scope: !1, file: !1, line: 52, type: !50, scopeLine: 52, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!50 = !DISubroutineType(cc: DW_CC_nocall, types: !43)
!51 = !DILocation(line: 53, scope: !49)
!52 = !DILocation(line: 54, scope: !49)
!53 = distinct !DISubprogram(linkageName: "?filt$0@0@check_archive@@", scope: !1, file: !1, line: 36, type: !42, scopeLine: 36, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!54 = !DILocation(line: 36, scope: !53)
!55 = distinct !DISubprogram(linkageName: "?filt$1@0@check_archive@@", scope: !1, file: !1, line: 48, type: !42, scopeLine: 48, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!56 = !DILocation(line: 48, scope: !55)
!57 = !DILocation(line: 22, scope: !58, inlinedAt: !62)
!58 = distinct !DISubprogram(name: "is_damage", scope: !1, file: !1, line: 22, type: !59, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!59 = !DISubroutineType(types: !60)
!60 = !{!11, !61}
!61 = !DIBasicType(name: "unsigned long", size: 32, encoding: DW_ATE_unsigned)
!62 = distinct !DILocation(line: 48, scope: !55)
!63 = distinct !DISubprogram(name: "read_member", scope: !1, file: !1, line: 17, type: !64, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!64 = !DISubroutineType(types: !65)
!65 = !{!66, !67, !70}
!66 = !DICompositeType(tag: DW_TAG_structure_type, name: "member", file: !1, line: 6, size: 96, flags: DIFlagFwdDecl)
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !68, size: 64)
!68 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !69)
!69 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!70 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!71 = !DILocation(line: 18, scope: !63)
!72 = !DILocation(line: 19, scope: !63)
!73 = !DILocation(line: 20, scope: !63)
