; description: One destructor and one handler: the smallest function with both kinds of pad
; study: sjlj
; source: scoped-lock.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "scoped-lock.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

@_ZTI9Overdrawn = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS9Overdrawn }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS9Overdrawn = linkonce_odr constant [11 x i8] c"9Overdrawn\00", align 1

; Function Attrs: mustprogress ssp
define noundef i32 @_Z8withdrawii(i32 noundef %account, i32 noundef %amount) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 !dbg !12 {
invoke.cont:
  tail call void @_Z4locki(i32 noundef %account) #4, !dbg !15
  %call3 = invoke noundef i32 @_Z5debitii(i32 noundef %account, i32 noundef %amount)
          to label %invoke.cont2 unwind label %lpad1, !dbg !20

invoke.cont2:                                     ; preds = %invoke.cont
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !21
  br label %return

lpad1:                                            ; preds = %invoke.cont
  %0 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI9Overdrawn, !dbg !26
  tail call void @_Z6unlocki(i32 noundef %account) #4, !dbg !27
  %ehselector.slot.0 = extractvalue { ptr, i32 } %0, 1, !dbg !26
  %1 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI9Overdrawn) #4, !dbg !30
  %matches = icmp eq i32 %ehselector.slot.0, %1, !dbg !30
  br i1 %matches, label %catch, label %eh.resume, !dbg !30

catch:                                            ; preds = %lpad1
  %exn.slot.0 = extractvalue { ptr, i32 } %0, 0, !dbg !26
  %2 = tail call ptr @__cxa_begin_catch(ptr %exn.slot.0) #4, !dbg !30
  %3 = load i32, ptr %2, align 4, !dbg !31, !tbaa !32
  %sub = sub nsw i32 0, %3, !dbg !34
  tail call void @__cxa_end_catch(), !dbg !35
  br label %return

return:                                           ; preds = %catch, %invoke.cont2
  %retval.0 = phi i32 [ %call3, %invoke.cont2 ], [ %sub, %catch ], !dbg !36
  ret i32 %retval.0, !dbg !37

eh.resume:                                        ; preds = %lpad1
  resume { ptr, i32 } %0, !dbg !30
}

declare i32 @__gxx_personality_sj0(...)

declare !dbg !38 noundef i32 @_Z5debitii(i32 noundef, i32 noundef) local_unnamed_addr #1

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: nounwind
declare !dbg !39 void @_Z4locki(i32 noundef) local_unnamed_addr #3

; Function Attrs: nounwind
declare !dbg !40 void @_Z6unlocki(i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: Apple, sysroot: "/")
!1 = !DIFile(filename: "scoped-lock.cpp", directory: ".")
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
!12 = distinct !DISubprogram(name: "withdraw", scope: !1, file: !1, line: 13, type: !13, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 9, column: 47, scope: !16, inlinedAt: !17)
!16 = distinct !DISubprogram(name: "Lock", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 9, column: 45, scope: !18, inlinedAt: !19)
!18 = distinct !DISubprogram(name: "Lock", scope: !1, file: !1, line: 9, type: !13, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!19 = distinct !DILocation(line: 15, column: 10, scope: !12)
!20 = !DILocation(line: 16, column: 12, scope: !12, atomGroup: 1, atomRank: 2)
!21 = !DILocation(line: 10, column: 13, scope: !22, inlinedAt: !23)
!22 = distinct !DISubprogram(name: "~Lock", scope: !1, file: !1, line: 10, type: !13, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!23 = distinct !DILocation(line: 10, column: 11, scope: !24, inlinedAt: !25)
!24 = distinct !DISubprogram(name: "~Lock", scope: !1, file: !1, line: 10, type: !13, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!25 = distinct !DILocation(line: 17, column: 3, scope: !12)
!26 = !DILocation(line: 20, column: 1, scope: !12)
!27 = !DILocation(line: 10, column: 13, scope: !22, inlinedAt: !28)
!28 = distinct !DILocation(line: 10, column: 11, scope: !24, inlinedAt: !29)
!29 = distinct !DILocation(line: 17, column: 3, scope: !12)
!30 = !DILocation(line: 17, column: 3, scope: !12)
!31 = !DILocation(line: 18, column: 19, scope: !12)
!32 = !{!33, !9, i64 0}
!33 = !{!"_ZTS9Overdrawn", !9, i64 0}
!34 = !DILocation(line: 18, column: 12, scope: !12, atomGroup: 2, atomRank: 2)
!35 = !DILocation(line: 19, column: 3, scope: !12)
!36 = !DILocation(line: 0, scope: !12)
!37 = !DILocation(line: 20, column: 1, scope: !12, atomGroup: 3, atomRank: 1)
!38 = !DISubprogram(name: "debit", scope: !1, file: !1, line: 4, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!39 = !DISubprogram(name: "lock", scope: !1, file: !1, line: 2, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubprogram(name: "unlock", scope: !1, file: !1, line: 3, type: !13, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
