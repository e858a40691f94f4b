typedef struct { char tag; double scale; } Params;

__attribute__((reqd_work_group_size(8, 4, 1))) __attribute__((vec_type_hint(uint4)))
kernel void tiled(global const float *restrict in, global volatile int *out, constant uchar *table, local short *scratch, uint n) {
    local volatile float tile[16];
    volatile int history[5];
    tile[n] = in[0];
    history[n] = table[0] + scratch[0];
    *out = tile[1] + history[1];
}

__attribute__((work_group_size_hint(2, 2, 2)))
kernel void images(read_only image2d_t from, write_only image2d_t to, sampler_t sampler, Params params, float4 colour) {}

kernel void no_args(void) {}
