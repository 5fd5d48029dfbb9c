# The compiled twins of primitives.py, which says what they do. The build defines FIRST and SECOND.

from libc.math cimport sqrt

cdef extern from * nogil:
    """
    typedef unsigned long long mask_t;

    /* Where the loader can choose, the layers get a second copy for processors with wider vectors. */
    #if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && !defined(__AVX2__)
    #define WIDE __attribute__((target_clones("avx2", "default")))
    #else
    #define WIDE
    #endif

    static inline int k_size(mask_t x) {
        x -= x >> 1 & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL);
        return (int)(((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56);
    }
    #ifdef __GNUC__
    /* Keeps GCC from weaving the passes of an outer loop together, after which it would not use vectors. */
    #define APART __asm__ volatile("")
    #define k_lowest(x) __builtin_ctzll(x)
    #define k_highest(x) (63 - __builtin_clzll(x))
    #else
    #define APART
    static inline int k_lowest(mask_t x) { return k_size(~x & (x - 1)); }
    static inline int k_highest(mask_t x) {
        for (int shift = 1; shift < 64; shift *= 2) x |= x >> shift;
        return k_size(x) - 1;
    }
    #endif
    static inline mask_t k_bit(int place) { return 1ULL << place; }
    static inline mask_t k_scramble(mask_t state) { return state * 6364136223846793005ULL + 1; }
    static inline short k_active(short total) {
        total = total < 0 ? 0 : total;
        return total > 2047 ? 2047 : total;
    }

    WIDE static void k_run_state(const short *weights, const short *bias, int bias_at, const int *rows,
                                 int count, int between, short *first, short *second) {
        short sums[FIRST];
        int totals[SECOND];
        bias += bias_at; /* a sum in the index might wrap, which would keep the loop from using vectors */
        for (int unit = 0; unit < FIRST; unit++) sums[unit] = bias[unit];
        for (int number = 0; number < count; number++) {
            const short *row = weights + rows[number];
            for (int unit = 0; unit < FIRST; unit++) sums[unit] += row[unit];
            APART;
        }
        for (int unit = 0; unit < FIRST; unit++) first[unit] = sums[unit] = k_active(sums[unit]);
        for (int next = 0; next < SECOND; next++) {
            const short *row = weights + between + next * FIRST;
            int total = 0;
            for (int unit = 0; unit < FIRST; unit++) total += sums[unit] * row[unit];
            totals[next] = total;
        }
        for (int next = 0; next < SECOND; next++) {
            int total = totals[next] >> 10;
            second[next] = (short)(total < -16000 ? -16000 : total > 16000 ? 16000 : total);
        }
    }

    WIDE static int k_run_option(const short *weights, const short *second, const int *rows, int start, int end) {
        short sums[SECOND];
        const short *output = weights + rows[start];
        int total = 0;
        for (int unit = 0; unit < SECOND; unit++) sums[unit] = second[unit];
        for (int number = start + 1; number < end; number++) {
            const short *row = weights + rows[number];
            for (int unit = 0; unit < SECOND; unit++) sums[unit] += row[unit];
            APART;
        }
        for (int unit = 0; unit < SECOND; unit++) total += k_active(sums[unit]) * output[unit];
        return total >> 8;
    }
    """
    int size "k_size"(unsigned long long)
    int lowest "k_lowest"(unsigned long long)
    int highest "k_highest"(unsigned long long)
    unsigned long long bit "k_bit"(int)
    unsigned long long scramble "k_scramble"(unsigned long long)
    void run_state "k_run_state"(const short *, const short *, int, const int *, int, int, short *, short *)
    int run_option "k_run_option"(const short *, const short *, const int *, int, int)


cdef short *pointer_to(short[::1] weights):
    return &weights[0]
