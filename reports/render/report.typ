// The report's layout. Everything that a study or its author says comes from data.json, as plain text.
#let report = json("data.json")
#let words = report.words
#let blue = rgb("#005a8c")
#let grey = luma(90)
#let ticks = (
  holds: (sign: "✓", ink: rgb("#00694a"), paper: rgb("#e3f2ea")),
  missed: (sign: "✗", ink: rgb("#b3340b"), paper: rgb("#fbe4da")),
  unclear: (sign: "?", ink: rgb("#7a5c00"), paper: rgb("#fdf5d7")),
)
#let (good, bad) = (ticks.holds.paper, ticks.missed.paper)
#let map-colours = (
  better: good, met: good, worse: bad, stalls: bad, missed: bad, inconclusive: ticks.unclear.paper,
  mixed: gradient.linear(good, bad).sharp(2),
)

#set document(title: report.title, author: report.author, date: none)
#set text(font: "DejaVu Sans", size: 9pt, hyphenate: false, lang: report.language)
#set par(spacing: 1em, leading: 0.62em)
#set list(indent: 0.4em, spacing: 0.8em)
#set page(
  paper: "a4",
  margin: (x: 2cm, top: 1.7cm, bottom: 2cm),
  header: context {
    // A page that carries a study on says which.
    let begun(at) = at.page < here().page() or (at.page == here().page() and at.y < 2.5cm)
    let earlier = query(heading.where(level: 1)).filter(it => begun(it.location().position()))
    if earlier.len() > 0 and earlier.last().location().page() < here().page() {
      text(size: 7.8pt, fill: blue)[#earlier.last().body #words.continued]
    }
  },
  footer: context text(size: 7.5pt, fill: grey)[
    #words.footer #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
#set table.cell(breakable: false)
#show heading: set text(fill: blue)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 1): set block(above: 1.8em, below: 0.6em)
#show heading.where(level: 2): set text(size: 10.5pt)
#show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
// A long name or command may break anywhere rather than run off the page.
#show regex("\\S{26,}"): it => it.text.clusters().map(box).join()

#let subheading(title) = heading(level: 2, outlined: false, title)
#let small(words) = text(size: 7.8pt, fill: grey, words)
#let tick(status) = text(weight: "bold", fill: ticks.at(status).ink, ticks.at(status).sign)
#let is-ticked(cell) = cell.status != none and cell.status in ticks

#let warning(message) = block(
  width: 100%, inset: 7pt, stroke: (left: 2pt + rgb("#D55E00")), fill: rgb("#fbeee6"),
  [*#words.warning* #message],
)

#let paragraph(part) = {
  block(sticky: part.points.len() > 0, above: 0.95em, below: 0.65em)[#strong(part.lead) #part.text]
  if part.points.len() > 0 { list(..part.points) }
}

#let shown(cell) = if is-ticked(cell) { box[#cell.text#h(0.3em)#tick(cell.status)] } else { cell.text }

// Left to itself, typst would give every column of a wide table the same width. Here each gets what it
// must have, then the longer cells get what they lack, and the figures share what is left.
#let widths(data, room) = {
  let widest(items) = calc.max(1pt, ..items.dedup().map(it => measure(it).width)) + 6.5pt
  let (least, most, whole) = ((), (), ())
  for (place, title) in data.headings.enumerate() {
    let cells = data.rows.map(row => row.at(place))
    let words = title.split().map(word => strong(word.clusters().slice(0, calc.min(25, word.clusters().len())).join()))
    most.push(calc.max(widest(cells.map(shown)), widest(words)))
    whole.push(calc.max(most.last(), widest((strong(title),)) + 4pt))
    least.push(calc.max(calc.min(most.last(), 72pt), widest(words)))
  }
  let spare = room - least.sum()
  if spare <= 0pt { return least.map(it => it * (room / least.sum())) }
  let lacking = most.sum() - least.sum()
  if lacking > spare { return least.zip(most).map(((low, high)) => low + (high - low) * (spare / lacking)) }
  let wide = if whole.sum() <= room { whole } else { most }
  wide.map(it => it + (room - wide.sum()) / wide.len())
}

#let tabulate(data) = block(breakable: data.rows.len() > 14, above: 1.3em, {
  let key = data.key.map(((status, meaning)) => [#h(0.9em)#tick(status) #meaning]).join()
  block(sticky: true, below: 0.5em)[#strong(data.title) #h(1fr) #box(text(size: 7pt, fill: grey, key))]
  set text(size: 7.3pt)
  let groups = data.groups.map(((name, span)) => table.cell(colspan: span, strong(name)))
  let firsts = range(data.groups.len()).map(n => data.labels + data.groups.slice(0, n).map(it => it.at(1)).sum(default: 0))
  let filled(column, cell) = table.cell(
    fill: if is-ticked(cell) { ticks.at(cell.status).paper } else { map-colours.at(cell.kind, default: none) },
    shown(if data.are_figures.at(column) { (..cell, text: cell.text.replace("-", sym.minus)) } else { cell }),
  )
  layout(room => table(
    columns: widths(data, room.width),
    inset: (x: 3pt, y: 3.2pt),
    align: (column, row) => (
      if data.are_figures.at(column) and (row > 0 or groups.len() == 0) { right } else { left }
        + if row <= calc.min(groups.len(), 1) { bottom } else { top }
    ),
    stroke: (column, row) => (
      bottom: if row == calc.min(groups.len(), 1) { 0.6pt } else if row > 0 { 0.3pt + luma(205) },
      left: if column in firsts { 0.6pt + luma(150) },
    ),
    table.header(
      ..if groups.len() > 0 { (table.cell(colspan: data.labels)[], ..groups) },
      ..data.headings.map(strong),
    ),
    ..data.rows.map(row => row.enumerate().map(it => filled(..it))).flatten(),
  ))
  if data.foot != "" { block(above: 0.7em, text(fill: grey, data.foot)) }
})

#let facts(pairs, width) = grid(
  columns: (width, 1fr), column-gutter: 8pt, row-gutter: 6pt,
  ..pairs.map(((label, detail)) => (strong(label), detail)).flatten(),
)

// What would run a little over its page is set a little smaller.
#let fitted(body) = context {
  let (across, down) = (17cm, 27.4cm - here().position().y)
  let fits(share) = measure(block(width: across / share, body)).height * share <= down
  let share = (1, 0.96, 0.92, 0.88, 0.84).find(fits)
  if share in (1, none) { return body }
  let whole = box(width: across / share, height: down / share, body)
  block(place(top + left, scale(share * 100%, origin: top + left, whole)))
}

#let boxed(body) = block(width: 100%, inset: 9pt, fill: rgb("#e9f2f8"), breakable: false, body)

#let pictured(picture) = block(above: 1.2em, breakable: false, {
  image(picture.file, width: 100%)
  if picture.caption != "" { block(above: 0.3em, small(picture.caption)) }
})

#let several = report.sections.len() > 1
#let advice = report.recommendation

// The questions and their answers are also the table of contents.
#let contents = context for (place, section) in report.sections.enumerate() {
  let at = query(heading.where(level: 1)).at(place).location()
  let question = link(at, text(weight: "bold", fill: blue)[#(place + 1)#h(0.6em)#section.question])
  let leader = link(at)[#box(width: 1fr, repeat[.#h(2pt)]) #counter(page).at(at).first()]
  let warnings = for message in section.warnings [*#words.warning* #message ]
  let headline = section.answer.first().lead
  if advice != none {
    let line = [#question #warnings#if headline == "" { section.brief } else { headline }]
    let number = link(at)[#counter(page).at(at).first()]
    block(above: 0.6em, text(size: 8.2pt, grid(columns: (1fr, 2.5em), align: (left, right), line, number)))
  } else {
    block(breakable: false, above: if place == 0 { 1.5em } else { 1em }, {
      [#question #leader]
      block(above: 0.5em, inset: (left: 1.1em), text(size: 8.2pt)[#warnings#strong(headline) #section.brief])
    })
  }
}

#let page-one = {
  block(below: 0.9em, text(size: if several { 19pt } else { 11pt }, weight: "bold", fill: blue, report.title))
  let byline = (report.author, report.date).filter(it => it != "")
  if byline.len() > 0 { block(text(fill: grey, byline.join(" · "))) }
  for line in report.summary { block(above: 0.95em, line) }
  if advice != none {
    boxed[#text(size: 11pt, weight: "bold", advice.headline) #list(..advice.steps)]
    block(advice.why)
    for picture in advice.figures { pictured(picture) }
    for data in advice.tables { tabulate(data) }
    block(above: 1.1em, text(size: 8.2pt)[*#words.rests-on* #advice.rests_on.join(" ")])
    if several { subheading(words.questions) }
  }
  for data in report.scorecard { tabulate(data) }
  if report.scorecard.len() > 0 { block(above: 0.6em, text(size: 8pt, words.computers)) }
  if several { contents }
}

#let study(section) = {
  block(sticky: true, small(section.scene))
  for message in section.warnings { warning(message) }
  let (first, ..rest) = section.answer
  boxed({
    if first.lead != "" { text(size: 11pt, weight: "bold", first.lead) }
    if first.text != "" { block(above: 0.7em, first.text) }
  })
  for picture in section.figures { pictured(picture) }
  for data in section.changes { tabulate(data) }
  if section.changes.len() > 0 { v(0.4em) }
  for part in rest { paragraph(part) }
  if section.note.len() > 0 {
    block(above: 1em, inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + blue))[
      *#words.note* #section.note.join(parbreak())
    ]
  }
  for data in section.tables { tabulate(data) }
  if section.caveats.len() > 0 {
    block(above: 1.1em, text(size: 8.2pt)[*#words.caveats* #section.caveats.join(" ")])
  }
  if section.notes.len() > 0 { block(above: 1em, small(section.notes.join(" "))) }
}

#if several or advice != none { fitted(page-one); pagebreak() } else { page-one }

// One study follows on from the last, so that no page is left half empty and none is crammed.
#for section in report.sections {
  heading(numbering: if several { "1" }, section.question)
  if several { study(section) } else { fitted(study(section)) }
}

#if not several { pagebreak() }
= #words.appendix

#set text(size: 8.2pt)
#words.about-figures

#if report.players.len() > 0 {
  subheading(words.players)
  facts(report.players, 4.6cm)
}
#if report.terms.len() > 0 {
  subheading(words.terms)
  words.about-terms
  facts(report.terms, 4.6cm)
}

#subheading(words.method)
#words.about-method

#block(inset: (left: 1em), text(font: "DejaVu Sans Mono", size: 8pt, report.command))

#for (place, section) in report.sections.enumerate() {
  block(breakable: true, above: 1.2em, {
    block(sticky: true, text(weight: "bold", fill: blue)[#(place + 1)#h(0.6em)#section.question])
    set text(size: 7.5pt)
    facts(section.method, 2.8cm)
  })
}
