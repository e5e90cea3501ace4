format: 1
description: English, as written in any country.
extends: common
base_only: true

# This pack has address rules of its own.
disable: [common.address.*]
