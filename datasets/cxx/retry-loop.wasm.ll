; description: A try inside a loop with an invariant condition, and a pad as a loop exit
; study: landingpad
; source: retry-loop.cpp
; flags: --target=wasm32-unknown-emscripten -fexceptions -std=c++17 -O2
source_filename = "retry-loop.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-f128:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-emscripten"

$_ZTI7Timeout = comdat any

$_ZTS7Timeout = comdat any

@_ZTI7Timeout = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS7Timeout }, comdat, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr hidden constant [9 x i8] c"7Timeout\00", comdat, align 1

; Function Attrs: mustprogress
define hidden i32 @send_all(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %cmp16 = icmp sgt i32 %count, 0
  br i1 %cmp16, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %sent.0.lcssa = phi i32 [ 0, %entry ], [ %sent.1, %for.inc ]
  ret i32 %sent.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %sent.019 = phi i32 [ 0, %for.body.lr.ph ], [ %sent.1, %for.inc ]
  %packet.017 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then

if.then:                                          ; preds = %for.body
  %call = invoke i32 @send_sealed(i32 noundef %packet.017)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.then
  %add = add nsw i32 %call, %sent.019
  br label %for.inc

lpad:                                             ; preds = %if.else, %if.then
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI7Timeout
  %1 = extractvalue { ptr, i32 } %0, 1
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7Timeout) #4
  %matches = icmp eq i32 %1, %2
  br i1 %matches, label %catch, label %ehcleanup

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4
  %5 = load i32, ptr %4, align 4, !tbaa !5
  tail call void @report_timeout(i32 noundef %packet.017, i32 noundef %5) #4
  tail call void @__cxa_end_catch()
  br label %for.inc

for.inc:                                          ; preds = %invoke.cont, %invoke.cont1, %catch
  %sent.1 = phi i32 [ %add, %invoke.cont ], [ %sent.019, %catch ], [ %add3, %invoke.cont1 ]
  %inc = add nuw nsw i32 %packet.017, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !7

if.else:                                          ; preds = %for.body
  %call2 = invoke i32 @send_plain(i32 noundef %packet.017)
          to label %invoke.cont1 unwind label %lpad

invoke.cont1:                                     ; preds = %if.else
  %add3 = add nsw i32 %call2, %sent.019
  br label %for.inc

ehcleanup:                                        ; preds = %lpad
  resume { ptr, i32 } %0
}

declare i32 @send_sealed(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare i32 @send_plain(i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare void @report_timeout(i32 noundef, i32 noundef) local_unnamed_addr #3

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress
define hidden noundef i32 @send_until_failure(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %call.i = tail call i32 @open_channel() #4
  %cmp21 = icmp sgt i32 %count, 0
  br i1 %cmp21, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %channel.sroa.6.0.lcssa = phi i32 [ 0, %entry ], [ %channel.sroa.6.1, %for.inc ]
  tail call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.6.0.lcssa) #4
  ret i32 %channel.sroa.6.0.lcssa

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %packet.023 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.inc ]
  %channel.sroa.6.022 = phi i32 [ 0, %for.body.lr.ph ], [ %channel.sroa.6.1, %for.inc ]
  br i1 %tobool.not, label %if.else, label %if.then

if.then:                                          ; preds = %for.body
  %call1 = invoke i32 @send_sealed(i32 noundef %packet.023)
          to label %for.inc unwind label %lpad

lpad:                                             ; preds = %if.else, %if.then
  %0 = landingpad { ptr, i32 }
          cleanup
  tail call void @close_channel(i32 noundef %call.i, i32 noundef %channel.sroa.6.022) #4
  resume { ptr, i32 } %0

if.else:                                          ; preds = %for.body
  %call3 = invoke i32 @send_plain(i32 noundef %packet.023)
          to label %for.inc unwind label %lpad

for.inc:                                          ; preds = %if.else, %if.then
  %call3.pn = phi i32 [ %call1, %if.then ], [ %call3, %if.else ]
  %channel.sroa.6.1 = add nsw i32 %call3.pn, %channel.sroa.6.022
  %inc = add nuw nsw i32 %packet.023, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !9
}

; Function Attrs: nounwind
declare i32 @open_channel() local_unnamed_addr #3

; Function Attrs: nounwind
declare void @close_channel(i32 noundef, i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.errno.tbaa = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C++ TBAA"}
!5 = !{!6, !2, i64 0}
!6 = !{!"_ZTS7Timeout", !2, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
