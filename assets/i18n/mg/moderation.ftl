command-moderate = Mandrindra ny lalao eto
command-moderate-games = Mitanisa ny lalao mandeha amin'ity server ity
command-moderate-forfeit = Mamarana lalao mandeha ka resy ny mpilalao iray
command-moderate-void = Manafoana lalao sy ny vokany amin'ny naotin'ity server ity
command-moderate-void-all = Manafoana ny lalao rehetran'olona iray eto
command-moderate-ban = Mandrara olona amin'ny lalao sy ny filaharan'ity server ity
command-moderate-unban = Manala fandrarana
command-moderate-bans = Mijery izay voarara sy ny antony
command-moderate-log = Mijery izay nataon'ny tsirairay sy ny antony
parameter-ruled-game = Ny laharan'ny lalao, toy ny ao amin'ny /moderate games na /games
parameter-loser = Iza no resy
parameter-member = Ilay mpikambana
parameter-reason = Ny antony. Hitan'ny mpandrindra ao amin'ny firaketana

forfeit-question = Faranana ve ny lalao { $id }, { $white } sy { $black }, ka i { $player } no resy? Isaina ho fahafoizana izany.
forfeit-done = Nofaranana ny lalao { $id }.
forfeited-by-moderator = Nanapa-kevitra ny mpandrindra fa resy i { $player }.
void-question = Foanana ve ny lalao { $id }, { $white } sy { $black }? Ho toy ny tsy nisy izy eto amin'ity server ity, ary hampandrenesina ny roa tonta. Tsy miova ny naoty maneran-tany.
void-done = Foana eto amin'ity server ity ny lalao { $id }. Raha maro ny lalao taoriany, mety haharitra minitra vitsivitsy ny fikajiana ny naoty.
void-all-question = Foanana daholo ve ny lalaon'i { $player } tamin'olona eto amin'ity server ity? { $count } ny isany. Atsahatra ireo mbola mandeha, ary ampandrenesina ny mpifanandrina tsirairay. Tsy miova ny naoty maneran-tany. Tsy azo averina izany.
void-all-own = Mijanona ny lalao taminao, raha tsy foanan'ny mpandrindra hafa: { $count }.
void-all-done = Foana eto amin'ity server ity ny lalaony. Raha maro ireo, mety haharitra minitra vitsivitsy izany sy ny fikajiana ny naoty.
voided = 🚫 Nofoanana ny lalao { $id }, { $white } sy { $black }. Tsy isaina amin'ny naoty, ny isa ary ny mombamomba intsony izy.
voided-on-server = 🚫 Nofoanana ny lalao { $id }, { $white } sy { $black }. Tsy isaina amin'ny naoty, ny isa ary ny mombamomba ao amin'ny mpizara misy azy intsony izy.
all-voided = 🚫 Nofoanan'ny mpandrindra ny lalaon'i { $player } eto amin'ity server ity, anisan'izany ny tamin'i { $opponent }. Tsy isaina amin'ny naoty, ny isa ary ny mombamomba eto intsony ireo.
game-void = 🚫 Nofoanana ity lalao ity.
ban-done = Tsy afaka manomboka lalao eto intsony i { $player }, ary esorina amin'ny filaharana sy ny fifaninanana. Ny `/moderate unban` no manala izany.
ban-games-go-on = Mitohy ny lalaony mandeha, raha tsy faranao na foananao: { $games }.
unban-done = Afaka milalao eto indray i { $player }, ary miverina ao amin'ny filaharana.
live-games-title = **Lalao mandeha amin'ity server ity**
live-games-none = Tsy misy lalao mandeha amin'ity server ity.
log-title = **Firaketan'ny mpandrindra**, ny vaovao indrindra aloha
log-empty = Foana ny firaketan'ny mpandrindra.
bans-title = { $count ->
    [0] Tsy misy voarara eto.
   *[other] **Voarara eto: { $count }**
}
log-entry = { $act ->
    [abort] Natsahatr'i { $moderator } ny lalao { $id }.
    [void] Nofoanan'i { $moderator } ny lalao { $id }.
    [forfeit] Nambaran'i { $moderator } fa resy i { $player } tamin'ny lalao { $id }.
    [void-all] Nofoanan'i { $moderator } ny lalao rehetran'i { $player }.
    [result] Nataon'i { $moderator } { $score } ny lalao { $id } tao amin'ny { $name }.
    [remove] Nesorin'i { $moderator } tao amin'ny { $name } i { $player }.
    [disqualify] Nofoanan'i { $moderator } ny laharan'i { $player } tao amin'ny { $name }.
    [edit] Novain'i { $moderator } ny { $name }.
    [cancel] Nofoanan'i { $moderator } ny { $name }.
    [ban] Noraran'i { $moderator } i { $player }.
   *[unban] Nesorin'i { $moderator } ny fandrarana an'i { $player }.
}

banned-you = Noraran'ny mpandrindra tsy hilalao amin'ity server ity ianao. Anontanio izy. Mbola afaka milalao any an-kafa ianao, na manokana amin'ny `/computer private:True`.
banned-other = Tsy afaka milalao amin'ity server ity i { $player }. Olon-kafa no ihantsio.
already-banned = Efa voarara eto io olona io.
not-banned = Tsy voarara eto io olona io.
needs-moderator = Mila ny alalana **Manage Messages** ity bokotra ity. Raha avelan'ity server ity hampiasa ny `/moderate` ianao, avereno izy.
ruling-on-oneself = Tsy afaka mitsara ny tenanao na ny lalaonao ianao. Mpandrindra hafa no angataho.
not-this-servers-game = Any an-kafa no ilalaovan'ny iray io lalao io, ka tsy anjaran'ity server ity ny mitsara azy.
not-in-that-game = Tsy milalao amin'io lalao io io olona io. Jereo ny `/moderate games`.
too-late-to-forfeit = Efa vita io lalao io. Mbola afaka manala azy amin'ny naoty ny `/moderate void`.
nothing-to-void = Tsy misy vokatra hofoanana amin'io lalao io: natsahatra izy, na efa nofoanana.
no-games-to-void = Tsy manana lalao tamin'olona mbola isaina eto amin'ity server ity io olona io.
reason-too-long = Litera { $most } farafahabetsany ny antony, ka tsy nisy natao.
ruling-lapsed = Efa vita izany, na niandry ela loatra. Ao amin'ny `/moderate log` izay natao.
