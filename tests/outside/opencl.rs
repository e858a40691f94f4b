//! From OpenCL C, through the tables and beside a real runtime.

use crate::command::Folder;
use crate::common::*;

fn compiled(clang: u32, flags: &str) -> Folder {
    let folder = Folder::new();
    folder.write("k.cl", include_str!("kernels.cl"));
    folder
        .shell(&format!(
            "clang-{clang} {flags} -cl-std=CL1.2 -cl-kernel-arg-info -S -emit-llvm k.cl -o k.ll"
        ))
        .ok();
    folder
}

#[test]
fn a_c_program_reads_all_14_tables() {
    let expected = "\
tiled [__attribute__((reqd_work_group_size(8,4,1))) __attribute__((vec_type_hint(uint4)))] hint 0 0 0 required 8 4 1 local 64 dim 3
  in float* 3 0 3
  out int* 3 0 4
  table uchar* 2 0 1
  scratch short* 1 0 0
  n uint 0 0 0
images [__attribute__((work_group_size_hint(2,2,2)))] hint 2 2 2 required 0 0 0 local 0 dim 3
  from image2d_t 3 3 0
  to image2d_t 3 2 0
  sampler sampler_t 0 0 0
  params Params 0 0 0
  colour float4 0 0 0
no_args [] hint 0 0 0 required 0 0 0 local 0 dim 3
";
    for (clang, level) in [(14, "-O0"), (14, "-O2"), (22, "-O0"), (22, "-O2")] {
        for (target, command) in
            [("-target spir64", "cl-tables"), ("-fPIC", "inject --emit cl-tables")]
        {
            let folder = compiled(clang, &format!("{level} {target}"));
            folder.write("read.c", include_str!("read_tables.c"));
            let script = format!(
                "llgraft {command} k.ll -o tables.ll; clang-{clang} -w -shared -fPIC tables.ll -o tables.so; gcc read.c -ldl -o read; ./read ./tables.so"
            );
            let output = folder.shell(&script).ok();
            assert_eq!(output.out, expected, "clang {clang} {level} {target}");
            // `history` takes 20 bytes. Without optimisation, the arguments have slots too.
            let private: Vec<u64> = output.err.lines().map(|line| line.parse().unwrap()).collect();
            assert!(
                if level == "-O2" {
                    private == [20, 0, 0]
                } else {
                    private[0] >= 56 && private[2] == 0
                },
                "{private:?}"
            );
        }
    }
}

#[test]
fn the_facts_equal_a_real_runtimes() {
    for clang in [14, 22] {
        let (folder, mut ours) = (compiled(clang, "-O2 -target spir64"), String::new());
        let kernels = kernels(folder.read("k.ll"));
        for arg in kernels.iter().flat_map(|kernel| kernel.opencl().unwrap().args()) {
            let bit = |word: &llgraft::Name| {
                1 << ["const", "restrict", "volatile", "pipe"]
                    .iter()
                    .position(|known| word == *known)
                    .unwrap()
            };
            let qualifiers: u32 = arg.type_qualifiers().unwrap().iter().map(bit).sum();
            let (address, access) = (
                arg.address_qualifier().unwrap().as_str(),
                arg.access_qualifier().unwrap().as_str(),
            );
            ours += &format!(
                "{} {} {address} {access} {qualifiers}\n",
                arg.name().unwrap(),
                arg.type_name().unwrap()
            );
        }
        folder.write("query.c", include_str!("query_runtime.c"));
        let script = format!(
            "gcc query.c -lOpenCL -o query; POCL_CACHE_DIR=$PWD ./query {} < k.cl",
            names(&kernels).join(" ")
        );
        assert_eq!((ours.lines().count(), folder.shell(&script).ok().out), (10, ours));
    }
}
