/* Prints all 14 tables of a shared library, as a SnuCL-style runtime would load them. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *library;

static const void *table(const char *name) {
    char symbol[64];
    snprintf(symbol, sizeof symbol, "_cl_kernel_%s", name);
    const void *found = dlsym(library, symbol);
    if (!found) exit(2);
    return found;
}

#define STRING(name, index) (((const char *const *)table(name))[index])
#define WORD(name, index) (((const uint32_t *)table(name))[index])
#define SIZE(name, index) ((unsigned long long)((const uint64_t *)table(name))[index])

int main(int argc, char **argv) {
    if (argc != 2 || !(library = dlopen(argv[1], RTLD_LAZY))) return 1;
    for (uint32_t k = 0, flat = 0; k < WORD("num", 0); k++) {
        printf("%s [%s] hint", STRING("names", k), STRING("attributes", k));
        for (int axis = 0; axis < 3; axis++) printf(" %u", WORD("work_group_size_hint", 3 * k + axis));
        printf(" required");
        for (int axis = 0; axis < 3; axis++) printf(" %u", WORD("reqd_work_group_size", 3 * k + axis));
        printf(" local %llu dim %u\n", SIZE("local_mem_size", k), WORD("dim", k));
        fprintf(stderr, "%llu\n", SIZE("private_mem_size", k));
        for (uint32_t i = 0; i < WORD("num_args", k); i++, flat++)
            printf("  %s %s %c %c %u\n", STRING("arg_name", flat), STRING("arg_type_name", flat),
                   STRING("arg_address_qualifier", k)[i], STRING("arg_access_qualifier", k)[i], WORD("arg_type_qualifier", flat));
    }
    return 0;
}
