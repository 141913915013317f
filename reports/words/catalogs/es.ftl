### All that the lab says, in one language. To add a language, copy es.ftl to a file named after its locale,
### and translate it. The tests then check that no message is missing, and that each has the same slots as in
### English.

### A slot holds a figure, a name or a short phrase from this file, and never a clause. $where is "with 4
### wilds," or nothing, and $was is " (up from 3.6)" or nothing. A sentence that may begin with a slot is
### given its capital.

## Figures and small words

no-figure = n/d
range = { $low } a { $high }
rate = el { $n }
times = { $n } veces
about = en torno a { $n }
between = entre { $low } y { $high }
at-least = al menos { $n }
    .cell = mín. { $n }
at-most = como mucho { $n }
    .cell = máx. { $n }
gain-wins =
    { $one ->
        [yes] una victoria cada 100 carreras
       *[no] { $n } victorias cada 100 carreras
    }
    .rare = una victoria cada { $among } carreras
gain-titles =
    { $one ->
        [yes] un título cada 100 temporadas
       *[no] { $n } títulos cada 100 temporadas
    }
    .rare = un título cada { $among } temporadas
gain-points =
    { $one ->
        [yes] un punto por carrera frente a los rivales
       *[no] { $n } puntos por carrera frente a los rivales
    }
races =
    { $n ->
        [one] 1 carrera
       *[other] { $n } carreras
    }
    .between = De { $low } a { $high } carreras
quoted = «{ $words }»
value =
    { $n ->
        [yes] sí
        [no] no
        [any] sin límite
       *[equal] iguales
    }
small = pequeño
as-now = { $rules } (ahora)
continued = { $title } (continuación)
fair-share = A partes iguales, a cada uno le tocaría el { $rate }.
where = con { $rules },
    .under = en { $name },
    .in = en { $name }, con { $players } jugadores,
    .against = contra { $rivals },
was =
    { $up ->
        [yes] (sube desde { $n })
       *[no] (baja desde { $n })
    }
    .of-card =
        { $up ->
            [yes] (sube desde { $n } de { $card })
           *[no] (baja desde { $n } de { $card })
        }
answer-yes = Sí.
answer-no = No.

## Who plays

the-players = los jugadores
players-strong = los jugadores fuertes
    .heading = Jugadores fuertes
    .cell = fuertes
    .number = Número de jugadores fuertes
    .pair =
        Hay dos copias, que han aprendido cada reglamento por separado, y un veredicto debe valer para las
        dos. Salvo que se diga que juegan por el título, intentan ganar cada carrera.
players-casual = los jugadores ocasionales
    .heading = Jugadores ocasionales
    .cell = ocasionales
    .number = Número de jugadores ocasionales
    .styles = También se prueban un estilo más amable y otro más agresivo, que juegan menos y más PITSTOP.
players-both = los jugadores fuertes y los ocasionales
players-gentler = los jugadores ocasionales más amables
players-meaner = los jugadores ocasionales más agresivos
players-for-wins = los jugadores fuertes que van a por la carrera
    .heading = Fuertes, por la carrera
players-for-titles = los jugadores fuertes que van a por el título
    .heading = Fuertes, por el título
in-every-seat = Ocupa todos los puestos.
some-strategy = La estrategia { $name }.
strategy-master = Un programa que aprendió el juego jugando, y el más fuerte del laboratorio.
strategy-expert =
    Un programa que sigue pautas bien afinadas y prepara su mano con varias vueltas de antelación.
strategy-planner = Las pautas de expert, sin afinar.
strategy-casual =
    Un programa que juega como lo haría una familia. Guarda lo que necesita, baja lo que puede, manda a boxes
    a quien va en cabeza cuando tiene poco que bajar, y de vez en cuando se equivoca.
strategy-sprinter = Un programa sencillo que avanza siempre que puede y nunca juega PITSTOP.
strategy-blocker = Un programa sencillo que avanza y, además, manda a boxes a sus rivales.
strategy-random = Un programa que hace cualquier jugada legal.

## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turnos por carrera
    .is = { $where } { $who } acaban una carrera en { $n } turnos en total{ $was }.
    .meaning = Turnos de una carrera terminada, contando los de todos.
metric-turns_each = Turnos por jugador
    .is = { $where } { $who } acaban en { $n } turnos cada uno{ $was }.
    .meaning = Turnos de una carrera terminada, divididos entre los jugadores.
metric-minutes = Minutos, a { $seconds } s por turno
    .is = { $where } { $who } acaban en { $n } minutos{ $was }, a { $seconds } segundos por turno.
    .meaning = Lo que dura una carrera terminada, si cada turno lleva { $seconds } segundos.
metric-short_races = Carreras de dos rondas o menos
    .is = { $where } { $who } acaban { $n } de las carreras en dos rondas o menos{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras terminadas en dos turnos por jugador, o menos.
metric-long_races = Carreras de más de 12 rondas
    .is = { $where } { $who } pasan de 12 rondas en { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras terminadas en más de 12 turnos por jugador.
metric-unfinished_rate = Carreras que no terminan
    .is = { $where } { $who } dejan sin terminar { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras que se abandonan sin ganador.
metric-seat_ratio = Ventaja del mejor puesto
    .is = { $where } entre { $who } el mejor puesto gana { $n } lo que el peor{ $was }.
    .named =
        { $first_and_last ->
            [yes] { $where } entre { $who } el primero en jugar gana { $n } lo que el último{ $was }.
           *[no] { $where } entre { $who } el puesto { $best } gana { $n } lo que el puesto
                { $worst }{ $was }.
        }
    .missing = { $where } { $who } no ganan nunca desde uno de los puestos.
    .axis = ventaja del mejor puesto
    .meaning = Las victorias del puesto que más gana, divididas entre las del que menos gana.
metric-dead_heat_rate = Carreras decididas a suertes
    .is = { $where } { $who } se juegan a suertes { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras en las que varios llegan a meta en la última ronda y echan a suertes la victoria.
metric-skill = Ventaja de un jugador fuerte
    .is = { $where } un jugador fuerte en una mesa de ocasionales gana { $n } lo que el jugador medio{ $was }.
    .meaning =
        Lo que gana un jugador fuerte entre ocasionales, comparado con lo que le tocaría a partes iguales.
metric-wild_laps = Vueltas del ganador con WILD
    .is = { $where } { $who } que ganan cubren con WILD { $n } de sus vueltas{ $was }.
    .meaning = La parte de las vueltas del ganador que se cubren con una carta WILD.
metric-least_played = Carta menos jugada
    .is = { $where } { $who } juegan su carta menos usada en { $n } de las carreras{ $was }.
    .named = { $where } { $who } juegan { $card }, su carta menos usada, en { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = La parte de las carreras en que se juega la carta que menos se juega.
metric-lead_changes = Cambios de líder
    .is = { $where } { $who } cambian de líder { $n } veces por carrera{ $was }.
    .meaning = Las veces que alguien adelanta al líder en una carrera terminada.
metric-comebacks = Remontadas
    .is = { $where } { $who } ganan { $n } de las carreras remontando desde la mitad{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras terminadas cuyo ganador no iba en cabeza a mitad de los turnos.
metric-margin = Margen de victoria, en cartas
    .is = { $where } { $who } ganan cuando al segundo aún le faltan { $n } cartas{ $was }.
    .meaning = Las cartas del circuito que aún le faltaban al segundo.
metric-last_burst = Cartas del turno ganador
    .is = { $where } { $who } bajan { $n } cartas en el turno en que ganan{ $was }.
    .meaning = Las cartas del circuito que se bajan en el turno ganador.
metric-never_started = Jugadores que no llegan a salir
    .is = { $where } { $n } de { $who } no llega a salir{ $was }.
    .axis = parte de los jugadores
    .meaning = Jugadores que no han bajado START cuando acaba la carrera.
metric-never_could_start = Jugadores sin carta de salida
    .is = { $where } { $n } de { $who } no llega a tener una carta con la que salir{ $was }.
    .axis = parte de los jugadores
    .meaning = Jugadores que en ningún turno de la carrera tuvieron una carta que pudieran bajar como START.
metric-turns_in_pit = Turnos parado en boxes
    .is = { $where } { $who } pasan { $n } turnos por carrera parados en boxes{ $was }.
    .meaning = Los turnos de una carrera que un jugador termina todavía en boxes.
metric-pitted_at_flag = Jugadores que acaban en boxes
    .is = { $where } { $n } de { $who } acaba la carrera en boxes{ $was }.
    .axis = parte de los jugadores
    .meaning = Jugadores que están en boxes cuando acaba la carrera.
metric-negative_seasons = Temporadas en negativo
    .is = { $where } { $n } de { $who } acaba la temporada en negativo{ $was }.
    .axis = parte de los jugadores
    .meaning = Jugadores cuyo total de la temporada queda por debajo de cero.
metric-tie_rate = Temporadas con empate
    .is = { $where } { $who } empatan por el título en { $n } de las temporadas{ $was }.
    .axis = parte de las temporadas
    .meaning = Temporadas en las que varios jugadores comparten el título.
metric-races_to_tell = Carreras para dar con el mejor
    .is =
        { $where } hacen falta { $n } carreras para que un jugador fuerte se imponga a los
        ocasionales{ $was }.
    .missing = { $where } 100 carreras no bastan para que un jugador fuerte se imponga a los ocasionales.
    .meaning =
        La temporada más corta en la que un jugador fuerte entre ocasionales es campeón tres de cada cuatro
        veces.
metric-full_hands = Carreras con una mano llena
    .is = { $where } { $who } llegan al límite de la mano en { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning =
        Carreras en las que una mano llegó a su límite y se quedó sin una carta que le daba una variante.
metric-played = Carreras en que se juega { $card }
    .is = { $where } { $who } juegan { $card } en { $n } de las carreras{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .axis = parte de las carreras
    .meaning = Carreras en las que alguien juega { $card } al menos una vez.
metric-worth = Victorias que da { $card } cada 100 carreras
    .is = { $where } jugar { $card } le da a un jugador fuerte { $n }{ $was }.
    .negative = { $where } jugar { $card } le cuesta a un jugador fuerte { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Las victorias que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
metric-title_worth = Títulos que da { $card } cada 100 temporadas
    .is = { $where } jugar { $card } le da a un jugador fuerte { $n }{ $was }.
    .negative = { $where } jugar { $card } le cuesta a un jugador fuerte { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Los títulos que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } «{ $label }» es { $n }{ $unit } entre { $who }{ $was }.
    .missing = { $where } no hay cifra de «{ $name }» entre { $who }.
# Follows a metric's sentence, for the other table.
also = Para { $who }, la cifra es { $n }{ $was }.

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

## The leads of paragraphs

lead-caveats = A tener en cuenta.
lead-better = Qué mejora.
lead-else-better = Qué más mejora.
lead-worse = Qué empeora.
lead-not-fixed = Qué no arregla.
lead-else = Qué más cambia.
lead-wrong = Qué falla.
lead-close-call = En duda.
lead-outside = Fuera de tu público.
lead-other-tables = En otras mesas.
lead-other-way = En el otro sentido.
lead-undecided = Por qué no está claro.
lead-price = Qué empeora.
    .for = Qué empeora para { $who }.
lead-why = ¿Por qué { $rules }?
lead-still-missed =
    { $also ->
        [yes] Qué más falla con { $rules }.
       *[no] Qué sigue fallando con { $rules }.
    }
lead-no-help =
    { $n ->
        [one] Cambiar { $topic } no arregla este fallo.
       *[other] Cambiar { $topic } no arregla estos fallos.
    }
lead-worst-fault = El peor fallo del juego no está en { $topic }.
lead-new-cards =
    { $n ->
        [one] La carta nueva.
       *[other] Las cartas nuevas.
    }
lead-blanks = Frente a cartas en blanco.
lead-when-titles = Cuando los jugadores fuertes van a por el título.
lead-when-wins = Cuando los jugadores fuertes van a por la carrera.
lead-for-wins = Para la carrera.
lead-for-titles = Para la temporada.
lead-scores = Cómo afecta a los puntos.
lead-casual = En una mesa de ocasionales.
lead-proposals = Otras propuestas.
lead-in-play = En la mesa.
lead-for-holder = Para quien la tiene.
lead-for-the-game = Para el juego.
lead-try-next = Qué probar ahora.
mark =
    .better = Mejor.
    .worse = Peor.
    .titles = Por el título.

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

## Whether the strong players have learnt a variant

unsettled =
    { $by ->
        [titles] Sin conclusión: los jugadores que van a por el título no han aprendido { $variants }.
       *[wins] Sin conclusión: los jugadores fuertes no han aprendido { $variants }.
    }
    .beaten =
        { $by ->
            [titles] Tras { $lessons } lecciones, { $player } aún gana el { $rate } de los títulos.
           *[wins] Tras { $lessons } lecciones, { $player } aún gana el { $rate } de las carreras.
        }
    .moving =
        Tras { $lessons } lecciones su juego seguía cambiando: en la última etapa, «{ $name }» pasó de
        { $before } a { $after }.
    .advice = Ningún veredicto se apoya aquí en su juego. Para aclararlo, dales más lecciones.
challenge =
    Tras un máximo de { $lessons } lecciones, ningún rival con un plan fijo les sacaba una ventaja clara.
    .best =
        { $by ->
            [titles] El mejor, { $player }, gana el { $rate } de los títulos.
           *[wins] El mejor, { $player }, gana el { $rate } de las carreras.
        }
challenger =
    .at_once = un jugador que juega { $cards } en cuanto puede
    .never = un jugador que nunca juega { $cards }
    .collected = un jugador que reúne { $cards } antes de usar nada
    .copies = un jugador que reúne { $n } cartas { $cards } y luego las usa
    .by_habit = expert, sin más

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
the-game = el juego
present-game = el juego actual
these-changes = estos cambios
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
    .sheet = Juegan { $n } personas.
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
    .question = ¿Habría que repartir manos distintas según el puesto?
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
    .noun = salida
    .topic = la salida
    .with =
        { $n ->
            [yes] salida sin START
           *[no] salida con START
        }
    .sheet =
        { $n ->
            [yes] Todos han salido ya: se empieza por la vuelta 1. Las cartas START no sirven para nada.
           *[no] Antes de la primera vuelta hay que bajar START.
        }
    .question = ¿Habría que poder salir sin carta START?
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
            [yes] Puedes jugar PITSTOP y después avanzar en el mismo turno. Solo descartas si no haces ninguna
                de las dos cosas.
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
            [any] En un turno puedes descartar las cartas que quieras.
            [one] En un turno puedes descartar una sola carta.
           *[other] En un turno puedes descartar hasta { $n } cartas.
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
                le puede mandar a boxes. Si llegan varios, la victoria se echa a suertes.
           *[no] El primero que baja FINISH gana en el acto.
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
           *[draw] la banca a suertes
        }
    .sheet =
        { $n ->
            [rotate] La primera banca se echa a suertes. Después pasa al jugador de la izquierda tras cada
                carrera.
            [winner] El ganador es la banca en la carrera siguiente. Si no hay ganador, se echa a suertes.
           *[draw] Antes de cada carrera se echa a suertes quién es la banca.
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

## A data card's rule. A step has one sentence for others, and one for the card's player.

card-play =
    .on_track = Baja { $card } a tu circuito como si fuera { $cards }.
    .with_run = Baja { $card } junto a una serie.
    .alone = Juega { $card } como una acción aparte.
    .on_rival = Juega { $card } sobre un rival.
    .in_answer =
        Cuando un rival juegue { $cards }, baja { $card } de tu mano antes de que haga efecto. Si la juega
        sobre alguien, tienes que ser tú.
    .to_a_pitstop = Cuando un rival te juegue PITSTOP, baja { $card } de tu mano antes de que haga efecto.
    .when_drawn = Cuando robes { $card } del mazo, ponla delante de ti y roba otra carta.
    .kept = { $card } no se juega: cada copia que tengas en la mano hace efecto al acabar la carrera.
    .none = { $card } no hace nada, y solo se puede descartar.
no-steps = No tiene efecto.
when =
    .behind = Algún rival tiene que ir por delante de ti.
    .last = Ningún rival puede ir por detrás de ti.
    .leading = Ningún rival puede ir por delante de ti.
    .pitted = Tienes que estar en boxes.
    .started = Tienes que haber salido.
    .not_started = No puedes haber salido todavía.
    .target_ahead = Ese rival tiene que ir por delante de ti.
who =
    .target = ese rival
    .next = el jugador siguiente
    .leader = cada rival que vaya en cabeza
    .rivals = cada rival
    .all = cada jugador
step-draw =
    { $n ->
        [one] { $who } roba una carta del mazo.
       *[other] { $who } roba { $n } cartas del mazo.
    }
    .me =
        { $n ->
            [one] Roba una carta del mazo.
           *[other] Roba { $n } cartas del mazo.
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
step-pit = { $who } entra en boxes, si ya ha salido.
    .me = Entras en boxes, si ya has salido.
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
step-go_again = { $who } juega un turno extra después de su próximo turno.
    .me = Juega un turno extra.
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
    { $n ->
        [one] { $who } se anota { $n } punto.
       *[other] { $who } se anota { $n } puntos.
    }
    .me =
        { $n ->
            [one] Te anotas { $n } punto.
           *[other] Te anotas { $n } puntos.
        }
    .knob = Puntos que da { $card }
step-cancel =
    .me = La carta a la que respondes no hace efecto, y se descarta.

## The built-in variants, and their knobs. English has these in strategies/variants.py.

variant-turbo = Baja un TURBO junto a una serie y juega otro turno de inmediato.
variant-shield = Pon un SHIELD delante de ti: anula el próximo PITSTOP que te jueguen, y después se descarta.
variant-oil_slick =
    { $laps ->
        [one] Juega un OIL SLICK sobre un rival que lleve alguna vuelta: descarta su última vuelta.
       *[other] Juega un OIL SLICK sobre un rival que lleve alguna vuelta: descarta sus { $laps } últimas
            vueltas.
    }
    .laps = Vueltas que cuesta
variant-slipstream =
    { $rivals ->
        [one] Un SLIPSTREAM vale por cualquier vuelta numerada, siempre que tengas un rival por delante.
       *[other] Un SLIPSTREAM vale por cualquier vuelta numerada, siempre que tengas { $rivals } rivales por
            delante.
    }
    .rivals = Rivales que deben ir por delante
variant-swap =
    { $cards ->
        [one] Juega un SWAP sobre un rival: quítale de la mano una carta al azar, boca arriba.
       *[other] Juega un SWAP sobre un rival: quítale de la mano { $cards } cartas al azar, boca arriba.
    }
    .cards = Cartas que quita
variant-red_flag = Juega una RED FLAG: todos los rivales que hayan salido entran en boxes.
variant-short_stops =
    { $turns ->
        [one] Tras un turno en boxes, sales sin necesidad de EXIT PIT.
       *[other] Tras { $turns } turnos en boxes, sales sin necesidad de EXIT PIT.
    }
    .turns = Turnos tras los que se sale de boxes
variant-last_draws_two =
    { $extra ->
        [one] Si vas último en solitario, roba antes una carta más del mazo.
       *[other] Si vas último en solitario, roba antes { $extra } cartas más del mazo.
    }
    .extra = Cartas de más para el último
variant-two_laps =
    { $most ->
        [one] En un turno puedes bajar como mucho una vuelta numerada.
       *[other] En un turno puedes bajar como mucho { $most } vueltas numeradas.
    }
    .most = Máximo de vueltas por turno
variant-one_wild =
    { $most ->
        [one] En un turno puedes bajar como mucho una carta WILD.
       *[other] En un turno puedes bajar como mucho { $most } cartas WILD.
    }
    .most = Máximo de cartas WILD por turno
variant-wild_start = Una carta WILD también se puede bajar como START.
variant-leaders_burden =
    { $fewer ->
        [one] Si vas primero en solitario, repones tu mano con una carta menos.
       *[other] Si vas primero en solitario, repones tu mano con { $fewer } cartas menos.
    }
    .fewer = Cartas de menos para el líder
variant-podium =
    Los cuatro primeros del circuito se anotan { $first }, { $second }, { $third } y { $fourth } puntos, estén
    o no en boxes. Los empatados comparten la mejor posición.
    .first = Puntos del primero
    .second = Puntos del segundo
    .third = Puntos del tercero
    .fourth = Puntos del cuarto
variant-pit_the_leader =
    { $places ->
        [one] Solo puedes jugar PITSTOP a un rival que vaya en cabeza, empates incluidos.
       *[other] Solo puedes jugar PITSTOP a un rival que vaya entre los { $places } primeros, empates
            incluidos.
    }
    .places = Posiciones a las que se puede jugar PITSTOP

## Around every answer

scene = Juegan { $sizes } jugadores simulados por ordenador, con { $game }.
    .from = Juegan { $sizes } jugadores simulados por ordenador. Se compara con { $game }.
rules-line = { $game }: { $players } jugadores, manos de { $hand } y temporadas de { $races }.
cards-line =
    { $decks ->
        [one] En juego, con 1 baraja: { $cards } ({ $n } cartas).
       *[other] En juego, con { $decks } barajas: { $cards } ({ $n } cartas).
    }
in-play-laps =
    { $last ->
        [0] { $n } de la vuelta { $first }
       *[other] { $n } de cada vuelta de la { $first } a la { $last }
    }
variants-named =
    { $n ->
        [one] la variante { $names }
       *[other] las variantes { $names }
    }
variant-rule = Variante { $name }: { $rule }
seed = Semilla { $seed }.
the-rest =
    { $n ->
        [0] El resto se ve con { $how }.
        [one] El resto, con una salvedad más, se ve con { $how }.
       *[other] El resto, con { $n } salvedades más, se ve con { $how }.
    }
intervals =
    Un margen (±) o un rango entre paréntesis es un intervalo del 95 %; n/d indica que no se puede estimar.
warning = Aviso: { $text }
so-far = De momento: { $answer }
provisional = Esta respuesta es provisional: el estudio sigue jugando y puede acabar con otra.
imprecise = No se ha alcanzado la precisión pedida. Hacen falta más carreras.
stalls =
    { $where } { $who } dejan sin terminar el { $rate } de las carreras: estas reglas o estos jugadores se
    atascan.
    .hint =
        Para ver por qué se atascan, pasa las mismas reglas y jugadores a: pitstop replay --find unfinished
full-hands =
    { $where } { $who } llegan al límite de { $n } cartas en la mano en el { $rate } de las carreras, y se
    quedan sin una carta que les daba una variante.
rules-of-thumb =
    Las cifras de { $names } salen de pautas fijas, no de haber aprendido las variantes: una carta nueva se
    juega en cuanto tiene sentido, y una serie prohibida se acorta. Una persona podría hacerlo mejor.
other-rules = { $name } se entrenó con otras reglas, y puede jugar y juzgar por debajo de su nivel.
    .with = Se entrenó con { $rules }.
    .without = Se entrenó sin { $rules }.
    .version = otra versión de { $name }
effort-trials = { $races } por reglamento y mesa.
players-line = Jugadores fuertes: { $strong }. Jugadores ocasionales: { $casual }.
adapted =
    { $n ->
        [0] Dos jugadores fuertes, entrenados por separado, ya conocían todos los reglamentos.
       *[other] Dos jugadores fuertes practicaron durante { $n } turnos cada reglamento que no conocían.
    }
retuned =
    El reajuste cambió los parámetros del jugador fuerte, y quizá su estilo, en { $n } de { $total }
    reglamentos.
    .never = El jugador fuerte no se reajustó.
margin = ±{ $margin } en «{ $name }»
margins = Como mucho, { $margins }.
method =
    .rules = Reglas
    .game = { $game }.
    .strategies = Estrategias
    .players = Jugadores
    .sample = Muestra
    .margins = Márgenes
    .command = Orden
hint =
    .targets =
        Los objetivos son opiniones, no hechos: pon los tuyos con --target o en el archivo de experimentos.
        Sus claves, en orden: { $keys }.
    .lessons = Para que los jugadores fuertes aprendan más, sube --lessons.
    .practice = Para que los jugadores practiquen las cartas nuevas, quita --strong y --no-retune.
    .close-call = Para aclarar una duda, sube { $flag }.
    .titles = Para que los jugadores fuertes miren la clasificación, añade --by titles.
    .side-share = Las mesas que ningún objetivo necesita juegan el { $rate } de las carreras.
    .suggest = `pitstop suggest` busca qué arreglaría lo demás.
    .balance = Para probar otros valores frente a los objetivos, pásale a pitstop balance: { $keys }.
    .example = Para ver el primer hábito en una carrera:

## Tables and charts

scorecard = Resultados con { $sizes } jugadores
    .of = { $name }, con { $sizes } jugadores
    .by = Resultados según { $topic }
    .every-value = Todos los valores probados de { $topic }, con { $n } jugadores
    .proposals = Todas las propuestas, con { $n } jugadores (la A es la mejor)
tick =
    .holds = cumple
    .missed = falla
    .unclear = en duda
never-seen = Nunca ocurre: { $names }.
rest-is-met = Lo que no aparece cumple su objetivo.
box-changes = Qué cambia en la caja
rule-changes = Qué cambia en las reglas
other-changes = Otros cambios que se notarían
other-metrics = Las demás medidas
how-tables-play = Cómo juega cada mesa
wins-by-deal = Carreras que ganan los jugadores fuertes, según las copias que reciben
fresh-deals = { $score }, con repartos nuevos
luck-of-the-deal =
    Con { $card } en la mano inicial, { $who } ganan el { $rate } de las carreras; si no, el { $without }.
caption-heat = Un * cumple el objetivo, y la casilla enmarcada es la regla actual.
caption-worth = Lo que gana un jugador fuerte por jugar la carta, frente a uno que no la juega nunca.
column =
    .about = Cómo juega
    .action = Acción
    .against = Contra
    .better = Mejor (opciones que gana)
    .card = Carta
    .cards = Cartas
    .casual-change = Cambio en ocasionales
    .champion_rate = Títulos
    .chance = Opciones
    .change = Cambio
    .cost = Coste estimado
    .dealt = Mano inicial
    .dealt-none = Victorias con 0
    .default = Por defecto
    .default-casual = Por defecto
    .fitted = Ajustado
    .over-the-rest = Puntos por carrera sobre la media
    .races = Carreras
    .sheet = Esta hoja
    .did = Jugada
    .draws = Roba
    .entrant = Participante
    .gain = Mejora medida
    .game = Carrera
    .gives = Da
    .habit = Hábito
    .hand = Mano
    .holding = En la mano
    .in-all = Total
    .kit = Este kit
    .knob = Parámetro
    .knobs = Parámetros
    .knobs-set = Parámetros fijados
    .label = Medida
    .laid = Jugadas por carrera
    .lead = Ventaja sobre la siguiente
    .lessons = Lecciones
    .mean = Media
    .meaning = Significado
    .median = Mediana
    .name = Nombre
    .now = Ahora
    .of = De
    .one-change = Un cambio
    .one-of = Uno de
    .over_fair_share = Sobre su parte
    .p10 = Percentil 10
    .p90 = Percentil 90
    .players = Jugadores
    .points = Puntos por carrera
    .proposed = Propuesta
    .range = Rango
    .reached = Llegó a
    .refill = Repone
    .rule = Regla
    .scored = Puntos
    .season = Temporada
    .season_score = Puntos por temporada
    .seat = Puesto
    .setting = Ajuste
    .standing = Puntos previos
    .strategy = Estrategia
    .target = Objetivo
    .times = Veces por carrera
    .tip = Consejo
    .track = Circuito
    .trained = Entrenado
    .tuned = Afinado
    .turn = Turno
    .typed = Entre paréntesis
    .untuned = Como estaba
    .value = Cifra
    .verdict = Veredicto
    .versus = vs. { $n }
    .win_rate = Victorias
axis =
    .wins = carreras ganadas
    .titles = títulos ganados
    .points = puntos por carrera
    .more-wins = victorias de más en 100 carreras
    .more-titles = títulos de más en 100 temporadas
    .more-points = puntos por carrera sobre los rivales
    .races = parte de las carreras
    .played = carreras en que se juega
    .seat = puesto, en orden de juego
    .players = jugadores
    .last-round = ronda en que acaba la carrera
    .finished-races = carreras terminadas
    .season-points = puntos en una temporada
    .seasons = temporadas
    .dealt = copias en la mano inicial
    .own-turns = turnos de cada puesto
    .laid = cartas bajadas
    .chance = opciones, tras su jugada
    .lessons = miles de lecciones
    .one-of = un jugador de
    .field = contra una mesa de
    .share-of = parte de las { $of }
    .none-of = no hay { $of }
    .in-steps = { $axis } (de { $n } en { $n })
legend =
    .fair = partes iguales
    .target = objetivo
    .blank = como una carta en blanco
    .now = ahora
    .printed = cartas impresas
    .new = cartas nuevas
    .mistake = error más caro (puesto { $seat }, turno { $turn })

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

## rate

rating =
    { $n ->
        [0] ¿Cuánto vale cada carta?
        [one] ¿Cuánto vale { $cards }?
       *[other] ¿Cuánto valen { $cards }?
    }
    .dealt =
        Un jugador fuerte con una en la mano inicial gana el { $rate } de las carreras; con una carta en
        blanco, el { $without }.
    .drawn =
        Un jugador fuerte que la roba entre sus { $draws } primeras cartas gana el { $rate } de las carreras;
        si no, el { $without }.
    .best = { $card } es la mejor carta que te pueden repartir.
    .best-adds = Frente a una carta en blanco en la mano inicial, suma { $n }.
    .each = Cada una se valora con las demás en juego, frente a una carta en blanco.
    .together =
        { $n ->
            [one] { $cards } solo rinde junto a otra carta nueva: sola no vale nada.
           *[other] { $cards } solo rinden juntas: con cartas en blanco en lugar de las demás, ninguna vale
                nada.
        }
    .cost =
        { $n ->
            [one] Con ella, el juego falla un objetivo que cumpliría con cartas en blanco: { $names }.
           *[other] Con ella, el juego falla { $n } objetivos que cumpliría con cartas en blanco: { $names }.
        }
    .casual-stalls =
        Con { $card } en vez de cartas en blanco, las carreras de los jugadores ocasionales se atascan.
    .far-out = Las cifras siguientes podrían estar muy equivocadas.
    .stalls = No se puede valorar ninguna carta, porque las carreras se atascan.
    .make-them-finish = Cambia las reglas para que las carreras terminen.
    .absent = No hay ninguna copia de { $cards } en juego, así que no se puede valorar.
    .effort = { $races } por carta.
    .table = Una copia, frente a una carta en blanco
    .in-short = Lo que suma una copia en victorias (repartida o robada) y en puntos
    .caption =
        Una copia frente a una carta en blanco: en la mano inicial o, después, entre las { $n } primeras
        cartas robadas.
    .most-wins =
        { $later ->
            [yes] Robada después, { $card } es la que más victorias suma.
           *[no] En la mano inicial, { $card } es la que más victorias suma.
        }
    .most-points =
        { $later ->
            [yes] Robada después, { $card } es la que más puntos suma.
           *[no] En la mano inicial, { $card } es la que más puntos suma.
        }
card-verdict =
    .too_strong =
        { $n ->
            [one] { $cards } es demasiado fuerte.
           *[other] { $cards } son demasiado fuertes.
        }
    .harmful =
        { $n ->
            [one] { $cards } perjudica a quien la tiene.
           *[other] { $cards } perjudican a quien las tiene.
        }
    .dud =
        { $n ->
            [one] { $cards } no aporta nada.
           *[other] { $cards } no aportan nada.
        }
    .unsettled =
        { $n ->
            [one] { $cards } queda sin conclusión.
           *[other] { $cards } quedan sin conclusión.
        }
    .fair =
        { $n ->
            [one] { $cards } está equilibrada.
           *[other] { $cards } están equilibradas.
        }
card-verdict-name =
    .too_strong = demasiado fuerte
    .harmful = perjudicial
    .dud = inútil
    .unsettled = sin conclusión
    .fair = equilibrada
card-could-be =
    .too_strong = demasiado fuerte
    .harmful = perjudicial
    .dud = inútil
    .fair = equilibrada
ground =
    .adds = { $when } suma { $n }.
    .costs = { $when } cuesta { $n }.
    .against-best =
        { $over ->
            [yes] Eso pasa de { $times } veces lo que suma la mejor carta impresa: { $card }, con { $n }.
           *[no] Eso no pasa de { $times } veces lo que suma la mejor carta impresa: { $card }, con { $n }.
        }
    .could-be = A la vista de todas sus cifras, podría ser { $verdicts }.
    .decides = Por encima del { $rate }, la carrera queda casi decidida.
    .like-a-blank = Repartida o robada después, no llega a suponer { $wins } ni { $points }.
    .not_learnt = Quienes van a por el título no la han aprendido, así que puede valer más de lo que parece.
    .not_practised = Estos jugadores no le sacan nada, pero no la han practicado y quizá no sepan usarla.
ground-when =
    .wins = en la mano inicial,
    .later = robada después,
    .at_once = jugada en cuanto se puede,
    .points = en la puntuación,
    .points_later = robada después,
    .drawn = al robarla,
use = Quien puede jugarla lo hace en el { $rate } de las carreras.
    .never = Quien la tenía nunca pudo jugarla.
    .timing = El momento importa: jugarla en cuanto se puede cuesta { $n }.
    .too-late = Los jugadores fuertes la guardan demasiado: jugarla en cuanto se puede da { $n }.
    .no-decision = No plantea ninguna decisión: jugarla en cuanto se puede apenas cuesta nada.
try = Prueba con { $ways }.
    .unless-meant = Si no es lo que buscas, prueba con { $ways }.
    .fewer = menos de { $n } copias
    .limit = una condición para jugarla
    .weaker = un efecto más flojo
    .stronger = un efecto más fuerte
    .milder = un castigo más suave
    .with-a-run = dejar que se juegue junto a una serie, para que no cueste un turno
    .number =
        { $lower ->
            [yes] un número más bajo que { $steps }
           *[no] un número más alto que { $steps }
        }
    .another-value = un valor de «{ $knob }» distinto de { $n }
    .blank = Solo diluye el mazo. Si no es lo que buscas, dale algún efecto o quítala.
    .copies = Prueba con más o menos copias.
    .keep = Quédatela, y prueba con más o menos copias para ver cuántas convienen a los objetivos.
    .more-races = Más carreras podrían aclararlo, salvo que esté justo en un umbral.
    .practice = Valórala con jugadores que la practiquen.
rated-card =
    { $new ->
        [yes] { $card } (nueva)
       *[no] { $card }
    }
rated-worth = Valor
    .meaning = Lo que una copia en la mano inicial suma a las carreras ganadas, frente a una carta en blanco.
rated-later = Después
    .meaning = Lo mismo, para una copia que llega entre las primeras cartas robadas.
rated-points = Puntos
    .meaning = Lo que suma a sus puntos en una carrera, menos lo que suma a los del rival medio.
rated-use = Uso
    .meaning = Cuántas veces la jugó quien podía hacerlo.
rated-choice = Decisión
    .meaning = Las carreras que se pierden por jugar cada copia en cuanto se puede.

## simulate

simulation = ¿Quién gana en una mesa de { $n }, y en cuánto tiempo?
    .entrants = Por estrategia
    .seats = Por puesto
    .length = Duración de las carreras terminadas
    .rates = Carreras y temporadas
    .metrics = Medidas
    .entrant_metrics = Medidas por participante
    .effort =
        { $n ->
            [one] 1 carrera.
           *[other] { $n } carreras.
        }
    .seasons =
        { $n ->
            [one] 1 temporada completa.
           *[other] { $n } temporadas completas.
        }
    .none-finished = No terminó ninguna carrera.
    .no-season = No se completó ninguna temporada.
    .best-season = { $name } es quien más puntúa: { $points } puntos por temporada.
winner = { $name } es quien más gana: el { $rate } de las carreras.
    .all-alike = Todos juegan como { $name }, así que solo deciden los puestos y las cartas.
    .unclear = Ninguna estrategia gana claramente más que las otras.
    .caption = La parte de las carreras que gana cada estrategia.
best-seat =
    { $first_and_last ->
        [yes] El primero en jugar gana el { $most } de las carreras, y el último, el { $least }.
       *[no] El puesto { $best } gana el { $most } de las carreras, y el puesto { $worst }, el { $least }.
    }
    .unclear = Ningún puesto gana claramente más que otro.
race-length = Una carrera dura { $turns } turnos por jugador.
    .minutes = Son { $minutes } minutos, a { $seconds } segundos por turno.
dead-heats = El { $rate } de las carreras acaba en empate y se decide a suertes.
stored =
    .practised = Antes hubo un entrenamiento de { $names } con estas reglas, como parte de un estudio.
    .forbidden = El participante { $n } tenía prohibido jugar { $card }.
    .interrupted = La simulación se interrumpió: iba a jugar { $n } carreras.
    .carries-on = Estas carreras continúan una simulación, desde su carrera { $n }.

## tournament, tune, train and the lists

tournament =
    { $by ->
        [titles] ¿Qué estrategia gana más títulos?
       *[wins] ¿Qué estrategia gana más carreras?
    }
    .effort =
        { $tables ->
            [one] { $n } carreras en la mesa mixta y en cada duelo.
           *[other] { $n } carreras en cada una de las { $tables } mesas mixtas y en cada duelo.
        }
    .ranking = Clasificación en mesas mixtas
    .caption =
        Todas juegan en el mismo número de mesas, con los sitios sorteados. Las barras son intervalos del
        95 %.
    .leads = Los intervalos de las ventajas valen para todas las parejas a la vez.
    .sampled =
        Las mesas mixtas son una muestra al azar de todas las posibles, y los intervalos lo tienen en cuenta.
duels =
    { $by ->
        [titles] Títulos que gana un jugador contra una mesa entera
       *[wins] Carreras que gana un jugador contra una mesa entera
    }
    .caption =
        { $by ->
            [titles] Los títulos que gana un jugador contra una mesa entera de otra estrategia.
           *[wins] Las carreras que gana un jugador contra una mesa entera de otra estrategia.
        }
    .hardest = Contra una mesa de { $name }, ninguna otra estrategia gana más del { $rate }.
leader =
    { $clear ->
        [yes] { $name } es la mejor.
       *[no] { $name } va en cabeza, pero no con claridad.
    }
    .wins =
        { $by ->
            [titles] Gana el { $rate } de los títulos.
           *[wins] Gana el { $rate } de las carreras.
        }
    .next =
        { $clear ->
            [yes] Le sigue { $name }, con el { $rate }.
           *[no] Le sigue { $name }, con el { $rate }: el azar podría explicar una diferencia tan pequeña.
        }
    .last = La última es { $name }, con el { $rate }.
    .none = Ninguna estrategia va en cabeza.
    .level =
        { $by ->
            [titles] { $name } y { $other } empatan, con el { $rate } de los títulos.
           *[wins] { $name } y { $other } empatan, con el { $rate } de las carreras.
        }
    .none-finished = No terminó ninguna carrera, así que ninguna estrategia va en cabeza.
tuning = ¿Se puede afinar { $name } para que juegue mejor?
    .edge =
        { $edge ->
            [1] Sí. Los parámetros afinados van mejor.
            [-1] No. Los parámetros afinados van peor, así que quédate con los de antes.
           *[0] Afinar no ha supuesto una diferencia clara.
        }
    .gets =
        { $by ->
            [points] Con repartos nuevos y contra { $rivals }, { $name } hace { $n } puntos por
                carrera{ $was }.
            [titles] Con repartos nuevos y contra { $rivals }, { $name } gana el { $n } de los
                títulos{ $was }.
           *[wins] Con repartos nuevos y contra { $rivals }, { $name } gana el { $n } de las carreras{ $was }.
        }
    .player = el jugador afinado
    .pool = todos los rivales
    .luck = El azar podría explicar la diferencia.
    .no-better = No se han encontrado parámetros mejores.
    .none-finished = No terminó ninguna carrera, así que no había con qué afinar.
    .effort = Búsqueda con { $n } carreras, y comprobación con otras { $races }.
    .caption = Resultados con repartos que la búsqueda no vio, con intervalos del 95 %.
training = ¿Hasta dónde llega un jugador entrenado contra { $rivals }?
    .edge =
        { $edge ->
            [1] El jugador entrenado gana a { $rivals }.
            [-1] El jugador entrenado no ha encontrado cómo ganar a { $rivals }.
           *[0] El jugador entrenado no tiene una ventaja clara sobre { $rivals }.
        }
    .wins =
        { $by ->
            [titles] Contra { $rivals } gana el { $rate } de los títulos.
           *[wins] Contra { $rivals } gana el { $rate } de las carreras.
        }
    .goes =
        { $by ->
            [titles] Al entrenar pasa del { $first } al { $last } de los títulos.
           *[wins] Al entrenar pasa del { $first } al { $last } de las carreras.
        }
    .effort =
        { $n } lecciones partiendo de { $start }, contra { $rivals }; comprobado con { $races } carreras
        nuevas.
    .nothing = cero
    .curve = Curva de aprendizaje
    .caption = La curva de aprendizaje, con repartos que el entrenamiento no vio.
    .floor =
        La ventaja que encuentra un entrenamiento es un mínimo: un jugador más fuerte podría encontrar más.
strategies = ¿Qué estrategias hay?
    .how =
        Los parámetros se fijan entre paréntesis, como en planner(horizon=4). Las tuyas se nombran como
        archivo.py:nombre.
    .for = Los parámetros son los de estas reglas.
variants = ¿Qué variantes hay?
    .how =
        Juega una con --variant NOMBRE, y fija sus parámetros entre paréntesis. `pitstop balance` recorre
        cualquiera de sus ajustes. Las tuyas se nombran como cards.yaml:NOMBRE o archivo.py:nombre.
    .table = Variantes
    .settings = Sus cartas y parámetros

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
    .go_again = repite turno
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

## review

review = ¿Dónde regala carreras { $name }?
    .faultless = En ningún sitio que { $judge } sepa ver: no encuentra fallos en las jugadas de { $name }.
    .worst =
        { $clear ->
            [yes] El hábito más caro de { $name } es «{ $habit }», { $often }.
           *[no] Varios hábitos de { $name } cuestan más o menos lo mismo. Uno es «{ $habit }», { $often }.
        }
    .fixed = Gana el { $rate } de sus carreras, y corregir solo ese hábito le sumó { $n }.
    .also = Corregir «{ $habit }» le sumó { $n }.
    .estimate =
        Según { $judge }, el hábito más caro de { $name } es «{ $habit }», { $often }. Le cuesta { $n }.
    .luck = Pero en { $n } carreras, corregir un hábito no dio ninguna mejora que el azar no pudiera explicar.
    .unchecked = No se ha comprobado jugando.
    .not-checked = sin comprobar
    .effort = { $n } carreras contra { $rivals }.
    .checks = Cada comprobación juega otras tantas.
    .habits = Los hábitos más caros, y la parte de las carreras que regala cada uno
    .tips = Consejos
    .examples = Un turno de ejemplo de cada uno
    .gains =
        La mejora se mide así: la estrategia juega dos veces los mismos repartos, la segunda con la jugada
        buena allí donde aparecería ese hábito. Los hábitos se solapan, así que las mejoras no se suman.
    .chart = Lo que se estima que cuesta cada hábito
    .costliest =
        { $clear ->
            [yes] El hábito más caro: «{ $habit }»
           *[no] Entre los hábitos más caros: «{ $habit }»
        }
    .caption = Los costes son estimaciones de { $judge }.
    .measured = Las mejoras se midieron corrigiendo un hábito cada vez.
often = { $times } veces por carrera
    .once-in = más o menos una vez cada { $n } carreras
judge = Las opciones y los costes son estimaciones de { $name }.
    .practised = Antes practicó estas reglas durante { $lessons } turnos.
    .unsettled = No le bastó para aprenderlas.
    .limits =
        Juega por la carrera y no por la temporada, cuenta con rivales de su nivel, y donde más duda es en las
        jugadas que nunca haría.
# What a strategy does, with no subject; and what to do instead.
habit-passes_wild = deja una carta WILD en los descartes
    .tip = Toma una carta WILD cuando la veas.
habit-passes_needed = deja pasar una carta que necesita
    .tip = Toma el último descarte si tu circuito lo necesita.
habit-passes_tool = deja pasar un PITSTOP o un EXIT
    .tip = Toma más a menudo un PITSTOP o un EXIT.
habit-passes_new = deja pasar una carta nueva
    .tip = Toma más a menudo las cartas nuevas.
habit-leaves_for_rival = le deja una carta a un rival
    .tip = Toma una carta solo para que no se la lleve un rival.
habit-takes_too_early = toma una carta demasiado pronto
    .tip = Roba del mazo antes que tomar una carta para más tarde.
habit-takes_tool = toma un PITSTOP o un EXIT sin necesidad
    .tip = Deja estar un PITSTOP o un EXIT de sobra.
habit-takes_new = toma una carta nueva sin necesidad
    .tip = Deja estar más a menudo las cartas nuevas.
habit-takes_useless = toma una carta que no le sirve
    .tip = Roba del mazo si el último descarte no te sirve.
habit-misses_win = deja escapar una victoria
    .tip = Si puedes bajar FINISH, bájala.
habit-plays_new = se precipita con una carta nueva
    .tip = Guarda la carta nueva para un momento mejor.
habit-plays_poor_new = malgasta una jugada en una carta nueva
    .tip = Descarta la carta nueva en vez de jugarla.
habit-throws_playable_new = descarta una carta nueva que podía jugar
    .tip = Juega la carta nueva: no la descartes.
habit-aims_new_badly = juega una carta nueva sobre el rival equivocado
    .tip = Juega la carta nueva sobre otro rival.
habit-holds_new = se guarda una carta nueva
    .tip = Juega antes la carta nueva.
habit-pits_too_readily = abusa del PITSTOP
    .tip = Juega menos PITSTOP: a menudo te frena más que al rival.
habit-spares_rival = perdona a un rival
    .tip = Juega un PITSTOP al rival que amenace con ganar.
habit-pits_wrong_rival = para al rival equivocado
    .tip = Para al rival que tenga más opciones de ganar.
habit-leaves_pit_early = sale de boxes demasiado pronto
    .tip = Quédate en boxes y descarta, para formar una serie.
habit-stays_in_pit = se queda demasiado en boxes
    .tip = Baja antes tu EXIT.
habit-spends_wilds = gasta las cartas WILD demasiado pronto
    .tip = Guarda una carta WILD para una serie más larga o para el último hueco.
habit-hoards_wilds = acapara cartas WILD
    .tip = Gasta una carta WILD cuando te abra una serie.
habit-starts_early = baja START demasiado pronto
    .tip = No salgas todavía: descarta para formar antes una serie.
habit-races_early = avanza cuando debería esperar
    .tip = Antes que bajar una serie corta, descarta y roba de nuevo.
habit-holds_back = se guarda una serie
    .tip = Baja la serie que tengas.
habit-throws_wild = descarta una carta WILD
    .tip = Conserva tus cartas WILD.
habit-throws_needed = descarta una carta que necesita
    .tip = Conserva las cartas que va a necesitar tu circuito.
habit-throws_exit = descarta un EXIT
    .tip = Guarda un EXIT en la mano.
habit-throws_pitstop = descarta un PITSTOP
    .tip = Guarda un PITSTOP para el final de la carrera.
habit-throws_new = descarta una carta nueva
    .tip = Conserva más a menudo las cartas nuevas.
habit-keeps_useless = se queda cartas inútiles
    .tip = Descarta todo lo que no te sirva, para robar más.
habit-keeps_distant = se aferra a cartas lejanas
    .tip = Suelta las cartas que no tocan hasta mucho después, para robar más ahora.
habit-keeps_exit = se aferra a un EXIT
    .tip = Descarta el EXIT mientras no te amenace ningún PITSTOP.
habit-keeps_pitstop = se aferra a un PITSTOP
    .tip = Descarta un PITSTOP que no merezca un turno.
habit-keeps_new = se aferra a una carta nueva
    .tip = Descarta la carta nueva que no vayas a jugar.
habit-feeds_rival = le da cartas al siguiente
    .tip = Deja arriba de tu descarte una carta que no le sirva.
habit-other = comete otros deslices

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

## A report

report-title = Informe de equilibrio de Pitstop
report-written =
    Se ha escrito { $file }, con sus tablas y gráficos al lado. Se jugaron { $n } carreras nuevas.
recommend = Recomendamos { $name }.
    .effect = Antes y después, con { $n } jugadores simulados
only-for =
    { $printed ->
        [yes] Solo con las reglas impresas.
       *[no] Solo con otras reglas.
    }
page =
    .footer = Laboratorio de equilibrio de Pitstop { $version }
    .continued = (continuación)
    .warning = Aviso.
    .note = Nota del autor.
    .caveats = A tener en cuenta.
    .rests-on = En qué se basa.
    .questions = Las preguntas
    .computers =
        Todas las cifras salen de carreras entre jugadores simulados por ordenador, y las personas pueden
        jugar de otra manera. Los objetivos son opiniones nuestras: el apéndice explica cada uno.
    .appendix = Apéndice
    .about-figures =
        Todas las cifras salen de carreras entre jugadores simulados por ordenador. Un objetivo solo se marca
        como cumplido o fallado cuando el azar de las cartas no puede explicarlo; si no, lleva una
        interrogación. Un margen (±), un rango entre paréntesis o una barra en un gráfico indican cuánto
        podría haber movido ese azar una cifra, 19 de cada 20 veces si su página no dice otra cosa.
    .players = Quiénes son los jugadores
    .terms = Qué significa cada término
    .about-terms =
        Los objetivos son opiniones sobre qué hace bueno a un juego, y se pueden cambiar. Una ronda es un
        turno de cada jugador. El puesto es el lugar que ocupa cada uno en el orden de juego.
    .method = Cómo repetirlo
    .about-method =
        Esta parte es para quien maneje el laboratorio. Una misma semilla repite sus cifras en la versión
        { $version }. Todas las cifras, ajustes y parámetros están en los archivos JSON y CSV. Esta orden
        genera el informe entero:

## The kit

kit = ¿Qué llevamos a la mesa?
    .holds =
        { $n ->
            [0] Las reglas y una hoja de puntos. No hay que imprimir cartas.
            [one] Las reglas, una hoja de puntos y una carta para recortar.
           *[other] Las reglas, una hoja de puntos y { $n } cartas para recortar.
        }
    .whole-box = Recorta las { $n } cartas. Imprime a tamaño real, sin ajustar a la página.
    .same-box = Usa la caja impresa tal cual.
    .sleeves =
        Imprime a tamaño real. Mete todas las cartas en fundas opacas, para que las nuevas no se distingan por
        detrás.
    .no-races = No se jugó ninguna carrera.
kit-page =
    .title = Pitstop: reglas para la prueba
    .marked = Lo que cambia respecto al juego impreso va marcado así.
    .box = La caja.
    .scores = Hoja de puntos
    .how-to-score =
        Apunta los puntos de cada carrera, no el acumulado. Deja la casilla vacía si alguien no juega. Pon a
        los jugadores en el orden en que se sientan, hacia la izquierda.
    .night = Noche:
    .race = Carrera
    .dealer = Banca
    .minutes = Minutos
    .name = Nombre
    .total = Total
face =
    .start = La primera carta de tu circuito.
    .finish = Bájala tras tu última vuelta.
    .wild = Vale por cualquier vuelta numerada.
    .pitstop = Manda a boxes a un rival que ya haya salido.
    .exit = Te saca de boxes.
sheet-heading =
    .aim = Objetivo
    .deal = El reparto
    .turn = Tu turno
    .pit = En boxes
    .end = El final de la carrera
    .points = Los puntos
    .new = Cartas y reglas nuevas
sheet =
    .track =
        { $free ->
            [yes]
                { $laps ->
                    [one] Completa tu circuito antes que nadie, y en orden: la vuelta 1 y FINISH.
                   *[other] Completa tu circuito antes que nadie, y en orden: las vueltas de la 1 a la
                        { $laps } y FINISH.
                }
           *[no]
                { $laps ->
                    [one] Completa tu circuito antes que nadie, y en orden: START, la vuelta 1 y FINISH.
                   *[other] Completa tu circuito antes que nadie, y en orden: START, las vueltas de la 1 a la
                        { $laps } y FINISH.
                }
        }
    .piles =
        El resto forma el mazo, boca abajo. Descubre su primera carta para empezar el montón de descartes: esa
        carta no hace efecto. Empieza quien esté a la izquierda de la banca, y el turno pasa hacia la
        izquierda.
    .draw =
        Primero roba una carta, del mazo o de lo alto del montón de descartes. Después, si tienes cartas,
        debes hacer algo. Nunca estás obligado a jugar una carta solo porque puedas.
    .race =
        Avanzar: baja a tu circuito una serie de una o más cartas, en orden y sin huecos. Puedes parar cuando
        quieras. Una carta WILD vale por cualquier vuelta numerada, y por ninguna otra carta.
    .pit =
        Jugar PITSTOP: pon un PITSTOP delante de uno o varios rivales, uno a cada uno, para mandarlos a boxes.
        Tienen que haber salido y no estar ya en boxes. Puedes hacerlo aunque no hayas salido o estés en
        boxes.
    .discard = Descartar: deja al menos una carta en el montón de descartes, en el orden que quieras.
    .refill =
        Por último, roba del mazo hasta tener { $hand } cartas. Esas cartas no se juegan hasta tu próximo
        turno. Las cartas bajadas se quedan en la mesa hasta el final de la carrera.
    .exit =
        Mientras estés en boxes, tu serie tiene que empezar con EXIT PIT. Con ella sales, y puedes seguir
        avanzando en el mismo turno. EXIT PIT sola también cuenta como serie. Solo la puede bajar quien esté
        en boxes.
    .empty-stock =
        Si hay que robar y el mazo está vacío, baraja todos los descartes menos el de arriba para formar otro.
        Si aun así no hay cartas, toma el último descarte al empezar el turno, y quédate sin reponer.
    .laps = Los demás se anotan el número de su última vuelta, o nada si no han bajado ninguna.
    .title =
        Nadie cambia de sitio. Quien más puntos sume es el campeón de la temporada; si hay empate, el título
        se comparte.
    .variants =
        Si contradicen una regla anterior, mandan estas. Va por delante quien tiene más cartas en su circuito.
sheet-way =
    .alone =
        Una carta que es una acción aparte solo comparte turno con otras acciones si un PITSTOP puede hacerlo.
        En un turno solo cabe una carta nueva fuera del circuito.
    .on_rival =
        Jugar una carta sobre un rival es una acción, igual que un PITSTOP. No se puede jugar sobre quien ya
        ha llegado.
    .with_run = Junto a una serie puede ir una sola carta nueva. Hace efecto antes de que repongas.
    .in_answer =
        Si tienes una respuesta, estás obligado a bajarla. Cada jugada recibe una respuesta como mucho. No
        repones hasta el final de tu propio turno.
    .when_drawn =
        Una carta que actúa al robarla no hace nada si te la reparten o no viene del mazo. En ese caso solo se
        puede descartar.
    .kept = Las cartas guardadas hacen efecto jugador por jugador, también las del ganador.

## fit

# The headings that a score sheet may have. Those of every language are understood in any sheet.
sheet-column =
    .night = noche, fecha, día, sesión, jornada, temporada
    .race = carrera, partida, mano, ronda, nº, n.º, núm
    .dealer = banca, reparte, repartidor, repartió, da
    .minutes = minutos, tiempo, duración
    .total = total, totales, suma, subtotal
    .remarks = notas, nota, observaciones, comentarios, ganador, ganadora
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

## The page

web =
    .title = Laboratorio de Pitstop
    .answer = La respuesta
    .yours = tu versión
    .reset-all = Volver al juego impreso
    .reset = Restablecer: { $name }
    .box = La caja
    .table = La mesa
    .house = Las reglas del juego
    .variants = Variantes
    .for-each-seat = Iguales, o por puesto: 6,7,7,8
    .edit = Editar { $name }
    .remove = Quitar { $name }
    .how-many = ¿Cuántas conviene poner?
    .how-many-of = ¿Cuántas? { $name }
    .playing = Jugando las primeras carreras…
    .provisional = Provisional: sigue jugando
    .compiling = Preparando el motor. Tarda unos { $n } segundos, y solo esta vez.
    .no-answer = No hay respuesta.
    .pdf = Descargar el PDF
    .add-card = Añadirla a la caja y valorarla
    .rate = Valorar las cartas en juego
    .add-step = Añadir un paso
    .remove-step = Quitar el paso { $n }
    .audience = ¿Para quién es el juego?
    .targets = Son opiniones nuestras, y puedes cambiarlas. Para quitar un objetivo, vacía sus dos casillas.
    .low = Mínimo
    .high = Máximo
    .race = ¿Cómo es una carrera?
    .watch = Repartir y ver una carrera
    .seed = Semilla
    .seat = Puesto { $n }, { $who }
    .strong = fuerte
    .casual = ocasional
    .turn = Turno { $n }, puesto { $seat }: { $action }
    .hand = Le queda en la mano: { $cards }
    .back = Turno anterior
    .forward = Turno siguiente
    .run = Avanzar sola
    .kit = Llévalo a la mesa
    .kit-holds = El kit trae tus reglas, una hoja de puntuación y las cartas para recortar.
    .letter = Carta
    .whole-box = Imprimir toda la caja
    .get-kit = Descargar el kit
    .scores = Trae sus puntuaciones
    .scores-help =
        Sirve un archivo .csv o .xlsx, con una fila por carrera y una columna por jugador. Antes, pon las
        reglas con las que se jugó.
    .upload = Elegir una hoja de puntuación
    .rejected = La hoja debe ser un archivo .csv o .xlsx de { $n } MB como mucho.
    .fit = Volver a leer la hoja
    .use-fit = Usar estos jugadores ocasionales
    .fitted = Los jugadores ocasionales son los de tu hoja de puntuación.
web-tab =
    .rules = Reglas
    .card = Nueva carta
    .targets = Objetivos
    .ask = Preguntar
    .table = Probar
web-form =
    .name = Nombre
    .copies = Copias
    .play = Cómo se juega
    .as = En lugar de
    .to = En respuesta a
    .when = Solo cuando
    .text = Tu propio texto
    .do = Qué hace
    .who = A quién
    .number = Cantidad
    .me = Tú
web-play =
    .on_track = En tu circuito
    .with_run = Junto a una serie
    .alone = Como acción propia
    .on_rival = Sobre un rival
    .in_answer = En respuesta a una carta
    .when_drawn = En cuanto se roba
    .kept = Se guarda hasta el final
    .none = Nunca: es una carta en blanco
web-do =
    .draw = Robar cartas
    .discard = Descartar cartas
    .steal = Cederte cartas
    .pit = Entrar en boxes
    .free = Salir de boxes
    .lose_laps = Perder vueltas
    .go_again = Jugar otro turno
    .skip = Perder turnos
    .reverse = Invertir el orden de juego
    .swap_hands = Cambiar su mano por la tuya
    .score = Sumar puntos
    .cancel = Anular esa carta
