## Rules. A setting has a .noun, a .topic (as in "changing the laps"), a phrase that follows "with", and a
## rule sheet's sentence.

edition =
    { $n ->
        [english] la edición inglesa
       *[spanish] la edición española
    }
    .short =
        { $n ->
            [english] Inglesa
           *[spanish] Española
        }
game =
    { $changed ->
        [yes] { $edition } con { $changes }
       *[no] { $edition } tal como está impresa
    }
game-with =
    { $short ->
        [yes] con { $changes }
       *[no] el juego con { $changes }
    }
printed-game =
    { $short ->
        [yes] Impreso
       *[no] el juego impreso
    }
present-game = el juego actual
the-rule = la regla «{ $name }»
knob-set-to = { $knob } en { $value }
in-play = Se aplica.
no-such-rule = No existe.
a-lap-card = una carta de vuelta
lap = vuelta { $n }
the-lap = la vuelta { $n }
any-lap = cualquier vuelta numerada
laps-each = Vueltas { $first } a { $last }, cada una
copies-of-lap =
    { $n ->
        [one] 1 carta de la vuelta { $lap }
       *[other] { $n } cartas de la vuelta { $lap }
    }
copies-of-laps =
    { $n ->
        [one] 1 carta de cada vuelta de la { $first } a la { $last }
       *[other] { $n } cartas de cada vuelta de la { $first } a la { $last }
    }
rule-card =
    .noun = cartas { $card }
    .topic = las cartas { $card }
    .with =
        { $n ->
            [0] cero cartas { $card }
            [one] 1 carta { $card }
           *[other] { $n } cartas { $card }
        }
rule-players =
    .noun = jugadores
    .topic = el número de jugadores
    .with = { $n } jugadores
rule-edition =
    .noun = edición
    .topic = la edición
    .with =
        { $n ->
            [english] las reglas inglesas
           *[spanish] las reglas españolas
        }
rule-laps =
    .noun = vueltas
    .topic = las vueltas
    .with =
        { $n ->
            [one] 1 vuelta
           *[other] { $n } vueltas
        }
    .sheet =
        { $n ->
            [one] La carrera tiene una vuelta numerada.
           *[other] La carrera tiene { $n } vueltas numeradas.
        }
rule-lap_copies =
    .noun = cartas de vuelta
    .topic = las cartas de vuelta
    .with =
        { $n ->
            [one] 1 carta de cada vuelta
           *[other] { $n } cartas de cada vuelta
        }
rule-decks =
    .noun = barajas
    .topic = las barajas
    .with =
        { $n ->
            [one] una baraja
           *[other] dos barajas
        }
    .sheet =
        { $n ->
            [one] Se juega con una baraja.
           *[other] Se juega con las dos barajas.
        }
rule-hand_size =
    .noun = cartas en la mano
    .topic = el tamaño de la mano
    .with = manos de { $n } cartas
    .sheet = Se reparten { $n } cartas, y se repone hasta tener { $n }.
rule-opening_hands =
    .noun = manos iniciales
    .topic = las manos iniciales
    .with =
        { $equal ->
            [yes] manos iniciales iguales
           *[no] manos iniciales de { $hands } cartas
        }
    .sheet = Se reparten { $hands }.
    .question = ¿Habría que repartir manos distintas según el orden de turno?
dealt-to =
    { $seat ->
        [1] { $n } cartas al primer jugador
        [2] { $n } al segundo
        [3] { $n } al tercero
        [4] { $n } al cuarto
       *[5] { $n } al quinto
    }
    .later = { $n } a cada uno de los demás
deal-all = Se reparten { $n } cartas a cada jugador.
refill-when = La mano solo se repone hasta { $n } al final del propio turno, así que nunca antes del primero.
rule-free_start =
    .noun = comienzo
    .topic = el comienzo
    .with =
        { $n ->
            [yes] comienzo sin START
           *[no] comienzo con START
        }
    .sheet =
        { $n ->
            [yes] Se empieza directamente por la vuelta 1. Las cartas START no sirven para nada.
           *[no] Antes de la primera vuelta hay que colocar START.
        }
    .question = ¿Habría que poder empezar sin carta START?
rule-combine_plays =
    .noun = turno
    .topic = el turno
    .with =
        { $n ->
            [yes] avance y PITSTOP en el mismo turno
           *[no] una sola acción por turno
        }
    .sheet =
        { $n ->
            [yes] Puedes avanzar y jugar PITSTOP en el mismo turno. Coloca esas cartas a la vez: un PITSTOP
                cuenta aunque coloques FINISH. Solo descartas si no haces ninguna de las dos cosas.
           *[no] En tu turno haces una sola cosa: avanzar, jugar PITSTOP o descartar.
        }
    .question = ¿Habría que poder avanzar y jugar PITSTOP en el mismo turno?
rule-discard_limit =
    .noun = descartes
    .topic = los descartes
    .with =
        { $n ->
            [any] descartes sin límite
            [one] descartes de una carta
           *[other] descartes de hasta { $n } cartas
        }
    .sheet =
        { $n ->
            [any] Puedes descartar todas las cartas que quieras.
            [one] Solo puedes descartar una carta por turno.
           *[other] No puedes descartar más de { $n } cartas por turno.
        }
    .question = ¿Habría que limitar los descartes?
rule-finish_round =
    .noun = final de la carrera
    .topic = el final de la carrera
    .with =
        { $n ->
            [yes] la última ronda completa
           *[no] un final en el primer FINISH
        }
    .sheet =
        { $n ->
            [yes] Tras un FINISH, aún juegan quienes no lo hayan hecho en esa ronda. A quien ha llegado no se
                le puede mandar a boxes. Si llegan varios, la victoria se sortea.
           *[no] El primero que coloca FINISH gana en el acto.
        }
    .question = ¿Habría que terminar la última ronda?
rule-win_points =
    .noun = puntos del ganador
    .topic = los puntos del ganador
    .with =
        { $n ->
            [one] 1 punto por victoria
           *[other] { $n } puntos por victoria
        }
    .sheet =
        { $n ->
            [one] El ganador se anota 1 punto.
           *[other] El ganador se anota { $n } puntos.
        }
rule-pit_penalty =
    .noun = penalización de boxes
    .topic = la penalización de boxes
    .with =
        { $n ->
            [0] boxes sin penalización
            [one] una penalización de 1 punto
           *[other] una penalización de { $n } puntos
        }
    .sheet =
        { $n ->
            [0] Si acabas la carrera en boxes, no pierdes puntos.
            [one] Si acabas la carrera en boxes, pierdes 1 punto.
           *[other] Si acabas la carrera en boxes, pierdes { $n } puntos.
        }
rule-pit_keeps_laps =
    .noun = vueltas en boxes
    .topic = las vueltas de quien acaba en boxes
    .with =
        { $n ->
            [yes] vueltas que sí puntúan en boxes
           *[no] vueltas que no puntúan en boxes
        }
    .sheet =
        { $n ->
            [yes] Tus vueltas puntúan aunque acabes en boxes.
           *[no] Tus vueltas no puntúan si acabas en boxes.
        }
    .question = ¿Deberían puntuar las vueltas de quien acaba en boxes?
rule-season_length =
    .noun = temporada
    .topic = la temporada
    .with =
        { $n ->
            [one] temporadas de 1 carrera
           *[other] temporadas de { $n } carreras
        }
    .sheet =
        { $n ->
            [one] La temporada tiene una carrera.
           *[other] La temporada tiene { $n } carreras.
        }
rule-dealer =
    .noun = banca
    .topic = la banca
    .with =
        { $n ->
            [rotate] una banca que rota
            [winner] el ganador como banca
            [leader] el líder como banca
           *[draw] la banca por sorteo
        }
    .sheet =
        { $n ->
            [rotate] La primera banca se sortea. Después pasa al jugador de la izquierda tras cada
                carrera.
            [winner] El ganador es la banca en la carrera siguiente. Si no hay ganador, se sortea.
            [leader] La primera banca se sortea. Después es la banca quien lleve más puntos en la
                temporada, que por tanto juega el último. Si hay empate, lo es aquel de los empatados que jugó
                antes en la carrera anterior.
           *[draw] Antes de cada carrera se sortea quién es la banca.
        }
rule-max_turns =
    .noun = límite de turnos
    .topic = el límite de turnos
    .with =
        { $n ->
            [one] un límite de 1 turno
           *[other] un límite de { $n } turnos
        }
    .sheet =
        { $n ->
            [one] Si no hay ganador tras 1 turno, la carrera se puntúa tal como esté.
           *[other] Si no hay ganador tras { $n } turnos, la carrera se puntúa tal como esté.
        }
box-size = La caja tendría { $n } cartas en vez de { $was }.
    .same = La caja seguiría teniendo { $n } cartas.
    .then = La caja queda con { $n } cartas.
box-held = La caja se queda en { $n } cartas, con { $rules }.
box-add = Añade { $cards }.
box-take-out = Retira { $cards }.
box-halves =
    { $even ->
        [yes] Cada una de las dos barajas lleva la mitad de cada tipo.
       *[no] Si una cantidad es impar, la baraja que se juega sola lleva la carta que sobra.
    }
cards-leave = El juego se quedaría sin { $cards }.
