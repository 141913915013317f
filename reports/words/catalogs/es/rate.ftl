## rate

rating =
    { $n ->
        [0] ¿Cuánto vale cada carta?
        [one] ¿Cuánto vale { $cards }?
       *[other] ¿Cuánto valen { $cards }?
    }
    .dealt =
        { $where } un jugador fuerte gana el { $rate } de las carreras si le reparten una, y el { $without } si
        en su lugar recibe una carta en blanco.
    .drawn =
        { $where } un jugador fuerte gana el { $rate } de las carreras si está entre las { $draws } primeras
        cartas que toma, y el { $without } si no.
    .best = { $card } es la mejor carta que te pueden repartir.
    .best-adds = { $where } le suma a un jugador fuerte { $n }, frente a recibir una carta en blanco.
    .other-sizes = En otras mesas.
    .hint-season =
        La valoración de una carta impresa no es concluyente donde no entrenaron jugadores de temporada. Para
        que la valoren, añade --by titles.
    .each = Cada una se valora con las demás en juego, frente a una carta en blanco.
    .together =
        { $n ->
            [one] { $cards } solo rinde junto a otra carta nueva: sola no vale nada.
           *[other] { $cards } solo rinden juntas: con cartas en blanco en lugar de las demás, ninguna vale
                nada.
        }
    .cost =
        { $n ->
            [one] Con esta carta, el juego va peor que con cartas en blanco en el objetivo de { $names }.
           *[other] Con esta carta, el juego va peor que con cartas en blanco en los objetivos de { $names }.
        }
    .against-blanks = { $card } se ha comparado con otras tantas cartas en blanco para { $groups }.
    .no-effect =
        Frente a otras tantas cartas en blanco, { $card } no mueve claramente ningún objetivo para { $groups }.
    .stalls = No se puede valorar ninguna carta, porque las carreras se atascan.
    .make-them-finish = Cambia las reglas para que las carreras terminen.
    .absent = No hay ninguna copia de { $cards } en juego, así que no se puede valorar.
    .effort = Cada carta se valoró con { $races }.
    .table = Una copia frente a una carta en blanco, en una mesa de { $size }, cada 100 carreras o temporadas
    .by-size = El veredicto en cada tamaño de mesa
    .box = Toda la caja
    .holds-for = En mesas de
    .needed =
        { $n ->
            [one] { $cards } está equilibrada, porque quien nunca la juega gana menos.
           *[other] { $cards } están equilibradas, porque quien nunca las juega gana menos.
        }
    .others = Se omiten las otras { $n } cartas.
    .in-short = Veredictos, y victorias que suma una copia en 100 carreras (mesa de { $size })
    .caption =
        Cada punto compara una copia con una carta en blanco, en la mano inicial o entre las { $n } primeras
        cartas tomadas.
    .size = { $n } jugadores
    .most-wins =
        { $later ->
            [yes] Tomada después, { $card } suma más victorias con { $n } jugadores.
           *[no] En la mano inicial, { $card } suma más victorias con { $n } jugadores.
        }
    .most-points =
        { $later ->
            [yes] Tomada después, { $card } suma más puntos con { $n } jugadores.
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
            [one] es inútil
           *[other] son inútiles
        }
    .unsettled =
        { $n ->
            [one] no tiene una valoración concluyente
           *[other] no tienen una valoración concluyente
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
    .unsettled = no concluyente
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
    .decides = Una carta con la que se gana más del { $rate } de las carreras casi las decide.
    .like-a-blank =
        Repartida o tomada después, su diferencia con una carta en blanco no llega a { $wins } ni a { $points }.
    .wins_lost = Quien nunca la juega pierde { $n }.
    .titles_lost = Un jugador de temporada que nunca la juega pierde { $n }.
    .not_learnt =
        Los jugadores fuertes no han terminado de entrenar con estas reglas, así que una carta puede valer más
        de lo que parece.
    .no_season = Los jugadores fuertes de temporada no la han probado aquí, y quizá le encuentren uso.
    .stalls = { $where } las carreras se atascan, así que ahí no se puede valorar ninguna carta.
    .not_trained = Estos jugadores no la aprovechan, pero no han entrenado con ella y quizá no sepan usarla.
ground-when =
    .wins = en la mano inicial,
    .later = tomada después,
    .at_once = jugada en cuanto se puede,
    .points = en la puntuación,
    .points_later = tomada después,
    .drawn = al tomarla,
use = Quien puede jugarla lo hace en el { $rate } de las carreras.
    .never = Entre los jugadores fuertes, quien la tenía nunca pudo jugarla.
    .timing = El momento importa: jugarla en cuanto se puede cuesta { $n }.
    .too-late = Los jugadores fuertes la guardan demasiado: jugarla en cuanto se puede da { $n }.
    .no-decision = No plantea ninguna decisión, porque jugarla en cuanto se puede casi no cuesta nada.
try = Prueba con { $ways }.
    .unless-meant = Si no es lo que buscas, prueba con { $ways }.
    .fewer = menos de { $n } copias
    .limit = una condición para jugarla
    .weaker = un efecto más débil
    .stronger = un efecto más fuerte
    .milder = un castigo más suave
    .with-a-run = dejar que se juegue junto a una serie, para que no cueste un turno
    .number =
        { $lower ->
            [yes] un número más bajo que { $steps }
           *[no] un número más alto que { $steps }
        }
    .another-value = un valor de «{ $knob }» distinto de { $n }
    .blank = Solo diluye la baraja. Si no es lo que buscas, dale algún efecto o quítala.
    .copies = Prueba con más o menos copias.
    .keep = Consérvala, y prueba con más o menos copias para ver cuántas convienen a los objetivos.
    .more-races = Más carreras podrían aclararlo, salvo que esté justo en un umbral.
    .training = Vuelve a valorarla con jugadores que entrenen con ella.
rated-card =
    { $new ->
        [yes] { $card } (nueva)
       *[no] { $card }
    }
rated-worth = Repartida
    .meaning = Las victorias que suma en 100 carreras una copia en la mano inicial, frente a una carta en blanco.
rated-later = Tomada
    .meaning = Las victorias que suma en 100 carreras una copia que llega entre las primeras cartas tomadas.
rated-points = Puntos
    .meaning =
        Los puntos que una copia le suma a quien la tiene en una carrera, menos los que le suma al oponente
        medio.
rated-use = Uso
    .meaning = Con qué frecuencia jugó la carta quien podía hacerlo.
rated-choice = Momento
    .meaning = Las victorias que se pierden en 100 carreras por jugar cada copia en cuanto se puede.
rated-wins-lost = Victorias perdidas
    .meaning = Las victorias que pierde en 100 carreras quien nunca juega la carta.
rated-titles-lost = Títulos perdidos
    .meaning = Los títulos que pierde en 100 temporadas un jugador de temporada que nunca juega la carta.
