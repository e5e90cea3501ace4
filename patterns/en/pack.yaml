format: 1
description: English, as written in any country.
extends: common
base_only: true
