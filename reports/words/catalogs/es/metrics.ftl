## Metrics. The value is a name for tables, and .is a sentence. A .named sentence knows the seats or the card.
## English takes each .meaning from where the metric is declared, unless one is given here.

metric-turns = Turnos por carrera
    .is = { $where } { $who } acaban una carrera en { $n } turnos en total{ $was }.
    .meaning = Turnos de una carrera terminada, contando los de todos.
metric-turns_each = Turnos por jugador
    .is = { $where } { $who } terminan una carrera en { $n } turnos por jugador{ $was }.
    .meaning = Turnos de una carrera terminada, divididos entre los jugadores.
    .short = turnos
    .up = las carreras duran más
    .down = las carreras terminan antes
    .high = las carreras son demasiado largas
    .low = las carreras son demasiado cortas
    .why = Una carrera más corta termina antes de que se pueda hacer gran cosa, y una más larga cansa.
metric-minutes = Minutos, a { $seconds } s por turno
    .is = { $where } { $who } terminan una carrera en { $n } minutos{ $was }, a { $seconds } segundos por turno.
    .meaning = Lo que dura una carrera terminada, si cada turno lleva { $seconds } segundos.
    .short = minutos
    .up = las carreras duran más
    .down = las carreras terminan antes
    .high = las carreras son demasiado largas
    .low = las carreras son demasiado cortas
metric-short_races = Carreras de dos rondas o menos
    .is = { $where } { $who } acaban { $n } de las carreras en dos rondas o menos{ $was }.
    .axis = % de carreras
    .meaning = Carreras terminadas en dos turnos por jugador, o menos.
metric-long_races = Carreras de más de 12 rondas
    .is = { $where } { $who } pasan de 12 rondas en { $n } de las carreras{ $was }.
    .axis = % de carreras
    .meaning = Carreras terminadas en más de 12 turnos por jugador.
metric-unfinished_rate = Carreras sin terminar
    .is = { $where } { $who } dejan sin terminar { $n } de las carreras{ $was }.
    .axis = % de carreras
    .meaning = El porcentaje de carreras que se abandonan sin ganador.
    .short = sin terminar
    .up = más carreras quedan sin terminar
    .down = menos carreras quedan sin terminar
    .high = demasiadas carreras quedan sin terminar
    .why = Una carrera que nadie puede terminar hace pensar que el juego no funciona.
metric-seat_ratio = Ventaja por orden de turno
    .is = { $where } { $who } ganan { $n } más desde el mejor asiento que desde el peor{ $was }.
    .named =
        { $first_and_last ->
            [yes] { $where } { $who } ganan { $n } más carreras si juegan primero que si juegan últimos{ $was }.
           *[no] { $where } { $who } ganan { $n } más carreras desde el asiento { $best } que desde el
                { $worst }{ $was }.
        }
    .missing = { $where } { $who } no ganan nunca desde uno de los asientos.
    .meaning =
        Las victorias del asiento que más gana, divididas entre las del que menos gana. El asiento 1 juega
        primero.
    .short = orden
    .up = el orden de turno influye más
    .down = el orden de turno influye menos
    .high = el orden de turno influye demasiado
    .why = El lugar en la mesa no debería decidir quién gana.
metric-dead_heat_rate = Carreras decididas por sorteo
    .is = { $where } { $who } deciden por sorteo { $n } de las carreras{ $was }.
    .axis = % de carreras
    .meaning =
        El porcentaje de carreras en las que varios llegan a la meta en la última ronda y se sortea la victoria.
    .short = sorteos
    .up = más carreras se deciden por sorteo
    .down = menos carreras se deciden por sorteo
    .high = demasiadas carreras se deciden por sorteo
    .why = Una victoria por sorteo no parece merecida.
metric-skill = Premio a la habilidad
    .is =
        { $season ->
            [yes] { $where } un jugador fuerte de temporada entre ocasionales gana { $n } los títulos que le
                tocarían a partes iguales{ $was }.
           *[no] { $where } un jugador fuerte entre ocasionales gana { $n } las carreras que le tocarían a
                partes iguales{ $was }.
        }
    .meaning =
        Lo que gana un jugador fuerte entre ocasionales, dividido entre lo que le tocaría a partes iguales. Para
        un jugador de temporada se cuentan títulos; para los demás, carreras.
    .short = habilidad
    .up = la habilidad cuenta más
    .down = la habilidad cuenta menos
    .low = la habilidad cuenta demasiado poco
    .why = Jugar bien debería dar fruto, o no habría motivo para mejorar.
metric-wild_laps = Vueltas del ganador con WILD CARD
    .is = { $where } entre { $who }, el ganador cubre con WILD CARD { $n } de sus vueltas{ $was }.
    .meaning = La parte de las vueltas del ganador que se cubren con una WILD CARD.
metric-least_played = Uso de la carta menos jugada
    .is = { $where } { $who } usan su carta menos jugada en { $n } de las carreras{ $was }.
    .named = { $where } { $who } usan { $card }, su carta menos jugada, en { $n } de las carreras{ $was }.
    .axis = % de carreras
    .meaning = El porcentaje de carreras en las que se juega el tipo de carta que menos se juega.
    .short = uso
    .kept =
        { $where } { $who } terminan { $n } de las carreras con { $card }, su carta menos jugada, en la
        mano{ $was }.
    .up = la carta menos jugada se usa más
    .down = la carta menos jugada se usa menos
    .low = una de las cartas se juega demasiado poco
    .why = Cada tipo de carta debería ganarse su lugar en la caja.
metric-lead_changes = Cambios de líder
    .is = { $where } { $who } cambian de líder { $n } veces por carrera{ $was }.
    .meaning = Las veces que alguien adelanta al líder en una carrera terminada.
metric-comebacks = Remontadas
    .is = { $where } entre { $who }, el ganador iba por detrás a media carrera en { $n } de los casos{ $was }.
    .axis = % de carreras
    .meaning = Carreras terminadas cuyo ganador no iba en cabeza a mitad de los turnos.
metric-margin = Margen de victoria, en cartas
    .is = { $where } entre { $who }, al segundo le faltan { $n } cartas para ganar{ $was }.
    .meaning = Las cartas del circuito que aún le faltaban al segundo.
metric-last_burst = Cartas del turno ganador
    .is = { $where } { $who } colocan { $n } cartas en el turno en que ganan{ $was }.
    .meaning = Las cartas del circuito que se colocan en el turno ganador.
metric-never_started = Jugadores que no llegan a empezar
    .is = { $where } { $n } de { $who } no llega a empezar{ $was }.
    .axis = % de jugadores
    .meaning = Jugadores que no han colocado START cuando acaba la carrera.
metric-never_could_start = Jugadores que no pueden empezar
    .is = { $where } { $n } de { $who } nunca tiene una carta con la que empezar{ $was }.
    .axis = % de jugadores
    .meaning = El porcentaje de jugadores que en toda la carrera no tienen una carta con la que empezar.
    .short = empezar
    .up = más jugadores se quedan sin empezar
    .down = más jugadores pueden empezar
    .high = demasiados jugadores no pueden empezar
    .why = Quien no puede empezar solo mira cómo corren los demás.
metric-somebody_cannot_start = Carreras en las que alguien no puede empezar
    .is =
        { $where } entre { $who }, alguien se queda sin carta con la que empezar en { $n } de las
        carreras{ $was }.
    .axis = % de carreras
    .meaning = Carreras en las que al menos un jugador nunca tuvo una carta que pudiera jugar como START.
    .short = empezar
metric-turns_in_pit = Turnos parado en boxes
    .is = { $where } { $who } pasan { $n } turnos por carrera parados en boxes{ $was }.
    .meaning = Los turnos de una carrera que un jugador termina todavía en boxes.
metric-pitted_at_flag = Jugadores que acaban en boxes
    .is = { $where } { $n } de { $who } acaba la carrera en boxes{ $was }.
    .axis = % de jugadores
    .meaning = Jugadores que están en boxes cuando acaba la carrera.
metric-negative_seasons = Temporadas con puntos negativos
    .is = { $where } { $n } de { $who } termina la temporada con puntos negativos{ $was }.
    .axis = % de jugadores
    .meaning = El porcentaje de jugadores cuyo total de la temporada queda por debajo de cero.
    .short = puntos
    .up = más temporadas terminan con puntos negativos
    .down = menos temporadas terminan con puntos negativos
    .high = demasiadas temporadas terminan con puntos negativos
    .why = Desanima jugar toda una temporada y terminar con menos que nada.
metric-tie_rate = Temporadas con empate
    .is = { $where } { $who } empatan por el título en { $n } de las temporadas{ $was }.
    .axis = % de temporadas
    .meaning = Temporadas en las que varios jugadores comparten el título.
metric-seat_luck = Ventaja en títulos por orden de turno
    .is =
        { $where } entre { $who }, quien saca los primeros asientos en los sorteos de una temporada gana { $n }
        más títulos que quien saca los últimos{ $was }.
    .missing = { $where } entre { $who }, quien sacó los últimos asientos de una temporada no ganó ningún título.
    .meaning =
        Los títulos de quien saca los primeros turnos en los sorteos de una temporada, divididos entre los de
        quien saca los últimos. Vale 1 si el orden de turno no influye.
    .short = orden en títulos
metric-races_to_tell = Carreras para dar con el mejor
    .is = { $where } un jugador fuerte necesita { $n } carreras para imponerse a los ocasionales{ $was }.
    .missing = { $where } 100 carreras no bastan para que un jugador fuerte se imponga a los ocasionales.
    .meaning =
        La temporada más corta en la que un jugador fuerte entre ocasionales es campeón tres de cada cuatro
        veces.
metric-full_hands = Carreras con una mano llena
    .is = { $where } { $who } llegan al límite de la mano en { $n } de las carreras{ $was }.
    .axis = % de carreras
    .meaning =
        Carreras en las que una mano llegó a su límite y se quedó sin una carta que le daba una variante.
metric-played = Carreras en que se juega { $card }
    .is = { $where } { $who } juegan { $card } en { $n } de las carreras{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .axis = % de carreras
    .meaning = Carreras en las que alguien juega { $card } al menos una vez.
    .kept = { $where } { $who } acaban con { $card } en la mano en { $n } de las carreras{ $was }.
metric-worth = Valor de { $card }, en victorias cada 100 carreras
    .is = { $where } entre { $who }, quien nunca juega { $card } pierde { $n }{ $was }.
    .negative = { $where } entre { $who }, quien nunca juega { $card } suma { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Las victorias que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
    .low = { $card } vale demasiado poco
    .high = { $card } vale demasiado
metric-title_worth = Valor de { $card }, en títulos cada 100 temporadas
    .is = { $where } entre { $who }, quien nunca juega { $card } pierde { $n }{ $was }.
    .negative = { $where } entre { $who }, quien nunca juega { $card } suma { $n }{ $was }.
    .missing = { $where } { $card } no está en el juego.
    .meaning = Los títulos que pierde un jugador fuerte, entre sus iguales, si nunca juega { $card }.
# A user's own metric, which has only a label.
metric-own = { $label }
    .is = { $where } «{ $label }» es { $n }{ $unit } entre { $who }{ $was }.
    .missing = { $where } no hay cifra de «{ $name }» entre { $who }.
    .up = la cifra de «{ $name }» sube
    .down = la cifra de «{ $name }» baja
    .high = la cifra de «{ $name }» es demasiado alta
    .low = la cifra de «{ $name }» es demasiado baja
