## A report

report-title = Informe de equilibrio de Pitstop
report-written =
    Se ha escrito { $file }, con sus tablas y gráficos al lado. Se jugaron { $n } carreras nuevas.
recommend = Recomendamos { $name }.
only-for =
    { $printed ->
        [yes] Esto solo vale para las reglas impresas.
       *[no] Esto vale para unas reglas distintas de las que recomendamos.
    }
page =
    .footer = Laboratorio de equilibrio de Pitstop { $version }
    .continued = (continuación)
    .warning = Aviso.
    .note = Nota del autor.
    .caveats = Para tener en cuenta.
    .rests-on = En qué se basa el consejo.
    .questions = Las preguntas
    .computers =
        Todas las cifras vienen de carreras entre jugadores simulados, y las personas pueden jugar de otra
        manera. Los ocasionales juegan como una familia, y los fuertes han entrenado para ganar cada carrera o
        la temporada. Los objetivos son opiniones nuestras, y el apéndice da el motivo de cada uno.
    .appendix = Apéndice
    .about-figures =
        Todas las cifras vienen de carreras entre jugadores simulados. Solo se indica que un objetivo se cumple
        o no cuando el azar de las cartas no puede explicar el resultado. Si puede, no es concluyente y lleva un
        signo de interrogación. Un margen (±), un rango entre paréntesis o una barra de error indican cuánto
        pudo mover el azar una cifra, 19 de cada 20 veces si su página no dice otra cosa.
    .players = Quiénes son los jugadores
    .terms = Qué medimos, y por qué
    .about-terms =
        Los objetivos son opiniones sobre qué hace bueno a un juego, y se pueden cambiar. Una ronda es un turno
        de cada jugador. Los asientos se numeran por orden de turno.
    .method = Cómo repetirlo
    .about-method =
        Esta parte es para quien maneje el laboratorio. En la versión { $version }, la misma semilla da las
        mismas cifras. Todas las cifras, ajustes y parámetros están en los archivos JSON y CSV. Este comando
        genera el informe entero:
wanted = Nuestro objetivo: { $n }.
