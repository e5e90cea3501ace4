"""The labels that built-in rules yield, in the eight categories of the i2b2 2014 corpus."""

CATEGORIES: dict[str, tuple[str, ...]] = {
    "NAME": ("PATIENT", "RELATIVE", "DOCTOR", "NAME", "USERNAME", "TITLE"),
    "PROFESSION": ("PROFESSION",),
    "LOCATION": (
        *("HOSPITAL", "DEPARTMENT", "ROOM", "ORGANIZATION"),
        *("STREET", "CITY", "STATE", "COUNTRY", "ZIP", "LOCATION-OTHER"),
    ),
    "AGE": ("AGE",),
    "DATE": ("DATE", "BIRTHDATE"),
    "CONTACT": ("PHONE", "FAX", "EMAIL", "URL", "IPADDR"),
    "ID": ("SSN", "MEDICALRECORD", "HEALTHPLAN", "ACCOUNT", "LICENSE", "VEHICLE", "DEVICE", "BIOID", "IDNUM"),
    "OTHER": ("OTHER",),
}

CATEGORY_OF = {label: category for category, labels in CATEGORIES.items() for label in labels}
LABELS = tuple(CATEGORY_OF)

KEEP = "KEEP"  # stands for the label in the candidates of keep rules

TIME_TYPES = ("DATE", "TIME", "DURATION", "SET")
LINK_TYPES = ("BEFORE", "AFTER", "OVERLAP", "BEFORE-OR-OVERLAP", "OVERLAP-OR-AFTER", "VAGUE")
