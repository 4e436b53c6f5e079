command-challenge = Reta a alguien, o lanza un reto abierto
command-computer = Juega contra la máquina

parameter-opponent = Tu rival. Si lo omites, cualquiera puede aceptar
parameter-color = Tu color. Empiezan las blancas
parameter-variant = El tablero y las reglas
parameter-time = Un límite por jugada (30s, 5m, 12h, 3d), o minutos más segundos por jugada (10+5)
parameter-rated = Si la partida cuenta para la clasificación
parameter-position = Empezar desde esta posición (partida amistosa)
parameter-level = De 1, para principiantes, a 6

button-withdraw = Retirar reto
button-rematch = Revancha

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-attach-files = Adjuntar archivos
permission-read-history = Leer el historial de mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos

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
thread-needs-bot = { $reason } No puedo abrirlo, porque este servidor solo añadió mis comandos.
thread-failed = { $reason } No pude abrirlo. Inténtalo de nuevo en un momento, o en otro canal.
thread-limited = { $reason } Discord limita cuántos puedo abrir. Inténtalo de nuevo { $when }, o en un canal libre.
thread-too-many = { $reason } Este servidor tiene todos los hilos activos que permite Discord. Pide al equipo de moderación que cierre algunos antiguos.
busy-thread = Ya hay una partida en curso en este hilo, y un hilo no puede contener otro. Empieza la tuya en el canal principal, o espera a que termine esta.
busy-threadless = Ya hay una partida en curso aquí, y este canal no admite un hilo para otra. Empieza la tuya cuando termine.
busy-own = Ya tienes una partida aquí. Termínala, o abandónala en **Más**, antes de empezar otra.
permissions-missing = Me faltan permisos en este canal: { $permissions }. Puedes jugar, pero quizá yo no pueda enviar recordatorios ni avisar cuando se acabe el tiempo. El equipo de moderación puede dármelos en los ajustes del canal.
bot-absent = Este servidor solo añadió mis comandos. Puedes jugar, pero no podré publicar por mi cuenta hasta que me añada alguien con **Gestionar servidor**.
invite-link = [Añádeme a este servidor](<{ $link }>)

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
own-challenge = Ese reto es tuyo, así que debe aceptarlo otra persona. Para cancelarlo, toca **{ $button }**.
rematch-pending = Ya propusiste una revancha. Tu rival aún no ha respondido.
opponent-gone = Tu rival ya no juega aquí. Busca a otra persona con `/challenge`.
position-decided = En esa posición la partida ya terminó. Cada bando necesita una ficha, y el que mueve, una jugada posible.
rated-from-position = Una partida desde una posición elegida no puede ser puntuable. Quita `rated` o `position`.
parameter-private = Juega en un solo mensaje que solo tú ves
permission-external-apps = Usar aplicaciones externas
challenge-in-dm = Nadie más puede ver un reto aquí. `/seek` te encuentra un rival en cualquier servidor.
answers-are-private = Este servidor solo te muestra mis respuestas a ti, porque te falta **Usar aplicaciones externas**, así que nadie podría aceptar. Reta por MD, o juega aquí con `/computer`.
in-fast-game-you = Ya estás en una partida rápida. Termínala antes de empezar otra; `/games` la muestra.
in-fast-game-other = Tu rival está en otra partida rápida. Inténtalo cuando termine.
event-waits-for-player = { $player }, tu partida de { $name } espera a que acabe tu otra partida rápida. Tienes { $limit }; si no, la pierdes y no juegas más hasta pulsar **{ $button }**.
event-waits-for-channel = { $name } está en pausa, porque este servidor ya no permite partidas aquí. Seguirá cuando `/server allow-channel` incluya este canal.
