## Taking a seat

your-seat = Vaš sedež
take-a-seat = Prisedi
just-watch = Samo glej
you-play = Vi ste { $name }
you = Vi
pick-for-me = Izberi zame
play-on = Nadaljuj
show-all-cards = Pokaži vse karte

## A go

take-a-card = Vzemite karto, ponuja *{ $name }*
card-in-place = { $n }. karta od { $all }, zakrita
you-take = { $from } odda karto: *vi* vzamete { $card }.
you-take-and-discard = { $from } odda karto: *vi* vzamete { $card } in odložite par.
takes-yours = *{ $name }* vam vzame { $card }.
takes-yours-and-discards = *{ $name }* vam vzame { $card } in odloži par.
takes-unseen = { $from } odda karto: *{ $name }* jo vzame in premeša.
two-goes = { $first } { $second }
from-you = od vas
you-lose = Izgubite *vi*: ostane vam karta brez para.
badge-you-lose = poraz
printed-hidden-hand = Kupček { $name } je zakrit: { $cards }
printed-hidden-card = zakrita karta

## A bad link

seat-range = Sedeži v tej igri so od 0 do { $last }.
picks-need-seat = Izbire potrebujejo sedež, na primer seat=0.
pick-form = { $n }. izbira ni mesto karte. Mesta so števila od 0 naprej, ločena z vejicami.
pick-range = { $n }. izbira sega čez konec kupčka, v katerem je zadnje mesto { $last }.
surplus-pick = { $n }. izbira je odveč: ta sedež takrat nima več potez.
