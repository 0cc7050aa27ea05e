; description: Dozens of invokes in a row, over a long ladder of cleanups
; study: landingpad
; source: server-startup.cpp
; flags: --target=x86_64-unknown-linux-gnu -fPIE -std=c++17 -O2
source_filename = "server-startup.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.String = type <{ ptr, i32, [4 x i8] }>
%struct.Listener = type { i32 }
%struct.Settings = type { ptr }
%class.Server = type { %class.String, %struct.Log, %struct.Pool, %struct.Pool, %struct.Database }
%struct.Log = type { i32 }
%struct.Pool = type { ptr }
%struct.Database = type { ptr }

$__clang_call_terminate = comdat any

$_ZN6ServerD2Ev = comdat any

$_ZTI12AddressInUse = comdat any

$_ZTS12AddressInUse = comdat any

$_ZTI13SettingsError = comdat any

$_ZTS13SettingsError = comdat any

@.str = private unnamed_addr constant [5 x i8] c"root\00", align 1
@.str.1 = private unnamed_addr constant [12 x i8] c"/server.log\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"io\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"io.threads\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"workers\00", align 1
@.str.5 = private unnamed_addr constant [15 x i8] c"worker.threads\00", align 1
@.str.6 = private unnamed_addr constant [14 x i8] c"database.host\00", align 1
@.str.7 = private unnamed_addr constant [2 x i8] c":\00", align 1
@.str.8 = private unnamed_addr constant [14 x i8] c"database.name\00", align 1
@.str.9 = private unnamed_addr constant [16 x i8] c"database.schema\00", align 1
@.str.10 = private unnamed_addr constant [13 x i8] c"/migrations/\00", align 1
@.str.11 = private unnamed_addr constant [10 x i8] c"applying \00", align 1
@.str.12 = private unnamed_addr constant [5 x i8] c"host\00", align 1
@.str.13 = private unnamed_addr constant [5 x i8] c"port\00", align 1
@.str.14 = private unnamed_addr constant [12 x i8] c"spare.ports\00", align 1
@_ZTI12AddressInUse = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS12AddressInUse }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS12AddressInUse = linkonce_odr dso_local constant [15 x i8] c"12AddressInUse\00", comdat, align 1
@.str.15 = private unnamed_addr constant [2 x i8] c"/\00", align 1
@.str.16 = private unnamed_addr constant [7 x i8] c"/index\00", align 1
@.str.17 = private unnamed_addr constant [8 x i8] c"/health\00", align 1
@.str.18 = private unnamed_addr constant [15 x i8] c"builtin:health\00", align 1
@.str.19 = private unnamed_addr constant [8 x i8] c"metrics\00", align 1
@.str.20 = private unnamed_addr constant [9 x i8] c"/metrics\00", align 1
@.str.21 = private unnamed_addr constant [16 x i8] c"builtin:metrics\00", align 1
@.str.22 = private unnamed_addr constant [14 x i8] c"listening on \00", align 1
@.str.23 = private unnamed_addr constant [6 x i8] c"port \00", align 1
@.str.24 = private unnamed_addr constant [10 x i8] c" is taken\00", align 1
@_ZTI13SettingsError = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS13SettingsError }, comdat, align 8
@_ZTS13SettingsError = linkonce_odr dso_local constant [16 x i8] c"13SettingsError\00", comdat, align 1
@.str.25 = private unnamed_addr constant [27 x i8] c"the server could not start\00", align 1
@.str.26 = private unnamed_addr constant [18 x i8] c"missing setting: \00", align 1

@_ZN6ServerC1ERK8Settings = dso_local unnamed_addr alias void (ptr, ptr), ptr @_ZN6ServerC2ERK8Settings

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6ServerC2ERK8Settings(ptr noundef nonnull align 8 dereferenceable(48) %this, ptr noundef nonnull align 8 dereferenceable(8) %settings) unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp2 = alloca %class.String, align 8
  %ref.tmp4 = alloca %class.String, align 8
  %ref.tmp13 = alloca %class.String, align 8
  %ref.tmp16 = alloca %class.String, align 8
  %ref.tmp26 = alloca %class.String, align 8
  %ref.tmp29 = alloca %class.String, align 8
  %ref.tmp40 = alloca %class.String, align 8
  %ref.tmp41 = alloca %class.String, align 8
  %ref.tmp42 = alloca %class.String, align 8
  %ref.tmp43 = alloca %class.String, align 8
  %ref.tmp48 = alloca %class.String, align 8
  %ref.tmp53 = alloca %class.String, align 8
  %ref.tmp54 = alloca %class.String, align 8
  %ref.tmp78 = alloca %class.String, align 8
  %script = alloca %class.String, align 8
  %ref.tmp90 = alloca %class.String, align 8
  %ref.tmp92 = alloca %class.String, align 8
  %ref.tmp97 = alloca %class.String, align 8
  %ref.tmp109 = alloca %class.String, align 8
  %ref.tmp110 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  call void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp, ptr noundef nonnull @.str)
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %this, ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp2) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4, ptr noundef nonnull @.str.1)
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp2, ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %invoke.cont6
  invoke void @_ZN3LogC1ERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2)
          to label %invoke.cont10 unwind label %lpad9

invoke.cont10:                                    ; preds = %invoke.cont8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #8
  %io_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp13) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp13, ptr noundef nonnull @.str.2)
          to label %invoke.cont15 unwind label %lpad14

invoke.cont15:                                    ; preds = %invoke.cont10
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp16) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16, ptr noundef nonnull @.str.3)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %invoke.cont15
  %call = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16, i32 noundef 2)
          to label %invoke.cont20 unwind label %lpad19

invoke.cont20:                                    ; preds = %invoke.cont18
  invoke void @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %io_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp13, i32 noundef %call)
          to label %invoke.cont21 unwind label %lpad19

invoke.cont21:                                    ; preds = %invoke.cont20
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp13) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp26) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp26, ptr noundef nonnull @.str.4)
          to label %invoke.cont28 unwind label %lpad27

invoke.cont28:                                    ; preds = %invoke.cont21
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp29) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp29, ptr noundef nonnull @.str.5)
          to label %invoke.cont31 unwind label %lpad30

invoke.cont31:                                    ; preds = %invoke.cont28
  %call34 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp29, i32 noundef 8)
          to label %invoke.cont33 unwind label %lpad32

invoke.cont33:                                    ; preds = %invoke.cont31
  invoke void @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %workers_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp26, i32 noundef %call34)
          to label %invoke.cont35 unwind label %lpad32

invoke.cont35:                                    ; preds = %invoke.cont33
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp29) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp29) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp26) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp26) #8
  %database_ = getelementptr inbounds nuw i8, ptr %this, i64 40
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp40) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp41) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp42) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp43) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp43, ptr noundef nonnull @.str.6)
          to label %invoke.cont45 unwind label %lpad44

invoke.cont45:                                    ; preds = %invoke.cont35
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp42, ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp43)
          to label %invoke.cont47 unwind label %lpad46

invoke.cont47:                                    ; preds = %invoke.cont45
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp48) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp48, ptr noundef nonnull @.str.7)
          to label %invoke.cont50 unwind label %lpad49

invoke.cont50:                                    ; preds = %invoke.cont47
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp41, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp48)
          to label %invoke.cont52 unwind label %lpad51

invoke.cont52:                                    ; preds = %invoke.cont50
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp53) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp54) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54, ptr noundef nonnull @.str.8)
          to label %invoke.cont56 unwind label %lpad55

invoke.cont56:                                    ; preds = %invoke.cont52
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp53, ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54)
          to label %invoke.cont58 unwind label %lpad57

invoke.cont58:                                    ; preds = %invoke.cont56
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp40, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp53)
          to label %invoke.cont60 unwind label %lpad59

invoke.cont60:                                    ; preds = %invoke.cont58
  invoke void @_ZN8DatabaseC1ERK6StringR4Pool(ptr noundef nonnull align 8 dereferenceable(8) %database_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp40, ptr noundef nonnull align 8 dereferenceable(8) %io_)
          to label %invoke.cont63 unwind label %lpad62

invoke.cont63:                                    ; preds = %invoke.cont60
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp40) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp53) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp53) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp48) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp48) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp43) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp43) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp41) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp40) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp78) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp78, ptr noundef nonnull @.str.9)
          to label %invoke.cont80 unwind label %lpad79

invoke.cont80:                                    ; preds = %invoke.cont63
  %call83 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp78, i32 noundef 1)
          to label %invoke.cont82 unwind label %lpad81

invoke.cont82:                                    ; preds = %invoke.cont80
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp78) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp78) #8
  %call89 = invoke noundef i32 @_ZN8Database14schema_versionEv(ptr noundef nonnull align 8 dereferenceable(8) %database_)
          to label %for.cond.preheader unwind label %lpad87

for.cond.preheader:                               ; preds = %invoke.cont82
  %cmp176 = icmp slt i32 %call89, %call83
  br i1 %cmp176, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %invoke.cont123, %for.cond.preheader
  ret void

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %eh.resume

lpad5:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup11

lpad7:                                            ; preds = %invoke.cont6
  %2 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad9:                                            ; preds = %invoke.cont8
  %3 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad9, %lpad7
  %.pn = phi { ptr, i32 } [ %3, %lpad9 ], [ %2, %lpad7 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp4) #8
  br label %ehcleanup11

ehcleanup11:                                      ; preds = %ehcleanup, %lpad5
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %1, %lpad5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #8
  br label %ehcleanup132

lpad14:                                           ; preds = %invoke.cont10
  %4 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup25

lpad17:                                           ; preds = %invoke.cont15
  %5 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup23

lpad19:                                           ; preds = %invoke.cont20, %invoke.cont18
  %6 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp16) #8
  br label %ehcleanup23

ehcleanup23:                                      ; preds = %lpad19, %lpad17
  %.pn143 = phi { ptr, i32 } [ %6, %lpad19 ], [ %5, %lpad17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp13) #8
  br label %ehcleanup25

ehcleanup25:                                      ; preds = %ehcleanup23, %lpad14
  %.pn143.pn = phi { ptr, i32 } [ %.pn143, %ehcleanup23 ], [ %4, %lpad14 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8
  br label %ehcleanup131

lpad27:                                           ; preds = %invoke.cont21
  %7 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup39

lpad30:                                           ; preds = %invoke.cont28
  %8 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup37

lpad32:                                           ; preds = %invoke.cont33, %invoke.cont31
  %9 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp29) #8
  br label %ehcleanup37

ehcleanup37:                                      ; preds = %lpad32, %lpad30
  %.pn146 = phi { ptr, i32 } [ %9, %lpad32 ], [ %8, %lpad30 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp29) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp26) #8
  br label %ehcleanup39

ehcleanup39:                                      ; preds = %ehcleanup37, %lpad27
  %.pn146.pn = phi { ptr, i32 } [ %.pn146, %ehcleanup37 ], [ %7, %lpad27 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp26) #8
  br label %ehcleanup130

lpad44:                                           ; preds = %invoke.cont35
  %10 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup74

lpad46:                                           ; preds = %invoke.cont45
  %11 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup73

lpad49:                                           ; preds = %invoke.cont47
  %12 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup71

lpad51:                                           ; preds = %invoke.cont50
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup70

lpad55:                                           ; preds = %invoke.cont52
  %14 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup67

lpad57:                                           ; preds = %invoke.cont56
  %15 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup66

lpad59:                                           ; preds = %invoke.cont58
  %16 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup65

lpad62:                                           ; preds = %invoke.cont60
  %17 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp40) #8
  br label %ehcleanup65

ehcleanup65:                                      ; preds = %lpad62, %lpad59
  %.pn149 = phi { ptr, i32 } [ %17, %lpad62 ], [ %16, %lpad59 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp53) #8
  br label %ehcleanup66

ehcleanup66:                                      ; preds = %ehcleanup65, %lpad57
  %.pn149.pn = phi { ptr, i32 } [ %.pn149, %ehcleanup65 ], [ %15, %lpad57 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54) #8
  br label %ehcleanup67

ehcleanup67:                                      ; preds = %ehcleanup66, %lpad55
  %.pn149.pn.pn = phi { ptr, i32 } [ %.pn149.pn, %ehcleanup66 ], [ %14, %lpad55 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp53) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp41) #8
  br label %ehcleanup70

ehcleanup70:                                      ; preds = %ehcleanup67, %lpad51
  %.pn149.pn.pn.pn = phi { ptr, i32 } [ %.pn149.pn.pn, %ehcleanup67 ], [ %13, %lpad51 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp48) #8
  br label %ehcleanup71

ehcleanup71:                                      ; preds = %ehcleanup70, %lpad49
  %.pn149.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn149.pn.pn.pn, %ehcleanup70 ], [ %12, %lpad49 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp48) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp42) #8
  br label %ehcleanup73

ehcleanup73:                                      ; preds = %ehcleanup71, %lpad46
  %.pn149.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn149.pn.pn.pn.pn, %ehcleanup71 ], [ %11, %lpad46 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp43) #8
  br label %ehcleanup74

ehcleanup74:                                      ; preds = %ehcleanup73, %lpad44
  %.pn149.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn149.pn.pn.pn.pn.pn, %ehcleanup73 ], [ %10, %lpad44 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp43) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp41) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp40) #8
  br label %ehcleanup129

lpad79:                                           ; preds = %invoke.cont63
  %18 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup85

lpad81:                                           ; preds = %invoke.cont80
  %19 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp78) #8
  br label %ehcleanup85

ehcleanup85:                                      ; preds = %lpad81, %lpad79
  %.pn157 = phi { ptr, i32 } [ %19, %lpad81 ], [ %18, %lpad79 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp78) #8
  br label %ehcleanup127

lpad87:                                           ; preds = %invoke.cont82
  %20 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup127

for.body:                                         ; preds = %for.cond.preheader, %invoke.cont123
  %version.0177 = phi i32 [ %add, %invoke.cont123 ], [ %call89, %for.cond.preheader ]
  call void @llvm.lifetime.start.p0(ptr nonnull %script) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp90) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp92) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp92, ptr noundef nonnull @.str.10)
          to label %invoke.cont94 unwind label %lpad93

invoke.cont94:                                    ; preds = %for.body
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp90, ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp92)
          to label %invoke.cont96 unwind label %lpad95

invoke.cont96:                                    ; preds = %invoke.cont94
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp97) #8
  %add = add i32 %version.0177, 1
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp97, i32 noundef %add)
          to label %invoke.cont99 unwind label %lpad98

invoke.cont99:                                    ; preds = %invoke.cont96
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %script, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp90, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp97)
          to label %invoke.cont101 unwind label %lpad100

invoke.cont101:                                   ; preds = %invoke.cont99
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp97) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp97) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp90) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp92) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp92) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp90) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp109) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp110) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp110, ptr noundef nonnull @.str.11)
          to label %invoke.cont112 unwind label %lpad111

invoke.cont112:                                   ; preds = %invoke.cont101
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp109, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp110, ptr noundef nonnull align 8 dereferenceable(12) %script)
          to label %invoke.cont114 unwind label %lpad113

invoke.cont114:                                   ; preds = %invoke.cont112
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp109)
          to label %invoke.cont116 unwind label %lpad115

invoke.cont116:                                   ; preds = %invoke.cont114
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp109) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp110) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp110) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp109) #8
  invoke void @_ZN8Database7migrateERK6String(ptr noundef nonnull align 8 dereferenceable(8) %database_, ptr noundef nonnull align 8 dereferenceable(12) %script)
          to label %invoke.cont123 unwind label %lpad122

invoke.cont123:                                   ; preds = %invoke.cont116
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %script) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %script) #8
  %exitcond.not = icmp eq i32 %add, %call83
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !8

lpad93:                                           ; preds = %for.body
  %21 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup106

lpad95:                                           ; preds = %invoke.cont94
  %22 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup105

lpad98:                                           ; preds = %invoke.cont96
  %23 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup103

lpad100:                                          ; preds = %invoke.cont99
  %24 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp97) #8
  br label %ehcleanup103

ehcleanup103:                                     ; preds = %lpad100, %lpad98
  %.pn159 = phi { ptr, i32 } [ %24, %lpad100 ], [ %23, %lpad98 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp97) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp90) #8
  br label %ehcleanup105

ehcleanup105:                                     ; preds = %ehcleanup103, %lpad95
  %.pn159.pn = phi { ptr, i32 } [ %.pn159, %ehcleanup103 ], [ %22, %lpad95 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp92) #8
  br label %ehcleanup106

ehcleanup106:                                     ; preds = %ehcleanup105, %lpad93
  %.pn159.pn.pn = phi { ptr, i32 } [ %.pn159.pn, %ehcleanup105 ], [ %21, %lpad93 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp92) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp90) #8
  br label %ehcleanup125

lpad111:                                          ; preds = %invoke.cont101
  %25 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup119

lpad113:                                          ; preds = %invoke.cont112
  %26 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup118

lpad115:                                          ; preds = %invoke.cont114
  %27 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp109) #8
  br label %ehcleanup118

ehcleanup118:                                     ; preds = %lpad115, %lpad113
  %.pn163 = phi { ptr, i32 } [ %27, %lpad115 ], [ %26, %lpad113 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp110) #8
  br label %ehcleanup119

ehcleanup119:                                     ; preds = %ehcleanup118, %lpad111
  %.pn163.pn = phi { ptr, i32 } [ %.pn163, %ehcleanup118 ], [ %25, %lpad111 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp110) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp109) #8
  br label %ehcleanup124

lpad122:                                          ; preds = %invoke.cont116
  %28 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup124

ehcleanup124:                                     ; preds = %lpad122, %ehcleanup119
  %.pn166 = phi { ptr, i32 } [ %28, %lpad122 ], [ %.pn163.pn, %ehcleanup119 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %script) #8
  br label %ehcleanup125

ehcleanup125:                                     ; preds = %ehcleanup124, %ehcleanup106
  %.pn166.pn = phi { ptr, i32 } [ %.pn166, %ehcleanup124 ], [ %.pn159.pn.pn, %ehcleanup106 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %script) #8
  br label %ehcleanup127

ehcleanup127:                                     ; preds = %lpad87, %ehcleanup125, %ehcleanup85
  %.pn166.pn.pn.pn = phi { ptr, i32 } [ %.pn157, %ehcleanup85 ], [ %.pn166.pn, %ehcleanup125 ], [ %20, %lpad87 ]
  call void @_ZN8DatabaseD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %database_) #8
  br label %ehcleanup129

ehcleanup129:                                     ; preds = %ehcleanup127, %ehcleanup74
  %.pn166.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn166.pn.pn.pn, %ehcleanup127 ], [ %.pn149.pn.pn.pn.pn.pn.pn, %ehcleanup74 ]
  call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %workers_) #8
  br label %ehcleanup130

ehcleanup130:                                     ; preds = %ehcleanup129, %ehcleanup39
  %.pn166.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn166.pn.pn.pn.pn, %ehcleanup129 ], [ %.pn146.pn, %ehcleanup39 ]
  call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %io_) #8
  br label %ehcleanup131

ehcleanup131:                                     ; preds = %ehcleanup130, %ehcleanup25
  %.pn166.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn166.pn.pn.pn.pn.pn, %ehcleanup130 ], [ %.pn143.pn, %ehcleanup25 ]
  call void @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_) #8
  br label %ehcleanup132

ehcleanup132:                                     ; preds = %ehcleanup131, %ehcleanup11
  %.pn166.pn.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn166.pn.pn.pn.pn.pn.pn, %ehcleanup131 ], [ %.pn.pn, %ehcleanup11 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) #8
  br label %eh.resume

eh.resume:                                        ; preds = %ehcleanup132, %lpad
  %.pn166.pn.pn.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn166.pn.pn.pn.pn.pn.pn.pn, %ehcleanup132 ], [ %0, %lpad ]
  resume { ptr, i32 } %.pn166.pn.pn.pn.pn.pn.pn.pn.pn
}

declare void @_ZNK8Settings4textERK6String(ptr dead_on_unwind writable sret(%class.String) align 8, ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12), ptr noundef) unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind
declare void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare void @_ZplRK6StringS1_(ptr dead_on_unwind writable sret(%class.String) align 8, ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #1

declare void @_ZN3LogC1ERK6String(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #1

declare noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12), i32 noundef) local_unnamed_addr #1

declare void @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12), i32 noundef) unnamed_addr #1

declare void @_ZN8DatabaseC1ERK6StringR4Pool(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #1

declare noundef i32 @_ZN8Database14schema_versionEv(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

declare void @_Z9to_stringi(ptr dead_on_unwind writable sret(%class.String) align 8, i32 noundef) local_unnamed_addr #1

declare void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #1

declare void @_ZN8Database7migrateERK6String(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #1

; Function Attrs: nounwind
declare void @_ZN8DatabaseD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare void @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: mustprogress uwtable
define dso_local void @_ZN6Server3runERK8Settings(ptr noundef nonnull align 8 dereferenceable(48) %this, ptr noundef nonnull align 8 dereferenceable(8) %settings) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_v0 {
entry:
  %host = alloca %class.String, align 8
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp2 = alloca %class.String, align 8
  %ref.tmp7 = alloca %class.String, align 8
  %listener = alloca %struct.Listener, align 4
  %ref.tmp17 = alloca %class.String, align 8
  %ref.tmp20 = alloca %class.String, align 8
  %ref.tmp21 = alloca %class.String, align 8
  %ref.tmp34 = alloca %class.String, align 8
  %ref.tmp37 = alloca %class.String, align 8
  %ref.tmp46 = alloca %class.String, align 8
  %ref.tmp54 = alloca %class.String, align 8
  %ref.tmp57 = alloca %class.String, align 8
  %ref.tmp66 = alloca %class.String, align 8
  %ref.tmp67 = alloca %class.String, align 8
  %ref.tmp68 = alloca %class.String, align 8
  %ref.tmp69 = alloca %class.String, align 8
  %ref.tmp74 = alloca %class.String, align 8
  %ref.tmp79 = alloca %class.String, align 8
  %ref.tmp103 = alloca %class.String, align 8
  %ref.tmp104 = alloca %class.String, align 8
  %ref.tmp105 = alloca %class.String, align 8
  %ref.tmp108 = alloca %class.String, align 8
  %ref.tmp114 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %host) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  call void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp, ptr noundef nonnull @.str.12)
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %host, ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp2) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2, ptr noundef nonnull @.str.13)
          to label %invoke.cont4 unwind label %lpad3

invoke.cont4:                                     ; preds = %invoke.cont
  %call = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2, i32 noundef 8080)
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont4
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp7) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp7, ptr noundef nonnull @.str.14)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %invoke.cont6
  %call12 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp7, i32 noundef 0)
          to label %invoke.cont11 unwind label %lpad10

invoke.cont11:                                    ; preds = %invoke.cont9
  %add = add nsw i32 %call12, %call
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp7) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp7) #8
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32
  br label %for.cond

for.cond:                                         ; preds = %invoke.cont135, %invoke.cont11
  %port.0 = phi i32 [ %call, %invoke.cont11 ], [ %inc, %invoke.cont135 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %listener) #8
  invoke void @_ZN8ListenerC1ERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(12) %host, i32 noundef %port.0)
          to label %invoke.cont16 unwind label %lpad15

invoke.cont16:                                    ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp17) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp17, ptr noundef nonnull @.str.15)
          to label %invoke.cont19 unwind label %lpad18

invoke.cont19:                                    ; preds = %invoke.cont16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp21) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21, ptr noundef nonnull @.str.16)
          to label %invoke.cont23 unwind label %lpad22

invoke.cont23:                                    ; preds = %invoke.cont19
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp20, ptr noundef nonnull align 8 dereferenceable(12) %this, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21)
          to label %invoke.cont25 unwind label %lpad24

invoke.cont25:                                    ; preds = %invoke.cont23
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp17, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp20)
          to label %invoke.cont27 unwind label %lpad26

invoke.cont27:                                    ; preds = %invoke.cont25
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp20) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp17) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp17) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp34) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp34, ptr noundef nonnull @.str.17)
          to label %invoke.cont36 unwind label %lpad35

invoke.cont36:                                    ; preds = %invoke.cont27
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp37) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp37, ptr noundef nonnull @.str.18)
          to label %invoke.cont39 unwind label %lpad38

invoke.cont39:                                    ; preds = %invoke.cont36
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp34, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp37)
          to label %invoke.cont41 unwind label %lpad40

invoke.cont41:                                    ; preds = %invoke.cont39
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp37) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp37) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp34) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp34) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp46) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp46, ptr noundef nonnull @.str.19)
          to label %invoke.cont48 unwind label %lpad47

invoke.cont48:                                    ; preds = %invoke.cont41
  %call51 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp46, i32 noundef 0)
          to label %invoke.cont50 unwind label %lpad49

invoke.cont50:                                    ; preds = %invoke.cont48
  %tobool.not = icmp eq i32 %call51, 0
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp46) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp46) #8
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %invoke.cont50
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp54) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54, ptr noundef nonnull @.str.20)
          to label %invoke.cont56 unwind label %lpad55

invoke.cont56:                                    ; preds = %if.then
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp57) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp57, ptr noundef nonnull @.str.21)
          to label %invoke.cont59 unwind label %lpad58

invoke.cont59:                                    ; preds = %invoke.cont56
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp57)
          to label %invoke.cont61 unwind label %lpad60

invoke.cont61:                                    ; preds = %invoke.cont59
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp57) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp57) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #8
  br label %if.end

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %ehcleanup143

lpad3:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad5:                                            ; preds = %invoke.cont4
  %2 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp2) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad5, %lpad3
  %.pn = phi { ptr, i32 } [ %2, %lpad5 ], [ %1, %lpad3 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp2) #8
  br label %ehcleanup141

lpad8:                                            ; preds = %invoke.cont6
  %3 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup14

lpad10:                                           ; preds = %invoke.cont9
  %4 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp7) #8
  br label %ehcleanup14

ehcleanup14:                                      ; preds = %lpad10, %lpad8
  %.pn156 = phi { ptr, i32 } [ %4, %lpad10 ], [ %3, %lpad8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp7) #8
  br label %ehcleanup141

lpad15:                                           ; preds = %for.cond
  %5 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup101

lpad18:                                           ; preds = %invoke.cont16
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup33

lpad22:                                           ; preds = %invoke.cont19
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup30

lpad24:                                           ; preds = %invoke.cont23
  %8 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup29

lpad26:                                           ; preds = %invoke.cont25
  %9 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp20) #8
  br label %ehcleanup29

ehcleanup29:                                      ; preds = %lpad26, %lpad24
  %.pn158 = phi { ptr, i32 } [ %9, %lpad26 ], [ %8, %lpad24 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21) #8
  br label %ehcleanup30

ehcleanup30:                                      ; preds = %ehcleanup29, %lpad22
  %.pn158.pn = phi { ptr, i32 } [ %.pn158, %ehcleanup29 ], [ %7, %lpad22 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp17) #8
  br label %ehcleanup33

ehcleanup33:                                      ; preds = %ehcleanup30, %lpad18
  %.pn158.pn.pn = phi { ptr, i32 } [ %.pn158.pn, %ehcleanup30 ], [ %6, %lpad18 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp17) #8
  br label %ehcleanup100

lpad35:                                           ; preds = %invoke.cont27
  %10 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup45

lpad38:                                           ; preds = %invoke.cont36
  %11 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup43

lpad40:                                           ; preds = %invoke.cont39
  %12 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp37) #8
  br label %ehcleanup43

ehcleanup43:                                      ; preds = %lpad40, %lpad38
  %.pn162 = phi { ptr, i32 } [ %12, %lpad40 ], [ %11, %lpad38 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp37) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp34) #8
  br label %ehcleanup45

ehcleanup45:                                      ; preds = %ehcleanup43, %lpad35
  %.pn162.pn = phi { ptr, i32 } [ %.pn162, %ehcleanup43 ], [ %10, %lpad35 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp34) #8
  br label %ehcleanup100

lpad47:                                           ; preds = %invoke.cont41
  %13 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup53

lpad49:                                           ; preds = %invoke.cont48
  %14 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp46) #8
  br label %ehcleanup53

ehcleanup53:                                      ; preds = %lpad49, %lpad47
  %.pn165 = phi { ptr, i32 } [ %14, %lpad49 ], [ %13, %lpad47 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp46) #8
  br label %ehcleanup100

lpad55:                                           ; preds = %if.then
  %15 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup65

lpad58:                                           ; preds = %invoke.cont56
  %16 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup63

lpad60:                                           ; preds = %invoke.cont59
  %17 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp57) #8
  br label %ehcleanup63

ehcleanup63:                                      ; preds = %lpad60, %lpad58
  %.pn167 = phi { ptr, i32 } [ %17, %lpad60 ], [ %16, %lpad58 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp57) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp54) #8
  br label %ehcleanup65

ehcleanup65:                                      ; preds = %ehcleanup63, %lpad55
  %.pn167.pn = phi { ptr, i32 } [ %.pn167, %ehcleanup63 ], [ %15, %lpad55 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #8
  br label %ehcleanup100

if.end:                                           ; preds = %invoke.cont61, %invoke.cont50
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp66) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp67) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp68) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp69) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp69, ptr noundef nonnull @.str.22)
          to label %invoke.cont71 unwind label %lpad70

invoke.cont71:                                    ; preds = %if.end
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp68, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp69, ptr noundef nonnull align 8 dereferenceable(12) %host)
          to label %invoke.cont73 unwind label %lpad72

invoke.cont73:                                    ; preds = %invoke.cont71
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp74) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp74, ptr noundef nonnull @.str.7)
          to label %invoke.cont76 unwind label %lpad75

invoke.cont76:                                    ; preds = %invoke.cont73
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp67, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp68, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp74)
          to label %invoke.cont78 unwind label %lpad77

invoke.cont78:                                    ; preds = %invoke.cont76
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp79) #8
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp79, i32 noundef %port.0)
          to label %invoke.cont81 unwind label %lpad80

invoke.cont81:                                    ; preds = %invoke.cont78
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp66, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp67, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp79)
          to label %invoke.cont83 unwind label %lpad82

invoke.cont83:                                    ; preds = %invoke.cont81
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp66)
          to label %invoke.cont85 unwind label %lpad84

invoke.cont85:                                    ; preds = %invoke.cont83
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp66) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp79) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp79) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp67) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp74) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp74) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp68) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp69) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp69) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp68) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp67) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #8
  invoke void @_ZN8Listener5serveER4Pool(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(8) %workers_)
          to label %invoke.cont99 unwind label %lpad98

invoke.cont99:                                    ; preds = %invoke.cont85
  call void @_ZN8ListenerD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %listener) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %listener) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %host) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %host) #8
  ret void

lpad70:                                           ; preds = %if.end
  %18 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup94

lpad72:                                           ; preds = %invoke.cont71
  %19 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup93

lpad75:                                           ; preds = %invoke.cont73
  %20 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup91

lpad77:                                           ; preds = %invoke.cont76
  %21 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup90

lpad80:                                           ; preds = %invoke.cont78
  %22 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup88

lpad82:                                           ; preds = %invoke.cont81
  %23 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup87

lpad84:                                           ; preds = %invoke.cont83
  %24 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp66) #8
  br label %ehcleanup87

ehcleanup87:                                      ; preds = %lpad84, %lpad82
  %.pn170 = phi { ptr, i32 } [ %24, %lpad84 ], [ %23, %lpad82 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp79) #8
  br label %ehcleanup88

ehcleanup88:                                      ; preds = %ehcleanup87, %lpad80
  %.pn170.pn = phi { ptr, i32 } [ %.pn170, %ehcleanup87 ], [ %22, %lpad80 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp79) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp67) #8
  br label %ehcleanup90

ehcleanup90:                                      ; preds = %ehcleanup88, %lpad77
  %.pn170.pn.pn = phi { ptr, i32 } [ %.pn170.pn, %ehcleanup88 ], [ %21, %lpad77 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp74) #8
  br label %ehcleanup91

ehcleanup91:                                      ; preds = %ehcleanup90, %lpad75
  %.pn170.pn.pn.pn = phi { ptr, i32 } [ %.pn170.pn.pn, %ehcleanup90 ], [ %20, %lpad75 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp74) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp68) #8
  br label %ehcleanup93

ehcleanup93:                                      ; preds = %ehcleanup91, %lpad72
  %.pn170.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn170.pn.pn.pn, %ehcleanup91 ], [ %19, %lpad72 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp69) #8
  br label %ehcleanup94

ehcleanup94:                                      ; preds = %ehcleanup93, %lpad70
  %.pn170.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn170.pn.pn.pn.pn, %ehcleanup93 ], [ %18, %lpad70 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp69) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp68) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp67) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #8
  br label %ehcleanup100

lpad98:                                           ; preds = %invoke.cont85
  %25 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup100

ehcleanup100:                                     ; preds = %lpad98, %ehcleanup94, %ehcleanup65, %ehcleanup53, %ehcleanup45, %ehcleanup33
  %.pn177 = phi { ptr, i32 } [ %25, %lpad98 ], [ %.pn170.pn.pn.pn.pn.pn, %ehcleanup94 ], [ %.pn167.pn, %ehcleanup65 ], [ %.pn165, %ehcleanup53 ], [ %.pn162.pn, %ehcleanup45 ], [ %.pn158.pn.pn, %ehcleanup33 ]
  call void @_ZN8ListenerD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %listener) #8
  br label %ehcleanup101

ehcleanup101:                                     ; preds = %ehcleanup100, %lpad15
  %.pn177.pn = phi { ptr, i32 } [ %.pn177, %ehcleanup100 ], [ %5, %lpad15 ]
  %ehselector.slot.17 = extractvalue { ptr, i32 } %.pn177.pn, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %listener) #8
  %26 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI12AddressInUse) #8
  %matches = icmp eq i32 %ehselector.slot.17, %26
  br i1 %matches, label %catch, label %ehcleanup141

catch:                                            ; preds = %ehcleanup101
  %exn.slot.17 = extractvalue { ptr, i32 } %.pn177.pn, 0
  %27 = call ptr @__cxa_begin_catch(ptr %exn.slot.17) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp103) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp104) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp105) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp105, ptr noundef nonnull @.str.23)
          to label %invoke.cont107 unwind label %lpad106

invoke.cont107:                                   ; preds = %catch
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp108) #8
  %28 = load i32, ptr %27, align 4, !tbaa !10
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp108, i32 noundef %28)
          to label %invoke.cont111 unwind label %lpad110

invoke.cont111:                                   ; preds = %invoke.cont107
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp104, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp105, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp108)
          to label %invoke.cont113 unwind label %lpad112

invoke.cont113:                                   ; preds = %invoke.cont111
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp114) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp114, ptr noundef nonnull @.str.24)
          to label %invoke.cont116 unwind label %lpad115

invoke.cont116:                                   ; preds = %invoke.cont113
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp103, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp104, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp114)
          to label %invoke.cont118 unwind label %lpad117

invoke.cont118:                                   ; preds = %invoke.cont116
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp103)
          to label %invoke.cont120 unwind label %lpad119

invoke.cont120:                                   ; preds = %invoke.cont118
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp103) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp114) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp114) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp104) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp108) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp108) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp105) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp105) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp104) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp103) #8
  %cmp = icmp eq i32 %port.0, %add
  br i1 %cmp, label %if.then131, label %if.end133

if.then131:                                       ; preds = %invoke.cont120
  invoke void @__cxa_rethrow() #9
          to label %unreachable unwind label %lpad132

lpad106:                                          ; preds = %catch
  %29 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup128

lpad110:                                          ; preds = %invoke.cont107
  %30 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup126

lpad112:                                          ; preds = %invoke.cont111
  %31 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup125

lpad115:                                          ; preds = %invoke.cont113
  %32 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup123

lpad117:                                          ; preds = %invoke.cont116
  %33 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup122

lpad119:                                          ; preds = %invoke.cont118
  %34 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp103) #8
  br label %ehcleanup122

ehcleanup122:                                     ; preds = %lpad119, %lpad117
  %.pn180 = phi { ptr, i32 } [ %34, %lpad119 ], [ %33, %lpad117 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp114) #8
  br label %ehcleanup123

ehcleanup123:                                     ; preds = %ehcleanup122, %lpad115
  %.pn180.pn = phi { ptr, i32 } [ %.pn180, %ehcleanup122 ], [ %32, %lpad115 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp114) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp104) #8
  br label %ehcleanup125

ehcleanup125:                                     ; preds = %ehcleanup123, %lpad112
  %.pn180.pn.pn = phi { ptr, i32 } [ %.pn180.pn, %ehcleanup123 ], [ %31, %lpad112 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp108) #8
  br label %ehcleanup126

ehcleanup126:                                     ; preds = %ehcleanup125, %lpad110
  %.pn180.pn.pn.pn = phi { ptr, i32 } [ %.pn180.pn.pn, %ehcleanup125 ], [ %30, %lpad110 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp108) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp105) #8
  br label %ehcleanup128

ehcleanup128:                                     ; preds = %ehcleanup126, %lpad106
  %.pn180.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn180.pn.pn.pn, %ehcleanup126 ], [ %29, %lpad106 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp105) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp104) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp103) #8
  br label %ehcleanup136

lpad132:                                          ; preds = %if.then131
  %35 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup136

if.end133:                                        ; preds = %invoke.cont120
  invoke void @__cxa_end_catch()
          to label %invoke.cont135 unwind label %lpad134

invoke.cont135:                                   ; preds = %if.end133
  %inc = add nsw i32 %port.0, 1
  br label %for.cond, !llvm.loop !12

lpad134:                                          ; preds = %if.end133
  %36 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup141

ehcleanup136:                                     ; preds = %lpad132, %ehcleanup128
  %.pn186 = phi { ptr, i32 } [ %35, %lpad132 ], [ %.pn180.pn.pn.pn.pn, %ehcleanup128 ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup141 unwind label %terminate.lpad

ehcleanup141:                                     ; preds = %ehcleanup101, %ehcleanup14, %lpad134, %ehcleanup136, %ehcleanup
  %.merged = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %.pn156, %ehcleanup14 ], [ %36, %lpad134 ], [ %.pn186, %ehcleanup136 ], [ %.pn177.pn, %ehcleanup101 ]
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %host) #8
  br label %ehcleanup143

ehcleanup143:                                     ; preds = %ehcleanup141, %lpad
  %lpad.val146.merged = phi { ptr, i32 } [ %.merged, %ehcleanup141 ], [ %0, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %host) #8
  resume { ptr, i32 } %lpad.val146.merged

terminate.lpad:                                   ; preds = %ehcleanup136
  %37 = landingpad { ptr, i32 }
          catch ptr null
  %38 = extractvalue { ptr, i32 } %37, 0
  call void @__clang_call_terminate(ptr %38) #10
  unreachable

unreachable:                                      ; preds = %if.then131
  unreachable
}

declare void @_ZN8ListenerC1ERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(12), i32 noundef) unnamed_addr #1

declare void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(12), ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #1

declare void @_ZN8Listener5serveER4Pool(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

; Function Attrs: nounwind
declare void @_ZN8ListenerD1Ev(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #4

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #5 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #6

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, 3) i32 @_Z12start_serverPKc(ptr noundef %settings_path) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
entry:
  %settings = alloca %struct.Settings, align 8
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp3 = alloca %class.Server, align 8
  %ref.tmp12 = alloca %class.String, align 8
  %ref.tmp20 = alloca %class.String, align 8
  %ref.tmp21 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %settings) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp, ptr noundef %settings_path)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  invoke void @_ZN8SettingsC1ERK6String(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %invoke.cont
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp3) #8
  invoke void @_ZN6ServerC2ERK8Settings(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp3, ptr noundef nonnull align 8 dereferenceable(8) %settings)
          to label %invoke.cont5 unwind label %lpad4

invoke.cont5:                                     ; preds = %invoke.cont2
  invoke void @_ZN6Server3runERK8Settings(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp3, ptr noundef nonnull align 8 dereferenceable(8) %settings)
          to label %invoke.cont7 unwind label %lpad6

invoke.cont7:                                     ; preds = %invoke.cont5
  %database_.i = getelementptr inbounds nuw i8, ptr %ref.tmp3, i64 40
  call void @_ZN8DatabaseD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %database_.i) #8
  %workers_.i = getelementptr inbounds nuw i8, ptr %ref.tmp3, i64 32
  call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %workers_.i) #8
  %io_.i = getelementptr inbounds nuw i8, ptr %ref.tmp3, i64 24
  call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %io_.i) #8
  %log_.i = getelementptr inbounds nuw i8, ptr %ref.tmp3, i64 16
  call void @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_.i) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp3) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp3) #8
  call void @_ZN8SettingsD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %settings) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %settings) #8
  br label %return

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  br label %ehcleanup

lpad1:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { ptr, i32 } [ %1, %lpad1 ], [ %0, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %ehcleanup11

lpad4:                                            ; preds = %invoke.cont2
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  br label %ehcleanup9

lpad6:                                            ; preds = %invoke.cont5
  %3 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  call void @_ZN6ServerD2Ev(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp3) #8
  br label %ehcleanup9

ehcleanup9:                                       ; preds = %lpad6, %lpad4
  %.pn37 = phi { ptr, i32 } [ %3, %lpad6 ], [ %2, %lpad4 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp3) #8
  call void @_ZN8SettingsD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %settings) #8
  br label %ehcleanup11

ehcleanup11:                                      ; preds = %ehcleanup9, %ehcleanup
  %.pn37.pn = phi { ptr, i32 } [ %.pn37, %ehcleanup9 ], [ %.pn, %ehcleanup ]
  %ehselector.slot.2 = extractvalue { ptr, i32 } %.pn37.pn, 1
  %exn.slot.2 = extractvalue { ptr, i32 } %.pn37.pn, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %settings) #8
  %4 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13SettingsError) #8
  %matches = icmp eq i32 %ehselector.slot.2, %4
  %5 = call ptr @__cxa_begin_catch(ptr %exn.slot.2) #8
  br i1 %matches, label %catch18, label %catch

catch18:                                          ; preds = %ehcleanup11
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp21) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21, ptr noundef nonnull @.str.26)
          to label %invoke.cont23 unwind label %lpad22

invoke.cont23:                                    ; preds = %catch18
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp20, ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21, ptr noundef nonnull align 8 dereferenceable(12) %5)
          to label %invoke.cont25 unwind label %lpad24

invoke.cont25:                                    ; preds = %invoke.cont23
  call void @_Z11print_fatalRK6String(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp20) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp20) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  call void @__cxa_end_catch()
  br label %return

catch:                                            ; preds = %ehcleanup11
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #8
  invoke void @_ZN6StringC1EPKc(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp12, ptr noundef nonnull @.str.25)
          to label %invoke.cont14 unwind label %lpad13

invoke.cont14:                                    ; preds = %catch
  call void @_Z11print_fatalRK6String(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp12) #8
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp12) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8
  call void @__cxa_end_catch()
  br label %return

lpad13:                                           ; preds = %catch
  %6 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #8
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

lpad22:                                           ; preds = %catch18
  %7 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup27

lpad24:                                           ; preds = %invoke.cont23
  %8 = landingpad { ptr, i32 }
          cleanup
  call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %ref.tmp21) #8
  br label %ehcleanup27

ehcleanup27:                                      ; preds = %lpad24, %lpad22
  %.pn40 = phi { ptr, i32 } [ %8, %lpad24 ], [ %7, %lpad22 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

return:                                           ; preds = %invoke.cont25, %invoke.cont14, %invoke.cont7
  %retval.0 = phi i32 [ 0, %invoke.cont7 ], [ 2, %invoke.cont25 ], [ 1, %invoke.cont14 ]
  ret i32 %retval.0

eh.resume:                                        ; preds = %ehcleanup27, %lpad13
  %.pn40.pn = phi { ptr, i32 } [ %6, %lpad13 ], [ %.pn40, %ehcleanup27 ]
  resume { ptr, i32 } %.pn40.pn

terminate.lpad:                                   ; preds = %ehcleanup27, %lpad13
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  call void @__clang_call_terminate(ptr %10) #10
  unreachable
}

declare void @_ZN8SettingsC1ERK6String(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12)) unnamed_addr #1

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6ServerD2Ev(ptr noundef nonnull align 8 dereferenceable(48) %this) unnamed_addr #7 comdat align 2 {
entry:
  %database_ = getelementptr inbounds nuw i8, ptr %this, i64 40
  tail call void @_ZN8DatabaseD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %database_) #8
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32
  tail call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %workers_) #8
  %io_ = getelementptr inbounds nuw i8, ptr %this, i64 24
  tail call void @_ZN4PoolD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %io_) #8
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  tail call void @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_) #8
  tail call void @_ZN6StringD1Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) #8
  ret void
}

; Function Attrs: nounwind
declare void @_ZN8SettingsD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare void @_Z11print_fatalRK6String(ptr noundef nonnull align 8 dereferenceable(12)) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nosync nounwind memory(none) }
attributes #5 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { cold nofree noreturn }
attributes #7 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS12AddressInUse", !5, i64 0}
!12 = distinct !{!12, !9}
