; description: Getters, setters and an initializer: storeStrong and the return-value handshake
; study: arc
; source: arc-accessors.m
; flags: --target=x86_64-apple-macosx10.13 -fobjc-arc -O2 -Xclang -disable-llvm-passes
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-accessors.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx10.13.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct._objc_cache = type opaque
%struct._objc_method = type { ptr, ptr, ptr }
%struct._class_ro_t = type { i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }
%struct._ivar_t = type { ptr, ptr, ptr, i32, i32 }
%struct._prop_t = type { ptr, ptr }
%struct._objc_super = type { ptr, ptr }

@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [14 x i8] c"initWithName:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@"OBJC_CLASS_$_Person" = global %struct._class_t { ptr @"OBJC_METACLASS_$_Person", ptr @"OBJC_CLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_CLASS_RO_$_Person" }, section "__DATA, __objc_data", align 8
@"OBJC_CLASSLIST_SUP_REFS_$_" = private global ptr @"OBJC_CLASS_$_Person", section "__DATA,__objc_superrefs,regular,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [5 x i8] c"init\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [5 x i8] c"copy\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [25 x i8] c"stringByAppendingString:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [8 x i8] c"manager\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.9 = private unnamed_addr constant [5 x i8] c"name\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.10 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.9, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@_objc_empty_cache = external global %struct._objc_cache
@"OBJC_METACLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_ = private unnamed_addr constant [7 x i8] c"Person\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [13 x i8] c"personNamed:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_ = private unnamed_addr constant [11 x i8] c"@24@0:8@16\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_CLASS_METHODS_Person" = internal global { i32, i32, [1 x %struct._objc_method] } { i32 24, i32 1, [1 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01+[Person personNamed:]" }] }, section "__DATA, __objc_const", align 8
@"_OBJC_METACLASS_RO_$_Person" = internal global %struct._class_ro_t { i32 389, i32 40, i32 40, ptr null, ptr @OBJC_CLASS_NAME_, ptr @"_OBJC_$_CLASS_METHODS_Person", ptr null, ptr null, ptr null, ptr null }, section "__DATA, __objc_const", align 8
@"OBJC_METACLASS_$_Person" = global %struct._class_t { ptr @"OBJC_METACLASS_$_NSObject", ptr @"OBJC_METACLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_METACLASS_RO_$_Person" }, section "__DATA, __objc_data", align 8
@"OBJC_CLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.12 = private unnamed_addr constant [2 x i8] c"\03\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.13 = private unnamed_addr constant [10 x i8] c"setTitle:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.14 = private unnamed_addr constant [11 x i8] c"v24@0:8@16\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.15 = private unnamed_addr constant [6 x i8] c"label\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.16 = private unnamed_addr constant [8 x i8] c"@16@0:8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.17 = private unnamed_addr constant [12 x i8] c"managerName\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.18 = private unnamed_addr constant [9 x i8] c"setName:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.19 = private unnamed_addr constant [6 x i8] c"title\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.20 = private unnamed_addr constant [12 x i8] c"setManager:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.21 = private unnamed_addr constant [14 x i8] c".cxx_destruct\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.22 = private unnamed_addr constant [8 x i8] c"v16@0:8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_METHODS_Person" = internal global { i32, i32, [10 x %struct._objc_method] } { i32 24, i32 10, [10 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[Person initWithName:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_METH_VAR_TYPE_.14, ptr @"\01-[Person setTitle:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_METH_VAR_TYPE_.16, ptr @"\01-[Person label]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.17, ptr @OBJC_METH_VAR_TYPE_.16, ptr @"\01-[Person managerName]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_METH_VAR_TYPE_.16, ptr @"\01-[Person name]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_TYPE_.14, ptr @"\01-[Person setName:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_TYPE_.16, ptr @"\01-[Person title]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_METH_VAR_TYPE_.16, ptr @"\01-[Person manager]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.20, ptr @OBJC_METH_VAR_TYPE_.14, ptr @"\01-[Person setManager:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_TYPE_.22, ptr @"\01-[Person .cxx_destruct]" }] }, section "__DATA, __objc_const", align 8
@"OBJC_IVAR_$_Person._label" = hidden constant i64 0, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.23 = private unnamed_addr constant [7 x i8] c"_label\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.24 = private unnamed_addr constant [12 x i8] c"@\22NSString\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Person._name" = hidden constant i64 8, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [6 x i8] c"_name\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"OBJC_IVAR_$_Person._title" = hidden constant i64 16, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.26 = private unnamed_addr constant [7 x i8] c"_title\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"OBJC_IVAR_$_Person._manager" = hidden constant i64 24, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.27 = private unnamed_addr constant [9 x i8] c"_manager\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.28 = private unnamed_addr constant [10 x i8] c"@\22Person\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_VARIABLES_Person" = internal global { i32, i32, [4 x %struct._ivar_t] } { i32 32, i32 4, [4 x %struct._ivar_t] [%struct._ivar_t { ptr @"OBJC_IVAR_$_Person._label", ptr @OBJC_METH_VAR_NAME_.23, ptr @OBJC_METH_VAR_TYPE_.24, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Person._name", ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.24, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Person._title", ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_TYPE_.24, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_Person._manager", ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, i32 3, i32 8 }] }, section "__DATA, __objc_const", align 8
@OBJC_CLASS_NAME_.29 = private unnamed_addr constant [2 x i8] c"1\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_ = private unnamed_addr constant [5 x i8] c"name\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.30 = private unnamed_addr constant [24 x i8] c"T@\22NSString\22,C,N,V_name\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.31 = private unnamed_addr constant [6 x i8] c"title\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.32 = private unnamed_addr constant [25 x i8] c"T@\22NSString\22,&,N,V_title\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.33 = private unnamed_addr constant [8 x i8] c"manager\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_PROP_NAME_ATTR_.34 = private unnamed_addr constant [25 x i8] c"T@\22Person\22,W,N,V_manager\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"_OBJC_$_PROP_LIST_Person" = internal global { i32, i32, [3 x %struct._prop_t] } { i32 16, i32 3, [3 x %struct._prop_t] [%struct._prop_t { ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.30 }, %struct._prop_t { ptr @OBJC_PROP_NAME_ATTR_.31, ptr @OBJC_PROP_NAME_ATTR_.32 }, %struct._prop_t { ptr @OBJC_PROP_NAME_ATTR_.33, ptr @OBJC_PROP_NAME_ATTR_.34 }] }, section "__DATA, __objc_const", align 8
@"_OBJC_CLASS_RO_$_Person" = internal global %struct._class_ro_t { i32 388, i32 0, i32 32, ptr @OBJC_CLASS_NAME_.12, ptr @OBJC_CLASS_NAME_, ptr @"_OBJC_$_INSTANCE_METHODS_Person", ptr null, ptr @"_OBJC_$_INSTANCE_VARIABLES_Person", ptr @OBJC_CLASS_NAME_.29, ptr @"_OBJC_$_PROP_LIST_Person" }, section "__DATA, __objc_const", align 8
@"OBJC_LABEL_CLASS_$" = private global [1 x ptr] [ptr @"OBJC_CLASS_$_Person"], section "__DATA,__objc_classlist,regular,no_dead_strip", align 8
@llvm.compiler.used = appending global [45 x ptr] [ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @"OBJC_CLASSLIST_SUP_REFS_$_", ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_SELECTOR_REFERENCES_.10, ptr @OBJC_CLASS_NAME_, ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_METH_VAR_TYPE_, ptr @"_OBJC_$_CLASS_METHODS_Person", ptr @OBJC_CLASS_NAME_.12, ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_METH_VAR_TYPE_.14, ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_METH_VAR_TYPE_.16, ptr @OBJC_METH_VAR_NAME_.17, ptr @OBJC_METH_VAR_NAME_.18, ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_METH_VAR_NAME_.20, ptr @OBJC_METH_VAR_NAME_.21, ptr @OBJC_METH_VAR_TYPE_.22, ptr @"_OBJC_$_INSTANCE_METHODS_Person", ptr @OBJC_METH_VAR_NAME_.23, ptr @OBJC_METH_VAR_TYPE_.24, ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, ptr @"_OBJC_$_INSTANCE_VARIABLES_Person", ptr @OBJC_CLASS_NAME_.29, ptr @OBJC_PROP_NAME_ATTR_, ptr @OBJC_PROP_NAME_ATTR_.30, ptr @OBJC_PROP_NAME_ATTR_.31, ptr @OBJC_PROP_NAME_ATTR_.32, ptr @OBJC_PROP_NAME_ATTR_.33, ptr @OBJC_PROP_NAME_ATTR_.34, ptr @"_OBJC_$_PROP_LIST_Person", ptr @"OBJC_LABEL_CLASS_$"], section "llvm.metadata"

; Function Attrs: ssp uwtable
define internal ptr @"\01+[Person personNamed:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %name) #1
  %1 = call ptr @objc_alloc(ptr %self), !clang.arc.no_objc_arc_exceptions !14
  %2 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !invariant.load !14
  %call = call ptr @objc_msgSend(ptr noundef %1, ptr noundef %2, ptr noundef %0), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !14
  %3 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %call) #1
  ret ptr %3
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #1

declare ptr @objc_alloc(ptr)

; Function Attrs: nonlazybind
declare ptr @objc_msgSend(ptr, ptr, ...) #2

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person initWithName:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 {
entry:
  %objc_super = alloca %struct._objc_super, align 8
  %0 = call ptr @llvm.objc.retain(ptr %name) #1
  store ptr %self, ptr %objc_super, align 8
  %1 = load ptr, ptr @"OBJC_CLASSLIST_SUP_REFS_$_", align 8
  %2 = getelementptr inbounds nuw %struct._objc_super, ptr %objc_super, i32 0, i32 1
  store ptr %1, ptr %2, align 8
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 8, !invariant.load !14
  %call = call ptr @objc_msgSendSuper2(ptr noundef %objc_super, ptr noundef %3), !clang.arc.no_objc_arc_exceptions !14
  %4 = call ptr @llvm.objc.retain(ptr %call) #1
  call void @llvm.objc.release(ptr %call) #1, !clang.imprecise_release !14
  %tobool = icmp ne ptr %4, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 8, !invariant.load !14
  %call1 = call ptr @objc_msgSend(ptr noundef %0, ptr noundef %5), !clang.arc.no_objc_arc_exceptions !14
  %add.ptr = getelementptr inbounds i8, ptr %4, i64 8
  %6 = load ptr, ptr %add.ptr, align 8, !tbaa !15
  store ptr %call1, ptr %add.ptr, align 8, !tbaa !15
  call void @llvm.objc.release(ptr %6) #1
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %7 = call ptr @llvm.objc.retain(ptr %4) #1
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !14
  ret ptr %7
}

declare ptr @objc_msgSendSuper2(ptr, ptr, ...)

; Function Attrs: ssp uwtable
define internal void @"\01-[Person setTitle:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %title) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %title) #1
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 16
  %1 = call ptr @llvm.objc.retain(ptr %0) #1
  %2 = load ptr, ptr %add.ptr, align 8, !tbaa !15
  store ptr %1, ptr %add.ptr, align 8, !tbaa !15
  call void @llvm.objc.release(ptr %2) #1
  %3 = load ptr, ptr %self, align 8, !tbaa !15
  store ptr null, ptr %self, align 8, !tbaa !15
  call void @llvm.objc.release(ptr %3) #1
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !14
  ret void
}

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person label]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %0 = load ptr, ptr %self, align 8, !tbaa !15
  %tobool = icmp ne ptr %0, null
  br i1 %tobool, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 16
  %1 = load ptr, ptr %add.ptr1, align 8, !tbaa !15
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 8
  %2 = load ptr, ptr %add.ptr2, align 8, !tbaa !15
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !invariant.load !14
  %call3 = call ptr @objc_msgSend(ptr noundef %1, ptr noundef %3, ptr noundef %2) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3) #1
  %4 = load ptr, ptr %self, align 8, !tbaa !15
  store ptr %call3, ptr %self, align 8, !tbaa !15
  call void @llvm.objc.release(ptr %4) #1
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %5 = load ptr, ptr %self, align 8, !tbaa !15
  %6 = call ptr @llvm.objc.retain(ptr %5) #1
  %7 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %6) #1
  ret ptr %7
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #3

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person managerName]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %0 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 8, !invariant.load !14
  %call1 = call ptr @objc_msgSend(ptr noundef %self, ptr noundef %0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #1
  %tobool = icmp ne ptr %call1, null
  br i1 %tobool, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 8, !invariant.load !14
  %call2 = call ptr @objc_msgSend(ptr noundef %call1, ptr noundef %1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #1
  br label %cond.end

cond.false:                                       ; preds = %entry
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8
  %2 = load ptr, ptr %add.ptr, align 8, !tbaa !15
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond-cleanup.save.0 = phi ptr [ %call2, %cond.true ], [ undef, %cond.false ]
  %cleanup.cond.0 = phi i1 [ true, %cond.true ], [ false, %cond.false ]
  %cond = phi ptr [ %call2, %cond.true ], [ %2, %cond.false ]
  %3 = call ptr @llvm.objc.retain(ptr %cond) #1
  br i1 %cleanup.cond.0, label %cleanup.action, label %cleanup.done

cleanup.action:                                   ; preds = %cond.end
  call void @llvm.objc.release(ptr %cond-cleanup.save.0) #1, !clang.imprecise_release !14
  br label %cleanup.done

cleanup.done:                                     ; preds = %cleanup.action, %cond.end
  call void @llvm.objc.release(ptr %call1) #1, !clang.imprecise_release !14
  %4 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %3) #1
  ret ptr %4
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person name]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8
  %0 = load ptr, ptr %add.ptr, align 8, !tbaa !15
  ret ptr %0
}

; Function Attrs: ssp uwtable
define internal void @"\01-[Person setName:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 {
entry:
  call void @objc_setProperty_nonatomic_copy(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name, i64 noundef 8), !clang.arc.no_objc_arc_exceptions !14
  ret void
}

declare void @objc_setProperty_nonatomic_copy(ptr, ptr, ptr, i64)

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person title]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 16
  %0 = load ptr, ptr %add.ptr, align 8, !tbaa !15
  ret ptr %0
}

; Function Attrs: ssp uwtable
define internal ptr @"\01-[Person manager]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1
  %1 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %0) #1
  ret ptr %1
}

; Function Attrs: nounwind
declare ptr @llvm.objc.loadWeakRetained(ptr) #1

; Function Attrs: ssp uwtable
define internal void @"\01-[Person setManager:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %manager) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24
  %0 = call ptr @llvm.objc.storeWeak(ptr %add.ptr, ptr %manager) #1
  ret void
}

; Function Attrs: nounwind
declare ptr @llvm.objc.storeWeak(ptr, ptr) #1

; Function Attrs: ssp uwtable
define internal void @"\01-[Person .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24
  call void @llvm.objc.destroyWeak(ptr %add.ptr) #1
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 16
  call void @llvm.objc.storeStrong(ptr %add.ptr1, ptr null) #1
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 8
  call void @llvm.objc.storeStrong(ptr %add.ptr2, ptr null) #1
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #1

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = !{i32 1, !"Objective-C Version", i32 2}
!1 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!2 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!3 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!4 = !{i32 1, !"Objective-C Class Properties", i32 64}
!5 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{}
!15 = !{!12, !12, i64 0}
