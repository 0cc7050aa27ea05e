; description: Blocks (copy_on_escape), weak references and autorelease pools
; study: arc
; source: arc-blocks.m
; flags: --target=x86_64-apple-macosx10.13 -fobjc-arc -O2 -Xclang -disable-llvm-passes
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-blocks.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx10.13.0"

%struct.__block_literal_generic = type { ptr, i32, i32, ptr, ptr }

@_NSConcreteStackBlock = external global ptr
@.str = private unnamed_addr constant [9 x i8] c"i16@?0@8\00", align 1
@OBJC_CLASS_NAME_ = private unnamed_addr constant [1 x i8] zeroinitializer, section "__TEXT,__objc_classname,cstring_literals", align 1
@"__block_descriptor_36_e8_i16\01?0\018l" = linkonce_odr hidden unnamed_addr constant { i64, i64, ptr, ptr } { i64 0, i64 36, ptr @.str, ptr @OBJC_CLASS_NAME_ }, align 8
@.str.1 = private unnamed_addr constant [6 x i8] c"v8@?0\00", align 1
@"__block_descriptor_48_e8_32s40s_e5_v8\01?0l" = linkonce_odr hidden unnamed_addr constant { i64, i64, ptr, ptr, ptr, i64 } { i64 0, i64 48, ptr @__copy_helper_block_e8_32s40s, ptr @__destroy_helper_block_e8_32s40s, ptr @.str.1, i64 512 }, align 8
@pending_redraw = global ptr null, align 8
@"__block_descriptor_44_e8_32w_e5_v8\01?0l" = linkonce_odr hidden unnamed_addr constant { i64, i64, ptr, ptr, ptr, i64 } { i64 0, i64 44, ptr @__copy_helper_block_e8_32w, ptr @__destroy_helper_block_e8_32w, ptr @.str.1, i64 1 }, align 8
@llvm.compiler.used = appending global [1 x ptr] [ptr @OBJC_CLASS_NAME_], section "llvm.metadata"

; Function Attrs: ssp uwtable
define i32 @count_wide(i32 noundef %count, i32 noundef %width) #0 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, i32 }>, align 8
  store ptr @_NSConcreteStackBlock, ptr %block, align 8
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1
  store i32 -1073741824, ptr %block.flags, align 8
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2
  store i32 0, ptr %block.reserved, align 4
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3
  store ptr @__count_wide_block_invoke, ptr %block.invoke, align 8
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4
  store ptr @"__block_descriptor_36_e8_i16\01?0\018l", ptr %block.descriptor, align 8
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5
  store i32 %width, ptr %block.captured, align 8, !tbaa !10
  %0 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !clang.arc.copy_on_escape !14
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  %wide.0 = phi i32 [ 0, %entry ], [ %add, %for.body ]
  %index.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %cmp = icmp slt i32 %index.0, %count
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = getelementptr inbounds nuw %struct.__block_literal_generic, ptr %0, i32 0, i32 3
  %call1 = call ptr @load_image(i32 noundef %index.0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #2
  %2 = load ptr, ptr %1, align 8
  %call = call i32 %2(ptr noundef %0, ptr noundef %call1), !clang.arc.no_objc_arc_exceptions !14
  %add = add nsw i32 %wide.0, %call
  call void @llvm.objc.release(ptr %call1) #2, !clang.imprecise_release !14
  %inc = add nsw i32 %index.0, 1
  br label %for.cond, !llvm.loop !15

for.end:                                          ; preds = %for.cond
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret i32 %wide.0
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable
define internal i32 @__count_wide_block_invoke(ptr noundef %.block_descriptor, ptr noundef %image) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #2
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5
  %1 = load i32, ptr %block.capture.addr, align 8, !tbaa !10
  %call = call i32 @is_wider_than(ptr noundef %0, i32 noundef %1), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret i32 %call
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare i32 @is_wider_than(ptr noundef, i32 noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.retainBlock(ptr) #2

declare ptr @load_image(i32 noundef) #3

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable
define void @show_now(ptr noundef %view, ptr noundef %image) #0 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  %1 = call ptr @llvm.objc.retain(ptr %image) #2
  store ptr @_NSConcreteStackBlock, ptr %block, align 8
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 1
  store i32 -1040187392, ptr %block.flags, align 8
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 2
  store i32 0, ptr %block.reserved, align 4
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 3
  store ptr @__show_now_block_invoke, ptr %block.invoke, align 8
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 4
  store ptr @"__block_descriptor_48_e8_32s40s_e5_v8\01?0l", ptr %block.descriptor, align 8
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 5
  %2 = call ptr @llvm.objc.retain(ptr %0) #2
  store ptr %2, ptr %block.captured, align 8, !tbaa !17
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 6
  %3 = call ptr @llvm.objc.retain(ptr %1) #2
  store ptr %3, ptr %block.captured1, align 8, !tbaa !17
  %4 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !clang.arc.copy_on_escape !14
  %5 = getelementptr inbounds nuw %struct.__block_literal_generic, ptr %4, i32 0, i32 3
  %6 = load ptr, ptr %5, align 8
  call void %6(ptr noundef %4), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %4) #2, !clang.imprecise_release !14
  %7 = load ptr, ptr %block.captured1, align 8
  call void @llvm.objc.release(ptr %7) #2, !clang.imprecise_release !14
  %8 = load ptr, ptr %block.captured, align 8
  call void @llvm.objc.release(ptr %8) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %1) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void
}

; Function Attrs: ssp uwtable
define internal void @__show_now_block_invoke(ptr noundef %.block_descriptor) #0 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 5
  %0 = load ptr, ptr %block.capture.addr, align 8, !tbaa !17
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 6
  %1 = load ptr, ptr %block.capture.addr1, align 8, !tbaa !17
  call void @display(ptr noundef %0, ptr noundef %1), !clang.arc.no_objc_arc_exceptions !14
  ret void
}

declare void @display(ptr noundef, ptr noundef) #3

; Function Attrs: ssp uwtable
define linkonce_odr hidden void @__copy_helper_block_e8_32s40s(ptr noundef %0, ptr noundef %1) unnamed_addr #0 {
entry:
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %1, i32 0, i32 5
  %blockcopy.src = load ptr, ptr %2, align 8
  %3 = call ptr @llvm.objc.retain(ptr %blockcopy.src) #2
  %4 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %1, i32 0, i32 6
  %blockcopy.src2 = load ptr, ptr %4, align 8
  %5 = call ptr @llvm.objc.retain(ptr %blockcopy.src2) #2
  ret void
}

; Function Attrs: ssp uwtable
define linkonce_odr hidden void @__destroy_helper_block_e8_32s40s(ptr noundef %0) unnamed_addr #0 {
entry:
  %1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %0, i32 0, i32 5
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %0, i32 0, i32 6
  %3 = load ptr, ptr %2, align 8
  call void @llvm.objc.release(ptr %3) #2, !clang.imprecise_release !14
  %4 = load ptr, ptr %1, align 8
  call void @llvm.objc.release(ptr %4) #2, !clang.imprecise_release !14
  ret void
}

; Function Attrs: nounwind ssp uwtable
define void @show_on_next_redraw(ptr noundef %view, ptr noundef %image) #5 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  %1 = call ptr @llvm.objc.retain(ptr %image) #2
  store ptr @_NSConcreteStackBlock, ptr %block, align 8
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 1
  store i32 -1040187392, ptr %block.flags, align 8
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 2
  store i32 0, ptr %block.reserved, align 4
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 3
  store ptr @__show_on_next_redraw_block_invoke, ptr %block.invoke, align 8
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 4
  store ptr @"__block_descriptor_48_e8_32s40s_e5_v8\01?0l", ptr %block.descriptor, align 8
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 5
  %2 = call ptr @llvm.objc.retain(ptr %0) #2
  store ptr %2, ptr %block.captured, align 8, !tbaa !17
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 6
  %3 = call ptr @llvm.objc.retain(ptr %1) #2
  store ptr %3, ptr %block.captured1, align 8, !tbaa !17
  %4 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !clang.arc.copy_on_escape !14
  %5 = load ptr, ptr @pending_redraw, align 8, !tbaa !17
  store ptr %4, ptr @pending_redraw, align 8, !tbaa !17
  call void @llvm.objc.release(ptr %5) #2
  %6 = load ptr, ptr %block.captured1, align 8
  call void @llvm.objc.release(ptr %6) #2, !clang.imprecise_release !14
  %7 = load ptr, ptr %block.captured, align 8
  call void @llvm.objc.release(ptr %7) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %1) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void
}

; Function Attrs: ssp uwtable
define internal void @__show_on_next_redraw_block_invoke(ptr noundef %.block_descriptor) #0 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 5
  %0 = load ptr, ptr %block.capture.addr, align 8, !tbaa !17
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 6
  %1 = load ptr, ptr %block.capture.addr1, align 8, !tbaa !17
  call void @display(ptr noundef %0, ptr noundef %1), !clang.arc.no_objc_arc_exceptions !14
  ret void
}

; Function Attrs: ssp uwtable
define void @remember_width_test(i32 noundef %width) #0 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, i32 }>, align 8
  store ptr @_NSConcreteStackBlock, ptr %block, align 8
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1
  store i32 -1073741824, ptr %block.flags, align 8
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2
  store i32 0, ptr %block.reserved, align 4
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3
  store ptr @__remember_width_test_block_invoke, ptr %block.invoke, align 8
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4
  store ptr @"__block_descriptor_36_e8_i16\01?0\018l", ptr %block.descriptor, align 8
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5
  store i32 %width, ptr %block.captured, align 8, !tbaa !10
  %0 = call ptr @llvm.objc.retainBlock(ptr %block) #2
  call void @remember(ptr noundef %0), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void
}

declare void @remember(ptr noundef) #3

; Function Attrs: ssp uwtable
define internal i32 @__remember_width_test_block_invoke(ptr noundef %.block_descriptor, ptr noundef %image) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #2
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5
  %1 = load i32, ptr %block.capture.addr, align 8, !tbaa !10
  %call = call i32 @is_wider_than(ptr noundef %0, i32 noundef %1), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret i32 %call
}

; Function Attrs: ssp uwtable
define void @show_when_loaded(ptr noundef %view, i32 noundef %index) #0 personality ptr @__objc_personality_v0 {
entry:
  %weak_view = alloca ptr, align 8
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  call void @llvm.lifetime.start.p0(ptr %weak_view) #2
  %1 = call ptr @llvm.objc.initWeak(ptr %weak_view, ptr %0) #2
  store ptr @_NSConcreteStackBlock, ptr %block, align 8
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1
  store i32 -1040187392, ptr %block.flags, align 8
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2
  store i32 0, ptr %block.reserved, align 4
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3
  store ptr @__show_when_loaded_block_invoke, ptr %block.invoke, align 8
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4
  store ptr @"__block_descriptor_44_e8_32w_e5_v8\01?0l", ptr %block.descriptor, align 8
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5
  call void @llvm.objc.copyWeak(ptr %block.captured, ptr %weak_view) #2
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 6
  store i32 %index, ptr %block.captured1, align 8, !tbaa !10
  invoke void @run_later(ptr noundef %block)
          to label %invoke.cont unwind label %lpad, !clang.arc.no_objc_arc_exceptions !14

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.destroyWeak(ptr %block.captured) #2
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void

lpad:                                             ; preds = %entry
  %2 = landingpad { ptr, i32 }
          cleanup
  %3 = extractvalue { ptr, i32 } %2, 0
  %4 = extractvalue { ptr, i32 } %2, 1
  call void @llvm.objc.destroyWeak(ptr %block.captured) #2
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2
  resume { ptr, i32 } %2
}

; Function Attrs: nounwind
declare ptr @llvm.objc.initWeak(ptr, ptr) #2

declare void @run_later(ptr noundef) #3

; Function Attrs: ssp uwtable
define internal void @__show_when_loaded_block_invoke(ptr noundef %.block_descriptor) #0 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %block.capture.addr) #2
  %tobool = icmp ne ptr %0, null
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 6
  %1 = load i32, ptr %block.capture.addr1, align 8, !tbaa !10
  %call2 = call ptr @load_image(i32 noundef %1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #2
  %call3 = call ptr @shrink(ptr noundef %call2) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3) #2
  call void @display(ptr noundef %0, ptr noundef %call3), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %call3) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %call2) #2, !clang.imprecise_release !14
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void
}

; Function Attrs: nounwind
declare ptr @llvm.objc.loadWeakRetained(ptr) #2

declare ptr @shrink(ptr noundef) #3

; Function Attrs: ssp uwtable
define linkonce_odr hidden void @__copy_helper_block_e8_32w(ptr noundef %0, ptr noundef %1) unnamed_addr #0 {
entry:
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %1, i32 0, i32 5
  %3 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %0, i32 0, i32 5
  call void @llvm.objc.copyWeak(ptr %3, ptr %2) #2
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.copyWeak(ptr, ptr) #2

; Function Attrs: ssp uwtable
define linkonce_odr hidden void @__destroy_helper_block_e8_32w(ptr noundef %0) unnamed_addr #0 {
entry:
  %1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %0, i32 0, i32 5
  call void @llvm.objc.destroyWeak(ptr %1) #2
  ret void
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #2

declare i32 @__objc_personality_v0(...)

; Function Attrs: ssp uwtable
define void @show_if_alive(ptr noundef %view) #0 personality ptr @__objc_personality_v0 {
entry:
  %weak_view = alloca ptr, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  call void @llvm.lifetime.start.p0(ptr %weak_view) #2
  %1 = call ptr @llvm.objc.initWeak(ptr %weak_view, ptr %0) #2
  %2 = call ptr @llvm.objc.loadWeakRetained(ptr %weak_view) #2
  %3 = call ptr @llvm.objc.loadWeakRetained(ptr %weak_view) #2
  invoke void @display(ptr noundef %2, ptr noundef %3)
          to label %invoke.cont unwind label %lpad, !clang.arc.no_objc_arc_exceptions !14

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.release(ptr %3) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %2) #2, !clang.imprecise_release !14
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  ret void

lpad:                                             ; preds = %entry
  %4 = landingpad { ptr, i32 }
          cleanup
  %5 = extractvalue { ptr, i32 } %4, 0
  %6 = extractvalue { ptr, i32 } %4, 1
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2
  resume { ptr, i32 } %4
}

; Function Attrs: ssp uwtable
define ptr @last_thumbnail(ptr noundef %view, i32 noundef %count) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  br label %for.cond

for.cond:                                         ; preds = %for.body, %entry
  %index.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  %thumbnail.0 = phi ptr [ null, %entry ], [ %call2, %for.body ]
  %cmp = icmp slt i32 %index.0, %count
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = call ptr @llvm.objc.autoreleasePoolPush() #2
  %call1 = call ptr @load_image(i32 noundef %index.0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #2
  %call2 = call ptr @shrink(ptr noundef %call1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !clang.arc.no_objc_arc_exceptions !14
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #2
  call void @llvm.objc.release(ptr %thumbnail.0) #2, !clang.imprecise_release !14
  call void @display(ptr noundef %0, ptr noundef %call2), !clang.arc.no_objc_arc_exceptions !14
  call void @llvm.objc.release(ptr %call1) #2, !clang.imprecise_release !14
  call void @llvm.objc.autoreleasePoolPop(ptr %1)
  %inc = add nsw i32 %index.0, 1
  br label %for.cond, !llvm.loop !18

for.end:                                          ; preds = %for.cond
  %2 = call ptr @llvm.objc.retain(ptr %thumbnail.0) #2
  call void @llvm.objc.release(ptr %thumbnail.0) #2, !clang.imprecise_release !14
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !14
  %3 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %2) #2
  ret ptr %3
}

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleasePoolPush() #2

; Function Attrs: nounwind
declare void @llvm.objc.autoreleasePoolPop(ptr) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #2

; Function Attrs: nounwind ssp uwtable
define i32 @area(i32 noundef %width, i32 noundef %height) #5 {
entry:
  %0 = call ptr @llvm.objc.autoreleasePoolPush() #2
  %mul = mul nsw i32 %width, %height
  call void @llvm.objc.autoreleasePoolPop(ptr %0)
  ret i32 %mul
}

attributes #0 = { ssp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { nounwind ssp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9}
!llvm.errno.tbaa = !{!10}

!0 = !{i32 1, !"Objective-C Version", i32 2}
!1 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!2 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!3 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!4 = !{i32 1, !"Objective-C Class Properties", i32 64}
!5 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 2}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = !{}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!12, !12, i64 0}
!18 = distinct !{!18, !16}
