## A data card's rule. A step has one sentence for others, and one for the card's player.

wild-card = WILD
card-play =
    .on_track = Lay { $card } on your track in place of { $cards }.
    .with_run = Play { $card } together with a run of yours.
    .alone = Play { $card } as an action of its own.
    .on_rival = Play { $card } on a rival.
    .in_answer =
        When a rival plays { $cards }, lay { $card } from your hand before it takes effect. If it is played on
        somebody, that must be you.
    .to_a_pitstop = When a rival plays PITSTOP on you, lay { $card } from your hand before it takes effect.
    .when_drawn = When you draw { $card } from the stock, lay it in front of you.
    .kept = { $card } cannot be played, and each copy in your hand takes effect when the race ends.
    .none = { $card } does nothing, and can only be discarded.
no-steps = It has no effect.
then-replace =
    { $conditional ->
        [yes] Then, whether or not it took effect, draw another card in its place.
       *[no] Then draw another card in its place.
    }
only-if =
    { $play ->
        [when_drawn] It takes effect only if { $conditions }.
        [kept] It takes effect only if { $conditions }.
        [in_answer] Lay it only if { $conditions }.
       *[other] You may do so only if { $conditions }.
    }
when =
    .behind = a rival is ahead of you
    .last = you are in last place (ties count)
    .leading = you are in the lead (ties count)
    .pitted = you are in the pit
    .started = you have started
    .not_started = you have not started
    .target_ahead = that rival is ahead of you
who =
    .target = that rival
    .next = the next player
    .previous = the previous player
    .leader = each rival in the lead
    .rivals = each rival
    .all = each player
who-before =
    .next = the player who followed you until the change of direction
    .previous = the player who preceded you until the change of direction
    .leader = each rival who was in the lead before this card
step-draw =
    { $n ->
        [one] { $who } draws a card from the stock.
       *[other] { $who } draws { $n } cards from the stock.
    }
    .me =
        { $n ->
            [one] You draw a card from the stock.
           *[other] You draw { $n } cards from the stock.
        }
step-discard =
    { $n ->
        [one] { $who } discards a card at random.
       *[other] { $who } discards { $n } cards at random.
    }
    .me =
        { $n ->
            [one] You discard a card at random.
           *[other] You discard { $n } cards at random.
        }
step-steal =
    { $n ->
        [one] { $who } loses a card to you, at random and face up.
       *[other] { $who } loses { $n } cards to you, at random and face up.
    }
step-pit = { $who } goes to the pit, if they have started and not finished.
    .me = You go to the pit, if you have started and not finished.
step-free = { $who } leaves the pit.
    .me = You leave the pit.
step-lose_laps =
    { $n ->
        [one] { $who } discards their last lap.
       *[other] { $who } discards their last { $n } laps.
    }
    .me =
        { $n ->
            [one] You discard your last lap.
           *[other] You discard your last { $n } laps.
        }
step-go_again =
    { $mover ->
        [yes] { $who } takes an extra turn straight after this one.
        [no] { $who } takes an extra turn after their next.
       *[maybe] { $who } takes an extra turn: straight after this one if it is theirs, and otherwise after
            their next.
    }
    .me =
        { $mover ->
            [yes] You take an extra turn straight after this one.
            [no] You take an extra turn after your next.
           *[maybe] You take an extra turn: straight after this one if it is yours, and otherwise after your
                next.
        }
    .all = You take an extra turn straight after this one, and each rival takes one after their next.
step-skip =
    { $n ->
        [one] { $who } misses their next turn.
       *[other] { $who } misses their next { $n } turns.
    }
    .me =
        { $n ->
            [one] You miss your next turn.
           *[other] You miss your next { $n } turns.
        }
step-reverse =
    .me = Play now goes round the other way.
step-swap_hands = { $who } swaps hands with you.
step-score =
    { $loses ->
        [yes]
            { $n ->
                [one] { $who } loses { $n } point.
               *[other] { $who } loses { $n } points.
            }
       *[no]
            { $n ->
                [one] { $who } scores { $n } point.
               *[other] { $who } scores { $n } points.
            }
    }
    .me =
        { $loses ->
            [yes]
                { $n ->
                    [one] You lose { $n } point.
                   *[other] You lose { $n } points.
                }
           *[no]
                { $n ->
                    [one] You score { $n } point.
                   *[other] You score { $n } points.
                }
        }
step-cancel =
    .me = The card that you answer has no effect, and is discarded.
