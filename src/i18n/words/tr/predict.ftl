## Answers to Predict

your-answer = Yanıtınız
turn-up-cards = Sıradaki kağıtları aç
guess-player = { $name }
guess-order = { $name }: { $first },{ "\u00A0" }{ $second }
guess-nobody = Hiç kimse
guess-war = Savaş
guess-right = *✓ Doğru.*
guess-wrong = *✕ Tam değil.*
right-player = Oyuncu doğru.
higher-card-takes = { $high } büyük, { $low } küçük; { $name } alır.
equal-cards-leave = Eşit kağıtlar oyundan çıkar.
equal-cards-fight = Eşit kağıtlar savaş demektir.
order-winner = Önce kazananın kağıdı alta girer.
order-loser = Bu kurallarda önce kaybedenin kağıdı alta girer.
order-first = Bu kurallarda önce ilk oyuncunun kağıdı alta girer.
