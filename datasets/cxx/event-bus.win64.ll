; description: Multicast delegates: indirect invokes, and listeners dropped when they throw
; study: wineh
; source: event-bus.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "event-bus.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor21 = type { ptr, ptr, [22 x i8] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor82 = type { ptr, ptr, [83 x i8] }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%"struct.EventBus::Dispatch" = type { ptr }
%class.Label = type { ptr }
%class.anon = type { %class.Label }
%class.anon.0 = type { %class.Label }
%struct.StopPropagation = type { i8 }

$"??1Dispatch@EventBus@@QEAA@XZ" = comdat any

$"??_GTarget@Delegate@@UEAAPEAXI@Z" = comdat any

$"??_R0?AUStopPropagation@@@8" = comdat any

$"??_C@_08DAJBHHIG@Progress?$AA@" = comdat any

$"??_C@_0L@BMBJCBKL@Last?5error?$AA@" = comdat any

$"??_R0?AUTarget@Delegate@@@8" = comdat any

$"??_R3Target@Delegate@@8" = comdat any

$"??_R2Target@Delegate@@8" = comdat any

$"??_7Target@Delegate@@6B@" = comdat largest

$"??_R4Target@Delegate@@6B@" = comdat any

$"_CT??_R0?AUStopPropagation@@@81" = comdat any

$"_CTA1?AUStopPropagation@@" = comdat any

$"_TI1?AUStopPropagation@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUStopPropagation@@@8" = linkonce_odr global %rtti.TypeDescriptor21 { ptr @"??_7type_info@@6B@", ptr null, [22 x i8] c".?AUStopPropagation@@\00" }, comdat
@"??_C@_08DAJBHHIG@Progress?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"Progress\00", comdat, align 1
@"??_C@_0L@BMBJCBKL@Last?5error?$AA@" = linkonce_odr dso_local unnamed_addr constant [11 x i8] c"Last error\00", comdat, align 1
@0 = private unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr @"??_R4?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr @"??_G?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAPEAXI@Z", ptr @"?clone@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEBAPEAUTarget@2@XZ", ptr @"?call@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAXAEBUEvent@@@Z"] }
@"??_R4?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" = internal constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R0?AU?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" = internal global %rtti.TypeDescriptor82 { ptr @"??_7type_info@@6B@", ptr null, [83 x i8] c".?AU?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@\00" }
@__ImageBase = external dso_local constant i8
@"??_R3?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R2?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0]
@"??_R1A@?0A@EA@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R1A@?0A@EA@Target@Delegate@@8" = internal constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTarget@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R0?AUTarget@Delegate@@@8" = linkonce_odr global %rtti.TypeDescriptor21 { ptr @"??_7type_info@@6B@", ptr null, [22 x i8] c".?AUTarget@Delegate@@\00" }, comdat
@"??_R3Target@Delegate@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Target@Delegate@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@1 = private unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr @"??_R4Target@Delegate@@6B@", ptr @"??_ETarget@Delegate@@UEAAPEAXI@Z", ptr @_purecall, ptr @_purecall] }, comdat($"??_7Target@Delegate@@6B@")
@"??_R4Target@Delegate@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTarget@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Target@Delegate@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@2 = private unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr @"??_R4?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr @"??_G?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAPEAXI@Z", ptr @"?clone@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEBAPEAUTarget@2@XZ", ptr @"?call@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAXAEBUEvent@@@Z"] }
@"??_R4?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" = internal constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R0?AU?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" = internal global %rtti.TypeDescriptor82 { ptr @"??_7type_info@@6B@", ptr null, [83 x i8] c".?AU?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@\00" }
@"??_R3?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"??_R2?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Target@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0]
@"??_R1A@?0A@EA@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" = internal constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }
@"_CT??_R0?AUStopPropagation@@@81" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUStopPropagation@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 1, i32 0 }, section ".xdata", comdat
@"_CTA1?AUStopPropagation@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUStopPropagation@@@81" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AUStopPropagation@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AUStopPropagation@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat

@"??_7?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" = internal unnamed_addr alias ptr, getelementptr inbounds ({ [4 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7Target@Delegate@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [4 x ptr] }, ptr @1, i32 0, i32 0, i32 1)
@"??_ETarget@Delegate@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GTarget@Delegate@@UEAAPEAXI@Z"
@"??_7?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@" = internal unnamed_addr alias ptr, getelementptr inbounds ({ [4 x ptr] }, ptr @2, i32 0, i32 0, i32 1)

; Function Attrs: mustprogress uwtable
define dso_local void @"?subscribe@EventBus@@QEAAXHAEBVDelegate@@@Z"(ptr noundef nonnull align 8 captures(none) dereferenceable(16) %this, i32 noundef %topic, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(8) %delegate) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(24) ptr @"??2@YAPEAX_K@Z"(i64 noundef 24) #10
  %0 = load ptr, ptr %this, align 8
  store ptr %0, ptr %call, align 16
  %topic2 = getelementptr inbounds nuw i8, ptr %call, i64 8
  store i32 %topic, ptr %topic2, align 8
  %dropped = getelementptr inbounds nuw i8, ptr %call, i64 12
  store i8 0, ptr %dropped, align 4
  %1 = load ptr, ptr %delegate, align 8
  %vtable.i = load ptr, ptr %1, align 8
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 8
  %2 = load ptr, ptr %vfn.i, align 8
  %call.i6 = invoke noundef ptr %2(ptr noundef nonnull align 8 dereferenceable(8) %1)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  %delegate3 = getelementptr inbounds nuw i8, ptr %call, i64 16
  store ptr %call.i6, ptr %delegate3, align 8
  store ptr %call, ptr %this, align 8
  ret void

ehcleanup:                                        ; preds = %entry
  %3 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call, i64 noundef 24) #11 [ "funclet"(token %3) ]
  cleanupret from %3 unwind to caller
}

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef) local_unnamed_addr #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @"?sweep@EventBus@@AEAAXXZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(16) %this) local_unnamed_addr #3 align 2 {
entry:
  %0 = load ptr, ptr %this, align 8
  %tobool.not.not9 = icmp eq ptr %0, null
  br i1 %tobool.not.not9, label %cleanup3, label %for.body

for.body:                                         ; preds = %entry, %cleanup
  %1 = phi ptr [ %6, %cleanup ], [ %0, %entry ]
  %link.010 = phi ptr [ %link.2, %cleanup ], [ %this, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %1, i64 12
  %2 = load i8, ptr %dropped, align 4, !range !7, !noundef !8
  %loadedv = trunc nuw i8 %2 to i1
  br i1 %loadedv, label %if.then, label %cleanup

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %1, align 8
  store ptr %3, ptr %link.010, align 8
  %delegate.i = getelementptr inbounds nuw i8, ptr %1, i64 16
  %4 = load ptr, ptr %delegate.i, align 8
  %isnull.i.i = icmp eq ptr %4, null
  br i1 %isnull.i.i, label %"??1Listener@EventBus@@QEAA@XZ.exit", label %delete.notnull.i.i

delete.notnull.i.i:                               ; preds = %if.then
  %vtable.i.i = load ptr, ptr %4, align 8
  %5 = load ptr, ptr %vtable.i.i, align 8
  %call.i.i = tail call noundef ptr %5(ptr noundef nonnull align 8 dereferenceable(8) %4, i32 noundef 1) #12
  br label %"??1Listener@EventBus@@QEAA@XZ.exit"

"??1Listener@EventBus@@QEAA@XZ.exit":             ; preds = %if.then, %delete.notnull.i.i
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %1, i64 noundef 24) #11
  br label %cleanup

cleanup:                                          ; preds = %"??1Listener@EventBus@@QEAA@XZ.exit", %for.body
  %link.2 = phi ptr [ %1, %for.body ], [ %link.010, %"??1Listener@EventBus@@QEAA@XZ.exit" ]
  %6 = load ptr, ptr %link.2, align 8
  %tobool.not.not = icmp eq ptr %6, null
  br i1 %tobool.not.not, label %cleanup3, label %for.body, !llvm.loop !9

cleanup3:                                         ; preds = %cleanup, %entry
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?publish@EventBus@@QEAAHAEBUEvent@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 4 dereferenceable(8) %event) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %dispatch = alloca %"struct.EventBus::Dispatch", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %dispatch) #12
  store ptr %this, ptr %dispatch, align 8
  %depth_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %0 = load i32, ptr %depth_.i, align 8
  %inc.i = add nsw i32 %0, 1
  store i32 %inc.i, ptr %depth_.i, align 8
  %listener.026 = load ptr, ptr %this, align 8
  %tobool.not27 = icmp eq ptr %listener.026, null
  br i1 %tobool.not27, label %cleanup, label %for.body

for.body:                                         ; preds = %entry, %for.inc
  %listener.029 = phi ptr [ %listener.0, %for.inc ], [ %listener.026, %entry ]
  %delivered.028 = phi i32 [ %delivered.1, %for.inc ], [ 0, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %listener.029, i64 12
  %1 = load i8, ptr %dropped, align 4, !range !7, !noundef !8
  %loadedv = trunc nuw i8 %1 to i1
  br i1 %loadedv, label %for.inc, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %topic = getelementptr inbounds nuw i8, ptr %listener.029, i64 8
  %2 = load i32, ptr %topic, align 8
  %3 = load i32, ptr %event, align 4
  %cmp.not = icmp eq i32 %2, %3
  br i1 %cmp.not, label %if.end, label %for.inc

if.end:                                           ; preds = %lor.lhs.false
  %delegate = getelementptr inbounds nuw i8, ptr %listener.029, i64 16
  %4 = load ptr, ptr %delegate, align 8
  %vtable.i = load ptr, ptr %4, align 8
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 16
  %5 = load ptr, ptr %vfn.i, align 8
  invoke void %5(ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 4 dereferenceable(8) %event)
          to label %invoke.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.end
  %6 = catchswitch within none [label %catch6, label %catch] unwind label %ehcleanup

catch6:                                           ; preds = %catch.dispatch
  %7 = catchpad within %6 [ptr @"??_R0?AUStopPropagation@@@8", i32 0, ptr null]
  %add = add nsw i32 %delivered.028, 1
  catchret from %7 to label %cleanup

catch:                                            ; preds = %catch.dispatch
  %8 = catchpad within %6 [ptr null, i32 64, ptr null]
  store i8 1, ptr %dropped, align 4
  %9 = load i32, ptr %event, align 4
  invoke void @"?report_dropped_listener@@YAXH@Z"(i32 noundef %9) [ "funclet"(token %8) ]
          to label %invoke.cont5 unwind label %ehcleanup

invoke.cont5:                                     ; preds = %catch
  catchret from %8 to label %for.inc

invoke.cont:                                      ; preds = %if.end
  %inc = add nsw i32 %delivered.028, 1
  br label %for.inc

for.inc:                                          ; preds = %invoke.cont, %invoke.cont5, %for.body, %lor.lhs.false
  %delivered.1 = phi i32 [ %delivered.028, %for.body ], [ %delivered.028, %lor.lhs.false ], [ %inc, %invoke.cont ], [ %delivered.028, %invoke.cont5 ]
  %listener.0 = load ptr, ptr %listener.029, align 8
  %tobool.not = icmp eq ptr %listener.0, null
  br i1 %tobool.not, label %cleanup, label %for.body, !llvm.loop !11

cleanup:                                          ; preds = %for.inc, %entry, %catch6
  %spec.select = phi i32 [ %add, %catch6 ], [ 0, %entry ], [ %delivered.1, %for.inc ]
  %10 = load ptr, ptr %dispatch, align 8, !nonnull !8, !align !12
  %depth_.i23 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %11 = load i32, ptr %depth_.i23, align 8
  %dec.i = add nsw i32 %11, -1
  store i32 %dec.i, ptr %depth_.i23, align 8
  %cmp.i = icmp eq i32 %dec.i, 0
  br i1 %cmp.i, label %if.then.i, label %"??1Dispatch@EventBus@@QEAA@XZ.exit"

if.then.i:                                        ; preds = %cleanup
  %12 = load ptr, ptr %10, align 8
  %tobool.not.not9.i.i = icmp eq ptr %12, null
  br i1 %tobool.not.not9.i.i, label %"??1Dispatch@EventBus@@QEAA@XZ.exit", label %for.body.i.i

for.body.i.i:                                     ; preds = %if.then.i, %cleanup.i.i
  %13 = phi ptr [ %18, %cleanup.i.i ], [ %12, %if.then.i ]
  %link.010.i.i = phi ptr [ %link.2.i.i, %cleanup.i.i ], [ %10, %if.then.i ]
  %dropped.i.i = getelementptr inbounds nuw i8, ptr %13, i64 12
  %14 = load i8, ptr %dropped.i.i, align 4, !range !7, !noundef !8
  %loadedv.i.i = trunc nuw i8 %14 to i1
  br i1 %loadedv.i.i, label %if.then.i.i, label %cleanup.i.i

if.then.i.i:                                      ; preds = %for.body.i.i
  %15 = load ptr, ptr %13, align 8
  store ptr %15, ptr %link.010.i.i, align 8
  %delegate.i.i.i = getelementptr inbounds nuw i8, ptr %13, i64 16
  %16 = load ptr, ptr %delegate.i.i.i, align 8
  %isnull.i.i.i.i = icmp eq ptr %16, null
  br i1 %isnull.i.i.i.i, label %"??1Listener@EventBus@@QEAA@XZ.exit.i.i", label %delete.notnull.i.i.i.i

delete.notnull.i.i.i.i:                           ; preds = %if.then.i.i
  %vtable.i.i.i.i = load ptr, ptr %16, align 8
  %17 = load ptr, ptr %vtable.i.i.i.i, align 8
  %call.i.i.i.i = tail call noundef ptr %17(ptr noundef nonnull align 8 dereferenceable(8) %16, i32 noundef 1) #12
  br label %"??1Listener@EventBus@@QEAA@XZ.exit.i.i"

"??1Listener@EventBus@@QEAA@XZ.exit.i.i":         ; preds = %delete.notnull.i.i.i.i, %if.then.i.i
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %13, i64 noundef 24) #11
  br label %cleanup.i.i

cleanup.i.i:                                      ; preds = %"??1Listener@EventBus@@QEAA@XZ.exit.i.i", %for.body.i.i
  %link.2.i.i = phi ptr [ %13, %for.body.i.i ], [ %link.010.i.i, %"??1Listener@EventBus@@QEAA@XZ.exit.i.i" ]
  %18 = load ptr, ptr %link.2.i.i, align 8
  %tobool.not.not.i.i = icmp eq ptr %18, null
  br i1 %tobool.not.not.i.i, label %"??1Dispatch@EventBus@@QEAA@XZ.exit", label %for.body.i.i, !llvm.loop !9

"??1Dispatch@EventBus@@QEAA@XZ.exit":             ; preds = %cleanup.i.i, %cleanup, %if.then.i
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #12
  ret i32 %spec.select

ehcleanup:                                        ; preds = %catch, %catch.dispatch
  %19 = cleanuppad within none []
  call void @"??1Dispatch@EventBus@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %dispatch) #12 [ "funclet"(token %19) ]
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #12
  cleanupret from %19 unwind to caller
}

declare dso_local void @"?report_dropped_listener@@YAXH@Z"(i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Dispatch@EventBus@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #3 comdat align 2 {
entry:
  %0 = load ptr, ptr %this, align 8, !nonnull !8, !align !12
  %depth_ = getelementptr inbounds nuw i8, ptr %0, i64 8
  %1 = load i32, ptr %depth_, align 8
  %dec = add nsw i32 %1, -1
  store i32 %dec, ptr %depth_, align 8
  %cmp = icmp eq i32 %dec, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr %this, align 8, !nonnull !8, !align !12
  %3 = load ptr, ptr %2, align 8
  %tobool.not.not9.i = icmp eq ptr %3, null
  br i1 %tobool.not.not9.i, label %if.end, label %for.body.i

for.body.i:                                       ; preds = %if.then, %cleanup.i
  %4 = phi ptr [ %9, %cleanup.i ], [ %3, %if.then ]
  %link.010.i = phi ptr [ %link.2.i, %cleanup.i ], [ %2, %if.then ]
  %dropped.i = getelementptr inbounds nuw i8, ptr %4, i64 12
  %5 = load i8, ptr %dropped.i, align 4, !range !7, !noundef !8
  %loadedv.i = trunc nuw i8 %5 to i1
  br i1 %loadedv.i, label %if.then.i, label %cleanup.i

if.then.i:                                        ; preds = %for.body.i
  %6 = load ptr, ptr %4, align 8
  store ptr %6, ptr %link.010.i, align 8
  %delegate.i.i = getelementptr inbounds nuw i8, ptr %4, i64 16
  %7 = load ptr, ptr %delegate.i.i, align 8
  %isnull.i.i.i = icmp eq ptr %7, null
  br i1 %isnull.i.i.i, label %"??1Listener@EventBus@@QEAA@XZ.exit.i", label %delete.notnull.i.i.i

delete.notnull.i.i.i:                             ; preds = %if.then.i
  %vtable.i.i.i = load ptr, ptr %7, align 8
  %8 = load ptr, ptr %vtable.i.i.i, align 8
  %call.i.i.i = tail call noundef ptr %8(ptr noundef nonnull align 8 dereferenceable(8) %7, i32 noundef 1) #12
  br label %"??1Listener@EventBus@@QEAA@XZ.exit.i"

"??1Listener@EventBus@@QEAA@XZ.exit.i":           ; preds = %delete.notnull.i.i.i, %if.then.i
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %4, i64 noundef 24) #11
  br label %cleanup.i

cleanup.i:                                        ; preds = %"??1Listener@EventBus@@QEAA@XZ.exit.i", %for.body.i
  %link.2.i = phi ptr [ %4, %for.body.i ], [ %link.010.i, %"??1Listener@EventBus@@QEAA@XZ.exit.i" ]
  %9 = load ptr, ptr %link.2.i, align 8
  %tobool.not.not.i = icmp eq ptr %9, null
  br i1 %tobool.not.not.i, label %if.end, label %for.body.i, !llvm.loop !9

if.end:                                           ; preds = %cleanup.i, %if.then, %entry
  ret void
}

; Function Attrs: mustprogress uwtable
define dso_local void @"?connect_status_bar@@YAXAEAVEventBus@@HH@Z"(ptr noundef nonnull align 8 captures(none) dereferenceable(16) %bus, i32 noundef %progress_topic, i32 noundef %error_topic) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %progress = alloca %class.Label, align 8
  %errors = alloca %class.Label, align 8
  %ref.tmp2 = alloca %class.anon, align 8
  %ref.tmp12 = alloca %class.anon.0, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %progress) #12
  %call = call noundef ptr @"??0Label@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(8) %progress, ptr noundef nonnull @"??_C@_08DAJBHHIG@Progress?$AA@")
  call void @llvm.lifetime.start.p0(ptr nonnull %errors) #12
  %call1 = invoke noundef ptr @"??0Label@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(8) %errors, ptr noundef nonnull @"??_C@_0L@BMBJCBKL@Last?5error?$AA@")
          to label %invoke.cont unwind label %ehcleanup23

invoke.cont:                                      ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp2) #12
  %call4 = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp2, ptr noundef nonnull align 8 dereferenceable(8) %progress)
          to label %invoke.cont3 unwind label %ehcleanup22

invoke.cont3:                                     ; preds = %invoke.cont
  %call.i27 = invoke noalias noundef nonnull dereferenceable(16) ptr @"??2@YAPEAX_K@Z"(i64 noundef 16) #10
          to label %call.i.noexc unwind label %ehcleanup8

call.i.noexc:                                     ; preds = %invoke.cont3
  store ptr @"??_7?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr %call.i27, align 8
  %callable.i.i = getelementptr inbounds nuw i8, ptr %call.i27, i64 8
  %call.i3.i3.i = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i.i, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp2)
          to label %invoke.cont5 unwind label %ehcleanup.i

ehcleanup.i:                                      ; preds = %call.i.noexc
  %0 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call.i27, i64 noundef 16) #11 [ "funclet"(token %0) ]
  cleanupret from %0 unwind label %ehcleanup8

invoke.cont5:                                     ; preds = %call.i.noexc
  %call.i30 = invoke noalias noundef nonnull dereferenceable(24) ptr @"??2@YAPEAX_K@Z"(i64 noundef 24) #10
          to label %call.i.noexc29 unwind label %"??1Delegate@@QEAA@XZ.exit56"

call.i.noexc29:                                   ; preds = %invoke.cont5
  %1 = load ptr, ptr %bus, align 8
  store ptr %1, ptr %call.i30, align 16
  %topic2.i = getelementptr inbounds nuw i8, ptr %call.i30, i64 8
  store i32 %progress_topic, ptr %topic2.i, align 8
  %dropped.i = getelementptr inbounds nuw i8, ptr %call.i30, i64 12
  store i8 0, ptr %dropped.i, align 4
  %vtable.i.i = load ptr, ptr %call.i27, align 8
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i64 8
  %2 = load ptr, ptr %vfn.i.i, align 8
  %call.i6.i = invoke noundef ptr %2(ptr noundef nonnull align 8 dereferenceable(8) %call.i27)
          to label %"??1Delegate@@QEAA@XZ.exit" unwind label %ehcleanup.i28

ehcleanup.i28:                                    ; preds = %call.i.noexc29
  %3 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call.i30, i64 noundef 24) #11 [ "funclet"(token %3) ]
  cleanupret from %3 unwind label %"??1Delegate@@QEAA@XZ.exit56"

"??1Delegate@@QEAA@XZ.exit":                      ; preds = %call.i.noexc29
  %delegate3.i = getelementptr inbounds nuw i8, ptr %call.i30, i64 16
  store ptr %call.i6.i, ptr %delegate3.i, align 8
  store ptr %call.i30, ptr %bus, align 8
  %vtable.i = load ptr, ptr %call.i27, align 8
  %4 = load ptr, ptr %vtable.i, align 8
  %call.i = call noundef ptr %4(ptr noundef nonnull align 8 dereferenceable(8) %call.i27, i32 noundef 1) #12
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp2) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #12
  %call14 = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp12, ptr noundef nonnull align 8 dereferenceable(8) %errors)
          to label %invoke.cont13 unwind label %ehcleanup22

invoke.cont13:                                    ; preds = %"??1Delegate@@QEAA@XZ.exit"
  %call.i3135 = invoke noalias noundef nonnull dereferenceable(16) ptr @"??2@YAPEAX_K@Z"(i64 noundef 16) #10
          to label %call.i31.noexc unwind label %ehcleanup19

call.i31.noexc:                                   ; preds = %invoke.cont13
  store ptr @"??_7?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr %call.i3135, align 8
  %callable.i.i32 = getelementptr inbounds nuw i8, ptr %call.i3135, i64 8
  %call.i3.i3.i33 = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i.i32, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp12)
          to label %invoke.cont15 unwind label %ehcleanup.i34

ehcleanup.i34:                                    ; preds = %call.i31.noexc
  %5 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call.i3135, i64 noundef 16) #11 [ "funclet"(token %5) ]
  cleanupret from %5 unwind label %ehcleanup19

invoke.cont15:                                    ; preds = %call.i31.noexc
  %call.i3644 = invoke noalias noundef nonnull dereferenceable(24) ptr @"??2@YAPEAX_K@Z"(i64 noundef 24) #10
          to label %call.i36.noexc unwind label %"??1Delegate@@QEAA@XZ.exit62"

call.i36.noexc:                                   ; preds = %invoke.cont15
  %6 = load ptr, ptr %bus, align 8
  store ptr %6, ptr %call.i3644, align 16
  %topic2.i37 = getelementptr inbounds nuw i8, ptr %call.i3644, i64 8
  store i32 %error_topic, ptr %topic2.i37, align 8
  %dropped.i38 = getelementptr inbounds nuw i8, ptr %call.i3644, i64 12
  store i8 0, ptr %dropped.i38, align 4
  %vtable.i.i39 = load ptr, ptr %call.i3135, align 8
  %vfn.i.i40 = getelementptr inbounds nuw i8, ptr %vtable.i.i39, i64 8
  %7 = load ptr, ptr %vfn.i.i40, align 8
  %call.i6.i41 = invoke noundef ptr %7(ptr noundef nonnull align 8 dereferenceable(8) %call.i3135)
          to label %"??1Delegate@@QEAA@XZ.exit50" unwind label %ehcleanup.i42

ehcleanup.i42:                                    ; preds = %call.i36.noexc
  %8 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call.i3644, i64 noundef 24) #11 [ "funclet"(token %8) ]
  cleanupret from %8 unwind label %"??1Delegate@@QEAA@XZ.exit62"

"??1Delegate@@QEAA@XZ.exit50":                    ; preds = %call.i36.noexc
  %delegate3.i43 = getelementptr inbounds nuw i8, ptr %call.i3644, i64 16
  store ptr %call.i6.i41, ptr %delegate3.i43, align 8
  store ptr %call.i3644, ptr %bus, align 8
  %vtable.i48 = load ptr, ptr %call.i3135, align 8
  %9 = load ptr, ptr %vtable.i48, align 8
  %call.i49 = call noundef ptr %9(ptr noundef nonnull align 8 dereferenceable(8) %call.i3135, i32 noundef 1) #12
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp12) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #12
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %errors) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #12
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %progress) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %progress) #12
  ret void

"??1Delegate@@QEAA@XZ.exit56":                    ; preds = %invoke.cont5, %ehcleanup.i28
  %10 = cleanuppad within none []
  %vtable.i53 = load ptr, ptr %call.i27, align 8
  %11 = load ptr, ptr %vtable.i53, align 8
  %call.i54 = call noundef ptr %11(ptr noundef nonnull align 8 dereferenceable(8) %call.i27, i32 noundef 1) #12 [ "funclet"(token %10) ]
  cleanupret from %10 unwind label %ehcleanup8

ehcleanup8:                                       ; preds = %invoke.cont3, %ehcleanup.i, %"??1Delegate@@QEAA@XZ.exit56"
  %12 = cleanuppad within none []
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp2) #12 [ "funclet"(token %12) ]
  cleanupret from %12 unwind label %ehcleanup22

"??1Delegate@@QEAA@XZ.exit62":                    ; preds = %invoke.cont15, %ehcleanup.i42
  %13 = cleanuppad within none []
  %vtable.i59 = load ptr, ptr %call.i3135, align 8
  %14 = load ptr, ptr %vtable.i59, align 8
  %call.i60 = call noundef ptr %14(ptr noundef nonnull align 8 dereferenceable(8) %call.i3135, i32 noundef 1) #12 [ "funclet"(token %13) ]
  cleanupret from %13 unwind label %ehcleanup19

ehcleanup19:                                      ; preds = %invoke.cont13, %ehcleanup.i34, %"??1Delegate@@QEAA@XZ.exit62"
  %15 = cleanuppad within none []
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp12) #12 [ "funclet"(token %15) ]
  cleanupret from %15 unwind label %ehcleanup22

ehcleanup22:                                      ; preds = %"??1Delegate@@QEAA@XZ.exit", %ehcleanup19, %invoke.cont, %ehcleanup8
  %16 = cleanuppad within none []
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %errors) #12 [ "funclet"(token %16) ]
  cleanupret from %16 unwind label %ehcleanup23

ehcleanup23:                                      ; preds = %ehcleanup22, %entry
  %17 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #12
  call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %progress) #12 [ "funclet"(token %17) ]
  cleanupret from %17 unwind to caller
}

declare dso_local noundef ptr @"??0Label@@QEAA@PEBD@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef) unnamed_addr #5

declare dso_local noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #6

; Function Attrs: mustprogress uwtable
define internal noundef nonnull ptr @"?clone@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEBAPEAUTarget@2@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @"??2@YAPEAX_K@Z"(i64 noundef 16) #10
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8
  store ptr @"??_7?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr %call, align 8
  %callable.i = getelementptr inbounds nuw i8, ptr %call, i64 8
  %call.i3.i3 = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i, ptr noundef nonnull align 8 dereferenceable(8) %callable)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  ret ptr %call

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call, i64 noundef 16) #11 [ "funclet"(token %0) ]
  cleanupret from %0 unwind to caller
}

; Function Attrs: mustprogress uwtable
define internal void @"?call@?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAXAEBUEvent@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #0 align 2 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8
  %payload.i = getelementptr inbounds nuw i8, ptr %event, i64 4
  %0 = load i32, ptr %payload.i, align 4
  tail call void @"?show@Label@@QEBAXH@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable, i32 noundef %0)
  ret void
}

declare dso_local void @_purecall() unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GTarget@Delegate@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %should_call_delete) unnamed_addr #3 comdat align 2 {
entry:
  tail call void @llvm.trap() #13
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #7

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal noundef nonnull ptr @"??_G?$Holder@V<lambda_0>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAPEAXI@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %this, i32 noundef %should_call_delete) unnamed_addr #8 align 2 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i) #12
  %0 = and i32 %should_call_delete, 1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %dtor.continue, label %dtor.call_delete

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %this, i64 noundef 16) #11
  br label %dtor.continue

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this
}

declare dso_local void @"?show@Label@@QEBAXH@Z"(ptr noundef nonnull align 8 dereferenceable(8), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress uwtable
define internal noundef nonnull ptr @"?clone@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEBAPEAUTarget@2@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @"??2@YAPEAX_K@Z"(i64 noundef 16) #10
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8
  store ptr @"??_7?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@6B@", ptr %call, align 8
  %callable.i = getelementptr inbounds nuw i8, ptr %call, i64 8
  %call.i3.i3 = invoke noundef ptr @"??0Label@@QEAA@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i, ptr noundef nonnull align 8 dereferenceable(8) %callable)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  ret ptr %call

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call, i64 noundef 16) #11 [ "funclet"(token %0) ]
  cleanupret from %0 unwind to caller
}

; Function Attrs: mustprogress noreturn uwtable
define internal void @"?call@?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAXAEBUEvent@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #9 align 2 {
entry:
  %tmp.i = alloca %struct.StopPropagation, align 1
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i)
  %payload.i = getelementptr inbounds nuw i8, ptr %event, i64 4
  %0 = load i32, ptr %payload.i, align 4
  tail call void @"?show@Label@@QEBAXH@Z"(ptr noundef nonnull align 8 dereferenceable(8) %callable, i32 noundef %0)
  call void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI1?AUStopPropagation@@") #14
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal noundef nonnull ptr @"??_G?$Holder@V<lambda_1>@?0??connect_status_bar@@YAXAEAVEventBus@@HH@Z@@Delegate@@UEAAPEAXI@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %this, i32 noundef %should_call_delete) unnamed_addr #8 align 2 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  tail call void @"??1Label@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %callable.i) #12
  %0 = and i32 %should_call_delete, 1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %dtor.continue, label %dtor.call_delete

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %this, i64 noundef 16) #11
  br label %dtor.continue

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #8 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { builtin allocsize(0) }
attributes #11 = { builtin nounwind }
attributes #12 = { nounwind }
attributes #13 = { noreturn nounwind }
attributes #14 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "event-bus.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = !{i8 0, i8 2}
!8 = !{}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = !{i64 8}
