target triple = "nvptx64-nvidia-cuda"

module asm "// kept"

%cell = type { i32, [3 x float] }
%unused = type { i8 }

$pair = comdat any

@0 = internal addrspace(1) global i32 1
@1 = internal addrspace(1) global i32 2
@tile = internal addrspace(3) global [16 x %cell] undef
@dynamic = external addrspace(3) global [0 x i8]
@table = internal addrspace(1) constant [1 x i8*] [i8* bitcast (void ()* @by_address to i8*)]
@pair = linkonce_odr addrspace(1) global i32 0, comdat
@pair_guard = linkonce_odr addrspace(1) global i8 0, comdat($pair)
@wide_exec_mode = weak addrspace(1) constant i8 1
@llvm.compiler.used = appending global [2 x i8*] [i8* addrspacecast (i8 addrspace(1)* @wide_exec_mode to i8*), i8* bitcast (void ()* @loop to i8*)], section "llvm.metadata"

@nickname = alias void (), void ()* @leaf

; The leaf.
define void @leaf() {
  %buffer = alloca [10 x i32]
  store i32 0, i32 addrspace(3)* getelementptr ([16 x %cell], [16 x %cell] addrspace(3)* @tile, i32 0, i32 0, i32 0)
  ret void
}

define void @by_address() {
  %uncounted = alloca i64
  store i32 0, i32 addrspace(1)* @1
  ret void
}

define void @wide(i32 %n) {
  %own = alloca i16, i32 3
  call void @nickname()
  %f = load i8*, i8* addrspace(1)* getelementptr ([1 x i8*], [1 x i8*] addrspace(1)* @table, i32 0, i32 0)
  store i32 %n, i32 addrspace(1)* @pair
  ret void
}

define void @loop() {
  %frame = alloca i32
  call void @loop()
  ret void
}

define void @deep(void ()* %callback, i32 %n) #0 {
  %some = alloca i8, i32 %n
  call void @loop()
  call void %callback()
  store i32 0, i32 addrspace(1)* @0
  store i8 0, i8 addrspace(3)* getelementptr ([0 x i8], [0 x i8] addrspace(3)* @dynamic, i32 0, i32 0)
  ret void
}

attributes #0 = { nounwind }

!nvvm.annotations = !{!0, !1}
!notes = !{!2}

!0 = !{void (i32)* @wide, !"kernel", i32 1}
!1 = !{void (void ()*, i32)* @deep, !"kernel", i32 1}
!2 = !{!"both", void (i32)* @wide, !{void ()* @loop}}
