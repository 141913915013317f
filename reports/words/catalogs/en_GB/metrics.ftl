## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card,
## and a .short name is for a cell of the map.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turns in a race
    .is = { $where } { $who } take { $n } turns in all to finish a race{ $was }.
metric-turns_each = Turns per player
    .is = { $where } { $who } finish a race in { $n } turns per player{ $was }.
    .short = turns
    .up = races last longer
    .down = races end sooner
    .high = races are too long
    .low = races are too short
    .meaning = The turns in a finished race, divided by the number of players.
    .why = A shorter race is over before the players can do much, and a longer one drags.
metric-minutes = Minutes, at { $seconds } seconds a turn
    .is = { $where } { $who } finish a race in { $n } minutes{ $was }, at { $seconds } seconds a turn.
    .meaning = The length of a finished race, if a turn takes { $seconds } seconds.
    .short = minutes
    .up = races last longer
    .down = races end sooner
    .high = races are too long
    .low = races are too short
metric-short_races = Races over in two rounds
    .is = { $where } { $who } finish { $n } of races within two rounds{ $was }.
    .axis = % of races
metric-long_races = Races of over 12 rounds
    .is = { $where } { $who } take over 12 rounds in { $n } of races{ $was }.
    .axis = % of races
metric-unfinished_rate = Unfinished races
    .is = { $where } { $who } leave { $n } of races unfinished{ $was }.
    .axis = % of races
    .meaning = The share of races that are given up with no winner.
    .short = unfinished
    .up = more races never finish
    .down = more races reach a finish
    .high = too many races never finish
    .why = A race that nobody can finish makes the game seem broken.
metric-seat_ratio = Seat advantage
    .is = { $where } { $who } win { $n } as often from the best seat as from the worst{ $was }.
    .named =
        { $first_and_last ->
            [yes] { $where } { $who } win { $n } as often from the first seat as from the last{ $was }.
           *[no] { $where } { $who } win { $n } as often from seat { $best } as from seat { $worst }{ $was }.
        }
    .missing = { $where } { $who } never win from one of the seats.
    .short = seats
    .up = the order of play matters more
    .down = the order of play matters less
    .high = the order of play matters too much
    .meaning = How many times as often the best seat wins as the worst. Seat 1 plays first.
    .why = Where you sit should not decide who wins.
metric-dead_heat_rate = Races decided by lot
    .is = { $where } { $who } decide { $n } of races by lot{ $was }.
    .axis = % of races
    .meaning = The share of races in which several players finish in the last round, and draw lots.
    .short = lots
    .up = more races are decided by lot
    .down = fewer races are decided by lot
    .high = too many races are decided by lot
    .why = A win by lot does not feel earned.
metric-skill = Reward for skill
    .is =
        { $season ->
            [yes] { $where } one strong season player among casual ones wins { $n } a fair share of
                titles{ $was }.
           *[no] { $where } one strong player among casual ones wins { $n } a fair share of races{ $was }.
        }
    .short = skill
    .up = skill counts for more
    .down = skill counts for less
    .low = skill counts for too little
    .meaning =
        What one strong player wins among casual ones, as a multiple of a fair share. For a season player it
        counts titles, and otherwise races.
    .why = Playing well should pay, or there is no reason to get better.
metric-wild_laps = Winner's laps that are wilds
    .is = { $where } among { $who }, wilds make up { $n } of the winner's laps{ $was }.
metric-least_played = Use of the least played card
    .is = { $where } { $who } use their least played card in { $n } of races{ $was }.
    .named = { $where } { $who } use { $card }, their least played card, in { $n } of races{ $was }.
    .axis = % of races
    .meaning = The share of races in which the least played kind of card is played at all.
    .short = card use
    .kept = { $where } { $who } hold { $card }, their least played card, at the end of { $n } of races{ $was }.
    .up = the least played card gets more use
    .down = the least played card gets less use
    .low = one card is played too seldom
    .why = Every kind of card should earn its place in the box.
metric-lead_changes = Changes of lead
    .is = { $where } { $who } see the lead change { $n } times a race{ $was }.
metric-comebacks = Races won from behind
    .is = { $where } among { $who }, the winner was behind at half way in { $n } of races{ $was }.
    .axis = % of races
metric-margin = Winning margin, in cards
    .is = { $where } among { $who }, the runner-up ends { $n } cards short of winning{ $was }.
metric-last_burst = Cards in the winning turn
    .is = { $where } { $who } lay { $n } cards in the turn that wins{ $was }.
metric-never_started = Players who never start
    .is = { $where } { $n } of { $who } never start{ $was }.
    .axis = % of players
metric-never_could_start = Players who cannot start
    .is = { $where } { $n } of { $who } never hold a card to start with{ $was }.
    .axis = % of players
    .short = starting
    .up = more players cannot start
    .down = more players get to start
    .high = too many players cannot start
    .meaning = The share of players who never hold a card to start with in a whole race.
    .why = A player who cannot start only watches the others race.
metric-somebody_cannot_start = Races in which somebody cannot start
    .is = { $where } among { $who }, somebody never holds a card to start with in { $n } of races{ $was }.
    .axis = % of races
    .short = starting
metric-turns_in_pit = Turns stuck in the pit
    .is = { $where } { $who } spend { $n } turns a race stuck in the pit{ $was }.
metric-pitted_at_flag = Players who end in the pit
    .is = { $where } { $n } of { $who } end a race in the pit{ $was }.
    .axis = % of players
metric-negative_seasons = Season scores below zero
    .is = { $where } { $n } of { $who } end a season below zero{ $was }.
    .axis = % of players
    .short = scores
    .up = more season scores end below zero
    .down = fewer season scores end below zero
    .high = too many season scores end below zero
    .meaning = The share of players whose total for a season is below zero.
    .why = It is discouraging to play a whole season and end with less than nothing.
metric-tie_rate = Seasons with a tied title
    .is = { $where } { $who } tie for the title in { $n } of seasons{ $was }.
    .axis = % of seasons
metric-seat_luck = Seat advantage in titles
    .is =
        { $where } among { $who }, those who draw the earliest seats of a season win { $n } as many titles as
        those who draw the latest{ $was }.
    .missing = { $where } among { $who }, those who drew the latest seats of a season won no title.
    .short = seats in titles
metric-races_to_tell = Races to find the best player
    .is = { $where } a strong player needs { $n } races to come out on top of casual ones{ $was }.
    .missing = { $where } 100 races are too few for a strong player to come out on top of casual ones.
metric-full_hands = Races with a full hand
    .is = { $where } { $who } reach the limit of cards in a hand in { $n } of races{ $was }.
    .axis = % of races
metric-played = Races with { $card } played
    .is = { $where } { $who } play { $card } in { $n } of races{ $was }.
    .missing = { $where } { $card } is not in play.
    .axis = % of races
    .kept = { $where } { $who } hold { $card } at the end of { $n } of races{ $was }.
metric-worth = Worth of { $card }, in wins per 100 races
    .is = { $where } among { $who }, one who never plays { $card } loses { $n }{ $was }.
    .negative = { $where } among { $who }, one who never plays { $card } gains { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
    .low = { $card } is worth too little
    .high = { $card } is worth too much
metric-title_worth = Worth of { $card }, in titles per 100 seasons
    .is = { $where } among { $who }, one who never plays { $card } loses { $n }{ $was }.
    .negative = { $where } among { $who }, one who never plays { $card } gains { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } “{ $label }” comes to { $n }{ $unit } among { $who }{ $was }.
    .missing = { $where } there is no figure for “{ $name }” among { $who }.
    .up = the figure for “{ $name }” rises
    .down = the figure for “{ $name }” falls
    .high = the figure for “{ $name }” is too high
    .low = the figure for “{ $name }” is too low
