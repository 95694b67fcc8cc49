<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
 <context>
  <name>FuzzyGround</name>
  <message>
   <location filename="../plugin.py" />
   <source>α-cut panel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Panneau de l’α-coupe</translation>
  </message>
  <message>
   <location filename="../plugin.py" />
   <source>Create an example site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Créer un site d’exemple</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Automatic</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatique</translation>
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
   <translation>Anomalies</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>A gentler slope gives α more effect.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une pente plus douce donne plus d’effet à α.</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>A lower α keeps more cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un α plus faible conserve plus de cellules.</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Least membership, α</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance minimale α</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Weakest reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesure la plus faible (nT)</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Strongest reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesure la plus forte (nT)</translation>
  </message>
  <message>
   <location filename="../gui/controls.py" />
   <source>Slope of the bell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pente de la cloche</translation>
  </message>
  <message>
   <location filename="../gui/dialogs.py" />
   <source>Turn on the Processing plugin, under Plugins &gt; Manage and Install Plugins.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Activez l’extension « Processing », dans Extensions &gt; Installer/Gérer les extensions.</translation>
  </message>
  <message>
   <location filename="../gui/histogram.py" />
   <source>Bars count the readings, on a logarithmic scale. The curve is their membership. Drag a limit or α.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les barres comptent les mesures, en échelle logarithmique. La courbe est leur appartenance. Faites glisser une limite ou α.</translation>
  </message>
  <message>
   <location filename="../gui/histogram.py" />
   <source>Reading (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesure (nT)</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>α-cut</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α-coupe</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Choose a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisir une prospection</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Show on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Afficher sur la carte</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Reset</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Réinitialiser</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Open in the tool…</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ouvrir dans l’outil…</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Opens the α-cut tool with these values, to make a layer of the selection.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ouvre l’outil d’α-coupe avec ces valeurs, pour faire une couche de la sélection.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Choose a survey above. Then drag α or the limits, and watch the map.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisissez une prospection ci-dessus. Faites ensuite glisser α ou les limites, et observez la carte.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>The file of {name} cannot be opened. Repair its source.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le fichier de {name} ne peut pas être ouvert. Réparez sa source.</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Reading the survey…</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lecture de la prospection…</translation>
  </message>
  <message>
   <location filename="../gui/panel.py" />
   <source>Cells kept: {kept} of {valid} ({share:.1%})
Readings kept: {interval}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cellules conservées : {kept} sur {valid} ({share:.1%})
Mesures conservées : {interval}</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Class centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Centres des classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Classifier, to apply elsewhere</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classifieur, à appliquer ailleurs</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>JSON files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichiers JSON</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre de classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Objective</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fonction objectif</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Partition coefficient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Coefficient de partition</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>Typicalities</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Typicalités</translation>
  </message>
  <message>
   <location filename="../processing_provider/classifier.py" />
   <source>The objective is {objective:.7g}, and the partition coefficient {coefficient:.4f} (1 is crisp).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La fonction objectif vaut {objective:.7g}, et le coefficient de partition {coefficient:.4f} (1 pour une partition nette).</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>What was removed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ce qui a été retiré</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Grid length along the traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Longueur d’un carré le long des profils (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>If not set, it comes from the import, or else from the grid edges that show in the readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, elle vient de l’import, ou sinon des bords de carrés visibles dans les mesures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Grid width across the traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Largeur d’un carré en travers des profils (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Needed only if the grids are not square.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nécessaire seulement si la largeur diffère de la longueur.</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Direction of the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Direction des profils</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>As imported, or else along the rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Comme à l’import, sinon le long des lignes</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Along the raster's rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le long des lignes du raster</translation>
  </message>
  <message>
   <location filename="../processing_provider/cleaning.py" />
   <source>Along the raster's columns</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le long des colonnes du raster</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Rasters</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rasters</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>All their bands are used. The results have the cells of the first, and the others are aligned to it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Toutes leurs bandes sont utilisées. Les résultats ont les cellules du premier, et les autres sont alignés sur lui.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Rasters of categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rasters de catégories</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layers of codes, such as geology. They are never interpolated, and only sameness counts.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Couches de codes, comme la géologie. Elles ne sont jamais interpolées, et seule compte l’égalité des codes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Most classes to try</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre maximal de classes à essayer</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy c-means</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>C-moyennes floues</translation>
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
   <translation>Gustafson–Kessel itératif</translation>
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
   <translation>C-moyennes floues possibilistes</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy k-means with extragrades</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>K-moyennes floues avec extragrades</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Method</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Méthode</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Above 1. Near 1 classes are almost crisp, and larger values blur them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Supérieur à 1. Près de 1, les classes sont presque nettes ; des valeurs plus grandes les estompent.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Left out, it is 1.5 for values and 2 for position, or less if classes would coincide.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, 1,5 pour les valeurs et 2 pour la position, ou moins si des classes devaient se confondre.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzziness, m</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Degré de flou m</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layer weights</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Poids des couches</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>One for each band, in order, such as 1; 2; 1. A weight of 2 counts a layer twice, and 0 leaves it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un par bande, dans l’ordre, par exemple 1 ; 2 ; 1. Un poids de 2 compte une couche deux fois, et 0 l’écarte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Only in terrain layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seulement dans les couches de relief</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>In every layer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dans toutes les couches</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Never</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Jamais</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Give every layer the same spread</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donner la même dispersion à toutes les couches</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Scales each layer to unit variance, so that its units do not matter.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ramène chaque couche à une variance de 1, pour que ses unités n’importent pas.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Shorten long tails</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Raccourcir les longues queues de distribution</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Keeps a few extreme cells from taking a class for themselves. It is part of standardising.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Empêche quelques cellules extrêmes d’accaparer une classe. Cela fait partie de la standardisation.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Random seed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Graine aléatoire</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Random starts</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Départs aléatoires</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Most iterations</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre maximal d’itérations</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Influence of neighbouring cells (0 to 1)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Influence des cellules voisines (0 à 1)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Blends each value with the mean around it, for less speckled maps. Try 0.7.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mêle chaque valeur à la moyenne de son voisinage, pour des cartes moins mouchetées. Essayez 0,7.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Reach of neighbours (cells)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Portée du voisinage (cellules)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Layer values</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeurs des couches</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Position</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Position</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Values and position</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeurs et position</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Group cells by</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regrouper les cellules par</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Automatic means position for selected readings, and layer values for anything else.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatique signifie la position pour des mesures sélectionnées, et les valeurs des couches dans les autres cas.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Specks to ignore in the fit (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Taches ignorées dans l’ajustement (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Among selected readings, smaller patches get memberships but do not steer the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Parmi des mesures sélectionnées, les taches plus petites reçoivent des appartenances mais n’influencent pas les classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Euclidean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Euclidienne</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Diagonal (each layer by its own spread)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Diagonale (chaque couche selon sa dispersion)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Mahalanobis (allows for correlation)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mahalanobis (tient compte de la corrélation)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Distance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Fuzzy hypervolume (FHV)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hypervolume flou (FHV)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Average partition density (APD)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Densité moyenne de partition (APD)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Partition density (PD)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Densité de partition (PD)</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Clusters the centres again, to merge classes where the criterion has split too far.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les centres à leur tour, pour fusionner des classes là où le critère a trop divisé.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Recluster the centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regrouper les centres</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Criterion for the number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Critère du nombre de classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Left out, it is 1, or more if the centres would run together.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, 1, ou plus si les centres devaient se rejoindre.</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Weight of membership, a</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Poids de l’appartenance a</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Weight of typicality, b</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Poids de la typicalité b</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Typicality exponent, η</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Exposant de typicalité η</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>The mean membership in the extragrade. Left out, it is 1 ÷ (classes + 1).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’appartenance moyenne à l’extragrade. À défaut, 1 ÷ (classes + 1).</translation>
  </message>
  <message>
   <location filename="../processing_provider/clustering_options.py" />
   <source>Share of the extragrade</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Part de l’extragrade</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>This QGIS lacks Python packages that Fuzzy Ground needs: {packages}. {steps} Then restart QGIS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il manque à ce QGIS des paquets Python nécessaires à Fuzzy Ground : {packages}. {steps} Redémarrez ensuite QGIS.</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>A Python package that Fuzzy Ground needs does not load ({error}). Remove it and install it again. {steps}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un paquet Python nécessaire à Fuzzy Ground ne se charge pas ({error}). Supprimez-le et réinstallez-le. {steps}</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>Close QGIS, open OSGeo4W Setup from the QGIS folder of the Start menu, choose Advanced Install, and select: {packages}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fermez QGIS, ouvrez OSGeo4W Setup dans le dossier QGIS du menu Démarrer, choisissez l’installation avancée, puis sélectionnez : {packages}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>In QGIS, open Plugins &gt; Python Console and enter: {command}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dans QGIS, ouvrez Extensions &gt; Console Python et saisissez : {command}</translation>
  </message>
  <message>
   <location filename="../processing_provider/dependencies.py" />
   <source>In a terminal, run: {command}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dans un terminal, exécutez : {command}</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Surveyed area</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Surface prospectée</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Arable</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champ cultivé</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Pasture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pâture</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Wood</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bois</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Pond</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mare</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Track</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chemin</translation>
  </message>
  <message>
   <location filename="../processing_provider/example_styles.py" />
   <source>Building</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bâtiment</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Linear (ditch, wall)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Linéaire (fossé, mur)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Compact (pit, hearth)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Compacte (fosse, foyer)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Ferrous (iron)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ferreuse (fer)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Natural (geology, ploughing)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Naturelle (géologie, labour)</translation>
  </message>
  <message>
   <location filename="../processing_provider/feature_styles.py" />
   <source>Uncertain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Incertaine</translation>
  </message>
  <message>
   <location filename="../processing_provider/fieldwork_styles.py" />
   <source>Transition</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Transition</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>The layer {name} is not a raster file. Export it as a GeoTIFF first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La couche {name} n’est pas un fichier raster. Exportez-la d’abord en GeoTIFF.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} is {value:g}. Give a number from {low:g} to {high:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} vaut {value:g}. Donnez un nombre de {low:g} à {high:g}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter}: {path} does not exist.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} : {path} n’existe pas.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} cannot be moved into the raster's CRS. Check both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible de convertir {parameter} dans le SCR du raster. Vérifiez les deux SCR.</translation>
  </message>
  <message>
   <location filename="../processing_provider/inputs.py" />
   <source>{parameter} cannot be opened: {value}. Check that it exists and is a layer of the right kind.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible d’ouvrir {parameter} : {value}. Vérifiez que cette couche existe et qu’elle est du bon type.</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Folder with a raster for each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dossier avec un raster par classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenances</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Class map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carte des classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>Confusion</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Confusion</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>A layer for each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une couche par classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>No cell has a value in every layer, so the maps would be empty. Check NoData, the extent and the mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucune cellule n’a de valeur dans toutes les couches : les cartes seraient vides. Vérifiez les valeurs NoData, l’emprise et le masque.</translation>
  </message>
  <message>
   <location filename="../processing_provider/maps.py" />
   <source>The folder also holds rasters that are not from this run: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le dossier contient aussi des rasters qui ne viennent pas de cette exécution : {names}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/outputs.py" />
   <source>{parameter} is written as a GeoTIFF. Give a name that ends in .tif.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} s’écrit en GeoTIFF. Donnez un nom qui se termine par .tif.</translation>
  </message>
  <message>
   <location filename="../processing_provider/outputs.py" />
   <source>Two outputs are both called {path}. Give each its own name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Deux sorties s’appellent toutes deux {path}. Donnez à chacune son propre nom.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Band</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Bande</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Only within this extent</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seulement dans cette emprise</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>The results are cropped to it, and keep the cells of the input.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les résultats y sont découpés, et gardent les cellules de l’entrée.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Only within these polygons</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seulement dans ces polygones</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Cells whose centres lie outside become NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules dont le centre est à l’extérieur deviennent NoData.</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>Report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rapport</translation>
  </message>
  <message>
   <location filename="../processing_provider/parameters.py" />
   <source>HTML files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichiers HTML</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} has no field '{field}'. Choose from: {fields}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} n’a pas de champ « {field} ». Choisissez parmi : {fields}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{name} has no CRS. Its columns {x} and {y} are used as they are.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a pas de SCR. Ses colonnes {x} et {y} sont utilisées telles quelles.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} has more than {limit} points. Select fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} a plus de {limit} points. Sélectionnez-en moins.</translation>
  </message>
  <message>
   <location filename="../processing_provider/points.py" />
   <source>{parameter} is not a point layer. Make one with 'Create points layer from table' or 'Centroids'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} n’est pas une couche de points. Créez-en une avec « Créer une couche de points à partir d’une table » ou « Centroïdes ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Members</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Membres</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Share (%)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Part (%)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Members are the cells or rows whose largest membership is in that class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les membres sont les cellules ou les lignes dont la plus forte appartenance est dans cette classe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>How far each centre lies from the mean of each layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écart de chaque centre à la moyenne de chaque couche.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>The criteria against the number of classes. The line marks the choice.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les critères en fonction du nombre de classes. Le trait marque le choix.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>{index} (least is best)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{index} (à minimiser)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>{index} (greatest is best)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{index} (à maximiser)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Scaled distance from the mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écart réduit à la moyenne</translation>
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
   <translation>Gain en coefficient</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Gain in entropy</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gain en entropie</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Index</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Indice</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>Classes that it prefers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre de classes préféré</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>collapsed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>confondues</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/clustering.py" />
   <source>A gain is how far the partition coefficient or the entropy beats the mean of the two neighbouring counts. FPI and MPE are those of FuzME. On continuous ground the indices often disagree: let the purpose of the map decide between the counts that they prefer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un gain indique de combien le coefficient de partition ou l’entropie fait mieux que la moyenne des deux nombres de classes voisins. FPI et MPE sont ceux de FuzME. Sur un terrain continu, les indices sont souvent en désaccord : choisissez parmi les nombres qu’ils préfèrent selon l’usage de la carte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Magnetometer survey: interpretation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection magnétique : interprétation</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>The features below were found and classified automatically, from their magnetic anomalies alone. Only excavation can confirm what they are, and remains without magnetic contrast do not show.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les structures ci-dessous ont été détectées et classées automatiquement, d’après leurs seules anomalies magnétiques. Seule la fouille peut en confirmer la nature, et les vestiges sans contraste magnétique n’apparaissent pas.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Greyscale plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carte en niveaux de gris</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>The cleaned readings. Positive anomalies are dark.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les mesures nettoyées. Les anomalies positives sont sombres.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>XY trace plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tracé des profils XY</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Readings along the traverses, positive upwards, with the strongest clipped. Iron gives sharp spikes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesures le long des profils, positives vers le haut, les plus fortes étant écrêtées. Le fer donne des pics aigus.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>One traverse in {count} is drawn.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un profil sur {count} est tracé.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Interpretation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interprétation</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Numbers refer to the table. The arrow points to the north of the map's grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les numéros renvoient au tableau. La flèche indique le nord du quadrillage de la carte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Processing history</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Historique des traitements</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Step</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Étape</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Settings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Paramètres</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Readings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesures</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Cell size</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Taille des cellules</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Coordinate system</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Système de coordonnées</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Local grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carroyage local</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Instrument</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Instrument</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Summary</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Résumé</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Area (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Surface (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Only the {count} largest of each class are listed. The layer holds all.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seules les {count} plus grandes de chaque classe sont listées. La couche les contient toutes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Peak (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pic (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Length (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Longueur (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Largeur (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>No.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>N°</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/features.py" />
   <source>Bearing (°)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Gisement (°)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>The leave-one-out error (RMSE) is {kriging:.3g}, against {weighted:.3g} for inverse distance weighting.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’erreur en validation croisée un par un (RMSE) est de {kriging:.3g}, contre {weighted:.3g} pour la pondération par l’inverse de la distance.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>There are too few points to fit variograms, so the maps simply blend the nearest points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il y a trop peu de points pour ajuster des variogrammes : les cartes mélangent simplement les points les plus proches.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Near points are hardly more alike than far ones: the maps predict no better than a plain mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les points proches ne se ressemblent guère plus que les points éloignés : les cartes ne prédisent pas mieux qu’une simple moyenne.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Kriged memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenances krigées</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Points: {points}. Nearest points used for each cell: {neighbours}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points : {points}. Points voisins utilisés pour chaque cellule : {neighbours}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Leave-one-out error (RMSE)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Erreur en validation croisée un par un (RMSE)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Kriging</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Krigeage</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Inverse distance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Inverse de la distance</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Plain mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Simple moyenne</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Variograms</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Variogrammes</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Spherical</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sphérique</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Exponential</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Exponentiel</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Model</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Modèle</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Nugget</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pépite</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Partial sill</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Palier partiel</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Range (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Portée (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Distance (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Semivariance</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Semi-variance</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/kriging.py" />
   <source>Dots are measured, and larger where they rest on more pairs of points. Lines are the models.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les points sont mesurés, et d’autant plus gros qu’ils reposent sur plus de paires. Les courbes sont les modèles.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>In cross-validation, {error:.0%} of samples get the wrong category, against {plain:.0%} with the commonest category everywhere.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>En validation croisée, {error:.0%} des échantillons reçoivent la mauvaise catégorie, contre {plain:.0%} avec partout la catégorie la plus fréquente.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>The cross-validated error (RMSE) is {error:.4g}, against {plain:.4g} with the plain mean everywhere.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’erreur en validation croisée (RMSE) est de {error:.4g}, contre {plain:.4g} avec partout la simple moyenne.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>No sample lies in: {names}. The map is a guess there, in {share:.1%} of its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucun échantillon dans : {names}. La carte n’y est qu’une supposition, sur {share:.1%} de ses cellules.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>No sample lies in: {names}. The map is NoData there, in {share:.1%} of its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucun échantillon dans : {names}. La carte y est NoData, sur {share:.1%} de ses cellules.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>These samples do not show that the classes help to predict {field}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ces échantillons ne montrent pas que les classes aident à prédire {field}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Map of {field}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carte de {field}</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Cross-validation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Validation croisée</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>The samples are split into {folds} groups, and each is predicted from the others.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les échantillons sont répartis en {folds} groupes, et chacun est prédit à partir des autres.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Échantillons</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Typical value</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeur typique</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Observed</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Observé</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Predicted</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prédit</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Each sample, as predicted without it. Perfect predictions would lie on the line.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chaque échantillon, prédit sans lui. Des prédictions parfaites seraient sur la droite.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Rows are the observed categories, and columns the predicted ones.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les lignes sont les catégories observées, et les colonnes les catégories prédites.</translation>
  </message>
  <message>
   <location filename="../processing_provider/reports/prediction.py" />
   <source>Value on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeur sur la carte</translation>
  </message>
  <message>
   <location filename="../processing_provider/sinks.py" />
   <source>{parameter} cannot be written. Try a GeoPackage in another folder. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible d’écrire {parameter}. Essayez un GeoPackage dans un autre dossier. ({error})</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>Nothing can be written in {folder} ({reason}). Choose a folder that exists and is writable.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible d’écrire dans {folder} ({reason}). Choisissez un dossier existant et accessible en écriture.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>The output {path} is a folder. Give a file name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La sortie {path} est un dossier. Donnez un nom de fichier.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>The output {path} is also an input. Choose another name for it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La sortie {path} est aussi une entrée. Choisissez-lui un autre nom.</translation>
  </message>
  <message>
   <location filename="../processing_provider/staging.py" />
   <source>{name} cannot be replaced ({reason}). Close it in QGIS and other programs, or choose another name.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible de remplacer {name} ({reason}). Fermez ce fichier dans QGIS et les autres programmes, ou choisissez un autre nom.</translation>
  </message>
  <message>
   <location filename="../processing_provider/summary_styles.py" />
   <source>Lead over the next class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Avance sur la classe suivante</translation>
  </message>
  <message>
   <location filename="../processing_provider/summary_styles.py" />
   <source>White: no class stands out</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Blanc : aucune classe ne se détache</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Coordinate reference system</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Système de coordonnées de référence</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Needed only when the file does not say.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nécessaire seulement si le fichier ne l’indique pas.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between readings along a traverse (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance entre les mesures le long d’un profil (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between traverses (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance entre les profils (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Cleaning uses it to tell the grids apart. A file with one value a line needs it too.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le nettoyage s’en sert pour distinguer les carrés. Un fichier à une valeur par ligne en a aussi besoin.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Corner where the first traverse starts</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Coin où commence le premier profil</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>The outer corner of the first cell. Leave it empty to place the survey by its pegs later.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le coin extérieur de la première cellule. Laissez vide pour placer la prospection plus tard d’après ses piquets.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Direction of the first traverse (degrees clockwise from grid north)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Direction du premier profil (degrés, sens horaire depuis le nord du quadrillage)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty it comes from the file, or else is 90 (east).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, elle vient du fichier, ou sinon vaut 90 (est).</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>That of the corner, or of the coordinates in the file.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Celui du coin, ou des coordonnées du fichier.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Later traverses lie to the walker's</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dans le sens de la marche, les profils suivants sont</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Right</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À droite</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Left</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À gauche</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Every second line is stored in reverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une ligne sur deux est enregistrée à l’envers</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Most downloads and exports have already turned zig-zag lines round, so this is rarely needed.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La plupart des déchargements et des exports ont déjà retourné les profils en zigzag : c’est donc rarement nécessaire.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Value that marks a missing reading</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeur qui marque une mesure manquante</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, 2047.5 and 32702 do. Zero is a real reading.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, 2047,5 et 32702. Zéro est une vraie mesure.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, the same as the length.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, égale à la longueur.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Readings in a traverse, for files with one value a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesures par profil, pour les fichiers à une valeur par ligne</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Layout of text files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Disposition des fichiers texte</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Spreadsheet: one traverse a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tableur : un profil par ligne</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Z: one value a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Z : une valeur par ligne</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>XYZ: one point a line</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>XYZ : un point par ligne</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Column, sensor or band to read</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Colonne, capteur ou bande à lire</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Its name or number. When left empty, the gradient is read.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Son nom ou son numéro. À défaut, le gradient est lu.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Distance between the sensors (m), for Geometrics files without a gradient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance entre les capteurs (m), pour les fichiers Geometrics sans gradient</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>With it the result is in nT/m. Without it, it is the difference in nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Avec elle, le résultat est en nT/m. Sans elle, c’est la différence en nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>Widest gap to fill when gridding points (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Plus large lacune à combler lors du maillage des points (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>When left empty, three times the spacing of the points or lines, and at least 1.5 m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, trois fois l’espacement des points ou des profils, et au moins 1,5 m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>{parameter} is not a CRS that QGIS knows: {value}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} n’est pas un SCR connu de QGIS : {value}</translation>
  </message>
  <message>
   <location filename="../processing_provider/survey_options.py" />
   <source>{parameter} is not a point. Give it as easting,northing.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} n’est pas un point. Donnez-le sous la forme est,nord, avec des points décimaux.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tables.py" />
   <source>The typed table {parameter}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La table saisie {parameter}</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Elevation model (DEM)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Modèle numérique de terrain (MNT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Unit of heights</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Unité des altitudes</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Metres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mètres</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Feet</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pieds</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Centimetres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Centimètres</translation>
  </message>
  <message>
   <location filename="../processing_provider/terrain.py" />
   <source>Automatic takes the unit that the file states, else that of its CRS, or metres for a CRS in degrees.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Automatique prend l’unité indiquée par le fichier, sinon celle de son SCR, ou le mètre pour un SCR en degrés.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>0. Start here</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>0. Pour commencer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>1. Import and place a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>1. Importer et placer une prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>2. Clean a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>2. Nettoyer une prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>3. Find anomalies</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>3. Trouver les anomalies</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>4. Describe terrain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>4. Décrire le relief</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>5. Cluster and classify</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>5. Regrouper et classer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>6. Maps and fieldwork</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>6. Cartes et terrain</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>A file cannot be read or written. Check its path, its permissions and the free disk space. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un fichier ne peut pas être lu ou écrit. Vérifiez son chemin, ses droits et l’espace disque libre. ({error})</translation>
  </message>
  <message>
   <location filename="../processing_provider/tool.py" />
   <source>The computer ran out of memory. Close other programs, or work on a smaller area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’ordinateur manque de mémoire. Fermez d’autres programmes, ou travaillez sur une zone plus petite.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Choose the number of classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisir le nombre de classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Tries each number of classes, compares them by several indices, and recommends one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Essaie chaque nombre de classes, les compare selon plusieurs indices et en recommande un.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Use it before clustering. It makes no maps: pass its number on to the tool of the same method.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser avant la classification. Il ne fait pas de cartes : passez son nombre à l’outil de la même méthode.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>validity,partition coefficient,entropy,fpi,mpe,xie-beni,pcaes,optimal,cluster</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>validité,coefficient de partition,entropie,fpi,mpe,xie-beni,pcaes,optimal,cluster</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Other values of m to compare</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Autres valeurs de m à comparer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Such as 1.3; 1.7; 2. Each gets its own curves in the report.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Par exemple 1,3 ; 1,7 ; 2. Chacune a ses propres courbes dans le rapport.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Table of indices</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Table des indices</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/choose_classes.py" />
   <source>Compare at most {limit} values of m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Comparez au plus {limit} valeurs de m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Supervised fuzzy classification</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classification floue supervisée</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Gives each cell a membership in classes that you define, by Hengl's supervised fuzzy k-means.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donne à chaque cellule une appartenance à des classes que vous définissez, par les k-moyennes floues supervisées de Hengl.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Use it when you know the classes. Give a table of their centres, or training points or polygons.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand vous connaissez les classes. Donnez une table de leurs centres, ou des points ou polygones d’apprentissage.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>The table has a 'class' column, then a column for each band, by name or in order. A twin column whose name ends in _STD gives the spread of each class; without it, that of the whole layer is used.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La table a une colonne « class », puis une colonne par bande, par nom ou dans l’ordre. Une colonne jumelle dont le nom finit par _STD donne la dispersion de chaque classe ; sans elle, celle de toute la couche est utilisée.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>hengl,ilwis,training,centres,classification,soil,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>hengl,ilwis,apprentissage,centres,classification,sol,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Table of class centres</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Table des centres des classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Training points or polygons</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points ou polygones d’apprentissage</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Field with their class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champ de leur classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Give either a table of centres (CENTRES_TABLE) or training features (TRAINING).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez soit une table des centres (CENTRES_TABLE), soit des entités d’apprentissage (TRAINING).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>{count} training features lack a class or a geometry, and are left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} entités d’apprentissage n’ont pas de classe ou de géométrie, et sont écartées.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>The training features have {count} classes. Choose a class field with 2 to 100.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les entités d’apprentissage ont {count} classes. Choisissez un champ qui en compte de 2 à 100.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Apply a saved classifier</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appliquer un classifieur enregistré</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Classifies other rasters with a classifier that a clustering tool has saved.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classe d’autres rasters avec un classifieur enregistré par un outil de classification.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Use it for a neighbouring area, another year or the tiles of a large map: classes keep their numbers and colours. The rasters must hold the same layers, in the same units.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour une zone voisine, une autre année ou les tuiles d’une grande carte : les classes gardent leurs numéros et leurs couleurs. Les rasters doivent contenir les mêmes couches, dans les mêmes unités.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>model,predict,tiles,transfer,json,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>modèle,prédire,tuiles,transférer,json,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/classify.py" />
   <source>Saved classifier</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classifieur enregistré</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Clean a survey (all steps)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nettoyer une prospection (toutes les étapes)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes spikes, stagger, stripes, drift and the steps between grids, with nothing to tune.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retire les pics, le décalage, les rayures, la dérive et les marches entre carrés, sans rien à régler.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Use it straight after import. Pits, iron and ditches are kept, even ditches that run along the traverses. The other tools of this group do one step each, with more control.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser juste après l’import. Les fosses, le fer et les fossés sont conservés, même les fossés parallèles aux profils. Les autres outils de ce groupe font chacun une étape, avec plus de réglages.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>To check the result, ask for what was removed. It should show stripes, grids and the zig-zag fringes of stagger, but no solid features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour vérifier le résultat, demandez ce qui a été retiré. On doit y voir des rayures, des carrés et les franges en zigzag du décalage, mais aucune structure pleine.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>magnetometry,gradiometer,process,automatic,destripe,destagger,despike,edge match</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>magnétométrie,gradiomètre,traiter,automatique,rayures,décalage,pics,raccord des bords</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Cleaned survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection nettoyée</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Destripe</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retirer les rayures</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes the stripes that heading error, unbalanced sensors and drift leave along the traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retire les rayures que l’erreur de cap, les capteurs mal équilibrés et la dérive laissent le long des profils.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>The default method keeps ditches that run along the traverses. Zero-median and zero-mean traverse set every line of every grid to zero, as other programs do, and so erase such ditches.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La méthode par défaut conserve les fossés parallèles aux profils. Les profils à médiane nulle ou à moyenne nulle ramènent à zéro chaque profil de chaque carré, comme d’autres programmes, et effacent donc ces fossés.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>stripes,heading error,zero mean traverse,zero median traverse,ZMT,level</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>rayures,erreur de cap,destripe,zero mean traverse,zero median traverse,ZMT,niveler</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Destriped survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection sans rayures</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Keep features along the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Conserver les structures parallèles aux profils</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Zero-median traverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profils à médiane nulle (zero-median traverse)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Zero-mean traverse</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Profils à moyenne nulle (zero-mean traverse)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Also match the edges of the grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Raccorder aussi les bords des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>For the first method. If off, each grid keeps its offset and drift.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour la première méthode. Sinon, chaque carré garde son niveau et sa dérive.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Match grid edges</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Raccorder les bords des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Removes each grid's offset and drift, so that the grids join without steps.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retire l’écart de niveau et la dérive de chaque carré, pour que les carrés se rejoignent sans marche.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Use it when a survey looks like a patchwork. Broad changes in the ground are kept, and so are stripes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand une prospection ressemble à un damier. Les variations larges du sol sont conservées, ainsi que les rayures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>edge match,seams,mosaic,zero mean grid,drift,deslope,level</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>raccord,jointures,mosaïque,edge match,zero mean grid,dérive,niveler</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Edge-matched survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection aux bords raccordés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Despike</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retirer les pics</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Replaces single wild readings with the mean of their neighbours along the traverse.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Remplace les mesures aberrantes isolées par la moyenne de leurs voisines le long du profil.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Only readings too narrow to come from the ground are replaced, so pits stay whole and iron stays recognisable. To tone iron down for a figure, clip the survey instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seules les mesures trop étroites pour venir du sol sont remplacées : les fosses restent entières et le fer reconnaissable. Pour atténuer le fer dans une figure, écrêtez plutôt la prospection.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>spikes,outliers,dropouts,noise</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>pics,despike,valeurs aberrantes,décrochages,bruit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Despiked survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection sans pics</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clean_survey.py" />
   <source>Least height of a spike (times the noise)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Hauteur minimale d’un pic (multiple du bruit)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Cluster points or table rows</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regrouper des points ou les lignes d’une table</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Groups the features of a layer, or the rows of a table, by the values in some of their fields.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les entités d’une couche, ou les lignes d’une table, selon les valeurs de certains de leurs champs.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Use it for soil samples or finds. You get a copy with the memberships, the class and the confusion. Rows with an empty value keep empty memberships. Krige the memberships to map them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour des échantillons de sol ou du mobilier. Vous obtenez une copie avec les appartenances, la classe et la confusion. Les lignes ayant une valeur vide gardent des appartenances vides. Krigez les appartenances pour les cartographier.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>vector,attributes,csv,samples,fuzme,cluster,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>vecteur,attributs,csv,échantillons,fuzme,cluster,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Layer or table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Couche ou table</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Fields to cluster by</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champs servant au regroupement</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Fields of categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champs de catégories</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>For iterative Gustafson–Kessel only.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Seulement pour Gustafson–Kessel itératif.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>Clustered</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Résultat classé</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>{parameter}: choose at least one field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} : choisissez au moins un champ.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>No class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sans classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cluster_table.py" />
   <source>The field '{name}' of the input is called '{new}' in the result.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le champ « {name} » de l’entrée s’appelle « {new} » dans le résultat.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>You get a layer for each class, in which 1 means that a cell fully belongs to it. The same settings always give the same classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Vous obtenez une couche par classe, où 1 signifie qu’une cellule lui appartient entièrement. Les mêmes paramètres donnent toujours les mêmes classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups similar cells into a given number of round classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules semblables en un nombre donné de classes rondes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Start here for terrain layers or satellite bands. If you do not know the number, choose it first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Commencez ici pour des couches de relief ou des bandes satellitaires. Si vous ignorez le nombre, choisissez-le d’abord.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>fcm,k-means,cluster,unsupervised,classification,soil,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>fcm,k-moyennes,cluster,non supervisé,classification,sol,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into a given number of classes, each of which finds its own shape.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules en un nombre donné de classes, dont chacune trouve sa propre forme.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where classes are long or tilted, such as ditches in a survey, or correlated layers.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand les classes sont allongées ou obliques, comme des fossés dans une prospection, ou avec des couches corrélées.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>gk,cluster,ellipse,linear,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gk,cluster,ellipse,linéaire,non supervisé,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into classes of any shape, and finds their number itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules en classes de forme quelconque, et trouve lui-même leur nombre.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it on the result of an α-cut, to give ditches and pits their own classes. It works best on one to three grids at a time, so set an extent. For a whole site, find features instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser sur le résultat d’une α-coupe, pour donner aux fossés et aux fosses leurs propres classes. Il fonctionne mieux sur un à trois carrés à la fois : fixez donc une emprise. Pour un site entier, cherchez plutôt les structures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>gk,cluster,anomaly,ditch,pit,hypervolume,automatic,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gk,cluster,anomalie,fossé,fosse,hypervolume,automatique,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells into classes that differ in shape, size and density.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules en classes de forme, de taille et de densité différentes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where a small, tight class lies beside a large, loose one. Its memberships are nearly crisp.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand une petite classe serrée côtoie une grande classe lâche. Ses appartenances sont presque nettes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>cluster,maximum likelihood,gaussian,mixture,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>cluster,maximum de vraisemblance,gaussien,mélange,non supervisé,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells like fuzzy c-means, and also says how typical each is of each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules comme les c-moyennes floues, et indique aussi à quel point chacune est typique de chaque classe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it to tell outliers, which are typical of no class, from cells that lie between two classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour distinguer les valeurs aberrantes, typiques d’aucune classe, des cellules situées entre deux classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>pfcm,cluster,typicality,outlier,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>pfcm,cluster,typicalité,valeur aberrante,non supervisé,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Groups cells like fuzzy c-means, with an extra membership for those that fit no class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe les cellules comme les c-moyennes floues, avec une appartenance de plus pour celles qui n’entrent dans aucune classe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>Use it where unusual soils or outliers should not pull at the classes. The extragrade is the last band, and other tools do not take it for a class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand des sols inhabituels ou des valeurs aberrantes ne doivent pas déplacer les classes. L’extragrade est la dernière bande, et les autres outils ne le prennent pas pour une classe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/clustering.py" />
   <source>fuzme,cluster,outlier,soil,unsupervised,membership</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>fuzme,cluster,valeur aberrante,sol,non supervisé,appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Positive (pits, ditches, hearths)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Positives (fosses, fossés, foyers)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Negative (walls, banks)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Négatives (murs, talus)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Both</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les deux</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Select readings (crisp cut)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sélectionner des mesures (coupe nette)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Keeps the readings between two exact limits, and makes every other cell NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Conserve les mesures entre deux limites exactes, et met toutes les autres cellules à NoData.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Use it when you know the limits, or to compare with the α-cut. Cluster the result to group its cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser quand vous connaissez les limites, ou pour comparer avec l’α-coupe. Classez le résultat pour regrouper ses cellules.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>threshold,select,anomaly,magnetometry,gradiometer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>seuil,sélectionner,anomalie,magnétométrie,gradiomètre</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Leave it out to take it from the survey. For negative anomalies, 3 and 20 select −20 to −3 nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, elle est tirée de la prospection. Pour les anomalies négatives, 3 et 20 sélectionnent de −20 à −3 nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Selected readings</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mesures sélectionnées</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Cells kept</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cellules conservées</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>The soil reads {level:.2f} ± {noise:.2f} nT. The limits are {lower:.2f} and {upper:.2f} nT.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le sol mesure {level:.2f} ± {noise:.2f} nT. Les limites sont {lower:.2f} et {upper:.2f} nT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>The bell has a slope of {slope:g}, and α is {alpha:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La cloche a une pente de {slope:g}, et α vaut {alpha:g}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Select readings (fuzzy α-cut)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sélectionner des mesures (α-coupe floue)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Keeps the readings of about a given strength, and makes every other cell NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Conserve les mesures proches d’une intensité donnée, et met toutes les autres cellules à NoData.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Each reading gets a membership in 'of interest', which is 0.5 at both limits. Those that reach α are kept, and the log gives their range. Use it on a cleaned survey, then cluster the result with iterative Gustafson–Kessel.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chaque mesure reçoit une appartenance à « digne d’intérêt », qui vaut 0,5 aux deux limites. Celles qui atteignent α sont conservées, et le journal donne leur plage. À utiliser sur une prospection nettoyée ; regroupez ensuite le résultat par Gustafson–Kessel itératif.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>alpha,threshold,select,anomaly,magnetometry,gradiometer,bell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>alpha,seuil,sélectionner,anomalie,magnétométrie,gradiomètre,cloche</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Left out, it is 40 or steeper, which keeps nearly all of the range. 2 keeps only its middle.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, 40 ou plus, ce qui conserve presque toute la plage. 2 n’en conserve que le milieu.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Membership in 'of interest'</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance à « digne d’intérêt »</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/cuts.py" />
   <source>Without limits it keeps everything from just above the soil's noise to above the strongest hearths, and so leaves out the extreme readings of iron.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sans limites, il conserve tout depuis juste au-dessus du bruit du sol jusqu’au-delà des foyers les plus forts, et écarte ainsi les mesures extrêmes du fer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Destagger</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Corriger le décalage des profils</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Shifts zig-zag traverses back into register, so that ditches and pits lose their saw-tooth edges.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Recale les profils en zigzag, pour que les fossés et les fosses perdent leurs bords en dents de scie.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Each grid's lag is measured, finer than a cell, and listed in the log. You can also give it yourself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le décalage de chaque carré est mesuré, plus finement qu’une cellule, et listé dans le journal. Vous pouvez aussi le donner vous-même.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>The lag is how far each line is moved: half the offset between a line walked out and one walked back. It is positive if anomalies on a grid's first line lie too far from the raster's first cell.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le décalage est la distance dont chaque profil est déplacé : la moitié de l’écart entre un profil aller et un profil retour. Il est positif si les anomalies du premier profil d’un carré sont trop loin de la première cellule du raster.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>stagger,zig-zag,herringbone,lag,shear,shift</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>décalage,destagger,zigzag,chevrons,retard,cisaillement</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Destaggered survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection recalée</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lags of single grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Décalages de certains carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carré</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Décalage (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of every grid (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Décalage de tous les carrés (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>If not set, it is measured.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, il est mesuré.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Name each grid as the log does. A lag of 0 leaves it as it is.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nommez chaque carré comme dans le journal. Un décalage de 0 le laisse tel quel.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Largest lag to look for (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Plus grand décalage à chercher (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of each grid</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Décalage de chaque carré</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/destagger.py" />
   <source>Lag of {grid}: {lag} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Décalage de {grid} : {lag} m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Writes the field files of an invented site into a folder, and opens its plan or its terrain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écrit dans un dossier les fichiers de terrain d’un site inventé, et ouvre son plan ou son relief.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Use it to try the tools, or to follow the tutorials. Choose an empty folder that you can find again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour essayer les outils, ou pour suivre les tutoriels. Choisissez un dossier vide que vous saurez retrouver.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>For a gradiometer survey, go on with 'Import and assemble grids' on the layout table, then 'Georeference a survey', 'Clean a survey (all steps)' and 'Find and classify features'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour une prospection au gradiomètre, continuez avec « Importer et assembler des carrés » sur la table d’assemblage, puis « Géoréférencer une prospection », « Nettoyer une prospection (toutes les étapes) » et « Trouver et classer les structures ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>For soil mapping, go on with 'DEM to field sites'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour la cartographie des sols, continuez avec « Du MNT aux sites de sondage ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>demo,tutorial,sample data,simulate,try,learn</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>démo,tutoriel,données d’exemple,simuler,essayer,apprendre</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Open on the map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ouvrir sur la carte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Gradiometer survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection au gradiomètre</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Soil mapping</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cartographie des sols</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Nothing</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rien</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Folder for the example</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dossier de l’exemple</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Layout table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Table d’assemblage</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Piquets</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Site plan</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Plan du site</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Trial plot</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Parcelle d’essai</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>DEM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>MNT</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>Soil samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Échantillons de sol</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/example_site.py" />
   <source>The files are in {folder}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les fichiers sont dans {folder}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Export a survey as text</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Exporter une prospection en texte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Writes a survey as XYZ or spreadsheet text, for an archive or another program.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écrit une prospection en texte XYZ ou tableur, pour une archive ou un autre programme.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Its geometry, CRS, instrument and processing history go into a second file, whose name ends in .metadata.json. Keep the two together: 'Import a survey' then restores the same raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sa géométrie, son SCR, l’instrument et l’historique des traitements vont dans un second fichier, dont le nom finit par .metadata.json. Gardez les deux ensemble : « Importer une prospection » restitue alors le même raster.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>archive,xyz,csv,ascii,text,metadata,history,save</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>archive,xyz,csv,ascii,texte,métadonnées,historique,enregistrer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Layout</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Disposition</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Separator</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Séparateur</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Comma</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Virgule</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Tab</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tabulation</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Space</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Espace</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Semicolon</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Point-virgule</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>For spreadsheets. When left empty it is 2047.5, unless a reading has that value.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour les tableurs. À défaut, 2047,5, sauf si une mesure a cette valeur.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Text file</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichier texte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Text files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichiers texte</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/export_survey.py" />
   <source>Metadata and history</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Métadonnées et historique</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Extract one class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Extraire une classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Saves the membership of one class as a raster of its own, in the colour of that class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Enregistre l’appartenance à une classe dans un raster à part, de la couleur de cette classe.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Use it to pass one class on to another tool, in a model or a script.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour passer une classe à un autre outil, dans un modèle ou un script.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>band,membership,split,layer</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>bande,appartenance,séparer,couche</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Class (its number or name)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classe (son numéro ou son nom)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/extract_class.py" />
   <source>Membership of the class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance à la classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Filter a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Filtrer une prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Removes the broad background, smooths, interpolates or clips a survey, to prepare it for a figure.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retire le fond régional, lisse, interpole ou écrête une prospection, pour la préparer à une figure.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Set only the filters that you want. With none set, a 10 m high-pass is applied.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ne réglez que les filtres voulus. Si aucun n’est réglé, un passe-haut de 10 m est appliqué.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clean the survey first, and look for features in the unfiltered survey: filters change their shapes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nettoyez d’abord la prospection, et cherchez les structures dans la prospection non filtrée : les filtres changent leur forme.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>clip,high pass,low pass,smooth,interpolate,resample,fill gaps,geology</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>écrêter,passe-haut,passe-bas,lisser,interpoler,rééchantillonner,combler les lacunes,géologie</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Filtered survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection filtrée</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>High-pass width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Largeur du passe-haut (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Removes changes broader than this, such as geology. Try 10.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retire les variations plus larges, comme la géologie. Essayez 10.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Low-pass width (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Largeur du passe-bas (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Smooths away detail finer than this. Try 0.75.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lisse les détails plus fins. Essayez 0,75.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Interpolate to square cells of (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interpoler en cellules carrées de (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Try the distance between readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Essayez la distance entre les mesures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clip readings below (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écrêter les mesures sous (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Clip readings above (nT)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écrêter les mesures au-dessus de (nT)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Fill gaps up to (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Combler les lacunes jusqu’à (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/filter_survey.py" />
   <source>Wider gaps and the survey's outline stay NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les lacunes plus larges et l’extérieur du contour de la prospection restent NoData.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Select readings (fuzzy inference)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sélectionner des mesures (inférence floue)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Keeps the cells that belong to pits and ditches, and leaves out noise, geology and iron.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Conserve les cellules qui appartiennent à des fosses et à des fossés, et écarte le bruit, la géologie et le fer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>A cell is of interest if it is strong for its surroundings and its neighbours support it, or if it continues a line, unless it is near iron. Use it on a cleaned survey in place of an α-cut, where that keeps too much noise or loses faint features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une cellule est digne d’intérêt si elle est forte pour son entourage et que ses voisines la confirment, ou si elle prolonge une ligne, sauf si elle est près du fer. À utiliser sur une prospection nettoyée à la place d’une α-coupe, quand celle-ci garde trop de bruit ou perd des structures ténues.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>rules,select,anomaly,magnetometry,gradiometer,noise</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>règles,sélectionner,anomalie,magnétométrie,gradiomètre,bruit</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Find and classify features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Trouver et classer les structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Draws the ditches, pits and iron of a cleaned magnetometer survey as polygons that you can edit.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dessine les fossés, les fosses et le fer d’une prospection magnétique nettoyée, sous forme de polygones modifiables.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Each feature gets a membership in linear, compact, ferrous and natural. It is uncertain if no class wins. The settings come from the survey's own noise and sampling. To find walls too, look for both signs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chaque structure reçoit une appartenance à linéaire, compacte, ferreuse et naturelle. Elle est incertaine si aucune classe ne l’emporte. Les réglages viennent du bruit et de l’échantillonnage de la prospection elle-même. Pour trouver aussi les murs, cherchez les deux signes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>The result is a first interpretation. Check it against the greyscale plot before you rely on it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le résultat est une première interprétation. Comparez-le à la carte en niveaux de gris avant de vous y fier.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>interpretation,ditch,pit,hearth,wall,iron,dipole,archaeology,magnetometry,gradiometer,report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>interprétation,fossé,fosse,foyer,mur,fer,dipôle,archéologie,magnétométrie,gradiomètre,rapport</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Title of the report</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Titre du rapport</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Centre lines</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Axes des structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Number of features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre de structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Nothing stands out from the noise, so the layer is empty. A lower α finds fainter features.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rien ne se détache du bruit : la couche est vide. Un α plus faible trouve des structures plus ténues.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Leave it out to take the field's direction from the survey's own pits. Give it for a survey near the magnetic equator that has few pits. It is negative south of that equator.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, la direction du champ est tirée des fosses de la prospection. Donnez-la pour une prospection proche de l’équateur magnétique qui a peu de fosses. Elle est négative au sud de cet équateur.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Magnetic inclination (°)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Inclinaison magnétique (°)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Magnetic north (° clockwise from the map's north)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nord magnétique (°, sens horaire depuis le nord de la carte)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Used only with an inclination.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Utilisé seulement avec une inclinaison.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/find_features.py" />
   <source>Total-field sensors (caesium, proton)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Capteurs de champ total (césium, protons)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Georeference a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Géoréférencer une prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Turns and shifts a survey onto two or more surveyed pegs, without changing its readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Tourne et déplace une prospection sur au moins deux piquets levés, sans changer ses mesures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Each peg needs its place on the site grid (x along the traverses and y across them, in metres) and on the map. Give a table with the columns x, y, easting and northing, a point layer with x and y, or type them in.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chaque piquet doit avoir sa position dans le carroyage du site (x le long des profils et y en travers, en mètres) et sur la carte. Donnez une table avec les colonnes x, y, easting et northing, une couche de points avec x et y, ou saisissez-les.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The log gives each peg's residual. Use three pegs or more: two cannot show that a survey is mirrored.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le journal donne le résidu de chaque piquet. Utilisez au moins trois piquets : deux ne peuvent pas montrer qu’une prospection est en miroir.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>pegs,control points,gps,gnss,rotate,place,mirror,north-up,resample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>piquets,points de calage,gps,gnss,tourner,placer,miroir,nord en haut,rééchantillonner</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Site x</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>x du site</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Site y</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>y du site</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Easting</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Est</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Northing</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nord</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Or type the pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ou saisir les piquets</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>That of the eastings and northings. When left empty, that of the pegs or the survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Celui des coordonnées est et nord. À défaut, celui des piquets ou de la prospection.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Resample to north-up cells</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rééchantillonner en cellules orientées au nord</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>For programs that cannot draw a rotated raster. Clean the survey first: this mixes traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour les programmes qui ne savent pas dessiner un raster tourné. Nettoyez d’abord la prospection : cela mélange les profils.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Size of the north-up cells (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Taille des cellules orientées au nord (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>When left empty, the survey's finest interval.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, le pas le plus fin de la prospection.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs' site x and y are</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les x et y du site des piquets sont</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Metres along and across the traverses</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des mètres le long des profils et en travers</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The survey's present coordinates</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les coordonnées actuelles de la prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Also stretch the survey to fit the pegs</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Étirer aussi la prospection pour l’ajuster aux piquets</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Flip the survey if the pegs show that it is mirrored</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retourner la prospection si les piquets montrent qu’elle est en miroir</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Georeferenced survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection géoréférencée</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Pegs with residuals</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Piquets avec résidus</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Root mean square residual (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Résidu quadratique moyen (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The survey was mirrored</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La prospection était en miroir</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The result has no CRS. Give that of the eastings and northings (CRS).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le résultat n’a pas de SCR. Donnez celui des coordonnées est et nord (CRS).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>Give the pegs either as a layer or table (PEGS), or by typing them (PEG_TABLE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez les piquets soit comme couche ou table (PEGS), soit en les saisissant (PEG_TABLE).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs are in degrees, so the result is in {crs}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les piquets sont en degrés : le résultat est donc en {crs}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/georeference.py" />
   <source>The pegs' layer has a CRS in degrees, but its points are not. Set the layer's CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La couche des piquets a un SCR en degrés, mais ses points ne le sont pas. Définissez le SCR de la couche.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Import and assemble grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importer et assembler des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Puts the grids of a site together into one raster, ready to be cleaned.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Assemble les carrés d’un site en un seul raster, prêt à être nettoyé.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Give a layout table with the columns file, x and y. x is metres along the traverses and y metres across them, from the site's corner to the corner where each grid starts. Optional columns bearing, side and zigzag set these for single grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez une table d’assemblage avec les colonnes file, x et y. x est en mètres le long des profils et y en mètres en travers, du coin du site au coin où commence chaque carré. Les colonnes facultatives bearing, side et zigzag fixent le gisement, le côté et le zigzag de chaque carré.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Or choose the folder, and type the names as they lie when the traverses run from left to right: one row of grids a line, starting at the site's corner, with - for a gap.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ou choisissez le dossier, et saisissez les noms tels qu’ils sont disposés quand les profils vont de gauche à droite : une rangée de carrés par ligne, en partant du coin du site, avec - pour un vide.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>composite,mosaic,merge,layout,site,gradiometer,geoplot,grad601,folder</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>composite,mosaïque,fusionner,assemblage,site,gradiomètre,geoplot,grad601,dossier,grille</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Folder of the grids</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dossier des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Needed for typed names, or when the grids are not beside the layout table.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nécessaire pour les noms saisis, ou quand les carrés ne sont pas à côté de la table d’assemblage.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Or type the grids' names</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ou saisir les noms des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Part them by spaces or commas, or paste them from a spreadsheet. Extensions can be left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Séparez-les par des espaces ou des virgules, ou collez-les depuis un tableur. Les extensions sont facultatives.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Where grids overlap</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Là où des carrés se chevauchent</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Stop and name them</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>S’arrêter et les nommer</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Keep the grid that is listed later</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Garder le carré listé en dernier</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Take the mean</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prendre la moyenne</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Grid outlines</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Contours des carrés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_grids.py" />
   <source>Give either a layout table (INPUT), or a folder (FOLDER) and the grids' names (NAMES).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez soit une table d’assemblage (INPUT), soit un dossier (FOLDER) et les noms des carrés (NAMES).</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Import a survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importer une prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Turns one file from a gradiometer or a survey program into a raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Transforme en raster un fichier issu d’un gradiomètre ou d’un logiciel de prospection.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>It recognises spreadsheet, Z and XYZ text, Geoplot composites, Bartington Grad601 downloads, Geometrics .dat and .stn, TerraSurveyor .xgd, GNSS cart point lists, and rasters such as Surfer grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il reconnaît le texte tableur, Z et XYZ, les composites Geoplot, les déchargements du Bartington Grad601, les .dat et .stn de Geometrics, les .xgd de TerraSurveyor, les listes de points de chariots GNSS, et les rasters tels que les grilles Surfer.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>A file with coordinates keeps them. For any other, give the corner and direction of the first traverse, or place it afterwards with 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un fichier qui a des coordonnées les garde. Pour les autres, donnez le coin et la direction du premier profil, ou placez-le ensuite avec « Géoréférencer une prospection ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>For a site of many grids, use 'Import and assemble grids'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour un site à plusieurs carrés, utilisez « Importer et assembler des carrés ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>gradiometer,magnetometer,geoplot,bartington,grad601,geometrics,terrasurveyor,sensys,cart,xyz,open</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gradiomètre,magnétomètre,geoplot,bartington,grad601,geometrics,terrasurveyor,sensys,chariot,xyz,ouvrir</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Survey file</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichier de prospection</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>Remove the stripes of a cart's probes and tracks</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Retirer les rayures des sondes et des passages d’un chariot</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/import_survey.py" />
   <source>They cannot be removed after gridding. Turn this off for data that are already levelled.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Elles ne peuvent plus être retirées après le maillage. Désactivez ceci pour des données déjà nivelées.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Krige memberships from points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Kriger des appartenances à partir de points</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Interpolates memberships at points into maps that are never negative and always sum to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Interpole des appartenances ponctuelles en cartes jamais négatives, dont la somme vaut toujours 1.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Use it after clustering the attributes of soil samples, or on any shares of a whole, such as sand, silt and clay. Each point's values are scaled to a sum of 1, and coincident points are averaged.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser après le regroupement des attributs d’échantillons de sol, ou sur toutes parts d’un ensemble, comme le sable, le limon et l’argile. Les valeurs de chaque point sont ramenées à une somme de 1, et les points confondus sont moyennés.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Variograms are fitted for you, and the report shows them with the error. Far from all points the maps are a guess: leave such cells out with a mask or a greatest distance.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les variogrammes sont ajustés pour vous, et le rapport les montre avec l’erreur. Loin de tout point, les cartes ne sont qu’une supposition : écartez ces cellules par un masque ou une distance maximale.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>kriging,compositional,interpolate,variogram,geostatistics,texture,fractions,points to raster</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>krigeage,compositionnel,interpoler,variogramme,géostatistique,texture,fractions,points vers raster</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Fields with memberships or shares</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champs d’appartenances ou de parts</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, they are the membership fields that clustering a table adds.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, ce sont les champs d’appartenance qu’ajoute le regroupement d’une table.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Cell size (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Taille des cellules (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, it is chosen from the points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, elle est choisie d’après les points.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Pass exactly through the points (no nugget)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Passer exactement par les points (sans pépite)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Otherwise, differences between very near points count as noise, and are smoothed.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sinon, les écarts entre points très proches comptent comme du bruit, et sont lissés.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Greatest distance from a point (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance maximale à un point (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Nearest points used for each cell</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points voisins utilisés pour chaque cellule</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>If left empty, it is 32, or 16 for more than 1000 points.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, 32, ou 16 au-delà de 1000 points.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>Extent of the maps</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Emprise des cartes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The same error with inverse distance weighting</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La même erreur avec la pondération par l’inverse de la distance</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The points have no fields called membership_1, membership_2 and so on. Choose {parameter}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les points n’ont pas de champs nommés membership_1, membership_2, etc. Choisissez {parameter}.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/krige_memberships.py" />
   <source>The maps have {width} × {height} cells of {size:.4g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cartes ont {width} × {height} cellules de {size:.4g} m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Landforms</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Formes du relief</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Gives each cell of a DEM a membership in six landforms: channel, ridge, slope, plain, pit and peak.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donne à chaque cellule d’un MNT une appartenance à six formes du relief : talweg, crête, versant, plaine, cuvette et sommet.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Use it for a first look at a landscape, or to stratify a soil survey. The method is Hengl's; the default class centres are Fuzzy Ground's own, scaled to the relief of your DEM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser pour un premier regard sur un paysage, ou pour stratifier un levé pédologique. La méthode est celle de Hengl ; les centres de classes par défaut sont propres à Fuzzy Ground, mis à l’échelle du relief de votre MNT.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>To define the classes yourself, give a table with a 'class' column and a column for each terrain layer to use, such as slope, plan_curvature and acv, in the units of Terrain layers. A twin column whose name ends in _STD gives the spread. The class centres that this tool saves can be edited and given back.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour définir vous-même les classes, donnez une table avec une colonne « class » et une colonne par couche de relief à utiliser, comme slope, plan_curvature et acv, dans les unités de « Couches de relief ». Une colonne jumelle dont le nom finit par _STD donne la dispersion. Les centres de classes que cet outil enregistre peuvent être modifiés et lui être redonnés.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>dem,dtm,hengl,geomorphology,ridge,valley,peak,plain,morphometry</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>mnt,mne,dem,hengl,géomorphologie,crête,vallée,sommet,plaine,morphométrie</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Smoothing (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Lissage (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>More smoothing finds larger landforms. Left empty, it is just enough to subdue noise.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un lissage plus fort trouve des formes plus grandes. À défaut, il suffit juste à atténuer le bruit.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/landforms.py" />
   <source>Terrain layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Couches de relief</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Map a soil property</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cartographier une propriété du sol</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Maps what you observed at field sites, such as sand content or soil type, through the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cartographie, à travers les classes, ce que vous avez observé aux sites de sondage, comme la teneur en sable ou le type de sol.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Each class gets a typical value from the samples, and each cell the mean of those values, weighted by its memberships. For categories, a cell gets the one with the largest share.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Chaque classe reçoit des échantillons une valeur typique, et chaque cellule la moyenne de ces valeurs, pondérée par ses appartenances. Pour des catégories, une cellule reçoit celle qui a la plus grande part.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The error is found by predicting samples that were left out. Trust the map only if that error is clearly below the error without the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’erreur est obtenue en prédisant des échantillons mis de côté. Ne vous fiez à la carte que si cette erreur est nettement inférieure à l’erreur sans les classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>predict,soil map,soil type,texture,observations,cross-validation,digital soil mapping,SoLIM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>prédire,carte des sols,type de sol,texture,observations,validation croisée,cartographie numérique des sols,SoLIM</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Field to map</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Champ à cartographier</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Kind of values</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nature des valeurs</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Numbers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombres</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Categories</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Catégories</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Choose categories if the numbers in the field are codes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisissez les catégories si les nombres du champ sont des codes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Typical value of a class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Valeur typique d’une classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Fitted to the samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ajustée aux échantillons</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Weighted mean of the samples</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Moyenne pondérée des échantillons</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The most typical sample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’échantillon le plus typique</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Also map classes that have no sample</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cartographier aussi les classes sans échantillon</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>They take the mean of all samples, or the commonest category. Otherwise they are NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Elles prennent la moyenne de tous les échantillons, ou la catégorie la plus fréquente. Sinon, elles sont NoData.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Predicted property</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Propriété prédite</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Cross-validated error (RMSE, or the share of wrong categories)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Erreur en validation croisée (RMSE, ou part de catégories fausses)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>The same error without the classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La même erreur sans les classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/predict_property.py" />
   <source>Samples used</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Échantillons utilisés</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Choose field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisir des sites de sondage</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Picks the places where each class is most typical, so that few pits or augerings describe the area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisit les endroits où chaque classe est la plus typique, pour que peu de fosses ou de sondages décrivent la zone.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Use it before fieldwork, on the memberships from a clustering tool. Site C2-1 is the best site of class 2, and C2-2 the next. Sites T-1, T-2 and so on lie where two classes meet.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser avant le terrain, sur les appartenances issues d’un outil de classification. Le site C2-1 est le meilleur de la classe 2, et C2-2 le suivant. Les sites T-1, T-2, etc. sont là où deux classes se rencontrent.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Add your observations to the sites, and map them with 'Map a soil property'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ajoutez vos observations aux sites, et cartographiez-les avec « Cartographier une propriété du sol ».</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>sampling,purposive,plan,survey design,soil pit,auger,points,transition,SoLIM</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>échantillonnage,raisonné,plan,plan d’échantillonnage,fosse pédologique,tarière,points,transition,SoLIM</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites in each class</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sites par classe</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Least distance between sites (m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Distance minimale entre les sites (m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>It holds between all sites. If left empty, it is chosen from the area and the number of sites.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Elle vaut entre tous les sites. À défaut, elle est choisie d’après la surface et le nombre de sites.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Further sites in transitions between classes</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sites supplémentaires dans les transitions entre classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Accessible land</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Terrain accessible</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites lie only inside these polygons, such as a buffer along roads.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les sites ne sont placés que dans ces polygones, par exemple une zone tampon le long des routes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Least membership of a site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance minimale d’un site</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>If left empty, it is an even share: 0.2 with five classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À défaut, une part égale : 0,2 avec cinq classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sites de sondage</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Number of sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Nombre de sites</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/sample_sites.py" />
   <source>Sites: {count}, at least {distance:g} m apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sites : {count}, distants d’au moins {distance:g} m.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Summarise memberships</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Résumer les appartenances</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Turns the memberships of all classes into single maps: the class, its uncertainty, and polygons.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Transforme les appartenances de toutes les classes en cartes uniques : la classe, son incertitude, et des polygones.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Use it after clustering or kriging, to draw a final map. The colour mixture shows all classes at once, and fades to white where none stands out. Confusion and entropy run from 0 (certain) to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser après la classification ou le krigeage, pour dresser la carte finale. Le mélange de couleurs montre toutes les classes à la fois, et pâlit vers le blanc là où aucune ne se détache. La confusion et l’entropie vont de 0 (certain) à 1.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Polygons outline the core of each class, and the transition zones between two classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les polygones délimitent le cœur de chaque classe, et les zones de transition entre deux classes.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>defuzzify,class map,confusion,entropy,uncertainty,colour mixture,polygons,core,transition</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>défuzzifier,carte des classes,confusion,entropie,incertitude,mélange de couleurs,polygones,cœur,transition</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least membership for the class map (α)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance minimale pour la carte des classes (α)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Cells whose strongest class is weaker than this are left empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules dont la classe la plus forte est en dessous restent vides.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least membership of a core polygon</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Appartenance minimale d’un polygone de cœur</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Least area of a polygon (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Surface minimale d’un polygone (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Smaller patches join a neighbour. By default 5 cells, or more on a large map.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les taches plus petites rejoignent une voisine. Par défaut 5 cellules, ou plus sur une grande carte.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Colour mixture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Mélange de couleurs</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Legend of the colour mixture</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Légende du mélange de couleurs</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>PNG files</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Fichiers PNG</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Cores and transition zones</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cœurs et zones de transition</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/summarise_memberships.py" />
   <source>Every output is skipped. Choose at least one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Toutes les sorties sont ignorées. Choisissez-en au moins une.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Derives slope, curvatures, drainage and wetness from a DEM, as the named bands of one raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dérive d’un MNT la pente, les courbures, le drainage et l’humidité, comme bandes nommées d’un seul raster.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Use it as the first step of a soil map, and cluster its result. The DEM needs no preparation: it may be in degrees, and have gaps, pits and flats.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>À utiliser comme première étape d’une carte des sols ; classez ensuite son résultat. Le MNT n’exige aucune préparation : il peut être en degrés, et avoir des lacunes, des cuvettes et des zones plates.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Curvatures are positive where the ground is convex. Drainage counts only land within the DEM, so include the slopes above your site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les courbures sont positives là où le terrain est convexe. Le drainage ne compte que le terrain couvert par le MNT : incluez donc les versants en amont de votre site.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>dem,dtm,slope,curvature,acv,twi,wetness,flow accumulation,catchment,soil</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>mnt,mne,dem,pente,courbure,acv,twi,humidité,accumulation de flux,bassin versant,sol</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Elevation</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Altitude</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Slope (%)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pente (%)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Plan curvature (1/m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Courbure horizontale (1/m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Profile curvature (1/m)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Courbure verticale (1/m)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Anisotropic coefficient of variation (ACV)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Coefficient de variation anisotrope (ACV)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Drainage area (log10 of m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aire drainée (log10 des m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Wetness index</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Indice d’humidité</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Drainage area (m²)</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aire drainée (m²)</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Layers</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Couches</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>For clustering, take the logarithm of drainage area: a few rivers dominate the area itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour la classification, prenez le logarithme de l’aire drainée : quelques rivières dominent l’aire elle-même.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>Averages slope, curvatures and ACV over about this distance. Try one or two cells for a noisy DEM, or one whose heights are rounded into terraces.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Moyenne la pente, les courbures et l’ACV sur environ cette distance. Essayez une ou deux cellules pour un MNT bruité, ou dont les altitudes sont arrondies en terrasses.</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>ACV from signed differences</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>ACV à partir des différences signées</translation>
  </message>
  <message>
   <location filename="../processing_provider/tools/terrain_layers.py" />
   <source>The published form, which mostly shows the direction that a slope faces.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La forme publiée, qui montre surtout l’exposition d’un versant.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Survey file to clusters</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Du fichier de prospection aux classes</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Imports one survey file, selects readings by a fuzzy α-cut, and groups them by iterative Gustafson–Kessel. Use it on one to three grids that are free of stripes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importe un fichier de prospection, sélectionne des mesures par une α-coupe floue, et les regroupe par Gustafson–Kessel itératif. À utiliser sur un à trois carrés sans rayures.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Survey file to features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Du fichier de prospection aux structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Imports one survey file, cleans it, and finds and classifies its features. Use it for a composite.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Importe un fichier de prospection, le nettoie, puis trouve et classe ses structures. À utiliser pour un composite.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Field grids to features</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des carrés de terrain aux structures</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Assembles the grids of a layout table into a site, cleans it, and finds and classifies its features. Use it to go from a folder of field files to an interpreted map. It places the site by its origin and bearing; with pegs instead, run the tools one by one.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Assemble en un site les carrés d’une table d’assemblage, le nettoie, puis trouve et classe ses structures. À utiliser pour passer d’un dossier de fichiers de terrain à une carte interprétée. Le site est placé d’après son origine et son gisement ; avec des piquets, lancez plutôt les outils un par un.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>DEM to field sites</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Du MNT aux sites de sondage</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Derives terrain layers from a DEM, clusters them by fuzzy c-means, and chooses the most typical places of each class. Use it to plan a soil survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Dérive d’un MNT des couches de relief, les classe par les c-moyennes floues, et choisit les endroits les plus typiques de chaque classe. À utiliser pour planifier un levé pédologique.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Sample points to membership maps</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des points d’échantillonnage aux cartes d’appartenance</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Clusters sample points by their fields, and kriges the memberships. Use it to map soil classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Regroupe des points d’échantillonnage selon leurs champs, et krige les appartenances. À utiliser pour cartographier des classes de sol.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Clustered points</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points classés</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>Cancelled. Nothing was written.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Annulé. Rien n’a été écrit.</translation>
  </message>
  <message>
   <location filename="../processing_provider/workflows.py" />
   <source>model,workflow,automatic</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>modèle,chaîne de traitement,automatique</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>{low:.6g} to {high:.6g} nT</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{low:.6g} à {high:.6g} nT</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>{first} and {second}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{first} et {second}</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>α (ALPHA) is {value:g}. Give a number above 0 and below 1, such as 0.98.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α (ALPHA) vaut {value:g}. Donnez un nombre strictement compris entre 0 et 1, par exemple 0,98.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The slope (SLOPE) is {value:g}. Give 0.1 or more, or leave it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La pente (SLOPE) vaut {value:g}. Donnez 0,1 ou plus, ou laissez-la vide.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The readings are all the same, so no limits can be taken from them. Check the survey.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les mesures sont toutes égales : on ne peut pas en tirer de limites. Vérifiez la prospection.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The lower limit (LOWER, {lower:g} nT) must be below the upper limit (UPPER, {upper:g} nT). Give both.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La limite inférieure (LOWER, {lower:g} nT) doit être sous la limite supérieure (UPPER, {upper:g} nT). Donnez les deux.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>The cut keeps no cells: no reading is within {interval}. Widen the limits (LOWER and UPPER), or leave them out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La coupe ne conserve aucune cellule : aucune mesure n’est dans la plage {interval}. Élargissez les limites (LOWER et UPPER), ou laissez-les vides.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/cuts.py" />
   <source>Kept {kept} of {valid} cells ({share:.1%}): the readings of {interval}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{kept} cellules conservées sur {valid} ({share:.1%}) : les mesures de {interval}.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The cells are about {size:.3g} m wide, too coarse to show pits and ditches.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules font environ {size:.3g} m de large, trop pour montrer des fosses et des fossés.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey's outline covers {area:.0f} ha, and this tool's limit is {limit:.0f} ha. Set an extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le contour de la prospection couvre {area:.0f} ha, et la limite de cet outil est de {limit:.0f} ha. Fixez une emprise.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>Anomalies lean by {angle:.0f}°, as at a low magnetic latitude. Features are drawn over their sources, not over the strongest readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les anomalies penchent de {angle:.0f}°, comme à basse latitude magnétique. Les structures sont dessinées sur leurs sources, non sur les mesures les plus fortes.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La prospection</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>α (ALPHA) is {value:g}. Give a number above 0 and up to 1.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>α (ALPHA) vaut {value:g}. Donnez un nombre supérieur à 0 et au plus égal à 1.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>This raster is the result of a cut or a classification. Choose the cleaned survey itself.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ce raster est le résultat d’une coupe ou d’une classification. Choisissez la prospection nettoyée elle-même.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/evidence.py" />
   <source>The survey has no readings. Check its NoData setting, extent and mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La prospection n’a aucune mesure. Vérifiez sa valeur NoData, l’emprise et le masque.</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/inference.py" />
   <source>Kept {kept} of {valid} cells ({share:.1%}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{kept} cellules conservées sur {valid} ({share:.1%}).</translation>
  </message>
  <message>
   <location filename="../algorithms/anomalies/inference.py" />
   <source>Nothing stands out from the noise, so no cell is kept. A lower α keeps fainter anomalies.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rien ne se détache du bruit : aucune cellule n’est conservée. Un α plus faible conserve des anomalies plus ténues.</translation>
  </message>
  <message>
   <location filename="../algorithms/classes.py" />
   <source>Class {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Classe {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/classes.py" />
   <source>There is no class '{wanted}'. Give one of these: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il n’y a pas de classe « {wanted} ». Donnez l’une de celles-ci : {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>The table</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La table</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>The model needs these layers: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le modèle a besoin de ces couches : {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/arrays.py" />
   <source>Give a table of numbers, with a row for each point and a column for each layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez une table de nombres, avec une ligne par point et une colonne par couche.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{name} needs two or more rows, each with a class name of its own in the column 'class'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} doit avoir au moins deux lignes, chacune avec son propre nom de classe dans la colonne « class ».</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{place}: {column} must be above 0. Leave it empty to use the SD of the whole layer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : {column} doit dépasser 0. Laissez vide pour utiliser l’écart type de toute la couche.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/centres.py" />
   <source>{name} has the columns {columns}, but the layers are {layers}. Give it one column for each layer, with the layer's name or in the same order.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a les colonnes {columns}, mais les couches sont {layers}. Donnez-lui une colonne par couche, avec le nom de la couche ou dans le même ordre.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>{count} classes are recommended at m = {fuzziness:g}, because {share} of {total} indices prefer that count: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} classes sont recommandées pour m = {fuzziness:g}, car {share} indices sur {total} préfèrent ce nombre : {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>Where the table says 'collapsed', classes coincide and the indices mislead. A lower m avoids that.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Là où le tableau indique « confondues », des classes coïncident et les indices sont trompeurs. Un m plus faible l’évite.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>gain in partition coefficient</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gain en coefficient de partition</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/choosing.py" />
   <source>gain in entropy</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>gain en entropie</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/data.py" />
   <source>{count} layers and categories are past this method's limit of {limit}. Use fewer, or fuzzy c-means.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} couches et catégories dépassent la limite de cette méthode, qui est de {limit}. Utilisez-en moins, ou les c-moyennes floues.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Reclustering the centres leaves {count} classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le regroupement des centres laisse {count} classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>To keep the centres apart, the weight of membership, a, is raised to {a:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pour garder les centres séparés, le poids de l’appartenance a est porté à {a:g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The extragrade has taken over a whole class. Ask for fewer classes, or give the extragrade a smaller share (EXTRAGRADE_SHARE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’extragrade a absorbé une classe entière. Demandez moins de classes, ou donnez à l’extragrade une part plus petite (EXTRAGRADE_SHARE).</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The fit converged: {classes} classes of {points} points, with fuzziness m = {fuzziness:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’ajustement a convergé : {classes} classes pour {points} points, avec un degré de flou m = {fuzziness:g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The fit had not converged after {limit} iterations. Allow more (MAX_ITERATIONS), or ask for fewer classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’ajustement n’avait pas convergé après {limit} itérations. Autorisez-en plus (MAX_ITERATIONS), ou demandez moins de classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Pieces of one straight line are joined, which leaves {count} classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les tronçons d’une même ligne droite sont réunis, ce qui laisse {count} classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>There are only {distinct} distinct points, too few for {classes} classes. Ask for fewer classes, or give more data.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il n’y a que {distinct} points distincts, trop peu pour {classes} classes. Demandez moins de classes, ou donnez plus de données.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>There are so few points that at most {count} classes are tried.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il y a si peu de points qu’au plus {count} classes sont essayées.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>With m = {fuzziness:g} some classes have collapsed into one another: their maps are nearly the same. Lower the fuzziness (FUZZINESS) towards 1 or leave it out, or ask for fewer classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Avec m = {fuzziness:g}, certaines classes se sont confondues : leurs cartes sont presque identiques. Rapprochez le degré de flou (FUZZINESS) de 1 ou laissez-le vide, ou demandez moins de classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>With m = {usual:g} classes would coincide, so m is lowered to {used:g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Avec m = {usual:g}, des classes se confondraient : m est donc abaissé à {used:g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>Of 2 to {most} classes, {criterion} chooses {count}: the fewest within {tie:.0%} of its best value.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>De 2 à {most} classes, {criterion} en choisit {count} : le plus petit nombre à moins de {tie:.0%} de sa meilleure valeur.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The very best value is at the largest count tried. If classes hold several features each, work on a smaller extent or raise the most classes (MAX_CLASSES).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La toute meilleure valeur est au plus grand nombre essayé. Si les classes contiennent chacune plusieurs structures, travaillez sur une emprise plus petite ou augmentez le nombre maximal de classes (MAX_CLASSES).</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The best count, {count}, is the largest tried, so more classes may fit better. Raise the most classes (MAX_CLASSES), or work on a smaller extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le meilleur nombre, {count}, est le plus grand essayé : davantage de classes conviendraient peut-être mieux. Augmentez le nombre maximal de classes (MAX_CLASSES), ou travaillez sur une emprise plus petite.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fit.py" />
   <source>The best count, 2, is the smallest tried: there are two groups, or no clear ones. Look at the maps and the report. For a survey, try a stricter cut or a smaller extent, such as one grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le meilleur nombre, 2, est le plus petit essayé : il y a deux groupes, ou aucun groupe net. Regardez les cartes et le rapport. Pour une prospection, essayez une coupe plus stricte ou une emprise plus petite, comme un seul carré.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/fitting.py" />
   <source>Extragrade</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Extragrade</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>The classifier holds map positions in another CRS. Give it rasters in that CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le classifieur contient des positions dans un autre SCR. Donnez-lui des rasters dans ce SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>The rasters lack these bands: {missing}. The classifier needs {wanted}, but they hold {found}. Give it the same layers, under the same names.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il manque ces bandes aux rasters : {missing}. Le classifieur a besoin de {wanted}, mais ils contiennent {found}. Donnez-lui les mêmes couches, sous les mêmes noms.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/matching.py" />
   <source>Bands are paired by their order: {found} are taken for {wanted}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les bandes sont appariées dans l’ordre : {found} sont prises pour {wanted}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by their layer values.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules sont regroupées selon les valeurs de leurs couches.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by their position, in metres.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules sont regroupées selon leur position, en mètres.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>Cells are clustered by both their layer values and their position.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules sont regroupées à la fois selon les valeurs de leurs couches et selon leur position.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/rasters.py" />
   <source>{name} has categories that the classifier never saw. They count as none of its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a des catégories que le classifieur n’a jamais vues. Elles ne comptent pour aucune des siennes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Give one weight for each of the {count} layers.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Donnez un poids pour chacune des {count} couches.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>This distance undoes the scale of every layer, so weights other than 0 have no effect.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cette distance annule l’échelle de chaque couche : les poids autres que 0 sont donc sans effet.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>{name} is the same everywhere, so it is left out of the distances.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a partout la même valeur, et n’entre donc pas dans les distances.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Long tails are shortened before standardising, in: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les longues queues de distribution sont raccourcies avant la standardisation, dans : {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>{name} is the same everywhere, so there is nothing to cluster. Choose layers that vary.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a partout la même valeur : il n’y a rien à regrouper. Choisissez des couches qui varient.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scaling.py" />
   <source>Some layers repeat what others say. Each piece of information is counted once.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Certaines couches répètent ce que disent d’autres. Chaque information n’est comptée qu’une fois.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{count} layers are past the limit of {limit}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} couches dépassent la limite de {limit}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{name} has nothing to classify: every cell or row is NoData in at least one layer. Check the NoData settings, the extent and the mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a rien à classer : chaque cellule ou ligne est NoData dans au moins une couche. Vérifiez les valeurs NoData, l’emprise et le masque.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/scan.py" />
   <source>{name} has more than {limit} different values, so it cannot be categorical. Give it as an ordinary layer, or merge its categories.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a plus de {limit} valeurs différentes, trop pour des catégories. Donnez cette couche comme couche ordinaire, ou fusionnez ses catégories.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The method must be one of: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La méthode doit être l’une de celles-ci : {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The number of classes is {count}. Give 2 or more.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le nombre de classes est {count}. Donnez 2 ou plus.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{count} classes are past the limit of {limit}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} classes dépassent la limite de {limit}.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>Layer weights (WEIGHTS) must be 0 or more, and at least one must be above 0.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les poids des couches (WEIGHTS) doivent être positifs ou nuls, et l’un au moins doit dépasser 0.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>The fuzziness m (FUZZINESS) is {value:g}, but must be greater than 1 (from 1.001 to 10). Try 1.5, or leave it out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le degré de flou m (FUZZINESS) vaut {value:g}, mais doit être supérieur à 1 (de 1,001 à 10). Essayez 1,5, ou laissez-le vide.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{parameter} must be numbers, such as 1; 2; 1.5.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} doit contenir des nombres, par exemple 1 ; 2 ; 1,5.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/settings.py" />
   <source>{parameter} has {given} numbers for {count} layers. Give one for each band, in order.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{parameter} a {given} nombres pour {count} couches. Donnez-en un par bande, dans l’ordre.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/specks.py" />
   <source>{count} cells lie in specks of fewer than {least} cells. They get memberships, but do not steer the fit.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} cellules sont dans des taches de moins de {least} cellules. Elles reçoivent des appartenances, mais n’influencent pas l’ajustement.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/storage.py" />
   <source>{name} was made by a later Fuzzy Ground. Upgrade the plugin to use it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} vient d’une version plus récente de Fuzzy Ground. Mettez l’extension à jour pour l’utiliser.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/storage.py" />
   <source>{name} is not a Fuzzy Ground classifier, or is damaged ({detail}). Save it again from the tool that fitted it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’est pas un classifieur de Fuzzy Ground, ou est endommagé ({detail}). Enregistrez-le de nouveau depuis l’outil qui l’a ajusté.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>No training feature of the class '{name}' lies on a cell with values. Move or remove them, and check their CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucune entité d’apprentissage de la classe « {name} » n’est sur une cellule ayant des valeurs. Déplacez-les ou supprimez-les, et vérifiez leur SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>'{name}' is trained on {count} cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>« {name} » est apprise sur {count} cellules.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>Classes with fewer than 3 training cells take the SD of the whole layer. Add more for them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les classes de moins de 3 cellules d’apprentissage prennent l’écart type de toute la couche. Ajoutez-en pour elles.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/supervised.py" />
   <source>The centres or SDs are far outside the layers' values. Check their units and columns.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les centres ou les écarts types sont très loin des valeurs des couches. Vérifiez leurs unités et leurs colonnes.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/tables.py" />
   <source>{count} rows lack a value in some field, so they get no memberships.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} lignes n’ont pas de valeur dans un champ, et ne reçoivent donc pas d’appartenances.</translation>
  </message>
  <message>
   <location filename="../algorithms/clustering/tables.py" />
   <source>The categories of '{name}' are numbered: {key}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les catégories de « {name} » sont numérotées : {key}.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{path} is not a file. Check its name and folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{path} n’est pas un fichier. Vérifiez son nom et son dossier.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{name} is larger than {limit} MB. Split it into smaller files.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} dépasse {limit} Mo. Divisez-le en fichiers plus petits.</translation>
  </message>
  <message>
   <location filename="../algorithms/delimited.py" />
   <source>{name}, line {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}, ligne {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>This site is invented, and all its data are simulated. The CRS is EPSG:{code}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ce site est inventé, et toutes ses données sont simulées. Le SCR est EPSG:{code}.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Main survey: six Grad601 grids of {size} m, listed in layout.csv. pegs.csv gives its corners.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection principale : six carrés Grad601 de {size} m, listés dans layout.csv. pegs.csv donne ses coins.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Trial plot: trial.csv has readings {sample} m apart on traverses {traverse} m apart. The first traverse starts at {easting},{northing} and runs on a bearing of {bearing} degrees.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Parcelle d’essai : trial.csv a des mesures espacées de {sample} m sur des profils espacés de {traverse} m. Le premier profil commence en {easting},{northing} et suit un gisement de {bearing} degrés.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>buried_features.geojson shows what really lies under both surveys.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>buried_features.geojson montre ce qui se trouve réellement sous les deux prospections.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>Soil mapping: dem.tif gives the heights, and soil_samples.geojson the depth, clay and pH of the soil.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cartographie des sols : dem.tif donne les altitudes, et soil_samples.geojson la profondeur, l’argile et le pH du sol.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/files.py" />
   <source>The example would replace {names} in {folder}. Choose an empty folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’exemple remplacerait {names} dans {folder}. Choisissez un dossier vide.</translation>
  </message>
  <message>
   <location filename="../algorithms/examples/site.py" />
   <source>Main survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Prospection principale</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>The cell size must be above 0. Leave it empty to have one chosen.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La taille des cellules doit dépasser 0. Laissez-la vide pour qu’elle soit choisie.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>Cells of {size:g} m over {width:.0f} × {height:.0f} m pass the limit of {limit} cells. Choose a larger cell size or a smaller extent.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des cellules de {size:g} m sur {width:.0f} × {height:.0f} m dépassent la limite de {limit} cellules. Choisissez des cellules plus grandes ou une emprise plus petite.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/layout.py" />
   <source>The extent or mask is empty, or far from the points. Check it, and both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’emprise ou le masque est vide, ou loin des points. Vérifiez-le, ainsi que les deux SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Kriging takes at most {points} points and {parts} fields. Select fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le krigeage accepte au plus {points} points et {parts} champs. Sélectionnez-en moins.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Choose at least two fields: the parts of a whole, such as the membership in each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisissez au moins deux champs : les parts d’un ensemble, comme l’appartenance à chaque classe.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The field {field} has negative values, so it is not a membership or a share. Empty any that mark missing values, or choose other fields.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le champ {field} a des valeurs négatives : ce n’est donc ni une appartenance ni une part. Videz celles qui marquent des valeurs manquantes, ou choisissez d’autres champs.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Points left out, as they lack a position or a value, or hold only zeros: {count} of {total}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Points écartés, car sans position ou sans valeur, ou ne contenant que des zéros : {count} sur {total}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Kriging needs points in at least two places, with a value in every field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le krigeage a besoin de points en au moins deux endroits, avec une valeur dans chaque champ.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The CRS of the points is in degrees, but their coordinates are not. Set the right CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le SCR des points est en degrés, mais pas leurs coordonnées. Définissez le bon SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>The fields add up to between {low:.4g} and {high:.4g}, so each point is scaled to a sum of 1. Check that no field is missing.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La somme des champs va de {low:.4g} à {high:.4g} : chaque point est donc ramené à une somme de 1. Vérifiez qu’aucun champ ne manque.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/kriging/samples.py" />
   <source>Coincident points are averaged: {points} points are at {places} places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les points confondus sont moyennés : {points} points sont en {places} endroits.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/memberships.py" />
   <source>{name} has values outside 0 to 1, so it does not hold memberships. Choose the membership output of a clustering tool.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a des valeurs hors de l’intervalle de 0 à 1 : ce ne sont donc pas des appartenances. Choisissez les appartenances issues d’un outil de classification.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>{name} has only one class. Choose the raster with a band for each class.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a qu’une classe. Choisissez le raster qui a une bande par classe.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>Samples with a value are needed in at least two cells of the raster. Check the field and both CRSs. {usage}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il faut des échantillons ayant une valeur dans au moins deux cellules du raster. Vérifiez le champ et les deux SCR. {usage}</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/model.py" />
   <source>Samples used: {used}. Without a value: {without_value}. Off the raster or on NoData: {off_raster}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Échantillons utilisés : {used}. Sans valeur : {without_value}. Hors du raster ou sur NoData : {off_raster}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/observations.py" />
   <source>{field} is averaged as numbers. If they are codes, set the kind of values to categories.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{field} est moyenné comme des nombres. Si ce sont des codes, réglez la nature des valeurs sur catégories.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/prediction/observations.py" />
   <source>{field} has {count} different values, and the limit for categories is {limit}. Choose another field.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{field} a {count} valeurs différentes, et la limite pour des catégories est de {limit}. Choisissez un autre champ.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>Transition sites with room: {count} of {wanted}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sites de transition ayant trouvé place : {count} sur {wanted}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} holds only the extragrade. Choose the memberships of the classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne contient que l’extragrade. Choisissez les appartenances aux classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} has more than {limit} classes. Use fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a plus de {limit} classes. Utilisez-en moins.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>{name} has fewer sites than asked: {count} of {wanted}. No other cell with a membership of {least:.2g} or more has room. Shorten the least distance, or widen the area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a moins de sites que demandé : {count} sur {wanted}. Aucune autre cellule d’appartenance au moins égale à {least:.2g} n’a de place. Réduisez la distance minimale, ou élargissez la zone.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/sampling/sites.py" />
   <source>Not all sites of {name} are typical: at rank {rank}, another class has a higher membership.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les sites de {name} ne sont pas tous typiques : au rang {rank}, une autre classe a une appartenance plus forte.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/simulation.py" />
   <source>A landscape needs at least 2 × 2 cells, and cells that have a size.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un paysage a besoin d’au moins 2 × 2 cellules, et de cellules qui aient une taille.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/summaries.py" />
   <source>{name} holds only the extragrade. Choose the memberships of all classes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne contient que l’extragrade. Choisissez les appartenances à toutes les classes.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/ground.py" />
   <source>{name} does not state the unit of its heights. They are taken to be in the unit of its CRS ({unit:.4g} m). If they are not, set the unit of heights.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’indique pas l’unité de ses altitudes. Elles sont supposées être dans l’unité de son SCR ({unit:.4g} m). Sinon, réglez l’unité des altitudes.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/ground.py" />
   <source>{name} has no CRS and tiny cells, which are taken to be in metres. If they are degrees, set its CRS.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a pas de SCR et a des cellules minuscules, supposées être en mètres. Si ce sont des degrés, définissez son SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Channel</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Talweg</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Ridge</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Crête</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Slope</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Versant</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Plain</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Plaine</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Pit</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cuvette</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Peak</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Sommet</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>{name} has the columns {columns}. Name each after a different one of these layers: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a les colonnes {columns}. Nommez chacune d’après une couche différente parmi : {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/landforms.py" />
   <source>Landforms are told apart by these layers: {layers}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les formes du relief sont distinguées par ces couches : {layers}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>Smoothing can reach {cells} cells, which is {metres:.4g} m on {name}. Smooth less, or resample the DEM to larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le lissage peut atteindre {cells} cellules, soit {metres:.4g} m sur {name}. Lissez moins, ou rééchantillonnez le MNT en cellules plus grandes.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>{name} has heights of {value}. If these mark gaps, add that value to the layer's NoData and run again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a des altitudes de {value}. Si elles marquent des lacunes, ajoutez cette valeur aux NoData de la couche et relancez.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>Choose one or more of these layers: {known}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisissez une ou plusieurs de ces couches : {known}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/layers.py" />
   <source>{name} has {cells} cells, and the limit for drainage area and wetness is {limit}. Leave out these layers, or use a smaller area or larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a {cells} cellules, et la limite pour l’aire drainée et l’humidité est de {limit}. Écartez ces couches, ou utilisez une zone plus petite ou des cellules plus grandes.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/terrain/scale.py" />
   <source>The smoothing is {smoothing:.3g} m. Ground with a slope under {slope:.2g}% can be a plain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le lissage est de {smoothing:.3g} m. Un terrain de pente inférieure à {slope:.2g} % peut être une plaine.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>{name} has {cells} cells, and the limit for polygons is {limit}. Skip the polygons, or use a smaller area.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a {cells} cellules, et la limite pour les polygones est de {limit}. Ignorez les polygones, ou utilisez une zone plus petite.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>There would be {count} polygons, and the limit is {limit}. Raise the least area of a polygon.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il y aurait {count} polygones, et la limite est de {limit}. Augmentez la surface minimale d’un polygone.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>Cells in islands under the least area get no polygon: {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules des îlots plus petits que la surface minimale n’ont pas de polygone : {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/mapping/zones.py" />
   <source>Polygons cover at least {area:.6g} m² ({cells} cells).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les polygones couvrent au moins {area:.6g} m² ({cells} cellules).</translation>
  </message>
  <message>
   <location filename="../algorithms/numerals.py" />
   <source>{place}: '{text}' could have decimals or thousands. Save numbers without thousands separators, and with one kind of decimal mark.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : « {text} » pourrait avoir des décimales ou des milliers. Enregistrez les nombres sans séparateur de milliers, et avec un seul type de séparateur décimal.</translation>
  </message>
  <message>
   <location filename="../algorithms/numerals.py" />
   <source>{place}: '{text}' is not a number. Correct it, or leave it empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : « {text} » n’est pas un nombre. Corrigez-le, ou laissez vide.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/align.py" />
   <source>The rasters cannot be aligned. Check their CRSs. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les rasters ne peuvent pas être alignés. Vérifiez leurs SCR. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/area.py" />
   <source>The extent or mask does not overlap the raster. Choose an area on it, and check both CRSs.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’emprise ou le masque ne recouvre pas le raster. Choisissez une zone sur celui-ci, et vérifiez les deux SCR.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/crs.py" />
   <source>This CRS is not understood: {text}. Set another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ce SCR n’est pas compris : {text}. Définissez-en un autre.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/grid.py" />
   <source>{name} is in degrees (a geographic CRS), but this tool works in metres. Reproject it, or set its CRS if that is wrong.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est en degrés (SCR géographique), mais cet outil travaille en mètres. Reprojetez la couche, ou définissez son SCR s’il est faux.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/memory.py" />
   <source>{name} has {cells} cells, and this tool's limit is {limit}. Work on a smaller area, or larger cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a {cells} cellules, et la limite de cet outil est de {limit}. Travaillez sur une zone plus petite, ou avec des cellules plus grandes.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/memory.py" />
   <source>{name} has no values here: every cell is NoData. Check its NoData setting, extent and mask.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a aucune valeur ici : toutes les cellules sont NoData. Vérifiez sa valeur NoData, l’emprise et le masque.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/metadata.py" />
   <source>The {tag} metadata of {name} is damaged. Make the raster again, or remove that tag.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les métadonnées {tag} de {name} sont endommagées. Refaites le raster, ou supprimez cette balise.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{path} cannot be opened as a raster. Save it as a GeoTIFF first. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{path} ne peut pas être ouvert comme raster. Enregistrez-le d’abord en GeoTIFF. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} has {count} bands. Choose a band that it has.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a {count} bandes. Choisissez une bande qui existe.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} holds complex numbers. Convert them to amplitudes first.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} contient des nombres complexes. Convertissez-les d’abord en amplitudes.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>The cells of {name} have no size. Georeference it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les cellules de {name} n’ont pas de taille. Géoréférencez-le de nouveau.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/source.py" />
   <source>{name} is damaged or cut short. Copy or make it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est endommagé ou tronqué. Copiez-le ou refaites-le.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>Choose at least one raster.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Choisissez au moins un raster.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} does not overlap {first}. Check their CRSs and extents.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne recouvre pas {first}. Vérifiez leurs SCR et leurs emprises.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>Only one of {name} and {first} has a CRS. They are taken to share it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Un seul de {name} et {first} a un SCR. Ils sont supposés le partager.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} is in another CRS: it is reprojected and aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est dans un autre SCR : il est reprojeté et aligné sur {first}.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} is on another grid: it is resampled and aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est sur une autre grille : il est rééchantillonné et aligné sur {first}.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} has another extent: it is aligned to {first}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a une autre emprise : il est aligné sur {first}.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/stack.py" />
   <source>{name} holds infinite values. They are treated as NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} contient des valeurs infinies. Elles sont traitées comme NoData.</translation>
  </message>
  <message>
   <location filename="../algorithms/raster/writer.py" />
   <source>{name} cannot be written. Check the folder and the free disk space. ({error})</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Impossible d’écrire {name}. Vérifiez le dossier et l’espace disque libre. ({error})</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is in the layout {count} times.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} figure {count} fois dans l’assemblage.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The site</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le site</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{count} grids are assembled, on a bearing of {bearing:g}°.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{count} carrés sont assemblés, selon un gisement de {bearing:g}°.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The files give different first directions, but yours is used for all. A layout table can give each its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les fichiers donnent des directions de départ différentes, mais la vôtre vaut pour tous. Une table d’assemblage peut donner à chacun la sienne.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} has a bearing of {bearing:g}°, which is not square to the site's {site:g}°. Correct it in the layout, or import that grid alone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a un gisement de {bearing:g}°, qui n’est pas d’équerre avec les {site:g}° du site. Corrigez-le dans l’assemblage, ou importez ce carré seul.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is turned to a bearing of {bearing:g}°, as its file says.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est tourné vers un gisement de {bearing:g}°, comme l’indique son fichier.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} is moved by {shift:.2f} m to fit the site's cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est déplacé de {shift:.2f} m pour s’ajuster aux cellules du site.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>The grids need common cells, so some readings fill several.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les carrés ont besoin de cellules communes : certaines mesures en remplissent donc plusieurs.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} has readings every {step:g} m and {other} every {finest:g} m, which share no cell size. Import them apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a des mesures tous les {step:g} m et {other} tous les {finest:g} m, sans taille de cellule commune. Importez-les séparément.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other}, and replaces the readings in {count} cells.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} chevauche {other}, et remplace les mesures de {count} cellules.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other}. {count} cells hold the mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} chevauche {other}. {count} cellules contiennent la moyenne.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/assembly.py" />
   <source>{name} overlaps {other} in {count} cells. Check their x, y and direction, and the intervals. If the overlap is meant, choose which readings to keep (OVERLAP).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} chevauche {other} sur {count} cellules. Vérifiez leurs x, y et direction, ainsi que les pas. Si le chevauchement est voulu, choisissez les mesures à garder (OVERLAP).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>No filter was chosen, so a {width:g} m high-pass removes the broad background.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucun filtre n’a été choisi : un passe-haut de {width:g} m retire donc le fond régional.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>The lower clip ({low:g}) must be below the upper clip ({high:g}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’écrêtage inférieur ({low:g}) doit être sous l’écrêtage supérieur ({high:g}).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/filters.py" />
   <source>The interpolated survey</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La prospection interpolée</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>This survey was resampled, so its cells mix neighbouring traverses. Clean it first, then resample it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cette prospection a été rééchantillonnée : ses cellules mélangent des profils voisins. Nettoyez-la d’abord, puis rééchantillonnez-la.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The survey's metadata is damaged. Import the survey again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les métadonnées de la prospection sont endommagées. Importez-la de nouveau.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The stripes seem to run along the raster's columns. If so, set the direction of the traverses.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les rayures semblent suivre les colonnes du raster. Si c’est le cas, réglez la direction des profils.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The grids recorded in this survey no longer fit it. Clean it first, then crop it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les carrés enregistrés dans cette prospection ne lui correspondent plus. Nettoyez-la d’abord, puis découpez-la.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The grids recorded in this survey no longer fit it, so their edges are taken from the readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les carrés enregistrés dans cette prospection ne lui correspondent plus : leurs bords sont donc tirés des mesures.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>Grids of {size:g} × {width:g} m are too small for readings {along:g} × {across:g} m apart. Give the size of a field grid in metres, such as 20 or 30.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des carrés de {size:g} × {width:g} m sont trop petits pour des mesures espacées de {along:g} × {across:g} m. Donnez la taille d’un carré de terrain en mètres, par exemple 20 ou 30.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>No grid size is known and no grid edges show, so the survey is taken as one grid.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucune taille de carré n’est connue et aucun bord n’apparaît : la prospection est prise comme un seul carré.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>No grid size is known. The readings show grids of {size:g} × {width:g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucune taille de carré n’est connue. Les mesures montrent des carrés de {size:g} × {width:g} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>The first grid edges lie {along:g} m along the traverses and {across:g} m across them.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les premiers bords de carrés sont à {along:g} m le long des profils et à {across:g} m en travers.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/layout.py" />
   <source>That grid size makes {count} grids, and the limit is {limit}. Check it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Cette taille donne {count} carrés, et la limite est de {limit}. Vérifiez-la.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/operations.py" />
   <source>A cart survey has no grids or traverses to correct. Its stripes were removed on import.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une prospection au chariot n’a ni carrés ni profils à corriger. Ses rayures ont été retirées à l’import.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Spikes replaced: {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Pics remplacés : {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Grids destaggered: {count} of {total}. The median lag is {median:.2f} m and the largest {most:.2f} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Carrés recalés : {count} sur {total}. Le décalage médian est de {median:.2f} m et le plus grand de {most:.2f} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Some lags reach the limit of {limit:g} m, so stagger may remain.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Certains décalages atteignent la limite de {limit:g} m : il peut en rester.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>No grid is called {name}. The grids are: {names}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Aucun carré ne s’appelle {name}. Les carrés sont : {names}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Stripes removed: {size:.3g} {units} (root mean square).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Rayures retirées : {size:.3g} {units} (moyenne quadratique).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>Offsets and drift removed: {size:.3g} {units} (root mean square).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Écarts de niveau et dérive retirés : {size:.3g} {units} (moyenne quadratique).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/cleaning/survey.py" />
   <source>The background of {level:.1f} was set to zero.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le fond de {level:.1f} a été ramené à zéro.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>Some readings equal the dummy value {value:g} (DUMMY). Choose another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Certaines mesures sont égales à la valeur de remplissage {value:g} (DUMMY). Choisissez-en une autre.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>{name} is damaged. Remove it to import the readings alone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est endommagé. Supprimez-le pour importer les mesures seules.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/archive.py" />
   <source>{place}: the readings that end here do not fit {metadata}. If the file was changed on purpose, remove that metadata; if not, it is cut short.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : les mesures qui finissent ici ne correspondent pas à {metadata}. Si le fichier a été modifié exprès, supprimez ces métadonnées ; sinon, il est tronqué.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{name} holds no readings in a known format. Export the survey as XYZ text.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne contient aucune mesure dans un format connu. Exportez la prospection en texte XYZ.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} holds no readings, and is skipped.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} ne contient aucune mesure, et est ignorée.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} has {count} values, but the other lines have {expected}. The file is cut short or damaged: correct that line, or download the file again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} a {count} valeurs, mais les autres lignes en ont {expected}. Le fichier est tronqué ou endommagé : corrigez cette ligne, ou déchargez de nouveau le fichier.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/block.py" />
   <source>{place} has another separator than the lines below. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} a un autre séparateur que les lignes suivantes. Corrigez-le.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>{name}: {count} readings have no position, and are left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : {count} mesures n’ont pas de position, et sont écartées.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>The eastings of {name} start with UTM zone {zone}. WGS 84, north of the equator, is assumed. Give the CRS if it is another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les coordonnées est de {name} commencent par le fuseau UTM {zone}. WGS 84, au nord de l’équateur, est supposé. Donnez le SCR s’il est différent.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/cart.py" />
   <source>The eastings of {name} are in UTM zone {zone}. Choose a CRS of that zone.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les coordonnées est de {name} sont dans le fuseau UTM {zone}. Choisissez un SCR de ce fuseau.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/contents.py" />
   <source>{name}: {count} zeros fill the part that was not walked. They are now NoData.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : {count} zéros remplissent la partie non parcourue. Ils sont maintenant NoData.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/gdal.py" />
   <source>{name}: the readings come from band {band}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : les mesures viennent de la bande {band}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_dat.py" />
   <source>{name}: the readings come from column {column}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : les mesures viennent de la colonne {column}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_dat.py" />
   <source>{name}: the readings are the second sensor minus the first, in {units}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : les mesures sont le second capteur moins le premier, en {units}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place}: the file ends before the start of its first line. Download it again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : le fichier finit avant le début de son premier profil. Déchargez-le de nouveau.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place} announces {expected} readings, but {count} are there. They are placed by their times.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} annonce {expected} mesures, mais il y en a {count}. Elles sont placées d’après leurs heures.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geometrics_stn.py" />
   <source>{place} is cut short or damaged. Download the file again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : contenu tronqué ou endommagé. Déchargez de nouveau le fichier.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} is in no format that can be read. If it is a single Geoplot grid, export it from Geoplot as text, or make a composite of it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’est dans aucun format lisible. Si c’est un carré Geoplot isolé, exportez-le de Geoplot en texte, ou faites-en un composite.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} needs {missing} in the same folder.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a besoin de {missing} dans le même dossier.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{name} holds {count} readings, but lines 6 to 9 of {description} describe {expected}. One of the two is cut short or belongs to another composite.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} contient {count} mesures, mais les lignes 6 à 9 de {description} en décrivent {expected}. L’un des deux est tronqué ou appartient à un autre composite.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/geoplot.py" />
   <source>{place} should give a length in metres. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} devrait donner une longueur en mètres. Corrigez-la.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/grad601.py" />
   <source>{place}: the readings end here after {count}, but the header in {header} describes {rows} lines of {columns}. The file is cut short, or the header is not its own.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : les mesures s’arrêtent ici après {count}, mais l’en-tête de {header} décrit {rows} profils de {columns}. Le fichier est tronqué, ou l’en-tête n’est pas le sien.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} needs three columns: x, y and the reading.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} doit avoir trois colonnes : x, y et la mesure.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} has no columns called x and y, so its first two are taken.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a pas de colonnes nommées x et y : les deux premières sont utilisées.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{place} has no position. Correct or remove that line.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} n’a pas de position. Corrigez ou supprimez cette ligne.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>The positions in {name} are in degrees. Export them as eastings and northings, such as UTM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les positions de {name} sont en degrés. Exportez-les en coordonnées projetées, par exemple en UTM.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/point_list.py" />
   <source>{name} has no channel '{channel}' (CHANNEL). Choose one of: {choices}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’a pas de voie « {channel} » (CHANNEL). Choisissez parmi : {choices}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{name} describes more than {limit} readings. Check its GridInfo.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} décrit plus de {limit} mesures. Vérifiez son GridInfo.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{place} declares an XML entity, which survey files never do. Export the grid again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} déclare une entité XML, ce que les fichiers de prospection ne font jamais. Exportez de nouveau le carré.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{name} lacks the size or spacing of its grid. Check its GridInfo.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il manque à {name} la taille ou le pas de son carré. Vérifiez son GridInfo.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/terrasurveyor.py" />
   <source>{place}: this reading lies outside the grid, or on an earlier one. Export the grid again.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : cette mesure est hors du carré, ou sur une mesure précédente. Exportez de nouveau le carré.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>The empty first column of {name} is left out.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La première colonne de {name}, vide, est écartée.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>The first row and column of {name} are labels, not readings.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La première ligne et la première colonne de {name} sont des étiquettes, non des mesures.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/formats/text.py" />
   <source>{name} holds {value:g} {count} times. If that marks missing readings, give it as the dummy value (DUMMY).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} contient {count} fois la valeur {value:g}. Si elle marque des mesures manquantes, donnez-la comme valeur de remplissage (DUMMY).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>This is a map of classes. Georeference the survey instead, and make the map from that.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ceci est une carte de classes. Géoréférencez plutôt la prospection, et faites la carte à partir d’elle.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The CRS is in degrees. Choose a projected one, such as a national grid or UTM.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le SCR est en degrés. Choisissez un SCR projeté, comme un système national ou UTM.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs' site x and y lie {distance:.0f} m from the survey. Check them, or say what they are measured from (SITE_FRAME).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les x et y du site des piquets sont à {distance:.0f} m de la prospection. Vérifiez-les, ou indiquez à partir de quoi ils sont mesurés (SITE_FRAME).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs' site x and y can be read in two ways. Check the result, or choose one (SITE_FRAME).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les x et y du site des piquets peuvent se lire de deux façons. Vérifiez le résultat, ou choisissez-en une (SITE_FRAME).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Site x and y are taken as the survey's present coordinates.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les x et y du site sont pris comme les coordonnées actuelles de la prospection.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Site x and y are taken as metres along and across the traverses, from the first corner.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les x et y du site sont pris comme des mètres le long des profils et en travers, depuis le premier coin.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs show that the survey is mirrored. Import it with the other side (SIDE), or check that eastings and northings have not changed places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les piquets montrent que la prospection est en miroir. Importez-la avec l’autre côté (SIDE), ou vérifiez que les coordonnées est et nord ne sont pas interverties.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs show that the survey was mirrored, so it has been flipped to fit them. If its traverses did lie on the side given at import, check that eastings and northings have not changed places.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les piquets montrent que la prospection était en miroir : elle a donc été retournée pour s’y ajuster. Si ses profils étaient bien du côté donné à l’import, vérifiez que les coordonnées est et nord ne sont pas interverties.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Pegs on one line cannot show on which side of it the survey lies. A third, off that line, can.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Des piquets alignés ne peuvent pas montrer de quel côté se trouve la prospection. Un troisième, hors de cette ligne, le peut.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The pegs lie {scale:.3g} times as far apart on the map as on the site. Check their coordinates and the CRS. If that is right, let the survey stretch (STRETCH).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les piquets sont {scale:.3g} fois plus éloignés sur la carte que sur le site. Vérifiez leurs coordonnées et le SCR. Si c’est exact, laissez la prospection s’étirer (STRETCH).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Peg {name}: residual {distance:.3f} m ({east:+.3f} east, {north:+.3f} north).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Piquet {name} : résidu de {distance:.3f} m ({east:+.3f} est ; {north:+.3f} nord).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>The RMSE is {rmse:.3f} m. Distances on the map are {scale:.4f} times those on the site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le RMSE est de {rmse:.3f} m. Les distances sur la carte valent {scale:.4f} fois celles du site.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/georeferencing.py" />
   <source>Peg {name} is out by {distance:.2f} m. Check the pegs' coordinates.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le piquet {name} s’écarte de {distance:.2f} m. Vérifiez les coordonnées des piquets.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/__init__.py" />
   <source>{name} holds only dummies. Check the file, and the dummy value (DUMMY).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne contient que des valeurs de remplissage. Vérifiez le fichier, et la valeur de remplissage (DUMMY).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/cells.py" />
   <source>The points of {name} spread over {width:.0f} by {height:.0f} m, which needs too many cells. Remove stray positions, split the file, or give a larger sample interval.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les points de {name} s’étendent sur {width:.0f} par {height:.0f} m, ce qui demande trop de cellules. Supprimez les positions égarées, divisez le fichier, ou donnez un pas de mesure plus grand.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/lines.py" />
   <source>{name}: {count} readings on {lines} lines are interpolated along them, every {step:g} m.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : {count} mesures sur {lines} profils sont interpolées le long de ceux-ci, tous les {step:g} m.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/lines.py" />
   <source>{name}: {count} positions were read more than once. They hold the mean.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : {count} positions ont été mesurées plusieurs fois. Elles contiennent la moyenne.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/scatter.py" />
   <source>{name}: {count} readings are gridded to cells of {width:g} by {height:g} m. Gaps wider than {gap:.2g} m stay empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} : {count} mesures sont maillées en cellules de {width:g} par {height:g} m. Les lacunes de plus de {gap:.2g} m restent vides.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/gridding/tracks.py" />
   <source>Stripes are removed from {count} passes of {probes} probes. Their levels spread by {spread:.2g}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les rayures sont retirées de {count} passages de {probes} sondes. Leurs niveaux ont une dispersion de {spread:.2g}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{place}: lines of {length:g} m do not make whole grids of {size:g} m. Check the sample interval and the grid size.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : des profils de {length:g} m ne font pas des carrés entiers de {size:g} m. Vérifiez le pas de mesure et la taille des carrés.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>The first traverse has a bearing of {bearing:g}°.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le premier profil a un gisement de {bearing:g}°.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has coordinates of its own and keeps them, so origin, bearing, side and zig-zag are not used. To move it, use 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a ses propres coordonnées et les garde : l’origine, le gisement, le côté et le zigzag ne sont donc pas utilisés. Pour le déplacer, utilisez « Géoréférencer une prospection ».</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has cells of its own and keeps them, so your intervals are not used.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a ses propres cellules et les garde : vos pas ne sont donc pas utilisés.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{name} has a CRS of its own and keeps it. To change it, reproject the result.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a son propre SCR et le garde. Pour en changer, reprojetez le résultat.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>{rows} rows of {columns} cells, each {across:.4g} by {down:.4g} m, hold {count} readings from {low:.6g} to {high:.6g} {units}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{rows} lignes de {columns} cellules, chacune de {across:.4g} par {down:.4g} m, contiennent {count} mesures de {low:.6g} à {high:.6g} {units}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/importing.py" />
   <source>The survey is not on the map yet. Right-click it and choose Zoom to Layer to see it, and place it with 'Georeference a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>La prospection n’est pas encore placée sur la carte. Pour la voir, faites un clic droit dessus et choisissez Zoomer sur la couche ; placez-la avec « Géoréférencer une prospection ».</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place} names no file. Fill it in, or remove the row.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} ne nomme aucun fichier. Complétez ou supprimez la ligne.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place}: x and y are metres from the site's origin, not map coordinates. Give the map position as the corner (ORIGIN).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : x et y sont des mètres depuis l’origine du site, non des coordonnées cartographiques. Donnez la position sur la carte comme coin (ORIGIN).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>The plan of names</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Le plan des noms</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{name} lists no grids.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne liste aucun carré.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{name} lists more than {limit} grids. Split the site.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} liste plus de {limit} carrés. Divisez le site.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>{place}: '{text}' is not understood. Write one of: {choices}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : « {text} » n’est pas compris. Écrivez l’un de ces mots : {choices}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>The layout is not saved in a file, so give the folder of the grids (FOLDER).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>L’assemblage n’est pas enregistré dans un fichier : donnez donc le dossier des carrés (FOLDER).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>These grids are missing from {folder}: {names}. Correct their names, or take them out of the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Ces carrés manquent dans {folder} : {names}. Corrigez leurs noms, ou retirez-les de l’assemblage.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/layout.py" />
   <source>'{name}' could be any of {names}. Write its full name in the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>« {name} » pourrait être l’un de ces fichiers : {names}. Écrivez son nom complet dans l’assemblage.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} is in {units} and {other} in {other_units}. Import them apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est en {units} et {other} en {other_units}. Importez-les séparément.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} cannot be read ({reason}).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} ne peut pas être lu ({reason}).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} has map coordinates of its own, but is placed by the layout.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a ses propres coordonnées cartographiques, mais est placé d’après l’assemblage.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>{name} is not a grid of straight traverses. Import it alone with 'Import a survey'.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’est pas un carré de profils rectilignes. Importez-le seul avec « Importer une prospection ».</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/members.py" />
   <source>Files with one value a line are taken to have lines of {size:g} m. Give the grid size if not.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les fichiers à une valeur par ligne sont supposés avoir des profils de {size:g} m. Sinon, donnez la taille des carrés.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>At least two pegs are needed, but {name} has {count}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Il faut au moins deux piquets, mais {name} en a {count}.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>{name} has more than {limit} pegs. Choose fewer.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a plus de {limit} piquets. Choisissez-en moins.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/pegs.py" />
   <source>The pegs in {name} all lie at one place. Give two or more that lie apart.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Les piquets de {name} sont tous au même endroit. Donnez-en au moins deux qui soient éloignés.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} does not say how far apart its readings are. Give the sample interval (SAMPLE_INTERVAL) and the traverse interval (TRAVERSE_INTERVAL).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’indique pas l’espacement de ses mesures. Donnez le pas de mesure (SAMPLE_INTERVAL) et l’espacement des profils (TRAVERSE_INTERVAL).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} gives intervals of {own_sample:g} by {own_traverse:g} m. Yours, {sample:g} by {traverse:g} m, are used instead.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} donne des pas de {own_sample:g} par {own_traverse:g} m. Les vôtres, {sample:g} par {traverse:g} m, sont utilisés à la place.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place}: the readings end here after {count}, which does not make whole lines of {length:g}. The file is cut short, or the grid size or sample interval is wrong.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : les mesures s’arrêtent ici après {count}, ce qui ne fait pas des profils entiers de {length:g}. Le fichier est tronqué, ou bien la taille des carrés ou le pas de mesure est faux.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place} has {count} readings, not {expected}. Leave the readings in a line (READINGS_PER_LINE) empty.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} a {count} mesures, et non {expected}. Laissez vide le nombre de mesures par profil (READINGS_PER_LINE).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{place}: the readings end here after {count}, one a line, which does not make a square grid. Give the grid size (GRID_SIZE) or the readings in a line (READINGS_PER_LINE).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : les mesures, une par ligne, s’arrêtent ici après {count}, ce qui ne fait pas un carré. Donnez la taille des carrés (GRID_SIZE) ou le nombre de mesures par profil (READINGS_PER_LINE).</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>{name} does not say how long its lines are. Its readings fill a square of {size:g} m, so that is assumed. Give the grid size if it is another.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} n’indique pas la longueur de ses profils. Ses mesures remplissent un carré de {size:g} m, ce qui est donc supposé. Donnez la taille des carrés si elle est différente.</translation>
  </message>
  <message>
   <location filename="../algorithms/survey/placement.py" />
   <source>Every second line of {name} looks reversed. Try the other setting for zig-zag lines (ZIGZAG).</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>Une ligne sur deux de {name} semble inversée. Essayez l’autre réglage des profils en zigzag (ZIGZAG).</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} needs a column called '{column}'. Its columns are: {columns}.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} doit avoir une colonne nommée « {column} ». Ses colonnes sont : {columns}.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name}, row {number}</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name}, ligne {number}</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}, column '{column}'</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place}, colonne « {column} »</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}: a number is missing. Fill it in.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : il manque un nombre. Complétez-le.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} is empty or is not a text table. Save it as CSV.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} est vide ou n’est pas une table en texte. Enregistrez-le en CSV.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place} has {count} values, but the header has {expected}. Check its separators and quotes.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} a {count} valeurs, mais l’en-tête en a {expected}. Vérifiez ses séparateurs et ses guillemets.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{name} has more than {limit} columns. Remove some.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{name} a plus de {limit} colonnes. Supprimez-en.</translation>
  </message>
  <message>
   <location filename="../algorithms/table.py" />
   <source>{place}: a quote is never closed. Correct it.</source>
   <translatorcomment>Model-translated</translatorcomment>
   <translation>{place} : un guillemet n’est jamais fermé. Corrigez-le.</translation>
  </message>
 </context>
</TS>
