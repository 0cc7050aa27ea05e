; description: Numeric loops with many values live across a few invokes
; study: sjlj
; source: image-filter.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -fno-vectorize -fno-unroll-loops -gline-tables-only
; default: yes
source_filename = "image-filter.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%struct.Levels = type { i32, i32, i32, float, float }

@_ZTI9Cancelled = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS9Cancelled }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Cancelled = linkonce_odr constant [11 x i8] c"9Cancelled\00", align 1
@_ZTI10CorruptRow = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS10CorruptRow }, align 4
@_ZTS10CorruptRow = linkonce_odr constant [13 x i8] c"10CorruptRow\00", align 1

; Function Attrs: mustprogress ssp
define noundef i32 @_Z7sharpenRK5ImageRS_i(ptr noundef nonnull align 4 dereferenceable(8) %source, ptr noundef nonnull align 4 dereferenceable(8) %result, i32 noundef %strength) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !12 {
entry:
  %0 = load i32, ptr %source, align 4, !dbg !15, !tbaa !18
  %height_.i = getelementptr inbounds nuw i8, ptr %source, i32 4, !dbg !20
  %1 = load i32, ptr %height_.i, align 4, !dbg !23, !tbaa !24
  %cmp = icmp slt i32 %0, 3, !dbg !25
  %cmp2 = icmp slt i32 %1, 3
  %or.cond = or i1 %cmp, %cmp2, !dbg !26
  br i1 %or.cond, label %cleanup, label %if.end, !dbg !26

if.end:                                           ; preds = %entry
  %call.i.i = tail call noalias noundef nonnull ptr @_Znam(i32 noundef %0) #8, !dbg !27
  tail call void @llvm.memset.p0.i32(ptr nonnull align 1 %call.i.i, i8 0, i32 %0, i1 false), !dbg !32
  %call.i.i126127 = invoke noalias noundef nonnull ptr @_Znam(i32 noundef %0) #8
          to label %invoke.cont unwind label %lpad, !dbg !33

invoke.cont:                                      ; preds = %if.end
  tail call void @llvm.memset.p0.i32(ptr nonnull align 1 %call.i.i126127, i8 0, i32 %0, i1 false), !dbg !36
  %call.i.i128129 = invoke noalias noundef nonnull ptr @_Znam(i32 noundef %0) #8
          to label %invoke.cont6 unwind label %lpad5, !dbg !37

invoke.cont6:                                     ; preds = %invoke.cont
  tail call void @llvm.memset.p0.i32(ptr nonnull align 1 %call.i.i128129, i8 0, i32 %0, i1 false), !dbg !40
  %call.i.i131132 = invoke noalias noundef nonnull ptr @_Znam(i32 noundef %0) #8
          to label %invoke.cont9 unwind label %lpad8, !dbg !41

invoke.cont9:                                     ; preds = %invoke.cont6
  tail call void @llvm.memset.p0.i32(ptr nonnull align 1 %call.i.i131132, i8 0, i32 %0, i1 false), !dbg !44
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef 0, ptr noundef nonnull %call.i.i)
          to label %invoke.cont14 unwind label %lpad13, !dbg !45

invoke.cont14:                                    ; preds = %invoke.cont9
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef 1, ptr noundef nonnull %call.i.i126127)
          to label %for.body.lr.ph unwind label %lpad13, !dbg !46

for.body.lr.ph:                                   ; preds = %invoke.cont14
  %2 = add nsw i32 %1, -2, !dbg !47
  br label %for.body, !dbg !47

lpad:                                             ; preds = %if.end
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !48
  br label %_ZN3RowD1Ev.exit154, !dbg !48

lpad5:                                            ; preds = %invoke.cont
  %4 = landingpad { ptr, i32 }
          cleanup, !dbg !48
  br label %_ZN3RowD1Ev.exit151, !dbg !48

lpad8:                                            ; preds = %invoke.cont6
  %5 = landingpad { ptr, i32 }
          cleanup, !dbg !48
  br label %_ZN3RowD1Ev.exit148, !dbg !48

lpad13:                                           ; preds = %invoke.cont14, %invoke.cont9
  %6 = landingpad { ptr, i32 }
          cleanup, !dbg !48
  br label %_ZN3RowD1Ev.exit145, !dbg !48

for.body:                                         ; preds = %for.body.lr.ph, %if.end54
  %add177 = phi i32 [ 2, %for.body.lr.ph ], [ %add, %if.end54 ]
  %y.0176 = phi i32 [ 1, %for.body.lr.ph ], [ %add177, %if.end54 ]
  %written.0175 = phi i32 [ 0, %for.body.lr.ph ], [ %inc49, %if.end54 ]
  %below.0174 = phi ptr [ %call.i.i128129, %for.body.lr.ph ], [ %above.0172, %if.end54 ]
  %middle.0173 = phi ptr [ %call.i.i126127, %for.body.lr.ph ], [ %below.0174, %if.end54 ]
  %above.0172 = phi ptr [ %call.i.i, %for.body.lr.ph ], [ %middle.0173, %if.end54 ]
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %source, i32 noundef %add177, ptr noundef nonnull %below.0174)
          to label %for.body24 unwind label %lpad18, !dbg !49

for.cond.cleanup23:                               ; preds = %for.body24
  invoke void @_ZN5Image10encode_rowEiPKh(ptr noundef nonnull align 4 dereferenceable(8) %result, i32 noundef %y.0176, ptr noundef nonnull %call.i.i131132)
          to label %invoke.cont48 unwind label %lpad18, !dbg !50

lpad18:                                           ; preds = %for.cond.cleanup23, %for.body
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Cancelled, !dbg !48
  br label %ehcleanup, !dbg !48

for.body24:                                       ; preds = %for.body, %for.body24
  %add21170 = phi i32 [ %add21, %for.body24 ], [ 2, %for.body ]
  %x.0169 = phi i32 [ %add21170, %for.body24 ], [ 1, %for.body ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %middle.0173, i32 %x.0169, !dbg !51
  %8 = load i8, ptr %arrayidx, align 1, !dbg !51, !tbaa !52
  %conv = zext i8 %8 to i32, !dbg !51
  %mul = shl nuw nsw i32 %conv, 2, !dbg !53
  %arrayidx25 = getelementptr inbounds nuw i8, ptr %above.0172, i32 %x.0169, !dbg !54
  %9 = load i8, ptr %arrayidx25, align 1, !dbg !54, !tbaa !52
  %conv26 = zext i8 %9 to i32, !dbg !54
  %arrayidx27 = getelementptr inbounds nuw i8, ptr %below.0174, i32 %x.0169, !dbg !55
  %10 = load i8, ptr %arrayidx27, align 1, !dbg !55, !tbaa !52
  %conv28 = zext i8 %10 to i32, !dbg !55
  %arrayidx31 = getelementptr i8, ptr %arrayidx, i32 -1, !dbg !56
  %11 = load i8, ptr %arrayidx31, align 1, !dbg !56, !tbaa !52
  %conv32 = zext i8 %11 to i32, !dbg !56
  %arrayidx35 = getelementptr inbounds nuw i8, ptr %middle.0173, i32 %add21170, !dbg !57
  %12 = load i8, ptr %arrayidx35, align 1, !dbg !57, !tbaa !52
  %conv36 = zext i8 %12 to i32, !dbg !57
  %13 = add nuw nsw i32 %conv26, %conv28, !dbg !58
  %14 = add nuw nsw i32 %13, %conv32, !dbg !59
  %15 = add nuw nsw i32 %14, %conv36, !dbg !59
  %sub37 = sub nsw i32 %mul, %15, !dbg !59
  %mul40 = mul nsw i32 %sub37, %strength, !dbg !60
  %div = sdiv i32 %mul40, 16, !dbg !61
  %add41 = add nsw i32 %div, %conv, !dbg !62
  %16 = tail call i32 @llvm.smax.i32(i32 range(i32 -134217728, 134217983) %add41, i32 0), !dbg !63
  %17 = tail call i32 @llvm.umin.i32(i32 %16, i32 255), !dbg !63
  %conv.i = trunc nuw i32 %17 to i8, !dbg !66
  %arrayidx46 = getelementptr inbounds nuw i8, ptr %call.i.i131132, i32 %x.0169, !dbg !67
  store i8 %conv.i, ptr %arrayidx46, align 1, !dbg !68, !tbaa !52
  %add21 = add nuw nsw i32 %add21170, 1, !dbg !69
  %exitcond.not = icmp eq i32 %add21, %0, !dbg !70
  br i1 %exitcond.not, label %for.cond.cleanup23, label %for.body24, !dbg !71, !llvm.loop !72

invoke.cont48:                                    ; preds = %for.cond.cleanup23
  %inc49 = add nuw nsw i32 %written.0175, 1, !dbg !77
  %rem = and i32 %y.0176, 15, !dbg !78
  %cmp50 = icmp eq i32 %rem, 0, !dbg !79
  br i1 %cmp50, label %if.then51, label %if.end54, !dbg !80

if.then51:                                        ; preds = %invoke.cont48
  invoke void @_Z15poll_for_cancelii(i32 noundef %y.0176, i32 noundef %1)
          to label %if.end54 unwind label %lpad52, !dbg !81

lpad52:                                           ; preds = %if.then51
  %18 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Cancelled, !dbg !48
  br label %ehcleanup, !dbg !82

if.end54:                                         ; preds = %if.then51, %invoke.cont48
  %add = add nuw nsw i32 %add177, 1, !dbg !83
  %exitcond181.not = icmp eq i32 %inc49, %2, !dbg !84
  br i1 %exitcond181.not, label %_ZN3RowD1Ev.exit142, label %for.body, !dbg !85, !llvm.loop !86

ehcleanup:                                        ; preds = %lpad52, %lpad18
  %.pn = phi { ptr, i32 } [ %18, %lpad52 ], [ %7, %lpad18 ]
  %written.1 = phi i32 [ %inc49, %lpad52 ], [ %written.0175, %lpad18 ], !dbg !88
  %ehselector.slot.0 = extractvalue { ptr, i32 } %.pn, 1, !dbg !48
  %19 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Cancelled) #9, !dbg !89
  %matches = icmp eq i32 %ehselector.slot.0, %19, !dbg !89
  br i1 %matches, label %catch, label %_ZN3RowD1Ev.exit145, !dbg !89

catch:                                            ; preds = %ehcleanup
  %exn.slot.0 = extractvalue { ptr, i32 } %.pn, 0, !dbg !48
  %20 = tail call ptr @__cxa_begin_catch(ptr %exn.slot.0) #9, !dbg !89
  invoke void @__cxa_end_catch()
          to label %_ZN3RowD1Ev.exit142 unwind label %lpad58, !dbg !90

_ZN3RowD1Ev.exit142:                              ; preds = %if.end54, %catch
  %written.2 = phi i32 [ %written.1, %catch ], [ %2, %if.end54 ], !dbg !88
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i131132) #10, !dbg !91
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i128129) #10, !dbg !96
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i126127) #10, !dbg !99
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i) #10, !dbg !102
  br label %cleanup

lpad58:                                           ; preds = %catch
  %21 = landingpad { ptr, i32 }
          cleanup, !dbg !48
  br label %_ZN3RowD1Ev.exit145, !dbg !90

_ZN3RowD1Ev.exit145:                              ; preds = %ehcleanup, %lpad58, %lpad13
  %.merged124 = phi { ptr, i32 } [ %6, %lpad13 ], [ %21, %lpad58 ], [ %.pn, %ehcleanup ], !dbg !48
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i131132) #10, !dbg !105
  br label %_ZN3RowD1Ev.exit148, !dbg !48

_ZN3RowD1Ev.exit148:                              ; preds = %_ZN3RowD1Ev.exit145, %lpad8
  %.merged123 = phi { ptr, i32 } [ %.merged124, %_ZN3RowD1Ev.exit145 ], [ %5, %lpad8 ], !dbg !48
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i128129) #10, !dbg !108
  br label %_ZN3RowD1Ev.exit151, !dbg !48

_ZN3RowD1Ev.exit151:                              ; preds = %_ZN3RowD1Ev.exit148, %lpad5
  %.merged = phi { ptr, i32 } [ %.merged123, %_ZN3RowD1Ev.exit148 ], [ %4, %lpad5 ], !dbg !48
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i126127) #10, !dbg !111
  br label %_ZN3RowD1Ev.exit154, !dbg !48

_ZN3RowD1Ev.exit154:                              ; preds = %_ZN3RowD1Ev.exit151, %lpad
  %lpad.val86.merged = phi { ptr, i32 } [ %.merged, %_ZN3RowD1Ev.exit151 ], [ %3, %lpad ], !dbg !48
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i) #10, !dbg !114
  resume { ptr, i32 } %lpad.val86.merged, !dbg !48

cleanup:                                          ; preds = %entry, %_ZN3RowD1Ev.exit142
  %retval.0 = phi i32 [ %written.2, %_ZN3RowD1Ev.exit142 ], [ 0, %entry ], !dbg !88
  ret i32 %retval.0, !dbg !117
}

declare i32 @__gxx_personality_sj0(...)

declare !dbg !118 void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8), i32 noundef, ptr noundef) local_unnamed_addr #1

declare !dbg !119 void @_ZN5Image10encode_rowEiPKh(ptr noundef nonnull align 4 dereferenceable(8), i32 noundef, ptr noundef) local_unnamed_addr #1

declare !dbg !120 void @_Z15poll_for_cancelii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress ssp
define void @_Z14measure_levelsRK5Image(ptr dead_on_unwind noalias writable writeonly sret(%struct.Levels) align 4 captures(none) %agg.result, ptr noundef nonnull align 4 dereferenceable(8) %image) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !121 {
entry:
  %0 = load i32, ptr %image, align 4, !dbg !122, !tbaa !18
  %height_.i = getelementptr inbounds nuw i8, ptr %image, i32 4, !dbg !124
  %1 = load i32, ptr %height_.i, align 4, !dbg !126, !tbaa !24
  %call.i.i = tail call noalias noundef nonnull ptr @_Znam(i32 noundef %0) #8, !dbg !127
  tail call void @llvm.memset.p0.i32(ptr nonnull align 1 %call.i.i, i8 0, i32 %0, i1 false), !dbg !130
  %cmp111 = icmp sgt i32 %1, 0, !dbg !131
  br i1 %cmp111, label %for.body.lr.ph, label %for.cond.cleanup, !dbg !132

for.body.lr.ph:                                   ; preds = %entry
  %cmp6102 = icmp sgt i32 %0, 0
  br label %for.body, !dbg !132

for.cond.cleanup:                                 ; preds = %for.inc20, %entry
  %squares.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %squares.2, %for.inc20 ], !dbg !133
  %sum.0.lcssa = phi float [ 0.000000e+00, %entry ], [ %sum.2, %for.inc20 ], !dbg !134
  %skipped.0.lcssa = phi i32 [ 0, %entry ], [ %skipped.1, %for.inc20 ], !dbg !135
  %brightest.0.lcssa = phi i32 [ 0, %entry ], [ %brightest.3, %for.inc20 ], !dbg !136
  %darkest.0.lcssa = phi i32 [ 255, %entry ], [ %darkest.3, %for.inc20 ], !dbg !137
  %conv23 = sitofp i32 %0 to float, !dbg !138
  %sub = sub nsw i32 %1, %skipped.0.lcssa, !dbg !139
  %conv24 = sitofp i32 %sub to float, !dbg !140
  %mul25 = fmul float %conv23, %conv24, !dbg !141
  %cmp26 = fcmp ogt float %mul25, 0.000000e+00, !dbg !142
  %div = fdiv float %sum.0.lcssa, %mul25, !dbg !143
  %cond = select i1 %cmp26, float %div, float 0.000000e+00, !dbg !143
  store i32 %darkest.0.lcssa, ptr %agg.result, align 4, !dbg !144, !tbaa !145
  %brightest28 = getelementptr inbounds nuw i8, ptr %agg.result, i32 4, !dbg !148
  store i32 %brightest.0.lcssa, ptr %brightest28, align 4, !dbg !144, !tbaa !149
  %skipped_rows = getelementptr inbounds nuw i8, ptr %agg.result, i32 8, !dbg !148
  store i32 %skipped.0.lcssa, ptr %skipped_rows, align 4, !dbg !144, !tbaa !150
  %mean29 = getelementptr inbounds nuw i8, ptr %agg.result, i32 12, !dbg !148
  store float %cond, ptr %mean29, align 4, !dbg !144, !tbaa !151
  br i1 %cmp26, label %cond.true31, label %_ZN3RowD1Ev.exit82, !dbg !152

for.body:                                         ; preds = %for.body.lr.ph, %for.inc20
  %darkest.0117 = phi i32 [ 255, %for.body.lr.ph ], [ %darkest.3, %for.inc20 ]
  %brightest.0116 = phi i32 [ 0, %for.body.lr.ph ], [ %brightest.3, %for.inc20 ]
  %skipped.0115 = phi i32 [ 0, %for.body.lr.ph ], [ %skipped.1, %for.inc20 ]
  %sum.0114 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %sum.2, %for.inc20 ]
  %y.0113 = phi i32 [ 0, %for.body.lr.ph ], [ %inc21, %for.inc20 ]
  %squares.0112 = phi float [ 0.000000e+00, %for.body.lr.ph ], [ %squares.2, %for.inc20 ]
  invoke void @_ZNK5Image10decode_rowEiPh(ptr noundef nonnull align 4 dereferenceable(8) %image, i32 noundef %y.0113, ptr noundef nonnull %call.i.i)
          to label %for.cond5.preheader unwind label %lpad, !dbg !153

for.cond5.preheader:                              ; preds = %for.body
  br i1 %cmp6102, label %for.body8, label %for.cond.cleanup7, !dbg !154

lpad:                                             ; preds = %for.body
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10CorruptRow, !dbg !155
  %3 = extractvalue { ptr, i32 } %2, 1, !dbg !155
  %4 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10CorruptRow) #9, !dbg !156
  %matches = icmp eq i32 %3, %4, !dbg !156
  br i1 %matches, label %catch, label %_ZN3RowD1Ev.exit, !dbg !156

catch:                                            ; preds = %lpad
  %5 = extractvalue { ptr, i32 } %2, 0, !dbg !155
  %6 = tail call ptr @__cxa_begin_catch(ptr %5) #9, !dbg !156
  invoke void @__cxa_end_catch()
          to label %invoke.cont4 unwind label %lpad3, !dbg !157

invoke.cont4:                                     ; preds = %catch
  %inc = add nsw i32 %skipped.0115, 1, !dbg !158
  br label %for.inc20

lpad3:                                            ; preds = %catch
  %7 = landingpad { ptr, i32 }
          cleanup, !dbg !155
  br label %_ZN3RowD1Ev.exit, !dbg !157

for.cond.cleanup7:                                ; preds = %for.body8, %for.cond5.preheader
  %squares.1.lcssa = phi float [ %squares.0112, %for.cond5.preheader ], [ %add16, %for.body8 ], !dbg !159
  %sum.1.lcssa = phi float [ %sum.0114, %for.cond5.preheader ], [ %add, %for.body8 ], !dbg !159
  %brightest.1.lcssa = phi i32 [ %brightest.0116, %for.cond5.preheader ], [ %brightest.2, %for.body8 ], !dbg !159
  %darkest.1.lcssa = phi i32 [ %darkest.0117, %for.cond5.preheader ], [ %spec.select, %for.body8 ], !dbg !159
  invoke void @_Z15poll_for_cancelii(i32 noundef %y.0113, i32 noundef %1)
          to label %for.inc20 unwind label %lpad18, !dbg !160

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %darkest.1107 = phi i32 [ %spec.select, %for.body8 ], [ %darkest.0117, %for.cond5.preheader ]
  %brightest.1106 = phi i32 [ %brightest.2, %for.body8 ], [ %brightest.0116, %for.cond5.preheader ]
  %x.0105 = phi i32 [ %inc17, %for.body8 ], [ 0, %for.cond5.preheader ]
  %sum.1104 = phi float [ %add, %for.body8 ], [ %sum.0114, %for.cond5.preheader ]
  %squares.1103 = phi float [ %add16, %for.body8 ], [ %squares.0112, %for.cond5.preheader ]
  %arrayidx = getelementptr inbounds nuw i8, ptr %call.i.i, i32 %x.0105, !dbg !161
  %8 = load i8, ptr %arrayidx, align 1, !dbg !162, !tbaa !52
  %conv = zext i8 %8 to i32, !dbg !163
  %spec.select = tail call i32 @llvm.smin.i32(i32 %darkest.1107, i32 %conv), !dbg !164
  %brightest.2 = tail call i32 @llvm.smax.i32(i32 %brightest.1106, i32 %conv), !dbg !165
  %conv14 = uitofp i8 %8 to float, !dbg !166
  %add = fadd float %sum.1104, %conv14, !dbg !167
  %mul = mul nuw nsw i32 %conv, %conv, !dbg !168
  %conv15 = uitofp nneg i32 %mul to float, !dbg !169
  %add16 = fadd float %squares.1103, %conv15, !dbg !170
  %inc17 = add nuw nsw i32 %x.0105, 1, !dbg !171
  %exitcond.not = icmp eq i32 %inc17, %0, !dbg !172
  br i1 %exitcond.not, label %for.cond.cleanup7, label %for.body8, !dbg !173, !llvm.loop !174

for.inc20:                                        ; preds = %for.cond.cleanup7, %invoke.cont4
  %squares.2 = phi float [ %squares.1.lcssa, %for.cond.cleanup7 ], [ %squares.0112, %invoke.cont4 ], !dbg !133
  %sum.2 = phi float [ %sum.1.lcssa, %for.cond.cleanup7 ], [ %sum.0114, %invoke.cont4 ], !dbg !134
  %skipped.1 = phi i32 [ %skipped.0115, %for.cond.cleanup7 ], [ %inc, %invoke.cont4 ], !dbg !159
  %brightest.3 = phi i32 [ %brightest.1.lcssa, %for.cond.cleanup7 ], [ %brightest.0116, %invoke.cont4 ], !dbg !136
  %darkest.3 = phi i32 [ %darkest.1.lcssa, %for.cond.cleanup7 ], [ %darkest.0117, %invoke.cont4 ], !dbg !137
  %inc21 = add nuw nsw i32 %y.0113, 1, !dbg !177
  %exitcond124.not = icmp eq i32 %inc21, %1, !dbg !178
  br i1 %exitcond124.not, label %for.cond.cleanup, label %for.body, !dbg !179, !llvm.loop !180

lpad18:                                           ; preds = %for.cond.cleanup7
  %9 = landingpad { ptr, i32 }
          cleanup, !dbg !155
  br label %_ZN3RowD1Ev.exit, !dbg !155

_ZN3RowD1Ev.exit:                                 ; preds = %lpad, %lpad18, %lpad3
  %lpad.val50.merged = phi { ptr, i32 } [ %9, %lpad18 ], [ %7, %lpad3 ], [ %2, %lpad ], !dbg !155
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i) #10, !dbg !183
  resume { ptr, i32 } %lpad.val50.merged, !dbg !155

cond.true31:                                      ; preds = %for.cond.cleanup
  %div32 = fdiv float %squares.0.lcssa, %mul25, !dbg !186
  %neg = fneg float %div, !dbg !187
  %10 = tail call float @llvm.fmuladd.f32(float %neg, float %div, float %div32), !dbg !187
  br label %_ZN3RowD1Ev.exit82, !dbg !188

_ZN3RowD1Ev.exit82:                               ; preds = %for.cond.cleanup, %cond.true31
  %cond36 = phi float [ %10, %cond.true31 ], [ 0.000000e+00, %for.cond.cleanup ], !dbg !189
  %variance = getelementptr inbounds nuw i8, ptr %agg.result, i32 16, !dbg !148
  store float %cond36, ptr %variance, align 4, !dbg !144, !tbaa !190
  tail call void @_ZdaPv(ptr noundef nonnull %call.i.i) #10, !dbg !191
  ret void, !dbg !194
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !195 noundef nonnull ptr @_Znam(i32 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #5

; Function Attrs: nobuiltin nounwind
declare !dbg !196 void @_ZdaPv(ptr noundef) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #7

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { builtin allocsize(0) }
attributes #9 = { nounwind }
attributes #10 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "image-filter.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "sharpen", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 8, column: 39, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 2)
!16 = distinct !DISubprogram(name: "width", scope: !1, file: !1, line: 8, type: !13, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 33, column: 28, scope: !12)
!18 = !{!19, !9, i64 0}
!19 = !{!"_ZTS5Image", !9, i64 0, !9, i64 4}
!20 = !DILocation(line: 9, column: 40, scope: !21, inlinedAt: !22)
!21 = distinct !DISubprogram(name: "height", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!22 = distinct !DILocation(line: 33, column: 53, scope: !12)
!23 = !DILocation(line: 9, column: 40, scope: !21, inlinedAt: !22, atomGroup: 1, atomRank: 2)
!24 = !{!19, !9, i64 4}
!25 = !DILocation(line: 34, column: 13, scope: !12, atomGroup: 3, atomRank: 2)
!26 = !DILocation(line: 34, column: 17, scope: !12, atomGroup: 3, atomRank: 1)
!27 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !29, atomGroup: 1, atomRank: 2)
!28 = distinct !DISubprogram(name: "Row", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!29 = distinct !DILocation(line: 21, column: 74, scope: !30, inlinedAt: !31)
!30 = distinct !DISubprogram(name: "Row", scope: !1, file: !1, line: 21, type: !13, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!31 = distinct !DILocation(line: 35, column: 7, scope: !12)
!32 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !29)
!33 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !34, atomGroup: 1, atomRank: 2)
!34 = distinct !DILocation(line: 21, column: 74, scope: !30, inlinedAt: !35)
!35 = distinct !DILocation(line: 35, column: 21, scope: !12)
!36 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !34)
!37 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !38, atomGroup: 1, atomRank: 2)
!38 = distinct !DILocation(line: 21, column: 74, scope: !30, inlinedAt: !39)
!39 = distinct !DILocation(line: 35, column: 36, scope: !12)
!40 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !38)
!41 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !42, atomGroup: 1, atomRank: 2)
!42 = distinct !DILocation(line: 21, column: 74, scope: !30, inlinedAt: !43)
!43 = distinct !DILocation(line: 35, column: 50, scope: !12)
!44 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !42)
!45 = !DILocation(line: 37, column: 10, scope: !12)
!46 = !DILocation(line: 38, column: 10, scope: !12)
!47 = !DILocation(line: 41, column: 5, scope: !12, atomGroup: 36, atomRank: 1)
!48 = !DILocation(line: 56, column: 1, scope: !12)
!49 = !DILocation(line: 42, column: 14, scope: !12)
!50 = !DILocation(line: 47, column: 14, scope: !12)
!51 = !DILocation(line: 44, column: 24, scope: !12)
!52 = !{!10, !10, i64 0}
!53 = !DILocation(line: 44, column: 22, scope: !12)
!54 = !DILocation(line: 44, column: 36, scope: !12)
!55 = !DILocation(line: 44, column: 47, scope: !12)
!56 = !DILocation(line: 44, column: 58, scope: !12)
!57 = !DILocation(line: 44, column: 74, scope: !12)
!58 = !DILocation(line: 44, column: 56, scope: !12)
!59 = !DILocation(line: 44, column: 72, scope: !12, atomGroup: 16, atomRank: 2)
!60 = !DILocation(line: 45, column: 51, scope: !12)
!61 = !DILocation(line: 45, column: 62, scope: !12)
!62 = !DILocation(line: 45, column: 44, scope: !12)
!63 = !DILocation(line: 28, column: 37, scope: !64, inlinedAt: !65, atomGroup: 2, atomRank: 1)
!64 = distinct !DISubprogram(name: "clamp", scope: !1, file: !1, line: 27, type: !13, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!65 = distinct !DILocation(line: 45, column: 28, scope: !12)
!66 = !DILocation(line: 28, column: 37, scope: !64, inlinedAt: !65, atomGroup: 1, atomRank: 2)
!67 = !DILocation(line: 45, column: 9, scope: !12)
!68 = !DILocation(line: 45, column: 26, scope: !12, atomGroup: 17, atomRank: 1)
!69 = !DILocation(line: 43, column: 25, scope: !12)
!70 = !DILocation(line: 43, column: 29, scope: !12, atomGroup: 14, atomRank: 1)
!71 = !DILocation(line: 43, column: 7, scope: !12, atomGroup: 15, atomRank: 1)
!72 = distinct !{!72, !73, !74, !75, !76}
!73 = !DILocation(line: 43, column: 7, scope: !12)
!74 = !DILocation(line: 46, column: 7, scope: !12)
!75 = !{!"llvm.loop.mustprogress"}
!76 = !{!"llvm.loop.unroll.disable"}
!77 = !DILocation(line: 48, column: 7, scope: !12, atomGroup: 20, atomRank: 2)
!78 = !DILocation(line: 51, column: 13, scope: !12)
!79 = !DILocation(line: 51, column: 18, scope: !12, atomGroup: 25, atomRank: 2)
!80 = !DILocation(line: 51, column: 18, scope: !12, atomGroup: 25, atomRank: 1)
!81 = !DILocation(line: 51, column: 24, scope: !12)
!82 = !DILocation(line: 52, column: 5, scope: !12)
!83 = !DILocation(line: 41, column: 23, scope: !12)
!84 = !DILocation(line: 41, column: 27, scope: !12, atomGroup: 11, atomRank: 1)
!85 = !DILocation(line: 41, column: 5, scope: !12, atomGroup: 12, atomRank: 1)
!86 = distinct !{!86, !87, !82, !75, !76}
!87 = !DILocation(line: 41, column: 5, scope: !12)
!88 = !DILocation(line: 0, scope: !12)
!89 = !DILocation(line: 53, column: 3, scope: !12)
!90 = !DILocation(line: 54, column: 3, scope: !12)
!91 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !93)
!92 = distinct !DISubprogram(name: "~Row", scope: !1, file: !1, line: 22, type: !13, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!93 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !95)
!94 = distinct !DISubprogram(name: "~Row", scope: !1, file: !1, line: 22, type: !13, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!95 = distinct !DILocation(line: 56, column: 1, scope: !12)
!96 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !97)
!97 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !98)
!98 = distinct !DILocation(line: 56, column: 1, scope: !12)
!99 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !100)
!100 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !101)
!101 = distinct !DILocation(line: 56, column: 1, scope: !12)
!102 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !103)
!103 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !104)
!104 = distinct !DILocation(line: 56, column: 1, scope: !12)
!105 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !106)
!106 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !107)
!107 = distinct !DILocation(line: 56, column: 1, scope: !12)
!108 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !109)
!109 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !110)
!110 = distinct !DILocation(line: 56, column: 1, scope: !12)
!111 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !112)
!112 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !113)
!113 = distinct !DILocation(line: 56, column: 1, scope: !12)
!114 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !115)
!115 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !116)
!116 = distinct !DILocation(line: 56, column: 1, scope: !12)
!117 = !DILocation(line: 56, column: 1, scope: !12, atomGroup: 29, atomRank: 1)
!118 = !DISubprogram(name: "decode_row", scope: !1, file: !1, line: 10, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!119 = !DISubprogram(name: "encode_row", scope: !1, file: !1, line: 11, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = !DISubprogram(name: "poll_for_cancel", scope: !1, file: !1, line: 17, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!121 = distinct !DISubprogram(name: "measure_levels", scope: !1, file: !1, line: 64, type: !13, scopeLine: 64, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!122 = !DILocation(line: 8, column: 39, scope: !16, inlinedAt: !123, atomGroup: 1, atomRank: 2)
!123 = distinct !DILocation(line: 65, column: 27, scope: !121)
!124 = !DILocation(line: 9, column: 40, scope: !21, inlinedAt: !125)
!125 = distinct !DILocation(line: 65, column: 51, scope: !121)
!126 = !DILocation(line: 9, column: 40, scope: !21, inlinedAt: !125, atomGroup: 1, atomRank: 2)
!127 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !128, atomGroup: 1, atomRank: 2)
!128 = distinct !DILocation(line: 21, column: 74, scope: !30, inlinedAt: !129)
!129 = distinct !DILocation(line: 66, column: 7, scope: !121)
!130 = !DILocation(line: 21, column: 36, scope: !28, inlinedAt: !128)
!131 = !DILocation(line: 69, column: 21, scope: !121, atomGroup: 39, atomRank: 1)
!132 = !DILocation(line: 69, column: 3, scope: !121, atomGroup: 40, atomRank: 1)
!133 = !DILocation(line: 68, column: 18, scope: !121, atomGroup: 7, atomRank: 1)
!134 = !DILocation(line: 68, column: 9, scope: !121, atomGroup: 6, atomRank: 1)
!135 = !DILocation(line: 67, column: 37, scope: !121, atomGroup: 5, atomRank: 1)
!136 = !DILocation(line: 67, column: 22, scope: !121, atomGroup: 4, atomRank: 1)
!137 = !DILocation(line: 67, column: 7, scope: !121, atomGroup: 3, atomRank: 1)
!138 = !DILocation(line: 85, column: 23, scope: !121)
!139 = !DILocation(line: 85, column: 45, scope: !121)
!140 = !DILocation(line: 85, column: 38, scope: !121)
!141 = !DILocation(line: 85, column: 30, scope: !121, atomGroup: 27, atomRank: 2)
!142 = !DILocation(line: 86, column: 22, scope: !121, atomGroup: 29, atomRank: 2)
!143 = !DILocation(line: 86, column: 16, scope: !121, atomGroup: 29, atomRank: 1)
!144 = !DILocation(line: 87, column: 10, scope: !121, atomGroup: 30, atomRank: 1)
!145 = !{!146, !9, i64 0}
!146 = !{!"_ZTS6Levels", !9, i64 0, !9, i64 4, !9, i64 8, !147, i64 12, !147, i64 16}
!147 = !{!"float", !10, i64 0}
!148 = !DILocation(line: 87, column: 10, scope: !121)
!149 = !{!146, !9, i64 4}
!150 = !{!146, !9, i64 8}
!151 = !{!146, !147, i64 12}
!152 = !DILocation(line: 87, column: 46, scope: !121, atomGroup: 31, atomRank: 1)
!153 = !DILocation(line: 71, column: 13, scope: !121)
!154 = !DILocation(line: 76, column: 5, scope: !121, atomGroup: 38, atomRank: 1)
!155 = !DILocation(line: 88, column: 1, scope: !121)
!156 = !DILocation(line: 72, column: 5, scope: !121)
!157 = !DILocation(line: 75, column: 5, scope: !121)
!158 = !DILocation(line: 73, column: 7, scope: !121, atomGroup: 11, atomRank: 2)
!159 = !DILocation(line: 0, scope: !121)
!160 = !DILocation(line: 83, column: 5, scope: !121)
!161 = !DILocation(line: 77, column: 19, scope: !121)
!162 = !DILocation(line: 77, column: 19, scope: !121, atomGroup: 16, atomRank: 3)
!163 = !DILocation(line: 77, column: 19, scope: !121, atomGroup: 16, atomRank: 2)
!164 = !DILocation(line: 78, column: 17, scope: !121, atomGroup: 17, atomRank: 1)
!165 = !DILocation(line: 79, column: 17, scope: !121, atomGroup: 19, atomRank: 1)
!166 = !DILocation(line: 80, column: 20, scope: !121)
!167 = !DILocation(line: 80, column: 11, scope: !121, atomGroup: 21, atomRank: 2)
!168 = !DILocation(line: 81, column: 30, scope: !121)
!169 = !DILocation(line: 81, column: 24, scope: !121)
!170 = !DILocation(line: 81, column: 15, scope: !121, atomGroup: 22, atomRank: 2)
!171 = !DILocation(line: 76, column: 32, scope: !121, atomGroup: 23, atomRank: 2)
!172 = !DILocation(line: 76, column: 23, scope: !121, atomGroup: 14, atomRank: 1)
!173 = !DILocation(line: 76, column: 5, scope: !121, atomGroup: 15, atomRank: 1)
!174 = distinct !{!174, !175, !176, !75, !76}
!175 = !DILocation(line: 76, column: 5, scope: !121)
!176 = !DILocation(line: 82, column: 5, scope: !121)
!177 = !DILocation(line: 69, column: 31, scope: !121, atomGroup: 25, atomRank: 2)
!178 = !DILocation(line: 69, column: 21, scope: !121, atomGroup: 9, atomRank: 1)
!179 = !DILocation(line: 69, column: 3, scope: !121, atomGroup: 10, atomRank: 1)
!180 = distinct !{!180, !181, !182, !75, !76}
!181 = !DILocation(line: 69, column: 3, scope: !121)
!182 = !DILocation(line: 84, column: 3, scope: !121)
!183 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !184)
!184 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !185)
!185 = distinct !DILocation(line: 88, column: 1, scope: !121)
!186 = !DILocation(line: 87, column: 66, scope: !121)
!187 = !DILocation(line: 87, column: 74, scope: !121)
!188 = !DILocation(line: 87, column: 46, scope: !121)
!189 = !DILocation(line: 87, column: 46, scope: !121, atomGroup: 30, atomRank: 2)
!190 = !{!146, !147, i64 16}
!191 = !DILocation(line: 22, column: 12, scope: !92, inlinedAt: !192)
!192 = distinct !DILocation(line: 22, column: 10, scope: !94, inlinedAt: !193)
!193 = distinct !DILocation(line: 88, column: 1, scope: !121)
!194 = !DILocation(line: 88, column: 1, scope: !121, atomGroup: 32, atomRank: 1)
!195 = !DISubprogram(name: "operator new[]", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!196 = !DISubprogram(name: "operator delete[]", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
