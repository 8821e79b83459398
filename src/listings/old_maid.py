import random


class Card:
    suitList = ["Clubs", "Diamonds", "Hearts", "Spades"]  # @Card.suitList
    rankList = ["narf", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]  # @Card.rankList

    def __init__(self, suit: int = 0, rank: int = 0) -> None:
        self.suit = suit
        self.rank = rank

    def __str__(self) -> str:
        return self.rankList[self.rank] + " of " + self.suitList[self.suit]  # @print-card

    def __eq__(self, other: "Card") -> bool:  # type: ignore[override]
        return self.suit == other.suit and self.rank == other.rank

    def __lt__(self, other: "Card") -> bool:
        if self.suit != other.suit:
            return self.suit < other.suit
        return self.rank < other.rank


class Deck:
    def __init__(self) -> None:
        self.cards = []
        for suit in range(4):
            for rank in range(1, 14):
                self.cards.append(Card(suit, rank))

    def __str__(self) -> str:
        s = ""
        for i in range(len(self.cards)):
            if i > 0:
                s = s + "\n"
            s = s + " " * i + str(self.cards[i])
        return s

    def shuffle(self) -> None:
        cards = self.cards
        for i in range(len(cards)):
            j = random.randrange(i, len(cards))
            cards[i], cards[j] = cards[j], cards[i]

    def removeCard(self, card: Card) -> bool:
        if card in self.cards:
            self.cards.remove(card)
            return True
        return False

    def popCard(self) -> Card:
        return self.cards.pop()

    def isEmpty(self) -> bool:
        return len(self.cards) == 0

    def deal(self, hands: "list[OldMaidHand]", nCards: int = 999) -> None:
        for i in range(nCards):
            if self.isEmpty():
                break
            hands[i % len(hands)].addCard(self.popCard())


class Hand(Deck):
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.cards = []

    def __str__(self) -> str:
        if self.isEmpty():
            return "Hand " + self.name + " is empty"  # @print-empty-hand
        return "Hand " + self.name + " contains\n" + Deck.__str__(self)  # @print-hand

    def addCard(self, card: Card) -> None:
        self.cards.append(card)


class OldMaidHand(Hand):
    def removeMatches(self) -> int:
        count = 0
        for card in self.cards[:]:
            match = Card(3 - card.suit, card.rank)
            if card in self.cards and match in self.cards:
                self.removeCard(card)
                self.removeCard(match)
                print("Hand " + self.name + ": " + str(card) + " matches " + str(match))  # @print-match
                count = count + 1
        return count


class CardGame:
    def __init__(self) -> None:
        self.deck = Deck()
        self.deck.shuffle()


class OldMaidGame(CardGame):
    def play(self, names: list[str]) -> None:
        self.deck.removeCard(Card(3, 13))  # @deal @maid
        self.hands = []  # @deal
        for name in names:  # @deal
            self.hands.append(OldMaidHand(name))  # @deal
        self.deck.deal(self.hands)  # @deal
        self.printHands("The hands as dealt")  # @deal @print-dealt

        matches = self.removeAllMatches()  # @first-discard
        self.printHands("The hands without their pairs")  # @first-discard @print-discarded

        turn = 0
        while matches < 25:  # @loop
            matches = matches + self.playOneTurn(turn)  # @loop
            turn = (turn + 1) % len(self.hands)  # @loop

        self.printHands("The hands at the end")  # @end @print-over
        loser = self.hands[self.findNeighbor(0)]  # @end
        print(loser.name + " loses")  # @end @print-loser

    def removeAllMatches(self) -> int:
        count = 0  # @first-discard
        for hand in self.hands:  # @first-discard
            count = count + hand.removeMatches()  # @first-discard
        return count  # @first-discard

    def playOneTurn(self, i: int) -> int:
        hand = self.hands[i]  # @go
        if hand.isEmpty():  # @go
            return 0
        neighbor = self.findNeighbor(i)  # @go
        card = self.hands[neighbor].popCard()  # @go
        hand.addCard(card)  # @go
        print("Hand " + hand.name + " picked " + str(card))  # @go @print-pick
        count = hand.removeMatches()  # @go
        hand.shuffle()  # @go
        return count  # @go

    def findNeighbor(self, i: int) -> int:
        neighbor = (i + 1) % len(self.hands)
        while self.hands[neighbor].isEmpty():
            neighbor = (neighbor + 1) % len(self.hands)
        return neighbor

    def printHands(self, heading: str) -> None:
        print("---", heading)
        for hand in self.hands:
            print(hand)


random.seed(42)  # @seed
game = OldMaidGame()
game.play(["Allen", "Jeff", "Chris"])  # @play
