"""Three simple ways to treat a new card, for a player who is otherwise `expert`."""

import pitstop
from pitstop import FINISH, Move

NEW = 15  # the first new kind of card


@pitstop.strategy
class collector(pitstop.expert):
    """Takes it from the pile, and leaves its timing to the default play."""

    def take(self, view):
        return view.pile() == NEW or pitstop.expert.take(self, view)


@pitstop.strategy
class eager(collector):
    """Also plays it at the first chance: with the longest run, and on the leader."""

    def move(self, view):
        best, most = self.usual_move(view), -1
        if view.holds(NEW) > 0 and FINISH not in best.laid:
            for move in view.moves():
                if move.plays(NEW) > 0 and len(move.laid) > most:
                    best, most = move, len(move.laid)
            if most >= 0 and view.is_legal(best.on(view.leader())):
                return best.on(view.leader())
        return best


@pitstop.strategy
class sceptic(pitstop.expert):
    """Throws it away with any discard."""

    def move(self, view):
        usual = self.usual_move(view)
        if view.holds(NEW) == 0 or len(usual.laid) > 0:
            return usual
        move = Move().discard(NEW)
        if len(view.hand) > 0:
            move = move.discard(self.discard(view))
        return move if view.is_legal(move) else usual
