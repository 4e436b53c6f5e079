button-share = Compartir
shared = Queda publicado abajo.
shared-solved = 🧩 { $player } lo resolvió al primer intento. ¿Y tú?
shared-missed = 🧩 { $player } lo falló al primer intento. ¿Lo harás mejor?
shared-game = { $player } comparte una partida.
shared-from-elsewhere = Esa partida se jugó en otro lugar, y solo puede compartirse allí.
shared-read-only = Eso publicaría en este canal, y tú solo puedes leerlo.
