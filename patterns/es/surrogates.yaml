# Spanish words and numbers for surrogates.

surrogates:
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  short_months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]
  days_in_words:
    [uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis,
     diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis,
     veintisiete, veintiocho, veintinueve, treinta, treinta y uno]
  date_words: [de, del, º, año, a, al, y, el, hasta]     # may stay in a date; any other word gets it tagged
  number_words: [ext, extensión]                      # stay in a telephone number
  name_endings: []

  female_names:
    [Adela, Alicia, Amparo, Ana, Beatriz, Begoña, Berta, Carmen, Clara, Cristina, Daniela, Diana, Dolores, Elena,
     Elvira, Eva, Fátima, Felisa, Francisca, Gema, Gloria, Graciela, Helena, Herminia, Hortensia, Inés, Irene, Isabel,
     Josefa, Juana, Julia, Laura, Lucía, Luisa, Manuela, María, Marta, Natalia, Noelia, Nuria, Ofelia, Olga, Olivia,
     Patricia, Paula, Pilar, Raquel, Rocío, Rosa, Sara, Silvia, Susana, Tamara, Teresa, Tomasa, Valeria, Verónica,
     Virginia, Yaiza, Yolanda, Yurena]
  male_names:
    [Alberto, Andrés, Antonio, Benito, Bernardo, Bruno, Carlos, César, Cristóbal, Daniel, David, Diego, Eduardo, Emilio,
     Enrique, Felipe, Fernando, Francisco, Gabriel, Gonzalo, Guillermo, Héctor, Hilario, Hugo, Ignacio, Ismael, Iván,
     Javier, Jorge, José, Juan, Lorenzo, Lucas, Luis, Manuel, Mario, Miguel, Narciso, Néstor, Nicolás, Octavio, Omar,
     Óscar, Pablo, Pascual, Pedro, Rafael, Ramón, Raúl, Salvador, Samuel, Sergio, Teodoro, Timoteo, Tomás, Valentín,
     Vicente, Víctor]
  unisex_names:
    [Álex, Ariel, Amor, Cris, Cruz, Dani, Denis, Eider, Fran, Gabi, Guadalupe, Izar, Jael, Leo, Lur, Mar, Maxi, Nico,
     Noa, Odei, Paz, Reyes, Rosario, Santi, Sol, Toni, Trinidad, Vale, Yael]
  surnames: {from: spanish_surnames}

  # These say what sort of place it is, and stay. The other words of its name become one of the place_names.
  general_words:
    [Calle, C, Avenida, Avda, Av, Paseo, Pº, Plaza, Pza, Carretera, Ctra, Camino, Ronda, Travesía, Glorieta, Carrer,
     Rúa, Urbanización, Urb, Polígono, Apartado, Correos, km, s, n, nº, º, ª, piso, puerta, portal, escalera, esc,
     bloque, bajo, ático, izda, izq, izquierda, dcha, derecha, de, del, Hospital, Universitario, General, Clínico,
     Comarcal, Complejo, Hospitalario, Clínica, Centro, Salud, CS, CAP, Consultorio, Residencia, Farmacia, Laboratorio,
     Universidad, Instituto, Fundación, Colegio, CEIP, IES, SL, SA, Planta, Unidad, Sala, Habitación, Cama, Box]
  place_names:
    [Albarosa, Almendral, Altamira, Bellavista, Buenavista, Campoalto, Castañar, Dosfuentes, Encinar, Fuenteclara,
     Fresneda, Granadal, Hontanar, Jaral, Lagoverde, Miralrío, Miramonte, Montealto, Navaclara, Olivar, Olmeda, Peñaluz,
     Pinar, Pradoluengo, Rioclaro, Robledal, Rosaleda, Salceda, Sotoverde, Torreluna, Valdeluz, Vegaclara, Zarzal]

  CITY: {from: provinces}
  STATE: [Andalucía, Aragón, Asturias, Canarias, Cantabria, Cataluña, Extremadura, Galicia, La Rioja, Navarra]
  COUNTRY:
    [Alemania, Argentina, Bélgica, Bolivia, Brasil, Bulgaria, Chile, Colombia, Ecuador, Filipinas, Francia, Grecia,
     Honduras, Italia, Marruecos, México, Perú, Polonia, Portugal, Rumanía, Senegal, Ucrania, Uruguay]
  PROFESSION:
    [abogado, agricultor, arquitecto, camarero, carpintero, cocinero, conductor, fontanero, ingeniero, jardinero,
     maestro, mecánico, panadero, peluquero, pintor, traductor, vendedor]
  female_endings: [era, ora, ada, iva, ica, esa, enta, tra, iera, ecta]
  female_professions:
    [abogada, agricultora, arquitecta, camarera, carpintera, cocinera, conductora, ingeniera, jardinera, maestra,
     panadera, peluquera, pintora, traductora, vendedora]

# The letter of a DNI is its number modulo 23, so the weights are the powers of ten modulo 23. In a NIE, X, Y and Z
# count as 0, 1 and 2. The last two digits of a NASS are the first ten modulo 97.
checks:
  dni:
    {weights: [14, 6, 19, 18, 11, 8, 10, 1], modulus: 23, equals_digit: -1, check_characters: TRWAGMYFPDXBNJZSQVHLCKE}
  nie:
    {weights: [14, 6, 19, 18, 11, 8, 10, 1], modulus: 23, equals_digit: -1, check_characters: TRWAGMYFPDXBNJZSQVHLCKE,
     alphabet: '0123456789ABCDEFGHIJKLMXYZ'}
  nass: {weights: [34, 81, 76, 27, 90, 9, 30, 3, 10, 1, -10, -1], modulus: 97}

number_formats:
  dni: {like: '\d{8}[A-Z]', check: dni}
  nie: {like: '[XYZ]\d{7}[A-Z]', check: nie, keep: 1}
  nass: {like: '[0-5]\d{11}', check: nass}
  telephone: {like: '[6-9]\d{8}', keep: 1}
  telephone_with_country: {like: '34[6-9]\d{8}', keep: 3}
