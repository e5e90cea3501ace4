description: Leaves what PhysioNet deid leaves by default, and allows shifted dates.
leave: [STATE, COUNTRY, PROFESSION]
leave_ages_under: 90
