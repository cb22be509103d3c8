cimport cython
from libc.stdint cimport int64_t

from fishtable.games.chance cimport Dealer, Rng
from fishtable.games.position cimport Position

cdef int MOST_MOVES, AHEAD
cdef bint COMPILED

cdef extern from *:
    """
    #ifdef __GNUC__
    #define fishtable_prefetch(array, before, after) \\
        for (int at = -(before); at < (after) + 64; at += 64) __builtin_prefetch((char *)(array) + at)
    #else
    #define fishtable_prefetch(array, before, after)
    #endif
    """
    # Asks the cache for so many bytes before and after the start of an array. A hint: it cannot fail.
    void prefetch "fishtable_prefetch"(void* array, int before, int after) noexcept


cdef class Observer:
    cdef Position position
    cdef int[12] paid

    cpdef void recall(self, object view)
    cpdef void write(self, int seat, float[::1] numbers, Py_ssize_t start) noexcept
    cdef void warm_up(self) noexcept


cdef class SeededDealer(Dealer):
    cdef Rng seeds
    cdef int64_t seed
    cdef int used

    cdef void next_game(self) noexcept
    cdef void shuffle(self, int* cards, int count)


@cython.final
cdef class Stepper:
    cdef list observers
    cdef Rng rng
    cdef int size, players, width, actions
    cdef bint pays_score
    cdef int[3072] move_of, action_of
    cdef bytearray legal, legal_counts

    @cython.locals(dealer=SeededDealer, seat=int)
    cdef int64_t deal(self, Observer observer) except -1
    @cython.locals(index=Py_ssize_t, place=Py_ssize_t, matches=int, legal="unsigned char *", counts="unsigned char *")
    cpdef Py_ssize_t first_illegal(self, int64_t[::1] actions) except -2
    @cython.locals(index=Py_ssize_t, legal="unsigned char *", counts="unsigned char *")
    cpdef void choose_at_random(self, int64_t[::1] actions)
    @cython.locals(index=Py_ssize_t, place=Py_ssize_t, first=Py_ssize_t, players=int, width=Py_ssize_t, seat=int, action=int, observer=Observer, coming=Observer, position=Position, legal="unsigned char *", counts="unsigned char *")
    cpdef void advance(self, int64_t[::1] actions, int64_t[::1] seeds, int64_t[::1] seats, float[::1] observations, signed char[::1] masks, float[::1] rewards, unsigned char[::1] done)
    @cython.locals(before=int)
    cdef double pay(self, Observer observer, int seat) noexcept


@cython.locals(count=int, other=int)
cpdef double win_reward(int winners, int seat, int players) noexcept
