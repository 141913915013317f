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
as-now = { $rules } (now)
continued = { $title } (continued)
fair-share = A fair share is { $rate }.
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
strategy-master = A program that taught itself the game by playing it, and the strongest that the lab has.
strategy-expert = A program that follows well-tuned rules of thumb, and plans its hand some laps ahead.
strategy-planner = The rules of thumb of the expert, before tuning.
strategy-casual =
    A program that plays as a family might. It keeps what it needs, lays what it can, pits a front runner when
    it has little to lay, and now and then blunders.
strategy-sprinter = A simple program that races whenever it can, and never pits.
strategy-blocker = A simple program that races, and pits its rivals too.
strategy-random = A program that makes any legal move.

## The leads of paragraphs

lead-caveats = Bear in mind.
lead-wrong = What is wrong.
lead-worse = What gets worse.
lead-better = What gets better.
lead-alternatives = The other rule sets.
lead-in-doubt = What is in doubt.
lead-else = What else changes.
lead-why = Why { $rules }?
lead-still-missed = What is still missed.
lead-new-cards = What is new.
lead-blanks = Against blanks.
lead-in-play = In play.
lead-for-holder = For its holder.
lead-for-the-game = For the game.
lead-try-next = What to try next.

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
progress = { $doing }…
    .racing = Racing
    .training = Training the strong players
    .left = { $doing }: about { $time } left
    .overdue = { $doing }: longer than expected
    .long = This will take about { $time }. Ctrl-C stops it.
    .longer = This needs more work than was foreseen, and will take about { $time } more.
provisional = This answer is provisional: the study has not finished, and may end with another.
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
    .lessons = For the strong players to learn more, raise --lessons.
    .practice = For players who practise new cards, leave out --strong and --no-retune.
    .close-call = To settle a close call, raise { $flag }.
    .suggest = `pitstop suggest` looks for what would fix the rest.
    .balance = To try other values against the targets, give pitstop balance: { $keys }.
    .example = To see the first habit at work:

## Tables and charts

scorecard = Every target, at a table of { $n }
    .of-group = { $who }, { $n } players: every target
tick =
    .holds = met
    .missed = missed
    .unclear = too close to call
rest-is-met = What is not shown meets its target.
box-changes = What changes in the box
rule-changes = What changes in the rules
other-metrics = The other metrics, at a table of { $n }
fresh-deals = { $score }, on fresh deals
luck-of-the-deal = Dealt { $card }, { $who } win { $rate } of races, and { $without } without.
caption-heat = A * meets the target, and the framed cell is the present rule.
caption-rough = A hollow point is rough: the strong players had not trained for that value.
chart-title = { $name }, with { $n } players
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
    .group = Group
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
    .advised = advised
