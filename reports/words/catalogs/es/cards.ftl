## A data card's rule. A step has one sentence for others, and one for the card's player.

wild-card = WILD CARD
card-play =
    .on_track = Coloca { $card } en tu circuito como si fuera { $cards }.
    .with_run = Juega { $card } junto con una serie tuya.
    .alone = Juega { $card } como una acción aparte.
    .on_rival = Juega { $card } sobre un oponente.
    .in_answer =
        Cuando un oponente juegue { $cards }, responde con { $card } antes de que haga efecto. Si la juega
        sobre alguien, solo puede responder esa persona.
    .to_a_pitstop = Cuando un oponente te juegue PITSTOP, responde con { $card } antes de que haga efecto.
    .when_drawn = Cuando tomes { $card } del montón JUGAR, colócala delante de ti.
    .kept = { $card } no se juega: cada copia que tengas en la mano hace efecto al acabar la carrera.
    .none = { $card } no hace nada, y solo se puede descartar.
no-steps = No tiene efecto.
then-replace =
    { $conditional ->
        [yes] Después, haya hecho efecto o no, toma otra carta en su lugar.
       *[no] Después, toma otra carta en su lugar.
    }
only-if =
    { $play ->
        [when_drawn] Solo hace efecto si { $conditions }.
        [kept] Solo hace efecto si { $conditions }.
        [in_answer] Solo respondes si { $conditions }.
       *[other] Solo puedes hacerlo si { $conditions }.
    }
when =
    .behind = algún oponente va por delante de ti
    .last = vas último (vale el empate)
    .leading = vas en cabeza (vale el empate)
    .pitted = estás en boxes
    .started = ya has empezado
    .not_started = todavía no has empezado
    .target_ahead = ese oponente va por delante de ti
who =
    .target = ese oponente
    .next = el jugador siguiente
    .previous = el jugador anterior
    .leader = cada oponente que vaya en cabeza
    .rivals = cada oponente
    .all = cada jugador
who-before =
    .next = el jugador que te seguía antes del cambio de sentido
    .previous = el jugador que te precedía antes del cambio de sentido
    .leader = cada oponente que fuera en cabeza antes de esta carta
step-draw =
    { $n ->
        [one] { $who } toma una carta del montón JUGAR.
       *[other] { $who } toma { $n } cartas del montón JUGAR.
    }
    .me =
        { $n ->
            [one] Toma una carta del montón JUGAR.
           *[other] Toma { $n } cartas del montón JUGAR.
        }
    .knob = Cartas que da { $card }
step-discard =
    { $n ->
        [one] { $who } descarta una carta al azar.
       *[other] { $who } descarta { $n } cartas al azar.
    }
    .me =
        { $n ->
            [one] Descarta una carta al azar.
           *[other] Descarta { $n } cartas al azar.
        }
    .knob = Cartas que hace descartar { $card }
step-steal =
    { $n ->
        [one] { $who } te da una carta al azar, boca arriba.
       *[other] { $who } te da { $n } cartas al azar, boca arriba.
    }
    .knob = Cartas que quita { $card }
step-pit = { $who } entra en boxes, si ya ha empezado y no ha llegado a la meta.
    .me = Entras en boxes, si ya has empezado y no has llegado a la meta.
step-free = { $who } sale de boxes.
    .me = Sales de boxes.
step-lose_laps =
    { $n ->
        [one] { $who } descarta su última vuelta.
       *[other] { $who } descarta sus { $n } últimas vueltas.
    }
    .me =
        { $n ->
            [one] Descarta tu última vuelta.
           *[other] Descarta tus { $n } últimas vueltas.
        }
    .knob = Vueltas que cuesta { $card }
step-go_again =
    { $mover ->
        [yes] { $who } juega un turno extra justo después de este.
        [no] { $who } juega un turno extra después de su próximo turno.
       *[maybe] { $who } juega un turno extra: justo después de este si es el suyo, y si no, después de su
            próximo turno.
    }
    .me =
        { $mover ->
            [yes] Juegas un turno extra justo después de este.
            [no] Juegas un turno extra después de tu próximo turno.
           *[maybe] Juegas un turno extra: justo después de este si es el tuyo, y si no, después de tu próximo
                turno.
        }
    .all = Juegas un turno extra justo después de este, y cada oponente juega uno después de su próximo turno.
step-skip =
    { $n ->
        [one] { $who } pierde su próximo turno.
       *[other] { $who } pierde sus { $n } próximos turnos.
    }
    .me =
        { $n ->
            [one] Pierdes tu próximo turno.
           *[other] Pierdes tus { $n } próximos turnos.
        }
    .knob = Turnos que cuesta { $card }
step-reverse =
    .me = El juego cambia de sentido.
step-swap_hands = { $who } intercambia su mano contigo.
step-score =
    { $loses ->
        [yes]
            { $n ->
                [one] { $who } pierde { $n } punto.
               *[other] { $who } pierde { $n } puntos.
            }
       *[no]
            { $n ->
                [one] { $who } se anota { $n } punto.
               *[other] { $who } se anota { $n } puntos.
            }
    }
    .me =
        { $loses ->
            [yes]
                { $n ->
                    [one] Pierdes { $n } punto.
                   *[other] Pierdes { $n } puntos.
                }
           *[no]
                { $n ->
                    [one] Te anotas { $n } punto.
                   *[other] Te anotas { $n } puntos.
                }
        }
    .knob = Puntos que da { $card }
step-cancel =
    .me = La carta a la que respondes no hace efecto, y se descarta.

## The built-in variants, and their knobs. English has these in strategies/variants.py.

variant-turbo = Juega un TURBO junto con una serie tuya, y juega otro turno justo después de este.
variant-shield = Coloca un SHIELD delante de ti: anula el próximo PITSTOP que te jueguen, y después se descarta.
variant-oil_slick =
    { $laps ->
        [one] Juega un OIL SLICK sobre un oponente que lleve alguna vuelta: descarta su última vuelta.
       *[other] Juega un OIL SLICK sobre un oponente que lleve alguna vuelta: descarta sus { $laps } últimas
            vueltas.
    }
    .laps = Vueltas que cuesta
variant-slipstream =
    { $rivals ->
        [one] Un SLIPSTREAM vale por cualquier vuelta numerada, siempre que tengas un oponente por delante.
       *[other] Un SLIPSTREAM vale por cualquier vuelta numerada, siempre que tengas { $rivals } oponentes por
            delante.
    }
    .rivals = Oponentes que deben ir por delante
variant-swap =
    { $cards ->
        [one] Juega un SWAP sobre un oponente: quítale de la mano una carta al azar, boca arriba.
       *[other] Juega un SWAP sobre un oponente: quítale de la mano { $cards } cartas al azar, boca arriba.
    }
    .cards = Cartas que quita
variant-red_flag =
    Juega una RED FLAG: todos los oponentes que hayan empezado y no hayan llegado a la meta
    entran en boxes.
variant-short_stops =
    { $turns ->
        [one] Tras pasar un turno tuyo en boxes, sales al empezar el siguiente, sin EXIT PIT.
       *[other] Tras pasar { $turns } turnos tuyos en boxes, sales al empezar el siguiente, sin EXIT PIT.
    }
    .turns = Turnos tras los que se sale de boxes
    .name = paradas cortas
variant-last_draws_two =
    { $extra ->
        [one] Si empiezas tu turno último en solitario, toma antes una carta más del montón JUGAR.
       *[other] Si empiezas tu turno último en solitario, toma antes { $extra } cartas más del montón JUGAR.
    }
    .extra = Cartas de más para el último
    .name = el último toma dos
variant-two_laps =
    { $most ->
        [one] Solo puedes colocar una vuelta numerada por turno.
       *[other] No puedes colocar más de { $most } vueltas numeradas por turno.
    }
    .most = Máximo de vueltas por turno
    .name = dos vueltas
variant-one_wild =
    { $most ->
        [one] Solo puedes colocar una WILD CARD por turno.
       *[other] No puedes colocar más de { $most } cartas WILD CARD por turno.
    }
    .most = Máximo de cartas WILD por turno
    .name = una sola WILD
variant-wild_start = Una WILD CARD también se puede colocar como START.
    .name = WILD como START
variant-leaders_burden =
    { $fewer ->
        [one] Si vas primero en solitario, repones tu mano con una carta menos.
       *[other] Si vas primero en solitario, repones tu mano con { $fewer } cartas menos.
    }
    .fewer = Cartas de menos para el líder
    .name = lastre del líder
variant-podium =
    Los cuatro primeros del circuito se anotan { $first }, { $second }, { $third } y { $fourth } puntos, estén
    o no en boxes. Los empatados comparten la mejor posición. Los demás no puntúan, y esto sustituye a
    la puntuación habitual.
    .first = Puntos del primero
    .second = Puntos del segundo
    .third = Puntos del tercero
    .fourth = Puntos del cuarto
    .name = podio
variant-pit_the_leader =
    { $places ->
        [one] Solo puedes jugar PITSTOP a un oponente que vaya en cabeza, empates incluidos.
       *[other] Solo puedes jugar PITSTOP a un oponente que vaya entre los { $places } primeros, empates
            incluidos.
    }
    .places = Posiciones a las que se puede jugar PITSTOP
    .name = PITSTOP solo al líder
