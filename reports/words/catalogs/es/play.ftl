## play

play =
    .you = tú
    .who = { $name } (puesto { $seat })
    .welcome = Semilla { $seed }. Escribe ? para la ayuda, h para una pista, u para deshacer y q para salir.
    .practising = master practica antes estas reglas, durante unos segundos.
    .race = Carrera { $n } de { $races }.
    .seated = Estás en el puesto { $seat } de { $players }.
    .next = Pulsa Intro para la carrera siguiente:
    .piles =
        { $any ->
            [yes] Turno { $turn }. Mazo: { $n } cartas. Descartes: { $card } arriba.
           *[no] Turno { $turn }. Mazo: { $n } cartas. Descartes: ninguno.
        }
    .reversed = Se juega en sentido contrario.
    .on-the-grid = en la parrilla
    .in-the-pit = EN BOXES
    .never-started = no salió
    .to-miss =
        { $n ->
            [one] perderá 1 turno
           *[other] perderá { $n } turnos
        }
    .has-scored = se ha anotado { $n }
    .took = tomó { $cards }
    .hand = Tu mano: { $cards }
    .pile = Los descartes, desde arriba: { $cards }
    .no-cards = nada
    .a-card = una carta
    .draw = { "[" }r]obar del mazo o [t]omar { $card }:
    .drew =
        { $took ->
            [yes] Tomas { $card }.
           *[no] Robas { $card }.
        }
    .move = Tu jugada:
    .turn = Puesto { $seat } ({ $name }): { $did }.
    .refill = Repones: { $cards }.
    .first = Antes de robar: { $effects }.
    .at-the-draw = Al robar: { $effects }.
    .hint = Pista: { $move }
    .undone = Tu última decisión queda deshecha.
    .nothing-to-undo = En esta carrera no hay nada que deshacer.
    .you-win =
        { $by_lot ->
            [yes]
                { $n ->
                    [one] Ganas un empate a suertes tras 1 turno.
                   *[other] Ganas un empate a suertes tras { $n } turnos.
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
    .no-mistake = Ningún error digno de mención.
    .left = Has dejado la mesa. La semilla { $seed } repite el mismo reparto.
play-help =
    Primero:  r              robar del mazo
              t              tomar el último descarte
    Después:  b              bajar tu serie más larga
              b s 1 w        bajar estas cartas: aquí, START 1 WILD
              d 7 8 f        descartar estas; la última queda arriba
              d              descartar las cartas del circuito que no te sirven
              p 3            parar al puesto 3; basta p si solo hay uno posible
              p 3 b          parar y bajar, si las reglas lo permiten
              b oil sobre 2  jugar una carta nueva, sobre un rival si hace falta
    Siempre:  h pista,  u deshacer,  v ver descartes y reglas,  q salir
    Cada carta se nombra por sus primeras letras.
# What a person may type. The first of a verb's words is shown as its key.
play-draw =
    .stock = r, m, robar, mazo, robar del mazo
    .take = t, tomar, tomar el descarte
play-verb =
    .lay = b, bajar, jugar
    .discard = d, descartar
    .pit = p, parar
    .on = sobre
    .filler = el, al, puesto, puestos, vuelta
play-command =
    .quit = q, salir
    .help = ?, ayuda
    .hint = h, pista
    .undo = u, deshacer
    .view = v, ver
shortcut =
    .keys =
        { $aimed ->
            [yes] b { $card } sobre PUESTO
           *[no] b { $card }
        }
    .play =
        { $with_run ->
            [yes] bajarla con la serie
           *[no] jugarla
        }
    .cards = d CARTAS
    .discard =
        { $others ->
            [yes] descartar otras
           *[no] descartar
        }
refusal =
    .draw-first = Primero roba: r para el mazo, o t para tomar el último descarte.
    .no-verb = Empieza con b para bajar, d para descartar o p para parar a un rival. Con ? verás ejemplos.
    .none-useless = Todas tus cartas del circuito te sirven: di cuáles descartas.
    .one-rival = Esa carta se juega sobre un solo rival.
    .no-target = Ninguna de esas cartas se juega sobre un rival. Para parar a uno, escribe p y su puesto.
    .needs-exit = No tienes ninguna serie: desde boxes hay que empezar con EXIT.
    .no-run = No tienes ninguna serie que puedas bajar: te toca { $card }.
    .no-such-card = No existe la carta «{ $word }». Separa las cartas con espacios, como en: d 7 8 f
    .ambiguous = «{ $word }» puede ser { $cards }: escribe más letras.
    .not-held =
        { $n ->
            [0] No tienes { $card }.
           *[other] Solo tienes { $n } de { $card }.
        }
    .which-seat = Di qué puesto, como en: { $example }
    .nobody = Ahora no puedes parar a nadie.
    .no-such-seat = No existe el puesto «{ $word }»: van del 1 al { $n }.
