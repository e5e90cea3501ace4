# German words and numbers for surrogates.

surrogates:
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  short_months: [Jan, Feb, Mär, Apr, Mai, Jun, Jul, Aug, Sep, Okt, Nov, Dez]
  date_words: [bis, und, u, zum, des]                 # may stay in a date; any other word gets it tagged
  number_words: [DW, Durchwahl, Kl, Klappe, App]      # stay in a telephone number

  female_names:
    [Agnes, Andrea, Angelika, Anja, Anna, Annemarie, Astrid, Barbara, Beate, Bettina, Birgit, Brigitte, Carina, Carola,
     Charlotte, Christa, Claudia, Cornelia, Dagmar, Daniela, Diana, Doris, Dorothea, Edith, Elfriede, Elisabeth, Elke,
     Emma, Erika, Eva, Fatma, Felicitas, Franziska, Frauke, Frieda, Gabriele, Gerda, Gertrud, Gisela, Greta, Gudrun,
     Hanna, Hannelore, Heidi, Heike, Helga, Hildegard, Ida, Ilse, Ines, Ingeborg, Ingrid, Irmgard, Jana, Johanna,
     Judith, Julia, Jutta, Karin, Katharina, Katrin, Kerstin, Klara, Laura, Lena, Leonie, Lieselotte, Luise, Manuela,
     Margarete, Maria, Marion, Martina, Monika, Nadine, Natalie, Nicole, Nina, Nora, Olga, Olivia, Ottilie, Patricia,
     Paula, Petra, Pia, Regina, Renate, Rita, Rosemarie, Ruth, Sabine, Sandra, Silke, Sonja, Stefanie, Susanne, Tamara,
     Tanja, Theresa, Tina, Ulla, Ulrike, Ursula, Ute, Vanessa, Vera, Verena, Veronika, Walburga, Waltraud, Wiebke, Wilma]
  male_names:
    [Achim, Albert, Alexander, Alfred, Andreas, Anton, Benjamin, Bernd, Bernhard, Bruno, Burkhard, Carsten, Christian,
     Christoph, Clemens, Daniel, David, Detlef, Dieter, Dirk, Eberhard, Emil, Erich, Ernst, Erwin, Felix, Florian,
     Frank, Franz, Friedrich, Georg, Gerhard, Gottfried, Gregor, Günter, Hans, Harald, Heinz, Helmut, Herbert, Horst,
     Ibrahim, Ignaz, Ingo, Ivan, Jan, Jens, Joachim, Johannes, Josef, Jürgen, Kai, Karl, Klaus, Konrad, Kurt, Lars,
     Leon, Lothar, Ludwig, Lukas, Manfred, Markus, Martin, Matthias, Mehmet, Michael, Nico, Niklas, Nils, Norbert, Olaf,
     Oliver, Oskar, Otto, Patrick, Paul, Peter, Philipp, Rainer, Ralf, Reinhard, Robert, Rolf, Rudolf, Sebastian,
     Siegfried, Simon, Stefan, Sven, Theodor, Thomas, Tim, Tobias, Torsten, Udo, Ulrich, Urs, Uwe, Valentin, Viktor,
     Vinzenz, Volker, Walter, Werner, Wilhelm, Wolfgang]
  unisex_names:
    [Alex, Ari, Bo, Bente, Chris, Charlie, Dani, Deniz, Eike, Elia, Flo, Fritzi, Gerrit, Henny, Ilkay, Isa, Janne, Jona,
     Kim, Kaya, Luca, Lou, Mika, Maxi, Nikita, Noa, Ola, Pat, Robin, Romy, Sam, Sascha, Toni, Tomke, Uli, Vanja, Willy]
  surnames: {from: german_surnames}

  # These say what sort of place it is, and stay. The other words of its name become one of the place_names.
  general_words:
    [Straße, Str, Weg, Gasse, Platz, Allee, Ring, Damm, Ufer, Am, An, Im, In, der, Postfach, Top, Stiege, Stock, Klinik,
     Klinikum, Kliniken, Krankenhaus, Spital, Hospital, Universitätsklinikum, Kreiskrankenhaus, Landeskrankenhaus,
     Kantonsspital, Rehaklinik, Praxis, Gemeinschaftspraxis, MVZ, Zentrum, Institut, Labor, Apotheke, Pflegeheim,
     Pflegedienst, Seniorenheim, Hospiz, Schule, Grundschule, Gymnasium, Universität, Firma, Verein, GmbH, AG, KG,
     Station, Ambulanz, Intensivstation, Haus, Zimmer, Zi, Bett, Raum, Saal, Landkreis, Kreis, Bezirk]
  general_endings:
    [straße, strasse, str, weg, gasse, platz, allee, ring, damm, klinik, klinikum, krankenhaus, spital, apotheke,
     schule, heim]
  place_names:
    [Ahornberg, Altenau, Auental, Bergfeld, Birkenau, Blumental, Buchenberg, Eichenau, Erlenbach, Eschental, Falkenau,
     Feldberg, Fichtenau, Finkental, Friedenau, Grünau, Hainberg, Haselbach, Heidefeld, Hirschau, Hohental, Kirchfeld,
     Kronau, Lerchenau, Lichtental, Lindenau, Mariental, Mühlbach, Neufeld, Nordheide, Quellental, Rabenau, Rosenau,
     Rotbach, Sandfeld, Schönau, Seefeld, Sonnental, Steinbach, Tannenau, Ulmental, Vogelsang, Waldau, Weidenbach,
     Weinberg, Wiesental]

  CITY: {from: large_towns}
  STATE: [Bayern, Brandenburg, Hessen, Kärnten, Niedersachsen, Sachsen, Steiermark, Thüringen, Tirol, Aargau, Thurgau]
  COUNTRY:
    [Ägypten, Belgien, Brasilien, Bulgarien, Dänemark, Frankreich, Griechenland, Indien, Italien, Kanada, Kroatien,
     Marokko, Norwegen, Polen, Portugal, Rumänien, Schweden, Serbien, Spanien, Thailand, Ungarn, Vietnam]
  TITLE: [Dr., Dr. med., Prof. Dr., Prof. Dr. med., PD Dr., PD Dr. med.]
  PROFESSION:
    [Architekt, Bäcker, Buchhalter, Busfahrer, Elektriker, Erzieher, Friseur, Gärtner, Ingenieur, Landwirt, Lehrer,
     Maler, Maurer, Mechaniker, Musiker, Schneider, Schreiner, Techniker, Übersetzer, Verkäufer]
  female_endings: [in, frau, schwester]
  female_professions:
    [Architektin, Bäckerin, Buchhalterin, Busfahrerin, Elektrikerin, Erzieherin, Friseurin, Gärtnerin, Ingenieurin,
     Landwirtin, Lehrerin, Malerin, Mechanikerin, Musikerin, Schneiderin, Sekretärin, Übersetzerin, Verkäuferin]

checks:
  kvnr: {letters: rank, weights: [1, 2, 1, 2, 1, 2, 1, 2, 1, 2], digit_sums: true, modulus: 10, equals_digit: -1}
  ik: {skip: 2, weights: [2, 1, 2, 1, 2, 1], digit_sums: true, modulus: 10, equals_digit: -1}
  lanr: {weights: [4, 9, 4, 9, 4, 9], modulus: 10, complement: true, equals_digit: 7}
  pension: {letters: rank, weights: [2, 1, 2, 5, 7, 1, 2, 1, 2, 1, 2, 1], digit_sums: true, modulus: 10, equals_digit: -1}
  austrian_insurance: {weights: [3, 7, 9, -1, 5, 8, 4, 2, 1, 6], modulus: 11}
  ahv: {weights: [1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1], modulus: 10}

number_formats:
  kvnr: {like: '[A-Z]\d{9}', check: kvnr}
  ik: {like: '\d{9}', check: ik}
  lanr: {like: '\d{9}', check: lanr}
  pension: {like: '\d{8}[A-Z]\d{3}', check: pension}
  tax_id: {like: '[1-9]\d{10}', check: mod11_10}
  austrian_insurance: {like: '[1-9]\d{3}[0-3]\d[01]\d{3}', check: austrian_insurance}
  ahv: {like: '756\d{10}', check: ahv, keep: 3}
  telephone: {like: '0[1-9]\d{7,11}', keep: 1}
  telephone_with_country: {like: '4[139][1-9]\d{8,10}', keep: 2}
