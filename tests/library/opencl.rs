//! OpenCL facts and the `_cl_kernel_*` tables.

use crate::common::*;
use llgraft::Options;
use llgraft::kernel::{AccessQualifier, AddressQualifier};

const LEGACY: &str = r#"
define void @first(float addrspace(1)*, i32 addrspace(3)*, i32) { ret void }
define void @second() { ret void }
declare void @elsewhere()
!opencl.kernels = !{!9, !0, !10, !11}
!0 = !{void (float addrspace(1)*, i32 addrspace(3)*, i32)* @first, !7, !6, !5, !4, !3, !2, !1, !8, !12}
!1 = !{!"kernel_arg_addr_space", i32 1, i32 3, i32 0}
!2 = !{!"kernel_arg_access_qual", !"none", !"read_only", !"odd"}
!3 = !{!"kernel_arg_type", !"float*", !"int*", !"uint"}
!4 = !{!"kernel_arg_type_qual", !"restrict const", !"volatile", !""}
!5 = !{!"kernel_arg_name", !"out", !"tmp", !"n"}
!6 = !{!"reqd_work_group_size", i32 8, i32 4, i32 1}
!7 = !{!"vec_type_hint", <4 x i32> undef, i32 0}
!8 = !{!"new_key", float 1.0}
!9 = !{void ()* @second}
!10 = distinct !{null}
!11 = !{void ()* @elsewhere}
!12 = !{!"intel_reqd_sub_group_size", i32 16}
"#;

fn tables(source: impl AsRef<[u8]>) -> String {
    llgraft::embed::cl_tables(source.as_ref(), &Options::new()).unwrap().text().into()
}

#[test]
fn both_legacy_syntaxes_are_read() {
    let before_3_6 = LEGACY
        .replace("= !{", "= metadata !{")
        .replace("!\"", "metadata !\"")
        .replace("kernels = metadata", "kernels =")
        .replace("@first, !", "@first, metadata !");
    for source in [LEGACY, &before_3_6] {
        let kernel = kernels(source).remove(0);
        let (opencl, tmp) = (kernel.opencl().unwrap(), &kernel.opencl().unwrap().args()[1]);
        assert_eq!(
            opencl.attributes(),
            "reqd_work_group_size(8,4,1) vec_type_hint(uint4) intel_reqd_sub_group_size(16)"
        );
        assert_eq!(
            (tmp.address_qualifier(), tmp.access_qualifier()),
            (Some(AddressQualifier::Local), Some(AccessQualifier::ReadOnly))
        );
        assert!(
            tmp.type_name().unwrap() == "int*"
                && tmp.base_type().is_none()
                && kernel.args()[1].name().unwrap() == "tmp"
        );
        assert_eq!(kernel.launch_bounds().required_dims(), Some([8, 4, 1]));
    }
}

#[test]
fn every_clang_and_target_gives_the_same_source_facts() {
    let facts = |source: &[u8]| {
        kernels(source)
            .iter()
            .map(|kernel| format!("{} {:?}", kernel.name(), kernel.opencl().unwrap()))
            .collect::<Vec<_>>()
    };
    let expected = facts(&producer("opencl-spir64-clang22.ll"));
    for (name, source) in
        corpus("producers").into_iter().filter(|file| file.0.starts_with("opencl"))
    {
        assert_eq!(facts(&source), expected, "{name}");
    }
}

#[test]
fn the_tables_have_their_types_order_and_codes() {
    insta::assert_snapshot!(tables(LEGACY));
}

#[test]
fn no_kernels_give_empty_tables() {
    let text = tables("declare void @f(ptr)");
    assert_eq!((text.matches("\n@_cl_kernel_").count(), text.matches("[0 x ").count()), (14, 13));
    assert!(text.contains("@_cl_kernel_names = global [0 x ptr] zeroinitializer"));
}

#[test]
fn a_missing_address_qualifier_comes_from_the_type() {
    let source = "target triple = \"spir64\" define spir_kernel void @k(ptr addrspace(1), ptr addrspace(2), ptr addrspace(3), i32, ptr byval(i8)) { ret void }";
    assert!(tables(source).contains(r#"c"32100\00""#));
}

#[test]
fn a_cpu_targets_local_variables_are_known_by_name() {
    let source = "target triple = \"x86_64\"\n@k.tile = internal global [8 x float] undef\n@k.table = internal constant i32 1\n\
        define spir_kernel void @k() !kernel_arg_addr_space !{} { call void @f(ptr @k.tile, ptr @k.table) ret void }";
    assert!(tables(source).contains("local_mem_size = constant [1 x i64] [i64 32]"));
}
