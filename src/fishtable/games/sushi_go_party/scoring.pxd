cimport cython

from fishtable.games.sushi_go cimport scoring as original
from fishtable.games.sushi_go_party.tableau cimport Tableau

cdef int NIGIRI, MAKI, TEMAKI, TEMPURA, SASHIMI, DUMPLING, EEL, TOFU, ONIGIRI, EDAMAME, MISO
cdef int WASABI, SOY_SAUCE, TEA, TAKEOUT, PUDDING, ICE_CREAM, FRUIT, EGG, SQUID, FACE_DOWN
cdef int[18] FRUIT_ICONS
cdef int[6] FRUIT_POINTS
cdef int[3] URAMAKI_POINTS

@cython.locals(table=Tableau, count=int)
cpdef int points(int kind, list tableaus, int seat) noexcept
@cython.locals(total=int, card=int, dipped=int)
cdef int nigiri(Tableau table) noexcept
@cython.locals(table=Tableau, other=Tableau, rank=int, total=int, above=int)
cdef int rank_by_icons(list tableaus, int seat) noexcept
@cython.locals(table=Tableau, step=int)
cdef int maki(list tableaus, int seat) noexcept
cpdef int uramaki_prize(int places_gone) noexcept
cpdef int places_after(int places_gone, int winners) noexcept
@cython.locals(table=Tableau)
cpdef int uramaki_at_round_end(list tableaus, int seat, int places_gone) noexcept
@cython.locals(table=Tableau, other=Tableau, count=int, has_most=bint, has_fewest=bint)
cdef int most_and_fewest(int prize, int kind, list tableaus, int seat) noexcept
@cython.locals(shapes=int, card=int)
cpdef int onigiri_set(Tableau table, int earlier_sets) noexcept
@cython.locals(total=int, earlier_sets=int, shapes=int)
cdef int onigiri(Tableau table) noexcept
@cython.locals(table=Tableau, other=Tableau, rivals=int)
cpdef int edamame_rivals(list tableaus, int seat) noexcept
cdef int of_colour(Tableau table, int kind) noexcept
@cython.locals(total=int, kind=int)
cpdef int colours(Tableau table) noexcept
@cython.locals(other=Tableau, own=int, most=int)
cdef bint has_most_colours(list tableaus, int seat) noexcept
@cython.locals(largest=int, kind=int)
cpdef int largest_group(Tableau table) noexcept
@cython.locals(icons=int, face=int)
cpdef int fruit_icons(Tableau table, int which) noexcept
cpdef int fruit_points(int icons) noexcept
@cython.locals(total=int, which=int)
cdef int fruit(Tableau table) noexcept
