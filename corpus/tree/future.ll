; Words that no LLVM has yet. What stands around them is read as usual.
define void @future(ptr %p, i32 %n) {
  %a = add newflag i32 %n, newconstant
  %b = frobnicate i32 %a, with %p
  store i32 %b, ptr %p
  prefetch ptr %p
  call void @future(ptr newattribute(3) %p, i32 %b) nounwind
  yield
  %c = load newtype, ptr %p, newclause 4
  leap label %next
next:
  ret void
}
