; description: Throws a struct, catches it by type and returns a field; runs as it is
; study: sjlj
; source: throw-struct.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2
source_filename = "throw-struct.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

@_ZTI10RangeError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS10RangeError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10RangeError = linkonce_odr constant [13 x i8] c"10RangeError\00", align 1
@_ZL11open_scopes = internal unnamed_addr global i32 0, align 4
@_ZTI13NegativeError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS13NegativeError }, align 4
@_ZTS13NegativeError = linkonce_odr constant [16 x i8] c"13NegativeError\00", align 1

; Function Attrs: mustprogress noinline ssp
define i32 @percent(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %0 = load i32, ptr @_ZL11open_scopes, align 4, !tbaa !4
  %inc.i.i = add nsw i32 %0, 1
  store i32 %inc.i.i, ptr @_ZL11open_scopes, align 4, !tbaa !4
  invoke fastcc void @_ZL14require_withinii(i32 noundef %value, i32 noundef %limit)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %tobool.not = icmp eq i32 %limit, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %invoke.cont
  %mul = mul nsw i32 %value, 100
  %div = sdiv i32 %mul, %limit
  br label %cond.end

cond.end:                                         ; preds = %invoke.cont, %cond.true
  %cond = phi i32 [ %div, %cond.true ], [ 0, %invoke.cont ]
  %1 = load i32, ptr @_ZL11open_scopes, align 4, !tbaa !4
  %dec.i.i = add nsw i32 %1, -1
  store i32 %dec.i.i, ptr @_ZL11open_scopes, align 4, !tbaa !4
  ret i32 %cond

lpad:                                             ; preds = %entry
  %2 = landingpad { ptr, i32 }
          cleanup
  %3 = load i32, ptr @_ZL11open_scopes, align 4, !tbaa !4
  %dec.i.i7 = add nsw i32 %3, -1
  store i32 %dec.i.i7, ptr @_ZL11open_scopes, align 4, !tbaa !4
  resume { ptr, i32 } %2
}

; Function Attrs: mustprogress noinline ssp
define internal fastcc void @_ZL14require_withinii(i32 noundef %value, i32 noundef %limit) unnamed_addr #0 {
entry:
  %cmp = icmp slt i32 %value, 0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i32 4) #4
  store i32 %value, ptr %exception, align 8, !tbaa !8
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI13NegativeError, ptr null) #5
  unreachable

if.end:                                           ; preds = %entry
  %cmp2 = icmp sgt i32 %value, %limit
  br i1 %cmp2, label %if.then3, label %if.end7

if.then3:                                         ; preds = %if.end
  %exception4 = tail call ptr @__cxa_allocate_exception(i32 12) #4
  store i32 %value, ptr %exception4, align 8, !tbaa !10
  %limit6 = getelementptr inbounds nuw i8, ptr %exception4, i32 4
  store i32 %limit, ptr %limit6, align 4, !tbaa !12
  %excess = getelementptr inbounds nuw i8, ptr %exception4, i32 8
  %sub = sub nsw i32 %value, %limit
  store i32 %sub, ptr %excess, align 8, !tbaa !13
  tail call void @__cxa_throw(ptr nonnull %exception4, ptr nonnull @_ZTI10RangeError, ptr null) #5
  unreachable

if.end7:                                          ; preds = %if.end
  ret void
}

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: mustprogress ssp
define i32 @excess(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__gxx_personality_sj0 {
entry:
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %return unwind label %lpad

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTI10RangeError
  %1 = extractvalue { ptr, i32 } %0, 1
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10RangeError) #4
  %matches = icmp eq i32 %1, %2
  br i1 %matches, label %catch, label %eh.resume

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4
  %excess = getelementptr inbounds nuw i8, ptr %4, i32 8
  %5 = load i32, ptr %excess, align 4, !tbaa !13
  tail call void @__cxa_end_catch()
  br label %return

return:                                           ; preds = %entry, %catch
  %retval.0 = phi i32 [ %5, %catch ], [ 0, %entry ]
  ret i32 %retval.0

eh.resume:                                        ; preds = %lpad
  resume { ptr, i32 } %0
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress ssp
define i32 @scopes_left_open(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__gxx_personality_sj0 {
entry:
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %try.cont unwind label %lpad

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null
  %1 = extractvalue { ptr, i32 } %0, 0
  %2 = tail call ptr @__cxa_begin_catch(ptr %1) #4
  tail call void @__cxa_end_catch()
  br label %try.cont

try.cont:                                         ; preds = %entry, %lpad
  %3 = load i32, ptr @_ZL11open_scopes, align 4, !tbaa !4
  ret i32 %3
}

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

attributes #0 = { mustprogress noinline ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { cold noreturn }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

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
!9 = !{!"_ZTS13NegativeError", !5, i64 0}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS10RangeError", !5, i64 0, !5, i64 4, !5, i64 8}
!12 = !{!11, !5, i64 4}
!13 = !{!11, !5, i64 8}
