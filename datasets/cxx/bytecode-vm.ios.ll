; description: An interpreter loop inside a try, resumed by its handler
; study: sjlj
; source: bytecode-vm.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "bytecode-vm.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%"class.(anonymous namespace)::Stack" = type { i32, [64 x i32] }
%"class.(anonymous namespace)::Stack.0" = type { i32, [8 x %"struct.(anonymous namespace)::Handler"] }
%"struct.(anonymous namespace)::Handler" = type { i32, i32 }
%struct.Instruction = type { i8, i16 }

@_ZTI4Trap = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS4Trap }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS4Trap = linkonce_odr constant [6 x i8] c"4Trap\00", align 1

; Function Attrs: mustprogress ssp
define noundef i32 @_Z9interpretPK11InstructioniR4Hosti(ptr noundef readonly captures(none) %code, i32 noundef %length, ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %fuel) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !12 {
entry:
  %stack = alloca %"class.(anonymous namespace)::Stack", align 4
  %handlers = alloca %"class.(anonymous namespace)::Stack.0", align 4
  %vtable.i.i = load ptr, ptr %host, align 4, !dbg !15, !tbaa !20
  %vfn.i.i = getelementptr inbounds nuw i8, ptr %vtable.i.i, i32 12, !dbg !15
  %0 = load ptr, ptr %vfn.i.i, align 4, !dbg !15
  tail call void %0(ptr noundef nonnull align 4 dereferenceable(4) %host), !dbg !15
  call void @llvm.lifetime.start.p0(ptr nonnull %stack) #8, !dbg !22
  store i32 0, ptr %stack, align 4, !dbg !23, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr nonnull %handlers) #8, !dbg !30
  store i32 0, ptr %handlers, align 4, !dbg !31, !tbaa !36
  %items_.i278 = getelementptr inbounds nuw i8, ptr %handlers, i32 4
  %items_.i252 = getelementptr inbounds nuw i8, ptr %stack, i32 4
  br label %for.cond, !dbg !38

for.cond:                                         ; preds = %for.cond.backedge, %entry
  %session.sroa.6.0 = phi i32 [ %fuel, %entry ], [ %dec, %for.cond.backedge ], !dbg !39
  %next.0 = phi i32 [ 0, %entry ], [ %next.0.be, %for.cond.backedge ], !dbg !39
  %dec = add nsw i32 %session.sroa.6.0, -1, !dbg !40
  %cmp = icmp slt i32 %session.sroa.6.0, 1, !dbg !41
  br i1 %cmp, label %if.then6.invoke, label %if.end, !dbg !42

lpad:                                             ; preds = %if.then6.invoke
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !43

if.end:                                           ; preds = %for.cond
  %cmp4 = icmp sgt i32 %next.0, -1, !dbg !44
  %cmp5.not = icmp slt i32 %next.0, %length
  %or.cond170 = and i1 %cmp4, %cmp5.not, !dbg !45
  br i1 %or.cond170, label %if.end8, label %if.then6.invoke, !dbg !45

if.then6.invoke:                                  ; preds = %for.cond, %if.end
  %2 = phi i32 [ 2, %if.end ], [ 6, %for.cond ]
  invoke fastcc void @_ZL4trapi(i32 noundef %2) #9
          to label %if.then6.cont unwind label %lpad, !dbg !39

if.then6.cont:                                    ; preds = %if.then6.invoke
  unreachable

if.end8:                                          ; preds = %if.end
  %inc = add nuw nsw i32 %next.0, 1, !dbg !46
  %arrayidx = getelementptr inbounds nuw %struct.Instruction, ptr %code, i32 %next.0, !dbg !47
  %.sroa.0.0.copyload = load i8, ptr %arrayidx, align 2, !dbg !48, !tbaa !49
  %.sroa.5146.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i32 2, !dbg !48
  %.sroa.5146.0.copyload = load i16, ptr %.sroa.5146.0.arrayidx.sroa_idx, align 2, !dbg !48, !tbaa !51
  switch i8 %.sroa.0.0.copyload, label %if.then.i298.invoke [
    i8 0, label %sw.bb
    i8 1, label %sw.bb12
    i8 2, label %sw.bb18
    i8 3, label %sw.bb26
    i8 4, label %sw.bb32
    i8 5, label %sw.bb38
    i8 6, label %sw.bb53
    i8 7, label %sw.bb65
    i8 8, label %sw.bb68
    i8 9, label %sw.bb73
    i8 10, label %sw.bb83
    i8 11, label %sw.bb87
    i8 12, label %sw.bb91
    i8 13, label %sw.bb95
  ], !dbg !53

sw.bb:                                            ; preds = %if.end8
  %3 = load i32, ptr %stack, align 4, !dbg !54, !tbaa !28
  %cmp.i = icmp eq i32 %3, 64, !dbg !57
  br i1 %cmp.i, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit, !dbg !58

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit:      ; preds = %sw.bb
  %conv9 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !59
  %inc.i = add nsw i32 %3, 1, !dbg !60
  store i32 %inc.i, ptr %stack, align 4, !dbg !61, !tbaa !28
  %arrayidx.i = getelementptr inbounds i32, ptr %items_.i252, i32 %3, !dbg !62
  store i32 %conv9, ptr %arrayidx.i, align 4, !dbg !63, !tbaa !8
  br label %for.cond.backedge, !dbg !64

lpad10:                                           ; preds = %if.then.i298.invoke, %invoke.cont76, %invoke.cont21, %sw.bb12
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !43

sw.bb12:                                          ; preds = %if.end8
  %conv14 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !65
  %vtable = load ptr, ptr %host, align 4, !dbg !66, !tbaa !20
  %5 = load ptr, ptr %vtable, align 4, !dbg !66
  %call16 = invoke noundef i32 %5(ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %conv14)
          to label %invoke.cont15 unwind label %lpad10, !dbg !66

invoke.cont15:                                    ; preds = %sw.bb12
  %6 = load i32, ptr %stack, align 4, !dbg !67, !tbaa !28
  %cmp.i171 = icmp eq i32 %6, 64, !dbg !69
  br i1 %cmp.i171, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit177, !dbg !70

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit177:   ; preds = %invoke.cont15
  %inc.i173 = add nsw i32 %6, 1, !dbg !71
  store i32 %inc.i173, ptr %stack, align 4, !dbg !72, !tbaa !28
  %arrayidx.i174 = getelementptr inbounds i32, ptr %items_.i252, i32 %6, !dbg !73
  store i32 %call16, ptr %arrayidx.i174, align 4, !dbg !74, !tbaa !8
  br label %for.cond.backedge, !dbg !75

sw.bb18:                                          ; preds = %if.end8
  %7 = load i32, ptr %stack, align 4, !dbg !76, !tbaa !28
  %cmp.i178 = icmp eq i32 %7, 0, !dbg !79
  br i1 %cmp.i178, label %if.then.i298.invoke, label %invoke.cont21, !dbg !80

invoke.cont21:                                    ; preds = %sw.bb18
  %dec.i = add nsw i32 %7, -1, !dbg !81
  store i32 %dec.i, ptr %stack, align 4, !dbg !82, !tbaa !28
  %arrayidx.i179 = getelementptr i32, ptr %stack, i32 %7, !dbg !83
  %8 = load i32, ptr %arrayidx.i179, align 4, !dbg !84, !tbaa !8
  %conv20 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !85
  %vtable23 = load ptr, ptr %host, align 4, !dbg !86, !tbaa !20
  %vfn24 = getelementptr inbounds nuw i8, ptr %vtable23, i32 4, !dbg !86
  %9 = load ptr, ptr %vfn24, align 4, !dbg !86
  invoke void %9(ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %conv20, i32 noundef %8)
          to label %for.cond.backedge unwind label %lpad10, !dbg !86

sw.bb26:                                          ; preds = %if.end8
  %10 = load i32, ptr %stack, align 4, !dbg !87, !tbaa !28
  %cmp.i182 = icmp eq i32 %10, 0, !dbg !89
  br i1 %cmp.i182, label %if.then.i298.invoke, label %invoke.cont27, !dbg !90

invoke.cont27:                                    ; preds = %sw.bb26
  %dec.i183 = add nsw i32 %10, -1, !dbg !91
  store i32 %dec.i183, ptr %stack, align 4, !dbg !92, !tbaa !28
  %cmp.i188 = icmp eq i32 %dec.i183, 0, !dbg !93
  br i1 %cmp.i188, label %if.then.i298.invoke, label %invoke.cont29, !dbg !95

invoke.cont29:                                    ; preds = %invoke.cont27
  %arrayidx.i184 = getelementptr i32, ptr %stack, i32 %10, !dbg !96
  %11 = load i32, ptr %arrayidx.i184, align 4, !dbg !97, !tbaa !8
  %dec.i189 = add nsw i32 %10, -2, !dbg !98
  store i32 %dec.i189, ptr %stack, align 4, !dbg !99, !tbaa !28
  %cmp.i194 = icmp eq i32 %dec.i189, 64, !dbg !100
  br i1 %cmp.i194, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit200, !dbg !102

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit200:   ; preds = %invoke.cont29
  %arrayidx.i190 = getelementptr i32, ptr %stack, i32 %dec.i183, !dbg !103
  %12 = load i32, ptr %arrayidx.i190, align 4, !dbg !104, !tbaa !8
  %add = add i32 %12, %11, !dbg !105
  store i32 %dec.i183, ptr %stack, align 4, !dbg !106, !tbaa !28
  %arrayidx.i197 = getelementptr inbounds i32, ptr %items_.i252, i32 %dec.i189, !dbg !107
  store i32 %add, ptr %arrayidx.i197, align 4, !dbg !108, !tbaa !8
  br label %for.cond.backedge, !dbg !109

sw.bb32:                                          ; preds = %if.end8
  %13 = load i32, ptr %stack, align 4, !dbg !110, !tbaa !28
  %cmp.i201 = icmp eq i32 %13, 0, !dbg !112
  br i1 %cmp.i201, label %if.then.i298.invoke, label %invoke.cont33, !dbg !113

invoke.cont33:                                    ; preds = %sw.bb32
  %dec.i202 = add nsw i32 %13, -1, !dbg !114
  store i32 %dec.i202, ptr %stack, align 4, !dbg !115, !tbaa !28
  %cmp.i207 = icmp eq i32 %dec.i202, 0, !dbg !116
  br i1 %cmp.i207, label %if.then.i298.invoke, label %invoke.cont35, !dbg !118

invoke.cont35:                                    ; preds = %invoke.cont33
  %arrayidx.i203 = getelementptr i32, ptr %stack, i32 %13, !dbg !119
  %14 = load i32, ptr %arrayidx.i203, align 4, !dbg !120, !tbaa !8
  %dec.i208 = add nsw i32 %13, -2, !dbg !121
  store i32 %dec.i208, ptr %stack, align 4, !dbg !122, !tbaa !28
  %cmp.i213 = icmp eq i32 %dec.i208, 64, !dbg !123
  br i1 %cmp.i213, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit219, !dbg !125

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit219:   ; preds = %invoke.cont35
  %arrayidx.i209 = getelementptr i32, ptr %stack, i32 %dec.i202, !dbg !126
  %15 = load i32, ptr %arrayidx.i209, align 4, !dbg !127, !tbaa !8
  %mul = mul i32 %15, %14, !dbg !128
  store i32 %dec.i202, ptr %stack, align 4, !dbg !129, !tbaa !28
  %arrayidx.i216 = getelementptr inbounds i32, ptr %items_.i252, i32 %dec.i208, !dbg !130
  store i32 %mul, ptr %arrayidx.i216, align 4, !dbg !131, !tbaa !8
  br label %for.cond.backedge, !dbg !132

sw.bb38:                                          ; preds = %if.end8
  %16 = load i32, ptr %stack, align 4, !dbg !133, !tbaa !28
  %cmp.i220 = icmp eq i32 %16, 0, !dbg !135
  br i1 %cmp.i220, label %if.then.i223, label %invoke.cont40, !dbg !136

if.then.i223:                                     ; preds = %sw.bb38
  invoke fastcc void @_ZL4trapi(i32 noundef 4) #9
          to label %.noexc224 unwind label %lpad39, !dbg !137

.noexc224:                                        ; preds = %if.then.i223
  unreachable, !dbg !137

invoke.cont40:                                    ; preds = %sw.bb38
  %dec.i221 = add nsw i32 %16, -1, !dbg !138
  store i32 %dec.i221, ptr %stack, align 4, !dbg !139, !tbaa !28
  %arrayidx.i222 = getelementptr i32, ptr %stack, i32 %16, !dbg !140
  %17 = load i32, ptr %arrayidx.i222, align 4, !dbg !141, !tbaa !8
  %cmp.i226 = icmp eq i32 %dec.i221, 0, !dbg !142
  br i1 %cmp.i226, label %if.then.i236.invoke, label %invoke.cont43, !dbg !144

invoke.cont43:                                    ; preds = %invoke.cont40
  %dec.i227 = add nsw i32 %16, -2, !dbg !145
  store i32 %dec.i227, ptr %stack, align 4, !dbg !146, !tbaa !28
  %arrayidx.i228 = getelementptr i32, ptr %stack, i32 %dec.i221, !dbg !147
  %18 = load i32, ptr %arrayidx.i228, align 4, !dbg !148, !tbaa !8
  %cmp45 = icmp eq i32 %17, 0, !dbg !149
  br i1 %cmp45, label %if.then.i236.invoke, label %lor.lhs.false46, !dbg !150

lor.lhs.false46:                                  ; preds = %invoke.cont43
  %cmp47 = icmp eq i32 %17, -1, !dbg !151
  %cmp48 = icmp eq i32 %18, -2147483648
  %or.cond = and i1 %cmp47, %cmp48, !dbg !152
  br i1 %or.cond, label %if.then.i236.invoke, label %if.end51, !dbg !152

lpad39:                                           ; preds = %if.then.i223
  %19 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !43

lpad42:                                           ; preds = %if.then.i236.invoke
  %20 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !153

if.end51:                                         ; preds = %lor.lhs.false46
  %cmp.i232 = icmp eq i32 %dec.i227, 64, !dbg !154
  br i1 %cmp.i232, label %if.then.i236.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit238, !dbg !156

if.then.i236.invoke:                              ; preds = %invoke.cont43, %lor.lhs.false46, %invoke.cont40, %if.end51
  %21 = phi i32 [ 4, %invoke.cont40 ], [ 3, %if.end51 ], [ 5, %lor.lhs.false46 ], [ 5, %invoke.cont43 ]
  invoke fastcc void @_ZL4trapi(i32 noundef %21) #9
          to label %if.then.i236.cont unwind label %lpad42, !dbg !39

if.then.i236.cont:                                ; preds = %if.then.i236.invoke
  unreachable

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit238:   ; preds = %if.end51
  %div = sdiv i32 %18, %17, !dbg !157
  store i32 %dec.i221, ptr %stack, align 4, !dbg !158, !tbaa !28
  %arrayidx.i235 = getelementptr inbounds i32, ptr %items_.i252, i32 %dec.i227, !dbg !159
  store i32 %div, ptr %arrayidx.i235, align 4, !dbg !160, !tbaa !8
  br label %for.cond.backedge, !dbg !161

sw.bb53:                                          ; preds = %if.end8
  %22 = load i32, ptr %stack, align 4, !dbg !162, !tbaa !28
  %cmp.i239 = icmp eq i32 %22, 0, !dbg !164
  br i1 %cmp.i239, label %if.then.i242, label %invoke.cont55, !dbg !165

if.then.i242:                                     ; preds = %sw.bb53
  invoke fastcc void @_ZL4trapi(i32 noundef 4) #9
          to label %.noexc243 unwind label %lpad54, !dbg !166

.noexc243:                                        ; preds = %if.then.i242
  unreachable, !dbg !166

invoke.cont55:                                    ; preds = %sw.bb53
  %dec.i240 = add nsw i32 %22, -1, !dbg !167
  store i32 %dec.i240, ptr %stack, align 4, !dbg !168, !tbaa !28
  %cmp.i245 = icmp eq i32 %dec.i240, 0, !dbg !169
  br i1 %cmp.i245, label %if.then.i255.invoke, label %invoke.cont58, !dbg !171

invoke.cont58:                                    ; preds = %invoke.cont55
  %arrayidx.i241 = getelementptr i32, ptr %stack, i32 %22, !dbg !172
  %23 = load i32, ptr %arrayidx.i241, align 4, !dbg !173, !tbaa !8
  %dec.i246 = add nsw i32 %22, -2, !dbg !174
  store i32 %dec.i246, ptr %stack, align 4, !dbg !175, !tbaa !28
  %cmp.i251 = icmp eq i32 %dec.i246, 64, !dbg !176
  br i1 %cmp.i251, label %if.then.i255.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit257, !dbg !178

if.then.i255.invoke:                              ; preds = %invoke.cont58, %invoke.cont55
  %24 = phi i32 [ 4, %invoke.cont55 ], [ 3, %invoke.cont58 ]
  invoke fastcc void @_ZL4trapi(i32 noundef %24) #9
          to label %if.then.i255.cont unwind label %lpad57, !dbg !39

if.then.i255.cont:                                ; preds = %if.then.i255.invoke
  unreachable

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit257:   ; preds = %invoke.cont58
  %arrayidx.i247 = getelementptr i32, ptr %stack, i32 %dec.i240, !dbg !179
  %25 = load i32, ptr %arrayidx.i247, align 4, !dbg !180, !tbaa !8
  %cmp60 = icmp slt i32 %25, %23, !dbg !181
  %conv61 = zext i1 %cmp60 to i32, !dbg !182
  store i32 %dec.i240, ptr %stack, align 4, !dbg !183, !tbaa !28
  %arrayidx.i254 = getelementptr inbounds i32, ptr %items_.i252, i32 %dec.i246, !dbg !184
  store i32 %conv61, ptr %arrayidx.i254, align 4, !dbg !185, !tbaa !8
  br label %for.cond.backedge, !dbg !186

lpad54:                                           ; preds = %if.then.i242
  %26 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !43

lpad57:                                           ; preds = %if.then.i255.invoke
  %27 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !187

sw.bb65:                                          ; preds = %if.end8
  %conv67 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !188
  br label %for.cond.backedge, !dbg !189

for.cond.backedge:                                ; preds = %sw.bb65, %invoke.cont69, %invoke.cont89, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit177, %invoke.cont21, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit200, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit219, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit238, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit257, %invoke.cont118
  %next.0.be = phi i32 [ %conv67, %sw.bb65 ], [ %cond, %invoke.cont69 ], [ %inc, %invoke.cont89 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit177 ], [ %inc, %invoke.cont21 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit200 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit219 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276 ], [ %inc, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit238 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit257 ], [ %handler.sroa.0.0.extract.trunc, %invoke.cont118 ]
  br label %for.cond, !dbg !40, !llvm.loop !190

sw.bb68:                                          ; preds = %if.end8
  %28 = load i32, ptr %stack, align 4, !dbg !193, !tbaa !28
  %cmp.i258 = icmp eq i32 %28, 0, !dbg !195
  br i1 %cmp.i258, label %if.then.i298.invoke, label %invoke.cont69, !dbg !196

invoke.cont69:                                    ; preds = %sw.bb68
  %dec.i259 = add nsw i32 %28, -1, !dbg !197
  store i32 %dec.i259, ptr %stack, align 4, !dbg !198, !tbaa !28
  %arrayidx.i260 = getelementptr i32, ptr %stack, i32 %28, !dbg !199
  %29 = load i32, ptr %arrayidx.i260, align 4, !dbg !200, !tbaa !8
  %tobool.not = icmp eq i32 %29, 0, !dbg !201
  %conv72 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !202
  %cond = select i1 %tobool.not, i32 %conv72, i32 %inc, !dbg !202
  br label %for.cond.backedge, !dbg !203

sw.bb73:                                          ; preds = %if.end8
  %30 = load i32, ptr %stack, align 4, !dbg !204, !tbaa !28
  %cmp.i264 = icmp eq i32 %30, 0, !dbg !206
  br i1 %cmp.i264, label %if.then.i298.invoke, label %invoke.cont76, !dbg !207

invoke.cont76:                                    ; preds = %sw.bb73
  %dec.i265 = add nsw i32 %30, -1, !dbg !208
  store i32 %dec.i265, ptr %stack, align 4, !dbg !209, !tbaa !28
  %arrayidx.i266 = getelementptr i32, ptr %stack, i32 %30, !dbg !210
  %31 = load i32, ptr %arrayidx.i266, align 4, !dbg !211, !tbaa !8
  %conv75 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !212
  %vtable78 = load ptr, ptr %host, align 4, !dbg !213, !tbaa !20
  %vfn79 = getelementptr inbounds nuw i8, ptr %vtable78, i32 8, !dbg !213
  %32 = load ptr, ptr %vfn79, align 4, !dbg !213
  %call81 = invoke noundef i32 %32(ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %conv75, i32 noundef %31)
          to label %invoke.cont80 unwind label %lpad10, !dbg !213

invoke.cont80:                                    ; preds = %invoke.cont76
  %cmp.i270 = icmp eq i32 %dec.i265, 64, !dbg !214
  br i1 %cmp.i270, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276, !dbg !216

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276:   ; preds = %invoke.cont80
  store i32 %30, ptr %stack, align 4, !dbg !217, !tbaa !28
  store i32 %call81, ptr %arrayidx.i266, align 4, !dbg !218, !tbaa !8
  br label %for.cond.backedge, !dbg !219

sw.bb83:                                          ; preds = %if.end8
  %33 = load i32, ptr %handlers, align 4, !dbg !220, !tbaa !36
  %cmp.i277 = icmp eq i32 %33, 8, !dbg !223
  br i1 %cmp.i277, label %if.then.i298.invoke, label %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit, !dbg !224

_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit: ; preds = %sw.bb83
  %34 = load i32, ptr %stack, align 4, !dbg !225, !tbaa !28
  %conv85 = sext i16 %.sroa.5146.0.copyload to i32, !dbg !226
  %inc.i279 = add nsw i32 %33, 1, !dbg !227
  store i32 %inc.i279, ptr %handlers, align 4, !dbg !228, !tbaa !36
  %arrayidx.i280 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i278, i32 %33, !dbg !229
  store i32 %conv85, ptr %arrayidx.i280, align 4, !dbg !230, !tbaa !8
  %item.sroa.2.0.arrayidx.sroa_idx.i = getelementptr inbounds nuw i8, ptr %arrayidx.i280, i32 4, !dbg !230
  store i32 %34, ptr %item.sroa.2.0.arrayidx.sroa_idx.i, align 4, !dbg !230, !tbaa !8
  br label %for.cond.backedge, !dbg !231

sw.bb87:                                          ; preds = %if.end8
  %35 = load i32, ptr %handlers, align 4, !dbg !232, !tbaa !36, !noalias !235
  %cmp.i283 = icmp eq i32 %35, 0, !dbg !238
  br i1 %cmp.i283, label %if.then.i287, label %invoke.cont89, !dbg !239

if.then.i287:                                     ; preds = %sw.bb87
  invoke fastcc void @_ZL4trapi(i32 noundef 4) #9
          to label %.noexc288 unwind label %lpad88, !dbg !240

.noexc288:                                        ; preds = %if.then.i287
  unreachable, !dbg !240

invoke.cont89:                                    ; preds = %sw.bb87
  %dec.i285 = add nsw i32 %35, -1, !dbg !241
  store i32 %dec.i285, ptr %handlers, align 4, !dbg !242, !tbaa !36, !noalias !235
  br label %for.cond.backedge, !dbg !243

lpad88:                                           ; preds = %if.then.i287
  %36 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap, !dbg !43
  br label %catch.dispatch, !dbg !244

sw.bb91:                                          ; preds = %if.end8
  %37 = load i32, ptr %stack, align 4, !dbg !245, !tbaa !28
  %cmp.i289 = icmp eq i32 %37, 0, !dbg !247
  br i1 %cmp.i289, label %if.then.i298.invoke, label %invoke.cont92, !dbg !248

invoke.cont92:                                    ; preds = %sw.bb91
  %dec.i290 = add nsw i32 %37, -1, !dbg !249
  store i32 %dec.i290, ptr %stack, align 4, !dbg !250, !tbaa !28
  %arrayidx.i291 = getelementptr i32, ptr %stack, i32 %37, !dbg !251
  %38 = load i32, ptr %arrayidx.i291, align 4, !dbg !252, !tbaa !8
  br label %if.then.i298.invoke, !dbg !253

sw.bb95:                                          ; preds = %if.end8
  %39 = load i32, ptr %stack, align 4, !dbg !254, !tbaa !28
  %cmp.i295 = icmp eq i32 %39, 0, !dbg !256
  br i1 %cmp.i295, label %if.then.i298.invoke, label %cleanup126, !dbg !257

if.then.i298.invoke:                              ; preds = %sw.bb, %if.end8, %sw.bb95, %sw.bb91, %sw.bb83, %invoke.cont80, %sw.bb73, %sw.bb68, %invoke.cont35, %invoke.cont33, %sw.bb32, %invoke.cont29, %invoke.cont27, %sw.bb26, %sw.bb18, %invoke.cont15, %invoke.cont92
  %40 = phi i32 [ 4, %sw.bb91 ], [ 3, %sw.bb83 ], [ 3, %invoke.cont80 ], [ 4, %sw.bb73 ], [ 4, %sw.bb68 ], [ 3, %invoke.cont35 ], [ 4, %invoke.cont33 ], [ 4, %sw.bb32 ], [ 3, %invoke.cont29 ], [ 4, %invoke.cont27 ], [ 4, %sw.bb26 ], [ 4, %sw.bb18 ], [ 3, %invoke.cont15 ], [ %38, %invoke.cont92 ], [ 1, %if.end8 ], [ 4, %sw.bb95 ], [ 3, %sw.bb ]
  invoke fastcc void @_ZL4trapi(i32 noundef %40) #9
          to label %if.then.i298.cont unwind label %lpad10, !dbg !39

if.then.i298.cont:                                ; preds = %if.then.i298.invoke
  unreachable

catch.dispatch:                                   ; preds = %lpad10, %lpad88, %lpad42, %lpad39, %lpad57, %lpad54, %lpad
  %.pn165 = phi { ptr, i32 } [ %1, %lpad ], [ %4, %lpad10 ], [ %36, %lpad88 ], [ %19, %lpad39 ], [ %20, %lpad42 ], [ %27, %lpad57 ], [ %26, %lpad54 ]
  %ehselector.slot.3 = extractvalue { ptr, i32 } %.pn165, 1, !dbg !43
  %41 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI4Trap) #8, !dbg !258
  %matches = icmp eq i32 %ehselector.slot.3, %41, !dbg !258
  br i1 %matches, label %catch, label %ehcleanup127, !dbg !258

catch:                                            ; preds = %catch.dispatch
  %exn.slot.3 = extractvalue { ptr, i32 } %.pn165, 0, !dbg !43
  %42 = tail call ptr @__cxa_begin_catch(ptr %exn.slot.3) #8, !dbg !258
  %43 = load i32, ptr %handlers, align 4, !dbg !259, !tbaa !36
  %cmp101 = icmp eq i32 %43, 0, !dbg !260
  %or.cond142 = or i1 %cmp, %cmp101, !dbg !261
  br i1 %or.cond142, label %if.then105, label %invoke.cont109, !dbg !261

if.then105:                                       ; preds = %catch
  invoke void @__cxa_rethrow() #9
          to label %unreachable unwind label %lpad106, !dbg !262

lpad106:                                          ; preds = %if.then105
  %44 = landingpad { ptr, i32 }
          cleanup, !dbg !43
  br label %ehcleanup123, !dbg !43

invoke.cont109:                                   ; preds = %catch
  %dec.i303 = add nsw i32 %43, -1, !dbg !263
  store i32 %dec.i303, ptr %handlers, align 4, !dbg !265, !tbaa !36, !noalias !266
  %arrayidx.i304 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i278, i32 %dec.i303, !dbg !269
  %45 = load i64, ptr %arrayidx.i304, align 4, !dbg !270, !noalias !266
  %handler.sroa.5.0.extract.shift = lshr i64 %45, 32, !dbg !270
  %handler.sroa.5.0.extract.trunc = trunc nuw i64 %handler.sroa.5.0.extract.shift to i32, !dbg !270
  %46 = load i32, ptr %stack, align 4, !dbg !271, !tbaa !28
  %spec.store.select = tail call i32 @llvm.smin.i32(i32 %46, i32 %handler.sroa.5.0.extract.trunc), !dbg !272
  %cmp.i308 = icmp eq i32 %spec.store.select, 64, !dbg !273
  br i1 %cmp.i308, label %if.then.i312, label %invoke.cont118, !dbg !275

lpad108:                                          ; preds = %if.then.i312
  %47 = landingpad { ptr, i32 }
          cleanup, !dbg !43
  br label %ehcleanup123, !dbg !276

if.then.i312:                                     ; preds = %invoke.cont109
  invoke fastcc void @_ZL4trapi(i32 noundef 3) #9
          to label %.noexc313 unwind label %lpad108, !dbg !277

.noexc313:                                        ; preds = %if.then.i312
  unreachable, !dbg !277

invoke.cont118:                                   ; preds = %invoke.cont109
  %48 = load i32, ptr %42, align 4, !dbg !278, !tbaa !279
  %handler.sroa.0.0.extract.trunc = trunc i64 %45 to i32, !dbg !270
  %inc.i310 = add nsw i32 %spec.store.select, 1, !dbg !281
  store i32 %inc.i310, ptr %stack, align 4, !dbg !282, !tbaa !28
  %arrayidx.i311 = getelementptr inbounds i32, ptr %items_.i252, i32 %spec.store.select, !dbg !283
  store i32 %48, ptr %arrayidx.i311, align 4, !dbg !284, !tbaa !8
  invoke void @__cxa_end_catch()
          to label %for.cond.backedge unwind label %lpad121, !dbg !276

lpad121:                                          ; preds = %invoke.cont118
  %49 = landingpad { ptr, i32 }
          cleanup, !dbg !43
  br label %ehcleanup127, !dbg !43

ehcleanup123:                                     ; preds = %lpad108, %lpad106
  %.pn167 = phi { ptr, i32 } [ %44, %lpad106 ], [ %47, %lpad108 ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup127 unwind label %terminate.lpad, !dbg !276

cleanup126:                                       ; preds = %sw.bb95
  %dec.i296 = add nsw i32 %39, -1, !dbg !285
  store i32 %dec.i296, ptr %stack, align 4, !dbg !286, !tbaa !28
  %arrayidx.i297 = getelementptr i32, ptr %stack, i32 %39, !dbg !287
  %50 = load i32, ptr %arrayidx.i297, align 4, !dbg !288, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #8, !dbg !43
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #8, !dbg !43
  %vtable.i.i316 = load ptr, ptr %host, align 4, !dbg !289, !tbaa !20
  %vfn.i.i317 = getelementptr inbounds nuw i8, ptr %vtable.i.i316, i32 16, !dbg !289
  %51 = load ptr, ptr %vfn.i.i317, align 4, !dbg !289
  tail call void %51(ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %dec) #8, !dbg !289
  ret i32 %50, !dbg !294

ehcleanup127:                                     ; preds = %catch.dispatch, %lpad121, %ehcleanup123
  %lpad.val140.merged = phi { ptr, i32 } [ %49, %lpad121 ], [ %.pn167, %ehcleanup123 ], [ %.pn165, %catch.dispatch ], !dbg !43
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #8, !dbg !43
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #8, !dbg !43
  %vtable.i.i319 = load ptr, ptr %host, align 4, !dbg !295, !tbaa !20
  %vfn.i.i320 = getelementptr inbounds nuw i8, ptr %vtable.i.i319, i32 16, !dbg !295
  %52 = load ptr, ptr %vfn.i.i320, align 4, !dbg !295
  tail call void %52(ptr noundef nonnull align 4 dereferenceable(4) %host, i32 noundef %dec) #8, !dbg !295
  resume { ptr, i32 } %lpad.val140.merged, !dbg !43

terminate.lpad:                                   ; preds = %ehcleanup123
  %53 = landingpad { ptr, i32 }
          catch ptr null, !dbg !276
  %54 = extractvalue { ptr, i32 } %53, 0, !dbg !276
  tail call void @__clang_call_terminate(ptr %54) #10, !dbg !276
  unreachable, !dbg !276

unreachable:                                      ; preds = %if.then105
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: cold mustprogress noinline noreturn ssp
define internal fastcc void @_ZL4trapi(i32 noundef %code) unnamed_addr #2 !dbg !298 {
entry:
  %exception = tail call ptr @__cxa_allocate_exception(i32 4) #8, !dbg !299
  store i32 %code, ptr %exception, align 8, !dbg !300, !tbaa !279
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI4Trap, ptr null) #9, !dbg !299
  unreachable, !dbg !299
}

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #4 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #5

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { cold mustprogress noinline noreturn ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { nofree nosync nounwind memory(none) }
attributes #4 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { cold nofree noreturn }
attributes #6 = { cold noreturn }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "bytecode-vm.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "interpret", scope: !1, file: !1, line: 52, type: !13, scopeLine: 52, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 45, column: 71, scope: !16, inlinedAt: !17)
!16 = distinct !DISubprogram(name: "Session", scope: !1, file: !1, line: 45, type: !13, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 45, column: 64, scope: !18, inlinedAt: !19)
!18 = distinct !DISubprogram(name: "Session", scope: !1, file: !1, line: 45, type: !13, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!19 = distinct !DILocation(line: 53, column: 11, scope: !12)
!20 = !{!21, !21, i64 0}
!21 = !{!"vtable pointer", !11, i64 0}
!22 = !DILocation(line: 54, column: 3, scope: !12)
!23 = !DILocation(line: 36, column: 7, scope: !24, inlinedAt: !25, atomGroup: 1, atomRank: 1)
!24 = distinct !DISubprogram(name: "Stack", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!25 = distinct !DILocation(line: 26, column: 40, scope: !26, inlinedAt: !27)
!26 = distinct !DISubprogram(name: "Stack", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!27 = distinct !DILocation(line: 54, column: 18, scope: !12)
!28 = !{!29, !9, i64 0}
!29 = !{!"_ZTSN12_GLOBAL__N_15StackIiLi64EEE", !9, i64 0, !10, i64 4}
!30 = !DILocation(line: 55, column: 3, scope: !12)
!31 = !DILocation(line: 36, column: 7, scope: !32, inlinedAt: !33, atomGroup: 1, atomRank: 1)
!32 = distinct !DISubprogram(name: "Stack", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!33 = distinct !DILocation(line: 26, column: 40, scope: !34, inlinedAt: !35)
!34 = distinct !DISubprogram(name: "Stack", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!35 = distinct !DILocation(line: 55, column: 21, scope: !12)
!36 = !{!37, !9, i64 0}
!37 = !{!"_ZTSN12_GLOBAL__N_15StackINS_7HandlerELi8EEE", !9, i64 0, !10, i64 4}
!38 = !DILocation(line: 57, column: 3, scope: !12)
!39 = !DILocation(line: 0, scope: !12)
!40 = !DILocation(line: 59, column: 23, scope: !12, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 59, column: 26, scope: !12, atomGroup: 3, atomRank: 2)
!42 = !DILocation(line: 59, column: 26, scope: !12, atomGroup: 3, atomRank: 1)
!43 = !DILocation(line: 96, column: 1, scope: !12)
!44 = !DILocation(line: 60, column: 16, scope: !12, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 60, column: 20, scope: !12, atomGroup: 4, atomRank: 1)
!46 = !DILocation(line: 61, column: 47, scope: !12, atomGroup: 7, atomRank: 2)
!47 = !DILocation(line: 61, column: 38, scope: !12)
!48 = !DILocation(line: 61, column: 38, scope: !12, atomGroup: 6, atomRank: 1)
!49 = !{!50, !50, i64 0}
!50 = !{!"_ZTS6Opcode", !10, i64 0}
!51 = !{!52, !52, i64 0}
!52 = !{!"short", !10, i64 0}
!53 = !DILocation(line: 62, column: 7, scope: !12, atomGroup: 8, atomRank: 1)
!54 = !DILocation(line: 29, column: 9, scope: !55, inlinedAt: !56)
!55 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 28, type: !13, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!56 = distinct !DILocation(line: 63, column: 24, scope: !12)
!57 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !56, atomGroup: 1, atomRank: 2)
!58 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !56, atomGroup: 1, atomRank: 1)
!59 = !DILocation(line: 63, column: 29, scope: !12)
!60 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !56, atomGroup: 3, atomRank: 2)
!61 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !56, atomGroup: 3, atomRank: 1)
!62 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !56)
!63 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !56, atomGroup: 2, atomRank: 1)
!64 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !56, atomGroup: 4, atomRank: 1)
!65 = !DILocation(line: 64, column: 39, scope: !12)
!66 = !DILocation(line: 64, column: 34, scope: !12)
!67 = !DILocation(line: 29, column: 9, scope: !55, inlinedAt: !68)
!68 = distinct !DILocation(line: 64, column: 24, scope: !12)
!69 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !68, atomGroup: 1, atomRank: 2)
!70 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !68, atomGroup: 1, atomRank: 1)
!71 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !68, atomGroup: 3, atomRank: 2)
!72 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !68, atomGroup: 3, atomRank: 1)
!73 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !68)
!74 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !68, atomGroup: 2, atomRank: 1)
!75 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !68, atomGroup: 4, atomRank: 1)
!76 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !78)
!77 = distinct !DISubprogram(name: "pop", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!78 = distinct !DILocation(line: 65, column: 45, scope: !12)
!79 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !78, atomGroup: 1, atomRank: 2)
!80 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !78, atomGroup: 1, atomRank: 1)
!81 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !78, atomGroup: 3, atomRank: 2)
!82 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !78, atomGroup: 3, atomRank: 1)
!83 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !78)
!84 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !78, atomGroup: 2, atomRank: 2)
!85 = !DILocation(line: 65, column: 30, scope: !12)
!86 = !DILocation(line: 65, column: 24, scope: !12)
!87 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !88)
!88 = distinct !DILocation(line: 66, column: 47, scope: !12)
!89 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !88, atomGroup: 1, atomRank: 2)
!90 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !88, atomGroup: 1, atomRank: 1)
!91 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !88, atomGroup: 3, atomRank: 2)
!92 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !88, atomGroup: 3, atomRank: 1)
!93 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !94, atomGroup: 1, atomRank: 2)
!94 = distinct !DILocation(line: 66, column: 71, scope: !12)
!95 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !94, atomGroup: 1, atomRank: 1)
!96 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !88)
!97 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !88, atomGroup: 2, atomRank: 2)
!98 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !94, atomGroup: 3, atomRank: 2)
!99 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !94, atomGroup: 3, atomRank: 1)
!100 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !101, atomGroup: 1, atomRank: 2)
!101 = distinct !DILocation(line: 66, column: 23, scope: !12)
!102 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !101, atomGroup: 1, atomRank: 1)
!103 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !94)
!104 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !94, atomGroup: 2, atomRank: 2)
!105 = !DILocation(line: 66, column: 54, scope: !12)
!106 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !101, atomGroup: 3, atomRank: 1)
!107 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !101)
!108 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !101, atomGroup: 2, atomRank: 1)
!109 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !101, atomGroup: 4, atomRank: 1)
!110 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !111)
!111 = distinct !DILocation(line: 67, column: 52, scope: !12)
!112 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !111, atomGroup: 1, atomRank: 2)
!113 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !111, atomGroup: 1, atomRank: 1)
!114 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !111, atomGroup: 3, atomRank: 2)
!115 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !111, atomGroup: 3, atomRank: 1)
!116 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !117, atomGroup: 1, atomRank: 2)
!117 = distinct !DILocation(line: 67, column: 76, scope: !12)
!118 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !117, atomGroup: 1, atomRank: 1)
!119 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !111)
!120 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !111, atomGroup: 2, atomRank: 2)
!121 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !117, atomGroup: 3, atomRank: 2)
!122 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !117, atomGroup: 3, atomRank: 1)
!123 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !124, atomGroup: 1, atomRank: 2)
!124 = distinct !DILocation(line: 67, column: 28, scope: !12)
!125 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !124, atomGroup: 1, atomRank: 1)
!126 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !117)
!127 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !117, atomGroup: 2, atomRank: 2)
!128 = !DILocation(line: 67, column: 59, scope: !12)
!129 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !124, atomGroup: 3, atomRank: 1)
!130 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !124)
!131 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !124, atomGroup: 2, atomRank: 1)
!132 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !124, atomGroup: 4, atomRank: 1)
!133 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !134)
!134 = distinct !DILocation(line: 69, column: 29, scope: !12)
!135 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !134, atomGroup: 1, atomRank: 2)
!136 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !134, atomGroup: 1, atomRank: 1)
!137 = !DILocation(line: 33, column: 20, scope: !77, inlinedAt: !134)
!138 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !134, atomGroup: 3, atomRank: 2)
!139 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !134, atomGroup: 3, atomRank: 1)
!140 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !134)
!141 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !134, atomGroup: 2, atomRank: 2)
!142 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !143, atomGroup: 1, atomRank: 2)
!143 = distinct !DILocation(line: 69, column: 53, scope: !12)
!144 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !143, atomGroup: 1, atomRank: 1)
!145 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !143, atomGroup: 3, atomRank: 2)
!146 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !143, atomGroup: 3, atomRank: 1)
!147 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !143)
!148 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !143, atomGroup: 2, atomRank: 2)
!149 = !DILocation(line: 70, column: 21, scope: !12, atomGroup: 16, atomRank: 2)
!150 = !DILocation(line: 70, column: 26, scope: !12, atomGroup: 16, atomRank: 1)
!151 = !DILocation(line: 70, column: 38, scope: !12, atomGroup: 17, atomRank: 2)
!152 = !DILocation(line: 70, column: 44, scope: !12, atomGroup: 17, atomRank: 1)
!153 = !DILocation(line: 73, column: 7, scope: !12)
!154 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !155, atomGroup: 1, atomRank: 2)
!155 = distinct !DILocation(line: 71, column: 15, scope: !12)
!156 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !155, atomGroup: 1, atomRank: 1)
!157 = !DILocation(line: 71, column: 29, scope: !12)
!158 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !155, atomGroup: 3, atomRank: 1)
!159 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !155)
!160 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !155, atomGroup: 2, atomRank: 1)
!161 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !155, atomGroup: 4, atomRank: 1)
!162 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !163)
!163 = distinct !DILocation(line: 75, column: 27, scope: !12)
!164 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !163, atomGroup: 1, atomRank: 2)
!165 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !163, atomGroup: 1, atomRank: 1)
!166 = !DILocation(line: 33, column: 20, scope: !77, inlinedAt: !163)
!167 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !163, atomGroup: 3, atomRank: 2)
!168 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !163, atomGroup: 3, atomRank: 1)
!169 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !170, atomGroup: 1, atomRank: 2)
!170 = distinct !DILocation(line: 75, column: 47, scope: !12)
!171 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !170, atomGroup: 1, atomRank: 1)
!172 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !163)
!173 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !163, atomGroup: 2, atomRank: 2)
!174 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !170, atomGroup: 3, atomRank: 2)
!175 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !170, atomGroup: 3, atomRank: 1)
!176 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !177, atomGroup: 1, atomRank: 2)
!177 = distinct !DILocation(line: 76, column: 15, scope: !12)
!178 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !177, atomGroup: 1, atomRank: 1)
!179 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !170)
!180 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !170, atomGroup: 2, atomRank: 2)
!181 = !DILocation(line: 76, column: 25, scope: !12)
!182 = !DILocation(line: 76, column: 20, scope: !12)
!183 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !177, atomGroup: 3, atomRank: 1)
!184 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !177)
!185 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !177, atomGroup: 2, atomRank: 1)
!186 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !177, atomGroup: 4, atomRank: 1)
!187 = !DILocation(line: 78, column: 7, scope: !12)
!188 = !DILocation(line: 79, column: 25, scope: !12, atomGroup: 23, atomRank: 2)
!189 = !DILocation(line: 79, column: 34, scope: !12, atomGroup: 24, atomRank: 1)
!190 = distinct !{!190, !38, !191, !192}
!191 = !DILocation(line: 95, column: 3, scope: !12)
!192 = !{!"llvm.loop.mustprogress"}
!193 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !194)
!194 = distinct !DILocation(line: 80, column: 37, scope: !12)
!195 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !194, atomGroup: 1, atomRank: 2)
!196 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !194, atomGroup: 1, atomRank: 1)
!197 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !194, atomGroup: 3, atomRank: 2)
!198 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !194, atomGroup: 3, atomRank: 1)
!199 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !194)
!200 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !194, atomGroup: 2, atomRank: 2)
!201 = !DILocation(line: 80, column: 31, scope: !12, atomGroup: 26, atomRank: 2)
!202 = !DILocation(line: 80, column: 31, scope: !12, atomGroup: 26, atomRank: 1)
!203 = !DILocation(line: 80, column: 61, scope: !12, atomGroup: 27, atomRank: 1)
!204 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !205)
!205 = distinct !DILocation(line: 81, column: 54, scope: !12)
!206 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !205, atomGroup: 1, atomRank: 2)
!207 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !205, atomGroup: 1, atomRank: 1)
!208 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !205, atomGroup: 3, atomRank: 2)
!209 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !205, atomGroup: 3, atomRank: 1)
!210 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !205)
!211 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !205, atomGroup: 2, atomRank: 2)
!212 = !DILocation(line: 81, column: 39, scope: !12)
!213 = !DILocation(line: 81, column: 34, scope: !12)
!214 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !215, atomGroup: 1, atomRank: 2)
!215 = distinct !DILocation(line: 81, column: 24, scope: !12)
!216 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !215, atomGroup: 1, atomRank: 1)
!217 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !215, atomGroup: 3, atomRank: 1)
!218 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !215, atomGroup: 2, atomRank: 1)
!219 = !DILocation(line: 31, column: 3, scope: !55, inlinedAt: !215, atomGroup: 4, atomRank: 1)
!220 = !DILocation(line: 29, column: 9, scope: !221, inlinedAt: !222)
!221 = distinct !DISubprogram(name: "push", scope: !1, file: !1, line: 28, type: !13, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!222 = distinct !DILocation(line: 82, column: 26, scope: !12)
!223 = !DILocation(line: 29, column: 14, scope: !221, inlinedAt: !222, atomGroup: 1, atomRank: 2)
!224 = !DILocation(line: 29, column: 14, scope: !221, inlinedAt: !222, atomGroup: 1, atomRank: 1)
!225 = !DILocation(line: 82, column: 47, scope: !12)
!226 = !DILocation(line: 82, column: 32, scope: !12)
!227 = !DILocation(line: 30, column: 16, scope: !221, inlinedAt: !222, atomGroup: 2, atomRank: 2)
!228 = !DILocation(line: 30, column: 16, scope: !221, inlinedAt: !222, atomGroup: 2, atomRank: 1)
!229 = !DILocation(line: 30, column: 5, scope: !221, inlinedAt: !222)
!230 = !DILocation(line: 30, column: 20, scope: !221, inlinedAt: !222, atomGroup: 3, atomRank: 1)
!231 = !DILocation(line: 31, column: 3, scope: !221, inlinedAt: !222, atomGroup: 4, atomRank: 1)
!232 = !DILocation(line: 33, column: 9, scope: !233, inlinedAt: !234)
!233 = distinct !DISubprogram(name: "pop", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!234 = distinct !DILocation(line: 83, column: 29, scope: !12)
!235 = !{!236}
!236 = distinct !{!236, !237, !"_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv: %agg.result"}
!237 = distinct !{!237, !"_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv"}
!238 = !DILocation(line: 33, column: 14, scope: !233, inlinedAt: !234, atomGroup: 1, atomRank: 2)
!239 = !DILocation(line: 33, column: 14, scope: !233, inlinedAt: !234, atomGroup: 1, atomRank: 1)
!240 = !DILocation(line: 33, column: 20, scope: !233, inlinedAt: !234)
!241 = !DILocation(line: 34, column: 19, scope: !233, inlinedAt: !234, atomGroup: 3, atomRank: 2)
!242 = !DILocation(line: 34, column: 19, scope: !233, inlinedAt: !234, atomGroup: 3, atomRank: 1)
!243 = !DILocation(line: 83, column: 36, scope: !12, atomGroup: 30, atomRank: 1)
!244 = !DILocation(line: 83, column: 29, scope: !12)
!245 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !246)
!246 = distinct !DILocation(line: 84, column: 30, scope: !12)
!247 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !246, atomGroup: 1, atomRank: 2)
!248 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !246, atomGroup: 1, atomRank: 1)
!249 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !246, atomGroup: 3, atomRank: 2)
!250 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !246, atomGroup: 3, atomRank: 1)
!251 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !246)
!252 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !246, atomGroup: 2, atomRank: 2)
!253 = !DILocation(line: 84, column: 19, scope: !12)
!254 = !DILocation(line: 33, column: 9, scope: !77, inlinedAt: !255)
!255 = distinct !DILocation(line: 85, column: 33, scope: !12)
!256 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !255, atomGroup: 1, atomRank: 2)
!257 = !DILocation(line: 33, column: 14, scope: !77, inlinedAt: !255, atomGroup: 1, atomRank: 1)
!258 = !DILocation(line: 88, column: 5, scope: !12)
!259 = !DILocation(line: 89, column: 20, scope: !12)
!260 = !DILocation(line: 89, column: 25, scope: !12, atomGroup: 32, atomRank: 2)
!261 = !DILocation(line: 89, column: 30, scope: !12, atomGroup: 32, atomRank: 1)
!262 = !DILocation(line: 89, column: 51, scope: !12)
!263 = !DILocation(line: 34, column: 19, scope: !233, inlinedAt: !264, atomGroup: 3, atomRank: 2)
!264 = distinct !DILocation(line: 90, column: 34, scope: !12)
!265 = !DILocation(line: 34, column: 19, scope: !233, inlinedAt: !264, atomGroup: 3, atomRank: 1)
!266 = !{!267}
!267 = distinct !{!267, !268, !"_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv: %agg.result"}
!268 = distinct !{!268, !"_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv"}
!269 = !DILocation(line: 34, column: 12, scope: !233, inlinedAt: !264)
!270 = !DILocation(line: 34, column: 12, scope: !233, inlinedAt: !264, atomGroup: 2, atomRank: 1)
!271 = !DILocation(line: 91, column: 17, scope: !12)
!272 = !DILocation(line: 91, column: 22, scope: !12, atomGroup: 34, atomRank: 1)
!273 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !274, atomGroup: 1, atomRank: 2)
!274 = distinct !DILocation(line: 92, column: 13, scope: !12)
!275 = !DILocation(line: 29, column: 14, scope: !55, inlinedAt: !274, atomGroup: 1, atomRank: 1)
!276 = !DILocation(line: 94, column: 5, scope: !12)
!277 = !DILocation(line: 29, column: 27, scope: !55, inlinedAt: !274)
!278 = !DILocation(line: 92, column: 25, scope: !12)
!279 = !{!280, !9, i64 0}
!280 = !{!"_ZTS4Trap", !9, i64 0}
!281 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !274, atomGroup: 3, atomRank: 2)
!282 = !DILocation(line: 30, column: 16, scope: !55, inlinedAt: !274, atomGroup: 3, atomRank: 1)
!283 = !DILocation(line: 30, column: 5, scope: !55, inlinedAt: !274)
!284 = !DILocation(line: 30, column: 20, scope: !55, inlinedAt: !274, atomGroup: 2, atomRank: 1)
!285 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !255, atomGroup: 3, atomRank: 2)
!286 = !DILocation(line: 34, column: 19, scope: !77, inlinedAt: !255, atomGroup: 3, atomRank: 1)
!287 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !255)
!288 = !DILocation(line: 34, column: 12, scope: !77, inlinedAt: !255, atomGroup: 2, atomRank: 2)
!289 = !DILocation(line: 46, column: 21, scope: !290, inlinedAt: !291)
!290 = distinct !DISubprogram(name: "~Session", scope: !1, file: !1, line: 46, type: !13, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!291 = distinct !DILocation(line: 46, column: 14, scope: !292, inlinedAt: !293)
!292 = distinct !DISubprogram(name: "~Session", scope: !1, file: !1, line: 46, type: !13, scopeLine: 46, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!293 = distinct !DILocation(line: 96, column: 1, scope: !12)
!294 = !DILocation(line: 96, column: 1, scope: !12, atomGroup: 38, atomRank: 1)
!295 = !DILocation(line: 46, column: 21, scope: !290, inlinedAt: !296)
!296 = distinct !DILocation(line: 46, column: 14, scope: !292, inlinedAt: !297)
!297 = distinct !DILocation(line: 96, column: 1, scope: !12)
!298 = distinct !DISubprogram(name: "trap", scope: !1, file: !1, line: 23, type: !13, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!299 = !DILocation(line: 23, column: 69, scope: !298)
!300 = !DILocation(line: 23, column: 79, scope: !298)
