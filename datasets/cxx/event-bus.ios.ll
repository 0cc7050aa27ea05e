; description: Multicast delegates: indirect invokes, and listeners dropped when they throw
; study: sjlj
; source: event-bus.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2
; default: yes
source_filename = "event-bus.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%"struct.EventBus::Dispatch" = type { ptr }
%class.Label = type { ptr }
%class.anon = type { %class.Label }
%class.anon.0 = type { %class.Label }

@_ZTI15StopPropagation = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS15StopPropagation }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS15StopPropagation = linkonce_odr constant [18 x i8] c"15StopPropagation\00", align 1
@.str = private unnamed_addr constant [9 x i8] c"Progress\00", align 1
@.str.1 = private unnamed_addr constant [11 x i8] c"Last error\00", align 1
@"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal unnamed_addr constant { [6 x ptr] } { [6 x ptr] [ptr null, ptr @"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED1Ev", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED0Ev", ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E5cloneEv", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E4callERK5Event"] }, align 4
@"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", ptr @_ZTIN8Delegate6TargetE }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal constant [59 x i8] c"N8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE\00", align 1
@_ZTIN8Delegate6TargetE = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTSN8Delegate6TargetE }, align 4
@_ZTSN8Delegate6TargetE = linkonce_odr constant [19 x i8] c"N8Delegate6TargetE\00", align 1
@"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal unnamed_addr constant { [6 x ptr] } { [6 x ptr] [ptr null, ptr @"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED1Ev", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED0Ev", ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E5cloneEv", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E4callERK5Event"] }, align 4
@"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", ptr @_ZTIN8Delegate6TargetE }, align 4
@"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal constant [59 x i8] c"N8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE\00", align 1

; Function Attrs: mustprogress ssp
define void @_ZN8EventBus9subscribeEiRK8Delegate(ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this, i32 noundef %topic, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(4) %delegate) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #14
  %0 = load ptr, ptr %this, align 4, !tbaa !8
  store ptr %0, ptr %call, align 16, !tbaa !12
  %topic2 = getelementptr inbounds nuw i8, ptr %call, i32 4
  store i32 %topic, ptr %topic2, align 4, !tbaa !17
  %dropped = getelementptr inbounds nuw i8, ptr %call, i32 8
  store i8 0, ptr %dropped, align 8, !tbaa !18
  %1 = load ptr, ptr %delegate, align 4, !tbaa !19
  %vtable.i.i = load ptr, ptr %1, align 4, !tbaa !20
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i32 8
  %2 = load ptr, ptr %vfn.i.i, align 4
  %call.i.i7 = invoke noundef ptr %2(ptr noundef nonnull align 4 dereferenceable(4) %1)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %delegate3 = getelementptr inbounds nuw i8, ptr %call, i32 12
  store ptr %call.i.i7, ptr %delegate3, align 4, !tbaa !19
  store ptr %call, ptr %this, align 4, !tbaa !8
  ret void

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPv(ptr noundef nonnull %call) #15
  resume { ptr, i32 } %3
}

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nounwind ssp
define void @_ZN8EventBus5sweepEv(ptr noundef nonnull align 4 captures(none) dereferenceable(8) %this) local_unnamed_addr #3 align 2 {
entry:
  %0 = load ptr, ptr %this, align 4, !tbaa !22
  %tobool.not.not9 = icmp eq ptr %0, null
  br i1 %tobool.not.not9, label %cleanup3, label %for.body

for.body:                                         ; preds = %entry, %cleanup
  %1 = phi ptr [ %6, %cleanup ], [ %0, %entry ]
  %link.010 = phi ptr [ %link.2, %cleanup ], [ %this, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %1, i32 8
  %2 = load i8, ptr %dropped, align 4, !tbaa !18, !range !23, !noundef !24
  %loadedv = trunc nuw i8 %2 to i1
  br i1 %loadedv, label %if.then, label %cleanup

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %1, align 4, !tbaa !12
  store ptr %3, ptr %link.010, align 4, !tbaa !22
  %delegate.i.i = getelementptr inbounds nuw i8, ptr %1, i32 12
  %4 = load ptr, ptr %delegate.i.i, align 4, !tbaa !19
  %isnull.i.i.i.i = icmp eq ptr %4, null
  br i1 %isnull.i.i.i.i, label %_ZN8EventBus8ListenerD1Ev.exit, label %delete.notnull.i.i.i.i

delete.notnull.i.i.i.i:                           ; preds = %if.then
  %vtable.i.i.i.i = load ptr, ptr %4, align 4, !tbaa !20
  %vfn.i.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i.i, i32 4
  %5 = load ptr, ptr %vfn.i.i.i.i, align 4
  tail call void %5(ptr noundef nonnull align 4 dereferenceable(4) %4) #16
  br label %_ZN8EventBus8ListenerD1Ev.exit

_ZN8EventBus8ListenerD1Ev.exit:                   ; preds = %if.then, %delete.notnull.i.i.i.i
  tail call void @_ZdlPv(ptr noundef nonnull %1) #15
  br label %cleanup

cleanup:                                          ; preds = %_ZN8EventBus8ListenerD1Ev.exit, %for.body
  %link.2 = phi ptr [ %1, %for.body ], [ %link.010, %_ZN8EventBus8ListenerD1Ev.exit ]
  %6 = load ptr, ptr %link.2, align 4, !tbaa !22
  %tobool.not.not = icmp eq ptr %6, null
  br i1 %tobool.not.not, label %cleanup3, label %for.body, !llvm.loop !25

cleanup3:                                         ; preds = %cleanup, %entry
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress ssp
define noundef i32 @_ZN8EventBus7publishERK5Event(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %event) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %dispatch = alloca %"struct.EventBus::Dispatch", align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %dispatch) #16
  store ptr %this, ptr %dispatch, align 4, !tbaa !27
  %depth_.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %0 = load i32, ptr %depth_.i.i, align 4, !tbaa !29
  %inc.i.i = add nsw i32 %0, 1
  store i32 %inc.i.i, ptr %depth_.i.i, align 4, !tbaa !29
  %listener.042 = load ptr, ptr %this, align 4, !tbaa !22
  %tobool.not43 = icmp eq ptr %listener.042, null
  br i1 %tobool.not43, label %cleanup, label %for.body

for.body:                                         ; preds = %entry, %for.inc
  %listener.045 = phi ptr [ %listener.0, %for.inc ], [ %listener.042, %entry ]
  %delivered.044 = phi i32 [ %delivered.1, %for.inc ], [ 0, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %listener.045, i32 8
  %1 = load i8, ptr %dropped, align 4, !tbaa !18, !range !23, !noundef !24
  %loadedv = trunc nuw i8 %1 to i1
  br i1 %loadedv, label %for.inc, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %topic = getelementptr inbounds nuw i8, ptr %listener.045, i32 4
  %2 = load i32, ptr %topic, align 4, !tbaa !17
  %3 = load i32, ptr %event, align 4, !tbaa !30
  %cmp.not = icmp eq i32 %2, %3
  br i1 %cmp.not, label %if.end, label %for.inc

if.end:                                           ; preds = %lor.lhs.false
  %delegate = getelementptr inbounds nuw i8, ptr %listener.045, i32 12
  %4 = load ptr, ptr %delegate, align 4, !tbaa !19
  %vtable.i = load ptr, ptr %4, align 4, !tbaa !20
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i32 12
  %5 = load ptr, ptr %vfn.i, align 4
  invoke void %5(ptr noundef nonnull align 4 dereferenceable(4) %4, ptr noundef nonnull align 4 dereferenceable(8) %event)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.end
  %inc = add nsw i32 %delivered.044, 1
  br label %for.inc

lpad:                                             ; preds = %if.end
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI15StopPropagation
          catch ptr null
  %7 = extractvalue { ptr, i32 } %6, 0
  %8 = extractvalue { ptr, i32 } %6, 1
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI15StopPropagation) #16
  %matches = icmp eq i32 %8, %9
  %10 = tail call ptr @__cxa_begin_catch(ptr %7) #16
  br i1 %matches, label %catch10, label %catch

catch10:                                          ; preds = %lpad
  invoke void @__cxa_end_catch()
          to label %invoke.cont13 unwind label %lpad12

catch:                                            ; preds = %lpad
  store i8 1, ptr %dropped, align 4, !tbaa !18
  %11 = load i32, ptr %event, align 4, !tbaa !30
  invoke void @_Z23report_dropped_listeneri(i32 noundef %11)
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %for.inc unwind label %lpad7

lpad5:                                            ; preds = %catch
  %12 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %ehcleanup unwind label %terminate.lpad

lpad7:                                            ; preds = %invoke.cont6
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

invoke.cont13:                                    ; preds = %catch10
  %add = add nsw i32 %delivered.044, 1
  br label %cleanup

lpad12:                                           ; preds = %catch10
  %14 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

for.inc:                                          ; preds = %invoke.cont, %invoke.cont6, %for.body, %lor.lhs.false
  %delivered.1 = phi i32 [ %delivered.044, %for.body ], [ %delivered.044, %lor.lhs.false ], [ %inc, %invoke.cont ], [ %delivered.044, %invoke.cont6 ]
  %listener.0 = load ptr, ptr %listener.045, align 4, !tbaa !22
  %tobool.not = icmp eq ptr %listener.0, null
  br i1 %tobool.not, label %cleanup, label %for.body, !llvm.loop !32

cleanup:                                          ; preds = %for.inc, %entry, %invoke.cont13
  %spec.select = phi i32 [ %add, %invoke.cont13 ], [ 0, %entry ], [ %delivered.1, %for.inc ]
  %15 = load i32, ptr %depth_.i.i, align 4, !tbaa !29
  %dec.i.i = add nsw i32 %15, -1
  store i32 %dec.i.i, ptr %depth_.i.i, align 4, !tbaa !29
  %cmp.i.i = icmp ne i32 %dec.i.i, 0
  %16 = load ptr, ptr %this, align 4
  %tobool.not.not9.i.i.i = icmp eq ptr %16, null
  %or.cond = select i1 %cmp.i.i, i1 true, i1 %tobool.not.not9.i.i.i
  br i1 %or.cond, label %_ZN8EventBus8DispatchD1Ev.exit, label %for.body.i.i.i

for.body.i.i.i:                                   ; preds = %cleanup, %cleanup.i.i.i
  %17 = phi ptr [ %22, %cleanup.i.i.i ], [ %16, %cleanup ]
  %link.010.i.i.i = phi ptr [ %link.2.i.i.i, %cleanup.i.i.i ], [ %this, %cleanup ]
  %dropped.i.i.i = getelementptr inbounds nuw i8, ptr %17, i32 8
  %18 = load i8, ptr %dropped.i.i.i, align 4, !tbaa !18, !range !23, !noundef !24
  %loadedv.i.i.i = trunc nuw i8 %18 to i1
  br i1 %loadedv.i.i.i, label %if.then.i.i.i, label %cleanup.i.i.i

if.then.i.i.i:                                    ; preds = %for.body.i.i.i
  %19 = load ptr, ptr %17, align 4, !tbaa !12
  store ptr %19, ptr %link.010.i.i.i, align 4, !tbaa !22
  %delegate.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %17, i32 12
  %20 = load ptr, ptr %delegate.i.i.i.i.i, align 4, !tbaa !19
  %isnull.i.i.i.i.i.i.i = icmp eq ptr %20, null
  br i1 %isnull.i.i.i.i.i.i.i, label %_ZN8EventBus8ListenerD1Ev.exit.i.i.i, label %delete.notnull.i.i.i.i.i.i.i

delete.notnull.i.i.i.i.i.i.i:                     ; preds = %if.then.i.i.i
  %vtable.i.i.i.i.i.i.i = load ptr, ptr %20, align 4, !tbaa !20
  %vfn.i.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i.i.i.i.i, i32 4
  %21 = load ptr, ptr %vfn.i.i.i.i.i.i.i, align 4
  tail call void %21(ptr noundef nonnull align 4 dereferenceable(4) %20) #16
  br label %_ZN8EventBus8ListenerD1Ev.exit.i.i.i

_ZN8EventBus8ListenerD1Ev.exit.i.i.i:             ; preds = %delete.notnull.i.i.i.i.i.i.i, %if.then.i.i.i
  tail call void @_ZdlPv(ptr noundef nonnull %17) #15
  br label %cleanup.i.i.i

cleanup.i.i.i:                                    ; preds = %_ZN8EventBus8ListenerD1Ev.exit.i.i.i, %for.body.i.i.i
  %link.2.i.i.i = phi ptr [ %17, %for.body.i.i.i ], [ %link.010.i.i.i, %_ZN8EventBus8ListenerD1Ev.exit.i.i.i ]
  %22 = load ptr, ptr %link.2.i.i.i, align 4, !tbaa !22
  %tobool.not.not.i.i.i = icmp eq ptr %22, null
  br i1 %tobool.not.not.i.i.i, label %_ZN8EventBus8DispatchD1Ev.exit, label %for.body.i.i.i, !llvm.loop !25

_ZN8EventBus8DispatchD1Ev.exit:                   ; preds = %cleanup.i.i.i, %cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #16
  ret i32 %spec.select

ehcleanup:                                        ; preds = %lpad5, %lpad12, %lpad7
  %.pn = phi { ptr, i32 } [ %14, %lpad12 ], [ %13, %lpad7 ], [ %12, %lpad5 ]
  %call19 = call noundef ptr @_ZN8EventBus8DispatchD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %dispatch) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #16
  resume { ptr, i32 } %.pn

terminate.lpad:                                   ; preds = %lpad5
  %23 = landingpad { ptr, i32 }
          catch ptr null
  %24 = extractvalue { ptr, i32 } %23, 0
  tail call void @__clang_call_terminate(ptr %24) #17
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @_Z23report_dropped_listeneri(i32 noundef) local_unnamed_addr #6

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #16
  tail call void @_ZSt9terminatev() #17
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

; Function Attrs: mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN8EventBus8DispatchD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4) %this) unnamed_addr #3 align 2 {
entry:
  %0 = load ptr, ptr %this, align 4, !tbaa !33, !nonnull !24, !align !35
  %depth_.i = getelementptr inbounds nuw i8, ptr %0, i32 4
  %1 = load i32, ptr %depth_.i, align 4, !tbaa !29
  %dec.i = add nsw i32 %1, -1
  store i32 %dec.i, ptr %depth_.i, align 4, !tbaa !29
  %cmp.i = icmp eq i32 %dec.i, 0
  br i1 %cmp.i, label %if.then.i, label %_ZN8EventBus8DispatchD2Ev.exit

if.then.i:                                        ; preds = %entry
  %2 = load ptr, ptr %0, align 4, !tbaa !22
  %tobool.not.not9.i.i = icmp eq ptr %2, null
  br i1 %tobool.not.not9.i.i, label %_ZN8EventBus8DispatchD2Ev.exit, label %for.body.i.i

for.body.i.i:                                     ; preds = %if.then.i, %cleanup.i.i
  %3 = phi ptr [ %8, %cleanup.i.i ], [ %2, %if.then.i ]
  %link.010.i.i = phi ptr [ %link.2.i.i, %cleanup.i.i ], [ %0, %if.then.i ]
  %dropped.i.i = getelementptr inbounds nuw i8, ptr %3, i32 8
  %4 = load i8, ptr %dropped.i.i, align 4, !tbaa !18, !range !23, !noundef !24
  %loadedv.i.i = trunc nuw i8 %4 to i1
  br i1 %loadedv.i.i, label %if.then.i.i, label %cleanup.i.i

if.then.i.i:                                      ; preds = %for.body.i.i
  %5 = load ptr, ptr %3, align 4, !tbaa !12
  store ptr %5, ptr %link.010.i.i, align 4, !tbaa !22
  %delegate.i.i.i.i = getelementptr inbounds nuw i8, ptr %3, i32 12
  %6 = load ptr, ptr %delegate.i.i.i.i, align 4, !tbaa !19
  %isnull.i.i.i.i.i.i = icmp eq ptr %6, null
  br i1 %isnull.i.i.i.i.i.i, label %_ZN8EventBus8ListenerD1Ev.exit.i.i, label %delete.notnull.i.i.i.i.i.i

delete.notnull.i.i.i.i.i.i:                       ; preds = %if.then.i.i
  %vtable.i.i.i.i.i.i = load ptr, ptr %6, align 4, !tbaa !20
  %vfn.i.i.i.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i.i.i.i, i32 4
  %7 = load ptr, ptr %vfn.i.i.i.i.i.i, align 4
  tail call void %7(ptr noundef nonnull align 4 dereferenceable(4) %6) #16
  br label %_ZN8EventBus8ListenerD1Ev.exit.i.i

_ZN8EventBus8ListenerD1Ev.exit.i.i:               ; preds = %delete.notnull.i.i.i.i.i.i, %if.then.i.i
  tail call void @_ZdlPv(ptr noundef nonnull %3) #15
  br label %cleanup.i.i

cleanup.i.i:                                      ; preds = %_ZN8EventBus8ListenerD1Ev.exit.i.i, %for.body.i.i
  %link.2.i.i = phi ptr [ %3, %for.body.i.i ], [ %link.010.i.i, %_ZN8EventBus8ListenerD1Ev.exit.i.i ]
  %8 = load ptr, ptr %link.2.i.i, align 4, !tbaa !22
  %tobool.not.not.i.i = icmp eq ptr %8, null
  br i1 %tobool.not.not.i.i, label %_ZN8EventBus8DispatchD2Ev.exit, label %for.body.i.i, !llvm.loop !25

_ZN8EventBus8DispatchD2Ev.exit:                   ; preds = %cleanup.i.i, %entry, %if.then.i
  ret ptr %this
}

; Function Attrs: mustprogress ssp
define void @_Z18connect_status_barR8EventBusii(ptr noundef nonnull align 4 captures(none) dereferenceable(8) %bus, i32 noundef %progress_topic, i32 noundef %error_topic) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %progress = alloca %class.Label, align 4
  %errors = alloca %class.Label, align 4
  %ref.tmp2 = alloca %class.anon, align 4
  %ref.tmp18 = alloca %class.anon.0, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %progress) #16
  %call = call noundef ptr @_ZN5LabelC1EPKc(ptr noundef nonnull align 4 dereferenceable(4) %progress, ptr noundef nonnull @.str)
  call void @llvm.lifetime.start.p0(ptr nonnull %errors) #16
  %call1 = invoke noundef ptr @_ZN5LabelC1EPKc(ptr noundef nonnull align 4 dereferenceable(4) %errors, ptr noundef nonnull @.str.1)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp2) #16
  %call5 = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp2, ptr noundef nonnull align 4 dereferenceable(4) %progress)
          to label %invoke.cont4 unwind label %lpad3

invoke.cont4:                                     ; preds = %invoke.cont
  %call.i.i52 = invoke noalias noundef nonnull dereferenceable(8) ptr @_Znwm(i32 noundef 8) #14
          to label %call.i.i.noexc unwind label %lpad6

call.i.i.noexc:                                   ; preds = %invoke.cont4
  store ptr getelementptr inbounds nuw inrange(-8, 16) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", i32 8), ptr %call.i.i52, align 4, !tbaa !20
  %callable.i.i.i.i = getelementptr inbounds nuw i8, ptr %call.i.i52, i32 4
  %call.i.i5.i.i4.i.i = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i.i.i, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp2)
          to label %invoke.cont7 unwind label %lpad.i.i

lpad.i.i:                                         ; preds = %call.i.i.noexc
  %0 = landingpad { ptr, i32 }
          cleanup
  call void @_ZdlPv(ptr noundef nonnull %call.i.i52) #15
  br label %ehcleanup

invoke.cont7:                                     ; preds = %call.i.i.noexc
  %call.i53 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #14
          to label %call.i.noexc unwind label %lpad9

call.i.noexc:                                     ; preds = %invoke.cont7
  %1 = load ptr, ptr %bus, align 4, !tbaa !8
  store ptr %1, ptr %call.i53, align 16, !tbaa !12
  %topic2.i = getelementptr inbounds nuw i8, ptr %call.i53, i32 4
  store i32 %progress_topic, ptr %topic2.i, align 4, !tbaa !17
  %dropped.i = getelementptr inbounds nuw i8, ptr %call.i53, i32 8
  store i8 0, ptr %dropped.i, align 8, !tbaa !18
  %vtable.i.i.i = load ptr, ptr %call.i.i52, align 4, !tbaa !20
  %vfn.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i, i32 8
  %2 = load ptr, ptr %vfn.i.i.i, align 4
  %call.i.i7.i = invoke noundef ptr %2(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i52)
          to label %_ZN8DelegateD1Ev.exit unwind label %lpad.i

lpad.i:                                           ; preds = %call.i.noexc
  %3 = landingpad { ptr, i32 }
          cleanup
  call void @_ZdlPv(ptr noundef nonnull %call.i53) #15
  br label %_ZN8DelegateD1Ev.exit82

_ZN8DelegateD1Ev.exit:                            ; preds = %call.i.noexc
  %delegate3.i = getelementptr inbounds nuw i8, ptr %call.i53, i32 12
  store ptr %call.i.i7.i, ptr %delegate3.i, align 4, !tbaa !19
  store ptr %call.i53, ptr %bus, align 4, !tbaa !8
  %vtable.i.i = load ptr, ptr %call.i.i52, align 4, !tbaa !20
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i32 4
  %4 = load ptr, ptr %vfn.i.i, align 4
  call void %4(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i52) #16
  %call.i.i = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp2) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp18) #16
  %call21 = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp18, ptr noundef nonnull align 4 dereferenceable(4) %errors)
          to label %invoke.cont20 unwind label %lpad19

invoke.cont20:                                    ; preds = %_ZN8DelegateD1Ev.exit
  %call.i.i5559 = invoke noalias noundef nonnull dereferenceable(8) ptr @_Znwm(i32 noundef 8) #14
          to label %call.i.i55.noexc unwind label %lpad22

call.i.i55.noexc:                                 ; preds = %invoke.cont20
  store ptr getelementptr inbounds nuw inrange(-8, 16) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", i32 8), ptr %call.i.i5559, align 4, !tbaa !20
  %callable.i.i.i.i56 = getelementptr inbounds nuw i8, ptr %call.i.i5559, i32 4
  %call.i.i5.i.i4.i.i57 = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i.i.i56, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp18)
          to label %invoke.cont23 unwind label %lpad.i.i58

lpad.i.i58:                                       ; preds = %call.i.i55.noexc
  %5 = landingpad { ptr, i32 }
          cleanup
  call void @_ZdlPv(ptr noundef nonnull %call.i.i5559) #15
  br label %ehcleanup31

invoke.cont23:                                    ; preds = %call.i.i55.noexc
  %call.i69 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #14
          to label %call.i.noexc68 unwind label %lpad25

call.i.noexc68:                                   ; preds = %invoke.cont23
  %6 = load ptr, ptr %bus, align 4, !tbaa !8
  store ptr %6, ptr %call.i69, align 16, !tbaa !12
  %topic2.i61 = getelementptr inbounds nuw i8, ptr %call.i69, i32 4
  store i32 %error_topic, ptr %topic2.i61, align 4, !tbaa !17
  %dropped.i62 = getelementptr inbounds nuw i8, ptr %call.i69, i32 8
  store i8 0, ptr %dropped.i62, align 8, !tbaa !18
  %vtable.i.i.i63 = load ptr, ptr %call.i.i5559, align 4, !tbaa !20
  %vfn.i.i.i64 = getelementptr inbounds nuw i8, ptr %vtable.i.i.i63, i32 8
  %7 = load ptr, ptr %vfn.i.i.i64, align 4
  %call.i.i7.i65 = invoke noundef ptr %7(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i5559)
          to label %_ZN8DelegateD1Ev.exit76 unwind label %lpad.i66

lpad.i66:                                         ; preds = %call.i.noexc68
  %8 = landingpad { ptr, i32 }
          cleanup
  call void @_ZdlPv(ptr noundef nonnull %call.i69) #15
  br label %_ZN8DelegateD1Ev.exit88

_ZN8DelegateD1Ev.exit76:                          ; preds = %call.i.noexc68
  %delegate3.i67 = getelementptr inbounds nuw i8, ptr %call.i69, i32 12
  store ptr %call.i.i7.i65, ptr %delegate3.i67, align 4, !tbaa !19
  store ptr %call.i69, ptr %bus, align 4, !tbaa !8
  %vtable.i.i74 = load ptr, ptr %call.i.i5559, align 4, !tbaa !20
  %vfn.i.i75 = getelementptr inbounds nuw i8, ptr %vtable.i.i74, i32 4
  %9 = load ptr, ptr %vfn.i.i75, align 4
  call void %9(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i5559) #16
  %call.i.i77 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp18) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp18) #16
  %call35 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %errors) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #16
  %call39 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %progress) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %progress) #16
  ret void

lpad:                                             ; preds = %entry
  %10 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup38

lpad3:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup15

lpad6:                                            ; preds = %invoke.cont4
  %12 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad9:                                            ; preds = %invoke.cont7
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN8DelegateD1Ev.exit82

_ZN8DelegateD1Ev.exit82:                          ; preds = %lpad.i, %lpad9
  %eh.lpad-body54 = phi { ptr, i32 } [ %13, %lpad9 ], [ %3, %lpad.i ]
  %vtable.i.i80 = load ptr, ptr %call.i.i52, align 4, !tbaa !20
  %vfn.i.i81 = getelementptr inbounds nuw i8, ptr %vtable.i.i80, i32 4
  %14 = load ptr, ptr %vfn.i.i81, align 4
  call void %14(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i52) #16
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad6, %lpad.i.i, %_ZN8DelegateD1Ev.exit82
  %.pn = phi { ptr, i32 } [ %eh.lpad-body54, %_ZN8DelegateD1Ev.exit82 ], [ %12, %lpad6 ], [ %0, %lpad.i.i ]
  %call.i.i83 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp2) #16
  br label %ehcleanup15

ehcleanup15:                                      ; preds = %ehcleanup, %lpad3
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %11, %lpad3 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #16
  br label %ehcleanup36

lpad19:                                           ; preds = %_ZN8DelegateD1Ev.exit
  %15 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup33

lpad22:                                           ; preds = %invoke.cont20
  %16 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup31

lpad25:                                           ; preds = %invoke.cont23
  %17 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN8DelegateD1Ev.exit88

_ZN8DelegateD1Ev.exit88:                          ; preds = %lpad.i66, %lpad25
  %eh.lpad-body70 = phi { ptr, i32 } [ %17, %lpad25 ], [ %8, %lpad.i66 ]
  %vtable.i.i86 = load ptr, ptr %call.i.i5559, align 4, !tbaa !20
  %vfn.i.i87 = getelementptr inbounds nuw i8, ptr %vtable.i.i86, i32 4
  %18 = load ptr, ptr %vfn.i.i87, align 4
  call void %18(ptr noundef nonnull align 4 dereferenceable(4) %call.i.i5559) #16
  br label %ehcleanup31

ehcleanup31:                                      ; preds = %lpad22, %lpad.i.i58, %_ZN8DelegateD1Ev.exit88
  %.pn47 = phi { ptr, i32 } [ %eh.lpad-body70, %_ZN8DelegateD1Ev.exit88 ], [ %16, %lpad22 ], [ %5, %lpad.i.i58 ]
  %call.i.i89 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp18) #16
  br label %ehcleanup33

ehcleanup33:                                      ; preds = %ehcleanup31, %lpad19
  %.pn47.pn = phi { ptr, i32 } [ %.pn47, %ehcleanup31 ], [ %15, %lpad19 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp18) #16
  br label %ehcleanup36

ehcleanup36:                                      ; preds = %ehcleanup33, %ehcleanup15
  %.pn47.pn.pn = phi { ptr, i32 } [ %.pn47.pn, %ehcleanup33 ], [ %.pn.pn, %ehcleanup15 ]
  %call37 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %errors) #16
  br label %ehcleanup38

ehcleanup38:                                      ; preds = %ehcleanup36, %lpad
  %.pn47.pn.pn.pn = phi { ptr, i32 } [ %.pn47.pn.pn, %ehcleanup36 ], [ %10, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #16
  %call41 = call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %progress) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %progress) #16
  resume { ptr, i32 } %.pn47.pn.pn.pn
}

declare noundef ptr @_ZN5LabelC1EPKc(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef) unnamed_addr #6

declare noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #6

; Function Attrs: nounwind
declare noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #9

; Function Attrs: inlinehint mustprogress nounwind ssp
define internal noundef nonnull ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED1Ev"(ptr noundef nonnull returned align 4 dereferenceable(8) %this) unnamed_addr #10 align 2 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %call.i.i.i = tail call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %callable.i) #16
  ret ptr %this
}

; Function Attrs: inlinehint mustprogress nounwind ssp
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED0Ev"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #10 align 2 {
entry:
  %callable.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %call.i.i.i.i = tail call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i) #16
  tail call void @_ZdlPv(ptr noundef nonnull %this) #15
  ret void
}

; Function Attrs: mustprogress ssp
define internal noundef nonnull ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E5cloneEv"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(8) ptr @_Znwm(i32 noundef 8) #14
  %callable = getelementptr inbounds nuw i8, ptr %this, i32 4
  store ptr getelementptr inbounds nuw inrange(-8, 16) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", i32 8), ptr %call, align 4, !tbaa !20
  %callable.i.i = getelementptr inbounds nuw i8, ptr %call, i32 4
  %call.i.i5.i.i4 = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i, ptr noundef nonnull align 4 dereferenceable(4) %callable)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  ret ptr %call

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPv(ptr noundef nonnull %call) #15
  resume { ptr, i32 } %0
}

; Function Attrs: mustprogress ssp
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E4callERK5Event"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #0 align 2 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i32 4
  %payload.i = getelementptr inbounds nuw i8, ptr %event, i32 4
  %0 = load i32, ptr %payload.i, align 4, !tbaa !36
  tail call void @_ZNK5Label4showEi(ptr noundef nonnull align 4 dereferenceable(4) %callable, i32 noundef %0)
  ret void
}

declare void @_ZNK5Label4showEi(ptr noundef nonnull align 4 dereferenceable(4), i32 noundef) local_unnamed_addr #6

; Function Attrs: inlinehint mustprogress nounwind ssp
define internal noundef nonnull ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED1Ev"(ptr noundef nonnull returned align 4 dereferenceable(8) %this) unnamed_addr #10 align 2 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %call.i.i.i = tail call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %callable.i) #16
  ret ptr %this
}

; Function Attrs: inlinehint mustprogress nounwind ssp
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED0Ev"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #10 align 2 {
entry:
  %callable.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %call.i.i.i.i = tail call noundef ptr @_ZN5LabelD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i) #16
  tail call void @_ZdlPv(ptr noundef nonnull %this) #15
  ret void
}

; Function Attrs: mustprogress ssp
define internal noundef nonnull ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E5cloneEv"(ptr noundef nonnull align 4 dereferenceable(8) %this) unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(8) ptr @_Znwm(i32 noundef 8) #14
  %callable = getelementptr inbounds nuw i8, ptr %this, i32 4
  store ptr getelementptr inbounds nuw inrange(-8, 16) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", i32 8), ptr %call, align 4, !tbaa !20
  %callable.i.i = getelementptr inbounds nuw i8, ptr %call, i32 4
  %call.i.i5.i.i4 = invoke noundef ptr @_ZN5LabelC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %callable.i.i, ptr noundef nonnull align 4 dereferenceable(4) %callable)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  ret ptr %call

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPv(ptr noundef nonnull %call) #15
  resume { ptr, i32 } %0
}

; Function Attrs: cold mustprogress noreturn ssp
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E4callERK5Event"(ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #11 align 2 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i32 4
  tail call fastcc void @"_ZZ18connect_status_barR8EventBusiiENK3$_1clERK5Event"(ptr noundef nonnull align 4 dereferenceable(4) %callable, ptr noundef nonnull align 4 dereferenceable(8) %event)
  unreachable
}

; Function Attrs: cold inlinehint mustprogress noreturn ssp
define internal fastcc void @"_ZZ18connect_status_barR8EventBusiiENK3$_1clERK5Event"(ptr noundef nonnull align 4 dereferenceable(4) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #12 align 2 {
entry:
  %payload = getelementptr inbounds nuw i8, ptr %event, i32 4
  %0 = load i32, ptr %payload, align 4, !tbaa !36
  tail call void @_ZNK5Label4showEi(ptr noundef nonnull align 4 dereferenceable(4) %this, i32 noundef %0)
  %exception = tail call ptr @__cxa_allocate_exception(i32 1) #16
  tail call void @__cxa_throw(ptr %exception, ptr nonnull @_ZTI15StopPropagation, ptr null) #18
  unreachable
}

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #13

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #10 = { inlinehint mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #11 = { cold mustprogress noreturn ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #12 = { cold inlinehint mustprogress noreturn ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #13 = { cold noreturn }
attributes #14 = { builtin allocsize(0) }
attributes #15 = { builtin nounwind }
attributes #16 = { nounwind }
attributes #17 = { noreturn nounwind }
attributes #18 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"min_enum_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !10, i64 0}
!9 = !{!"_ZTS8EventBus", !10, i64 0, !5, i64 4}
!10 = !{!"p1 _ZTSN8EventBus8ListenerE", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!13, !10, i64 0}
!13 = !{!"_ZTSN8EventBus8ListenerE", !10, i64 0, !5, i64 4, !14, i64 8, !15, i64 12}
!14 = !{!"bool", !6, i64 0}
!15 = !{!"_ZTS8Delegate", !16, i64 0}
!16 = !{!"p1 _ZTSN8Delegate6TargetE", !11, i64 0}
!17 = !{!13, !5, i64 4}
!18 = !{!13, !14, i64 8}
!19 = !{!15, !16, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"vtable pointer", !7, i64 0}
!22 = !{!10, !10, i64 0}
!23 = !{i8 0, i8 2}
!24 = !{}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS8EventBus", !11, i64 0}
!29 = !{!9, !5, i64 4}
!30 = !{!31, !5, i64 0}
!31 = !{!"_ZTS5Event", !5, i64 0, !5, i64 4}
!32 = distinct !{!32, !26}
!33 = !{!34, !28, i64 0}
!34 = !{!"_ZTSN8EventBus8DispatchE", !28, i64 0}
!35 = !{i64 4}
!36 = !{!31, !5, i64 4}
