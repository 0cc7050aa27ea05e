; description: A database transfer: rollback in a destructor, retry, and a try in a handler
; study: sjlj
; source: transaction.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
source_filename = "transaction.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.Transaction = type <{ ptr, i8, [3 x i8] }>
%class.Statement = type { ptr }

@_ZTI8Deadlock = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS8Deadlock, ptr @_ZTI13DatabaseError }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8Deadlock = linkonce_odr constant [10 x i8] c"8Deadlock\00", align 1
@_ZTI13DatabaseError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS13DatabaseError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS13DatabaseError = linkonce_odr constant [16 x i8] c"13DatabaseError\00", align 1
@_ZTI19ConstraintViolation = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS19ConstraintViolation, ptr @_ZTI13DatabaseError }, align 4
@_ZTS19ConstraintViolation = linkonce_odr constant [22 x i8] c"19ConstraintViolation\00", align 1
@.str = private unnamed_addr constant [42 x i8] c"SELECT balance FROM accounts WHERE id = ?\00", align 1
@_ZTI15TransferRefused = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS15TransferRefused }, align 4
@_ZTS15TransferRefused = linkonce_odr constant [18 x i8] c"15TransferRefused\00", align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"UPDATE accounts SET balance = balance + ? WHERE id = ?\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"refused\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"BEGIN\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"COMMIT\00", align 1
@.str.5 = private unnamed_addr constant [9 x i8] c"ROLLBACK\00", align 1

; Function Attrs: mustprogress ssp
define noundef range(i32 1, 0) i32 @_Z8transferR10Connectioniii(ptr noundef nonnull align 1 dereferenceable(1) %connection, i32 noundef %from, i32 noundef %to, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !12 {
entry:
  %transaction = alloca %class.Transaction, align 4
  %balance = alloca %class.Statement, align 4
  %adjust = alloca %class.Statement, align 4
  %committed_.i.i = getelementptr inbounds nuw i8, ptr %transaction, i32 4
  %sub = sub nsw i32 0, %amount
  br label %for.cond, !dbg !15

for.cond:                                         ; preds = %invoke.cont56, %entry
  %attempt.0 = phi i32 [ 1, %entry ], [ %inc, %invoke.cont56 ], !dbg !16
  %pause.0 = phi i32 [ 10, %entry ], [ %mul, %invoke.cont56 ], !dbg !17
  call void @llvm.lifetime.start.p0(ptr nonnull %transaction) #9, !dbg !18
  store ptr %connection, ptr %transaction, align 4, !dbg !19, !tbaa !24
  store i8 0, ptr %committed_.i.i, align 4, !dbg !27, !tbaa !28
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.3)
          to label %invoke.cont unwind label %lpad, !dbg !31

invoke.cont:                                      ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %balance) #9, !dbg !32
  %call3 = invoke noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 4 dereferenceable(4) %balance, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str)
          to label %invoke.cont2 unwind label %lpad1, !dbg !33

invoke.cont2:                                     ; preds = %invoke.cont
  %call6 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %balance, i32 noundef %from)
          to label %invoke.cont5 unwind label %lpad4, !dbg !34

invoke.cont5:                                     ; preds = %invoke.cont2
  %call8 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call6)
          to label %invoke.cont7 unwind label %lpad4, !dbg !35

invoke.cont7:                                     ; preds = %invoke.cont5
  %cmp = icmp slt i32 %call8, %amount, !dbg !36
  br i1 %cmp, label %if.then, label %if.end, !dbg !37

if.then:                                          ; preds = %invoke.cont7
  %exception = call ptr @__cxa_allocate_exception(i32 8) #9, !dbg !38
  store i32 %from, ptr %exception, align 8, !dbg !39, !tbaa !40
  %reason = getelementptr inbounds nuw i8, ptr %exception, i32 4, !dbg !39
  store i32 0, ptr %reason, align 4, !dbg !39, !tbaa !42
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable.loopexit.unreachable unwind label %lpad4, !dbg !38

lpad:                                             ; preds = %for.cond
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !43
  br label %ehcleanup35, !dbg !43

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !43
  br label %ehcleanup31, !dbg !43

lpad4:                                            ; preds = %if.then, %invoke.cont5, %invoke.cont2
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !43
  br label %ehcleanup29, !dbg !43

if.end:                                           ; preds = %invoke.cont7
  call void @llvm.lifetime.start.p0(ptr nonnull %adjust) #9, !dbg !44
  %call11 = invoke noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 4 dereferenceable(4) %adjust, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.1)
          to label %invoke.cont10 unwind label %lpad9, !dbg !45

invoke.cont10:                                    ; preds = %if.end
  %call14 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %sub)
          to label %invoke.cont13 unwind label %lpad12, !dbg !46

invoke.cont13:                                    ; preds = %invoke.cont10
  %call16 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %call14, i32 noundef %from)
          to label %invoke.cont15 unwind label %lpad12, !dbg !47

invoke.cont15:                                    ; preds = %invoke.cont13
  %call18 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call16)
          to label %invoke.cont17 unwind label %lpad12, !dbg !48

invoke.cont17:                                    ; preds = %invoke.cont15
  %call20 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %amount)
          to label %invoke.cont19 unwind label %lpad12, !dbg !49

invoke.cont19:                                    ; preds = %invoke.cont17
  %call22 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %call20, i32 noundef %to)
          to label %invoke.cont21 unwind label %lpad12, !dbg !50

invoke.cont21:                                    ; preds = %invoke.cont19
  %call24 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call22)
          to label %invoke.cont23 unwind label %lpad12, !dbg !51

invoke.cont23:                                    ; preds = %invoke.cont21
  %3 = load ptr, ptr %transaction, align 4, !dbg !52, !tbaa !55, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %3, ptr noundef nonnull @.str.4)
          to label %invoke.cont25 unwind label %lpad12, !dbg !56

invoke.cont25:                                    ; preds = %invoke.cont23
  store i8 1, ptr %committed_.i.i, align 4, !dbg !57, !tbaa !28
  %call26 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #9, !dbg !58
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9, !dbg !58
  %call28 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %balance) #9, !dbg !58
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9, !dbg !58
  %4 = load i8, ptr %committed_.i.i, align 4, !dbg !59, !tbaa !28, !range !64, !noundef !14
  %loadedv.i.i = trunc nuw i8 %4 to i1, !dbg !65
  br i1 %loadedv.i.i, label %_ZN11TransactionD1Ev.exit, label %if.end.i.i, !dbg !66

if.end.i.i:                                       ; preds = %invoke.cont25
  %5 = load ptr, ptr %transaction, align 4, !dbg !67, !tbaa !55, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %5, ptr noundef nonnull @.str.5)
          to label %_ZN11TransactionD1Ev.exit unwind label %lpad.i.i, !dbg !68

lpad.i.i:                                         ; preds = %if.end.i.i
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null, !dbg !69
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !69
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !69
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9, !dbg !70
  %matches.i.i = icmp eq i32 %8, %9, !dbg !70
  br i1 %matches.i.i, label %catch.i.i, label %terminate.handler.i.i, !dbg !70

catch.i.i:                                        ; preds = %lpad.i.i
  %10 = call ptr @__cxa_begin_catch(ptr %7) #9, !dbg !70
  invoke void @__cxa_end_catch()
          to label %_ZN11TransactionD1Ev.exit unwind label %terminate.lpad.i.i, !dbg !71

terminate.lpad.i.i:                               ; preds = %catch.i.i
  %11 = landingpad { ptr, i32 }
          catch ptr null, !dbg !71
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !71
  call void @__clang_call_terminate(ptr %12) #11, !dbg !71
  unreachable, !dbg !71

terminate.handler.i.i:                            ; preds = %lpad.i.i
  call void @__clang_call_terminate(ptr %7) #11, !dbg !70
  unreachable, !dbg !70

_ZN11TransactionD1Ev.exit:                        ; preds = %invoke.cont25, %if.end.i.i, %catch.i.i
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9, !dbg !58
  ret i32 %attempt.0, !dbg !72

lpad9:                                            ; preds = %if.end
  %13 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !43
  br label %ehcleanup, !dbg !43

lpad12:                                           ; preds = %invoke.cont23, %invoke.cont21, %invoke.cont19, %invoke.cont17, %invoke.cont15, %invoke.cont13, %invoke.cont10
  %14 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !43
  %call27 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #9, !dbg !58
  br label %ehcleanup, !dbg !58

ehcleanup:                                        ; preds = %lpad12, %lpad9
  %.pn = phi { ptr, i32 } [ %14, %lpad12 ], [ %13, %lpad9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9, !dbg !58
  br label %ehcleanup29, !dbg !58

ehcleanup29:                                      ; preds = %ehcleanup, %lpad4
  %.pn81 = phi { ptr, i32 } [ %2, %lpad4 ], [ %.pn, %ehcleanup ]
  %call30 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %balance) #9, !dbg !58
  br label %ehcleanup31, !dbg !58

ehcleanup31:                                      ; preds = %ehcleanup29, %lpad1
  %.pn81.pn = phi { ptr, i32 } [ %.pn81, %ehcleanup29 ], [ %1, %lpad1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9, !dbg !58
  %call34 = call noundef ptr @_ZN11TransactionD1Ev(ptr noundef nonnull align 4 dereferenceable(5) %transaction) #9, !dbg !58
  br label %ehcleanup35, !dbg !58

ehcleanup35:                                      ; preds = %ehcleanup31, %lpad
  %.pn81.pn.pn = phi { ptr, i32 } [ %.pn81.pn, %ehcleanup31 ], [ %0, %lpad ]
  %ehselector.slot.3 = extractvalue { ptr, i32 } %.pn81.pn.pn, 1, !dbg !43
  %exn.slot.3 = extractvalue { ptr, i32 } %.pn81.pn.pn, 0, !dbg !43
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9, !dbg !58
  %15 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI8Deadlock) #9, !dbg !58
  %matches = icmp eq i32 %ehselector.slot.3, %15, !dbg !58
  br i1 %matches, label %catch50, label %catch.fallthrough, !dbg !58

catch50:                                          ; preds = %ehcleanup35
  %16 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9, !dbg !73
  %cmp52 = icmp eq i32 %attempt.0, 5, !dbg !74
  br i1 %cmp52, label %if.then53, label %if.end55, !dbg !75

if.then53:                                        ; preds = %catch50
  invoke void @__cxa_rethrow() #10
          to label %unreachable unwind label %lpad54.loopexit.split-lp, !dbg !76

catch.fallthrough:                                ; preds = %ehcleanup35
  %17 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI19ConstraintViolation) #9, !dbg !58
  %matches36 = icmp eq i32 %ehselector.slot.3, %17, !dbg !58
  br i1 %matches36, label %catch, label %ehcleanup61, !dbg !58

catch:                                            ; preds = %catch.fallthrough
  %18 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9, !dbg !58
  %19 = load i32, ptr %18, align 4, !dbg !77, !tbaa !78
  invoke void @_Z5auditPKcii(ptr noundef nonnull @.str.2, i32 noundef %to, i32 noundef %19)
          to label %try.cont unwind label %lpad37, !dbg !80

lpad37:                                           ; preds = %catch
  %20 = landingpad { ptr, i32 }
          catch ptr null, !dbg !43
  %21 = extractvalue { ptr, i32 } %20, 0, !dbg !43
  %22 = call ptr @__cxa_begin_catch(ptr %21) #9, !dbg !81
  invoke void @__cxa_end_catch()
          to label %try.cont unwind label %lpad41, !dbg !82

try.cont:                                         ; preds = %lpad37, %catch
  %exception43 = call ptr @__cxa_allocate_exception(i32 8) #9, !dbg !83
  store i32 %to, ptr %exception43, align 8, !dbg !84, !tbaa !40
  %reason45 = getelementptr inbounds nuw i8, ptr %exception43, i32 4, !dbg !84
  %23 = load i32, ptr %18, align 4, !dbg !85, !tbaa !78
  store i32 %23, ptr %reason45, align 4, !dbg !84, !tbaa !42
  invoke void @__cxa_throw(ptr nonnull %exception43, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable unwind label %lpad41, !dbg !83

lpad41:                                           ; preds = %try.cont, %lpad37
  %24 = landingpad { ptr, i32 }
          cleanup, !dbg !43
  invoke void @__cxa_end_catch()
          to label %ehcleanup61 unwind label %terminate.lpad, !dbg !73

lpad54.loopexit:                                  ; preds = %if.end55
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup, !dbg !43
  br label %lpad54, !dbg !43

lpad54.loopexit.split-lp:                         ; preds = %if.then53
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup, !dbg !43
  br label %lpad54, !dbg !43

lpad54:                                           ; preds = %lpad54.loopexit.split-lp, %lpad54.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %lpad54.loopexit ], [ %lpad.loopexit.split-lp, %lpad54.loopexit.split-lp ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup61 unwind label %terminate.lpad, !dbg !86

if.end55:                                         ; preds = %catch50
  invoke void @_Z18sleep_millisecondsi(i32 noundef %pause.0)
          to label %invoke.cont56 unwind label %lpad54.loopexit, !dbg !87

invoke.cont56:                                    ; preds = %if.end55
  %mul = shl nsw i32 %pause.0, 1, !dbg !88
  call void @__cxa_end_catch(), !dbg !86
  %inc = add nuw nsw i32 %attempt.0, 1, !dbg !89
  br label %for.cond, !dbg !90, !llvm.loop !91

ehcleanup61:                                      ; preds = %lpad54, %lpad41, %catch.fallthrough
  %lpad.val66.merged = phi { ptr, i32 } [ %24, %lpad41 ], [ %.pn81.pn.pn, %catch.fallthrough ], [ %lpad.phi, %lpad54 ], !dbg !43
  resume { ptr, i32 } %lpad.val66.merged, !dbg !43

terminate.lpad:                                   ; preds = %lpad54, %lpad41
  %25 = landingpad { ptr, i32 }
          catch ptr null, !dbg !73
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !73
  call void @__clang_call_terminate(ptr %26) #11, !dbg !73
  unreachable, !dbg !73

unreachable.loopexit.unreachable:                 ; preds = %if.then
  unreachable

unreachable:                                      ; preds = %if.then53, %try.cont
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_sj0(...)

declare !dbg !94 noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) unnamed_addr #2

declare !dbg !95 noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) local_unnamed_addr #2

declare !dbg !96 noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #2

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !97 noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN11TransactionD1Ev(ptr noundef nonnull returned align 4 dereferenceable(5) %this) unnamed_addr #5 align 2 personality ptr @__gxx_personality_sj0 !dbg !62 {
entry:
  %committed_.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !98
  %0 = load i8, ptr %committed_.i, align 4, !dbg !100, !tbaa !28, !range !64, !noundef !14
  %loadedv.i = trunc nuw i8 %0 to i1, !dbg !101
  br i1 %loadedv.i, label %_ZN11TransactionD2Ev.exit, label %if.end.i, !dbg !102

if.end.i:                                         ; preds = %entry
  %1 = load ptr, ptr %this, align 4, !dbg !103, !tbaa !55, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull @.str.5)
          to label %_ZN11TransactionD2Ev.exit unwind label %lpad.i, !dbg !104

lpad.i:                                           ; preds = %if.end.i
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null, !dbg !105
  %3 = extractvalue { ptr, i32 } %2, 0, !dbg !105
  %4 = extractvalue { ptr, i32 } %2, 1, !dbg !105
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9, !dbg !106
  %matches.i = icmp eq i32 %4, %5, !dbg !106
  br i1 %matches.i, label %catch.i, label %terminate.handler.i, !dbg !106

catch.i:                                          ; preds = %lpad.i
  %6 = tail call ptr @__cxa_begin_catch(ptr %3) #9, !dbg !106
  invoke void @__cxa_end_catch()
          to label %_ZN11TransactionD2Ev.exit unwind label %terminate.lpad.i, !dbg !107

terminate.lpad.i:                                 ; preds = %catch.i
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !107
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !107
  tail call void @__clang_call_terminate(ptr %8) #11, !dbg !107
  unreachable, !dbg !107

terminate.handler.i:                              ; preds = %lpad.i
  tail call void @__clang_call_terminate(ptr %3) #11, !dbg !106
  unreachable, !dbg !106

_ZN11TransactionD2Ev.exit:                        ; preds = %entry, %if.end.i, %catch.i
  ret ptr %this, !dbg !108
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare !dbg !109 void @_Z5auditPKcii(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #9
  tail call void @_ZSt9terminatev() #11
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

declare void @__cxa_rethrow() local_unnamed_addr

declare !dbg !110 void @_Z18sleep_millisecondsi(i32 noundef) local_unnamed_addr #2

declare !dbg !111 void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) local_unnamed_addr #2

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { cold noreturn }
attributes #4 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #6 = { nofree nosync nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind }
attributes #10 = { noreturn }
attributes #11 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "transaction.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "transfer", scope: !1, file: !1, line: 51, type: !13, scopeLine: 51, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 54, column: 8, scope: !12)
!16 = !DILocation(line: 54, scope: !12, atomGroup: 3, atomRank: 1)
!17 = !DILocation(line: 0, scope: !12)
!18 = !DILocation(line: 56, column: 7, scope: !12)
!19 = !DILocation(line: 29, column: 50, scope: !20, inlinedAt: !21, atomGroup: 1, atomRank: 1)
!20 = distinct !DISubprogram(name: "Transaction", scope: !1, file: !1, line: 29, type: !13, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!21 = distinct !DILocation(line: 29, column: 74, scope: !22, inlinedAt: !23)
!22 = distinct !DISubprogram(name: "Transaction", scope: !1, file: !1, line: 29, type: !13, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!23 = distinct !DILocation(line: 56, column: 19, scope: !12)
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 _ZTS10Connection", !26, i64 0}
!26 = !{!"any pointer", !10, i64 0}
!27 = !DILocation(line: 47, column: 8, scope: !20, inlinedAt: !21, atomGroup: 2, atomRank: 1)
!28 = !{!29, !30, i64 4}
!29 = !{!"_ZTS11Transaction", !25, i64 0, !30, i64 4}
!30 = !{!"bool", !10, i64 0}
!31 = !DILocation(line: 30, column: 17, scope: !20, inlinedAt: !21)
!32 = !DILocation(line: 57, column: 7, scope: !12)
!33 = !DILocation(line: 57, column: 17, scope: !12)
!34 = !DILocation(line: 58, column: 19, scope: !12)
!35 = !DILocation(line: 58, column: 30, scope: !12)
!36 = !DILocation(line: 58, column: 36, scope: !12, atomGroup: 4, atomRank: 2)
!37 = !DILocation(line: 58, column: 36, scope: !12, atomGroup: 4, atomRank: 1)
!38 = !DILocation(line: 58, column: 46, scope: !12)
!39 = !DILocation(line: 58, column: 67, scope: !12)
!40 = !{!41, !9, i64 0}
!41 = !{!"_ZTS15TransferRefused", !9, i64 0, !9, i64 4}
!42 = !{!41, !9, i64 4}
!43 = !DILocation(line: 77, column: 1, scope: !12)
!44 = !DILocation(line: 59, column: 7, scope: !12)
!45 = !DILocation(line: 59, column: 17, scope: !12)
!46 = !DILocation(line: 60, column: 14, scope: !12)
!47 = !DILocation(line: 60, column: 28, scope: !12)
!48 = !DILocation(line: 60, column: 39, scope: !12)
!49 = !DILocation(line: 61, column: 14, scope: !12)
!50 = !DILocation(line: 61, column: 27, scope: !12)
!51 = !DILocation(line: 61, column: 36, scope: !12)
!52 = !DILocation(line: 41, column: 5, scope: !53, inlinedAt: !54)
!53 = distinct !DISubprogram(name: "commit", scope: !1, file: !1, line: 40, type: !13, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!54 = distinct !DILocation(line: 62, column: 19, scope: !12)
!55 = !{!29, !25, i64 0}
!56 = !DILocation(line: 41, column: 17, scope: !53, inlinedAt: !54)
!57 = !DILocation(line: 42, column: 16, scope: !53, inlinedAt: !54, atomGroup: 1, atomRank: 1)
!58 = !DILocation(line: 64, column: 5, scope: !12)
!59 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !61, atomGroup: 1, atomRank: 3)
!60 = distinct !DISubprogram(name: "~Transaction", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!61 = distinct !DILocation(line: 32, column: 18, scope: !62, inlinedAt: !63)
!62 = distinct !DISubprogram(name: "~Transaction", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!63 = distinct !DILocation(line: 64, column: 5, scope: !12)
!64 = !{i8 0, i8 2}
!65 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !61, atomGroup: 1, atomRank: 2)
!66 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !61, atomGroup: 1, atomRank: 1)
!67 = !DILocation(line: 35, column: 7, scope: !60, inlinedAt: !61)
!68 = !DILocation(line: 35, column: 19, scope: !60, inlinedAt: !61)
!69 = !DILocation(line: 39, column: 3, scope: !60, inlinedAt: !61)
!70 = !DILocation(line: 36, column: 5, scope: !60, inlinedAt: !61)
!71 = !DILocation(line: 38, column: 5, scope: !60, inlinedAt: !61)
!72 = !DILocation(line: 63, column: 7, scope: !12, atomGroup: 10, atomRank: 1)
!73 = !DILocation(line: 75, column: 5, scope: !12)
!74 = !DILocation(line: 65, column: 19, scope: !12, atomGroup: 6, atomRank: 2)
!75 = !DILocation(line: 65, column: 19, scope: !12, atomGroup: 6, atomRank: 1)
!76 = !DILocation(line: 65, column: 36, scope: !12)
!77 = !DILocation(line: 70, column: 40, scope: !12)
!78 = !{!79, !9, i64 0}
!79 = !{!"_ZTS13DatabaseError", !9, i64 0}
!80 = !DILocation(line: 70, column: 9, scope: !12)
!81 = !DILocation(line: 71, column: 7, scope: !12)
!82 = !DILocation(line: 73, column: 7, scope: !12)
!83 = !DILocation(line: 74, column: 7, scope: !12)
!84 = !DILocation(line: 74, column: 28, scope: !12)
!85 = !DILocation(line: 74, column: 43, scope: !12)
!86 = !DILocation(line: 68, column: 5, scope: !12)
!87 = !DILocation(line: 66, column: 7, scope: !12)
!88 = !DILocation(line: 67, column: 13, scope: !12, atomGroup: 7, atomRank: 2)
!89 = !DILocation(line: 54, column: 26, scope: !12, atomGroup: 8, atomRank: 2)
!90 = !DILocation(line: 54, column: 3, scope: !12)
!91 = distinct !{!91, !90, !92, !93}
!92 = !DILocation(line: 76, column: 3, scope: !12)
!93 = !{!"llvm.loop.mustprogress"}
!94 = !DISubprogram(name: "Statement", scope: !1, file: !1, line: 15, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = !DISubprogram(name: "bind", scope: !1, file: !1, line: 17, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!96 = !DISubprogram(name: "run", scope: !1, file: !1, line: 18, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!97 = !DISubprogram(name: "~Statement", scope: !1, file: !1, line: 16, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !99)
!99 = distinct !DILocation(line: 32, column: 18, scope: !62)
!100 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !99, atomGroup: 1, atomRank: 3)
!101 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !99, atomGroup: 1, atomRank: 2)
!102 = !DILocation(line: 33, column: 9, scope: !60, inlinedAt: !99, atomGroup: 1, atomRank: 1)
!103 = !DILocation(line: 35, column: 7, scope: !60, inlinedAt: !99)
!104 = !DILocation(line: 35, column: 19, scope: !60, inlinedAt: !99)
!105 = !DILocation(line: 39, column: 3, scope: !60, inlinedAt: !99)
!106 = !DILocation(line: 36, column: 5, scope: !60, inlinedAt: !99)
!107 = !DILocation(line: 38, column: 5, scope: !60, inlinedAt: !99)
!108 = !DILocation(line: 39, column: 3, scope: !62, atomGroup: 1, atomRank: 1)
!109 = !DISubprogram(name: "audit", scope: !1, file: !1, line: 24, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!110 = !DISubprogram(name: "sleep_milliseconds", scope: !1, file: !1, line: 25, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!111 = !DISubprogram(name: "execute", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
