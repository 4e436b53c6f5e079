command-tournament = Organiza o sigue un torneo
command-tournament-create = Anuncia un torneo y abre las inscripciones
command-tournament-edit = Modifica un torneo antes de empezar, o traslada uno cuyo canal se eliminó
command-tournament-start = Empieza un torneo ahora
command-tournament-standings = Muestra la clasificación y el cuadro cruzado
command-tournament-export = Obtén la clasificación en CSV, y el registro de las partidas
command-tournament-remove = Expulsa a alguien definitivamente
command-tournament-disqualify = Quita a alguien su puesto y su trofeo, incluso tras el final
command-tournament-result = Fija cómo cuenta una partida
command-tournament-cancel = Cancela un torneo
parameter-tournament = Su nombre o su número. Por defecto, el último de este canal
parameter-tournament-name = Cómo se llama
parameter-format = Suizo (por defecto): hasta 256 personas. Todos contra todos: 16
parameter-rounds = Para un suizo. Por defecto, según el número de participantes
parameter-tournament-games = Partidas por ronda. Con 2, se juega con ambos colores desde una apertura sorteada
parameter-starts = Por ejemplo: en 2h, sábado 18:00 UTC-3, o una marca de tiempo de Discord. Si no, empieza por comando
parameter-break = Entre rondas: 90s, 5m, o 0 para ninguna. 1m por defecto en partidas rápidas
parameter-repeat = Anuncia el siguiente al acabar este. Requiere starts
parameter-tournament-player = A quién expulsar
parameter-tournament-game = El número de la partida, que está sobre su primer tablero
parameter-winner = Quién se lleva el punto
choice-swiss = Sistema suizo
choice-round-robin = Todos contra todos
choice-draw = Tablas
choice-neither = Nadie
choice-never = Nunca
choice-weekly = Cada semana
choice-monthly = Cada mes

button-join = Inscribirse
button-ready = Listo
button-leave-tournament = Retirarse
button-standings = Clasificación
button-tie-breaks = Desempates

tournament-numbered = Torneo { $id }
tournament-round-of = Ronda { $round } de { $rounds }
tournament-final = Clasificación final tras la ronda { $round }
tournament-stopped = Cancelado en la ronda { $round }
tournament-points-column = Pts
alt-crosstable = Clasificación y cuadro cruzado. { $progress }. { $rows }.
alt-spreadsheet = La clasificación, en CSV.

tournament-poster = 🏆 { $name } · torneo { $id }
tournament-rounds = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
tournament-two-games = dos partidas por ronda, desde una apertura sorteada
tournament-breaks = descansos de { $length }
tournament-starts = Empieza { $when }, el { $date }.
tournament-starts-on-command = Empezará cuando la organización use `/tournament start`.
starts-suggestion = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}, en { $wait }
tournament-late-entries = Está en curso. Aún puedes inscribirte, sin puntos por las rondas perdidas.
tournament-under-way = Está en curso.
tournament-is-over = Ya terminó.
tournament-no-channel = Su canal se eliminó. Durante una semana, la organización puede trasladarlo con `/tournament edit` en otro canal.
tournament-field = Participantes: { $count } (admite de { $fewest } a { $most })
tournament-too-many-rounds = ⚠️ { $rounds } rondas requieren { $needed } participantes. Con menos, acabará antes.
tournament-more = y { $count } más
tournament-how = -# Te aviso cuando se abra tu partida. Si faltas a una, quedas fuera hasta que te inscribas de nuevo.
tournament-how-ready = -# Poco antes de empezar pregunto quién está listo. Los demás quedan fuera hasta que lleguen.
tournament-heading = 🏆 { $name } · { $progress }
tournament-break = ☕ { $name } · La ronda { $round } empieza { $when }.
tournament-check-in = 🏆 { $name } empieza { $when }. Toca **{ $button }** para jugar, o quedas fuera hasta que lo hagas.
tournament-bye = { $player } queda sin rival, lo que puntúa como una victoria.
tournament-bye-ready = -# Cuenta en cuanto juegue una partida, o toque **{ $button }**.
tournament-rest = { $player } descansa en esta ronda.
an-organiser = La organización
tournament-player-removed = { $organiser } expulsó a { $player } de { $name }.
tournament-player-disqualified = { $organiser } descalificó a { $player } de { $name }.
tournament-corrected = { $organiser } fijó la partida { $id } de { $name }, { $white } contra { $black }, en **{ $score }**.
tournament-edited = { $organiser } modificó { $name }.
tournament-finished = { $name } ha terminado. ¡Bien jugado!
tournament-points = Puntos: **{ $points }**
tournament-cut-pairing = Terminó tras la ronda { $round } de { $rounds }: otra más habría repetido un emparejamiento, o dado un segundo descanso antes de tiempo.
tournament-cut-players = Terminó tras la ronda { $round } de { $rounds }: quedaban menos de dos participantes.
tournament-tie-breaks = { $format ->
    [swiss] Se desempata por Buchholz (BH: la suma de los puntos de tus rivales) y luego por Sonneborn-Berger (SB: los puntos de cada rival, por lo que le sacaste). Una ronda que no jugaste cuenta como jugada contra tu propia puntuación.
   *[other] Se desempata por Sonneborn-Berger (SB: la suma de los puntos de cada rival, por lo que le sacaste).
}
tournament-direct-encounter = { $format ->
    [swiss] Esa puntuación se limita a la del rival previsto, o si no a la mitad de las rondas. Al final cuentan las partidas entre quienes sigan empatados.
   *[other] Al final cuentan las partidas entre quienes sigan empatados.
}
tournament-mark-away = ausente
tournament-mark-removed = expulsión
tournament-mark-disqualified = descalificación
tournament-cancelled = { $name } queda cancelado.
tournament-cancelled-by = { $name } queda cancelado. { $organiser } lo decidió.
tournament-too-few-joined = { $name } queda cancelado: a la hora de empezar había menos de { $fewest } participantes.
tournament-too-few-came = { $name } queda cancelado: a la hora de empezar había menos de dos personas listas.
tournament-stops-repeating = No se repetirá: nadie jugó en los últimos { $count }.
tournament-never-started = { $name } queda cancelado: nadie lo empezó en 90 días.
tournament-channel-deleted = { $name } queda cancelado: se eliminó su canal.
tournament-paused-permission = Las partidas están en pausa: me falta un permiso en el canal del torneo. La organización puede darme **{ $view }** y **{ $permission }** en sus ajustes.
tournament-paused-too-many = Las partidas están en pausa: este servidor tiene todos los hilos activos que permite Discord. La organización puede cerrar algunos antiguos.
tournament-paused-limit = Algunas partidas tienen que esperar: Discord solo me deja abrir cierto número de hilos a la vez.
tournament-paused-outage = Las partidas están en pausa: Discord está fallando al abrir sus hilos.
tournament-paused-other = Las partidas están en pausa: Discord rechaza sus hilos. La organización puede mirar si AutoMod u otro bot los bloquea, o usar `/tournament cancel`.
tournament-paused-meanwhile = -# Nadie pierde tiempo ni la partida por esperar. Se abrirán solas, como mucho un minuto después de que se arregle.
tournament-paused-until = -# Nadie pierde tiempo ni la partida por esperar. Las siguientes se abren { $when }.
tournament-own-game = { $player }, tu partida se juega en { $thread }.

tournament-game = 🏆 { $name } · ronda { $round }
tournament-leg = 🏆 { $name } · ronda { $round }, partida { $leg } de 2
tournament-first-turn = -# Cada bando tiene { $limit } para su primera jugada. Quien no llegue a tiempo, o anule la partida, la pierde.
tournament-no-show = { $player } no se presentó. Pierde esta partida, y queda fuera del torneo hasta que toque **{ $button }**.
tournament-claim = { $player }, el punto es tuyo si estás aquí: toca **{ $button }** en { $limit } como máximo.
tournament-called-off = { $player } anuló la partida, así que la pierde.
tournament-thread = { $name } · mesa { $board }

tournament-joined = Participas en { $name }. Te avisaré cuando se abra tu primera partida.
tournament-claimed = Te presentaste, así que el punto es tuyo.
tournament-ready = Confirmado para { $name }. Te avisaré cuando se abra tu próxima partida.
tournament-joined-early = Participas en { $name }. Poco antes de empezar te pediré que confirmes.
tournament-joined-late = Participas en { $name }, y te avisaré si se juega otra ronda. Las rondas perdidas no puntúan.
tournament-joined-unpinged = Participas en { $name }. Tienes los avisos desactivados, así que sigue cada ronda en este canal: **{ $button }** te lleva a tu partida.
tournament-withdrawn = Te retiraste de { $name }.
tournament-withdrawn-late = Te retiraste de { $name }. Una partida ya empezada sigue, y conservas tus puntos. Con **{ $button }** vuelves.
tournament-started = { $name } está empezando. Participantes: { $players }. Rondas: { $rounds }.
tournament-remove-question = ¿Expulsar a { $player } de { $name }? Perderá su ronda actual, y no podrá inscribirse de nuevo.
tournament-remove-done = { $player } queda fuera del torneo.
tournament-moved = { $name } sigue en este canal.
tournament-edit-done = { $name } quedó modificado, y también su anuncio.
tournament-result-question = ¿Contar la partida { $id }, { $white } contra { $black }, como **{ $score }**?
tournament-result-aborts = ⚠️ Sigue en juego, y se interrumpirá.
tournament-disqualify-question = ¿Descalificar a { $player } de { $name }? Pierde su puesto y cualquier trofeo, y los demás suben. No se puede deshacer.
tournament-result-done = La partida { $id } cuenta ahora como **{ $score }** en el torneo. Las puntuaciones generales no cambian.
tournament-cancel-question = ¿Cancelar { $name }? No habrá más rondas ni trofeos. Las partidas en las que ambos ya movieron siguen.
tournament-cancel-repeats = No se repetirá. Para saltarte uno, retrasa su inicio con `/tournament edit`.
tournament-act-logged = -# Se hará en tu nombre, y constará en el registro de moderación.
tournament-exported = La clasificación de { $name }, para una hoja de cálculo.
tournament-exported-games = El registro de sus partidas terminadas: { $count }.
trophy = { $medal } { $place ->
    [1] Primer puesto en { $name }
    [2] Segundo puesto en { $name }
   *[3] Tercer puesto en { $name }
}
trophy-of-month = 🏆 Título de **{ $month }** · { $variant }
trophies-earlier = Trofeos anteriores: { $counts }

organisers-only = Para organizar un torneo necesitas el permiso **Gestionar eventos** o **Gestionar mensajes**.
tournament-bot-absent = No soy miembro de este servidor, así que no podría anunciar las rondas por mi cuenta. Quien gestione el servidor puede añadirme como bot.
tournament-forbidden = Un torneo avanza solo, con un hilo por partida. Para eso necesito aquí estos permisos: { $permissions }. Concédelos en los ajustes del canal, o prueba en otro canal.
tournament-in-thread = Cada partida de un torneo tiene su hilo, y un hilo no puede contener otro. Créalo en un canal de texto.
tournament-threadless = Cada partida de un torneo tiene su hilo, y no puedo abrirlos en este tipo de canal. Créalo en un canal de texto normal.
tournament-too-many = Este servidor ya tiene { $most } torneos sin terminar. Espera a que acabe uno, o usa `/tournament cancel`.
tournament-bad-name = El nombre de un torneo tiene de 1 a { $most } caracteres.
tournament-rounds-follow = Un todos contra todos dura hasta que todos se han enfrentado. Quita `rounds`, o elige el sistema suizo.
tournament-none-here = Este canal no ha tenido torneos. Indica el de otro canal con la opción `tournament`, o usa `/tournament create`.
tournament-not-found = No conozco ese torneo en este servidor. La opción `tournament` sugiere los que hay.
tournament-over = Ese torneo ya terminó. `/tournament standings` muestra cómo acabó.
tournament-already-started = Ese torneo ya empezó. `/tournament standings` muestra cómo va.
tournament-too-few = Un torneo necesita al menos { $fewest } participantes, y este tiene { $count }. Espera a que se inscriban más.
tournament-too-few-ready = Menos de dos personas han confirmado. Dales un momento.
tournament-full = Ese torneo está completo, con { $most } participantes.
tournament-closed = Ya es tarde para inscribirse: un todos contra todos cierra al empezar, y un suizo al empezar su última ronda.
tournament-already-in = Ya participas en ese torneo. Te avisaré cuando se abra tu partida.
tournament-barred = La organización te expulsó de ese torneo, así que no puedes inscribirte de nuevo.
tournament-not-in = No juegas en ese torneo, así que no hay de qué retirarse.
tournament-no-such-entrant = Esa persona no está en este torneo. `/tournament standings` muestra quién está.
tournament-no-such-game = Ese no es el número de una partida de torneo de este servidor. El número de una partida está sobre su primer tablero, y en `/games`.
tournament-own-favour = Eso decidiría una partida tuya, o la decidiría a tu favor. Pídeselo a otra persona de la organización.
tournament-bad-break = No puedo tomar { $typed } como descanso. Indica una duración con su unidad, como `90s` o `5m`, hasta { $most }, o `0` para ninguno.
tournament-repeat-needs-start = Un torneo que se repite necesita una hora. Indica también `starts`, como `sábado 18:00 Madrid`.
tournament-nothing-to-edit = Eso no cambia nada. Indica las opciones que deben cambiar, como `starts` o `time`.
tournament-own-place = Eso podría mejorar tu propio puesto en este torneo. Pídeselo a otra persona de la organización.
starts-unreadable = No sé leer { $typed } como una hora. Prueba con `en 2h`, `2027-03-06 18:00 UTC-3`, `sábado 18:00 Madrid` o una marca de tiempo de Discord.
starts-no-zone = No encuentro ninguna zona horaria conocida en { $typed }. Pon una tras la hora, como `18:00 UTC-3` o `18:00 Europe/Madrid`, o di cuánto falta: `en 2h`.
starts-unexplained = En { $typed } no sé qué hacer con { $word }. Indica solo un día, una hora y una zona, como `sábado 18:30 Madrid`.
starts-nothing-fits = Ningún momento encaja del todo con { $typed }. Revisa la fecha, o indícala una sola vez, como `6 de marzo 18:00 UTC-3`.
starts-ambiguous = { $typed } se puede entender de varias maneras. Indica una de estas:
starts-past = { $typed } no está en el futuro. Indica una hora posterior, o quita `starts` y usa `/tournament start`.
starts-too-far = Para { $typed } falta más de un año. Indica una fecha más cercana.
