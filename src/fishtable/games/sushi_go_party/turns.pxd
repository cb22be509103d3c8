cimport cython

from fishtable.games.position cimport Position
from fishtable.games.sushi_go_party cimport scoring
from fishtable.games.sushi_go_party.choices cimport Choices
from fishtable.games.sushi_go_party.tableau cimport Tableau

cdef int CHOPSTICKS, MENU, MISO, SPECIAL_ORDER, SPOON, TAKEOUT, URAMAKI
cdef int ASK, CALLABLE, DONE, FLIP, GIVE, PICKS
cdef int TO_ADD, TO_ASK, TO_COPY, TO_FLIP, TO_GIVE, TO_ORDER, TO_PICK
cdef int[64] KIND
cdef int[192] PRINTED, COUNTS_AS, DIPS


cdef class PartyPosition(Choices):
    cdef readonly int miso_played, queued
    cdef int[8] picks
    cdef int[16] queue

    cpdef void start(self)
    cpdef void play(self, int seat, int move)
    @cython.locals(seat=int, pick=int, call=int)
    cdef void reveal(self)
    @cython.locals(table=Tableau, card=int)
    cdef void lay(self, int seat, int pick) noexcept
    cdef void settle(self)
    @cython.locals(table=Tableau, most=int, winners=int, seat=int)
    cdef void race_uramaki(self)
    @cython.locals(table=Tableau, entry=int, card=int, place=int)
    cdef void next_special(self)
    @cython.locals(hand="int *")
    cdef void use_chopsticks(self, int pick)
    @cython.locals(giver=int)
    cdef void ask(self, int wanted)
    @cython.locals(hand="int *", table=Tableau)
    cdef void give(self, int giver, int card)
    cdef void order_from_menu(self, int pick)
    @cython.locals(table=Tableau)
    cdef void take_out(self, int move)
    cdef void play_extra(self, int pick)
    @cython.locals(last=int, seat=int)
    cdef void end_turn(self)
    @cython.locals(entry=int, index=int)
    cdef void enqueue(self, int card, int seat, bint copy) noexcept
    @cython.locals(table=Tableau)
    cdef int card_in_use(self) noexcept
    @cython.locals(table=Tableau)
    cdef void replace_in_use(self, int pick)
    cdef void discard_in_use(self)
    @cython.locals(table=Tableau, seat=int)
    cdef void discard_new(self, int kind)
    @cython.locals(table=Tableau, place=int)
    cdef void discard(self, int seat, int places)
    @cython.locals(index=int)
    cdef void report_table(self)
    @cython.locals(source=PartyPosition, index=int, seat=int)
    cpdef void copy_from(self, Position other)
