## simulate

simulation = ¿Quién gana en una mesa de { $n }, y en cuánto tiempo?
    .several = ¿Quién gana en mesas de { $sizes }, y en cuánto tiempo?
    .at-size = { $n } jugadores: { $text }
    .sizes = Por número de jugadores
    .entrants = Por estrategia
    .seats = Por asiento
    .length = Duración de las carreras terminadas
    .rates = Carreras y temporadas
    .metrics = Medidas
    .entrant_metrics = Medidas por participante
    .effort =
        { $n ->
            [one] 1 carrera.
           *[other] { $n } carreras.
        }
    .effort-each =
        { $n ->
            [one] 1 carrera con cada número de jugadores.
           *[other] { $n } carreras con cada número de jugadores.
        }
    .seasons =
        { $n ->
            [one] 1 temporada completa.
           *[other] { $n } temporadas completas.
        }
    .none-finished = No terminó ninguna carrera.
    .no-season = No se completó ninguna temporada.
    .best-season = { $name } es quien más puntúa: { $points } puntos por temporada.
simulation-column =
    .best = Gana más
    .first = Gana el primero en jugar
    .last = Gana el último en jugar
    .turns = Turnos por jugador
winner = { $name } es quien más gana: el { $rate } de las carreras.
    .all-alike = Todos juegan como { $name }, así que solo los asientos y las cartas deciden quién gana.
    .unclear = Ninguna estrategia gana claramente más que las otras.
    .everywhere = { $name } es quien más gana en cada una de estas mesas.
    .not-everywhere = Ninguna estrategia gana claramente más que las otras en todas estas mesas.
    .caption = El porcentaje de carreras que gana cada estrategia.
best-seat =
    { $first_and_last ->
        [yes] Quien juega primero gana el { $most } de las carreras, y quien juega último, el { $least }.
       *[no] El asiento { $best } gana el { $most } de las carreras, y el asiento { $worst }, el { $least }.
    }
    .unclear = Ningún asiento gana claramente más que otro.
race-length = Una carrera dura { $turns } turnos por jugador.
    .minutes = Son { $minutes } minutos, a { $seconds } segundos por turno.
dead-heats = El { $rate } de las carreras se decide por sorteo.
stored =
    .trained = Antes hubo un entrenamiento de { $names } con estas reglas, como parte de un estudio.
    .forbidden = El participante { $n } tenía prohibido jugar { $card }.
    .interrupted = La simulación se interrumpió: iba a jugar { $n } carreras.
    .carries-on = Estas carreras continúan una simulación, desde su carrera { $n }.
