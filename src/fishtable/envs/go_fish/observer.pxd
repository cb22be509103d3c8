cimport cython

from fishtable.envs.stepping cimport Observer, prefetch
from fishtable.games.go_fish.play cimport GoFishPosition


@cython.final
cdef class Memory:
    cdef int players, book, asked_for
    cdef bint just_drew
    cdef short[12] unknown
    cdef short[13] books, shown
    cdef short[12][13] holds, may_hold

    @cython.locals(seat=int, rank=int)
    cdef void on_deal(self, int hand_size) noexcept
    cdef void on_ask(self, int seat, int target, int rank, int got) noexcept
    @cython.locals(rank=int)
    cdef void on_draw(self, int seat, bint lucky) noexcept
    cdef void on_book(self, int seat, int rank) noexcept
    @cython.locals(news=int, other=Py_ssize_t, may_hold="short *", unknown=short)
    cdef void prove(self, int seat, int rank, int count) noexcept


cdef class WatchedPosition(GoFishPosition):
    cdef Memory memory

    cdef void deal(self)
    cpdef void play(self, int seat, int move)
    @cython.locals(card=int)
    cdef int draw(self, int seat, int wanted) except -1
    @cython.locals(before=int)
    cdef void lay_books(self, int seat, int rank)


cdef class GoFishObserver(Observer):
    cdef WatchedPosition table
    cdef Memory memory
    cdef int players

    @cython.locals(table=WatchedPosition, memory=Memory, seat=int)
    cpdef void recall(self, object view)
    cdef void warm_up(self) noexcept
    @cython.locals(table=WatchedPosition, memory=Memory, players=int, copies=int, rank=Py_ssize_t, hand="int *", left=int, other=int, at=Py_ssize_t)
    cpdef void write(self, int seat, float[::1] numbers, Py_ssize_t start) noexcept


@cython.locals(rank=Py_ssize_t)
cdef void write_ranks(short* counts, float[::1] numbers, Py_ssize_t start) noexcept
