; description: A growable array with the strong guarantee: catch-all, undo, rethrow
; study: landingpad
; source: vector.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "vector.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Contact = type <{ %struct.Name, %struct.Name, i32, [4 x i8] }>
%struct.Name = type { ptr }

$_ZN6VectorI7ContactEC5ERKS1_ = comdat any

$_ZNK6VectorI7ContactE5cloneEm = comdat any

$_ZN6VectorI7ContactED5Ev = comdat any

$_ZN6VectorI7ContactE7discardEPS0_m = comdat any

$_ZN6VectorI7ContactEaSERKS1_ = comdat any

$_ZN6VectorI7ContactE5adoptEPS0_m = comdat any

$_ZN6VectorI7ContactE9push_backERKS0_ = comdat any

$__clang_call_terminate = comdat any

$_ZN6VectorI7ContactE6resizeEm = comdat any

$_ZN6VectorI7ContactE7destroyEPS0_S2_ = comdat any

$_ZN6VectorI7ContactE8allocateEm = comdat any

$_ZTI11LengthError = comdat any

$_ZTS11LengthError = comdat any

@_ZTI11LengthError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS11LengthError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS11LengthError = linkonce_odr dso_local constant [14 x i8] c"11LengthError\00", comdat, align 1

@_ZN6VectorI7ContactEC1ERKS1_ = weak_odr dso_local unnamed_addr alias void (ptr, ptr), ptr @_ZN6VectorI7ContactEC2ERKS1_
@_ZN6VectorI7ContactED1Ev = weak_odr dso_local unnamed_addr alias void (ptr), ptr @_ZN6VectorI7ContactED2Ev

; Function Attrs: mustprogress uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactEC2ERKS1_(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(24) %other) unnamed_addr #0 comdat($_ZN6VectorI7ContactEC5ERKS1_) align 2 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i64 8
  %0 = load i64, ptr %size_, align 8, !tbaa !8
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 8 dereferenceable(24) %other, i64 noundef %0)
  store ptr %call, ptr %this, align 8, !tbaa !13
  %size_2 = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load i64, ptr %size_, align 8, !tbaa !8
  store i64 %1, ptr %size_2, align 8, !tbaa !8
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  store i64 %1, ptr %capacity_, align 8, !tbaa !14
  ret void
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %capacity) local_unnamed_addr #0 comdat align 2 personality ptr @__gxx_personality_v0 {
entry:
  %cmp.i = icmp ugt i64 %capacity, 384307168202282325
  br i1 %cmp.i, label %if.then.i, label %_ZN6VectorI7ContactE8allocateEm.exit

if.then.i:                                        ; preds = %entry
  %exception.i = tail call ptr @__cxa_allocate_exception(i64 8) #10
  store i64 %capacity, ptr %exception.i, align 16, !tbaa !15
  tail call void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11LengthError, ptr null) #11
  unreachable

_ZN6VectorI7ContactE8allocateEm.exit:             ; preds = %entry
  %mul.i = mul nuw nsw i64 %capacity, 24
  %call.i = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %mul.i) #12
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %0 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp16.not = icmp eq i64 %0, 0
  br i1 %cmp16.not, label %try.cont, label %for.body

for.body:                                         ; preds = %_ZN6VectorI7ContactE8allocateEm.exit, %for.inc
  %built.017 = phi i64 [ %inc, %for.inc ], [ 0, %_ZN6VectorI7ContactE8allocateEm.exit ]
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %call.i, i64 %built.017
  %1 = load ptr, ptr %this, align 8, !tbaa !13
  %arrayidx = getelementptr inbounds nuw %struct.Contact, ptr %1, i64 %built.017
  invoke void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr, ptr noundef nonnull align 8 dereferenceable(20) %arrayidx)
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %for.body
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %family3.i = getelementptr inbounds nuw i8, ptr %arrayidx, i64 8
  invoke void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %family.i, ptr noundef nonnull align 8 dereferenceable(8) %family3.i)
          to label %for.inc unwind label %lpad.i

lpad.i:                                           ; preds = %.noexc
  %2 = landingpad { ptr, i32 }
          catch ptr null
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr) #10
  br label %lpad.body

for.inc:                                          ; preds = %.noexc
  %age.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16
  %age4.i = getelementptr inbounds nuw i8, ptr %arrayidx, i64 16
  %3 = load i32, ptr %age4.i, align 8, !tbaa !17
  store i32 %3, ptr %age.i, align 8, !tbaa !17
  %inc = add nuw i64 %built.017, 1
  %4 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp = icmp ult i64 %inc, %4
  br i1 %cmp, label %for.body, label %try.cont, !llvm.loop !21

lpad:                                             ; preds = %for.body
  %5 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %5, %lpad ], [ %2, %lpad.i ]
  %6 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %7 = tail call ptr @__cxa_begin_catch(ptr %6) #10
  tail call void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef nonnull %call.i, i64 noundef %built.017) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad2

lpad2:                                            ; preds = %lpad.body
  %8 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %invoke.cont3 unwind label %terminate.lpad

invoke.cont3:                                     ; preds = %lpad2
  resume { ptr, i32 } %8

try.cont:                                         ; preds = %for.inc, %_ZN6VectorI7ContactE8allocateEm.exit
  ret ptr %call.i

terminate.lpad:                                   ; preds = %lpad2
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  tail call void @__clang_call_terminate(ptr %10) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactED2Ev(ptr noundef nonnull align 8 dereferenceable(24) %this) unnamed_addr #1 comdat($_ZN6VectorI7ContactED5Ev) align 2 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !13
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp.not2.i.i = icmp eq i64 %1, 0
  br i1 %cmp.not2.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.preheader.i

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i64 %1, 24
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %0, i64 %add.ptr.idx.i
  br label %while.body.i.i

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -24
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i.i) #10
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %0
  br i1 %cmp.not.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.i, !llvm.loop !23

_ZN6VectorI7ContactE7discardEPS0_m.exit:          ; preds = %while.body.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %0) #10
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef %items, i64 noundef %count) local_unnamed_addr #1 comdat align 2 {
entry:
  %cmp.not2.i = icmp eq i64 %count, 0
  br i1 %cmp.not2.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i.preheader

while.body.i.preheader:                           ; preds = %entry
  %add.ptr.idx = mul nuw nsw i64 %count, 24
  %add.ptr = getelementptr inbounds nuw i8, ptr %items, i64 %add.ptr.idx
  br label %while.body.i

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -24
  %family.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i) #10
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %items
  br i1 %cmp.not.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i, !llvm.loop !23

_ZN6VectorI7ContactE7destroyEPS0_S2_.exit:        ; preds = %while.body.i, %entry
  tail call void @_ZdlPv(ptr noundef %items) #10
  ret void
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZN6VectorI7ContactEaSERKS1_(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(24) %other) local_unnamed_addr #0 comdat align 2 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i64 8
  %0 = load i64, ptr %size_, align 8, !tbaa !8
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 8 dereferenceable(24) %other, i64 noundef %0)
  %1 = load i64, ptr %size_, align 8, !tbaa !8
  %2 = load ptr, ptr %this, align 8, !tbaa !13
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %3 = load i64, ptr %size_.i, align 8, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i64 %3, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %entry
  %add.ptr.idx.i.i = mul nuw nsw i64 %3, 24
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %2, i64 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %2
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %2) #10
  store ptr %call, ptr %this, align 8, !tbaa !13
  %capacity_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  store i64 %1, ptr %capacity_.i, align 8, !tbaa !14
  %4 = load i64, ptr %size_, align 8, !tbaa !8
  store i64 %4, ptr %size_.i, align 8, !tbaa !8
  ret ptr %this
}

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactE5adoptEPS0_m(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef %items, i64 noundef %capacity) local_unnamed_addr #1 comdat align 2 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !13
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp.not2.i.i = icmp eq i64 %1, 0
  br i1 %cmp.not2.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.preheader.i

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i64 %1, 24
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %0, i64 %add.ptr.idx.i
  br label %while.body.i.i

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -24
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i.i) #10
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %0
  br i1 %cmp.not.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.i, !llvm.loop !23

_ZN6VectorI7ContactE7discardEPS0_m.exit:          ; preds = %while.body.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %0) #10
  store ptr %items, ptr %this, align 8, !tbaa !13
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  store i64 %capacity, ptr %capacity_, align 8, !tbaa !14
  ret void
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactE9push_backERKS0_(ptr noundef nonnull align 8 dereferenceable(24) %this, ptr noundef nonnull align 8 dereferenceable(20) %item) local_unnamed_addr #0 comdat align 2 personality ptr @__gxx_personality_v0 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %0 = load i64, ptr %size_, align 8, !tbaa !8
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %1 = load i64, ptr %capacity_, align 8, !tbaa !14
  %cmp = icmp ult i64 %0, %1
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr %this, align 8, !tbaa !13
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %2, i64 %0
  tail call void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr, ptr noundef nonnull align 8 dereferenceable(20) %item)
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  %family3.i = getelementptr inbounds nuw i8, ptr %item, i64 8
  invoke void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %family.i, ptr noundef nonnull align 8 dereferenceable(8) %family3.i)
          to label %_ZN7ContactC2ERKS_.exit unwind label %lpad.i

common.resume:                                    ; preds = %lpad8, %lpad.i
  %common.resume.op = phi { ptr, i32 } [ %3, %lpad.i ], [ %11, %lpad8 ]
  resume { ptr, i32 } %common.resume.op

lpad.i:                                           ; preds = %if.then
  %3 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr) #10
  br label %common.resume

_ZN7ContactC2ERKS_.exit:                          ; preds = %if.then
  %age.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 16
  %age4.i = getelementptr inbounds nuw i8, ptr %item, i64 16
  %4 = load i32, ptr %age4.i, align 8, !tbaa !17
  store i32 %4, ptr %age.i, align 8, !tbaa !17
  br label %if.end

if.else:                                          ; preds = %entry
  %tobool.not = icmp eq i64 %1, 0
  %mul = shl i64 %1, 1
  %spec.select = select i1 %tobool.not, i64 4, i64 %mul
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %spec.select)
  %5 = load i64, ptr %size_, align 8, !tbaa !8
  %add.ptr6 = getelementptr inbounds nuw %struct.Contact, ptr %call, i64 %5
  invoke void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr6, ptr noundef nonnull align 8 dereferenceable(20) %item)
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %if.else
  %family.i18 = getelementptr inbounds nuw i8, ptr %add.ptr6, i64 8
  %family3.i19 = getelementptr inbounds nuw i8, ptr %item, i64 8
  invoke void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8) %family.i18, ptr noundef nonnull align 8 dereferenceable(8) %family3.i19)
          to label %try.cont unwind label %lpad.i20

lpad.i20:                                         ; preds = %.noexc
  %6 = landingpad { ptr, i32 }
          catch ptr null
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr6) #10
  br label %lpad.body

lpad:                                             ; preds = %if.else
  %7 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i20, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %7, %lpad ], [ %6, %lpad.i20 ]
  %8 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %9 = tail call ptr @__cxa_begin_catch(ptr %8) #10
  %10 = load i64, ptr %size_, align 8, !tbaa !8
  tail call void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef nonnull %call, i64 noundef %10) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad8

lpad8:                                            ; preds = %lpad.body
  %11 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %common.resume unwind label %terminate.lpad

try.cont:                                         ; preds = %.noexc
  %age.i21 = getelementptr inbounds nuw i8, ptr %add.ptr6, i64 16
  %age4.i22 = getelementptr inbounds nuw i8, ptr %item, i64 16
  %12 = load i32, ptr %age4.i22, align 8, !tbaa !17
  store i32 %12, ptr %age.i21, align 8, !tbaa !17
  %13 = load ptr, ptr %this, align 8, !tbaa !13
  %14 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i64 %14, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %try.cont
  %add.ptr.idx.i.i = mul nuw nsw i64 %14, 24
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %13, i64 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %13
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %try.cont
  tail call void @_ZdlPv(ptr noundef %13) #10
  store ptr %call, ptr %this, align 8, !tbaa !13
  store i64 %spec.select, ptr %capacity_, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %_ZN6VectorI7ContactE5adoptEPS0_m.exit, %_ZN7ContactC2ERKS_.exit
  %15 = load i64, ptr %size_, align 8, !tbaa !8
  %inc = add i64 %15, 1
  store i64 %inc, ptr %size_, align 8, !tbaa !8
  ret void

terminate.lpad:                                   ; preds = %lpad8
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  tail call void @__clang_call_terminate(ptr %17) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #2 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #3

; Function Attrs: mustprogress uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactE6resizeEm(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %size) local_unnamed_addr #0 comdat align 2 personality ptr @__gxx_personality_v0 {
entry:
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %0 = load i64, ptr %capacity_, align 8, !tbaa !14
  %cmp = icmp ugt i64 %size, %0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 8 dereferenceable(24) %this, i64 noundef %size)
  %1 = load ptr, ptr %this, align 8, !tbaa !13
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %2 = load i64, ptr %size_.i, align 8, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i64 %2, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %if.then
  %add.ptr.idx.i.i = mul nuw nsw i64 %2, 24
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %1, i64 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -24
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %1
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %if.then
  tail call void @_ZdlPv(ptr noundef %1) #10
  store ptr %call, ptr %this, align 8, !tbaa !13
  store i64 %size, ptr %capacity_, align 8, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %_ZN6VectorI7ContactE5adoptEPS0_m.exit, %entry
  %size_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %3 = load i64, ptr %size_, align 8, !tbaa !8
  %cmp230 = icmp ult i64 %3, %size
  br i1 %cmp230, label %for.body, label %try.cont

for.body:                                         ; preds = %if.end, %for.inc
  %built.031 = phi i64 [ %inc, %for.inc ], [ %3, %if.end ]
  %4 = load ptr, ptr %this, align 8, !tbaa !13
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %4, i64 %built.031
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %add.ptr, i8 0, i64 24, i1 false)
  invoke void @_ZN4NameC1Ev(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr)
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %for.body
  %family.i = getelementptr inbounds nuw i8, ptr %add.ptr, i64 8
  invoke void @_ZN4NameC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i)
          to label %for.inc unwind label %lpad.i

lpad.i:                                           ; preds = %.noexc
  %5 = landingpad { ptr, i32 }
          catch ptr null
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %add.ptr) #10
  br label %lpad.body

for.inc:                                          ; preds = %.noexc
  %inc = add i64 %built.031, 1
  %exitcond.not = icmp eq i64 %inc, %size
  br i1 %exitcond.not, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %for.body, !llvm.loop !24

lpad:                                             ; preds = %for.body
  %6 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %6, %lpad ], [ %5, %lpad.i ]
  %7 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %8 = tail call ptr @__cxa_begin_catch(ptr %7) #10
  %9 = load ptr, ptr %this, align 8, !tbaa !13
  %10 = load i64, ptr %size_, align 8, !tbaa !8
  %add.ptr5 = getelementptr inbounds nuw %struct.Contact, ptr %9, i64 %10
  %add.ptr7 = getelementptr inbounds nuw %struct.Contact, ptr %9, i64 %built.031
  tail call void @_ZN6VectorI7ContactE7destroyEPS0_S2_(ptr noundef %add.ptr5, ptr noundef %add.ptr7) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad8

lpad8:                                            ; preds = %lpad.body
  %11 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %invoke.cont9 unwind label %terminate.lpad

invoke.cont9:                                     ; preds = %lpad8
  resume { ptr, i32 } %11

try.cont:                                         ; preds = %if.end
  %12 = load ptr, ptr %this, align 8, !tbaa !13
  %add.ptr11 = getelementptr inbounds nuw %struct.Contact, ptr %12, i64 %size
  %cmp.not2.i = icmp samesign eq i64 %3, %size
  br i1 %cmp.not2.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i.preheader

while.body.i.preheader:                           ; preds = %try.cont
  %add.ptr13 = getelementptr inbounds nuw %struct.Contact, ptr %12, i64 %3
  br label %while.body.i

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr13, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -24
  %family.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr.i) #10
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %add.ptr11
  br i1 %cmp.not.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i, !llvm.loop !23

_ZN6VectorI7ContactE7destroyEPS0_S2_.exit:        ; preds = %while.body.i, %for.inc, %try.cont
  store i64 %size, ptr %size_, align 8, !tbaa !8
  ret void

terminate.lpad:                                   ; preds = %lpad8
  %13 = landingpad { ptr, i32 }
          catch ptr null
  %14 = extractvalue { ptr, i32 } %13, 0
  tail call void @__clang_call_terminate(ptr %14) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: mustprogress nounwind uwtable
define weak_odr dso_local void @_ZN6VectorI7ContactE7destroyEPS0_S2_(ptr noundef %first, ptr noundef %last) local_unnamed_addr #1 comdat align 2 {
entry:
  %cmp.not2 = icmp eq ptr %last, %first
  br i1 %cmp.not2, label %while.end, label %while.body

while.body:                                       ; preds = %entry, %while.body
  %last.addr.03 = phi ptr [ %incdec.ptr, %while.body ], [ %last, %entry ]
  %incdec.ptr = getelementptr inbounds i8, ptr %last.addr.03, i64 -24
  %family.i = getelementptr inbounds i8, ptr %last.addr.03, i64 -16
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %family.i) #10
  tail call void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(20) %incdec.ptr) #10
  %cmp.not = icmp eq ptr %incdec.ptr, %first
  br i1 %cmp.not, label %while.end, label %while.body, !llvm.loop !23

while.end:                                        ; preds = %while.body, %entry
  ret void
}

; Function Attrs: mustprogress uwtable
define weak_odr dso_local noundef ptr @_ZN6VectorI7ContactE8allocateEm(i64 noundef %count) local_unnamed_addr #0 comdat align 2 {
entry:
  %cmp = icmp ugt i64 %count, 384307168202282325
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i64 8) #10
  store i64 %count, ptr %exception, align 16, !tbaa !15
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI11LengthError, ptr null) #11
  unreachable

if.end:                                           ; preds = %entry
  %mul = mul nuw nsw i64 %count, 24
  %call = tail call noalias noundef nonnull ptr @_Znwm(i64 noundef %mul) #12
  ret ptr %call
}

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #5

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(ptr noundef) local_unnamed_addr #7

declare void @_ZN4NameC1ERKS_(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #8

; Function Attrs: nounwind
declare void @_ZN4NameD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #9

declare void @_ZN4NameC1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #8

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold nofree noreturn }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { cold noreturn }
attributes #6 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { allocsize(0) }
attributes #13 = { noreturn nounwind }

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
!8 = !{!9, !12, i64 8}
!9 = !{!"_ZTS6VectorI7ContactE", !10, i64 0, !12, i64 8, !12, i64 16}
!10 = !{!"p1 _ZTS7Contact", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!"long", !6, i64 0}
!13 = !{!9, !10, i64 0}
!14 = !{!9, !12, i64 16}
!15 = !{!16, !12, i64 0}
!16 = !{!"_ZTS11LengthError", !12, i64 0}
!17 = !{!18, !5, i64 16}
!18 = !{!"_ZTS7Contact", !19, i64 0, !19, i64 8, !5, i64 16}
!19 = !{!"_ZTS4Name", !20, i64 0}
!20 = !{!"p1 omnipotent char", !11, i64 0}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = distinct !{!23, !22}
!24 = distinct !{!24, !22}
