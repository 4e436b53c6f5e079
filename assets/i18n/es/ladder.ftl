parameter-computer-opponent = Del más débil al más fuerte. Si lo omites, tu rival actual
choice-lolo = Lolo, la mariposa cometa
choice-sahona = Sahona, la rana tomate
choice-sokatra = Sokatra, la tortuga radiada
choice-tsidy = Tsidy, el lémur ratón
choice-fody = Fody, el tejedor rojo
choice-trandraka = Trandraka, el tenrec
choice-tanalahy = Tanalahy, el camaleón
choice-vintsy = Vintsy, el martín pescador
choice-fanihy = Fanihy, el zorro volador
choice-aiay = Aiay, el aye-aye
choice-maki = Maki, el lémur de cola anillada
choice-sifaka = Sifaka, el lémur danzarín
choice-voay = Voay, el cocodrilo
choice-ankoay = Ankoay, el pigargo
choice-fosa = Fosa, el fosa

button-opponents = Rivales
button-next-rung = Probar con { $opponent }

ladder-ask = Elige a tu rival. Una victoria te sube un peldaño y una derrota te baja otro.
ladder-present = Tu rival actual es { $opponent }.
ladder-beaten = { $count ->
    [0] Ninguno vencido aún.
   *[other] Vencidos, { $count } de { $all }: { $names }.
}
ladder-introduction = { $level ->
    [0] -# { $opponent } · peldaño { $number } de { $all }
   *[other] -# { $opponent } · peldaño { $number } de { $all } · nivel { $level }
}
ladder-first-win = 🎉 ¡Tu primera victoria contra **{ $opponent }**!
profile-computer = 🤖 Máquina: { $tally }. { $beaten }

opponent-or-level = Ese `opponent` no juega en ese `level`. Indica solo uno de los dos.
