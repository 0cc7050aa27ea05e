; Every opcode, and syntax that is easy to misread.
target triple = "x86_64-unknown-linux-gnu"
module asm "nop"

%pair = type { i32, ptr }
%"a b" = type <{ i8, [2 x %pair] }>
$group = comdat any

@0 = private constant [7 x i8] c"a\22}; @\00"
@"caf\C3\A9" = global ptr blockaddress(@jumps, %1), section "x, y", comdat($group)
@far = addrspace(3) global i32 0
@other = alias i32, getelementptr (i8, ptr @0, i64 1)

declare i32 @personality(...)
declare i32 @printf(ptr, ...)
declare void @"lambda$_0"(ptr byval(%pair) align 8, i32 range(i32 0, 4))
declare i64 @llvm.read_register.i64(metadata)

define float @arithmetic(i32 %a, float %x, <4 x i32> %v, <vscale x 2 x i64> %s) {
  %1 = add nuw nsw i32 %a, -1
  %2 = sub i32 %1, %a
  %3 = mul i32 %2, 3
  %4 = udiv exact i32 %3, 3
  %5 = sdiv i32 %4, 3
  %6 = urem i32 %5, 3
  %7 = srem i32 %6, 3
  %8 = shl i32 %7, 1
  %9 = lshr i32 %8, 1
  %10 = ashr i32 %9, 1
  %11 = and i32 %10, 1
  %12 = or disjoint i32 %11, 2
  %13 = xor i32 %12, ptrtoint (ptr @0 to i32)
  %f1 = fadd fast float %x, 1.0
  %f2 = fsub nnan ninf float %f1, 0x7FF8000000000000
  %f3 = fmul float %f2, -2.5e+00
  %f4 = fdiv float %f3, %x
  %f5 = frem float %f4, %x
  %f6 = fneg float %f5
  %c = icmp samesign ult <4 x i32> %v, splat (i32 1)
  %d = fcmp true float %x, %x
  %e = select <4 x i1> %c, <4 x i32> %v, <4 x i32> <i32 1, i32 poison, i32 3, i32 4>
  %g = extractelement <vscale x 2 x i64> %s, i32 0
  %h = insertelement <4 x i32> %e, i32 %13, i64 0
  %i = shufflevector <4 x i32> %h, <4 x i32> poison, <2 x i32> zeroinitializer
  %j = freeze <2 x i32> %i
  %t1 = trunc nuw i64 %g to i8
  %t2 = zext nneg i8 %t1 to i16
  %t3 = sext i16 %t2 to i32
  %t4 = uitofp i32 %t3 to double
  %t5 = fptrunc double %t4 to half
  %t6 = fpext half %t5 to x86_fp80
  %t7 = fptoui x86_fp80 %t6 to i32
  %t8 = sitofp i32 %t7 to float
  %t9 = fptosi float %t8 to i64
  %p1 = inttoptr i64 %t9 to ptr
  %p2 = addrspacecast ptr %p1 to ptr addrspace(3)
  %p3 = ptrtoint ptr addrspace(3) %p2 to i32
  %p4 = ptrtoaddr ptr %p1 to i64
  %p5 = bitcast i32 %p3 to float
  ret float %p5
}

define void @memory(ptr noalias %"a, b", i32 %n, <2 x i64> %v, ...) prefix i32 7 {
  %slot = alloca %"a b", i32 %n, align 16
  %field = getelementptr inbounds nuw %"a b", ptr %slot, i64 0, i32 1, i64 1
  %many = getelementptr i8, ptr %slot, <2 x i64> %v
  %p = load volatile %pair, ptr %field, !nontemporal !0
  %q = extractvalue %pair %p, 1
  %r = insertvalue %pair %p, i32 1, 0
  store atomic i32 1, ptr addrspace(3) @far syncscope("x") release, align 4
  fence syncscope("singlethread") seq_cst
  %x = cmpxchg weak ptr %q, i32 0, i32 1 acq_rel monotonic
  %y = atomicrmw volatile umax ptr %q, i32 1 seq_cst
  %z = va_arg ptr %"a, b", double
  %sp = call i64 @llvm.read_register.i64(metadata !1)
  call void @"lambda$_0"(ptr byval(%pair) align 8 %field, i32 0) [ "deopt"(i32 %y), "x y"() ]
  %w = notail call i32 (ptr, ...) @printf(ptr getelementptr (i8, ptr @0, i64 1), double %z) cold
  call void asm sideeffect "mov $0, %eax ; (", "r,~{eax}"(i32 %w)
  musttail call void (ptr, i32, <2 x i64>, ...) %q(ptr noalias %q, i32 0, <2 x i64> %v, ...)
  ret void
}

define i32 @jumps(ptr %to, i32 %n) personality ptr @personality {
  indirectbr ptr %to, [label %1, label %asm]
1:
  switch i32 %n, label %asm [ i32 1, label %"the end" i32 2, label %"the end" ]
asm:
  callbr void asm "", "!i"() to label %call [label %"the end"]
call:
  %r = invoke i32 %to() to label %"the end" unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr @0 filter [1 x ptr] [ptr @0] filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %e
"the end":
  %v = phi i32 [ 0, %1 ], [ 0, %1 ], [ %n, %asm ], [ %r, %call ]
  ret i32 %v
}

define void @1(ptr %f) personality ptr @personality {
  invoke void %f() to label %done unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %handler] unwind label %tidy
handler:
  %c = catchpad within %s [ptr null, i32 64, ptr null]
  catchret from %c to label %done
tidy:
  %t = cleanuppad within none []
  cleanupret from %t unwind to caller
done:
  br i1 true, label %done, label %never
never:
  unreachable
}

!0 = !{i32 1}
!1 = !{!"rsp"}
