command-move = Haz tu jugada
command-board = Muestra el tablero de este canal
command-draw = Ofrece o acepta tablas
command-takeback = Pide deshacer tu última jugada
command-resign = Abandona la partida
command-abort = Anula una partida antes de que ambos bandos hayan movido

parameter-turn = Por ejemplo, e2-e3. Omite esta opción para jugar con botones

button-move = Mover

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
shown-again = No pude responderte hace un momento, así que tu reloj se detuvo.
place-lost = El canal de { $player } ya no está. Su reloj espera a que vuelva, un día como mucho.
unseen-turn =
    Es tu turno en la partida { $id }, contra { $opponent }. No pude mostrarte el tablero, así que tu reloj esperó.
    Ya corre de nuevo, y tu tiempo se acaba { $deadline }.
taken-back = Se deshizo la jugada.
verdict = { $cause ->
    [forfeit] 🏆 Gana { $winner }: a { $loser } se le da por perdida.
    [nothing-to-give] 🏆 Gana { $winner }: { $loser } no puede ofrecer nada.
    [nothing-to-take] 🏆 Gana { $winner }: { $loser } no tiene qué capturar.
    [blocked] 🏆 Gana { $winner }: { $loser } no puede mover.
    [resignation] 🏆 Gana { $winner }: { $loser } abandonó.
    [timeout] 🏆 Gana { $winner }: { $loser } agotó su tiempo.
   *[captured] 🏆 Gana { $winner }: { $loser } no tiene fichas.
}
not-rated = Esta partida no cambió ninguna puntuación.
draw-offered = { $opponent }, { $player } ofrece tablas.
draw-accepted = { $player } aceptó las tablas.
draw-declined = { $player } rechazó las tablas.
computer-declines-draw = La máquina prefiere seguir jugando.
resignation-offered = 🏳️ { $opponent }, { $player } no ve salida, y ofrece rendirse.
resignation-accepted = { $player } aceptó la victoria.
resignation-declined = { $player } juega hasta el final.
takeback-asked = { $opponent }, { $player } pide deshacer su última jugada.
takeback-accepted = { $player } permitió deshacer la jugada.
takeback-declined = { $player } no permitió deshacer la jugada.
resign-question = ¿Quieres abandonar y darle la victoria a { $opponent }?
resigned = Abandonaste la partida.
abort-question = ¿Quieres anular la partida de { $white } contra { $black }? Nadie gana, y no cambia ninguna puntuación.
aborted-by-player = { $player } anuló la partida.
aborted-by-moderator = La moderación puso fin a esta partida.
aborted-on-time = Se acabó el tiempo antes de que movieran los dos bandos.
aborted-no-thread = Discord me negó un hilo para esta partida, así que queda anulada, sin culpa de nadie. Prueba de nuevo en un canal libre.
aborted = Anulaste la partida.

moderators-only = Esta partida no es tuya. Para anular la de otras personas necesitas el permiso **Gestionar mensajes**.
stale = La partida ya avanzó, así que no se hizo nada. Así está ahora.
stale-ended = Esa partida ya terminó, así que no se hizo nada.
no-match = Aquí no hay ninguna partida. Empieza una con `/challenge` o `/computer`.
no-match-here = No hay ninguna partida en este canal. Estás jugando en { $channels }.
several-games = Tienes varias partidas aquí, y no sé a cuál te refieres. Usa los botones bajo su tablero, o ábrela con `/games`.
not-your-match = No juegas en esta partida. Empieza la tuya con `/challenge` o `/computer`.
not-your-match-here = No juegas en esta partida. Estás jugando en { $channels }.
not-your-turn = No es tu turno. Espera a que mueva tu rival.
time-ran-out = El tiempo ya se había acabado, así que la partida terminó.
illegal-turn = Esa jugada no está permitida aquí. `/move` sin jugada muestra cuáles sí.
too-late-to-abort = Ambos bandos ya movieron, así que es tarde para anular. En **Más** puedes abandonar u ofrecer tablas.
nothing-to-take-back = No tienes ninguna jugada que deshacer.
already-offered = Ya lo pediste en esta posición. Podrás volver a pedirlo después de la próxima jugada.
offer-lapsed = Esa propuesta ya no sigue en pie: tuvo respuesta, o la partida avanzó.
own-offer = Esa propuesta es tuya, y debe responderla tu rival. Vence cuando mueva.
to-move-elsewhere = Le toca a { $player }. Su tiempo se acaba { $deadline }.
button-more = Más
button-open-game = { $opponent } ({ $id })
button-next-game = Siguiente partida
button-resign = Abandonar
button-draw = Tablas
button-takeback = Deshacer
button-call-off = Anular partida
menu = Partida { $id }, contra { $opponent }. ¿Qué quieres hacer?
offer-sent = Se lo he preguntado a tu rival.
offer-under-more = Responde en **Más**.
offer-granted = De acuerdo.
game-damaged = ⚠️ La partida { $id } está dañada en mi base de datos, y solo puedo mostrar su comienzo.
damaged-way-on = No puede seguir. Cualquiera de los dos puede anularla en **Más**, y un moderador con `/abort`, sin que puntúe.
answers-only-note = -# Aquí solo puedo responder: no hay recordatorios, y aviso del tiempo agotado en el siguiente toque.
dm-your-turn = Es tu turno en la partida { $id }, contra { $opponent }. Tu tiempo se acaba { $deadline }.
dm-reminder = Sigue siendo tu turno en la partida { $id }, contra { $opponent }. Tu tiempo se acaba { $deadline }.
dm-result = La partida { $id }, contra { $opponent }, ha terminado. { $result }
dm-footer = -# `/settings` detiene estos mensajes.
others-waiting = { $count ->
    [0] Nadie más espera tu jugada.
    [one] Es tu turno en 1 partida más.
   *[other] Es tu turno en { $count } partidas más.
}
dm-closed = No pude enviarte un MD, así que desactivé `dm`. Permite mis MD y luego usa `/settings dm:True`.
