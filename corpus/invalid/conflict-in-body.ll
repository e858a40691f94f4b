define ptx_kernel void @k(i32 %n) {
<<<<<<< HEAD
  ret void
=======
  unreachable
>>>>>>> other
}
