; description: A big-number calculator with a hierarchy of errors and many temporaries
; study: landingpad
; source: calculator.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "calculator.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Number = type <{ ptr, i32, [4 x i8] }>
%class.Calculator = type <{ ptr, i32, [4 x i8] }>

$_ZN5ErrorD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZN11SyntaxErrorD0Ev = comdat any

$_ZNK11SyntaxError4whatEv = comdat any

$_ZN14DivisionByZeroD0Ev = comdat any

$_ZNK14DivisionByZero4whatEv = comdat any

$_ZTI14DivisionByZero = comdat any

$_ZTS14DivisionByZero = comdat any

$_ZTI9MathError = comdat any

$_ZTS9MathError = comdat any

$_ZTI5Error = comdat any

$_ZTS5Error = comdat any

$_ZTI11SyntaxError = comdat any

$_ZTS11SyntaxError = comdat any

$_ZTV11SyntaxError = comdat any

$_ZTV14DivisionByZero = comdat any

@_ZTI14DivisionByZero = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS14DivisionByZero, ptr @_ZTI9MathError }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS14DivisionByZero = linkonce_odr dso_local constant [17 x i8] c"14DivisionByZero\00", comdat, align 1
@_ZTI9MathError = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS9MathError, ptr @_ZTI5Error }, comdat, align 8
@_ZTS9MathError = linkonce_odr dso_local constant [11 x i8] c"9MathError\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Error }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI11SyntaxError = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS11SyntaxError, ptr @_ZTI5Error }, comdat, align 8
@_ZTS11SyntaxError = linkonce_odr dso_local constant [14 x i8] c"11SyntaxError\00", comdat, align 1
@_ZTV11SyntaxError = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI11SyntaxError, ptr @_ZN5ErrorD2Ev, ptr @_ZN11SyntaxErrorD0Ev, ptr @_ZNK11SyntaxError4whatEv] }, comdat, align 8
@.str = private unnamed_addr constant [13 x i8] c"syntax error\00", align 1
@_ZTV14DivisionByZero = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI14DivisionByZero, ptr @_ZN5ErrorD2Ev, ptr @_ZN14DivisionByZeroD0Ev, ptr @_ZNK14DivisionByZero4whatEv] }, comdat, align 8
@.str.1 = private unnamed_addr constant [17 x i8] c"division by zero\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN10Calculator7operandEv(ptr dead_on_unwind noalias writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(12) %this) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.Number, align 8
  %ref.tmp4 = alloca %class.Number, align 8
  %ref.tmp5 = alloca %class.Number, align 8
  %ref.tmp10 = alloca %class.Number, align 8
  %ref.tmp41 = alloca %class.Number, align 8
  %ref.tmp42 = alloca %class.Number, align 8
  %0 = load ptr, ptr %this, align 8, !tbaa !8
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %at_.promoted.i = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom7.i = sext i32 %at_.promoted.i to i64
  %arrayidx8.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i
  %1 = load i8, ptr %arrayidx8.i, align 1, !tbaa !13
  %cmp9.i = icmp eq i8 %1, 32
  br i1 %cmp9.i, label %while.body.i, label %_ZN10Calculator4peekEv.exit

while.body.i:                                     ; preds = %entry, %while.body.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %while.body.i ], [ %idxprom7.i, %entry ]
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1
  %2 = trunc nsw i64 %indvars.iv.next.i to i32
  store i32 %2, ptr %at_.i, align 8, !tbaa !12
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i
  %3 = load i8, ptr %arrayidx.i, align 1, !tbaa !13
  %cmp.i = icmp eq i8 %3, 32
  br i1 %cmp.i, label %while.body.i, label %_ZN10Calculator4peekEv.exit, !llvm.loop !14

_ZN10Calculator4peekEv.exit:                      ; preds = %while.body.i, %entry
  %4 = phi i32 [ %at_.promoted.i, %entry ], [ %2, %while.body.i ]
  %.lcssa.i = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  %5 = add i8 %.lcssa.i, -48
  %6 = icmp ult i8 %5, 10
  br i1 %6, label %if.then, label %if.end

if.then:                                          ; preds = %_ZN10Calculator4peekEv.exit
  tail call void @_ZN6NumberC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, i32 noundef 0)
  %7 = load ptr, ptr %this, align 8, !tbaa !8
  %8 = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom92 = sext i32 %8 to i64
  %arrayidx93 = getelementptr inbounds i8, ptr %7, i64 %idxprom92
  %9 = load i8, ptr %arrayidx93, align 1, !tbaa !13
  %10 = add i8 %9, -48
  %11 = icmp ult i8 %10, 10
  br i1 %11, label %while.body, label %cleanup

while.body:                                       ; preds = %if.then, %invoke.cont18
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp5) #11
  invoke void @_ZN6NumberC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp5, i32 noundef 10)
          to label %invoke.cont7 unwind label %lpad6

invoke.cont7:                                     ; preds = %while.body
  invoke void @_ZmlRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp4, ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp5)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %invoke.cont7
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp10) #11
  %12 = load ptr, ptr %this, align 8, !tbaa !8
  %13 = load i32, ptr %at_.i, align 8, !tbaa !12
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %at_.i, align 8, !tbaa !12
  %idxprom13 = sext i32 %13 to i64
  %arrayidx14 = getelementptr inbounds i8, ptr %12, i64 %idxprom13
  %14 = load i8, ptr %arrayidx14, align 1, !tbaa !13
  %conv = sext i8 %14 to i32
  %sub = add nsw i32 %conv, -48
  invoke void @_ZN6NumberC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp10, i32 noundef %sub)
          to label %invoke.cont16 unwind label %lpad15

invoke.cont16:                                    ; preds = %invoke.cont9
  invoke void @_ZplRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp10)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %invoke.cont16
  %call19 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp10) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp10) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp5) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11
  %15 = load ptr, ptr %this, align 8, !tbaa !8
  %16 = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom = sext i32 %16 to i64
  %arrayidx = getelementptr inbounds i8, ptr %15, i64 %idxprom
  %17 = load i8, ptr %arrayidx, align 1, !tbaa !13
  %18 = add i8 %17, -48
  %19 = icmp ult i8 %18, 10
  br i1 %19, label %while.body, label %cleanup, !llvm.loop !16

lpad6:                                            ; preds = %while.body
  %20 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup22

lpad8:                                            ; preds = %invoke.cont7
  %21 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup21

lpad15:                                           ; preds = %invoke.cont9
  %22 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad17:                                           ; preds = %invoke.cont16
  %23 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp10) #11
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad17, %lpad15
  %.pn65 = phi { ptr, i32 } [ %23, %lpad17 ], [ %22, %lpad15 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp10) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4) #11
  br label %ehcleanup21

ehcleanup21:                                      ; preds = %ehcleanup, %lpad8
  %.pn65.pn = phi { ptr, i32 } [ %.pn65, %ehcleanup ], [ %21, %lpad8 ]
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp5) #11
  br label %ehcleanup22

ehcleanup22:                                      ; preds = %ehcleanup21, %lpad6
  %.pn65.pn.pn = phi { ptr, i32 } [ %.pn65.pn, %ehcleanup21 ], [ %20, %lpad6 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %agg.result) #11
  br label %ehcleanup59

if.end:                                           ; preds = %_ZN10Calculator4peekEv.exit
  %24 = add i8 %.lcssa.i, -97
  %or.cond = icmp ult i8 %24, 26
  br i1 %or.cond, label %if.then29, label %if.end35

if.then29:                                        ; preds = %if.end
  %inc32 = add nsw i32 %4, 1
  store i32 %inc32, ptr %at_.i, align 8, !tbaa !12
  %idxprom33 = sext i32 %4 to i64
  %arrayidx34 = getelementptr inbounds i8, ptr %0, i64 %idxprom33
  %25 = load i8, ptr %arrayidx34, align 1, !tbaa !13
  tail call void @_Z8variablec(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, i8 noundef signext %25)
  br label %cleanup

if.end35:                                         ; preds = %if.end
  %cmp37 = icmp eq i8 %.lcssa.i, 45
  br i1 %cmp37, label %if.then38, label %if.end51

if.then38:                                        ; preds = %if.end35
  %inc40 = add nsw i32 %4, 1
  store i32 %inc40, ptr %at_.i, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp41) #11
  call void @_ZN6NumberC1Ei(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41, i32 noundef 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp42) #11
  invoke void @_ZN10Calculator7operandEv(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp42, ptr noundef nonnull align 8 dereferenceable(12) %this)
          to label %invoke.cont44 unwind label %lpad43

invoke.cont44:                                    ; preds = %if.then38
  invoke void @_ZmiRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42)
          to label %invoke.cont46 unwind label %lpad45

invoke.cont46:                                    ; preds = %invoke.cont44
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp41) #11
  br label %cleanup

lpad43:                                           ; preds = %if.then38
  %26 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup48

lpad45:                                           ; preds = %invoke.cont44
  %27 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42) #11
  br label %ehcleanup48

ehcleanup48:                                      ; preds = %lpad45, %lpad43
  %.pn = phi { ptr, i32 } [ %27, %lpad45 ], [ %26, %lpad43 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp41) #11
  br label %ehcleanup59

if.end51:                                         ; preds = %if.end35
  %idxprom7.i.i = sext i32 %4 to i64
  %arrayidx8.i.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i.i
  %28 = load i8, ptr %arrayidx8.i.i, align 1, !tbaa !13
  %cmp9.i.i = icmp eq i8 %28, 32
  br i1 %cmp9.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i

while.body.i.i:                                   ; preds = %if.end51, %while.body.i.i
  %indvars.iv.i.i = phi i64 [ %indvars.iv.next.i.i, %while.body.i.i ], [ %idxprom7.i.i, %if.end51 ]
  %indvars.iv.next.i.i = add nsw i64 %indvars.iv.i.i, 1
  %29 = trunc nsw i64 %indvars.iv.next.i.i to i32
  store i32 %29, ptr %at_.i, align 8, !tbaa !12
  %arrayidx.i.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i.i
  %30 = load i8, ptr %arrayidx.i.i, align 1, !tbaa !13
  %cmp.i.i = icmp eq i8 %30, 32
  br i1 %cmp.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i, !llvm.loop !14

_ZN10Calculator4peekEv.exit.i:                    ; preds = %while.body.i.i, %if.end51
  %31 = phi i32 [ %4, %if.end51 ], [ %29, %while.body.i.i ]
  %.lcssa.i.i = phi i8 [ %28, %if.end51 ], [ %30, %while.body.i.i ]
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 40
  br i1 %cmp.not.i, label %_ZN10Calculator6expectEc.exit, label %if.then.i

if.then.i:                                        ; preds = %_ZN10Calculator4peekEv.exit.i
  %exception.i = tail call ptr @__cxa_allocate_exception(i64 16) #11
  %32 = load i32, ptr %at_.i, align 8, !tbaa !12
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV11SyntaxError, i64 16), ptr %exception.i, align 8, !tbaa !17
  %offset.i.i = getelementptr inbounds nuw i8, ptr %exception.i, i64 8
  store i32 %32, ptr %offset.i.i, align 8, !tbaa !19
  tail call void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN5ErrorD2Ev) #12
  unreachable

_ZN10Calculator6expectEc.exit:                    ; preds = %_ZN10Calculator4peekEv.exit.i
  %inc.i = add nsw i32 %31, 1
  store i32 %inc.i, ptr %at_.i, align 8, !tbaa !12
  tail call void @_ZN10Calculator10expressionEi(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %this, i32 noundef 1)
  %33 = load ptr, ptr %this, align 8, !tbaa !8
  %at_.promoted.i.i71 = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom7.i.i72 = sext i32 %at_.promoted.i.i71 to i64
  %arrayidx8.i.i73 = getelementptr inbounds i8, ptr %33, i64 %idxprom7.i.i72
  %34 = load i8, ptr %arrayidx8.i.i73, align 1, !tbaa !13
  %cmp9.i.i74 = icmp eq i8 %34, 32
  br i1 %cmp9.i.i74, label %while.body.i.i82, label %_ZN10Calculator4peekEv.exit.i75

while.body.i.i82:                                 ; preds = %_ZN10Calculator6expectEc.exit, %while.body.i.i82
  %indvars.iv.i.i83 = phi i64 [ %indvars.iv.next.i.i84, %while.body.i.i82 ], [ %idxprom7.i.i72, %_ZN10Calculator6expectEc.exit ]
  %indvars.iv.next.i.i84 = add nsw i64 %indvars.iv.i.i83, 1
  %35 = trunc nsw i64 %indvars.iv.next.i.i84 to i32
  store i32 %35, ptr %at_.i, align 8, !tbaa !12
  %arrayidx.i.i85 = getelementptr inbounds i8, ptr %33, i64 %indvars.iv.next.i.i84
  %36 = load i8, ptr %arrayidx.i.i85, align 1, !tbaa !13
  %cmp.i.i86 = icmp eq i8 %36, 32
  br i1 %cmp.i.i86, label %while.body.i.i82, label %_ZN10Calculator4peekEv.exit.i75, !llvm.loop !14

_ZN10Calculator4peekEv.exit.i75:                  ; preds = %while.body.i.i82, %_ZN10Calculator6expectEc.exit
  %37 = phi i32 [ %at_.promoted.i.i71, %_ZN10Calculator6expectEc.exit ], [ %35, %while.body.i.i82 ]
  %.lcssa.i.i76 = phi i8 [ %34, %_ZN10Calculator6expectEc.exit ], [ %36, %while.body.i.i82 ]
  %cmp.not.i77 = icmp eq i8 %.lcssa.i.i76, 41
  br i1 %cmp.not.i77, label %_ZN10Calculator6expectEc.exit87, label %if.then.i78

if.then.i78:                                      ; preds = %_ZN10Calculator4peekEv.exit.i75
  %exception.i79 = tail call ptr @__cxa_allocate_exception(i64 16) #11
  %38 = load i32, ptr %at_.i, align 8, !tbaa !12
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV11SyntaxError, i64 16), ptr %exception.i79, align 8, !tbaa !17
  %offset.i.i80 = getelementptr inbounds nuw i8, ptr %exception.i79, i64 8
  store i32 %38, ptr %offset.i.i80, align 8, !tbaa !19
  invoke void @__cxa_throw(ptr nonnull %exception.i79, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN5ErrorD2Ev) #12
          to label %.noexc unwind label %lpad53

.noexc:                                           ; preds = %if.then.i78
  unreachable

_ZN10Calculator6expectEc.exit87:                  ; preds = %_ZN10Calculator4peekEv.exit.i75
  %inc.i81 = add nsw i32 %37, 1
  store i32 %inc.i81, ptr %at_.i, align 8, !tbaa !12
  br label %cleanup

lpad53:                                           ; preds = %if.then.i78
  %39 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %agg.result) #11
  br label %ehcleanup59

cleanup:                                          ; preds = %invoke.cont18, %if.then, %_ZN10Calculator6expectEc.exit87, %invoke.cont46, %if.then29
  ret void

ehcleanup59:                                      ; preds = %lpad53, %ehcleanup48, %ehcleanup22
  %.pn65.pn.pn.pn = phi { ptr, i32 } [ %.pn65.pn.pn, %ehcleanup22 ], [ %.pn, %ehcleanup48 ], [ %39, %lpad53 ]
  resume { ptr, i32 } %.pn65.pn.pn.pn
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @_ZN6NumberC1Ei(ptr noundef nonnull align 8 dereferenceable(12), i32 noundef) unnamed_addr #2

declare i32 @__gxx_personality_v0(...)

declare void @_ZplRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #2

declare void @_ZmlRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #2

; Function Attrs: nounwind
declare noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @_Z8variablec(ptr dead_on_unwind writable sret(%class.Number) align 8, i8 noundef signext) local_unnamed_addr #2

declare void @_ZmiRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN10Calculator10expressionEi(ptr dead_on_unwind noalias writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(12) %this, i32 noundef %weakest) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %right = alloca %class.Number, align 8
  %ref.tmp = alloca %class.Number, align 8
  %ref.tmp11 = alloca %class.Number, align 8
  %ref.tmp16 = alloca %class.Number, align 8
  %ref.tmp22 = alloca %class.Number, align 8
  tail call void @_ZN10Calculator7operandEv(ptr dead_on_unwind writable sret(%class.Number) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %this)
  %0 = load ptr, ptr %this, align 8, !tbaa !8
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %at_.promoted.i = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom7.i = sext i32 %at_.promoted.i to i64
  %arrayidx8.i = getelementptr inbounds i8, ptr %0, i64 %idxprom7.i
  %1 = load i8, ptr %arrayidx8.i, align 1, !tbaa !13
  %cmp9.i = icmp eq i8 %1, 32
  br i1 %cmp9.i, label %while.body.i, label %for.cond.preheader

while.body.i:                                     ; preds = %entry, %while.body.i
  %indvars.iv.i = phi i64 [ %indvars.iv.next.i, %while.body.i ], [ %idxprom7.i, %entry ]
  %indvars.iv.next.i = add nsw i64 %indvars.iv.i, 1
  %2 = trunc nsw i64 %indvars.iv.next.i to i32
  store i32 %2, ptr %at_.i, align 8, !tbaa !12
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i64 %indvars.iv.next.i
  %3 = load i8, ptr %arrayidx.i, align 1, !tbaa !13
  %cmp.i = icmp eq i8 %3, 32
  br i1 %cmp.i, label %while.body.i, label %for.cond.preheader, !llvm.loop !14

for.cond.preheader:                               ; preds = %while.body.i, %entry
  %.ph = phi i32 [ %at_.promoted.i, %entry ], [ %2, %while.body.i ]
  %token.0.ph = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  br label %for.cond

for.cond:                                         ; preds = %for.cond.preheader, %_ZN10Calculator4peekEv.exit52
  %4 = phi i32 [ %17, %_ZN10Calculator4peekEv.exit52 ], [ %.ph, %for.cond.preheader ]
  %token.0 = phi i8 [ %.lcssa.i46, %_ZN10Calculator4peekEv.exit52 ], [ %token.0.ph, %for.cond.preheader ]
  switch i8 %token.0, label %if.end.i [
    i8 45, label %_ZL10precedencec.exit
    i8 43, label %_ZL10precedencec.exit
  ]

if.end.i:                                         ; preds = %for.cond
  %cmp4.i = icmp eq i8 %token.0, 42
  %cmp6.i = icmp eq i8 %token.0, 47
  %5 = or i1 %cmp4.i, %cmp6.i
  %cond.i = select i1 %5, i32 2, i32 0
  br label %_ZL10precedencec.exit

_ZL10precedencec.exit:                            ; preds = %for.cond, %for.cond, %if.end.i
  %retval.0.i = phi i32 [ %cond.i, %if.end.i ], [ 1, %for.cond ], [ 1, %for.cond ]
  %cmp.not = icmp slt i32 %retval.0.i, %weakest
  br i1 %cmp.not, label %nrvo.skipdtor, label %for.body

for.body:                                         ; preds = %_ZL10precedencec.exit
  %inc = add nsw i32 %4, 1
  store i32 %inc, ptr %at_.i, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %right) #11
  switch i8 %token.0, label %if.end.i36 [
    i8 45, label %_ZL10precedencec.exit40
    i8 43, label %_ZL10precedencec.exit40
  ]

if.end.i36:                                       ; preds = %for.body
  %cmp4.i37 = icmp eq i8 %token.0, 42
  %cmp6.i38 = icmp eq i8 %token.0, 47
  %6 = or i1 %cmp4.i37, %cmp6.i38
  %7 = select i1 %6, i32 3, i32 1
  br label %_ZL10precedencec.exit40

_ZL10precedencec.exit40:                          ; preds = %for.body, %for.body, %if.end.i36
  %retval.0.i35 = phi i32 [ %7, %if.end.i36 ], [ 2, %for.body ], [ 2, %for.body ]
  invoke void @_ZN10Calculator10expressionEi(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %right, ptr noundef nonnull align 8 dereferenceable(12) %this, i32 noundef %retval.0.i35)
          to label %invoke.cont6 unwind label %lpad3

invoke.cont6:                                     ; preds = %_ZL10precedencec.exit40
  switch i8 %token.0, label %sw.default [
    i8 43, label %sw.bb
    i8 45, label %sw.bb10
    i8 42, label %sw.bb15
  ]

lpad3:                                            ; preds = %_ZL10precedencec.exit40
  %8 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup26

sw.bb:                                            ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #11
  invoke void @_ZplRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %right)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %sw.bb
  %call9 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11
  br label %sw.epilog

lpad7:                                            ; preds = %sw.bb
  %9 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11
  br label %ehcleanup

sw.bb10:                                          ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp11) #11
  invoke void @_ZmiRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp11, ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %right)
          to label %invoke.cont13 unwind label %lpad12

invoke.cont13:                                    ; preds = %sw.bb10
  %call14 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp11) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp11) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #11
  br label %sw.epilog

lpad12:                                           ; preds = %sw.bb10
  %10 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #11
  br label %ehcleanup

sw.bb15:                                          ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp16) #11
  invoke void @_ZmlRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp16, ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %right)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %sw.bb15
  %call19 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #11
  br label %sw.epilog

lpad17:                                           ; preds = %sw.bb15
  %11 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #11
  br label %ehcleanup

sw.default:                                       ; preds = %invoke.cont6
  %call20 = call noundef zeroext i1 @_ZNK6Number7is_zeroEv(ptr noundef nonnull align 8 dereferenceable(12) %right) #11
  br i1 %call20, label %if.then, label %if.end

if.then:                                          ; preds = %sw.default
  %exception = call ptr @__cxa_allocate_exception(i64 8) #11
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV14DivisionByZero, i64 16), ptr %exception, align 8, !tbaa !17
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI14DivisionByZero, ptr nonnull @_ZN5ErrorD2Ev) #12
          to label %unreachable unwind label %lpad21

lpad21:                                           ; preds = %if.then
  %12 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

if.end:                                           ; preds = %sw.default
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp22) #11
  invoke void @_ZdvRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %ref.tmp22, ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %right)
          to label %invoke.cont24 unwind label %lpad23

invoke.cont24:                                    ; preds = %if.end
  %call25 = call noundef nonnull align 8 dereferenceable(12) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp22) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp22) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp22) #11
  br label %sw.epilog

sw.epilog:                                        ; preds = %invoke.cont24, %invoke.cont18, %invoke.cont13, %invoke.cont8
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %right) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #11
  %13 = load ptr, ptr %this, align 8, !tbaa !8
  %at_.promoted.i42 = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom7.i43 = sext i32 %at_.promoted.i42 to i64
  %arrayidx8.i44 = getelementptr inbounds i8, ptr %13, i64 %idxprom7.i43
  %14 = load i8, ptr %arrayidx8.i44, align 1, !tbaa !13
  %cmp9.i45 = icmp eq i8 %14, 32
  br i1 %cmp9.i45, label %while.body.i47, label %_ZN10Calculator4peekEv.exit52

while.body.i47:                                   ; preds = %sw.epilog, %while.body.i47
  %indvars.iv.i48 = phi i64 [ %indvars.iv.next.i49, %while.body.i47 ], [ %idxprom7.i43, %sw.epilog ]
  %indvars.iv.next.i49 = add nsw i64 %indvars.iv.i48, 1
  %15 = trunc nsw i64 %indvars.iv.next.i49 to i32
  store i32 %15, ptr %at_.i, align 8, !tbaa !12
  %arrayidx.i50 = getelementptr inbounds i8, ptr %13, i64 %indvars.iv.next.i49
  %16 = load i8, ptr %arrayidx.i50, align 1, !tbaa !13
  %cmp.i51 = icmp eq i8 %16, 32
  br i1 %cmp.i51, label %while.body.i47, label %_ZN10Calculator4peekEv.exit52, !llvm.loop !14

_ZN10Calculator4peekEv.exit52:                    ; preds = %while.body.i47, %sw.epilog
  %17 = phi i32 [ %at_.promoted.i42, %sw.epilog ], [ %15, %while.body.i47 ]
  %.lcssa.i46 = phi i8 [ %14, %sw.epilog ], [ %16, %while.body.i47 ]
  br label %for.cond, !llvm.loop !22

lpad23:                                           ; preds = %if.end
  %18 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp22) #11
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad23, %lpad21, %lpad17, %lpad12, %lpad7
  %.pn = phi { ptr, i32 } [ %12, %lpad21 ], [ %18, %lpad23 ], [ %9, %lpad7 ], [ %10, %lpad12 ], [ %11, %lpad17 ]
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %right) #11
  br label %ehcleanup26

ehcleanup26:                                      ; preds = %ehcleanup, %lpad3
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %8, %lpad3 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #11
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %agg.result) #11
  resume { ptr, i32 } %.pn.pn

nrvo.skipdtor:                                    ; preds = %_ZL10precedencec.exit
  ret void

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: nounwind
declare noundef zeroext i1 @_ZNK6Number7is_zeroEv(ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #3

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #4 comdat align 2 {
entry:
  ret void
}

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #5

declare void @_ZdvRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 8, ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z14evaluate_linesPKPKci(ptr noundef readonly captures(none) %lines, i32 noundef %count) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %calculator = alloca %class.Calculator, align 8
  %value = alloca %class.Number, align 8
  %cmp46 = icmp sgt i32 %count, 0
  br i1 %cmp46, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %at_.i = getelementptr inbounds nuw i8, ptr %calculator, i64 8
  %wide.trip.count = zext nneg i32 %count to i64
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %failures.0.lcssa = phi i32 [ 0, %entry ], [ %failures.1, %for.inc ]
  ret i32 %failures.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %indvars.iv = phi i64 [ 0, %for.body.lr.ph ], [ %indvars.iv.next, %for.inc ]
  %failures.048 = phi i32 [ 0, %for.body.lr.ph ], [ %failures.1, %for.inc ]
  call void @llvm.lifetime.start.p0(ptr nonnull %calculator) #11
  %arrayidx = getelementptr inbounds nuw ptr, ptr %lines, i64 %indvars.iv
  %0 = load ptr, ptr %arrayidx, align 8, !tbaa !23
  store ptr %0, ptr %calculator, align 8, !tbaa !8
  store i32 0, ptr %at_.i, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %value) #11
  invoke void @_ZN10Calculator10expressionEi(ptr dead_on_unwind nonnull writable sret(%class.Number) align 8 %value, ptr noundef nonnull align 8 dereferenceable(12) %calculator, i32 noundef 1)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %for.body
  %1 = load ptr, ptr %calculator, align 8, !tbaa !8
  %at_.promoted.i.i = load i32, ptr %at_.i, align 8, !tbaa !12
  %idxprom7.i.i = sext i32 %at_.promoted.i.i to i64
  %arrayidx8.i.i = getelementptr inbounds i8, ptr %1, i64 %idxprom7.i.i
  %2 = load i8, ptr %arrayidx8.i.i, align 1, !tbaa !13
  %cmp9.i.i = icmp eq i8 %2, 32
  br i1 %cmp9.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i

while.body.i.i:                                   ; preds = %invoke.cont2, %while.body.i.i
  %indvars.iv.i.i = phi i64 [ %indvars.iv.next.i.i, %while.body.i.i ], [ %idxprom7.i.i, %invoke.cont2 ]
  %indvars.iv.next.i.i = add nsw i64 %indvars.iv.i.i, 1
  %arrayidx.i.i = getelementptr inbounds i8, ptr %1, i64 %indvars.iv.next.i.i
  %3 = load i8, ptr %arrayidx.i.i, align 1, !tbaa !13
  %cmp.i.i = icmp eq i8 %3, 32
  br i1 %cmp.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i.loopexit, !llvm.loop !14

_ZN10Calculator4peekEv.exit.i.loopexit:           ; preds = %while.body.i.i
  %4 = trunc nsw i64 %indvars.iv.next.i.i to i32
  br label %_ZN10Calculator4peekEv.exit.i

_ZN10Calculator4peekEv.exit.i:                    ; preds = %_ZN10Calculator4peekEv.exit.i.loopexit, %invoke.cont2
  %5 = phi i32 [ %at_.promoted.i.i, %invoke.cont2 ], [ %4, %_ZN10Calculator4peekEv.exit.i.loopexit ]
  %.lcssa.i.i = phi i8 [ %2, %invoke.cont2 ], [ %3, %_ZN10Calculator4peekEv.exit.i.loopexit ]
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 0
  br i1 %cmp.not.i, label %invoke.cont4, label %if.then.i

if.then.i:                                        ; preds = %_ZN10Calculator4peekEv.exit.i
  %exception.i = call ptr @__cxa_allocate_exception(i64 16) #11
  store ptr getelementptr inbounds nuw inrange(-16, 24) (i8, ptr @_ZTV11SyntaxError, i64 16), ptr %exception.i, align 8, !tbaa !17
  %offset.i.i = getelementptr inbounds nuw i8, ptr %exception.i, i64 8
  store i32 %5, ptr %offset.i.i, align 8, !tbaa !19
  invoke void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN5ErrorD2Ev) #12
          to label %.noexc unwind label %lpad3

.noexc:                                           ; preds = %if.then.i
  unreachable

invoke.cont4:                                     ; preds = %_ZN10Calculator4peekEv.exit.i
  invoke void @_Z5printRK6Number(ptr noundef nonnull align 8 dereferenceable(12) %value)
          to label %invoke.cont5 unwind label %lpad3

invoke.cont5:                                     ; preds = %invoke.cont4
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %value) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #11
  br label %for.inc

lpad1:                                            ; preds = %for.body
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11SyntaxError
          catch ptr @_ZTI9MathError
  br label %ehcleanup

lpad3:                                            ; preds = %if.then.i, %invoke.cont4
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11SyntaxError
          catch ptr @_ZTI9MathError
  call void @_ZN6NumberD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %value) #11
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad3, %lpad1
  %.pn = phi { ptr, i32 } [ %7, %lpad3 ], [ %6, %lpad1 ]
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #11
  %8 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11SyntaxError) #11
  %matches = icmp eq i32 %ehselector.slot.0, %8
  br i1 %matches, label %catch13, label %catch.fallthrough

catch13:                                          ; preds = %ehcleanup
  %9 = call ptr @__cxa_begin_catch(ptr %exn.slot.0) #11
  %vtable16 = load ptr, ptr %9, align 8, !tbaa !17
  %vfn17 = getelementptr inbounds nuw i8, ptr %vtable16, i64 16
  %10 = load ptr, ptr %vfn17, align 8
  %call18 = call noundef ptr %10(ptr noundef nonnull align 8 dereferenceable(12) %9) #11
  %offset = getelementptr inbounds nuw i8, ptr %9, i64 8
  %11 = load i32, ptr %offset, align 8, !tbaa !19
  invoke void @_Z11print_errorPKci(ptr noundef %call18, i32 noundef %11)
          to label %invoke.cont20 unwind label %lpad19

invoke.cont20:                                    ; preds = %catch13
  %inc21 = add nsw i32 %failures.048, 1
  call void @__cxa_end_catch()
  br label %for.inc

for.inc:                                          ; preds = %invoke.cont5, %invoke.cont9, %invoke.cont20
  %failures.1 = phi i32 [ %failures.048, %invoke.cont5 ], [ %inc21, %invoke.cont20 ], [ %inc, %invoke.cont9 ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !24

catch.fallthrough:                                ; preds = %ehcleanup
  %12 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9MathError) #11
  %matches7 = icmp eq i32 %ehselector.slot.0, %12
  br i1 %matches7, label %catch, label %ehcleanup26

catch:                                            ; preds = %catch.fallthrough
  %13 = call ptr @__cxa_begin_catch(ptr %exn.slot.0) #11
  %vtable = load ptr, ptr %13, align 8, !tbaa !17
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i64 16
  %14 = load ptr, ptr %vfn, align 8
  %call = call noundef ptr %14(ptr noundef nonnull align 8 dereferenceable(8) %13) #11
  invoke void @_Z11print_errorPKci(ptr noundef %call, i32 noundef 0)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %catch
  %inc = add nsw i32 %failures.048, 1
  call void @__cxa_end_catch()
  br label %for.inc

lpad8:                                            ; preds = %catch
  %15 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %ehcleanup26 unwind label %terminate.lpad

lpad19:                                           ; preds = %catch13
  %16 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %ehcleanup26 unwind label %terminate.lpad

ehcleanup26:                                      ; preds = %catch.fallthrough, %lpad19, %lpad8
  %lpad.val30.merged = phi { ptr, i32 } [ %15, %lpad8 ], [ %16, %lpad19 ], [ %.pn, %catch.fallthrough ]
  resume { ptr, i32 } %lpad.val30.merged

terminate.lpad:                                   ; preds = %lpad19, %lpad8
  %17 = landingpad { ptr, i32 }
          catch ptr null
  %18 = extractvalue { ptr, i32 } %17, 0
  call void @__clang_call_terminate(ptr %18) #13
  unreachable
}

declare void @_Z5printRK6Number(ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #2

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @_Z11print_errorPKci(ptr noundef, i32 noundef) local_unnamed_addr #2

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #11
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN11SyntaxErrorD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #9 comdat align 2 {
entry:
  tail call void @_ZdlPvm(ptr noundef nonnull %this, i64 noundef 16) #14
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNK11SyntaxError4whatEv(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #4 comdat align 2 {
entry:
  ret ptr @.str
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #10

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN14DivisionByZeroD0Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #9 comdat align 2 {
entry:
  tail call void @_ZdlPvm(ptr noundef nonnull %this, i64 noundef 8) #14
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNK14DivisionByZero4whatEv(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #4 comdat align 2 {
entry:
  ret ptr @.str.1
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold noreturn }
attributes #6 = { nofree nosync nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { nounwind }
attributes #12 = { noreturn }
attributes #13 = { noreturn nounwind }
attributes #14 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !10, i64 0}
!9 = !{!"_ZTS10Calculator", !10, i64 0, !5, i64 8}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!9, !5, i64 8}
!13 = !{!6, !6, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = distinct !{!16, !15}
!17 = !{!18, !18, i64 0}
!18 = !{!"vtable pointer", !7, i64 0}
!19 = !{!20, !5, i64 8}
!20 = !{!"_ZTS11SyntaxError", !21, i64 0, !5, i64 8}
!21 = !{!"_ZTS5Error"}
!22 = distinct !{!22, !15}
!23 = !{!10, !10, i64 0}
!24 = distinct !{!24, !15}
