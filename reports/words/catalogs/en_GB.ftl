### All that the lab says, in one language. To add a language, copy es.ftl to a file named after its locale,
### and translate it. The tests then check that no message is missing, and that each has the same slots as in
### English.

### A slot holds a figure, a name or a short phrase from this file, and never a clause. $where is "with 4
### wilds," or nothing, and $was is " (up from 3.6)" or nothing. A sentence that may begin with a slot is
### given its capital.

## Figures and small words

no-figure = n/a
range = { $low } to { $high }
rate = { $n }
times = { $n } times
about = about { $n }
between = between { $low } and { $high }
at-least = at least { $n }
    .cell = at least { $n }
at-most = at most { $n }
    .cell = at most { $n }
gain-wins =
    { $one ->
        [yes] one win in 100 races
       *[no] { $n } wins in 100 races
    }
    .rare = one win in { $among } races
gain-titles =
    { $one ->
        [yes] one title in 100 seasons
       *[no] { $n } titles in 100 seasons
    }
    .rare = one title in { $among } seasons
gain-points =
    { $one ->
        [yes] one point a race against the rivals
       *[no] { $n } points a race against the rivals
    }
races =
    { $n ->
        [one] 1 race
       *[other] { $n } races
    }
    .between = { $low } to { $high } races
quoted = “{ $words }”
value =
    { $n ->
        [yes] yes
        [no] no
        [any] any
       *[equal] equal
    }
small = small
as-now = { $rules } (now)
continued = { $title } (continued)
fair-share = A fair share is { $rate }.
where = with { $rules },
    .under = in { $name },
    .in = in { $name }, with { $players } players,
    .against = against { $rivals },
was =
    { $up ->
        [yes] (up from { $n })
       *[no] (down from { $n })
    }
    .of-card =
        { $up ->
            [yes] (up from { $n } for { $card })
           *[no] (down from { $n } for { $card })
        }
answer-yes = Yes.
answer-no = No.

## Who plays

the-players = the players
players-strong = strong players
    .heading = Strong players
    .cell = strong
    .number = Number of strong players
    .pair =
        Two copies have learnt each set of rules apart, and a verdict must hold for both. Unless a page says
        that they play for the title, they try to win each race.
players-casual = casual players
    .heading = Casual players
    .cell = casual
    .number = Number of casual players
    .styles = A gentler and a meaner style, which pit less and more, are tried beside it.
players-both = strong and casual players
players-gentler = gentler casual players
players-meaner = meaner casual players
players-for-wins = strong players who race to win
    .heading = Strong, for the race
players-for-titles = strong players who play for the title
    .heading = Strong, for the title
in-every-seat = It sits in every seat.
some-strategy = The strategy { $name }.
strategy-master = A program that taught itself the game by playing it, and the strongest that the lab has.
strategy-expert = A program that follows well-tuned rules of thumb, and plans its hand some laps ahead.
strategy-planner = The rules of thumb of the expert, before tuning.
strategy-casual =
    A program that plays as a family might. It keeps what it needs, lays what it can, pits a front runner when
    it has little to lay, and now and then blunders.
strategy-sprinter = A simple program that races whenever it can, and never pits.
strategy-blocker = A simple program that races, and pits its rivals too.
strategy-random = A program that makes any legal move.

## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turns in a race
    .is = { $where } { $who } take { $n } turns in all to finish a race{ $was }.
metric-turns_each = Turns each
    .is = { $where } { $who } finish in { $n } turns each{ $was }.
metric-minutes = Minutes, at { $seconds } seconds a turn
    .is = { $where } { $who } finish in { $n } minutes{ $was }, at { $seconds } seconds a turn.
    .meaning = The length of a finished race, if a turn takes { $seconds } seconds.
metric-short_races = Races over in two rounds
    .is = { $where } { $who } finish { $n } of races within two rounds{ $was }.
    .axis = share of races
metric-long_races = Races of over 12 rounds
    .is = { $where } { $who } take over 12 rounds in { $n } of races{ $was }.
    .axis = share of races
metric-unfinished_rate = Races that never finish
    .is = { $where } { $who } leave { $n } of races unfinished{ $was }.
    .axis = share of races
    .meaning = Races that are given up, with no winner.
metric-seat_ratio = Best seat's edge over the worst
    .is = { $where } { $who } win { $n } as often from the best seat as from the worst{ $was }.
    .named =
        { $first_and_last ->
            [yes] { $where } { $who } win { $n } as often from the first seat as from the last{ $was }.
           *[no] { $where } { $who } win { $n } as often from seat { $best } as from seat { $worst }{ $was }.
        }
    .missing = { $where } { $who } never win from one of the seats.
    .axis = best seat's edge
metric-dead_heat_rate = Races decided by lot
    .is = { $where } { $who } draw lots for { $n } of races{ $was }.
    .axis = share of races
    .meaning = Races in which several players finish in the last round, and draw lots.
metric-skill = Edge of one strong player
    .is = { $where } a strong player at a casual table wins { $n } as often as the average player{ $was }.
metric-wild_laps = Winner's laps that are wilds
    .is = { $where } { $who } who win cover { $n } of their laps with wilds{ $was }.
metric-least_played = Least played card
    .is = { $where } { $who } play their least used card in { $n } of races{ $was }.
    .named = { $where } { $who } play { $card }, their least used card, in { $n } of races{ $was }.
    .axis = share of races
    .meaning = The share of races in which it is played, for the card that is played least.
metric-lead_changes = Changes of lead
    .is = { $where } { $who } see the lead change { $n } times a race{ $was }.
metric-comebacks = Races won from behind
    .is = { $where } { $who } win { $n } of races after trailing at half way{ $was }.
    .axis = share of races
metric-margin = Winning margin, in cards
    .is = { $where } { $who } win with the runner-up { $n } cards short{ $was }.
metric-last_burst = Cards in the winning turn
    .is = { $where } { $who } lay { $n } cards in the turn that wins{ $was }.
metric-never_started = Players who never start
    .is = { $where } { $n } of { $who } never start{ $was }.
    .axis = share of players
metric-never_could_start = Players with no card to start
    .is = { $where } { $n } of { $who } never hold a card to start with{ $was }.
    .axis = share of players
metric-turns_in_pit = Turns stuck in the pit
    .is = { $where } { $who } spend { $n } turns a race stuck in the pit{ $was }.
metric-pitted_at_flag = Players who end in the pit
    .is = { $where } { $n } of { $who } end a race in the pit{ $was }.
    .axis = share of players
metric-negative_seasons = Seasons that end below zero
    .is = { $where } { $n } of { $who } end a season below zero{ $was }.
    .axis = share of players
metric-tie_rate = Seasons with a tied title
    .is = { $where } { $who } tie for the title in { $n } of seasons{ $was }.
    .axis = share of seasons
metric-races_to_tell = Races to find the best player
    .is = { $where } it takes { $n } races for a strong player to come out on top of casual ones{ $was }.
    .missing = { $where } 100 races are too few for a strong player to come out on top of casual ones.
metric-full_hands = Races with a full hand
    .is = { $where } { $who } meet the limit of a hand in { $n } of races{ $was }.
    .axis = share of races
metric-played = Races with { $card } played
    .is = { $where } { $who } play { $card } in { $n } of races{ $was }.
    .missing = { $where } { $card } is not in play.
    .axis = share of races
metric-worth = Wins in 100 races that { $card } is worth
    .is = { $where } playing { $card } gains a strong player { $n }{ $was }.
    .negative = { $where } playing { $card } costs a strong player { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
metric-title_worth = Titles in 100 seasons that { $card } is worth
    .is = { $where } playing { $card } gains a strong player { $n }{ $was }.
    .negative = { $where } playing { $card } costs a strong player { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } “{ $label }” comes to { $n }{ $unit } among { $who }{ $was }.
    .missing = { $where } there is no figure for “{ $name }” among { $who }.
# Follows a metric's sentence, for the other table.
also = For { $who } it is { $n }{ $was }.

## Targets

our-target = Our target is { $n }.
    .met = So our target of { $n } is met.
targets-all =
    { $total ->
        [one] the target
       *[other] all { $total } targets
    }
targets-some =
    { $met ->
        [0] none of the { $total } targets
       *[other] { $met } of the { $total } targets
    }
targets-none = no target
targets-in-doubt =
    { $n ->
        [one] One more is in doubt.
       *[other] { $n } more are in doubt.
    }
meets = { $where } it meets { $targets }.
    .for = { $where } it meets { $targets } for { $who }.
    .before = { $name } meets { $targets }.
    .then = The game then meets { $targets }.
meets-with = With { $sizes } players it meets { $targets }.
judged-for = A target is met only if it holds for { $who }.
all-met = Every target is met for { $who }.
still-met = That still meets the target.
slightly-missed = A target is missed, but by too little for players to notice.
never-on-target = { $where } “{ $name }” is never on target for { $who }.
for-them =
    { $holds ->
        [yes] That meets the target.
       *[no] That misses the target.
    }
missed-too = It is missed with { $sizes } players too.
close-too = It is a close call with { $sizes } players too.
close-elsewhere =
    { $n ->
        [one] { $names } is too close to call with { $sizes } players.
       *[other] { $names } are too close to call with { $sizes } players.
    }
doubt = { $where } “{ $name }” is too close to call among { $who }.
    .few-races = { $races } races are too few to tell whether it is { $n }.
    .players-differ = Two strong players, trained apart, give { $figures }: more races would not settle it.
    .unseen =
        { $where } “{ $name }” was never seen among { $who }, but { $races } races are too few to show that it
        is { $n }.
    .no-figure = So its target cannot be judged.
    .not-learnt = But the strong players have not learnt these rules.
    .all-strong = No target can be judged for the strong players yet.
    .small-change = That crosses the line of the target, but may be too small a change for players to notice.
    .another-value = Another value may just meet a target, but the races are too few to be sure.
    .more = { $n } more figures are in doubt.
caveat-seasons =
    { $both ->
        [yes] Unless they are marked “for the title”, season scores come from players who race to win and
            ignore the standings.
       *[no] Season scores come from players who race to win and ignore the standings.
    }
caveat-titles = Strong players play for the title here, but casual ones pay it no heed.
caveat-default-play =
    { $cards ->
        [yes] { $who } play a new card at the first fair chance. People may do better.
       *[no] { $who } play as ever under the new rules. People may adapt, and do better.
    }

## The leads of paragraphs

lead-caveats = Bear in mind.
lead-better = What gets better.
lead-else-better = What else gets better.
lead-worse = What gets worse.
lead-not-fixed = What it does not fix.
lead-else = What else changes.
lead-wrong = What is wrong.
lead-close-call = Too close to call.
lead-outside = Outside your audience.
lead-other-tables = At other tables.
lead-other-way = The other way.
lead-undecided = Why it is undecided.
lead-price = What gets worse.
    .for = What gets worse for { $who }.
lead-why = Why { $rules }?
lead-still-missed =
    { $also ->
        [yes] Also missed with { $rules }.
       *[no] Still missed with { $rules }.
    }
lead-no-help =
    { $n ->
        [one] Changing { $topic } will not fix this.
       *[other] Changing { $topic } will not fix these.
    }
lead-worst-fault = The game's worst fault is not { $topic }.
lead-new-cards =
    { $n ->
        [one] The new card.
       *[other] The new cards.
    }
lead-blanks = Against blanks.
lead-when-titles = When strong players play for the title.
lead-when-wins = When strong players race to win.
lead-for-wins = For the race.
lead-for-titles = For the season.
lead-scores = What that does to the scores.
lead-casual = At a casual table.
lead-proposals = Other proposals.
lead-in-play = In play.
lead-for-holder = For its holder.
lead-for-the-game = For the game.
lead-try-next = What to try next.
mark =
    .better = Better.
    .worse = Worse.
    .titles = For the title.

## What a change does

has-a-price = But something gets worse.
faults-remain = Other faults remain.
nothing-worse = No target gets noticeably worse.
worse-too =
    { $n ->
        [one] { $names } gets worse too.
       *[other] { $names } get worse too.
    }
target-among = { $name } (among { $who })
new-rule = The new rule: “{ $rule }”
unplayed-none = { $card } is never played, and only thins the deck.
unplayed-kept = Among strong players, somebody holds { $card } at the end of { $rate } of races.
unplayed-when_drawn = Among strong players, { $card } strikes in { $rate } of races.
worth-unclear = Whether playing it helps a strong player to win is lost in the luck.
title-play = Points are nothing to one who races to win.
    .no-change = The change moves no target noticeably.
any-card-thins = Any card thins the deck.
blanks-meet =
    { $n ->
        [one] With one blank in the place of { $cards }, the game meets { $targets }.
       *[other] With { $n } blanks in the place of { $cards }, the game meets { $targets }.
    }
blanks-stall =
    { $n ->
        [one] With one blank in the place of { $cards }, races would stall.
       *[other] With { $n } blanks in the place of { $cards }, races would stall.
    }
not-blanks = { $cards } and not blanks
like-blanks =
    { $n ->
        [one] Beyond what blanks would do, { $cards } moves no target by a sure and noticeable amount.
       *[other] Beyond what blanks would do, { $cards } move no target by a sure and noticeable amount.
    }
part =
    { $by_play ->
        [yes] { $name }: blanks would make { $part } among { $who }.
       *[no] { $name }: blanks would make { $part }.
    }
    .none = little or none of the change
    .opposite = the opposite change
    .some = about { $rate } of the change
    .whole = the whole change
    .more = more than the whole change

## Whether the strong players have learnt a variant

unsettled =
    { $by ->
        [titles] Unsettled: the players who play for the title have not learnt { $variants }.
       *[wins] Unsettled: the strong players have not learnt { $variants }.
    }
    .beaten =
        { $by ->
            [titles] After { $lessons } lessons, { $player } still wins { $rate } of titles.
           *[wins] After { $lessons } lessons, { $player } still wins { $rate } of races.
        }
    .moving =
        After { $lessons } lessons the play was still changing: the last stage took “{ $name }” from
        { $before } to { $after }.
    .advice = No verdict here rests on their play. To settle it, give more lessons.
challenge = After up to { $lessons } lessons, no challenger with a fixed plan had a clear edge.
    .best =
        { $by ->
            [titles] The best, { $player }, wins { $rate } of titles.
           *[wins] The best, { $player }, wins { $rate } of races.
        }
challenger =
    .at_once = a player who plays { $cards } at the first chance
    .never = a player who never plays { $cards }
    .collected = a player who collects { $cards } before using any
    .copies = a player who collects { $n } { $cards } cards and then uses them
    .by_habit = plain expert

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
the-game = the game
present-game = the present game
these-changes = these changes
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
    .sheet = { $n } players take part.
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
            [yes] racing and pitting in one turn
           *[no] one action a turn
        }
    .sheet =
        { $n ->
            [yes] You may race and pit in the same turn, pitting first. Discard only if you do neither.
           *[no] In a turn you do just one thing: race, pit or discard.
        }
    .question = Should racing and pitting share a turn?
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
            [any] You may discard any number of cards in a turn.
            [one] You may discard only one card in a turn.
           *[other] You may discard up to { $n } cards in a turn.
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
    .topic = the laps of a pitted player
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
           *[draw] a draw for the deal
        }
    .sheet =
        { $n ->
            [rotate] Draw lots for the first deal. It then moves one place to the left after each race.
            [winner] The winner deals the next race. With no winner yet, draw lots for the deal.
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
box-size = The box would hold { $n } cards, in place of { $was }.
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

## A data card's rule. A step has one sentence for others, and one for the card's player.

card-play =
    .on_track = Lay { $card } on your track in place of { $cards }.
    .with_run = Lay { $card } beside a run.
    .alone = Play { $card } as an action of its own.
    .on_rival = Play { $card } on a rival.
    .in_answer =
        When a rival plays { $cards }, lay { $card } from your hand before it takes effect. If it is played on
        somebody, that must be you.
    .to_a_pitstop = When a rival plays PITSTOP on you, lay { $card } from your hand before it takes effect.
    .when_drawn = When you draw { $card } from the stock, lay it in front of you, and replace it.
    .kept = { $card } cannot be played, and each copy in your hand takes effect when the race ends.
    .none = { $card } does nothing, and can only be discarded.
no-steps = It has no effect.
when =
    .behind = A rival must be ahead of you.
    .last = No rival may be behind you.
    .leading = No rival may be ahead of you.
    .pitted = You must be in the pit.
    .started = You must have started.
    .not_started = You must not have started.
    .target_ahead = That rival must be ahead of you.
who =
    .target = that rival
    .next = the next player
    .leader = each rival in the lead
    .rivals = each rival
    .all = each player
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
step-pit = { $who } goes to the pit, if they have started.
    .me = You go to the pit, if you have started.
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
step-go_again = { $who } takes an extra turn after their next.
    .me = You take an extra turn.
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
step-swap_hands = { $who } changes hands with you.
step-score =
    { $n ->
        [one] { $who } scores { $n } point.
       *[other] { $who } scores { $n } points.
    }
    .me =
        { $n ->
            [one] You score { $n } point.
           *[other] You score { $n } points.
        }
step-cancel =
    .me = The card that you answer has no effect, and is discarded.

## Around every answer

scene = Played by { $sizes } computer players, in { $game }.
    .from = Played by { $sizes } computer players. Each change is from { $game }.
rules-line = { $game }: { $players } players, hands of { $hand }, seasons of { $races }.
cards-line =
    { $decks ->
        [one] In play, from 1 deck: { $cards } ({ $n } cards).
       *[other] In play, from { $decks } decks: { $cards } ({ $n } cards).
    }
in-play-laps =
    { $last ->
        [0] { $n } of lap { $first }
       *[other] { $n } of each of laps { $first } to { $last }
    }
variants-named =
    { $n ->
        [one] the variant { $names }
       *[other] the variants { $names }
    }
variant-rule = Variant { $name }: { $rule }
seed = Seed { $seed }.
the-rest =
    { $n ->
        [0] { $how } gives the rest.
        [one] { $how } gives the rest, with one more caveat.
       *[other] { $how } gives the rest, with { $n } more caveats.
    }
intervals = A margin (±) or a range in brackets is a 95% interval; n/a cannot be estimated.
warning = Warning: { $text }
so-far = So far: { $answer }
provisional = This answer is provisional: the study is still playing, and may end with another.
imprecise = The precision that was asked for was not reached. It needs more races.
stalls = { $where } { $who } leave { $rate } of races unfinished: these rules or players stall.
    .hint = To see why races stall, give the same rules and players to: pitstop replay --find unfinished
full-hands =
    { $where } { $who } reach the limit of { $n } cards in a hand in { $rate } of races, and miss a card that
    a variant would have given.
rules-of-thumb =
    The figures of { $names } rest on rules of thumb, and not on learning the variants: a new card is played
    at the first fair chance, and a forbidden run is cut short. People may do better.
other-rules = { $name } was trained for other rules than these, and may play and judge below its best.
    .with = It was trained with { $rules }.
    .without = It was trained without { $rules }.
    .version = another version of { $name }
effort-trials = { $races } for each rule set and line-up.
players-line = Strong players: { $strong }. Casual players: { $casual }.
adapted =
    { $n ->
        [0] Two strong players, trained apart, already knew each rule set.
       *[other] Two strong players adapted to each rule set that was new to them, for { $n } turns each.
    }
retuned =
    Retuning changed the strong player's knobs, and perhaps its style, for { $n } of { $total } rule sets.
    .never = The strong player was not retuned.
margin = ±{ $margin } for “{ $name }”
margins = At most { $margins }.
method =
    .rules = Rules
    .game = { $game }.
    .strategies = Strategies
    .players = Players
    .sample = Sample
    .margins = Margins
    .command = Command
hint =
    .targets =
        The targets are opinions, not facts: set your own with --target, or in the experiments file. Their
        keys, in order: { $keys }.
    .lessons = For the strong players to learn more, raise --lessons.
    .practice = For players who practise new cards, leave out --strong and --no-retune.
    .close-call = To settle a close call, raise { $flag }.
    .titles = For strong players who mind the standings, add --by titles.
    .side-share = A line-up that no target needs plays { $rate } of the races.
    .suggest = `pitstop suggest` looks for what would fix the rest.
    .balance = To try other values against the targets, give pitstop balance: { $keys }.
    .example = To see the first habit at work:

## Tables and charts

scorecard = Scorecard, with { $sizes } players
    .of = { $name }, with { $sizes } players
    .by = Scorecard, by { $topic }
    .every-value = Every value tried for { $topic }, with { $n } players
    .proposals = Every proposal, with { $n } players (A is the best)
tick =
    .holds = met
    .missed = missed
    .unclear = too close to call
never-seen = Never seen: { $names }.
rest-is-met = What is not shown meets its target.
box-changes = What changes in the box
rule-changes = What changes in the rules
other-changes = Other changes that players would notice
other-metrics = The other metrics
how-tables-play = How each table plays
wins-by-deal = Races that strong players win, by the copies they are dealt
fresh-deals = { $score }, on fresh deals
luck-of-the-deal = Dealt { $card }, { $who } win { $rate } of races, and { $without } without.
caption-heat = A * meets the target, and the framed cell is the present rule.
caption-worth = What one strong player gains by playing the card, over one who never plays it.
column =
    .about = Plays
    .action = Action
    .against = Against
    .better = Better (chance gained)
    .card = Card
    .cards = Cards
    .casual-change = Change for casual ones
    .champion_rate = Titles
    .chance = Chance
    .change = Change
    .cost = Estimated cost
    .dealt = Dealt
    .dealt-none = Wins if dealt 0
    .default = Default
    .default-casual = Default casual
    .fitted = Fitted
    .over-the-rest = Points a race over the average
    .races = Races
    .sheet = This sheet
    .did = Move
    .draws = Draws
    .entrant = Entrant
    .gain = Gain in play
    .game = Race
    .gives = Gives
    .habit = Habit
    .hand = Hand
    .holding = Holding
    .in-all = In all
    .kit = This kit
    .knob = Knob
    .knobs = Knobs
    .knobs-set = Knobs set
    .label = Metric
    .laid = Laid a race
    .lead = Lead over the next
    .lessons = Lessons
    .mean = Mean
    .meaning = Meaning
    .median = Median
    .name = Name
    .now = Now
    .of = Of
    .one-change = One change
    .one-of = One of
    .over_fair_share = Of a fair share
    .p10 = 10th percentile
    .p90 = 90th percentile
    .players = Players
    .points = Points a race
    .proposed = Proposed
    .range = Range
    .reached = Reached
    .refill = Refill
    .rule = Rule
    .scored = Points
    .season = Season
    .season_score = Season score
    .seat = Seat
    .setting = Setting
    .standing = Season so far
    .strategy = Strategy
    .target = Target
    .times = Times a race
    .tip = Tip
    .track = Track
    .trained = Trained
    .tuned = Tuned
    .turn = Turn
    .typed = In brackets
    .untuned = As it was
    .value = Figure
    .verdict = Verdict
    .versus = v. { $n }
    .win_rate = Wins
axis =
    .wins = races won
    .titles = titles won
    .points = points a race
    .more-wins = wins added in 100 races
    .more-titles = titles added in 100 seasons
    .more-points = points a race, against rivals
    .races = share of races
    .played = races in which it is played
    .seat = seat, in order of play
    .players = players
    .last-round = round in which the race ends
    .finished-races = finished races
    .season-points = points in a season
    .seasons = seasons
    .dealt = copies in the opening hand
    .own-turns = each seat's own turns
    .laid = cards laid
    .chance = chance, after its move
    .lessons = thousands of lessons
    .one-of = one player of
    .field = against a field of
    .share-of = share of { $of }
    .none-of = no { $of }
    .in-steps = { $axis } (in steps of { $n })
legend =
    .fair = fair share
    .target = target
    .blank = like a blank
    .now = now
    .printed = printed cards
    .new = new cards
    .mistake = costliest mistake (seat { $seat }, turn { $turn })

## balance

sweep-question = Should { $topic } change?
    .too-many = Are { $rules } too many?
verdict =
    .print =
        { $fewer ->
            [yes]
                { $n ->
                    [0] Yes. Print none.
                   *[other] Yes. Print { $n }.
                }
           *[no]
                { $n ->
                    [0] No, too few. Print none.
                   *[other] No, too few. Print { $n }.
                }
        }
    .laps =
        { $fewer ->
            [yes] Yes. Race over { $n }.
           *[no] No, too few. Race over { $n }.
        }
    .limit =
        { $n ->
            [one] Yes, to one card.
           *[other] Yes, to { $n } cards.
        }
    .play-with = Yes. Play with { $rules }.
    .keep = No. Keep { $rules }.
    .no-help =
        { $stalls ->
            [yes] No. Changing { $topic } will not fix the races that stall.
           *[no] No. Changing { $topic } will not fix this game's faults.
        }
    .trade-off = It is a trade-off.
    .undecided = Undecided.
    .between = Undecided, between { $verdicts }.
    .proviso = If no other rule changed, the game would be better with { $better } than with { $now }.
    .in-style = For { $who }, the verdict would be { $verdict }.
    .at-sizes = With { $sizes } players the verdict is { $verdict }.
    .best-there = There it would do best with { $rules }.
    .same = The answer is the same with { $sizes } players.
verdict-name =
    .too_many = too many
    .too_few = too few
    .change_it = change it
    .trade_off = a trade-off
    .about_right = about right
    .undecided = undecided
    .not_the_lever = no value helps
    .needs_work = needs work
any-value = every value that was tried
    .between = anything from { $low } to { $high }
this-is-for = This is for { $n } players.
this-much-is-sure = This much is sure.
smallest-change = It is the smallest change that fixes this much, and breaks nothing.
might-do-better = Another value might do slightly better.
only-by-dropping = That meets the target, but only by taking a kind of card out.
no-game = { $where } there is no game.
races-stall = { $where } races stall among { $who }.
check-up =
    { $printed ->
        [yes] Is the printed game balanced?
       *[no] Is the game balanced?
    }
    .stalls = No. It misses no target, but its races stall.
    .undecided = Undecided. No target is surely missed, but not all are surely met.
aim-titles = They try to win the season, and not each race.
aim-wins = They try to win each race, and not the season.
met-for-titles = In { $game }, strong players who play for the title already meet the target for { $names }.
card-question = Is { $card } worth playing?
    .unmeasured = It cannot be measured with these players.
worth-for-wins =
    { $verdict ->
        [yes] For the race, yes.
        [no] For the race, no.
        [barely] For the race, barely.
       *[undecided] For the race, undecided.
    }
worth-for-titles =
    { $verdict ->
        [yes] For the season, yes.
        [no] For the season, no.
        [barely] For the season, barely.
       *[undecided] For the season, undecided.
    }
worth-against-target =
    { $verdict ->
        [yes] That is above our target of { $n }.
        [undecided] The races are too few to tell whether that meets our target of { $n }.
       *[other] That is below our target of { $n }.
    }

## compare

compare-question =
    { $n ->
        [one] How does { $other } differ from { $first }?
       *[other] How do { $n } other rule sets differ from { $first }?
    }
standing =
    .better = { $name } is better than { $first }.
    .at_a_price =
        { $metric ->
            [skill] { $name } is better than { $first }, but luck counts for more.
            [seat_ratio] { $name } is better than { $first }, but the seats are less fair.
            [dead_heat_rate] { $name } is better than { $first }, but more races go to lots.
            [negative_seasons] { $name } is better than { $first }, but more seasons end below zero.
           *[other] { $name } is better than { $first }, but does worse on “{ $target }”.
        }
    .mixed = { $name } is better in some ways, and worse in others.
    .worse = { $name } fixes nothing, and is worse than { $first }.
    .stalls = { $name } does not work: its races stall.
    .unsettled = { $name } cannot yet be judged against { $first }.
    .different = { $name } plays differently from { $first }, but is no better or worse by the targets.
    .unsure = { $name } shows no sure difference from { $first }, though more races might find one.
    .alike = { $name } plays just like { $first }.
    .best =
        { $n ->
            [one] { $names } does best, and meets { $targets }.
           *[other] { $names } do best, and meet { $targets }.
        }
    .none-better = No rule set is clearly better than { $first }.

## suggest

search = Which changes would meet the targets?
    .all =
        { $n ->
            [one] One change meets every target.
           *[other] { $n } changes meet every target.
        }
    .none-missed =
        { $n ->
            [one] With one change no target is missed, though not all are surely met.
           *[other] With { $n } changes no target is missed, though not all are surely met.
        }
    .best =
        { $n ->
            [one] Nothing that was tried meets every target. The best takes one change.
           *[other] Nothing that was tried meets every target. The best takes { $n } changes.
        }
    .nothing = Nothing that was tried meets more of the targets than the present game does.
    .not-yet = No change can be advised yet.
    .needless = Nothing needs to change.
    .already = With { $sizes } players, the rules already meet every target for { $who }.
    .play-with = Play with { $rules }.
    .limits =
        { $n ->
            [one] The search tried { $tried } rule sets of at most one change, and there may be a better one.
           *[other] The search tried { $tried } rule sets of at most { $n } changes, and there may be a better
                one.
        }
    .box = All have a box of { $n } cards.
    .effort =
        { $n ->
            [one] 1 rule set screened; proposals confirmed on fresh deals.
           *[other] { $n } rule sets screened; proposals confirmed on fresh deals.
        }
    .allowed =
        { $n ->
            [one] At most 1 change among: { $keys }.
           *[other] At most { $n } changes among: { $keys }.
        }
proposal = proposal { $letter }
    .is = { $letter }: { $rules }.
    .box = Its box holds { $n } cards.
levers = What moves each missed target most, in short runs of { $name }
    .none = No single change helps

## rate

rating =
    { $n ->
        [0] What is each card worth?
        [one] How good is { $cards }?
       *[other] How good are { $cards }?
    }
    .dealt =
        A strong player with one in the opening hand wins { $rate } of races, and { $without } with a blank.
    .drawn =
        A strong player with one among their first { $draws } draws wins { $rate } of races, and { $without }
        without it.
    .best = { $card } is the best card to be dealt.
    .best-adds = Against a blank in the opening hand it adds { $n }.
    .each = Each is rated with the others in play, against a blank.
    .together =
        { $n ->
            [one] { $cards } pays only together with another new card: alone it is worth nothing.
           *[other] { $cards } pay only together: with blanks for the other new cards, each is worth nothing.
        }
    .cost =
        { $n ->
            [one] With it the game misses one target that blanks meet: { $names }.
           *[other] With it the game misses { $n } targets that blanks meet: { $names }.
        }
    .casual-stalls = With { $card } and not blanks, casual players' races stall.
    .far-out = The figures below could be far out.
    .stalls = No card can be rated, as races stall.
    .make-them-finish = Change the rules so that races finish.
    .absent = No copy of { $cards } is in play, so there is none to rate.
    .effort = { $races } for each card.
    .table = One copy, against a blank
    .in-short = What a copy adds to wins, dealt or drawn later, and to points
    .caption = One copy against a blank: in the opening hand, or later, among the first { $n } draws.
    .most-wins =
        { $later ->
            [yes] Drawn later, { $card } adds most wins.
           *[no] In the opening hand, { $card } adds most wins.
        }
    .most-points =
        { $later ->
            [yes] Drawn later, { $card } adds most points.
           *[no] In the opening hand, { $card } adds most points.
        }
card-verdict =
    .too_strong =
        { $n ->
            [one] { $cards } is too strong.
           *[other] { $cards } are too strong.
        }
    .harmful =
        { $n ->
            [one] { $cards } harms its holder.
           *[other] { $cards } harm their holders.
        }
    .dud =
        { $n ->
            [one] { $cards } is a dud.
           *[other] { $cards } are duds.
        }
    .unsettled =
        { $n ->
            [one] { $cards } is unsettled.
           *[other] { $cards } are unsettled.
        }
    .fair =
        { $n ->
            [one] { $cards } is fair.
           *[other] { $cards } are fair.
        }
card-verdict-name =
    .too_strong = too strong
    .harmful = harmful
    .dud = dud
    .unsettled = unsettled
    .fair = fair
card-could-be =
    .too_strong = too strong
    .harmful = harmful
    .dud = a dud
    .fair = fair
ground =
    .adds = { $when } it adds { $n }.
    .costs = { $when } it costs { $n }.
    .against-best =
        { $over ->
            [yes] That is more than { $times } times what the best printed card adds: { $card }, with { $n }.
           *[no] That is within { $times } times what the best printed card adds: { $card }, with { $n }.
        }
    .could-be = By all its figures, it could be { $verdicts }.
    .decides = A share over { $rate } all but decides the race.
    .like-a-blank = Dealt or drawn later, it makes less difference than { $wins } or { $points }.
    .not_learnt = Those who play for the title have not learnt it, so it may be worth more than they show.
    .not_practised = These players get nothing from it, but they have not practised it, and may miss its use.
ground-when =
    .wins = in the opening hand,
    .later = drawn later,
    .at_once = played at the first chance,
    .points = by the scores,
    .points_later = drawn later,
    .drawn = when drawn,
use = A holder who can play it does so in { $rate } of races.
    .never = Its holder never had a chance to play it.
    .timing = Timing matters: playing it at the first chance costs { $n }.
    .too-late = The strong players hold it too long: playing it at the first chance gains { $n }.
    .no-decision = It asks for no decision: playing it at the first chance costs next to nothing.
try = Try { $ways }.
    .unless-meant = If that is not the point, try { $ways }.
    .fewer = fewer copies than { $n }
    .limit = a limit on when it may be played
    .weaker = a weaker effect
    .stronger = a stronger effect
    .milder = a milder blow
    .with-a-run = letting it be played along with a run, so that it costs no turn
    .number =
        { $lower ->
            [yes] a lower number than { $steps }
           *[no] a higher number than { $steps }
        }
    .another-value = another value for “{ $knob }” than { $n }
    .blank = It only thins the deck. If that is not the point, give it something to do, or take it out.
    .copies = Try more or fewer copies.
    .keep = Keep it, and try more or fewer copies to see which number suits the targets.
    .more-races = More races may settle it, unless it lies right on a threshold.
    .practice = Rate it with players who practise it.
rated-card =
    { $new ->
        [yes] { $card } (new)
       *[no] { $card }
    }
rated-worth = Worth
    .meaning = What one copy in the opening hand adds to the share of races won, over a blank.
rated-later = Later
    .meaning = The same, for a copy that comes among a player's first draws.
rated-points = Points
    .meaning = What it adds to their points in a race, less what it adds to the average rival's.
rated-use = Use
    .meaning = How often a holder who could have played it did.
rated-choice = Choice
    .meaning = The share of races that a holder loses by playing every copy at the first chance.

## simulate

simulation = Who wins at a table of { $n }, and how fast?
    .entrants = By strategy
    .seats = By seat
    .length = Length of finished races
    .rates = Races and seasons
    .metrics = Metrics
    .entrant_metrics = Metrics by entrant
    .effort =
        { $n ->
            [one] 1 race.
           *[other] { $n } races.
        }
    .seasons =
        { $n ->
            [one] 1 whole season.
           *[other] { $n } whole seasons.
        }
    .none-finished = No race was finished.
    .no-season = No season was completed.
    .best-season = { $name } scores most, { $points } points a season.
winner = { $name } wins most, { $rate } of races.
    .all-alike = Everyone plays as { $name }, so only seats and cards decide.
    .unclear = No strategy clearly wins most.
    .caption = The share of races that each strategy wins.
best-seat =
    { $first_and_last ->
        [yes] The first player wins { $most } of races, and the last { $least }.
       *[no] Seat { $best } wins { $most } of races, and seat { $worst } wins { $least }.
    }
    .unclear = No seat clearly wins more than another.
race-length = A race lasts { $turns } turns each.
    .minutes = That is { $minutes } minutes, at { $seconds } seconds a turn.
dead-heats = Dead heats, decided by lot, make up { $rate } of races.
stored =
    .practised = { $names } had first practised these rules, as a part of a study.
    .forbidden = Entrant { $n } was forbidden to play { $card }.
    .interrupted = The run was interrupted: it was to play { $n } races.
    .carries-on = These races carry on a run, and begin with its race { $n }.

## tournament, tune, train and the lists

tournament =
    { $by ->
        [titles] Which strategy wins most titles?
       *[wins] Which strategy wins most races?
    }
    .effort =
        { $tables ->
            [one] { $n } races at each of 1 mixed table and in each duel.
           *[other] { $n } races at each of { $tables } mixed tables and in each duel.
        }
    .ranking = Ranking at mixed tables
    .caption = Each sits at as many tables as the others, in shuffled chairs. Whiskers are 95% intervals.
    .leads = The leads' intervals hold for all pairs at once.
    .sampled = The mixed tables are a random draw from all that there are, and the intervals allow for it.
duels =
    { $by ->
        [titles] Share of titles won by one player against a field
       *[wins] Share of races won by one player against a field
    }
    .caption =
        { $by ->
            [titles] The share of titles won by one player against a field.
           *[wins] The share of races won by one player against a field.
        }
    .hardest = Against a field of { $name }, no other strategy wins more than { $rate }.
leader =
    { $clear ->
        [yes] { $name } is best.
       *[no] { $name } leads, but not clearly.
    }
    .wins =
        { $by ->
            [titles] It wins { $rate } of titles.
           *[wins] It wins { $rate } of races.
        }
    .next =
        { $clear ->
            [yes] Next is { $name }, with { $rate }.
           *[no] Next is { $name }, with { $rate }: luck could explain so small a gap.
        }
    .last = Last is { $name }, with { $rate }.
    .none = No strategy leads.
    .level =
        { $by ->
            [titles] { $name } and { $other } are level, with { $rate } of titles.
           *[wins] { $name } and { $other } are level, with { $rate } of races.
        }
    .none-finished = No race was finished, so no strategy leads.
tuning = Can { $name } be tuned to do better?
    .edge =
        { $edge ->
            [1] Yes. The tuned knobs do better.
            [-1] No. The tuned knobs do worse, so keep the old ones.
           *[0] Tuning made no clear difference.
        }
    .gets =
        { $by ->
            [points] On fresh deals against { $rivals }, { $name } scores { $n } points a race{ $was }.
            [titles] On fresh deals against { $rivals }, { $name } wins { $n } of titles{ $was }.
           *[wins] On fresh deals against { $rivals }, { $name } wins { $n } of races{ $was }.
        }
    .player = the tuned player
    .pool = the whole pool
    .luck = Luck could explain the gap.
    .no-better = No better knobs were found.
    .none-finished = No race was finished, so there was nothing to tune by.
    .effort = Searched on { $n } races, checked on { $races } fresh ones.
    .caption = Scores on deals that the search never saw, with 95% intervals.
training = How well can a trained player do against { $rivals }?
    .edge =
        { $edge ->
            [1] The trained player beats { $rivals }.
            [-1] The trained player has found no way to beat { $rivals }.
           *[0] The trained player has no clear edge over { $rivals }.
        }
    .wins =
        { $by ->
            [titles] Against { $rivals } it wins { $rate } of titles.
           *[wins] Against { $rivals } it wins { $rate } of races.
        }
    .goes =
        { $by ->
            [titles] In training it goes from { $first } of titles to { $last }.
           *[wins] In training it goes from { $first } of races to { $last }.
        }
    .effort = { $n } lessons from { $start }, against { $rivals }; checked on { $races } fresh races.
    .nothing = nothing
    .curve = Learning curve
    .caption = The learning curve, on deals that training never saw.
    .floor = An edge that training finds is a floor: a stronger player might find more.
strategies = Which strategies are there?
    .how = Set any knob in brackets, as in planner(horizon=4). Name your own as file.py:name.
    .for = Knobs are shown for these rules.
variants = Which variants are there?
    .how =
        Play one with --variant NAME, and set its knobs in brackets. `pitstop balance` sweeps any of their
        settings. Name your own as cards.yaml:NAME or file.py:name.
    .table = Variants
    .settings = Their cards and knobs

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
    .go_again = goes again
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

## review

review = Where does { $name } give races away?
    .faultless = Nowhere that { $judge } can see: it finds no fault with the moves of { $name }.
    .worst =
        { $clear ->
            [yes] The costliest habit of { $name } is “{ $habit }”, { $often }.
           *[no] Several habits of { $name } cost about the same. One is “{ $habit }”, { $often }.
        }
    .fixed = It wins { $rate } of its races, and fixing that one habit added { $n }.
    .also = Fixing “{ $habit }” added { $n }.
    .estimate =
        By the estimate of { $judge }, the costliest habit of { $name } is “{ $habit }”, { $often }. It costs
        { $n }.
    .luck = But in { $n } races, no gain from fixing a habit stood clear of luck.
    .unchecked = That was not checked by play.
    .not-checked = not checked
    .effort = { $n } races against { $rivals }.
    .checks = Each check has as many fresh ones.
    .habits = The costliest habits, and the share of races that each gives away
    .tips = Tips
    .examples = A turn that shows each
    .gains =
        A gain is measured: the strategy plays the same deals twice, the second time with the better move
        wherever that one habit would show. Habits overlap, so gains do not add up.
    .chart = What each habit is thought to cost
    .costliest =
        { $clear ->
            [yes] The costliest habit: “{ $habit }”
           *[no] Among the costliest habits: “{ $habit }”
        }
    .caption = The costs are estimates by { $judge }.
    .measured = The gains were measured, by fixing one habit at a time.
often = { $times } times a race
    .once-in = about once in { $n } races
judge = Chances and costs are estimates by { $name }.
    .practised = It first had { $lessons } turns of practice at these rules.
    .unsettled = That was not enough to learn them.
    .limits =
        It plays for the race and not for the season, expects rivals like itself, and is least sure of moves
        that it would never make.
# What a strategy does, with no subject; and what to do instead.
habit-passes_wild = leaves a WILD on the pile
    .tip = Take a WILD when it is offered.
habit-passes_needed = passes over a card that it needs
    .tip = Take the top discard if your track needs it.
habit-passes_tool = passes over a PITSTOP or an EXIT
    .tip = Take a PITSTOP or an EXIT more often.
habit-passes_new = passes over a new card
    .tip = Take a variant's card more often.
habit-leaves_for_rival = leaves a card for a rival
    .tip = Take a card just to keep it from a rival.
habit-takes_too_early = takes a card too early
    .tip = Draw afresh rather than take a card for later.
habit-takes_tool = takes a PITSTOP or an EXIT needlessly
    .tip = Leave a PITSTOP or a spare EXIT lying.
habit-takes_new = takes a new card needlessly
    .tip = Leave a variant's card lying more often.
habit-takes_useless = takes a card that it has no use for
    .tip = Draw afresh if the top discard is no use.
habit-misses_win = misses a win
    .tip = When you can lay FINISH, lay it.
habit-plays_new = plays a new card too readily
    .tip = Keep a variant's card for a better moment.
habit-plays_poor_new = wastes a play on a new card
    .tip = Discard a variant's card, and do not play it.
habit-throws_playable_new = throws a playable new card
    .tip = Play a variant's card: do not throw it.
habit-aims_new_badly = aims a new card at the wrong rival
    .tip = Play a variant's card on another rival.
habit-holds_new = holds a new card back
    .tip = Play a variant's card sooner.
habit-pits_too_readily = pits too readily
    .tip = Pit less: it often costs you more than it slows them.
habit-spares_rival = spares a rival
    .tip = Play a PITSTOP on a rival who threatens to win.
habit-pits_wrong_rival = pits the wrong rival
    .tip = Pit the rival who is likeliest to win.
habit-leaves_pit_early = leaves the pit too soon
    .tip = Stay in the pit and discard, to build a run.
habit-stays_in_pit = stays in the pit too long
    .tip = Lay your EXIT sooner.
habit-spends_wilds = spends WILDs too soon
    .tip = Save a WILD for a longer run, or for the last gap.
habit-hoards_wilds = hoards WILDs
    .tip = Spend a WILD when it opens up a run.
habit-starts_early = lays START too soon
    .tip = Do not start yet: discard, to build a run first.
habit-races_early = races when it should wait
    .tip = Rather than lay a short run, discard and draw afresh.
habit-holds_back = holds a run back
    .tip = Lay the run that you hold.
habit-throws_wild = throws a WILD away
    .tip = Keep your WILDs.
habit-throws_needed = throws away a card that it needs
    .tip = Keep the cards that your track will need.
habit-throws_exit = throws an EXIT away
    .tip = Keep an EXIT in hand.
habit-throws_pitstop = throws a PITSTOP away
    .tip = Keep a PITSTOP for the end of the race.
habit-throws_new = throws a new card away
    .tip = Keep a variant's card more often.
habit-keeps_useless = keeps useless cards
    .tip = Discard all that you cannot use, to draw more.
habit-keeps_distant = clings to distant cards
    .tip = Let go of cards for much later, to draw more now.
habit-keeps_exit = clings to an EXIT
    .tip = Throw an EXIT while no PITSTOP threatens.
habit-keeps_pitstop = clings to a PITSTOP
    .tip = Throw a PITSTOP that is not worth a turn.
habit-keeps_new = clings to a new card
    .tip = Throw a variant's card that you will not play.
habit-feeds_rival = feeds the next player
    .tip = Top your discard with a card that they cannot use.
habit-other = makes other slips

## play

play =
    .you = you
    .who = { $name } (seat { $seat })
    .welcome = Seed { $seed }. Type ? for help, h for a hint, u to undo and q to quit.
    .practising = master first practises these rules, for some seconds.
    .race = Race { $n } of { $races }.
    .seated = You are in seat { $seat } of { $players }.
    .next = Enter for the next race:
    .piles =
        { $any ->
            [yes] Turn { $turn }. Stock: { $n } cards. Pile: { $card } on top.
           *[no] Turn { $turn }. Stock: { $n } cards. Pile: empty.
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
    .pile = The pile, from the top: { $cards }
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
    .no-mistake = No mistake to speak of.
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

## A report

report-title = Pitstop balance report
report-written = Wrote { $file }, with its tables and figures beside it. { $n } new races were played.
recommend = We recommend { $name }.
    .effect = Before and after, with { $n } computer players
only-for =
    { $printed ->
        [yes] For the printed rules only.
       *[no] For other rules only.
    }
page =
    .footer = Pitstop balance lab { $version }
    .continued = (continued)
    .warning = Warning.
    .note = Author's note.
    .caveats = Bear in mind.
    .rests-on = What this rests on.
    .questions = The questions
    .computers =
        Every figure comes from races between computer players, and people may play otherwise. The targets are
        our opinions: the appendix explains each.
    .appendix = Appendix
    .about-figures =
        Every figure comes from simulated races between computer players. A tick or a cross is given only
        where the luck of the cards could not explain it, and otherwise a question mark. A margin (±), a range
        in brackets or a whisker on a chart shows how far that luck could have moved a figure, 19 times in 20
        unless its page says otherwise.
    .players = Who the players are
    .terms = What the terms mean
    .about-terms =
        The targets are opinions about what makes a good game, and can be changed. A round is one turn for
        each player. A fair share is what each player would win if all won equally often.
    .method = How to make it again
    .about-method =
        This part is for whoever runs the lab. A seed repeats its figures in version { $version }. Every
        figure, setting and knob is in the JSON and CSV files. This command makes the whole report:

## The kit

kit = What do we take to the table?
    .holds =
        { $n ->
            [0] A rule sheet and a score sheet. No card needs printing.
            [one] A rule sheet, a score sheet and one card to cut out.
           *[other] A rule sheet, a score sheet and { $n } cards to cut out.
        }
    .whole-box = Cut out all { $n } cards. Print at actual size, and not to fit the page.
    .same-box = Use the printed box as it is.
    .sleeves =
        Print at actual size. Put all cards in sleeves with opaque backs, so that the new ones cannot be told
        from behind.
    .no-races = No race was played.
kit-page =
    .title = Pitstop: playtest rules
    .marked = What differs from the printed game is marked like this.
    .box = The box.
    .scores = Score sheet
    .how-to-score =
        Write each race's own points, and not running totals. Leave a cell empty for a player who sits out.
        List the players in their order round the table, going left.
    .night = Night:
    .race = Race
    .dealer = Dealer
    .minutes = Minutes
    .name = Name
    .total = Total
face =
    .start = The first card of your track.
    .finish = Lay it after your last lap.
    .wild = Stands for any numbered lap.
    .pitstop = Sends a rival who has started to the pit.
    .exit = Takes you out of the pit.
sheet-heading =
    .aim = The aim
    .deal = The deal
    .turn = Your turn
    .pit = In the pit
    .end = The end of a race
    .points = Points
    .new = New cards and rules
sheet =
    .track =
        { $free ->
            [yes]
                { $laps ->
                    [one] Be the first to complete your own track, in order: lap 1 and FINISH.
                   *[other] Be the first to complete your own track, in order: laps 1 to { $laps } and FINISH.
                }
           *[no]
                { $laps ->
                    [one] Be the first to complete your own track, in order: START, lap 1 and FINISH.
                   *[other] Be the first to complete your own track, in order: START, laps 1 to { $laps } and
                        FINISH.
                }
        }
    .piles =
        The other cards are the stock, face down. Turn its top card up to begin the discard pile: that card
        has no effect. The player on the dealer's left goes first, and play passes to the left.
    .draw =
        First draw one card, from the stock or from the top of the discard pile. Then you must act, if you
        hold a card. You never have to play a card just because you can.
    .race =
        Race: lay a run of one or more cards on your track, in order and with no gap. You may stop early. A
        WILD stands for any numbered lap, and for no other card.
    .pit =
        Pit: lay a PITSTOP in front of one or more rivals, one card each. Each must have started, and must not
        be in the pit already. You may do this before you have started, or from the pit.
    .discard = Discard: put at least one card on the discard pile, in any order.
    .refill =
        Last, refill your hand to { $hand } cards from the stock. Those cards wait for your next turn. Cards
        that are laid stay on the table until the race ends.
    .exit =
        While you are in the pit, a run must open with EXIT PIT. That frees you, and you may race on in the
        same turn. EXIT PIT alone is a run too. Only a player in the pit may lay it.
    .empty-stock =
        When a card is due from an empty stock, shuffle all the discards but the top one into a new stock. If
        that gives no card, take the top discard as your draw, and go without a refill.
    .laps = Everyone else scores the number of their last lap, and nothing if they have laid none.
    .title = Keep your chairs. The highest total is champion, and those who tie share the title.
    .variants =
        Where these contradict a rule above, they win. A player is ahead of another if they have more cards on
        their track.
sheet-way =
    .alone =
        A card that is an action of its own shares a turn with others only if a PITSTOP may. A turn has room
        for one new card off the track.
    .on_rival =
        A card that is played on a rival is an action, as a PITSTOP is. It cannot be played on one who has
        finished.
    .with_run = One new card may go beside a run. It takes effect before you refill.
    .in_answer =
        If you hold an answer, you must lay it. A play gets one answer at most. You refill only after your own
        turn.
    .when_drawn =
        A card that strikes when drawn does nothing if it is dealt or comes from anywhere but the stock. It
        can then only be discarded.
    .kept = Cards that are kept take effect seat by seat, the winner's too.

## fit

# The headings that a score sheet may have. Those of every language are understood in any sheet.
sheet-column =
    .night = night, evening, date, day, session, season
    .race = race, game, hand, round, no, #, race no, race #
    .dealer = dealer, dealt by, deals, deal
    .minutes = minutes, mins, min, time, length, duration
    .total = total, totals, sum, subtotal
    .remarks = notes, note, remarks, comments, comment, winner
fit = Does the simulation look like this table?
    .scene =
        { $n ->
            [one] A score sheet of one race for { $sizes } players, in { $game }.
           *[other] A score sheet of { $n } races for { $sizes } players, in { $game }.
        }
    .effort =
        { $n ->
            [one] 1 race from { $file }.
           *[other] { $n } races from { $file }.
        }
    .like-it =
        { $like ->
            [yes] Yes, as far as this sheet can tell.
           *[no] Not as it comes, but a fitted casual player does.
        }
    .misfit = No, and no style of casual play fits it.
    .misfit-why =
        So no player is offered. Check that the rules given are those that were played. Strong players, or
        very mixed ones, can also cause this.
    .all-usual = Its scores are such as our casual computer players often get.
    .unusual-together = No one figure is far out, but together they are likelier under another style.
    .seasons =
        At such a table, { $rate } of players end a season below zero, and the sheet allows { $range }. Our
        default has { $usual }.
    .more-races = About { $n } more races would tell whether that is over our target of { $bound }.
    .hidden =
        Scores cannot show how often people blunder, what they take from the pile, or how they spend their
        WILDs: those stay as we guessed them.
    .few =
        { $n ->
            [one] One race says little, so the fit stays near our default.
           *[other] { $n } races say little, so the fit stays near our default.
        }
    .turn =
        { $bounded ->
            [yes] A turn takes about { $n } seconds ({ $range }).
           *[no] A turn takes about { $n } seconds.
        }
    .table = The sheet, beside what computer players get in as many races
    .players = The players
    .caption = A whisker spans what nine simulated sheets in ten would show.
    .ranges = Every range here is a 90% one.
    .hint = To use this table's players in a study, add --playtests with the sheet.
fit-chart =
    .shares =
        { $usual ->
            [yes] Players in the pit or with no lap are as many as the default predicts.
           *[no] Players in the pit or with no lap are not as the default predicts.
        }
    .points =
        { $usual ->
            [yes] Losers score as the default predicts.
           *[no] Losers score otherwise than the default predicts.
        }
    .seats =
        { $usual ->
            [yes] The seats win as the default predicts.
           *[no] The seats win otherwise than the default predicts.
        }
fit-axis =
    .shares = share of players
    .points = points for laps
    .seats = races won
sign-below_zero = Pitted, below zero
    .is =
        In a race, { $n } of its players end in the pit and below zero, where casual computer players get
        { $usual }.
sign-zero = No lap, on zero
    .is = In a race, { $n } of its players score nothing, where casual computer players get { $usual }.
sign-losers_points = A loser's points for laps
    .is = Its losers score { $n } points a race for laps, where casual computer players get { $usual }.
sign-seat_wins = Wins from seat { $seat }
    .is = Seat { $seat } wins { $n } of its races, where casual computer players get { $usual }.
# By the steps of each habit in pitstop/lab/playtests/styles.py.
fitted-pitting =
    { $step ->
        [0] The fitted player never pits.
        [1] The fitted player pits only a leader who is about to win.
        [2] The fitted player pits only a leader within three cards of winning.
        [3] The fitted player pits a leader within four cards of winning.
        [4] The fitted player pits a front runner within five cards of winning.
        [5] The fitted player pits a front runner who has done three laps.
        [6] The fitted player pits a front runner who has done a lap.
        [7] The fitted player pits any front runner who has started.
        [8] The fitted player pits anybody, whenever it can.
       *[9] The fitted player pits anybody whenever it can, and keeps no EXIT PIT.
    }
    .open = The sheet also allows players who pit quite a lot less or more.
fitted-discarding =
    { $step ->
        [0] It keeps every card that it will need.
        [1] It throws cards freely to find a START.
        [2] It throws what it needs only much later, to draw afresh.
        [3] It throws freely, and holds a short run back.
       *[4] It throws freely, and holds back all but a long run.
    }
    .open = The sheet says little of how freely they discard.
skill =
    { $differ ->
        [yes] These players differ by more than the cards would give.
       *[no] Luck alone could explain the gaps between these players.
    }
    .chance = Equal players end as far apart on { $rate } of such sheets.
    .gap = { $first } leads { $last } by { $n } points a race.
    .more-races = If that gap is real, about { $n } more races would show it.
lead-fitted = A casual player like this table.
lead-seasons = Seasons below zero.
lead-seats = The seats.
lead-time = Time.
lead-skill = Skill or luck?
playtests =
    { $n ->
        [one] The casual players are fitted to one race of { $file }.
       *[other] The casual players are fitted to { $n } races of { $file }.
    }
    .misfit = No style of casual play fits { $file }, so the casual players here are our default ones.

## The page

web =
    .title = Pitstop balance lab
    .answer = The answer
    .yours = your version
    .reset-all = Back to the printed game
    .reset = Reset: { $name }
    .box = The box
    .table = The table
    .house = The rules of play
    .variants = Variants
    .for-each-seat = Equal, or by seat: 6,7,7,8
    .edit = Edit { $name }
    .remove = Take { $name } out
    .how-many = How many of these?
    .how-many-of = How many? { $name }
    .playing = Playing the first races…
    .provisional = Provisional: still playing
    .compiling = Getting the engine ready. It takes about { $n } seconds, and only this once.
    .no-answer = There is no answer.
    .pdf = Download the PDF
    .add-card = Add it to the box, and rate it
    .rate = Rate the cards in play
    .add-step = Add a step
    .remove-step = Take step { $n } out
    .audience = Whom is the game for?
    .targets = These are our opinions, and yours to change. Empty both fields to drop a target.
    .low = At least
    .high = At most
    .race = How does a race go?
    .watch = Deal a race to watch
    .seed = Seed
    .seat = Seat { $n }, { $who }
    .strong = strong
    .casual = casual
    .turn = Turn { $n }, seat { $seat }: { $action }
    .hand = Left in hand: { $cards }
    .back = The turn before
    .forward = The next turn
    .run = Let it run
    .kit = Take it to the table
    .kit-holds = The kit has your rules, a score sheet and the cards to cut out.
    .letter = Letter
    .whole-box = Print the whole box
    .get-kit = Download the kit
    .scores = Read its scores back
    .scores-help =
        Give a .csv or .xlsx file, with a row for each race and a column for each player. First set the rules
        that the table played by.
    .upload = Choose a score sheet
    .rejected = A score sheet is a .csv or .xlsx file of { $n } MB at most.
    .fit = Read the sheet again
    .use-fit = Use these casual players
    .fitted = The casual players are those of your score sheet.
web-tab =
    .rules = Rules
    .card = New card
    .targets = Targets
    .ask = Ask
    .table = Playtest
web-form =
    .name = Name
    .copies = Copies
    .play = How it is played
    .as = In place of
    .to = In answer to
    .when = Only when
    .text = Your own words
    .do = What it does
    .who = To whom
    .number = How many
    .me = You
web-play =
    .on_track = On your track
    .with_run = Beside a run
    .alone = As an action of its own
    .on_rival = On a rival
    .in_answer = In answer to a card
    .when_drawn = When drawn
    .kept = Kept until the race ends
    .none = Never: it is a blank
web-do =
    .draw = Draw cards
    .discard = Discard cards
    .steal = Have cards stolen
    .pit = Go to the pit
    .free = Leave the pit
    .lose_laps = Lose laps
    .go_again = Take another turn
    .skip = Miss turns
    .reverse = Reverse the order of play
    .swap_hands = Swap hands with you
    .score = Score points
    .cancel = Cancel that card
