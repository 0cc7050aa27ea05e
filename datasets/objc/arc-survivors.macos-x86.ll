; description: Five small functions: why does this pair survive, and that one go?
; study: arc
; source: arc-survivors.m
; flags: --target=x86_64-apple-macosx10.13 -fobjc-arc -O2 -Xclang -disable-llvm-passes
; passes: sroa,early-cse,simplifycfg
source_filename = "arc-survivors.m"
target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx10.13.0"

@G = global ptr null, align 8

; Function Attrs: ssp uwtable
define void @survives(i32 noundef %c) #0 {
entry:
  %0 = load ptr, ptr @G, align 8, !tbaa !14
  %1 = call ptr @llvm.objc.retain(ptr %0) #2
  %tobool = icmp ne i32 %c, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  call void @tick(), !clang.arc.no_objc_arc_exceptions !15
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  call void @look(ptr noundef %1), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %1) #2, !clang.imprecise_release !15
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind
declare ptr @llvm.objc.retain(ptr returned) #2

declare void @tick() #3

declare void @look(ptr noundef) #3

; Function Attrs: nounwind
declare void @llvm.objc.release(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: ssp uwtable
define void @removed() #0 {
entry:
  %0 = load ptr, ptr @G, align 8, !tbaa !14
  %1 = call ptr @llvm.objc.retain(ptr %0) #2
  call void @look(ptr noundef %1), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %1) #2, !clang.imprecise_release !15
  ret void
}

; Function Attrs: ssp uwtable
define void @nested(ptr noundef %p) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  %1 = call ptr @llvm.objc.retain(ptr %0) #2
  call void @tick(), !clang.arc.no_objc_arc_exceptions !15
  %2 = call ptr @llvm.objc.retain(ptr %1) #2
  call void @tick(), !clang.arc.no_objc_arc_exceptions !15
  call void @look(ptr noundef %2), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %2) #2, !clang.imprecise_release !15
  call void @look(ptr noundef %1), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %1) #2, !clang.imprecise_release !15
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !15
  ret void
}

; Function Attrs: ssp uwtable
define void @arg(ptr noundef %p) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  call void @look(ptr noundef %0), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !15
  ret void
}

; Function Attrs: ssp uwtable
define void @twice(ptr noundef %p) #0 {
entry:
  %0 = call ptr @llvm.objc.retain(ptr %p) #2
  call void @look(ptr noundef %0), !clang.arc.no_objc_arc_exceptions !15
  call void @look(ptr noundef %0), !clang.arc.no_objc_arc_exceptions !15
  call void @llvm.objc.release(ptr %0) #2, !clang.imprecise_release !15
  ret void
}

attributes #0 = { ssp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="penryn" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sahf,+sse,+sse2,+sse3,+sse4.1,+ssse3,+x87" "tune-cpu"="generic" }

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
!14 = !{!12, !12, i64 0}
!15 = !{}
