"""A whole Go Fish bot. Try it: fishtable arena go-fish examples/first_bot.py:Listener easy"""


class Listener:
    """Asks for what it has heard someone ask for; failing that, where it has waited longest."""

    def choose(self, view):
        seen = view.to_dict()
        held, last_tried = set(), {}
        for time, event in enumerate(seen["events"]):
            if event["type"] == "ask":
                asker, asked = (f"{event['rank']}@{event[key]}" for key in ("seat", "target"))
                held = (held | {asker}) - {asked}
                last_tried[asked] = time
        ranks = [card[:-1] for card in seen["hand"]]

        def promise(move):
            return move in held, -last_tried.get(move, -1), ranks.count(move.split("@")[0])

        return max(seen["legal_moves"], key=promise)
