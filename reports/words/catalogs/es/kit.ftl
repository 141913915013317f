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
