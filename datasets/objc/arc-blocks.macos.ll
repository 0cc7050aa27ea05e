; description: Blocks (copy_on_escape), weak references and autorelease pools
; study: arc
; source: arc-blocks.m
; flags: --target=arm64-apple-macosx14 -fobjc-arc -O2 -Xclang -disable-llvm-passes -gline-tables-only
; passes: sroa,early-cse,simplifycfg
; default: yes
source_filename = "arc-blocks.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx14.0.0"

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

; Function Attrs: ssp uwtable(sync)
define i32 @count_wide(i32 noundef %count, i32 noundef %width) #0 !dbg !19 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, i32 }>, align 8
  store ptr @_NSConcreteStackBlock, ptr %block, align 8, !dbg !22
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1, !dbg !22
  store i32 -1073741824, ptr %block.flags, align 8, !dbg !22
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2, !dbg !22
  store i32 0, ptr %block.reserved, align 4, !dbg !22
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3, !dbg !22
  store ptr @__count_wide_block_invoke, ptr %block.invoke, align 8, !dbg !22
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4, !dbg !22
  store ptr @"__block_descriptor_36_e8_i16\01?0\018l", ptr %block.descriptor, align 8, !dbg !22
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5, !dbg !22
  store i32 %width, ptr %block.captured, align 8, !dbg !22, !tbaa !15
  %0 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !dbg !23, !clang.arc.copy_on_escape !21
  br label %for.cond, !dbg !24

for.cond:                                         ; preds = %for.body, %entry
  %wide.0 = phi i32 [ 0, %entry ], [ %add, %for.body ], !dbg !25
  %index.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ], !dbg !26
  %cmp = icmp slt i32 %index.0, %count, !dbg !27
  br i1 %cmp, label %for.body, label %for.end, !dbg !28

for.body:                                         ; preds = %for.cond
  %1 = getelementptr inbounds nuw %struct.__block_literal_generic, ptr %0, i32 0, i32 3, !dbg !29
  %call1 = call ptr @load_image(i32 noundef %index.0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !30, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #2, !dbg !30
  %2 = load ptr, ptr %1, align 8, !dbg !29
  %call = call i32 %2(ptr noundef %0, ptr noundef %call1), !dbg !29, !clang.arc.no_objc_arc_exceptions !21
  %add = add nsw i32 %wide.0, %call, !dbg !31
  call void @llvm.objc.release(ptr %call1) #2, !dbg !32, !clang.imprecise_release !21
  %inc = add nsw i32 %index.0, 1, !dbg !33
  br label %for.cond, !dbg !28, !llvm.loop !34

for.end:                                          ; preds = %for.cond
  call void @llvm.objc.release(ptr %0) #2, !dbg !37, !clang.imprecise_release !21
  ret i32 %wide.0, !dbg !37
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable(sync)
define internal i32 @__count_wide_block_invoke(ptr noundef %.block_descriptor, ptr noundef %image) #0 !dbg !38 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #2
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5, !dbg !39
  %1 = load i32, ptr %block.capture.addr, align 8, !dbg !39, !tbaa !15
  %call = call i32 @is_wider_than(ptr noundef %0, i32 noundef %1), !dbg !40, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !41, !clang.imprecise_release !21
  ret i32 %call, !dbg !41
}

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare !dbg !42 i32 @is_wider_than(ptr noundef, i32 noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.retainBlock(ptr) #2

declare !dbg !43 ptr @load_image(i32 noundef) #3

; Function Attrs: nounwind
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.objc.clang.arc.noop.use(...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable(sync)
define void @show_now(ptr noundef %view, ptr noundef %image) #0 !dbg !44 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  %1 = call ptr @llvm.objc.retain(ptr %image) #2
  store ptr @_NSConcreteStackBlock, ptr %block, align 8, !dbg !45
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 1, !dbg !45
  store i32 -1040187392, ptr %block.flags, align 8, !dbg !45
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 2, !dbg !45
  store i32 0, ptr %block.reserved, align 4, !dbg !45
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 3, !dbg !45
  store ptr @__show_now_block_invoke, ptr %block.invoke, align 8, !dbg !45
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 4, !dbg !45
  store ptr @"__block_descriptor_48_e8_32s40s_e5_v8\01?0l", ptr %block.descriptor, align 8, !dbg !45
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 5, !dbg !45
  %2 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !45
  store ptr %2, ptr %block.captured, align 8, !dbg !45, !tbaa !46
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 6, !dbg !45
  %3 = call ptr @llvm.objc.retain(ptr %1) #2, !dbg !45
  store ptr %3, ptr %block.captured1, align 8, !dbg !45, !tbaa !46
  %4 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !dbg !47, !clang.arc.copy_on_escape !21
  %5 = getelementptr inbounds nuw %struct.__block_literal_generic, ptr %4, i32 0, i32 3, !dbg !48
  %6 = load ptr, ptr %5, align 8, !dbg !48
  call void %6(ptr noundef %4), !dbg !48, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %4) #2, !dbg !49, !clang.imprecise_release !21
  %7 = load ptr, ptr %block.captured1, align 8, !dbg !49
  call void @llvm.objc.release(ptr %7) #2, !dbg !49, !clang.imprecise_release !21
  %8 = load ptr, ptr %block.captured, align 8, !dbg !49
  call void @llvm.objc.release(ptr %8) #2, !dbg !49, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %1) #2, !dbg !49, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !49, !clang.imprecise_release !21
  ret void, !dbg !49
}

; Function Attrs: ssp uwtable(sync)
define internal void @__show_now_block_invoke(ptr noundef %.block_descriptor) #0 !dbg !50 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 5, !dbg !51
  %0 = load ptr, ptr %block.capture.addr, align 8, !dbg !51, !tbaa !46
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 6, !dbg !52
  %1 = load ptr, ptr %block.capture.addr1, align 8, !dbg !52, !tbaa !46
  call void @display(ptr noundef %0, ptr noundef %1), !dbg !53, !clang.arc.no_objc_arc_exceptions !21
  ret void, !dbg !54
}

declare !dbg !55 void @display(ptr noundef, ptr noundef) #3

; Function Attrs: ssp uwtable(sync)
define linkonce_odr hidden void @__copy_helper_block_e8_32s40s(ptr noundef %0, ptr noundef %1) unnamed_addr #0 !dbg !56 {
entry:
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %1, i32 0, i32 5, !dbg !57
  %blockcopy.src = load ptr, ptr %2, align 8, !dbg !57
  %3 = call ptr @llvm.objc.retain(ptr %blockcopy.src) #2, !dbg !57
  %4 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %1, i32 0, i32 6, !dbg !57
  %blockcopy.src2 = load ptr, ptr %4, align 8, !dbg !57
  %5 = call ptr @llvm.objc.retain(ptr %blockcopy.src2) #2, !dbg !57
  ret void, !dbg !57
}

; Function Attrs: ssp uwtable(sync)
define linkonce_odr hidden void @__destroy_helper_block_e8_32s40s(ptr noundef %0) unnamed_addr #0 !dbg !58 {
entry:
  %1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %0, i32 0, i32 5, !dbg !59
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %0, i32 0, i32 6, !dbg !59
  %3 = load ptr, ptr %2, align 8, !dbg !59
  call void @llvm.objc.release(ptr %3) #2, !dbg !59, !clang.imprecise_release !21
  %4 = load ptr, ptr %1, align 8, !dbg !59
  call void @llvm.objc.release(ptr %4) #2, !dbg !59, !clang.imprecise_release !21
  ret void, !dbg !59
}

; Function Attrs: nounwind ssp uwtable(sync)
define void @show_on_next_redraw(ptr noundef %view, ptr noundef %image) #5 !dbg !60 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  %1 = call ptr @llvm.objc.retain(ptr %image) #2
  store ptr @_NSConcreteStackBlock, ptr %block, align 8, !dbg !61
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 1, !dbg !61
  store i32 -1040187392, ptr %block.flags, align 8, !dbg !61
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 2, !dbg !61
  store i32 0, ptr %block.reserved, align 4, !dbg !61
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 3, !dbg !61
  store ptr @__show_on_next_redraw_block_invoke, ptr %block.invoke, align 8, !dbg !61
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 4, !dbg !61
  store ptr @"__block_descriptor_48_e8_32s40s_e5_v8\01?0l", ptr %block.descriptor, align 8, !dbg !61
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 5, !dbg !61
  %2 = call ptr @llvm.objc.retain(ptr %0) #2, !dbg !61
  store ptr %2, ptr %block.captured, align 8, !dbg !61, !tbaa !46
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %block, i32 0, i32 6, !dbg !61
  %3 = call ptr @llvm.objc.retain(ptr %1) #2, !dbg !61
  store ptr %3, ptr %block.captured1, align 8, !dbg !61, !tbaa !46
  %4 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !dbg !62, !clang.arc.copy_on_escape !21
  %5 = load ptr, ptr @pending_redraw, align 8, !dbg !62, !tbaa !46
  store ptr %4, ptr @pending_redraw, align 8, !dbg !62, !tbaa !46
  call void @llvm.objc.release(ptr %5) #2, !dbg !62
  %6 = load ptr, ptr %block.captured1, align 8, !dbg !63
  call void @llvm.objc.release(ptr %6) #2, !dbg !63, !clang.imprecise_release !21
  %7 = load ptr, ptr %block.captured, align 8, !dbg !63
  call void @llvm.objc.release(ptr %7) #2, !dbg !63, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %1) #2, !dbg !63, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !63, !clang.imprecise_release !21
  ret void, !dbg !63
}

; Function Attrs: ssp uwtable(sync)
define internal void @__show_on_next_redraw_block_invoke(ptr noundef %.block_descriptor) #0 !dbg !64 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 5, !dbg !65
  %0 = load ptr, ptr %block.capture.addr, align 8, !dbg !65, !tbaa !46
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, ptr }>, ptr %.block_descriptor, i32 0, i32 6, !dbg !66
  %1 = load ptr, ptr %block.capture.addr1, align 8, !dbg !66, !tbaa !46
  call void @display(ptr noundef %0, ptr noundef %1), !dbg !67, !clang.arc.no_objc_arc_exceptions !21
  ret void, !dbg !68
}

; Function Attrs: ssp uwtable(sync)
define void @remember_width_test(i32 noundef %width) #0 !dbg !69 {
entry:
  %block = alloca <{ ptr, i32, i32, ptr, ptr, i32 }>, align 8
  store ptr @_NSConcreteStackBlock, ptr %block, align 8, !dbg !70
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1, !dbg !70
  store i32 -1073741824, ptr %block.flags, align 8, !dbg !70
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2, !dbg !70
  store i32 0, ptr %block.reserved, align 4, !dbg !70
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3, !dbg !70
  store ptr @__remember_width_test_block_invoke, ptr %block.invoke, align 8, !dbg !70
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4, !dbg !70
  store ptr @"__block_descriptor_36_e8_i16\01?0\018l", ptr %block.descriptor, align 8, !dbg !70
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5, !dbg !70
  store i32 %width, ptr %block.captured, align 8, !dbg !70, !tbaa !15
  %0 = call ptr @llvm.objc.retainBlock(ptr %block) #2, !dbg !70
  call void @remember(ptr noundef %0), !dbg !71, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !71, !clang.imprecise_release !21
  ret void, !dbg !72
}

declare !dbg !73 void @remember(ptr noundef) #3

; Function Attrs: ssp uwtable(sync)
define internal i32 @__remember_width_test_block_invoke(ptr noundef %.block_descriptor, ptr noundef %image) #0 !dbg !74 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %image) #2
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5, !dbg !75
  %1 = load i32, ptr %block.capture.addr, align 8, !dbg !75, !tbaa !15
  %call = call i32 @is_wider_than(ptr noundef %0, i32 noundef %1), !dbg !76, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !77, !clang.imprecise_release !21
  ret i32 %call, !dbg !77
}

; Function Attrs: ssp uwtable(sync)
define void @show_when_loaded(ptr noundef %view, i32 noundef %index) #0 personality ptr @__objc_personality_v0 !dbg !78 {
entry:
  %weak_view = alloca ptr, align 8
  %block = alloca <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  call void @llvm.lifetime.start.p0(ptr %weak_view) #2, !dbg !79
  %1 = call ptr @llvm.objc.initWeak(ptr %weak_view, ptr %0) #2, !dbg !80
  store ptr @_NSConcreteStackBlock, ptr %block, align 8, !dbg !81
  %block.flags = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 1, !dbg !81
  store i32 -1040187392, ptr %block.flags, align 8, !dbg !81
  %block.reserved = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 2, !dbg !81
  store i32 0, ptr %block.reserved, align 4, !dbg !81
  %block.invoke = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 3, !dbg !81
  store ptr @__show_when_loaded_block_invoke, ptr %block.invoke, align 8, !dbg !81
  %block.descriptor = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 4, !dbg !81
  store ptr @"__block_descriptor_44_e8_32w_e5_v8\01?0l", ptr %block.descriptor, align 8, !dbg !81
  %block.captured = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 5, !dbg !81
  call void @llvm.objc.copyWeak(ptr %block.captured, ptr %weak_view) #2, !dbg !81
  %block.captured1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %block, i32 0, i32 6, !dbg !81
  store i32 %index, ptr %block.captured1, align 8, !dbg !81, !tbaa !15
  invoke void @run_later(ptr noundef %block)
          to label %invoke.cont unwind label %lpad, !dbg !82, !clang.arc.no_objc_arc_exceptions !21

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.destroyWeak(ptr %block.captured) #2, !dbg !83
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2, !dbg !83
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2, !dbg !83
  call void @llvm.objc.release(ptr %0) #2, !dbg !83, !clang.imprecise_release !21
  ret void, !dbg !83

lpad:                                             ; preds = %entry
  %2 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %3 = extractvalue { ptr, i32 } %2, 0, !dbg !83
  %4 = extractvalue { ptr, i32 } %2, 1, !dbg !83
  call void @llvm.objc.destroyWeak(ptr %block.captured) #2, !dbg !82
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2, !dbg !83
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2, !dbg !83
  resume { ptr, i32 } %2, !dbg !83
}

; Function Attrs: nounwind
declare ptr @llvm.objc.initWeak(ptr, ptr) #2

declare !dbg !84 void @run_later(ptr noundef) #3

; Function Attrs: ssp uwtable(sync)
define internal void @__show_when_loaded_block_invoke(ptr noundef %.block_descriptor) #0 !dbg !85 {
entry:
  %block.capture.addr = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 5, !dbg !86
  %0 = call ptr @llvm.objc.loadWeakRetained(ptr %block.capture.addr) #2, !dbg !87
  %tobool = icmp ne ptr %0, null, !dbg !88
  br i1 %tobool, label %if.then, label %if.end, !dbg !88

if.then:                                          ; preds = %entry
  %block.capture.addr1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %.block_descriptor, i32 0, i32 6, !dbg !89
  %1 = load i32, ptr %block.capture.addr1, align 8, !dbg !89, !tbaa !15
  %call2 = call ptr @load_image(i32 noundef %1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !90, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #2, !dbg !90
  %call3 = call ptr @shrink(ptr noundef %call2) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !91, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call3) #2, !dbg !91
  call void @display(ptr noundef %0, ptr noundef %call3), !dbg !92, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %call3) #2, !dbg !92, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %call2) #2, !dbg !92, !clang.imprecise_release !21
  br label %if.end, !dbg !92

if.end:                                           ; preds = %if.then, %entry
  call void @llvm.objc.release(ptr %0) #2, !dbg !93, !clang.imprecise_release !21
  ret void, !dbg !93
}

; Function Attrs: nounwind
declare ptr @llvm.objc.loadWeakRetained(ptr) #2

declare !dbg !94 ptr @shrink(ptr noundef) #3

; Function Attrs: ssp uwtable(sync)
define linkonce_odr hidden void @__copy_helper_block_e8_32w(ptr noundef %0, ptr noundef %1) unnamed_addr #0 !dbg !95 {
entry:
  %2 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %1, i32 0, i32 5, !dbg !96
  %3 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %0, i32 0, i32 5, !dbg !96
  call void @llvm.objc.copyWeak(ptr %3, ptr %2) #2, !dbg !96
  ret void, !dbg !96
}

; Function Attrs: nounwind
declare void @llvm.objc.copyWeak(ptr, ptr) #2

; Function Attrs: ssp uwtable(sync)
define linkonce_odr hidden void @__destroy_helper_block_e8_32w(ptr noundef %0) unnamed_addr #0 !dbg !97 {
entry:
  %1 = getelementptr inbounds nuw <{ ptr, i32, i32, ptr, ptr, ptr, i32 }>, ptr %0, i32 0, i32 5, !dbg !98
  call void @llvm.objc.destroyWeak(ptr %1) #2, !dbg !98
  ret void, !dbg !98
}

; Function Attrs: nounwind
declare void @llvm.objc.destroyWeak(ptr) #2

declare i32 @__objc_personality_v0(...)

; Function Attrs: ssp uwtable(sync)
define void @show_if_alive(ptr noundef %view) #0 personality ptr @__objc_personality_v0 !dbg !99 {
entry:
  %weak_view = alloca ptr, align 8
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  call void @llvm.lifetime.start.p0(ptr %weak_view) #2, !dbg !100
  %1 = call ptr @llvm.objc.initWeak(ptr %weak_view, ptr %0) #2, !dbg !101
  %2 = call ptr @llvm.objc.loadWeakRetained(ptr %weak_view) #2, !dbg !102
  %3 = call ptr @llvm.objc.loadWeakRetained(ptr %weak_view) #2, !dbg !103
  invoke void @display(ptr noundef %2, ptr noundef %3)
          to label %invoke.cont unwind label %lpad, !dbg !104, !clang.arc.no_objc_arc_exceptions !21

invoke.cont:                                      ; preds = %entry
  call void @llvm.objc.release(ptr %3) #2, !dbg !105, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %2) #2, !dbg !105, !clang.imprecise_release !21
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2, !dbg !105
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2, !dbg !105
  call void @llvm.objc.release(ptr %0) #2, !dbg !105, !clang.imprecise_release !21
  ret void, !dbg !105

lpad:                                             ; preds = %entry
  %4 = landingpad { ptr, i32 }
          cleanup, !dbg !105
  %5 = extractvalue { ptr, i32 } %4, 0, !dbg !105
  %6 = extractvalue { ptr, i32 } %4, 1, !dbg !105
  call void @llvm.objc.destroyWeak(ptr %weak_view) #2, !dbg !105
  call void @llvm.lifetime.end.p0(ptr %weak_view) #2, !dbg !105
  resume { ptr, i32 } %4, !dbg !105
}

; Function Attrs: ssp uwtable(sync)
define ptr @last_thumbnail(ptr noundef %view, i32 noundef %count) #0 !dbg !106 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %view) #2
  br label %for.cond, !dbg !107

for.cond:                                         ; preds = %for.body, %entry
  %index.0 = phi i32 [ 0, %entry ], [ %inc, %for.body ], !dbg !108
  %thumbnail.0 = phi ptr [ null, %entry ], [ %call2, %for.body ], !dbg !109
  %cmp = icmp slt i32 %index.0, %count, !dbg !110
  br i1 %cmp, label %for.body, label %for.end, !dbg !111

for.body:                                         ; preds = %for.cond
  %1 = call ptr @llvm.objc.autoreleasePoolPush() #2, !dbg !112
  %call1 = call ptr @load_image(i32 noundef %index.0) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !113, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call1) #2, !dbg !114
  %call2 = call ptr @shrink(ptr noundef %call1) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ], !dbg !115, !clang.arc.no_objc_arc_exceptions !21
  call void (...) @llvm.objc.clang.arc.noop.use(ptr %call2) #2, !dbg !116
  call void @llvm.objc.release(ptr %thumbnail.0) #2, !dbg !116, !clang.imprecise_release !21
  call void @display(ptr noundef %0, ptr noundef %call2), !dbg !117, !clang.arc.no_objc_arc_exceptions !21
  call void @llvm.objc.release(ptr %call1) #2, !dbg !118, !clang.imprecise_release !21
  call void @llvm.objc.autoreleasePoolPop(ptr %1), !dbg !118
  %inc = add nsw i32 %index.0, 1, !dbg !119
  br label %for.cond, !dbg !111, !llvm.loop !120

for.end:                                          ; preds = %for.cond
  %2 = call ptr @llvm.objc.retain(ptr %thumbnail.0) #2, !dbg !122
  call void @llvm.objc.release(ptr %thumbnail.0) #2, !dbg !123, !clang.imprecise_release !21
  call void @llvm.objc.release(ptr %0) #2, !dbg !123, !clang.imprecise_release !21
  %3 = tail call ptr @llvm.objc.autoreleaseReturnValue(ptr %2) #2, !dbg !123
  ret ptr %3, !dbg !123
}

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleasePoolPush() #2

; Function Attrs: nounwind
declare void @llvm.objc.autoreleasePoolPop(ptr) #2

; Function Attrs: nounwind
declare ptr @llvm.objc.autoreleaseReturnValue(ptr returned) #2

; Function Attrs: nounwind ssp uwtable(sync)
define i32 @area(i32 noundef %width, i32 noundef %height) #5 !dbg !124 {
entry:
  %0 = call ptr @llvm.objc.autoreleasePoolPush() #2, !dbg !125
  %mul = mul nsw i32 %width, %height, !dbg !126
  call void @llvm.objc.autoreleasePoolPop(ptr %0), !dbg !127
  ret i32 %mul, !dbg !128
}

attributes #0 = { ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { nounwind ssp uwtable(sync) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+ccpp,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}
!llvm.errno.tbaa = !{!15}

!0 = distinct !DICompileUnit(language: DW_LANG_ObjC, file: !1, isOptimized: true, runtimeVersion: 2, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "arc-blocks.m", directory: ".")
!2 = !{i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"mov\09fp, fp\09\09// marker for objc_retainAutoreleaseReturnValue"}
!3 = !{i32 1, !"Objective-C Version", i32 2}
!4 = !{i32 1, !"Objective-C Image Info Version", i32 0}
!5 = !{i32 1, !"Objective-C Image Info Section", !"__DATA,__objc_imageinfo,regular,no_dead_strip"}
!6 = !{i32 1, !"Objective-C Garbage Collection", i8 0}
!7 = !{i32 1, !"Objective-C Class Properties", i32 64}
!8 = !{i32 1, !"Objective-C Enforce ClassRO Pointer Signing", i8 0}
!9 = !{i32 7, !"Dwarf Version", i32 4}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"uwtable", i32 1}
!14 = !{i32 7, !"frame-pointer", i32 4}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "count_wide", scope: !1, file: !1, line: 14, type: !20, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!20 = !DISubroutineType(types: !21)
!21 = !{}
!22 = !DILocation(line: 15, column: 23, scope: !19)
!23 = !DILocation(line: 15, column: 13, scope: !19)
!24 = !DILocation(line: 17, column: 8, scope: !19)
!25 = !DILocation(line: 0, scope: !19)
!26 = !DILocation(line: 17, scope: !19)
!27 = !DILocation(line: 17, column: 29, scope: !19)
!28 = !DILocation(line: 17, column: 3, scope: !19)
!29 = !DILocation(line: 17, column: 55, scope: !19)
!30 = !DILocation(line: 17, column: 63, scope: !19)
!31 = !DILocation(line: 17, column: 52, scope: !19)
!32 = !DILocation(line: 17, column: 47, scope: !19)
!33 = !DILocation(line: 17, column: 38, scope: !19)
!34 = distinct !{!34, !28, !35, !36}
!35 = !DILocation(line: 17, column: 80, scope: !19)
!36 = !{!"llvm.loop.mustprogress"}
!37 = !DILocation(line: 19, column: 1, scope: !19)
!38 = distinct !DISubprogram(name: "__count_wide_block_invoke", linkageName: "__count_wide_block_invoke", scope: !1, file: !1, line: 15, type: !20, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!39 = !DILocation(line: 15, column: 65, scope: !38)
!40 = !DILocation(line: 15, column: 44, scope: !38)
!41 = !DILocation(line: 15, column: 73, scope: !38)
!42 = !DISubprogram(name: "is_wider_than", scope: !1, file: !1, line: 7, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubprogram(name: "load_image", scope: !1, file: !1, line: 5, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!44 = distinct !DISubprogram(name: "show_now", scope: !1, file: !1, line: 22, type: !20, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!45 = !DILocation(line: 23, column: 17, scope: !44)
!46 = !{!17, !17, i64 0}
!47 = !DILocation(line: 23, column: 10, scope: !44)
!48 = !DILocation(line: 24, column: 3, scope: !44)
!49 = !DILocation(line: 25, column: 1, scope: !44)
!50 = distinct !DISubprogram(name: "__show_now_block_invoke", linkageName: "__show_now_block_invoke", scope: !1, file: !1, line: 23, type: !20, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!51 = !DILocation(line: 23, column: 28, scope: !50)
!52 = !DILocation(line: 23, column: 34, scope: !50)
!53 = !DILocation(line: 23, column: 20, scope: !50)
!54 = !DILocation(line: 23, column: 42, scope: !50)
!55 = !DISubprogram(name: "display", scope: !1, file: !1, line: 8, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!56 = distinct !DISubprogram(linkageName: "__copy_helper_block_e8_32s40s", scope: !1, file: !1, type: !20, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!57 = !DILocation(line: 0, scope: !56)
!58 = distinct !DISubprogram(linkageName: "__destroy_helper_block_e8_32s40s", scope: !1, file: !1, type: !20, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!59 = !DILocation(line: 0, scope: !58)
!60 = distinct !DISubprogram(name: "show_on_next_redraw", scope: !1, file: !1, line: 28, type: !20, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!61 = !DILocation(line: 29, column: 20, scope: !60)
!62 = !DILocation(line: 29, column: 18, scope: !60)
!63 = !DILocation(line: 30, column: 1, scope: !60)
!64 = distinct !DISubprogram(name: "__show_on_next_redraw_block_invoke", linkageName: "__show_on_next_redraw_block_invoke", scope: !1, file: !1, line: 29, type: !20, scopeLine: 29, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!65 = !DILocation(line: 29, column: 31, scope: !64)
!66 = !DILocation(line: 29, column: 37, scope: !64)
!67 = !DILocation(line: 29, column: 23, scope: !64)
!68 = !DILocation(line: 29, column: 45, scope: !64)
!69 = distinct !DISubprogram(name: "remember_width_test", scope: !1, file: !1, line: 33, type: !20, scopeLine: 33, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!70 = !DILocation(line: 34, column: 12, scope: !69)
!71 = !DILocation(line: 34, column: 3, scope: !69)
!72 = !DILocation(line: 35, column: 1, scope: !69)
!73 = !DISubprogram(name: "remember", scope: !1, file: !1, line: 10, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!74 = distinct !DISubprogram(name: "__remember_width_test_block_invoke", linkageName: "__remember_width_test_block_invoke", scope: !1, file: !1, line: 34, type: !20, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!75 = !DILocation(line: 34, column: 54, scope: !74)
!76 = !DILocation(line: 34, column: 33, scope: !74)
!77 = !DILocation(line: 34, column: 62, scope: !74)
!78 = distinct !DISubprogram(name: "show_when_loaded", scope: !1, file: !1, line: 38, type: !20, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!79 = !DILocation(line: 39, column: 3, scope: !78)
!80 = !DILocation(line: 39, column: 13, scope: !78)
!81 = !DILocation(line: 40, column: 13, scope: !78)
!82 = !DILocation(line: 40, column: 3, scope: !78)
!83 = !DILocation(line: 44, column: 1, scope: !78)
!84 = !DISubprogram(name: "run_later", scope: !1, file: !1, line: 9, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!85 = distinct !DISubprogram(name: "__show_when_loaded_block_invoke", linkageName: "__show_when_loaded_block_invoke", scope: !1, file: !1, line: 40, type: !20, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!86 = !DILocation(line: 41, column: 22, scope: !85)
!87 = !DILocation(line: 41, column: 8, scope: !85)
!88 = !DILocation(line: 42, column: 9, scope: !85)
!89 = !DILocation(line: 42, column: 61, scope: !85)
!90 = !DILocation(line: 42, column: 50, scope: !85)
!91 = !DILocation(line: 42, column: 43, scope: !85)
!92 = !DILocation(line: 42, column: 22, scope: !85)
!93 = !DILocation(line: 43, column: 3, scope: !85)
!94 = !DISubprogram(name: "shrink", scope: !1, file: !1, line: 6, type: !20, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = distinct !DISubprogram(linkageName: "__copy_helper_block_e8_32w", scope: !1, file: !1, type: !20, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!96 = !DILocation(line: 0, scope: !95)
!97 = distinct !DISubprogram(linkageName: "__destroy_helper_block_e8_32w", scope: !1, file: !1, type: !20, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!98 = !DILocation(line: 0, scope: !97)
!99 = distinct !DISubprogram(name: "show_if_alive", scope: !1, file: !1, line: 47, type: !20, scopeLine: 47, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!100 = !DILocation(line: 48, column: 3, scope: !99)
!101 = !DILocation(line: 48, column: 13, scope: !99)
!102 = !DILocation(line: 49, column: 6, scope: !99)
!103 = !DILocation(line: 50, column: 6, scope: !99)
!104 = !DILocation(line: 51, column: 3, scope: !99)
!105 = !DILocation(line: 52, column: 1, scope: !99)
!106 = distinct !DISubprogram(name: "last_thumbnail", scope: !1, file: !1, line: 55, type: !20, scopeLine: 55, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!107 = !DILocation(line: 57, column: 8, scope: !106)
!108 = !DILocation(line: 57, scope: !106)
!109 = !DILocation(line: 0, scope: !106)
!110 = !DILocation(line: 57, column: 29, scope: !106)
!111 = !DILocation(line: 57, column: 3, scope: !106)
!112 = !DILocation(line: 58, column: 22, scope: !106)
!113 = !DILocation(line: 59, column: 18, scope: !106)
!114 = !DILocation(line: 59, column: 10, scope: !106)
!115 = !DILocation(line: 60, column: 19, scope: !106)
!116 = !DILocation(line: 60, column: 17, scope: !106)
!117 = !DILocation(line: 61, column: 7, scope: !106)
!118 = !DILocation(line: 62, column: 5, scope: !106)
!119 = !DILocation(line: 57, column: 38, scope: !106)
!120 = distinct !{!120, !111, !121, !36}
!121 = !DILocation(line: 63, column: 3, scope: !106)
!122 = !DILocation(line: 64, column: 10, scope: !106)
!123 = !DILocation(line: 65, column: 1, scope: !106)
!124 = distinct !DISubprogram(name: "area", scope: !1, file: !1, line: 68, type: !20, scopeLine: 68, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!125 = !DILocation(line: 69, column: 20, scope: !124)
!126 = !DILocation(line: 70, column: 18, scope: !124)
!127 = !DILocation(line: 71, column: 3, scope: !124)
!128 = !DILocation(line: 70, column: 5, scope: !124)
