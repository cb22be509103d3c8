cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t MASK, STEP, FIRST_MIX, SECOND_MIX


@cython.final
cdef class Rng:
    cdef readonly uint64_t state

    @cython.locals(mixed=uint64_t)
    cpdef uint64_t bits(self) noexcept
    cpdef int below(self, int limit) noexcept
    cpdef double fraction(self) noexcept


cdef class Dealer:
    cdef Rng rng

    @cython.locals(top=int, other=int)
    cdef void shuffle(self, int* cards, int count)
    @cython.locals(place=int, other=int)
    cdef void draw(self, int* cards, int count, int pile, int drawn)


cdef class LoggingDealer(Dealer):
    cdef readonly object seed
    cdef readonly list shuffles
    cdef readonly int used
    cdef tuple names

    @cython.locals(place=int)
    cdef void shuffle(self, int* cards, int count)
    @cython.locals(place=int)
    cdef void draw(self, int* cards, int count, int pile, int drawn)
    @cython.locals(place=int)
    cdef tuple named(self, int* cards, int count)
