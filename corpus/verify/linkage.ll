;--- linkage of a declaration
declare internal void @g()
;--- linkage that is hidden too
@g = internal hidden global i8 0
;--- linkage.imported-visibility
declare hidden dllimport void @g()
;--- linkage.exported-hidden
@g = hidden dllexport global i8 0
;--- linkage.local-storage
@g = internal dllexport global i8 0
;--- linkage.declared-comdat
; since 7
$g = comdat any
@g = external global i8, comdat
;--- linkage.ifunc
@i = common ifunc void (), void ()* ()* @f
define void ()* @f() {
  ret void ()* null
}
;--- linkage.available-alias
@g = available_externally global i8 0
@a = available_externally alias i8, i8* @g
;--- linkage.imported-definition
; since 7
@g = dllimport global i8 0
