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
