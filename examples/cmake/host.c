#include "llgraft.h"
#include "saxpy.h"
#include <stdio.h>

/* Call this on the bytes of `saxpy_kernel_abi_hash`, which cuModuleGetGlobal or hipModuleGetGlobal
 * finds, to refuse a module whose arguments are not laid out as this program has them. */
int module_matches(const void *payload, size_t size) {
    uint64_t hash;
    return llgraft_abi_hash_decode(payload, size, &hash) == LLGRAFT_OK && hash == saxpy_abi_hash;
}

int main(void) {
    saxpy_params params = {.n = 1024, .a = 2.0f};
    printf("%s takes %zu bytes\n", saxpy_symbol, sizeof params);
    return 0;
}
