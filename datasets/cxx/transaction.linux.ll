; description: A database transfer: rollback in a destructor, retry, and a try in a handler
; study: landingpad
; source: transaction.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -gline-tables-only
source_filename = "transaction.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Transaction = type <{ ptr, i8, [7 x i8] }>
%class.Statement = type { ptr }

$_ZN11TransactionD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZTI8Deadlock = comdat any

$_ZTS8Deadlock = comdat any

$_ZTI13DatabaseError = comdat any

$_ZTS13DatabaseError = comdat any

$_ZTI19ConstraintViolation = comdat any

$_ZTS19ConstraintViolation = comdat any

$_ZTI15TransferRefused = comdat any

$_ZTS15TransferRefused = comdat any

@_ZTI8Deadlock = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS8Deadlock, ptr @_ZTI13DatabaseError }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8Deadlock = linkonce_odr dso_local constant [10 x i8] c"8Deadlock\00", comdat, align 1
@_ZTI13DatabaseError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS13DatabaseError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS13DatabaseError = linkonce_odr dso_local constant [16 x i8] c"13DatabaseError\00", comdat, align 1
@_ZTI19ConstraintViolation = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS19ConstraintViolation, ptr @_ZTI13DatabaseError }, comdat, align 8
@_ZTS19ConstraintViolation = linkonce_odr dso_local constant [22 x i8] c"19ConstraintViolation\00", comdat, align 1
@.str = private unnamed_addr constant [42 x i8] c"SELECT balance FROM accounts WHERE id = ?\00", align 1
@_ZTI15TransferRefused = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS15TransferRefused }, comdat, align 8
@_ZTS15TransferRefused = linkonce_odr dso_local constant [18 x i8] c"15TransferRefused\00", comdat, align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"UPDATE accounts SET balance = balance + ? WHERE id = ?\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"refused\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"BEGIN\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"COMMIT\00", align 1
@.str.5 = private unnamed_addr constant [9 x i8] c"ROLLBACK\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 1, 0) i32 @_Z8transferR10Connectioniii(ptr noundef nonnull align 1 dereferenceable(1) %connection, i32 noundef %from, i32 noundef %to, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %transaction = alloca %class.Transaction, align 8
  %balance = alloca %class.Statement, align 8
  %adjust = alloca %class.Statement, align 8
  %committed_.i = getelementptr inbounds nuw i8, ptr %transaction, i64 8
  %sub = sub nsw i32 0, %amount
  br label %for.cond, !dbg !15

for.cond:                                         ; preds = %invoke.cont47, %entry
  %attempt.0 = phi i32 [ 1, %entry ], [ %inc, %invoke.cont47 ], !dbg !16
  %pause.0 = phi i32 [ 10, %entry ], [ %mul, %invoke.cont47 ], !dbg !17
  call void @llvm.lifetime.start.p0(ptr nonnull %transaction) #9, !dbg !18
  store ptr %connection, ptr %transaction, align 8, !dbg !19, !tbaa !22
  store i8 0, ptr %committed_.i, align 8, !dbg !25, !tbaa !26
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.3)
          to label %invoke.cont unwind label %lpad, !dbg !29

invoke.cont:                                      ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %balance) #9, !dbg !30
  invoke void @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 8 dereferenceable(8) %balance, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str)
          to label %invoke.cont2 unwind label %lpad1, !dbg !31

invoke.cont2:                                     ; preds = %invoke.cont
  %call = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8) %balance, i32 noundef %from)
          to label %invoke.cont4 unwind label %lpad3, !dbg !32

invoke.cont4:                                     ; preds = %invoke.cont2
  %call6 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 8 dereferenceable(8) %call)
          to label %invoke.cont5 unwind label %lpad3, !dbg !33

invoke.cont5:                                     ; preds = %invoke.cont4
  %cmp = icmp slt i32 %call6, %amount, !dbg !34
  br i1 %cmp, label %if.then, label %if.end, !dbg !35

if.then:                                          ; preds = %invoke.cont5
  %exception = call ptr @__cxa_allocate_exception(i64 8) #9, !dbg !36
  store i32 %from, ptr %exception, align 16, !dbg !37, !tbaa !38
  %reason = getelementptr inbounds nuw i8, ptr %exception, i64 4, !dbg !37
  store i32 0, ptr %reason, align 4, !dbg !37, !tbaa !40
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable.loopexit.unreachable unwind label %lpad3, !dbg !36

lpad:                                             ; preds = %for.cond
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !41
  br label %ehcleanup26, !dbg !41

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !41
  br label %ehcleanup24, !dbg !41

lpad3:                                            ; preds = %if.then, %invoke.cont4, %invoke.cont2
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !41
  br label %ehcleanup23, !dbg !41

if.end:                                           ; preds = %invoke.cont5
  call void @llvm.lifetime.start.p0(ptr nonnull %adjust) #9, !dbg !42
  invoke void @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 8 dereferenceable(8) %adjust, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.1)
          to label %invoke.cont8 unwind label %lpad7, !dbg !43

invoke.cont8:                                     ; preds = %if.end
  %call11 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8) %adjust, i32 noundef %sub)
          to label %invoke.cont10 unwind label %lpad9, !dbg !44

invoke.cont10:                                    ; preds = %invoke.cont8
  %call13 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8) %call11, i32 noundef %from)
          to label %invoke.cont12 unwind label %lpad9, !dbg !45

invoke.cont12:                                    ; preds = %invoke.cont10
  %call15 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 8 dereferenceable(8) %call13)
          to label %invoke.cont14 unwind label %lpad9, !dbg !46

invoke.cont14:                                    ; preds = %invoke.cont12
  %call17 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8) %adjust, i32 noundef %amount)
          to label %invoke.cont16 unwind label %lpad9, !dbg !47

invoke.cont16:                                    ; preds = %invoke.cont14
  %call19 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8) %call17, i32 noundef %to)
          to label %invoke.cont18 unwind label %lpad9, !dbg !48

invoke.cont18:                                    ; preds = %invoke.cont16
  %call21 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 8 dereferenceable(8) %call19)
          to label %invoke.cont20 unwind label %lpad9, !dbg !49

invoke.cont20:                                    ; preds = %invoke.cont18
  %3 = load ptr, ptr %transaction, align 8, !dbg !50, !tbaa !53, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %3, ptr noundef nonnull @.str.4)
          to label %invoke.cont22 unwind label %lpad9, !dbg !54

invoke.cont22:                                    ; preds = %invoke.cont20
  store i8 1, ptr %committed_.i, align 8, !dbg !55, !tbaa !26
  call void @_ZN9StatementD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %adjust) #9, !dbg !56
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9, !dbg !56
  call void @_ZN9StatementD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %balance) #9, !dbg !56
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9, !dbg !56
  %4 = load i8, ptr %committed_.i, align 8, !dbg !57, !tbaa !26, !range !60, !noundef !14
  %loadedv.i = trunc nuw i8 %4 to i1, !dbg !61
  br i1 %loadedv.i, label %_ZN11TransactionD2Ev.exit, label %if.end.i, !dbg !62

if.end.i:                                         ; preds = %invoke.cont22
  %5 = load ptr, ptr %transaction, align 8, !dbg !63, !tbaa !53, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %5, ptr noundef nonnull @.str.5)
          to label %_ZN11TransactionD2Ev.exit unwind label %lpad.i, !dbg !64

lpad.i:                                           ; preds = %if.end.i
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null, !dbg !65
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !65
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !65
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9, !dbg !66
  %matches.i = icmp eq i32 %8, %9, !dbg !66
  br i1 %matches.i, label %catch.i, label %terminate.handler.i, !dbg !66

catch.i:                                          ; preds = %lpad.i
  %10 = call ptr @__cxa_begin_catch(ptr %7) #9, !dbg !66
  invoke void @__cxa_end_catch()
          to label %_ZN11TransactionD2Ev.exit unwind label %terminate.lpad.i, !dbg !67

terminate.lpad.i:                                 ; preds = %catch.i
  %11 = landingpad { ptr, i32 }
          catch ptr null, !dbg !67
  %12 = extractvalue { ptr, i32 } %11, 0, !dbg !67
  call void @__clang_call_terminate(ptr %12) #11, !dbg !67
  unreachable, !dbg !67

terminate.handler.i:                              ; preds = %lpad.i
  call void @__clang_call_terminate(ptr %7) #11, !dbg !66
  unreachable, !dbg !66

_ZN11TransactionD2Ev.exit:                        ; preds = %invoke.cont22, %if.end.i, %catch.i
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9, !dbg !56
  ret i32 %attempt.0, !dbg !68

lpad7:                                            ; preds = %if.end
  %13 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !41
  br label %ehcleanup, !dbg !41

lpad9:                                            ; preds = %invoke.cont20, %invoke.cont18, %invoke.cont16, %invoke.cont14, %invoke.cont12, %invoke.cont10, %invoke.cont8
  %14 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation, !dbg !41
  call void @_ZN9StatementD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %adjust) #9, !dbg !56
  br label %ehcleanup, !dbg !56

ehcleanup:                                        ; preds = %lpad9, %lpad7
  %.pn = phi { ptr, i32 } [ %14, %lpad9 ], [ %13, %lpad7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9, !dbg !56
  br label %ehcleanup23, !dbg !56

ehcleanup23:                                      ; preds = %ehcleanup, %lpad3
  %.pn72 = phi { ptr, i32 } [ %2, %lpad3 ], [ %.pn, %ehcleanup ]
  call void @_ZN9StatementD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %balance) #9, !dbg !56
  br label %ehcleanup24, !dbg !56

ehcleanup24:                                      ; preds = %ehcleanup23, %lpad1
  %.pn72.pn = phi { ptr, i32 } [ %.pn72, %ehcleanup23 ], [ %1, %lpad1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9, !dbg !56
  call void @_ZN11TransactionD2Ev(ptr noundef nonnull align 8 dereferenceable(9) %transaction) #9, !dbg !56
  br label %ehcleanup26, !dbg !56

ehcleanup26:                                      ; preds = %ehcleanup24, %lpad
  %.pn72.pn.pn = phi { ptr, i32 } [ %.pn72.pn, %ehcleanup24 ], [ %0, %lpad ]
  %ehselector.slot.3 = extractvalue { ptr, i32 } %.pn72.pn.pn, 1, !dbg !41
  %exn.slot.3 = extractvalue { ptr, i32 } %.pn72.pn.pn, 0, !dbg !41
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9, !dbg !56
  %15 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI8Deadlock) #9, !dbg !56
  %matches = icmp eq i32 %ehselector.slot.3, %15, !dbg !56
  br i1 %matches, label %catch41, label %catch.fallthrough, !dbg !56

catch41:                                          ; preds = %ehcleanup26
  %16 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9, !dbg !69
  %cmp43 = icmp eq i32 %attempt.0, 5, !dbg !70
  br i1 %cmp43, label %if.then44, label %if.end46, !dbg !71

if.then44:                                        ; preds = %catch41
  invoke void @__cxa_rethrow() #10
          to label %unreachable unwind label %lpad45.loopexit.split-lp, !dbg !72

catch.fallthrough:                                ; preds = %ehcleanup26
  %17 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI19ConstraintViolation) #9, !dbg !56
  %matches27 = icmp eq i32 %ehselector.slot.3, %17, !dbg !56
  br i1 %matches27, label %catch, label %ehcleanup52, !dbg !56

catch:                                            ; preds = %catch.fallthrough
  %18 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9, !dbg !56
  %19 = load i32, ptr %18, align 4, !dbg !73, !tbaa !74
  invoke void @_Z5auditPKcii(ptr noundef nonnull @.str.2, i32 noundef %to, i32 noundef %19)
          to label %try.cont unwind label %lpad28, !dbg !76

lpad28:                                           ; preds = %catch
  %20 = landingpad { ptr, i32 }
          catch ptr null, !dbg !41
  %21 = extractvalue { ptr, i32 } %20, 0, !dbg !41
  %22 = call ptr @__cxa_begin_catch(ptr %21) #9, !dbg !77
  invoke void @__cxa_end_catch()
          to label %try.cont unwind label %lpad32, !dbg !78

try.cont:                                         ; preds = %lpad28, %catch
  %exception34 = call ptr @__cxa_allocate_exception(i64 8) #9, !dbg !79
  store i32 %to, ptr %exception34, align 16, !dbg !80, !tbaa !38
  %reason36 = getelementptr inbounds nuw i8, ptr %exception34, i64 4, !dbg !80
  %23 = load i32, ptr %18, align 4, !dbg !81, !tbaa !74
  store i32 %23, ptr %reason36, align 4, !dbg !80, !tbaa !40
  invoke void @__cxa_throw(ptr nonnull %exception34, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable unwind label %lpad32, !dbg !79

lpad32:                                           ; preds = %try.cont, %lpad28
  %24 = landingpad { ptr, i32 }
          cleanup, !dbg !41
  invoke void @__cxa_end_catch()
          to label %ehcleanup52 unwind label %terminate.lpad, !dbg !69

lpad45.loopexit:                                  ; preds = %if.end46
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup, !dbg !41
  br label %lpad45, !dbg !41

lpad45.loopexit.split-lp:                         ; preds = %if.then44
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup, !dbg !41
  br label %lpad45, !dbg !41

lpad45:                                           ; preds = %lpad45.loopexit.split-lp, %lpad45.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %lpad45.loopexit ], [ %lpad.loopexit.split-lp, %lpad45.loopexit.split-lp ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup52 unwind label %terminate.lpad, !dbg !82

if.end46:                                         ; preds = %catch41
  invoke void @_Z18sleep_millisecondsi(i32 noundef %pause.0)
          to label %invoke.cont47 unwind label %lpad45.loopexit, !dbg !83

invoke.cont47:                                    ; preds = %if.end46
  %mul = shl nsw i32 %pause.0, 1, !dbg !84
  call void @__cxa_end_catch(), !dbg !82
  %inc = add nuw nsw i32 %attempt.0, 1, !dbg !85
  br label %for.cond, !dbg !86, !llvm.loop !87

ehcleanup52:                                      ; preds = %lpad45, %lpad32, %catch.fallthrough
  %lpad.val57.merged = phi { ptr, i32 } [ %24, %lpad32 ], [ %.pn72.pn.pn, %catch.fallthrough ], [ %lpad.phi, %lpad45 ], !dbg !41
  resume { ptr, i32 } %lpad.val57.merged, !dbg !41

terminate.lpad:                                   ; preds = %lpad45, %lpad32
  %25 = landingpad { ptr, i32 }
          catch ptr null, !dbg !69
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !69
  call void @__clang_call_terminate(ptr %26) #11, !dbg !69
  unreachable, !dbg !69

unreachable.loopexit.unreachable:                 ; preds = %if.then
  unreachable

unreachable:                                      ; preds = %if.then44, %try.cont
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

declare !dbg !90 void @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) unnamed_addr #2

declare !dbg !91 noundef nonnull align 8 dereferenceable(8) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 8 dereferenceable(8), i32 noundef) local_unnamed_addr #2

declare !dbg !92 noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #2

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !93 void @_ZN9StatementD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN11TransactionD2Ev(ptr noundef nonnull align 8 dereferenceable(9) %this) unnamed_addr #5 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !58 {
entry:
  %committed_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !94
  %0 = load i8, ptr %committed_, align 8, !dbg !95, !tbaa !26, !range !60, !noundef !14
  %loadedv = trunc nuw i8 %0 to i1, !dbg !96
  br i1 %loadedv, label %try.cont, label %if.end, !dbg !97

if.end:                                           ; preds = %entry
  %1 = load ptr, ptr %this, align 8, !dbg !98, !tbaa !53, !nonnull !14
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull @.str.5)
          to label %try.cont unwind label %lpad, !dbg !99

lpad:                                             ; preds = %if.end
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null, !dbg !100
  %3 = extractvalue { ptr, i32 } %2, 0, !dbg !100
  %4 = extractvalue { ptr, i32 } %2, 1, !dbg !100
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9, !dbg !101
  %matches = icmp eq i32 %4, %5, !dbg !101
  br i1 %matches, label %catch, label %terminate.handler, !dbg !101

catch:                                            ; preds = %lpad
  %6 = tail call ptr @__cxa_begin_catch(ptr %3) #9, !dbg !101
  invoke void @__cxa_end_catch()
          to label %try.cont unwind label %terminate.lpad, !dbg !102

try.cont:                                         ; preds = %catch, %if.end, %entry
  ret void, !dbg !103

terminate.lpad:                                   ; preds = %catch
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !102
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !102
  tail call void @__clang_call_terminate(ptr %8) #11, !dbg !102
  unreachable, !dbg !102

terminate.handler:                                ; preds = %lpad
  tail call void @__clang_call_terminate(ptr %3) #11, !dbg !101
  unreachable, !dbg !101
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare !dbg !104 void @_Z5auditPKcii(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #9
  tail call void @_ZSt9terminatev() #11
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

declare void @__cxa_rethrow() local_unnamed_addr

declare !dbg !105 void @_Z18sleep_millisecondsi(i32 noundef) local_unnamed_addr #2

declare !dbg !106 void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) local_unnamed_addr #2

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nofree nosync nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind }
attributes #10 = { noreturn }
attributes #11 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "transaction.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "f5dab677223b884bb90d3c1394b06f04")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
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
!21 = distinct !DILocation(line: 56, column: 19, scope: !12)
!22 = !{!23, !23, i64 0}
!23 = !{!"p1 _ZTS10Connection", !24, i64 0}
!24 = !{!"any pointer", !10, i64 0}
!25 = !DILocation(line: 47, column: 8, scope: !20, inlinedAt: !21, atomGroup: 2, atomRank: 1)
!26 = !{!27, !28, i64 8}
!27 = !{!"_ZTS11Transaction", !23, i64 0, !28, i64 8}
!28 = !{!"bool", !10, i64 0}
!29 = !DILocation(line: 30, column: 17, scope: !20, inlinedAt: !21)
!30 = !DILocation(line: 57, column: 7, scope: !12)
!31 = !DILocation(line: 57, column: 17, scope: !12)
!32 = !DILocation(line: 58, column: 19, scope: !12)
!33 = !DILocation(line: 58, column: 30, scope: !12)
!34 = !DILocation(line: 58, column: 36, scope: !12, atomGroup: 4, atomRank: 2)
!35 = !DILocation(line: 58, column: 36, scope: !12, atomGroup: 4, atomRank: 1)
!36 = !DILocation(line: 58, column: 46, scope: !12)
!37 = !DILocation(line: 58, column: 67, scope: !12)
!38 = !{!39, !9, i64 0}
!39 = !{!"_ZTS15TransferRefused", !9, i64 0, !9, i64 4}
!40 = !{!39, !9, i64 4}
!41 = !DILocation(line: 77, column: 1, scope: !12)
!42 = !DILocation(line: 59, column: 7, scope: !12)
!43 = !DILocation(line: 59, column: 17, scope: !12)
!44 = !DILocation(line: 60, column: 14, scope: !12)
!45 = !DILocation(line: 60, column: 28, scope: !12)
!46 = !DILocation(line: 60, column: 39, scope: !12)
!47 = !DILocation(line: 61, column: 14, scope: !12)
!48 = !DILocation(line: 61, column: 27, scope: !12)
!49 = !DILocation(line: 61, column: 36, scope: !12)
!50 = !DILocation(line: 41, column: 5, scope: !51, inlinedAt: !52)
!51 = distinct !DISubprogram(name: "commit", scope: !1, file: !1, line: 40, type: !13, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!52 = distinct !DILocation(line: 62, column: 19, scope: !12)
!53 = !{!27, !23, i64 0}
!54 = !DILocation(line: 41, column: 17, scope: !51, inlinedAt: !52)
!55 = !DILocation(line: 42, column: 16, scope: !51, inlinedAt: !52, atomGroup: 1, atomRank: 1)
!56 = !DILocation(line: 64, column: 5, scope: !12)
!57 = !DILocation(line: 33, column: 9, scope: !58, inlinedAt: !59, atomGroup: 1, atomRank: 3)
!58 = distinct !DISubprogram(name: "~Transaction", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!59 = distinct !DILocation(line: 64, column: 5, scope: !12)
!60 = !{i8 0, i8 2}
!61 = !DILocation(line: 33, column: 9, scope: !58, inlinedAt: !59, atomGroup: 1, atomRank: 2)
!62 = !DILocation(line: 33, column: 9, scope: !58, inlinedAt: !59, atomGroup: 1, atomRank: 1)
!63 = !DILocation(line: 35, column: 7, scope: !58, inlinedAt: !59)
!64 = !DILocation(line: 35, column: 19, scope: !58, inlinedAt: !59)
!65 = !DILocation(line: 39, column: 3, scope: !58, inlinedAt: !59)
!66 = !DILocation(line: 36, column: 5, scope: !58, inlinedAt: !59)
!67 = !DILocation(line: 38, column: 5, scope: !58, inlinedAt: !59)
!68 = !DILocation(line: 63, column: 7, scope: !12, atomGroup: 10, atomRank: 1)
!69 = !DILocation(line: 75, column: 5, scope: !12)
!70 = !DILocation(line: 65, column: 19, scope: !12, atomGroup: 6, atomRank: 2)
!71 = !DILocation(line: 65, column: 19, scope: !12, atomGroup: 6, atomRank: 1)
!72 = !DILocation(line: 65, column: 36, scope: !12)
!73 = !DILocation(line: 70, column: 40, scope: !12)
!74 = !{!75, !9, i64 0}
!75 = !{!"_ZTS13DatabaseError", !9, i64 0}
!76 = !DILocation(line: 70, column: 9, scope: !12)
!77 = !DILocation(line: 71, column: 7, scope: !12)
!78 = !DILocation(line: 73, column: 7, scope: !12)
!79 = !DILocation(line: 74, column: 7, scope: !12)
!80 = !DILocation(line: 74, column: 28, scope: !12)
!81 = !DILocation(line: 74, column: 43, scope: !12)
!82 = !DILocation(line: 68, column: 5, scope: !12)
!83 = !DILocation(line: 66, column: 7, scope: !12)
!84 = !DILocation(line: 67, column: 13, scope: !12, atomGroup: 7, atomRank: 2)
!85 = !DILocation(line: 54, column: 26, scope: !12, atomGroup: 8, atomRank: 2)
!86 = !DILocation(line: 54, column: 3, scope: !12)
!87 = distinct !{!87, !86, !88, !89}
!88 = !DILocation(line: 76, column: 3, scope: !12)
!89 = !{!"llvm.loop.mustprogress"}
!90 = !DISubprogram(name: "Statement", scope: !1, file: !1, line: 15, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!91 = !DISubprogram(name: "bind", scope: !1, file: !1, line: 17, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!92 = !DISubprogram(name: "run", scope: !1, file: !1, line: 18, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubprogram(name: "~Statement", scope: !1, file: !1, line: 16, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DILocation(line: 33, column: 9, scope: !58)
!95 = !DILocation(line: 33, column: 9, scope: !58, atomGroup: 1, atomRank: 3)
!96 = !DILocation(line: 33, column: 9, scope: !58, atomGroup: 1, atomRank: 2)
!97 = !DILocation(line: 33, column: 9, scope: !58, atomGroup: 1, atomRank: 1)
!98 = !DILocation(line: 35, column: 7, scope: !58)
!99 = !DILocation(line: 35, column: 19, scope: !58)
!100 = !DILocation(line: 39, column: 3, scope: !58)
!101 = !DILocation(line: 36, column: 5, scope: !58)
!102 = !DILocation(line: 38, column: 5, scope: !58)
!103 = !DILocation(line: 39, column: 3, scope: !58, atomGroup: 3, atomRank: 1)
!104 = !DISubprogram(name: "audit", scope: !1, file: !1, line: 24, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!105 = !DISubprogram(name: "sleep_milliseconds", scope: !1, file: !1, line: 25, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!106 = !DISubprogram(name: "execute", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
