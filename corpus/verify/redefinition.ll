;--- redefinition of a local
define void @f(i32 %i) {
  %a = add i32 %i, 1
  %a = add i32 %i, 2
  ret void
}
;--- redefinition of a type
%T = type { i8 }
%T = type { i8 }
