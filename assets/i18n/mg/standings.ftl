command-leaderboard = Mijery ny filaharana
command-profile = Mijery ny naoty sy ny vokatra azon'ny mpilalao
command-games = Mitanisa ny lalaon'ny mpilalao iray

parameter-scope = Ity server ity, na ny olona rehetra
parameter-player = Ny mpilalao hojerena. Ianao raha tsy fenoina
choice-server = Server
choice-global = Ankapobeny

button-games = Ireo lalao
button-live-games = Lalao mandeha
button-hide-me = Afeno aho

pool = { $scope ->
    [server] Ity server ity, { $variant }
   *[global] Ankapobeny, { $variant }
}
leaderboard-line = Mbola tsy ampy lalao { $games } tamin'olona { $opponents }
leaderboard-more-opponents = +{ $count } olona
leaderboard-more-games = +{ $count } lalao

alt-ratings = Kisary mampiseho naoty niainga tamin'ny { $first } ka tonga amin'ny { $last }. Isan'ny lalao: { $games }.
alt-leaderboard = Filaharana. { $rows }

leaderboard-title = { $scope ->
    [server] 🏆 **Filaharana amin'ity server ity** · { $variant }
   *[global] 🏆 **Filaharana ankapobeny** · { $variant }
}
leaderboard-own = { $player }, laharana { $rank } ianao ({ $rating }).
leaderboard-way-to-go = { $player }, izay efa nilalao tamin'olona { $needed } samihafa ihany no eto. Mbola mila { $count } ianao.
leaderboard-own-needs = Mba hiakarana ambonin'ny tsipika: { $needs }.
leaderboard-unlisted = { $player }, tsy ao anatin'ity filaharana ity ianao.
leaderboard-unrated = { $player }, manaova lalao isaina amin'ny `/challenge` mba hidirana amin'ny filaharana.
leaderboard-empty = Mbola tsy nisy nahavita lalao isaina. Aoka ianao no ho voalohany, amin'ny `/challenge`.
now-listed = 🌍 { $player }, efa nilalao tamin'olona { $count } ianao, ka tafiditra amin'ny filaharana maneran-tany. Hita amin'ny server rehetra ny anaranao sy ny naotinao.
profile-title = Ny momba an'i { $player }
button-details = Antsipiriany
profile-unrated = Mbola tsy misy lalao isaina.
profile-rating = 🏆 { $pool }: **{ $rating }** · { $rank } · { $tally }
profile-rank = laharana { $rank }
profile-unlisted = tsy ao amin'ny filaharana
profile-way-to-go = mpifanandrina { $met } amin'ny { $needed } ilaina
profile-color = { $ball } Nitana ny { $side }: { $tally }
profile-streak = 🔥 Fandresena misesy: { $streak }, ambony indrindra { $best }
profile-against-you = ⚔️ Nifanandrina taminao: { $tally }
games-title = Ireo lalaon'i { $player }
games-line = { $id } { $ball } { $opponent } · { $status }
games-your-turn = anjaranao
games-their-turn = anjaran'ny mpifanandrina
games-won = nandresy
games-drawn = sahala
games-lost = resy
games-aborted = nofoanana
games-void = tsy isaina intsony
games-none = Mbola tsy misy lalao aseho eto.
games-footer = -# Ampiasao amin'ny `/replay`, `/analyze` na `/export` ny laharan'ny lalao.
games-damaged = ⚠️ simba
games-private = manokana
games-placeless = tsy misy fantsona eto; mamerina azy ny `/board`
profile-visible = -# Ny lalao azonao jerena ihany no isaina amin'ireo vokatra ireo: ny an'ity server ity, sy ny nifanandrinana taminao.
