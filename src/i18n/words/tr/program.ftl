## The tasks: a name, a statement, and what More adds

task-round = Bir tur
    .statement = Her çifti bir kez oyna. Büyük kağıt ikisini de alır; eşit kağıtlar oyundan çıkar.
    .details = Eller eşit uzunluktadır ama her boyda olabilir. Başta iki eli, sonda da her oyuncunun kazandıklarını yazdır: `[6, 1, 5]` ile `[2, 6, 5]` oynanınca `[6, 2]` ve `[6, 1]` kalır.
task-game = Oyunun tamamı
    .statement = Bir oyuncunun kağıdı bitene kadar oyna. Kazanılan kağıtlar kazananın elinin altına girer.
    .details = İki eli her hamleden ya da turdan sonra, en azından sonda yazdır: `[3, 1]` ile `[2, 1]` oynanınca `[3, 2]` ve `[]` kalır.
task-none = Görev yok
    .statement = Herhangi bir programı satır satır çalıştır. Sayı listeleri kağıt olarak görünür.
task-more = Ayrıntı
war-turn-rules = Üstteki kağıt listenin ilk öğesidir. Büyük kağıdın sahibi önce kendi kağıdını, sonra ötekini alır. Eşit kağıtları kimse almaz.
how-war-is-tested = Verilen dağıtım satırlarını koru. Test bu satırlara, kartları 1 ile 14 arasında olan { $n } farklı dağıtım yazar ve en son yazdırdığın elleri doğrularıyla karşılaştırır. Kartları kendi yöntemiyle dağıtan bir program yalnızca kendi dağıtımlarıyla test edilir.
how-programs-run = Bu, tarayıcında ve ağ olmadan çalışan gerçek Python 3’tür. input() boş bir satır alır, sleep() beklemez. Metnin yalnızca bu tarayıcıda saklanır.
editor-keys = Düzenleyicide Tab girinti ekler, Escape düzenleyiciden çıkar. Dışındayken ok tuşları, Page Down ve Page Up adımlar arasında gezdirir.
licences = Lisanslar
war-file-name = savas
starter-comment = Programını buraya yaz. Bir el her boyda olabilir.

## The editor

editor-name = Python programın. Escape düzenleyiciden çıkar.
open-program = Aç…
reset-text = Sıfırla
undo-replacement = Geri al: önceki metni geri getir
text-is-not-kept = Bu tarayıcı Kibitz’in metnini saklamasına izin vermiyor. Sayfadan ayrılmadan ya da yenilemeden önce indir.
too-long-to-share = Bu program, en çok 8 KB olabilen bir bağlantıya sığmıyor. İndir ve dosyayı gönder.
not-a-program = Bu dosya bir Python programı değil; resim, Word belgesi ya da benzeri. Doğrudan .py dosyasını aç.

## Running

one-line = Bir satır
test = Sına
one-line-back = Bir satır geri
to-first-line = Başa dön
to-last-line = Sona atla
step-of-program = Programın adımı
program-invitation = Programını yaz ya da yapıştır ve kağıtları satır satır nasıl taşıdığını izle.
program-is-private = Hiçbir şey tarayıcından çıkmaz.
python-loading = Python yükleniyor…
python-starting = Python başlatılıyor…
program-running = Çalışıyor…
program-testing = Sınanıyor…
python-blocked = Dosyaları gelmedi ya da bu site çalışmasına izin vermiyor: `{ $cause }`
retry-python = Yeniden dene
program-hands-hint = Programının peter ve pavel içindeki dağıtımının yerini alır. Her el ayrı satıra; tohumdan dağıtmak için boş bırak.
deal-at-random = Yeni bir tohumla dağıt

## A step of a run

nothing-has-run = Henüz hiçbir satır çalışmadı.
no-lists-yet = Bu adımda sayı listesi yok.
empty-list = boş
more-items = ve { $n } tane daha
condition-is = { $code } sonucu
earlier-output = Bu adımda gösterilmeyen önceki satırlar: { $n }.
input-is-empty = Burada `input()` boş bir satır alır.
sleep-is-skipped = Burada `sleep()` beklemez.
hands-not-used = Verilen eller kullanılmadı, çünkü bu çalıştırmada `peter` ve `pavel` hiç birlikte kağıt tutmuyor.
hands-on-dealing-lines = Bu çalıştırmada dağıtım satırların, verilen elleri dağıtıyor.
hands-after-line = Bu çalıştırmada verilen eller, { $line }. satırdan sonra `peter` ve `pavel` listelerine konuyor.
runs-as = şöyle çalışır:
spoken-line = Satır { $line }.
spoken-condition = { $code } sonucu { $value }.
spoken-value = { $name } artık { $value }.
spoken-output = Yazdırılan: { $text }
spoken-end = Program bitti.

## Why a program has stopped

cannot-read-line = Python { $line }. satırı okuyamıyor
error-on-line = Program { $line }. satırda bir hatayla duruyor
out-of-memory = Programın belleği tükeniyor
stopped-by-limit = Program burada durduruldu
python-died = Python’un kendisi durdu
    .hint = Kibitz nedenini bilemiyor. Sonraki çalıştırma yeni bir Python ile başlar.
limit-of-lines = Sınır olan 100.000 satırı çalıştırdı. Döngüsü hiç bitiyor mu? Başa dön ve her turun neyi değiştirdiğini izle.
limit-of-output = Sınır olan 1 MB çıktı yazdırdı. Bir döngü sonsuza kadar mı yazdırıyor?
limit-of-memory = Sınır 256 MB. Bir liste sonsuza kadar mı büyüyor?
limit-of-time = Sınır olan 5 saniye boyunca ilerlemedi. Tek bir satırın işi çok mu fazla?
explain-tabs = Bazı satırlar sekmeyle, bazıları boşlukla girintilenmiş. Her yerde dört boşluk kullan.
explain-missing-indent = İki noktayla biten bir satırdan sonra en az bir satır daha içeriden başlamalı.
explain-indent = Bir bloğun satırları aynı sütundan başlamalı; yeni bloğu yalnızca iki nokta açar.
explain-character = Bu karakter büyük olasılıkla bir slayttan ya da kelime işlemciden geldi. Burada yeniden yaz: Python düz tırnak ve düz eksi ister.
explain-colon = İçinde `if`, `else`, `for`, `while`, `def` ya da `class` olan satır iki noktayla biter; `else` koşul almaz.
explain-equals = Tek `=` atama yapar, `==` karşılaştırır.
explain-bracket = Bir parantezin eşi yok. Bu satırdakileri say.
explain-self = Bir metot nesnesini ilk parametre olarak alır; bu yüzden `def` satırı `self` ile başlamalı.
explain-star-import = Başta `from random import { "*" }` varsa işlevler önek almaz: `shuffle(…)` ve `seed(…)`.
explain-name = Bu satır çalışırken `{ $name }` adında bir şey yok. Değer aldığı yerdeki gibi mi yazılmış ve o satır daha önce mi çalışıyor?
explain-local = İşlev `{ $name }` adına atama yapıyor; bu yüzden o kendi değişkenidir ve bu satırda henüz değeri yok.
explain-empty-pop = Liste boş, bu yüzden `pop` alacak bir şey bulamıyor. Program önce neyi denetlemeli?
explain-index = Listede bu indiste öğe yok. İndisler 0’dan başlar; sonuncusu uzunluğun bir eksiğidir.
explain-module = Burada `{ $name }` diye bir modül yok. Senin dosyansa dosyalarını tek dosyada birleştir.
explain-recursion = Çağrılar 1.000 düzeyden daha derine iniyor, bu Python’un sınırı. Bir fonksiyon kendini sonsuza dek mi çağırıyor?
explain-append = Bir `append` tam olarak bir öğe ekler. İki kağıt için iki çağrı gerekir.
explain-list-and-number = Karşılaştırmanın bir yanı bütün bir liste, öteki yanı bir sayı. İndis mi eksik, yoksa kağıtların arasına bir liste mi karıştı?
explain-none = Bir değer `None`. { $line }. satıra bak: `append` ve `shuffle` gibi çağrılar listeyi değiştirir ama bir şey döndürmez; sonuçlarını atama.
python-two-print = Bu Python 2. Python 3’te `print` bir işlevdir; şöyle yaz: `{ $new }`
python-two-more-prints = – aynısı { $n } satırda daha gerekiyor.
python-two-wants = `{ $old }` Python 2’ye özgüdür. Python 3 burada şunu ister: `{ $new }`.
python-two-cmp = Python 3 `__cmp__` metodunu yok sayar. `==` ve `in` için `__eq__(self, other)`, `<` ve `>` için `__lt__(self, other)` çağırır. İkisi de `True` ya da `False` döndürür.
python-two-cmp-function = `cmp` Python 2’ye özgüdür. Python 3’te `<`, `>` ve `==` ile karşılaştır, `key=` ile sırala.
python-two-division = Burada tam sayı gerekiyor. Python 3’te `/` her zaman ondalıklı, `//` ise tam sayı verir.

## The verdict of a test

status-unprinted = Yazdırılmıyor
status-wrong = Yanlış
status-error = Python hatası
status-endless = Bitmiyor
status-untestable = Sınanamıyor
all-deals-right = { $n } dağıtımın hepsinde doğru
what-was-tested = Kibitz, aralarında eşitlikler de olan, 1 ile 26 arasında kartlı eller dağıttı. Programın her seferinde doğru elleri yazdırdı.
words-unchecked = *Denetlenmeyenler:* kendi dağıtımın, arada yazdırılan eller ve şunun gibi sözler: `{ $words }`.
other-output-unchecked = *Denetlenmeyenler:* kendi dağıtımın ve kazananı söyleyen satır gibi yazdırılan öteki her şey.
result-unprinted = Oyun doğru ama sonucu yazdırılmıyor
    .hint = { $n } dağıtımın hepsinde listelerin doğru kağıtlarla bitiyor. En son ikisini de, boş olanı bile, her birini tek satırda yazdır. Listenin önündeki ad kimin olduğunu belirtir.
nothing-written = Henüz bir şey yazılmadı
    .hint = Bu yalnızca kağıtları dağıtan başlangıç. Oyunu altına yaz.
result-is-wrong = Sonuç doğru değil
    .hint = Bu hatayı tanımıyoruz. Bu dağıtımı elle oyna, sonra adım adım izle. Programın hangi satırda başka bir şey yapıyor?
endless-hint = Döngünün bitmesi için ne değişmeli ve her tur onu değiştiriyor mu?
fixed-six = Yalnızca altı kağıtlık ellerde çalışıyor
    .hint = Bir el her boyda olabilir. Programın nerede altı kağıt olduğunu varsayıyor?
plays-whole-game = Bu program oyunun tamamını oynuyor
    .hint = Bu görev yalnızca bir tur istiyor. Oyunun tamamını çözüyorsan yukarıdan o görevi seç.
plays-one-round = Bu program yalnızca bir tur oynuyor
    .hint = İki oyuncunun da kağıdı oldukça oyun sürer. Bir turu çözüyorsan yukarıdan o görevi seç.
limit-of-passes = Kibitz programı, bir döngü 50.000 kereden fazla döndükten sonra durdurdu. Bu kartlarla doğru bir oyun çok daha az adımda biter.
own-deals-right = Kendi yaptığı { $n } dağıtımın hepsinde doğru
only-own-deals = Programın kartları kendi yöntemiyle dağıtıyor. Bu yüzden Kibitz onu farklı tohumlarla çalıştırdı ve yalnızca o dağıtımları denedi. *Başka büyüklükteki eller denenmedi.*
read-one-line = Kibitz sonucunu, yazdırılan şu satırdan okudu: `{ $line }`
read-two-lines = Kibitz sonucunu, yazdırılan şu satırlardan okudu: `{ $first }` ve `{ $second }`
own-deal-with-seed = Tohum { $seed } olunca programın şu elleri dağıtıyor: *{ $first }* ve *{ $second }*
run-with-seed = Bu, programın şu tohumla çalıştığında oluyor: { $seed }.
show-evidence = Kendin dene
evidence-title = Kibitz’in çalıştırdığı program
evidence-hint = Bu programı kopyala ve kendi Python’unda çalıştır. Orada da testte yaptığının aynısını yapar. Bir soru sorarsa Enter’a bas.
copy-evidence = Programı kopyala

## Why a program cannot be tested: a title and a hint

put-lines-in = Verilen dağıtım satırlarını ekle
no-deal = Kibitz, programının kartları nerede dağıttığını bulamıyor
    .hint = Verilen satırlardaki gibi kartları `peter` ve `pavel` adlı iki listeye dağıt ve o listelerle oyna. Ya da oyun başlamadan önce iki eli de yazdır.
never-deals = Programın kartları hiç dağıtmıyor
    .hint = Dağıtım satırları { $line }. satırda başlıyor, ama hiç çalışmıyor. Bir fonksiyonun içindeyseler o fonksiyonu çağır.
cards-are-not-numbers = Kartların sayı değil
    .hint = Kibitz yalnızca kartları `[6, 1, 5]` gibi tam sayılar olan bir oyunu test edebilir. Senin ellerinde metinler, çiftler ya da nesneler var.
unclear-deal = Kibitz hangi kartların dağıtıldığını anlayamıyor
    .hint = Dağıtımı bilmeden doğru sonucu bilemez. Verilen satırlarla kartları `peter` ve `pavel` listelerine dağıt ve bu iki listeyle tek bir oyun oyna.
ignores-deal = Programın dağıtılan kartlarla oynamıyor
    .hint = `peter` ve `pavel` listelerinde ne olursa olsun aynı elleri yazdırıyor. Bu iki listeyle oyna ve sonucu en son yazdır.
few-deals = Programın çok az sayıda farklı el dağıtıyor
    .hint = Test için birçok farklı dağıtım gerekir, Kibitz ise yalnızca { $n } tanesini denetleyebildi. Verilen dağıtım satırları olursa kendi dağıtımlarını koyabilir.
no-ties = Dağıtımlarında hiç eşitlik çıkmıyor
    .hint = Eşit kartlar ödevin bir parçası, bu yüzden Kibitz programının onları nasıl oynadığını görmeli. Verilen dağıtım satırlarında her karttan iki tane var.
needs-input = Programın birinin bir şey yazmasını bekliyor
    .hint = { $line }. satır bir soru soruyor, test ise yalnızca Enter ile yanıt verebilir. O değişkene sabit bir değer ver ve yeniden test et.
unreadable-result = Kibitz sonucunu okuyamıyor
    .hint = Sonunda iki eli de `[6, 2]` gibi sayı listeleri olarak yazdır.
unrepeatable = Programın iki kez aynı şeyi yapmıyor
    .hint = Bir çalıştırma yanlış sonuç verdi, ama Kibitz sana göstermek için onu yineleyemiyor. Rastgelelik için, verilen satırlardaki gibi yalnızca `random` modülündeki `shuffle` fonksiyonunu kullan.
too-slow = Programın test edilemeyecek kadar yavaş
    .hint = Test onu yüzlerce kez çalıştırır. Yalnızca bekleyen ya da sayan uzun döngüleri çıkar ve yeniden test et.

case-dealt = Dağıtılan
case-expected = Beklenen
case-found-in = Bulunan: `{ $first }`, `{ $second }`
case-found-printed = Çıktıda bulunan
smallest-wrong-deal = Yanlış giden en küçük dağıtım: *{ $first }* ile *{ $second }*
smallest-unprinted-deal = Sonucu yazdırılmayan en küçük dağıtım: *{ $first }* ile *{ $second }*
step-through-deal = Adım adım izle
step-through = Adım adım
back-to-verdict = ← Sonuca dön

## Homework

link-to-program = Bu programın şimdiki haline bağlantı
links-are-local = Bu adresler yalnızca bu bilgisayarda çalışır. Öğrenciler için dosya kullanın.
homework = Ödev: { $task }
homework-hint = Öğrenciler bu görevi bu dilde alır; sayfanın kendi programları gizlenir.
homework-with-text = Düzenleyicideki metinle başlasınlar
starter-too-long = Metin başlangıç için çok uzun: bir ödevin bağlantısı en çok 8 KB olabilir.
download-homework = Tek HTML dosyası
download-scorm = SCORM paketi
homework-files-hint = İkisi de Python içerir, çevrimdışı çalışır ve sayfanın programlarını içermez. Paket her sınamayı ders sitesinin not defterine bildirir. Bu sınav değil, geri bildirimdir: puan taklit edilebilir.
homework-link = Ödevin bağlantısı
copy-homework-link = Ödevin bağlantısını kopyala
making-homework = Dosya hazırlanıyor. Yaklaşık 10 MB.
tests-are-reported = Her sınama ders sitene bildirilir; en iyi puanın geçerlidir.
best-score = Ders sitende en iyi puanın kayıtlı: 100 üzerinden *{ $score }*.
report-failed = *Ders sitesi bu puanı almadı.* Ödevi oradan yeniden aç ve bir kez daha sına.
other-task-is-graded = *Bu görev için hiçbir şey bildirilmez.* Ödev: “{ $task }”.
nothing-is-reported = *Hiçbir şey bildirilmiyor:* ders sitesi bulunamadı. Metnin yalnızca bu sekmede saklanır.
