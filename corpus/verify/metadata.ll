;--- metadata with a field left out
!0 = !DILocation(line: 1)
;--- metadata with a number too large
!0 = !DIBasicType(encoding: 256)
;--- metadata.distinct-unit
; since 5
!0 = !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a", directory: "b")
;--- metadata.distinct-definition
; since 5
!0 = !DISubprogram(type: !1, isDefinition: true)
!1 = !DISubroutineType(types: null)
;--- metadata.checksum
; since 7
!0 = !DIFile(filename: "a", directory: "b", checksumkind: CSK_MD5)
;--- metadata.free-argument-list
!0 = !DIArgList()
;--- metadata.location
define void @f() {
  ret void, !dbg !0
}
!0 = !{}
;--- metadata.command-line
!llvm.commandline = !{!0}
!0 = !{i32 1}
