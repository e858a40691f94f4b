; Counts the samples of each bin, and keeps their weighted sum.
target triple = "nvptx64-nvidia-cuda"

@bins = addrspace(1) global [256 x i32] zeroinitializer, align 4

define internal i32 @bin_of(float %sample, float %scale) nounwind {
  %scaled = fmul contract float %sample, %scale
  %whole = fptosi float %scaled to i32
  %is_low = icmp slt i32 %whole, 0
  %above = select i1 %is_low, i32 0, i32 %whole
  %bin = and i32 %above, 255
  ret i32 %bin
}

define ptx_kernel void @histogram(ptr noalias %samples, ptr %total, i32 %count, float %scale) #0 {
entry:
  %thread = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %step = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %has_work = icmp ult i32 %thread, %count
  br i1 %has_work, label %loop, label %done

loop:
  %index = phi i32 [ %thread, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.000000e+00, %entry ], [ %more, %loop ]
  %wide = zext i32 %index to i64
  %address = getelementptr inbounds float, ptr %samples, i64 %wide
  %sample = load float, ptr %address, align 4
  %bin = call i32 @bin_of(float %sample, float %scale)
  %cell = getelementptr [256 x i32], ptr addrspace(1) @bins, i32 0, i32 %bin
  %before = atomicrmw add ptr addrspace(1) %cell, i32 1 monotonic, align 4
  %weight = uitofp i32 %before to float
  %weighted = fmul float %sample, %weight
  %more = fadd float %sum, %weighted
  %next = add nuw i32 %index, %step
  %goes_on = icmp ult i32 %next, %count
  br i1 %goes_on, label %loop, label %done

done:
  %result = phi float [ 0.000000e+00, %entry ], [ %more, %loop ]
  %slot = getelementptr inbounds float, ptr %total, i32 %thread
  store float %result, ptr %slot, align 4, !nontemporal !0
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()

attributes #0 = { convergent nounwind "target-cpu"="sm_80" }

!0 = !{i32 1}
