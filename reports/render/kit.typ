// The kit's layout: the rules, a score sheet, and the cards. All words come from data.json, as plain text.
#let kit = json("data.json")
#let words = kit.words
#let paper = if kit.paper == "letter" { "us-letter" } else { "a4" }

#set document(title: words.title, date: none)
#set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt, lang: kit.language, hyphenate: false)
#set par(spacing: 0.8em, leading: 0.5em)
#set page(paper: paper, margin: 1.6cm)
#show heading.where(level: 1): set text(size: 20pt)
#show heading.where(level: 2): set text(size: 13pt)
#show heading.where(level: 2): set block(above: 1em, below: 0.5em)

// A word that is wider than its card or column breaks anywhere, rather than run off it.
#let within(width, body) = block(width: width, {
  show regex("\\S{5,}"): word => context {
    if measure(word).width <= width { word } else { word.text.clusters().map(box).join() }
  }
  body
})

// ---- The rules

#let marked(body) = highlight(fill: luma(222), [▶~#body])

// New sentences that follow each other share one mark.
#let told(sentences) = {
  let runs = ()
  for (sentence, is-new) in sentences {
    if runs != () and runs.last().at(1) == is-new { sentence = runs.pop().first() + " " + sentence }
    runs.push((sentence, is-new))
  }
  runs.map(((run, is-new)) => if is-new { marked(run) } else { run }).join(" ")
}

#let in-play = layout(column => table(
  columns: (1fr, ..(auto,) * (kit.in_play.first().len() - 1)),
  align: (x, _) => if x == 0 { left } else { right },
  inset: (x: 4pt, y: 2.5pt),
  stroke: (_, y) => if y in (1, kit.in_play.len() - 1) { (top: 0.4pt) },
  ..kit.in_play.map(((card, ..counts)) => (within(column.width / 2, told((card,))), ..counts.map(count => told((count,))))).flatten(),
))

#show "†": super.with(typographic: false, size: 0.8em)

#let step = counter("step")
#let paragraph(style, lead, sentences) = {
  let body = layout(column => within(column.width, [#if lead != "" { strong(lead) } #told(sentences)]))
  let hanging(indent, label) = grid(columns: (indent, 1.2em, 1fr), [], label, body)
  let is-long = sentences.map(sentence => sentence.first().len()).sum() > 700
  if style == "heading" { return heading(level: 2, told(sentences)) }
  block(breakable: is-long, {
    if style == "step" { step.step(); hanging(0em, strong(context step.display("1."))) }
    else if style == "action" { hanging(1.2em, [•]) }
    else if style == "example" { block(inset: 5pt, stroke: 0.4pt, body) }
    else if style == "cards" { body; in-play }
    else { body }
  })
}

= #words.title
#kit.game

#let is-changed = (kit.rules.map(rule => rule.sentences) + kit.in_play).any(row => row.any(cell => cell.last()))
#text(size: 10pt)[#if is-changed { marked(words.marked); linebreak() }#words.ruling]

#block(width: 100%, inset: 7pt, stroke: 0.6pt, text(size: 10pt)[*#words.box* #kit.steps.join(" ")])

#columns(2, gutter: 7mm, {
  set text(size: 10pt)
  for rule in kit.rules { paragraph(rule.style, rule.lead, rule.sentences) }
})

// ---- The score sheet

#pagebreak()
= #words.scores
#words.how-to-score

#v(0.8em)
#words.night #box(width: 6cm, line(length: 100%, stroke: 0.5pt))

// A long season goes on over more pages, under the same headings.
#let row-height = if kit.races > 24 { 0.85cm } else { calc.min(1.4cm, 18.5cm / (kit.races + 1)) }
#table(
  columns: (auto, 2.2cm, auto, ..(1fr,) * kit.players),
  rows: (1.2cm, row-height),
  align: center + horizon,
  stroke: (column, row) => (rest: 0.5pt, top: if row in (1, kit.races + 1) { 1.2pt } else { 0.5pt }),
  table.header(
    ..(words.race, words.dealer, words.minutes).map(strong),
    ..(table.cell(align: left + top, text(size: 7pt, words.name)),) * kit.players,
  ),
  ..range(kit.races).map(race => ([#(race + 1)], ..([],) * (2 + kit.players))).flatten(),
  table.cell(colspan: 3, strong(words.total)),
)

// ---- The cards

#let (wide, high) = (63mm, 88mm)
#let repeated(size, body) = tiling(size: size, place(body))
#let patterns = (
  lap: luma(215),
  start: repeated((3mm, 4mm), rect(width: 1.2mm, height: 4mm, fill: black)),
  finish: tiling(size: (4mm, 4mm), for at in (0mm, 2mm) { place(dx: at, dy: at, square(size: 2mm, fill: black)) }),
  wild: repeated((2mm, 2mm), circle(radius: 0.6mm, fill: black)),
  pitstop: black,
  exit: repeated((4mm, 1.6mm), rect(width: 4mm, height: 0.7mm, fill: black)),
  new: repeated((2mm, 2mm), line(start: (0mm, 2mm), end: (2mm, 0mm), stroke: 1pt)),
)

// The first of the bodies that fits at any size, at the largest such size. Words stay whole if they can.
#let fitted(bodies, sizes, width, height, unbroken: ()) = context {
  let set-in(body, size) = text(size: size, within(width, body))
  let is-whole(size) = unbroken.all(word => measure(text(size: size, word)).width <= width)
  for body in bodies {
    let fits(size) = measure(set-in(body, size)).height <= height
    let size = sizes.find(size => is-whole(size) and fits(size))
    if size == none { size = sizes.find(fits) }
    if size != none { return set-in(body, size) }
  }
  set-in(bodies.last(), sizes.last())
}

// A 6 and a 9 are told apart by a line.
#let numeral(name) = if name in ("6", "9") { underline(offset: 0.12em, name) } else { name }

#let face(card) = box(width: wide, height: high, clip: true, {
  set text(font: "DejaVu Sans", weight: "bold")
  set par(leading: 0.4em)
  let index = context {
    let sizes = (17pt, 15pt, 13pt, 11pt, 9pt)
    let size = sizes.find(size => measure(text(size: size, card.index)).width <= 17mm)
    text(size: if size == none { sizes.last() } else { size }, numeral(card.index))
  }
  let corner = {
    place(dx: 4mm, dy: 4mm, box(height: 6mm, align(horizon, index)))
    place(dx: 22mm, dy: 5mm, rect(width: wide - 26mm, height: 4mm, fill: patterns.at(card.pattern), stroke: 0.5pt))
  }
  let corners = box(width: wide, height: high, corner)
  place(corners)
  place(rotate(180deg, corners))
  let (inside, is-long) = (wide - 10mm, card.rule.len() + card.text.len() > 260)
  let (above, below) = if card.pattern == "lap" { (46mm, 16mm) } else if is-long { (10mm, 52mm) } else { (26mm, 36mm) }
  let sizes = if card.pattern == "lap" { (96pt,) } else { range(26, 8, step: -1).map(it => it * 1pt) }
  // Below 5 points nobody could read it, and the rule sheet has all of it.
  let rules = ([#card.rule #if card.text != "" { parbreak(); emph(card.text) }], card.rule, words.see-sheet)
  let rule-sizes = range(19, 9, step: -1).map(it => it * 0.5pt)
  place(dx: 5mm, dy: 12mm, stack(
    spacing: 2mm,
    box(height: above, align(center + horizon, fitted((numeral(card.name),), sizes, inside, above, unbroken: card.name.split()))),
    align(center, text(weight: "regular", fitted(rules, rule-sizes, inside, below, unbroken: card.name.split()))),
  ))
})

#let cut-marks = {
  let mark(..where) = place(line(stroke: 0.3pt, ..where))
  for step in range(4) {
    for y in (-3.5mm, 3 * high + 0.5mm) { mark(start: (step * wide, y), angle: 90deg, length: 3mm) }
    for x in (-5.5mm, 3 * wide + 0.5mm) { mark(start: (x, step * high), length: 5mm) }
  }
}

#let faces = kit.cards.map(card => (face(card),) * card.copies).flatten()
#for sheet in faces.chunks(9) {
  page(margin: 0pt, align(center + horizon, box(width: 3 * wide, height: 3 * high, align(top + left, {
    cut-marks
    grid(columns: (wide,) * 3, rows: high, stroke: 0.25pt + luma(190), ..sheet)
  }))))
}
