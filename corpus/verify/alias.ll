;--- alias of a declaration
@g = external global i8
@a = alias i8, i8* @g
;--- alias of itself
@a = alias i8, i8* @b
@b = alias i8, i8* @a
;--- alias.resolver
; since 14
@g = global i8 0
@i = ifunc void (), void ()* ()* bitcast (i8* @g to void ()* ()*)
;--- alias.declared-resolver
@i = ifunc void (), void ()* ()* @g
declare void ()* @g()
;--- alias.resolver-result
@i = ifunc void (), void ()* ()* bitcast (i32 ()* @f to void ()* ()*)
define i32 @f() {
  ret i32 0
}
