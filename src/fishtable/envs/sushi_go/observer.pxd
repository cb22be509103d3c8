cimport cython

from fishtable.envs.stepping cimport Observer, prefetch
from fishtable.games.sushi_go cimport scoring
from fishtable.games.sushi_go.drafting cimport SushiGoPosition

cdef int KINDS
cdef int[12] IN_THE_BOX


cdef class SushiGoObserver(Observer):
    cdef SushiGoPosition table

    @cython.locals(table=SushiGoPosition, seat=Py_ssize_t, place=int)
    cpdef void recall(self, object view)
    cdef void warm_up(self) noexcept
    @cython.locals(table=SushiGoPosition, players=int, unseen=int[12], card=Py_ssize_t, place=int, left=int, other=int, passes=int, known=int, hand="int *", tableau="int *", held=int, at=Py_ssize_t)
    cpdef void write(self, int seat, float[::1] numbers, Py_ssize_t start) noexcept
