import random


class Card:
    suitList = ["Clubs", "Diamonds", "Hearts", "Spades"]
    rankList = ["", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
    acesHigh = False

    def __init__(self, tip: int, deger: int) -> None:
        self.tip = tip
        self.deger = deger

    def __str__(self) -> str:
        suit = self.suitList[self.tip]
        rank = self.rankList[self.deger]
        return f"{rank} of {suit}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.order() == other.order()

    def __lt__(self, other: "Card") -> bool:
        return self.order() < other.order()

    def order(self) -> tuple[int, int]:
        if self.acesHigh and self.deger == 1:
            return self.tip, 14
        return self.tip, self.deger


class Deck:
    def __init__(self) -> None:
        self.cards = []
        for tip in range(4):
            for deger in range(1, 14):
                self.cards.append(Card(tip, deger))

    def __str__(self) -> str:
        return "\n".join(" " * i + str(card) for i, card in enumerate(self.cards))

    def shuffle(self) -> None:
        cards = self.cards
        for i in range(len(cards)):
            j = random.randrange(i, len(cards))
            cards[i], cards[j] = cards[j], cards[i]

    def sort(self) -> None:
        self.cards.sort()

    def removeCard(self, card: Card) -> bool:
        if card in self.cards:
            self.cards.remove(card)
            return True
        return False

    def popCard(self) -> Card:
        return self.cards.pop()

    def isEmpty(self) -> bool:
        return len(self.cards) == 0

    def deal(self, hands: "list[Hand]", nCards: int) -> None:
        for i in range(nCards):
            if self.isEmpty():
                break
            hands[i % len(hands)].addCard(self.popCard())


class Hand(Deck):
    def __init__(self, name: str) -> None:
        self.name = name
        self.cards = []

    def __str__(self) -> str:
        if self.isEmpty():
            return f"Hand {self.name} is empty"
        return f"Hand {self.name} contains\n" + super().__str__()

    def addCard(self, card: Card) -> None:
        self.cards.append(card)


class OldMaidHand(Hand):
    def removeMatches(self) -> int:
        count = 0
        for card in self.cards[:]:
            match = Card(3 - card.tip, card.deger)
            if card in self.cards and match in self.cards:
                self.removeCard(card)
                self.removeCard(match)
                print(f"Hand {self.name}: {card} matches {match}")
                count += 1
        return count
