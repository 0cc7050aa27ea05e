; description: Dozens of invokes in a row, over a long ladder of cleanups
; study: sjlj
; source: server-startup.cpp
; flags: --target=armv7-apple-ios9 -std=c++17 -O2
; default: yes
source_filename = "server-startup.cpp"
target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "thumbv7-apple-ios9.0.0"

%class.String = type { ptr, i32 }
%struct.Listener = type { i32 }
%struct.Settings = type { ptr }
%class.Server = type { %class.String, %struct.Log, %struct.Pool, %struct.Pool, %struct.Database }
%struct.Log = type { i32 }
%struct.Pool = type { ptr }
%struct.Database = type { ptr }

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
@_ZTI12AddressInUse = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS12AddressInUse }, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS12AddressInUse = linkonce_odr constant [15 x i8] c"12AddressInUse\00", align 1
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
@_ZTI13SettingsError = linkonce_odr constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS13SettingsError }, align 4
@_ZTS13SettingsError = linkonce_odr constant [16 x i8] c"13SettingsError\00", align 1
@.str.25 = private unnamed_addr constant [27 x i8] c"the server could not start\00", align 1
@.str.26 = private unnamed_addr constant [18 x i8] c"missing setting: \00", align 1

; Function Attrs: mustprogress ssp
define noundef nonnull ptr @_ZN6ServerC2ERK8Settings(ptr noundef nonnull returned align 4 dereferenceable(24) %this, ptr noundef nonnull align 4 dereferenceable(4) %settings) unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %ref.tmp = alloca %class.String, align 4
  %ref.tmp4 = alloca %class.String, align 4
  %ref.tmp6 = alloca %class.String, align 4
  %ref.tmp21 = alloca %class.String, align 4
  %ref.tmp25 = alloca %class.String, align 4
  %ref.tmp42 = alloca %class.String, align 4
  %ref.tmp46 = alloca %class.String, align 4
  %ref.tmp63 = alloca %class.String, align 4
  %ref.tmp64 = alloca %class.String, align 4
  %ref.tmp65 = alloca %class.String, align 4
  %ref.tmp66 = alloca %class.String, align 4
  %ref.tmp72 = alloca %class.String, align 4
  %ref.tmp78 = alloca %class.String, align 4
  %ref.tmp79 = alloca %class.String, align 4
  %ref.tmp119 = alloca %class.String, align 4
  %script = alloca %class.String, align 4
  %ref.tmp134 = alloca %class.String, align 4
  %ref.tmp136 = alloca %class.String, align 4
  %ref.tmp142 = alloca %class.String, align 4
  %ref.tmp160 = alloca %class.String, align 4
  %ref.tmp161 = alloca %class.String, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  %call = call noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp, ptr noundef nonnull @.str)
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %this, ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call2 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  %log_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp6) #8
  %call9 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6, ptr noundef nonnull @.str.1)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %invoke.cont
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp4, ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6)
          to label %invoke.cont11 unwind label %lpad10

invoke.cont11:                                    ; preds = %invoke.cont8
  %call14 = invoke noundef ptr @_ZN3LogC1ERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4)
          to label %invoke.cont13 unwind label %lpad12

invoke.cont13:                                    ; preds = %invoke.cont11
  %call15 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4) #8
  %call17 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  %io_ = getelementptr inbounds nuw i8, ptr %this, i32 12
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp21) #8
  %call24 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp21, ptr noundef nonnull @.str.2)
          to label %invoke.cont23 unwind label %lpad22

invoke.cont23:                                    ; preds = %invoke.cont13
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp25) #8
  %call28 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp25, ptr noundef nonnull @.str.3)
          to label %invoke.cont27 unwind label %lpad26

invoke.cont27:                                    ; preds = %invoke.cont23
  %call31 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp25, i32 noundef 2)
          to label %invoke.cont30 unwind label %lpad29

invoke.cont30:                                    ; preds = %invoke.cont27
  %call33 = invoke noundef ptr @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %io_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp21, i32 noundef %call31)
          to label %invoke.cont32 unwind label %lpad29

invoke.cont32:                                    ; preds = %invoke.cont30
  %call34 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp25) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp25) #8
  %call38 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp21) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i32 16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp42) #8
  %call45 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp42, ptr noundef nonnull @.str.4)
          to label %invoke.cont44 unwind label %lpad43

invoke.cont44:                                    ; preds = %invoke.cont32
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp46) #8
  %call49 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp46, ptr noundef nonnull @.str.5)
          to label %invoke.cont48 unwind label %lpad47

invoke.cont48:                                    ; preds = %invoke.cont44
  %call52 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp46, i32 noundef 8)
          to label %invoke.cont51 unwind label %lpad50

invoke.cont51:                                    ; preds = %invoke.cont48
  %call54 = invoke noundef ptr @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %workers_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp42, i32 noundef %call52)
          to label %invoke.cont53 unwind label %lpad50

invoke.cont53:                                    ; preds = %invoke.cont51
  %call55 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp46) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp46) #8
  %call59 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp42) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8
  %database_ = getelementptr inbounds nuw i8, ptr %this, i32 20
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp63) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp64) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp65) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp66) #8
  %call69 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp66, ptr noundef nonnull @.str.6)
          to label %invoke.cont68 unwind label %lpad67

invoke.cont68:                                    ; preds = %invoke.cont53
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp65, ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp66)
          to label %invoke.cont71 unwind label %lpad70

invoke.cont71:                                    ; preds = %invoke.cont68
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp72) #8
  %call75 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp72, ptr noundef nonnull @.str.7)
          to label %invoke.cont74 unwind label %lpad73

invoke.cont74:                                    ; preds = %invoke.cont71
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp64, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp65, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp72)
          to label %invoke.cont77 unwind label %lpad76

invoke.cont77:                                    ; preds = %invoke.cont74
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp78) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp79) #8
  %call82 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp79, ptr noundef nonnull @.str.8)
          to label %invoke.cont81 unwind label %lpad80

invoke.cont81:                                    ; preds = %invoke.cont77
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp78, ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp79)
          to label %invoke.cont84 unwind label %lpad83

invoke.cont84:                                    ; preds = %invoke.cont81
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp63, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp64, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp78)
          to label %invoke.cont86 unwind label %lpad85

invoke.cont86:                                    ; preds = %invoke.cont84
  %call90 = invoke noundef ptr @_ZN8DatabaseC1ERK6StringR4Pool(ptr noundef nonnull align 4 dereferenceable(4) %database_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp63, ptr noundef nonnull align 4 dereferenceable(4) %io_)
          to label %invoke.cont89 unwind label %lpad88

invoke.cont89:                                    ; preds = %invoke.cont86
  %call91 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp63) #8
  %call94 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp78) #8
  %call97 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp79) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp79) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp78) #8
  %call102 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp64) #8
  %call105 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp72) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp72) #8
  %call109 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp65) #8
  %call112 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp66) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp65) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp64) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp63) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp119) #8
  %call122 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp119, ptr noundef nonnull @.str.9)
          to label %invoke.cont121 unwind label %lpad120

invoke.cont121:                                   ; preds = %invoke.cont89
  %call125 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp119, i32 noundef 1)
          to label %invoke.cont124 unwind label %lpad123

invoke.cont124:                                   ; preds = %invoke.cont121
  %call126 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp119) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp119) #8
  %call133 = invoke noundef i32 @_ZN8Database14schema_versionEv(ptr noundef nonnull align 4 dereferenceable(4) %database_)
          to label %for.cond.preheader unwind label %lpad131

for.cond.preheader:                               ; preds = %invoke.cont124
  %cmp239 = icmp slt i32 %call133, %call125
  br i1 %cmp239, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %invoke.cont179, %for.cond.preheader
  ret ptr %this

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  %call3 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %eh.resume

lpad7:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup19

lpad10:                                           ; preds = %invoke.cont8
  %2 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad12:                                           ; preds = %invoke.cont11
  %3 = landingpad { ptr, i32 }
          cleanup
  %call16 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad12, %lpad10
  %.pn = phi { ptr, i32 } [ %3, %lpad12 ], [ %2, %lpad10 ]
  %call18 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp6) #8
  br label %ehcleanup19

ehcleanup19:                                      ; preds = %ehcleanup, %lpad7
  %.pn.pn = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %1, %lpad7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  br label %ehcleanup194

lpad22:                                           ; preds = %invoke.cont13
  %4 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup41

lpad26:                                           ; preds = %invoke.cont23
  %5 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup37

lpad29:                                           ; preds = %invoke.cont30, %invoke.cont27
  %6 = landingpad { ptr, i32 }
          cleanup
  %call36 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp25) #8
  br label %ehcleanup37

ehcleanup37:                                      ; preds = %lpad29, %lpad26
  %.pn206 = phi { ptr, i32 } [ %6, %lpad29 ], [ %5, %lpad26 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp25) #8
  %call40 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp21) #8
  br label %ehcleanup41

ehcleanup41:                                      ; preds = %ehcleanup37, %lpad22
  %.pn206.pn = phi { ptr, i32 } [ %.pn206, %ehcleanup37 ], [ %4, %lpad22 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp21) #8
  br label %ehcleanup192

lpad43:                                           ; preds = %invoke.cont32
  %7 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup62

lpad47:                                           ; preds = %invoke.cont44
  %8 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup58

lpad50:                                           ; preds = %invoke.cont51, %invoke.cont48
  %9 = landingpad { ptr, i32 }
          cleanup
  %call57 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp46) #8
  br label %ehcleanup58

ehcleanup58:                                      ; preds = %lpad50, %lpad47
  %.pn209 = phi { ptr, i32 } [ %9, %lpad50 ], [ %8, %lpad47 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp46) #8
  %call61 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp42) #8
  br label %ehcleanup62

ehcleanup62:                                      ; preds = %ehcleanup58, %lpad43
  %.pn209.pn = phi { ptr, i32 } [ %.pn209, %ehcleanup58 ], [ %7, %lpad43 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp42) #8
  br label %ehcleanup190

lpad67:                                           ; preds = %invoke.cont53
  %10 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup115

lpad70:                                           ; preds = %invoke.cont68
  %11 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup113

lpad73:                                           ; preds = %invoke.cont71
  %12 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup108

lpad76:                                           ; preds = %invoke.cont74
  %13 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup106

lpad80:                                           ; preds = %invoke.cont77
  %14 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup100

lpad83:                                           ; preds = %invoke.cont81
  %15 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup98

lpad85:                                           ; preds = %invoke.cont84
  %16 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup95

lpad88:                                           ; preds = %invoke.cont86
  %17 = landingpad { ptr, i32 }
          cleanup
  %call93 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp63) #8
  br label %ehcleanup95

ehcleanup95:                                      ; preds = %lpad88, %lpad85
  %.pn212 = phi { ptr, i32 } [ %17, %lpad88 ], [ %16, %lpad85 ]
  %call96 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp78) #8
  br label %ehcleanup98

ehcleanup98:                                      ; preds = %ehcleanup95, %lpad83
  %.pn212.pn = phi { ptr, i32 } [ %.pn212, %ehcleanup95 ], [ %15, %lpad83 ]
  %call99 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp79) #8
  br label %ehcleanup100

ehcleanup100:                                     ; preds = %ehcleanup98, %lpad80
  %.pn212.pn.pn = phi { ptr, i32 } [ %.pn212.pn, %ehcleanup98 ], [ %14, %lpad80 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp79) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp78) #8
  %call104 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp64) #8
  br label %ehcleanup106

ehcleanup106:                                     ; preds = %ehcleanup100, %lpad76
  %.pn212.pn.pn.pn = phi { ptr, i32 } [ %.pn212.pn.pn, %ehcleanup100 ], [ %13, %lpad76 ]
  %call107 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp72) #8
  br label %ehcleanup108

ehcleanup108:                                     ; preds = %ehcleanup106, %lpad73
  %.pn212.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn212.pn.pn.pn, %ehcleanup106 ], [ %12, %lpad73 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp72) #8
  %call111 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp65) #8
  br label %ehcleanup113

ehcleanup113:                                     ; preds = %ehcleanup108, %lpad70
  %.pn212.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn212.pn.pn.pn.pn, %ehcleanup108 ], [ %11, %lpad70 ]
  %call114 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp66) #8
  br label %ehcleanup115

ehcleanup115:                                     ; preds = %ehcleanup113, %lpad67
  %.pn212.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn212.pn.pn.pn.pn.pn, %ehcleanup113 ], [ %10, %lpad67 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp65) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp64) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp63) #8
  br label %ehcleanup188

lpad120:                                          ; preds = %invoke.cont89
  %18 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup129

lpad123:                                          ; preds = %invoke.cont121
  %19 = landingpad { ptr, i32 }
          cleanup
  %call128 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp119) #8
  br label %ehcleanup129

ehcleanup129:                                     ; preds = %lpad123, %lpad120
  %.pn220 = phi { ptr, i32 } [ %19, %lpad123 ], [ %18, %lpad120 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp119) #8
  br label %ehcleanup185

lpad131:                                          ; preds = %invoke.cont124
  %20 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup185

for.body:                                         ; preds = %for.cond.preheader, %invoke.cont179
  %version.0240 = phi i32 [ %add, %invoke.cont179 ], [ %call133, %for.cond.preheader ]
  call void @llvm.lifetime.start.p0(ptr nonnull %script) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp134) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp136) #8
  %call139 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp136, ptr noundef nonnull @.str.10)
          to label %invoke.cont138 unwind label %lpad137

invoke.cont138:                                   ; preds = %for.body
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp134, ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp136)
          to label %invoke.cont141 unwind label %lpad140

invoke.cont141:                                   ; preds = %invoke.cont138
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp142) #8
  %add = add i32 %version.0240, 1
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp142, i32 noundef %add)
          to label %invoke.cont144 unwind label %lpad143

invoke.cont144:                                   ; preds = %invoke.cont141
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %script, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp134, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp142)
          to label %invoke.cont146 unwind label %lpad145

invoke.cont146:                                   ; preds = %invoke.cont144
  %call147 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp142) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp142) #8
  %call151 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp134) #8
  %call154 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp136) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp136) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp134) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp160) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp161) #8
  %call164 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp161, ptr noundef nonnull @.str.11)
          to label %invoke.cont163 unwind label %lpad162

invoke.cont163:                                   ; preds = %invoke.cont146
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp160, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp161, ptr noundef nonnull align 4 dereferenceable(8) %script)
          to label %invoke.cont166 unwind label %lpad165

invoke.cont166:                                   ; preds = %invoke.cont163
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp160)
          to label %invoke.cont168 unwind label %lpad167

invoke.cont168:                                   ; preds = %invoke.cont166
  %call169 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp160) #8
  %call172 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp161) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp161) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp160) #8
  invoke void @_ZN8Database7migrateERK6String(ptr noundef nonnull align 4 dereferenceable(4) %database_, ptr noundef nonnull align 4 dereferenceable(8) %script)
          to label %invoke.cont179 unwind label %lpad178

invoke.cont179:                                   ; preds = %invoke.cont168
  %call180 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %script) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %script) #8
  %exitcond.not = icmp eq i32 %add, %call125
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !8

lpad137:                                          ; preds = %for.body
  %21 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup157

lpad140:                                          ; preds = %invoke.cont138
  %22 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup155

lpad143:                                          ; preds = %invoke.cont141
  %23 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup150

lpad145:                                          ; preds = %invoke.cont144
  %24 = landingpad { ptr, i32 }
          cleanup
  %call149 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp142) #8
  br label %ehcleanup150

ehcleanup150:                                     ; preds = %lpad145, %lpad143
  %.pn222 = phi { ptr, i32 } [ %24, %lpad145 ], [ %23, %lpad143 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp142) #8
  %call153 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp134) #8
  br label %ehcleanup155

ehcleanup155:                                     ; preds = %ehcleanup150, %lpad140
  %.pn222.pn = phi { ptr, i32 } [ %.pn222, %ehcleanup150 ], [ %22, %lpad140 ]
  %call156 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp136) #8
  br label %ehcleanup157

ehcleanup157:                                     ; preds = %ehcleanup155, %lpad137
  %.pn222.pn.pn = phi { ptr, i32 } [ %.pn222.pn, %ehcleanup155 ], [ %21, %lpad137 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp136) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp134) #8
  br label %ehcleanup183

lpad162:                                          ; preds = %invoke.cont146
  %25 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup175

lpad165:                                          ; preds = %invoke.cont163
  %26 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup173

lpad167:                                          ; preds = %invoke.cont166
  %27 = landingpad { ptr, i32 }
          cleanup
  %call171 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp160) #8
  br label %ehcleanup173

ehcleanup173:                                     ; preds = %lpad167, %lpad165
  %.pn226 = phi { ptr, i32 } [ %27, %lpad167 ], [ %26, %lpad165 ]
  %call174 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp161) #8
  br label %ehcleanup175

ehcleanup175:                                     ; preds = %ehcleanup173, %lpad162
  %.pn226.pn = phi { ptr, i32 } [ %.pn226, %ehcleanup173 ], [ %25, %lpad162 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp161) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp160) #8
  br label %ehcleanup181

lpad178:                                          ; preds = %invoke.cont168
  %28 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup181

ehcleanup181:                                     ; preds = %lpad178, %ehcleanup175
  %.pn229 = phi { ptr, i32 } [ %28, %lpad178 ], [ %.pn226.pn, %ehcleanup175 ]
  %call182 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %script) #8
  br label %ehcleanup183

ehcleanup183:                                     ; preds = %ehcleanup181, %ehcleanup157
  %.pn229.pn = phi { ptr, i32 } [ %.pn229, %ehcleanup181 ], [ %.pn222.pn.pn, %ehcleanup157 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %script) #8
  br label %ehcleanup185

ehcleanup185:                                     ; preds = %lpad131, %ehcleanup183, %ehcleanup129
  %.pn229.pn.pn.pn = phi { ptr, i32 } [ %.pn220, %ehcleanup129 ], [ %.pn229.pn, %ehcleanup183 ], [ %20, %lpad131 ]
  %call187 = call noundef ptr @_ZN8DatabaseD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %database_) #8
  br label %ehcleanup188

ehcleanup188:                                     ; preds = %ehcleanup185, %ehcleanup115
  %.pn229.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn229.pn.pn.pn, %ehcleanup185 ], [ %.pn212.pn.pn.pn.pn.pn.pn, %ehcleanup115 ]
  %call189 = call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %workers_) #8
  br label %ehcleanup190

ehcleanup190:                                     ; preds = %ehcleanup188, %ehcleanup62
  %.pn229.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn229.pn.pn.pn.pn, %ehcleanup188 ], [ %.pn209.pn, %ehcleanup62 ]
  %call191 = call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %io_) #8
  br label %ehcleanup192

ehcleanup192:                                     ; preds = %ehcleanup190, %ehcleanup41
  %.pn229.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn229.pn.pn.pn.pn.pn, %ehcleanup190 ], [ %.pn206.pn, %ehcleanup41 ]
  %call193 = call noundef ptr @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_) #8
  br label %ehcleanup194

ehcleanup194:                                     ; preds = %ehcleanup192, %ehcleanup19
  %.pn229.pn.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn229.pn.pn.pn.pn.pn.pn, %ehcleanup192 ], [ %.pn.pn, %ehcleanup19 ]
  %call195 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %this) #8
  br label %eh.resume

eh.resume:                                        ; preds = %ehcleanup194, %lpad
  %.pn229.pn.pn.pn.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn229.pn.pn.pn.pn.pn.pn.pn, %ehcleanup194 ], [ %0, %lpad ]
  resume { ptr, i32 } %.pn229.pn.pn.pn.pn.pn.pn.pn.pn
}

declare void @_ZNK8Settings4textERK6String(ptr dead_on_unwind writable sret(%class.String) align 4, ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull returned align 4 dereferenceable(8), ptr noundef) unnamed_addr #1

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nounwind
declare noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull returned align 4 dereferenceable(8)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare void @_ZplRK6StringS1_(ptr dead_on_unwind writable sret(%class.String) align 4, ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #1

declare noundef ptr @_ZN3LogC1ERK6String(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8)) unnamed_addr #1

declare noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8), i32 noundef) local_unnamed_addr #1

declare noundef ptr @_ZN4PoolC1ERK6Stringi(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8), i32 noundef) unnamed_addr #1

declare noundef ptr @_ZN8DatabaseC1ERK6StringR4Pool(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #1

declare noundef i32 @_ZN8Database14schema_versionEv(ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #1

declare void @_Z9to_stringi(ptr dead_on_unwind writable sret(%class.String) align 4, i32 noundef) local_unnamed_addr #1

declare void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #1

declare void @_ZN8Database7migrateERK6String(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #1

; Function Attrs: nounwind
declare noundef ptr @_ZN8DatabaseD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: nounwind
declare noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: nounwind
declare noundef ptr @_ZN3LogD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: mustprogress ssp
define noundef nonnull ptr @_ZN6ServerC1ERK8Settings(ptr noundef nonnull returned align 4 dereferenceable(24) %this, ptr noundef nonnull align 4 dereferenceable(4) %settings) unnamed_addr #0 align 2 {
entry:
  %call = tail call noundef ptr @_ZN6ServerC2ERK8Settings(ptr noundef nonnull align 4 dereferenceable(24) %this, ptr noundef nonnull align 4 dereferenceable(4) %settings)
  ret ptr %this
}

; Function Attrs: mustprogress ssp
define void @_ZN6Server3runERK8Settings(ptr noundef nonnull align 4 dereferenceable(24) %this, ptr noundef nonnull align 4 dereferenceable(4) %settings) local_unnamed_addr #0 align 2 personality ptr @__gxx_personality_sj0 {
entry:
  %host = alloca %class.String, align 4
  %ref.tmp = alloca %class.String, align 4
  %ref.tmp4 = alloca %class.String, align 4
  %ref.tmp13 = alloca %class.String, align 4
  %listener = alloca %struct.Listener, align 4
  %ref.tmp27 = alloca %class.String, align 4
  %ref.tmp31 = alloca %class.String, align 4
  %ref.tmp32 = alloca %class.String, align 4
  %ref.tmp52 = alloca %class.String, align 4
  %ref.tmp56 = alloca %class.String, align 4
  %ref.tmp70 = alloca %class.String, align 4
  %ref.tmp81 = alloca %class.String, align 4
  %ref.tmp85 = alloca %class.String, align 4
  %ref.tmp99 = alloca %class.String, align 4
  %ref.tmp100 = alloca %class.String, align 4
  %ref.tmp101 = alloca %class.String, align 4
  %ref.tmp102 = alloca %class.String, align 4
  %ref.tmp108 = alloca %class.String, align 4
  %ref.tmp114 = alloca %class.String, align 4
  %ref.tmp152 = alloca %class.String, align 4
  %ref.tmp153 = alloca %class.String, align 4
  %ref.tmp154 = alloca %class.String, align 4
  %ref.tmp158 = alloca %class.String, align 4
  %ref.tmp164 = alloca %class.String, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %host) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  %call = call noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp, ptr noundef nonnull @.str.12)
  invoke void @_ZNK8Settings4textERK6String(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %host, ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call2 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #8
  %call7 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4, ptr noundef nonnull @.str.13)
          to label %invoke.cont6 unwind label %lpad5

invoke.cont6:                                     ; preds = %invoke.cont
  %call10 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4, i32 noundef 8080)
          to label %invoke.cont9 unwind label %lpad8

invoke.cont9:                                     ; preds = %invoke.cont6
  %call11 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp13) #8
  %call16 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp13, ptr noundef nonnull @.str.14)
          to label %invoke.cont15 unwind label %lpad14

invoke.cont15:                                    ; preds = %invoke.cont9
  %call19 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp13, i32 noundef 0)
          to label %invoke.cont18 unwind label %lpad17

invoke.cont18:                                    ; preds = %invoke.cont15
  %add = add nsw i32 %call19, %call10
  %call20 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp13) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8
  %log_ = getelementptr inbounds nuw i8, ptr %this, i32 8
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i32 16
  br label %for.cond

for.cond:                                         ; preds = %invoke.cont196, %invoke.cont18
  %port.0 = phi i32 [ %call10, %invoke.cont18 ], [ %inc, %invoke.cont196 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %listener) #8
  %call26 = invoke noundef ptr @_ZN8ListenerC1ERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 4 dereferenceable(8) %host, i32 noundef %port.0)
          to label %invoke.cont25 unwind label %lpad24

invoke.cont25:                                    ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp27) #8
  %call30 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp27, ptr noundef nonnull @.str.15)
          to label %invoke.cont29 unwind label %lpad28

invoke.cont29:                                    ; preds = %invoke.cont25
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp31) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp32) #8
  %call35 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp32, ptr noundef nonnull @.str.16)
          to label %invoke.cont34 unwind label %lpad33

invoke.cont34:                                    ; preds = %invoke.cont29
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp31, ptr noundef nonnull align 4 dereferenceable(8) %this, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp32)
          to label %invoke.cont37 unwind label %lpad36

invoke.cont37:                                    ; preds = %invoke.cont34
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp27, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31)
          to label %invoke.cont39 unwind label %lpad38

invoke.cont39:                                    ; preds = %invoke.cont37
  %call40 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31) #8
  %call43 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp32) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp32) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp31) #8
  %call48 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp27) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp27) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp52) #8
  %call55 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp52, ptr noundef nonnull @.str.17)
          to label %invoke.cont54 unwind label %lpad53

invoke.cont54:                                    ; preds = %invoke.cont39
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp56) #8
  %call59 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp56, ptr noundef nonnull @.str.18)
          to label %invoke.cont58 unwind label %lpad57

invoke.cont58:                                    ; preds = %invoke.cont54
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp52, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp56)
          to label %invoke.cont61 unwind label %lpad60

invoke.cont61:                                    ; preds = %invoke.cont58
  %call62 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp56) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp56) #8
  %call66 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp52) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp52) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp70) #8
  %call73 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp70, ptr noundef nonnull @.str.19)
          to label %invoke.cont72 unwind label %lpad71

invoke.cont72:                                    ; preds = %invoke.cont61
  %call76 = invoke noundef i32 @_ZNK8Settings6numberERK6Stringi(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp70, i32 noundef 0)
          to label %invoke.cont75 unwind label %lpad74

invoke.cont75:                                    ; preds = %invoke.cont72
  %tobool.not = icmp eq i32 %call76, 0
  %call77 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp70) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp70) #8
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %invoke.cont75
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp81) #8
  %call84 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp81, ptr noundef nonnull @.str.20)
          to label %invoke.cont83 unwind label %lpad82

invoke.cont83:                                    ; preds = %if.then
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp85) #8
  %call88 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp85, ptr noundef nonnull @.str.21)
          to label %invoke.cont87 unwind label %lpad86

invoke.cont87:                                    ; preds = %invoke.cont83
  invoke void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp81, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp85)
          to label %invoke.cont90 unwind label %lpad89

invoke.cont90:                                    ; preds = %invoke.cont87
  %call91 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp85) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp85) #8
  %call95 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp81) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp81) #8
  br label %if.end

lpad:                                             ; preds = %entry
  %0 = landingpad { ptr, i32 }
          cleanup
  %call3 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %ehcleanup206

lpad5:                                            ; preds = %invoke.cont
  %1 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup

lpad8:                                            ; preds = %invoke.cont6
  %2 = landingpad { ptr, i32 }
          cleanup
  %call12 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp4) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad8, %lpad5
  %.pn = phi { ptr, i32 } [ %2, %lpad8 ], [ %1, %lpad5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #8
  br label %ehcleanup202

lpad14:                                           ; preds = %invoke.cont9
  %3 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup23

lpad17:                                           ; preds = %invoke.cont15
  %4 = landingpad { ptr, i32 }
          cleanup
  %call22 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp13) #8
  br label %ehcleanup23

ehcleanup23:                                      ; preds = %lpad17, %lpad14
  %.pn219 = phi { ptr, i32 } [ %4, %lpad17 ], [ %3, %lpad14 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp13) #8
  br label %ehcleanup202

lpad24:                                           ; preds = %for.cond
  %5 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup150

lpad28:                                           ; preds = %invoke.cont25
  %6 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup51

lpad33:                                           ; preds = %invoke.cont29
  %7 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup46

lpad36:                                           ; preds = %invoke.cont34
  %8 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup44

lpad38:                                           ; preds = %invoke.cont37
  %9 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  %call42 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31) #8
  br label %ehcleanup44

ehcleanup44:                                      ; preds = %lpad38, %lpad36
  %.pn221 = phi { ptr, i32 } [ %9, %lpad38 ], [ %8, %lpad36 ]
  %call45 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp32) #8
  br label %ehcleanup46

ehcleanup46:                                      ; preds = %ehcleanup44, %lpad33
  %.pn221.pn = phi { ptr, i32 } [ %.pn221, %ehcleanup44 ], [ %7, %lpad33 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp32) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp31) #8
  %call50 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp27) #8
  br label %ehcleanup51

ehcleanup51:                                      ; preds = %ehcleanup46, %lpad28
  %.pn221.pn.pn = phi { ptr, i32 } [ %.pn221.pn, %ehcleanup46 ], [ %6, %lpad28 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp27) #8
  br label %ehcleanup148

lpad53:                                           ; preds = %invoke.cont39
  %10 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup69

lpad57:                                           ; preds = %invoke.cont54
  %11 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup65

lpad60:                                           ; preds = %invoke.cont58
  %12 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  %call64 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp56) #8
  br label %ehcleanup65

ehcleanup65:                                      ; preds = %lpad60, %lpad57
  %.pn225 = phi { ptr, i32 } [ %12, %lpad60 ], [ %11, %lpad57 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp56) #8
  %call68 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp52) #8
  br label %ehcleanup69

ehcleanup69:                                      ; preds = %ehcleanup65, %lpad53
  %.pn225.pn = phi { ptr, i32 } [ %.pn225, %ehcleanup65 ], [ %10, %lpad53 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp52) #8
  br label %ehcleanup148

lpad71:                                           ; preds = %invoke.cont61
  %13 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup80

lpad74:                                           ; preds = %invoke.cont72
  %14 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  %call79 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp70) #8
  br label %ehcleanup80

ehcleanup80:                                      ; preds = %lpad74, %lpad71
  %.pn228 = phi { ptr, i32 } [ %14, %lpad74 ], [ %13, %lpad71 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp70) #8
  br label %ehcleanup148

lpad82:                                           ; preds = %if.then
  %15 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup98

lpad86:                                           ; preds = %invoke.cont83
  %16 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup94

lpad89:                                           ; preds = %invoke.cont87
  %17 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  %call93 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp85) #8
  br label %ehcleanup94

ehcleanup94:                                      ; preds = %lpad89, %lpad86
  %.pn230 = phi { ptr, i32 } [ %17, %lpad89 ], [ %16, %lpad86 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp85) #8
  %call97 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp81) #8
  br label %ehcleanup98

ehcleanup98:                                      ; preds = %ehcleanup94, %lpad82
  %.pn230.pn = phi { ptr, i32 } [ %.pn230, %ehcleanup94 ], [ %15, %lpad82 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp81) #8
  br label %ehcleanup148

if.end:                                           ; preds = %invoke.cont90, %invoke.cont75
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp99) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp100) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp101) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp102) #8
  %call105 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp102, ptr noundef nonnull @.str.22)
          to label %invoke.cont104 unwind label %lpad103

invoke.cont104:                                   ; preds = %if.end
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp101, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp102, ptr noundef nonnull align 4 dereferenceable(8) %host)
          to label %invoke.cont107 unwind label %lpad106

invoke.cont107:                                   ; preds = %invoke.cont104
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp108) #8
  %call111 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp108, ptr noundef nonnull @.str.7)
          to label %invoke.cont110 unwind label %lpad109

invoke.cont110:                                   ; preds = %invoke.cont107
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp100, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp101, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp108)
          to label %invoke.cont113 unwind label %lpad112

invoke.cont113:                                   ; preds = %invoke.cont110
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp114) #8
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp114, i32 noundef %port.0)
          to label %invoke.cont116 unwind label %lpad115

invoke.cont116:                                   ; preds = %invoke.cont113
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp99, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp100, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp114)
          to label %invoke.cont118 unwind label %lpad117

invoke.cont118:                                   ; preds = %invoke.cont116
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp99)
          to label %invoke.cont120 unwind label %lpad119

invoke.cont120:                                   ; preds = %invoke.cont118
  %call121 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp99) #8
  %call124 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp114) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp114) #8
  %call128 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp100) #8
  %call131 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp108) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp108) #8
  %call135 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp101) #8
  %call138 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp102) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp102) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp101) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp100) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp99) #8
  invoke void @_ZN8Listener5serveER4Pool(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 4 dereferenceable(4) %workers_)
          to label %invoke.cont146 unwind label %lpad145

invoke.cont146:                                   ; preds = %invoke.cont120
  %call147 = call noundef ptr @_ZN8ListenerD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %listener) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %listener) #8
  %call203 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %host) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %host) #8
  ret void

lpad103:                                          ; preds = %if.end
  %18 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup141

lpad106:                                          ; preds = %invoke.cont104
  %19 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup139

lpad109:                                          ; preds = %invoke.cont107
  %20 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup134

lpad112:                                          ; preds = %invoke.cont110
  %21 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup132

lpad115:                                          ; preds = %invoke.cont113
  %22 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup127

lpad117:                                          ; preds = %invoke.cont116
  %23 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup125

lpad119:                                          ; preds = %invoke.cont118
  %24 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  %call123 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp99) #8
  br label %ehcleanup125

ehcleanup125:                                     ; preds = %lpad119, %lpad117
  %.pn233 = phi { ptr, i32 } [ %24, %lpad119 ], [ %23, %lpad117 ]
  %call126 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp114) #8
  br label %ehcleanup127

ehcleanup127:                                     ; preds = %ehcleanup125, %lpad115
  %.pn233.pn = phi { ptr, i32 } [ %.pn233, %ehcleanup125 ], [ %22, %lpad115 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp114) #8
  %call130 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp100) #8
  br label %ehcleanup132

ehcleanup132:                                     ; preds = %ehcleanup127, %lpad112
  %.pn233.pn.pn = phi { ptr, i32 } [ %.pn233.pn, %ehcleanup127 ], [ %21, %lpad112 ]
  %call133 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp108) #8
  br label %ehcleanup134

ehcleanup134:                                     ; preds = %ehcleanup132, %lpad109
  %.pn233.pn.pn.pn = phi { ptr, i32 } [ %.pn233.pn.pn, %ehcleanup132 ], [ %20, %lpad109 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp108) #8
  %call137 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp101) #8
  br label %ehcleanup139

ehcleanup139:                                     ; preds = %ehcleanup134, %lpad106
  %.pn233.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn233.pn.pn.pn, %ehcleanup134 ], [ %19, %lpad106 ]
  %call140 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp102) #8
  br label %ehcleanup141

ehcleanup141:                                     ; preds = %ehcleanup139, %lpad103
  %.pn233.pn.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn233.pn.pn.pn.pn, %ehcleanup139 ], [ %18, %lpad103 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp102) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp101) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp100) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp99) #8
  br label %ehcleanup148

lpad145:                                          ; preds = %invoke.cont120
  %25 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTI12AddressInUse
  br label %ehcleanup148

ehcleanup148:                                     ; preds = %lpad145, %ehcleanup141, %ehcleanup98, %ehcleanup80, %ehcleanup69, %ehcleanup51
  %.pn240 = phi { ptr, i32 } [ %25, %lpad145 ], [ %.pn233.pn.pn.pn.pn.pn, %ehcleanup141 ], [ %.pn230.pn, %ehcleanup98 ], [ %.pn228, %ehcleanup80 ], [ %.pn225.pn, %ehcleanup69 ], [ %.pn221.pn.pn, %ehcleanup51 ]
  %call149 = call noundef ptr @_ZN8ListenerD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %listener) #8
  br label %ehcleanup150

ehcleanup150:                                     ; preds = %ehcleanup148, %lpad24
  %.pn240.pn = phi { ptr, i32 } [ %.pn240, %ehcleanup148 ], [ %5, %lpad24 ]
  %ehselector.slot.17 = extractvalue { ptr, i32 } %.pn240.pn, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %listener) #8
  %26 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI12AddressInUse) #8
  %matches = icmp eq i32 %ehselector.slot.17, %26
  br i1 %matches, label %catch, label %ehcleanup202

catch:                                            ; preds = %ehcleanup150
  %exn.slot.17 = extractvalue { ptr, i32 } %.pn240.pn, 0
  %27 = call ptr @__cxa_begin_catch(ptr %exn.slot.17) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp152) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp153) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp154) #8
  %call157 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp154, ptr noundef nonnull @.str.23)
          to label %invoke.cont156 unwind label %lpad155

invoke.cont156:                                   ; preds = %catch
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp158) #8
  %28 = load i32, ptr %27, align 4, !tbaa !10
  invoke void @_Z9to_stringi(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp158, i32 noundef %28)
          to label %invoke.cont161 unwind label %lpad160

invoke.cont161:                                   ; preds = %invoke.cont156
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp153, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp154, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp158)
          to label %invoke.cont163 unwind label %lpad162

invoke.cont163:                                   ; preds = %invoke.cont161
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp164) #8
  %call167 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp164, ptr noundef nonnull @.str.24)
          to label %invoke.cont166 unwind label %lpad165

invoke.cont166:                                   ; preds = %invoke.cont163
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp152, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp153, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp164)
          to label %invoke.cont169 unwind label %lpad168

invoke.cont169:                                   ; preds = %invoke.cont166
  invoke void @_ZN3Log5writeERK6String(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp152)
          to label %invoke.cont171 unwind label %lpad170

invoke.cont171:                                   ; preds = %invoke.cont169
  %call172 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp152) #8
  %call175 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp164) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp164) #8
  %call179 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp153) #8
  %call182 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp158) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp158) #8
  %call186 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp154) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp154) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp153) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp152) #8
  %cmp = icmp eq i32 %port.0, %add
  br i1 %cmp, label %if.then192, label %if.end194

if.then192:                                       ; preds = %invoke.cont171
  invoke void @__cxa_rethrow() #9
          to label %unreachable unwind label %lpad193

lpad155:                                          ; preds = %catch
  %29 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup189

lpad160:                                          ; preds = %invoke.cont156
  %30 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup185

lpad162:                                          ; preds = %invoke.cont161
  %31 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup183

lpad165:                                          ; preds = %invoke.cont163
  %32 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup178

lpad168:                                          ; preds = %invoke.cont166
  %33 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup176

lpad170:                                          ; preds = %invoke.cont169
  %34 = landingpad { ptr, i32 }
          cleanup
  %call174 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp152) #8
  br label %ehcleanup176

ehcleanup176:                                     ; preds = %lpad170, %lpad168
  %.pn243 = phi { ptr, i32 } [ %34, %lpad170 ], [ %33, %lpad168 ]
  %call177 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp164) #8
  br label %ehcleanup178

ehcleanup178:                                     ; preds = %ehcleanup176, %lpad165
  %.pn243.pn = phi { ptr, i32 } [ %.pn243, %ehcleanup176 ], [ %32, %lpad165 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp164) #8
  %call181 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp153) #8
  br label %ehcleanup183

ehcleanup183:                                     ; preds = %ehcleanup178, %lpad162
  %.pn243.pn.pn = phi { ptr, i32 } [ %.pn243.pn, %ehcleanup178 ], [ %31, %lpad162 ]
  %call184 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp158) #8
  br label %ehcleanup185

ehcleanup185:                                     ; preds = %ehcleanup183, %lpad160
  %.pn243.pn.pn.pn = phi { ptr, i32 } [ %.pn243.pn.pn, %ehcleanup183 ], [ %30, %lpad160 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp158) #8
  %call188 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp154) #8
  br label %ehcleanup189

ehcleanup189:                                     ; preds = %ehcleanup185, %lpad155
  %.pn243.pn.pn.pn.pn = phi { ptr, i32 } [ %.pn243.pn.pn.pn, %ehcleanup185 ], [ %29, %lpad155 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp154) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp153) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp152) #8
  br label %ehcleanup197

lpad193:                                          ; preds = %if.then192
  %35 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup197

if.end194:                                        ; preds = %invoke.cont171
  invoke void @__cxa_end_catch()
          to label %invoke.cont196 unwind label %lpad195

invoke.cont196:                                   ; preds = %if.end194
  %inc = add nsw i32 %port.0, 1
  br label %for.cond, !llvm.loop !12

lpad195:                                          ; preds = %if.end194
  %36 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup202

ehcleanup197:                                     ; preds = %lpad193, %ehcleanup189
  %.pn249 = phi { ptr, i32 } [ %35, %lpad193 ], [ %.pn243.pn.pn.pn.pn, %ehcleanup189 ]
  invoke void @__cxa_end_catch()
          to label %ehcleanup202 unwind label %terminate.lpad

ehcleanup202:                                     ; preds = %ehcleanup150, %ehcleanup23, %lpad195, %ehcleanup197, %ehcleanup
  %.merged = phi { ptr, i32 } [ %.pn, %ehcleanup ], [ %.pn219, %ehcleanup23 ], [ %36, %lpad195 ], [ %.pn249, %ehcleanup197 ], [ %.pn240.pn, %ehcleanup150 ]
  %call205 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %host) #8
  br label %ehcleanup206

ehcleanup206:                                     ; preds = %ehcleanup202, %lpad
  %lpad.val209.merged = phi { ptr, i32 } [ %.merged, %ehcleanup202 ], [ %0, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %host) #8
  resume { ptr, i32 } %lpad.val209.merged

terminate.lpad:                                   ; preds = %ehcleanup197
  %37 = landingpad { ptr, i32 }
          catch ptr null
  %38 = extractvalue { ptr, i32 } %37, 0
  call void @__clang_call_terminate(ptr %38) #10
  unreachable

unreachable:                                      ; preds = %if.then192
  unreachable
}

declare noundef ptr @_ZN8ListenerC1ERK6Stringi(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8), i32 noundef) unnamed_addr #1

declare void @_ZN8Listener5routeERK6StringS2_(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8), ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #1

declare void @_ZN8Listener5serveER4Pool(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(4)) local_unnamed_addr #1

; Function Attrs: nounwind
declare noundef ptr @_ZN8ListenerD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #4

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind ssp
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #5 {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #6

; Function Attrs: mustprogress ssp
define noundef range(i32 0, 3) i32 @_Z12start_serverPKc(ptr noundef %settings_path) local_unnamed_addr #0 personality ptr @__gxx_personality_sj0 {
entry:
  %settings = alloca %struct.Settings, align 4
  %ref.tmp = alloca %class.String, align 4
  %ref.tmp6 = alloca %class.Server, align 4
  %ref.tmp20 = alloca %class.String, align 4
  %ref.tmp30 = alloca %class.String, align 4
  %ref.tmp31 = alloca %class.String, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %settings) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #8
  %call = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp, ptr noundef %settings_path)
          to label %invoke.cont unwind label %lpad

invoke.cont:                                      ; preds = %entry
  %call3 = invoke noundef ptr @_ZN8SettingsC1ERK6String(ptr noundef nonnull align 4 dereferenceable(4) %settings, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp)
          to label %invoke.cont2 unwind label %lpad1

invoke.cont2:                                     ; preds = %invoke.cont
  %call4 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp6) #8
  %call.i57 = invoke noundef ptr @_ZN6ServerC2ERK8Settings(ptr noundef nonnull align 4 dereferenceable(24) %ref.tmp6, ptr noundef nonnull align 4 dereferenceable(4) %settings)
          to label %invoke.cont8 unwind label %lpad7

invoke.cont8:                                     ; preds = %invoke.cont2
  invoke void @_ZN6Server3runERK8Settings(ptr noundef nonnull align 4 dereferenceable(24) %ref.tmp6, ptr noundef nonnull align 4 dereferenceable(4) %settings)
          to label %invoke.cont11 unwind label %lpad10

invoke.cont11:                                    ; preds = %invoke.cont8
  %database_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp6, i32 20
  %call.i.i = call noundef ptr @_ZN8DatabaseD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %database_.i.i) #8
  %workers_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp6, i32 16
  %call2.i.i = call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %workers_.i.i) #8
  %io_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp6, i32 12
  %call3.i.i = call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %io_.i.i) #8
  %log_.i.i = getelementptr inbounds nuw i8, ptr %ref.tmp6, i32 8
  %call4.i.i = call noundef ptr @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_.i.i) #8
  %call5.i.i = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(24) %ref.tmp6) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #8
  %call16 = call noundef ptr @_ZN8SettingsD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %settings) #8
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
  %call5 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp) #8
  br label %ehcleanup

ehcleanup:                                        ; preds = %lpad1, %lpad
  %.pn = phi { ptr, i32 } [ %1, %lpad1 ], [ %0, %lpad ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #8
  br label %ehcleanup19

lpad7:                                            ; preds = %invoke.cont2
  %2 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  br label %ehcleanup15

lpad10:                                           ; preds = %invoke.cont8
  %3 = landingpad { ptr, i32 }
          catch ptr @_ZTI13SettingsError
          catch ptr null
  %call14 = call noundef ptr @_ZN6ServerD1Ev(ptr noundef nonnull align 4 dereferenceable(24) %ref.tmp6) #8
  br label %ehcleanup15

ehcleanup15:                                      ; preds = %lpad10, %lpad7
  %.pn51 = phi { ptr, i32 } [ %3, %lpad10 ], [ %2, %lpad7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp6) #8
  %call18 = call noundef ptr @_ZN8SettingsD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %settings) #8
  br label %ehcleanup19

ehcleanup19:                                      ; preds = %ehcleanup15, %ehcleanup
  %.pn51.pn = phi { ptr, i32 } [ %.pn51, %ehcleanup15 ], [ %.pn, %ehcleanup ]
  %ehselector.slot.2 = extractvalue { ptr, i32 } %.pn51.pn, 1
  %exn.slot.2 = extractvalue { ptr, i32 } %.pn51.pn, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %settings) #8
  %4 = call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI13SettingsError) #8
  %matches = icmp eq i32 %ehselector.slot.2, %4
  %5 = call ptr @__cxa_begin_catch(ptr %exn.slot.2) #8
  br i1 %matches, label %catch28, label %catch

catch28:                                          ; preds = %ehcleanup19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp30) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp31) #8
  %call34 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31, ptr noundef nonnull @.str.26)
          to label %invoke.cont33 unwind label %lpad32

invoke.cont33:                                    ; preds = %catch28
  invoke void @_ZplRK6StringS1_(ptr dead_on_unwind nonnull writable sret(%class.String) align 4 %ref.tmp30, ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31, ptr noundef nonnull align 4 dereferenceable(8) %5)
          to label %invoke.cont36 unwind label %lpad35

invoke.cont36:                                    ; preds = %invoke.cont33
  call void @_Z11print_fatalRK6String(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp30) #8
  %call37 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp30) #8
  %call38 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp31) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp30) #8
  call void @__cxa_end_catch()
  br label %return

catch:                                            ; preds = %ehcleanup19
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #8
  %call23 = invoke noundef ptr @_ZN6StringC1EPKc(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp20, ptr noundef nonnull @.str.25)
          to label %invoke.cont22 unwind label %lpad21

invoke.cont22:                                    ; preds = %catch
  call void @_Z11print_fatalRK6String(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp20) #8
  %call24 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp20) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  call void @__cxa_end_catch()
  br label %return

lpad21:                                           ; preds = %catch
  %6 = landingpad { ptr, i32 }
          cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #8
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

lpad32:                                           ; preds = %catch28
  %7 = landingpad { ptr, i32 }
          cleanup
  br label %ehcleanup41

lpad35:                                           ; preds = %invoke.cont33
  %8 = landingpad { ptr, i32 }
          cleanup
  %call40 = call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(8) %ref.tmp31) #8
  br label %ehcleanup41

ehcleanup41:                                      ; preds = %lpad35, %lpad32
  %.pn54 = phi { ptr, i32 } [ %8, %lpad35 ], [ %7, %lpad32 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp31) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp30) #8
  invoke void @__cxa_end_catch()
          to label %eh.resume unwind label %terminate.lpad

return:                                           ; preds = %invoke.cont36, %invoke.cont22, %invoke.cont11
  %retval.0 = phi i32 [ 0, %invoke.cont11 ], [ 2, %invoke.cont36 ], [ 1, %invoke.cont22 ]
  ret i32 %retval.0

eh.resume:                                        ; preds = %ehcleanup41, %lpad21
  %.pn54.pn = phi { ptr, i32 } [ %6, %lpad21 ], [ %.pn54, %ehcleanup41 ]
  resume { ptr, i32 } %.pn54.pn

terminate.lpad:                                   ; preds = %ehcleanup41, %lpad21
  %9 = landingpad { ptr, i32 }
          catch ptr null
  %10 = extractvalue { ptr, i32 } %9, 0
  call void @__clang_call_terminate(ptr %10) #10
  unreachable
}

declare noundef ptr @_ZN8SettingsC1ERK6String(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 4 dereferenceable(8)) unnamed_addr #1

; Function Attrs: inlinehint mustprogress nounwind ssp
define linkonce_odr noundef ptr @_ZN6ServerD1Ev(ptr noundef nonnull returned align 4 dereferenceable(24) %this) unnamed_addr #7 align 2 {
entry:
  %database_.i = getelementptr inbounds nuw i8, ptr %this, i32 20
  %call.i = tail call noundef ptr @_ZN8DatabaseD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %database_.i) #8
  %workers_.i = getelementptr inbounds nuw i8, ptr %this, i32 16
  %call2.i = tail call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %workers_.i) #8
  %io_.i = getelementptr inbounds nuw i8, ptr %this, i32 12
  %call3.i = tail call noundef ptr @_ZN4PoolD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %io_.i) #8
  %log_.i = getelementptr inbounds nuw i8, ptr %this, i32 8
  %call4.i = tail call noundef ptr @_ZN3LogD1Ev(ptr noundef nonnull align 4 dereferenceable(4) %log_.i) #8
  %call5.i = tail call noundef ptr @_ZN6StringD1Ev(ptr noundef nonnull align 4 dereferenceable(24) %this) #8
  ret ptr %this
}

; Function Attrs: nounwind
declare noundef ptr @_ZN8SettingsD1Ev(ptr noundef nonnull returned align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: nounwind
declare void @_Z11print_fatalRK6String(ptr noundef nonnull align 4 dereferenceable(8)) local_unnamed_addr #3

attributes #0 = { mustprogress ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #4 = { nofree nosync nounwind memory(none) }
attributes #5 = { noinline noreturn nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #6 = { cold nofree noreturn }
attributes #7 = { inlinehint mustprogress nounwind ssp "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+armv7-a,+d32,+dsp,+fp64,+neon,+read-tp-tpidruro,+thumb-mode,+vfp2,+vfp2sp,+vfp3,+vfp3d16,+vfp3d16sp,+vfp3sp,-aes,-fp-armv8,-fp-armv8d16,-fp-armv8d16sp,-fp-armv8sp,-fp16,-fp16fml,-fullfp16,-sha2,-vfp4,-vfp4d16,-vfp4d16sp,-vfp4sp" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"min_enum_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !5, i64 0}
!11 = !{!"_ZTS12AddressInUse", !5, i64 0}
!12 = distinct !{!12, !9}
