; description: A big-number calculator with a hierarchy of errors and many temporaries
; study: sjlj
; source: calculator.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "calculator.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.Number = type { ptr, i32 }
%class.Calculator = type { ptr, i32 }

@_ZTI14DivisionByZero = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS14DivisionByZero, ptr @_ZTI9MathError }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS14DivisionByZero = linkonce_odr constant [17 x i8] c"14DivisionByZero\00", align 1
@_ZTI9MathError = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS9MathError, ptr @_ZTI5Error }, align 4
@_ZTS9MathError = linkonce_odr constant [11 x i8] c"9MathError\00", align 1
@_ZTI5Error = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS5Error }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr constant [7 x i8] c"5Error\00", align 1
@_ZTI11SyntaxError = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS11SyntaxError, ptr @_ZTI5Error }, align 4
@_ZTS11SyntaxError = linkonce_odr constant [14 x i8] c"11SyntaxError\00", align 1
@_ZTV11SyntaxError = linkonce_odr unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI11SyntaxError, ptr @_ZN11SyntaxErrorD1Ev, ptr @_ZN11SyntaxErrorD0Ev, ptr @_ZNK11SyntaxError4whatEv] }, align 4
@.str = private unnamed_addr constant [13 x i8] c"syntax error\00", align 1
@_ZTV14DivisionByZero = linkonce_odr unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTI14DivisionByZero, ptr @_ZN14DivisionByZeroD1Ev, ptr @_ZN14DivisionByZeroD0Ev, ptr @_ZNK14DivisionByZero4whatEv] }, align 4
@.str.1 = private unnamed_addr constant [17 x i8] c"division by zero\00", align 1

; Function Attrs: mustprogress ssp
define void @_ZN10Calculator7operandEv(ptr dead_on_unwind noalias writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 !dbg !12 {
entry:
  %ref.tmp = alloca %class.Number, align 4
  %ref.tmp5 = alloca %class.Number, align 4
  %ref.tmp6 = alloca %class.Number, align 4
  %ref.tmp12 = alloca %class.Number, align 4
  %ref.tmp51 = alloca %class.Number, align 4
  %ref.tmp53 = alloca %class.Number, align 4
  %0 = load ptr, ptr %this, align 4, !tbaa !15
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %at_.promoted.i = load i32, ptr %at_.i, align 4, !tbaa !19
  %arrayidx6.i = getelementptr inbounds i8, ptr %0, i32 %at_.promoted.i, !dbg !20
  %1 = load i8, ptr %arrayidx6.i, align 1, !dbg !20, !tbaa !23
  %cmp7.i = icmp eq i8 %1, 32, !dbg !24
  br i1 %cmp7.i, label %while.body.i, label %_ZN10Calculator4peekEv.exit, !dbg !25

while.body.i:                                     ; preds = %entry, %while.body.i
  %2 = phi i32 [ %inc.i, %while.body.i ], [ %at_.promoted.i, %entry ]
  %inc.i = add nsw i32 %2, 1, !dbg !26
  store i32 %inc.i, ptr %at_.i, align 4, !dbg !27, !tbaa !19
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i32 %inc.i, !dbg !20
  %3 = load i8, ptr %arrayidx.i, align 1, !dbg !20, !tbaa !23
  %cmp.i = icmp eq i8 %3, 32, !dbg !28
  br i1 %cmp.i, label %while.body.i, label %_ZN10Calculator4peekEv.exit, !dbg !29, !llvm.loop !30

_ZN10Calculator4peekEv.exit:                      ; preds = %while.body.i, %entry
  %4 = phi i32 [ %at_.promoted.i, %entry ], [ %inc.i, %while.body.i ]
  %5 = phi i8 [ %1, %entry ], [ %3, %while.body.i ], !dbg !20
  %6 = add i8 %5, -48, !dbg !34
  %7 = icmp ult i8 %6, 10, !dbg !34
  br i1 %7, label %if.then, label %if.end, !dbg !37

if.then:                                          ; preds = %_ZN10Calculator4peekEv.exit
  %call3 = tail call noundef ptr @_ZN6NumberC1Ei(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, i32 noundef 0), !dbg !38
  %8 = load ptr, ptr %this, align 4, !dbg !39, !tbaa !15
  %9 = load i32, ptr %at_.i, align 4, !dbg !40, !tbaa !19
  %arrayidx106 = getelementptr inbounds i8, ptr %8, i32 %9, !dbg !39
  %10 = load i8, ptr %arrayidx106, align 1, !dbg !39, !tbaa !23
  %11 = add i8 %10, -48, !dbg !41
  %12 = icmp ult i8 %11, 10, !dbg !41
  br i1 %12, label %while.body, label %cleanup, !dbg !43

while.body:                                       ; preds = %if.then, %invoke.cont20
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #11, !dbg !44
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp5) #11, !dbg !44
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp6) #11, !dbg !45
  %call9 = invoke noundef ptr @_ZN6NumberC1Ei(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6, i32 noundef 10)
          to label %invoke.cont8 unwind label %lpad7, !dbg !45

invoke.cont8:                                     ; preds = %while.body
  invoke void @_ZmlRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp5, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6)
          to label %invoke.cont11 unwind label %lpad10, !dbg !46

invoke.cont11:                                    ; preds = %invoke.cont8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #11, !dbg !47
  %13 = load ptr, ptr %this, align 4, !dbg !48, !tbaa !15
  %14 = load i32, ptr %at_.i, align 4, !dbg !49, !tbaa !19
  %inc = add nsw i32 %14, 1, !dbg !50
  store i32 %inc, ptr %at_.i, align 4, !dbg !51, !tbaa !19
  %arrayidx15 = getelementptr inbounds i8, ptr %13, i32 %14, !dbg !48
  %15 = load i8, ptr %arrayidx15, align 1, !dbg !48, !tbaa !23
  %conv = sext i8 %15 to i32, !dbg !48
  %sub = add nsw i32 %conv, -48, !dbg !52
  %call18 = invoke noundef ptr @_ZN6NumberC1Ei(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12, i32 noundef %sub)
          to label %invoke.cont17 unwind label %lpad16, !dbg !47

invoke.cont17:                                    ; preds = %invoke.cont11
  invoke void @_ZplRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12)
          to label %invoke.cont20 unwind label %lpad19, !dbg !53

invoke.cont20:                                    ; preds = %invoke.cont17
  %call21 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #11, !dbg !54
  %call22 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #11, !dbg !55
  %call23 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #11, !dbg !55
  %call25 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5) #11, !dbg !55
  %call28 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11, !dbg !55
  %16 = load ptr, ptr %this, align 4, !dbg !39, !tbaa !15
  %17 = load i32, ptr %at_.i, align 4, !dbg !40, !tbaa !19
  %arrayidx = getelementptr inbounds i8, ptr %16, i32 %17, !dbg !39
  %18 = load i8, ptr %arrayidx, align 1, !dbg !39, !tbaa !23
  %19 = add i8 %18, -48, !dbg !56
  %20 = icmp ult i8 %19, 10, !dbg !56
  br i1 %20, label %while.body, label %cleanup, !dbg !57, !llvm.loop !58

lpad7:                                            ; preds = %while.body
  %21 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  br label %ehcleanup31, !dbg !61

lpad10:                                           ; preds = %invoke.cont8
  %22 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  br label %ehcleanup29, !dbg !61

lpad16:                                           ; preds = %invoke.cont11
  %23 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  br label %ehcleanup, !dbg !61

lpad19:                                           ; preds = %invoke.cont17
  %24 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  %call24 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #11, !dbg !55
  br label %ehcleanup, !dbg !55

ehcleanup:                                        ; preds = %lpad19, %lpad16
  %.pn82 = phi { ptr, i32 } [ %24, %lpad19 ], [ %23, %lpad16 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #11, !dbg !55
  %call27 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp5) #11, !dbg !55
  br label %ehcleanup29, !dbg !55

ehcleanup29:                                      ; preds = %ehcleanup, %lpad10
  %.pn82.pn = phi { ptr, i32 } [ %.pn82, %ehcleanup ], [ %22, %lpad10 ]
  %call30 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6) #11, !dbg !55
  br label %ehcleanup31, !dbg !55

ehcleanup31:                                      ; preds = %ehcleanup29, %lpad7
  %.pn82.pn.pn = phi { ptr, i32 } [ %.pn82.pn, %ehcleanup29 ], [ %21, %lpad7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp5) #11, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11, !dbg !55
  %call36 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #11, !dbg !62
  br label %ehcleanup76, !dbg !62

if.end:                                           ; preds = %_ZN10Calculator4peekEv.exit
  %25 = add i8 %5, -97, !dbg !63
  %or.cond = icmp ult i8 %25, 26, !dbg !63
  br i1 %or.cond, label %if.then40, label %if.end45, !dbg !63

if.then40:                                        ; preds = %if.end
  %inc43 = add nsw i32 %4, 1, !dbg !64
  store i32 %inc43, ptr %at_.i, align 4, !dbg !65, !tbaa !19
  %arrayidx44 = getelementptr inbounds i8, ptr %0, i32 %4, !dbg !66
  %26 = load i8, ptr %arrayidx44, align 1, !dbg !66, !tbaa !23
  tail call void @_Z8variablec(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, i8 noundef signext %26), !dbg !67
  br label %cleanup, !dbg !68

if.end45:                                         ; preds = %if.end
  switch i8 %5, label %invoke.cont.i [
    i8 45, label %if.then48
    i8 40, label %_ZN10Calculator6expectEc.exit
  ], !dbg !69

if.then48:                                        ; preds = %if.end45
  %inc50 = add nsw i32 %4, 1, !dbg !70
  store i32 %inc50, ptr %at_.i, align 4, !dbg !71, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp51) #11, !dbg !72
  %call52 = call noundef ptr @_ZN6NumberC1Ei(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp51, i32 noundef 0), !dbg !72
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp53) #11, !dbg !73
  invoke void @_ZN10Calculator7operandEv(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp53, ptr noundef nonnull align 4 dereferenceable(8) %this)
          to label %invoke.cont55 unwind label %lpad54, !dbg !73

invoke.cont55:                                    ; preds = %if.then48
  invoke void @_ZmiRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp51, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp53)
          to label %invoke.cont57 unwind label %lpad56, !dbg !74

invoke.cont57:                                    ; preds = %invoke.cont55
  %call58 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp53) #11, !dbg !75
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp53) #11, !dbg !75
  %call62 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp51) #11, !dbg !75
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp51) #11, !dbg !75
  br label %cleanup, !dbg !76

lpad54:                                           ; preds = %if.then48
  %27 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  br label %ehcleanup61, !dbg !61

lpad56:                                           ; preds = %invoke.cont55
  %28 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  %call60 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp53) #11, !dbg !75
  br label %ehcleanup61, !dbg !75

ehcleanup61:                                      ; preds = %lpad56, %lpad54
  %.pn = phi { ptr, i32 } [ %28, %lpad56 ], [ %27, %lpad54 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp53) #11, !dbg !75
  %call64 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp51) #11, !dbg !75
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp51) #11, !dbg !75
  br label %ehcleanup76, !dbg !75

invoke.cont.i:                                    ; preds = %if.end45
  %exception.i = tail call ptr @__cxa_allocate_exception(i32 8) #11, !dbg !77
  %29 = load i32, ptr %at_.i, align 4, !dbg !80, !tbaa !19
  store ptr getelementptr inbounds nuw inrange(-8, 12) (i8, ptr @_ZTV11SyntaxError, i32 8), ptr %exception.i, align 4, !dbg !81, !tbaa !86
  %offset.i.i.i = getelementptr inbounds nuw i8, ptr %exception.i, i32 4, !dbg !88
  store i32 %29, ptr %offset.i.i.i, align 4, !dbg !89, !tbaa !90
  tail call void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN11SyntaxErrorD1Ev) #12, !dbg !77
  unreachable, !dbg !77

_ZN10Calculator6expectEc.exit:                    ; preds = %if.end45
  %inc.i87 = add nsw i32 %4, 1, !dbg !93
  store i32 %inc.i87, ptr %at_.i, align 4, !dbg !94, !tbaa !19
  tail call void @_ZN10Calculator10expressionEi(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %this, i32 noundef 1), !dbg !95
  %30 = load ptr, ptr %this, align 4, !tbaa !15
  %at_.promoted.i.i89 = load i32, ptr %at_.i, align 4, !tbaa !19
  %arrayidx6.i.i90 = getelementptr inbounds i8, ptr %30, i32 %at_.promoted.i.i89, !dbg !96
  %31 = load i8, ptr %arrayidx6.i.i90, align 1, !dbg !96, !tbaa !23
  %cmp7.i.i91 = icmp eq i8 %31, 32, !dbg !99
  br i1 %cmp7.i.i91, label %while.body.i.i99, label %_ZN10Calculator4peekEv.exit.i92, !dbg !100

while.body.i.i99:                                 ; preds = %_ZN10Calculator6expectEc.exit, %while.body.i.i99
  %32 = phi i32 [ %inc.i.i100, %while.body.i.i99 ], [ %at_.promoted.i.i89, %_ZN10Calculator6expectEc.exit ]
  %inc.i.i100 = add nsw i32 %32, 1, !dbg !101
  store i32 %inc.i.i100, ptr %at_.i, align 4, !dbg !102, !tbaa !19
  %arrayidx.i.i101 = getelementptr inbounds i8, ptr %30, i32 %inc.i.i100, !dbg !96
  %33 = load i8, ptr %arrayidx.i.i101, align 1, !dbg !96, !tbaa !23
  %cmp.i.i102 = icmp eq i8 %33, 32, !dbg !103
  br i1 %cmp.i.i102, label %while.body.i.i99, label %_ZN10Calculator4peekEv.exit.i92, !dbg !104, !llvm.loop !105

_ZN10Calculator4peekEv.exit.i92:                  ; preds = %while.body.i.i99, %_ZN10Calculator6expectEc.exit
  %34 = phi i32 [ %at_.promoted.i.i89, %_ZN10Calculator6expectEc.exit ], [ %inc.i.i100, %while.body.i.i99 ]
  %.lcssa.i.i93 = phi i8 [ %31, %_ZN10Calculator6expectEc.exit ], [ %33, %while.body.i.i99 ], !dbg !96
  %cmp.not.i94 = icmp eq i8 %.lcssa.i.i93, 41, !dbg !108
  br i1 %cmp.not.i94, label %_ZN10Calculator6expectEc.exit103, label %invoke.cont.i95, !dbg !109

invoke.cont.i95:                                  ; preds = %_ZN10Calculator4peekEv.exit.i92
  %exception.i96 = tail call ptr @__cxa_allocate_exception(i32 8) #11, !dbg !110
  %35 = load i32, ptr %at_.i, align 4, !dbg !111, !tbaa !19
  store ptr getelementptr inbounds nuw inrange(-8, 12) (i8, ptr @_ZTV11SyntaxError, i32 8), ptr %exception.i96, align 4, !dbg !112, !tbaa !86
  %offset.i.i.i97 = getelementptr inbounds nuw i8, ptr %exception.i96, i32 4, !dbg !115
  store i32 %35, ptr %offset.i.i.i97, align 4, !dbg !116, !tbaa !90
  invoke void @__cxa_throw(ptr nonnull %exception.i96, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN11SyntaxErrorD1Ev) #12
          to label %.noexc unwind label %lpad68, !dbg !110

.noexc:                                           ; preds = %invoke.cont.i95
  unreachable, !dbg !110

_ZN10Calculator6expectEc.exit103:                 ; preds = %_ZN10Calculator4peekEv.exit.i92
  %inc.i98 = add nsw i32 %34, 1, !dbg !117
  store i32 %inc.i98, ptr %at_.i, align 4, !dbg !118, !tbaa !19
  br label %cleanup, !dbg !119

lpad68:                                           ; preds = %invoke.cont.i95
  %36 = landingpad { ptr, i32 }
          cleanup, !dbg !61
  %call75 = tail call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #11, !dbg !61
  br label %ehcleanup76, !dbg !61

cleanup:                                          ; preds = %invoke.cont20, %if.then, %_ZN10Calculator6expectEc.exit103, %invoke.cont57, %if.then40
  ret void, !dbg !120

ehcleanup76:                                      ; preds = %lpad68, %ehcleanup61, %ehcleanup31
  %.pn82.pn.pn.pn = phi { ptr, i32 } [ %.pn82.pn.pn, %ehcleanup31 ], [ %.pn, %ehcleanup61 ], [ %36, %lpad68 ]
  resume { ptr, i32 } %.pn82.pn.pn.pn, !dbg !61
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !121 noundef ptr @_ZN6NumberC1Ei(ptr noundef nonnull returned align 4 dereferenceable(8), i32 noundef) unnamed_addr #2

declare i32 @__gxx_personality_sj0(...)

declare !dbg !122 void @_ZplRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

declare !dbg !123 void @_ZmlRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: nounwind
declare !dbg !124 noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !125 noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull returned align 4 dereferenceable(8)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare !dbg !126 void @_Z8variablec(ptr dead_on_unwind writable sret(%class.Number) align 4, i8 noundef signext) local_unnamed_addr #2

declare !dbg !127 void @_ZmiRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: mustprogress ssp
define void @_ZN10Calculator10expressionEi(ptr dead_on_unwind noalias writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this, i32 noundef %weakest) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 !dbg !128 {
entry:
  %right = alloca %class.Number, align 4
  %ref.tmp = alloca %class.Number, align 4
  %ref.tmp12 = alloca %class.Number, align 4
  %ref.tmp18 = alloca %class.Number, align 4
  %ref.tmp26 = alloca %class.Number, align 4
  tail call void @_ZN10Calculator7operandEv(ptr dead_on_unwind writable sret(%class.Number) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %this), !dbg !129
  %0 = load ptr, ptr %this, align 4, !tbaa !15
  %at_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %at_.promoted.i = load i32, ptr %at_.i, align 4, !tbaa !19
  %arrayidx6.i = getelementptr inbounds i8, ptr %0, i32 %at_.promoted.i, !dbg !130
  %1 = load i8, ptr %arrayidx6.i, align 1, !dbg !130, !tbaa !23
  %cmp7.i = icmp eq i8 %1, 32, !dbg !132
  br i1 %cmp7.i, label %while.body.i, label %for.cond.preheader, !dbg !133

while.body.i:                                     ; preds = %entry, %while.body.i
  %2 = phi i32 [ %inc.i, %while.body.i ], [ %at_.promoted.i, %entry ]
  %inc.i = add nsw i32 %2, 1, !dbg !134
  store i32 %inc.i, ptr %at_.i, align 4, !dbg !135, !tbaa !19
  %arrayidx.i = getelementptr inbounds i8, ptr %0, i32 %inc.i, !dbg !130
  %3 = load i8, ptr %arrayidx.i, align 1, !dbg !130, !tbaa !23
  %cmp.i = icmp eq i8 %3, 32, !dbg !136
  br i1 %cmp.i, label %while.body.i, label %for.cond.preheader, !dbg !137, !llvm.loop !138

for.cond.preheader:                               ; preds = %while.body.i, %entry
  %.ph = phi i32 [ %at_.promoted.i, %entry ], [ %inc.i, %while.body.i ]
  %token.0.ph = phi i8 [ %1, %entry ], [ %3, %while.body.i ]
  br label %for.cond, !dbg !141

for.cond:                                         ; preds = %for.cond.preheader, %_ZN10Calculator4peekEv.exit59
  %4 = phi i32 [ %17, %_ZN10Calculator4peekEv.exit59 ], [ %.ph, %for.cond.preheader ]
  %token.0 = phi i8 [ %.lcssa.i54, %_ZN10Calculator4peekEv.exit59 ], [ %token.0.ph, %for.cond.preheader ], !dbg !142
  switch i8 %token.0, label %if.end.i [
    i8 45, label %_ZL10precedencec.exit
    i8 43, label %_ZL10precedencec.exit
  ], !dbg !143

if.end.i:                                         ; preds = %for.cond
  %cmp4.i = icmp eq i8 %token.0, 42, !dbg !146
  %cmp6.i = icmp eq i8 %token.0, 47, !dbg !147
  %5 = or i1 %cmp4.i, %cmp6.i, !dbg !147
  %cond.i = select i1 %5, i32 2, i32 0, !dbg !148
  br label %_ZL10precedencec.exit, !dbg !149

_ZL10precedencec.exit:                            ; preds = %for.cond, %for.cond, %if.end.i
  %retval.0.i = phi i32 [ %cond.i, %if.end.i ], [ 1, %for.cond ], [ 1, %for.cond ], !dbg !150
  %cmp.not = icmp slt i32 %retval.0.i, %weakest, !dbg !151
  br i1 %cmp.not, label %nrvo.skipdtor, label %for.body, !dbg !152

for.body:                                         ; preds = %_ZL10precedencec.exit
  %inc = add nsw i32 %4, 1, !dbg !153
  store i32 %inc, ptr %at_.i, align 4, !dbg !154, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr nonnull %right) #11, !dbg !155
  switch i8 %token.0, label %if.end.i45 [
    i8 45, label %_ZL10precedencec.exit49
    i8 43, label %_ZL10precedencec.exit49
  ], !dbg !156

if.end.i45:                                       ; preds = %for.body
  %cmp4.i46 = icmp eq i8 %token.0, 42, !dbg !158
  %cmp6.i47 = icmp eq i8 %token.0, 47, !dbg !159
  %6 = or i1 %cmp4.i46, %cmp6.i47, !dbg !159
  %7 = select i1 %6, i32 3, i32 1, !dbg !160
  br label %_ZL10precedencec.exit49, !dbg !161

_ZL10precedencec.exit49:                          ; preds = %for.body, %for.body, %if.end.i45
  %retval.0.i44 = phi i32 [ %7, %if.end.i45 ], [ 2, %for.body ], [ 2, %for.body ], !dbg !162
  invoke void @_ZN10Calculator10expressionEi(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %right, ptr noundef nonnull align 4 dereferenceable(8) %this, i32 noundef %retval.0.i44)
          to label %invoke.cont6 unwind label %lpad3, !dbg !163

invoke.cont6:                                     ; preds = %_ZL10precedencec.exit49
  switch i8 %token.0, label %sw.default [
    i8 43, label %sw.bb
    i8 45, label %sw.bb11
    i8 42, label %sw.bb17
  ], !dbg !164

lpad3:                                            ; preds = %_ZL10precedencec.exit49
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  br label %ehcleanup33, !dbg !165

sw.bb:                                            ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #11, !dbg !166
  invoke void @_ZplRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont8 unwind label %lpad7, !dbg !167

invoke.cont8:                                     ; preds = %sw.bb
  %call9 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #11, !dbg !168
  %call10 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #11, !dbg !169
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11, !dbg !169
  br label %sw.epilog, !dbg !170

lpad7:                                            ; preds = %sw.bb
  %9 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #11, !dbg !169
  br label %ehcleanup, !dbg !169

sw.bb11:                                          ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #11, !dbg !171
  invoke void @_ZmiRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp12, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont14 unwind label %lpad13, !dbg !172

invoke.cont14:                                    ; preds = %sw.bb11
  %call15 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #11, !dbg !173
  %call16 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp12) #11, !dbg !174
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #11, !dbg !174
  br label %sw.epilog, !dbg !175

lpad13:                                           ; preds = %sw.bb11
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #11, !dbg !174
  br label %ehcleanup, !dbg !174

sw.bb17:                                          ; preds = %invoke.cont6
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp18) #11, !dbg !176
  invoke void @_ZmlRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp18, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont20 unwind label %lpad19, !dbg !177

invoke.cont20:                                    ; preds = %sw.bb17
  %call21 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp18) #11, !dbg !178
  %call22 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp18) #11, !dbg !179
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp18) #11, !dbg !179
  br label %sw.epilog, !dbg !180

lpad19:                                           ; preds = %sw.bb17
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp18) #11, !dbg !179
  br label %ehcleanup, !dbg !179

sw.default:                                       ; preds = %invoke.cont6
  %call23 = call noundef zeroext i1 @_ZNK6Number7is_zeroEv(ptr noundef nonnull align 4 dereferenceable(8) %right) #11, !dbg !181
  br i1 %call23, label %if.then, label %if.end, !dbg !182

if.then:                                          ; preds = %sw.default
  %exception = call ptr @__cxa_allocate_exception(i32 4) #11, !dbg !183
  store ptr getelementptr inbounds nuw inrange(-8, 12) (i8, ptr @_ZTV14DivisionByZero, i32 8), ptr %exception, align 4, !dbg !184, !tbaa !86
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI14DivisionByZero, ptr nonnull @_ZN14DivisionByZeroD1Ev) #12
          to label %unreachable unwind label %lpad25, !dbg !183

lpad25:                                           ; preds = %if.then
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  br label %ehcleanup, !dbg !165

if.end:                                           ; preds = %sw.default
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp26) #11, !dbg !189
  invoke void @_ZdvRK6NumberS1_(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %ref.tmp26, ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %right)
          to label %invoke.cont28 unwind label %lpad27, !dbg !190

invoke.cont28:                                    ; preds = %if.end
  %call29 = call noundef nonnull align 4 dereferenceable(8) ptr @_ZN6NumberaSEOS_(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp26) #11, !dbg !191
  %call30 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp26) #11, !dbg !192
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp26) #11, !dbg !192
  br label %sw.epilog, !dbg !193

sw.epilog:                                        ; preds = %invoke.cont28, %invoke.cont20, %invoke.cont14, %invoke.cont8
  %call31 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %right) #11, !dbg !194
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #11, !dbg !194
  %13 = load ptr, ptr %this, align 4, !tbaa !15
  %at_.promoted.i51 = load i32, ptr %at_.i, align 4, !tbaa !19
  %arrayidx6.i52 = getelementptr inbounds i8, ptr %13, i32 %at_.promoted.i51, !dbg !195
  %14 = load i8, ptr %arrayidx6.i52, align 1, !dbg !195, !tbaa !23
  %cmp7.i53 = icmp eq i8 %14, 32, !dbg !197
  br i1 %cmp7.i53, label %while.body.i55, label %_ZN10Calculator4peekEv.exit59, !dbg !198

while.body.i55:                                   ; preds = %sw.epilog, %while.body.i55
  %15 = phi i32 [ %inc.i56, %while.body.i55 ], [ %at_.promoted.i51, %sw.epilog ]
  %inc.i56 = add nsw i32 %15, 1, !dbg !199
  store i32 %inc.i56, ptr %at_.i, align 4, !dbg !200, !tbaa !19
  %arrayidx.i57 = getelementptr inbounds i8, ptr %13, i32 %inc.i56, !dbg !195
  %16 = load i8, ptr %arrayidx.i57, align 1, !dbg !195, !tbaa !23
  %cmp.i58 = icmp eq i8 %16, 32, !dbg !201
  br i1 %cmp.i58, label %while.body.i55, label %_ZN10Calculator4peekEv.exit59, !dbg !202, !llvm.loop !203

_ZN10Calculator4peekEv.exit59:                    ; preds = %while.body.i55, %sw.epilog
  %17 = phi i32 [ %at_.promoted.i51, %sw.epilog ], [ %inc.i56, %while.body.i55 ]
  %.lcssa.i54 = phi i8 [ %14, %sw.epilog ], [ %16, %while.body.i55 ], !dbg !195
  br label %for.cond, !dbg !141, !llvm.loop !206

lpad27:                                           ; preds = %if.end
  %18 = landingpad { ptr, i32 }
          cleanup, !dbg !165
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp26) #11, !dbg !192
  br label %ehcleanup, !dbg !192

ehcleanup:                                        ; preds = %lpad27, %lpad25, %lpad19, %lpad13, %lpad7
  %.pn = phi { ptr, i32 } [ %12, %lpad25 ], [ %18, %lpad27 ], [ %9, %lpad7 ], [ %10, %lpad13 ], [ %11, %lpad19 ]
  %call32 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %right) #11, !dbg !194
  br label %ehcleanup33, !dbg !194

ehcleanup33:                                      ; preds = %ehcleanup, %lpad3
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %8, %lpad3 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %right) #11, !dbg !194
  %call38 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %agg.result) #11, !dbg !165
  resume { ptr, i32 } %.pn.pn, !dbg !165

nrvo.skipdtor:                                    ; preds = %_ZL10precedencec.exit
  ret void, !dbg !207

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: nounwind
declare !dbg !208 noundef zeroext i1 @_ZNK6Number7is_zeroEv(ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #3

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN14DivisionByZeroD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4) %this) unnamed_addr #4 align 2 !dbg !209 {
entry:
  ret ptr %this, !dbg !210
}

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #5

declare !dbg !211 void @_ZdvRK6NumberS1_(ptr dead_on_unwind writable sret(%class.Number) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: mustprogress ssp
define noundef i32 @_Z14evaluate_linesPKPKci(ptr noundef readonly captures(none) %lines, i32 noundef %count) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !212 {
entry:
  %calculator = alloca %class.Calculator, align 4
  %value = alloca %class.Number, align 4
  %cmp50 = icmp sgt i32 %count, 0, !dbg !213
  br i1 %cmp50, label %invoke.cont.lr.ph, label %for.cond.cleanup, !dbg !214

invoke.cont.lr.ph:                                ; preds = %entry
  %at_.i.i = getelementptr inbounds nuw i8, ptr %calculator, i32 4
  br label %invoke.cont, !dbg !214

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %failures.0.lcssa = phi i32 [ 0, %entry ], [ %failures.1, %for.inc ], !dbg !215
  ret i32 %failures.0.lcssa, !dbg !216

invoke.cont:                                      ; preds = %invoke.cont.lr.ph, %for.inc
  %failures.052 = phi i32 [ 0, %invoke.cont.lr.ph ], [ %failures.1, %for.inc ]
  %index.051 = phi i32 [ 0, %invoke.cont.lr.ph ], [ %inc28, %for.inc ]
  call void @llvm.lifetime.start.p0(ptr nonnull %calculator) #11, !dbg !217
  %arrayidx = getelementptr inbounds nuw ptr, ptr %lines, i32 %index.051, !dbg !218
  %0 = load ptr, ptr %arrayidx, align 4, !dbg !218, !tbaa !219
  store ptr %0, ptr %calculator, align 4, !dbg !220, !tbaa !15
  store i32 0, ptr %at_.i.i, align 4, !dbg !225, !tbaa !19
  call void @llvm.lifetime.start.p0(ptr nonnull %value) #11, !dbg !226
  invoke void @_ZN10Calculator10expressionEi(ptr dead_on_unwind nonnull writable sret(%class.Number) align 4 %value, ptr noundef nonnull align 4 dereferenceable(8) %calculator, i32 noundef 1)
          to label %invoke.cont2 unwind label %lpad1, !dbg !227

invoke.cont2:                                     ; preds = %invoke.cont
  %1 = load ptr, ptr %calculator, align 4, !tbaa !15
  %at_.promoted.i.i = load i32, ptr %at_.i.i, align 4, !tbaa !19
  %arrayidx6.i.i = getelementptr inbounds i8, ptr %1, i32 %at_.promoted.i.i, !dbg !228
  %2 = load i8, ptr %arrayidx6.i.i, align 1, !dbg !228, !tbaa !23
  %cmp7.i.i = icmp eq i8 %2, 32, !dbg !231
  br i1 %cmp7.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i, !dbg !232

while.body.i.i:                                   ; preds = %invoke.cont2, %while.body.i.i
  %3 = phi i32 [ %inc.i.i, %while.body.i.i ], [ %at_.promoted.i.i, %invoke.cont2 ]
  %inc.i.i = add nsw i32 %3, 1, !dbg !233
  %arrayidx.i.i = getelementptr inbounds i8, ptr %1, i32 %inc.i.i, !dbg !228
  %4 = load i8, ptr %arrayidx.i.i, align 1, !dbg !228, !tbaa !23
  %cmp.i.i = icmp eq i8 %4, 32, !dbg !234
  br i1 %cmp.i.i, label %while.body.i.i, label %_ZN10Calculator4peekEv.exit.i, !dbg !235, !llvm.loop !236

_ZN10Calculator4peekEv.exit.i:                    ; preds = %while.body.i.i, %invoke.cont2
  %5 = phi i32 [ %at_.promoted.i.i, %invoke.cont2 ], [ %inc.i.i, %while.body.i.i ]
  %.lcssa.i.i = phi i8 [ %2, %invoke.cont2 ], [ %4, %while.body.i.i ], !dbg !228
  %cmp.not.i = icmp eq i8 %.lcssa.i.i, 0, !dbg !239
  br i1 %cmp.not.i, label %invoke.cont4, label %invoke.cont.i, !dbg !240

invoke.cont.i:                                    ; preds = %_ZN10Calculator4peekEv.exit.i
  %exception.i = call ptr @__cxa_allocate_exception(i32 8) #11, !dbg !241
  store ptr getelementptr inbounds nuw inrange(-8, 12) (i8, ptr @_ZTV11SyntaxError, i32 8), ptr %exception.i, align 4, !dbg !242, !tbaa !86
  %offset.i.i.i = getelementptr inbounds nuw i8, ptr %exception.i, i32 4, !dbg !245
  store i32 %5, ptr %offset.i.i.i, align 4, !dbg !246, !tbaa !90
  invoke void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11SyntaxError, ptr nonnull @_ZN11SyntaxErrorD1Ev) #12
          to label %.noexc unwind label %lpad3, !dbg !241

.noexc:                                           ; preds = %invoke.cont.i
  unreachable, !dbg !241

invoke.cont4:                                     ; preds = %_ZN10Calculator4peekEv.exit.i
  invoke void @_Z5printRK6Number(ptr noundef nonnull align 4 dereferenceable(8) %value)
          to label %invoke.cont5 unwind label %lpad3, !dbg !247

invoke.cont5:                                     ; preds = %invoke.cont4
  %call6 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %value) #11, !dbg !248
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #11, !dbg !248
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #11, !dbg !248
  br label %for.inc, !dbg !248

lpad1:                                            ; preds = %invoke.cont
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11SyntaxError
          catch ptr @_ZTI9MathError, !dbg !249
  br label %ehcleanup, !dbg !249

lpad3:                                            ; preds = %invoke.cont.i, %invoke.cont4
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11SyntaxError
          catch ptr @_ZTI9MathError, !dbg !249
  %call7 = call noundef ptr @_ZN6NumberD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %value) #11, !dbg !248
  br label %ehcleanup, !dbg !248

ehcleanup:                                        ; preds = %lpad3, %lpad1
  %.pn = phi { ptr, i32 } [ %7, %lpad3 ], [ %6, %lpad1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %value) #11, !dbg !248
  %ehselector.slot.1 = extractvalue { ptr, i32 } %.pn, 1, !dbg !249
  %exn.slot.1 = extractvalue { ptr, i32 } %.pn, 0, !dbg !249
  call void @llvm.lifetime.end.p0(ptr nonnull %calculator) #11, !dbg !248
  %8 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11SyntaxError) #11, !dbg !248
  %matches = icmp eq i32 %ehselector.slot.1, %8, !dbg !248
  br i1 %matches, label %catch16, label %catch.fallthrough, !dbg !248

catch16:                                          ; preds = %ehcleanup
  %9 = call ptr @__cxa_begin_catch(ptr %exn.slot.1) #11, !dbg !250
  %vtable19 = load ptr, ptr %9, align 4, !dbg !251, !tbaa !86
  %vfn20 = getelementptr inbounds nuw i8, ptr %vtable19, i32 8, !dbg !251
  %10 = load ptr, ptr %vfn20, align 4, !dbg !251
  %call21 = call noundef ptr %10(ptr noundef nonnull align 4 dereferenceable(8) %9) #11, !dbg !251
  %offset = getelementptr inbounds nuw i8, ptr %9, i32 4, !dbg !252
  %11 = load i32, ptr %offset, align 4, !dbg !252, !tbaa !90
  invoke void @_Z11print_errorPKci(ptr noundef %call21, i32 noundef %11)
          to label %invoke.cont23 unwind label %lpad22, !dbg !253

invoke.cont23:                                    ; preds = %catch16
  %inc24 = add nsw i32 %failures.052, 1, !dbg !254
  call void @__cxa_end_catch(), !dbg !255
  br label %for.inc, !dbg !255

for.inc:                                          ; preds = %invoke.cont5, %invoke.cont12, %invoke.cont23
  %failures.1 = phi i32 [ %failures.052, %invoke.cont5 ], [ %inc24, %invoke.cont23 ], [ %inc, %invoke.cont12 ], !dbg !256
  %inc28 = add nuw nsw i32 %index.051, 1, !dbg !257
  %exitcond.not = icmp eq i32 %inc28, %count, !dbg !258
  br i1 %exitcond.not, label %for.cond.cleanup, label %invoke.cont, !dbg !259, !llvm.loop !260

catch.fallthrough:                                ; preds = %ehcleanup
  %12 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9MathError) #11, !dbg !248
  %matches9 = icmp eq i32 %ehselector.slot.1, %12, !dbg !248
  br i1 %matches9, label %catch, label %ehcleanup29, !dbg !248

catch:                                            ; preds = %catch.fallthrough
  %13 = call ptr @__cxa_begin_catch(ptr %exn.slot.1) #11, !dbg !248
  %vtable = load ptr, ptr %13, align 4, !dbg !263, !tbaa !86
  %vfn = getelementptr inbounds nuw i8, ptr %vtable, i32 8, !dbg !263
  %14 = load ptr, ptr %vfn, align 4, !dbg !263
  %call10 = call noundef ptr %14(ptr noundef nonnull align 4 dereferenceable(4) %13) #11, !dbg !263
  invoke void @_Z11print_errorPKci(ptr noundef %call10, i32 noundef 0)
          to label %invoke.cont12 unwind label %lpad11, !dbg !264

invoke.cont12:                                    ; preds = %catch
  %inc = add nsw i32 %failures.052, 1, !dbg !265
  call void @__cxa_end_catch(), !dbg !250
  br label %for.inc, !dbg !250

lpad11:                                           ; preds = %catch
  %15 = landingpad { ptr, i32 }
          cleanup, !dbg !249
  invoke void @__cxa_end_catch()
          to label %ehcleanup29 unwind label %terminate.lpad, !dbg !250

lpad22:                                           ; preds = %catch16
  %16 = landingpad { ptr, i32 }
          cleanup, !dbg !249
  invoke void @__cxa_end_catch()
          to label %ehcleanup29 unwind label %terminate.lpad, !dbg !255

ehcleanup29:                                      ; preds = %catch.fallthrough, %lpad22, %lpad11
  %lpad.val33.merged = phi { ptr, i32 } [ %15, %lpad11 ], [ %16, %lpad22 ], [ %.pn, %catch.fallthrough ], !dbg !249
  resume { ptr, i32 } %lpad.val33.merged, !dbg !249

terminate.lpad:                                   ; preds = %lpad22, %lpad11
  %17 = landingpad { ptr, i32 }
          catch ptr null, !dbg !250
  %18 = extractvalue { ptr, i32 } %17, 0, !dbg !250
  call void @__clang_call_terminate(ptr %18) #13, !dbg !250
  unreachable, !dbg !250
}

declare !dbg !266 void @_Z5printRK6Number(ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #2

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare !dbg !267 void @_Z11print_errorPKci(ptr noundef, i32 noundef) local_unnamed_addr #2

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #11
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN11SyntaxErrorD1Ev(ptr noundef nonnull returned align 4 dereferenceable(8) %this) unnamed_addr #4 align 2 !dbg !268 {
entry:
  ret ptr %this, !dbg !269
}

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr void @_ZN11SyntaxErrorD0Ev(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #4 align 2 !dbg !270 {
entry:
  tail call void @_ZdlPv(ptr noundef nonnull %this) #14, !dbg !271
  ret void, !dbg !272
}

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZNK11SyntaxError4whatEv(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #9 align 2 !dbg !273 {
entry:
  ret ptr @.str, !dbg !274
}

; Function Attrs: nobuiltin nounwind
declare !dbg !275 void @_ZdlPv(ptr noundef) local_unnamed_addr #10

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr void @_ZN14DivisionByZeroD0Ev(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #4 align 2 !dbg !276 {
entry:
  tail call void @_ZdlPv(ptr noundef nonnull %this) #14, !dbg !277
  ret void, !dbg !278
}

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZNK14DivisionByZero4whatEv(ptr noundef nonnull align 4 dereferenceable(4) %this) unnamed_addr #9 align 2 !dbg !279 {
entry:
  ret ptr @.str.1, !dbg !280
}

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { inlinehint mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { cold noreturn }
attributes #6 = { nofree nosync nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #10 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #11 = { nounwind }
attributes #12 = { noreturn }
attributes #13 = { noreturn nounwind }
attributes #14 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "calculator.cpp", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 1, !"min_enum_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 4}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
!12 = distinct !DISubprogram(name: "operand", scope: !1, file: !1, line: 65, type: !13, scopeLine: 65, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !{!16, !17, i64 0}
!16 = !{!"_ZTS10Calculator", !17, i64 0, !9, i64 4}
!17 = !{!"p1 omnipotent char", !18, i64 0}
!18 = !{!"any pointer", !10, i64 0}
!19 = !{!16, !9, i64 4}
!20 = !DILocation(line: 50, column: 12, scope: !21, inlinedAt: !22)
!21 = distinct !DISubprogram(name: "peek", scope: !1, file: !1, line: 49, type: !13, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!22 = distinct !DILocation(line: 66, column: 16, scope: !12)
!23 = !{!10, !10, i64 0}
!24 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !22, atomGroup: 16, atomRank: 1)
!25 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !22, atomGroup: 17, atomRank: 1)
!26 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !22, atomGroup: 3, atomRank: 2)
!27 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !22, atomGroup: 3, atomRank: 1)
!28 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !22, atomGroup: 1, atomRank: 1)
!29 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !22, atomGroup: 2, atomRank: 1)
!30 = distinct !{!30, !31, !32, !33}
!31 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !22)
!32 = !DILocation(line: 50, column: 33, scope: !21, inlinedAt: !22)
!33 = !{!"llvm.loop.mustprogress"}
!34 = !DILocation(line: 58, column: 48, scope: !35, inlinedAt: !36, atomGroup: 2, atomRank: 1)
!35 = distinct !DISubprogram(name: "is_digit", scope: !1, file: !1, line: 58, type: !13, scopeLine: 58, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!36 = distinct !DILocation(line: 67, column: 7, scope: !12)
!37 = !DILocation(line: 67, column: 7, scope: !12, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 68, column: 12, scope: !12)
!39 = !DILocation(line: 69, column: 21, scope: !12)
!40 = !DILocation(line: 69, column: 27, scope: !12)
!41 = !DILocation(line: 58, column: 48, scope: !35, inlinedAt: !42, atomGroup: 18, atomRank: 1)
!42 = distinct !DILocation(line: 69, column: 12, scope: !12)
!43 = !DILocation(line: 69, column: 5, scope: !12, atomGroup: 19, atomRank: 1)
!44 = !DILocation(line: 69, column: 42, scope: !12)
!45 = !DILocation(line: 69, column: 50, scope: !12)
!46 = !DILocation(line: 69, column: 48, scope: !12)
!47 = !DILocation(line: 69, column: 63, scope: !12)
!48 = !DILocation(line: 69, column: 70, scope: !12)
!49 = !DILocation(line: 69, column: 79, scope: !12)
!50 = !DILocation(line: 69, column: 79, scope: !12, atomGroup: 5, atomRank: 2)
!51 = !DILocation(line: 69, column: 79, scope: !12, atomGroup: 5, atomRank: 1)
!52 = !DILocation(line: 69, column: 83, scope: !12)
!53 = !DILocation(line: 69, column: 61, scope: !12)
!54 = !DILocation(line: 69, column: 40, scope: !12)
!55 = !DILocation(line: 69, column: 34, scope: !12)
!56 = !DILocation(line: 58, column: 48, scope: !35, inlinedAt: !42, atomGroup: 2, atomRank: 1)
!57 = !DILocation(line: 69, column: 5, scope: !12, atomGroup: 4, atomRank: 1)
!58 = distinct !{!58, !59, !60, !33}
!59 = !DILocation(line: 69, column: 5, scope: !12)
!60 = !DILocation(line: 69, column: 88, scope: !12)
!61 = !DILocation(line: 81, column: 1, scope: !12)
!62 = !DILocation(line: 71, column: 3, scope: !12)
!63 = !DILocation(line: 72, column: 20, scope: !12, atomGroup: 7, atomRank: 1)
!64 = !DILocation(line: 72, column: 62, scope: !12, atomGroup: 10, atomRank: 2)
!65 = !DILocation(line: 72, column: 62, scope: !12, atomGroup: 10, atomRank: 1)
!66 = !DILocation(line: 72, column: 53, scope: !12)
!67 = !DILocation(line: 72, column: 44, scope: !12)
!68 = !DILocation(line: 72, column: 37, scope: !12, atomGroup: 9, atomRank: 1)
!69 = !DILocation(line: 73, column: 13, scope: !12, atomGroup: 11, atomRank: 1)
!70 = !DILocation(line: 74, column: 5, scope: !12, atomGroup: 12, atomRank: 2)
!71 = !DILocation(line: 74, column: 5, scope: !12, atomGroup: 12, atomRank: 1)
!72 = !DILocation(line: 75, column: 12, scope: !12)
!73 = !DILocation(line: 75, column: 24, scope: !12)
!74 = !DILocation(line: 75, column: 22, scope: !12)
!75 = !DILocation(line: 75, column: 5, scope: !12)
!76 = !DILocation(line: 75, column: 5, scope: !12, atomGroup: 13, atomRank: 1)
!77 = !DILocation(line: 43, column: 26, scope: !78, inlinedAt: !79)
!78 = distinct !DISubprogram(name: "expect", scope: !1, file: !1, line: 42, type: !13, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!79 = distinct !DILocation(line: 77, column: 3, scope: !12)
!80 = !DILocation(line: 43, column: 44, scope: !78, inlinedAt: !79)
!81 = !DILocation(line: 9, column: 51, scope: !82, inlinedAt: !83)
!82 = distinct !DISubprogram(name: "SyntaxError", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!83 = distinct !DILocation(line: 9, column: 51, scope: !84, inlinedAt: !85)
!84 = distinct !DISubprogram(name: "SyntaxError", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!85 = distinct !DILocation(line: 43, column: 32, scope: !78, inlinedAt: !79)
!86 = !{!87, !87, i64 0}
!87 = !{!"vtable pointer", !11, i64 0}
!88 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !83)
!89 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !83, atomGroup: 1, atomRank: 1)
!90 = !{!91, !9, i64 4}
!91 = !{!"_ZTS11SyntaxError", !92, i64 0, !9, i64 4}
!92 = !{!"_ZTS5Error"}
!93 = !DILocation(line: 44, column: 5, scope: !78, inlinedAt: !79, atomGroup: 2, atomRank: 2)
!94 = !DILocation(line: 44, column: 5, scope: !78, inlinedAt: !79, atomGroup: 2, atomRank: 1)
!95 = !DILocation(line: 78, column: 18, scope: !12)
!96 = !DILocation(line: 50, column: 12, scope: !21, inlinedAt: !97)
!97 = distinct !DILocation(line: 43, column: 9, scope: !78, inlinedAt: !98)
!98 = distinct !DILocation(line: 79, column: 3, scope: !12)
!99 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !97, atomGroup: 16, atomRank: 1)
!100 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !97, atomGroup: 17, atomRank: 1)
!101 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !97, atomGroup: 3, atomRank: 2)
!102 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !97, atomGroup: 3, atomRank: 1)
!103 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !97, atomGroup: 1, atomRank: 1)
!104 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !97, atomGroup: 2, atomRank: 1)
!105 = distinct !{!105, !106, !107, !33}
!106 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !97)
!107 = !DILocation(line: 50, column: 33, scope: !21, inlinedAt: !97)
!108 = !DILocation(line: 43, column: 16, scope: !78, inlinedAt: !98, atomGroup: 1, atomRank: 2)
!109 = !DILocation(line: 43, column: 16, scope: !78, inlinedAt: !98, atomGroup: 1, atomRank: 1)
!110 = !DILocation(line: 43, column: 26, scope: !78, inlinedAt: !98)
!111 = !DILocation(line: 43, column: 44, scope: !78, inlinedAt: !98)
!112 = !DILocation(line: 9, column: 51, scope: !82, inlinedAt: !113)
!113 = distinct !DILocation(line: 9, column: 51, scope: !84, inlinedAt: !114)
!114 = distinct !DILocation(line: 43, column: 32, scope: !78, inlinedAt: !98)
!115 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !113)
!116 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !113, atomGroup: 1, atomRank: 1)
!117 = !DILocation(line: 44, column: 5, scope: !78, inlinedAt: !98, atomGroup: 2, atomRank: 2)
!118 = !DILocation(line: 44, column: 5, scope: !78, inlinedAt: !98, atomGroup: 2, atomRank: 1)
!119 = !DILocation(line: 45, column: 3, scope: !78, inlinedAt: !98, atomGroup: 3, atomRank: 1)
!120 = !DILocation(line: 81, column: 1, scope: !12, atomGroup: 15, atomRank: 1)
!121 = !DISubprogram(name: "Number", scope: !1, file: !1, line: 19, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!122 = !DISubprogram(name: "operator+", scope: !1, file: !1, line: 30, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!123 = !DISubprogram(name: "operator*", scope: !1, file: !1, line: 32, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!124 = !DISubprogram(name: "operator=", scope: !1, file: !1, line: 21, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!125 = !DISubprogram(name: "~Number", scope: !1, file: !1, line: 22, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = !DISubprogram(name: "variable", scope: !1, file: !1, line: 34, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!127 = !DISubprogram(name: "operator-", scope: !1, file: !1, line: 31, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!128 = distinct !DISubprogram(name: "expression", scope: !1, file: !1, line: 83, type: !13, scopeLine: 83, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!129 = !DILocation(line: 84, column: 17, scope: !128)
!130 = !DILocation(line: 50, column: 12, scope: !21, inlinedAt: !131)
!131 = distinct !DILocation(line: 85, column: 21, scope: !128)
!132 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !131, atomGroup: 16, atomRank: 1)
!133 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !131, atomGroup: 17, atomRank: 1)
!134 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !131, atomGroup: 3, atomRank: 2)
!135 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !131, atomGroup: 3, atomRank: 1)
!136 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !131, atomGroup: 1, atomRank: 1)
!137 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !131, atomGroup: 2, atomRank: 1)
!138 = distinct !{!138, !139, !140, !33}
!139 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !131)
!140 = !DILocation(line: 50, column: 33, scope: !21, inlinedAt: !131)
!141 = !DILocation(line: 85, column: 3, scope: !128)
!142 = !DILocation(line: 85, scope: !128, atomGroup: 1, atomRank: 1)
!143 = !DILocation(line: 61, column: 20, scope: !144, inlinedAt: !145, atomGroup: 1, atomRank: 1)
!144 = distinct !DISubprogram(name: "precedence", scope: !1, file: !1, line: 60, type: !13, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!145 = distinct !DILocation(line: 85, column: 29, scope: !128)
!146 = !DILocation(line: 62, column: 16, scope: !144, inlinedAt: !145, atomGroup: 5, atomRank: 2)
!147 = !DILocation(line: 62, column: 23, scope: !144, inlinedAt: !145, atomGroup: 5, atomRank: 1)
!148 = !DILocation(line: 62, column: 10, scope: !144, inlinedAt: !145, atomGroup: 4, atomRank: 2)
!149 = !DILocation(line: 62, column: 3, scope: !144, inlinedAt: !145, atomGroup: 4, atomRank: 1)
!150 = !DILocation(line: 0, scope: !144, inlinedAt: !145)
!151 = !DILocation(line: 85, column: 47, scope: !128, atomGroup: 2, atomRank: 1)
!152 = !DILocation(line: 85, column: 3, scope: !128, atomGroup: 3, atomRank: 1)
!153 = !DILocation(line: 86, column: 5, scope: !128, atomGroup: 4, atomRank: 2)
!154 = !DILocation(line: 86, column: 5, scope: !128, atomGroup: 4, atomRank: 1)
!155 = !DILocation(line: 87, column: 5, scope: !128)
!156 = !DILocation(line: 61, column: 20, scope: !144, inlinedAt: !157, atomGroup: 1, atomRank: 1)
!157 = distinct !DILocation(line: 87, column: 31, scope: !128)
!158 = !DILocation(line: 62, column: 16, scope: !144, inlinedAt: !157, atomGroup: 5, atomRank: 2)
!159 = !DILocation(line: 62, column: 23, scope: !144, inlinedAt: !157, atomGroup: 5, atomRank: 1)
!160 = !DILocation(line: 87, column: 49, scope: !128)
!161 = !DILocation(line: 62, column: 3, scope: !144, inlinedAt: !157, atomGroup: 4, atomRank: 1)
!162 = !DILocation(line: 0, scope: !144, inlinedAt: !157)
!163 = !DILocation(line: 87, column: 20, scope: !128)
!164 = !DILocation(line: 88, column: 5, scope: !128, atomGroup: 5, atomRank: 1)
!165 = !DILocation(line: 98, column: 1, scope: !128)
!166 = !DILocation(line: 89, column: 22, scope: !128)
!167 = !DILocation(line: 89, column: 27, scope: !128)
!168 = !DILocation(line: 89, column: 20, scope: !128)
!169 = !DILocation(line: 89, column: 15, scope: !128)
!170 = !DILocation(line: 89, column: 36, scope: !128, atomGroup: 6, atomRank: 1)
!171 = !DILocation(line: 90, column: 22, scope: !128)
!172 = !DILocation(line: 90, column: 27, scope: !128)
!173 = !DILocation(line: 90, column: 20, scope: !128)
!174 = !DILocation(line: 90, column: 15, scope: !128)
!175 = !DILocation(line: 90, column: 36, scope: !128, atomGroup: 7, atomRank: 1)
!176 = !DILocation(line: 91, column: 22, scope: !128)
!177 = !DILocation(line: 91, column: 27, scope: !128)
!178 = !DILocation(line: 91, column: 20, scope: !128)
!179 = !DILocation(line: 91, column: 15, scope: !128)
!180 = !DILocation(line: 91, column: 36, scope: !128, atomGroup: 8, atomRank: 1)
!181 = !DILocation(line: 93, column: 17, scope: !128, atomGroup: 9, atomRank: 2)
!182 = !DILocation(line: 93, column: 17, scope: !128, atomGroup: 9, atomRank: 1)
!183 = !DILocation(line: 93, column: 28, scope: !128)
!184 = !DILocation(line: 13, column: 8, scope: !185, inlinedAt: !186)
!185 = distinct !DISubprogram(name: "DivisionByZero", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!186 = distinct !DILocation(line: 13, column: 8, scope: !187, inlinedAt: !188)
!187 = distinct !DISubprogram(name: "DivisionByZero", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!188 = distinct !DILocation(line: 93, column: 34, scope: !128)
!189 = !DILocation(line: 94, column: 14, scope: !128)
!190 = !DILocation(line: 94, column: 19, scope: !128)
!191 = !DILocation(line: 94, column: 12, scope: !128)
!192 = !DILocation(line: 94, column: 7, scope: !128)
!193 = !DILocation(line: 95, column: 5, scope: !128)
!194 = !DILocation(line: 96, column: 3, scope: !128)
!195 = !DILocation(line: 50, column: 12, scope: !21, inlinedAt: !196)
!196 = distinct !DILocation(line: 85, column: 67, scope: !128)
!197 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !196, atomGroup: 16, atomRank: 1)
!198 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !196, atomGroup: 17, atomRank: 1)
!199 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !196, atomGroup: 3, atomRank: 2)
!200 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !196, atomGroup: 3, atomRank: 1)
!201 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !196, atomGroup: 1, atomRank: 1)
!202 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !196, atomGroup: 2, atomRank: 1)
!203 = distinct !{!203, !204, !205, !33}
!204 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !196)
!205 = !DILocation(line: 50, column: 33, scope: !21, inlinedAt: !196)
!206 = distinct !{!206, !141, !194, !33}
!207 = !DILocation(line: 98, column: 1, scope: !128, atomGroup: 13, atomRank: 1)
!208 = !DISubprogram(name: "is_zero", scope: !1, file: !1, line: 23, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!209 = distinct !DISubprogram(name: "~DivisionByZero", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!210 = !DILocation(line: 13, column: 8, scope: !209, atomGroup: 1, atomRank: 1)
!211 = !DISubprogram(name: "operator/", scope: !1, file: !1, line: 33, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!212 = distinct !DISubprogram(name: "evaluate_lines", scope: !1, file: !1, line: 101, type: !13, scopeLine: 101, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!213 = !DILocation(line: 103, column: 29, scope: !212, atomGroup: 20, atomRank: 1)
!214 = !DILocation(line: 103, column: 3, scope: !212, atomGroup: 21, atomRank: 1)
!215 = !DILocation(line: 102, column: 7, scope: !212, atomGroup: 1, atomRank: 1)
!216 = !DILocation(line: 117, column: 3, scope: !212, atomGroup: 10, atomRank: 1)
!217 = !DILocation(line: 105, column: 7, scope: !212)
!218 = !DILocation(line: 105, column: 29, scope: !212)
!219 = !{!17, !17, i64 0}
!220 = !DILocation(line: 40, column: 43, scope: !221, inlinedAt: !222, atomGroup: 1, atomRank: 1)
!221 = distinct !DISubprogram(name: "Calculator", scope: !1, file: !1, line: 40, type: !13, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!222 = distinct !DILocation(line: 40, column: 55, scope: !223, inlinedAt: !224)
!223 = distinct !DISubprogram(name: "Calculator", scope: !1, file: !1, line: 40, type: !13, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!224 = distinct !DILocation(line: 105, column: 18, scope: !212)
!225 = !DILocation(line: 55, column: 7, scope: !221, inlinedAt: !222, atomGroup: 2, atomRank: 1)
!226 = !DILocation(line: 106, column: 7, scope: !212)
!227 = !DILocation(line: 106, column: 33, scope: !212)
!228 = !DILocation(line: 50, column: 12, scope: !21, inlinedAt: !229)
!229 = distinct !DILocation(line: 43, column: 9, scope: !78, inlinedAt: !230)
!230 = distinct !DILocation(line: 107, column: 18, scope: !212)
!231 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !229, atomGroup: 16, atomRank: 1)
!232 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !229, atomGroup: 17, atomRank: 1)
!233 = !DILocation(line: 50, column: 31, scope: !21, inlinedAt: !229, atomGroup: 3, atomRank: 2)
!234 = !DILocation(line: 50, column: 23, scope: !21, inlinedAt: !229, atomGroup: 1, atomRank: 1)
!235 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !229, atomGroup: 2, atomRank: 1)
!236 = distinct !{!236, !237, !238, !33}
!237 = !DILocation(line: 50, column: 5, scope: !21, inlinedAt: !229)
!238 = !DILocation(line: 50, column: 33, scope: !21, inlinedAt: !229)
!239 = !DILocation(line: 43, column: 16, scope: !78, inlinedAt: !230, atomGroup: 1, atomRank: 2)
!240 = !DILocation(line: 43, column: 16, scope: !78, inlinedAt: !230, atomGroup: 1, atomRank: 1)
!241 = !DILocation(line: 43, column: 26, scope: !78, inlinedAt: !230)
!242 = !DILocation(line: 9, column: 51, scope: !82, inlinedAt: !243)
!243 = distinct !DILocation(line: 9, column: 51, scope: !84, inlinedAt: !244)
!244 = distinct !DILocation(line: 43, column: 32, scope: !78, inlinedAt: !230)
!245 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !243)
!246 = !DILocation(line: 9, column: 37, scope: !82, inlinedAt: !243, atomGroup: 1, atomRank: 1)
!247 = !DILocation(line: 108, column: 7, scope: !212)
!248 = !DILocation(line: 109, column: 5, scope: !212)
!249 = !DILocation(line: 118, column: 1, scope: !212)
!250 = !DILocation(line: 115, column: 5, scope: !212)
!251 = !DILocation(line: 110, column: 25, scope: !212)
!252 = !DILocation(line: 110, column: 39, scope: !212)
!253 = !DILocation(line: 110, column: 7, scope: !212)
!254 = !DILocation(line: 111, column: 7, scope: !212, atomGroup: 6, atomRank: 2)
!255 = !DILocation(line: 112, column: 5, scope: !212)
!256 = !DILocation(line: 0, scope: !212)
!257 = !DILocation(line: 103, column: 38, scope: !212, atomGroup: 7, atomRank: 2)
!258 = !DILocation(line: 103, column: 29, scope: !212, atomGroup: 3, atomRank: 1)
!259 = !DILocation(line: 103, column: 3, scope: !212, atomGroup: 4, atomRank: 1)
!260 = distinct !{!260, !261, !262, !33}
!261 = !DILocation(line: 103, column: 3, scope: !212)
!262 = !DILocation(line: 116, column: 3, scope: !212)
!263 = !DILocation(line: 113, column: 25, scope: !212)
!264 = !DILocation(line: 113, column: 7, scope: !212)
!265 = !DILocation(line: 114, column: 7, scope: !212, atomGroup: 5, atomRank: 2)
!266 = !DISubprogram(name: "print", scope: !1, file: !1, line: 35, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!267 = !DISubprogram(name: "print_error", scope: !1, file: !1, line: 36, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!268 = distinct !DISubprogram(name: "~SyntaxError", scope: !1, file: !1, line: 7, type: !13, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!269 = !DILocation(line: 7, column: 8, scope: !268, atomGroup: 1, atomRank: 1)
!270 = distinct !DISubprogram(name: "~SyntaxError", scope: !1, file: !1, line: 7, type: !13, scopeLine: 7, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!271 = !DILocation(line: 7, column: 8, scope: !270)
!272 = !DILocation(line: 7, column: 8, scope: !270, atomGroup: 1, atomRank: 1)
!273 = distinct !DISubprogram(name: "what", scope: !1, file: !1, line: 10, type: !13, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!274 = !DILocation(line: 10, column: 48, scope: !273, atomGroup: 1, atomRank: 1)
!275 = !DISubprogram(name: "operator delete", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!276 = distinct !DISubprogram(name: "~DivisionByZero", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!277 = !DILocation(line: 13, column: 8, scope: !276)
!278 = !DILocation(line: 13, column: 8, scope: !276, atomGroup: 1, atomRank: 1)
!279 = distinct !DISubprogram(name: "what", scope: !1, file: !1, line: 14, type: !13, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!280 = !DILocation(line: 14, column: 48, scope: !279, atomGroup: 1, atomRank: 1)
