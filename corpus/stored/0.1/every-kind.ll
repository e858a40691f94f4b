target triple = "nvptx64-nvidia-cuda"

@llvm.used = appending global [18 x ptr] [ptr addrspacecast (ptr addrspace(1) @marked_kernel_info to ptr), ptr addrspacecast (ptr addrspace(1) @marked_kernel_layout to ptr), ptr addrspacecast (ptr addrspace(1) @"forced one_kernel_info" to ptr), ptr addrspacecast (ptr addrspace(1) @"forced one_kernel_layout" to ptr), ptr @_cl_kernel_num, ptr @_cl_kernel_names, ptr @_cl_kernel_num_args, ptr @_cl_kernel_attributes, ptr @_cl_kernel_work_group_size_hint, ptr @_cl_kernel_reqd_work_group_size, ptr @_cl_kernel_local_mem_size, ptr @_cl_kernel_private_mem_size, ptr @_cl_kernel_arg_address_qualifier, ptr @_cl_kernel_arg_access_qualifier, ptr @_cl_kernel_arg_type_name, ptr @_cl_kernel_arg_type_qualifier, ptr @_cl_kernel_arg_name, ptr @_cl_kernel_dim], section "llvm.metadata"

define weak_odr ptx_kernel void @marked(i32 %n, ptr byval({ i8, double }) %pair) "nvvm.maxntid"="64" {
  ret void
}

define void @"forced one"(float %x) {
  ret void
}
@marked_kernel_info = weak_odr protected unnamed_addr addrspace(1) constant [8 x i8] c"i32;ptr\00" ; llgraft:generated info (i32, ptr)
@marked_kernel_layout = weak_odr protected unnamed_addr addrspace(1) constant [175 x i8] c"LLGK\01\00X\00(\00\00\00\AF\00\00\00\02\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00@\00\00\00\FF\FF\FF\FF@\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00 \00\00\00\A8\00\00\00\01\00\00\00\08\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\05\01\00\00\FF\FF\FF\FF\AA\00\00\00\04\00\00\00n\00pair\00" ; llgraft:generated layout
@"forced one_kernel_info" = protected unnamed_addr addrspace(1) constant [6 x i8] c"float\00" ; llgraft:generated info forced (float)
@"forced one_kernel_layout" = protected unnamed_addr addrspace(1) constant [130 x i8] c"LLGK\01\00X\00(\00\00\00\82\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\09\00\00\00\FF\FF\FF\FF\80\00\00\00\01\00\00\00x\00" ; llgraft:generated layout forced
@_cl_kernel_num = constant i32 2, align 4 ; llgraft:generated cl-tables
@marked_cl_kernel_name = private unnamed_addr constant [7 x i8] c"marked\00", align 1 ; llgraft:generated cl-tables
@"forced one_cl_kernel_name" = private unnamed_addr constant [11 x i8] c"forced one\00", align 1 ; llgraft:generated cl-tables forced
@_cl_kernel_names = global [2 x ptr] [ptr @marked_cl_kernel_name, ptr @"forced one_cl_kernel_name"] ; llgraft:generated cl-tables
@_cl_kernel_num_args = constant [2 x i32] [i32 2, i32 1] ; llgraft:generated cl-tables
@_cl_kernel_attributes_0 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_attributes_1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_attributes = global [2 x ptr] [ptr @_cl_kernel_attributes_0, ptr @_cl_kernel_attributes_1] ; llgraft:generated cl-tables
@_cl_kernel_work_group_size_hint = constant [2 x [3 x i32]] zeroinitializer ; llgraft:generated cl-tables
@_cl_kernel_reqd_work_group_size = constant [2 x [3 x i32]] zeroinitializer ; llgraft:generated cl-tables
@_cl_kernel_local_mem_size = constant [2 x i64] zeroinitializer ; llgraft:generated cl-tables
@_cl_kernel_private_mem_size = constant [2 x i64] zeroinitializer ; llgraft:generated cl-tables
@_cl_kernel_arg_address_qualifier_0 = private unnamed_addr constant [3 x i8] c"00\00", align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_address_qualifier_1 = private unnamed_addr constant [2 x i8] c"0\00", align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_address_qualifier = global [2 x ptr] [ptr @_cl_kernel_arg_address_qualifier_0, ptr @_cl_kernel_arg_address_qualifier_1] ; llgraft:generated cl-tables
@_cl_kernel_arg_access_qualifier_0 = private unnamed_addr constant [3 x i8] c"00\00", align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_access_qualifier_1 = private unnamed_addr constant [2 x i8] c"0\00", align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_access_qualifier = global [2 x ptr] [ptr @_cl_kernel_arg_access_qualifier_0, ptr @_cl_kernel_arg_access_qualifier_1] ; llgraft:generated cl-tables
@_cl_kernel_arg_type_name_0 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_type_name_1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_type_name_2 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_type_name = global [3 x ptr] [ptr @_cl_kernel_arg_type_name_0, ptr @_cl_kernel_arg_type_name_1, ptr @_cl_kernel_arg_type_name_2] ; llgraft:generated cl-tables
@_cl_kernel_arg_type_qualifier = constant [3 x i32] zeroinitializer ; llgraft:generated cl-tables
@_cl_kernel_arg_name_0 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_name_1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_name_2 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1 ; llgraft:generated cl-tables
@_cl_kernel_arg_name = global [3 x ptr] [ptr @_cl_kernel_arg_name_0, ptr @_cl_kernel_arg_name_1, ptr @_cl_kernel_arg_name_2] ; llgraft:generated cl-tables
@_cl_kernel_dim = constant [2 x i32] [i32 3, i32 3] ; llgraft:generated cl-tables llvm.used=zeroinitializer
