import random


class Card:
    def __init__(self, suit=0, rank=0):
        pass

    def __str__(self):
        pass

    def __eq__(self, other):
        pass

    def __lt__(self, other):
        pass


class Deck:
    def __init__(self):
        pass

    def __str__(self):
        pass

    def shuffle(self):
        pass

    def removeCard(self, card):
        pass

    def popCard(self):
        pass

    def isEmpty(self):
        pass

    def deal(self, hands, nCards=999):
        pass


class Hand(Deck):
    def __init__(self, name=""):
        pass

    def __str__(self):
        pass

    def addCard(self, card):
        pass


class OldMaidHand(Hand):
    def removeMatches(self):
        pass


class CardGame:
    def __init__(self):
        pass


class OldMaidGame(CardGame):
    def play(self, names):
        pass

    def removeAllMatches(self):
        pass

    def playOneTurn(self, i):
        pass

    def findNeighbor(self, i):
        pass

    def printHands(self):
        pass
