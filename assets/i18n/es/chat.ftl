### Spanish. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### It serves Spain and Latin America alike, so the computer is "la máquina".
### The player is "tú", of no stated gender. A stone is a "ficha", a turn a "jugada", a step a "paso".

## Commands

command-learn = Aprende a jugar en unos minutos
command-challenge = Reta a alguien, o lanza un reto abierto
command-computer = Juega contra la máquina
command-move = Haz tu jugada
command-board = Muestra el tablero de este canal
command-draw = Ofrece o acepta tablas
command-takeback = Pide deshacer tu última jugada
command-resign = Abandona la partida
command-abort = Anula una partida antes de que ambos bandos hayan movido
command-hint = Pide una pista contra la máquina
command-analyze = Descubre los momentos clave de una partida
command-puzzle = Resuelve el problema del día, u otro
command-leaderboard = Mira la clasificación
command-profile = Mira las puntuaciones y los resultados de alguien
command-games = Mira las partidas de alguien
command-replay = Vuelve a ver una partida
command-export = Descarga el registro de una partida
command-settings = Cambia tus ajustes
command-server = Configura el bot para este servidor
command-forget-me = Borra lo que el bot sabe de ti
command-help = Muestra los comandos

## Options

parameter-opponent = Tu rival. Si lo omites, cualquiera puede aceptar
parameter-color = Tu color. Empiezan las blancas
parameter-variant = El tablero y las reglas
parameter-time = Un límite por jugada (30s, 5m, 12h, 3d), o minutos más segundos por jugada (10+5)
parameter-rated = Si la partida cuenta para la clasificación
parameter-position = Empezar desde esta posición (partida amistosa)
parameter-level = De 1, para principiantes, a 6
parameter-turn = Por ejemplo, e2-e3. Omite esta opción para jugar con botones
parameter-scope = Este servidor, o todo el mundo
parameter-player = La persona que quieres consultar. Por defecto, tú
parameter-game = El número de la partida. Si lo omites, la última de este canal
parameter-turns = O pega aquí las jugadas de una partida
parameter-difficulty = Omite esta opción para ver el problema del día
parameter-answer = Tu respuesta al último problema que abriste
parameter-theme = Los colores de los tableros que solo ves tú
parameter-language = El idioma de los mensajes que solo ves tú
parameter-flip = Girar el tablero para tener tu bando abajo al elegir la jugada
parameter-pings = Recibir un aviso cuando sea tu turno
parameter-text-board = Añadir una descripción del tablero, para lectores de pantalla
parameter-challenges = Permitir que te reten
parameter-global-leaderboard = Aparecer en la clasificación global
parameter-allow-channel = Añadir un canal a la lista de canales donde se pueden empezar partidas
parameter-remove-channel = Quitar un canal de esa lista
parameter-all-channels = Vaciar esa lista, para poder empezar partidas en cualquier canal
parameter-threads = Abrir un hilo para cada partida
parameter-server-time = El tiempo de las partidas que no indiquen otro, como 3d o 10+5
parameter-server-theme = Los colores de los tableros públicos
parameter-server-language = El idioma de los mensajes públicos

choice-white = Blancas
choice-black = Negras
choice-random = Al azar
choice-standard = Estándar
choice-dimy = Dimy (5×5)
choice-simple = Simple (sin cadenas)
choice-server = Servidor
choice-global = Global
choice-easy = Fácil
choice-medium = Intermedio
choice-hard = Difícil
choice-light = Claro
choice-dark = Oscuro
choice-contrast = Alto contraste
choice-auto = Automático
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar reto
button-learn = Cómo jugar
button-move = Mover
button-hint = Pista
button-back = Atrás
button-end-turn = Terminar turno
button-approach = Acercamiento (A): captura { $count }
button-withdrawal = Retirada (W): captura { $count }
button-confirm = Confirmar
button-cancel = Cancelar
button-rematch = Revancha
button-replay = Volver a ver
button-analyze = Analizar
button-step-through = Jugada a jugada
button-first = Inicio
button-previous = Anterior
button-next = Siguiente
button-last = Final
button-games = Partidas
button-solution = Ver solución
button-skip = Saltar lección
button-next-lesson = Siguiente lección
button-play-computer = Jugar contra la máquina
button-try-puzzle = Probar un problema

## In pictures

computer-name = Máquina { $level }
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
end-won = { $winner ->
    [white] Ganan las blancas
   *[black] Ganan las negras
}
end-drawn = Tablas
end-repetition = Tablas: la misma posición tres veces
end-no-captures = Tablas: 100 jugadas sin capturas
end-agreement = Tablas de mutuo acuerdo
end-aborted = Partida anulada
analysis-chart = Quién llevaba ventaja
pool = { $scope ->
    [server] Este servidor, { $variant }
   *[global] Global, { $variant }
}

## Descriptions of pictures

alt-board = Tablero de Fanorona. { $status }.
alt-turn = Última jugada { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: ninguna ficha.
    [one] { $side }: 1 ficha, en { $points }.
   *[other] { $side }: { $count } fichas, en { $points }.
}
alt-replay = Animación de una partida de Fanorona. Jugadas: { $turns }.
alt-analysis = Gráfico de quién llevaba ventaja tras cada jugada. Momentos clave: { $count }.
alt-ratings = Gráfico de una puntuación que pasó de { $first } a { $last }. Partidas: { $games }.
alt-record = Registro de la partida

## Shared phrases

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
help = El **Fanorona** es el juego de mesa nacional de Madagascar. Para ganar, captura todas las fichas de tu rival.
    Empieza con `/challenge` o `/computer`, y luego toca **Mover** debajo del tablero.

## Discord's own names for permissions

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-attach-files = Adjuntar archivos
permission-read-history = Leer el historial de mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos

## Challenges

challenge-direct = { $opponent }, ¡{ $player } te reta a una partida de Fanorona!
challenge-open = { $player } quiere jugar una partida de Fanorona. ¡Cualquiera puede aceptar!
challenge-rematch = { $opponent }, ¡{ $player } te propone una revancha!
challenge-details = { $side ->
    [white] { $player } juega con blancas. El reto vence { $expiry }.
    [black] { $player } juega con negras. El reto vence { $expiry }.
   *[random] Los colores se sortean. El reto vence { $expiry }.
}
challenge-accepted = { $player } aceptó el reto.
challenge-declined = { $player } rechazó el reto de { $challenger }.
challenge-withdrawn = { $player } retiró el reto.
game-in-thread = La partida se juega en { $thread }.
thread-name = Fanorona: { $white } – { $black }
thread-because-busy = Ya hay una partida en curso en este canal, así que la tuya necesita un hilo.
thread-because-always = En este servidor, cada partida se juega en un hilo.
thread-forbidden = { $reason } Para eso necesito aquí estos permisos: { $permissions }. Pide al equipo de moderación que me los dé, o prueba en otro canal.
thread-failed = { $reason } No pude abrirlo. Inténtalo de nuevo en un momento, o en otro canal.
busy-thread = Ya hay una partida en curso en este hilo, y un hilo no puede contener otro. Empieza la tuya en el canal principal, o espera a que termine esta.
busy-threadless = Ya hay una partida en curso aquí, y este canal no admite un hilo para otra. Empieza la tuya cuando termine.
busy-own = Ya tienes una partida aquí. Termínala, o abandónala con `/resign`, antes de empezar otra.
permissions-missing = Me faltan permisos en este canal: { $permissions }. Puedes jugar, pero quizá yo no pueda enviar recordatorios ni avisar cuando se acabe el tiempo. El equipo de moderación puede dármelos en los ajustes del canal.

## Matches

game-heading =
    Partida { $id }: ⚪ { $white } contra ⚫ { $black }
    { $terms }
played = { $count ->
    [0] { $player } jugó { $turn }.
    [one] { $player } jugó { $turn } y capturó 1 ficha.
   *[other] { $player } jugó { $turn } y capturó { $count } fichas.
}
to-move = { $player }, es tu turno. Tu tiempo se acaba { $deadline }.
computer-thinking = { $player } está pensando…
computer-queued = La máquina tiene muchas partidas en este momento. Tu jugada está guardada, y su respuesta llegará después.
reminder = { $player }, sigue siendo tu turno. Tu tiempo se acaba { $deadline }.
taken-back = Se deshizo la jugada.
not-rated = Esta partida no cambió ninguna puntuación.
draw-offered = { $opponent }, { $player } ofrece tablas.
draw-accepted = { $player } aceptó las tablas.
draw-declined = { $player } rechazó las tablas.
computer-declines-draw = La máquina prefiere seguir jugando.
takeback-asked = { $opponent }, { $player } pide deshacer su última jugada.
takeback-accepted = { $player } permitió deshacer la jugada.
takeback-declined = { $player } no permitió deshacer la jugada.
resign-question = ¿Quieres abandonar y darle la victoria a { $opponent }?
resigned = Abandonaste la partida.
abort-question = ¿Quieres anular la partida de { $white } contra { $black }? Nadie gana, y no cambia ninguna puntuación.
aborted-by-player = { $player } anuló la partida.
aborted-by-moderator = La moderación puso fin a esta partida.
aborted-on-time = Se acabó el tiempo antes de que movieran los dos bandos.
aborted = Anulaste la partida.

## The move pad

pad-stone = Toca el botón de la ficha que quieres mover.
pad-stone-capture = Debes capturar, y las fichas marcadas pueden hacerlo. Toca el botón de una de ellas.
pad-direction = Toca una flecha para mover la ficha de { $point }.
pad-forced = La ficha de { $point } solo tenía una captura, así que ese paso ya está dado.
pad-so-far = Hasta ahora { $turn }, { $count ->
    [0] sin capturas.
    [one] con 1 ficha capturada.
   *[other] con { $count } fichas capturadas.
}
pad-go-on = Toca una flecha para seguir capturando, o toca **Terminar turno**.
pad-capture = Este paso puede capturar de dos maneras. ¿Cuál eliges?
pad-approach = { $arrow } **{ $point }** por acercamiento (A) { $takes }
pad-withdrawal = { $arrow } **{ $point }** por retirada (W) { $takes }
pad-played = Jugaste { $turn }.

## Lessons

lesson = **Lección { $number } de { $lessons }**
    { $text }
lesson-lines = Juegas con blancas. Una ficha se mueve por una línea hasta el punto vecino, si está libre. Las diagonales solo pasan por los **puntos fuertes**, marcados aquí. Desde los demás puntos, una ficha solo se mueve en horizontal o en vertical.
lesson-lines-task = Mueve una ficha en diagonal.
lesson-lines-wrong = Ese paso no fue en diagonal. Elige la ficha de e3, que está en un punto fuerte, y sigue una diagonal.
lesson-lines-done = De un punto fuerte salen hasta ocho líneas, y de uno débil, solo cuatro.
lesson-approach = Capturas por **acercamiento** cuando avanzas en línea recta hacia una ficha rival y te detienes junto a ella. Nunca saltas por encima ni ocupas su lugar.
lesson-approach-task = Captura la ficha de e3.
lesson-approach-wrong = Ese paso no iba directo hacia e3. Ve de c3 a d3.
lesson-approach-done = Te acercaste a la ficha, y ya no está.
lesson-withdrawal = También capturas por **retirada**: cuando estés junto a una ficha rival, aléjate de ella en línea recta.
lesson-withdrawal-task = Captura la ficha de d3.
lesson-withdrawal-wrong = Ese paso no se alejaba de d3 en línea recta. Ve de e3 a f3.
lesson-withdrawal-done = Un paso atrás es tan temible como un paso adelante.
lesson-whole-line = Una captura se lleva **toda la línea** de fichas rivales que hay detrás de la primera, hasta un hueco o una ficha tuya.
lesson-whole-line-task = Captura tres fichas con un solo paso.
lesson-whole-line-wrong = Así no capturas tres. Acércate a la fila que empieza en d3.
lesson-whole-line-done = ¡Tres de una vez! El hueco de g3 salvó la ficha de h3.
lesson-choice = A veces, un mismo paso es acercamiento y retirada a la vez. No valen las dos capturas, así que tienes que **elegir**.
lesson-choice-task = Mueve a e3 y elige la captura más grande.
lesson-choice-wrong = La captura más grande es la de las dos fichas que dejas atrás. Mueve a e3 y elige la retirada.
lesson-choice-done = La retirada capturó dos; el acercamiento solo habría capturado una.
lesson-compulsory = Si puedes capturar, **debes** hacerlo. Intenta mover la ficha de b3 y verás.
lesson-compulsory-task = Encuentra la única jugada permitida.
lesson-compulsory-wrong = Busca una ficha que pueda acercarse a g2.
lesson-compulsory-done = En una partida, los botones solo ofrecen las fichas que pueden capturar.
lesson-chains = Tras una captura, la misma ficha puede volver a capturar o detenerse. Una **cadena** tiene dos límites: no se puede ir dos veces seguidas en la misma dirección, ni volver a un punto donde la ficha ya estuvo en este turno. Prueba las flechas grises para comprobarlo.
lesson-chains-task = Captura tres fichas en un solo turno.
lesson-chains-wrong = La cadena podía seguir. Ve a la derecha hasta d3, sube a d4 y ve a la derecha hasta e4.
lesson-chains-done = Tres pasos, tres capturas. Las cadenas largas deciden la mayoría de las partidas.
lesson-paika = Cuando no puedes capturar, das un solo paso sin captura, llamado **paika**. Cuidado: puede regalarle una captura a tu rival.
lesson-paika-task = Haz una jugada paika que no deje capturar a las negras.
lesson-paika-wrong = Las negras moverían a f3 y capturarían tu ficha por acercamiento. Mantén la distancia.
lesson-paika-done = A salvo. En el final de la partida, cada bando espera a que el otro se acerque demasiado.
lesson-winning = **Ganas** cuando tu rival se queda sin fichas o no puede mover. Hay tablas en tres casos: de mutuo acuerdo, cuando una posición aparece por tercera vez o tras 100 jugadas sin capturas.
lesson-winning-task = Gana la partida en este turno.
lesson-winning-wrong = A las negras aún les queda una ficha. Retírate a e3 y luego baja a e2.
lesson-winning-done = ¡Ganaste!
lessons-finished = Ya conoces todas las reglas. Juega tu primera partida con `/computer level:1`, o reta a alguien con `/challenge`.

## The coach, and puzzles

hint = Prueba { $turn } ({ $takes }).
analysis = { $count ->
    [0] ⚪ { $white } contra ⚫ { $black }: no encontré ningún error grave.
    [one] ⚪ { $white } contra ⚫ { $black }: la partida tuvo un momento clave.
   *[other] ⚪ { $white } contra ⚫ { $black }: la partida tuvo { $count } momentos clave.
}
analysis-no-turns = Esa partida no tiene jugadas que analizar.
turning-point = **Momento clave { $number }**, en la jugada { $turn }
    { $player }: { $played }. Era mejor { $better }, que se muestra aquí.
puzzle-daily = **Problema del día**
puzzle-task = { $side ->
    [white] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las blancas. La captura más grande no siempre es la mejor.
   *[black] Problema { $id } ({ $difficulty }): encuentra la mejor jugada de las negras. La captura más grande no siempre es la mejor.
}
puzzle-solved = ✅ ¡{ $turn } es la mejor jugada!
puzzle-wrong = ❌ Hay una jugada mejor que { $turn }. Inténtalo de nuevo.
puzzle-solution = La mejor jugada es { $turn }.
puzzle-progress = 🧩 Resueltos al primer intento: { $solved } · racha { $streak }, récord { $best }
puzzle-another = ¿Otro más?

## Leaderboards, profiles and replays

leaderboard-title = { $scope ->
    [server] 🏆 **Clasificación del servidor** · { $variant }
   *[global] 🏆 **Clasificación global** · { $variant }
}
leaderboard-own = { $player }, estás en el puesto { $rank }, con { $rating }.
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
games-line = { $id } { $ball } contra { $opponent } · { $status }
games-your-turn = es tu turno
games-their-turn = le toca a tu rival
games-won = victoria
games-drawn = tablas
games-lost = derrota
games-aborted = anulada
games-none = Aún no hay partidas que mostrar aquí.
games-footer = -# Usa el número de una partida con `/replay`, `/analyze` o `/export`.
replay-title = ⚪ { $white } contra ⚫ { $black } · jugadas: { $turns }
replay-pasted = -# Partida pegada por { $player }. No es una de las partidas guardadas.
replay-turn = Jugada { $number } de { $turns }
exported = Aquí tienes el registro. Para volver a ver la partida, pégalo en la opción `turns` de `/replay` o `/analyze`.

## Settings and privacy

settings = **Tus ajustes**
    `theme` Colores del tablero: **{ $theme }**
    `language` Idioma: **{ $language }**
    `flip` Tu bando abajo al elegir la jugada: **{ $flip }**
    `pings` Notificaciones: **{ $pings }**
    `text-board` Descripción del tablero: **{ $text }**
    `challenges` Pueden retarte: **{ $challenges }**
    `global-leaderboard` Aparecer en la clasificación global: **{ $global }**
    -# Para cambiar uno, elígelo entre las opciones de `/settings`.
server-settings = **Ajustes de este servidor**
    `allow-channel` Se pueden empezar partidas en: { $channels }
    `threads` Un hilo para cada partida: **{ $threads }**
    `time` Tiempo predeterminado: **{ $time }**
    `theme` Colores del tablero: **{ $theme }**
    `language` Idioma: **{ $language }**
    -# Para cambiar uno, elígelo entre las opciones de `/server`.
every-channel = **todos los canales**
forget-question = ¿Quieres borrar tu nombre, tus puntuaciones, tus ajustes, tus problemas resueltos y tus partidas contra la máquina, en todos los servidores? Abandonarás tus partidas en curso. Tus rivales conservarán sus partidas, sin tu nombre. Esto no se puede deshacer.
forgotten = Listo. Ya no sé quién eres. Si vuelves a jugar, empezarás de cero.

## Refusals

busy = Tengo demasiado trabajo en este momento, así que no ha cambiado nada. Inténtalo de nuevo en unos segundos.
fault = Tuve un error y no pude hacerlo: no se hizo ninguna jugada ni se perdió nada. Inténtalo de nuevo en un momento.
fault-in-doubt = Mi base de datos no confirmó esa acción. Si se completó, aparecerá aquí en breve. Compruébalo con `/board` antes de volver a intentarlo.
unknown-command = No conozco ese comando. `/help` muestra los que conozco.
unknown-button = No reconozco ese botón. `/board` te da botones nuevos.
bad-argument = La opción { $name } no admite ese valor. Elige uno de los que se ofrecen.
bad-time = No entiendo { $typed } como tiempo. Indica un límite por jugada de entre 10 segundos y 14 días, como `30s`, `5m`, `12h` o `3d`. O indica minutos para la partida más segundos por jugada, como `10+5`.
managers-only = Solo quienes tienen el permiso **Gestionar servidor** pueden cambiar los ajustes del servidor.
moderators-only = Esta partida no es tuya. Para anular la de otras personas necesitas el permiso **Gestionar mensajes**.
needs-server = Eso solo funciona en un servidor. Aquí puedes usar `/computer`, `/puzzle` y `/learn`.
stale = La partida ya avanzó, así que no se hizo nada. Así está ahora.
stale-ended = Esa partida ya terminó, así que no se hizo nada.
no-match = Aquí no hay ninguna partida. Empieza una con `/challenge` o `/computer`.
no-match-here = No hay ninguna partida en este canal. Estás jugando en { $channels }.
no-such-game = No encuentro esa partida aquí. Solo pueden verla quienes la jugaron, o quienes la busquen desde su servidor. `/games` muestra las tuyas.
not-your-match = No juegas en esta partida. Empieza la tuya con `/challenge` o `/computer`.
not-your-match-here = No juegas en esta partida. Estás jugando en { $channels }.
not-your-turn = No es tu turno. Espera a que mueva tu rival.
time-ran-out = El tiempo ya se había acabado, así que la partida terminó.
illegal-turn = Esa jugada no está permitida aquí. Toca **Mover** debajo del tablero para ver cuáles sí.
too-late-to-abort = Ambos bandos ya movieron, así que es tarde para anular. Puedes abandonar con `/resign` u ofrecer tablas con `/draw`.
nothing-to-take-back = No tienes ninguna jugada que deshacer.
already-offered = Ya lo pediste en esta posición. Podrás volver a pedirlo después de la próxima jugada.
offer-lapsed = Esa propuesta ya no sigue en pie: tuvo respuesta, o la partida avanzó.
own-offer = Esa propuesta es tuya, y debe responderla tu rival. Vence con la próxima jugada.
channel-not-allowed = En este servidor solo se pueden empezar partidas en { $channels }. Quien gestione el servidor puede cambiarlo con `/server`.
self-challenge = Solo puedes retar a otra persona. Para jugar por tu cuenta, prueba `/computer`.
bot-challenge = Ese bot no sabe jugar al Fanorona. Yo sí: prueba `/computer`.
challenges-off = Esa persona desactivó los retos. Un `/challenge` sin rival está abierto a cualquiera.
too-many-challenges = Has empezado muchas partidas en poco tiempo. Inténtalo de nuevo { $when }.
too-many-computer-games = Ya tienes muchas partidas contra la máquina. Termina una antes de empezar otra; `/games` las muestra.
challenge-expired = Ese reto ya venció. Lanza otro con `/challenge`.
challenge-taken = Ese reto ya fue aceptado. Lanza el tuyo con `/challenge`.
challenge-closed = Ese reto fue rechazado o retirado. Lanza otro con `/challenge`.
not-your-challenge = Ese reto es de otra persona. Lanza el tuyo con `/challenge`.
own-challenge = Ese reto es tuyo, así que debe aceptarlo otra persona. Para cancelarlo, toca **Retirar reto**.
rematch-pending = Ya propusiste una revancha. Tu rival aún no ha respondido.
opponent-gone = Tu rival ya no juega aquí. Busca a otra persona con `/challenge`.
position-decided = En esa posición la partida ya terminó. Cada bando necesita una ficha, y el que mueve, una jugada posible.
rated-from-position = Una partida desde una posición elegida no puede ser puntuable. Quita `rated` o `position`.
too-many-channels = La lista admite como máximo { $most } canales. Quita uno primero, o permítelos todos con `all-channels`.
hint-needs-computer = Las pistas son solo para partidas contra la máquina. Cuando esta termine, `/analyze` te mostrará las mejores jugadas.
game-still-live = No comento una partida entre personas mientras se está jugando. Vuelve a pedirlo cuando termine.
position-in-live-game = Esa posición aparece en una partida que sigue en curso, así que no puedo comentarla. Vuelve a pedirlo cuando esa partida termine.
turn-into-live-game = Esa jugada lleva a una posición de una partida que juegas contra otra persona, así que la máquina no puede responderla. Haz otra jugada, o vuelve cuando esa partida haya avanzado.
queue-full = La máquina tiene demasiado en qué pensar en este momento. Inténtalo de nuevo en un minuto.
paste-expired = Guardo las partidas pegadas durante un día, y esa ya no la tengo. Pégala de nuevo.
no-open-puzzle = No tienes ningún problema abierto. Pide uno con `/puzzle`.
game-or-turns = Indica `game` o `turns`, pero no ambos.

## What is wrong with a turn

turn-examples = Puedes jugar, por ejemplo, { $turns }, o tocar **Mover**.
turn-empty = No escribiste ninguna jugada.
turn-garbled = Eso no es una jugada. Indica el punto donde está la ficha y, después, cada punto al que va.
turn-blocked = La ficha de { $point } no tiene adónde ir.
turn-ambiguous = Puede ser cualquiera de estas: { $turns }. Añade A para acercamiento o W para retirada.
step-off-board = { $point } está fuera del tablero.
step-no-stone = No hay ninguna ficha en { $point }.
step-opponents-stone = La ficha de { $point } es de tu rival.
step-occupied = El punto { $point } está ocupado. Una ficha solo se mueve a un punto libre.
step-not-adjacent = Una ficha se mueve de punto en punto, y { $to } no está junto a { $from }.
step-weak-point = { $point } es un punto débil: no pasa por él ninguna diagonal.
step-no-approach = El paso a { $point } no captura nada por acercamiento.
step-no-withdrawal = El paso a { $point } no captura nada por retirada.
step-must-capture = Capturar es obligatorio: puedes capturar, así que debes hacerlo.
step-same-direction = El paso a { $point } va en la misma dirección que el anterior, y eso no se permite en una cadena.
step-revisited = La ficha ya estuvo en { $point } en este turno, y no puede volver.
step-after-paika = Solo se puede continuar tras una captura. Un paso que no captura nada termina el turno.
step-chain-must-capture = Una cadena solo sigue si se captura, y el paso a { $point } no captura nada.
step-one-only = En la variante simple, una jugada es un solo paso.

## What is wrong with a position or a record

position-example = La posición inicial se escribe { $position }.
position-ranks = Una posición tiene 5 filas separadas por /, y esta tiene { $found }.
position-width = El tablero de esta variante tiene { $expected } puntos por fila, y la fila { $rank } tiene { $found }.
position-character = { $character } no significa nada en una posición. Usa W (blancas), B (negras) y cifras o el signo "." para los puntos vacíos.
position-side = Una posición termina con el bando que mueve: w (blancas) o b (negras).
position-too-many = Un bando tiene como máximo { $most } fichas.
position-empty = Esa posición no tiene fichas.
record-unreadable = No puedo leer eso ({ $place }). { $cause }
record-game = partida { $number }
record-turn = jugada { $number }
record-no-game = No encontré ninguna partida ahí. Pega jugadas como `1. e2-e3A f4-e5W-e4A`.
record-several = Ahí hay { $count } partidas. Pégalas de una en una.
record-too-large = Es demasiado largo. Una partida puede tener hasta { $turns } jugadas.
record-tag = Una etiqueta se escribe `[Nombre "valor"]`, y solo aparece una vez por partida.
record-comment = No está claro dónde termina este comentario. Escribe los comentarios entre llaves.
record-turn-number = Este número está fuera de orden. Puede que falte una jugada o que haya una repetida.
record-game-over = Para entonces la partida ya había terminado.
record-result = Este resultado es desconocido, o no concuerda con el resto de la partida.
record-variant = Las variantes son standard, dimy y simple.

## The console

console-welcome =
    Fanorona en tu terminal. Escribe los comandos como en Discord:
      /learn                 las reglas, en unas lecciones breves
      /computer level:1      jugar contra la máquina
      /challenge NOMBRE      jugar contra alguien en este teclado
      e2-e3                  hacer una jugada
      /press TEXTO           presionar un [botón]
      /as NOMBRE             cambiar quién escribe
      /help, /quit
console-usage = Ese comando se escribe { $usage }
console-no-button = No hay ningún botón "{ $label }". Escribe /press y uno de los textos que aparecen arriba entre corchetes.
console-hand-over = Para seguir como { $name }, escribe /as { $name }
console-saved = Se guardó { $path }
console-not-saved = No se pudo guardar { $path }: { $error }
console-in = en { $span }
