; description: Dozens of invokes in a row, over a long ladder of cleanups
; study: wineh
; source: server-startup.cpp
; flags: --target=x86_64-pc-windows-msvc -std=c++17 -O2 -gline-tables-only
source_filename = "server-startup.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.33.0"

%rtti.TypeDescriptor18 = type { ptr, ptr, [19 x i8] }
%rtti.TypeDescriptor19 = type { ptr, ptr, [20 x i8] }
%class.String = type { ptr, i32 }
%struct.Listener = type { i32 }
%struct.Settings = type { ptr }
%class.Server = type { %class.String, %struct.Log, %struct.Pool, %struct.Pool, %struct.Database }
%struct.Log = type { i32 }
%struct.Pool = type { ptr }
%struct.Database = type { ptr }

$"??1Server@@QEAA@XZ" = comdat any

$"??_C@_04NBFCGMPH@root?$AA@" = comdat any

$"??_C@_0M@PDLJJCLA@?1server?4log?$AA@" = comdat any

$"??_C@_0L@JKBDPANC@io?4threads?$AA@" = comdat any

$"??_C@_02KFNNKBCK@io?$AA@" = comdat any

$"??_C@_0P@DKHBDFOG@worker?4threads?$AA@" = comdat any

$"??_C@_07LGCBPPLP@workers?$AA@" = comdat any

$"??_C@_0O@HLKGDIKE@database?4name?$AA@" = comdat any

$"??_C@_01JLIPDDHJ@?3?$AA@" = comdat any

$"??_C@_0O@FBFIBHFN@database?4host?$AA@" = comdat any

$"??_C@_0BA@FNKBGLDF@database?4schema?$AA@" = comdat any

$"??_C@_0N@LLCCJCPL@?1migrations?1?$AA@" = comdat any

$"??_C@_09IJFPLMBB@applying?5?$AA@" = comdat any

$"??_C@_04OODOLJMA@host?$AA@" = comdat any

$"??_C@_04LPGMAPLE@port?$AA@" = comdat any

$"??_C@_0M@EILJDPJH@spare?4ports?$AA@" = comdat any

$"??_R0?AUAddressInUse@@@8" = comdat any

$"??_C@_06EPCBGECL@?1index?$AA@" = comdat any

$"??_C@_01KMDKNFGN@?1?$AA@" = comdat any

$"??_C@_0P@CANNJEDL@builtin?3health?$AA@" = comdat any

$"??_C@_07HBJFPLGC@?1health?$AA@" = comdat any

$"??_C@_07BDLBONAD@metrics?$AA@" = comdat any

$"??_C@_0BA@NPDEMKIJ@builtin?3metrics?$AA@" = comdat any

$"??_C@_08MNNCGLLG@?1metrics?$AA@" = comdat any

$"??_C@_0O@MLNPBGOO@listening?5on?5?$AA@" = comdat any

$"??_C@_09CDCOCCID@?5is?5taken?$AA@" = comdat any

$"??_C@_05FJDHDPDI@port?5?$AA@" = comdat any

$"??_R0?AUSettingsError@@@8" = comdat any

$"??_C@_0BL@NMFHLMDE@the?5server?5could?5not?5start?$AA@" = comdat any

$"??_C@_0BC@FLFHHCPB@missing?5setting?3?5?$AA@" = comdat any

@"??_C@_04NBFCGMPH@root?$AA@" = linkonce_odr dso_local unnamed_addr constant [5 x i8] c"root\00", comdat, align 1
@"??_C@_0M@PDLJJCLA@?1server?4log?$AA@" = linkonce_odr dso_local unnamed_addr constant [12 x i8] c"/server.log\00", comdat, align 1
@"??_C@_0L@JKBDPANC@io?4threads?$AA@" = linkonce_odr dso_local unnamed_addr constant [11 x i8] c"io.threads\00", comdat, align 1
@"??_C@_02KFNNKBCK@io?$AA@" = linkonce_odr dso_local unnamed_addr constant [3 x i8] c"io\00", comdat, align 1
@"??_C@_0P@DKHBDFOG@worker?4threads?$AA@" = linkonce_odr dso_local unnamed_addr constant [15 x i8] c"worker.threads\00", comdat, align 1
@"??_C@_07LGCBPPLP@workers?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"workers\00", comdat, align 1
@"??_C@_0O@HLKGDIKE@database?4name?$AA@" = linkonce_odr dso_local unnamed_addr constant [14 x i8] c"database.name\00", comdat, align 1
@"??_C@_01JLIPDDHJ@?3?$AA@" = linkonce_odr dso_local unnamed_addr constant [2 x i8] c":\00", comdat, align 1
@"??_C@_0O@FBFIBHFN@database?4host?$AA@" = linkonce_odr dso_local unnamed_addr constant [14 x i8] c"database.host\00", comdat, align 1
@"??_C@_0BA@FNKBGLDF@database?4schema?$AA@" = linkonce_odr dso_local unnamed_addr constant [16 x i8] c"database.schema\00", comdat, align 1
@"??_C@_0N@LLCCJCPL@?1migrations?1?$AA@" = linkonce_odr dso_local unnamed_addr constant [13 x i8] c"/migrations/\00", comdat, align 1
@"??_C@_09IJFPLMBB@applying?5?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c"applying \00", comdat, align 1
@"??_C@_04OODOLJMA@host?$AA@" = linkonce_odr dso_local unnamed_addr constant [5 x i8] c"host\00", comdat, align 1
@"??_C@_04LPGMAPLE@port?$AA@" = linkonce_odr dso_local unnamed_addr constant [5 x i8] c"port\00", comdat, align 1
@"??_C@_0M@EILJDPJH@spare?4ports?$AA@" = linkonce_odr dso_local unnamed_addr constant [12 x i8] c"spare.ports\00", comdat, align 1
@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUAddressInUse@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { ptr @"??_7type_info@@6B@", ptr null, [19 x i8] c".?AUAddressInUse@@\00" }, comdat
@"??_C@_06EPCBGECL@?1index?$AA@" = linkonce_odr dso_local unnamed_addr constant [7 x i8] c"/index\00", comdat, align 1
@"??_C@_01KMDKNFGN@?1?$AA@" = linkonce_odr dso_local unnamed_addr constant [2 x i8] c"/\00", comdat, align 1
@"??_C@_0P@CANNJEDL@builtin?3health?$AA@" = linkonce_odr dso_local unnamed_addr constant [15 x i8] c"builtin:health\00", comdat, align 1
@"??_C@_07HBJFPLGC@?1health?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"/health\00", comdat, align 1
@"??_C@_07BDLBONAD@metrics?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"metrics\00", comdat, align 1
@"??_C@_0BA@NPDEMKIJ@builtin?3metrics?$AA@" = linkonce_odr dso_local unnamed_addr constant [16 x i8] c"builtin:metrics\00", comdat, align 1
@"??_C@_08MNNCGLLG@?1metrics?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"/metrics\00", comdat, align 1
@"??_C@_0O@MLNPBGOO@listening?5on?5?$AA@" = linkonce_odr dso_local unnamed_addr constant [14 x i8] c"listening on \00", comdat, align 1
@"??_C@_09CDCOCCID@?5is?5taken?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c" is taken\00", comdat, align 1
@"??_C@_05FJDHDPDI@port?5?$AA@" = linkonce_odr dso_local unnamed_addr constant [6 x i8] c"port \00", comdat, align 1
@"??_R0?AUSettingsError@@@8" = linkonce_odr global %rtti.TypeDescriptor19 { ptr @"??_7type_info@@6B@", ptr null, [20 x i8] c".?AUSettingsError@@\00" }, comdat
@"??_C@_0BL@NMFHLMDE@the?5server?5could?5not?5start?$AA@" = linkonce_odr dso_local unnamed_addr constant [27 x i8] c"the server could not start\00", comdat, align 1
@"??_C@_0BC@FLFHHCPB@missing?5setting?3?5?$AA@" = linkonce_odr dso_local unnamed_addr constant [18 x i8] c"missing setting: \00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef nonnull ptr @"??0Server@@QEAA@AEBUSettings@@@Z"(ptr noundef nonnull returned align 8 dereferenceable(48) %this, ptr noundef nonnull align 8 dereferenceable(8) %settings) unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !8 {
entry:
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp3 = alloca %class.String, align 8
  %ref.tmp4 = alloca %class.String, align 8
  %ref.tmp15 = alloca %class.String, align 8
  %ref.tmp20 = alloca %class.String, align 8
  %ref.tmp29 = alloca %class.String, align 8
  %ref.tmp34 = alloca %class.String, align 8
  %ref.tmp44 = alloca %class.String, align 8
  %ref.tmp45 = alloca %class.String, align 8
  %ref.tmp46 = alloca %class.String, align 8
  %ref.tmp50 = alloca %class.String, align 8
  %ref.tmp51 = alloca %class.String, align 8
  %ref.tmp54 = alloca %class.String, align 8
  %ref.tmp55 = alloca %class.String, align 8
  %ref.tmp77 = alloca %class.String, align 8
  %script = alloca %class.String, align 8
  %ref.tmp87 = alloca %class.String, align 8
  %ref.tmp89 = alloca %class.String, align 8
  %ref.tmp90 = alloca %class.String, align 8
  %ref.tmp103 = alloca %class.String, align 8
  %ref.tmp104 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #5, !dbg !16
  %call = call noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp, ptr noundef nonnull @"??_C@_04NBFCGMPH@root?$AA@"), !dbg !16
  invoke void @"?text@Settings@@QEBA?AVString@@AEBV2@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %this, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp)
          to label %invoke.cont unwind label %ehcleanup, !dbg !16

invoke.cont:                                      ; preds = %entry
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #5, !dbg !16
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp3) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #5, !dbg !16
  %call6 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp4, ptr noundef nonnull @"??_C@_0M@PDLJJCLA@?1server?4log?$AA@")
          to label %invoke.cont5 unwind label %ehcleanup123, !dbg !16

invoke.cont5:                                     ; preds = %invoke.cont
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp3, ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp4)
          to label %invoke.cont8 unwind label %ehcleanup12, !dbg !16

invoke.cont8:                                     ; preds = %invoke.cont5
  %call10 = invoke noundef ptr @"??0Log@@QEAA@AEBVString@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3)
          to label %invoke.cont9 unwind label %ehcleanup11, !dbg !16

invoke.cont9:                                     ; preds = %invoke.cont8
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp4) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp3) #5, !dbg !16
  %io_ = getelementptr inbounds nuw i8, ptr %this, i64 24, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp15) #5, !dbg !16
  %call17 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15, ptr noundef nonnull @"??_C@_0L@JKBDPANC@io?4threads?$AA@")
          to label %invoke.cont16 unwind label %ehcleanup122, !dbg !16

invoke.cont16:                                    ; preds = %invoke.cont9
  %call19 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15, i32 noundef 2)
          to label %invoke.cont18 unwind label %ehcleanup27, !dbg !16

invoke.cont18:                                    ; preds = %invoke.cont16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #5, !dbg !16
  %call22 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20, ptr noundef nonnull @"??_C@_02KFNNKBCK@io?$AA@")
          to label %invoke.cont21 unwind label %ehcleanup27, !dbg !16

invoke.cont21:                                    ; preds = %invoke.cont18
  %call24 = invoke noundef ptr @"??0Pool@@QEAA@AEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %io_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20, i32 noundef %call19)
          to label %invoke.cont23 unwind label %ehcleanup25, !dbg !16

invoke.cont23:                                    ; preds = %invoke.cont21
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp15) #5, !dbg !16
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp29) #5, !dbg !16
  %call31 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp29, ptr noundef nonnull @"??_C@_0P@DKHBDFOG@worker?4threads?$AA@")
          to label %invoke.cont30 unwind label %ehcleanup121, !dbg !16

invoke.cont30:                                    ; preds = %invoke.cont23
  %call33 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp29, i32 noundef 8)
          to label %invoke.cont32 unwind label %ehcleanup41, !dbg !16

invoke.cont32:                                    ; preds = %invoke.cont30
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp34) #5, !dbg !16
  %call36 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34, ptr noundef nonnull @"??_C@_07LGCBPPLP@workers?$AA@")
          to label %invoke.cont35 unwind label %ehcleanup41, !dbg !16

invoke.cont35:                                    ; preds = %invoke.cont32
  %call38 = invoke noundef ptr @"??0Pool@@QEAA@AEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %workers_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34, i32 noundef %call33)
          to label %invoke.cont37 unwind label %ehcleanup39, !dbg !16

invoke.cont37:                                    ; preds = %invoke.cont35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp34) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp29) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp29) #5, !dbg !16
  %database_ = getelementptr inbounds nuw i8, ptr %this, i64 40, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp44) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp45) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp46) #5, !dbg !16
  %call48 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp46, ptr noundef nonnull @"??_C@_0O@HLKGDIKE@database?4name?$AA@")
          to label %invoke.cont47 unwind label %ehcleanup120, !dbg !16

invoke.cont47:                                    ; preds = %invoke.cont37
  invoke void @"?text@Settings@@QEBA?AVString@@AEBV2@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp45, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp46)
          to label %invoke.cont49 unwind label %ehcleanup73, !dbg !16

invoke.cont49:                                    ; preds = %invoke.cont47
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp50) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp51) #5, !dbg !16
  %call53 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp51, ptr noundef nonnull @"??_C@_01JLIPDDHJ@?3?$AA@")
          to label %invoke.cont52 unwind label %ehcleanup70, !dbg !16

invoke.cont52:                                    ; preds = %invoke.cont49
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp54) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp55) #5, !dbg !16
  %call57 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55, ptr noundef nonnull @"??_C@_0O@FBFIBHFN@database?4host?$AA@")
          to label %invoke.cont56 unwind label %ehcleanup67, !dbg !16

invoke.cont56:                                    ; preds = %invoke.cont52
  invoke void @"?text@Settings@@QEBA?AVString@@AEBV2@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp54, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55)
          to label %invoke.cont58 unwind label %ehcleanup66, !dbg !16

invoke.cont58:                                    ; preds = %invoke.cont56
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp50, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp54, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp51)
          to label %invoke.cont59 unwind label %ehcleanup65, !dbg !16

invoke.cont59:                                    ; preds = %invoke.cont58
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp44, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp50, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45)
          to label %invoke.cont60 unwind label %ehcleanup64, !dbg !16

invoke.cont60:                                    ; preds = %invoke.cont59
  %call62 = invoke noundef ptr @"??0Database@@QEAA@AEBVString@@AEAUPool@@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %database_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp44, ptr noundef nonnull align 8 dereferenceable(8) %io_)
          to label %invoke.cont61 unwind label %ehcleanup63, !dbg !16

invoke.cont61:                                    ; preds = %invoke.cont60
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp44) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp50) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp54) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp55) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp51) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp51) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp50) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp46) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp46) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp45) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp44) #5, !dbg !16
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp77) #5, !dbg !17
  %call79 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp77, ptr noundef nonnull @"??_C@_0BA@FNKBGLDF@database?4schema?$AA@")
          to label %invoke.cont78 unwind label %ehcleanup118, !dbg !17

invoke.cont78:                                    ; preds = %invoke.cont61
  %call81 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp77, i32 noundef 1)
          to label %invoke.cont80 unwind label %ehcleanup82, !dbg !17

invoke.cont80:                                    ; preds = %invoke.cont78
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp77) #5, !dbg !17
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp77) #5, !dbg !17
  %call86 = invoke noundef i32 @"?schema_version@Database@@QEAAHXZ"(ptr noundef nonnull align 8 dereferenceable(8) %database_)
          to label %for.cond unwind label %ehcleanup118, !dbg !18

for.cond:                                         ; preds = %invoke.cont80, %invoke.cont114
  %version.0 = phi i32 [ %add, %invoke.cont114 ], [ %call86, %invoke.cont80 ], !dbg !18
  %cmp = icmp slt i32 %version.0, %call81, !dbg !18
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !18

for.cond.cleanup:                                 ; preds = %for.cond
  ret ptr %this, !dbg !19

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5 [ "funclet"(token %0) ], !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #5, !dbg !16
  cleanupret from %0 unwind to caller, !dbg !16

ehcleanup11:                                      ; preds = %invoke.cont8
  %1 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3) #5 [ "funclet"(token %1) ], !dbg !16
  cleanupret from %1 unwind label %ehcleanup12, !dbg !16

ehcleanup12:                                      ; preds = %ehcleanup11, %invoke.cont5
  %2 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp4) #5 [ "funclet"(token %2) ], !dbg !16
  cleanupret from %2 unwind label %ehcleanup123, !dbg !16

ehcleanup25:                                      ; preds = %invoke.cont21
  %3 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #5 [ "funclet"(token %3) ], !dbg !16
  cleanupret from %3 unwind label %ehcleanup27, !dbg !16

ehcleanup27:                                      ; preds = %invoke.cont18, %ehcleanup25, %invoke.cont16
  %4 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15) #5 [ "funclet"(token %4) ], !dbg !16
  cleanupret from %4 unwind label %ehcleanup122, !dbg !16

ehcleanup39:                                      ; preds = %invoke.cont35
  %5 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34) #5 [ "funclet"(token %5) ], !dbg !16
  cleanupret from %5 unwind label %ehcleanup41, !dbg !16

ehcleanup41:                                      ; preds = %invoke.cont32, %ehcleanup39, %invoke.cont30
  %6 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp29) #5 [ "funclet"(token %6) ], !dbg !16
  cleanupret from %6 unwind label %ehcleanup121, !dbg !16

ehcleanup63:                                      ; preds = %invoke.cont60
  %7 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp44) #5 [ "funclet"(token %7) ], !dbg !16
  cleanupret from %7 unwind label %ehcleanup64, !dbg !16

ehcleanup64:                                      ; preds = %ehcleanup63, %invoke.cont59
  %8 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp50) #5 [ "funclet"(token %8) ], !dbg !16
  cleanupret from %8 unwind label %ehcleanup65, !dbg !16

ehcleanup65:                                      ; preds = %ehcleanup64, %invoke.cont58
  %9 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp54) #5 [ "funclet"(token %9) ], !dbg !16
  cleanupret from %9 unwind label %ehcleanup66, !dbg !16

ehcleanup66:                                      ; preds = %ehcleanup65, %invoke.cont56
  %10 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55) #5 [ "funclet"(token %10) ], !dbg !16
  cleanupret from %10 unwind label %ehcleanup67, !dbg !16

ehcleanup67:                                      ; preds = %ehcleanup66, %invoke.cont52
  %11 = cleanuppad within none [], !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp55) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp54) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp51) #5 [ "funclet"(token %11) ], !dbg !16
  cleanupret from %11 unwind label %ehcleanup70, !dbg !16

ehcleanup70:                                      ; preds = %ehcleanup67, %invoke.cont49
  %12 = cleanuppad within none [], !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp51) #5, !dbg !16
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp50) #5, !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45) #5 [ "funclet"(token %12) ], !dbg !16
  cleanupret from %12 unwind label %ehcleanup73, !dbg !16

ehcleanup73:                                      ; preds = %ehcleanup70, %invoke.cont47
  %13 = cleanuppad within none [], !dbg !16
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp46) #5 [ "funclet"(token %13) ], !dbg !16
  cleanupret from %13 unwind label %ehcleanup120, !dbg !16

ehcleanup82:                                      ; preds = %invoke.cont78
  %14 = cleanuppad within none [], !dbg !17
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp77) #5 [ "funclet"(token %14) ], !dbg !17
  cleanupret from %14 unwind label %ehcleanup118, !dbg !17

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %script) #5, !dbg !20
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp87) #5, !dbg !20
  %add = add nsw i32 %version.0, 1, !dbg !20
  invoke void @"?to_string@@YA?AVString@@H@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp87, i32 noundef %add)
          to label %invoke.cont88 unwind label %ehcleanup118, !dbg !20

invoke.cont88:                                    ; preds = %for.body
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp89) #5, !dbg !20
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp90) #5, !dbg !20
  %call92 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp90, ptr noundef nonnull @"??_C@_0N@LLCCJCPL@?1migrations?1?$AA@")
          to label %invoke.cont91 unwind label %ehcleanup98, !dbg !20

invoke.cont91:                                    ; preds = %invoke.cont88
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp89, ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp90)
          to label %invoke.cont94 unwind label %ehcleanup97, !dbg !20

invoke.cont94:                                    ; preds = %invoke.cont91
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %script, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp89, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp87)
          to label %invoke.cont95 unwind label %ehcleanup96, !dbg !20

invoke.cont95:                                    ; preds = %invoke.cont94
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp89) #5, !dbg !20
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp90) #5, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp90) #5, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp89) #5, !dbg !20
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp87) #5, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp87) #5, !dbg !20
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp103) #5, !dbg !21
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp104) #5, !dbg !21
  %call106 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp104, ptr noundef nonnull @"??_C@_09IJFPLMBB@applying?5?$AA@")
          to label %invoke.cont105 unwind label %ehcleanup115, !dbg !21

invoke.cont105:                                   ; preds = %invoke.cont95
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp103, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp104, ptr noundef nonnull align 8 dereferenceable(16) %script)
          to label %invoke.cont107 unwind label %ehcleanup110, !dbg !21

invoke.cont107:                                   ; preds = %invoke.cont105
  invoke void @"?write@Log@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp103)
          to label %invoke.cont108 unwind label %ehcleanup109, !dbg !21

invoke.cont108:                                   ; preds = %invoke.cont107
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp103) #5, !dbg !21
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp104) #5, !dbg !21
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp104) #5, !dbg !21
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp103) #5, !dbg !21
  invoke void @"?migrate@Database@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %database_, ptr noundef nonnull align 8 dereferenceable(16) %script)
          to label %invoke.cont114 unwind label %ehcleanup115, !dbg !22

invoke.cont114:                                   ; preds = %invoke.cont108
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %script) #5, !dbg !23
  call void @llvm.lifetime.end.p0(ptr nonnull %script) #5, !dbg !23
  br label %for.cond, !dbg !18, !llvm.loop !24

ehcleanup96:                                      ; preds = %invoke.cont94
  %15 = cleanuppad within none [], !dbg !20
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp89) #5 [ "funclet"(token %15) ], !dbg !20
  cleanupret from %15 unwind label %ehcleanup97, !dbg !20

ehcleanup97:                                      ; preds = %ehcleanup96, %invoke.cont91
  %16 = cleanuppad within none [], !dbg !20
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp90) #5 [ "funclet"(token %16) ], !dbg !20
  cleanupret from %16 unwind label %ehcleanup98, !dbg !20

ehcleanup98:                                      ; preds = %ehcleanup97, %invoke.cont88
  %17 = cleanuppad within none [], !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp90) #5, !dbg !20
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp89) #5, !dbg !20
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp87) #5 [ "funclet"(token %17) ], !dbg !20
  cleanupret from %17 unwind label %ehcleanup118, !dbg !20

ehcleanup109:                                     ; preds = %invoke.cont107
  %18 = cleanuppad within none [], !dbg !21
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp103) #5 [ "funclet"(token %18) ], !dbg !21
  cleanupret from %18 unwind label %ehcleanup110, !dbg !21

ehcleanup110:                                     ; preds = %ehcleanup109, %invoke.cont105
  %19 = cleanuppad within none [], !dbg !21
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp104) #5 [ "funclet"(token %19) ], !dbg !21
  cleanupret from %19 unwind label %ehcleanup115, !dbg !21

ehcleanup115:                                     ; preds = %invoke.cont95, %ehcleanup110, %invoke.cont108
  %20 = cleanuppad within none [], !dbg !23
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %script) #5 [ "funclet"(token %20) ], !dbg !23
  cleanupret from %20 unwind label %ehcleanup118, !dbg !23

ehcleanup118:                                     ; preds = %invoke.cont80, %for.body, %ehcleanup98, %ehcleanup115, %invoke.cont61, %ehcleanup82
  %21 = cleanuppad within none [], !dbg !19
  call void @"??1Database@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %database_) #5 [ "funclet"(token %21) ], !dbg !19
  cleanupret from %21 unwind label %ehcleanup120, !dbg !19

ehcleanup120:                                     ; preds = %invoke.cont37, %ehcleanup73, %ehcleanup118
  %22 = cleanuppad within none [], !dbg !19
  call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %workers_) #5 [ "funclet"(token %22) ], !dbg !19
  cleanupret from %22 unwind label %ehcleanup121, !dbg !19

ehcleanup121:                                     ; preds = %invoke.cont23, %ehcleanup41, %ehcleanup120
  %23 = cleanuppad within none [], !dbg !19
  call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %io_) #5 [ "funclet"(token %23) ], !dbg !19
  cleanupret from %23 unwind label %ehcleanup122, !dbg !19

ehcleanup122:                                     ; preds = %invoke.cont9, %ehcleanup27, %ehcleanup121
  %24 = cleanuppad within none [], !dbg !19
  call void @"??1Log@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %log_) #5 [ "funclet"(token %24) ], !dbg !19
  cleanupret from %24 unwind label %ehcleanup123, !dbg !19

ehcleanup123:                                     ; preds = %invoke.cont, %ehcleanup12, %ehcleanup122
  %25 = cleanuppad within none [], !dbg !19
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this) #5 [ "funclet"(token %25) ], !dbg !19
  cleanupret from %25 unwind to caller, !dbg !19
}

declare dso_local void @"?text@Settings@@QEBA?AVString@@AEBV2@@Z"(ptr noundef nonnull align 8 dereferenceable(8), ptr dead_on_unwind writable sret(%class.String) align 8, ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare dso_local noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull returned align 8 dereferenceable(16), ptr noundef) unnamed_addr #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare dso_local void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare dso_local void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind writable sret(%class.String) align 8, ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #1

declare dso_local noundef ptr @"??0Log@@QEAA@AEBVString@@@Z"(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #1

declare dso_local noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(16), i32 noundef) local_unnamed_addr #1

declare dso_local noundef ptr @"??0Pool@@QEAA@AEBVString@@H@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(16), i32 noundef) unnamed_addr #1

declare dso_local noundef ptr @"??0Database@@QEAA@AEBVString@@AEAUPool@@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #1

declare dso_local noundef i32 @"?schema_version@Database@@QEAAHXZ"(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

declare dso_local void @"?to_string@@YA?AVString@@H@Z"(ptr dead_on_unwind writable sret(%class.String) align 8, i32 noundef) local_unnamed_addr #1

declare dso_local void @"?write@Log@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #1

declare dso_local void @"?migrate@Database@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @"??1Database@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"??1Log@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #3

; Function Attrs: mustprogress uwtable
define dso_local void @"?run@Server@@QEAAXAEBUSettings@@@Z"(ptr noundef nonnull align 8 dereferenceable(48) %this, ptr noundef nonnull align 8 dereferenceable(8) %settings) local_unnamed_addr #0 align 2 personality ptr @__CxxFrameHandler3 !dbg !26 {
entry:
  %host = alloca %class.String, align 8
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp3 = alloca %class.String, align 8
  %ref.tmp10 = alloca %class.String, align 8
  %listener = alloca %struct.Listener, align 4
  %ref.tmp19 = alloca %class.String, align 8
  %ref.tmp20 = alloca %class.String, align 8
  %ref.tmp24 = alloca %class.String, align 8
  %ref.tmp34 = alloca %class.String, align 8
  %ref.tmp37 = alloca %class.String, align 8
  %ref.tmp45 = alloca %class.String, align 8
  %ref.tmp52 = alloca %class.String, align 8
  %ref.tmp55 = alloca %class.String, align 8
  %ref.tmp63 = alloca %class.String, align 8
  %ref.tmp64 = alloca %class.String, align 8
  %ref.tmp66 = alloca %class.String, align 8
  %ref.tmp67 = alloca %class.String, align 8
  %ref.tmp70 = alloca %class.String, align 8
  %ref.tmp71 = alloca %class.String, align 8
  %busy = alloca ptr, align 8
  %ref.tmp94 = alloca %class.String, align 8
  %ref.tmp95 = alloca %class.String, align 8
  %ref.tmp98 = alloca %class.String, align 8
  %ref.tmp99 = alloca %class.String, align 8
  %ref.tmp102 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %host) #5, !dbg !27
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #5, !dbg !27
  %call = call noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp, ptr noundef nonnull @"??_C@_04OODOLJMA@host?$AA@"), !dbg !27
  invoke void @"?text@Settings@@QEBA?AVString@@AEBV2@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %host, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp)
          to label %invoke.cont unwind label %ehcleanup, !dbg !27

invoke.cont:                                      ; preds = %entry
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5, !dbg !27
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #5, !dbg !27
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp3) #5, !dbg !28
  %call5 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3, ptr noundef nonnull @"??_C@_04LPGMAPLE@port?$AA@")
          to label %invoke.cont4 unwind label %ehcleanup122, !dbg !28

invoke.cont4:                                     ; preds = %invoke.cont
  %call7 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3, i32 noundef 8080)
          to label %invoke.cont6 unwind label %ehcleanup8, !dbg !28

invoke.cont6:                                     ; preds = %invoke.cont4
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3) #5, !dbg !28
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp3) #5, !dbg !28
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp10) #5, !dbg !29
  %call12 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp10, ptr noundef nonnull @"??_C@_0M@EILJDPJH@spare?4ports?$AA@")
          to label %invoke.cont11 unwind label %ehcleanup122, !dbg !29

invoke.cont11:                                    ; preds = %invoke.cont6
  %call14 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp10, i32 noundef 0)
          to label %invoke.cont13 unwind label %ehcleanup15, !dbg !29

invoke.cont13:                                    ; preds = %invoke.cont11
  %add = add nsw i32 %call14, %call7, !dbg !29
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp10) #5, !dbg !29
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp10) #5, !dbg !29
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32
  br label %for.cond, !dbg !30

for.cond:                                         ; preds = %for.inc, %invoke.cont13
  %port.0 = phi i32 [ %call7, %invoke.cont13 ], [ %inc, %for.inc ], !dbg !30
  call void @llvm.lifetime.start.p0(ptr nonnull %listener) #5, !dbg !31
  %call18 = invoke noundef ptr @"??0Listener@@QEAA@AEBVString@@H@Z"(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(16) %host, i32 noundef %port.0)
          to label %invoke.cont17 unwind label %catch.dispatch, !dbg !31

invoke.cont17:                                    ; preds = %for.cond
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp19) #5, !dbg !32
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp20) #5, !dbg !32
  %call22 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20, ptr noundef nonnull @"??_C@_06EPCBGECL@?1index?$AA@")
          to label %invoke.cont21 unwind label %ehcleanup91, !dbg !32

invoke.cont21:                                    ; preds = %invoke.cont17
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp19, ptr noundef nonnull align 8 dereferenceable(16) %this, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20)
          to label %invoke.cont23 unwind label %ehcleanup31, !dbg !32

invoke.cont23:                                    ; preds = %invoke.cont21
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp24) #5, !dbg !32
  %call26 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp24, ptr noundef nonnull @"??_C@_01KMDKNFGN@?1?$AA@")
          to label %invoke.cont25 unwind label %ehcleanup29, !dbg !32

invoke.cont25:                                    ; preds = %invoke.cont23
  invoke void @"?route@Listener@@QEAAXAEBVString@@0@Z"(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp24, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp19)
          to label %invoke.cont27 unwind label %ehcleanup28, !dbg !32

invoke.cont27:                                    ; preds = %invoke.cont25
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp24) #5, !dbg !32
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp24) #5, !dbg !32
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp19) #5, !dbg !32
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #5, !dbg !32
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp20) #5, !dbg !32
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp19) #5, !dbg !32
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp34) #5, !dbg !33
  %call36 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34, ptr noundef nonnull @"??_C@_0P@CANNJEDL@builtin?3health?$AA@")
          to label %invoke.cont35 unwind label %ehcleanup91, !dbg !33

invoke.cont35:                                    ; preds = %invoke.cont27
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp37) #5, !dbg !33
  %call39 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp37, ptr noundef nonnull @"??_C@_07HBJFPLGC@?1health?$AA@")
          to label %invoke.cont38 unwind label %ehcleanup42, !dbg !33

invoke.cont38:                                    ; preds = %invoke.cont35
  invoke void @"?route@Listener@@QEAAXAEBVString@@0@Z"(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp37, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34)
          to label %invoke.cont40 unwind label %ehcleanup41, !dbg !33

invoke.cont40:                                    ; preds = %invoke.cont38
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp37) #5, !dbg !33
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp37) #5, !dbg !33
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34) #5, !dbg !33
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp34) #5, !dbg !33
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp45) #5, !dbg !34
  %call47 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45, ptr noundef nonnull @"??_C@_07BDLBONAD@metrics?$AA@")
          to label %invoke.cont46 unwind label %ehcleanup91, !dbg !34

invoke.cont46:                                    ; preds = %invoke.cont40
  %call49 = invoke noundef i32 @"?number@Settings@@QEBAHAEBVString@@H@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45, i32 noundef 0)
          to label %invoke.cont48 unwind label %ehcleanup50, !dbg !34

invoke.cont48:                                    ; preds = %invoke.cont46
  %tobool.not = icmp eq i32 %call49, 0, !dbg !34
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45) #5, !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp45) #5, !dbg !34
  br i1 %tobool.not, label %if.end, label %if.then, !dbg !34

if.then:                                          ; preds = %invoke.cont48
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp52) #5, !dbg !34
  %call54 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp52, ptr noundef nonnull @"??_C@_0BA@NPDEMKIJ@builtin?3metrics?$AA@")
          to label %invoke.cont53 unwind label %ehcleanup91, !dbg !34

invoke.cont53:                                    ; preds = %if.then
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp55) #5, !dbg !34
  %call57 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55, ptr noundef nonnull @"??_C@_08MNNCGLLG@?1metrics?$AA@")
          to label %invoke.cont56 unwind label %ehcleanup60, !dbg !34

invoke.cont56:                                    ; preds = %invoke.cont53
  invoke void @"?route@Listener@@QEAAXAEBVString@@0@Z"(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp52)
          to label %invoke.cont58 unwind label %ehcleanup59, !dbg !34

invoke.cont58:                                    ; preds = %invoke.cont56
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55) #5, !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp55) #5, !dbg !34
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp52) #5, !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp52) #5, !dbg !34
  br label %if.end, !dbg !34

ehcleanup:                                        ; preds = %entry
  %0 = cleanuppad within none [], !dbg !27
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5 [ "funclet"(token %0) ], !dbg !27
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #5, !dbg !27
  cleanupret from %0 unwind to caller, !dbg !27

ehcleanup8:                                       ; preds = %invoke.cont4
  %1 = cleanuppad within none [], !dbg !28
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp3) #5 [ "funclet"(token %1) ], !dbg !28
  cleanupret from %1 unwind label %ehcleanup122, !dbg !28

ehcleanup15:                                      ; preds = %invoke.cont11
  %2 = cleanuppad within none [], !dbg !29
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp10) #5 [ "funclet"(token %2) ], !dbg !29
  cleanupret from %2 unwind label %ehcleanup122, !dbg !29

ehcleanup28:                                      ; preds = %invoke.cont25
  %3 = cleanuppad within none [], !dbg !32
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp24) #5 [ "funclet"(token %3) ], !dbg !32
  cleanupret from %3 unwind label %ehcleanup29, !dbg !32

ehcleanup29:                                      ; preds = %ehcleanup28, %invoke.cont23
  %4 = cleanuppad within none [], !dbg !32
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp24) #5, !dbg !32
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp19) #5 [ "funclet"(token %4) ], !dbg !32
  cleanupret from %4 unwind label %ehcleanup31, !dbg !32

ehcleanup31:                                      ; preds = %ehcleanup29, %invoke.cont21
  %5 = cleanuppad within none [], !dbg !32
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp20) #5 [ "funclet"(token %5) ], !dbg !32
  cleanupret from %5 unwind label %ehcleanup91, !dbg !32

ehcleanup41:                                      ; preds = %invoke.cont38
  %6 = cleanuppad within none [], !dbg !33
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp37) #5 [ "funclet"(token %6) ], !dbg !33
  cleanupret from %6 unwind label %ehcleanup42, !dbg !33

ehcleanup42:                                      ; preds = %ehcleanup41, %invoke.cont35
  %7 = cleanuppad within none [], !dbg !33
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp37) #5, !dbg !33
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp34) #5 [ "funclet"(token %7) ], !dbg !33
  cleanupret from %7 unwind label %ehcleanup91, !dbg !33

ehcleanup50:                                      ; preds = %invoke.cont46
  %8 = cleanuppad within none [], !dbg !34
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp45) #5 [ "funclet"(token %8) ], !dbg !34
  cleanupret from %8 unwind label %ehcleanup91, !dbg !34

ehcleanup59:                                      ; preds = %invoke.cont56
  %9 = cleanuppad within none [], !dbg !34
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp55) #5 [ "funclet"(token %9) ], !dbg !34
  cleanupret from %9 unwind label %ehcleanup60, !dbg !34

ehcleanup60:                                      ; preds = %ehcleanup59, %invoke.cont53
  %10 = cleanuppad within none [], !dbg !34
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp55) #5, !dbg !34
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp52) #5 [ "funclet"(token %10) ], !dbg !34
  cleanupret from %10 unwind label %ehcleanup91, !dbg !34

if.end:                                           ; preds = %invoke.cont58, %invoke.cont48
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp63) #5, !dbg !35
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp64) #5, !dbg !35
  invoke void @"?to_string@@YA?AVString@@H@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp64, i32 noundef %port.0)
          to label %invoke.cont65 unwind label %ehcleanup91, !dbg !35

invoke.cont65:                                    ; preds = %if.end
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp66) #5, !dbg !35
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp67) #5, !dbg !35
  %call69 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp67, ptr noundef nonnull @"??_C@_01JLIPDDHJ@?3?$AA@")
          to label %invoke.cont68 unwind label %ehcleanup85, !dbg !35

invoke.cont68:                                    ; preds = %invoke.cont65
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp70) #5, !dbg !35
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp71) #5, !dbg !35
  %call73 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp71, ptr noundef nonnull @"??_C@_0O@MLNPBGOO@listening?5on?5?$AA@")
          to label %invoke.cont72 unwind label %ehcleanup82, !dbg !35

invoke.cont72:                                    ; preds = %invoke.cont68
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp70, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp71, ptr noundef nonnull align 8 dereferenceable(16) %host)
          to label %invoke.cont74 unwind label %ehcleanup81, !dbg !35

invoke.cont74:                                    ; preds = %invoke.cont72
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp66, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp70, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp67)
          to label %invoke.cont75 unwind label %ehcleanup80, !dbg !35

invoke.cont75:                                    ; preds = %invoke.cont74
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp63, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp66, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp64)
          to label %invoke.cont76 unwind label %ehcleanup79, !dbg !35

invoke.cont76:                                    ; preds = %invoke.cont75
  invoke void @"?write@Log@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp63)
          to label %invoke.cont77 unwind label %ehcleanup78, !dbg !35

invoke.cont77:                                    ; preds = %invoke.cont76
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp63) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp66) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp70) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp71) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp71) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp70) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp67) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp67) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp64) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp64) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp63) #5, !dbg !35
  invoke void @"?serve@Listener@@QEAAXAEAUPool@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %listener, ptr noundef nonnull align 8 dereferenceable(8) %workers_)
          to label %invoke.cont90 unwind label %ehcleanup91, !dbg !36

invoke.cont90:                                    ; preds = %invoke.cont77
  call void @"??1Listener@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %listener) #5, !dbg !37
  call void @llvm.lifetime.end.p0(ptr nonnull %listener) #5, !dbg !37
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %host) #5, !dbg !38
  call void @llvm.lifetime.end.p0(ptr nonnull %host) #5, !dbg !38
  ret void, !dbg !38

ehcleanup78:                                      ; preds = %invoke.cont76
  %11 = cleanuppad within none [], !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp63) #5 [ "funclet"(token %11) ], !dbg !35
  cleanupret from %11 unwind label %ehcleanup79, !dbg !35

ehcleanup79:                                      ; preds = %ehcleanup78, %invoke.cont75
  %12 = cleanuppad within none [], !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp66) #5 [ "funclet"(token %12) ], !dbg !35
  cleanupret from %12 unwind label %ehcleanup80, !dbg !35

ehcleanup80:                                      ; preds = %ehcleanup79, %invoke.cont74
  %13 = cleanuppad within none [], !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp70) #5 [ "funclet"(token %13) ], !dbg !35
  cleanupret from %13 unwind label %ehcleanup81, !dbg !35

ehcleanup81:                                      ; preds = %ehcleanup80, %invoke.cont72
  %14 = cleanuppad within none [], !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp71) #5 [ "funclet"(token %14) ], !dbg !35
  cleanupret from %14 unwind label %ehcleanup82, !dbg !35

ehcleanup82:                                      ; preds = %ehcleanup81, %invoke.cont68
  %15 = cleanuppad within none [], !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp71) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp70) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp67) #5 [ "funclet"(token %15) ], !dbg !35
  cleanupret from %15 unwind label %ehcleanup85, !dbg !35

ehcleanup85:                                      ; preds = %ehcleanup82, %invoke.cont65
  %16 = cleanuppad within none [], !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp67) #5, !dbg !35
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp66) #5, !dbg !35
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp64) #5 [ "funclet"(token %16) ], !dbg !35
  cleanupret from %16 unwind label %ehcleanup91, !dbg !35

ehcleanup91:                                      ; preds = %if.end, %ehcleanup85, %invoke.cont17, %ehcleanup31, %if.then, %ehcleanup60, %invoke.cont40, %ehcleanup50, %invoke.cont27, %ehcleanup42, %invoke.cont77
  %17 = cleanuppad within none [], !dbg !37
  call void @"??1Listener@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %listener) #5 [ "funclet"(token %17) ], !dbg !37
  cleanupret from %17 unwind label %catch.dispatch, !dbg !37

catch.dispatch:                                   ; preds = %for.cond, %ehcleanup91
  %18 = catchswitch within none [label %catch] unwind label %ehcleanup122, !dbg !37

catch:                                            ; preds = %catch.dispatch
  %19 = catchpad within %18 [ptr @"??_R0?AUAddressInUse@@@8", i32 8, ptr %busy], !dbg !37
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp94) #5, !dbg !39
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp95) #5, !dbg !39
  %call97 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp95, ptr noundef nonnull @"??_C@_09CDCOCCID@?5is?5taken?$AA@") [ "funclet"(token %19) ]
          to label %invoke.cont96 unwind label %ehcleanup122, !dbg !39

invoke.cont96:                                    ; preds = %catch
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp98) #5, !dbg !39
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp99) #5, !dbg !39
  %20 = load ptr, ptr %busy, align 8, !dbg !39, !nonnull !40, !align !41
  %21 = load i32, ptr %20, align 4, !dbg !39
  invoke void @"?to_string@@YA?AVString@@H@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp99, i32 noundef %21) [ "funclet"(token %19) ]
          to label %invoke.cont101 unwind label %ehcleanup113, !dbg !39

invoke.cont101:                                   ; preds = %invoke.cont96
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp102) #5, !dbg !39
  %call104 = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp102, ptr noundef nonnull @"??_C@_05FJDHDPDI@port?5?$AA@") [ "funclet"(token %19) ]
          to label %invoke.cont103 unwind label %ehcleanup111, !dbg !39

invoke.cont103:                                   ; preds = %invoke.cont101
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp98, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp102, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp99) [ "funclet"(token %19) ]
          to label %invoke.cont105 unwind label %ehcleanup110, !dbg !39

invoke.cont105:                                   ; preds = %invoke.cont103
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp94, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp98, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp95) [ "funclet"(token %19) ]
          to label %invoke.cont106 unwind label %ehcleanup109, !dbg !39

invoke.cont106:                                   ; preds = %invoke.cont105
  invoke void @"?write@Log@@QEAAXAEBVString@@@Z"(ptr noundef nonnull align 4 dereferenceable(4) %log_, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp94) [ "funclet"(token %19) ]
          to label %invoke.cont107 unwind label %ehcleanup108, !dbg !39

invoke.cont107:                                   ; preds = %invoke.cont106
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp94) #5 [ "funclet"(token %19) ], !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp98) #5 [ "funclet"(token %19) ], !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp102) #5 [ "funclet"(token %19) ], !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp102) #5, !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp99) #5 [ "funclet"(token %19) ], !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp99) #5, !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp98) #5, !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp95) #5 [ "funclet"(token %19) ], !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp95) #5, !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp94) #5, !dbg !39
  %cmp = icmp eq i32 %port.0, %add, !dbg !42
  br i1 %cmp, label %if.then118, label %if.end119, !dbg !42

if.then118:                                       ; preds = %invoke.cont107
  invoke void @_CxxThrowException(ptr null, ptr null) #6 [ "funclet"(token %19) ]
          to label %unreachable unwind label %ehcleanup122, !dbg !42

ehcleanup108:                                     ; preds = %invoke.cont106
  %22 = cleanuppad within %19 [], !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp94) #5 [ "funclet"(token %22) ], !dbg !39
  cleanupret from %22 unwind label %ehcleanup109, !dbg !39

ehcleanup109:                                     ; preds = %ehcleanup108, %invoke.cont105
  %23 = cleanuppad within %19 [], !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp98) #5 [ "funclet"(token %23) ], !dbg !39
  cleanupret from %23 unwind label %ehcleanup110, !dbg !39

ehcleanup110:                                     ; preds = %ehcleanup109, %invoke.cont103
  %24 = cleanuppad within %19 [], !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp102) #5 [ "funclet"(token %24) ], !dbg !39
  cleanupret from %24 unwind label %ehcleanup111, !dbg !39

ehcleanup111:                                     ; preds = %ehcleanup110, %invoke.cont101
  %25 = cleanuppad within %19 [], !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp102) #5, !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp99) #5 [ "funclet"(token %25) ], !dbg !39
  cleanupret from %25 unwind label %ehcleanup113, !dbg !39

ehcleanup113:                                     ; preds = %ehcleanup111, %invoke.cont96
  %26 = cleanuppad within %19 [], !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp99) #5, !dbg !39
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp98) #5, !dbg !39
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp95) #5 [ "funclet"(token %26) ], !dbg !39
  cleanupret from %26 unwind label %ehcleanup122, !dbg !39

if.end119:                                        ; preds = %invoke.cont107
  catchret from %19 to label %for.inc, !dbg !43

for.inc:                                          ; preds = %if.end119
  %inc = add nsw i32 %port.0, 1, !dbg !30
  br label %for.cond, !dbg !30, !llvm.loop !44

ehcleanup122:                                     ; preds = %catch, %ehcleanup113, %ehcleanup15, %invoke.cont6, %if.then118, %catch.dispatch, %invoke.cont, %ehcleanup8
  %27 = cleanuppad within none [], !dbg !38
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %host) #5 [ "funclet"(token %27) ], !dbg !38
  cleanupret from %27 unwind to caller, !dbg !38

unreachable:                                      ; preds = %if.then118
  unreachable
}

declare dso_local noundef ptr @"??0Listener@@QEAA@AEBVString@@H@Z"(ptr noundef nonnull returned align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(16), i32 noundef) unnamed_addr #1

declare dso_local void @"?route@Listener@@QEAAXAEBVString@@0@Z"(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #1

declare dso_local void @"?serve@Listener@@QEAAXAEAUPool@@@Z"(ptr noundef nonnull align 4 dereferenceable(4), ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @"??1Listener@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4)) unnamed_addr #3

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, 3) i32 @"?start_server@@YAHPEBD@Z"(ptr noundef %settings_path) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !46 {
entry:
  %settings = alloca %struct.Settings, align 8
  %ref.tmp = alloca %class.String, align 8
  %ref.tmp4 = alloca %class.Server, align 8
  %ref.tmp12 = alloca %class.String, align 8
  %error = alloca ptr, align 8
  %ref.tmp15 = alloca %class.String, align 8
  %ref.tmp16 = alloca %class.String, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %settings) #5, !dbg !53
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp) #5, !dbg !53
  %call = invoke noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp, ptr noundef %settings_path)
          to label %invoke.cont unwind label %catch.dispatch, !dbg !53

invoke.cont:                                      ; preds = %entry
  %call2 = invoke noundef ptr @"??0Settings@@QEAA@AEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(8) %settings, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp)
          to label %invoke.cont1 unwind label %ehcleanup, !dbg !53

invoke.cont1:                                     ; preds = %invoke.cont
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5, !dbg !53
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp) #5, !dbg !53
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp4) #5, !dbg !54
  %call6 = invoke noundef ptr @"??0Server@@QEAA@AEBUSettings@@@Z"(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp4, ptr noundef nonnull align 8 dereferenceable(8) %settings)
          to label %invoke.cont5 unwind label %ehcleanup9, !dbg !54

invoke.cont5:                                     ; preds = %invoke.cont1
  invoke void @"?run@Server@@QEAAXAEBUSettings@@@Z"(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp4, ptr noundef nonnull align 8 dereferenceable(8) %settings)
          to label %invoke.cont7 unwind label %ehcleanup8, !dbg !54

invoke.cont7:                                     ; preds = %invoke.cont5
  %database_.i = getelementptr inbounds nuw i8, ptr %ref.tmp4, i64 40, !dbg !55
  call void @"??1Database@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %database_.i) #5, !dbg !55
  %workers_.i = getelementptr inbounds nuw i8, ptr %ref.tmp4, i64 32, !dbg !55
  call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %workers_.i) #5, !dbg !55
  %io_.i = getelementptr inbounds nuw i8, ptr %ref.tmp4, i64 24, !dbg !55
  call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %io_.i) #5, !dbg !55
  %log_.i = getelementptr inbounds nuw i8, ptr %ref.tmp4, i64 16, !dbg !55
  call void @"??1Log@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %log_.i) #5, !dbg !55
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp4) #5, !dbg !55
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #5, !dbg !54
  call void @"??1Settings@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %settings) #5, !dbg !60
  call void @llvm.lifetime.end.p0(ptr nonnull %settings) #5, !dbg !60
  br label %return

ehcleanup:                                        ; preds = %invoke.cont
  %0 = cleanuppad within none [], !dbg !53
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp) #5 [ "funclet"(token %0) ], !dbg !53
  cleanupret from %0 unwind label %catch.dispatch, !dbg !53

ehcleanup8:                                       ; preds = %invoke.cont5
  %1 = cleanuppad within none [], !dbg !54
  call void @"??1Server@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(48) %ref.tmp4) #5 [ "funclet"(token %1) ], !dbg !54
  cleanupret from %1 unwind label %ehcleanup9, !dbg !54

ehcleanup9:                                       ; preds = %ehcleanup8, %invoke.cont1
  %2 = cleanuppad within none [], !dbg !54
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp4) #5, !dbg !54
  call void @"??1Settings@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %settings) #5 [ "funclet"(token %2) ], !dbg !60
  cleanupret from %2 unwind label %catch.dispatch, !dbg !60

catch.dispatch:                                   ; preds = %ehcleanup9, %ehcleanup, %entry
  %3 = catchswitch within none [label %catch14, label %catch] unwind to caller, !dbg !60

catch14:                                          ; preds = %catch.dispatch
  %4 = catchpad within %3 [ptr @"??_R0?AUSettingsError@@@8", i32 8, ptr %error], !dbg !60
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp15) #5, !dbg !61
  %5 = load ptr, ptr %error, align 8, !dbg !61, !nonnull !40, !align !62
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp16) #5, !dbg !61
  %call17 = call noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp16, ptr noundef nonnull @"??_C@_0BC@FLFHHCPB@missing?5setting?3?5?$AA@") [ "funclet"(token %4) ], !dbg !61
  invoke void @"??H@YA?AVString@@AEBV0@0@Z"(ptr dead_on_unwind nonnull writable sret(%class.String) align 8 %ref.tmp15, ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp16, ptr noundef nonnull align 8 dereferenceable(16) %5) [ "funclet"(token %4) ]
          to label %invoke.cont18 unwind label %ehcleanup19, !dbg !61

invoke.cont18:                                    ; preds = %catch14
  call void @"?print_fatal@@YAXAEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15) #5 [ "funclet"(token %4) ], !dbg !61
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp15) #5 [ "funclet"(token %4) ], !dbg !61
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp16) #5 [ "funclet"(token %4) ], !dbg !61
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #5, !dbg !61
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp15) #5, !dbg !61
  catchret from %4 to label %return, !dbg !63

catch:                                            ; preds = %catch.dispatch
  %6 = catchpad within %3 [ptr null, i32 64, ptr null], !dbg !60
  call void @llvm.lifetime.start.p0(ptr nonnull %ref.tmp12) #5, !dbg !64
  %call13 = call noundef ptr @"??0String@@QEAA@PEBD@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12, ptr noundef nonnull @"??_C@_0BL@NMFHLMDE@the?5server?5could?5not?5start?$AA@") [ "funclet"(token %6) ], !dbg !64
  call void @"?print_fatal@@YAXAEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12) #5 [ "funclet"(token %6) ], !dbg !64
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp12) #5 [ "funclet"(token %6) ], !dbg !64
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp12) #5, !dbg !64
  catchret from %6 to label %return, !dbg !65

ehcleanup19:                                      ; preds = %catch14
  %7 = cleanuppad within %4 [], !dbg !61
  call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %ref.tmp16) #5 [ "funclet"(token %7) ], !dbg !61
  call void @llvm.lifetime.end.p0(ptr nonnull %ref.tmp16) #5, !dbg !61
  cleanupret from %7 unwind to caller, !dbg !61

return:                                           ; preds = %invoke.cont18, %catch, %invoke.cont7
  %retval.0 = phi i32 [ 0, %invoke.cont7 ], [ 2, %invoke.cont18 ], [ 1, %catch ], !dbg !66
  ret i32 %retval.0, !dbg !67
}

declare dso_local noundef ptr @"??0Settings@@QEAA@AEBVString@@@Z"(ptr noundef nonnull returned align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #1

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Server@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(48) %this) unnamed_addr #4 comdat align 2 !dbg !56 {
entry:
  %database_ = getelementptr inbounds nuw i8, ptr %this, i64 40, !dbg !68
  tail call void @"??1Database@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %database_) #5, !dbg !68
  %workers_ = getelementptr inbounds nuw i8, ptr %this, i64 32, !dbg !68
  tail call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %workers_) #5, !dbg !68
  %io_ = getelementptr inbounds nuw i8, ptr %this, i64 24, !dbg !68
  tail call void @"??1Pool@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8) %io_) #5, !dbg !68
  %log_ = getelementptr inbounds nuw i8, ptr %this, i64 16, !dbg !68
  tail call void @"??1Log@@QEAA@XZ"(ptr noundef nonnull align 4 dereferenceable(4) %log_) #5, !dbg !68
  tail call void @"??1String@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %this) #5, !dbg !68
  ret void, !dbg !68
}

; Function Attrs: nounwind
declare dso_local void @"??1Settings@@QEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @"?print_fatal@@YAXAEBVString@@@Z"(ptr noundef nonnull align 8 dereferenceable(16)) local_unnamed_addr #3

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }
attributes #6 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "server-startup.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "4634e9c15be6b6b65990d697089dc9e5")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 2}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 1, !"MaxTLSAlign", i32 65536}
!8 = distinct !DISubprogram(name: "Server", scope: !9, file: !1, line: 70, type: !10, scopeLine: 75, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DICompositeType(tag: DW_TAG_class_type, name: "Server", file: !1, line: 58, size: 384, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!13 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!15 = !DICompositeType(tag: DW_TAG_structure_type, name: "Settings", file: !1, line: 19, size: 64, flags: DIFlagFwdDecl | DIFlagNonTrivial)
!16 = !DILocation(line: 75, scope: !8)
!17 = !DILocation(line: 76, scope: !8)
!18 = !DILocation(line: 77, scope: !8)
!19 = !DILocation(line: 82, scope: !8)
!20 = !DILocation(line: 78, scope: !8)
!21 = !DILocation(line: 79, scope: !8)
!22 = !DILocation(line: 80, scope: !8)
!23 = !DILocation(line: 81, scope: !8)
!24 = distinct !{!24, !18, !23, !25}
!25 = !{!"llvm.loop.mustprogress"}
!26 = distinct !DISubprogram(name: "run", scope: !9, file: !1, line: 84, type: !10, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = !DILocation(line: 85, scope: !26)
!28 = !DILocation(line: 86, scope: !26)
!29 = !DILocation(line: 87, scope: !26)
!30 = !DILocation(line: 88, scope: !26)
!31 = !DILocation(line: 90, scope: !26)
!32 = !DILocation(line: 91, scope: !26)
!33 = !DILocation(line: 92, scope: !26)
!34 = !DILocation(line: 93, scope: !26)
!35 = !DILocation(line: 94, scope: !26)
!36 = !DILocation(line: 95, scope: !26)
!37 = !DILocation(line: 97, scope: !26)
!38 = !DILocation(line: 102, scope: !26)
!39 = !DILocation(line: 98, scope: !26)
!40 = !{}
!41 = !{i64 4}
!42 = !DILocation(line: 99, scope: !26)
!43 = !DILocation(line: 100, scope: !26)
!44 = distinct !{!44, !30, !45, !25}
!45 = !DILocation(line: 101, scope: !26)
!46 = distinct !DISubprogram(name: "start_server", scope: !1, file: !1, line: 104, type: !47, scopeLine: 104, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!47 = !DISubroutineType(types: !48)
!48 = !{!49, !50}
!49 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !52)
!52 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!53 = !DILocation(line: 106, scope: !46)
!54 = !DILocation(line: 107, scope: !46)
!55 = !DILocation(line: 58, scope: !56, inlinedAt: !59)
!56 = distinct !DISubprogram(name: "~Server", scope: !9, file: !1, line: 58, type: !57, scopeLine: 58, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!57 = !DISubroutineType(types: !58)
!58 = !{null, !12}
!59 = distinct !DILocation(line: 107, scope: !46)
!60 = !DILocation(line: 109, scope: !46)
!61 = !DILocation(line: 110, scope: !46)
!62 = !{i64 8}
!63 = !DILocation(line: 112, scope: !46)
!64 = !DILocation(line: 113, scope: !46)
!65 = !DILocation(line: 115, scope: !46)
!66 = !DILocation(line: 0, scope: !46)
!67 = !DILocation(line: 116, scope: !46)
!68 = !DILocation(line: 58, scope: !56)
