; description: Throws a struct, catches it by type and returns a field; runs as it is
; study: landingpad
; source: throw-struct.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2 -gline-tables-only
; default: yes
source_filename = "throw-struct.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$_ZTI10RangeError = comdat any

$_ZTS10RangeError = comdat any

$_ZTI13NegativeError = comdat any

$_ZTS13NegativeError = comdat any

@_ZTI10RangeError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS10RangeError }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS10RangeError = linkonce_odr dso_local constant [13 x i8] c"10RangeError\00", comdat, align 1
@_ZL11open_scopes = internal unnamed_addr global i32 0, align 4
@_ZTI13NegativeError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS13NegativeError }, comdat, align 8
@_ZTS13NegativeError = linkonce_odr dso_local constant [16 x i8] c"13NegativeError\00", comdat, align 1

; Function Attrs: mustprogress noinline uwtable
define dso_local i32 @percent(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !12 {
entry:
  %0 = load i32, ptr @_ZL11open_scopes, align 4, !dbg !15, !tbaa !8
  %inc.i = add nsw i32 %0, 1, !dbg !18
  store i32 %inc.i, ptr @_ZL11open_scopes, align 4, !dbg !19, !tbaa !8
  invoke fastcc void @_ZL14require_withinii(i32 noundef %value, i32 noundef %limit)
          to label %invoke.cont unwind label %lpad, !dbg !20

invoke.cont:                                      ; preds = %entry
  %tobool.not = icmp eq i32 %limit, 0, !dbg !21
  br i1 %tobool.not, label %cond.end, label %cond.true, !dbg !22

cond.true:                                        ; preds = %invoke.cont
  %mul = mul nsw i32 %value, 100, !dbg !23
  %div = sdiv i32 %mul, %limit, !dbg !24
  br label %cond.end, !dbg !25

cond.end:                                         ; preds = %invoke.cont, %cond.true
  %cond = phi i32 [ %div, %cond.true ], [ 0, %invoke.cont ], !dbg !26
  %1 = load i32, ptr @_ZL11open_scopes, align 4, !dbg !27, !tbaa !8
  %dec.i = add nsw i32 %1, -1, !dbg !30
  store i32 %dec.i, ptr @_ZL11open_scopes, align 4, !dbg !31, !tbaa !8
  ret i32 %cond, !dbg !32

lpad:                                             ; preds = %entry
  %2 = landingpad { ptr, i32 }
          cleanup, !dbg !33
  %3 = load i32, ptr @_ZL11open_scopes, align 4, !dbg !34, !tbaa !8
  %dec.i5 = add nsw i32 %3, -1, !dbg !36
  store i32 %dec.i5, ptr @_ZL11open_scopes, align 4, !dbg !37, !tbaa !8
  resume { ptr, i32 } %2, !dbg !33
}

; Function Attrs: mustprogress noinline uwtable
define internal fastcc void @_ZL14require_withinii(i32 noundef %value, i32 noundef %limit) unnamed_addr #0 !dbg !38 {
entry:
  %cmp = icmp slt i32 %value, 0, !dbg !39
  br i1 %cmp, label %if.then, label %if.end, !dbg !40

if.then:                                          ; preds = %entry
  %exception = tail call ptr @__cxa_allocate_exception(i64 4) #4, !dbg !41
  store i32 %value, ptr %exception, align 16, !dbg !42, !tbaa !43
  tail call void @__cxa_throw(ptr nonnull %exception, ptr nonnull @_ZTI13NegativeError, ptr null) #5, !dbg !41
  unreachable, !dbg !41

if.end:                                           ; preds = %entry
  %cmp2 = icmp sgt i32 %value, %limit, !dbg !45
  br i1 %cmp2, label %if.then3, label %if.end7, !dbg !46

if.then3:                                         ; preds = %if.end
  %exception4 = tail call ptr @__cxa_allocate_exception(i64 12) #4, !dbg !47
  store i32 %value, ptr %exception4, align 16, !dbg !48, !tbaa !49
  %limit6 = getelementptr inbounds nuw i8, ptr %exception4, i64 4, !dbg !48
  store i32 %limit, ptr %limit6, align 4, !dbg !48, !tbaa !51
  %excess = getelementptr inbounds nuw i8, ptr %exception4, i64 8, !dbg !48
  %sub = sub nsw i32 %value, %limit, !dbg !52
  store i32 %sub, ptr %excess, align 8, !dbg !48, !tbaa !53
  tail call void @__cxa_throw(ptr nonnull %exception4, ptr nonnull @_ZTI10RangeError, ptr null) #5, !dbg !47
  unreachable, !dbg !47

if.end7:                                          ; preds = %if.end
  ret void, !dbg !54
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress uwtable
define dso_local i32 @excess(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__gxx_personality_v0 !dbg !55 {
entry:
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %return unwind label %lpad, !dbg !56

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTI10RangeError, !dbg !57
  %1 = extractvalue { ptr, i32 } %0, 1, !dbg !57
  %2 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI10RangeError) #4, !dbg !58
  %matches = icmp eq i32 %1, %2, !dbg !58
  br i1 %matches, label %catch, label %eh.resume, !dbg !58

catch:                                            ; preds = %lpad
  %3 = extractvalue { ptr, i32 } %0, 0, !dbg !57
  %4 = tail call ptr @__cxa_begin_catch(ptr %3) #4, !dbg !58
  %excess = getelementptr inbounds nuw i8, ptr %4, i64 8, !dbg !59
  %5 = load i32, ptr %excess, align 4, !dbg !60, !tbaa !53
  tail call void @__cxa_end_catch(), !dbg !61
  br label %return

return:                                           ; preds = %entry, %catch
  %retval.0 = phi i32 [ %5, %catch ], [ 0, %entry ], !dbg !62
  ret i32 %retval.0, !dbg !63

eh.resume:                                        ; preds = %lpad
  resume { ptr, i32 } %0, !dbg !58
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #2

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local i32 @scopes_left_open(i32 noundef %value, i32 noundef %limit) local_unnamed_addr #1 personality ptr @__gxx_personality_v0 !dbg !64 {
entry:
  %call = invoke i32 @percent(i32 noundef %value, i32 noundef %limit)
          to label %try.cont unwind label %lpad, !dbg !65

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr null, !dbg !66
  %1 = extractvalue { ptr, i32 } %0, 0, !dbg !66
  %2 = tail call ptr @__cxa_begin_catch(ptr %1) #4, !dbg !67
  tail call void @__cxa_end_catch(), !dbg !68
  br label %try.cont, !dbg !68

try.cont:                                         ; preds = %entry, %lpad
  %3 = load i32, ptr @_ZL11open_scopes, align 4, !dbg !69, !tbaa !8
  ret i32 %3, !dbg !70
}

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

attributes #0 = { mustprogress noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind memory(none) }
attributes #3 = { cold noreturn }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.errno.tbaa = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "throw-struct.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "ee6d59e9592a65c7bf45594172a732f8")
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
!12 = distinct !DISubprogram(name: "percent", scope: !1, file: !1, line: 25, type: !13, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!13 = !DISubroutineType(types: !14)
!14 = !{}
!15 = !DILocation(line: 15, column: 13, scope: !16, inlinedAt: !17)
!16 = distinct !DISubprogram(name: "Scope", scope: !1, file: !1, line: 15, type: !13, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!17 = distinct !DILocation(line: 26, column: 9, scope: !12)
!18 = !DILocation(line: 15, column: 13, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 2)
!19 = !DILocation(line: 15, column: 13, scope: !16, inlinedAt: !17, atomGroup: 1, atomRank: 1)
!20 = !DILocation(line: 27, column: 3, scope: !12)
!21 = !DILocation(line: 28, column: 10, scope: !12, atomGroup: 2, atomRank: 2)
!22 = !DILocation(line: 28, column: 10, scope: !12, atomGroup: 2, atomRank: 1)
!23 = !DILocation(line: 28, column: 24, scope: !12)
!24 = !DILocation(line: 28, column: 30, scope: !12)
!25 = !DILocation(line: 28, column: 10, scope: !12)
!26 = !DILocation(line: 28, column: 10, scope: !12, atomGroup: 3, atomRank: 2)
!27 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !29)
!28 = distinct !DISubprogram(name: "~Scope", scope: !1, file: !1, line: 16, type: !13, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!29 = distinct !DILocation(line: 29, column: 1, scope: !12)
!30 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !29, atomGroup: 1, atomRank: 2)
!31 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !29, atomGroup: 1, atomRank: 1)
!32 = !DILocation(line: 29, column: 1, scope: !12, atomGroup: 3, atomRank: 1)
!33 = !DILocation(line: 29, column: 1, scope: !12)
!34 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !35)
!35 = distinct !DILocation(line: 29, column: 1, scope: !12)
!36 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !35, atomGroup: 1, atomRank: 2)
!37 = !DILocation(line: 16, column: 14, scope: !28, inlinedAt: !35, atomGroup: 1, atomRank: 1)
!38 = distinct !DISubprogram(name: "require_within", scope: !1, file: !1, line: 19, type: !13, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!39 = !DILocation(line: 20, column: 13, scope: !38, atomGroup: 1, atomRank: 2)
!40 = !DILocation(line: 20, column: 13, scope: !38, atomGroup: 1, atomRank: 1)
!41 = !DILocation(line: 20, column: 18, scope: !38)
!42 = !DILocation(line: 20, column: 37, scope: !38)
!43 = !{!44, !9, i64 0}
!44 = !{!"_ZTS13NegativeError", !9, i64 0}
!45 = !DILocation(line: 21, column: 13, scope: !38, atomGroup: 2, atomRank: 2)
!46 = !DILocation(line: 21, column: 13, scope: !38, atomGroup: 2, atomRank: 1)
!47 = !DILocation(line: 21, column: 22, scope: !38)
!48 = !DILocation(line: 21, column: 38, scope: !38)
!49 = !{!50, !9, i64 0}
!50 = !{!"_ZTS10RangeError", !9, i64 0, !9, i64 4, !9, i64 8}
!51 = !{!50, !9, i64 4}
!52 = !DILocation(line: 21, column: 59, scope: !38)
!53 = !{!50, !9, i64 8}
!54 = !DILocation(line: 22, column: 1, scope: !38, atomGroup: 3, atomRank: 1)
!55 = distinct !DISubprogram(name: "excess", scope: !1, file: !1, line: 32, type: !13, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!56 = !DILocation(line: 34, column: 5, scope: !55)
!57 = !DILocation(line: 39, column: 1, scope: !55)
!58 = !DILocation(line: 35, column: 3, scope: !55)
!59 = !DILocation(line: 36, column: 18, scope: !55)
!60 = !DILocation(line: 36, column: 18, scope: !55, atomGroup: 1, atomRank: 2)
!61 = !DILocation(line: 37, column: 3, scope: !55)
!62 = !DILocation(line: 0, scope: !55)
!63 = !DILocation(line: 39, column: 1, scope: !55, atomGroup: 3, atomRank: 1)
!64 = distinct !DISubprogram(name: "scopes_left_open", scope: !1, file: !1, line: 42, type: !13, scopeLine: 42, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, keyInstructions: true)
!65 = !DILocation(line: 44, column: 5, scope: !64)
!66 = !DILocation(line: 48, column: 1, scope: !64)
!67 = !DILocation(line: 45, column: 3, scope: !64)
!68 = !DILocation(line: 46, column: 3, scope: !64)
!69 = !DILocation(line: 47, column: 10, scope: !64, atomGroup: 1, atomRank: 2)
!70 = !DILocation(line: 47, column: 3, scope: !64, atomGroup: 1, atomRank: 1)
