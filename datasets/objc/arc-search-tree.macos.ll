; description: Strong cursors in loops: retains and releases that meet through phis
; study: arc
; source: arc-search-tree.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-search-tree.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }

@"OBJC_IVAR_$_Node.key" = external global i32
@"OBJC_IVAR_$_Node.value" = external global i32
@"OBJC_IVAR_$_Node.left" = external global i32
@"OBJC_IVAR_$_Node.right" = external global i32
@"OBJC_CLASS_$_Node" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_Node", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [4 x i8] c"new\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@llvm.compiler.used = appending global [3 x ptr] [ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_], section "llvm.metadata"

; Function Attrs: ssp uwtable(sync)
define ptr @tree_find(ptr noundef %root, ptr noundef %key) #0 !dbg !18 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %root) #1
  %1 = call ptr @llvm.objc.retain(ptr %key) #1
  %2 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !21
  br label %while.cond, !dbg !22

while.cond:                                       ; preds = %cleanup, %entry
  %node.0 = phi ptr [ %2, %entry ], [ %node.1, %cleanup ], !dbg !21
  %retval.0 = phi ptr [ undef, %entry ], [ %retval.1, %cleanup ]
  %tobool = icmp ne ptr %node.0, null, !dbg !22
  br i1 %tobool, label %while.body, label %cleanup11, !dbg !22

while.body:                                       ; preds = %while.cond
  %ivar = load i32, ptr @"OBJC_IVAR_$_Node.key", align 8, !dbg !23
  %ivar.conv = sext i32 %ivar to i64, !dbg !23
  %add.ptr = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv, !dbg !23
  %3 = load ptr, ptr %add.ptr, align 8, !dbg !23, !tbaa !24
  %call = call i32 @compare(ptr noundef %1, ptr noundef %3), !dbg !25, !clang.arc.no_objc_arc_exceptions !20
  %cmp = icmp eq i32 %call, 0, !dbg !26
  br i1 %cmp, label %if.then, label %if.end, !dbg !26

if.then:                                          ; preds = %while.body
  %ivar1 = load i32, ptr @"OBJC_IVAR_$_Node.value", align 8, !dbg !27
  %ivar.conv2 = sext i32 %ivar1 to i64, !dbg !27
  %add.ptr3 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv2, !dbg !27
  %4 = load ptr, ptr %add.ptr3, align 8, !dbg !27, !tbaa !24
  %5 = call ptr @llvm.objc.retain(ptr %4) #1, !dbg !27
  br label %cleanup, !dbg !28

if.end:                                           ; preds = %while.body
  %cmp4 = icmp slt i32 %call, 0, !dbg !29
  br i1 %cmp4, label %cond.true, label %cond.false, !dbg !30

cond.true:                                        ; preds = %if.end
  %ivar5 = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !31
  %ivar.conv6 = sext i32 %ivar5 to i64, !dbg !31
  %add.ptr7 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv6, !dbg !31
  %6 = load ptr, ptr %add.ptr7, align 8, !dbg !31, !tbaa !24
  br label %cond.end, !dbg !30

cond.false:                                       ; preds = %if.end
  %ivar8 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !32
  %ivar.conv9 = sext i32 %ivar8 to i64, !dbg !32
  %add.ptr10 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv9, !dbg !32
  %7 = load ptr, ptr %add.ptr10, align 8, !dbg !32, !tbaa !24
  br label %cond.end, !dbg !30

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %6, %cond.true ], [ %7, %cond.false ], !dbg !30
  %8 = call ptr @llvm.objc.retain(ptr %cond) #1, !dbg !33
  call void @llvm.objc.release(ptr %node.0) #1, !dbg !33, !clang.imprecise_release !20
  br label %cleanup, !dbg !34

cleanup:                                          ; preds = %cond.end, %if.then
  %node.1 = phi ptr [ %node.0, %if.then ], [ %8, %cond.end ], !dbg !35
  %retval.1 = phi ptr [ %5, %if.then ], [ %retval.0, %cond.end ]
  %cleanup.dest.slot.0 = phi i32 [ 1, %if.then ], [ 0, %cond.end ]
  %cond10 = icmp eq i32 %cleanup.dest.slot.0, 0
  br i1 %cond10, label %while.cond, label %cleanup11, !llvm.loop !36

cleanup11:                                        ; preds = %while.cond, %cleanup
  %node.2 = phi ptr [ %node.1, %cleanup ], [ %node.0, %while.cond ], !dbg !21
  %retval.2 = phi ptr [ %retval.1, %cleanup ], [ null, %while.cond ], !dbg !35
  call void @llvm.objc.release(ptr %node.2) #1, !dbg !38, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %1) #1, !dbg !38, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !38, !clang.imprecise_release !20
  %9 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %retval.2) #1, !dbg !38
  ret ptr %9, !dbg !38
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare !dbg !39 i32 @compare(ptr noundef, ptr noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp uwtable(sync)
define ptr @tree_insert(ptr noundef %root, ptr noundef %key, ptr noundef %value) #0 !dbg !40 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %root) #1
  %1 = call ptr @llvm.objc.retain(ptr %key) #1
  %2 = call ptr @llvm.objc.retain(ptr %value) #1
  %3 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !41
  br label %for.cond, !dbg !42

for.cond:                                         ; preds = %cond.end, %entry
  %parent.0 = phi ptr [ null, %entry ], [ %8, %cond.end ], !dbg !43
  %order.0 = phi i32 [ 0, %entry ], [ %call, %cond.end ], !dbg !43
  %node.0 = phi ptr [ %3, %entry ], [ %11, %cond.end ], !dbg !44
  %tobool = icmp ne ptr %node.0, null, !dbg !45
  br i1 %tobool, label %for.body, label %cleanup, !dbg !45

for.body:                                         ; preds = %for.cond
  %ivar = load i32, ptr @"OBJC_IVAR_$_Node.key", align 8, !dbg !46
  %ivar.conv = sext i32 %ivar to i64, !dbg !46
  %add.ptr = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv, !dbg !46
  %4 = load ptr, ptr %add.ptr, align 8, !dbg !46, !tbaa !24
  %call = call i32 @compare(ptr noundef %1, ptr noundef %4), !dbg !47, !clang.arc.no_objc_arc_exceptions !20
  %cmp = icmp eq i32 %call, 0, !dbg !48
  br i1 %cmp, label %if.then, label %if.end, !dbg !48

if.then:                                          ; preds = %for.body
  %ivar1 = load i32, ptr @"OBJC_IVAR_$_Node.value", align 8, !dbg !49
  %ivar.conv2 = sext i32 %ivar1 to i64, !dbg !49
  %add.ptr3 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv2, !dbg !49
  %5 = call ptr @llvm.objc.retain(ptr %2) #1, !dbg !50
  %6 = load ptr, ptr %add.ptr3, align 8, !dbg !50, !tbaa !24
  store ptr %5, ptr %add.ptr3, align 8, !dbg !50, !tbaa !24
  call void @llvm.objc.release(ptr %6) #1, !dbg !50
  %7 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !51
  br label %cleanup, !dbg !52

if.end:                                           ; preds = %for.body
  %8 = call ptr @llvm.objc.retain(ptr %node.0) #1, !dbg !53
  call void @llvm.objc.release(ptr %parent.0) #1, !dbg !53, !clang.imprecise_release !20
  %cmp4 = icmp slt i32 %call, 0, !dbg !54
  br i1 %cmp4, label %cond.true, label %cond.false, !dbg !55

cond.true:                                        ; preds = %if.end
  %ivar5 = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !56
  %ivar.conv6 = sext i32 %ivar5 to i64, !dbg !56
  %add.ptr7 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv6, !dbg !56
  %9 = load ptr, ptr %add.ptr7, align 8, !dbg !56, !tbaa !24
  br label %cond.end, !dbg !55

cond.false:                                       ; preds = %if.end
  %ivar8 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !57
  %ivar.conv9 = sext i32 %ivar8 to i64, !dbg !57
  %add.ptr10 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv9, !dbg !57
  %10 = load ptr, ptr %add.ptr10, align 8, !dbg !57, !tbaa !24
  br label %cond.end, !dbg !55

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi ptr [ %9, %cond.true ], [ %10, %cond.false ], !dbg !55
  %11 = call ptr @llvm.objc.retain(ptr %cond) #1, !dbg !58
  call void @llvm.objc.release(ptr %node.0) #1, !dbg !58, !clang.imprecise_release !20
  br label %for.cond, !dbg !45, !llvm.loop !59

cleanup:                                          ; preds = %for.cond, %if.then
  %order.1 = phi i32 [ %call, %if.then ], [ %order.0, %for.cond ], !dbg !43
  %cleanup.dest.slot.0 = phi i32 [ 1, %if.then ], [ 2, %for.cond ]
  %retval.0 = phi ptr [ %7, %if.then ], [ undef, %for.cond ]
  call void @llvm.objc.release(ptr %node.0) #1, !dbg !45, !clang.imprecise_release !20
  %cond26 = icmp eq i32 %cleanup.dest.slot.0, 2
  br i1 %cond26, label %for.end, label %cleanup33

for.end:                                          ; preds = %cleanup
  %12 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 8, !dbg !61
  %13 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !dbg !61, !invariant.load !20
  %call12 = call ptr @objc_msgSend(ptr noundef %12, ptr noundef %13), !dbg !61, !clang.arc.no_objc_arc_exceptions !20
  %ivar13 = load i32, ptr @"OBJC_IVAR_$_Node.key", align 8, !dbg !62
  %ivar.conv14 = sext i32 %ivar13 to i64, !dbg !62
  %add.ptr15 = getelementptr inbounds i8, ptr %call12, i64 %ivar.conv14, !dbg !62
  %14 = call ptr @llvm.objc.retain(ptr %1) #1, !dbg !63
  %15 = load ptr, ptr %add.ptr15, align 8, !dbg !63, !tbaa !24
  store ptr %14, ptr %add.ptr15, align 8, !dbg !63, !tbaa !24
  call void @llvm.objc.release(ptr %15) #1, !dbg !63
  %ivar16 = load i32, ptr @"OBJC_IVAR_$_Node.value", align 8, !dbg !64
  %ivar.conv17 = sext i32 %ivar16 to i64, !dbg !64
  %add.ptr18 = getelementptr inbounds i8, ptr %call12, i64 %ivar.conv17, !dbg !64
  %16 = call ptr @llvm.objc.retain(ptr %2) #1, !dbg !65
  %17 = load ptr, ptr %add.ptr18, align 8, !dbg !65, !tbaa !24
  store ptr %16, ptr %add.ptr18, align 8, !dbg !65, !tbaa !24
  call void @llvm.objc.release(ptr %17) #1, !dbg !65
  %tobool19 = icmp ne ptr %parent.0, null, !dbg !66
  br i1 %tobool19, label %if.end21, label %if.then20, !dbg !67

if.then20:                                        ; preds = %for.end
  %18 = call ptr @llvm.objc.retain(ptr %call12) #1, !dbg !68
  br label %cleanup31, !dbg !69

if.end21:                                         ; preds = %for.end
  %cmp22 = icmp slt i32 %order.1, 0, !dbg !70
  br i1 %cmp22, label %if.then23, label %if.else, !dbg !70

if.then23:                                        ; preds = %if.end21
  %ivar24 = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !71
  %ivar.conv25 = sext i32 %ivar24 to i64, !dbg !71
  %add.ptr26 = getelementptr inbounds i8, ptr %parent.0, i64 %ivar.conv25, !dbg !71
  %19 = call ptr @llvm.objc.retain(ptr %call12) #1, !dbg !72
  %20 = load ptr, ptr %add.ptr26, align 8, !dbg !72, !tbaa !24
  store ptr %19, ptr %add.ptr26, align 8, !dbg !72, !tbaa !24
  call void @llvm.objc.release(ptr %20) #1, !dbg !72
  br label %if.end30, !dbg !71

if.else:                                          ; preds = %if.end21
  %ivar27 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !73
  %ivar.conv28 = sext i32 %ivar27 to i64, !dbg !73
  %add.ptr29 = getelementptr inbounds i8, ptr %parent.0, i64 %ivar.conv28, !dbg !73
  %21 = call ptr @llvm.objc.retain(ptr %call12) #1, !dbg !74
  %22 = load ptr, ptr %add.ptr29, align 8, !dbg !74, !tbaa !24
  store ptr %21, ptr %add.ptr29, align 8, !dbg !74, !tbaa !24
  call void @llvm.objc.release(ptr %22) #1, !dbg !74
  br label %if.end30

if.end30:                                         ; preds = %if.else, %if.then23
  %23 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !75
  br label %cleanup31, !dbg !76

cleanup31:                                        ; preds = %if.end30, %if.then20
  %retval.2 = phi ptr [ %23, %if.end30 ], [ %18, %if.then20 ], !dbg !43
  call void @llvm.objc.release(ptr %call12) #1, !dbg !77, !clang.imprecise_release !20
  br label %cleanup33

cleanup33:                                        ; preds = %cleanup, %cleanup31
  %retval.1 = phi ptr [ %retval.0, %cleanup ], [ %retval.2, %cleanup31 ], !dbg !43
  call void @llvm.objc.release(ptr %parent.0) #1, !dbg !77, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %2) #1, !dbg !77, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %1) #1, !dbg !77, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !77, !clang.imprecise_release !20
  %24 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %retval.1) #1, !dbg !77
  ret ptr %24, !dbg !77
}

; Function Attrs: nonlazybind
declare ptr @objc_msgSend(ptr, ptr, ...) #4

; Function Attrs: nounwind ssp uwtable(sync)
define ptr @tree_rotate_left(ptr noundef %top) #5 !dbg !78 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %top) #1
  %ivar = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !79
  %ivar.conv = sext i32 %ivar to i64, !dbg !79
  %add.ptr = getelementptr inbounds i8, ptr %0, i64 %ivar.conv, !dbg !79
  %1 = load ptr, ptr %add.ptr, align 8, !dbg !80, !tbaa !24
  %2 = call ptr @llvm.objc.retain(ptr %1) #1, !dbg !80
  %ivar1 = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !81
  %ivar.conv2 = sext i32 %ivar1 to i64, !dbg !81
  %add.ptr3 = getelementptr inbounds i8, ptr %2, i64 %ivar.conv2, !dbg !81
  %3 = load ptr, ptr %add.ptr3, align 8, !dbg !82, !tbaa !24
  %ivar4 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !83
  %ivar.conv5 = sext i32 %ivar4 to i64, !dbg !83
  %add.ptr6 = getelementptr inbounds i8, ptr %0, i64 %ivar.conv5, !dbg !83
  %4 = call ptr @llvm.objc.retain(ptr %3) #1, !dbg !82
  %5 = load ptr, ptr %add.ptr6, align 8, !dbg !82, !tbaa !24
  store ptr %4, ptr %add.ptr6, align 8, !dbg !82, !tbaa !24
  call void @llvm.objc.release(ptr %5) #1, !dbg !82
  %ivar7 = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !84
  %ivar.conv8 = sext i32 %ivar7 to i64, !dbg !84
  %add.ptr9 = getelementptr inbounds i8, ptr %2, i64 %ivar.conv8, !dbg !84
  %6 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !85
  %7 = load ptr, ptr %add.ptr9, align 8, !dbg !85, !tbaa !24
  store ptr %6, ptr %add.ptr9, align 8, !dbg !85, !tbaa !24
  call void @llvm.objc.release(ptr %7) #1, !dbg !85
  %8 = call ptr @llvm.objc.retain(ptr %2) #1, !dbg !86
  call void @llvm.objc.release(ptr %2) #1, !dbg !87, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !87, !clang.imprecise_release !20
  %9 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %8) #1, !dbg !87
  ret ptr %9, !dbg !87
}

; Function Attrs: ssp uwtable(sync)
define i32 @tree_height(ptr noundef %node) #0 !dbg !88 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %node) #1
  %tobool = icmp ne ptr %0, null, !dbg !89
  br i1 %tobool, label %if.end, label %cleanup, !dbg !90

if.end:                                           ; preds = %entry
  %ivar = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !91
  %ivar.conv = sext i32 %ivar to i64, !dbg !91
  %add.ptr = getelementptr inbounds i8, ptr %0, i64 %ivar.conv, !dbg !91
  %1 = load ptr, ptr %add.ptr, align 8, !dbg !91, !tbaa !24
  %call = call i32 @tree_height(ptr noundef %1), !dbg !92, !clang.arc.no_objc_arc_exceptions !20
  %ivar1 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !93
  %ivar.conv2 = sext i32 %ivar1 to i64, !dbg !93
  %add.ptr3 = getelementptr inbounds i8, ptr %0, i64 %ivar.conv2, !dbg !93
  %2 = load ptr, ptr %add.ptr3, align 8, !dbg !93, !tbaa !24
  %call4 = call i32 @tree_height(ptr noundef %2), !dbg !94, !clang.arc.no_objc_arc_exceptions !20
  %cmp = icmp sgt i32 %call, %call4, !dbg !95
  %call.call4 = select i1 %cmp, i32 %call, i32 %call4, !dbg !96
  %add = add nsw i32 1, %call.call4, !dbg !97
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  %retval.0 = phi i32 [ %add, %if.end ], [ 0, %entry ], !dbg !98
  call void @llvm.objc.release(ptr %0) #1, !dbg !99, !clang.imprecise_release !20
  ret i32 %retval.0, !dbg !99
}

; Function Attrs: ssp uwtable(sync)
define void @tree_walk(ptr noundef %root) #0 !dbg !100 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %root) #1
  %1 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !101
  br label %for.cond, !dbg !102

for.cond:                                         ; preds = %for.body, %entry
  %node.0 = phi ptr [ %1, %entry ], [ %6, %for.body ], !dbg !103
  %tobool = icmp ne ptr %node.0, null, !dbg !104
  br i1 %tobool, label %for.body, label %for.cond.cleanup, !dbg !104

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.objc.release(ptr %node.0) #1, !dbg !104, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !105, !clang.imprecise_release !20
  ret void, !dbg !105

for.body:                                         ; preds = %for.cond
  %ivar = load i32, ptr @"OBJC_IVAR_$_Node.left", align 8, !dbg !106
  %ivar.conv = sext i32 %ivar to i64, !dbg !106
  %add.ptr = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv, !dbg !106
  %2 = load ptr, ptr %add.ptr, align 8, !dbg !106, !tbaa !24
  call void @tree_walk(ptr noundef %2), !dbg !107, !clang.arc.no_objc_arc_exceptions !20
  %ivar1 = load i32, ptr @"OBJC_IVAR_$_Node.key", align 8, !dbg !108
  %ivar.conv2 = sext i32 %ivar1 to i64, !dbg !108
  %add.ptr3 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv2, !dbg !108
  %3 = load ptr, ptr %add.ptr3, align 8, !dbg !108, !tbaa !24
  %ivar4 = load i32, ptr @"OBJC_IVAR_$_Node.value", align 8, !dbg !109
  %ivar.conv5 = sext i32 %ivar4 to i64, !dbg !109
  %add.ptr6 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv5, !dbg !109
  %4 = load ptr, ptr %add.ptr6, align 8, !dbg !109, !tbaa !24
  call void @visit(ptr noundef %3, ptr noundef %4), !dbg !110, !clang.arc.no_objc_arc_exceptions !20
  %ivar7 = load i32, ptr @"OBJC_IVAR_$_Node.right", align 8, !dbg !111
  %ivar.conv8 = sext i32 %ivar7 to i64, !dbg !111
  %add.ptr9 = getelementptr inbounds i8, ptr %node.0, i64 %ivar.conv8, !dbg !111
  %5 = load ptr, ptr %add.ptr9, align 8, !dbg !112, !tbaa !24
  %6 = call ptr @llvm.objc.retain(ptr %5) #1, !dbg !112
  call void @llvm.objc.release(ptr %node.0) #1, !dbg !112, !clang.imprecise_release !20
  br label %for.cond, !dbg !104, !llvm.loop !113
}

declare !dbg !115 void @visit(ptr noundef, ptr noundef) #3

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #4 = { nonlazybind }
attributes #5 = { nounwind ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!llvm.errno.tbaa = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-search-tree.m", directory: ".")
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
!18 = distinct !DISubprogram(name: "tree_find", scope: !1, file: !1, line: 18, type: !19, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !DILocation(line: 19, column: 9, scope: !18)
!22 = !DILocation(line: 20, column: 3, scope: !18)
!23 = !DILocation(line: 21, column: 30, scope: !18)
!24 = !{!16, !16, i64 0}
!25 = !DILocation(line: 21, column: 17, scope: !18)
!26 = !DILocation(line: 22, column: 15, scope: !18)
!27 = !DILocation(line: 22, column: 28, scope: !18)
!28 = !DILocation(line: 22, column: 21, scope: !18)
!29 = !DILocation(line: 23, column: 18, scope: !18)
!30 = !DILocation(line: 23, column: 12, scope: !18)
!31 = !DILocation(line: 23, column: 24, scope: !18)
!32 = !DILocation(line: 23, column: 37, scope: !18)
!33 = !DILocation(line: 23, column: 10, scope: !18)
!34 = !DILocation(line: 24, column: 3, scope: !18)
!35 = !DILocation(line: 0, scope: !18)
!36 = distinct !{!36, !22, !34, !37}
!37 = !{!"llvm.loop.mustprogress"}
!38 = !DILocation(line: 26, column: 1, scope: !18)
!39 = !DISubprogram(name: "compare", scope: !1, file: !1, line: 15, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = distinct !DISubprogram(name: "tree_insert", scope: !1, file: !1, line: 28, type: !19, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!41 = !DILocation(line: 31, column: 14, scope: !40)
!42 = !DILocation(line: 31, column: 8, scope: !40)
!43 = !DILocation(line: 0, scope: !40)
!44 = !DILocation(line: 31, scope: !40)
!45 = !DILocation(line: 31, column: 3, scope: !40)
!46 = !DILocation(line: 32, column: 26, scope: !40)
!47 = !DILocation(line: 32, column: 13, scope: !40)
!48 = !DILocation(line: 33, column: 15, scope: !40)
!49 = !DILocation(line: 34, column: 7, scope: !40)
!50 = !DILocation(line: 34, column: 19, scope: !40)
!51 = !DILocation(line: 35, column: 14, scope: !40)
!52 = !DILocation(line: 35, column: 7, scope: !40)
!53 = !DILocation(line: 37, column: 12, scope: !40)
!54 = !DILocation(line: 31, column: 46, scope: !40)
!55 = !DILocation(line: 31, column: 40, scope: !40)
!56 = !DILocation(line: 31, column: 52, scope: !40)
!57 = !DILocation(line: 31, column: 65, scope: !40)
!58 = !DILocation(line: 31, column: 38, scope: !40)
!59 = distinct !{!59, !45, !60, !37}
!60 = !DILocation(line: 38, column: 3, scope: !40)
!61 = !DILocation(line: 39, column: 16, scope: !40)
!62 = !DILocation(line: 40, column: 3, scope: !40)
!63 = !DILocation(line: 40, column: 13, scope: !40)
!64 = !DILocation(line: 41, column: 3, scope: !40)
!65 = !DILocation(line: 41, column: 15, scope: !40)
!66 = !DILocation(line: 42, column: 8, scope: !40)
!67 = !DILocation(line: 42, column: 7, scope: !40)
!68 = !DILocation(line: 42, column: 23, scope: !40)
!69 = !DILocation(line: 42, column: 16, scope: !40)
!70 = !DILocation(line: 43, column: 13, scope: !40)
!71 = !DILocation(line: 44, column: 5, scope: !40)
!72 = !DILocation(line: 44, column: 18, scope: !40)
!73 = !DILocation(line: 46, column: 5, scope: !40)
!74 = !DILocation(line: 46, column: 19, scope: !40)
!75 = !DILocation(line: 47, column: 10, scope: !40)
!76 = !DILocation(line: 47, column: 3, scope: !40)
!77 = !DILocation(line: 48, column: 1, scope: !40)
!78 = distinct !DISubprogram(name: "tree_rotate_left", scope: !1, file: !1, line: 50, type: !19, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!79 = !DILocation(line: 51, column: 17, scope: !78)
!80 = !DILocation(line: 51, column: 9, scope: !78)
!81 = !DILocation(line: 52, column: 16, scope: !78)
!82 = !DILocation(line: 52, column: 14, scope: !78)
!83 = !DILocation(line: 52, column: 3, scope: !78)
!84 = !DILocation(line: 53, column: 3, scope: !78)
!85 = !DILocation(line: 53, column: 15, scope: !78)
!86 = !DILocation(line: 54, column: 10, scope: !78)
!87 = !DILocation(line: 55, column: 1, scope: !78)
!88 = distinct !DISubprogram(name: "tree_height", scope: !1, file: !1, line: 57, type: !19, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!89 = !DILocation(line: 58, column: 8, scope: !88)
!90 = !DILocation(line: 58, column: 7, scope: !88)
!91 = !DILocation(line: 59, column: 26, scope: !88)
!92 = !DILocation(line: 59, column: 14, scope: !88)
!93 = !DILocation(line: 59, column: 59, scope: !88)
!94 = !DILocation(line: 59, column: 47, scope: !88)
!95 = !DILocation(line: 60, column: 20, scope: !88)
!96 = !DILocation(line: 60, column: 15, scope: !88)
!97 = !DILocation(line: 60, column: 12, scope: !88)
!98 = !DILocation(line: 0, scope: !88)
!99 = !DILocation(line: 61, column: 1, scope: !88)
!100 = distinct !DISubprogram(name: "tree_walk", scope: !1, file: !1, line: 63, type: !19, scopeLine: 63, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!101 = !DILocation(line: 64, column: 14, scope: !100)
!102 = !DILocation(line: 64, column: 8, scope: !100)
!103 = !DILocation(line: 64, scope: !100)
!104 = !DILocation(line: 64, column: 3, scope: !100)
!105 = !DILocation(line: 68, column: 1, scope: !100)
!106 = !DILocation(line: 65, column: 15, scope: !100)
!107 = !DILocation(line: 65, column: 5, scope: !100)
!108 = !DILocation(line: 66, column: 11, scope: !100)
!109 = !DILocation(line: 66, column: 22, scope: !100)
!110 = !DILocation(line: 66, column: 5, scope: !100)
!111 = !DILocation(line: 64, column: 40, scope: !100)
!112 = !DILocation(line: 64, column: 38, scope: !100)
!113 = distinct !{!113, !104, !114, !37}
!114 = !DILocation(line: 67, column: 3, scope: !100)
!115 = !DISubprogram(name: "visit", scope: !1, file: !1, line: 16, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
