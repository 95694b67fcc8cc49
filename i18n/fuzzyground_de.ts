<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
 <context>
  <name>FuzzyGround</name>
  <message>
   <location filename="../plugin.py" />
   <source>α-cut panel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α-Schnitt-Bedienfeld</translation>
  </message>
  <message>
   <location filename="../plugin.py" />
   <source>Create an example site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Beispielfundplatz erzeugen</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Automatic</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatisch</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Automatic ({value})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auto ({value})</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Anomalies</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anomalien</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>A gentler slope gives α more effect.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei flacherer Flanke wirkt α stärker.</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>A lower α keeps more cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ein kleineres α behält mehr Zellen.</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Least membership, α</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestzugehörigkeit α</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Weakest reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schwächster Messwert (nT)</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Strongest reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Stärkster Messwert (nT)</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Slope of the bell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Steilheit der Glocke</translation>
  </message>
  <message>
   <location filename="../gui/dialogs.py" />
   <source>Turn on the Processing plugin, under Plugins &gt; Manage and Install Plugins.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aktivieren Sie die Erweiterung „Processing“ unter Erweiterungen &gt; Erweiterungen verwalten und installieren.</translation>
  </message>
  <message>
   <location filename="../gui/histogram.py" />
   <source>Bars count the readings, on a logarithmic scale. The curve is their membership. Drag a limit or α.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Balken zählen die Messwerte, logarithmisch skaliert. Die Kurve ist ihre Zugehörigkeit. Ziehen Sie eine Grenze oder α.</translation>
  </message>
  <message>
   <location filename="../gui/histogram.py" />
   <source>Reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwert (nT)</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>α-cut</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α-Schnitt</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Choose a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung wählen</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Show on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auf der Karte zeigen</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Reset</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zurücksetzen</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Open in the tool…</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Im Werkzeug öffnen…</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Opens the α-cut tool with these values, to make a layer of the selection.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Öffnet das α-Schnitt-Werkzeug mit diesen Werten, um aus der Auswahl einen Layer zu machen.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Choose a survey above. Then drag α or the limits, and watch the map.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählen Sie oben eine Messung. Ziehen Sie dann α oder die Grenzen und beobachten Sie die Karte.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>The file of {name} cannot be opened. Repair its source.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Datei von {name} lässt sich nicht öffnen. Reparieren Sie die Datenquelle.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Reading the survey…</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung wird gelesen…</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Cells kept: {kept} of {valid} ({share:.1%})
Readings kept: {interval}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Behaltene Zellen: {kept} von {valid} ({share:.1%})
Behaltene Messwerte: {interval}</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Class centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassenzentren</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Classifier, to apply elsewhere</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassifikator, zur Anwendung anderswo</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>JSON files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>JSON-Dateien</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anzahl der Klassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Objective</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zielfunktion</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Partition coefficient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Partitionskoeffizient</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Typicalities</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Typizitäten</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>The objective is {objective:.7g}, and the partition coefficient {coefficient:.4f} (1 is crisp).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zielfunktion beträgt {objective:.7g}, der Partitionskoeffizient {coefficient:.4f} (1 ist scharf).</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>What was removed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Was entfernt wurde</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Grid length along the traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfeldlänge entlang der Profile (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>If not set, it comes from the import, or else from the grid edges that show in the readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe stammt sie aus dem Import oder sonst aus den Messfeldkanten, die sich in den Messwerten zeigen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Grid width across the traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfeldbreite quer zu den Profilen (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Needed only if the grids are not square.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur nötig, wenn die Messfelder nicht quadratisch sind.</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Direction of the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Richtung der Profile</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>As imported, or else along the rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wie importiert, sonst entlang der Zeilen</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Along the raster's rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entlang der Rasterzeilen</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Along the raster's columns</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entlang der Rasterspalten</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Rasters</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Raster</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>All their bands are used. The results have the cells of the first, and the others are aligned to it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Alle ihre Kanäle werden verwendet. Die Ergebnisse haben die Zellen des ersten; die übrigen werden daran ausgerichtet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Rasters of categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Raster mit Kategorien</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layers of codes, such as geology. They are never interpolated, and only sameness counts.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layer mit Codes, etwa Geologie. Sie werden nie interpoliert, und es zählt nur, ob Codes gleich sind.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Most classes to try</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Höchste zu prüfende Klassenzahl</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy c-means</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fuzzy-c-Means</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Gustafson–Kessel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gustafson–Kessel</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Iterative Gustafson–Kessel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Iteratives Gustafson–Kessel</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Gath–Geva</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gath–Geva</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Possibilistic fuzzy c-means</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Possibilistisches Fuzzy-c-Means</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy k-means with extragrades</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fuzzy-k-Means mit Ausreißerklasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Method</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Methode</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Above 1. Near 1 classes are almost crisp, and larger values blur them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Größer als 1. Nahe 1 sind die Klassen fast scharf, größere Werte verwischen sie.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Left out, it is 1.5 for values and 2 for position, or less if classes would coincide.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe 1,5 für Werte und 2 für die Lage, oder weniger, falls Klassen zusammenfielen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzziness, m</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Unschärfe m</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layer weights</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layergewichte</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>One for each band, in order, such as 1; 2; 1. A weight of 2 counts a layer twice, and 0 leaves it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eines je Kanal, der Reihe nach, etwa 1; 2; 1. Das Gewicht 2 zählt einen Layer doppelt, 0 lässt ihn weg.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Only in terrain layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur in Relief-Layern</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>In every layer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>In jedem Layer</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Never</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nie</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Give every layer the same spread</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Allen Layern dieselbe Streuung geben</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Scales each layer to unit variance, so that its units do not matter.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Skaliert jeden Layer auf die Varianz 1, sodass seine Einheit keine Rolle spielt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Shorten long tails</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lange Verteilungsenden stauchen</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Keeps a few extreme cells from taking a class for themselves. It is part of standardising.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verhindert, dass wenige extreme Zellen eine eigene Klasse belegen. Dies gehört zur Standardisierung.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Random seed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zufallsstartwert</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Random starts</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zufällige Starts</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Most iterations</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Höchstzahl der Iterationen</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Influence of neighbouring cells (0 to 1)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einfluss der Nachbarzellen (0 bis 1)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Blends each value with the mean around it, for less speckled maps. Try 0.7.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mischt jeden Wert mit dem Mittel seiner Umgebung, für ruhigere Karten. Versuchen Sie 0,7.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Reach of neighbours (cells)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Reichweite der Nachbarn (Zellen)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layer values</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layerwerte</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Position</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lage</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Values and position</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Werte und Lage</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Group cells by</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellen gruppieren nach</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Automatic means position for selected readings, and layer values for anything else.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatisch heißt: Lage bei ausgewählten Messwerten, sonst Layerwerte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Specks to ignore in the fit (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei der Anpassung ignorierte Flecken (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Among selected readings, smaller patches get memberships but do not steer the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Unter ausgewählten Messwerten erhalten kleinere Flecken Zugehörigkeiten, beeinflussen aber die Klassen nicht.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Euclidean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Euklidisch</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Diagonal (each layer by its own spread)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diagonal (jeder Layer nach seiner Streuung)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Mahalanobis (allows for correlation)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mahalanobis (berücksichtigt Korrelation)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Distance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distanz</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy hypervolume (FHV)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fuzzy-Hypervolumen (FHV)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Average partition density (APD)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mittlere Partitionsdichte (APD)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Partition density (PD)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Partitionsdichte (PD)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Clusters the centres again, to merge classes where the criterion has split too far.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Clustert die Zentren erneut, um Klassen zu vereinen, wo das Kriterium zu fein geteilt hat.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Recluster the centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zentren erneut clustern</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Criterion for the number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriterium für die Anzahl der Klassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Left out, it is 1, or more if the centres would run together.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe 1, oder mehr, falls die Zentren zusammenliefen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Weight of membership, a</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewicht der Zugehörigkeit a</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Weight of typicality, b</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewicht der Typizität b</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Typicality exponent, η</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Typizitätsexponent η</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>The mean membership in the extragrade. Left out, it is 1 ÷ (classes + 1).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die mittlere Zugehörigkeit zur Ausreißerklasse. Ohne Angabe 1 ÷ (Klassen + 1).</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Share of the extragrade</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anteil der Ausreißerklasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>This QGIS lacks Python packages that Fuzzy Ground needs: {packages}. {steps} Then restart QGIS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diesem QGIS fehlen Python-Pakete, die Fuzzy Ground braucht: {packages}. {steps} Starten Sie QGIS danach neu.</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>A Python package that Fuzzy Ground needs does not load ({error}). Remove it and install it again. {steps}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ein Python-Paket, das Fuzzy Ground braucht, lässt sich nicht laden ({error}). Entfernen Sie es und installieren Sie es erneut. {steps}</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>Close QGIS, open OSGeo4W Setup from the QGIS folder of the Start menu, choose Advanced Install, and select: {packages}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schließen Sie QGIS, öffnen Sie OSGeo4W Setup im QGIS-Ordner des Startmenüs, wählen Sie die fortgeschrittene Installation und dort: {packages}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>In QGIS, open Plugins &gt; Python Console and enter: {command}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Öffnen Sie in QGIS Erweiterungen &gt; Python-Konsole und geben Sie ein: {command}</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>In a terminal, run: {command}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Führen Sie in einem Terminal aus: {command}</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Surveyed area</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gemessene Fläche</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Arable</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Acker</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Pasture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Weide</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Wood</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wald</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Pond</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Teich</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Track</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Feldweg</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Building</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gebäude</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Linear (ditch, wall)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Linear (Graben, Mauer)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Compact (pit, hearth)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kompakt (Grube, Feuerstelle)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Ferrous (iron)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eisenhaltig (Eisen)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Natural (geology, ploughing)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Natürlich (Geologie, Pflugspuren)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Uncertain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Unsicher</translation>
  </message>
  <message>
   <location filename="../processing_provider/fieldwork_styles.py" />
   <source>Transition</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Übergang</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>The layer {name} is not a raster file. Export it as a GeoTIFF first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Layer {name} ist keine Rasterdatei. Exportieren Sie ihn zuerst als GeoTIFF.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} is {value:g}. Give a number from {low:g} to {high:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} ist {value:g}. Geben Sie eine Zahl von {low:g} bis {high:g} an.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter}: {path} does not exist.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter}: {path} existiert nicht.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} cannot be moved into the raster's CRS. Check both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} lässt sich nicht in das KBS des Rasters umrechnen. Prüfen Sie beide KBS.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} cannot be opened: {value}. Check that it exists and is a layer of the right kind.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} lässt sich nicht öffnen: {value}. Prüfen Sie, ob es existiert und ein Layer der richtigen Art ist.</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Folder with a raster for each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ordner mit einem Raster je Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeiten</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Class map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassenkarte</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Confusion</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Konfusion</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>A layer for each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ein Layer je Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>No cell has a value in every layer, so the maps would be empty. Check NoData, the extent and the mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Keine Zelle hat in jedem Layer einen Wert, die Karten wären also leer. Prüfen Sie Leerwerte, Ausdehnung und Maske.</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>The folder also holds rasters that are not from this run: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Ordner enthält auch Raster, die nicht aus diesem Lauf stammen: {names}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/outputs.py" />
   <source>{parameter} is written as a GeoTIFF. Give a name that ends in .tif.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} wird als GeoTIFF geschrieben. Geben Sie einen Namen an, der auf .tif endet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/outputs.py" />
   <source>Two outputs are both called {path}. Give each its own name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zwei Ausgaben heißen beide {path}. Geben Sie jeder einen eigenen Namen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Band</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kanal</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Only within this extent</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur in dieser Ausdehnung</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>The results are cropped to it, and keep the cells of the input.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ergebnisse werden darauf zugeschnitten und behalten die Zellen der Eingabe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Only within these polygons</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur in diesen Polygonen</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Cells whose centres lie outside become NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellen, deren Mitte außerhalb liegt, werden zu Leerwerten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bericht</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>HTML files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>HTML-Dateien</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} has no field '{field}'. Choose from: {fields}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} hat kein Feld „{field}“. Zur Wahl stehen: {fields}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{name} has no CRS. Its columns {x} and {y} are used as they are.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat kein KBS. Die Spalten {x} und {y} werden unverändert verwendet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} has more than {limit} points. Select fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} hat mehr als {limit} Punkte. Wählen Sie weniger aus.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} is not a point layer. Make one with 'Create points layer from table' or 'Centroids'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} ist kein Punktlayer. Erzeugen Sie einen mit „Punktlayer aus Tabelle erzeugen“ oder „Zentroide“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Members</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mitglieder</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Share (%)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anteil (%)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Members are the cells or rows whose largest membership is in that class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mitglieder sind die Zellen oder Zeilen, deren größte Zugehörigkeit in dieser Klasse liegt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>How far each centre lies from the mean of each layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wie weit jedes Zentrum vom Mittel jedes Layers entfernt liegt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>The criteria against the number of classes. The line marks the choice.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Kriterien über der Anzahl der Klassen. Die Linie markiert die Wahl.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>{index} (least is best)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{index} (kleiner ist besser)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>{index} (greatest is best)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{index} (größer ist besser)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Scaled distance from the mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Skalierter Abstand vom Mittel</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Entropy</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entropie</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Gain in coefficient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewinn im Koeffizienten</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Gain in entropy</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewinn in der Entropie</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Index</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Index</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Classes that it prefers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bevorzugte Klassenzahl</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>collapsed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>zusammengefallen</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>A gain is how far the partition coefficient or the entropy beats the mean of the two neighbouring counts. FPI and MPE are those of FuzME. On continuous ground the indices often disagree: let the purpose of the map decide between the counts that they prefer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ein Gewinn gibt an, um wie viel der Partitionskoeffizient oder die Entropie das Mittel der beiden benachbarten Klassenzahlen übertrifft. FPI und MPE sind die von FuzME. In Gelände mit fließenden Übergängen widersprechen sich die Indizes oft: Entscheiden Sie nach dem Zweck der Karte zwischen den bevorzugten Klassenzahlen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Magnetometer survey: interpretation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Magnetometerprospektion: Interpretation</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>The features below were found and classified automatically, from their magnetic anomalies alone. Only excavation can confirm what they are, and remains without magnetic contrast do not show.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die folgenden Befunde wurden automatisch gefunden und klassifiziert, allein anhand ihrer magnetischen Anomalien. Nur eine Ausgrabung kann bestätigen, worum es sich handelt, und Reste ohne magnetischen Kontrast zeigen sich nicht.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Greyscale plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Graustufenbild</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>The cleaned readings. Positive anomalies are dark.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die bereinigten Messwerte. Positive Anomalien sind dunkel.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>XY trace plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>XY-Profildarstellung</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Readings along the traverses, positive upwards, with the strongest clipped. Iron gives sharp spikes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte entlang der Profile, positiv nach oben, die stärksten gekappt. Eisen erzeugt scharfe Spitzen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>One traverse in {count} is drawn.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eines von je {count} Profilen ist gezeichnet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Interpretation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interpretation</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Numbers refer to the table. The arrow points to the north of the map's grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Nummern verweisen auf die Tabelle. Der Pfeil zeigt nach Gitternord.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Processing history</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bearbeitungsverlauf</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Step</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schritt</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Settings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einstellungen</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Readings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Cell size</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellgröße</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Coordinate system</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Koordinatensystem</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Local grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lokales Messnetz</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Instrument</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messgerät</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Summary</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zusammenfassung</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Befunde</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Area (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fläche (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Only the {count} largest of each class are listed. The layer holds all.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur die {count} größten jeder Klasse sind aufgeführt. Der Layer enthält alle.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Peak (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Spitzenwert (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Length (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Länge (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Breite (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>No.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nr.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Bearing (°)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Richtung (°)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>The leave-one-out error (RMSE) is {kriging:.3g}, against {weighted:.3g} for inverse distance weighting.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Leave-one-out-Fehler (RMSE) beträgt {kriging:.3g}, gegenüber {weighted:.3g} bei inverser Distanzgewichtung.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>There are too few points to fit variograms, so the maps simply blend the nearest points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für Variogramme gibt es zu wenige Punkte; die Karten mischen daher einfach die nächsten Punkte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Near points are hardly more alike than far ones: the maps predict no better than a plain mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nahe Punkte ähneln sich kaum mehr als ferne: Die Karten sagen nicht besser vorher als ein einfacher Mittelwert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Kriged memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mit Kriging interpolierte Zugehörigkeiten</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Points: {points}. Nearest points used for each cell: {neighbours}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Punkte: {points}. Nächste Punkte je Zelle: {neighbours}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Leave-one-out error (RMSE)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Leave-one-out-Fehler (RMSE)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Kriging</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriging</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Inverse distance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Inverse Distanz</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Plain mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einfacher Mittelwert</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Variograms</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Variogramme</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Spherical</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sphärisch</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Exponential</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Exponentiell</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Model</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Modell</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Nugget</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nugget</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Partial sill</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Partieller Sill</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Range (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Reichweite (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Distance (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Abstand (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Semivariance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Semivarianz</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Dots are measured, and larger where they rest on more pairs of points. Lines are the models.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Punkte sind gemessen und umso größer, je mehr Punktpaare sie stützen. Die Linien sind die Modelle.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>In cross-validation, {error:.0%} of samples get the wrong category, against {plain:.0%} with the commonest category everywhere.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>In der Kreuzvalidierung erhalten {error:.0%} der Proben die falsche Kategorie, gegenüber {plain:.0%} mit der häufigsten Kategorie überall.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>The cross-validated error (RMSE) is {error:.4g}, against {plain:.4g} with the plain mean everywhere.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der kreuzvalidierte Fehler (RMSE) beträgt {error:.4g}, gegenüber {plain:.4g} mit dem einfachen Mittelwert überall.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>No sample lies in: {names}. The map is a guess there, in {share:.1%} of its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Keine Probe liegt in: {names}. Dort, in {share:.1%} ihrer Zellen, ist die Karte nur eine Vermutung.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>No sample lies in: {names}. The map is NoData there, in {share:.1%} of its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Keine Probe liegt in: {names}. Dort, in {share:.1%} ihrer Zellen, bleibt die Karte leer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>These samples do not show that the classes help to predict {field}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diese Proben zeigen nicht, dass die Klassen bei der Vorhersage von {field} helfen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Map of {field}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Karte von {field}</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Cross-validation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kreuzvalidierung</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>The samples are split into {folds} groups, and each is predicted from the others.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Proben werden in {folds} Gruppen geteilt, und jede wird aus den übrigen vorhergesagt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Proben</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Typical value</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Typischer Wert</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Observed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Beobachtet</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Predicted</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vorhergesagt</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Each sample, as predicted without it. Perfect predictions would lie on the line.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jede Probe, vorhergesagt ohne sie selbst. Perfekte Vorhersagen lägen auf der Linie.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Rows are the observed categories, and columns the predicted ones.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zeilen sind die beobachteten Kategorien, die Spalten die vorhergesagten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Value on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wert in der Karte</translation>
  </message>
  <message>
   <location filename="../processing_provider/sinks.py" />
   <source>{parameter} cannot be written. Try a GeoPackage in another folder. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} lässt sich nicht schreiben. Versuchen Sie ein GeoPackage in einem anderen Ordner. ({error})</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>Nothing can be written in {folder} ({reason}). Choose a folder that exists and is writable.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>In {folder} lässt sich nichts schreiben ({reason}). Wählen Sie einen vorhandenen Ordner mit Schreibrecht.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>The output {path} is a folder. Give a file name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ausgabe {path} ist ein Ordner. Geben Sie einen Dateinamen an.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>The output {path} is also an input. Choose another name for it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ausgabe {path} ist zugleich eine Eingabe. Wählen Sie einen anderen Namen dafür.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>{name} cannot be replaced ({reason}). Close it in QGIS and other programs, or choose another name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} lässt sich nicht ersetzen ({reason}). Schließen Sie die Datei in QGIS und anderen Programmen, oder wählen Sie einen anderen Namen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/summary_styles.py" />
   <source>Lead over the next class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vorsprung vor der nächsten Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/summary_styles.py" />
   <source>White: no class stands out</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Weiß: Keine Klasse sticht hervor</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Coordinate reference system</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Koordinatenbezugssystem</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Needed only when the file does not say.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur nötig, wenn die Datei es nicht angibt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between readings along a traverse (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messpunktabstand entlang eines Profils (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profilabstand (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Cleaning uses it to tell the grids apart. A file with one value a line needs it too.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Bereinigung unterscheidet damit die Messfelder. Auch eine Datei mit einem Wert je Zeile braucht die Angabe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Corner where the first traverse starts</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ecke, an der das erste Profil beginnt</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>The outer corner of the first cell. Leave it empty to place the survey by its pegs later.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die äußere Ecke der ersten Zelle. Lassen Sie sie leer, um die Messung später über ihre Pflöcke zu verorten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Direction of the first traverse (degrees clockwise from grid north)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Richtung des ersten Profils (Grad im Uhrzeigersinn ab Gitternord)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty it comes from the file, or else is 90 (east).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe stammt sie aus der Datei oder beträgt sonst 90 (Osten).</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>That of the corner, or of the coordinates in the file.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das der Ecke oder der Koordinaten in der Datei.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Later traverses lie to the walker's</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die weiteren Profile liegen in Gehrichtung</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Right</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rechts</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Left</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Links</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Every second line is stored in reverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jede zweite Zeile ist umgekehrt gespeichert</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Most downloads and exports have already turned zig-zag lines round, so this is rarely needed.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die meisten Downloads und Exporte haben Zickzack-Profile schon umgedreht; dies ist daher selten nötig.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Value that marks a missing reading</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wert, der einen fehlenden Messwert kennzeichnet</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, 2047.5 and 32702 do. Zero is a real reading.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe gelten 2047,5 und 32702. Null ist ein echter Messwert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, the same as the length.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe gleich der Länge.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Readings in a traverse, for files with one value a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte je Profil, für Dateien mit einem Wert je Zeile</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Layout of text files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aufbau von Textdateien</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Spreadsheet: one traverse a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tabelle: ein Profil je Zeile</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Z: one value a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Z: ein Wert je Zeile</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>XYZ: one point a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>XYZ: ein Punkt je Zeile</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Column, sensor or band to read</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zu lesende Spalte, Sonde oder Kanal</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Its name or number. When left empty, the gradient is read.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Name oder Nummer. Ohne Angabe wird der Gradient gelesen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between the sensors (m), for Geometrics files without a gradient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sondenabstand (m), für Geometrics-Dateien ohne Gradient</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>With it the result is in nT/m. Without it, it is the difference in nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mit Angabe ist das Ergebnis in nT/m, ohne sie die Differenz in nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Widest gap to fill when gridding points (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Breiteste Lücke, die beim Rastern von Punkten gefüllt wird (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, three times the spacing of the points or lines, and at least 1.5 m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe der dreifache Punkt- oder Profilabstand, mindestens aber 1,5 m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>{parameter} is not a CRS that QGIS knows: {value}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} ist kein KBS, das QGIS kennt: {value}</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>{parameter} is not a point. Give it as easting,northing.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} ist kein Punkt. Geben Sie ihn als Rechtswert,Hochwert an, mit Dezimalpunkten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tables.py" />
   <source>The typed table {parameter}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die eingetippte Tabelle {parameter}</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Elevation model (DEM)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Höhenmodell (DGM)</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Unit of heights</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einheit der Höhen</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Metres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Meter</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Feet</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fuß</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Centimetres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zentimeter</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Automatic takes the unit that the file states, else that of its CRS, or metres for a CRS in degrees.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatisch nimmt die Einheit, die die Datei angibt, sonst die ihres KBS, oder Meter bei einem KBS in Grad.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>0. Start here</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>0. Hier beginnen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>1. Import and place a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>1. Messung importieren und verorten</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>2. Clean a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>2. Messung bereinigen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>3. Find anomalies</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>3. Anomalien finden</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>4. Describe terrain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>4. Relief beschreiben</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>5. Cluster and classify</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>5. Clustern und klassifizieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>6. Maps and fieldwork</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>6. Karten und Geländearbeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>A file cannot be read or written. Check its path, its permissions and the free disk space. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Datei lässt sich nicht lesen oder schreiben. Prüfen Sie ihren Pfad, ihre Rechte und den freien Speicherplatz. ({error})</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>The computer ran out of memory. Close other programs, or work on a smaller area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme, oder bearbeiten Sie ein kleineres Gebiet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Choose the number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anzahl der Klassen wählen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Tries each number of classes, compares them by several indices, and recommends one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Probiert jede Klassenzahl aus, vergleicht sie anhand mehrerer Indizes und empfiehlt eine.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Use it before clustering. It makes no maps: pass its number on to the tool of the same method.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es vor dem Clustern. Es erzeugt keine Karten: Übergeben Sie seine Zahl dem Werkzeug derselben Methode.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>validity,partition coefficient,entropy,fpi,mpe,xie-beni,pcaes,optimal,cluster</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Güte,Validität,Partitionskoeffizient,Entropie,fpi,mpe,xie-beni,pcaes,optimal,Cluster</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Other values of m to compare</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Weitere Werte von m zum Vergleich</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Such as 1.3; 1.7; 2. Each gets its own curves in the report.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Etwa 1,3; 1,7; 2. Jeder erhält im Bericht eigene Kurven.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Table of indices</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tabelle der Indizes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Compare at most {limit} values of m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vergleichen Sie höchstens {limit} Werte von m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Supervised fuzzy classification</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Überwachte unscharfe Klassifikation</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Gives each cell a membership in classes that you define, by Hengl's supervised fuzzy k-means.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gibt jeder Zelle eine Zugehörigkeit zu Klassen, die Sie festlegen, nach Hengls überwachtem Fuzzy-k-Means.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Use it when you know the classes. Give a table of their centres, or training points or polygons.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wenn Sie die Klassen kennen. Geben Sie eine Tabelle ihrer Zentren oder Trainingspunkte bzw. -polygone an.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>The table has a 'class' column, then a column for each band, by name or in order. A twin column whose name ends in _STD gives the spread of each class; without it, that of the whole layer is used.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Tabelle hat eine Spalte „class“, dann eine Spalte je Kanal, nach Name oder der Reihe nach. Eine zugehörige Spalte, deren Name auf _STD endet, gibt die Streuung jeder Klasse an; ohne sie gilt die des ganzen Layers.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>hengl,ilwis,training,centres,classification,soil,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>hengl,ilwis,Training,Zentren,Klassifikation,Boden,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Table of class centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tabelle der Klassenzentren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Training points or polygons</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Trainingspunkte oder -polygone</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Field with their class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Feld mit ihrer Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Give either a table of centres (CENTRES_TABLE) or training features (TRAINING).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie entweder eine Tabelle der Zentren (CENTRES_TABLE) oder Trainingsobjekte (TRAINING) an.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>{count} training features lack a class or a geometry, and are left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Trainingsobjekte haben keine Klasse oder keine Geometrie und werden weggelassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>The training features have {count} classes. Choose a class field with 2 to 100.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Trainingsobjekte haben {count} Klassen. Wählen Sie ein Klassenfeld mit 2 bis 100.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Apply a saved classifier</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gespeicherten Klassifikator anwenden</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Classifies other rasters with a classifier that a clustering tool has saved.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassifiziert andere Raster mit einem Klassifikator, den ein Cluster-Werkzeug gespeichert hat.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Use it for a neighbouring area, another year or the tiles of a large map: classes keep their numbers and colours. The rasters must hold the same layers, in the same units.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es für ein Nachbargebiet, ein anderes Jahr oder die Kacheln einer großen Karte: Die Klassen behalten ihre Nummern und Farben. Die Raster müssen dieselben Layer in denselben Einheiten enthalten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>model,predict,tiles,transfer,json,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Modell,vorhersagen,Kacheln,übertragen,json,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Saved classifier</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gespeicherter Klassifikator</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Clean a survey (all steps)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung bereinigen (alle Schritte)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes spikes, stagger, stripes, drift and the steps between grids, with nothing to tune.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernt Spitzen, Profilversatz, Streifen, Drift und die Stufen zwischen Messfeldern, ohne dass etwas einzustellen ist.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Use it straight after import. Pits, iron and ditches are kept, even ditches that run along the traverses. The other tools of this group do one step each, with more control.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es direkt nach dem Import. Gruben, Eisen und Gräben bleiben erhalten, auch Gräben entlang der Profile. Die anderen Werkzeuge dieser Gruppe erledigen je einen Schritt, mit mehr Einstellmöglichkeiten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>To check the result, ask for what was removed. It should show stripes, grids and the zig-zag fringes of stagger, but no solid features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lassen Sie sich zur Kontrolle ausgeben, was entfernt wurde. Es sollte Streifen, Messfelder und die Zickzack-Säume des Versatzes zeigen, aber keine geschlossenen Befunde.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>magnetometry,gradiometer,process,automatic,destripe,destagger,despike,edge match</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Magnetik,Gradiometer,Prospektion,aufbereiten,automatisch,Streifen,Versatz,Spitzen,Kanten angleichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Cleaned survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bereinigte Messung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Destripe</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Streifen entfernen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes the stripes that heading error, unbalanced sensors and drift leave along the traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernt die Streifen, die Richtungsfehler, nicht abgeglichene Sonden und Drift entlang der Profile hinterlassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>The default method keeps ditches that run along the traverses. Zero-median and zero-mean traverse set every line of every grid to zero, as other programs do, and so erase such ditches.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die voreingestellte Methode erhält Gräben entlang der Profile. Profilmedian und Profilmittel setzen wie andere Programme jedes Profil jedes Messfelds auf null und löschen damit solche Gräben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>stripes,heading error,zero mean traverse,zero median traverse,ZMT,level</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Streifen,Richtungsfehler,destripe,zero mean traverse,zero median traverse,ZMT,nivellieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Destriped survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung ohne Streifen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Keep features along the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Befunde entlang der Profile erhalten</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Zero-median traverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profilmedian auf null (Zero-median traverse)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Zero-mean traverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profilmittel auf null (Zero-mean traverse)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Also match the edges of the grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auch die Kanten der Messfelder angleichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>For the first method. If off, each grid keeps its offset and drift.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für die erste Methode. Wenn aus, behält jedes Messfeld sein Niveau und seine Drift.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Match grid edges</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfeldkanten angleichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes each grid's offset and drift, so that the grids join without steps.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernt Niveauunterschied und Drift jedes Messfelds, sodass die Messfelder ohne Stufen aneinanderstoßen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Use it when a survey looks like a patchwork. Broad changes in the ground are kept, and so are stripes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wenn eine Messung wie ein Flickenteppich aussieht. Großräumige Änderungen im Boden bleiben erhalten, ebenso Streifen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>edge match,seams,mosaic,zero mean grid,drift,deslope,level</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kanten,Nähte,Mosaik,edge match,zero mean grid,Drift,nivellieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Edge-matched survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung mit angeglichenen Kanten</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Despike</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Spitzen entfernen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Replaces single wild readings with the mean of their neighbours along the traverse.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ersetzt einzelne Ausreißer durch das Mittel ihrer Nachbarn entlang des Profils.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Only readings too narrow to come from the ground are replaced, so pits stay whole and iron stays recognisable. To tone iron down for a figure, clip the survey instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ersetzt werden nur Messwerte, die zu schmal sind, um aus dem Boden zu stammen; so bleiben Gruben ganz und Eisen erkennbar. Um Eisen für eine Abbildung zu dämpfen, kappen Sie stattdessen die Messwerte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>spikes,outliers,dropouts,noise</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Spitzen,despike,Ausreißer,Aussetzer,Rauschen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Despiked survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung ohne Spitzen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Least height of a spike (times the noise)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindesthöhe einer Spitze (Vielfaches des Rauschens)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Cluster points or table rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Punkte oder Tabellenzeilen clustern</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Groups the features of a layer, or the rows of a table, by the values in some of their fields.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert die Objekte eines Layers oder die Zeilen einer Tabelle nach den Werten einiger ihrer Felder.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Use it for soil samples or finds. You get a copy with the memberships, the class and the confusion. Rows with an empty value keep empty memberships. Krige the memberships to map them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es für Bodenproben oder Funde. Sie erhalten eine Kopie mit Zugehörigkeiten, Klasse und Konfusion. Zeilen mit einem leeren Wert behalten leere Zugehörigkeiten. Mit Kriging werden aus den Zugehörigkeiten Karten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>vector,attributes,csv,samples,fuzme,cluster,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vektor,Attribute,csv,Proben,fuzme,Cluster,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Layer or table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layer oder Tabelle</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Fields to cluster by</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Felder, nach denen geclustert wird</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Fields of categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Felder mit Kategorien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>For iterative Gustafson–Kessel only.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nur für iteratives Gustafson–Kessel.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Clustered</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geclustert</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>{parameter}: choose at least one field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter}: Wählen Sie mindestens ein Feld.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>No class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Keine Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>The field '{name}' of the input is called '{new}' in the result.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Feld „{name}“ der Eingabe heißt im Ergebnis „{new}“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>You get a layer for each class, in which 1 means that a cell fully belongs to it. The same settings always give the same classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sie erhalten einen Layer je Klasse, in dem 1 bedeutet, dass eine Zelle ganz zu ihr gehört. Dieselben Einstellungen ergeben stets dieselben Klassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups similar cells into a given number of round classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert ähnliche Zellen in eine vorgegebene Zahl runder Klassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Start here for terrain layers or satellite bands. If you do not know the number, choose it first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Beginnen Sie hier bei Relief-Layern oder Satellitenkanälen. Wenn Sie die Anzahl nicht kennen, wählen Sie sie zuerst.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>fcm,k-means,cluster,unsupervised,classification,soil,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>fcm,k-means,Cluster,unüberwacht,Klassifikation,Boden,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into a given number of classes, each of which finds its own shape.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert Zellen in eine vorgegebene Zahl von Klassen, von denen jede ihre eigene Form findet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where classes are long or tilted, such as ditches in a survey, or correlated layers.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wo Klassen länglich oder schräg sind, etwa bei Gräben in einer Messung oder bei korrelierten Layern.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>gk,cluster,ellipse,linear,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gk,Cluster,Ellipse,linear,unüberwacht,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into classes of any shape, and finds their number itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert Zellen in Klassen beliebiger Form und findet deren Anzahl selbst.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it on the result of an α-cut, to give ditches and pits their own classes. It works best on one to three grids at a time, so set an extent. For a whole site, find features instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wenden Sie es auf das Ergebnis eines α-Schnitts an, um Gräben und Gruben eigene Klassen zu geben. Am besten arbeitet es mit ein bis drei Messfeldern auf einmal; setzen Sie daher eine Ausdehnung. Für einen ganzen Fundplatz suchen Sie stattdessen Befunde.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>gk,cluster,anomaly,ditch,pit,hypervolume,automatic,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gk,Cluster,Anomalie,Graben,Grube,Hypervolumen,automatisch,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into classes that differ in shape, size and density.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert Zellen in Klassen, die sich in Form, Größe und Dichte unterscheiden.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where a small, tight class lies beside a large, loose one. Its memberships are nearly crisp.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wo eine kleine, dichte Klasse neben einer großen, lockeren liegt. Seine Zugehörigkeiten sind fast scharf.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>cluster,maximum likelihood,gaussian,mixture,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cluster,Maximum Likelihood,Gauß,Mischverteilung,unüberwacht,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells like fuzzy c-means, and also says how typical each is of each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert Zellen wie Fuzzy-c-Means und gibt zudem an, wie typisch jede für jede Klasse ist.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it to tell outliers, which are typical of no class, from cells that lie between two classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Unterscheiden Sie damit Ausreißer, die für keine Klasse typisch sind, von Zellen zwischen zwei Klassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>pfcm,cluster,typicality,outlier,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>pfcm,Cluster,Typizität,Ausreißer,unüberwacht,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells like fuzzy c-means, with an extra membership for those that fit no class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gruppiert Zellen wie Fuzzy-c-Means, mit einer zusätzlichen Zugehörigkeit für solche, die in keine Klasse passen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where unusual soils or outliers should not pull at the classes. The extragrade is the last band, and other tools do not take it for a class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wo ungewöhnliche Böden oder Ausreißer die Klassen nicht verziehen sollen. Die Ausreißerklasse (Extragrade) ist der letzte Kanal, und andere Werkzeuge behandeln sie nicht als gewöhnliche Klasse.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>fuzme,cluster,outlier,soil,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>fuzme,extragrades,Cluster,Ausreißer,Boden,unüberwacht,Zugehörigkeit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Positive (pits, ditches, hearths)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Positiv (Gruben, Gräben, Feuerstellen)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Negative (walls, banks)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Negativ (Mauern, Wälle)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Both</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Beide</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Select readings (crisp cut)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte auswählen (scharfer Schnitt)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Keeps the readings between two exact limits, and makes every other cell NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Behält die Messwerte zwischen zwei genauen Grenzen und macht jede andere Zelle zum Leerwert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Use it when you know the limits, or to compare with the α-cut. Cluster the result to group its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es, wenn Sie die Grenzen kennen, oder zum Vergleich mit dem α-Schnitt. Clustern Sie das Ergebnis, um seine Zellen zu gruppieren.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>threshold,select,anomaly,magnetometry,gradiometer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schwellenwert,auswählen,Anomalie,Magnetik,Gradiometer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Leave it out to take it from the survey. For negative anomalies, 3 and 20 select −20 to −3 nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe wird der Wert aus der Messung bestimmt. Bei negativen Anomalien wählen 3 und 20 den Bereich −20 bis −3 nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Selected readings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ausgewählte Messwerte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Cells kept</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Behaltene Zellen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>The soil reads {level:.2f} ± {noise:.2f} nT. The limits are {lower:.2f} and {upper:.2f} nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Boden misst {level:.2f} ± {noise:.2f} nT. Die Grenzen sind {lower:.2f} und {upper:.2f} nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>The bell has a slope of {slope:g}, and α is {alpha:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Glocke hat die Steilheit {slope:g}, und α ist {alpha:g}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Select readings (fuzzy α-cut)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte auswählen (unscharfer α-Schnitt)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Keeps the readings of about a given strength, and makes every other cell NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Behält die Messwerte von ungefähr gegebener Stärke und macht jede andere Zelle zum Leerwert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Each reading gets a membership in 'of interest', which is 0.5 at both limits. Those that reach α are kept, and the log gives their range. Use it on a cleaned survey, then cluster the result with iterative Gustafson–Kessel.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jeder Messwert erhält eine Zugehörigkeit zu „von Interesse“, die an beiden Grenzen 0,5 beträgt. Wer α erreicht, wird behalten; das Protokoll nennt den Bereich. Wenden Sie es auf eine bereinigte Messung an und clustern Sie das Ergebnis mit iterativem Gustafson–Kessel.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>alpha,threshold,select,anomaly,magnetometry,gradiometer,bell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>alpha,Schwellenwert,auswählen,Anomalie,Magnetik,Gradiometer,Glocke</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Left out, it is 40 or steeper, which keeps nearly all of the range. 2 keeps only its middle.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe 40 oder steiler, was fast den ganzen Bereich behält. 2 behält nur seine Mitte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Membership in 'of interest'</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeit zu „von Interesse“</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Without limits it keeps everything from just above the soil's noise to above the strongest hearths, and so leaves out the extreme readings of iron.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Grenzen behält es alles von knapp über dem Bodenrauschen bis über die stärksten Feuerstellen und lässt so die extremen Messwerte von Eisen weg.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Destagger</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profilversatz korrigieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Shifts zig-zag traverses back into register, so that ditches and pits lose their saw-tooth edges.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schiebt Zickzack-Profile wieder in Deckung, sodass Gräben und Gruben ihre Sägezahnränder verlieren.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Each grid's lag is measured, finer than a cell, and listed in the log. You can also give it yourself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Versatz jedes Messfelds wird feiner als eine Zelle gemessen und im Protokoll aufgeführt. Sie können ihn auch selbst angeben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>The lag is how far each line is moved: half the offset between a line walked out and one walked back. It is positive if anomalies on a grid's first line lie too far from the raster's first cell.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Versatz ist die Strecke, um die jedes Profil verschoben wird: die halbe Abweichung zwischen einem hin- und einem zurückgegangenen Profil. Er ist positiv, wenn Anomalien auf dem ersten Profil eines Messfelds zu weit von der ersten Zelle des Rasters entfernt liegen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>stagger,zig-zag,herringbone,lag,shear,shift</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz,destagger,Zickzack,Fischgräte,Scherung,verschieben</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Destaggered survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung ohne Profilversatz</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lags of single grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz einzelner Messfelder</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfeld</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of every grid (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz aller Messfelder (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>If not set, it is measured.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe wird er gemessen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Name each grid as the log does. A lag of 0 leaves it as it is.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Benennen Sie jedes Messfeld wie im Protokoll. Der Versatz 0 lässt es unverändert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Largest lag to look for (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Größter gesuchter Versatz (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of each grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz je Messfeld</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of {grid}: {lag} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versatz von {grid}: {lag} m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Writes the field files of an invented site into a folder, and opens its plan or its terrain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schreibt die Messdateien eines erfundenen Fundplatzes in einen Ordner und öffnet seinen Plan oder sein Gelände.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Use it to try the tools, or to follow the tutorials. Choose an empty folder that you can find again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Probieren Sie damit die Werkzeuge aus, oder folgen Sie den Anleitungen. Wählen Sie einen leeren Ordner, den Sie wiederfinden.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>For a gradiometer survey, go on with 'Import and assemble grids' on the layout table, then 'Georeference a survey', 'Clean a survey (all steps)' and 'Find and classify features'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für eine Gradiometermessung fahren Sie mit „Messfelder importieren und zusammensetzen“ auf der Lagetabelle fort, dann mit „Messung georeferenzieren“, „Messung bereinigen (alle Schritte)“ und „Befunde finden und klassifizieren“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>For soil mapping, go on with 'DEM to field sites'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für die Bodenkartierung fahren Sie mit „Vom DGM zu Probenstandorten“ fort.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>demo,tutorial,sample data,simulate,try,learn</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Demo,Anleitung,Beispieldaten,simulieren,ausprobieren,lernen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Open on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auf der Karte öffnen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Gradiometer survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gradiometermessung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Soil mapping</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bodenkartierung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Nothing</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nichts</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Folder for the example</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ordner für das Beispiel</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Layout table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lagetabelle</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflöcke</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Site plan</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lageplan</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Trial plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Testfläche</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>DEM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>DGM</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Soil samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bodenproben</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>The files are in {folder}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Dateien liegen in {folder}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Export a survey as text</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung als Text exportieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Writes a survey as XYZ or spreadsheet text, for an archive or another program.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Schreibt eine Messung als XYZ- oder Tabellentext, für ein Archiv oder ein anderes Programm.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Its geometry, CRS, instrument and processing history go into a second file, whose name ends in .metadata.json. Keep the two together: 'Import a survey' then restores the same raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geometrie, KBS, Messgerät und Bearbeitungsverlauf kommen in eine zweite Datei, deren Name auf .metadata.json endet. Bewahren Sie beide zusammen auf: „Messung importieren“ stellt dann dasselbe Raster wieder her.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>archive,xyz,csv,ascii,text,metadata,history,save</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Archiv,xyz,csv,ascii,Text,Metadaten,Verlauf,speichern</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Layout</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aufbau</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Separator</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Trennzeichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Comma</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Komma</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Tab</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tabulator</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Space</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Leerzeichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Semicolon</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Semikolon</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>For spreadsheets. When left empty it is 2047.5, unless a reading has that value.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für Tabellen. Ohne Angabe 2047,5, sofern kein Messwert diesen Wert hat.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Text file</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Textdatei</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Text files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Textdateien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Metadata and history</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Metadaten und Verlauf</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Extract one class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Klasse herausziehen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Saves the membership of one class as a raster of its own, in the colour of that class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Speichert die Zugehörigkeit zu einer Klasse als eigenes Raster, in der Farbe dieser Klasse.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Use it to pass one class on to another tool, in a model or a script.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Übergeben Sie damit in einem Modell oder Skript eine Klasse an ein anderes Werkzeug.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>band,membership,split,layer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kanal,Zugehörigkeit,aufteilen,Layer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Class (its number or name)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klasse (Nummer oder Name)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Membership of the class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeit zur Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Filter a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung filtern</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Removes the broad background, smooths, interpolates or clips a survey, to prepare it for a figure.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernt den großräumigen Hintergrund einer Messung, glättet, interpoliert oder kappt sie, um sie für eine Abbildung vorzubereiten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Set only the filters that you want. With none set, a 10 m high-pass is applied.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Setzen Sie nur die gewünschten Filter. Ist keiner gesetzt, wird ein Hochpass von 10 m angewendet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clean the survey first, and look for features in the unfiltered survey: filters change their shapes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bereinigen Sie die Messung zuerst, und suchen Sie Befunde in der ungefilterten Messung: Filter verändern ihre Form.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>clip,high pass,low pass,smooth,interpolate,resample,fill gaps,geology</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>kappen,Hochpass,Tiefpass,glätten,interpolieren,Resampling,Lücken füllen,Geologie</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Filtered survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gefilterte Messung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>High-pass width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Breite des Hochpasses (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Removes changes broader than this, such as geology. Try 10.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernt breitere Änderungen, etwa die Geologie. Versuchen Sie 10.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Low-pass width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Breite des Tiefpasses (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Smooths away detail finer than this. Try 0.75.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Glättet feinere Einzelheiten weg. Versuchen Sie 0,75.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Interpolate to square cells of (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auf quadratische Zellen interpolieren (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Try the distance between readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versuchen Sie den Messpunktabstand.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clip readings below (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte kappen unter (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clip readings above (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte kappen über (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Fill gaps up to (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lücken füllen bis (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Wider gaps and the survey's outline stay NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Breitere Lücken und der Bereich außerhalb des Umrisses der Messung bleiben leer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Select readings (fuzzy inference)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messwerte auswählen (Fuzzy-Inferenz)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Keeps the cells that belong to pits and ditches, and leaves out noise, geology and iron.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Behält die Zellen, die zu Gruben und Gräben gehören, und lässt Rauschen, Geologie und Eisen weg.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>A cell is of interest if it is strong for its surroundings and its neighbours support it, or if it continues a line, unless it is near iron. Use it on a cleaned survey in place of an α-cut, where that keeps too much noise or loses faint features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Zelle ist von Interesse, wenn sie für ihre Umgebung stark ist und ihre Nachbarn sie stützen, oder wenn sie eine Linie fortsetzt, sofern sie nicht nahe an Eisen liegt. Wenden Sie es anstelle eines α-Schnitts auf eine bereinigte Messung an, wo dieser zu viel Rauschen behält oder schwache Befunde verliert.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>rules,select,anomaly,magnetometry,gradiometer,noise</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regeln,auswählen,Anomalie,Magnetik,Gradiometer,Rauschen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Find and classify features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Befunde finden und klassifizieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Draws the ditches, pits and iron of a cleaned magnetometer survey as polygons that you can edit.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zeichnet die Gräben, Gruben und Eisenteile einer bereinigten Magnetometermessung als Polygone, die Sie bearbeiten können.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Each feature gets a membership in linear, compact, ferrous and natural. It is uncertain if no class wins. The settings come from the survey's own noise and sampling. To find walls too, look for both signs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jeder Befund erhält eine Zugehörigkeit zu linear, kompakt, eisenhaltig und natürlich. Er ist unsicher, wenn keine Klasse gewinnt. Die Einstellungen ergeben sich aus Rauschen und Messdichte der Messung selbst. Um auch Mauern zu finden, suchen Sie nach beiden Vorzeichen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>The result is a first interpretation. Check it against the greyscale plot before you rely on it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Ergebnis ist eine erste Interpretation. Prüfen Sie es am Graustufenbild, bevor Sie sich darauf verlassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>interpretation,ditch,pit,hearth,wall,iron,dipole,archaeology,magnetometry,gradiometer,report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interpretation,Graben,Grube,Feuerstelle,Mauer,Eisen,Dipol,Archäologie,Magnetik,Gradiometer,Bericht</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Title of the report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Titel des Berichts</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Centre lines</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mittellinien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Number of features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anzahl der Befunde</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Nothing stands out from the noise, so the layer is empty. A lower α finds fainter features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nichts hebt sich vom Rauschen ab, daher ist der Layer leer. Ein kleineres α findet schwächere Befunde.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Leave it out to take the field's direction from the survey's own pits. Give it for a survey near the magnetic equator that has few pits. It is negative south of that equator.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe wird die Feldrichtung aus den Gruben der Messung selbst bestimmt. Geben Sie sie für eine Messung nahe dem magnetischen Äquator an, die wenige Gruben hat. Südlich dieses Äquators ist sie negativ.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Magnetic inclination (°)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Magnetische Inklination (°)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Magnetic north (° clockwise from the map's north)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Magnetisch Nord (° im Uhrzeigersinn ab Kartennord)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Used only with an inclination.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wird nur zusammen mit einer Inklination verwendet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Total-field sensors (caesium, proton)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Totalfeldsonden (Cäsium, Protonen)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Georeference a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung georeferenzieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Turns and shifts a survey onto two or more surveyed pegs, without changing its readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dreht und verschiebt eine Messung auf zwei oder mehr eingemessene Pflöcke, ohne ihre Messwerte zu ändern.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Each peg needs its place on the site grid (x along the traverses and y across them, in metres) and on the map. Give a table with the columns x, y, easting and northing, a point layer with x and y, or type them in.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jeder Pflock braucht seine Lage im lokalen Messnetz (x entlang der Profile und y quer dazu, in Metern) und auf der Karte. Geben Sie eine Tabelle mit den Spalten x, y, easting und northing oder einen Punktlayer mit x und y an, oder tippen Sie sie ein.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The log gives each peg's residual. Use three pegs or more: two cannot show that a survey is mirrored.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Protokoll nennt die Restklaffe jedes Pflocks. Verwenden Sie drei Pflöcke oder mehr: Zwei können nicht zeigen, dass eine Messung gespiegelt ist.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>pegs,control points,gps,gnss,rotate,place,mirror,north-up,resample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflöcke,Passpunkte,gps,gnss,drehen,verorten,spiegeln,genordet,Resampling</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Site x</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lokales x</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Site y</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lokales y</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Easting</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rechtswert</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Northing</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hochwert</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Or type the pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Oder die Pflöcke eintippen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>That of the eastings and northings. When left empty, that of the pegs or the survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das der Rechts- und Hochwerte. Ohne Angabe das der Pflöcke oder der Messung.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Resample to north-up cells</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auf genordete Zellen umrechnen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>For programs that cannot draw a rotated raster. Clean the survey first: this mixes traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für Programme, die kein gedrehtes Raster zeichnen können. Bereinigen Sie die Messung zuerst: Dies vermischt die Profile.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Size of the north-up cells (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Größe der genordeten Zellen (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>When left empty, the survey's finest interval.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe der feinste Abstand der Messung.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs' site x and y are</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die lokalen x und y der Pflöcke sind</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Metres along and across the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Meter entlang der Profile und quer dazu</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The survey's present coordinates</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die jetzigen Koordinaten der Messung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Also stretch the survey to fit the pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung auch passend zu den Pflöcken dehnen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Flip the survey if the pegs show that it is mirrored</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung umklappen, wenn die Pflöcke zeigen, dass sie gespiegelt ist</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Georeferenced survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Georeferenzierte Messung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Pegs with residuals</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflöcke mit Restklaffen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Root mean square residual (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Quadratisches Mittel der Restklaffen (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The survey was mirrored</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung war gespiegelt</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The result has no CRS. Give that of the eastings and northings (CRS).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Ergebnis hat kein KBS. Geben Sie das der Rechts- und Hochwerte an (CRS).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Give the pegs either as a layer or table (PEGS), or by typing them (PEG_TABLE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie die Pflöcke entweder als Layer oder Tabelle an (PEGS), oder tippen Sie sie ein (PEG_TABLE).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs are in degrees, so the result is in {crs}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Pflöcke sind in Grad angegeben, daher liegt das Ergebnis in {crs} vor.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs' layer has a CRS in degrees, but its points are not. Set the layer's CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Layer der Pflöcke hat ein KBS in Grad, seine Punkte sind aber nicht in Grad. Setzen Sie das KBS des Layers.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Import and assemble grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfelder importieren und zusammensetzen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Puts the grids of a site together into one raster, ready to be cleaned.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Setzt die Messfelder eines Fundplatzes zu einem Raster zusammen, bereit zum Bereinigen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Give a layout table with the columns file, x and y. x is metres along the traverses and y metres across them, from the site's corner to the corner where each grid starts. Optional columns bearing, side and zigzag set these for single grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie eine Lagetabelle mit den Spalten file, x und y an. x sind Meter entlang der Profile und y Meter quer dazu, von der Ecke des Fundplatzes bis zur Ecke, an der jedes Messfeld beginnt. Die optionalen Spalten bearing, side und zigzag setzen Richtung, Seite und Zickzack für einzelne Messfelder.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Or choose the folder, and type the names as they lie when the traverses run from left to right: one row of grids a line, starting at the site's corner, with - for a gap.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Oder wählen Sie den Ordner und tippen Sie die Namen so ein, wie sie liegen, wenn die Profile von links nach rechts laufen: eine Reihe Messfelder je Zeile, beginnend an der Ecke des Fundplatzes, mit - für eine Lücke.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>composite,mosaic,merge,layout,site,gradiometer,geoplot,grad601,folder</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Komposit,Mosaik,zusammenführen,Lage,Fundplatz,Gradiometer,geoplot,grad601,Ordner,grid</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Folder of the grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ordner der Messfelder</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Needed for typed names, or when the grids are not beside the layout table.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nötig für eingetippte Namen, oder wenn die Messfelder nicht neben der Lagetabelle liegen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Or type the grids' names</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Oder die Namen der Messfelder eintippen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Part them by spaces or commas, or paste them from a spreadsheet. Extensions can be left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Trennen Sie sie durch Leerzeichen oder Kommas, oder fügen Sie sie aus einer Tabellenkalkulation ein. Dateiendungen können entfallen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Where grids overlap</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wo sich Messfelder überlappen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Stop and name them</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anhalten und sie nennen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Keep the grid that is listed later</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das später aufgeführte Messfeld behalten</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Take the mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Den Mittelwert nehmen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Grid outlines</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Umrisse der Messfelder</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Give either a layout table (INPUT), or a folder (FOLDER) and the grids' names (NAMES).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie entweder eine Lagetabelle (INPUT) oder einen Ordner (FOLDER) und die Namen der Messfelder (NAMES) an.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Import a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messung importieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Turns one file from a gradiometer or a survey program into a raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Macht aus einer Datei eines Gradiometers oder Prospektionsprogramms ein Raster.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>It recognises spreadsheet, Z and XYZ text, Geoplot composites, Bartington Grad601 downloads, Geometrics .dat and .stn, TerraSurveyor .xgd, GNSS cart point lists, and rasters such as Surfer grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Erkannt werden Tabellen-, Z- und XYZ-Text, Geoplot-Komposite, Downloads des Bartington Grad601, Geometrics .dat und .stn, TerraSurveyor .xgd, Punktlisten von GNSS-Messwagen und Raster wie Surfer-Grids.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>A file with coordinates keeps them. For any other, give the corner and direction of the first traverse, or place it afterwards with 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Datei mit Koordinaten behält diese. Geben Sie für jede andere die Ecke und die Richtung des ersten Profils an, oder verorten Sie sie danach mit „Messung georeferenzieren“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>For a site of many grids, use 'Import and assemble grids'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Für einen Fundplatz mit vielen Messfeldern verwenden Sie „Messfelder importieren und zusammensetzen“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>gradiometer,magnetometer,geoplot,bartington,grad601,geometrics,terrasurveyor,sensys,cart,xyz,open</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gradiometer,Magnetometer,geoplot,bartington,grad601,geometrics,terrasurveyor,sensys,Messwagen,xyz,öffnen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Survey file</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messdatei</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Remove the stripes of a cart's probes and tracks</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Streifen der Sonden und Spuren eines Messwagens entfernen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>They cannot be removed after gridding. Turn this off for data that are already levelled.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nach dem Rastern lassen sie sich nicht mehr entfernen. Schalten Sie dies für bereits nivellierte Daten aus.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Krige memberships from points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeiten aus Punkten mit Kriging interpolieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Interpolates memberships at points into maps that are never negative and always sum to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interpoliert Zugehörigkeiten an Punkten zu Karten, die nie negativ sind und stets die Summe 1 haben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Use it after clustering the attributes of soil samples, or on any shares of a whole, such as sand, silt and clay. Each point's values are scaled to a sum of 1, and coincident points are averaged.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es nach dem Clustern der Attribute von Bodenproben oder für beliebige Anteile eines Ganzen, etwa Sand, Schluff und Ton. Die Werte jedes Punkts werden auf die Summe 1 skaliert, und deckungsgleiche Punkte werden gemittelt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Variograms are fitted for you, and the report shows them with the error. Far from all points the maps are a guess: leave such cells out with a mask or a greatest distance.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Variogramme werden für Sie angepasst, und der Bericht zeigt sie mit dem Fehler. Fern aller Punkte sind die Karten nur eine Vermutung: Lassen Sie solche Zellen mit einer Maske oder einem Höchstabstand weg.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>kriging,compositional,interpolate,variogram,geostatistics,texture,fractions,points to raster</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriging,kompositionell,interpolieren,Variogramm,Geostatistik,Bodenart,Fraktionen,Punkte zu Raster</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Fields with memberships or shares</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Felder mit Zugehörigkeiten oder Anteilen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Punkte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, they are the membership fields that clustering a table adds.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe die Zugehörigkeitsfelder, die das Clustern einer Tabelle hinzufügt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Cell size (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellgröße (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, it is chosen from the points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe wird sie aus den Punkten bestimmt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Pass exactly through the points (no nugget)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Genau durch die Punkte verlaufen (kein Nugget)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Otherwise, differences between very near points count as noise, and are smoothed.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Andernfalls gelten Unterschiede zwischen sehr nahen Punkten als Rauschen und werden geglättet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Greatest distance from a point (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Höchstabstand von einem Punkt (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Nearest points used for each cell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nächste Punkte je Zelle</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, it is 32, or 16 for more than 1000 points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe 32, oder 16 bei mehr als 1000 Punkten.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Extent of the maps</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ausdehnung der Karten</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The same error with inverse distance weighting</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Derselbe Fehler bei inverser Distanzgewichtung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The points have no fields called membership_1, membership_2 and so on. Choose {parameter}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Punkte haben keine Felder namens membership_1, membership_2 und so weiter. Wählen Sie {parameter}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The maps have {width} × {height} cells of {size:.4g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Karten haben {width} × {height} Zellen von {size:.4g} m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Landforms</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Reliefformen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Gives each cell of a DEM a membership in six landforms: channel, ridge, slope, plain, pit and peak.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gibt jeder Zelle eines DGM eine Zugehörigkeit zu sechs Reliefformen: Rinne, Rücken, Hang, Ebene, Senke und Kuppe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Use it for a first look at a landscape, or to stratify a soil survey. The method is Hengl's; the default class centres are Fuzzy Ground's own, scaled to the relief of your DEM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es für einen ersten Blick auf eine Landschaft oder zur Schichtung einer Bodenaufnahme. Die Methode stammt von Hengl; die voreingestellten Klassenzentren sind die von Fuzzy Ground, skaliert auf das Relief Ihres DGM.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>To define the classes yourself, give a table with a 'class' column and a column for each terrain layer to use, such as slope, plan_curvature and acv, in the units of Terrain layers. A twin column whose name ends in _STD gives the spread. The class centres that this tool saves can be edited and given back.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Um die Klassen selbst festzulegen, geben Sie eine Tabelle mit einer Spalte „class“ und einer Spalte je verwendetem Relief-Layer an, etwa slope, plan_curvature und acv, in den Einheiten von „Relief-Layer“. Eine zugehörige Spalte, deren Name auf _STD endet, gibt die Streuung an. Die Klassenzentren, die dieses Werkzeug speichert, lassen sich bearbeiten und wieder eingeben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>dem,dtm,hengl,geomorphology,ridge,valley,peak,plain,morphometry</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>dgm,dhm,dem,hengl,Geomorphologie,Rücken,Tal,Kuppe,Ebene,Morphometrie</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Smoothing (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Glättung (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>More smoothing finds larger landforms. Left empty, it is just enough to subdue noise.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mehr Glättung findet größere Reliefformen. Ohne Angabe gerade genug, um das Rauschen zu dämpfen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Terrain layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Relief-Layer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Map a soil property</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bodeneigenschaft kartieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Maps what you observed at field sites, such as sand content or soil type, through the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kartiert über die Klassen, was Sie an Probenstandorten beobachtet haben, etwa Sandgehalt oder Bodentyp.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Each class gets a typical value from the samples, and each cell the mean of those values, weighted by its memberships. For categories, a cell gets the one with the largest share.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jede Klasse erhält aus den Proben einen typischen Wert, und jede Zelle das mit ihren Zugehörigkeiten gewichtete Mittel dieser Werte. Bei Kategorien erhält eine Zelle die mit dem größten Anteil.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The error is found by predicting samples that were left out. Trust the map only if that error is clearly below the error without the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Fehler wird durch Vorhersage ausgelassener Proben bestimmt. Vertrauen Sie der Karte nur, wenn er deutlich unter dem Fehler ohne die Klassen liegt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>predict,soil map,soil type,texture,observations,cross-validation,digital soil mapping,SoLIM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>vorhersagen,Bodenkarte,Bodentyp,Bodenart,Beobachtungen,Kreuzvalidierung,digitale Bodenkartierung,SoLIM</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Field to map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zu kartierendes Feld</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Kind of values</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Art der Werte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Numbers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zahlen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kategorien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Choose categories if the numbers in the field are codes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählen Sie Kategorien, wenn die Zahlen im Feld Codes sind.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Typical value of a class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Typischer Wert einer Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Fitted to the samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>An die Proben angepasst</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Weighted mean of the samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewichtetes Mittel der Proben</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The most typical sample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die typischste Probe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Also map classes that have no sample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Auch Klassen ohne Probe kartieren</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>They take the mean of all samples, or the commonest category. Otherwise they are NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sie erhalten das Mittel aller Proben oder die häufigste Kategorie. Andernfalls bleiben sie leer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Predicted property</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vorhergesagte Eigenschaft</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Cross-validated error (RMSE, or the share of wrong categories)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kreuzvalidierter Fehler (RMSE oder Anteil falscher Kategorien)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The same error without the classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Derselbe Fehler ohne die Klassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Samples used</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwendete Proben</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Choose field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Probenstandorte wählen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Picks the places where each class is most typical, so that few pits or augerings describe the area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählt die Orte, an denen jede Klasse am typischsten ist, sodass wenige Schürfe oder Bohrungen das Gebiet beschreiben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Use it before fieldwork, on the memberships from a clustering tool. Site C2-1 is the best site of class 2, and C2-2 the next. Sites T-1, T-2 and so on lie where two classes meet.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wenden Sie es vor der Geländearbeit auf die Zugehörigkeiten aus einem Cluster-Werkzeug an. C2-1 ist der beste Standort der Klasse 2 und C2-2 der nächstbeste. Die Standorte T-1, T-2 und so weiter liegen dort, wo zwei Klassen aneinandergrenzen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Add your observations to the sites, and map them with 'Map a soil property'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tragen Sie Ihre Beobachtungen bei den Standorten ein und kartieren Sie sie mit „Bodeneigenschaft kartieren“.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>sampling,purposive,plan,survey design,soil pit,auger,points,transition,SoLIM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Beprobung,gezielt,Plan,Stichprobenplan,Schürfgrube,Bohrstock,Punkte,Übergang,SoLIM</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites in each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Standorte je Klasse</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Least distance between sites (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestabstand zwischen Standorten (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>It holds between all sites. If left empty, it is chosen from the area and the number of sites.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Er gilt zwischen allen Standorten. Ohne Angabe wird er aus der Fläche und der Zahl der Standorte bestimmt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Further sites in transitions between classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Weitere Standorte in Übergängen zwischen Klassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Accessible land</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugängliches Gelände</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites lie only inside these polygons, such as a buffer along roads.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Standorte liegen nur innerhalb dieser Polygone, etwa einem Puffer entlang der Wege.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Least membership of a site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestzugehörigkeit eines Standorts</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>If left empty, it is an even share: 0.2 with five classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ohne Angabe ein gleicher Anteil: 0,2 bei fünf Klassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Probenstandorte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Number of sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anzahl der Standorte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites: {count}, at least {distance:g} m apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Standorte: {count}, mindestens {distance:g} m voneinander entfernt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Summarise memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zugehörigkeiten zusammenfassen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Turns the memberships of all classes into single maps: the class, its uncertainty, and polygons.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Macht aus den Zugehörigkeiten aller Klassen einzelne Karten: die Klasse, ihre Unsicherheit und Polygone.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Use it after clustering or kriging, to draw a final map. The colour mixture shows all classes at once, and fades to white where none stands out. Confusion and entropy run from 0 (certain) to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es nach dem Clustern oder Kriging für die fertige Karte. Die Farbmischung zeigt alle Klassen zugleich und verblasst zu Weiß, wo keine hervorsticht. Konfusion und Entropie reichen von 0 (sicher) bis 1.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Polygons outline the core of each class, and the transition zones between two classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Polygone umreißen den Kern jeder Klasse und die Übergangszonen zwischen zwei Klassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>defuzzify,class map,confusion,entropy,uncertainty,colour mixture,polygons,core,transition</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>defuzzifizieren,Klassenkarte,Konfusion,Entropie,Unsicherheit,Farbmischung,Polygone,Kern,Übergang</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least membership for the class map (α)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestzugehörigkeit für die Klassenkarte (α)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Cells whose strongest class is weaker than this are left empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellen, deren stärkste Klasse schwächer ist, bleiben leer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least membership of a core polygon</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestzugehörigkeit eines Kernpolygons</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least area of a polygon (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mindestfläche eines Polygons (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Smaller patches join a neighbour. By default 5 cells, or more on a large map.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kleinere Flecken gehen in einem Nachbarn auf. Voreingestellt sind 5 Zellen, auf einer großen Karte mehr.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Colour mixture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Farbmischung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Legend of the colour mixture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Legende der Farbmischung</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>PNG files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>PNG-Dateien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Cores and transition zones</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kerne und Übergangszonen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Every output is skipped. Choose at least one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Alle Ausgaben werden übersprungen. Wählen Sie mindestens eine.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Derives slope, curvatures, drainage and wetness from a DEM, as the named bands of one raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Leitet Neigung, Wölbungen, Einzugsgebiet und Feuchte aus einem DGM ab, als benannte Kanäle eines Rasters.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Use it as the first step of a soil map, and cluster its result. The DEM needs no preparation: it may be in degrees, and have gaps, pits and flats.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwenden Sie es als ersten Schritt einer Bodenkarte und clustern Sie das Ergebnis. Das DGM braucht keine Vorbereitung: Es darf in Grad vorliegen und Lücken, Senken und ebene Flächen haben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Curvatures are positive where the ground is convex. Drainage counts only land within the DEM, so include the slopes above your site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wölbungen sind positiv, wo das Gelände konvex ist. Zum Einzugsgebiet zählt nur Land innerhalb des DGM; beziehen Sie daher die Hänge oberhalb Ihres Gebiets ein.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>dem,dtm,slope,curvature,acv,twi,wetness,flow accumulation,catchment,soil</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>dgm,dhm,dem,Neigung,Wölbung,acv,twi,Feuchte,Abflussakkumulation,Einzugsgebiet,Boden</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Elevation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Höhe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Slope (%)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hangneigung (%)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Plan curvature (1/m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Horizontalwölbung (1/m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Profile curvature (1/m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vertikalwölbung (1/m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Anisotropic coefficient of variation (ACV)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Anisotroper Variationskoeffizient (ACV)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Drainage area (log10 of m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einzugsgebiet (log10 von m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Wetness index</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Feuchteindex</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Drainage area (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einzugsgebiet (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>For clustering, take the logarithm of drainage area: a few rivers dominate the area itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nehmen Sie zum Clustern den Logarithmus des Einzugsgebiets: Die Fläche selbst wird von wenigen Flüssen beherrscht.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Averages slope, curvatures and ACV over about this distance. Try one or two cells for a noisy DEM, or one whose heights are rounded into terraces.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mittelt Neigung, Wölbungen und ACV über etwa diese Strecke. Versuchen Sie ein bis zwei Zellen bei einem verrauschten DGM oder einem, dessen Höhen zu Terrassen gerundet sind.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>ACV from signed differences</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>ACV aus Differenzen mit Vorzeichen</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>The published form, which mostly shows the direction that a slope faces.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die veröffentlichte Form, die vor allem die Exposition eines Hangs zeigt.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Survey file to clusters</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von der Messdatei zu Clustern</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Imports one survey file, selects readings by a fuzzy α-cut, and groups them by iterative Gustafson–Kessel. Use it on one to three grids that are free of stripes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importiert eine Messdatei, wählt Messwerte mit einem unscharfen α-Schnitt aus und gruppiert sie mit iterativem Gustafson–Kessel. Verwenden Sie es für ein bis drei streifenfreie Messfelder.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Survey file to features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von der Messdatei zu Befunden</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Imports one survey file, cleans it, and finds and classifies its features. Use it for a composite.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importiert eine Messdatei, bereinigt sie, findet ihre Befunde und klassifiziert sie. Verwenden Sie es für ein Komposit.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Field grids to features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von Messfeldern zu Befunden</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Assembles the grids of a layout table into a site, cleans it, and finds and classifies its features. Use it to go from a folder of field files to an interpreted map. It places the site by its origin and bearing; with pegs instead, run the tools one by one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Setzt die Messfelder einer Lagetabelle zu einem Fundplatz zusammen, bereinigt ihn, findet seine Befunde und klassifiziert sie. So kommen Sie von einem Ordner mit Messdateien zu einer interpretierten Karte. Der Fundplatz wird über Ursprung und Richtung verortet; mit Pflöcken führen Sie stattdessen die Werkzeuge einzeln aus.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>DEM to field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vom DGM zu Probenstandorten</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Derives terrain layers from a DEM, clusters them by fuzzy c-means, and chooses the most typical places of each class. Use it to plan a soil survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Leitet Relief-Layer aus einem DGM ab, clustert sie mit Fuzzy-c-Means und wählt die typischsten Orte jeder Klasse. Planen Sie damit eine Bodenaufnahme.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Sample points to membership maps</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von Probenpunkten zu Zugehörigkeitskarten</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Clusters sample points by their fields, and kriges the memberships. Use it to map soil classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Clustert Probenpunkte nach ihren Feldern und interpoliert die Zugehörigkeiten mit Kriging. Kartieren Sie damit Bodenklassen.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Clustered points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geclusterte Punkte</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Cancelled. Nothing was written.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>model,workflow,automatic</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Modell,Ablauf,automatisch</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>{low:.6g} to {high:.6g} nT</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{low:.6g} bis {high:.6g} nT</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>{first} and {second}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{first} und {second}</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>α (ALPHA) is {value:g}. Give a number above 0 and below 1, such as 0.98.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α (ALPHA) ist {value:g}. Geben Sie eine Zahl über 0 und unter 1 an, etwa 0,98.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The slope (SLOPE) is {value:g}. Give 0.1 or more, or leave it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Steilheit (SLOPE) ist {value:g}. Geben Sie 0,1 oder mehr an, oder lassen Sie sie weg.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The readings are all the same, so no limits can be taken from them. Check the survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Alle Messwerte sind gleich, daher lassen sich keine Grenzen daraus bestimmen. Prüfen Sie die Messung.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The lower limit (LOWER, {lower:g} nT) must be below the upper limit (UPPER, {upper:g} nT). Give both.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die untere Grenze (LOWER, {lower:g} nT) muss unter der oberen (UPPER, {upper:g} nT) liegen. Geben Sie beide an.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The cut keeps no cells: no reading is within {interval}. Widen the limits (LOWER and UPPER), or leave them out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Schnitt behält keine Zellen: Kein Messwert liegt im Bereich {interval}. Erweitern Sie die Grenzen (LOWER und UPPER), oder lassen Sie sie weg.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>Kept {kept} of {valid} cells ({share:.1%}): the readings of {interval}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{kept} von {valid} Zellen behalten ({share:.1%}): die Messwerte von {interval}.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The cells are about {size:.3g} m wide, too coarse to show pits and ditches.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellen sind etwa {size:.3g} m breit, zu grob für Gruben und Gräben.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey's outline covers {area:.0f} ha, and this tool's limit is {limit:.0f} ha. Set an extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Umriss der Messung umfasst {area:.0f} ha, die Obergrenze dieses Werkzeugs ist {limit:.0f} ha. Setzen Sie eine Ausdehnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>Anomalies lean by {angle:.0f}°, as at a low magnetic latitude. Features are drawn over their sources, not over the strongest readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Anomalien sind um {angle:.0f}° geneigt, wie in niedriger magnetischer Breite. Befunde werden über ihren Quellen gezeichnet, nicht über den stärksten Messwerten.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>α (ALPHA) is {value:g}. Give a number above 0 and up to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α (ALPHA) ist {value:g}. Geben Sie eine Zahl über 0 und bis 1 an.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>This raster is the result of a cut or a classification. Choose the cleaned survey itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dieses Raster ist das Ergebnis eines Schnitts oder einer Klassifikation. Wählen Sie die bereinigte Messung selbst.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey has no readings. Check its NoData setting, extent and mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung hat keine Messwerte. Prüfen Sie Leerwert, Ausdehnung und Maske.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/inference.py" />
   <source>Kept {kept} of {valid} cells ({share:.1%}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{kept} von {valid} Zellen behalten ({share:.1%}).</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/inference.py" />
   <source>Nothing stands out from the noise, so no cell is kept. A lower α keeps fainter anomalies.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nichts hebt sich vom Rauschen ab, daher wird keine Zelle behalten. Ein kleineres α behält schwächere Anomalien.</translation>
  </message>
  <message>
   <location filename="../algorithms/classes.py" />
   <source>Class {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klasse {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/classes.py" />
   <source>There is no class '{wanted}'. Give one of these: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es gibt keine Klasse „{wanted}“. Geben Sie eine von diesen an: {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>The table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Tabelle</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>The model needs these layers: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Modell braucht diese Layer: {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>Give a table of numbers, with a row for each point and a column for each layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie eine Zahlentabelle mit einer Zeile je Punkt und einer Spalte je Layer an.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{name} needs two or more rows, each with a class name of its own in the column 'class'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} braucht zwei oder mehr Zeilen, jede mit einem eigenen Klassennamen in der Spalte „class“.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{place}: {column} must be above 0. Leave it empty to use the SD of the whole layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: {column} muss über 0 liegen. Lassen Sie den Wert leer, um die Standardabweichung des ganzen Layers zu verwenden.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{name} has the columns {columns}, but the layers are {layers}. Give it one column for each layer, with the layer's name or in the same order.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat die Spalten {columns}, die Layer sind aber {layers}. Geben Sie eine Spalte je Layer an, mit dessen Namen oder in derselben Reihenfolge.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>{count} classes are recommended at m = {fuzziness:g}, because {share} of {total} indices prefer that count: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei m = {fuzziness:g} werden {count} Klassen empfohlen, weil {share} von {total} Indizes diese Anzahl bevorzugen: {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>Where the table says 'collapsed', classes coincide and the indices mislead. A lower m avoids that.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wo in der Tabelle „zusammengefallen“ steht, decken sich Klassen, und die Indizes führen in die Irre. Ein kleineres m vermeidet das.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>gain in partition coefficient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewinn im Partitionskoeffizienten</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>gain in entropy</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gewinn in der Entropie</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/data.py" />
   <source>{count} layers and categories are past this method's limit of {limit}. Use fewer, or fuzzy c-means.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Layer und Kategorien überschreiten die Obergrenze dieser Methode von {limit}. Verwenden Sie weniger, oder Fuzzy-c-Means.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Reclustering the centres leaves {count} classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nach dem erneuten Clustern der Zentren bleiben {count} Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>To keep the centres apart, the weight of membership, a, is raised to {a:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Damit die Zentren getrennt bleiben, wird das Gewicht der Zugehörigkeit a auf {a:g} erhöht.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The extragrade has taken over a whole class. Ask for fewer classes, or give the extragrade a smaller share (EXTRAGRADE_SHARE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ausreißerklasse hat eine ganze Klasse übernommen. Verlangen Sie weniger Klassen, oder geben Sie der Ausreißerklasse einen kleineren Anteil (EXTRAGRADE_SHARE).</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The fit converged: {classes} classes of {points} points, with fuzziness m = {fuzziness:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Anpassung ist konvergiert: {classes} Klassen aus {points} Punkten, mit der Unschärfe m = {fuzziness:g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The fit had not converged after {limit} iterations. Allow more (MAX_ITERATIONS), or ask for fewer classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Anpassung war nach {limit} Iterationen nicht konvergiert. Erlauben Sie mehr (MAX_ITERATIONS), oder verlangen Sie weniger Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Pieces of one straight line are joined, which leaves {count} classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Stücke derselben geraden Linie werden verbunden; es bleiben {count} Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>There are only {distinct} distinct points, too few for {classes} classes. Ask for fewer classes, or give more data.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es gibt nur {distinct} verschiedene Punkte, zu wenige für {classes} Klassen. Verlangen Sie weniger Klassen, oder geben Sie mehr Daten an.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>There are so few points that at most {count} classes are tried.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es gibt so wenige Punkte, dass höchstens {count} Klassen geprüft werden.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>With m = {fuzziness:g} some classes have collapsed into one another: their maps are nearly the same. Lower the fuzziness (FUZZINESS) towards 1 or leave it out, or ask for fewer classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei m = {fuzziness:g} sind einige Klassen zusammengefallen: Ihre Karten sind fast gleich. Senken Sie die Unschärfe (FUZZINESS) in Richtung 1 oder lassen Sie sie weg, oder verlangen Sie weniger Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>With m = {usual:g} classes would coincide, so m is lowered to {used:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei m = {usual:g} fielen Klassen zusammen, daher wird m auf {used:g} gesenkt.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Of 2 to {most} classes, {criterion} chooses {count}: the fewest within {tie:.0%} of its best value.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von 2 bis {most} Klassen wählt {criterion} {count}: die kleinste Anzahl innerhalb von {tie:.0%} des besten Werts.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The very best value is at the largest count tried. If classes hold several features each, work on a smaller extent or raise the most classes (MAX_CLASSES).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der allerbeste Wert liegt bei der größten geprüften Anzahl. Wenn Klassen jeweils mehrere Befunde enthalten, arbeiten Sie mit einer kleineren Ausdehnung oder erhöhen Sie die höchste Klassenzahl (MAX_CLASSES).</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The best count, {count}, is the largest tried, so more classes may fit better. Raise the most classes (MAX_CLASSES), or work on a smaller extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die beste Anzahl, {count}, ist die größte geprüfte; mehr Klassen könnten also besser passen. Erhöhen Sie die höchste Klassenzahl (MAX_CLASSES), oder arbeiten Sie mit einer kleineren Ausdehnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The best count, 2, is the smallest tried: there are two groups, or no clear ones. Look at the maps and the report. For a survey, try a stricter cut or a smaller extent, such as one grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die beste Anzahl, 2, ist die kleinste geprüfte: Es gibt zwei Gruppen oder keine deutlichen. Sehen Sie sich die Karten und den Bericht an. Versuchen Sie bei einer Messung einen strengeren Schnitt oder eine kleinere Ausdehnung, etwa ein Messfeld.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fitting.py" />
   <source>Extragrade</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ausreißerklasse</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>The classifier holds map positions in another CRS. Give it rasters in that CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Klassifikator enthält Kartenpositionen in einem anderen KBS. Geben Sie ihm Raster in jenem KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>The rasters lack these bands: {missing}. The classifier needs {wanted}, but they hold {found}. Give it the same layers, under the same names.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Den Rastern fehlen diese Kanäle: {missing}. Der Klassifikator braucht {wanted}, sie enthalten aber {found}. Geben Sie ihm dieselben Layer unter denselben Namen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>Bands are paired by their order: {found} are taken for {wanted}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Kanäle werden der Reihe nach zugeordnet: {found} gelten als {wanted}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by their layer values.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellen werden nach ihren Layerwerten geclustert.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by their position, in metres.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellen werden nach ihrer Lage in Metern geclustert.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by both their layer values and their position.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellen werden nach ihren Layerwerten und ihrer Lage geclustert.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>{name} has categories that the classifier never saw. They count as none of its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat Kategorien, die der Klassifikator nie gesehen hat. Sie zählen zu keiner seiner eigenen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Give one weight for each of the {count} layers.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Geben Sie für jeden der {count} Layer ein Gewicht an.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>This distance undoes the scale of every layer, so weights other than 0 have no effect.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diese Distanz hebt den Maßstab jedes Layers auf, daher wirken andere Gewichte als 0 nicht.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>{name} is the same everywhere, so it is left out of the distances.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist überall gleich und geht daher nicht in die Distanzen ein.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Long tails are shortened before standardising, in: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lange Verteilungsenden werden vor dem Standardisieren gestaucht, in: {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>{name} is the same everywhere, so there is nothing to cluster. Choose layers that vary.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist überall gleich, es gibt also nichts zu clustern. Wählen Sie Layer, die variieren.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Some layers repeat what others say. Each piece of information is counted once.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einige Layer wiederholen, was andere sagen. Jede Information wird einmal gezählt.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{count} layers are past the limit of {limit}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Layer überschreiten die Obergrenze von {limit}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{name} has nothing to classify: every cell or row is NoData in at least one layer. Check the NoData settings, the extent and the mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält nichts zu klassifizieren: Jede Zelle oder Zeile ist in mindestens einem Layer leer. Prüfen Sie Leerwerte, Ausdehnung und Maske.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{name} has more than {limit} different values, so it cannot be categorical. Give it as an ordinary layer, or merge its categories.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat mehr als {limit} verschiedene Werte und kann daher nicht kategorial sein. Geben Sie es als gewöhnlichen Layer an, oder fassen Sie Kategorien zusammen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The method must be one of: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Methode muss eine von diesen sein: {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The number of classes is {count}. Give 2 or more.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Anzahl der Klassen ist {count}. Geben Sie 2 oder mehr an.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{count} classes are past the limit of {limit}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Klassen überschreiten die Obergrenze von {limit}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>Layer weights (WEIGHTS) must be 0 or more, and at least one must be above 0.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Layergewichte (WEIGHTS) müssen 0 oder größer sein, und mindestens eines muss über 0 liegen.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The fuzziness m (FUZZINESS) is {value:g}, but must be greater than 1 (from 1.001 to 10). Try 1.5, or leave it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Unschärfe m (FUZZINESS) ist {value:g}, muss aber größer als 1 sein (von 1,001 bis 10). Versuchen Sie 1,5, oder lassen Sie sie weg.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{parameter} must be numbers, such as 1; 2; 1.5.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} muss aus Zahlen bestehen, etwa 1; 2; 1,5.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{parameter} has {given} numbers for {count} layers. Give one for each band, in order.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} hat {given} Zahlen für {count} Layer. Geben Sie eine je Kanal an, der Reihe nach.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/specks.py" />
   <source>{count} cells lie in specks of fewer than {least} cells. They get memberships, but do not steer the fit.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Zellen liegen in Flecken von weniger als {least} Zellen. Sie erhalten Zugehörigkeiten, beeinflussen aber die Anpassung nicht.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/storage.py" />
   <source>{name} was made by a later Fuzzy Ground. Upgrade the plugin to use it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} stammt von einem neueren Fuzzy Ground. Aktualisieren Sie die Erweiterung, um die Datei zu verwenden.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/storage.py" />
   <source>{name} is not a Fuzzy Ground classifier, or is damaged ({detail}). Save it again from the tool that fitted it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist kein Klassifikator von Fuzzy Ground oder ist beschädigt ({detail}). Speichern Sie ihn erneut mit dem Werkzeug, das ihn angepasst hat.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>No training feature of the class '{name}' lies on a cell with values. Move or remove them, and check their CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kein Trainingsobjekt der Klasse „{name}“ liegt auf einer Zelle mit Werten. Verschieben oder entfernen Sie die Objekte, und prüfen Sie ihr KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>'{name}' is trained on {count} cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>„{name}“ wird an {count} Zellen trainiert.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>Classes with fewer than 3 training cells take the SD of the whole layer. Add more for them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Klassen mit weniger als 3 Trainingszellen erhalten die Standardabweichung des ganzen Layers. Fügen Sie für sie weitere hinzu.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>The centres or SDs are far outside the layers' values. Check their units and columns.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zentren oder Standardabweichungen liegen weit außerhalb der Layerwerte. Prüfen Sie ihre Einheiten und Spalten.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/tables.py" />
   <source>{count} rows lack a value in some field, so they get no memberships.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Zeilen fehlt in einem Feld ein Wert, daher erhalten sie keine Zugehörigkeiten.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/tables.py" />
   <source>The categories of '{name}' are numbered: {key}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Kategorien von „{name}“ werden nummeriert: {key}.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{path} is not a file. Check its name and folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{path} ist keine Datei. Prüfen Sie Name und Ordner.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{name} is larger than {limit} MB. Split it into smaller files.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist größer als {limit} MB. Teilen Sie die Datei in kleinere auf.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{name}, line {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}, Zeile {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>This site is invented, and all its data are simulated. The CRS is EPSG:{code}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dieser Fundplatz ist erfunden, und alle seine Daten sind simuliert. Das KBS ist EPSG:{code}.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Main survey: six Grad601 grids of {size} m, listed in layout.csv. pegs.csv gives its corners.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hauptmessung: sechs Grad601-Messfelder von {size} m, aufgeführt in layout.csv. pegs.csv nennt ihre Ecken.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Trial plot: trial.csv has readings {sample} m apart on traverses {traverse} m apart. The first traverse starts at {easting},{northing} and runs on a bearing of {bearing} degrees.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Testfläche: trial.csv hat Messwerte im Abstand von {sample} m auf Profilen im Abstand von {traverse} m. Das erste Profil beginnt bei {easting},{northing} und verläuft in Richtung {bearing} Grad.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>buried_features.geojson shows what really lies under both surveys.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>buried_features.geojson zeigt, was wirklich unter beiden Messungen liegt.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Soil mapping: dem.tif gives the heights, and soil_samples.geojson the depth, clay and pH of the soil.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bodenkartierung: dem.tif enthält die Höhen und soil_samples.geojson Tiefe, Tongehalt und pH-Wert des Bodens.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>The example would replace {names} in {folder}. Choose an empty folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Beispiel würde {names} in {folder} ersetzen. Wählen Sie einen leeren Ordner.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/site.py" />
   <source>Main survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hauptmessung</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>The cell size must be above 0. Leave it empty to have one chosen.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellgröße muss über 0 liegen. Lassen Sie sie leer, damit sie gewählt wird.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>Cells of {size:g} m over {width:.0f} × {height:.0f} m pass the limit of {limit} cells. Choose a larger cell size or a smaller extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellen von {size:g} m auf {width:.0f} × {height:.0f} m überschreiten die Obergrenze von {limit} Zellen. Wählen Sie größere Zellen oder eine kleinere Ausdehnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>The extent or mask is empty, or far from the points. Check it, and both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ausdehnung oder Maske ist leer oder liegt weit von den Punkten entfernt. Prüfen Sie sie und beide KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Kriging takes at most {points} points and {parts} fields. Select fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriging nimmt höchstens {points} Punkte und {parts} Felder. Wählen Sie weniger aus.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Choose at least two fields: the parts of a whole, such as the membership in each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählen Sie mindestens zwei Felder: die Teile eines Ganzen, etwa die Zugehörigkeit zu jeder Klasse.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The field {field} has negative values, so it is not a membership or a share. Empty any that mark missing values, or choose other fields.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das Feld {field} hat negative Werte und ist daher keine Zugehörigkeit und kein Anteil. Leeren Sie solche, die fehlende Werte kennzeichnen, oder wählen Sie andere Felder.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Points left out, as they lack a position or a value, or hold only zeros: {count} of {total}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Weggelassene Punkte, da ihnen die Lage oder ein Wert fehlt oder sie nur Nullen enthalten: {count} von {total}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Kriging needs points in at least two places, with a value in every field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriging braucht Punkte an mindestens zwei Orten, mit einem Wert in jedem Feld.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The CRS of the points is in degrees, but their coordinates are not. Set the right CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das KBS der Punkte ist in Grad, ihre Koordinaten aber nicht. Setzen Sie das richtige KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The fields add up to between {low:.4g} and {high:.4g}, so each point is scaled to a sum of 1. Check that no field is missing.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Summe der Felder liegt zwischen {low:.4g} und {high:.4g}, daher wird jeder Punkt auf die Summe 1 skaliert. Prüfen Sie, ob kein Feld fehlt.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Coincident points are averaged: {points} points are at {places} places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Deckungsgleiche Punkte werden gemittelt: {points} Punkte liegen an {places} Orten.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/memberships.py" />
   <source>{name} has values outside 0 to 1, so it does not hold memberships. Choose the membership output of a clustering tool.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat Werte außerhalb von 0 bis 1 und enthält daher keine Zugehörigkeiten. Wählen Sie die Zugehörigkeiten aus einem Cluster-Werkzeug.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>{name} has only one class. Choose the raster with a band for each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat nur eine Klasse. Wählen Sie das Raster mit einem Kanal je Klasse.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>Samples with a value are needed in at least two cells of the raster. Check the field and both CRSs. {usage}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>In mindestens zwei Zellen des Rasters werden Proben mit einem Wert benötigt. Prüfen Sie das Feld und beide KBS. {usage}</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>Samples used: {used}. Without a value: {without_value}. Off the raster or on NoData: {off_raster}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Verwendete Proben: {used}. Ohne Wert: {without_value}. Außerhalb des Rasters oder auf Leerwerten: {off_raster}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/observations.py" />
   <source>{field} is averaged as numbers. If they are codes, set the kind of values to categories.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{field} wird als Zahlen gemittelt. Wenn es Codes sind, setzen Sie die Art der Werte auf Kategorien.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/observations.py" />
   <source>{field} has {count} different values, and the limit for categories is {limit}. Choose another field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{field} hat {count} verschiedene Werte, die Obergrenze für Kategorien ist {limit}. Wählen Sie ein anderes Feld.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>Transition sites with room: {count} of {wanted}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Übergangsstandorte, für die Platz ist: {count} von {wanted}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} holds only the extragrade. Choose the memberships of the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält nur die Ausreißerklasse. Wählen Sie die Zugehörigkeiten der Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} has more than {limit} classes. Use fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat mehr als {limit} Klassen. Verwenden Sie weniger.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} has fewer sites than asked: {count} of {wanted}. No other cell with a membership of {least:.2g} or more has room. Shorten the least distance, or widen the area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat weniger Standorte als verlangt: {count} von {wanted}. Keine weitere Zelle mit einer Zugehörigkeit von {least:.2g} oder mehr hat Platz. Verringern Sie den Mindestabstand, oder erweitern Sie das Gebiet.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>Not all sites of {name} are typical: at rank {rank}, another class has a higher membership.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nicht alle Standorte von {name} sind typisch: Auf Rang {rank} hat eine andere Klasse eine höhere Zugehörigkeit.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/simulation.py" />
   <source>A landscape needs at least 2 × 2 cells, and cells that have a size.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Landschaft braucht mindestens 2 × 2 Zellen, und Zellen, die eine Größe haben.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/summaries.py" />
   <source>{name} holds only the extragrade. Choose the memberships of all classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält nur die Ausreißerklasse. Wählen Sie die Zugehörigkeiten aller Klassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/ground.py" />
   <source>{name} does not state the unit of its heights. They are taken to be in the unit of its CRS ({unit:.4g} m). If they are not, set the unit of heights.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} gibt die Einheit seiner Höhen nicht an. Angenommen wird die Einheit seines KBS ({unit:.4g} m). Trifft das nicht zu, setzen Sie die Einheit der Höhen.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/ground.py" />
   <source>{name} has no CRS and tiny cells, which are taken to be in metres. If they are degrees, set its CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat kein KBS und winzige Zellen, die als Meter gelesen werden. Wenn es Grad sind, setzen Sie das KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Channel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rinne</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Ridge</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rücken</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Slope</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hang</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Plain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ebene</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Pit</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Senke</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Peak</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kuppe</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>{name} has the columns {columns}. Name each after a different one of these layers: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat die Spalten {columns}. Benennen Sie jede nach einem anderen dieser Layer: {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Landforms are told apart by these layers: {layers}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Reliefformen werden anhand dieser Layer unterschieden: {layers}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>Smoothing can reach {cells} cells, which is {metres:.4g} m on {name}. Smooth less, or resample the DEM to larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Glättung reicht höchstens {cells} Zellen weit, das sind {metres:.4g} m in {name}. Glätten Sie weniger, oder rechnen Sie das DGM auf größere Zellen um.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>{name} has heights of {value}. If these mark gaps, add that value to the layer's NoData and run again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat Höhen von {value}. Wenn diese Lücken kennzeichnen, fügen Sie den Wert den Leerwerten des Layers hinzu und starten Sie erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>Choose one or more of these layers: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählen Sie einen oder mehrere dieser Layer: {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>{name} has {cells} cells, and the limit for drainage area and wetness is {limit}. Leave out these layers, or use a smaller area or larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat {cells} Zellen, die Obergrenze für Einzugsgebiet und Feuchte ist {limit}. Lassen Sie diese Layer weg, oder verwenden Sie ein kleineres Gebiet oder größere Zellen.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/scale.py" />
   <source>The smoothing is {smoothing:.3g} m. Ground with a slope under {slope:.2g}% can be a plain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Glättung beträgt {smoothing:.3g} m. Gelände mit einer Neigung unter {slope:.2g} % kann eine Ebene sein.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>{name} has {cells} cells, and the limit for polygons is {limit}. Skip the polygons, or use a smaller area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat {cells} Zellen, die Obergrenze für Polygone ist {limit}. Überspringen Sie die Polygone, oder verwenden Sie ein kleineres Gebiet.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>There would be {count} polygons, and the limit is {limit}. Raise the least area of a polygon.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es entstünden {count} Polygone, die Obergrenze ist {limit}. Erhöhen Sie die Mindestfläche eines Polygons.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>Cells in islands under the least area get no polygon: {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Zellen in Inseln unter der Mindestfläche erhalten kein Polygon: {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>Polygons cover at least {area:.6g} m² ({cells} cells).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Polygone umfassen mindestens {area:.6g} m² ({cells} Zellen).</translation>
  </message>
  <message>
   <location filename="../algorithms/numerals.py" />
   <source>{place}: '{text}' could have decimals or thousands. Save numbers without thousands separators, and with one kind of decimal mark.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: „{text}“ könnte Dezimalstellen oder Tausender haben. Speichern Sie Zahlen ohne Tausendertrennzeichen und mit nur einer Art von Dezimalzeichen.</translation>
  </message>
  <message>
   <location filename="../algorithms/numerals.py" />
   <source>{place}: '{text}' is not a number. Correct it, or leave it empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: „{text}“ ist keine Zahl. Korrigieren Sie den Wert, oder lassen Sie ihn leer.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/align.py" />
   <source>The rasters cannot be aligned. Check their CRSs. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Raster lassen sich nicht aneinander ausrichten. Prüfen Sie ihre KBS. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/area.py" />
   <source>The extent or mask does not overlap the raster. Choose an area on it, and check both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Ausdehnung oder Maske überlappt das Raster nicht. Wählen Sie ein Gebiet darauf, und prüfen Sie beide KBS.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/crs.py" />
   <source>This CRS is not understood: {text}. Set another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dieses KBS wird nicht verstanden: {text}. Setzen Sie ein anderes.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/grid.py" />
   <source>{name} is in degrees (a geographic CRS), but this tool works in metres. Reproject it, or set its CRS if that is wrong.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} liegt in Grad vor (geographisches KBS), dieses Werkzeug arbeitet aber in Metern. Projizieren Sie es um, oder setzen Sie das KBS, falls es falsch ist.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/memory.py" />
   <source>{name} has {cells} cells, and this tool's limit is {limit}. Work on a smaller area, or larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat {cells} Zellen, die Obergrenze dieses Werkzeugs ist {limit}. Arbeiten Sie mit einem kleineren Gebiet oder größeren Zellen.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/memory.py" />
   <source>{name} has no values here: every cell is NoData. Check its NoData setting, extent and mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat hier keine Werte: Jede Zelle ist leer. Prüfen Sie Leerwert, Ausdehnung und Maske.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/metadata.py" />
   <source>The {tag} metadata of {name} is damaged. Make the raster again, or remove that tag.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Metadaten {tag} von {name} sind beschädigt. Erzeugen Sie das Raster neu, oder entfernen Sie diesen Eintrag.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{path} cannot be opened as a raster. Save it as a GeoTIFF first. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{path} lässt sich nicht als Raster öffnen. Speichern Sie es zuerst als GeoTIFF. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} has {count} bands. Choose a band that it has.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat {count} Kanäle. Wählen Sie einen vorhandenen Kanal.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} holds complex numbers. Convert them to amplitudes first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält komplexe Zahlen. Wandeln Sie sie zuerst in Amplituden um.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>The cells of {name} have no size. Georeference it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Zellen von {name} haben keine Größe. Georeferenzieren Sie es erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} is damaged or cut short. Copy or make it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist beschädigt oder unvollständig. Kopieren oder erzeugen Sie die Datei erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>Choose at least one raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Wählen Sie mindestens ein Raster.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} does not overlap {first}. Check their CRSs and extents.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} überlappt {first} nicht. Prüfen Sie ihre KBS und Ausdehnungen.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>Only one of {name} and {first} has a CRS. They are taken to share it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Von {name} und {first} hat nur eines ein KBS. Es wird für beide angenommen.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} is in another CRS: it is reprojected and aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} liegt in einem anderen KBS: Es wird umprojiziert und an {first} ausgerichtet.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} is on another grid: it is resampled and aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat andere Zellen: Es wird umgerechnet und an {first} ausgerichtet.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} has another extent: it is aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat eine andere Ausdehnung: Es wird an {first} ausgerichtet.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} holds infinite values. They are treated as NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält unendliche Werte. Sie gelten als Leerwerte.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/writer.py" />
   <source>{name} cannot be written. Check the folder and the free disk space. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} lässt sich nicht schreiben. Prüfen Sie den Ordner und den freien Speicherplatz. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is in the layout {count} times.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} steht {count}-mal in der Anordnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Fundplatz</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{count} grids are assembled, on a bearing of {bearing:g}°.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} Messfelder sind zusammengesetzt, in Richtung {bearing:g}°.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The files give different first directions, but yours is used for all. A layout table can give each its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Dateien nennen verschiedene Anfangsrichtungen, Ihre gilt aber für alle. Eine Lagetabelle kann jeder eine eigene geben.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} has a bearing of {bearing:g}°, which is not square to the site's {site:g}°. Correct it in the layout, or import that grid alone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat die Richtung {bearing:g}°, die nicht rechtwinklig zu den {site:g}° des Fundplatzes steht. Korrigieren Sie sie in der Anordnung, oder importieren Sie dieses Messfeld einzeln.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is turned to a bearing of {bearing:g}°, as its file says.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} wird in Richtung {bearing:g}° gedreht, wie es die Datei angibt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is moved by {shift:.2f} m to fit the site's cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} wird um {shift:.2f} m verschoben, damit es zu den Zellen des Fundplatzes passt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The grids need common cells, so some readings fill several.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messfelder brauchen gemeinsame Zellen, daher füllen manche Messwerte mehrere.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} has readings every {step:g} m and {other} every {finest:g} m, which share no cell size. Import them apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat alle {step:g} m Messwerte und {other} alle {finest:g} m; dafür gibt es keine gemeinsame Zellgröße. Importieren Sie sie getrennt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other}, and replaces the readings in {count} cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} überlappt {other} und ersetzt die Messwerte in {count} Zellen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other}. {count} cells hold the mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} überlappt {other}. {count} Zellen enthalten den Mittelwert.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other} in {count} cells. Check their x, y and direction, and the intervals. If the overlap is meant, choose which readings to keep (OVERLAP).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} überlappt {other} in {count} Zellen. Prüfen Sie ihre x, y und Richtung sowie die Messabstände. Wenn die Überlappung gewollt ist, wählen Sie, welche Messwerte bleiben (OVERLAP).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>No filter was chosen, so a {width:g} m high-pass removes the broad background.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es wurde kein Filter gewählt, daher entfernt ein Hochpass von {width:g} m den großräumigen Hintergrund.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>The lower clip ({low:g}) must be below the upper clip ({high:g}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die untere Kappungsgrenze ({low:g}) muss unter der oberen ({high:g}) liegen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>The interpolated survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die interpolierte Messung</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>This survey was resampled, so its cells mix neighbouring traverses. Clean it first, then resample it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diese Messung wurde umgerechnet, ihre Zellen vermischen daher benachbarte Profile. Bereinigen Sie sie zuerst, und rechnen Sie sie dann um.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The survey's metadata is damaged. Import the survey again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Metadaten der Messung sind beschädigt. Importieren Sie die Messung erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The stripes seem to run along the raster's columns. If so, set the direction of the traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Streifen scheinen entlang der Rasterspalten zu laufen. Wenn ja, setzen Sie die Richtung der Profile.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The grids recorded in this survey no longer fit it. Clean it first, then crop it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die in dieser Messung vermerkten Messfelder passen nicht mehr zu ihr. Bereinigen Sie sie zuerst, und schneiden Sie sie dann zu.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The grids recorded in this survey no longer fit it, so their edges are taken from the readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die in dieser Messung vermerkten Messfelder passen nicht mehr zu ihr, daher werden die Kanten aus den Messwerten bestimmt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>Grids of {size:g} × {width:g} m are too small for readings {along:g} × {across:g} m apart. Give the size of a field grid in metres, such as 20 or 30.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfelder von {size:g} × {width:g} m sind zu klein für Messabstände von {along:g} × {across:g} m. Geben Sie die Größe eines Messfelds in Metern an, etwa 20 oder 30.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>No grid size is known and no grid edges show, so the survey is taken as one grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es ist keine Messfeldgröße bekannt, und es zeigen sich keine Kanten; die Messung gilt daher als ein Messfeld.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>No grid size is known. The readings show grids of {size:g} × {width:g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es ist keine Messfeldgröße bekannt. Die Messwerte zeigen Messfelder von {size:g} × {width:g} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The first grid edges lie {along:g} m along the traverses and {across:g} m across them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die ersten Messfeldkanten liegen bei {along:g} m entlang der Profile und {across:g} m quer dazu.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>That grid size makes {count} grids, and the limit is {limit}. Check it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diese Größe ergibt {count} Messfelder, die Obergrenze ist {limit}. Prüfen Sie sie.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/operations.py" />
   <source>A cart survey has no grids or traverses to correct. Its stripes were removed on import.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Eine Messung mit dem Messwagen hat keine Messfelder oder Profile, die zu korrigieren wären. Ihre Streifen wurden beim Import entfernt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Spikes replaced: {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ersetzte Spitzen: {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Grids destaggered: {count} of {total}. The median lag is {median:.2f} m and the largest {most:.2f} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Messfelder mit korrigiertem Versatz: {count} von {total}. Der Median des Versatzes beträgt {median:.2f} m, der größte {most:.2f} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Some lags reach the limit of {limit:g} m, so stagger may remain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mancher Versatz erreicht die Grenze von {limit:g} m; es kann also Versatz geblieben sein.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>No grid is called {name}. The grids are: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kein Messfeld heißt {name}. Die Messfelder sind: {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Stripes removed: {size:.3g} {units} (root mean square).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernte Streifen: {size:.3g} {units} (quadratisches Mittel).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Offsets and drift removed: {size:.3g} {units} (root mean square).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Entfernte Niveauunterschiede und Drift: {size:.3g} {units} (quadratisches Mittel).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>The background of {level:.1f} was set to zero.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Hintergrund von {level:.1f} wurde auf null gesetzt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>Some readings equal the dummy value {value:g} (DUMMY). Choose another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Einige Messwerte sind gleich dem Platzhalterwert {value:g} (DUMMY). Wählen Sie einen anderen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>{name} is damaged. Remove it to import the readings alone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist beschädigt. Entfernen Sie die Datei, um nur die Messwerte zu importieren.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>{place}: the readings that end here do not fit {metadata}. If the file was changed on purpose, remove that metadata; if not, it is cut short.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Die hier endenden Messwerte passen nicht zu {metadata}. Wurde die Datei absichtlich geändert, entfernen Sie diese Metadaten; wenn nicht, ist sie unvollständig.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{name} holds no readings in a known format. Export the survey as XYZ text.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält keine Messwerte in einem bekannten Format. Exportieren Sie die Messung als XYZ-Text.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} holds no readings, and is skipped.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} enthält keine Messwerte und wird übersprungen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} has {count} values, but the other lines have {expected}. The file is cut short or damaged: correct that line, or download the file again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} hat {count} Werte, die anderen Zeilen aber {expected}. Die Datei ist unvollständig oder beschädigt: Korrigieren Sie diese Zeile, oder laden Sie die Datei erneut herunter.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} has another separator than the lines below. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} hat ein anderes Trennzeichen als die Zeilen darunter. Korrigieren Sie es.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>{name}: {count} readings have no position, and are left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: {count} Messwerte haben keine Position und werden weggelassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>The eastings of {name} start with UTM zone {zone}. WGS 84, north of the equator, is assumed. Give the CRS if it is another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Rechtswerte von {name} beginnen mit der UTM-Zone {zone}. Angenommen wird WGS 84, nördlich des Äquators. Geben Sie das KBS an, wenn es ein anderes ist.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>The eastings of {name} are in UTM zone {zone}. Choose a CRS of that zone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Rechtswerte von {name} liegen in der UTM-Zone {zone}. Wählen Sie ein KBS dieser Zone.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/contents.py" />
   <source>{name}: {count} zeros fill the part that was not walked. They are now NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: {count} Nullen füllen den nicht begangenen Teil. Sie sind jetzt Leerwerte.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/gdal.py" />
   <source>{name}: the readings come from band {band}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: Die Messwerte stammen aus Kanal {band}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_dat.py" />
   <source>{name}: the readings come from column {column}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: Die Messwerte stammen aus Spalte {column}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_dat.py" />
   <source>{name}: the readings are the second sensor minus the first, in {units}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: Die Messwerte sind die zweite Sonde minus die erste, in {units}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place}: the file ends before the start of its first line. Download it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Die Datei endet vor dem Beginn ihres ersten Profils. Laden Sie sie erneut herunter.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place} announces {expected} readings, but {count} are there. They are placed by their times.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} kündigt {expected} Messwerte an, vorhanden sind aber {count}. Sie werden nach ihren Zeiten verortet.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place} is cut short or damaged. Download the file again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} ist unvollständig oder beschädigt. Laden Sie die Datei erneut herunter.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} is in no format that can be read. If it is a single Geoplot grid, export it from Geoplot as text, or make a composite of it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat kein lesbares Format. Wenn es ein einzelnes Geoplot-Messfeld ist, exportieren Sie es aus Geoplot als Text, oder machen Sie ein Komposit daraus.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} needs {missing} in the same folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} braucht {missing} im selben Ordner.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} holds {count} readings, but lines 6 to 9 of {description} describe {expected}. One of the two is cut short or belongs to another composite.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält {count} Messwerte, die Zeilen 6 bis 9 von {description} beschreiben aber {expected}. Eine der beiden Dateien ist unvollständig oder gehört zu einem anderen Komposit.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{place} should give a length in metres. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} sollte eine Länge in Metern angeben. Korrigieren Sie dies.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/grad601.py" />
   <source>{place}: the readings end here after {count}, but the header in {header} describes {rows} lines of {columns}. The file is cut short, or the header is not its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Die Messwerte enden hier nach {count}, der Kopf in {header} beschreibt aber {rows} Profile zu je {columns}. Die Datei ist unvollständig, oder der Kopf gehört nicht zu ihr.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} needs three columns: x, y and the reading.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} braucht drei Spalten: x, y und den Messwert.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} has no columns called x and y, so its first two are taken.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat keine Spalten namens x und y, daher werden die ersten beiden genommen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{place} has no position. Correct or remove that line.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} hat keine Position. Korrigieren oder entfernen Sie diese Zeile.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>The positions in {name} are in degrees. Export them as eastings and northings, such as UTM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Positionen in {name} sind in Grad angegeben. Exportieren Sie sie als Rechts- und Hochwerte, etwa in UTM.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} has no channel '{channel}' (CHANNEL). Choose one of: {choices}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat keinen Kanal „{channel}“ (CHANNEL). Wählen Sie einen von diesen: {choices}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{name} describes more than {limit} readings. Check its GridInfo.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} beschreibt mehr als {limit} Messwerte. Prüfen Sie den Eintrag GridInfo.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{place} declares an XML entity, which survey files never do. Export the grid again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} deklariert eine XML-Entität, was Messdateien nie tun. Exportieren Sie das Messfeld erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{name} lacks the size or spacing of its grid. Check its GridInfo.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>In {name} fehlen Größe oder Messabstand des Messfelds. Prüfen Sie den Eintrag GridInfo.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{place}: this reading lies outside the grid, or on an earlier one. Export the grid again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Dieser Messwert liegt außerhalb des Messfelds oder auf einem früheren Messwert. Exportieren Sie das Messfeld erneut.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>The empty first column of {name} is left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die leere erste Spalte von {name} wird weggelassen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>The first row and column of {name} are labels, not readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die erste Zeile und Spalte von {name} sind Beschriftungen, keine Messwerte.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>{name} holds {value:g} {count} times. If that marks missing readings, give it as the dummy value (DUMMY).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält den Wert {value:g} {count}-mal. Wenn er fehlende Messwerte kennzeichnet, geben Sie ihn als Platzhalterwert an (DUMMY).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>This is a map of classes. Georeference the survey instead, and make the map from that.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dies ist eine Klassenkarte. Georeferenzieren Sie stattdessen die Messung, und erzeugen Sie die Karte daraus.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The CRS is in degrees. Choose a projected one, such as a national grid or UTM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das KBS ist in Grad. Wählen Sie ein projiziertes, etwa ein Landessystem oder UTM.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs' site x and y lie {distance:.0f} m from the survey. Check them, or say what they are measured from (SITE_FRAME).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die lokalen x und y der Pflöcke liegen {distance:.0f} m von der Messung entfernt. Prüfen Sie sie, oder geben Sie an, worauf sie sich beziehen (SITE_FRAME).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs' site x and y can be read in two ways. Check the result, or choose one (SITE_FRAME).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die lokalen x und y der Pflöcke lassen sich auf zwei Arten lesen. Prüfen Sie das Ergebnis, oder wählen Sie eine (SITE_FRAME).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Site x and y are taken as the survey's present coordinates.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die lokalen x und y gelten als die jetzigen Koordinaten der Messung.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Site x and y are taken as metres along and across the traverses, from the first corner.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die lokalen x und y gelten als Meter entlang der Profile und quer dazu, ab der ersten Ecke.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs show that the survey is mirrored. Import it with the other side (SIDE), or check that eastings and northings have not changed places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Pflöcke zeigen, dass die Messung gespiegelt ist. Importieren Sie sie mit der anderen Seite (SIDE), oder prüfen Sie, ob Rechts- und Hochwerte vertauscht sind.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs show that the survey was mirrored, so it has been flipped to fit them. If its traverses did lie on the side given at import, check that eastings and northings have not changed places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Pflöcke zeigen, dass die Messung gespiegelt war; sie wurde daher passend umgeklappt. Falls ihre Profile doch auf der beim Import angegebenen Seite lagen, prüfen Sie, ob Rechts- und Hochwerte vertauscht sind.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Pegs on one line cannot show on which side of it the survey lies. A third, off that line, can.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflöcke auf einer Linie können nicht zeigen, auf welcher Seite davon die Messung liegt. Ein dritter abseits der Linie kann es.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs lie {scale:.3g} times as far apart on the map as on the site. Check their coordinates and the CRS. If that is right, let the survey stretch (STRETCH).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Pflöcke liegen auf der Karte {scale:.3g}-mal so weit auseinander wie im lokalen Messnetz. Prüfen Sie ihre Koordinaten und das KBS. Wenn das stimmt, lassen Sie die Messung dehnen (STRETCH).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Peg {name}: residual {distance:.3f} m ({east:+.3f} east, {north:+.3f} north).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflock {name}: Restklaffe {distance:.3f} m ({east:+.3f} Ost; {north:+.3f} Nord).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The RMSE is {rmse:.3f} m. Distances on the map are {scale:.4f} times those on the site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der RMSE beträgt {rmse:.3f} m. Strecken auf der Karte sind das {scale:.4f}-Fache derer im lokalen Messnetz.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Peg {name} is out by {distance:.2f} m. Check the pegs' coordinates.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pflock {name} weicht um {distance:.2f} m ab. Prüfen Sie die Koordinaten der Pflöcke.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/__init__.py" />
   <source>{name} holds only dummies. Check the file, and the dummy value (DUMMY).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} enthält nur Platzhalterwerte. Prüfen Sie die Datei und den Platzhalterwert (DUMMY).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/cells.py" />
   <source>The points of {name} spread over {width:.0f} by {height:.0f} m, which needs too many cells. Remove stray positions, split the file, or give a larger sample interval.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Punkte von {name} verteilen sich über {width:.0f} mal {height:.0f} m, was zu viele Zellen erfordert. Entfernen Sie verirrte Positionen, teilen Sie die Datei, oder geben Sie einen größeren Messpunktabstand an.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/lines.py" />
   <source>{name}: {count} readings on {lines} lines are interpolated along them, every {step:g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: {count} Messwerte auf {lines} Profilen werden entlang dieser interpoliert, alle {step:g} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/lines.py" />
   <source>{name}: {count} positions were read more than once. They hold the mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: {count} Positionen wurden mehrfach gemessen. Sie enthalten den Mittelwert.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/scatter.py" />
   <source>{name}: {count} readings are gridded to cells of {width:g} by {height:g} m. Gaps wider than {gap:.2g} m stay empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}: {count} Messwerte werden auf Zellen von {width:g} mal {height:g} m gerastert. Lücken, die breiter als {gap:.2g} m sind, bleiben leer.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/tracks.py" />
   <source>Stripes are removed from {count} passes of {probes} probes. Their levels spread by {spread:.2g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aus {count} Spuren von {probes} Sonden werden Streifen entfernt. Ihre Niveaus streuen um {spread:.2g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{place}: lines of {length:g} m do not make whole grids of {size:g} m. Check the sample interval and the grid size.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Profile von {length:g} m ergeben keine ganzen Messfelder von {size:g} m. Prüfen Sie Messpunktabstand und Messfeldgröße.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>The first traverse has a bearing of {bearing:g}°.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Das erste Profil hat die Richtung {bearing:g}°.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has coordinates of its own and keeps them, so origin, bearing, side and zig-zag are not used. To move it, use 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat eigene Koordinaten und behält sie; Ursprung, Richtung, Seite und Zickzack werden daher nicht verwendet. Zum Verschieben dient „Messung georeferenzieren“.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has cells of its own and keeps them, so your intervals are not used.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat eigene Zellen und behält sie; Ihre Messabstände werden daher nicht verwendet.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has a CRS of its own and keeps it. To change it, reproject the result.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat ein eigenes KBS und behält es. Um es zu ändern, projizieren Sie das Ergebnis um.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{rows} rows of {columns} cells, each {across:.4g} by {down:.4g} m, hold {count} readings from {low:.6g} to {high:.6g} {units}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{rows} Zeilen zu {columns} Zellen von je {across:.4g} mal {down:.4g} m enthalten {count} Messwerte von {low:.6g} bis {high:.6g} {units}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>The survey is not on the map yet. Right-click it and choose Zoom to Layer to see it, and place it with 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Messung ist noch nicht verortet. Sie sehen sie mit einem Rechtsklick und „Auf Layer zoomen“, und verorten sie mit „Messung georeferenzieren“.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place} names no file. Fill it in, or remove the row.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} nennt keine Datei. Tragen Sie eine ein, oder entfernen Sie die Zeile.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place}: x and y are metres from the site's origin, not map coordinates. Give the map position as the corner (ORIGIN).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: x und y sind Meter ab dem Ursprung des Fundplatzes, keine Kartenkoordinaten. Geben Sie die Kartenposition als Ecke an (ORIGIN).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>The plan of names</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Der Namensplan</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{name} lists no grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} führt keine Messfelder auf.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{name} lists more than {limit} grids. Split the site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} führt mehr als {limit} Messfelder auf. Teilen Sie den Fundplatz.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place}: '{text}' is not understood. Write one of: {choices}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: „{text}“ wird nicht verstanden. Schreiben Sie eines von: {choices}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>The layout is not saved in a file, so give the folder of the grids (FOLDER).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Lagetabelle ist nicht in einer Datei gespeichert; geben Sie daher den Ordner der Messfelder an (FOLDER).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>These grids are missing from {folder}: {names}. Correct their names, or take them out of the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diese Messfelder fehlen in {folder}: {names}. Korrigieren Sie ihre Namen, oder nehmen Sie sie aus der Anordnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>'{name}' could be any of {names}. Write its full name in the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>„{name}“ könnte jede dieser Dateien sein: {names}. Schreiben Sie den vollen Namen in die Anordnung.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} is in {units} and {other} in {other_units}. Import them apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist in {units} und {other} in {other_units}. Importieren Sie sie getrennt.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} cannot be read ({reason}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} lässt sich nicht lesen ({reason}).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} has map coordinates of its own, but is placed by the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat eigene Kartenkoordinaten, wird aber nach der Anordnung verortet.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} is not a grid of straight traverses. Import it alone with 'Import a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist kein Messfeld mit geraden Profilen. Importieren Sie es einzeln mit „Messung importieren“.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>Files with one value a line are taken to have lines of {size:g} m. Give the grid size if not.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bei Dateien mit einem Wert je Zeile werden Profile von {size:g} m angenommen. Geben Sie andernfalls die Messfeldgröße an.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>At least two pegs are needed, but {name} has {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Es werden mindestens zwei Pflöcke benötigt, {name} hat aber {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>{name} has more than {limit} pegs. Choose fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat mehr als {limit} Pflöcke. Wählen Sie weniger.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>The pegs in {name} all lie at one place. Give two or more that lie apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Die Pflöcke in {name} liegen alle an einer Stelle. Geben Sie zwei oder mehr an, die auseinanderliegen.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} does not say how far apart its readings are. Give the sample interval (SAMPLE_INTERVAL) and the traverse interval (TRAVERSE_INTERVAL).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} gibt den Abstand seiner Messwerte nicht an. Geben Sie den Messpunktabstand (SAMPLE_INTERVAL) und den Profilabstand (TRAVERSE_INTERVAL) an.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} gives intervals of {own_sample:g} by {own_traverse:g} m. Yours, {sample:g} by {traverse:g} m, are used instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} nennt Abstände von {own_sample:g} mal {own_traverse:g} m. Stattdessen gelten Ihre, {sample:g} mal {traverse:g} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place}: the readings end here after {count}, which does not make whole lines of {length:g}. The file is cut short, or the grid size or sample interval is wrong.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Die Messwerte enden hier nach {count}, was keine ganzen Profile zu {length:g} ergibt. Die Datei ist unvollständig, oder Messfeldgröße oder Messpunktabstand sind falsch.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place} has {count} readings, not {expected}. Leave the readings in a line (READINGS_PER_LINE) empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} hat {count} Messwerte, nicht {expected}. Lassen Sie die Messwerte je Profil (READINGS_PER_LINE) leer.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place}: the readings end here after {count}, one a line, which does not make a square grid. Give the grid size (GRID_SIZE) or the readings in a line (READINGS_PER_LINE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Die Messwerte, einer je Zeile, enden hier nach {count}, was kein quadratisches Messfeld ergibt. Geben Sie die Messfeldgröße (GRID_SIZE) oder die Messwerte je Profil (READINGS_PER_LINE) an.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} does not say how long its lines are. Its readings fill a square of {size:g} m, so that is assumed. Give the grid size if it is another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} gibt die Länge seiner Profile nicht an. Die Messwerte füllen ein Quadrat von {size:g} m, daher wird dies angenommen. Geben Sie die Messfeldgröße an, wenn sie eine andere ist.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>Every second line of {name} looks reversed. Try the other setting for zig-zag lines (ZIGZAG).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jede zweite Zeile von {name} sieht umgekehrt aus. Versuchen Sie die andere Einstellung für Zickzack-Profile (ZIGZAG).</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} needs a column called '{column}'. Its columns are: {columns}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} braucht eine Spalte namens „{column}“. Die Spalten sind: {columns}.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name}, row {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}, Zeile {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}, column '{column}'</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}, Spalte „{column}“</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}: a number is missing. Fill it in.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Eine Zahl fehlt. Tragen Sie sie ein.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} is empty or is not a text table. Save it as CSV.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ist leer oder keine Texttabelle. Speichern Sie die Datei als CSV.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place} has {count} values, but the header has {expected}. Check its separators and quotes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} hat {count} Werte, die Kopfzeile aber {expected}. Prüfen Sie Trenn- und Anführungszeichen.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} has more than {limit} columns. Remove some.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} hat mehr als {limit} Spalten. Entfernen Sie einige.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}: a quote is never closed. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}: Ein Anführungszeichen wird nie geschlossen. Korrigieren Sie dies.</translation>
  </message>
 </context>
</TS>
