## Whether the strong players have learnt a variant

unsettled =
    { $by ->
        [titles] No es concluyente, porque los jugadores fuertes de temporada no han terminado de entrenar con
            { $variants }.
       *[wins] No es concluyente, porque los jugadores fuertes no han terminado de entrenar con { $variants }.
    }
    .these-rules = estas reglas
    .beaten =
        { $by ->
            [titles] Tras { $lessons } lecciones, { $player } aún gana el { $rate } de los títulos.
           *[wins] Tras { $lessons } lecciones, { $player } aún gana el { $rate } de las carreras.
        }
    .moving =
        Tras { $lessons } lecciones su juego seguía cambiando: en la última etapa, «{ $name }» pasó de
        { $before } a { $after }.
    .advice = Ningún veredicto se apoya aquí en su juego. Para aclararlo, entrénalos con más lecciones.
challenge = Tras un máximo de { $lessons } lecciones, ningún jugador con un plan fijo les ganaba con claridad.
    .best =
        { $by ->
            [titles] El mejor de esos, { $player }, gana entre ellos el { $rate } de los títulos.
           *[wins] El mejor de esos, { $player }, gana entre ellos el { $rate } de las carreras.
        }
challenger =
    .at_once = un jugador que juega { $cards } en cuanto puede
    .never = un jugador que nunca juega { $cards }
    .collected = un jugador que reúne { $cards } antes de usar nada
    .copies = un jugador que reúne { $n } cartas { $cards } y luego las usa
    .by_habit = la estrategia expert

## tournament, tune, train and the lists

tournament =
    { $by ->
        [titles] ¿Qué estrategia gana más títulos?
       *[wins] ¿Qué estrategia gana más carreras?
    }
    .effort =
        { $tables ->
            [one] Se jugaron { $n } carreras en la mesa mixta, y { $duel } en cada duelo.
           *[other] Se jugaron { $n } carreras en cada una de las { $tables } mesas mixtas, y { $duel } en cada duelo.
        }
    .ranking = Clasificación en mesas mixtas
    .caption =
        Cada estrategia juega en el mismo número de mesas, con los asientos sorteados. Las barras de error son
        intervalos del 95 %.
    .leads = Los márgenes de las ventajas valen para todas las parejas a la vez.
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
            [titles] En mesas de estrategias mezcladas, gana el { $rate } de los títulos.
           *[wins] En mesas de estrategias mezcladas, gana el { $rate } de las carreras.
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
    .pool = todos los oponentes
    .luck = El azar podría explicar la diferencia.
    .no-better = No se han encontrado parámetros mejores.
    .none-finished = No terminó ninguna carrera, así que no había con qué afinar.
    .effort = La búsqueda jugó { $n } carreras, y su resultado se comprobó con otras { $races }.
    .caption = Estos resultados son de repartos que la búsqueda no vio. Las barras de error son intervalos del 95 %.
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
        Entrenó { $n } lecciones contra { $rivals }, partiendo de { $start }, y se comprobó con { $races }
        carreras nuevas.
    .nothing = cero
    .curve = Progreso del entrenamiento
    .caption = El progreso se mide con repartos que el entrenamiento no vio.
    .floor = Un jugador más fuerte podría ganar por más de lo que encontró este entrenamiento.
strategies = ¿Qué estrategias hay?
    .how =
        Los parámetros se fijan entre paréntesis, como en planner(horizon=4). Las tuyas se nombran como
        archivo.py:nombre.
    .for = Los parámetros son los de estas reglas.
variants = ¿Qué variantes hay?
    .how =
        Juega una con --variant NOMBRE, y fija sus parámetros entre paréntesis. `pitstop balance` recorre
        cualquiera de sus ajustes. Las tuyas se nombran como cards.yaml:NOMBRE o archivo.py:nombre.
