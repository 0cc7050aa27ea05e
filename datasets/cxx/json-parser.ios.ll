; description: A recursive-descent JSON parser that builds a tree of owned nodes
; study: sjlj
; source: json-parser.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "json-parser.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.Text = type { ptr, i32 }
%class.NodePtr = type { ptr }
%class.Parser = type { ptr, ptr, ptr, i32, i32 }

@_ZTI10ParseError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS10ParseError }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10ParseError = linkonce_odr constant [13 x i8] c"10ParseError\00", align 1
@.str = private unnamed_addr constant [20 x i8] c"a hexadecimal digit\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"a string\00", align 1
@.str.2 = private unnamed_addr constant [16 x i8] c"a closing quote\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"an escape\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"a value\00", align 1
@.str.5 = private unnamed_addr constant [11 x i8] c"',' or ']'\00", align 1
@.str.6 = private unnamed_addr constant [4 x i8] c"':'\00", align 1
@.str.7 = private unnamed_addr constant [11 x i8] c"',' or '}'\00", align 1
@.str.8 = private unnamed_addr constant [13 x i8] c"less nesting\00", align 1
@_ZTI10DepthError = linkonce_odr constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS10DepthError, ptr @_ZTI10ParseError }, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS10DepthError = linkonce_odr constant [13 x i8] c"10DepthError\00", align 1
@.str.9 = private unnamed_addr constant [5 x i8] c"true\00", align 1
@.str.10 = private unnamed_addr constant [6 x i8] c"false\00", align 1
@.str.11 = private unnamed_addr constant [5 x i8] c"null\00", align 1
@.str.12 = private unnamed_addr constant [20 x i8] c"the end of the text\00", align 1

; Function Attrs: cold mustprogress noinline noreturn ssp
define void @_ZNK6Parser4failEPKc(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(20) %this, ptr noundef %expected) local_unnamed_addr #0 align 2 !dbg !12 {
entry:
  %exception = tail call ptr @__cxa_allocate_exception(i32 12) #14, !dbg !15
  store ptr %expected, ptr %exception, align 8, !dbg !16, !tbaa !17
  %line = getelementptr inbounds nuw i8, ptr %exception, i32 4, !dbg !16
  %line_ = getelementptr inbounds nuw i8, ptr %this, i32 12, !dbg !21
  %0 = load i32, ptr %line_, align 4, !dbg !21, !tbaa !22
  store i32 %0, ptr %line, align 4, !dbg !16, !tbaa !24
  %column = getelementptr inbounds nuw i8, ptr %exception, i32 8, !dbg !16
  %1 = load ptr, ptr %this, align 4, !dbg !25, !tbaa !28
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i32 8, !dbg !29
  %2 = load ptr, ptr %line_start_.i, align 4, !dbg !29, !tbaa !30
  %sub.ptr.lhs.cast.i = ptrtoint ptr %1 to i32, !dbg !31
  %sub.ptr.rhs.cast.i = ptrtoint ptr %2 to i32, !dbg !31
  %sub.ptr.sub.i = add i32 %sub.ptr.lhs.cast.i, 1, !dbg !31
  %add.i = sub i32 %sub.ptr.sub.i, %sub.ptr.rhs.cast.i, !dbg !32
  store i32 %add.i, ptr %column, align 8, !dbg !16, !tbaa !33
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI10ParseError, ptr null) #15, !dbg !15
  unreachable, !dbg !15
}

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind ssp memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #2 align 2 !dbg !34 {
entry:
  %0 = load ptr, ptr %this, align 4, !dbg !35, !tbaa !28
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !38
  %1 = load ptr, ptr %end_.i, align 4, !dbg !38, !tbaa !39
  %cmp.i = icmp ult ptr %0, %1, !dbg !40
  br i1 %cmp.i, label %cond.true.i, label %_ZNK6Parser4peekEv.exit, !dbg !41

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !dbg !42, !tbaa !43
  br label %_ZNK6Parser4peekEv.exit, !dbg !35

_ZNK6Parser4peekEv.exit:                          ; preds = %entry, %cond.true.i
  %cond.i = phi i8 [ %2, %cond.true.i ], [ 0, %entry ], !dbg !44
  %line_ = getelementptr inbounds nuw i8, ptr %this, i32 12
  %line_start_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  %line_.promoted = load i32, ptr %line_, align 4
  br label %for.cond, !dbg !45

for.cond:                                         ; preds = %for.cond.backedge, %_ZNK6Parser4peekEv.exit
  %3 = phi i32 [ %line_.promoted, %_ZNK6Parser4peekEv.exit ], [ %5, %for.cond.backedge ]
  %4 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit ], [ %incdec.ptr, %for.cond.backedge ]
  %c.0 = phi i8 [ %cond.i, %_ZNK6Parser4peekEv.exit ], [ %c.0.be, %for.cond.backedge ], !dbg !46
  switch i8 %c.0, label %for.cond.cleanup [
    i8 32, label %for.body
    i8 13, label %for.body
    i8 10, label %for.body
    i8 9, label %for.body
  ], !dbg !47

for.cond.cleanup:                                 ; preds = %for.cond
  ret void, !dbg !48

for.body:                                         ; preds = %for.cond, %for.cond, %for.cond, %for.cond
  %cmp8 = icmp eq i8 %c.0, 10
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %4, i32 1, !dbg !49
  store ptr %incdec.ptr, ptr %this, align 4, !dbg !50, !tbaa !28
  br i1 %cmp8, label %if.then, label %for.inc, !dbg !51

if.then:                                          ; preds = %for.body
  %inc = add nsw i32 %3, 1, !dbg !52
  store i32 %inc, ptr %line_, align 4, !dbg !53, !tbaa !22
  store ptr %incdec.ptr, ptr %line_start_, align 4, !dbg !54, !tbaa !30
  br label %for.inc, !dbg !55

for.inc:                                          ; preds = %for.body, %if.then
  %5 = phi i32 [ %3, %for.body ], [ %inc, %if.then ]
  %cmp.i20 = icmp ult ptr %incdec.ptr, %1, !dbg !56
  br i1 %cmp.i20, label %cond.true.i22, label %for.cond.backedge, !dbg !58

for.cond.backedge:                                ; preds = %for.inc, %cond.true.i22
  %c.0.be = phi i8 [ 0, %for.inc ], [ %6, %cond.true.i22 ]
  br label %for.cond, !dbg !47, !llvm.loop !59

cond.true.i22:                                    ; preds = %for.inc
  %6 = load i8, ptr %incdec.ptr, align 1, !dbg !63, !tbaa !43
  br label %for.cond.backedge, !dbg !64
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress ssp
define void @_ZN6Parser7keywordEPKc(ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this, ptr noundef %word) local_unnamed_addr #4 align 2 !dbg !65 {
entry:
  %0 = load i8, ptr %word, align 1, !dbg !66, !tbaa !43
  %tobool.not7 = icmp eq i8 %0, 0, !dbg !67
  br i1 %tobool.not7, label %for.cond.cleanup, label %for.body.lr.ph, !dbg !68

for.body.lr.ph:                                   ; preds = %entry
  %this.promoted = load ptr, ptr %this, align 4
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %1 = load ptr, ptr %end_.i, align 4, !tbaa !39
  br label %for.body, !dbg !68

for.cond.cleanup:                                 ; preds = %for.inc, %entry
  ret void, !dbg !69

for.body:                                         ; preds = %for.body.lr.ph, %for.inc
  %2 = phi i8 [ %0, %for.body.lr.ph ], [ %6, %for.inc ]
  %letter.08 = phi ptr [ %word, %for.body.lr.ph ], [ %incdec.ptr, %for.inc ]
  %3 = phi ptr [ %this.promoted, %for.body.lr.ph ], [ %incdec.ptr3, %for.inc ]
  %cmp.i = icmp ult ptr %3, %1, !dbg !70
  br i1 %cmp.i, label %cond.true.i, label %if.then, !dbg !72

cond.true.i:                                      ; preds = %for.body
  %4 = load i8, ptr %3, align 1, !dbg !73, !tbaa !43
  %5 = icmp eq i8 %4, %2, !dbg !74
  br i1 %5, label %for.inc, label %if.then, !dbg !75

if.then:                                          ; preds = %for.body, %cond.true.i
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull %word) #15, !dbg !76
  unreachable, !dbg !76

for.inc:                                          ; preds = %cond.true.i
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %letter.08, i32 1, !dbg !77
  %incdec.ptr3 = getelementptr inbounds nuw i8, ptr %3, i32 1, !dbg !78
  store ptr %incdec.ptr3, ptr %this, align 4, !dbg !79, !tbaa !28
  %6 = load i8, ptr %incdec.ptr, align 1, !dbg !66, !tbaa !43
  %tobool.not = icmp eq i8 %6, 0, !dbg !80
  br i1 %tobool.not, label %for.cond.cleanup, label %for.body, !dbg !81, !llvm.loop !82
}

; Function Attrs: mustprogress ssp
define noundef range(i32 0, 65536) i32 @_ZN6Parser4hex4Ev(ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 !dbg !85 {
entry:
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i32 4
  %0 = load ptr, ptr %end_.i, align 4, !tbaa !39
  %1 = ptrtoint ptr %0 to i32
  %this.promoted = load ptr, ptr %this, align 4, !tbaa !28
  %this.promoted39 = ptrtoint ptr %this.promoted to i32, !dbg !86
  %2 = tail call i32 @llvm.usub.sat.i32(i32 %1, i32 %this.promoted39), !dbg !86
  %exitcond.not.not = icmp ugt ptr %0, %this.promoted, !dbg !87
  br i1 %exitcond.not.not, label %_ZNK6Parser4peekEv.exit, label %if.else19, !dbg !89

_ZNK6Parser4peekEv.exit:                          ; preds = %entry
  %3 = load i8, ptr %this.promoted, align 1, !dbg !90, !tbaa !43
  %4 = add i8 %3, -48, !dbg !91
  %or.cond = icmp ult i8 %4, 10, !dbg !91
  br i1 %or.cond, label %if.end20, label %if.else, !dbg !91

if.else:                                          ; preds = %_ZNK6Parser4peekEv.exit
  %or = or i8 %3, 32, !dbg !92
  %5 = add i8 %or, -97, !dbg !93
  %or.cond21 = icmp ult i8 %5, 6, !dbg !93
  br i1 %or.cond21, label %if.end20, label %if.else19, !dbg !93

if.else19:                                        ; preds = %if.else.3, %if.end20.2, %if.else.2, %if.end20.1, %if.else.1, %if.end20, %entry, %if.else
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str) #15, !dbg !94
  unreachable, !dbg !94

if.end20:                                         ; preds = %if.else, %_ZNK6Parser4peekEv.exit
  %or.sink = phi i8 [ %3, %_ZNK6Parser4peekEv.exit ], [ %or, %if.else ]
  %.sink = phi i32 [ -48, %_ZNK6Parser4peekEv.exit ], [ -87, %if.else ]
  %conv8 = zext nneg i8 %or.sink to i32, !dbg !95
  %add18 = add nsw i32 %.sink, %conv8, !dbg !95
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %this.promoted, i32 1, !dbg !96
  store ptr %incdec.ptr, ptr %this, align 4, !dbg !97, !tbaa !28
  %exitcond.1.not = icmp eq i32 %2, 1, !dbg !98
  br i1 %exitcond.1.not, label %if.else19, label %_ZNK6Parser4peekEv.exit.1, !dbg !99

_ZNK6Parser4peekEv.exit.1:                        ; preds = %if.end20
  %6 = load i8, ptr %incdec.ptr, align 1, !dbg !90, !tbaa !43
  %7 = add i8 %6, -48, !dbg !100
  %or.cond.1 = icmp ult i8 %7, 10, !dbg !100
  br i1 %or.cond.1, label %if.then.1, label %if.else.1, !dbg !100

if.else.1:                                        ; preds = %_ZNK6Parser4peekEv.exit.1
  %or.1 = or i8 %6, 32, !dbg !101
  %8 = add i8 %or.1, -97, !dbg !102
  %or.cond21.1 = icmp ult i8 %8, 6, !dbg !102
  br i1 %or.cond21.1, label %if.then13.1, label %if.else19, !dbg !102

if.then13.1:                                      ; preds = %if.else.1
  %conv8.1 = zext nneg i8 %or.1 to i32, !dbg !103
  %mul14.1 = shl nuw nsw i32 %add18, 4, !dbg !104
  %add17.1 = add nsw i32 %mul14.1, -87, !dbg !105
  %add18.1 = add nsw i32 %add17.1, %conv8.1, !dbg !106
  br label %if.end20.1

if.then.1:                                        ; preds = %_ZNK6Parser4peekEv.exit.1
  %conv.1 = zext nneg i8 %6 to i32, !dbg !107
  %mul.1 = shl nuw nsw i32 %add18, 4, !dbg !108
  %sub.1 = add nsw i32 %conv.1, -48, !dbg !109
  %add.1 = or disjoint i32 %sub.1, %mul.1, !dbg !110
  br label %if.end20.1, !dbg !111

if.end20.1:                                       ; preds = %if.then.1, %if.then13.1
  %code.1.1 = phi i32 [ %add.1, %if.then.1 ], [ %add18.1, %if.then13.1 ], !dbg !95
  %incdec.ptr.1 = getelementptr inbounds nuw i8, ptr %this.promoted, i32 2, !dbg !112
  store ptr %incdec.ptr.1, ptr %this, align 4, !dbg !113, !tbaa !28
  %exitcond.2.not = icmp eq i32 %2, 2, !dbg !114
  br i1 %exitcond.2.not, label %if.else19, label %_ZNK6Parser4peekEv.exit.2, !dbg !115

_ZNK6Parser4peekEv.exit.2:                        ; preds = %if.end20.1
  %9 = load i8, ptr %incdec.ptr.1, align 1, !dbg !90, !tbaa !43
  %10 = add i8 %9, -48, !dbg !116
  %or.cond.2 = icmp ult i8 %10, 10, !dbg !116
  br i1 %or.cond.2, label %if.then.2, label %if.else.2, !dbg !116

if.else.2:                                        ; preds = %_ZNK6Parser4peekEv.exit.2
  %or.2 = or i8 %9, 32, !dbg !117
  %11 = add i8 %or.2, -97, !dbg !118
  %or.cond21.2 = icmp ult i8 %11, 6, !dbg !118
  br i1 %or.cond21.2, label %if.then13.2, label %if.else19, !dbg !118

if.then13.2:                                      ; preds = %if.else.2
  %conv8.2 = zext nneg i8 %or.2 to i32, !dbg !103
  %mul14.2 = shl nuw nsw i32 %code.1.1, 4, !dbg !104
  %add17.2 = add nsw i32 %mul14.2, -87, !dbg !105
  %add18.2 = add nsw i32 %add17.2, %conv8.2, !dbg !119
  br label %if.end20.2

if.then.2:                                        ; preds = %_ZNK6Parser4peekEv.exit.2
  %conv.2 = zext nneg i8 %9 to i32, !dbg !107
  %mul.2 = shl nuw nsw i32 %code.1.1, 4, !dbg !108
  %sub.2 = add nsw i32 %conv.2, -48, !dbg !109
  %add.2 = or disjoint i32 %sub.2, %mul.2, !dbg !120
  br label %if.end20.2, !dbg !111

if.end20.2:                                       ; preds = %if.then.2, %if.then13.2
  %code.1.2 = phi i32 [ %add.2, %if.then.2 ], [ %add18.2, %if.then13.2 ], !dbg !95
  %incdec.ptr.2 = getelementptr inbounds nuw i8, ptr %this.promoted, i32 3, !dbg !121
  store ptr %incdec.ptr.2, ptr %this, align 4, !dbg !122, !tbaa !28
  %exitcond.3.not = icmp eq i32 %2, 3, !dbg !123
  br i1 %exitcond.3.not, label %if.else19, label %_ZNK6Parser4peekEv.exit.3, !dbg !124

_ZNK6Parser4peekEv.exit.3:                        ; preds = %if.end20.2
  %12 = load i8, ptr %incdec.ptr.2, align 1, !dbg !90, !tbaa !43
  %13 = add i8 %12, -48, !dbg !125
  %or.cond.3 = icmp ult i8 %13, 10, !dbg !125
  br i1 %or.cond.3, label %if.then.3, label %if.else.3, !dbg !125

if.else.3:                                        ; preds = %_ZNK6Parser4peekEv.exit.3
  %or.3 = or i8 %12, 32, !dbg !126
  %14 = add i8 %or.3, -97, !dbg !127
  %or.cond21.3 = icmp ult i8 %14, 6, !dbg !127
  br i1 %or.cond21.3, label %if.then13.3, label %if.else19, !dbg !127

if.then13.3:                                      ; preds = %if.else.3
  %conv8.3 = zext nneg i8 %or.3 to i32, !dbg !103
  %mul14.3 = shl nuw nsw i32 %code.1.2, 4, !dbg !104
  %add17.3 = add nsw i32 %mul14.3, -87, !dbg !105
  %add18.3 = add nsw i32 %add17.3, %conv8.3, !dbg !128
  br label %if.end20.3

if.then.3:                                        ; preds = %_ZNK6Parser4peekEv.exit.3
  %conv.3 = zext nneg i8 %12 to i32, !dbg !107
  %mul.3 = shl nuw nsw i32 %code.1.2, 4, !dbg !108
  %sub.3 = add nsw i32 %conv.3, -48, !dbg !109
  %add.3 = or disjoint i32 %sub.3, %mul.3, !dbg !129
  br label %if.end20.3, !dbg !111

if.end20.3:                                       ; preds = %if.then.3, %if.then13.3
  %code.1.3 = phi i32 [ %add.3, %if.then.3 ], [ %add18.3, %if.then13.3 ], !dbg !95
  %incdec.ptr.3 = getelementptr inbounds nuw i8, ptr %this.promoted, i32 4, !dbg !130
  store ptr %incdec.ptr.3, ptr %this, align 4, !dbg !131, !tbaa !28
  ret i32 %code.1.3, !dbg !132
}

; Function Attrs: mustprogress ssp
define void @_ZN6Parser6stringEv(ptr dead_on_unwind noalias writable sret(%class.Text) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !133 {
entry:
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !134
  %0 = load ptr, ptr %this, align 4, !dbg !139, !tbaa !28
  %end_.i.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !141
  %1 = load ptr, ptr %end_.i.i.i, align 4, !dbg !141, !tbaa !39
  %cmp.i.i.i = icmp ult ptr %0, %1, !dbg !142
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i, !dbg !143

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !dbg !144, !tbaa !43
  %cmp.not.i.i = icmp eq i8 %2, 34, !dbg !145
  br i1 %cmp.not.i.i, label %_ZN6Parser6expectEcPKc.exit, label %if.then.i, !dbg !146

if.then.i:                                        ; preds = %entry, %_ZNK6Parser4peekEv.exit.i.i
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.1) #15, !dbg !147
  unreachable, !dbg !147

_ZN6Parser6expectEcPKc.exit:                      ; preds = %_ZNK6Parser4peekEv.exit.i.i
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %0, i32 1, !dbg !148
  store ptr %incdec.ptr.i.i, ptr %this, align 4, !dbg !149, !tbaa !28
  store ptr null, ptr %agg.result, align 4, !dbg !150, !tbaa !155
  %size_.i.i = getelementptr inbounds nuw i8, ptr %agg.result, i32 4, !dbg !157
  store i32 0, ptr %size_.i.i, align 4, !dbg !158, !tbaa !159
  %cmp.i69 = icmp ult ptr %incdec.ptr.i.i, %1, !dbg !160
  br i1 %cmp.i69, label %_ZNK6Parser4peekEv.exit, label %if.then.invoke, !dbg !162

_ZNK6Parser4peekEv.exit:                          ; preds = %_ZN6Parser6expectEcPKc.exit, %cleanup36
  %3 = phi ptr [ %10, %cleanup36 ], [ %1, %_ZN6Parser6expectEcPKc.exit ]
  %4 = phi ptr [ %9, %cleanup36 ], [ %incdec.ptr.i.i, %_ZN6Parser6expectEcPKc.exit ]
  %5 = load i8, ptr %4, align 1, !dbg !163, !tbaa !43
  %cmp.not = icmp eq i8 %5, 34, !dbg !164
  br i1 %cmp.not, label %while.end, label %_ZNK6Parser4peekEv.exit52, !dbg !165

_ZNK6Parser4peekEv.exit52:                        ; preds = %_ZNK6Parser4peekEv.exit
  %cmp5 = icmp ult i8 %5, 32, !dbg !166
  br i1 %cmp5, label %if.then.invoke, label %if.end, !dbg !167

if.then.invoke:                                   ; preds = %cleanup36, %_ZNK6Parser4peekEv.exit52, %if.end10, %_ZN6Parser6expectEcPKc.exit
  %6 = phi ptr [ @.str.2, %_ZN6Parser6expectEcPKc.exit ], [ @.str.3, %if.end10 ], [ @.str.2, %_ZNK6Parser4peekEv.exit52 ], [ @.str.2, %cleanup36 ]
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull %6) #15
          to label %if.then.cont unwind label %lpad.loopexit.split-lp, !dbg !168

if.then.cont:                                     ; preds = %if.then.invoke
  unreachable

lpad.loopexit:                                    ; preds = %if.then8
  %lpad.loopexit59 = landingpad { ptr, i32 }
          cleanup, !dbg !169
  br label %ehcleanup, !dbg !169

lpad.loopexit.split-lp:                           ; preds = %if.then.invoke
  %lpad.loopexit.split-lp60 = landingpad { ptr, i32 }
          cleanup, !dbg !169
  br label %ehcleanup, !dbg !169

if.end:                                           ; preds = %_ZNK6Parser4peekEv.exit52
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %4, i32 1, !dbg !170
  store ptr %incdec.ptr, ptr %this, align 4, !dbg !171, !tbaa !28
  %cmp7.not = icmp eq i8 %5, 92, !dbg !172
  br i1 %cmp7.not, label %if.end10, label %if.then8, !dbg !173

if.then8:                                         ; preds = %if.end
  invoke void @_ZN4Text6appendEc(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, i8 noundef signext %5)
          to label %cleanup36 unwind label %lpad.loopexit, !dbg !174, !llvm.loop !175

if.end10:                                         ; preds = %if.end
  %cmp12 = icmp eq ptr %incdec.ptr, %3, !dbg !178
  br i1 %cmp12, label %if.then.invoke, label %if.end15, !dbg !179

if.end15:                                         ; preds = %if.end10
  %incdec.ptr17 = getelementptr inbounds nuw i8, ptr %4, i32 2, !dbg !180
  store ptr %incdec.ptr17, ptr %this, align 4, !dbg !181, !tbaa !28
  %7 = load i8, ptr %incdec.ptr, align 1, !dbg !182, !tbaa !43
  switch i8 %7, label %sw.default [
    i8 98, label %sw.bb
    i8 102, label %sw.bb.invoke
    i8 110, label %sw.bb23
    i8 114, label %sw.bb25
    i8 116, label %sw.bb27
    i8 117, label %sw.bb29
    i8 34, label %sw.bb33
    i8 92, label %sw.bb33
    i8 47, label %sw.bb33
  ], !dbg !183

sw.bb:                                            ; preds = %if.end15
  br label %sw.bb.invoke, !dbg !184

sw.bb.invoke:                                     ; preds = %if.end15, %sw.bb33, %sw.bb27, %sw.bb25, %sw.bb23, %sw.bb
  %8 = phi i8 [ 8, %sw.bb ], [ %7, %sw.bb33 ], [ 10, %sw.bb23 ], [ 13, %sw.bb25 ], [ 9, %sw.bb27 ], [ 12, %if.end15 ]
  invoke void @_ZN4Text6appendEc(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, i8 noundef signext %8)
          to label %cleanup36 unwind label %lpad19.loopexit, !dbg !168

lpad19.loopexit:                                  ; preds = %sw.bb.invoke, %sw.bb29, %invoke.cont30
  %lpad.loopexit61 = landingpad { ptr, i32 }
          cleanup, !dbg !169
  br label %ehcleanup, !dbg !169

lpad19.loopexit.split-lp:                         ; preds = %sw.default
  %lpad.loopexit.split-lp62 = landingpad { ptr, i32 }
          cleanup, !dbg !169
  br label %ehcleanup, !dbg !169

sw.bb23:                                          ; preds = %if.end15
  br label %sw.bb.invoke, !dbg !185

sw.bb25:                                          ; preds = %if.end15
  br label %sw.bb.invoke, !dbg !186

sw.bb27:                                          ; preds = %if.end15
  br label %sw.bb.invoke, !dbg !187

sw.bb29:                                          ; preds = %if.end15
  %call31 = invoke noundef i32 @_ZN6Parser4hex4Ev(ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %invoke.cont30 unwind label %lpad19.loopexit, !dbg !188

invoke.cont30:                                    ; preds = %sw.bb29
  invoke void @_ZN4Text17append_code_pointEj(ptr noundef nonnull align 4 dereferenceable(8) %agg.result, i32 noundef %call31)
          to label %cleanup36 unwind label %lpad19.loopexit, !dbg !189

sw.bb33:                                          ; preds = %if.end15, %if.end15, %if.end15
  br label %sw.bb.invoke, !dbg !190

sw.default:                                       ; preds = %if.end15
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.3) #15
          to label %invoke.cont35 unwind label %lpad19.loopexit.split-lp, !dbg !191

invoke.cont35:                                    ; preds = %sw.default
  unreachable, !dbg !191

cleanup36:                                        ; preds = %sw.bb.invoke, %invoke.cont30, %if.then8
  %9 = load ptr, ptr %this, align 4, !dbg !192, !tbaa !28
  %10 = load ptr, ptr %end_.i.i.i, align 4, !dbg !193, !tbaa !39
  %cmp.i = icmp ult ptr %9, %10, !dbg !194
  br i1 %cmp.i, label %_ZNK6Parser4peekEv.exit, label %if.then.invoke, !dbg !195

ehcleanup:                                        ; preds = %lpad19.loopexit, %lpad19.loopexit.split-lp, %lpad.loopexit, %lpad.loopexit.split-lp
  %.pn = phi { ptr, i32 } [ %lpad.loopexit.split-lp60, %lpad.loopexit.split-lp ], [ %lpad.loopexit59, %lpad.loopexit ], [ %lpad.loopexit61, %lpad19.loopexit ], [ %lpad.loopexit.split-lp62, %lpad19.loopexit.split-lp ]
  %11 = load ptr, ptr %agg.result, align 4, !dbg !196, !tbaa !155
  %isnull.i.i = icmp eq ptr %11, null, !dbg !201
  br i1 %isnull.i.i, label %_ZN4TextD1Ev.exit, label %delete.notnull.i.i, !dbg !201

delete.notnull.i.i:                               ; preds = %ehcleanup
  tail call void @_ZdaPv(ptr noundef nonnull %11) #16, !dbg !201
  br label %_ZN4TextD1Ev.exit, !dbg !201

_ZN4TextD1Ev.exit:                                ; preds = %ehcleanup, %delete.notnull.i.i
  resume { ptr, i32 } %.pn, !dbg !169

while.end:                                        ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr38 = getelementptr inbounds nuw i8, ptr %4, i32 1, !dbg !202
  store ptr %incdec.ptr38, ptr %this, align 4, !dbg !203, !tbaa !28
  ret void, !dbg !204
}

declare i32 @__gxx_personality_sj0(...)

declare !dbg !205 void @_ZN4Text6appendEc(ptr noundef nonnull align 4 dereferenceable(8), i8 noundef signext) local_unnamed_addr #5

declare !dbg !206 void @_ZN4Text17append_code_pointEj(ptr noundef nonnull align 4 dereferenceable(8), i32 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress ssp
define void @_ZN6Parser6numberEv(ptr dead_on_unwind noalias writable writeonly sret(%class.NodePtr) align 4 captures(none) %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !207 {
entry:
  %0 = load ptr, ptr %this, align 4, !dbg !208, !tbaa !28
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !209
  %1 = load ptr, ptr %end_.i, align 4, !dbg !209, !tbaa !39
  %cmp.i = icmp ult ptr %0, %1, !dbg !211
  br i1 %cmp.i, label %cond.true.i, label %for.cond.preheader, !dbg !212

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1, !dbg !213, !tbaa !43
  br label %for.cond.preheader, !dbg !214

for.cond.preheader:                               ; preds = %entry, %cond.true.i
  %c.0.ph = phi i8 [ 0, %entry ], [ %2, %cond.true.i ]
  br label %for.cond, !dbg !215

for.cond:                                         ; preds = %for.cond.backedge, %for.cond.preheader
  %3 = phi ptr [ %0, %for.cond.preheader ], [ %incdec.ptr, %for.cond.backedge ]
  %c.0 = phi i8 [ %c.0.ph, %for.cond.preheader ], [ %c.0.be, %for.cond.backedge ], !dbg !216
  %4 = add i8 %c.0, -45, !dbg !217
  %or.cond = icmp ult i8 %4, 13, !dbg !217
  br i1 %or.cond, label %for.body, label %switch.early.test, !dbg !218

switch.early.test:                                ; preds = %for.cond
  switch i8 %c.0, label %for.cond.cleanup [
    i8 101, label %for.body
    i8 69, label %for.body
    i8 43, label %for.body
  ], !dbg !217

for.cond.cleanup:                                 ; preds = %switch.early.test
  %cmp11 = icmp eq ptr %3, %0, !dbg !219
  br i1 %cmp11, label %if.then, label %if.end, !dbg !220

for.body:                                         ; preds = %switch.early.test, %switch.early.test, %switch.early.test, %for.cond
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %3, i32 1, !dbg !221
  store ptr %incdec.ptr, ptr %this, align 4, !dbg !222, !tbaa !28
  %cmp.i26 = icmp ult ptr %incdec.ptr, %1, !dbg !223
  br i1 %cmp.i26, label %cond.true.i28, label %for.cond.backedge, !dbg !225

for.cond.backedge:                                ; preds = %for.body, %cond.true.i28
  %c.0.be = phi i8 [ 0, %for.body ], [ %5, %cond.true.i28 ]
  br label %for.cond, !dbg !217, !llvm.loop !226

cond.true.i28:                                    ; preds = %for.body
  %5 = load i8, ptr %incdec.ptr, align 1, !dbg !228, !tbaa !43
  br label %for.cond.backedge, !dbg !229

if.then:                                          ; preds = %for.cond.cleanup
  tail call void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.4) #15, !dbg !230
  unreachable, !dbg !230

if.end:                                           ; preds = %for.cond.cleanup
  %call12 = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17, !dbg !231
  %call14 = invoke noundef double @_Z9to_doublePKcS0_(ptr noundef %0, ptr noundef %3)
          to label %invoke.cont unwind label %lpad, !dbg !232

invoke.cont:                                      ; preds = %if.end
  %call16 = invoke noundef ptr @_ZN4NodeC1Ed(ptr noundef nonnull align 4 dereferenceable(16) %call12, double noundef %call14)
          to label %invoke.cont15 unwind label %lpad, !dbg !233

invoke.cont15:                                    ; preds = %invoke.cont
  store ptr %call12, ptr %agg.result, align 4, !dbg !234, !tbaa !239
  ret void, !dbg !242

lpad:                                             ; preds = %invoke.cont, %if.end
  %6 = landingpad { ptr, i32 }
          cleanup, !dbg !243
  tail call void @_ZdlPv(ptr noundef nonnull %call12) #16, !dbg !231
  resume { ptr, i32 } %6, !dbg !243
}

; Function Attrs: nobuiltin allocsize(0)
declare !dbg !244 noundef nonnull ptr @_Znwm(i32 noundef) local_unnamed_addr #6

declare !dbg !245 noundef double @_Z9to_doublePKcS0_(ptr noundef, ptr noundef) local_unnamed_addr #5

declare !dbg !246 noundef ptr @_ZN4NodeC1Ed(ptr noundef nonnull returned align 4 dereferenceable(16), double noundef) unnamed_addr #5

; Function Attrs: nobuiltin nounwind
declare !dbg !247 void @_ZdlPv(ptr noundef) local_unnamed_addr #7

; Function Attrs: mustprogress ssp
define void @_ZN6Parser5arrayEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !248 {
entry:
  %ref.tmp = alloca %class.NodePtr, align 4
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17, !dbg !249
  %call2 = invoke noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 4 dereferenceable(16) %call, i32 noundef 3)
          to label %invoke.cont unwind label %lpad, !dbg !250

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 4, !dbg !251, !tbaa !239
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !254
  %0 = load ptr, ptr %this, align 4, !dbg !256, !tbaa !28
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !258
  %1 = load ptr, ptr %end_.i.i, align 4, !dbg !258, !tbaa !39
  %cmp.i.i = icmp ult ptr %0, %1, !dbg !259
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %do.body.preheader, !dbg !260

_ZNK6Parser4peekEv.exit.i:                        ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1, !dbg !261, !tbaa !43
  %cmp.not.i = icmp eq i8 %2, 93, !dbg !262
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader, !dbg !263

do.body.preheader:                                ; preds = %invoke.cont, %_ZNK6Parser4peekEv.exit.i
  br label %do.body, !dbg !264

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !265
  tail call void @_ZdlPv(ptr noundef nonnull %call) #16, !dbg !249
  br label %eh.resume, !dbg !249

do.body:                                          ; preds = %do.body.preheader, %_ZN6Parser6acceptEc.exit31
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #14, !dbg !266
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %invoke.cont7 unwind label %lpad6, !dbg !266

invoke.cont7:                                     ; preds = %do.body
  invoke void @_ZN4Node4pushEO7NodePtr(ptr noundef nonnull align 4 dereferenceable(16) %call, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp)
          to label %invoke.cont9 unwind label %lpad8, !dbg !267

invoke.cont9:                                     ; preds = %invoke.cont7
  %4 = load ptr, ptr %ref.tmp, align 4, !dbg !268, !tbaa !239
  %isnull.i.i = icmp eq ptr %4, null, !dbg !273
  br i1 %isnull.i.i, label %_ZN7NodePtrD1Ev.exit, label %delete.notnull.i.i, !dbg !273

delete.notnull.i.i:                               ; preds = %invoke.cont9
  %call.i.i = call noundef ptr @_ZN4NodeD1Ev(ptr noundef nonnull align 4 dereferenceable(16) %4) #14, !dbg !273
  call void @_ZdlPv(ptr noundef nonnull %4) #16, !dbg !273
  br label %_ZN7NodePtrD1Ev.exit, !dbg !273

_ZN7NodePtrD1Ev.exit:                             ; preds = %invoke.cont9, %delete.notnull.i.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !274
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !275
  %5 = load ptr, ptr %this, align 4, !dbg !277, !tbaa !28
  %6 = load ptr, ptr %end_.i.i, align 4, !dbg !279, !tbaa !39
  %cmp.i.i24 = icmp ult ptr %5, %6, !dbg !280
  br i1 %cmp.i.i24, label %_ZNK6Parser4peekEv.exit.i25, label %do.end, !dbg !281

_ZNK6Parser4peekEv.exit.i25:                      ; preds = %_ZN7NodePtrD1Ev.exit
  %7 = load i8, ptr %5, align 1, !dbg !282, !tbaa !43
  %cmp.not.i27 = icmp eq i8 %7, 44, !dbg !283
  br i1 %cmp.not.i27, label %_ZN6Parser6acceptEc.exit31, label %do.end, !dbg !284

_ZN6Parser6acceptEc.exit31:                       ; preds = %_ZNK6Parser4peekEv.exit.i25
  %incdec.ptr.i29 = getelementptr inbounds nuw i8, ptr %5, i32 1, !dbg !285
  store ptr %incdec.ptr.i29, ptr %this, align 4, !dbg !286, !tbaa !28
  br label %do.body, !dbg !287, !llvm.loop !288

do.end:                                           ; preds = %_ZN7NodePtrD1Ev.exit, %_ZNK6Parser4peekEv.exit.i25
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !290
  %8 = load ptr, ptr %this, align 4, !dbg !293, !tbaa !28
  %9 = load ptr, ptr %end_.i.i, align 4, !dbg !295, !tbaa !39
  %cmp.i.i.i = icmp ult ptr %8, %9, !dbg !296
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i, !dbg !297

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %do.end
  %10 = load i8, ptr %8, align 1, !dbg !298, !tbaa !43
  %cmp.not.i.i = icmp eq i8 %10, 93, !dbg !299
  br i1 %cmp.not.i.i, label %nrvo.skipdtor, label %if.then.i, !dbg !300

if.then.i:                                        ; preds = %do.end, %_ZNK6Parser4peekEv.exit.i.i
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.5) #15
          to label %.noexc unwind label %lpad13, !dbg !301

.noexc:                                           ; preds = %if.then.i
  unreachable, !dbg !301

lpad6:                                            ; preds = %do.body
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !265
  br label %ehcleanup, !dbg !265

lpad8:                                            ; preds = %invoke.cont7
  %12 = landingpad { ptr, i32 }
          cleanup, !dbg !265
  %call11 = call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp) #14, !dbg !274
  br label %ehcleanup, !dbg !274

ehcleanup:                                        ; preds = %lpad8, %lpad6
  %.pn = phi { ptr, i32 } [ %12, %lpad8 ], [ %11, %lpad6 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !274
  br label %ehcleanup16, !dbg !274

lpad13:                                           ; preds = %if.then.i
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !265
  br label %ehcleanup16, !dbg !265

nrvo.skipdtor:                                    ; preds = %_ZNK6Parser4peekEv.exit.i.i, %_ZNK6Parser4peekEv.exit.i
  %.pn43 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit.i ], [ %8, %_ZNK6Parser4peekEv.exit.i.i ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn43, i32 1, !dbg !302
  store ptr %storemerge, ptr %this, align 4, !dbg !302, !tbaa !28
  ret void, !dbg !303

ehcleanup16:                                      ; preds = %lpad13, %ehcleanup
  %.pn20 = phi { ptr, i32 } [ %13, %lpad13 ], [ %.pn, %ehcleanup ]
  %call17 = call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %agg.result) #14, !dbg !265
  br label %eh.resume, !dbg !265

eh.resume:                                        ; preds = %ehcleanup16, %lpad
  %.pn20.pn = phi { ptr, i32 } [ %.pn20, %ehcleanup16 ], [ %3, %lpad ]
  resume { ptr, i32 } %.pn20.pn, !dbg !249
}

declare !dbg !304 noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull returned align 4 dereferenceable(16), i32 noundef) unnamed_addr #5

declare !dbg !305 void @_ZN4Node4pushEO7NodePtr(ptr noundef nonnull align 4 dereferenceable(16), ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #5

; Function Attrs: mustprogress ssp
define void @_ZN6Parser5valueEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !306 {
entry:
  %ref.tmp = alloca %class.Text, align 4
  %depth_ = getelementptr inbounds nuw i8, ptr %this, i32 16, !dbg !307
  %0 = load i32, ptr %depth_, align 4, !dbg !308, !tbaa !8
  %inc.i.i = add nsw i32 %0, 1, !dbg !313
  store i32 %inc.i.i, ptr %depth_, align 4, !dbg !314, !tbaa !8
  %cmp = icmp sgt i32 %0, 199, !dbg !315
  br i1 %cmp, label %if.then, label %if.end, !dbg !316

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i32 12) #14, !dbg !317
  store ptr @.str.8, ptr %exception, align 8, !dbg !318, !tbaa !17
  %line = getelementptr inbounds nuw i8, ptr %exception, i32 4, !dbg !318
  %line_ = getelementptr inbounds nuw i8, ptr %this, i32 12, !dbg !319
  %1 = load i32, ptr %line_, align 4, !dbg !319, !tbaa !22
  store i32 %1, ptr %line, align 4, !dbg !318, !tbaa !24
  %column = getelementptr inbounds nuw i8, ptr %exception, i32 8, !dbg !318
  %2 = load ptr, ptr %this, align 4, !dbg !320, !tbaa !28
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i32 8, !dbg !322
  %3 = load ptr, ptr %line_start_.i, align 4, !dbg !322, !tbaa !30
  %sub.ptr.lhs.cast.i = ptrtoint ptr %2 to i32, !dbg !323
  %sub.ptr.rhs.cast.i = ptrtoint ptr %3 to i32, !dbg !323
  %sub.ptr.sub.i = add i32 %sub.ptr.lhs.cast.i, 1, !dbg !323
  %add.i = sub i32 %sub.ptr.sub.i, %sub.ptr.rhs.cast.i, !dbg !324
  store i32 %add.i, ptr %column, align 8, !dbg !318, !tbaa !33
  invoke void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI10DepthError, ptr null) #15
          to label %unreachable unwind label %lpad, !dbg !317

lpad:                                             ; preds = %if.then.i94.invoke, %sw.default, %for.inc.i96.3, %for.inc.i83.4, %for.inc.i.3, %sw.bb, %if.then8, %if.then5, %if.then
  %4 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  br label %ehcleanup52, !dbg !325

if.end:                                           ; preds = %entry
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !326
  %5 = load ptr, ptr %this, align 4, !dbg !328, !tbaa !28
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !330
  %6 = load ptr, ptr %end_.i.i, align 4, !dbg !330, !tbaa !39
  %cmp.i.i = icmp ult ptr %5, %6, !dbg !331
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %if.end6, !dbg !332

_ZNK6Parser4peekEv.exit.i:                        ; preds = %if.end
  %7 = load i8, ptr %5, align 1, !dbg !333, !tbaa !43
  %cmp.not.i = icmp eq i8 %7, 91, !dbg !334
  br i1 %cmp.not.i, label %if.then5, label %if.end6, !dbg !335

if.then5:                                         ; preds = %_ZNK6Parser4peekEv.exit.i
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %5, i32 1, !dbg !336
  store ptr %incdec.ptr.i, ptr %this, align 4, !dbg !337, !tbaa !28
  invoke void @_ZN6Parser5arrayEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %cleanup unwind label %lpad, !dbg !338

if.end6:                                          ; preds = %if.end, %_ZNK6Parser4peekEv.exit.i
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !339
  %8 = load ptr, ptr %this, align 4, !dbg !341, !tbaa !28
  %9 = load ptr, ptr %end_.i.i, align 4, !dbg !343, !tbaa !39
  %cmp.i.i61 = icmp ult ptr %8, %9, !dbg !344
  br i1 %cmp.i.i61, label %_ZNK6Parser4peekEv.exit.i62, label %sw.default, !dbg !345

_ZNK6Parser4peekEv.exit.i62:                      ; preds = %if.end6
  %10 = load i8, ptr %8, align 1, !dbg !346, !tbaa !43
  %cmp.not.i64 = icmp eq i8 %10, 123, !dbg !347
  br i1 %cmp.not.i64, label %if.then8, label %_ZNK6Parser4peekEv.exit, !dbg !348

if.then8:                                         ; preds = %_ZNK6Parser4peekEv.exit.i62
  %incdec.ptr.i66 = getelementptr inbounds nuw i8, ptr %8, i32 1, !dbg !349
  store ptr %incdec.ptr.i66, ptr %this, align 4, !dbg !350, !tbaa !28
  invoke void @_ZN6Parser6objectEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %cleanup unwind label %lpad, !dbg !351

_ZNK6Parser4peekEv.exit:                          ; preds = %_ZNK6Parser4peekEv.exit.i62
  %11 = load i8, ptr %8, align 1, !dbg !352, !tbaa !43
  switch i8 %11, label %sw.default [
    i8 34, label %sw.bb
    i8 116, label %for.inc.i
    i8 102, label %for.inc.i83
    i8 110, label %for.inc.i96
  ], !dbg !354

sw.bb:                                            ; preds = %_ZNK6Parser4peekEv.exit
  %call13 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17
          to label %invoke.cont12 unwind label %lpad, !dbg !355

invoke.cont12:                                    ; preds = %sw.bb
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #14, !dbg !356
  invoke void @_ZN6Parser6stringEv(ptr dead_on_unwind nonnull writable sret(%class.Text) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %invoke.cont15 unwind label %lpad14, !dbg !356

invoke.cont15:                                    ; preds = %invoke.cont12
  %call18 = invoke noundef ptr @_ZN4NodeC1EO4Text(ptr noundef nonnull align 4 dereferenceable(16) %call13, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp)
          to label %invoke.cont17 unwind label %lpad16, !dbg !357

invoke.cont17:                                    ; preds = %invoke.cont15
  store ptr %call13, ptr %agg.result, align 4, !dbg !358, !tbaa !239
  %12 = load ptr, ptr %ref.tmp, align 4, !dbg !361, !tbaa !155
  %isnull.i.i = icmp eq ptr %12, null, !dbg !364
  br i1 %isnull.i.i, label %_ZN4TextD1Ev.exit, label %delete.notnull.i.i, !dbg !364

delete.notnull.i.i:                               ; preds = %invoke.cont17
  call void @_ZdaPv(ptr noundef nonnull %12) #16, !dbg !364
  br label %_ZN4TextD1Ev.exit, !dbg !364

_ZN4TextD1Ev.exit:                                ; preds = %invoke.cont17, %delete.notnull.i.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !365
  br label %cleanup, !dbg !366

lpad14:                                           ; preds = %invoke.cont12
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  br label %ehcleanup, !dbg !325

lpad16:                                           ; preds = %invoke.cont15
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  %15 = load ptr, ptr %ref.tmp, align 4, !dbg !367, !tbaa !155
  %isnull.i.i69 = icmp eq ptr %15, null, !dbg !370
  br i1 %isnull.i.i69, label %ehcleanup, label %delete.notnull.i.i70, !dbg !370

delete.notnull.i.i70:                             ; preds = %lpad16
  call void @_ZdaPv(ptr noundef nonnull %15) #16, !dbg !370
  br label %ehcleanup, !dbg !370

ehcleanup:                                        ; preds = %delete.notnull.i.i70, %lpad16, %lpad14
  %.pn = phi { ptr, i32 } [ %13, %lpad14 ], [ %14, %lpad16 ], [ %14, %delete.notnull.i.i70 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !365
  call void @_ZdlPv(ptr noundef nonnull %call13) #16, !dbg !365
  br label %ehcleanup52, !dbg !365

for.inc.i:                                        ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i = getelementptr inbounds nuw i8, ptr %8, i32 1, !dbg !371
  store ptr %incdec.ptr3.i, ptr %this, align 4, !dbg !373, !tbaa !28
  %cmp.i.i73.1 = icmp ult ptr %incdec.ptr3.i, %9, !dbg !374
  br i1 %cmp.i.i73.1, label %cond.true.i.i74.1, label %if.then.i94.invoke, !dbg !376

cond.true.i.i74.1:                                ; preds = %for.inc.i
  %16 = load i8, ptr %incdec.ptr3.i, align 1, !dbg !377, !tbaa !43
  %17 = icmp eq i8 %16, 114, !dbg !378
  br i1 %17, label %for.inc.i.1, label %if.then.i94.invoke, !dbg !379

for.inc.i.1:                                      ; preds = %cond.true.i.i74.1
  %incdec.ptr3.i.1 = getelementptr inbounds nuw i8, ptr %8, i32 2, !dbg !380
  store ptr %incdec.ptr3.i.1, ptr %this, align 4, !dbg !381, !tbaa !28
  %cmp.i.i73.2 = icmp ult ptr %incdec.ptr3.i.1, %9, !dbg !382
  br i1 %cmp.i.i73.2, label %cond.true.i.i74.2, label %if.then.i94.invoke, !dbg !383

cond.true.i.i74.2:                                ; preds = %for.inc.i.1
  %18 = load i8, ptr %incdec.ptr3.i.1, align 1, !dbg !377, !tbaa !43
  %19 = icmp eq i8 %18, 117, !dbg !384
  br i1 %19, label %for.inc.i.2, label %if.then.i94.invoke, !dbg !385

for.inc.i.2:                                      ; preds = %cond.true.i.i74.2
  %incdec.ptr3.i.2 = getelementptr inbounds nuw i8, ptr %8, i32 3, !dbg !386
  store ptr %incdec.ptr3.i.2, ptr %this, align 4, !dbg !387, !tbaa !28
  %cmp.i.i73.3 = icmp ult ptr %incdec.ptr3.i.2, %9, !dbg !388
  br i1 %cmp.i.i73.3, label %cond.true.i.i74.3, label %if.then.i94.invoke, !dbg !389

cond.true.i.i74.3:                                ; preds = %for.inc.i.2
  %20 = load i8, ptr %incdec.ptr3.i.2, align 1, !dbg !377, !tbaa !43
  %21 = icmp eq i8 %20, 101, !dbg !390
  br i1 %21, label %for.inc.i.3, label %if.then.i94.invoke, !dbg !391

for.inc.i.3:                                      ; preds = %cond.true.i.i74.3
  %incdec.ptr3.i.3 = getelementptr inbounds nuw i8, ptr %8, i32 4, !dbg !392
  store ptr %incdec.ptr3.i.3, ptr %this, align 4, !dbg !393, !tbaa !28
  %call26 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17
          to label %invoke.cont25 unwind label %lpad, !dbg !394

invoke.cont25:                                    ; preds = %for.inc.i.3
  %call29 = invoke noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 4 dereferenceable(16) %call26, i32 noundef 2)
          to label %invoke.cont28 unwind label %lpad27, !dbg !395

invoke.cont28:                                    ; preds = %invoke.cont25
  store ptr %call26, ptr %agg.result, align 4, !dbg !396, !tbaa !239
  br label %cleanup, !dbg !399

lpad27:                                           ; preds = %invoke.cont25
  %22 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  tail call void @_ZdlPv(ptr noundef nonnull %call26) #16, !dbg !394
  br label %ehcleanup52, !dbg !394

for.inc.i83:                                      ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i85 = getelementptr inbounds nuw i8, ptr %8, i32 1, !dbg !400
  store ptr %incdec.ptr3.i85, ptr %this, align 4, !dbg !402, !tbaa !28
  %cmp.i.i80.1 = icmp ult ptr %incdec.ptr3.i85, %9, !dbg !403
  br i1 %cmp.i.i80.1, label %cond.true.i.i82.1, label %if.then.i94.invoke, !dbg !405

cond.true.i.i82.1:                                ; preds = %for.inc.i83
  %23 = load i8, ptr %incdec.ptr3.i85, align 1, !dbg !406, !tbaa !43
  %24 = icmp eq i8 %23, 97, !dbg !407
  br i1 %24, label %for.inc.i83.1, label %if.then.i94.invoke, !dbg !408

for.inc.i83.1:                                    ; preds = %cond.true.i.i82.1
  %incdec.ptr3.i85.1 = getelementptr inbounds nuw i8, ptr %8, i32 2, !dbg !409
  store ptr %incdec.ptr3.i85.1, ptr %this, align 4, !dbg !410, !tbaa !28
  %cmp.i.i80.2 = icmp ult ptr %incdec.ptr3.i85.1, %9, !dbg !411
  br i1 %cmp.i.i80.2, label %cond.true.i.i82.2, label %if.then.i94.invoke, !dbg !412

cond.true.i.i82.2:                                ; preds = %for.inc.i83.1
  %25 = load i8, ptr %incdec.ptr3.i85.1, align 1, !dbg !406, !tbaa !43
  %26 = icmp eq i8 %25, 108, !dbg !413
  br i1 %26, label %for.inc.i83.2, label %if.then.i94.invoke, !dbg !414

for.inc.i83.2:                                    ; preds = %cond.true.i.i82.2
  %incdec.ptr3.i85.2 = getelementptr inbounds nuw i8, ptr %8, i32 3, !dbg !415
  store ptr %incdec.ptr3.i85.2, ptr %this, align 4, !dbg !416, !tbaa !28
  %cmp.i.i80.3 = icmp ult ptr %incdec.ptr3.i85.2, %9, !dbg !417
  br i1 %cmp.i.i80.3, label %cond.true.i.i82.3, label %if.then.i94.invoke, !dbg !418

cond.true.i.i82.3:                                ; preds = %for.inc.i83.2
  %27 = load i8, ptr %incdec.ptr3.i85.2, align 1, !dbg !406, !tbaa !43
  %28 = icmp eq i8 %27, 115, !dbg !419
  br i1 %28, label %for.inc.i83.3, label %if.then.i94.invoke, !dbg !420

for.inc.i83.3:                                    ; preds = %cond.true.i.i82.3
  %incdec.ptr3.i85.3 = getelementptr inbounds nuw i8, ptr %8, i32 4, !dbg !421
  store ptr %incdec.ptr3.i85.3, ptr %this, align 4, !dbg !422, !tbaa !28
  %cmp.i.i80.4 = icmp ult ptr %incdec.ptr3.i85.3, %9, !dbg !423
  br i1 %cmp.i.i80.4, label %cond.true.i.i82.4, label %if.then.i94.invoke, !dbg !424

cond.true.i.i82.4:                                ; preds = %for.inc.i83.3
  %29 = load i8, ptr %incdec.ptr3.i85.3, align 1, !dbg !406, !tbaa !43
  %30 = icmp eq i8 %29, 101, !dbg !425
  br i1 %30, label %for.inc.i83.4, label %if.then.i94.invoke, !dbg !426

for.inc.i83.4:                                    ; preds = %cond.true.i.i82.4
  %incdec.ptr3.i85.4 = getelementptr inbounds nuw i8, ptr %8, i32 5, !dbg !427
  store ptr %incdec.ptr3.i85.4, ptr %this, align 4, !dbg !428, !tbaa !28
  %call35 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17
          to label %invoke.cont34 unwind label %lpad, !dbg !429

invoke.cont34:                                    ; preds = %for.inc.i83.4
  %call38 = invoke noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 4 dereferenceable(16) %call35, i32 noundef 1)
          to label %invoke.cont37 unwind label %lpad36, !dbg !430

invoke.cont37:                                    ; preds = %invoke.cont34
  store ptr %call35, ptr %agg.result, align 4, !dbg !431, !tbaa !239
  br label %cleanup, !dbg !434

lpad36:                                           ; preds = %invoke.cont34
  %31 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  tail call void @_ZdlPv(ptr noundef nonnull %call35) #16, !dbg !429
  br label %ehcleanup52, !dbg !429

if.then.i94.invoke:                               ; preds = %for.inc.i96, %cond.true.i.i95.1, %for.inc.i96.1, %cond.true.i.i95.2, %for.inc.i96.2, %cond.true.i.i95.3, %for.inc.i83, %cond.true.i.i82.1, %for.inc.i83.1, %cond.true.i.i82.2, %for.inc.i83.2, %cond.true.i.i82.3, %for.inc.i83.3, %cond.true.i.i82.4, %for.inc.i, %cond.true.i.i74.1, %for.inc.i.1, %cond.true.i.i74.2, %for.inc.i.2, %cond.true.i.i74.3
  %32 = phi ptr [ @.str.10, %for.inc.i83 ], [ @.str.9, %for.inc.i ], [ @.str.9, %cond.true.i.i74.3 ], [ @.str.9, %for.inc.i.2 ], [ @.str.9, %cond.true.i.i74.2 ], [ @.str.9, %for.inc.i.1 ], [ @.str.9, %cond.true.i.i74.1 ], [ @.str.10, %cond.true.i.i82.4 ], [ @.str.10, %for.inc.i83.3 ], [ @.str.10, %cond.true.i.i82.3 ], [ @.str.10, %for.inc.i83.2 ], [ @.str.10, %cond.true.i.i82.2 ], [ @.str.10, %for.inc.i83.1 ], [ @.str.10, %cond.true.i.i82.1 ], [ @.str.11, %cond.true.i.i95.3 ], [ @.str.11, %for.inc.i96.2 ], [ @.str.11, %cond.true.i.i95.2 ], [ @.str.11, %for.inc.i96.1 ], [ @.str.11, %cond.true.i.i95.1 ], [ @.str.11, %for.inc.i96 ]
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull %32) #15
          to label %if.then.i94.cont unwind label %lpad, !dbg !435

if.then.i94.cont:                                 ; preds = %if.then.i94.invoke
  unreachable

for.inc.i96:                                      ; preds = %_ZNK6Parser4peekEv.exit
  %incdec.ptr3.i98 = getelementptr inbounds nuw i8, ptr %8, i32 1, !dbg !437
  store ptr %incdec.ptr3.i98, ptr %this, align 4, !dbg !439, !tbaa !28
  %cmp.i.i93.1 = icmp ult ptr %incdec.ptr3.i98, %9, !dbg !440
  br i1 %cmp.i.i93.1, label %cond.true.i.i95.1, label %if.then.i94.invoke, !dbg !442

cond.true.i.i95.1:                                ; preds = %for.inc.i96
  %33 = load i8, ptr %incdec.ptr3.i98, align 1, !dbg !443, !tbaa !43
  %34 = icmp eq i8 %33, 117, !dbg !444
  br i1 %34, label %for.inc.i96.1, label %if.then.i94.invoke, !dbg !445

for.inc.i96.1:                                    ; preds = %cond.true.i.i95.1
  %incdec.ptr3.i98.1 = getelementptr inbounds nuw i8, ptr %8, i32 2, !dbg !446
  store ptr %incdec.ptr3.i98.1, ptr %this, align 4, !dbg !447, !tbaa !28
  %cmp.i.i93.2 = icmp ult ptr %incdec.ptr3.i98.1, %9, !dbg !448
  br i1 %cmp.i.i93.2, label %cond.true.i.i95.2, label %if.then.i94.invoke, !dbg !449

cond.true.i.i95.2:                                ; preds = %for.inc.i96.1
  %35 = load i8, ptr %incdec.ptr3.i98.1, align 1, !dbg !443, !tbaa !43
  %36 = icmp eq i8 %35, 108, !dbg !450
  br i1 %36, label %for.inc.i96.2, label %if.then.i94.invoke, !dbg !451

for.inc.i96.2:                                    ; preds = %cond.true.i.i95.2
  %incdec.ptr3.i98.2 = getelementptr inbounds nuw i8, ptr %8, i32 3, !dbg !452
  store ptr %incdec.ptr3.i98.2, ptr %this, align 4, !dbg !453, !tbaa !28
  %cmp.i.i93.3 = icmp ult ptr %incdec.ptr3.i98.2, %9, !dbg !454
  br i1 %cmp.i.i93.3, label %cond.true.i.i95.3, label %if.then.i94.invoke, !dbg !455

cond.true.i.i95.3:                                ; preds = %for.inc.i96.2
  %37 = load i8, ptr %incdec.ptr3.i98.2, align 1, !dbg !443, !tbaa !43
  %38 = icmp eq i8 %37, 108, !dbg !456
  br i1 %38, label %for.inc.i96.3, label %if.then.i94.invoke, !dbg !457

for.inc.i96.3:                                    ; preds = %cond.true.i.i95.3
  %incdec.ptr3.i98.3 = getelementptr inbounds nuw i8, ptr %8, i32 4, !dbg !458
  store ptr %incdec.ptr3.i98.3, ptr %this, align 4, !dbg !459, !tbaa !28
  %call44 = invoke noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17
          to label %invoke.cont43 unwind label %lpad, !dbg !460

invoke.cont43:                                    ; preds = %for.inc.i96.3
  %call47 = invoke noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 4 dereferenceable(16) %call44, i32 noundef 0)
          to label %invoke.cont46 unwind label %lpad45, !dbg !461

invoke.cont46:                                    ; preds = %invoke.cont43
  store ptr %call44, ptr %agg.result, align 4, !dbg !462, !tbaa !239
  br label %cleanup, !dbg !465

lpad45:                                           ; preds = %invoke.cont43
  %39 = landingpad { ptr, i32 }
          cleanup, !dbg !325
  tail call void @_ZdlPv(ptr noundef nonnull %call44) #16, !dbg !460
  br label %ehcleanup52, !dbg !460

sw.default:                                       ; preds = %if.end6, %_ZNK6Parser4peekEv.exit
  invoke void @_ZN6Parser6numberEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %cleanup unwind label %lpad, !dbg !466

cleanup:                                          ; preds = %sw.default, %if.then8, %if.then5, %invoke.cont46, %invoke.cont37, %invoke.cont28, %_ZN4TextD1Ev.exit
  %40 = load i32, ptr %depth_, align 4, !dbg !467, !tbaa !8
  %dec.i.i = add nsw i32 %40, -1, !dbg !472
  store i32 %dec.i.i, ptr %depth_, align 4, !dbg !473, !tbaa !8
  ret void, !dbg !474

ehcleanup52:                                      ; preds = %ehcleanup, %lpad45, %lpad36, %lpad27, %lpad
  %.pn58 = phi { ptr, i32 } [ %4, %lpad ], [ %.pn, %ehcleanup ], [ %39, %lpad45 ], [ %22, %lpad27 ], [ %31, %lpad36 ]
  %41 = load i32, ptr %depth_, align 4, !dbg !475, !tbaa !8
  %dec.i.i102 = add nsw i32 %41, -1, !dbg !478
  store i32 %dec.i.i102, ptr %depth_, align 4, !dbg !479, !tbaa !8
  resume { ptr, i32 } %.pn58, !dbg !325

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4) %this) unnamed_addr #8 align 2 !dbg !271 {
entry:
  %0 = load ptr, ptr %this, align 4, !dbg !480, !tbaa !239
  %isnull.i = icmp eq ptr %0, null, !dbg !482
  br i1 %isnull.i, label %_ZN7NodePtrD2Ev.exit, label %delete.notnull.i, !dbg !482

delete.notnull.i:                                 ; preds = %entry
  %call.i = tail call noundef ptr @_ZN4NodeD1Ev(ptr noundef nonnull align 4 dereferenceable(16) %0) #14, !dbg !482
  tail call void @_ZdlPv(ptr noundef nonnull %0) #16, !dbg !482
  br label %_ZN7NodePtrD2Ev.exit, !dbg !482

_ZN7NodePtrD2Ev.exit:                             ; preds = %entry, %delete.notnull.i
  ret ptr %this, !dbg !483
}

; Function Attrs: mustprogress ssp
define void @_ZN6Parser6objectEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !484 {
entry:
  %key = alloca %class.Text, align 4
  %ref.tmp = alloca %class.NodePtr, align 4
  %call = tail call noalias noundef nonnull dereferenceable(16) ptr @_Znwm(i32 noundef 16) #17, !dbg !485
  %call2 = invoke noundef ptr @_ZN4NodeC1ENS_4KindE(ptr noundef nonnull align 4 dereferenceable(16) %call, i32 noundef 4)
          to label %invoke.cont unwind label %lpad, !dbg !486

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 4, !dbg !487, !tbaa !239
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !490
  %0 = load ptr, ptr %this, align 4, !dbg !492, !tbaa !28
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !494
  %1 = load ptr, ptr %end_.i.i, align 4, !dbg !494, !tbaa !39
  %cmp.i.i = icmp ult ptr %0, %1, !dbg !495
  br i1 %cmp.i.i, label %_ZNK6Parser4peekEv.exit.i, label %do.body.preheader, !dbg !496

_ZNK6Parser4peekEv.exit.i:                        ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1, !dbg !497, !tbaa !43
  %cmp.not.i = icmp eq i8 %2, 125, !dbg !498
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader, !dbg !499

do.body.preheader:                                ; preds = %invoke.cont, %_ZNK6Parser4peekEv.exit.i
  br label %do.body, !dbg !500

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  tail call void @_ZdlPv(ptr noundef nonnull %call) #16, !dbg !485
  br label %eh.resume, !dbg !485

do.body:                                          ; preds = %do.body.preheader, %_ZN6Parser6acceptEc.exit44
  call void @llvm.lifetime.start.p0(ptr nonnull %key) #14, !dbg !502
  invoke void @_ZN6Parser6stringEv(ptr dead_on_unwind nonnull writable sret(%class.Text) align 4 %key, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %invoke.cont6 unwind label %lpad5, !dbg !503

invoke.cont6:                                     ; preds = %do.body
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !504
  %4 = load ptr, ptr %this, align 4, !dbg !507, !tbaa !28
  %5 = load ptr, ptr %end_.i.i, align 4, !dbg !509, !tbaa !39
  %cmp.i.i.i = icmp ult ptr %4, %5, !dbg !510
  br i1 %cmp.i.i.i, label %_ZNK6Parser4peekEv.exit.i.i, label %if.then.i, !dbg !511

_ZNK6Parser4peekEv.exit.i.i:                      ; preds = %invoke.cont6
  %6 = load i8, ptr %4, align 1, !dbg !512, !tbaa !43
  %cmp.not.i.i = icmp eq i8 %6, 58, !dbg !513
  br i1 %cmp.not.i.i, label %invoke.cont8, label %if.then.i, !dbg !514

if.then.i:                                        ; preds = %invoke.cont6, %_ZNK6Parser4peekEv.exit.i.i
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.6) #15
          to label %.noexc unwind label %lpad7, !dbg !515

.noexc:                                           ; preds = %if.then.i
  unreachable, !dbg !515

invoke.cont8:                                     ; preds = %_ZNK6Parser4peekEv.exit.i.i
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %4, i32 1, !dbg !516
  store ptr %incdec.ptr.i.i, ptr %this, align 4, !dbg !517, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #14, !dbg !518
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(20) %this)
          to label %invoke.cont11 unwind label %lpad10, !dbg !518

invoke.cont11:                                    ; preds = %invoke.cont8
  invoke void @_ZN4Node6insertEO4TextO7NodePtr(ptr noundef nonnull align 4 dereferenceable(16) %call, ptr noundef nonnull align 4 dereferenceable(8) %key, ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp)
          to label %invoke.cont13 unwind label %lpad12, !dbg !519

invoke.cont13:                                    ; preds = %invoke.cont11
  %7 = load ptr, ptr %ref.tmp, align 4, !dbg !520, !tbaa !239
  %isnull.i.i = icmp eq ptr %7, null, !dbg !523
  br i1 %isnull.i.i, label %_ZN7NodePtrD1Ev.exit, label %delete.notnull.i.i, !dbg !523

delete.notnull.i.i:                               ; preds = %invoke.cont13
  %call.i.i = call noundef ptr @_ZN4NodeD1Ev(ptr noundef nonnull align 4 dereferenceable(16) %7) #14, !dbg !523
  call void @_ZdlPv(ptr noundef nonnull %7) #16, !dbg !523
  br label %_ZN7NodePtrD1Ev.exit, !dbg !523

_ZN7NodePtrD1Ev.exit:                             ; preds = %invoke.cont13, %delete.notnull.i.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !524
  %8 = load ptr, ptr %key, align 4, !dbg !525, !tbaa !155
  %isnull.i.i34 = icmp eq ptr %8, null, !dbg !528
  br i1 %isnull.i.i34, label %_ZN4TextD1Ev.exit, label %delete.notnull.i.i35, !dbg !528

delete.notnull.i.i35:                             ; preds = %_ZN7NodePtrD1Ev.exit
  call void @_ZdaPv(ptr noundef nonnull %8) #16, !dbg !528
  br label %_ZN4TextD1Ev.exit, !dbg !528

_ZN4TextD1Ev.exit:                                ; preds = %_ZN7NodePtrD1Ev.exit, %delete.notnull.i.i35
  call void @llvm.lifetime.end.p0(ptr nonnull %key) #14, !dbg !529
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !530
  %9 = load ptr, ptr %this, align 4, !dbg !532, !tbaa !28
  %10 = load ptr, ptr %end_.i.i, align 4, !dbg !534, !tbaa !39
  %cmp.i.i37 = icmp ult ptr %9, %10, !dbg !535
  br i1 %cmp.i.i37, label %_ZNK6Parser4peekEv.exit.i38, label %do.end, !dbg !536

_ZNK6Parser4peekEv.exit.i38:                      ; preds = %_ZN4TextD1Ev.exit
  %11 = load i8, ptr %9, align 1, !dbg !537, !tbaa !43
  %cmp.not.i40 = icmp eq i8 %11, 44, !dbg !538
  br i1 %cmp.not.i40, label %_ZN6Parser6acceptEc.exit44, label %do.end, !dbg !539

_ZN6Parser6acceptEc.exit44:                       ; preds = %_ZNK6Parser4peekEv.exit.i38
  %incdec.ptr.i42 = getelementptr inbounds nuw i8, ptr %9, i32 1, !dbg !540
  store ptr %incdec.ptr.i42, ptr %this, align 4, !dbg !541, !tbaa !28
  br label %do.body, !dbg !542, !llvm.loop !543

do.end:                                           ; preds = %_ZN4TextD1Ev.exit, %_ZNK6Parser4peekEv.exit.i38
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !545
  %12 = load ptr, ptr %this, align 4, !dbg !548, !tbaa !28
  %13 = load ptr, ptr %end_.i.i, align 4, !dbg !550, !tbaa !39
  %cmp.i.i.i46 = icmp ult ptr %12, %13, !dbg !551
  br i1 %cmp.i.i.i46, label %_ZNK6Parser4peekEv.exit.i.i47, label %if.then.i50, !dbg !552

_ZNK6Parser4peekEv.exit.i.i47:                    ; preds = %do.end
  %14 = load i8, ptr %12, align 1, !dbg !553, !tbaa !43
  %cmp.not.i.i49 = icmp eq i8 %14, 125, !dbg !554
  br i1 %cmp.not.i.i49, label %nrvo.skipdtor, label %if.then.i50, !dbg !555

if.then.i50:                                      ; preds = %do.end, %_ZNK6Parser4peekEv.exit.i.i47
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.7) #15
          to label %.noexc54 unwind label %lpad21, !dbg !556

.noexc54:                                         ; preds = %if.then.i50
  unreachable, !dbg !556

lpad5:                                            ; preds = %do.body
  %15 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  br label %ehcleanup19, !dbg !501

lpad7:                                            ; preds = %if.then.i
  %16 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  br label %ehcleanup17, !dbg !501

lpad10:                                           ; preds = %invoke.cont8
  %17 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  br label %ehcleanup, !dbg !501

lpad12:                                           ; preds = %invoke.cont11
  %18 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  %call15 = call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp) #14, !dbg !524
  br label %ehcleanup, !dbg !524

ehcleanup:                                        ; preds = %lpad12, %lpad10
  %.pn = phi { ptr, i32 } [ %18, %lpad12 ], [ %17, %lpad10 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !524
  br label %ehcleanup17, !dbg !524

ehcleanup17:                                      ; preds = %ehcleanup, %lpad7
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %16, %lpad7 ]
  %19 = load ptr, ptr %key, align 4, !dbg !557, !tbaa !155
  %isnull.i.i56 = icmp eq ptr %19, null, !dbg !560
  br i1 %isnull.i.i56, label %ehcleanup19, label %delete.notnull.i.i57, !dbg !560

delete.notnull.i.i57:                             ; preds = %ehcleanup17
  call void @_ZdaPv(ptr noundef nonnull %19) #16, !dbg !560
  br label %ehcleanup19, !dbg !560

ehcleanup19:                                      ; preds = %delete.notnull.i.i57, %ehcleanup17, %lpad5
  %.pn.pn.pn = phi { ptr, i32 } [ %15, %lpad5 ], [ %.pn.pn, %ehcleanup17 ], [ %.pn.pn, %delete.notnull.i.i57 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %key) #14, !dbg !529
  br label %ehcleanup24, !dbg !529

lpad21:                                           ; preds = %if.then.i50
  %20 = landingpad { ptr, i32 }
          cleanup, !dbg !501
  br label %ehcleanup24, !dbg !501

nrvo.skipdtor:                                    ; preds = %_ZNK6Parser4peekEv.exit.i.i47, %_ZNK6Parser4peekEv.exit.i
  %.pn71 = phi ptr [ %0, %_ZNK6Parser4peekEv.exit.i ], [ %12, %_ZNK6Parser4peekEv.exit.i.i47 ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn71, i32 1, !dbg !561
  store ptr %storemerge, ptr %this, align 4, !dbg !561, !tbaa !28
  ret void, !dbg !562

ehcleanup24:                                      ; preds = %lpad21, %ehcleanup19
  %.pn30 = phi { ptr, i32 } [ %20, %lpad21 ], [ %.pn.pn.pn, %ehcleanup19 ]
  %call25 = call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %agg.result) #14, !dbg !501
  br label %eh.resume, !dbg !501

eh.resume:                                        ; preds = %ehcleanup24, %lpad
  %.pn30.pn = phi { ptr, i32 } [ %.pn30, %ehcleanup24 ], [ %3, %lpad ]
  resume { ptr, i32 } %.pn30.pn, !dbg !485
}

declare !dbg !563 void @_ZN4Node6insertEO4TextO7NodePtr(ptr noundef nonnull align 4 dereferenceable(16), ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #5

declare !dbg !564 noundef ptr @_ZN4NodeC1EO4Text(ptr noundef nonnull returned align 4 dereferenceable(16), ptr noundef nonnull align 4 dereferenceable(8)) unnamed_addr #5

; Function Attrs: mustprogress ssp
define void @_ZN6Parser8documentEv(ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 captures(none) dereferenceable(20) %this) local_unnamed_addr #4 align 2 personality ptr @__gxx_personality_sj0 !dbg !565 {
entry:
  tail call void @_ZN6Parser5valueEv(ptr dead_on_unwind writable sret(%class.NodePtr) align 4 %agg.result, ptr noundef nonnull align 4 dereferenceable(20) %this), !dbg !566
  tail call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %this) #14, !dbg !567
  %0 = load ptr, ptr %this, align 4, !dbg !568, !tbaa !28
  %end_ = getelementptr inbounds nuw i8, ptr %this, i32 4, !dbg !569
  %1 = load ptr, ptr %end_, align 4, !dbg !569, !tbaa !39
  %cmp.not = icmp eq ptr %0, %1, !dbg !570
  br i1 %cmp.not, label %nrvo.skipdtor, label %if.then, !dbg !571

if.then:                                          ; preds = %entry
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %this, ptr noundef nonnull @.str.12) #15
          to label %invoke.cont unwind label %lpad, !dbg !572

invoke.cont:                                      ; preds = %if.then
  unreachable, !dbg !572

lpad:                                             ; preds = %if.then
  %2 = landingpad { ptr, i32 }
          cleanup, !dbg !573
  %call2 = tail call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %agg.result) #14, !dbg !573
  resume { ptr, i32 } %2, !dbg !573

nrvo.skipdtor:                                    ; preds = %entry
  ret void, !dbg !574
}

; Function Attrs: mustprogress ssp
define noundef ptr @_Z10parse_jsonPKcS0_(ptr noundef %first, ptr noundef %last) local_unnamed_addr #4 personality ptr @__gxx_personality_sj0 !dbg !575 {
invoke.cont:
  %ref.tmp = alloca %class.NodePtr, align 4
  %ref.tmp1 = alloca %class.Parser, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #14, !dbg !576
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp1) #14, !dbg !576
  store ptr %first, ptr %ref.tmp1, align 4, !dbg !577, !tbaa !28
  %end_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i32 4, !dbg !582
  store ptr %last, ptr %end_.i.i, align 4, !dbg !583, !tbaa !39
  %line_start_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i32 8, !dbg !584
  store ptr %first, ptr %line_start_.i.i, align 4, !dbg !585, !tbaa !30
  %line_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i32 12, !dbg !586
  store i32 1, ptr %line_.i.i, align 4, !dbg !587, !tbaa !22
  %depth_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i32 16, !dbg !588
  store i32 0, ptr %depth_.i.i, align 4, !dbg !589, !tbaa !590
  invoke void @_ZN6Parser5valueEv(ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 4 %ref.tmp, ptr noundef nonnull align 4 dereferenceable(20) %ref.tmp1)
          to label %.noexc unwind label %lpad, !dbg !591

.noexc:                                           ; preds = %invoke.cont
  call void @_ZN6Parser10skip_spaceEv(ptr noundef nonnull align 4 dereferenceable(20) %ref.tmp1) #14, !dbg !593
  %0 = load ptr, ptr %ref.tmp1, align 4, !dbg !594, !tbaa !28, !noalias !595
  %1 = load ptr, ptr %end_.i.i, align 4, !dbg !598, !tbaa !39, !noalias !595
  %cmp.not.i = icmp eq ptr %0, %1, !dbg !599
  br i1 %cmp.not.i, label %_ZN7NodePtrD1Ev.exit, label %if.then.i, !dbg !600

if.then.i:                                        ; preds = %.noexc
  invoke void @_ZNK6Parser4failEPKc(ptr noundef nonnull align 4 dereferenceable(20) %ref.tmp1, ptr noundef nonnull @.str.12) #15
          to label %invoke.cont.i unwind label %lpad.i, !dbg !601

invoke.cont.i:                                    ; preds = %if.then.i
  unreachable, !dbg !601

lpad.i:                                           ; preds = %if.then.i
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10DepthError
          catch ptr @_ZTI10ParseError, !dbg !602
  %call2.i = call noundef ptr @_ZN7NodePtrD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %ref.tmp) #14, !dbg !602
  br label %lpad.body, !dbg !602

_ZN7NodePtrD1Ev.exit:                             ; preds = %.noexc
  %3 = load ptr, ptr %ref.tmp, align 4, !dbg !603, !tbaa !239
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #14, !dbg !606
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !606
  br label %return, !dbg !607

lpad:                                             ; preds = %invoke.cont
  %4 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI10DepthError
          catch ptr @_ZTI10ParseError, !dbg !608
  br label %lpad.body, !dbg !608

lpad.body:                                        ; preds = %lpad.i, %lpad
  %eh.lpad-body = phi { ptr, i32 } [ %4, %lpad ], [ %2, %lpad.i ]
  %5 = extractvalue { ptr, i32 } %eh.lpad-body, 0, !dbg !608
  %6 = extractvalue { ptr, i32 } %eh.lpad-body, 1, !dbg !608
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #14, !dbg !606
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #14, !dbg !606
  %7 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10DepthError) #14, !dbg !609
  %matches = icmp eq i32 %6, %7, !dbg !609
  br i1 %matches, label %catch9, label %catch.fallthrough, !dbg !609

catch9:                                           ; preds = %lpad.body
  %8 = call ptr @__cxa_begin_catch(ptr %5) #14, !dbg !610
  invoke void @__cxa_rethrow() #15
          to label %unreachable unwind label %lpad11, !dbg !611

catch.fallthrough:                                ; preds = %lpad.body
  %9 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10ParseError) #14, !dbg !609
  %matches5 = icmp eq i32 %6, %9, !dbg !609
  br i1 %matches5, label %catch, label %eh.resume, !dbg !609

catch:                                            ; preds = %catch.fallthrough
  %10 = call ptr @__cxa_begin_catch(ptr %5) #14, !dbg !609
  %11 = load ptr, ptr %10, align 4, !dbg !612, !tbaa !17
  %line = getelementptr inbounds nuw i8, ptr %10, i32 4, !dbg !613
  %12 = load i32, ptr %line, align 4, !dbg !613, !tbaa !24
  %column = getelementptr inbounds nuw i8, ptr %10, i32 8, !dbg !614
  %13 = load i32, ptr %column, align 4, !dbg !614, !tbaa !33
  invoke void @_Z6reportPKcii(ptr noundef %11, i32 noundef %12, i32 noundef %13)
          to label %invoke.cont7 unwind label %lpad6, !dbg !615

invoke.cont7:                                     ; preds = %catch
  call void @__cxa_end_catch(), !dbg !610
  br label %return

lpad6:                                            ; preds = %catch
  %14 = landingpad { ptr, i32 }
          cleanup, !dbg !608
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad, !dbg !610

lpad11:                                           ; preds = %catch9
  %15 = landingpad { ptr, i32 }
          cleanup, !dbg !608
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad, !dbg !616

return:                                           ; preds = %invoke.cont7, %_ZN7NodePtrD1Ev.exit
  %retval.0 = phi ptr [ %3, %_ZN7NodePtrD1Ev.exit ], [ null, %invoke.cont7 ], !dbg !617
  ret ptr %retval.0, !dbg !618

eh.resume:                                        ; preds = %lpad11, %lpad6, %catch.fallthrough
  %lpad.val15.merged = phi { ptr, i32 } [ %14, %lpad6 ], [ %eh.lpad-body, %catch.fallthrough ], [ %15, %lpad11 ], !dbg !609
  resume { ptr, i32 } %lpad.val15.merged, !dbg !609

terminate.lpad:                                   ; preds = %lpad11, %lpad6
  %16 = landingpad { ptr, i32 }
          catch ptr null, !dbg !610
  %17 = extractvalue { ptr, i32 } %16, 0, !dbg !610
  call void @__clang_call_terminate(ptr %17) #18, !dbg !610
  unreachable, !dbg !610

unreachable:                                      ; preds = %catch9
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #9

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare !dbg !619 void @_Z6reportPKcii(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #5

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #10 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #14
  tail call void @_ZSt9terminatev() #18
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #11

declare void @__cxa_rethrow() local_unnamed_addr

; Function Attrs: nobuiltin nounwind
declare !dbg !620 void @_ZdaPv(ptr noundef) local_unnamed_addr #7

; Function Attrs: nounwind
declare !dbg !621 noundef ptr @_ZN4NodeD1Ev(ptr noundef nonnull returned align 4 dereferenceable(16)) unnamed_addr #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.usub.sat.i32(i32, i32) #13

attributes #0 = { cold mustprogress noinline noreturn ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { cold noreturn }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind ssp memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #5 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #6 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #7 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { inlinehint mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #9 = { nofree nosync nounwind memory(none) }
attributes #10 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #11 = { cold nofree noreturn }
attributes #12 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nounwind }
attributes #15 = { noreturn }
attributes #16 = { builtin nounwind }
attributes #17 = { builtin allocsize(0) }
attributes #18 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "json-parser.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "fail", scope: !1, file: !1, line: 100, type: !13, scopeLine: 100, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 100, column: 49, scope: !12)
!16 = !DILocation(line: 100, column: 65, scope: !12)
!17 = !{!18, !19, i64 0}
!18 = !{!"_ZTS10ParseError", !19, i64 0, !9, i64 4, !9, i64 8}
!19 = !{!"p1 omnipotent char", !20, i64 0}
!20 = !{!"any pointer", !10, i64 0}
!21 = !DILocation(line: 100, column: 76, scope: !12)
!22 = !{!23, !9, i64 12}
!23 = !{!"_ZTS6Parser", !19, i64 0, !19, i64 4, !19, i64 8, !9, i64 12, !9, i64 16}
!24 = !{!18, !9, i64 4}
!25 = !DILocation(line: 85, column: 44, scope: !26, inlinedAt: !27)
!26 = distinct !DISubprogram(name: "column", scope: !1, file: !1, line: 85, type: !13, scopeLine: 85, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!27 = distinct !DILocation(line: 100, column: 83, scope: !12)
!28 = !{!23, !19, i64 0}
!29 = !DILocation(line: 85, column: 50, scope: !26, inlinedAt: !27)
!30 = !{!23, !19, i64 8}
!31 = !DILocation(line: 85, column: 48, scope: !26, inlinedAt: !27)
!32 = !DILocation(line: 85, column: 63, scope: !26, inlinedAt: !27, atomGroup: 1, atomRank: 2)
!33 = !{!18, !9, i64 8}
!34 = distinct !DISubprogram(name: "skip_space", scope: !1, file: !1, line: 102, type: !13, scopeLine: 102, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!35 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !37)
!36 = distinct !DISubprogram(name: "peek", scope: !1, file: !1, line: 84, type: !13, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!37 = distinct !DILocation(line: 103, column: 17, scope: !34)
!38 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !37)
!39 = !{!23, !19, i64 4}
!40 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !37, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !37, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !37)
!43 = !{!10, !10, i64 0}
!44 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !37, atomGroup: 1, atomRank: 2)
!45 = !DILocation(line: 103, column: 8, scope: !34)
!46 = !DILocation(line: 103, scope: !34, atomGroup: 1, atomRank: 1)
!47 = !DILocation(line: 103, column: 34, scope: !34, atomGroup: 2, atomRank: 1)
!48 = !DILocation(line: 107, column: 1, scope: !34, atomGroup: 12, atomRank: 1)
!49 = !DILocation(line: 104, column: 5, scope: !34, atomGroup: 6, atomRank: 2)
!50 = !DILocation(line: 104, column: 5, scope: !34, atomGroup: 6, atomRank: 1)
!51 = !DILocation(line: 105, column: 11, scope: !34, atomGroup: 7, atomRank: 1)
!52 = !DILocation(line: 105, column: 20, scope: !34, atomGroup: 8, atomRank: 2)
!53 = !DILocation(line: 105, column: 20, scope: !34, atomGroup: 8, atomRank: 1)
!54 = !DILocation(line: 105, column: 41, scope: !34, atomGroup: 9, atomRank: 1)
!55 = !DILocation(line: 105, column: 20, scope: !34)
!56 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !57, atomGroup: 2, atomRank: 2)
!57 = distinct !DILocation(line: 103, column: 78, scope: !34)
!58 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !57, atomGroup: 2, atomRank: 1)
!59 = distinct !{!59, !60, !61, !62}
!60 = !DILocation(line: 103, column: 3, scope: !34)
!61 = !DILocation(line: 106, column: 3, scope: !34)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !57)
!64 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !57)
!65 = distinct !DISubprogram(name: "keyword", scope: !1, file: !1, line: 109, type: !13, scopeLine: 109, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!66 = !DILocation(line: 110, column: 35, scope: !65)
!67 = !DILocation(line: 110, column: 35, scope: !65, atomGroup: 22, atomRank: 1)
!68 = !DILocation(line: 110, column: 3, scope: !65, atomGroup: 23, atomRank: 1)
!69 = !DILocation(line: 112, column: 1, scope: !65, atomGroup: 8, atomRank: 1)
!70 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !71, atomGroup: 2, atomRank: 2)
!71 = distinct !DILocation(line: 111, column: 9, scope: !65)
!72 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !71, atomGroup: 2, atomRank: 1)
!73 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !71)
!74 = !DILocation(line: 111, column: 16, scope: !65, atomGroup: 4, atomRank: 2)
!75 = !DILocation(line: 111, column: 16, scope: !65, atomGroup: 4, atomRank: 1)
!76 = !DILocation(line: 111, column: 28, scope: !65)
!77 = !DILocation(line: 110, column: 44, scope: !65, atomGroup: 5, atomRank: 2)
!78 = !DILocation(line: 110, column: 54, scope: !65, atomGroup: 6, atomRank: 2)
!79 = !DILocation(line: 110, column: 54, scope: !65, atomGroup: 6, atomRank: 1)
!80 = !DILocation(line: 110, column: 35, scope: !65, atomGroup: 2, atomRank: 1)
!81 = !DILocation(line: 110, column: 3, scope: !65, atomGroup: 3, atomRank: 1)
!82 = distinct !{!82, !83, !84, !62}
!83 = !DILocation(line: 110, column: 3, scope: !65)
!84 = !DILocation(line: 111, column: 37, scope: !65)
!85 = distinct !DISubprogram(name: "hex4", scope: !1, file: !1, line: 114, type: !13, scopeLine: 114, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!86 = !DILocation(line: 116, column: 3, scope: !85, atomGroup: 29, atomRank: 1)
!87 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !88, atomGroup: 2, atomRank: 2)
!88 = distinct !DILocation(line: 117, column: 18, scope: !85)
!89 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !88, atomGroup: 2, atomRank: 1)
!90 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !88)
!91 = !DILocation(line: 118, column: 22, scope: !85, atomGroup: 7, atomRank: 1)
!92 = !DILocation(line: 117, column: 45, scope: !85, atomGroup: 6, atomRank: 3)
!93 = !DILocation(line: 119, column: 27, scope: !85, atomGroup: 10, atomRank: 1)
!94 = !DILocation(line: 120, column: 10, scope: !85)
!95 = !DILocation(line: 0, scope: !85)
!96 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 14, atomRank: 2)
!97 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 14, atomRank: 1)
!98 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !88, atomGroup: 30, atomRank: 2)
!99 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !88, atomGroup: 30, atomRank: 1)
!100 = !DILocation(line: 118, column: 22, scope: !85, atomGroup: 31, atomRank: 1)
!101 = !DILocation(line: 117, column: 45, scope: !85, atomGroup: 32, atomRank: 3)
!102 = !DILocation(line: 119, column: 27, scope: !85, atomGroup: 33, atomRank: 1)
!103 = !DILocation(line: 119, column: 14, scope: !85)
!104 = !DILocation(line: 119, column: 56, scope: !85)
!105 = !DILocation(line: 119, column: 84, scope: !85)
!106 = !DILocation(line: 119, column: 61, scope: !85, atomGroup: 34, atomRank: 2)
!107 = !DILocation(line: 117, column: 39, scope: !85)
!108 = !DILocation(line: 118, column: 51, scope: !85)
!109 = !DILocation(line: 118, column: 73, scope: !85)
!110 = !DILocation(line: 118, column: 56, scope: !85, atomGroup: 35, atomRank: 2)
!111 = !DILocation(line: 118, column: 39, scope: !85)
!112 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 37, atomRank: 2)
!113 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 37, atomRank: 1)
!114 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !88, atomGroup: 40, atomRank: 2)
!115 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !88, atomGroup: 40, atomRank: 1)
!116 = !DILocation(line: 118, column: 22, scope: !85, atomGroup: 41, atomRank: 1)
!117 = !DILocation(line: 117, column: 45, scope: !85, atomGroup: 42, atomRank: 3)
!118 = !DILocation(line: 119, column: 27, scope: !85, atomGroup: 43, atomRank: 1)
!119 = !DILocation(line: 119, column: 61, scope: !85, atomGroup: 44, atomRank: 2)
!120 = !DILocation(line: 118, column: 56, scope: !85, atomGroup: 45, atomRank: 2)
!121 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 47, atomRank: 2)
!122 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 47, atomRank: 1)
!123 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !88, atomGroup: 50, atomRank: 2)
!124 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !88, atomGroup: 50, atomRank: 1)
!125 = !DILocation(line: 118, column: 22, scope: !85, atomGroup: 51, atomRank: 1)
!126 = !DILocation(line: 117, column: 45, scope: !85, atomGroup: 52, atomRank: 3)
!127 = !DILocation(line: 119, column: 27, scope: !85, atomGroup: 53, atomRank: 1)
!128 = !DILocation(line: 119, column: 61, scope: !85, atomGroup: 54, atomRank: 2)
!129 = !DILocation(line: 118, column: 56, scope: !85, atomGroup: 55, atomRank: 2)
!130 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 57, atomRank: 2)
!131 = !DILocation(line: 116, column: 43, scope: !85, atomGroup: 57, atomRank: 1)
!132 = !DILocation(line: 122, column: 3, scope: !85, atomGroup: 17, atomRank: 1)
!133 = distinct !DISubprogram(name: "string", scope: !1, file: !1, line: 125, type: !13, scopeLine: 125, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!134 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !136)
!135 = distinct !DISubprogram(name: "accept", scope: !1, file: !1, line: 86, type: !13, scopeLine: 86, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!136 = distinct !DILocation(line: 93, column: 10, scope: !137, inlinedAt: !138)
!137 = distinct !DISubprogram(name: "expect", scope: !1, file: !1, line: 92, type: !13, scopeLine: 92, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!138 = distinct !DILocation(line: 126, column: 3, scope: !133)
!139 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !140)
!140 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !136)
!141 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !140)
!142 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !140, atomGroup: 2, atomRank: 2)
!143 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !140, atomGroup: 2, atomRank: 1)
!144 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !140)
!145 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !136, atomGroup: 1, atomRank: 2)
!146 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !136, atomGroup: 1, atomRank: 1)
!147 = !DILocation(line: 93, column: 25, scope: !137, inlinedAt: !138)
!148 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !136, atomGroup: 3, atomRank: 2)
!149 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !136, atomGroup: 3, atomRank: 1)
!150 = !DILocation(line: 18, column: 9, scope: !151, inlinedAt: !152, atomGroup: 1, atomRank: 1)
!151 = distinct !DISubprogram(name: "Text", scope: !1, file: !1, line: 11, type: !13, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!152 = distinct !DILocation(line: 11, column: 27, scope: !153, inlinedAt: !154)
!153 = distinct !DISubprogram(name: "Text", scope: !1, file: !1, line: 11, type: !13, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!154 = distinct !DILocation(line: 127, column: 8, scope: !133)
!155 = !{!156, !19, i64 0}
!156 = !{!"_ZTS4Text", !19, i64 0, !9, i64 4}
!157 = !DILocation(line: 19, column: 12, scope: !151, inlinedAt: !152)
!158 = !DILocation(line: 19, column: 12, scope: !151, inlinedAt: !152, atomGroup: 2, atomRank: 1)
!159 = !{!156, !9, i64 4}
!160 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !161, atomGroup: 66, atomRank: 2)
!161 = distinct !DILocation(line: 128, column: 10, scope: !133)
!162 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !161, atomGroup: 66, atomRank: 1)
!163 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !161)
!164 = !DILocation(line: 128, column: 17, scope: !133, atomGroup: 1, atomRank: 1)
!165 = !DILocation(line: 128, column: 3, scope: !133, atomGroup: 2, atomRank: 1)
!166 = !DILocation(line: 130, column: 39, scope: !133, atomGroup: 4, atomRank: 2)
!167 = !DILocation(line: 130, column: 39, scope: !133, atomGroup: 4, atomRank: 1)
!168 = !DILocation(line: 0, scope: !133)
!169 = !DILocation(line: 150, column: 1, scope: !133)
!170 = !DILocation(line: 131, column: 5, scope: !133, atomGroup: 5, atomRank: 2)
!171 = !DILocation(line: 131, column: 5, scope: !133, atomGroup: 5, atomRank: 1)
!172 = !DILocation(line: 132, column: 11, scope: !133, atomGroup: 6, atomRank: 2)
!173 = !DILocation(line: 132, column: 11, scope: !133, atomGroup: 6, atomRank: 1)
!174 = !DILocation(line: 133, column: 12, scope: !133)
!175 = distinct !{!175, !176, !177, !62}
!176 = !DILocation(line: 128, column: 3, scope: !133)
!177 = !DILocation(line: 147, column: 3, scope: !133)
!178 = !DILocation(line: 136, column: 13, scope: !133, atomGroup: 8, atomRank: 2)
!179 = !DILocation(line: 136, column: 13, scope: !133, atomGroup: 8, atomRank: 1)
!180 = !DILocation(line: 137, column: 31, scope: !133, atomGroup: 10, atomRank: 2)
!181 = !DILocation(line: 137, column: 31, scope: !133, atomGroup: 10, atomRank: 1)
!182 = !DILocation(line: 137, column: 27, scope: !133, atomGroup: 9, atomRank: 2)
!183 = !DILocation(line: 137, column: 5, scope: !133, atomGroup: 11, atomRank: 1)
!184 = !DILocation(line: 138, column: 20, scope: !133)
!185 = !DILocation(line: 140, column: 20, scope: !133)
!186 = !DILocation(line: 141, column: 20, scope: !133)
!187 = !DILocation(line: 142, column: 20, scope: !133)
!188 = !DILocation(line: 143, column: 38, scope: !133)
!189 = !DILocation(line: 143, column: 20, scope: !133)
!190 = !DILocation(line: 144, column: 41, scope: !133)
!191 = !DILocation(line: 145, column: 14, scope: !133)
!192 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !161)
!193 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !161)
!194 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !161, atomGroup: 2, atomRank: 2)
!195 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !161, atomGroup: 2, atomRank: 1)
!196 = !DILocation(line: 13, column: 22, scope: !197, inlinedAt: !198)
!197 = distinct !DISubprogram(name: "~Text", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!198 = distinct !DILocation(line: 13, column: 11, scope: !199, inlinedAt: !200)
!199 = distinct !DISubprogram(name: "~Text", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!200 = distinct !DILocation(line: 150, column: 1, scope: !133)
!201 = !DILocation(line: 13, column: 13, scope: !197, inlinedAt: !198)
!202 = !DILocation(line: 148, column: 3, scope: !133, atomGroup: 19, atomRank: 2)
!203 = !DILocation(line: 148, column: 3, scope: !133, atomGroup: 19, atomRank: 1)
!204 = !DILocation(line: 150, column: 1, scope: !133, atomGroup: 21, atomRank: 1)
!205 = !DISubprogram(name: "append", scope: !1, file: !1, line: 14, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!206 = !DISubprogram(name: "append_code_point", scope: !1, file: !1, line: 15, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!207 = distinct !DISubprogram(name: "number", scope: !1, file: !1, line: 152, type: !13, scopeLine: 152, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!208 = !DILocation(line: 153, column: 23, scope: !207, atomGroup: 1, atomRank: 2)
!209 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !210)
!210 = distinct !DILocation(line: 154, column: 17, scope: !207)
!211 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !210, atomGroup: 2, atomRank: 2)
!212 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !210, atomGroup: 2, atomRank: 1)
!213 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !210)
!214 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !210)
!215 = !DILocation(line: 154, column: 3, scope: !207)
!216 = !DILocation(line: 154, scope: !207, atomGroup: 2, atomRank: 1)
!217 = !DILocation(line: 154, column: 35, scope: !207, atomGroup: 3, atomRank: 1)
!218 = !DILocation(line: 154, column: 35, scope: !207)
!219 = !DILocation(line: 155, column: 11, scope: !207, atomGroup: 10, atomRank: 2)
!220 = !DILocation(line: 155, column: 11, scope: !207, atomGroup: 10, atomRank: 1)
!221 = !DILocation(line: 154, column: 94, scope: !207, atomGroup: 7, atomRank: 2)
!222 = !DILocation(line: 154, column: 94, scope: !207, atomGroup: 7, atomRank: 1)
!223 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !224, atomGroup: 2, atomRank: 2)
!224 = distinct !DILocation(line: 154, column: 86, scope: !207)
!225 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !224, atomGroup: 2, atomRank: 1)
!226 = distinct !{!226, !215, !227, !62}
!227 = !DILocation(line: 154, column: 96, scope: !207)
!228 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !224)
!229 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !224)
!230 = !DILocation(line: 155, column: 21, scope: !207)
!231 = !DILocation(line: 156, column: 18, scope: !207)
!232 = !DILocation(line: 156, column: 27, scope: !207)
!233 = !DILocation(line: 156, column: 22, scope: !207)
!234 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !236, atomGroup: 1, atomRank: 1)
!235 = distinct !DISubprogram(name: "NodePtr", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!236 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !238)
!237 = distinct !DISubprogram(name: "NodePtr", scope: !1, file: !1, line: 26, type: !13, scopeLine: 26, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!238 = distinct !DILocation(line: 156, column: 10, scope: !207)
!239 = !{!240, !241, i64 0}
!240 = !{!"_ZTS7NodePtr", !241, i64 0}
!241 = !{!"p1 _ZTS4Node", !20, i64 0}
!242 = !DILocation(line: 157, column: 1, scope: !207, atomGroup: 12, atomRank: 1)
!243 = !DILocation(line: 157, column: 1, scope: !207)
!244 = !DISubprogram(name: "operator new", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!245 = !DISubprogram(name: "to_double", scope: !1, file: !1, line: 57, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!246 = !DISubprogram(name: "Node", scope: !1, file: !1, line: 44, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!247 = !DISubprogram(name: "operator delete", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!248 = distinct !DISubprogram(name: "array", scope: !1, file: !1, line: 159, type: !13, scopeLine: 159, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!249 = !DILocation(line: 160, column: 16, scope: !248)
!250 = !DILocation(line: 160, column: 20, scope: !248)
!251 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !252, atomGroup: 1, atomRank: 1)
!252 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !253)
!253 = distinct !DILocation(line: 160, column: 11, scope: !248)
!254 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !255)
!255 = distinct !DILocation(line: 161, column: 7, scope: !248)
!256 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !257)
!257 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !255)
!258 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !257)
!259 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !257, atomGroup: 2, atomRank: 2)
!260 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !257, atomGroup: 2, atomRank: 1)
!261 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !257)
!262 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !255, atomGroup: 1, atomRank: 2)
!263 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !255, atomGroup: 1, atomRank: 1)
!264 = !DILocation(line: 162, column: 3, scope: !248)
!265 = !DILocation(line: 166, column: 1, scope: !248)
!266 = !DILocation(line: 162, column: 17, scope: !248)
!267 = !DILocation(line: 162, column: 12, scope: !248)
!268 = !DILocation(line: 55, column: 37, scope: !269, inlinedAt: !270)
!269 = distinct !DISubprogram(name: "~NodePtr", scope: !1, file: !1, line: 55, type: !13, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!270 = distinct !DILocation(line: 55, column: 28, scope: !271, inlinedAt: !272)
!271 = distinct !DISubprogram(name: "~NodePtr", scope: !1, file: !1, line: 55, type: !13, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!272 = distinct !DILocation(line: 162, column: 6, scope: !248)
!273 = !DILocation(line: 55, column: 30, scope: !269, inlinedAt: !270)
!274 = !DILocation(line: 162, column: 6, scope: !248)
!275 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !276)
!276 = distinct !DILocation(line: 163, column: 10, scope: !248)
!277 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !278)
!278 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !276)
!279 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !278)
!280 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !278, atomGroup: 2, atomRank: 2)
!281 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !278, atomGroup: 2, atomRank: 1)
!282 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !278)
!283 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !276, atomGroup: 1, atomRank: 2)
!284 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !276, atomGroup: 1, atomRank: 1)
!285 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !276, atomGroup: 3, atomRank: 2)
!286 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !276, atomGroup: 3, atomRank: 1)
!287 = !DILocation(line: 162, column: 6, scope: !248, atomGroup: 4, atomRank: 1)
!288 = distinct !{!288, !264, !289, !62}
!289 = !DILocation(line: 163, column: 21, scope: !248)
!290 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !291)
!291 = distinct !DILocation(line: 93, column: 10, scope: !137, inlinedAt: !292)
!292 = distinct !DILocation(line: 164, column: 3, scope: !248)
!293 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !294)
!294 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !291)
!295 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !294)
!296 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !294, atomGroup: 2, atomRank: 2)
!297 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !294, atomGroup: 2, atomRank: 1)
!298 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !294)
!299 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !291, atomGroup: 1, atomRank: 2)
!300 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !291, atomGroup: 1, atomRank: 1)
!301 = !DILocation(line: 93, column: 25, scope: !137, inlinedAt: !292)
!302 = !DILocation(line: 0, scope: !248)
!303 = !DILocation(line: 166, column: 1, scope: !248, atomGroup: 6, atomRank: 1)
!304 = !DISubprogram(name: "Node", scope: !1, file: !1, line: 43, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!305 = !DISubprogram(name: "push", scope: !1, file: !1, line: 47, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!306 = distinct !DISubprogram(name: "value", scope: !1, file: !1, line: 180, type: !13, scopeLine: 180, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!307 = !DILocation(line: 181, column: 19, scope: !306)
!308 = !DILocation(line: 70, column: 55, scope: !309, inlinedAt: !310)
!309 = distinct !DISubprogram(name: "Nesting", scope: !1, file: !1, line: 70, type: !13, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!310 = distinct !DILocation(line: 70, column: 53, scope: !311, inlinedAt: !312)
!311 = distinct !DISubprogram(name: "Nesting", scope: !1, file: !1, line: 70, type: !13, scopeLine: 70, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!312 = distinct !DILocation(line: 181, column: 11, scope: !306)
!313 = !DILocation(line: 70, column: 55, scope: !309, inlinedAt: !310, atomGroup: 2, atomRank: 2)
!314 = !DILocation(line: 70, column: 55, scope: !309, inlinedAt: !310, atomGroup: 2, atomRank: 1)
!315 = !DILocation(line: 182, column: 14, scope: !306, atomGroup: 1, atomRank: 2)
!316 = !DILocation(line: 182, column: 14, scope: !306, atomGroup: 1, atomRank: 1)
!317 = !DILocation(line: 182, column: 27, scope: !306)
!318 = !DILocation(line: 182, column: 44, scope: !306)
!319 = !DILocation(line: 182, column: 61, scope: !306)
!320 = !DILocation(line: 85, column: 44, scope: !26, inlinedAt: !321)
!321 = distinct !DILocation(line: 182, column: 68, scope: !306)
!322 = !DILocation(line: 85, column: 50, scope: !26, inlinedAt: !321)
!323 = !DILocation(line: 85, column: 48, scope: !26, inlinedAt: !321)
!324 = !DILocation(line: 85, column: 63, scope: !26, inlinedAt: !321, atomGroup: 1, atomRank: 2)
!325 = !DILocation(line: 192, column: 1, scope: !306)
!326 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !327)
!327 = distinct !DILocation(line: 183, column: 7, scope: !306)
!328 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !329)
!329 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !327)
!330 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !329)
!331 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !329, atomGroup: 2, atomRank: 2)
!332 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !329, atomGroup: 2, atomRank: 1)
!333 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !329)
!334 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !327, atomGroup: 1, atomRank: 2)
!335 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !327, atomGroup: 1, atomRank: 1)
!336 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !327, atomGroup: 3, atomRank: 2)
!337 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !327, atomGroup: 3, atomRank: 1)
!338 = !DILocation(line: 183, column: 27, scope: !306)
!339 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !340)
!340 = distinct !DILocation(line: 184, column: 7, scope: !306)
!341 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !342)
!342 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !340)
!343 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !342)
!344 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !342, atomGroup: 2, atomRank: 2)
!345 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !342, atomGroup: 2, atomRank: 1)
!346 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !342)
!347 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !340, atomGroup: 1, atomRank: 2)
!348 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !340, atomGroup: 1, atomRank: 1)
!349 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !340, atomGroup: 3, atomRank: 2)
!350 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !340, atomGroup: 3, atomRank: 1)
!351 = !DILocation(line: 184, column: 27, scope: !306)
!352 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !353)
!353 = distinct !DILocation(line: 185, column: 11, scope: !306)
!354 = !DILocation(line: 185, column: 3, scope: !306, atomGroup: 6, atomRank: 1)
!355 = !DILocation(line: 186, column: 28, scope: !306)
!356 = !DILocation(line: 186, column: 37, scope: !306)
!357 = !DILocation(line: 186, column: 32, scope: !306)
!358 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !359, atomGroup: 1, atomRank: 1)
!359 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !360)
!360 = distinct !DILocation(line: 186, column: 20, scope: !306)
!361 = !DILocation(line: 13, column: 22, scope: !197, inlinedAt: !362)
!362 = distinct !DILocation(line: 13, column: 11, scope: !199, inlinedAt: !363)
!363 = distinct !DILocation(line: 186, column: 13, scope: !306)
!364 = !DILocation(line: 13, column: 13, scope: !197, inlinedAt: !362)
!365 = !DILocation(line: 186, column: 13, scope: !306)
!366 = !DILocation(line: 186, column: 13, scope: !306, atomGroup: 7, atomRank: 1)
!367 = !DILocation(line: 13, column: 22, scope: !197, inlinedAt: !368)
!368 = distinct !DILocation(line: 13, column: 11, scope: !199, inlinedAt: !369)
!369 = distinct !DILocation(line: 186, column: 13, scope: !306)
!370 = !DILocation(line: 13, column: 13, scope: !197, inlinedAt: !368)
!371 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 6, atomRank: 2)
!372 = distinct !DILocation(line: 187, column: 13, scope: !306)
!373 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 6, atomRank: 1)
!374 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !375, atomGroup: 120, atomRank: 2)
!375 = distinct !DILocation(line: 111, column: 9, scope: !65, inlinedAt: !372)
!376 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !375, atomGroup: 120, atomRank: 1)
!377 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !375)
!378 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 121, atomRank: 2)
!379 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 121, atomRank: 1)
!380 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 123, atomRank: 2)
!381 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 123, atomRank: 1)
!382 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !375, atomGroup: 126, atomRank: 2)
!383 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !375, atomGroup: 126, atomRank: 1)
!384 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 127, atomRank: 2)
!385 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 127, atomRank: 1)
!386 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 129, atomRank: 2)
!387 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 129, atomRank: 1)
!388 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !375, atomGroup: 132, atomRank: 2)
!389 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !375, atomGroup: 132, atomRank: 1)
!390 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 133, atomRank: 2)
!391 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !372, atomGroup: 133, atomRank: 1)
!392 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 135, atomRank: 2)
!393 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !372, atomGroup: 135, atomRank: 1)
!394 = !DILocation(line: 187, column: 45, scope: !306)
!395 = !DILocation(line: 187, column: 49, scope: !306)
!396 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !397, atomGroup: 1, atomRank: 1)
!397 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !398)
!398 = distinct !DILocation(line: 187, column: 37, scope: !306)
!399 = !DILocation(line: 187, column: 30, scope: !306, atomGroup: 8, atomRank: 1)
!400 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 6, atomRank: 2)
!401 = distinct !DILocation(line: 188, column: 13, scope: !306)
!402 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 6, atomRank: 1)
!403 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !404, atomGroup: 96, atomRank: 2)
!404 = distinct !DILocation(line: 111, column: 9, scope: !65, inlinedAt: !401)
!405 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !404, atomGroup: 96, atomRank: 1)
!406 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !404)
!407 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 97, atomRank: 2)
!408 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 97, atomRank: 1)
!409 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 99, atomRank: 2)
!410 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 99, atomRank: 1)
!411 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !404, atomGroup: 102, atomRank: 2)
!412 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !404, atomGroup: 102, atomRank: 1)
!413 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 103, atomRank: 2)
!414 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 103, atomRank: 1)
!415 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 105, atomRank: 2)
!416 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 105, atomRank: 1)
!417 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !404, atomGroup: 108, atomRank: 2)
!418 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !404, atomGroup: 108, atomRank: 1)
!419 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 109, atomRank: 2)
!420 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 109, atomRank: 1)
!421 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 111, atomRank: 2)
!422 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 111, atomRank: 1)
!423 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !404, atomGroup: 114, atomRank: 2)
!424 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !404, atomGroup: 114, atomRank: 1)
!425 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 115, atomRank: 2)
!426 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !401, atomGroup: 115, atomRank: 1)
!427 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 117, atomRank: 2)
!428 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !401, atomGroup: 117, atomRank: 1)
!429 = !DILocation(line: 188, column: 46, scope: !306)
!430 = !DILocation(line: 188, column: 50, scope: !306)
!431 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !432, atomGroup: 1, atomRank: 1)
!432 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !433)
!433 = distinct !DILocation(line: 188, column: 38, scope: !306)
!434 = !DILocation(line: 188, column: 31, scope: !306, atomGroup: 9, atomRank: 1)
!435 = !DILocation(line: 111, column: 28, scope: !65, inlinedAt: !436)
!436 = !DILocation(line: 0, scope: !306)
!437 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 6, atomRank: 2)
!438 = distinct !DILocation(line: 189, column: 13, scope: !306)
!439 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 6, atomRank: 1)
!440 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !441, atomGroup: 78, atomRank: 2)
!441 = distinct !DILocation(line: 111, column: 9, scope: !65, inlinedAt: !438)
!442 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !441, atomGroup: 78, atomRank: 1)
!443 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !441)
!444 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 79, atomRank: 2)
!445 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 79, atomRank: 1)
!446 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 81, atomRank: 2)
!447 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 81, atomRank: 1)
!448 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !441, atomGroup: 84, atomRank: 2)
!449 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !441, atomGroup: 84, atomRank: 1)
!450 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 85, atomRank: 2)
!451 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 85, atomRank: 1)
!452 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 87, atomRank: 2)
!453 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 87, atomRank: 1)
!454 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !441, atomGroup: 90, atomRank: 2)
!455 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !441, atomGroup: 90, atomRank: 1)
!456 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 91, atomRank: 2)
!457 = !DILocation(line: 111, column: 16, scope: !65, inlinedAt: !438, atomGroup: 91, atomRank: 1)
!458 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 93, atomRank: 2)
!459 = !DILocation(line: 110, column: 54, scope: !65, inlinedAt: !438, atomGroup: 93, atomRank: 1)
!460 = !DILocation(line: 189, column: 45, scope: !306)
!461 = !DILocation(line: 189, column: 49, scope: !306)
!462 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !463, atomGroup: 1, atomRank: 1)
!463 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !464)
!464 = distinct !DILocation(line: 189, column: 37, scope: !306)
!465 = !DILocation(line: 189, column: 30, scope: !306, atomGroup: 10, atomRank: 1)
!466 = !DILocation(line: 190, column: 19, scope: !306)
!467 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !469)
!468 = distinct !DISubprogram(name: "~Nesting", scope: !1, file: !1, line: 71, type: !13, scopeLine: 71, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!469 = distinct !DILocation(line: 71, column: 16, scope: !470, inlinedAt: !471)
!470 = distinct !DISubprogram(name: "~Nesting", scope: !1, file: !1, line: 71, type: !13, scopeLine: 71, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!471 = distinct !DILocation(line: 192, column: 1, scope: !306)
!472 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !469, atomGroup: 1, atomRank: 2)
!473 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !469, atomGroup: 1, atomRank: 1)
!474 = !DILocation(line: 192, column: 1, scope: !306, atomGroup: 12, atomRank: 1)
!475 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !476)
!476 = distinct !DILocation(line: 71, column: 16, scope: !470, inlinedAt: !477)
!477 = distinct !DILocation(line: 192, column: 1, scope: !306)
!478 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !476, atomGroup: 1, atomRank: 2)
!479 = !DILocation(line: 71, column: 18, scope: !468, inlinedAt: !476, atomGroup: 1, atomRank: 1)
!480 = !DILocation(line: 55, column: 37, scope: !269, inlinedAt: !481)
!481 = distinct !DILocation(line: 55, column: 28, scope: !271)
!482 = !DILocation(line: 55, column: 30, scope: !269, inlinedAt: !481)
!483 = !DILocation(line: 55, column: 44, scope: !271, atomGroup: 1, atomRank: 1)
!484 = distinct !DISubprogram(name: "object", scope: !1, file: !1, line: 168, type: !13, scopeLine: 168, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!485 = !DILocation(line: 169, column: 15, scope: !484)
!486 = !DILocation(line: 169, column: 19, scope: !484)
!487 = !DILocation(line: 26, column: 43, scope: !235, inlinedAt: !488, atomGroup: 1, atomRank: 1)
!488 = distinct !DILocation(line: 26, column: 55, scope: !237, inlinedAt: !489)
!489 = distinct !DILocation(line: 169, column: 11, scope: !484)
!490 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !491)
!491 = distinct !DILocation(line: 170, column: 7, scope: !484)
!492 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !493)
!493 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !491)
!494 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !493)
!495 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !493, atomGroup: 2, atomRank: 2)
!496 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !493, atomGroup: 2, atomRank: 1)
!497 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !493)
!498 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !491, atomGroup: 1, atomRank: 2)
!499 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !491, atomGroup: 1, atomRank: 1)
!500 = !DILocation(line: 171, column: 3, scope: !484)
!501 = !DILocation(line: 178, column: 1, scope: !484)
!502 = !DILocation(line: 172, column: 5, scope: !484)
!503 = !DILocation(line: 172, column: 16, scope: !484)
!504 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !505)
!505 = distinct !DILocation(line: 93, column: 10, scope: !137, inlinedAt: !506)
!506 = distinct !DILocation(line: 173, column: 5, scope: !484)
!507 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !508)
!508 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !505)
!509 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !508)
!510 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !508, atomGroup: 2, atomRank: 2)
!511 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !508, atomGroup: 2, atomRank: 1)
!512 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !508)
!513 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !505, atomGroup: 1, atomRank: 2)
!514 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !505, atomGroup: 1, atomRank: 1)
!515 = !DILocation(line: 93, column: 25, scope: !137, inlinedAt: !506)
!516 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !505, atomGroup: 3, atomRank: 2)
!517 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !505, atomGroup: 3, atomRank: 1)
!518 = !DILocation(line: 174, column: 44, scope: !484)
!519 = !DILocation(line: 174, column: 10, scope: !484)
!520 = !DILocation(line: 55, column: 37, scope: !269, inlinedAt: !521)
!521 = distinct !DILocation(line: 55, column: 28, scope: !271, inlinedAt: !522)
!522 = distinct !DILocation(line: 174, column: 5, scope: !484)
!523 = !DILocation(line: 55, column: 30, scope: !269, inlinedAt: !521)
!524 = !DILocation(line: 174, column: 5, scope: !484)
!525 = !DILocation(line: 13, column: 22, scope: !197, inlinedAt: !526)
!526 = distinct !DILocation(line: 13, column: 11, scope: !199, inlinedAt: !527)
!527 = distinct !DILocation(line: 175, column: 3, scope: !484)
!528 = !DILocation(line: 13, column: 13, scope: !197, inlinedAt: !526)
!529 = !DILocation(line: 175, column: 3, scope: !484)
!530 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !531)
!531 = distinct !DILocation(line: 175, column: 12, scope: !484)
!532 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !533)
!533 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !531)
!534 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !533)
!535 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !533, atomGroup: 2, atomRank: 2)
!536 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !533, atomGroup: 2, atomRank: 1)
!537 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !533)
!538 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !531, atomGroup: 1, atomRank: 2)
!539 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !531, atomGroup: 1, atomRank: 1)
!540 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !531, atomGroup: 3, atomRank: 2)
!541 = !DILocation(line: 89, column: 5, scope: !135, inlinedAt: !531, atomGroup: 3, atomRank: 1)
!542 = !DILocation(line: 175, column: 3, scope: !484, atomGroup: 4, atomRank: 1)
!543 = distinct !{!543, !500, !544, !62}
!544 = !DILocation(line: 175, column: 23, scope: !484)
!545 = !DILocation(line: 87, column: 5, scope: !135, inlinedAt: !546)
!546 = distinct !DILocation(line: 93, column: 10, scope: !137, inlinedAt: !547)
!547 = distinct !DILocation(line: 176, column: 3, scope: !484)
!548 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !549)
!549 = distinct !DILocation(line: 88, column: 9, scope: !135, inlinedAt: !546)
!550 = !DILocation(line: 84, column: 45, scope: !36, inlinedAt: !549)
!551 = !DILocation(line: 84, column: 43, scope: !36, inlinedAt: !549, atomGroup: 2, atomRank: 2)
!552 = !DILocation(line: 84, column: 39, scope: !36, inlinedAt: !549, atomGroup: 2, atomRank: 1)
!553 = !DILocation(line: 84, column: 52, scope: !36, inlinedAt: !549)
!554 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !546, atomGroup: 1, atomRank: 2)
!555 = !DILocation(line: 88, column: 16, scope: !135, inlinedAt: !546, atomGroup: 1, atomRank: 1)
!556 = !DILocation(line: 93, column: 25, scope: !137, inlinedAt: !547)
!557 = !DILocation(line: 13, column: 22, scope: !197, inlinedAt: !558)
!558 = distinct !DILocation(line: 13, column: 11, scope: !199, inlinedAt: !559)
!559 = distinct !DILocation(line: 175, column: 3, scope: !484)
!560 = !DILocation(line: 13, column: 13, scope: !197, inlinedAt: !558)
!561 = !DILocation(line: 0, scope: !484)
!562 = !DILocation(line: 178, column: 1, scope: !484, atomGroup: 6, atomRank: 1)
!563 = !DISubprogram(name: "insert", scope: !1, file: !1, line: 48, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!564 = !DISubprogram(name: "Node", scope: !1, file: !1, line: 45, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!565 = distinct !DISubprogram(name: "document", scope: !1, file: !1, line: 194, type: !13, scopeLine: 194, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!566 = !DILocation(line: 195, column: 18, scope: !565)
!567 = !DILocation(line: 196, column: 3, scope: !565)
!568 = !DILocation(line: 197, column: 7, scope: !565)
!569 = !DILocation(line: 197, column: 14, scope: !565)
!570 = !DILocation(line: 197, column: 11, scope: !565, atomGroup: 1, atomRank: 2)
!571 = !DILocation(line: 197, column: 11, scope: !565, atomGroup: 1, atomRank: 1)
!572 = !DILocation(line: 197, column: 20, scope: !565)
!573 = !DILocation(line: 199, column: 1, scope: !565)
!574 = !DILocation(line: 199, column: 1, scope: !565, atomGroup: 3, atomRank: 1)
!575 = distinct !DISubprogram(name: "parse_json", scope: !1, file: !1, line: 202, type: !13, scopeLine: 202, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!576 = !DILocation(line: 204, column: 12, scope: !575)
!577 = !DILocation(line: 62, column: 49, scope: !578, inlinedAt: !579, atomGroup: 1, atomRank: 1)
!578 = distinct !DISubprogram(name: "Parser", scope: !1, file: !1, line: 62, type: !13, scopeLine: 62, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!579 = distinct !DILocation(line: 62, column: 92, scope: !580, inlinedAt: !581)
!580 = distinct !DISubprogram(name: "Parser", scope: !1, file: !1, line: 62, type: !13, scopeLine: 62, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!581 = distinct !DILocation(line: 204, column: 12, scope: !575)
!582 = !DILocation(line: 62, column: 61, scope: !578, inlinedAt: !579)
!583 = !DILocation(line: 62, column: 61, scope: !578, inlinedAt: !579, atomGroup: 2, atomRank: 1)
!584 = !DILocation(line: 62, column: 73, scope: !578, inlinedAt: !579)
!585 = !DILocation(line: 62, column: 73, scope: !578, inlinedAt: !579, atomGroup: 3, atomRank: 1)
!586 = !DILocation(line: 97, column: 7, scope: !578, inlinedAt: !579)
!587 = !DILocation(line: 97, column: 7, scope: !578, inlinedAt: !579, atomGroup: 4, atomRank: 1)
!588 = !DILocation(line: 97, column: 18, scope: !578, inlinedAt: !579)
!589 = !DILocation(line: 97, column: 18, scope: !578, inlinedAt: !579, atomGroup: 5, atomRank: 1)
!590 = !{!23, !9, i64 16}
!591 = !DILocation(line: 195, column: 18, scope: !565, inlinedAt: !592)
!592 = distinct !DILocation(line: 204, column: 32, scope: !575)
!593 = !DILocation(line: 196, column: 3, scope: !565, inlinedAt: !592)
!594 = !DILocation(line: 197, column: 7, scope: !565, inlinedAt: !592)
!595 = !{!596}
!596 = distinct !{!596, !597, !"_ZN6Parser8documentEv: %agg.result"}
!597 = distinct !{!597, !"_ZN6Parser8documentEv"}
!598 = !DILocation(line: 197, column: 14, scope: !565, inlinedAt: !592)
!599 = !DILocation(line: 197, column: 11, scope: !565, inlinedAt: !592, atomGroup: 1, atomRank: 2)
!600 = !DILocation(line: 197, column: 11, scope: !565, inlinedAt: !592, atomGroup: 1, atomRank: 1)
!601 = !DILocation(line: 197, column: 20, scope: !565, inlinedAt: !592)
!602 = !DILocation(line: 199, column: 1, scope: !565, inlinedAt: !592)
!603 = !DILocation(line: 31, column: 18, scope: !604, inlinedAt: !605, atomGroup: 1, atomRank: 2)
!604 = distinct !DISubprogram(name: "release", scope: !1, file: !1, line: 30, type: !13, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!605 = distinct !DILocation(line: 204, column: 43, scope: !575)
!606 = !DILocation(line: 204, column: 5, scope: !575)
!607 = !DILocation(line: 204, column: 5, scope: !575, atomGroup: 1, atomRank: 1)
!608 = !DILocation(line: 211, column: 1, scope: !575)
!609 = !DILocation(line: 205, column: 3, scope: !575)
!610 = !DILocation(line: 210, column: 3, scope: !575)
!611 = !DILocation(line: 206, column: 5, scope: !575)
!612 = !DILocation(line: 208, column: 18, scope: !575)
!613 = !DILocation(line: 208, column: 34, scope: !575)
!614 = !DILocation(line: 208, column: 46, scope: !575)
!615 = !DILocation(line: 208, column: 5, scope: !575)
!616 = !DILocation(line: 207, column: 3, scope: !575)
!617 = !DILocation(line: 0, scope: !575)
!618 = !DILocation(line: 211, column: 1, scope: !575, atomGroup: 3, atomRank: 1)
!619 = !DISubprogram(name: "report", scope: !1, file: !1, line: 58, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!620 = !DISubprogram(name: "operator delete[]", scope: !1, file: !1, type: !13, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!621 = !DISubprogram(name: "~Node", scope: !1, file: !1, line: 46, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
