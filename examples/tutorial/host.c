/* Loads scale.ptx, reads what llgraft embedded in it, and launches its kernel. */

#include "llgraft.h"
#include "scale.h"
#include <cuda.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require(int holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "failed: %s\n", what);
    exit(1);
}
#define CUDA(call) require((call) == CUDA_SUCCESS, #call)

/* The bytes of a global, which the caller frees. */
static void *read_global(CUmodule module, const char *name, size_t *size) {
    CUdeviceptr address;
    CUDA(cuModuleGetGlobal(&address, size, module, name));
    void *bytes = malloc(*size);
    require(bytes != NULL, "malloc");
    CUDA(cuMemcpyDtoH(bytes, address, *size));
    return bytes;
}

static void print_layout(CUmodule module) {
    size_t size;
    llgraft_layout layout;
    llgraft_arg arg;
    void *payload = read_global(module, "scale_kernel_layout", &size);
    require(llgraft_layout_decode(payload, size, &layout) == LLGRAFT_OK, "decoding the layout");
    for (uint32_t i = 0; llgraft_layout_arg(&layout, i, &arg) == LLGRAFT_OK; i++)
        printf("%s: %" PRIu64 " bytes at offset %" PRIu64 "\n", arg.name, arg.size, arg.offset);
    free(payload);
}

static void check_abi(CUmodule module) {
    size_t size;
    uint64_t hash;
    void *payload = read_global(module, "scale_kernel_abi_hash", &size);
    require(llgraft_abi_hash_decode(payload, size, &hash) == LLGRAFT_OK, "decoding the hash");
    require(hash == scale_abi_hash, "the module has the arguments that this program was built for");
    free(payload);
}

static void launch(CUmodule module) {
    float values[4] = {1, 2, 3, 4};
    CUdeviceptr buffer;
    CUDA(cuMemAlloc(&buffer, sizeof values));
    CUDA(cuMemcpyHtoD(buffer, values, sizeof values));

    scale_params params = {.values = buffer, .count = 4, .by = {.negate = true, .scale = 10, .shift = 0.5f}};
    size_t size = scale_params_size;
    void *block[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &params, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    CUfunction kernel;
    CUDA(cuModuleGetFunction(&kernel, module, scale_symbol));
    CUDA(cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, NULL, NULL, block));

    CUDA(cuMemcpyDtoH(values, buffer, sizeof values));
    printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
}

int main(void) {
    CUdevice device;
    CUcontext context;
    CUmodule module;
    CUDA(cuInit(0));
    CUDA(cuDeviceGet(&device, 0));
    CUDA(cuDevicePrimaryCtxRetain(&context, device));
    CUDA(cuCtxSetCurrent(context));
    CUDA(cuModuleLoad(&module, "scale.ptx"));
    print_layout(module);
    check_abi(module);
    launch(module);
    return 0;
}
