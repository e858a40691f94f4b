; Every opcode, as LLVM 22 reads it.
%pair = type { i32, [2 x float] }
@g = global %pair zeroinitializer
declare i32 @callee(ptr, ...)
declare i32 @personality(...)

define i32 @integers(i32 %a, i32 %b) {
  %add = add nuw nsw i32 %a, 1
  %sub = sub i32 -2, %b
  %mul = mul nsw i32 %add, %sub
  %udiv = udiv exact i32 %a, %b
  %sdiv = sdiv i32 %b, %a
  %urem = urem i32 %a, u0x10
  %srem = srem i32 %a, 3
  %shl = shl i32 %a, 4
  %lshr = lshr i32 %a, 5
  %ashr = ashr exact i32 %a, 6
  %and = and i32 %a, ptrtoint (ptr @g to i32)
  %or = or disjoint i32 %a, undef
  %xor = xor i32 poison, %b
  %icmp = icmp samesign ult i32 %a, %b
  %select = select i1 %icmp, i32 %a, i32 7
  %freeze = freeze i32 %select
  ret i32 %freeze
}

define void @floats(float %x, <2 x half> %v) {
  %fneg = fneg nnan float %x
  %fadd = fadd fast float %x, 1.5
  %fsub = fsub float 0x7FF0000000000000, %x
  %fmul = fmul <2 x half> %v, splat (half 0xH4000)
  %fdiv = fdiv arcp contract float %x, -2.5e+00
  %frem = frem float %x, %fadd
  %fcmp = fcmp nsz true <2 x half> %v, zeroinitializer
  ret void
}

define void @casts(i32 %i, float %x, ptr %p) {
  %trunc = trunc nuw i32 %i to i8
  %zext = zext nneg i32 %i to i64
  %sext = sext i32 %i to i128
  %fptrunc = fptrunc float %x to bfloat
  %fpext = fpext float %x to fp128
  %fptoui = fptoui float %x to i16
  %fptosi = fptosi float %x to i32
  %uitofp = uitofp i32 %i to double
  %sitofp = sitofp i32 %i to half
  %ptrtoint = ptrtoint ptr %p to i64
  %ptrtoaddr = ptrtoaddr ptr %p to i64
  %inttoptr = inttoptr i64 %zext to ptr addrspace(1)
  %bitcast = bitcast i32 %i to <4 x i8>
  %addrspacecast = addrspacecast ptr %p to ptr addrspace(3)
  ret void
}

define void @aggregates(<4 x i32> %v, %pair %s, <vscale x 2 x i8> %w) {
  %extractelement = extractelement <4 x i32> %v, i64 3
  %insertelement = insertelement <4 x i32> %v, i32 9, i8 0
  %shufflevector = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
  %scalable = shufflevector <vscale x 2 x i8> %w, <vscale x 2 x i8> %w, <vscale x 4 x i32> zeroinitializer
  %extractvalue = extractvalue %pair %s, 1, 0
  %insertvalue = insertvalue %pair { i32 1, [2 x float] [float 0.0, float 1.0] }, i32 2, 0
  ret void
}

define void @memory(ptr addrspace(1) %p, i32 %n, <2 x i64> %lanes, ptr %list) {
  %alloca = alloca %pair, i32 %n, align 16, addrspace(5)
  %load = load atomic volatile i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4, !range !0
  store i32 %load, ptr getelementptr inbounds (%pair, ptr @g, i64 0, i32 1), align 8
  fence syncscope("workgroup") seq_cst
  %cmpxchg = cmpxchg weak ptr addrspace(1) %p, i32 0, i32 %n acq_rel monotonic, align 4
  %atomicrmw = atomicrmw volatile sub ptr addrspace(1) %p, i32 1 release
  %getelementptr = getelementptr inbounds nuw %pair, ptr addrspace(1) %p, i32 %n, i32 1
  %spread = getelementptr i8, ptr addrspace(1) %p, <2 x i64> %lanes
  %va_arg = va_arg ptr %list, double
  ret void
}

define i32 @branches(i32 %0, ptr %target) {
  switch i32 %0, label %other [
    i32 1, label %2
    i32 2, label %jump
  ]
  br i1 true, label %other, label %jump
jump:
  indirectbr ptr %target, [label %other, label %"no way"]
other:
  %phi = phi i32 [ %0, %1 ], [ 5, %2 ], [ 6, %jump ]
  callbr void asm sideeffect "nop", "!i"() to label %last [label %"no way"]
"no way":
  unreachable
last:
  br label %"no way"
}

define void @calls(ptr %f) personality ptr @personality {
  %call = tail call fastcc noundef i32 (ptr, ...) @callee(ptr nonnull align 4 @g, i32 signext 1) nounwind [ "deopt"(ptr %f, i8 2) ]
  call afn float %f()
  %invoke = invoke i32 @callee(ptr null) to label %fine unwind label %pad
fine:
  ret void
pad:
  %landingpad = landingpad { ptr, i32 }
          cleanup
          catch ptr @g
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %landingpad
}

define void @funclets() personality ptr @personality {
  invoke void @funclets() to label %done unwind label %dispatch
dispatch:
  %catchswitch = catchswitch within none [label %handler] unwind label %tidy
handler:
  %catchpad = catchpad within %catchswitch [ptr @g, i32 64]
  catchret from %catchpad to label %done
tidy:
  %cleanuppad = cleanuppad within none []
  cleanupret from %cleanuppad unwind to caller
done:
  ret void
}

!0 = !{i32 0, i32 8}
