; description: A filter that commits the faulting page and resumes execution
; study: wineh
; source: seh-lazy-commit.c
; flags: --target=x86_64-pc-windows-msvc -std=c17 -O0
source_filename = "seh-lazy-commit.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%struct.exception_pointers = type { ptr, ptr }
%struct.exception_record = type { i32, i32, ptr, ptr, i32, [15 x ptr] }
%struct.table = type { ptr, ptr, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @store_cells(ptr noundef %table, ptr noundef %rows, ptr noundef %values, i32 noundef %count) #0 personality ptr @__C_specific_handler {
entry:
  %count.addr = alloca i32, align 4
  %values.addr = alloca ptr, align 8
  %rows.addr = alloca ptr, align 8
  %table.addr = alloca ptr, align 8
  %stored = alloca i32, align 4
  %__exception_code = alloca i32, align 4
  call void (...) @llvm.localescape(ptr %table.addr)
  store i32 %count, ptr %count.addr, align 4
  store ptr %values, ptr %values.addr, align 8
  store ptr %rows, ptr %rows.addr, align 8
  store ptr %table, ptr %table.addr, align 8
  store i32 0, ptr %stored, align 4
  %0 = load ptr, ptr %table.addr, align 8
  call void @lock_table(ptr noundef %0)
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %stored, align 4
  %2 = load i32, ptr %count.addr, align 4
  %cmp = icmp ult i32 %1, %2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %values.addr, align 8
  %4 = load i32, ptr %stored, align 4
  %idxprom = zext i32 %4 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr %3, i64 %idxprom
  %5 = load i32, ptr %arrayidx, align 4
  %6 = load ptr, ptr %rows.addr, align 8
  %7 = load i32, ptr %stored, align 4
  %idxprom1 = zext i32 %7 to i64
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %6, i64 %idxprom1
  %8 = load i32, ptr %arrayidx2, align 4
  %9 = load ptr, ptr %table.addr, align 8
  invoke void @store_cell(ptr noundef %9, i32 noundef %8, i32 noundef %5) #6
          to label %invoke.cont unwind label %catch.dispatch

catch.dispatch:                                   ; preds = %for.body
  %10 = catchswitch within none [label %__except.ret] unwind label %ehcleanup

__except.ret:                                     ; preds = %catch.dispatch
  %11 = catchpad within %10 [ptr @"?filt$0@0@store_cells@@"]
  catchret from %11 to label %__except

__except:                                         ; preds = %__except.ret
  %12 = call i32 @llvm.eh.exceptioncode(token %11)
  store i32 %12, ptr %__exception_code, align 4
  %13 = load ptr, ptr %table.addr, align 8
  invoke void @drop_unused_pages(ptr noundef %13) #6
          to label %invoke.cont3 unwind label %ehcleanup

invoke.cont3:                                     ; preds = %__except
  br label %__try.cont

__try.cont:                                       ; preds = %invoke.cont3, %for.end
  %14 = call ptr @llvm.localaddress()
  call void @"?fin$0@0@store_cells@@"(i8 noundef 0, ptr noundef %14)
  %15 = load i32, ptr %stored, align 4
  ret i32 %15

invoke.cont:                                      ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %invoke.cont
  %16 = load i32, ptr %stored, align 4
  %inc = add i32 %16, 1
  store i32 %inc, ptr %stored, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  br label %__try.cont

ehcleanup:                                        ; preds = %__except, %catch.dispatch
  %17 = cleanuppad within none []
  %18 = call ptr @llvm.localaddress()
  call void @"?fin$0@0@store_cells@@"(i8 noundef 1, ptr noundef %18) [ "funclet"(token %17) ]
  cleanupret from %17 unwind to caller
}

declare dso_local void @lock_table(ptr noundef) #1

; Function Attrs: noinline nounwind uwtable
define internal void @"?fin$0@0@store_cells@@"(i8 noundef %abnormal_termination, ptr noundef %frame_pointer) #2 {
entry:
  %frame_pointer.addr = alloca ptr, align 8
  %abnormal_termination.addr = alloca i8, align 1
  %table.addr = call ptr @llvm.localrecover(ptr @store_cells, ptr %frame_pointer, i32 0)
  store ptr %frame_pointer, ptr %frame_pointer.addr, align 8
  store i8 %abnormal_termination, ptr %abnormal_termination.addr, align 1
  %0 = load ptr, ptr %table.addr, align 8
  call void @unlock_table(ptr noundef %0)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localrecover(ptr, ptr, i32 immarg) #3

declare dso_local void @unlock_table(ptr noundef) #1

; Function Attrs: noinline nounwind uwtable
define internal i32 @"?filt$0@0@store_cells@@"(ptr noundef %exception_pointers, ptr noundef %frame_pointer) #2 {
entry:
  %frame_pointer.addr = alloca ptr, align 8
  %exception_pointers.addr = alloca ptr, align 8
  %0 = call ptr @llvm.eh.recoverfp(ptr @store_cells, ptr %frame_pointer)
  %table.addr = call ptr @llvm.localrecover(ptr @store_cells, ptr %0, i32 0)
  %__exception_code = alloca i32, align 4
  store ptr %frame_pointer, ptr %frame_pointer.addr, align 8
  store ptr %exception_pointers, ptr %exception_pointers.addr, align 8
  %1 = getelementptr inbounds nuw { ptr, ptr }, ptr %exception_pointers, i32 0, i32 0
  %2 = load ptr, ptr %1, align 8
  %3 = load i32, ptr %2, align 4
  store i32 %3, ptr %__exception_code, align 4
  %4 = load ptr, ptr %table.addr, align 8
  %call = call i32 @commit_on_fault(ptr noundef %4, ptr noundef %exception_pointers)
  ret i32 %call
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.eh.recoverfp(ptr, ptr) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @commit_on_fault(ptr noundef %table, ptr noundef %fault) #0 {
entry:
  %retval = alloca i32, align 4
  %fault.addr = alloca ptr, align 8
  %table.addr = alloca ptr, align 8
  %address = alloca ptr, align 8
  store ptr %fault, ptr %fault.addr, align 8
  store ptr %table, ptr %table.addr, align 8
  %0 = load ptr, ptr %fault.addr, align 8
  %record = getelementptr inbounds nuw %struct.exception_pointers, ptr %0, i32 0, i32 0
  %1 = load ptr, ptr %record, align 8
  %code = getelementptr inbounds nuw %struct.exception_record, ptr %1, i32 0, i32 0
  %2 = load i32, ptr %code, align 8
  %cmp = icmp ne i32 %2, -1073741819
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i32 0, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %entry
  %3 = load ptr, ptr %fault.addr, align 8
  %record1 = getelementptr inbounds nuw %struct.exception_pointers, ptr %3, i32 0, i32 0
  %4 = load ptr, ptr %record1, align 8
  %parameters = getelementptr inbounds nuw %struct.exception_record, ptr %4, i32 0, i32 5
  %arrayidx = getelementptr inbounds [15 x ptr], ptr %parameters, i64 0, i64 1
  %5 = load ptr, ptr %arrayidx, align 8
  store ptr %5, ptr %address, align 8
  %6 = load ptr, ptr %address, align 8
  %7 = load ptr, ptr %table.addr, align 8
  %first = getelementptr inbounds nuw %struct.table, ptr %7, i32 0, i32 0
  %8 = load ptr, ptr %first, align 8
  %cmp2 = icmp ult ptr %6, %8
  br i1 %cmp2, label %if.then4, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end
  %9 = load ptr, ptr %address, align 8
  %10 = load ptr, ptr %table.addr, align 8
  %last = getelementptr inbounds nuw %struct.table, ptr %10, i32 0, i32 1
  %11 = load ptr, ptr %last, align 8
  %cmp3 = icmp uge ptr %9, %11
  br i1 %cmp3, label %if.then4, label %if.end5

if.then4:                                         ; preds = %lor.lhs.false, %if.end
  store i32 0, ptr %retval, align 4
  br label %return

if.end5:                                          ; preds = %lor.lhs.false
  %12 = load ptr, ptr %address, align 8
  %call = call i32 @commit_page(ptr noundef %12)
  %tobool = icmp ne i32 %call, 0
  br i1 %tobool, label %if.end7, label %if.then6

if.then6:                                         ; preds = %if.end5
  store i32 1, ptr %retval, align 4
  br label %return

if.end7:                                          ; preds = %if.end5
  %13 = load ptr, ptr %table.addr, align 8
  %committed_pages = getelementptr inbounds nuw %struct.table, ptr %13, i32 0, i32 2
  %14 = load i32, ptr %committed_pages, align 8
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %committed_pages, align 8
  store i32 -1, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end7, %if.then6, %if.then4, %if.then
  %15 = load i32, ptr %retval, align 4
  ret i32 %15
}

declare dso_local void @store_cell(ptr noundef, i32 noundef, i32 noundef) #1

declare dso_local i32 @__C_specific_handler(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.exceptioncode(token) #4

declare dso_local void @drop_unused_pages(ptr noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.localaddress() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.localescape(...) #5

declare dso_local i32 @commit_page(ptr noundef) #1

attributes #0 = { noinline nounwind optnone uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nounwind memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn }
attributes #6 = { noinline }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "seh-lazy-commit.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 2}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
