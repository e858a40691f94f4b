;--- tail-call that goes on
define void @f() {
  musttail call void @f()
  unreachable
}
;--- tail-call.wide-convention
define cc1024 void @f() {
  musttail call cc1024 void @f()
  ret void
}
