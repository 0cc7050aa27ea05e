; description: A database transfer: rollback in a destructor, retry, and a try in a handler
; study: landingpad
; source: transaction.cpp
; flags: --target=wasm32-unknown-emscripten -fexceptions -std=c++17 -O2
source_filename = "transaction.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-f128:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-emscripten"

%class.Transaction = type <{ ptr, i8, [3 x i8] }>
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

@_ZTI8Deadlock = linkonce_odr hidden constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS8Deadlock, ptr @_ZTI13DatabaseError }, comdat, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS8Deadlock = linkonce_odr hidden constant [10 x i8] c"8Deadlock\00", comdat, align 1
@_ZTI13DatabaseError = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS13DatabaseError }, comdat, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS13DatabaseError = linkonce_odr hidden constant [16 x i8] c"13DatabaseError\00", comdat, align 1
@_ZTI19ConstraintViolation = linkonce_odr hidden constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS19ConstraintViolation, ptr @_ZTI13DatabaseError }, comdat, align 4
@_ZTS19ConstraintViolation = linkonce_odr hidden constant [22 x i8] c"19ConstraintViolation\00", comdat, align 1
@.str = private unnamed_addr constant [42 x i8] c"SELECT balance FROM accounts WHERE id = ?\00", align 1
@_ZTI15TransferRefused = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS15TransferRefused }, comdat, align 4
@_ZTS15TransferRefused = linkonce_odr hidden constant [18 x i8] c"15TransferRefused\00", comdat, align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"UPDATE accounts SET balance = balance + ? WHERE id = ?\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"refused\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"BEGIN\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"COMMIT\00", align 1
@.str.5 = private unnamed_addr constant [9 x i8] c"ROLLBACK\00", align 1

; Function Attrs: mustprogress
define hidden noundef range(i32 1, 0) i32 @_Z8transferR10Connectioniii(ptr noundef nonnull align 1 dereferenceable(1) %connection, i32 noundef %from, i32 noundef %to, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %transaction = alloca %class.Transaction, align 4
  %balance = alloca %class.Statement, align 4
  %adjust = alloca %class.Statement, align 4
  %committed_.i = getelementptr inbounds nuw i8, ptr %transaction, i32 4
  %sub = sub nsw i32 0, %amount
  br label %for.cond

for.cond:                                         ; preds = %invoke.cont56, %entry
  %attempt.0 = phi i32 [ 1, %entry ], [ %inc, %invoke.cont56 ]
  %pause.0 = phi i32 [ 10, %entry ], [ %mul, %invoke.cont56 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %transaction) #9
  store ptr %connection, ptr %transaction, align 4, !tbaa !5
  store i8 0, ptr %committed_.i, align 4, !tbaa !8
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.3)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %balance) #9
  %call3 = invoke noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 4 dereferenceable(4) %balance, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %invoke.cont
  %call6 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %balance, i32 noundef %from)
          to label %invoke.cont5 unwind label %lpad4

invoke.cont5:                                     ; preds = %invoke.cont2
  %call8 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call6)
          to label %invoke.cont7 unwind label %lpad4

invoke.cont7:                                     ; preds = %invoke.cont5
  %cmp = icmp slt i32 %call8, %amount
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %invoke.cont7
  %exception = call ptr @__cxa_allocate_exception(i32 8) #9
  store i32 %from, ptr %exception, align 16, !tbaa !11
  %reason = getelementptr inbounds nuw i8, ptr %exception, i32 4
  store i32 0, ptr %reason, align 4, !tbaa !13
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable.loopexit.unreachable unwind label %lpad4

lpad:                                             ; preds = %for.cond
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation
  br label %ehcleanup35

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation
  br label %ehcleanup31

lpad4:                                            ; preds = %if.then, %invoke.cont5, %invoke.cont2
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation
  br label %ehcleanup29

if.end:                                           ; preds = %invoke.cont7
  call void @llvm.lifetime.start.p0(ptr nonnull %adjust) #9
  %call11 = invoke noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull align 4 dereferenceable(4) %adjust, ptr noundef nonnull align 1 dereferenceable(1) %connection, ptr noundef nonnull @.str.1)
          to label %invoke.cont10 unwind label %lpad9

invoke.cont10:                                    ; preds = %if.end
  %call14 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %sub)
          to label %invoke.cont13 unwind label %lpad12

invoke.cont13:                                    ; preds = %invoke.cont10
  %call16 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %call14, i32 noundef %from)
          to label %invoke.cont15 unwind label %lpad12

invoke.cont15:                                    ; preds = %invoke.cont13
  %call18 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call16)
          to label %invoke.cont17 unwind label %lpad12

invoke.cont17:                                    ; preds = %invoke.cont15
  %call20 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %adjust, i32 noundef %amount)
          to label %invoke.cont19 unwind label %lpad12

invoke.cont19:                                    ; preds = %invoke.cont17
  %call22 = invoke noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4) %call20, i32 noundef %to)
          to label %invoke.cont21 unwind label %lpad12

invoke.cont21:                                    ; preds = %invoke.cont19
  %call24 = invoke noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4) %call22)
          to label %invoke.cont23 unwind label %lpad12

invoke.cont23:                                    ; preds = %invoke.cont21
  %3 = load ptr, ptr %transaction, align 4, !tbaa !14, !nonnull !15
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %3, ptr noundef nonnull @.str.4)
          to label %invoke.cont25 unwind label %lpad12

invoke.cont25:                                    ; preds = %invoke.cont23
  store i8 1, ptr %committed_.i, align 4, !tbaa !8
  %call26 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9
  %call28 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %balance) #9
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9
  %4 = load i8, ptr %committed_.i, align 4, !tbaa !8, !range !16, !noundef !15
  %loadedv.i = trunc nuw i8 %4 to i1
  br i1 %loadedv.i, label %_ZN11TransactionD2Ev.exit, label %if.end.i

if.end.i:                                         ; preds = %invoke.cont25
  %5 = load ptr, ptr %transaction, align 4, !tbaa !14, !nonnull !15
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %5, ptr noundef nonnull @.str.5)
          to label %_ZN11TransactionD2Ev.exit unwind label %lpad.i

lpad.i:                                           ; preds = %if.end.i
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null
  %7 = extractvalue { ptr, i32 } %6, 0
  %8 = extractvalue { ptr, i32 } %6, 1
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9
  %matches.i = icmp eq i32 %8, %9
  br i1 %matches.i, label %catch.i, label %terminate.handler.i

catch.i:                                          ; preds = %lpad.i
  %10 = call ptr @__cxa_begin_catch(ptr %7) #9
  invoke void @__cxa_end_catch()
          to label %_ZN11TransactionD2Ev.exit unwind label %terminate.lpad.i

terminate.lpad.i:                                 ; preds = %catch.i
  %11 = landingpad { ptr, i32 }
          catch ptr null
  %12 = extractvalue { ptr, i32 } %11, 0
  call void @__clang_call_terminate(ptr %12) #11
  unreachable

terminate.handler.i:                              ; preds = %lpad.i
  call void @__clang_call_terminate(ptr %7) #11
  unreachable

_ZN11TransactionD2Ev.exit:                        ; preds = %invoke.cont25, %if.end.i, %catch.i
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9
  ret i32 %attempt.0

lpad9:                                            ; preds = %if.end
  %13 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation
  br label %ehcleanup

lpad12:                                           ; preds = %invoke.cont23, %invoke.cont21, %invoke.cont19, %invoke.cont17, %invoke.cont15, %invoke.cont13, %invoke.cont10
  %14 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI8Deadlock
          catch ptr @_ZTI19ConstraintViolation
  %call27 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %adjust) #9
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad12, %lpad9
  %.pn = phi { ptr, i32 } [ %14, %lpad12 ], [ %13, %lpad9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %adjust) #9
  br label %ehcleanup29

ehcleanup29:                                      ; preds = %ehcleanup, %lpad4
  %.pn81 = phi { ptr, i32 } [ %2, %lpad4 ], [ %.pn, %ehcleanup ]
  %call30 = call noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %balance) #9
  br label %ehcleanup31

ehcleanup31:                                      ; preds = %ehcleanup29, %lpad1
  %.pn81.pn = phi { ptr, i32 } [ %.pn81, %ehcleanup29 ], [ %1, %lpad1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %balance) #9
  %call34 = call noundef ptr @_ZN11TransactionD2Ev(ptr noundef nonnull align 4 dereferenceable(5) %transaction) #9
  br label %ehcleanup35

ehcleanup35:                                      ; preds = %ehcleanup31, %lpad
  %.pn81.pn.pn = phi { ptr, i32 } [ %.pn81.pn, %ehcleanup31 ], [ %0, %lpad ]
  %ehselector.slot.3 = extractvalue { ptr, i32 } %.pn81.pn.pn, 1
  %exn.slot.3 = extractvalue { ptr, i32 } %.pn81.pn.pn, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %transaction) #9
  %15 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI8Deadlock) #9
  %matches = icmp eq i32 %ehselector.slot.3, %15
  br i1 %matches, label %catch50, label %catch.fallthrough

catch50:                                          ; preds = %ehcleanup35
  %16 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9
  %cmp52 = icmp eq i32 %attempt.0, 5
  br i1 %cmp52, label %if.then53, label %if.end55

if.then53:                                        ; preds = %catch50
  invoke void @__cxa_rethrow() #10
          to label %unreachable unwind label %lpad54.loopexit.split-lp

catch.fallthrough:                                ; preds = %ehcleanup35
  %17 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI19ConstraintViolation) #9
  %matches36 = icmp eq i32 %ehselector.slot.3, %17
  br i1 %matches36, label %catch, label %ehcleanup61

catch:                                            ; preds = %catch.fallthrough
  %18 = call ptr @__cxa_begin_catch(ptr %exn.slot.3) #9
  %19 = load i32, ptr %18, align 4, !tbaa !17
  invoke void @_Z5auditPKcii(ptr noundef nonnull @.str.2, i32 noundef %to, i32 noundef %19)
          to label %try.cont unwind label %lpad37

lpad37:                                           ; preds = %catch
  %20 = landingpad { ptr, i32 }
          catch ptr null
  %21 = extractvalue { ptr, i32 } %20, 0
  %22 = call ptr @__cxa_begin_catch(ptr %21) #9
  invoke void @__cxa_end_catch()
          to label %try.cont unwind label %lpad41

try.cont:                                         ; preds = %lpad37, %catch
  %exception43 = call ptr @__cxa_allocate_exception(i32 8) #9
  store i32 %to, ptr %exception43, align 16, !tbaa !11
  %reason45 = getelementptr inbounds nuw i8, ptr %exception43, i32 4
  %23 = load i32, ptr %18, align 4, !tbaa !17
  store i32 %23, ptr %reason45, align 4, !tbaa !13
  invoke void @__cxa_throw(ptr nonnull %exception43, ptr nonnull @_ZTI15TransferRefused, ptr null) #10
          to label %unreachable unwind label %lpad41

lpad41:                                           ; preds = %try.cont, %lpad37
  %24 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %ehcleanup61 unwind label %terminate.lpad

lpad54.loopexit:                                  ; preds = %if.end55
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup
  br label %lpad54

lpad54.loopexit.split-lp:                         ; preds = %if.then53
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup
  br label %lpad54

lpad54:                                           ; preds = %lpad54.loopexit.split-lp, %lpad54.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %lpad54.loopexit ], [ %lpad.loopexit.split-lp, %lpad54.loopexit.split-lp ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup61 unwind label %terminate.lpad

if.end55:                                         ; preds = %catch50
  invoke void @_Z18sleep_millisecondsi(i32 noundef %pause.0)
          to label %invoke.cont56 unwind label %lpad54.loopexit

invoke.cont56:                                    ; preds = %if.end55
  %mul = shl nsw i32 %pause.0, 1
  call void @__cxa_end_catch()
  %inc = add nuw nsw i32 %attempt.0, 1
  br label %for.cond, !llvm.loop !19

ehcleanup61:                                      ; preds = %lpad54, %lpad41, %catch.fallthrough
  %lpad.val66.merged = phi { ptr, i32 } [ %24, %lpad41 ], [ %.pn81.pn.pn, %catch.fallthrough ], [ %lpad.phi, %lpad54 ]
  resume { ptr, i32 } %lpad.val66.merged

terminate.lpad:                                   ; preds = %lpad54, %lpad41
  %25 = landingpad { ptr, i32 }
          catch ptr null
  %26 = extractvalue { ptr, i32 } %25, 0
  call void @__clang_call_terminate(ptr %26) #11
  unreachable

unreachable.loopexit.unreachable:                 ; preds = %if.then
  unreachable

unreachable:                                      ; preds = %if.then53, %try.cont
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

declare noundef ptr @_ZN9StatementC1ER10ConnectionPKc(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) unnamed_addr #2

declare noundef nonnull align 4 dereferenceable(4) ptr @_ZN9Statement4bindEi(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) local_unnamed_addr #2

declare noundef i32 @_ZN9Statement3runEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #2

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: nounwind
declare noundef ptr @_ZN9StatementD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nounwind
define linkonce_odr hidden noundef ptr @_ZN11TransactionD2Ev(ptr noundef nonnull returned align 4 dereferenceable(5) %this) unnamed_addr #5 comdat personality ptr @__gxx_personality_v0 {
entry:
  %committed_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %0 = load i8, ptr %committed_, align 4, !tbaa !8, !range !16, !noundef !15
  %loadedv = trunc nuw i8 %0 to i1
  br i1 %loadedv, label %try.cont, label %if.end

if.end:                                           ; preds = %entry
  %1 = load ptr, ptr %this, align 4, !tbaa !14, !nonnull !15
  invoke void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull @.str.5)
          to label %try.cont unwind label %lpad

lpad:                                             ; preds = %if.end
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI13DatabaseError
          catch ptr null
  %3 = extractvalue { ptr, i32 } %2, 0
  %4 = extractvalue { ptr, i32 } %2, 1
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13DatabaseError) #9
  %matches = icmp eq i32 %4, %5
  br i1 %matches, label %catch, label %terminate.handler

catch:                                            ; preds = %lpad
  %6 = tail call ptr @__cxa_begin_catch(ptr %3) #9
  invoke void @__cxa_end_catch()
          to label %try.cont unwind label %terminate.lpad

try.cont:                                         ; preds = %catch, %if.end, %entry
  ret ptr %this

terminate.lpad:                                   ; preds = %catch
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  tail call void @__clang_call_terminate(ptr %8) #11
  unreachable

terminate.handler:                                ; preds = %lpad
  tail call void @__clang_call_terminate(ptr %3) #11
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @_Z5auditPKcii(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #9
  tail call void @_ZSt9terminatev() #11
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

declare void @__cxa_rethrow() local_unnamed_addr

declare void @_Z18sleep_millisecondsi(i32 noundef) local_unnamed_addr #2

declare void @_ZN10Connection7executeEPKc(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef) local_unnamed_addr #2

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #3 = { cold noreturn }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #5 = { mustprogress nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #6 = { nofree nosync nounwind memory(none) }
attributes #7 = { noinline noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind }
attributes #10 = { noreturn }
attributes #11 = { noreturn nounwind }

!llvm.module.flags = !{!0}
!llvm.errno.tbaa = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C++ TBAA"}
!5 = !{!6, !6, i64 0}
!6 = !{!"p1 _ZTS10Connection", !7, i64 0}
!7 = !{!"any pointer", !3, i64 0}
!8 = !{!9, !10, i64 4}
!9 = !{!"_ZTS11Transaction", !6, i64 0, !10, i64 4}
!10 = !{!"bool", !3, i64 0}
!11 = !{!12, !2, i64 0}
!12 = !{!"_ZTS15TransferRefused", !2, i64 0, !2, i64 4}
!13 = !{!12, !2, i64 4}
!14 = !{!9, !6, i64 0}
!15 = !{}
!16 = !{i8 0, i8 2}
!17 = !{!18, !2, i64 0}
!18 = !{!"_ZTS13DatabaseError", !2, i64 0}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
