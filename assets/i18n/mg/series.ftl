opening-made-for = Efa natao ho an'i { $player } ny fanokafana { $turn }.
