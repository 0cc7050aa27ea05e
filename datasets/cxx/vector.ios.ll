; description: A growable array with the strong guarantee: catch-all, undo, rethrow
; study: sjlj
; source: vector.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2
; default: yes
source_filename = "vector.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%struct.Contact = type { %struct.Name, %struct.Name, i32 }
%struct.Name = type { ptr }

@_ZTI11LengthError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS11LengthError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS11LengthError = linkonce_odr constant [14 x i8] c"11LengthError\00", align 1

; Function Attrs: mustprogress ssp
define weak_odr noundef ptr @_ZN6VectorI7ContactEC2ERKS1_(ptr noundef nonnull returned align 4 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(12) %other) unnamed_addr #0 align 2 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i32 4
  %0 = load i32, ptr %size_, align 4, !tbaa !8
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %other, i32 noundef %0)
  store ptr %call, ptr %this, align 4, !tbaa !13
  %size_2 = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load i32, ptr %size_, align 4, !tbaa !8
  store i32 %1, ptr %size_2, align 4, !tbaa !8
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  store i32 %1, ptr %capacity_, align 4, !tbaa !14
  ret ptr %this
}

; Function Attrs: mustprogress ssp
define weak_odr noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %this, i32 noundef %capacity) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %cmp.i = icmp ugt i32 %capacity, 178956970
  br i1 %cmp.i, label %if.then.i, label %_ZN6VectorI7ContactE8allocateEm.exit

if.then.i:                                        ; preds = %entry
  %exception.i = tail call ptr @__cxa_allocate_exception(i32 4) #10
  store i32 %capacity, ptr %exception.i, align 8, !tbaa !15
  tail call void @__cxa_throw(ptr nonnull %exception.i, ptr nonnull @_ZTI11LengthError, ptr null) #11
  unreachable

_ZN6VectorI7ContactE8allocateEm.exit:             ; preds = %entry
  %mul.i = mul nuw nsw i32 %capacity, 12
  %call.i = tail call noalias noundef nonnull ptr @_Znwm(i32 noundef %mul.i) #12
  %size_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %0 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp18.not = icmp eq i32 %0, 0
  br i1 %cmp18.not, label %try.cont, label %for.body

for.body:                                         ; preds = %_ZN6VectorI7ContactE8allocateEm.exit, %for.inc
  %built.019 = phi i32 [ %inc, %for.inc ], [ 0, %_ZN6VectorI7ContactE8allocateEm.exit ]
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %call.i, i32 %built.019
  %1 = load ptr, ptr %this, align 4, !tbaa !13
  %arrayidx = getelementptr inbounds nuw %struct.Contact, ptr %1, i32 %built.019
  %call.i.i13 = invoke noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr, ptr noundef nonnull align 4 dereferenceable(12) %arrayidx)
          to label %call.i.i.noexc unwind label %lpad

call.i.i.noexc:                                   ; preds = %for.body
  %family.i.i = getelementptr inbounds nuw i8, ptr %add.ptr, i32 4
  %family3.i.i = getelementptr inbounds nuw i8, ptr %arrayidx, i32 4
  %call4.i.i = invoke noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i, ptr noundef nonnull align 4 dereferenceable(4) %family3.i.i)
          to label %for.inc unwind label %lpad.i.i

lpad.i.i:                                         ; preds = %call.i.i.noexc
  %2 = landingpad { ptr, i32 }
          catch ptr null
  %call6.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr) #10
  br label %lpad.body

for.inc:                                          ; preds = %call.i.i.noexc
  %age.i.i = getelementptr inbounds nuw i8, ptr %add.ptr, i32 8
  %age5.i.i = getelementptr inbounds nuw i8, ptr %arrayidx, i32 8
  %3 = load i32, ptr %age5.i.i, align 4, !tbaa !17
  store i32 %3, ptr %age.i.i, align 4, !tbaa !17
  %inc = add nuw i32 %built.019, 1
  %4 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp = icmp ult i32 %inc, %4
  br i1 %cmp, label %for.body, label %try.cont, !llvm.loop !21

lpad:                                             ; preds = %for.body
  %5 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %5, %lpad ], [ %2, %lpad.i.i ]
  %6 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %7 = tail call ptr @__cxa_begin_catch(ptr %6) #10
  tail call void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef nonnull %call.i, i32 noundef %built.019) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad3

lpad3:                                            ; preds = %lpad.body
  %8 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %invoke.cont4 unwind label %terminate.lpad

invoke.cont4:                                     ; preds = %lpad3
  resume { ptr, i32 } %8

try.cont:                                         ; preds = %for.inc, %_ZN6VectorI7ContactE8allocateEm.exit
  ret ptr %call.i

terminate.lpad:                                   ; preds = %lpad3
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  tail call void @__clang_call_terminate(ptr %10) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

; Function Attrs: mustprogress ssp
define weak_odr noundef ptr @_ZN6VectorI7ContactEC1ERKS1_(ptr noundef nonnull returned align 4 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(12) %other) unnamed_addr #0 align 2 {
entry:
  %size_.i = getelementptr inbounds nuw i8, ptr %other, i32 4
  %0 = load i32, ptr %size_.i, align 4, !tbaa !8
  %call.i = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %other, i32 noundef %0)
  store ptr %call.i, ptr %this, align 4, !tbaa !13
  %size_2.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load i32, ptr %size_.i, align 4, !tbaa !8
  store i32 %1, ptr %size_2.i, align 4, !tbaa !8
  %capacity_.i = getelementptr inbounds nuw i8, ptr %this, i32 8
  store i32 %1, ptr %capacity_.i, align 4, !tbaa !14
  ret ptr %this
}

; Function Attrs: mustprogress nounwind ssp
define weak_odr noundef ptr @_ZN6VectorI7ContactED2Ev(ptr noundef nonnull returned align 4 dereferenceable(12) %this) unnamed_addr #1 align 2 {
entry:
  %0 = load ptr, ptr %this, align 4, !tbaa !13
  %size_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp.not2.i.i = icmp eq i32 %1, 0
  br i1 %cmp.not2.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.preheader.i

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i32 %1, 12
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %0, i32 %add.ptr.idx.i
  br label %while.body.i.i

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr i8, ptr %last.addr.03.i.i, i32 -12
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i32 -8
  %call.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i) #10
  %call2.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i) #10
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %0
  br i1 %cmp.not.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.i, !llvm.loop !23

_ZN6VectorI7ContactE7discardEPS0_m.exit:          ; preds = %while.body.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %0) #10
  ret ptr %this
}

; Function Attrs: mustprogress nounwind ssp
define weak_odr void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef %items, i32 noundef %count) local_unnamed_addr #1 align 2 {
entry:
  %cmp.not2.i = icmp eq i32 %count, 0
  br i1 %cmp.not2.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i.preheader

while.body.i.preheader:                           ; preds = %entry
  %add.ptr.idx = mul nuw nsw i32 %count, 12
  %add.ptr = getelementptr inbounds nuw i8, ptr %items, i32 %add.ptr.idx
  br label %while.body.i

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr i8, ptr %last.addr.03.i, i32 -12
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i32 -8
  %call.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i) #10
  %call2.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i) #10
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %items
  br i1 %cmp.not.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i, !llvm.loop !23

_ZN6VectorI7ContactE7destroyEPS0_S2_.exit:        ; preds = %while.body.i, %entry
  tail call void @_ZdlPv(ptr noundef %items) #10
  ret void
}

; Function Attrs: mustprogress nounwind ssp
define weak_odr noundef ptr @_ZN6VectorI7ContactED1Ev(ptr noundef nonnull returned align 4 dereferenceable(12) %this) unnamed_addr #1 align 2 {
entry:
  %0 = load ptr, ptr %this, align 4, !tbaa !13
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load i32, ptr %size_.i, align 4, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i32 %1, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactED2Ev.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %entry
  %add.ptr.idx.i.i = mul nuw nsw i32 %1, 12
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %0, i32 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr i8, ptr %last.addr.03.i.i.i, i32 -12
  %family.i.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i32 -8
  %call.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i.i) #10
  %call2.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %0
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactED2Ev.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactED2Ev.exit:                    ; preds = %while.body.i.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %0) #10
  ret ptr %this
}

; Function Attrs: mustprogress ssp
define weak_odr noundef nonnull align 4 dereferenceable(12) ptr @_ZN6VectorI7ContactEaSERKS1_(ptr noundef nonnull align 4 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(12) %other) local_unnamed_addr #0 align 2 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %other, i32 4
  %0 = load i32, ptr %size_, align 4, !tbaa !8
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %other, i32 noundef %0)
  %1 = load i32, ptr %size_, align 4, !tbaa !8
  %2 = load ptr, ptr %this, align 4, !tbaa !13
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %3 = load i32, ptr %size_.i, align 4, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i32 %3, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %entry
  %add.ptr.idx.i.i = mul nuw nsw i32 %3, 12
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %2, i32 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr i8, ptr %last.addr.03.i.i.i, i32 -12
  %family.i.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i32 -8
  %call.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i.i) #10
  %call2.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %2
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %2) #10
  store ptr %call, ptr %this, align 4, !tbaa !13
  %capacity_.i = getelementptr inbounds nuw i8, ptr %this, i32 8
  store i32 %1, ptr %capacity_.i, align 4, !tbaa !14
  %4 = load i32, ptr %size_, align 4, !tbaa !8
  store i32 %4, ptr %size_.i, align 4, !tbaa !8
  ret ptr %this
}

; Function Attrs: mustprogress nounwind ssp
define weak_odr void @_ZN6VectorI7ContactE5adoptEPS0_m(ptr noundef nonnull align 4 dereferenceable(12) %this, ptr noundef %items, i32 noundef %capacity) local_unnamed_addr #1 align 2 {
entry:
  %0 = load ptr, ptr %this, align 4, !tbaa !13
  %size_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp.not2.i.i = icmp eq i32 %1, 0
  br i1 %cmp.not2.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.preheader.i

while.body.i.preheader.i:                         ; preds = %entry
  %add.ptr.idx.i = mul nuw nsw i32 %1, 12
  %add.ptr.i = getelementptr inbounds nuw i8, ptr %0, i32 %add.ptr.idx.i
  br label %while.body.i.i

while.body.i.i:                                   ; preds = %while.body.i.i, %while.body.i.preheader.i
  %last.addr.03.i.i = phi ptr [ %incdec.ptr.i.i, %while.body.i.i ], [ %add.ptr.i, %while.body.i.preheader.i ]
  %incdec.ptr.i.i = getelementptr i8, ptr %last.addr.03.i.i, i32 -12
  %family.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i, i32 -8
  %call.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i) #10
  %call2.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i) #10
  %cmp.not.i.i = icmp eq ptr %incdec.ptr.i.i, %0
  br i1 %cmp.not.i.i, label %_ZN6VectorI7ContactE7discardEPS0_m.exit, label %while.body.i.i, !llvm.loop !23

_ZN6VectorI7ContactE7discardEPS0_m.exit:          ; preds = %while.body.i.i, %entry
  tail call void @_ZdlPv(ptr noundef %0) #10
  store ptr %items, ptr %this, align 4, !tbaa !13
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  store i32 %capacity, ptr %capacity_, align 4, !tbaa !14
  ret void
}

; Function Attrs: mustprogress ssp
define weak_odr void @_ZN6VectorI7ContactE9push_backERKS0_(ptr noundef nonnull align 4 dereferenceable(12) %this, ptr noundef nonnull align 4 dereferenceable(12) %item) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %size_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %0 = load i32, ptr %size_, align 4, !tbaa !8
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  %1 = load i32, ptr %capacity_, align 4, !tbaa !14
  %cmp = icmp ult i32 %0, %1
  br i1 %cmp, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %2 = load ptr, ptr %this, align 4, !tbaa !13
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %2, i32 %0
  %call.i.i = tail call noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr, ptr noundef nonnull align 4 dereferenceable(12) %item)
  %family.i.i = getelementptr inbounds nuw i8, ptr %add.ptr, i32 4
  %family3.i.i = getelementptr inbounds nuw i8, ptr %item, i32 4
  %call4.i.i = invoke noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i, ptr noundef nonnull align 4 dereferenceable(4) %family3.i.i)
          to label %_ZN7ContactC1ERKS_.exit unwind label %lpad.i.i

common.resume:                                    ; preds = %lpad10, %lpad.i.i
  %common.resume.op = phi { ptr, i32 } [ %3, %lpad.i.i ], [ %11, %lpad10 ]
  resume { ptr, i32 } %common.resume.op

lpad.i.i:                                         ; preds = %if.then
  %3 = landingpad { ptr, i32 }
          cleanup
  %call6.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr) #10
  br label %common.resume

_ZN7ContactC1ERKS_.exit:                          ; preds = %if.then
  %age.i.i = getelementptr inbounds nuw i8, ptr %add.ptr, i32 8
  %age5.i.i = getelementptr inbounds nuw i8, ptr %item, i32 8
  %4 = load i32, ptr %age5.i.i, align 4, !tbaa !17
  store i32 %4, ptr %age.i.i, align 4, !tbaa !17
  br label %if.end

if.else:                                          ; preds = %entry
  %tobool.not = icmp eq i32 %1, 0
  %mul = shl i32 %1, 1
  %spec.select = select i1 %tobool.not, i32 4, i32 %mul
  %call5 = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %this, i32 noundef %spec.select)
  %5 = load i32, ptr %size_, align 4, !tbaa !8
  %add.ptr7 = getelementptr inbounds nuw %struct.Contact, ptr %call5, i32 %5
  %call.i.i2028 = invoke noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr7, ptr noundef nonnull align 4 dereferenceable(12) %item)
          to label %call.i.i20.noexc unwind label %lpad

call.i.i20.noexc:                                 ; preds = %if.else
  %family.i.i21 = getelementptr inbounds nuw i8, ptr %add.ptr7, i32 4
  %family3.i.i22 = getelementptr inbounds nuw i8, ptr %item, i32 4
  %call4.i.i23 = invoke noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i21, ptr noundef nonnull align 4 dereferenceable(4) %family3.i.i22)
          to label %try.cont unwind label %lpad.i.i24

lpad.i.i24:                                       ; preds = %call.i.i20.noexc
  %6 = landingpad { ptr, i32 }
          catch ptr null
  %call6.i.i25 = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr7) #10
  br label %lpad.body

lpad:                                             ; preds = %if.else
  %7 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i.i24, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %7, %lpad ], [ %6, %lpad.i.i24 ]
  %8 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %9 = tail call ptr @__cxa_begin_catch(ptr %8) #10
  %10 = load i32, ptr %size_, align 4, !tbaa !8
  tail call void @_ZN6VectorI7ContactE7discardEPS0_m(ptr noundef nonnull %call5, i32 noundef %10) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad10

lpad10:                                           ; preds = %lpad.body
  %11 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %common.resume unwind label %terminate.lpad

try.cont:                                         ; preds = %call.i.i20.noexc
  %age.i.i26 = getelementptr inbounds nuw i8, ptr %add.ptr7, i32 8
  %age5.i.i27 = getelementptr inbounds nuw i8, ptr %item, i32 8
  %12 = load i32, ptr %age5.i.i27, align 4, !tbaa !17
  store i32 %12, ptr %age.i.i26, align 4, !tbaa !17
  %13 = load ptr, ptr %this, align 4, !tbaa !13
  %14 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i32 %14, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %try.cont
  %add.ptr.idx.i.i = mul nuw nsw i32 %14, 12
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %13, i32 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr i8, ptr %last.addr.03.i.i.i, i32 -12
  %family.i.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i32 -8
  %call.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i.i) #10
  %call2.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %13
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %try.cont
  tail call void @_ZdlPv(ptr noundef %13) #10
  store ptr %call5, ptr %this, align 4, !tbaa !13
  store i32 %spec.select, ptr %capacity_, align 4, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %_ZN6VectorI7ContactE5adoptEPS0_m.exit, %_ZN7ContactC1ERKS_.exit
  %15 = load i32, ptr %size_, align 4, !tbaa !8
  %inc = add i32 %15, 1
  store i32 %inc, ptr %size_, align 4, !tbaa !8
  ret void

terminate.lpad:                                   ; preds = %lpad10
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  tail call void @__clang_call_terminate(ptr %17) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

declare i32 @__gxx_personality_sj0(...)

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #13
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #3

; Function Attrs: mustprogress ssp
define weak_odr void @_ZN6VectorI7ContactE6resizeEm(ptr noundef nonnull align 4 dereferenceable(12) %this, i32 noundef %size) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %capacity_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  %0 = load i32, ptr %capacity_, align 4, !tbaa !14
  %cmp = icmp ugt i32 %size, %0
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %call = tail call noundef ptr @_ZNK6VectorI7ContactE5cloneEm(ptr noundef nonnull align 4 dereferenceable(12) %this, i32 noundef %size)
  %1 = load ptr, ptr %this, align 4, !tbaa !13
  %size_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %2 = load i32, ptr %size_.i, align 4, !tbaa !8
  %cmp.not2.i.i.i = icmp eq i32 %2, 0
  br i1 %cmp.not2.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.preheader.i.i

while.body.i.preheader.i.i:                       ; preds = %if.then
  %add.ptr.idx.i.i = mul nuw nsw i32 %2, 12
  %add.ptr.i.i = getelementptr inbounds nuw i8, ptr %1, i32 %add.ptr.idx.i.i
  br label %while.body.i.i.i

while.body.i.i.i:                                 ; preds = %while.body.i.i.i, %while.body.i.preheader.i.i
  %last.addr.03.i.i.i = phi ptr [ %incdec.ptr.i.i.i, %while.body.i.i.i ], [ %add.ptr.i.i, %while.body.i.preheader.i.i ]
  %incdec.ptr.i.i.i = getelementptr i8, ptr %last.addr.03.i.i.i, i32 -12
  %family.i.i.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i.i.i, i32 -8
  %call.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i.i.i) #10
  %call2.i.i.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i.i.i) #10
  %cmp.not.i.i.i = icmp eq ptr %incdec.ptr.i.i.i, %1
  br i1 %cmp.not.i.i.i, label %_ZN6VectorI7ContactE5adoptEPS0_m.exit, label %while.body.i.i.i, !llvm.loop !23

_ZN6VectorI7ContactE5adoptEPS0_m.exit:            ; preds = %while.body.i.i.i, %if.then
  tail call void @_ZdlPv(ptr noundef %1) #10
  store ptr %call, ptr %this, align 4, !tbaa !13
  store i32 %size, ptr %capacity_, align 4, !tbaa !14
  br label %if.end

if.end:                                           ; preds = %_ZN6VectorI7ContactE5adoptEPS0_m.exit, %entry
  %size_ = getelementptr inbounds nuw i8, ptr %this, i32 4
  %3 = load i32, ptr %size_, align 4, !tbaa !8
  %cmp232 = icmp ult i32 %3, %size
  br i1 %cmp232, label %for.body, label %try.cont

for.body:                                         ; preds = %if.end, %for.inc
  %built.033 = phi i32 [ %inc, %for.inc ], [ %3, %if.end ]
  %4 = load ptr, ptr %this, align 4, !tbaa !13
  %add.ptr = getelementptr inbounds nuw %struct.Contact, ptr %4, i32 %built.033
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr, i8 0, i32 12, i1 false)
  %call.i.i27 = invoke noundef ptr @_ZN4NameC1Ev(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr)
          to label %call.i.i.noexc unwind label %lpad

call.i.i.noexc:                                   ; preds = %for.body
  %family.i.i = getelementptr inbounds nuw i8, ptr %add.ptr, i32 4
  %call2.i.i = invoke noundef ptr @_ZN4NameC1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i)
          to label %for.inc unwind label %lpad.i.i

lpad.i.i:                                         ; preds = %call.i.i.noexc
  %5 = landingpad { ptr, i32 }
          catch ptr null
  %call3.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %add.ptr) #10
  br label %lpad.body

for.inc:                                          ; preds = %call.i.i.noexc
  %inc = add i32 %built.033, 1
  %exitcond.not = icmp eq i32 %inc, %size
  br i1 %exitcond.not, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %for.body, !llvm.loop !24

lpad:                                             ; preds = %for.body
  %6 = landingpad { ptr, i32 }
          catch ptr null
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %6, %lpad ], [ %5, %lpad.i.i ]
  %7 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %8 = tail call ptr @__cxa_begin_catch(ptr %7) #10
  %9 = load ptr, ptr %this, align 4, !tbaa !13
  %10 = load i32, ptr %size_, align 4, !tbaa !8
  %add.ptr6 = getelementptr inbounds nuw %struct.Contact, ptr %9, i32 %10
  %add.ptr8 = getelementptr inbounds nuw %struct.Contact, ptr %9, i32 %built.033
  tail call void @_ZN6VectorI7ContactE7destroyEPS0_S2_(ptr noundef %add.ptr6, ptr noundef %add.ptr8) #10
  invoke void @__cxa_rethrow() #11
          to label %unreachable unwind label %lpad9

lpad9:                                            ; preds = %lpad.body
  %11 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %invoke.cont10 unwind label %terminate.lpad

invoke.cont10:                                    ; preds = %lpad9
  resume { ptr, i32 } %11

try.cont:                                         ; preds = %if.end
  %12 = load ptr, ptr %this, align 4, !tbaa !13
  %add.ptr12 = getelementptr inbounds nuw %struct.Contact, ptr %12, i32 %size
  %cmp.not2.i = icmp samesign eq i32 %3, %size
  br i1 %cmp.not2.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i.preheader

while.body.i.preheader:                           ; preds = %try.cont
  %add.ptr14 = getelementptr inbounds nuw %struct.Contact, ptr %12, i32 %3
  br label %while.body.i

while.body.i:                                     ; preds = %while.body.i.preheader, %while.body.i
  %last.addr.03.i = phi ptr [ %incdec.ptr.i, %while.body.i ], [ %add.ptr14, %while.body.i.preheader ]
  %incdec.ptr.i = getelementptr i8, ptr %last.addr.03.i, i32 -12
  %family.i.i.i = getelementptr inbounds i8, ptr %last.addr.03.i, i32 -8
  %call.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i.i) #10
  %call2.i.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr.i) #10
  %cmp.not.i = icmp eq ptr %incdec.ptr.i, %add.ptr12
  br i1 %cmp.not.i, label %_ZN6VectorI7ContactE7destroyEPS0_S2_.exit, label %while.body.i, !llvm.loop !23

_ZN6VectorI7ContactE7destroyEPS0_S2_.exit:        ; preds = %while.body.i, %for.inc, %try.cont
  store i32 %size, ptr %size_, align 4, !tbaa !8
  ret void

terminate.lpad:                                   ; preds = %lpad9
  %13 = landingpad { ptr, i32 }
          catch ptr null
  %14 = extractvalue { ptr, i32 } %13, 0
  tail call void @__clang_call_terminate(ptr %14) #13
  unreachable

unreachable:                                      ; preds = %lpad.body
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #4

; Function Attrs: mustprogress nounwind ssp
define weak_odr void @_ZN6VectorI7ContactE7destroyEPS0_S2_(ptr noundef %first, ptr noundef %last) local_unnamed_addr #1 align 2 {
entry:
  %cmp.not2 = icmp eq ptr %last, %first
  br i1 %cmp.not2, label %while.end, label %while.body

while.body:                                       ; preds = %entry, %while.body
  %last.addr.03 = phi ptr [ %incdec.ptr, %while.body ], [ %last, %entry ]
  %incdec.ptr = getelementptr i8, ptr %last.addr.03, i32 -12
  %family.i.i = getelementptr inbounds i8, ptr %last.addr.03, i32 -8
  %call.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %family.i.i) #10
  %call2.i.i = tail call noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull align 4 dereferenceable(12) %incdec.ptr) #10
  %cmp.not = icmp eq ptr %incdec.ptr, %first
  br i1 %cmp.not, label %while.end, label %while.body, !llvm.loop !23

while.end:                                        ; preds = %while.body, %entry
  ret void
}

; Function Attrs: mustprogress ssp
define weak_odr noundef ptr @_ZN6VectorI7ContactE8allocateEm(i32 noundef %count) local_unnamed_addr #0 align 2 {
entry:
  %cmp = icmp ugt i32 %count, 178956970
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i32 4) #10
  store i32 %count, ptr %exception, align 8, !tbaa !15
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI11LengthError, ptr null) #11
  unreachable

if.end:                                           ; preds = %entry
  %mul = mul nuw nsw i32 %count, 12
  %call = tail call noalias noundef nonnull ptr @_Znwm(i32 noundef %mul) #12
  ret ptr %call
}

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #5

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i32 noundef) local_unnamed_addr #6

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(ptr noundef) local_unnamed_addr #7

declare noundef ptr @_ZN4NameC1ERKS_(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #8

; Function Attrs: nounwind
declare noundef ptr @_ZN4NameD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #9

declare noundef ptr @_ZN4NameC1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #8

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { cold nofree noreturn }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { cold noreturn }
attributes #6 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #9 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { allocsize(0) }
attributes #13 = { noreturn nounwind }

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
!8 = !{!9, !12, i64 4}
!9 = !{!"_ZTS6VectorI7ContactE", !10, i64 0, !12, i64 4, !12, i64 8}
!10 = !{!"p1 _ZTS7Contact", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!"long", !6, i64 0}
!13 = !{!9, !10, i64 0}
!14 = !{!9, !12, i64 8}
!15 = !{!16, !12, i64 0}
!16 = !{!"_ZTS11LengthError", !12, i64 0}
!17 = !{!18, !5, i64 8}
!18 = !{!"_ZTS7Contact", !19, i64 0, !19, i64 4, !5, i64 8}
!19 = !{!"_ZTS4Name", !20, i64 0}
!20 = !{!"p1 omnipotent char", !11, i64 0}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = distinct !{!23, !22}
!24 = distinct !{!24, !22}
