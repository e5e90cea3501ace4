description: Hides every label, all ages, bare years and professions included.
