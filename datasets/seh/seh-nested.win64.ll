; description: A driver's request handler: nested __try, __finally, filters and __leave
; study: wineh
; source: seh-nested.c
; flags: --target=x86_64-pc-windows-msvc -std=c17 -O1 -gline-tables-only
source_filename = "seh-nested.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

; Function Attrs: nounwind uwtable
define dso_local i32 @handle_request(i32 noundef %device, ptr noundef %request) #0 personality ptr @__C_specific_handler !dbg !8 {
entry:
  %request.addr = alloca ptr, align 8
  %device.addr = alloca i32, align 4
  %block = alloca ptr, align 8
  call void (...) @llvm.localescape(ptr nonnull %device.addr, ptr nonnull %request.addr, ptr nonnull %block)
  store ptr %request, ptr %request.addr, align 8
  store i32 %device, ptr %device.addr, align 4
  call void @lock_device(i32 noundef %device) #7, !dbg !15
  call void @llvm.lifetime.start.p0(ptr nonnull %block) #7, !dbg !16
  %0 = load ptr, ptr %request.addr, align 8, !dbg !16
  %size = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !16
  %1 = load i32, ptr %size, align 8, !dbg !16
  %call = invoke ptr @allocate_pool(i32 noundef %1) #8
          to label %invoke.cont unwind label %catch.dispatch12, !dbg !16

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %block, align 8, !dbg !16
  %tobool.not = icmp eq ptr %call, null, !dbg !17
  br i1 %tobool.not, label %cleanup, label %if.end, !dbg !17

if.end:                                           ; preds = %invoke.cont
  %2 = load ptr, ptr %request.addr, align 8, !dbg !18
  %size2 = getelementptr inbounds nuw i8, ptr %2, i64 8, !dbg !18
  %3 = load i32, ptr %size2, align 8, !dbg !18
  %4 = load ptr, ptr %2, align 8, !dbg !18
  invoke void @copy_from_user(ptr noundef nonnull %call, ptr noundef %4, i32 noundef %3) #8
          to label %__try.cont unwind label %catch.dispatch, !dbg !18

catch.dispatch:                                   ; preds = %if.end
  %5 = catchswitch within none [label %__except.ret] unwind label %ehcleanup, !dbg !19

__except.ret:                                     ; preds = %catch.dispatch
  %6 = catchpad within %5 [ptr @"?filt$1@0@handle_request@@"], !dbg !19
  catchret from %6 to label %__except, !dbg !19

__except:                                         ; preds = %__except.ret
  %7 = call i32 @llvm.eh.exceptioncode(token %6), !dbg !19
  br label %__try.cont, !dbg !20

__try.cont:                                       ; preds = %if.end, %__except
  %cmp = phi i1 [ true, %if.end ], [ false, %__except ], !dbg !21
  %status.0 = phi i32 [ 0, %if.end ], [ -2, %__except ], !dbg !21
  br i1 %cmp, label %if.then4, label %if.end8, !dbg !22

if.then4:                                         ; preds = %__try.cont
  %8 = load ptr, ptr %request.addr, align 8, !dbg !22
  %size5 = getelementptr inbounds nuw i8, ptr %8, i64 8, !dbg !22
  %9 = load i32, ptr %size5, align 8, !dbg !22
  %10 = load ptr, ptr %block, align 8, !dbg !22
  %11 = load i32, ptr %device.addr, align 4, !dbg !22
  %call7 = invoke i32 @submit(i32 noundef %11, ptr noundef %10, i32 noundef %9) #8
          to label %if.end8 unwind label %ehcleanup, !dbg !22

if.end8:                                          ; preds = %if.then4, %__try.cont
  %status.1 = phi i32 [ %status.0, %__try.cont ], [ %call7, %if.then4 ], !dbg !21
  %12 = tail call ptr @llvm.localaddress(), !dbg !23
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %12) #8
          to label %cleanup unwind label %catch.dispatch12, !dbg !23

cleanup:                                          ; preds = %if.end8, %invoke.cont
  %status.2 = phi i32 [ -1, %invoke.cont ], [ %status.1, %if.end8 ], !dbg !21
  call void @llvm.lifetime.end.p0(ptr nonnull %block) #7, !dbg !24
  br label %__try.cont21

ehcleanup:                                        ; preds = %if.then4, %catch.dispatch
  %13 = cleanuppad within none [], !dbg !23
  %14 = tail call ptr @llvm.localaddress(), !dbg !23
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %14) #8 [ "funclet"(token %13) ]
          to label %invoke.cont10 unwind label %catch.dispatch12, !dbg !23

invoke.cont10:                                    ; preds = %ehcleanup
  cleanupret from %13 unwind label %catch.dispatch12, !dbg !23

catch.dispatch12:                                 ; preds = %if.end8, %ehcleanup, %entry, %invoke.cont10
  %15 = catchswitch within none [label %__except.ret13] unwind label %ehcleanup22, !dbg !24

__except.ret13:                                   ; preds = %catch.dispatch12
  %16 = catchpad within %15 [ptr @"?filt$0@0@handle_request@@"], !dbg !24
  catchret from %16 to label %__except14, !dbg !24

__except14:                                       ; preds = %__except.ret13
  %17 = call i32 @llvm.eh.exceptioncode(token %16), !dbg !24
  %18 = load i32, ptr %device.addr, align 4, !dbg !25
  invoke void @reset_device(i32 noundef %18) #8
          to label %__try.cont21 unwind label %catch.dispatch17, !dbg !25

catch.dispatch17:                                 ; preds = %__except14
  %19 = catchswitch within none [label %__except18] unwind label %ehcleanup22, !dbg !26

__except18:                                       ; preds = %catch.dispatch17
  %20 = catchpad within %19 [ptr null], !dbg !26
  catchret from %20 to label %__except19, !dbg !26

__except19:                                       ; preds = %__except18
  %21 = call i32 @llvm.eh.exceptioncode(token %20), !dbg !26
  br label %__try.cont21, !dbg !27

__try.cont21:                                     ; preds = %__except14, %cleanup, %__except19
  %status.3 = phi i32 [ %status.2, %cleanup ], [ -4, %__except19 ], [ -3, %__except14 ], !dbg !21
  %22 = tail call ptr @llvm.localaddress(), !dbg !28
  %device.addr.i = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %22, i32 0)
  %23 = load i32, ptr %device.addr.i, align 4, !dbg !29
  call void @unlock_device(i32 noundef %23, i32 noundef 0) #7, !dbg !29
  ret i32 %status.3, !dbg !34

ehcleanup22:                                      ; preds = %catch.dispatch17, %catch.dispatch12
  %24 = cleanuppad within none [], !dbg !28
  %25 = tail call ptr @llvm.localaddress(), !dbg !28
  %device.addr.i27 = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %25, i32 0)
  %26 = load i32, ptr %device.addr.i27, align 4, !dbg !35
  call void @unlock_device(i32 noundef %26, i32 noundef 1) #7 [ "funclet"(token %24) ], !dbg !35
  cleanupret from %24 unwind to caller, !dbg !37
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local void @lock_device(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @unlock_device(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: nounwind uwtable
define internal i32 @"?filt$0@0@handle_request@@"(ptr noundef readonly captures(none) %exception_pointers, ptr noundef readonly %frame_pointer) #0 !dbg !38 {
entry:
  %0 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @handle_request, ptr %frame_pointer)
  %request.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %0, i32 1)
  %1 = load ptr, ptr %request.addr, align 8, !dbg !39
  %may_reset = getelementptr inbounds nuw i8, ptr %1, i64 12, !dbg !39
  %2 = load i32, ptr %may_reset, align 4, !dbg !39
  %tobool.not = icmp eq i32 %2, 0, !dbg !39
  br i1 %tobool.not, label %cond.end, label %cond.true, !dbg !39

cond.true:                                        ; preds = %entry
  %3 = load ptr, ptr %exception_pointers, align 8, !dbg !39
  %4 = load i32, ptr %3, align 4, !dbg !39
  %device.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %0, i32 0)
  %5 = load i32, ptr %device.addr, align 4, !dbg !39
  %call = tail call i32 @log_fault(i32 noundef %5, i32 noundef %4) #7, !dbg !39
  br label %cond.end, !dbg !39

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %call, %cond.true ], [ 0, %entry ], !dbg !39
  ret i32 %cond, !dbg !39
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

declare dso_local i32 @log_fault(i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local ptr @allocate_pool(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @__C_specific_handler(...)

; Function Attrs: nounwind uwtable
define internal fastcc void @"?fin$1@0@handle_request@@"(ptr noundef readonly %frame_pointer) unnamed_addr #0 !dbg !40 {
entry:
  %block = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %frame_pointer, i32 2)
  %0 = load ptr, ptr %block, align 8, !dbg !42
  tail call void @free_pool(ptr noundef %0) #7, !dbg !42
  ret void, !dbg !43
}

declare dso_local void @free_pool(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 0, 2) i32 @"?filt$1@0@handle_request@@"(ptr noundef readonly captures(none) %exception_pointers, ptr readnone captures(none) %frame_pointer) #4 !dbg !44 {
entry:
  %0 = load ptr, ptr %exception_pointers, align 8, !dbg !45
  %1 = load i32, ptr %0, align 4, !dbg !45
  %2 = add i32 %1, 1073741819, !dbg !45
  %3 = icmp ult i32 %2, 2, !dbg !45
  %lor.ext = zext i1 %3 to i32, !dbg !45
  ret i32 %lor.ext, !dbg !45
}

declare dso_local void @copy_from_user(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.exceptioncode(token) #5

declare dso_local i32 @submit(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @reset_device(i32 noundef) local_unnamed_addr #2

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
!1 = !DIFile(filename: "seh-nested.c", directory: ".", checksumkind: CSK_MD5, checksum: "aaf691b8b6cf069abf01b783448b8c3e")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "handle_request", scope: !1, file: !1, line: 24, type: !9, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !11, !12}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "request", file: !1, line: 9, size: 128, flags: DIFlagFwdDecl)
!15 = !DILocation(line: 26, scope: !8)
!16 = !DILocation(line: 29, scope: !8)
!17 = !DILocation(line: 30, scope: !8)
!18 = !DILocation(line: 36, scope: !8)
!19 = !DILocation(line: 37, scope: !8)
!20 = !DILocation(line: 39, scope: !8)
!21 = !DILocation(line: 0, scope: !8)
!22 = !DILocation(line: 40, scope: !8)
!23 = !DILocation(line: 41, scope: !8)
!24 = !DILocation(line: 44, scope: !8)
!25 = !DILocation(line: 46, scope: !8)
!26 = !DILocation(line: 48, scope: !8)
!27 = !DILocation(line: 50, scope: !8)
!28 = !DILocation(line: 52, scope: !8)
!29 = !DILocation(line: 53, scope: !30, inlinedAt: !33)
!30 = distinct !DISubprogram(linkageName: "?fin$0@0@handle_request@@", scope: !1, file: !1, line: 52, type: !31, scopeLine: 52, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!31 = !DISubroutineType(types: !32)
!32 = !{}
!33 = distinct !DILocation(line: 52, scope: !8)
!34 = !DILocation(line: 55, scope: !8)
!35 = !DILocation(line: 53, scope: !30, inlinedAt: !36)
!36 = distinct !DILocation(line: 52, scope: !8)
!37 = !DILocation(line: 56, scope: !8)
!38 = distinct !DISubprogram(linkageName: "?filt$0@0@handle_request@@", scope: !1, file: !1, line: 44, type: !31, scopeLine: 44, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DILocation(line: 44, scope: !38)
!40 = distinct !DISubprogram(linkageName: "?fin$1@0@handle_request@@", scope: !1, file: !1, line: 41, type: !41, scopeLine: 41, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!41 = !DISubroutineType(cc: DW_CC_nocall, types: !32)
!42 = !DILocation(line: 42, scope: !40)
!43 = !DILocation(line: 43, scope: !40)
!44 = distinct !DISubprogram(linkageName: "?filt$1@0@handle_request@@", scope: !1, file: !1, line: 37, type: !31, scopeLine: 37, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!45 = !DILocation(line: 37, scope: !44)
