; description: Fast enumeration, a pool for each line and an error out-parameter, with many exits
; study: arc
; source: arc-ini-parser.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -fobjc-arc-exceptions -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-ini-parser.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

%struct._class_t = type { ptr, ptr, ptr, ptr, ptr }
%struct.__NSConstantString_tag = type { ptr, i32, ptr, i64 }
%struct.__objcFastEnumerationState = type { i64, ptr, ptr, [5 x i64] }

@"OBJC_CLASS_$_NSMutableDictionary" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_" = internal global ptr @"OBJC_CLASS_$_NSMutableDictionary", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_ = private unnamed_addr constant [4 x i8] c"new\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_ = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@__CFConstantStringClassReference = external global [0 x i32]
@.str = private unnamed_addr constant [2 x i8] c"\0A\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_ = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str, i64 1 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.1 = private unnamed_addr constant [29 x i8] c"componentsSeparatedByString:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.2 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.1, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.3 = private unnamed_addr constant [43 x i8] c"countByEnumeratingWithState:objects:count:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.4 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.3, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.5 = private unnamed_addr constant [8 x i8] c"trimmed\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.6 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.5, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.7 = private unnamed_addr constant [7 x i8] c"length\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.8 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.7, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@.str.9 = private unnamed_addr constant [2 x i8] c"#\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.10 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.9, i64 1 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.11 = private unnamed_addr constant [11 x i8] c"hasPrefix:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.12 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.11, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@.str.13 = private unnamed_addr constant [2 x i8] c"[\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.14 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.13, i64 1 }, section "__DATA,__cfstring", align 8 #0
@.str.15 = private unnamed_addr constant [2 x i8] c"]\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.16 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.15, i64 1 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.17 = private unnamed_addr constant [22 x i8] c"substringBetween:and:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.18 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.17, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@"OBJC_CLASS_$_NSError" = external global %struct._class_t
@"OBJC_CLASSLIST_REFERENCES_$_.19" = internal global ptr @"OBJC_CLASS_$_NSError", section "__DATA,__objc_classrefs,regular,no_dead_strip", align 8
@.str.20 = private unnamed_addr constant [11 x i8] c"expected ]\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.21 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.20, i64 10 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.22 = private unnamed_addr constant [23 x i8] c"errorWithMessage:line:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.23 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.22, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.24 = private unnamed_addr constant [25 x i8] c"objectForKeyedSubscript:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.25 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.24, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@OBJC_METH_VAR_NAME_.26 = private unnamed_addr constant [29 x i8] c"setObject:forKeyedSubscript:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.27 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.26, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@.str.28 = private unnamed_addr constant [2 x i8] c"=\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.29 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.28, i64 1 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.30 = private unnamed_addr constant [6 x i8] c"count\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.31 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.30, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@.str.32 = private unnamed_addr constant [21 x i8] c"expected key = value\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.33 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.32, i64 20 }, section "__DATA,__cfstring", align 8 #0
@.str.34 = private unnamed_addr constant [19 x i8] c"expected a section\00", section "__TEXT,__cstring,cstring_literals", align 1
@_unnamed_cfstring_.35 = private global %struct.__NSConstantString_tag { ptr @__CFConstantStringClassReference, i32 1992, ptr @.str.34, i64 18 }, section "__DATA,__cfstring", align 8 #0
@OBJC_METH_VAR_NAME_.36 = private unnamed_addr constant [26 x i8] c"objectAtIndexedSubscript:\00", section "__TEXT,__objc_methname,cstring_literals", align 1
@OBJC_SELECTOR_REFERENCES_.37 = internal externally_initialized global ptr @OBJC_METH_VAR_NAME_.36, section "__DATA,__objc_selrefs,literal_pointers,no_dead_strip", align 8
@llvm.compiler.used = appending global [26 x ptr] [ptr @"OBJC_CLASSLIST_REFERENCES_$_", ptr @OBJC_METH_VAR_NAME_, ptr @OBJC_SELECTOR_REFERENCES_, ptr @OBJC_METH_VAR_NAME_.1, ptr @OBJC_SELECTOR_REFERENCES_.2, ptr @OBJC_METH_VAR_NAME_.3, ptr @OBJC_SELECTOR_REFERENCES_.4, ptr @OBJC_METH_VAR_NAME_.5, ptr @OBJC_SELECTOR_REFERENCES_.6, ptr @OBJC_METH_VAR_NAME_.7, ptr @OBJC_SELECTOR_REFERENCES_.8, ptr @OBJC_METH_VAR_NAME_.11, ptr @OBJC_SELECTOR_REFERENCES_.12, ptr @OBJC_METH_VAR_NAME_.17, ptr @OBJC_SELECTOR_REFERENCES_.18, ptr @"OBJC_CLASSLIST_REFERENCES_$_.19", ptr @OBJC_METH_VAR_NAME_.22, ptr @OBJC_SELECTOR_REFERENCES_.23, ptr @OBJC_METH_VAR_NAME_.24, ptr @OBJC_SELECTOR_REFERENCES_.25, ptr @OBJC_METH_VAR_NAME_.26, ptr @OBJC_SELECTOR_REFERENCES_.27, ptr @OBJC_METH_VAR_NAME_.30, ptr @OBJC_SELECTOR_REFERENCES_.31, ptr @OBJC_METH_VAR_NAME_.36, ptr @OBJC_SELECTOR_REFERENCES_.37], section "llvm.metadata"

; Function Attrs: ssp uwtable(sync)
define ptr @parse_settings(ptr noundef %text, ptr noundef %error) #1 personality ptr @__objc_personality_v0 !dbg !19 {
entry:
  %state.ptr = alloca %struct.__objcFastEnumerationState, align 8
  %items.ptr = alloca [16 x ptr], align 8
  %icr.temp = alloca ptr, align 8
  %0 = call ptr @llvm.objc.retain(ptr %text) #2
  %1 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 8, !dbg !22
  %2 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_, align 8, !dbg !22, !invariant.load !21
  %call = invoke ptr @objc_msgSend(ptr noundef %1, ptr noundef %2)
          to label %invoke.cont unwind label %lpad, !dbg !22

invoke.cont:                                      ; preds = %entry
  call void @llvm.memset.p0.i64(ptr align 8 %state.ptr, i8 0, i64 64, i1 false), !dbg !23
  %3 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.2, align 8, !dbg !24, !invariant.load !21
  %call34 = invoke ptr @objc_msgSend(ptr noundef %0, ptr noundef %3, ptr noundef @_unnamed_cfstring_) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont2 unwind label %lpad1, !dbg !24

invoke.cont2:                                     ; preds = %invoke.cont
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call34) #2, !dbg !23
  %4 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.4, align 8, !dbg !23, !invariant.load !21
  %call7 = invoke i64 @objc_msgSend(ptr noundef %call34, ptr noundef %4, ptr noundef %state.ptr, ptr noundef %items.ptr, i64 noundef 16)
          to label %invoke.cont6 unwind label %lpad5, !dbg !23

invoke.cont6:                                     ; preds = %invoke.cont2
  %iszero = icmp eq i64 %call7, 0, !dbg !23
  br i1 %iszero, label %cleanup111, label %forcoll.loopinit, !dbg !23

forcoll.loopinit:                                 ; preds = %invoke.cont6
  %mutationsptr.ptr = getelementptr inbounds nuw %struct.__objcFastEnumerationState, ptr %state.ptr, i32 0, i32 2, !dbg !23
  %mutationsptr = load ptr, ptr %mutationsptr.ptr, align 8, !dbg !23
  %forcoll.initial-mutations = load i64, ptr %mutationsptr, align 8, !dbg !23
  br label %forcoll.loopbody, !dbg !23

forcoll.loopbody:                                 ; preds = %invoke.cont109, %forcoll.next, %forcoll.loopinit
  %number.0 = phi i32 [ 0, %forcoll.loopinit ], [ %inc, %forcoll.next ], [ %inc, %invoke.cont109 ], !dbg !25
  %failure.2 = phi ptr [ null, %forcoll.loopinit ], [ %failure.3, %forcoll.next ], [ %failure.3, %invoke.cont109 ], !dbg !26
  %section.2 = phi ptr [ null, %forcoll.loopinit ], [ %section.3, %forcoll.next ], [ %section.3, %invoke.cont109 ], !dbg !27
  %forcoll.index = phi i64 [ 0, %forcoll.loopinit ], [ %64, %forcoll.next ], [ 0, %invoke.cont109 ], !dbg !23
  %forcoll.count = phi i64 [ %call7, %forcoll.loopinit ], [ %forcoll.count, %forcoll.next ], [ %call110, %invoke.cont109 ], !dbg !23
  %mutationsptr8 = load ptr, ptr %mutationsptr.ptr, align 8, !dbg !23
  %statemutations = load i64, ptr %mutationsptr8, align 8, !dbg !23
  %5 = icmp eq i64 %statemutations, %forcoll.initial-mutations, !dbg !23
  br i1 %5, label %forcoll.notmutated, label %forcoll.mutated, !dbg !23

forcoll.mutated:                                  ; preds = %forcoll.loopbody
  invoke void @objc_enumerationMutation(ptr noundef %call34)
          to label %forcoll.notmutated unwind label %lpad5, !dbg !23

forcoll.notmutated:                               ; preds = %forcoll.mutated, %forcoll.loopbody
  %stateitems.ptr = getelementptr inbounds nuw %struct.__objcFastEnumerationState, ptr %state.ptr, i32 0, i32 1, !dbg !23
  %stateitems = load ptr, ptr %stateitems.ptr, align 8, !dbg !23
  %currentitem.ptr = getelementptr inbounds ptr, ptr %stateitems, i64 %forcoll.index, !dbg !23
  %6 = load ptr, ptr %currentitem.ptr, align 8, !dbg !23
  %7 = call ptr @llvm.objc.autoreleasePoolPush() #2, !dbg !28
  %inc = add nsw i32 %number.0, 1, !dbg !29
  %8 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.6, align 8, !dbg !30, !invariant.load !21
  %call1213 = invoke ptr @objc_msgSend(ptr noundef %6, ptr noundef %8) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont11 unwind label %lpad10, !dbg !30

invoke.cont11:                                    ; preds = %forcoll.notmutated
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1213) #2, !dbg !31
  %9 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.8, align 8, !dbg !32, !invariant.load !21
  %call16 = invoke i64 @objc_msgSend(ptr noundef %call1213, ptr noundef %9)
          to label %invoke.cont15 unwind label %lpad14, !dbg !32

invoke.cont15:                                    ; preds = %invoke.cont11
  %cmp = icmp eq i64 %call16, 0, !dbg !33
  br i1 %cmp, label %cleanup103, label %lor.lhs.false, !dbg !34

lor.lhs.false:                                    ; preds = %invoke.cont15
  %10 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.12, align 8, !dbg !35, !invariant.load !21
  %call18 = invoke i32 @objc_msgSend(ptr noundef %call1213, ptr noundef %10, ptr noundef @_unnamed_cfstring_.10)
          to label %invoke.cont17 unwind label %lpad14, !dbg !35

invoke.cont17:                                    ; preds = %lor.lhs.false
  %tobool = icmp ne i32 %call18, 0, !dbg !35
  br i1 %tobool, label %cleanup103, label %if.end, !dbg !34

lpad:                                             ; preds = %entry
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !36
  %13 = extractvalue { ptr, i32 } %11, 1, !dbg !36
  br label %ehcleanup137, !dbg !36

lpad1:                                            ; preds = %invoke.cont
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %15 = extractvalue { ptr, i32 } %14, 0, !dbg !36
  %16 = extractvalue { ptr, i32 } %14, 1, !dbg !36
  br label %ehcleanup117, !dbg !36

lpad5:                                            ; preds = %forcoll.refetch, %cleanup103, %forcoll.mutated, %invoke.cont2
  %failure.0 = phi ptr [ %failure.3, %forcoll.refetch ], [ %failure.3, %cleanup103 ], [ %failure.2, %forcoll.mutated ], [ null, %invoke.cont2 ], !dbg !26
  %section.0 = phi ptr [ %section.3, %forcoll.refetch ], [ %section.3, %cleanup103 ], [ %section.2, %forcoll.mutated ], [ null, %invoke.cont2 ], !dbg !27
  %17 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %18 = extractvalue { ptr, i32 } %17, 0, !dbg !36
  %19 = extractvalue { ptr, i32 } %17, 1, !dbg !36
  br label %ehcleanup113, !dbg !36

lpad10:                                           ; preds = %forcoll.notmutated
  %20 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %21 = extractvalue { ptr, i32 } %20, 0, !dbg !36
  %22 = extractvalue { ptr, i32 } %20, 1, !dbg !36
  br label %ehcleanup113, !dbg !36

lpad14:                                           ; preds = %if.end, %lor.lhs.false, %invoke.cont11
  %23 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !36
  %25 = extractvalue { ptr, i32 } %23, 1, !dbg !36
  br label %ehcleanup104, !dbg !36

if.end:                                           ; preds = %invoke.cont17
  %call20 = invoke i32 @objc_msgSend(ptr noundef %call1213, ptr noundef %10, ptr noundef @_unnamed_cfstring_.14)
          to label %invoke.cont19 unwind label %lpad14, !dbg !37

invoke.cont19:                                    ; preds = %if.end
  %tobool21 = icmp ne i32 %call20, 0, !dbg !37
  br i1 %tobool21, label %if.then22, label %if.end44, !dbg !37

if.then22:                                        ; preds = %invoke.cont19
  %26 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.18, align 8, !dbg !38, !invariant.load !21
  %call2526 = invoke ptr @objc_msgSend(ptr noundef %call1213, ptr noundef %26, ptr noundef @_unnamed_cfstring_.14, ptr noundef @_unnamed_cfstring_.16) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont24 unwind label %lpad23, !dbg !38

invoke.cont24:                                    ; preds = %if.then22
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2526) #2, !dbg !39
  %tobool27 = icmp ne ptr %call2526, null, !dbg !40
  br i1 %tobool27, label %if.end33, label %if.then28, !dbg !41

if.then28:                                        ; preds = %invoke.cont24
  %27 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_.19", align 8, !dbg !42
  %28 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.23, align 8, !dbg !42, !invariant.load !21
  %call3132 = invoke ptr @objc_msgSend(ptr noundef %27, ptr noundef %28, ptr noundef @_unnamed_cfstring_.21, i32 noundef %inc) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont30 unwind label %lpad29, !dbg !42

invoke.cont30:                                    ; preds = %if.then28
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3132) #2, !dbg !43
  call void @llvm.objc.release(ptr %failure.2) #2, !dbg !43, !clang.imprecise_release !21
  br label %cleanup, !dbg !44

lpad23:                                           ; preds = %if.then22
  %29 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %30 = extractvalue { ptr, i32 } %29, 0, !dbg !36
  %31 = extractvalue { ptr, i32 } %29, 1, !dbg !36
  br label %ehcleanup104, !dbg !36

lpad29:                                           ; preds = %invoke.cont39, %if.then38, %if.end33, %if.then28
  %section.8 = phi ptr [ %call40, %invoke.cont39 ], [ %call3536, %if.then38 ], [ %section.2, %if.end33 ], [ %section.2, %if.then28 ], !dbg !25
  %32 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %33 = extractvalue { ptr, i32 } %32, 0, !dbg !36
  %34 = extractvalue { ptr, i32 } %32, 1, !dbg !36
  call void @llvm.objc.release(ptr %call2526) #2, !dbg !45, !clang.imprecise_release !21
  br label %ehcleanup104, !dbg !45

if.end33:                                         ; preds = %invoke.cont24
  %35 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.25, align 8, !dbg !46, !invariant.load !21
  %call3536 = invoke ptr @objc_msgSend(ptr noundef %call, ptr noundef %35, ptr noundef %call2526) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont34 unwind label %lpad29, !dbg !46

invoke.cont34:                                    ; preds = %if.end33
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3536) #2, !dbg !47
  call void @llvm.objc.release(ptr %section.2) #2, !dbg !47, !clang.imprecise_release !21
  %tobool37 = icmp ne ptr %call3536, null, !dbg !48
  br i1 %tobool37, label %cleanup, label %if.then38, !dbg !49

if.then38:                                        ; preds = %invoke.cont34
  %36 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_", align 8, !dbg !50
  %call40 = invoke ptr @objc_msgSend(ptr noundef %36, ptr noundef %2)
          to label %invoke.cont39 unwind label %lpad29, !dbg !50

invoke.cont39:                                    ; preds = %if.then38
  call void @llvm.objc.release(ptr %call3536) #2, !dbg !51, !clang.imprecise_release !21
  %37 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.27, align 8, !dbg !52, !invariant.load !21
  invoke void @objc_msgSend(ptr noundef %call, ptr noundef %37, ptr noundef %call40, ptr noundef %call2526)
          to label %cleanup unwind label %lpad29, !dbg !52

cleanup:                                          ; preds = %invoke.cont34, %invoke.cont39, %invoke.cont30
  %failure.8 = phi ptr [ %call3132, %invoke.cont30 ], [ %failure.2, %invoke.cont39 ], [ %failure.2, %invoke.cont34 ], !dbg !25
  %cleanup.dest.slot.1 = phi i32 [ 2, %invoke.cont30 ], [ 3, %invoke.cont39 ], [ 3, %invoke.cont34 ]
  %section.9 = phi ptr [ %section.2, %invoke.cont30 ], [ %call3536, %invoke.cont34 ], [ %call40, %invoke.cont39 ], !dbg !25
  call void @llvm.objc.release(ptr %call2526) #2, !dbg !45, !clang.imprecise_release !21
  br label %cleanup103

if.end44:                                         ; preds = %invoke.cont19
  %call4748 = invoke ptr @objc_msgSend(ptr noundef %call1213, ptr noundef %3, ptr noundef @_unnamed_cfstring_.29) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont46 unwind label %lpad45, !dbg !53

invoke.cont46:                                    ; preds = %if.end44
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call4748) #2, !dbg !54
  %tobool49 = icmp ne ptr %section.2, null, !dbg !55
  br i1 %tobool49, label %lor.lhs.false50, label %if.then55, !dbg !56

lor.lhs.false50:                                  ; preds = %invoke.cont46
  %38 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.31, align 8, !dbg !57, !invariant.load !21
  %call53 = invoke i64 @objc_msgSend(ptr noundef %call4748, ptr noundef %38)
          to label %invoke.cont52 unwind label %lpad51, !dbg !57

invoke.cont52:                                    ; preds = %lor.lhs.false50
  %cmp54 = icmp ne i64 %call53, 2, !dbg !58
  br i1 %cmp54, label %if.then55, label %if.end65, !dbg !56

if.then55:                                        ; preds = %invoke.cont52, %invoke.cont46
  %cond = select i1 %tobool49, ptr @_unnamed_cfstring_.33, ptr @_unnamed_cfstring_.35, !dbg !59
  %39 = call ptr @llvm.objc.retain(ptr %cond) #2, !dbg !60
  %40 = load ptr, ptr @"OBJC_CLASSLIST_REFERENCES_$_.19", align 8, !dbg !61
  %41 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.23, align 8, !dbg !61, !invariant.load !21
  %call5960 = invoke ptr @objc_msgSend(ptr noundef %40, ptr noundef %41, ptr noundef %39, i32 noundef %inc) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont58 unwind label %lpad57, !dbg !61

invoke.cont58:                                    ; preds = %if.then55
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call5960) #2, !dbg !62
  call void @llvm.objc.release(ptr %failure.2) #2, !dbg !62, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %39) #2, !dbg !63, !clang.imprecise_release !21
  br label %cleanup99

lpad45:                                           ; preds = %if.end44
  %42 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %43 = extractvalue { ptr, i32 } %42, 0, !dbg !36
  %44 = extractvalue { ptr, i32 } %42, 1, !dbg !36
  br label %ehcleanup104, !dbg !36

lpad51:                                           ; preds = %lor.lhs.false50
  %45 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %46 = extractvalue { ptr, i32 } %45, 0, !dbg !36
  %47 = extractvalue { ptr, i32 } %45, 1, !dbg !36
  br label %ehcleanup100, !dbg !36

lpad57:                                           ; preds = %if.then55
  %48 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %49 = extractvalue { ptr, i32 } %48, 0, !dbg !36
  %50 = extractvalue { ptr, i32 } %48, 1, !dbg !36
  call void @llvm.objc.release(ptr %39) #2, !dbg !63, !clang.imprecise_release !21
  br label %ehcleanup100, !dbg !63

if.end65:                                         ; preds = %invoke.cont52
  %51 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.37, align 8, !dbg !64, !invariant.load !21
  %call6869 = invoke ptr @objc_msgSend(ptr noundef %call4748, ptr noundef %51, i64 noundef 1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont67 unwind label %lpad66, !dbg !64

invoke.cont67:                                    ; preds = %if.end65
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call6869) #2, !dbg !64
  %call7273 = invoke ptr @objc_msgSend(ptr noundef %call6869, ptr noundef %8) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont71 unwind label %lpad70, !dbg !65

invoke.cont71:                                    ; preds = %invoke.cont67
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call7273) #2, !dbg !65
  store ptr %failure.2, ptr %icr.temp, align 8, !dbg !66
  %call7677 = invoke ptr @expand_variables(ptr noundef %call7273, ptr noundef %section.2, ptr noundef %icr.temp) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont75 unwind label %lpad74, !dbg !66

invoke.cont75:                                    ; preds = %invoke.cont71
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call7677) #2, !dbg !66
  %52 = load ptr, ptr %icr.temp, align 8, !dbg !66
  %53 = call ptr @llvm.objc.retain(ptr %52) #2, !dbg !66
  call void (...) @llvm.objc.clang.arc.use(ptr %failure.2) #2, !dbg !66
  call void @llvm.objc.release(ptr %failure.2) #2, !dbg !66, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call7273) #2, !dbg !66, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call6869) #2, !dbg !66, !clang.imprecise_release !21
  %tobool80 = icmp ne ptr %call7677, null, !dbg !67
  br i1 %tobool80, label %if.end82, label %cleanup95, !dbg !68

lpad66:                                           ; preds = %if.end65
  %54 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %55 = extractvalue { ptr, i32 } %54, 0, !dbg !36
  %56 = extractvalue { ptr, i32 } %54, 1, !dbg !36
  br label %ehcleanup100, !dbg !36

lpad70:                                           ; preds = %invoke.cont67
  %57 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %58 = extractvalue { ptr, i32 } %57, 0, !dbg !36
  %59 = extractvalue { ptr, i32 } %57, 1, !dbg !36
  br label %ehcleanup79, !dbg !36

lpad74:                                           ; preds = %invoke.cont71
  %60 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %61 = extractvalue { ptr, i32 } %60, 0, !dbg !36
  %62 = extractvalue { ptr, i32 } %60, 1, !dbg !36
  call void @llvm.objc.release(ptr %call7273) #2, !dbg !66, !clang.imprecise_release !21
  br label %ehcleanup79, !dbg !66

ehcleanup79:                                      ; preds = %lpad74, %lpad70
  %ehselector.slot.9 = phi i32 [ %62, %lpad74 ], [ %59, %lpad70 ], !dbg !36
  %exn.slot.9 = phi ptr [ %61, %lpad74 ], [ %58, %lpad70 ], !dbg !36
  call void @llvm.objc.release(ptr %call6869) #2, !dbg !66, !clang.imprecise_release !21
  br label %ehcleanup100, !dbg !66

if.end82:                                         ; preds = %invoke.cont75
  %call8586 = invoke ptr @objc_msgSend(ptr noundef %call4748, ptr noundef %51, i64 noundef 0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont84 unwind label %lpad83, !dbg !69

invoke.cont84:                                    ; preds = %if.end82
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call8586) #2, !dbg !69
  %call8990 = invoke ptr @objc_msgSend(ptr noundef %call8586, ptr noundef %8) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont88 unwind label %lpad87, !dbg !70

invoke.cont88:                                    ; preds = %invoke.cont84
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call8990) #2, !dbg !70
  %63 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.27, align 8, !dbg !71, !invariant.load !21
  invoke void @objc_msgSend(ptr noundef %section.2, ptr noundef %63, ptr noundef %call7677, ptr noundef %call8990)
          to label %invoke.cont92 unwind label %lpad91, !dbg !71

invoke.cont92:                                    ; preds = %invoke.cont88
  call void @llvm.objc.release(ptr %call8990) #2, !dbg !71, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call8586) #2, !dbg !71, !clang.imprecise_release !21
  br label %cleanup95, !dbg !72

cleanup95:                                        ; preds = %invoke.cont75, %invoke.cont92
  %cleanup.dest.slot.3 = phi i32 [ 0, %invoke.cont92 ], [ 2, %invoke.cont75 ]
  call void @llvm.objc.release(ptr %call7677) #2, !dbg !72, !clang.imprecise_release !21
  br label %cleanup99

cleanup99:                                        ; preds = %cleanup95, %invoke.cont58
  %failure.9 = phi ptr [ %call5960, %invoke.cont58 ], [ %53, %cleanup95 ], !dbg !25
  %cleanup.dest.slot.2 = phi i32 [ 2, %invoke.cont58 ], [ %cleanup.dest.slot.3, %cleanup95 ]
  call void @llvm.objc.release(ptr %call4748) #2, !dbg !72, !clang.imprecise_release !21
  br label %cleanup103

cleanup103:                                       ; preds = %invoke.cont15, %invoke.cont17, %cleanup99, %cleanup
  %failure.3 = phi ptr [ %failure.9, %cleanup99 ], [ %failure.8, %cleanup ], [ %failure.2, %invoke.cont17 ], [ %failure.2, %invoke.cont15 ], !dbg !25
  %cleanup.dest.slot.0 = phi i32 [ %cleanup.dest.slot.2, %cleanup99 ], [ %cleanup.dest.slot.1, %cleanup ], [ 3, %invoke.cont17 ], [ 3, %invoke.cont15 ]
  %section.3 = phi ptr [ %section.2, %cleanup99 ], [ %section.9, %cleanup ], [ %section.2, %invoke.cont17 ], [ %section.2, %invoke.cont15 ], !dbg !25
  call void @llvm.objc.release(ptr %call1213) #2, !dbg !72, !clang.imprecise_release !21
  invoke void @objc_autoreleasePoolPop(ptr %7)
          to label %invoke.cont108 unwind label %lpad5, !dbg !72

invoke.cont108:                                   ; preds = %cleanup103
  switch i32 %cleanup.dest.slot.0, label %cleanup111 [
    i32 0, label %forcoll.next
    i32 3, label %forcoll.next
  ]

forcoll.next:                                     ; preds = %invoke.cont108, %invoke.cont108
  %64 = add nuw i64 %forcoll.index, 1, !dbg !73
  %65 = icmp ult i64 %64, %forcoll.count, !dbg !73
  br i1 %65, label %forcoll.loopbody, label %forcoll.refetch, !dbg !73

forcoll.refetch:                                  ; preds = %forcoll.next
  %call110 = invoke i64 @objc_msgSend(ptr noundef %call34, ptr noundef %4, ptr noundef %state.ptr, ptr noundef %items.ptr, i64 noundef 16)
          to label %invoke.cont109 unwind label %lpad5, !dbg !73

invoke.cont109:                                   ; preds = %forcoll.refetch
  %66 = icmp eq i64 %call110, 0, !dbg !73
  br i1 %66, label %cleanup111, label %forcoll.loopbody, !dbg !73

cleanup111:                                       ; preds = %invoke.cont6, %invoke.cont109, %invoke.cont108
  %failure.13 = phi ptr [ %failure.3, %invoke.cont108 ], [ null, %invoke.cont6 ], [ %failure.3, %invoke.cont109 ], !dbg !26
  %cleanup.dest.slot.4 = phi i32 [ %cleanup.dest.slot.0, %invoke.cont108 ], [ 0, %invoke.cont109 ], [ 0, %invoke.cont6 ]
  %section.12 = phi ptr [ %section.3, %invoke.cont108 ], [ null, %invoke.cont6 ], [ %section.3, %invoke.cont109 ], !dbg !27
  call void @llvm.objc.release(ptr %call34) #2, !dbg !73, !clang.imprecise_release !21
  %cond46 = icmp eq i32 %cleanup.dest.slot.4, 2
  %tobool118 = icmp ne ptr %failure.13, null, !dbg !74
  br i1 %tobool118, label %if.end120, label %if.then119, !dbg !75

if.then119:                                       ; preds = %cleanup111
  %67 = call ptr @llvm.objc.retain(ptr %call) #2, !dbg !76
  br label %cleanup124, !dbg !77

lpad83:                                           ; preds = %if.end82
  %68 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %69 = extractvalue { ptr, i32 } %68, 0, !dbg !36
  %70 = extractvalue { ptr, i32 } %68, 1, !dbg !36
  br label %ehcleanup96, !dbg !36

lpad87:                                           ; preds = %invoke.cont84
  %71 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %72 = extractvalue { ptr, i32 } %71, 0, !dbg !36
  %73 = extractvalue { ptr, i32 } %71, 1, !dbg !36
  br label %ehcleanup94, !dbg !36

lpad91:                                           ; preds = %invoke.cont88
  %74 = landingpad { ptr, i32 }
          cleanup, !dbg !36
  %75 = extractvalue { ptr, i32 } %74, 0, !dbg !36
  %76 = extractvalue { ptr, i32 } %74, 1, !dbg !36
  call void @llvm.objc.release(ptr %call8990) #2, !dbg !71, !clang.imprecise_release !21
  br label %ehcleanup94, !dbg !71

ehcleanup94:                                      ; preds = %lpad91, %lpad87
  %ehselector.slot.11 = phi i32 [ %76, %lpad91 ], [ %73, %lpad87 ], !dbg !36
  %exn.slot.11 = phi ptr [ %75, %lpad91 ], [ %72, %lpad87 ], !dbg !36
  call void @llvm.objc.release(ptr %call8586) #2, !dbg !71, !clang.imprecise_release !21
  br label %ehcleanup96, !dbg !71

ehcleanup96:                                      ; preds = %ehcleanup94, %lpad83
  %ehselector.slot.10 = phi i32 [ %ehselector.slot.11, %ehcleanup94 ], [ %70, %lpad83 ], !dbg !36
  %exn.slot.10 = phi ptr [ %exn.slot.11, %ehcleanup94 ], [ %69, %lpad83 ], !dbg !36
  call void @llvm.objc.release(ptr %call7677) #2, !dbg !72, !clang.imprecise_release !21
  br label %ehcleanup100, !dbg !72

ehcleanup100:                                     ; preds = %lpad66, %ehcleanup79, %ehcleanup96, %lpad57, %lpad51
  %failure.11 = phi ptr [ %failure.2, %lpad57 ], [ %failure.2, %lpad51 ], [ %53, %ehcleanup96 ], [ %failure.2, %ehcleanup79 ], [ %failure.2, %lpad66 ], !dbg !25
  %ehselector.slot.7 = phi i32 [ %50, %lpad57 ], [ %47, %lpad51 ], [ %ehselector.slot.10, %ehcleanup96 ], [ %ehselector.slot.9, %ehcleanup79 ], [ %56, %lpad66 ], !dbg !36
  %exn.slot.7 = phi ptr [ %49, %lpad57 ], [ %46, %lpad51 ], [ %exn.slot.10, %ehcleanup96 ], [ %exn.slot.9, %ehcleanup79 ], [ %55, %lpad66 ], !dbg !36
  call void @llvm.objc.release(ptr %call4748) #2, !dbg !72, !clang.imprecise_release !21
  br label %ehcleanup104, !dbg !72

ehcleanup104:                                     ; preds = %lpad45, %ehcleanup100, %lpad23, %lpad29, %lpad14
  %failure.7 = phi ptr [ %failure.2, %lpad14 ], [ %failure.2, %lpad23 ], [ %failure.2, %lpad29 ], [ %failure.11, %ehcleanup100 ], [ %failure.2, %lpad45 ], !dbg !26
  %section.7 = phi ptr [ %section.2, %lpad14 ], [ %section.2, %lpad23 ], [ %section.8, %lpad29 ], [ %section.2, %ehcleanup100 ], [ %section.2, %lpad45 ], !dbg !25
  %ehselector.slot.4 = phi i32 [ %25, %lpad14 ], [ %31, %lpad23 ], [ %34, %lpad29 ], [ %ehselector.slot.7, %ehcleanup100 ], [ %44, %lpad45 ], !dbg !36
  %exn.slot.4 = phi ptr [ %24, %lpad14 ], [ %30, %lpad23 ], [ %33, %lpad29 ], [ %exn.slot.7, %ehcleanup100 ], [ %43, %lpad45 ], !dbg !36
  call void @llvm.objc.release(ptr %call1213) #2, !dbg !72, !clang.imprecise_release !21
  br label %ehcleanup113, !dbg !72

ehcleanup113:                                     ; preds = %lpad10, %ehcleanup104, %lpad5
  %failure.5 = phi ptr [ %failure.0, %lpad5 ], [ %failure.7, %ehcleanup104 ], [ %failure.2, %lpad10 ], !dbg !26
  %section.5 = phi ptr [ %section.0, %lpad5 ], [ %section.7, %ehcleanup104 ], [ %section.2, %lpad10 ], !dbg !25
  %ehselector.slot.2 = phi i32 [ %19, %lpad5 ], [ %ehselector.slot.4, %ehcleanup104 ], [ %22, %lpad10 ], !dbg !36
  %exn.slot.2 = phi ptr [ %18, %lpad5 ], [ %exn.slot.4, %ehcleanup104 ], [ %21, %lpad10 ], !dbg !36
  call void @llvm.objc.release(ptr %call34) #2, !dbg !73, !clang.imprecise_release !21
  br label %ehcleanup117, !dbg !73

ehcleanup117:                                     ; preds = %ehcleanup113, %lpad1
  %failure.4 = phi ptr [ %failure.5, %ehcleanup113 ], [ null, %lpad1 ], !dbg !26
  %section.4 = phi ptr [ %section.5, %ehcleanup113 ], [ null, %lpad1 ], !dbg !27
  %ehselector.slot.1 = phi i32 [ %ehselector.slot.2, %ehcleanup113 ], [ %16, %lpad1 ], !dbg !36
  %exn.slot.1 = phi ptr [ %exn.slot.2, %ehcleanup113 ], [ %15, %lpad1 ], !dbg !36
  call void @llvm.objc.release(ptr %failure.4) #2, !dbg !36, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %section.4) #2, !dbg !36, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call) #2, !dbg !36, !clang.imprecise_release !21
  br label %ehcleanup137, !dbg !36

if.end120:                                        ; preds = %cleanup111
  %tobool121 = icmp ne ptr %error, null, !dbg !78
  br i1 %tobool121, label %if.then122, label %cleanup124, !dbg !78

if.then122:                                       ; preds = %if.end120
  %77 = call ptr @llvm.objc.retainAutorelease(ptr %failure.13) #2, !dbg !79
  store ptr %77, ptr %error, align 8, !dbg !79, !tbaa !80
  br label %cleanup124, !dbg !81

cleanup124:                                       ; preds = %if.end120, %if.then122, %if.then119
  %retval.0 = phi ptr [ %67, %if.then119 ], [ null, %if.then122 ], [ null, %if.end120 ], !dbg !25
  call void @llvm.objc.release(ptr %failure.13) #2, !dbg !36, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %section.12) #2, !dbg !36, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call) #2, !dbg !36, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !36, !clang.imprecise_release !21
  %78 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %retval.0) #2, !dbg !36
  ret ptr %78, !dbg !36

ehcleanup137:                                     ; preds = %ehcleanup117, %lpad
  %ehselector.slot.0 = phi i32 [ %ehselector.slot.1, %ehcleanup117 ], [ %13, %lpad ], !dbg !36
  %exn.slot.0 = phi ptr [ %exn.slot.1, %ehcleanup117 ], [ %12, %lpad ], !dbg !36
  call void @llvm.objc.release(ptr %0) #2, !dbg !36, !clang.imprecise_release !21
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0, !dbg !36
  %lpad.val140 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1, !dbg !36
  resume { ptr, i32 } %lpad.val140, !dbg !36
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nonlazybind
declare ptr @objc_msgSend(ptr, ptr, ...) #4

declare i32 @__objc_personality_v0(...)

declare void @objc_enumerationMutation(ptr)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #6

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleasePoolPush() #2

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

declare !dbg !82 ptr @expand_variables(ptr noundef, ptr noundef, ptr noundef) #7

; Function Attrs: nounwind
declare void @llvm.objc.clang.arc.use(...) #2

declare void @objc_autoreleasePoolPop(ptr)

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutorelease(ptr returned) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #2

; Function Attrs: ssp uwtable(sync)
define ptr @read_setting(ptr noundef %text, ptr noundef %section, ptr noundef %key, ptr noundef %fallback) #1 personality ptr @__objc_personality_v0 !dbg !83 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %text) #2
  %1 = call ptr @llvm.objc.retain(ptr %section) #2
  %2 = call ptr @llvm.objc.retain(ptr %key) #2
  %3 = call ptr @llvm.objc.retain(ptr %fallback) #2
  %call1 = invoke ptr @parse_settings(ptr noundef %0, ptr noundef null) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont unwind label %lpad, !dbg !84

invoke.cont:                                      ; preds = %entry
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #2, !dbg !85
  %4 = load ptr, ptr @OBJC_SELECTOR_REFERENCES_.25, align 8, !dbg !86, !invariant.load !21
  %call4 = invoke ptr @objc_msgSend(ptr noundef %call1, ptr noundef %4, ptr noundef %1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont3 unwind label %lpad2, !dbg !86

invoke.cont3:                                     ; preds = %invoke.cont
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call4) #2, !dbg !86
  %call7 = invoke ptr @objc_msgSend(ptr noundef %call4, ptr noundef %4, ptr noundef %2) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont6 unwind label %lpad5, !dbg !86

invoke.cont6:                                     ; preds = %invoke.cont3
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call7) #2, !dbg !87
  call void @llvm.objc.release(ptr %call4) #2, !dbg !87, !clang.imprecise_release !21
  %tobool = icmp ne ptr %call7, null, !dbg !88
  %call7. = select i1 %tobool, ptr %call7, ptr %3, !dbg !88
  %5 = call ptr @llvm.objc.retain(ptr %call7.) #2, !dbg !88
  call void @llvm.objc.release(ptr %call7) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call1) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %3) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %2) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %1) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !89, !clang.imprecise_release !21
  %6 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %5) #2, !dbg !89
  ret ptr %6, !dbg !89

lpad:                                             ; preds = %entry
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !89
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !89
  %9 = extractvalue { ptr, i32 } %7, 1, !dbg !89
  br label %ehcleanup9, !dbg !89

lpad2:                                            ; preds = %invoke.cont
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !89
  %11 = extractvalue { ptr, i32 } %10, 0, !dbg !89
  %12 = extractvalue { ptr, i32 } %10, 1, !dbg !89
  br label %ehcleanup, !dbg !89

lpad5:                                            ; preds = %invoke.cont3
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !89
  %14 = extractvalue { ptr, i32 } %13, 0, !dbg !89
  %15 = extractvalue { ptr, i32 } %13, 1, !dbg !89
  call void @llvm.objc.release(ptr %call4) #2, !dbg !87, !clang.imprecise_release !21
  br label %ehcleanup, !dbg !87

ehcleanup:                                        ; preds = %lpad5, %lpad2
  %ehselector.slot.1 = phi i32 [ %15, %lpad5 ], [ %12, %lpad2 ], !dbg !89
  %exn.slot.1 = phi ptr [ %14, %lpad5 ], [ %11, %lpad2 ], !dbg !89
  call void @llvm.objc.release(ptr %call1) #2, !dbg !89, !clang.imprecise_release !21
  br label %ehcleanup9, !dbg !89

ehcleanup9:                                       ; preds = %ehcleanup, %lpad
  %ehselector.slot.0 = phi i32 [ %ehselector.slot.1, %ehcleanup ], [ %9, %lpad ], !dbg !89
  %exn.slot.0 = phi ptr [ %exn.slot.1, %ehcleanup ], [ %8, %lpad ], !dbg !89
  call void @llvm.objc.release(ptr %3) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %2) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %1) #2, !dbg !89, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !89, !clang.imprecise_release !21
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0, !dbg !89
  %lpad.val14 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1, !dbg !89
  resume { ptr, i32 } %lpad.val14, !dbg !89
}

attributes #0 = { "objc_arc_inert" }
attributes #1 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #2 = { nounwind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nonlazybind }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!llvm.errno.tbaa = !{!15}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-ini-parser.m", directory: ".")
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
!19 = distinct !DISubprogram(name: "parse_settings", scope: !1, file: !1, line: 43, type: !20, scopeLine: 43, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DISubroutineType(types: !21)
!21 = !{}
!22 = !DILocation(line: 44, column: 35, scope: !19)
!23 = !DILocation(line: 48, column: 3, scope: !19)
!24 = !DILocation(line: 48, column: 25, scope: !19)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 46, column: 12, scope: !19)
!27 = !DILocation(line: 45, column: 24, scope: !19)
!28 = !DILocation(line: 49, column: 22, scope: !19)
!29 = !DILocation(line: 50, column: 7, scope: !19)
!30 = !DILocation(line: 51, column: 24, scope: !19)
!31 = !DILocation(line: 51, column: 17, scope: !19)
!32 = !DILocation(line: 52, column: 11, scope: !19)
!33 = !DILocation(line: 52, column: 25, scope: !19)
!34 = !DILocation(line: 52, column: 30, scope: !19)
!35 = !DILocation(line: 52, column: 33, scope: !19)
!36 = !DILocation(line: 77, column: 1, scope: !19)
!37 = !DILocation(line: 53, column: 11, scope: !19)
!38 = !DILocation(line: 54, column: 26, scope: !19)
!39 = !DILocation(line: 54, column: 19, scope: !19)
!40 = !DILocation(line: 55, column: 14, scope: !19)
!41 = !DILocation(line: 55, column: 13, scope: !19)
!42 = !DILocation(line: 56, column: 21, scope: !19)
!43 = !DILocation(line: 56, column: 19, scope: !19)
!44 = !DILocation(line: 57, column: 11, scope: !19)
!45 = !DILocation(line: 62, column: 7, scope: !19)
!46 = !DILocation(line: 59, column: 19, scope: !19)
!47 = !DILocation(line: 59, column: 17, scope: !19)
!48 = !DILocation(line: 60, column: 14, scope: !19)
!49 = !DILocation(line: 60, column: 13, scope: !19)
!50 = !DILocation(line: 60, column: 50, scope: !19)
!51 = !DILocation(line: 60, column: 48, scope: !19)
!52 = !DILocation(line: 60, column: 23, scope: !19)
!53 = !DILocation(line: 63, column: 24, scope: !19)
!54 = !DILocation(line: 63, column: 16, scope: !19)
!55 = !DILocation(line: 64, column: 12, scope: !19)
!56 = !DILocation(line: 64, column: 20, scope: !19)
!57 = !DILocation(line: 64, column: 23, scope: !19)
!58 = !DILocation(line: 64, column: 37, scope: !19)
!59 = !DILocation(line: 65, column: 29, scope: !19)
!60 = !DILocation(line: 65, column: 19, scope: !19)
!61 = !DILocation(line: 66, column: 19, scope: !19)
!62 = !DILocation(line: 66, column: 17, scope: !19)
!63 = !DILocation(line: 68, column: 7, scope: !19)
!64 = !DILocation(line: 69, column: 43, scope: !19)
!65 = !DILocation(line: 69, column: 42, scope: !19)
!66 = !DILocation(line: 69, column: 25, scope: !19)
!67 = !DILocation(line: 70, column: 12, scope: !19)
!68 = !DILocation(line: 70, column: 11, scope: !19)
!69 = !DILocation(line: 71, column: 16, scope: !19)
!70 = !DILocation(line: 71, column: 15, scope: !19)
!71 = !DILocation(line: 71, column: 7, scope: !19)
!72 = !DILocation(line: 72, column: 5, scope: !19)
!73 = !DILocation(line: 73, column: 3, scope: !19)
!74 = !DILocation(line: 74, column: 8, scope: !19)
!75 = !DILocation(line: 74, column: 7, scope: !19)
!76 = !DILocation(line: 74, column: 24, scope: !19)
!77 = !DILocation(line: 74, column: 17, scope: !19)
!78 = !DILocation(line: 75, column: 7, scope: !19)
!79 = !DILocation(line: 75, column: 21, scope: !19)
!80 = !{!17, !17, i64 0}
!81 = !DILocation(line: 75, column: 14, scope: !19)
!82 = !DISubprogram(name: "expand_variables", scope: !1, file: !1, line: 41, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!83 = distinct !DISubprogram(name: "read_setting", scope: !1, file: !1, line: 79, type: !20, scopeLine: 79, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!84 = !DILocation(line: 80, column: 35, scope: !83)
!85 = !DILocation(line: 80, column: 24, scope: !83)
!86 = !DILocation(line: 81, column: 21, scope: !83)
!87 = !DILocation(line: 81, column: 13, scope: !83)
!88 = !DILocation(line: 82, column: 10, scope: !83)
!89 = !DILocation(line: 83, column: 1, scope: !83)
