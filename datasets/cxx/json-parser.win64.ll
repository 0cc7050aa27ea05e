; description: A recursive-descent JSON parser that builds a tree of owned nodes
; study: wineh
; source: json-parser.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2
source_filename = "json-parser.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor16 = type { ptr, ptr, [17 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%eh.CatchableTypeArray.1 = type { i32, [1 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%eh.CatchableTypeArray.2 = type { i32, [2 x i32] }
%struct.ParseError = type { ptr, i32, i32 }
%class.Text = type { ptr, i32 }
%class.NodePtr = type { ptr }
%struct.DepthError = type { %struct.ParseError }
%class.Parser = type { ptr, ptr, ptr, i32, i32 }

$"??1NodePtr@@QEAA@XZ" = comdat any

$"??_R0?AUParseError@@@8" = comdat any

$"_CT??_R0?AUParseError@@@816" = comdat any

$"_CTA1?AUParseError@@" = comdat any

$"_TI1?AUParseError@@" = comdat any

$"??_C@_0BE@MEEPIEFM@a?5hexadecimal?5digit?$AA@" = comdat any

$"??_C@_08ELGCIJON@a?5string?$AA@" = comdat any

$"??_C@_0BA@CAOAHEKM@a?5closing?5quote?$AA@" = comdat any

$"??_C@_09KMMLGMD@an?5escape?$AA@" = comdat any

$"??_C@_07LEIHEOM@a?5value?$AA@" = comdat any

$"??_C@_0L@IMJJNOG@?8?0?8?5or?5?8?$FN?8?$AA@" = comdat any

$"??_C@_03BAGHGFEH@?8?3?8?$AA@" = comdat any

$"??_C@_0L@DAIENLAG@?8?0?8?5or?5?8?$HN?8?$AA@" = comdat any

$"??_C@_0N@JPKMACGC@less?5nesting?$AA@" = comdat any

$"??_R0?AUDepthError@@@8" = comdat any

$"_CT??_R0?AUDepthError@@@816" = comdat any

$"_CTA2?AUDepthError@@" = comdat any

$"_TI2?AUDepthError@@" = comdat any

$"??_C@_04LOAJBDKD@true?$AA@" = comdat any

$"??_C@_05LAPONLG@false?$AA@" = comdat any

$"??_C@_04MLLLIHIP@null?$AA@" = comdat any

$"??_C@_0BE@DIGCKJHC@the?5end?5of?5the?5text?$AA@" = comdat any

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUParseError@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AUParseError@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUParseError@@@816" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUParseError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 0 }, section ".xdata", comdat
@"_CTA1?AUParseError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.1 { i32 1, [1 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUParseError@@@816" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI1?AUParseError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA1?AUParseError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_C@_0BE@MEEPIEFM@a?5hexadecimal?5digit?$AA@" = linkonce_odr dso_local unnamed_addr constant [20 x i8] c"a hexadecimal digit\00", comdat, align 1
@"??_C@_08ELGCIJON@a?5string?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"a string\00", comdat, align 1
@"??_C@_0BA@CAOAHEKM@a?5closing?5quote?$AA@" = linkonce_odr dso_local unnamed_addr constant [16 x i8] c"a closing quote\00", comdat, align 1
@"??_C@_09KMMLGMD@an?5escape?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c"an escape\00", comdat, align 1
@"??_C@_07LEIHEOM@a?5value?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"a value\00", comdat, align 1
@"??_C@_0L@IMJJNOG@?8?0?8?5or?5?8?$FN?8?$AA@" = linkonce_odr dso_local unnamed_addr constant [11 x i8] c"',' or ']'\00", comdat, align 1
@"??_C@_03BAGHGFEH@?8?3?8?$AA@" = linkonce_odr dso_local unnamed_addr constant [4 x i8] c"':'\00", comdat, align 1
@"??_C@_0L@DAIENLAG@?8?0?8?5or?5?8?$HN?8?$AA@" = linkonce_odr dso_local unnamed_addr constant [11 x i8] c"',' or '}'\00", comdat, align 1
@"??_C@_0N@JPKMACGC@less?5nesting?$AA@" = linkonce_odr dso_local unnamed_addr constant [13 x i8] c"less nesting\00", comdat, align 1
@"??_R0?AUDepthError@@@8" = linkonce_odr global %rtti.TypeDescriptor16 { ptr @"??_7type_info@@6B@", ptr null, [17 x i8] c".?AUDepthError@@\00" }, comdat
@"_CT??_R0?AUDepthError@@@816" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUDepthError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 0 }, section ".xdata", comdat
@"_CTA2?AUDepthError@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUDepthError@@@816" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUParseError@@@816" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUDepthError@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA2?AUDepthError@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_C@_04LOAJBDKD@true?$AA@" = linkonce_odr dso_local unnamed_addr constant [5 x i8] c"true\00", comdat, align 1
@"??_C@_05LAPONLG@false?$AA@" = linkonce_odr dso_local unnamed_addr constant [6 x i8] c"false\00", comdat, align 1
@"??_C@_04MLLLIHIP@null?$AA@" = linkonce_odr dso_local unnamed_addr constant [5 x i8] c"null\00", comdat, align 1
@"??_C@_0BE@DIGCKJHC@the?5end?5of?5the?5text?$AA@" = linkonce_odr dso_local unnamed_addr constant [20 x i8] c"the end of the text\00", comdat, align 1

; Function Attrs: mustprogress noinline noreturn uwtable
define dso_local void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %this, ptr noundef %expected) local_unnamed_addr #0 align 2 {
entry:
  %tmp = alloca %struct.ParseError, align 8
  store ptr %expected, ptr %tmp, align 8
  %line = getelementptr inbounds nuw i8, ptr %tmp, i64 8
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %0 = load i32, ptr %line_, align 8
  store i32 %0, ptr %line, align 8
  %column = getelementptr inbounds nuw i8, ptr %tmp, i64 12
  %1 = load ptr, ptr %this, align 8
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %2 = load ptr, ptr %line_start_.i, align 8
  %sub.ptr.lhs.cast.i = ptrtoint ptr %1 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %2 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %conv.i = trunc i64 %sub.ptr.sub.i to i32
  %add.i = add nsw i32 %conv.i, 1
  store i32 %add.i, ptr %column, align 4
  call void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI1?AUParseError@@") #9
  unreachable
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #1 align 2 {
entry:
  %0 = load ptr, ptr %this, align 8
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8
  %cmp.i = icmp ult ptr %0, %1
  br i1 %cmp.i, label %cond.true.i, label %"?peek@Parser@@AEBADXZ.exit"

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1
  br label %"?peek@Parser@@AEBADXZ.exit"

"?peek@Parser@@AEBADXZ.exit":                     ; preds = %entry, %cond.true.i
  %cond.i = phi i8 [ %2, %cond.true.i ], [ 0, %entry ]
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %line_start_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %line_.promoted = load i32, ptr %line_, align 8
  br label %for.cond

for.cond:                                         ; preds = %for.cond.backedge, %"?peek@Parser@@AEBADXZ.exit"
  %3 = phi i32 [ %line_.promoted, %"?peek@Parser@@AEBADXZ.exit" ], [ %5, %for.cond.backedge ]
  %4 = phi ptr [ %0, %"?peek@Parser@@AEBADXZ.exit" ], [ %incdec.ptr, %for.cond.backedge ]
  %c.0 = phi i8 [ %cond.i, %"?peek@Parser@@AEBADXZ.exit" ], [ %c.0.be, %for.cond.backedge ]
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
  store ptr %incdec.ptr, ptr %this, align 8
  br i1 %cmp8, label %if.then, label %for.inc

if.then:                                          ; preds = %for.body
  %inc = add nsw i32 %3, 1
  store i32 %inc, ptr %line_, align 8
  store ptr %incdec.ptr, ptr %line_start_, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body, %if.then
  %5 = phi i32 [ %3, %for.body ], [ %inc, %if.then ]
  %cmp.i20 = icmp ult ptr %incdec.ptr, %1
  br i1 %cmp.i20, label %cond.true.i22, label %for.cond.backedge

for.cond.backedge:                                ; preds = %for.inc, %cond.true.i22
  %c.0.be = phi i8 [ 0, %for.inc ], [ %6, %cond.true.i22 ]
  br label %for.cond, !llvm.loop !7

cond.true.i22:                                    ; preds = %for.inc
  %6 = load i8, ptr %incdec.ptr, align 1
  br label %for.cond.backedge
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: mustprogress uwtable
define dso_local void @"?keyword@Parser@@AEAAXPEBD@Z"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr noundef %word) local_unnamed_addr #3 align 2 {
entry:
  %0 = load i8, ptr %word, align 1
  %tobool.not7 = icmp eq i8 %0, 0
  br i1 %tobool.not7, label %for.cond.cleanup, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %this.promoted = load ptr, ptr %this, align 8
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8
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
  %4 = load i8, ptr %3, align 1
  %5 = icmp eq i8 %4, %2
  br i1 %5, label %for.inc, label %if.then

if.then:                                          ; preds = %for.body, %cond.true.i
  tail call void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull %word) #9
  unreachable

for.inc:                                          ; preds = %cond.true.i
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %letter.08, i64 1
  %incdec.ptr3 = getelementptr inbounds nuw i8, ptr %3, i64 1
  store ptr %incdec.ptr3, ptr %this, align 8
  %6 = load i8, ptr %incdec.ptr, align 1
  %tobool.not = icmp eq i8 %6, 0
  br i1 %tobool.not, label %for.cond.cleanup, label %for.body, !llvm.loop !9
}

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, 65536) i32 @"?hex4@Parser@@AEAAIXZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this) local_unnamed_addr #3 align 2 {
entry:
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %0 = load ptr, ptr %end_.i, align 8
  %this.promoted = load ptr, ptr %this, align 8
  %cmp.i = icmp ult ptr %this.promoted, %0
  br i1 %cmp.i, label %"?peek@Parser@@AEBADXZ.exit", label %if.else19

"?peek@Parser@@AEBADXZ.exit":                     ; preds = %entry
  %1 = load i8, ptr %this.promoted, align 1
  %2 = add i8 %1, -48
  %or.cond = icmp ult i8 %2, 10
  br i1 %or.cond, label %if.end20, label %if.else

if.else:                                          ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %or = or i8 %1, 32
  %3 = add i8 %or, -97
  %or.cond21 = icmp ult i8 %3, 6
  br i1 %or.cond21, label %if.end20, label %if.else19

if.else19:                                        ; preds = %if.else.3, %if.end20.2, %if.else.2, %if.end20.1, %if.else.1, %if.end20, %entry, %if.else
  tail call void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_0BE@MEEPIEFM@a?5hexadecimal?5digit?$AA@") #9
  unreachable

if.end20:                                         ; preds = %if.else, %"?peek@Parser@@AEBADXZ.exit"
  %or.sink = phi i8 [ %1, %"?peek@Parser@@AEBADXZ.exit" ], [ %or, %if.else ]
  %.sink = phi i32 [ -48, %"?peek@Parser@@AEBADXZ.exit" ], [ -87, %if.else ]
  %conv8 = zext nneg i8 %or.sink to i32
  %add18 = add nsw i32 %.sink, %conv8
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %this.promoted, i64 1
  store ptr %incdec.ptr, ptr %this, align 8
  %cmp.i.1 = icmp ult ptr %incdec.ptr, %0
  br i1 %cmp.i.1, label %"?peek@Parser@@AEBADXZ.exit.1", label %if.else19

"?peek@Parser@@AEBADXZ.exit.1":                   ; preds = %if.end20
  %4 = load i8, ptr %incdec.ptr, align 1
  %5 = add i8 %4, -48
  %or.cond.1 = icmp ult i8 %5, 10
  br i1 %or.cond.1, label %if.then.1, label %if.else.1

if.else.1:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.1"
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

if.then.1:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.1"
  %conv.1 = zext nneg i8 %4 to i32
  %mul.1 = shl nuw nsw i32 %add18, 4
  %sub.1 = add nsw i32 %conv.1, -48
  %add.1 = or disjoint i32 %sub.1, %mul.1
  br label %if.end20.1

if.end20.1:                                       ; preds = %if.then.1, %if.then13.1
  %code.1.1 = phi i32 [ %add.1, %if.then.1 ], [ %add18.1, %if.then13.1 ]
  %incdec.ptr.1 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 2
  store ptr %incdec.ptr.1, ptr %this, align 8
  %cmp.i.2 = icmp ult ptr %incdec.ptr.1, %0
  br i1 %cmp.i.2, label %"?peek@Parser@@AEBADXZ.exit.2", label %if.else19

"?peek@Parser@@AEBADXZ.exit.2":                   ; preds = %if.end20.1
  %7 = load i8, ptr %incdec.ptr.1, align 1
  %8 = add i8 %7, -48
  %or.cond.2 = icmp ult i8 %8, 10
  br i1 %or.cond.2, label %if.then.2, label %if.else.2

if.else.2:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.2"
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

if.then.2:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.2"
  %conv.2 = zext nneg i8 %7 to i32
  %mul.2 = shl nuw nsw i32 %code.1.1, 4
  %sub.2 = add nsw i32 %conv.2, -48
  %add.2 = or disjoint i32 %sub.2, %mul.2
  br label %if.end20.2

if.end20.2:                                       ; preds = %if.then.2, %if.then13.2
  %code.1.2 = phi i32 [ %add.2, %if.then.2 ], [ %add18.2, %if.then13.2 ]
  %incdec.ptr.2 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 3
  store ptr %incdec.ptr.2, ptr %this, align 8
  %cmp.i.3 = icmp ult ptr %incdec.ptr.2, %0
  br i1 %cmp.i.3, label %"?peek@Parser@@AEBADXZ.exit.3", label %if.else19

"?peek@Parser@@AEBADXZ.exit.3":                   ; preds = %if.end20.2
  %10 = load i8, ptr %incdec.ptr.2, align 1
  %11 = add i8 %10, -48
  %or.cond.3 = icmp ult i8 %11, 10
  br i1 %or.cond.3, label %if.then.3, label %if.else.3

if.else.3:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.3"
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

if.then.3:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit.3"
  %conv.3 = zext nneg i8 %10 to i32
  %mul.3 = shl nuw nsw i32 %code.1.2, 4
  %sub.3 = add nsw i32 %conv.3, -48
  %add.3 = or disjoint i32 %sub.3, %mul.3
  br label %if.end20.3

if.end20.3:                                       ; preds = %if.then.3, %if.then13.3
  %code.1.3 = phi i32 [ %add.3, %if.then.3 ], [ %add18.3, %if.then13.3 ]
  %incdec.ptr.3 = getelementptr inbounds nuw i8, ptr %this.promoted, i64 4
  store ptr %incdec.ptr.3, ptr %this, align 8
  ret i32 %code.1.3
}

; Function Attrs: mustprogress uwtable
define dso_local void @"?string@Parser@@AEAA?AVText@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable sret(%class.Text) align 8 %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %0 = load ptr, ptr %this, align 8
  %end_.i.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i.i, align 8
  %cmp.i.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i.i, label %"?peek@Parser@@AEBADXZ.exit.i.i", label %if.then.i

"?peek@Parser@@AEBADXZ.exit.i.i":                 ; preds = %entry
  %2 = load i8, ptr %0, align 1
  %cmp.not.i.i = icmp eq i8 %2, 34
  br i1 %cmp.not.i.i, label %"?expect@Parser@@AEAAXDPEBD@Z.exit", label %if.then.i

if.then.i:                                        ; preds = %entry, %"?peek@Parser@@AEBADXZ.exit.i.i"
  tail call void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_08ELGCIJON@a?5string?$AA@") #9
  unreachable

"?expect@Parser@@AEAAXDPEBD@Z.exit":              ; preds = %"?peek@Parser@@AEBADXZ.exit.i.i"
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %0, i64 1
  store ptr %incdec.ptr.i.i, ptr %this, align 8
  store ptr null, ptr %agg.result, align 8
  %size_.i = getelementptr inbounds nuw i8, ptr %agg.result, i64 8
  store i32 0, ptr %size_.i, align 8
  br label %while.cond

while.cond:                                       ; preds = %cleanup35, %"?expect@Parser@@AEAAXDPEBD@Z.exit"
  %3 = phi ptr [ %.pre63, %cleanup35 ], [ %1, %"?expect@Parser@@AEAAXDPEBD@Z.exit" ]
  %4 = phi ptr [ %.pre, %cleanup35 ], [ %incdec.ptr.i.i, %"?expect@Parser@@AEAAXDPEBD@Z.exit" ]
  %cmp.i = icmp ult ptr %4, %3
  br i1 %cmp.i, label %"?peek@Parser@@AEBADXZ.exit", label %if.then

"?peek@Parser@@AEBADXZ.exit":                     ; preds = %while.cond
  %5 = load i8, ptr %4, align 1
  %cmp.not = icmp eq i8 %5, 34
  br i1 %cmp.not, label %while.end, label %"?peek@Parser@@AEBADXZ.exit48"

"?peek@Parser@@AEBADXZ.exit48":                   ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %cmp5 = icmp ult i8 %5, 32
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %while.cond, %"?peek@Parser@@AEBADXZ.exit48"
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_0BA@CAOAHEKM@a?5closing?5quote?$AA@") #9
          to label %invoke.cont unwind label %ehcleanup36

invoke.cont:                                      ; preds = %if.then
  unreachable

if.end:                                           ; preds = %"?peek@Parser@@AEBADXZ.exit48"
  %incdec.ptr = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr, ptr %this, align 8
  %cmp7.not = icmp eq i8 %5, 92
  br i1 %cmp7.not, label %if.end10, label %if.then8

if.then8:                                         ; preds = %if.end
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef %5)
          to label %cleanup35 unwind label %ehcleanup36, !llvm.loop !10

if.end10:                                         ; preds = %if.end
  %cmp12 = icmp eq ptr %incdec.ptr, %3
  br i1 %cmp12, label %if.then13, label %if.end15

if.then13:                                        ; preds = %if.end10
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_09KMMLGMD@an?5escape?$AA@") #9
          to label %invoke.cont14 unwind label %ehcleanup36

invoke.cont14:                                    ; preds = %if.then13
  unreachable

if.end15:                                         ; preds = %if.end10
  %incdec.ptr17 = getelementptr inbounds nuw i8, ptr %4, i64 2
  store ptr %incdec.ptr17, ptr %this, align 8
  %6 = load i8, ptr %incdec.ptr, align 1
  switch i8 %6, label %sw.default [
    i8 98, label %sw.bb
    i8 102, label %sw.bb20
    i8 110, label %sw.bb22
    i8 114, label %sw.bb24
    i8 116, label %sw.bb26
    i8 117, label %sw.bb28
    i8 34, label %sw.bb32
    i8 92, label %sw.bb32
    i8 47, label %sw.bb32
  ]

sw.bb:                                            ; preds = %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef 8)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb20:                                          ; preds = %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef 12)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb22:                                          ; preds = %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef 10)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb24:                                          ; preds = %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef 13)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb26:                                          ; preds = %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef 9)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb28:                                          ; preds = %if.end15
  %call30 = invoke noundef i32 @"?hex4@Parser@@AEAAIXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this)
          to label %invoke.cont29 unwind label %ehcleanup36

invoke.cont29:                                    ; preds = %sw.bb28
  invoke void @"?append_code_point@Text@@QEAAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i32 noundef %call30)
          to label %cleanup35 unwind label %ehcleanup36

sw.bb32:                                          ; preds = %if.end15, %if.end15, %if.end15
  invoke void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %agg.result, i8 noundef %6)
          to label %cleanup35 unwind label %ehcleanup36

sw.default:                                       ; preds = %if.end15
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_09KMMLGMD@an?5escape?$AA@") #9
          to label %invoke.cont34 unwind label %ehcleanup36

invoke.cont34:                                    ; preds = %sw.default
  unreachable

cleanup35:                                        ; preds = %sw.bb, %sw.bb20, %sw.bb22, %sw.bb24, %sw.bb26, %invoke.cont29, %sw.bb32, %if.then8
  %.pre = load ptr, ptr %this, align 8
  %.pre63 = load ptr, ptr %end_.i.i.i, align 8
  br label %while.cond

ehcleanup36:                                      ; preds = %sw.bb, %sw.bb20, %sw.bb22, %sw.bb24, %sw.bb26, %sw.bb28, %invoke.cont29, %sw.bb32, %sw.default, %if.then13, %if.then8, %if.then
  %7 = cleanuppad within none []
  %8 = load ptr, ptr %agg.result, align 8
  %isnull.i = icmp eq ptr %8, null
  br i1 %isnull.i, label %"??1Text@@QEAA@XZ.exit", label %delete.notnull.i

delete.notnull.i:                                 ; preds = %ehcleanup36
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %8) #11 [ "funclet"(token %7) ]
  br label %"??1Text@@QEAA@XZ.exit"

"??1Text@@QEAA@XZ.exit":                          ; preds = %ehcleanup36, %delete.notnull.i
  cleanupret from %7 unwind to caller

while.end:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %incdec.ptr38 = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr38, ptr %this, align 8
  ret void
}

declare dso_local i32 @__CxxFrameHandler3(...)

declare dso_local void @"?append@Text@@QEAAXD@Z"(ptr noundef nonnull align 8 dereferenceable(16), i8 noundef) local_unnamed_addr #4

declare dso_local void @"?append_code_point@Text@@QEAAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16), i32 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress uwtable
define dso_local void @"?number@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable writeonly sret(%class.NodePtr) align 8 captures(none) %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %0 = load ptr, ptr %this, align 8
  %end_.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i, align 8
  %cmp.i = icmp ult ptr %0, %1
  br i1 %cmp.i, label %cond.true.i, label %for.cond.preheader

cond.true.i:                                      ; preds = %entry
  %2 = load i8, ptr %0, align 1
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
  store ptr %incdec.ptr, ptr %this, align 8
  %cmp.i26 = icmp ult ptr %incdec.ptr, %1
  br i1 %cmp.i26, label %cond.true.i28, label %for.cond.backedge

for.cond.backedge:                                ; preds = %for.body, %cond.true.i28
  %c.0.be = phi i8 [ 0, %for.body ], [ %5, %cond.true.i28 ]
  br label %for.cond, !llvm.loop !11

cond.true.i28:                                    ; preds = %for.body
  %5 = load i8, ptr %incdec.ptr, align 1
  br label %for.cond.backedge

if.then:                                          ; preds = %for.cond.cleanup
  tail call void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_07LEIHEOM@a?5value?$AA@") #9
  unreachable

if.end:                                           ; preds = %for.cond.cleanup
  %call12 = tail call noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
  %call14 = invoke noundef double @"?to_double@@YANPEBD0@Z"(ptr noundef %0, ptr noundef %3)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %if.end
  %call16 = invoke noundef ptr @"??0Node@@QEAA@N@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call12, double noundef %call14)
          to label %invoke.cont15 unwind label %ehcleanup

invoke.cont15:                                    ; preds = %invoke.cont
  store ptr %call12, ptr %agg.result, align 8
  ret void

ehcleanup:                                        ; preds = %invoke.cont, %if.end
  %6 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call12, i64 noundef 32) #11 [ "funclet"(token %6) ]
  cleanupret from %6 unwind to caller
}

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @"??2@YAPEAX_K@Z"(i64 noundef) local_unnamed_addr #5

declare dso_local noundef double @"?to_double@@YANPEBD0@Z"(ptr noundef, ptr noundef) local_unnamed_addr #4

declare dso_local noundef ptr @"??0Node@@QEAA@N@Z"(ptr noundef nonnull returned align 8 dereferenceable(32), double noundef) unnamed_addr #4

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #6

; Function Attrs: mustprogress uwtable
define dso_local void @"?array@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %ref.tmp = alloca %class.NodePtr, align 8
  %call = tail call noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
  %call2 = invoke noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call, i32 noundef 3)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 8
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %0 = load ptr, ptr %this, align 8
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i, label %"?peek@Parser@@AEBADXZ.exit.i", label %do.body.preheader

"?peek@Parser@@AEBADXZ.exit.i":                   ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1
  %cmp.not.i = icmp eq i8 %2, 93
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader

do.body.preheader:                                ; preds = %invoke.cont, %"?peek@Parser@@AEBADXZ.exit.i"
  br label %do.body

ehcleanup:                                        ; preds = %entry
  %3 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call, i64 noundef 32) #11 [ "funclet"(token %3) ]
  cleanupret from %3 unwind to caller

do.body:                                          ; preds = %do.body.preheader, %"?accept@Parser@@AEAA_ND@Z.exit21"
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #10
  invoke void @"?value@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp)
          to label %invoke.cont6 unwind label %ehcleanup12

invoke.cont6:                                     ; preds = %do.body
  invoke void @"?push@Node@@QEAAX$$QEAVNodePtr@@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
          to label %invoke.cont7 unwind label %ehcleanup8

invoke.cont7:                                     ; preds = %invoke.cont6
  %4 = load ptr, ptr %ref.tmp, align 8
  %isnull.i = icmp eq ptr %4, null
  br i1 %isnull.i, label %"??1NodePtr@@QEAA@XZ.exit", label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont7
  call void @"??1Node@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %4) #10
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %4, i64 noundef 32) #11
  br label %"??1NodePtr@@QEAA@XZ.exit"

"??1NodePtr@@QEAA@XZ.exit":                       ; preds = %invoke.cont7, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #10
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %5 = load ptr, ptr %this, align 8
  %6 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i14 = icmp ult ptr %5, %6
  br i1 %cmp.i.i14, label %"?peek@Parser@@AEBADXZ.exit.i15", label %do.end

"?peek@Parser@@AEBADXZ.exit.i15":                 ; preds = %"??1NodePtr@@QEAA@XZ.exit"
  %7 = load i8, ptr %5, align 1
  %cmp.not.i17 = icmp eq i8 %7, 44
  br i1 %cmp.not.i17, label %"?accept@Parser@@AEAA_ND@Z.exit21", label %do.end

"?accept@Parser@@AEAA_ND@Z.exit21":               ; preds = %"?peek@Parser@@AEBADXZ.exit.i15"
  %incdec.ptr.i19 = getelementptr inbounds nuw i8, ptr %5, i64 1
  store ptr %incdec.ptr.i19, ptr %this, align 8
  br label %do.body, !llvm.loop !12

do.end:                                           ; preds = %"??1NodePtr@@QEAA@XZ.exit", %"?peek@Parser@@AEBADXZ.exit.i15"
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %8 = load ptr, ptr %this, align 8
  %9 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i.i = icmp ult ptr %8, %9
  br i1 %cmp.i.i.i, label %"?peek@Parser@@AEBADXZ.exit.i.i", label %if.then.i

"?peek@Parser@@AEBADXZ.exit.i.i":                 ; preds = %do.end
  %10 = load i8, ptr %8, align 1
  %cmp.not.i.i = icmp eq i8 %10, 93
  br i1 %cmp.not.i.i, label %nrvo.skipdtor, label %if.then.i

if.then.i:                                        ; preds = %do.end, %"?peek@Parser@@AEBADXZ.exit.i.i"
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_0L@IMJJNOG@?8?0?8?5or?5?8?$FN?8?$AA@") #9
          to label %.noexc unwind label %ehcleanup12

.noexc:                                           ; preds = %if.then.i
  unreachable

ehcleanup8:                                       ; preds = %invoke.cont6
  %11 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #10 [ "funclet"(token %11) ]
  cleanupret from %11 unwind label %ehcleanup12

nrvo.skipdtor:                                    ; preds = %"?peek@Parser@@AEBADXZ.exit.i.i", %"?peek@Parser@@AEBADXZ.exit.i"
  %.pn = phi ptr [ %0, %"?peek@Parser@@AEBADXZ.exit.i" ], [ %8, %"?peek@Parser@@AEBADXZ.exit.i.i" ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn, i64 1
  store ptr %storemerge, ptr %this, align 8
  ret void

ehcleanup12:                                      ; preds = %if.then.i, %do.body, %ehcleanup8
  %12 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #10 [ "funclet"(token %12) ]
  cleanupret from %12 unwind to caller
}

declare dso_local noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(32), i32 noundef) unnamed_addr #4

declare dso_local void @"?push@Node@@QEAAX$$QEAVNodePtr@@@Z"(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #4

; Function Attrs: mustprogress uwtable
define dso_local void @"?value@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %tmp = alloca %struct.DepthError, align 8
  %ref.tmp = alloca %class.Text, align 8
  %depth_ = getelementptr inbounds nuw i8, ptr %this, i64 28
  %0 = load i32, ptr %depth_, align 4
  %inc.i = add nsw i32 %0, 1
  store i32 %inc.i, ptr %depth_, align 4
  %cmp = icmp sgt i32 %0, 199
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store ptr @"??_C@_0N@JPKMACGC@less?5nesting?$AA@", ptr %tmp, align 8
  %line = getelementptr inbounds nuw i8, ptr %tmp, i64 8
  %line_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  %1 = load i32, ptr %line_, align 8
  store i32 %1, ptr %line, align 8
  %column = getelementptr inbounds nuw i8, ptr %tmp, i64 12
  %2 = load ptr, ptr %this, align 8
  %line_start_.i = getelementptr inbounds nuw i8, ptr %this, i64 16
  %3 = load ptr, ptr %line_start_.i, align 8
  %sub.ptr.lhs.cast.i = ptrtoint ptr %2 to i64
  %sub.ptr.rhs.cast.i = ptrtoint ptr %3 to i64
  %sub.ptr.sub.i = sub i64 %sub.ptr.lhs.cast.i, %sub.ptr.rhs.cast.i
  %conv.i = trunc i64 %sub.ptr.sub.i to i32
  %add.i = add nsw i32 %conv.i, 1
  store i32 %add.i, ptr %column, align 4
  invoke void @_CxxThrowException(ptr nonnull %tmp, ptr nonnull @"_TI2?AUDepthError@@") #9
          to label %unreachable unwind label %ehcleanup45

if.end:                                           ; preds = %entry
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %4 = load ptr, ptr %this, align 8
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %5 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i = icmp ult ptr %4, %5
  br i1 %cmp.i.i, label %"?peek@Parser@@AEBADXZ.exit.i", label %if.end6

"?peek@Parser@@AEBADXZ.exit.i":                   ; preds = %if.end
  %6 = load i8, ptr %4, align 1
  %cmp.not.i = icmp eq i8 %6, 91
  br i1 %cmp.not.i, label %if.then5, label %if.end6

if.then5:                                         ; preds = %"?peek@Parser@@AEBADXZ.exit.i"
  %incdec.ptr.i = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr.i, ptr %this, align 8
  invoke void @"?array@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result)
          to label %cleanup unwind label %ehcleanup45

if.end6:                                          ; preds = %if.end, %"?peek@Parser@@AEBADXZ.exit.i"
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %7 = load ptr, ptr %this, align 8
  %8 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i49 = icmp ult ptr %7, %8
  br i1 %cmp.i.i49, label %"?peek@Parser@@AEBADXZ.exit.i50", label %sw.default

"?peek@Parser@@AEBADXZ.exit.i50":                 ; preds = %if.end6
  %9 = load i8, ptr %7, align 1
  %cmp.not.i52 = icmp eq i8 %9, 123
  br i1 %cmp.not.i52, label %if.then8, label %"?peek@Parser@@AEBADXZ.exit"

if.then8:                                         ; preds = %"?peek@Parser@@AEBADXZ.exit.i50"
  %incdec.ptr.i54 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store ptr %incdec.ptr.i54, ptr %this, align 8
  invoke void @"?object@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result)
          to label %cleanup unwind label %ehcleanup45

"?peek@Parser@@AEBADXZ.exit":                     ; preds = %"?peek@Parser@@AEBADXZ.exit.i50"
  %10 = load i8, ptr %7, align 1
  switch i8 %10, label %sw.default [
    i8 34, label %sw.bb
    i8 116, label %for.inc.i
    i8 102, label %for.inc.i71
    i8 110, label %for.inc.i84
  ]

sw.bb:                                            ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %call13 = invoke noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
          to label %invoke.cont12 unwind label %ehcleanup45

invoke.cont12:                                    ; preds = %sw.bb
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #10
  invoke void @"?string@Parser@@AEAA?AVText@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind nonnull writable sret(%class.Text) align 8 %ref.tmp)
          to label %invoke.cont14 unwind label %ehcleanup18

invoke.cont14:                                    ; preds = %invoke.cont12
  %call16 = invoke noundef ptr @"??0Node@@QEAA@$$QEAVText@@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call13, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp)
          to label %invoke.cont15 unwind label %ehcleanup

invoke.cont15:                                    ; preds = %invoke.cont14
  store ptr %call13, ptr %agg.result, align 8
  %11 = load ptr, ptr %ref.tmp, align 8
  %isnull.i = icmp eq ptr %11, null
  br i1 %isnull.i, label %"??1Text@@QEAA@XZ.exit", label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont15
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %11) #11
  br label %"??1Text@@QEAA@XZ.exit"

"??1Text@@QEAA@XZ.exit":                          ; preds = %invoke.cont15, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #10
  br label %cleanup

ehcleanup:                                        ; preds = %invoke.cont14
  %12 = cleanuppad within none []
  %13 = load ptr, ptr %ref.tmp, align 8
  %isnull.i57 = icmp eq ptr %13, null
  br i1 %isnull.i57, label %"??1Text@@QEAA@XZ.exit59", label %delete.notnull.i58

delete.notnull.i58:                               ; preds = %ehcleanup
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %13) #11 [ "funclet"(token %12) ]
  br label %"??1Text@@QEAA@XZ.exit59"

"??1Text@@QEAA@XZ.exit59":                        ; preds = %ehcleanup, %delete.notnull.i58
  cleanupret from %12 unwind label %ehcleanup18

ehcleanup18:                                      ; preds = %"??1Text@@QEAA@XZ.exit59", %invoke.cont12
  %14 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #10
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call13, i64 noundef 32) #11 [ "funclet"(token %14) ]
  cleanupret from %14 unwind label %ehcleanup45

if.then.i:                                        ; preds = %cond.true.i.i62.3, %for.inc.i.2, %cond.true.i.i62.2, %for.inc.i.1, %cond.true.i.i62.1, %for.inc.i
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_04LOAJBDKD@true?$AA@") #9
          to label %.noexc unwind label %ehcleanup45

.noexc:                                           ; preds = %if.then.i
  unreachable

for.inc.i:                                        ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %incdec.ptr3.i = getelementptr inbounds nuw i8, ptr %7, i64 1
  store ptr %incdec.ptr3.i, ptr %this, align 8
  %cmp.i.i61.1 = icmp ult ptr %incdec.ptr3.i, %8
  br i1 %cmp.i.i61.1, label %cond.true.i.i62.1, label %if.then.i

cond.true.i.i62.1:                                ; preds = %for.inc.i
  %15 = load i8, ptr %incdec.ptr3.i, align 1
  %16 = icmp eq i8 %15, 114
  br i1 %16, label %for.inc.i.1, label %if.then.i

for.inc.i.1:                                      ; preds = %cond.true.i.i62.1
  %incdec.ptr3.i.1 = getelementptr inbounds nuw i8, ptr %7, i64 2
  store ptr %incdec.ptr3.i.1, ptr %this, align 8
  %cmp.i.i61.2 = icmp ult ptr %incdec.ptr3.i.1, %8
  br i1 %cmp.i.i61.2, label %cond.true.i.i62.2, label %if.then.i

cond.true.i.i62.2:                                ; preds = %for.inc.i.1
  %17 = load i8, ptr %incdec.ptr3.i.1, align 1
  %18 = icmp eq i8 %17, 117
  br i1 %18, label %for.inc.i.2, label %if.then.i

for.inc.i.2:                                      ; preds = %cond.true.i.i62.2
  %incdec.ptr3.i.2 = getelementptr inbounds nuw i8, ptr %7, i64 3
  store ptr %incdec.ptr3.i.2, ptr %this, align 8
  %cmp.i.i61.3 = icmp ult ptr %incdec.ptr3.i.2, %8
  br i1 %cmp.i.i61.3, label %cond.true.i.i62.3, label %if.then.i

cond.true.i.i62.3:                                ; preds = %for.inc.i.2
  %19 = load i8, ptr %incdec.ptr3.i.2, align 1
  %20 = icmp eq i8 %19, 101
  br i1 %20, label %for.inc.i.3, label %if.then.i

for.inc.i.3:                                      ; preds = %cond.true.i.i62.3
  %incdec.ptr3.i.3 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store ptr %incdec.ptr3.i.3, ptr %this, align 8
  %call23 = invoke noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
          to label %invoke.cont22 unwind label %ehcleanup45

invoke.cont22:                                    ; preds = %for.inc.i.3
  %call25 = invoke noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call23, i32 noundef 2)
          to label %invoke.cont24 unwind label %ehcleanup26

invoke.cont24:                                    ; preds = %invoke.cont22
  store ptr %call23, ptr %agg.result, align 8
  br label %cleanup

ehcleanup26:                                      ; preds = %invoke.cont22
  %21 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call23, i64 noundef 32) #11 [ "funclet"(token %21) ]
  cleanupret from %21 unwind label %ehcleanup45

if.then.i69:                                      ; preds = %cond.true.i.i70.4, %for.inc.i71.3, %cond.true.i.i70.3, %for.inc.i71.2, %cond.true.i.i70.2, %for.inc.i71.1, %cond.true.i.i70.1, %for.inc.i71
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_05LAPONLG@false?$AA@") #9
          to label %.noexc75 unwind label %ehcleanup45

.noexc75:                                         ; preds = %if.then.i69
  unreachable

for.inc.i71:                                      ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %incdec.ptr3.i73 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store ptr %incdec.ptr3.i73, ptr %this, align 8
  %cmp.i.i68.1 = icmp ult ptr %incdec.ptr3.i73, %8
  br i1 %cmp.i.i68.1, label %cond.true.i.i70.1, label %if.then.i69

cond.true.i.i70.1:                                ; preds = %for.inc.i71
  %22 = load i8, ptr %incdec.ptr3.i73, align 1
  %23 = icmp eq i8 %22, 97
  br i1 %23, label %for.inc.i71.1, label %if.then.i69

for.inc.i71.1:                                    ; preds = %cond.true.i.i70.1
  %incdec.ptr3.i73.1 = getelementptr inbounds nuw i8, ptr %7, i64 2
  store ptr %incdec.ptr3.i73.1, ptr %this, align 8
  %cmp.i.i68.2 = icmp ult ptr %incdec.ptr3.i73.1, %8
  br i1 %cmp.i.i68.2, label %cond.true.i.i70.2, label %if.then.i69

cond.true.i.i70.2:                                ; preds = %for.inc.i71.1
  %24 = load i8, ptr %incdec.ptr3.i73.1, align 1
  %25 = icmp eq i8 %24, 108
  br i1 %25, label %for.inc.i71.2, label %if.then.i69

for.inc.i71.2:                                    ; preds = %cond.true.i.i70.2
  %incdec.ptr3.i73.2 = getelementptr inbounds nuw i8, ptr %7, i64 3
  store ptr %incdec.ptr3.i73.2, ptr %this, align 8
  %cmp.i.i68.3 = icmp ult ptr %incdec.ptr3.i73.2, %8
  br i1 %cmp.i.i68.3, label %cond.true.i.i70.3, label %if.then.i69

cond.true.i.i70.3:                                ; preds = %for.inc.i71.2
  %26 = load i8, ptr %incdec.ptr3.i73.2, align 1
  %27 = icmp eq i8 %26, 115
  br i1 %27, label %for.inc.i71.3, label %if.then.i69

for.inc.i71.3:                                    ; preds = %cond.true.i.i70.3
  %incdec.ptr3.i73.3 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store ptr %incdec.ptr3.i73.3, ptr %this, align 8
  %cmp.i.i68.4 = icmp ult ptr %incdec.ptr3.i73.3, %8
  br i1 %cmp.i.i68.4, label %cond.true.i.i70.4, label %if.then.i69

cond.true.i.i70.4:                                ; preds = %for.inc.i71.3
  %28 = load i8, ptr %incdec.ptr3.i73.3, align 1
  %29 = icmp eq i8 %28, 101
  br i1 %29, label %for.inc.i71.4, label %if.then.i69

for.inc.i71.4:                                    ; preds = %cond.true.i.i70.4
  %incdec.ptr3.i73.4 = getelementptr inbounds nuw i8, ptr %7, i64 5
  store ptr %incdec.ptr3.i73.4, ptr %this, align 8
  %call31 = invoke noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
          to label %invoke.cont30 unwind label %ehcleanup45

invoke.cont30:                                    ; preds = %for.inc.i71.4
  %call33 = invoke noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call31, i32 noundef 1)
          to label %invoke.cont32 unwind label %ehcleanup34

invoke.cont32:                                    ; preds = %invoke.cont30
  store ptr %call31, ptr %agg.result, align 8
  br label %cleanup

ehcleanup34:                                      ; preds = %invoke.cont30
  %30 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call31, i64 noundef 32) #11 [ "funclet"(token %30) ]
  cleanupret from %30 unwind label %ehcleanup45

if.then.i82:                                      ; preds = %cond.true.i.i83.3, %for.inc.i84.2, %cond.true.i.i83.2, %for.inc.i84.1, %cond.true.i.i83.1, %for.inc.i84
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_04MLLLIHIP@null?$AA@") #9
          to label %.noexc88 unwind label %ehcleanup45

.noexc88:                                         ; preds = %if.then.i82
  unreachable

for.inc.i84:                                      ; preds = %"?peek@Parser@@AEBADXZ.exit"
  %incdec.ptr3.i86 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store ptr %incdec.ptr3.i86, ptr %this, align 8
  %cmp.i.i81.1 = icmp ult ptr %incdec.ptr3.i86, %8
  br i1 %cmp.i.i81.1, label %cond.true.i.i83.1, label %if.then.i82

cond.true.i.i83.1:                                ; preds = %for.inc.i84
  %31 = load i8, ptr %incdec.ptr3.i86, align 1
  %32 = icmp eq i8 %31, 117
  br i1 %32, label %for.inc.i84.1, label %if.then.i82

for.inc.i84.1:                                    ; preds = %cond.true.i.i83.1
  %incdec.ptr3.i86.1 = getelementptr inbounds nuw i8, ptr %7, i64 2
  store ptr %incdec.ptr3.i86.1, ptr %this, align 8
  %cmp.i.i81.2 = icmp ult ptr %incdec.ptr3.i86.1, %8
  br i1 %cmp.i.i81.2, label %cond.true.i.i83.2, label %if.then.i82

cond.true.i.i83.2:                                ; preds = %for.inc.i84.1
  %33 = load i8, ptr %incdec.ptr3.i86.1, align 1
  %34 = icmp eq i8 %33, 108
  br i1 %34, label %for.inc.i84.2, label %if.then.i82

for.inc.i84.2:                                    ; preds = %cond.true.i.i83.2
  %incdec.ptr3.i86.2 = getelementptr inbounds nuw i8, ptr %7, i64 3
  store ptr %incdec.ptr3.i86.2, ptr %this, align 8
  %cmp.i.i81.3 = icmp ult ptr %incdec.ptr3.i86.2, %8
  br i1 %cmp.i.i81.3, label %cond.true.i.i83.3, label %if.then.i82

cond.true.i.i83.3:                                ; preds = %for.inc.i84.2
  %35 = load i8, ptr %incdec.ptr3.i86.2, align 1
  %36 = icmp eq i8 %35, 108
  br i1 %36, label %for.inc.i84.3, label %if.then.i82

for.inc.i84.3:                                    ; preds = %cond.true.i.i83.3
  %incdec.ptr3.i86.3 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store ptr %incdec.ptr3.i86.3, ptr %this, align 8
  %call39 = invoke noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
          to label %invoke.cont38 unwind label %ehcleanup45

invoke.cont38:                                    ; preds = %for.inc.i84.3
  %call41 = invoke noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call39, i32 noundef 0)
          to label %invoke.cont40 unwind label %ehcleanup42

invoke.cont40:                                    ; preds = %invoke.cont38
  store ptr %call39, ptr %agg.result, align 8
  br label %cleanup

ehcleanup42:                                      ; preds = %invoke.cont38
  %37 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call39, i64 noundef 32) #11 [ "funclet"(token %37) ]
  cleanupret from %37 unwind label %ehcleanup45

sw.default:                                       ; preds = %if.end6, %"?peek@Parser@@AEBADXZ.exit"
  invoke void @"?number@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result)
          to label %cleanup unwind label %ehcleanup45

cleanup:                                          ; preds = %sw.default, %if.then8, %if.then5, %invoke.cont40, %invoke.cont32, %invoke.cont24, %"??1Text@@QEAA@XZ.exit"
  %38 = load i32, ptr %depth_, align 4
  %dec.i = add nsw i32 %38, -1
  store i32 %dec.i, ptr %depth_, align 4
  ret void

ehcleanup45:                                      ; preds = %if.then.i82, %if.then.i69, %if.then.i, %sw.default, %ehcleanup42, %for.inc.i84.3, %ehcleanup34, %for.inc.i71.4, %ehcleanup26, %for.inc.i.3, %ehcleanup18, %sw.bb, %if.then8, %if.then5, %if.then
  %39 = cleanuppad within none []
  %40 = load i32, ptr %depth_, align 4
  %dec.i90 = add nsw i32 %40, -1
  store i32 %dec.i90, ptr %depth_, align 4
  cleanupret from %39 unwind to caller

unreachable:                                      ; preds = %if.then
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #7 comdat align 2 {
entry:
  %0 = load ptr, ptr %this, align 8
  %isnull = icmp eq ptr %0, null
  br i1 %isnull, label %delete.end, label %delete.notnull

delete.notnull:                                   ; preds = %entry
  tail call void @"??1Node@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %0) #10
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 32) #11
  br label %delete.end

delete.end:                                       ; preds = %delete.notnull, %entry
  ret void
}

; Function Attrs: mustprogress uwtable
define dso_local void @"?object@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  %key = alloca %class.Text, align 8
  %ref.tmp = alloca %class.NodePtr, align 8
  %call = tail call noalias noundef nonnull dereferenceable(32) ptr @"??2@YAPEAX_K@Z"(i64 noundef 32) #12
  %call2 = invoke noundef ptr @"??0Node@@QEAA@W4Kind@0@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call, i32 noundef 4)
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %agg.result, align 8
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %0 = load ptr, ptr %this, align 8
  %end_.i.i = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i = icmp ult ptr %0, %1
  br i1 %cmp.i.i, label %"?peek@Parser@@AEBADXZ.exit.i", label %do.body.preheader

"?peek@Parser@@AEBADXZ.exit.i":                   ; preds = %invoke.cont
  %2 = load i8, ptr %0, align 1
  %cmp.not.i = icmp eq i8 %2, 125
  br i1 %cmp.not.i, label %nrvo.skipdtor, label %do.body.preheader

do.body.preheader:                                ; preds = %invoke.cont, %"?peek@Parser@@AEBADXZ.exit.i"
  br label %do.body

ehcleanup:                                        ; preds = %entry
  %3 = cleanuppad within none []
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %call, i64 noundef 32) #11 [ "funclet"(token %3) ]
  cleanupret from %3 unwind to caller

do.body:                                          ; preds = %do.body.preheader, %"?accept@Parser@@AEAA_ND@Z.exit28"
  call void @llvm.lifetime.start.p0(ptr nonnull %key) #10
  invoke void @"?string@Parser@@AEAA?AVText@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind nonnull writable sret(%class.Text) align 8 %key)
          to label %invoke.cont5 unwind label %ehcleanup16

invoke.cont5:                                     ; preds = %do.body
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %4 = load ptr, ptr %this, align 8
  %5 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i.i = icmp ult ptr %4, %5
  br i1 %cmp.i.i.i, label %"?peek@Parser@@AEBADXZ.exit.i.i", label %if.then.i

"?peek@Parser@@AEBADXZ.exit.i.i":                 ; preds = %invoke.cont5
  %6 = load i8, ptr %4, align 1
  %cmp.not.i.i = icmp eq i8 %6, 58
  br i1 %cmp.not.i.i, label %invoke.cont6, label %if.then.i

if.then.i:                                        ; preds = %invoke.cont5, %"?peek@Parser@@AEBADXZ.exit.i.i"
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_03BAGHGFEH@?8?3?8?$AA@") #9
          to label %.noexc unwind label %ehcleanup12

.noexc:                                           ; preds = %if.then.i
  unreachable

invoke.cont6:                                     ; preds = %"?peek@Parser@@AEBADXZ.exit.i.i"
  %incdec.ptr.i.i = getelementptr inbounds nuw i8, ptr %4, i64 1
  store ptr %incdec.ptr.i.i, ptr %this, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #10
  invoke void @"?value@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp)
          to label %invoke.cont8 unwind label %ehcleanup12

invoke.cont8:                                     ; preds = %invoke.cont6
  invoke void @"?insert@Node@@QEAAX$$QEAVText@@$$QEAVNodePtr@@@Z"(ptr noundef nonnull align 8 dereferenceable(32) %call, ptr noundef nonnull align 8 dereferenceable(16) %key, ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp)
          to label %invoke.cont9 unwind label %ehcleanup10

invoke.cont9:                                     ; preds = %invoke.cont8
  %7 = load ptr, ptr %ref.tmp, align 8
  %isnull.i = icmp eq ptr %7, null
  br i1 %isnull.i, label %"??1NodePtr@@QEAA@XZ.exit", label %delete.notnull.i

delete.notnull.i:                                 ; preds = %invoke.cont9
  call void @"??1Node@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %7) #10
  call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %7, i64 noundef 32) #11
  br label %"??1NodePtr@@QEAA@XZ.exit"

"??1NodePtr@@QEAA@XZ.exit":                       ; preds = %invoke.cont9, %delete.notnull.i
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #10
  %8 = load ptr, ptr %key, align 8
  %isnull.i18 = icmp eq ptr %8, null
  br i1 %isnull.i18, label %"??1Text@@QEAA@XZ.exit", label %delete.notnull.i19

delete.notnull.i19:                               ; preds = %"??1NodePtr@@QEAA@XZ.exit"
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %8) #11
  br label %"??1Text@@QEAA@XZ.exit"

"??1Text@@QEAA@XZ.exit":                          ; preds = %"??1NodePtr@@QEAA@XZ.exit", %delete.notnull.i19
  call void @llvm.lifetime.end.p0(ptr nonnull %key) #10
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %9 = load ptr, ptr %this, align 8
  %10 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i21 = icmp ult ptr %9, %10
  br i1 %cmp.i.i21, label %"?peek@Parser@@AEBADXZ.exit.i22", label %do.end

"?peek@Parser@@AEBADXZ.exit.i22":                 ; preds = %"??1Text@@QEAA@XZ.exit"
  %11 = load i8, ptr %9, align 1
  %cmp.not.i24 = icmp eq i8 %11, 44
  br i1 %cmp.not.i24, label %"?accept@Parser@@AEAA_ND@Z.exit28", label %do.end

"?accept@Parser@@AEAA_ND@Z.exit28":               ; preds = %"?peek@Parser@@AEBADXZ.exit.i22"
  %incdec.ptr.i26 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %incdec.ptr.i26, ptr %this, align 8
  br label %do.body, !llvm.loop !13

do.end:                                           ; preds = %"??1Text@@QEAA@XZ.exit", %"?peek@Parser@@AEBADXZ.exit.i22"
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %12 = load ptr, ptr %this, align 8
  %13 = load ptr, ptr %end_.i.i, align 8
  %cmp.i.i.i30 = icmp ult ptr %12, %13
  br i1 %cmp.i.i.i30, label %"?peek@Parser@@AEBADXZ.exit.i.i31", label %if.then.i34

"?peek@Parser@@AEBADXZ.exit.i.i31":               ; preds = %do.end
  %14 = load i8, ptr %12, align 1
  %cmp.not.i.i33 = icmp eq i8 %14, 125
  br i1 %cmp.not.i.i33, label %nrvo.skipdtor, label %if.then.i34

if.then.i34:                                      ; preds = %do.end, %"?peek@Parser@@AEBADXZ.exit.i.i31"
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_0L@DAIENLAG@?8?0?8?5or?5?8?$HN?8?$AA@") #9
          to label %.noexc38 unwind label %ehcleanup16

.noexc38:                                         ; preds = %if.then.i34
  unreachable

ehcleanup10:                                      ; preds = %invoke.cont8
  %15 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #10 [ "funclet"(token %15) ]
  cleanupret from %15 unwind label %ehcleanup12

ehcleanup12:                                      ; preds = %if.then.i, %invoke.cont6, %ehcleanup10
  %16 = cleanuppad within none []
  %17 = load ptr, ptr %key, align 8
  %isnull.i40 = icmp eq ptr %17, null
  br i1 %isnull.i40, label %"??1Text@@QEAA@XZ.exit42", label %delete.notnull.i41

delete.notnull.i41:                               ; preds = %ehcleanup12
  call void @"??_V@YAXPEAX@Z"(ptr noundef nonnull %17) #11 [ "funclet"(token %16) ]
  br label %"??1Text@@QEAA@XZ.exit42"

"??1Text@@QEAA@XZ.exit42":                        ; preds = %ehcleanup12, %delete.notnull.i41
  cleanupret from %16 unwind label %ehcleanup16

nrvo.skipdtor:                                    ; preds = %"?peek@Parser@@AEBADXZ.exit.i.i31", %"?peek@Parser@@AEBADXZ.exit.i"
  %.pn = phi ptr [ %0, %"?peek@Parser@@AEBADXZ.exit.i" ], [ %12, %"?peek@Parser@@AEBADXZ.exit.i.i31" ]
  %storemerge = getelementptr inbounds nuw i8, ptr %.pn, i64 1
  store ptr %storemerge, ptr %this, align 8
  ret void

ehcleanup16:                                      ; preds = %if.then.i34, %do.body, %"??1Text@@QEAA@XZ.exit42"
  %18 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #10 [ "funclet"(token %18) ]
  cleanupret from %18 unwind to caller
}

declare dso_local void @"?insert@Node@@QEAAX$$QEAVText@@$$QEAVNodePtr@@@Z"(ptr noundef nonnull align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #4

declare dso_local noundef ptr @"??0Node@@QEAA@$$QEAVText@@@Z"(ptr noundef nonnull returned align 8 dereferenceable(32), ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #4

; Function Attrs: mustprogress uwtable
define dso_local void @"?document@Parser@@QEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 captures(none) dereferenceable(32) %this, ptr dead_on_unwind noalias writable sret(%class.NodePtr) align 8 %agg.result) local_unnamed_addr #3 align 2 personality ptr @__CxxFrameHandler3 {
entry:
  tail call void @"?value@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr dead_on_unwind writable sret(%class.NodePtr) align 8 %agg.result)
  tail call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %this) #10
  %0 = load ptr, ptr %this, align 8
  %end_ = getelementptr inbounds nuw i8, ptr %this, i64 8
  %1 = load ptr, ptr %end_, align 8
  %cmp.not = icmp eq ptr %0, %1
  br i1 %cmp.not, label %nrvo.skipdtor, label %if.then

if.then:                                          ; preds = %entry
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %this, ptr noundef nonnull @"??_C@_0BE@DIGCKJHC@the?5end?5of?5the?5text?$AA@") #9
          to label %invoke.cont unwind label %ehcleanup

invoke.cont:                                      ; preds = %if.then
  unreachable

nrvo.skipdtor:                                    ; preds = %entry
  ret void

ehcleanup:                                        ; preds = %if.then
  %2 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %agg.result) #10 [ "funclet"(token %2) ]
  cleanupret from %2 unwind to caller
}

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @"?parse_json@@YAPEAVNode@@PEBD0@Z"(ptr noundef %first, ptr noundef %last) local_unnamed_addr #3 personality ptr @__CxxFrameHandler3 {
entry:
  %ref.tmp = alloca %class.NodePtr, align 8
  %ref.tmp1 = alloca %class.Parser, align 8
  %error = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp1) #10
  store ptr %first, ptr %ref.tmp1, align 8
  %end_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 8
  store ptr %last, ptr %end_.i, align 8
  %line_start_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 16
  store ptr %first, ptr %line_start_.i, align 8
  %line_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 24
  store i32 1, ptr %line_.i, align 8
  %depth_.i = getelementptr inbounds nuw i8, ptr %ref.tmp1, i64 28
  store i32 0, ptr %depth_.i, align 4
  invoke void @"?value@Parser@@AEAA?AVNodePtr@@XZ"(ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1, ptr dead_on_unwind nonnull writable sret(%class.NodePtr) align 8 %ref.tmp)
          to label %.noexc unwind label %catch.dispatch

.noexc:                                           ; preds = %entry
  call void @"?skip_space@Parser@@AEAAXXZ"(ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1) #10
  %0 = load ptr, ptr %ref.tmp1, align 8, !noalias !14
  %1 = load ptr, ptr %end_.i, align 8, !noalias !14
  %cmp.not.i = icmp eq ptr %0, %1
  br i1 %cmp.not.i, label %"??1NodePtr@@QEAA@XZ.exit", label %if.then.i

if.then.i:                                        ; preds = %.noexc
  invoke void @"?fail@Parser@@AEBAXPEBD@Z"(ptr noundef nonnull align 8 dereferenceable(32) %ref.tmp1, ptr noundef nonnull @"??_C@_0BE@DIGCKJHC@the?5end?5of?5the?5text?$AA@") #9
          to label %invoke.cont.i unwind label %ehcleanup.i

invoke.cont.i:                                    ; preds = %if.then.i
  unreachable

ehcleanup.i:                                      ; preds = %if.then.i
  %2 = cleanuppad within none []
  call void @"??1NodePtr@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %ref.tmp) #10 [ "funclet"(token %2) ]
  cleanupret from %2 unwind label %catch.dispatch

"??1NodePtr@@QEAA@XZ.exit":                       ; preds = %.noexc
  %3 = load ptr, ptr %ref.tmp, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp1) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #10
  br label %return

catch.dispatch:                                   ; preds = %entry, %ehcleanup.i
  %4 = catchswitch within none [label %catch5, label %catch] unwind to caller

catch5:                                           ; preds = %catch.dispatch
  %5 = catchpad within %4 [ptr @"??_R0?AUDepthError@@@8", i32 8, ptr null]
  call void @_CxxThrowException(ptr null, ptr null) #9 [ "funclet"(token %5) ]
  unreachable

catch:                                            ; preds = %catch.dispatch
  %6 = catchpad within %4 [ptr @"??_R0?AUParseError@@@8", i32 8, ptr %error]
  %7 = load ptr, ptr %error, align 8, !nonnull !17, !align !18
  %column = getelementptr inbounds nuw i8, ptr %7, i64 12
  %8 = load i32, ptr %column, align 4
  %line = getelementptr inbounds nuw i8, ptr %7, i64 8
  %9 = load i32, ptr %line, align 8
  %10 = load ptr, ptr %7, align 8
  call void @"?report@@YAXPEBDHH@Z"(ptr noundef %10, i32 noundef %9, i32 noundef %8) [ "funclet"(token %6) ]
  catchret from %6 to label %return

return:                                           ; preds = %catch, %"??1NodePtr@@QEAA@XZ.exit"
  %retval.0 = phi ptr [ %3, %"??1NodePtr@@QEAA@XZ.exit" ], [ null, %catch ]
  ret ptr %retval.0
}

declare dso_local void @"?report@@YAXPEBDHH@Z"(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??_V@YAXPEAX@Z"(ptr noundef) local_unnamed_addr #6

; Function Attrs: nounwind
declare dso_local void @"??1Node@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(32)) unnamed_addr #8

attributes #0 = { mustprogress noinline noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin allocsize(0) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { noreturn }
attributes #10 = { nounwind }
attributes #11 = { builtin nounwind }
attributes #12 = { builtin allocsize(0) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "json-parser.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
!10 = distinct !{!10, !8}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
!14 = !{!15}
!15 = distinct !{!15, !16, !"?document@Parser@@QEAA?AVNodePtr@@XZ: %agg.result"}
!16 = distinct !{!16, !"?document@Parser@@QEAA?AVNodePtr@@XZ"}
!17 = !{}
!18 = !{i64 8}
