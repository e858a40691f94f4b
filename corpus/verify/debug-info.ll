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
;--- debug-info.over
!kept = !{!DIExpression(DW_OP_deref, DW_OP_over)}
;--- debug-info.comparison
!kept = !{!DIExpression(DW_OP_deref, DW_OP_eq)}
;--- debug-info.negation
!kept = !{!DIExpression(DW_OP_deref, DW_OP_neg)}
