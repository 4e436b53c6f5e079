command-hint = Pide una pista contra la máquina
command-analyze = Descubre los momentos clave de una partida

button-hint = Pista
button-analyze = Analizar
button-retry = Reintentar
button-graph = Gráfica
button-better-turn = Mejor jugada

analysis-chart = Quién llevaba ventaja
line-caption = { $count ->
    [0] Jugada { $number }
   *[other] La jugada { $number } captura { $count }
}
line-side = { $side ->
    [white] Las blancas
   *[black] Las negras
}
payoff-wins-game = { $player } ganan la partida.
payoff-forces-win = { $player } tienen una victoria forzada.
payoff-wins-stones = { $count ->
    [one] { $player } salen ganando una ficha.
   *[other] { $player } salen ganando { $count } fichas.
}
payoff-holds-draw = { $player } aseguran las tablas.
payoff-avoids-defeat = { $player } evitan una derrota forzada.
payoff-misses-win = { $player } dejan escapar una victoria forzada.
payoff-saves-stones = { $count ->
    [one] { $player } salvan una ficha.
   *[other] { $player } salvan { $count } fichas.
}
payoff-misses-stones = { $count ->
    [one] { $player } quedan peor por una ficha.
   *[other] { $player } quedan peor por { $count } fichas.
}
payoff-improves = { $player } quedan lo mejor posible.
payoff-worsens = { $player } quedan en peor posición.
payoff-delays-defeat = { $player } deberían perder, pero resisten.
payoff-delays-win = { $player } aún ganan, pero más despacio.

alt-analysis = Gráfico de quién llevaba ventaja tras cada jugada. Momentos clave: { $count }.
alt-line = Animación de las jugadas que siguen. { $payoff } Empieza aquí:

hint = Prueba { $turn } ({ $takes }). **{ $payoff }**
hint-by-eye = Prueba la primera jugada que ves aquí. **{ $payoff }**
hint-next-best = Tras la segunda mejor, { $turn }: { $payoff }
proved = Demostrado.
proved-after-hint = { $winner ->
    [white] Demostrado: tras esta jugada, con el mejor juego ganan las blancas.
    [black] Demostrado: tras esta jugada, con el mejor juego ganan las negras.
   *[nobody] Demostrado: tras esta jugada, con el mejor juego son tablas.
}
proved-since = { $winner ->
    [white] Demostrado: desde la jugada { $turn } ganan las blancas con el mejor juego.
    [black] Demostrado: desde la jugada { $turn } ganan las negras con el mejor juego.
   *[nobody] Demostrado: desde la jugada { $turn } son tablas con el mejor juego.
}
proved-lost-draw = { $side ->
    [white] Demostrado: en la jugada { $turn } las blancas tenían tablas, y { $played } las convirtió en derrota.
   *[black] Demostrado: en la jugada { $turn } las negras tenían tablas, y { $played } las convirtió en derrota.
}
analysis = { $count ->
    [0] No encontré ningún error grave.
    [one] La partida tuvo un momento clave.
   *[other] La partida tuvo { $count } momentos clave.
}
analysis-accuracy = { $player }: { $percent } % de precisión
analysis-no-choice = { $player } nunca pudo elegir.
analysis-fall = **Momento clave { $number } de { $count }** · jugada { $turn }
    { $player }: sus opciones bajaron del { $before } % al { $after } %.
analysis-no-turns = Esa partida no tiene jugadas que analizar.
turning-point-better = **Momento clave { $number }** · esto era mejor. **{ $payoff }**
turning-point-mistake = Mira lo que permite: **{ $payoff }**
retry-task = { $side ->
    [white] **Jugada { $turn }** Encuentra algo mejor para las blancas.
   *[black] **Jugada { $turn }** Encuentra algo mejor para las negras.
}
retry-good = ✅ Es de lo mejor que hay aquí. **{ $payoff }**
retry-refuted = ❌ Hay una jugada mejor. **{ $payoff }**

hint-needs-computer = Las pistas son solo para partidas contra la máquina. Cuando esta termine, `/analyze` te mostrará las mejores jugadas.
game-still-live = No comento una partida entre personas mientras se está jugando. Vuelve a pedirlo cuando termine.
position-in-live-game = Esa posición aparece en una partida que sigue en curso, así que no puedo comentarla. Vuelve a pedirlo cuando esa partida termine.
turn-into-live-game = Esa jugada lleva a una posición de una partida que juegas contra otra persona, así que la máquina no puede responderla. Haz otra jugada, o vuelve cuando esa partida haya avanzado.
queue-full = La máquina tiene demasiado en qué pensar en este momento. Inténtalo de nuevo en un minuto.
analysis-outdated = Ese análisis ya no corresponde a la partida, como pasa al deshacer una jugada. `/analyze` hace uno nuevo.
