; description: A parser over a mapped file, with __except in a loop inside two __finally blocks
; study: wineh
; source: seh-mapped-archive.c
; flags: --target=i686-pc-windows-msvc -std=c17 -O2
source_filename = "seh-mapped-archive.c"
target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc19.33.0"

%struct.member = type { i32, i32, i32 }

; Function Attrs: nounwind
define dso_local i32 @check_archive(ptr noundef %path) #0 personality ptr @_except_handler3 {
entry:
  %file = alloca i32, align 4
  %size = alloca i32, align 4
  %view = alloca ptr, align 4
  %__exception_code = alloca i32, align 4
  %__exception_code14 = alloca i32, align 4
  %member = alloca %struct.member, align 4
  call void (...) @llvm.localescape(ptr nonnull %file, ptr nonnull %view, ptr nonnull %__exception_code, ptr nonnull %__exception_code14)
  call void @llvm.lifetime.start.p0(ptr nonnull %file) #6
  %call = call i32 @open_file(ptr noundef %path) #6
  store i32 %call, ptr %file, align 4
  %cmp = icmp slt i32 %call, 0
  br i1 %cmp, label %cleanup56, label %if.end

if.end:                                           ; preds = %entry
  call void @llvm.lifetime.start.p0(ptr nonnull %size) #6
  call void @llvm.lifetime.start.p0(ptr nonnull %view) #6
  %call1 = invoke ptr @map_view(i32 noundef %call, ptr noundef nonnull %size) #7
          to label %invoke.cont unwind label %ehcleanup49

invoke.cont:                                      ; preds = %if.end
  store ptr %call1, ptr %view, align 4
  %tobool.not = icmp eq ptr %call1, null
  br i1 %tobool.not, label %invoke.cont.cleanup48_crit_edge, label %if.end3

invoke.cont.cleanup48_crit_edge:                  ; preds = %invoke.cont
  %.pre = tail call ptr @llvm.localaddress()
  br label %cleanup48

if.end3:                                          ; preds = %invoke.cont
  %0 = load i32, ptr %size, align 4
  %cmp4 = icmp ugt i32 %0, 3
  br i1 %cmp4, label %if.then5, label %cleanup41

if.then5:                                         ; preds = %if.end3
  %call7 = invoke i32 @read_u32(ptr noundef nonnull %call1) #7
          to label %__try.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %if.then5
  %1 = catchswitch within none [label %__except.ret] unwind label %ehcleanup44

__except.ret:                                     ; preds = %catch.dispatch
  %2 = catchpad within %1 [ptr @"?filt$0@0@check_archive@@"]
  catchret from %2 to label %__except

__except:                                         ; preds = %__except.ret
  store i32 0, ptr %size, align 4
  br label %cleanup41

__try.cont:                                       ; preds = %if.then5
  %.pr = load i32, ptr %size, align 4
  %cmp9 = icmp ult i32 %.pr, 4
  br i1 %cmp9, label %cleanup41, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %__try.cont
  %sub = add i32 %.pr, -4
  %div = udiv i32 %sub, 12
  %cmp10 = icmp ugt i32 %call7, %div
  br i1 %cmp10, label %cleanup41, label %for.cond.preheader

for.cond.preheader:                               ; preds = %lor.lhs.false
  %size18 = getelementptr inbounds nuw i8, ptr %member, i32 4
  %checksum = getelementptr inbounds nuw i8, ptr %member, i32 8
  br label %for.cond

for.cond:                                         ; preds = %for.cond.preheader, %for.inc
  %sound.0 = phi i32 [ %sound.2, %for.inc ], [ 0, %for.cond.preheader ]
  %index.0 = phi i32 [ %inc37, %for.inc ], [ 0, %for.cond.preheader ]
  %cmp13 = icmp ult i32 %index.0, %call7
  br i1 %cmp13, label %for.body, label %cleanup41

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %member) #6
  %3 = load ptr, ptr %view, align 4
  invoke fastcc void @read_member(ptr dead_on_unwind writable sret(%struct.member) align 4 %member, ptr noundef %3, i32 noundef %index.0) #7
          to label %invoke.cont15 unwind label %catch.dispatch32

invoke.cont15:                                    ; preds = %for.body
  %4 = load i32, ptr %member, align 4
  %5 = load i32, ptr %size, align 4
  %cmp16 = icmp ugt i32 %4, %5
  br i1 %cmp16, label %cleanup, label %lor.lhs.false17

lor.lhs.false17:                                  ; preds = %invoke.cont15
  %6 = load i32, ptr %size18, align 4
  %sub20 = sub nuw i32 %5, %4
  %cmp21 = icmp ugt i32 %6, %sub20
  br i1 %cmp21, label %cleanup, label %if.end23

if.end23:                                         ; preds = %lor.lhs.false17
  %7 = load ptr, ptr %view, align 4
  %add.ptr = getelementptr inbounds nuw i8, ptr %7, i32 %4
  %call27 = invoke i32 @crc32(ptr noundef %add.ptr, i32 noundef %6) #7
          to label %invoke.cont26 unwind label %catch.dispatch32

invoke.cont26:                                    ; preds = %if.end23
  %8 = load i32, ptr %checksum, align 4
  %cmp28.not = icmp eq i32 %call27, %8
  br i1 %cmp28.not, label %if.end31, label %if.then29

if.then29:                                        ; preds = %invoke.cont26
  invoke void @raise_status(i32 noundef -536870911) #7
          to label %if.end31 unwind label %catch.dispatch32

if.end31:                                         ; preds = %if.then29, %invoke.cont26
  %inc = add nsw i32 %sound.0, 1
  br label %cleanup

cleanup:                                          ; preds = %invoke.cont15, %lor.lhs.false17, %if.end31
  %sound.1 = phi i32 [ %inc, %if.end31 ], [ %sound.0, %lor.lhs.false17 ], [ %sound.0, %invoke.cont15 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %member) #6
  br label %for.inc

catch.dispatch32:                                 ; preds = %for.body, %if.end23, %if.then29
  %9 = catchswitch within none [label %__except.ret33] unwind label %ehcleanup44

__except.ret33:                                   ; preds = %catch.dispatch32
  %10 = catchpad within %9 [ptr @"?filt$1@0@check_archive@@"]
  catchret from %10 to label %__except34

__except34:                                       ; preds = %__except.ret33
  %11 = load i32, ptr %__exception_code14, align 4
  invoke void @report_member(i32 noundef %index.0, i32 noundef %11) #7
          to label %for.inc unwind label %ehcleanup44

for.inc:                                          ; preds = %cleanup, %__except34
  %sound.2 = phi i32 [ %sound.1, %cleanup ], [ %sound.0, %__except34 ]
  %inc37 = add nuw nsw i32 %index.0, 1
  br label %for.cond, !llvm.loop !6

cleanup41:                                        ; preds = %for.cond, %__except, %if.end3, %__try.cont, %lor.lhs.false
  %sound.3 = phi i32 [ -1, %__try.cont ], [ -1, %lor.lhs.false ], [ -1, %__except ], [ -1, %if.end3 ], [ %sound.0, %for.cond ]
  %12 = tail call ptr @llvm.localaddress()
  invoke fastcc void @"?fin$1@0@check_archive@@"(ptr noundef %12) #7
          to label %cleanup48 unwind label %ehcleanup49

cleanup48:                                        ; preds = %cleanup41, %invoke.cont.cleanup48_crit_edge
  %.pre-phi = phi ptr [ %.pre, %invoke.cont.cleanup48_crit_edge ], [ %12, %cleanup41 ]
  %sound.4 = phi i32 [ -1, %invoke.cont.cleanup48_crit_edge ], [ %sound.3, %cleanup41 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %view) #6
  call void @llvm.lifetime.end.p0(ptr nonnull %size) #6
  %file.i = call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr readonly %.pre-phi, i32 0)
  %13 = load i32, ptr %file.i, align 4
  call void @close_file(i32 noundef %13) #6
  br label %cleanup56

ehcleanup44:                                      ; preds = %catch.dispatch32, %__except34, %catch.dispatch
  %14 = cleanuppad within none []
  %15 = tail call ptr @llvm.localaddress()
  invoke fastcc void @"?fin$1@0@check_archive@@"(ptr noundef %15) #7 [ "funclet"(token %14) ]
          to label %invoke.cont47 unwind label %ehcleanup49

invoke.cont47:                                    ; preds = %ehcleanup44
  cleanupret from %14 unwind label %ehcleanup49

ehcleanup49:                                      ; preds = %cleanup41, %ehcleanup44, %invoke.cont47, %if.end
  %16 = cleanuppad within none []
  call void @llvm.lifetime.end.p0(ptr nonnull %view) #6
  call void @llvm.lifetime.end.p0(ptr nonnull %size) #6
  %17 = tail call ptr @llvm.localaddress()
  %file.i69 = call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr readonly %17, i32 0)
  %18 = load i32, ptr %file.i69, align 4
  call void @close_file(i32 noundef %18) #6 [ "funclet"(token %16) ]
  cleanupret from %16 unwind to caller

cleanup56:                                        ; preds = %entry, %cleanup48
  %retval.0 = phi i32 [ %sound.4, %cleanup48 ], [ -1, %entry ]
  call void @llvm.lifetime.end.p0(ptr nonnull %file) #6
  ret i32 %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local i32 @open_file(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @close_file(i32 noundef) local_unnamed_addr #2

declare dso_local ptr @map_view(i32 noundef, ptr noundef) local_unnamed_addr #2

declare dso_local i32 @_except_handler3(...)

; Function Attrs: nounwind
define internal fastcc void @"?fin$1@0@check_archive@@"(ptr noundef readonly %frame_pointer) unnamed_addr #0 {
entry:
  %view = tail call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr %frame_pointer, i32 1)
  %0 = load ptr, ptr %view, align 4
  tail call void @unmap_view(ptr noundef %0) #6
  ret void
}

declare dso_local void @unmap_view(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal range(i32 0, 2) i32 @"?filt$0@0@check_archive@@"() #4 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @check_archive, ptr %0)
  %__exception_code1 = tail call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr %1, i32 2)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr %3, align 4
  %5 = load i32, ptr %4, align 4
  store i32 %5, ptr %__exception_code1, align 4
  %cmp = icmp eq i32 %5, -1073741818
  %conv = zext i1 %cmp to i32
  ret i32 %conv
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.frameaddress.p0(i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

declare dso_local i32 @read_u32(ptr noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal range(i32 0, 2) i32 @"?filt$1@0@check_archive@@"() #4 {
entry:
  %0 = tail call ptr @llvm.frameaddress.p0(i32 1)
  %1 = tail call ptr @llvm.eh.recoverfp(ptr nonnull @check_archive, ptr %0)
  %__exception_code141 = tail call ptr @llvm.localrecover(ptr nonnull @check_archive, ptr %1, i32 3)
  %2 = getelementptr inbounds i8, ptr %0, i32 -20
  %3 = load ptr, ptr %2, align 4
  %4 = load ptr, ptr %3, align 4
  %5 = load i32, ptr %4, align 4
  store i32 %5, ptr %__exception_code141, align 4
  %cmp.i = icmp eq i32 %5, -536870911
  %cmp1.i = icmp eq i32 %5, -1073741818
  %6 = or i1 %cmp.i, %cmp1.i
  %lor.ext.i = zext i1 %6 to i32
  ret i32 %lor.ext.i
}

; Function Attrs: nounwind
define internal fastcc void @read_member(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.member) align 4 captures(none) initializes((0, 12)) %agg.result, ptr noundef %view, i32 noundef range(i32 0, 357913940) %index) unnamed_addr #0 {
entry:
  %add.ptr = getelementptr inbounds nuw i8, ptr %view, i32 4
  %mul = mul nuw i32 %index, 12
  %add.ptr2 = getelementptr inbounds nuw i8, ptr %add.ptr, i32 %mul
  %call = tail call i32 @read_u32(ptr noundef nonnull %add.ptr2) #6
  store i32 %call, ptr %agg.result, align 4
  %size = getelementptr inbounds nuw i8, ptr %agg.result, i32 4
  %add.ptr3 = getelementptr inbounds nuw i8, ptr %add.ptr2, i32 4
  %call4 = tail call i32 @read_u32(ptr noundef nonnull %add.ptr3) #6
  store i32 %call4, ptr %size, align 4
  %checksum = getelementptr inbounds nuw i8, ptr %agg.result, i32 8
  %add.ptr5 = getelementptr inbounds nuw i8, ptr %add.ptr2, i32 8
  %call6 = tail call i32 @read_u32(ptr noundef nonnull %add.ptr5) #6
  store i32 %call6, ptr %checksum, align 4
  ret void
}

declare dso_local i32 @crc32(ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @raise_status(i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local void @report_member(i32 noundef, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #5

attributes #0 = { nounwind "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { nounwind }
attributes #7 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-mapped-archive.c", directory: ".")
!2 = !{i32 1, !"NumRegisterParameters", i32 0}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 1, !"MaxTLSAlign", i32 65536}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
