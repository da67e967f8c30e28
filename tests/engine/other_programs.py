"""Deal 24, as other programs write it."""

BOARD = """\
Talon: TC TS AD 4D QS 3H 3S JH TD KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
5C
<7H> 9H
<2D> <9S> AC
<5D> <QH> <5S> 8C
<QC> <2C> <JS> <3C> 7D
<5H> <7S> <KD> <9C> <JC> 6S
<4C> <AH> <2S> <6C> <6H> <TH> KH
"""
DIGITS = (
    "051073022052121053041093094123021074013011054114132024081031091061072111063064"
    "103133101104012042124033034113102131083084044043134062082071112092023122032014"
)
JSON = """\
{"tableau piles": [
["5C"],
["7h", "9H"],
["2d", "9s", "AC"],
["5d", "Qh", "5s", "8C"],
["Qc", "2c", "Js", "3c", "7D"],
["5h", "7s", "Kd", "9c", "Jc", "6S"],
["4c", "Ah", "2s", "6c", "6h", "10h", "KH"]
], "stock": ["AS", "3D", "QD", "2H", "9D", "JD", "7C", "8D", "6D", "KS", "4H", "4S", "8S", "8H",
"KC", "10D", "JH", "3S", "3H", "QS", "4D", "AD", "10S", "10C"],
"foundation": [[], [], [], []]}
"""
SAMPLES = {"board": BOARD, "digits": DIGITS, "json": JSON}
