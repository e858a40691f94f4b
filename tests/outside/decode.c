/* Decodes each length-prefixed payload on standard input, from a buffer of exactly its size. */
#include "llgraft.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    uint16_t size;
    while (fread(&size, sizeof size, 1, stdin) == 1) {
        void *bytes = malloc(size);
        llgraft_info_arg infos[256];
        llgraft_layout layout;
        llgraft_arg arg;
        size_t count, i;
        uint32_t index;
        uint64_t hash;
        if (fread(bytes, 1, size, stdin) != size) return 1;

        printf("info");
        if (llgraft_info_decode(bytes, size, infos, 256, &count) != LLGRAFT_OK) printf(" error");
        else for (i = 0; i < count; i++) printf(" %d/%" PRIu32, (int)infos[i].kind, infos[i].bits);

        printf("; layout");
        if (llgraft_layout_decode(bytes, size, &layout) != LLGRAFT_OK) printf(" error");
        else printf(" %" PRIu64 " %" PRIu32, layout.block_size, layout.max_threads);
        for (index = 0; llgraft_layout_arg(&layout, index, &arg) == LLGRAFT_OK; index++)
            printf(" %d:%" PRIu64 "+%" PRIu64 "/%" PRIu64 "#%zu", (int)arg.kind, arg.offset, arg.size, arg.align, arg.name_length);

        if (llgraft_abi_hash_decode(bytes, size, &hash) != LLGRAFT_OK) printf("; hash error");
        else printf("; hash %" PRIu64, hash);
        printf("\n");
        free(bytes);
    }
    return 0;
}
