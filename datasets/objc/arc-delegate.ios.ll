; description: A download that reports to a weak delegate
; study: arc
; source: arc-delegate.m
; flags: --target=armv7-apple-ios9 -fobjc-arc -O2 -Xclang -disable-llvm-passes
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-delegate.m"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct._objc_cache = type opaque
%struct._class_ro_t = type { i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }
%struct._objc_method = type { ptr, ptr, ptr }
%struct._ivar_t = type { ptr, ptr, ptr, i32, i32 }
%struct._prop_t = type { ptr, ptr }

@"OBJC_CLASS_$_NSData" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_NSData", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [4 x i8] c"new\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [12 x i8] c"appendData:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [26 x i8] c"download:didReceiveBytes:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [20 x i8] c"respondsToSelector:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [7 x i8] c"length\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.9 = private unnamed_addr constant [28 x i8] c"download:didFinishWithData:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.10 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.9, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [12 x i8] c"isTransient\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.12 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.11, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.13 = private unnamed_addr constant [32 x i8] c"download:shouldRetryAfterError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.14 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.13, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.15 = private unnamed_addr constant [27 x i8] c"download:didFailWithError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.16 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.15, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@_objc_empty_cache = external global %struct._objc_cache
@"OBJC_METACLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_ = private unnamed_addr constant [9 x i8] c"Download\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"_OBJC_METACLASS_RO_$_Download" = internal global %struct._class_ro_t { i32 389, i32 20, i32 20, ptr null, ptr @OBJC_CLASS_NAME_, ptr null, ptr null, ptr null, ptr null, ptr null }, section "__DATA, __objc_const", align 4
@"OBJC_METACLASS_$_Download" = global %struct._class_t { ptr @"OBJC_METACLASS_$_NSObject", ptr @"OBJC_METACLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_METACLASS_RO_$_Download" }, section "__DATA, __objc_data", align 4
@"OBJC_CLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.17 = private unnamed_addr constant [2 x i8] c"\02\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.18 = private unnamed_addr constant [14 x i8] c"receiveChunk:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_ = private unnamed_addr constant [10 x i8] c"v12@0:4@8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.19 = private unnamed_addr constant [7 x i8] c"finish\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.20 = private unnamed_addr constant [7 x i8] c"v8@0:4\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.21 = private unnamed_addr constant [15 x i8] c"failWithError:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.22 = private unnamed_addr constant [9 x i8] c"delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.23 = private unnamed_addr constant [7 x i8] c"@8@0:4\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.24 = private unnamed_addr constant [13 x i8] c"setDelegate:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [14 x i8] c".cxx_destruct\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"_OBJC_$_INSTANCE_METHODS_Download" = internal global { i32, i32, [6 x %struct._objc_method] } { i32 12, i32 6, [6 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download receiveChunk:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_TYPE_.20, ptr @"\01-[Download finish]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download failWithError:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.22, ptr @OBJC_METH_VAR_TYPE_.23, ptr @"\01-[Download delegate]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Download setDelegate:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.20, ptr @"\01-[Download .cxx_destruct]" }] }, section "__DATA, __objc_const", align 4
@"OBJC_IVAR_$_Download._received" = hidden constant i32 0, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.26 = private unnamed_addr constant [10 x i8] c"_received\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.27 = private unnamed_addr constant [10 x i8] c"@\22NSData\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._lastError" = hidden constant i32 4, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.28 = private unnamed_addr constant [11 x i8] c"_lastError\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.29 = private unnamed_addr constant [11 x i8] c"@\22NSError\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._attempts" = hidden constant i32 8, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.30 = private unnamed_addr constant [10 x i8] c"_attempts\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.31 = private unnamed_addr constant [2 x i8] c"i\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Download._delegate" = hidden constant i32 12, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.32 = private unnamed_addr constant [10 x i8] c"_delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.33 = private unnamed_addr constant [22 x i8] c"@\22<DownloadDelegate>\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_VARIABLES_Download" = internal global { i32, i32, [4 x %struct._ivar_t] } { i32 20, i32 4, [4 x %struct._ivar_t] [%struct._ivar_t { ptr @"OBJC_IVAR_$_Download._received", ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_TYPE_.27, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._lastError", ptr @OBJC_METH_VAR_NAME_.28, ptr @OBJC_METH_VAR_TYPE_.29, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._attempts", ptr @OBJC_METH_VAR_NAME_.30, ptr @OBJC_METH_VAR_TYPE_.31, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Download._delegate", ptr @OBJC_METH_VAR_NAME_.32, ptr @OBJC_METH_VAR_TYPE_.33, i32 2, i32 4 }] }, section "__DATA, __objc_const", align 4
@OBJC_CLASS_NAME_.34 = private unnamed_addr constant [2 x i8] c"1\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_ = private unnamed_addr constant [9 x i8] c"delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.35 = private unnamed_addr constant [38 x i8] c"T@\22<DownloadDelegate>\22,W,N,V_delegate\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"_OBJC_$_PROP_LIST_Download" = internal global { i32, i32, [1 x %struct._prop_t] } { i32 8, i32 1, [1 x %struct._prop_t] [%struct._prop_t { ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.35 }] }, section "__DATA, __objc_const", align 4
@"_OBJC_CLASS_RO_$_Download" = internal global %struct._class_ro_t { i32 388, i32 0, i32 16, ptr @OBJC_CLASS_NAME_.17, ptr @OBJC_CLASS_NAME_, ptr @"_OBJC_$_INSTANCE_METHODS_Download", ptr null, ptr @"_OBJC_$_INSTANCE_VARIABLES_Download", ptr @OBJC_CLASS_NAME_.34, ptr @"_OBJC_$_PROP_LIST_Download" }, section "__DATA, __objc_const", align 4
@"OBJC_CLASS_$_Download" = global %struct._class_t { ptr @"OBJC_METACLASS_$_Download", ptr @"OBJC_CLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_CLASS_RO_$_Download" }, section "__DATA, __objc_data", align 4
@"OBJC_LABEL_CLASS_$" = private global [1 x ptr] [ptr @"OBJC_CLASS_$_Download"], section "__DATA,__objc_classlist,regular,no_dead_strip", align 4
@llvm.compiler.used = appending global [45 x ptr] [ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_SELECTOR_REFERENCES_.10, ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_SELECTOR_REFERENCES_.12, ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_SELECTOR_REFERENCES_.14, ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_SELECTOR_REFERENCES_.16, ptr @OBJC_CLASS_NAME_, ptr @OBJC_CLASS_NAME_.17, ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_TYPE_, ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_TYPE_.20, ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_NAME_.22, ptr @OBJC_METH_VAR_TYPE_.23, ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_NAME_.25, ptr @"_OBJC_$_INSTANCE_METHODS_Download", ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_TYPE_.27, ptr @OBJC_METH_VAR_NAME_.28, ptr @OBJC_METH_VAR_TYPE_.29, ptr @OBJC_METH_VAR_NAME_.30, ptr @OBJC_METH_VAR_TYPE_.31, ptr @OBJC_METH_VAR_NAME_.32, ptr @OBJC_METH_VAR_TYPE_.33, ptr @"_OBJC_$_INSTANCE_VARIABLES_Download", ptr @OBJC_CLASS_NAME_.34, ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.35, ptr @"_OBJC_$_PROP_LIST_Download", ptr @"OBJC_LABEL_CLASS_$"], section "llvm.metadata"

; Function Attrs: ssp
define internal void @"\01-[Download receiveChunk:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %chunk) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %chunk) #1
  %1 = load ptr, ptr %self, align 4, !tbaa !14
  %tobool = icmp ne ptr %1, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 4
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 4, !invariant.load !15
  %call = call ptr @objc_msgSend(ptr noundef %2, ptr noundef %3), !clang.arc.no_objc_arc_exceptions !15
  %4 = load ptr, ptr %self, align 4, !tbaa !14
  store ptr %call, ptr %self, align 4, !tbaa !14
  call void @llvm.objc.release(ptr %4) #1
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %5 = load ptr, ptr %self, align 4, !tbaa !14
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 4, !invariant.load !15
  call void @objc_msgSend(ptr noundef %5, ptr noundef %6, ptr noundef %0), !clang.arc.no_objc_arc_exceptions !15
  %add.ptr3 = getelementptr inbounds i8, ptr %self, i32 12
  %7 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr3) #1
  %8 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 4, !invariant.load !15
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 4, !invariant.load !15
  %call4 = call i32 @objc_msgSend(ptr noundef %7, ptr noundef %9, ptr noundef %8), !clang.arc.no_objc_arc_exceptions !15
  %tobool5 = icmp ne i32 %call4, 0
  br i1 %tobool5, label %if.then6, label %if.end9

if.then6:                                         ; preds = %if.end
  %10 = load ptr, ptr %self, align 4, !tbaa !14
  %11 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 4, !invariant.load !15
  %call8 = call i32 @objc_msgSend(ptr noundef %10, ptr noundef %11), !clang.arc.no_objc_arc_exceptions !15
  call void @objc_msgSend(ptr noundef %7, ptr noundef %8, ptr noundef %self, i32 noundef %call8), !clang.arc.no_objc_arc_exceptions !15
  br label %if.end9

if.end9:                                          ; preds = %if.then6, %if.end
  call void @llvm.objc.release(ptr %7) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  ret void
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

; Function Attrs: ssp
define internal void @"\01-[Download finish]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %self) #1
  %1 = load ptr, ptr %self, align 4, !tbaa !14
  %2 = call ptr @llvm.objc.retain(ptr %1) #1
  %3 = load ptr, ptr %self, align 4, !tbaa !14
  store ptr null, ptr %self, align 4, !tbaa !14
  call void @llvm.objc.release(ptr %3) #1
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i32 12
  %4 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr2) #1
  %5 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 4, !invariant.load !15
  call void @objc_msgSend(ptr noundef %4, ptr noundef %5, ptr noundef %0, ptr noundef %2), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !15
  %add.ptr3 = getelementptr inbounds i8, ptr %self, i32 8
  store i32 0, ptr %add.ptr3, align 4, !tbaa !10
  call void @llvm.objc.release(ptr %2) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1
  ret void
}

; Function Attrs: ssp
define internal void @"\01-[Download failWithError:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %error) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %error) #1
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 12
  %1 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i32 4
  %2 = load ptr, ptr %add.ptr1, align 4, !tbaa !14
  %tobool = icmp ne ptr %2, null
  %. = select i1 %tobool, ptr %2, ptr %0
  %3 = call ptr @llvm.objc.retain(ptr %.) #1
  %4 = call ptr @llvm.objc.retain(ptr %0) #1
  %5 = load ptr, ptr %add.ptr1, align 4, !tbaa !14
  store ptr %4, ptr %add.ptr1, align 4, !tbaa !14
  call void @llvm.objc.release(ptr %5) #1
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.12, align 4, !invariant.load !15
  %call = call i32 @objc_msgSend(ptr noundef %0, ptr noundef %6), !clang.arc.no_objc_arc_exceptions !15
  %tobool4 = icmp ne i32 %call, 0
  br i1 %tobool4, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %add.ptr5 = getelementptr inbounds i8, ptr %self, i32 8
  %7 = load i32, ptr %add.ptr5, align 4, !tbaa !10
  %cmp = icmp slt i32 %7, 3
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %8 = phi i1 [ false, %entry ], [ %cmp, %land.rhs ]
  %land.ext = zext i1 %8 to i32
  br i1 %8, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %land.end
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.14, align 4, !invariant.load !15
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 4, !invariant.load !15
  %call7 = call i32 @objc_msgSend(ptr noundef %1, ptr noundef %10, ptr noundef %9), !clang.arc.no_objc_arc_exceptions !15
  %tobool8 = icmp ne i32 %call7, 0
  br i1 %tobool8, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %call9 = call i32 @objc_msgSend(ptr noundef %1, ptr noundef %9, ptr noundef %self, ptr noundef %0), !clang.arc.no_objc_arc_exceptions !15
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %land.end
  %retry.0 = phi i32 [ %call9, %if.then ], [ %land.ext, %land.lhs.true ], [ %land.ext, %land.end ]
  %tobool10 = icmp ne i32 %retry.0, 0
  br i1 %tobool10, label %if.then11, label %if.end13

if.then11:                                        ; preds = %if.end
  %add.ptr12 = getelementptr inbounds i8, ptr %self, i32 8
  %11 = load i32, ptr %add.ptr12, align 4, !tbaa !10
  %inc = add nsw i32 %11, 1
  store i32 %inc, ptr %add.ptr12, align 4, !tbaa !10
  %shl = shl i32 1, %11
  call void @schedule_retry(ptr noundef %self, i32 noundef %shl), !clang.arc.no_objc_arc_exceptions !15
  br label %cleanup

if.end13:                                         ; preds = %if.end
  %12 = load ptr, ptr %self, align 4, !tbaa !14
  store ptr null, ptr %self, align 4, !tbaa !14
  call void @llvm.objc.release(ptr %12) #1
  %13 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.16, align 4, !invariant.load !15
  call void @objc_msgSend(ptr noundef %1, ptr noundef %13, ptr noundef %self, ptr noundef %3), !clang.arc.no_objc_arc_exceptions !15
  br label %cleanup

cleanup:                                          ; preds = %if.end13, %if.then11
  call void @llvm.objc.release(ptr %3) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  ret void
}

declare void @schedule_retry(ptr noundef, i32 noundef) #4

; Function Attrs: ssp
define internal ptr @"\01-[Download delegate]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 12
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1
  %1 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %0) #1
  ret ptr %1
}

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp
define internal void @"\01-[Download setDelegate:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %delegate) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 12
  %0 = call ptr @llvm.objc.storeWeak(ptr %add.ptr, ptr %delegate) #1
  ret void
}

; Function Attrs: nounwind
declare ptr @llvm.objc.storeWeak(ptr, ptr) #1

; Function Attrs: ssp
define internal void @"\01-[Download .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 12
  call void @llvm.objc.destroyWeak(ptr %add.ptr) #1
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i32 4
  call void @llvm.objc.storeStrong(ptr %add.ptr1, ptr null) #1
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #1

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = !{i32 1, !"Objective-C Version", i32 2}
!1 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!2 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!3 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!4 = !{i32 1, !"Objective-C Class Properties", i32 64}
!5 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 1, !"min_enum_size", i32 4}
!8 = !{i32 8, !"PIC Level", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 4}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{!12, !12, i64 0}
!15 = !{}
