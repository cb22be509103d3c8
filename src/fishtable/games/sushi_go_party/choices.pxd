cimport cython

from fishtable.games.sushi_go_party.dealing cimport Dealing
from fishtable.games.sushi_go_party.tableau cimport Tableau

cdef int CHOPSTICKS, FACE_DOWN, MENU, SPECIAL_ORDER, SPOON, SQUID, NOWHERE
cdef int ASK, CALLABLE, COPY, DIPPED_COPY, DONE, FLIP, GIVE, PICKS
cdef int TO_ADD, TO_COPY, TO_FLIP, TO_GIVE, TO_ORDER, TO_PICK
cdef int[64] KIND
cdef int[64] FIRST_MATCH, LAST_MATCH


cdef class Choices(Dealing):
    cdef readonly int prompt, actor, place, wanted
    cdef int request_count
    cdef int[64] requests

    @cython.locals(index=int)
    cpdef int list_moves(self, int seat) noexcept
    @cython.locals(hand="int *", count=int, index=int, card=int)
    cdef int list_hand(self, int seat, int in_use) noexcept
    @cython.locals(table=Tableau, first=int, place=int, card=int)
    cdef int list_copies(self, int seat, int in_use, int count) noexcept
    @cython.locals(table=Tableau, count=int, place=int, card=int, copy=bint, call=int, index=int)
    cdef int list_calls(self, int seat, int picks) noexcept
    @cython.locals(count=int, index=int, card=int)
    cdef int list_dishes(self, int seat) noexcept
    @cython.locals(table=Tableau, count=int, place=int)
    cdef int list_flips(self, int seat) noexcept
    @cython.locals(count=int, card=int)
    cdef int list_matches(self, int seat) noexcept
    @cython.locals(depth=int)
    cdef int depth_in_deck(self, int card) noexcept
    cdef bint is_listed(self, int move, int first, int count) noexcept
    cpdef bint plays_itself(self, int seat) noexcept
    cdef bint is_last_turn(self) noexcept
