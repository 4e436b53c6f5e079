### Malagasy. This translation is model-written and wants a native speaker's review.
### The English file has the limits and explains the arguments.
### A stone is a "vato", the board the "laka", a turn a "hetsika", a step a "dingana"; to capture is "mihinana".
### Discord has no Malagasy, so permissions, "server" and "thread" keep their English names.

command-help = Mitanisa ny baiko

choice-white = Fotsy
choice-black = Mainty
choice-random = Kisendrasendra
choice-standard = Mahazatra
choice-dimy = Dimy (5×5)
choice-simple = Tsotra (tsy misy tohy)

button-accept = Ekena
button-decline = Lavina
button-take-win = Mandresy
button-play-on = Tohizo
button-confirm = Hamafisina
button-cancel = Aoka ihany
button-previous = Teo aloha
button-next = Manaraka

former-player = Mpilalao taloha
side-to-move = { $side ->
    [white] Anjaran'ny Fotsy
   *[black] Anjaran'ny Mainty
}
end-captured = { $winner ->
    [white] Ny Fotsy no nandresy: lany vato ny Mainty
   *[black] Ny Mainty no nandresy: lany vato ny Fotsy
}
end-blocked = { $winner ->
    [white] Ny Fotsy no nandresy: tsy afa-mihetsika ny Mainty
   *[black] Ny Mainty no nandresy: tsy afa-mihetsika ny Fotsy
}
end-resignation = { $winner ->
    [white] Ny Fotsy no nandresy: nilavo lefona ny Mainty
   *[black] Ny Mainty no nandresy: nilavo lefona ny Fotsy
}
end-timeout = { $winner ->
    [white] Ny Fotsy no nandresy: lany fotoana ny Mainty
   *[black] Ny Mainty no nandresy: lany fotoana ny Fotsy
}
end-forfeit = { $winner ->
    [white] Ny Fotsy no nandresy an-databatra
   *[black] Ny Mainty no nandresy an-databatra
}
end-won = { $winner ->
    [white] Ny Fotsy no nandresy
   *[black] Ny Mainty no nandresy
}
end-drawn = Ady sahala
end-repetition = Ady sahala: niseho intelo ny toe-dalao iray
end-no-captures = Ady sahala: hetsika 100 tsy nisy fihinanana
end-agreement = Ady sahala nifanarahana
end-aborted = Nofoanana ny lalao

alt-board = Lakam-panorona. { $status }.
alt-turn = Hetsika farany { $turn }, { $takes }.
alt-stones = { $count ->
    [0] { $side }: tsy misy vato.
   *[other] { $side }: vato { $count }, eo amin'ny { $points }.
}

takes = { $count ->
    [0] tsy mihinana
   *[other] mihinana { $count }: { $points }
}
rated = isaina
unrated = tsy isaina
from-position = miainga amin'ny toe-dalao voafidy
time-per-turn = { $limit } isaky ny hetsika
time-increment = { $base } avy, ampiana { $seconds } s isaky ny hetsika
span-days = { $count } andro
span-hours = { $count } ora
span-minutes = { $count } minitra
span-seconds = { $count } segondra
# Nandresy, sahala, resy.
tally = { $wins }N { $draws }S { $losses }R
on = eny
off = tsia
page = Pejy { $number } amin'ny { $pages }
cancelled = Tsy natao ilay izy. Tsy nisy niova.
help = Ny **Fanorona** no lalaom-pirenena malagasy. Atombohy amin'ny { $play }: tsindriana fotsiny ny rehetra.
help-start = Milalao
help-in-game = Mandritra ny lalao
help-improve = Mihatsara
help-club = Ny klioba
help-own = Ianao
help-staff = Mpikarakara

busy = Be asa loatra aho izao, ka tsy nisy niova. Andramo indray afaka segondra vitsy azafady.
fault = Nisy olana teo amiko, ka tsy tanteraka izany: tsy nisy hetsika natao ary tsy nisy very. Andramo indray afaka kelikely azafady.
fault-in-doubt = Tsy nohamafisin'ny tahirin-kevitro izany. Raha tanteraka izy dia hiseho eto tsy ho ela. Hamarino amin'ny `/board` aloha vao manandrana indray.
unknown-command = Tsy fantatro io baiko io. Ny `/help` no mitanisa izay fantatro.
unknown-button = Tsy fantatro io bokotra io. Manome bokotra vaovao ny `/board`.
bad-argument = Tsy mandray io sanda io ny safidy { $name }. Mifidiana iray amin'ireo atolotra.
needs-server = Ao anaty server ihany no azo anaovana izany. Eto dia afaka mampiasa `/computer`, `/puzzle` ary `/learn` ianao.
no-such-game = Tsy hitako eto io lalao io. Ny mpilalao azy, na izay ao amin'ny server nanaovana azy, ihany no afaka mijery lalao iray. Mitanisa ny anao ny `/games`.
help-install = Mba hilalaovana na aiza na aiza, [ampidiro amin'ny kaontinao aho](<{ $link }>).
missing-argument = Mila ny safidy { $name } ity baiko ity.
