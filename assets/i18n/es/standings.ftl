command-leaderboard = Mira la clasificación
command-profile = Mira las puntuaciones y los resultados de alguien
command-games = Mira las partidas de alguien

parameter-scope = Este servidor, o todo el mundo
parameter-player = La persona que quieres consultar. Por defecto, tú
choice-server = Servidor
choice-global = Global

button-games = Partidas
button-live-games = En curso

pool = { $scope ->
    [server] Este servidor, { $variant }
   *[global] Global, { $variant }
}

alt-ratings = Gráfico de una puntuación que pasó de { $first } a { $last }. Partidas: { $games }.
alt-leaderboard = Clasificación. { $rows }

leaderboard-title = { $scope ->
    [server] 🏆 **Clasificación del servidor** · { $variant }
   *[global] 🏆 **Clasificación global** · { $variant }
}
leaderboard-own = { $player }, estás en el puesto { $rank } ({ $rating }).
leaderboard-unlisted = { $player }, no apareces en esta clasificación.
leaderboard-unrated = { $player }, juega una partida puntuable con `/challenge` para entrar.
leaderboard-empty = Nadie ha terminado aún una partida puntuable. Estrena la clasificación con `/challenge`.
leaderboard-provisional = { $scope ->
    [server] -# ? indica menos de cinco partidas.
   *[global] -# ? indica menos de cinco partidas, o menos de tres rivales.
}
profile-title = Perfil de { $player }
profile-unrated = Aún no hay partidas puntuables.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = puesto { $rank }
profile-unlisted = fuera de la clasificación
profile-color = { $ball } Con { $side }: { $tally }
profile-streak = 🔥 Victorias seguidas: { $streak }, récord { $best }
profile-level = 🤖 Contra el nivel { $level }: { $tally }
profile-against-you = ⚔️ Contra ti: { $tally }
games-title = Partidas de { $player }
games-line = { $id } { $ball } { $opponent } · { $status }
games-your-turn = es tu turno
games-their-turn = le toca a tu rival
games-won = victoria
games-drawn = tablas
games-lost = derrota
games-aborted = anulada
games-none = Aún no hay partidas que mostrar aquí.
games-footer = -# Usa el número de una partida con `/replay`, `/analyze` o `/export`.
games-damaged = ⚠️ dañada
games-private = privada
games-placeless = sin canal aquí; `/board` la recupera
profile-visible = -# Estos resultados solo cuentan las partidas que puedes ver: las de este servidor y las jugadas contra ti.
