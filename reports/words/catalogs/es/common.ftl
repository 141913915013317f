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
        [yes] un punto por carrera sobre el oponente medio
       *[no] { $n } puntos por carrera sobre el oponente medio
    }
races =
    { $n ->
        [one] 1 carrera
       *[other] { $n } carreras
    }
    .between = de { $low } a { $high } carreras
quoted = «{ $words }»
value =
    { $n ->
        [yes] sí
        [no] no
        [any] sin límite
       *[equal] iguales
    }
as-now = { $rules } (ahora)
continued = { $title } (continuación)
fair-share = Si todos ganaran por igual, cada uno ganaría el { $rate }.
where = con { $rules },
    .under = en { $name },
    .against = contra { $rivals },
was = (antes, { $n })
    .of-card = (antes, { $n } con { $card })
    .blanks = (con cartas en blanco, { $n })

## Who plays

the-players = los jugadores
players-strong = los jugadores fuertes
    .heading = Jugadores fuertes
    .cell = fuertes
players-casual = los jugadores ocasionales
    .heading = Jugadores ocasionales
    .cell = ocasionales
players-both = los jugadores fuertes y los ocasionales
some-strategy = La estrategia { $name }.
strategy-master = Un programa que entrenó jugando contra sí mismo. Es el más fuerte del laboratorio.
strategy-expert =
    Un programa que sigue pautas bien afinadas y prepara su mano con varias vueltas de antelación.
strategy-planner = Las pautas de expert, sin afinar.
strategy-casual =
    Un programa que juega como lo haría una familia. Guarda lo que necesita, coloca lo que puede, juega PITSTOP
    sobre quien va en cabeza cuando tiene poco que colocar, y de vez en cuando se equivoca.
strategy-sprinter = Un programa sencillo que avanza siempre que puede y nunca juega PITSTOP.
strategy-blocker = Un programa sencillo que avanza y, además, juega PITSTOP sobre sus oponentes.
strategy-random = Un programa que hace cualquier jugada legal.

## The leads of paragraphs

lead-caveats = Para tener en cuenta.
lead-wrong = Qué falla.
lead-worse = Qué se pierde.
lead-better = Qué mejora.
lead-alternatives = Los demás reglamentos.
lead-in-doubt = Qué no es concluyente.
lead-else = Qué más cambia.
lead-why = ¿Por qué { $rules }?
lead-still-missed = Qué sigue fallando.
lead-new-cards = Qué es nuevo.
lead-blanks = Frente a cartas en blanco.
lead-in-play = En la mesa.
lead-for-holder = Para quien la tiene.
lead-for-the-game = Para el juego.
lead-try-next = Qué probar ahora.

## Around every answer

scene = Mesas de { $sizes } jugadores simulados jugaron { $game }.
    .from = Mesas de { $sizes } jugadores simulados compararon cada cambio con { $game }.
rules-line = { $game }: { $players } jugadores, manos de { $hand } cartas y temporadas de { $races } carreras.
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
        [0] Para ver la respuesta completa, usa { $how }.
        [one] Para verla completa, con una salvedad más, usa { $how }.
       *[other] Para verla completa, con { $n } salvedades más, usa { $how }.
    }
intervals =
    Un margen (±) o un rango entre paréntesis indica cuánto pudo mover el azar una cifra, 19 de cada 20 veces.
    Si una cifra no se pudo estimar, aparece n/d.
warning = Aviso: { $text }
progress = { $doing }…
    .racing = Jugando carreras
    .training = Entrenando a los jugadores fuertes
    .left = { $doing }: terminará en cerca de { $time }
    .overdue = { $doing }: tarda más de lo previsto
    .long = Esto tardará cerca de { $time }. Ctrl-C lo detiene.
    .longer = Hace falta más trabajo del previsto, y tardará cerca de { $time } más.
provisional = Esta respuesta es provisional: el estudio no ha terminado y puede acabar con otra.
imprecise = Las cifras son menos precisas de lo que pediste, porque para eso harían falta más carreras.
stalls =
    { $where } { $who } dejan sin terminar el { $rate } de las carreras, así que estas reglas o estos jugadores
    se atascan.
    .hint =
        Para ver por qué se atascan, pasa las mismas reglas y jugadores a: pitstop replay --find unfinished
full-hands =
    { $where } { $who } llegan al límite de { $n } cartas en la mano en el { $rate } de las carreras, y se
    quedan sin una carta que les daba una variante.
rules-of-thumb =
    Las cifras de { $names } vienen de pautas fijas, no de haber entrenado con las variantes: una carta nueva se
    juega en cuanto tiene sentido, y una serie prohibida se acorta. Una persona podría hacerlo mejor.
other-rules = { $name } se entrenó con otras reglas, y puede jugar y juzgar por debajo de su nivel.
    .with = Se entrenó con { $rules }.
    .without = Se entrenó sin { $rules }.
    .version = otra versión de { $name }
method =
    .rules = Reglas
    .game = { $game }.
    .strategies = Estrategias
    .players = Jugadores
    .sample = Muestra
    .command = Comando
hint =
    .targets =
        Los objetivos son opiniones, no hechos: pon los tuyos con --target o en el archivo de experimentos.
        Sus claves, en orden: { $keys }.
    .lessons = Para que los jugadores fuertes entrenen más, aumenta --lessons.
    .training = Para que los jugadores fuertes entrenen con las cartas nuevas, quita --strong y --no-retune.
    .close-call = Para aclarar lo que no es concluyente, aumenta { $flag }.
    .suggest = Para buscar cambios que corrijan los defectos que quedan, ejecuta `pitstop suggest`.
    .balance = Para juzgar otros valores según los objetivos, ejecuta `pitstop balance` con { $keys }.
    .example = Para ver el primer hábito en una carrera, ejecuta:

## Tables and charts

scorecard = Todos los objetivos, en una mesa de { $n }
    .of-group = { $who }, { $n } jugadores: todos los objetivos
tick =
    .holds = cumple
    .missed = no cumple
    .unclear = no concluyente
rest-is-met = Todos los objetivos que no aparecen se cumplen.
box-changes = Qué cambia en la caja
rule-changes = Qué cambia en las reglas
other-metrics = Las demás medidas, en una mesa de { $n }
fresh-deals = { $score }, con repartos nuevos
luck-of-the-deal =
    { $who } ganan el { $rate } de las carreras si les reparten una { $card }, y el { $without } si no les toca
    ninguna.
caption-heat =
    Un * señala una cifra que cumple el objetivo. Las reglas actuales llevan un marco negro; las aconsejadas, si
    las hay, uno azul.
caption-rough =
    Un punto hueco es una cifra aproximada, porque los jugadores fuertes no habían entrenado con ese valor.
caption-effects = Cada gráfico muestra al grupo que se indica debajo. La franja verde es nuestro objetivo.
chart-title = { $name }, en una mesa de { $n }
column =
    .about = Cómo juega
    .action = Acción
    .against = Contra
    .better = Mejor jugada (probabilidad que suma)
    .card = Carta
    .cards = Cartas
    .casual-change = Cambio en ocasionales
    .champion_rate = Títulos
    .chance = Probabilidad
    .change = Cambio
    .cost = Costo estimado
    .dealt = Mano inicial
    .dealt-none = Victorias con 0
    .default = Por defecto
    .default-casual = Por defecto
    .fitted = Ajustado
    .over-the-rest = Puntos por carrera sobre la media
    .races = Carreras
    .sheet = Esta hoja
    .did = Jugada
    .draws = Toma
    .entrant = Participante
    .gain = Victorias de más en 100 carreras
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
    .laid = Colocadas por carrera
    .lead = Ventaja sobre la siguiente, en puntos porcentuales
    .lessons = Lecciones
    .mean = Media
    .meaning = Significado
    .median = Mediana
    .name = Nombre
    .now = Ahora
    .of = De
    .one-change = Un cambio
    .one-of = Uno de
    .over_fair_share = Victorias sobre su parte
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
    .seat = Asiento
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
    .group = Grupo
    .percentage-points = Cambio, en puntos porcentuales
axis =
    .wins = carreras ganadas
    .titles = títulos ganados
    .points = puntos por carrera
    .more-wins = victorias de más en 100 carreras
    .more-titles = títulos de más en 100 temporadas
    .more-points = puntos de más sobre el oponente medio
    .races = % de carreras
    .played = carreras en que se juega
    .seat = asiento, en orden de turno
    .players = jugadores
    .last-round = ronda en que acaba la carrera
    .finished-races = carreras terminadas
    .season-points = puntos en una temporada
    .seasons = temporadas
    .dealt = copias en la mano inicial
    .own-turns = turnos de cada asiento
    .laid = cartas colocadas
    .chance = probabilidad, tras su jugada
    .lessons = miles de lecciones
    .one-of = un jugador de
    .field = contra una mesa de
    .share-of = % de { $of }
    .none-of = no hay { $of }
    .in-steps = { $axis } (de { $n } en { $n })
legend =
    .fair = partes iguales
    .target = objetivo
    .blank = como una carta en blanco
    .now = ahora
    .printed = cartas impresas
    .new = cartas nuevas
    .mistake = error más caro (asiento { $seat }, turno { $turn })
    .advised = aconsejado
