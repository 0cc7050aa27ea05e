; description: A big-number calculator with a hierarchy of errors and many temporaries
; study: wineh
; source: calculator.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "calculator.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor20 = type { ptr, ptr, [21 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor15 = type { ptr, ptr, [16 x i8] }
%rtti.TypeDescriptor11 = type { ptr, ptr, [12 x i8] }
%eh.CatchableTypeArray.3 = type { i32, [3 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%rtti.TypeDescriptor17 = type { ptr, ptr, [18 x i8] }
%eh.CatchableTypeArray.2 = type { i32, [2 x i32] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%class.Number = type { ptr, i32 }
%struct.SyntaxError = type { %struct.Error, i32 }
%struct.Error = type { ptr }
%struct.DivisionByZero = type { %struct.MathError }
%struct.MathError = type { %struct.Error }
%class.Calculator = type { ptr, i32 }

$"??0DivisionByZero@@QEAA@AEBU0@@Z" = comdat any

$"??0MathError@@QEAA@AEBU0@@Z" = comdat any

$"??0Error@@QEAA@AEBU0@@Z" = comdat any

$"??1Error@@UEAA@XZ" = comdat any

$"??0SyntaxError@@QEAA@AEBU0@@Z" = comdat any

$"?what@SyntaxError@@UEBAPEBDXZ" = comdat any

$"??_GError@@UEAAPEAXI@Z" = comdat any

$"??_GSyntaxError@@UEAAPEAXI@Z" = comdat any

$"?what@DivisionByZero@@UEBAPEBDXZ" = comdat any

$"??_GMathError@@UEAAPEAXI@Z" = comdat any

$"??_GDivisionByZero@@UEAAPEAXI@Z" = comdat any

$"??_R0?AUDivisionByZero@@@8" = comdat any

$"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QEAA@AEBU0@@Z8" = comdat any

$"??_R0?AUMathError@@@8" = comdat any

$"_CT??_R0?AUMathError@@@8??0MathError@@QEAA@AEBU0@@Z8" = comdat any

$"??_R0?AUError@@@8" = comdat any

$"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z8" = comdat any

$"_CTA3?AUDivisionByZero@@" = comdat any

$"_TI3?AUDivisionByZero@@" = comdat any

$"??_R0?AUSyntaxError@@@8" = comdat any

$"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QEAA@AEBU0@@Z16" = comdat any

$"_CTA2?AUSyntaxError@@" = comdat any

$"_TI2?AUSyntaxError@@" = comdat any

$"??_7SyntaxError@@6B@" = comdat largest

$"??_R4SyntaxError@@6B@" = comdat any

$"??_R3SyntaxError@@8" = comdat any

$"??_R2SyntaxError@@8" = comdat any

$"??_R1A@?0A@EA@SyntaxError@@8" = comdat any

$"??_R1A@?0A@EA@Error@@8" = comdat any

$"??_R3Error@@8" = comdat any

$"??_R2Error@@8" = comdat any

$"??_7Error@@6B@" = comdat largest

$"??_R4Error@@6B@" = comdat any

$"??_C@_0N@MNJHOOI@syntax?5error?$AA@" = comdat any

$"??_7DivisionByZero@@6B@" = comdat largest

$"??_R4DivisionByZero@@6B@" = comdat any

$"??_R3DivisionByZero@@8" = comdat any

$"??_R2DivisionByZero@@8" = comdat any

$"??_R1A@?0A@EA@DivisionByZero@@8" = comdat any

$"??_R1A@?0A@EA@MathError@@8" = comdat any

$"??_R3MathError@@8" = comdat any

$"??_R2MathError@@8" = comdat any

$"??_7MathError@@6B@" = comdat largest

$"??_R4MathError@@6B@" = comdat any

$"??_C@_0BB@OMEBCKB@division?5by?5zero?$AA@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUDivisionByZero@@@8" = linkonce_odr global %rtti.TypeDescriptor20 { ptr @"??_7type_info@@6B@", ptr null, [21 x i8] c".?AUDivisionByZero@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QEAA@AEBU0@@Z8" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUDivisionByZero@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 8, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0DivisionByZero@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUMathError@@@8" = linkonce_odr global %rtti.TypeDescriptor15 { ptr @"??_7type_info@@6B@", ptr null, [16 x i8] c".?AUMathError@@\00" }, comdat
@"_CT??_R0?AUMathError@@@8??0MathError@@QEAA@AEBU0@@Z8" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUMathError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 8, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0MathError@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUError@@@8" = linkonce_odr global %rtti.TypeDescriptor11 { ptr @"??_7type_info@@6B@", ptr null, [12 x i8] c".?AUError@@\00" }, comdat
@"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z8" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 8, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0Error@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA3?AUDivisionByZero@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.3 { i32 3, [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QEAA@AEBU0@@Z8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUMathError@@@8??0MathError@@QEAA@AEBU0@@Z8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI3?AUDivisionByZero@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??1Error@@UEAA@XZ" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA3?AUDivisionByZero@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUSyntaxError@@@8" = linkonce_odr global %rtti.TypeDescriptor17 { ptr @"??_7type_info@@6B@", ptr null, [18 x i8] c".?AUSyntaxError@@\00" }, comdat
@"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUSyntaxError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0SyntaxError@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA2?AUSyntaxError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUSyntaxError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??1Error@@UEAA@XZ" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA2?AUSyntaxError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@0 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4SyntaxError@@6B@", ptr @"??_ESyntaxError@@UEAAPEAXI@Z", ptr @"?what@SyntaxError@@UEBAPEBDXZ"] }, comdat($"??_7SyntaxError@@6B@")
@"??_R4SyntaxError@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUSyntaxError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3SyntaxError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4SyntaxError@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3SyntaxError@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2SyntaxError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2SyntaxError@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@SyntaxError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@SyntaxError@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUSyntaxError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3SyntaxError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Error@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Error@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Error@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@1 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4Error@@6B@", ptr @"??_EError@@UEAAPEAXI@Z", ptr @_purecall] }, comdat($"??_7Error@@6B@")
@"??_R4Error@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Error@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_C@_0N@MNJHOOI@syntax?5error?$AA@" = linkonce_odr dso_local unnamed_addr constant [13 x i8] c"syntax error\00", comdat, align 1
@2 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4DivisionByZero@@6B@", ptr @"??_EDivisionByZero@@UEAAPEAXI@Z", ptr @"?what@DivisionByZero@@UEBAPEBDXZ"] }, comdat($"??_7DivisionByZero@@6B@")
@"??_R4DivisionByZero@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUDivisionByZero@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3DivisionByZero@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4DivisionByZero@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3DivisionByZero@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 3, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2DivisionByZero@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2DivisionByZero@@8" = linkonce_odr constant [4 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@DivisionByZero@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@MathError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@DivisionByZero@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUDivisionByZero@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 2, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3DivisionByZero@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@MathError@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUMathError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3MathError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3MathError@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2MathError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2MathError@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@MathError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@3 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4MathError@@6B@", ptr @"??_EMathError@@UEAAPEAXI@Z", ptr @_purecall] }, comdat($"??_7MathError@@6B@")
@"??_R4MathError@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUMathError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3MathError@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4MathError@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_C@_0BB@OMEBCKB@division?5by?5zero?$AA@" = linkonce_odr dso_local unnamed_addr constant [17 x i8] c"division by zero\00", comdat, align 1

@"??_7SyntaxError@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7Error@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @1, i32 0, i32 0, i32 1)
@"??_EError@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GError@@UEAAPEAXI@Z"
@"??_ESyntaxError@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GSyntaxError@@UEAAPEAXI@Z"
@"??_7DivisionByZero@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @2, i32 0, i32 0, i32 1)
@"??_7MathError@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @3, i32 0, i32 0, i32 1)
@"??_EMathError@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GMathError@@UEAAPEAXI@Z"
@"??_EDivisionByZero@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GDivisionByZero@@UEAAPEAXI@Z"

; Function Attrs: mustprogress uwtable
define dso_local void @"?operand@Calculator@@AEAA?AVNumber@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(16) %this, ptr dead_on_unwind noalias writable sret(%class.Number) align 8 %agg.result) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %tmp.i61 = alloca %struct.SyntaxError, align 8
  %tmp.i = alloca %struct.SyntaxError, align 8
  %ref.tmp = alloca %class.Number, align 8
  %ref.tmp5 = alloca %class.Number, align 8
  %ref.tmp12 = alloca %class.Number, align 8
  %ref.tmp13 = alloca %class.Number, align 8
  %ref.tmp41 = alloca %class.Number, align 8
  %ref.tmp42 = alloca %class.Number, align 8
  %0 = load ptr, ptr %this, align 8
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %at_.promoted.i = load i32, ptr %at_.i, align 8
  %idxprom7.i = sext i32 %at_.promoted.i to i64, !dbg !14
  %arrayidx8.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i, !dbg !14
  %1 = load i8, ptr %arrayidx8.i, align 1, !dbg !14
  %cmp9.i = icmp eq i8 %1, 32, !dbg !14
  br i1 %cmp9.i, label %while.body.i, label %"?peek@Calculator@@AEAADXZ.exit", !dbg !14

while.body.i:                                     ; preds = %entry, %while.body.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %while.body.i ], [ %idxprom7.i, %entry ]
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1, !dbg !14
  %2 = trunc nsw i64 %indvars.iv.next.i to i32, !dbg !14
  store i32 %2, ptr %at_.i, align 8, !dbg !14
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i, !dbg !14
  %3 = load i8, ptr %arrayidx.i, align 1, !dbg !14
  %cmp.i = icmp eq i8 %3, 32, !dbg !14
  br i1 %cmp.i, label %while.body.i, label %"?peek@Calculator@@AEAADXZ.exit", !dbg !14, !llvm.loop !20

"?peek@Calculator@@AEAADXZ.exit":                 ; preds = %while.body.i, %entry
  %4 = phi i32 [ %at_.promoted.i, %entry ], [ %2, %while.body.i ]
  %.lcssa.i = phi i8 [ %1, %entry ], [ %3, %while.body.i ], !dbg !14
  %5 = add i8 %.lcssa.i, -48, !dbg !22
  %6 = icmp ult i8 %5, 10, !dbg !22
  br i1 %6, label %if.then, label %if.end, !dbg !28

if.then:                                          ; preds = %"?peek@Calculator@@AEAADXZ.exit"
  %call3 = tail call noundef ptr @"??0Number@@QEAA@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i32 noundef 0), !dbg !29
  br label %while.cond, !dbg !30

while.cond:                                       ; preds = %invoke.cont17, %if.then
  %7 = load ptr, ptr %this, align 8, !dbg !30
  %8 = load i32, ptr %at_.i, align 8, !dbg !30
  %idxprom = sext i32 %8 to i64, !dbg !30
  %arrayidx = getelementptr inbounds i8, ptr %7, i64 %idxprom, !dbg !30
  %9 = load i8, ptr %arrayidx, align 1, !dbg !30
  %10 = add i8 %9, -48, !dbg !31
  %11 = icmp ult i8 %10, 10, !dbg !31
  br i1 %11, label %while.body, label %cleanup, !dbg !30

while.body:                                       ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8, !dbg !30
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp5) #8, !dbg !30
  %inc = add nsw i32 %8, 1, !dbg !30
  store i32 %inc, ptr %at_.i, align 8, !dbg !30
  %12 = load i8, ptr %arrayidx, align 1, !dbg !30
  %conv = sext i8 %12 to i32, !dbg !30
  %sub = add nsw i32 %conv, -48, !dbg !30
  %call11 = invoke noundef ptr @"??0Number@@QEAA@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp5, i32 noundef %sub)
          to label %invoke.cont10 unwind label %ehcleanup23, !dbg !30

invoke.cont10:                                    ; preds = %while.body
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #8, !dbg !30
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp13) #8, !dbg !30
  %call15 = invoke noundef ptr @"??0Number@@QEAA@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp13, i32 noundef 10)
          to label %invoke.cont14 unwind label %ehcleanup20, !dbg !30

invoke.cont14:                                    ; preds = %invoke.cont10
  invoke void @"??D@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp12, ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp13)
          to label %invoke.cont16 unwind label %ehcleanup19, !dbg !30

invoke.cont16:                                    ; preds = %invoke.cont14
  invoke void @"??H@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp5)
          to label %invoke.cont17 unwind label %ehcleanup, !dbg !30

invoke.cont17:                                    ; preds = %invoke.cont16
  %call18 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp13) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp5) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8, !dbg !30
  br label %while.cond, !dbg !30, !llvm.loop !33

ehcleanup:                                        ; preds = %invoke.cont16
  %13 = cleanuppad within none [], !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12) #8 [ "funclet"(token %13) ], !dbg !30
  cleanupret from %13 unwind label %ehcleanup19, !dbg !30

ehcleanup19:                                      ; preds = %ehcleanup, %invoke.cont14
  %14 = cleanuppad within none [], !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp13) #8 [ "funclet"(token %14) ], !dbg !30
  cleanupret from %14 unwind label %ehcleanup20, !dbg !30

ehcleanup20:                                      ; preds = %ehcleanup19, %invoke.cont10
  %15 = cleanuppad within none [], !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp5) #8 [ "funclet"(token %15) ], !dbg !30
  cleanupret from %15 unwind label %ehcleanup23, !dbg !30

ehcleanup23:                                      ; preds = %ehcleanup20, %while.body
  %16 = cleanuppad within none [], !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #8, !dbg !30
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8, !dbg !30
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result) #8 [ "funclet"(token %16) ], !dbg !34
  cleanupret from %16 unwind to caller, !dbg !34

if.end:                                           ; preds = %"?peek@Calculator@@AEAADXZ.exit"
  %17 = add i8 %.lcssa.i, -97, !dbg !35
  %or.cond = icmp ult i8 %17, 26, !dbg !35
  br i1 %or.cond, label %if.then29, label %if.end35, !dbg !35

if.then29:                                        ; preds = %if.end
  %inc32 = add nsw i32 %4, 1, !dbg !35
  store i32 %inc32, ptr %at_.i, align 8, !dbg !35
  %idxprom33 = sext i32 %4 to i64, !dbg !35
  %arrayidx34 = getelementptr inbounds i8, ptr %0, i64 %idxprom33, !dbg !35
  %18 = load i8, ptr %arrayidx34, align 1, !dbg !35
  tail call void @"?variable@@YA?AVNumber@@D@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, i8 noundef %18), !dbg !35
  br label %cleanup, !dbg !35

if.end35:                                         ; preds = %if.end
  %cmp37 = icmp eq i8 %.lcssa.i, 45, !dbg !36
  br i1 %cmp37, label %if.then38, label %if.end50, !dbg !36

if.then38:                                        ; preds = %if.end35
  %inc40 = add nsw i32 %4, 1, !dbg !37
  store i32 %inc40, ptr %at_.i, align 8, !dbg !37
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp41) #8, !dbg !38
  call void @"?operand@Calculator@@AEAA?AVNumber@@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp41), !dbg !38
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp42) #8, !dbg !38
  %call44 = invoke noundef ptr @"??0Number@@QEAA@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp42, i32 noundef 0)
          to label %invoke.cont43 unwind label %ehcleanup47, !dbg !38

invoke.cont43:                                    ; preds = %if.then38
  invoke void @"??G@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp42, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp41)
          to label %invoke.cont45 unwind label %ehcleanup46, !dbg !38

invoke.cont45:                                    ; preds = %invoke.cont43
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp42) #8, !dbg !38
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8, !dbg !38
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp41) #8, !dbg !38
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp41) #8, !dbg !38
  br label %cleanup, !dbg !38

ehcleanup46:                                      ; preds = %invoke.cont43
  %19 = cleanuppad within none [], !dbg !38
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp42) #8 [ "funclet"(token %19) ], !dbg !38
  cleanupret from %19 unwind label %ehcleanup47, !dbg !38

ehcleanup47:                                      ; preds = %ehcleanup46, %if.then38
  %20 = cleanuppad within none [], !dbg !38
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8, !dbg !38
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp41) #8 [ "funclet"(token %20) ], !dbg !38
  cleanupret from %20 unwind to caller, !dbg !38

if.end50:                                         ; preds = %if.end35
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i)
  %idxprom7.i.i = sext i32 %4 to i64, !dbg !39
  %arrayidx8.i.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i.i, !dbg !39
  %21 = load i8, ptr %arrayidx8.i.i, align 1, !dbg !39
  %cmp9.i.i = icmp eq i8 %21, 32, !dbg !39
  br i1 %cmp9.i.i, label %while.body.i.i, label %"?peek@Calculator@@AEAADXZ.exit.i", !dbg !39

while.body.i.i:                                   ; preds = %if.end50, %while.body.i.i
  %indvars.iv.i.i = phi i64 [ %indvars.iv.next.i.i, %while.body.i.i ], [ %idxprom7.i.i, %if.end50 ]
  %indvars.iv.next.i.i = add nsw i64 %indvars.iv.i.i, 1, !dbg !39
  %22 = trunc nsw i64 %indvars.iv.next.i.i to i32, !dbg !39
  store i32 %22, ptr %at_.i, align 8, !dbg !39
  %arrayidx.i.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i.i, !dbg !39
  %23 = load i8, ptr %arrayidx.i.i, align 1, !dbg !39
  %cmp.i.i = icmp eq i8 %23, 32, !dbg !39
  br i1 %cmp.i.i, label %while.body.i.i, label %"?peek@Calculator@@AEAADXZ.exit.i", !dbg !39, !llvm.loop !45

"?peek@Calculator@@AEAADXZ.exit.i":               ; preds = %while.body.i.i, %if.end50
  %24 = phi i32 [ %4, %if.end50 ], [ %22, %while.body.i.i ]
  %.lcssa.i.i = phi i8 [ %21, %if.end50 ], [ %23, %while.body.i.i ], !dbg !39
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 40, !dbg !46
  br i1 %cmp.not.i, label %"?expect@Calculator@@QEAAXD@Z.exit", label %if.then.i, !dbg !46

if.then.i:                                        ; preds = %"?peek@Calculator@@AEAADXZ.exit.i"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i, align 8, !dbg !47
  %offset.i.i = getelementptr inbounds nuw i8, ptr %tmp.i, i64 8, !dbg !47
  store i32 %24, ptr %offset.i.i, align 8, !dbg !47
  call void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI2?AUSyntaxError@@") #9, !dbg !46
  unreachable, !dbg !46

"?expect@Calculator@@QEAAXD@Z.exit":              ; preds = %"?peek@Calculator@@AEAADXZ.exit.i"
  %inc.i = add nsw i32 %24, 1, !dbg !55
  store i32 %inc.i, ptr %at_.i, align 8, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i), !dbg !56
  tail call void @"?expression@Calculator@@QEAA?AVNumber@@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, i32 noundef 1), !dbg !57
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i61)
  %25 = load ptr, ptr %this, align 8
  %at_.promoted.i.i63 = load i32, ptr %at_.i, align 8
  %idxprom7.i.i64 = sext i32 %at_.promoted.i.i63 to i64, !dbg !58
  %arrayidx8.i.i65 = getelementptr inbounds i8, ptr %25, i64 %idxprom7.i.i64, !dbg !58
  %26 = load i8, ptr %arrayidx8.i.i65, align 1, !dbg !58
  %cmp9.i.i66 = icmp eq i8 %26, 32, !dbg !58
  br i1 %cmp9.i.i66, label %while.body.i.i73, label %"?peek@Calculator@@AEAADXZ.exit.i67", !dbg !58

while.body.i.i73:                                 ; preds = %"?expect@Calculator@@QEAAXD@Z.exit", %while.body.i.i73
  %indvars.iv.i.i74 = phi i64 [ %indvars.iv.next.i.i75, %while.body.i.i73 ], [ %idxprom7.i.i64, %"?expect@Calculator@@QEAAXD@Z.exit" ]
  %indvars.iv.next.i.i75 = add nsw i64 %indvars.iv.i.i74, 1, !dbg !58
  %27 = trunc nsw i64 %indvars.iv.next.i.i75 to i32, !dbg !58
  store i32 %27, ptr %at_.i, align 8, !dbg !58
  %arrayidx.i.i76 = getelementptr inbounds i8, ptr %25, i64 %indvars.iv.next.i.i75, !dbg !58
  %28 = load i8, ptr %arrayidx.i.i76, align 1, !dbg !58
  %cmp.i.i77 = icmp eq i8 %28, 32, !dbg !58
  br i1 %cmp.i.i77, label %while.body.i.i73, label %"?peek@Calculator@@AEAADXZ.exit.i67", !dbg !58, !llvm.loop !61

"?peek@Calculator@@AEAADXZ.exit.i67":             ; preds = %while.body.i.i73, %"?expect@Calculator@@QEAAXD@Z.exit"
  %29 = phi i32 [ %at_.promoted.i.i63, %"?expect@Calculator@@QEAAXD@Z.exit" ], [ %27, %while.body.i.i73 ]
  %.lcssa.i.i68 = phi i8 [ %26, %"?expect@Calculator@@QEAAXD@Z.exit" ], [ %28, %while.body.i.i73 ], !dbg !58
  %cmp.not.i69 = icmp eq i8 %.lcssa.i.i68, 41, !dbg !62
  br i1 %cmp.not.i69, label %"?expect@Calculator@@QEAAXD@Z.exit78", label %if.then.i70, !dbg !62

if.then.i70:                                      ; preds = %"?peek@Calculator@@AEAADXZ.exit.i67"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i61, align 8, !dbg !63
  %offset.i.i71 = getelementptr inbounds nuw i8, ptr %tmp.i61, i64 8, !dbg !63
  store i32 %29, ptr %offset.i.i71, align 8, !dbg !63
  invoke void @_CxxThrowException(ptr nonnull %tmp.i61, ptr nonnull @"_TI2?AUSyntaxError@@") #9
          to label %.noexc unwind label %ehcleanup56, !dbg !62

.noexc:                                           ; preds = %if.then.i70
  unreachable, !dbg !62

"?expect@Calculator@@QEAAXD@Z.exit78":            ; preds = %"?peek@Calculator@@AEAADXZ.exit.i67"
  %inc.i72 = add nsw i32 %29, 1, !dbg !65
  store i32 %inc.i72, ptr %at_.i, align 8, !dbg !65
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i61), !dbg !66
  br label %cleanup, !dbg !66

ehcleanup56:                                      ; preds = %if.then.i70
  %30 = cleanuppad within none [], !dbg !67
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result) #8 [ "funclet"(token %30) ], !dbg !67
  cleanupret from %30 unwind to caller, !dbg !67

cleanup:                                          ; preds = %while.cond, %"?expect@Calculator@@QEAAXD@Z.exit78", %invoke.cont45, %if.then29
  ret void, !dbg !67
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local noundef ptr @"??0Number@@QEAA@H@Z"(ptr noundef nonnull returned align 8 dereferenceable(16), i32 noundef) unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"??H@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #2

declare dso_local void @"??D@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #2

; Function Attrs: nounwind
declare dso_local noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @"?variable@@YA?AVNumber@@D@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8, i8 noundef) local_unnamed_addr #2

declare dso_local void @"??G@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local void @"?expression@Calculator@@QEAA?AVNumber@@H@Z"(ptr noundef nonnull align 8 captures(none) dereferenceable(16) %this, ptr dead_on_unwind noalias writable sret(%class.Number) align 8 %agg.result, i32 noundef %weakest) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !68 {
entry:
  %right = alloca %class.Number, align 8
  %ref.tmp = alloca %class.Number, align 8
  %ref.tmp9 = alloca %class.Number, align 8
  %ref.tmp14 = alloca %class.Number, align 8
  %tmp = alloca %struct.DivisionByZero, align 8
  %ref.tmp20 = alloca %class.Number, align 8
  tail call void @"?operand@Calculator@@AEAA?AVNumber@@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result), !dbg !71
  %0 = load ptr, ptr %this, align 8
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %at_.promoted.i = load i32, ptr %at_.i, align 8
  %idxprom7.i = sext i32 %at_.promoted.i to i64, !dbg !72
  %arrayidx8.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i, !dbg !72
  %1 = load i8, ptr %arrayidx8.i, align 1, !dbg !72
  %cmp9.i = icmp eq i8 %1, 32, !dbg !72
  br i1 %cmp9.i, label %while.body.i, label %for.cond.preheader, !dbg !72

while.body.i:                                     ; preds = %entry, %while.body.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %while.body.i ], [ %idxprom7.i, %entry ]
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1, !dbg !72
  %2 = trunc nsw i64 %indvars.iv.next.i to i32, !dbg !72
  store i32 %2, ptr %at_.i, align 8, !dbg !72
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i, !dbg !72
  %3 = load i8, ptr %arrayidx.i, align 1, !dbg !72
  %cmp.i = icmp eq i8 %3, 32, !dbg !72
  br i1 %cmp.i, label %while.body.i, label %for.cond.preheader, !dbg !72, !llvm.loop !74

for.cond.preheader:                               ; preds = %while.body.i, %entry
  %.ph = phi i32 [ %at_.promoted.i, %entry ], [ %2, %while.body.i ]
  %token.0.ph = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  br label %for.cond, !dbg !75

for.cond:                                         ; preds = %for.cond.preheader, %"?peek@Calculator@@AEAADXZ.exit48"
  %4 = phi i32 [ %12, %"?peek@Calculator@@AEAADXZ.exit48" ], [ %.ph, %for.cond.preheader ]
  %token.0 = phi i8 [ %.lcssa.i42, %"?peek@Calculator@@AEAADXZ.exit48" ], [ %token.0.ph, %for.cond.preheader ], !dbg !75
  switch i8 %token.0, label %if.end.i [
    i8 45, label %"?precedence@@YAHD@Z.exit"
    i8 43, label %"?precedence@@YAHD@Z.exit"
  ], !dbg !76

if.end.i:                                         ; preds = %for.cond
  %cmp4.i = icmp eq i8 %token.0, 42, !dbg !81
  %cmp6.i = icmp eq i8 %token.0, 47, !dbg !81
  %5 = or i1 %cmp4.i, %cmp6.i, !dbg !81
  %cond.i = select i1 %5, i32 2, i32 0, !dbg !81
  br label %"?precedence@@YAHD@Z.exit", !dbg !81

"?precedence@@YAHD@Z.exit":                       ; preds = %for.cond, %for.cond, %if.end.i
  %retval.0.i = phi i32 [ %cond.i, %if.end.i ], [ 1, %for.cond ], [ 1, %for.cond ], !dbg !82
  %cmp.not = icmp slt i32 %retval.0.i, %weakest, !dbg !75
  br i1 %cmp.not, label %nrvo.skipdtor, label %for.body, !dbg !75

for.body:                                         ; preds = %"?precedence@@YAHD@Z.exit"
  %inc = add nsw i32 %4, 1, !dbg !83
  store i32 %inc, ptr %at_.i, align 8, !dbg !83
  call void @llvm.lifetime.start.p0(ptr nonnull %right) #8, !dbg !84
  switch i8 %token.0, label %if.end.i32 [
    i8 45, label %"?precedence@@YAHD@Z.exit36"
    i8 43, label %"?precedence@@YAHD@Z.exit36"
  ], !dbg !85

if.end.i32:                                       ; preds = %for.body
  %cmp4.i33 = icmp eq i8 %token.0, 42, !dbg !87
  %cmp6.i34 = icmp eq i8 %token.0, 47, !dbg !87
  %6 = or i1 %cmp4.i33, %cmp6.i34, !dbg !87
  %7 = select i1 %6, i32 3, i32 1, !dbg !84
  br label %"?precedence@@YAHD@Z.exit36", !dbg !87

"?precedence@@YAHD@Z.exit36":                     ; preds = %for.body, %for.body, %if.end.i32
  %retval.0.i31 = phi i32 [ %7, %if.end.i32 ], [ 2, %for.body ], [ 2, %for.body ], !dbg !88
  invoke void @"?expression@Calculator@@QEAA?AVNumber@@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %right, i32 noundef %retval.0.i31)
          to label %invoke.cont5 unwind label %ehcleanup25, !dbg !84

invoke.cont5:                                     ; preds = %"?precedence@@YAHD@Z.exit36"
  switch i8 %token.0, label %sw.default [
    i8 43, label %sw.bb
    i8 45, label %sw.bb8
    i8 42, label %sw.bb13
  ], !dbg !89

sw.bb:                                            ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8, !dbg !90
  invoke void @"??H@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %right)
          to label %invoke.cont6 unwind label %ehcleanup24, !dbg !90

invoke.cont6:                                     ; preds = %sw.bb
  %call7 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #8, !dbg !90
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #8, !dbg !90
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8, !dbg !90
  br label %sw.epilog, !dbg !90

sw.bb8:                                           ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp9) #8, !dbg !91
  invoke void @"??G@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp9, ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %right)
          to label %invoke.cont10 unwind label %ehcleanup24, !dbg !91

invoke.cont10:                                    ; preds = %sw.bb8
  %call11 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp9) #8, !dbg !91
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp9) #8, !dbg !91
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp9) #8, !dbg !91
  br label %sw.epilog, !dbg !91

sw.bb13:                                          ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp14) #8, !dbg !92
  invoke void @"??D@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp14, ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %right)
          to label %invoke.cont15 unwind label %ehcleanup24, !dbg !92

invoke.cont15:                                    ; preds = %sw.bb13
  %call16 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp14) #8, !dbg !92
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp14) #8, !dbg !92
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp14) #8, !dbg !92
  br label %sw.epilog, !dbg !92

sw.default:                                       ; preds = %invoke.cont5
  %call18 = call noundef zeroext i1 @"?is_zero@Number@@QEBA_NXZ"(ptr noundef nonnull align 8 dereferenceable(16) %right) #8, !dbg !93
  br i1 %call18, label %if.then, label %if.end, !dbg !93

if.then:                                          ; preds = %sw.default
  store ptr @"??_7DivisionByZero@@6B@", ptr %tmp, align 8, !dbg !94
  invoke void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI3?AUDivisionByZero@@") #9
          to label %unreachable unwind label %ehcleanup24, !dbg !93

if.end:                                           ; preds = %sw.default
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #8, !dbg !101
  invoke void @"??K@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp20, ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %right)
          to label %invoke.cont21 unwind label %ehcleanup24, !dbg !101

invoke.cont21:                                    ; preds = %if.end
  %call22 = call noundef nonnull align 8 dereferenceable(16) ptr @"??4Number@@QEAAAEAV0@$$QEAV0@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #8, !dbg !101
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #8, !dbg !101
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8, !dbg !101
  br label %sw.epilog, !dbg !102

sw.epilog:                                        ; preds = %invoke.cont21, %invoke.cont15, %invoke.cont10, %invoke.cont6
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %right) #8, !dbg !103
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #8, !dbg !103
  %8 = load ptr, ptr %this, align 8
  %at_.promoted.i38 = load i32, ptr %at_.i, align 8
  %idxprom7.i39 = sext i32 %at_.promoted.i38 to i64, !dbg !104
  %arrayidx8.i40 = getelementptr inbounds i8, ptr %8, i64 %idxprom7.i39, !dbg !104
  %9 = load i8, ptr %arrayidx8.i40, align 1, !dbg !104
  %cmp9.i41 = icmp eq i8 %9, 32, !dbg !104
  br i1 %cmp9.i41, label %while.body.i43, label %"?peek@Calculator@@AEAADXZ.exit48", !dbg !104

while.body.i43:                                   ; preds = %sw.epilog, %while.body.i43
  %indvars.iv.i44 = phi i64 [ %indvars.iv.next.i45, %while.body.i43 ], [ %idxprom7.i39, %sw.epilog ]
  %indvars.iv.next.i45 = add nsw i64 %indvars.iv.i44, 1, !dbg !104
  %10 = trunc nsw i64 %indvars.iv.next.i45 to i32, !dbg !104
  store i32 %10, ptr %at_.i, align 8, !dbg !104
  %arrayidx.i46 = getelementptr inbounds i8, ptr %8, i64 %indvars.iv.next.i45, !dbg !104
  %11 = load i8, ptr %arrayidx.i46, align 1, !dbg !104
  %cmp.i47 = icmp eq i8 %11, 32, !dbg !104
  br i1 %cmp.i47, label %while.body.i43, label %"?peek@Calculator@@AEAADXZ.exit48", !dbg !104, !llvm.loop !106

"?peek@Calculator@@AEAADXZ.exit48":               ; preds = %while.body.i43, %sw.epilog
  %12 = phi i32 [ %at_.promoted.i38, %sw.epilog ], [ %10, %while.body.i43 ]
  %.lcssa.i42 = phi i8 [ %9, %sw.epilog ], [ %11, %while.body.i43 ], !dbg !104
  br label %for.cond, !dbg !75, !llvm.loop !107

ehcleanup24:                                      ; preds = %if.end, %sw.bb13, %sw.bb8, %sw.bb, %if.then
  %13 = cleanuppad within none [], !dbg !103
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %right) #8 [ "funclet"(token %13) ], !dbg !103
  cleanupret from %13 unwind label %ehcleanup25, !dbg !103

ehcleanup25:                                      ; preds = %ehcleanup24, %"?precedence@@YAHD@Z.exit36"
  %14 = cleanuppad within none [], !dbg !103
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #8, !dbg !103
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result) #8 [ "funclet"(token %14) ], !dbg !108
  cleanupret from %14 unwind to caller, !dbg !108

nrvo.skipdtor:                                    ; preds = %"?precedence@@YAHD@Z.exit"
  ret void, !dbg !108

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: nounwind
declare dso_local noundef zeroext i1 @"?is_zero@Number@@QEBA_NXZ"(ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #3

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0DivisionByZero@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8) %this, ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #4 comdat align 2 !dbg !109 {
entry:
  store ptr @"??_7DivisionByZero@@6B@", ptr %this, align 8, !dbg !114
  ret ptr %this, !dbg !114
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0MathError@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8) %this, ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #4 comdat align 2 !dbg !115 {
entry:
  store ptr @"??_7MathError@@6B@", ptr %this, align 8, !dbg !122
  ret ptr %this, !dbg !122
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Error@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8) %this, ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #4 comdat align 2 !dbg !123 {
entry:
  store ptr @"??_7Error@@6B@", ptr %this, align 8, !dbg !130
  ret ptr %this, !dbg !130
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Error@@UEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #5 comdat align 2 !dbg !131 {
entry:
  ret void, !dbg !134
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

declare dso_local void @"??K@YA?AVNumber@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?evaluate_lines@@YAHPEBQEBDH@Z"(ptr noundef readonly captures(none) %lines, i32 noundef %count) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !135 {
entry:
  %tmp.i = alloca %struct.SyntaxError, align 8
  %calculator = alloca %class.Calculator, align 8
  %value = alloca %class.Number, align 8
  %error = alloca ptr, align 8
  %error8 = alloca ptr, align 8
  %cmp24 = icmp sgt i32 %count, 0, !dbg !142
  br i1 %cmp24, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !142

for.body.lr.ph:                                   ; preds = %entry
  %at_.i = getelementptr inbounds nuw i8, ptr %calculator, i64 8
  %offset.i.i = getelementptr inbounds nuw i8, ptr %tmp.i, i64 8
  %wide.trip.count = zext nneg i32 %count to i64, !dbg !142
  br label %for.body, !dbg !142

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %failures.0.lcssa = phi i32 [ 0, %entry ], [ %failures.1, %for.inc ], !dbg !143
  ret i32 %failures.0.lcssa, !dbg !144

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %failures.025 = phi i32 [ 0, %for.body.lr.ph ], [ %failures.1, %for.inc ]
  call void @llvm.lifetime.start.p0(ptr nonnull %calculator) #8, !dbg !145
  %arrayidx = getelementptr inbounds nuw ptr, ptr %lines, i64 %indvars.iv, !dbg !145
  %0 = load ptr, ptr %arrayidx, align 8, !dbg !145
  store ptr %0, ptr %calculator, align 8, !dbg !146
  store i32 0, ptr %at_.i, align 8, !dbg !146
  call void @llvm.lifetime.start.p0(ptr nonnull %value) #8, !dbg !151
  invoke void @"?expression@Calculator@@QEAA?AVNumber@@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %calculator, ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %value, i32 noundef 1)
          to label %invoke.cont1 unwind label %catch.dispatch, !dbg !151

invoke.cont1:                                     ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i)
  %1 = load ptr, ptr %calculator, align 8
  %at_.promoted.i.i = load i32, ptr %at_.i, align 8
  %idxprom7.i.i = sext i32 %at_.promoted.i.i to i64, !dbg !152
  %arrayidx8.i.i = getelementptr inbounds i8, ptr %1, i64 %idxprom7.i.i, !dbg !152
  %2 = load i8, ptr %arrayidx8.i.i, align 1, !dbg !152
  %cmp9.i.i = icmp eq i8 %2, 32, !dbg !152
  br i1 %cmp9.i.i, label %while.body.i.i, label %"?peek@Calculator@@AEAADXZ.exit.i", !dbg !152

while.body.i.i:                                   ; preds = %invoke.cont1, %while.body.i.i
  %indvars.iv.i.i = phi i64 [ %indvars.iv.next.i.i, %while.body.i.i ], [ %idxprom7.i.i, %invoke.cont1 ]
  %indvars.iv.next.i.i = add nsw i64 %indvars.iv.i.i, 1, !dbg !152
  %arrayidx.i.i = getelementptr inbounds i8, ptr %1, i64 %indvars.iv.next.i.i, !dbg !152
  %3 = load i8, ptr %arrayidx.i.i, align 1, !dbg !152
  %cmp.i.i = icmp eq i8 %3, 32, !dbg !152
  br i1 %cmp.i.i, label %while.body.i.i, label %"?peek@Calculator@@AEAADXZ.exit.i.loopexit", !dbg !152, !llvm.loop !155

"?peek@Calculator@@AEAADXZ.exit.i.loopexit":      ; preds = %while.body.i.i
  %4 = trunc nsw i64 %indvars.iv.next.i.i to i32
  store i32 %4, ptr %at_.i, align 8, !dbg !152
  br label %"?peek@Calculator@@AEAADXZ.exit.i", !dbg !156

"?peek@Calculator@@AEAADXZ.exit.i":               ; preds = %"?peek@Calculator@@AEAADXZ.exit.i.loopexit", %invoke.cont1
  %5 = phi i32 [ %at_.promoted.i.i, %invoke.cont1 ], [ %4, %"?peek@Calculator@@AEAADXZ.exit.i.loopexit" ]
  %.lcssa.i.i = phi i8 [ %2, %invoke.cont1 ], [ %3, %"?peek@Calculator@@AEAADXZ.exit.i.loopexit" ], !dbg !152
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 0, !dbg !156
  br i1 %cmp.not.i, label %invoke.cont2, label %if.then.i, !dbg !156

if.then.i:                                        ; preds = %"?peek@Calculator@@AEAADXZ.exit.i"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i, align 8, !dbg !157
  store i32 %5, ptr %offset.i.i, align 8, !dbg !157
  invoke void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI2?AUSyntaxError@@") #9
          to label %.noexc unwind label %ehcleanup, !dbg !156

.noexc:                                           ; preds = %if.then.i
  unreachable, !dbg !156

invoke.cont2:                                     ; preds = %"?peek@Calculator@@AEAADXZ.exit.i"
  %inc.i = add nsw i32 %5, 1, !dbg !159
  store i32 %inc.i, ptr %at_.i, align 8, !dbg !159
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i), !dbg !160
  invoke void @"?print@@YAXAEBVNumber@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %value)
          to label %invoke.cont3 unwind label %ehcleanup, !dbg !161

invoke.cont3:                                     ; preds = %invoke.cont2
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %value) #8, !dbg !162
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #8, !dbg !162
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #8, !dbg !162
  br label %for.inc, !dbg !162

ehcleanup:                                        ; preds = %if.then.i, %invoke.cont2
  %6 = cleanuppad within none [], !dbg !162
  call void @"??1Number@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %value) #8 [ "funclet"(token %6) ], !dbg !162
  cleanupret from %6 unwind label %catch.dispatch, !dbg !162

catch.dispatch:                                   ; preds = %for.body, %ehcleanup
  %7 = catchswitch within none [label %catch7, label %catch] unwind to caller, !dbg !162

catch7:                                           ; preds = %catch.dispatch
  %8 = catchpad within %7 [ptr @"??_R0?AUSyntaxError@@@8", i32 8, ptr %error8], !dbg !162
  %9 = load ptr, ptr %error8, align 8, !dbg !163, !nonnull !164, !align !165
  %offset = getelementptr inbounds nuw i8, ptr %9, i64 8, !dbg !163
  %10 = load i32, ptr %offset, align 8, !dbg !163
  %vtable9 = load ptr, ptr %9, align 8, !dbg !163
  %vfn10 = getelementptr inbounds nuw i8, ptr %vtable9, i64 8, !dbg !163
  %11 = load ptr, ptr %vfn10, align 8, !dbg !163
  %call11 = call noundef ptr %11(ptr noundef nonnull align 8 dereferenceable(16) %9) #8 [ "funclet"(token %8) ], !dbg !163
  call void @"?print_error@@YAXPEBDH@Z"(ptr noundef %call11, i32 noundef %10) [ "funclet"(token %8) ], !dbg !163
  %inc12 = add nsw i32 %failures.025, 1, !dbg !166
  catchret from %8 to label %for.inc, !dbg !167

for.inc:                                          ; preds = %catch, %invoke.cont3, %catch7
  %failures.1 = phi i32 [ %failures.025, %invoke.cont3 ], [ %inc12, %catch7 ], [ %inc, %catch ], !dbg !168
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !142
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count, !dbg !142
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !dbg !142, !llvm.loop !169

catch:                                            ; preds = %catch.dispatch
  %12 = catchpad within %7 [ptr @"??_R0?AUMathError@@@8", i32 8, ptr %error], !dbg !162
  %13 = load ptr, ptr %error, align 8, !dbg !171, !nonnull !164, !align !165
  %vtable = load ptr, ptr %13, align 8, !dbg !171
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i64 8, !dbg !171
  %14 = load ptr, ptr %vfn, align 8, !dbg !171
  %call6 = call noundef ptr %14(ptr noundef nonnull align 8 dereferenceable(8) %13) #8 [ "funclet"(token %12) ], !dbg !171
  call void @"?print_error@@YAXPEBDH@Z"(ptr noundef %call6, i32 noundef 0) [ "funclet"(token %12) ], !dbg !171
  %inc = add nsw i32 %failures.025, 1, !dbg !172
  catchret from %12 to label %for.inc, !dbg !173
}

declare dso_local void @"?print@@YAXAEBVNumber@@@Z"(ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #2

declare dso_local void @"?print_error@@YAXPEBDH@Z"(ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0SyntaxError@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #4 comdat align 2 !dbg !174 {
entry:
  store ptr @"??_7SyntaxError@@6B@", ptr %this, align 8, !dbg !179
  %offset = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !179
  %offset2 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !179
  %1 = load i32, ptr %offset2, align 8, !dbg !179
  store i32 %1, ptr %offset, align 8, !dbg !179
  ret ptr %this, !dbg !179
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"?what@SyntaxError@@UEBAPEBDXZ"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #5 comdat align 2 !dbg !180 {
entry:
  ret ptr @"??_C@_0N@MNJHOOI@syntax?5error?$AA@", !dbg !184
}

declare dso_local void @_purecall() unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GError@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %should_call_delete) unnamed_addr #5 comdat align 2 !dbg !185 {
entry:
  tail call void @llvm.trap() #10, !dbg !189
  unreachable, !dbg !189
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #6

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GSyntaxError@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 !dbg !190 {
entry:
  %0 = and i32 %should_call_delete, 1, !dbg !193
  %1 = icmp eq i32 %0, 0, !dbg !193
  br i1 %1, label %dtor.continue, label %dtor.call_delete, !dbg !193

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %this, i64 noundef 16) #11, !dbg !193
  br label %dtor.continue, !dbg !193

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this, !dbg !193
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"?what@DivisionByZero@@UEBAPEBDXZ"(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #5 comdat align 2 !dbg !194 {
entry:
  ret ptr @"??_C@_0BB@OMEBCKB@division?5by?5zero?$AA@", !dbg !198
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GMathError@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 !dbg !199 {
entry:
  tail call void @llvm.trap() #10, !dbg !202
  unreachable, !dbg !202
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GDivisionByZero@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 !dbg !203 {
entry:
  %0 = and i32 %should_call_delete, 1, !dbg !206
  %1 = icmp eq i32 %0, 0, !dbg !206
  br i1 %1, label %dtor.continue, label %dtor.call_delete, !dbg !206

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %this, i64 noundef 8) #11, !dbg !206
  br label %dtor.continue, !dbg !206

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this, !dbg !206
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }
attributes #11 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "calculator.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "12c1ce564bbacc1a55ff5cd121daa471")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "operand", scope: !9, file: !1, line: 65, type: !10, scopeLine: 65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DICompositeType(tag: DW_TAG_class_type, name: "Calculator", file: !1, line: 38, size: 128, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DICompositeType(tag: DW_TAG_class_type, name: "Number", file: !1, line: 17, size: 128, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!14 = !DILocation(line: 50, scope: !15, inlinedAt: !19)
!15 = distinct !DISubprogram(name: "peek", scope: !9, file: !1, line: 49, type: !16, scopeLine: 49, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!16 = !DISubroutineType(types: !17)
!17 = !{!18, !13}
!18 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!19 = distinct !DILocation(line: 66, scope: !8)
!20 = distinct !{!20, !14, !14, !21}
!21 = !{!"llvm.loop.mustprogress"}
!22 = !DILocation(line: 58, scope: !23, inlinedAt: !27)
!23 = distinct !DISubprogram(name: "is_digit", scope: !1, file: !1, line: 58, type: !24, scopeLine: 58, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!24 = !DISubroutineType(types: !25)
!25 = !{!26, !18}
!26 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!27 = distinct !DILocation(line: 67, scope: !8)
!28 = !DILocation(line: 67, scope: !8)
!29 = !DILocation(line: 68, scope: !8)
!30 = !DILocation(line: 69, scope: !8)
!31 = !DILocation(line: 58, scope: !23, inlinedAt: !32)
!32 = distinct !DILocation(line: 69, scope: !8)
!33 = distinct !{!33, !30, !30, !21}
!34 = !DILocation(line: 71, scope: !8)
!35 = !DILocation(line: 72, scope: !8)
!36 = !DILocation(line: 73, scope: !8)
!37 = !DILocation(line: 74, scope: !8)
!38 = !DILocation(line: 75, scope: !8)
!39 = !DILocation(line: 50, scope: !15, inlinedAt: !40)
!40 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !44)
!41 = distinct !DISubprogram(name: "expect", scope: !9, file: !1, line: 42, type: !42, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !13, !18}
!44 = distinct !DILocation(line: 77, scope: !8)
!45 = distinct !{!45, !39, !39, !21}
!46 = !DILocation(line: 43, scope: !41, inlinedAt: !44)
!47 = !DILocation(line: 9, scope: !48, inlinedAt: !54)
!48 = distinct !DISubprogram(name: "SyntaxError", scope: !49, file: !1, line: 9, type: !50, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!49 = !DICompositeType(tag: DW_TAG_structure_type, name: "SyntaxError", file: !1, line: 7, size: 128, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!50 = !DISubroutineType(types: !51)
!51 = !{null, !52, !53}
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!53 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!54 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !44)
!55 = !DILocation(line: 44, scope: !41, inlinedAt: !44)
!56 = !DILocation(line: 45, scope: !41, inlinedAt: !44)
!57 = !DILocation(line: 78, scope: !8)
!58 = !DILocation(line: 50, scope: !15, inlinedAt: !59)
!59 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !60)
!60 = distinct !DILocation(line: 79, scope: !8)
!61 = distinct !{!61, !58, !58, !21}
!62 = !DILocation(line: 43, scope: !41, inlinedAt: !60)
!63 = !DILocation(line: 9, scope: !48, inlinedAt: !64)
!64 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !60)
!65 = !DILocation(line: 44, scope: !41, inlinedAt: !60)
!66 = !DILocation(line: 45, scope: !41, inlinedAt: !60)
!67 = !DILocation(line: 81, scope: !8)
!68 = distinct !DISubprogram(name: "expression", scope: !9, file: !1, line: 83, type: !69, scopeLine: 83, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!69 = !DISubroutineType(types: !70)
!70 = !{!12, !13, !53}
!71 = !DILocation(line: 84, scope: !68)
!72 = !DILocation(line: 50, scope: !15, inlinedAt: !73)
!73 = distinct !DILocation(line: 85, scope: !68)
!74 = distinct !{!74, !72, !72, !21}
!75 = !DILocation(line: 85, scope: !68)
!76 = !DILocation(line: 61, scope: !77, inlinedAt: !80)
!77 = distinct !DISubprogram(name: "precedence", scope: !1, file: !1, line: 60, type: !78, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!78 = !DISubroutineType(types: !79)
!79 = !{!53, !18}
!80 = distinct !DILocation(line: 85, scope: !68)
!81 = !DILocation(line: 62, scope: !77, inlinedAt: !80)
!82 = !DILocation(line: 0, scope: !77, inlinedAt: !80)
!83 = !DILocation(line: 86, scope: !68)
!84 = !DILocation(line: 87, scope: !68)
!85 = !DILocation(line: 61, scope: !77, inlinedAt: !86)
!86 = distinct !DILocation(line: 87, scope: !68)
!87 = !DILocation(line: 62, scope: !77, inlinedAt: !86)
!88 = !DILocation(line: 0, scope: !77, inlinedAt: !86)
!89 = !DILocation(line: 88, scope: !68)
!90 = !DILocation(line: 89, scope: !68)
!91 = !DILocation(line: 90, scope: !68)
!92 = !DILocation(line: 91, scope: !68)
!93 = !DILocation(line: 93, scope: !68)
!94 = !DILocation(line: 13, scope: !95, inlinedAt: !100)
!95 = distinct !DISubprogram(name: "DivisionByZero", scope: !96, file: !1, line: 13, type: !97, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!96 = !DICompositeType(tag: DW_TAG_structure_type, name: "DivisionByZero", file: !1, line: 13, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!97 = !DISubroutineType(types: !98)
!98 = !{null, !99}
!99 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !96, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!100 = distinct !DILocation(line: 93, scope: !68)
!101 = !DILocation(line: 94, scope: !68)
!102 = !DILocation(line: 95, scope: !68)
!103 = !DILocation(line: 96, scope: !68)
!104 = !DILocation(line: 50, scope: !15, inlinedAt: !105)
!105 = distinct !DILocation(line: 85, scope: !68)
!106 = distinct !{!106, !104, !104, !21}
!107 = distinct !{!107, !75, !103, !21}
!108 = !DILocation(line: 98, scope: !68)
!109 = distinct !DISubprogram(name: "DivisionByZero", scope: !96, file: !1, line: 13, type: !110, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!110 = !DISubroutineType(types: !111)
!111 = !{null, !99, !112}
!112 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !113, size: 64)
!113 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !96)
!114 = !DILocation(line: 13, scope: !109)
!115 = distinct !DISubprogram(name: "MathError", scope: !116, file: !1, line: 12, type: !117, scopeLine: 12, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!116 = !DICompositeType(tag: DW_TAG_structure_type, name: "MathError", file: !1, line: 12, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!117 = !DISubroutineType(types: !118)
!118 = !{null, !119, !120}
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !116, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!120 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !121, size: 64)
!121 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !116)
!122 = !DILocation(line: 12, scope: !115)
!123 = distinct !DISubprogram(name: "Error", scope: !124, file: !1, line: 3, type: !125, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!124 = !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !1, line: 3, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!125 = !DISubroutineType(types: !126)
!126 = !{null, !127, !128}
!127 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !124, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!128 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !129, size: 64)
!129 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !124)
!130 = !DILocation(line: 3, scope: !123)
!131 = distinct !DISubprogram(name: "~Error", scope: !124, file: !1, line: 4, type: !132, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!132 = !DISubroutineType(types: !133)
!133 = !{null, !127}
!134 = !DILocation(line: 4, scope: !131)
!135 = distinct !DISubprogram(name: "evaluate_lines", scope: !1, file: !1, line: 101, type: !136, scopeLine: 101, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!136 = !DISubroutineType(types: !137)
!137 = !{!53, !138, !53}
!138 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !139, size: 64)
!139 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !140)
!140 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !141, size: 64)
!141 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!142 = !DILocation(line: 103, scope: !135)
!143 = !DILocation(line: 102, scope: !135)
!144 = !DILocation(line: 117, scope: !135)
!145 = !DILocation(line: 105, scope: !135)
!146 = !DILocation(line: 40, scope: !147, inlinedAt: !150)
!147 = distinct !DISubprogram(name: "Calculator", scope: !9, file: !1, line: 40, type: !148, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!148 = !DISubroutineType(types: !149)
!149 = !{null, !13, !140}
!150 = distinct !DILocation(line: 105, scope: !135)
!151 = !DILocation(line: 106, scope: !135)
!152 = !DILocation(line: 50, scope: !15, inlinedAt: !153)
!153 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !154)
!154 = distinct !DILocation(line: 107, scope: !135)
!155 = distinct !{!155, !152, !152, !21}
!156 = !DILocation(line: 43, scope: !41, inlinedAt: !154)
!157 = !DILocation(line: 9, scope: !48, inlinedAt: !158)
!158 = distinct !DILocation(line: 43, scope: !41, inlinedAt: !154)
!159 = !DILocation(line: 44, scope: !41, inlinedAt: !154)
!160 = !DILocation(line: 45, scope: !41, inlinedAt: !154)
!161 = !DILocation(line: 108, scope: !135)
!162 = !DILocation(line: 109, scope: !135)
!163 = !DILocation(line: 110, scope: !135)
!164 = !{}
!165 = !{i64 8}
!166 = !DILocation(line: 111, scope: !135)
!167 = !DILocation(line: 112, scope: !135)
!168 = !DILocation(line: 0, scope: !135)
!169 = distinct !{!169, !142, !170, !21}
!170 = !DILocation(line: 116, scope: !135)
!171 = !DILocation(line: 113, scope: !135)
!172 = !DILocation(line: 114, scope: !135)
!173 = !DILocation(line: 115, scope: !135)
!174 = distinct !DISubprogram(name: "SyntaxError", scope: !49, file: !1, line: 7, type: !175, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!175 = !DISubroutineType(types: !176)
!176 = !{null, !52, !177}
!177 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !178, size: 64)
!178 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !49)
!179 = !DILocation(line: 7, scope: !174)
!180 = distinct !DISubprogram(name: "what", scope: !49, file: !1, line: 10, type: !181, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!181 = !DISubroutineType(types: !182)
!182 = !{!140, !183}
!183 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !178, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!184 = !DILocation(line: 10, scope: !180)
!185 = distinct !DISubprogram(name: "~Error", scope: !124, file: !1, line: 4, type: !186, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!186 = !DISubroutineType(types: !187)
!187 = !{!188, !127, !53}
!188 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!189 = !DILocation(line: 4, scope: !185)
!190 = distinct !DISubprogram(name: "~SyntaxError", scope: !49, file: !1, line: 7, type: !191, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!191 = !DISubroutineType(types: !192)
!192 = !{!188, !52, !53}
!193 = !DILocation(line: 7, scope: !190)
!194 = distinct !DISubprogram(name: "what", scope: !96, file: !1, line: 14, type: !195, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!195 = !DISubroutineType(types: !196)
!196 = !{!140, !197}
!197 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !113, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!198 = !DILocation(line: 14, scope: !194)
!199 = distinct !DISubprogram(name: "~MathError", scope: !116, file: !1, line: 12, type: !200, scopeLine: 12, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!200 = !DISubroutineType(types: !201)
!201 = !{!188, !119, !53}
!202 = !DILocation(line: 12, scope: !199)
!203 = distinct !DISubprogram(name: "~DivisionByZero", scope: !96, file: !1, line: 13, type: !204, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!204 = !DISubroutineType(types: !205)
!205 = !{!188, !99, !53}
!206 = !DILocation(line: 13, scope: !203)
