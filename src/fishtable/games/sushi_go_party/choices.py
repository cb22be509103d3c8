"""What a seat may do, at each point of a turn."""

from typing import TYPE_CHECKING

from fishtable.games.chance import Dealer
from fishtable.games.sushi_go_party.cards import (
    CHOPSTICKS,
    FACE_DOWN,
    KIND_BY_CARD,
    MENU,
    NOWHERE,
    SPECIAL_ORDER,
    SPOON,
    SQUID,
    padded,
)
from fishtable.games.sushi_go_party.dealing import Dealing
from fishtable.games.sushi_go_party.moves import (
    ASK,
    CALLABLE,
    COPY,
    DIPPED_COPY,
    DONE,
    FIRST_MATCHES,
    FLIP,
    GIVE,
    LAST_MATCHES,
    PICKS,
    TO_ADD,
    TO_COPY,
    TO_FLIP,
    TO_GIVE,
    TO_ORDER,
    TO_PICK,
)

if TYPE_CHECKING:
    from fishtable.games.sushi_go_party.rules import SushiGoParty

KIND = KIND_BY_CARD
FIRST_MATCH = FIRST_MATCHES
LAST_MATCH = LAST_MATCHES


class Choices(Dealing):
    """While a numbered special acts, it still lies at `place` in the tableau of seat `actor`.

    Each `list_` method writes to `moves`, and returns how many moves are there then.
    """

    def __init__(self, rules: "SushiGoParty", dealer: Dealer) -> None:
        super().__init__(rules, dealer)
        self.request_count = len(rules.requests)
        self.requests = padded(rules.requests)
        self.prompt = TO_PICK
        self.actor = self.place = self.wanted = 0

    def list_moves(self, seat: int) -> int:
        if self.prompt == TO_PICK:
            return self.list_calls(seat, self.list_hand(seat, NOWHERE))
        if self.prompt == TO_ADD:
            return self.list_hand(seat, self.place)
        if self.prompt == TO_COPY:
            return self.list_copies(seat, self.place, 0)
        if self.prompt == TO_ORDER:
            return self.list_dishes(seat)
        if self.prompt == TO_FLIP:
            return self.list_flips(seat)
        if self.prompt == TO_GIVE:
            return self.list_matches(seat)
        for index in range(self.request_count):
            self.moves[index] = ASK + self.requests[index]
        return self.request_count

    def list_hand(self, seat: int, in_use: int) -> int:
        hand = self.hands[self.holding[seat]]
        count = 0
        for index in range(self.face_count):
            card = self.faces[index]
            self.moves[count] = card
            count += (hand[card] > 0) & (card != SPECIAL_ORDER)
        return self.list_copies(seat, in_use, count) if hand[SPECIAL_ORDER] else count

    def list_copies(self, seat: int, in_use: int, count: int) -> int:
        """A special order must copy if it can, but not the card that brought it (R8, R9)."""
        table = self.tableaus[seat]
        first = count
        for place in range(table.size):
            card = table.cards[place]
            if place != in_use and not self.is_listed(COPY + card, first, count):
                self.moves[count] = COPY + card
                self.moves[count + 1] = DIPPED_COPY + card
                count += 2 if card <= SQUID and table.free_wasabi() != NOWHERE else 1
        self.moves[count] = SPECIAL_ORDER
        return count + (count == first)

    def list_calls(self, seat: int, picks: int) -> int:
        """Adds each pick again for each card that can be called with it (R1)."""
        table = self.tableaus[seat]
        count = picks
        if table.of_kind[CHOPSTICKS] + table.of_kind[SPOON] == 0 or self.is_last_turn():
            return count
        for place in range(table.size):
            card = table.cards[place]
            copy = table.printed[place] == SPECIAL_ORDER
            if CHOPSTICKS <= card < MENU and table.find(card, copy) == place:
                call = 1 + card - CHOPSTICKS + copy * CALLABLE
                for index in range(picks):
                    self.moves[count] = call * PICKS + self.moves[index]
                    count += 1
        return count

    def list_dishes(self, seat: int) -> int:
        """A menu shows the top four cards of the deck."""
        count = 0
        for index in range(self.face_count):
            card = self.faces[index]
            self.moves[count] = card
            if KIND[card] != MENU and self.depth_in_deck(card) < 4:
                count = (
                    self.list_copies(seat, self.place, count)
                    if card == SPECIAL_ORDER
                    else count + 1
                )
        return count

    def list_flips(self, seat: int) -> int:
        table = self.tableaus[seat]
        count = 0
        for place in range(table.size):
            self.moves[count] = FLIP + place
            count += table.turns[place] < self.turn and table.cards[place] != FACE_DOWN
        self.moves[count] = DONE
        return count + 1

    def list_matches(self, seat: int) -> int:
        count = 0
        for card in range(FIRST_MATCH[self.wanted], LAST_MATCH[self.wanted] + 1):
            self.moves[count] = GIVE + card
            count += self.hands[self.holding[seat]][card] > 0
        return count

    def depth_in_deck(self, card: int) -> int:
        depth = 0
        while depth < self.deck_size and self.deck[depth] != card:
            depth += 1
        return depth

    def is_listed(self, move: int, first: int, count: int) -> bool:
        while first < count and self.moves[first] != move:
            first += 1
        return first < count

    def plays_itself(self, seat: int) -> bool:
        """Only where all can tell that there is no choice, or a quick answer would be a clue."""
        if self.prompt == TO_GIVE:
            return FIRST_MATCH[self.wanted] == LAST_MATCH[self.wanted]
        if self.prompt == TO_ORDER:
            return False
        if self.prompt == TO_PICK and not self.is_last_turn():
            return False
        if self.prompt == TO_ADD and self.turn < self.full_hand - 2:
            return False
        return self.list_moves(seat) == 1

    def is_last_turn(self) -> bool:
        return self.turn == self.full_hand - 1
