"""A page to print: it needs no other file, fits Letter and A4, and reads in black and white."""

from html import escape

_STYLE = """
@page { margin: 11mm 10mm; }
* { box-sizing: border-box; }
body { margin: 0; color: #1c1a14; font: 10pt/1.2 "Segoe UI", "Helvetica Neue", Arial, sans-serif;
  -webkit-print-color-adjust: exact; print-color-adjust: exact; }
h1, p { margin: 0; }
header { display: flex; gap: 8mm; align-items: end; justify-content: space-between; }
h1 { font: bold 19pt/1.2 Georgia, "Times New Roman", serif; overflow-wrap: anywhere; }
header p { font-size: 11.5pt; }
table { width: calc(100% - 1px); table-layout: fixed; border-collapse: collapse; border: 1.2pt solid; }
tr { break-inside: avoid; }
th, td { border: 0.6pt solid #777; padding: 0 0.3mm; text-align: center; overflow: hidden; }
th { height: 10mm; font-size: 9.5pt; border-bottom: 1.2pt solid #1c1a14; }
td { height: 9.2mm; }
nav { padding: 5mm; text-align: center; }
button { padding: 3mm 8mm; border: 0; border-radius: 3mm; background: #f0c662; color: #1c1a14;
  font: inherit; font-size: 14pt; font-weight: bold; cursor: pointer; }
@media screen {
  html { background: #1d3a2e; }
  main { width: 210mm; margin: 0 auto 10mm; padding: 11mm 10mm; background: white; }
}
@media print { nav { display: none; } }
"""


def printed_page(title: str, markup: str, style: str = "") -> str:
    """`title` is plain text. In `markup`, whatever somebody typed must be `escape`d already."""
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}{style}</style>
<nav><button onclick="print()">Print this page</button></nav>
<main>{markup}</main>
</html>
"""
