format: 1
title: Lo que escribió la versión 1.2.0
author: The balance lab
summary: The kinds of experiment that are new, kept small.
language: es
date: 2027-01-01
recommend: push
defaults: {seed: 12, games: 1000, strong: blocker, casual: sprinter}
rules:
  push: {variants: "cards.yaml:PUSH"}
experiments:
  card: {study: compare, rule_sets: [printed, push]}
  rating: {study: rate, rules: push}
  kit: {study: kit, variants: cards.yaml, wilds: 4}
  table:
    study: simulate
    strategies: blocker
    cards:
      RAIN: {copies: 2, play: alone, do: [rivals: discard 2]}
