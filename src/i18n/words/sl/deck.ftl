## The deck view

cards-and-decks = Karte in kupi
transcript = Vaši koraki v Pythonu
class-tree = Razredi in kaj kateri določa
inherited-from = Podedovano iz { $class }
make-card = Nova karta…
rename-suit = Preimenuj barvo…
compare = Primerjaj…
aces-high = As najvišji
new-hand = Nov kupček…
undo = Razveljavi
start-again = Začni znova
make-call = Pokliči
argument-suit = Barva (suit)
argument-rank = Vrednost (rank)
argument-suit-name = Novo ime
argument-left-card = Prva karta
argument-right-card = Druga karta
argument-hand-name = Ime
argument-class = Razred novega kupčka
argument-card = Karta
argument-count = Koliko kart skupaj
pops-next = naslednja
moves = Korak znotraj klica
swap-by-swap = Po zamenjavah
card-by-card = Karto za karto
before-first-move = Preden se zanka začne.
swap-caption = `i = { $i }`, `j = { $j }`: karti na teh mestih se zamenjata.
deal-caption = `i = { $i }`, zato je `i % len(hands)` enako { $turn }: karto dobi `{ $name }`.
not-found = Karte *{ $card }* tam ni, zato se nič ne spremeni.
nothing-to-pop = Kup je prazen, zato Python sproži napako in nič se ne spremeni.
pairs-found =
    { $n ->
        [one] { $n } par. Barva druge karte v paru je `3 - suit`.
        [two] { $n } para. Barva druge karte v paru je `3 - suit`.
        [few] { $n } pari. Barva druge karte v paru je `3 - suit`.
       *[other] { $n } parov. Barva druge karte v paru je `3 - suit`.
    }
unknown-call = »{ $word }« ni klic, kot so shuffle:0, hand:frank ali deal:0:5:1.
no-such-pile = Kupa številka { $n } s to metodo ni.
name-form = Vpišite ime. Ne sme vsebovati vejice in se ne sme začeti z > ali s piko.
hand-exists = Kupček z imenom { $name } že obstaja.
too-many-hands = Naredite lahko največ { $n } kupčkov.
deal-count-range = Število kart je celo število od 1 do { $n }.
deal-to-others = Kup deli v druge kupčke, vsak je naveden le enkrat.
too-many-calls = Zapis je poln: v povezavo gre največ { $n } klicev, z dolgimi imeni manj. Razveljavite ali začnite znova.

## The diagram

class-adds = doda
class-overrides = redefinira
child-of = `{ $class }` deduje od `{ $parent }`.
found-here = najdeno tu
not-here = tu je ni
called-here = klicano tu
on-to-parent = *V { $class } je ni,* zato naprej v nadrazred
calls-parent = `Hand.__str__` pokliče `Deck.__str__`

## What a call has done, and where Python has found it

deck-made = `deck` je nov `Deck` z 52 kartami.
hand-made = `{ $name }` je nov, prazen `{ $class }`.
card-made = `{ $made }` se izpiše kot *{ $card }*.
suit-renamed = Preimenujemo prek `card1`, pa je tudi `card2` zdaj *{ $card }*.
aces-made-high = Asi so zdaj nad kralji.
aces-made-low = Asi so zdaj pod dvojkami.
compared = *{ $first } < { $second }* je `{ $truth }`.
pile-printed = `{ $name }` se izpiše.
pile-shuffled = `{ $name }` premeša svoje karte.
pile-sorted = `{ $name }` uredi svoje karte.
pile-empty = `{ $name }` je prazen.
pile-not-empty = `{ $name }` ni prazen.
pile-gives = `{ $name }` odda karto *{ $card }*.
pile-takes = `{ $name }` dobi karto *{ $card }*.
pile-deals =
    { $n ->
        [one] `{ $name }` razdeli { $n } karto.
        [two] `{ $name }` razdeli { $n } karti.
        [few] `{ $name }` razdeli { $n } karte.
       *[other] `{ $name }` razdeli { $n } kart.
    }
pile-matches = `{ $name }` poišče pare in jih odloži.
member-defined = `{ $member }` je iz razreda `{ $class }`.
member-inherited = `{ $member }` je podedovana iz `{ $class }`.
member-overridden = `{ $member }` je redefinirana v `{ $class }`.
member-of-class = `{ $member }` pripada razredu `{ $class }`.
filler-explained = Vrednosti 0 nima nobena karta, zato `"narf"` le zapolni indeks 0.
list-is-shared = Vse karte si delijo en seznam, zato se spremeni vseh 13 v barvi.
suit-counts-first = Najprej se primerjata barvi, nato vrednosti.

## Choosing an object, and the way to the program screen

chosen-object = Objekt, katerega metode kličete
its-methods = Njegove metode
argument-takers = V te kupčke
no-takers-yet = Ni še kupčka, v katerega bi delili.
no-taker-chosen = Izberite kupček, v katerega delite, ali naredite novega.
go-on-in-python = Nadaljuj v pravem Pythonu
transcript-too-long = Ti klici so predolgi za povezavo, ki ima največ 8 KB. Nekaj jih razveljavite ali pa kopirajte razrede in klice.
method-of = { $name }.{ $method }(…)
methods-form = Vsako metodo zapišite z razredom, ki jo določa, na primer Deck.deal,Hand.addCard.
