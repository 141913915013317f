## rate

rating =
    { $n ->
        [0] What is each card worth?
        [one] How good is { $cards }?
       *[other] How good are { $cards }?
    }
    .dealt =
        { $where } a strong player who is dealt one wins { $rate } of races, and one who is dealt a blank in its
        place wins { $without }.
    .drawn =
        { $where } a strong player who finds one in their first { $draws } draws wins { $rate } of races, and
        one who does not wins { $without }.
    .best = { $card } is the best card to be dealt.
    .best-adds = { $where } it adds { $n } for a strong player, compared with being dealt a blank.
    .other-sizes = At other tables.
    .hint-season =
        A printed card's rating is inconclusive where no season players were trained. To have them rate it, add
        --by titles.
    .each = Each card is compared with a blank, while the others are in play.
    .together =
        { $n ->
            [one] { $cards } pays only together with another new card: alone it is worth nothing.
           *[other] { $cards } pay only together: with blanks for the other new cards, each is worth nothing.
        }
    .cost =
        { $n ->
            [one] With this card, the game does worse than with blanks on the target for { $names }.
           *[other] With this card, the game does worse than with blanks on the targets for { $names }.
        }
    .against-blanks = We compared { $card } with as many blank cards, for { $groups }.
    .no-effect =
        Compared with as many blank cards, { $card } makes no clear difference to any target for { $groups }.
    .stalls = No card can be rated, because the races stall.
    .make-them-finish = Change the rules so that races finish.
    .absent = No copy of { $cards } is in play, so there is none to rate.
    .effort = Each card was rated on { $races }.
    .table = One copy compared with a blank, at a table of { $size }, in 100 races or seasons
    .by-size = The verdict at each table size
    .box = Whole box
    .holds-for = At tables of
    .needed =
        { $n ->
            [one] { $cards } is fair, because a player who never plays it wins less.
           *[other] { $cards } are fair, because a player who never plays them wins less.
        }
    .others = The other { $n } cards are left out.
    .in-short = The verdicts, and the wins that a copy adds in 100 races at a table of { $size }
    .caption =
        Each point compares one copy with a blank, either in the opening hand or among the first { $n } draws.
    .size = { $n } players
    .most-wins =
        { $later ->
            [yes] Drawn later, { $card } adds most wins for { $n } players.
           *[no] In the opening hand, { $card } adds most wins for { $n } players.
        }
    .most-points =
        { $later ->
            [yes] Drawn later, { $card } adds most points for { $n } players.
           *[no] In the opening hand, { $card } adds most points for { $n } players.
        }
# A headline is made of these, as in "RAIN is fair at tables of two, but is a dud at tables of four".
rated = { $cards } { $verdict }.
    .but = { $cards } { $verdict }, but { $others }.
    .at = { $verdict } at tables of { $sizes }
card-verdict =
    .too_strong =
        { $n ->
            [one] is too strong
           *[other] are too strong
        }
    .harmful =
        { $n ->
            [one] harms its holder
           *[other] harm their holders
        }
    .dud =
        { $n ->
            [one] is a dud
           *[other] are duds
        }
    .unsettled =
        { $n ->
            [one] has an inconclusive rating
           *[other] have inconclusive ratings
        }
    .fair =
        { $n ->
            [one] is fair
           *[other] are fair
        }
card-verdict-name =
    .too_strong = too strong
    .harmful = harmful
    .dud = dud
    .unsettled = inconclusive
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
    .could-be = On these figures, it could be { $verdicts }.
    .decides = A card whose holder wins over { $rate } of races all but decides the race.
    .like-a-blank =
        Whether it is dealt or drawn later, it differs from a blank by less than { $wins } or { $points }.
    .wins_lost = A player who never plays it loses { $n }.
    .titles_lost = A season player who never plays it loses { $n }.
    .not_learnt =
        The strong players have not finished training for these rules, so a card may be worth more than they
        show.
    .no_season = Strong season players have not tried it here, and may have a use for it.
    .stalls = { $where } races stall, so no card can be rated there.
    .not_trained = These players get nothing from it, but they have not trained with it, and may miss its use.
ground-when =
    .wins = in the opening hand,
    .later = drawn later,
    .at_once = played at the first chance,
    .points = in the scores,
    .points_later = drawn later,
    .drawn = when drawn,
use = A holder who can play it does so in { $rate } of races.
    .never = Among strong players, its holder never had a chance to play it.
    .timing = Timing matters: playing it at the first chance costs { $n }.
    .too-late = The strong players hold it too long: playing it at the first chance gains { $n }.
    .no-decision = It asks for no decision, because playing it at the first chance costs next to nothing.
try = Try { $ways }.
    .unless-meant = If that is not the point, try { $ways }.
    .fewer = fewer copies than { $n }
    .limit = a limit on when it may be played
    .weaker = a weaker effect
    .stronger = a stronger effect
    .milder = a milder penalty
    .with-a-run = letting it be played along with a run, so that it costs no turn
    .number =
        { $lower ->
            [yes] a lower number than { $steps }
           *[no] a higher number than { $steps }
        }
    .another-value = another value for “{ $knob }” than { $n }
    .blank = It only dilutes the deck. If that is not the point, give it something to do, or take it out.
    .copies = Try more or fewer copies.
    .keep = Keep it, and try more or fewer copies to see which number suits the targets.
    .more-races = More races may settle it, unless it lies right on a threshold.
    .training = Rate it again with players who train with it.
rated-card =
    { $new ->
        [yes] { $card } (new)
       *[no] { $card }
    }
rated-worth = If dealt
    .meaning = The wins that one copy in the opening hand adds in 100 races, compared with a blank.
rated-later = If drawn
    .meaning = The wins that a copy among a player's first draws adds in 100 races.
rated-points = Points
    .meaning = What a copy adds to its holder's points in a race, less what it adds to the average rival's.
rated-use = Use
    .meaning = How often a holder who could have played the card did so.
rated-choice = Timing
    .meaning = The wins in 100 races that a holder loses by playing every copy at the first chance.
rated-wins-lost = Wins lost
    .meaning = The wins in 100 races that a player loses by never playing the card.
rated-titles-lost = Titles lost
    .meaning = The titles in 100 seasons that a season player loses by never playing the card.
