command-replay = Vuelve a ver una partida
command-export = Descarga el registro de una partida

parameter-game = El número de la partida. Si lo omites, la última de este canal
parameter-turns = O pega aquí las jugadas de una partida

button-replay = Volver a ver
button-step-through = Jugada a jugada
button-first = Inicio
button-last = Final

alt-replay = Animación de una partida de Fanorona.
alt-record = Registro de la partida

replay-title = { $last ->
    [none] ⚪ { $white } contra ⚫ { $black }
   *[other] ⚪ { $white } contra ⚫ { $black } · hasta la jugada { $last }
}
replay-pasted = -# Partida pegada por { $player }. No es una de las partidas guardadas.
record-left-out = -# He omitido { $title }. Los nombres y el resultado van en etiquetas, como `[White "Lanto"]`.
replay-start = El inicio de la partida.
replay-turn = Jugada **{ $number }** de { $last }
replay-better = **Momento clave { $number }**: era mejor { $turn } ({ $takes }). En el tablero, «?» señala la que se jugó.
exported = Aquí tienes el registro. Para volver a ver la partida, pégalo en la opción `turns` de `/replay` o `/analyze`.

paste-expired = Guardo las partidas pegadas durante un día, y esa ya no la tengo. Pégala de nuevo.
game-or-turns = Indica `game` o `turns`, pero no ambos.
