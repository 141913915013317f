## A report

report-title = Informe de equilibrio de Pitstop
report-written =
    Se ha escrito { $file }, con sus tablas y gráficos al lado. Se jugaron { $n } carreras nuevas.
recommend = Recomendamos { $name }.
    .effect = Antes y después
only-for =
    { $printed ->
        [yes] Solo con las reglas impresas.
       *[no] Solo con otras reglas.
    }
page =
    .footer = Laboratorio de equilibrio de Pitstop { $version }
    .continued = (continuación)
    .warning = Aviso.
    .note = Nota del autor.
    .caveats = A tener en cuenta.
    .rests-on = En qué se basa.
    .questions = Las preguntas
    .computers =
        Todas las cifras salen de carreras entre jugadores simulados por ordenador, y las personas pueden
        jugar de otra manera. Los objetivos son opiniones nuestras: el apéndice explica cada uno.
    .appendix = Apéndice
    .about-figures =
        Todas las cifras salen de carreras entre jugadores simulados por ordenador. Un objetivo solo se marca
        como cumplido o fallado cuando el azar de las cartas no puede explicarlo; si no, lleva una
        interrogación. Un margen (±), un rango entre paréntesis o una barra en un gráfico indican cuánto
        podría haber movido ese azar una cifra, 19 de cada 20 veces si su página no dice otra cosa.
    .players = Quiénes son los jugadores
    .terms = Qué significa cada término
    .about-terms =
        Los objetivos son opiniones sobre qué hace bueno a un juego, y se pueden cambiar. Una ronda es un
        turno de cada jugador. El puesto es el lugar que ocupa cada uno en el orden de juego.
    .method = Cómo repetirlo
    .about-method =
        Esta parte es para quien maneje el laboratorio. Una misma semilla repite sus cifras en la versión
        { $version }. Todas las cifras, ajustes y parámetros están en los archivos JSON y CSV. Esta orden
        genera el informe entero:
