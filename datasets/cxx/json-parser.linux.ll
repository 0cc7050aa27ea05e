; description: A recursive-descent JSON parser that builds a tree of owned nodes
; study: landingpad
; source: json-parser.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "json-parser.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Text = type <{ ptr, i32, [4 x i8] }>
%class.NodePtr = type { ptr }
%class.Parser = type { ptr, ptr, ptr, i32, i32 }

$_ZN7NodePtrD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZTI10ParseError = comdat any

$_ZTS10ParseError = comdat any

$_ZTI10DepthError = comdat any

$_ZTS10DepthError = comdat any

@_ZTI10ParseError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS10ParseError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10ParseError = linkonce_odr dso_local constant [13 x i8] c"10ParseError\00", comdat, align 1
@.str = private unnamed_addr constant [20 x i8] c"a hexadecimal digit\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"a string\00", align 1
@.str.2 = private unnamed_addr constant [16 x i8] c"a closing quote\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"an escape\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"a value\00", align 1
@.str.5 = private unnamed_addr constant [11 x i8] c"',' or ']'\00", align 1
@.str.6 = private unnamed_addr constant [4 x i8] c"':'\00", align 1
@.str.7 = private unnamed_addr constant [11 x i8] c"',' or '}'\00", align 1
@.str.8 = private unnamed_addr constant [13 x i8] c"less nesting\00", align 1
@_ZTI10DepthError = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS10DepthError, ptr @_ZTI10ParseError }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS10DepthError = linkonce_odr dso_local constant [13 x i8] c"10DepthError\00", comdat, align 1
@.str.9 = private unnamed_addr constant [5 x i8] c"true\00", align 1
@.str.10 = private unnamed_addr constant [6 x i8] c"false\00", align 1
@.str.11 = private unnamed_addr constant [5 x i8] c"null\00", align 1
@.str.12 = private unnamed_addr constant [20 x i8] c"the end of the text\00", align 1

; Function Attrs: cold mustprogress noinline noreturn uwtable
define dso_local void @_ZNK6Parser4failEPKc(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %this, ptr noundef %expected) local_unnamed_addr #0 align 2 {
entry:
  %exception = tail call ptr @__cxa_allocate_exception(i64 16) #13
  store ptr %expected, ptr %exception, align 16, !tbaa !8
  %line = getelementptr inbounds nuw i8, ptr %exception, i64 8
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %0 = load i32, ptr %line_, align 8, !tbaa !12
  store i32 %0, ptr %line, align 8, !tbaa !14
  %column = getelementptr inbounds nuw i8, ptr %exception, i64 12
  %1 = load ptr, ptr %this, align 8, !tbaa !15
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %2 = load ptr, ptr %line_start_.i, align 8, !tbaa !16
  %sub.ptr.lhs.cast.i = ptrtoint ptr %1 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %2 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %conv.i = trunc i64 %sub.ptr.sub.i to i32
  %add.i = add nsw i32 %conv.i, 1
  store i32 %add.i, ptr %column, align 4, !tbaa !17
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI10ParseError, ptr null) #14
  unreachable
}

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #2 align 2 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8, !tbaa !18
  %cmp.i = icmp ult ptr %0, %1
  br i1 %cmp.i, label %cond.true.i, label %_ZNK6Parser4peekEv.exit

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !tbaa !19
  br label %_ZNK6Parser4peekEv.exit

_ZNK6Parser4peekEv.exit:                          ; preds = %entry, %cond.true.i
  %cond.i = phi i8 [ %2, %cond.true.i ], [ 0, %entry ]
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %line_start_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %line_.promoted = load i32, ptr %line_, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %_ZNK6Parser4peekEv.exit
  %3 = phi i32 [ %line_.promoted, %_ZNK6Parser4peekEv.exit ], [ %5, %for.cond.backedge ]
  %4 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit ], [ %incdec.ptr, %for.cond.backedge ]
  %c.0 = phi i8 [ %cond.i, %_ZNK6Parser4peekEv.exit ], [ %c.0.be, %for.cond.backedge ]
  switch i8 %c.0, label %for.cond.cleanup [
    i8 32, label %for.body
    i8 13, label %for.body
    i8 10, label %for.body
    i8 9, label %for.body
  ]

for.cond.cleanup:                                 ; preds = %for.cond
  ret void

for.body:                                         ; preds = %for.cond, %for.cond, %for.cond, %for.cond
  %cmp8 = icmp eq i8 %c.0, 10
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr, ptr %this, align 8, !tbaa !15
  br i1 %cmp8, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %inc = add nsw i32 %3, 1
  store i32 %inc, ptr %line_, align 8, !tbaa !12
  store ptr %incdec.ptr, ptr %line_start_, align 8, !tbaa !16
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %5 = phi i32 [ %3, %for.body ], [ %inc, %if.then ]
  %cmp.i20 = icmp ult ptr %incdec.ptr, %1
  br i1 %cmp.i20, label %cond.true.i22, label %for.cond.backedge

for.cond.backedge:                                ; preds = %for.inc, %cond.true.i22
  %c.0.be = phi i8 [ 0, %for.inc ], [ %6, %cond.true.i22 ]
  br label %for.cond, !llvm.loop !20

cond.true.i22:                                    ; preds = %for.inc
  %6 = load i8, ptr %incdec.ptr, align 1, !tbaa !19
  br label %for.cond.backedge
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser7keywordEPKc(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr noundef %word) local_unnamed_addr #4 align 2 {
entry:
  %0 = load i8, ptr %word, align 1, !tbaa !19
  %tobool.not7 = icmp eq i8 %0, 0
  br i1 %tobool.not7, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %this.promoted = load ptr, ptr %this, align 8
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8, !tbaa !18
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %2 = phi i8 [ %0, %for.body.lr.ph ], [ %6, %for.inc ]
  %letter.08 = phi ptr [ %word, %for.body.lr.ph ], [ %incdec.ptr, %for.inc ]
  %3 = phi ptr [ %this.promoted, %for.body.lr.ph ], [ %incdec.ptr3, %for.inc ]
  %cmp.i = icmp ult ptr %3, %1
  br i1 %cmp.i, label %cond.true.i, label %if.then

cond.true.i:                                      ; preds = %for.body
  %4 = load i8, ptr %3, align 1, !tbaa !19
  %5 = icmp eq i8 %4, %2
  br i1 %5, label %for.inc, label %if.then

if.then:                                          ; preds = %for.body, %cond.true.i
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull %word) #14
  unreachable

for.inc:                                          ; preds = %cond.true.i
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %letter.08, i64 1
  %incdec.ptr3 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %incdec.ptr3, ptr %this, align 8, !tbaa !15
  %6 = load i8, ptr %incdec.ptr, align 1, !tbaa !19
  %tobool.not = icmp eq i8 %6, 0
  br i1 %tobool.not, label %for.cond.cleanup, label %for.body, !llvm.loop !22
}

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, 65536) i32 @_ZN6Parser4hex4Ev(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 {
entry:
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %0 = load ptr, ptr %end_.i, align 8, !tbaa !18
  %this.promoted = load ptr, ptr %this, align 8, !tbaa !15
  %cmp.i = icmp ult ptr %this.promoted, %0
  br i1 %cmp.i, label %_ZNK6Parser4peekEv.exit, label %if.else19

_ZNK6Parser4peekEv.exit:                          ; preds = %entry
  %1 = load i8, ptr %this.promoted, align 1, !tbaa !19
  %2 = add i8 %1, -48
  %or.cond = icmp ult i8 %2, 10
  br i1 %or.cond, label %if.end20, label %if.else

if.else:                                          ; preds = %_ZNK6Parser4peekEv.exit
  %or = or i8 %1, 32
  %3 = add i8 %or, -97
  %or.cond21 = icmp ult i8 %3, 6
  br i1 %or.cond21, label %if.end20, label %if.else19

if.else19:                                        ; preds = %if.else.3, %if.end20.2, %if.else.2, %if.end20.1, %if.else.1, %if.end20, %entry, %if.else
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str) #14
  unreachable

if.end20:                                         ; preds = %if.else, %_ZNK6Parser4peekEv.exit
  %or.sink = phi i8 [ %1, %_ZNK6Parser4peekEv.exit ], [ %or, %if.else ]
  %.sink = phi i32 [ -48, %_ZNK6Parser4peekEv.exit ], [ -87, %if.else ]
  %conv8 = zext nneg i8 %or.sink to i32
  %add18 = add nsw i32 %.sink, %conv8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %this.promoted, i64 1
  store ptr %incdec.ptr, ptr %this, align 8, !tbaa !15
  %cmp.i.1 = icmp ult ptr %incdec.ptr, %0
  br i1 %cmp.i.1, label %_ZNK6Parser4peekEv.exit.1, label %if.else19

_ZNK6Parser4peekEv.exit.1:                        ; preds = %if.end20
  %4 = load i8, ptr %incdec.ptr, align 1, !tbaa !19
  %5 = add i8 %4, -48
  %or.cond.1 = icmp ult i8 %5, 10
  br i1 %or.cond.1, label %if.then.1, label %if.else.1

if.else.1:                                        ; preds = %_ZNK6Parser4peekEv.exit.1
  %or.1 = or i8 %4, 32
  %6 = add i8 %or.1, -97
  %or.cond21.1 = icmp ult i8 %6, 6
  br i1 %or.cond21.1, label %if.then13.1, label %if.else19

if.then13.1:                                      ; preds = %if.else.1
  %conv8.1 = zext nneg i8 %or.1 to i32
  %mul14.1 = shl nuw nsw i32 %add18, 4
  %add17.1 = add nsw i32 %mul14.1, -87
  %add18.1 = add nsw i32 %add17.1, %conv8.1
  br label %if.end20.1

if.then.1:                                        ; preds = %_ZNK6Parser4peekEv.exit.1
  %conv.1 = zext nneg i8 %4 to i32
  %mul.1 = shl nuw nsw i32 %add18, 4
  %sub.1 = add nsw i32 %conv.1, -48
  %add.1 = or disjoint i32 %sub.1, %mul.1
  br label %if.end20.1

if.end20.1:                                       ; preds = %if.then.1, %if.then13.1
  %code.1.1 = phi i32 [ %add.1, %if.then.1 ], [ %add18.1, %if.then13.1 ]
  %incdec.ptr.1 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 2
  store ptr %incdec.ptr.1, ptr %this, align 8, !tbaa !15
  %cmp.i.2 = icmp ult ptr %incdec.ptr.1, %0
  br i1 %cmp.i.2, label %_ZNK6Parser4peekEv.exit.2, label %if.else19

_ZNK6Parser4peekEv.exit.2:                        ; preds = %if.end20.1
  %7 = load i8, ptr %incdec.ptr.1, align 1, !tbaa !19
  %8 = add i8 %7, -48
  %or.cond.2 = icmp ult i8 %8, 10
  br i1 %or.cond.2, label %if.then.2, label %if.else.2

if.else.2:                                        ; preds = %_ZNK6Parser4peekEv.exit.2
  %or.2 = or i8 %7, 32
  %9 = add i8 %or.2, -97
  %or.cond21.2 = icmp ult i8 %9, 6
  br i1 %or.cond21.2, label %if.then13.2, label %if.else19

if.then13.2:                                      ; preds = %if.else.2
  %conv8.2 = zext nneg i8 %or.2 to i32
  %mul14.2 = shl nuw nsw i32 %code.1.1, 4
  %add17.2 = add nsw i32 %mul14.2, -87
  %add18.2 = add nsw i32 %add17.2, %conv8.2
  br label %if.end20.2

if.then.2:                                        ; preds = %_ZNK6Parser4peekEv.exit.2
  %conv.2 = zext nneg i8 %7 to i32
  %mul.2 = shl nuw nsw i32 %code.1.1, 4
  %sub.2 = add nsw i32 %conv.2, -48
  %add.2 = or disjoint i32 %sub.2, %mul.2
  br label %if.end20.2

if.end20.2:                                       ; preds = %if.then.2, %if.then13.2
  %code.1.2 = phi i32 [ %add.2, %if.then.2 ], [ %add18.2, %if.then13.2 ]
  %incdec.ptr.2 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 3
  store ptr %incdec.ptr.2, ptr %this, align 8, !tbaa !15
  %cmp.i.3 = icmp ult ptr %incdec.ptr.2, %0
  br i1 %cmp.i.3, label %_ZNK6Parser4peekEv.exit.3, label %if.else19

_ZNK6Parser4peekEv.exit.3:                        ; preds = %if.end20.2
  %10 = load i8, ptr %incdec.ptr.2, align 1, !tbaa !19
  %11 = add i8 %10, -48
  %or.cond.3 = icmp ult i8 %11, 10
  br i1 %or.cond.3, label %if.then.3, label %if.else.3

if.else.3:                                        ; preds = %_ZNK6Parser4peekEv.exit.3
  %or.3 = or i8 %10, 32
  %12 = add i8 %or.3, -97
  %or.cond21.3 = icmp ult i8 %12, 6
  br i1 %or.cond21.3, label %if.then13.3, label %if.else19

if.then13.3:                                      ; preds = %if.else.3
  %conv8.3 = zext nneg i8 %or.3 to i32
  %mul14.3 = shl nuw nsw i32 %code.1.2, 4
  %add17.3 = add nsw i32 %mul14.3, -87
  %add18.3 = add nsw i32 %add17.3, %conv8.3
  br label %if.end20.3

if.then.3:                                        ; preds = %_ZNK6Parser4peekEv.exit.3
  %conv.3 = zext nneg i8 %10 to i32
  %mul.3 = shl nuw nsw i32 %code.1.2, 4
  %sub.3 = add nsw i32 %conv.3, -48
  %add.3 = or disjoint i32 %sub.3, %mul.3
  br label %if.end20.3

if.end20.3:                                       ; preds = %if.then.3, %if.then13.3
  %code.1.3 = phi i32 [ %add.3, %if.then.3 ], [ %add18.3, %if.then13.3 ]
  %incdec.ptr.3 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 4
  store ptr %incdec.ptr.3, ptr %this, align 8, !tbaa !15
  ret i32 %code.1.3
}

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser6stringEv(ptr dead_on_unwind noalias writable sret(%class.Text) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i.i, align 8, !tbaa !18
  %cmp.i.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !tbaa !19
  %cmp.not.i.i = icmp eq i8 %2, 34
  br i1 %cmp.not.i.i, label %_ZN6Parser6expectEcPKc.exit, label %if.then.i

if.then.i:                                        ; preds = %entry, %_ZNK6Parser4peekEv.exit.i.i
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.1) #14
  unreachable

_ZN6Parser6expectEcPKc.exit:                      ; preds = %_ZNK6Parser4peekEv.exit.i.i
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %0, i64 1
  store ptr %incdec.ptr.i.i, ptr %this, align 8, !tbaa !15
  store ptr null, ptr %agg.result, align 8, !tbaa !23
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i64 8
  store i32 0, ptr %size_.i, align 8, !tbaa !25
  %cmp.i66 = icmp ult ptr %incdec.ptr.i.i, %1
  br i1 %cmp.i66, label %_ZNK6Parser4peekEv.exit, label %if.then.invoke

_ZNK6Parser4peekEv.exit:                          ; preds = %_ZN6Parser6expectEcPKc.exit, %cleanup35
  %3 = phi ptr [ %10, %cleanup35 ], [ %1, %_ZN6Parser6expectEcPKc.exit ]
  %4 = phi ptr [ %9, %cleanup35 ], [ %incdec.ptr.i.i, %_ZN6Parser6expectEcPKc.exit ]
  %5 = load i8, ptr %4, align 1, !tbaa !19
  %cmp.not = icmp eq i8 %5, 34
  br i1 %cmp.not, label %while.end, label %_ZNK6Parser4peekEv.exit49

_ZNK6Parser4peekEv.exit49:                        ; preds = %_ZNK6Parser4peekEv.exit
  %cmp4 = icmp ult i8 %5, 32
  br i1 %cmp4, label %if.then.invoke, label %if.end

if.then.invoke:                                   ; preds = %cleanup35, %_ZNK6Parser4peekEv.exit49, %if.end9, %_ZN6Parser6expectEcPKc.exit
  %6 = phi ptr [ @.str.2, %_ZN6Parser6expectEcPKc.exit ], [ @.str.3, %if.end9 ], [ @.str.2, %_ZNK6Parser4peekEv.exit49 ], [ @.str.2, %cleanup35 ]
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull %6) #14
          to label %if.then.cont unwind label %lpad.loopexit.split-lp

if.then.cont:                                     ; preds = %if.then.invoke
  unreachable

lpad.loopexit:                                    ; preds = %if.then7
  %lpad.loopexit56 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad.loopexit.split-lp:                           ; preds = %if.then.invoke
  %lpad.loopexit.split-lp57 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

if.end:                                           ; preds = %_ZNK6Parser4peekEv.exit49
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr, ptr %this, align 8, !tbaa !15
  %cmp6.not = icmp eq i8 %5, 92
  br i1 %cmp6.not, label %if.end9, label %if.then7

if.then7:                                         ; preds = %if.end
  invoke void @_ZN4Text6appendEc(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, i8 noundef signext %5)
          to label %cleanup35 unwind label %lpad.loopexit, !llvm.loop !26

if.end9:                                          ; preds = %if.end
  %cmp11 = icmp eq ptr %incdec.ptr, %3
  br i1 %cmp11, label %if.then.invoke, label %if.end14

if.end14:                                         ; preds = %if.end9
  %incdec.ptr16 = getelementptr inbounds nuw i8, ptr %4, i64 2
  store ptr %incdec.ptr16, ptr %this, align 8, !tbaa !15
  %7 = load i8, ptr %incdec.ptr, align 1, !tbaa !19
  switch i8 %7, label %sw.default [
    i8 98, label %sw.bb
    i8 102, label %sw.bb.invoke
    i8 110, label %sw.bb22
    i8 114, label %sw.bb24
    i8 116, label %sw.bb26
    i8 117, label %sw.bb28
    i8 34, label %sw.bb32
    i8 92, label %sw.bb32
    i8 47, label %sw.bb32
  ]

sw.bb:                                            ; preds = %if.end14
  br label %sw.bb.invoke

sw.bb.invoke:                                     ; preds = %if.end14, %sw.bb32, %sw.bb26, %sw.bb24, %sw.bb22, %sw.bb
  %8 = phi i8 [ 8, %sw.bb ], [ %7, %sw.bb32 ], [ 10, %sw.bb22 ], [ 13, %sw.bb24 ], [ 9, %sw.bb26 ], [ 12, %if.end14 ]
  invoke void @_ZN4Text6appendEc(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, i8 noundef signext %8)
          to label %cleanup35 unwind label %lpad18.loopexit

lpad18.loopexit:                                  ; preds = %sw.bb.invoke, %sw.bb28, %invoke.cont29
  %lpad.loopexit58 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad18.loopexit.split-lp:                         ; preds = %sw.default
  %lpad.loopexit.split-lp59 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

sw.bb22:                                          ; preds = %if.end14
  br label %sw.bb.invoke

sw.bb24:                                          ; preds = %if.end14
  br label %sw.bb.invoke

sw.bb26:                                          ; preds = %if.end14
  br label %sw.bb.invoke

sw.bb28:                                          ; preds = %if.end14
  %call30 = invoke noundef i32 @_ZN6Parser4hex4Ev(ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont29 unwind label %lpad18.loopexit

invoke.cont29:                                    ; preds = %sw.bb28
  invoke void @_ZN4Text17append_code_pointEj(ptr noundef nonnull align 8 dereferenceable(12) %agg.result, i32 noundef %call30)
          to label %cleanup35 unwind label %lpad18.loopexit

sw.bb32:                                          ; preds = %if.end14, %if.end14, %if.end14
  br label %sw.bb.invoke

sw.default:                                       ; preds = %if.end14
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.3) #14
          to label %invoke.cont34 unwind label %lpad18.loopexit.split-lp

invoke.cont34:                                    ; preds = %sw.default
  unreachable

cleanup35:                                        ; preds = %sw.bb.invoke, %invoke.cont29, %if.then7
  %9 = load ptr, ptr %this, align 8, !tbaa !15
  %10 = load ptr, ptr %end_.i.i.i, align 8, !tbaa !18
  %cmp.i = icmp ult ptr %9, %10
  br i1 %cmp.i, label %_ZNK6Parser4peekEv.exit, label %if.then.invoke

ehcleanup:                                        ; preds = %lpad18.loopexit, %lpad18.loopexit.split-lp, %lpad.loopexit, %lpad.loopexit.split-lp
  %.pn = phi { ptr, i32 } [ %lpad.loopexit.split-lp57, %lpad.loopexit.split-lp ], [ %lpad.loopexit56, %lpad.loopexit ], [ %lpad.loopexit58, %lpad18.loopexit ], [ %lpad.loopexit.split-lp59, %lpad18.loopexit.split-lp ]
  %11 = load ptr, ptr %agg.result, align 8, !tbaa !23
  %isnull.i = icmp eq ptr %11, null
  br i1 %isnull.i, label %_ZN4TextD2Ev.exit, label %delete.notnull.i

delete.notnull.i:                                 ; preds = %ehcleanup
  tail call void @_ZdaPv(ptr noundef nonnull %11) #15
  br label %_ZN4TextD2Ev.exit

_ZN4TextD2Ev.exit:                                ; preds = %ehcleanup, %delete.notnull.i
  resume { ptr, i32 } %.pn

while.end:                                        ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr37 = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr37, ptr %this, align 8, !tbaa !15
  ret void
}

declare i32 @__gxx_personality_v0(...)

declare void @_ZN4Text6appendEc(ptr noundef nonnull align 8 dereferenceable(12), i8 noundef signext) local_unnamed_addr #5

declare void @_ZN4Text17append_code_pointEj(ptr noundef nonnull align 8 dereferenceable(12), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser6numberEv(ptr dead_on_unwind noalias writable writeonly sret(%class.NodePtr) align 8 captures(none) %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8, !tbaa !18
  %cmp.i = icmp ult ptr %0, %1
  br i1 %cmp.i, label %cond.true.i, label %for.cond.preheader

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !tbaa !19
  br label %for.cond.preheader

for.cond.preheader:                               ; preds = %entry, %cond.true.i
  %c.0.ph = phi i8 [ 0, %entry ], [ %2, %cond.true.i ]
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %for.cond.preheader
  %3 = phi ptr [ %0, %for.cond.preheader ], [ %incdec.ptr, %for.cond.backedge ]
  %c.0 = phi i8 [ %c.0.ph, %for.cond.preheader ], [ %c.0.be, %for.cond.backedge ]
  %4 = add i8 %c.0, -45
  %or.cond = icmp ult i8 %4, 13
  br i1 %or.cond, label %for.body, label %switch.early.test

switch.early.test:                                ; preds = %for.cond
  switch i8 %c.0, label %for.cond.cleanup [
    i8 101, label %for.body
    i8 69, label %for.body
    i8 43, label %for.body
  ]

for.cond.cleanup:                                 ; preds = %switch.early.test
  %cmp11 = icmp eq ptr %3, %0
  br i1 %cmp11, label %if.then, label %if.end

for.body:                                         ; preds = %switch.early.test, %switch.early.test, %switch.early.test, %for.cond
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %incdec.ptr, ptr %this, align 8, !tbaa !15
  %cmp.i24 = icmp ult ptr %incdec.ptr, %1
  br i1 %cmp.i24, label %cond.true.i26, label %for.cond.backedge

for.cond.backedge:                                ; preds = %for.body, %cond.true.i26
  %c.0.be = phi i8 [ 0, %for.body ], [ %5, %cond.true.i26 ]
  br label %for.cond, !llvm.loop !27

cond.true.i26:                                    ; preds = %for.body
  %5 = load i8, ptr %incdec.ptr, align 1, !tbaa !19
  br label %for.cond.backedge

if.then:                                          ; preds = %for.cond.cleanup
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.4) #14
  unreachable

if.end:                                           ; preds = %for.cond.cleanup
  %call12 = tail call noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
  %call14 = invoke noundef double @_Z9to_doublePKcS0_(ptr noundef %0, ptr noundef %3)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.end
  invoke void @_ZN4NodeC1Ed(ptr noundef nonnull align 8 dereferenceable(32) %call12, double noundef %call14)
          to label %invoke.cont15 unwind label %lpad

invoke.cont15:                                    ; preds = %invoke.cont
  store ptr %call12, ptr %agg.result, align 8, !tbaa !28
  ret void

lpad:                                             ; preds = %invoke.cont, %if.end
  %6 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call12, i64 noundef 32) #15
  resume { ptr, i32 } %6
}

; Function Attrs: nobuiltin allocsize(0)
declare noundef nonnull ptr @_Znwm(i64 noundef) local_unnamed_addr #6

declare noundef double @_Z9to_doublePKcS0_(ptr noundef, ptr noundef) local_unnamed_addr #5

declare void @_ZN4NodeC1Ed(ptr noundef nonnull align 8 dereferenceable(32), double noundef) unnamed_addr #5

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser5arrayEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.NodePtr, align 8
  %call = tail call noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
  invoke void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32) %call, i32 noundef 3)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 8, !tbaa !28
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %do.body.preheader

_ZNK6Parser4peekEv.exit.i:                        ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1, !tbaa !19
  %cmp.not.i = icmp eq i8 %2, 93
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader

do.body.preheader:                                ; preds = %invoke.cont, %_ZNK6Parser4peekEv.exit.i
  br label %do.body

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call, i64 noundef 32) #15
  br label %eh.resume

do.body:                                          ; preds = %do.body.preheader, %_ZN6Parser6acceptEc.exit25
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #13
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont5 unwind label %lpad4

invoke.cont5:                                     ; preds = %do.body
  invoke void @_ZN4Node4pushEO7NodePtr(ptr noundef nonnull align 8 dereferenceable(32) %call, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
          to label %invoke.cont7 unwind label %lpad6

invoke.cont7:                                     ; preds = %invoke.cont5
  %4 = load ptr, ptr %ref.tmp, align 8, !tbaa !28
  %isnull.i = icmp eq ptr %4, null
  br i1 %isnull.i, label %_ZN7NodePtrD2Ev.exit, label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont7
  call void @_ZN4NodeD1Ev(ptr noundef nonnull align 8 dereferenceable(32) %4) #13
  call void @_ZdlPvm(ptr noundef nonnull %4, i64 noundef 32) #15
  br label %_ZN7NodePtrD2Ev.exit

_ZN7NodePtrD2Ev.exit:                             ; preds = %invoke.cont7, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %5 = load ptr, ptr %this, align 8, !tbaa !15
  %6 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i18 = icmp ult ptr %5, %6
  br i1 %cmp.i.i18, label %_ZNK6Parser4peekEv.exit.i19, label %do.end

_ZNK6Parser4peekEv.exit.i19:                      ; preds = %_ZN7NodePtrD2Ev.exit
  %7 = load i8, ptr %5, align 1, !tbaa !19
  %cmp.not.i21 = icmp eq i8 %7, 44
  br i1 %cmp.not.i21, label %_ZN6Parser6acceptEc.exit25, label %do.end

_ZN6Parser6acceptEc.exit25:                       ; preds = %_ZNK6Parser4peekEv.exit.i19
  %incdec.ptr.i23 = getelementptr inbounds nuw i8, ptr %5, i64 1
  store ptr %incdec.ptr.i23, ptr %this, align 8, !tbaa !15
  br label %do.body, !llvm.loop !31

do.end:                                           ; preds = %_ZN7NodePtrD2Ev.exit, %_ZNK6Parser4peekEv.exit.i19
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %8 = load ptr, ptr %this, align 8, !tbaa !15
  %9 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i.i = icmp ult ptr %8, %9
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %do.end
  %10 = load i8, ptr %8, align 1, !tbaa !19
  %cmp.not.i.i = icmp eq i8 %10, 93
  br i1 %cmp.not.i.i, label %nrvo.skipdtor, label %if.then.i

if.then.i:                                        ; preds = %do.end, %_ZNK6Parser4peekEv.exit.i.i
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.5) #14
          to label %.noexc unwind label %lpad9

.noexc:                                           ; preds = %if.then.i
  unreachable

lpad4:                                            ; preds = %do.body
  %11 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad6:                                            ; preds = %invoke.cont5
  %12 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #13
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad6, %lpad4
  %.pn = phi { ptr, i32 } [ %12, %lpad6 ], [ %11, %lpad4 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  br label %ehcleanup11

lpad9:                                            ; preds = %if.then.i
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup11

nrvo.skipdtor:                                    ; preds = %_ZNK6Parser4peekEv.exit.i.i, %_ZNK6Parser4peekEv.exit.i
  %.pn37 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit.i ], [ %8, %_ZNK6Parser4peekEv.exit.i.i ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn37, i64 1
  store ptr %storemerge, ptr %this, align 8, !tbaa !15
  ret void

ehcleanup11:                                      ; preds = %lpad9, %ehcleanup
  %.pn14 = phi { ptr, i32 } [ %13, %lpad9 ], [ %.pn, %ehcleanup ]
  call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #13
  br label %eh.resume

eh.resume:                                        ; preds = %ehcleanup11, %lpad
  %.pn14.pn = phi { ptr, i32 } [ %.pn14, %ehcleanup11 ], [ %3, %lpad ]
  resume { ptr, i32 } %.pn14.pn
}

declare void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32), i32 noundef) unnamed_addr #5

declare void @_ZN4Node4pushEO7NodePtr(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #5

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser5valueEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.Text, align 8
  %depth_ = getelementptr inbounds nuw i8, ptr %this, i64 28
  %0 = load i32, ptr %depth_, align 4, !tbaa !4
  %inc.i = add nsw i32 %0, 1
  store i32 %inc.i, ptr %depth_, align 4, !tbaa !4
  %cmp = icmp sgt i32 %0, 199
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i64 16) #13
  store ptr @.str.8, ptr %exception, align 16, !tbaa !8
  %line = getelementptr inbounds nuw i8, ptr %exception, i64 8
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %1 = load i32, ptr %line_, align 8, !tbaa !12
  store i32 %1, ptr %line, align 8, !tbaa !14
  %column = getelementptr inbounds nuw i8, ptr %exception, i64 12
  %2 = load ptr, ptr %this, align 8, !tbaa !15
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %3 = load ptr, ptr %line_start_.i, align 8, !tbaa !16
  %sub.ptr.lhs.cast.i = ptrtoint ptr %2 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %3 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %conv.i = trunc i64 %sub.ptr.sub.i to i32
  %add.i = add nsw i32 %conv.i, 1
  store i32 %add.i, ptr %column, align 4, !tbaa !17
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI10DepthError, ptr null) #14
          to label %unreachable unwind label %lpad

lpad:                                             ; preds = %if.then.i81.invoke, %sw.default, %for.inc.i83.3, %for.inc.i70.4, %for.inc.i.3, %sw.bb, %if.then7, %if.then4, %if.then
  %4 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup40

if.end:                                           ; preds = %entry
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %5 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %6 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i = icmp ult ptr %5, %6
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %if.end5

_ZNK6Parser4peekEv.exit.i:                        ; preds = %if.end
  %7 = load i8, ptr %5, align 1, !tbaa !19
  %cmp.not.i = icmp eq i8 %7, 91
  br i1 %cmp.not.i, label %if.then4, label %if.end5

if.then4:                                         ; preds = %_ZNK6Parser4peekEv.exit.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %5, i64 1
  store ptr %incdec.ptr.i, ptr %this, align 8, !tbaa !15
  invoke void @_ZN6Parser5arrayEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %cleanup unwind label %lpad

if.end5:                                          ; preds = %if.end, %_ZNK6Parser4peekEv.exit.i
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %8 = load ptr, ptr %this, align 8, !tbaa !15
  %9 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i48 = icmp ult ptr %8, %9
  br i1 %cmp.i.i48, label %_ZNK6Parser4peekEv.exit.i49, label %sw.default

_ZNK6Parser4peekEv.exit.i49:                      ; preds = %if.end5
  %10 = load i8, ptr %8, align 1, !tbaa !19
  %cmp.not.i51 = icmp eq i8 %10, 123
  br i1 %cmp.not.i51, label %if.then7, label %_ZNK6Parser4peekEv.exit

if.then7:                                         ; preds = %_ZNK6Parser4peekEv.exit.i49
  %incdec.ptr.i53 = getelementptr inbounds nuw i8, ptr %8, i64 1
  store ptr %incdec.ptr.i53, ptr %this, align 8, !tbaa !15
  invoke void @_ZN6Parser6objectEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %cleanup unwind label %lpad

_ZNK6Parser4peekEv.exit:                          ; preds = %_ZNK6Parser4peekEv.exit.i49
  %11 = load i8, ptr %8, align 1, !tbaa !19
  switch i8 %11, label %sw.default [
    i8 34, label %sw.bb
    i8 116, label %for.inc.i
    i8 102, label %for.inc.i70
    i8 110, label %for.inc.i83
  ]

sw.bb:                                            ; preds = %_ZNK6Parser4peekEv.exit
  %call12 = invoke noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
          to label %invoke.cont11 unwind label %lpad

invoke.cont11:                                    ; preds = %sw.bb
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #13
  invoke void @_ZN6Parser6stringEv(ptr dead_on_unwind nonnull writable sret(%class.Text) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont14 unwind label %lpad13

invoke.cont14:                                    ; preds = %invoke.cont11
  invoke void @_ZN4NodeC1EO4Text(ptr noundef nonnull align 8 dereferenceable(32) %call12, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp)
          to label %invoke.cont16 unwind label %lpad15

invoke.cont16:                                    ; preds = %invoke.cont14
  store ptr %call12, ptr %agg.result, align 8, !tbaa !28
  %12 = load ptr, ptr %ref.tmp, align 8, !tbaa !23
  %isnull.i = icmp eq ptr %12, null
  br i1 %isnull.i, label %_ZN4TextD2Ev.exit, label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont16
  call void @_ZdaPv(ptr noundef nonnull %12) #15
  br label %_ZN4TextD2Ev.exit

_ZN4TextD2Ev.exit:                                ; preds = %invoke.cont16, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  br label %cleanup

lpad13:                                           ; preds = %invoke.cont11
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad15:                                           ; preds = %invoke.cont14
  %14 = landingpad { ptr, i32 }
          cleanup
  %15 = load ptr, ptr %ref.tmp, align 8, !tbaa !23
  %isnull.i56 = icmp eq ptr %15, null
  br i1 %isnull.i56, label %ehcleanup, label %delete.notnull.i57

delete.notnull.i57:                               ; preds = %lpad15
  call void @_ZdaPv(ptr noundef nonnull %15) #15
  br label %ehcleanup

ehcleanup:                                        ; preds = %delete.notnull.i57, %lpad15, %lpad13
  %.pn = phi { ptr, i32 } [ %13, %lpad13 ], [ %14, %lpad15 ], [ %14, %delete.notnull.i57 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  call void @_ZdlPvm(ptr noundef nonnull %call12, i64 noundef 32) #15
  br label %ehcleanup40

for.inc.i:                                        ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i = getelementptr inbounds nuw i8, ptr %8, i64 1
  store ptr %incdec.ptr3.i, ptr %this, align 8, !tbaa !15
  %cmp.i.i60.1 = icmp ult ptr %incdec.ptr3.i, %9
  br i1 %cmp.i.i60.1, label %cond.true.i.i61.1, label %if.then.i81.invoke

cond.true.i.i61.1:                                ; preds = %for.inc.i
  %16 = load i8, ptr %incdec.ptr3.i, align 1, !tbaa !19
  %17 = icmp eq i8 %16, 114
  br i1 %17, label %for.inc.i.1, label %if.then.i81.invoke

for.inc.i.1:                                      ; preds = %cond.true.i.i61.1
  %incdec.ptr3.i.1 = getelementptr inbounds nuw i8, ptr %8, i64 2
  store ptr %incdec.ptr3.i.1, ptr %this, align 8, !tbaa !15
  %cmp.i.i60.2 = icmp ult ptr %incdec.ptr3.i.1, %9
  br i1 %cmp.i.i60.2, label %cond.true.i.i61.2, label %if.then.i81.invoke

cond.true.i.i61.2:                                ; preds = %for.inc.i.1
  %18 = load i8, ptr %incdec.ptr3.i.1, align 1, !tbaa !19
  %19 = icmp eq i8 %18, 117
  br i1 %19, label %for.inc.i.2, label %if.then.i81.invoke

for.inc.i.2:                                      ; preds = %cond.true.i.i61.2
  %incdec.ptr3.i.2 = getelementptr inbounds nuw i8, ptr %8, i64 3
  store ptr %incdec.ptr3.i.2, ptr %this, align 8, !tbaa !15
  %cmp.i.i60.3 = icmp ult ptr %incdec.ptr3.i.2, %9
  br i1 %cmp.i.i60.3, label %cond.true.i.i61.3, label %if.then.i81.invoke

cond.true.i.i61.3:                                ; preds = %for.inc.i.2
  %20 = load i8, ptr %incdec.ptr3.i.2, align 1, !tbaa !19
  %21 = icmp eq i8 %20, 101
  br i1 %21, label %for.inc.i.3, label %if.then.i81.invoke

for.inc.i.3:                                      ; preds = %cond.true.i.i61.3
  %incdec.ptr3.i.3 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store ptr %incdec.ptr3.i.3, ptr %this, align 8, !tbaa !15
  %call21 = invoke noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
          to label %invoke.cont20 unwind label %lpad

invoke.cont20:                                    ; preds = %for.inc.i.3
  invoke void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32) %call21, i32 noundef 2)
          to label %invoke.cont23 unwind label %lpad22

invoke.cont23:                                    ; preds = %invoke.cont20
  store ptr %call21, ptr %agg.result, align 8, !tbaa !28
  br label %cleanup

lpad22:                                           ; preds = %invoke.cont20
  %22 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call21, i64 noundef 32) #15
  br label %ehcleanup40

for.inc.i70:                                      ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i72 = getelementptr inbounds nuw i8, ptr %8, i64 1
  store ptr %incdec.ptr3.i72, ptr %this, align 8, !tbaa !15
  %cmp.i.i67.1 = icmp ult ptr %incdec.ptr3.i72, %9
  br i1 %cmp.i.i67.1, label %cond.true.i.i69.1, label %if.then.i81.invoke

cond.true.i.i69.1:                                ; preds = %for.inc.i70
  %23 = load i8, ptr %incdec.ptr3.i72, align 1, !tbaa !19
  %24 = icmp eq i8 %23, 97
  br i1 %24, label %for.inc.i70.1, label %if.then.i81.invoke

for.inc.i70.1:                                    ; preds = %cond.true.i.i69.1
  %incdec.ptr3.i72.1 = getelementptr inbounds nuw i8, ptr %8, i64 2
  store ptr %incdec.ptr3.i72.1, ptr %this, align 8, !tbaa !15
  %cmp.i.i67.2 = icmp ult ptr %incdec.ptr3.i72.1, %9
  br i1 %cmp.i.i67.2, label %cond.true.i.i69.2, label %if.then.i81.invoke

cond.true.i.i69.2:                                ; preds = %for.inc.i70.1
  %25 = load i8, ptr %incdec.ptr3.i72.1, align 1, !tbaa !19
  %26 = icmp eq i8 %25, 108
  br i1 %26, label %for.inc.i70.2, label %if.then.i81.invoke

for.inc.i70.2:                                    ; preds = %cond.true.i.i69.2
  %incdec.ptr3.i72.2 = getelementptr inbounds nuw i8, ptr %8, i64 3
  store ptr %incdec.ptr3.i72.2, ptr %this, align 8, !tbaa !15
  %cmp.i.i67.3 = icmp ult ptr %incdec.ptr3.i72.2, %9
  br i1 %cmp.i.i67.3, label %cond.true.i.i69.3, label %if.then.i81.invoke

cond.true.i.i69.3:                                ; preds = %for.inc.i70.2
  %27 = load i8, ptr %incdec.ptr3.i72.2, align 1, !tbaa !19
  %28 = icmp eq i8 %27, 115
  br i1 %28, label %for.inc.i70.3, label %if.then.i81.invoke

for.inc.i70.3:                                    ; preds = %cond.true.i.i69.3
  %incdec.ptr3.i72.3 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store ptr %incdec.ptr3.i72.3, ptr %this, align 8, !tbaa !15
  %cmp.i.i67.4 = icmp ult ptr %incdec.ptr3.i72.3, %9
  br i1 %cmp.i.i67.4, label %cond.true.i.i69.4, label %if.then.i81.invoke

cond.true.i.i69.4:                                ; preds = %for.inc.i70.3
  %29 = load i8, ptr %incdec.ptr3.i72.3, align 1, !tbaa !19
  %30 = icmp eq i8 %29, 101
  br i1 %30, label %for.inc.i70.4, label %if.then.i81.invoke

for.inc.i70.4:                                    ; preds = %cond.true.i.i69.4
  %incdec.ptr3.i72.4 = getelementptr inbounds nuw i8, ptr %8, i64 5
  store ptr %incdec.ptr3.i72.4, ptr %this, align 8, !tbaa !15
  %call28 = invoke noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
          to label %invoke.cont27 unwind label %lpad

invoke.cont27:                                    ; preds = %for.inc.i70.4
  invoke void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32) %call28, i32 noundef 1)
          to label %invoke.cont30 unwind label %lpad29

invoke.cont30:                                    ; preds = %invoke.cont27
  store ptr %call28, ptr %agg.result, align 8, !tbaa !28
  br label %cleanup

lpad29:                                           ; preds = %invoke.cont27
  %31 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call28, i64 noundef 32) #15
  br label %ehcleanup40

if.then.i81.invoke:                               ; preds = %for.inc.i83, %cond.true.i.i82.1, %for.inc.i83.1, %cond.true.i.i82.2, %for.inc.i83.2, %cond.true.i.i82.3, %for.inc.i70, %cond.true.i.i69.1, %for.inc.i70.1, %cond.true.i.i69.2, %for.inc.i70.2, %cond.true.i.i69.3, %for.inc.i70.3, %cond.true.i.i69.4, %for.inc.i, %cond.true.i.i61.1, %for.inc.i.1, %cond.true.i.i61.2, %for.inc.i.2, %cond.true.i.i61.3
  %32 = phi ptr [ @.str.10, %for.inc.i70 ], [ @.str.9, %for.inc.i ], [ @.str.9, %cond.true.i.i61.3 ], [ @.str.9, %for.inc.i.2 ], [ @.str.9, %cond.true.i.i61.2 ], [ @.str.9, %for.inc.i.1 ], [ @.str.9, %cond.true.i.i61.1 ], [ @.str.10, %cond.true.i.i69.4 ], [ @.str.10, %for.inc.i70.3 ], [ @.str.10, %cond.true.i.i69.3 ], [ @.str.10, %for.inc.i70.2 ], [ @.str.10, %cond.true.i.i69.2 ], [ @.str.10, %for.inc.i70.1 ], [ @.str.10, %cond.true.i.i69.1 ], [ @.str.11, %cond.true.i.i82.3 ], [ @.str.11, %for.inc.i83.2 ], [ @.str.11, %cond.true.i.i82.2 ], [ @.str.11, %for.inc.i83.1 ], [ @.str.11, %cond.true.i.i82.1 ], [ @.str.11, %for.inc.i83 ]
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull %32) #14
          to label %if.then.i81.cont unwind label %lpad

if.then.i81.cont:                                 ; preds = %if.then.i81.invoke
  unreachable

for.inc.i83:                                      ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i85 = getelementptr inbounds nuw i8, ptr %8, i64 1
  store ptr %incdec.ptr3.i85, ptr %this, align 8, !tbaa !15
  %cmp.i.i80.1 = icmp ult ptr %incdec.ptr3.i85, %9
  br i1 %cmp.i.i80.1, label %cond.true.i.i82.1, label %if.then.i81.invoke

cond.true.i.i82.1:                                ; preds = %for.inc.i83
  %33 = load i8, ptr %incdec.ptr3.i85, align 1, !tbaa !19
  %34 = icmp eq i8 %33, 117
  br i1 %34, label %for.inc.i83.1, label %if.then.i81.invoke

for.inc.i83.1:                                    ; preds = %cond.true.i.i82.1
  %incdec.ptr3.i85.1 = getelementptr inbounds nuw i8, ptr %8, i64 2
  store ptr %incdec.ptr3.i85.1, ptr %this, align 8, !tbaa !15
  %cmp.i.i80.2 = icmp ult ptr %incdec.ptr3.i85.1, %9
  br i1 %cmp.i.i80.2, label %cond.true.i.i82.2, label %if.then.i81.invoke

cond.true.i.i82.2:                                ; preds = %for.inc.i83.1
  %35 = load i8, ptr %incdec.ptr3.i85.1, align 1, !tbaa !19
  %36 = icmp eq i8 %35, 108
  br i1 %36, label %for.inc.i83.2, label %if.then.i81.invoke

for.inc.i83.2:                                    ; preds = %cond.true.i.i82.2
  %incdec.ptr3.i85.2 = getelementptr inbounds nuw i8, ptr %8, i64 3
  store ptr %incdec.ptr3.i85.2, ptr %this, align 8, !tbaa !15
  %cmp.i.i80.3 = icmp ult ptr %incdec.ptr3.i85.2, %9
  br i1 %cmp.i.i80.3, label %cond.true.i.i82.3, label %if.then.i81.invoke

cond.true.i.i82.3:                                ; preds = %for.inc.i83.2
  %37 = load i8, ptr %incdec.ptr3.i85.2, align 1, !tbaa !19
  %38 = icmp eq i8 %37, 108
  br i1 %38, label %for.inc.i83.3, label %if.then.i81.invoke

for.inc.i83.3:                                    ; preds = %cond.true.i.i82.3
  %incdec.ptr3.i85.3 = getelementptr inbounds nuw i8, ptr %8, i64 4
  store ptr %incdec.ptr3.i85.3, ptr %this, align 8, !tbaa !15
  %call35 = invoke noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
          to label %invoke.cont34 unwind label %lpad

invoke.cont34:                                    ; preds = %for.inc.i83.3
  invoke void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32) %call35, i32 noundef 0)
          to label %invoke.cont37 unwind label %lpad36

invoke.cont37:                                    ; preds = %invoke.cont34
  store ptr %call35, ptr %agg.result, align 8, !tbaa !28
  br label %cleanup

lpad36:                                           ; preds = %invoke.cont34
  %39 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call35, i64 noundef 32) #15
  br label %ehcleanup40

sw.default:                                       ; preds = %if.end5, %_ZNK6Parser4peekEv.exit
  invoke void @_ZN6Parser6numberEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %cleanup unwind label %lpad

cleanup:                                          ; preds = %sw.default, %if.then7, %if.then4, %invoke.cont37, %invoke.cont30, %invoke.cont23, %_ZN4TextD2Ev.exit
  %40 = load i32, ptr %depth_, align 4, !tbaa !4
  %dec.i = add nsw i32 %40, -1
  store i32 %dec.i, ptr %depth_, align 4, !tbaa !4
  ret void

ehcleanup40:                                      ; preds = %ehcleanup, %lpad36, %lpad29, %lpad22, %lpad
  %.pn45 = phi { ptr, i32 } [ %4, %lpad ], [ %.pn, %ehcleanup ], [ %39, %lpad36 ], [ %22, %lpad22 ], [ %31, %lpad29 ]
  %41 = load i32, ptr %depth_, align 4, !tbaa !4
  %dec.i89 = add nsw i32 %41, -1
  store i32 %dec.i89, ptr %depth_, align 4, !tbaa !4
  resume { ptr, i32 } %.pn45

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #8 comdat align 2 {
entry:
  %0 = load ptr, ptr %this, align 8, !tbaa !28
  %isnull = icmp eq ptr %0, null
  br i1 %isnull, label %delete.end, label %delete.notnull

delete.notnull:                                   ; preds = %entry
  tail call void @_ZN4NodeD1Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #13
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 32) #15
  br label %delete.end

delete.end:                                       ; preds = %delete.notnull, %entry
  ret void
}

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser6objectEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %key = alloca %class.Text, align 8
  %ref.tmp = alloca %class.NodePtr, align 8
  %call = tail call noalias noundef nonnull dereferenceable(32) ptr @_Znwm(i64 noundef 32) #16
  invoke void @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 8 dereferenceable(32) %call, i32 noundef 4)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 8, !tbaa !28
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %do.body.preheader

_ZNK6Parser4peekEv.exit.i:                        ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1, !tbaa !19
  %cmp.not.i = icmp eq i8 %2, 125
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader

do.body.preheader:                                ; preds = %invoke.cont, %_ZNK6Parser4peekEv.exit.i
  br label %do.body

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZdlPvm(ptr noundef nonnull %call, i64 noundef 32) #15
  br label %eh.resume

do.body:                                          ; preds = %do.body.preheader, %_ZN6Parser6acceptEc.exit36
  call void @llvm.lifetime.start.p0(ptr nonnull %key) #13
  invoke void @_ZN6Parser6stringEv(ptr dead_on_unwind nonnull writable sret(%class.Text) align 8 %key, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont4 unwind label %lpad3

invoke.cont4:                                     ; preds = %do.body
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %4 = load ptr, ptr %this, align 8, !tbaa !15
  %5 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i.i = icmp ult ptr %4, %5
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %invoke.cont4
  %6 = load i8, ptr %4, align 1, !tbaa !19
  %cmp.not.i.i = icmp eq i8 %6, 58
  br i1 %cmp.not.i.i, label %invoke.cont6, label %if.then.i

if.then.i:                                        ; preds = %invoke.cont4, %_ZNK6Parser4peekEv.exit.i.i
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.6) #14
          to label %.noexc unwind label %lpad5

.noexc:                                           ; preds = %if.then.i
  unreachable

invoke.cont6:                                     ; preds = %_ZNK6Parser4peekEv.exit.i.i
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr.i.i, ptr %this, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #13
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %invoke.cont6
  invoke void @_ZN4Node6insertEO4TextO7NodePtr(ptr noundef nonnull align 8 dereferenceable(32) %call, ptr noundef nonnull align 8 dereferenceable(12) %key, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
          to label %invoke.cont11 unwind label %lpad10

invoke.cont11:                                    ; preds = %invoke.cont9
  %7 = load ptr, ptr %ref.tmp, align 8, !tbaa !28
  %isnull.i = icmp eq ptr %7, null
  br i1 %isnull.i, label %_ZN7NodePtrD2Ev.exit, label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont11
  call void @_ZN4NodeD1Ev(ptr noundef nonnull align 8 dereferenceable(32) %7) #13
  call void @_ZdlPvm(ptr noundef nonnull %7, i64 noundef 32) #15
  br label %_ZN7NodePtrD2Ev.exit

_ZN7NodePtrD2Ev.exit:                             ; preds = %invoke.cont11, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  %8 = load ptr, ptr %key, align 8, !tbaa !23
  %isnull.i26 = icmp eq ptr %8, null
  br i1 %isnull.i26, label %_ZN4TextD2Ev.exit, label %delete.notnull.i27

delete.notnull.i27:                               ; preds = %_ZN7NodePtrD2Ev.exit
  call void @_ZdaPv(ptr noundef nonnull %8) #15
  br label %_ZN4TextD2Ev.exit

_ZN4TextD2Ev.exit:                                ; preds = %_ZN7NodePtrD2Ev.exit, %delete.notnull.i27
  call void @llvm.lifetime.end.p0(ptr nonnull %key) #13
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %9 = load ptr, ptr %this, align 8, !tbaa !15
  %10 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i29 = icmp ult ptr %9, %10
  br i1 %cmp.i.i29, label %_ZNK6Parser4peekEv.exit.i30, label %do.end

_ZNK6Parser4peekEv.exit.i30:                      ; preds = %_ZN4TextD2Ev.exit
  %11 = load i8, ptr %9, align 1, !tbaa !19
  %cmp.not.i32 = icmp eq i8 %11, 44
  br i1 %cmp.not.i32, label %_ZN6Parser6acceptEc.exit36, label %do.end

_ZN6Parser6acceptEc.exit36:                       ; preds = %_ZNK6Parser4peekEv.exit.i30
  %incdec.ptr.i34 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %incdec.ptr.i34, ptr %this, align 8, !tbaa !15
  br label %do.body, !llvm.loop !32

do.end:                                           ; preds = %_ZN4TextD2Ev.exit, %_ZNK6Parser4peekEv.exit.i30
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %12 = load ptr, ptr %this, align 8, !tbaa !15
  %13 = load ptr, ptr %end_.i.i, align 8, !tbaa !18
  %cmp.i.i.i38 = icmp ult ptr %12, %13
  br i1 %cmp.i.i.i38, label %_ZNK6Parser4peekEv.exit.i.i39, label %if.then.i42

_ZNK6Parser4peekEv.exit.i.i39:                    ; preds = %do.end
  %14 = load i8, ptr %12, align 1, !tbaa !19
  %cmp.not.i.i41 = icmp eq i8 %14, 125
  br i1 %cmp.not.i.i41, label %nrvo.skipdtor, label %if.then.i42

if.then.i42:                                      ; preds = %do.end, %_ZNK6Parser4peekEv.exit.i.i39
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.7) #14
          to label %.noexc46 unwind label %lpad15

.noexc46:                                         ; preds = %if.then.i42
  unreachable

lpad3:                                            ; preds = %do.body
  %15 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup13

lpad5:                                            ; preds = %if.then.i
  %16 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup12

lpad8:                                            ; preds = %invoke.cont6
  %17 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad10:                                           ; preds = %invoke.cont9
  %18 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #13
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad10, %lpad8
  %.pn = phi { ptr, i32 } [ %18, %lpad10 ], [ %17, %lpad8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  br label %ehcleanup12

ehcleanup12:                                      ; preds = %ehcleanup, %lpad5
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %16, %lpad5 ]
  %19 = load ptr, ptr %key, align 8, !tbaa !23
  %isnull.i48 = icmp eq ptr %19, null
  br i1 %isnull.i48, label %ehcleanup13, label %delete.notnull.i49

delete.notnull.i49:                               ; preds = %ehcleanup12
  call void @_ZdaPv(ptr noundef nonnull %19) #15
  br label %ehcleanup13

ehcleanup13:                                      ; preds = %delete.notnull.i49, %ehcleanup12, %lpad3
  %.pn.pn.pn = phi { ptr, i32 } [ %15, %lpad3 ], [ %.pn.pn, %ehcleanup12 ], [ %.pn.pn, %delete.notnull.i49 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %key) #13
  br label %ehcleanup17

lpad15:                                           ; preds = %if.then.i42
  %20 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup17

nrvo.skipdtor:                                    ; preds = %_ZNK6Parser4peekEv.exit.i.i39, %_ZNK6Parser4peekEv.exit.i
  %.pn63 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit.i ], [ %12, %_ZNK6Parser4peekEv.exit.i.i39 ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn63, i64 1
  store ptr %storemerge, ptr %this, align 8, !tbaa !15
  ret void

ehcleanup17:                                      ; preds = %lpad15, %ehcleanup13
  %.pn22 = phi { ptr, i32 } [ %20, %lpad15 ], [ %.pn.pn.pn, %ehcleanup13 ]
  call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #13
  br label %eh.resume

eh.resume:                                        ; preds = %ehcleanup17, %lpad
  %.pn22.pn = phi { ptr, i32 } [ %.pn22, %ehcleanup17 ], [ %3, %lpad ]
  resume { ptr, i32 } %.pn22.pn
}

declare void @_ZN4Node6insertEO4TextO7NodePtr(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #5

declare void @_ZN4NodeC1EO4Text(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #5

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Parser8documentEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_v0 {
entry:
  tail call void @_ZN6Parser5valueEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result, ptr noundef nonnull align 8 dereferenceable(32) %this)
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %this) #13
  %0 = load ptr, ptr %this, align 8, !tbaa !15
  %end_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_, align 8, !tbaa !18
  %cmp.not = icmp eq ptr %0, %1
  br i1 %cmp.not, label %nrvo.skipdtor, label %if.then

if.then:                                          ; preds = %entry
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @.str.12) #14
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %if.then
  unreachable

lpad:                                             ; preds = %if.then
  %2 = landingpad { ptr, i32 }
          cleanup
  tail call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #13
  resume { ptr, i32 } %2

nrvo.skipdtor:                                    ; preds = %entry
  ret void
}

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @_Z10parse_jsonPKcS0_(ptr noundef %first, ptr noundef %last) local_unnamed_addr #4 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.NodePtr, align 8
  %ref.tmp1 = alloca %class.Parser, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #13
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp1) #13
  store ptr %first, ptr %ref.tmp1, align 8, !tbaa !15
  %end_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 8
  store ptr %last, ptr %end_.i, align 8, !tbaa !18
  %line_start_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 16
  store ptr %first, ptr %line_start_.i, align 8, !tbaa !16
  %line_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 24
  store i32 1, ptr %line_.i, align 8, !tbaa !12
  %depth_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 28
  store i32 0, ptr %depth_.i, align 4, !tbaa !33
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp, ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1)
          to label %.noexc unwind label %lpad

.noexc:                                           ; preds = %entry
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1) #13
  %0 = load ptr, ptr %ref.tmp1, align 8, !tbaa !15, !noalias !34
  %1 = load ptr, ptr %end_.i, align 8, !tbaa !18, !noalias !34
  %cmp.not.i = icmp eq ptr %0, %1
  br i1 %cmp.not.i, label %_ZN7NodePtrD2Ev.exit, label %if.then.i

if.then.i:                                        ; preds = %.noexc
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1, ptr noundef nonnull @.str.12) #14
          to label %invoke.cont.i unwind label %lpad.i

invoke.cont.i:                                    ; preds = %if.then.i
  unreachable

lpad.i:                                           ; preds = %if.then.i
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10DepthError
          catch ptr @_ZTI10ParseError
  call void @_ZN7NodePtrD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #13
  br label %lpad.body

_ZN7NodePtrD2Ev.exit:                             ; preds = %.noexc
  %3 = load ptr, ptr %ref.tmp, align 8, !tbaa !28
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  br label %return

lpad:                                             ; preds = %entry
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10DepthError
          catch ptr @_ZTI10ParseError
  br label %lpad.body

lpad.body:                                        ; preds = %lpad.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %4, %lpad ], [ %2, %lpad.i ]
  %5 = extractvalue { ptr, i32 } %eh.lpad-body, 0
  %6 = extractvalue { ptr, i32 } %eh.lpad-body, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #13
  %7 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10DepthError) #13
  %matches = icmp eq i32 %6, %7
  br i1 %matches, label %catch7, label %catch.fallthrough

catch7:                                           ; preds = %lpad.body
  %8 = call ptr @__cxa_begin_catch(ptr %5) #13
  invoke void @__cxa_rethrow() #14
          to label %unreachable unwind label %lpad9

catch.fallthrough:                                ; preds = %lpad.body
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10ParseError) #13
  %matches3 = icmp eq i32 %6, %9
  br i1 %matches3, label %catch, label %eh.resume

catch:                                            ; preds = %catch.fallthrough
  %10 = call ptr @__cxa_begin_catch(ptr %5) #13
  %11 = load ptr, ptr %10, align 8, !tbaa !8
  %line = getelementptr inbounds nuw i8, ptr %10, i64 8
  %12 = load i32, ptr %line, align 8, !tbaa !14
  %column = getelementptr inbounds nuw i8, ptr %10, i64 12
  %13 = load i32, ptr %column, align 4, !tbaa !17
  invoke void @_Z6reportPKcii(ptr noundef %11, i32 noundef %12, i32 noundef %13)
          to label %invoke.cont5 unwind label %lpad4

invoke.cont5:                                     ; preds = %catch
  call void @__cxa_end_catch()
  br label %return

lpad4:                                            ; preds = %catch
  %14 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

lpad9:                                            ; preds = %catch7
  %15 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

return:                                           ; preds = %invoke.cont5, %_ZN7NodePtrD2Ev.exit
  %retval.0 = phi ptr [ %3, %_ZN7NodePtrD2Ev.exit ], [ null, %invoke.cont5 ]
  ret ptr %retval.0

eh.resume:                                        ; preds = %lpad9, %lpad4, %catch.fallthrough
  %lpad.val13.merged = phi { ptr, i32 } [ %14, %lpad4 ], [ %eh.lpad-body, %catch.fallthrough ], [ %15, %lpad9 ]
  resume { ptr, i32 } %lpad.val13.merged

terminate.lpad:                                   ; preds = %lpad9, %lpad4
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  call void @__clang_call_terminate(ptr %17) #17
  unreachable

unreachable:                                      ; preds = %catch7
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #9

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @_Z6reportPKcii(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #5

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #10 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #13
  tail call void @_ZSt9terminatev() #17
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #11

declare void @__cxa_rethrow() local_unnamed_addr

; Function Attrs: nobuiltin nounwind
declare void @_ZdaPv(ptr noundef) local_unnamed_addr #7

; Function Attrs: nounwind
declare void @_ZN4NodeD1Ev(ptr noundef nonnull align 8 dereferenceable(32)) unnamed_addr #12

attributes #0 = { cold mustprogress noinline noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { cold noreturn }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nofree nosync nounwind memory(none) }
attributes #10 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { cold nofree noreturn }
attributes #12 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { nounwind }
attributes #14 = { noreturn }
attributes #15 = { builtin nounwind }
attributes #16 = { builtin allocsize(0) }
attributes #17 = { noreturn nounwind }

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
!8 = !{!9, !10, i64 0}
!9 = !{!"_ZTS10ParseError", !10, i64 0, !5, i64 8, !5, i64 12}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !6, i64 0}
!12 = !{!13, !5, i64 24}
!13 = !{!"_ZTS6Parser", !10, i64 0, !10, i64 8, !10, i64 16, !5, i64 24, !5, i64 28}
!14 = !{!9, !5, i64 8}
!15 = !{!13, !10, i64 0}
!16 = !{!13, !10, i64 16}
!17 = !{!9, !5, i64 12}
!18 = !{!13, !10, i64 8}
!19 = !{!6, !6, i64 0}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.mustprogress"}
!22 = distinct !{!22, !21}
!23 = !{!24, !10, i64 0}
!24 = !{!"_ZTS4Text", !10, i64 0, !5, i64 8}
!25 = !{!24, !5, i64 8}
!26 = distinct !{!26, !21}
!27 = distinct !{!27, !21}
!28 = !{!29, !30, i64 0}
!29 = !{!"_ZTS7NodePtr", !30, i64 0}
!30 = !{!"p1 _ZTS4Node", !11, i64 0}
!31 = distinct !{!31, !21}
!32 = distinct !{!32, !21}
!33 = !{!13, !5, i64 28}
!34 = !{!35}
!35 = distinct !{!35, !36, !"_ZN6Parser8documentEv: %agg.result"}
!36 = distinct !{!36, !"_ZN6Parser8documentEv"}
