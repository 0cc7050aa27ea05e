; description: Three destructors and three try blocks, one of them inside a handler
; study: sjlj
; source: nested-try.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O0 -gline-tables-only
source_filename = "nested-try.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%struct.A = type { i8 }
%struct.B = type { i8 }
%struct.C = type { i8 }

@_ZTI4Base = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS4Base }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS4Base = linkonce_odr constant [6 x i8] c"4Base\00", align 1
@_ZTIi = external constant ptr
@_ZTIc = external constant ptr

; Function Attrs: mustprogress noinline optnone ssp
define void @_Z1fv() #0 personality ptr @__gxx_personality_sj0 !dbg !8 {
entry:
  %a = alloca %struct.A, align 1
  %exn.slot = alloca ptr, align 4
  %ehselector.slot = alloca i32, align 4
  %b = alloca %struct.B, align 1
  %c = alloca %struct.C, align 1
  %0 = alloca i32, align 4
  %1 = alloca i8, align 1
  %2 = alloca ptr, align 4
  invoke void @_Z4stepi(i32 noundef 1)
          to label %invoke.cont unwind label %lpad, !dbg !11

invoke.cont:                                      ; preds = %entry
  invoke void @_Z4stepi(i32 noundef 2)
          to label %invoke.cont2 unwind label %lpad1, !dbg !12

invoke.cont2:                                     ; preds = %invoke.cont
  invoke void @_Z4stepi(i32 noundef 3)
          to label %invoke.cont4 unwind label %lpad3, !dbg !13

invoke.cont4:                                     ; preds = %invoke.cont2
  %call = call noundef ptr @_ZN1CD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %c) #5, !dbg !14
  br label %try.cont17, !dbg !14

lpad:                                             ; preds = %try.cont37, %invoke.cont33, %entry
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !15
  %4 = extractvalue { ptr, i32 } %3, 0, !dbg !15
  store ptr %4, ptr %exn.slot, align 4, !dbg !15
  %5 = extractvalue { ptr, i32 } %3, 1, !dbg !15
  store i32 %5, ptr %ehselector.slot, align 4, !dbg !15
  br label %ehcleanup40, !dbg !15

lpad1:                                            ; preds = %invoke.cont
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !15
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !15
  store ptr %7, ptr %exn.slot, align 4, !dbg !15
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !15
  store i32 %8, ptr %ehselector.slot, align 4, !dbg !15
  br label %ehcleanup19, !dbg !15

lpad3:                                            ; preds = %invoke.cont2
  %9 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !15
  %10 = extractvalue { ptr, i32 } %9, 0, !dbg !15
  store ptr %10, ptr %exn.slot, align 4, !dbg !15
  %11 = extractvalue { ptr, i32 } %9, 1, !dbg !15
  store i32 %11, ptr %ehselector.slot, align 4, !dbg !15
  %call5 = call noundef ptr @_ZN1CD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %c) #5, !dbg !14
  br label %catch.dispatch, !dbg !14

catch.dispatch:                                   ; preds = %lpad3
  %sel = load i32, ptr %ehselector.slot, align 4, !dbg !14
  %12 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #5, !dbg !14
  %matches = icmp eq i32 %sel, %12, !dbg !14
  br i1 %matches, label %catch, label %ehcleanup19, !dbg !14

catch:                                            ; preds = %catch.dispatch
  %exn = load ptr, ptr %exn.slot, align 4, !dbg !14
  %13 = call ptr @__cxa_begin_catch(ptr %exn) #5, !dbg !14
  %14 = load i32, ptr %13, align 4, !dbg !14
  store i32 %14, ptr %0, align 4, !dbg !14
  invoke void @_Z4stepi(i32 noundef 4)
          to label %invoke.cont7 unwind label %lpad6, !dbg !16

invoke.cont7:                                     ; preds = %catch
  invoke void @_Z4stepi(i32 noundef 5)
          to label %invoke.cont9 unwind label %lpad8, !dbg !17

invoke.cont9:                                     ; preds = %invoke.cont7
  br label %try.cont, !dbg !18

lpad6:                                            ; preds = %catch
  %15 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !15
  %16 = extractvalue { ptr, i32 } %15, 0, !dbg !15
  store ptr %16, ptr %exn.slot, align 4, !dbg !15
  %17 = extractvalue { ptr, i32 } %15, 1, !dbg !15
  store i32 %17, ptr %ehselector.slot, align 4, !dbg !15
  br label %ehcleanup, !dbg !15

lpad8:                                            ; preds = %invoke.cont7
  %18 = landingpad { ptr, i32 }
          catch ptr @_ZTIc
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !15
  %19 = extractvalue { ptr, i32 } %18, 0, !dbg !15
  store ptr %19, ptr %exn.slot, align 4, !dbg !15
  %20 = extractvalue { ptr, i32 } %18, 1, !dbg !15
  store i32 %20, ptr %ehselector.slot, align 4, !dbg !15
  br label %catch.dispatch10, !dbg !15

catch.dispatch10:                                 ; preds = %lpad8
  %sel11 = load i32, ptr %ehselector.slot, align 4, !dbg !18
  %21 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIc) #5, !dbg !18
  %matches12 = icmp eq i32 %sel11, %21, !dbg !18
  br i1 %matches12, label %catch13, label %ehcleanup, !dbg !18

catch13:                                          ; preds = %catch.dispatch10
  %exn14 = load ptr, ptr %exn.slot, align 4, !dbg !18
  %22 = call ptr @__cxa_begin_catch(ptr %exn14) #5, !dbg !18
  %23 = load i8, ptr %22, align 1, !dbg !18
  store i8 %23, ptr %1, align 1, !dbg !18
  invoke void @_Z4stepi(i32 noundef 6)
          to label %invoke.cont16 unwind label %lpad15, !dbg !19

invoke.cont16:                                    ; preds = %catch13
  call void @__cxa_end_catch() #5, !dbg !20
  br label %try.cont, !dbg !20

try.cont:                                         ; preds = %invoke.cont16, %invoke.cont9
  call void @__cxa_end_catch() #5, !dbg !21
  br label %try.cont17, !dbg !21

try.cont17:                                       ; preds = %try.cont, %invoke.cont4
  %call18 = call noundef ptr @_ZN1BD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %b) #5, !dbg !22
  br label %try.cont37, !dbg !22

lpad15:                                           ; preds = %catch13
  %24 = landingpad { ptr, i32 }
          catch ptr @_ZTI4Base
          catch ptr null, !dbg !15
  %25 = extractvalue { ptr, i32 } %24, 0, !dbg !15
  store ptr %25, ptr %exn.slot, align 4, !dbg !15
  %26 = extractvalue { ptr, i32 } %24, 1, !dbg !15
  store i32 %26, ptr %ehselector.slot, align 4, !dbg !15
  call void @__cxa_end_catch() #5, !dbg !20
  br label %ehcleanup, !dbg !20

ehcleanup:                                        ; preds = %lpad15, %catch.dispatch10, %lpad6
  call void @__cxa_end_catch() #5, !dbg !21
  br label %ehcleanup19, !dbg !21

ehcleanup19:                                      ; preds = %ehcleanup, %catch.dispatch, %lpad1
  %call20 = call noundef ptr @_ZN1BD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %b) #5, !dbg !22
  br label %catch.dispatch21, !dbg !22

catch.dispatch21:                                 ; preds = %ehcleanup19
  %sel22 = load i32, ptr %ehselector.slot, align 4, !dbg !22
  %27 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI4Base) #5, !dbg !22
  %matches23 = icmp eq i32 %sel22, %27, !dbg !22
  br i1 %matches23, label %catch30, label %catch24, !dbg !22

catch30:                                          ; preds = %catch.dispatch21
  %exn31 = load ptr, ptr %exn.slot, align 4, !dbg !23
  %28 = call ptr @__cxa_begin_catch(ptr %exn31) #5, !dbg !23
  store ptr %28, ptr %2, align 4, !dbg !23
  invoke void @_Z4stepi(i32 noundef 7)
          to label %invoke.cont33 unwind label %lpad32, !dbg !24

invoke.cont33:                                    ; preds = %catch30
  invoke void @__cxa_end_catch()
          to label %invoke.cont34 unwind label %lpad, !dbg !25

invoke.cont34:                                    ; preds = %invoke.cont33
  br label %try.cont37, !dbg !25

try.cont37:                                       ; preds = %invoke.cont34, %try.cont17
  invoke void @_Z4stepi(i32 noundef 9)
          to label %invoke.cont38 unwind label %lpad, !dbg !26

invoke.cont38:                                    ; preds = %try.cont37
  %call39 = call noundef ptr @_ZN1AD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %a) #5, !dbg !15
  ret void, !dbg !15

catch24:                                          ; preds = %catch.dispatch21
  %exn25 = load ptr, ptr %exn.slot, align 4, !dbg !22
  %29 = call ptr @__cxa_begin_catch(ptr %exn25) #5, !dbg !22
  invoke void @_Z4stepi(i32 noundef 8)
          to label %invoke.cont27 unwind label %lpad26, !dbg !27

invoke.cont27:                                    ; preds = %catch24
  invoke void @__cxa_rethrow() #6
          to label %unreachable unwind label %lpad26, !dbg !28

lpad26:                                           ; preds = %invoke.cont27, %catch24
  %30 = landingpad { ptr, i32 }
          cleanup, !dbg !15
  %31 = extractvalue { ptr, i32 } %30, 0, !dbg !15
  store ptr %31, ptr %exn.slot, align 4, !dbg !15
  %32 = extractvalue { ptr, i32 } %30, 1, !dbg !15
  store i32 %32, ptr %ehselector.slot, align 4, !dbg !15
  invoke void @__cxa_end_catch()
          to label %invoke.cont29 unwind label %terminate.lpad, !dbg !23

invoke.cont29:                                    ; preds = %lpad26
  br label %ehcleanup40, !dbg !23

lpad32:                                           ; preds = %catch30
  %33 = landingpad { ptr, i32 }
          cleanup, !dbg !15
  %34 = extractvalue { ptr, i32 } %33, 0, !dbg !15
  store ptr %34, ptr %exn.slot, align 4, !dbg !15
  %35 = extractvalue { ptr, i32 } %33, 1, !dbg !15
  store i32 %35, ptr %ehselector.slot, align 4, !dbg !15
  invoke void @__cxa_end_catch()
          to label %invoke.cont36 unwind label %terminate.lpad, !dbg !25

invoke.cont36:                                    ; preds = %lpad32
  br label %ehcleanup40, !dbg !25

ehcleanup40:                                      ; preds = %invoke.cont36, %invoke.cont29, %lpad
  %call41 = call noundef ptr @_ZN1AD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %a) #5, !dbg !15
  br label %eh.resume, !dbg !15

eh.resume:                                        ; preds = %ehcleanup40
  %exn42 = load ptr, ptr %exn.slot, align 4, !dbg !15
  %sel43 = load i32, ptr %ehselector.slot, align 4, !dbg !15
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn42, 0, !dbg !15
  %lpad.val44 = insertvalue { ptr, i32 } %lpad.val, i32 %sel43, 1, !dbg !15
  resume { ptr, i32 } %lpad.val44, !dbg !15

terminate.lpad:                                   ; preds = %lpad32, %lpad26
  %36 = landingpad { ptr, i32 }
          catch ptr null, !dbg !23
  %37 = extractvalue { ptr, i32 } %36, 0, !dbg !23
  call void @__clang_call_terminate(ptr %37) #7, !dbg !23
  unreachable, !dbg !23

unreachable:                                      ; preds = %invoke.cont27
  unreachable
}

declare void @_Z4stepi(i32 noundef) #1

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nounwind
declare noundef ptr @_ZN1CD1Ev(ptr noundef nonnull returned align 1 dereferenceable(1)) unnamed_addr #2

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: nounwind
declare noundef ptr @_ZN1BD1Ev(ptr noundef nonnull returned align 1 dereferenceable(1)) unnamed_addr #2

declare void @__cxa_rethrow()

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #4 {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #5
  call void @_ZSt9terminatev() #7
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: nounwind
declare noundef ptr @_ZN1AD1Ev(ptr noundef nonnull returned align 1 dereferenceable(1)) unnamed_addr #2

attributes #0 = { mustprogress noinline optnone ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }
attributes #7 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "nested-try.cpp", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 4}
!8 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 9, type: !9, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{}
!11 = !DILocation(line: 11, column: 3, scope: !8)
!12 = !DILocation(line: 14, column: 5, scope: !8)
!13 = !DILocation(line: 17, column: 7, scope: !8)
!14 = !DILocation(line: 18, column: 5, scope: !8)
!15 = !DILocation(line: 33, column: 1, scope: !8)
!16 = !DILocation(line: 19, column: 7, scope: !8)
!17 = !DILocation(line: 21, column: 9, scope: !8)
!18 = !DILocation(line: 22, column: 7, scope: !8)
!19 = !DILocation(line: 23, column: 9, scope: !8)
!20 = !DILocation(line: 24, column: 7, scope: !8)
!21 = !DILocation(line: 25, column: 5, scope: !8)
!22 = !DILocation(line: 26, column: 3, scope: !8)
!23 = !DILocation(line: 31, column: 3, scope: !8)
!24 = !DILocation(line: 27, column: 5, scope: !8)
!25 = !DILocation(line: 28, column: 3, scope: !8)
!26 = !DILocation(line: 32, column: 3, scope: !8)
!27 = !DILocation(line: 29, column: 5, scope: !8)
!28 = !DILocation(line: 30, column: 5, scope: !8)
