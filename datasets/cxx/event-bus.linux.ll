; description: Multicast delegates: indirect invokes, and listeners dropped when they throw
; study: landingpad
; source: event-bus.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -gline-tables-only
source_filename = "event-bus.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.EventBus::Dispatch" = type { ptr }
%class.Label = type { ptr }
%class.anon = type { %class.Label }
%class.anon.0 = type { %class.Label }

$__clang_call_terminate = comdat any

$_ZN8EventBus8DispatchD2Ev = comdat any

$_ZTI15StopPropagation = comdat any

$_ZTS15StopPropagation = comdat any

$_ZTIN8Delegate6TargetE = comdat any

$_ZTSN8Delegate6TargetE = comdat any

@_ZTI15StopPropagation = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS15StopPropagation }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS15StopPropagation = linkonce_odr dso_local constant [18 x i8] c"15StopPropagation\00", comdat, align 1
@.str = private unnamed_addr constant [9 x i8] c"Progress\00", align 1
@.str.1 = private unnamed_addr constant [11 x i8] c"Last error\00", align 1
@"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal unnamed_addr constant { [6 x ptr] } { [6 x ptr] [ptr null, ptr @"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED2Ev", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED0Ev", ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E5cloneEv", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E4callERK5Event"] }, align 8
@"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", ptr @_ZTIN8Delegate6TargetE }, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE" = internal constant [59 x i8] c"N8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE\00", align 1
@_ZTIN8Delegate6TargetE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN8Delegate6TargetE }, comdat, align 8
@_ZTSN8Delegate6TargetE = linkonce_odr dso_local constant [19 x i8] c"N8Delegate6TargetE\00", comdat, align 1
@"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal unnamed_addr constant { [6 x ptr] } { [6 x ptr] [ptr null, ptr @"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED2Ev", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED0Ev", ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E5cloneEv", ptr @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E4callERK5Event"] }, align 8
@"_ZTIN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", ptr @_ZTIN8Delegate6TargetE }, align 8
@"_ZTSN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE" = internal constant [59 x i8] c"N8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN8EventBus9subscribeEiRK8Delegate(ptr noundef nonnull align 8 captures(none) dereferenceable(12) %this, i32 noundef %topic, ptr noundef nonnull readonly align 8 captures(none) dereferenceable(8) %delegate) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(24) ptr @_Znwm(i64 noundef 24) #14, !dbg !15
  %0 = load ptr, ptr %this, align 8, !dbg !16, !tbaa !17
  store ptr %0, ptr %call, align 16, !dbg !21, !tbaa !22
  %topic2 = getelementptr inbounds nuw i8, ptr %call, i64 8, !dbg !27
  store i32 %topic, ptr %topic2, align 8, !dbg !21, !tbaa !28
  %dropped = getelementptr inbounds nuw i8, ptr %call, i64 12, !dbg !27
  store i8 0, ptr %dropped, align 4, !dbg !21, !tbaa !29
  %1 = load ptr, ptr %delegate, align 8, !dbg !30, !tbaa !33
  %vtable.i = load ptr, ptr %1, align 8, !dbg !34, !tbaa !35
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 16, !dbg !34
  %2 = load ptr, ptr %vfn.i, align 8, !dbg !34
  %call.i6 = invoke noundef ptr %2(ptr noundef nonnull align 8 dereferenceable(8) %1)
          to label %invoke.cont unwind label %lpad, !dbg !37

invoke.cont:                                      ; preds = %entry
  %delegate3 = getelementptr inbounds nuw i8, ptr %call, i64 16, !dbg !27
  store ptr %call.i6, ptr %delegate3, align 8, !dbg !38, !tbaa !33
  store ptr %call, ptr %this, align 8, !dbg !39, !tbaa !17
  ret void, !dbg !40

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !41
  tail call void @_ZdlPvm(ptr noundef nonnull %call, i64 noundef 24) #15, !dbg !42
  resume { ptr, i32 } %3, !dbg !42
}

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !43 noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nobuiltin nounwind
declare !dbg !44 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nounwind uwtable
define dso_local void @_ZN8EventBus5sweepEv(ptr noundef nonnull align 8 captures(none) dereferenceable(12) %this) local_unnamed_addr #3 align 2 !dbg !45 {
entry:
  %0 = load ptr, ptr %this, align 8, !dbg !46, !tbaa !47
  %tobool.not.not9 = icmp eq ptr %0, null, !dbg !48
  br i1 %tobool.not.not9, label %cleanup3, label %for.body, !dbg !49

for.body:                                         ; preds = %entry, %cleanup
  %1 = phi ptr [ %6, %cleanup ], [ %0, %entry ]
  %link.010 = phi ptr [ %link.2, %cleanup ], [ %this, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %1, i64 12, !dbg !50
  %2 = load i8, ptr %dropped, align 4, !dbg !51, !tbaa !29, !range !52, !noundef !14
  %loadedv = trunc nuw i8 %2 to i1, !dbg !53
  br i1 %loadedv, label %if.then, label %cleanup, !dbg !54

if.then:                                          ; preds = %for.body
  %3 = load ptr, ptr %1, align 8, !dbg !55, !tbaa !22
  store ptr %3, ptr %link.010, align 8, !dbg !56, !tbaa !47
  %delegate.i = getelementptr inbounds nuw i8, ptr %1, i64 16, !dbg !57
  %4 = load ptr, ptr %delegate.i, align 8, !dbg !60, !tbaa !33
  %isnull.i.i = icmp eq ptr %4, null, !dbg !63
  br i1 %isnull.i.i, label %_ZN8EventBus8ListenerD2Ev.exit, label %delete.notnull.i.i, !dbg !63

delete.notnull.i.i:                               ; preds = %if.then
  %vtable.i.i = load ptr, ptr %4, align 8, !dbg !63, !tbaa !35
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i64 8, !dbg !63
  %5 = load ptr, ptr %vfn.i.i, align 8, !dbg !63
  tail call void %5(ptr noundef nonnull align 8 dereferenceable(8) %4) #16, !dbg !63
  br label %_ZN8EventBus8ListenerD2Ev.exit, !dbg !63

_ZN8EventBus8ListenerD2Ev.exit:                   ; preds = %if.then, %delete.notnull.i.i
  tail call void @_ZdlPvm(ptr noundef nonnull %1, i64 noundef 24) #15, !dbg !64
  br label %cleanup, !dbg !64

cleanup:                                          ; preds = %_ZN8EventBus8ListenerD2Ev.exit, %for.body
  %link.2 = phi ptr [ %1, %for.body ], [ %link.010, %_ZN8EventBus8ListenerD2Ev.exit ], !dbg !65
  %6 = load ptr, ptr %link.2, align 8, !dbg !66, !tbaa !47
  %tobool.not.not = icmp eq ptr %6, null, !dbg !67
  br i1 %tobool.not.not, label %cleanup3, label %for.body, !dbg !68, !llvm.loop !69

cleanup3:                                         ; preds = %cleanup, %entry
  ret void, !dbg !73
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_ZN8EventBus7publishERK5Event(ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(8) %event) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 !dbg !74 {
entry:
  %dispatch = alloca %"struct.EventBus::Dispatch", align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %dispatch) #16, !dbg !75
  store ptr %this, ptr %dispatch, align 8, !dbg !76, !tbaa !79
  %depth_.i = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !81
  %0 = load i32, ptr %depth_.i, align 8, !dbg !82, !tbaa !83
  %inc.i = add nsw i32 %0, 1, !dbg !84
  store i32 %inc.i, ptr %depth_.i, align 8, !dbg !85, !tbaa !83
  %listener.040 = load ptr, ptr %this, align 8, !dbg !86, !tbaa !47
  %tobool.not41 = icmp eq ptr %listener.040, null, !dbg !87
  br i1 %tobool.not41, label %cleanup, label %for.body, !dbg !88

for.body:                                         ; preds = %entry, %for.inc
  %listener.043 = phi ptr [ %listener.0, %for.inc ], [ %listener.040, %entry ]
  %delivered.042 = phi i32 [ %delivered.1, %for.inc ], [ 0, %entry ]
  %dropped = getelementptr inbounds nuw i8, ptr %listener.043, i64 12, !dbg !89
  %1 = load i8, ptr %dropped, align 4, !dbg !90, !tbaa !29, !range !52, !noundef !14
  %loadedv = trunc nuw i8 %1 to i1, !dbg !91
  br i1 %loadedv, label %for.inc, label %lor.lhs.false, !dbg !92

lor.lhs.false:                                    ; preds = %for.body
  %topic = getelementptr inbounds nuw i8, ptr %listener.043, i64 8, !dbg !93
  %2 = load i32, ptr %topic, align 8, !dbg !93, !tbaa !28
  %3 = load i32, ptr %event, align 4, !dbg !94, !tbaa !95
  %cmp.not = icmp eq i32 %2, %3, !dbg !97
  br i1 %cmp.not, label %if.end, label %for.inc, !dbg !98

if.end:                                           ; preds = %lor.lhs.false
  %delegate = getelementptr inbounds nuw i8, ptr %listener.043, i64 16, !dbg !99
  %4 = load ptr, ptr %delegate, align 8, !dbg !100, !tbaa !33
  %vtable.i = load ptr, ptr %4, align 8, !dbg !103, !tbaa !35
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 24, !dbg !103
  %5 = load ptr, ptr %vfn.i, align 8, !dbg !103
  invoke void %5(ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 4 dereferenceable(8) %event)
          to label %invoke.cont unwind label %lpad, !dbg !103

invoke.cont:                                      ; preds = %if.end
  %inc = add nsw i32 %delivered.042, 1, !dbg !104
  br label %for.inc, !dbg !105

lpad:                                             ; preds = %if.end
  %6 = landingpad { ptr, i32 }
          catch ptr @_ZTI15StopPropagation
          catch ptr null, !dbg !106
  %7 = extractvalue { ptr, i32 } %6, 0, !dbg !106
  %8 = extractvalue { ptr, i32 } %6, 1, !dbg !106
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI15StopPropagation) #16, !dbg !105
  %matches = icmp eq i32 %8, %9, !dbg !105
  %10 = tail call ptr @__cxa_begin_catch(ptr %7) #16, !dbg !107
  br i1 %matches, label %catch10, label %catch, !dbg !105

catch10:                                          ; preds = %lpad
  invoke void @__cxa_end_catch()
          to label %invoke.cont13 unwind label %lpad12, !dbg !108

catch:                                            ; preds = %lpad
  store i8 1, ptr %dropped, align 4, !dbg !109, !tbaa !29
  %11 = load i32, ptr %event, align 4, !dbg !110, !tbaa !95
  invoke void @_Z23report_dropped_listeneri(i32 noundef %11)
          to label %invoke.cont6 unwind label %lpad5, !dbg !111

invoke.cont6:                                     ; preds = %catch
  invoke void @__cxa_end_catch()
          to label %for.inc unwind label %lpad7, !dbg !112

lpad5:                                            ; preds = %catch
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !106
  invoke void @__cxa_end_catch()
          to label %ehcleanup unwind label %terminate.lpad, !dbg !112

lpad7:                                            ; preds = %invoke.cont6
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !106
  br label %ehcleanup, !dbg !106

invoke.cont13:                                    ; preds = %catch10
  %add = add nsw i32 %delivered.042, 1, !dbg !113
  br label %cleanup

lpad12:                                           ; preds = %catch10
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !106
  br label %ehcleanup, !dbg !108

for.inc:                                          ; preds = %invoke.cont, %invoke.cont6, %for.body, %lor.lhs.false
  %delivered.1 = phi i32 [ %delivered.042, %for.body ], [ %delivered.042, %lor.lhs.false ], [ %inc, %invoke.cont ], [ %delivered.042, %invoke.cont6 ], !dbg !107
  %listener.0 = load ptr, ptr %listener.043, align 8, !dbg !114, !tbaa !47
  %tobool.not = icmp eq ptr %listener.0, null, !dbg !115
  br i1 %tobool.not, label %cleanup, label %for.body, !dbg !116, !llvm.loop !117

cleanup:                                          ; preds = %for.inc, %entry, %invoke.cont13
  %spec.select = phi i32 [ %add, %invoke.cont13 ], [ 0, %entry ], [ %delivered.1, %for.inc ]
  %15 = load i32, ptr %depth_.i, align 8, !dbg !120, !tbaa !83
  %dec.i = add nsw i32 %15, -1, !dbg !123
  store i32 %dec.i, ptr %depth_.i, align 8, !dbg !124, !tbaa !83
  %cmp.i = icmp ne i32 %dec.i, 0, !dbg !125
  %16 = load ptr, ptr %this, align 8
  %tobool.not.not9.i.i = icmp eq ptr %16, null
  %or.cond = select i1 %cmp.i, i1 true, i1 %tobool.not.not9.i.i, !dbg !126
  br i1 %or.cond, label %_ZN8EventBus8DispatchD2Ev.exit, label %for.body.i.i, !dbg !126

for.body.i.i:                                     ; preds = %cleanup, %cleanup.i.i
  %17 = phi ptr [ %22, %cleanup.i.i ], [ %16, %cleanup ]
  %link.010.i.i = phi ptr [ %link.2.i.i, %cleanup.i.i ], [ %this, %cleanup ]
  %dropped.i.i = getelementptr inbounds nuw i8, ptr %17, i64 12, !dbg !127
  %18 = load i8, ptr %dropped.i.i, align 4, !dbg !129, !tbaa !29, !range !52, !noundef !14
  %loadedv.i.i = trunc nuw i8 %18 to i1, !dbg !130
  br i1 %loadedv.i.i, label %if.then.i.i, label %cleanup.i.i, !dbg !131

if.then.i.i:                                      ; preds = %for.body.i.i
  %19 = load ptr, ptr %17, align 8, !dbg !132, !tbaa !22
  store ptr %19, ptr %link.010.i.i, align 8, !dbg !133, !tbaa !47
  %delegate.i.i.i = getelementptr inbounds nuw i8, ptr %17, i64 16, !dbg !134
  %20 = load ptr, ptr %delegate.i.i.i, align 8, !dbg !136, !tbaa !33
  %isnull.i.i.i.i = icmp eq ptr %20, null, !dbg !138
  br i1 %isnull.i.i.i.i, label %_ZN8EventBus8ListenerD2Ev.exit.i.i, label %delete.notnull.i.i.i.i, !dbg !138

delete.notnull.i.i.i.i:                           ; preds = %if.then.i.i
  %vtable.i.i.i.i = load ptr, ptr %20, align 8, !dbg !138, !tbaa !35
  %vfn.i.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i.i, i64 8, !dbg !138
  %21 = load ptr, ptr %vfn.i.i.i.i, align 8, !dbg !138
  tail call void %21(ptr noundef nonnull align 8 dereferenceable(8) %20) #16, !dbg !138
  br label %_ZN8EventBus8ListenerD2Ev.exit.i.i, !dbg !138

_ZN8EventBus8ListenerD2Ev.exit.i.i:               ; preds = %delete.notnull.i.i.i.i, %if.then.i.i
  tail call void @_ZdlPvm(ptr noundef nonnull %17, i64 noundef 24) #15, !dbg !139
  br label %cleanup.i.i, !dbg !139

cleanup.i.i:                                      ; preds = %_ZN8EventBus8ListenerD2Ev.exit.i.i, %for.body.i.i
  %link.2.i.i = phi ptr [ %17, %for.body.i.i ], [ %link.010.i.i, %_ZN8EventBus8ListenerD2Ev.exit.i.i ], !dbg !140
  %22 = load ptr, ptr %link.2.i.i, align 8, !dbg !141, !tbaa !47
  %tobool.not.not.i.i = icmp eq ptr %22, null, !dbg !142
  br i1 %tobool.not.not.i.i, label %_ZN8EventBus8DispatchD2Ev.exit, label %for.body.i.i, !dbg !143, !llvm.loop !144

_ZN8EventBus8DispatchD2Ev.exit:                   ; preds = %cleanup.i.i, %cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #16, !dbg !106
  ret i32 %spec.select, !dbg !147

ehcleanup:                                        ; preds = %lpad5, %lpad12, %lpad7
  %.pn = phi { ptr, i32 } [ %14, %lpad12 ], [ %13, %lpad7 ], [ %12, %lpad5 ]
  call void @_ZN8EventBus8DispatchD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %dispatch) #16, !dbg !106
  call void @llvm.lifetime.end.p0(ptr nonnull %dispatch) #16, !dbg !106
  resume { ptr, i32 } %.pn, !dbg !106

terminate.lpad:                                   ; preds = %lpad5
  %23 = landingpad { ptr, i32 }
          catch ptr null, !dbg !112
  %24 = extractvalue { ptr, i32 } %23, 0, !dbg !112
  tail call void @__clang_call_terminate(ptr %24) #17, !dbg !112
  unreachable, !dbg !112
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare !dbg !148 void @_Z23report_dropped_listeneri(i32 noundef) local_unnamed_addr #6

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #7 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #16
  tail call void @_ZSt9terminatev() #17
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #8

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN8EventBus8DispatchD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #3 comdat align 2 !dbg !121 {
entry:
  %0 = load ptr, ptr %this, align 8, !dbg !149, !tbaa !150, !nonnull !14, !align !152
  %depth_ = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !153
  %1 = load i32, ptr %depth_, align 8, !dbg !154, !tbaa !83
  %dec = add nsw i32 %1, -1, !dbg !155
  store i32 %dec, ptr %depth_, align 8, !dbg !156, !tbaa !83
  %cmp = icmp eq i32 %dec, 0, !dbg !157
  br i1 %cmp, label %if.then, label %if.end, !dbg !158

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr %0, align 8, !dbg !159, !tbaa !47
  %tobool.not.not9.i = icmp eq ptr %2, null, !dbg !161
  br i1 %tobool.not.not9.i, label %if.end, label %for.body.i, !dbg !162

for.body.i:                                       ; preds = %if.then, %cleanup.i
  %3 = phi ptr [ %8, %cleanup.i ], [ %2, %if.then ]
  %link.010.i = phi ptr [ %link.2.i, %cleanup.i ], [ %0, %if.then ]
  %dropped.i = getelementptr inbounds nuw i8, ptr %3, i64 12, !dbg !163
  %4 = load i8, ptr %dropped.i, align 4, !dbg !164, !tbaa !29, !range !52, !noundef !14
  %loadedv.i = trunc nuw i8 %4 to i1, !dbg !165
  br i1 %loadedv.i, label %if.then.i, label %cleanup.i, !dbg !166

if.then.i:                                        ; preds = %for.body.i
  %5 = load ptr, ptr %3, align 8, !dbg !167, !tbaa !22
  store ptr %5, ptr %link.010.i, align 8, !dbg !168, !tbaa !47
  %delegate.i.i = getelementptr inbounds nuw i8, ptr %3, i64 16, !dbg !169
  %6 = load ptr, ptr %delegate.i.i, align 8, !dbg !171, !tbaa !33
  %isnull.i.i.i = icmp eq ptr %6, null, !dbg !173
  br i1 %isnull.i.i.i, label %_ZN8EventBus8ListenerD2Ev.exit.i, label %delete.notnull.i.i.i, !dbg !173

delete.notnull.i.i.i:                             ; preds = %if.then.i
  %vtable.i.i.i = load ptr, ptr %6, align 8, !dbg !173, !tbaa !35
  %vfn.i.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i.i, i64 8, !dbg !173
  %7 = load ptr, ptr %vfn.i.i.i, align 8, !dbg !173
  tail call void %7(ptr noundef nonnull align 8 dereferenceable(8) %6) #16, !dbg !173
  br label %_ZN8EventBus8ListenerD2Ev.exit.i, !dbg !173

_ZN8EventBus8ListenerD2Ev.exit.i:                 ; preds = %delete.notnull.i.i.i, %if.then.i
  tail call void @_ZdlPvm(ptr noundef nonnull %3, i64 noundef 24) #15, !dbg !174
  br label %cleanup.i, !dbg !174

cleanup.i:                                        ; preds = %_ZN8EventBus8ListenerD2Ev.exit.i, %for.body.i
  %link.2.i = phi ptr [ %3, %for.body.i ], [ %link.010.i, %_ZN8EventBus8ListenerD2Ev.exit.i ], !dbg !175
  %8 = load ptr, ptr %link.2.i, align 8, !dbg !176, !tbaa !47
  %tobool.not.not.i = icmp eq ptr %8, null, !dbg !177
  br i1 %tobool.not.not.i, label %if.end, label %for.body.i, !dbg !178, !llvm.loop !179

if.end:                                           ; preds = %cleanup.i, %if.then, %entry
  ret void, !dbg !182
}

; Function Attrs: mustprogress uwtable
define dso_local void @_Z18connect_status_barR8EventBusii(ptr noundef nonnull align 8 captures(none) dereferenceable(12) %bus, i32 noundef %progress_topic, i32 noundef %error_topic) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !183 {
entry:
  %progress = alloca %class.Label, align 8
  %errors = alloca %class.Label, align 8
  %ref.tmp1 = alloca %class.anon, align 8
  %ref.tmp11 = alloca %class.anon.0, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %progress) #16, !dbg !184
  call void @_ZN5LabelC1EPKc(ptr noundef nonnull align 8 dereferenceable(8) %progress, ptr noundef nonnull @.str), !dbg !185
  call void @llvm.lifetime.start.p0(ptr nonnull %errors) #16, !dbg !184
  invoke void @_ZN5LabelC1EPKc(ptr noundef nonnull align 8 dereferenceable(8) %errors, ptr noundef nonnull @.str.1)
          to label %invoke.cont unwind label %lpad, !dbg !186

invoke.cont:                                      ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp1) #16, !dbg !187
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp1, ptr noundef nonnull align 8 dereferenceable(8) %progress)
          to label %invoke.cont3 unwind label %lpad2, !dbg !188

invoke.cont3:                                     ; preds = %invoke.cont
  %call.i35 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i64 noundef 16) #14
          to label %call.i.noexc unwind label %lpad4, !dbg !189

call.i.noexc:                                     ; preds = %invoke.cont3
  store ptr getelementptr inbounds nuw inrange(-16, 32) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", i64 16), ptr %call.i35, align 8, !dbg !192, !tbaa !35
  %callable.i.i = getelementptr inbounds nuw i8, ptr %call.i35, i64 8, !dbg !195
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %callable.i.i, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp1)
          to label %invoke.cont5 unwind label %lpad.i, !dbg !196

lpad.i:                                           ; preds = %call.i.noexc
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !199
  call void @_ZdlPvm(ptr noundef nonnull %call.i35, i64 noundef 16) #15, !dbg !200
  br label %ehcleanup, !dbg !200

invoke.cont5:                                     ; preds = %call.i.noexc
  %call.i38 = invoke noalias noundef nonnull dereferenceable(24) ptr @_Znwm(i64 noundef 24) #14
          to label %call.i.noexc37 unwind label %lpad6, !dbg !201

call.i.noexc37:                                   ; preds = %invoke.cont5
  %1 = load ptr, ptr %bus, align 8, !dbg !203, !tbaa !17
  store ptr %1, ptr %call.i38, align 16, !dbg !204, !tbaa !22
  %topic2.i = getelementptr inbounds nuw i8, ptr %call.i38, i64 8, !dbg !205
  store i32 %progress_topic, ptr %topic2.i, align 8, !dbg !204, !tbaa !28
  %dropped.i = getelementptr inbounds nuw i8, ptr %call.i38, i64 12, !dbg !205
  store i8 0, ptr %dropped.i, align 4, !dbg !204, !tbaa !29
  %vtable.i.i = load ptr, ptr %call.i35, align 8, !dbg !206, !tbaa !35
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i64 16, !dbg !206
  %2 = load ptr, ptr %vfn.i.i, align 8, !dbg !206
  %call.i6.i = invoke noundef ptr %2(ptr noundef nonnull align 8 dereferenceable(8) %call.i35)
          to label %_ZN8DelegateD2Ev.exit unwind label %lpad.i36, !dbg !208

lpad.i36:                                         ; preds = %call.i.noexc37
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !209
  call void @_ZdlPvm(ptr noundef nonnull %call.i38, i64 noundef 24) #15, !dbg !210
  br label %_ZN8DelegateD2Ev.exit65, !dbg !210

_ZN8DelegateD2Ev.exit:                            ; preds = %call.i.noexc37
  %delegate3.i = getelementptr inbounds nuw i8, ptr %call.i38, i64 16, !dbg !205
  store ptr %call.i6.i, ptr %delegate3.i, align 8, !dbg !211, !tbaa !33
  store ptr %call.i38, ptr %bus, align 8, !dbg !212, !tbaa !17
  %vtable.i = load ptr, ptr %call.i35, align 8, !dbg !213, !tbaa !35
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 8, !dbg !213
  %4 = load ptr, ptr %vfn.i, align 8, !dbg !213
  call void %4(ptr noundef nonnull align 8 dereferenceable(8) %call.i35) #16, !dbg !213
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp1) #16, !dbg !215
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #16, !dbg !218
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp11) #16, !dbg !219
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp11, ptr noundef nonnull align 8 dereferenceable(8) %errors)
          to label %invoke.cont13 unwind label %lpad12, !dbg !220

invoke.cont13:                                    ; preds = %_ZN8DelegateD2Ev.exit
  %call.i43 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i64 noundef 16) #14
          to label %call.i.noexc42 unwind label %lpad14, !dbg !221

call.i.noexc42:                                   ; preds = %invoke.cont13
  store ptr getelementptr inbounds nuw inrange(-16, 32) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", i64 16), ptr %call.i43, align 8, !dbg !224, !tbaa !35
  %callable.i.i40 = getelementptr inbounds nuw i8, ptr %call.i43, i64 8, !dbg !227
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %callable.i.i40, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp11)
          to label %invoke.cont15 unwind label %lpad.i41, !dbg !228

lpad.i41:                                         ; preds = %call.i.noexc42
  %5 = landingpad { ptr, i32 }
          cleanup, !dbg !231
  call void @_ZdlPvm(ptr noundef nonnull %call.i43, i64 noundef 16) #15, !dbg !232
  br label %ehcleanup19, !dbg !232

invoke.cont15:                                    ; preds = %call.i.noexc42
  %call.i53 = invoke noalias noundef nonnull dereferenceable(24) ptr @_Znwm(i64 noundef 24) #14
          to label %call.i.noexc52 unwind label %lpad16, !dbg !233

call.i.noexc52:                                   ; preds = %invoke.cont15
  %6 = load ptr, ptr %bus, align 8, !dbg !235, !tbaa !17
  store ptr %6, ptr %call.i53, align 16, !dbg !236, !tbaa !22
  %topic2.i45 = getelementptr inbounds nuw i8, ptr %call.i53, i64 8, !dbg !237
  store i32 %error_topic, ptr %topic2.i45, align 8, !dbg !236, !tbaa !28
  %dropped.i46 = getelementptr inbounds nuw i8, ptr %call.i53, i64 12, !dbg !237
  store i8 0, ptr %dropped.i46, align 4, !dbg !236, !tbaa !29
  %vtable.i.i47 = load ptr, ptr %call.i43, align 8, !dbg !238, !tbaa !35
  %vfn.i.i48 = getelementptr inbounds nuw i8, ptr %vtable.i.i47, i64 16, !dbg !238
  %7 = load ptr, ptr %vfn.i.i48, align 8, !dbg !238
  %call.i6.i49 = invoke noundef ptr %7(ptr noundef nonnull align 8 dereferenceable(8) %call.i43)
          to label %_ZN8DelegateD2Ev.exit60 unwind label %lpad.i50, !dbg !240

lpad.i50:                                         ; preds = %call.i.noexc52
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !241
  call void @_ZdlPvm(ptr noundef nonnull %call.i53, i64 noundef 24) #15, !dbg !242
  br label %_ZN8DelegateD2Ev.exit70, !dbg !242

_ZN8DelegateD2Ev.exit60:                          ; preds = %call.i.noexc52
  %delegate3.i51 = getelementptr inbounds nuw i8, ptr %call.i53, i64 16, !dbg !237
  store ptr %call.i6.i49, ptr %delegate3.i51, align 8, !dbg !243, !tbaa !33
  store ptr %call.i53, ptr %bus, align 8, !dbg !244, !tbaa !17
  %vtable.i58 = load ptr, ptr %call.i43, align 8, !dbg !245, !tbaa !35
  %vfn.i59 = getelementptr inbounds nuw i8, ptr %vtable.i58, i64 8, !dbg !245
  %9 = load ptr, ptr %vfn.i59, align 8, !dbg !245
  call void %9(ptr noundef nonnull align 8 dereferenceable(8) %call.i43) #16, !dbg !245
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp11) #16, !dbg !247
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #16, !dbg !250
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %errors) #16, !dbg !251
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #16, !dbg !251
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %progress) #16, !dbg !251
  call void @llvm.lifetime.end.p0(ptr nonnull %progress) #16, !dbg !251
  ret void, !dbg !252

lpad:                                             ; preds = %entry
  %10 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %ehcleanup23, !dbg !251

lpad2:                                            ; preds = %invoke.cont
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %ehcleanup8, !dbg !251

lpad4:                                            ; preds = %invoke.cont3
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %ehcleanup, !dbg !251

lpad6:                                            ; preds = %invoke.cont5
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %_ZN8DelegateD2Ev.exit65, !dbg !218

_ZN8DelegateD2Ev.exit65:                          ; preds = %lpad.i36, %lpad6
  %eh.lpad-body39 = phi { ptr, i32 } [ %13, %lpad6 ], [ %3, %lpad.i36 ]
  %vtable.i63 = load ptr, ptr %call.i35, align 8, !dbg !253, !tbaa !35
  %vfn.i64 = getelementptr inbounds nuw i8, ptr %vtable.i63, i64 8, !dbg !253
  %14 = load ptr, ptr %vfn.i64, align 8, !dbg !253
  call void %14(ptr noundef nonnull align 8 dereferenceable(8) %call.i35) #16, !dbg !253
  br label %ehcleanup, !dbg !218

ehcleanup:                                        ; preds = %lpad4, %lpad.i, %_ZN8DelegateD2Ev.exit65
  %.pn = phi { ptr, i32 } [ %eh.lpad-body39, %_ZN8DelegateD2Ev.exit65 ], [ %12, %lpad4 ], [ %0, %lpad.i ]
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp1) #16, !dbg !255
  br label %ehcleanup8, !dbg !218

ehcleanup8:                                       ; preds = %ehcleanup, %lpad2
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %11, %lpad2 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #16, !dbg !218
  br label %ehcleanup22, !dbg !218

lpad12:                                           ; preds = %_ZN8DelegateD2Ev.exit
  %15 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %ehcleanup20, !dbg !251

lpad14:                                           ; preds = %invoke.cont13
  %16 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %ehcleanup19, !dbg !251

lpad16:                                           ; preds = %invoke.cont15
  %17 = landingpad { ptr, i32 }
          cleanup, !dbg !251
  br label %_ZN8DelegateD2Ev.exit70, !dbg !250

_ZN8DelegateD2Ev.exit70:                          ; preds = %lpad.i50, %lpad16
  %eh.lpad-body54 = phi { ptr, i32 } [ %17, %lpad16 ], [ %8, %lpad.i50 ]
  %vtable.i68 = load ptr, ptr %call.i43, align 8, !dbg !257, !tbaa !35
  %vfn.i69 = getelementptr inbounds nuw i8, ptr %vtable.i68, i64 8, !dbg !257
  %18 = load ptr, ptr %vfn.i69, align 8, !dbg !257
  call void %18(ptr noundef nonnull align 8 dereferenceable(8) %call.i43) #16, !dbg !257
  br label %ehcleanup19, !dbg !250

ehcleanup19:                                      ; preds = %lpad14, %lpad.i41, %_ZN8DelegateD2Ev.exit70
  %.pn30 = phi { ptr, i32 } [ %eh.lpad-body54, %_ZN8DelegateD2Ev.exit70 ], [ %16, %lpad14 ], [ %5, %lpad.i41 ]
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp11) #16, !dbg !259
  br label %ehcleanup20, !dbg !250

ehcleanup20:                                      ; preds = %ehcleanup19, %lpad12
  %.pn30.pn = phi { ptr, i32 } [ %.pn30, %ehcleanup19 ], [ %15, %lpad12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp11) #16, !dbg !250
  br label %ehcleanup22, !dbg !250

ehcleanup22:                                      ; preds = %ehcleanup20, %ehcleanup8
  %.pn30.pn.pn = phi { ptr, i32 } [ %.pn30.pn, %ehcleanup20 ], [ %.pn.pn, %ehcleanup8 ]
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %errors) #16, !dbg !251
  br label %ehcleanup23, !dbg !251

ehcleanup23:                                      ; preds = %ehcleanup22, %lpad
  %.pn30.pn.pn.pn = phi { ptr, i32 } [ %.pn30.pn.pn, %ehcleanup22 ], [ %10, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %errors) #16, !dbg !251
  call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %progress) #16, !dbg !251
  call void @llvm.lifetime.end.p0(ptr nonnull %progress) #16, !dbg !251
  resume { ptr, i32 } %.pn30.pn.pn.pn, !dbg !251
}

declare !dbg !261 void @_ZN5LabelC1EPKc(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef) unnamed_addr #6

declare !dbg !262 void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #6

; Function Attrs: nounwind
declare !dbg !263 void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #9

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED2Ev"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #10 align 2 !dbg !264 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !265
  tail call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %callable) #16, !dbg !266
  ret void, !dbg !268
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0ED0Ev"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #10 align 2 !dbg !269 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !270
  tail call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %callable.i) #16, !dbg !272
  tail call void @_ZdlPvm(ptr noundef nonnull %this, i64 noundef 16) #15, !dbg !274
  ret void, !dbg !275
}

; Function Attrs: mustprogress uwtable
define internal noundef nonnull ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E5cloneEv"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 !dbg !276 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i64 noundef 16) #14, !dbg !277
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !278
  store ptr getelementptr inbounds nuw inrange(-16, 32) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0EE", i64 16), ptr %call, align 8, !dbg !279, !tbaa !35
  %callable.i = getelementptr inbounds nuw i8, ptr %call, i64 8, !dbg !281
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %callable.i, ptr noundef nonnull align 8 dereferenceable(8) %callable)
          to label %invoke.cont unwind label %lpad, !dbg !282

invoke.cont:                                      ; preds = %entry
  ret ptr %call, !dbg !284

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !285
  tail call void @_ZdlPvm(ptr noundef nonnull %call, i64 noundef 16) #15, !dbg !286
  resume { ptr, i32 } %0, !dbg !286
}

; Function Attrs: mustprogress uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_0E4callERK5Event"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #0 align 2 !dbg !287 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !288
  %payload.i = getelementptr inbounds nuw i8, ptr %event, i64 4, !dbg !289
  %0 = load i32, ptr %payload.i, align 4, !dbg !289, !tbaa !292
  tail call void @_ZNK5Label4showEi(ptr noundef nonnull align 8 dereferenceable(8) %callable, i32 noundef %0), !dbg !293
  ret void, !dbg !294
}

declare !dbg !295 void @_ZNK5Label4showEi(ptr noundef nonnull align 8 dereferenceable(8), i32 noundef) local_unnamed_addr #6

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED2Ev"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #10 align 2 !dbg !296 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !297
  tail call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %callable) #16, !dbg !298
  ret void, !dbg !300
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1ED0Ev"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #10 align 2 !dbg !301 {
entry:
  %callable.i = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !302
  tail call void @_ZN5LabelD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %callable.i) #16, !dbg !304
  tail call void @_ZdlPvm(ptr noundef nonnull %this, i64 noundef 16) #15, !dbg !306
  ret void, !dbg !307
}

; Function Attrs: mustprogress uwtable
define internal noundef nonnull ptr @"_ZNK8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E5cloneEv"(ptr noundef nonnull align 8 dereferenceable(16) %this) unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 !dbg !308 {
entry:
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i64 noundef 16) #14, !dbg !309
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !310
  store ptr getelementptr inbounds nuw inrange(-16, 32) (i8, ptr @"_ZTVN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1EE", i64 16), ptr %call, align 8, !dbg !311, !tbaa !35
  %callable.i = getelementptr inbounds nuw i8, ptr %call, i64 8, !dbg !313
  invoke void @_ZN5LabelC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %callable.i, ptr noundef nonnull align 8 dereferenceable(8) %callable)
          to label %invoke.cont unwind label %lpad, !dbg !314

invoke.cont:                                      ; preds = %entry
  ret ptr %call, !dbg !316

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup, !dbg !317
  tail call void @_ZdlPvm(ptr noundef nonnull %call, i64 noundef 16) #15, !dbg !318
  resume { ptr, i32 } %0, !dbg !318
}

; Function Attrs: cold mustprogress noreturn uwtable
define internal void @"_ZN8Delegate6HolderIZ18connect_status_barR8EventBusiiE3$_1E4callERK5Event"(ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #11 align 2 !dbg !319 {
entry:
  %callable = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !320
  tail call fastcc void @"_ZZ18connect_status_barR8EventBusiiENK3$_1clERK5Event"(ptr noundef nonnull align 8 dereferenceable(8) %callable, ptr noundef nonnull align 4 dereferenceable(8) %event), !dbg !320
  unreachable, !dbg !321
}

; Function Attrs: cold inlinehint mustprogress noreturn uwtable
define internal fastcc void @"_ZZ18connect_status_barR8EventBusiiENK3$_1clERK5Event"(ptr noundef nonnull align 8 dereferenceable(8) %this, ptr noundef nonnull readonly align 4 captures(none) dereferenceable(8) %event) unnamed_addr #12 align 2 !dbg !322 {
entry:
  %payload = getelementptr inbounds nuw i8, ptr %event, i64 4, !dbg !323
  %0 = load i32, ptr %payload, align 4, !dbg !323, !tbaa !292
  tail call void @_ZNK5Label4showEi(ptr noundef nonnull align 8 dereferenceable(8) %this, i32 noundef %0), !dbg !324
  %exception = tail call ptr @__cxa_allocate_exception(i64 1) #16, !dbg !325
  tail call void @__cxa_throw(ptr %exception, ptr nonnull @_ZTI15StopPropagation, ptr null) #18, !dbg !325
  unreachable, !dbg !325
}

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #13

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { cold nofree noreturn }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { cold mustprogress noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { cold inlinehint mustprogress noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { cold noreturn }
attributes #14 = { builtin allocsize(0) }
attributes #15 = { builtin nounwind }
attributes #16 = { nounwind }
attributes #17 = { noreturn nounwind }
attributes #18 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "event-bus.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "5cd7aa7d04660a740f5cb85bccd70d6b")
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
!12 = distinct !DISubprogram(name: "subscribe", scope: !1, file: !1, line: 60, type: !13, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 61, column: 12, scope: !12, atomGroup: 1, atomRank: 2)
!16 = !DILocation(line: 61, column: 25, scope: !12, atomGroup: 1, atomRank: 2)
!17 = !{!18, !19, i64 0}
!18 = !{!"_ZTS8EventBus", !19, i64 0, !9, i64 8}
!19 = !{!"p1 _ZTSN8EventBus8ListenerE", !20, i64 0}
!20 = !{!"any pointer", !10, i64 0}
!21 = !DILocation(line: 61, column: 24, scope: !12, atomGroup: 1, atomRank: 1)
!22 = !{!23, !19, i64 0}
!23 = !{!"_ZTSN8EventBus8ListenerE", !19, i64 0, !9, i64 8, !24, i64 12, !25, i64 16}
!24 = !{!"bool", !10, i64 0}
!25 = !{!"_ZTS8Delegate", !26, i64 0}
!26 = !{!"p1 _ZTSN8Delegate6TargetE", !20, i64 0}
!27 = !DILocation(line: 61, column: 24, scope: !12)
!28 = !{!23, !9, i64 8}
!29 = !{!23, !24, i64 12}
!30 = !DILocation(line: 10, column: 51, scope: !31, inlinedAt: !32)
!31 = distinct !DISubprogram(name: "Delegate", scope: !1, file: !1, line: 10, type: !13, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!32 = distinct !DILocation(line: 61, column: 47, scope: !12)
!33 = !{!25, !26, i64 0}
!34 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !32)
!35 = !{!36, !36, i64 0}
!36 = !{!"vtable pointer", !11, i64 0}
!37 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !32, atomGroup: 1, atomRank: 2)
!38 = !DILocation(line: 10, column: 37, scope: !31, inlinedAt: !32, atomGroup: 1, atomRank: 1)
!39 = !DILocation(line: 61, column: 10, scope: !12, atomGroup: 1, atomRank: 1)
!40 = !DILocation(line: 62, column: 1, scope: !12, atomGroup: 2, atomRank: 1)
!41 = !DILocation(line: 62, column: 1, scope: !12)
!42 = !DILocation(line: 61, column: 12, scope: !12)
!43 = !DISubprogram(name: "operator new", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = !DISubprogram(name: "operator delete", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!45 = distinct !DISubprogram(name: "sweep", scope: !1, file: !1, line: 64, type: !13, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!46 = !DILocation(line: 65, column: 56, scope: !45, atomGroup: 15, atomRank: 2)
!47 = !{!19, !19, i64 0}
!48 = !DILocation(line: 65, column: 45, scope: !45, atomGroup: 16, atomRank: 1)
!49 = !DILocation(line: 65, column: 3, scope: !45, atomGroup: 17, atomRank: 1)
!50 = !DILocation(line: 66, column: 19, scope: !45)
!51 = !DILocation(line: 66, column: 19, scope: !45, atomGroup: 5, atomRank: 3)
!52 = !{i8 0, i8 2}
!53 = !DILocation(line: 66, column: 19, scope: !45, atomGroup: 5, atomRank: 2)
!54 = !DILocation(line: 66, column: 9, scope: !45, atomGroup: 5, atomRank: 1)
!55 = !DILocation(line: 67, column: 25, scope: !45, atomGroup: 6, atomRank: 2)
!56 = !DILocation(line: 67, column: 13, scope: !45, atomGroup: 6, atomRank: 1)
!57 = !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !59)
!58 = distinct !DISubprogram(name: "~Listener", scope: !1, file: !1, line: 39, type: !13, scopeLine: 39, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!59 = distinct !DILocation(line: 68, column: 7, scope: !45)
!60 = !DILocation(line: 12, column: 24, scope: !61, inlinedAt: !62)
!61 = distinct !DISubprogram(name: "~Delegate", scope: !1, file: !1, line: 12, type: !13, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!62 = distinct !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !59)
!63 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !62)
!64 = !DILocation(line: 68, column: 7, scope: !45)
!65 = !DILocation(line: 65, column: 19, scope: !45, atomGroup: 1, atomRank: 1)
!66 = !DILocation(line: 65, column: 56, scope: !45, atomGroup: 2, atomRank: 2)
!67 = !DILocation(line: 65, column: 45, scope: !45, atomGroup: 3, atomRank: 1)
!68 = !DILocation(line: 65, column: 3, scope: !45, atomGroup: 4, atomRank: 1)
!69 = distinct !{!69, !70, !71, !72}
!70 = !DILocation(line: 65, column: 3, scope: !45)
!71 = !DILocation(line: 72, column: 3, scope: !45)
!72 = !{!"llvm.loop.mustprogress"}
!73 = !DILocation(line: 73, column: 1, scope: !45, atomGroup: 9, atomRank: 1)
!74 = distinct !DISubprogram(name: "publish", scope: !1, file: !1, line: 75, type: !13, scopeLine: 75, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!75 = !DILocation(line: 76, column: 3, scope: !74)
!76 = !DILocation(line: 49, column: 42, scope: !77, inlinedAt: !78, atomGroup: 1, atomRank: 1)
!77 = distinct !DISubprogram(name: "Dispatch", scope: !1, file: !1, line: 49, type: !13, scopeLine: 49, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!78 = distinct !DILocation(line: 76, column: 12, scope: !74)
!79 = !{!80, !80, i64 0}
!80 = !{!"p1 _ZTS8EventBus", !20, i64 0}
!81 = !DILocation(line: 49, column: 61, scope: !77, inlinedAt: !78)
!82 = !DILocation(line: 49, column: 55, scope: !77, inlinedAt: !78)
!83 = !{!18, !9, i64 8}
!84 = !DILocation(line: 49, column: 55, scope: !77, inlinedAt: !78, atomGroup: 2, atomRank: 2)
!85 = !DILocation(line: 49, column: 55, scope: !77, inlinedAt: !78, atomGroup: 2, atomRank: 1)
!86 = !DILocation(line: 78, scope: !74, atomGroup: 18, atomRank: 2)
!87 = !DILocation(line: 78, column: 37, scope: !74, atomGroup: 19, atomRank: 1)
!88 = !DILocation(line: 78, column: 3, scope: !74, atomGroup: 20, atomRank: 1)
!89 = !DILocation(line: 79, column: 19, scope: !74)
!90 = !DILocation(line: 79, column: 19, scope: !74, atomGroup: 5, atomRank: 3)
!91 = !DILocation(line: 79, column: 19, scope: !74, atomGroup: 5, atomRank: 2)
!92 = !DILocation(line: 79, column: 27, scope: !74, atomGroup: 5, atomRank: 1)
!93 = !DILocation(line: 79, column: 40, scope: !74)
!94 = !DILocation(line: 79, column: 55, scope: !74)
!95 = !{!96, !9, i64 0}
!96 = !{!"_ZTS5Event", !9, i64 0, !9, i64 4}
!97 = !DILocation(line: 79, column: 46, scope: !74, atomGroup: 6, atomRank: 2)
!98 = !DILocation(line: 79, column: 27, scope: !74, atomGroup: 6, atomRank: 1)
!99 = !DILocation(line: 81, column: 17, scope: !74)
!100 = !DILocation(line: 13, column: 47, scope: !101, inlinedAt: !102)
!101 = distinct !DISubprogram(name: "operator()", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!102 = distinct !DILocation(line: 81, column: 7, scope: !74)
!103 = !DILocation(line: 13, column: 56, scope: !101, inlinedAt: !102)
!104 = !DILocation(line: 82, column: 7, scope: !74, atomGroup: 8, atomRank: 2)
!105 = !DILocation(line: 83, column: 5, scope: !74)
!106 = !DILocation(line: 91, column: 1, scope: !74)
!107 = !DILocation(line: 0, scope: !74)
!108 = !DILocation(line: 85, column: 5, scope: !74)
!109 = !DILocation(line: 86, column: 25, scope: !74, atomGroup: 9, atomRank: 1)
!110 = !DILocation(line: 87, column: 37, scope: !74)
!111 = !DILocation(line: 87, column: 7, scope: !74)
!112 = !DILocation(line: 88, column: 5, scope: !74)
!113 = !DILocation(line: 84, column: 24, scope: !74, atomGroup: 10, atomRank: 2)
!114 = !DILocation(line: 78, scope: !74, atomGroup: 2, atomRank: 2)
!115 = !DILocation(line: 78, column: 37, scope: !74, atomGroup: 3, atomRank: 1)
!116 = !DILocation(line: 78, column: 3, scope: !74, atomGroup: 4, atomRank: 1)
!117 = distinct !{!117, !118, !119, !72}
!118 = !DILocation(line: 78, column: 3, scope: !74)
!119 = !DILocation(line: 89, column: 3, scope: !74)
!120 = !DILocation(line: 51, column: 11, scope: !121, inlinedAt: !122)
!121 = distinct !DISubprogram(name: "~Dispatch", scope: !1, file: !1, line: 50, type: !13, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!122 = distinct !DILocation(line: 91, column: 1, scope: !74)
!123 = !DILocation(line: 51, column: 11, scope: !121, inlinedAt: !122, atomGroup: 1, atomRank: 2)
!124 = !DILocation(line: 51, column: 11, scope: !121, inlinedAt: !122, atomGroup: 1, atomRank: 1)
!125 = !DILocation(line: 51, column: 24, scope: !121, inlinedAt: !122, atomGroup: 2, atomRank: 2)
!126 = !DILocation(line: 51, column: 24, scope: !121, inlinedAt: !122, atomGroup: 2, atomRank: 1)
!127 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !128)
!128 = distinct !DILocation(line: 51, column: 34, scope: !121, inlinedAt: !122)
!129 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !128, atomGroup: 5, atomRank: 3)
!130 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !128, atomGroup: 5, atomRank: 2)
!131 = !DILocation(line: 66, column: 9, scope: !45, inlinedAt: !128, atomGroup: 5, atomRank: 1)
!132 = !DILocation(line: 67, column: 25, scope: !45, inlinedAt: !128, atomGroup: 6, atomRank: 2)
!133 = !DILocation(line: 67, column: 13, scope: !45, inlinedAt: !128, atomGroup: 6, atomRank: 1)
!134 = !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !135)
!135 = distinct !DILocation(line: 68, column: 7, scope: !45, inlinedAt: !128)
!136 = !DILocation(line: 12, column: 24, scope: !61, inlinedAt: !137)
!137 = distinct !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !135)
!138 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !137)
!139 = !DILocation(line: 68, column: 7, scope: !45, inlinedAt: !128)
!140 = !DILocation(line: 65, column: 19, scope: !45, inlinedAt: !128, atomGroup: 1, atomRank: 1)
!141 = !DILocation(line: 65, column: 56, scope: !45, inlinedAt: !128, atomGroup: 2, atomRank: 2)
!142 = !DILocation(line: 65, column: 45, scope: !45, inlinedAt: !128, atomGroup: 3, atomRank: 1)
!143 = !DILocation(line: 65, column: 3, scope: !45, inlinedAt: !128, atomGroup: 4, atomRank: 1)
!144 = distinct !{!144, !145, !146, !72}
!145 = !DILocation(line: 65, column: 3, scope: !45, inlinedAt: !128)
!146 = !DILocation(line: 72, column: 3, scope: !45, inlinedAt: !128)
!147 = !DILocation(line: 91, column: 1, scope: !74, atomGroup: 14, atomRank: 1)
!148 = !DISubprogram(name: "report_dropped_listener", scope: !1, file: !1, line: 31, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!149 = !DILocation(line: 51, column: 13, scope: !121)
!150 = !{!151, !80, i64 0}
!151 = !{!"_ZTSN8EventBus8DispatchE", !80, i64 0}
!152 = !{i64 8}
!153 = !DILocation(line: 51, column: 17, scope: !121)
!154 = !DILocation(line: 51, column: 11, scope: !121)
!155 = !DILocation(line: 51, column: 11, scope: !121, atomGroup: 1, atomRank: 2)
!156 = !DILocation(line: 51, column: 11, scope: !121, atomGroup: 1, atomRank: 1)
!157 = !DILocation(line: 51, column: 24, scope: !121, atomGroup: 2, atomRank: 2)
!158 = !DILocation(line: 51, column: 24, scope: !121, atomGroup: 2, atomRank: 1)
!159 = !DILocation(line: 65, column: 56, scope: !45, inlinedAt: !160, atomGroup: 15, atomRank: 2)
!160 = distinct !DILocation(line: 51, column: 34, scope: !121)
!161 = !DILocation(line: 65, column: 45, scope: !45, inlinedAt: !160, atomGroup: 16, atomRank: 1)
!162 = !DILocation(line: 65, column: 3, scope: !45, inlinedAt: !160, atomGroup: 17, atomRank: 1)
!163 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !160)
!164 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !160, atomGroup: 5, atomRank: 3)
!165 = !DILocation(line: 66, column: 19, scope: !45, inlinedAt: !160, atomGroup: 5, atomRank: 2)
!166 = !DILocation(line: 66, column: 9, scope: !45, inlinedAt: !160, atomGroup: 5, atomRank: 1)
!167 = !DILocation(line: 67, column: 25, scope: !45, inlinedAt: !160, atomGroup: 6, atomRank: 2)
!168 = !DILocation(line: 67, column: 13, scope: !45, inlinedAt: !160, atomGroup: 6, atomRank: 1)
!169 = !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !170)
!170 = distinct !DILocation(line: 68, column: 7, scope: !45, inlinedAt: !160)
!171 = !DILocation(line: 12, column: 24, scope: !61, inlinedAt: !172)
!172 = distinct !DILocation(line: 39, column: 10, scope: !58, inlinedAt: !170)
!173 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !172)
!174 = !DILocation(line: 68, column: 7, scope: !45, inlinedAt: !160)
!175 = !DILocation(line: 65, column: 19, scope: !45, inlinedAt: !160, atomGroup: 1, atomRank: 1)
!176 = !DILocation(line: 65, column: 56, scope: !45, inlinedAt: !160, atomGroup: 2, atomRank: 2)
!177 = !DILocation(line: 65, column: 45, scope: !45, inlinedAt: !160, atomGroup: 3, atomRank: 1)
!178 = !DILocation(line: 65, column: 3, scope: !45, inlinedAt: !160, atomGroup: 4, atomRank: 1)
!179 = distinct !{!179, !180, !181, !72}
!180 = !DILocation(line: 65, column: 3, scope: !45, inlinedAt: !160)
!181 = !DILocation(line: 72, column: 3, scope: !45, inlinedAt: !160)
!182 = !DILocation(line: 52, column: 5, scope: !121, atomGroup: 3, atomRank: 1)
!183 = distinct !DISubprogram(name: "connect_status_bar", scope: !1, file: !1, line: 104, type: !13, scopeLine: 104, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!184 = !DILocation(line: 105, column: 3, scope: !183)
!185 = !DILocation(line: 105, column: 9, scope: !183)
!186 = !DILocation(line: 105, column: 31, scope: !183)
!187 = !DILocation(line: 106, column: 33, scope: !183)
!188 = !DILocation(line: 106, column: 34, scope: !183)
!189 = !DILocation(line: 9, column: 48, scope: !190, inlinedAt: !191, atomGroup: 1, atomRank: 2)
!190 = distinct !DISubprogram(name: "Delegate<(lambda at event-bus.cpp:106:33)>", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!191 = distinct !DILocation(line: 106, column: 33, scope: !183)
!192 = !DILocation(line: 22, column: 68, scope: !193, inlinedAt: !194)
!193 = distinct !DISubprogram(name: "Holder", scope: !1, file: !1, line: 22, type: !13, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!194 = distinct !DILocation(line: 9, column: 52, scope: !190, inlinedAt: !191)
!195 = !DILocation(line: 22, column: 49, scope: !193, inlinedAt: !194)
!196 = !DILocation(line: 106, column: 33, scope: !197, inlinedAt: !198)
!197 = distinct !DISubprogram(name: "(lambda at event-bus.cpp:106:33)", scope: !1, file: !1, line: 106, type: !13, scopeLine: 106, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!198 = distinct !DILocation(line: 22, column: 49, scope: !193, inlinedAt: !194)
!199 = !DILocation(line: 9, column: 81, scope: !190, inlinedAt: !191)
!200 = !DILocation(line: 9, column: 48, scope: !190, inlinedAt: !191)
!201 = !DILocation(line: 61, column: 12, scope: !12, inlinedAt: !202, atomGroup: 1, atomRank: 2)
!202 = distinct !DILocation(line: 106, column: 7, scope: !183)
!203 = !DILocation(line: 61, column: 25, scope: !12, inlinedAt: !202, atomGroup: 1, atomRank: 2)
!204 = !DILocation(line: 61, column: 24, scope: !12, inlinedAt: !202, atomGroup: 1, atomRank: 1)
!205 = !DILocation(line: 61, column: 24, scope: !12, inlinedAt: !202)
!206 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !207)
!207 = distinct !DILocation(line: 61, column: 47, scope: !12, inlinedAt: !202)
!208 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !207, atomGroup: 1, atomRank: 2)
!209 = !DILocation(line: 62, column: 1, scope: !12, inlinedAt: !202)
!210 = !DILocation(line: 61, column: 12, scope: !12, inlinedAt: !202)
!211 = !DILocation(line: 10, column: 37, scope: !31, inlinedAt: !207, atomGroup: 1, atomRank: 1)
!212 = !DILocation(line: 61, column: 10, scope: !12, inlinedAt: !202, atomGroup: 1, atomRank: 1)
!213 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !214)
!214 = distinct !DILocation(line: 106, column: 3, scope: !183)
!215 = !DILocation(line: 106, column: 33, scope: !216, inlinedAt: !217)
!216 = distinct !DISubprogram(name: "~(lambda at event-bus.cpp:106:33)", scope: !1, file: !1, line: 106, type: !13, scopeLine: 106, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!217 = distinct !DILocation(line: 106, column: 3, scope: !183)
!218 = !DILocation(line: 106, column: 3, scope: !183)
!219 = !DILocation(line: 107, column: 30, scope: !183)
!220 = !DILocation(line: 107, column: 31, scope: !183)
!221 = !DILocation(line: 9, column: 48, scope: !222, inlinedAt: !223, atomGroup: 1, atomRank: 2)
!222 = distinct !DISubprogram(name: "Delegate<(lambda at event-bus.cpp:107:30)>", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!223 = distinct !DILocation(line: 107, column: 30, scope: !183)
!224 = !DILocation(line: 22, column: 68, scope: !225, inlinedAt: !226)
!225 = distinct !DISubprogram(name: "Holder", scope: !1, file: !1, line: 22, type: !13, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!226 = distinct !DILocation(line: 9, column: 52, scope: !222, inlinedAt: !223)
!227 = !DILocation(line: 22, column: 49, scope: !225, inlinedAt: !226)
!228 = !DILocation(line: 107, column: 30, scope: !229, inlinedAt: !230)
!229 = distinct !DISubprogram(name: "(lambda at event-bus.cpp:107:30)", scope: !1, file: !1, line: 107, type: !13, scopeLine: 107, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!230 = distinct !DILocation(line: 22, column: 49, scope: !225, inlinedAt: !226)
!231 = !DILocation(line: 9, column: 81, scope: !222, inlinedAt: !223)
!232 = !DILocation(line: 9, column: 48, scope: !222, inlinedAt: !223)
!233 = !DILocation(line: 61, column: 12, scope: !12, inlinedAt: !234, atomGroup: 1, atomRank: 2)
!234 = distinct !DILocation(line: 107, column: 7, scope: !183)
!235 = !DILocation(line: 61, column: 25, scope: !12, inlinedAt: !234, atomGroup: 1, atomRank: 2)
!236 = !DILocation(line: 61, column: 24, scope: !12, inlinedAt: !234, atomGroup: 1, atomRank: 1)
!237 = !DILocation(line: 61, column: 24, scope: !12, inlinedAt: !234)
!238 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !239)
!239 = distinct !DILocation(line: 61, column: 47, scope: !12, inlinedAt: !234)
!240 = !DILocation(line: 10, column: 60, scope: !31, inlinedAt: !239, atomGroup: 1, atomRank: 2)
!241 = !DILocation(line: 62, column: 1, scope: !12, inlinedAt: !234)
!242 = !DILocation(line: 61, column: 12, scope: !12, inlinedAt: !234)
!243 = !DILocation(line: 10, column: 37, scope: !31, inlinedAt: !239, atomGroup: 1, atomRank: 1)
!244 = !DILocation(line: 61, column: 10, scope: !12, inlinedAt: !234, atomGroup: 1, atomRank: 1)
!245 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !246)
!246 = distinct !DILocation(line: 107, column: 3, scope: !183)
!247 = !DILocation(line: 107, column: 30, scope: !248, inlinedAt: !249)
!248 = distinct !DISubprogram(name: "~(lambda at event-bus.cpp:107:30)", scope: !1, file: !1, line: 107, type: !13, scopeLine: 107, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!249 = distinct !DILocation(line: 107, column: 3, scope: !183)
!250 = !DILocation(line: 107, column: 3, scope: !183)
!251 = !DILocation(line: 111, column: 1, scope: !183)
!252 = !DILocation(line: 111, column: 1, scope: !183, atomGroup: 1, atomRank: 1)
!253 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !254)
!254 = distinct !DILocation(line: 106, column: 3, scope: !183)
!255 = !DILocation(line: 106, column: 33, scope: !216, inlinedAt: !256)
!256 = distinct !DILocation(line: 106, column: 3, scope: !183)
!257 = !DILocation(line: 12, column: 17, scope: !61, inlinedAt: !258)
!258 = distinct !DILocation(line: 107, column: 3, scope: !183)
!259 = !DILocation(line: 107, column: 30, scope: !248, inlinedAt: !260)
!260 = distinct !DILocation(line: 107, column: 3, scope: !183)
!261 = !DISubprogram(name: "Label", scope: !1, file: !1, line: 95, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!262 = !DISubprogram(name: "Label", scope: !1, file: !1, line: 96, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!263 = !DISubprogram(name: "~Label", scope: !1, file: !1, line: 97, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!264 = distinct !DISubprogram(name: "~Holder", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!265 = !DILocation(line: 21, column: 36, scope: !264)
!266 = !DILocation(line: 106, column: 33, scope: !216, inlinedAt: !267)
!267 = distinct !DILocation(line: 21, column: 36, scope: !264)
!268 = !DILocation(line: 21, column: 36, scope: !264, atomGroup: 1, atomRank: 1)
!269 = distinct !DISubprogram(name: "~Holder", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!270 = !DILocation(line: 21, column: 36, scope: !264, inlinedAt: !271)
!271 = distinct !DILocation(line: 21, column: 36, scope: !269)
!272 = !DILocation(line: 106, column: 33, scope: !216, inlinedAt: !273)
!273 = distinct !DILocation(line: 21, column: 36, scope: !264, inlinedAt: !271)
!274 = !DILocation(line: 21, column: 36, scope: !269)
!275 = !DILocation(line: 21, column: 36, scope: !269, atomGroup: 1, atomRank: 1)
!276 = distinct !DISubprogram(name: "clone", scope: !1, file: !1, line: 23, type: !13, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!277 = !DILocation(line: 23, column: 45, scope: !276, atomGroup: 1, atomRank: 2)
!278 = !DILocation(line: 23, column: 56, scope: !276)
!279 = !DILocation(line: 22, column: 68, scope: !193, inlinedAt: !280)
!280 = distinct !DILocation(line: 23, column: 49, scope: !276)
!281 = !DILocation(line: 22, column: 49, scope: !193, inlinedAt: !280)
!282 = !DILocation(line: 106, column: 33, scope: !197, inlinedAt: !283)
!283 = distinct !DILocation(line: 22, column: 49, scope: !193, inlinedAt: !280)
!284 = !DILocation(line: 23, column: 38, scope: !276, atomGroup: 1, atomRank: 1)
!285 = !DILocation(line: 23, column: 67, scope: !276)
!286 = !DILocation(line: 23, column: 45, scope: !276)
!287 = distinct !DISubprogram(name: "call", scope: !1, file: !1, line: 24, type: !13, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!288 = !DILocation(line: 24, column: 46, scope: !287)
!289 = !DILocation(line: 106, column: 86, scope: !290, inlinedAt: !291)
!290 = distinct !DISubprogram(name: "operator()", scope: !1, file: !1, line: 106, type: !13, scopeLine: 106, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!291 = distinct !DILocation(line: 24, column: 46, scope: !287)
!292 = !{!96, !9, i64 4}
!293 = !DILocation(line: 106, column: 75, scope: !290, inlinedAt: !291)
!294 = !DILocation(line: 24, column: 63, scope: !287, atomGroup: 1, atomRank: 1)
!295 = !DISubprogram(name: "show", scope: !1, file: !1, line: 98, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!296 = distinct !DISubprogram(name: "~Holder", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!297 = !DILocation(line: 21, column: 36, scope: !296)
!298 = !DILocation(line: 107, column: 30, scope: !248, inlinedAt: !299)
!299 = distinct !DILocation(line: 21, column: 36, scope: !296)
!300 = !DILocation(line: 21, column: 36, scope: !296, atomGroup: 1, atomRank: 1)
!301 = distinct !DISubprogram(name: "~Holder", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!302 = !DILocation(line: 21, column: 36, scope: !296, inlinedAt: !303)
!303 = distinct !DILocation(line: 21, column: 36, scope: !301)
!304 = !DILocation(line: 107, column: 30, scope: !248, inlinedAt: !305)
!305 = distinct !DILocation(line: 21, column: 36, scope: !296, inlinedAt: !303)
!306 = !DILocation(line: 21, column: 36, scope: !301)
!307 = !DILocation(line: 21, column: 36, scope: !301, atomGroup: 1, atomRank: 1)
!308 = distinct !DISubprogram(name: "clone", scope: !1, file: !1, line: 23, type: !13, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!309 = !DILocation(line: 23, column: 45, scope: !308, atomGroup: 1, atomRank: 2)
!310 = !DILocation(line: 23, column: 56, scope: !308)
!311 = !DILocation(line: 22, column: 68, scope: !225, inlinedAt: !312)
!312 = distinct !DILocation(line: 23, column: 49, scope: !308)
!313 = !DILocation(line: 22, column: 49, scope: !225, inlinedAt: !312)
!314 = !DILocation(line: 107, column: 30, scope: !229, inlinedAt: !315)
!315 = distinct !DILocation(line: 22, column: 49, scope: !225, inlinedAt: !312)
!316 = !DILocation(line: 23, column: 38, scope: !308, atomGroup: 1, atomRank: 1)
!317 = !DILocation(line: 23, column: 67, scope: !308)
!318 = !DILocation(line: 23, column: 45, scope: !308)
!319 = distinct !DISubprogram(name: "call", scope: !1, file: !1, line: 24, type: !13, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!320 = !DILocation(line: 24, column: 46, scope: !319)
!321 = !DILocation(line: 24, column: 63, scope: !319, atomGroup: 1, atomRank: 1)
!322 = distinct !DISubprogram(name: "operator()", scope: !1, file: !1, line: 107, type: !13, scopeLine: 107, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!323 = !DILocation(line: 108, column: 23, scope: !322)
!324 = !DILocation(line: 108, column: 12, scope: !322)
!325 = !DILocation(line: 109, column: 5, scope: !322)
