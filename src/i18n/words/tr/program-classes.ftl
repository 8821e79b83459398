## The task of classes

task-classes = Sınıflar
    .statement = Card, Deck ve Hand sınıflarını, sonra da Papaz Kaçtı oyununu yaz.
    .cards = Bir `Card` nesnesinin bir tipi ve bir değeri vardır. 0–3 arası tipler sırayla sinek, karo, kupa ve maçadır. Değerler 1’den (as) 13’e (papaz) kadardır. Kağıt, adıyla yazdırılır. Tipi ve değeri aynı olan iki kağıt eşittir. Kağıtlar önce tipe, sonra değere göre sıralanır.
    .piles = Yeni bir `Deck`, 52 kağıdın her birinden bir tane içerir. Kendini karıştırabilir, bir kağıdı çıkarıp destede olup olmadığını söyleyebilir, son kağıdını verebilir ve belli sayıda kağıdı ellere sırayla dağıtabilir. `Hand`, adı olan ve boş başlayan bir `Deck`’tir. Yeni kağıdı sona ekler.
    .game = `removeMatches` bütün çiftleri atar ve kaç çift olduğunu döndürür. Çift, değeri ve rengi aynı olan iki kağıttır. `play(names)`, 2–8 adın her biri için bir el oluşturur, karıştırılmış desteden bir kağıt çıkarır ve kalanını dağıtır. Herkes çiftlerini atar. Sonra oyuncular sırayla oynar: her biri kağıdı olan en yakın komşusundan bir kağıt çeker, çift olursa atar ve elini karıştırır. Tek kağıt kalınca oyun biter.
how-classes-are-tested = Sınama on bir ayrı denetim yapar; bu yüzden programı bitirmeden de kullanabilirsin. Adlarda büyük harf, Türkçe harf ve alt çizgi fark etmez. Yaygın Türkçe ve Slovence adlar da geçerlidir.
classes-file-name = kartlar
status-incomplete = Tamamlanmamış
checks-pass = { $all } denetimden { $n } tanesi geçiyor
classes-unchecked = *Denetlenmeyenler:* oyunun çıktısı ve Kibitz’in tanımadığı kağıt adları. Kibitz İngilizce, Slovence ve Türkçe sözcükleri, sayıları ve ♠ gibi işaretleri tanır.
check-card-str = Kağıdı yazdırma
check-card-eq = Eşit kağıtlar
check-card-order = Kağıtları sıralama
check-deck = Yeni deste
check-shuffle = Karıştırma
check-remove-card = Kağıt çıkarma
check-pop-card = Son kağıdı alma
check-hand = El bir destedir
check-deal = Dağıtma
check-remove-matches = Eşleri atma
check-game = Oyunun tamamı
check-passed = geçti
check-failed = geçmedi
check-missing = eksik: `{ $name }`
check-differs = görevdekinden farklı
check-blocked = önce “{ $check }” geçmeli
check-untested = sınanamadı

## Why a check has not run

check-not-tested = Kibitz “{ $check }” denetimini bitiremedi; bu yüzden o bölümün doğru olup olmadığını bilmiyor.
check-too-slow = Programın çok uzun sürdü.
check-out-of-memory = Programın burada kullanabileceğinden fazla bellek kullandı.
check-python-stopped = Python’un kendisi durdu.
check-unrepeatable = Bir çağrı bir kez yanlış sonuç verdi, ama Kibitz onu yinelediğinde vermedi.
similar-name = Görev `{ $wanted }` adını istiyor, programında ise `{ $own }` var. Aynı şeyi kastettiysen adı değiştir.
class-replaced = { $line }. satır `{ $name }` adını yeniden kullanıyor; bu yüzden Python { $first }. satırdaki sınıfı unutuyor. Bütün metotlarını tek bir sınıfa koy ve sınıfın adını başka bir şey için kullanma.
design-parameters = Görev `{ $wanted }` çağrısını kullanıyor, programın ise `{ $own }` bekliyor. Kibitz’in sınayabilmesi için görevdeki parametreleri kullan.
design-ranks = Görevde değerler 1’den (as) 13’e (papaz) kadardır. Senin destende { $low } ile { $high } arasındalar. Kibitz’in kağıtlarını sınayabilmesi için görevdeki sayıları kullan.
design-suits = Görevde tipler 0 ile 3 arasındadır. Senin destende { $low } ile { $high } arasındalar. Kibitz’in kağıtlarını sınayabilmesi için görevdeki sayıları kullan.
design-without-numbers = Görevde bir kağıt iki sayıdan oluşturulur: `Card(1, 11)` karo valesidir. Senin desten kağıtlarını metin gibi başka verilerden oluşturuyor. Kibitz’in kağıtlarını sınayabilmesi için sayı kullan.
design-input = Görevde program kendi kendine oynar. Seninki { $line }. satırda bir soru soruyor, sınama ise yalnızca Enter ile yanıt verebilir. Bu seçimi program yapsın.
design-unnamed-hands = Görevde her oyuncunun kendi adını taşıyan bir eli vardır, örneğin `OldMaidHand("Allen")`. Senin `play` metodun adı olan hiçbir el kullanmıyor; bu yüzden Kibitz oyunu izleyemiyor.

## Statements outside the classes

statement-skipped = { $line }. satırdaki deyim tamamlanamadı; sınama onsuz sürüyor.
file-crashes = Dosya çalıştırılınca { $line }. satırda hatayla duruyor: { $error }
file-was-stopped = { $line }. satırdaki deyim bitmedi ve Kibitz onu durdurdu.
two-reasons = { $first } · { $second }

## The calls of a failed check

does-not-come-back = Çok uzun süre çalıştı; bu yüzden Kibitz onu durdurdu. Döngüsü hiç bitiyor mu?
lines-made-comments = Sınamanın atladığı deyimler burada yorum satırıdır.
own-chance = Programın, tohumla yinelenemeyen rastgele sayılar kullanıyor; bu yüzden kendi Python’unda kağıtlar farklı olabilir.
call-got = gelen
call-expected = beklenen
got-no-answer = çağrı bitmedi
got-orders = { $n } karıştırmada her sıranın kaç kez geldiği: { $counts }
got-cards-without = { $count }; eksik: { $cards }
got-cards-with = { $count }; fazla: { $cards }
got-other-game = bir kuralı çiğneyen oyun
want-cards = { $count }, her biri bir kez
want-text = bir metin
want-other-text = başka hiçbir kağıtta olmayan bir metin
want-text-with-cards = { $n } kağıdın hepsini içeren bir metin
want-even-orders = altı sıra, her biri yaklaşık { $n } kez
want-if-aces-low = as en küçük kağıtsa { $value }
want-if-aces-high = as en büyük kağıtsa { $value }
want-game = kurallara uyan tam bir oyun

## The first move of a game that the rules do not allow

foul-no-hand = Hiçbir elin adı { $name } değil.
foul-two-hands = Kağıdı olan iki elin adı { $name }.
foul-not-a-card = { $name } adlı oyuncunun elinde 52 kağıttan biri olmayan bir şey var.
foul-in-two-hands = Aynı kağıt ({ $card }) aynı anda iki elde. Çekilen kağıt, bulunduğu elden çıkmalıdır.
foul-cards-dealt = Oyunculara { $n } farklı kağıt dağıtılıyor.
foul-too-few-dealt = { $name } yalnızca { $n } kağıt alıyor.
foul-same-deal = Bu iki oyun aynı ya da hemen hemen aynı ellerle başlıyor.
foul-out-of-turn = { $turn }. hamlede { $name } kağıt çekiyor. Oysa önceki hamleyi { $after } yaptı; şimdi { $due } çekmeliydi.
foul-draws-when-out = { $turn }. hamlede { $name } kağıt çekiyor, oysa kağıdı kalmadı ve oyundan çıktı.
foul-not-neighbour = { $turn }. hamlede { $name }, { $other } adlı oyuncudan çekiyor, oysa aralarında kağıdı olan bir oyuncu oturuyor.
foul-no-pair = { $name } adlı oyuncunun elinden { $card } çıkıyor. Bu kağıt başka bir oyuncuya gitmiyor, çift olarak da atılmıyor.
foul-keeps-pair = { $turn }. hamlenin başında { $name } elinde hâlâ bir çift tutuyor: { $card } ve { $partner }.
foul-ends-early = `play` bittiğinde ellerde { $n } kağıt var.
foul-goes-on = { $n } hamleden sonra oyun hâlâ bitmedi.

## Mistakes in classes: a title and a hint

no-filler = Her değer bir sonrakinin adını alıyor
    .hint = Değerler 1’den, liste indisleri ise 0’dan başlar. Ad listenin 0. indisinde ne var?
suits-reversed = Tiplerin adları ters sırada
    .hint = Tip 0 sinek, 1 karo, 2 kupa, 3 maçadır. Senin listende hangi sıradalar?
cmp-ignored = `__cmp__` hiç çağrılmıyor
ace-unequal = As kendisine eşit çıkmıyor
    .hint = Karşılaştırmadan önce asın değerini değiştiriyorsan, bunu iki kağıt için de yapıyor musun?
aces-in-between = As ne en küçük ne de en büyük kağıt
    .hint = İkisinden birini seçebilirsin, ama bütün karşılaştırmalar birbirine uymalıdır. `self` ve `other` içindeki ası aynı biçimde ele alıyor musun?
rank-missing = Bir değerin dört kağıdı da eksik
    .hint = Değerler 1’den 13’e kadardır. Yazdığın `range` ilk ve son hangi sayıyı veriyor?
shared-cards = Bütün desteler ya da eller tek bir listeyi paylaşıyor
    .hint = Sınıfın gövdesindeki ya da varsayılan değer olan bir liste yalnızca bir kez oluşur. `__init__` her nesne için yeni bir liste oluşturuyor mu?
biased-shuffle = Karıştırma bazı sıraları ötekilerden sık veriyor
    .hint = `i` indisindeki kağıt hangi yerlerle değiştirilebilmeli? Kendi yeri bunların arasında olmalı, işi bitmiş yerler ise olmamalı.
cards-overwritten = Karıştırma kağıt kaybediyor
    .hint = Yer değiştirmedeki ilk atama bir kağıdın üzerine yazıyor. O kağıdı ikinci atama için nerede saklıyorsun?
hand-starts-full = Yeni bir elde bütün deste var
    .hint = El boş başlamalıdır. `Deck` sınıfının `__init__` metodu listeye ne koyuyor?
removes-while-looping = Bazı çiftler atılmıyor
    .hint = Bir kağıdı çıkarınca ondan sonraki kağıtlar birer yer öne kayar. Bu, aynı listeyi gezen bir döngüyü nasıl etkiler?
colour-ignored = Kırmızı bir kağıt siyah bir kağıtla eşleşiyor
    .hint = Bir çiftin iki kağıdının değeri de rengi de aynıdır. İkisini de denetliyor musun?
maid-wrong-players = Oyuncular `names` listesindekiler değil
    .hint = Listedeki her ad için bir el oluştur ve ele o adı ver.
maid-wrong-deal = Kağıtlar doğru dağıtılmıyor
    .hint = Desteden tam bir kağıt çıkar. Kalan 51 kağıdı ilk hamleden önce eşit olarak dağıt.
maid-unshuffled = Deste karıştırılmıyor
    .hint = Dağıtmadan önce desteyi karıştır ve sınıflarının içinde `seed` çağırma.
maid-wrong-turn = Bir hamle kurallara uymuyor
    .hint = Sıra masada hep aynı yönde döner ve kağıdı olmayanları atlar. Her oyuncu, kağıdı olan en yakın komşusundan bir kağıt çeker.
maid-wrong-discard = Çiftler doğru atılmıyor
    .hint = Herkes çiftlerini dağıtımdan sonra ve her çekişten sonra atar. Başka hiçbir kağıt oyundan çıkmaz.
maid-ends-early = Oyun erken bitiyor
    .hint = Oyun, 25 çift atılıp tek kağıt kalana kadar sürmelidir. Döngün ne zaman duruyor?
maid-cards-go-round = Oyun bitmiyor
    .hint = Aynı kağıtlar masada sonsuza kadar dönebilir. Her oyuncu kağıt çektikten sonra elini karıştırıyor mu?
