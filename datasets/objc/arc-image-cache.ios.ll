; description: @synchronized, @catch and @finally, with releases on the unwind paths
; study: arc
; source: arc-image-cache.m
; flags: --target=armv7-apple-ios9 -fobjc-arc -O2 -Xclang -disable-llvm-passes -fobjc-arc-exceptions
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-image-cache.m"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct._objc_typeinfo = type { ptr, ptr, ptr }
%struct._objc_cache = type opaque
%struct._class_ro_t = type { i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }
%struct._objc_method = type { ptr, ptr, ptr }
%struct._ivar_t = type { ptr, ptr, ptr, i32, i32 }

@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [14 x i8] c"objectForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [18 x i8] c"setObject:forKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [6 x i8] c"count\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [10 x i8] c"oldestKey\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [20 x i8] c"removeObjectForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.9 = private unnamed_addr constant [19 x i8] c"cachedImageForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.10 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.9, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@"OBJC_CLASS_$_Decoder" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_Decoder", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [15 x i8] c"decoderForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.12 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.11, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@objc_ehtype_vtable = external global ptr
@OBJC_CLASS_NAME_ = private unnamed_addr constant [16 x i8] c"DecodeException\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"OBJC_CLASS_$_DecodeException" = external global %struct._class_t
@"OBJC_EHTYPE_$_DecodeException" = weak global %struct._objc_typeinfo { ptr getelementptr inbounds (ptr, ptr @objc_ehtype_vtable, i32 2), ptr @OBJC_CLASS_NAME_, ptr @"OBJC_CLASS_$_DecodeException" }, align 4
@OBJC_METH_VAR_NAME_.13 = private unnamed_addr constant [7 x i8] c"decode\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.14 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.13, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.15 = private unnamed_addr constant [19 x i8] c"storeImage:forKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.16 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.15, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.17 = private unnamed_addr constant [7 x i8] c"reason\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.18 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.17, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@OBJC_METH_VAR_NAME_.19 = private unnamed_addr constant [6 x i8] c"close\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.20 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.19, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 4
@_objc_empty_cache = external global %struct._objc_cache
@"OBJC_METACLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.21 = private unnamed_addr constant [11 x i8] c"ImageCache\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@"_OBJC_METACLASS_RO_$_ImageCache" = internal global %struct._class_ro_t { i32 389, i32 20, i32 20, ptr null, ptr @OBJC_CLASS_NAME_.21, ptr null, ptr null, ptr null, ptr null, ptr null }, section "__DATA, __objc_const", align 4
@"OBJC_METACLASS_$_ImageCache" = global %struct._class_t { ptr @"OBJC_METACLASS_$_NSObject", ptr @"OBJC_METACLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_METACLASS_RO_$_ImageCache" }, section "__DATA, __objc_data", align 4
@"OBJC_CLASS_$_NSObject" = external global %struct._class_t
@OBJC_CLASS_NAME_.22 = private unnamed_addr constant [2 x i8] c"\02\00", section "__TEXT,__objc_classname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_ = private unnamed_addr constant [10 x i8] c"@12@0:4@8\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.23 = private unnamed_addr constant [13 x i8] c"v16@0:4@8@12\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.24 = private unnamed_addr constant [13 x i8] c"imageForKey:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_NAME_.25 = private unnamed_addr constant [14 x i8] c".cxx_destruct\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.26 = private unnamed_addr constant [7 x i8] c"v8@0:4\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_METHODS_ImageCache" = internal global { i32, i32, [4 x %struct._objc_method] } { i32 12, i32 4, [4 x %struct._objc_method] [%struct._objc_method { ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[ImageCache cachedImageForKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_METH_VAR_TYPE_.23, ptr @"\01-[ImageCache storeImage:forKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_TYPE_, ptr @"\01-[ImageCache imageForKey:]" }, %struct._objc_method { ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.26, ptr @"\01-[ImageCache .cxx_destruct]" }] }, section "__DATA, __objc_const", align 4
@"OBJC_IVAR_$_ImageCache._images" = hidden constant i32 0, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.27 = private unnamed_addr constant [8 x i8] c"_images\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.28 = private unnamed_addr constant [9 x i8] c"@\22Table\22\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_ImageCache._placeholder" = hidden constant i32 4, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.29 = private unnamed_addr constant [13 x i8] c"_placeholder\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.30 = private unnamed_addr constant [2 x i8] c"@\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"OBJC_IVAR_$_ImageCache._limit" = hidden constant i32 8, section "__DATA, __objc_ivar", align 4
@OBJC_METH_VAR_NAME_.31 = private unnamed_addr constant [7 x i8] c"_limit\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_METH_VAR_TYPE_.32 = private unnamed_addr constant [2 x i8] c"I\00", section "__TEXT,__objc_methtype,cstring_literals", align 1
@"_OBJC_$_INSTANCE_VARIABLES_ImageCache" = internal global { i32, i32, [3 x %struct._ivar_t] } { i32 20, i32 3, [3 x %struct._ivar_t] [%struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._images", ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._placeholder", ptr @OBJC_METH_VAR_NAME_.29, ptr @OBJC_METH_VAR_TYPE_.30, i32 2, i32 4 }, %struct._ivar_t { ptr @"OBJC_IVAR_$_ImageCache._limit", ptr @OBJC_METH_VAR_NAME_.31, ptr @OBJC_METH_VAR_TYPE_.32, i32 2, i32 4 }] }, section "__DATA, __objc_const", align 4
@"_OBJC_CLASS_RO_$_ImageCache" = internal global %struct._class_ro_t { i32 388, i32 0, i32 12, ptr @OBJC_CLASS_NAME_.22, ptr @OBJC_CLASS_NAME_.21, ptr @"_OBJC_$_INSTANCE_METHODS_ImageCache", ptr null, ptr @"_OBJC_$_INSTANCE_VARIABLES_ImageCache", ptr null, ptr null }, section "__DATA, __objc_const", align 4
@"OBJC_CLASS_$_ImageCache" = global %struct._class_t { ptr @"OBJC_METACLASS_$_ImageCache", ptr @"OBJC_CLASS_$_NSObject", ptr @_objc_empty_cache, ptr null, ptr @"_OBJC_CLASS_RO_$_ImageCache" }, section "__DATA, __objc_data", align 4
@"OBJC_LABEL_CLASS_$" = private global [1 x ptr] [ptr @"OBJC_CLASS_$_ImageCache"], section "__DATA,__objc_classlist,regular,no_dead_strip", align 4
@llvm.compiler.used = appending global [40 x ptr] [ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.9, ptr @OBJC_SELECTOR_REFERENCES_.10, ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_SELECTOR_REFERENCES_.12, ptr @OBJC_CLASS_NAME_, ptr @OBJC_METH_VAR_NAME_.13, ptr @OBJC_SELECTOR_REFERENCES_.14, ptr @OBJC_METH_VAR_NAME_.15, ptr @OBJC_SELECTOR_REFERENCES_.16, ptr @OBJC_METH_VAR_NAME_.17, ptr @OBJC_SELECTOR_REFERENCES_.18, ptr @OBJC_METH_VAR_NAME_.19, ptr @OBJC_SELECTOR_REFERENCES_.20, ptr @OBJC_CLASS_NAME_.21, ptr @OBJC_CLASS_NAME_.22, ptr @OBJC_METH_VAR_TYPE_, ptr @OBJC_METH_VAR_TYPE_.23, ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_METH_VAR_NAME_.25, ptr @OBJC_METH_VAR_TYPE_.26, ptr @"_OBJC_$_INSTANCE_METHODS_ImageCache", ptr @OBJC_METH_VAR_NAME_.27, ptr @OBJC_METH_VAR_TYPE_.28, ptr @OBJC_METH_VAR_NAME_.29, ptr @OBJC_METH_VAR_TYPE_.30, ptr @OBJC_METH_VAR_NAME_.31, ptr @OBJC_METH_VAR_TYPE_.32, ptr @"_OBJC_$_INSTANCE_VARIABLES_ImageCache", ptr @"OBJC_LABEL_CLASS_$"], section "llvm.metadata"

; Function Attrs: ssp
define internal ptr @"\01-[ImageCache cachedImageForKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %key) #1
  %1 = call ptr @llvm.objc.retain(ptr %self) #1
  %2 = call i32 @objc_sync_enter(ptr %1) #1
  %3 = load ptr, ptr %self, align 4, !tbaa !15
  %4 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 4, !invariant.load !16
  %call = invoke ptr @objc_msgSend(ptr noundef %3, ptr noundef %4, ptr noundef %0)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %5 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call) #1
  %6 = call i32 @objc_sync_exit(ptr %1) #1
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  %7 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %5) #1
  ret ptr %7

lpad:                                             ; preds = %entry
  %8 = landingpad { ptr, i32 }
          cleanup
  %9 = extractvalue { ptr, i32 } %8, 0
  %10 = extractvalue { ptr, i32 } %8, 1
  %11 = call i32 @objc_sync_exit(ptr %1) #1
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  resume { ptr, i32 } %8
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

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #1

; Function Attrs: ssp
define internal void @"\01-[ImageCache storeImage:forKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %image, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #1
  %1 = call ptr @llvm.objc.retain(ptr %key) #1
  %2 = load ptr, ptr %self, align 4, !tbaa !15
  %3 = call ptr @llvm.objc.retain(ptr %2) #1
  %4 = call ptr @llvm.objc.retain(ptr %self) #1
  %5 = call i32 @objc_sync_enter(ptr %4) #1
  %6 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 4, !invariant.load !16
  invoke void @objc_msgSend(ptr noundef %3, ptr noundef %6, ptr noundef %0, ptr noundef %1)
          to label %while.cond unwind label %lpad

while.cond:                                       ; preds = %entry, %invoke.cont6
  %7 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 4, !invariant.load !16
  %call = invoke i32 @objc_msgSend(ptr noundef %3, ptr noundef %7)
          to label %invoke.cont1 unwind label %lpad

invoke.cont1:                                     ; preds = %while.cond
  %add.ptr2 = getelementptr inbounds i8, ptr %self, i32 8
  %8 = load i32, ptr %add.ptr2, align 4, !tbaa !11
  %cmp = icmp ugt i32 %call, %8
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %invoke.cont1
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 4, !invariant.load !16
  %call4 = invoke ptr @objc_msgSend(ptr noundef %3, ptr noundef %9)
          to label %invoke.cont3 unwind label %lpad

invoke.cont3:                                     ; preds = %while.body
  %10 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call4) #1
  %11 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 4, !invariant.load !16
  invoke void @objc_msgSend(ptr noundef %3, ptr noundef %11, ptr noundef %10)
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont3
  call void @llvm.objc.release(ptr %10) #1, !clang.imprecise_release !16
  br label %while.cond, !llvm.loop !17

lpad:                                             ; preds = %while.body, %while.cond, %entry
  %12 = landingpad { ptr, i32 }
          cleanup
  %13 = extractvalue { ptr, i32 } %12, 0
  %14 = extractvalue { ptr, i32 } %12, 1
  br label %ehcleanup

lpad5:                                            ; preds = %invoke.cont3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  %17 = extractvalue { ptr, i32 } %15, 1
  call void @llvm.objc.release(ptr %10) #1, !clang.imprecise_release !16
  br label %ehcleanup

while.end:                                        ; preds = %invoke.cont1
  %18 = call i32 @objc_sync_exit(ptr %4) #1
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %3) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  ret void

ehcleanup:                                        ; preds = %lpad5, %lpad
  %exn.slot.0 = phi ptr [ %16, %lpad5 ], [ %13, %lpad ]
  %ehselector.slot.0 = phi i32 [ %17, %lpad5 ], [ %14, %lpad ]
  %19 = call i32 @objc_sync_exit(ptr %4) #1
  call void @llvm.objc.release(ptr %4) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %3) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %1) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0
  %lpad.val12 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1
  resume { ptr, i32 } %lpad.val12
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: ssp
define internal ptr @"\01-[ImageCache imageForKey:]"(ptr noundef %self, ptr noundef %_cmd, ptr noundef %key) #0 personality ptr @__objc_personality_v0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %key) #1
  %1 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.10, align 4, !invariant.load !16
  %call = invoke ptr @objc_msgSend(ptr noundef %self, ptr noundef %1, ptr noundef %0)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %2 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call) #1
  %tobool = icmp ne ptr %2, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %invoke.cont
  %3 = call ptr @llvm.objc.retain(ptr %2) #1
  br label %cleanup26

lpad:                                             ; preds = %entry
  %4 = landingpad { ptr, i32 }
          cleanup
  %5 = extractvalue { ptr, i32 } %4, 0
  %6 = extractvalue { ptr, i32 } %4, 1
  br label %ehcleanup29

if.end:                                           ; preds = %invoke.cont
  %7 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 4
  %8 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.12, align 4, !invariant.load !16
  %call3 = invoke ptr @objc_msgSend(ptr noundef %7, ptr noundef %8, ptr noundef %0)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %if.end
  %9 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call3) #1
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.14, align 4, !invariant.load !16
  %call6 = invoke ptr @objc_msgSend(ptr noundef %9, ptr noundef %10)
          to label %invoke.cont5 unwind label %lpad4

invoke.cont5:                                     ; preds = %invoke.cont2
  %11 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call6) #1
  call void @llvm.objc.release(ptr %2) #1, !clang.imprecise_release !16
  %12 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.16, align 4, !invariant.load !16
  invoke void @objc_msgSend(ptr noundef %self, ptr noundef %12, ptr noundef %11, ptr noundef %0)
          to label %cleanup unwind label %lpad4

cleanup:                                          ; preds = %invoke.cont5, %finally.catchall, %invoke.cont12
  %image.2 = phi ptr [ %image.1, %finally.catchall ], [ %26, %invoke.cont12 ], [ %11, %invoke.cont5 ]
  %finally.for-eh.0 = phi i1 [ true, %finally.catchall ], [ false, %invoke.cont12 ], [ false, %invoke.cont5 ]
  %13 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.20, align 4, !invariant.load !16
  invoke void @objc_msgSend(ptr noundef %9, ptr noundef %13)
          to label %invoke.cont17 unwind label %lpad16

invoke.cont17:                                    ; preds = %cleanup
  br i1 %finally.for-eh.0, label %finally.rethrow, label %eh.cont

finally.rethrow:                                  ; preds = %invoke.cont17
  invoke void @objc_exception_rethrow()
          to label %invoke.cont18 unwind label %lpad16

invoke.cont18:                                    ; preds = %finally.rethrow
  unreachable

eh.cont:                                          ; preds = %invoke.cont17
  %14 = call ptr @llvm.objc.retain(ptr %image.2) #1
  call void @llvm.objc.release(ptr %9) #1, !clang.imprecise_release !16
  br label %cleanup26

lpad1:                                            ; preds = %if.end
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  %17 = extractvalue { ptr, i32 } %15, 1
  br label %ehcleanup25

lpad4:                                            ; preds = %invoke.cont5, %invoke.cont2
  %image.1 = phi ptr [ %11, %invoke.cont5 ], [ %2, %invoke.cont2 ]
  %18 = landingpad { ptr, i32 }
          catch ptr @"OBJC_EHTYPE_$_DecodeException"
          catch ptr null
  %19 = extractvalue { ptr, i32 } %18, 0
  %20 = extractvalue { ptr, i32 } %18, 1
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @"OBJC_EHTYPE_$_DecodeException") #1
  %matches = icmp eq i32 %20, %21
  br i1 %matches, label %catch, label %finally.catchall

catch:                                            ; preds = %lpad4
  %exn.adjusted = call ptr @objc_begin_catch(ptr %19) #1
  %22 = call ptr @llvm.objc.retain(ptr %exn.adjusted) #1
  %23 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.18, align 4, !invariant.load !16
  %call10 = invoke ptr @objc_msgSend(ptr noundef %22, ptr noundef %23)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %catch
  %24 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %call10) #1
  invoke void @log_failure(ptr noundef %0, ptr noundef %24)
          to label %invoke.cont12 unwind label %lpad11

invoke.cont12:                                    ; preds = %invoke.cont9
  call void @llvm.objc.release(ptr %24) #1, !clang.imprecise_release !16
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 4
  %25 = load ptr, ptr %add.ptr, align 4, !tbaa !15
  %26 = call ptr @llvm.objc.retain(ptr %25) #1
  call void @llvm.objc.release(ptr %image.1) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %22) #1, !clang.imprecise_release !16
  call void @objc_end_catch() #1
  br label %cleanup

lpad8:                                            ; preds = %catch
  %27 = landingpad { ptr, i32 }
          catch ptr null
  %28 = extractvalue { ptr, i32 } %27, 0
  br label %ehcleanup

lpad11:                                           ; preds = %invoke.cont9
  %29 = landingpad { ptr, i32 }
          catch ptr null
  %30 = extractvalue { ptr, i32 } %29, 0
  call void @llvm.objc.release(ptr %24) #1, !clang.imprecise_release !16
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad11, %lpad8
  %exn.slot.3 = phi ptr [ %30, %lpad11 ], [ %28, %lpad8 ]
  call void @llvm.objc.release(ptr %22) #1, !clang.imprecise_release !16
  call void @objc_end_catch() #1
  br label %finally.catchall

finally.catchall:                                 ; preds = %ehcleanup, %lpad4
  %exn.slot.2 = phi ptr [ %exn.slot.3, %ehcleanup ], [ %19, %lpad4 ]
  %31 = call ptr @objc_begin_catch(ptr %exn.slot.2) #1
  br label %cleanup

lpad16:                                           ; preds = %finally.rethrow, %cleanup
  %32 = landingpad { ptr, i32 }
          cleanup
  %33 = extractvalue { ptr, i32 } %32, 0
  %34 = extractvalue { ptr, i32 } %32, 1
  br i1 %finally.for-eh.0, label %finally.endcatch20, label %finally.cleanup.cont

finally.endcatch20:                               ; preds = %lpad16
  invoke void @objc_end_catch()
          to label %finally.cleanup.cont unwind label %terminate.lpad

finally.cleanup.cont:                             ; preds = %finally.endcatch20, %lpad16
  call void @llvm.objc.release(ptr %9) #1, !clang.imprecise_release !16
  br label %ehcleanup25

ehcleanup25:                                      ; preds = %finally.cleanup.cont, %lpad1
  %exn.slot.1 = phi ptr [ %33, %finally.cleanup.cont ], [ %16, %lpad1 ]
  %ehselector.slot.1 = phi i32 [ %34, %finally.cleanup.cont ], [ %17, %lpad1 ]
  %image.3 = phi ptr [ %image.2, %finally.cleanup.cont ], [ %2, %lpad1 ]
  call void @llvm.objc.release(ptr %image.3) #1, !clang.imprecise_release !16
  br label %ehcleanup29

cleanup26:                                        ; preds = %eh.cont, %if.then
  %image.0 = phi ptr [ %2, %if.then ], [ %image.2, %eh.cont ]
  %retval.0 = phi ptr [ %3, %if.then ], [ %14, %eh.cont ]
  call void @llvm.objc.release(ptr %image.0) #1, !clang.imprecise_release !16
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  %35 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %retval.0) #1
  ret ptr %35

ehcleanup29:                                      ; preds = %ehcleanup25, %lpad
  %exn.slot.0 = phi ptr [ %exn.slot.1, %ehcleanup25 ], [ %5, %lpad ]
  %ehselector.slot.0 = phi i32 [ %ehselector.slot.1, %ehcleanup25 ], [ %6, %lpad ]
  call void @llvm.objc.release(ptr %0) #1, !clang.imprecise_release !16
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0
  %lpad.val34 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1
  resume { ptr, i32 } %lpad.val34

terminate.lpad:                                   ; preds = %finally.endcatch20
  %36 = landingpad { ptr, i32 }
          catch ptr null
  call void @objc_terminate() #6
  unreachable
}

declare ptr @objc_begin_catch(ptr)

declare void @objc_end_catch()

declare void @objc_exception_rethrow()

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #4

declare void @log_failure(ptr noundef, ptr noundef) #5

declare void @objc_terminate()

; Function Attrs: ssp
define internal void @"\01-[ImageCache .cxx_destruct]"(ptr noundef %self, ptr noundef %_cmd) #0 {
entry:
  %add.ptr = getelementptr inbounds i8, ptr %self, i32 4
  call void @llvm.objc.storeStrong(ptr %add.ptr, ptr null) #1
  call void @llvm.objc.storeStrong(ptr %self, ptr null) #1
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.storeStrong(ptr, ptr) #1

attributes #0 = { ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nounwind }
attributes #2 = { nonlazybind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind memory(none) }
attributes #5 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #6 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10}
!llvm.errno.tbaa = !{!11}

!0 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09r7, r7\09\09// marker for objc_retainAutoreleaseReturnValue"}
!1 = !{i32 1, !"Objective-C Version", i32 2}
!2 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!3 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!4 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!5 = !{i32 1, !"Objective-C Class Properties", i32 64}
!6 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 1, !"min_enum_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"frame-pointer", i32 4}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = !{!13, !13, i64 0}
!16 = !{}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.mustprogress"}
