; description: Throws a struct, catches it by type and returns a field; runs as it is
; study: wineh
; source: throw-struct.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "throw-struct.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor16 = type { ptr, ptr, [17 x i8] }
%rtti.TypeDescriptor19 = type { ptr, ptr, [20 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%struct.NegativeError = type { i32 }
%struct.RangeError = type { i32, i32, i32 }

$"??_R0?AURangeError@@@8" = comdat any

$"??_R0?AUNegativeError@@@8" = comdat any

$"_CT??_R0?AUNegativeError@@@84" = comdat any

$"_CTA1?AUNegativeError@@" = comdat any

$"_TI1?AUNegativeError@@" = comdat any

$"_CT??_R0?AURangeError@@@812" = comdat any

$"_CTA1?AURangeError@@" = comdat any

$"_TI1?AURangeError@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AURangeError@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AURangeError@@\00" }, comdat
@open_scopes = internal unnamed_addr global i32 0, align 4
@"??_R0?AUNegativeError@@@8" = linkonce_odr global %rtti.TypeDescriptor19 { ptr @"??_7type_info@@6B@", ptr null, [20 x i8] c".?AUNegativeError@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUNegativeError@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUNegativeError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 4, i32 0 }, section ".xdata", comdat
@"_CTA1?AUNegativeError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUNegativeError@@@84" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AUNegativeError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AUNegativeError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CT??_R0?AURangeError@@@812" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AURangeError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 12, i32 0 }, section ".xdata", comdat
@"_CTA1?AURangeError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AURangeError@@@812" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AURangeError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AURangeError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat

; Function Attrs: mustprogress noinline uwtable
define dso_local i32 @percent(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %0 = load i32, ptr @open_scopes, align 4
  %inc.i = add nsw i32 %0, 1
  store i32 %inc.i, ptr @open_scopes, align 4
  invoke fastcc void @"?require_within@@YAXHH@Z"(i32 noundef %value, i32 noundef %limit)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  %tobool.not = icmp eq i32 %limit, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %invoke.cont
  %mul = mul nsw i32 %value, 100
  %div = sdiv i32 %mul, %limit
  br label %cond.end

cond.end:                                         ; preds = %invoke.cont, %cond.true
  %cond = phi i32 [ %div, %cond.true ], [ 0, %invoke.cont ]
  %1 = load i32, ptr @open_scopes, align 4
  %dec.i = add nsw i32 %1, -1
  store i32 %dec.i, ptr @open_scopes, align 4
  ret i32 %cond

ehcleanup:                                        ; preds = %entry
  %2 = cleanuppad within none []
  %3 = load i32, ptr @open_scopes, align 4
  %dec.i5 = add nsw i32 %3, -1
  store i32 %dec.i5, ptr @open_scopes, align 4
  cleanupret from %2 unwind to caller
}

; Function Attrs: mustprogress noinline uwtable
define internal fastcc void @"?require_within@@YAXHH@Z"(i32 noundef %value, i32 noundef %limit) unnamed_addr #0 {
entry:
  %tmp = alloca %struct.NegativeError, align 4
  %tmp4 = alloca %struct.RangeError, align 4
  %cmp = icmp slt i32 %value, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 %value, ptr %tmp, align 4
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI1?AUNegativeError@@") #2
  unreachable

if.end:                                           ; preds = %entry
  %cmp2 = icmp sgt i32 %value, %limit
  br i1 %cmp2, label %if.then3, label %if.end7

if.then3:                                         ; preds = %if.end
  store i32 %value, ptr %tmp4, align 4
  %limit6 = getelementptr inbounds nuw i8, ptr %tmp4, i64 4
  store i32 %limit, ptr %limit6, align 4
  %excess = getelementptr inbounds nuw i8, ptr %tmp4, i64 8
  %sub = sub nsw i32 %value, %limit
  store i32 %sub, ptr %excess, align 4
  call void @_CxxThrowException(ptr nonnull %tmp4, ptr nonnull @"_TI1?AURangeError@@") #2
  unreachable

if.end7:                                          ; preds = %if.end
  ret void
}

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: mustprogress uwtable
define dso_local i32 @excess(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__CxxFrameHandler3 {
entry:
  %error = alloca ptr, align 8
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %return unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr @"??_R0?AURangeError@@@8", i32 8, ptr %error]
  %2 = load ptr, ptr %error, align 8, !nonnull !7, !align !8
  %excess = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load i32, ptr %excess, align 4
  catchret from %1 to label %return

return:                                           ; preds = %entry, %catch
  %retval.0 = phi i32 [ %3, %catch ], [ 0, %entry ]
  ret i32 %retval.0
}

; Function Attrs: mustprogress uwtable
define dso_local i32 @scopes_left_open(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__CxxFrameHandler3 {
entry:
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %try.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %entry
  %0 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %catch.dispatch
  %1 = catchpad within %0 [ptr null, i32 64, ptr null]
  catchret from %1 to label %try.cont

try.cont:                                         ; preds = %entry, %catch
  %2 = load i32, ptr @open_scopes, align 4
  ret i32 %2
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

attributes #0 = { mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "throw-struct.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = !{}
!8 = !{i64 4}
