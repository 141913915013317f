## fit

# The headings that a score sheet may have. Those of every language are understood in any sheet.
sheet-column =
    .night = night, evening, date, day, week, session, season, year, table, group, age, players
    .race = race, game, hand, round, heat, no, #, race no, race #, race number, game no, game #, id
    .dealer = dealer, dealt by, deals, deal, dealt
    .minutes = minutes, mins, min, length, duration, mm:ss
    .time = time
    .total = total, totals, sum, subtotal, average, avg, mean, wins, rank, standings
    .remarks = notes, note, remarks, comments, comment, winner, turns, laps, pits, pitstops, seconds, secs, sec, hours
    .player = player, name
reading =
    { $n ->
        [one] We read one race, played by { $names }.
       *[other] We read { $n } races, played by { $names }.
    }
    .worksheet = The scores are from the worksheet “{ $name }”.
    .whole = Nothing was passed over.
    .passed-over = We passed over { $list }.
    .total-rows =
        { $n ->
            [one] the totals in row { $list }
           *[other] the totals in rows { $list }
        }
    .other-rows =
        { $n ->
            [one] row { $list }, which holds no race
           *[other] rows { $list }, which hold no races
        }
    .other-columns =
        { $n ->
            [one] the column { $list }
           *[other] the columns { $list }
        }
    .other-worksheets =
        { $n ->
            [one] the worksheet { $list }
           *[other] the worksheets { $list }
        }
    .quoted = “{ $name }”
    .more = { $n } more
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
    .misfit-seats = Check too that the columns follow the order of the seats, and that the dealers are right.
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
