# The showcase. `pitstop report` turns it into experiments-report/report.pdf.
format: 1
title: "Pitstop: a balance report"
author: From the Pitstop balance lab
summary: >
  The printed game favours whoever plays first, and leaves too many casual players waiting for a START. A second
  printing of the same size mends most of that. It does not serve strong players who play single races as well as
  the others: they still seldom use the pit, and at a table of six their races are still too short. Try it with
  people before you print it.
recommend: the second printing

defaults:
  seed: 2026

rules:
  the game with TURBO:
    variants: turbo
  # From a search with: pitstop suggest --hold-box --seed 2026
  the second printing:
    starts: 14
    finishes: 4
    pit_keeps_laps: yes
    opening_hands: [4, 5, 7, 8]
  a new rule sheet:
    pit_keeps_laps: yes
    opening_hands: [4, 5, 7, 8]

experiments:
  second printing:
    study: compare
    title: What should a second printing change?
    rule_sets: [printed, the second printing]
    note: >
      These rules come from a search among boxes of 108 cards, for all nine groups. The search was wide, but there
      may be better rules.

  kit:
    study: kit
    title: What do we need for a playtest, and what should we watch?
    rules: the second printing
    note: >
      The cards and the rules are in kit/kit.pdf, beside this report. Time each race, and note who dealt. Watch
      whether the first player minds a short hand, and whether waiting for one of only four FINISH cards is
      exciting or dull.

  rule sheet:
    study: compare
    title: What would new rules alone do, with no new cards?
    rule_sets: [printed, a new rule sheet]

  printed:
    study: balance

  wilds:
    study: balance
    settings: wilds
    note: The second printing keeps all 8 wilds, because it helps people to start with more START cards instead.

  cards:
    study: rate
    title: Does every card earn its place?

  editions:
    study: compare
    title: How do the two editions differ?
    rule_sets: [spanish, english]
    note: The second printing borrows the English rule that laps still score in the pit.

  turbo:
    study: compare
    title: What would a new card, TURBO, do?
    rule_sets: [printed, the game with TURBO]
