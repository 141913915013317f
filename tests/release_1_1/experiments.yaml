format: 1
title: What release 1.1.0 wrote
author: The balance lab
summary: One experiment of each kind, kept small.
defaults: {seed: 11, games: 1000, strong: blocker, casual: sprinter}
experiments:
  table: {study: simulate, strategies: [expert, master, blocker], finish_round: true, detail: true}
  turbo: {study: simulate, strategies: blocker, variant: turbo(TURBO=4), note: With a built-in variant.}
  ranking: {study: tournament, strategies: [blocker, sprinter], players: 2}
  tuning: {study: tune, strategy: planner, knobs: horizon, against: sprinter, players: 2, games: 2000}
  training: {study: train, lessons: 10000, players: 2, start: none, save: out/trained.npz}
  habits: {study: review, strategy: sprinter, players: 2, games: 200, checks: 1}
  wilds: {study: balance, settings: wilds, values: 4, strong: expert, retune: false, casual: casual}
  editions: {study: compare, rule_sets: [spanish, english], players: [2, 3]}
  search: {study: suggest, allow: free_start, changes: 1}
