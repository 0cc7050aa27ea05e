; description: Getters, setters and an initializer: storeStrong and the return-value handshake
; study: arc
; source: arc-accessors.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-accessors.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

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
@"OBJC_IVAR_$_Person._label" = hidden constant i32 0, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.23 = private unnamed_addr constant [7 x i8] c"_label\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.24 = private unnamed_addr constant [12 x i8] c"@\22NSString\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_Person._name" = hidden constant i32 8, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [6 x i8] c"_name\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"OBJC_IVAR_$_Person._title" = hidden constant i32 16, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.26 = private unnamed_addr constant [7 x i8] c"_title\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@"OBJC_IVAR_$_Person._manager" = hidden constant i32 24, section "__DATA, __objc_ivar", align 4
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

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01+[Person personNamed:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 !dbg !19 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %name) #1
  %1 = call ptr @objc_alloc(ptr %self), !dbg !22, !clang.arc.no_objc_arc_exceptions !21
  %2 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !dbg !23, !invariant.load !21
  %call = call ptr @objc_msgSend(ptr noundef %1, ptr noundef %2, ptr noundef %0), !dbg !23, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %0) #1, !dbg !24, !clang.imprecise_release !21
  %3 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %call) #1, !dbg !24
  ret ptr %3, !dbg !24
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

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person initWithName:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 !dbg !25 {
entry:
  %objc_super = alloca %struct._objc_super, align 8
  %0 = call ptr @llvm.objc.retain(ptr %name) #1
  store ptr %self, ptr %objc_super, align 8, !dbg !26
  %1 = load ptr, ptr @"OBJC_CLASSLIST_SUP_REFS_$_", align 8, !dbg !26
  %2 = getelementptr inbounds nuw %struct._objc_super, ptr %objc_super, i32 0, i32 1, !dbg !26
  store ptr %1, ptr %2, align 8, !dbg !26
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 8, !dbg !26, !invariant.load !21
  %call = call ptr @objc_msgSendSuper2(ptr noundef %objc_super, ptr noundef %3), !dbg !26, !clang.arc.no_objc_arc_exceptions !21
  %4 = call ptr @llvm.objc.retain(ptr %call) #1, !dbg !27
  call void @llvm.objc.release(ptr %call) #1, !dbg !27, !clang.imprecise_release !21
  %tobool = icmp ne ptr %4, null, !dbg !27
  br i1 %tobool, label %if.then, label %if.end, !dbg !28

if.then:                                          ; preds = %entry
  %5 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 8, !dbg !29, !invariant.load !21
  %call1 = call ptr @objc_msgSend(ptr noundef %0, ptr noundef %5), !dbg !29, !clang.arc.no_objc_arc_exceptions !21
  %add.ptr = getelementptr inbounds i8, ptr %4, i64 8, !dbg !30
  %6 = load ptr, ptr %add.ptr, align 8, !dbg !31, !tbaa !32
  store ptr %call1, ptr %add.ptr, align 8, !dbg !31, !tbaa !32
  call void @llvm.objc.release(ptr %6) #1, !dbg !31
  br label %if.end, !dbg !30

if.end:                                           ; preds = %if.then, %entry
  %7 = call ptr @llvm.objc.retain(ptr %4) #1, !dbg !33
  call void @llvm.objc.release(ptr %0) #1, !dbg !34, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %4) #1, !dbg !34, !clang.imprecise_release !21
  ret ptr %7, !dbg !34
}

declare ptr @objc_msgSendSuper2(ptr, ptr, ...)

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Person setTitle:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %title) #0 !dbg !35 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %title) #1
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 16, !dbg !36
  %1 = call ptr @llvm.objc.retain(ptr %0) #1, !dbg !37
  %2 = load ptr, ptr %add.ptr, align 8, !dbg !37, !tbaa !32
  store ptr %1, ptr %add.ptr, align 8, !dbg !37, !tbaa !32
  call void @llvm.objc.release(ptr %2) #1, !dbg !37
  %3 = load ptr, ptr %self, align 8, !dbg !38, !tbaa !32
  store ptr null, ptr %self, align 8, !dbg !38, !tbaa !32
  call void @llvm.objc.release(ptr %3) #1, !dbg !38
  call void @llvm.objc.release(ptr %0) #1, !dbg !39, !clang.imprecise_release !21
  ret void, !dbg !39
}

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person label]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !40 {
entry:
  %0 = load ptr, ptr %self, align 8, !dbg !41, !tbaa !32
  %tobool = icmp ne ptr %0, null, !dbg !41
  br i1 %tobool, label %if.end, label %if.then, !dbg !42

if.then:                                          ; preds = %entry
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !43
  %1 = load ptr, ptr %add.ptr1, align 8, !dbg !43, !tbaa !32
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 8, !dbg !44
  %2 = load ptr, ptr %add.ptr2, align 8, !dbg !44, !tbaa !32
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !dbg !45, !invariant.load !21
  %call3 = call ptr @objc_msgSend(ptr noundef %1, ptr noundef %3, ptr noundef %2) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !45, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3) #1, !dbg !46
  %4 = load ptr, ptr %self, align 8, !dbg !46, !tbaa !32
  store ptr %call3, ptr %self, align 8, !dbg !46, !tbaa !32
  call void @llvm.objc.release(ptr %4) #1, !dbg !46
  br label %if.end, !dbg !47

if.end:                                           ; preds = %if.then, %entry
  %5 = load ptr, ptr %self, align 8, !dbg !48, !tbaa !32
  %6 = call ptr @llvm.objc.retain(ptr %5) #1, !dbg !48
  %7 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %6) #1, !dbg !49
  ret ptr %7, !dbg !49
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #3

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person managerName]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !50 {
entry:
  %0 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 8, !dbg !51, !invariant.load !21
  %call1 = call ptr @objc_msgSend(ptr noundef %self, ptr noundef %0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !51, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #1, !dbg !52
  %tobool = icmp ne ptr %call1, null, !dbg !53
  br i1 %tobool, label %cond.true, label %cond.false, !dbg !53

cond.true:                                        ; preds = %entry
  %1 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 8, !dbg !54, !invariant.load !21
  %call2 = call ptr @objc_msgSend(ptr noundef %call1, ptr noundef %1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !54, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #1, !dbg !54
  br label %cond.end, !dbg !53

cond.false:                                       ; preds = %entry
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8, !dbg !55
  %2 = load ptr, ptr %add.ptr, align 8, !dbg !55, !tbaa !32
  br label %cond.end, !dbg !53

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond-cleanup.save.0 = phi ptr [ %call2, %cond.true ], [ undef, %cond.false ]
  %cleanup.cond.0 = phi i1 [ true, %cond.true ], [ false, %cond.false ]
  %cond = phi ptr [ %call2, %cond.true ], [ %2, %cond.false ], !dbg !53
  %3 = call ptr @llvm.objc.retain(ptr %cond) #1, !dbg !53
  br i1 %cleanup.cond.0, label %cleanup.action, label %cleanup.done, !dbg !56

cleanup.action:                                   ; preds = %cond.end
  call void @llvm.objc.release(ptr %cond-cleanup.save.0) #1, !dbg !56, !clang.imprecise_release !21
  br label %cleanup.done, !dbg !56

cleanup.done:                                     ; preds = %cleanup.action, %cond.end
  call void @llvm.objc.release(ptr %call1) #1, !dbg !57, !clang.imprecise_release !21
  %4 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %3) #1, !dbg !57
  ret ptr %4, !dbg !57
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person name]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !58 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8, !dbg !59
  %0 = load ptr, ptr %add.ptr, align 8, !dbg !59, !tbaa !32
  ret ptr %0, !dbg !59
}

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Person setName:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name) #0 !dbg !60 {
entry:
  call void @objc_setProperty_nonatomic_copy(ptr noundef %self, ptr noundef %_cmd, ptr noundef %name, i64 noundef 8), !dbg !61, !clang.arc.no_objc_arc_exceptions !21
  ret void, !dbg !61
}

declare void @objc_setProperty_nonatomic_copy(ptr, ptr, ptr, i64)

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person title]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !62 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 16, !dbg !63
  %0 = load ptr, ptr %add.ptr, align 8, !dbg !63, !tbaa !32
  ret ptr %0, !dbg !63
}

; Function Attrs: ssp uwtable(sync)
define internal ptr @"\01-[Person manager]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !64 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !65
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %add.ptr) #1, !dbg !65
  %1 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %0) #1, !dbg !65
  ret ptr %1, !dbg !65
}

; Function Attrs: nounwind
declare ptr @llvm.objc.loadWeakRetained(ptr) #1

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Person setManager:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %manager) #0 !dbg !66 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !67
  %0 = call ptr @llvm.objc.storeWeak(ptr %add.ptr, ptr %manager) #1, !dbg !67
  ret void, !dbg !68
}

; Function Attrs: nounwind
declare ptr @llvm.objc.storeWeak(ptr, ptr) #1

; Function Attrs: ssp uwtable(sync)
define internal void @"\01-[Person .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 !dbg !69 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 24, !dbg !70
  call void @llvm.objc.destroyWeak(ptr %add.ptr) #1, !dbg !70
  %add.ptr1 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !70
  call void @llvm.objc.storeStrong(ptr %add.ptr1, ptr null) #1, !dbg !70
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 8, !dbg !70
  call void @llvm.objc.storeStrong(ptr %add.ptr2, ptr null) #1, !dbg !70
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1, !dbg !70
  ret void, !dbg !70
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #1

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!llvm.errno.tbaa = !{!15}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-accessors.m", directory: ".")
!2 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09// marker for objc_retainAutoreleaseReturnValue"}
!3 = !{i32 1, !"Objective-C Version", i32 2}
!4 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!5 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!6 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!7 = !{i32 1, !"Objective-C Class Properties", i32 64}
!8 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!9 = !{i32 7, !"Dwarf Version", i32 4}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"uwtable", i32 1}
!14 = !{i32 7, !"frame-pointer", i32 4}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "+[Person personNamed:]", scope: !1, file: !1, line: 24, type: !20, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DISubroutineType(types: !21)
!21 = !{}
!22 = !DILocation(line: 25, column: 11, scope: !19)
!23 = !DILocation(line: 25, column: 10, scope: !19)
!24 = !DILocation(line: 26, column: 1, scope: !19)
!25 = distinct !DISubprogram(name: "-[Person initWithName:]", scope: !1, file: !1, line: 28, type: !20, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!26 = !DILocation(line: 29, column: 15, scope: !25)
!27 = !DILocation(line: 29, column: 13, scope: !25)
!28 = !DILocation(line: 29, column: 7, scope: !25)
!29 = !DILocation(line: 29, column: 38, scope: !25)
!30 = !DILocation(line: 29, column: 30, scope: !25)
!31 = !DILocation(line: 29, column: 36, scope: !25)
!32 = !{!17, !17, i64 0}
!33 = !DILocation(line: 30, column: 10, scope: !25)
!34 = !DILocation(line: 31, column: 1, scope: !25)
!35 = distinct !DISubprogram(name: "-[Person setTitle:]", scope: !1, file: !1, line: 33, type: !20, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!36 = !DILocation(line: 34, column: 3, scope: !35)
!37 = !DILocation(line: 34, column: 10, scope: !35)
!38 = !DILocation(line: 35, column: 10, scope: !35)
!39 = !DILocation(line: 36, column: 1, scope: !35)
!40 = distinct !DISubprogram(name: "-[Person label]", scope: !1, file: !1, line: 38, type: !20, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!41 = !DILocation(line: 39, column: 8, scope: !40)
!42 = !DILocation(line: 39, column: 7, scope: !40)
!43 = !DILocation(line: 39, column: 26, scope: !40)
!44 = !DILocation(line: 39, column: 57, scope: !40)
!45 = !DILocation(line: 39, column: 25, scope: !40)
!46 = !DILocation(line: 39, column: 23, scope: !40)
!47 = !DILocation(line: 39, column: 16, scope: !40)
!48 = !DILocation(line: 40, column: 10, scope: !40)
!49 = !DILocation(line: 40, column: 3, scope: !40)
!50 = distinct !DISubprogram(name: "-[Person managerName]", scope: !1, file: !1, line: 43, type: !20, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!51 = !DILocation(line: 44, column: 26, scope: !50)
!52 = !DILocation(line: 44, column: 11, scope: !50)
!53 = !DILocation(line: 45, column: 10, scope: !50)
!54 = !DILocation(line: 45, column: 28, scope: !50)
!55 = !DILocation(line: 45, column: 35, scope: !50)
!56 = !DILocation(line: 45, column: 3, scope: !50)
!57 = !DILocation(line: 46, column: 1, scope: !50)
!58 = distinct !DISubprogram(name: "-[Person name]", scope: !1, file: !1, line: 15, type: !20, scopeLine: 15, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!59 = !DILocation(line: 15, column: 38, scope: !58)
!60 = distinct !DISubprogram(name: "-[Person setName:]", scope: !1, file: !1, line: 15, type: !20, scopeLine: 15, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!61 = !DILocation(line: 15, column: 38, scope: !60)
!62 = distinct !DISubprogram(name: "-[Person title]", scope: !1, file: !1, line: 16, type: !20, scopeLine: 16, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!63 = !DILocation(line: 16, column: 40, scope: !62)
!64 = distinct !DISubprogram(name: "-[Person manager]", scope: !1, file: !1, line: 17, type: !20, scopeLine: 17, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!65 = !DILocation(line: 17, column: 36, scope: !64)
!66 = distinct !DISubprogram(name: "-[Person setManager:]", scope: !1, file: !1, line: 17, type: !20, scopeLine: 17, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!67 = !DILocation(line: 0, scope: !66)
!68 = !DILocation(line: 17, column: 36, scope: !66)
!69 = distinct !DISubprogram(name: "-[Person .cxx_destruct]", scope: !1, file: !1, line: 20, type: !20, scopeLine: 20, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!70 = !DILocation(line: 20, column: 17, scope: !69)
