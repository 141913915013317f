## play

play =
    .you = tú
    .who = { $name } (asiento { $seat })
    .welcome = Semilla { $seed }. Escribe ? para la ayuda, h para una pista, u para deshacer y q para salir.
    .training = master entrena antes con estas reglas, durante unos segundos.
    .race = Carrera { $n } de { $races }.
    .seated = Estás en el asiento { $seat } de { $players }.
    .next = Presiona Enter para la carrera siguiente:
    .piles =
        { $any ->
            [yes] Turno { $turn }. Montón JUGAR: { $n } cartas. Montón DESCARTAR: { $card } arriba.
           *[no] Turno { $turn }. Montón JUGAR: { $n } cartas. Montón DESCARTAR: vacío.
        }
    .reversed = Se juega en sentido contrario.
    .on-the-grid = en la parrilla
    .in-the-pit = EN BOXES
    .never-started = no empezó
    .to-miss =
        { $n ->
            [one] perderá 1 turno
           *[other] perderá { $n } turnos
        }
    .has-scored = se ha anotado { $n }
    .took = tomó { $cards }
    .hand = Tu mano: { $cards }
    .pile = El montón DESCARTAR, desde arriba: { $cards }
    .no-cards = nada
    .a-card = una carta
    .draw = Toma del montón [j]ugar, o [t]oma { $card }:
    .drew =
        { $took ->
            [yes] Tomas { $card } del montón DESCARTAR.
           *[no] Tomas { $card } del montón JUGAR.
        }
    .move = Tu jugada:
    .turn = Asiento { $seat } ({ $name }): { $did }.
    .refill = Repones: { $cards }.
    .first = Antes de tomar carta: { $effects }.
    .at-the-draw = Al tomar carta: { $effects }.
    .hint = Pista: { $move }
    .undone = Tu última decisión queda deshecha.
    .nothing-to-undo = En esta carrera no hay nada que deshacer.
    .you-win =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] Ganas un empate por sorteo tras 1 turno.
                   *[other] Ganas un empate por sorteo tras { $n } turnos.
                }
           *[no]
                { $n ->
                    [one] Ganas tras 1 turno.
                   *[other] Ganas tras { $n } turnos.
                }
        }
    .title =
        { $shared ->
            [yes]
                { $n ->
                    [one] Comparten el título: { $names }, con { $n } punto.
                   *[other] Comparten el título: { $names }, con { $n } puntos.
                }
           *[no]
                { $n ->
                    [one] Campeón de la temporada: { $names }, con { $n } punto.
                   *[other] Campeón de la temporada: { $names }, con { $n } puntos.
                }
        }
    .your-moves = Tus jugadas
    .tip = Consejo: { $tip }
    .no-mistake = No cometiste ningún error digno de mención.
    .left = Has dejado la mesa. La semilla { $seed } repite el mismo reparto.
play-help =
    Primero:  j              tomar del montón JUGAR
              t              tomar del montón DESCARTAR
    Después:  c              colocar tu serie más larga
              c s 1 w        colocar estas cartas: aquí, START 1 WILD
              d 7 8 f        descartar estas; la última queda arriba
              d              descartar las cartas del circuito que no te sirven
              p 3            parar al asiento 3; basta p si solo hay uno posible
              p 3 c          parar y colocar, si las reglas lo permiten
              c oil sobre 2  jugar una carta nueva, sobre un oponente si lo pide
    Siempre:  h pista,  u deshacer,  v ver descartes y reglas,  q salir
    Cada carta se nombra por sus primeras letras.
# What a person may type. The first of a verb's words is shown as its key.
play-draw =
    .stock = j, r, m, tomar del montón jugar, montón jugar, robar, mazo, robar del mazo
    .take = t, tomar, tomar del montón descartar, montón descartar, tomar el descarte
play-verb =
    .lay = c, b, colocar, bajar, jugar
    .discard = d, descartar
    .pit = p, parar
    .on = sobre
    .filler = el, al, asiento, asientos, puesto, puestos, vuelta
play-command =
    .quit = q, salir
    .help = ?, ayuda
    .hint = h, pista
    .undo = u, deshacer
    .view = v, ver
shortcut =
    .keys =
        { $aimed ->
            [yes] c { $card } sobre ASIENTO
           *[no] c { $card }
        }
    .play =
        { $with_run ->
            [yes] colocarla con la serie
           *[no] jugarla
        }
    .cards = d CARTAS
    .discard =
        { $others ->
            [yes] descartar otras
           *[no] descartar
        }
refusal =
    .draw-first = Primero toma una carta: j para el montón JUGAR, o t para el montón DESCARTAR.
    .no-verb = Empieza con c para colocar, d para descartar o p para parar a un oponente. Con ? verás ejemplos.
    .none-useless = Todas tus cartas del circuito te sirven: di cuáles descartas.
    .one-rival = Esa carta se juega sobre un solo oponente.
    .no-target = Ninguna de esas cartas se juega sobre un oponente. Para parar a uno, escribe p y su asiento.
    .needs-exit = No tienes ninguna serie: desde boxes hay que empezar con EXIT PIT.
    .no-run = No tienes ninguna serie que puedas colocar: te toca { $card }.
    .no-such-card = No existe la carta «{ $word }». Separa las cartas con espacios, como en: d 7 8 f
    .ambiguous = «{ $word }» puede ser { $cards }: escribe más letras.
    .not-held =
        { $n ->
            [0] No tienes { $card }.
           *[other] Solo tienes { $n } de { $card }.
        }
    .which-seat = Di qué asiento, como en: { $example }
    .nobody = Ahora no puedes parar a nadie.
    .no-such-seat = No existe el asiento «{ $word }»: van del 1 al { $n }.
