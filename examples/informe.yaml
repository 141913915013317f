# A report in Spanish: `pitstop report examples/informe.yaml`. Titles, names and notes are the author's own words.
format: 1
language: es
title: "Pitstop: informe de equilibrio"
summary: >
  El juego impreso favorece al primer jugador, se acaba enseguida entre jugadores fuertes y deja a demasiados
  ocasionales esperando un START. Una segunda tirada del mismo tamaño puede arreglarlo. Pruébala con gente antes
  de imprimirla.
recommend: la segunda tirada

defaults:
  seed: 2026

rules:
  la segunda tirada:
    laps: 7
    starts: 18
    discard_limit: 1
    pit_penalty: 1
    opening_hands: [6, 7, 7, 8]

experiments:
  segunda tirada:
    study: compare
    title: ¿Qué debería cambiar en una segunda tirada?
    rule_sets: [printed, la segunda tirada]

  kit:
    study: kit
    rules: la segunda tirada

  impreso:
    study: balance

  comodines:
    study: balance
    settings: wilds
