## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turnos por carrera
    .is = { $where } { $who } acaban una carrera en { $n } turnos en total{ $was }.
    .meaning = Turnos de una carrera terminada, contando los de todos.
metric-turns_each = Turnos por jugador
    .is = { $where } { $who } acaban en { $n } turnos cada uno{ $was }.
    .meaning = Turnos de una carrera terminada, divididos entre los jugadores.
    .short = duración
metric-minutes = Minutos, a { $seconds } s por turno
    .is = { $where } { $who } acaban en { $n } minutos{ $was }, a { $seconds } segundos por turno.
    .meaning = Lo que dura una carrera terminada, si cada turno lleva { $seconds } segundos.
    .short = duración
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
    .short = atascos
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
    .short = turno
metric-dead_heat_rate = Carreras decididas a suertes
    .is = { $where } { $who } se juegan a suertes { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = Carreras en las que varios llegan a meta en la última ronda y echan a suertes la victoria.
    .short = sorteos
metric-skill = Ventaja de un jugador fuerte
    .is =
        { $season ->
            [yes] { $where } un jugador fuerte entre ocasionales gana { $n } los títulos que le tocarían a
                partes iguales{ $was }.
           *[no] { $where } un jugador fuerte entre ocasionales gana { $n } las carreras que le tocarían a
                partes iguales{ $was }.
        }
    .meaning =
        Lo que gana un jugador fuerte entre ocasionales, comparado con lo que le tocaría a partes iguales.
    .short = destreza
metric-wild_laps = Vueltas del ganador con WILD
    .is = { $where } { $who } que ganan cubren con WILD { $n } de sus vueltas{ $was }.
    .meaning = La parte de las vueltas del ganador que se cubren con una carta WILD.
metric-least_played = Carta menos jugada
    .is = { $where } { $who } juegan su carta menos usada en { $n } de las carreras{ $was }.
    .named = { $where } { $who } juegan { $card }, su carta menos usada, en { $n } de las carreras{ $was }.
    .axis = parte de las carreras
    .meaning = La parte de las carreras en que se juega la carta que menos se juega.
    .short = uso
    .kept =
        { $where } { $who } acaban con { $card }, su carta menos usada, en la mano en { $n } de las
        carreras{ $was }.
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
    .short = salida
metric-somebody_cannot_start = Carreras en las que alguien no puede empezar
    .is =
        { $where } entre { $who } alguien se queda sin carta con la que empezar en { $n } de las
        carreras{ $was }.
    .axis = % de carreras
    .meaning = Carreras en las que al menos un jugador nunca tuvo una carta que pudiera jugar como START.
    .short = salida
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
    .short = puntos
metric-tie_rate = Temporadas con empate
    .is = { $where } { $who } empatan por el título en { $n } de las temporadas{ $was }.
    .axis = parte de las temporadas
    .meaning = Temporadas en las que varios jugadores comparten el título.
metric-seat_luck = Ventaja en títulos por el sorteo de turnos
    .is =
        { $where } entre { $who } quien saca los primeros turnos en los sorteos de una temporada gana { $n } más
        títulos que quien saca los últimos{ $was }.
    .missing = { $where } entre { $who } quien sacó los últimos turnos de una temporada no ganó ningún título.
    .axis = ventaja por el sorteo
    .meaning =
        Los títulos de quien saca los primeros turnos en los sorteos de una temporada, divididos entre los de
        quien saca los últimos. Vale 1 si el orden de turno no influye.
    .short = sorteo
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
    .kept = { $where } { $who } acaban con { $card } en la mano en { $n } de las carreras{ $was }.
metric-worth = Victorias que da { $card } cada 100 carreras
    .is = { $where } jugar { $card } les da a { $who } { $n }{ $was }.
    .negative = { $where } jugar { $card } les cuesta a { $who } { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Las victorias que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
metric-title_worth = Títulos que da { $card } cada 100 temporadas
    .is = { $where } jugar { $card } les da a { $who } { $n }{ $was }.
    .negative = { $where } jugar { $card } les cuesta a { $who } { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Los títulos que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } «{ $label }» es { $n }{ $unit } entre { $who }{ $was }.
    .missing = { $where } no hay cifra de «{ $name }» entre { $who }.
