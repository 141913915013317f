## The kit

kit = What do we take to the table?
    .holds =
        { $n ->
            [0] A rule sheet and a score sheet. No card needs printing.
            [one] A rule sheet, a score sheet and one card to cut out.
           *[other] A rule sheet, a score sheet and { $n } cards to cut out.
        }
    .game = { $game }, for { $sizes } players.
    .based-on = A racing card game for { $sizes } players. These rules are based on { $edition }.
    .whole-box = Cut out all { $n } cards. Print at actual size, and not to fit the page.
    .same-box = Use the printed box as it is.
    .no-cards = No card needs printing.
    .sleeves =
        The cards to add are in the kit: print them at actual size, and cut them out. Put all the game's cards
        in sleeves with opaque backs, so that the new ones cannot be told from behind.
    .no-races = No race was played.
kit-page =
    .title = Pitstop: playtest rules
    .marked = What differs from the printed game is marked like this.
    .ruling = † marks a ruling of ours, on a point that the published rules leave open.
    .box = The box.
    .scores = Score sheet
    .how-to-score =
        Write the players' names in their order round the table, going left. For each race, write who dealt,
        how many minutes it took, and each player's points for that race, not a running total. Write 0 for no
        points, and leave a cell empty only for a player who sits out.
    .night = Date:
    .race = Race
    .dealer = Dealer
    .minutes = Minutes
    .name = Name
    .total = Total
    .see-sheet = Its rule is on the rule sheet.
face =
    .start = The first card of your track.
    .finish = Lay it after your last lap.
    .wild = Stands for any numbered lap.
    .pitstop = Sends a rival who has started to the pit.
    .exit = Takes you out of the pit.

## The rule sheet. A † ends each sentence that is a ruling of ours.

sheet-heading =
    .aim = The aim
    .setup = Before each race
    .turn = Your turn
    .pit = In the pit
    .new-cards = New cards and rules
    .new-rulings = Our rulings on what is new †
    .end = The end of a race
    .points = Points
sheet-lead =
    .draw = Draw.
    .act = Act.
    .race = Race.
    .pitstop = Play PITSTOP.
    .new-action = Play a new card.
    .discard = Discard.
    .refill = Refill.
    .example = Example.
    .empty-stock = If the stock runs out.†
    .playing = Playing a new card.
    .order = The order of a turn.
    .ahead = Ahead and behind.
    .whom = Following a card.
    .answers = Answers.
    .when-drawn = Cards that act when drawn.
    .kept = Cards that act at the end.
    .lost-laps = Lost laps.
    .largest-hand = A full hand.
    .missed-turns = Missed turns.
    .extra-turns = Extra turns.
    .reverse = A change of direction.
    .season = The season.
sheet-order =
    .answers = any answer from a rival
    .pitstops = your PITSTOPs
    .off-track = the new card that you played
    .on-track = each new card in your run
sheet-example-card =
    { $card ->
        [START] START
        [WILD] a WILD (as lap { $lap })
       *[lap] lap { $lap }
    }
sheet =
    .track =
        Each player builds a track: a row of cards, face up, in front of them. The aim is to be the first to
        complete yours, in this order:
        { $free ->
            [yes]
                { $laps ->
                    [one] lap 1, and then FINISH.
                   *[other] laps 1 to { $laps }, and then FINISH.
                }
           *[no]
                { $laps ->
                    [one] START, lap 1, and then FINISH.
                   *[other] START, laps 1 to { $laps }, and then FINISH.
                }
        }
    .started =
        { $free ->
            [yes] Everybody counts as having started, so your first card is lap 1.
           *[no] Once you have laid START, you have started.
        }
    .decks-by-size = The box holds two decks. Two players use one of them, and three or more use both together.
    .spare-starts = START cards are of no use in this game, and can only be discarded.
    .spare-exits = EXIT PIT cards are of no use in this game, and can only be discarded.
    .dealer =
        { $dealer ->
            [once] Draw for the deal.
            [rotate] Draw for the first deal of a season. After that, the deal moves one place to the left for
                each race.
            [winner] The winner of the last race deals. If there is none, draw for the deal.
            [leader] Draw for the first deal of a season.† After that, whoever has the most points in the
                season deals. If several are level, the one of them who played earliest in the last race deals.†
           *[draw] Draw for the deal before every race.†
        }
    .draw-for-deal =
        To draw for the deal, everybody takes a card, and the highest number deals. If there is no single
        highest number, try again.
    .shuffle = The dealer shuffles all the cards.
    .hidden-hands = Keep your hand hidden.
    .piles =
        The other cards are the stock, face down. Turn its top card face up beside it, to begin the discard
        pile.
    .upcard = That card has no effect.†
    .first-player = The player on the dealer's left is the first player, who will begin the race.
    .draw = Take one card: the top of the stock, or the top of the discard pile.
    .one-action = Do exactly one of the following.
    .combined-actions =
        Do one or more of the following, each at most once, and lay all their cards together. You may discard
        only if you do nothing else.
    .only-two-actions = Either race or discard.
    .hold-back =
        { $edition ->
            [english] You never have to play a card just because you can.†
           *[spanish] You never have to play a card just because you can.
        }
    .race = Lay the next card of your track, or the next several, in order and with no gap. This is called a run.
    .stop-early = You may stop though you could go on.†
    .wild = A WILD stands for any numbered lap.
    .only-laps = It cannot stand for any other card.
    .spend-wild = You may use one though you hold that lap.†
    .on-track = A run may include { $ontrack }, as its rule says.
    .with-run = With your run you may also play { $withrun }, as its rule says.
    .pitstop =
        Lay a PITSTOP beside a rival's track, to send them to the pit. You may do so to several rivals, with
        one card for each.
    .must-have-started = The rival must have started.
    .not-twice = You cannot play it on a rival who is in the pit already.†
    .from-anywhere =
        { $free ->
            [yes] You may play it while you are in the pit.†
           *[no] You may play it before you have started, or while you are in the pit.†
        }
    .pitstop-with-finish = It counts even in the turn in which you lay FINISH.
    .new-action = Play { $actions }, as its rule says.
    .discard =
        { $limit ->
            [any] Put one or more cards from your hand, as many as you like, face up on the discard pile.
            [one] Put exactly one card from your hand face up on the discard pile.
           *[other] Put at least one card from your hand, and no more than { $limit }, face up on the discard pile.
        }
    .discard-order = You choose their order.†
    .refill = If you hold fewer than { $hand } cards, draw from the stock until you hold { $hand }.
    .refill-waits = You cannot play those cards in this turn.
    .pass-left = Play then passes to the left.
    .pass-on = Play then passes to the next player: to the left, until a card changes the direction.
    .cards-stay =
        { $discards ->
            [yes] Cards that have been played stay on the table until the race ends, unless a card's rule
                discards them.†
           *[no] Cards that have been played stay on the table until the race ends.†
        }
    .example-run = Ana begins, with { $dealt } cards. She draws one, and races: she lays { $run }.
    .example-refill =
        { $refill ->
            [0] That leaves her with { $left }, so she needs no refill.
           *[other] That leaves her with { $left }, so she refills with { $refill } from the stock.
        }
    .example-pitstop =
        Ben is next. He draws, but has nothing to lay on his track. He could discard, but plays a PITSTOP on
        Ana, who is now in the pit.
    .example-discard = Ben is next. He draws, but has nothing to lay on his track, so he discards.
    .empty-stock =
        When you need a card from an empty stock, shuffle all the discards but the top one into a new stock.
        If that gives no card, draw the top discard in step 1, if there is one, and in step 3 go without
        the missing cards. A player with no card at all passes.
    .in-the-pit = While you are in the pit, you cannot add to your track. You still take your turns.
    .exit =
        To get out, choose to race, and begin by laying EXIT PIT beside your track. You may go on with your run
        in the same turn, or stop there: EXIT PIT alone counts as a run. Only a player in the pit may lay it.
    .who-can-be-pitted = Only a player who has started, and has not finished, can be sent to the pit.†
    .show-the-pit = To show that you are in the pit, keep a token in front of you, such as a key.
    .contradiction = Where a new card or rule contradicts the rest of this sheet, follow the new one.
    .one-new-card =
        { $kinds ->
            [one] You may play no more than one { $moves } card in a turn.
           *[other] You may play no more than one of these cards in a turn: { $moves }.
        }
    .beside-the-track = Lay it beside your track, or beside the track of the rival that it is played on.
    .on-a-finisher = You cannot play a card on a rival who has finished.
    .judged-before = If a card may be played only on a condition, check it after step 1, before you lay anything.
    .order =
        { $effects ->
            [one] First lay all the cards that you play in step 2. Then { $order } takes effect. Refill last.
           *[other] First lay all the cards that you play in step 2. Then these take effect, in order:
                { $order }. Refill last.
        }
    .with-finish = A card that you play in the same turn as FINISH still takes effect.
    .run-stands = Your run stands, FINISH included, even if an answer sends you to the pit.
    .ahead =
        A player is ahead of another if they are further along their track, in the pit or not. Players who are
        level are neither ahead nor behind.
    .leader = A rival is in the lead if nobody is ahead of them, not even you.
    .neighbours =
        The next and the previous player are your two neighbours, going by the direction of play, whether or
        not they will take their turn.
    .steps =
        First settle which players a card affects. Then do what it says in order, each part as far as it can
        be done.
    .several-players = If a card affects several players, go round in order of play from the card's player.
    .must-answer =
        To answer is to lay { $answers } beside your track, out of turn. If you hold an answer that fits, you
        must lay it. A card gets only one answer.
    .who-answers =
        If the card is played on nobody, the answer comes from the first rival, in order of play, who holds
        one and has not finished.
    .which-answer = If you hold several that fit, lay the one that is listed first on this sheet.
    .answer-to-answer =
        An answer counts as played on the rival whom it answers, and the last answer takes effect first.
    .no-refill = You do not refill until step 3 of your own turn.
    .when-drawn =
        If you draw { $drawn } from the stock in step 1, follow its rule at once, and then go on to step 2. If
        you draw it in a refill, or because a card tells you to draw, it counts as one of those cards, and it
        waits. Follow its rule when the refill is over, or when the cards just played have done all that they
        do. The card that replaces it comes from the stock.
    .not-drawn =
        Such a card acts only when it is drawn from the stock. If you were dealt it, or got it in any other way,
        all you can do with it is discard it.
    .most-strikes = At most { $strikes } cards take effect by being drawn in one turn. Any more stay in the hand.
    .kept =
        You may keep { $kept } in your hand, or discard it like any card. When the race ends, and before it is
        scored, each copy that is in a hand takes effect, the winner's too. Begin with the first player, and go
        left. Nobody takes another turn.
    .kept-condition = Check each card's condition when its moment comes.
    .lost-laps =
        They go to the discard pile, the last lap first, and must be laid again. Nobody who has laid FINISH
        loses laps.
    .start-is-safe = START is never lost.
    .largest-hand =
        A hand holds at most { $largest } cards, besides the one that is drawn in step 1. At that limit, you
        stop drawing or taking cards.
    .missed-turns =
        Put a coin in front of you for each turn that you must miss. When play reaches you, give one coin back
        and do nothing else: do not draw, act or refill.
    .most-missed = Nobody can have more than { $turns } turns to miss.
    .extra-turns =
        An extra turn is a whole turn, with all three steps, and comes after the refill. Extra turns add up:
        keep a button in front of you for each one that is to come.
    .extra-not-missed = An extra turn is never the one that is missed.
    .most-extra = Nobody can have more than { $turns } extra turns to come.
    .reverse = It lasts until the next such change, or until the race ends.
    .reverse-for-two = With two players, it changes nothing.
    .first-finish = The first player to lay FINISH wins the race, which ends with no refill.
    .last-round =
        When somebody lays FINISH, they do not refill, and the round is played out: the race ends when play
        would come round to the first player.
    .last-round-turns =
        Until then, extra and missed turns count as usual, except for a player who has finished, who takes no
        more turns.
    .finisher-is-safe = Nobody who has finished can be sent to the pit.
    .dead-heat = If only one player has finished, they win. If several have, they draw lots for the win.
    .stuck = If a race is stuck, so that nobody can finish, stop and score it as it stands, with no winner.†
    .laps-score = Everyone else scores the number of the last lap on their track, or 0 if they have no lap.
    .pit-score =
        { $keeps ->
            [yes]
                { $penalty ->
                    [0] It costs nothing to end a race in the pit.
                   *[other] A player who ends the race in the pit takes { $penalty } off that, and may go below 0.
                }
           *[no]
                { $penalty ->
                    [0] The exception is a player who ends the race in the pit, who scores 0.
                   *[other] The exception is a player who ends the race in the pit, who scores −{ $penalty },
                        and nothing for laps.
                }
        }
    .card-points =
        Note any points from cards as they come, and add them to that race's score, for the winner and for a
        player in the pit too.†
    .most-points = Nobody gains or loses more than { $points } points in one race.†
    .title =
        The player with the highest total is champion. Players keep their chairs all season, and any who tie
        share the title.†
