"""How a tournament's pages look, on top of what every printed page has."""

STYLE = """
h2, h3 { margin: 0; font: bold 15pt/1.2 Georgia, "Times New Roman", serif; }
h3 { margin: 5mm 0 1.5mm; font-size: 12.5pt; break-after: avoid; }
header h2 { flex: none; }
header p { font-size: 10pt; }
footer { margin-top: 3mm; color: #444; }
i { color: #555; }
th { height: 7mm; background: #eee; }
th.narrow { width: 18mm; }
th.figure { width: 20mm; }
td { height: 8.5mm; font-size: 12pt; }
.name { padding: 0 2mm; text-align: left; overflow-wrap: anywhere; }
.place, .won { font-weight: bold; }
.place small { display: block; font-size: 7pt; font-weight: normal; }
.round, .index { break-inside: avoid; }
.round td { height: 7mm; font-size: 11pt; }
.round:first-of-type { break-inside: auto; }
.byes { margin-top: 1.5mm; font-size: 11pt; }
.large td { height: 16mm; font-size: 16pt; }
.large h3, .large .byes { margin-top: 4mm; font-size: 16pt; }
.standings td { height: 7.5mm; }
.index ul { columns: 3; gap: 8mm; margin: 0; padding: 0; }
.index li { display: flex; justify-content: space-between; gap: 2mm; padding: 0.4mm 0; font-size: 10.5pt;
  border-bottom: 0.5pt dotted #777; overflow-wrap: anywhere; break-inside: avoid; }
.index b { flex: none; }
.cards { display: grid; grid-template: 126mm 126mm / 49.8% 49.8%; break-inside: avoid; }
.cards.tall { grid-template-rows: 252mm; }
.cards article { display: flex; flex-direction: column; padding: 4mm; border: 0.5pt dashed #999;
  margin: 0 -0.5pt -0.5pt 0; }
.cards h2 { font-size: 19pt; }
.cards h3 { margin: 0; }
.cards p { margin: 1mm 0 2mm; font-size: 8.5pt; overflow-wrap: anywhere; }
.cards table { flex: 1; }
.cards td { height: 3.8mm; font-size: 9pt; }
.cards .sides th { height: 12mm; text-align: center; font-size: 9.5pt; line-height: 1.1; }
.cards .hand { width: 10mm; color: #555; }
.cards .bid { width: 12mm; color: #555; }
.final { border-top: 1.5pt solid; }
.cards .final td { height: 10mm; font-size: 15pt; font-weight: bold; }
.bracket { --column: calc(189mm / var(--rounds)); break-inside: avoid; }
.bracket + .bracket { break-before: page; }
.titles, .branch { display: flex; align-items: center; }
.titles h3 { width: var(--column); font-size: 11pt; }
.feeders > .branch { position: relative; }
.feeders > .branch::after { content: ""; position: absolute; right: 2.5mm; top: 50%; width: 2.5mm;
  height: 50%; border: solid; border-width: 1pt 1pt 0 0; }
.feeders > .branch + .branch::after { top: 0; border-width: 0 1pt 1pt 0; }
.game { position: relative; width: calc(var(--column) - 5mm); margin: 3.6mm 5mm 3.6mm 0; border: 1pt solid;
  border-radius: 1.5mm; }
.feeders + .game::before { content: ""; position: absolute; right: 100%; top: 50%; width: 2.9mm;
  border-top: 1pt solid; }
.game small { position: absolute; bottom: 100%; font-size: 8pt; color: #555; }
.game p { display: flex; align-items: center; justify-content: space-between; gap: 1.5mm; min-height: 9.5mm;
  padding: 0 1.5mm; font-size: 10pt; line-height: 1.05; overflow-wrap: anywhere; }
.game p + p { border-top: 0.5pt solid #777; }
.game b { flex: none; font-weight: inherit; }
@media screen { .bracket + .bracket { margin-top: 12mm; } }
"""
