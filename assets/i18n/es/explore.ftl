command-explore = Abre un tablero de análisis

parameter-explore-position = Empieza desde esta posición
parameter-explore-game = El número de una partida terminada, o de una lenta para pensarla
parameter-explore-turns = Pega jugadas. Con una partida, el número de la jugada donde abrirla, como 12 o 12...

button-explore = Explorar
button-forward = Adelante
button-best-turn = Mejor jugada
button-all-turns = Jugadas
button-main-line = Línea principal
button-flip = Girar el tablero
button-set-up = Colocar fichas
button-copy = Copiar posición
button-post = Publicar imagen
button-challenge = Retar
button-play-as = { $side ->
    [white] Llevar las blancas
   *[black] Llevar las negras
}
button-rank = Fila { $number }
button-clear-board = Vaciar el tablero
button-full-board = Posición inicial
button-done = Listo

explore-win = { $length ->
    [0] victoria forzada
   *[other] victoria en { $length }
}
explore-draw = tablas
explore-loss = { $length ->
    [0] derrota forzada
   *[other] derrota en { $length }
}
explore-percent = { $percent } %
explore-chances = Opciones: blancas { $white } %, negras { $black } %.
explore-drawn = Con el mejor juego son tablas.
explore-won = { $side ->
    [white] Las blancas
   *[black] Las negras
} { $length ->
    [0] tienen una victoria forzada.
    [one] ganan de inmediato.
   *[other] ganan en { $length } jugadas, contando las de ambos bandos.
}

explore-title = **Tablero de análisis** · mueves los dos bandos
explore-title-silent = **Tablero para pensar** · mueves los dos bandos
    -# Nada de aquí se juega en la partida, y no opino mientras dure.
alt-lettered = Dibujadas en el tablero: { $turns }.
explore-title-line = **Tablero de análisis** · { $turns }
explore-title-branch = **Tablero de análisis**, en una rama · { $turns }
explore-best = { $side ->
    [white] **Lo mejor para las blancas**
   *[black] **Lo mejor para las negras**
}
explore-candidate = { $count ->
    [0] { $turn } **{ $worth }**
   *[other] { $turn } **{ $worth }**, y luego { $sequel }
}
explore-tables = **Resultados exactos**
explore-book = **Libro:** { $turns }
explore-in-book = libro
explore-played = { $games ->
    [one] **Jugado en 1 partida**
   *[other] **Jugado en { $games } partidas**
}
explore-results = { $games }× · blancas { $white } %, tablas { $draws } %, negras { $black } %
explore-ways-on = { $count ->
    [0] **Adelante** juega { $turn }.
   *[other] **Adelante** juega { $turn }. También probaste aquí: { $others }.
}
explore-all-turns = { $side ->
    [white] **Todas las jugadas de las blancas** ({ $count })
   *[black] **Todas las jugadas de las negras** ({ $count })
}
explore-turn = { $count ->
    [0] { $turn }
   *[other] { $turn } captura { $count }
}
explore-takes = { $count ->
    [0] sin captura
   *[other] captura { $count }
}
explore-menu = { $branches ->
    [0] Para abrir una rama, vuelve atrás y haz otra jugada.
   *[other] Los botones numerados llevan a tus últimas ramas.
}
explore-set-up = **Colocar una posición** · fila { $rank }
explore-set-up-how = Cada pulsación en un punto pasa de vacío a blanca y a negra.
explore-posted = { $player } comparte una posición · { $variant }
explore-ask-opponent = { $side ->
    [white] Llevas las **blancas** desde aquí, en una partida privada. Elige a tu rival.
   *[black] Llevas las **negras** desde aquí, en una partida privada. Elige a tu rival.
}
explore-ask-side = Elige tu bando y publico un reto amistoso desde esta posición, que cualquiera de aquí puede aceptar.
    Para retar a una sola persona, usa este comando y nómbrala:
    { $command }

explore-needs-stones = Cada bando necesita una ficha, y el que mueve, una jugada posible.
explore-game-or-position = Una partida tiene su propio inicio y su variante, así que indica `game` sin `position` ni `variant`.
explore-two-starts = Las etiquetas pegadas dan otro inicio que `position` o `variant`. Quita las opciones, o las etiquetas.
explore-no-such-turn = Con `game`, `turns` es el número de una de sus jugadas, de { $first } a { $last }
explore-expired = Guardo tus últimos 20 tableros de análisis durante una semana, y ese no está entre ellos. `/explore` abre uno nuevo.
explore-full = En este tablero no caben más jugadas. **Más**, **Colocar fichas** y **Listo** abren uno nuevo desde esta posición.
