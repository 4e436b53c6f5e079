opening-made-for = La apertura { $turn } se juega de oficio por { $player }.
