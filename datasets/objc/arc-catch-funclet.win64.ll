; description: The smallest catch funclet with ARC calls in it (GNUstep)
; study: arc
; source: arc-catch-funclet.m
; flags: --target=x86_64-pc-windows-msvc -fobjc-arc -O2 -Xclang -disable-llvm-passes -fobjc-runtime=gnustep-2.0 -fexceptions -fobjc-exceptions -fobjc-arc-exceptions -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-catch-funclet.m"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor18 = type { ptr, ptr, [19 x i8] }
%.objc_section_sentinel = type <{}>

$.objcv2_load_function = comdat any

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
@"??_R0PEAUobjc_object@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { ptr @"??_7type_info@@6B@", ptr null, [19 x i8] c".PEAUobjc_object@@\00" }, comdat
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
define dso_local void @run() #0 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %exn.slot = alloca ptr, align 8
  invoke void @work()
          to label %eh.cont unwind label %catch.dispatch, !dbg !11

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %catch] unwind to caller, !dbg !11

eh.cont:                                          ; preds = %invoke.cont2, %entry
  ret void, !dbg !12

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0PEAUobjc_object@@@8", i32 0, ptr %exn.slot], !dbg !11
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !11
  %2 = call ptr @llvm.objc.retain(ptr %exn) #2 [ "funclet"(token %1) ], !dbg !11
  invoke void @pause_() [ "funclet"(token %1) ]
          to label %invoke.cont1 unwind label %ehcleanup, !dbg !11

invoke.cont1:                                     ; preds = %catch
  invoke void @report(ptr noundef %2) [ "funclet"(token %1) ]
          to label %invoke.cont2 unwind label %ehcleanup, !dbg !11

invoke.cont2:                                     ; preds = %invoke.cont1
  call void @llvm.objc.release(ptr %2) #2 [ "funclet"(token %1) ], !dbg !11, !clang.imprecise_release !13
  catchret from %1 to label %eh.cont, !dbg !11

ehcleanup:                                        ; preds = %invoke.cont1, %catch
  %3 = cleanuppad within %1 [], !dbg !11
  call void @llvm.objc.release(ptr %2) #2 [ "funclet"(token %3) ], !dbg !11, !clang.imprecise_release !13
  cleanupret from %3 unwind to caller, !dbg !11
}

declare dso_local void @objc_exception_rethrow()

declare dso_local void @work() #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare dso_local void @pause_() #1

declare dso_local void @report(ptr noundef) #1

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

define linkonce_odr hidden void @.objcv2_load_function() comdat {
entry:
  call void @__objc_load(ptr @.objc_init)
  ret void
}

declare dso_local void @__objc_load(ptr)

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "arc-catch-funclet.m", directory: ".", checksumkind: CSK_MD5, checksum: "682527af90d314689f4977f9152f4715")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "run", scope: !1, file: !1, line: 3, type: !9, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{null}
!11 = !DILocation(line: 4, scope: !8)
!12 = !DILocation(line: 5, scope: !8)
!13 = !{}
