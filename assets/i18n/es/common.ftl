### Spanish. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### It serves Spain and Latin America alike, so the computer is "la máquina".
### The player is "tú", of no stated gender. A stone is a "ficha", a turn a "jugada", a step a "paso".

command-help = Muestra los comandos

choice-white = Blancas
choice-black = Negras
choice-random = Al azar
choice-standard = Estándar
choice-dimy = Dimy (5×5)
choice-simple = Simple (sin cadenas)

button-accept = Aceptar
button-decline = Rechazar
button-take-win = Ganar ya
button-play-on = Seguir
button-confirm = Confirmar
button-cancel = Cancelar
button-previous = Anterior
button-next = Siguiente

former-player = Perfil borrado
side-to-move = { $side ->
    [white] Juegan las blancas
   *[black] Juegan las negras
}
end-captured = { $winner ->
    [white] Ganan las blancas: las negras no tienen fichas
   *[black] Ganan las negras: las blancas no tienen fichas
}
end-blocked = { $winner ->
    [white] Ganan las blancas: las negras no pueden mover
   *[black] Ganan las negras: las blancas no pueden mover
}
end-resignation = { $winner ->
    [white] Ganan las blancas: las negras abandonaron
   *[black] Ganan las negras: las blancas abandonaron
}
end-timeout = { $winner ->
    [white] Ganan las blancas: las negras agotaron su tiempo
   *[black] Ganan las negras: las blancas agotaron su tiempo
}
end-forfeit = { $winner ->
    [white] Ganan las blancas sin jugar
   *[black] Ganan las negras sin jugar
}
end-won = { $winner ->
    [white] Ganan las blancas
   *[black] Ganan las negras
}
end-drawn = Tablas
end-repetition = Tablas: la misma posición tres veces
end-no-captures = Tablas: 100 jugadas sin capturas
end-agreement = Tablas de mutuo acuerdo
end-aborted = Partida anulada

alt-board = Tablero de Fanorona. { $status }.
alt-turn = Última jugada { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: ninguna ficha.
    [one] { $side }: 1 ficha, en { $points }.
   *[other] { $side }: { $count } fichas, en { $points }.
}

takes = { $count ->
    [0] sin captura
   *[other] captura { $count }: { $points }
}
rated = puntuable
unrated = amistosa
from-position = desde una posición elegida
time-per-turn = { $limit } por jugada
time-increment = { $base } por bando, más { $seconds } s por jugada
span-days = { $count ->
    [one] 1 día
   *[other] { $count } días
}
span-hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
}
span-minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
span-seconds = { $count ->
    [one] 1 segundo
   *[other] { $count } segundos
}
# Victorias, empates, derrotas.
tally = { $wins }V { $draws }E { $losses }D
on = sí
off = no
page = Página { $number } de { $pages }
cancelled = Cancelado. No ha cambiado nada.
help = El **Fanorona** es el juego nacional de Madagascar. Empieza con { $play }: todo se hace tocando.
help-start = Jugar
help-in-game = En partida
help-improve = Mejorar
help-club = El club
help-own = Tú
help-staff = Organización

busy = Tengo demasiado trabajo en este momento, así que no ha cambiado nada. Inténtalo de nuevo en unos segundos.
fault = Tuve un error y no pude hacerlo: no se hizo ninguna jugada ni se perdió nada. Inténtalo de nuevo en un momento.
fault-in-doubt = Mi base de datos no confirmó esa acción. Si se completó, aparecerá aquí en breve. Compruébalo con `/board` antes de volver a intentarlo.
unknown-command = No conozco ese comando. `/help` muestra los que conozco.
unknown-button = No reconozco ese botón. `/board` te da botones nuevos.
bad-argument = La opción { $name } no admite ese valor. Elige uno de los que se ofrecen.
needs-server = Eso solo funciona en un servidor. Aquí puedes usar `/computer`, `/puzzle` y `/learn`.
no-such-game = No encuentro esa partida aquí. Solo pueden verla quienes la jugaron, o quienes la busquen desde su servidor. `/games` muestra las tuyas.
help-install = Para jugar en cualquier MD o servidor, [añádeme a tu cuenta](<{ $link }>).
missing-argument = Este comando necesita la opción { $name }.
