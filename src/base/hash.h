/* Hashes, to tell data apart without keeping it. Start from 0, and chain the results. */
#pragma once

#include <stdint.h>
#include <string.h>

/* FNV-1a. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    }
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

/* Much quicker for many bytes. A change within one word always shows. */
static inline uint64_t hash_words(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    for (uint64_t word = 0; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash_bytes(hash, next, size);
}
