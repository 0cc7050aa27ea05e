; description: A destructor throws after the result is built, and clang never destroys the result
; study: landingpad
; source: retval-dtor-skipped.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O1 -gline-tables-only
; default: yes
source_filename = "retval-dtor-skipped.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Ticket = type { i8 }
%struct.Flush = type { i8 }

; Function Attrs: mustprogress uwtable
define dso_local void @_Z5issuev(ptr dead_on_unwind noalias nonnull writable sret(%struct.Ticket) align 1 %agg.result) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %pending = alloca %struct.Flush, align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %pending) #4, !dbg !15
  tail call void @_ZN6TicketC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %agg.result, i32 noundef 1) #4, !dbg !16
  invoke void @_ZN5FlushD1Ev(ptr noundef nonnull align 1 dereferenceable(1) %pending)
          to label %invoke.cont unwind label %lpad, !dbg !17

invoke.cont:                                      ; preds = %entry
  call void @llvm.lifetime.end.p0(ptr nonnull %pending) #4, !dbg !17
  br label %return

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null, !dbg !18
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !18
  call void @llvm.lifetime.end.p0(ptr nonnull %pending) #4, !dbg !17
  %2 = call ptr @__cxa_begin_catch(ptr %1) #4, !dbg !17
  call void @__cxa_end_catch(), !dbg !19
  call void @_ZN6TicketC1Ei(ptr noundef nonnull align 1 dereferenceable(1) %agg.result, i32 noundef 2) #4, !dbg !20
  br label %return, !dbg !21

return:                                           ; preds = %lpad, %invoke.cont
  ret void, !dbg !22
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nounwind
declare !dbg !23 void @_ZN6TicketC1Ei(ptr noundef nonnull align 1 dereferenceable(1), i32 noundef) unnamed_addr #2

declare !dbg !24 void @_ZN5FlushD1Ev(ptr noundef nonnull align 1 dereferenceable(1)) unnamed_addr #3

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "retval-dtor-skipped.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "7c0450016b4d81f9ebba9c7d14845d89")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
!12 = distinct !DISubprogram(name: "issue", scope: !1, file: !1, line: 4, type: !13, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 5, column: 9, scope: !12)
!16 = !DILocation(line: 5, column: 31, scope: !12)
!17 = !DILocation(line: 5, column: 42, scope: !12)
!18 = !DILocation(line: 7, column: 1, scope: !12)
!19 = !DILocation(line: 5, column: 57, scope: !12)
!20 = !DILocation(line: 6, column: 10, scope: !12)
!21 = !DILocation(line: 6, column: 3, scope: !12, atomGroup: 2, atomRank: 1)
!22 = !DILocation(line: 7, column: 1, scope: !12, atomGroup: 3, atomRank: 1)
!23 = !DISubprogram(name: "Ticket", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!24 = !DISubprogram(name: "~Flush", scope: !1, file: !1, line: 3, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
