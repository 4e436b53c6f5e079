parameter-period = De siempre por puntuación, o un mes por puntos
parameter-news-channel = Dónde publicar el problema del día y los campeones del mes
choice-all = De siempre
choice-month = Este mes
choice-last-month = El mes pasado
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
season-scoring = -# Una victoria puntuable vale 1 punto y unas tablas ½. Los meses siguen la hora UTC.
season-held-back = -# † No todos estos puntos cuentan para el puesto: como máximo 10 por rival, y 2½ contra quienes no juegan con nadie más.
leaderboard-held-back = -# † Esta puntuación se apoya en un solo rival, o en gente que no juega con nadie más. Contará del todo tras jugar con otros.
season-empty = No ha terminado ninguna partida puntuable en ese mes.
season-champions = 🏆 **Los campeones de { $month }**

season-gone = Solo guardo este mes y el anterior. Prueba `/leaderboard period:month`.
news-need-bot = No soy miembro de este servidor, así que no podría publicar por mi cuenta. Añádeme primero como bot.
