## The deck view

cards-and-decks = Kağıt ve deste
transcript = Yaptıklarınız, Python ile
class-tree = Sınıflar ve her birinin tanımladıkları
inherited-from = { $class } sınıfından miras
make-card = Kağıt oluştur…
rename-suit = Tipi yeniden adlandır…
compare = Karşılaştır…
aces-high = As büyük
new-hand = Yeni el…
undo = Geri al
start-again = Yeniden başla
make-call = Çağır
argument-suit = Tip
argument-rank = Değer
argument-suit-name = Yeni adı
argument-left-card = Birinci kağıt
argument-right-card = İkinci kağıt
argument-hand-name = Ad
argument-class = Yeni elin sınıfı
argument-card = Kağıt
argument-count = Toplam kaç kağıt
pops-next = sıradaki
moves = Çağrının içindeki adım
swap-by-swap = Adım adım
card-by-card = Kağıt kağıt
before-first-move = Döngü başlamadan önce.
swap-caption = `i = { $i }`, `j = { $j }`: bu iki yerdeki kağıt yer değiştirir.
deal-caption = `i = { $i }`, yani `i % len(hands)` = { $turn }: kağıdı `{ $name }` alır.
not-found = *{ $card }* orada yok; hiçbir şey değişmez.
nothing-to-pop = Yığın boş; Python hata verir ve hiçbir şey değişmez.
pairs-found = { $n } çift. Eşin tipi `3 - tip` olur.
unknown-call = “{ $word }” bir çağrı değil; örnekler: shuffle:0, hand:frank, deal:0:5:1.
no-such-pile = Bu metoda sahip { $n } numaralı bir yığın yok.
name-form = Bir ad yazın. Virgül içermemeli, > ya da noktayla başlamamalı.
hand-exists = { $name } adında bir el zaten var.
too-many-hands = En çok { $n } el olabilir.
deal-count-range = Kağıt sayısı 1 ile { $n } arasında bir tam sayıdır.
deal-to-others = Bir yığın, her biri bir kez yazılan başka ellere dağıtır.
too-many-calls = Döküm doldu: bir bağlantı en çok { $n } çağrı alır, uzun adlarla daha az. Geri alın ya da yeniden başlayın.

## The diagram

class-adds = ekler
class-overrides = yeniden tanımlar
child-of = `{ $class }`, `{ $parent }` sınıfından miras alır.
found-here = burada var
not-here = burada yok
called-here = bu çağrılır
on-to-parent = *{ $class } içinde yok,* üst sınıfa bakılır
calls-parent = `Hand.__str__`, `Deck.__str__` metodunu çağırır

## What a call has done, and where Python has found it

deck-made = `deck`, 52 kağıtlık yeni bir `Deck`.
hand-made = `{ $name }`, yeni ve boş bir `{ $class }`.
card-made = `{ $made }`, *{ $card }* olarak yazılır.
suit-renamed = Ad `card1` üzerinden değişti; `card2` de artık *{ $card }*.
aces-made-high = Aslar artık papazlardan büyük.
aces-made-low = Aslar artık ikililerden küçük.
compared = *{ $first } < { $second }* sonucu `{ $truth }`.
pile-printed = `{ $name }` yazdırılır.
pile-shuffled = `{ $name }` kağıtlarını karıştırır.
pile-sorted = `{ $name }` kağıtlarını sıralar.
pile-empty = `{ $name }` boş.
pile-not-empty = `{ $name }` boş değil.
pile-gives = `{ $name }` bir kağıt verir: *{ $card }*.
pile-takes = `{ $name }` bir kağıt alır: *{ $card }*.
pile-deals = `{ $name }` { $n } kağıt dağıtır.
pile-matches = `{ $name }` atacak çift arar.
member-defined = `{ $member }`, `{ $class }` sınıfında tanımlı.
member-inherited = `{ $member }`, `{ $class }` sınıfından miras.
member-overridden = `{ $member }`, `{ $class }` sınıfında yeniden tanımlı.
member-of-class = `{ $member }`, `{ $class }` sınıfına ait.
filler-explained = Değeri 0 olan kağıt yok; `"narf"` yalnızca 0. indisi doldurur.
list-is-shared = Bütün kağıtlar tek listeyi paylaşır; o tipin 13 kağıdı da değişir.
suit-counts-first = Önce tipe, sonra değere bakılır.

## Choosing an object, and the way to the program screen

chosen-object = Metotları çağrılacak nesne
its-methods = Metotları
argument-takers = Şu ellere
no-takers-yet = Henüz dağıtılacak bir el yok.
no-taker-chosen = Dağıtılacak bir el seçin ya da yeni bir el oluşturun.
go-on-in-python = Gerçek Python’da sürdür
transcript-too-long = Bu çağrılar en çok 8 KB olan bir bağlantıya sığmıyor. Bazılarını geri alın ya da sınıfları ve çağrıları kopyalayın.
method-of = { $name }.{ $method }(…)
methods-form = Her metodu, onu tanımlayan sınıfla yazın; örneğin Deck.deal,Hand.addCard.
