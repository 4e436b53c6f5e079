command-settings = Cambia tus ajustes
command-server = Configura el bot para este servidor
command-forget-me = Borra lo que el bot sabe de ti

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
choice-light = Claro
choice-dark = Oscuro
choice-contrast = Alto contraste
choice-auto = Automático
choice-en = English
choice-fr = Français
choice-es = Español
choice-mg = Malagasy

settings = **Tus ajustes** · elige uno para cambiarlo
setting-theme = Colores
setting-language = Idioma
setting-flip = Tu bando abajo
setting-pings = Notificaciones
setting-text-board = Tablero en palabras
setting-challenges = Pueden retarte
setting-global-leaderboard = En la clasificación global
setting-dm = Partidas lentas por MD
setting-forced-turns = Jugar tus jugadas forzadas
setting-is = { $title }: { $value }
server-settings = **Ajustes de este servidor**
    `allow-channel` Se pueden empezar partidas en: { $channels }
    `threads` Un hilo para cada partida: **{ $threads }**
    `time` Tiempo predeterminado: **{ $time }**
    `theme` Colores del tablero: **{ $theme }**
    `language` Idioma: **{ $language }**
    `keep-boards` Conservar los tableros anteriores: **{ $boards }**
    `strangers` Partidas con otros servidores: **{ $strangers }**
    `news-channel` Campeones y problema del día: { $news }
    -# Para cambiar uno, elígelo entre las opciones de `/server`.
every-channel = **todos los canales**
forget-question = ¿Quieres borrar tu nombre, tus puntuaciones, tus ajustes, tus problemas resueltos y tus partidas contra la máquina, en todos los servidores? Abandonarás tus partidas en curso. Tus rivales conservarán sus partidas, sin tu nombre. Esto no se puede deshacer.
forgotten = Listo. Ya no sé quién eres. Si vuelves a jugar, empezarás de cero.
button-privacy = Privacidad
privacy-stored = Guardo tu id y tus nombres de Discord, tus partidas, puntuaciones y ajustes, y tu avance en problemas y lecciones. No puedo leer tus mensajes.
privacy-erase = `/forget-me` los borra. Tus rivales conservan sus partidas, sin tu nombre, y las exclusiones se mantienen.
privacy-policy = [Política de privacidad](<{ $link }>)
privacy-contact = Si tienes dudas o problemas, escribe en Discord a { $account }, que administra este bot.

managers-only = Este botón necesita el permiso **Gestionar servidor**. Si este servidor te deja usar `/server`, vuelve a usarlo.
too-many-channels = La lista admite como máximo { $most } canales. Quita uno primero, o permítelos todos con `all-channels`.
parameter-dm = Avisarte por MD de tus turnos y resultados en las partidas lentas
parameter-forced-turns = Jugar por ti cuando solo hay una jugada permitida
parameter-keep-boards = Dejar en el canal los tableros anteriores de una partida
parameter-strangers = Dejar que los miembros jueguen con gente de otros servidores
settings-hidden = Quien gestiona este bot te mantiene fuera de la clasificación global.
