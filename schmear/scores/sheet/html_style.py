"""How the printed sheet looks. It fits A4's width and Letter's height, and needs no colour to be read."""

STYLE = """
@page { margin: 11mm 10mm; }
* { box-sizing: border-box; }
body { margin: 0; color: #1c1a14; font: 10pt/1.2 "Segoe UI", "Helvetica Neue", Arial, sans-serif;
  -webkit-print-color-adjust: exact; print-color-adjust: exact; }
h1, p { margin: 0; }
header { display: flex; gap: 8mm; align-items: end; justify-content: space-between; }
h1 { font: bold 19pt/1.2 Georgia, "Times New Roman", serif; overflow-wrap: anywhere; }
header p { font-size: 11.5pt; }
.date { white-space: nowrap; }
.gap { display: inline-block; width: 42mm; border-bottom: 0.6pt solid; }
.teams { display: flex; gap: 4mm; margin: 3.5mm 1px 3.5mm 0; }
.teams div { flex: 1; min-width: 0; display: flex; align-items: center; min-height: 12mm;
  border: 1pt solid; border-radius: 2mm; overflow: hidden; }
.teams b { align-self: stretch; display: flex; align-items: center; padding: 0 3mm; font-size: 12pt; }
.teams span { flex: 1; padding: 1mm 3mm; font-size: 11.5pt; overflow-wrap: anywhere; }
.teams strong { max-width: 40%; padding-right: 3mm; font-size: 19pt; overflow-wrap: anywhere; flex: none; }
.team0 { background: #d9ecff; }
.team1 { background: #ffe3d1; }
table { width: calc(100% - 1px); table-layout: fixed; border-collapse: collapse; border: 1.2pt solid; }
tr { break-inside: avoid; }
th, td { border: 0.6pt solid #777; padding: 0 0.3mm; text-align: center; overflow: hidden; }
th { height: 10mm; font-size: 9.5pt; border-bottom: 1.2pt solid #1c1a14; }
td { height: 9.2mm; }
th.number { width: 7mm; }
th.bid { width: 10mm; }
th.bid.long, .wide th.bid.long { width: 12mm; }
th.trump, th.result { width: 13mm; }
th.point { width: 12mm; }
th.count { width: 15mm; }
th.total { width: 16mm; font-size: 11pt; }
.wide th { font-size: 8pt; }
.wide th.number { width: 6mm; }
.wide th.bid { width: 7mm; }
.wide th.trump, .wide th.result, .wide th.point { width: 10mm; }
.wide th.count { width: 12mm; }
.wide th.total { width: 14mm; font-size: 11pt; }
.wide td { font-size: 9pt; }
td.number { color: #555; }
td.name { overflow-wrap: anywhere; }
td.name.long, td.smudge { font-size: 7.5pt; line-height: 1.05; }
td.bid, td.set, td.mark.team0 { font-weight: bold; }
td.suit, .wide td.suit { font-size: 15pt; }
.red, td.set { color: #b3141a; }
.edge { border-right: 1.2pt solid #1c1a14; }
.result, .total { border-left: 1.2pt solid #1c1a14; }
td.total { line-height: 1.05; white-space: nowrap; text-overflow: ellipsis; }
.total b { font-size: 12pt; }
.total small { display: block; font-size: 8pt; color: #555; }
.aside td { height: 6mm; color: #555; font-style: italic; }
footer { margin-top: 2.5mm; font-size: 8.5pt; color: #444; break-inside: avoid; break-before: avoid; }
.ending { margin-bottom: 2mm; font: bold 14pt Georgia, "Times New Roman", serif; color: #1c1a14;
  overflow-wrap: anywhere; }
nav { padding: 5mm; text-align: center; }
button { padding: 3mm 8mm; border: 0; border-radius: 3mm; background: #f0c662; color: #1c1a14;
  font: inherit; font-size: 14pt; font-weight: bold; cursor: pointer; }
@media screen {
  html { background: #1d3a2e; }
  main { width: 210mm; margin: 0 auto 10mm; padding: 11mm 10mm; background: white; }
}
@media print { nav { display: none; } }
"""
