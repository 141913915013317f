## replay

race = Race { $n }
    .won =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] Seat { $seat } ({ $name }) wins a dead heat by lot after 1 turn.
                   *[other] Seat { $seat } ({ $name }) wins a dead heat by lot after { $n } turns.
                }
           *[no]
                { $n ->
                    [one] Seat { $seat } ({ $name }) wins after 1 turn.
                   *[other] Seat { $seat } ({ $name }) wins after { $n } turns.
                }
        }
    .unfinished =
        { $n ->
            [one] Nobody has won after 1 turn.
           *[other] Nobody has won after { $n } turns.
        }
    .fault =
        { $n ->
            [one] After 1 turn, an error stops the race while seat { $seat } is to move.
           *[other] After { $n } turns, an error stops the race while seat { $seat } is to move.
        }
    .held = Seat { $seat } then held: { $cards }
    .cut-short = Nothing is played in the turns after { $n } either. The CSV and JSON have them all.
    .marks =
        The chance of winning is the mover's, once the move is made, from what the mover can see. A move
        marked ? gives away at least one race in { $mistake }, and ?? one in { $blunder }.
    .star = A * marks a draw from the discard pile.
    .deal = The deal ({ $card } is turned up)
    .turns = The race
    .sample = Race { $n }.
    .progress = How far each seat has come
    .chances = Each seat's chance of winning
    .caption = The cards on each seat's track, from START to FINISH.
    .judged-caption = Each seat's chance as it knew it, and how far it had come.
found =
    { $most ->
        [yes] Of { $n } races, none has a higher figure for “{ $name }”: { $figure }.
       *[no] Of { $n } races, none has a lower figure for “{ $name }”: { $figure }.
    }
    .length =
        { $most ->
            [yes] Of { $n } races, none that finished was longer.
           *[no] Of { $n } races, none that finished was shorter.
        }
    .unfinished = It is the first unfinished race of the run.
    .first = It is the first race of the run whose figure for “{ $name }” is { $figure }.
mistake =
    The costliest mistake is that of seat { $seat } on turn { $turn }: “{ $habit }”. By the estimate of
    { $judge }, that gives away { $n }.
    .none = { $judge } sees no mistake.
moment = Turn { $n }: seat { $seat }
    .dealt = Seat { $seat } is dealt { $cards }.
    .first = Before the draw, { $effects }.
    .stock = Draws { $card } from the stock.
    .discard = Takes { $card } from the discard pile.
    .move = { $action }.
    .effects = During this turn, { $effects }.
    .refill = Refills with { $cards }.
    .hand = Now holds { $cards }.
seats =
    { $n ->
        [one] seat { $seats }
       *[other] seats { $seats }
    }
stuck =
    .cut-short = It had not stalled: max_turns cut it short while it could still be won.
    .since = Nothing is played after turn { $n }.
    .absent =
        { $n ->
            [one] { $who } needs { $card }, and there is none in play.
           *[other] { $who } need { $card }, and there is none in play.
        }
    .laid =
        { $n ->
            [one] { $who } needs { $card }, and every one has been laid.
           *[other] { $who } need { $card }, and every one has been laid.
        }
    .held =
        { $n ->
            [one] { $who } needs { $card }, and every one that is left is held by { $holders }.
           *[other] { $who } need { $card }, and every one that is left is held by { $holders }.
        }
    .unplayed =
        { $n ->
            [one] { $who } holds { $card }, the next card to lay, but will not or may not lay it.
           *[other] { $who } hold { $card }, the next card to lay, but will not or may not lay it.
        }
    .circling =
        { $n ->
            [one] { $who } needs { $card }, which goes round the stock and the pile without being kept.
           *[other] { $who } need { $card }, which goes round the stock and the pile without being kept.
        }
    .buried =
        { $n ->
            [one] { $who } needs { $card }, which lies buried, as the players only pass the top discard round.
           *[other] { $who } need { $card }, which lies buried, as the players only pass the top discard
                round.
        }

## The record of a turn, whose entries are listed with commas

in-pit = { $place }, in pit
did =
    .draw = draws
    .take = takes { $card }
    .leave = leaves { $card }
    .pit = pits seat { $seats }
    .lay = lays { $cards }
    .play =
        { $aimed ->
            [yes] plays { $card } on seat { $seat }
           *[no] plays { $card }
        }
    .discard = discards { $cards }
    .pass = passes
    .first = first { $effects }
move =
    .draw = draw from the stock
    .take-top = take the top discard
    .take = take { $cards }
    .pit = pit seat { $seat }
    .play = play { $cards } on seat { $seat }
    .lay = lay { $cards }
    .discard = discard { $cards }
    .pass = pass
effect =
    .go_again = seat { $seat } goes again
    .pit = seat { $seat } goes to the pit
    .free = seat { $seat } leaves the pit
    .lose_lap = seat { $seat } loses a lap ({ $card })
    .steal = steals { $card } from seat { $seat }
    .steal-out-of-turn = seat { $other } steals { $card } from seat { $seat }
    .draw = seat { $seat } draws { $card }
    .discard = seat { $seat }'s { $card } is discarded
    .lose_card = seat { $seat } loses { $card } to the pile
    .extra_turn = seat { $seat } is owed an extra turn
    .skip =
        { $n ->
            [one] seat { $seat } must miss a turn
           *[other] seat { $seat } must miss { $n } turns
        }
    .miss = seat { $seat } misses a turn
    .reverse = play goes the other way
    .swap_hands = seats { $other } and { $seat } change hands
    .score = seat { $seat } scores { $n }
    .answer = seat { $seat } answers with { $card }
    .cancel = { $card } is cancelled
    .strike = { $card } strikes seat { $seat }
    .hold = seat { $seat } holds { $card } at the flag
    .more = and more that is not shown
