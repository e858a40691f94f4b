; LLVM 3.5 and 3.6
$c = comdat any
@v = global i32 0, comdat $c
@a = alias bitcast (i32* @v to i16*)
@b = alias internal i32* @v
internal global i32 1
define ptx_kernel void @k(i32 %n) comdat $c {
  ret void
}
