## replay

race = Carrera { $n }
    .won =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] El puesto { $seat } ({ $name }) gana un empate a suertes tras 1 turno.
                   *[other] El puesto { $seat } ({ $name }) gana un empate a suertes tras { $n } turnos.
                }
           *[no]
                { $n ->
                    [one] El puesto { $seat } ({ $name }) gana tras 1 turno.
                   *[other] El puesto { $seat } ({ $name }) gana tras { $n } turnos.
                }
        }
    .unfinished =
        { $n ->
            [one] Nadie ha ganado tras 1 turno.
           *[other] Nadie ha ganado tras { $n } turnos.
        }
    .fault =
        { $n ->
            [one] Tras 1 turno, un error detiene la carrera cuando le toca al puesto { $seat }.
           *[other] Tras { $n } turnos, un error detiene la carrera cuando le toca al puesto { $seat }.
        }
    .held = El puesto { $seat } tenía entonces: { $cards }
    .cut-short = Tampoco se juega nada en los turnos posteriores al { $n }. Están todos en el CSV y el JSON.
    .marks =
        Las opciones de ganar son las de quien juega, una vez hecha la jugada y según lo que puede ver. Una
        jugada marcada con ? regala al menos una carrera de cada { $mistake }; con ??, una de cada
        { $blunder }.
    .star = Un * indica una carta tomada de los descartes.
    .deal = El reparto (se descubre { $card })
    .turns = La carrera
    .sample = Carrera { $n }.
    .progress = Hasta dónde ha llegado cada puesto
    .chances = Las opciones de ganar de cada puesto
    .caption = Las cartas en el circuito de cada puesto, de START a FINISH.
    .judged-caption = Las opciones de cada puesto según lo que sabía, y hasta dónde había llegado.
found =
    { $most ->
        [yes] De { $n } carreras, ninguna tiene una cifra más alta en «{ $name }»: { $figure }.
       *[no] De { $n } carreras, ninguna tiene una cifra más baja en «{ $name }»: { $figure }.
    }
    .length =
        { $most ->
            [yes] De { $n } carreras, ninguna de las terminadas fue más larga.
           *[no] De { $n } carreras, ninguna de las terminadas fue más corta.
        }
    .unfinished = Es la primera carrera sin terminar de la simulación.
    .first = Es la primera carrera de la simulación con un { $figure } en «{ $name }».
mistake =
    El error más caro es el del puesto { $seat } en el turno { $turn }: «{ $habit }». Según { $judge }, regala
    { $n }.
    .none = { $judge } no ve ningún error.
moment = Turno { $n }: puesto { $seat }
    .dealt = El puesto { $seat } recibe { $cards }.
    .first = Antes de robar, { $effects }.
    .stock = Roba del mazo: { $card }.
    .discard = Toma del descarte: { $card }.
    .move = { $action }.
    .effects = Durante este turno, { $effects }.
    .refill = Repone con { $cards }.
    .hand = Le queda en la mano: { $cards }.
seats =
    { $n ->
        [one] el puesto { $seats }
       *[other] los puestos { $seats }
    }
stuck =
    .cut-short = No estaba atascada: max_turns la cortó cuando aún se podía ganar.
    .since = No se juega nada después del turno { $n }.
    .absent =
        { $n ->
            [one] { $who } necesita { $card }, y no hay ninguna en juego.
           *[other] { $who } necesitan { $card }, y no hay ninguna en juego.
        }
    .laid =
        { $n ->
            [one] { $who } necesita { $card }, y ya se han bajado todas.
           *[other] { $who } necesitan { $card }, y ya se han bajado todas.
        }
    .held =
        { $n ->
            [one] { $who } necesita { $card }, y las que quedan están en la mano de otros: { $holders }.
           *[other] { $who } necesitan { $card }, y las que quedan están en la mano de otros: { $holders }.
        }
    .unplayed =
        { $n ->
            [one] { $who } tiene { $card }, la carta que toca, pero no quiere o no puede bajarla.
           *[other] { $who } tienen { $card }, la carta que toca, pero no quieren o no pueden bajarla.
        }
    .circling =
        { $n ->
            [one] { $who } necesita { $card }, que va del mazo a los descartes sin que nadie se la quede.
           *[other] { $who } necesitan { $card }, que va del mazo a los descartes sin que nadie se la quede.
        }
    .buried =
        { $n ->
            [one] { $who } necesita { $card }, que sigue enterrada porque los jugadores solo se pasan el
                último descarte.
           *[other] { $who } necesitan { $card }, que sigue enterrada porque los jugadores solo se pasan el
                último descarte.
        }

## The record of a turn, whose entries are listed with commas

in-pit = { $place }, en boxes
did =
    .draw = roba
    .take = toma { $card }
    .leave = deja { $card }
    .pit = para al puesto { $seats }
    .lay = baja { $cards }
    .play =
        { $aimed ->
            [yes] juega { $card } sobre el puesto { $seat }
           *[no] juega { $card }
        }
    .discard = descarta { $cards }
    .pass = pasa
    .first = antes, { $effects }
move =
    .draw = robar del mazo
    .take-top = tomar el descarte
    .take = tomar { $cards }
    .pit = parar al puesto { $seat }
    .play = jugar { $cards } sobre el puesto { $seat }
    .lay = bajar { $cards }
    .discard = descartar { $cards }
    .pass = pasar
effect =
    .go_again = el puesto { $seat } repite turno
    .pit = el puesto { $seat } entra en boxes
    .free = el puesto { $seat } sale de boxes
    .lose_lap = el puesto { $seat } pierde una vuelta ({ $card })
    .steal = le quita { $card } al puesto { $seat }
    .steal-out-of-turn = el puesto { $other } le quita { $card } al puesto { $seat }
    .draw = el puesto { $seat } roba { $card }
    .discard = se descarta { $card } del puesto { $seat }
    .lose_card = el puesto { $seat } tiene que descartar { $card }
    .extra_turn = el puesto { $seat } tendrá un turno extra
    .skip =
        { $n ->
            [one] el puesto { $seat } perderá un turno
           *[other] el puesto { $seat } perderá { $n } turnos
        }
    .miss = el puesto { $seat } pierde el turno
    .reverse = el juego cambia de sentido
    .swap_hands = los puestos { $other } y { $seat } intercambian sus manos
    .score = el puesto { $seat } se anota { $n }
    .answer = el puesto { $seat } responde con { $card }
    .cancel = se anula { $card }
    .strike = al puesto { $seat } le sale { $card }
    .hold = el puesto { $seat } tiene { $card } al caer la bandera
    .more = y más cosas que no se muestran
