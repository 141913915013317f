## review

review = ¿Dónde regala carreras { $name }?
    .faultless = En nada que { $judge } sepa ver: no encuentra errores en las jugadas de { $name }.
    .worst =
        { $clear ->
            [yes] El hábito más caro de { $name } es «{ $habit }», { $often }.
           *[no] Varios hábitos de { $name } cuestan más o menos lo mismo. Uno es «{ $habit }», { $often }.
        }
    .fixed = Gana el { $rate } de sus carreras, y corregir solo ese hábito le sumó { $n }.
    .also = Corregir «{ $habit }» le sumó { $n }.
    .estimate =
        Según { $judge }, el hábito más caro de { $name } es «{ $habit }», { $often }. Le cuesta { $n }.
    .luck = Pero en { $n } carreras, el azar podría explicar todas las mejoras por corregir un hábito.
    .unchecked = No se ha comprobado jugando.
    .not-checked = sin comprobar
    .effort = { $n } carreras contra { $rivals }.
    .checks = Cada comprobación juega otras tantas.
    .habits = Los hábitos más caros, y el porcentaje de carreras que regala cada uno
    .tips = Consejos
    .examples = Un turno de ejemplo de cada hábito
    .gains =
        La mejora se mide así: la estrategia juega dos veces los mismos repartos, la segunda con la jugada
        buena allí donde aparecería ese hábito. Los hábitos se solapan, así que las mejoras no se suman.
    .chart = Lo que se estima que cuesta cada hábito
    .costliest =
        { $clear ->
            [yes] El hábito más caro: «{ $habit }»
           *[no] Entre los hábitos más caros: «{ $habit }»
        }
    .caption = Los costos son estimaciones de { $judge }.
    .measured = Las mejoras se midieron corrigiendo un hábito cada vez.
    .undecided = No es concluyente.
often = { $times } veces por carrera
    .once-in = más o menos una vez cada { $n } carreras
judge = Las probabilidades y los costos son estimaciones de { $name }.
    .trained = Antes entrenó con estas reglas durante { $lessons } lecciones.
    .unsettled = No le bastó para terminar de entrenar.
    .limits =
        Juega por la carrera y no por la temporada, cuenta con oponentes de su nivel, y donde más duda es en las
        jugadas que nunca haría.
# What a strategy does, with no subject; and what to do instead.
habit-passes_wild = deja una WILD CARD en el montón DESCARTAR
    .tip = Toma una WILD CARD cuando la veas.
habit-passes_needed = deja pasar una carta que necesita
    .tip = Toma el último descarte si tu circuito lo necesita.
habit-passes_tool = deja pasar un PITSTOP o un EXIT PIT
    .tip = Toma más a menudo un PITSTOP o un EXIT PIT.
habit-passes_new = deja pasar una carta nueva
    .tip = Toma más a menudo las cartas nuevas.
habit-leaves_for_rival = le deja una carta a un oponente
    .tip = Toma una carta solo para que no se la lleve un oponente.
habit-takes_too_early = toma una carta demasiado pronto
    .tip = Toma del montón JUGAR antes que tomar una carta para más tarde.
habit-takes_tool = toma un PITSTOP o un EXIT PIT sin necesidad
    .tip = No tomes un PITSTOP, ni un EXIT PIT de sobra.
habit-takes_new = toma una carta nueva sin necesidad
    .tip = Toma menos a menudo las cartas nuevas.
habit-takes_useless = toma una carta que no le sirve
    .tip = Toma del montón JUGAR si el último descarte no te sirve.
habit-misses_win = deja escapar una victoria
    .tip = Si puedes colocar FINISH, colócala.
habit-plays_new = se precipita con una carta nueva
    .tip = Guarda la carta nueva para un momento mejor.
habit-plays_poor_new = malgasta una jugada en una carta nueva
    .tip = Descarta la carta nueva en vez de jugarla.
habit-throws_playable_new = descarta una carta nueva que podía jugar
    .tip = Juega la carta nueva: no la descartes.
habit-aims_new_badly = juega una carta nueva sobre el oponente equivocado
    .tip = Juega la carta nueva sobre otro oponente.
habit-holds_new = se guarda una carta nueva
    .tip = Juega antes la carta nueva.
habit-pits_too_readily = abusa del PITSTOP
    .tip = Juega menos PITSTOP: a menudo te frena más que al oponente.
habit-spares_rival = perdona a un oponente
    .tip = Juega un PITSTOP al oponente que amenace con ganar.
habit-pits_wrong_rival = juega PITSTOP sobre el oponente equivocado
    .tip = Juega PITSTOP sobre el oponente con más probabilidad de ganar.
habit-leaves_pit_early = sale de boxes demasiado pronto
    .tip = Quédate en boxes y descarta, para formar una serie.
habit-stays_in_pit = se queda demasiado en boxes
    .tip = Coloca antes tu EXIT PIT.
habit-spends_wilds = gasta las cartas WILD CARD demasiado pronto
    .tip = Guarda una WILD CARD para una serie más larga o para el último hueco.
habit-hoards_wilds = acapara cartas WILD CARD
    .tip = Gasta una WILD CARD cuando te abra una serie.
habit-starts_early = coloca START demasiado pronto
    .tip = No empieces todavía: descarta para formar antes una serie.
habit-races_early = avanza cuando debería esperar
    .tip = Antes que colocar una serie corta, descarta y toma otras cartas.
habit-holds_back = se guarda una serie
    .tip = Coloca la serie que tengas.
habit-throws_wild = descarta una WILD CARD
    .tip = Conserva tus cartas WILD CARD.
habit-throws_needed = descarta una carta que necesita
    .tip = Conserva las cartas que va a necesitar tu circuito.
habit-throws_exit = descarta un EXIT PIT
    .tip = Guarda un EXIT PIT en la mano.
habit-throws_pitstop = descarta un PITSTOP
    .tip = Guarda un PITSTOP para el final de la carrera.
habit-throws_new = descarta una carta nueva
    .tip = Conserva más a menudo las cartas nuevas.
habit-keeps_useless = se queda con cartas inútiles
    .tip = Descarta todo lo que no te sirva, para tomar más cartas.
habit-keeps_distant = se aferra a cartas lejanas
    .tip = Descarta lo que no necesitas hasta mucho después, para tomar más cartas ahora.
habit-keeps_exit = se aferra a un EXIT PIT
    .tip = Descarta el EXIT PIT mientras no te amenace ningún PITSTOP.
habit-keeps_pitstop = se aferra a un PITSTOP
    .tip = Descarta un PITSTOP que no merezca un turno.
habit-keeps_new = se aferra a una carta nueva
    .tip = Descarta la carta nueva que no vayas a jugar.
habit-feeds_rival = le da cartas al siguiente
    .tip = Deja arriba de tu descarte una carta que no le sirva.
habit-other = comete otros deslices
