## fit

# The headings that a score sheet may have. Those of every language are understood in any sheet.
sheet-column =
    .night = noche, velada, fecha, día, semana, sesión, jornada, temporada, año, mesa, grupo, edad, jugadores
    .race = carrera, partida, mano, ronda, manga, juego, nº, n.º, n°, núm, número
    .dealer = banca, reparte, repartidor, repartió, da
    .minutes = minutos, duración
    .time = tiempo
    .total = total, totales, suma, subtotal, acumulado, media, promedio, victorias, puesto
    .remarks = notas, nota, observaciones, comentarios, ganador, ganadora, turnos, vueltas, segundos, hora, horas
    .player = jugador, jugadora, nombre
reading =
    { $n ->
        [one] Leímos una carrera de { $names }.
       *[other] Leímos { $n } carreras de { $names }.
    }
    .worksheet = Los puntos son de la pestaña «{ $name }».
    .whole = No omitimos nada.
    .passed-over = Omitimos { $list }.
    .total-rows =
        { $n ->
            [one] los totales de la fila { $list }
           *[other] los totales de las filas { $list }
        }
    .other-rows =
        { $n ->
            [one] la fila { $list }, que no es una carrera
           *[other] las filas { $list }, que no son carreras
        }
    .other-columns =
        { $n ->
            [one] la columna { $list }
           *[other] las columnas { $list }
        }
    .other-worksheets =
        { $n ->
            [one] la pestaña { $list }
           *[other] las pestañas { $list }
        }
    .quoted = «{ $name }»
    .more = { $n } más
fit = ¿Se parece la simulación a esta mesa?
    .scene =
        { $n ->
            [one] Una hoja de una carrera de { $sizes } jugadores, con { $game }.
           *[other] Una hoja de { $n } carreras de { $sizes } jugadores, con { $game }.
        }
    .effort =
        { $n ->
            [one] 1 carrera de { $file }.
           *[other] { $n } carreras de { $file }.
        }
    .like-it =
        { $like ->
            [yes] Sí, hasta donde esta hoja permite saber.
           *[no] No con nuestro jugador ocasional por defecto, pero sí con uno ajustado a esta hoja.
        }
    .misfit = No, y ningún estilo de juego ocasional encaja con ella.
    .misfit-why =
        Por eso no se propone ningún jugador. Comprueba que las reglas indicadas son las que se jugaron.
        También puede pasar con jugadores fuertes o muy distintos entre sí.
    .misfit-seats = Comprueba también que las columnas siguen el orden de la mesa y que la banca está bien anotada.
    .all-usual = Nuestros jugadores ocasionales simulados suelen obtener puntuaciones como estas.
    .unusual-together = Ninguna cifra es rara por sí sola, pero en conjunto encajan mejor con otro estilo de juego.
    .seasons =
        En una mesa así, el { $rate } de los jugadores termina la temporada con puntos negativos, aunque la hoja
        admite de { $range }. Con nuestro jugador ocasional por defecto es el { $usual }.
    .more-races = Con unas { $n } carreras más se sabría si eso supera nuestro objetivo del { $bound }.
    .hidden =
        Los puntos no dicen cuánto se equivoca la gente, qué toma del montón DESCARTAR ni cómo gasta cada WILD
        CARD: eso se queda como lo suponíamos.
    .few =
        { $n ->
            [one] Una carrera dice poco, así que el ajuste se queda cerca del jugador por defecto.
           *[other] { $n } carreras dicen poco, así que el ajuste se queda cerca del jugador por defecto.
        }
    .turn =
        { $bounded ->
            [yes] Un turno dura unos { $n } segundos (de { $range }).
           *[no] Un turno dura unos { $n } segundos.
        }
    .table = La hoja, frente a lo que da la simulación en otras tantas carreras
    .players = Los jugadores
    .caption = Cada barra de error abarca lo que darían nueve de cada diez hojas simuladas.
    .ranges = Cada rango acierta nueve de cada diez veces.
    .hint = Para usar los jugadores de esta mesa en un estudio, añade --playtests con la hoja.
fit-chart =
    .shares =
        { $usual ->
            [yes] Los jugadores en boxes o sin vueltas son los que prevé la simulación.
           *[no] Los jugadores en boxes o sin vueltas no son los que prevé la simulación.
        }
    .points =
        { $usual ->
            [yes] Los perdedores puntúan como prevé la simulación.
           *[no] Los perdedores no puntúan como prevé la simulación.
        }
    .seats =
        { $usual ->
            [yes] Los asientos ganan como prevé la simulación.
           *[no] Los asientos no ganan como prevé la simulación.
        }
fit-axis =
    .shares = % de jugadores
    .points = puntos por vueltas
    .seats = carreras ganadas
sign-below_zero = En boxes, en negativo
    .is =
        En esta hoja, el { $n } de los jugadores termina una carrera en boxes y con puntos negativos; los
        ocasionales simulados dan de { $usual }.
sign-zero = Sin vueltas, a cero
    .is =
        En esta hoja, el { $n } de los jugadores termina una carrera con cero puntos; los ocasionales simulados
        dan de { $usual }.
sign-losers_points = Puntos por vueltas al perder
    .is =
        En esta hoja, quien pierde suma { $n } puntos por vueltas en cada carrera; los ocasionales simulados
        suman de { $usual }.
sign-seat_wins = Victorias del asiento { $seat }
    .is =
        En esta hoja, el asiento { $seat } gana el { $n } de las carreras; los ocasionales simulados dan de
        { $usual }.
# By the steps of each habit in pitstop/lab/playtests/styles.py.
fitted-pitting =
    { $step ->
        [0] El jugador ajustado nunca juega PITSTOP.
        [1] El jugador ajustado solo juega PITSTOP sobre un líder que está a punto de ganar.
        [2] El jugador ajustado solo juega PITSTOP sobre un líder al que le faltan tres cartas o menos.
        [3] El jugador ajustado juega PITSTOP sobre un líder al que le faltan cuatro cartas o menos.
        [4] El jugador ajustado juega PITSTOP sobre los de cabeza cuando les faltan cinco cartas o menos.
        [5] El jugador ajustado juega PITSTOP sobre los de cabeza cuando llevan tres vueltas.
        [6] El jugador ajustado juega PITSTOP sobre los de cabeza en cuanto llevan una vuelta.
        [7] El jugador ajustado juega PITSTOP sobre los de cabeza en cuanto han empezado.
        [8] El jugador ajustado juega PITSTOP sobre quien sea, siempre que puede.
       *[9] El jugador ajustado juega PITSTOP siempre que puede, y no guarda ningún EXIT PIT.
    }
    .open = La hoja también admite jugadores que juegan PITSTOP bastante menos o bastante más.
fitted-discarding =
    { $step ->
        [0] Guarda todas las cartas que va a necesitar.
        [1] Descarta sin miedo para encontrar un START.
        [2] Descarta lo que no necesita hasta mucho después, para tomar más cartas.
        [3] Descarta sin miedo, y se guarda las series cortas.
       *[4] Descarta sin miedo, y solo coloca series largas.
    }
    .open = La hoja dice poco de cuánto descartan.
skill =
    { $differ ->
        [yes] Estos jugadores se diferencian más de lo que puede explicar el azar.
       *[no] El azar basta para explicar las diferencias entre estos jugadores.
    }
    .chance = Unos jugadores iguales acaban igual de separados en el { $rate } de las hojas como esta.
    .gap = { $first } aventaja a { $last } en { $n } puntos por carrera.
    .more-races = Si esa diferencia es real, se vería con unas { $n } carreras más.
lead-fitted = Un jugador ocasional como esta mesa.
lead-seasons = Temporadas con puntos negativos.
lead-seats = Los asientos.
lead-time = El tiempo.
lead-skill = ¿Habilidad o suerte?
playtests =
    { $n ->
        [one] Los jugadores ocasionales están ajustados a una carrera de { $file }.
       *[other] Los jugadores ocasionales están ajustados a { $n } carreras de { $file }.
    }
    .misfit =
        Ningún estilo de juego ocasional encaja con { $file }, así que aquí se usan los jugadores ocasionales
        por defecto.
