;--- unknown-word for an opcode
define void @f(i32* %p) {
  %a = laod i32, i32* %p
  ret void
}
;--- unknown-word for an attribute
declare void @g() nounwnd
;--- unknown-word for a type
@g = global flaot 0.0
;--- unknown-word for a field
!0 = !DIFile(filname: "a", directory: "b")
;--- unknown-word for a tag
!0 = !DIBasicType(tag: DW_TAG_base_typ)
