/* Decodes the payloads that llgraft embeds. For C99, C++ and later; there is nothing to link.
 * docs/payloads.md specifies the bytes. No function reads outside the bytes that it is given.
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception */

#ifndef LLGRAFT_H
#define LLGRAFT_H

#include <stddef.h>
#include <stdint.h>

typedef enum llgraft_status {
    LLGRAFT_OK = 0,
    LLGRAFT_DAMAGED = 1,
    /* The payload needs a newer copy of this header. */
    LLGRAFT_NEWER_VERSION = 2,
    LLGRAFT_NO_SUCH_ARGUMENT = 3
} llgraft_status;

/* A number that the IR does not give. */
#define LLGRAFT_UNKNOWN32 UINT32_MAX
#define LLGRAFT_UNKNOWN64 UINT64_MAX

typedef enum llgraft_kind {
    LLGRAFT_KIND_UNKNOWN = 0,
    LLGRAFT_KIND_INTEGER = 1,
    LLGRAFT_KIND_POINTER = 2,
    LLGRAFT_KIND_VECTOR = 3,
    LLGRAFT_KIND_ARRAY = 4,
    LLGRAFT_KIND_STRUCT = 5,
    LLGRAFT_KIND_TARGET = 6,
    LLGRAFT_KIND_HALF = 7,
    LLGRAFT_KIND_BFLOAT = 8,
    LLGRAFT_KIND_FLOAT = 9,
    LLGRAFT_KIND_DOUBLE = 10,
    LLGRAFT_KIND_FP128 = 11,
    LLGRAFT_KIND_X86_FP80 = 12,
    LLGRAFT_KIND_PPC_FP128 = 13
} llgraft_kind;

enum { LLGRAFT_DIRECT = 0, LLGRAFT_BYVAL = 1, LLGRAFT_BYREF = 2 };
enum { LLGRAFT_READONLY = 1, LLGRAFT_NOALIAS = 2, LLGRAFT_GRID_CONSTANT = 4 };

/* <kernel>_kernel_info */
typedef struct llgraft_info_arg {
    /* Unknown, integer, pointer, float or double. */
    llgraft_kind kind;
    /* An integer's width; otherwise 0. */
    uint32_t bits;
} llgraft_info_arg;

/* <kernel>_kernel_layout. It points into the payload, which must outlive it. */
typedef struct llgraft_layout {
    uint32_t arg_count;
    int target_assumed;
    uint64_t block_size;
    uint32_t max_threads, min_threads;
    uint32_t max_dims[3], required_dims[3], cluster_dims[3];
    uint32_t min_blocks, max_registers, max_cluster_rank;
    /* Private. */
    const unsigned char *bytes_;
    size_t size_, header_size_, record_size_;
} llgraft_layout;

typedef struct llgraft_arg {
    /* Never null, and ends in a NUL. It is empty if the argument has no name. */
    const char *name;
    size_t name_length;
    llgraft_kind kind;
    unsigned passing, flags;
    uint64_t offset, size, align;
    /* An integer's width, or a pointer's address space. */
    uint32_t detail;
} llgraft_arg;

static inline uint32_t llgraft_u16_(const unsigned char *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8;
}

static inline uint32_t llgraft_u32_(const unsigned char *at) {
    return llgraft_u16_(at) | llgraft_u16_(at + 2) << 16;
}

static inline uint64_t llgraft_u64_(const unsigned char *at) {
    return (uint64_t)llgraft_u32_(at) | (uint64_t)llgraft_u32_(at + 4) << 32;
}

static inline int llgraft_is_word_(const unsigned char *text, size_t length, const char *word) {
    size_t i = 0;
    while (i < length && word[i] != '\0' && text[i] == (unsigned char)word[i]) i++;
    return i == length && word[i] == '\0';
}

/* The binary code of a word of the text format, or 0. */
static inline uint32_t llgraft_code_(const unsigned char *text, size_t length) {
    uint32_t bits = 0;
    size_t i;
    if (llgraft_is_word_(text, length, "float")) return 1;
    if (llgraft_is_word_(text, length, "double")) return 2;
    if (llgraft_is_word_(text, length, "ptr")) return 3;
    if (llgraft_is_word_(text, length, "unknown")) return 255;
    if (length < 2 || text[0] != 'i') return 0;
    for (i = 1; i < length; i++) {
        if (text[i] < '0' || text[i] > '9') return 0;
        bits = bits * 10 + (uint32_t)(text[i] - '0');
        if (bits >> 24) return 0;
    }
    return bits << 8;
}

/* Decodes an info payload of either format. It stores the first `capacity` arguments in `args`,
 * and the number of all of them in `count`. */
static inline llgraft_status llgraft_info_decode(const void *payload, size_t size,
                                                 llgraft_info_arg *args, size_t capacity,
                                                 size_t *count) {
    const unsigned char *bytes = (const unsigned char *)payload;
    const int is_text = size > 1 && bytes[0] >= 'a' && bytes[0] <= 'z' && bytes[size - 1] == 0;
    size_t at = 0;
    *count = 0;
    if (size == 1 && bytes[0] == 0) return LLGRAFT_OK;
    if (!is_text && size % 4 != 0) return LLGRAFT_DAMAGED;
    while (at < size) {
        llgraft_info_arg arg = {LLGRAFT_KIND_UNKNOWN, 0};
        uint32_t code;
        if (is_text) {
            size_t end = at;
            while (end < size - 1 && bytes[end] != ';') end++;
            code = llgraft_code_(bytes + at, end - at);
            at = end + 1;
        } else {
            code = llgraft_u32_(bytes + at);
            at += 4;
        }
        if (code == 1) arg.kind = LLGRAFT_KIND_FLOAT;
        else if (code == 2) arg.kind = LLGRAFT_KIND_DOUBLE;
        else if (code == 3) arg.kind = LLGRAFT_KIND_POINTER;
        else if (code != 0 && (code & 255) == 0) {
            arg.kind = LLGRAFT_KIND_INTEGER;
            arg.bits = code >> 8;
        } else if (code != 255) return LLGRAFT_DAMAGED;
        if (*count < capacity) args[*count] = arg;
        ++*count;
    }
    return LLGRAFT_OK;
}

/* Reads one argument of a decoded layout. */
static inline llgraft_status llgraft_layout_arg(const llgraft_layout *layout, uint32_t index,
                                                llgraft_arg *arg) {
    const unsigned char *record;
    size_t start, length;
    if (index >= layout->arg_count) return LLGRAFT_NO_SUCH_ARGUMENT;
    record = layout->bytes_ + layout->header_size_ + layout->record_size_ * index;
    start = llgraft_u32_(record + 32);
    length = llgraft_u32_(record + 36);
    if (start >= layout->size_ || length >= layout->size_ - start) return LLGRAFT_DAMAGED;
    if (layout->bytes_[start + length] != 0) return LLGRAFT_DAMAGED;
    arg->name = (const char *)layout->bytes_ + start;
    arg->name_length = length;
    arg->offset = llgraft_u64_(record);
    arg->size = llgraft_u64_(record + 8);
    arg->align = llgraft_u64_(record + 16);
    arg->kind = record[24] <= LLGRAFT_KIND_PPC_FP128 ? (llgraft_kind)record[24] : LLGRAFT_KIND_UNKNOWN;
    arg->passing = record[25];
    arg->flags = llgraft_u16_(record + 26);
    arg->detail = llgraft_u32_(record + 28);
    return LLGRAFT_OK;
}

/* Decodes a layout payload, and checks all of it. After a failure `layout` has no arguments. */
static inline llgraft_status llgraft_layout_decode(const void *payload, size_t size,
                                                   llgraft_layout *layout) {
    const unsigned char *bytes = (const unsigned char *)payload;
    size_t name_budget;
    uint32_t i, count;
    layout->arg_count = 0;
    if (size < 88 || !llgraft_is_word_(bytes, 4, "LLGK")) return LLGRAFT_DAMAGED;
    if (llgraft_u16_(bytes + 4) != 1) return LLGRAFT_NEWER_VERSION;
    layout->bytes_ = bytes;
    layout->header_size_ = llgraft_u16_(bytes + 6);
    layout->record_size_ = llgraft_u16_(bytes + 8);
    layout->size_ = name_budget = llgraft_u32_(bytes + 12);
    count = llgraft_u32_(bytes + 16);
    if (layout->size_ > size || layout->header_size_ < 88 || layout->header_size_ > layout->size_ ||
        layout->record_size_ < 40 ||
        count > (layout->size_ - layout->header_size_) / layout->record_size_)
        return LLGRAFT_DAMAGED;

    layout->target_assumed = bytes[10] & 1;
    layout->block_size = llgraft_u64_(bytes + 24);
    layout->max_threads = llgraft_u32_(bytes + 32);
    layout->min_threads = llgraft_u32_(bytes + 36);
    for (i = 0; i < 3; i++) {
        layout->max_dims[i] = llgraft_u32_(bytes + 40 + 4 * i);
        layout->required_dims[i] = llgraft_u32_(bytes + 52 + 4 * i);
        layout->cluster_dims[i] = llgraft_u32_(bytes + 64 + 4 * i);
    }
    layout->min_blocks = llgraft_u32_(bytes + 76);
    layout->max_registers = llgraft_u32_(bytes + 80);
    layout->max_cluster_rank = llgraft_u32_(bytes + 84);

    layout->arg_count = count;
    for (i = 0; i < count; i++) {
        llgraft_arg arg;
        if (llgraft_layout_arg(layout, i, &arg) != LLGRAFT_OK || arg.name_length > name_budget) {
            layout->arg_count = 0;
            return LLGRAFT_DAMAGED;
        }
        name_budget -= arg.name_length;
    }
    return LLGRAFT_OK;
}

/* Reads <kernel>_kernel_abi_hash, to compare with the <kernel>_abi_hash of the bindings. */
static inline llgraft_status llgraft_abi_hash_decode(const void *payload, size_t size,
                                                     uint64_t *hash) {
    *hash = 0;
    if (size != 8) return LLGRAFT_DAMAGED;
    *hash = llgraft_u64_((const unsigned char *)payload);
    return LLGRAFT_OK;
}

#endif
