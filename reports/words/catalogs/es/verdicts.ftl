## Groups. A .label is for a table or a chart, and an .aim for a report's appendix.

group-casual = los jugadores ocasionales
    .heading = Ocasionales
    .label = { $n } ocasionales
    .aim = Ocupa todos los asientos y no mira la clasificación.
group-strong = los jugadores fuertes de carrera
    .heading = Fuertes de carrera
    .label = { $n } fuertes de carrera
    .aim = Ocupa todos los asientos, intenta ganar cada carrera y no mira la clasificación.
group-season = los jugadores fuertes de temporada
    .heading = Fuertes de temporada
    .label = { $n } fuertes de temporada
    .aim = Ocupa todos los asientos y juega por el título de la temporada.
group-gentler = los jugadores ocasionales más amables
group-meaner = los jugadores ocasionales más agresivos
size =
    { $n ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
at-a-table = en una mesa de { $size },
groups =
    .every = todos los grupos
    .counted = { $n } de los { $total } grupos
    .tables = las mesas de { $sizes }
    .at-tables = { $who } en mesas de { $sizes }
    .and = { $one }, y para { $other }
    .more = { $one }, para { $other }
played-by = { $name } para { $who }
players-line = Las estrategias son { $players }.
trained-for =
    { $same ->
        [yes] Con las reglas que no conocían, los jugadores fuertes entrenaron { $high } lecciones, de un turno
            cada una.
       *[no] Con las reglas que no conocían, los jugadores fuertes entrenaron entre { $low } y { $high } lecciones,
            de un turno cada una.
    }
not-learnt =
    { $where } { $who } no han terminado de entrenar con estas reglas, así que algunas de sus cifras no son
    concluyentes.
effort-groups = Cada grupo jugó { $races } con cada reglamento.

## Targets

in-all =
    .better = Esto mejora para { $groups }.
    .worse = Esto empeora para { $groups }.
    .missed = El objetivo no se cumple para { $groups }.
main =
    .better = La principal mejora es que { $what }.
    .worse = La principal desventaja es que { $what }.
    .missed = El principal defecto es que { $what }.
    .remains = El principal defecto que queda es que { $what }.
smaller =
    .better = Hay una mejora menor en { $names }.
    .worse = Hay una desventaja menor en { $names }.
    .missed = Hay un defecto menor en { $names }.
no-cost = Ningún objetivo empeora claramente para ningún grupo.
unjudged = A ninguno de estos grupos se le aplica el objetivo de { $names }, porque para ellos no significa nada.
target =
    .holds = Eso cumple nuestro objetivo ({ $n }).
    .missed = Eso no cumple nuestro objetivo ({ $n }).
    .unclear = No es concluyente que eso cumpla nuestro objetivo ({ $n }).
doubt =
    .few_races = { $where } { $races } carreras no bastan para medir bien «{ $name }» entre { $who }.
    .players_differ =
        { $where } la cifra de «{ $name }» entre { $who } depende de cuánto entrenen, así que más carreras no la
        aclararían.
    .not_learnt =
        { $where } la cifra de «{ $name }» entre { $who } seguía cambiando cuando terminó su entrenamiento.
    .unmeasured = { $where } no hay cifra de «{ $name }» entre { $who }.
    .more = Otras { $n } cifras no son concluyentes.

## What a change does

outcome =
    .better = mejor
    .worse = peor
    .mixed = mejor y peor
    .same = igual
    .inconclusive = no concluyente
    .stalls = se atasca
    .no-miss = nada
map = { $name }, en comparación con { $first }
    .misses = Los objetivos que no cumple cada grupo
    .of-misses = Los objetivos que no cumple cada grupo en { $name }
chief-figures = Las cifras que explican la respuesta
it = Esa opción
that = Eso
than = que { $name }
reach =
    .everybody =
        { $total ->
            [1] { $name } es mejor{ $than } para { $groups }.
            [2] { $name } es mejor{ $than } para los dos grupos.
           *[other] { $name } es mejor{ $than } para los { $total } grupos.
        }
    .most = { $name } es mejor{ $than } para la mayoría de los grupos.
    .some = { $name } solo es mejor{ $than } para { $groups }.
    .trade_off = { $name } es mejor{ $than } en algunas cosas, pero empeora otras para { $groups }.
    .same = { $name } no es mejor ni peor{ $than } para ningún grupo.
    .worse = { $name } es peor{ $than } para { $groups }.
    .stalls = { $name } no funciona, porque sus carreras se atascan para { $groups }.
    .inconclusive = { $name } no es claramente mejor ni peor{ $than }.
    .on_balance = { $name } es mejor{ $than } en conjunto.
    .worse_on_balance = { $name } es peor{ $than } en conjunto.
reach-name =
    .everybody = mejor para todos
    .most = mejor para la mayoría
    .some = mejor para algunos
    .trade_off = mejor y peor
    .same = igual
    .worse = peor
    .stalls = se atasca
    .inconclusive = no concluyente
    .on_balance = mejor en conjunto
    .worse_on_balance = peor en conjunto
left =
    .share = El cambio recorre cerca del { $rate } del camino hasta cumplir todos los objetivos.
    .nothing = Así todos los grupos cumplen todos los objetivos.
    .nothing-sure = Así ningún grupo incumple claramente ningún objetivo.
hinge = El consejo se basa sobre todo en el objetivo de «{ $name }», y cambiaría si ese objetivo fuera { $bound }.
    .another =
        El consejo se basa sobre todo en el objetivo de «{ $name }», y cambiaría si el de «{ $other }» fuera
        { $bound }.
    .none = El consejo se basa sobre todo en el objetivo de «{ $name }», pero ninguno lo decide por sí solo.
by-style =
    { $helps ->
        [yes] Esto depende de cuánto se ataque: con { $who }, el cambio sí valdría la pena.
       *[no] Esto depende de cuánto se ataque: con { $who }, el cambio no valdría la pena.
    }
    .target = La cifra de «{ $name }» depende de cuánto se ataque.
not-yet-trained =
    Los jugadores fuertes aún no han entrenado con estas reglas, y sus cifras pueden cambiar cuando lo hagan.
    .cell = aún sin entrenar
so-far =
    .better = De momento, { $name } es mejor que { $first } para { $groups }.
    .worse = De momento, { $name } es peor que { $first } para { $groups }.
    .mixed = De momento, { $name } es mejor que { $first } en unas cosas y peor en otras.
    .open = Aún es pronto para saber si { $name } es mejor que { $first }.
    .missed = De momento, al menos un objetivo no se cumple para { $groups }.
    .none-missed = De momento, ningún objetivo se incumple claramente.
by-habit =
    Las cifras para { $groups } son de jugadores que no han entrenado con la variante y siguen pautas fijas. A
    quien se adapte a ella puede irle de otra manera.
new-rule = La regla nueva es: «{ $rule }»
blanks =
    .own-doing =
        { $n ->
            [one] Es { $cards }, y no el mayor número de cartas, lo que cambia { $names }.
           *[other] Son { $cards }, y no el mayor número de cartas, lo que cambia { $names }.
        }
    .not-own-doing = Unas cartas en blanco en lugar de { $cards } harían casi lo mismo con { $names }.
    .alike =
        { $n ->
            [one] { $cards } no hace por los objetivos nada que no hicieran otras tantas cartas en blanco.
           *[other] { $cards } no hacen por los objetivos nada que no hicieran otras tantas cartas en blanco.
        }
    .against = Estas cifras comparan { $cards } con otras tantas cartas en blanco.
    .stall = Con cartas en blanco en lugar de { $cards }, las carreras se atascarían.

## The questions and the headlines of balance, compare and suggest

sweep-question = ¿Habría que cambiar { $topic }?
    .too-many = ¿Son demasiadas { $rules }?
check-up =
    { $printed ->
        [yes] ¿Está equilibrado el juego impreso?
       *[no] ¿Está equilibrado el juego?
    }
    .yes = Sí. Cumple los objetivos para { $groups }.
    .no = No. Incumple al menos un objetivo para { $groups }.
    .stalls = No. Sus carreras se atascan.
    .inconclusive =
        No es concluyente: ningún objetivo se incumple con claridad, pero tampoco está claro que se cumplan
        todos.
compare-question =
    { $n ->
        [one] ¿En qué se diferencian { $other } y { $first }?
       *[other] ¿En qué se diferencian { $first } y otros { $n } reglamentos?
    }
earlier-rule =
    { $advises ->
        [yes] La versión { $version } dio el veredicto «{ $kind }» y aconsejó jugar con { $rules }.
       *[no] La versión { $version } dio el veredicto «{ $kind }».
    } El criterio actual valora las mismas cifras de otro modo, así que repite el estudio antes de decidir.
verdict-name =
    .too_many = demasiadas
    .too_few = pocas
    .change_it = conviene cambiarlo
    .trade_off = tiene pros y contras
    .about_right = está bien
    .undecided = no concluyente
    .not_the_lever = ningún valor ayuda
    .needs_work = necesita mejoras
headline =
    .print =
        { $fewer ->
            [yes]
                { $n ->
                    [0] Sí. No imprimas ninguna.
                   *[other] Sí. Imprime { $n }.
                }
           *[no] No, son pocas. Imprime { $n }.
        }
    .laps =
        { $fewer ->
            [yes] Sí. Acorta la carrera a { $n }.
           *[no] No, son pocas. Alarga la carrera a { $n }.
        }
    .limit =
        { $n ->
            [one] Sí. Limítalos a una carta.
           *[other] Sí. Limítalos a { $n } cartas.
        }
    .play-with = Sí. Juega con { $rules }.
    .proposal = Juega con { $rules }.
    .on-balance = En conjunto, conviene jugar con { $rules }.
    .even-trade = Tiene pros y contras. Cambiar { $topic } trae mejoras y costos, y ninguno pesa claramente más.
    .keep = No. Sigue con { $rules }.
    .no-help =
        { $stalls ->
            [yes] No. Cambiar { $topic } no arregla las carreras que se atascan.
           *[no] No. Cambiar { $topic } no mejora este juego.
        }
    .inconclusive = No es concluyente que { $name } sea mejor que { $first }.
    .stalls = { $name } no funciona, porque sus carreras se atascan.
    .best = { $name } es la mejor opción.
    .none-better = Ningún reglamento es claramente mejor en conjunto que { $first }.
    .nothing-found = La búsqueda no encontró nada claramente mejor que el juego actual.
    .needless = No hace falta cambiar nada, porque todos los grupos cumplen todos los objetivos.
    .proviso = Si no cambiara ninguna otra regla, el juego iría mejor con { $better } que con { $now }.
smallest-change = Es el cambio más pequeño que consigue la mayor parte de la mejora que puede dar este ajuste.
as-good = El juego iría más o menos igual de bien con { $rules }.
no-game = { $where } no se puede jugar.
not-advised = { $where } desaparece un tipo de carta, y eso solo se aconseja si pides ese valor.
every-value = Todos los valores probados
    .reach = Frente al actual
    .gap = Parte del camino hasta los objetivos
    .rough = aproximado
search = ¿Qué cambios cumplirían los objetivos?
    .limits =
        { $n ->
            [one] La búsqueda probó { $tried } reglamentos con un solo cambio, y puede haber otro mejor.
           *[other] La búsqueda probó { $tried } reglamentos con { $n } cambios como mucho, y puede haber otro
                mejor.
        }
    .effort =
        { $n ->
            [one] La búsqueda probó 1 reglamento, y sus propuestas se juzgaron con repartos nuevos.
           *[other] La búsqueda probó { $n } reglamentos, y sus propuestas se juzgaron con repartos nuevos.
        }
    .allowed =
        { $n ->
            [one] Podía cambiar uno de estos ajustes: { $keys }.
           *[other] Podía cambiar hasta { $n } de estos ajustes: { $keys }.
        }
proposal = la propuesta { $letter }
    .is = { $name } es jugar con { $rules }.
