/* Prints what an OpenCL runtime says of the kernels in the source on standard input. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static char source[1 << 16];
    const char *sources[] = {source};
    cl_platform_id platform;
    cl_device_id device;
    if (!fread(source, 1, sizeof source - 1, stdin)) return 1;
    if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL)) return 2;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, sources, NULL, NULL);
    if (clBuildProgram(program, 1, &device, "-cl-kernel-arg-info", NULL, NULL)) return 3;
    for (int k = 1; k < argc; k++) {
        cl_kernel kernel = clCreateKernel(program, argv[k], NULL);
        cl_uint count;
        if (clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL)) return 4;
        for (cl_uint i = 0; i < count; i++) {
            char name[64], type[64];
            cl_uint address, access;
            cl_bitfield qualifiers;
            if (clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_NAME, sizeof name, name, NULL) ||
                clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_NAME, sizeof type, type, NULL) ||
                clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof address, &address, NULL) ||
                clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof access, &access, NULL) ||
                clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifiers, &qualifiers, NULL))
                return 5;
            const char *addresses[] = {"global", "local", "constant", "private"};
            const char *accesses[] = {"read_only", "write_only", "read_write", "none"};
            printf("%s %s %s %s %u\n", name, type, addresses[address - CL_KERNEL_ARG_ADDRESS_GLOBAL],
                   accesses[access - CL_KERNEL_ARG_ACCESS_READ_ONLY], (unsigned)qualifiers);
        }
    }
    return 0;
}
