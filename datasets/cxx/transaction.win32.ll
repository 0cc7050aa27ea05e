; description: A database transfer: rollback in a destructor, retry, and a try in a handler
; study: wineh
; source: transaction.cpp
; flags: --target=i686-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "transaction.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor14 = type { ptr, ptr, [15 x i8] }
%rtti.TypeDescriptor25 = type { ptr, ptr, [26 x i8] }
%rtti.TypeDescriptor21 = type { ptr, ptr, [22 x i8] }
%eh.CatchableType = type { i32, ptr, i32, i32, i32, i32, ptr }
%eh.CatchableTypeArray.1 = type { i32, [1 x ptr] }
%eh.ThrowInfo = type { i32, ptr, ptr, ptr }
%rtti.TypeDescriptor19 = type { ptr, ptr, [20 x i8] }
%class.Transaction = type { ptr, i8 }
%class.Statement = type { ptr }
%struct.TransferRefused = type { i32, i32 }

$"??1Transaction@@QAE@XZ" = comdat any

$"??_R0?AUDeadlock@@@8" = comdat any

$"??_R0?AUConstraintViolation@@@8" = comdat any

$"??_C@_0CK@OIPKLEN@SELECT?5balance?5FROM?5accounts?5WHE@" = comdat any

$"??_R0?AUTransferRefused@@@8" = comdat any

$"_CT??_R0?AUTransferRefused@@@88" = comdat any

$"_CTA1?AUTransferRefused@@" = comdat any

$"_TI1?AUTransferRefused@@" = comdat any

$"??_C@_0DH@KLAOFLBH@UPDATE?5accounts?5SET?5balance?5?$DN?5ba@" = comdat any

$"??_C@_07HELOPONL@refused?$AA@" = comdat any

$"??_C@_05ILMMJGEC@BEGIN?$AA@" = comdat any

$"??_C@_06IBPPMFNL@COMMIT?$AA@" = comdat any

$"??_R0?AUDatabaseError@@@8" = comdat any

$"??_C@_08COBEBGNM@ROLLBACK?$AA@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUDeadlock@@@8" = linkonce_odr global %rtti.TypeDescriptor14 { ptr @"??_7type_info@@6B@", ptr null, [15 x i8] c".?AUDeadlock@@\00" }, comdat
@"??_R0?AUConstraintViolation@@@8" = linkonce_odr global %rtti.TypeDescriptor25 { ptr @"??_7type_info@@6B@", ptr null, [26 x i8] c".?AUConstraintViolation@@\00" }, comdat
@"??_C@_0CK@OIPKLEN@SELECT?5balance?5FROM?5accounts?5WHE@" = linkonce_odr dso_local unnamed_addr constant [42 x i8] c"SELECT balance FROM accounts WHERE id = ?\00", comdat, align 1
@"??_R0?AUTransferRefused@@@8" = linkonce_odr global %rtti.TypeDescriptor21 { ptr @"??_7type_info@@6B@", ptr null, [22 x i8] c".?AUTransferRefused@@\00" }, comdat
@"_CT??_R0?AUTransferRefused@@@88" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUTransferRefused@@@8", i32 0, i32 -1, i32 0, i32 8, ptr null }, section ".xdata", comdat
@"_CTA1?AUTransferRefused@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x ptr] [ptr @"_CT??_R0?AUTransferRefused@@@88"] }, section ".xdata", comdat
@"_TI1?AUTransferRefused@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, ptr null, ptr null, ptr @"_CTA1?AUTransferRefused@@" }, section ".xdata", comdat
@"??_C@_0DH@KLAOFLBH@UPDATE?5accounts?5SET?5balance?5?$DN?5ba@" = linkonce_odr dso_local unnamed_addr constant [55 x i8] c"UPDATE accounts SET balance = balance + ? WHERE id = ?\00", comdat, align 1
@"??_C@_07HELOPONL@refused?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"refused\00", comdat, align 1
@"??_C@_05ILMMJGEC@BEGIN?$AA@" = linkonce_odr dso_local unnamed_addr constant [6 x i8] c"BEGIN\00", comdat, align 1
@"??_C@_06IBPPMFNL@COMMIT?$AA@" = linkonce_odr dso_local unnamed_addr constant [7 x i8] c"COMMIT\00", comdat, align 1
@"??_R0?AUDatabaseError@@@8" = linkonce_odr global %rtti.TypeDescriptor19 { ptr @"??_7type_info@@6B@", ptr null, [20 x i8] c".?AUDatabaseError@@\00" }, comdat
@"??_C@_08COBEBGNM@ROLLBACK?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"ROLLBACK\00", comdat, align 1

; Function Attrs: mustprogress
define dso_local noundef range(i32 1, 0) i32 @"?transfer@@YAHAAVConnection@@HHH@Z"(ptr noundef nonnull align 1 dereferenceable(1) %connection, i32 noundef %from, i32 noundef %to, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !7 {
entry:
  %transaction = alloca %class.Transaction, align 4
  %balance = alloca %class.Statement, align 4
  %tmp = alloca %struct.TransferRefused, align 4
  %adjust = alloca %class.Statement, align 4
  %violation = alloca ptr, align 4
  %tmp30 = alloca %struct.TransferRefused, align 4
  %committed_.i = getelementptr inbounds nuw i8, ptr %transaction, i32 4
  %sub = sub nsw i32 0, %amount
  %reason = getelementptr inbounds nuw i8, ptr %tmp, i32 4
  br label %for.cond, !dbg !13

for.cond:                                         ; preds = %for.inc, %entry
  %pause.0 = phi i32 [ 10, %entry ], [ %mul, %for.inc ], !dbg !14
  %attempt.0 = phi i32 [ 1, %entry ], [ %inc, %for.inc ], !dbg !13
  call void @llvm.lifetime.start.p0(ptr nonnull %transaction) #5, !dbg !15
  store ptr %connection, ptr %transaction, align 4, !dbg !16
  store i8 0, ptr %committed_.i, align 4, !dbg !16
  invoke x86_thiscallcc void @"?execute@Connection@@QAEXPBD@Z"(ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @"??_C@_05ILMMJGEC@BEGIN?$AA@")
          to label %invoke.cont unwind label %catch.dispatch, !dbg !23

invoke.cont:                                      ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %balance) #5, !dbg !24
  %call2 = invoke x86_thiscallcc noundef ptr @"??0Statement@@QAE@AAVConnection@@PBD@Z"(ptr noundef nonnull align 4 dereferenceable(4) %balance, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @"??_C@_0CK@OIPKLEN@SELECT?5balance?5FROM?5accounts?5WHE@")
          to label %invoke.cont1 unwind label %ehcleanup24, !dbg !24

invoke.cont1:                                     ; preds = %invoke.cont
  %call4 = invoke x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %balance, i32 noundef %from)
          to label %invoke.cont3 unwind label %ehcleanup23, !dbg !25

invoke.cont3:                                     ; preds = %invoke.cont1
  %call6 = invoke x86_thiscallcc noundef i32 @"?run@Statement@@QAEHXZ"(ptr noundef nonnull align 4 dereferenceable(4) %call4)
          to label %invoke.cont5 unwind label %ehcleanup23, !dbg !25

invoke.cont5:                                     ; preds = %invoke.cont3
  %cmp = icmp slt i32 %call6, %amount, !dbg !25
  br i1 %cmp, label %if.then, label %if.end, !dbg !25

if.then:                                          ; preds = %invoke.cont5
  store i32 %from, ptr %tmp, align 4, !dbg !25
  store i32 0, ptr %reason, align 4, !dbg !25
  invoke void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI1?AUTransferRefused@@") #6
          to label %unreachable unwind label %ehcleanup23, !dbg !25

if.end:                                           ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %adjust) #5, !dbg !26
  %call8 = invoke x86_thiscallcc noundef ptr @"??0Statement@@QAE@AAVConnection@@PBD@Z"(ptr noundef nonnull align 4 dereferenceable(4) %adjust, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @"??_C@_0DH@KLAOFLBH@UPDATE?5accounts?5SET?5balance?5?$DN?5ba@")
          to label %invoke.cont7 unwind label %ehcleanup23, !dbg !26

invoke.cont7:                                     ; preds = %if.end
  %call10 = invoke x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %sub)
          to label %invoke.cont9 unwind label %ehcleanup, !dbg !27

invoke.cont9:                                     ; preds = %invoke.cont7
  %call12 = invoke x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %call10, i32 noundef %from)
          to label %invoke.cont11 unwind label %ehcleanup, !dbg !27

invoke.cont11:                                    ; preds = %invoke.cont9
  %call14 = invoke x86_thiscallcc noundef i32 @"?run@Statement@@QAEHXZ"(ptr noundef nonnull align 4 dereferenceable(4) %call12)
          to label %invoke.cont13 unwind label %ehcleanup, !dbg !27

invoke.cont13:                                    ; preds = %invoke.cont11
  %call16 = invoke x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %amount)
          to label %invoke.cont15 unwind label %ehcleanup, !dbg !28

invoke.cont15:                                    ; preds = %invoke.cont13
  %call18 = invoke x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %call16, i32 noundef %to)
          to label %invoke.cont17 unwind label %ehcleanup, !dbg !28

invoke.cont17:                                    ; preds = %invoke.cont15
  %call20 = invoke x86_thiscallcc noundef i32 @"?run@Statement@@QAEHXZ"(ptr noundef nonnull align 4 dereferenceable(4) %call18)
          to label %invoke.cont19 unwind label %ehcleanup, !dbg !28

invoke.cont19:                                    ; preds = %invoke.cont17
  %0 = load ptr, ptr %transaction, align 4, !dbg !29, !nonnull !34
  invoke x86_thiscallcc void @"?execute@Connection@@QAEXPBD@Z"(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull @"??_C@_06IBPPMFNL@COMMIT?$AA@")
          to label %invoke.cont21 unwind label %ehcleanup, !dbg !29

invoke.cont21:                                    ; preds = %invoke.cont19
  store i8 1, ptr %committed_.i, align 4, !dbg !35
  call x86_thiscallcc void @"??1Statement@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #5, !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #5, !dbg !36
  call x86_thiscallcc void @"??1Statement@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %balance) #5, !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #5, !dbg !36
  %1 = load i8, ptr %committed_.i, align 4, !dbg !37, !range !40, !noundef !34
  %loadedv.i = trunc nuw i8 %1 to i1, !dbg !37
  br i1 %loadedv.i, label %"??1Transaction@@QAE@XZ.exit", label %if.end.i, !dbg !37

if.end.i:                                         ; preds = %invoke.cont21
  %2 = load ptr, ptr %transaction, align 4, !dbg !41, !nonnull !34
  invoke x86_thiscallcc void @"?execute@Connection@@QAEXPBD@Z"(ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull @"??_C@_08COBEBGNM@ROLLBACK?$AA@")
          to label %"??1Transaction@@QAE@XZ.exit" unwind label %catch.dispatch.i, !dbg !41

catch.dispatch.i:                                 ; preds = %if.end.i
  %3 = catchswitch within none [label %catch.i] unwind label %terminate.i, !dbg !42

catch.i:                                          ; preds = %catch.dispatch.i
  %4 = catchpad within %3 [ptr @"??_R0?AUDatabaseError@@@8", i32 8, ptr null], !dbg !42
  catchret from %4 to label %"??1Transaction@@QAE@XZ.exit", !dbg !43

terminate.i:                                      ; preds = %catch.dispatch.i
  %5 = cleanuppad within none [], !dbg !42
  call void @__std_terminate() #7 [ "funclet"(token %5) ], !dbg !42
  unreachable, !dbg !42

"??1Transaction@@QAE@XZ.exit":                    ; preds = %invoke.cont21, %if.end.i, %catch.i
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #5, !dbg !36
  ret i32 %attempt.0, !dbg !44

ehcleanup:                                        ; preds = %invoke.cont19, %invoke.cont17, %invoke.cont15, %invoke.cont13, %invoke.cont11, %invoke.cont9, %invoke.cont7
  %6 = cleanuppad within none [], !dbg !36
  call x86_thiscallcc void @"??1Statement@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #5 [ "funclet"(token %6) ], !dbg !36
  cleanupret from %6 unwind label %ehcleanup23, !dbg !36

ehcleanup23:                                      ; preds = %if.end, %ehcleanup, %if.then, %invoke.cont3, %invoke.cont1
  %7 = cleanuppad within none [], !dbg !36
  call x86_thiscallcc void @"??1Statement@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %balance) #5 [ "funclet"(token %7) ], !dbg !36
  cleanupret from %7 unwind label %ehcleanup24, !dbg !36

ehcleanup24:                                      ; preds = %ehcleanup23, %invoke.cont
  %8 = cleanuppad within none [], !dbg !36
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #5, !dbg !36
  call x86_thiscallcc void @"??1Transaction@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %transaction) #5 [ "funclet"(token %8) ], !dbg !36
  cleanupret from %8 unwind label %catch.dispatch, !dbg !36

catch.dispatch:                                   ; preds = %for.cond, %ehcleanup24
  %9 = catchswitch within none [label %catch34, label %catch] unwind to caller, !dbg !36

catch34:                                          ; preds = %catch.dispatch
  %10 = catchpad within %9 [ptr @"??_R0?AUDeadlock@@@8", i32 8, ptr null], !dbg !36
  %cmp35 = icmp eq i32 %attempt.0, 5, !dbg !45
  br i1 %cmp35, label %if.then36, label %if.end37, !dbg !45

if.then36:                                        ; preds = %catch34
  call void @_CxxThrowException(ptr null, ptr null) #6 [ "funclet"(token %10) ], !dbg !45
  unreachable, !dbg !45

catch:                                            ; preds = %catch.dispatch
  %11 = catchpad within %9 [ptr @"??_R0?AUConstraintViolation@@@8", i32 8, ptr %violation], !dbg !36
  %12 = load ptr, ptr %violation, align 4, !dbg !46, !nonnull !34, !align !47
  %13 = load i32, ptr %12, align 4, !dbg !46
  invoke void @"?audit@@YAXPBDHH@Z"(ptr noundef nonnull @"??_C@_07HELOPONL@refused?$AA@", i32 noundef %to, i32 noundef %13) [ "funclet"(token %11) ]
          to label %try.cont unwind label %catch.dispatch28, !dbg !46

catch.dispatch28:                                 ; preds = %catch
  %14 = catchswitch within %11 [label %catch29] unwind to caller, !dbg !48

catch29:                                          ; preds = %catch.dispatch28
  %15 = catchpad within %14 [ptr null, i32 64, ptr null], !dbg !48
  catchret from %15 to label %try.cont, !dbg !49

try.cont:                                         ; preds = %catch, %catch29
  store i32 %to, ptr %tmp30, align 4, !dbg !50
  %reason32 = getelementptr inbounds nuw i8, ptr %tmp30, i32 4, !dbg !50
  %16 = load ptr, ptr %violation, align 4, !dbg !50, !nonnull !34, !align !47
  %17 = load i32, ptr %16, align 4, !dbg !50
  store i32 %17, ptr %reason32, align 4, !dbg !50
  call void @_CxxThrowException(ptr nonnull %tmp30, ptr nonnull @"_TI1?AUTransferRefused@@") #6 [ "funclet"(token %11) ], !dbg !50
  unreachable, !dbg !50

if.end37:                                         ; preds = %catch34
  call void @"?sleep_milliseconds@@YAXH@Z"(i32 noundef %pause.0) [ "funclet"(token %10) ], !dbg !51
  catchret from %10 to label %for.inc, !dbg !52

for.inc:                                          ; preds = %if.end37
  %mul = shl nsw i32 %pause.0, 1, !dbg !53
  %inc = add nuw nsw i32 %attempt.0, 1, !dbg !13
  br label %for.cond, !dbg !13, !llvm.loop !54

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local x86_thiscallcc noundef ptr @"??0Statement@@QAE@AAVConnection@@PBD@Z"(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) unnamed_addr #2

declare dso_local x86_thiscallcc noundef nonnull align 4 dereferenceable(4) ptr @"?bind@Statement@@QAEAAV1@H@Z"(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) local_unnamed_addr #2

declare dso_local x86_thiscallcc noundef i32 @"?run@Statement@@QAEHXZ"(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #2

declare dso_local x86_stdcallcc void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: nounwind
declare dso_local x86_thiscallcc void @"??1Statement@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc void @"??1Transaction@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #4 comdat align 2 personality ptr @__CxxFrameHandler3 !dbg !38 {
entry:
  %committed_ = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !57
  %0 = load i8, ptr %committed_, align 4, !dbg !57, !range !40, !noundef !34
  %loadedv = trunc nuw i8 %0 to i1, !dbg !57
  br i1 %loadedv, label %try.cont, label %if.end, !dbg !57

if.end:                                           ; preds = %entry
  %1 = load ptr, ptr %this, align 4, !dbg !58, !nonnull !34
  invoke x86_thiscallcc void @"?execute@Connection@@QAEXPBD@Z"(ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull @"??_C@_08COBEBGNM@ROLLBACK?$AA@")
          to label %try.cont unwind label %catch.dispatch, !dbg !58

catch.dispatch:                                   ; preds = %if.end
  %2 = catchswitch within none [label %catch] unwind label %terminate, !dbg !59

catch:                                            ; preds = %catch.dispatch
  %3 = catchpad within %2 [ptr @"??_R0?AUDatabaseError@@@8", i32 8, ptr null], !dbg !59
  catchret from %3 to label %try.cont, !dbg !60

try.cont:                                         ; preds = %if.end, %catch, %entry
  ret void, !dbg !61

terminate:                                        ; preds = %catch.dispatch
  %4 = cleanuppad within none [], !dbg !59
  call void @__std_terminate() #7 [ "funclet"(token %4) ], !dbg !59
  unreachable, !dbg !59
}

declare dso_local void @"?audit@@YAXPBDHH@Z"(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @"?sleep_milliseconds@@YAXH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local x86_thiscallcc void @"?execute@Connection@@QAEXPBD@Z"(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) local_unnamed_addr #2

declare dso_local void @__std_terminate() local_unnamed_addr

attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }
attributes #7 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "transaction.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "f5dab677223b884bb90d3c1394b06f04")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"CodeView", i32 1}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !DISubprogram(name: "transfer", scope: !1, file: !1, line: 51, type: !8, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !11, !10, !10, !10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 32)
!12 = !DICompositeType(tag: DW_TAG_class_type, name: "Connection", file: !1, line: 8, size: 8, flags: DIFlagFwdDecl)
!13 = !DILocation(line: 54, scope: !7)
!14 = !DILocation(line: 0, scope: !7)
!15 = !DILocation(line: 56, scope: !7)
!16 = !DILocation(line: 29, scope: !17, inlinedAt: !22)
!17 = distinct !DISubprogram(name: "Transaction", scope: !18, file: !1, line: 29, type: !19, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!18 = !DICompositeType(tag: DW_TAG_class_type, name: "Transaction", file: !1, line: 27, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!19 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !20)
!20 = !{null, !21, !11}
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!22 = distinct !DILocation(line: 56, scope: !7)
!23 = !DILocation(line: 30, scope: !17, inlinedAt: !22)
!24 = !DILocation(line: 57, scope: !7)
!25 = !DILocation(line: 58, scope: !7)
!26 = !DILocation(line: 59, scope: !7)
!27 = !DILocation(line: 60, scope: !7)
!28 = !DILocation(line: 61, scope: !7)
!29 = !DILocation(line: 41, scope: !30, inlinedAt: !33)
!30 = distinct !DISubprogram(name: "commit", scope: !18, file: !1, line: 40, type: !31, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!31 = !DISubroutineType(cc: DW_CC_BORLAND_thiscall, types: !32)
!32 = !{null, !21}
!33 = distinct !DILocation(line: 62, scope: !7)
!34 = !{}
!35 = !DILocation(line: 42, scope: !30, inlinedAt: !33)
!36 = !DILocation(line: 64, scope: !7)
!37 = !DILocation(line: 33, scope: !38, inlinedAt: !39)
!38 = distinct !DISubprogram(name: "~Transaction", scope: !18, file: !1, line: 32, type: !31, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = distinct !DILocation(line: 64, scope: !7)
!40 = !{i8 0, i8 2}
!41 = !DILocation(line: 35, scope: !38, inlinedAt: !39)
!42 = !DILocation(line: 36, scope: !38, inlinedAt: !39)
!43 = !DILocation(line: 38, scope: !38, inlinedAt: !39)
!44 = !DILocation(line: 63, scope: !7)
!45 = !DILocation(line: 65, scope: !7)
!46 = !DILocation(line: 70, scope: !7)
!47 = !{i64 4}
!48 = !DILocation(line: 71, scope: !7)
!49 = !DILocation(line: 73, scope: !7)
!50 = !DILocation(line: 74, scope: !7)
!51 = !DILocation(line: 66, scope: !7)
!52 = !DILocation(line: 68, scope: !7)
!53 = !DILocation(line: 67, scope: !7)
!54 = distinct !{!54, !13, !55, !56}
!55 = !DILocation(line: 76, scope: !7)
!56 = !{!"llvm.loop.mustprogress"}
!57 = !DILocation(line: 33, scope: !38)
!58 = !DILocation(line: 35, scope: !38)
!59 = !DILocation(line: 36, scope: !38)
!60 = !DILocation(line: 38, scope: !38)
!61 = !DILocation(line: 39, scope: !38)
