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
           *[no] Tal cual, no; pero con un jugador ocasional ajustado, sí.
        }
    .misfit = No, y ningún estilo de juego ocasional le encaja.
    .misfit-why =
        Por eso no se propone ningún jugador. Comprueba que las reglas indicadas son las que se jugaron.
        También puede pasar con jugadores fuertes o muy distintos entre sí.
    .misfit-seats = Comprueba también que las columnas siguen el orden de la mesa y que la banca está bien anotada.
    .all-usual = Sus puntuaciones son de las que suelen sacar nuestros jugadores ocasionales simulados.
    .unusual-together = Ninguna cifra se sale por sí sola, pero en conjunto encajan mejor con otro estilo.
    .seasons =
        En una mesa así, el { $rate } de los jugadores acaba la temporada en negativo, y la hoja admite de
        { $range }. Nuestro jugador por defecto da el { $usual }.
    .more-races = Con unas { $n } carreras más se sabría si eso supera nuestro objetivo del { $bound }.
    .hidden =
        Los puntos no dicen cuánto se equivoca la gente, qué toma de los descartes ni cómo gasta sus cartas
        WILD: eso se queda como lo suponíamos.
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
    .ranges = Todos los rangos son del 90 %.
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
            [yes] Los puestos ganan como prevé la simulación.
           *[no] Los puestos no ganan como prevé la simulación.
        }
fit-axis =
    .shares = parte de los jugadores
    .points = puntos por vueltas
    .seats = carreras ganadas
sign-below_zero = En boxes, en negativo
    .is =
        En una carrera, el { $n } de sus jugadores acaba en boxes y en negativo; los ocasionales simulados dan
        de { $usual }.
sign-zero = Sin vueltas, a cero
    .is =
        En una carrera, el { $n } de sus jugadores se queda a cero; los ocasionales simulados dan de
        { $usual }.
sign-losers_points = Puntos por vueltas al perder
    .is =
        Sus perdedores sacan { $n } puntos por vueltas en cada carrera; los ocasionales simulados sacan de
        { $usual }.
sign-seat_wins = Victorias del puesto { $seat }
    .is = El puesto { $seat } gana el { $n } de sus carreras; los ocasionales simulados dan de { $usual }.
# By the steps of each habit in pitstop/lab/playtests/styles.py.
fitted-pitting =
    { $step ->
        [0] El jugador ajustado nunca juega PITSTOP.
        [1] El jugador ajustado solo para al líder cuando está a punto de ganar.
        [2] El jugador ajustado solo para al líder cuando le faltan tres cartas o menos.
        [3] El jugador ajustado para al líder cuando le faltan cuatro cartas o menos.
        [4] El jugador ajustado para a los de cabeza cuando les faltan cinco cartas o menos.
        [5] El jugador ajustado para a los de cabeza cuando llevan tres vueltas.
        [6] El jugador ajustado para a los de cabeza en cuanto llevan una vuelta.
        [7] El jugador ajustado para a los de cabeza en cuanto han salido.
        [8] El jugador ajustado para a quien sea siempre que puede.
       *[9] El jugador ajustado para a quien sea siempre que puede, y no guarda ningún EXIT PIT.
    }
    .open = La hoja también admite jugadores que paran bastante menos o bastante más.
fitted-discarding =
    { $step ->
        [0] Guarda todas las cartas que va a necesitar.
        [1] Descarta sin miedo para encontrar un START.
        [2] Descarta lo que no necesita hasta mucho después, para robar más.
        [3] Descarta sin miedo, y se guarda las series cortas.
       *[4] Descarta sin miedo, y solo baja series largas.
    }
    .open = La hoja dice poco de cuánto descartan.
skill =
    { $differ ->
        [yes] Estos jugadores se diferencian más de lo que explican las cartas.
       *[no] El azar basta para explicar las diferencias entre estos jugadores.
    }
    .chance = Unos jugadores iguales acaban igual de separados en el { $rate } de las hojas como esta.
    .gap = { $first } aventaja a { $last } en { $n } puntos por carrera.
    .more-races = Si esa diferencia es real, se vería con unas { $n } carreras más.
lead-fitted = Un jugador ocasional como esta mesa.
lead-seasons = Temporadas en negativo.
lead-seats = Los puestos.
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
