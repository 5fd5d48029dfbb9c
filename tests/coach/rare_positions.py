"""Positions for the kinds of sentence that random play seldom comes to."""

from tests.helpers import record_of
from tests.players.positions import playing_record, rules

TEN_POINT, NINE = rules("ten-point"), rules(deal="nine")


def eleven_trumps(house=TEN_POINT, stock="RJ BJ 9S"):
    hands = ["AS KS QS JS JC TS 3S 2S 4D 5D", "8S 7S 6S 5S 4S"]
    return record_of(house, hands, "bid 6; pass; pass; pass; trump S", stock=stock)


RARE = [
    record_of(rules("minnesota", smudge=True), ["AS KS QS AH"], "bid 8; pass; pass; pass; trump S"),
    record_of(rules(misdeal=True), ["9S 7S 8H 5H 6D 4C"]),
    playing_record(rules("five-handed", partner_shows="when_played"), "JS 5S 9H 8D 7C 4C", "4S AS", "6S"),
    record_of(TEN_POINT, ["9S 7S 8H 5H 6D 4C"], "bid 9", dealer=2, scores=(-30, 48)),
    record_of(rules(), ["9S 7S 8H 5H 6D 4C"], "bid 2", dealer=2, scores=(14, 0)),
    record_of(rules(deal="nine"), ["AS 2S"], "bid 2; pass; pass; pass"),
    record_of(NINE, ["AS KS 9S 8S 7S 6S 5S"], "bid 2; pass; pass; pass; trump S"),
    record_of(NINE, ["", "KH QD 9H 8D 7H 6D 5H 4D 3H"], "bid 2; pass; pass; pass; trump S; discard 2C 3C 4C"),
    record_of(
        NINE,
        ["2C 3C 4C", "5C 6C 7C", "TH AD AH TD 9H 8D 7H 4S 5S"],
        "bid 2; pass; pass; pass; trump S; discard 2C 3C 4C; discard 5C 6C 7C",
    ),
    playing_record(rules(), "TD 4D 7C 8C 9C", "AS 4H 5S 5H"),
    playing_record(rules(), "2S 9H 8D 7C 4C", "AS 4S 5S 6S"),
    playing_record(rules(), "6S 9H 8D 7C 4C", "AS 4H 5S 5H"),
    record_of(rules(all_pass="stick"), [], "pass; pass; pass"),
    playing_record(TEN_POINT, "AS KS QS JS KH 6H", "4H AH 5H"),
    playing_record(NINE, "4S KD 6D 7C 8C 9C", "KH"),
    playing_record(NINE, "KD 6D 7C 8C 9C 4C", "KH 4H"),
    playing_record(NINE, "KD 6D 7C 8C 9C 4C", "KH"),
    record_of(rules(), ["AS KS QS JS 2S 4C"], "pass; bid 2; pass", dealer=0),
    record_of(rules(), ["AS KS QS JS 2S 4C"], "bid 2; pass", dealer=1, scores=(0, 13)),
    record_of(rules(), ["AS KD 9H 8H 7H JC"], "bid 2; pass; pass; pass"),
    record_of(rules(), ["JS 9S 5H 6D 7C 8C"], "bid 2; pass; pass; pass"),
    record_of(rules(blind=3), ["9S 8S 7S 6S 5H 4D"], "bid 2; pass; pass; pass"),
    record_of(rules(deal="nine", jick="plain"), ["AS KS JC 9H 8H 7D"], "bid 2; pass; pass; pass; trump S"),
    playing_record(NINE, "TD 6D 7C 8H 9H 4C", "AS"),
    playing_record(NINE, "AD 6D 7C 8H 9H 4C", "JD"),
    playing_record(NINE, "TD 6D 7D 8H 9H 4H", "5C"),
    playing_record(NINE, "4S 6D 7D 8H 9H 4H", "4C AC 5C"),
    playing_record(rules("five-handed"), "JS 5S 9H 8D 7C 4C", "4S", "AS"),
    record_of(rules(deal="draw"), ["AS 2S 9H 8D 7C 4C"], "bid 2; pass; pass; pass; trump S"),
    playing_record(NINE, "QD 9D 7C 8H 9H 4C", "JD"),
    playing_record(NINE, "QD 6D 7C 8H 9H 4C", "4D 5D JD"),
    playing_record(NINE, "9S 6D 7C 8H 9H 4C", "KH"),
    playing_record(NINE, "QD 6S 7C 8H 9H", "4D 5D AD 6D"),
    record_of(rules(), ["9S 7S 8H 5H 6D 4C"], "pass; pass; bid 2", dealer=0),
    playing_record(rules(), "KS QS 8H 5H 6D", "AS JS 4S 5S"),
    eleven_trumps(),
    record_of(rules(sweep="bid", bidding="rounds"), ["AS KS QS JS 2S 4C"], scores=(3, 0)),
    record_of(
        rules(deal="nine", discards_count=True),
        ["AS KS QS 2S 5S KH QD"],
        "bid 3; pass; pass; pass; trump S",
    ),
    playing_record(rules("five-handed", callable="any"), "JS 5S 9H 8D 7C 4C"),
    eleven_trumps(TEN_POINT.changed(discards_count=True)),
]
