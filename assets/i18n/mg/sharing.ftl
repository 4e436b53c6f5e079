button-share = Zarao
shared = Navoaka eto ambany.
shared-solved = 🧩 Voavahan'i { $player } tamin'ny andrana voalohany ity. Ary ianao?
shared-missed = 🧩 Tsy voavahan'i { $player } tamin'ny andrana voalohany ity. Hahavita ve ianao?
shared-game = Mizara lalao i { $player }.
shared-from-elsewhere = Tany an-kafa no nilalaovana io lalao io, ka any ihany no azo izarana azy.
shared-read-only = Handefa hafatra eto amin'ity fantsona ity izany, nefa mamaky ihany no azonao atao eto.
