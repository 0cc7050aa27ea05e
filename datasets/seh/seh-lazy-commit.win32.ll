; description: A filter that commits the faulting page and resumes execution
; study: wineh
; source: seh-lazy-commit.c
; flags: --target=i686-pc-windows-msvc -std=c17 -O0 -gline-tables-only
; default: yes
source_filename = "seh-lazy-commit.c"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%struct.exception_pointers = type { ptr, ptr }
%struct.exception_record = type { i32, i32, ptr, ptr, i32, [15 x ptr] }
%struct.table = type { ptr, ptr, i32 }

; Function Attrs: noinline nounwind optnone
define dso_local i32 @store_cells(ptr noundef %table, ptr noundef %rows, ptr noundef %values, i32 noundef %count) #0 personality ptr @_except_handler3 !dbg !8 {
entry:
  %count.addr = alloca i32, align 4
  %values.addr = alloca ptr, align 4
  %rows.addr = alloca ptr, align 4
  %table.addr = alloca ptr, align 4
  %stored = alloca i32, align 4
  %__exception_code = alloca i32, align 4
  call void (...) @llvm.localescape(ptr %table.addr, ptr %__exception_code)
  store i32 %count, ptr %count.addr, align 4
  store ptr %values, ptr %values.addr, align 4
  store ptr %rows, ptr %rows.addr, align 4
  store ptr %table, ptr %table.addr, align 4
  store i32 0, ptr %stored, align 4, !dbg !19
  %0 = load ptr, ptr %table.addr, align 4, !dbg !20
  call void @lock_table(ptr noundef %0), !dbg !20
  br label %for.cond, !dbg !21

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %stored, align 4, !dbg !21
  %2 = load i32, ptr %count.addr, align 4, !dbg !21
  %cmp = icmp ult i32 %1, %2, !dbg !21
  br i1 %cmp, label %for.body, label %for.end, !dbg !21

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %values.addr, align 4, !dbg !21
  %4 = load i32, ptr %stored, align 4, !dbg !21
  %arrayidx = getelementptr inbounds nuw i32, ptr %3, i32 %4, !dbg !21
  %5 = load i32, ptr %arrayidx, align 4, !dbg !21
  %6 = load ptr, ptr %rows.addr, align 4, !dbg !21
  %7 = load i32, ptr %stored, align 4, !dbg !21
  %arrayidx1 = getelementptr inbounds nuw i32, ptr %6, i32 %7, !dbg !21
  %8 = load i32, ptr %arrayidx1, align 4, !dbg !21
  %9 = load ptr, ptr %table.addr, align 4, !dbg !21
  invoke void @store_cell(ptr noundef %9, i32 noundef %8, i32 noundef %5) #5
          to label %invoke.cont unwind label %catch.dispatch, !dbg !21

catch.dispatch:                                   ; preds = %for.body
  %10 = catchswitch within none [label %__except.ret] unwind label %ehcleanup, !dbg !22

__except.ret:                                     ; preds = %catch.dispatch
  %11 = catchpad within %10 [ptr @"?filt$0@0@store_cells@@"], !dbg !22
  catchret from %11 to label %__except, !dbg !22

__except:                                         ; preds = %__except.ret
  %12 = load ptr, ptr %table.addr, align 4, !dbg !23
  invoke void @drop_unused_pages(ptr noundef %12) #5
          to label %invoke.cont2 unwind label %ehcleanup, !dbg !23

invoke.cont2:                                     ; preds = %__except
  br label %__try.cont, !dbg !24

__try.cont:                                       ; preds = %invoke.cont2, %for.end
  %13 = call ptr @llvm.localaddress(), !dbg !25
  call void @"?fin$0@0@store_cells@@"(i8 noundef zeroext 0, ptr noundef %13), !dbg !25
  %14 = load i32, ptr %stored, align 4, !dbg !26
  ret i32 %14, !dbg !26

invoke.cont:                                      ; preds = %for.body
  br label %for.inc, !dbg !21

for.inc:                                          ; preds = %invoke.cont
  %15 = load i32, ptr %stored, align 4, !dbg !21
  %inc = add i32 %15, 1, !dbg !21
  store i32 %inc, ptr %stored, align 4, !dbg !21
  br label %for.cond, !dbg !21, !llvm.loop !27

for.end:                                          ; preds = %for.cond
  br label %__try.cont, !dbg !22

ehcleanup:                                        ; preds = %__except, %catch.dispatch
  %16 = cleanuppad within none [], !dbg !25
  %17 = call ptr @llvm.localaddress(), !dbg !25
  call void @"?fin$0@0@store_cells@@"(i8 noundef zeroext 1, ptr noundef %17) [ "funclet"(token %16) ], !dbg !25
  cleanupret from %16 unwind to caller, !dbg !25
}

declare dso_local void @lock_table(ptr noundef) #1

; Function Attrs: noinline nounwind
define internal void @"?fin$0@0@store_cells@@"(i8 noundef zeroext %abnormal_termination, ptr noundef %frame_pointer) #2 !dbg !29 {
entry:
  %frame_pointer.addr = alloca ptr, align 4
  %abnormal_termination.addr = alloca i8, align 1
  %table.addr = call ptr @llvm.localrecover(ptr @store_cells, ptr %frame_pointer, i32 0)
  store ptr %frame_pointer, ptr %frame_pointer.addr, align 4
  store i8 %abnormal_termination, ptr %abnormal_termination.addr, align 1
  %0 = load ptr, ptr %table.addr, align 4, !dbg !32
  call void @unlock_table(ptr noundef %0), !dbg !32
  ret void, !dbg !33
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @unlock_table(ptr noundef) #1

; Function Attrs: noinline nounwind
define internal i32 @"?filt$0@0@store_cells@@"() #2 !dbg !34 {
entry:
  %0 = call ptr @llvm.frameaddress.p0(i32 1)
  %1 = call ptr @llvm.eh.recoverfp(ptr @store_cells, ptr %0)
  %table.addr = call ptr @llvm.localrecover(ptr @store_cells, ptr %1, i32 0)
  %__exception_code = call ptr @llvm.localrecover(ptr @store_cells, ptr %1, i32 1)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20, !dbg !35
  %3 = load ptr, ptr %2, align 4, !dbg !35
  %4 = getelementptr inbounds nuw { ptr, ptr }, ptr %3, i32 0, i32 0, !dbg !35
  %5 = load ptr, ptr %4, align 4, !dbg !35
  %6 = load i32, ptr %5, align 4, !dbg !35
  store i32 %6, ptr %__exception_code, align 4, !dbg !35
  %7 = load ptr, ptr %table.addr, align 4, !dbg !35
  %call = call i32 @commit_on_fault(ptr noundef %7, ptr noundef %3), !dbg !35
  ret i32 %call, !dbg !35
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.frameaddress.p0(i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

; Function Attrs: noinline nounwind optnone
define internal i32 @commit_on_fault(ptr noundef %table, ptr noundef %fault) #0 !dbg !36 {
entry:
  %retval = alloca i32, align 4
  %fault.addr = alloca ptr, align 4
  %table.addr = alloca ptr, align 4
  %address = alloca ptr, align 4
  store ptr %fault, ptr %fault.addr, align 4
  store ptr %table, ptr %table.addr, align 4
  %0 = load ptr, ptr %fault.addr, align 4, !dbg !42
  %record = getelementptr inbounds nuw %struct.exception_pointers, ptr %0, i32 0, i32 0, !dbg !42
  %1 = load ptr, ptr %record, align 4, !dbg !42
  %code = getelementptr inbounds nuw %struct.exception_record, ptr %1, i32 0, i32 0, !dbg !42
  %2 = load i32, ptr %code, align 4, !dbg !42
  %cmp = icmp ne i32 %2, -1073741819, !dbg !42
  br i1 %cmp, label %if.then, label %if.end, !dbg !42

if.then:                                          ; preds = %entry
  store i32 0, ptr %retval, align 4, !dbg !42
  br label %return, !dbg !42

if.end:                                           ; preds = %entry
  %3 = load ptr, ptr %fault.addr, align 4, !dbg !43
  %record1 = getelementptr inbounds nuw %struct.exception_pointers, ptr %3, i32 0, i32 0, !dbg !43
  %4 = load ptr, ptr %record1, align 4, !dbg !43
  %parameters = getelementptr inbounds nuw %struct.exception_record, ptr %4, i32 0, i32 5, !dbg !43
  %arrayidx = getelementptr inbounds [15 x ptr], ptr %parameters, i32 0, i32 1, !dbg !43
  %5 = load ptr, ptr %arrayidx, align 4, !dbg !43
  store ptr %5, ptr %address, align 4, !dbg !43
  %6 = load ptr, ptr %address, align 4, !dbg !44
  %7 = load ptr, ptr %table.addr, align 4, !dbg !44
  %first = getelementptr inbounds nuw %struct.table, ptr %7, i32 0, i32 0, !dbg !44
  %8 = load ptr, ptr %first, align 4, !dbg !44
  %cmp2 = icmp ult ptr %6, %8, !dbg !44
  br i1 %cmp2, label %if.then4, label %lor.lhs.false, !dbg !44

lor.lhs.false:                                    ; preds = %if.end
  %9 = load ptr, ptr %address, align 4, !dbg !44
  %10 = load ptr, ptr %table.addr, align 4, !dbg !44
  %last = getelementptr inbounds nuw %struct.table, ptr %10, i32 0, i32 1, !dbg !44
  %11 = load ptr, ptr %last, align 4, !dbg !44
  %cmp3 = icmp uge ptr %9, %11, !dbg !44
  br i1 %cmp3, label %if.then4, label %if.end5, !dbg !44

if.then4:                                         ; preds = %lor.lhs.false, %if.end
  store i32 0, ptr %retval, align 4, !dbg !44
  br label %return, !dbg !44

if.end5:                                          ; preds = %lor.lhs.false
  %12 = load ptr, ptr %address, align 4, !dbg !45
  %call = call i32 @commit_page(ptr noundef %12), !dbg !45
  %tobool = icmp ne i32 %call, 0, !dbg !45
  br i1 %tobool, label %if.end7, label %if.then6, !dbg !45

if.then6:                                         ; preds = %if.end5
  store i32 1, ptr %retval, align 4, !dbg !45
  br label %return, !dbg !45

if.end7:                                          ; preds = %if.end5
  %13 = load ptr, ptr %table.addr, align 4, !dbg !46
  %committed_pages = getelementptr inbounds nuw %struct.table, ptr %13, i32 0, i32 2, !dbg !46
  %14 = load i32, ptr %committed_pages, align 4, !dbg !46
  %inc = add nsw i32 %14, 1, !dbg !46
  store i32 %inc, ptr %committed_pages, align 4, !dbg !46
  store i32 -1, ptr %retval, align 4, !dbg !47
  br label %return, !dbg !47

return:                                           ; preds = %if.end7, %if.then6, %if.then4, %if.then
  %15 = load i32, ptr %retval, align 4, !dbg !48
  ret i32 %15, !dbg !48
}

declare dso_local void @store_cell(ptr noundef, i32 noundef, i32 noundef) #1

declare dso_local i32 @_except_handler3(...)

declare dso_local void @drop_unused_pages(ptr noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #4

declare dso_local i32 @commit_page(ptr noundef) #1

attributes #0 = { noinline nounwind optnone "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #2 = { noinline nounwind "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-lazy-commit.c", directory: ".", checksumkind: CSK_MD5, checksum: "b80cda3a69c7ee3d10a1b20a3c3118a1")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "store_cells", scope: !1, file: !1, line: 39, type: !9, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12, !14, !16, !11}
!11 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 32)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "table", file: !1, line: 18, size: 96, flags: DIFlagFwdDecl)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 32)
!15 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 32)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DILocation(line: 40, scope: !8)
!20 = !DILocation(line: 41, scope: !8)
!21 = !DILocation(line: 44, scope: !8)
!22 = !DILocation(line: 45, scope: !8)
!23 = !DILocation(line: 46, scope: !8)
!24 = !DILocation(line: 47, scope: !8)
!25 = !DILocation(line: 48, scope: !8)
!26 = !DILocation(line: 51, scope: !8)
!27 = distinct !{!27, !21, !21, !28}
!28 = !{!"llvm.loop.mustprogress"}
!29 = distinct !DISubprogram(linkageName: "?fin$0@0@store_cells@@", scope: !1, file: !1, line: 48, type: !30, scopeLine: 48, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!30 = !DISubroutineType(types: !31)
!31 = !{}
!32 = !DILocation(line: 49, scope: !29)
!33 = !DILocation(line: 50, scope: !29)
!34 = distinct !DISubprogram(linkageName: "?filt$0@0@store_cells@@", scope: !1, file: !1, line: 45, type: !30, scopeLine: 45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!35 = !DILocation(line: 45, scope: !34)
!36 = distinct !DISubprogram(name: "commit_on_fault", scope: !1, file: !1, line: 29, type: !37, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!37 = !DISubroutineType(types: !38)
!38 = !{!18, !12, !39}
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 32)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!41 = !DICompositeType(tag: DW_TAG_structure_type, name: "exception_pointers", file: !1, line: 14, size: 64, flags: DIFlagFwdDecl)
!42 = !DILocation(line: 30, scope: !36)
!43 = !DILocation(line: 31, scope: !36)
!44 = !DILocation(line: 32, scope: !36)
!45 = !DILocation(line: 33, scope: !36)
!46 = !DILocation(line: 34, scope: !36)
!47 = !DILocation(line: 35, scope: !36)
!48 = !DILocation(line: 36, scope: !36)
