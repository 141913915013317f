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
        [yes] one point a race over the average rival
       *[no] { $n } points a race over the average rival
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
as-now = { $rules } (now)
continued = { $title } (continued)
fair-share = If all won equally often, each would win { $rate }.
where = with { $rules },
    .under = in { $name },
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
    .blanks =
        { $up ->
            [yes] (up from { $n } with blanks)
           *[no] (down from { $n } with blanks)
        }

## Who plays

the-players = the players
players-strong = strong players
    .heading = Strong players
    .cell = strong
players-casual = casual players
    .heading = Casual players
    .cell = casual
players-both = strong and casual players
some-strategy = The strategy { $name }.
strategy-master = A program that trained by playing the game against itself. It is the strongest that the lab has.
strategy-expert = A program that follows well-tuned rules of thumb, and plans its hand some laps ahead.
strategy-planner = The rules of thumb of the expert, before tuning.
strategy-casual =
    A program that plays as a family might. It keeps what it needs, lays what it can, plays PITSTOP on a front
    runner when it has little to lay, and now and then blunders.
strategy-sprinter = A simple program that races whenever it can, and never plays PITSTOP.
strategy-blocker = A simple program that races, and also plays PITSTOP on its rivals.
strategy-random = A program that makes any legal move.

## The leads of paragraphs

lead-caveats = Bear in mind.
lead-wrong = What is wrong.
lead-worse = What it costs.
lead-better = What gets better.
lead-alternatives = The other rule sets.
lead-in-doubt = What is inconclusive.
lead-else = What else changes.
lead-why = Why { $rules }?
lead-still-missed = What is still wrong.
lead-new-cards = What is new.
lead-blanks = Compared with blank cards.
lead-in-play = In play.
lead-for-holder = For its holder.
lead-for-the-game = For the game.
lead-try-next = What to try next.

## Around every answer

scene = Tables of { $sizes } computer players played { $game }.
    .from = Tables of { $sizes } computer players compared each change with { $game }.
rules-line = { $game }: { $players } players, hands of { $hand } cards, and seasons of { $races } races.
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
        [0] For the whole answer, use { $how }.
        [one] For the whole answer, with one more caveat, use { $how }.
       *[other] For the whole answer, with { $n } more caveats, use { $how }.
    }
intervals =
    A margin (±) or a range in brackets shows how far luck could have moved a figure, 19 times in 20. A figure
    that could not be estimated is shown as n/a.
warning = Warning: { $text }
progress = { $doing }…
    .racing = Racing
    .training = Training the strong players
    .left = { $doing }: about { $time } left
    .overdue = { $doing }: longer than expected
    .long = This will take about { $time }. Ctrl-C stops it.
    .longer = This needs more work than was foreseen, and will take about { $time } more.
provisional = This answer is provisional: the study has not finished, and may end with another.
imprecise = The figures are less precise than you asked for, because that would take more races.
stalls = { $where } { $who } leave { $rate } of races unfinished, so either these rules or these players stall.
    .hint = To see why races stall, give the same rules and players to: pitstop replay --find unfinished
full-hands =
    { $where } { $who } reach the limit of { $n } cards in a hand in { $rate } of races, and miss a card that
    a variant would have given.
rules-of-thumb =
    The figures for { $names } come from rules of thumb, and not from training with the variants: a new card is
    played at the first fair chance, and a forbidden run is cut short. People may do better.
other-rules = { $name } was trained for other rules than these, and may play and judge below its best.
    .with = It was trained with { $rules }.
    .without = It was trained without { $rules }.
    .version = another version of { $name }
method =
    .rules = Rules
    .game = { $game }.
    .strategies = Strategies
    .players = Players
    .sample = Sample
    .command = Command
hint =
    .targets =
        The targets are opinions, not facts: set your own with --target, or in the experiments file. Their
        keys, in order: { $keys }.
    .lessons = To train the strong players for longer, raise --lessons.
    .training = To have the strong players train with the new cards, leave out --strong and --no-retune.
    .close-call = To settle what is inconclusive, raise { $flag }.
    .suggest = To look for changes that would mend the remaining faults, run `pitstop suggest`.
    .balance = To judge other values by the targets, run `pitstop balance` with { $keys }.
    .example = To see the first habit in a race, run:

## Tables and charts

scorecard = Every target, at a table of { $n }
    .of-group = { $who }, { $n } players: every target
tick =
    .holds = met
    .missed = missed
    .unclear = inconclusive
rest-is-met = Every target that is not shown is met.
box-changes = What changes in the box
rule-changes = What changes in the rules
other-metrics = The other metrics, at a table of { $n }
fresh-deals = { $score }, on fresh deals
luck-of-the-deal = { $who } win { $rate } of races when dealt one { $card }, and { $without } when dealt none.
caption-heat =
    A * marks a figure that meets the target. The present rules have a black frame, and any advised ones a blue
    frame.
caption-rough = A hollow point is a rough figure, because the strong players had not trained for that value.
caption-effects = Each chart shows the group that is named under it. The green band is our target.
chart-title = { $name }, at a table of { $n }
column =
    .about = Plays
    .action = Action
    .against = Against
    .better = Better move (chance gained)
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
    .gain = Wins gained in 100 races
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
    .laid = Laid in a race
    .lead = Lead over the next, in percentage points
    .lessons = Lessons
    .mean = Mean
    .meaning = Meaning
    .median = Median
    .name = Name
    .now = Now
    .of = Of
    .one-change = One change
    .one-of = One of
    .over_fair_share = Wins over a fair share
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
    .times = Times in a race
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
    .group = Group
    .percentage-points = Change, in percentage points
axis =
    .wins = races won
    .titles = titles won
    .points = points a race
    .more-wins = wins added in 100 races
    .more-titles = titles added in 100 seasons
    .more-points = points added over the average rival
    .races = % of races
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
    .share-of = % of { $of }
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
    .advised = advised
