parameter-period = Siempre por puntuación, un mes por puntos, o los campeones anteriores
parameter-news-channel = Dónde publicar el problema del día y los campeones del mes
choice-all = De siempre
choice-month = Este mes
choice-last-month = El mes pasado
choice-champions = Campeones
button-solve = Resolver
button-stop-news = Detener los anuncios

season-month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
season-points = { $halves ->
    [1] { $points } pto.
    [2] { $points } pto.
   *[other] { $points } ptos.
}
season-scoring = -# Una victoria puntuable vale 1 punto y unas tablas ½, hasta { $most } por rival. Meses en hora UTC.
season-empty = No ha terminado ninguna partida puntuable en ese mes.
season-champions = 🏆 **Los campeones de { $month }**
champions-title = 🏆 **Campeones** · { $pool }
champions-none = Quien tenga más puntos al acabar un mes es su campeón. Aún no hay ninguno.

news-need-bot = No soy miembro de este servidor, así que no podría publicar por mi cuenta. Añádeme primero como bot.
