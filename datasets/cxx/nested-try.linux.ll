; description: Three destructors and three try blocks, one of them inside a handler
; study: landingpad
; source: nested-try.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O0 -gline-tables-only
source_filename = "nested-try.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.A = type { i8 }
%struct.B = type { i8 }
%struct.C = type { i8 }

$__clang_call_terminate = comdat any

$_ZTI4Base = comdat any

$_ZTS4Base = comdat any

@_ZTI4Base = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS4Base }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS4Base = linkonce_odr dso_local constant [6 x i8] c"4Base\00", comdat, align 1
@_ZTIi = external constant ptr
@_ZTIc = external constant ptr

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local void @_Z1fv() #0 personality ptr @__gxx_personality_v0 !dbg !9 {
entry:
  %a = alloca %struct.A, align 1
  %exn.slot = alloca ptr, align 8
  %ehselector.slot = alloca i32, align 4
  %b = alloca %struct.B, align 1
  %c = alloca %struct.C, align 1
  %0 = alloca i32, align 4
  %1 = alloca i8, align 1
  %2 = alloca ptr, align 8
  invoke void @_Z4stepi(i32 noundef 1)
          to label %invoke.cont unwind label %lpad, !dbg !12

invoke.cont:                                      ; preds = %entry
  invoke void @_Z4stepi(i32 noundef 2)
          to label %invoke.cont2 unwind label %lpad1, !dbg !13

invoke.cont2:                                     ; preds = %invoke.cont
  invoke void @_Z4stepi(i32 noundef 3)
          to label %invoke.cont4 unwind label %lpad3, !dbg !14

invoke.cont4:                                     ; preds = %invoke.cont2
  call void @_ZN1CD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %c) #5, !dbg !15
  br label %try.cont16, !dbg !15

lpad:                                             ; preds = %try.cont34, %invoke.cont30, %entry
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !16
  %4 = extractvalue { ptr, i32 } %3, 0, !dbg !16
  store ptr %4, ptr %exn.slot, align 8, !dbg !16
  %5 = extractvalue { ptr, i32 } %3, 1, !dbg !16
  store i32 %5, ptr %ehselector.slot, align 4, !dbg !16
  br label %ehcleanup36, !dbg !16

lpad1:                                            ; preds = %invoke.cont
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !16
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !16
  store ptr %7, ptr %exn.slot, align 8, !dbg !16
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !16
  store i32 %8, ptr %ehselector.slot, align 4, !dbg !16
  br label %ehcleanup17, !dbg !16

lpad3:                                            ; preds = %invoke.cont2
  %9 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !16
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !16
  store ptr %10, ptr %exn.slot, align 8, !dbg !16
  %11 = extractvalue { ptr, i32 } %9, 1, !dbg !16
  store i32 %11, ptr %ehselector.slot, align 4, !dbg !16
  call void @_ZN1CD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %c) #5, !dbg !15
  br label %catch.dispatch, !dbg !15

catch.dispatch:                                   ; preds = %lpad3
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !15
  %12 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #5, !dbg !15
  %matches = icmp eq i32 %sel, %12, !dbg !15
  br i1 %matches, label %catch, label %ehcleanup17, !dbg !15

catch:                                            ; preds = %catch.dispatch
  %exn = load ptr, ptr %exn.slot, align 8, !dbg !15
  %13 = call ptr @__cxa_begin_catch(ptr %exn) #5, !dbg !15
  %14 = load i32, ptr %13, align 4, !dbg !15
  store i32 %14, ptr %0, align 4, !dbg !15
  invoke void @_Z4stepi(i32 noundef 4)
          to label %invoke.cont6 unwind label %lpad5, !dbg !17

invoke.cont6:                                     ; preds = %catch
  invoke void @_Z4stepi(i32 noundef 5)
          to label %invoke.cont8 unwind label %lpad7, !dbg !18

invoke.cont8:                                     ; preds = %invoke.cont6
  br label %try.cont, !dbg !19

lpad5:                                            ; preds = %catch
  %15 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !16
  %16 = extractvalue { ptr, i32 } %15, 0, !dbg !16
  store ptr %16, ptr %exn.slot, align 8, !dbg !16
  %17 = extractvalue { ptr, i32 } %15, 1, !dbg !16
  store i32 %17, ptr %ehselector.slot, align 4, !dbg !16
  br label %ehcleanup, !dbg !16

lpad7:                                            ; preds = %invoke.cont6
  %18 = landingpad { ptr, i32 }
          catch ptr @_ZTIc
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !16
  %19 = extractvalue { ptr, i32 } %18, 0, !dbg !16
  store ptr %19, ptr %exn.slot, align 8, !dbg !16
  %20 = extractvalue { ptr, i32 } %18, 1, !dbg !16
  store i32 %20, ptr %ehselector.slot, align 4, !dbg !16
  br label %catch.dispatch9, !dbg !16

catch.dispatch9:                                  ; preds = %lpad7
  %sel10 = load i32, ptr %ehselector.slot, align 4, !dbg !19
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIc) #5, !dbg !19
  %matches11 = icmp eq i32 %sel10, %21, !dbg !19
  br i1 %matches11, label %catch12, label %ehcleanup, !dbg !19

catch12:                                          ; preds = %catch.dispatch9
  %exn13 = load ptr, ptr %exn.slot, align 8, !dbg !19
  %22 = call ptr @__cxa_begin_catch(ptr %exn13) #5, !dbg !19
  %23 = load i8, ptr %22, align 1, !dbg !19
  store i8 %23, ptr %1, align 1, !dbg !19
  invoke void @_Z4stepi(i32 noundef 6)
          to label %invoke.cont15 unwind label %lpad14, !dbg !20

invoke.cont15:                                    ; preds = %catch12
  call void @__cxa_end_catch() #5, !dbg !21
  br label %try.cont, !dbg !21

try.cont:                                         ; preds = %invoke.cont15, %invoke.cont8
  call void @__cxa_end_catch() #5, !dbg !22
  br label %try.cont16, !dbg !22

try.cont16:                                       ; preds = %try.cont, %invoke.cont4
  call void @_ZN1BD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %b) #5, !dbg !23
  br label %try.cont34, !dbg !23

lpad14:                                           ; preds = %catch12
  %24 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !16
  %25 = extractvalue { ptr, i32 } %24, 0, !dbg !16
  store ptr %25, ptr %exn.slot, align 8, !dbg !16
  %26 = extractvalue { ptr, i32 } %24, 1, !dbg !16
  store i32 %26, ptr %ehselector.slot, align 4, !dbg !16
  call void @__cxa_end_catch() #5, !dbg !21
  br label %ehcleanup, !dbg !21

ehcleanup:                                        ; preds = %lpad14, %catch.dispatch9, %lpad5
  call void @__cxa_end_catch() #5, !dbg !22
  br label %ehcleanup17, !dbg !22

ehcleanup17:                                      ; preds = %ehcleanup, %catch.dispatch, %lpad1
  call void @_ZN1BD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %b) #5, !dbg !23
  br label %catch.dispatch18, !dbg !23

catch.dispatch18:                                 ; preds = %ehcleanup17
  %sel19 = load i32, ptr %ehselector.slot, align 4, !dbg !23
  %27 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI4Base) #5, !dbg !23
  %matches20 = icmp eq i32 %sel19, %27, !dbg !23
  br i1 %matches20, label %catch27, label %catch21, !dbg !23

catch27:                                          ; preds = %catch.dispatch18
  %exn28 = load ptr, ptr %exn.slot, align 8, !dbg !24
  %28 = call ptr @__cxa_begin_catch(ptr %exn28) #5, !dbg !24
  store ptr %28, ptr %2, align 8, !dbg !24
  invoke void @_Z4stepi(i32 noundef 7)
          to label %invoke.cont30 unwind label %lpad29, !dbg !25

invoke.cont30:                                    ; preds = %catch27
  invoke void @__cxa_end_catch()
          to label %invoke.cont31 unwind label %lpad, !dbg !26

invoke.cont31:                                    ; preds = %invoke.cont30
  br label %try.cont34, !dbg !26

try.cont34:                                       ; preds = %invoke.cont31, %try.cont16
  invoke void @_Z4stepi(i32 noundef 9)
          to label %invoke.cont35 unwind label %lpad, !dbg !27

invoke.cont35:                                    ; preds = %try.cont34
  call void @_ZN1AD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %a) #5, !dbg !16
  ret void, !dbg !16

catch21:                                          ; preds = %catch.dispatch18
  %exn22 = load ptr, ptr %exn.slot, align 8, !dbg !23
  %29 = call ptr @__cxa_begin_catch(ptr %exn22) #5, !dbg !23
  invoke void @_Z4stepi(i32 noundef 8)
          to label %invoke.cont24 unwind label %lpad23, !dbg !28

invoke.cont24:                                    ; preds = %catch21
  invoke void @__cxa_rethrow() #6
          to label %unreachable unwind label %lpad23, !dbg !29

lpad23:                                           ; preds = %invoke.cont24, %catch21
  %30 = landingpad { ptr, i32 }
          cleanup, !dbg !16
  %31 = extractvalue { ptr, i32 } %30, 0, !dbg !16
  store ptr %31, ptr %exn.slot, align 8, !dbg !16
  %32 = extractvalue { ptr, i32 } %30, 1, !dbg !16
  store i32 %32, ptr %ehselector.slot, align 4, !dbg !16
  invoke void @__cxa_end_catch()
          to label %invoke.cont26 unwind label %terminate.lpad, !dbg !24

invoke.cont26:                                    ; preds = %lpad23
  br label %ehcleanup36, !dbg !24

lpad29:                                           ; preds = %catch27
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !16
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !16
  store ptr %34, ptr %exn.slot, align 8, !dbg !16
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !16
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !16
  invoke void @__cxa_end_catch()
          to label %invoke.cont33 unwind label %terminate.lpad, !dbg !26

invoke.cont33:                                    ; preds = %lpad29
  br label %ehcleanup36, !dbg !26

ehcleanup36:                                      ; preds = %invoke.cont33, %invoke.cont26, %lpad
  call void @_ZN1AD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %a) #5, !dbg !16
  br label %eh.resume, !dbg !16

eh.resume:                                        ; preds = %ehcleanup36
  %exn37 = load ptr, ptr %exn.slot, align 8, !dbg !16
  %sel38 = load i32, ptr %ehselector.slot, align 4, !dbg !16
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn37, 0, !dbg !16
  %lpad.val39 = insertvalue { ptr, i32 } %lpad.val, i32 %sel38, 1, !dbg !16
  resume { ptr, i32 } %lpad.val39, !dbg !16

terminate.lpad:                                   ; preds = %lpad29, %lpad23
  %36 = landingpad { ptr, i32 }
          catch ptr null, !dbg !24
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !24
  call void @__clang_call_terminate(ptr %37) #7, !dbg !24
  unreachable, !dbg !24

unreachable:                                      ; preds = %invoke.cont24
  unreachable
}

declare void @_Z4stepi(i32 noundef) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind
declare void @_ZN1CD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: nounwind
declare void @_ZN1BD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

declare void @__cxa_rethrow()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #4 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #5
  call void @_ZSt9terminatev() #7
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: nounwind
declare void @_ZN1AD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { noinline noreturn nounwind uwtable "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }
attributes #7 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "nested-try.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "f5ea8eb97c8ddc4ef3a331324c2943df")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 9, type: !10, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 11, column: 3, scope: !9)
!13 = !DILocation(line: 14, column: 5, scope: !9)
!14 = !DILocation(line: 17, column: 7, scope: !9)
!15 = !DILocation(line: 18, column: 5, scope: !9)
!16 = !DILocation(line: 33, column: 1, scope: !9)
!17 = !DILocation(line: 19, column: 7, scope: !9)
!18 = !DILocation(line: 21, column: 9, scope: !9)
!19 = !DILocation(line: 22, column: 7, scope: !9)
!20 = !DILocation(line: 23, column: 9, scope: !9)
!21 = !DILocation(line: 24, column: 7, scope: !9)
!22 = !DILocation(line: 25, column: 5, scope: !9)
!23 = !DILocation(line: 26, column: 3, scope: !9)
!24 = !DILocation(line: 31, column: 3, scope: !9)
!25 = !DILocation(line: 27, column: 5, scope: !9)
!26 = !DILocation(line: 28, column: 3, scope: !9)
!27 = !DILocation(line: 32, column: 3, scope: !9)
!28 = !DILocation(line: 29, column: 5, scope: !9)
!29 = !DILocation(line: 30, column: 5, scope: !9)
