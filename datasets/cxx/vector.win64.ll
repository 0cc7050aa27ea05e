; description: A growable array with the strong guarantee: catch-all, undo, rethrow
; study: wineh
; source: vector.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "vector.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor17 = type { ptr, ptr, [18 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%struct.LengthError = type { i64 }
%struct.Contact = type { %struct.Name, %struct.Name, i32 }
%struct.Name = type { ptr }

$"??0?$Vector@UContact@@@@QEAA@AEBV0@@Z" = comdat any

$"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z" = comdat any

$"??1?$Vector@UContact@@@@QEAA@XZ" = comdat any

$"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z" = comdat any

$"??4?$Vector@UContact@@@@QEAAAEAV0@AEBV0@@Z" = comdat any

$"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z" = comdat any

$"?push_back@?$Vector@UContact@@@@QEAAXAEBUContact@@@Z" = comdat any

$"?resize@?$Vector@UContact@@@@QEAAX_K@Z" = comdat any

$"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z" = comdat any

$"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z" = comdat any

$"??_R0?AULengthError@@@8" = comdat any

$"_CT??_R0?AULengthError@@@88" = comdat any

$"_CTA1?AULengthError@@" = comdat any

$"_TI1?AULengthError@@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AULengthError@@@8" = linkonce_odr global %rtti.TypeDescriptor17 { ptr @"??_7type_info@@6B@", ptr null, [18 x i8] c".?AULengthError@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AULengthError@@@88" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AULengthError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 8, i32 0 }, section ".xdata", comdat
@"_CTA1?AULengthError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AULengthError@@@88" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AULengthError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AULengthError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef ptr @"??0?$Vector@UContact@@@@QEAA@AEBV0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(24) %other) unnamed_addr #0 comdat align 2 !dbg !8 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i64 8, !dbg !15
  %0 = load i64, ptr %size_, align 8, !dbg !15
  %call = tail call noundef ptr @"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %other, i64 noundef %0), !dbg !15
  store ptr %call, ptr %this, align 8, !dbg !15
  %size_2 = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !15
  %1 = load i64, ptr %size_, align 8, !dbg !15
  store i64 %1, ptr %size_2, align 8, !dbg !15
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !15
  store i64 %1, ptr %capacity_, align 8, !dbg !15
  ret ptr %this, !dbg !15
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef ptr @"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %capacity) local_unnamed_addr #0 comdat align 2 personality ptr @__CxxFrameHandler3 !dbg !16 {
entry:
  %tmp.i = alloca %struct.LengthError, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %tmp.i), !dbg !24
  %cmp.i = icmp ugt i64 %capacity, 384307168202282325, !dbg !24
  br i1 %cmp.i, label %if.then.i, label %"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z.exit", !dbg !24

if.then.i:                                        ; preds = %entry
  store i64 %capacity, ptr %tmp.i, align 8, !dbg !24
  call void @_CxxThrowException(ptr nonnull %tmp.i, ptr nonnull @"_TI1?AULengthError@@") #8, !dbg !24
  unreachable, !dbg !24

"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z.exit": ; preds = %entry
  %mul.i = mul nuw nsw i64 %capacity, 24, !dbg !29
  %call.i = tail call noalias noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef %mul.i) #9, !dbg !29
  call void @llvm.lifetime.end.p0(ptr nonnull %tmp.i), !dbg !29
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z.exit"
  %built.0 = phi i64 [ 0, %"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z.exit" ], [ %inc, %for.inc ], !dbg !31
  %0 = load i64, ptr %size_, align 8, !dbg !30
  %cmp = icmp ult i64 %built.0, %0, !dbg !30
  br i1 %cmp, label %for.body, label %try.cont, !dbg !30

for.body:                                         ; preds = %for.cond
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %call.i, i64 %built.0, !dbg !30
  %1 = load ptr, ptr %this, align 8, !dbg !30
  %arrayidx = getelementptr inbounds nuw %struct.Contact, ptr %1, i64 %built.0, !dbg !30
  %call.i1011 = invoke noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr, ptr noundef nonnull align 8 dereferenceable(24) %arrayidx)
          to label %call.i10.noexc unwind label %catch.dispatch, !dbg !32

call.i10.noexc:                                   ; preds = %for.body
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8, !dbg !32
  %family3.i = getelementptr inbounds nuw i8, ptr %arrayidx, i64 8, !dbg !32
  %call4.i = invoke noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %family.i, ptr noundef nonnull align 8 dereferenceable(8) %family3.i)
          to label %for.inc unwind label %ehcleanup.i, !dbg !32

ehcleanup.i:                                      ; preds = %call.i10.noexc
  %2 = cleanuppad within none [], !dbg !32
  call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr) #10 [ "funclet"(token %2) ], !dbg !32
  cleanupret from %2 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %for.body, %ehcleanup.i
  %3 = catchswitch within none [label %catch] unwind to caller, !dbg !40

catch:                                            ; preds = %catch.dispatch
  %4 = catchpad within %3 [ptr null, i32 64, ptr null], !dbg !40
  call void @"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z"(ptr noundef nonnull %call.i, i64 noundef %built.0) #10 [ "funclet"(token %4) ], !dbg !41
  call void @_CxxThrowException(ptr null, ptr null) #8 [ "funclet"(token %4) ], !dbg !42
  unreachable, !dbg !42

for.inc:                                          ; preds = %call.i10.noexc
  %age.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16, !dbg !32
  %age5.i = getelementptr inbounds nuw i8, ptr %arrayidx, i64 16, !dbg !32
  %5 = load i32, ptr %age5.i, align 8, !dbg !32
  store i32 %5, ptr %age.i, align 8, !dbg !32
  %inc = add nuw i64 %built.0, 1, !dbg !30
  br label %for.cond, !dbg !30, !llvm.loop !43

try.cont:                                         ; preds = %for.cond
  ret ptr %call.i, !dbg !45
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @"??1?$Vector@UContact@@@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %this) unnamed_addr #1 comdat align 2 !dbg !46 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !49
  %0 = load i64, ptr %size_, align 8, !dbg !49
  %1 = load ptr, ptr %this, align 8, !dbg !49
  %cmp.not2.i.i = icmp eq i64 %0, 0, !dbg !50
  br i1 %cmp.not2.i.i, label %"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit", label %while.body.i.preheader.i, !dbg !50

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i64 %0, 24, !dbg !59
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %1, i64 %add.ptr.idx.i, !dbg !59
  br label %while.body.i.i, !dbg !50

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -24, !dbg !50
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -16, !dbg !60
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i) #10, !dbg !60
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i.i) #10, !dbg !60
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %1, !dbg !50
  br i1 %cmp.not.i.i, label %"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit", label %while.body.i.i, !dbg !50, !llvm.loop !65

"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit": ; preds = %while.body.i.i, %entry
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %1) #10, !dbg !66
  ret void, !dbg !49
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z"(ptr noundef %items, i64 noundef %count) local_unnamed_addr #1 comdat align 2 !dbg !55 {
entry:
  %cmp.not2.i = icmp eq i64 %count, 0, !dbg !67
  br i1 %cmp.not2.i, label %"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit", label %while.body.i.preheader, !dbg !67

while.body.i.preheader:                           ; preds = %entry
  %add.ptr.idx = mul nuw nsw i64 %count, 24, !dbg !69
  %add.ptr = getelementptr inbounds nuw i8, ptr %items, i64 %add.ptr.idx, !dbg !69
  br label %while.body.i, !dbg !67

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -24, !dbg !67
  %family.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -16, !dbg !70
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i) #10, !dbg !70
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i) #10, !dbg !70
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %items, !dbg !67
  br i1 %cmp.not.i, label %"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit", label %while.body.i, !dbg !67, !llvm.loop !72

"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit": ; preds = %while.body.i, %entry
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %items) #10, !dbg !73
  ret void, !dbg !74
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @"??4?$Vector@UContact@@@@QEAAAEAV0@AEBV0@@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(24) %other) local_unnamed_addr #0 comdat align 2 !dbg !75 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i64 8, !dbg !79
  %0 = load i64, ptr %size_, align 8, !dbg !79
  %call = tail call noundef ptr @"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %other, i64 noundef %0), !dbg !79
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !80
  %1 = load i64, ptr %size_.i, align 8, !dbg !80
  %2 = load ptr, ptr %this, align 8, !dbg !80
  %cmp.not2.i.i.i = icmp eq i64 %1, 0, !dbg !85
  br i1 %cmp.not2.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.preheader.i.i, !dbg !85

while.body.i.preheader.i.i:                       ; preds = %entry
  %add.ptr.idx.i.i = mul nuw nsw i64 %1, 24, !dbg !88
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %2, i64 %add.ptr.idx.i.i, !dbg !88
  br label %while.body.i.i.i, !dbg !85

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24, !dbg !85
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16, !dbg !89
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10, !dbg !89
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i.i.i) #10, !dbg !89
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %2, !dbg !85
  br i1 %cmp.not.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.i.i, !dbg !85, !llvm.loop !91

"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit": ; preds = %while.body.i.i.i, %entry
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %2) #10, !dbg !92
  store ptr %call, ptr %this, align 8, !dbg !93
  %capacity_.i = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !94
  store i64 %0, ptr %capacity_.i, align 8, !dbg !94
  %3 = load i64, ptr %size_, align 8, !dbg !95
  store i64 %3, ptr %size_.i, align 8, !dbg !95
  ret ptr %this, !dbg !96
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef %items, i64 noundef %capacity) local_unnamed_addr #1 comdat align 2 !dbg !81 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !97
  %0 = load i64, ptr %size_, align 8, !dbg !97
  %1 = load ptr, ptr %this, align 8, !dbg !97
  %cmp.not2.i.i = icmp eq i64 %0, 0, !dbg !98
  br i1 %cmp.not2.i.i, label %"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit", label %while.body.i.preheader.i, !dbg !98

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i64 %0, 24, !dbg !101
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %1, i64 %add.ptr.idx.i, !dbg !101
  br label %while.body.i.i, !dbg !98

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -24, !dbg !98
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -16, !dbg !102
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i) #10, !dbg !102
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i.i) #10, !dbg !102
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %1, !dbg !98
  br i1 %cmp.not.i.i, label %"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit", label %while.body.i.i, !dbg !98, !llvm.loop !104

"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z.exit": ; preds = %while.body.i.i, %entry
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %1) #10, !dbg !105
  store ptr %items, ptr %this, align 8, !dbg !106
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !107
  store i64 %capacity, ptr %capacity_, align 8, !dbg !107
  ret void, !dbg !108
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local void @"?push_back@?$Vector@UContact@@@@QEAAXAEBUContact@@@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(24) %item) local_unnamed_addr #0 comdat align 2 personality ptr @__CxxFrameHandler3 !dbg !109 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !112
  %0 = load i64, ptr %size_, align 8, !dbg !112
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !112
  %1 = load i64, ptr %capacity_, align 8, !dbg !112
  %cmp = icmp ult i64 %0, %1, !dbg !112
  br i1 %cmp, label %if.then, label %if.else, !dbg !112

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr %this, align 8, !dbg !113
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %2, i64 %0, !dbg !113
  %call.i = tail call noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr, ptr noundef nonnull align 8 dereferenceable(24) %item), !dbg !114
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8, !dbg !114
  %family3.i = getelementptr inbounds nuw i8, ptr %item, i64 8, !dbg !114
  %call4.i = invoke noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %family.i, ptr noundef nonnull align 8 dereferenceable(8) %family3.i)
          to label %"??0Contact@@QEAA@AEBU0@@Z.exit" unwind label %ehcleanup.i, !dbg !114

ehcleanup.i:                                      ; preds = %if.then
  %3 = cleanuppad within none [], !dbg !114
  call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr) #10 [ "funclet"(token %3) ], !dbg !114
  cleanupret from %3 unwind to caller, !dbg !114

"??0Contact@@QEAA@AEBU0@@Z.exit":                 ; preds = %if.then
  %age.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16, !dbg !114
  %age5.i = getelementptr inbounds nuw i8, ptr %item, i64 16, !dbg !114
  %4 = load i32, ptr %age5.i, align 8, !dbg !114
  store i32 %4, ptr %age.i, align 8, !dbg !114
  br label %if.end, !dbg !116

if.else:                                          ; preds = %entry
  %tobool.not = icmp eq i64 %1, 0, !dbg !117
  %mul = shl i64 %1, 1
  %spec.select = select i1 %tobool.not, i64 4, i64 %mul, !dbg !117
  %call5 = tail call noundef ptr @"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %spec.select), !dbg !118
  %5 = load i64, ptr %size_, align 8, !dbg !119
  %add.ptr7 = getelementptr inbounds nuw %struct.Contact, ptr %call5, i64 %5, !dbg !119
  %call.i1724 = invoke noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr7, ptr noundef nonnull align 8 dereferenceable(24) %item)
          to label %call.i17.noexc unwind label %catch.dispatch, !dbg !120

call.i17.noexc:                                   ; preds = %if.else
  %family.i18 = getelementptr inbounds nuw i8, ptr %add.ptr7, i64 8, !dbg !120
  %family3.i19 = getelementptr inbounds nuw i8, ptr %item, i64 8, !dbg !120
  %call4.i20 = invoke noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %family.i18, ptr noundef nonnull align 8 dereferenceable(8) %family3.i19)
          to label %try.cont unwind label %ehcleanup.i21, !dbg !120

ehcleanup.i21:                                    ; preds = %call.i17.noexc
  %6 = cleanuppad within none [], !dbg !120
  call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr7) #10 [ "funclet"(token %6) ], !dbg !120
  cleanupret from %6 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.else, %ehcleanup.i21
  %7 = catchswitch within none [label %catch] unwind to caller, !dbg !122

catch:                                            ; preds = %catch.dispatch
  %8 = catchpad within %7 [ptr null, i32 64, ptr null], !dbg !122
  %9 = load i64, ptr %size_, align 8, !dbg !123
  call void @"?discard@?$Vector@UContact@@@@CAXPEAUContact@@_K@Z"(ptr noundef nonnull %call5, i64 noundef %9) #10 [ "funclet"(token %8) ], !dbg !123
  call void @_CxxThrowException(ptr null, ptr null) #8 [ "funclet"(token %8) ], !dbg !124
  unreachable, !dbg !124

try.cont:                                         ; preds = %call.i17.noexc
  %age.i22 = getelementptr inbounds nuw i8, ptr %add.ptr7, i64 16, !dbg !120
  %age5.i23 = getelementptr inbounds nuw i8, ptr %item, i64 16, !dbg !120
  %10 = load i32, ptr %age5.i23, align 8, !dbg !120
  store i32 %10, ptr %age.i22, align 8, !dbg !120
  %11 = load i64, ptr %size_, align 8, !dbg !125
  %12 = load ptr, ptr %this, align 8, !dbg !125
  %cmp.not2.i.i.i = icmp eq i64 %11, 0, !dbg !127
  br i1 %cmp.not2.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.preheader.i.i, !dbg !127

while.body.i.preheader.i.i:                       ; preds = %try.cont
  %add.ptr.idx.i.i = mul nuw nsw i64 %11, 24, !dbg !130
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %12, i64 %add.ptr.idx.i.i, !dbg !130
  br label %while.body.i.i.i, !dbg !127

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24, !dbg !127
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16, !dbg !131
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10, !dbg !131
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i.i.i) #10, !dbg !131
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %12, !dbg !127
  br i1 %cmp.not.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.i.i, !dbg !127, !llvm.loop !133

"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit": ; preds = %while.body.i.i.i, %try.cont
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %12) #10, !dbg !134
  store ptr %call5, ptr %this, align 8, !dbg !135
  store i64 %spec.select, ptr %capacity_, align 8, !dbg !136
  br label %if.end, !dbg !137

if.end:                                           ; preds = %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", %"??0Contact@@QEAA@AEBU0@@Z.exit"
  %13 = load i64, ptr %size_, align 8, !dbg !138
  %inc = add i64 %13, 1, !dbg !138
  store i64 %inc, ptr %size_, align 8, !dbg !138
  ret void, !dbg !139
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress uwtable
define weak_odr dso_local void @"?resize@?$Vector@UContact@@@@QEAAX_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %size) local_unnamed_addr #0 comdat align 2 personality ptr @__CxxFrameHandler3 !dbg !140 {
entry:
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !143
  %0 = load i64, ptr %capacity_, align 8, !dbg !143
  %cmp = icmp ugt i64 %size, %0, !dbg !143
  br i1 %cmp, label %if.then, label %if.end, !dbg !143

if.then:                                          ; preds = %entry
  %call = tail call noundef ptr @"?clone@?$Vector@UContact@@@@AEBAPEAUContact@@_K@Z"(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %size), !dbg !143
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !144
  %1 = load i64, ptr %size_.i, align 8, !dbg !144
  %2 = load ptr, ptr %this, align 8, !dbg !144
  %cmp.not2.i.i.i = icmp eq i64 %1, 0, !dbg !146
  br i1 %cmp.not2.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.preheader.i.i, !dbg !146

while.body.i.preheader.i.i:                       ; preds = %if.then
  %add.ptr.idx.i.i = mul nuw nsw i64 %1, 24, !dbg !149
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %2, i64 %add.ptr.idx.i.i, !dbg !149
  br label %while.body.i.i.i, !dbg !146

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24, !dbg !146
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16, !dbg !150
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10, !dbg !150
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i.i.i) #10, !dbg !150
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %2, !dbg !146
  br i1 %cmp.not.i.i.i, label %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", label %while.body.i.i.i, !dbg !146, !llvm.loop !152

"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit": ; preds = %while.body.i.i.i, %if.then
  tail call void @"??3@YAXPEAX@Z"(ptr noundef %2) #10, !dbg !153
  store ptr %call, ptr %this, align 8, !dbg !154
  store i64 %size, ptr %capacity_, align 8, !dbg !155
  br label %if.end, !dbg !143

if.end:                                           ; preds = %"?adopt@?$Vector@UContact@@@@AEAAXPEAUContact@@_K@Z.exit", %entry
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8, !dbg !156
  %3 = load i64, ptr %size_, align 8, !dbg !156
  br label %for.cond, !dbg !157

for.cond:                                         ; preds = %for.inc, %if.end
  %built.0 = phi i64 [ %3, %if.end ], [ %inc, %for.inc ], !dbg !158
  %cmp2 = icmp ult i64 %built.0, %size, !dbg !157
  %4 = load ptr, ptr %this, align 8, !dbg !158
  br i1 %cmp2, label %for.body, label %try.cont, !dbg !157

for.body:                                         ; preds = %for.cond
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %4, i64 %built.0, !dbg !157
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr, i8 0, i64 24, i1 false), !dbg !157
  %call.i23 = invoke noundef ptr @"??0Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr)
          to label %call.i.noexc unwind label %catch.dispatch, !dbg !159

call.i.noexc:                                     ; preds = %for.body
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8, !dbg !159
  %call2.i = invoke noundef ptr @"??0Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i)
          to label %for.inc unwind label %ehcleanup.i, !dbg !159

ehcleanup.i:                                      ; preds = %call.i.noexc
  %5 = cleanuppad within none [], !dbg !159
  call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr) #10 [ "funclet"(token %5) ], !dbg !159
  cleanupret from %5 unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %for.body, %ehcleanup.i
  %6 = catchswitch within none [label %catch] unwind to caller, !dbg !162

catch:                                            ; preds = %catch.dispatch
  %7 = catchpad within %6 [ptr null, i32 64, ptr null], !dbg !162
  %8 = load ptr, ptr %this, align 8, !dbg !163
  %add.ptr5 = getelementptr inbounds nuw %struct.Contact, ptr %8, i64 %built.0, !dbg !163
  %9 = load i64, ptr %size_, align 8, !dbg !163
  %add.ptr8 = getelementptr inbounds nuw %struct.Contact, ptr %8, i64 %9, !dbg !163
  call void @"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z"(ptr noundef %add.ptr8, ptr noundef %add.ptr5) #10 [ "funclet"(token %7) ], !dbg !163
  call void @_CxxThrowException(ptr null, ptr null) #8 [ "funclet"(token %7) ], !dbg !164
  unreachable, !dbg !164

for.inc:                                          ; preds = %call.i.noexc
  %inc = add nuw i64 %built.0, 1, !dbg !157
  br label %for.cond, !dbg !157, !llvm.loop !165

try.cont:                                         ; preds = %for.cond
  %add.ptr12 = getelementptr inbounds nuw %struct.Contact, ptr %4, i64 %size, !dbg !166
  %cmp.not2.i = icmp samesign eq i64 %built.0, %size, !dbg !167
  br i1 %cmp.not2.i, label %"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit", label %while.body.i.preheader, !dbg !167

while.body.i.preheader:                           ; preds = %try.cont
  %add.ptr10 = getelementptr inbounds nuw %struct.Contact, ptr %4, i64 %built.0, !dbg !166
  br label %while.body.i, !dbg !167

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr10, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -24, !dbg !167
  %family.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -16, !dbg !169
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i) #10, !dbg !169
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr.i) #10, !dbg !169
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %add.ptr12, !dbg !167
  br i1 %cmp.not.i, label %"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit", label %while.body.i, !dbg !167, !llvm.loop !171

"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z.exit": ; preds = %while.body.i, %try.cont
  store i64 %size, ptr %size_, align 8, !dbg !172
  ret void, !dbg !173
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @"?destroy@?$Vector@UContact@@@@CAXPEAUContact@@0@Z"(ptr noundef %first, ptr noundef %last) local_unnamed_addr #1 comdat align 2 !dbg !51 {
entry:
  %cmp.not2 = icmp eq ptr %last, %first, !dbg !174
  br i1 %cmp.not2, label %while.end, label %while.body, !dbg !174

while.body:                                       ; preds = %entry, %while.body
  %last.addr.03 = phi ptr [ %incdec.ptr, %while.body ], [ %last, %entry ]
  %incdec.ptr = getelementptr inbounds i8, ptr %last.addr.03, i64 -24, !dbg !174
  %family.i = getelementptr inbounds i8, ptr %last.addr.03, i64 -16, !dbg !175
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %family.i) #10, !dbg !175
  tail call void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(24) %incdec.ptr) #10, !dbg !175
  %cmp.not = icmp eq ptr %incdec.ptr, %first, !dbg !174
  br i1 %cmp.not, label %while.end, label %while.body, !dbg !174, !llvm.loop !177

while.end:                                        ; preds = %while.body, %entry
  ret void, !dbg !178
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef ptr @"?allocate@?$Vector@UContact@@@@CAPEAUContact@@_K@Z"(i64 noundef %count) local_unnamed_addr #0 comdat align 2 !dbg !25 {
entry:
  %tmp = alloca %struct.LengthError, align 8
  %cmp = icmp ugt i64 %count, 384307168202282325, !dbg !179
  br i1 %cmp, label %if.then, label %if.end, !dbg !179

if.then:                                          ; preds = %entry
  store i64 %count, ptr %tmp, align 8, !dbg !179
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI1?AULengthError@@") #8, !dbg !179
  unreachable, !dbg !179

if.end:                                           ; preds = %entry
  %mul = mul nuw nsw i64 %count, 24, !dbg !180
  %call = tail call noalias noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef %mul) #9, !dbg !180
  ret ptr %call, !dbg !180
}

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef) local_unnamed_addr #3

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX@Z"(ptr noundef) local_unnamed_addr #4

declare dso_local noundef ptr @"??0Name@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #5

; Function Attrs: nounwind
declare dso_local void @"??1Name@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #6

declare dso_local noundef ptr @"??0Name@@QEAA@XZ"(ptr noundef nonnull returned align 8 dereferenceable(8)) unnamed_addr #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { noreturn }
attributes #9 = { allocsize(0) }
attributes #10 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "vector.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "9acb04b43091ce126873d2fa9209f44d")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "Vector", scope: !9, file: !1, line: 51, type: !10, scopeLine: 52, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DICompositeType(tag: DW_TAG_class_type, name: "Vector<Contact>", file: !1, line: 102, size: 192, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!13 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!15 = !DILocation(line: 52, scope: !8)
!16 = distinct !DISubprogram(name: "clone", scope: !9, file: !1, line: 29, type: !17, scopeLine: 29, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!17 = !DISubroutineType(types: !18)
!18 = !{!19, !21, !22}
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_structure_type, name: "Contact", file: !1, line: 97, size: 192, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!22 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !1, line: 3, baseType: !23)
!23 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!24 = !DILocation(line: 19, scope: !25, inlinedAt: !28)
!25 = distinct !DISubprogram(name: "allocate", scope: !9, file: !1, line: 18, type: !26, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!26 = !DISubroutineType(types: !27)
!27 = !{!19, !22}
!28 = distinct !DILocation(line: 30, scope: !16)
!29 = !DILocation(line: 20, scope: !25, inlinedAt: !28)
!30 = !DILocation(line: 33, scope: !16)
!31 = !DILocation(line: 0, scope: !16)
!32 = !DILocation(line: 97, scope: !33, inlinedAt: !39)
!33 = distinct !DISubprogram(name: "Contact", scope: !20, file: !1, line: 97, type: !34, scopeLine: 97, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!34 = !DISubroutineType(types: !35)
!35 = !{null, !36, !37}
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!37 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !38, size: 64)
!38 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!39 = distinct !DILocation(line: 33, scope: !16)
!40 = !DILocation(line: 34, scope: !16)
!41 = !DILocation(line: 35, scope: !16)
!42 = !DILocation(line: 36, scope: !16)
!43 = distinct !{!43, !30, !30, !44}
!44 = !{!"llvm.loop.mustprogress"}
!45 = !DILocation(line: 38, scope: !16)
!46 = distinct !DISubprogram(name: "~Vector", scope: !9, file: !1, line: 12, type: !47, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!47 = !DISubroutineType(types: !48)
!48 = !{null, !12}
!49 = !DILocation(line: 12, scope: !46)
!50 = !DILocation(line: 23, scope: !51, inlinedAt: !54)
!51 = distinct !DISubprogram(name: "destroy", scope: !9, file: !1, line: 22, type: !52, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!52 = !DISubroutineType(types: !53)
!53 = !{null, !19, !19}
!54 = distinct !DILocation(line: 26, scope: !55, inlinedAt: !58)
!55 = distinct !DISubprogram(name: "discard", scope: !9, file: !1, line: 25, type: !56, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!56 = !DISubroutineType(types: !57)
!57 = !{null, !19, !22}
!58 = distinct !DILocation(line: 12, scope: !46)
!59 = !DILocation(line: 26, scope: !55, inlinedAt: !58)
!60 = !DILocation(line: 97, scope: !61, inlinedAt: !64)
!61 = distinct !DISubprogram(name: "~Contact", scope: !20, file: !1, line: 97, type: !62, scopeLine: 97, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !36}
!64 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !54)
!65 = distinct !{!65, !50, !50, !44}
!66 = !DILocation(line: 27, scope: !55, inlinedAt: !58)
!67 = !DILocation(line: 23, scope: !51, inlinedAt: !68)
!68 = distinct !DILocation(line: 26, scope: !55)
!69 = !DILocation(line: 26, scope: !55)
!70 = !DILocation(line: 97, scope: !61, inlinedAt: !71)
!71 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !68)
!72 = distinct !{!72, !67, !67, !44}
!73 = !DILocation(line: 27, scope: !55)
!74 = !DILocation(line: 28, scope: !55)
!75 = distinct !DISubprogram(name: "operator=", scope: !9, file: !1, line: 54, type: !76, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!76 = !DISubroutineType(types: !77)
!77 = !{!78, !12, !13}
!78 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !9, size: 64)
!79 = !DILocation(line: 55, scope: !75)
!80 = !DILocation(line: 41, scope: !81, inlinedAt: !84)
!81 = distinct !DISubprogram(name: "adopt", scope: !9, file: !1, line: 40, type: !82, scopeLine: 40, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!82 = !DISubroutineType(types: !83)
!83 = !{null, !12, !19, !22}
!84 = distinct !DILocation(line: 55, scope: !75)
!85 = !DILocation(line: 23, scope: !51, inlinedAt: !86)
!86 = distinct !DILocation(line: 26, scope: !55, inlinedAt: !87)
!87 = distinct !DILocation(line: 41, scope: !81, inlinedAt: !84)
!88 = !DILocation(line: 26, scope: !55, inlinedAt: !87)
!89 = !DILocation(line: 97, scope: !61, inlinedAt: !90)
!90 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !86)
!91 = distinct !{!91, !85, !85, !44}
!92 = !DILocation(line: 27, scope: !55, inlinedAt: !87)
!93 = !DILocation(line: 42, scope: !81, inlinedAt: !84)
!94 = !DILocation(line: 43, scope: !81, inlinedAt: !84)
!95 = !DILocation(line: 56, scope: !75)
!96 = !DILocation(line: 57, scope: !75)
!97 = !DILocation(line: 41, scope: !81)
!98 = !DILocation(line: 23, scope: !51, inlinedAt: !99)
!99 = distinct !DILocation(line: 26, scope: !55, inlinedAt: !100)
!100 = distinct !DILocation(line: 41, scope: !81)
!101 = !DILocation(line: 26, scope: !55, inlinedAt: !100)
!102 = !DILocation(line: 97, scope: !61, inlinedAt: !103)
!103 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !99)
!104 = distinct !{!104, !98, !98, !44}
!105 = !DILocation(line: 27, scope: !55, inlinedAt: !100)
!106 = !DILocation(line: 42, scope: !81)
!107 = !DILocation(line: 43, scope: !81)
!108 = !DILocation(line: 44, scope: !81)
!109 = distinct !DISubprogram(name: "push_back", scope: !9, file: !1, line: 60, type: !110, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!110 = !DISubroutineType(types: !111)
!111 = !{null, !12, !37}
!112 = !DILocation(line: 61, scope: !109)
!113 = !DILocation(line: 62, scope: !109)
!114 = !DILocation(line: 97, scope: !33, inlinedAt: !115)
!115 = distinct !DILocation(line: 62, scope: !109)
!116 = !DILocation(line: 63, scope: !109)
!117 = !DILocation(line: 64, scope: !109)
!118 = !DILocation(line: 65, scope: !109)
!119 = !DILocation(line: 67, scope: !109)
!120 = !DILocation(line: 97, scope: !33, inlinedAt: !121)
!121 = distinct !DILocation(line: 67, scope: !109)
!122 = !DILocation(line: 68, scope: !109)
!123 = !DILocation(line: 69, scope: !109)
!124 = !DILocation(line: 70, scope: !109)
!125 = !DILocation(line: 41, scope: !81, inlinedAt: !126)
!126 = distinct !DILocation(line: 72, scope: !109)
!127 = !DILocation(line: 23, scope: !51, inlinedAt: !128)
!128 = distinct !DILocation(line: 26, scope: !55, inlinedAt: !129)
!129 = distinct !DILocation(line: 41, scope: !81, inlinedAt: !126)
!130 = !DILocation(line: 26, scope: !55, inlinedAt: !129)
!131 = !DILocation(line: 97, scope: !61, inlinedAt: !132)
!132 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !128)
!133 = distinct !{!133, !127, !127, !44}
!134 = !DILocation(line: 27, scope: !55, inlinedAt: !129)
!135 = !DILocation(line: 42, scope: !81, inlinedAt: !126)
!136 = !DILocation(line: 43, scope: !81, inlinedAt: !126)
!137 = !DILocation(line: 73, scope: !109)
!138 = !DILocation(line: 74, scope: !109)
!139 = !DILocation(line: 75, scope: !109)
!140 = distinct !DISubprogram(name: "resize", scope: !9, file: !1, line: 77, type: !141, scopeLine: 77, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!141 = !DISubroutineType(types: !142)
!142 = !{null, !12, !22}
!143 = !DILocation(line: 78, scope: !140)
!144 = !DILocation(line: 41, scope: !81, inlinedAt: !145)
!145 = distinct !DILocation(line: 78, scope: !140)
!146 = !DILocation(line: 23, scope: !51, inlinedAt: !147)
!147 = distinct !DILocation(line: 26, scope: !55, inlinedAt: !148)
!148 = distinct !DILocation(line: 41, scope: !81, inlinedAt: !145)
!149 = !DILocation(line: 26, scope: !55, inlinedAt: !148)
!150 = !DILocation(line: 97, scope: !61, inlinedAt: !151)
!151 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !147)
!152 = distinct !{!152, !146, !146, !44}
!153 = !DILocation(line: 27, scope: !55, inlinedAt: !148)
!154 = !DILocation(line: 42, scope: !81, inlinedAt: !145)
!155 = !DILocation(line: 43, scope: !81, inlinedAt: !145)
!156 = !DILocation(line: 79, scope: !140)
!157 = !DILocation(line: 81, scope: !140)
!158 = !DILocation(line: 0, scope: !140)
!159 = !DILocation(line: 97, scope: !160, inlinedAt: !161)
!160 = distinct !DISubprogram(name: "Contact", scope: !20, file: !1, line: 97, type: !62, scopeLine: 97, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!161 = distinct !DILocation(line: 81, scope: !140)
!162 = !DILocation(line: 82, scope: !140)
!163 = !DILocation(line: 83, scope: !140)
!164 = !DILocation(line: 84, scope: !140)
!165 = distinct !{!165, !157, !157, !44}
!166 = !DILocation(line: 86, scope: !140)
!167 = !DILocation(line: 23, scope: !51, inlinedAt: !168)
!168 = distinct !DILocation(line: 86, scope: !140)
!169 = !DILocation(line: 97, scope: !61, inlinedAt: !170)
!170 = distinct !DILocation(line: 23, scope: !51, inlinedAt: !168)
!171 = distinct !{!171, !167, !167, !44}
!172 = !DILocation(line: 87, scope: !140)
!173 = !DILocation(line: 88, scope: !140)
!174 = !DILocation(line: 23, scope: !51)
!175 = !DILocation(line: 97, scope: !61, inlinedAt: !176)
!176 = distinct !DILocation(line: 23, scope: !51)
!177 = distinct !{!177, !174, !174, !44}
!178 = !DILocation(line: 24, scope: !51)
!179 = !DILocation(line: 19, scope: !25)
!180 = !DILocation(line: 20, scope: !25)
