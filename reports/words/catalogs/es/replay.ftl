## replay

race = Carrera { $n }
    .won =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] El asiento { $seat } ({ $name }) gana un empate por sorteo tras 1 turno.
                   *[other] El asiento { $seat } ({ $name }) gana un empate por sorteo tras { $n } turnos.
                }
           *[no]
                { $n ->
                    [one] El asiento { $seat } ({ $name }) gana tras 1 turno.
                   *[other] El asiento { $seat } ({ $name }) gana tras { $n } turnos.
                }
        }
    .unfinished =
        { $n ->
            [one] Nadie ha ganado tras 1 turno.
           *[other] Nadie ha ganado tras { $n } turnos.
        }
    .fault =
        { $n ->
            [one] Tras 1 turno, un error detiene la carrera cuando le toca al asiento { $seat }.
           *[other] Tras { $n } turnos, un error detiene la carrera cuando le toca al asiento { $seat }.
        }
    .held = El asiento { $seat } tenía entonces: { $cards }
    .cut-short = Tampoco se juega nada en los turnos posteriores al { $n }. Están todos en el CSV y el JSON.
    .marks =
        La probabilidad de ganar es la de quien juega, una vez hecha la jugada y según lo que puede ver. Una
        jugada marcada con ? regala al menos una carrera de cada { $mistake }; con ??, una de cada
        { $blunder }.
    .star = Un * indica una carta tomada del montón DESCARTAR.
    .deal = El reparto (se descubre { $card })
    .turns = La carrera
    .sample = Carrera { $n }.
    .progress = Hasta dónde ha llegado cada asiento
    .chances = La probabilidad de ganar de cada asiento
    .caption = Las cartas en el circuito de cada asiento, de START a FINISH.
    .judged-caption = La probabilidad de ganar de cada asiento según lo que sabía, y hasta dónde había llegado.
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
    El error más caro es el del asiento { $seat } en el turno { $turn }: «{ $habit }». Según { $judge }, regala
    { $n }.
    .none = { $judge } no ve ningún error.
moment = Turno { $n }: asiento { $seat }
    .dealt = El asiento { $seat } recibe { $cards }.
    .first = Antes de tomar carta, { $effects }.
    .stock = Toma { $card } del montón JUGAR.
    .discard = Toma { $card } del montón DESCARTAR.
    .move = { $action }.
    .effects = Durante este turno, { $effects }.
    .refill = Repone con { $cards }.
    .hand = Le queda en la mano: { $cards }.
seats =
    { $n ->
        [one] el asiento { $seats }
       *[other] los asientos { $seats }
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
            [one] { $who } necesita { $card }, y ya se han colocado todas.
           *[other] { $who } necesitan { $card }, y ya se han colocado todas.
        }
    .held =
        { $n ->
            [one] { $who } necesita { $card }, y las que quedan están en la mano de otros: { $holders }.
           *[other] { $who } necesitan { $card }, y las que quedan están en la mano de otros: { $holders }.
        }
    .unplayed =
        { $n ->
            [one] { $who } tiene { $card }, la carta que toca, pero no quiere o no puede colocarla.
           *[other] { $who } tienen { $card }, la carta que toca, pero no quieren o no pueden colocarla.
        }
    .circling =
        { $n ->
            [one] { $who } necesita { $card }, que pasa de un montón al otro sin que nadie se la quede.
           *[other] { $who } necesitan { $card }, que pasa de un montón al otro sin que nadie se la quede.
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
    .draw = toma carta
    .take = toma { $card } del descarte
    .leave = deja { $card }
    .pit = para al asiento { $seats }
    .lay = coloca { $cards }
    .play =
        { $aimed ->
            [yes] juega { $card } sobre el asiento { $seat }
           *[no] juega { $card }
        }
    .discard = descarta { $cards }
    .pass = pasa
    .first = antes, { $effects }
move =
    .draw = tomar del montón JUGAR
    .take-top = tomar del montón DESCARTAR
    .take = tomar { $cards }
    .pit = parar al asiento { $seat }
    .play = jugar { $cards } sobre el asiento { $seat }
    .lay = colocar { $cards }
    .discard = descartar { $cards }
    .pass = pasar
effect =
    .go_again = el asiento { $seat } repite turno
    .pit = el asiento { $seat } entra en boxes
    .free = el asiento { $seat } sale de boxes
    .lose_lap = el asiento { $seat } pierde una vuelta ({ $card })
    .steal = le quita { $card } al asiento { $seat }
    .steal-out-of-turn = el asiento { $other } le quita { $card } al asiento { $seat }
    .draw = el asiento { $seat } toma { $card }
    .discard = se descarta { $card } del asiento { $seat }
    .lose_card = el asiento { $seat } tiene que descartar { $card }
    .extra_turn = el asiento { $seat } tendrá un turno extra
    .skip =
        { $n ->
            [one] el asiento { $seat } perderá un turno
           *[other] el asiento { $seat } perderá { $n } turnos
        }
    .miss = el asiento { $seat } pierde el turno
    .reverse = el juego cambia de sentido
    .swap_hands = los asientos { $other } y { $seat } intercambian sus manos
    .score = el asiento { $seat } se anota { $n }
    .answer = el asiento { $seat } responde con { $card }
    .cancel = se anula { $card }
    .strike = al asiento { $seat } le sale { $card }
    .hold = el asiento { $seat } tiene { $card } al terminar la carrera
    .more = y más cosas que no se muestran
