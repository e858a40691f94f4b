;--- special-variable with a null
@llvm.used = appending global [1 x i8*] [i8* null]
;--- special-variable.used
@g = global i8 0
@llvm.used = appending global [1 x i8*] [i8* @g]
@h = global [1 x i8*]* @llvm.used
;--- special-variable.two-fields
@llvm.global_ctors = appending global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @f }]
define void @f() {
  ret void
}
;--- special-variable.empty-list
@llvm.used = appending global [0 x i8*] zeroinitializer
