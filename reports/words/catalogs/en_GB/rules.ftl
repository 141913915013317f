## Rules. A setting has a .noun, a .topic (as in "changing the laps"), a phrase that follows "with", and a
## rule sheet's sentence.

edition =
    { $n ->
        [english] the English edition
       *[spanish] the Spanish edition
    }
    .short =
        { $n ->
            [english] English
           *[spanish] Spanish
        }
game =
    { $changed ->
        [yes] { $edition } with { $changes }
       *[no] { $edition } as printed
    }
game-with =
    { $short ->
        [yes] with { $changes }
       *[no] the game with { $changes }
    }
printed-game =
    { $short ->
        [yes] Printed
       *[no] the printed game
    }
present-game = the present game
the-rule = the rule “{ $name }”
knob-set-to = { $knob } set to { $value }
in-play = In play.
no-such-rule = No such rule.
a-lap-card = a lap card
lap = lap { $n }
the-lap = lap { $n }
any-lap = any numbered lap
laps-each = Laps { $first } to { $last }, each
copies-of-lap =
    { $n ->
        [one] 1 copy of lap { $lap }
       *[other] { $n } copies of lap { $lap }
    }
copies-of-laps =
    { $n ->
        [one] 1 copy each of laps { $first } to { $last }
       *[other] { $n } copies each of laps { $first } to { $last }
    }
rule-card =
    .noun =
        { $card ->
            [WILD] wilds
           *[other] { $card } cards
        }
    .topic =
        { $card ->
            [WILD] the wilds
           *[other] the { $card } cards
        }
    .with =
        { $n ->
            [0]
                { $card ->
                    [WILD] no wilds
                   *[other] no { $card } cards
                }
            [one]
                { $card ->
                    [WILD] 1 wild
                   *[other] 1 { $card } card
                }
           *[other]
                { $card ->
                    [WILD] { $n } wilds
                   *[other] { $n } { $card } cards
                }
        }
rule-players =
    .noun = players
    .topic = the table
    .with = { $n } players
rule-edition =
    .noun = edition
    .topic = the edition
    .with =
        { $n ->
            [english] the English rules
           *[spanish] the Spanish rules
        }
rule-laps =
    .noun = laps
    .topic = the laps
    .with =
        { $n ->
            [one] 1 lap
           *[other] { $n } laps
        }
    .sheet =
        { $n ->
            [one] A race has one numbered lap.
           *[other] A race has { $n } numbered laps.
        }
rule-lap_copies =
    .noun = lap cards
    .topic = the lap cards
    .with =
        { $n ->
            [one] 1 copy of each lap
           *[other] { $n } copies of each lap
        }
rule-decks =
    .noun = decks
    .topic = the decks
    .with =
        { $n ->
            [one] one deck
           *[other] two decks
        }
    .sheet =
        { $n ->
            [one] Play with one deck.
           *[other] Play with both decks.
        }
rule-hand_size =
    .noun = hand size
    .topic = the hand size
    .with = hands of { $n } cards
    .sheet = Deal { $n } cards, and refill to { $n }.
rule-opening_hands =
    .noun = opening hands
    .topic = the opening hands
    .with =
        { $equal ->
            [yes] equal opening hands
           *[no] opening hands of { $hands } cards
        }
    .sheet = Deal { $hands }.
    .question = Should the seats be dealt different hands?
dealt-to =
    { $seat ->
        [1] { $n } cards to the first player
        [2] { $n } to the second
        [3] { $n } to the third
        [4] { $n } to the fourth
       *[5] { $n } to the fifth
    }
    .later = { $n } to each later player
deal-all = Deal every player { $n } cards.
refill-when = A hand is refilled to { $n } only at the end of its owner's turn, and so never before the first.
rule-free_start =
    .noun = start
    .topic = the start
    .with =
        { $n ->
            [yes] no START needed
           *[no] START needed
        }
    .sheet =
        { $n ->
            [yes] Everyone has started: begin with lap 1. A START card is of no use.
           *[no] Lay START before your first lap.
        }
    .question = Should players begin without a START card?
rule-combine_plays =
    .noun = turn
    .topic = the turn
    .with =
        { $n ->
            [yes] racing and PITSTOP in one turn
           *[no] one action a turn
        }
    .sheet =
        { $n ->
            [yes] You may race and pit in the same turn. Lay those cards together: a PITSTOP counts even beside
                your FINISH. Discard only if you do neither.
           *[no] In a turn you do just one thing: race, pit or discard.
        }
    .question = Should a player be able to race and play PITSTOP in one turn?
rule-discard_limit =
    .noun = discards
    .topic = the discards
    .with =
        { $n ->
            [any] discards of any number of cards
            [one] discards of one card
           *[other] discards of up to { $n } cards
        }
    .sheet =
        { $n ->
            [any] You may discard as many cards as you like.
            [one] You may discard only one card in a turn.
           *[other] You may discard no more than { $n } cards in a turn.
        }
    .question = Should discards be limited?
rule-finish_round =
    .noun = end of a race
    .topic = the end of a race
    .with =
        { $n ->
            [yes] the last round played out
           *[no] a race that ends at the first FINISH
        }
    .sheet =
        { $n ->
            [yes] After a FINISH, those who have not played in that round still take their turn. Nobody who
                has finished can be pitted. If several players finish, draw lots for the win.
           *[no] The first to lay FINISH wins at once.
        }
    .question = Should the last round be played out?
rule-win_points =
    .noun = winner's score
    .topic = the winner's score
    .with =
        { $n ->
            [one] 1 point for a win
           *[other] { $n } points for a win
        }
    .sheet =
        { $n ->
            [one] The winner scores 1 point.
           *[other] The winner scores { $n } points.
        }
rule-pit_penalty =
    .noun = pit penalty
    .topic = the pit penalty
    .with =
        { $n ->
            [0] no pit penalty
            [one] a pit penalty of 1 point
           *[other] a pit penalty of { $n } points
        }
    .sheet =
        { $n ->
            [0] If you end a race in the pit, you lose no points.
            [one] If you end a race in the pit, you lose 1 point.
           *[other] If you end a race in the pit, you lose { $n } points.
        }
rule-pit_keeps_laps =
    .noun = laps in the pit
    .topic = the laps of a player in the pit
    .with =
        { $n ->
            [yes] laps that still score in the pit
           *[no] no score for laps in the pit
        }
    .sheet =
        { $n ->
            [yes] Your laps still score if you end in the pit.
           *[no] Your laps score nothing if you end in the pit.
        }
    .question = Should laps still score in the pit?
rule-season_length =
    .noun = season
    .topic = the season
    .with =
        { $n ->
            [one] seasons of 1 race
           *[other] seasons of { $n } races
        }
    .sheet =
        { $n ->
            [one] A season is one race.
           *[other] A season is { $n } races.
        }
rule-dealer =
    .noun = dealer
    .topic = the dealer
    .with =
        { $n ->
            [rotate] a deal that moves left
            [winner] the winner dealing
            [leader] the leader dealing
           *[draw] a draw for the deal
        }
    .sheet =
        { $n ->
            [rotate] Draw lots for the first deal. It then moves one place to the left after each race.
            [winner] The winner deals the next race. With no winner yet, draw lots for the deal.
            [leader] Draw lots for the first deal. After that, whoever has the most points in the season deals,
                and so plays last. If several are level, the one of them who played earliest in the last race
                deals.
           *[draw] Draw lots for the deal before each race.
        }
rule-max_turns =
    .noun = turn limit
    .topic = the turn limit
    .with =
        { $n ->
            [one] a limit of 1 turn
           *[other] a limit of { $n } turns
        }
    .sheet =
        { $n ->
            [one] A race with no winner after 1 turn is scored as it stands.
           *[other] A race with no winner after { $n } turns is scored as it stands.
        }
box-size = The box would hold { $n } cards instead of { $was }.
    .same = The box would still hold { $n } cards.
    .then = The box then holds { $n } cards.
box-held = The box stays at { $n } cards, with { $rules }.
box-add = Add { $cards }.
box-take-out = Take out { $cards }.
box-halves =
    { $even ->
        [yes] Each of the two decks has half of every kind.
       *[no] Where a count is odd, a deck that is played alone has the larger half.
    }
cards-leave = { $cards } would leave the game.
