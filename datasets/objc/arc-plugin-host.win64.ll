; description: Typed catch funclets and cleanup funclets in a loop (GNUstep)
; study: arc
; source: arc-plugin-host.m
; flags: --target=x86_64-pc-windows-msvc -fobjc-arc -O2 -Xclang -disable-llvm-passes -fobjc-runtime=gnustep-2.0 -fexceptions -fobjc-exceptions -fobjc-arc-exceptions -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-plugin-host.m"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor20 = type { ptr, ptr, [21 x i8] }
%rtti.TypeDescriptor18 = type { ptr, ptr, [19 x i8] }
%.objc_section_sentinel = type <{}>

$.objcv2_load_function = comdat any

$"??_R0PEAULoadException@@@8" = comdat any

$"??_R0PEAUobjc_object@@@8" = comdat any

$"__start_.objcrt$SEL" = comdat any

$"__stop.objcrt$SEL" = comdat any

$"__start_.objcrt$CLS" = comdat any

$"__stop.objcrt$CLS" = comdat any

$"__start_.objcrt$CLR" = comdat any

$"__stop.objcrt$CLR" = comdat any

$"__start_.objcrt$CAT" = comdat any

$"__stop.objcrt$CAT" = comdat any

$"__start_.objcrt$PCL" = comdat any

$"__stop.objcrt$PCL" = comdat any

$"__start_.objcrt$PCR" = comdat any

$"__stop.objcrt$PCR" = comdat any

$"__start_.objcrt$CAL" = comdat any

$"__stop.objcrt$CAL" = comdat any

$"__start_.objcrt$STR" = comdat any

$"__stop.objcrt$STR" = comdat any

$.objc_init = comdat any

$.objc_ctor = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0PEAULoadException@@@8" = linkonce_odr global %rtti.TypeDescriptor20 { ptr @"??_7type_info@@6B@", ptr null, [21 x i8] c".PEAULoadException@@\00" }, comdat
@"??_R0PEAUobjc_object@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { ptr @"??_7type_info@@6B@", ptr null, [19 x i8] c".PEAUobjc_object@@\00" }, comdat
@last_failure = dso_local global ptr null, align 8
@"__start_.objcrt$SEL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$SEL$a", comdat, align 8
@"__stop.objcrt$SEL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$SEL$z", comdat, align 8
@"__start_.objcrt$CLS" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CLS$a", comdat, align 8
@"__stop.objcrt$CLS" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CLS$z", comdat, align 8
@"__start_.objcrt$CLR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CLR$a", comdat, align 8
@"__stop.objcrt$CLR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CLR$z", comdat, align 8
@"__start_.objcrt$CAT" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CAT$a", comdat, align 8
@"__stop.objcrt$CAT" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CAT$z", comdat, align 8
@"__start_.objcrt$PCL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$PCL$a", comdat, align 8
@"__stop.objcrt$PCL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$PCL$z", comdat, align 8
@"__start_.objcrt$PCR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$PCR$a", comdat, align 8
@"__stop.objcrt$PCR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$PCR$z", comdat, align 8
@"__start_.objcrt$CAL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CAL$a", comdat, align 8
@"__stop.objcrt$CAL" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$CAL$z", comdat, align 8
@"__start_.objcrt$STR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$STR$a", comdat, align 8
@"__stop.objcrt$STR" = linkonce_odr hidden global %.objc_section_sentinel zeroinitializer, section ".objcrt$STR$z", comdat, align 8
@.objc_init = linkonce_odr hidden global { i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr } { i64 0, ptr @"__start_.objcrt$SEL", ptr @"__stop.objcrt$SEL", ptr @"__start_.objcrt$CLS", ptr @"__stop.objcrt$CLS", ptr @"__start_.objcrt$CLR", ptr @"__stop.objcrt$CLR", ptr @"__start_.objcrt$CAT", ptr @"__stop.objcrt$CAT", ptr @"__start_.objcrt$PCL", ptr @"__stop.objcrt$PCL", ptr @"__start_.objcrt$PCR", ptr @"__stop.objcrt$PCR", ptr @"__start_.objcrt$CAL", ptr @"__stop.objcrt$CAL", ptr @"__start_.objcrt$STR", ptr @"__stop.objcrt$STR" }, comdat, align 8
@.objc_ctor = linkonce hidden global ptr @.objcv2_load_function, section ".CRT$XCLz", comdat
@llvm.used = appending global [1 x ptr] [ptr @.objc_ctor], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x ptr] [ptr @.objcv2_load_function], section "llvm.metadata"

; Function Attrs: uwtable
define dso_local i32 @load_plugins(ptr noundef %host, i32 noundef %count) #0 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %exn.slot = alloca ptr, align 8
  %0 = call ptr @llvm.objc.retain(ptr %host) #1
  br label %for.cond, !dbg !19

for.cond:                                         ; preds = %eh.cont, %entry
  %index.0 = phi i32 [ 0, %entry ], [ %inc22, %eh.cont ], !dbg !19
  %active.0 = phi i32 [ 0, %entry ], [ %active.1, %eh.cont ], !dbg !20
  %cmp = icmp slt i32 %index.0, %count, !dbg !19
  br i1 %cmp, label %for.body, label %for.end, !dbg !19

for.body:                                         ; preds = %for.cond
  %call1 = invoke ptr @plugin_path(i32 noundef %index.0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont unwind label %ehcleanup21, !dbg !21

invoke.cont:                                      ; preds = %for.body
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #1, !dbg !21
  %call3 = invoke ptr @load_plugin(ptr noundef %call1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont2 unwind label %catch.dispatch, !dbg !22

invoke.cont2:                                     ; preds = %invoke.cont
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3) #1, !dbg !22
  invoke void @activate(ptr noundef %call3, ptr noundef %0)
          to label %invoke.cont4 unwind label %ehcleanup, !dbg !23

invoke.cont4:                                     ; preds = %invoke.cont2
  %inc = add nsw i32 %active.0, 1, !dbg !24
  call void @llvm.objc.release(ptr %call3) #1, !dbg !25, !clang.imprecise_release !26
  br label %eh.cont, !dbg !27

eh.cont:                                          ; preds = %invoke.cont17, %if.end, %invoke.cont4
  %active.1 = phi i32 [ %inc, %invoke.cont4 ], [ %active.0, %if.end ], [ %active.0, %invoke.cont17 ], !dbg !20
  call void @llvm.objc.release(ptr %call1) #1, !dbg !28, !clang.imprecise_release !26
  %inc22 = add nsw i32 %index.0, 1, !dbg !19
  br label %for.cond, !dbg !19, !llvm.loop !29

ehcleanup:                                        ; preds = %invoke.cont2
  %1 = cleanuppad within none [], !dbg !25
  call void @llvm.objc.release(ptr %call3) #1 [ "funclet"(token %1) ], !dbg !25, !clang.imprecise_release !26
  cleanupret from %1 unwind label %catch.dispatch, !dbg !25

catch.dispatch:                                   ; preds = %invoke.cont, %ehcleanup
  %2 = catchswitch within none [label %catch, label %catch14] unwind label %ehcleanup20, !dbg !25

catch:                                            ; preds = %catch.dispatch
  %3 = catchpad within %2 [ptr @"??_R0PEAULoadException@@@8", i32 0, ptr %exn.slot], !dbg !25
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !25
  %4 = call ptr @llvm.objc.retain(ptr %exn) #1 [ "funclet"(token %3) ], !dbg !25
  %5 = call ptr @llvm.objc.retain(ptr %4) #1 [ "funclet"(token %3) ], !dbg !31
  %call7 = invoke ptr @fallback_for(ptr noundef %call1, ptr noundef %5) [ "funclet"(token %3), "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
          to label %invoke.cont6 unwind label %ehcleanup10, !dbg !32

invoke.cont6:                                     ; preds = %catch
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call7) #1, !dbg !32
  %tobool = icmp ne ptr %call7, null, !dbg !33
  br i1 %tobool, label %if.then, label %if.end, !dbg !33

if.then:                                          ; preds = %invoke.cont6
  invoke void @activate(ptr noundef %call7, ptr noundef %0) [ "funclet"(token %3) ]
          to label %if.end unwind label %ehcleanup9, !dbg !33

if.end:                                           ; preds = %if.then, %invoke.cont6
  call void @llvm.objc.release(ptr %call7) #1 [ "funclet"(token %3) ], !dbg !34, !clang.imprecise_release !26
  call void @llvm.objc.release(ptr %5) #1 [ "funclet"(token %3) ], !dbg !34, !clang.imprecise_release !26
  call void @llvm.objc.release(ptr %4) #1 [ "funclet"(token %3) ], !dbg !34, !clang.imprecise_release !26
  catchret from %3 to label %eh.cont, !dbg !34

ehcleanup9:                                       ; preds = %if.then
  %6 = cleanuppad within %3 [], !dbg !34
  call void @llvm.objc.release(ptr %call7) #1 [ "funclet"(token %6) ], !dbg !34, !clang.imprecise_release !26
  cleanupret from %6 unwind label %ehcleanup10, !dbg !34

ehcleanup10:                                      ; preds = %ehcleanup9, %catch
  %7 = cleanuppad within %3 [], !dbg !34
  call void @llvm.objc.release(ptr %5) #1 [ "funclet"(token %7) ], !dbg !34, !clang.imprecise_release !26
  call void @llvm.objc.release(ptr %4) #1 [ "funclet"(token %7) ], !dbg !34, !clang.imprecise_release !26
  cleanupret from %7 unwind label %ehcleanup20, !dbg !34

catch14:                                          ; preds = %catch.dispatch
  %8 = catchpad within %2 [ptr @"??_R0PEAUobjc_object@@@8", i32 0, ptr %exn.slot], !dbg !25
  %exn15 = load ptr, ptr %exn.slot, align 8, !dbg !34
  %9 = call ptr @llvm.objc.retain(ptr %exn15) #1 [ "funclet"(token %8) ], !dbg !34
  %10 = call ptr @llvm.objc.retain(ptr %9) #1 [ "funclet"(token %8) ], !dbg !35
  %11 = load ptr, ptr @last_failure, align 8, !dbg !35
  store ptr %10, ptr @last_failure, align 8, !dbg !35
  call void @llvm.objc.release(ptr %11) #1 [ "funclet"(token %8) ], !dbg !35
  invoke void @quarantine(ptr noundef %call1, ptr noundef %9) [ "funclet"(token %8) ]
          to label %invoke.cont17 unwind label %ehcleanup18, !dbg !36

invoke.cont17:                                    ; preds = %catch14
  call void @llvm.objc.release(ptr %9) #1 [ "funclet"(token %8) ], !dbg !27, !clang.imprecise_release !26
  catchret from %8 to label %eh.cont, !dbg !27

ehcleanup18:                                      ; preds = %catch14
  %12 = cleanuppad within %8 [], !dbg !27
  call void @llvm.objc.release(ptr %9) #1 [ "funclet"(token %12) ], !dbg !27, !clang.imprecise_release !26
  cleanupret from %12 unwind label %ehcleanup20, !dbg !27

ehcleanup20:                                      ; preds = %ehcleanup18, %ehcleanup10, %catch.dispatch
  %13 = cleanuppad within none [], !dbg !28
  call void @llvm.objc.release(ptr %call1) #1 [ "funclet"(token %13) ], !dbg !28, !clang.imprecise_release !26
  cleanupret from %13 unwind label %ehcleanup21, !dbg !28

ehcleanup21:                                      ; preds = %ehcleanup20, %for.body
  %14 = cleanuppad within none [], !dbg !28
  call void @llvm.objc.release(ptr %0) #1 [ "funclet"(token %14) ], !dbg !37, !clang.imprecise_release !26
  cleanupret from %14 unwind to caller, !dbg !37

for.end:                                          ; preds = %for.cond
  call void @llvm.objc.release(ptr %0) #1, !dbg !37, !clang.imprecise_release !26
  ret i32 %active.0, !dbg !37
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare dso_local ptr @plugin_path(i32 noundef) #3

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #4

declare dso_local void @objc_exception_rethrow()

declare dso_local ptr @load_plugin(ptr noundef) #3

declare dso_local void @activate(ptr noundef, ptr noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare dso_local ptr @fallback_for(ptr noundef, ptr noundef) #3

declare dso_local void @quarantine(ptr noundef, ptr noundef) #3

define linkonce_odr hidden void @.objcv2_load_function() comdat {
entry:
  call void @__objc_load(ptr @.objc_init)
  ret void
}

declare dso_local void @__objc_load(ptr)

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "arc-plugin-host.m", directory: ".", checksumkind: CSK_MD5, checksum: "01b079fff0182f21690836ed39199a6b")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "load_plugins", scope: !1, file: !1, line: 17, type: !9, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{!11, !12, !11}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_typedef, name: "id", file: !1, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "objc_object", file: !1, elements: !15)
!15 = !{!16}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "isa", scope: !14, file: !1, baseType: !17, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_structure_type, name: "objc_class", file: !1, flags: DIFlagFwdDecl)
!19 = !DILocation(line: 19, scope: !8)
!20 = !DILocation(line: 0, scope: !8)
!21 = !DILocation(line: 20, scope: !8)
!22 = !DILocation(line: 22, scope: !8)
!23 = !DILocation(line: 23, scope: !8)
!24 = !DILocation(line: 24, scope: !8)
!25 = !DILocation(line: 25, scope: !8)
!26 = !{}
!27 = !DILocation(line: 32, scope: !8)
!28 = !DILocation(line: 33, scope: !8)
!29 = distinct !{!29, !19, !28, !30}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !DILocation(line: 26, scope: !8)
!32 = !DILocation(line: 27, scope: !8)
!33 = !DILocation(line: 28, scope: !8)
!34 = !DILocation(line: 29, scope: !8)
!35 = !DILocation(line: 30, scope: !8)
!36 = !DILocation(line: 31, scope: !8)
!37 = !DILocation(line: 35, scope: !8)
