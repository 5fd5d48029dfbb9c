"""How the printed sheet looks, beyond what every printed page shares."""

SIDEWAYS_WIDTH = 259  # millimetres between the margins of Letter
SIDEWAYS = "@page { size: landscape; } @media screen { main { width: 279mm; } }"

STYLE = """
.date { white-space: nowrap; }
.gap { display: inline-block; width: 42mm; border-bottom: 0.6pt solid; }
.teams { display: grid; grid-template-columns: repeat(4, 1fr); gap: 2mm 4mm; margin: 3.5mm 1px 3.5mm 0; }
.teams.of2 { grid-template-columns: repeat(2, 1fr); }
.teams.of3, .teams.of5, .teams.of6 { grid-template-columns: repeat(3, 1fr); }
.teams div { min-width: 0; display: flex; align-items: center; min-height: 12mm;
  border: 1pt solid; border-radius: 2mm; overflow: hidden; }
.teams b { align-self: stretch; display: flex; align-items: center; padding: 0 2mm; font-size: 12pt; }
.teams span { flex: 1; padding: 1mm 2mm; font-size: 11.5pt; line-height: 1.1; overflow-wrap: anywhere; }
.teams small { display: block; font-size: 8.5pt; color: #555; }
.teams strong { max-width: 40%; padding-right: 2mm; font-size: 19pt; overflow-wrap: anywhere; flex: none; }
.team0 { background: #d9ecff; } .team1 { background: #ffe3d1; } .team2 { background: #dcf5d8; }
.team3 { background: #eee0ff; } .team4 { background: #fff4c2; } .team5 { background: #d2f5f0; }
.team6 { background: #ffdcec; } .team7 { background: #e8e8e8; } .side0 { background: #fbe9b7; }
.close th { font-size: 8pt; }
.close td { font-size: 9pt; }
.tight th, .tight td { font-size: 7pt; }
table th.total { font-size: 10pt; }
td.number { color: #555; }
td.name { overflow-wrap: anywhere; }
table td.long { font-size: 7.5pt; line-height: 1.05; }
table td.word { font-size: 6.5pt; }
td.bid, td.set, td.prize.team0, td.side0 { font-weight: bold; }
table td.trump { font-size: 15pt; }
.hearts, .diamonds, td.set { color: #b3141a; }
.trump { border-right: 1.2pt solid #1c1a14; }
.result, .total { border-left: 1.2pt solid #1c1a14; }
td.total { line-height: 1.05; white-space: nowrap; text-overflow: ellipsis; }
.total b { font-size: 12pt; }
.total small { display: block; font-size: 8pt; color: #555; }
.aside td { height: 6mm; color: #555; font-style: italic; }
.aside .total { color: inherit; font-style: normal; }
footer { margin-top: 2.5mm; font-size: 8.5pt; color: #444; break-inside: avoid; break-before: avoid; }
.ending { margin-bottom: 2mm; font: bold 14pt Georgia, "Times New Roman", serif; color: #1c1a14;
  overflow-wrap: anywhere; }
"""
