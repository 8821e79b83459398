## Answers to Predict

your-answer = Vaš odgovor
turn-up-cards = Obrni naslednji karti
guess-player = { $name }
guess-order = { $name }: { $first },{ "\u00A0" }{ $second }
guess-nobody = Nihče
guess-war = Vojna
guess-right = *✓ Pravilno.*
guess-wrong = *✕ Ne čisto.*
right-player = Igralec je pravi.
higher-card-takes = { $high } je več kot { $low }, zato pobere { $name }.
equal-cards-leave = Enaki karti gresta iz igre.
equal-cards-fight = Enaki karti pomenita vojno.
order-winner = Zmagovalčeva karta gre prva spodaj.
order-loser = Po teh pravilih gre prva spodaj poraženčeva karta.
order-first = Po teh pravilih gre prva spodaj karta prvega igralca.
