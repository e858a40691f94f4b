;--- tail-call that goes on
define void @f() {
  musttail call void @f()
  unreachable
}
