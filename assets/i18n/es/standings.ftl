command-leaderboard = Mira la clasificación
command-profile = Mira las puntuaciones y los resultados de alguien
command-games = Mira las partidas de alguien

parameter-scope = Este servidor, o todo el mundo
parameter-player = La persona que quieres consultar. Por defecto, tú
choice-server = Servidor
choice-global = Global

button-games = Partidas
button-live-games = En curso
button-hide-me = Ocultarme

pool = { $scope ->
    [server] Este servidor, { $variant }
   *[global] Global, { $variant }
}
leaderboard-line = Aún sin { $games } partidas contra { $opponents } rivales
leaderboard-more-opponents = { $count ->
    [one] +1 rival
   *[other] +{ $count } rivales
}
leaderboard-more-games = { $count ->
    [one] +1 partida
   *[other] +{ $count } partidas
}

alt-ratings = Gráfico de una puntuación que pasó de { $first } a { $last }. Partidas: { $games }.
alt-leaderboard = Clasificación. { $rows }

leaderboard-title = { $scope ->
    [server] 🏆 **Clasificación del servidor** · { $variant }
   *[global] 🏆 **Clasificación global** · { $variant }
}
leaderboard-own = { $player }, estás en el puesto { $rank } ({ $rating }).
leaderboard-way-to-go = { $player }, esta clasificación pide { $needed } rivales distintos. Te falta jugar con { $count } más.
leaderboard-own-needs = Para subir por encima de la línea: { $needs }.
leaderboard-unlisted = { $player }, no apareces en esta clasificación.
leaderboard-unrated = { $player }, juega una partida puntuable con `/challenge` para entrar.
leaderboard-empty = Nadie ha terminado aún una partida puntuable. Estrena la clasificación con `/challenge`.
now-listed = 🌍 { $player }, ya jugaste con { $count } personas y entras en la clasificación global. Muestra tu nombre y tu puntuación en todos los servidores.
profile-title = Perfil de { $player }
button-details = Detalles
profile-unrated = Aún no hay partidas puntuables.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = puesto { $rank }
profile-unlisted = fuera de la clasificación
profile-way-to-go = { $met } de { $needed } rivales para tener puesto
profile-color = { $ball } Con { $side }: { $tally }
profile-streak = 🔥 Victorias seguidas: { $streak }, récord { $best }
profile-against-you = ⚔️ Contra ti: { $tally }
games-title = Partidas de { $player }
games-line = { $id } { $ball } { $opponent } · { $status }
games-your-turn = es tu turno
games-their-turn = le toca a tu rival
games-won = victoria
games-drawn = tablas
games-lost = derrota
games-aborted = anulada
games-void = invalidada
games-none = Aún no hay partidas que mostrar aquí.
games-footer = -# Usa el número de una partida con `/replay`, `/analyze` o `/export`.
games-damaged = ⚠️ dañada
games-private = privada
games-placeless = sin canal aquí; `/board` la recupera
profile-visible = -# Estos resultados solo cuentan las partidas que puedes ver: las de este servidor y las jugadas contra ti.
