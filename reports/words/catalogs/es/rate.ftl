## rate

rating =
    { $n ->
        [0] ¿Cuánto vale cada carta?
        [one] ¿Cuánto vale { $cards }?
       *[other] ¿Cuánto valen { $cards }?
    }
    .dealt =
        { $where } un jugador fuerte con una en la mano inicial gana el { $rate } de las carreras; con una
        carta en blanco, el { $without }.
    .drawn =
        { $where } un jugador fuerte que la roba entre sus { $draws } primeras cartas gana el { $rate } de las
        carreras; si no, el { $without }.
    .best = { $card } es la mejor carta que te pueden repartir.
    .best-adds = { $where } suma { $n } frente a una carta en blanco en la mano inicial.
    .other-sizes = En otras mesas.
    .hint-season =
        Una carta impresa queda sin conclusión donde no entrenaron jugadores de temporada. Para que la valoren,
        añade --by titles.
    .each = Cada una se valora con las demás en juego, frente a una carta en blanco.
    .together =
        { $n ->
            [one] { $cards } solo rinde junto a otra carta nueva: sola no vale nada.
           *[other] { $cards } solo rinden juntas: con cartas en blanco en lugar de las demás, ninguna vale
                nada.
        }
    .cost =
        { $n ->
            [one] Con ella, el juego va peor que con cartas en blanco en un objetivo: { $names }.
           *[other] Con ella, el juego va peor que con cartas en blanco en { $n } objetivos: { $names }.
        }
    .against-blanks = { $card } se ha comparado con otras tantas cartas en blanco para { $groups }.
    .no-effect =
        Frente a otras tantas cartas en blanco, { $card } no mueve claramente ningún objetivo para { $groups }.
    .stalls = No se puede valorar ninguna carta, porque las carreras se atascan.
    .make-them-finish = Cambia las reglas para que las carreras terminen.
    .absent = No hay ninguna copia de { $cards } en juego, así que no se puede valorar.
    .effort = { $races } por carta.
    .table = Una copia frente a una carta en blanco, en una mesa de { $size }
    .by-size = El veredicto en cada tamaño de mesa
    .box = La caja
    .holds-for = En mesas de
    .needed =
        { $n ->
            [one] { $cards } está equilibrada: quien nunca la juega sale perdiendo.
           *[other] { $cards } están equilibradas: quien nunca las juega sale perdiendo.
        }
    .others = Se omiten las otras { $n } cartas.
    .in-short = Los veredictos, y lo que suma una copia en una mesa de { $size }
    .caption =
        Una copia frente a una carta en blanco: en la mano inicial o, después, entre las { $n } primeras
        cartas robadas.
    .size = { $n } jugadores
    .most-wins =
        { $later ->
            [yes] Robada después, { $card } suma más victorias con { $n } jugadores.
           *[no] En la mano inicial, { $card } suma más victorias con { $n } jugadores.
        }
    .most-points =
        { $later ->
            [yes] Robada después, { $card } suma más puntos con { $n } jugadores.
           *[no] En la mano inicial, { $card } suma más puntos con { $n } jugadores.
        }
rated = { $cards } { $verdict }.
    .but = { $cards } { $verdict }, pero { $others }.
    .at = { $verdict } en mesas de { $sizes }
card-verdict =
    .too_strong =
        { $n ->
            [one] es demasiado fuerte
           *[other] son demasiado fuertes
        }
    .harmful =
        { $n ->
            [one] perjudica a quien la tiene
           *[other] perjudican a quien las tiene
        }
    .dud =
        { $n ->
            [one] no aporta nada
           *[other] no aportan nada
        }
    .unsettled =
        { $n ->
            [one] queda sin conclusión
           *[other] quedan sin conclusión
        }
    .fair =
        { $n ->
            [one] está equilibrada
           *[other] están equilibradas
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
    .wins_lost = Quien nunca la juega pierde { $n }.
    .titles_lost = Un jugador de temporada que nunca la juega pierde { $n }.
    .not_learnt =
        Los jugadores fuertes no han aprendido estas reglas, así que una carta puede valer más de lo que parece.
    .no_season = Quienes van a por el título no la han probado aquí, y quizá le encuentren uso.
    .stalls = { $where } las carreras se atascan, así que ahí no se puede valorar ninguna carta.
    .not_practised = Estos jugadores no le sacan nada, pero no la han practicado y quizá no sepan usarla.
ground-when =
    .wins = en la mano inicial,
    .later = robada después,
    .at_once = jugada en cuanto se puede,
    .points = en la puntuación,
    .points_later = robada después,
    .drawn = al robarla,
use = Quien puede jugarla lo hace en el { $rate } de las carreras.
    .never = Entre los jugadores fuertes, quien la tenía nunca pudo jugarla.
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
rated-wins-lost = Victorias perdidas
    .meaning = Las carreras que pierde quien nunca juega la carta.
rated-titles-lost = Títulos perdidos
    .meaning = Los títulos que pierde un jugador de temporada que nunca la juega.
