"""What a card does for the player who takes it. Each reason is one sentence."""

from fishtable.coach.sushi_go.scene import Reason, Scene
from fishtable.coach.sushi_go.words import some
from fishtable.games.sushi_go.cards import NIGIRI
from fishtable.games.sushi_go.scoring import sashimi_points, tempura_points
from fishtable.games.sushi_go.tally import rolls_in
from fishtable.words import counted

SETS = {"tempura": (2, tempura_points(2)), "sashimi": (3, sashimi_points(3))}


def for_yourself(scene: Scene) -> Reason | None:
    """None for a card that can do nothing for its taker."""
    if scene.card in SETS:
        return _set(scene)
    if scene.card in NIGIRI:
        return _nigiri(scene)
    if scene.card.startswith("maki"):
        return _maki(scene)
    kinds = {"dumpling": _dumpling, "wasabi": _wasabi, "chopsticks": _chopsticks}
    return kinds.get(scene.card, _pudding)(scene)


def _set(scene: Scene) -> Reason | None:
    card = scene.card
    size, prize = SETS[card]
    if scene.gain:
        whole = "a pair of tempura" if size == 2 else "a set of three sashimi"
        return Reason("finishes a set", scene.gain, f"That makes {whole}: {scene.gain} points.")
    needed = size - scene.after.count(card) % size
    if scene.picks_left < needed or (scene.all_known and scene.in_play[card] < needed):
        return None
    goal = f"With {some(needed, f'more {card}')} after this you score {prize} points"
    if scene.coming and scene.coming.count(card) > 1:
        holder, held = scene.names[scene.rivals[-1]], some(scene.coming.count(card), card)
        text = f"{goal}, and the hand that {holder} passes you next has {held} in it now."
        return Reason("a set is coming", 3, text)
    if scene.in_play[card] >= needed:
        text = f"{goal}, and you have seen {some(scene.in_play[card], 'more')} going round."
        return Reason("a set is going round", 2.5, text)
    text = f"{goal}, and you have {counted(scene.picks_left, 'turn')} left to look."
    return Reason("starts a set", 2, text)


def _nigiri(scene: Scene) -> Reason:
    plain = NIGIRI.index(scene.card) + 1
    if scene.gain > plain:
        text = f"The {scene.card} goes on your wasabi: {scene.gain} points instead of {plain}."
        return Reason("on wasabi", scene.gain, text)
    return Reason("sure points", plain, f"The {scene.card} is {counted(plain, 'point')} for sure.")


def _dumpling(scene: Scene) -> Reason | None:
    if not scene.gain:
        return None
    count = scene.after.count("dumpling")
    text = f"That gives you {some(count, 'dumpling')}, and adds {counted(scene.gain, 'point')}"
    more = count < 5 and scene.picks_left and (scene.in_play["dumpling"] or not scene.all_known)
    ending = f"; the next would add {scene.gain + 1}." if more else "."
    return Reason("dumplings", scene.gain + bool(more), text + ending)


def _wasabi(scene: Scene) -> Reason | None:
    seen = [card for card in NIGIRI if scene.in_play[card]]
    if not scene.picks_left or (scene.all_known and not seen):
        return None
    text = "A nigiri that goes on this wasabi scores three times as much"
    if seen:
        best = some(scene.in_play[seen[-1]], seen[-1])
        return Reason("wasabi for a nigiri", 3.5, f"{text}, and you have seen {best} going round.")
    return Reason("wasabi", 3, f"{text}.")


def _chopsticks(scene: Scene) -> Reason | None:
    if scene.picks_left < 2:
        return None
    return Reason("chopsticks", 2, "Chopsticks let you take two cards at once on a later turn.")


def _maki(scene: Scene) -> Reason:
    most = max(scene.view.tally.maki[rival] for rival in scene.rivals)
    leader = scene.names[max(scene.rivals, key=lambda rival: scene.view.tally.maki[rival])]
    start = f"That gives you {counted(scene.rolls, 'maki roll')}"
    if scene.all_known and scene.rolls > most + rolls_in(tuple(scene.in_play.elements())):
        text = f"{start}, and nobody can catch you now: the most rolls win 6 points."
        return Reason("maki won", 4, text)
    if scene.rolls > most:
        text = f"{start}, more than anyone has so far, and the most rolls win 6 points."
        return Reason("maki lead", 3, text)
    if scene.rolls == most:
        return Reason("maki level", 2, f"{start}, as many as {leader}, who has the most so far.")
    if sum(scene.view.tally.maki[rival] >= scene.rolls for rival in scene.rivals) == 1:
        text = f"{start}, the second most so far, and second place wins 3 points."
        return Reason("maki second", 2, text)
    return Reason("maki chase", 1, f"{start}, and {leader} has the most so far, with {most}.")


def _pudding(scene: Scene) -> Reason:
    view, mine = scene.view, scene.puddings
    theirs = [view.puddings[rival] for rival in scene.rivals]
    leader = scene.names[max(scene.rivals, key=lambda rival: view.puddings[rival])]
    start = f"That gives you {some(mine, 'pudding')}"
    if mine > max(theirs):
        text = f"{start}, more than anyone so far, and the most at the end win 6 points."
        return Reason("pudding lead", 3, text)
    can_lose = view.players > 2 or view.rules.two_player_pudding_loss
    if can_lose and mine == min(theirs) + 1:
        text = f"{start}, so for now you do not have the fewest, which lose points at the end."
        return Reason("pudding safety", 3, text)
    if mine == max(theirs):
        text = f"{start}, as many as {leader}, who has the most so far."
        return Reason("pudding level", 2, text)
    text = f"{start}, and {leader} has the most so far, with {max(theirs)}."
    return Reason("pudding chase", 1, text)
