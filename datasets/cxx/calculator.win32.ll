; description: A big-number calculator with a hierarchy of errors and many temporaries
; study: wineh
; source: calculator.cpp
; flags: --target=i686-pc-windows-msvc -std=c++17 -O2
source_filename = "calculator.cpp"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor20 = type { ptr, ptr, [21 x i8] }
%eh.CatchableType = type { i32, ptr, i32, i32, i32, i32, ptr }
%rtti.TypeDescriptor15 = type { ptr, ptr, [16 x i8] }
%rtti.TypeDescriptor11 = type { ptr, ptr, [12 x i8] }
%eh.CatchableTypeArray.3 = type { i32, [3 x ptr] }
%eh.ThrowInfo = type { i32, ptr, ptr, ptr }
%rtti.TypeDescriptor17 = type { ptr, ptr, [18 x i8] }
%eh.CatchableTypeArray.2 = type { i32, [2 x ptr] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, ptr, ptr }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, ptr }
%rtti.BaseClassDescriptor = type { ptr, i32, i32, i32, i32, i32, ptr }
%class.Number = type { ptr, i32 }
%struct.SyntaxError = type { %struct.Error, i32 }
%struct.Error = type { ptr }
%struct.DivisionByZero = type { %struct.MathError }
%struct.MathError = type { %struct.Error }
%class.Calculator = type { ptr, i32 }

$"??0DivisionByZero@@QAE@ABU0@@Z" = comdat any

$"??0MathError@@QAE@ABU0@@Z" = comdat any

$"??0Error@@QAE@ABU0@@Z" = comdat any

$"??1Error@@UAE@XZ" = comdat any

$"??0SyntaxError@@QAE@ABU0@@Z" = comdat any

$"?what@SyntaxError@@UBEPBDXZ" = comdat any

$"??_GError@@UAEPAXI@Z" = comdat any

$"??_GSyntaxError@@UAEPAXI@Z" = comdat any

$"?what@DivisionByZero@@UBEPBDXZ" = comdat any

$"??_GMathError@@UAEPAXI@Z" = comdat any

$"??_GDivisionByZero@@UAEPAXI@Z" = comdat any

$"??_R0?AUDivisionByZero@@@8" = comdat any

$"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QAE@ABU0@@Z4" = comdat any

$"??_R0?AUMathError@@@8" = comdat any

$"_CT??_R0?AUMathError@@@8??0MathError@@QAE@ABU0@@Z4" = comdat any

$"??_R0?AUError@@@8" = comdat any

$"_CT??_R0?AUError@@@8??0Error@@QAE@ABU0@@Z4" = comdat any

$"_CTA3?AUDivisionByZero@@" = comdat any

$"_TI3?AUDivisionByZero@@" = comdat any

$"??_R0?AUSyntaxError@@@8" = comdat any

$"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QAE@ABU0@@Z8" = comdat any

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
@"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QAE@ABU0@@Z4" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUDivisionByZero@@@8", i32 0, i32 -1, i32 0, i32 4, ptr @"??0DivisionByZero@@QAE@ABU0@@Z" }, section ".xdata", comdat
@"??_R0?AUMathError@@@8" = linkonce_odr global %rtti.TypeDescriptor15 { ptr @"??_7type_info@@6B@", ptr null, [16 x i8] c".?AUMathError@@\00" }, comdat
@"_CT??_R0?AUMathError@@@8??0MathError@@QAE@ABU0@@Z4" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUMathError@@@8", i32 0, i32 -1, i32 0, i32 4, ptr @"??0MathError@@QAE@ABU0@@Z" }, section ".xdata", comdat
@"??_R0?AUError@@@8" = linkonce_odr global %rtti.TypeDescriptor11 { ptr @"??_7type_info@@6B@", ptr null, [12 x i8] c".?AUError@@\00" }, comdat
@"_CT??_R0?AUError@@@8??0Error@@QAE@ABU0@@Z4" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUError@@@8", i32 0, i32 -1, i32 0, i32 4, ptr @"??0Error@@QAE@ABU0@@Z" }, section ".xdata", comdat
@"_CTA3?AUDivisionByZero@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.3 { i32 3, [3 x ptr] [ptr @"_CT??_R0?AUDivisionByZero@@@8??0DivisionByZero@@QAE@ABU0@@Z4", ptr @"_CT??_R0?AUMathError@@@8??0MathError@@QAE@ABU0@@Z4", ptr @"_CT??_R0?AUError@@@8??0Error@@QAE@ABU0@@Z4"] }, section ".xdata", comdat
@"_TI3?AUDivisionByZero@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, ptr @"??1Error@@UAE@XZ", ptr null, ptr @"_CTA3?AUDivisionByZero@@" }, section ".xdata", comdat
@"??_R0?AUSyntaxError@@@8" = linkonce_odr global %rtti.TypeDescriptor17 { ptr @"??_7type_info@@6B@", ptr null, [18 x i8] c".?AUSyntaxError@@\00" }, comdat
@"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QAE@ABU0@@Z8" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, ptr @"??_R0?AUSyntaxError@@@8", i32 0, i32 -1, i32 0, i32 8, ptr @"??0SyntaxError@@QAE@ABU0@@Z" }, section ".xdata", comdat
@"_CTA2?AUSyntaxError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x ptr] [ptr @"_CT??_R0?AUSyntaxError@@@8??0SyntaxError@@QAE@ABU0@@Z8", ptr @"_CT??_R0?AUError@@@8??0Error@@QAE@ABU0@@Z4"] }, section ".xdata", comdat
@"_TI2?AUSyntaxError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, ptr @"??1Error@@UAE@XZ", ptr null, ptr @"_CTA2?AUSyntaxError@@" }, section ".xdata", comdat
@0 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4SyntaxError@@6B@", ptr @"??_ESyntaxError@@UAEPAXI@Z", ptr @"?what@SyntaxError@@UBEPBDXZ"] }, comdat($"??_7SyntaxError@@6B@")
@"??_R4SyntaxError@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 0, i32 0, i32 0, ptr @"??_R0?AUSyntaxError@@@8", ptr @"??_R3SyntaxError@@8" }, comdat
@"??_R3SyntaxError@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, ptr @"??_R2SyntaxError@@8" }, comdat
@"??_R2SyntaxError@@8" = linkonce_odr constant [3 x ptr] [ptr @"??_R1A@?0A@EA@SyntaxError@@8", ptr @"??_R1A@?0A@EA@Error@@8", ptr null], comdat
@"??_R1A@?0A@EA@SyntaxError@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { ptr @"??_R0?AUSyntaxError@@@8", i32 1, i32 0, i32 -1, i32 0, i32 64, ptr @"??_R3SyntaxError@@8" }, comdat
@"??_R1A@?0A@EA@Error@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { ptr @"??_R0?AUError@@@8", i32 0, i32 0, i32 -1, i32 0, i32 64, ptr @"??_R3Error@@8" }, comdat
@"??_R3Error@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, ptr @"??_R2Error@@8" }, comdat
@"??_R2Error@@8" = linkonce_odr constant [2 x ptr] [ptr @"??_R1A@?0A@EA@Error@@8", ptr null], comdat
@1 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4Error@@6B@", ptr @"??_EError@@UAEPAXI@Z", ptr @_purecall] }, comdat($"??_7Error@@6B@")
@"??_R4Error@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 0, i32 0, i32 0, ptr @"??_R0?AUError@@@8", ptr @"??_R3Error@@8" }, comdat
@"??_C@_0N@MNJHOOI@syntax?5error?$AA@" = linkonce_odr dso_local unnamed_addr constant [13 x i8] c"syntax error\00", comdat, align 1
@2 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4DivisionByZero@@6B@", ptr @"??_EDivisionByZero@@UAEPAXI@Z", ptr @"?what@DivisionByZero@@UBEPBDXZ"] }, comdat($"??_7DivisionByZero@@6B@")
@"??_R4DivisionByZero@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 0, i32 0, i32 0, ptr @"??_R0?AUDivisionByZero@@@8", ptr @"??_R3DivisionByZero@@8" }, comdat
@"??_R3DivisionByZero@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 3, ptr @"??_R2DivisionByZero@@8" }, comdat
@"??_R2DivisionByZero@@8" = linkonce_odr constant [4 x ptr] [ptr @"??_R1A@?0A@EA@DivisionByZero@@8", ptr @"??_R1A@?0A@EA@MathError@@8", ptr @"??_R1A@?0A@EA@Error@@8", ptr null], comdat
@"??_R1A@?0A@EA@DivisionByZero@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { ptr @"??_R0?AUDivisionByZero@@@8", i32 2, i32 0, i32 -1, i32 0, i32 64, ptr @"??_R3DivisionByZero@@8" }, comdat
@"??_R1A@?0A@EA@MathError@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { ptr @"??_R0?AUMathError@@@8", i32 1, i32 0, i32 -1, i32 0, i32 64, ptr @"??_R3MathError@@8" }, comdat
@"??_R3MathError@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, ptr @"??_R2MathError@@8" }, comdat
@"??_R2MathError@@8" = linkonce_odr constant [3 x ptr] [ptr @"??_R1A@?0A@EA@MathError@@8", ptr @"??_R1A@?0A@EA@Error@@8", ptr null], comdat
@3 = private unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr @"??_R4MathError@@6B@", ptr @"??_EMathError@@UAEPAXI@Z", ptr @_purecall] }, comdat($"??_7MathError@@6B@")
@"??_R4MathError@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 0, i32 0, i32 0, ptr @"??_R0?AUMathError@@@8", ptr @"??_R3MathError@@8" }, comdat
@"??_C@_0BB@OMEBCKB@division?5by?5zero?$AA@" = linkonce_odr dso_local unnamed_addr constant [17 x i8] c"division by zero\00", comdat, align 1

@"??_7SyntaxError@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7Error@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @1, i32 0, i32 0, i32 1)
@"??_EError@@UAEPAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GError@@UAEPAXI@Z"
@"??_ESyntaxError@@UAEPAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GSyntaxError@@UAEPAXI@Z"
@"??_7DivisionByZero@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @2, i32 0, i32 0, i32 1)
@"??_7MathError@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [3 x ptr] }, ptr @3, i32 0, i32 0, i32 1)
@"??_EMathError@@UAEPAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GMathError@@UAEPAXI@Z"
@"??_EDivisionByZero@@UAEPAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GDivisionByZero@@UAEPAXI@Z"

; Function Attrs: mustprogress
define dso_local x86_thiscallcc void @"?operand@Calculator@@AAE?AVNumber@@XZ"(ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this, ptr dead_on_unwind noalias writable sret(%class.Number) align 4 %agg.result) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %tmp.i60 = alloca %struct.SyntaxError, align 4
  %tmp.i = alloca %struct.SyntaxError, align 4
  %ref.tmp = alloca %class.Number, align 4
  %ref.tmp5 = alloca %class.Number, align 4
  %ref.tmp11 = alloca %class.Number, align 4
  %ref.tmp12 = alloca %class.Number, align 4
  %ref.tmp39 = alloca %class.Number, align 4
  %ref.tmp40 = alloca %class.Number, align 4
  %0 = load ptr, ptr %this, align 4
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %at_.promoted.i = load i32, ptr %at_.i, align 4
  %arrayidx6.i = getelementptr inbounds i8, ptr %0, i32 %at_.promoted.i
  %1 = load i8, ptr %arrayidx6.i, align 1
  %cmp7.i = icmp eq i8 %1, 32
  br i1 %cmp7.i, label %while.body.i, label %"?peek@Calculator@@AAEDXZ.exit"

while.body.i:                                     ; preds = %entry, %while.body.i
  %2 = phi i32 [ %inc.i, %while.body.i ], [ %at_.promoted.i, %entry ]
  %inc.i = add nsw i32 %2, 1
  store i32 %inc.i, ptr %at_.i, align 4
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i32 %inc.i
  %3 = load i8, ptr %arrayidx.i, align 1
  %cmp.i = icmp eq i8 %3, 32
  br i1 %cmp.i, label %while.body.i, label %"?peek@Calculator@@AAEDXZ.exit", !llvm.loop !6

"?peek@Calculator@@AAEDXZ.exit":                  ; preds = %while.body.i, %entry
  %4 = phi i32 [ %at_.promoted.i, %entry ], [ %inc.i, %while.body.i ]
  %5 = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  %6 = add i8 %5, -48
  %7 = icmp ult i8 %6, 10
  br i1 %7, label %if.then, label %if.end

if.then:                                          ; preds = %"?peek@Calculator@@AAEDXZ.exit"
  %call3 = tail call x86_thiscallcc noundef ptr @"??0Number@@QAE@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, i32 noundef 0)
  br label %while.cond

while.cond:                                       ; preds = %invoke.cont16, %if.then
  %8 = load ptr, ptr %this, align 4
  %9 = load i32, ptr %at_.i, align 4
  %arrayidx = getelementptr inbounds i8, ptr %8, i32 %9
  %10 = load i8, ptr %arrayidx, align 1
  %11 = add i8 %10, -48
  %12 = icmp ult i8 %11, 10
  br i1 %12, label %while.body, label %cleanup

while.body:                                       ; preds = %while.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp5) #8
  %inc = add nsw i32 %9, 1
  store i32 %inc, ptr %at_.i, align 4
  %13 = load i8, ptr %arrayidx, align 1
  %conv = sext i8 %13 to i32
  %sub = add nsw i32 %conv, -48
  %call10 = invoke x86_thiscallcc noundef ptr @"??0Number@@QAE@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5, i32 noundef %sub)
          to label %invoke.cont9 unwind label %ehcleanup22

invoke.cont9:                                     ; preds = %while.body
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp11) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #8
  %call14 = invoke x86_thiscallcc noundef ptr @"??0Number@@QAE@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12, i32 noundef 10)
          to label %invoke.cont13 unwind label %ehcleanup19

invoke.cont13:                                    ; preds = %invoke.cont9
  invoke void @"??D@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp11, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12)
          to label %invoke.cont15 unwind label %ehcleanup18

invoke.cont15:                                    ; preds = %invoke.cont13
  invoke void @"??H@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp11, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5)
          to label %invoke.cont16 unwind label %ehcleanup

invoke.cont16:                                    ; preds = %invoke.cont15
  %call17 = call x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp11) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %while.cond, !llvm.loop !8

ehcleanup:                                        ; preds = %invoke.cont15
  %14 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp11) #8 [ "funclet"(token %14) ]
  cleanupret from %14 unwind label %ehcleanup18

ehcleanup18:                                      ; preds = %ehcleanup, %invoke.cont13
  %15 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #8 [ "funclet"(token %15) ]
  cleanupret from %15 unwind label %ehcleanup19

ehcleanup19:                                      ; preds = %ehcleanup18, %invoke.cont9
  %16 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5) #8 [ "funclet"(token %16) ]
  cleanupret from %16 unwind label %ehcleanup22

ehcleanup22:                                      ; preds = %ehcleanup19, %while.body
  %17 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #8 [ "funclet"(token %17) ]
  cleanupret from %17 unwind to caller

if.end:                                           ; preds = %"?peek@Calculator@@AAEDXZ.exit"
  %18 = add i8 %5, -97
  %or.cond = icmp ult i8 %18, 26
  br i1 %or.cond, label %if.then28, label %if.end33

if.then28:                                        ; preds = %if.end
  %inc31 = add nsw i32 %4, 1
  store i32 %inc31, ptr %at_.i, align 4
  %arrayidx32 = getelementptr inbounds i8, ptr %0, i32 %4
  %19 = load i8, ptr %arrayidx32, align 1
  tail call void @"?variable@@YA?AVNumber@@D@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, i8 noundef signext %19)
  br label %cleanup

if.end33:                                         ; preds = %if.end
  %cmp35 = icmp eq i8 %5, 45
  br i1 %cmp35, label %if.then36, label %"?peek@Calculator@@AAEDXZ.exit.i"

if.then36:                                        ; preds = %if.end33
  %inc38 = add nsw i32 %4, 1
  store i32 %inc38, ptr %at_.i, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp39) #8
  call x86_thiscallcc void @"?operand@Calculator@@AAE?AVNumber@@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp39)
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp40) #8
  %call42 = invoke x86_thiscallcc noundef ptr @"??0Number@@QAE@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp40, i32 noundef 0)
          to label %invoke.cont41 unwind label %ehcleanup45

invoke.cont41:                                    ; preds = %if.then36
  invoke void @"??G@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp40, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp39)
          to label %invoke.cont43 unwind label %ehcleanup44

invoke.cont43:                                    ; preds = %invoke.cont41
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp40) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp40) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp39) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp39) #8
  br label %cleanup

ehcleanup44:                                      ; preds = %invoke.cont41
  %20 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp40) #8 [ "funclet"(token %20) ]
  cleanupret from %20 unwind label %ehcleanup45

ehcleanup45:                                      ; preds = %ehcleanup44, %if.then36
  %21 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp40) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp39) #8 [ "funclet"(token %21) ]
  cleanupret from %21 unwind to caller

"?peek@Calculator@@AAEDXZ.exit.i":                ; preds = %if.end33
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i)
  %cmp.not.i = icmp eq i8 %5, 40
  br i1 %cmp.not.i, label %"?expect@Calculator@@QAEXD@Z.exit", label %if.then.i

if.then.i:                                        ; preds = %"?peek@Calculator@@AAEDXZ.exit.i"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i, align 4
  %offset.i.i = getelementptr inbounds nuw i8, ptr %tmp.i, i32 4
  store i32 %4, ptr %offset.i.i, align 4
  call void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI2?AUSyntaxError@@") #9
  unreachable

"?expect@Calculator@@QAEXD@Z.exit":               ; preds = %"?peek@Calculator@@AAEDXZ.exit.i"
  %inc.i59 = add nsw i32 %4, 1
  store i32 %inc.i59, ptr %at_.i, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i)
  tail call x86_thiscallcc void @"?expression@Calculator@@QAE?AVNumber@@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, i32 noundef 1)
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i60)
  %22 = load ptr, ptr %this, align 4
  %at_.promoted.i.i62 = load i32, ptr %at_.i, align 4
  %arrayidx6.i.i63 = getelementptr inbounds i8, ptr %22, i32 %at_.promoted.i.i62
  %23 = load i8, ptr %arrayidx6.i.i63, align 1
  %cmp7.i.i64 = icmp eq i8 %23, 32
  br i1 %cmp7.i.i64, label %while.body.i.i71, label %"?peek@Calculator@@AAEDXZ.exit.i65"

while.body.i.i71:                                 ; preds = %"?expect@Calculator@@QAEXD@Z.exit", %while.body.i.i71
  %24 = phi i32 [ %inc.i.i72, %while.body.i.i71 ], [ %at_.promoted.i.i62, %"?expect@Calculator@@QAEXD@Z.exit" ]
  %inc.i.i72 = add nsw i32 %24, 1
  store i32 %inc.i.i72, ptr %at_.i, align 4
  %arrayidx.i.i73 = getelementptr inbounds i8, ptr %22, i32 %inc.i.i72
  %25 = load i8, ptr %arrayidx.i.i73, align 1
  %cmp.i.i74 = icmp eq i8 %25, 32
  br i1 %cmp.i.i74, label %while.body.i.i71, label %"?peek@Calculator@@AAEDXZ.exit.i65", !llvm.loop !6

"?peek@Calculator@@AAEDXZ.exit.i65":              ; preds = %while.body.i.i71, %"?expect@Calculator@@QAEXD@Z.exit"
  %26 = phi i32 [ %at_.promoted.i.i62, %"?expect@Calculator@@QAEXD@Z.exit" ], [ %inc.i.i72, %while.body.i.i71 ]
  %.lcssa.i.i66 = phi i8 [ %23, %"?expect@Calculator@@QAEXD@Z.exit" ], [ %25, %while.body.i.i71 ]
  %cmp.not.i67 = icmp eq i8 %.lcssa.i.i66, 41
  br i1 %cmp.not.i67, label %"?expect@Calculator@@QAEXD@Z.exit75", label %if.then.i68

if.then.i68:                                      ; preds = %"?peek@Calculator@@AAEDXZ.exit.i65"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i60, align 4
  %offset.i.i69 = getelementptr inbounds nuw i8, ptr %tmp.i60, i32 4
  store i32 %26, ptr %offset.i.i69, align 4
  invoke void @_CxxThrowException(ptr nonnull %tmp.i60, ptr nonnull @"_TI2?AUSyntaxError@@") #9
          to label %.noexc unwind label %ehcleanup54

.noexc:                                           ; preds = %if.then.i68
  unreachable

"?expect@Calculator@@QAEXD@Z.exit75":             ; preds = %"?peek@Calculator@@AAEDXZ.exit.i65"
  %inc.i70 = add nsw i32 %26, 1
  store i32 %inc.i70, ptr %at_.i, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i60)
  br label %cleanup

ehcleanup54:                                      ; preds = %if.then.i68
  %27 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #8 [ "funclet"(token %27) ]
  cleanupret from %27 unwind to caller

cleanup:                                          ; preds = %while.cond, %"?expect@Calculator@@QAEXD@Z.exit75", %invoke.cont43, %if.then28
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local x86_thiscallcc noundef ptr @"??0Number@@QAE@H@Z"(ptr noundef nonnull returned align 4 dereferenceable(8), i32 noundef) unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"??H@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

declare dso_local void @"??D@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: nounwind
declare dso_local x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #3

; Function Attrs: nounwind
declare dso_local x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @"?variable@@YA?AVNumber@@D@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4, i8 noundef signext) local_unnamed_addr #2

declare dso_local void @"??G@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: mustprogress
define dso_local x86_thiscallcc void @"?expression@Calculator@@QAE?AVNumber@@H@Z"(ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this, ptr dead_on_unwind noalias writable sret(%class.Number) align 4 %agg.result, i32 noundef %weakest) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %right = alloca %class.Number, align 4
  %ref.tmp = alloca %class.Number, align 4
  %ref.tmp9 = alloca %class.Number, align 4
  %ref.tmp14 = alloca %class.Number, align 4
  %tmp = alloca %struct.DivisionByZero, align 4
  %ref.tmp20 = alloca %class.Number, align 4
  tail call x86_thiscallcc void @"?operand@Calculator@@AAE?AVNumber@@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result)
  %0 = load ptr, ptr %this, align 4
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %at_.promoted.i = load i32, ptr %at_.i, align 4
  %arrayidx6.i = getelementptr inbounds i8, ptr %0, i32 %at_.promoted.i
  %1 = load i8, ptr %arrayidx6.i, align 1
  %cmp7.i = icmp eq i8 %1, 32
  br i1 %cmp7.i, label %while.body.i, label %for.cond.preheader

while.body.i:                                     ; preds = %entry, %while.body.i
  %2 = phi i32 [ %inc.i, %while.body.i ], [ %at_.promoted.i, %entry ]
  %inc.i = add nsw i32 %2, 1
  store i32 %inc.i, ptr %at_.i, align 4
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i32 %inc.i
  %3 = load i8, ptr %arrayidx.i, align 1
  %cmp.i = icmp eq i8 %3, 32
  br i1 %cmp.i, label %while.body.i, label %for.cond.preheader, !llvm.loop !6

for.cond.preheader:                               ; preds = %while.body.i, %entry
  %.ph = phi i32 [ %at_.promoted.i, %entry ], [ %inc.i, %while.body.i ]
  %token.0.ph = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  br label %for.cond

for.cond:                                         ; preds = %for.cond.preheader, %"?peek@Calculator@@AAEDXZ.exit46"
  %4 = phi i32 [ %12, %"?peek@Calculator@@AAEDXZ.exit46" ], [ %.ph, %for.cond.preheader ]
  %token.0 = phi i8 [ %.lcssa.i41, %"?peek@Calculator@@AAEDXZ.exit46" ], [ %token.0.ph, %for.cond.preheader ]
  switch i8 %token.0, label %if.end.i [
    i8 45, label %"?precedence@@YAHD@Z.exit"
    i8 43, label %"?precedence@@YAHD@Z.exit"
  ]

if.end.i:                                         ; preds = %for.cond
  %cmp4.i = icmp eq i8 %token.0, 42
  %cmp6.i = icmp eq i8 %token.0, 47
  %5 = or i1 %cmp4.i, %cmp6.i
  %cond.i = select i1 %5, i32 2, i32 0
  br label %"?precedence@@YAHD@Z.exit"

"?precedence@@YAHD@Z.exit":                       ; preds = %for.cond, %for.cond, %if.end.i
  %retval.0.i = phi i32 [ %cond.i, %if.end.i ], [ 1, %for.cond ], [ 1, %for.cond ]
  %cmp.not = icmp slt i32 %retval.0.i, %weakest
  br i1 %cmp.not, label %nrvo.skipdtor, label %for.body

for.body:                                         ; preds = %"?precedence@@YAHD@Z.exit"
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %at_.i, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %right) #8
  switch i8 %token.0, label %if.end.i32 [
    i8 45, label %"?precedence@@YAHD@Z.exit36"
    i8 43, label %"?precedence@@YAHD@Z.exit36"
  ]

if.end.i32:                                       ; preds = %for.body
  %cmp4.i33 = icmp eq i8 %token.0, 42
  %cmp6.i34 = icmp eq i8 %token.0, 47
  %6 = or i1 %cmp4.i33, %cmp6.i34
  %7 = select i1 %6, i32 3, i32 1
  br label %"?precedence@@YAHD@Z.exit36"

"?precedence@@YAHD@Z.exit36":                     ; preds = %for.body, %for.body, %if.end.i32
  %retval.0.i31 = phi i32 [ %7, %if.end.i32 ], [ 2, %for.body ], [ 2, %for.body ]
  invoke x86_thiscallcc void @"?expression@Calculator@@QAE?AVNumber@@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %right, i32 noundef %retval.0.i31)
          to label %invoke.cont5 unwind label %ehcleanup25

invoke.cont5:                                     ; preds = %"?precedence@@YAHD@Z.exit36"
  switch i8 %token.0, label %sw.default [
    i8 43, label %sw.bb
    i8 45, label %sw.bb8
    i8 42, label %sw.bb13
  ]

sw.bb:                                            ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  invoke void @"??H@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont6 unwind label %ehcleanup24

invoke.cont6:                                     ; preds = %sw.bb
  %call7 = call x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %sw.epilog

sw.bb8:                                           ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp9) #8
  invoke void @"??G@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp9, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont10 unwind label %ehcleanup24

invoke.cont10:                                    ; preds = %sw.bb8
  %call11 = call x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp9) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp9) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp9) #8
  br label %sw.epilog

sw.bb13:                                          ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp14) #8
  invoke void @"??D@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp14, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont15 unwind label %ehcleanup24

invoke.cont15:                                    ; preds = %sw.bb13
  %call16 = call x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp14) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp14) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp14) #8
  br label %sw.epilog

sw.default:                                       ; preds = %invoke.cont5
  %call18 = call x86_thiscallcc noundef zeroext i1 @"?is_zero@Number@@QBE_NXZ"(ptr noundef nonnull align 4 dereferenceable(8) %right) #8
  br i1 %call18, label %if.then, label %if.end

if.then:                                          ; preds = %sw.default
  store ptr @"??_7DivisionByZero@@6B@", ptr %tmp, align 4
  invoke void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI3?AUDivisionByZero@@") #9
          to label %unreachable unwind label %ehcleanup24

if.end:                                           ; preds = %sw.default
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #8
  invoke void @"??K@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp20, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont21 unwind label %ehcleanup24

invoke.cont21:                                    ; preds = %if.end
  %call22 = call x86_thiscallcc noundef nonnull align 4 dereferenceable(8) ptr @"??4Number@@QAEAAV0@$$QAV0@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp20) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp20) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  br label %sw.epilog

sw.epilog:                                        ; preds = %invoke.cont21, %invoke.cont15, %invoke.cont10, %invoke.cont6
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %right) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #8
  %8 = load ptr, ptr %this, align 4
  %at_.promoted.i38 = load i32, ptr %at_.i, align 4
  %arrayidx6.i39 = getelementptr inbounds i8, ptr %8, i32 %at_.promoted.i38
  %9 = load i8, ptr %arrayidx6.i39, align 1
  %cmp7.i40 = icmp eq i8 %9, 32
  br i1 %cmp7.i40, label %while.body.i42, label %"?peek@Calculator@@AAEDXZ.exit46"

while.body.i42:                                   ; preds = %sw.epilog, %while.body.i42
  %10 = phi i32 [ %inc.i43, %while.body.i42 ], [ %at_.promoted.i38, %sw.epilog ]
  %inc.i43 = add nsw i32 %10, 1
  store i32 %inc.i43, ptr %at_.i, align 4
  %arrayidx.i44 = getelementptr inbounds i8, ptr %8, i32 %inc.i43
  %11 = load i8, ptr %arrayidx.i44, align 1
  %cmp.i45 = icmp eq i8 %11, 32
  br i1 %cmp.i45, label %while.body.i42, label %"?peek@Calculator@@AAEDXZ.exit46", !llvm.loop !6

"?peek@Calculator@@AAEDXZ.exit46":                ; preds = %while.body.i42, %sw.epilog
  %12 = phi i32 [ %at_.promoted.i38, %sw.epilog ], [ %inc.i43, %while.body.i42 ]
  %.lcssa.i41 = phi i8 [ %9, %sw.epilog ], [ %11, %while.body.i42 ]
  br label %for.cond, !llvm.loop !9

ehcleanup24:                                      ; preds = %if.end, %sw.bb13, %sw.bb8, %sw.bb, %if.then
  %13 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %right) #8 [ "funclet"(token %13) ]
  cleanupret from %13 unwind label %ehcleanup25

ehcleanup25:                                      ; preds = %ehcleanup24, %"?precedence@@YAHD@Z.exit36"
  %14 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #8
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #8 [ "funclet"(token %14) ]
  cleanupret from %14 unwind to caller

nrvo.skipdtor:                                    ; preds = %"?precedence@@YAHD@Z.exit"
  ret void

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: nounwind
declare dso_local x86_thiscallcc noundef zeroext i1 @"?is_zero@Number@@QBE_NXZ"(ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #3

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??0DivisionByZero@@QAE@ABU0@@Z"(ptr noundef nonnull returned align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %0) unnamed_addr #4 comdat align 2 {
entry:
  store ptr @"??_7DivisionByZero@@6B@", ptr %this, align 4
  ret ptr %this
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??0MathError@@QAE@ABU0@@Z"(ptr noundef nonnull returned align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %0) unnamed_addr #4 comdat align 2 {
entry:
  store ptr @"??_7MathError@@6B@", ptr %this, align 4
  ret ptr %this
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??0Error@@QAE@ABU0@@Z"(ptr noundef nonnull returned align 4 dereferenceable(4) %this, ptr noundef nonnull align 4 dereferenceable(4) %0) unnamed_addr #4 comdat align 2 {
entry:
  store ptr @"??_7Error@@6B@", ptr %this, align 4
  ret ptr %this
}

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc void @"??1Error@@UAE@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #5 comdat align 2 {
entry:
  ret void
}

declare dso_local x86_stdcallcc void @_CxxThrowException(ptr, ptr) local_unnamed_addr

declare dso_local void @"??K@YA?AVNumber@@ABV0@0@Z"(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: mustprogress
define dso_local noundef i32 @"?evaluate_lines@@YAHPBQBDH@Z"(ptr noundef readonly captures(none) %lines, i32 noundef %count) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %tmp.i = alloca %struct.SyntaxError, align 4
  %calculator = alloca %class.Calculator, align 4
  %value = alloca %class.Number, align 4
  %error = alloca ptr, align 4
  %error8 = alloca ptr, align 4
  %cmp23 = icmp sgt i32 %count, 0
  br i1 %cmp23, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %at_.i = getelementptr inbounds nuw i8, ptr %calculator, i32 4
  %offset.i.i = getelementptr inbounds nuw i8, ptr %tmp.i, i32 4
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %failures.0.lcssa = phi i32 [ 0, %entry ], [ %failures.1, %for.inc ]
  ret i32 %failures.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %index.025 = phi i32 [ 0, %for.body.lr.ph ], [ %inc14, %for.inc ]
  %failures.024 = phi i32 [ 0, %for.body.lr.ph ], [ %failures.1, %for.inc ]
  call void @llvm.lifetime.start.p0(ptr nonnull %calculator) #8
  %arrayidx = getelementptr inbounds nuw ptr, ptr %lines, i32 %index.025
  %0 = load ptr, ptr %arrayidx, align 4
  store ptr %0, ptr %calculator, align 4
  store i32 0, ptr %at_.i, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %value) #8
  invoke x86_thiscallcc void @"?expression@Calculator@@QAE?AVNumber@@H@Z"(ptr noundef nonnull align 4 dereferenceable(8) %calculator, ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %value, i32 noundef 1)
          to label %invoke.cont1 unwind label %catch.dispatch

invoke.cont1:                                     ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i)
  %1 = load ptr, ptr %calculator, align 4
  %at_.promoted.i.i = load i32, ptr %at_.i, align 4
  %arrayidx6.i.i = getelementptr inbounds i8, ptr %1, i32 %at_.promoted.i.i
  %2 = load i8, ptr %arrayidx6.i.i, align 1
  %cmp7.i.i = icmp eq i8 %2, 32
  br i1 %cmp7.i.i, label %while.body.i.i, label %"?peek@Calculator@@AAEDXZ.exit.i"

while.body.i.i:                                   ; preds = %invoke.cont1, %while.body.i.i
  %3 = phi i32 [ %inc.i.i, %while.body.i.i ], [ %at_.promoted.i.i, %invoke.cont1 ]
  %inc.i.i = add nsw i32 %3, 1
  %arrayidx.i.i = getelementptr inbounds i8, ptr %1, i32 %inc.i.i
  %4 = load i8, ptr %arrayidx.i.i, align 1
  %cmp.i.i = icmp eq i8 %4, 32
  br i1 %cmp.i.i, label %while.body.i.i, label %"?peek@Calculator@@AAEDXZ.exit.i.loopexit", !llvm.loop !6

"?peek@Calculator@@AAEDXZ.exit.i.loopexit":       ; preds = %while.body.i.i
  store i32 %inc.i.i, ptr %at_.i, align 4
  br label %"?peek@Calculator@@AAEDXZ.exit.i"

"?peek@Calculator@@AAEDXZ.exit.i":                ; preds = %"?peek@Calculator@@AAEDXZ.exit.i.loopexit", %invoke.cont1
  %5 = phi i32 [ %at_.promoted.i.i, %invoke.cont1 ], [ %inc.i.i, %"?peek@Calculator@@AAEDXZ.exit.i.loopexit" ]
  %.lcssa.i.i = phi i8 [ %2, %invoke.cont1 ], [ %4, %"?peek@Calculator@@AAEDXZ.exit.i.loopexit" ]
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 0
  br i1 %cmp.not.i, label %invoke.cont2, label %if.then.i

if.then.i:                                        ; preds = %"?peek@Calculator@@AAEDXZ.exit.i"
  store ptr @"??_7SyntaxError@@6B@", ptr %tmp.i, align 4
  store i32 %5, ptr %offset.i.i, align 4
  invoke void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI2?AUSyntaxError@@") #9
          to label %.noexc unwind label %ehcleanup

.noexc:                                           ; preds = %if.then.i
  unreachable

invoke.cont2:                                     ; preds = %"?peek@Calculator@@AAEDXZ.exit.i"
  %inc.i = add nsw i32 %5, 1
  store i32 %inc.i, ptr %at_.i, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i)
  invoke void @"?print@@YAXABVNumber@@@Z"(ptr noundef nonnull align 4 dereferenceable(8) %value)
          to label %invoke.cont3 unwind label %ehcleanup

invoke.cont3:                                     ; preds = %invoke.cont2
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %value) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #8
  br label %for.inc

ehcleanup:                                        ; preds = %if.then.i, %invoke.cont2
  %6 = cleanuppad within none []
  call x86_thiscallcc void @"??1Number@@QAE@XZ"(ptr noundef nonnull align 4 dereferenceable(8) %value) #8 [ "funclet"(token %6) ]
  cleanupret from %6 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %for.body, %ehcleanup
  %7 = catchswitch within none [label %catch7, label %catch] unwind to caller

catch7:                                           ; preds = %catch.dispatch
  %8 = catchpad within %7 [ptr @"??_R0?AUSyntaxError@@@8", i32 8, ptr %error8]
  %9 = load ptr, ptr %error8, align 4, !nonnull !10, !align !11
  %offset = getelementptr inbounds nuw i8, ptr %9, i32 4
  %10 = load i32, ptr %offset, align 4
  %vtable9 = load ptr, ptr %9, align 4
  %vfn10 = getelementptr inbounds nuw i8, ptr %vtable9, i32 4
  %11 = load ptr, ptr %vfn10, align 4
  %call11 = call x86_thiscallcc noundef ptr %11(ptr noundef nonnull align 4 dereferenceable(8) %9) #8 [ "funclet"(token %8) ]
  call void @"?print_error@@YAXPBDH@Z"(ptr noundef %call11, i32 noundef %10) [ "funclet"(token %8) ]
  %inc12 = add nsw i32 %failures.024, 1
  catchret from %8 to label %for.inc

for.inc:                                          ; preds = %catch, %invoke.cont3, %catch7
  %failures.1 = phi i32 [ %failures.024, %invoke.cont3 ], [ %inc12, %catch7 ], [ %inc, %catch ]
  %inc14 = add nuw nsw i32 %index.025, 1
  %exitcond.not = icmp eq i32 %inc14, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !12

catch:                                            ; preds = %catch.dispatch
  %12 = catchpad within %7 [ptr @"??_R0?AUMathError@@@8", i32 8, ptr %error]
  %13 = load ptr, ptr %error, align 4, !nonnull !10, !align !11
  %vtable = load ptr, ptr %13, align 4
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i32 4
  %14 = load ptr, ptr %vfn, align 4
  %call6 = call x86_thiscallcc noundef ptr %14(ptr noundef nonnull align 4 dereferenceable(4) %13) #8 [ "funclet"(token %12) ]
  call void @"?print_error@@YAXPBDH@Z"(ptr noundef %call6, i32 noundef 0) [ "funclet"(token %12) ]
  %inc = add nsw i32 %failures.024, 1
  catchret from %12 to label %for.inc
}

declare dso_local void @"?print@@YAXABVNumber@@@Z"(ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

declare dso_local void @"?print_error@@YAXPBDH@Z"(ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??0SyntaxError@@QAE@ABU0@@Z"(ptr noundef nonnull returned align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %0) unnamed_addr #4 comdat align 2 {
entry:
  store ptr @"??_7SyntaxError@@6B@", ptr %this, align 4
  %offset = getelementptr inbounds nuw i8, ptr %this, i32 4
  %offset2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %1 = load i32, ptr %offset2, align 4
  store i32 %1, ptr %offset, align 4
  ret ptr %this
}

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"?what@SyntaxError@@UBEPBDXZ"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #5 comdat align 2 {
entry:
  ret ptr @"??_C@_0N@MNJHOOI@syntax?5error?$AA@"
}

declare dso_local void @_purecall() unnamed_addr

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??_GError@@UAEPAXI@Z"(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %should_call_delete) unnamed_addr #5 comdat align 2 {
entry:
  tail call void @llvm.trap() #10
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #6

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??_GSyntaxError@@UAEPAXI@Z"(ptr noundef nonnull align 4 dereferenceable(8) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 {
entry:
  %0 = and i32 %should_call_delete, 1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %dtor.continue, label %dtor.call_delete

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPAXI@Z"(ptr noundef nonnull %this, i32 noundef 8) #11
  br label %dtor.continue

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPAXI@Z"(ptr noundef, i32 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"?what@DivisionByZero@@UBEPBDXZ"(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #5 comdat align 2 {
entry:
  ret ptr @"??_C@_0BB@OMEBCKB@division?5by?5zero?$AA@"
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??_GMathError@@UAEPAXI@Z"(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 {
entry:
  tail call void @llvm.trap() #10
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr dso_local x86_thiscallcc noundef ptr @"??_GDivisionByZero@@UAEPAXI@Z"(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %should_call_delete) unnamed_addr #4 comdat align 2 {
entry:
  %0 = and i32 %should_call_delete, 1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %dtor.continue, label %dtor.call_delete

dtor.call_delete:                                 ; preds = %entry
  tail call void @"??3@YAXPAXI@Z"(ptr noundef nonnull %this, i32 noundef 4) #11
  br label %dtor.continue

dtor.continue:                                    ; preds = %dtor.call_delete, %entry
  ret ptr %this
}

attributes #0 = { mustprogress "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #6 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }
attributes #11 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "calculator.cpp", directory: ".")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 1, !"MaxTLSAlign", i32 65536}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = !{}
!11 = !{i64 4}
!12 = distinct !{!12, !7}
