; description: Small callees with cleanups, called from a try, before inlining
; study: landingpad
; source: inline-cleanups.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "inline-cleanups.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Hold = type { i32 }

$_ZN4HoldC2Ei = comdat any

$_ZN4HoldD2Ev = comdat any

$_ZTI8Declined = comdat any

$_ZTS8Declined = comdat any

$_ZTI10OutOfStock = comdat any

$_ZTS10OutOfStock = comdat any

@_ZTI8Declined = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS8Declined }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS8Declined = linkonce_odr dso_local constant [10 x i8] c"8Declined\00", comdat, align 1
@_ZTI10OutOfStock = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS10OutOfStock }, comdat, align 8
@_ZTS10OutOfStock = linkonce_odr dso_local constant [13 x i8] c"10OutOfStock\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local i32 @quote(i32 noundef %item, i32 noundef %count) #0 !dbg !12 {
entry:
  %call = call i32 @price_of(i32 noundef %item), !dbg !15
  %mul = mul nsw i32 %call, %count, !dbg !16
  ret i32 %mul, !dbg !17
}

declare !dbg !18 i32 @price_of(i32 noundef) #1

; Function Attrs: mustprogress uwtable
define dso_local i32 @reserve(i32 noundef %item, i32 noundef %count) #0 personality ptr @__gxx_personality_v0 !dbg !19 {
entry:
  %shelf = alloca %class.Hold, align 4
  call void @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %shelf, i32 noundef %item), !dbg !20
  %call = invoke i32 @take_from_shelf(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %lpad, !dbg !21

invoke.cont:                                      ; preds = %entry
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #5, !dbg !22
  ret i32 %call, !dbg !23

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !22
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !22
  %2 = extractvalue { ptr, i32 } %0, 1, !dbg !22
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #5, !dbg !22
  resume { ptr, i32 } %0, !dbg !22
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %resource) unnamed_addr #2 comdat align 2 !dbg !24 {
entry:
  %call = call i32 @acquire(i32 noundef %resource) #5, !dbg !25
  store i32 %call, ptr %this, align 4, !dbg !26, !tbaa !27
  ret void, !dbg !29
}

declare !dbg !30 i32 @take_from_shelf(i32 noundef, i32 noundef) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #2 comdat align 2 !dbg !31 {
entry:
  %0 = load i32, ptr %this, align 4, !dbg !32, !tbaa !27
  call void @release(i32 noundef %0) #5, !dbg !33
  ret void, !dbg !34
}

; Function Attrs: mustprogress uwtable
define dso_local i32 @pay(i32 noundef %amount) #0 personality ptr @__gxx_personality_v0 !dbg !35 {
entry:
  %ledger = alloca %class.Hold, align 4
  %terminal = alloca %class.Hold, align 4
  call void @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %ledger, i32 noundef -1), !dbg !36
  call void @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %terminal, i32 noundef -2), !dbg !37
  %call = invoke i32 @charge_card(i32 noundef %amount)
          to label %invoke.cont2 unwind label %lpad1, !dbg !38

invoke.cont2:                                     ; preds = %entry
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #5, !dbg !39
  br label %cleanup

lpad1:                                            ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Declined, !dbg !40
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !40
  %2 = extractvalue { ptr, i32 } %0, 1, !dbg !40
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #5, !dbg !39
  %3 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI8Declined) #5, !dbg !39
  %matches = icmp eq i32 %2, %3, !dbg !39
  br i1 %matches, label %catch, label %ehcleanup, !dbg !39

catch:                                            ; preds = %lpad1
  %4 = call ptr @__cxa_begin_catch(ptr %1) #5, !dbg !39
  %5 = load i32, ptr %4, align 4, !dbg !41, !tbaa !42
  call void @log_failure(i32 noundef %5) #5, !dbg !44
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad3, !dbg !45

lpad3:                                            ; preds = %catch
  %6 = landingpad { ptr, i32 }
          cleanup, !dbg !40
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !40
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !40
  br label %ehcleanup, !dbg !40

cleanup:                                          ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call, %invoke.cont2 ], [ 0, %catch ], !dbg !46
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #5, !dbg !40
  ret i32 %retval.0, !dbg !47

ehcleanup:                                        ; preds = %lpad3, %lpad1
  %exn.slot.1 = phi ptr [ %7, %lpad3 ], [ %1, %lpad1 ], !dbg !40
  %ehselector.slot.1 = phi i32 [ %8, %lpad3 ], [ %2, %lpad1 ], !dbg !40
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #5, !dbg !40
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.1, 0, !dbg !40
  %lpad.val7 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.1, 1, !dbg !40
  resume { ptr, i32 } %lpad.val7, !dbg !40
}

declare !dbg !48 i32 @charge_card(i32 noundef) #1

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: nounwind
declare !dbg !49 void @log_failure(i32 noundef) #4

declare void @__cxa_end_catch()

; Function Attrs: mustprogress uwtable
define dso_local i32 @checkout(i32 noundef %item, i32 noundef %count) #0 personality ptr @__gxx_personality_v0 !dbg !50 {
entry:
  %basket = alloca %class.Hold, align 4
  call void @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %basket, i32 noundef 0), !dbg !51
  %call = invoke i32 @reserve(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %lpad, !dbg !52

invoke.cont:                                      ; preds = %entry
  %call2 = invoke i32 @quote(i32 noundef %item, i32 noundef %call)
          to label %invoke.cont1 unwind label %lpad, !dbg !53

invoke.cont1:                                     ; preds = %invoke.cont
  %call4 = invoke i32 @pay(i32 noundef %call2)
          to label %cleanup unwind label %lpad, !dbg !54

lpad:                                             ; preds = %invoke.cont1, %invoke.cont, %entry
  %taken.0 = phi i32 [ %call, %invoke.cont1 ], [ %call, %invoke.cont ], [ 0, %entry ], !dbg !55
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10OutOfStock, !dbg !56
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !56
  %2 = extractvalue { ptr, i32 } %0, 1, !dbg !56
  %3 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI10OutOfStock) #5, !dbg !57
  %matches = icmp eq i32 %2, %3, !dbg !57
  br i1 %matches, label %catch, label %ehcleanup, !dbg !57

catch:                                            ; preds = %lpad
  %4 = call ptr @__cxa_begin_catch(ptr %1) #5, !dbg !57
  %5 = load i32, ptr %4, align 4, !dbg !58, !tbaa !59
  call void @log_failure(i32 noundef %5) #5, !dbg !61
  %sub = sub nsw i32 0, %taken.0, !dbg !62
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad6, !dbg !63

lpad6:                                            ; preds = %catch
  %6 = landingpad { ptr, i32 }
          cleanup, !dbg !56
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !56
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !56
  br label %ehcleanup, !dbg !56

cleanup:                                          ; preds = %catch, %invoke.cont1
  %retval.0 = phi i32 [ %call4, %invoke.cont1 ], [ %sub, %catch ], !dbg !55
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %basket) #5, !dbg !56
  ret i32 %retval.0, !dbg !64

ehcleanup:                                        ; preds = %lpad6, %lpad
  %exn.slot.0 = phi ptr [ %7, %lpad6 ], [ %1, %lpad ], !dbg !56
  %ehselector.slot.0 = phi i32 [ %8, %lpad6 ], [ %2, %lpad ], !dbg !56
  call void @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %basket) #5, !dbg !56
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0, !dbg !56
  %lpad.val10 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1, !dbg !56
  resume { ptr, i32 } %lpad.val10, !dbg !56
}

; Function Attrs: nounwind
declare !dbg !65 i32 @acquire(i32 noundef) #4

; Function Attrs: nounwind
declare !dbg !66 void @release(i32 noundef) #4

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inline-cleanups.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "84e65b8e72a907e40e3e0163b253ae2d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
!12 = distinct !DISubprogram(name: "quote", scope: !1, file: !1, line: 25, type: !13, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 25, column: 52, scope: !12)
!16 = !DILocation(line: 25, column: 67, scope: !12, atomGroup: 1, atomRank: 2)
!17 = !DILocation(line: 25, column: 45, scope: !12, atomGroup: 1, atomRank: 1)
!18 = !DISubprogram(name: "price_of", scope: !1, file: !1, line: 8, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = distinct !DISubprogram(name: "reserve", scope: !1, file: !1, line: 28, type: !13, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!20 = !DILocation(line: 29, column: 8, scope: !19)
!21 = !DILocation(line: 30, column: 10, scope: !19, atomGroup: 2, atomRank: 2)
!22 = !DILocation(line: 31, column: 1, scope: !19)
!23 = !DILocation(line: 31, column: 1, scope: !19, atomGroup: 2, atomRank: 1)
!24 = distinct !DISubprogram(name: "Hold", scope: !1, file: !1, line: 16, type: !13, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!25 = !DILocation(line: 16, column: 41, scope: !24, atomGroup: 1, atomRank: 2)
!26 = !DILocation(line: 16, column: 33, scope: !24, atomGroup: 1, atomRank: 1)
!27 = !{!28, !9, i64 0}
!28 = !{!"_ZTS4Hold", !9, i64 0}
!29 = !DILocation(line: 16, column: 61, scope: !24, atomGroup: 2, atomRank: 1)
!30 = !DISubprogram(name: "take_from_shelf", scope: !1, file: !1, line: 9, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!31 = distinct !DISubprogram(name: "~Hold", scope: !1, file: !1, line: 17, type: !13, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!32 = !DILocation(line: 17, column: 21, scope: !31)
!33 = !DILocation(line: 17, column: 13, scope: !31)
!34 = !DILocation(line: 17, column: 31, scope: !31, atomGroup: 1, atomRank: 1)
!35 = distinct !DISubprogram(name: "pay", scope: !1, file: !1, line: 34, type: !13, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!36 = !DILocation(line: 35, column: 8, scope: !35)
!37 = !DILocation(line: 37, column: 10, scope: !35)
!38 = !DILocation(line: 38, column: 12, scope: !35, atomGroup: 1, atomRank: 2)
!39 = !DILocation(line: 39, column: 3, scope: !35)
!40 = !DILocation(line: 43, column: 1, scope: !35)
!41 = !DILocation(line: 40, column: 26, scope: !35)
!42 = !{!43, !9, i64 0}
!43 = !{!"_ZTS8Declined", !9, i64 0}
!44 = !DILocation(line: 40, column: 5, scope: !35)
!45 = !DILocation(line: 42, column: 3, scope: !35)
!46 = !DILocation(line: 0, scope: !35)
!47 = !DILocation(line: 43, column: 1, scope: !35, atomGroup: 3, atomRank: 1)
!48 = !DISubprogram(name: "charge_card", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!49 = !DISubprogram(name: "log_failure", scope: !1, file: !1, line: 11, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!50 = distinct !DISubprogram(name: "checkout", scope: !1, file: !1, line: 45, type: !13, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!51 = !DILocation(line: 46, column: 8, scope: !50)
!52 = !DILocation(line: 49, column: 13, scope: !50, atomGroup: 2, atomRank: 2)
!53 = !DILocation(line: 50, column: 16, scope: !50)
!54 = !DILocation(line: 50, column: 12, scope: !50, atomGroup: 3, atomRank: 2)
!55 = !DILocation(line: 0, scope: !50)
!56 = !DILocation(line: 55, column: 1, scope: !50)
!57 = !DILocation(line: 51, column: 3, scope: !50)
!58 = !DILocation(line: 52, column: 25, scope: !50)
!59 = !{!60, !9, i64 0}
!60 = !{!"_ZTS10OutOfStock", !9, i64 0}
!61 = !DILocation(line: 52, column: 5, scope: !50)
!62 = !DILocation(line: 53, column: 12, scope: !50, atomGroup: 4, atomRank: 2)
!63 = !DILocation(line: 54, column: 3, scope: !50)
!64 = !DILocation(line: 55, column: 1, scope: !50, atomGroup: 5, atomRank: 1)
!65 = !DISubprogram(name: "acquire", scope: !1, file: !1, line: 6, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubprogram(name: "release", scope: !1, file: !1, line: 7, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
