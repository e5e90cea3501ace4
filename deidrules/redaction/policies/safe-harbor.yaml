description: Leaves what the Safe Harbor list of HIPAA does not name. Using it is no proof of compliance.
leave: [STATE, COUNTRY, PROFESSION]
leave_ages_under: 90
leave_bare_years: true
