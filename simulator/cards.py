"""The kinds of card, numbered in card order. A lap card is its own number, 1 to 10."""

START = 0
MOST_LAPS = 10
FINISH = 11
WILD = 12
PITSTOP = 13
EXIT = 14
KINDS = 15

NAMES = ("START", *(str(lap) for lap in range(1, MOST_LAPS + 1)), "FINISH", "WILD", "PITSTOP", "EXIT")

# The kinds that variants add are numbered on from EXIT.
MOST_NEW_KINDS = 8
ROOM_FOR_NEW_KINDS = MOST_NEW_KINDS + 1  # the last is for the blank that cards are rated against
ALL_KINDS = KINDS + ROOM_FOR_NEW_KINDS
NO_CARD = -1
