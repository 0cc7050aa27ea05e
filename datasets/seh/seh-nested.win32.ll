; description: A driver's request handler: nested __try, __finally, filters and __leave
; study: wineh
; source: seh-nested.c
; flags: --target=i686-pc-windows-msvc -std=c17 -O1 -gline-tables-only
; default: yes
source_filename = "seh-nested.c"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

; Function Attrs: nounwind
define dso_local i32 @handle_request(i32 noundef %device, ptr noundef %request) #0 personality ptr @_except_handler3 !dbg !7 {
entry:
  %request.addr = alloca ptr, align 4
  %device.addr = alloca i32, align 4
  %__exception_code = alloca i32, align 4
  %block = alloca ptr, align 4
  %__exception_code1 = alloca i32, align 4
  %__exception_code15 = alloca i32, align 4
  call void (...) @llvm.localescape(ptr nonnull %device.addr, ptr nonnull %request.addr, ptr nonnull %__exception_code, ptr nonnull %block, ptr nonnull %__exception_code1, ptr nonnull %__exception_code15)
  store ptr %request, ptr %request.addr, align 4
  store i32 %device, ptr %device.addr, align 4
  call void @lock_device(i32 noundef %device) #6, !dbg !14
  call void @llvm.lifetime.start.p0(ptr nonnull %block) #6, !dbg !15
  %0 = load ptr, ptr %request.addr, align 4, !dbg !15
  %size = getelementptr inbounds nuw i8, ptr %0, i32 4, !dbg !15
  %1 = load i32, ptr %size, align 4, !dbg !15
  %call = invoke ptr @allocate_pool(i32 noundef %1) #7
          to label %invoke.cont unwind label %catch.dispatch12, !dbg !15

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %block, align 4, !dbg !15
  %tobool.not = icmp eq ptr %call, null, !dbg !16
  br i1 %tobool.not, label %cleanup, label %if.end, !dbg !16

if.end:                                           ; preds = %invoke.cont
  %2 = load ptr, ptr %request.addr, align 4, !dbg !17
  %size2 = getelementptr inbounds nuw i8, ptr %2, i32 4, !dbg !17
  %3 = load i32, ptr %size2, align 4, !dbg !17
  %4 = load ptr, ptr %2, align 4, !dbg !17
  invoke void @copy_from_user(ptr noundef nonnull %call, ptr noundef %4, i32 noundef %3) #7
          to label %__try.cont unwind label %catch.dispatch, !dbg !17

catch.dispatch:                                   ; preds = %if.end
  %5 = catchswitch within none [label %__except.ret] unwind label %ehcleanup, !dbg !18

__except.ret:                                     ; preds = %catch.dispatch
  %6 = catchpad within %5 [ptr @"?filt$1@0@handle_request@@"], !dbg !18
  catchret from %6 to label %__try.cont, !dbg !18

__try.cont:                                       ; preds = %__except.ret, %if.end
  %cmp = phi i1 [ true, %if.end ], [ false, %__except.ret ], !dbg !19
  %status.0 = phi i32 [ 0, %if.end ], [ -2, %__except.ret ], !dbg !19
  br i1 %cmp, label %if.then4, label %if.end8, !dbg !20

if.then4:                                         ; preds = %__try.cont
  %7 = load ptr, ptr %request.addr, align 4, !dbg !20
  %size5 = getelementptr inbounds nuw i8, ptr %7, i32 4, !dbg !20
  %8 = load i32, ptr %size5, align 4, !dbg !20
  %9 = load ptr, ptr %block, align 4, !dbg !20
  %10 = load i32, ptr %device.addr, align 4, !dbg !20
  %call7 = invoke i32 @submit(i32 noundef %10, ptr noundef %9, i32 noundef %8) #7
          to label %if.end8 unwind label %ehcleanup, !dbg !20

if.end8:                                          ; preds = %if.then4, %__try.cont
  %status.1 = phi i32 [ %status.0, %__try.cont ], [ %call7, %if.then4 ], !dbg !19
  %11 = tail call ptr @llvm.localaddress(), !dbg !21
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %11) #7
          to label %cleanup unwind label %catch.dispatch12, !dbg !21

cleanup:                                          ; preds = %if.end8, %invoke.cont
  %status.2 = phi i32 [ -1, %invoke.cont ], [ %status.1, %if.end8 ], !dbg !19
  call void @llvm.lifetime.end.p0(ptr nonnull %block) #6, !dbg !22
  br label %__try.cont21

ehcleanup:                                        ; preds = %if.then4, %catch.dispatch
  %12 = cleanuppad within none [], !dbg !21
  %13 = tail call ptr @llvm.localaddress(), !dbg !21
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %13) #7 [ "funclet"(token %12) ]
          to label %invoke.cont10 unwind label %catch.dispatch12, !dbg !21

invoke.cont10:                                    ; preds = %ehcleanup
  cleanupret from %12 unwind label %catch.dispatch12, !dbg !21

catch.dispatch12:                                 ; preds = %if.end8, %ehcleanup, %entry, %invoke.cont10
  %14 = catchswitch within none [label %__except.ret13] unwind label %ehcleanup22, !dbg !22

__except.ret13:                                   ; preds = %catch.dispatch12
  %15 = catchpad within %14 [ptr @"?filt$0@0@handle_request@@"], !dbg !22
  catchret from %15 to label %__except14, !dbg !22

__except14:                                       ; preds = %__except.ret13
  %16 = load i32, ptr %device.addr, align 4, !dbg !23
  invoke void @reset_device(i32 noundef %16) #7
          to label %__try.cont21 unwind label %catch.dispatch17, !dbg !23

catch.dispatch17:                                 ; preds = %__except14
  %17 = catchswitch within none [label %__except.ret18] unwind label %ehcleanup22, !dbg !24

__except.ret18:                                   ; preds = %catch.dispatch17
  %18 = catchpad within %17 [ptr @"?filt$2@0@handle_request@@"], !dbg !24
  catchret from %18 to label %__try.cont21, !dbg !24

__try.cont21:                                     ; preds = %__except14, %__except.ret18, %cleanup
  %status.3 = phi i32 [ %status.2, %cleanup ], [ -4, %__except.ret18 ], [ -3, %__except14 ], !dbg !19
  %19 = tail call ptr @llvm.localaddress(), !dbg !25
  %device.addr.i = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %19, i32 0)
  %20 = load i32, ptr %device.addr.i, align 4, !dbg !26
  call void @unlock_device(i32 noundef %20, i32 noundef 0) #6, !dbg !26
  ret i32 %status.3, !dbg !31

ehcleanup22:                                      ; preds = %catch.dispatch17, %catch.dispatch12
  %21 = cleanuppad within none [], !dbg !25
  %22 = tail call ptr @llvm.localaddress(), !dbg !25
  %device.addr.i27 = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %22, i32 0)
  %23 = load i32, ptr %device.addr.i27, align 4, !dbg !32
  call void @unlock_device(i32 noundef %23, i32 noundef 1) #6 [ "funclet"(token %21) ], !dbg !32
  cleanupret from %21 unwind to caller, !dbg !34
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local void @lock_device(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @unlock_device(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: nounwind
define internal i32 @"?filt$0@0@handle_request@@"() #0 !dbg !35 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @handle_request, ptr %0)
  %request.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %1, i32 1)
  %__exception_code1 = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %1, i32 2)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20, !dbg !36
  %3 = load ptr, ptr %2, align 4, !dbg !36
  %4 = load ptr, ptr %3, align 4, !dbg !36
  %5 = load i32, ptr %4, align 4, !dbg !36
  store i32 %5, ptr %__exception_code1, align 4, !dbg !36
  %6 = load ptr, ptr %request.addr, align 4, !dbg !36
  %may_reset = getelementptr inbounds nuw i8, ptr %6, i32 8, !dbg !36
  %7 = load i32, ptr %may_reset, align 4, !dbg !36
  %tobool.not = icmp eq i32 %7, 0, !dbg !36
  br i1 %tobool.not, label %cond.end, label %cond.true, !dbg !36

cond.true:                                        ; preds = %entry
  %device.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %1, i32 0)
  %8 = load i32, ptr %device.addr, align 4, !dbg !36
  %call = tail call i32 @log_fault(i32 noundef %8, i32 noundef %5) #6, !dbg !36
  br label %cond.end, !dbg !36

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %call, %cond.true ], [ 0, %entry ], !dbg !36
  ret i32 %cond, !dbg !36
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.frameaddress.p0(i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

declare dso_local i32 @log_fault(i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local ptr @allocate_pool(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @_except_handler3(...)

; Function Attrs: nounwind
define internal fastcc void @"?fin$1@0@handle_request@@"(ptr noundef readonly %frame_pointer) unnamed_addr #0 !dbg !37 {
entry:
  %block = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %frame_pointer, i32 3)
  %0 = load ptr, ptr %block, align 4, !dbg !39
  tail call void @free_pool(ptr noundef %0) #6, !dbg !39
  ret void, !dbg !40
}

declare dso_local void @free_pool(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal range(i32 0, 2) i32 @"?filt$1@0@handle_request@@"() #4 !dbg !41 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @handle_request, ptr %0)
  %__exception_code11 = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %1, i32 4)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20, !dbg !42
  %3 = load ptr, ptr %2, align 4, !dbg !42
  %4 = load ptr, ptr %3, align 4, !dbg !42
  %5 = load i32, ptr %4, align 4, !dbg !42
  store i32 %5, ptr %__exception_code11, align 4, !dbg !42
  %6 = add i32 %5, 1073741819, !dbg !42
  %narrow = icmp ult i32 %6, 2, !dbg !42
  %lor.ext = zext i1 %narrow to i32, !dbg !42
  ret i32 %lor.ext, !dbg !42
}

declare dso_local void @copy_from_user(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local i32 @submit(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal noundef i32 @"?filt$2@0@handle_request@@"() #4 !dbg !43 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @handle_request, ptr %0)
  %__exception_code15 = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %1, i32 5)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20, !dbg !44
  %3 = load ptr, ptr %2, align 4, !dbg !44
  %4 = load ptr, ptr %3, align 4, !dbg !44
  %5 = load i32, ptr %4, align 4, !dbg !44
  store i32 %5, ptr %__exception_code15, align 4, !dbg !44
  ret i32 1, !dbg !44
}

declare dso_local void @reset_device(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #5

attributes #0 = { nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { nounwind }
attributes #7 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-nested.c", directory: ".", checksumkind: CSK_MD5, checksum: "aaf691b8b6cf069abf01b783448b8c3e")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !DISubprogram(name: "handle_request", scope: !1, file: !1, line: 24, type: !8, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !10, !11}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 32)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "request", file: !1, line: 9, size: 96, flags: DIFlagFwdDecl)
!14 = !DILocation(line: 26, scope: !7)
!15 = !DILocation(line: 29, scope: !7)
!16 = !DILocation(line: 30, scope: !7)
!17 = !DILocation(line: 36, scope: !7)
!18 = !DILocation(line: 37, scope: !7)
!19 = !DILocation(line: 0, scope: !7)
!20 = !DILocation(line: 40, scope: !7)
!21 = !DILocation(line: 41, scope: !7)
!22 = !DILocation(line: 44, scope: !7)
!23 = !DILocation(line: 46, scope: !7)
!24 = !DILocation(line: 48, scope: !7)
!25 = !DILocation(line: 52, scope: !7)
!26 = !DILocation(line: 53, scope: !27, inlinedAt: !30)
!27 = distinct !DISubprogram(linkageName: "?fin$0@0@handle_request@@", scope: !1, file: !1, line: 52, type: !28, scopeLine: 52, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!28 = !DISubroutineType(types: !29)
!29 = !{}
!30 = distinct !DILocation(line: 52, scope: !7)
!31 = !DILocation(line: 55, scope: !7)
!32 = !DILocation(line: 53, scope: !27, inlinedAt: !33)
!33 = distinct !DILocation(line: 52, scope: !7)
!34 = !DILocation(line: 56, scope: !7)
!35 = distinct !DISubprogram(linkageName: "?filt$0@0@handle_request@@", scope: !1, file: !1, line: 44, type: !28, scopeLine: 44, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = !DILocation(line: 44, scope: !35)
!37 = distinct !DISubprogram(linkageName: "?fin$1@0@handle_request@@", scope: !1, file: !1, line: 41, type: !38, scopeLine: 41, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!38 = !DISubroutineType(cc: DW_CC_nocall, types: !29)
!39 = !DILocation(line: 42, scope: !37)
!40 = !DILocation(line: 43, scope: !37)
!41 = distinct !DISubprogram(linkageName: "?filt$1@0@handle_request@@", scope: !1, file: !1, line: 37, type: !28, scopeLine: 37, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!42 = !DILocation(line: 37, scope: !41)
!43 = distinct !DISubprogram(linkageName: "?filt$2@0@handle_request@@", scope: !1, file: !1, line: 48, type: !28, scopeLine: 48, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!44 = !DILocation(line: 48, scope: !43)
