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
    .see-sheet = Su regla está en la hoja de reglas.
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
sheet-ruling =
    .general =
        Si contradicen una regla anterior, mandan estas. Va por delante quien tiene más cartas en su circuito.
        Para saber si una jugada vale, cuenta la situación anterior a ella.
    .action =
        { $combined ->
            [yes] Una carta que es una acción aparte, o que se juega sobre un rival, puede ir en el mismo turno
                que una serie y que los PITSTOP, pero no con un descarte.
           *[no] Una carta que es una acción aparte, o que se juega sobre un rival, es tu única acción del
                turno.
        }
    .on_rival = No se puede jugar ninguna carta sobre un rival que ya ha llegado a la meta.
    .one-card = Solo puedes jugar una carta nueva por turno, sin contar las que van en tu circuito.
    .order =
        { $answers ->
            [yes] Baja a la vez todas las cartas de tu jugada; solo entonces responden los rivales. Así que tu
                serie vale, FINISH incluida, aunque una respuesta te mande a boxes. Tras las respuestas hacen
                efecto tus PITSTOP, luego tu carta nueva de fuera del circuito y luego cada carta nueva de tu
                serie. Repón al final.
           *[no] Baja a la vez todas las cartas de tu jugada. Entonces hacen efecto tus PITSTOP, luego tu
                carta nueva de fuera del circuito y luego cada carta nueva de tu serie. Repón al final.
        }
    .in_answer =
        Si tienes una respuesta que puedes bajar, debes bajarla. Cada carta recibe como mucho una respuesta:
        si no se juega sobre nadie, la del primer rival, por orden de turno, que tenga una y no haya llegado a
        la meta. Si tienes varias, baja la que aparece antes en esta hoja. Una respuesta cuenta como jugada
        sobre el rival al que responde, y la última es la primera en hacer efecto. No repones hasta el final
        de tu propio turno.
    .when_drawn =
        Una carta que actúa al robarla lo hace en el acto si es la que robas al empezar tu turno. Si no, espera
        a que termines de reponer, o a que termine la jugada o la carta que hizo robarla. Si te la reparten o
        no viene del mazo, no hace nada y solo se puede descartar.
    .most-strikes =
        En un turno actúan como mucho { $strikes } cartas al robarlas. Las demás se quedan en la mano.
    .kept =
        El ganador no repone. Las cartas que están en la mano al acabar la carrera hacen efecto antes de
        puntuar, una a una, desde el primer jugador hacia la izquierda, también las del ganador. La condición
        de cada carta se comprueba cuando le toca. Nadie juega más turnos.
    .steps =
        A quién afecta una carta se decide una sola vez, antes de su primer paso. Después sigue sus pasos en
        orden, cada uno hasta donde se pueda. Un paso para varios jugadores va por orden de turno, desde el
        dueño de la carta.
    .leader = Un rival va en cabeza si nadie va por delante de él, ni siquiera tú. Los empates cuentan.
    .neighbours =
        El jugador siguiente y el anterior son tus vecinos en el sentido del juego, aunque hayan llegado a la
        meta o deban perder un turno.
    .finished = Quien ha bajado FINISH no puede entrar en boxes, perder vueltas, ni perder o ganar turnos.
    .lose_laps =
        Las vueltas perdidas van al montón de descartes, empezando por la última, y hay que volver a bajarlas.
        START nunca se pierde.
    .largest-hand =
        En una mano caben como mucho { $hand } cartas, más la que se roba al empezar el turno. A partir de
        ahí, no robas ni quitas ninguna. Las cartas que consigas en tu turno cuentan al reponer.
    .turns =
        Los turnos extra se acumulan, y los turnos que hay que perder también. Un turno extra es un turno
        completo, y empieza tras reponer en un turno que se ha jugado. Nunca es el que se pierde.
    .most-turns = Nadie puede acumular más de { $turns } turnos que perder, ni más de { $turns } turnos extra.
    .reverse = Con dos jugadores, un cambio de sentido no cambia nada.
    .last-round =
        Tras un FINISH, se sigue jugando hasta que el turno llegue a quien empezó la carrera, en cualquiera de
        los dos sentidos. Los turnos extra se juegan, y los perdidos no se recuperan.
    .score = Los puntos de las cartas se suman a los de la carrera, también al ganador y a quien esté en boxes.
    .most-points = Nadie gana ni pierde más de { $points } puntos en una carrera.
