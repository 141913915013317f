## Targets

our-target = Nuestro objetivo es { $n }.
    .met = Así se cumple el objetivo, que es { $n }.
targets-all =
    { $total ->
        [one] el objetivo
       *[other] los { $total } objetivos
    }
targets-some =
    { $met ->
        [0] 0 de los { $total } objetivos
       *[other] { $met } de los { $total } objetivos
    }
targets-none = 0 objetivos de 1
targets-in-doubt =
    { $n ->
        [one] Otro queda en duda.
       *[other] Otros { $n } quedan en duda.
    }
meets = { $where } cumple { $targets }.
    .for = { $where } cumple { $targets } para { $who }.
    .before = { $name } cumple { $targets }.
    .then = El juego cumple entonces { $targets }.
meets-with = Con { $sizes } jugadores cumple { $targets }.
judged-for = Un objetivo solo se da por cumplido si vale para { $who }.
all-met = Se cumplen todos los objetivos para { $who }.
still-met = Aun así, cumple el objetivo.
slightly-missed = Falla un objetivo, pero por tan poco que nadie lo notaría.
never-on-target = { $where } «{ $name }» no cumple nunca el objetivo para { $who }.
for-them =
    { $holds ->
        [yes] Eso cumple el objetivo.
       *[no] Eso incumple el objetivo.
    }
missed-too = También falla con { $sizes } jugadores.
close-too = También está muy justo con { $sizes } jugadores.
close-elsewhere =
    { $n ->
        [one] Con { $sizes } jugadores, { $names } queda en duda.
       *[other] Con { $sizes } jugadores, { $names } quedan en duda.
    }
doubt = { $where } «{ $name }» queda en duda entre { $who }.
    .few-races = { $races } carreras no bastan para saber si es { $n }.
    .players-differ =
        Dos jugadores fuertes, entrenados por separado, dan { $figures }: más carreras no lo aclararían.
    .unseen =
        { $where } no se ha visto ningún caso de «{ $name }» entre { $who }, pero { $races } carreras no
        bastan para asegurar que es { $n }.
    .no-figure = Por eso no se puede juzgar su objetivo.
    .not-learnt = Pero los jugadores fuertes no han aprendido estas reglas.
    .all-strong = Aún no se puede juzgar ningún objetivo para los jugadores fuertes.
    .small-change = Eso cruza la línea del objetivo, pero el cambio puede ser tan pequeño que nadie lo note.
    .another-value = Quizá otro valor cumpla por poco un objetivo, pero faltan carreras para asegurarlo.
    .more = Hay otras { $n } cifras en duda.
caveat-seasons =
    { $both ->
        [yes] Salvo donde dice «por el título», los puntos de temporada son de jugadores que van a por cada
            carrera sin mirar la clasificación.
       *[no] Los puntos de temporada son de jugadores que van a por cada carrera sin mirar la clasificación.
    }
caveat-titles = Aquí los jugadores fuertes van a por el título, pero los ocasionales no lo tienen en cuenta.
caveat-default-play =
    { $cards ->
        [yes] { $who } juegan una carta nueva en cuanto tiene sentido. Una persona podría hacerlo mejor.
       *[no] { $who } juegan igual que siempre con las reglas nuevas. Una persona podría adaptarse y hacerlo
            mejor.
    }

## What a change does

has-a-price = Pero algo empeora.
faults-remain = Quedan otros fallos.
nothing-worse = Ningún objetivo empeora de forma apreciable.
worse-too =
    { $n ->
        [one] También empeora { $names }.
       *[other] También empeoran { $names }.
    }
target-among = { $name } (entre { $who })
new-rule = La regla nueva: «{ $rule }»
unplayed-none = { $card } no se juega nunca, y solo diluye el mazo.
unplayed-kept = Entre jugadores fuertes, alguien tiene { $card } al final del { $rate } de las carreras.
unplayed-when_drawn = Entre jugadores fuertes, { $card } sale en el { $rate } de las carreras.
worth-unclear = El azar no deja ver si jugarla ayuda a ganar a un jugador fuerte.
title-play = A quien solo quiere ganar la carrera, los puntos le dan igual.
    .no-change = El cambio no mueve ningún objetivo de forma apreciable.
any-card-thins = Cualquier carta diluye el mazo.
blanks-meet =
    { $n ->
        [one] Con una carta en blanco en lugar de { $cards }, el juego cumple { $targets }.
       *[other] Con { $n } cartas en blanco en lugar de { $cards }, el juego cumple { $targets }.
    }
blanks-stall =
    { $n ->
        [one] Con una carta en blanco en lugar de { $cards }, las carreras se atascarían.
       *[other] Con { $n } cartas en blanco en lugar de { $cards }, las carreras se atascarían.
    }
not-blanks = { $cards } en vez de cartas en blanco
like-blanks =
    { $n ->
        [one] Aparte de lo que harían unas cartas en blanco, { $cards } no mueve ningún objetivo de forma
            segura y apreciable.
       *[other] Aparte de lo que harían unas cartas en blanco, { $cards } no mueven ningún objetivo de forma
            segura y apreciable.
    }
part =
    { $by_play ->
        [yes] { $name }: unas cartas en blanco darían { $part } entre { $who }.
       *[no] { $name }: unas cartas en blanco darían { $part }.
    }
    .none = poco o nada del cambio
    .opposite = el cambio contrario
    .some = en torno al { $rate } del cambio
    .whole = todo el cambio
    .more = un cambio aún mayor

## balance

sweep-question = ¿Habría que cambiar { $topic }?
    .too-many = ¿Son demasiadas { $rules }?
verdict =
    .print =
        { $fewer ->
            [yes]
                { $n ->
                    [0] Sí. No imprimas ninguna.
                   *[other] Sí. Imprime { $n }.
                }
           *[no]
                { $n ->
                    [0] No, son pocas. No imprimas ninguna.
                   *[other] No, son pocas. Imprime { $n }.
                }
        }
    .laps =
        { $fewer ->
            [yes] Sí. Déjalo en { $n }.
           *[no] No, son pocas. Déjalo en { $n }.
        }
    .limit =
        { $n ->
            [one] Sí, a una carta.
           *[other] Sí, a { $n } cartas.
        }
    .play-with = Sí. Juega con { $rules }.
    .keep = No. Sigue con { $rules }.
    .no-help =
        { $stalls ->
            [yes] No. Cambiar { $topic } no arregla las carreras que se atascan.
           *[no] No. Cambiar { $topic } no arregla los fallos de este juego.
        }
    .trade-off = Se gana por un lado y se pierde por otro.
    .undecided = No está claro.
    .between = No está claro: la duda está entre { $verdicts }.
    .proviso = Si no cambiara ninguna otra regla, el juego iría mejor con { $better } que con { $now }.
    .in-style = Para { $who }, el veredicto sería { $verdict }.
    .at-sizes = Con { $sizes } jugadores el veredicto es { $verdict }.
    .best-there = Ahí lo mejor sería jugar con { $rules }.
    .same = La respuesta es la misma con { $sizes } jugadores.
verdict-name =
    .too_many = sobran
    .too_few = faltan
    .change_it = cámbialo
    .trade_off = se gana y se pierde
    .about_right = está bien así
    .undecided = no está claro
    .not_the_lever = ningún valor ayuda
    .needs_work = necesita trabajo
any-value = todos los valores probados
    .between = cualquier cantidad entre { $low } y { $high }
this-is-for = Esto vale para { $n } jugadores.
this-much-is-sure = Esto sí es seguro.
smallest-change = Es el cambio más pequeño que arregla esto sin estropear nada.
might-do-better = Puede que otro valor vaya algo mejor.
only-by-dropping = Eso cumple el objetivo, pero a costa de eliminar un tipo de carta.
no-game = { $where } no se puede jugar.
races-stall = { $where } las carreras se atascan entre { $who }.
check-up =
    { $printed ->
        [yes] ¿Está equilibrado el juego impreso?
       *[no] ¿Está equilibrado el juego?
    }
    .stalls = No. No falla ningún objetivo, pero sus carreras se atascan.
    .undecided =
        No está claro. Ningún objetivo falla con seguridad, pero tampoco es seguro que se cumplan todos.
aim-titles = Intentan ganar la temporada, no cada carrera.
aim-wins = Intentan ganar cada carrera, no la temporada.
met-for-titles =
    En { $game }, los jugadores fuertes que van a por el título ya cumplen el objetivo de { $names }.
card-question = ¿Merece la pena jugar { $card }?
    .unmeasured = No se puede medir con estos jugadores.
worth-for-wins =
    { $verdict ->
        [yes] Para la carrera, sí.
        [no] Para la carrera, no.
        [barely] Para la carrera, apenas.
       *[undecided] Para la carrera, no está claro.
    }
worth-for-titles =
    { $verdict ->
        [yes] Para la temporada, sí.
        [no] Para la temporada, no.
        [barely] Para la temporada, apenas.
       *[undecided] Para la temporada, no está claro.
    }
worth-against-target =
    { $verdict ->
        [yes] Eso supera nuestro objetivo de { $n }.
        [undecided] Faltan carreras para saber si eso alcanza nuestro objetivo de { $n }.
       *[other] Eso no llega a nuestro objetivo de { $n }.
    }

## compare

compare-question =
    { $n ->
        [one] ¿En qué se diferencian { $other } y { $first }?
       *[other] ¿En qué se diferencian { $first } y otros { $n } reglamentos?
    }
standing =
    .better = { $name } es mejor que { $first }.
    .at_a_price =
        { $metric ->
            [skill] { $name } es mejor que { $first }, pero la suerte cuenta más.
            [seat_ratio] { $name } es mejor que { $first }, pero los puestos son más desiguales.
            [dead_heat_rate] { $name } es mejor que { $first }, pero más carreras se deciden a suertes.
            [negative_seasons] { $name } es mejor que { $first }, pero más temporadas acaban en negativo.
           *[other] { $name } es mejor que { $first }, pero empeora en «{ $target }».
        }
    .mixed = { $name } es mejor en unas cosas y peor en otras.
    .worse = { $name } no arregla nada, y es peor que { $first }.
    .stalls = { $name } no funciona: sus carreras se atascan.
    .unsettled = { $name } aún no se puede comparar con { $first }.
    .different = { $name } no se juega igual que { $first }, pero no es mejor ni peor según los objetivos.
    .unsure =
        { $name } no muestra ninguna diferencia segura con { $first }, aunque más carreras podrían
        encontrarla.
    .alike = { $name } se juega igual que { $first }.
    .best =
        { $n ->
            [one] { $names } es la mejor opción: cumple { $targets }.
           *[other] { $names } son las mejores opciones: cumplen { $targets }.
        }
    .none-better = Ningún reglamento es claramente mejor que { $first }.

## suggest

search = ¿Qué cambios cumplirían los objetivos?
    .all =
        { $n ->
            [one] Con un cambio se cumplen todos los objetivos.
           *[other] Con { $n } cambios se cumplen todos los objetivos.
        }
    .none-missed =
        { $n ->
            [one] Con un cambio no falla ningún objetivo, aunque no es seguro que se cumplan todos.
           *[other] Con { $n } cambios no falla ningún objetivo, aunque no es seguro que se cumplan todos.
        }
    .best =
        { $n ->
            [one] Nada de lo probado cumple todos los objetivos. Lo mejor requiere un cambio.
           *[other] Nada de lo probado cumple todos los objetivos. Lo mejor requiere { $n } cambios.
        }
    .nothing = Nada de lo probado cumple más objetivos que el juego actual.
    .not-yet = Aún no se puede aconsejar ningún cambio.
    .needless = No hace falta cambiar nada.
    .already = Con { $sizes } jugadores, las reglas ya cumplen todos los objetivos para { $who }.
    .play-with = Juega con { $rules }.
    .limits =
        { $n ->
            [one] La búsqueda probó { $tried } reglamentos con un solo cambio, y puede haber otro mejor.
           *[other] La búsqueda probó { $tried } reglamentos con { $n } cambios como mucho, y puede haber otro
                mejor.
        }
    .box = Todos caben en una caja de { $n } cartas.
    .effort =
        { $n ->
            [one] 1 reglamento cribado; las propuestas se confirman con repartos nuevos.
           *[other] { $n } reglamentos cribados; las propuestas se confirman con repartos nuevos.
        }
    .allowed =
        { $n ->
            [one] Como mucho 1 cambio entre: { $keys }.
           *[other] Como mucho { $n } cambios entre: { $keys }.
        }
proposal = la propuesta { $letter }
    .is = { $letter }: { $rules }.
    .box = Su caja tiene { $n } cartas.
levers = Qué mueve más cada objetivo que falla, en pruebas cortas con { $name }
    .none = Ningún cambio ayuda por sí solo
