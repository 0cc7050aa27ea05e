; description: Small callees with cleanups, called from a try, before inlining
; study: sjlj
; source: inline-cleanups.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers
; passes: sroa,early-cse,simplifycfg
source_filename = "inline-cleanups.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.Hold = type { i32 }

@_ZTI8Declined = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS8Declined }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS8Declined = linkonce_odr constant [10 x i8] c"8Declined\00", align 1
@_ZTI10OutOfStock = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS10OutOfStock }, align 4
@_ZTS10OutOfStock = linkonce_odr constant [13 x i8] c"10OutOfStock\00", align 1

; Function Attrs: mustprogress ssp
define i32 @quote(i32 noundef %item, i32 noundef %count) #0 {
entry:
  %call = call i32 @price_of(i32 noundef %item)
  %mul = mul nsw i32 %call, %count
  ret i32 %mul
}

declare i32 @price_of(i32 noundef) #1

; Function Attrs: mustprogress ssp
define i32 @reserve(i32 noundef %item, i32 noundef %count) #0 personality ptr @__gxx_personality_sj0 {
entry:
  %shelf = alloca %class.Hold, align 4
  %call = call noundef ptr @_ZN4HoldC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %shelf, i32 noundef %item)
  %call1 = invoke i32 @take_from_shelf(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call2 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #5
  ret i32 %call1

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = extractvalue { ptr, i32 } %0, 1
  %call3 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #5
  resume { ptr, i32 } %0
}

; Function Attrs: mustprogress ssp
define linkonce_odr noundef ptr @_ZN4HoldC1Ei(ptr noundef nonnull returned align 4 dereferenceable(4) %this, i32 noundef %resource) unnamed_addr #0 align 2 {
entry:
  %call = call noundef ptr @_ZN4HoldC2Ei(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %resource)
  ret ptr %this
}

declare i32 @take_from_shelf(i32 noundef, i32 noundef) #1

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4) %this) unnamed_addr #2 align 2 {
entry:
  %call = call noundef ptr @_ZN4HoldD2Ev(ptr noundef nonnull align 4 dereferenceable(4) %this) #5
  ret ptr %this
}

; Function Attrs: mustprogress ssp
define i32 @pay(i32 noundef %amount) #0 personality ptr @__gxx_personality_sj0 {
entry:
  %ledger = alloca %class.Hold, align 4
  %terminal = alloca %class.Hold, align 4
  %call = call noundef ptr @_ZN4HoldC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %ledger, i32 noundef -1)
  %call1 = invoke noundef ptr @_ZN4HoldC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %terminal, i32 noundef -2)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call4 = invoke i32 @charge_card(i32 noundef %amount)
          to label %invoke.cont3 unwind label %lpad2

invoke.cont3:                                     ; preds = %invoke.cont
  %call5 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #5
  br label %cleanup

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Declined
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = extractvalue { ptr, i32 } %0, 1
  br label %catch.dispatch

lpad2:                                            ; preds = %invoke.cont
  %3 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Declined
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  %call6 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #5
  br label %catch.dispatch

catch.dispatch:                                   ; preds = %lpad2, %lpad
  %exn.slot.0 = phi ptr [ %4, %lpad2 ], [ %1, %lpad ]
  %ehselector.slot.0 = phi i32 [ %5, %lpad2 ], [ %2, %lpad ]
  %6 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI8Declined) #5
  %matches = icmp eq i32 %ehselector.slot.0, %6
  br i1 %matches, label %catch, label %ehcleanup

catch:                                            ; preds = %catch.dispatch
  %7 = call ptr @__cxa_begin_catch(ptr %exn.slot.0) #5
  %8 = load i32, ptr %7, align 4, !tbaa !8
  call void @log_failure(i32 noundef %8) #5
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad7

lpad7:                                            ; preds = %catch
  %9 = landingpad { ptr, i32 }
          cleanup
  %10 = extractvalue { ptr, i32 } %9, 0
  %11 = extractvalue { ptr, i32 } %9, 1
  br label %ehcleanup

cleanup:                                          ; preds = %catch, %invoke.cont3
  %retval.0 = phi i32 [ %call4, %invoke.cont3 ], [ 0, %catch ]
  %call9 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #5
  ret i32 %retval.0

ehcleanup:                                        ; preds = %lpad7, %catch.dispatch
  %exn.slot.1 = phi ptr [ %10, %lpad7 ], [ %exn.slot.0, %catch.dispatch ]
  %ehselector.slot.1 = phi i32 [ %11, %lpad7 ], [ %ehselector.slot.0, %catch.dispatch ]
  %call10 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #5
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.1, 0
  %lpad.val13 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.1, 1
  resume { ptr, i32 } %lpad.val13
}

declare i32 @charge_card(i32 noundef) #1

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: nounwind
declare void @log_failure(i32 noundef) #4

declare void @__cxa_end_catch()

; Function Attrs: mustprogress ssp
define i32 @checkout(i32 noundef %item, i32 noundef %count) #0 personality ptr @__gxx_personality_sj0 {
entry:
  %basket = alloca %class.Hold, align 4
  %call = call noundef ptr @_ZN4HoldC1Ei(ptr noundef nonnull align 4 dereferenceable(4) %basket, i32 noundef 0)
  %call1 = invoke i32 @reserve(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call3 = invoke i32 @quote(i32 noundef %item, i32 noundef %call1)
          to label %invoke.cont2 unwind label %lpad

invoke.cont2:                                     ; preds = %invoke.cont
  %call5 = invoke i32 @pay(i32 noundef %call3)
          to label %cleanup unwind label %lpad

lpad:                                             ; preds = %invoke.cont2, %invoke.cont, %entry
  %taken.0 = phi i32 [ %call1, %invoke.cont2 ], [ %call1, %invoke.cont ], [ 0, %entry ]
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10OutOfStock
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = extractvalue { ptr, i32 } %0, 1
  %3 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI10OutOfStock) #5
  %matches = icmp eq i32 %2, %3
  br i1 %matches, label %catch, label %ehcleanup

catch:                                            ; preds = %lpad
  %4 = call ptr @__cxa_begin_catch(ptr %1) #5
  %5 = load i32, ptr %4, align 4, !tbaa !10
  call void @log_failure(i32 noundef %5) #5
  %sub = sub nsw i32 0, %taken.0
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad7

lpad7:                                            ; preds = %catch
  %6 = landingpad { ptr, i32 }
          cleanup
  %7 = extractvalue { ptr, i32 } %6, 0
  %8 = extractvalue { ptr, i32 } %6, 1
  br label %ehcleanup

cleanup:                                          ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call5, %invoke.cont2 ], [ %sub, %catch ]
  %call9 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %basket) #5
  ret i32 %retval.0

ehcleanup:                                        ; preds = %lpad7, %lpad
  %exn.slot.0 = phi ptr [ %7, %lpad7 ], [ %1, %lpad ]
  %ehselector.slot.0 = phi i32 [ %8, %lpad7 ], [ %2, %lpad ]
  %call10 = call noundef ptr @_ZN4HoldD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %basket) #5
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.0, 0
  %lpad.val13 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.0, 1
  resume { ptr, i32 } %lpad.val13
}

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN4HoldC2Ei(ptr noundef nonnull returned align 4 dereferenceable(4) %this, i32 noundef %resource) unnamed_addr #2 align 2 {
entry:
  %call = call i32 @acquire(i32 noundef %resource) #5
  store i32 %call, ptr %this, align 4, !tbaa !12
  ret ptr %this
}

; Function Attrs: nounwind
declare i32 @acquire(i32 noundef) #4

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN4HoldD2Ev(ptr noundef nonnull returned align 4 dereferenceable(4) %this) unnamed_addr #2 align 2 {
entry:
  %0 = load i32, ptr %this, align 4, !tbaa !12
  call void @release(i32 noundef %0) #5
  ret ptr %this
}

; Function Attrs: nounwind
declare void @release(i32 noundef) #4

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"min_enum_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !5, i64 0}
!9 = !{!"_ZTS8Declined", !5, i64 0}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS10OutOfStock", !5, i64 0}
!12 = !{!13, !5, i64 0}
!13 = !{!"_ZTS4Hold", !5, i64 0}
