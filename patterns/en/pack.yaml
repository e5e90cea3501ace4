format: 1
description: English, as written in any country.
extends: common
base_only: true

# This pack has its own rules for these.
disable: [common.address.*, common.name.after_staff_caption, common.name.after_patient_word]
