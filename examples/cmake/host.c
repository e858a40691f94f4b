#include "llgraft.h"
#include "saxpy.h"
#include <stdio.h>

/* Call this on the bytes of `saxpy_kernel_layout`, which cuModuleGetGlobal or hipModuleGetGlobal
 * finds, to refuse a module that was built from other source than this program. */
int module_matches(const void *payload, size_t size) {
    llgraft_layout layout;
    return llgraft_layout_decode(payload, size, &layout) == LLGRAFT_OK &&
           layout.block_size == sizeof(saxpy_params);
}

int main(void) {
    saxpy_params params = {.n = 1024, .a = 2.0f};
    printf("%s takes %zu bytes\n", saxpy_symbol, sizeof params);
    return 0;
}
