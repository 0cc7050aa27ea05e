; description: An interpreter loop inside a try, resumed by its handler
; study: wineh
; source: bytecode-vm.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "bytecode-vm.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor10 = type { ptr, ptr, [11 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%"class.(anonymous namespace)::Stack" = type { i32, [64 x i32] }
%"class.(anonymous namespace)::Stack.0" = type { i32, [8 x %"struct.(anonymous namespace)::Handler"] }
%"struct.(anonymous namespace)::Handler" = type { i32, i32 }
%struct.Instruction = type { i8, i16 }
%struct.Trap = type { i32 }

$"??_R0?AUTrap@@@8" = comdat any

$"_CT??_R0?AUTrap@@@84" = comdat any

$"_CTA1?AUTrap@@" = comdat any

$"_TI1?AUTrap@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUTrap@@@8" = linkonce_odr global %rtti.TypeDescriptor10 { ptr @"??_7type_info@@6B@", ptr null, [11 x i8] c".?AUTrap@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUTrap@@@84" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTrap@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 4, i32 0 }, section ".xdata", comdat
@"_CTA1?AUTrap@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUTrap@@@84" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AUTrap@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AUTrap@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?interpret@@YAHPEBUInstruction@@HAEAUHost@@H@Z"(ptr noundef readonly captures(none) %code, i32 noundef %length, ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %fuel) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 {
entry:
  %stack = alloca %"class.(anonymous namespace)::Stack", align 4
  %handlers = alloca %"class.(anonymous namespace)::Stack.0", align 4
  %caught = alloca ptr, align 8
  %vtable.i = load ptr, ptr %host, align 8
  %vfn.i = getelementptr inbounds nuw i8, ptr %vtable.i, i64 24
  %0 = load ptr, ptr %vfn.i, align 8
  tail call void %0(ptr noundef nonnull align 8 dereferenceable(8) %host)
  call void @llvm.lifetime.start.p0(ptr nonnull %stack) #4
  store i32 0, ptr %stack, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %handlers) #4
  store i32 0, ptr %handlers, align 4
  %items_.i292 = getelementptr inbounds nuw i8, ptr %stack, i64 4
  %items_.i278 = getelementptr inbounds nuw i8, ptr %handlers, i64 4
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %entry
  %session.sroa.5.0 = phi i32 [ %fuel, %entry ], [ %dec, %for.cond.backedge ]
  %next.0 = phi i32 [ 0, %entry ], [ %next.0.be, %for.cond.backedge ]
  %dec = add nsw i32 %session.sroa.5.0, -1
  %cmp = icmp slt i32 %session.sroa.5.0, 1
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %for.cond
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 6) #5
          to label %invoke.cont unwind label %catch.dispatch

invoke.cont:                                      ; preds = %if.then
  unreachable

if.end:                                           ; preds = %for.cond
  %cmp4 = icmp sgt i32 %next.0, -1
  %cmp5.not = icmp slt i32 %next.0, %length
  %or.cond142 = and i1 %cmp4, %cmp5.not
  br i1 %or.cond142, label %if.end8, label %if.then6

if.then6:                                         ; preds = %if.end
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 2) #5
          to label %invoke.cont7 unwind label %catch.dispatch

invoke.cont7:                                     ; preds = %if.then6
  unreachable

if.end8:                                          ; preds = %if.end
  %inc = add nuw nsw i32 %next.0, 1
  %idxprom = zext nneg i32 %next.0 to i64
  %arrayidx = getelementptr inbounds nuw %struct.Instruction, ptr %code, i64 %idxprom
  %.sroa.0.0.copyload = load i8, ptr %arrayidx, align 2
  %.sroa.4129.0.arrayidx.sroa_idx = getelementptr inbounds nuw i8, ptr %arrayidx, i64 2
  %.sroa.4129.0.copyload = load i16, ptr %.sroa.4129.0.arrayidx.sroa_idx, align 2
  switch i8 %.sroa.0.0.copyload, label %sw.default [
    i8 0, label %sw.bb
    i8 1, label %sw.bb11
    i8 2, label %sw.bb17
    i8 3, label %sw.bb25
    i8 4, label %sw.bb31
    i8 5, label %sw.bb37
    i8 6, label %sw.bb51
    i8 7, label %sw.bb61
    i8 8, label %sw.bb64
    i8 9, label %sw.bb69
    i8 10, label %sw.bb79
    i8 11, label %sw.bb83
    i8 12, label %sw.bb86
    i8 13, label %sw.bb90
  ]

sw.bb:                                            ; preds = %if.end8
  %1 = load i32, ptr %stack, align 4
  %cmp.i = icmp eq i32 %1, 64
  br i1 %cmp.i, label %if.then.i, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit"

if.then.i:                                        ; preds = %sw.bb
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc unwind label %catch.dispatch

.noexc:                                           ; preds = %if.then.i
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit": ; preds = %sw.bb
  %conv9 = sext i16 %.sroa.4129.0.copyload to i32
  %inc.i = add nsw i32 %1, 1
  store i32 %inc.i, ptr %stack, align 4
  %idxprom.i = sext i32 %1 to i64
  %arrayidx.i = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i
  store i32 %conv9, ptr %arrayidx.i, align 4
  br label %for.cond.backedge

sw.bb11:                                          ; preds = %if.end8
  %conv13 = sext i16 %.sroa.4129.0.copyload to i32
  %vtable = load ptr, ptr %host, align 8
  %2 = load ptr, ptr %vtable, align 8
  %call15 = invoke noundef i32 %2(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv13)
          to label %invoke.cont14 unwind label %catch.dispatch

invoke.cont14:                                    ; preds = %sw.bb11
  %3 = load i32, ptr %stack, align 4
  %cmp.i143 = icmp eq i32 %3, 64
  br i1 %cmp.i143, label %if.then.i148, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit150"

if.then.i148:                                     ; preds = %invoke.cont14
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc149 unwind label %catch.dispatch

.noexc149:                                        ; preds = %if.then.i148
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit150": ; preds = %invoke.cont14
  %inc.i145 = add nsw i32 %3, 1
  store i32 %inc.i145, ptr %stack, align 4
  %idxprom.i146 = sext i32 %3 to i64
  %arrayidx.i147 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i146
  store i32 %call15, ptr %arrayidx.i147, align 4
  br label %for.cond.backedge

sw.bb17:                                          ; preds = %if.end8
  %4 = load i32, ptr %stack, align 4
  %cmp.i151 = icmp eq i32 %4, 0
  br i1 %cmp.i151, label %if.then.i155, label %invoke.cont18

if.then.i155:                                     ; preds = %sw.bb17
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc156 unwind label %catch.dispatch

.noexc156:                                        ; preds = %if.then.i155
  unreachable

invoke.cont18:                                    ; preds = %sw.bb17
  %dec.i = add nsw i32 %4, -1
  store i32 %dec.i, ptr %stack, align 4
  %idxprom.i153 = sext i32 %dec.i to i64
  %arrayidx.i154 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i153
  %5 = load i32, ptr %arrayidx.i154, align 4
  %conv21 = sext i16 %.sroa.4129.0.copyload to i32
  %vtable22 = load ptr, ptr %host, align 8
  %vfn23 = getelementptr inbounds nuw i8, ptr %vtable22, i64 8
  %6 = load ptr, ptr %vfn23, align 8
  invoke void %6(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv21, i32 noundef %5)
          to label %for.cond.backedge unwind label %catch.dispatch

sw.bb25:                                          ; preds = %if.end8
  %7 = load i32, ptr %stack, align 4
  %cmp.i157 = icmp eq i32 %7, 0
  br i1 %cmp.i157, label %if.then.i162, label %invoke.cont26

if.then.i162:                                     ; preds = %sw.bb25
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc163 unwind label %catch.dispatch

.noexc163:                                        ; preds = %if.then.i162
  unreachable

invoke.cont26:                                    ; preds = %sw.bb25
  %dec.i159 = add nsw i32 %7, -1
  store i32 %dec.i159, ptr %stack, align 4
  %cmp.i165 = icmp eq i32 %dec.i159, 0
  br i1 %cmp.i165, label %if.then.i170, label %invoke.cont28

if.then.i170:                                     ; preds = %invoke.cont26
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc171 unwind label %catch.dispatch

.noexc171:                                        ; preds = %if.then.i170
  unreachable

invoke.cont28:                                    ; preds = %invoke.cont26
  %idxprom.i160 = sext i32 %dec.i159 to i64
  %arrayidx.i161 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i160
  %8 = load i32, ptr %arrayidx.i161, align 4
  %dec.i167 = add nsw i32 %7, -2
  store i32 %dec.i167, ptr %stack, align 4
  %cmp.i173 = icmp eq i32 %dec.i167, 64
  br i1 %cmp.i173, label %if.then.i178, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit180"

if.then.i178:                                     ; preds = %invoke.cont28
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc179 unwind label %catch.dispatch

.noexc179:                                        ; preds = %if.then.i178
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit180": ; preds = %invoke.cont28
  %idxprom.i168 = sext i32 %dec.i167 to i64
  %arrayidx.i169 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i168
  %9 = load i32, ptr %arrayidx.i169, align 4
  %add = add i32 %9, %8
  store i32 %dec.i159, ptr %stack, align 4
  store i32 %add, ptr %arrayidx.i169, align 4
  br label %for.cond.backedge

sw.bb31:                                          ; preds = %if.end8
  %10 = load i32, ptr %stack, align 4
  %cmp.i181 = icmp eq i32 %10, 0
  br i1 %cmp.i181, label %if.then.i186, label %invoke.cont32

if.then.i186:                                     ; preds = %sw.bb31
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc187 unwind label %catch.dispatch

.noexc187:                                        ; preds = %if.then.i186
  unreachable

invoke.cont32:                                    ; preds = %sw.bb31
  %dec.i183 = add nsw i32 %10, -1
  store i32 %dec.i183, ptr %stack, align 4
  %cmp.i189 = icmp eq i32 %dec.i183, 0
  br i1 %cmp.i189, label %if.then.i194, label %invoke.cont34

if.then.i194:                                     ; preds = %invoke.cont32
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc195 unwind label %catch.dispatch

.noexc195:                                        ; preds = %if.then.i194
  unreachable

invoke.cont34:                                    ; preds = %invoke.cont32
  %idxprom.i184 = sext i32 %dec.i183 to i64
  %arrayidx.i185 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i184
  %11 = load i32, ptr %arrayidx.i185, align 4
  %dec.i191 = add nsw i32 %10, -2
  store i32 %dec.i191, ptr %stack, align 4
  %cmp.i197 = icmp eq i32 %dec.i191, 64
  br i1 %cmp.i197, label %if.then.i202, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit204"

if.then.i202:                                     ; preds = %invoke.cont34
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc203 unwind label %catch.dispatch

.noexc203:                                        ; preds = %if.then.i202
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit204": ; preds = %invoke.cont34
  %idxprom.i192 = sext i32 %dec.i191 to i64
  %arrayidx.i193 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i192
  %12 = load i32, ptr %arrayidx.i193, align 4
  %mul = mul i32 %12, %11
  store i32 %dec.i183, ptr %stack, align 4
  store i32 %mul, ptr %arrayidx.i193, align 4
  br label %for.cond.backedge

sw.bb37:                                          ; preds = %if.end8
  %13 = load i32, ptr %stack, align 4
  %cmp.i205 = icmp eq i32 %13, 0
  br i1 %cmp.i205, label %if.then.i210, label %invoke.cont38

if.then.i210:                                     ; preds = %sw.bb37
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc211 unwind label %catch.dispatch

.noexc211:                                        ; preds = %if.then.i210
  unreachable

invoke.cont38:                                    ; preds = %sw.bb37
  %dec.i207 = add nsw i32 %13, -1
  store i32 %dec.i207, ptr %stack, align 4
  %idxprom.i208 = sext i32 %dec.i207 to i64
  %arrayidx.i209 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i208
  %14 = load i32, ptr %arrayidx.i209, align 4
  %cmp.i213 = icmp eq i32 %dec.i207, 0
  br i1 %cmp.i213, label %if.then.i218, label %invoke.cont40

if.then.i218:                                     ; preds = %invoke.cont38
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc219 unwind label %catch.dispatch

.noexc219:                                        ; preds = %if.then.i218
  unreachable

invoke.cont40:                                    ; preds = %invoke.cont38
  %dec.i215 = add nsw i32 %13, -2
  store i32 %dec.i215, ptr %stack, align 4
  %idxprom.i216 = sext i32 %dec.i215 to i64
  %arrayidx.i217 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i216
  %15 = load i32, ptr %arrayidx.i217, align 4
  %cmp42 = icmp eq i32 %14, 0
  br i1 %cmp42, label %if.then46, label %lor.lhs.false43

lor.lhs.false43:                                  ; preds = %invoke.cont40
  %cmp44 = icmp eq i32 %14, -1
  %cmp45 = icmp eq i32 %15, -2147483648
  %or.cond = and i1 %cmp44, %cmp45
  br i1 %or.cond, label %if.then46, label %if.end48

if.then46:                                        ; preds = %lor.lhs.false43, %invoke.cont40
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 5) #5
          to label %invoke.cont47 unwind label %catch.dispatch

invoke.cont47:                                    ; preds = %if.then46
  unreachable

if.end48:                                         ; preds = %lor.lhs.false43
  %cmp.i221 = icmp eq i32 %dec.i215, 64
  br i1 %cmp.i221, label %if.then.i226, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit228"

if.then.i226:                                     ; preds = %if.end48
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc227 unwind label %catch.dispatch

.noexc227:                                        ; preds = %if.then.i226
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit228": ; preds = %if.end48
  %div = sdiv i32 %15, %14
  store i32 %dec.i207, ptr %stack, align 4
  store i32 %div, ptr %arrayidx.i217, align 4
  br label %for.cond.backedge

sw.bb51:                                          ; preds = %if.end8
  %16 = load i32, ptr %stack, align 4
  %cmp.i229 = icmp eq i32 %16, 0
  br i1 %cmp.i229, label %if.then.i234, label %invoke.cont52

if.then.i234:                                     ; preds = %sw.bb51
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc235 unwind label %catch.dispatch

.noexc235:                                        ; preds = %if.then.i234
  unreachable

invoke.cont52:                                    ; preds = %sw.bb51
  %dec.i231 = add nsw i32 %16, -1
  store i32 %dec.i231, ptr %stack, align 4
  %cmp.i237 = icmp eq i32 %dec.i231, 0
  br i1 %cmp.i237, label %if.then.i242, label %invoke.cont54

if.then.i242:                                     ; preds = %invoke.cont52
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc243 unwind label %catch.dispatch

.noexc243:                                        ; preds = %if.then.i242
  unreachable

invoke.cont54:                                    ; preds = %invoke.cont52
  %idxprom.i232 = sext i32 %dec.i231 to i64
  %arrayidx.i233 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i232
  %17 = load i32, ptr %arrayidx.i233, align 4
  %dec.i239 = add nsw i32 %16, -2
  store i32 %dec.i239, ptr %stack, align 4
  %cmp.i245 = icmp eq i32 %dec.i239, 64
  br i1 %cmp.i245, label %if.then.i250, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit252"

if.then.i250:                                     ; preds = %invoke.cont54
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc251 unwind label %catch.dispatch

.noexc251:                                        ; preds = %if.then.i250
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit252": ; preds = %invoke.cont54
  %idxprom.i240 = sext i32 %dec.i239 to i64
  %arrayidx.i241 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i240
  %18 = load i32, ptr %arrayidx.i241, align 4
  %cmp56 = icmp slt i32 %18, %17
  %conv57 = zext i1 %cmp56 to i32
  store i32 %dec.i231, ptr %stack, align 4
  store i32 %conv57, ptr %arrayidx.i241, align 4
  br label %for.cond.backedge

sw.bb61:                                          ; preds = %if.end8
  %conv63 = sext i16 %.sroa.4129.0.copyload to i32
  br label %for.cond.backedge

for.cond.backedge:                                ; preds = %sw.bb61, %invoke.cont65, %invoke.cont84, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit", %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit150", %invoke.cont18, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit180", %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit204", %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit276", %"?push@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAAXUHandler@?A0x711FE485@@@Z.exit", %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit228", %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit252", %invoke.cont111
  %next.0.be = phi i32 [ %conv63, %sw.bb61 ], [ %cond, %invoke.cont65 ], [ %inc, %invoke.cont84 ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit" ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit150" ], [ %inc, %invoke.cont18 ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit180" ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit204" ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit276" ], [ %inc, %"?push@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAAXUHandler@?A0x711FE485@@@Z.exit" ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit228" ], [ %inc, %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit252" ], [ %handler.sroa.0.0.extract.trunc, %invoke.cont111 ]
  br label %for.cond, !llvm.loop !7

sw.bb64:                                          ; preds = %if.end8
  %19 = load i32, ptr %stack, align 4
  %cmp.i253 = icmp eq i32 %19, 0
  br i1 %cmp.i253, label %if.then.i258, label %invoke.cont65

if.then.i258:                                     ; preds = %sw.bb64
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc259 unwind label %catch.dispatch

.noexc259:                                        ; preds = %if.then.i258
  unreachable

invoke.cont65:                                    ; preds = %sw.bb64
  %dec.i255 = add nsw i32 %19, -1
  store i32 %dec.i255, ptr %stack, align 4
  %idxprom.i256 = sext i32 %dec.i255 to i64
  %arrayidx.i257 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i256
  %20 = load i32, ptr %arrayidx.i257, align 4
  %tobool.not = icmp eq i32 %20, 0
  %conv68 = sext i16 %.sroa.4129.0.copyload to i32
  %cond = select i1 %tobool.not, i32 %conv68, i32 %inc
  br label %for.cond.backedge

sw.bb69:                                          ; preds = %if.end8
  %21 = load i32, ptr %stack, align 4
  %cmp.i261 = icmp eq i32 %21, 0
  br i1 %cmp.i261, label %if.then.i266, label %invoke.cont70

if.then.i266:                                     ; preds = %sw.bb69
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc267 unwind label %catch.dispatch

.noexc267:                                        ; preds = %if.then.i266
  unreachable

invoke.cont70:                                    ; preds = %sw.bb69
  %dec.i263 = add nsw i32 %21, -1
  store i32 %dec.i263, ptr %stack, align 4
  %idxprom.i264 = sext i32 %dec.i263 to i64
  %arrayidx.i265 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i264
  %22 = load i32, ptr %arrayidx.i265, align 4
  %conv73 = sext i16 %.sroa.4129.0.copyload to i32
  %vtable74 = load ptr, ptr %host, align 8
  %vfn75 = getelementptr inbounds nuw i8, ptr %vtable74, i64 16
  %23 = load ptr, ptr %vfn75, align 8
  %call77 = invoke noundef i32 %23(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %conv73, i32 noundef %22)
          to label %invoke.cont76 unwind label %catch.dispatch

invoke.cont76:                                    ; preds = %invoke.cont70
  %cmp.i269 = icmp eq i32 %dec.i263, 64
  br i1 %cmp.i269, label %if.then.i274, label %"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit276"

if.then.i274:                                     ; preds = %invoke.cont76
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc275 unwind label %catch.dispatch

.noexc275:                                        ; preds = %if.then.i274
  unreachable

"?push@?$Stack@H$0EA@@?A0x711FE485@@QEAAXH@Z.exit276": ; preds = %invoke.cont76
  store i32 %21, ptr %stack, align 4
  store i32 %call77, ptr %arrayidx.i265, align 4
  br label %for.cond.backedge

sw.bb79:                                          ; preds = %if.end8
  %24 = load i32, ptr %handlers, align 4
  %cmp.i277 = icmp eq i32 %24, 8
  br i1 %cmp.i277, label %if.then.i282, label %"?push@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAAXUHandler@?A0x711FE485@@@Z.exit"

if.then.i282:                                     ; preds = %sw.bb79
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5
          to label %.noexc283 unwind label %catch.dispatch

.noexc283:                                        ; preds = %if.then.i282
  unreachable

"?push@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAAXUHandler@?A0x711FE485@@@Z.exit": ; preds = %sw.bb79
  %25 = load i32, ptr %stack, align 4
  %agg.tmp.sroa.2.0.insert.ext = zext i32 %25 to i64
  %agg.tmp.sroa.2.0.insert.shift = shl nuw i64 %agg.tmp.sroa.2.0.insert.ext, 32
  %conv81 = sext i16 %.sroa.4129.0.copyload to i64
  %agg.tmp.sroa.0.0.insert.ext = and i64 %conv81, 4294967295
  %agg.tmp.sroa.0.0.insert.insert = or disjoint i64 %agg.tmp.sroa.2.0.insert.shift, %agg.tmp.sroa.0.0.insert.ext
  %inc.i279 = add nsw i32 %24, 1
  store i32 %inc.i279, ptr %handlers, align 4
  %idxprom.i280 = sext i32 %24 to i64
  %arrayidx.i281 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i278, i64 %idxprom.i280
  store i64 %agg.tmp.sroa.0.0.insert.insert, ptr %arrayidx.i281, align 4
  br label %for.cond.backedge

sw.bb83:                                          ; preds = %if.end8
  %26 = load i32, ptr %handlers, align 4, !noalias !9
  %cmp.i284 = icmp eq i32 %26, 0
  br i1 %cmp.i284, label %if.then.i289, label %invoke.cont84

if.then.i289:                                     ; preds = %sw.bb83
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc290 unwind label %catch.dispatch

.noexc290:                                        ; preds = %if.then.i289
  unreachable

invoke.cont84:                                    ; preds = %sw.bb83
  %dec.i286 = add nsw i32 %26, -1
  store i32 %dec.i286, ptr %handlers, align 4, !noalias !9
  br label %for.cond.backedge

sw.bb86:                                          ; preds = %if.end8
  %27 = load i32, ptr %stack, align 4
  %cmp.i291 = icmp eq i32 %27, 0
  br i1 %cmp.i291, label %if.then.i296, label %invoke.cont87

if.then.i296:                                     ; preds = %sw.bb86
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc297 unwind label %catch.dispatch

.noexc297:                                        ; preds = %if.then.i296
  unreachable

invoke.cont87:                                    ; preds = %sw.bb86
  %dec.i293 = add nsw i32 %27, -1
  store i32 %dec.i293, ptr %stack, align 4
  %idxprom.i294 = sext i32 %dec.i293 to i64
  %arrayidx.i295 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i294
  %28 = load i32, ptr %arrayidx.i295, align 4
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef %28) #5
          to label %invoke.cont89 unwind label %catch.dispatch

invoke.cont89:                                    ; preds = %invoke.cont87
  unreachable

sw.bb90:                                          ; preds = %if.end8
  %29 = load i32, ptr %stack, align 4
  %cmp.i299 = icmp eq i32 %29, 0
  br i1 %cmp.i299, label %if.then.i304, label %cleanup114

if.then.i304:                                     ; preds = %sw.bb90
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 4) #5
          to label %.noexc305 unwind label %catch.dispatch

.noexc305:                                        ; preds = %if.then.i304
  unreachable

sw.default:                                       ; preds = %if.end8
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 1) #5
          to label %invoke.cont93 unwind label %catch.dispatch

invoke.cont93:                                    ; preds = %sw.default
  unreachable

catch.dispatch:                                   ; preds = %if.then.i304, %if.then.i296, %if.then.i289, %if.then.i282, %if.then.i274, %if.then.i266, %if.then.i258, %if.then.i250, %if.then.i242, %if.then.i234, %if.then.i226, %if.then.i218, %if.then.i210, %if.then.i202, %if.then.i194, %if.then.i186, %if.then.i178, %if.then.i170, %if.then.i162, %if.then.i155, %if.then.i148, %if.then.i, %sw.bb11, %invoke.cont18, %invoke.cont70, %invoke.cont87, %sw.default, %if.then46, %if.then6, %if.then
  %30 = catchswitch within none [label %catch] unwind label %ehcleanup115

catch:                                            ; preds = %catch.dispatch
  %31 = catchpad within %30 [ptr @"??_R0?AUTrap@@@8", i32 8, ptr %caught]
  %32 = load i32, ptr %handlers, align 4
  %cmp96 = icmp eq i32 %32, 0
  %or.cond125 = or i1 %cmp, %cmp96
  br i1 %or.cond125, label %if.then100, label %invoke.cont102

if.then100:                                       ; preds = %catch
  invoke void @_CxxThrowException(ptr null, ptr null) #5 [ "funclet"(token %31) ]
          to label %unreachable unwind label %ehcleanup115

invoke.cont102:                                   ; preds = %catch
  %dec.i309 = add nsw i32 %32, -1
  store i32 %dec.i309, ptr %handlers, align 4, !noalias !12
  %idxprom.i310 = sext i32 %dec.i309 to i64
  %arrayidx.i311 = getelementptr inbounds %"struct.(anonymous namespace)::Handler", ptr %items_.i278, i64 %idxprom.i310
  %33 = load i64, ptr %arrayidx.i311, align 4, !noalias !12
  %handler.sroa.4.0.extract.shift = lshr i64 %33, 32
  %handler.sroa.4.0.extract.trunc = trunc nuw i64 %handler.sroa.4.0.extract.shift to i32
  %34 = load i32, ptr %stack, align 4
  %spec.store.select = call i32 @llvm.smin.i32(i32 %34, i32 %handler.sroa.4.0.extract.trunc)
  %cmp.i315 = icmp eq i32 %spec.store.select, 64
  br i1 %cmp.i315, label %if.then.i320, label %invoke.cont111

if.then.i320:                                     ; preds = %invoke.cont102
  invoke fastcc void @"?trap@@YAXH@Z"(i32 noundef 3) #5 [ "funclet"(token %31) ]
          to label %.noexc321 unwind label %ehcleanup115

.noexc321:                                        ; preds = %if.then.i320
  unreachable

invoke.cont111:                                   ; preds = %invoke.cont102
  %35 = load ptr, ptr %caught, align 8, !nonnull !15, !align !16
  %36 = load i32, ptr %35, align 4
  %handler.sroa.0.0.extract.trunc = trunc i64 %33 to i32
  %inc.i317 = add nsw i32 %spec.store.select, 1
  store i32 %inc.i317, ptr %stack, align 4
  %idxprom.i318 = sext i32 %spec.store.select to i64
  %arrayidx.i319 = getelementptr inbounds i32, ptr %items_.i292, i64 %idxprom.i318
  store i32 %36, ptr %arrayidx.i319, align 4
  catchret from %31 to label %for.cond.backedge

cleanup114:                                       ; preds = %sw.bb90
  %37 = sext i32 %29 to i64
  %38 = getelementptr i32, ptr %items_.i292, i64 %37
  %arrayidx.i303 = getelementptr i8, ptr %38, i64 -4
  %39 = load i32, ptr %arrayidx.i303, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #4
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #4
  %vtable.i324 = load ptr, ptr %host, align 8
  %vfn.i325 = getelementptr inbounds nuw i8, ptr %vtable.i324, i64 32
  %40 = load ptr, ptr %vfn.i325, align 8
  call void %40(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %dec) #4
  ret i32 %39

ehcleanup115:                                     ; preds = %if.then.i320, %if.then100, %catch.dispatch
  %41 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %handlers) #4
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #4
  %vtable.i327 = load ptr, ptr %host, align 8
  %vfn.i328 = getelementptr inbounds nuw i8, ptr %vtable.i327, i64 32
  %42 = load ptr, ptr %vfn.i328, align 8
  call void %42(ptr noundef nonnull align 8 dereferenceable(8) %host, i32 noundef %dec) #4 [ "funclet"(token %41) ]
  cleanupret from %41 unwind to caller

unreachable:                                      ; preds = %if.then100
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress noinline noreturn uwtable
define internal fastcc void @"?trap@@YAXH@Z"(i32 noundef %code) unnamed_addr #2 {
entry:
  %tmp = alloca %struct.Trap, align 4
  store i32 %code, ptr %tmp, align 4
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI1?AUTrap@@") #5
  unreachable
}

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress noinline noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "bytecode-vm.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"?pop@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAA?AUHandler@?A0x711FE485@@XZ: %agg.result"}
!11 = distinct !{!11, !"?pop@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAA?AUHandler@?A0x711FE485@@XZ"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"?pop@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAA?AUHandler@?A0x711FE485@@XZ: %agg.result"}
!14 = distinct !{!14, !"?pop@?$Stack@UHandler@?A0x711FE485@@$07@?A0x711FE485@@QEAA?AUHandler@?A0x711FE485@@XZ"}
!15 = !{}
!16 = !{i64 4}
