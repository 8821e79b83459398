## The tasks: a name, a statement, and what More adds

task-round = Bir tur
    .statement = Her çifti bir kez oyna. Büyük kağıt ikisini de alır; eşit kağıtlar oyundan çıkar.
    .details = Eller eşit uzunluktadır ama her boyda olabilir. Başta iki eli, sonda da her oyuncunun kazandıklarını yazdır: `[6, 1, 5]` ile `[2, 6, 5]` oynanınca `[6, 2]` ve `[6, 1]` kalır.
task-game = Oyunun tamamı
    .statement = Bir oyuncunun kağıdı bitene kadar oyna. Kazanılan kağıtlar kazananın elinin altına girer.
    .details = İki eli her hamleden ya da turdan sonra, en azından sonda yazdır: `[3, 1]` ile `[2, 1]` oynanınca `[3, 2]` ve `[]` kalır.
task-none = Görev yok
    .statement = Herhangi bir programı satır satır çalıştır. Listeler kağıt olarak görünür.
task-more = Ayrıntı
war-turn-rules = Üstteki kağıt listenin ilk öğesidir. Büyük kağıdın sahibi önce kendi kağıdını, sonra ötekini alır. Eşit kağıtları kimse almaz.
how-war-is-tested = Verilen dağıtım satırlarını koru. Test bu satırlara, kartları 1 ile 14 arasında olan { $n } farklı dağıtım yazar ve en son yazdırdığın elleri doğrularıyla karşılaştırır. Kartları kendi yöntemiyle dağıtan bir program yalnızca kendi dağıtımlarıyla test edilir.
how-programs-run = Bu gerçek Python 3’tür. Tarayıcında çalışır ve ağı kullanamaz. Çalıştırma sırasında input() yanıtını bekler. sleep() beklemez.
editor-keys = Ctrl+Enter programı çalıştırır. Düzenleyicide Tab girinti ekler, Escape düzenleyiciden çıkar. Dışındayken ok tuşları, Page Down ve Page Up adımlar arasında gezdirir.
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
not-a-program = Bu dosya bir Python programı değil. Bir resim ya da Word belgesi olabilir. Bunun yerine .py dosyanı aç.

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
python-blocked = Python’un dosyaları yüklenemedi ya da bu site çalışmalarına izin vermiyor: `{ $cause }`
retry-python = Yeniden dene
program-hands-hint = Bu eller, programının dağıtımı yerine peter ve pavel değişkenlerine konur. Her eli ayrı bir satıra yaz. Alanı boş bırakırsan kağıtları programın dağıtır.
deal-at-random = Yeni bir tohumla dağıt

## The verdict of a test

status-unprinted = Yazdırılmıyor
status-wrong = Yanlış
status-error = Python hatası
status-endless = Bitmiyor
status-untestable = Sınanamıyor
all-deals-right = { $n } dağıtımın hepsinde doğru
what-was-tested = Kibitz, aralarında eşitlikler de olan, 1 ile 26 arasında kartlı eller dağıttı. Programın her seferinde doğru elleri yazdırdı.
words-unchecked = *Kibitz şunları denetlemedi:* kağıtları nasıl dağıttığını, arada yazdırdığın elleri ve `{ $words }` gibi sözleri.
other-output-unchecked = *Kibitz şunları denetlemedi:* kağıtları nasıl dağıttığını ve kazananın adı gibi yazdırdığın öteki şeyleri.
result-unprinted = Programın doğru oynuyor ama sonucu yazdırmıyor
    .hint = { $n } dağıtımın hepsinde listelerin doğru kağıtlarla bitiyor. Programın sonunda iki listeyi de, biri boş olsa bile, ayrı satırlarda yazdır. Her listenin önüne oyuncunun adını yazabilirsin.
nothing-written = Henüz bir şey yazılmadı
    .hint = Programda yalnızca kağıtları dağıtan hazır satırlar var. Kendi satırlarını bunların altına yaz.
result-is-wrong = Sonuç yanlış
    .hint = Kibitz bu hatayı tanımıyor. Bu dağıtımı kâğıt üzerinde oyna, sonra burada adım adım izle. Programının başka bir şey yaptığı ilk satırı bul.
endless-hint = Döngünün bitmesi için ne değişmeli? Döngünün her turunda bunun değiştiğini denetle.
fixed-six = Programın yalnızca altı kağıtlık ellerde çalışıyor
    .hint = Bir elde herhangi bir sayıda kağıt olabilir. Programın nerede altı kağıt olduğunu varsayıyor?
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
evidence-hint = Bu programı kopyala ve kendi Python’unda çalıştır. Orada da testte yaptığının aynısını yapar.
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
