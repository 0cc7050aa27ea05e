; description: A download that reports to a weak delegate
; study: arc
; source: arc-delegate.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-delegate.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct._objc_cache = type opaque
%struct._class_ro_t = type { i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }
%struct._objc_method = type { ptr, ptr, ptr }
%struct._ivar_t = type { ptr, ptr, ptr, i32, i32 }
%struct._prop_t = type { ptr, ptr }

@"OBJC_CLASS_$_NSData" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_NSData", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [4 x i8] c"new\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [12 x i8] c"appendData:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [26 x i8] c"download:didReceiveBytes:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [20 x i8] c"respondsToSelector:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [7 x i8] c"length\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.9 = private unnamed_addr constant [28 x i8] c"download:didFinishWithData:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.10 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.9, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [12 x i8] c"isTransient\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.12 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.11, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.13 = private unnamed_addr constant [32 x i8] c"download:shouldRetryAfterError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.14 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.13, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.15 = private unnamed_addr constant [27 x i8] c"download:didFailWithError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.16 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.15, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@_objc_empty_cache = external global %struct._objc_cache
@"OBJC_METACLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_ = private unnamed_addr constant [9 x i8] c"Download\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"_OBJC_METACLASS_RO_$_Download" = internal global %struct._class_ro_t { i32 389, i32 40, i32 40, ptr null, ptr @OBJC_CLASS_NAME_, ptr null, ptr null, ptr null, ptr null, ptr null }, section "__DATA, __objc_const", align 8
@"OBJC_METACLASS_$_Download" = global %struct._class_t { ptr @"OBJC_METACLASS_$_NSObject", ptr @"OBJC_METACLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_METACLASS_RO_$_Download" }, section "__DATA, __objc_data", align 8
@"OBJC_CLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.17 = private unnamed_addr constant [2 x i8] c"\02\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.18 = private unnamed_addr constant [14 x i8] c"receiveChunk:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_ = private unnamed_addr constant [11 x i8] c"v24@0:8@16\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.19 = private unnamed_addr constant [7 x i8] c"finish\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.20 = private unnamed_addr constant [8 x i8] c"v16@0:8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.21 = private unnamed_addr constant [15 x i8] c"failWithError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.22 = private unnamed_addr constant [9 x i8] c"delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.23 = private unnamed_addr constant [8 x i8] c"@16@0:8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.24 = private unnamed_addr constant [13 x i8] c"setDelegate:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [14 x i8] c".cxx_destruct\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"_OBJC_$_INSTANCE_METHODS_Download" = internal global { i32, i32, [6 x %struct._objc_method] } { i32 24, i32 6, [6 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download receiveChunk:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_TYPE_.20, ptr @"\01-[Download finish]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download failWithError:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.22, ptr @OBJC_METH_VAR_TYPE_.23, ptr @"\01-[Download delegate]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download setDelegate:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.20, ptr @"\01-[Download .cxx_destruct]" }] }, section "__DATA, __objc_const", align 8
@"OBJC_IVAR_$_Download._received" = hidden constant i32 0, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.26 = private unnamed_addr constant [10 x i8] c"_received\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.27 = private unnamed_addr constant [10 x i8] c"@\22NSData\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._lastError" = hidden constant i32 8, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.28 = private unnamed_addr constant [11 x i8] c"_lastError\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.29 = private unnamed_addr constant [11 x i8] c"@\22NSError\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._attempts" = hidden constant i32 16, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.30 = private unnamed_addr constant [10 x i8] c"_attempts\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.31 = private unnamed_addr constant [2 x i8] c"i\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._delegate" = hidden constant i32 24, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.32 = private unnamed_addr constant [10 x i8] c"_delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.33 = private unnamed_addr constant [22 x i8] c"@\22<DownloadDelegate>\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_VARIABLES_Download" = internal global { i32, i32, [4 x %struct._ivar_t] } { i32 32, i32 4, [4 x %struct._ivar_t] [%struct._ivar_t { ptr @"OBJC_IVAR_$_Download._received", ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_TYPE_.27, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._lastError", ptr @OBJC_METH_VAR_NAME_.28, ptr @OBJC_METH_VAR_TYPE_.29, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._attempts", ptr @OBJC_METH_VAR_NAME_.30, ptr @OBJC_METH_VAR_TYPE_.31, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._delegate", ptr @OBJC_METH_VAR_NAME_.32, ptr @OBJC_METH_VAR_TYPE_.33, i32 3, i32 8 }] }, section "__DATA, __objc_const", align 8
@OBJC_CLASS_NAME_.34 = private unnamed_addr constant [2 x i8] c"1\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_ = private unnamed_addr constant [9 x i8] c"delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.35 = private unnamed_addr constant [38 x i8] c"T@\22<DownloadDelegate>\22,W,N,V_delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"_OBJC_$_PROP_LIST_Download" = internal global { i32, i32, [1 x %struct._prop_t] } { i32 16, i32 1, [1 x %struct._prop_t] [%struct._prop_t { ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.35 }] }, section "__DATA, __objc_const", align 8
@"_OBJC_CLASS_RO_$_Download" = internal global %struct._class_ro_t { i32 388, i32 0, i32 32, ptr @OBJC_CLASS_NAME_.17, ptr @OBJC_CLASS_NAME_, ptr @"_OBJC_$_INSTANCE_METHODS_Download", ptr null, ptr @"_OBJC_$_INSTANCE_VARIABLES_Download", ptr @OBJC_CLASS_NAME_.34, ptr @"_OBJC_$_PROP_LIST_Download" }, section "__DATA, __objc_const", align 8
@"OBJC_CLASS_$_Download" = global %struct._class_t { ptr @"OBJC_METACLASS_$_Download", ptr @"OBJC_CLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_CLASS_RO_$_Download" }, section "__DATA, __objc_data", align 8
@"OBJC_LABEL_CLASS_$" = private global [1 x ptr] [ptr @"OBJC_CLASS_$_Download"], section "__DATA,__objc_classlist,regular,no_dead_strip", align 8
@llvm.compiler.used = appending global [45 x ptr] [ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_SELECTOR_REFERENCES_.10, ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_SELECTOR_REFERENCES_.12, ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_SELECTOR_REFERENCES_.14, ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_SELECTOR_REFERENCES_.16, ptr @OBJC_CLASS_NAME_, ptr @OBJC_CLASS_NAME_.17, ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_TYPE_, ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_TYPE_.20, ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_NAME_.22, ptr @OBJC_METH_VAR_TYPE_.23, ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_NAME_.25, ptr @"_OBJC_$_INSTANCE_METHODS_Download", ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_TYPE_.27, ptr @OBJC_METH_VAR_NAME_.28, ptr @OBJC_METH_VAR_TYPE_.29, ptr @OBJC_METH_VAR_NAME_.30, ptr @OBJC_METH_VAR_TYPE_.31, ptr @OBJC_METH_VAR_NAME_.32, ptr @OBJC_METH_VAR_TYPE_.33, ptr @"_OBJC_$_INSTANCE_VARIABLES_Download", ptr @OBJC_CLASS_NAME_.34, ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.35, ptr @"_OBJC_$_PROP_LIST_Download", ptr @"OBJC_LABEL_CLASS_$"], section "llvm.metadata"

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Download receiveChunk:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %chunk) #0 !dbg !18 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %chunk) #1
  %1 = load ptr, ptr %self, align 8, !dbg !21, !tbaa !22
  %tobool = icmp ne ptr %1, null, !dbg !21
  br i1 %tobool, label %if.end, label %if.then, !dbg !23

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 8, !dbg !24
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !dbg !24, !invariant.load !20
  %call = call ptr @objc_msgSend(ptr noundef %2, ptr noundef %3), !dbg !24, !clang.arc.no_objc_arc_exceptions !20
  %4 = load ptr, ptr %self, align 8, !dbg !25, !tbaa !22
  store ptr %call, ptr %self, align 8, !dbg !25, !tbaa !22
  call void @llvm.objc.release(ptr %4) #1, !dbg !25
  br label %if.end, !dbg !26

if.end:                                           ; preds = %if.then, %entry
  %5 = load ptr, ptr %self, align 8, !dbg !27, !tbaa !22
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 8, !dbg !28, !invariant.load !20
  call void @objc_msgSend(ptr noundef %5, ptr noundef %6, ptr noundef %0), !dbg !28, !clang.arc.no_objc_arc_exceptions !20
  %add.ptr3 = getelementptr inbounds i8, ptr %self, i64 24, !dbg !29
  %7 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr3) #1, !dbg !30
  %8 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 8, !dbg !31, !invariant.load !20
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !dbg !32, !invariant.load !20
  %call4 = call i32 @objc_msgSend(ptr noundef %7, ptr noundef %9, ptr noundef %8), !dbg !32, !clang.arc.no_objc_arc_exceptions !20
  %tobool5 = icmp ne i32 %call4, 0, !dbg !32
  br i1 %tobool5, label %if.then6, label %if.end9, !dbg !32

if.then6:                                         ; preds = %if.end
  %10 = load ptr, ptr %self, align 8, !dbg !33, !tbaa !22
  %11 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 8, !dbg !34, !invariant.load !20
  %call8 = call i64 @objc_msgSend(ptr noundef %10, ptr noundef %11), !dbg !34, !clang.arc.no_objc_arc_exceptions !20
  call void @objc_msgSend(ptr noundef %7, ptr noundef %8, ptr noundef %self, i64 noundef %call8), !dbg !35, !clang.arc.no_objc_arc_exceptions !20
  br label %if.end9, !dbg !35

if.end9:                                          ; preds = %if.then6, %if.end
  call void @llvm.objc.release(ptr %7) #1, !dbg !36, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !36, !clang.imprecise_release !20
  ret void, !dbg !36
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #1

; Function Attrs: nonlazybind
declare ptr @objc_msgSend(ptr, ptr, ...) #2

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nounwind
declare ptr @llvm.objc.loadWeakRetained(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Download finish]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !37 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %self) #1, !dbg !38
  %1 = load ptr, ptr %self, align 8, !dbg !39, !tbaa !22
  %2 = call ptr @llvm.objc.retain(ptr %1) #1, !dbg !39
  %3 = load ptr, ptr %self, align 8, !dbg !40, !tbaa !22
  store ptr null, ptr %self, align 8, !dbg !40, !tbaa !22
  call void @llvm.objc.release(ptr %3) #1, !dbg !40
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 24, !dbg !41
  %4 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr2) #1, !dbg !41
  %5 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 8, !dbg !42, !invariant.load !20
  call void @objc_msgSend(ptr noundef %4, ptr noundef %5, ptr noundef %0, ptr noundef %2), !dbg !42, !clang.arc.no_objc_arc_exceptions !20
  call void @llvm.objc.release(ptr %4) #1, !dbg !42, !clang.imprecise_release !20
  %add.ptr3 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !43
  store i32 0, ptr %add.ptr3, align 4, !dbg !44, !tbaa !14
  call void @llvm.objc.release(ptr %2) #1, !dbg !45, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !45
  ret void, !dbg !45
}

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Download failWithError:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %error) #0 !dbg !46 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %error) #1
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !47
  %1 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1, !dbg !48
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 8, !dbg !49
  %2 = load ptr, ptr %add.ptr1, align 8, !dbg !49, !tbaa !22
  %tobool = icmp ne ptr %2, null, !dbg !49
  %. = select i1 %tobool, ptr %2, ptr %0, !dbg !49
  %3 = call ptr @llvm.objc.retain(ptr %.) #1, !dbg !50
  %4 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !51
  %5 = load ptr, ptr %add.ptr1, align 8, !dbg !51, !tbaa !22
  store ptr %4, ptr %add.ptr1, align 8, !dbg !51, !tbaa !22
  call void @llvm.objc.release(ptr %5) #1, !dbg !51
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.12, align 8, !dbg !52, !invariant.load !20
  %call = call i32 @objc_msgSend(ptr noundef %0, ptr noundef %6), !dbg !52, !clang.arc.no_objc_arc_exceptions !20
  %tobool4 = icmp ne i32 %call, 0, !dbg !52
  br i1 %tobool4, label %land.rhs, label %land.end, !dbg !53

land.rhs:                                         ; preds = %entry
  %add.ptr5 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !54
  %7 = load i32, ptr %add.ptr5, align 4, !dbg !54, !tbaa !14
  %cmp = icmp slt i32 %7, 3, !dbg !55
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %8 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ], !dbg !56
  %land.ext = zext i1 %8 to i32, !dbg !53
  br i1 %8, label %land.lhs.true, label %if.end, !dbg !57

land.lhs.true:                                    ; preds = %land.end
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.14, align 8, !dbg !58, !invariant.load !20
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !dbg !59, !invariant.load !20
  %call7 = call i32 @objc_msgSend(ptr noundef %1, ptr noundef %10, ptr noundef %9), !dbg !59, !clang.arc.no_objc_arc_exceptions !20
  %tobool8 = icmp ne i32 %call7, 0, !dbg !59
  br i1 %tobool8, label %if.then, label %if.end, !dbg !57

if.then:                                          ; preds = %land.lhs.true
  %call9 = call i32 @objc_msgSend(ptr noundef %1, ptr noundef %9, ptr noundef %self, ptr noundef %0), !dbg !60, !clang.arc.no_objc_arc_exceptions !20
  br label %if.end, !dbg !61

if.end:                                           ; preds = %if.then, %land.lhs.true, %land.end
  %retry.0 = phi i32 [ %call9, %if.then ], [ %land.ext, %land.lhs.true ], [ %land.ext, %land.end ], !dbg !56
  %tobool10 = icmp ne i32 %retry.0, 0, !dbg !62
  br i1 %tobool10, label %if.then11, label %if.end13, !dbg !62

if.then11:                                        ; preds = %if.end
  %add.ptr12 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !63
  %11 = load i32, ptr %add.ptr12, align 4, !dbg !64, !tbaa !14
  %inc = add nsw i32 %11, 1, !dbg !64
  store i32 %inc, ptr %add.ptr12, align 4, !dbg !64, !tbaa !14
  %shl = shl i32 1, %11, !dbg !65
  call void @schedule_retry(ptr noundef %self, i32 noundef %shl), !dbg !66, !clang.arc.no_objc_arc_exceptions !20
  br label %cleanup, !dbg !67

if.end13:                                         ; preds = %if.end
  %12 = load ptr, ptr %self, align 8, !dbg !68, !tbaa !22
  store ptr null, ptr %self, align 8, !dbg !68, !tbaa !22
  call void @llvm.objc.release(ptr %12) #1, !dbg !68
  %13 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.16, align 8, !dbg !69, !invariant.load !20
  call void @objc_msgSend(ptr noundef %1, ptr noundef %13, ptr noundef %self, ptr noundef %3), !dbg !69, !clang.arc.no_objc_arc_exceptions !20
  br label %cleanup, !dbg !70

cleanup:                                          ; preds = %if.end13, %if.then11
  call void @llvm.objc.release(ptr %3) #1, !dbg !70, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %1) #1, !dbg !70, !clang.imprecise_release !20
  call void @llvm.objc.release(ptr %0) #1, !dbg !70, !clang.imprecise_release !20
  ret void, !dbg !70
}

declare !dbg !71 void @schedule_retry(ptr noundef, i32 noundef) #4

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Download delegate]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !72 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !73
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1, !dbg !73
  %1 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %0) #1, !dbg !73
  ret ptr %1, !dbg !73
}

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Download setDelegate:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %delegate) #0 !dbg !74 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !75
  %0 = call ptr @llvm.objc.storeWeak(ptr %add.ptr, ptr %delegate) #1, !dbg !75
  ret void, !dbg !76
}

; Function Attrs: nounwind
declare ptr @llvm.objc.storeWeak(ptr, ptr) #1

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Download .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !77 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !78
  call void @llvm.objc.destroyWeak(ptr %add.ptr) #1, !dbg !78
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 8, !dbg !78
  call void @llvm.objc.storeStrong(ptr %add.ptr1, ptr null) #1, !dbg !78
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1, !dbg !78
  ret void, !dbg !78
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #1

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13}
!llvm.errno.tbaa = !{!14}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-delegate.m", directory: ".")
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
!18 = distinct !DISubprogram(name: "-[Download receiveChunk:]", scope: !1, file: !1, line: 41, type: !19, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !DILocation(line: 42, column: 8, scope: !18)
!22 = !{!16, !16, i64 0}
!23 = !DILocation(line: 42, column: 7, scope: !18)
!24 = !DILocation(line: 42, column: 31, scope: !18)
!25 = !DILocation(line: 42, column: 29, scope: !18)
!26 = !DILocation(line: 42, column: 19, scope: !18)
!27 = !DILocation(line: 43, column: 4, scope: !18)
!28 = !DILocation(line: 43, column: 3, scope: !18)
!29 = !DILocation(line: 44, column: 35, scope: !18)
!30 = !DILocation(line: 44, column: 24, scope: !18)
!31 = !DILocation(line: 45, column: 36, scope: !18)
!32 = !DILocation(line: 45, column: 7, scope: !18)
!33 = !DILocation(line: 46, column: 46, scope: !18)
!34 = !DILocation(line: 46, column: 45, scope: !18)
!35 = !DILocation(line: 46, column: 5, scope: !18)
!36 = !DILocation(line: 47, column: 1, scope: !18)
!37 = distinct !DISubprogram(name: "-[Download finish]", scope: !1, file: !1, line: 49, type: !19, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!38 = !DILocation(line: 50, column: 52, scope: !37)
!39 = !DILocation(line: 51, column: 11, scope: !37)
!40 = !DILocation(line: 52, column: 13, scope: !37)
!41 = !DILocation(line: 53, column: 4, scope: !37)
!42 = !DILocation(line: 53, column: 3, scope: !37)
!43 = !DILocation(line: 54, column: 3, scope: !37)
!44 = !DILocation(line: 54, column: 13, scope: !37)
!45 = !DILocation(line: 55, column: 1, scope: !37)
!46 = distinct !DISubprogram(name: "-[Download failWithError:]", scope: !1, file: !1, line: 57, type: !19, scopeLine: 57, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!47 = !DILocation(line: 58, column: 35, scope: !46)
!48 = !DILocation(line: 58, column: 24, scope: !46)
!49 = !DILocation(line: 59, column: 20, scope: !46)
!50 = !DILocation(line: 59, column: 12, scope: !46)
!51 = !DILocation(line: 60, column: 14, scope: !46)
!52 = !DILocation(line: 61, column: 15, scope: !46)
!53 = !DILocation(line: 61, column: 35, scope: !46)
!54 = !DILocation(line: 61, column: 38, scope: !46)
!55 = !DILocation(line: 61, column: 48, scope: !46)
!56 = !DILocation(line: 0, scope: !46)
!57 = !DILocation(line: 62, column: 13, scope: !46)
!58 = !DILocation(line: 62, column: 45, scope: !46)
!59 = !DILocation(line: 62, column: 16, scope: !46)
!60 = !DILocation(line: 63, column: 13, scope: !46)
!61 = !DILocation(line: 63, column: 5, scope: !46)
!62 = !DILocation(line: 64, column: 7, scope: !46)
!63 = !DILocation(line: 65, column: 31, scope: !46)
!64 = !DILocation(line: 65, column: 40, scope: !46)
!65 = !DILocation(line: 65, column: 28, scope: !46)
!66 = !DILocation(line: 65, column: 5, scope: !46)
!67 = !DILocation(line: 66, column: 5, scope: !46)
!68 = !DILocation(line: 68, column: 13, scope: !46)
!69 = !DILocation(line: 69, column: 3, scope: !46)
!70 = !DILocation(line: 70, column: 1, scope: !46)
!71 = !DISubprogram(name: "schedule_retry", scope: !1, file: !1, line: 29, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!72 = distinct !DISubprogram(name: "-[Download delegate]", scope: !1, file: !1, line: 32, type: !19, scopeLine: 32, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!73 = !DILocation(line: 32, column: 49, scope: !72)
!74 = distinct !DISubprogram(name: "-[Download setDelegate:]", scope: !1, file: !1, line: 32, type: !19, scopeLine: 32, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!75 = !DILocation(line: 0, scope: !74)
!76 = !DILocation(line: 32, column: 49, scope: !74)
!77 = distinct !DISubprogram(name: "-[Download .cxx_destruct]", scope: !1, file: !1, line: 35, type: !19, scopeLine: 35, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!78 = !DILocation(line: 35, column: 17, scope: !77)
