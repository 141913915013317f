## The page

web =
    .title = Laboratorio de Pitstop
    .main = La respuesta
    .asked = La respuesta a tu pregunta
    .skip = Ir a la respuesta
    .yours = tu versión
    .reset-all = Volver al juego impreso
    .reset = Restablecer: { $name }
    .box = La caja
    .table = La mesa
    .house = Las reglas del juego
    .variants = Variantes
    .for-each-seat = Iguales, o por asiento: 6,7,7,8
    .how-many = ¿Cuántas conviene poner?
    .how-many-of = ¿Cuántas? { $name }
    .provisional = Provisional.
    .compiling = Preparando el motor. Tarda cerca de { $time }, y solo esta vez.
    .no-answer = No hay respuesta.
    .again = Volver a intentarlo
    .choose-a-group = Elige un grupo para ver sus cifras.
    .what-to-change = ¿Qué conviene cambiar?
    .suggest = Búscame una caja mejor
    .take = Adoptar estas reglas
    .pdf = Descargar el PDF
    .making = Preparando el PDF…
    .in-the-box = Tus cartas en la caja
    .a-new-card = Una carta nueva
    .new-card = Empezar otra carta
    .edit = Editar { $name }
    .edit-it = Editar
    .remove = Quitar { $name }
    .remove-it = Quitar
    .stays = Para quitar esta carta, edita o quita antes las que responden a ella: { $names }.
    .add-card = Añadirla a la caja y valorarla
    .save = Guardarla y valorarla
    .rate = Valorar las cartas en juego
    .add-step = Añadir un paso
    .remove-step = Quitar el paso { $n }
    .audience = ¿Para quién es el juego?
    .targets = Son opiniones nuestras, y puedes cambiarlas. Para quitar un objetivo, vacía sus dos casillas.
    .low = Mínimo
    .high = Máximo
    .replaces = Sustituye a nuestro objetivo de «{ $name }», que dice casi lo mismo.
    .replaced = Otro de tus objetivos ha sustituido a este. Rellénalo para tener los dos.
    .race = ¿Cómo es una carrera?
    .watch = Repartir y ver una carrera
    .seed = Semilla de todas las respuestas
    .seat = Asiento { $n }
    .back = Turno anterior
    .forward = Turno siguiente
    .run = Avanzar sola
    .kit = Llévalo a la mesa
    .kit-holds = El kit trae tus reglas, hojas de puntuación y las cartas para recortar.
    .paper = Papel
    .letter = Carta
    .whole-box = Imprimir toda la caja
    .get-kit = Descargar el kit
    .scores = Trae sus puntuaciones
    .scores-help =
        Sirve un archivo .csv o .xlsx, con una fila por carrera y una columna por jugador. Antes, pon las
        reglas con las que se jugó.
    .upload = Elegir una hoja de puntuación
    .your-sheet = Tu hoja de puntuación
    .fit = Leer la hoja
    .remove-sheet = Quitar la hoja
    .use-fit = Usar estos jugadores en todas las respuestas
    .fits-default =
        Nuestro jugador ocasional ya es el que mejor se ajusta a esta hoja. Al usarla solo cambia cuánto más amable
        o más agresiva se supone que puede ser tu mesa.
    .seated = Los jugadores ocasionales están ajustados a { $name }, que se jugó con { $game }.
    .fitted = Los jugadores ocasionales están ajustados a una hoja de puntuación anterior.
    .unseat = Usar los nuestros
web-asked =
    .balance = ¿Cuántas?
    .suggest = La búsqueda de una caja mejor
    .rate = La valoración de las cartas
    .replay = Una carrera para ver
    .fit = Tu hoja de puntuación
web-file =
    .compare = tu-versión
    .balance =
        { $about ->
            [all] revisión
           *[other] cuántas-{ $about }
        }
    .suggest = caja-mejor
    .rate = valoraciones
    .replay = carrera
    .fit = prueba
web-fault =
    .whole = Escribe un número entero entre { $low } y { $high }.
    .number = Escribe un número entre { $low } y { $high }.
    .lap_copies = Escribe un número entero entre { $low } y { $high }, o uno por vuelta, como 8,8,6,6.
    .opening_hands = Escribe para cada asiento una mano de { $low } a { $high } cartas, como 6,7,7,8.
    .choose = Elige al menos una opción.
    .seed = Escribe un número entero, como 2026.
    .bound = Escribe un número que no sea negativo, como 4 o 1,5.
    .rate = Escribe un porcentaje entre 0 y 100.
    .backwards = El mínimo es mayor que el máximo. Cambia uno de los dos.
    .no-target = No queda ningún objetivo con el que juzgar. Rellena al menos uno.
    .unjudged = Ninguno de tus objetivos significa nada para estos jugadores. Añade otro, o elige otros jugadores.
    .mend = Corrige el error que está marcado en «{ $tab }».
    .lap-counts = Aquí hay más números que las { $n } vueltas del circuito.
    .too-few-cards =
        Para { $players } jugadores el reparto necesita { $needed } cartas, y solo hay { $n } en juego. Añade
        cartas, o reparte menos.
    .too-many-cards = Un juego puede tener como mucho { $n } cartas. Quita algunas.
    .too-many-kinds = Son más cartas y reglas nuevas de las que caben en un juego. Quita una.
    .no-finish = Nadie puede ganar sin FINISH. Pon al menos una en la caja.
    .no-start = Nadie puede ganar sin START. Pon una en la caja, o juega sin ellas.
    .no-laps = Nadie puede ganar, porque hay vueltas sin carta. Añade cartas de vuelta o WILD.
    .no-name = Ponle un nombre a la carta.
    .name = Un nombre no puede tener solo cifras, ni llevar paréntesis, comillas o los signos , ; : = | # / \
    .name-taken = Ya hay otra carta o regla que se llama { $name }.
    .answered = Otra carta responde a esta ({ $names }), así que tiene que jugarse fuera del circuito.
    .card = No se puede leer esta carta. Revisa sus pasos, y busca caracteres raros en su texto.
    .idle-to = { $name } nunca se puede jugar, porque no está en juego ninguna carta a la que responda.
    .idle-as = { $name } nunca se puede jugar, porque no sustituye a ninguna carta que se coloque con estas reglas.
    .idle-when = { $name } nunca tiene efecto, porque con estas reglas sus condiciones no se cumplen nunca.
    .idle-do = { $name } no hace nada con estas reglas. Cambia lo que hace, o quítala.
    .upload = La hoja debe ser un archivo .csv o .xlsx de { $n } MB como mucho.
    .sheet-layout = La hoja necesita una fila de nombres, y debajo una fila de puntos por cada carrera.
    .sheet-columns =
        No se entienden los nombres de la fila { $row }. Dale a cada jugador una sola columna visible con su propio
        nombre, y llama «notas» a cualquier otra. La terminal tiene los detalles.
    .sheet-row =
        No se entiende la fila { $row }. Necesita un número entero por jugador, sin celdas ocultas ni combinadas. La
        terminal tiene los detalles.
    .sheet-players = La carrera de la fila { $row } no tiene entre 2 y 6 jugadores.
    .sheet-score =
        La fila { $row } tiene una puntuación imposible con estas reglas. Corrígela, o pon en «Reglas» aquellas con
        las que se jugó, por ejemplo la edición.
    .sheet-winner =
        La carrera de la fila { $row } no tiene exactamente un ganador. Corrígela, o pon en «Reglas» aquellas con
        las que se jugó.
    .sheet-totals = Desde la fila { $row }, los puntos son acumulados. Escribe los de cada carrera por separado.
    .sheet-zeros =
        Nadie tiene nunca 0 puntos, así que una celda vacía es dudosa. Escribe 0 para quien no puntuó, y n/a para
        quien no jugó.
    .damaged = Esta dirección está dañada: puede que se haya cortado. Cópiala otra vez.
    .too-much = Eso no cabe en una dirección. Acorta el texto de las cartas o la hoja de puntuación.
    .no-variant = Esta dirección necesita la variante «{ $name }». Pásasela a pitstop serve con --variant.
    .busy = Ya hay { $n } estudios en marcha. Espera a que termine uno, o cierra otra página.
    .ended = El proceso que juega las carreras se ha detenido.
    .too-long = La página detiene un estudio a los { $n } minutos. Si vuelves a intentarlo, sigue desde donde estaba.
    .other = No se ha podido hacer. La terminal en la que se abrió la página tiene los detalles.
web-tab =
    .rules = Reglas
    .card = Cartas
    .targets = Objetivos
    .ask = Preguntar
    .table = Probar
web-form =
    .name = Nombre
    .copies = Copias
    .play = Cómo se juega
    .as = En lugar de
    .to = En respuesta a
    .when = Solo cuando
    .text = Tu propio texto
    .do = Qué hace
    .who = A quién
    .number = Cantidad
    .me = Tú
web-play =
    .on_track = En tu circuito
    .with_run = Junto a una serie
    .alone = Como acción propia
    .on_rival = Sobre un oponente
    .in_answer = En respuesta a una carta
    .when_drawn = En cuanto se toma
    .kept = Se guarda hasta el final
    .none = Nunca: es una carta en blanco
web-do =
    .draw = Tomar cartas
    .discard = Descartar cartas
    .steal = Cederte cartas
    .pit = Entrar en boxes
    .free = Salir de boxes
    .lose_laps = Perder vueltas
    .go_again = Jugar otro turno
    .skip = Perder turnos
    .reverse = Invertir el orden de juego
    .swap_hands = Cambiar su mano por la tuya
    .score = Sumar puntos
    .cancel = Anular esa carta
