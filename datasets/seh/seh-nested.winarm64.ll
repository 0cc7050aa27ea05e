; description: A driver's request handler: nested __try, __finally, filters and __leave
; study: wineh
; source: seh-nested.c
; flags: --target=aarch64-pc-windows-msvc -std=c17 -O1
source_filename = "seh-nested.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc19.33.0"

; Function Attrs: nounwind uwtable
define dso_local i32 @handle_request(i32 noundef %device, ptr noundef %request) #0 personality ptr @__C_specific_handler {
entry:
  %request.addr = alloca ptr, align 8
  %device.addr = alloca i32, align 4
  %block = alloca ptr, align 8
  call void (...) @llvm.localescape(ptr nonnull %device.addr, ptr nonnull %request.addr, ptr nonnull %block)
  store ptr %request, ptr %request.addr, align 8
  store i32 %device, ptr %device.addr, align 4
  call void @lock_device(i32 noundef %device) #7
  call void @llvm.lifetime.start.p0(ptr nonnull %block) #7
  %0 = load ptr, ptr %request.addr, align 8
  %size = getelementptr inbounds nuw i8, ptr %0, i64 8
  %1 = load i32, ptr %size, align 8
  %call = invoke ptr @allocate_pool(i32 noundef %1) #8
          to label %invoke.cont unwind label %catch.dispatch12

invoke.cont:                                      ; preds = %entry
  store ptr %call, ptr %block, align 8
  %tobool.not = icmp eq ptr %call, null
  br i1 %tobool.not, label %cleanup, label %if.end

if.end:                                           ; preds = %invoke.cont
  %2 = load ptr, ptr %request.addr, align 8
  %size2 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %3 = load i32, ptr %size2, align 8
  %4 = load ptr, ptr %2, align 8
  invoke void @copy_from_user(ptr noundef nonnull %call, ptr noundef %4, i32 noundef %3) #8
          to label %__try.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.end
  %5 = catchswitch within none [label %__except.ret] unwind label %ehcleanup

__except.ret:                                     ; preds = %catch.dispatch
  %6 = catchpad within %5 [ptr @"?filt$1@0@handle_request@@"]
  catchret from %6 to label %__except

__except:                                         ; preds = %__except.ret
  %7 = call i32 @llvm.eh.exceptioncode(token %6)
  br label %__try.cont

__try.cont:                                       ; preds = %if.end, %__except
  %cmp = phi i1 [ true, %if.end ], [ false, %__except ]
  %status.0 = phi i32 [ 0, %if.end ], [ -2, %__except ]
  br i1 %cmp, label %if.then4, label %if.end8

if.then4:                                         ; preds = %__try.cont
  %8 = load ptr, ptr %request.addr, align 8
  %size5 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %9 = load i32, ptr %size5, align 8
  %10 = load ptr, ptr %block, align 8
  %11 = load i32, ptr %device.addr, align 4
  %call7 = invoke i32 @submit(i32 noundef %11, ptr noundef %10, i32 noundef %9) #8
          to label %if.end8 unwind label %ehcleanup

if.end8:                                          ; preds = %if.then4, %__try.cont
  %status.1 = phi i32 [ %status.0, %__try.cont ], [ %call7, %if.then4 ]
  %12 = tail call ptr @llvm.localaddress()
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %12) #8
          to label %cleanup unwind label %catch.dispatch12

cleanup:                                          ; preds = %if.end8, %invoke.cont
  %status.2 = phi i32 [ -1, %invoke.cont ], [ %status.1, %if.end8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %block) #7
  br label %__try.cont21

ehcleanup:                                        ; preds = %if.then4, %catch.dispatch
  %13 = cleanuppad within none []
  %14 = tail call ptr @llvm.localaddress()
  invoke fastcc void @"?fin$1@0@handle_request@@"(ptr noundef %14) #8 [ "funclet"(token %13) ]
          to label %invoke.cont10 unwind label %catch.dispatch12

invoke.cont10:                                    ; preds = %ehcleanup
  cleanupret from %13 unwind label %catch.dispatch12

catch.dispatch12:                                 ; preds = %if.end8, %ehcleanup, %entry, %invoke.cont10
  %15 = catchswitch within none [label %__except.ret13] unwind label %ehcleanup22

__except.ret13:                                   ; preds = %catch.dispatch12
  %16 = catchpad within %15 [ptr @"?filt$0@0@handle_request@@"]
  catchret from %16 to label %__except14

__except14:                                       ; preds = %__except.ret13
  %17 = call i32 @llvm.eh.exceptioncode(token %16)
  %18 = load i32, ptr %device.addr, align 4
  invoke void @reset_device(i32 noundef %18) #8
          to label %__try.cont21 unwind label %catch.dispatch17

catch.dispatch17:                                 ; preds = %__except14
  %19 = catchswitch within none [label %__except18] unwind label %ehcleanup22

__except18:                                       ; preds = %catch.dispatch17
  %20 = catchpad within %19 [ptr null]
  catchret from %20 to label %__except19

__except19:                                       ; preds = %__except18
  %21 = call i32 @llvm.eh.exceptioncode(token %20)
  br label %__try.cont21

__try.cont21:                                     ; preds = %__except14, %cleanup, %__except19
  %status.3 = phi i32 [ %status.2, %cleanup ], [ -4, %__except19 ], [ -3, %__except14 ]
  %22 = tail call ptr @llvm.localaddress()
  %device.addr.i = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %22, i32 0)
  %23 = load i32, ptr %device.addr.i, align 4
  call void @unlock_device(i32 noundef %23, i32 noundef 0) #7
  ret i32 %status.3

ehcleanup22:                                      ; preds = %catch.dispatch17, %catch.dispatch12
  %24 = cleanuppad within none []
  %25 = tail call ptr @llvm.localaddress()
  %device.addr.i27 = call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr readonly %25, i32 0)
  %26 = load i32, ptr %device.addr.i27, align 4
  call void @unlock_device(i32 noundef %26, i32 noundef 1) #7 [ "funclet"(token %24) ]
  cleanupret from %24 unwind to caller
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local void @lock_device(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @unlock_device(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: nounwind uwtable
define internal i32 @"?filt$0@0@handle_request@@"(ptr noundef readonly captures(none) %exception_pointers, ptr noundef readonly %frame_pointer) #0 {
entry:
  %0 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @handle_request, ptr %frame_pointer)
  %request.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %0, i32 1)
  %1 = load ptr, ptr %request.addr, align 8
  %may_reset = getelementptr inbounds nuw i8, ptr %1, i64 12
  %2 = load i32, ptr %may_reset, align 4
  %tobool.not = icmp eq i32 %2, 0
  br i1 %tobool.not, label %cond.end, label %cond.true

cond.true:                                        ; preds = %entry
  %3 = load ptr, ptr %exception_pointers, align 8
  %4 = load i32, ptr %3, align 4
  %device.addr = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %0, i32 0)
  %5 = load i32, ptr %device.addr, align 4
  %call = tail call i32 @log_fault(i32 noundef %5, i32 noundef %4) #7
  br label %cond.end

cond.end:                                         ; preds = %entry, %cond.true
  %cond = phi i32 [ %call, %cond.true ], [ 0, %entry ]
  ret i32 %cond
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

declare dso_local i32 @log_fault(i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local ptr @allocate_pool(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @__C_specific_handler(...)

; Function Attrs: nounwind uwtable
define internal fastcc void @"?fin$1@0@handle_request@@"(ptr noundef readonly %frame_pointer) unnamed_addr #0 {
entry:
  %block = tail call ptr @llvm.localrecover(ptr nonnull @handle_request, ptr %frame_pointer, i32 2)
  %0 = load ptr, ptr %block, align 8
  tail call void @free_pool(ptr noundef %0) #7
  ret void
}

declare dso_local void @free_pool(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal range(i32 0, 2) i32 @"?filt$1@0@handle_request@@"(ptr noundef readonly captures(none) %exception_pointers, ptr readnone captures(none) %frame_pointer) #4 {
entry:
  %0 = load ptr, ptr %exception_pointers, align 8
  %1 = load i32, ptr %0, align 4
  %2 = add i32 %1, 1073741819
  %3 = icmp ult i32 %2, 2
  %lor.ext = zext i1 %3 to i32
  ret i32 %lor.ext
}

declare dso_local void @copy_from_user(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.exceptioncode(token) #5

declare dso_local i32 @submit(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @reset_device(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #6

attributes #0 = { nounwind uwtable "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="reserved" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { nounwind }
attributes #8 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-nested.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 7, !"frame-pointer", i32 3}
