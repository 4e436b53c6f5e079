command-play = Empieza aquí: tus turnos, una partida, las lecciones y el problema
button-play = Jugar
button-friend = Amigo
button-computer = Máquina
button-anyone = Cualquiera
button-lessons = Aprender
button-puzzle = Problema
button-open-challenge = Quien esté aquí
button-profile = Perfil
home = { $count ->
    [0] **Fanorona** · ¿Contra quién quieres jugar?
    [one] **Fanorona** · Es tu turno en 1 partida.
   *[other] **Fanorona** · Es tu turno en { $count } partidas.
}
home-turn = ⏳ { $opponent } · tu tiempo se acaba { $deadline }
home-streak-at-stake = { $count ->
    [one] 🔥 Tu racha es de **1** día. Resuelve el problema de hoy para mantenerla.
   *[other] 🔥 Tu racha es de **{ $count }** días. Resuelve el problema de hoy para mantenerla.
}
home-friend = ¿A quién retas?
    -# Para elegir el tiempo, tu color o la variante, usa { $challenge }.
home-pick = Elige a una persona
home-friend-in-dm = Aquí nadie más puede ver un reto. Abre `/play` donde esté tu amigo, o deja que te busque un rival.
home-challenged = Tu reto aparece abajo.
home-anyone = Te busco un rival en cualquier servidor, para una partida puntuada. ¿A qué ritmo?
hello = ¡Hola! Organizo partidas de **Fanorona**, el juego nacional de Madagascar. Se aprende en pocos minutos.
    { $play } lleva a todo.
    -# Con { $server }, quien gestiona este servidor elige dónde y en qué idioma juego.
