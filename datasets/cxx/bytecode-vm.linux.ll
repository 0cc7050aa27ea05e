; description: An interpreter loop inside a try, resumed by its handler
; study: landingpad
; source: bytecode-vm.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "bytecode-vm.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"class.(anonymous namespace)::Stack" = type { i32, [64 x i32] }
%"class.(anonymous namespace)::Stack.0" = type { i32, [8 x %"struct.(anonymous namespace)::Handler"] }
%"struct.(anonymous namespace)::Handler" = type { i32, i32 }
%struct.Instruction = type { i8, i16 }

$__clang_call_terminate = comdat any

$_ZTI4Trap = comdat any

$_ZTS4Trap = comdat any

@_ZTI4Trap = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS4Trap }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS4Trap = linkonce_odr dso_local constant [6 x i8] c"4Trap\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z9interpretPK11InstructioniR4Hosti(ptr noundef readonly captures(none) %code, i32 noundef %length, ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %fuel) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %stack = alloca %"class.(anonymous namespace)::Stack", align 4
  %handlers = alloca %"class.(anonymous namespace)::Stack.0", align 4
  %vtable.i = load ptr, ptr %host, align 8, !tbaa !8
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 24
  %0 = load ptr, ptr %vfn.i, align 8
  tail call void %0(ptr noundef nonnull align 8 dereferenceable(8) %host)
  call void @llvm.lifetime.start.p0(ptr nonnull %stack) #8
  store i32 0, ptr %stack, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(ptr nonnull %handlers) #8
  store i32 0, ptr %handlers, align 4, !tbaa !12
  %items_.i316 = getelementptr inbounds nuw i8, ptr %stack, i64 4
  %items_.i302 = getelementptr inbounds nuw i8, ptr %handlers, i64 4
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %entry
  %session.sroa.6.0 = phi i32 [ %fuel, %entry ], [ %dec, %for.cond.backedge ]
  %next.0 = phi i32 [ 0, %entry ], [ %next.0.be, %for.cond.backedge ]
  %dec = add nsw i32 %session.sroa.6.0, -1
  %cmp = icmp slt i32 %session.sroa.6.0, 1
  br i1 %cmp, label %if.then4.invoke, label %if.end

lpad:                                             ; preds = %if.then4.invoke
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

if.end:                                           ; preds = %for.cond
  %cmp2 = icmp sgt i32 %next.0, -1
  %cmp3.not = icmp slt i32 %next.0, %length
  %or.cond166 = and i1 %cmp2, %cmp3.not
  br i1 %or.cond166, label %if.end6, label %if.then4.invoke

if.then4.invoke:                                  ; preds = %for.cond, %if.end
  %2 = phi i32 [ 2, %if.end ], [ 6, %for.cond ]
  invoke fastcc void @_ZL4trapi(i32 noundef %2) #9
          to label %if.then4.cont unwind label %lpad

if.then4.cont:                                    ; preds = %if.then4.invoke
  unreachable

if.end6:                                          ; preds = %if.end
  %inc = add nuw nsw i32 %next.0, 1
  %idxprom = zext nneg i32 %next.0 to i64
  %arrayidx = getelementptr inbounds nuw %struct.Instruction, ptr %code, i64 %idxprom
  %.sroa.0.0.copyload = load i8, ptr %arrayidx, align 2, !tbaa !14
  %.sroa.5142.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i64 2
  %.sroa.5142.0.copyload = load i16, ptr %.sroa.5142.0.arrayidx.sroa_idx, align 2, !tbaa !16
  switch i8 %.sroa.0.0.copyload, label %if.then.i328.invoke [
    i8 0, label %sw.bb
    i8 1, label %sw.bb10
    i8 2, label %sw.bb15
    i8 3, label %sw.bb23
    i8 4, label %sw.bb29
    i8 5, label %sw.bb35
    i8 6, label %sw.bb50
    i8 7, label %sw.bb62
    i8 8, label %sw.bb65
    i8 9, label %sw.bb70
    i8 10, label %sw.bb80
    i8 11, label %sw.bb84
    i8 12, label %sw.bb87
    i8 13, label %sw.bb91
  ]

sw.bb:                                            ; preds = %if.end6
  %3 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i = icmp eq i32 %3, 64
  br i1 %cmp.i, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit:      ; preds = %sw.bb
  %conv7 = sext i16 %.sroa.5142.0.copyload to i32
  %inc.i = add nsw i32 %3, 1
  store i32 %inc.i, ptr %stack, align 4, !tbaa !10
  %idxprom.i = sext i32 %3 to i64
  %arrayidx.i = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i
  store i32 %conv7, ptr %arrayidx.i, align 4, !tbaa !4
  br label %for.cond.backedge

lpad8:                                            ; preds = %if.then.i328.invoke, %invoke.cont73, %invoke.cont18, %sw.bb10
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

sw.bb10:                                          ; preds = %if.end6
  %conv12 = sext i16 %.sroa.5142.0.copyload to i32
  %vtable = load ptr, ptr %host, align 8, !tbaa !8
  %5 = load ptr, ptr %vtable, align 8
  %call = invoke noundef i32 %5(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv12)
          to label %invoke.cont13 unwind label %lpad8

invoke.cont13:                                    ; preds = %sw.bb10
  %6 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i167 = icmp eq i32 %6, 64
  br i1 %cmp.i167, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit174

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit174:   ; preds = %invoke.cont13
  %inc.i169 = add nsw i32 %6, 1
  store i32 %inc.i169, ptr %stack, align 4, !tbaa !10
  %idxprom.i170 = sext i32 %6 to i64
  %arrayidx.i171 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i170
  store i32 %call, ptr %arrayidx.i171, align 4, !tbaa !4
  br label %for.cond.backedge

sw.bb15:                                          ; preds = %if.end6
  %7 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i175 = icmp eq i32 %7, 0
  br i1 %cmp.i175, label %if.then.i328.invoke, label %invoke.cont18

invoke.cont18:                                    ; preds = %sw.bb15
  %dec.i = add nsw i32 %7, -1
  store i32 %dec.i, ptr %stack, align 4, !tbaa !10
  %idxprom.i177 = sext i32 %dec.i to i64
  %arrayidx.i178 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i177
  %8 = load i32, ptr %arrayidx.i178, align 4, !tbaa !4
  %conv17 = sext i16 %.sroa.5142.0.copyload to i32
  %vtable20 = load ptr, ptr %host, align 8, !tbaa !8
  %vfn21 = getelementptr inbounds nuw i8, ptr %vtable20, i64 8
  %9 = load ptr, ptr %vfn21, align 8
  invoke void %9(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv17, i32 noundef %8)
          to label %for.cond.backedge unwind label %lpad8

sw.bb23:                                          ; preds = %if.end6
  %10 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i181 = icmp eq i32 %10, 0
  br i1 %cmp.i181, label %if.then.i328.invoke, label %invoke.cont24

invoke.cont24:                                    ; preds = %sw.bb23
  %dec.i183 = add nsw i32 %10, -1
  store i32 %dec.i183, ptr %stack, align 4, !tbaa !10
  %cmp.i189 = icmp eq i32 %dec.i183, 0
  br i1 %cmp.i189, label %if.then.i328.invoke, label %invoke.cont26

invoke.cont26:                                    ; preds = %invoke.cont24
  %idxprom.i184 = sext i32 %dec.i183 to i64
  %arrayidx.i185 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i184
  %11 = load i32, ptr %arrayidx.i185, align 4, !tbaa !4
  %dec.i191 = add nsw i32 %10, -2
  store i32 %dec.i191, ptr %stack, align 4, !tbaa !10
  %cmp.i197 = icmp eq i32 %dec.i191, 64
  br i1 %cmp.i197, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit204

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit204:   ; preds = %invoke.cont26
  %idxprom.i192 = sext i32 %dec.i191 to i64
  %arrayidx.i193 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i192
  %12 = load i32, ptr %arrayidx.i193, align 4, !tbaa !4
  %add = add i32 %12, %11
  store i32 %dec.i183, ptr %stack, align 4, !tbaa !10
  store i32 %add, ptr %arrayidx.i193, align 4, !tbaa !4
  br label %for.cond.backedge

sw.bb29:                                          ; preds = %if.end6
  %13 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i205 = icmp eq i32 %13, 0
  br i1 %cmp.i205, label %if.then.i328.invoke, label %invoke.cont30

invoke.cont30:                                    ; preds = %sw.bb29
  %dec.i207 = add nsw i32 %13, -1
  store i32 %dec.i207, ptr %stack, align 4, !tbaa !10
  %cmp.i213 = icmp eq i32 %dec.i207, 0
  br i1 %cmp.i213, label %if.then.i328.invoke, label %invoke.cont32

invoke.cont32:                                    ; preds = %invoke.cont30
  %idxprom.i208 = sext i32 %dec.i207 to i64
  %arrayidx.i209 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i208
  %14 = load i32, ptr %arrayidx.i209, align 4, !tbaa !4
  %dec.i215 = add nsw i32 %13, -2
  store i32 %dec.i215, ptr %stack, align 4, !tbaa !10
  %cmp.i221 = icmp eq i32 %dec.i215, 64
  br i1 %cmp.i221, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit228

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit228:   ; preds = %invoke.cont32
  %idxprom.i216 = sext i32 %dec.i215 to i64
  %arrayidx.i217 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i216
  %15 = load i32, ptr %arrayidx.i217, align 4, !tbaa !4
  %mul = mul i32 %15, %14
  store i32 %dec.i207, ptr %stack, align 4, !tbaa !10
  store i32 %mul, ptr %arrayidx.i217, align 4, !tbaa !4
  br label %for.cond.backedge

sw.bb35:                                          ; preds = %if.end6
  %16 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i229 = icmp eq i32 %16, 0
  br i1 %cmp.i229, label %if.then.i234, label %invoke.cont37

if.then.i234:                                     ; preds = %sw.bb35
  invoke fastcc void @_ZL4trapi(i32 noundef 4) #9
          to label %.noexc235 unwind label %lpad36

.noexc235:                                        ; preds = %if.then.i234
  unreachable

invoke.cont37:                                    ; preds = %sw.bb35
  %dec.i231 = add nsw i32 %16, -1
  store i32 %dec.i231, ptr %stack, align 4, !tbaa !10
  %idxprom.i232 = sext i32 %dec.i231 to i64
  %arrayidx.i233 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i232
  %17 = load i32, ptr %arrayidx.i233, align 4, !tbaa !4
  %cmp.i237 = icmp eq i32 %dec.i231, 0
  br i1 %cmp.i237, label %if.then.i250.invoke, label %invoke.cont40

invoke.cont40:                                    ; preds = %invoke.cont37
  %dec.i239 = add nsw i32 %16, -2
  store i32 %dec.i239, ptr %stack, align 4, !tbaa !10
  %idxprom.i240 = sext i32 %dec.i239 to i64
  %arrayidx.i241 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i240
  %18 = load i32, ptr %arrayidx.i241, align 4, !tbaa !4
  %cmp42 = icmp eq i32 %17, 0
  br i1 %cmp42, label %if.then.i250.invoke, label %lor.lhs.false43

lor.lhs.false43:                                  ; preds = %invoke.cont40
  %cmp44 = icmp eq i32 %17, -1
  %cmp45 = icmp eq i32 %18, -2147483648
  %or.cond = and i1 %cmp44, %cmp45
  br i1 %or.cond, label %if.then.i250.invoke, label %if.end48

lpad36:                                           ; preds = %if.then.i234
  %19 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

lpad39:                                           ; preds = %if.then.i250.invoke
  %20 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

if.end48:                                         ; preds = %lor.lhs.false43
  %cmp.i245 = icmp eq i32 %dec.i239, 64
  br i1 %cmp.i245, label %if.then.i250.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit252

if.then.i250.invoke:                              ; preds = %invoke.cont40, %lor.lhs.false43, %invoke.cont37, %if.end48
  %21 = phi i32 [ 4, %invoke.cont37 ], [ 3, %if.end48 ], [ 5, %lor.lhs.false43 ], [ 5, %invoke.cont40 ]
  invoke fastcc void @_ZL4trapi(i32 noundef %21) #9
          to label %if.then.i250.cont unwind label %lpad39

if.then.i250.cont:                                ; preds = %if.then.i250.invoke
  unreachable

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit252:   ; preds = %if.end48
  %div = sdiv i32 %18, %17
  store i32 %dec.i231, ptr %stack, align 4, !tbaa !10
  store i32 %div, ptr %arrayidx.i241, align 4, !tbaa !4
  br label %for.cond.backedge

sw.bb50:                                          ; preds = %if.end6
  %22 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i253 = icmp eq i32 %22, 0
  br i1 %cmp.i253, label %if.then.i258, label %invoke.cont52

if.then.i258:                                     ; preds = %sw.bb50
  invoke fastcc void @_ZL4trapi(i32 noundef 4) #9
          to label %.noexc259 unwind label %lpad51

.noexc259:                                        ; preds = %if.then.i258
  unreachable

invoke.cont52:                                    ; preds = %sw.bb50
  %dec.i255 = add nsw i32 %22, -1
  store i32 %dec.i255, ptr %stack, align 4, !tbaa !10
  %cmp.i261 = icmp eq i32 %dec.i255, 0
  br i1 %cmp.i261, label %if.then.i274.invoke, label %invoke.cont55

invoke.cont55:                                    ; preds = %invoke.cont52
  %idxprom.i256 = sext i32 %dec.i255 to i64
  %arrayidx.i257 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i256
  %23 = load i32, ptr %arrayidx.i257, align 4, !tbaa !4
  %dec.i263 = add nsw i32 %22, -2
  store i32 %dec.i263, ptr %stack, align 4, !tbaa !10
  %cmp.i269 = icmp eq i32 %dec.i263, 64
  br i1 %cmp.i269, label %if.then.i274.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276

if.then.i274.invoke:                              ; preds = %invoke.cont55, %invoke.cont52
  %24 = phi i32 [ 4, %invoke.cont52 ], [ 3, %invoke.cont55 ]
  invoke fastcc void @_ZL4trapi(i32 noundef %24) #9
          to label %if.then.i274.cont unwind label %lpad54

if.then.i274.cont:                                ; preds = %if.then.i274.invoke
  unreachable

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276:   ; preds = %invoke.cont55
  %idxprom.i264 = sext i32 %dec.i263 to i64
  %arrayidx.i265 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i264
  %25 = load i32, ptr %arrayidx.i265, align 4, !tbaa !4
  %cmp57 = icmp slt i32 %25, %23
  %conv58 = zext i1 %cmp57 to i32
  store i32 %dec.i255, ptr %stack, align 4, !tbaa !10
  store i32 %conv58, ptr %arrayidx.i265, align 4, !tbaa !4
  br label %for.cond.backedge

lpad51:                                           ; preds = %if.then.i258
  %26 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

lpad54:                                           ; preds = %if.then.i274.invoke
  %27 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI4Trap
  br label %catch.dispatch

sw.bb62:                                          ; preds = %if.end6
  %conv64 = sext i16 %.sroa.5142.0.copyload to i32
  br label %for.cond.backedge

for.cond.backedge:                                ; preds = %sw.bb62, %invoke.cont66, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit174, %invoke.cont18, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit204, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit228, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit300, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit252, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv.exit, %invoke.cont115
  %next.0.be = phi i32 [ %conv64, %sw.bb62 ], [ %cond, %invoke.cont66 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit174 ], [ %inc, %invoke.cont18 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit204 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit228 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit300 ], [ %inc, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit252 ], [ %inc, %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit276 ], [ %inc, %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv.exit ], [ %handler.sroa.0.0.extract.trunc, %invoke.cont115 ]
  br label %for.cond, !llvm.loop !18

sw.bb65:                                          ; preds = %if.end6
  %28 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i277 = icmp eq i32 %28, 0
  br i1 %cmp.i277, label %if.then.i328.invoke, label %invoke.cont66

invoke.cont66:                                    ; preds = %sw.bb65
  %dec.i279 = add nsw i32 %28, -1
  store i32 %dec.i279, ptr %stack, align 4, !tbaa !10
  %idxprom.i280 = sext i32 %dec.i279 to i64
  %arrayidx.i281 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i280
  %29 = load i32, ptr %arrayidx.i281, align 4, !tbaa !4
  %tobool.not = icmp eq i32 %29, 0
  %conv69 = sext i16 %.sroa.5142.0.copyload to i32
  %cond = select i1 %tobool.not, i32 %conv69, i32 %inc
  br label %for.cond.backedge

sw.bb70:                                          ; preds = %if.end6
  %30 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i285 = icmp eq i32 %30, 0
  br i1 %cmp.i285, label %if.then.i328.invoke, label %invoke.cont73

invoke.cont73:                                    ; preds = %sw.bb70
  %dec.i287 = add nsw i32 %30, -1
  store i32 %dec.i287, ptr %stack, align 4, !tbaa !10
  %idxprom.i288 = sext i32 %dec.i287 to i64
  %arrayidx.i289 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i288
  %31 = load i32, ptr %arrayidx.i289, align 4, !tbaa !4
  %conv72 = sext i16 %.sroa.5142.0.copyload to i32
  %vtable75 = load ptr, ptr %host, align 8, !tbaa !8
  %vfn76 = getelementptr inbounds nuw i8, ptr %vtable75, i64 16
  %32 = load ptr, ptr %vfn76, align 8
  %call78 = invoke noundef i32 %32(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv72, i32 noundef %31)
          to label %invoke.cont77 unwind label %lpad8

invoke.cont77:                                    ; preds = %invoke.cont73
  %cmp.i293 = icmp eq i32 %dec.i287, 64
  br i1 %cmp.i293, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit300

_ZN12_GLOBAL__N_15StackIiLi64EE4pushEi.exit300:   ; preds = %invoke.cont77
  store i32 %30, ptr %stack, align 4, !tbaa !10
  store i32 %call78, ptr %arrayidx.i289, align 4, !tbaa !4
  br label %for.cond.backedge

sw.bb80:                                          ; preds = %if.end6
  %33 = load i32, ptr %handlers, align 4, !tbaa !12
  %cmp.i301 = icmp eq i32 %33, 8
  br i1 %cmp.i301, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit

_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE4pushES1_.exit: ; preds = %sw.bb80
  %34 = load i32, ptr %stack, align 4, !tbaa !10
  %agg.tmp.sroa.2.0.insert.ext = zext i32 %34 to i64
  %agg.tmp.sroa.2.0.insert.shift = shl nuw i64 %agg.tmp.sroa.2.0.insert.ext, 32
  %conv82 = sext i16 %.sroa.5142.0.copyload to i64
  %agg.tmp.sroa.0.0.insert.ext = and i64 %conv82, 4294967295
  %agg.tmp.sroa.0.0.insert.insert = or disjoint i64 %agg.tmp.sroa.2.0.insert.shift, %agg.tmp.sroa.0.0.insert.ext
  %inc.i303 = add nsw i32 %33, 1
  store i32 %inc.i303, ptr %handlers, align 4, !tbaa !12
  %idxprom.i304 = sext i32 %33 to i64
  %arrayidx.i305 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i302, i64 %idxprom.i304
  store i64 %agg.tmp.sroa.0.0.insert.insert, ptr %arrayidx.i305, align 4
  br label %for.cond.backedge

sw.bb84:                                          ; preds = %if.end6
  %35 = load i32, ptr %handlers, align 4, !tbaa !12
  %cmp.i308 = icmp eq i32 %35, 0
  br i1 %cmp.i308, label %if.then.i328.invoke, label %_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv.exit

_ZN12_GLOBAL__N_15StackINS_7HandlerELi8EE3popEv.exit: ; preds = %sw.bb84
  %dec.i310 = add nsw i32 %35, -1
  store i32 %dec.i310, ptr %handlers, align 4, !tbaa !12
  br label %for.cond.backedge

sw.bb87:                                          ; preds = %if.end6
  %36 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i315 = icmp eq i32 %36, 0
  br i1 %cmp.i315, label %if.then.i328.invoke, label %invoke.cont88

invoke.cont88:                                    ; preds = %sw.bb87
  %dec.i317 = add nsw i32 %36, -1
  store i32 %dec.i317, ptr %stack, align 4, !tbaa !10
  %idxprom.i318 = sext i32 %dec.i317 to i64
  %arrayidx.i319 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i318
  %37 = load i32, ptr %arrayidx.i319, align 4, !tbaa !4
  br label %if.then.i328.invoke

sw.bb91:                                          ; preds = %if.end6
  %38 = load i32, ptr %stack, align 4, !tbaa !10
  %cmp.i323 = icmp eq i32 %38, 0
  br i1 %cmp.i323, label %if.then.i328.invoke, label %cleanup123

if.then.i328.invoke:                              ; preds = %sw.bb, %if.end6, %sw.bb91, %sw.bb87, %sw.bb84, %sw.bb80, %invoke.cont77, %sw.bb70, %sw.bb65, %invoke.cont32, %invoke.cont30, %sw.bb29, %invoke.cont26, %invoke.cont24, %sw.bb23, %sw.bb15, %invoke.cont13, %invoke.cont88
  %39 = phi i32 [ 4, %sw.bb87 ], [ 4, %sw.bb84 ], [ 3, %sw.bb80 ], [ 3, %invoke.cont77 ], [ 4, %sw.bb70 ], [ 4, %sw.bb65 ], [ 3, %invoke.cont32 ], [ 4, %invoke.cont30 ], [ 4, %sw.bb29 ], [ 3, %invoke.cont26 ], [ 4, %invoke.cont24 ], [ 4, %sw.bb23 ], [ 4, %sw.bb15 ], [ 3, %invoke.cont13 ], [ %37, %invoke.cont88 ], [ 1, %if.end6 ], [ 4, %sw.bb91 ], [ 3, %sw.bb ]
  invoke fastcc void @_ZL4trapi(i32 noundef %39) #9
          to label %if.then.i328.cont unwind label %lpad8

if.then.i328.cont:                                ; preds = %if.then.i328.invoke
  unreachable

catch.dispatch:                                   ; preds = %lpad8, %lpad39, %lpad36, %lpad54, %lpad51, %lpad
  %.pn161 = phi { ptr, i32 } [ %1, %lpad ], [ %4, %lpad8 ], [ %19, %lpad36 ], [ %20, %lpad39 ], [ %27, %lpad54 ], [ %26, %lpad51 ]
  %ehselector.slot.3 = extractvalue { ptr, i32 } %.pn161, 1
  %40 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI4Trap) #8
  %matches = icmp eq i32 %ehselector.slot.3, %40
  br i1 %matches, label %catch, label %ehcleanup124

catch:                                            ; preds = %catch.dispatch
  %exn.slot.3 = extractvalue { ptr, i32 } %.pn161, 0
  %41 = tail call ptr @__cxa_begin_catch(ptr %exn.slot.3) #8
  %42 = load i32, ptr %handlers, align 4, !tbaa !12
  %cmp97 = icmp eq i32 %42, 0
  %or.cond137 = or i1 %cmp, %cmp97
  br i1 %or.cond137, label %if.then101, label %invoke.cont105

if.then101:                                       ; preds = %catch
  invoke void @__cxa_rethrow() #9
          to label %unreachable unwind label %lpad102

lpad102:                                          ; preds = %if.then101
  %43 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup120

invoke.cont105:                                   ; preds = %catch
  %dec.i333 = add nsw i32 %42, -1
  store i32 %dec.i333, ptr %handlers, align 4, !tbaa !12
  %idxprom.i334 = sext i32 %dec.i333 to i64
  %arrayidx.i335 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i302, i64 %idxprom.i334
  %retval.sroa.0.0.copyload.i336 = load i64, ptr %arrayidx.i335, align 4
  %handler.sroa.5.0.extract.shift = lshr i64 %retval.sroa.0.0.copyload.i336, 32
  %handler.sroa.5.0.extract.trunc = trunc nuw i64 %handler.sroa.5.0.extract.shift to i32
  %44 = load i32, ptr %stack, align 4, !tbaa !10
  %spec.store.select = tail call i32 @llvm.smin.i32(i32 %44, i32 %handler.sroa.5.0.extract.trunc)
  %cmp.i340 = icmp eq i32 %spec.store.select, 64
  br i1 %cmp.i340, label %if.then.i345, label %invoke.cont115

lpad104:                                          ; preds = %if.then.i345
  %45 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup120

if.then.i345:                                     ; preds = %invoke.cont105
  invoke fastcc void @_ZL4trapi(i32 noundef 3) #9
          to label %.noexc346 unwind label %lpad104

.noexc346:                                        ; preds = %if.then.i345
  unreachable

invoke.cont115:                                   ; preds = %invoke.cont105
  %46 = load i32, ptr %41, align 4, !tbaa !20
  %handler.sroa.0.0.extract.trunc = trunc i64 %retval.sroa.0.0.copyload.i336 to i32
  %inc.i342 = add nsw i32 %spec.store.select, 1
  store i32 %inc.i342, ptr %stack, align 4, !tbaa !10
  %idxprom.i343 = sext i32 %spec.store.select to i64
  %arrayidx.i344 = getelementptr inbounds i32, ptr %items_.i316, i64 %idxprom.i343
  store i32 %46, ptr %arrayidx.i344, align 4, !tbaa !4
  invoke void @__cxa_end_catch()
          to label %for.cond.backedge unwind label %lpad118

lpad118:                                          ; preds = %invoke.cont115
  %47 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup124

ehcleanup120:                                     ; preds = %lpad104, %lpad102
  %.pn163 = phi { ptr, i32 } [ %43, %lpad102 ], [ %45, %lpad104 ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup124 unwind label %terminate.lpad

cleanup123:                                       ; preds = %sw.bb91
  %48 = sext i32 %38 to i64
  %49 = getelementptr i32, ptr %items_.i316, i64 %48
  %arrayidx.i327 = getelementptr i8, ptr %49, i64 -4
  %50 = load i32, ptr %arrayidx.i327, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #8
  %vtable.i349 = load ptr, ptr %host, align 8, !tbaa !8
  %vfn.i350 = getelementptr inbounds nuw i8, ptr %vtable.i349, i64 32
  %51 = load ptr, ptr %vfn.i350, align 8
  tail call void %51(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %dec) #8
  ret i32 %50

ehcleanup124:                                     ; preds = %catch.dispatch, %lpad118, %ehcleanup120
  %lpad.val135.merged = phi { ptr, i32 } [ %47, %lpad118 ], [ %.pn163, %ehcleanup120 ], [ %.pn161, %catch.dispatch ]
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #8
  %vtable.i352 = load ptr, ptr %host, align 8, !tbaa !8
  %vfn.i353 = getelementptr inbounds nuw i8, ptr %vtable.i352, i64 32
  %52 = load ptr, ptr %vfn.i353, align 8
  tail call void %52(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %dec) #8
  resume { ptr, i32 } %lpad.val135.merged

terminate.lpad:                                   ; preds = %ehcleanup120
  %53 = landingpad { ptr, i32 }
          catch ptr null
  %54 = extractvalue { ptr, i32 } %53, 0
  tail call void @__clang_call_terminate(ptr %54) #10
  unreachable

unreachable:                                      ; preds = %if.then101
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: cold mustprogress noinline noreturn uwtable
define internal fastcc void @_ZL4trapi(i32 noundef %code) unnamed_addr #2 {
entry:
  %exception = tail call ptr @__cxa_allocate_exception(i64 4) #8
  store i32 %code, ptr %exception, align 16, !tbaa !20
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI4Trap, ptr null) #9
  unreachable
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #4 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #5

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #7

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { cold mustprogress noinline noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree nosync nounwind memory(none) }
attributes #4 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { cold nofree noreturn }
attributes #6 = { cold noreturn }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"vtable pointer", !7, i64 0}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTSN12_GLOBAL__N_15StackIiLi64EEE", !5, i64 0, !6, i64 4}
!12 = !{!13, !5, i64 0}
!13 = !{!"_ZTSN12_GLOBAL__N_15StackINS_7HandlerELi8EEE", !5, i64 0, !6, i64 4}
!14 = !{!15, !15, i64 0}
!15 = !{!"_ZTS6Opcode", !6, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"short", !6, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!21, !5, i64 0}
!21 = !{!"_ZTS4Trap", !5, i64 0}
