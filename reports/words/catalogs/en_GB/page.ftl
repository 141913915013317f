## The page

web =
    .title = Pitstop balance lab
    .main = The answer
    .asked = The answer to your question
    .skip = Go to the answer
    .yours = your version
    .reset-all = Back to the printed game
    .reset = Reset: { $name }
    .box = The box
    .table = The table
    .house = The rules of play
    .variants = Variants
    .for-each-seat = Equal, or by seat: 6,7,7,8
    .how-many = How many of these?
    .how-many-of = How many? { $name }
    .provisional = Provisional.
    .compiling = Getting the engine ready. It takes about { $time }, and only this once.
    .no-answer = There is no answer.
    .again = Try again
    .choose-a-group = Choose a group to see its figures.
    .what-to-change = What should change?
    .suggest = Find me a better box
    .take = Make these my rules
    .pdf = Download the PDF
    .making = Making the PDF…
    .in-the-box = Your cards in the box
    .a-new-card = A new card
    .new-card = Start another card
    .edit = Edit { $name }
    .edit-it = Edit
    .remove = Remove { $name }
    .remove-it = Remove
    .stays = To remove this card, first edit or remove the cards that answer it: { $names }.
    .add-card = Add it to the box, and rate it
    .save = Save it, and rate it
    .rate = Rate the cards in play
    .add-step = Add a step
    .remove-step = Take step { $n } out
    .audience = Whom is the game for?
    .targets = These are our opinions, and yours to change. Empty both fields to drop a target.
    .low = At least
    .high = At most
    .replaces = This takes the place of our target for “{ $name }”, which says much the same.
    .replaced = Another of your targets has taken this one's place. Fill it in to have both.
    .race = How does a race go?
    .watch = Deal a race to watch
    .seed = The seed of every answer
    .seat = Seat { $n }
    .back = The turn before
    .forward = The next turn
    .run = Let it run
    .kit = Take it to the table
    .kit-holds = The kit has your rules, score sheets and the cards to cut out.
    .paper = Paper
    .letter = Letter
    .whole-box = Print the whole box
    .get-kit = Download the kit
    .scores = Read its scores back
    .scores-help =
        Give a .csv or .xlsx file, with a row for each race and a column for each player. First set the rules
        that the table played by.
    .upload = Choose a score sheet
    .your-sheet = Your score sheet
    .fit = Read the sheet
    .remove-sheet = Remove the sheet
    .use-fit = Seat these players in every answer
    .fits-default =
        Our own casual player already fits this sheet best. Seating it changes only how much gentler or meaner
        your table is taken to be.
    .seated = The casual players are fitted to { $name }, which was played by { $game }.
    .fitted = The casual players are fitted to an earlier score sheet.
    .unseat = Use our own
web-asked =
    .balance = How many?
    .suggest = The search for a better box
    .rate = The cards' ratings
    .replay = A race to watch
    .fit = Your score sheet
web-file =
    .compare = your-version
    .balance =
        { $about ->
            [all] check-up
           *[other] how-many-{ $about }
        }
    .suggest = better-box
    .rate = ratings
    .replay = race
    .fit = playtest
web-fault =
    .whole = Give a whole number from { $low } to { $high }.
    .number = Give a number from { $low } to { $high }.
    .lap_copies = Give a whole number from { $low } to { $high }, or one for each lap, such as 8,8,6,6.
    .opening_hands = Give a hand of { $low } to { $high } cards for each seat, such as 6,7,7,8.
    .choose = Choose at least one of these.
    .seed = Give a whole number, such as 2026.
    .bound = Give a number that is not below 0, such as 4 or 1.5.
    .rate = Give a percentage from 0 to 100.
    .backwards = “At least” is more than “At most”. Change one of them.
    .no-target = Every target is off, so there is nothing to judge by. Fill in at least one.
    .unjudged = None of your targets means anything for these players. Add a target, or choose other players.
    .mend = Mend the mistake that is marked under “{ $tab }”.
    .lap-counts = There are more counts here than the { $n } laps of the track.
    .too-few-cards =
        For { $players } players the deal takes { $needed } cards, and only { $n } are in play. Add cards, or
        deal fewer.
    .too-many-cards = A game can have at most { $n } cards. Take some out.
    .too-many-kinds = That is more new cards and rules than one game can have. Take one out.
    .no-finish = Nobody can win without a FINISH. Put at least one in the box.
    .no-start = Nobody can win without a START. Put one in the box, or play without them.
    .no-laps = Nobody can win, because some laps have no card. Add lap cards or wilds.
    .no-name = Give the card a name.
    .name = A name needs more than digits, and cannot hold brackets, quotation marks or any of , ; : = | # / \
    .name-taken = The name { $name } is taken by another card or rule.
    .answered = Another card answers this one ({ $names }), so it must be a card that is played off the track.
    .card = This card cannot be read. Check its steps, and look for odd characters in its words.
    .idle-to = { $name } can never be played, because no card that it answers is in play.
    .idle-as = { $name } can never be played, because it stands for no card that is laid under these rules.
    .idle-when = { $name } can never take effect, because its conditions never hold under these rules.
    .idle-do = { $name } does nothing under these rules. Change what it does, or take it out.
    .upload = A score sheet is a .csv or .xlsx file of { $n } MB at most.
    .sheet-layout = The sheet needs a row of names, and under it a row of scores for each race.
    .sheet-columns =
        The names in row { $row } cannot be read. Give each player one visible column with a name of its own, and
        call any other column “notes”. The terminal has the details.
    .sheet-row =
        Row { $row } cannot be read. It needs a whole number for each player, and no hidden or merged cells. The
        terminal has the details.
    .sheet-players = The race in row { $row } does not have 2 to 6 players.
    .sheet-score =
        Row { $row } has a score that these rules cannot give. Correct it, or set the rules that were played, such
        as the edition, under “Rules”.
    .sheet-winner =
        The race in row { $row } does not have exactly one winner. Correct it, or set the rules that were played
        under “Rules”.
    .sheet-totals = The scores from row { $row } on are running totals. Write the points of each race on its own.
    .sheet-zeros = Nobody ever scores 0, so an empty cell is unclear. Write 0 for no points, and n/a for sitting out.
    .damaged = This address is damaged: it may have been cut short. Copy it again.
    .too-much = That is more than an address can hold. Shorten the cards' words or the score sheet.
    .no-variant = This address needs the variant “{ $name }”. Give it to pitstop serve, as a --variant.
    .busy = { $n } studies are running. Wait for one to end, or close another page.
    .ended = The process that plays the races has ended.
    .too-long = The page stops a study after { $n } minutes. If you try again, it goes on from where it stopped.
    .other = That could not be done. The terminal in which the page was started has the details.
web-tab =
    .rules = Rules
    .card = Cards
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
