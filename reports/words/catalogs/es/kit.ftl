## The kit

kit = ¿Qué llevamos a la mesa?
    .holds =
        { $n ->
            [0] Las reglas y una hoja de puntos. No hay que imprimir ninguna carta.
            [one] Las reglas, una hoja de puntos y una carta para recortar.
           *[other] Las reglas, una hoja de puntos y { $n } cartas para recortar.
        }
    .game = { $game }, para { $sizes } jugadores.
    .based-on = Un juego de cartas de carreras para { $sizes } jugadores. Estas reglas se basan en { $edition }.
    .whole-box = Recorta las { $n } cartas. Imprime a tamaño real, sin ajustar a la página.
    .same-box = Usa la caja impresa tal cual.
    .no-cards = No hay que imprimir ninguna carta.
    .sleeves =
        Las cartas que se añaden vienen en el kit: imprímelas a tamaño real y recórtalas. Mete todas las cartas
        del juego en fundas opacas, para que las nuevas no se distingan por detrás.
    .no-races = No se jugó ninguna carrera.
kit-page =
    .title = Pitstop: reglas para la prueba
    .marked = Lo que cambia respecto al juego impreso va marcado así.
    .ruling = † señala una decisión nuestra, en un punto que las reglas publicadas no aclaran.
    .box = La caja.
    .scores = Hoja de puntos
    .how-to-score =
        Escribe los nombres en el orden en que se sientan los jugadores, hacia la izquierda. En cada carrera,
        anota quién fue la banca, cuántos minutos duró y los puntos de cada jugador en esa carrera, no el
        acumulado. Escribe 0 si alguien no puntúa, y deja la casilla vacía solo si no juega.
    .night = Fecha:
    .race = Carrera
    .dealer = Banca
    .minutes = Minutos
    .name = Nombre
    .total = Total
    .see-sheet = Su regla está en la hoja de reglas.
face =
    .start = La primera carta de tu circuito.
    .finish = Colócala tras tu última vuelta.
    .wild = Sustituye a cualquier vuelta numerada.
    .pitstop = Manda a boxes a un oponente que ya haya empezado.
    .exit = Te saca de boxes.

## The rule sheet, in the words of the game's own. A † ends each sentence that is a ruling of ours.

sheet-heading =
    .aim = Objetivo
    .setup = Antes de cada carrera
    .turn = Tu turno
    .pit = En boxes
    .new-cards = Cartas y reglas nuevas
    .new-rulings = Nuestras decisiones sobre lo nuevo †
    .end = El final de la carrera
    .points = Los puntos
sheet-lead =
    .draw = Toma una carta.
    .act = Juega.
    .race = Avanzar.
    .pitstop = Jugar PITSTOP.
    .new-action = Jugar una carta nueva.
    .discard = Descartar.
    .refill = Repón tu mano.
    .example = Ejemplo.
    .empty-stock = Si se acaba el montón JUGAR.†
    .playing = Jugar una carta nueva.
    .order = El orden de un turno.
    .ahead = Por delante y por detrás.
    .whom = Lo que hace una carta.
    .answers = Respuestas.
    .when-drawn = Cartas que actúan al tomarlas.
    .kept = Cartas que actúan al final.
    .lost-laps = Vueltas perdidas.
    .largest-hand = La mano llena.
    .missed-turns = Turnos perdidos.
    .extra-turns = Turnos extra.
    .reverse = Un cambio de sentido.
    .season = La temporada.
sheet-order =
    .answers = la respuesta de un oponente, si la hay
    .pitstops = tus PITSTOP
    .off-track = la carta nueva que jugaste
    .on-track = cada carta nueva de tu serie
sheet-example-card =
    { $card ->
        [START] START
        [WILD] una WILD CARD (como vuelta { $lap })
       *[lap] la vuelta { $lap }
    }
sheet =
    .track =
        Cada jugador forma su circuito: una fila de cartas boca arriba, delante de sí. El objetivo es
        completarlo antes que nadie, en este orden:
        { $free ->
            [yes]
                { $laps ->
                    [one] la vuelta 1 y FINISH.
                   *[other] las vueltas de la 1 a la { $laps } y FINISH.
                }
           *[no]
                { $laps ->
                    [one] START, la vuelta 1 y FINISH.
                   *[other] START, las vueltas de la 1 a la { $laps } y FINISH.
                }
        }
    .started =
        { $free ->
            [yes] Se considera que todos han empezado ya, así que tu primera carta es la vuelta 1.
           *[no] Has empezado cuando has colocado START.
        }
    .decks-by-size = La caja trae dos barajas. Con dos jugadores se usa una; con tres o más, las dos juntas.
    .spare-starts = En este juego las cartas START no sirven para nada, y solo se pueden descartar.
    .spare-exits = En este juego las cartas EXIT PIT no sirven para nada, y solo se pueden descartar.
    .dealer =
        { $dealer ->
            [once] La banca, que es quien reparte, se sortea.
            [rotate] La banca, que es quien reparte, se sortea en la primera carrera de la temporada. Después
                pasa en cada carrera al jugador de la izquierda.
            [winner] La banca, que es quien reparte, es el ganador de la carrera anterior. Si no lo hay, se
                sortea.
            [leader] La banca, que es quien reparte, se sortea en la primera carrera de la temporada.† Después
                es la banca quien lleve más puntos. Si hay empate, lo es el empatado que jugó antes en la
                carrera anterior.†
           *[draw] La banca, que es quien reparte, se sortea antes de cada carrera.†
        }
    .draw-for-deal =
        Para sortearla, cada jugador toma una carta, y reparte el número más alto. Si no hay uno más alto que
        los demás, se repite.
    .shuffle = La banca baraja todas las cartas.
    .hidden-hands = No muestres tu mano.
    .piles =
        Las demás cartas, boca abajo, forman el montón JUGAR. Coloca la de arriba a su lado, boca arriba: con
        ella comienza el montón DESCARTAR.
    .upcard = Esa carta no hace efecto.†
    .first-player = El primer jugador, que abrirá la carrera, es el de la izquierda de la banca.
    .draw = Elige entre la de arriba del montón JUGAR y la de arriba del montón DESCARTAR.
    .one-action = Haz una, y solo una, de estas acciones.
    .combined-actions =
        Haz una o varias de estas acciones, sin repetir ninguna, y coloca todas sus cartas a la vez. Solo puedes
        descartar si no haces nada más.
    .only-two-actions = Avanza o descarta, pero no las dos cosas.
    .hold-back =
        { $edition ->
            [english] Nunca estás obligado a jugar una carta solo porque puedas.†
           *[spanish] Nunca estás obligado a jugar una carta solo porque puedas.
        }
    .race =
        Coloca en tu circuito la carta que sigue, o varias seguidas, en orden y sin huecos. Eso es una serie.
    .stop-early = Puedes parar aunque tengas con qué seguir.†
    .wild = Una WILD CARD sustituye a cualquier vuelta numerada.
    .only-laps = No sustituye a ninguna otra carta.
    .spend-wild = Puedes usarla aunque tengas esa vuelta.†
    .on-track = Una serie puede incluir { $ontrack }, según su regla.
    .with-run = Junto con tu serie puedes jugar también { $withrun }, según su regla.
    .pitstop =
        Coloca un PITSTOP junto al circuito de un oponente para pararlo: queda en boxes. Puedes parar a varios
        oponentes, con una carta para cada uno.
    .must-have-started = Solo vale si el oponente ya ha empezado.
    .not-twice = No puedes jugarlo sobre quien ya está en boxes.†
    .from-anywhere =
        { $free ->
            [yes] Puedes jugarlo aunque tú estés en boxes.†
           *[no] Puedes jugarlo aunque tú no hayas empezado o estés en boxes.†
        }
    .pitstop-with-finish = Cuenta incluso en el turno en que colocas FINISH.
    .new-action = Juega { $actions }, según su regla.
    .discard =
        { $limit ->
            [any] Coloca una o más cartas de tu mano, las que quieras, boca arriba en el montón DESCARTAR.
            [one] Coloca una carta de tu mano boca arriba en el montón DESCARTAR. Solo puedes descartar una
                carta por turno.
           *[other] Coloca una o más cartas de tu mano boca arriba en el montón DESCARTAR. No puedes descartar
                más de { $limit } por turno.
        }
    .discard-order = Tú eliges el orden.†
    .refill = Si tienes menos de { $hand } cartas, toma del montón JUGAR hasta tener { $hand }.
    .refill-waits = No puedes jugar esas cartas en este turno.
    .pass-left = Después, el turno pasa hacia la izquierda.
    .pass-on =
        Después, el turno pasa al jugador siguiente: hacia la izquierda, hasta que una carta cambie el sentido.
    .cards-stay =
        { $discards ->
            [yes] Las cartas jugadas se quedan en la mesa hasta el final de la carrera, salvo que la regla de
                una carta las descarte.†
           *[no] Las cartas jugadas se quedan en la mesa hasta el final de la carrera.†
        }
    .example-run = Ana juega primero, con { $dealt } cartas. Toma una y avanza: coloca { $run }.
    .example-refill =
        { $refill ->
            [0] Se queda con { $left }, así que no repone.
           *[other] Se queda con { $left }, así que toma { $refill } del montón JUGAR.
        }
    .example-pitstop =
        Sigue Beto. Toma una carta, pero no tiene nada que colocar en su circuito. Podría descartar, pero juega
        un PITSTOP sobre Ana, que queda en boxes.
    .example-discard = Sigue Beto. Toma una carta, pero no tiene nada que colocar en su circuito, así que descarta.
    .empty-stock =
        Cuando necesites una carta y esté vacío, baraja el montón DESCARTAR, menos la carta de arriba, para
        formarlo de nuevo. Si aun así no hay cartas, en el paso 1 toma la del montón DESCARTAR, si la hay, y en
        el paso 3 quédate sin reponer. Quien no tenga ninguna carta pasa.
    .in-the-pit = Mientras estés en boxes no puedes añadir cartas a tu circuito, pero sigues jugando tus turnos.
    .exit =
        Para salir, elige avanzar y coloca primero EXIT PIT junto a tu circuito. Puedes seguir con tu serie en
        el mismo turno, o parar ahí: EXIT PIT sola cuenta como una serie. Solo puede colocarla quien está en
        boxes.
    .who-can-be-pitted = Solo puede entrar en boxes quien ha empezado y no ha llegado a la meta.†
    .show-the-pit = Para que se vea que estás en boxes, pon delante de ti un objeto, como una llave.
    .contradiction = Si una carta o una regla nueva contradice el resto de esta hoja, manda la nueva.
    .one-new-card =
        { $kinds ->
            [one] No puedes jugar más de una carta { $moves } por turno.
           *[other] No puedes jugar más de una de estas cartas por turno: { $moves }.
        }
    .beside-the-track = Colócala junto a tu circuito, o junto al del oponente sobre el que la juegas.
    .on-a-finisher = No puedes jugar una carta sobre un oponente que ya ha colocado FINISH.
    .judged-before = Las condiciones para jugar una carta se comprueban tras el paso 1, antes de colocar nada.
    .order =
        { $effects ->
            [one] Primero coloca todas las cartas que juegas en el paso 2. Después hace efecto { $order }. Repón
                al final.
           *[other] Primero coloca todas las cartas que juegas en el paso 2. Después hacen efecto, en este
                orden: { $order }. Repón al final.
        }
    .with-finish = Una carta que juegas en el mismo turno que FINISH también hace efecto.
    .run-stands = Tu serie vale, FINISH incluida, aunque una respuesta te mande a boxes.
    .ahead =
        Un jugador va por delante de otro si ha avanzado más en su circuito, esté o no en boxes. Si empatan,
        ninguno va por delante ni por detrás.
    .leader = Un oponente va en cabeza si nadie va por delante de él, ni siquiera tú.
    .neighbours =
        El jugador siguiente y el anterior son tus dos vecinos, según el sentido del juego, vayan a jugar su
        turno o no.
    .steps =
        Primero se decide a qué jugadores afecta la carta. Después se hace lo que dice, en orden, y cada parte
        hasta donde se pueda.
    .several-players = Si una carta afecta a varios jugadores, se va por orden de turno desde quien la jugó.
    .must-answer =
        Responder es colocar { $answers } de tu mano junto a tu circuito, fuera de tu turno. Si tienes una
        respuesta que sirve, estás obligado a colocarla. Cada carta solo recibe una respuesta.
    .who-answers =
        Si la carta no se juega sobre nadie, responde el primer oponente, por orden de turno, que tenga una
        respuesta y no haya colocado FINISH.
    .which-answer = Si tienes varias que sirven, coloca la que aparece antes en esta hoja.
    .answer-to-answer =
        Una respuesta cuenta como jugada sobre el oponente al que responde, y la última es la primera en hacer
        efecto.
    .no-refill = No repones hasta el paso 3 de tu propio turno.
    .when-drawn =
        Si tomas { $drawn } del montón JUGAR en el paso 1, sigue su regla en el acto y pasa después al paso 2.
        Si la tomas al reponer, o porque otra carta te hace tomar, cuenta como una de esas cartas, y espera.
        Sigue su regla cuando termines de reponer, o cuando las cartas recién jugadas hayan hecho todo su
        efecto. La carta que la sustituye se toma del montón JUGAR.
    .not-drawn =
        Estas cartas solo actúan al tomarlas del montón JUGAR. Si te han repartido una, o te llega de otro modo,
        solo puedes descartarla.
    .most-strikes =
        En un turno no pueden actuar más de { $strikes } cartas al tomarlas. Las demás se quedan en la mano.
    .kept =
        Puedes guardar { $kept } en la mano, o descartarla como cualquier carta. Al acabar la carrera, y antes
        de puntuar, hace efecto cada copia que esté en una mano, también en la del ganador. Se va desde el
        primer jugador hacia la izquierda. Nadie juega más turnos.
    .kept-condition = La condición de cada carta se comprueba cuando le toca.
    .lost-laps =
        Van al montón DESCARTAR, la última vuelta primero, y hay que volver a colocarlas. Quien ha colocado
        FINISH no pierde vueltas.
    .start-is-safe = START nunca se pierde.
    .largest-hand =
        No puedes tener más de { $largest } cartas en la mano, sin contar la que tomas en el paso 1. Al llegar
        a ese límite, dejas de tomar o quitar cartas.
    .missed-turns =
        Pon delante de ti una moneda por cada turno que debas perder. Cuando te toque, devuelve una moneda y no
        hagas nada más: no tomas carta, no juegas y no repones.
    .most-missed = Nadie puede acumular más de { $turns } turnos que perder.
    .extra-turns =
        Un turno extra es un turno completo, con sus tres pasos, y viene después de reponer. Los turnos extra
        se acumulan: pon delante de ti un botón por cada uno que tengas pendiente.
    .extra-not-missed = Un turno extra nunca es el que se pierde.
    .most-extra = Nadie puede acumular más de { $turns } turnos extra.
    .reverse = Dura hasta el siguiente cambio, o hasta el final de la carrera.
    .reverse-for-two = Con dos jugadores no cambia nada.
    .first-finish = El primero que coloca FINISH gana la carrera, que termina sin que reponga su mano.
    .last-round =
        Quien coloca FINISH no repone, y se completa la ronda: la carrera termina cuando le volvería a tocar al
        primer jugador.
    .last-round-turns =
        Hasta entonces, los turnos extra y los perdidos cuentan como siempre, salvo para quien ha colocado
        FINISH, que no juega más.
    .finisher-is-safe = A quien ha colocado FINISH no se le puede mandar a boxes.
    .dead-heat = Si solo un jugador ha colocado FINISH, gana. Si son varios, la victoria se sortea entre ellos.
    .stuck = Si la carrera se atasca y nadie puede terminarla, se para y se puntúa tal como esté, sin ganador.†
    .laps-score = Los demás se anotan el número de la última vuelta de su circuito, o 0 si no tienen ninguna.
    .pit-score =
        { $keeps ->
            [yes]
                { $penalty ->
                    [0] Acabar la carrera en boxes no cuesta puntos.
                   *[other] Quien acaba la carrera en boxes resta { $penalty } de ese número, y puede quedar por
                        debajo de 0.
                }
           *[no]
                { $penalty ->
                    [0] La excepción es quien acaba la carrera en boxes, que se anota 0.
                   *[other] La excepción es quien acaba la carrera en boxes, que se anota −{ $penalty } y nada
                        por sus vueltas.
                }
        }
    .card-points =
        Los puntos de las cartas se anotan en el momento y se suman a los de esa carrera, también para el
        ganador y para quien esté en boxes.†
    .most-points = Nadie gana ni pierde más de { $points } puntos en una carrera.†
    .title =
        Quien sume más puntos es el campeón de la temporada. Nadie cambia de sitio entre carreras, y si hay
        empate el título se comparte.†
