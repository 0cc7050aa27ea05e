; description: A try inside a loop with an invariant condition, and a pad as a loop exit
; study: sjlj
; source: retry-loop.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2
source_filename = "retry-loop.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

@_ZTI7Timeout = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS7Timeout }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr constant [9 x i8] c"7Timeout\00", align 1

; Function Attrs: mustprogress ssp
define i32 @send_all(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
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
  %5 = load i32, ptr %4, align 4, !tbaa !8
  tail call void @report_timeout(i32 noundef %packet.017, i32 noundef %5) #4
  tail call void @__cxa_end_catch()
  br label %for.inc

for.inc:                                          ; preds = %invoke.cont, %invoke.cont1, %catch
  %sent.1 = phi i32 [ %add, %invoke.cont ], [ %sent.019, %catch ], [ %add3, %invoke.cont1 ]
  %inc = add nuw nsw i32 %packet.017, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10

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

declare i32 @__gxx_personality_sj0(...)

declare i32 @send_plain(i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare void @report_timeout(i32 noundef, i32 noundef) local_unnamed_addr #3

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress ssp
define noundef i32 @send_until_failure(i32 noundef %count, i32 noundef %sealed) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %call.i.i = tail call i32 @open_channel() #4
  %cmp21 = icmp sgt i32 %count, 0
  br i1 %cmp21, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %tobool.not = icmp eq i32 %sealed, 0
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  %channel.sroa.6.0.lcssa = phi i32 [ 0, %entry ], [ %channel.sroa.6.1, %for.inc ]
  tail call void @close_channel(i32 noundef %call.i.i, i32 noundef %channel.sroa.6.0.lcssa) #4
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
  tail call void @close_channel(i32 noundef %call.i.i, i32 noundef %channel.sroa.6.022) #4
  resume { ptr, i32 } %0

if.else:                                          ; preds = %for.body
  %call3 = invoke i32 @send_plain(i32 noundef %packet.023)
          to label %for.inc unwind label %lpad

for.inc:                                          ; preds = %if.else, %if.then
  %call3.pn = phi i32 [ %call1, %if.then ], [ %call3, %if.else ]
  %channel.sroa.6.1 = add nsw i32 %call3.pn, %channel.sroa.6.022
  %inc = add nuw nsw i32 %packet.023, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !12
}

; Function Attrs: nounwind
declare i32 @open_channel() local_unnamed_addr #3

; Function Attrs: nounwind
declare void @close_channel(i32 noundef, i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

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
!8 = !{!9, !5, i64 0}
!9 = !{!"_ZTS7Timeout", !5, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
