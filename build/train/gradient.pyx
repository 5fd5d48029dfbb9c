# The arithmetic of learning. The build defines FIRST and SECOND. See gradient.pyi.

cdef extern from * nogil:
    """
    static inline void g_add(float *restrict sums, const float *restrict pull, int count) {
        for (int unit = 0; unit < count; unit++) sums[unit] += pull[unit];
        APART;
    }

    /* One option: adds to its rows' sums, and to what the second layer is pulled by. */
    static void g_option(float *sums, const short *weights, const short *second, const int *rows, int start,
                         int end, float pull, float *back) {
        short totals[SECOND];
        float output[SECOND], hidden[SECOND];
        const short *outlet = weights + rows[start];
        for (int unit = 0; unit < SECOND; unit++) totals[unit] = second[unit];
        for (int number = start + 1; number < end; number++) {
            const short *row = weights + rows[number];
            for (int unit = 0; unit < SECOND; unit++) totals[unit] += row[unit];
            APART;
        }
        for (int unit = 0; unit < SECOND; unit++) {
            output[unit] = pull / 256 * k_active(totals[unit]);
            hidden[unit] = pull / 1024 * (short)(totals[unit] == k_active(totals[unit]) ? outlet[unit] : 0);
        }
        g_add(sums + rows[start], output, SECOND);
        for (int number = start + 1; number < end; number++) g_add(sums + rows[number], hidden, SECOND);
        g_add(back, hidden, SECOND);
    }

    /* The layer between: turns the second layer's pull into the first's. */
    static void g_between(float *restrict sums, const short *restrict weights, const short *first,
                          const float *back, float *result) {
        float active[FIRST], pulls[FIRST] = {0};
        for (int unit = 0; unit < FIRST; unit++) active[unit] = first[unit] / 256.0f;
        for (int next = 0; next < SECOND; next++, sums += FIRST, weights += FIRST) {
            float pull = back[next];
            if (pull == 0) continue;
            for (int unit = 0; unit < FIRST; unit++) {
                sums[unit] += pull * active[unit];
                pulls[unit] += pull * weights[unit];
            }
        }
        for (int unit = 0; unit < FIRST; unit++)
            result[unit] = first[unit] > 0 && first[unit] < 2047 ? pulls[unit] / 1024 : 0;
    }

    /* Adam, on one row. A row that has never been pulled is left alone. */
    static void g_step(float *restrict exact, float *restrict mean, float *restrict square,
                       float *restrict pull, short *restrict rounded, float rate, float fading, float decay,
                       float floor, float limit) {
        int is_used = 0;
        for (int unit = 0; unit < SECOND; unit++) is_used |= (pull[unit] != 0) | (square[unit] != 0);
        if (!is_used) return;
        for (int unit = 0; unit < SECOND; unit++) {
            float moving = mean[unit] + 0.15f * (pull[unit] - mean[unit]);
            /* Numbers that fade to almost nothing are very slow to work with. */
            mean[unit] = fabsf(moving) < 1e-12f ? 0 : moving;
            square[unit] += fading * (pull[unit] * pull[unit] + 1e-12f - square[unit]);
            float moved = exact[unit] * (1 - decay) + rate * mean[unit] / (sqrtf(square[unit]) + floor);
            moved = fabsf(moved) < 1e-9f ? 0 : moved;
            exact[unit] = moved = moved < -limit ? -limit : moved > limit ? limit : moved;
            rounded[unit] = (short)((int)(moved + 8192.5f) - 8192);
            pull[unit] = 0;
        }
    }
    """
    void g_add(float *, const float *, int)
    void g_option(float *, const short *, const short *, const int *, int, int, float, float *)
    void g_between(float *, const short *, const short *, const float *, float *)
    void g_step(float *, float *, float *, float *, short *, float, float, float, float, float)
    enum: FIRST_WIDTH "FIRST"
    enum: SECOND_WIDTH "SECOND"


@cython.final
cdef class Gradient:
    cdef float[::1] sums
    cdef double[256] pulls

    def __init__(self, sums):
        self.sums = sums

    cdef void pull(self, Network net) noexcept nogil:
        cdef float *sums = &self.sums[0]
        cdef float[SECOND_WIDTH] back
        cdef float[FIRST_WIDTH] first
        cdef int number, end, between = PART_STARTS[3 * net.head + 1]
        for number in range(SECOND_WIDTH):
            back[number] = 0
        for number in range(net.options.count):
            end = net.starts[number + 1] if number + 1 < net.options.count else net.row_count
            if self.pulls[number] and end > net.starts[number]:
                g_option(sums, net.weights, net.second, net.option_rows, net.starts[number], end,
                         self.pulls[number], back)
        g_between(sums + between, net.weights + between, net.first, back, first)
        for number in range(net.state_count):
            g_add(sums + net.state_rows[number], first, FIRST_WIDTH)
        for number in range(net.rules.row_count):
            g_add(sums + PART_STARTS[3 * net.head] + net.rules.rows[number] * FIRST_WIDTH, first, FIRST_WIDTH)


def adam(float[:, ::1] state, float[:, ::1] pulls, short[::1] rounded, float[:, ::1] rows, int part,
         float rate, float fading, float decay, float floor):
    cdef Py_ssize_t row, start, shard, unit
    with nogil:
        for row in range(rows.shape[1] * part // pulls.shape[0], rows.shape[1] * (part + 1) // pulls.shape[0]):
            start = row * SECOND_WIDTH
            for shard in range(1, pulls.shape[0]):
                g_add(&pulls[0, start], &pulls[shard, start], SECOND_WIDTH)
                for unit in range(SECOND_WIDTH):
                    pulls[shard, start + unit] = 0
            g_step(&state[0, start], &state[1, start], &state[2, start], &pulls[0, start], &rounded[start],
                   rate * rows[0, row], fading, rate * decay, floor, rows[1, row])
