import random


class Card:
    suitList = ["Clubs", "Diamonds", "Hearts", "Spades"]  # @Card.suitList
    rankList = ["narf", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]  # @Card.rankList
    acesHigh = False  # @Card.acesHigh

    def __init__(self, suit: int = 0, rank: int = 0) -> None:  # @Card.__init__
        self.suit = suit
        self.rank = rank

    def __str__(self) -> str:  # @Card.__str__
        return self.rankList[self.rank] + " of " + self.suitList[self.suit]  # @print-card

    def __eq__(self, other: "Card") -> bool:  # type: ignore[override]  # @Card.__eq__
        return self.suit == other.suit and self.rank == other.rank

    def __lt__(self, other: "Card") -> bool:  # @Card.__lt__
        if self.suit != other.suit:
            return self.suit < other.suit  # @by-suit
        return self.height() < other.height()  # @by-rank

    def height(self) -> int:  # @Card.height
        if self.acesHigh and self.rank == 1:
            return 14
        return self.rank


class Deck:
    def __init__(self) -> None:  # @Deck.__init__
        self.cards = []
        for suit in range(4):
            for rank in range(1, 14):
                self.cards.append(Card(suit, rank))

    def printDeck(self) -> None:
        for card in self.cards:
            print(card)

    def __str__(self) -> str:  # @Deck.__str__
        s = ""
        for i in range(len(self.cards)):
            if i > 0:  # @each-card
                s = s + "\n"  # @each-card @later-card
            s = s + " " * i + str(self.cards[i])  # @each-card
        return s

    def shuffle(self) -> None:  # @Deck.shuffle
        cards = self.cards
        for i in range(len(cards)):
            j = random.randrange(i, len(cards))  # @each-card
            cards[i], cards[j] = cards[j], cards[i]  # @each-card

    def sort(self) -> None:  # @Deck.sort
        self.cards.sort()

    def removeCard(self, card: Card) -> bool:  # @Deck.removeCard
        if card in self.cards:
            self.cards.remove(card)  # @found
            return True  # @found
        return False  # @not-found

    def popCard(self) -> Card:  # @Deck.popCard
        return self.cards.pop()

    def isEmpty(self) -> bool:  # @Deck.isEmpty
        return len(self.cards) == 0

    def deal(self, hands: "list[Hand]", nCards: int = 999) -> None:  # @Deck.deal
        for i in range(nCards):
            if self.isEmpty():
                break  # @ran-out
            hands[i % len(hands)].addCard(self.popCard())  # @each-card


class Hand(Deck):
    def __init__(self, name: str = "") -> None:  # @Hand.__init__
        self.name = name
        self.cards = []

    def __str__(self) -> str:  # @Hand.__str__
        if self.isEmpty():
            return "Hand " + self.name + " is empty"  # @print-empty-hand
        return "Hand " + self.name + " contains\n" + Deck.__str__(self)  # @print-hand

    def addCard(self, card: Card) -> None:  # @Hand.addCard
        self.cards.append(card)


class OldMaidHand(Hand):
    def removeMatches(self) -> int:  # @OldMaidHand.removeMatches
        count = 0
        for card in self.cards[:]:
            match = Card(3 - card.suit, card.rank)  # @each-card
            if card in self.cards and match in self.cards:  # @each-card
                self.removeCard(card)  # @pair
                self.removeCard(match)  # @pair
                print("Hand " + self.name + ": " + str(card) + " matches " + str(match))  # @pair @print-match
                count = count + 1  # @pair
        return count
