# The Spanish words for known values.

lists:
  before_an_ordinary_word: {from: [articles, possessives], words: [un, una, unos, unas, del, al, muy, color, es, está]}
  after_a_person: {from: verbs_of_people}

columns:
  patient: [id paciente, id del paciente, código paciente, código de paciente]
  role: [rol, función, parentesco, relación, categoría, cargo]
  ignored: [sexo, género, tratamiento, idioma, estado civil, comunidad autónoma, especialidad, nacionalidad]
  part_of_name: [nombre, nombres, apellido, apellidos, primer, segundo, completo]
  AGE: [edad]
  EMAIL: [correo, correo electrónico]
  PHONE: [teléfono, tfno, tlf, móvil, celular]
  BIRTHDATE: [fecha de nacimiento, fecha nacimiento, nacimiento, fnac, f nac, fecha nac]
  ZIP: [CP, código postal]
  CITY: [localidad, población, municipio, ciudad, provincia, lugar de nacimiento]
  COUNTRY: [país, país de nacimiento]
  STREET: [domicilio, dirección, calle]
  MEDICALRECORD: [NHC, historia, historia clínica]
  SSN: [NASS, NUSS, NSS, NAF, seguridad social]
  HEALTHPLAN: [CIP, CIPA, NUHSA, TSI, SIP, tarjeta sanitaria, póliza]
  ACCOUNT: [cuenta, IBAN]
  LICENSE: [colegiado, colegiada]
  VEHICLE: [matrícula]
  USERNAME: [usuario]
  IDNUM: [número, núm, DNI, NIE, NIF, pasaporte, episodio]
  ORGANIZATION: [empresa, aseguradora, mutua, colegio]
  HOSPITAL: [centro, centro de salud, clínica]
  DEPARTMENT: [planta, unidad]
  PROFESSION: [profesión, ocupación]
  RELATIVE: [familiar, contacto, cónyuge, esposo, esposa, pareja, madre, padre, hijo, hija, tutor, cuidador, cuidadora]
  DOCTOR: [médico, médica, facultativo, enfermero, enfermera, profesional, personal]
  PATIENT: [nombre, apellido, apellidos, apodo]

# A name, then its short forms.
nicknames:
  [Alejandro Álex Jandro, Antonio Toni Toño, Antonia Toñi, Asunción Asun, Beatriz Bea, Carmen Carmina Menchu Mamen,
   Concepción Concha Conchi Conchita, Consuelo Chelo, Cristina Cris, Daniel Dani, Dolores Lola Loli, Eduardo Edu Lalo,
   Encarnación Encarna Encarni, Enrique Quique Kike, Fernando Nando Fer, Francisca Paca Paqui, Gregorio Goyo,
   Francisco Paco Pancho Curro Fran, Guadalupe Lupe, Guillermo Guille Memo, Ignacio Nacho Iñaki, Inmaculada Inma,
   Isabel Isa Chabela, Javier Javi, Jesús Chus Suso Chucho, Joaquín Quino Ximo, José Pepe Pepito, Josefa Pepa Pepi Fina,
   Juan Juanito, Luis Lucho, Manuel Manolo Manu, Manuela Manoli, Margarita Marga, María Mari Maruja, Mercedes Merche,
   Montserrat Montse, Pilar Pili, Purificación Puri, Rafael Rafa, Ramón Moncho, Remedios Reme, Rosario Charo,
   Santiago Santi, Sebastián Sebas, Soledad Sole, Teresa Tere, Vicente Tente]
