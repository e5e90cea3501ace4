description: One label for every identifier.
default: PHI
read_as:
  PHI: OTHER
categories:
  PHI: [PHI]
