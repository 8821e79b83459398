## Taking a seat

your-seat = Yeriniz
take-a-seat = Masaya otur
just-watch = Yalnızca izle
you-play = Siz: { $name }
you = Siz
pick-for-me = Yerime çek
play-on = Devam et
show-all-cards = Tüm kağıtları aç

## A go

take-a-card = Bir kağıt çekin: veren *{ $name }*
card-in-place = Kapalı kağıt { $n } / { $all }
you-take = *Siz* { $card } çekersiniz (veren { $from }).
you-take-and-discard = *Siz* { $card } çeker (veren { $from }) ve bir çift atarsınız.
takes-yours = *{ $name }* sizden { $card } çeker.
takes-yours-and-discards = *{ $name }* sizden { $card } çeker ve bir çift atar.
takes-unseen = *{ $name }* bir kağıt çeker (veren { $from }) ve elini karıştırır.
two-goes = { $first } { $second }
from-you = sizden
you-lose = *Siz* kaybettiniz: eşi olmayan kağıt sizde kaldı.
badge-you-lose = kaybeden
printed-hidden-hand = El { $name } kapalı: { $cards }
printed-hidden-card = kapalı bir kağıt

## A bad link

seat-range = Bu oyunda yerler 0 ile { $last } arasındadır.
picks-need-seat = Seçimler için bir yer gerekir, örneğin seat=0.
pick-form = { $n }. seçim bir kağıdın sırası değil. Sıralar 0’dan başlayan, virgülle ayrılmış sayılardır.
pick-range = { $n }. seçim elin dışında kalıyor; eldeki son sıra { $last }.
surplus-pick = { $n }. seçim fazla: bu yerin o zaman başka hamlesi kalmıyor.
