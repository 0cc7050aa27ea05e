; description: Three destructors and three try blocks, one of them inside a handler
; study: wineh
; source: nested-try.cpp
; flags: --target=i686-pc-windows-msvc -std=c++17 -O0 -gline-tables-only
source_filename = "nested-try.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor10 = type { ptr, ptr, [11 x i8] }
%rtti.TypeDescriptor2 = type { ptr, ptr, [3 x i8] }
%struct.A = type { i8 }
%struct.B = type { i8 }
%struct.C = type { i8 }

$"??_R0?AUBase@@@8" = comdat any

$"??_R0H@8" = comdat any

$"??_R0D@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUBase@@@8" = linkonce_odr global %rtti.TypeDescriptor10 { ptr @"??_7type_info@@6B@", ptr null, [11 x i8] c".?AUBase@@\00" }, comdat
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@"??_R0D@8" = linkonce_odr global %rtti.TypeDescriptor2 { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".D\00" }, comdat

; Function Attrs: mustprogress noinline optnone
define dso_local void @"?f@@YAXXZ"() #0 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %a = alloca %struct.A, align 1
  %b = alloca %struct.B, align 1
  %c = alloca %struct.C, align 1
  invoke void @"?step@@YAXH@Z"(i32 noundef 1)
          to label %invoke.cont unwind label %ehcleanup19, !dbg !11

invoke.cont:                                      ; preds = %entry
  invoke void @"?step@@YAXH@Z"(i32 noundef 2)
          to label %invoke.cont1 unwind label %ehcleanup10, !dbg !12

invoke.cont1:                                     ; preds = %invoke.cont
  invoke void @"?step@@YAXH@Z"(i32 noundef 3)
          to label %invoke.cont2 unwind label %ehcleanup, !dbg !13

invoke.cont2:                                     ; preds = %invoke.cont1
  call x86_thiscallcc void @"??1C@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %c) #3, !dbg !14
  br label %try.cont9, !dbg !14

ehcleanup:                                        ; preds = %invoke.cont1
  %0 = cleanuppad within none [], !dbg !14
  call x86_thiscallcc void @"??1C@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %c) #3 [ "funclet"(token %0) ], !dbg !14
  cleanupret from %0 unwind label %catch.dispatch, !dbg !14

catch.dispatch:                                   ; preds = %ehcleanup
  %1 = catchswitch within none [label %catch] unwind label %ehcleanup10, !dbg !14

catch:                                            ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"??_R0H@8", i32 0, ptr null], !dbg !14
  invoke void @"?step@@YAXH@Z"(i32 noundef 4) [ "funclet"(token %2) ]
          to label %invoke.cont3 unwind label %ehcleanup10, !dbg !15

invoke.cont3:                                     ; preds = %catch
  invoke void @"?step@@YAXH@Z"(i32 noundef 5) [ "funclet"(token %2) ]
          to label %invoke.cont4 unwind label %catch.dispatch5, !dbg !16

catch.dispatch5:                                  ; preds = %invoke.cont3
  %3 = catchswitch within %2 [label %catch6] unwind label %ehcleanup10, !dbg !17

catch6:                                           ; preds = %catch.dispatch5
  %4 = catchpad within %3 [ptr @"??_R0D@8", i32 0, ptr null], !dbg !17
  invoke void @"?step@@YAXH@Z"(i32 noundef 6) [ "funclet"(token %4) ]
          to label %invoke.cont7 unwind label %ehcleanup10, !dbg !18

invoke.cont7:                                     ; preds = %catch6
  catchret from %4 to label %catchret.dest, !dbg !19

catchret.dest:                                    ; preds = %invoke.cont7
  br label %try.cont, !dbg !19

try.cont:                                         ; preds = %catchret.dest, %invoke.cont4
  catchret from %2 to label %catchret.dest8, !dbg !20

catchret.dest8:                                   ; preds = %try.cont
  br label %try.cont9, !dbg !20

try.cont9:                                        ; preds = %catchret.dest8, %invoke.cont2
  call x86_thiscallcc void @"??1B@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %b) #3, !dbg !21
  br label %try.cont17, !dbg !21

invoke.cont4:                                     ; preds = %invoke.cont3
  br label %try.cont, !dbg !17

ehcleanup10:                                      ; preds = %catch6, %catch.dispatch5, %catch, %catch.dispatch, %invoke.cont
  %5 = cleanuppad within none [], !dbg !21
  call x86_thiscallcc void @"??1B@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %b) #3 [ "funclet"(token %5) ], !dbg !21
  cleanupret from %5 unwind label %catch.dispatch11, !dbg !21

catch.dispatch11:                                 ; preds = %ehcleanup10
  %6 = catchswitch within none [label %catch14, label %catch12] unwind label %ehcleanup19, !dbg !21

catch14:                                          ; preds = %catch.dispatch11
  %7 = catchpad within %6 [ptr @"??_R0?AUBase@@@8", i32 8, ptr null], !dbg !21
  invoke void @"?step@@YAXH@Z"(i32 noundef 7) [ "funclet"(token %7) ]
          to label %invoke.cont15 unwind label %ehcleanup19, !dbg !22

invoke.cont15:                                    ; preds = %catch14
  catchret from %7 to label %catchret.dest16, !dbg !23

catchret.dest16:                                  ; preds = %invoke.cont15
  br label %try.cont17, !dbg !23

try.cont17:                                       ; preds = %catchret.dest16, %try.cont9
  invoke void @"?step@@YAXH@Z"(i32 noundef 9)
          to label %invoke.cont18 unwind label %ehcleanup19, !dbg !24

invoke.cont18:                                    ; preds = %try.cont17
  call x86_thiscallcc void @"??1A@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %a) #3, !dbg !25
  ret void, !dbg !25

catch12:                                          ; preds = %catch.dispatch11
  %8 = catchpad within %6 [ptr null, i32 64, ptr null], !dbg !21
  invoke void @"?step@@YAXH@Z"(i32 noundef 8) [ "funclet"(token %8) ]
          to label %invoke.cont13 unwind label %ehcleanup19, !dbg !26

invoke.cont13:                                    ; preds = %catch12
  invoke void @_CxxThrowException(ptr null, ptr null) #4 [ "funclet"(token %8) ]
          to label %unreachable unwind label %ehcleanup19, !dbg !27

ehcleanup19:                                      ; preds = %try.cont17, %catch14, %invoke.cont13, %catch12, %catch.dispatch11, %entry
  %9 = cleanuppad within none [], !dbg !25
  call x86_thiscallcc void @"??1A@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1) %a) #3 [ "funclet"(token %9) ], !dbg !25
  cleanupret from %9 unwind to caller, !dbg !25

unreachable:                                      ; preds = %invoke.cont13
  unreachable
}

declare dso_local void @"?step@@YAXH@Z"(i32 noundef) #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare dso_local x86_thiscallcc void @"??1C@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

; Function Attrs: nounwind
declare dso_local x86_thiscallcc void @"??1B@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

declare dso_local x86_stdcallcc void @_CxxThrowException(ptr, ptr)

; Function Attrs: nounwind
declare dso_local x86_thiscallcc void @"??1A@@QAE@XZ"(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { mustprogress noinline optnone "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
attributes #4 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nested-try.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "f5ea8eb97c8ddc4ef3a331324c2943df")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 9, type: !9, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{null}
!11 = !DILocation(line: 11, scope: !8)
!12 = !DILocation(line: 14, scope: !8)
!13 = !DILocation(line: 17, scope: !8)
!14 = !DILocation(line: 18, scope: !8)
!15 = !DILocation(line: 19, scope: !8)
!16 = !DILocation(line: 21, scope: !8)
!17 = !DILocation(line: 22, scope: !8)
!18 = !DILocation(line: 23, scope: !8)
!19 = !DILocation(line: 24, scope: !8)
!20 = !DILocation(line: 25, scope: !8)
!21 = !DILocation(line: 26, scope: !8)
!22 = !DILocation(line: 27, scope: !8)
!23 = !DILocation(line: 28, scope: !8)
!24 = !DILocation(line: 32, scope: !8)
!25 = !DILocation(line: 33, scope: !8)
!26 = !DILocation(line: 29, scope: !8)
!27 = !DILocation(line: 30, scope: !8)
