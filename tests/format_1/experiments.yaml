# Every key of format 1. Users have files like this one, so it is never edited.
format: 1
title: Format 1
defaults: {seed: 7, games: 2k, retune: no, strong: blocker, casual: sprinter}
rules:
  house:
    edition: english
    laps: 6
    hand_size: 6
    finish_round: yes
strategies:
  near: planner(horizon=3)
targets:
  turns_each: 3..6
  never_started: at most 20%
  skill: off
experiments:
  table: {study: simulate, title: Who wins?, rules: house, strategies: [blocker, near], games: 500}
  grid:
    study: balance
    settings: [wilds, hand_size]
    values: {wilds: [4, 8], hand_size: 6..7}
    players: 3..4
    precision: 5%
    targets: {seat_ratio: at most 1.5}
  both: {study: compare, rule_sets: [printed, house]}
  ranking: {study: tournament, strategies: [blocker, sprinter], by: titles}
  knobs: {study: tune, strategy: near, against: [self, sprinter], rounds: 2, knobs: horizon, by: wins}
  ideas: {study: suggest, allow: [wilds, free_start], hold_box: yes, changes: 1}
