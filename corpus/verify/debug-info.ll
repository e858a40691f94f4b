;--- debug-info that a list holds
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1)
!1 = !{}
;--- debug-info.null-element
!kept = !{!0}
!0 = !DICompositeType(tag: DW_TAG_structure_type, elements: !{null})
;--- debug-info.type-by-name
; since 5
!kept = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !"name")
;--- debug-info.unit
; since 5
!kept = !{!0}
!0 = distinct !DISubprogram(type: !1, isDefinition: true)
!1 = !DISubroutineType(types: null)
