### Language: Türkçe
### Turkish, model-written. docs/translating.md has the syntax.

thousands = .
decimal-mark = ,
percent = %{ $value }

## Cards

cards = { $n } kağıt
pairs = { $n } çift
suit-in-name =
    { $suit ->
        [clubs] sinek
        [diamonds] karo
        [hearts] kupa
       *[spades] maça
    }
card-name =
    { $rank ->
        [1] { $suit } ası
        [2] { $suit } ikilisi
        [3] { $suit } üçlüsü
        [4] { $suit } dörtlüsü
        [5] { $suit } beşlisi
        [6] { $suit } altılısı
        [7] { $suit } yedilisi
        [8] { $suit } sekizlisi
        [9] { $suit } dokuzlusu
        [10] { $suit } onlusu
        [11] { $suit } valesi
        [12] { $suit } kızı
       *[13] { $suit } papazı
    }
card-name-as-object =
    { $rank ->
        [1] { $suit } asını
        [2] { $suit } ikilisini
        [3] { $suit } üçlüsünü
        [4] { $suit } dörtlüsünü
        [5] { $suit } beşlisini
        [6] { $suit } altılısını
        [7] { $suit } yedilisini
        [8] { $suit } sekizlisini
        [9] { $suit } dokuzlusunu
        [10] { $suit } onlusunu
        [11] { $suit } valesini
        [12] { $suit } kızını
       *[13] { $suit } papazını
    }

## The frame of the page

war = Savaş
old-maid = Papaz Kaçtı
views = Görünümler
menu = Menü
language = Dil
theme = Tema
theme-system = Tema: otomatik
theme-light = Tema: açık
theme-dark = Tema: koyu
theme-projector = Tema: projektör
full-screen = Tam ekran
full-screen-failed = Tam ekran burada engelli. Tam sayfayı açın ya da F11 tuşuna basın.
full-page = Tam sayfa
close = Kapat
copy = Kopyala
copied = Kopyalandı.
copy-by-hand = Pano burada engelli. Bu metni seçip kendiniz kopyalayın.

## Controls

deal = Dağıt
one-round = Bir tur
play-to-end = Sonuna kadar oyna
one-step = Bir hamle
back = Bir hamle geri
restart = Başa dön
pause = Duraklat
skip = Sonuca atla
timeline = Oyunun hamlesi
step-of = *{ $n }* / { $all }
more-controls = Diğer seçenekler
speed = Hız
speed-slow = Hız: yavaş
speed-normal = Hız: normal
speed-fast = Hız: hızlı
speed-instant = Hız: anında
predict = Tahmin
predict-explained = Tahmin: kağıtlar açılınca oyun durur, böylece kimin alacağını tahmin edebilirsiniz
keys = Tuşlar
space-key = Boşluk
keys-hint = Sunum kumandası bir hamle ileri ve geri gider. Zaman çizgisinde çizgi turun sonunu, eşittir işareti eşitliği gösterir.
letter-keys = Harf tuşlarını ve ? tuşunu kısayol olarak kullan

## The table

table = Oyun masası
the-deal = Başlangıç
round-and-turn = { $round }. tur · { $n }. hamle
round-and-step = { $round }. tur · { $n }. hamle
next-turn = { $n }. hamle
top = üst
won-this-round = bu turda alınan
discarded = Atılanlar
war-dealt = Kağıtlar dağıtıldı. Üstteki kağıdı büyük olan ikisini de alır.
empty-at-deal = Oyunculardan birinin başlangıçta kağıdı yok.
who-takes = { $first } ile { $second }. Kağıtları kim, hangi sırayla alır?
one-war = { $tie } ile { $tie }: savaş!
several-wars = { $tie } ile { $tie }: art arda { $n } savaş!
who-wins-war = Şimdi { $first } ile { $second }. Kağıtları kim alır?
takes-both = Büyük olan { $high }, küçük olan { $low }: *{ $name }* iki kağıdı da alır.
wins-war = Büyük olan { $high }, küçük olan { $low }: *{ $name }* { $n } kağıt alır.
tie-discarded = { $value } ile { $value } eşit: iki kağıt da oyundan çıkar.
too-few-for-war = { $value } ile { $value } savaş demek, ama bir elde yeterli kağıt yok.
war-runs-short = Sonra { $value } ile { $value }, ama bir elde yeterli kağıt yok.
wins-by-empty-hand = *{ $name }* kazandı: { $loser } kağıtsız kaldı.
wins-by-short-hand = *{ $name }* kazandı: { $loser } savaşı bitiremiyor.
draw-by-empty-hands = *Berabere:* iki el de boş.
draw-by-short-hand = *Berabere:* savaşa kağıt yetmiyor.
it-is-a-draw = *Berabere.*
never-ends = *Bu oyun hiç bitmez:* her { $n } hamlede bir tekrar eder.
stopped-at-limit = *Bitmedi:* Kibitz bir oyunu { $n } hamleden sonra durdurur.
badge-wins = kazanan
badge-loses = kaybeden
badge-takes = çeker
badge-gives = verir
badge-out = bitirdi
old-maid-dealt = Desteden { $card } çıkarıldı, kalan kağıtlar dağıtıldı.
everyone-discards = Herkes çiftlerini atar: toplam { $n }.
picks-card = *{ $name }* { $card } çeker (veren { $from }) ve elini karıştırır.
picks-and-discards = *{ $name }* { $card } çeker (veren { $from }) ve bir çift atar.
loses = *{ $name }* kaybetti: elinde { $card } kaldı.
from-player = veren { $name }
a-pair = çift
no-pair = çift yok
pairs-out = Çiftler
count-of = { $n } / { $all }
taken-next = sıradaki
odd-card = eşi olmayan

## The deal

seed-is = Tohum *{ $seed }*
deal-title = Kağıtlar ve oyuncular
own-hands = Elleri kendin yaz
hands-hint = Her eli ayrı satıra, üstteki kağıt başta olacak biçimde yazın ya da yapıştırın: [6, 1, 5], 6 1 5 ya da A K Q 10.
copy-deal = Elleri Python olarak kopyala
seed = Tohum
seed-hint = Tohum, kağıtların nasıl karışacağını belirler. Karıştırmadan önce seed() işlevini bu sayıyla çağıran program aynı kağıtları alır.
hands-stay = Oyun yazdığınız elleri kullanır; bu yüzden bu tohum dağıtımı değiştirmez.
deal-from-seed = Bunun yerine tohumla dağıt
players-button = Oyuncular
bring-back-hands = Yazdığım elleri geri getir
names = Adlar, virgülle ayrılmış
players = Oyuncu sayısı
player = Oyuncu { $n }
maid = Desteden çıkarılan kağıt
maid-usual = { $card } (dersin metnindeki gibi)
maid-of-listing = { $card } (dersin programındaki gibi)
put-on-table = Masaya koy

## Rules

rules = Kurallar
other-rules = *Başka kurallar*
other-deck = *Başka deste*
deck-is-for-next-deal = Yazdığınız eller masada kalır. Bu deste, Dağıt düğmesine bir sonraki basışınızda kullanılır.
war-explained = İki oyuncu da üstteki kağıdını açar. Büyük olan ikisini alıp elinin altına koyar. Kağıdı biten kaybeder.
classroom = Dersteki gibi
classroom-explained = 1’den 6’ya kağıtlar, ikişer tane. Eşit kağıtlar oyundan çıkar; kazanan önce kendi kağıdını alta koyar.
ordinary = Klasik Savaş
ordinary-explained = 52 kağıt, as en büyük. Eşit kağıtlar savaş başlatır: bir kapalı, bir açık kağıt konur ve kazanan hepsini alır.
single-options = Kuralları tek tek değiştir
deck = Deste
deck-hint = 6x2: 1’den 6’ya, ikişer tane; standard: 52 kağıt.
tie = Eşitlikte
tie-discard = İki kağıt da çıkar
tie-war = Savaş başlar
down = Savaşta kapalı kağıt sayısı
short = Savaşa kağıt yetmezse
short-lose = Küçük el kaybeder
short-draw = Oyun berabere biter
short-last = Son kağıt açılır
pickup = Alınan kağıtların sırası
pickup-winner = Önce kazananınkiler
pickup-loser = Önce kaybedeninkiler
pickup-first = Önce ilk oyuncununkiler
pickup-stack = Sondan başa, çift çift
pickup-sorted = Önce en büyük
pickup-shuffle = Karıştırarak
old-maid-explained = Bir kağıt desteden çıkarılır, kalanlar dağıtılır. Herkes çiftlerini atar: değeri aynı, ikisi de kırmızı ya da ikisi de siyah olan kağıtlar. Sonra herkes sırayla sonraki elin son kağıdını çeker, çift olursa atar ve elini karıştırır. 25 çiftten sonra tek kağıt kalır; o kimdeyse kaybeder.
players-and-maid = Oyuncuları ve çıkarılan kağıdı seç

## Examples: a title and a note

examples = Örnekler
example-first = Ödevin ilk örneği
    .note = Bir tur; 3. hamlede eşitlik var
example-second = Ödevin ikinci örneği
    .note = 28 hamlelik tam bir oyun
example-draw = Beraberlik
    .note = İki el aynı anda biter
example-longest = Dersteki en uzun oyun
    .note = On iki kağıtla 70 hamle
example-endless = Bitmeyen oyun
    .note = 1’den 7’ye kağıtlarla bazı oyunlar hiç bitmez
example-lecture = Dersin programındaki Papaz Kaçtı
    .note = Sinek kızı olmadan

## Printed output

output = Çıktı
output-title = Program çıktısı
output-excerpt = Oyun uzun olduğu için yalnızca { $first }–{ $last } arasındaki hamleler gösteriliyor.
method = Programın oynama biçimi
method-turns = Hamle hamle
method-rounds = Tur tur
method-one-round = Bir tur
printed-at-start = { $name } başlangıçta:
printed-at-end = { $name } sonunda:
printed-suit =
    { $suit ->
        [clubs] Sinek
        [diamonds] Karo
        [hearts] Kupa
       *[spades] Maça
    }
printed-rank =
    { $rank ->
        [1] As
        [11] Vale
        [12] Kız
        [13] Papaz
       *[other] { $rank }
    }
printed-card = { $suit } { $rank }
printed-hand = El { $name } şunları içeriyor
printed-hand-empty = El { $name } boş
printed-pick = El { $name } çekti: { $card }
printed-match = El { $name }: { $card } ile { $partner } eşleşti
printed-dealt = Dağıtılan eller
printed-discarded = Çiftleri atılmış eller
printed-over = Oyun sonunda eller
printed-loser = { $name } kaybetti

## Names in the Python programs: those of a lesson in this language, and otherwise the English ones

python-war-cards = cards
python-peter-card = peter_card
python-pavel-card = pavel_card
python-peter-cards = peter_cards
python-pavel-cards = pavel_cards
python-new-peter = new_peter
python-new-pavel = new_pavel
python-peter-rest = peter_rest
python-pavel-rest = pavel_rest
python-playing = playing
python-war-card = card
python-suit = tip
python-rank = deger
python-suit-list = tiplist
python-rank-list = degerlist
python-print-deck = printdeste
python-old-maid-hand = papazkacti
python-old-maid-game = papazkactigame

## Sharing

share = Paylaş
link = Bu hamlenin bağlantısı
link-is-local = Bu adres yalnızca bu bilgisayarda çalışır. Öğrenciler için oyunu aşağıdan indirip ders sitenize yükleyin.
copy-link = Bağlantıyı kopyala
hide-controls = Öğrencilerden gizle
stays-hidden = Bu sayfada gizli olan düğmeler, buradan paylaştığınız her bağlantıda ve dosyada da gizlidir.
hide-deal = Dağıt
hide-end = Sonuna kadar oyna
hide-timeline = Zaman çizgisi
hide-rules = Kurallar
hide-python = Python
snippet = Ders sayfası için HTML
copy-snippet = HTML’yi kopyala
download-hint = İnternet olmadan çalışan tek bir dosya alırsınız. Dosya bu oyunu bu ayarlarla açar.
download-game = Bu oyunu indir
download-in-frame = Dosya gelmezse bu site indirmeyi engelliyordur: tam sayfayı açıp orada deneyin.
download-failed = Dosya oluşturulamadı. Sayfayı yenileyip yeniden deneyin.

## Bad input

bad-value = Bağlantıdaki { $key }={ $value } kullanılmadı. { $reason }
link-too-long = Bağlantı 8 KB sınırından uzun olduğu için kullanılmadı.
bad-request = Kibitz “{ $word }” isteğini tanımıyor. “link” alanıyla “load” ya da “action” alanıyla “press” gönderin.
allowed-values = Geçerli değerler: { $values }.
seed-range = Tohum, 0 ile 18446744073709551615 arasında bir tam sayıdır.
step-form = Hamle, 0 ya da daha büyük bir tam sayı veya son anlamındaki “end” sözcüğü olmalıdır.
deck-form = Değer ve kopya sayısını 6x2 gibi yazın ya da 52 kağıt için “standard” yazın.
deck-size = Bir destede 2 ile { $n } arasında kağıt olur.
maid-form = Kağıt, bir değer (A, 2–10, J, Q, K) ve ardından bir tip (C, D, H, S) olarak yazılır.
two-names = Savaş için virgülle ayrılmış iki ad gerekir.
two-to-eight-names = Papaz Kaçtı için virgülle ayrılmış 2 ile 8 arasında ad gerekir.
name-too-long = Bir ad en çok { $n } karakter olabilir.
two-hands = { $n } el bulundu, ama Savaş için iki el gerekir: her biri ayrı satırda ya da aralarında / ile.
not-a-card = “{ $word }” bir kağıt değil. Kağıt, 0 ile 255 arasında bir sayı ya da J, Q, K veya A olmalıdır.
too-many-cards = Savaş en çok { $n } kağıtla oynanır.
unclosed-bracket = Açılan bir parantez kapatılmamış.
hands-too-long = Metin, 208 kağıda yeten 8 KB sınırından uzun.
both-hands-named = İki el de aynı oyuncunun adını taşıyor ({ $name }). Her oyuncuyu bir kez yazın.
only-plain-lists = “{ $code }” bir Python kodu ve bu alan kod çalıştırmaz. [6, 1, 5] gibi düz listeler yazın.

## The Python panel

download = İndir
without-programs = Ödev için Python programlarını dosyaya koyma
never-stops = Bu oyun bitmez, bu yüzden program hiç durmaz. Ctrl+C ile kesilir.
runs-past-limit = Masa { $n } hamleden sonra durur. Program devam eder ve hiç durmayabilir.
needs-equal-hands = Tek turluk program aynı boyda iki el ister; bu yüzden hamle hamle oynayan programı görüyorsunuz.
one-round-is-over = Bu program sona erdi: yalnızca ilk turu oynar.

## Sentences made of other texts

titled = *{ $title }.* { $text }
plain-text = { $text }
two-sentences = { $first } { $second }

## The ways to the program screen, whose own words are in its folder

your-program = Programın
run-instead = Programı burada çalıştır
check-instead = Yalnızca çıktıyı denetle
run-line-by-line = Bu programı satır satır çalıştır
python-missing = Burada Python kullanılamıyor
python-absent = Kibitz’in bu kopyasında Python yok. Program çalıştırmak için sitenin tamamını ya da kibitz-python.html dosyasını kullan.
python-missing-offer = Programını kendi bilgisayarında çalıştırıp çıktısını burada denetleyebilirsin.
program-form = Bağlantıdaki program bozuk. Bağlantının tamamı kopyalandı mı?
program-too-long = Bir program en çok 100 KB olabilir.

## The check view

check-program = Programı denetle
paste-output = Programının çıktısını yapıştır
example = Örnek
clear = Temizle
undo-clear = Geri al
open-file = Dosya…
unreadable-file = Bu dosya okunamadı. Onun yerine metnini yapıştır.
not-text = Bu düz metin değil; resim, Word belgesi ya da benzeri bir dosya. Programının yazdırdığını kopyala ve onu yapıştır.
lines-unshown = { $n } satır daha denetleniyor ama gösterilmiyor. Yeniden yapıştırırsan hepsi değişir.
check = Denetle
check-title = Programın doğru oynuyor mu?
check-how = Programın iki eli başta, sonra da her turun ya da her hamlenin ardından yazdırsın. Çıktının tamamını yapıştır ya da buraya bir dosya bırak.
check-private = Kibitz aynı kağıtları oynar ve ilk yanlış satırı bulur. Metnin hiçbir yere gönderilmez.
check-task = Görev
check-task-any = Çıktıdan anla
check-task-round = Bir tur
check-task-game = Oyunun tamamı
correct = Doğru
all-right = Yazdırılan bütün eller doğru
checked-turns = Denetlenen: tek tek { $n } hamle.
checked-rounds = Denetlenen: { $n } turun ardından eller.
checked-end = Denetlenen: yalnızca { $n } hamle sonraki son eller.
checked-growing = Denetlenen: { $n } hamle boyunca büyüyen yeni listeler.
reached-end = Oyun sonuna ulaşıyor.
end-untested = Son yazdırılan ellerde oyun bitmiyor, bu yüzden sonu sınanmadı.
required-task-done = Zorunlu görevin tamamı bu. Sonraki turlar ve oyunun sonu sınanmadı.
stops-mid-round = *Çıktı bir turun ortasında kesiliyor.* Tamamını yapıştırdıysan döngün çok erken bitiyor.
right-so-far = Buraya kadar doğru
not-over-yet = Eller doğru, ama oyun bitmedi
stops-early = *Çıktı, iki oyuncunun da kağıdı varken kesiliyor.* Tamamını yapıştırdıysan döngünün koşulunu denetle.
winner-by-rules = Kurallara göre *{ $name }* kazanıyor.
draw-by-rules = Kurallara göre oyun *berabere*.
no-winner-yet = Oyunu henüz kimse kazanmadı.
cards-held = Kağıt sayısı: { $name } { $count }, { $other } { $others }.
closing-unchecked = { $line }. satırdan itibaren yazılanlar, örneğin kimin kazandığı, denetlenmedi.
only-hands-checked = Yalnızca eller denetlendi, o da yalnızca bu dağıtım için.
passed-over = { $line }. satır ve benzerleri el sayılmadı.
tie-tested = Eşitlik de çıkıyor ve doğru oynanıyor.
tie-untested = *Hiç eşitlik çıkmıyor,* bu yüzden o kısım sınanmadı. Programına şu elleri yaz ve yeniden denetle:
first-wrong-line = İlk yanlış satır: { $line }
one-mistake-fits = Bu tek hata bütün çıktıyı açıklıyor.
another-deal-tells = Hangisi olduğunu bulmak için programını başka bir dağıtımla çalıştır.
no-mistake-fits = Kibitz bu hatayı tanımıyor.
rarer-mistake = Daha seyrek bir hata da aynısını yazdırırdı: { $title }.
ends-whole-game = Bu eller bütün oyunun doğru sonu. Görevin buysa Görev alanından onu seç.
taken-for-end = Bu eller oyunun sonu sayıldı. Programın tek tur oynuyorsa Görev alanından onu seç.
python-says = Python’un iletisi: `{ $error }`
only-the-start = Çıktı 2 MB’tan uzun, bu yüzden yalnızca başı denetlendi. Döngü hiç bitiyor mu?
out-of-turns = Bu dağıtım çok fazla hamle sürüyor; bu yüzden Kibitz olası her hatayı deneyemedi. Daha az kağıtlı bir dağıtım dene.
after-turn = { $n }. hamleden sonra
right-until = { $n }. hamleden sonra hâlâ doğru
hand-after-turn = { $n }. hamleden sonra { $name }
hand-after-round = Turdan sonra { $name }
hand-at-end = Oyunun sonunda { $name }
hand-past-end = { $name }: kurallara göre bu el hiç oluşmaz
should-be = Doğrusu
was-printed = Yazdırılan
wrong-card = { $text }, yanlış
watch-on-table = Masada izle
return = ← Geri
no-verdict = Karar yok
cannot-tell = Kibitz bunun doğru olup olmadığını anlayamıyor
found-too-few = { $n } el bulundu, ama en az dört el gerekir: ikisi başta, ikisi daha sonra.
found-unpaired = { $line }. satırdan itibaren hangi iki elin birlikte olduğu anlaşılmıyor.
found-unclosed = { $line }. satırdaki liste kapanmıyor. Tamamı kopyalandı mı?
found-two-readings = { $line }. satırda hangi sayıların kağıt olduğu anlaşılmıyor ve karar buna bağlı.
found-several-runs = Program { $line }. satırda yeniden başlatılıyor. Her seferinde tek bir çalıştırmayı yapıştır.
found-bad-deal = { $line }. satırdan başlayan ilk iki el bir dağıtım değil: dağıtım, 0 ile 255 arasındaki sayılardan oluşan, toplam en çok { $n } kağıtlık iki düz listedir.
found-error-first = Eller doğru, ama öncesinde, { $line }. satırda bir hata var. Önceki bir çalıştırmadan kaldıysa onu çıkar; değilse önce onu düzelt.
found-only-empty = Dağıtımdan sonra yalnızca iki boş el var; hiçbir şey yapmayan bir program da bunu yazdırırdı. Başka bir dağıtımla çalıştır.
found-no-fault = Kibitz hata bulmadı, ama oyun tamamı denetlenemeyecek kadar uzun. Programı daha az kağıtla çalıştır.
found-crash = Program yeterince el yazdırmadan bir hatayla duruyor. Önce onu düzelt: nedeni Python’un iletisinde yazıyor.
found-interrupt = Program sonucu yazdırmadan durdurulmuş; döngüsü büyük olasılıkla hiç bitmiyor. Her dönüş elleri değiştiriyor mu? Görmek için onları döngünün içinde yazdır.
found-endless-game = Eller doğru ve kurallara göre bu oyun hiç bitmiyor. Programı başka bir dağıtımla çalıştır.
found-program = Bu bir program, çıktısı değil. Onu çalıştır ve yalnızca yazdırdığını yapıştır.
found-old-maid = Bu kağıtların Papaz Kaçtı oyunundaki gibi tipleri var. Burada yalnızca kağıtları sayı olan Savaş çıktısı denetlenebilir.
found-face-cards = { $line }. satırda harfli ya da tipli bir kağıt var. Yalnızca sayılar denetlenebilir; örneğin papaz için 13.
found-cut-start = Metin iki tam elle başlamıyor gibi. Başı da kopyalandı mı?
found-cut-end = Metin { $line }. satırdaki elin ortasında kesilmiş olabilir. Son satırın sonuyla birlikte tamamını kopyala.
found-first-winnings = Dağıtımdan sonra yalnızca ilk kazanılan kağıtlar var. Tamamı kopyalandı mı? Öyleyse döngün kaç hamle oynuyor?
found-mid-turn = { $line }. satırdan itibaren ellerde az önce oynanan kağıtlar yok. Elleri, kazanan onları aldıktan sonra yazdır.
found-skipped-turns = Bu eller oyunda gerçekten oluşuyor, ama { $line }. satırdan önce atlanan hamleler var. Döngün çok erken mi bitiyor? Elleri her hamleden sonra yazdır.
found-empty-lists = { $line }. satırdan başlayan iki boş liste yanlış eller de olabilir, turdan önceki yeni listeler de. Yalnızca elleri yazdır.
needed-output = Döngünden önce `print(peter, pavel)` yaz, döngüden sonra iki eli yeniden yazdır. Başka liste yazdırma.

## What is wrong: a title and a hint, never the solution

hand-is-wrong = Bu el kurallara uymuyor
    .hint = Son doğru durumdan başlayarak kağıtları elle oyna. Programın nerede başka bir şey yapıyor?
plays-on = Program hiç oluşmayan eller yazdırıyor
    .hint = Döngü ne zaman durmalı ve o zaman ne yazdırıyor?
not-cards = Bu elde kağıt olmayan bir şey var
    .hint = Bu None ise, append gibi listeyi değiştiren ama hiçbir şey döndürmeyen bir çağrı ara.
crashes = Program bir hatayla duruyor
    .hint = Öncesindeki eller doğru. Hata dökümü programındaki satırı gösteriyor.
does-not-stop = Program kendiliğinden durmuyor
    .hint = Öncesindeki eller doğru. Döngünün bitmesi için ne değişmeli ve her dönüş bunu değiştiriyor mu?
several-mistakes = Bu çıktıyı birden çok hata verebilir
    .hint = Şunların her biri bütün çıktıyı açıklıyor:
mistake-loser-card-first = Önce kaybedenin kağıdı alta gidiyor
    .hint = Doğru oyuncu kazanıyor. Elin altına önce kimin kağıdı gitmeli?
mistake-first-player-card-first = Hep birinci oyuncunun kağıdı önce alta gidiyor
    .hint = İkinci oyuncunun kazandığı bir hamleye bak. O zaman kimin kağıdı önce gelmeli?
mistake-lower-card-wins = Küçük kağıt kazanıyor
    .hint = Karşılaştırmanı sesli oku. Doğru olduğunda kağıtları kim alıyor?
mistake-tie-to-first = Eşitlikte birinci oyuncu alıyor
    .hint = Eşit kağıtlar oyundan çıkar. Kağıtlar eşitken programının hangi dalı çalışıyor?
mistake-tie-to-second = Eşitlikte ikinci oyuncu alıyor
    .hint = Eşit kağıtlar oyundan çıkar. Kağıtlar eşitken programının hangi dalı çalışıyor?
mistake-tie-returned = Eşit kağıtlar sahiplerine dönüyor
    .hint = Eşit kağıtlar oyundan çıkar. O durumda bir ele bir şey eklenmeli mi?
mistake-tie-not-removed = Eşit kağıtlar üstte kalıyor
    .hint = Bu yüzden aynı hamle tekrarlanıyor. İki kağıt ellerden ne zaman alınıyor?
mistake-takes-from-bottom = Kağıtlar alttan oynanıyor
    .hint = Üstteki kağıt listenin ilk öğesidir. Programın hangi uçtan alıyor?
mistake-winnings-on-top = Kazanılan kağıtlar üste gidiyor
    .hint = Yerleri elin altıdır. Bu, listenin hangi ucu?
mistake-keeps-one-card = Kazanan yalnızca bir kağıt alıyor
    .hint = Masada iki kağıt var. Ötekine ne oluyor?
mistake-leftovers-dropped = Oynanmayan kağıtlar kayboluyor
    .hint = Tur, kısa el bitince biter. Uzun elin kalanına ne oluyor?
mistake-leftovers-last = Oynanmayan kağıtlar kazanılanların altına gidiyor
    .hint = Onlar elden hiç çıkmadı. Sonraki turda üstte hangi kağıtlar olmalı?
mistake-nested-pairs = Kazanılan kağıtlar liste içinde liste olarak ekleniyor
    .hint = İçteki parantezlere bak. Kazanılan bir hamle kaç öğe eklemeli?
mistake-every-pair = Her kağıt her kağıtla karşılaşıyor
    .hint = Bir kağıt bir kez, aynı sıradaki kağıda karşı oynanır. Senin turunda kaç hamle var?
mistake-last-pair-missed = Son çift hiç oynanmıyor
    .hint = Döngünün kaç kez döndüğünü ve bir eldeki kağıtları say.
mistake-shared-list = İki oyuncu tek bir listeyi paylaşıyor
    .hint = İki el hep aynı. Programın kaç yeni liste oluşturuyor?
mistake-prints-old-hands = Dağıtım yeniden yazdırılıyor
    .hint = Kazanılan kağıtlar hangi listelere gidiyor, sen hangilerini yazdırıyorsun?
mistake-loops-past-empty = Bir el boşaldıktan sonra döngü sürüyor
    .hint = Bütün hamleler doğru. Yeni bir hamle için kaç oyuncunun kağıdı olmalı?
mistake-winner-card-stays = Kazananın kağıdı üstte kalıyor
    .hint = İki oyuncu da masaya bir kağıt koyar. Programın ellerden kaç kağıt alıyor?
mistake-keeps-losers-card = Kazanan yalnızca kaybedenin kağıdını alıyor
    .hint = Masada iki kağıt var. Kazananın kendi kağıdına ne oluyor?
mistake-tie-to-next-winner = Eşit kağıtları sonraki kazanan alıyor
    .hint = Bu ödevde eşit kağıtlar oyundan çıkar. Senin programında nerede bekliyorlar?
mistake-stops-at-tie = Oyun eşitlikte duruyor
    .hint = Oyundan yalnızca iki eşit kağıt çıkar. Döngün onlardan sonra ne yapıyor?
mistake-stops-one-card-early = Oyun bir kağıt erken duruyor
    .hint = Tek kağıdı kalan oyuncu hâlâ oynayabilir mi? Döngünün koşulunu böyle bir elde dene.
mistake-if-for-elif = Döngünün bir dönüşü birkaç hamle oynuyor
    .hint = İlk karşılaştırman kağıtları taşıdıktan sonra, sonraki hangi kağıtları görüyor?
mistake-removes-while-zipping = Her iki çiftten biri atlanıyor
    .hint = Döngün bir listeyi gezerken liste değişirse kağıtların yerlerine ne olur?
mistake-compares-after-loop = Yalnızca son çift oynanıyor
    .hint = Hangi satırların her çift için, hangileri yalnızca bir kez çalışıyor?

## The lab

lab = Laboratuvar
lab-question = Ne oynanacak
lab-answer = Sonuç
lab-title = Çok sayıda oyunda ne olur?
lab-how = Her oyun biter mi? İlk oyuncunun üstünlüğü var mı? Bir oyun ne kadar sürer? Öğrenmek için *Çalıştır* düğmesine basın, sonra bir kuralı değiştirip karşılaştırın.
game = Oyun
games = Oyun sayısı
games-range = Oyun sayısı 1 ile { $n } arasında bir tam sayıdır. Hepsi için “Olası bütün dağıtımlar” kutusunu işaretleyin.
every-deal = Olası bütün dağıtımlar
deals-count = { $deals } dağıtım
deals-digits = Sayıları { $n } basamaklı
play-has-chance = Olmaz: oyun sırasında karıştırılıyor
census-needs-no-chance = Bu oyunda oyun sırasında da karıştırılır, bu yüzden sonucu dağıtım belirlemez.
census-too-large = Bu destenin olası dağıtımları çok fazla. Laboratuvar en çok { $n } oyun oynar.
run-sample = { $n } oyunluk örneklem çalıştır
another-sample = Başka bir örneklem
run = Çalıştır
stop = Durdur
old-maid-for = { $n } kişilik Papaz Kaçtı
face-down = { $n } kapalı
sample-of-seed = Örneklem, tohum { $seed }
dealing = Dağıtılıyor…
nothing-played = Hiçbir oyun sayılmadan durduruldu.
the-one-ends = Tek oyun sona eriyor.
all-end = { $n } oyunun hepsi sona eriyor.
some-never-end = { $all } oyundan { $n } tanesi hiç bitmiyor.
some-unfinished = { $all } oyundan { $n } tanesi sınıra gelindiğinde hâlâ sürüyor.
seats-equal = İki oyuncu da tam olarak aynı sıklıkta kazanıyor.
seats-alike = Hiçbir oyuncunun belirgin bir üstünlüğü yok.
wins-more = *{ $name }* { $n } oyun daha fazla kazanıyor; { $other } geride.
loses-more = En çok *{ $name }* kaybediyor, en az { $other }: fark { $n } oyun.
census-incomplete = Dağıtımların yalnızca bir bölümü oynandı ve bunlar rastgele seçilmedi. Bütün dağıtımlar için sayılar farklı olabilir.
half-take-turns = Biten oyunların yarısı en geç *{ $n }.* hamlede bitiyor.
half-take-steps = Oyunların yarısı en geç *{ $n }.* adımda bitiyor.
progress = Oynanan oyunlar
games-played = { $n } oyun
stopped-at = Durduruldu: { $n } / { $all }
worker-died = Laboratuvarın arka plan süreçlerinden biri yanıt vermiyor. Onun oyunlarını diğerleri yeniden oynar, bu yüzden sayılar doğru kalır.
rate = saniyede { $n }
exact = kesin
intervals-are = %95 güven aralıklarıyla
seat-wins = { $name } kazanır
seat-loses = { $name } kaybeder
draws = Berabere
endless-games = Sonsuz
unfinished-games = Yarım kalan
before = önce: { $value }
before-was = *Önce:* { $run }.
turns-of-game = Bir oyun kaç hamle sürüyor
steps-of-game = Bir oyun kaç adım sürüyor
median = Ortanca
mean = Ortalama
longest = En uzun
histogram = Oyun uzunluklarının histogramı. Aynı sayılar ardındaki tabloda.
column-turns = Hamle
column-steps = Adım
column-games = Oyun
column-share = Oran
legend = Biten oyunlardaki oranlar. Vurgulu çubuk ortancayı içerir.
legend-with-old = Biten oyunlardaki oranlar. Vurgulu çubuk ortancayı içerir; çizgiler önceki çalıştırmadır.
watch-shortest = En kısasını izle
watch-longest = En uzununu izle
watch-endless = Bitmeyen bir oyunu izle
watch-unfinished = Yarım kalan bir oyunu izle
download-csv = CSV indir
homework-id-form = 1 ile 40 arasında harf, rakam ya da kısa çizgi olmalı.
