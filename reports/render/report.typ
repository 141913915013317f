// The report's layout. Everything that it says comes from report.json, as plain text.
#let report = json("report.json")
#let blue = rgb("#005a8c")
#let grey = luma(90)
#let sans = ("DejaVu Sans",)

#set document(title: report.title, date: none)
#set text(font: ("Libertinus Serif", ..sans), size: 10.5pt, hyphenate: false)
#set page(
  paper: "a4",
  margin: (x: 2cm, top: 2cm, bottom: 2.2cm),
  footer: context text(size: 8.5pt, fill: grey)[
    Pitstop balance lab #report.version #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
#set table.cell(breakable: false)
#set heading(numbering: "1")
#show heading: set text(fill: blue)
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 1): set block(below: 0.9em)
#show figure.caption: it => align(left, text(size: 9pt, it))
// A long name or command may break anywhere rather than run off the page.
#show regex("\\S{26,}"): it => it.text.clusters().map(box).join()

#let warning(message) = block(
  width: 100%, inset: 7pt, stroke: (left: 2pt + rgb("#D55E00")), fill: rgb("#fbeee6"),
  [*Warning.* #message],
)

#let tabulate(data) = {
  block(sticky: true, above: 1.4em, below: 0.6em, strong(data.title))
  set text(font: sans, size: data.points * 1pt)
  block(breakable: data.rows.len() > 12, table(
    columns: if data.shares == none { data.headings.len() } else { data.shares.map(share => share * 1fr) },
    inset: (x: 4pt, y: 3.2pt),
    align: left + top,
    stroke: (_, row) => if row == 0 { (bottom: 0.6pt) },
    fill: (_, row) => if row > 0 and calc.even(row) { luma(244) },
    table.header(..data.headings.map(strong)),
    ..data.rows.flatten(),
  ))
}

#text(size: 22pt, weight: "bold", fill: blue, report.title)
#v(0.2em)

// The questions and their answers are also the table of contents.
#context {
  let headings = query(heading.where(level: 1))
  let entry(place) = {
    let at = headings.at(place)
    link(at.location(), text(weight: "bold", fill: blue)[
      #(place + 1)#h(0.6em)#at.body #box(width: 1fr, repeat[.#h(2pt)]) #counter(page).at(at.location()).first()
    ])
  }
  text(size: 12pt, weight: "bold")[Contents: the questions and their answers]
  for (place, section) in report.sections.enumerate() {
    block(breakable: false, above: 1.1em)[
      #entry(place) \
      #set text(size: 10pt)
      #for message in section.warnings [*Warning.* #message ]
      #section.answer
    ]
  }
  block(above: 1.1em, entry(report.sections.len()))
}

#if report.sections.len() > 1 { pagebreak() }

#for section in report.sections {
  block(breakable: false, sticky: true, above: 2.6em, {
    heading(section.question)
    for message in section.warnings { warning(message) }
    block(width: 100%, inset: 8pt, fill: rgb("#e9f2f8"), section.answer)
    text(size: 9pt, fill: grey, section.setting.join(" "))
  })
  for data in section.tables.slice(0, calc.min(1, section.tables.len())) { tabulate(data) }
  for picture in section.figures {
    block(above: 1.4em, figure(image(picture.file, width: 100%), caption: picture.caption))
  }
  for data in section.tables.slice(calc.min(1, section.tables.len())) { tabulate(data) }
  block(above: 1em, text(size: 9pt, fill: grey, section.notes.join(" ")))
}

#v(1.5em)
= How these figures were made

Every figure comes from simulated races between computer players. A margin (±), a range in brackets
or a whisker is a 95% interval: it covers the luck of the cards, not the difference between these
players and people. A seed repeats its figures in version #report.version. To make this report again:

#block(inset: (left: 1em), text(font: "DejaVu Sans Mono", size: 8pt, report.command))

#for (place, section) in report.sections.enumerate() {
  block(sticky: true, above: 1.4em, text(weight: "bold", fill: blue)[#(place + 1)#h(0.6em)#section.question])
  set text(size: 8.5pt)
  grid(
    columns: (3.2cm, 1fr), column-gutter: 8pt, row-gutter: 6pt,
    ..section.method.map(((label, detail)) => (strong(label), detail)).flatten(),
  )
}
