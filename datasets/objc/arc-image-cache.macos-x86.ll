; description: @synchronized, @catch and @finally, with releases on the unwind paths
; study: arc
; source: arc-image-cache.m
; flags: --target=x86_64-apple-macosx10.13 -fobjc-arc -O2 -Xclang -disable-llvm-passes -fobjc-arc-exceptions
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-image-cache.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx10.13.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct._objc_typeinfo = type { ptr, ptr, ptr }
%struct._objc_cache = type opaque
%struct._class_ro_t = type { i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }
%struct._objc_method = type { ptr, ptr, ptr }
%struct._ivar_t = type { ptr, ptr, ptr, i32, i32 }

@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [14 x i8] c"objectForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [18 x i8] c"setObject:forKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [6 x i8] c"count\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [10 x i8] c"oldestKey\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [20 x i8] c"removeObjectForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.9 = private unnamed_addr constant [19 x i8] c"cachedImageForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.10 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.9, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@"OBJC_CLASS_$_Decoder" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_Decoder", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [15 x i8] c"decoderForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.12 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.11, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@objc_ehtype_vtable = external global ptr
@OBJC_CLASS_NAME_ = private unnamed_addr constant [16 x i8] c"DecodeException\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"OBJC_CLASS_$_DecodeException" = external global %struct._class_t
@"OBJC_EHTYPE_$_DecodeException" = weak global %struct._objc_typeinfo { ptr getelementptr inbounds (ptr, ptr @objc_ehtype_vtable, i32 2), ptr @OBJC_CLASS_NAME_, ptr @"OBJC_CLASS_$_DecodeException" }, align 8
@OBJC_METH_VAR_NAME_.13 = private unnamed_addr constant [7 x i8] c"decode\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.14 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.13, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.15 = private unnamed_addr constant [19 x i8] c"storeImage:forKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.16 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.15, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.17 = private unnamed_addr constant [7 x i8] c"reason\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.18 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.17, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.19 = private unnamed_addr constant [6 x i8] c"close\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.20 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.19, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@_objc_empty_cache = external global %struct._objc_cache
@"OBJC_METACLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.21 = private unnamed_addr constant [11 x i8] c"ImageCache\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"_OBJC_METACLASS_RO_$_ImageCache" = internal global %struct._class_ro_t { i32 389, i32 40, i32 40, ptr null, ptr @OBJC_CLASS_NAME_.21, ptr null, ptr null, ptr null, ptr null, ptr null }, section "__DATA, __objc_const", align 8
@"OBJC_METACLASS_$_ImageCache" = global %struct._class_t { ptr @"OBJC_METACLASS_$_NSObject", ptr @"OBJC_METACLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_METACLASS_RO_$_ImageCache" }, section "__DATA, __objc_data", align 8
@"OBJC_CLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.22 = private unnamed_addr constant [2 x i8] c"\02\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_ = private unnamed_addr constant [11 x i8] c"@24@0:8@16\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.23 = private unnamed_addr constant [14 x i8] c"v32@0:8@16@24\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.24 = private unnamed_addr constant [13 x i8] c"imageForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [14 x i8] c".cxx_destruct\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.26 = private unnamed_addr constant [8 x i8] c"v16@0:8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_METHODS_ImageCache" = internal global { i32, i32, [4 x %struct._objc_method] } { i32 24, i32 4, [4 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[ImageCache cachedImageForKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_METH_VAR_TYPE_.23, ptr @"\01-[ImageCache storeImage:forKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[ImageCache imageForKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.26, ptr @"\01-[ImageCache .cxx_destruct]" }] }, section "__DATA, __objc_const", align 8
@"OBJC_IVAR_$_ImageCache._images" = hidden constant i64 0, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.27 = private unnamed_addr constant [8 x i8] c"_images\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.28 = private unnamed_addr constant [9 x i8] c"@\22Table\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_ImageCache._placeholder" = hidden constant i64 8, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.29 = private unnamed_addr constant [13 x i8] c"_placeholder\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.30 = private unnamed_addr constant [2 x i8] c"@\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_ImageCache._limit" = hidden constant i64 16, section "__DATA, __objc_ivar", align 8
@OBJC_METH_VAR_NAME_.31 = private unnamed_addr constant [7 x i8] c"_limit\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.32 = private unnamed_addr constant [2 x i8] c"I\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_VARIABLES_ImageCache" = internal global { i32, i32, [3 x %struct._ivar_t] } { i32 32, i32 3, [3 x %struct._ivar_t] [%struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._images", ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._placeholder", ptr @OBJC_METH_VAR_NAME_.29, ptr @OBJC_METH_VAR_TYPE_.30, i32 3, i32 8 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._limit", ptr @OBJC_METH_VAR_NAME_.31, ptr @OBJC_METH_VAR_TYPE_.32, i32 2, i32 4 }] }, section "__DATA, __objc_const", align 8
@"_OBJC_CLASS_RO_$_ImageCache" = internal global %struct._class_ro_t { i32 388, i32 0, i32 20, ptr @OBJC_CLASS_NAME_.22, ptr @OBJC_CLASS_NAME_.21, ptr @"_OBJC_$_INSTANCE_METHODS_ImageCache", ptr null, ptr @"_OBJC_$_INSTANCE_VARIABLES_ImageCache", ptr null, ptr null }, section "__DATA, __objc_const", align 8
@"OBJC_CLASS_$_ImageCache" = global %struct._class_t { ptr @"OBJC_METACLASS_$_ImageCache", ptr @"OBJC_CLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_CLASS_RO_$_ImageCache" }, section "__DATA, __objc_data", align 8
@"OBJC_LABEL_CLASS_$" = private global [1 x ptr] [ptr @"OBJC_CLASS_$_ImageCache"], section "__DATA,__objc_classlist,regular,no_dead_strip", align 8
@llvm.compiler.used = appending global [40 x ptr] [ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_SELECTOR_REFERENCES_.10, ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_SELECTOR_REFERENCES_.12, ptr @OBJC_CLASS_NAME_, ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_SELECTOR_REFERENCES_.14, ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_SELECTOR_REFERENCES_.16, ptr @OBJC_METH_VAR_NAME_.17, ptr @OBJC_SELECTOR_REFERENCES_.18, ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_SELECTOR_REFERENCES_.20, ptr @OBJC_CLASS_NAME_.21, ptr @OBJC_CLASS_NAME_.22, ptr @OBJC_METH_VAR_TYPE_, ptr @OBJC_METH_VAR_TYPE_.23, ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.26, ptr @"_OBJC_$_INSTANCE_METHODS_ImageCache", ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, ptr @OBJC_METH_VAR_NAME_.29, ptr @OBJC_METH_VAR_TYPE_.30, ptr @OBJC_METH_VAR_NAME_.31, ptr @OBJC_METH_VAR_TYPE_.32, ptr @"_OBJC_$_INSTANCE_VARIABLES_ImageCache", ptr @"OBJC_LABEL_CLASS_$"], section "llvm.metadata"

; Function Attrs: ssp uwtable
define internal ptr @"\01-[ImageCache cachedImageForKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %key) #1
  %1 = call ptr @llvm.objc.retain(ptr %self) #1
  %2 = call i32 @objc_sync_enter(ptr %1) #1
  %3 = load ptr, ptr %self, align 8, !tbaa !14
  %4 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !invariant.load !15
  %call1 = invoke ptr @objc_msgSend(ptr noundef %3, ptr noundef %4, ptr noundef %0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #1
  %5 = call i32 @objc_sync_exit(ptr %1) #1
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  %6 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %call1) #1
  ret ptr %6

lpad:                                             ; preds = %entry
  %7 = landingpad { ptr, i32 }
          cleanup
  %8 = extractvalue { ptr, i32 } %7, 0
  %9 = extractvalue { ptr, i32 } %7, 1
  %10 = call i32 @objc_sync_exit(ptr %1) #1
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  resume { ptr, i32 } %7
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #1

declare i32 @objc_sync_enter(ptr)

declare i32 @objc_sync_exit(ptr)

; Function Attrs: nonlazybind
declare ptr @objc_msgSend(ptr, ptr, ...) #2

declare i32 @__objc_personality_v0(...)

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp uwtable
define internal void @"\01-[ImageCache storeImage:forKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %image, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #1
  %1 = call ptr @llvm.objc.retain(ptr %key) #1
  %2 = load ptr, ptr %self, align 8, !tbaa !14
  %3 = call ptr @llvm.objc.retain(ptr %2) #1
  %4 = call ptr @llvm.objc.retain(ptr %self) #1
  %5 = call i32 @objc_sync_enter(ptr %4) #1
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 8, !invariant.load !15
  invoke void @objc_msgSend(ptr noundef %3, ptr noundef %6, ptr noundef %0, ptr noundef %1)
          to label %while.cond unwind label %lpad

while.cond:                                       ; preds = %entry, %invoke.cont7
  %7 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 8, !invariant.load !15
  %call = invoke i32 @objc_msgSend(ptr noundef %3, ptr noundef %7)
          to label %invoke.cont1 unwind label %lpad

invoke.cont1:                                     ; preds = %while.cond
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i64 16
  %8 = load i32, ptr %add.ptr2, align 4, !tbaa !10
  %cmp = icmp ugt i32 %call, %8
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %invoke.cont1
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !invariant.load !15
  %call45 = invoke ptr @objc_msgSend(ptr noundef %3, ptr noundef %9) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont3 unwind label %lpad

invoke.cont3:                                     ; preds = %while.body
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call45) #1
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 8, !invariant.load !15
  invoke void @objc_msgSend(ptr noundef %3, ptr noundef %10, ptr noundef %call45)
          to label %invoke.cont7 unwind label %lpad6

invoke.cont7:                                     ; preds = %invoke.cont3
  call void @llvm.objc.release(ptr %call45) #1, !clang.imprecise_release !15
  br label %while.cond, !llvm.loop !16

lpad:                                             ; preds = %while.body, %while.cond, %entry
  %11 = landingpad { ptr, i32 }
          cleanup
  %12 = extractvalue { ptr, i32 } %11, 0
  %13 = extractvalue { ptr, i32 } %11, 1
  br label %ehcleanup

lpad6:                                            ; preds = %invoke.cont3
  %14 = landingpad { ptr, i32 }
          cleanup
  %15 = extractvalue { ptr, i32 } %14, 0
  %16 = extractvalue { ptr, i32 } %14, 1
  call void @llvm.objc.release(ptr %call45) #1, !clang.imprecise_release !15
  br label %ehcleanup

while.end:                                        ; preds = %invoke.cont1
  %17 = call i32 @objc_sync_exit(ptr %4) #1
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %3) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  ret void

ehcleanup:                                        ; preds = %lpad6, %lpad
  %exn.slot.0 = phi ptr [ %15, %lpad6 ], [ %12, %lpad ]
  %ehselector.slot.0 = phi i32 [ %16, %lpad6 ], [ %13, %lpad ]
  %18 = call i32 @objc_sync_exit(ptr %4) #1
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %3) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0
  %lpad.val13 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1
  resume { ptr, i32 } %lpad.val13
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: ssp uwtable
define internal ptr @"\01-[ImageCache imageForKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %key) #1
  %1 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 8, !invariant.load !15
  %call1 = invoke ptr @objc_msgSend(ptr noundef %self, ptr noundef %1, ptr noundef %0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #1
  %tobool = icmp ne ptr %call1, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %invoke.cont
  %2 = call ptr @llvm.objc.retain(ptr %call1) #1
  br label %cleanup27

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  br label %ehcleanup30

if.end:                                           ; preds = %invoke.cont
  %6 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 8
  %7 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.12, align 8, !invariant.load !15
  %call4 = invoke ptr @objc_msgSend(ptr noundef %6, ptr noundef %7, ptr noundef %0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont3 unwind label %lpad2

invoke.cont3:                                     ; preds = %if.end
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call4) #1
  %8 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.14, align 8, !invariant.load !15
  %call7 = invoke ptr @objc_msgSend(ptr noundef %call4, ptr noundef %8) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont3
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call7) #1
  call void @llvm.objc.release(ptr %call1) #1, !clang.imprecise_release !15
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.16, align 8, !invariant.load !15
  invoke void @objc_msgSend(ptr noundef %self, ptr noundef %9, ptr noundef %call7, ptr noundef %0)
          to label %cleanup unwind label %lpad5

cleanup:                                          ; preds = %invoke.cont6, %finally.catchall, %invoke.cont13
  %image.2 = phi ptr [ %image.1, %finally.catchall ], [ %22, %invoke.cont13 ], [ %call7, %invoke.cont6 ]
  %finally.for-eh.0 = phi i1 [ true, %finally.catchall ], [ false, %invoke.cont13 ], [ false, %invoke.cont6 ]
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.20, align 8, !invariant.load !15
  invoke void @objc_msgSend(ptr noundef %call4, ptr noundef %10)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %cleanup
  br i1 %finally.for-eh.0, label %finally.rethrow, label %eh.cont

finally.rethrow:                                  ; preds = %invoke.cont18
  invoke void @objc_exception_rethrow()
          to label %invoke.cont19 unwind label %lpad17

invoke.cont19:                                    ; preds = %finally.rethrow
  unreachable

eh.cont:                                          ; preds = %invoke.cont18
  %11 = call ptr @llvm.objc.retain(ptr %image.2) #1
  call void @llvm.objc.release(ptr %call4) #1, !clang.imprecise_release !15
  br label %cleanup27

lpad2:                                            ; preds = %if.end
  %12 = landingpad { ptr, i32 }
          cleanup
  %13 = extractvalue { ptr, i32 } %12, 0
  %14 = extractvalue { ptr, i32 } %12, 1
  br label %ehcleanup26

lpad5:                                            ; preds = %invoke.cont6, %invoke.cont3
  %image.1 = phi ptr [ %call7, %invoke.cont6 ], [ %call1, %invoke.cont3 ]
  %15 = landingpad { ptr, i32 }
          catch ptr @"OBJC_EHTYPE_$_DecodeException"
          catch ptr null
  %16 = extractvalue { ptr, i32 } %15, 0
  %17 = extractvalue { ptr, i32 } %15, 1
  %18 = call i32 @llvm.eh.typeid.for.p0(ptr @"OBJC_EHTYPE_$_DecodeException") #1
  %matches = icmp eq i32 %17, %18
  br i1 %matches, label %catch, label %finally.catchall

catch:                                            ; preds = %lpad5
  %exn.adjusted = call ptr @objc_begin_catch(ptr %16) #1
  %19 = call ptr @llvm.objc.retain(ptr %exn.adjusted) #1
  %20 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.18, align 8, !invariant.load !15
  %call11 = invoke ptr @objc_msgSend(ptr noundef %19, ptr noundef %20) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont10 unwind label %lpad9

invoke.cont10:                                    ; preds = %catch
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call11) #1
  invoke void @log_failure(ptr noundef %0, ptr noundef %call11)
          to label %invoke.cont13 unwind label %lpad12

invoke.cont13:                                    ; preds = %invoke.cont10
  call void @llvm.objc.release(ptr %call11) #1, !clang.imprecise_release !15
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8
  %21 = load ptr, ptr %add.ptr, align 8, !tbaa !14
  %22 = call ptr @llvm.objc.retain(ptr %21) #1
  call void @llvm.objc.release(ptr %image.1) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %19) #1, !clang.imprecise_release !15
  call void @objc_end_catch() #1
  br label %cleanup

lpad9:                                            ; preds = %catch
  %23 = landingpad { ptr, i32 }
          catch ptr null
  %24 = extractvalue { ptr, i32 } %23, 0
  br label %ehcleanup

lpad12:                                           ; preds = %invoke.cont10
  %25 = landingpad { ptr, i32 }
          catch ptr null
  %26 = extractvalue { ptr, i32 } %25, 0
  call void @llvm.objc.release(ptr %call11) #1, !clang.imprecise_release !15
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad12, %lpad9
  %exn.slot.3 = phi ptr [ %26, %lpad12 ], [ %24, %lpad9 ]
  call void @llvm.objc.release(ptr %19) #1, !clang.imprecise_release !15
  call void @objc_end_catch() #1
  br label %finally.catchall

finally.catchall:                                 ; preds = %ehcleanup, %lpad5
  %exn.slot.2 = phi ptr [ %exn.slot.3, %ehcleanup ], [ %16, %lpad5 ]
  %27 = call ptr @objc_begin_catch(ptr %exn.slot.2) #1
  br label %cleanup

lpad17:                                           ; preds = %finally.rethrow, %cleanup
  %28 = landingpad { ptr, i32 }
          cleanup
  %29 = extractvalue { ptr, i32 } %28, 0
  %30 = extractvalue { ptr, i32 } %28, 1
  br i1 %finally.for-eh.0, label %finally.endcatch21, label %finally.cleanup.cont

finally.endcatch21:                               ; preds = %lpad17
  invoke void @objc_end_catch()
          to label %finally.cleanup.cont unwind label %terminate.lpad

finally.cleanup.cont:                             ; preds = %finally.endcatch21, %lpad17
  call void @llvm.objc.release(ptr %call4) #1, !clang.imprecise_release !15
  br label %ehcleanup26

ehcleanup26:                                      ; preds = %finally.cleanup.cont, %lpad2
  %exn.slot.1 = phi ptr [ %29, %finally.cleanup.cont ], [ %13, %lpad2 ]
  %ehselector.slot.1 = phi i32 [ %30, %finally.cleanup.cont ], [ %14, %lpad2 ]
  %image.3 = phi ptr [ %image.2, %finally.cleanup.cont ], [ %call1, %lpad2 ]
  call void @llvm.objc.release(ptr %image.3) #1, !clang.imprecise_release !15
  br label %ehcleanup30

cleanup27:                                        ; preds = %eh.cont, %if.then
  %image.0 = phi ptr [ %call1, %if.then ], [ %image.2, %eh.cont ]
  %retval.0 = phi ptr [ %2, %if.then ], [ %11, %eh.cont ]
  call void @llvm.objc.release(ptr %image.0) #1, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  %31 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %retval.0) #1
  ret ptr %31

ehcleanup30:                                      ; preds = %ehcleanup26, %lpad
  %exn.slot.0 = phi ptr [ %exn.slot.1, %ehcleanup26 ], [ %4, %lpad ]
  %ehselector.slot.0 = phi i32 [ %ehselector.slot.1, %ehcleanup26 ], [ %5, %lpad ]
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !15
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0
  %lpad.val35 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1
  resume { ptr, i32 } %lpad.val35

terminate.lpad:                                   ; preds = %finally.endcatch21
  %32 = landingpad { ptr, i32 }
          catch ptr null
  call void @objc_terminate() #7
  unreachable
}

declare ptr @objc_begin_catch(ptr)

declare void @objc_end_catch()

declare void @objc_exception_rethrow()

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare void @log_failure(ptr noundef, ptr noundef) #6

declare void @objc_terminate()

; Function Attrs: ssp uwtable
define internal void @"\01-[ImageCache .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i64 8
  call void @llvm.objc.storeStrong(ptr %add.ptr, ptr null) #1
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind memory(none) }
attributes #6 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #7 = { noreturn nounwind }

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
!14 = !{!12, !12, i64 0}
!15 = !{}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
