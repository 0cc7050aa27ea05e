; description: Numeric loops with many values live across a few invokes
; study: landingpad
; source: image-filter.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -fno-vectorize -fno-unroll-loops
source_filename = "image-filter.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Levels = type { i32, i32, i32, float, float }

$_ZTI9Cancelled = comdat any

$_ZTS9Cancelled = comdat any

$_ZTI10CorruptRow = comdat any

$_ZTS10CorruptRow = comdat any

@_ZTI9Cancelled = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS9Cancelled }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Cancelled = linkonce_odr dso_local constant [11 x i8] c"9Cancelled\00", comdat, align 1
@_ZTI10CorruptRow = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS10CorruptRow }, comdat, align 8
@_ZTS10CorruptRow = linkonce_odr dso_local constant [13 x i8] c"10CorruptRow\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z7sharpenRK5ImageRS_i(ptr noundef nonnull align 4 dereferenceable(8) %source, ptr noundef nonnull align 4 dereferenceable(8) %result, i32 noundef %strength) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %0 = load i32, ptr %source, align 4, !tbaa !8
  %height_.i = getelementptr inbounds nuw i8, ptr %source, i64 4
  %1 = load i32, ptr %height_.i, align 4, !tbaa !10
  %cmp = icmp slt i32 %0, 3
  %cmp2 = icmp slt i32 %1, 3
  %or.cond = or i1 %cmp, %cmp2
  br i1 %or.cond, label %cleanup, label %if.end

if.end:                                           ; preds = %entry
  %conv.i = zext nneg i32 %0 to i64
  %call.i = tail call noalias noundef nonnull ptr @_Znam(i64 noundef %conv.i) #8
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %call.i, i8 0, i64 %conv.i, i1 false)
  %call.i121122 = invoke noalias noundef nonnull ptr @_Znam(i64 noundef %conv.i) #8
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.end
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %call.i121122, i8 0, i64 %conv.i, i1 false)
  %call.i124125 = invoke noalias noundef nonnull ptr @_Znam(i64 noundef %conv.i) #8
          to label %invoke.cont4 unwind label %lpad3

invoke.cont4:                                     ; preds = %invoke.cont
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %call.i124125, i8 0, i64 %conv.i, i1 false)
  %call.i128129 = invoke noalias noundef nonnull ptr @_Znam(i64 noundef %conv.i) #8
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont4
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %call.i128129, i8 0, i64 %conv.i, i1 false)
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef 0, ptr noundef nonnull %call.i)
          to label %invoke.cont10 unwind label %lpad9

invoke.cont10:                                    ; preds = %invoke.cont6
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef 1, ptr noundef nonnull %call.i121122)
          to label %for.body.lr.ph unwind label %lpad9

for.body.lr.ph:                                   ; preds = %invoke.cont10
  %2 = add nsw i32 %0, -1
  %3 = add nsw i32 %1, -2
  %wide.trip.count = zext nneg i32 %2 to i64
  br label %for.body

lpad:                                             ; preds = %if.end
  %4 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit152

lpad3:                                            ; preds = %invoke.cont
  %5 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit149

lpad5:                                            ; preds = %invoke.cont4
  %6 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit146

lpad9:                                            ; preds = %invoke.cont10, %invoke.cont6
  %7 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit143

for.body:                                         ; preds = %for.body.lr.ph, %if.end56
  %add175 = phi i32 [ 2, %for.body.lr.ph ], [ %add, %if.end56 ]
  %y.0174 = phi i32 [ 1, %for.body.lr.ph ], [ %add175, %if.end56 ]
  %written.0173 = phi i32 [ 0, %for.body.lr.ph ], [ %inc51, %if.end56 ]
  %below.0172 = phi ptr [ %call.i124125, %for.body.lr.ph ], [ %above.0170, %if.end56 ]
  %middle.0171 = phi ptr [ %call.i121122, %for.body.lr.ph ], [ %below.0172, %if.end56 ]
  %above.0170 = phi ptr [ %call.i, %for.body.lr.ph ], [ %middle.0171, %if.end56 ]
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef %add175, ptr noundef nonnull %below.0172)
          to label %for.body20 unwind label %lpad14

for.cond.cleanup19:                               ; preds = %for.body20
  invoke void @_ZN5Image10encode_rowEiPKh(ptr noundef nonnull align 4 dereferenceable(8) %result, i32 noundef %y.0174, ptr noundef nonnull %call.i128129)
          to label %invoke.cont50 unwind label %lpad14

lpad14:                                           ; preds = %for.cond.cleanup19, %for.body
  %8 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Cancelled
  br label %ehcleanup

for.body20:                                       ; preds = %for.body, %for.body20
  %indvars.iv179 = phi i64 [ %indvars.iv.next180, %for.body20 ], [ 1, %for.body ]
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body20 ], [ 2, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %middle.0171, i64 %indvars.iv179
  %9 = load i8, ptr %arrayidx, align 1, !tbaa !11
  %conv = zext i8 %9 to i32
  %mul = shl nuw nsw i32 %conv, 2
  %arrayidx22 = getelementptr inbounds nuw i8, ptr %above.0170, i64 %indvars.iv179
  %10 = load i8, ptr %arrayidx22, align 1, !tbaa !11
  %conv23 = zext i8 %10 to i32
  %arrayidx25 = getelementptr inbounds nuw i8, ptr %below.0172, i64 %indvars.iv179
  %11 = load i8, ptr %arrayidx25, align 1, !tbaa !11
  %conv26 = zext i8 %11 to i32
  %arrayidx30 = getelementptr i8, ptr %arrayidx, i64 -1
  %12 = load i8, ptr %arrayidx30, align 1, !tbaa !11
  %conv31 = zext i8 %12 to i32
  %arrayidx35 = getelementptr inbounds nuw i8, ptr %middle.0171, i64 %indvars.iv
  %13 = load i8, ptr %arrayidx35, align 1, !tbaa !11
  %conv36 = zext i8 %13 to i32
  %14 = add nuw nsw i32 %conv23, %conv26
  %15 = add nuw nsw i32 %14, %conv31
  %16 = add nuw nsw i32 %15, %conv36
  %sub37 = sub nsw i32 %mul, %16
  %mul41 = mul nsw i32 %sub37, %strength
  %div = sdiv i32 %mul41, 16
  %add42 = add nsw i32 %div, %conv
  %17 = tail call i32 @llvm.smax.i32(i32 range(i32 -134217728, 134217983) %add42, i32 0)
  %18 = tail call i32 @llvm.umin.i32(i32 %17, i32 255)
  %conv.i131 = trunc nuw i32 %18 to i8
  %arrayidx48 = getelementptr inbounds nuw i8, ptr %call.i128129, i64 %indvars.iv179
  store i8 %conv.i131, ptr %arrayidx48, align 1, !tbaa !11
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %indvars.iv.next180 = add nuw nsw i64 %indvars.iv179, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next180, %wide.trip.count
  br i1 %exitcond.not, label %for.cond.cleanup19, label %for.body20, !llvm.loop !12

invoke.cont50:                                    ; preds = %for.cond.cleanup19
  %inc51 = add nuw nsw i32 %written.0173, 1
  %rem = and i32 %y.0174, 15
  %cmp52 = icmp eq i32 %rem, 0
  br i1 %cmp52, label %if.then53, label %if.end56

if.then53:                                        ; preds = %invoke.cont50
  invoke void @_Z15poll_for_cancelii(i32 noundef %y.0174, i32 noundef %1)
          to label %if.end56 unwind label %lpad54

lpad54:                                           ; preds = %if.then53
  %19 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Cancelled
  br label %ehcleanup

if.end56:                                         ; preds = %if.then53, %invoke.cont50
  %add = add nuw nsw i32 %add175, 1
  %exitcond184.not = icmp eq i32 %inc51, %3
  br i1 %exitcond184.not, label %_ZN3RowD2Ev.exit140, label %for.body, !llvm.loop !15

ehcleanup:                                        ; preds = %lpad54, %lpad14
  %.pn = phi { ptr, i32 } [ %19, %lpad54 ], [ %8, %lpad14 ]
  %written.1 = phi i32 [ %inc51, %lpad54 ], [ %written.0173, %lpad14 ]
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1
  %20 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Cancelled) #9
  %matches = icmp eq i32 %ehselector.slot.0, %20
  br i1 %matches, label %catch, label %_ZN3RowD2Ev.exit143

catch:                                            ; preds = %ehcleanup
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0
  %21 = tail call ptr @__cxa_begin_catch(ptr %exn.slot.0) #9
  invoke void @__cxa_end_catch()
          to label %_ZN3RowD2Ev.exit140 unwind label %lpad60

_ZN3RowD2Ev.exit140:                              ; preds = %if.end56, %catch
  %written.2 = phi i32 [ %written.1, %catch ], [ %3, %if.end56 ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i128129) #10
  tail call void @_ZdaPv(ptr noundef nonnull %call.i124125) #10
  tail call void @_ZdaPv(ptr noundef nonnull %call.i121122) #10
  tail call void @_ZdaPv(ptr noundef nonnull %call.i) #10
  br label %cleanup

lpad60:                                           ; preds = %catch
  %22 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit143

_ZN3RowD2Ev.exit143:                              ; preds = %ehcleanup, %lpad60, %lpad9
  %.merged118 = phi { ptr, i32 } [ %7, %lpad9 ], [ %22, %lpad60 ], [ %.pn, %ehcleanup ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i128129) #10
  br label %_ZN3RowD2Ev.exit146

_ZN3RowD2Ev.exit146:                              ; preds = %_ZN3RowD2Ev.exit143, %lpad5
  %.merged117 = phi { ptr, i32 } [ %.merged118, %_ZN3RowD2Ev.exit143 ], [ %6, %lpad5 ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i124125) #10
  br label %_ZN3RowD2Ev.exit149

_ZN3RowD2Ev.exit149:                              ; preds = %_ZN3RowD2Ev.exit146, %lpad3
  %.merged = phi { ptr, i32 } [ %.merged117, %_ZN3RowD2Ev.exit146 ], [ %5, %lpad3 ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i121122) #10
  br label %_ZN3RowD2Ev.exit152

_ZN3RowD2Ev.exit152:                              ; preds = %_ZN3RowD2Ev.exit149, %lpad
  %lpad.val80.merged = phi { ptr, i32 } [ %.merged, %_ZN3RowD2Ev.exit149 ], [ %4, %lpad ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i) #10
  resume { ptr, i32 } %lpad.val80.merged

cleanup:                                          ; preds = %entry, %_ZN3RowD2Ev.exit140
  %retval.0 = phi i32 [ %written.2, %_ZN3RowD2Ev.exit140 ], [ 0, %entry ]
  ret i32 %retval.0
}

declare i32 @__gxx_personality_v0(...)

declare void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8), i32 noundef, ptr noundef) local_unnamed_addr #1

declare void @_ZN5Image10encode_rowEiPKh(ptr noundef nonnull align 4 dereferenceable(8), i32 noundef, ptr noundef) local_unnamed_addr #1

declare void @_Z15poll_for_cancelii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local void @_Z14measure_levelsRK5Image(ptr dead_on_unwind noalias writable writeonly sret(%struct.Levels) align 4 captures(none) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %image) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %0 = load i32, ptr %image, align 4, !tbaa !8
  %height_.i = getelementptr inbounds nuw i8, ptr %image, i64 4
  %1 = load i32, ptr %height_.i, align 4, !tbaa !10
  %conv.i = zext i32 %0 to i64
  %call.i = tail call noalias noundef nonnull ptr @_Znam(i64 noundef %conv.i) #8
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %call.i, i8 0, i64 %conv.i, i1 false)
  %cmp108 = icmp sgt i32 %1, 0
  br i1 %cmp108, label %for.body.lr.ph, label %_ZN3RowD2Ev.exit

for.body.lr.ph:                                   ; preds = %entry
  %cmp599 = icmp sgt i32 %0, 0
  br label %for.body

_ZN3RowD2Ev.exit:                                 ; preds = %for.inc19, %entry
  %squares.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %squares.2, %for.inc19 ]
  %sum.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %sum.2, %for.inc19 ]
  %skipped.0.lcssa = phi i32 [ 0, %entry ], [ %skipped.1, %for.inc19 ]
  %brightest.0.lcssa = phi i32 [ 0, %entry ], [ %brightest.3, %for.inc19 ]
  %darkest.0.lcssa = phi i32 [ 255, %entry ], [ %darkest.3, %for.inc19 ]
  %conv22 = sitofp i32 %0 to float
  %sub = sub nsw i32 %1, %skipped.0.lcssa
  %conv23 = sitofp i32 %sub to float
  %mul24 = fmul float %conv22, %conv23
  %cmp25 = fcmp ogt float %mul24, 0.000000e+00
  %div = fdiv float %sum.0.lcssa, %mul24
  %cond = select i1 %cmp25, float %div, float 0.000000e+00
  store i32 %darkest.0.lcssa, ptr %agg.result, align 4, !tbaa !16
  %brightest27 = getelementptr inbounds nuw i8, ptr %agg.result, i64 4
  store i32 %brightest.0.lcssa, ptr %brightest27, align 4, !tbaa !19
  %skipped_rows = getelementptr inbounds nuw i8, ptr %agg.result, i64 8
  store i32 %skipped.0.lcssa, ptr %skipped_rows, align 4, !tbaa !20
  %mean28 = getelementptr inbounds nuw i8, ptr %agg.result, i64 12
  store float %cond, ptr %mean28, align 4, !tbaa !21
  %div31 = fdiv float %squares.0.lcssa, %mul24
  %neg = fneg float %cond
  %2 = tail call float @llvm.fmuladd.f32(float %neg, float %cond, float %div31)
  %cond35 = select i1 %cmp25, float %2, float 0.000000e+00
  %variance = getelementptr inbounds nuw i8, ptr %agg.result, i64 16
  store float %cond35, ptr %variance, align 4, !tbaa !22
  tail call void @_ZdaPv(ptr noundef nonnull %call.i) #10
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc19
  %darkest.0114 = phi i32 [ 255, %for.body.lr.ph ], [ %darkest.3, %for.inc19 ]
  %brightest.0113 = phi i32 [ 0, %for.body.lr.ph ], [ %brightest.3, %for.inc19 ]
  %skipped.0112 = phi i32 [ 0, %for.body.lr.ph ], [ %skipped.1, %for.inc19 ]
  %sum.0111 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %sum.2, %for.inc19 ]
  %y.0110 = phi i32 [ 0, %for.body.lr.ph ], [ %inc20, %for.inc19 ]
  %squares.0109 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %squares.2, %for.inc19 ]
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %image, i32 noundef %y.0110, ptr noundef nonnull %call.i)
          to label %for.cond4.preheader unwind label %lpad

for.cond4.preheader:                              ; preds = %for.body
  br i1 %cmp599, label %for.body7, label %for.cond.cleanup6

lpad:                                             ; preds = %for.body
  %3 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10CorruptRow
  %4 = extractvalue { ptr, i32 } %3, 1
  %5 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10CorruptRow) #9
  %matches = icmp eq i32 %4, %5
  br i1 %matches, label %catch, label %_ZN3RowD2Ev.exit79

catch:                                            ; preds = %lpad
  %6 = extractvalue { ptr, i32 } %3, 0
  %7 = tail call ptr @__cxa_begin_catch(ptr %6) #9
  invoke void @__cxa_end_catch()
          to label %invoke.cont3 unwind label %lpad2

invoke.cont3:                                     ; preds = %catch
  %inc = add nsw i32 %skipped.0112, 1
  br label %for.inc19

lpad2:                                            ; preds = %catch
  %8 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit79

for.cond.cleanup6:                                ; preds = %for.body7, %for.cond4.preheader
  %squares.1.lcssa = phi float [ %squares.0109, %for.cond4.preheader ], [ %add15, %for.body7 ]
  %sum.1.lcssa = phi float [ %sum.0111, %for.cond4.preheader ], [ %add, %for.body7 ]
  %brightest.1.lcssa = phi i32 [ %brightest.0113, %for.cond4.preheader ], [ %brightest.2, %for.body7 ]
  %darkest.1.lcssa = phi i32 [ %darkest.0114, %for.cond4.preheader ], [ %spec.select, %for.body7 ]
  invoke void @_Z15poll_for_cancelii(i32 noundef %y.0110, i32 noundef %1)
          to label %for.inc19 unwind label %lpad17

for.body7:                                        ; preds = %for.cond4.preheader, %for.body7
  %indvars.iv = phi i64 [ %indvars.iv.next, %for.body7 ], [ 0, %for.cond4.preheader ]
  %darkest.1104 = phi i32 [ %spec.select, %for.body7 ], [ %darkest.0114, %for.cond4.preheader ]
  %brightest.1103 = phi i32 [ %brightest.2, %for.body7 ], [ %brightest.0113, %for.cond4.preheader ]
  %sum.1101 = phi float [ %add, %for.body7 ], [ %sum.0111, %for.cond4.preheader ]
  %squares.1100 = phi float [ %add15, %for.body7 ], [ %squares.0109, %for.cond4.preheader ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %call.i, i64 %indvars.iv
  %9 = load i8, ptr %arrayidx, align 1, !tbaa !11
  %conv = zext i8 %9 to i32
  %spec.select = tail call i32 @llvm.smin.i32(i32 %darkest.1104, i32 %conv)
  %brightest.2 = tail call i32 @llvm.smax.i32(i32 %brightest.1103, i32 %conv)
  %conv13 = uitofp i8 %9 to float
  %add = fadd float %sum.1101, %conv13
  %mul = mul nuw nsw i32 %conv, %conv
  %conv14 = uitofp nneg i32 %mul to float
  %add15 = fadd float %squares.1100, %conv14
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %conv.i
  br i1 %exitcond.not, label %for.cond.cleanup6, label %for.body7, !llvm.loop !23

for.inc19:                                        ; preds = %for.cond.cleanup6, %invoke.cont3
  %squares.2 = phi float [ %squares.1.lcssa, %for.cond.cleanup6 ], [ %squares.0109, %invoke.cont3 ]
  %sum.2 = phi float [ %sum.1.lcssa, %for.cond.cleanup6 ], [ %sum.0111, %invoke.cont3 ]
  %skipped.1 = phi i32 [ %skipped.0112, %for.cond.cleanup6 ], [ %inc, %invoke.cont3 ]
  %brightest.3 = phi i32 [ %brightest.1.lcssa, %for.cond.cleanup6 ], [ %brightest.0113, %invoke.cont3 ]
  %darkest.3 = phi i32 [ %darkest.1.lcssa, %for.cond.cleanup6 ], [ %darkest.0114, %invoke.cont3 ]
  %inc20 = add nuw nsw i32 %y.0110, 1
  %exitcond122.not = icmp eq i32 %inc20, %1
  br i1 %exitcond122.not, label %_ZN3RowD2Ev.exit, label %for.body, !llvm.loop !24

lpad17:                                           ; preds = %for.cond.cleanup6
  %10 = landingpad { ptr, i32 }
          cleanup
  br label %_ZN3RowD2Ev.exit79

_ZN3RowD2Ev.exit79:                               ; preds = %lpad, %lpad17, %lpad2
  %lpad.val47.merged = phi { ptr, i32 } [ %10, %lpad17 ], [ %8, %lpad2 ], [ %3, %lpad ]
  tail call void @_ZdaPv(ptr noundef nonnull %call.i) #10
  resume { ptr, i32 } %lpad.val47.merged
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znam(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nobuiltin nounwind
declare void @_ZdaPv(ptr noundef) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #7

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { builtin allocsize(0) }
attributes #9 = { nounwind }
attributes #10 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !5, i64 0}
!9 = !{!"_ZTS5Image", !5, i64 0, !5, i64 4}
!10 = !{!9, !5, i64 4}
!11 = !{!6, !6, i64 0}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = distinct !{!15, !13, !14}
!16 = !{!17, !5, i64 0}
!17 = !{!"_ZTS6Levels", !5, i64 0, !5, i64 4, !5, i64 8, !18, i64 12, !18, i64 16}
!18 = !{!"float", !6, i64 0}
!19 = !{!17, !5, i64 4}
!20 = !{!17, !5, i64 8}
!21 = !{!17, !18, i64 12}
!22 = !{!17, !18, i64 16}
!23 = distinct !{!23, !13, !14}
!24 = distinct !{!24, !13, !14}
