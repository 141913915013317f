## play

play =
    .you = you
    .who = { $name } (seat { $seat })
    .welcome = Seed { $seed }. Type ? for help, h for a hint, u to undo and q to quit.
    .training = master first trains for these rules, which takes some seconds.
    .race = Race { $n } of { $races }.
    .seated = You are in seat { $seat } of { $players }.
    .next = Enter for the next race:
    .piles =
        { $any ->
            [yes] Turn { $turn }. Stock: { $n } cards. Discard pile: { $card } on top.
           *[no] Turn { $turn }. Stock: { $n } cards. Discard pile: empty.
        }
    .reversed = Play is reversed.
    .on-the-grid = on the grid
    .in-the-pit = IN THE PIT
    .never-started = never started
    .to-miss =
        { $n ->
            [one] to miss 1 turn
           *[other] to miss { $n } turns
        }
    .has-scored = has scored { $n }
    .took = took { $cards }
    .hand = Your hand: { $cards }
    .pile = The discard pile, from the top: { $cards }
    .no-cards = empty
    .a-card = a card
    .draw = Draw from the [s]tock, or [t]ake { $card }:
    .drew =
        { $took ->
            [yes] You take { $card }.
           *[no] You draw { $card }.
        }
    .move = Your move:
    .turn = Seat { $seat } ({ $name }): { $did }.
    .refill = Your refill: { $cards }.
    .first = Before the draw: { $effects }.
    .at-the-draw = At the draw: { $effects }.
    .hint = Hint: { $move }
    .undone = Your last choice is undone.
    .nothing-to-undo = You have made no move to undo in this race.
    .you-win =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] You win a dead heat by lot after 1 turn.
                   *[other] You win a dead heat by lot after { $n } turns.
                }
           *[no]
                { $n ->
                    [one] You win after 1 turn.
                   *[other] You win after { $n } turns.
                }
        }
    .title =
        { $shared ->
            [yes]
                { $n ->
                    [one] The title is shared by { $names }, with { $n } point.
                   *[other] The title is shared by { $names }, with { $n } points.
                }
           *[no]
                { $n ->
                    [one] The title goes to { $names }, with { $n } point.
                   *[other] The title goes to { $names }, with { $n } points.
                }
        }
    .your-moves = Your moves
    .tip = Tip: { $tip }
    .no-mistake = You made no mistake to speak of.
    .left = You have left the table. Seed { $seed } deals the same again.
play-help =
    First draw:  s          from the stock
                 t          take the top discard
    Then act:    l          lay your longest run
                 l s 1 w    lay these cards, here START 1 WILD
                 d 7 8 f    discard these; the last one ends on top
                 d          discard the track cards that you cannot use
                 p 3        pit seat 3; p alone, if there is one target
                 p 3 l      pit and lay, where the rules allow both
                 l oil on 2 play a variant's card, on a rival if it needs one
    At any time: h a hint,  u undo,  v view the pile and the rules,  q quit
    A card goes by its first letters.
# What a person may type. The first of a verb's words is shown as its key.
play-draw =
    .stock = s, d, stock, draw, draw from the stock
    .take = t, take, take the top discard
play-verb =
    .lay = l, lay, play
    .discard = d, discard
    .pit = p, pit
    .on = on
    .filler = seat, seats, and, lap
play-command =
    .quit = q, quit
    .help = ?, help
    .hint = h, hint
    .undo = u, undo
    .view = v, view
shortcut =
    .keys =
        { $aimed ->
            [yes] l { $card } on SEAT
           *[no] l { $card }
        }
    .play =
        { $with_run ->
            [yes] lay it with the run
           *[no] play it
        }
    .cards = d CARDS
    .discard =
        { $others ->
            [yes] discard others
           *[no] discard
        }
refusal =
    .draw-first = Draw first: s for the stock, or t to take the top discard.
    .no-verb = Begin with l to lay, d to discard or p to pit. ? shows examples.
    .none-useless = None of your track cards is useless: name the cards to discard.
    .one-rival = That card is played on one rival.
    .no-target = No card there is played on a rival. To pit one, type p and the seat.
    .needs-exit = You have no run: from the pit, one opens with EXIT.
    .no-run = You have no run that you may lay: your next card is { $card }.
    .no-such-card = There is no card '{ $word }'. Put a space between cards, as in: d 7 8 f
    .ambiguous = '{ $word }' could be { $cards }: type more of it.
    .not-held =
        { $n ->
            [0] You hold no { $card }.
           *[other] You hold only { $n } of { $card }.
        }
    .which-seat = Say which seat, as in: { $example }
    .nobody = You may pit nobody now.
    .no-such-seat = There is no seat '{ $word }': they go from 1 to { $n }.
