; description: Small callees with cleanups, called from a try, before inlining
; study: wineh
; source: inline-cleanups.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -Xclang -disable-llvm-passes -Xclang -disable-lifetime-markers
; passes: sroa,early-cse,simplifycfg
source_filename = "inline-cleanups.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor14 = type { ptr, ptr, [15 x i8] }
%rtti.TypeDescriptor16 = type { ptr, ptr, [17 x i8] }
%class.Hold = type { i32 }

$"??0Hold@@QEAA@H@Z" = comdat any

$"??1Hold@@QEAA@XZ" = comdat any

$"??_R0?AUDeclined@@@8" = comdat any

$"??_R0?AUOutOfStock@@@8" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUDeclined@@@8" = linkonce_odr global %rtti.TypeDescriptor14 { ptr @"??_7type_info@@6B@", ptr null, [15 x i8] c".?AUDeclined@@\00" }, comdat
@"??_R0?AUOutOfStock@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AUOutOfStock@@\00" }, comdat

; Function Attrs: mustprogress uwtable
define dso_local i32 @quote(i32 noundef %item, i32 noundef %count) #0 {
entry:
  %call = call i32 @price_of(i32 noundef %item)
  %mul = mul nsw i32 %call, %count
  ret i32 %mul
}

declare dso_local i32 @price_of(i32 noundef) #1

; Function Attrs: mustprogress uwtable
define dso_local i32 @reserve(i32 noundef %item, i32 noundef %count) #0 personality ptr @__CxxFrameHandler3 {
entry:
  %shelf = alloca %class.Hold, align 4
  %call = call noundef ptr @"??0Hold@@QEAA@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %shelf, i32 noundef %item)
  %call1 = invoke i32 @take_from_shelf(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #4
  ret i32 %call1

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none []
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %shelf) #4 [ "funclet"(token %0) ]
  cleanupret from %0 unwind to caller
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Hold@@QEAA@H@Z"(ptr noundef nonnull returned align 4 dereferenceable(4) %this, i32 noundef %resource) unnamed_addr #2 comdat align 2 {
entry:
  %call = call i32 @acquire(i32 noundef %resource) #4
  store i32 %call, ptr %this, align 4
  ret ptr %this
}

declare dso_local i32 @take_from_shelf(i32 noundef, i32 noundef) #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #2 comdat align 2 {
entry:
  %0 = load i32, ptr %this, align 4
  call void @release(i32 noundef %0) #4
  ret void
}

; Function Attrs: mustprogress uwtable
define dso_local i32 @pay(i32 noundef %amount) #0 personality ptr @__CxxFrameHandler3 {
entry:
  %ledger = alloca %class.Hold, align 4
  %terminal = alloca %class.Hold, align 4
  %declined = alloca ptr, align 8
  %call = call noundef ptr @"??0Hold@@QEAA@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %ledger, i32 noundef -1)
  %call1 = call noundef ptr @"??0Hold@@QEAA@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %terminal, i32 noundef -2)
  %call3 = invoke i32 @charge_card(i32 noundef %amount)
          to label %invoke.cont2 unwind label %ehcleanup

invoke.cont2:                                     ; preds = %entry
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #4
  br label %cleanup

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none []
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %terminal) #4 [ "funclet"(token %0) ]
  cleanupret from %0 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %ehcleanup
  %1 = catchswitch within none [label %catch] unwind label %ehcleanup4

catch:                                            ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"??_R0?AUDeclined@@@8", i32 8, ptr %declined]
  %3 = load ptr, ptr %declined, align 8, !nonnull !7, !align !8
  %4 = load i32, ptr %3, align 4
  call void @log_failure(i32 noundef %4) #4 [ "funclet"(token %2) ]
  catchret from %2 to label %cleanup

cleanup:                                          ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call3, %invoke.cont2 ], [ 0, %catch ]
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #4
  ret i32 %retval.0

ehcleanup4:                                       ; preds = %catch.dispatch
  %5 = cleanuppad within none []
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %ledger) #4 [ "funclet"(token %5) ]
  cleanupret from %5 unwind to caller
}

declare dso_local i32 @charge_card(i32 noundef) #1

; Function Attrs: nounwind
declare dso_local void @log_failure(i32 noundef) #3

; Function Attrs: mustprogress uwtable
define dso_local i32 @checkout(i32 noundef %item, i32 noundef %count) #0 personality ptr @__CxxFrameHandler3 {
entry:
  %basket = alloca %class.Hold, align 4
  %missing = alloca ptr, align 8
  %call = call noundef ptr @"??0Hold@@QEAA@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %basket, i32 noundef 0)
  %call1 = invoke i32 @reserve(i32 noundef %item, i32 noundef %count)
          to label %invoke.cont unwind label %catch.dispatch

invoke.cont:                                      ; preds = %entry
  %call3 = invoke i32 @quote(i32 noundef %item, i32 noundef %call1)
          to label %invoke.cont2 unwind label %catch.dispatch

invoke.cont2:                                     ; preds = %invoke.cont
  %call5 = invoke i32 @pay(i32 noundef %call3)
          to label %cleanup unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %invoke.cont2, %invoke.cont, %entry
  %taken.0 = phi i32 [ %call1, %invoke.cont2 ], [ %call1, %invoke.cont ], [ 0, %entry ]
  %0 = catchswitch within none [label %catch] unwind label %ehcleanup

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0?AUOutOfStock@@@8", i32 8, ptr %missing]
  %2 = load ptr, ptr %missing, align 8, !nonnull !7, !align !8
  %3 = load i32, ptr %2, align 4
  call void @log_failure(i32 noundef %3) #4 [ "funclet"(token %1) ]
  %sub = sub nsw i32 0, %taken.0
  catchret from %1 to label %cleanup

cleanup:                                          ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call5, %invoke.cont2 ], [ %sub, %catch ]
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %basket) #4
  ret i32 %retval.0

ehcleanup:                                        ; preds = %catch.dispatch
  %4 = cleanuppad within none []
  call void @"??1Hold@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %basket) #4 [ "funclet"(token %4) ]
  cleanupret from %4 unwind to caller
}

; Function Attrs: nounwind
declare dso_local i32 @acquire(i32 noundef) #3

; Function Attrs: nounwind
declare dso_local void @release(i32 noundef) #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "inline-cleanups.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = !{}
!8 = !{i64 4}
