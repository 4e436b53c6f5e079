command-hint = Pide una pista contra la máquina
command-analyze = Descubre los momentos clave de una partida

button-hint = Pista
button-analyze = Analizar

analysis-chart = Quién llevaba ventaja

alt-analysis = Gráfico de quién llevaba ventaja tras cada jugada. Momentos clave: { $count }.

hint = Prueba { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } contra ⚫ { $black }: no encontré ningún error grave.
    [one] ⚪ { $white } contra ⚫ { $black }: la partida tuvo un momento clave.
   *[other] ⚪ { $white } contra ⚫ { $black }: la partida tuvo { $count } momentos clave.
}
analysis-no-turns = Esa partida no tiene jugadas que analizar.
turning-point = **Momento clave { $number }**, en la jugada { $turn }
    { $player }: { $played }. Era mejor { $better }, que se muestra aquí.

hint-needs-computer = Las pistas son solo para partidas contra la máquina. Cuando esta termine, `/analyze` te mostrará las mejores jugadas.
game-still-live = No comento una partida entre personas mientras se está jugando. Vuelve a pedirlo cuando termine.
position-in-live-game = Esa posición aparece en una partida que sigue en curso, así que no puedo comentarla. Vuelve a pedirlo cuando esa partida termine.
turn-into-live-game = Esa jugada lleva a una posición de una partida que juegas contra otra persona, así que la máquina no puede responderla. Haz otra jugada, o vuelve cuando esa partida haya avanzado.
queue-full = La máquina tiene demasiado en qué pensar en este momento. Inténtalo de nuevo en un minuto.
