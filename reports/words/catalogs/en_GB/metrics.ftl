## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card,
## and a .short name is for a cell of the map.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turns in a race
    .is = { $where } { $who } take { $n } turns in all to finish a race{ $was }.
metric-turns_each = Turns each
    .is = { $where } { $who } finish in { $n } turns each{ $was }.
    .short = length
metric-minutes = Minutes, at { $seconds } seconds a turn
    .is = { $where } { $who } finish in { $n } minutes{ $was }, at { $seconds } seconds a turn.
    .meaning = The length of a finished race, if a turn takes { $seconds } seconds.
    .short = length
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
    .short = stalls
metric-seat_ratio = Best seat's edge over the worst
    .is = { $where } { $who } win { $n } as often from the best seat as from the worst{ $was }.
    .named =
        { $first_and_last ->
            [yes] { $where } { $who } win { $n } as often from the first seat as from the last{ $was }.
           *[no] { $where } { $who } win { $n } as often from seat { $best } as from seat { $worst }{ $was }.
        }
    .missing = { $where } { $who } never win from one of the seats.
    .axis = best seat's edge
    .short = seats
metric-dead_heat_rate = Races decided by lot
    .is = { $where } { $who } draw lots for { $n } of races{ $was }.
    .axis = share of races
    .meaning = Races in which several players finish in the last round, and draw lots.
    .short = lots
metric-skill = Edge of one strong player
    .is =
        { $season ->
            [yes] { $where } one strong season player among casual ones wins { $n } a fair share of
                titles{ $was }.
           *[no] { $where } one strong player among casual ones wins { $n } a fair share of races{ $was }.
        }
    .short = skill
metric-wild_laps = Winner's laps that are wilds
    .is = { $where } { $who } who win cover { $n } of their laps with wilds{ $was }.
metric-least_played = Least played card
    .is = { $where } { $who } play their least used card in { $n } of races{ $was }.
    .named = { $where } { $who } play { $card }, their least used card, in { $n } of races{ $was }.
    .axis = share of races
    .meaning = The share of races in which it is played, for the card that is played least.
    .short = card use
    .kept = { $where } { $who } hold { $card }, their least used card, at the end of { $n } of races{ $was }.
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
    .short = starting
metric-somebody_cannot_start = Races in which somebody cannot start
    .is = { $where } among { $who } somebody never holds a card to start with in { $n } of races{ $was }.
    .axis = share of races
    .short = starting
metric-turns_in_pit = Turns stuck in the pit
    .is = { $where } { $who } spend { $n } turns a race stuck in the pit{ $was }.
metric-pitted_at_flag = Players who end in the pit
    .is = { $where } { $n } of { $who } end a race in the pit{ $was }.
    .axis = share of players
metric-negative_seasons = Seasons that end below zero
    .is = { $where } { $n } of { $who } end a season below zero{ $was }.
    .axis = share of players
    .short = scores
metric-tie_rate = Seasons with a tied title
    .is = { $where } { $who } tie for the title in { $n } of seasons{ $was }.
    .axis = share of seasons
metric-seat_luck = Titles with the luckiest seats over the unluckiest
    .is =
        { $where } { $who } who draw the earliest seats of a season win { $n } as many titles as those who draw
        the latest{ $was }.
    .missing = { $where } { $who } who drew the latest seats of a season won no title.
    .axis = edge of the luckiest seats
    .short = seat luck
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
    .kept = { $where } { $who } hold { $card } at the end of { $n } of races{ $was }.
metric-worth = Wins in 100 races that { $card } is worth
    .is = { $where } playing { $card } gains { $who } { $n }{ $was }.
    .negative = { $where } playing { $card } costs { $who } { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
metric-title_worth = Titles in 100 seasons that { $card } is worth
    .is = { $where } playing { $card } gains { $who } { $n }{ $was }.
    .negative = { $where } playing { $card } costs { $who } { $n }{ $was }.
    .missing = { $where } { $card } is not in play.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } “{ $label }” comes to { $n }{ $unit } among { $who }{ $was }.
    .missing = { $where } there is no figure for “{ $name }” among { $who }.
