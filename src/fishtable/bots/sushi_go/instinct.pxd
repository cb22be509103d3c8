cimport cython
from libc.stdint cimport uint64_t

from fishtable.games.chance cimport Rng
from fishtable.games.sushi_go cimport scoring
from fishtable.games.sushi_go.drafting cimport SushiGoPosition

cdef int CHOPSTICKS, DUMPLING, KINDS, PUDDING, ROUNDS, SASHIMI, TEMPURA
cdef int BLANK, NO_SECOND_CARD
cdef double UNIT
cdef int[32] GUMBEL


@cython.final
cdef class Instinct:
    cdef short[18688] by_fact
    cdef short[832] by_choice
    cdef int[14] hand
    cdef int[14] tableau
    cdef short[128] facts
    cdef int count, cursor
    cdef int[13] choices
    cdef int[13] ratings

    @cython.locals(luck=uint64_t, more_luck=uint64_t, first=int, second=int)
    cdef int pick(self, SushiGoPosition position, int seat, double whim, Rng rng) noexcept
    @cython.locals(first=int, second=int, behind=int)
    cdef double regret(self, SushiGoPosition position, int seat, int move) noexcept
    cdef int behind(self, int count, int choice) noexcept
    @cython.locals(best=int, most=double, index=int, choice=int, dice=int, appeal=double)
    cdef int favourite(self, int count, double whim, uint64_t luck) noexcept
    @cython.locals(hidden=short[64], index=int, a=Py_ssize_t, b=Py_ssize_t, c=Py_ssize_t, d=Py_ssize_t, start=Py_ssize_t, unit=Py_ssize_t, count=int, card=int, rating=int)
    cdef int rate(self, SushiGoPosition position, int seat, int first) noexcept
    @cython.locals(place=int)
    cdef void look(self, SushiGoPosition position, int seat, int first) noexcept
    @cython.locals(count=int, cursor=int)
    cdef inline void note(self, int amount, int most) noexcept
    cdef inline void note_gap(self, int gap, int widest) noexcept
    cdef inline void note_sets(self, int* tableau) noexcept
    @cython.locals(passes=int, coming=int[14], rest=int[14], other=int, away=int, hand="int *", card=int)
    cdef void note_hands(self, SushiGoPosition position, int seat) noexcept
    @cython.locals(most_maki=int, second_maki=int, most_puddings=int, taken=int, fewest_puddings=int, best_score=int, other=int, icons=int, lead=int, steps_ahead=int)
    cdef void note_races(self, SushiGoPosition position, int seat, int puddings) noexcept
    @cython.locals(score=int, other=int, _=int)
    cdef void note_rivals(self, SushiGoPosition position, int seat) noexcept


cdef int downstream(SushiGoPosition position, int seat) noexcept
cdef int score_so_far(SushiGoPosition position, int seat) noexcept
