; description: Dynamic exception specifications (filter clauses) and noexcept
; study: sjlj
; source: exception-spec.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -std=c++14
source_filename = "exception-spec.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

@_ZTI7IoError = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS7IoError, ptr @_ZTI5Error }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7IoError = linkonce_odr constant [9 x i8] c"7IoError\00", align 1
@_ZTI5Error = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS5Error }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr constant [7 x i8] c"5Error\00", align 1
@_ZTI11FormatError = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS11FormatError, ptr @_ZTI5Error }, align 4
@_ZTS11FormatError = linkonce_odr constant [14 x i8] c"11FormatError\00", align 1

; Function Attrs: mustprogress ssp
define noundef i32 @_Z12count_framesi(i32 noundef %id) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %call.i.i13 = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call5 = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i.i13)
          to label %invoke.cont4 unwind label %lpad1

invoke.cont4:                                     ; preds = %invoke.cont
  tail call void @_Z12close_streami(i32 noundef %call.i.i13) #7
  ret i32 %call5

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
  br label %ehcleanup

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
  tail call void @_Z12close_streami(i32 noundef %call.i.i13) #7
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { ptr, i32 } [ %1, %lpad1 ], [ %0, %lpad ]
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1
  %ehspec.fails = icmp slt i32 %ehselector.slot.0, 0
  br i1 %ehspec.fails, label %ehspec.unexpected, label %eh.resume

ehspec.unexpected:                                ; preds = %ehcleanup
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0
  tail call void @__cxa_call_unexpected(ptr %exn.slot.0) #8
  unreachable

eh.resume:                                        ; preds = %ehcleanup
  resume { ptr, i32 } %.pn
}

declare i32 @__gxx_personality_sj0(...)

declare noundef i32 @_Z11read_headeri(i32 noundef) local_unnamed_addr #1

declare void @__cxa_call_unexpected(ptr) local_unnamed_addr

; Function Attrs: mustprogress ssp
define noundef i32 @_Z10decode_alli(i32 noundef %id) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %call.i.i33 = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call5 = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i.i33)
          to label %for.cond.preheader unwind label %lpad1

for.cond.preheader:                               ; preds = %invoke.cont
  %cmp39 = icmp sgt i32 %call5, 0
  br i1 %cmp39, label %for.body, label %cleanup

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError]
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = extractvalue { ptr, i32 } %0, 1
  br label %ehcleanup22

lpad1:                                            ; preds = %invoke.cont
  %3 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError]
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  br label %ehcleanup16

for.body:                                         ; preds = %for.cond.preheader, %invoke.cont9
  %index.041 = phi i32 [ %inc, %invoke.cont9 ], [ 0, %for.cond.preheader ]
  %decoded.040 = phi i32 [ %add, %invoke.cont9 ], [ 0, %for.cond.preheader ]
  %call10 = invoke noundef i32 @_Z12decode_frameii(i32 noundef %call.i.i33, i32 noundef %index.041)
          to label %invoke.cont9 unwind label %lpad6

invoke.cont9:                                     ; preds = %for.body
  %add = add nsw i32 %call10, %decoded.040
  %inc = add nuw nsw i32 %index.041, 1
  %exitcond.not = icmp eq i32 %inc, %call5
  br i1 %exitcond.not, label %cleanup, label %for.body, !llvm.loop !8

lpad6:                                            ; preds = %for.body
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI11FormatError
          filter [1 x ptr] [ptr @_ZTI7IoError]
  %7 = extractvalue { ptr, i32 } %6, 0
  %8 = extractvalue { ptr, i32 } %6, 1
  %9 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI11FormatError) #7
  %matches = icmp eq i32 %8, %9
  br i1 %matches, label %catch, label %ehcleanup16

catch:                                            ; preds = %lpad6
  %10 = tail call ptr @__cxa_begin_catch(ptr %7) #7
  invoke void @__cxa_end_catch()
          to label %cleanup unwind label %lpad11

lpad11:                                           ; preds = %catch
  %11 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTI7IoError]
  %12 = extractvalue { ptr, i32 } %11, 0
  %13 = extractvalue { ptr, i32 } %11, 1
  br label %ehcleanup16

cleanup:                                          ; preds = %invoke.cont9, %for.cond.preheader, %catch
  %decoded.038 = phi i32 [ %decoded.040, %catch ], [ 0, %for.cond.preheader ], [ %add, %invoke.cont9 ]
  tail call void @_Z12close_streami(i32 noundef %call.i.i33) #7
  ret i32 %decoded.038

ehcleanup16:                                      ; preds = %lpad6, %lpad11, %lpad1
  %ehselector.slot.1 = phi i32 [ %5, %lpad1 ], [ %13, %lpad11 ], [ %8, %lpad6 ]
  %exn.slot.1 = phi ptr [ %4, %lpad1 ], [ %12, %lpad11 ], [ %7, %lpad6 ]
  tail call void @_Z12close_streami(i32 noundef %call.i.i33) #7
  br label %ehcleanup22

ehcleanup22:                                      ; preds = %ehcleanup16, %lpad
  %ehselector.slot.2 = phi i32 [ %ehselector.slot.1, %ehcleanup16 ], [ %2, %lpad ]
  %exn.slot.2 = phi ptr [ %exn.slot.1, %ehcleanup16 ], [ %1, %lpad ]
  %ehspec.fails = icmp slt i32 %ehselector.slot.2, 0
  br i1 %ehspec.fails, label %ehspec.unexpected, label %eh.resume

ehspec.unexpected:                                ; preds = %ehcleanup22
  tail call void @__cxa_call_unexpected(ptr %exn.slot.2) #8
  unreachable

eh.resume:                                        ; preds = %ehcleanup22
  %lpad.val = insertvalue { ptr, i32 } poison, ptr %exn.slot.2, 0
  %lpad.val27 = insertvalue { ptr, i32 } %lpad.val, i32 %ehselector.slot.2, 1
  resume { ptr, i32 } %lpad.val27
}

declare noundef i32 @_Z12decode_frameii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nounwind ssp
define noundef i32 @_Z12probe_plugini(i32 noundef %id) local_unnamed_addr #3 personality ptr @__gxx_personality_sj0 {
entry:
  %call.i.i13.i = invoke noundef i32 @_Z11open_streami(i32 noundef %id)
          to label %invoke.cont.i unwind label %lpad.i

invoke.cont.i:                                    ; preds = %entry
  %call5.i = invoke noundef i32 @_Z11read_headeri(i32 noundef %call.i.i13.i)
          to label %_Z12count_framesi.exit unwind label %lpad1.i

lpad.i:                                           ; preds = %entry
  %0 = landingpad { ptr, i32 }
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer
  br label %ehcleanup.i

lpad1.i:                                          ; preds = %invoke.cont.i
  %1 = landingpad { ptr, i32 }
          filter [2 x ptr] [ptr @_ZTI7IoError, ptr @_ZTI11FormatError]
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer
  tail call void @_Z12close_streami(i32 noundef %call.i.i13.i) #7
  br label %ehcleanup.i

ehcleanup.i:                                      ; preds = %lpad1.i, %lpad.i
  %.pn.i = phi { ptr, i32 } [ %1, %lpad1.i ], [ %0, %lpad.i ]
  %ehselector.slot.0.i = extractvalue { ptr, i32 } %.pn.i, 1
  %ehspec.fails.i = icmp slt i32 %ehselector.slot.0.i, 0
  br i1 %ehspec.fails.i, label %ehspec.unexpected.i, label %lpad.body

ehspec.unexpected.i:                              ; preds = %ehcleanup.i
  %exn.slot.0.i = extractvalue { ptr, i32 } %.pn.i, 0
  invoke void @__cxa_call_unexpected(ptr %exn.slot.0.i) #8
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %ehspec.unexpected.i
  unreachable

_Z12count_framesi.exit:                           ; preds = %invoke.cont.i
  tail call void @_Z12close_streami(i32 noundef %call.i.i13.i) #7
  br label %return

lpad:                                             ; preds = %ehspec.unexpected.i
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI7IoError
          catch ptr @_ZTI5Error
          filter [0 x ptr] zeroinitializer
  %.pre = extractvalue { ptr, i32 } %2, 1
  br label %lpad.body

lpad.body:                                        ; preds = %ehcleanup.i, %lpad
  %.pre-phi = phi i32 [ %ehselector.slot.0.i, %ehcleanup.i ], [ %.pre, %lpad ]
  %eh.lpad-body = phi { ptr, i32 } [ %.pn.i, %ehcleanup.i ], [ %2, %lpad ]
  %3 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %4 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7IoError) #7
  %matches = icmp eq i32 %.pre-phi, %4
  br i1 %matches, label %catch4, label %catch.fallthrough

catch4:                                           ; preds = %lpad.body
  %5 = tail call ptr @__cxa_begin_catch(ptr %3) #7
  %6 = load i32, ptr %5, align 4, !tbaa !10
  invoke void @__cxa_end_catch()
          to label %invoke.cont7 unwind label %lpad6

catch.fallthrough:                                ; preds = %lpad.body
  %7 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI5Error) #7
  %matches1 = icmp eq i32 %.pre-phi, %7
  br i1 %matches1, label %catch, label %filter.dispatch

catch:                                            ; preds = %catch.fallthrough
  %8 = tail call ptr @__cxa_begin_catch(ptr %3) #7
  invoke void @__cxa_end_catch()
          to label %return unwind label %lpad2

lpad2:                                            ; preds = %catch
  %9 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
  br label %filter.dispatch.sink.split

invoke.cont7:                                     ; preds = %catch4
  %sub = sub nsw i32 0, %6
  br label %return

lpad6:                                            ; preds = %catch4
  %10 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
  br label %filter.dispatch.sink.split

filter.dispatch.sink.split:                       ; preds = %lpad2, %lpad6
  %.sink = phi { ptr, i32 } [ %10, %lpad6 ], [ %9, %lpad2 ]
  %11 = extractvalue { ptr, i32 } %.sink, 0
  br label %filter.dispatch

filter.dispatch:                                  ; preds = %filter.dispatch.sink.split, %catch.fallthrough
  %exn.slot.0 = phi ptr [ %3, %catch.fallthrough ], [ %11, %filter.dispatch.sink.split ]
  tail call void @__cxa_call_unexpected(ptr %exn.slot.0) #9
  unreachable

return:                                           ; preds = %_Z12count_framesi.exit, %catch, %invoke.cont7
  %retval.0 = phi i32 [ %call5.i, %_Z12count_framesi.exit ], [ %sub, %invoke.cont7 ], [ 0, %catch ]
  ret i32 %retval.0
}

; Function Attrs: mustprogress nounwind ssp
define void @_Z9shut_downv() local_unnamed_addr #3 personality ptr @__gxx_personality_sj0 {
entry:
  invoke void @_Z9flush_logv()
          to label %invoke.cont unwind label %terminate.lpad

invoke.cont:                                      ; preds = %entry
  ret void

terminate.lpad:                                   ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null
  %1 = extractvalue { ptr, i32 } %0, 0
  tail call void @__clang_call_terminate(ptr %1) #9
  unreachable
}

declare void @_Z9flush_logv() local_unnamed_addr #1

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #4 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #7
  tail call void @_ZSt9terminatev() #9
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #5

declare noundef i32 @_Z11open_streami(i32 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
declare void @_Z12close_streami(i32 noundef) local_unnamed_addr #6

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { cold nofree noreturn }
attributes #6 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { nounwind }
attributes #8 = { noreturn }
attributes #9 = { noreturn nounwind }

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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS5Error", !5, i64 0}
